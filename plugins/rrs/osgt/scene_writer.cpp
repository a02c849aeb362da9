#include "plugins/rrs/osgt/scene_writer.h"

#include "model/animation/pose.h"
#include "model/assets/mesh_edits.h"
#include "model/core/color.h"
#include "model/core/images.h"
#include "model/core/text.h"
#include "plugins/rrs/osgt/scene.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <span>

namespace sandtable::rrs::osgt {
namespace {

template <int length> QByteArray numbers(glm::vec<length, float> vector) {
    QByteArrayList words;
    for (int index = 0; index < length; ++index) {
        words << QByteArray::number(vector[index] + 0.0F, 'g', 9);
    }
    return words.join(' ');
}

QByteArray quoted(const QString& text) {
    return '"' + text.toUtf8().replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

class SceneWriter {
public:
    SceneWriter(const Model& model, const QString& path)
        : m_model(model), m_stem(QFileInfo(path).completeBaseName()) {
        m_stem.replace(QRegularExpression("[^A-Za-z0-9-]"), "_");
        line("#Ascii Scene\n#Version 73\n#Generator Sandtable " SANDTABLE_VERSION "\n");
        object("osg::Group", [&] { children(-1); });
    }

    QByteArray text;
    std::map<int, QString> textures; ///< The path of each texture that is used, by its index.

private:
    void line(const QByteArray& words) { text += QByteArray(m_depth, '\t') + words + '\n'; }

    template <class Write> void block(const QByteArray& head, Write write) {
        line(head + " {");
        ++m_depth;
        write();
        --m_depth;
        line("}");
    }

    template <class Write> void object(const QByteArray& type, Write write) {
        block(type, [&] {
            line("UniqueID " + QByteArray::number(++m_lastId));
            write();
        });
    }

    void children(int parent) {
        const auto meshes = std::ranges::count(m_model.meshes, parent, &Mesh::node);
        const auto count = std::ranges::count(m_model.nodes, parent, &Node::parent) + (meshes > 0);
        if (count == 0) {
            return;
        }
        block("Children " + QByteArray::number(qlonglong{count}), [&] {
            if (meshes > 0) {
                object("osg::Geode", [&] { drawables(parent, meshes); });
            }
            for (int node = parent + 1; node < std::ssize(m_model.nodes); ++node) {
                if (m_model.nodes[node].parent == parent) {
                    object("osg::MatrixTransform", [&] { transform(node); });
                }
            }
        });
    }

    void transform(int number) {
        const Node& node = m_model.nodes[number];
        line("Name " + quoted(node.name));
        path(number);
        children(number);
        const glm::mat4 matrix =
            node.parent < 0 ? glm::mat4(glm::transpose(fromFileAxes)) * node.local : node.local;
        block("Matrix", [&] {
            for (int column = 0; column < 4; ++column) {
                line(numbers(matrix[column]));
            }
        });
    }

    void path(int node) {
        for (const Clip& clip : m_model.clips) {
            const auto motion = std::ranges::find(clip.motions, node, &NodeMotion::node);
            if (motion != clip.motions.end() && motion->seconds() > 0 &&
                m_model.nodes[node].parent >= 0) {
                block("UpdateCallback TRUE", [&] {
                    object("osg::AnimationPathCallback", [&] {
                        block("AnimationPath TRUE", [&] {
                            object("osg::AnimationPath", [&] { keys(*motion, clip.fps); });
                        });
                    });
                });
                return;
            }
        }
    }

    void keys(const NodeMotion& motion, float fps) {
        const Transform rest = Transform::fromMatrix(m_model.nodes[motion.node].local);
        const int spans = std::clamp(qRound(motion.seconds() * fps), 1, 10'000);
        block("TimeControlPointMap " + QByteArray::number(spans + 1), [&] {
            for (int key = 0; key <= spans; ++key) {
                const float seconds =
                    motion.seconds() * static_cast<float>(key) / static_cast<float>(spans);
                const Transform pose = sampled(motion, seconds, rest);
                const glm::quat rotation = pose.rotation;
                block("Time " + QByteArray::number(seconds, 'g', 9), [&] {
                    line("Position " + numbers(pose.translation));
                    line("Rotation " +
                         numbers(glm::vec4(rotation.x, rotation.y, rotation.z, rotation.w)));
                    line("Scale " + numbers(pose.scale));
                });
            }
        });
    }

    void drawables(int node, qlonglong count) {
        block("Drawables " + QByteArray::number(count), [&] {
            for (const Mesh& mesh : m_model.meshes) {
                if (mesh.node == node) {
                    object("osg::Geometry", [&] { geometry(mesh); });
                }
            }
        });
    }

    template <class Vector>
    void array(const char* head, const char* type, const std::vector<Vector>& values) {
        block(head, [&] {
            block(
                "Array TRUE ArrayID " + QByteArray::number(++m_lastArray) + ' ' + type + ' ' +
                    QByteArray::number(qulonglong{values.size()}),
                [&] { std::ranges::for_each(values, [&](Vector each) { line(numbers(each)); }); });
            line("Indices FALSE");
            line("Binding BIND_PER_VERTEX");
            line("Normalize 0");
        });
    }

    void geometry(const Mesh& mesh) {
        // Each geometry has its own state set, since a curve changes the material of one node.
        block("StateSet TRUE", [&] { object("osg::StateSet", [&] { state(mesh); }); });
        block("PrimitiveSetList 1", [&] {
            block("DrawElementsUInt GL_TRIANGLES " +
                      QByteArray::number(qulonglong{mesh.indices.size()}),
                  [&] {
                      for (auto corner = mesh.indices.begin(); corner != mesh.indices.end();
                           corner += 3) {
                          line(QString("%1 %2 %3")
                                   .arg(corner[0])
                                   .arg(corner[1])
                                   .arg(corner[2])
                                   .toLatin1());
                      }
                  });
        });
        array("VertexData", "Vec3fArray", mesh.positions);
        array("NormalData", "Vec3fArray", mesh.normals);
        if (std::vector<glm::vec2> uvs = mesh.uvs; !uvs.empty()) {
            std::ranges::for_each(uvs, [isFlipped = startsAtBottom(mesh)](glm::vec2& uv) {
                uv.y = isFlipped ? 1 - uv.y : uv.y;
            });
            block("TexCoordData 1", [&] { array("Data", "Vec2fArray", uvs); });
        }
    }

    void state(const Mesh& mesh) {
        const Material& material = m_model.materials[mesh.material];
        const bool blends = material.blending != Blending::Opaque;
        line("Name " + quoted(material.name));
        block("ModeList 4", [&] {
            line("GL_CULL_FACE ON");
            line(material.isLit ? "GL_LIGHTING ON" : "GL_LIGHTING OFF");
            line("GL_NORMALIZE ON");
            line(blends ? "GL_BLEND ON" : "GL_BLEND OFF");
        });
        block("AttributeList 1", [&] {
            object("osg::Material", [&] { shading(material); });
            line("Value OFF");
        });
        if (m_model.imageOn(mesh, &Material::texture)) {
            block("TextureModeList 1", [&] { block("Data 1", [&] { line("GL_TEXTURE_2D ON"); }); });
            block("TextureAttributeList 1", [&] {
                block("Data 1", [&] {
                    object("osg::Texture2D", [&] { texture(*material.texture); });
                    line("Value OFF");
                });
            });
        }
        if (blends) {
            line("RenderingHint 2\nRenderBinMode USE_RENDERBIN_DETAILS\nBinNumber 10\n"
                 "BinName \"DepthSortedBin\"");
        }
    }

    void shading(const Material& material) {
        const auto color = [&](const QByteArray& name, glm::vec3 linear, float alpha) {
            const QByteArray value = numbers(glm::vec4(displayedColor(linear), alpha));
            line(name + " TRUE Front " + value + " Back " + value);
        };
        color("Ambient", material.color, material.color.a);
        color("Diffuse", material.color, material.color.a);
        color("Specular", glm::vec3(0), 1);
        color("Emission", material.emissionMap ? glm::vec3(0) : material.emission, 1);
    }

    /// Returns a texture's path from the model's folder. A livery replaces textures by file name,
    /// so a texture keeps its name where possible, in a folder named after the model.
    [[nodiscard]] QString pathOfTexture(int number) const {
        static const QRegularExpression writable(R"(\.(tga|dds|png|jpe?g|bmp)$)",
                                                 QRegularExpression::CaseInsensitiveOption);
        const QString& name = m_model.textures[number].name;
        if (!isSafeBaseName(name) || !name.contains(writable)) {
            return QString("textures/%1_%2.tga").arg(m_stem).arg(number);
        }
        const bool isRepeated = std::ranges::any_of(
            std::span(m_model.textures).first(number), [&](const Texture& other) {
                return other.name.compare(name, Qt::CaseInsensitive) == 0;
            });
        return "textures/" + m_stem + (isRepeated ? '_' + QString::number(number) : QString()) +
               '/' + name;
    }

    /// Returns whether the game reads the mesh's texture bottom row first, as it does all but DDS.
    [[nodiscard]] bool startsAtBottom(const Mesh& mesh) const {
        const std::optional<int> texture = m_model.materials[mesh.material].texture;
        return !texture || !pathOfTexture(*texture).endsWith(".dds", Qt::CaseInsensitive);
    }

    void texture(int number) {
        textures[number] = pathOfTexture(number);
        line("WRAP_S REPEAT");
        line("WRAP_T REPEAT");
        block("Image TRUE", [&] {
            line("UniqueID " + QByteArray::number(++m_lastId));
            line("FileName " + quoted(textures[number]));
            line("WriteHint 0 2");
        });
    }

    const Model& m_model;
    QString m_stem;
    int m_depth = 0;
    int m_lastId = 0;
    int m_lastArray = 0;
};

} // namespace

Status writeModel(const Model& model, const QString& path, OutputFiles& output) {
    if (const auto deformed = std::ranges::find_if_not(model.meshes, isRigid);
        deformed != model.meshes.end()) {
        return failure(Text::tr("\"%1\" has a skin or morphs, and Legacy shows rigid parts only; "
                                "export the model with each part hung on its bone")
                           .arg(model.nodes[deformed->node].name),
                       path);
    }
    const SceneWriter scene(model, path);
    Status status = output.write(path, scene.text);
    for (const auto& [texture, name] : scene.textures) {
        status = status ? output.write(QFileInfo(path).dir().filePath(name),
                                       encodeImage(model.textures[texture].image, name))
                        : status;
    }
    return status;
}

} // namespace sandtable::rrs::osgt
