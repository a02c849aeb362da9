#include "model/simulation/formation/front_line.h"

namespace sandtable {
namespace {

/// A file goes for an enemy who is at most this many metres ahead of it.
constexpr float pressingMetres = 8;

/// The most of a wing that turns in, in metres.
constexpr float mostMetresToFold = 18;

/// The most by which a file's head is before or behind its neighbour's, per metre between them.
constexpr float steepestBend = 0.6F;

/// A smooth wave from -1 to 1, with a crest about every sixteen files.
float waveAt(HashRng rng, int file) {
    constexpr int span = 8;
    const float share = static_cast<float>(file % span) / span;
    return glm::mix(rng.with(file / span).signedUniform(),
                    rng.with(file / span + 1).signedUniform(), share * share * (3 - 2 * share));
}

} // namespace

FrontLine::FileHead FrontLine::headOf(int file) const {
    const int files = m_table.files();
    const float x = static_cast<float>(file) * m_layout.spacing.x - m_layout.widthOf(files) / 2;
    const float y = -static_cast<float>(setbackOf(m_ranks.shape, file, files)) * m_layout.spacing.y;
    for (const int end : {0, 1}) {
        const Wing& wing = m_ranks.wings[end];
        const float outwards = end == 0 ? -1 : 1;
        if (const float past = x * outwards - wing.hinge; wing.degrees > 0 && past > 0) {
            const glm::vec2 turn = directionOf(wing.degrees);
            const glm::vec2 forward(-outwards * turn.x, turn.y);
            const glm::vec2 turned(outwards * turn.y, turn.x);
            if (past <= mostMetresToFold) {
                return {glm::vec2(outwards * wing.hinge, 0) + turned * past + forward * y, forward,
                        -outwards * wing.degrees};
            }
            // The rest of a long wing keeps its facing, and its place beside the end of the part
            // that turns.
            const float aside = wing.hinge + past - mostMetresToFold + m_depth * turn.x;
            return {glm::vec2(outwards * aside, y) + turned * mostMetresToFold, {0, 1}};
        }
    }
    return {{x, y}, {0, 1}};
}

bool FrontLine::isCarryingIn(UnitNumber unit) const {
    return m_ranks.rams && m_units.conduct[unit].activity == Activity::Charging;
}

bool FrontLine::isFighting(int file) const {
    const std::vector<UnitNumber>& men = m_table.menOf(file);
    return !men.empty() &&
           (m_units.state[men.front()] == UnitState::Attack || isCarryingIn(men.front()));
}

float FrontLine::bendAfter(int file, bool presses) const {
    const std::vector<float>& bends = m_table.bends;
    const float bend = bends[file];
    const float before = bends[std::max(file - 1, 0)];
    const float after = bends[std::min(file + 1, m_table.files() - 1)];
    const float seconds = m_context.battle.stepSeconds;
    if (m_table.menOf(file).empty()) {
        return (before + after) / 2;
    }
    const UnitNumber leader = m_table.menOf(file).front();
    const FileHead head = headOf(file);
    const auto placeOf = [&](UnitNumber unit) {
        return Axes{head.position, head.forward}.toLocal(
            m_ranks.axes().toLocal(m_units.position[unit]));
    };
    const float reached = placeOf(leader).y;
    if (isCarryingIn(leader)) {
        return reached;
    }
    const UnitNumber enemy = m_units.target[leader];
    const glm::vec2 toEnemy =
        enemy == noUnit ? glm::vec2(0, -1) : placeOf(enemy) - glm::vec2(0, bend);
    const float reach = toFloat(m_context.stats().range) + m_context.stats().halfAxis;
    float wanted = presses ? (before + after) / 2 : 0;
    float speed = presses && wanted > bend + 0.3F ? m_table.slowest() / 2 : 0.7F;
    if (isFighting(file)) {
        wanted = reached;
        speed = 1.5F;
    } else if (toEnemy.y > 0 && toEnemy.y < pressingMetres &&
               std::abs(toEnemy.x) < 2 * m_layout.spacing.x) {
        wanted = std::min(bend + toEnemy.y - 0.7F * reach, std::max(bend, reached + 1));
        speed = m_table.slowest() / 2;
    }
    const float slack = steepestBend * m_layout.spacing.x;
    const float low = std::max(before, after) - slack;
    const float high = std::min(before, after) + slack;
    wanted = low < high ? std::clamp(wanted, low, high) : (low + high) / 2;
    return movedTowards(bend, presses ? wanted : std::min(wanted, 0.0F), speed * seconds);
}

/// The hinges lie just outside the enemies who stand before the front.
void FrontLine::foldWings() {
    constexpr float none = std::numeric_limits<float>::lowest();
    const Axes axes = m_ranks.axes();
    std::array reaches{none, none};
    for (int file = 0; file < m_table.files(); ++file) {
        const std::vector<UnitNumber>& men = m_table.menOf(file);
        const UnitNumber enemy = men.empty() ? noUnit : m_units.target[men.front()];
        const glm::vec2 local =
            enemy == noUnit ? glm::vec2(none) : axes.toLocal(m_units.position[enemy]);
        if (std::abs(local.y) < pressingMetres) {
            reaches = {std::max(reaches[0], -local.x), std::max(reaches[1], local.x)};
        }
    }
    const float seconds = m_context.battle.stepSeconds;
    const float half = m_layout.widthOf(m_table.files()) / 2;
    for (int end = 0; end < 2 && reaches[end] != none; ++end) {
        Wing& wing = m_ranks.wings[end];
        const float hinge = reaches[end] + toFloat(m_context.stats().range);
        wing.hinge = wing.degrees == 0 ? hinge : movedTowards(wing.hinge, hinge, seconds);
        // A wing that is deeper than it is long stays as it is.
        const float length = half - wing.hinge;
        const float radius =
            std::max(1.0F, glm::length(glm::vec2(std::min(length, mostMetresToFold), m_depth)));
        const float rate = 0.7F * std::min(m_table.slowest(), 6.0F) / radius / radiansPerDegree;
        wing.degrees = movedTowards(
            wing.degrees, length > std::max(2 * m_layout.spacing.x, 0.8F * m_depth) ? 90 : 0,
            rate * seconds);
    }
}

/// Moves the whole formation by the ground that its fighting files have gained or given.
void FrontLine::followFightingFiles() {
    float sum = 0;
    int count = 0;
    for (int file = 0; file < m_table.files(); ++file) {
        if (isFighting(file) && headOf(file).turn == 0) {
            sum += m_table.bends[file];
            ++count;
        }
    }
    const float gain =
        sum / static_cast<float>(std::max(1, count)) * std::min(1.0F, m_context.battle.stepSeconds);
    m_ranks.front += directionOf(m_ranks.heading) * gain;
    for (int file = 0; file < m_table.files(); ++file) {
        m_table.bends[file] -= gain * headOf(file).forward.y;
    }
}

void FrontLine::fight(bool presses) {
    std::vector<float> bends(m_table.files());
    for (int file = 0; file < m_table.files(); ++file) {
        bends[file] = bendAfter(file, presses);
    }
    m_table.bends = std::move(bends);
    if (presses) {
        followFightingFiles();
    }
    if (presses && m_ranks.shape == FormationShape::Line) {
        foldWings();
    }
}

/// Degrees from the formation's heading to the nearest side of the square.
float FrontLine::facingInSquare(int file, int rank) const {
    const std::array toSides{rank, static_cast<int>(m_table.menOf(file).size()) - 1 - rank, file,
                             m_table.files() - 1 - file};
    constexpr std::array facings{0.0F, 180.0F, -90.0F, 90.0F};
    return facings[std::ranges::min_element(toSides) - toSides.begin()];
}

void FrontLine::layOutSlots(std::span<RankSlot> rankSlots, std::span<RankPlace> places) const {
    constexpr float mostDegreesAstray = 25;
    const Battle& battle = m_context.battle;
    const Stats& stats = m_context.stats();
    const float looseness = toFloat(stats.looseness);
    const HashRng rng = battle.batches[m_context.army().mainBatch].rng.with(RandomStream::Stray);
    const glm::vec2 body = 2.0F * (toFloat(stats.bodyRadius) + glm::vec2(0, stats.halfAxis));
    const glm::vec2 astray =
        std::min(0.6F, 1.1F * looseness) * glm::max(m_layout.spacing - body, 0.0F);
    const Axes axes = m_ranks.axes();
    const Axes turn{{}, axes.forward};
    const float radiansASecond = m_ranks.wheelRate * radiansPerDegree;
    const float pivot = m_table.pivotDepth(m_ranks, m_layout);
    const bool facesOutward = m_ranks.shape == FormationShape::Square && !m_ranks.steerPoint;
    std::vector<float> rankShifts; // Each rank stands a little aside, which breaks up the files.
    for (int file = 0; file < m_table.files(); ++file) {
        const FileHead head = headOf(file);
        const float wave = 0.8F * looseness * m_layout.spacing.y * waveAt(rng, file);
        const float bend = m_table.bends[file];
        const std::vector<UnitNumber>& men = m_table.menOf(file);
        for (int rank = 0; rank < std::ssize(men); ++rank) {
            if (rank == std::ssize(rankShifts)) {
                rankShifts.push_back(rank == 0 ? 0
                                               : std::min(0.5F, looseness) * m_layout.spacing.x *
                                                     rng.with(-rank).signedUniform());
            }
            const glm::vec3 stray = battle.constants.stray[men[rank]];
            // A fighting file's head is wherever its leader is, so nothing may be added to it.
            const float ahead = m_ranks.phase == RanksPhase::Engaged
                                    ? (rank == 0 ? 0 : stray.y * astray.y)
                                    : wave + stray.y * astray.y;
            const glm::vec2 local = Axes{head.position, head.forward}.toWorld(
                {stray.x * astray.x + rankShifts[rank],
                 bend + ahead - static_cast<float>(rank) * m_layout.spacing.y});
            const glm::vec2 velocity =
                m_ranks.velocity + turn.toWorld({local.y + pivot, -local.x}) * radiansASecond;
            rankSlots[men[rank]] = {
                axes.toWorld(local) + velocity * (0.08F * looseness * stray.z), velocity,
                m_ranks.heading + head.turn + (facesOutward ? facingInSquare(file, rank) : 0) +
                    mostDegreesAstray * looseness * stray.z};
            places[men[rank]] = {file, rank, bend};
        }
    }
}

} // namespace sandtable
