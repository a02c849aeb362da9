#include "plugins/rrs/vocabulary.h"

#include "model/core/record_type.h"

namespace sandtable::rrs {
namespace {

/// In the order of `CurveType`.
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

std::vector<Tag> tagsOf(CurveType type) {
    Curve sample;
    sample.kind.set(type);
    std::vector<Tag> tags;
    for (const Field& field : Curve::recordType().fields) {
        if (field.appliesTo && field.appliesTo(sample)) {
            // The game's names are our keys with a capital, but for these.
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

const std::vector<Tag>& pointTags() {
    static const std::vector<Tag> tags{{*KeyPoint::recordType().field("param"), "Param"},
                                       {*KeyPoint::recordType().field("value"), "Value"}};
    return tags;
}

} // namespace sandtable::rrs
