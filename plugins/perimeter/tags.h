#pragma once

#include "model/core/record_type.h"
#include "plugins/perimeter/archive.h"

namespace sandtable::perimeter {

/// A field of the game's, and the field of ours that stands for it. Import and export both read
/// these.
struct Tag {
    enum class Spelling {
        String,
        Path, ///< A string that may be null.
        Identifier,
        Float,
        Integer,
        IntegerFlag,
        Boolean,
        Flag, ///< One name of several joined by bars.
    };

    const char* name;
    const Field* field; ///< Null for the record's name.
    Spelling spelling;
    const char* word = "";   ///< An identifier's prefix, or a flag's name.
    const char* zero = "";   ///< The identifier that the game has when the field is missing.
    const char* within = ""; ///< The struct that holds it, if not the record's own.

    bool isOptional = false; ///< It stays as it is while our field is unset.

    /// Null if the record's struct lacks it.
    [[nodiscard]] const Value* in(const Archive& archive, const Value& owner) const;
    /// What the game reads there. None is our field's default.
    [[nodiscard]] Result<std::optional<FieldValue>> read(const Archive& archive,
                                                         const Value& owner) const;
    /// What the record has, in the same terms.
    [[nodiscard]] std::optional<FieldValue> of(const Record& record) const;
    /// Not for a flag, which shares its value with others.
    [[nodiscard]] Result<QByteArray> spell(const std::optional<FieldValue>& value) const;
};

/// For a chain, a group or a set.
const std::vector<Tag>& tagsOf(const RecordType& type);

/// The array of a set's groups, or of a group's chains.
const char* listNameOf(const RecordType& owner);

/// The names in a value of flags.
QByteArrayList flagsIn(const Archive& archive, const Value* value);

} // namespace sandtable::perimeter
