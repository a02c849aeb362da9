#include "model/formats/text_merge.h"

#include <dtl/dtl.hpp>

#include <QHash>
#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <span>

namespace sandtable {
namespace {

/// The size of the pieces that are compared.
enum class Granularity { Line, Value };

/// A text split into pieces. Pieces that differ only in the whitespace round them have the same
/// key.
struct SplitText {
    SplitText(const QByteArray& text, Granularity granularity, QHash<QByteArray, int>& keyOfText) {
        const QByteArrayView delimiters(granularity == Granularity::Line ? "\n" : ">};");
        for (qsizetype begin = 0, end = 1; end <= text.size(); ++end) {
            if (end == text.size() || delimiters.contains(text[end - 1])) {
                texts << text.mid(begin, end - begin);
                int& key = keyOfText[texts.back().trimmed()];
                keys.push_back(key = key == 0 ? static_cast<int>(keyOfText.size()) : key);
                begin = end;
            }
        }
    }

    QByteArrayList texts;
    std::vector<int> keys;
};

/// The pieces from `begin` up to, but not including, `end`.
struct PieceRange {
    [[nodiscard]] int size() const { return end - begin; }

    int begin = 0;
    int end = 0;
};

enum Copy { Ours, Theirs };

/// One place at which a copy differs from the base.
struct Change {
    Copy copy;
    /// The pieces of the base that the change may affect. Where pieces repeat, an insertion or a
    /// deletion could have been made at several places, and this range covers them all.
    PieceRange reach;
    int growth = 0; ///< How many more pieces the copy has there.
    bool isInsertion = false;
};

/// Widens the place of a run that was inserted or deleted, for as far as the base repeats the run.
PieceRange reachOf(PieceRange place, std::span<const int> run, const std::vector<int>& base) {
    for (std::size_t step = 0;
         place.begin > 0 && base[place.begin - 1] == run[run.size() - 1 - step % run.size()];
         ++step) {
        --place.begin;
    }
    for (std::size_t step = 0;
         place.end < std::ssize(base) && base[place.end] == run[step % run.size()]; ++step) {
        ++place.end;
    }
    return place;
}

void addChanges(const std::vector<int>& base, const std::vector<int>& edited, Copy copy,
                std::vector<Change>& changes) {
    PieceRange removed;
    PieceRange added;
    const auto close = [&] {
        if (removed.size() == added.size()) {
            for (int piece = removed.begin; piece < removed.end; ++piece) {
                changes.push_back({copy, {piece, piece + 1}});
            }
            return;
        }
        const PieceRange reach =
            removed.size() == 0
                ? reachOf(removed, std::span(edited).subspan(added.begin, added.size()), base)
            : added.size() == 0
                ? reachOf(removed, std::span(base).subspan(removed.begin, removed.size()), base)
                : removed;
        changes.push_back({copy, reach, added.size() - removed.size(), removed.size() == 0});
    };
    dtl::Diff<int> diff(base, edited);
    diff.compose();
    for (const auto& [key, edit] : diff.getSes().getSequence()) {
        if (edit.type == dtl::SES_COMMON) {
            close();
            removed = {removed.end + 1, removed.end + 1};
            added = {added.end + 1, added.end + 1};
        } else {
            ++(edit.type == dtl::SES_ADD ? added : removed).end;
        }
    }
    close();
}

/// Changes that overlap, and so must be resolved together.
struct Region {
    [[nodiscard]] bool overlaps(const Change& next) const {
        return next.reach.begin < inBase.end ||
               (next.reach.begin == inBase.end && next.isInsertion && endsInInsertion);
    }

    void add(const Change& change) {
        if (change.reach.end >= inBase.end) {
            inBase.end = change.reach.end;
            endsInInsertion = change.isInsertion;
        }
        growth[change.copy] += change.growth;
        isChanged[change.copy] = true;
    }

    PieceRange inBase;
    bool endsInInsertion = false;
    std::array<int, 2> growth{}; ///< Indexed by `Copy`.
    std::array<bool, 2> isChanged{};
};

/// Returns the offset of each field in a text, keyed by the names of the elements or blocks that
/// lead to it. A block's name includes its first string, as in `{Volume "body"`.
QMultiHash<QString, qsizetype> fieldsOf(const QByteArray& bytes) {
    static const QRegularExpression marks(R"(\}|</|/>|[{<](\w+(?:\s+"[^"]*")?)|\{)");
    QMultiHash<QString, qsizetype> fields;
    QStringList path;
    for (const QRegularExpressionMatch& mark : marks.globalMatch(QString::fromLatin1(bytes))) {
        if (mark.capturedLength(1) > 0 || mark.capturedView() == u"{") {
            path << mark.captured(1).simplified().toLower();
            if (!path.back().isEmpty()) {
                fields.insert(path.join('/'), mark.capturedStart());
            }
        } else if (!path.isEmpty()) {
            path.removeLast();
        }
    }
    return fields;
}

/// Whether both texts have fields, and they share none.
bool areDifferentFields(const QByteArray& one, const QByteArray& other) {
    const QStringList own = fieldsOf(one).uniqueKeys();
    const auto others = fieldsOf(other);
    return !own.isEmpty() && !others.isEmpty() &&
           std::ranges::none_of(own, [&](const QString& field) { return others.contains(field); });
}

/// Returns the text with single spaces and without trailing decimal zeros, so that `9.0` equals
/// `9`.
QString plainValueOf(const QByteArray& text) {
    static const QRegularExpression zeros(R"((?<=\d)\.0*(?![\d])|(\.\d*[1-9])0+(?!\d))");
    return QString::fromLatin1(text).simplified().replace(zeros, "\\1");
}

class Merger {
public:
    Merger(const QByteArray& base, const QByteArray& ours, const QByteArray& theirs,
           Granularity granularity, MergeWinner winner)
        : m_base(base, granularity, m_keyOfText), m_copies{SplitText(ours, granularity,
                                                                     m_keyOfText),
                                                           SplitText(theirs, granularity,
                                                                     m_keyOfText)},
          m_granularity(granularity), m_winner(winner) {}

    MergedText merge() {
        std::array<int, 2> shift{};
        int copied = 0; // How many pieces of `theirs` have been dealt with.
        for (const Region& region : regions()) {
            std::array<PieceRange, 2> places;
            for (const Copy copy : {Ours, Theirs}) {
                places[copy].begin = region.inBase.begin + shift[copy];
                shift[copy] += region.growth[copy];
                places[copy].end = region.inBase.end + shift[copy];
            }
            m_merged.bytes += textOf(Theirs, {copied, places[Theirs].begin});
            m_merged.bytes += resolve(region, places);
            copied = places[Theirs].end;
        }
        m_merged.bytes += m_copies[Theirs].texts.mid(copied).join();
        return m_merged;
    }

private:
    [[nodiscard]] std::vector<Region> regions() const {
        std::vector<Change> changes;
        for (const Copy copy : {Ours, Theirs}) {
            addChanges(m_base.keys, m_copies[copy].keys, copy, changes);
        }
        std::ranges::stable_sort(changes, {}, [](const Change& change) {
            return std::pair(change.reach.begin, change.reach.end);
        });
        std::vector<Region> regions;
        for (const Change& change : changes) {
            if (regions.empty() || !regions.back().overlaps(change)) {
                regions.push_back({change.reach});
            }
            regions.back().add(change);
        }
        return regions;
    }

    [[nodiscard]] QByteArray textOf(Copy copy, PieceRange place) const {
        return m_copies[copy].texts.mid(place.begin, place.size()).join();
    }

    QByteArray resolve(const Region& region, const std::array<PieceRange, 2>& places) {
        const auto keysOf = [&](Copy copy) {
            return std::span(m_copies[copy].keys).subspan(places[copy].begin, places[copy].size());
        };
        const QByteArray ours = textOf(Ours, places[Ours]);
        const QByteArray theirs = textOf(Theirs, places[Theirs]);
        if (!region.isChanged[Ours] || std::ranges::equal(keysOf(Ours), keysOf(Theirs))) {
            return theirs;
        }
        if (!region.isChanged[Theirs]) {
            return ours;
        }
        if (plainValueOf(ours) == plainValueOf(theirs)) {
            return theirs;
        }
        if (region.inBase.size() == 0 && areDifferentFields(ours, theirs)) {
            return theirs + ours;
        }
        const QByteArray base = m_base.texts.mid(region.inBase.begin, region.inBase.size()).join();
        const MergedText resolved =
            m_granularity == Granularity::Line
                ? Merger(base, ours, theirs, Granularity::Value, m_winner).merge()
                : MergedText{m_winner == MergeWinner::Ours ? ours : theirs, 1};
        if (resolved.collision && !m_merged.collision) {
            m_merged.collision = places[Theirs].begin + 1;
        }
        return resolved.bytes;
    }

    QHash<QByteArray, int> m_keyOfText;
    SplitText m_base;
    std::array<SplitText, 2> m_copies;
    Granularity m_granularity;
    MergeWinner m_winner;
    MergedText m_merged;
};

/// Returns the first line of `theirs` with a field that the base lacks, and that the merge repeats
/// because both copies added it. A game would read only one of the two.
std::optional<int> lineAddedByBoth(const QByteArray& base, const QByteArray& ours,
                                   const QByteArray& theirs, const QByteArray& merged) {
    const auto inBase = fieldsOf(base);
    const auto inOurs = fieldsOf(ours);
    const auto inTheirs = fieldsOf(theirs);
    const auto inMerged = fieldsOf(merged);
    qsizetype first = theirs.size();
    for (const QString& field : inTheirs.uniqueKeys()) {
        if (!inBase.contains(field) && inOurs.contains(field) &&
            inMerged.count(field) > std::max(inOurs.count(field), inTheirs.count(field))) {
            first = std::min(first, inTheirs.value(field));
        }
    }
    return first == theirs.size()
               ? std::nullopt
               : std::optional(static_cast<int>(theirs.left(first).count('\n')) + 1);
}

QByteArray withLineEndingsOf(const QByteArray& model, QByteArray text) {
    if (model.contains("\r\n") == text.contains("\r\n")) {
        return text;
    }
    return model.contains("\r\n") ? text.replace("\n", "\r\n") : text.replace("\r\n", "\n");
}

} // namespace

MergedText mergeTexts(const QByteArray& base, const QByteArray& ours, const QByteArray& theirs,
                      MergeWinner winner) {
    if (ours == base || theirs == base) {
        return {ours == base ? theirs : ours};
    }
    const MergedText merged =
        Merger(base, withLineEndingsOf(theirs, ours), theirs, Granularity::Line, winner).merge();
    const std::optional<int> repeated = lineAddedByBoth(base, ours, theirs, merged.bytes);
    return repeated ? MergedText{winner == MergeWinner::Ours ? ours : theirs, repeated} : merged;
}

bool isEditOf(const QByteArray& edited, const QByteArray& base) {
    QHash<QByteArray, int> keyOfText;
    const SplitText own(edited, Granularity::Line, keyOfText);
    const qsizetype lastOwnKey = keyOfText.size();
    const SplitText old(base, Granularity::Line, keyOfText);
    return 2 * std::ranges::count_if(old.keys, [&](int key) { return key <= lastOwnKey; }) >=
           std::ssize(old.keys);
}

} // namespace sandtable
