#pragma once

#include "model/formats/battle_export.h"
#include "model/formats/resolved_material.h"

// Formats values, meshes and materials as USD text.

namespace sandtable::usd {

void append(QByteArray& text, int value);
void append(QByteArray& text, glm::vec2 value);

/// Writes four decimals, which for a position is a tenth of a millimetre.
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

/// Returns the text as a USD string literal, with special characters escaped.
QByteArray quoted(const QString& text);

/// Returns the line that opens a prim named by `stem` and `number`. The user's `name` becomes its
/// display name.
QByteArray primHead(const QByteArray& type, const QByteArray& stem, std::size_t number,
                    const QString& name);

/// Returns the attribute of a mesh's vertex colours times the material's colour, or nothing if the
/// mesh has none.
QByteArray colorsOf(const Mesh& mesh, const ResolvedMaterial& resolved);

/// Writes a scale, with more decimals if it is small, as that of a model in millimetres is.
void appendScale(QByteArray& text, glm::vec3 value);

/// Returns the attributes of a mesh that no pose changes: its faces and texture coordinates.
QByteArray topologyOf(const Mesh& mesh);
/// Returns the attributes of a mesh that depend on its pose: its extent, points and normals.
QByteArray pointsOf(const std::vector<glm::vec3>& positions, const std::vector<glm::vec3>& normals);

/// Gathers the stage's materials, and writes their textures into a folder beside the stage.
class Materials {
public:
    Materials(const QString& stage, OutputFiles& output) : m_stage(stage), m_output(output) {}

    /// Adds a material, and returns the line that binds a mesh to it.
    QByteArray bind(const ResolvedMaterial& resolved, const Mesh& mesh);

    /// Returns the scope that holds all the materials, or the failure to write a texture.
    [[nodiscard]] Result<QByteArray> scope() const;

private:
    QByteArray textureShader(const QByteArray& material, const QByteArray& name,
                             const QImage& image, glm::vec4 scale);

    QString m_stage;
    OutputFiles& m_output;
    QByteArray m_text;
    std::size_t m_count = 0;
    std::map<qint64, QString> m_texturePaths; ///< By QImage::cacheKey.
    Status m_status;
};

} // namespace sandtable::usd
