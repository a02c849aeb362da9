#pragma once

#include "plugins/models/common/reading.h"

#include <variant>

namespace sandtable::models::fbx {

/// An array of numbers in a file's bytes, which is decoded only if it is needed.
struct PackedArray {
    char type = 0; ///< A binary file's code for the type of the numbers, or 0 for text.
    QByteArrayView bytes{};
    std::size_t count = 0;
    bool isDeflated = false;
};

/// One record of an FBX file. It refers to the file's bytes, which must outlive it.
struct Element {
    using Value = std::variant<qint64, double, QByteArrayView, PackedArray>;

    /// Returns the first child of that name, or else an empty element.
    [[nodiscard]] const Element& operator[](const char* childName) const;

    // A value that is missing, or of another kind, reads as empty or 0.
    [[nodiscard]] qint64 integer(std::size_t index = 0) const;
    [[nodiscard]] double number(std::size_t index = 0) const;
    [[nodiscard]] QByteArray text(std::size_t index = 0) const;
    /// Decodes the element's array. Numbers that are not finite read as 0.
    [[nodiscard]] std::vector<double> array(Reading& reading) const;

    QByteArrayView name{};
    std::vector<Value> values{};
    std::vector<Element> children{};
};

/// Parses a binary or text file of FBX version 7 into a nameless root element.
Element parse(const QByteArray& bytes, Reading& reading);

} // namespace sandtable::models::fbx
