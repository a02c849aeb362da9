#include "plugins/models/fbx/fbx_reader.h"

#include "model/assets/mesh_edits.h"
#include "model/core/text.h"
#include "plugins/models/assimp/scene_reader.h"
#include "plugins/models/common/mesh_cleanup.h"
#include "plugins/models/fbx/takes.h"

namespace sandtable::models::fbx {
namespace {

/// Lists the models under a node in the order in which Assimp does: depth first, by connection, and
/// without the effectors of a control rig.
void addChildren(int parent, int depth, std::vector<SceneNode>& nodes, Reading& reading) {
    for (const Object* model : nodes[parent].object->sources("Model")) {
        if (depth > limits::nesting) {
            reading.fail(nestingMessage());
        }
        const bool isEffector =
            model->subtype() == "IKEffector" || model->subtype() == "FKEffector";
        if (!isEffector && reading.spend(1, 4 * sizeof(SceneNode))) {
            nodes.push_back({model, parent, TransformProperties(*model)});
            addChildren(static_cast<int>(nodes.size()) - 1, depth + 1, nodes, reading);
        }
    }
}

void warnOfUnreadObjects(const Objects& objects, Reading& reading) {
    for (const Object* geometry : objects.all("Geometry")) {
        if (const QByteArray type = geometry->subtype();
            type.endsWith("Surface") || type == "Nurbs" || type == "Patch") {
            reading.warn(Text::tr("NURBS surfaces are left out; convert them to polygons"));
        }
    }
    for (const Object* deformer : objects.all("Deformer")) {
        if (deformer->subtype() == "VertexCacheDeformer") {
            reading.warn(Text::tr("the file's vertex caches play only if you add their .xml files "
                                  "to the model as clip files"));
        }
    }
    for (const Object* constraint : objects.all("Constraint")) {
        if (constraint->subtype() != "Character" && constraint->subtype() != "Control Set") {
            reading.warn(
                Text::tr("constraints move nothing here; bake the animation, and export it again"));
        }
    }
}

/// Turns a Z-up file to Y-up at its root, and mirrors a left-handed one. Any other axes are only
/// declared, because saved projects give `facing` and positions without them.
void applyAxes(const Object& settings, Model& model) {
    const glm::mat3 axes = axesOf(settings);
    glm::mat3 root = axes[1].z == 0 ? glm::mat3(1) : glm::mat3(1, 0, 0, 0, 0, -1, 0, 1, 0);
    model.declaredAxes = root * axes;
    if (glm::determinant(axes) < 0) {
        const glm::mat3 mirror =
            glm::mat3(1) - 2.0F * glm::outerProduct(model.declaredAxes[0], model.declaredAxes[0]);
        root = mirror * root;
        model.declaredAxes[0] *= -1;
    }
    model.nodes.front().local = glm::mat4(root);
}

/// An FBX file's hierarchy, deformers and takes.
class Scene {
public:
    Scene(const QByteArray& bytes, Reading& reading)
        : m_reading(reading), m_root(parse(bytes, reading)),
          m_objects(m_root), m_nodes{{&m_objects.scene}} {
        addChildren(0, 2, m_nodes, reading);
        warnOfUnreadObjects(m_objects, reading);
        std::map<const Object*, int> nodeOf;
        for (int node = 1; node < std::ssize(m_nodes); ++node) {
            nodeOf.emplace(m_nodes[node].object, node);
        }
        for (int node = 1; node < std::ssize(m_nodes); ++node) {
            for (const Object* geometry : m_nodes[node].object->sources("Geometry", "Mesh")) {
                m_geometries.emplace(node, Geometry(*geometry, nodeOf, reading));
            }
        }
    }

    /// Gives the model its unit, its nodes' transforms and its clips. Nodes keep any names that
    /// they have.
    void addNodesAndClips() {
        Model& model = m_reading.model;
        const double centimetres = m_objects.scene.number("UnitScaleFactor", 1);
        model.metresPerUnit =
            static_cast<float>(centimetres > 1e-6 && centimetres < 1e9 ? centimetres : 1) / 100;
        model.nodes.resize(m_nodes.size());
        applyAxes(m_objects.scene, model);
        for (int node = 1; node < std::ssize(m_nodes); ++node) {
            model.nodes[node].parent = m_nodes[node].parent;
            model.nodes[node].local = localTransformOf(m_nodes, node, [this](int each) {
                                          return m_nodes[each].properties;
                                      }).matrix();
        }
        model.clips = readTakes(m_objects, m_nodes, m_geometries, m_reading);
    }

    [[nodiscard]] bool hasHierarchyOf(const Model& model) const {
        return std::ranges::equal(m_nodes, model.nodes, {}, &SceneNode::parent, &Node::parent);
    }

    void completeMesh(Mesh& mesh) {
        if (m_nodes[mesh.node].object->number("Visibility", 1) == 0) {
            m_reading.warn(Text::tr("meshes that are hidden in the file are shown here; delete "
                                    "them before you export it, or untick them under Parts"));
        }
        const auto [first, last] = m_geometries.equal_range(mesh.node);
        if (std::none_of(first, last, [&](auto& entry) { return entry.second.deform(mesh); })) {
            weld(mesh);
            if (std::any_of(first, last, [](const auto& entry) {
                    return !entry.second.joints.empty() || !entry.second.shapes.empty();
                })) {
                m_reading.warn(
                    Text::tr("the skin and blend shapes of \"%1\" do not fit its polygons, and are "
                             "left out; clean up the mesh")
                        .arg(m_reading.model.nodes[mesh.node].name));
            }
        }
        if (const glm::mat4 matrix = geometricMatrixOf(*m_nodes[mesh.node].object);
            matrix != glm::mat4(1)) {
            transformMesh(mesh, matrix);
        }
    }

private:
    Reading& m_reading;
    Element m_root;
    Objects m_objects;
    std::vector<SceneNode> m_nodes;
    Geometries m_geometries;
};

} // namespace

void read(const QByteArray& bytes, Reading& reading) {
    Scene scene(bytes, reading);
    if (!reading.hasFailed()) {
        readWithAssimp(".fbx", reading);
    }
    if (!scene.hasHierarchyOf(reading.model)) {
        reading.fail(
            Text::tr("the hierarchy of the model's nodes is not understood; export it as glTF"));
    }
    if (!reading.hasFailed()) {
        std::ranges::for_each(reading.model.meshes, [&](Mesh& mesh) { scene.completeMesh(mesh); });
        scene.addNodesAndClips();
    }
}

void readWithoutMeshes(const QByteArray& bytes, Reading& reading) {
    if (Scene scene(bytes, reading); !reading.hasFailed()) {
        scene.addNodesAndClips();
    }
}

} // namespace sandtable::models::fbx
