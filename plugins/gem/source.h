#pragma once

#include "model/core/result.h"

#include <memory>
#include <vector>

namespace sandtable::gem {

/// A token, or a pair of brackets with what is in them, as bytes of its source.
struct Syntax {
    enum class Kind { Atom, String, Block, Directive };

    Kind kind = Kind::Block;
    int begin = 0;
    int end = 0;
    std::vector<Syntax> items{};
};

/// A file in the brace syntax. Nothing is expanded or lost, so that a change can be spliced in.
struct Source {
    /// `path` is for diagnostics, and `firstLine` for a text from within a file.
    static Result<std::shared_ptr<const Source>> parse(const QByteArray& bytes, const QString& path,
                                                       int firstLine = 1);

    [[nodiscard]] QByteArray spelling(const Syntax& syntax) const {
        return bytes.mid(syntax.begin, syntax.end - syntax.begin);
    }
    /// An atom as it is, and a string with its escapes undone. Empty for brackets.
    [[nodiscard]] QString text(const Syntax& syntax) const;
    [[nodiscard]] int lineOf(int offset) const;

    QByteArray bytes;
    QString path;
    int firstLine = 1;
    Syntax root{}; ///< The whole file, as a block without braces.
    std::vector<int> lineEnds{};
    Diagnostics warnings{};
};

using SourcePtr = std::shared_ptr<const Source>;

/// Whether the brackets and the quotes of a file in that syntax are closed.
bool isSound(const QByteArray& bytes);

/// The text as a string of that syntax, in Windows-1251 if it can be and else in UTF-8.
QByteArray quoted(const QString& text);
/// With six significant digits, and parted by spaces.
QByteArray spelt(std::initializer_list<double> numbers);

} // namespace sandtable::gem
