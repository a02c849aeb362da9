#pragma once

#include "model/formats/scene/export_scene.h"
#include "plugins/gltf/node_keys.h"
#include "plugins/gltf/skin_writer.h"

namespace sandtable::gltf {

/// Writes each unit of a scene as a skeleton with a skinned mesh, and keys them a frame at a time.
class UnitWriter {
public:
    UnitWriter(ExportScene& scene, GltfFile& file, Spool& keys);

    /// The first step also adds the units' nodes.
    void add(const ExportScene::Step& step);
    void writeKeys(AnimationWriter& animation);

private:
    struct AnimatedUnit {
        UnitNumber unit;
        const SkinWriter* skinWriter;
        NodeKeys root;
        std::vector<WeightKeys> weights{}; ///< One for each node that has a mesh.
        std::vector<NodeKeys> joints{};    ///< In the order of `SkinWriter::nodesInUse`.
    };

    void addUnit(UnitNumber unit, const Frame& first);
    Pose nodeTransformsOf(UnitNumber unit, const Frame& frame, const SkinWriter& skinWriter);

    ExportScene& m_scene;
    const Battle& m_battle;
    GltfFile& m_file;
    Spool& m_keys;
    std::map<const BakedSkin*, SkinWriter> m_skinWriters;
    std::vector<AnimatedUnit> m_units;
};

} // namespace sandtable::gltf
