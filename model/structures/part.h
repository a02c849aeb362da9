#pragma once

#include "model/assets/model_record.h"
#include "model/platform/export.h"
#include "model/structures/stance.h"
#include "model/structures/volume.h"

namespace sandtable {

/// What a part and a structure's frame have in common: each is one entity of a game's.
struct Entity {
    Setting<Reference<ModelRecord>> model;
    Setting<Space> space{Space::Metres}; ///< That of its children's numbers.
};

/// The first is the model's.
SANDTABLE_API std::vector<Field> entityFields();

/// A point of a part, which rests on whichever other part has a contact volume round it. Only its
/// position counts.
struct SANDTABLE_API FixBone : RecordOf<FixBone>, Placed {
    static const RecordType& recordType();
};

/// The part falls when every one of these bones has lost its support.
struct SANDTABLE_API Hold : RecordOf<Hold> {
    static const RecordType& recordType();

    Setting<QString> bones;

    [[nodiscard]] QStringList boneNames() const { return listedIn(*bones); }
};

/// A firing position. The soldier faces the way that is ahead in its space.
struct SANDTABLE_API Attach : RecordOf<Attach>, Placed {
    static const RecordType& recordType();

    Setting<Stance> pose{Stance::Standing}; ///< None is a bone that no place uses.
    Setting<bool> hasBone{true};
};

/// A piece of a structure that breaks as one. Its children are the records above, and `Volume`s.
struct SANDTABLE_API Part : RecordOf<Part>, Entity {
    static const RecordType& recordType();

    Setting<BulkOf<Shape>> shape; ///< In metres. The model then only lends its materials.
    Setting<Reference<ModelRecord>> wreck;
    Setting<BulkOf<Shape>> debris; ///< In place of that, and like `shape`.
    Setting<double> health{10};
    Setting<bool> isStock{false}; ///< The game has the part already, so edits leave it alone.

    [[nodiscard]] bool hasWreck() const { return wreck.isSet() || debris.isSet(); }
};

/// A part's or a structure's. Null if it has none of that name, in any letter case.
SANDTABLE_API const FixBone* boneOf(const Record& entity, const QString& boneName);

/// Whether a node of a wreck is torn off, and does not stay as its ruin.
SANDTABLE_API bool isDebris(const QString& nodeName);

} // namespace sandtable
