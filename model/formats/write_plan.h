#pragma once

#include "model/formats/format.h"
#include "model/formats/output_history.h"

// The one rule by which an export, an install and Write Back treat a game's files: the project's
// changes are made in each file as it now is, and nothing is written where the two collide.
namespace sandtable {

/// A file that is not on disk as it should be.
struct PendingWrite {
    enum class Kind {
        New,
        Change,
        Conflict ///< Writing it would lose something that the project does not hold.
    };

    /// From the file on disk to what would replace it. Each line starts with "-", "+" or a space.
    [[nodiscard]] QStringList difference() const;

    /// Whether the file stops being UTF-16, and whether that is all that changes.
    [[nodiscard]] bool converts() const;
    [[nodiscard]] bool onlyConverts() const;

    Rewrite rewrite;
    Kind kind = Kind::New;
    QByteArray onDisk{};
    QByteArray bytes{};     ///< What will be written: the rewrite's, merged with the edits on disk.
    Diagnostic objection{}; ///< What a conflict would lose.
    bool isGuess = false; ///< The file on disk is not in the history, and may hold somebody's work.
};

struct WritePlan {
    /// The first conflict, if there is one. Its `fix` is set, since the user may insist.
    [[nodiscard]] Status checkNoConflict() const;

    /// Writes all of the files or none, conflicts included, and adds them to the user's
    /// `OutputHistory`. It fails if one has changed since the plan was made.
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
    QString namedFile{};  ///< The user has named it, so it is replaced whatever it holds.

    /// The folder of the game that is installed into. A collected origin stands for the file at the
    /// same place in it.
    QString gameFolder{};

    /// Stands in for the user's history where that lacks a file. It is given the file's bytes.
    std::function<std::optional<EarlierOutput>(const QString& path, const QByteArray& onDisk)>
        otherHistory{};

    /// Whether a file that nothing is known of may be replaced.
    bool mayReplaceUnknown = false;

    /// The files lie in an export's own folder, and not in a game. An unknown one that is a patch
    /// of the same origin is then an earlier export, which is replaced as a guess.
    bool isExportFolder = false;
};

/// Gives the path at which an exporter's file is to lie, or refuses it.
using PlaceOf = std::function<Result<QString>(const QString& path)>;

/// Compares what an exporter has collected in memory with the disk.
Result<WritePlan> planWrites(const OutputFiles& output, const WriteRules& rules,
                             const PlaceOf& placeOf);

/// Compares the files that a record came from with the disk. After the plan is carried out, the
/// caller renews the record by each rewrite.
Result<WritePlan> planWriteBack(const Format& format, const Record& record,
                                const QString& projectFile = {});

/// The refusal of a file that the user may insist on replacing.
Diagnostic refusalOf(const QString& path, const QString& message, int line = 0);
Diagnostic refusalOfForeign(const QString& path);
Diagnostic refusalOfEdited(const QString& path);

} // namespace sandtable
