#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "model/core/text.h"
#include "model/document/clipboard_payload.h"
#include "model/document/problems.h"
#include "model/formats/import.h"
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
    Project project = Project::empty();
    paste(project, payloadOf(imported->records));
    const auto [battle, all] = prepare(call, {project, {}});
    Diagnostics problems = imported->problems;
    for (const Diagnostic& problem : all) {
        // Skip what the import has reported already, and what merely follows from a broken file.
        const bool isListed = std::ranges::any_of(imported->problems, [&](const Diagnostic& each) {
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

QJsonObject toJson(const Diagnostics& problems) {
    QJsonArray list;
    for (const Diagnostic& problem : problems) {
        list << QJsonObject{{"severity", severityKey(problem.severity)},
                            {"message", messageText(problem)},
                            {"file", problem.file},
                            {"line", problem.line},
                            {"path", problem.path}};
    }
    return {{"problems", list}};
}

ExitCode check(const Invocation& call) {
    const Diagnostics problems = problemsOf(call);
    const auto errors = std::ranges::count(problems, Severity::Error, &Diagnostic::severity);
    if (call.options.isSet("json")) {
        print(toJson(problems));
    } else {
        report(problems);
        print(Text::tr("Errors: %1, warnings: %2").arg(errors).arg(std::ssize(problems) - errors));
    }
    return errors > 0 ? ExitCode::BadInput : ExitCode::Success;
}

} // namespace

Command checkCommand() {
    return {.name = "check",
            .synopsis = "FILE [--json]",
            .summary = Text::tr(
                "Lists the problems of a project or of anything importable, and fails on errors."),
            .options = {jsonOption(), setOption()},
            .run = check};
}

} // namespace sandtable::app::cli
