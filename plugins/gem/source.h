#pragma once

#include "model/core/result.h"

#include <memory>
#include <vector>

namespace sandtable::gem {

/// A token, or a pair of brackets with their content, as a range of bytes in a `Source`.
struct SyntaxNode {
    enum class Kind { Atom, String, Block, Directive };

    Kind kind = Kind::Block;
    int begin = 0;
    int end = 0;
    std::vector<SyntaxNode> items{};
};

/// A parsed file in the game's brace syntax. Nothing is expanded or lost, so that a change can be
/// spliced in.
struct Source {
    /// Parses the bytes. `path` is for diagnostics, and so is `firstLine`, which is the line at
    /// which the bytes start if they are only part of a file.
    static Result<std::shared_ptr<const Source>> parse(const QByteArray& bytes, const QString& path,
                                                       int firstLine = 1);

    [[nodiscard]] QByteArray spelling(const SyntaxNode& syntax) const {
        return bytes.mid(syntax.begin, syntax.end - syntax.begin);
    }
    /// Returns an atom as written, a string unquoted and unescaped, and nothing for brackets.
    [[nodiscard]] QString text(const SyntaxNode& syntax) const;
    [[nodiscard]] int lineOf(int offset) const;

    QByteArray bytes;
    QString path;
    int firstLine = 1;
    SyntaxNode root{}; ///< The whole file, as a block without braces.
    std::vector<int> lineEnds{};
    Diagnostics warnings{};
};

using SourcePtr = std::shared_ptr<const Source>;

/// Returns whether every bracket and quote of a file in the brace syntax is closed.
bool isSound(const QByteArray& bytes);

/// Returns the text as a quoted string of the brace syntax, in Windows-1251 if possible and
/// otherwise in UTF-8.
QByteArray quoted(const QString& text);
/// Returns the numbers with six significant digits, separated by spaces.
QByteArray formatNumbers(std::initializer_list<double> numbers);

} // namespace sandtable::gem
