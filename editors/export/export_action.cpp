#include "editors/export/export_action.h"

#include "editors/common/background_job.h"
#include "editors/common/file_dialogs.h"
#include "editors/common/widgets.h"
#include "editors/export/proposal_dialog.h"
#include "editors/export/write_back_dialog.h"
#include "model/core/text.h"
#include "model/document/edits.h"

#include <QFileInfo>
#include <QLocale>
#include <QMenu>
#include <QMessageBox>

namespace sandtable {
namespace {

QStringList filtersOf(const Format& format) {
    QStringList filters;
    for (const QString& extension : format.write ? format.extensions : QStringList()) {
        filters << QString("%1 (*.%2)").arg(format.label, extension);
    }
    return filters;
}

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

/// `only` is a record of the project, or null. Without `chosen`, the options are the format's
/// defaults.
void startExport(Workbench& bench, QWidget* window, const Format& format, const QString& path,
                 const Record* only, const RecordPtr& chosen = {}) {
    runInBackground(
        window, bench.jobs, Text::tr("Exporting %1…").arg(QFileInfo(path).fileName()),
        [&bench, &format, window, path, only, chosen, project = bench.document.snapshot(),
         file = bench.document.path()](const Progress& progress) -> Completion {
            const RecordPtr options = format.options && !chosen ? format.options->create() : chosen;
            const ExportJob job{.battle = prepareBattle(project, bench.assets),
                                .frames = {0, *project->frames},
                                .target = path,
                                .only = only,
                                .options = options.get(),
                                .projectFile = file,
                                .models = &bench.formats};
            return [&bench, window, path, warnings = runExport(format, job, progress)] {
                finishExport(bench, window, path, warnings);
            };
        });
}

void exportBattle(Workbench& bench, QWidget* window) {
    if (!acceptsErrors(bench, window)) {
        return;
    }
    QStringList filters;
    for (const Format& format : bench.formats.formats()) {
        filters += format.subject ? QStringList() : filtersOf(format);
    }
    const QString name = QFileInfo(bench.document.path()).completeBaseName();
    const QString path = askWhereToSave(window, Text::tr("Export"), filters.join(";;"),
                                        name.isEmpty() ? Text::tr("battle") : name);
    if (path.isEmpty()) {
        return;
    }
    if (const Result<const Format*> format = bench.formats.exporterFor(path)) {
        startExport(bench, window, **format, path, nullptr);
    } else {
        finishExport(bench, window, path, Failure(format.error()));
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

bool mayWriteInto(const QString& folder, QWidget* window) {
    return QDir(folder).isEmpty() ||
           ask(window,
               Text::tr("%1 is not empty. Replace those of its files that have the same names?")
                   .arg(folder),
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
                                  : askWhereToSave(window, title, filtersOf(format).join(";;"),
                                                   subjectsOf(bench, format).front()->name);
    if (path.isEmpty() ||
        (isFolder && !(format.isWhole ? mayWriteInto(path, window)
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
      writeBack(
          makeAction(&bench,
                     {"writeBack", Text::tr("&Write Back…"), "save", Qt::CTRL | Qt::Key_B,
                      Text::tr("See what has changed, and write it into the game's own files")},
                     [&bench, window] { writeAllBack(bench, window); })) {
    auto* menu = new QMenu(window);
    QObject::connect(exportAny, &QAction::triggered, menu, [&bench, window, action = exportAny] {
        action->menu() ? action->menu()->popup(QCursor::pos()) : exportBattle(bench, window);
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
    menu->addSeparator();
    menu->addAction(makeAction(&bench, {"export-battle", Text::tr("The Battle…")},
                               [&bench, window] { exportBattle(bench, window); }));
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
