#include "model/curves/curve.h"

#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/core/text.h"

namespace sandtable {
namespace {

// The range is as wide as files need, so that a value that a game would misplay is kept and can be
// reported.
constexpr Range numbers{-1e9, 1e9};

template <class... Types> std::function<bool(const Record&)> onlyFor(Types... types) {
    return [=](const Record& curve) {
        return ((*static_cast<const Curve&>(curve).kind == types) || ...);
    };
}

template <class... Types> std::function<bool(const Record&)> allBut(Types... types) {
    return std::not_fn(onlyFor(types...));
}

bool never(const Record& /*record*/) {
    return false;
}

std::vector<Field> followingFields() {
    return {
        field(&Curve::kind, {.key = "type",
                             .label = Text::tr("Type"),
                             .help = Text::tr("What the signal changes."),
                             .choices = {{"rotation", Text::tr("Rotation")},
                                         {"translation", Text::tr("Translation")},
                                         {"model", Text::tr("Model animation")},
                                         {"material", Text::tr("Material")},
                                         {"materialRGB", Text::tr("RGB material")},
                                         {"light", Text::tr("Light")},
                                         {"visible", Text::tr("Visibility")},
                                         {"display", Text::tr("Display")},
                                         {"other", Text::tr("Other, kept as it is")}}}),
        field(&Curve::signal, {.key = "signal",
                               .label = Text::tr("Signal"),
                               .help = Text::tr("The number of the signal that the curve follows."),
                               .range = numbers,
                               .appliesTo = allBut(CurveType::Other)}),
        field(&Curve::duration, {.key = "duration",
                                 .label = Text::tr("Duration"),
                                 .help = Text::tr("How fast the curve catches up with its signal. "
                                                  "This is a rate: higher is quicker."),
                                 .unit = Text::tr("1/s"),
                                 .range = numbers,
                                 .whenUnset = Text::tr("Legacy 0, Current 1"),
                                 .appliesTo = allBut(CurveType::Visible, CurveType::Other)}),
        field(
            &Curve::seconds,
            {.key = "time",
             .label = Text::tr("Time"),
             .help = Text::tr(
                 "In the Legacy engine, how slowly a model animation catches up with its signal."),
             .unit = Text::tr("s"),
             .range = numbers,
             .step = 0.1,
             .whenUnset = Text::tr("The clip's length"),
             .appliesTo = onlyFor(CurveType::Model)}),
        field(&Curve::axis, {.key = "axis",
                             .label = Text::tr("Axis"),
                             .help = Text::tr("The axis to turn about or slide along: three "
                                              "numbers, in the node's own coordinates."),
                             .range = numbers,
                             .whenUnset = Text::tr("0 0 1 to turn, 0 0 0 to slide"),
                             .appliesTo = onlyFor(CurveType::Rotation, CurveType::Translation)}),
        field(
            &Curve::infinity,
            {.key = "infinity",
             .label = Text::tr("Infinity"),
             .help = Text::tr(
                 "The node keeps turning past the curve's first and last points, as a wheel does."),
             .appliesTo = onlyFor(CurveType::Rotation)}),
        field(&Curve::fixedSignal,
              {.key = "fixedSignal",
               .label = Text::tr("Fixed signal"),
               .help = Text::tr("A constant value that the curve uses in place of its signal."),
               .range = numbers,
               .step = 0.05,
               .whenUnset = Text::tr("None"),
               .appliesTo = allBut(CurveType::Other)})};
}

std::vector<Field> colorFields() {
    const auto color = [](Setting<glm::dvec3> Curve::*member, FieldInfo info) {
        info.range = numbers;
        info.isColor = true;
        return field(member, info);
    };
    std::vector<Field> fields{
        color(&Curve::color,
              {.key = "color",
               .label = Text::tr("Colour"),
               .help = Text::tr(
                   "The colour of a light or, in the Current engine, a tint on the material."),
               .appliesTo = onlyFor(CurveType::Material, CurveType::Light, CurveType::Display)}),
        color(&Curve::emission,
              {.key = "emissionColor",
               .label = Text::tr("Emission"),
               .help = Text::tr("The colour that the material glows with at a signal of 1."),
               .whenUnset = Text::tr("Legacy black, Current its own"),
               .appliesTo =
                   onlyFor(CurveType::Material, CurveType::MaterialRgb, CurveType::Display)})};
    const auto addPair = [&](const QString& number, Setting<int> Curve::*signal,
                             Setting<glm::dvec3> Curve::*glow) {
        fields.push_back(field(
            signal,
            {.key = "signal" + number,
             .label = Text::tr("Signal %1").arg(number),
             .help = Text::tr(
                 "In the Current engine, the number of an extra signal that has its own colour."),
             .range = numbers,
             .whenUnset = Text::tr("None"),
             .appliesTo = onlyFor(CurveType::Material, CurveType::Light)}));
        fields.push_back(color(
            glow, {.key = "color" + number,
                   .label = Text::tr("Colour %1").arg(number),
                   .help = Text::tr(
                       "The colour that the matching extra signal adds to the glow or the light."),
                   .whenUnset = Text::tr("None"),
                   .appliesTo = onlyFor(CurveType::Material, CurveType::Light)}));
    };
    addPair("2", &Curve::signal2, &Curve::color2);
    addPair("3", &Curve::signal3, &Curve::color3);
    return fields;
}

std::vector<Field> lightFields() {
    const auto number = [](Setting<double> Curve::*member, FieldInfo info) {
        info.range = numbers;
        info.appliesTo = onlyFor(CurveType::Light);
        return field(member, info);
    };
    const QString degrees = Text::tr("°");
    const QString own = Text::tr("The light's own");
    return {number(&Curve::maxIntensity,
                   {.key = "maxIntensity",
                    .label = Text::tr("Intensity"),
                    .help = Text::tr("The light's intensity when the curve's value is 1.")}),
            number(&Curve::radius, {.key = "radius",
                                    .label = Text::tr("Radius"),
                                    .help = Text::tr("The radius of a spotlight or a point light."),
                                    .unit = Text::tr("m"),
                                    .whenUnset = own}),
            number(&Curve::innerAngle,
                   {.key = "innerAngle",
                    .label = Text::tr("Inner angle"),
                    .help = Text::tr("The angle within which a spotlight is at full brightness."),
                    .unit = degrees,
                    .whenUnset = own}),
            number(&Curve::outerAngle,
                   {.key = "outerAngle",
                    .label = Text::tr("Outer angle"),
                    .help = Text::tr("The angle at which a spotlight's light ends."),
                    .unit = degrees,
                    .whenUnset = own}),
            number(&Curve::turn,
                   {.key = "hRotation",
                    .label = Text::tr("Turn"),
                    .help = Text::tr("Swings a spotlight from the node's −Z towards its +X."),
                    .unit = degrees}),
            number(&Curve::tilt, {.key = "vRotation",
                                  .label = Text::tr("Tilt"),
                                  .help = Text::tr("Raises a spotlight towards the node's +Y."),
                                  .unit = degrees})};
}

std::vector<Field> curveFields() {
    std::vector<Field> fields = followingFields();
    std::ranges::move(colorFields(), std::back_inserter(fields));
    std::ranges::move(lightFields(), std::back_inserter(fields));
    fields.push_back(field(&Curve::original,
                           {.key = "original",
                            .label = Text::tr("Original"),
                            .help = Text::tr("A copy of the file that the curve was imported from. "
                                             "An export applies the changes to this copy."),
                            .whenUnset = Text::tr("None"),
                            .appliesTo = never,
                            .isForGame = true}));
    return fields;
}

double paramOf(const KeyPoint* point) {
    return *point->param;
}

} // namespace

bool plays(Engine engine, CurveType type) {
    const bool isNew =
        type == CurveType::Light || type == CurveType::Visible || type == CurveType::Display;
    return type != CurveType::Other &&
           (engine == Engine::Legacy ? !isNew : type != CurveType::MaterialRgb);
}

bool usesKeyPoints(CurveType type) {
    return type != CurveType::Model && type != CurveType::Visible && type != CurveType::Other;
}

const RecordType& KeyPoint::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "key",
            .label = Text::tr("KeyPoint"),
            .create = createRecord<KeyPoint>,
            .fields =
                {field(&KeyPoint::param,
                       {.key = "param",
                        .label = Text::tr("Param"),
                        .help = Text::tr("The signal's value at this point of the curve."),
                        .range = numbers,
                        .step = 0.01}),
                 field(&KeyPoint::value,
                       {.key = "value",
                        .label = Text::tr("Value"),
                        .help = Text::tr(
                            "The curve's output at this point: degrees, distance or brightness."),
                        .range = numbers}),
                 field(&KeyPoint::origin,
                       {.key = "origin",
                        .label = Text::tr("Origin"),
                        .help = Text::tr(
                            "The point's number in the curve's original file, counted from 0."),
                        .range = {0, 1e9},
                        .whenUnset = Text::tr("It is new"),
                        .appliesTo = never})},
            .caption = [](const Record& record) {
                const auto& point = static_cast<const KeyPoint&>(record);
                return QString("%1 → %2").arg(*point.param).arg(*point.value);
            }};
    });
}

const RecordType& Curve::recordType() {
    return perLanguage([] {
        return RecordType{.element = "curve",
                          .label = Text::tr("Curve"),
                          .pluralLabel = Text::tr("Curves"),
                          .create = createRecord<Curve>,
                          .fields = curveFields(),
                          .childTypes = {&KeyPoint::recordType()}};
    });
}

RecordId Curve::setPoint(double param, double value) {
    const std::vector<const KeyPoint*> points = all<KeyPoint>();
    const auto next =
        std::ranges::find_if(points, [&](const KeyPoint* each) { return *each->param >= param; });
    const bool replaces = next != points.end() && paramOf(*next) == param;
    const auto point = replaces ? std::make_shared<KeyPoint>(**next) : std::make_shared<KeyPoint>();
    point->param.set(std::clamp(param, numbers.low, numbers.high));
    point->value.set(std::clamp(value, numbers.low, numbers.high));
    const auto place =
        std::ranges::find(children, next == points.end() ? nullptr : *next, &RecordPtr::get);
    if (replaces) {
        *place = point;
    } else {
        children.insert(place, point);
    }
    return point->id;
}

bool Curve::isSorted() const {
    return std::ranges::is_sorted(all<KeyPoint>(), {}, paramOf);
}

void Curve::sortPoints() {
    std::vector<const KeyPoint*> points = all<KeyPoint>();
    std::ranges::stable_sort(points, {}, paramOf);
    const std::vector<RecordPtr> before = children; // Keeps the points alive meanwhile.
    auto next = points.begin();
    for (RecordPtr& child : children) {
        child = &child->type() == &KeyPoint::recordType() ? (*next++)->clone() : child;
    }
}

} // namespace sandtable
