#include "model/assets/model_fixes.h"

#include "model/core/images.h"
#include "model/core/record_type.h"
#include "model/core/text.h"

namespace sandtable {
namespace {

constexpr int maxKeyedFrames = 10'000;

template <class R> Field sourceField(Setting<FilePath> R::*member) {
    return field(member, {.key = "file",
                          .label = Text::tr("File"),
                          .help = Text::tr("The model file to copy from."),
                          .whenUnset = Text::tr("None"),
                          .takesModels = true});
}

std::vector<Field> materialFields() {
    const QString same = Text::tr("As in the file");
    return {
        field(&MaterialFix::color,
              {.key = "color",
               .label = Text::tr("Colour"),
               .help = Text::tr("The material's colour, which multiplies its texture."),
               .whenUnset = same}),
        field(&MaterialFix::texture, {.key = "texture",
                                      .label = Text::tr("Texture"),
                                      .help = Text::tr("The material's colour texture."),
                                      .whenUnset = same,
                                      .filePatterns = imagePatterns}),
        field(&MaterialFix::normalMap,
              {.key = "normalMap",
               .label = Text::tr("Normal map"),
               .help = Text::tr("The material's normal map, with green pointing up, as Blender "
                                "bakes it. An export flips the green for a game that needs that."),
               .whenUnset = same,
               .filePatterns = imagePatterns}),
        field(&MaterialFix::emission,
              {.key = "emission",
               .label = Text::tr("Glow"),
               .help = Text::tr("The colour of the light that the material gives off."),
               .whenUnset = same}),
        field(&MaterialFix::blending,
              {.key = "blending",
               .label = Text::tr("Blending"),
               .help = Text::tr("How the material covers what is behind it."),
               .choices = {{"opaque", Text::tr("Opaque")},
                           {"cutout", Text::tr("Cut out")},
                           {"blend", Text::tr("See-through")},
                           {"add", Text::tr("Adds light")},
                           {"subtract", Text::tr("Takes light away")}},
               .whenUnset = same}),
        field(&MaterialFix::opacity,
              {.key = "opacity",
               .label = Text::tr("Opacity"),
               .help =
                   Text::tr("Below 1 the material is see-through, unless Blending says otherwise."),
               .range = {0, 1},
               .step = 0.05,
               .whenUnset = same}),
        field(&MaterialFix::cutoff,
              {.key = "cutoff",
               .label = Text::tr("Cut out below"),
               .help = Text::tr(
                   "A cut-out material is fully transparent wherever its opacity is below this."),
               .range = {0, 1},
               .step = 0.05,
               .whenUnset = same,
               .appliesTo =
                   [](const Record& fix) {
                       return *static_cast<const MaterialFix&>(fix).blending == Blending::Cutout;
                   }}),
        field(&MaterialFix::isLit,
              {.key = "lit",
               .label = Text::tr("Lit"),
               .help = Text::tr("Whether light and shade fall on the material."),
               .whenUnset = same}),
        field(
            &MaterialFix::takesTeamColor,
            {.key = "team",
             .label = Text::tr("Team colour"),
             .help = Text::tr("Whether the material's colour is multiplied by the team's colour."),
             .whenUnset = same}),
    };
}

std::vector<Field> keyFields() {
    const QString none = Text::tr("Not keyed");
    const auto vector = [&](Setting<glm::dvec3> NodeKey::*member, const char* key,
                            const QString& label, const QString& help) {
        return field(member, {.key = key,
                              .label = label,
                              .help = help,
                              .range = {-maxModelCoordinate, maxModelCoordinate},
                              .whenUnset = none});
    };
    return {
        field(&NodeKey::frame,
              {.key = "frame",
               .label = Text::tr("Frame"),
               .help = Text::tr("The key's frame, counted from 0 at the clip's start."),
               .range = {0, maxKeyedFrames}}),
        vector(
            &NodeKey::move, "move", Text::tr("Move"),
            Text::tr("How far the node moves from its rest position, along its own X, Y and Z.")),
        vector(&NodeKey::turn, "turn", Text::tr("Turn"),
               Text::tr("The node's rotation, in degrees about its own X, Y and Z. More than 360 "
                        "spins the node.")),
        vector(&NodeKey::scale, "scale", Text::tr("Scale"),
               Text::tr("The node's scale along its own X, Y and Z.")),
        field(&NodeKey::isShown,
              {.key = "shown",
               .label = Text::tr("Shown"),
               .help = Text::tr(
                   "Whether the node and everything under it are visible, from this frame on."),
               .whenUnset = none}),
        field(&NodeKey::opacity,
              {.key = "opacity",
               .label = Text::tr("Opacity"),
               .help = Text::tr("The opacity of the node's meshes and of the meshes under it."),
               .range = {0, 1},
               .step = 0.05,
               .whenUnset = none}),
        vector(&NodeKey::offset, "offset", Text::tr("Texture offset"),
               Text::tr("How far the texture is shifted across and up, where 1 is the texture's "
                        "full size. The third number is 0.")),
        field(&NodeKey::light,
              {.key = "light",
               .label = Text::tr("Light"),
               .help = Text::tr("The colour of the node's light and of the lights under it."),
               .whenUnset = none}),
    };
}

} // namespace

const RecordType& NodeRenaming::recordType() {
    return perLanguage([] {
        return RecordType{.element = "rename",
                          .label = Text::tr("Renamed node"),
                          .create = createRecord<NodeRenaming>,
                          .fields = {field(&NodeRenaming::to,
                                           {.key = "to",
                                            .label = Text::tr("New name"),
                                            .help = Text::tr("What the node is called instead."),
                                            .whenUnset = Text::tr("The same"),
                                            .isFreeText = true})}};
    });
}

const RecordType& NodeMerge::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "merge",
            .label = Text::tr("Merged node"),
            .create = createRecord<NodeMerge>,
            .fields = {field(&NodeMerge::into,
                             {.key = "into",
                              .label = Text::tr("Into"),
                              .help = Text::tr("The node that receives the merged node's meshes."),
                              .whenUnset = Text::tr("None"),
                              .isFreeText = true})}};
    });
}

const RecordType& NodeSplit::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "split", .label = Text::tr("Split node"), .create = createRecord<NodeSplit>};
    });
}

const RecordType& RigidParts::recordType() {
    return perLanguage([] {
        return RecordType{.element = "rigid",
                          .label = Text::tr("Made rigid"),
                          .create = createRecord<RigidParts>};
    });
}

const RecordType& CopiedNode::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "copyNode",
            .label = Text::tr("Copied node"),
            .create = createRecord<CopiedNode>,
            .fields = {
                sourceField(&CopiedNode::file),
                field(&CopiedNode::node,
                      {.key = "node",
                       .label = Text::tr("Node"),
                       .help = Text::tr(
                           "The name of the node or clip in the file that it is copied from."),
                       .whenUnset = Text::tr("The same"),
                       .isFreeText = true}),
                field(&CopiedNode::position,
                      {.key = "position",
                       .label = Text::tr("Position"),
                       .help = Text::tr(
                           "The position of the copied node, in the model's units with Y up."),
                       .range = {-maxModelCoordinate, maxModelCoordinate},
                       .whenUnset = Text::tr("As in the file")}),
                field(&CopiedNode::scale,
                      {.key = "scale",
                       .label = Text::tr("Scale"),
                       .help = Text::tr(
                           "Scales the copied node, for a source file that uses other units."),
                       .range = {1e-4, 1e4},
                       .step = 0.1})}};
    });
}

const RecordType& CopiedClip::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "copyClip",
            .label = Text::tr("Copied clip"),
            .create = createRecord<CopiedClip>,
            .fields = {
                sourceField(&CopiedClip::file),
                field(&CopiedClip::clip,
                      {.key = "clip",
                       .label = Text::tr("Clip"),
                       .help = Text::tr(
                           "The name of the node or clip in the file that it is copied from."),
                       .whenUnset = Text::tr("The same"),
                       .isFreeText = true})}};
    });
}

const RecordType& Skin::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "skin",
            .label = Text::tr("Skin"),
            .create = createRecord<Skin>,
            .fields = {field(
                &Skin::file,
                {.key = "file",
                 .label = Text::tr("File"),
                 .help =
                     Text::tr("The material's texture for the race that this skin is named after."),
                 .whenUnset = Text::tr("None"),
                 .filePatterns = imagePatterns})}};
    });
}

const RecordType& MaterialFix::recordType() {
    return perLanguage([] {
        return RecordType{.element = "material",
                          .label = Text::tr("Material"),
                          .create = createRecord<MaterialFix>,
                          .fields = materialFields(),
                          .childTypes = {&Skin::recordType()}};
    });
}

const RecordType& NodeKey::recordType() {
    return perLanguage([] {
        return RecordType{.element = "key",
                          .label = Text::tr("Key"),
                          .create = createRecord<NodeKey>,
                          .fields = keyFields(),
                          .isListed = false};
    });
}

const RecordType& KeyedClip::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "clip",
            .label = Text::tr("Keyed clip"),
            .create = createRecord<KeyedClip>,
            .fields = {field(&KeyedClip::frames,
                             {.key = "frames",
                              .label = Text::tr("Frames"),
                              .help = Text::tr(
                                  "The clip's last frame. If this is unset and the model has "
                                  "a clip of the same name, that clip keeps its own length."),
                              .range = {1, maxKeyedFrames}}),
                       field(&KeyedClip::fps,
                             {.key = "fps",
                              .label = Text::tr("Frame rate"),
                              .help = Text::tr("The rate at which the clip's frames are counted."),
                              .unit = Text::tr("1/s"),
                              .range = {1, 1000}})},
            .childTypes = {&NodeKey::recordType()}};
    });
}

const NodeKey* KeyedClip::keyAt(const QString& node, int frame) const {
    const NodeKey* found = nullptr;
    for (const NodeKey* key : all<NodeKey>()) {
        found = key->name == node && *key->frame == frame ? key : found;
    }
    return found;
}

const std::vector<const RecordType*>& fixTypes() {
    return perLanguage([] {
        return std::vector{&NodeRenaming::recordType(), &NodeMerge::recordType(),
                           &NodeSplit::recordType(),    &CopiedNode::recordType(),
                           &MaterialFix::recordType(),  &CopiedClip::recordType(),
                           &KeyedClip::recordType(),    &RigidParts::recordType()};
    });
}

} // namespace sandtable
