#include "model/formats/write_plan.h"

#include "model/battle/battle.h"
#include "model/core/encoding.h"
#include "model/core/folders.h"
#include "model/core/text.h"
#include "model/formats/text_merge.h"

#include <dtl/dtl.hpp>

#include <set>

namespace sandtable {
namespace {

using Kind = PendingWrite::Kind;

std::vector<QString> linesOf(const QByteArray& bytes) {
    const QStringList lines = decodeText(bytes).remove('\r').split('\n');
    return {lines.begin(), bytes.isEmpty() ? lines.begin() : lines.end()};
}

bool isText(const QByteArray& bytes) {
    return !bytes.contains('\0');
}

/// Decides what to do with one file that exists on disk and differs from the project's version.
class Reconciler {
public:
    Reconciler(PendingWrite& write, bool isAtOrigin, std::optional<EarlierOutput> earlier,
               const WriteRules& rules)
        : m_write(write), m_rewrite(write.rewrite), m_isAtOrigin(isAtOrigin),
          m_earlier(std::move(earlier)), m_rules(rules),
          m_onDisk(isUtf16(m_rewrite.bytes) ? write.onDisk : withoutUtf16(write.onDisk)) {
        // In the file that a record came from, another project's changes count as edits.
        if (m_isAtOrigin && m_earlier && !m_earlier->isFrom(rules.projectFile)) {
            m_earlier.reset();
        }
    }

    void reconcile() {
        if (holdsNoEdits() || isSameFile(path(), m_rules.namedFile)) {
            return;
        }
        const std::optional<QByteArray> base = isPatch()   ? m_rewrite.original
                                               : m_earlier ? m_earlier->text
                                                           : std::nullopt;
        if (m_rewrite.isRemoval) {
            refuse(refusalOf(path(), Text::tr("the project no longer has this file, but it has "
                                              "been edited on disk; move it away")));
        } else if (base && isText(*base + m_rewrite.bytes + m_onDisk) &&
                   (m_isAtOrigin || isEditOf(m_onDisk, *base))) {
            m_write.isGuess = m_rules.isExportFolder && !m_earlier;
            if (!m_write.isGuess) {
                merge(*base);
            }
        } else if (!m_earlier && !m_isAtOrigin) {
            m_write.isGuess = true;
            if (!m_rules.mayReplaceUnknown) {
                refuse(refusalOfForeign(path()));
            }
        } else if (m_isAtOrigin && m_rewrite.bytes == m_rewrite.original) {
            m_write.bytes = m_write.onDisk;
        } else {
            refuse(refusalOfEdited(path()));
        }
    }

private:
    [[nodiscard]] const QString& path() const { return m_rewrite.path; }
    [[nodiscard]] bool isPatch() const { return !m_rewrite.original.isEmpty(); }

    [[nodiscard]] bool holdsNoEdits() const {
        return m_write.onDisk == m_rewrite.original || m_onDisk == m_rewrite.original ||
               m_onDisk == m_rewrite.bytes ||
               (m_earlier && m_earlier->fingerprint == fingerprintOf(m_write.onDisk));
    }

    void merge(const QByteArray& base) {
        // The project's earlier changes are taken out first, since it may have undone them.
        const QByteArray edited =
            m_earlier && m_earlier->text
                ? mergeTexts(*m_earlier->text, base, m_onDisk, MergeWinner::Theirs).bytes
                : m_onDisk;
        const MergedText merged = mergeTexts(base, m_rewrite.bytes, edited, MergeWinner::Ours);
        const bool isSound =
            merged.bytes == m_onDisk || !m_rewrite.isSound || m_rewrite.isSound(merged.bytes);
        m_write.bytes = isSound ? merged.bytes : m_rewrite.bytes;
        if (merged.collision) {
            refuse(refusalOf(path(),
                             Text::tr("this line has been changed both in the file and in the "
                                      "project; make the two agree, or import the file again"),
                             *merged.collision));
        } else if (!isSound) {
            refuse(refusalOf(path(),
                             Text::tr("the game could not read the file with both its own changes "
                                      "and the project's; import the file again")));
        }
    }

    void refuse(Diagnostic objection) {
        m_write.kind = Kind::Conflict;
        m_write.objection = std::move(objection);
    }

    PendingWrite& m_write;
    const Rewrite& m_rewrite;
    bool m_isAtOrigin;
    std::optional<EarlierOutput> m_earlier;
    const WriteRules& m_rules;
    QByteArray m_onDisk; ///< The file on disk, in the encoding of the rewrite.
};

class PlanBuilder {
public:
    explicit PlanBuilder(const WriteRules& rules) : plan{rules.projectFile}, m_rules(rules) {}

    Status add(const Rewrite& rewrite, bool isAtOrigin) {
        m_paths.insert(QFileInfo(rewrite.path).absoluteFilePath().toLower());
        if (!QFileInfo::exists(rewrite.path)) {
            if (!rewrite.isRemoval) {
                plan.files.push_back({rewrite, Kind::New, {}, rewrite.bytes});
            }
            return {};
        }
        return readFileAllowingEmpty(rewrite.path).and_then([&](const QByteArray& onDisk) {
            return addExisting({rewrite, Kind::Change, onDisk, rewrite.bytes}, isAtOrigin);
        });
    }

    /// Removes the files that the project wrote into the folder before, and no longer has.
    Status prune(const QString& folder) {
        Status status;
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
            const QString path = file.absoluteFilePath();
            const std::optional<EarlierOutput> earlier =
                m_paths.contains(path.toLower())
                    ? std::nullopt
                    : earlierOutput(path, readFileAllowingEmpty(path).value_or(QByteArray()));
            if (status && earlier && earlier->isCreated && earlier->isFrom(m_rules.projectFile)) {
                status =
                    add({.path = path, .original = {}, .bytes = {}, .renew = {}, .isRemoval = true},
                        false);
            }
        }
        return status;
    }

    WritePlan plan;

private:
    [[nodiscard]] std::optional<EarlierOutput> earlierOutput(const QString& path,
                                                             const QByteArray& onDisk) const {
        const std::optional<EarlierOutput> own = m_history.of(path);
        return own || !m_rules.otherHistory ? own : m_rules.otherHistory(path, onDisk);
    }

    Status addExisting(PendingWrite write, bool isAtOrigin) {
        const Rewrite& rewrite = write.rewrite;
        const auto isInPlace = [&] { return !rewrite.isRemoval && write.bytes == write.onDisk; };
        if (!isInPlace()) {
            Reconciler(write, isAtOrigin, earlierOutput(rewrite.path, write.onDisk), m_rules)
                .reconcile();
        }
        if (write.bytes != rewrite.bytes && write.kind != Kind::Conflict) {
            const QString message =
                isAtOrigin
                    ? Text::tr("%1 keeps changes that were made in it and that the project lacks")
                    : Text::tr("%1 keeps changes that were made in it and that the project "
                               "lacks; delete the file to have it written afresh");
            plan.warnings.push_back({.severity = Severity::Warning,
                                     .message = message.arg(QFileInfo(rewrite.path).fileName()),
                                     .file = rewrite.path});
        }
        if (isInPlace()) {
            plan.unchanged.push_back(rewrite);
            return {};
        }
        plan.files.push_back(write);
        return isAtOrigin ? Status() : checkNotNeeded(rewrite.path, m_rules.needed);
    }

    const WriteRules& m_rules;
    OutputHistory m_history;
    std::set<QString> m_paths; ///< The paths added so far, in lower case.
};

/// Returns the files keyed by their final paths. A file that takes the place of one in another
/// letter case keeps its own name, if the disk can tell the two apart.
Result<std::map<QString, WantedFile>> placed(const std::map<QString, WantedFile>& files,
                                             const PlaceOf& placeOf) {
    std::map<QString, WantedFile> byPlace;
    for (const bool takesRemovals : {true, false}) {
        for (const auto& [path, file] : files) {
            const Result<QString> place = placeOf(path);
            if (!place) {
                return Failure(place.error());
            }
            if (file.bytes.has_value() == takesRemovals) {
                continue;
            }
            const bool isTaken = byPlace.contains(*place);
            byPlace[isTaken ? QFileInfo(*place).dir().filePath(QFileInfo(path).fileName())
                            : *place] = file;
        }
    }
    return byPlace;
}

bool isOriginOf(const WantedFile& file, const QString& path, const WriteRules& rules) {
    const QString& origin = file.origin.path;
    return isSameFile(path, origin) ||
           (!rules.gameFolder.isEmpty() && isCollected(origin) &&
            origin.endsWith('/' + QDir(rules.gameFolder).relativeFilePath(path),
                            Qt::CaseInsensitive));
}

/// The games run on Windows, so each new file needs a name that Windows allows and that differs
/// from the others by more than case.
Status checkNewNames(const WritePlan& plan) {
    std::map<QString, int> uses;
    for (const PendingWrite& write : plan.files) {
        uses[write.rewrite.path.toLower()] += write.rewrite.isRemoval ? 0 : 1;
    }
    for (const Rewrite& rewrite : plan.unchanged) {
        ++uses[rewrite.path.toLower()];
    }
    for (const PendingWrite& write : plan.files) {
        const QString& path = write.rewrite.path;
        if (write.kind != Kind::New) {
            continue;
        }
        for (const QString& made : missingFoldersAbove(path) + QStringList(path)) {
            if (const QString name = QFileInfo(made).fileName(); !isWindowsName(name)) {
                return failure(
                    Text::tr(
                        "no file or folder on Windows can be named \"%1\"; choose another name")
                        .arg(name),
                    path);
            }
        }
        if (uses[path.toLower()] > 1) {
            return failure(
                Text::tr("another file has this name in another letter case, and Windows "
                         "cannot hold both; rename one"),
                path);
        }
    }
    return {};
}

} // namespace

QStringList PendingWrite::difference() const {
    dtl::Diff<QString> diff(linesOf(onDisk), linesOf(bytes));
    diff.compose();
    QStringList lines;
    for (const auto& [line, edit] : diff.getSes().getSequence()) {
        lines << (edit.type == dtl::SES_ADD      ? '+'
                  : edit.type == dtl::SES_DELETE ? '-'
                                                 : ' ') +
                     line;
    }
    return lines;
}

bool PendingWrite::converts() const {
    return isUtf16(onDisk) && !isUtf16(bytes) && !rewrite.isRemoval;
}

bool PendingWrite::onlyConverts() const {
    return converts() && withoutUtf16(onDisk) == bytes;
}

Status WritePlan::checkNoConflict() const {
    const auto first = std::ranges::find(files, Kind::Conflict, &PendingWrite::kind);
    if (first == files.end()) {
        return {};
    }
    Diagnostic objection = first->objection;
    QStringList others;
    for (const PendingWrite& write : std::span(std::next(first), files.end())) {
        others += write.kind == Kind::Conflict
                      ? QStringList(QFileInfo(write.rewrite.path).fileName())
                      : QStringList();
    }
    if (!others.isEmpty()) {
        objection.message += Text::tr(" (these are in conflict too: %1)").arg(others.join(", "));
    }
    return Failure(objection);
}

Status WritePlan::carryOut(OutputFiles& output) const {
    OutputHistory::Changes changes;
    for (const PendingWrite& write : files) {
        const QString& path = write.rewrite.path;
        if (readFileAllowingEmpty(path).value_or(QByteArray()) != write.onDisk) {
            return failure(
                Text::tr("the file has just changed on disk; look at the difference again"), path);
        }
        if (write.rewrite.isRemoval) {
            output.remove(path);
        } else if (Status written = output.write(path, write.bytes); !written) {
            return written;
        }
        EarlierOutput entry = EarlierOutput::of(write.rewrite.bytes, projectFile);
        entry.isCreated = write.kind == Kind::New;
        changes[write.rewrite.path] = entry;
    }
    for (const Rewrite& rewrite : unchanged) {
        changes[rewrite.path] = EarlierOutput::of(rewrite.bytes, projectFile);
    }
    return OutputHistory::commit(output, changes);
}

Status WritePlan::carryOut() const {
    OutputFiles output;
    return carryOut(output);
}

Result<WritePlan> planWrites(const OutputFiles& output, const WriteRules& rules,
                             const PlaceOf& placeOf) {
    const Result<std::map<QString, WantedFile>> files = placed(output.wanted(), placeOf);
    if (!files) {
        return Failure(files.error());
    }
    PlanBuilder builder(rules);
    Status status;
    for (const auto& [path, file] : *files) {
        const Rewrite rewrite{.path = path,
                              .original = file.origin.bytes,
                              .bytes = file.bytes.value_or(QByteArray()),
                              .renew = {},
                              .isRemoval = !file.bytes,
                              .isSound = file.origin.isSound};
        status = status ? builder.add(rewrite, isOriginOf(file, path, rules)) : status;
    }
    for (const QString& folder : output.prunedFolders()) {
        status =
            status.and_then([&] { return placeOf(folder); }).and_then([&](const QString& place) {
                return builder.prune(place);
            });
    }
    return status.and_then([&] { return checkNewNames(builder.plan); }).map([&] {
        return std::move(builder.plan);
    });
}

Result<WritePlan> planWriteBack(const Format& format, const Record& record,
                                const QString& projectFile, const Battle* battle) {
    const WriteRules rules{projectFile};
    PlanBuilder builder(rules);
    return (battle ? format.rewritesOf(record, *battle->project, battle->models)
                   : format.rewritesOf(record, record, {}))
        .and_then([&](const std::vector<Rewrite>& rewrites) {
            Status status;
            for (const Rewrite& rewrite : rewrites) {
                status = status ? builder.add(rewrite, !rewrite.original.isEmpty()) : status;
            }
            return status;
        })
        .and_then([&] { return checkNewNames(builder.plan); })
        .map([&] { return std::move(builder.plan); });
}

Diagnostic refusalOf(const QString& path, const QString& message, int line) {
    return {.message = message, .file = path, .line = line, .fix = Fix{}};
}

Diagnostic refusalOfForeign(const QString& path) {
    return refusalOf(path, Text::tr("Sandtable did not write the file that is there; move it away, "
                                    "or choose another folder"));
}

Diagnostic refusalOfEdited(const QString& path) {
    return refusalOf(path, Text::tr("the file has been edited since Sandtable read or wrote it; "
                                    "move it away, or choose another folder"));
}

} // namespace sandtable
