#include "model/prepare/destinations.h"

#include "model/core/text.h"
#include "model/navigation/flow_field.h"

namespace sandtable {
namespace {

constexpr float metresBetweenArmies = 1.5F;

/// The ground on which an army stands at the end of one order, until its next.
struct Destination {
    ArmyNumber army;
    Command* command;
    int until;
    glm::vec2 from; ///< Where the last leg starts.
    Extent extent;
    float side = 0; ///< The sign of the way along its front that it has been moved, if it has.
};

/// `shaped` is the last order so far that gave a shape, or null.
Extent extentAt(const Battle& battle, ArmyNumber number, const Command& command,
                const Command* shaped, glm::vec2 from) {
    const Army& army = battle.armies[number];
    const glm::vec2 end = command.path.back();
    const glm::vec2 forward = directionOf(command.facing.value_or(headingOf(end - from)));
    if (!battle.isInRanks(number)) {
        glm::vec2 half(0);
        for (const UnitNumber unit : army.units()) {
            half = glm::max(half, glm::abs(Axes{army.middle, directionOf(army.heading)}.toLocal(
                                      battle.constants.start[unit].position)));
        }
        return {{end, forward}, half};
    }
    const RankLayout& layout = army.layout;
    const FormationShape shape =
        shaped ? shaped->shape.value_or(FormationShape::Line) : layout.shape;
    const int files = shaped ? layout.filesFor(shape, army.count, shaped->frontage) : layout.files;
    return layout.extentOf({end, forward}, shape, files, army.count);
}

std::vector<Destination> destinationsOf(Battle& battle) {
    std::vector<Destination> all;
    for (ArmyNumber army = 0; army < std::ssize(battle.armies); ++army) {
        std::vector<Command>& commands = battle.timeline.commands[army];
        const Command* shaped = nullptr;
        glm::vec2 from = battle.armies[army].middle;
        for (auto command = commands.begin(); command != commands.end(); ++command) {
            shaped = command->shape || command->frontage ? &*command : shaped;
            const std::vector<glm::vec2>& path = command->path;
            if (command->kind == OrderKind::Follow) {
                const auto leaves =
                    std::find_if(std::next(command), commands.end(),
                                 [](const Command& next) { return next.kind != OrderKind::Hold; });
                const glm::vec2 legStart = path.size() > 1 ? path[path.size() - 2] : from;
                all.push_back(
                    {army, &*command,
                     leaves == commands.end() ? std::numeric_limits<int>::max() : leaves->frame,
                     legStart, extentAt(battle, army, *command, shaped, legStart)});
            }
            from = path.empty() ? from : path.back();
        }
    }
    std::ranges::stable_sort(all, {}, [](const Destination& each) { return each.command->frame; });
    return all;
}

/// Moves the destination along its own front until it is clear of the other.
void moveAside(const Battle& battle, Destination& own, const Destination& other) {
    const Axes& axes = own.extent.axes;
    const float offset = axes.toLocal(other.extent.axes.origin).x;
    const float room = own.extent.half.x + other.extent.halfSizeIn(axes).x + metresBetweenArmies;
    if (own.side == 0) {
        // The army keeps to the side that it is already on, or else comes from.
        own.side = std::copysign(
            1.0F, std::abs(offset) > 1 ? -offset : glm::dot(own.from - other.from, axes.side()));
    }
    const glm::vec2 shift = axes.side() * (offset + room * own.side);
    glm::vec2& end = own.command->path.back();
    if (battle.ground.clamp(end + shift) == end + shift &&
        battle.armies[own.army].flowFields->navGrid.connects(end, end + shift)) {
        end += shift;
        own.extent.axes.origin += shift;
    }
}

bool isInTheWay(const Battle& battle, const Destination& own, const Destination& other) {
    const auto sideOf = [&](const Destination& each) {
        return battle.keyedPropertiesOf(battle.armies[each.army].firstUnit, own.command->frame)
            .side;
    };
    const auto overlaps = [](const Extent& a, const Extent& b) {
        return glm::all(glm::lessThan(a.gapsTo(b), glm::vec2(0)));
    };
    return own.army != other.army && other.until > own.command->frame &&
           sideOf(own) == sideOf(other) && overlaps(own.extent, other.extent) &&
           overlaps(other.extent, own.extent);
}

void checkFit(Battle& battle, const Destination& destination) {
    constexpr int samples = 12; // On a side.
    const NavGrid& navGrid = battle.armies[destination.army].flowFields->navGrid;
    int barred = 0;
    for (int index = 0; index < samples * samples; ++index) {
        const glm::vec2 share =
            (glm::vec2(index % samples, index / samples) + 0.5F) * 2.0F / float{samples} - 1.0F;
        const glm::vec2 point = destination.extent.axes.toWorld(share * destination.extent.half);
        barred += int{battle.ground.clamp(point) != point || !navGrid.allows(point)};
    }
    if (const int percent = 100 * barred / (samples * samples); percent >= 15) {
        battle.problems.push_back(warningAt(
            destination.command->order, "frontage",
            Text::tr("the formation does not fit: %1% of it would stand off the terrain or on "
                     "forbidden ground, so those men crowd in; move it or change its shape")
                .arg(percent)));
    }
}

} // namespace

void arrangeDestinations(Battle& battle) {
    std::vector<Destination> all = destinationsOf(battle);
    std::vector<const Destination*> standing;
    for (Destination& own : all) {
        std::erase_if(standing,
                      [&](const Destination* other) { return other->until <= own.command->frame; });
        // Each move may lead into another army, up to once for each of them.
        for (std::size_t tries = 0; tries < std::min<std::size_t>(standing.size(), 16); ++tries) {
            const auto other = std::ranges::find_if(
                standing, [&](const Destination* each) { return isInTheWay(battle, own, *each); });
            if (other == standing.end()) {
                break;
            }
            moveAside(battle, own, **other);
        }
        standing.push_back(&own);
        if (battle.isInRanks(own.army)) {
            checkFit(battle, own);
        }
    }
}

} // namespace sandtable
