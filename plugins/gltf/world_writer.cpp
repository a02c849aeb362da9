#include "plugins/gltf/world_writer.h"

#include "model/presentation/daylight.h"

namespace sandtable::gltf {

int WorldWriter::groupNamed(const QString& name) {
    const auto [entry, isNew] = m_groups.try_emplace(name);
    return isNew ? entry->second = m_file.addNode(name, {}, std::nullopt) : entry->second;
}

QStringList WorldWriter::addStillThings() {
    // Blender's time to import a file grows with the square of its nodes.
    constexpr std::size_t mostNodes = 10'000;
    constexpr std::size_t mostNodesOfGrass = 500;
    for (const RigidShape& shape : m_ground) {
        m_shapes.addNode(shape.name, shape, {}, std::nullopt);
    }
    std::vector<const ScenerySet*> sets;
    std::ranges::transform(m_scene.scenery(), std::back_inserter(sets),
                           [](const ScenerySet& set) { return &set; });
    std::ranges::stable_sort(sets, {}, [](const ScenerySet* set) { return set->items.size(); });
    QStringList instanced;
    std::size_t count = 0;
    for (const ScenerySet* set : sets) {
        const RigidShape& shape = m_scene.shapes()[set->shape];
        if (count + set->items.size() <= mostNodes &&
            (set->castsShadows || set->items.size() <= mostNodesOfGrass)) {
            for (const ScenerySet::Item& item : set->items) {
                m_shapes.addNode("scenery_" + QString::number(count++), shape, item.place,
                                 groupNamed(set->name));
            }
            continue;
        }
        Instances instances;
        std::ranges::for_each(set->items,
                              [&](const ScenerySet::Item& item) { instances.add(item.place); });
        instances.write(m_file, set->name, m_shapes.meshesOf(shape), false);
        instanced << set->name;
    }
    instanced.removeDuplicates();
    return instanced;
}

/// The intensity is the brightness of a white surface in the sun, which is how Godot reads it.
void WorldWriter::addSun() {
    using tinygltf::Value;
    const Daylight day(m_scene.battle().project->environment());
    const float strength = std::max({day.sunlight.r, day.sunlight.g, day.sunlight.b});
    const glm::vec3 color = day.sunlight / strength;
    tinygltf::Light sun;
    sun.name = "sun";
    sun.type = "directional";
    sun.color = {color.r, color.g, color.b};
    sun.intensity = strength;
    const int node = m_file.addNode("sun", {glm::vec3(0), day.lightRotation()}, std::nullopt);
    m_file.node(node).extensions["KHR_lights_punctual"] =
        Value(Value::Object{{"light", Value(pushIndexed(m_file.model().lights, sun))}});
    declareExtension(m_file.model(), "KHR_lights_punctual", false);
}

void WorldWriter::add(const ExportScene::Step& step) {
    constexpr float millimetre = 0.001F;
    for (const PropMove& move : step.moves) {
        const Transform hidden{move.place.translation, move.place.rotation, glm::vec3(0)};
        if (const auto known = m_props.find(move.prop); known != m_props.end()) {
            known->second.now = move.isShown ? move.place : hidden;
        } else if (move.isShown) {
            const SceneProp& prop = m_scene.props()[move.prop];
            const int node = m_shapes.addNode(
                prop.name + '_' + QString::number(move.prop), m_scene.shapes()[prop.shape],
                step.place == 0 ? move.place : hidden, groupNamed(prop.group));
            NodeKeys keys(node, millimetre, m_keys, Interpolation::Step);
            for (int place = 0; place < step.place; ++place) {
                keys.add(hidden);
            }
            m_props.emplace(move.prop, AnimatedProp{std::move(keys), move.place});
        }
    }
    for (auto& [number, prop] : m_props) {
        prop.keys.add(prop.now);
    }
}

void WorldWriter::writeKeys(AnimationWriter& animation) const {
    for (const auto& [number, prop] : m_props) {
        prop.keys.write(animation);
    }
}

} // namespace sandtable::gltf
