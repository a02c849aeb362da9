#pragma once

#include "model/formats/battle_export.h"
#include "model/formats/resolved_material.h"

// The text of USD's values, meshes and materials.

namespace sandtable::usd {

void append(QByteArray& text, int value);
void append(QByteArray& text, glm::vec2 value);

/// To a tenth of a millimetre.
void append(QByteArray& text, glm::vec3 value);
void append(QByteArray& text, const glm::quat& value);

template <class T> void append(QByteArray& text, const std::vector<T>& values) {
    text += '[';
    for (const T& value : values) {
        text += &value == values.data() ? "" : ", ";
        append(text, value);
    }
    text += ']';
}

template <class T> QByteArray textOf(const T& value) {
    QByteArray text;
    append(text, value);
    return text;
}

/// A string, whatever it holds.
QByteArray quoted(const QString& text);

/// A prim's name from the stem and the number. The user's own name goes into its metadata.
QByteArray primHead(const QByteArray& type, const QByteArray& stem, std::size_t number,
                    const QString& name);

/// The attribute of a mesh's vertex colours in that paint; empty if it has none.
QByteArray colorsOf(const Mesh& mesh, const ResolvedMaterial& resolved);

/// A scale may be a model's millimetre.
void appendScale(QByteArray& text, glm::vec3 value);

/// The attributes of a mesh that no pose changes, and those that one does.
QByteArray topologyOf(const Mesh& mesh);
QByteArray pointsOf(const std::vector<glm::vec3>& positions, const std::vector<glm::vec3>& normals);

/// The stage's materials. Their pictures go into a folder beside it.
class Materials {
public:
    Materials(const QString& stage, OutputFiles& output) : m_stage(stage), m_output(output) {}

    /// Adds one, and returns the line that binds a mesh to it.
    QByteArray bind(const ResolvedMaterial& resolved, const Mesh& mesh);

    /// The scope that holds them all, or else why a picture could not be written.
    [[nodiscard]] Result<QByteArray> scope() const;

private:
    QByteArray textureShader(const QByteArray& material, const QByteArray& name,
                             const QImage& image, glm::vec4 scale);

    QString m_stage;
    OutputFiles& m_output;
    QByteArray m_text;
    std::size_t m_count = 0;
    std::map<qint64, QString> m_pictures; ///< By their cache keys.
    Status m_status;
};

} // namespace sandtable::usd
