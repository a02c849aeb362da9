#pragma once

#include "model/formats/scene/export_scene.h"
#include "plugins/usd/shapes.h"
#include "plugins/usd/track.h"

namespace sandtable::usd {

/// Writes all of a scene but its units.
class WorldWriter {
public:
    /// Writes the meshes of the ground and of the rigid shapes at once.
    WorldWriter(const ExportScene& scene, Shapes& shapes, Materials& materials, Spool& samples);

    void add(const ExportScene::Step& step);

    /// Writes the prims, as children of /Battle.
    void write(QIODevice& stream) const;

private:
    void writeScenery(QIODevice& stream) const;
    void writeProps(QIODevice& stream, const QByteArray& scope, SceneProp::Kind kind) const;
    void writeCameras(QIODevice& stream) const;
    void writeDaylight(QIODevice& stream) const;

    const ExportScene& m_scene;
    Spool& m_samples;
    QByteArray m_groundPrims;
    QByteArrayList m_meshPrims;       ///< By shape.
    std::vector<Track<bool>> m_props; ///< The value is whether the prop is shown.
    std::vector<Track<Viewpoint>> m_cameras;
};

} // namespace sandtable::usd
