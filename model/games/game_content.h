#pragma once

#include "model/formats/format.h"

#include <QHash>

// A game's own files, loose or in its zip archives.
namespace sandtable {

/// The names of what a game's folder holds. Once listed, any thread may use it.
class GameContent {
public:
    struct Entry {
        QString path;       ///< From the game's folder. An archive stands for the folder it is in.
        QString archive{};  ///< The same for the archive that holds it; empty if it is loose.
        quint64 number = 0; ///< In that.
    };

    /// It reads no file, and of an archive only its table of contents. `goesOn` returns false to
    /// cancel. A damaged archive is left out, with a problem.
    static Result<GameContent> list(const Game& game, const QString& folder,
                                    const std::function<bool()>& goesOn = {});

    /// Each is null if there is none. Letter case and the kind of slash do not count, and a loose
    /// file comes before one in an archive.
    [[nodiscard]] const Entry* find(const QString& path) const;
    /// Those of that name in any folder.
    [[nodiscard]] std::vector<const Entry*> named(const QString& fileName) const;

    /// Where it can be read: in the game, or unpacked under `unpackedFolder`.
    [[nodiscard]] Result<QString> fetch(const Entry& entry) const;

    QString folder;
    std::vector<Entry> entries;
    Diagnostics problems;

private:
    void addFolder(const Game& game, const std::function<bool()>& goesOn, QStringList& archives);
    void addArchive(const QString& archive);

    QMultiHash<QString, std::size_t> m_byName; ///< In lower case.
};

/// Succeeds if the folder has one of the game's landmarks.
Status checkGameFolder(const Game& game, const QString& folder);

/// Where files that have been taken out of archives are kept, each game's under its own layout.
QString unpackedFolder();

/// Whether a path that is relative to a folder stays within it, on any system.
bool staysWithin(const QString& relative);

} // namespace sandtable
