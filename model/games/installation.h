#pragma once

#include "model/formats/write_plan.h"
#include "model/games/game_content.h"

// Writing into a game's folder, so that it can be undone. What is needed for that lies in the
// folder itself, under `.sandtable`.
namespace sandtable {

struct InstallPlan : WritePlan {
    QString folder{}; ///< The folder that gets the journal.
    QString title{};
};

/// Exports into memory. The format must have a game, whose content that is. `title` names the
/// add-on.
Result<InstallPlan> planInstall(const Format& format, ExportJob job, const GameContent& content,
                                const QString& title);

/// All or nothing, conflicts included. It refuses if a file has changed since the plan was made.
Status install(const InstallPlan& plan);

/// The nearest folder to that one that may hold a journal: none within one of the game's add-ons.
QString outsideAddons(const QString& folder, const Game& game);

/// What one install did.
struct Installation {
    struct File {
        QString path;        ///< From the game's folder.
        QByteArray checksum; ///< Of what was written. Empty if the file was removed.
        bool hasBackup = false;
        /// The project's version of a text, before any merge with edits on disk.
        std::optional<QByteArray> ownText{};
    };

    /// The newest that has not been reverted. It fails if there is none.
    static Result<Installation> lastIn(const QString& folder);

    /// Those that something else has changed since, which reverting would lose.
    [[nodiscard]] QStringList changedSince() const;

    /// Puts back what it replaced, and takes out what it added. If it fails, it can be tried again.
    [[nodiscard]] Status revert() const;

    QString folder;
    QString journal; ///< The folder of its record and its backups.
    QString title;
    std::vector<File> files{};
    QStringList newFolders{}; ///< Each before the one that it lies in.
};

} // namespace sandtable
