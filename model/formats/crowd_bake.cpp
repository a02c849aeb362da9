#include "model/formats/crowd_bake.h"

namespace sandtable {

const ResolvedMaterial& CrowdBake::Kind::resolvedMaterialOf(const BakedCharacter::Surface& surface,
                                                            glm::vec3 team) const {
    const Mesh& mesh = surface.mesh;
    const auto [entry, isNew] =
        resolvedMaterials.try_emplace({mesh.material, !mesh.uvs.empty(), team.r, team.g, team.b});
    if (isNew) {
        entry->second = ResolvedMaterial::of(character.model(), mesh)
                            .dyedIn(team, character.appearance->bakedSkin->dyes[mesh.material]);
    }
    return entry->second;
}

CrowdBake::CrowdBake(const Battle& battle, std::span<const UnitNumber> units,
                     float posesPerSecond) {
    std::map<std::pair<const UnitBatch*, KitOptions>, int> kindOfOutfit;
    for (const UnitNumber unit : units) {
        const UnitBatch& batch = battle.batchOf(unit);
        const KitOptions outfit = outfitOf(battle, unit);
        const auto [known, isNew] = kindOfOutfit.try_emplace({&batch, outfit});
        int& kind = known->second;
        if (isNew) {
            kind = indexOf(kinds, [&](const Kind& each) {
                       return each.character.outfit == outfit &&
                              *each.character.appearance == batch.appearance;
                   }).value_or(static_cast<int>(kinds.size()));
        }
        if (kind == std::ssize(kinds)) {
            kinds.push_back({batch.name, BakedCharacter(batch.appearance, posesPerSecond, outfit)});
        }
        instances.push_back({unit, kind});
        kinds[kind].sides.merge(battle.timeline.sidesOf(unit));
    }
}

} // namespace sandtable
