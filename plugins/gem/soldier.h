#pragma once

#include "model/assets/model.h"
#include "model/assets/model_record.h"
#include "model/units/unit_template.h"

// What the game knows of a soldier without being told by his files. A soldier's model is a uniform,
// which the game calls a skin.
namespace sandtable::gem {

/// The key of the list of clips that all soldiers share.
constexpr const char* soldierClipList = "/properties/animation/human/human_anm.ext";

/// Whether a model with these bones is a soldier's.
bool isSoldier(const QStringList& bones);

QStringList boneNamesOf(const Model& model);

/// Adds the node on which a weapon's model sits as it does in the game.
void addWeaponSocket(Model& model);

/// Replaces each clip of the upper body by one that has the matching clip of the legs too:
/// `walk_gun_up` and `walk_down` give `walk_gun`.
void joinHalves(Model& model);

/// If the bones are a soldier's, tells the record which of them are his limbs.
void addBoneRoles(ModelRecord& record, const QStringList& bones);

/// Gives the unit the clips that the game plays for a man with a rifle, as far as the model has
/// them.
void useSoldierClips(UnitTemplate& unit, const Model& model);

/// Puts a weapon into the unit's hand, and has its shots leave from the weapon's muzzle.
void arm(UnitTemplate& unit, const ModelRecord& weapon, const Model& weaponModel);

} // namespace sandtable::gem
