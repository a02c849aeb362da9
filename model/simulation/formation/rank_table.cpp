#include "model/simulation/formation/rank_table.h"

namespace sandtable {
namespace {

/// A man, and where he stands from the middle of the front.
struct PlacedMan {
    glm::vec2 local;
    UnitNumber unit;
};

template <class Key> void sortMen(std::span<PlacedMan> men, Key key) {
    std::ranges::sort(men, {},
                      [&](const PlacedMan& man) { return std::pair(key(man.local), man.unit); });
}

} // namespace

RankTable::RankTable(const ArmyContext& context, int files)
    : bends(files), m_units(context.previous.units), m_files(files) {
    for (std::vector<UnitNumber>& file : m_files) {
        file.reserve(context.own().alive / files + 2);
    }
    std::vector<UnitNumber> newcomers;
    glm::dvec2 sum(0);
    for (const UnitNumber unit : context.army().units()) {
        const KeyedProperties keyed = context.battle.keyedPropertiesOf(unit, context.step());
        if (!m_units.isAlive(unit) || keyed.isStatic || keyed.speed == 0 ||
            keyed.side != context.own().side ||
            keyed.state.value_or(UnitState::Run) != UnitState::Run) {
            continue;
        }
        ++m_men;
        sum += m_units.position[unit];
        m_slowest = std::min(m_slowest, keyed.speed * context.battle.constants.pace[unit]);
        const RankPlace& place = m_units.rankPlace[unit];
        if (place.file == RankPlace::noFile) {
            newcomers.push_back(unit);
            continue;
        }
        std::vector<UnitNumber>& file = m_files[place.file];
        file.resize(std::max<std::size_t>(file.size(), place.rank + 1), noUnit);
        file[place.rank] = unit;
        bends[place.file] = place.bend;
    }
    m_centroid = sum / static_cast<double>(std::max(1, m_men));
    for (std::vector<UnitNumber>& file : m_files) {
        std::erase(file, noUnit);
    }
    // The search goes on from file to file, so that a whole army can join in linear time.
    auto shortest = std::ranges::min_element(m_files, {}, &std::vector<UnitNumber>::size);
    for (const UnitNumber unit : newcomers) {
        shortest->push_back(unit);
        shortest = ++shortest == m_files.end() ? m_files.begin() : shortest;
    }
}

float RankTable::meanRank(FormationShape shape) const {
    double sum = 0;
    for (int file = 0; file < files(); ++file) {
        const auto depth = static_cast<double>(m_files[file].size());
        sum += depth * (setbackOf(shape, file, files()) + (depth - 1) / 2);
    }
    return static_cast<float>(sum / std::max(1, m_men));
}

float RankTable::pivotDepth(const RanksState& ranks, const RankLayout& layout) const {
    return ranks.steerPoint && !ranks.claim && ranks.shape != FormationShape::Wedge
               ? std::max(0.0F,
                          meanRank(ranks.shape) * layout.spacing.y - layout.widthOf(files()) / 5)
               : 0;
}

void RankTable::reform(const Axes& front, FormationShape shape, int files, glm::vec2 spacing) {
    std::vector<PlacedMan> men;
    for (const std::vector<UnitNumber>& file : m_files) {
        for (const UnitNumber unit : file) {
            men.push_back({front.toLocal(m_units.position[unit]), unit});
        }
    }
    const auto fromLeft = [](glm::vec2 local) { return local.x; };
    const std::vector<int> depths = depthsOfFiles(shape, files, m_men);
    const glm::vec2 size = glm::vec2(files, std::ranges::max(depths)) * spacing;
    m_files.assign(files, {});
    bends.assign(files, 0);
    std::span left(men);
    if (size.y > 0.7F * size.x && shape != FormationShape::Wedge) {
        sortMen(men, [&](glm::vec2 local) {
            return std::max(0.0F, std::abs(local.x) - size.x / 2) - local.y;
        });
        for (int rank = 0; !left.empty(); ++rank) {
            sortMen(left.first(std::min<std::size_t>(files, left.size())), fromLeft);
            for (int file = 0; file < files; ++file) {
                if (depths[file] > rank) {
                    m_files[file].push_back(left.front().unit);
                    left = left.subspan(1);
                }
            }
        }
        return;
    }
    sortMen(men, fromLeft);
    for (int file = 0; file < files; ++file) {
        sortMen(left.first(depths[file]), [](glm::vec2 local) { return -local.y; });
        std::ranges::transform(left.first(depths[file]), std::back_inserter(m_files[file]),
                               &PlacedMan::unit);
        left = left.subspan(depths[file]);
    }
}

void RankTable::passRearMan(int from, int to) {
    bends[to] = m_files[to].empty() ? bends[from] : bends[to];
    m_files[to].push_back(m_files[from].back());
    m_files[from].pop_back();
}

void RankTable::evenOut(FormationShape shape) {
    const auto rearOf = [&](int file) {
        return setbackOf(shape, file, files()) + static_cast<int>(m_files[file].size());
    };
    const auto balance = [&](int inner, int outer) {
        if (!m_files[outer].empty() &&
            (m_files[inner].empty() || rearOf(outer) > rearOf(inner) + 1)) {
            passRearMan(outer, inner);
        } else if (m_files[inner].size() > 2 && rearOf(inner) > rearOf(outer) + 1) {
            passRearMan(inner, outer);
        }
    };
    const int middle = (files() - 1) / 2;
    for (int file = middle; file > 0; --file) {
        balance(file, file - 1);
    }
    for (int file = middle; file + 1 < files(); ++file) {
        balance(file, file + 1);
    }
}

} // namespace sandtable
