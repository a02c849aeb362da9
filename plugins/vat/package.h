#pragma once

#include "model/core/bytes.h"
#include "model/core/output_files.h"

namespace sandtable::vat {

/// Writes the files of an export. Data that a player needs goes into its own file and, as Base64,
/// into index.html, so the page never holds the user's text unencoded. The first failure is kept
/// for `finish`.
class Package {
public:
    Package(const QString& folder, bool hasPage, OutputFiles& output);

    /// Writes a file and embeds it in the page. `name` is relative to the export's folder.
    void add(const QString& name, const QByteArray& bytes);
    /// The same for a file whose bytes wait in a spool, which is emptied.
    void add(const QString& name, Spool& bytes);
    /// Appends to a file without embedding it in the page.
    void addToStream(const QString& name, const QByteArray& bytes);

    /// Appends the next frame's records to data/tracks.bin, and embeds them in the page.
    void addFrame(const QByteArray& records);

    [[nodiscard]] const Status& status() const { return m_status; }

    /// Adds the web and Godot players, and returns the first failure, if any.
    Status finish();

private:
    void addGodotFiles();
    void embed(const QByteArray& attribute, const QByteArray& bytes);

    QDir m_folder;
    OutputFiles& m_output;
    bool m_hasPage;
    std::map<QString, QIODevice*> m_streams;
    Status m_status;
};

/// Implements `Format::isOwnOutput`. The page and the players are recognised by how they start, and
/// data files by the folder's manifest.
bool isOwnOutput(const QString& folder, const QString& path);

} // namespace sandtable::vat
