#include "plugins/usd/usda.h"

namespace sandtable::usd {
namespace {

void appendTuple(QByteArray& text, std::initializer_list<float> values, int decimals = 4) {
    text += '(';
    for (const float& value : values) {
        text += &value == values.begin() ? "" : ", ";
        appendNumber(text, value, decimals);
    }
    text += ')';
}

QByteArray perVertex(const QByteArray& declaration, const QByteArray& values) {
    return declaration + " = " + values + " (interpolation = \"vertex\")\n";
}

QByteArray primvarReader(const QByteArray& name, const QByteArray& type) {
    return "def Shader \"" + name + "\" {\nuniform token info:id = \"UsdPrimvarReader_" + type +
           "\"\nstring inputs:varname = \"" + name + "\"\n" + type + " outputs:result\n}\n";
}

} // namespace

void append(QByteArray& text, int value) {
    text += QByteArray::number(value);
}

void append(QByteArray& text, glm::vec2 value) {
    appendTuple(text, {value.x, value.y});
}

void append(QByteArray& text, glm::vec3 value) {
    appendTuple(text, {value.x, value.y, value.z});
}

void append(QByteArray& text, const glm::quat& value) {
    appendTuple(text, {value.w, value.x, value.y, value.z});
}

QByteArray quoted(const QString& text) {
    QByteArray escaped = "\"";
    for (const char byte : text.toUtf8()) {
        const bool isPlain = static_cast<unsigned char>(byte) >= ' ' && byte != '"' && byte != '\\';
        escaped += isPlain ? QByteArray(1, byte) : "\\x" + QByteArray(1, byte).toHex();
    }
    return escaped + '"';
}

QByteArray primHead(const QByteArray& type, const QByteArray& stem, std::size_t number,
                    const QString& name) {
    return "def " + type + " \"" + stem + QByteArray::number(qulonglong{number}) +
           "\" (displayName = " + quoted(name) + ") {\n";
}

QByteArray colorsOf(const Mesh& mesh, const ResolvedMaterial& resolved) {
    std::vector<glm::vec3> colors = mesh.colors;
    std::ranges::for_each(colors,
                          [&](glm::vec3& color) { color *= glm::vec3(resolved.material.color); });
    return colors.empty() ? QByteArray()
                          : perVertex("color3f[] primvars:displayColor", textOf(colors));
}

void appendScale(QByteArray& text, glm::vec3 value) {
    appendTuple(text, {value.x, value.y, value.z}, std::abs(value.x) < 0.1F ? 8 : 4);
}

QByteArray topologyOf(const Mesh& mesh) {
    QByteArray text = "uniform token subdivisionScheme = \"none\"\nuniform bool doubleSided = 1\n"
                      "int[] faceVertexCounts = " +
                      textOf(std::vector(mesh.indices.size() / 3, 3)) +
                      "\nint[] faceVertexIndices = " +
                      textOf(std::vector<int>(mesh.indices.begin(), mesh.indices.end())) + '\n';
    if (!mesh.uvs.empty()) {
        std::vector<glm::vec2> st = mesh.uvs;
        std::ranges::for_each(st, [](glm::vec2& uv) { uv.y = 1 - uv.y; });
        text += perVertex("texCoord2f[] primvars:st", textOf(st));
    }

    return text;
}

QByteArray pointsOf(const std::vector<glm::vec3>& positions,
                    const std::vector<glm::vec3>& normals) {
    const Bounds bounds = boundsOf(positions);
    return "float3[] extent = " + textOf(std::vector{bounds.low, bounds.high}) +
           "\npoint3f[] points = " + textOf(positions) + '\n' +
           perVertex("normal3f[] normals", textOf(normals));
}

QByteArray Materials::textureShader(const QByteArray& material, const QByteArray& name,
                                    const QImage& image, glm::vec4 scale) {
    const QFileInfo stage(m_stage);
    const auto [entry, isNew] = m_texturePaths.try_emplace(image.cacheKey());
    if (isNew) {
        // An @ would end the path.
        entry->second = QString("%1_textures/%2.png")
                            .arg(stage.completeBaseName().replace('@', '_'),
                                 QString::number(m_texturePaths.size()));
        m_status = m_status.and_then([&, path = entry->second] {
            return m_output.write(stage.dir().filePath(path), pngOf(image));
        });
    }
    QByteArray text = "def Shader \"" + name + "\" {\nuniform token info:id = \"UsdUVTexture\"\n" +
                      "asset inputs:file = @./" + entry->second.toUtf8() + "@\n" +
                      "float2 inputs:st.connect = <" + material + "/st.outputs:result>\n" +
                      "token inputs:wrapS = \"repeat\"\ntoken inputs:wrapT = \"repeat\"\n" +
                      "token inputs:sourceColorSpace = \"sRGB\"\nfloat4 inputs:scale = ";
    appendTuple(text, {scale.r, scale.g, scale.b, scale.a});
    return text + "\nfloat3 outputs:rgb\nfloat outputs:a\n}\n";
}

QByteArray Materials::bind(const ResolvedMaterial& resolved, const Mesh& mesh) {
    const Material& material = resolved.material;
    const QByteArray path = "/Battle/Materials/material" + QByteArray::number(qulonglong{m_count});
    const bool isOpaque = material.blending == Blending::Opaque;
    QByteArray inputs;
    QByteArray shaders = mesh.uvs.empty() ? QByteArray() : primvarReader("st", "float2");
    if (!resolved.image.isNull()) {
        shaders += textureShader(path, "color", resolved.image, material.color);
        inputs += "color3f inputs:diffuseColor.connect = <" + path + "/color.outputs:rgb>\n";
        inputs += isOpaque ? "" : "float inputs:opacity.connect = <" + path + "/color.outputs:a>\n";
    } else if (!mesh.colors.empty()) {
        shaders += primvarReader("displayColor", "float3");
        inputs +=
            "color3f inputs:diffuseColor.connect = <" + path + "/displayColor.outputs:result>\n";
    } else {
        inputs += "color3f inputs:diffuseColor = " + textOf(glm::vec3(material.color)) + '\n';
    }
    if (resolved.image.isNull() && !isOpaque) {
        inputs += "float inputs:opacity = " + QByteArray::number(material.color.a) + '\n';
    }
    if (material.blending == Blending::Cutout) {
        inputs += "float inputs:opacityThreshold = " + QByteArray::number(material.cutoff) + '\n';
    }
    if (resolved.emissionMap.isNull()) {
        inputs += "color3f inputs:emissiveColor = " + textOf(material.emission) + '\n';
    } else {
        shaders += textureShader(path, "glow", resolved.emissionMap, {material.emission, 1});
        inputs += "color3f inputs:emissiveColor.connect = <" + path + "/glow.outputs:rgb>\n";
    }
    m_text += primHead("Material", "material", m_count++, material.name) +
              "token outputs:surface.connect = <" + path + "/surface.outputs:surface>\n" +
              "def Shader \"surface\" {\nuniform token info:id = \"UsdPreviewSurface\"\n" + inputs +
              "float inputs:roughness = " + QByteArray::number(material.roughness) +
              "\nfloat inputs:metallic = " +
              QByteArray::number(material.metalRoughnessMap ? 0 : material.metalness) +
              "\ntoken outputs:surface\n}\n" + shaders + "}\n";
    return "rel material:binding = <" + path + ">\n";
}

Result<QByteArray> Materials::scope() const {
    return m_status.map(
        [this] { return QByteArray("def Scope \"Materials\" {\n" + m_text + "}\n"); });
}

} // namespace sandtable::usd
