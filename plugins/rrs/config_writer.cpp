#include "plugins/rrs/config_writer.h"

#include "model/curves/curve_evaluator.h"
#include "plugins/rrs/config_reader.h"
#include "plugins/rrs/splices.h"
#include "plugins/rrs/values.h"

#include <set>

namespace sandtable::rrs {
namespace {

/// Makes the parent's children agree with the record's fields. `name` is the parent's name after
/// patching.
void patchFields(Splices& splices, const Element& parent, const QString& name, const Record& record,
                 const std::vector<FieldTag>& tags) {
    QString added;
    for (const FieldTag& tag : tags) {
        const std::optional<FieldValue> value = tag.field.get(record);
        const Element* element = parent.child(tag.name);
        if (value == (element ? plainValue(tag.field, *element) : std::nullopt)) {
            continue;
        }
        if (!value) {
            std::ranges::for_each(parent.all(tag.name),
                                  [&](const Element* each) { splices.remove(*each); });
        } else if (element) {
            splices.setText(*element, spelling(tag.field, *value));
        } else {
            added +=
                splices.lineBreakWithin(parent) + tagged(tag.name, spelling(tag.field, *value));
        }
    }
    splices.append(parent, name, added);
}

/// Returns a new `KeyPoint` element. It always has both fields, because Legacy requires them.
QString newPoint(const KeyPoint& point, const QString& lineBreak) {
    QString fields;
    for (const FieldTag& tag : pointTags()) {
        fields += (lineBreak.isEmpty() ? lineBreak
                                       : lineBreak + lineBreak.mid(lineBreak.indexOf('\n') + 1)) +
                  tagged(tag.name, spelling(tag.field, tag.field.get(point).value_or(0.0)));
    }
    return tagged(pointName, fields + lineBreak);
}

/// Patches a file's `KeyPoint` elements. Surviving points fill the file's existing positions in
/// their new order, and each new point follows its predecessor.
class PointPatcher {
public:
    PointPatcher(const Markup& markup, Splices& splices)
        : m_markup(markup), m_splices(splices), m_elements(markup.root.all(pointName)) {}

    void patch(const Curve& curve, const Element& section) {
        std::set<int> kept;
        std::vector<std::pair<const KeyPoint*, bool>> points;
        for (const KeyPoint* point : curve.all<KeyPoint>()) {
            points.emplace_back(point, point->origin.isSet() &&
                                           *point->origin < std::ssize(m_elements) &&
                                           kept.insert(*point->origin).second);
        }
        for (int number = 0; number < std::ssize(m_elements); ++number) {
            if (!kept.contains(number)) {
                m_splices.remove(*m_elements[number]);
            }
        }
        const Element* before = &section;
        auto place = kept.begin();
        for (std::size_t index = 0; index < points.size(); ++index) {
            const auto [point, isKept] = points[index];
            if (isKept) {
                before = m_elements[*place++];
                m_splices.replace(before->whole, textOf(*point, index + 1 == points.size()));
            } else {
                const QString lineBreak = m_splices.lineBreakBefore(*before);
                const qsizetype end = m_splices.endOfLineAfter(*before, m_markup.root.inner.end);
                m_splices.replace(
                    {end, end},
                    (lineBreak.isEmpty() ? lineBreak : m_splices.newline() + lineBreak) +
                        newPoint(*point, lineBreak));
            }
        }
    }

private:
    /// Returns the patched text of a point's element. Only the last point may stay unclosed,
    /// because an unclosed element would contain the next one.
    [[nodiscard]] QString textOf(const KeyPoint& point, bool isLast) const {
        const Element& element = *m_elements[*point.origin];
        Splices own(m_markup, element.whole);
        patchFields(own, element, pointName, point, pointTags());
        const bool wasLast = &element == m_elements.back();
        return own.result() + (element.isClosed || isLast || !wasLast
                                   ? QString()
                                   : own.lineBreakBefore(element) + "</" + pointName + '>');
    }

    const Markup& m_markup;
    Splices& m_splices;
    std::vector<const Element*> m_elements;
};

/// Returns the fields to patch. A field that the file's section type lacks was never imported, so
/// it is skipped while unset and does not clear an element of the file.
std::vector<FieldTag> tagsToPatch(const Curve& curve, const Element& section) {
    const std::vector<FieldTag> imported = tagsOf(typeOfSection(section.name));
    std::vector<FieldTag> tags;
    std::ranges::copy_if(tagsOf(*curve.kind), std::back_inserter(tags), [&](const FieldTag& tag) {
        return tag.field.get(curve) || std::ranges::count(imported, tag.name, &FieldTag::name) > 0;
    });
    return tags;
}

QByteArray patched(const Markup& markup, const Element& section, const Curve& curve) {
    Splices splices(markup, {0, markup.text.size()});
    const QString name = sectionName(*curve.kind);
    if (name != section.name) {
        splices.replace({section.whole.begin + 1, section.whole.begin + 1 + section.name.size()},
                        name);
        if (section.isClosed && !section.isEmptyTag) {
            splices.replace({section.inner.end, section.whole.end}, "</" + name + '>');
        }
    }
    patchFields(splices, section, name, curve, tagsToPatch(curve, section));
    PointPatcher(markup, splices).patch(curve, section);
    return markup.encode(splices.result());
}

QByteArray newConfig(Curve curve, Engine engine) {
    const CurveEvaluator assumed(curve, engine);
    curve.signal.set(*curve.signal);
    curve.duration.set(curve.duration.isSet() ? *curve.duration : assumed.duration);
    curve.axis.set(curve.axis.isSet() ? *curve.axis : glm::dvec3(assumed.axis));
    QString fields;
    for (const FieldTag& tag : tagsOf(*curve.kind)) {
        if (const std::optional<FieldValue> value = tag.field.get(curve)) {
            fields += "\n\t\t" + tagged(tag.name, spelling(tag.field, *value));
        }
    }
    QString content = "\n\t" + tagged(sectionName(*curve.kind), fields + "\n\t");
    for (const KeyPoint* point : curve.all<KeyPoint>()) {
        content += "\n\n\t" + newPoint(*point, "\n\t");
    }
    return documentOf(content);
}

} // namespace

QByteArray configOf(const Curve& curve, Engine engine) {
    const QByteArray original = curve.original->value().bytes();
    if (*curve.kind == CurveType::Other) {
        return original;
    }
    const Markup markup(original);
    const Element* section = ownSection(markup.root);
    return section ? patched(markup, *section, curve) : newConfig(curve, engine);
}

} // namespace sandtable::rrs
