#pragma once

#include "viewport/scene/figure_batches.h"

#include <map>

namespace sandtable {

/// Draws every unit: all that share a figure and a surface in one call, skinned in the shader.
class Crowd {
public:
    explicit Crowd(Qt3DCore::QEntity* parent) : m_parent(parent) {}

    void show(const SceneContent& content);

private:
    Qt3DCore::QEntity* m_parent;
    Wires m_wires;
    std::map<FigurePtr, Batches> m_batches;
};

} // namespace sandtable
