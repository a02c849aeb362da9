#pragma once

#include "model/platform/export.h"

#include <QByteArray>
#include <optional>

// A three-way merge of two edited copies of a text, by lines and then by the values in a line.
namespace sandtable {

/// The copy whose change stands where the two conflict.
enum class MergeWinner { Ours, Theirs };

/// The outcome of `mergeTexts`.
struct MergedText {
    QByteArray bytes;
    /// The first line of `theirs`, from 1, that the two copies changed in different ways.
    std::optional<int> collision{};
};

/// Applies the changes from `base` to `ours` to `theirs`, which keeps its line endings and
/// indentation. Where both copies changed the same value, the winner's value is used. If both added
/// the same field at different places, the result is the winner's whole copy.
SANDTABLE_API MergedText mergeTexts(const QByteArray& base, const QByteArray& ours,
                                    const QByteArray& theirs, MergeWinner winner);

/// Whether `edited` still has at least half of the lines of `base`.
bool isEditOf(const QByteArray& edited, const QByteArray& base);

} // namespace sandtable
