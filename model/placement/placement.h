#pragma once

#include "model/units/team.h"
#include "model/units/unit_template.h"

namespace sandtable {

enum class PlacementStyle { RectRandom, LineStraight, Circle };
enum class Facing { Heading, Inward, Outward };

/// An army: so many units of one template and team, laid out on the ground.
struct Placement : RecordOf<Placement>, UnitTraits {
    static const RecordType& recordType();

    Setting<Reference<UnitTemplate>> unit;
    Setting<Reference<Team>> team;
    Setting<int> count{50};

    Setting<PlacementStyle> style{PlacementStyle::RectRandom};
    Setting<double> x{0};
    Setting<double> z{0};
    Setting<double> width{30};
    Setting<double> depth{15};
    Setting<double> stepX{1.5};
    Setting<double> stepZ{0};
    Setting<double> radius{10};
    Setting<Facing> facing{Facing::Heading};
    Setting<double> heading{0};
    Setting<std::uint32_t> seed{1};
};

/// Gives each placement without a seed its number among the placements, from 1.
void seedPlacements(Record& project);

/// The lowest seed that no placement in the project has.
std::uint32_t unusedSeed(const Record& project);

} // namespace sandtable
