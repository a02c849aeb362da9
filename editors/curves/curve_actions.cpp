#include "editors/curves/curve_actions.h"

#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/dialogs/prompts.h"
#include "editors/common/widgets/widgets.h"
#include "editors/curves/copy_dialog.h"
#include "editors/curves/digits.h"
#include "editors/curves/vehicle_actions.h"
#include "model/core/files.h"
#include "model/core/text.h"
#include "model/curves/curve_set.h"
#include "model/curves/presets.h"
#include "model/curves/vehicle_files.h"
#include "model/document/edits.h"

#include <QAction>

namespace sandtable::editors {
namespace {

Curve newCurve(const CurveSet& set, const QString& wanted) {
    Curve curve;
    curve.name = wanted;
    for (int number = 2; set.child(curve.type(), curve.name); ++number) {
        curve.name = wanted + ' ' + QString::number(number);
    }
    // If the set has a signal named like the curve, the curve uses that signal.
    const auto plain = [](const QString& name) {
        return name.toUpper().remove(QRegularExpression(R"([\W_])"));
    };
    const std::vector<const Signal*> named = set.all<Signal>();
    const auto own = std::ranges::find(named, plain(wanted),
                                       [&](const Signal* each) { return plain(each->name); });
    curve.signal.set(own == named.end() || plain(wanted).isEmpty() ? set.nextSignal()
                                                                   : *(*own)->number);
    return curve;
}

/// Applies a preset to the current curve, or else to a new curve for the current node.
void applyPresetToCurrent(Workbench& bench, const CurveEditorState& editor, Preset preset,
                          const QString& name) {
    Curve curve = editor.curve()
                      ? *editor.curve()
                      : newCurve(*editor.set(),
                                 editor.node() ? editor.model()->nodes[*editor.node()].name : name);
    applyPreset(curve, preset, editor.model());
    bench.document.transact(Text::tr("Make %1").arg(name), editor.changeSet([&](CurveSet& set) {
        const auto own = std::ranges::find(set.children, curve.id, &Record::id);
        (own == set.children.end() ? set.children.emplace_back() : *own) = curve.clone();
    }));
    bench.selection.select({curve.id});
}

QList<QAction*> makePresets(Workbench& bench, CurveEditorState& editor) {
    const auto preset = [&](const char* id, Preset kind, const QString& name, const QString& help) {
        return makeAction(&editor, {id, name, id, {}, help}, [&bench, &editor, kind, name] {
            applyPresetToCurrent(bench, editor, kind, name);
        });
    };
    return {preset("wheel", Preset::Wheel, Text::tr("Wheel"),
                   Text::tr("Turn the part once for each 1 of its signal, without end")),
            preset("needle", Preset::Needle, Text::tr("Needle"),
                   Text::tr("Swing the part over a dial as its signal goes from 0 to 1")),
            preset("lever", Preset::Lever, Text::tr("Lever"),
                   Text::tr("Rock the part to either side as its signal goes from −1 to 1")),
            preset("door", Preset::Door, Text::tr("Door"),
                   Text::tr("Swing the part slowly open about its upright axis")),
            preset("lamp", Preset::Lamp, Text::tr("Lamp"),
                   Text::tr("Make the part glow with its signal"))};
}

void addPointHere(Workbench& bench, CurveEditorState& editor) {
    const double param = editor.signalValue(*editor.evaluator()->curve.signal);
    const double steps = editor.evaluator()->type == CurveType::Rotation ? 10 : 10'000;
    const double value = std::round(editor.amount() * steps) / steps + 0.0;
    bench.document.transact(Text::tr("Add Point"), editor.changeCurve([&](Curve& curve) {
        curve.setPoint(roundToDigits(param), value);
    }));
    editor.hold(std::nullopt);
}

void addSet(Workbench& bench) {
    const std::vector<const ModelRecord*> models = bench.inFocus<ModelRecord>();
    bench.add(models.empty() ? CurveSet() : curveSetFor(*models.front()));
    emit bench.workspaceWanted("curves");
}

/// Returns the nodes or clips that a curve could be named after. With none, the name is typed.
QStringList namesFor(const CurveEditorState& editor, const Record& record) {
    const auto& curve = static_cast<const Curve&>(record);
    QStringList names;
    if (!editor.set() || !findRecord(*editor.set(), curve.id) ||
        (*curve.kind == CurveType::Model && *editor.set()->engine == Engine::Legacy)) {
        return names;
    }
    for (const ModelPtr& model : editor.mechanism().models) {
        names += *curve.kind == CurveType::Model ? namesOf(model->clips) : namesOf(model->nodes);
    }
    names.removeAll(QString());
    names.removeIf(pluginBehaviour<VehicleFiles>().isHelperNode);
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

QString signalSummaryOf(const Curve& curve, const CurveSet& set) {
    const Signal* signal = findSignal(set, *curve.signal);
    return (signal && !signal->name.isEmpty() ? Text::tr("Its signal is %1. ").arg(signal->name)
                                              : QString()) +
           Text::tr("The next free signal is %1.").arg(set.nextSignal());
}

void installTools(Workbench& bench, CurveEditorState& editor, QWidget* window) {
    RecordTools& sets = bench.toolsFor(CurveSet::recordType());
    sets.add = makeAction(&editor,
                          {"addCurveSet",
                           Text::tr("Add C&urves"),
                           "curveSet",
                           {},
                           Text::tr("Make the selected model's parts move with signals")},
                          [&bench] { addSet(bench); });
    sets.workspace = "curves";
    sets.detail = [](const Record& set) { return QString::number(set.all<Curve>().size()); };
    sets.actions << makeAction(
        &editor,
        {"addFurtherModel",
         Text::tr("Further Model"),
         "add",
         {},
         Text::tr("Bind its curves to a further model too, such as a cab")},
        [&bench] { bench.add(FurtherModel(), bench.inFocus<CurveSet>().at(0)->id); });
    sets.actions << makeVehicleActions(bench, editor, window);
    bench.toolsFor(ModelRecord::recordType()).actions << sets.add;
    bench.toolsFor(FurtherModel::recordType()).detail = [](const Record& further) {
        return static_cast<const FurtherModel&>(further).model->name;
    };
    bench.toolsFor(Signal::recordType()).detail = [](const Record& signal) {
        return QString::number(*static_cast<const Signal&>(signal).number);
    };
    RecordTools& curves = bench.toolsFor(Curve::recordType());
    curves.detail = [](const Record& curve) {
        return QString::number(*static_cast<const Curve&>(curve).signal);
    };
    curves.summary = [&bench](const Record& curve) {
        return signalSummaryOf(static_cast<const Curve&>(curve),
                               static_cast<const CurveSet&>(*parentOf(bench.project(), curve.id)));
    };
    curves.names = [&editor](const Record& curve) { return namesFor(editor, curve); };
}

} // namespace

CurveActions::CurveActions(Workbench& bench, CurveEditorState& editor, QWidget* window)
    : presets(makePresets(bench, editor)),
      addPoint(makeAction(
          &editor,
          {"addPoint", Text::tr("Add &Point"), "key", Qt::Key_P,
           Text::tr(
               "Add a KeyPoint: the signal as it stands, and the part where you have dragged it")},
          [&bench, &editor] { addPointHere(bench, editor); })),
      copyTo(makeAction(&editor,
                        {"copyTo",
                         Text::tr("Copy &To…"),
                         "duplicate",
                         {},
                         Text::tr("Copy the curve to other nodes, with consecutive signals")},
                        [&bench, &editor, window] { askToCopyCurve(bench, editor, window); })) {
    installTools(bench, editor, window);
    const auto enable = [&editor, actions = *this] {
        for (QAction* preset : actions.presets) {
            preset->setEnabled(editor.set() &&
                               (editor.curve() || editor.node() || !editor.model()));
        }
        actions.addPoint->setEnabled(editor.evaluator() && usesKeyPoints(editor.evaluator()->type));
        actions.copyTo->setEnabled(editor.curve() && editor.model());
    };
    QObject::connect(&editor, &CurveEditorState::changed, &editor, enable);
    enable();
}

} // namespace sandtable::editors
