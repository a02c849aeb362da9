#pragma once

#include "model/assets/model_fixes.h"
#include "model/core/record.h"

#include <glm/glm.hpp>

namespace sandtable {

enum class Axis { PlusX, MinusX, PlusY, MinusY, PlusZ, MinusZ };

/// A project's reference to a model file, and how to make a character of it. Its children are the
/// records below, and its fixes.
struct ModelRecord : RecordOf<ModelRecord> {
    static const RecordType& recordType();

    Setting<FilePath> file;
    Setting<double> height{1.8};       ///< Unset keeps the file's own size.
    Setting<Axis> up{Axis::PlusY};     ///< Unset is guessed.
    Setting<Axis> facing{Axis::PlusZ}; ///< Unset is guessed.
    Setting<bool> grounded{true};
    Setting<bool> inPlace{true};
    Setting<FilePath> proxy;
    Setting<FilePath> textures; ///< A folder.
    Setting<QString> skin;      ///< The one on show. Exports of the model alone hold them all.

    /// Whether it has other meshes, materials or motions than its file, beyond added nodes and
    /// parents.
    [[nodiscard]] bool isReworked() const;

    /// A copy that leaves the model where and how its file has it, unless the record says
    /// otherwise.
    [[nodiscard]] ModelRecord asAuthored() const;
};

/// Leaves out the node of this name, and all under it.
struct HiddenPart : RecordOf<HiddenPart> {
    static const RecordType& recordType();
};

/// A further file that holds clips for the model: the same skeleton, or a cache of its vertices.
struct ClipFile : RecordOf<ClipFile> {
    static const RecordType& recordType();

    Setting<FilePath> file;
};

/// Some frames of one of a model's clips.
struct ClipRange {
    Setting<QString> take;
    Setting<int> first{0};   ///< Unset is the take's own first frame.
    Setting<int> last{0};    ///< Unset is its last.
    Setting<int> samples{2}; ///< Unset is one for each frame.
    Setting<double> fps{30}; ///< Unset is the take's own.
};

/// A clip of this name, cut from a longer one.
struct Cut : RecordOf<Cut>, ClipRange {
    static const RecordType& recordType();
};

/// A clip of this name in a game's model file. A model that lists none exports each of its clips
/// whole.
struct Channel : RecordOf<Channel>, ClipRange {
    static const RecordType& recordType();

    Setting<double> threshold{0.00001};
};

/// With a position, it adds a node of this name; without, it changes the model's own. Its places
/// are in the model's units with Y up, and stay as they are whichever its parent is.
struct RigNode : RecordOf<RigNode> {
    static const RecordType& recordType();

    /// As a parent, the top of the model.
    static constexpr const char* root = "/";

    Setting<QString> parent; ///< Unset leaves it where it hangs.
    Setting<glm::dvec3> position{glm::dvec3(0)};
    Setting<glm::dvec3> size{glm::dvec3(1)}; ///< Of an outline round the position. Unset has none.
    Setting<glm::dvec3> pivot{glm::dvec3(0)};
    Setting<glm::dvec3> turn{glm::dvec3(0)};  ///< Of its axes: degrees about X, then Y, then Z.
    Setting<QColor> light{QColor(Qt::white)}; ///< Unset has none.
    Setting<double> radius{0.5};              ///< Of that.

    /// Moves an added node, or else the pivot of the model's own.
    void moveTo(glm::dvec3 place) { (position.isSet() ? position : pivot).set(place); }
};

/// Another file for the model's texture of this name.
struct TextureFile : RecordOf<TextureFile> {
    static const RecordType& recordType();

    Setting<FilePath> file;
};

} // namespace sandtable
