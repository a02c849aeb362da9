#pragma once

#include "model/assets/model_fixes.h"
#include "model/core/record.h"
#include "model/platform/export.h"

#include <glm/glm.hpp>

namespace sandtable {

enum class Axis { PlusX, MinusX, PlusY, MinusY, PlusZ, MinusZ };

/// A project's reference to a model file, with the settings that make a character of it. Its
/// children are the records below and the fixes in model_fixes.h.
struct SANDTABLE_API ModelRecord : RecordOf<ModelRecord> {
    static const RecordType& recordType();

    Setting<FilePath> file;
    Setting<double> height{1.8};       ///< Unset keeps the file's own size.
    Setting<Axis> up{Axis::PlusY};     ///< Unset is guessed.
    Setting<Axis> facing{Axis::PlusZ}; ///< Unset is guessed.
    Setting<bool> grounded{true};
    Setting<bool> inPlace{true};
    Setting<FilePath> proxy;
    Setting<FilePath> textures; ///< A folder that is searched first for the model's textures.
    /// The skin that is shown. An export of the model alone holds all skins.
    Setting<QString> skin;

    /// Whether the record changes the file's meshes, materials or motions, beyond adding and
    /// reparenting nodes.
    [[nodiscard]] bool isReworked() const;

    /// Returns a copy that keeps the file's own orientation, position and root motion, unless the
    /// record sets them explicitly.
    [[nodiscard]] ModelRecord asAuthored() const;
};

/// Hides the node of this name and all of its descendants.
struct SANDTABLE_API HiddenPart : RecordOf<HiddenPart> {
    static const RecordType& recordType();
};

/// A further file that holds clips for the model: the same skeleton, another humanoid's, or a cache
/// of its vertices. Its children are `BoneRole`s.
struct SANDTABLE_API ClipFile : RecordOf<ClipFile> {
    static const RecordType& recordType();

    Setting<FilePath> file;
};

/// A range of frames in one of a model's clips, which is called the take.
struct ClipRange {
    Setting<QString> take;
    Setting<int> first{0};   ///< Unset is the take's own first frame.
    Setting<int> last{0};    ///< Unset is the take's last frame.
    Setting<int> samples{2}; ///< Unset is one sample for each frame.
    Setting<double> fps{30}; ///< Unset is the take's own frame rate.
};

/// A clip of this name, cut from a longer one.
struct SANDTABLE_API Subclip : RecordOf<Subclip>, ClipRange {
    static const RecordType& recordType();
};

/// A clip of this name in a game's exported model file. A model that has no channels exports each
/// of its clips whole.
struct SANDTABLE_API Channel : RecordOf<Channel>, ClipRange {
    static const RecordType& recordType();

    /// A node whose matrix changes by less than this is written as standing still.
    Setting<double> threshold{0.00001};
};

/// Adds a node of this name if it has a position, and otherwise changes the model's existing node.
/// Positions are in the model's units with Y up, and do not depend on the node's parent.
struct SANDTABLE_API RigNode : RecordOf<RigNode> {
    static const RecordType& recordType();

    /// The value of `parent` that stands for the top of the model.
    static constexpr const char* root = "/";

    Setting<QString> parent; ///< Unset keeps the node's present parent.
    Setting<glm::dvec3> position{glm::dvec3(0)};
    /// The size of an outline box round the position. Unset adds no box.
    Setting<glm::dvec3> size{glm::dvec3(1)};
    Setting<glm::dvec3> pivot{glm::dvec3(0)};
    /// Rotates the node's axes: degrees about X, then Y, then Z.
    Setting<glm::dvec3> turn{glm::dvec3(0)};
    Setting<QColor> light{QColor(Qt::white)}; ///< The colour of a glow. Unset adds no glow.
    Setting<double> radius{0.5};              ///< The radius of the glow.

    /// Sets the position of an added node, or else the pivot of an existing node.
    void moveTo(glm::dvec3 place) { (position.isSet() ? position : pivot).set(place); }
};

/// A replacement file for the model's texture of this name.
struct SANDTABLE_API TextureFile : RecordOf<TextureFile> {
    static const RecordType& recordType();

    Setting<FilePath> file;
};

} // namespace sandtable
