#include "editors/world/world_actions.h"

#include "editors/common/choosing_action.h"
#include "model/core/record_type.h"
#include "model/document/edits.h"
#include "model/document/world_presets.h"
#include "model/environment/effect.h"
#include "model/environment/environment.h"
#include "model/environment/ground_layer.h"
#include "model/environment/sound.h"
#include "model/environment/water.h"

namespace sandtable::editors {
namespace {

/// A new lake's level floods this share of the terrain.
double levelForLake(const Heightfield& ground) {
    constexpr int side = 32;
    constexpr int percentFlooded = 15;
    std::vector<float> heights;
    for (int sample = 0; sample < side * side; ++sample) {
        heights.push_back(ground.heightAt(
            (glm::vec2(sample % side, sample / side) / float{side - 1} - 0.5F) * ground.size()));
    }
    std::ranges::sort(heights);
    // Level ground stays dry until it is lowered.
    return hundredths(
        std::min(heights[heights.size() * percentFlooded / 100], heights.back() - 0.3F));
}

} // namespace

WorldActions::WorldActions(Workbench& bench) : m_bench(bench) {
    addLightActions();
    groups.push_back({tr("Ground"), presetActions({&GroundLayer::recordType(), &Road::recordType(),
                                                   &Water::recordType()})});
    groups.push_back({tr("Scenery"), presetActions({&Scatter::recordType(), &Fence::recordType(),
                                                    &Prop::recordType()}) +
                                         ownModelActions()});
    groups.push_back({tr("Effects"), presetActions({&Effect::recordType()})});
    groups.push_back({tr("Sounds"), presetActions({&Sound::recordType()})});
}

void WorldActions::addLightActions() {
    Group& group = groups.emplace_back(Group{tr("Light"), {}});
    for (const LightPreset& preset : lightPresets()) {
        const QByteArray id = QByteArray("light-") + preset.key;
        group.actions << makeAction(this, {id.constData(), preset.label}, [this, preset] {
            const RecordId environment = m_bench.project().environment().id;
            m_bench.document.transact(tr("Change Light"), [&](Project& project) {
                changeRecord(project, environment, [&](Record& record) {
                    preset.applyTo(static_cast<Environment&>(record));
                });
            });
            m_bench.selection.select({environment});
            emit m_bench.workspaceWanted("battle");
        });
    }
}

QList<QAction*> WorldActions::presetActions(const std::vector<const RecordType*>& types) {
    QList<QAction*> actions;
    for (const WorldPreset& preset : worldPresets()) {
        if (std::ranges::count(types, &preset.type) > 0) {
            const QByteArray id = QByteArray("world-") + preset.key;
            actions << makeAction(this, {id.constData(), preset.label, {}, {}, preset.type.label},
                                  [this, &preset] { addPreset(preset); });
        }
    }
    return actions;
}

void WorldActions::addPreset(const WorldPreset& preset) {
    if (&preset.type == &Prop::recordType()) {
        placeProps([&preset](Project& project) { return addWorldPreset(project, preset); });
        return;
    }
    RecordId id = RecordId::None;
    bool isWhole = false; // It needs neither painting nor drawing.
    m_bench.document.transact(tr("Add %1").arg(preset.label), [&](Project& project) {
        id = addWorldPreset(project, preset);
        const auto* water = findRecord<Water>(project, id);
        const auto* scatter = findRecord<Scatter>(project, id);
        isWhole = (water && water->level.isSet()) ||
                  (scatter && *scatter->fill == ScatterFill::Surroundings);
        if (water && isWhole && m_bench.live.battle()) {
            setField(project, id, *preset.type.field("level"),
                     levelForLake(m_bench.live.battle()->ground));
        }
    });
    m_bench.selection.select({id});
    const bool isDrawn = preset.type.childType(ControlPoint::recordType().element) != nullptr;
    emit m_bench.toolWanted(isWhole                     ? "select"
                            : preset.type.field("mask") ? "paintMask"
                            : isDrawn                   ? "drawWorldLine"
                                                        : "select");
}

void WorldActions::placeProps(PropTool::Maker maker) {
    propMaker = std::move(maker);
    emit m_bench.toolWanted("placeProp");
}

QList<QAction*> WorldActions::ownModelActions() {
    const auto choosing = [this](const ActionInfo& info,
                                 const std::function<void(const QString&)>& choose) {
        return makeChoosingAction(m_bench, info, ModelRecord::recordType(), {}, choose);
    };
    const auto place = [this](const QString& model) {
        placeProps([model](Project& project) {
            Prop prop;
            prop.name = model;
            prop.model.set({model});
            prop.blocks.set(true);
            addRecord(project, prop);
            return prop.id;
        });
    };
    const auto scatter = [this](const QString& model) {
        const auto item = std::make_shared<ScatterItem>();
        item->model.set({model});
        Scatter added;
        added.name = model;
        added.children = {item};
        added.takeUnusedSeed(m_bench.project());
        m_bench.add(added);
        emit m_bench.toolWanted("paintMask");
    };
    const auto repeat = [this](const QString& model) {
        Fence fence;
        fence.name = model;
        fence.model.set({model});
        fence.blocks.set(true);
        m_bench.add(fence);
        emit m_bench.toolWanted("drawWorldLine");
    };
    const auto ofSelected = [this](const ActionInfo& info,
                                   const std::function<void(const QString&)>& choose) {
        return makeAction(this, info, [this, choose] {
            choose(QString(m_bench.inFocus<ModelRecord>().at(0)->name));
        });
    };
    m_bench.toolsFor(ModelRecord::recordType()).actions
        << ofSelected({"placeSelectedModel", tr("Place as Prop"), "prop"}, place)
        << ofSelected({"scatterSelectedModel", tr("Scatter", "verb"), "scatter"}, scatter);
    return {choosing({"placeModel",
                      tr("Place Model"),
                      "prop",
                      {},
                      tr("Stand one of the project's models where you click")},
                     place),
            choosing({"scatterModel",
                      tr("Scatter Model"),
                      "scatter",
                      {},
                      tr("Paint the ground with one of the project's models")},
                     scatter),
            choosing({"fenceModel",
                      tr("Model Along a Line"),
                      "fence",
                      {},
                      tr("Repeat one of the project's models along a line")},
                     repeat)};
}

} // namespace sandtable::editors
