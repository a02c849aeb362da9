#include "plugins/perimeter/chains/presets.h"

#include "model/chains/graph_edits.h"
#include "model/core/text.h"
#include "plugins/perimeter/chains/animation_driver.h"

namespace sandtable::perimeter {
namespace {

enum class PresetKind { Mobile, Flyer, Building, Factory, Weapon };

constexpr int presetStages = 4;

class GraphBuilder {
public:
    GraphBuilder(const ChainSet& set, const Model* model) : m_set(set), m_model(model) {}

    Chain& add(const QString& name, const QString& begin, const QString& end) {
        const auto chain = std::make_shared<Chain>(newChain(m_set, name, begin, end, m_model));
        group.children.push_back(chain);
        return *chain;
    }

    void addBothWays(const QString& name, const QString& begin, const QString& end) {
        addReverse(group, add(name, begin, end), {});
    }

    void addStages() {
        for (int stage = 1; stage <= presetStages; ++stage) {
            addBothWays(stageName(stage), stageName(stage - 1), stageName(stage));
        }
    }

    /// Adds a weapon's chains. The idle ones are as short as possible, since a shot waits for them
    /// to end.
    void addWeapon() {
        add("SWITCHED_OFF", "SWITCHED_OFF", "SWITCHED_OFF").period.set(1);
        add("FIRE", "SWITCHED_OFF", "SWITCHED_ON");
        Chain& back = add("SWITCH_OFF", "SWITCHED_ON", "SWITCHED_OFF");
        back.clip = group.all<Chain>().front()->clip;
        back.period.set(1);
    }

    ChainGroup group;

private:
    const ChainSet& m_set;
    const Model* m_model;
};

/// Replaces the graph of the root group, or of the FIRE group for a weapon, and gives the set the
/// matching role or weapon flag. Returns the group's id.
RecordId applyChainPreset(PresetKind preset, ChainSet& set, const Model* model) {
    if (set.all<ChainGroup>().empty()) {
        set.children.push_back(rootGroup().clone());
    }
    GraphBuilder builder(set, model);
    const auto* own = static_cast<const ChainGroup*>(
        preset == PresetKind::Weapon ? set.child(ChainGroup::recordType(), "FIRE")
                                     : set.all<ChainGroup>().front());
    builder.group.name = own ? own->name : "FIRE";
    if (own) {
        builder.group.node = own->node;
        builder.group.setPhaseRecursive = own->setPhaseRecursive;
    } else {
        builder.group.node.set("group fire");
    }
    switch (preset) {
    case PresetKind::Mobile:
    case PresetKind::Flyer:
        UnitRole::edit(set).role.set(Role::Mobile);
        builder.add("STOP", "GROUND", "GROUND");
        if (preset == PresetKind::Flyer) {
            builder.addBothWays("TAKEOFF", "GROUND", "FLIGHT");
            builder.add("MOVE", "FLIGHT", "FLIGHT");
        } else {
            builder.add("MOVE", "GROUND", "GROUND");
        }
        break;
    case PresetKind::Building:
    case PresetKind::Factory:
        UnitRole::edit(set).role.set(preset == PresetKind::Factory ? Role::Factory
                                                                   : Role::Building);
        UnitRole::edit(set).stages.set(presetStages);
        builder.add("SWITCHED_ON", "SWITCHED_ON", "SWITCHED_ON");
        if (preset == PresetKind::Factory) {
            builder.add("PRODUCTION", "SWITCHED_ON", "SWITCHED_ON");
            builder.addBothWays("OPEN", "SWITCHED_ON", "OPENED");
        }
        builder.addStages();
        break;
    case PresetKind::Weapon: Weapon::edit(set).firesInGroup.set(true); builder.addWeapon();
    }
    adoptGroup(set, builder.group);
    return (preset == PresetKind::Weapon ? set.child(ChainGroup::recordType(), "FIRE")
                                         : set.all<ChainGroup>().front())
        ->id;
}

} // namespace

ChainPresets chainPresets() {
    const auto preset = [](const char* id, const QString& label, PresetKind kind) {
        return ChainPreset{.id = id,
                           .label = label,
                           .apply = std::bind_front(applyChainPreset, kind),
                           .startsSection = kind == PresetKind::Weapon};
    };
    return {{preset("mobilePreset", Text::tr("Mobile Unit"), PresetKind::Mobile),
             preset("flyerPreset", Text::tr("Flyer"), PresetKind::Flyer),
             preset("buildingPreset", Text::tr("Building with Stages"), PresetKind::Building),
             preset("factoryPreset", Text::tr("Factory"), PresetKind::Factory),
             preset("weaponPreset", Text::tr("Weapon"), PresetKind::Weapon)}};
}

} // namespace sandtable::perimeter
