#pragma once

#include "plugins/models/common/reading.h"

namespace sandtable::models {

/// Gathers the weights of a mesh's vertices, of which each keeps its largest.
class SkinWeights {
public:
    explicit SkinWeights(std::size_t vertices)
        : m_influences(vertices, {.weights = {}}), m_totals(vertices) {}

    /// Ignores a weight that is not a positive number, or whose vertex does not exist.
    void add(std::size_t vertex, std::size_t joint, float weight);

    /// Returns the influences, each summing to 1. A vertex without weights follows joint 0. Warns
    /// if weights that matter had to be dropped.
    std::vector<Influence> finish(const QString& meshName, Reading& reading);

private:
    std::vector<Influence> m_influences;
    std::vector<float> m_totals;
};

/// Replaces values that are not numbers, and makes normals of unit length. Triangles with a corner
/// that is missing or is not a number are left out, with a warning.
void removeNonNumbers(Mesh& mesh, const QString& meshName, Reading& reading);

/// Gives each triangle its own vertices, with the triangle's normal.
void shadeFlat(Mesh& mesh);

/// Merges vertices whose attributes and source index are all equal. A mesh with morphs is left
/// alone.
void weld(Mesh& mesh);

} // namespace sandtable::models
