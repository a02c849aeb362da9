#pragma once

#include "model/assets/blending.h"
#include "model/core/record.h"
#include "model/platform/export.h"

#include <glm/glm.hpp>

#include <QColor>

// Fixes are children of a model record that change the model after it is loaded. Each is named
// after the node or material that it changes, so it survives a new export of the file.
namespace sandtable {

// The next five fixes are applied in their order in the record. Each sees the node names that the
// earlier ones left.

/// Renames a node.
struct SANDTABLE_API NodeRenaming : RecordOf<NodeRenaming> {
    static const RecordType& recordType();

    Setting<QString> to;
};

/// Moves a node's meshes to another node. The emptied node is removed unless something else uses
/// it.
struct SANDTABLE_API NodeMerge : RecordOf<NodeMerge> {
    static const RecordType& recordType();

    Setting<QString> into;
};

/// Turns each loose piece of a node's meshes into a child node, with its pivot at its centre.
struct SANDTABLE_API NodeSplit : RecordOf<NodeSplit> {
    static const RecordType& recordType();
};

/// Replaces every skin by rigid parts. Each triangle goes to the bone that moves it the most.
struct SANDTABLE_API RigidParts : RecordOf<RigidParts> {
    static const RecordType& recordType();
};

/// Copies a node and its descendants from another file. The copy takes this record's name.
struct SANDTABLE_API CopiedNode : RecordOf<CopiedNode> {
    static const RecordType& recordType();

    Setting<FilePath> file;
    Setting<QString> node; ///< The name in the source file. Unset is this record's name.
    /// In the same space as `RigNode::position`. Unset keeps the position in the source file.
    Setting<glm::dvec3> position{glm::dvec3(0)};
    Setting<double> scale{1};
};

/// Copies a clip from another file, matching nodes by the names that they have after the node
/// fixes.
struct SANDTABLE_API CopiedClip : RecordOf<CopiedClip> {
    static const RecordType& recordType();

    Setting<FilePath> file;
    Setting<QString> clip; ///< The name in the source file. Unset is this record's name.
};

/// An alternative texture for the parent material, named after who wears it, such as a game's race.
struct SANDTABLE_API Skin : RecordOf<Skin> {
    static const RecordType& recordType();

    Setting<FilePath> file;
};

/// Overrides a material. Unset fields keep the file's values. Its children are `Skin`s.
struct SANDTABLE_API MaterialFix : RecordOf<MaterialFix> {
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

/// A keyframe for the node that the record is named after. Each field is a separate track, which
/// runs through the keys that set that field.
struct SANDTABLE_API NodeKey : RecordOf<NodeKey> {
    static const RecordType& recordType();

    Setting<int> frame{0};
    // These are relative to the node's rest transform, in its own axes.
    Setting<glm::dvec3> move{glm::dvec3(0)};
    Setting<glm::dvec3> turn{glm::dvec3(0)}; ///< Degrees about X, then Y, then Z.
    Setting<glm::dvec3> scale{glm::dvec3(1)};
    // These apply to the node's descendants too.
    Setting<bool> isShown{true};
    Setting<double> opacity{1};
    /// The texture offset: x is across, y is up, and z is unused.
    Setting<glm::dvec3> offset{glm::dvec3(0)};
    Setting<QColor> light{QColor(Qt::white)};
};

/// A clip made of `NodeKey` children. If the model has a clip of this name, the keys override it.
struct SANDTABLE_API KeyedClip : RecordOf<KeyedClip> {
    static const RecordType& recordType();

    Setting<int> frames{30}; ///< Unset keeps the length of the overridden clip, if there is one.
    Setting<double> fps{30}; ///< Unset keeps the rate of the overridden clip, if there is one.

    /// Returns the node's last key on that frame, or null.
    [[nodiscard]] const NodeKey* keyAt(const QString& node, int frame) const;
};

/// Returns the record types of all fixes, which excludes their children `Skin` and `NodeKey`.
SANDTABLE_API const std::vector<const RecordType*>& fixTypes();

/// The largest coordinate of a position or a translation within a model.
constexpr double maxModelCoordinate = 1e6;

} // namespace sandtable
