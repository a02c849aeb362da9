#pragma once

#include "model/animation/posed_model.h"
#include "model/battle/battle_frame.h"
#include "model/presentation/particles.h"
#include "viewport/overlay.h"

#include <set>

namespace sandtable::viewport {

/// What the viewport shows as selected.
struct Highlight {
    std::set<RecordId> placements;
    UnitNumber unit = noUnit; ///< The one soldier that was clicked.
    std::set<RecordId> buildings{};
    std::set<RecordId> scenery{};

    /// Returns how strongly a unit is highlighted: 1 if it is the clicked one, a half if its
    /// placement is selected, and otherwise 0.
    [[nodiscard]] float strength(const Battle& battle, UnitNumber each) const {
        return each == unit                                          ? 1.0F
               : placements.contains(battle.batchOf(each).placement) ? 0.5F
                                                                     : 0.0F;
    }
};

/// Which edges of the units' meshes are drawn.
struct Wireframe {
    bool all = false; ///< Whether the edges of every mesh are drawn.
    /// The meshes at and under this node have their edges drawn in the selection's colour.
    std::optional<int> selectedNode{};

    /// Whether only the edges are drawn, because `SceneContent::posedModel` supplies the surfaces.
    bool hidesSurfaces = false;

    bool operator==(const Wireframe&) const = default;
};

/// What is drawn as the ground.
enum class Backdrop { Terrain, Grid };

/// How faithfully units are drawn. With `Editing`, proxies replace their models, distant units are
/// simplified or become impostors, and hidden armies are left out where there are editing aids.
enum class Detail { Full, Editing };

/// Everything that the viewport is to draw in one picture.
struct SceneContent {
    BattleFrame battleFrame;
    Highlight highlight{};
    Overlay overlay{};
    Wireframe wireframe{};
    Backdrop backdrop = Backdrop::Terrain; ///< Must not change within one viewport.
    Detail detail = Detail::Full;
    std::shared_ptr<const PosedModel> posedModel{}; ///< A model that stands at the origin, or null.
    /// Models that are drawn in addition to `posedModel`, but cannot be picked.
    std::vector<std::shared_ptr<const PosedModel>> furtherPosedModels{};
    /// Whether to draw no-go hatching and the rings in teams' colours, which only help editing.
    bool hasEditingAids = true;
    /// Whether humanoids near the camera aim, plant their feet and fall as ragdolls.
    bool hasClosePoses = true;
    std::vector<Particle> furtherParticles{}; ///< Those of an effect that is being previewed.

    [[nodiscard]] bool shows(const UnitBatch& batch) const {
        return detail == Detail::Full || !hasEditingAids || !batch.isHidden;
    }
    [[nodiscard]] KeyedProperties keyedPropertiesOf(UnitNumber unit) const {
        return battleFrame.battle->keyedPropertiesOf(unit, battleFrame.frame->number);
    }
};

} // namespace sandtable::viewport
