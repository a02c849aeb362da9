#pragma once

#include "model/formats/scene/export_scene.h"
#include "plugins/blender/meshes.h"

namespace sandtable::blender {

/// Writes all of a scene but its units. battle_builder/data.py has the layouts of the records.
class WorldWriter {
public:
    WorldWriter(const ExportScene& scene, Package& package, Meshes& meshes);

    void add(const ExportScene::Step& step);
    void finish(const ExportJob& job, QJsonObject& manifest);

private:
    [[nodiscard]] QJsonArray cutsOf(const ExportJob& job) const;
    QJsonArray addScenery();

    const ExportScene& m_scene;
    Package& m_package;
    QIODevice& m_propKeys;
    QIODevice& m_cameraKeys;
    /// The film has no camera of its own, since markers on Blender's timeline make the cuts.
    std::vector<const ExportCamera*> m_cameras;
    QJsonArray m_ground;
    QJsonArray m_meshOfShape;
};

} // namespace sandtable::blender
