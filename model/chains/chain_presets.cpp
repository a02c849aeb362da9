#include "model/chains/chain_presets.h"

#include "model/assets/name_words.h"
#include "model/chains/graph_edits.h"

namespace sandtable {
namespace {

constexpr int presetStages = 4;

/// The first is the name to use where the model has none of them.
QStringList clipNamesFor(const QString& chain) {
    static const std::map<QString, QStringList> usual{
        {"STOP", {"main", "idle", "stop"}},
        {"MOVE", {"move", "run", "walk", "drive", "fly"}},
        {"SWITCHED_ON", {"main", "idle"}},
        {"SWITCHED_OFF", {"main", "idle"}},
        {"FIRE", {"fire", "shoot", "attack"}},
        {"PRODUCTION", {"production", "produce", "work"}},
        {"DIE", {"die", "death"}}};
    return usual.contains(chain) ? usual.at(chain) : QStringList(chain.toLower());
}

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
            const QString name = "BUILD" + QString::number(stage);
            addBothWays(name, "BUILD" + QString::number(stage - 1), name);
        }
    }

    /// Its resting chains are as short as can be, since a shot waits for them.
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

} // namespace

RecordId applyPreset(ChainSet& set, ChainPreset preset, const Model* model) {
    if (set.all<ChainGroup>().empty()) {
        set.children.push_back(rootGroup().clone());
    }
    GraphBuilder builder(set, model);
    const auto* own = static_cast<const ChainGroup*>(
        preset == ChainPreset::Weapon ? set.child(ChainGroup::recordType(), "FIRE")
                                      : set.all<ChainGroup>().front());
    builder.group.name = own ? own->name : "FIRE";
    if (own) {
        builder.group.node = own->node;
        builder.group.setPhaseRecursive = own->setPhaseRecursive;
    } else {
        builder.group.node.set("group fire");
    }
    switch (preset) {
    case ChainPreset::Mobile:
    case ChainPreset::Flyer:
        set.role.set(Role::Mobile);
        builder.add("STOP", "GROUND", "GROUND");
        if (preset == ChainPreset::Flyer) {
            builder.addBothWays("TAKEOFF", "GROUND", "FLIGHT");
            builder.add("MOVE", "FLIGHT", "FLIGHT");
        } else {
            builder.add("MOVE", "GROUND", "GROUND");
        }
        break;
    case ChainPreset::Building:
    case ChainPreset::Factory:
        set.role.set(preset == ChainPreset::Factory ? Role::Factory : Role::Building);
        set.stages.set(presetStages);
        builder.add("SWITCHED_ON", "SWITCHED_ON", "SWITCHED_ON");
        if (preset == ChainPreset::Factory) {
            builder.add("PRODUCTION", "SWITCHED_ON", "SWITCHED_ON");
            builder.addBothWays("OPEN", "SWITCHED_ON", "OPENED");
        }
        builder.addStages();
        break;
    case ChainPreset::Weapon: set.firesInGroup.set(true); builder.addWeapon();
    }
    adoptGroup(set, builder.group);
    return (preset == ChainPreset::Weapon ? set.child(ChainGroup::recordType(), "FIRE")
                                          : set.all<ChainGroup>().front())
        ->id;
}

ChainGroup rootGroup() {
    ChainGroup root;
    root.name = "ROOT";
    return root;
}

Chain newChain(const ChainSet& set, const QString& name, const QString& begin, const QString& end,
               const Model* model) {
    const QStringList names = clipNamesFor(name);
    const auto isLikely = [&](const Clip& clip) {
        return names.contains(clip.name.toLower()) || hasWord(clip.name, names);
    };
    const std::optional<int> found = model ? indexOf(model->clips, isLikely) : std::nullopt;
    const Clip* clip = found ? &model->clips[*found] : nullptr;
    Chain chain;
    chain.name = name;
    chain.clip.set(!clip ? names.front() : set.targetsGame() ? clip->name.toLower() : clip->name);
    chain.period.set(
        clip ? static_cast<int>(std::lround(std::clamp(clip->seconds * 1000.0, 1.0, 1e9))) : 1000);
    chain.begin.set(begin);
    chain.end.set(end);
    return chain;
}

} // namespace sandtable
