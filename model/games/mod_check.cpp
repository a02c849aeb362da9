#include "model/games/mod_check.h"

#include "model/core/record_tree.h"
#include "model/document/clipboard_payload.h"
#include "model/document/problems.h"
#include "model/formats/import.h"
#include "model/prepare/prepare_battle.h"

#include <QRegularExpression>
#include <QSet>
#include <set>

namespace sandtable {
namespace {

/// Replaces what differs between problems of one cause: quoted text, paths, numbers, and `names`.
QString causeOf(QString message, const QSet<QString>& names) {
    static const QRegularExpression quotation(R"("[^"]*"|«[^»]*»)");
    static const QRegularExpression word(R"([^\s,;:()…]+)");
    static const QRegularExpression mark(R"([\d_/\\]|\.\w)");
    static const QRegularExpression list(R"(…(,? …)+)");
    message.replace(quotation, "…");
    QString cause;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : word.globalMatch(message)) {
        if (match.captured().contains(mark) || names.contains(match.captured())) {
            cause += message.mid(done, match.capturedStart() - done) + "…";
            done = match.capturedEnd();
        }
    }
    return QString(cause + message.mid(done)).replace(list, "…");
}

class ProblemGrouper {
public:
    /// Adds the problems that are new. A building and each of its parts report the same ones.
    void add(const Diagnostics& problems, const std::vector<RecordPtr>& records = {}) {
        QSet<QString> names;
        for (const RecordPtr& record : records) {
            names << record->name;
            std::ranges::for_each(record->children,
                                  [&](const RecordPtr& child) { names << child->name; });
        }
        for (const Diagnostic& problem : problems) {
            Diagnostic own{problem.severity, problem.message, QDir::cleanPath(problem.file),
                           problem.line};
            if (m_seen.insert(qHashMulti(0, own.message, own.file, own.line)).second) {
                m_groups[{own.severity, causeOf(own.message, names)}].push_back(std::move(own));
            }
        }
    }

    std::vector<ProblemGroup> takeGroups() {
        std::vector<ProblemGroup> groups;
        for (auto& [key, problems] : std::exchange(m_groups, {})) {
            const bool areAlike = std::ranges::count(problems, problems.front().message,
                                                     &Diagnostic::message) == std::ssize(problems);
            groups.push_back(
                {key.first, areAlike ? problems.front().message : key.second, std::move(problems)});
        }
        std::ranges::stable_sort(groups, std::greater(), [](const ProblemGroup& group) {
            return std::pair(group.severity, group.problems.size());
        });
        return groups;
    }

private:
    std::set<std::size_t> m_seen;
    std::map<std::pair<Severity, QString>, Diagnostics> m_groups;
};

} // namespace

Diagnostics problemsOfImported(const Imported& imported, const FormatRegistry& formats) {
    const auto project = std::make_shared<Project>(Project::empty());
    paste(*project, payloadOf(imported.records));
    AssetCache assets(formats);
    const BattlePtr battle = prepareBattle(project, assets);
    Diagnostics all = battle->problems;
    append(all, formats.gameProblemsOf(*battle));
    Diagnostics problems = imported.problems;
    for (const Diagnostic& problem : located(formats.traced(all, *project), *project, {})) {
        // Skip what the import has reported already, and what merely follows from a broken file.
        const bool isListed = std::ranges::any_of(imported.problems, [&](const Diagnostic& each) {
            const bool isMissing = !problem.missingFile.isEmpty();
            return (isMissing && each.missingFile == problem.missingFile) ||
                   (each.file == problem.otherFile &&
                    (each.severity == Severity::Error || each.message == problem.message ||
                     isMissing));
        });
        if (!problem.otherFile.isEmpty() && !isListed) {
            problems.push_back(unattributed(problem));
        }
    }
    return problems;
}

std::optional<ModContents> modIn(const QString& folder, const FormatRegistry& formats) {
    for (const Format& format : formats.formats()) {
        if (format.listMod && QFileInfo(folder).isDir()) {
            if (std::optional<ModContents> mod = format.listMod(QDir(folder).absolutePath())) {
                return mod;
            }
        }
    }
    return std::nullopt;
}

ModReport checkMod(const ModContents& mod, const FormatRegistry& formats,
                   const Progress& progress) {
    ProblemGrouper grouper;
    grouper.add(mod.problems);
    ModReport report;
    for (const QString& path : mod.paths) {
        if (progress && !progress(static_cast<double>(report.checkedFiles) /
                                  static_cast<double>(mod.paths.size()))) {
            break;
        }
        const Result<Imported> imported = mod.read ? mod.read(path) : importPath(path, formats);
        imported ? grouper.add(problemsOfImported(*imported, formats), imported->records)
                 : grouper.add({imported.error()});
        ++report.checkedFiles;
    }
    report.groups = grouper.takeGroups();
    return report;
}

} // namespace sandtable
