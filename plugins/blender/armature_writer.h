#pragma once

#include "model/formats/scene/export_scene.h"
#include "model/formats/transform_keys.h"
#include "plugins/blender/meshes.h"
#include "plugins/blender/skeleton.h"

namespace sandtable::blender {

/// Whether bones alone move the unit's model.
bool canBeArmature(const Appearance& appearance);

/// Writes some units as armatures with skinned meshes, and keys their bones a frame at a time.
class ArmatureWriter {
public:
    ArmatureWriter(ExportScene& scene, const std::vector<UnitNumber>& units, Package& package,
                   Meshes& meshes, Spool& keys);

    void add(const Frame& frame);
    void finish(QJsonObject& manifest);

private:
    /// A skeleton with the mesh of one outfit.
    struct Character {
        Skeleton skeleton;
        int number;
    };

    struct Man {
        UnitNumber unit;
        const Character* character;
        std::vector<TransformKeys> keys; ///< The armature's own, and then one for each bone.
        std::optional<SideNumber> firstSide{};
    };

    const Character& characterOf(UnitNumber unit, Meshes& meshes);
    QJsonObject addKeys(const TransformKeys& keys);

    ExportScene& m_scene;
    const Battle& m_battle;
    Package& m_package;
    std::map<std::tuple<const BakedSkin*, float, KitOptions>, Character> m_characters;
    QJsonArray m_characterEntries;
    std::vector<Man> m_men;
};

} // namespace sandtable::blender
