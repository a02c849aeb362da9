#include "editors/world/world_feature.h"

#include "editors/common/choosing_action.h"
#include "editors/common/registry/feature_registry.h"
#include "editors/common/widgets/flow_layout.h"
#include "editors/world/line_tool.h"
#include "editors/world/mask_brush.h"
#include "editors/world/world_actions.h"
#include "model/core/text.h"
#include "model/environment/ground_layer.h"
#include "model/environment/scenery_group.h"
#include "model/environment/water.h"

#include <QFormLayout>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

namespace sandtable::editors {
namespace {

QWidget* makeWorldPanel(const WorldActions& world) {
    auto* panel = new QScrollArea;
    panel->setWidget(new QWidget);
    panel->setWidgetResizable(true);
    panel->setFocusPolicy(Qt::NoFocus);
    auto* rows = new QFormLayout(panel->widget());
    rows->setContentsMargins(8, 2, 8, 2);
    rows->setVerticalSpacing(3);
    for (const auto& [title, actions] : world.groups) {
        auto* buttons = new FlowLayout;
        for (QAction* action : actions) {
            buttons->addWidget(makeActionButton(action));
        }
        rows->addRow(title, buttons);
    }
    return panel;
}

QString itemCountOf(const Workbench& bench, const Record& record) {
    std::size_t count = 0;
    for (const SceneryGroupPtr& group : bench.live.battle()
                                            ? std::span(bench.live.battle()->world.scenery)
                                            : std::span<const SceneryGroupPtr>()) {
        count += group->record == record.id ? group->items.size() : 0;
    }
    return Text::tr("Items: %1.").arg(count);
}

void addScatterItem(Workbench& bench, const QString& model) {
    ScatterItem item;
    item.model.set({model});
    bench.add(item, bench.inFocus<Scatter>().at(0)->id);
}

void installWorldTools(Workbench& bench) {
    const auto tool = [&bench](const ActionInfo& info, const char* wanted) {
        return makeAction(&bench, info, [&bench, wanted] { emit bench.toolWanted(wanted); });
    };
    QAction* paint = tool({"paintWorld",
                           Text::tr("Paint"),
                           "paint",
                           {},
                           Text::tr("Paint it on the terrain; Ctrl rubs it out")},
                          "paintMask");
    QAction* draw = tool({"extendLine",
                          Text::tr("Draw"),
                          "controlPoint",
                          {},
                          Text::tr("Add points to its line, or to the outline that it fills")},
                         "drawWorldLine");
    QAction* addItem =
        makeChoosingAction(bench,
                           {"addScatterItem",
                            Text::tr("Add Model"),
                            "add",
                            {},
                            Text::tr("Mix another of the project's models in")},
                           ModelRecord::recordType(), {},
                           [&bench](const QString& model) { addScatterItem(bench, model); });
    for (const RecordType* type : {&Water::recordType(), &Road::recordType(), &Fence::recordType(),
                                   &ControlPoint::recordType()}) {
        bench.toolsFor(*type).actions << draw;
    }
    RecordTools& layers = bench.toolsFor(GroundLayer::recordType());
    layers.actions << paint;
    layers.color = [](const Record& layer) {
        return static_cast<const GroundLayer&>(layer).shownColor();
    };
    RecordTools& scatters = bench.toolsFor(Scatter::recordType());
    scatters.actions << paint << draw << addItem;
    scatters.summary = [&bench](const Record& scatter) { return itemCountOf(bench, scatter); };
    bench.toolsFor(ScatterItem::recordType()).actions << addItem;
    bench.toolsFor(ControlPoint::recordType()).detail = [](const Record& record) {
        const Setting<double>& depth = static_cast<const ControlPoint&>(record).depth;
        return depth.isSet() && toFloat(depth) <= Heightfield::deepestFord ? Text::tr("ford")
                                                                           : QString();
    };
    bench.toolsFor(Water::recordType()).summary = [](const Record& water) {
        return water.children.empty()
                   ? (static_cast<const Water&>(water).level.isSet()
                          ? Text::tr("It shows wherever the ground is under its level. Dig a bed "
                                     "for it with the Lower brush.")
                          : QString())
                   : Text::tr(
                         "For a ford, click one of its dots and give that a depth of under 1.2 m.");
    };
}

} // namespace

void registerWorldFeature(FeatureRegistry& registry) {
    installWorldTools(registry.bench);
    const WorldActions& world = registry.addState<WorldActions>();
    registry.addToolWithoutButton("paintMask", toolFactory<MaskBrush>());
    registry.addToolWithoutButton("drawWorldLine", toolFactory<LineTool>());
    registry.addToolWithoutButton("placeProp", toolFactory<PropTool>(&world.propMaker));
    auto* menu = new QMenu(Text::tr("&World"), registry.window);
    for (const auto& [title, actions] : world.groups) {
        menu->addMenu(title)->addActions(actions);
    }
    registry.addMenu(menu);
    registry.addDock({
        .id = "worldDock",
        .title = Text::tr("World"),
        .area = Qt::BottomDockWidgetArea,
        .order = 255,
        .workspaces = {"battle"},
        .makeContents = [&world] { return makeWorldPanel(world); },
    });
}

} // namespace sandtable::editors
