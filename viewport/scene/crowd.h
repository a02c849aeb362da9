#pragma once

#include "viewport/scene/figure_batches.h"

#include <map>

namespace sandtable {

/// Draws the units that are in view: all that share a figure, a surface and a level of detail in
/// one call, skinned in the shader.
class Crowd {
public:
    explicit Crowd(Qt3DCore::QEntity* parent) : m_parent(parent) {}

    void show(const SceneContent& content);
    void aim(const OrbitCamera& camera);

private:
    struct Wearers {
        std::vector<UnitInstance> instances;
        std::vector<Batches> levels; ///< From the finest.
    };

    Qt3DCore::QEntity* m_parent;
    Wires m_wires;
    std::size_t m_levelCount = 1;
    std::map<FigurePtr, Wearers> m_wearers;
};

} // namespace sandtable
