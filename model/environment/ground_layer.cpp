#include "model/environment/ground_layer.h"

#include "model/core/images.h"
#include "model/core/record_type.h"
#include "model/core/text.h"

namespace sandtable {
namespace {

std::vector<Field> groundLayerFields() {
    std::vector<Field> fields{
        field(&GroundLayer::look,
              {.key = "look",
               .label = Text::tr("Look"),
               .help = Text::tr("The grain and the gloss, and the colour unless one is set."),
               .choices = {{"grass", Text::tr("Grass")},
                           {"earth", Text::tr("Earth")},
                           {"rock", Text::tr("Rock")},
                           {"mud", Text::tr("Mud")},
                           {"snow", Text::tr("Snow")},
                           {"road", Text::tr("Road")}}}),
        field(&GroundLayer::color,
              {.key = "color",
               .label = Text::tr("Colour"),
               .help = Text::tr("The ground's colour, or a tint on the texture."),
               .whenUnset = Text::tr("By the look")}),
        field(&GroundLayer::texture,
              {.key = "texture",
               .label = Text::tr("Texture"),
               .help = Text::tr("A picture that is repeated over the layer."),
               .whenUnset = Text::tr("None"),
               .filePatterns = imagePatterns}),
        field(&GroundLayer::tile,
              {.key = "tile",
               .label = Text::tr("Texture size"),
               .help = Text::tr("The distance at which the texture repeats."),
               .unit = Text::tr("m"),
               .range = {0.05, 10'000},
               .step = 0.5,
               .appliesTo =
                   [](const Record& record) {
                       return static_cast<const GroundLayer&>(record).texture.isSet();
                   }}),
        field(&GroundLayer::speed,
              {.key = "speed",
               .label = Text::tr("Speed"),
               .help = Text::tr("A factor on the speed of those who walk or drive on it."),
               .range = {0.05, 2},
               .step = 0.05}),
        field(&GroundLayer::mask, {.key = "mask",
                                   .label = Text::tr("Painted"),
                                   .help = Text::tr("What the brush has added and rubbed out."),
                                   .whenUnset = Text::tr("None")})};
    appendGroup(
        fields, Text::tr("Rules"),
        {field(&GroundLayer::fill,
               {.key = "fill",
                .label = Text::tr("Fill"),
                .help = Text::tr(
                    "The share of the ground within the limits below that it covers, in patches."),
                .range = {0, 1},
                .step = 0.05,
                .whenUnset = Text::tr("All, if a limit is set")}),
         field(&GroundLayer::slopeFrom, {.key = "slopeFrom",
                                         .label = Text::tr("Slope from"),
                                         .help = Text::tr("The least slope that it fills."),
                                         .unit = Text::tr("°"),
                                         .range = {0, 90},
                                         .whenUnset = Text::tr("No limit")}),
         field(&GroundLayer::slopeTo, {.key = "slopeTo",
                                       .label = Text::tr("Slope to"),
                                       .help = Text::tr("The steepest slope that it fills."),
                                       .unit = Text::tr("°"),
                                       .range = {0, 90},
                                       .whenUnset = Text::tr("No limit")}),
         field(&GroundLayer::heightFrom, {.key = "heightFrom",
                                          .label = Text::tr("Height from"),
                                          .help = Text::tr("The lowest ground that it fills."),
                                          .unit = Text::tr("m"),
                                          .range = {-10'000, 10'000},
                                          .step = 0.5,
                                          .whenUnset = Text::tr("No limit")}),
         field(&GroundLayer::heightTo, {.key = "heightTo",
                                        .label = Text::tr("Height to"),
                                        .help = Text::tr("The highest ground that it fills."),
                                        .unit = Text::tr("m"),
                                        .range = {-10'000, 10'000},
                                        .step = 0.5,
                                        .whenUnset = Text::tr("No limit")})});
    return fields;
}

void checkRoad(const Record& record, const Record& /*project*/, Diagnostics& problems) {
    if (static_cast<const Road&>(record).layer->name.isEmpty()) {
        problems.push_back(warningAt(record.id, "layer",
                                     Text::tr("it has no layer, so nothing shows; choose one")));
    }
}

} // namespace

const RecordType& GroundLayer::recordType() {
    return perLanguage([] {
        return RecordType{.element = "layer",
                          .label = Text::tr("Ground layer"),
                          .pluralLabel = Text::tr("Ground layers"),
                          .create = createRecord<GroundLayer>,
                          .fields = groundLayerFields()};
    });
}

QColor GroundLayer::shownColor() const {
    constexpr std::array<QRgb, 6> byLook{0x55803a, 0x7d6244, 0x84807a,
                                         0x54422f, 0xe9eef4, 0xa58f6c};
    return color.isSet() || texture.isSet() ? *color
                                            : QColor(byLook[static_cast<std::size_t>(*look)]);
}

GroundFinish GroundLayer::finish() const {
    switch (*look) {
    case GroundLook::Grass: return {1, {0.3, 0.22, 0.3, 0}};
    case GroundLook::Earth: return {1, {0.35, 0.4, 0.25, 0}};
    case GroundLook::Rock: return {0.9, {0.05, 0.06, 0.25, 0.4}};
    case GroundLook::Mud: return {0.5, {0.15, 0.6, 0.4, 0}};
    case GroundLook::Snow: return {0.6, {0.03, 0.05, 0.05, 0}};
    case GroundLook::Road: break;
    }
    return {0.95, {0.28, 0.25, 0.2, 0.05}};
}

float GroundLayer::filledShare() const {
    const bool hasLimit =
        slopeFrom.isSet() || slopeTo.isSet() || heightFrom.isSet() || heightTo.isSet();
    return fill.isSet() || !hasLimit ? static_cast<float>(*fill) : 1;
}

const RecordType& Road::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "road",
            .label = Text::tr("Road"),
            .pluralLabel = Text::tr("Roads"),
            .create = createRecord<Road>,
            .fields = {field(&Road::layer,
                             {.key = "layer",
                              .label = Text::tr("Layer"),
                              .help = Text::tr(
                                  "The ground layer that gives the road its look and speed."),
                              .whenUnset = Text::tr("None")}),
                       field(
                           &Road::width,
                           {.key = "width",
                            .label = Text::tr("Width"),
                            .help = Text::tr(
                                "The road's width, except at control points that have their own."),
                            .unit = Text::tr("m"),
                            .range = {0.5, 1000},
                            .step = 0.5})},
            .childTypes = {&ControlPoint::recordType()},
            .check = checkRoad};
    });
}

} // namespace sandtable
