#include "plugins/rrs/game_model.h"

namespace sandtable::rrs {

bool addLightsFor(const CurveSet& set, Model& model) {
    bool hasChanged = false;
    for (const Curve* curve : set.all<Curve>()) {
        const std::optional<int> node =
            *curve->kind == CurveType::Light ? model.findNode(curve->name) : std::nullopt;
        if (!node || std::ranges::count(model.lights, curve->name, &Light::name) > 0) {
            continue;
        }
        if (const auto own = std::ranges::find(model.lights, *node, &Light::node);
            own != model.lights.end()) {
            hasChanged = hasChanged || !own->name.isEmpty();
            own->name = curve->name;
            continue;
        }
        // glTF's outer angle is at most a right angle, and its inner one is less.
        const double outer = std::clamp(*curve->outerAngle, 0.1, 90.0);
        model.lights.push_back(
            {.node = *node,
             .name = curve->name,
             .kind = Light::Kind::Spot,
             .color = glm::clamp(*curve->color, 0.0, 1.0),
             .intensity = static_cast<float>(std::max(0.0, *curve->maxIntensity)),
             .range = static_cast<float>(std::max(0.0, *curve->radius)),
             .innerCone = static_cast<float>(
                 glm::radians(std::clamp(*curve->innerAngle, 0.0, 0.99 * outer))),
             .outerCone = static_cast<float>(glm::radians(outer))});
        hasChanged = true;
    }
    return hasChanged;
}

QStringList removeUnplayedMotion(const CurveSet& set, Model& model) {
    QStringList nodes;
    for (Clip& clip : model.clips) {
        std::erase_if(clip.motions, [&](const NodeMotion& motion) {
            const QString& name = model.nodes[motion.node].name;
            const bool isPlayed = std::ranges::any_of(set.all<Curve>(), [&](const Curve* curve) {
                return *curve->kind == CurveType::Model &&
                       name.startsWith(curve->name.section('.', 0, 0));
            });
            nodes += isPlayed ? QStringList() : QStringList(name);
            return !isPlayed;
        });
    }
    std::erase_if(model.clips, [](const Clip& clip) { return clip.motions.empty(); });
    nodes.removeDuplicates();
    return nodes;
}

} // namespace sandtable::rrs
