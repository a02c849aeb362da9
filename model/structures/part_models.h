#pragma once

#include "model/assembly/assembly.h"
#include "model/platform/export.h"
#include "model/structures/cut_plan.h"
#include "model/structures/part.h"
#include "model/structures/solid_meshes.h"

namespace sandtable {

/// Returns the solid without the triangles whose materials in the model are translucent.
SANDTABLE_API Solid withoutGlass(Solid solid, const Model& model);
/// Returns the names of the model's materials, with `cap` added if it is missing, and the index of
/// `cap` among them.
SANDTABLE_API std::pair<QStringList, int> materialsWith(const Model& model, const QString& cap);

/// The model that is drawn for a part or a frame.
struct PartModel {
    ModelPtr model;  ///< Null if there is nothing to draw.
    float scale = 1; ///< From the model's units to metres.

    [[nodiscard]] glm::mat4 matrix() const { return glm::mat4(glm::mat3(scale)); }
    /// Returns the model's triangles, in metres.
    [[nodiscard]] Solid solid() const { return model ? solidOf(*model, matrix()) : Solid(); }
    [[nodiscard]] Solid opaqueSolid() const {
        return model ? withoutGlass(solid(), *model) : Solid();
    }
    bool operator==(const PartModel&) const = default;
};

/// Finds the models of a project's parts and structures among its loaded models, which must outlive
/// this object. The same `Shape` gives the same model each time.
struct SANDTABLE_API PartModels {
    /// Returns the model of a part or a structure.
    [[nodiscard]] PartModel of(const Record& entity) const;
    [[nodiscard]] PartModel of(const Reference<ModelRecord>& model) const;
    [[nodiscard]] PartModel wreckOf(const Part& part) const;

    const Record& project;
    const Assemblies& models;
};

} // namespace sandtable
