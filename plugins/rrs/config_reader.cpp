#include "plugins/rrs/config_reader.h"

#include "plugins/rrs/config_writer.h"
#include "plugins/rrs/values.h"

namespace sandtable::rrs {
namespace {

/// Sets the record's fields from the children of `from`. `read` gives a field's value from its
/// element.
template <class Read>
void fill(Record& record, const std::vector<FieldTag>& tags, const Element& from, Read read) {
    for (const FieldTag& tag : tags) {
        if (const Element* element = from.child(tag.name)) {
            tag.field.set(record, read(tag.field, *element));
        }
    }
}

/// Returns the sections that the engine uses. Legacy goes in file order and stops after the first
/// motion. Current uses one section, chosen by the priority of its type. Both look for lights and
/// model animations separately.
std::vector<const Element*> sectionsTaken(const Element& root, Engine engine) {
    std::vector<const Element*> taken;
    if (engine == Engine::Current) {
        for (const CurveType type :
             {CurveType::Visible, CurveType::Rotation, CurveType::Translation, CurveType::Material,
              CurveType::Display}) {
            if (const Element* section = root.child(sectionName(type)); section && taken.empty()) {
                taken.push_back(section);
            }
        }
    } else {
        for (const Element& section : root.children) {
            const CurveType type = typeOfSection(section.name);
            if (type != CurveType::Model && plays(engine, type)) {
                taken.push_back(&section);
            }
            if (type == CurveType::Rotation || type == CurveType::Translation) {
                break;
            }
        }
    }
    for (const CurveType type : {CurveType::Light, CurveType::Model}) {
        if (const Element* section = root.child(sectionName(type));
            section && plays(engine, type)) {
            taken.push_back(section);
        }
    }
    return taken;
}

Curve sectionAsRead(const Curve& record, const Element& root, const Element& section,
                    Engine engine) {
    Curve curve;
    curve.id = record.id;
    curve.name = record.name;
    curve.kind.set(typeOfSection(section.name));
    const auto read = [&](const Field& field, const Element& element) {
        return valueAsRead(field, element.text, engine, fallbackOf(field, *curve.kind));
    };
    fill(curve, tagsOf(*curve.kind), section, read);
    const std::vector<const KeyPoint*> records = record.all<KeyPoint>();
    std::size_t number = 0;
    for (const Element* element : root.all(pointName)) {
        auto point = std::make_shared<KeyPoint>();
        point->id = number < records.size() ? records[number]->id : point->id;
        ++number;
        fill(*point, pointTags(), *element, read);
        if (engine == Engine::Current || (point->param.isSet() && point->value.isSet())) {
            curve.children.push_back(point);
        }
    }
    return curve;
}

} // namespace

const Element* ownSection(const Element& root) {
    const auto section = std::ranges::find_if(root.children, [](const Element& each) {
        return typeOfSection(each.name) != CurveType::Other;
    });
    return root.name == rootName && section != root.children.end() ? &*section : nullptr;
}

std::shared_ptr<Curve> importCurve(const QString& name, const QByteArray& bytes) {
    auto curve = std::make_shared<Curve>();
    curve->name = name;
    if (!bytes.isEmpty()) {
        curve->original.set(BulkOf(FileCopy(bytes)));
    }
    const Markup markup(bytes);
    const Element* section = ownSection(markup.root);
    curve->kind.set(section ? typeOfSection(section->name) : CurveType::Other);
    if (!section) {
        return curve;
    }
    fill(*curve, tagsOf(*curve->kind), *section, plainValue);
    for (const Element* element : markup.root.all(pointName)) {
        auto point = std::make_shared<KeyPoint>();
        point->origin.set(static_cast<int>(curve->children.size()));
        fill(*point, pointTags(), *element, plainValue);
        curve->children.push_back(point);
    }
    return curve;
}

std::vector<Curve> curvesAsRead(const Curve& curve, Engine engine) {
    const QByteArray bytes = configOf(curve, engine);
    const Element root = engine == Engine::Legacy ? Markup(bytes).root : StrictReading(bytes).root;
    std::vector<Curve> curves;
    for (const Element* section :
         root.name == rootName ? sectionsTaken(root, engine) : std::vector<const Element*>()) {
        curves.push_back(sectionAsRead(curve, root, *section, engine));
    }
    std::stable_partition(curves.begin(), curves.end(),
                          [&](const Curve& each) { return *each.kind == *curve.kind; });
    return curves;
}

} // namespace sandtable::rrs
