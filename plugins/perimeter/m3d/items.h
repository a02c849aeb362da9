#pragma once

#include "model/core/result.h"

#include <QByteArray>
#include <cstring>
#include <set>
#include <span>
#include <vector>

// The container format of M3D and L3D files: nested blocks of tagged fields. Parsing and writing a
// file preserves every bit.
namespace sandtable::perimeter::m3d {

/// The id of a block, as a file stores it.
enum class Block : std::uint16_t {
    None = 0,
    Scene = 0x01,
    Lod = 0x02,
    Channel = 0x03,
    Material = 0x04,
    Texture = 0x05,
    Mesh = 0x06,
    Visibility = 0x07,
    Position = 0x08,
    Rotation = 0x09,
    Scale = 0x0A,
    Geometry = 0x0B,
    Vertices = 0x0C,
    Faces = 0x0D,
    UvSet = 0x0E,
    Uvs = 0x0F,
    UvFaces = 0x10,
    Normals = 0x11,
    Helper = 0x13,
    OldMaterial = 0x14,
    ScaleRotation = 0x16,
    Light = 0x17,
    LightKey = 0x18,
    Camera = 0x19,
    Ambient = 0x1A,
    Diffuse = 0x1B,
    Glossiness = 0x1D,
    Transparency = 0x1F,
    TextureMatrix = 0x20,
    Emissive = 0x21,
};

/// The id of a field, which also fixes the layout of its payload. `Tag::Block` marks a block.
enum class Tag : std::uint16_t {
    Block = 0,
    Id = 2,
    Name = 3,
    File = 4,
    Color = 6,
    HalfSize = 9,
    Amount = 10,
    Count = 11,
    VisibilityKey = 12,
    PositionKey = 13,
    RotationKey = 14,
    ScaleKey = 15,
    Parent = 16,
    Matrix = 17,
    Subtype = 18,
    Vector = 19,
    FirstFrame = 21,
    LastFrame = 22,
    Fps = 23,
    TicksPerFrame = 24,
    Time = 25,
    Detail = 26,
    UvChannel = 29,
    Samples = 31,
    Face = 32,
    Uv = 33,
    UvFace = 34,
    ScaleRotationKey = 35,
    Shading = 36,
    LightOffset = 37,
    DiffuseKey = 40,
    TextureMatrixKey = 42,
    GlossinessKey = 43,
    TransparencyKey = 45,
    AmbientKey = 46,
    EmissiveKey = 47,
    TeamColor = 48,
    Blend = 49,
    BumpScale = 50,
};

/// A keyframe, laid out as one row of a track's array block. Its time is in 3ds Max ticks.
template <class T> struct Key {
    float ticks;
    T value;
};

/// A node of a file's tree: a field with a payload, or a block of further items.
struct Item {
    Tag tag = Tag::Block;
    Block block = Block::None;
    QByteArray payload{}; ///< A field's bytes. A string's quotes are not included.
    std::vector<Item> items{};
    qsizetype offset = 0; ///< The item's byte offset in the file that it was read from.

    static Item of(Block block, std::vector<Item> items = {}) {
        return {Tag::Block, block, {}, std::move(items)};
    }
    template <class T> static Item of(Tag tag, const T& value) {
        return {tag, Block::None, {reinterpret_cast<const char*>(&value), sizeof value}};
    }
    /// Makes a string field. The text must have passed `validateName`.
    static Item text(Tag tag, const QString& text);
    /// Makes an array block: a count, and one field that holds the rows. `rows` must not be empty.
    template <class Row> static Item array(Block block, Tag tag, const std::vector<Row>& rows) {
        const QByteArray bytes(reinterpret_cast<const char*>(rows.data()),
                               std::ssize(std::as_bytes(std::span(rows))));
        return of(block, {of(Tag::Count, static_cast<std::int32_t>(rows.size())),
                          {tag, Block::None, bytes}});
    }

    /// Both overloads return the first matching child, or null.
    [[nodiscard]] const Item* find(Tag wanted) const;
    [[nodiscard]] const Item* find(Block wanted) const;
    [[nodiscard]] std::vector<const Item*> all(Block wanted) const;

    [[nodiscard]] QString text(Tag wanted) const;
    template <class T> [[nodiscard]] T get(Tag wanted, T otherwise = {}) const {
        if (const Item* field = find(wanted); field && field->payload.size() == sizeof(T)) {
            std::memcpy(&otherwise, field->payload.constData(), sizeof(T));
        }
        return otherwise;
    }
    /// Returns the rows of the child block `array`. Empty if there is no such block.
    template <class Row> [[nodiscard]] std::vector<Row> rows(Block array, Tag wanted) const {
        const Item* field = find(array) ? find(array)->find(wanted) : nullptr;
        std::vector<Row> rows(field ? field->payload.size() / sizeof(Row) : 0);
        if (!rows.empty()) {
            std::memcpy(static_cast<void*>(rows.data()), field->payload.constData(),
                        rows.size() * sizeof(Row));
        }
        return rows;
    }

    /// Replaces the child field that has the same tag, or adds the field before the first block.
    void set(const Item& field);
};

/// A parsed M3D or L3D file.
struct File {
    /// Fails with the byte offset of what cannot be read. `path` is only used in error messages.
    static Result<File> parse(const QByteArray& bytes, const QString& path);
    [[nodiscard]] QByteArray bytes() const;

    Item scene;
    QByteArray signature{"m3d\0b", 5};
    std::int32_t version = 3;
    QByteArray tail{}; ///< Any bytes that follow the scene block.
};

/// Makes a failure whose message gives a byte offset in the file.
Failure failureAtOffset(qsizetype offset, const QString& message, const QString& path);

/// Makes names unique, ignoring case, as the game requires.
class UniqueNames {
public:
    /// Reserves and returns the name, with a number appended if it is already taken.
    QString claim(const QString& wanted);

private:
    std::set<QString> m_taken;
};

/// Returns the name if a file can hold it, and otherwise fails with the reason.
Result<QString> validateName(const QString& name);

} // namespace sandtable::perimeter::m3d
