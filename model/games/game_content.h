#pragma once

#include "model/formats/format.h"
#include "model/platform/export.h"

#include <QHash>

// A game's own files, loose or in its zip archives.
namespace sandtable {

/// An index of the files in a game's folder. Once it is listed, any thread may use it.
class SANDTABLE_API GameContent {
public:
    struct Entry {
        /// Relative to the game's folder. An archive's files count as lying in the archive's
        /// folder.
        QString path;
        /// The archive's path relative to the game's folder, or empty for a loose file.
        QString archive{};
        quint64 number = 0; ///< The file's index in the archive.
    };

    /// Lists the folder. No loose file is read, and of an archive only the table of contents.
    /// `shouldContinue` returns false to cancel. A damaged archive is left out, and reported in
    /// `problems`.
    static Result<GameContent> list(const Game& game, const QString& folder,
                                    const std::function<bool()>& shouldContinue = {});

    /// Returns the entry at the path, or null. Letter case and the kind of slash are ignored, and a
    /// loose file takes precedence over one in an archive.
    [[nodiscard]] const Entry* find(const QString& path) const;
    /// Returns the entries with this file name, in any folder.
    [[nodiscard]] std::vector<const Entry*> named(const QString& fileName) const;

    /// Returns a path at which the entry can be read: in the game, or unpacked under
    /// `unpackedFolder`.
    [[nodiscard]] Result<QString> fetch(const Entry& entry) const;

    QString folder;
    std::vector<Entry> entries;
    Diagnostics problems;

private:
    void addFolder(const Game& game, const std::function<bool()>& shouldContinue,
                   QStringList& archives);
    void addArchive(const QString& archive);

    /// Indices in `entries`, by lower-case file name.
    QMultiHash<QString, std::size_t> m_byName;
};

/// Succeeds if the folder has one of the paths in `Game::landmarks`.
SANDTABLE_API Status checkGameFolder(const Game& game, const QString& folder);

/// Returns the folder for files unpacked from archives. Each game has a subfolder with its own
/// layout.
SANDTABLE_API QString unpackedFolder();

/// Whether a path that is relative to a folder stays within it, on any system.
bool staysWithin(const QString& relative);

} // namespace sandtable
