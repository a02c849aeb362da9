#include "plugins/rrs/element_names.h"

#include "model/core/language.h"
#include "model/core/record_type.h"

namespace sandtable::rrs {
namespace {

/// The section names, in the order of `CurveType`.
const QStringList sections{
    "AnalogRotation",       "AnalogTranslation", "ModelAnimation",   "MaterialAnimation",
    "MaterialRGBAnimation", "LightAnimation",    "VisibleAnimation", "Display"};

} // namespace

QString sectionName(CurveType type) {
    return sections.value(static_cast<qsizetype>(type));
}

CurveType typeOfSection(const QString& name) {
    return sections.contains(name) ? static_cast<CurveType>(sections.indexOf(name))
                                   : CurveType::Other;
}

std::vector<FieldTag> tagsOf(CurveType type) {
    Curve sample;
    sample.kind.set(type);
    std::vector<FieldTag> tags;
    for (const Field& field : Curve::recordType().fields) {
        if (field.appliesTo && field.appliesTo(sample)) {
            // An element's name is the field's key with a capital, except for signals and a
            // material's extra colours.
            QString name = field.key.front().toUpper() + field.key.mid(1);
            if (name.startsWith("Signal")) {
                name.insert(6, "ID");
            } else if (type == CurveType::Material && name.startsWith("Color") && name != "Color") {
                name.prepend("Emission");
            }
            tags.push_back({field, name});
        }
    }
    return tags;
}

const std::vector<FieldTag>& pointTags() {
    return perLanguage([] {
        return std::vector<FieldTag>{{*KeyPoint::recordType().field("param"), "Param"},
                                     {*KeyPoint::recordType().field("value"), "Value"}};
    });
}

} // namespace sandtable::rrs
