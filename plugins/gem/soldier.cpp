#include "plugins/gem/soldier.h"

#include "model/assets/human_bone.h"
#include "model/core/index_of.h"
#include "model/structures/space.h"
#include "model/units/carried.h"

#include <QRegularExpression>
#include <set>

namespace sandtable::gem {
namespace {

/// The clips that the game plays for one action, as a pattern for their whole names.
struct StockClips {
    UnitAction action;
    const char* pattern;
    Stance stance = Stance::Standing;
};

const std::vector<StockClips>& stockClips() {
    using enum UnitAction;
    static const std::vector<StockClips> all{
        {Idle, "stand_look_around_gun"},
        {Walk, "walk_gun"},
        {Run, "run_gun"},
        {Flee, "run_fast_gun"},
        {Aim, "pose_stand_fire_rifle"},
        {Attack, "stand_fire_rifle"},
        {Reload, "stand_reload_gun"},
        {Dead, R"(stand_die_back_\d)"},
        {DeathForward, R"(stand_die_front_\d)"},
        {Kneel, "pose_squat_fire_rifle"},
        {Idle, "pose_squat_fire_rifle", Stance::Kneeling},
        {Attack, "squat_fire_rifle", Stance::Kneeling},
        {Dead, R"(squat_die(_front|_back_\d)?)", Stance::Kneeling},
        {Idle, "pose_lie_gun", Stance::Prone},
        {Attack, "lie_fire_gun", Stance::Prone},
        {Dead, "lie_die", Stance::Prone}};
    return all;
}

/// Returns the clip of the legs for an upper half, whose name is split round its `_up`. The legs
/// often serve several upper halves, and then lack the last words of the name.
std::optional<int> lowerHalfOf(const QString& stem, const QString& variant, const Model& model) {
    for (QString own = stem; !own.isEmpty(); own = own.section('_', 0, -2)) {
        for (const QString& name : {QString(own + "_down" + variant), QString(own + "_down")}) {
            if (const std::optional<int> clip = model.findClip(name)) {
                return clip;
            }
        }
    }
    return std::nullopt;
}

std::optional<int> boneNamed(const Model& model, const QString& name) {
    return indexOf(model.nodes, [&](const Node& node) {
        return node.name.compare(name, Qt::CaseInsensitive) == 0;
    });
}

} // namespace

bool isSoldier(const QStringList& bones) {
    return std::ranges::all_of(
        QStringList{"skin", "body", "foot1l", "hand1r"},
        [&](const QString& bone) { return bones.contains(bone, Qt::CaseInsensitive); });
}

QStringList boneNamesOf(const Model& model) {
    QStringList bones;
    for (const Node& node : model.nodes) {
        bones << node.name;
    }
    return bones;
}

/// The hand's transform replaces the weapon's root transform, so the socket undoes the turn that
/// stands the weapon's model upright.
void addWeaponSocket(Model& model) {
    if (const std::optional<int> hand = boneNamed(model, "right_hand")) {
        const glm::mat3 upright(toMetres(Space::Game));
        model.nodes.push_back(
            {"weapon_socket", *hand, glm::mat4(glm::transpose(upright) / glm::length(upright[0]))});
    }
}

void joinHalves(Model& model) {
    static const QRegularExpression upperHalf(R"(^(.+)_up(_\d+)?$)");
    std::set<QString> lowerHalves;
    for (Clip& clip : model.clips) {
        const QRegularExpressionMatch name = upperHalf.match(clip.name);
        const std::optional<int> lower =
            name.hasMatch() ? lowerHalfOf(name.captured(1), name.captured(2), model) : std::nullopt;
        if (!lower) {
            continue;
        }
        const Clip& legs = model.clips[*lower];
        for (const NodeMotion& motion : legs.motions) {
            if (std::ranges::count(clip.motions, motion.node, &NodeMotion::node) == 0) {
                clip.motions.push_back(motion);
            }
        }
        clip.seconds = std::max(clip.seconds, legs.seconds);
        lowerHalves.insert(legs.name);
        if (const QString whole = name.captured(1) + name.captured(2); !model.findClip(whole)) {
            clip.name = whole;
        }
    }
    std::erase_if(model.clips, [&](const Clip& clip) { return lowerHalves.contains(clip.name); });
}

void addBoneRoles(ModelRecord& record, const QStringList& bones) {
    using enum HumanBone;
    for (const auto& [role, bone] :
         std::initializer_list<std::pair<HumanBone, const char*>>{{LeftUpperArm, "hand1l"},
                                                                  {LeftForearm, "hand2l"},
                                                                  {LeftHand, "hand_rot1l"},
                                                                  {LeftThigh, "foot1l"},
                                                                  {LeftShin, "foot2l"},
                                                                  {LeftFoot, "foot3l"},
                                                                  {RightUpperArm, "hand1r"},
                                                                  {RightForearm, "hand2r"},
                                                                  {RightHand, "hand_rot1r"},
                                                                  {RightThigh, "foot1r"},
                                                                  {RightShin, "foot2r"},
                                                                  {RightFoot, "foot3r"}}) {
        const auto spelt = std::ranges::find(bones, QString(bone),
                                             [](const QString& each) { return each.toLower(); });
        if (isSoldier(bones) && spelt != bones.end()) {
            BoneRole own;
            own.name = *spelt;
            own.role.set(role);
            record.children.push_back(own.clone());
        }
    }
}

void useSoldierClips(UnitTemplate& unit, const Model& model) {
    std::vector<RecordPtr> clips;
    for (const StockClips& stock : stockClips()) {
        const QRegularExpression pattern(QRegularExpression::anchoredPattern(stock.pattern));
        for (const Clip& clip : model.clips) {
            if (!pattern.match(clip.name).hasMatch()) {
                continue;
            }
            StateClip own;
            own.name = clip.name;
            own.playFor(stock.action);
            if (stock.stance != Stance::Standing) {
                own.stance.set(stock.stance);
            }
            clips.push_back(own.clone());
        }
    }
    if (!clips.empty()) {
        std::erase_if(unit.children, [](const RecordPtr& child) {
            return dynamic_cast<const StateClip*>(child.get());
        });
        unit.children.insert(unit.children.begin(), clips.begin(), clips.end());
    }
}

void arm(UnitTemplate& unit, const ModelRecord& weapon, const Model& weaponModel) {
    Attachment held;
    held.name = "weapon";
    held.model.set({weapon.name});
    unit.children.push_back(held.clone());
    if (const std::optional<int> muzzle = boneNamed(weaponModel, "foresight3")) {
        unit.muzzle.set(held.name + '/' + weaponModel.nodes[*muzzle].name);
    }
}

} // namespace sandtable::gem
