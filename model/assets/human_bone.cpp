#include "model/assets/human_bone.h"

#include "model/core/language.h"
#include "model/core/record_type.h"
#include "model/core/text.h"

namespace sandtable {

const std::vector<Choice>& humanBoneChoices() {
    return perLanguage([] {
        return std::vector<Choice>{{"hips", Text::tr("Hips")},
                                   {"spine", Text::tr("Spine")},
                                   {"chest", Text::tr("Chest")},
                                   {"neck", Text::tr("Neck")},
                                   {"head", Text::tr("Head")},
                                   {"leftUpperArm", Text::tr("Left upper arm")},
                                   {"leftForearm", Text::tr("Left forearm")},
                                   {"leftHand", Text::tr("Left hand")},
                                   {"leftThigh", Text::tr("Left thigh")},
                                   {"leftShin", Text::tr("Left shin")},
                                   {"leftFoot", Text::tr("Left foot")},
                                   {"rightUpperArm", Text::tr("Right upper arm")},
                                   {"rightForearm", Text::tr("Right forearm")},
                                   {"rightHand", Text::tr("Right hand")},
                                   {"rightThigh", Text::tr("Right thigh")},
                                   {"rightShin", Text::tr("Right shin")},
                                   {"rightFoot", Text::tr("Right foot")}};
    });
}

const RecordType& BoneRole::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "humanBone",
            .label = Text::tr("Humanoid bone"),
            .create = createRecord<BoneRole>,
            .fields = {
                field(&BoneRole::role,
                      {.key = "role",
                       .label = Text::tr("Is the"),
                       .help = Text::tr("Which bone of a humanoid the node of this name is."),
                       .choices = humanBoneChoices()})}};
    });
}

} // namespace sandtable
