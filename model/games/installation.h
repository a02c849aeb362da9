#pragma once

#include "model/formats/write_plan.h"
#include "model/games/game_content.h"
#include "model/platform/export.h"

// Writes into a game's folder in a way that can be reverted. Each install keeps a journal, with its
// record and its backups, under `.sandtable` in that folder.
namespace sandtable {

/// The writes of one install, with what its journal needs.
struct InstallPlan : WritePlan {
    QString folder{}; ///< The folder that gets the journal.
    QString title{};
};

/// Exports into memory, and compares the result with the game's folder. The format must have a
/// game, and `content` must be that game's. `title` names the add-on.
SANDTABLE_API Result<InstallPlan> planInstall(const Format& format, ExportJob job,
                                              const GameContent& content, const QString& title);

/// Writes all of the plan's files or none, conflicts included. Fails if a file has changed since
/// the plan was made.
SANDTABLE_API Status install(const InstallPlan& plan);

/// Returns the nearest folder to `folder` that may hold a journal, which must not lie within one of
/// the game's add-ons.
SANDTABLE_API QString outsideAddons(const QString& folder, const Game& game);

/// What one install did.
struct SANDTABLE_API Installation {
    struct File {
        QString path; ///< Relative to the game's folder.
        /// The checksum of what was written. Empty if the file was removed.
        QByteArray checksum;
        bool hasBackup = false;
        /// The project's version of a text, before any merge with edits on disk.
        std::optional<QByteArray> ownText{};
    };

    /// Returns the newest install that has not been reverted, and fails if there is none.
    static Result<Installation> lastIn(const QString& folder);

    /// Returns the files that have been changed since the install. Reverting would lose those
    /// changes.
    [[nodiscard]] QStringList changedSince() const;

    /// Restores the files that the install replaced, and removes those that it added. A failed
    /// revert can be tried again.
    [[nodiscard]] Status revert() const;

    QString folder;
    QString journal; ///< The folder that holds the install's record and backups.
    QString title;
    std::vector<File> files{};
    QStringList newFolders{}; ///< The folders that the install created, each before its parent.
};

} // namespace sandtable
