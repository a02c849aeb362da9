#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "model/core/text.h"

#include <QJsonArray>

namespace sandtable::cli {
namespace {

Diagnostics problemsOf(const Invocation& call) {
    if (!isProjectFile(call.operand)) {
        const Result<LoadedModel> loaded = call.formats.loadModel(call.operand);
        return loaded ? loaded->warnings : Diagnostics{loaded.error()};
    }
    Result<OpenedProject> opened = openProject(call.operand);
    if (!opened) {
        return {opened.error()};
    }
    applySettings(call, *opened);
    return prepare(call, *opened).second;
}

QJsonObject toJson(const Diagnostics& problems) {
    QJsonArray list;
    for (const Diagnostic& problem : problems) {
        list << QJsonObject{{"severity", severityKey(problem.severity)},
                            {"message", problem.message},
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
            .summary = Text::tr("Lists the problems of a project or a model, and fails on errors."),
            .options = {jsonOption(), setOption()},
            .run = check};
}

} // namespace sandtable::cli
