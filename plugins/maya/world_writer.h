#pragma once

#include "model/formats/scene/export_scene.h"
#include "plugins/maya/ascii_scene.h"
#include "plugins/maya/curves.h"

namespace sandtable::maya {

/// Writes all of a scene but its units.
class WorldWriter {
public:
    WorldWriter(const ExportScene& scene, Spool& keys)
        : m_scene(scene), m_keys(keys),
          m_cameras(scene.cameras().size(),
                    {TransformCurves(keys), StepCurve(keys), StepCurve(keys), StepCurve(keys)}) {}

    /// Returns the text of `set.ma`, which holds the ground, and each rigid shape once.
    [[nodiscard]] QByteArray setSceneText(TextureFiles& textures) const;

    void add(const ExportScene::Step& step);

    /// Writes the MEL that instances the shapes, and makes the cameras and the light.
    void writeScript(QIODevice& stream) const;

private:
    struct PropKeys {
        TransformCurves motion;
        StepCurve visibility;
        Transform now;
    };

    struct CameraKeys {
        TransformCurves motion;
        StepCurve focalLength;
        StepCurve focusDistance;
        StepCurve fStop;
        bool hasBlur = false;
        std::vector<int> cuts{};
    };

    void writeScenery(QIODevice& stream) const;
    void writeCameras(QIODevice& stream) const;

    const ExportScene& m_scene;
    Spool& m_keys;
    std::map<int, PropKeys> m_props; ///< Only those that have been shown.
    std::vector<CameraKeys> m_cameras;
};

} // namespace sandtable::maya
