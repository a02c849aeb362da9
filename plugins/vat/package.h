#pragma once

#include "model/core/output_files.h"

#include <span>

namespace sandtable::vat {

/// Numbers as they lie in memory, which is little-endian on every processor that we run on.
template <class Values> QByteArray bytesOf(const Values& values) {
    static_assert(Q_BYTE_ORDER == Q_LITTLE_ENDIAN);
    return {reinterpret_cast<const char*>(values.data()),
            static_cast<qsizetype>(std::span(values).size_bytes())};
}

/// The export's folder. What a player needs goes into its file and, as base64, into the page, which
/// therefore holds no text of the user's. The first failure is kept for `finish`.
class Package {
public:
    Package(const QString& folder, bool hasPage, OutputFiles& output);

    /// Each takes a path from the folder.
    void add(const QString& name, const QByteArray& bytes);
    void addToStream(const QString& name, const QByteArray& bytes);

    /// The next frame's part of the track file.
    void addFrame(const QByteArray& records);

    [[nodiscard]] const Status& status() const { return m_status; }

    /// Adds the players.
    Status finish();

private:
    void embed(const QByteArray& attribute, const QByteArray& bytes);

    QDir m_folder;
    OutputFiles& m_output;
    bool m_hasPage;
    std::map<QString, QIODevice*> m_streams;
    Status m_status;
};

/// See `Format::isOwnOutput`. The page and the players are known by how they start, and the data by
/// the folder's manifest.
bool isOwnOutput(const QString& folder, const QString& path);

} // namespace sandtable::vat
