#pragma once

#include "model/core/record_type.h"
#include "plugins/perimeter/archive/archive.h"

namespace sandtable::perimeter {

/// Maps a field of the game's library to a field of one of our records. Import and export share
/// these mappings.
struct FieldMapping {
    /// How the value is written in the archive.
    enum class Syntax {
        String,
        Path, ///< A string that may be null.
        Identifier,
        Float,
        Integer,
        IntegerFlag, ///< A Boolean written as 0 or 1.
        Boolean,
        Flag, ///< One name in a list of flags joined by `|`.
    };

    const char* name;   ///< The game's name for the field.
    const Field* field; ///< Our field, or null for the record's name.
    Syntax syntax;
    const char* word = "";        ///< An identifier's prefix, or a flag's name.
    const char* defaultName = ""; ///< The identifier that the game assumes for a missing field.
    const char* within = "";      ///< The nested struct that holds the field, or empty.

    bool isOptional = false; ///< Whether the game's field is left alone while ours is unset.

    /// Returns the game's field in the record's struct `owner`, or null if it is missing.
    [[nodiscard]] const Value* findIn(const Archive& archive, const Value& owner) const;
    /// Reads the game's field as the game would. No value stands for our field's default.
    [[nodiscard]] Result<std::optional<FieldValue>> read(const Archive& archive,
                                                         const Value& owner) const;
    /// Returns the record's value in the form that `read` gives, so that the two can be compared.
    [[nodiscard]] std::optional<FieldValue> valueOf(const Record& record) const;
    /// Formats a value for the archive. Not for `Syntax::Flag`, since flags share one field.
    [[nodiscard]] Result<QByteArray> serialize(const std::optional<FieldValue>& value) const;
};

/// Reads a finite number as the game does.
std::optional<double> numberIn(QByteArrayView text, FieldMapping::Syntax syntax);

/// Returns the field mappings of a chain, a group or a chain set.
const std::vector<FieldMapping>& mappingsOf(const RecordType& type);

/// Returns the game's name for the array of a set's groups, or of a group's chains.
const char* listNameOf(const RecordType& owner);

/// Splits a value such as `A | B` into its flag names. `value` may be null.
QByteArrayList flagsIn(const Archive& archive, const Value* value);

} // namespace sandtable::perimeter
