#pragma once

#include "viewport/scene/figure_batches.h"
#include "viewport/scene/live_poses.h"

namespace sandtable {

/// Draws the units and the buildings that are in view: all that share a figure, a surface and a
/// level of detail in one call, skinned in the shader.
class Crowd {
public:
    explicit Crowd(Qt3DCore::QEntity* parent) : m_parent(parent) {}

    void show(const SceneContent& content);
    void aim(const OrbitCamera& camera);

private:
    struct Wearers {
        std::vector<UnitInstance> instances;
        std::vector<Batches> levels; ///< From the finest.
        std::optional<LivePoses> poses;
    };

    Qt3DCore::QEntity* m_parent;
    Wires m_wires;
    std::size_t m_levelCount = 1;
    std::map<std::pair<FigurePtr, Posing>, Wearers> m_wearers;
};

} // namespace sandtable
