#pragma once

#include "model/curves/curve_set.h"
#include "plugins/rrs/markup.h"

// What a vehicle's config says of its looks. All else in it is physics, and is left alone.
namespace sandtable::rrs {

/// The elements that say where one model is and how it looks.
struct ModelTags {
    const char* model;
    const char* shift;
    const char* livery; ///< A folder whose images replace the model's of the same names.
};

constexpr ModelTags bodyTags{"ExtModelName", "ModelShift", "ExtTexturesDir"};
constexpr ModelTags cabTags{"CabineModel", "CabineShift", "CabineTexturesDir"};

/// Its paths are from `data/models`.
struct NamedModel {
    QString path;
    glm::dvec3 shift{0};
    QString formerPath{}; ///< That of the game's model that it was imported from, if any.
    /// Empty if no livery may cover its textures. None leaves a model that is kept its livery.
    std::optional<QString> livery{};
};

/// Each from `data/animations`.
struct AnimationFolders {
    QString own;
    QString former;     ///< That the set was imported from, if any.
    QStringList others; ///< Both of those, of the project's other sets.
};

/// From `data/models`.
QStringList modelsNamedBy(const Markup& config);

/// 0 if there is no such element.
glm::dvec3 shiftIn(const Element* element);

/// Gives the set the driver's place and the wheels' size, as far as the config has them.
void readVehicle(const Markup& config, CurveSet& set);

/// A config for an unpowered vehicle of that length in metres.
QByteArray blankVehicle(double length, int axles);

/// The config with the set's models, animations, driver and wheels in place of its own. Legacy
/// takes two models at most. A new model is rid of the old one's livery and rotation, and a new
/// body of a cab that the set lacks. Under Current, models with another set's animations stay.
Result<QByteArray> patchedVehicle(const QByteArray& config, const CurveSet& set,
                                  const AnimationFolders& folders,
                                  const std::vector<NamedModel>& models, const QString& path);

} // namespace sandtable::rrs
