#pragma once

#include "model/document/project.h"
#include "model/outfitting/outfit_recipe.h"
#include "model/prepare/asset_cache.h"
#include "model/units/carried.h"
#include "model/units/kit.h"
#include "model/units/unit_traits.h"

namespace sandtable {

/// Whether the outfitted model will have a node of that name.
bool hasPart(const OutfitRecipe& recipe, const QString& name);

/// Reads the riders, attachments, kit and team colour of units into recipes.
class RecipeReader {
public:
    /// All the arguments must outlive the reader. The textures of kits are added to `files`.
    RecipeReader(const Project& project, const Assemblies& models, AssetCache& assets,
                 FileVersions& files)
        : m_project(project), m_models(models), m_assets(assets), m_files(files) {}

    /// `unit` is a template or a placement, and `fighter` holds its filled-in traits. Without a
    /// readable model it gets the stand-in, which carries nothing.
    OutfitRecipe recipeOf(const Record& unit, const UnitTraits& fighter, Stance stance);

    /// What was wrong with the records that have been read. A stand-in covers each problem.
    Diagnostics problems;

private:
    /// A model, with the factor from its units to metres.
    struct Sized {
        AssemblyPtr assembly;
        float scale = 1;
    };

    [[nodiscard]] std::optional<Sized> sizedModel(const ModelRecord* record) const;
    [[nodiscard]] Sized modelOrStandIn(const Record& unit, const UnitTraits& traits) const;
    CarriedRecipe place(const Record& record, const Mounting& mounting, const OutfitRecipe& carrier,
                        float carrierScale, float scale, OutfitRecipe recipe);
    void addRider(const Rider& rider, const UnitTraits& fighter, const Sized& mount,
                  OutfitRecipe& recipe);
    void addOption(const KitOption& option, OutfitRecipe& recipe);
    void warn(const Record& record, const QString& field, const QString& message);

    const Project& m_project;
    const Assemblies& m_models;
    AssetCache& m_assets;
    FileVersions& m_files;
    std::vector<RecordId> m_riding; ///< The riders that are being read, from the mount upwards.
    int m_carried = 0;              ///< How many riders have been read for the unit so far.
};

} // namespace sandtable
