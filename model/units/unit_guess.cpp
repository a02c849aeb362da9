#include "model/units/unit_guess.h"

#include "model/assets/name_words.h"
#include "model/units/clip_guess.h"
#include "model/units/turret_rig.h"

#include <QRegularExpression>
#include <cmath>

namespace sandtable {
namespace {

double toNearest(double step, double value) {
    return std::max(1.0, std::round(value / step)) / (1 / step);
}

/// Sets the body's height and radius where they clearly differ from the defaults. The radius
/// encloses four fifths of the vertices, which leaves out weapons and outstretched arms.
void guessBody(UnitTemplate& unit, const Model& model, const Clip& idle, float scale) {
    const std::vector<glm::vec3> points = posedPositions(model, idle, 0);
    std::vector<float> radii;
    radii.reserve(points.size());
    for (const glm::vec3 point : points) {
        radii.push_back(glm::length(glm::vec2(point.x, point.z)) * scale);
    }
    if (radii.empty()) {
        return;
    }
    const auto percentile = radii.begin() + std::ssize(radii) * 4 / 5;
    std::ranges::nth_element(radii, percentile);
    const double height = boundsOf(points).high.y * scale;
    const bool isOtherHeight = std::abs(height - *unit.bodyHeight) > 0.15;
    if (isOtherHeight) {
        unit.bodyHeight.set(std::min(toNearest(0.05, height), 1000.0));
    }
    const glm::vec3 size = boundsOf(points).size() * scale;
    if (size.z > 2 * size.x && size.z > 0.8F * size.y) {
        // A horse is no wider for being long.
        unit.bodyRadius.set(std::min(toNearest(0.05, 0.6 * size.x), 100.0));
        unit.bodyLength.set(std::min(toNearest(0.05, 0.9 * size.z), 100.0));
    } else if (size.z > 1.5F * size.x && size.x > 1.5F && size.z > size.y) { // Nor is a tank.
        unit.bodyRadius.set(std::min(toNearest(0.05, 0.55 * size.x), 100.0));
        unit.bodyLength.set(std::min(toNearest(0.05, size.z), 100.0));
    } else if (*percentile > *unit.bodyRadius + 0.05 || height < 1) {
        unit.bodyRadius.set(std::min(toNearest(0.05, *percentile), 100.0));
    }
}

} // namespace

QStringList spareParts(const Model& model) {
    std::map<int, QStringList> partsOnSocket;
    for (const Mesh& mesh : model.meshes) {
        const Node& node = model.nodes[mesh.node];
        static const QRegularExpression socket("slot|socket",
                                               QRegularExpression::CaseInsensitiveOption);
        if (mesh.influences.empty() && node.parent >= 0 &&
            model.nodes[node.parent].name.contains(socket)) {
            partsOnSocket[node.parent] << node.name;
        }
    }
    const bool hasBow = std::ranges::any_of(partsOnSocket, [](const auto& entry) {
        return hasWord(entry.second.join(' '), {"bow", "crossbow"});
    });
    QStringList spare;
    for (auto& [socket, parts] : partsOnSocket) {
        parts.removeDuplicates();
        const auto kept = std::ranges::find_if(parts, [](const QString& part) {
            return hasWord(part, {"shield", "bow", "crossbow", "gun", "rifle", "pistol"});
        });
        if (kept != parts.end() || !hasBow) {
            parts.erase(kept == parts.end() ? parts.begin() : kept);
        }
        spare += parts;
    }
    return spare;
}

ModelRecord withGuesses(ModelRecord record, const Assembly& assembly) {
    constexpr Range humanHeights{1.4, 2.2};
    const float height = assembly.height * assembly.model->metresPerUnit;
    if (!assembly.model->clips.empty() &&
        (height < humanHeights.low || height > humanHeights.high)) {
        record.height.set(*record.height);
    }
    if (assembly.orientation != Orientation()) {
        record.up.set(assembly.orientation.up);
        record.facing.set(assembly.orientation.facing);
    }
    for (const QString& name : spareParts(*assembly.model)) {
        auto part = std::make_shared<HiddenPart>();
        part->name = name;
        record.children.push_back(part);
    }
    return record;
}

UnitTemplate unitForModel(const ModelRecord& record, const Assembly& assembly,
                          std::optional<Weapon> weapon) {
    UnitTemplate unit;
    unit.name = record.name;
    unit.model.set({record.name});
    if (!assembly.model) {
        return unit;
    }
    const Model& model = *assembly.model;
    const std::vector<StateClip> clips = guessClipsAndActions(model, weapon);
    const Clip rest;
    const Clip* idle = &rest;
    for (const StateClip& clip : clips) {
        unit.children.push_back(clip.clone());
        idle =
            clip.playsFor() == UnitAction::Idle ? &model.clips[*model.findClip(clip.name)] : idle;
    }
    guessBody(unit, model, *idle, assembly.scaleFor(record));
    if (fightsHandToHand(model, clips)) {
        unit.range.set(toNearest(0.1, 2 * *unit.bodyRadius + 0.8));
        unit.shotLife.set(toNearest(0.05, 2 * *unit.range / *unit.shotSpeed));
        unit.tracer.set(false);
    }
    if (const std::optional<int> muzzle =
            indexOf(model.nodes, [](const Node& node) { return hasWord(node.name, {"muzzle"}); })) {
        unit.muzzle.set(model.nodes[*muzzle].name);
    }
    useTurretRig(unit, model);
    return unit;
}

} // namespace sandtable
