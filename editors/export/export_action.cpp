#include "editors/export/export_action.h"

#include "editors/common/background_job.h"
#include "editors/common/file_dialogs.h"
#include "editors/common/widgets.h"
#include "editors/export/export_dialog.h"
#include "editors/export/proposal_dialog.h"
#include "editors/export/write_back_dialog.h"
#include "model/core/text.h"
#include "model/document/edits.h"
#include "model/formats/export_plan.h"

#include <QFileInfo>
#include <QLocale>
#include <QMenu>
#include <QMessageBox>

namespace sandtable {
namespace {

/// The battle's last export since the project was opened.
using LastExport = std::shared_ptr<std::optional<ExportPreset>>;

bool acceptsErrors(const Workbench& bench, QWidget* window) {
    return !hasErrors(bench.problems()) ||
           ask(window,
               Text::tr("The project has errors, which are listed under Problems. Export it as the "
                        "view shows it?"),
               {QMessageBox::Yes, QMessageBox::No}) == QMessageBox::Yes;
}

void finishExport(Workbench& bench, QWidget* window, const QString& path,
                  const Result<Diagnostics>& warnings) {
    if (!warnings) {
        showFailure(window, Text::tr("Nothing was exported."), warnings.error());
        return;
    }
    const QFileInfo file(path);
    QStringList lines{
        file.isDir()
            ? Text::tr("Exported into %1.").arg(path)
            : Text::tr("Exported %1 (%2).").arg(path, QLocale().formattedDataSize(file.size()))};
    emit bench.announced(lines.front());
    for (const Diagnostic& warning : *warnings) {
        lines << sentence(warning.message);
    }
    if (!warnings->empty()) {
        ask(window, lines.join("\n\n"), {QMessageBox::Ok});
    }
}

void startExport(Workbench& bench, QWidget* window, ExportPlan plan) {
    if (plan.format->options && !plan.options) {
        plan.options = plan.format->options->create();
    }
    runInBackground(window, bench.jobs,
                    Text::tr("Exporting %1…").arg(QFileInfo(plan.target).fileName()),
                    [&bench, window, plan,
                     file = bench.document.path()](const Progress& progress) -> Completion {
                        ExportJob job = plan.jobFor(prepareBattle(plan.project, bench.assets));
                        job.projectFile = file;
                        job.models = &bench.formats;
                        return [&bench, window, path = plan.target,
                                warnings = runExport(*plan.format, job, progress)] {
                            finishExport(bench, window, path, warnings);
                        };
                    });
}

/// Of a game's records. `only` is one of the project's, or null. Without `options`, they are the
/// format's defaults.
void startExport(Workbench& bench, QWidget* window, const Format& format, const QString& path,
                 const Record* only, const RecordPtr& options = {}) {
    startExport(bench, window, {bench.document.snapshot(), &format, {}, path, only, options});
}

void exportBy(const ExportPreset& preset, Workbench& bench, QWidget* window,
              const LastExport& last) {
    const Result<ExportPlan> plan =
        ExportPlan::of(preset, bench.document.snapshot(), bench.formats);
    if (!plan) {
        finishExport(bench, window, {}, Failure(plan.error()));
    } else if (acceptsErrors(bench, window)) {
        *last = preset;
        startExport(bench, window, *plan);
    }
}

/// The selected preset, else the last export, else the newest preset, else the defaults.
ExportPreset presetInHand(const Workbench& bench, const LastExport& last) {
    const auto selected = bench.selected<ExportPreset>();
    const auto all = bench.project().all<ExportPreset>();
    return !selected.empty() ? *selected.front()
                             : last->value_or(all.empty() ? ExportPreset() : *all.back());
}

void exportBattle(Workbench& bench, QWidget* window, const LastExport& last) {
    if (const auto preset = askHowToExport(bench, presetInHand(bench, last), window)) {
        exportBy(*preset, bench, window, last);
    }
}

/// Only what was written in this sitting is replaced unasked, since a project may come from
/// anybody.
void repeatExport(Workbench& bench, QWidget* window, const LastExport& last) {
    const ExportPreset preset = presetInHand(bench, last);
    const QString& path = preset.output->absolute;
    if (path.isEmpty()) {
        exportBattle(bench, window, last);
    } else if ((*last && (*last)->output->absolute == path) || mayReplace(path, window)) {
        exportBy(preset, bench, window, last);
    }
}

/// The format's records that are in focus, or else all of them. A model is only ever one that is in
/// focus, or that such a record names.
std::vector<const Record*> subjectsOf(Workbench& bench, const Format& format) {
    std::vector<const Record*> records = bench.inFocus<Record>();
    std::erase_if(records, [&](const Record* record) { return &record->type() != format.subject; });
    if (format.subject == &ModelRecord::recordType()) {
        for (const Record* record : bench.inFocus<Record>()) {
            const Field* field = bench.toolsFor(record->type()).workspace.isEmpty()
                                     ? nullptr
                                     : record->type().field("model");
            records.push_back(
                field ? bench.project().child(*format.subject,
                                              fieldText(field->get(*record).value_or(QString())))
                      : nullptr);
        }
        std::erase(records, nullptr);
        records.resize(std::min<std::size_t>(1, records.size()));
        return records;
    }
    return records.empty() && format.subject ? bench.project().all(*format.subject) : records;
}

/// What is in a folder is replaced only after asking, as a file dialog would.
bool mayReplaceIn(const QString& folder, const std::vector<const Record*>& records,
                  QWidget* window) {
    const auto taken = std::ranges::find_if(
        records, [&](const Record* record) { return QDir(folder).exists(record->name); });
    return taken == records.end() ||
           ask(window,
               Text::tr("%1 is there already. Replace those of its files that have the same names?")
                   .arg(QDir(folder).filePath((*taken)->name)),
               {QMessageBox::Cancel, QMessageBox::Yes}) == QMessageBox::Yes;
}

/// The rows that the user settles on stay in the record, for the next time.
void exportWithRows(Workbench& bench, QWidget* window, const Format& format, const QString& path,
                    RecordId id) {
    const BattlePtr battle = prepareBattle(bench.document.snapshot(), bench.assets);
    const Record* record = findRecord(*battle->project, id);
    const ModelPtr model = battle->models.contains(id) ? battle->models.at(id)->model : nullptr;
    const Proposal proposal =
        format.propose({.battle = battle, .frames = {}, .target = path, .only = record});
    const std::optional<Proposal> settled =
        askAbout(proposal, format, model ? namesOf(model->clips) : QStringList(), window);
    if (!settled) {
        return;
    }
    bench.document.transact(Text::tr("Change Export Table"), [&](Project& project) {
        changeRecord(project, id, [&](Record& own) {
            std::erase_if(own.children,
                          [&](const RecordPtr& child) { return &child->type() == format.rowType; });
            std::ranges::copy(settled->rows, std::back_inserter(own.children));
        });
    });
    startExport(bench, window, format, path, findRecord(bench.project(), id), settled->options);
}

void exportRecords(Workbench& bench, QWidget* window, const Format& format) {
    const bool isFolder = format.extensions.isEmpty();
    const QString title = Text::tr("Export %1").arg(format.label);
    const QString path = isFolder ? askForFolder(window, title)
                                  : askWhereToSave(window, title, filtersOf(format),
                                                   subjectsOf(bench, format).front()->name);
    if (path.isEmpty() ||
        (isFolder && !(format.isWhole ? mayReplace(path, window)
                                      : mayReplaceIn(path, subjectsOf(bench, format), window)))) {
        return;
    }
    const std::vector<const Record*> records = subjectsOf(bench, format);
    if (format.propose) {
        exportWithRows(bench, window, format, path, records.front()->id);
    } else {
        startExport(bench, window, format, path,
                    records.size() == 1 && !format.isWhole ? records.front() : nullptr);
    }
}

void writeAllBack(Workbench& bench, QWidget* window) {
    for (const Format& format : bench.formats.formats()) {
        if (format.rewrites && !subjectsOf(bench, format).empty()) {
            askToWriteBack(bench, format,
                           format.isWhole ? std::vector<const Record*>{&bench.project()}
                                          : subjectsOf(bench, format),
                           window);
        }
    }
}

} // namespace

ExportActions::ExportActions(Workbench& bench, QWidget* window)
    : exportAny(makeAction(&bench,
                           {"export", Text::tr("&Export…"), "export", Qt::CTRL | Qt::Key_E,
                            Text::tr("Export for Blender, an engine or a game")},
                           [] {})),
      exportAgain(makeAction(&bench,
                             {"exportAgain", Text::tr("Export A&gain"), "export",
                              Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                              Text::tr("Repeat the battle's last export, or the selected preset")},
                             [] {})),
      writeBack(
          makeAction(&bench,
                     {"writeBack", Text::tr("&Write Back…"), "save", Qt::CTRL | Qt::Key_B,
                      Text::tr("See what has changed, and write it into the game's own files")},
                     [&bench, window] { writeAllBack(bench, window); })) {
    const auto last = std::make_shared<LastExport::element_type>();
    QObject::connect(&bench.document, &Document::wasReset, &bench, [last] { last->reset(); });
    QObject::connect(exportAgain, &QAction::triggered, window,
                     [&bench, window, last] { repeatExport(bench, window, last); });
    QAction* battle = makeAction(&bench, {"export-battle", Text::tr("The Battle…")},
                                 [&bench, window, last] { exportBattle(bench, window, last); });
    RecordTools& presets = bench.toolsFor(ExportPreset::recordType());
    presets.actions = {exportAgain,
                       makeAction(&bench, {"openPreset", Text::tr("Options…"), "export"},
                                  [battle] { battle->trigger(); })};
    presets.hint = [&bench](const Record&, const Field& field) {
        FieldHint hint;
        for (const Format* format : battleFormats(bench.formats)) {
            hint.options += field.key == "format" ? QStringList(format->name) : QStringList();
        }
        return hint;
    };

    auto* menu = new QMenu(window);
    QObject::connect(exportAny, &QAction::triggered, menu, [battle, action = exportAny] {
        action->menu() ? action->menu()->popup(QCursor::pos()) : battle->trigger();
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
        if (format.rewrites) {
            bench.toolsFor(*format.subject).actions = {writeBack};
        }
    }
    QAction* first = menu->actions().value(0);
    menu->insertActions(first, {battle, exportAgain});
    menu->insertSeparator(first);
    bench.follow(&bench, [&bench, actions = *this, menu, entries] {
        bool hasAny = false;
        bool hasOrigin = false;
        for (const auto& [action, format] : entries) {
            action->setVisible(!subjectsOf(bench, *format).empty());
            hasAny = hasAny || action->isVisible();
            hasOrigin = hasOrigin || (action->isVisible() && format->rewrites);
        }
        if ((actions.exportAny->menu() != nullptr) != hasAny) {
            actions.exportAny->setMenu(hasAny ? menu : nullptr);
        }
        actions.writeBack->setEnabled(hasOrigin);
    });
}

} // namespace sandtable
