#pragma once

#include "model/formats/format.h"
#include "model/formats/output_history.h"
#include "model/platform/export.h"

// The one rule by which an export, an install and Write Back treat a game's files: the project's
// changes are applied to each file as it now is, and nothing is written where they conflict with
// edits on disk.
namespace sandtable {

/// A file that must be created, changed or removed.
struct SANDTABLE_API PendingWrite {
    enum class Kind {
        New,
        Change,
        Conflict ///< Writing the file would lose something that the project does not hold.
    };

    /// Returns a diff from the file on disk to its replacement. Each line starts with "-", "+" or a
    /// space.
    [[nodiscard]] QStringList difference() const;

    /// Whether the write converts the file from UTF-16.
    [[nodiscard]] bool converts() const;
    /// Whether the conversion from UTF-16 is the only change.
    [[nodiscard]] bool onlyConverts() const;

    Rewrite rewrite;
    Kind kind = Kind::New;
    QByteArray onDisk{};
    QByteArray bytes{};     ///< The bytes to write: the rewrite's, merged with the edits on disk.
    Diagnostic objection{}; ///< What a conflict would lose.
    bool isGuess = false; ///< The file on disk is not in the history, and may hold somebody's work.
};

/// The writes that would bring a game's files up to date, which the user can review first.
struct SANDTABLE_API WritePlan {
    /// Fails with the first conflict, if there is one. The failure has a `fix`, since the user may
    /// force the write.
    [[nodiscard]] Status checkNoConflict() const;

    /// Writes all of the files or none, conflicts included, and adds them to the user's
    /// `OutputHistory`. Fails if a file has changed since the plan was made.
    [[nodiscard]] Status carryOut() const;

    /// Carries out the plan in one commit with the files that the output holds already.
    Status carryOut(OutputFiles& output) const;

    QString projectFile{};
    std::vector<PendingWrite> files{};
    std::vector<Rewrite> unchanged{}; ///< The files that need no writing.
    Diagnostics warnings{};
};

/// How to judge the files that a plan finds on disk.
struct WriteRules {
    QString projectFile{};
    QStringList needed{}; ///< Files that are replaced only by a patch of themselves.
    QString namedFile{};  ///< The file that the user named, which is replaced whatever it holds.

    /// The game folder of an install. If a file's origin is a collected copy, the file at the same
    /// relative path in this folder counts as that origin.
    QString gameFolder{};

    /// A fallback for files that the user's history lacks. It receives the file's bytes.
    std::function<std::optional<EarlierOutput>(const QString& path, const QByteArray& onDisk)>
        otherHistory{};

    /// Whether a file that is in no history may be replaced.
    bool mayReplaceUnknown = false;

    /// Whether the files lie in an export's own folder, and not in a game. An unknown file that is
    /// a patch of the same origin is then taken for an earlier export, and replaced with
    /// `PendingWrite::isGuess` set.
    bool isExportFolder = false;
};

/// Returns the path at which to write an exporter's file, or refuses the file.
using PlaceOf = std::function<Result<QString>(const QString& path)>;

/// Compares what an exporter has collected in memory with the disk.
Result<WritePlan> planWrites(const OutputFiles& output, const WriteRules& rules,
                             const PlaceOf& placeOf);

/// Compares the files that a record came from with the disk. After carrying out the plan, the
/// caller must call each rewrite's `renew`. `battle` supplies the record's project and its models.
SANDTABLE_API Result<WritePlan> planWriteBack(const Format& format, const Record& record,
                                              const QString& projectFile = {},
                                              const Battle* battle = nullptr);

/// Returns the error for a file that is not replaced unless the user forces the write.
SANDTABLE_API Diagnostic refusalOf(const QString& path, const QString& message, int line = 0);
Diagnostic refusalOfForeign(const QString& path);
Diagnostic refusalOfEdited(const QString& path);

} // namespace sandtable
