#include "plugins/models/gltf/asset.h"

#include "model/core/files.h"
#include "plugins/models/gltf/json_members.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>
#include <QtEndian>

namespace sandtable::models::gltf {
namespace {

struct Chunks {
    QByteArray json;
    QByteArray binary{};
    bool isVersion1 = false;
};

Chunks chunksOf(const QByteArray& bytes, Reading& reading) {
    if (!bytes.startsWith("glTF")) {
        return {decodeText(bytes).toUtf8()};
    }
    const auto word = [&](qsizetype at) -> qsizetype {
        return at + 4 > bytes.size() ? bytes.size() + 1
                                     : qFromLittleEndian<quint32>(bytes.data() + at);
    };
    constexpr qsizetype jsonStart = 20;
    if (word(4) == 1) {
        return {.json = {}, .isVersion1 = true};
    }
    if (word(8) > bytes.size() || jsonStart + word(12) > bytes.size()) {
        reading.fail(Text::tr("the model's file is cut short; export or copy it again"));
        return {};
    }
    const qsizetype next = jsonStart + word(12);
    return {bytes.mid(jsonStart, word(12)), bytes.mid(next + 8, word(next))};
}

/// Parses some members of the file's JSON. A failure is the first fault in the syntax of the whole,
/// if it has one.
Result<tinygltf::Model> parseMembers(const JsonMembers& members, const Chunks& chunks) {
    const QByteArray json = joined(members);
    tinygltf::Model model;
    std::string cause;
    std::string ignored;
    if (tinygltf::TinyGLTF().LoadASCIIFromString(&model, &cause, &ignored, json.data(), json.size(),
                                                 {})) {
        return model;
    }
    QJsonParseError error;
    std::ignore = QJsonDocument::fromJson(chunks.json, &error);
    if (error.error == QJsonParseError::NoError) {
        return failure(QString::fromStdString(cause).simplified());
    }
    const auto line = static_cast<int>(chunks.json.left(error.offset).count('\n')) + 1;
    return failure("JSON: " + error.errorString(), {}, chunks.binary.isEmpty() ? line : 0);
}

/// Returns what was parsed. After a failure that is empty, and the reading has failed.
tinygltf::Model orFail(Result<tinygltf::Model> parsed, Reading& reading) {
    if (!parsed) {
        reading.failAsDamaged(parsed.error().message, parsed.error().line);
        return {};
    }
    return std::move(*parsed);
}

QByteArray withIndicesAsAttribute(const QByteArray& meshesText) {
    QJsonArray meshes = QJsonDocument::fromJson(meshesText).array();
    for (QJsonValueRef each : meshes) {
        QJsonObject mesh = each.toObject();
        QJsonArray primitives = mesh["primitives"].toArray();
        for (QJsonValueRef part : primitives) {
            QJsonObject primitive = part.toObject();
            QJsonObject attributes = primitive["attributes"].toObject();
            attributes.insert(indicesAttribute, primitive.take("indices"));
            primitive["attributes"] = attributes;
            part = primitive;
        }
        mesh["primitives"] = primitives;
        each = mesh;
    }
    return QJsonDocument(meshes).toJson(QJsonDocument::Compact);
}

QByteArray loadBuffer(const QJsonObject& buffer, const QByteArray& binary, Reading& reading) {
    const QString uri = buffer["uri"].toString();
    if (buffer["extensions"]["EXT_meshopt_compression"]["fallback"].toBool()) {
        return {};
    }
    if (const std::optional<QByteArray> data = dataIn(uri); data || uri.isEmpty()) {
        return data.value_or(binary);
    }
    const QDir folder = QFileInfo(reading.path).dir();
    const QString path = resolveIgnoringCase(
        folder, folder.exists(uri) ? uri : QUrl::fromPercentEncoding(uri.toUtf8()));
    reading.sideFiles << path;
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes) {
        reading.fail(QFileInfo::exists(path) ? path + ": " + bytes.error().message
                                             : missingFileMessage(path));
    }
    return bytes.value_or(QByteArray());
}

} // namespace

QByteArrayView Asset::bytesIn(int buffer, std::size_t offset, std::size_t length) const {
    const QByteArray* bytes = at(buffers, buffer, "buffers");
    const auto size = static_cast<std::size_t>(bytes ? bytes->size() : 0);
    if (!bytes || offset > size || length > size - offset) {
        reading.failAsDamaged(Text::tr("buffers[%1] is shorter than its data").arg(buffer));
        return {};
    }
    return {bytes->data() + offset, static_cast<qsizetype>(length)};
}

QByteArrayView Asset::view(int index) const {
    const tinygltf::BufferView* found = at(model.bufferViews, index, "bufferViews");
    return found ? bytesIn(found->buffer, found->byteOffset, found->byteLength) : QByteArrayView();
}

void Asset::finishParsing() {
    model.accessors = orFail(pendingAccessors.get(), reading).accessors;
    model.animations = orFail(pendingAnimations.get(), reading).animations;
}

Asset loadAsset(const QByteArray& bytes, Reading& reading) {
    Asset asset(reading);
    const Chunks chunks = chunksOf(bytes, reading);
    JsonMembers members = membersOf(chunks.json).value_or(JsonMembers());
    const QJsonDocument buffers = QJsonDocument::fromJson(members.take("buffers"));
    const QJsonValue version = QJsonDocument::fromJson(members.value("asset"))["version"];
    asset.isVersion1 =
        chunks.isVersion1 || buffers.isObject() || version.toVariant().toString().startsWith('1');
    if (asset.isVersion1 || reading.hasFailed()) {
        return asset;
    }
    asset.images = QJsonDocument::fromJson(members.take("images")).array();
    members["meshes"] = withIndicesAsAttribute(members.value("meshes"));
    members.remove("cameras");
    const auto parseLater = [&](const char* key) {
        const QByteArray list = members.take(key);
        const JsonMembers alone{{"asset", members.value("asset")},
                                {key, list.isEmpty() ? "[]" : list}};
        return std::async(std::launch::async, parseMembers, alone, chunks);
    };
    asset.pendingAccessors = parseLater("accessors");
    asset.pendingAnimations = parseLater("animations");
    asset.model = orFail(parseMembers(members, chunks), reading);
    for (const QJsonValueRef buffer : buffers.array()) {
        asset.buffers.push_back(loadBuffer(buffer.toObject(), chunks.binary, reading));
    }
    return asset;
}

std::optional<QByteArray> dataIn(const QString& uri) {
    return uri.startsWith("data:")
               ? std::optional(QByteArray::fromBase64(uri.section(',', 1).toLatin1()))
               : std::nullopt;
}

const tinygltf::Value* extensionOf(const tinygltf::ExtensionMap& extensions, const char* name) {
    const auto found = extensions.find(name);
    return found == extensions.end() || !found->second.IsObject() ? nullptr : &found->second;
}

const tinygltf::Value* memberOf(const tinygltf::Value* object, const char* key) {
    return object && object->Has(key) ? &object->Get(key) : nullptr;
}

double numberIn(const tinygltf::Value* object, const char* key, double otherwise) {
    return object && object->Has(key) && object->Get(key).IsNumber()
               ? object->Get(key).GetNumberAsDouble()
               : otherwise;
}

int integerIn(const tinygltf::Value* object, const char* key, int otherwise) {
    return static_cast<int>(std::clamp<double>(numberIn(object, key, otherwise), -1, INT_MAX));
}

std::vector<double> numbersIn(const tinygltf::Value* object, const char* key) {
    std::vector<double> numbers;
    if (object && object->Has(key)) {
        for (const tinygltf::Value& each : object->Get(key).Get<tinygltf::Value::Array>()) {
            numbers.push_back(each.GetNumberAsDouble());
        }
    }
    return numbers;
}

} // namespace sandtable::models::gltf
