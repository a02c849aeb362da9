#include "app/cli/command.h"
#include "app/cli/console.h"
#include "model/core/text.h"

namespace sandtable::app::cli {
namespace {

ExitCode listFormats(const Invocation& call) {
    for (const Format& format : call.formats.formats()) {
        QStringList abilities{format.imports() ? "import" : "", format.write ? "export" : ""};
        abilities.removeAll(QString());
        print(QString("%1  %2  %3 (%4)")
                  .arg(format.name.leftJustified(8), abilities.join(", "), format.label,
                       format.extensions.isEmpty() ? Text::tr("a folder")
                                                   : '.' + format.extensions.join(", .")));
        for (const Field& option : format.options ? format.options->fields : std::vector<Field>()) {
            print(QString("  --option %1=%2  %3")
                      .arg(option.key, fieldText(option.fallback), option.help));
        }
    }
    return ExitCode::Success;
}

} // namespace

Command formatsCommand() {
    return {.name = "formats",
            .synopsis = {},
            .summary = Text::tr("Lists the loaded formats, with their options and defaults."),
            .operands = {0, 0},
            .run = listFormats};
}

} // namespace sandtable::app::cli
