#pragma once

#include "model/assets/blending.h"
#include "model/core/record.h"

#include <glm/glm.hpp>

#include <QColor>

// A model record's children that change what its file holds. Each is named after the node or the
// material that it is about, so it outlasts a new export of the file.
namespace sandtable {

// These four take effect in their order in the record, each on the names as they then are.

struct NodeRenaming : RecordOf<NodeRenaming> {
    static const RecordType& recordType();

    Setting<QString> to;
};

/// Gives the node's meshes to another. The node goes, unless something else hangs on it.
struct NodeMerge : RecordOf<NodeMerge> {
    static const RecordType& recordType();

    Setting<QString> into;
};

/// Makes a child of each loose piece of the node's meshes, with its pivot in its middle.
struct NodeSplit : RecordOf<NodeSplit> {
    static const RecordType& recordType();
};

/// Another file's node with all under it, which gets this name.
struct CopiedNode : RecordOf<CopiedNode> {
    static const RecordType& recordType();

    Setting<FilePath> file;
    Setting<QString> node;                       ///< Unset is this record's name.
    Setting<glm::dvec3> position{glm::dvec3(0)}; ///< As a `RigNode`'s. Unset is the file's.
    Setting<double> scale{1};
};

/// Another file's clip, for the nodes that have the same names once the model has been fixed.
struct CopiedClip : RecordOf<CopiedClip> {
    static const RecordType& recordType();

    Setting<FilePath> file;
    Setting<QString> clip; ///< Unset is this record's name.
};

/// Its material's texture for whoever has this name, such as a game's race.
struct Skin : RecordOf<Skin> {
    static const RecordType& recordType();

    Setting<FilePath> file;
};

/// What it leaves unset stays as the file has it. Its children are `Skin`s.
struct MaterialFix : RecordOf<MaterialFix> {
    static const RecordType& recordType();

    Setting<QColor> color{QColor(Qt::white)};
    Setting<FilePath> texture;
    Setting<FilePath> normalMap;
    Setting<QColor> emission{QColor(Qt::black)};
    Setting<Blending> blending{Blending::Opaque};
    Setting<double> opacity{1};
    Setting<double> cutoff{0.5};
    Setting<bool> isLit{true};
    Setting<bool> takesTeamColor{false};
};

/// The node of its name on one frame. Each field is a track of its own, through the keys that set
/// it.
struct NodeKey : RecordOf<NodeKey> {
    static const RecordType& recordType();

    Setting<int> frame{0};
    // From its rest, in its own axes.
    Setting<glm::dvec3> move{glm::dvec3(0)};
    Setting<glm::dvec3> turn{glm::dvec3(0)}; ///< Degrees about X, then Y, then Z.
    Setting<glm::dvec3> scale{glm::dvec3(1)};
    // For all that is under it too.
    Setting<bool> isShown{true};
    Setting<double> opacity{1};
    Setting<glm::dvec3> offset{glm::dvec3(0)}; ///< Of its textures: across, up, and nothing.
    Setting<QColor> light{QColor(Qt::white)};
};

/// A clip made of its `NodeKey`s. If the model has one of this name, they are laid over that.
struct KeyedClip : RecordOf<KeyedClip> {
    static const RecordType& recordType();

    Setting<int> frames{30}; ///< Unset is the length of the model's own, if it has one.
    Setting<double> fps{30}; ///< Likewise.

    /// The last of that node's keys on that frame, or null.
    [[nodiscard]] const NodeKey* keyAt(const QString& node, int frame) const;
};

/// The types of all these but `Skin` and `NodeKey`.
const std::vector<const RecordType*>& fixTypes();

/// For a place or a move within a model.
constexpr double modelReach = 1e6;

} // namespace sandtable
