#pragma once

#include <QtGlobal>
#include <algorithm>
#include <tuple>
#include <vector>

namespace sandtable {

/// A replacement for the range of a file from `begin` up to `end`. `String` is a QString or a
/// QByteArray.
template <class String> struct Splice {
    qsizetype begin = 0;
    qsizetype end = 0;
    String text;
};

/// Returns `original` from `begin` up to `end` with the splices applied, which must lie in that
/// range. Insertions at one position keep their order, and come before a replacement there. A
/// splice that lies within another is dropped; if two overlap in part, both are applied.
template <class String>
String spliced(const String& original, qsizetype begin, qsizetype end,
               std::vector<Splice<String>> splices) {
    std::ranges::stable_sort(splices, {}, [](const Splice<String>& each) {
        return std::tuple(each.begin, each.end > each.begin, -each.end);
    });
    String result;
    for (const Splice<String>& splice : splices) {
        if (splice.begin >= begin || splice.end > begin) {
            result.append(original.constData() + begin, std::max(begin, splice.begin) - begin)
                .append(splice.text);
            begin = splice.end;
        }
    }
    return result.append(original.constData() + begin, end - begin);
}

} // namespace sandtable
