#include "model/assembly/clip_files.h"

#include "model/animation/cache_binding.h"
#include "model/animation/humanoid_retargeting.h"
#include "model/animation/retargeting.h"
#include "model/core/text.h"

namespace sandtable {
namespace {

/// Whether the file has the trunk and the limbs of a humanoid model under the same names.
bool sharesNames(const Retargeting& byName, const Humanoid& bones) {
    using enum HumanBone;
    return std::ranges::all_of(
        std::array{Hips, Chest, LeftUpperArm, LeftForearm, LeftThigh, LeftShin, RightUpperArm,
                   RightForearm, RightThigh, RightShin},
        [&](HumanBone bone) { return bones[bone] && byName.hasCounterpart(*bones[bone]); });
}

ForeignSkeleton foreignSkeletonOf(const ClipFile& file, const Model& source) {
    Model upright = underNewRoot(source);
    const Axis up = guessUp(upright);
    upright.nodes.front().local = Orientation{up, guessFacing(upright, up)}.matrix();
    const Humanoid bones = findHumanoid(upright, file.all<BoneRole>());
    return {file.id, std::make_shared<const Model>(std::move(upright)), bones};
}

void fitByName(const Retargeting& byName, const Model& source, Model& model, FittedClips& fitted) {
    for (const Clip& each : source.clips) {
        Result<Clip> clip =
            byName.apply(each).and_then([&](const Clip& own) { return bindCaches(own, model); });
        if (!clip) {
            fitted.problem = clip.error();
            return;
        }
        fitted.clips.push_back(std::move(*clip));
    }
    fitted.problem = byName.doubt();
}

} // namespace

Model underNewRoot(Model model) {
    for (Node& node : model.nodes) {
        ++node.parent;
    }
    model.nodes.insert(model.nodes.begin(), Node());
    model.renumberNodes([](int node) { return node + 1; });
    return model;
}

FittedClips fitClips(const ClipFile& file, const Model& source, const ModelRecord& record,
                     Model& model) {
    const Axis up = record.up.isSet() ? *record.up : guessUp(model);
    const Retargeting byName(source, model, directionOf(up));
    FittedClips fitted;
    const bool movesNodes =
        std::ranges::any_of(source.clips, [](const Clip& clip) { return !clip.motions.empty(); });
    fitByName(byName, source, model, fitted);
    if (!movesNodes ||
        (!fitted.problem && file.children.empty() && sharesNames(byName, findHumanoid(model)))) {
        return fitted;
    }
    const bool hasFacing = record.facing.isSet() && areAtRightAngles(up, *record.facing);
    const glm::mat3 toUpright(
        Orientation{up, hasFacing ? *record.facing : guessFacing(model, up)}.matrix());
    const Humanoid bones = findHumanoid(model, record.all<BoneRole>(), toUpright);
    ForeignSkeleton& foreign = fitted.skeleton.emplace(foreignSkeletonOf(file, source));
    const std::optional<SkeletonFault> ownFault = bones.firstFault(model);
    const std::optional<SkeletonFault> fault = foreign.bones.firstFault(*foreign.model);
    if (ownFault || fault) {
        if (fitted.clips.size() < source.clips.size() &&
            ownFault.has_value() != fault.has_value()) {
            fitted.problem->message =
                (fault ? Text::tr("its bones are not the model's, and it is no humanoid: %1")
                       : Text::tr("its bones are not the model's, which is no humanoid: %1"))
                    .arg(faultText(fault ? *fault : *ownFault));
        }
        return fitted;
    }
    const UprightFigure from(*foreign.model, foreign.bones, glm::mat3(1));
    const UprightFigure to(model, bones, toUpright);
    foreign.scale = from.stature > 0 ? to.stature / from.stature : 1;
    fitted.clips.clear();
    fitted.problem.reset();
    for (const Clip& clip : foreign.model->clips) {
        fitted.clips.push_back(retargeted(clip, from, to));
        foreign.clips << clip.name;
    }
    return fitted;
}

Diagnostics problemsOfBoneRoles(const Record& record, const Model& model, const Humanoid& bones) {
    Diagnostics problems;
    const std::vector<const BoneRole*> roles = record.all<BoneRole>();
    for (const BoneRole* role : roles) {
        if (!role->name.isEmpty() && !model.findNode(role->name)) {
            problems.push_back(warningAt(
                role->id, {},
                Text::tr("there is no node named \"%1\", so the bone is guessed; choose another")
                    .arg(role->name)));
        }
    }
    if (const std::optional<SkeletonFault> fault = bones.firstFault(model);
        fault && !roles.empty()) {
        problems.push_back(warningAt(
            record.id, {}, Text::tr("the skeleton is no humanoid: %1").arg(faultText(*fault))));
    }
    return problems;
}

QString faultText(const SkeletonFault& fault) {
    const QString bone = describe(fault.bone).label;
    const QString other = describe(fault.other).label;
    switch (fault.kind) {
    case SkeletonFault::Kind::NotHangingFromOther:
        return Text::tr("\"%1\" does not hang from \"%2\"; change either in the Bones dock")
            .arg(bone, other);
    case SkeletonFault::Kind::SameNodeAsOther:
        return Text::tr("\"%1\" is the same node as \"%2\"; change either in the Bones dock")
            .arg(bone, other);
    case SkeletonFault::Kind::Missing: break;
    }
    return Text::tr("the bone \"%1\" is missing; choose it in the Bones dock").arg(bone);
}

} // namespace sandtable
