#pragma once

#include "model/core/bulk.h"
#include "model/core/record.h"
#include "model/core/result.h"
#include "model/platform/export.h"

#include <QColor>
#include <QDir>
#include <functional>
#include <optional>
#include <variant>

namespace sandtable {

/// The type of a field's value, which decides how it is parsed and edited.
enum class FieldKind { Flag, Integer, Number, Choice, Color, Reference, File, Text, Bulk, Vector };

/// The value of any field. A flag is a bool, an integer or a number is a double, and bulk data is a
/// `Bulk`. The other kinds are text: a choice's key, `#rrggbb`, a record's name, an absolute path,
/// three numbers or plain text.
using FieldValue = std::variant<bool, double, QString, Bulk>;

/// A range of numbers that includes both ends.
struct Range {
    double low = 0;
    double high = 0;
};

/// One value of a choice field: its key in files, and its label in forms.
struct Choice {
    QString key;
    QString label;

    bool operator==(const Choice&) const = default;
};

/// The part of a field's description that the author of a field table writes.
struct FieldInfo {
    QString key; ///< The attribute's name in the project file. Never rename one.
    QString label;
    QString help;
    QString group{}; ///< The heading under which forms show the field.
    QString unit{};
    Range range{};
    double step = 1;               ///< The increment for arrow keys and drags.
    std::vector<Choice> choices{}; ///< In the order of the member's enumerators.
    QString whenUnset{};           ///< What unset means, if the field has no default value.
    QString filePatterns{};        ///< Patterns for a file dialog, such as "*.png".
    bool takesModels = false;      ///< The file may also be in any importable format.
    bool isFolder = false;         ///< The path names a folder, not a file.
    bool isColor = false;          ///< The vector is red, green and blue from 0 to 1.
    bool isFreeText = false;       ///< The text is typed in, not picked from a list.
    bool inherited = false;        ///< An unset value comes from the record's base.
    /// Whether the field matters for a record. If empty, it always does.
    std::function<bool(const Record&)> appliesTo{};
    bool namesNode = false; ///< The text is the name of a node of the record's model.
    /// Only a game reads the field, as is so for every field that a plugin adds.
    bool isForGame = false;
};

/// A member of a record, described once for saving, forms, checks and the command line.
struct Field : FieldInfo {
    FieldKind kind = FieldKind::Flag;
    FieldValue fallback{};                   ///< The value while the field is unset.
    const RecordType& (*target)() = nullptr; ///< The type that a reference refers to.
    /// Decodes the bytes of a bulk field.
    std::function<Result<Bulk>(const QByteArray&)> readBulk{};
    /// Returns the record's value, or none if the field is unset.
    std::function<std::optional<FieldValue>(const Record&)> get{};
    /// Stores a value, which must be valid for this field. None unsets the field.
    std::function<void(Record&, const std::optional<FieldValue>&)> set{};
};

/// Parses and range-checks a value. A relative path is resolved against `folder`.
SANDTABLE_API Result<FieldValue> parseField(const Field& field, const QString& text,
                                            const QDir& folder = {});

/// Returns the value as text that `parseField` reads back. A path stays absolute, and bulk data is
/// written in Base64.
SANDTABLE_API QString fieldText(const FieldValue& value);

/// Sets or unsets a field, and drops any invalid text that `Record::unread` kept for it.
SANDTABLE_API void assign(Record& record, const Field& field,
                          const std::optional<FieldValue>& value);

namespace detail {

using Choices = std::vector<Choice>;

/// Maps a member's type to a `FieldKind` and a `FieldValue`.
template <class T> struct Codec;

template <> struct Codec<bool> {
    static constexpr FieldKind kind = FieldKind::Flag;
    static FieldValue encode(bool value, const Choices&) { return value; }
    static bool decode(const FieldValue& value, const Choices&) { return std::get<bool>(value); }
};

template <class T>
requires std::is_arithmetic_v<T>
struct Codec<T> {
    static constexpr FieldKind kind =
        std::is_integral_v<T> ? FieldKind::Integer : FieldKind::Number;
    static FieldValue encode(T value, const Choices&) { return static_cast<double>(value); }
    static T decode(const FieldValue& value, const Choices&) {
        return static_cast<T>(std::get<double>(value));
    }
};

template <class T>
requires std::is_enum_v<T>
struct Codec<T> {
    static constexpr FieldKind kind = FieldKind::Choice;
    static FieldValue encode(T value, const Choices& choices) {
        return choices.at(static_cast<std::size_t>(value)).key;
    }
    static T decode(const FieldValue& value, const Choices& choices) {
        const auto found = std::ranges::find(choices, std::get<QString>(value), &Choice::key);
        return static_cast<T>(found - choices.begin());
    }
};

template <> struct Codec<QColor> {
    static constexpr FieldKind kind = FieldKind::Color;
    static FieldValue encode(const QColor& value, const Choices&) { return value.name(); }
    static QColor decode(const FieldValue& value, const Choices&) {
        return {std::get<QString>(value)};
    }
};

template <> struct Codec<glm::dvec3> {
    static constexpr FieldKind kind = FieldKind::Vector;
    static FieldValue encode(glm::dvec3 value, const Choices&) { return vectorText(value); }
    static glm::dvec3 decode(const FieldValue& value, const Choices&) {
        return vectorOf(std::get<QString>(value));
    }
};

template <> struct Codec<QString> {
    static constexpr FieldKind kind = FieldKind::Text;
    static FieldValue encode(const QString& value, const Choices&) { return value; }
    static QString decode(const FieldValue& value, const Choices&) {
        return std::get<QString>(value);
    }
};

template <> struct Codec<FilePath> {
    static constexpr FieldKind kind = FieldKind::File;
    static FieldValue encode(const FilePath& value, const Choices&) { return value.absolute; }
    static FilePath decode(const FieldValue& value, const Choices&) {
        return {std::get<QString>(value)};
    }
};

template <class T> struct Codec<BulkOf<T>> {
    static constexpr FieldKind kind = FieldKind::Bulk;
    static FieldValue encode(const Bulk& value, const Choices&) { return value; }
    static BulkOf<T> decode(const FieldValue& value, const Choices&) {
        return BulkOf<T>(std::get<Bulk>(value));
    }
    static Result<Bulk> read(const QByteArray& bytes) {
        return T::fromBytes(bytes).map([](T data) -> Bulk { return BulkOf<T>(std::move(data)); });
    }
};

template <class R> struct Codec<Reference<R>> {
    using Target = R;
    static constexpr FieldKind kind = FieldKind::Reference;
    static FieldValue encode(const Reference<R>& value, const Choices&) { return value.name; }
    static Reference<R> decode(const FieldValue& value, const Choices&) {
        return {std::get<QString>(value)};
    }
};

/// Returns the struct that holds a field's member: a plugin's `ExtensionData`, or else the record.
template <class Owner> const Owner& ownerIn(const Record& record) {
    if constexpr (std::is_base_of_v<ExtensionData<Owner>, Owner>) {
        return Owner::of(record);
    } else {
        return dynamic_cast<const Owner&>(record);
    }
}

template <class Owner> Owner& ownerIn(Record& record) {
    if constexpr (std::is_base_of_v<ExtensionData<Owner>, Owner>) {
        return Owner::edit(record);
    } else {
        return dynamic_cast<Owner&>(record);
    }
}

} // namespace detail

/// Makes one row of a field table. `Owner` is the record, a struct that several records derive
/// from, or a plugin's `ExtensionData`. The field's default is the member's initial value.
template <class Owner, class T> Field field(Setting<T> Owner::*member, const FieldInfo& info) {
    using Codec = detail::Codec<T>;
    const Setting<T> unset = Owner().*member;
    Field row{info, Codec::kind, Codec::encode(*unset, info.choices)};
    if constexpr (Codec::kind == FieldKind::Reference) {
        row.target = &Codec::Target::recordType;
    } else if constexpr (Codec::kind == FieldKind::Bulk) {
        row.readBulk = &Codec::read;
    }
    row.get = [member, choices = info.choices](const Record& record) {
        const Setting<T>& setting = detail::ownerIn<Owner>(record).*member;
        return setting.isSet() ? std::optional(Codec::encode(*setting, choices)) : std::nullopt;
    };
    row.set = [member, choices = info.choices, unset](Record& record,
                                                      const std::optional<FieldValue>& value) {
        Setting<T>& setting = detail::ownerIn<Owner>(record).*member;
        setting = unset;
        if (value) {
            setting.set(Codec::decode(*value, choices));
        }
    };
    return row;
}

} // namespace sandtable
