#pragma once

#include "model/assets/model_record.h"
#include "model/curves/curve_set.h"
#include "plugins/rrs/markup.h"

// Reads and patches the models, driver and wheels in a vehicle's config. All else in the config is
// physics, and is left alone.
namespace sandtable::rrs {

/// The names of the elements that give one model's file, offset and livery.
struct ModelTags {
    const char* model;
    const char* shift;
    const char* livery; ///< Names a folder whose images replace the model's of the same names.
};

constexpr ModelTags bodyTags{"ExtModelName", "ModelShift", "ExtTexturesDir"};
constexpr ModelTags cabTags{"CabineModel", "CabineShift", "CabineTexturesDir"};

/// A model as a vehicle's config names it. The paths are relative to `data/models`.
struct NamedModel {
    QString path;
    glm::dvec3 shift{0};
    QString formerPath{}; ///< The path of the game's model that it was imported from, if any.
    /// The livery folder. An empty string removes the config's livery. None keeps the config's
    /// livery if the config already names this model.
    std::optional<QString> livery{};
};

/// The animation folders that concern one set's vehicle, relative to `data/animations`.
struct AnimationFolders {
    /// The folder that the set is exported to.
    QString own;
    QString former;     ///< The folder that the set was imported from, if any.
    QStringList others; ///< The `own` and `former` folders of the vehicle's other sets.
};

/// Returns the `NamedModel::livery` of a model under that engine.
std::optional<QString> liveryOf(const ModelRecord& record, Engine engine);

/// Returns the paths of all models that the config names, relative to `data/models`.
QStringList modelsNamedBy(const Markup& config);

/// Returns the offset that a shift element holds, or zero if the element is null.
glm::dvec3 shiftIn(const Element* element);

/// Copies the driver's position and heading and the wheel diameter into the set, where the config
/// has them.
void readVehicle(const Markup& config, CurveSet& set);

/// Returns a minimal config for an unpowered vehicle of that length in metres.
QByteArray blankVehicle(double length, int axles);

/// Returns the config with the set's models, animations, driver and wheels in place of its own.
/// Legacy takes two models at most. A new model loses the old model's livery and rotation, and a
/// new body loses the config's cab if the set has none. Under Current, models that use another
/// set's animations stay. With no `models`, or no `axles`, the config keeps its own.
Result<QByteArray> patchedVehicle(const QByteArray& config, const CurveSet& set,
                                  const AnimationFolders& folders,
                                  const std::vector<NamedModel>& models, std::optional<int> axles,
                                  const QString& path);

} // namespace sandtable::rrs
