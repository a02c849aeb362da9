#pragma once

#include "model/assets/model_record.h"
#include "model/platform/export.h"
#include "model/structures/stance.h"
#include "model/structures/volume.h"

namespace sandtable {

/// The fields that a part and a structure's frame share. Each is one entity in a game.
struct Entity {
    Setting<Reference<ModelRecord>> model;
    Setting<Space> space{Space::Metres}; ///< The space of the children's positions and sizes.
};

/// Returns the fields of `Entity`. The first is `model`.
SANDTABLE_API std::vector<Field> entityFields();

/// A point of a part, which rests on any other part that has a contact volume round it. Only the
/// position of its transform matters.
struct SANDTABLE_API FixBone : RecordOf<FixBone>, Placed {
    static const RecordType& recordType();
};

/// A rule that a part falls when every one of the listed fix bones has lost its support.
struct SANDTABLE_API Hold : RecordOf<Hold> {
    static const RecordType& recordType();

    Setting<QString> bones;

    [[nodiscard]] QStringList boneNames() const { return splitWordList(*bones); }
};

/// A firing position. The soldier faces along its forward axis, which depends on the `Space`.
struct SANDTABLE_API Attach : RecordOf<Attach>, Placed {
    static const RecordType& recordType();

    Setting<Stance> pose{Stance::Standing}; ///< None means a bone without a firing position.
    Setting<bool> hasBone{true};
};

/// A piece of a structure that breaks as one. Its children are `FixBone`s, `Hold`s, `Volume`s and
/// `Attach`es.
struct SANDTABLE_API Part : RecordOf<Part>, Entity {
    static const RecordType& recordType();

    /// The part's own triangles, in metres. If set, the model supplies only materials.
    Setting<BulkOf<Shape>> shape;
    Setting<Reference<ModelRecord>> wreck;
    /// A generated wreck that replaces `wreck`. Like `shape`, it is in metres and uses the model's
    /// materials.
    Setting<BulkOf<Shape>> debris;
    Setting<double> health{10};
    Setting<bool> isStock{false}; ///< The game has the part already, so edits leave it alone.

    [[nodiscard]] bool hasWreck() const { return wreck.isSet() || debris.isSet(); }
};

/// Returns the fix bone of a part or a structure with the name, ignoring letter case, or null.
SANDTABLE_API const FixBone* boneOf(const Record& entity, const QString& boneName);

/// Whether a node of a wreck is torn off, rather than staying in place as the ruin.
SANDTABLE_API bool isDebris(const QString& nodeName);

} // namespace sandtable
