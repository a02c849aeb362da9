#pragma once

#include "model/simulation/live_battle.h"
#include "viewport/highlight.h"
#include "viewport/scene/batch.h"

#include <map>

namespace sandtable {

/// Draws every unit: all that share a figure and a texture in one call, skinned in the shader.
class Crowd {
public:
    explicit Crowd(Qt3DCore::QEntity* parent) : m_parent(parent) {}

    /// Returns whether it had to make batches for a figure that it had not drawn before.
    bool show(const Moment& moment, const Highlight& highlight);

private:
    using Batches = std::vector<std::unique_ptr<Batch>>;

    Qt3DCore::QEntity* m_parent;
    std::map<FigurePtr, Batches> m_batches;
};

} // namespace sandtable
