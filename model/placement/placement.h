#pragma once

#include "model/placement/painted_spots.h"
#include "model/platform/export.h"
#include "model/structures/building.h"
#include "model/units/team.h"
#include "model/units/unit_template.h"

namespace sandtable {

/// The shape in which an army's units are laid out.
enum class PlacementStyle {
    RectRandom,
    LineStraight,
    Circle,
    Grid,
    Wedge,
    DensityMap,
    Paint,
    Garrison
};
/// Which way an army's units face: along its heading, or towards or away from its middle.
enum class Facing { Heading, Inward, Outward };

/// An extra kind of unit in an army. Its weight is relative to the army's main unit, which has 1.
struct SANDTABLE_API Mix : RecordOf<Mix> {
    static const RecordType& recordType();

    Setting<Reference<UnitTemplate>> unit;
    Setting<double> weight{1};
};

/// An army: a number of units of one team, laid out on the ground. Its children are `Mix`es,
/// `Order`s and `ArmyKey`s.
struct SANDTABLE_API Placement : RecordOf<Placement>, UnitTraits {
    static const RecordType& recordType();

    Setting<Reference<UnitTemplate>> unit;
    Setting<Reference<Team>> team;
    Setting<int> count{50};

    Setting<PlacementStyle> style{PlacementStyle::RectRandom};
    Setting<Reference<Building>> building;
    Setting<double> x{0};
    Setting<double> z{0};
    Setting<double> width{30};
    Setting<double> depth{15};
    Setting<double> stepX{1.5};
    Setting<double> stepZ{0};
    Setting<double> radius{10};
    Setting<double> arc{360};
    Setting<bool> filled{false};
    Setting<int> ranks{1};
    Setting<double> spacing{1.5};
    Setting<double> turn{0};
    Setting<FilePath> map;
    Setting<BulkOf<PaintedSpots>> painted;
    Setting<Facing> facing{Facing::Heading};
    Setting<double> heading{0};
    Setting<std::uint32_t> seed{1};
    Setting<bool> hidden{false};
    Setting<bool> locked{false};

    Setting<double> buildTime{0};
    Setting<Reference<UnitTemplate>> produces;
    Setting<int> produceCount{10};
    Setting<double> produceEvery{5};

    [[nodiscard]] bool isGarrison() const { return *style == PlacementStyle::Garrison; }

    /// Whether the style uses `turn`.
    [[nodiscard]] bool isTurned() const;
    /// Whether the style uses `spacing`.
    [[nodiscard]] bool hasRanks() const;
};

/// One kind of unit in an army.
struct ArmyComponent {
    /// The army as if it had only this kind. Inherited fields are not filled in.
    Placement placement;
    double weight = 1;
};

/// Returns the army's main unit, followed by the units that are mixed in.
SANDTABLE_API std::vector<ArmyComponent> componentsOf(const Placement& placement);

/// Returns the largest diameter, in metres, that any of the placement's units may have.
SANDTABLE_API float widestBodyOf(const Placement& placement, const Record& project);

/// Returns the metres from man to man at which the placement's main unit stands in close order, or
/// none if it does not fight in ranks.
SANDTABLE_API std::optional<float> closeOrderSpacingOf(const Placement& placement,
                                                       const Record& project);

/// Gives each placement without a seed its number among the placements, from 1.
void seedPlacements(Record& project);

/// Returns the lowest seed that no placement in the project has.
SANDTABLE_API std::uint32_t unusedSeed(const Record& project);

} // namespace sandtable
