#include "model/assembly/node_steps.h"

#include "model/animation/pose.h"
#include "model/assets/mesh_edits.h"
#include "model/core/text.h"
#include "model/geometry/bounds.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sandtable {
namespace {

constexpr unsigned maxPieces = 1000;

/// Returns copies of the node's own meshes. It fails if there are none, or if any is not rigid.
Result<std::vector<Mesh>> rigidMeshesOf(const Model& model, int node) {
    std::vector<Mesh> meshes;
    std::ranges::copy_if(model.meshes, std::back_inserter(meshes),
                         [node](const Mesh& mesh) { return mesh.node == node; });
    if (meshes.empty() || !std::ranges::all_of(meshes, isRigid)) {
        return failure(
            (meshes.empty()
                 ? Text::tr("\"%1\" has no mesh of its own; choose another node")
                 : Text::tr("\"%1\" has a skin or morphs; change it in its file instead"))
                .arg(model.nodes[node].name));
    }
    return meshes;
}

void dropMeshesOf(Model& model, int node) {
    std::erase_if(model.meshes, [node](const Mesh& mesh) { return mesh.node == node; });
}

void removeIfUnused(Model& model, int node) {
    const auto isOwn = [node](const auto& each) { return each.node == node; };
    const auto isJoint = [&](const Mesh& mesh) { return std::ranges::any_of(mesh.joints, isOwn); };
    if (std::ranges::count(model.nodes, node, &Node::parent) > 0 ||
        std::ranges::any_of(model.meshes, isJoint) || std::ranges::any_of(model.glows, isOwn) ||
        std::ranges::any_of(model.outlines, isOwn) || std::ranges::any_of(model.lights, isOwn)) {
        return;
    }
    for (Clip& clip : model.clips) {
        std::erase_if(clip.motions, isOwn);
        std::erase_if(clip.morphs, isOwn);
    }
    const auto renumbered = [node](int each) { return each > node ? each - 1 : each; };
    model.nodes.erase(model.nodes.begin() + node);
    std::ranges::for_each(model.nodes, [&](Node& each) { each.parent = renumbered(each.parent); });
    model.renumberNodes(renumbered);
}

glm::vec3 centreOf(const std::vector<Mesh>& piece) {
    Bounds bounds;
    std::ranges::for_each(piece, [&](const Mesh& mesh) { bounds.add(boundsOf(mesh.positions)); });
    return bounds.centre();
}

void addPieces(Model& model, int node, std::vector<std::vector<Mesh>> pieces) {
    const glm::mat4 rest = restMatrices(model)[node];
    std::multimap<std::array<float, 3>, std::vector<Mesh>> inOrder;
    for (std::vector<Mesh>& piece : pieces) {
        const glm::vec3 place = glm::round(rest * glm::vec4(centreOf(piece), 1) * 100.0F);
        inOrder.emplace(std::array{-place.z, -place.x, place.y}, std::move(piece));
    }
    dropMeshesOf(model, node);
    int number = 0;
    for (auto& [place, piece] : inOrder) {
        const glm::vec3 centre = centreOf(piece);
        for (Mesh& mesh : piece) {
            transformMesh(mesh, glm::translate(glm::mat4(1), -centre));
            mesh.node = static_cast<int>(model.nodes.size());
            model.meshes.push_back(std::move(mesh));
        }
        QString name;
        do {
            name = model.nodes[node].name + '-' + QString::number(++number);
        } while (model.findNode(name));
        model.nodes.push_back({name, node, glm::translate(glm::mat4(1), centre)});
    }
    sortNodes(model);
}

} // namespace

Result<int> nodeNamed(const Model& model, const QString& name) {
    if (const std::optional<int> node = model.findNode(name)) {
        return *node;
    }
    return failure(
        Text::tr("the model has no node named \"%1\"; name another, or delete this").arg(name));
}

Status apply(const NodeRenaming& step, Model& model) {
    return nodeNamed(model, step.name).map([&](int node) {
        model.nodes[node].name = step.to->isEmpty() ? step.name : *step.to;
    });
}

Status apply(const NodeMerge& step, Model& model) {
    const Result<int> from = nodeNamed(model, step.name);
    const Result<int> into = nodeNamed(model, *step.into);
    if (!from || !into) {
        return Failure((from ? into : from).error());
    }
    const std::vector<glm::mat4> rest = restMatrices(model);
    if (*from == *into || glm::determinant(rest[*into]) == 0) {
        return failure(
            Text::tr("\"%1\" is the same node, or has no size; choose another").arg(*step.into));
    }
    return rigidMeshesOf(model, *from).map([&](std::vector<Mesh> meshes) {
        dropMeshesOf(model, *from);
        for (Mesh& mesh : meshes) {
            transformMesh(mesh, glm::inverse(rest[*into]) * rest[*from]);
            mesh.node = *into;
            if (std::ranges::none_of(model.meshes,
                                     [&](Mesh& own) { return tryAppendMesh(own, mesh); })) {
                model.meshes.push_back(std::move(mesh));
            }
        }
        removeIfUnused(model, *from);
        sortNodes(model);
    });
}

Status apply(const NodeSplit& step, Model& model) {
    return nodeNamed(model, step.name).and_then([&](int node) {
        return rigidMeshesOf(model, node).and_then([&](const std::vector<Mesh>& meshes) -> Status {
            std::vector<std::vector<Mesh>> pieces = loosePiecesOf(meshes);
            if (pieces.size() < 2 || pieces.size() > maxPieces) {
                return failure((pieces.size() < 2
                                    ? Text::tr("\"%1\" is all in one piece; part it in its file")
                                    : Text::tr("\"%1\" has more than 1,000 loose pieces; part it "
                                               "in its file"))
                                   .arg(step.name));
            }
            addPieces(model, node, std::move(pieces));
            return {};
        });
    });
}

void apply(const RigidParts& /*step*/, Model& model) {
    const auto strongestJoint = [](const Mesh& mesh, std::size_t first) -> std::uint64_t {
        std::map<std::uint16_t, float> weights{{0, 0}};
        for (std::size_t corner = first; corner < first + 3 && !mesh.influences.empty(); ++corner) {
            const Influence& influence = mesh.influences[mesh.indices[corner]];
            for (int slot = 0; slot < influence.count(); ++slot) {
                weights[influence.joints[slot]] += influence.weights[slot];
            }
        }
        return std::ranges::max_element(weights, {}, [](const auto& entry) { return entry.second; })
            ->first;
    };
    splitMeshes(model, strongestJoint, [](Mesh& mesh, std::uint64_t number) {
        if (!mesh.joints.empty()) {
            const Joint joint = std::exchange(mesh.joints, {})[number];
            mesh.influences.clear();
            mesh.node = joint.node;
            transformMesh(mesh, joint.inverseBind);
        }
    });
    std::ranges::stable_sort(model.meshes, {}, &Mesh::node);
}

void sortNodes(Model& model) {
    const int count = static_cast<int>(model.nodes.size());
    std::vector<std::vector<int>> children(count);
    for (int node = 1; node < count; ++node) {
        children[model.nodes[node].parent].push_back(node);
    }
    std::vector<Node> sorted;
    std::vector<int> numbers(count);
    for (std::vector<int> waiting{0}; !waiting.empty();) {
        const int node = waiting.back();
        waiting.pop_back();
        waiting.insert(waiting.end(), children[node].rbegin(), children[node].rend());
        numbers[node] = static_cast<int>(sorted.size());
        Node& placed = sorted.emplace_back(model.nodes[node]);
        placed.parent = node == 0 ? -1 : numbers[placed.parent];
    }
    model.nodes = std::move(sorted);
    model.renumberNodes([&](int node) { return numbers[node]; });
    std::ranges::stable_sort(model.meshes, {}, &Mesh::node);
}

} // namespace sandtable
