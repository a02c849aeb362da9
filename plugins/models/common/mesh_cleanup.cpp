#include "plugins/models/common/mesh_cleanup.h"

#include "model/core/text.h"

#include <meshoptimizer.h>

#include <numeric>
#include <span>

namespace sandtable::models {
namespace {

template <class Vector> bool isFinite(Vector vector) {
    return std::isfinite(glm::dot(vector, Vector(1)));
}

/// Calls `visit` with each per-vertex array that the mesh has.
template <class Visit> void forEachArray(Mesh& mesh, Visit visit) {
    const auto visitAll = [&](auto&... arrays) {
        ((arrays.empty() ? void() : visit(arrays)), ...);
    };
    visitAll(mesh.positions, mesh.normals, mesh.uvs, mesh.secondUvs, mesh.colors, mesh.influences,
             mesh.sourceVertices);
    std::ranges::for_each(mesh.morphs,
                          [&](Morph& morph) { visitAll(morph.positions, morph.normals); });
}

} // namespace

void SkinWeights::add(std::size_t vertex, std::size_t joint, float weight) {
    if (vertex >= m_influences.size() || !std::isfinite(weight) || weight <= 0) {
        return;
    }
    m_totals[vertex] += weight;
    Influence& influence = m_influences[vertex];
    auto carried = static_cast<std::uint16_t>(joint);
    for (int slot = 0; slot < Influence::capacity && weight > 0; ++slot) {
        if (weight > influence.weights[slot]) {
            std::swap(weight, influence.weights[slot]);
            std::swap(carried, influence.joints[slot]);
        }
    }
}

std::vector<Influence> SkinWeights::finish(const QString& meshName, Reading& reading) {
    bool hasLostWeight = false;
    for (std::size_t vertex = 0; vertex < m_influences.size(); ++vertex) {
        auto& weights = m_influences[vertex].weights;
        const float kept = std::accumulate(weights.begin(), weights.end(), 0.0F);
        hasLostWeight = hasLostWeight || kept < 0.99F * m_totals[vertex];
        std::ranges::for_each(weights, [kept](float& weight) { weight /= kept; });
        weights = kept > 0 && std::isfinite(kept) ? weights : Influence().weights;
    }
    if (hasLostWeight) {
        reading.warn(Text::tr("vertices of the mesh \"%1\" follow more than %2 bones, and only the "
                              "strongest are kept; limit their weights before you export it")
                         .arg(meshName, QString::number(Influence::capacity)));
    }
    return std::move(m_influences);
}

void removeNonNumbers(Mesh& mesh, const QString& meshName, Reading& reading) {
    std::vector<std::uint32_t> kept;
    for (std::size_t first = 0; first + 3 <= mesh.indices.size(); first += 3) {
        const std::span corners = std::span(mesh.indices).subspan(first, 3);
        if (std::ranges::all_of(corners, [&](std::uint32_t vertex) {
                return vertex < mesh.positions.size() && isFinite(mesh.positions[vertex]);
            })) {
            kept.insert(kept.end(), corners.begin(), corners.end());
        }
    }
    if (const std::size_t broken = (mesh.indices.size() - kept.size()) / 3; broken > 0) {
        reading.warn(Text::tr("%1 triangles of the mesh \"%2\" have corners that are missing or "
                              "are not numbers (NaN), and are left out; mend the mesh")
                         .arg(QString::number(broken), meshName));
    }
    mesh.indices = std::move(kept);
    forEachArray(mesh, []<class T>(std::vector<T>& values) {
        if constexpr (std::is_same_v<T, glm::vec2> || std::is_same_v<T, glm::vec3>) {
            std::ranges::replace_if(values, std::not_fn(isFinite<T>), T(0));
        }
    });
    for (glm::vec3& normal : mesh.normals) {
        normal = glm::normalize(normal);
        normal = isFinite(normal) && normal != glm::vec3(0) ? normal : glm::vec3(0, 1, 0);
    }
    std::ranges::for_each(mesh.colors,
                          [](glm::vec3& color) { color = glm::clamp(color, 0.0F, 1.0F); });
}

void shadeFlat(Mesh& mesh) {
    forEachArray(mesh, [&]<class T>(std::vector<T>& values) {
        std::vector<T> corners;
        corners.reserve(mesh.indices.size());
        std::ranges::for_each(mesh.indices,
                              [&](std::uint32_t vertex) { corners.push_back(values[vertex]); });
        values = std::move(corners);
    });
    std::iota(mesh.indices.begin(), mesh.indices.end(), 0);
    mesh.normals.clear();
    for (std::size_t first = 0; first + 3 <= mesh.positions.size(); first += 3) {
        const glm::vec3 corner = mesh.positions[first];
        const glm::vec3 normal = glm::normalize(
            glm::cross(mesh.positions[first + 1] - corner, mesh.positions[first + 2] - corner));
        mesh.normals.insert(mesh.normals.end(), 3,
                            isFinite(normal) && normal != glm::vec3(0) ? normal
                                                                       : glm::vec3(0, 1, 0));
    }
}

void weld(Mesh& mesh) {
    if (!mesh.morphs.empty() || mesh.indices.empty()) {
        return;
    }
    std::vector<meshopt_Stream> streams;
    forEachArray(mesh, [&](auto& array) {
        streams.push_back({array.data(), sizeof(array[0]), sizeof(array[0])});
    });
    std::vector<unsigned> remap(mesh.positions.size());
    const std::size_t count =
        meshopt_generateVertexRemapMulti(remap.data(), mesh.indices.data(), mesh.indices.size(),
                                         remap.size(), streams.data(), streams.size());
    forEachArray(mesh, [&](auto& array) {
        meshopt_remapVertexBuffer(array.data(), array.data(), array.size(), sizeof(array[0]),
                                  remap.data());
        array.resize(count);
    });
    meshopt_remapIndexBuffer(mesh.indices.data(), mesh.indices.data(), mesh.indices.size(),
                             remap.data());
}

} // namespace sandtable::models
