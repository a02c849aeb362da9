#include "editors/curves/vehicle_actions.h"

#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/dialogs/prompts.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/files.h"
#include "model/curves/vehicle_files.h"
#include "model/document/edits.h"

#include <QAction>

namespace sandtable::editors {
namespace {

/// Names the signals that have no name yet. A name that disagrees with the header stays, and
/// becomes a problem.
void readSignalNames(Workbench& bench, QWidget* window) {
    const VehicleFiles& files = pluginBehaviour<VehicleFiles>();
    const RecordId set = bench.inFocus<CurveSet>().at(0)->id;
    const QString path =
        askForFile(window, Text::tr("The Module's Header"), Text::tr("C++ headers (*.h *.hpp)"));
    if (path.isEmpty()) {
        return;
    }
    Result<std::map<int, QString>> names = readFile(path).map(files.signalNamesIn);
    if (!names || names->empty()) {
        showFailure(window, Text::tr("No names were read."),
                    names ? Diagnostic{.message = Text::tr(
                                           "the file has no enum or constant of whole numbers; "
                                           "choose the header of the module's signals"),
                                       .file = path}
                          : names.error());
        return;
    }
    bench.document.transact(Text::tr("Read Signal Names"), [&](Project& project) {
        changeRecord(project, set, [&](Record& own) {
            std::erase_if(*names, [&](const auto& entry) {
                const Signal* signal = findSignal(own, entry.first);
                return signal && !signal->name.isEmpty();
            });
            static_cast<CurveSet&>(own).nameSignals(*names);
            assign(own, *own.type().field(files.headerField), path);
        });
    });
    emit bench.announced(Text::tr("Signals named: %1.").arg(names->size()));
}

void rollWheels(Workbench& bench, CurveEditorState& editor) {
    const std::vector<WheelSignal> wheels = wheelsOf(*editor.set(), editor.parts());
    bench.document.transact(Text::tr("Roll Wheels"), editor.changeSet([&](CurveSet& set) {
        for (const WheelSignal& wheel : wheels) {
            set.changeSignal(wheel.signal, [](Signal& signal) { signal.drive.set(Drive::Wheel); });
        }
    }));
    editor.playhead.setPlaying(!wheels.empty());
    emit bench.announced(
        wheels.empty() ? Text::tr("It has no wheels yet. Click one, and press Wheel.")
                       : Text::tr("The wheels roll at the set's Speed, by its Wheel diameter."));
}

void bindWheelsToModule(Workbench& bench, CurveEditorState& editor, QWidget* window) {
    const std::vector<WheelSignal> wheels = wheelCurvesOf(*editor.set(), editor.parts());
    CurveSet bound = *editor.set();
    if (const Status status = pluginBehaviour<VehicleFiles>().bindWheels(bound, wheels); !status) {
        showFailure(window, Text::tr("No wheel was bound."), status.error());
        return;
    }
    bench.document.transact(Text::tr("Bind Wheels"),
                            editor.changeSet([&](CurveSet& set) { set = bound; }));
    emit bench.announced(Text::tr("Wheels on the module's signals: %1.").arg(wheels.size()));
}

void chooseLivery(Workbench& bench, CurveEditorState& editor, QWidget* window) {
    const VehiclePart& part = editor.parts().at(editor.modelNumber());
    const RecordId model = part.record->id;
    const QStringList folders =
        pluginBehaviour<VehicleFiles>().liveriesOf(*part.record, *part.model);
    QStringList names{Text::tr("The model's own")};
    for (const QString& folder : folders) {
        names << QFileInfo(part.record->file->absolute).dir().relativeFilePath(folder);
    }
    names << Text::tr("Another folder…");
    const qsizetype chosen = names.indexOf(chooseAtMouse(window, names).value_or(QString()));
    const QString folder = chosen == names.size() - 1 ? askForFolder(window, Text::tr("Livery"))
                                                      : folders.value(chosen - 1);
    if (chosen == 0 || !folder.isEmpty()) {
        bench.document.transact(Text::tr("Change Livery"), [&](Project& project) {
            setField(project, model, *ModelRecord::recordType().field("textures"),
                     chosen == 0 ? std::nullopt : std::optional<FieldValue>(folder));
        });
    }
}

} // namespace

QList<QAction*> makeVehicleActions(Workbench& bench, CurveEditorState& editor, QWidget* window) {
    const QList<QAction*> needModel{
        makeAction(&editor,
                   {"rollWheels",
                    Text::tr("Roll Wheels"),
                    "wheel",
                    {},
                    Text::tr("Drive each wheel's signal from the set's speed in km/h")},
                   [&bench, &editor] { rollWheels(bench, editor); }),
        makeAction(
            &editor,
            {"bindWheels",
             Text::tr("Bind Wheels"),
             "wheel",
             {},
             Text::tr("Give the wheels the signals by which the set's Module turns its axles")},
            [&bench, &editor, window] { bindWheelsToModule(bench, editor, window); }),
        makeAction(&editor,
                   {"chooseLivery",
                    Text::tr("Livery…"),
                    "skin",
                    {},
                    Text::tr("Show the model in hand with another folder's textures")},
                   [&bench, &editor, window] { chooseLivery(bench, editor, window); })};
    for (QAction* action : needModel) {
        QObject::connect(&editor, &CurveEditorState::changed, action,
                         [&editor, action] { action->setEnabled(!editor.parts().empty()); });
        action->setEnabled(false);
    }
    QAction* readNames =
        makeAction(&editor,
                   {"readSignalNames",
                    Text::tr("Signal Names…"),
                    "signal",
                    {},
                    Text::tr("Read the signals' names from the module's C++ header")},
                   [&bench, window] { readSignalNames(bench, window); });
    bench.showOnlyForGames(needModel.mid(1) << readNames);
    return needModel + QList{readNames};
}

} // namespace sandtable::editors
