#include "model/formats/export_commit.h"

#include "model/formats/write_plan.h"

#include <QDirIterator>
#include <set>

namespace sandtable {
namespace {

using WantedFiles = std::map<QString, WantedFile>;

/// Whether a file that is made from nothing lies there already, byte for byte. Only an earlier
/// export can have put it there.
bool showsEarlierExport(const WantedFiles& files) {
    return std::ranges::any_of(files, [](const auto& entry) {
        const auto& [path, file] = entry;
        return file.bytes && file.origin.path.isEmpty() && readFile(path) == *file.bytes;
    });
}

/// Whether the folder holds only what the export writes, and none of the files that it came from.
bool isExportFolder(const QString& folder, const WantedFiles& files) {
    std::set<QString> own;
    for (const auto& [path, file] : files) {
        if (isSameFile(path, file.origin.path)) {
            return false;
        }
        own.insert(QFileInfo(path).canonicalFilePath());
    }
    for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        if (!own.contains(each.nextFileInfo().canonicalFilePath())) {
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

Status commitBattleFiles(OutputFiles& output, const ExportJob& job) {
    OutputHistory::Changes changes;
    for (const QString& path : output.paths()) {
        if (path != job.target) {
            changes[path] = std::nullopt;
        }
    }
    // After a kill, a new file must not pass for an edit of the one in the history.
    OutputHistory::update(changes);
    return output.commit().map([&] {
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
                           .mayReplaceUnknown = showsEarlierExport(files),
                           .isExportFolder = isExportFolder(job.target, files)};
    return planWrites(output, rules, [](const QString& path) { return Result<QString>(path); })
        .and_then([&](const WritePlan& plan) {
            append(warnings, plan.warnings);
            return (job.isForced ? Status() : plan.checkNoConflict()).and_then([&] {
                return plan.carryOut();
            });
        });
}

} // namespace sandtable
