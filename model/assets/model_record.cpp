#include "model/assets/model_record.h"

#include "model/assets/human_bone.h"
#include "model/core/images.h"
#include "model/core/limits.h"
#include "model/core/record_type.h"
#include "model/core/text.h"

namespace sandtable {
namespace {

std::vector<Choice> axisChoices() {
    return {{"+x", "+X"}, {"-x", "−X"}, {"+y", "+Y"}, {"-y", "−Y"}, {"+z", "+Z"}, {"-z", "−Z"}};
}

std::vector<Field> modelFields() {
    return {
        field(&ModelRecord::file,
              {.key = "file",
               .label = Text::tr("File"),
               .help = Text::tr("The model's file. It is referred to, not copied, and is read "
                                "again whenever it changes."),
               .whenUnset = Text::tr("None"),
               .takesModels = true}),
        field(&ModelRecord::height,
              {.key = "height",
               .label = Text::tr("Height"),
               .help = Text::tr("Scales the model so that it stands this tall."),
               .unit = Text::tr("m"),
               .range = {0.001, 10'000},
               .step = 0.1,
               .whenUnset = Text::tr("As in the file")}),
        field(&ModelRecord::up, {.key = "up",
                                 .label = Text::tr("Up"),
                                 .help = Text::tr("The axis that points up in the model's file."),
                                 .choices = axisChoices(),
                                 .whenUnset = Text::tr("Guessed")}),
        field(&ModelRecord::facing,
              {.key = "facing",
               .label = Text::tr("Facing"),
               .help = Text::tr("The axis along which the model faces in its file."),
               .choices = axisChoices(),
               .whenUnset = Text::tr("Guessed")}),
        field(&ModelRecord::grounded,
              {.key = "grounded",
               .label = Text::tr("On the ground"),
               .help = Text::tr("Moves the model onto the unit's position if it floats, is sunk "
                                "into the ground or is off-centre.")}),
        field(&ModelRecord::inPlace,
              {.key = "inPlace",
               .label = Text::tr("In place"),
               .help = Text::tr("Removes root motion: a clip that walks away stays on the "
                                "spot, and the battle moves the unit.")}),
        field(&ModelRecord::proxy,
              {.key = "proxy",
               .label = Text::tr("Proxy"),
               .help = Text::tr("A lighter model for the battle's viewport. Exports and renders "
                                "use the real one."),
               .whenUnset = Text::tr("None"),
               .takesModels = true}),
        field(&ModelRecord::textures,
              {.key = "textures",
               .label = Text::tr("Textures"),
               .help = Text::tr("The folder that is searched first for the model's textures."),
               .whenUnset = Text::tr("Beside the model"),
               .isFolder = true}),
        field(&ModelRecord::skin,
              {.key = "skin",
               .label = Text::tr("Skin shown"),
               .help = Text::tr("The race whose textures are shown, where materials have skins."),
               .whenUnset = Text::tr("None")}),
    };
}

std::vector<Field> cutFields() {
    constexpr Range frames{-limits::frames, limits::frames};
    return {
        field(&Subclip::take,
              {.key = "take",
               .label = Text::tr("From clip"),
               .help = Text::tr("The long clip (the take) that the frames are cut from."),
               .whenUnset = Text::tr("The first")}),
        field(&Subclip::first, {.key = "first",
                                .label = Text::tr("First frame"),
                                .help = Text::tr("The first frame to use from the source clip."),
                                .range = frames,
                                .whenUnset = Text::tr("The take's first")}),
        field(&Subclip::last, {.key = "last",
                               .label = Text::tr("Last frame"),
                               .help = Text::tr("The last frame to use from the source clip."),
                               .range = frames,
                               .whenUnset = Text::tr("The take's last")}),
        field(
            &Subclip::samples,
            {.key = "samples",
             .label = Text::tr("Samples"),
             .help = Text::tr("How many poses are taken, evenly from the first frame to the last."),
             .range = {2, 10'000},
             .whenUnset = Text::tr("One a frame")}),
        field(&Subclip::fps,
              {.key = "fps",
               .label = Text::tr("Frame rate"),
               .help = Text::tr("The rate at which the source clip's frames are counted."),
               .unit = Text::tr("1/s"),
               .range = {1, 1000},
               .whenUnset = Text::tr("The take's own")}),
    };
}

std::vector<Field> rigFields() {
    const Range anywhere{-maxModelCoordinate, maxModelCoordinate};
    const auto isAdded = [](const Record& node) {
        return static_cast<const RigNode&>(node).position.isSet();
    };
    return {
        field(&RigNode::parent,
              {.key = "parent",
               .label = Text::tr("Parent"),
               .help = Text::tr("The parent that this node moves with, or / for none. Changing the "
                                "parent does not move the node."),
               .whenUnset = Text::tr("As it is"),
               .namesNode = true}),
        field(&RigNode::position,
              {.key = "position",
               .label = Text::tr("Position"),
               .help = Text::tr("Adds the node at this position, in the model's units with Y up. A "
                                "node that is already in the file stays where it is."),
               .range = anywhere,
               .whenUnset = Text::tr("The file's own node"),
               .appliesTo = isAdded}),
        field(&RigNode::pivot,
              {.key = "pivot",
               .label = Text::tr("Pivot"),
               .help = Text::tr("The point that the node turns about, in the model's units with Y "
                                "up. The node's meshes stay where they are."),
               .range = anywhere,
               .whenUnset = Text::tr("As in the file"),
               .appliesTo = std::not_fn(isAdded)}),
        field(&RigNode::turn, {.key = "turn",
                               .label = Text::tr("Turn axes"),
                               .help = Text::tr("Turns the node's axes, in degrees about its own "
                                                "X, Y and Z. The node's meshes stay as they are."),
                               .range = {-360, 360}}),
        field(&RigNode::size, {.key = "size",
                               .label = Text::tr("Box"),
                               .help = Text::tr("Gives a new node a box of this size, which a "
                                                "game measures and does not draw."),
                               .range = {0, anywhere.high},
                               .whenUnset = Text::tr("None"),
                               .appliesTo = isAdded}),
        field(&RigNode::light, {.key = "light",
                                .label = Text::tr("Light"),
                                .help = Text::tr("Gives the node a light of this colour."),
                                .whenUnset = Text::tr("None")}),
        field(&RigNode::radius,
              {.key = "radius",
               .label = Text::tr("Light's radius"),
               .help = Text::tr("The radius of the light's glow, in the model's units."),
               .range = {0.001, maxModelCoordinate},
               .step = 0.05,
               .appliesTo =
                   [](const Record& node) {
                       return static_cast<const RigNode&>(node).light.isSet();
                   }}),
    };
}

std::vector<const RecordType*> modelChildTypes() {
    std::vector types{&ClipFile::recordType(),    &Subclip::recordType(), &HiddenPart::recordType(),
                      &TextureFile::recordType(), &RigNode::recordType(), &Channel::recordType(),
                      &BoneRole::recordType()};
    types.insert(types.end(), fixTypes().begin(), fixTypes().end());
    return types;
}

} // namespace

bool ModelRecord::isReworked() const {
    return std::ranges::any_of(children, [](const RecordPtr& child) {
        const auto* node = dynamic_cast<const RigNode*>(child.get());
        return node ? node->pivot.isSet() || node->turn.isSet() || node->light.isSet()
                    : std::ranges::count(fixTypes(), &child->type()) > 0;
    });
}

ModelRecord ModelRecord::asAuthored() const {
    ModelRecord record = *this;
    record.skin = {};
    if (!up.isSet() && !facing.isSet()) {
        record.up.set(Axis::PlusY);
        record.facing.set(Axis::PlusZ);
    }
    record.grounded.set(grounded.isSet() && *grounded);
    record.inPlace.set(inPlace.isSet() && *inPlace);
    return record;
}

const RecordType& ModelRecord::recordType() {
    return perLanguage([] {
        return RecordType{.element = "model",
                          .label = Text::tr("Model"),
                          .pluralLabel = Text::tr("Models"),
                          .create = createRecord<ModelRecord>,
                          .fields = modelFields(),
                          .childTypes = modelChildTypes()};
    });
}

const RecordType& HiddenPart::recordType() {
    return perLanguage([] {
        return RecordType{.element = "hide",
                          .label = Text::tr("Hidden part"),
                          .create = createRecord<HiddenPart>};
    });
}

const RecordType& ClipFile::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "clipFile",
            .label = Text::tr("Clip file"),
            .create = createRecord<ClipFile>,
            .fields = {field(
                &ClipFile::file,
                {.key = "file",
                 .label = Text::tr("File"),
                 .help = Text::tr(
                     "A file of clips for the same skeleton or another humanoid's, or a geometry "
                     "cache. If it holds only one clip, that clip takes this record's name."),
                 .whenUnset = Text::tr("None"),
                 .takesModels = true})},
            .childTypes = {&BoneRole::recordType()}};
    });
}

const RecordType& Subclip::recordType() {
    return perLanguage([] {
        return RecordType{.element = "cut",
                          .label = Text::tr("Cut", "of a clip"),
                          .create = createRecord<Subclip>,
                          .fields = cutFields()};
    });
}

const RecordType& Channel::recordType() {
    return perLanguage([] {
        RecordType made{.element = "channel",
                        .label = Text::tr("Channel"),
                        .create = createRecord<Channel>,
                        .fields = cutFields()};
        made.fields.push_back(field(
            &Channel::threshold,
            {.key = "threshold",
             .label = Text::tr("Constant below"),
             .help = Text::tr(
                 "A node whose matrix changes by less than this is written as standing still."),
             .range = {0, 1000},
             .step = 0.001}));
        return made;
    });
}

const RecordType& RigNode::recordType() {
    return perLanguage([] {
        return RecordType{.element = "node",
                          .label = Text::tr("Node"),
                          .create = createRecord<RigNode>,
                          .fields = rigFields()};
    });
}

const RecordType& TextureFile::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "texture",
            .label = Text::tr("Texture"),
            .create = createRecord<TextureFile>,
            .fields = {
                field(&TextureFile::file,
                      {.key = "file",
                       .label = Text::tr("File"),
                       .help = Text::tr("The image to use for the model's texture of this name."),
                       .whenUnset = Text::tr("None"),
                       .filePatterns = imagePatterns})}};
    });
}

} // namespace sandtable
