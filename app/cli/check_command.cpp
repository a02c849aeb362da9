#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "model/core/text.h"
#include "model/document/clipboard_payload.h"
#include "model/document/problems.h"
#include "model/formats/import.h"
#include "model/games/mod_check.h"
#include "model/playback/unengaged_armies.h"
#include "model/prepare/appearances.h"

#include <QJsonArray>

namespace sandtable::app::cli {
namespace {

/// Returns the problems of the records that importing the operand would create, as far as they can
/// be traced to its own files.
Diagnostics problemsOfRecords(const Invocation& call) {
    const Result<Imported> imported = importPath(call.operand, call.formats);
    if (!imported) {
        return {imported.error()};
    }
    return problemsOfImported(*imported, call.formats);
}

/// Returns the problems of a file or folder that is not a project. A file of clips alone passes,
/// though it cannot be imported by itself.
Diagnostics problemsOfImport(const Invocation& call) {
    const Result<const Format*> format = call.formats.recognise(call.operand);
    if (QFileInfo(call.operand).isDir() || (format && !(*format)->readModel)) {
        return problemsOfRecords(call);
    }
    Result<LoadedModel> loaded = call.formats.loadModel(call.operand);
    // A model without a skin is more often a prop or a vehicle's part than a character.
    const auto isSkinned = [](const Mesh& mesh) { return !mesh.joints.empty(); };
    if (loaded && loaded->model->clips.empty() &&
        std::ranges::any_of(loaded->model->meshes, isSkinned)) {
        loaded->warnings.push_back(
            {.severity = Severity::Warning, .message = noClipsMessage(), .file = call.operand});
    }
    return loaded ? loaded->warnings : Diagnostics{loaded.error()};
}

Diagnostics problemsOf(const Invocation& call) {
    if (!isProjectFile(call.operand)) {
        return problemsOfImport(call);
    }
    Result<OpenedProject> opened = openProject(call.operand);
    if (!opened) {
        return {opened.error()};
    }
    applySettings(call, *opened);
    auto [battle, problems] = prepare(call, *opened);
    if (!hasErrors(problems)) {
        append(problems, findUnengagedArmies(battle));
    }
    return located(problems, opened->project, opened->source);
}

QJsonArray toJson(const Diagnostics& problems) {
    QJsonArray list;
    for (const Diagnostic& problem : problems) {
        list << QJsonObject{{"severity", severityKey(problem.severity)},
                            {"message", messageText(problem)},
                            {"file", problem.file},
                            {"line", problem.line},
                            {"path", problem.path}};
    }
    return list;
}

void printCounts(const Diagnostics& problems) {
    const auto errors = std::ranges::count(problems, Severity::Error, &Diagnostic::severity);
    print(Text::tr("Errors: %1, warnings: %2").arg(errors).arg(std::ssize(problems) - errors));
}

/// Prints each cause once, with the first few of its problems.
Diagnostics checkWholeMod(const Invocation& call, const ModContents& mod) {
    constexpr std::size_t mostShown = 3;
    const ModReport outcome = checkMod(
        mod, call.formats, progressLine(Text::tr("Checking"), call.options.isSet("progress")));
    Diagnostics all;
    QJsonArray causes;
    for (const auto& [severity, cause, problems] : outcome.groups) {
        causes << QJsonObject{{"severity", severityKey(severity)},
                              {"cause", cause},
                              {"first", qint64{std::ssize(all)}},
                              {"count", qint64{std::ssize(problems)}}};
        append(all, problems);
        if (!call.options.isSet("json")) {
            const std::size_t shown =
                call.options.isSet("all") ? problems.size() : std::min(mostShown, problems.size());
            print(QString("%1 × %2").arg(problems.size()).arg(cause));
            for (const Diagnostic& problem : std::span(problems).first(shown)) {
                print("  " + diagnosticText(problem));
            }
            if (shown < problems.size()) {
                print("  " +
                      Text::tr("and %1 more; --all lists them").arg(problems.size() - shown));
            }
        }
    }
    if (call.options.isSet("json")) {
        print(QJsonObject{
            {"problems", toJson(all)}, {"causes", causes}, {"files", outcome.checkedFiles}});
    } else {
        print(
            Text::tr("Files checked: %1, causes: %2").arg(outcome.checkedFiles).arg(causes.size()));
        printCounts(all);
    }
    return all;
}

Diagnostics checkOneThing(const Invocation& call) {
    Diagnostics problems = problemsOf(call);
    if (call.options.isSet("json")) {
        print(QJsonObject{{"problems", toJson(problems)}});
    } else {
        report(problems);
        printCounts(problems);
    }
    return problems;
}

ExitCode check(const Invocation& call) {
    const std::optional<ModContents> mod = modIn(call.operand, call.formats);
    return hasErrors(mod ? checkWholeMod(call, *mod) : checkOneThing(call)) ? ExitCode::BadInput
                                                                            : ExitCode::Success;
}

} // namespace

Command checkCommand() {
    return {
        .name = "check",
        .synopsis = "FILE [--json] [--all] [--progress]",
        .summary =
            Text::tr("Lists the problems of a project, a mod's folder or any importable file."),
        .options = {jsonOption(),
                    {"all", Text::tr("For a mod: lists every problem of each cause.")},
                    {"progress", Text::tr("For a mod: shows progress even without a terminal.")},
                    setOption()},
        .run = check};
}

} // namespace sandtable::app::cli
