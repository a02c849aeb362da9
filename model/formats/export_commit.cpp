#include "model/formats/export_commit.h"

#include "model/formats/replaced_copies.h"
#include "model/formats/write_plan.h"
#include "model/platform/file_system.h"

#include <QDirIterator>
#include <set>

namespace sandtable {
namespace {

using WantedFiles = std::map<QString, WantedFile>;

/// Whether a generated file (one that patches no original) is already on disk, byte for byte,
/// without being in the history. Only an export by another user or by the first release can have
/// put it there.
bool showsUnknownExport(const WantedFiles& files) {
    return std::ranges::any_of(files, [history = OutputHistory()](const auto& entry) {
        const auto& [path, file] = entry;
        return file.bytes && file.origin.path.isEmpty() && !history.of(path) &&
               readFile(path) == *file.bytes;
    });
}

/// Whether the folder holds only what the export writes, and none of the files that it came from.
bool isExportFolder(const QString& folder, const WantedFiles& files) {
    std::set<QString> own;
    for (const auto& [path, file] : files) {
        if (isSameFile(path, file.origin.path)) {
            return false;
        }
        own.insert(comparablePath(QFileInfo(path).canonicalFilePath()));
    }
    for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        if (!own.contains(comparablePath(each.nextFileInfo().canonicalFilePath()))) {
            return false;
        }
    }
    return true;
}

} // namespace

OutputFiles::Guard guardFor(const Format& format, const ExportJob& job) {
    return [&format, &job, history = OutputHistory()](const QString& path) -> Status {
        if (job.isForced || isSameFile(path, job.target)) {
            return {};
        }
        if (const std::optional<EarlierOutput> earlier = history.of(path)) {
            return earlier->fingerprint == fingerprintOfFile(path) ? Status()
                                                                   : Failure(refusalOfEdited(path));
        }
        return format.isOwnOutput && format.isOwnOutput(job.target, path)
                   ? Status()
                   : Failure(refusalOfForeign(path));
    };
}

Status commitBattleFiles(OutputFiles& output, const ExportJob& job, Diagnostics& warnings) {
    const OutputHistory history;
    OutputHistory::Changes changes;
    QStringList guesses;
    for (const QString& path : output.paths()) {
        if (path == job.target) {
            continue;
        }
        // The new fingerprints are known only after the commit, so the old entry is removed with
        // it. If the process is killed in between, the new file then does not look like a user's
        // edit.
        changes[path] = std::nullopt;
        if (!job.isForced && !history.of(path) && QFileInfo::exists(path)) {
            guesses << path;
        }
    }
    append(warnings, keepCopies(guesses, output));
    return OutputHistory::commit(output, changes).map([&] {
        for (auto& [path, entry] : changes) {
            entry = EarlierOutput{fingerprintOfFile(path)};
        }
        OutputHistory::update(changes);
    });
}

Status commitGameFiles(const OutputFiles& output, const ExportJob& job, Diagnostics& warnings) {
    const WantedFiles files = output.wanted();
    const WriteRules rules{.projectFile = job.projectFile,
                           .needed = job.battle->filesNeeded(job.projectFile),
                           .namedFile = job.target,
                           .mayReplaceUnknown = showsUnknownExport(files),
                           .isExportFolder = isExportFolder(job.target, files)};
    return planWrites(output, rules, [](const QString& path) { return Result<QString>(path); })
        .and_then([&](const WritePlan& plan) {
            append(warnings, plan.warnings);
            return (job.isForced ? Status() : plan.checkNoConflict()).and_then([&] {
                QStringList atRisk;
                for (const PendingWrite& write : plan.files) {
                    if (write.isGuess || write.rewrite.isRemoval) {
                        atRisk << write.rewrite.path;
                    }
                }
                OutputFiles onDisk;
                append(warnings, keepCopies(atRisk, onDisk));
                return plan.carryOut(onDisk);
            });
        });
}

} // namespace sandtable
