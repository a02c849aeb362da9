#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "model/core/text.h"
#include "model/document/record_path.h"

#include <QFileInfo>

namespace sandtable::app::cli {
namespace {

const Record* onlyRecord(const Invocation& call, const Project& project) {
    if (!call.options.isSet("only")) {
        return nullptr;
    }
    const PathTarget target =
        require(resolvePath(project, call.options.value("only")), ExitCode::WrongUsage);
    if (target.field) {
        wrongUsage(Text::tr("--only takes the path of a record, not of a field"));
    }
    return target.record;
}

ExitCode exportProject(const Invocation& call) {
    const Format& format = formatNamed(call, requiredValue(call, "format"),
                                       [](const Format& each) { return bool(each.write); });
    const QString target = requiredValue(call, "output");
    if (!format.suits(target)) {
        wrongUsage(
            Text::tr("the output's name must end in .%1").arg(format.extensions.join(", .")));
    }
    const RecordPtr options = optionsFor(call, format);
    const OpenedProject opened = projectOf(call);

    ExportJob job{.battle = nullptr,
                  .frames = frameRange(call, opened.project),
                  .target = target,
                  .only = onlyRecord(call, opened.project),
                  .options = options.get(),
                  .projectFile = opened.source.file,
                  .models = &call.formats,
                  .isForced = call.options.isSet("force")};
    job.battle = battleOf(call, opened,
                          format.subject || dynamic_cast<const ModelRecord*>(job.only)
                              ? DowngradedErrors::WithStandIns
                              : DowngradedErrors::None);
    report(require(
        runExport(format, job, progressLine(Text::tr("Exporting"))).map_error(withForceHint)));
    if (!format.lacks.isEmpty() && !dynamic_cast<const ModelRecord*>(job.only)) {
        note(Text::tr("%1 cannot carry: %2").arg(format.name, format.lacks.join("; ")));
    }
    print(target);
    return ExitCode::Success;
}

} // namespace

Command exportCommand() {
    return {.name = "export",
            .synopsis =
                "PROJECT --format F -o OUT [--only PATH] [--frames A-B] [--force] [--option K=V]…",
            .summary = Text::tr("Writes the battle, or a game's records, for another program."),
            .options = {{"format", Text::tr("One that sandtable formats lists for export."), "F"},
                        outputOption(Text::tr("The file or folder to write.")),
                        {"only", Text::tr("One record alone, such as team/Red."), "PATH"},
                        framesOption(),
                        forceOption(),
                        formatOption(),
                        setOption()},
            .run = exportProject};
}

} // namespace sandtable::app::cli
