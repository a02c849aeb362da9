#include "model/assets/cache_binding.h"

#include "model/core/bounds.h"
#include "model/core/text.h"

#include <limits>
#include <map>
#include <set>
#include <utility>

namespace sandtable {
namespace {

/// Meshes whose vertices the file numbers in one run.
struct Shape {
    void add(Mesh& mesh) {
        meshes.push_back(&mesh);
        for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
            first = std::min(first, mesh.sourceOf(vertex));
            end = std::max(end, mesh.sourceOf(vertex) + 1);
        }
    }
    [[nodiscard]] std::size_t vertexCount() const { return end - first; }

    QString name;
    std::vector<Mesh*> meshes{};
    std::uint32_t first = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t end = 0;
};

/// One for each node that has meshes, and lastly the whole model.
std::vector<Shape> shapesOf(Model& model) {
    std::vector<Shape> shapes;
    Shape whole;
    for (Mesh& mesh : model.meshes) {
        if (shapes.empty() || shapes.back().meshes.back()->node != mesh.node) {
            shapes.push_back({model.nodes[mesh.node].name});
        }
        shapes.back().add(mesh);
        whole.add(mesh);
    }
    shapes.push_back(whole);
    return shapes;
}

/// Maya names the shape of "ns:pCube1" as "pCubeShape1", and a deformed copy "pCubeShape1Deformed".
bool areNamesakes(const QString& shape, const QString& node) {
    const auto plain = [](const QString& name) {
        return name.section(':', -1).section('|', -1).remove("Shape").remove("Deformed");
    };
    return std::ranges::any_of(node.split(' '),
                               [&](const QString& group) { return plain(group) == plain(shape); });
}

Failure mismatch(const PointCache& cache, const std::vector<Shape>& shapes) {
    const auto namesake = std::ranges::find_if(
        shapes, [&](const Shape& shape) { return areNamesakes(cache.shape, shape.name); });
    const Shape& meant = namesake == shapes.end() ? shapes.back() : *namesake;
    return failure(Text::tr("the cache of \"%1\" has %2 vertices, but the mesh has %3; export "
                            "both from the same mesh")
                       .arg(cache.shape, QString::number(cache.points.values.front().size()),
                            QString::number(meant.vertexCount())));
}

/// A cache is in its shape's own space, but an OBJ file has the shape where it stood. This finds
/// that move from the sample that is most like the mesh.
glm::vec3 moveOf(const PointCache& cache, const Shape& shape) {
    glm::vec3 best(0);
    float leastChange = std::numeric_limits<float>::max();
    for (const std::vector<glm::vec3>& points : cache.points.values) {
        Bounds moves;
        for (const Mesh* mesh : shape.meshes) {
            for (std::size_t vertex = 0; vertex < mesh->positions.size(); ++vertex) {
                moves.add(mesh->positions[vertex] - points[mesh->sourceOf(vertex) - shape.first]);
            }
        }
        if (const float change = glm::length(moves.size()); change < leastChange - 1e-6F) {
            leastChange = change;
            best = moves.centre();
        }
    }
    // Where no sample has the mesh's pose, a small move is only the difference between poses.
    const float size = glm::length(boundsOf(cache.points.values.front()).size());
    return leastChange < 0.001F * size || glm::length(best) > size / 2 ? best : glm::vec3(0);
}

/// For each vertex, the first with the same origin and normal. Those stay smooth with each other.
std::vector<std::size_t> smoothingGroups(const Mesh& mesh) {
    std::map<std::tuple<std::uint32_t, float, float, float>, std::size_t> firsts;
    std::vector<std::size_t> groups;
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        const glm::vec3 normal = mesh.normals[vertex];
        groups.push_back(
            firsts.try_emplace({mesh.sourceOf(vertex), normal.x, normal.y, normal.z}, vertex)
                .first->second);
    }
    return groups;
}

Morph morphTo(const Mesh& mesh, const std::vector<glm::vec3>& positions,
              const std::vector<std::size_t>& groups) {
    std::vector<glm::vec3> sums(positions.size(), glm::vec3(0));
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](int number) { return positions[mesh.indices[first + number]]; };
        const glm::vec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        for (int number = 0; number < 3; ++number) {
            sums[groups[mesh.indices[first + number]]] += normal;
        }
    }
    Morph morph;
    for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
        const glm::vec3 sum = sums[groups[vertex]];
        morph.positions.push_back(positions[vertex] - mesh.positions[vertex]);
        morph.normals.push_back(glm::length(sum) > 0 ? glm::normalize(sum) - mesh.normals[vertex]
                                                     : glm::vec3(0));
    }
    return morph;
}

/// Full at its own sample's time, and gone by those on either side.
Track<float> weightOfSample(const std::vector<float>& times, std::size_t sample) {
    Track<float> weight;
    for (std::size_t key = sample == 0 ? 0 : sample - 1; key <= sample + 1 && key < times.size();
         ++key) {
        weight.add(times[key], key == sample ? 1 : 0);
    }
    return weight;
}

void bind(const PointCache& cache, const Shape& shape, Clip& clip) {
    const glm::vec3 move = moveOf(cache, shape);
    std::set<int> nodesMoved;
    for (Mesh* mesh : shape.meshes) {
        const std::vector<std::size_t> groups = smoothingGroups(*mesh);
        const bool isFirstOfNode = nodesMoved.insert(mesh->node).second;
        for (std::size_t sample = 0; sample < cache.points.times.size(); ++sample) {
            std::vector<glm::vec3> positions(mesh->positions.size());
            for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
                positions[vertex] =
                    cache.points.values[sample][mesh->sourceOf(vertex) - shape.first] + move;
            }
            if (isFirstOfNode) {
                clip.morphs.push_back({mesh->node, static_cast<int>(mesh->morphs.size()),
                                       weightOfSample(cache.points.times, sample)});
            }
            mesh->morphs.push_back(morphTo(*mesh, positions, groups));
        }
    }
}

} // namespace

Result<Clip> bindCaches(Clip clip, Model& model) {
    const std::vector<PointCache> caches = std::exchange(clip.caches, {});
    const std::vector<Shape> shapes = shapesOf(model);
    std::vector<const Shape*> chosen(caches.size());
    for (const bool needsName : {true, false}) {
        for (std::size_t index = 0; index < caches.size(); ++index) {
            const auto fit = std::ranges::find_if(shapes, [&](const Shape& shape) {
                return shape.vertexCount() == caches[index].points.values.front().size() &&
                       std::ranges::find(chosen, &shape) == chosen.end() &&
                       (!needsName || areNamesakes(caches[index].shape, shape.name));
            });
            chosen[index] = chosen[index] || fit == shapes.end() ? chosen[index] : &*fit;
            if (!chosen[index] && !needsName) {
                return mismatch(caches[index], shapes);
            }
        }
    }
    for (std::size_t index = 0; index < caches.size(); ++index) {
        bind(caches[index], *chosen[index], clip);
    }
    return clip;
}

} // namespace sandtable
