#include "model/units/unit_presets.h"

#include "model/assets/name_words.h"
#include "model/core/language.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/units/clip_guess.h"

namespace sandtable {
namespace {

/// Values by the key of their field.
using PresetValues = std::map<QString, FieldValue>;

PresetValues merged(PresetValues common, PresetValues own) {
    own.merge(common);
    return own;
}

/// `radius` is the body's, from which a weapon's reach is counted.
PresetValues valuesOf(UnitPreset preset, double radius) {
    const auto reach = [radius](double weapon) { return hundredths(2 * radius + weapon); };
    const PresetValues onFoot{{"speed", 4.0},     {"acceleration", 4.0}, {"mass", 80.0},
                              {"maxSlope", 42.0}, {"variation", 0.06},   {"tilt", 0.3},
                              {"health", 4.0},    {"morale", 0.35}};
    const PresetValues inRanks = merged(onFoot, {{"tactics", QString("ranks")},
                                                 {"looseness", 0.5},
                                                 {"melee", true},
                                                 {"range", reach(0.8)},
                                                 {"fireRate", 0.7},
                                                 {"block", 0.55}});
    switch (preset) {
    case UnitPreset::Infantry: return inRanks;
    case UnitPreset::Spearmen:
        return merged(inRanks, {{"looseness", 0.35},
                                {"brace", true},
                                {"range", reach(1.4)},
                                {"fireRate", 0.6},
                                {"block", 0.5}});
    case UnitPreset::Archers:
        return merged(onFoot, {{"tactics", QString("ranks")},
                               {"looseness", 0.7},
                               {"morale", 0.2},
                               {"health", 3.0},
                               {"volley", true},
                               {"ballistic", true},
                               {"flash", false},
                               {"sight", 120.0},
                               {"range", 110.0},
                               {"shotSpeed", 45.0},
                               {"damage", 1.0},
                               {"lob", 25.0},
                               {"spread", 3.0},
                               {"fireRate", 0.2},
                               {"fireJitter", 0.02}});
    case UnitPreset::Cavalry:
        return merged(inRanks, {{"looseness", 0.7},
                                {"speed", 11.0},
                                {"turnRate", 140.0},
                                {"mass", 600.0},
                                {"bodyLength", hundredths(4.4 * radius)},
                                {"tilt", 1.0},
                                {"health", 7.0},
                                {"block", 0.35},
                                {"damage", 1.5},
                                {"sight", 60.0}});
    case UnitPreset::Riflemen:
        return merged(onFoot, {{"tactics", QString("skirmish")},
                               {"morale", 0.45},
                               {"strikeAt", 0.05},
                               {"health", 3.0},
                               {"sight", 70.0},
                               {"range", 45.0},
                               {"shotSpeed", 150.0},
                               {"fireRate", 0.5},
                               {"fireJitter", 0.15}});
    case UnitPreset::Vehicle:
        return {{"speed", 5.0},
                {"acceleration", 1.5},
                {"turnRate", 45.0},
                {"mass", 20'000.0},
                {"bodyLength", hundredths(3 * radius)},
                {"maxSlope", 35.0},
                {"health", 200.0},
                {"turret", true},
                {"sight", 90.0},
                {"range", 60.0},
                {"shotSpeed", 150.0},
                {"spread", 1.0},
                {"fireRate", 0.25},
                {"fireJitter", 0.04},
                {"damage", 6.0},
                {"blastRadius", 2.0},
                {"structureDamage", 3.0}};
    case UnitPreset::Horde:
        return {{"speed", 5.0},  {"variation", 0.12},   {"tilt", 0.3},
                {"melee", true}, {"range", reach(0.8)}, {"health", 2.0}};
    }
    return {};
}

} // namespace

const std::vector<UnitPresetInfo>& unitPresets() {
    using enum UnitPreset;
    return perLanguage([] {
        return std::vector<UnitPresetInfo>{
            {Infantry, "infantry", Text::tr("Infantry"),
             Text::tr("Fight hand to hand in ranks, behind shields")},
            {Spearmen, "spearmen", Text::tr("Spearmen"),
             Text::tr("Keep close ranks, reach further, and stop a charge")},
            {Archers, "archers", Text::tr("Archers"), Text::tr("Loose volleys over their own men")},
            {Cavalry, "cavalry", Text::tr("Cavalry"), Text::tr("Charge in, and throw men down")},
            {Riflemen, "riflemen", Text::tr("Riflemen"),
             Text::tr("Spread out, take cover, and advance by bounds")},
            {Vehicle, "vehicle", Text::tr("Vehicle", "preset"),
             Text::tr("Turns wide, and fires shells from a turret")},
            {Horde, "horde", Text::tr("Horde"),
             Text::tr("Runs at the nearest enemy, and never breaks")}};
    });
}

UnitPreset likeliestPreset(const UnitTemplate& unit, const Model& model) {
    const std::vector<StateClip> clips = guessClips(model);
    QStringList names{unit.name};
    for (const Mesh& mesh : model.meshes) {
        names << model.nodes[mesh.node].name;
    }
    for (const Node& node : model.nodes) {
        // A node without children may be a weapon's bone. The others are sockets and limbs.
        const auto index = static_cast<int>(&node - model.nodes.data());
        names += std::ranges::count(model.nodes, index, &Node::parent) == 0 ? QStringList(node.name)
                                                                            : QStringList();
    }
    const auto mentions = [&](const QStringList& words) {
        return std::ranges::any_of(names,
                                   [&](const QString& name) { return hasWord(name, words); });
    };
    const bool gallops = std::ranges::any_of(model.clips, [](const Clip& clip) {
        return hasWord(clip.name, {"gallop", "canter"});
    });
    if (gallops || mentions({"horse", "horseman", "cavalry", "rider", "camel", "hoof"})) {
        return UnitPreset::Cavalry;
    }
    if (mentions({"tank", "turret", "wheel", "axle", "truck", "hull", "cannon", "vehicle"})) {
        return UnitPreset::Vehicle;
    }
    if (mentions({"zombie", "ghoul", "monster", "minion", "wolf", "spider", "rat"})) {
        return UnitPreset::Horde;
    }
    if (mentions({"bow", "crossbow", "longbow", "archer", "quiver"})) {
        return UnitPreset::Archers;
    }
    if (mentions({"spear", "spearman", "pike", "halberd"})) {
        return UnitPreset::Spearmen;
    }
    return fightsHandToHand(model, clips) ? UnitPreset::Infantry : UnitPreset::Riflemen;
}

std::optional<Weapon> weaponOf(UnitPreset preset) {
    switch (preset) {
    case UnitPreset::Infantry:
    case UnitPreset::Cavalry:
    case UnitPreset::Horde: return Weapon::Blade;
    case UnitPreset::Spearmen: return Weapon::Spear;
    case UnitPreset::Archers:
    case UnitPreset::Riflemen: return Weapon::Missile;
    case UnitPreset::Vehicle: break;
    }
    return std::nullopt;
}

void applyPreset(UnitTemplate& unit, UnitPreset preset) {
    const auto write = [&](const QString& key, const std::optional<FieldValue>& value) {
        assign(unit, *UnitTemplate::recordType().field(key), value);
    };
    const Setting<double> length = unit.bodyLength;
    write("shotLife", std::nullopt);
    write("tracer", std::nullopt);
    for (const UnitPresetInfo& other : unitPresets()) {
        for (const auto& [key, value] : valuesOf(other.preset, 1)) {
            write(key, std::nullopt);
        }
    }
    for (const auto& [key, value] : valuesOf(preset, std::min(*unit.bodyRadius, 40.0))) {
        write(key, value);
    }
    if (length.isSet() && unit.bodyLength.isSet()) {
        unit.bodyLength = length;
    }
}

} // namespace sandtable
