#pragma once

#include "model/formats/scene/export_scene.h"
#include "plugins/gltf/node_keys.h"
#include "plugins/gltf/shape_writer.h"

namespace sandtable::gltf {

/// Writes all of a scene but its units and its cameras.
class WorldWriter {
public:
    WorldWriter(const ExportScene& scene, GltfFile& file, Spool& keys)
        : m_scene(scene), m_file(file), m_keys(keys), m_shapes(file), m_ground(scene.makeGround()) {
    }

    /// Adds the ground and the scenery. Returns the names of the scenery that has too many items
    /// for a node each, and is instanced instead.
    QStringList addStillThings();
    void addSun();

    /// Keys the props on one frame, and adds the nodes of those that are new.
    void add(const ExportScene::Step& step);
    void writeKeys(AnimationWriter& animation) const;

private:
    struct AnimatedProp {
        NodeKeys keys;
        Transform now;
    };

    int groupNamed(const QString& name);

    const ExportScene& m_scene;
    GltfFile& m_file;
    Spool& m_keys;
    ShapeWriter m_shapes;
    std::vector<RigidShape> m_ground;
    std::map<QString, int> m_groups;
    std::map<int, AnimatedProp> m_props; ///< Only those that have been shown.
};

} // namespace sandtable::gltf
