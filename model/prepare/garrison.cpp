#include "model/prepare/garrison.h"

#include "model/core/text.h"
#include "model/geometry/heading.h"
#include "model/structures/compiled_structure.h"

namespace sandtable {
namespace {

Diagnostic shortfallOf(const Placement& garrison, std::size_t free) {
    const QString count = QString::number(free);
    return free == 0
               ? warningAt(garrison.id, "building",
                           Text::tr("the building has no free firing position, so the garrison is "
                                    "left out; add some in the Structure workspace"))
               : warningAt(garrison.id, "count",
                           Text::tr("the building has free firing positions for only %1 of its %2 "
                                    "units; lower the count, or add some")
                               .arg(count, QString::number(*garrison.count)),
                           Fix{Text::tr("Use %1").arg(count), count});
}

} // namespace

std::vector<GarrisonSlot> garrisonSlotsOf(const Placement& garrison, Battle& battle) {
    const Building* building = garrison.building->in(*battle.project);
    const BuildingInstance* instance = building ? battle.buildings.find(building->id) : nullptr;
    if (!instance) {
        return {};
    }
    const auto taken = std::ranges::count_if(
        battle.constants.firingPositions, [&](const FiringPosition& firingPosition) {
            return &battle.buildings.buildingOf(firingPosition.part) == instance;
        });
    std::vector<GarrisonSlot> garrisonSlots;
    for (const CompiledStructure::FiringPosition& place :
         std::span(instance->structure->firingPositions).subspan(taken)) {
        const glm::vec3 feet = instance->toWorld(place.feet);
        FiringPosition firingPosition{.part = instance->firstPart + place.member, .y = feet.y};
        if (!place.opening.isEmpty()) {
            const float margin = std::min(0.25F, place.opening.size().y / 2);
            firingPosition.lowestEye = place.opening.low.y + margin - place.feet.y;
            firingPosition.highestEye =
                std::max(firingPosition.lowestEye, place.opening.high.y - margin - place.feet.y);
        }
        garrisonSlots.push_back({{{feet.x, feet.z}, wrapDegrees(place.heading + instance->heading)},
                                 firingPosition,
                                 place.stance});
    }
    if (garrisonSlots.empty() ||
        (garrison.count.isSet() && *garrison.count > std::ssize(garrisonSlots))) {
        battle.problems.push_back(shortfallOf(garrison, garrisonSlots.size()));
    } else if (garrison.count.isSet()) {
        garrisonSlots.resize(*garrison.count);
    }
    return garrisonSlots;
}

} // namespace sandtable
