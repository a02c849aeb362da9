#include "model/placement/new_army.h"

#include "model/core/text.h"
#include "model/geometry/bounds.h"
#include "model/geometry/heading.h"
#include "model/placement/shape.h"

#include <glm/vector_relational.hpp>

#include <algorithm>
#include <array>

namespace sandtable {
namespace {

constexpr float gapBetweenArmies = 2;

bool isDry(const Bounds& area, const Heightfield& ground) {
    constexpr int samples = 8;
    for (int row = 0; row <= samples && ground.hasWater(); ++row) {
        for (int column = 0; column <= samples; ++column) {
            const glm::vec2 share = glm::vec2(column, row) / float{samples};
            if (ground.waterDepthAt(glm::mix(onGround(area.low), onGround(area.high), share)) > 0) {
                return false;
            }
        }
    }
    return true;
}

bool isClear(const Placement& army, const Record& project, const Heightfield& ground) {
    const Bounds own = boundsOnGround(army);
    const glm::vec3 farthest = glm::max(-own.low, own.high);
    return std::max(farthest.x, farthest.z) <= ground.size() / 2 && isDry(own, ground) &&
           std::ranges::none_of(project.all<Placement>(), [&](const Placement* other) {
               const Bounds taken = boundsOnGround(*other);
               return other->id != army.id &&
                      glm::all(glm::lessThan(own.low, taken.high + gapBetweenArmies)) &&
                      glm::all(glm::lessThan(taken.low, own.high + gapBetweenArmies));
           });
}

/// The first team looks along +Z, the second back at it, and the next two from the sides.
float headingOfTeam(const Record& project, const Team& team) {
    constexpr std::array<float, 4> headings{0, 180, 90, -90};
    const std::vector<const Team*> teams = project.all<Team>();
    const auto number = std::ranges::find(teams, team.id, &Record::id) - teams.begin();
    return headings[number % std::ssize(headings)];
}

/// Puts the army on the first free spot on the team's side, facing the middle.
void deploy(Placement& army, const Team& team, const Record& project, const Heightfield& ground) {
    const float heading = headingOfTeam(project, team);
    const glm::vec2 forward = directionOf(heading);
    // Opposing teams get the same `side`, so that their armies line up.
    const glm::vec2 side = glm::abs(glm::vec2(forward.y, forward.x));
    const glm::vec2 size(*Placement().width, *Placement().depth);
    army.width.set(forward.x == 0 ? size.x : size.y);
    army.depth.set(forward.x == 0 ? size.y : size.x);
    army.heading.set(heading);

    const auto moveTo = [&](float rank, float file) {
        const glm::vec2 pitch = size + gapBetweenArmies;
        const float front = std::min(25.0F, ground.size() / 4);
        const glm::vec2 centre = side * file * pitch.x - forward * (front + rank * pitch.y);
        // Adding 0 turns -0, which would show in the form, into 0.
        army.x.set(std::round(centre.x) + 0.0);
        army.z.set(std::round(centre.y) + 0.0);
    };
    for (const float rank : {0.0F, 1.0F, 2.0F, 3.0F}) {
        for (const float file : {0.0F, 1.0F, 1.5F, 2.0F, -1.0F, -1.5F, -2.0F}) {
            moveTo(rank, file);
            if (isClear(army, project, ground)) {
                return;
            }
        }
    }
    moveTo(0, 0);
}

} // namespace

Placement newArmy(const Record& project, const QString& unit, const Team& team,
                  const Heightfield& ground) {
    Placement army;
    army.name = armyNameFor(team, unit);
    if (!unit.isEmpty()) {
        army.unit.set({unit});
    }
    army.team.set({team.name});
    army.count.set(std::clamp(
        static_cast<int>(*army.width * *army.depth / squared(usualSpacingOf(army, project))), 1,
        *army.count));
    army.style.set(PlacementStyle::RectRandom);
    army.seed.set(unusedSeed(project));
    deploy(army, team, project, ground);
    return army;
}

void joinNewTeam(Placement& army, const Team& before, const Record& project,
                 const Heightfield& ground) {
    const Team* team = army.team->in(project);
    if (!team || !army.heading.isSet() || *army.heading != headingOfTeam(project, before)) {
        return;
    }
    Placement asAdded = army;
    deploy(asAdded, before, project, ground);
    if (std::tie(army.x, army.z, army.width, army.depth) ==
        std::tie(asAdded.x, asAdded.z, asAdded.width, asAdded.depth)) {
        deploy(army, *team, project, ground);
    } else {
        army.heading.set(headingOfTeam(project, *team));
    }
}

const Team* teamForNewArmy(const Record& project) {
    const std::vector<const Placement*> armies = project.all<Placement>();
    const std::vector<const Team*> teams = project.all<Team>();
    const Team* last = armies.empty() ? nullptr : armies.back()->team->in(project);
    if (teams.size() < (last ? 2 : 1)) {
        return nullptr;
    }
    return last && last != teams.back() ? *std::next(std::ranges::find(teams, last))
                                        : teams.front();
}

QString armyNameFor(const Team& team, const QString& unit) {
    return unit.isEmpty() ? Text::tr("%1 army").arg(team.name) : team.name + ' ' + unit;
}

float usualSpacingOf(const Placement& army, const Record& project) {
    constexpr float ofMenOnFoot = 2;
    return closeOrderSpacingOf(army, project)
        .value_or(std::max(ofMenOnFoot, 1.5F * widestBodyOf(army, project)));
}

const Team* teamBeside(const Record& project, glm::vec2 spot) {
    float nearest = 12; // Metres.
    const Team* team = nullptr;
    for (const Placement* army : project.all<Placement>()) {
        if (army->isGarrison() || *army->hidden) {
            continue;
        }
        const Bounds box = boundsOnGround(*army);
        const float distance =
            glm::distance(spot, glm::clamp(spot, onGround(box.low), onGround(box.high)));
        if (!box.isEmpty() && distance < nearest) {
            nearest = distance;
            team = army->team->in(project);
        }
    }
    return team;
}

} // namespace sandtable
