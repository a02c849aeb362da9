#include "editors/structures/support_layout.h"

#include "model/core/limits.h"

#include <QFontMetricsF>
#include <map>
#include <set>

namespace sandtable::editors {
namespace {

constexpr double margin = 5;
constexpr double boxHeight = 22;
constexpr double chipHeight = 15;
constexpr double rowHeight = 62;
constexpr double gap = 14;

std::set<int> supportersOf(const Supports& supports, int member) {
    std::set<int> all;
    for (const SupportLink& link : supports.linksOf(member)) {
        all.insert(link.supporters.begin(), link.supporters.end());
    }
    return all;
}

/// Finds each member's row, which is above the rows of all that it rests on. A cycle of supports is
/// broken at the member where the search enters it.
class Levels {
public:
    explicit Levels(const Supports& supports)
        : m_supports(supports), m_ground(supports.flat.groundLevel()),
          m_levels(supports.members().size(), unknown) {}

    int of(int member, int depth = 0) {
        if (m_levels[member] == unknown && depth < limits::nesting) {
            m_levels[member] = -1;
            int level = m_supports.flat.isRaised(member, m_ground) ? 1 : 0;
            for (const int supporter : supportersOf(m_supports, member)) {
                level = std::max(level, of(supporter, depth + 1) + 1);
            }
            m_levels[member] = level;
        }
        return m_levels[member];
    }

private:
    static constexpr int unknown = -2;

    const Supports& m_supports;
    float m_ground;
    std::vector<int> m_levels;
};

std::set<int> withNeighbours(const std::vector<int>& members, const Supports& supports) {
    const std::set<int> own(members.begin(), members.end());
    std::set<int> all = own;
    for (int member = 0; member < std::ssize(supports.members()); ++member) {
        for (const int supporter : supportersOf(supports, member)) {
            if (own.contains(member) || own.contains(supporter)) {
                all.insert({member, supporter});
            }
        }
    }
    return all;
}

std::vector<std::vector<int>> rowsOf(const Supports& supports, const std::vector<int>& around) {
    const std::set<int> shown = withNeighbours(around, supports);
    Levels levels(supports);
    std::vector<std::vector<int>> rows;
    for (int member = 0; member < std::ssize(supports.members()); ++member) {
        if ((shown.empty() || shown.contains(member)) &&
            (member > 0 || !supports.members()[member].contactBounds().isEmpty())) {
            rows.resize(std::max<std::size_t>(rows.size(), levels.of(member) + 1));
            rows[levels.of(member)].push_back(member);
        }
    }
    std::erase(rows, std::vector<int>());
    return rows;
}

/// Lays out a part's capsules side by side, starting at the origin.
std::vector<SupportLayout::Capsule> capsulesOf(const Record& part, int member,
                                               const QFontMetricsF& metrics) {
    std::vector<SupportLayout::Capsule> capsules;
    for (const Hold* hold : part.all<Hold>()) {
        const double start =
            capsules.empty() ? 0 : capsules.back().rect.right() + SupportLayout::wordWidth;
        SupportLayout::Capsule capsule{
            member, hold->id, {start, 0, chipHeight, chipHeight + 4}, {}, !capsules.empty()};
        for (const QString& bone : hold->boneNames()) {
            const double left = capsule.chips.empty()
                                    ? start + 2
                                    : capsule.chips.back().rect.right() + SupportLayout::signWidth;
            capsule.chips.push_back(
                {bone,
                 {left, 2, std::max(chipHeight + 3, metrics.horizontalAdvance(bone) + 8),
                  chipHeight}});
            capsule.rect.setRight(capsule.chips.back().rect.right() + 2);
        }
        capsules.push_back(capsule);
    }
    return capsules;
}

} // namespace

SupportLayout::SupportLayout(const Supports& supports, const QFont& font,
                             const std::vector<int>& around) {
    const QFontMetricsF metrics(font);
    const std::vector<std::vector<int>> rows = rowsOf(supports, around);
    size = {0, static_cast<double>(rows.size()) * rowHeight - rowHeight + boxHeight + 2 * margin};
    // The lowest row is as wide as the fullest.
    const double footWidth =
        rows.empty()
            ? 0
            : std::clamp(72.0 *
                                 static_cast<double>(
                                     std::ranges::max(rows, {}, &std::vector<int>::size).size()) /
                                 static_cast<double>(rows.front().size()) -
                             gap,
                         52.0, 200.0);
    std::vector<std::optional<double>> middles(supports.members().size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        // The row's members, keyed by the mean x of their supporters.
        std::multimap<double, int> inOrder;
        for (const int member : rows[row]) {
            double sum = 0;
            int count = 0;
            for (const int supporter : supportersOf(supports, member)) {
                sum += middles[supporter].value_or(0);
                count += middles[supporter] ? 1 : 0;
            }
            inOrder.emplace(sum / std::max(1, count), member);
        }
        const double top = margin + static_cast<double>(rows.size() - 1 - row) * rowHeight;
        double free = margin;
        for (const auto& [wanted, member] : inOrder) {
            std::vector<Capsule> own =
                capsulesOf(*supports.members()[member].record, member, metrics);
            const double holds = own.empty() ? 0 : own.back().rect.right();
            const double width =
                std::max({row == 0 ? footWidth : 52.0, holds,
                          metrics.horizontalAdvance(supports.members()[member].name) + 16});
            const QRectF rect(std::max(free, wanted - width / 2), top, width, boxHeight);
            boxes.push_back({member, rect});
            for (Capsule& capsule : own) {
                const QPointF move(rect.center().x() - holds / 2, rect.bottom() + 1);
                capsule.rect.translate(move);
                std::ranges::for_each(capsule.chips,
                                      [&](Chip& chip) { chip.rect.translate(move); });
                capsules.push_back(capsule);
                size.setHeight(std::max(size.height(), capsule.rect.bottom() + margin));
            }
            middles[member] = rect.center().x();
            free = rect.right() + gap;
            size.setWidth(std::max(size.width(), free));
        }
    }
    std::ranges::sort(boxes, {}, &Box::member);
}

const SupportLayout::Box* SupportLayout::boxOf(int member) const {
    const auto found = std::ranges::lower_bound(boxes, member, {}, &Box::member);
    return found != boxes.end() && found->member == member ? &*found : nullptr;
}

} // namespace sandtable::editors
