#include "plugins/rrs/osgt/scene_reader.h"

#include "model/animation/pose.h"
#include "plugins/rrs/osgt/geometry_reader.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sandtable::rrs::osgt {
namespace {

using NodePtr = std::shared_ptr<const SceneNode>;

bool isTransform(std::string_view type) {
    return type == "osg::MatrixTransform" || type == "osg::PositionAttitudeTransform";
}

bool isKnownNode(std::string_view type) {
    constexpr std::array<std::string_view, 8> others{
        "osg::Group", "osg::Geode",  "osg::Geometry", "osg::Billboard",
        "osg::LOD",   "osg::Switch", "osg::Sequence", "osg::LightSource"};
    return isTransform(type) || std::ranges::count(others, type) > 0;
}

class SceneReader {
public:
    SceneReader(const QByteArray& bytes, const QString& path)
        : m_in(bytes, path), m_geometry(m_in) {}

    Result<Scene> read() {
        while (!m_in.peek().empty() && m_in.peek().find("::") == std::string_view::npos) {
            m_in.take(); // Skip the header.
        }
        m_scene.root = readNode();
        return m_in.failure() ? Result<Scene>(Failure(*m_in.failure())) : std::move(m_scene);
    }

private:
    /// Reads an object's block. If its `UniqueID` has been read before, the block is only a
    /// reference, and the earlier object is returned.
    template <class T, class Read>
    T readShared(std::map<std::uint32_t, T>& known, T value, Read read) {
        std::optional<std::uint32_t> id;
        m_in.forEachWord([&](std::string_view field) {
            if (field == "UniqueID") {
                id = m_in.wholeNumber();
            } else {
                read(field, value);
            }
        });
        return id ? known.try_emplace(*id, std::move(value)).first->second : value;
    }

    /// Takes a `TRUE` or a count, and calls `read` with each word of the block that follows, if
    /// any.
    template <class Read> void readList(Read read) {
        m_in.take();
        if (m_in.peek() == "{") {
            m_in.forEachWord(read);
        }
    }

    template <int length> glm::vec<length, float> readVector() {
        glm::vec<length, float> vector;
        for (int index = 0; index < length; ++index) {
            vector[index] = static_cast<float>(m_in.number());
        }
        return vector;
    }

    /// Reads a position, rotation or scale into the transform. Returns false for any other field.
    bool readTransformField(std::string_view field, Transform& transform) {
        if (field == "Position" || field == "Scale") {
            (field == "Scale" ? transform.scale : transform.translation) = readVector<3>();
        } else if (field == "Rotation" || field == "Attitude") {
            const glm::vec4 rotation = readVector<4>();
            transform.rotation =
                glm::normalize(glm::quat(rotation.w, rotation.x, rotation.y, rotation.z));
        } else {
            return false;
        }
        return true;
    }

    NodePtr readNode() {
        const std::string_view type = m_in.take();
        if (!isKnownNode(type)) {
            m_scene.skipped.insert(
                QString::fromLatin1(type.data(), std::min<qsizetype>(60, std::ssize(type))));
            m_in.forEachWord([](std::string_view) {});
            return nullptr;
        }
        const auto node = std::make_shared<SceneNode>();
        node->line = m_in.line();
        Transform transform;
        glm::vec3 pivot(0);
        GeometryReader::Primitives primitives;
        const NodePtr shared =
            readShared<NodePtr>(m_nodes, node, [&](std::string_view field, NodePtr&) {
                if (field == "PivotPoint") {
                    pivot = readVector<3>();
                } else if (!readTransformField(field, transform)) {
                    readField(field, *node);
                    m_geometry.read(field, *node, primitives);
                }
            });
        m_geometry.triangulate(primitives, *node);
        if (isTransform(type) && !node->matrix) {
            node->matrix = glm::translate(transform.matrix(), -pivot);
        }
        if (type == "osg::LOD") {
            node->children.resize(std::min<std::size_t>(1, node->children.size()));
        }
        return shared;
    }

    void readField(std::string_view field, SceneNode& node) {
        if (field == "Name") {
            node.name = m_in.text();
        } else if (field == "Matrix") {
            m_in.expect("{"); // The file's rows are for row vectors, so they are our columns.
            node.matrix =
                glm::mat4{readVector<4>(), readVector<4>(), readVector<4>(), readVector<4>()};
            m_in.expect("}");
        } else if (field == "StateSet") {
            readList([&](std::string_view) { node.state = readStateSet(); });
        } else if (field == "UpdateCallback") {
            readList([&](std::string_view) { node.path = readCallback(); });
        } else if ((field == "Children" || field == "Drawables") && m_in.wholeNumber() > 0) {
            m_in.forEachItem([&] { node.children.push_back(readNode()); });
            std::erase(node.children, nullptr);
        }
    }

    std::shared_ptr<const StateSet> readStateSet() {
        const auto state = std::make_shared<StateSet>();
        const auto readAttribute = [&](std::string_view type) {
            if (type == "osg::Material") {
                state->shading = readShading();
            } else if (type == "osg::Texture2D") {
                const QString file = readTexture();
                state->texture = state->texture.value_or(file);
            }
        };
        return readShared<std::shared_ptr<const StateSet>>(
            m_states, state, [&](std::string_view field, auto&) {
                if (field == "Name") {
                    state->name = m_in.text();
                } else if (field == "ModeList") {
                    readList([&](std::string_view mode) {
                        state->blends =
                            mode == "GL_BLEND" ? m_in.take().starts_with("ON") : state->blends;
                    });
                } else if (field == "AttributeList") {
                    readList(readAttribute);
                } else if (field == "TextureAttributeList") {
                    // Each texture unit starts with "Data N {".
                    readList([&](std::string_view) { readList(readAttribute); });
                }
            });
    }

    Shading readShading() {
        return readShared(m_shadings, Shading(), [this](std::string_view field, Shading& shading) {
            if (field == "Diffuse" || field == "Emission") {
                m_in.take();
                m_in.expect("Front");
                (field == "Diffuse" ? shading.diffuse : shading.emission) = readVector<4>();
            }
        });
    }

    QString readTexture() {
        return readShared(m_files, QString(), [this](std::string_view field, QString& file) {
            if (field == "Image" && m_in.take("TRUE")) {
                file = readShared(m_files, QString(), [this](std::string_view part, QString& name) {
                    name = part == "FileName" ? m_in.text() : name;
                });
            }
        });
    }

    /// Reads an AnimationPathCallback, or the AnimationPath within one, and returns its keys.
    std::optional<NodeMotion> readCallback() {
        return readShared(
            m_paths, {}, [this](std::string_view field, std::optional<NodeMotion>& path) {
                if (field == "AnimationPath") {
                    readList([&](std::string_view) { path = readCallback(); });
                } else if (field == "TimeControlPointMap") {
                    readList([&](std::string_view) { readKey(path ? *path : path.emplace()); });
                }
            });
    }

    void readKey(NodeMotion& path) {
        const auto seconds = static_cast<float>(m_in.number());
        Transform key;
        m_in.forEachWord([&](std::string_view field) { readTransformField(field, key); });
        if (path.scale.times.empty() || seconds > path.scale.times.back()) {
            addKey(path, seconds, key);
        }
    }

    Tokens m_in;
    GeometryReader m_geometry;
    Scene m_scene;
    std::map<std::uint32_t, NodePtr> m_nodes;
    std::map<std::uint32_t, std::shared_ptr<const StateSet>> m_states;
    std::map<std::uint32_t, Shading> m_shadings;
    std::map<std::uint32_t, QString> m_files;
    std::map<std::uint32_t, std::optional<NodeMotion>> m_paths;
};

} // namespace

Result<Scene> readScene(const QByteArray& bytes, const QString& path) {
    return SceneReader(bytes, path).read();
}

} // namespace sandtable::rrs::osgt
