#pragma once

#include "model/core/field.h"
#include "model/platform/export.h"
#include "model/units/impact_effect.h"
#include "model/units/tactics.h"

namespace sandtable {

struct ChainSet;
struct CurveSet;
struct ModelRecord;

/// The fields that a unit template has and a placement may override.
struct UnitTraits {
    Setting<Reference<ModelRecord>> model;

    Setting<Tactics> tactics{Tactics::Swarm};
    Setting<double> looseness{0};
    Setting<double> morale{0.3}; ///< If unset, the army never breaks.
    Setting<bool> melee{false};
    Setting<double> block{0};
    Setting<bool> brace{false};
    Setting<bool> volley{false};
    Setting<bool> ballistic{false};
    Setting<double> strikeAt{0.45};

    Setting<double> speed{4};
    Setting<double> acceleration{4}; ///< If unset, the speed changes at once.
    Setting<double> turnRate{360};
    Setting<bool> isStatic{false};
    Setting<bool> pursue{true};
    Setting<double> sidestep{30};
    Setting<double> maxSlope{60};
    Setting<double> altitude{0};
    Setting<double> climbRate{4};

    Setting<double> sight{40};
    Setting<double> range{15};
    Setting<double> retarget{0.25};
    Setting<double> damage{1};
    Setting<double> fireRate{1};
    Setting<double> fireJitter{0.2};
    Setting<double> shotSpeed{60};
    Setting<double> shotLife{0.5};
    Setting<double> spread{2};
    Setting<bool> tracer{true};
    Setting<QString> muzzle;
    Setting<Reference<ModelRecord>> projectile;
    Setting<double> projectileLength{0.85};
    Setting<bool> flash{true}; ///< If unset, shots flash unless they have a `projectile`.
    /// If unset, only shots that burst or hit a building show anything, which is dust.
    Setting<ImpactEffect> impact{ImpactEffect::Dust};
    Setting<bool> turret{false};
    Setting<double> turretRate{90};
    Setting<double> blastRadius{0};
    Setting<double> lob{0};
    Setting<double> structureDamage{0};

    Setting<Reference<ChainSet>> chainSet;
    Setting<Reference<CurveSet>> curveSet;

    Setting<double> health{1};
    Setting<Reference<ModelRecord>> wreck;
    Setting<double> bodyRadius{0.4};
    Setting<double> bodyHeight{1.8};
    Setting<double> bodyLength{2.4}; ///< If unset, the body is round.
    Setting<double> mass{80};        ///< If unset, the unit weighs the same as whatever it meets.
    Setting<double> tilt{1};
    Setting<double> variation{0};
    Setting<bool> aimsBody{true};
    Setting<bool> plantsFeet{true};
    Setting<bool> ragdoll{true};

    bool operator==(const UnitTraits&) const = default;
};

/// Returns a record's own fields, followed by the fields of `UnitTraits`.
SANDTABLE_API std::vector<Field> withTraitFields(std::vector<Field> own);

/// Warns of shots that fall short of the range. `own` holds the traits that the record sets, and
/// `all` includes the inherited ones.
SANDTABLE_API void checkTraits(RecordId record, const UnitTraits& own, const UnitTraits& all,
                               Diagnostics& problems);

} // namespace sandtable
