#pragma once

#include "model/assembly/assembly.h"
#include "model/platform/export.h"
#include "model/structures/cut_plan.h"
#include "model/structures/part.h"
#include "model/structures/solid_meshes.h"

namespace sandtable {

/// Without the facets whose materials in the model are translucent.
SANDTABLE_API Solid withoutGlass(Solid solid, const Model& model);
/// The names of the model's materials, with that one among them, and its place.
SANDTABLE_API std::pair<QStringList, int> materialsWith(const Model& model, const QString& cap);

/// What is drawn for an entity.
struct PartModel {
    ModelPtr model;  ///< Null for nothing.
    float scale = 1; ///< From its units to metres.

    [[nodiscard]] glm::mat4 matrix() const { return glm::mat4(glm::mat3(scale)); }
    /// In metres.
    [[nodiscard]] Solid solid() const { return model ? solidOf(*model, matrix()) : Solid(); }
    [[nodiscard]] Solid opaqueSolid() const {
        return model ? withoutGlass(solid(), *model) : Solid();
    }
    bool operator==(const PartModel&) const = default;
};

/// Finds the bodies of a project's entities among its loaded models, which must outlive it. The
/// same shape gives the same model each time.
struct SANDTABLE_API PartModels {
    /// Of a part or a structure.
    [[nodiscard]] PartModel of(const Record& entity) const;
    [[nodiscard]] PartModel of(const Reference<ModelRecord>& model) const;
    [[nodiscard]] PartModel wreckOf(const Part& part) const;

    const Record& project;
    const Assemblies& models;
};

} // namespace sandtable
