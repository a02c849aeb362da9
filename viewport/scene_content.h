#pragma once

#include "model/animation/posed_model.h"
#include "model/battle/battle_frame.h"
#include "viewport/overlay.h"

#include <set>

namespace sandtable::viewport {

/// What the viewport shows as selected.
struct Highlight {
    std::set<RecordId> placements;
    UnitNumber unit = noUnit; ///< The one soldier that was clicked.
    std::set<RecordId> buildings{};

    /// 0 for a unit that is not selected, 1 for the clicked one, and a half for its comrades.
    [[nodiscard]] float strength(const Battle& battle, UnitNumber each) const {
        return each == unit                                          ? 1.0F
               : placements.contains(battle.batchOf(each).placement) ? 0.5F
                                                                     : 0.0F;
    }
};

/// Which edges of the units' meshes are drawn.
struct Wires {
    bool all = false;
    std::optional<int> selectedNode{}; ///< Those of it and under it, in the selection's colour.

    bool areAlone = false; ///< The surfaces are left out, since an exhibit stands for them.

    bool operator==(const Wires&) const = default;
};

enum class Backdrop { Terrain, Grid };
/// While editing, proxies stand for their models, distant units are coarser or flat, and hidden
/// armies are left out.
enum class Detail { Full, Editing };

/// All that is in a picture.
struct SceneContent {
    BattleFrame battleFrame;
    Highlight highlight{};
    Overlay overlay{};
    Wires wires{};
    Backdrop backdrop = Backdrop::Terrain; ///< One viewport keeps to one.
    Detail detail = Detail::Full;
    std::shared_ptr<const PosedModel> posedModel{}; ///< A model that stands at the origin, or null.
    bool hasShadows = false; ///< Real ones, for a renderer that has a shadow map.
    std::vector<std::shared_ptr<const PosedModel>> furtherPosedModels{};
    /// No-go hatching and the rings in teams' colours, which only help editing.
    bool hasEditingAids = true;

    [[nodiscard]] bool shows(const UnitBatch& batch) const {
        return detail == Detail::Full || !batch.isHidden;
    }
    [[nodiscard]] const KeyedProperties& keyedPropertiesOf(UnitNumber unit) const {
        return battleFrame.battle->keyedPropertiesOf(unit, battleFrame.frame->number);
    }
};

} // namespace sandtable::viewport
