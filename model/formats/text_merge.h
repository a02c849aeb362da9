#pragma once

#include <QByteArray>
#include <optional>

// A three-way merge of two edited copies of a text, by lines and then by the values in a line.
namespace sandtable {

enum class MergeWinner { Ours, Theirs };

struct MergedText {
    QByteArray bytes;
    /// The first line of their copy, from 1, that both have changed in different ways.
    std::optional<int> collision{};
};

/// Makes the changes that lead from `base` to `ours` in `theirs`, which keeps its line endings and
/// its indentation. Where both have changed the same value, the winner's stands. Where both have
/// added the same field at different places, the winner's whole copy does.
MergedText mergeTexts(const QByteArray& base, const QByteArray& ours, const QByteArray& theirs,
                      MergeWinner winner);

/// Whether `edited` still has at least half of the lines of `base`.
bool isEditOf(const QByteArray& edited, const QByteArray& base);

} // namespace sandtable
