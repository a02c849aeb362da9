#include "editors/models/model_tools.h"

#include "editors/common/background_job.h"
#include "editors/common/file_dialogs.h"
#include "editors/common/widgets.h"
#include "model/core/text.h"
#include "model/units/clip_guess.h"

#include <QAction>
#include <QFileInfo>

namespace sandtable {
namespace {

ModelPtr loadedModel(const Workbench& bench, RecordId record) {
    const BattlePtr& battle = bench.live.battle();
    return battle && battle->models.contains(record) ? battle->models.at(record) : nullptr;
}

QString summaryOf(const Workbench& bench, const Record& record) {
    const ModelPtr model = loadedModel(bench, record.id);
    if (!model) {
        return Text::tr("Not loaded. Its units are shown as stand-ins.");
    }
    return Text::tr("Triangles: %1 · Nodes: %2 · Clips: %3")
        .arg(model->triangleCount())
        .arg(model->nodes.size())
        .arg(model->clips.size());
}

} // namespace

void installModelTools(Workbench& bench, QWidget* window) {
    RecordTools& tools = bench.toolsFor(ModelRecord::recordType());
    tools.summary = [&bench](const Record& record) { return summaryOf(bench, record); };
    tools.add =
        makeAction(&bench,
                   {"importModel", Text::tr("&Import Model…"), "import", Qt::CTRL | Qt::Key_I,
                    Text::tr("Import a character: glTF, FBX, OBJ or Collada")},
                   [&bench, window] {
                       const QString path = askForFile(window, Text::tr("Import Model"),
                                                       importFilter(bench.formats));
                       if (!path.isEmpty()) {
                           importModel(bench, window, path);
                       }
                   });

    QAction* makeUnit = makeAction(
        &bench,
        {"makeUnit",
         Text::tr("Make Unit"),
         "unit",
         {},
         Text::tr("Make a kind of soldier that wears this model, with its clips guessed")},
        [&bench] {
            const ModelRecord& record = *bench.selected<ModelRecord>().at(0);
            bench.add(unitForModel(record, *loadedModel(bench, record.id)));
        });
    tools.actions << makeUnit;
    bench.follow(makeUnit, [&bench, makeUnit] {
        const std::vector<const ModelRecord*> models = bench.selected<ModelRecord>();
        makeUnit->setEnabled(models.size() == 1 && loadedModel(bench, models.front()->id));
    });
}

void importModel(Workbench& bench, QWidget* window, const QString& path) {
    const auto finish = [&bench, window](const Result<ModelRecord>& record) {
        if (!record) {
            showFailure(window, Text::tr("The model could not be imported."), record.error());
            return;
        }
        bench.add(*record);
        emit bench.announced(
            Text::tr("Imported %1. Press Make Unit to turn it into a soldier.").arg(record->name));
    };
    runInBackground(window, bench.jobs, Text::tr("Importing %1…").arg(QFileInfo(path).fileName()),
                    [&formats = bench.formats, path, finish](const Progress&) -> Completion {
                        return std::bind(
                            finish, formats.loadModel(path).map([&](const LoadedModel& loaded) {
                                return recordForModel(path, *loaded.model);
                            }));
                    });
}

QString importFilter(const FormatRegistry& formats) {
    return Text::tr("Models (%1)").arg("*." + formats.importExtensions().join(" *."));
}

} // namespace sandtable
