#pragma once

#include "model/core/text.h"
#include "plugins/models/common/reading.h"

#include <tiny_gltf.h>

#include <QJsonArray>
#include <future>

namespace sandtable::models::gltf {

/// The attribute under which each primitive's `indices` are found. tinygltf refuses indices that
/// have no buffer view, though Draco's and sparse ones need none.
constexpr const char* indicesAttribute = "_INDICES";

/// A parsed glTF file. tinygltf reads all but its buffers and images, since it knows neither the
/// fallback buffers of meshopt nor where artists' files have their textures.
struct Asset {
    explicit Asset(Reading& into) : reading(into) {}

    /// Returns an item of one of the file's lists. If there is none, the reading fails.
    template <class T>
    const T* at(const std::vector<T>& items, int index, const char* listName) const {
        if (index < 0 || index >= std::ssize(items)) {
            reading.failAsDamaged(Text::tr("%1[%2] does not exist").arg(listName).arg(index));
            return nullptr;
        }
        return &items[index];
    }

    /// Returns part of a buffer. If it is not all there, the reading fails.
    [[nodiscard]] QByteArrayView bytesIn(int buffer, std::size_t offset, std::size_t length) const;
    /// Returns the bytes of a buffer view, after any decompression.
    [[nodiscard]] QByteArrayView view(int index) const;

    /// Waits for the accessors and the animations. They are most of an animated file's JSON, so
    /// other threads parse them while this one decodes the textures.
    void finishParsing();

    Reading& reading;
    tinygltf::Model model;
    std::vector<QByteArray> buffers;
    QJsonArray images;
    bool isVersion1 = false;
    std::future<Result<tinygltf::Model>> pendingAccessors;
    std::future<Result<tinygltf::Model>> pendingAnimations;
};

/// Starts to parse a file's JSON, and loads its buffers.
Asset loadAsset(const QByteArray& bytes, Reading& reading);

/// Returns the bytes of a `data:` URI, or none for any other URI.
std::optional<QByteArray> dataIn(const QString& uri);

/// Returns an extension's object, or null.
const tinygltf::Value* extensionOf(const tinygltf::ExtensionMap& extensions, const char* name);

/// Returns a member of an extension's object, which may be null, or else null.
const tinygltf::Value* memberOf(const tinygltf::Value* object, const char* key);
/// Returns a number in an extension's object, which may be null, or else `otherwise`.
double numberIn(const tinygltf::Value* object, const char* key, double otherwise);
/// Returns an index or a count in an extension's object, or else `otherwise`.
int integerIn(const tinygltf::Value* object, const char* key, int otherwise = -1);
/// Returns a list of numbers in an extension's object, which is empty if there is none.
std::vector<double> numbersIn(const tinygltf::Value* object, const char* key);

/// Returns the numbers as a vector, or `otherwise` if they are too few or too many.
template <class Vector> Vector vectorOf(const std::vector<double>& numbers, Vector otherwise) {
    Vector vector = otherwise;
    for (int index = 0; index < Vector::length() && std::ssize(numbers) == Vector::length();
         ++index) {
        vector[index] = static_cast<float>(std::clamp(numbers[index], -1e30, 1e30));
    }
    return vector;
}

} // namespace sandtable::models::gltf
