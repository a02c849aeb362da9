#include "model/simulation/ways.h"

namespace sandtable {

bool Ways::update(const Battle& battle, const Frame& frame) {
    std::vector<PartNumber> gaps;
    for (PartNumber part = 0; part < std::ssize(frame.parts); ++part) {
        const House& house = battle.town.houseOf(part);
        if (!frame.standing().has(part) && house.plan->barsTheWay(part - house.firstPart)) {
            gaps.push_back(part);
        }
    }
    if (std::exchange(m_battle, &battle) && gaps == m_gaps) {
        return false;
    }
    m_gaps = std::move(gaps);

    const Obstacles walls = m_gaps.empty() ? Obstacles() : battle.town.obstacles(frame.standing());
    std::map<WayfinderPtr, WayfinderPtr> breached;
    const auto now = [&](const WayfinderPtr& atFirst) {
        WayfinderPtr& ways = breached[atFirst];
        if (!ways) {
            ways = m_gaps.empty()
                       ? atFirst
                       : std::make_shared<Wayfinder>(battle.ground, atFirst->mobility, walls);
        }
        return ways;
    };
    m_ofArmy.resize(battle.armies.size());
    m_ofCompany.resize(battle.companies.size());
    std::ranges::transform(battle.armies, m_ofArmy.begin(), now, &Army::ways);
    std::ranges::transform(battle.companies, m_ofCompany.begin(), now, &Company::ways);
    return true;
}

bool Ways::areAllOpen() const {
    return std::ranges::all_of(m_ofArmy,
                               [](const WayfinderPtr& ways) { return ways->passage.isOpen(); });
}

} // namespace sandtable
