#include "editors/curves/curve_actions.h"

#include "editors/common/widgets.h"
#include "editors/curves/copy_dialog.h"
#include "editors/curves/digits.h"
#include "model/core/text.h"
#include "model/curves/presets.h"
#include "model/document/edits.h"

#include <QAction>

namespace sandtable {
namespace {

Curve newCurve(const CurveSet& set, const QString& wanted) {
    Curve curve;
    curve.name = wanted;
    for (int number = 2; set.child(curve.type(), curve.name); ++number) {
        curve.name = wanted + ' ' + QString::number(number);
    }
    curve.signal.set(set.nextSignal());
    return curve;
}

/// To the curve in hand, or else to a new one for the node in hand.
void givePreset(Workbench& bench, const CurveDesk& desk, Preset preset, const QString& name) {
    Curve curve =
        desk.curve()
            ? *desk.curve()
            : newCurve(*desk.set(), desk.node() ? desk.model()->nodes[*desk.node()].name : name);
    applyPreset(curve, preset, desk.model());
    bench.document.transact(Text::tr("Make %1").arg(name), desk.changeSet([&](CurveSet& set) {
        const auto own = std::ranges::find(set.children, curve.id, &Record::id);
        (own == set.children.end() ? set.children.emplace_back() : *own) = curve.clone();
    }));
    bench.selection.select({curve.id});
}

QList<QAction*> makePresets(Workbench& bench, CurveDesk& desk) {
    const auto preset = [&](const char* id, Preset kind, const QString& name, const QString& help) {
        return makeAction(&desk, {id, name, id, {}, help},
                          [&bench, &desk, kind, name] { givePreset(bench, desk, kind, name); });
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

void addPointHere(Workbench& bench, CurveDesk& desk) {
    const double param = desk.signalValue(*desk.response()->curve.signal);
    const double steps = desk.response()->type == CurveType::Rotation ? 10 : 10'000;
    const double value = std::round(desk.amount() * steps) / steps + 0.0;
    bench.document.transact(Text::tr("Add Point"), desk.changeCurve([&](Curve& curve) {
        curve.setPoint(significant(param), value);
    }));
    desk.hold(std::nullopt);
}

void addSet(Workbench& bench) {
    const std::vector<const ModelRecord*> models = bench.inFocus<ModelRecord>();
    bench.add(models.empty() ? CurveSet() : setFor(*models.front()));
    emit bench.workspaceWanted("curves");
}

/// The nodes or the clips that a curve could be named after. None leaves its name to be typed.
QStringList namesFor(const CurveDesk& desk, const Record& record) {
    const auto& curve = static_cast<const Curve&>(record);
    QStringList names;
    if (!desk.set() || !findRecord(*desk.set(), curve.id) ||
        (*curve.kind == CurveType::Model && *desk.set()->engine == Engine::Legacy)) {
        return names;
    }
    for (const ModelPtr& model : desk.mechanism().models) {
        names += *curve.kind == CurveType::Model ? namesOf(model->clips) : namesOf(model->nodes);
    }
    names.removeAll(QString());
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

void installTools(Workbench& bench, CurveDesk& desk) {
    RecordTools& sets = bench.toolsFor(CurveSet::recordType());
    sets.add = makeAction(&desk,
                          {"addCurveSet",
                           Text::tr("Add C&urves"),
                           "curveSet",
                           {},
                           Text::tr("Make the selected model's parts move with signals")},
                          [&bench] { addSet(bench); });
    sets.workspace = "curves";
    sets.detail = [](const Record& set) { return QString::number(set.all<Curve>().size()); };
    sets.actions << makeAction(
        &desk,
        {"addFurtherModel",
         Text::tr("Further Model"),
         "add",
         {},
         Text::tr("Bind its curves to a further model too, such as a cab")},
        [&bench] { bench.add(FurtherModel(), bench.inFocus<CurveSet>().at(0)->id); });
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
    curves.names = [&desk](const Record& curve) { return namesFor(desk, curve); };
}

} // namespace

CurveActions::CurveActions(Workbench& bench, CurveDesk& desk, QWidget* window)
    : presets(makePresets(bench, desk)),
      addPoint(makeAction(
          &desk,
          {"addPoint", Text::tr("Add &Point"), "key", Qt::Key_P,
           Text::tr(
               "Add a KeyPoint: the signal as it stands, and the part where you have dragged it")},
          [&bench, &desk] { addPointHere(bench, desk); })),
      copyTo(makeAction(&desk,
                        {"copyTo",
                         Text::tr("Copy &To…"),
                         "duplicate",
                         {},
                         Text::tr("Copy the curve to other nodes, with consecutive signals")},
                        [&bench, &desk, window] { askToCopyCurve(bench, desk, window); })) {
    installTools(bench, desk);
    const auto enable = [&desk, actions = *this] {
        for (QAction* preset : actions.presets) {
            preset->setEnabled(desk.set() && (desk.curve() || desk.node() || !desk.model()));
        }
        actions.addPoint->setEnabled(desk.response() && usesKeyPoints(desk.response()->type));
        actions.copyTo->setEnabled(desk.curve() && desk.model());
    };
    QObject::connect(&desk, &CurveDesk::changed, &desk, enable);
    enable();
}

} // namespace sandtable
