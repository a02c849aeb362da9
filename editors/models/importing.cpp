#include "editors/models/importing.h"

#include "editors/common/dialogs/background_job.h"
#include "editors/common/dialogs/prompts.h"
#include "editors/models/model_choice.h"
#include "model/core/reading_wanted.h"
#include "model/core/text.h"
#include "model/curves/curve_set.h"
#include "model/document/clipboard_payload.h"
#include "model/document/edits.h"
#include "model/formats/import.h"

#include <QAction>
#include <QInputDialog>

namespace sandtable::editors {
namespace {

/// Returns the height that the user chooses for a model whose size is in doubt.
double askHeight(QWidget* window, const QString& name, const SizeQuestion& question) {
    QInputDialog dialog(window);
    dialog.setWindowTitle(name);
    dialog.setLabelText(
        Text::tr("The model is %1 m tall in its file. How many metres tall should it be?")
            .arg(numberText(question.height)));
    dialog.setDoubleDecimals(3);
    dialog.setDoubleRange(0.001, 10'000);
    dialog.setDoubleValue(question.likely);
    dialog.setOkButtonText(Text::tr("Set Height"));
    dialog.setCancelButtonText(Text::tr("Keep Its Size"));
    return dialog.exec() == QDialog::Accepted ? dialog.doubleValue()
                                              : std::clamp(question.height, 0.001, 10'000.0);
}

/// Asks about each model whose size is in doubt, and returns the records with the answers.
std::vector<RecordPtr> withSizesConfirmed(QWidget* window, const Imported& imported) {
    std::vector<RecordPtr> records = imported.records;
    for (RecordPtr& record : records) {
        const auto question =
            std::ranges::find(imported.sizeQuestions, record->id, &SizeQuestion::model);
        if (question != imported.sizeQuestions.end()) {
            const auto model =
                std::make_shared<ModelRecord>(dynamic_cast<const ModelRecord&>(*record));
            model->height.set(askHeight(window, model->name, *question));
            record = model;
        }
    }
    return records;
}

/// Returns the curve set that is being edited, if it has no model yet.
RecordId setThatLacksModel(const Workbench& bench) {
    const std::vector<const CurveSet*> sets = bench.inFocus<CurveSet>();
    return sets.size() == 1 && sets.front()->model->name.isEmpty() ? sets.front()->id
                                                                   : RecordId::None;
}

/// Adds what was imported to a record that the project has, if its format has it belong there.
bool joinPresentRecord(Workbench& bench, const QString& path, const Imported& imported) {
    if (imported.records.size() != 1 || !imported.problems.empty()) {
        return false;
    }
    const Record& added = *imported.records.front();
    for (const Format& format : bench.formats.formats()) {
        const bool mayJoin = format.join && format.subject == &added.type();
        for (const Record* present :
             mayJoin ? bench.project().all(added.type()) : std::vector<const Record*>()) {
            if (const RecordPtr joined = format.join(*present, added)) {
                const RecordId id = present->id;
                bench.document.transact(Text::tr("Import"), [&](Project& project) {
                    *std::ranges::find(project.children, id, &Record::id) = joined;
                });
                bench.selection.select({added.children.empty() ? id : added.children.back()->id});
                emit bench.workspaceWanted(bench.toolsFor(added.type()).workspace);
                emit bench.announced(
                    Text::tr("Imported %1 into %2.").arg(QFileInfo(path).fileName(), joined->name));
                return true;
            }
        }
    }
    return false;
}

/// Adds imported records to the project, selects the main one, and reports any problems.
void addImported(Workbench& bench, QWidget* window, const QString& path,
                 const Result<Imported>& imported, QAction* forModel) {
    if (!imported) {
        showFailure(window, Text::tr("This could not be imported."), imported.error());
        return;
    }
    if (joinPresentRecord(bench, path, *imported)) {
        return;
    }
    // Records with their own workspace, such as a game's, replace an untouched example battle.
    const Record* subject = bench.firstWithWorkspace(imported->records);
    if (bench.document.path().isEmpty() && bench.document.history().count() == 0 && subject) {
        bench.document.reset({Project::empty(), {}});
    }
    const std::vector<RecordPtr> records = withSizesConfirmed(window, *imported);
    std::vector<RecordId> added;
    const bool isPlainModel = !subject && !forModel && records.size() == 1 &&
                              &records.front()->type() == &ModelRecord::recordType();
    const RecordId set = isPlainModel ? setThatLacksModel(bench) : RecordId::None;
    bench.document.transact(Text::tr("Import"), [&](Project& project) {
        added = paste(project, payloadOf(records));
        if (set != RecordId::None) {
            changeRecord(project, set,
                         [name = findRecord(project, added.at(0))->name](Record& own) {
                             static_cast<CurveSet&>(own).model.set({name});
                         });
        }
    });
    if (set != RecordId::None) {
        emit bench.announced(
            Text::tr("Imported %1 as the model of the curves.").arg(QFileInfo(path).fileName()));
    } else if (!added.empty()) {
        const auto index = std::ranges::find(imported->records, subject, &RecordPtr::get) -
                           imported->records.begin();
        const Record& main =
            *findRecord(bench.project(), added[std::min(index, std::ssize(added) - 1)]);
        const bool isOneCurve = main.children.size() == 1 && main.all<Curve>().size() == 1;
        bench.selection.select({isOneCurve ? main.children.front()->id : main.id});
        emit bench.workspaceWanted(subject ? bench.toolsFor(subject->type()).workspace : "unit");
        emit bench.announced(Text::tr("Imported %1.").arg(QFileInfo(path).fileName()));
        if (forModel && !subject) {
            forModel->trigger();
        }
    }
    // Warnings about what was left out belong to no record, so they are shown in a dialog.
    QStringList omissions;
    for (const Diagnostic& problem : imported->problems) {
        if (problem.record == RecordId::None && problem.severity == Severity::Warning) {
            omissions << QFileInfo(problem.file).fileName() + ": " + problem.message;
        }
    }
    constexpr qsizetype mostListed = 10;
    if (const qsizetype more = omissions.size() - mostListed; more > 0) {
        omissions = omissions.first(mostListed) << Text::tr("and %1 more").arg(more);
    }
    if (!omissions.isEmpty()) {
        ask(window, omissions.join("\n\n"), {QMessageBox::Ok});
    }
    if (const auto error =
            std::ranges::find(imported->problems, Severity::Error, &Diagnostic::severity);
        error != imported->problems.end()) {
        showFailure(window, Text::tr("Part of it could not be used, and is listed under Problems."),
                    *error);
    }
}

} // namespace

void importInto(Workbench& bench, QWidget* window, const QString& path, QAction* forModel) {
    if (QFileInfo(path).isDir() && !bench.formats.recognise(path)) {
        emit bench.modCheckWanted(path);
        return;
    }
    const RecordId model = selectedModel(bench) ? selectedModel(bench)->id : RecordId::None;
    runInBackground(
        bench, window, Text::tr("Importing %1…").arg(QFileInfo(path).fileName()),
        [&bench, window, path, model, forModel](const Progress& progress) -> Completion {
            const ReadingWanted wanted([&] { return progress(-1); });
            if (model != RecordId::None) {
                const Result<LoadedModel> loaded = bench.formats.loadModel(path);
                if (loaded && loaded->model->meshes.empty()) {
                    return [&bench, model, path] { addClipFiles(bench, model, {path}); };
                }
            }
            return [&bench, window, path, forModel, imported = importPath(path, bench.formats)] {
                addImported(bench, window, path, imported, forModel);
            };
        });
}

void addClipFiles(Workbench& bench, RecordId model, const QStringList& paths) {
    std::vector<RecordId> added;
    bench.document.transact(Text::tr("Add Clip Files"), [&](Project& project) {
        for (const QString& path : paths) {
            ClipFile file;
            file.name = QFileInfo(path).completeBaseName();
            file.file.set({QFileInfo(path).absoluteFilePath()});
            addRecord(project, file, model);
            added.push_back(file.id);
        }
    });
    if (!added.empty()) {
        bench.selection.select(added);
    }
}

QString importFilter(const FormatRegistry& formats) {
    return Text::tr("Models and configs (%1)").arg(formats.importPatterns());
}

} // namespace sandtable::editors
