#include "editors/export/export_action.h"

#include "editors/common/widgets/widgets.h"
#include "editors/export/battle_exports.h"
#include "editors/export/record_exports.h"
#include "editors/export/write_back_dialog.h"
#include "model/cameras/film.h"
#include "model/core/text.h"
#include "model/document/game_records.h"
#include "model/formats/export_plan.h"

#include <QMenu>

namespace sandtable::editors {
namespace {

/// Whether Export should mean the battle: there are armies, and no record that a format exports by
/// itself is in focus.
bool meansTheBattle(Workbench& bench) {
    const std::vector<const Record*> records = bench.inFocus<Record>();
    return !bench.project().all<Placement>().empty() &&
           std::ranges::none_of(bench.formats.formats(), [&](const Format& format) {
               return std::ranges::any_of(
                   records, [&](const Record* record) { return format.hasAsSubject(*record); });
           });
}

FieldHint presetHint(Workbench& bench, const Field& field) {
    FieldHint hint;
    if (field.key == "format") {
        for (const Format* format : battleFormats(bench.formats)) {
            hint.options << format->name;
        }
    }
    return hint;
}

} // namespace

ExportActions::ExportActions(Workbench& bench, QWidget* window, OutputQueue& queue)
    : exportAny(makeAction(&bench,
                           {"export", Text::tr("&Export…"), "export", Qt::CTRL | Qt::Key_E,
                            Text::tr("Export for Blender, an engine or a game")},
                           [] {})),
      exportAgain(makeAction(&bench,
                             {"exportAgain", Text::tr("Export A&gain"), "export",
                              Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                              Text::tr("Repeat the battle's last export, or the selected preset")},
                             [] {})),
      renderVideo(makeAction(&bench,
                             {"exportVideo",
                              Text::tr("Render Vi&deo…"),
                              "camera",
                              {},
                              Text::tr("Draw the battle as an MP4 film or PNG pictures")},
                             [] {})),
      writeBack(
          makeAction(&bench,
                     {"writeBack", Text::tr("&Write Back…"), "save", Qt::CTRL | Qt::Key_B,
                      Text::tr("See what has changed, and write it into the game's own files")},
                     [&bench, window] { writeAllBack(bench, window); })),
      revertWriteBack(makeAction(&bench,
                                 {"revertWriteBack", Text::tr("Re&vert the Last Write-Back…")},
                                 [&bench, window] { askToRevertWriteBack(bench, window); })) {
    auto* battles = new BattleExports(bench, window, queue);
    QObject::connect(exportAgain, &QAction::triggered, battles, &BattleExports::repeat);
    QObject::connect(renderVideo, &QAction::triggered, battles, &BattleExports::renderVideo);
    for (const RecordType* type : {&Camera::recordType(), &Film::recordType()}) {
        bench.toolsFor(*type).actions << renderVideo;
    }
    QAction* battle = makeAction(&bench, {"export-battle", Text::tr("The Battle…")},
                                 [battles] { battles->openDialog(); });
    QStringList formats;
    for (const Format* format : battleFormats(bench.formats)) {
        formats << format->label;
    }
    battle->setWhatsThis(formats.join(", "));
    exportAny->setWhatsThis(battle->whatsThis());
    RecordTools& presets = bench.toolsFor(ExportPreset::recordType());
    presets.actions = {exportAgain,
                       makeAction(&bench, {"openPreset", Text::tr("Options…"), "export"},
                                  [battle] { battle->trigger(); })};
    presets.hint = [&bench](const Record&, const Field& field) { return presetHint(bench, field); };

    auto* menu = new QMenu(window);
    QObject::connect(exportAny, &QAction::triggered, menu, [&bench, battle, action = exportAny] {
        action->menu() && !meansTheBattle(bench) ? action->menu()->popup(QCursor::pos())
                                                 : battle->trigger();
    });
    std::vector<std::pair<QAction*, const Format*>> entries;
    for (const Format& format : bench.formats.formats()) {
        if (format.write && format.subject) {
            const QByteArray id = "export-" + format.name.toUtf8();
            entries.emplace_back(
                makeAction(&bench, {id.constData(), format.label + "…"},
                           [&bench, window, &format] { exportRecords(bench, window, format); }),
                &format);
            menu->addAction(entries.back().first);
        }
        if (format.writesBack()) {
            bench.toolsFor(*format.subject).actions << writeBack;
        }
    }
    for (const RecordType* type : {&Curve::recordType(), &KeyPoint::recordType()}) {
        bench.toolsFor(*type).actions << writeBack;
    }

    QAction* first = menu->actions().value(0);
    menu->insertActions(first, {battle, exportAgain, renderVideo});
    menu->insertSeparator(first);
    bench.follow(&bench, [&bench, actions = *this, menu, entries] {
        bool hasAny = false;
        bool hasOrigin = false;
        for (const auto& [action, format] : entries) {
            const std::vector<const Record*> subjects = subjectsOf(bench, *format);
            action->setVisible(!subjects.empty());
            hasAny = hasAny || action->isVisible();
            hasOrigin =
                hasOrigin ||
                (format->writesBack() &&
                 std::ranges::any_of(subjects, [kind = format->subject](const Record* record) {
                     return &record->type() != kind || belongsToGame(*record);
                 }));
        }
        if ((actions.exportAny->menu() != nullptr) != hasAny) {
            actions.exportAny->setMenu(hasAny ? menu : nullptr);
        }
        actions.writeBack->setVisible(hasOrigin);
    });
}

} // namespace sandtable::editors
