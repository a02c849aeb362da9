#pragma once

#include "model/assets/model_record.h"
#include "plugins/gem/definition.h"

namespace sandtable::gem {

enum class EntityRole { Vehicle, Soldier, Weapon };

/// What a model's record holds of an entity that is no part of a building. The entity's files are
/// in the record's `EntityOrigin`.
struct ModelEntity : ExtensionData<ModelEntity> {
    static std::vector<Field> fields();

    /// Returns the entity's role and settings, or none if it is for a building or lacks its model.
    static std::optional<ModelEntity> in(const Definition& entity);

    static bool is(const Record& record, EntityRole wanted) {
        return of(record).role.isSet() && *of(record).role == wanted;
    }

    Setting<EntityRole> role{EntityRole::Vehicle};

    // The settings of a vehicle.
    Setting<double> mass{1000};   ///< Kilograms.
    Setting<QString> armor;       ///< See armor.h.
    Setting<double> maxSpeed{20}; ///< Kilometres an hour.
    Setting<double> startTime{5};
    Setting<double> brakeTime{1};
    Setting<double> turnTime{10};
    Setting<double> turnRadius{5};
    Setting<double> turretSpeed{30}; ///< Degrees a second.
    Setting<Reference<ModelRecord>> wreck;
};

/// Returns the entity's files with the settings' differences from them spliced in.
Result<EntityFiles> patched(EntityFiles files, const ModelEntity& settings);

} // namespace sandtable::gem
