#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "model/core/text.h"
#include "model/games/game_folders.h"
#include "model/games/installation.h"

namespace sandtable::app::cli {
namespace {

ExitCode installProject(const Invocation& call) {
    const Format& format = formatNamed(call, requiredValue(call, "format"),
                                       [](const Format& each) { return each.game != nullptr; });
    const QString folder = call.options.isSet("game") || folderOf(*format.game).isEmpty()
                               ? requiredValue(call, "game")
                               : folderOf(*format.game);
    const RecordPtr options = optionsFor(call, format);
    const OpenedProject opened = projectOf(call);
    const ExportJob job{.battle = battleOf(call, opened, DowngradedErrors::WithStandIns),
                        .frames = {},
                        .target = {},
                        .options = options.get(),
                        .projectFile = opened.source.file,
                        .models = &call.formats};
    const InstallPlan plan = require(
        planInstall(format, job, require(GameContent::list(*format.game, folder)),
                    call.options.isSet("name") ? call.options.value("name")
                                               : QFileInfo(opened.source.file).completeBaseName()));
    report(plan.warnings);
    if (!call.options.isSet("force")) {
        require(plan.checkNoConflict().map_error(withForceHint));
    }
    if (!call.options.isSet("dry-run") && !plan.files.empty()) {
        require(install(plan));
    }
    for (const PendingWrite& write : plan.files) {
        print((write.kind == PendingWrite::Kind::New ? "add "
               : write.rewrite.isRemoval             ? "remove "
                                                     : "replace ") +
              QDir(plan.folder).relativeFilePath(write.rewrite.path));
    }
    return ExitCode::Success;
}

ExitCode revertInstall(const Invocation& call) {
    const Installation done = require(Installation::lastIn(call.operand));
    if (const QStringList changed = done.changedSince();
        !changed.isEmpty() && !call.options.isSet("force")) {
        badInput(Text::tr("these have changed since the install, and --force would lose that: %1")
                     .arg(changed.join(", ")),
                 call.operand);
    }
    require(done.revert());
    for (const Installation::File& file : done.files) {
        print((file.hasBackup ? "restore " : "remove ") + file.path);
    }
    return ExitCode::Success;
}

} // namespace

Command installCommand() {
    return {.name = "install",
            .synopsis = "PROJECT --format F [--game FOLDER] [--name NAME] [--dry-run] [--force] "
                        "[--option K=V]…",
            .summary =
                Text::tr("Writes an add-on into a game's folder, so that it can be reverted."),
            .options = {{"format", Text::tr("The format of a game's add-ons."), "F"},
                        {"game", Text::tr("The game's folder, if not the editor's."), "FOLDER"},
                        {"name", Text::tr("The add-on's, if not the project's."), "NAME"},
                        {"dry-run", Text::tr("Only lists what would be added or replaced.")},
                        forceOption(),
                        formatOption(),
                        setOption()},
            .run = installProject};
}

Command revertCommand() {
    return {.name = "revert",
            .synopsis = "FOLDER [--force]",
            .summary = Text::tr("Undoes the last install into a game's folder."),
            .options = {{"force", Text::tr("Even for files that have changed since.")}},
            .run = revertInstall};
}

} // namespace sandtable::app::cli
