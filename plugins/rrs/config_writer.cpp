#include "plugins/rrs/config_writer.h"

#include "model/curves/response.h"
#include "plugins/rrs/config_reader.h"
#include "plugins/rrs/values.h"

#include <QRegularExpression>
#include <set>

namespace sandtable::rrs {
namespace {

QString tagged(const QString& name, const QString& content) {
    return '<' + name + '>' + content + "</" + name + '>';
}

/// Changes to a stretch of a file's text, none of which overlap. New lines follow the file's
/// habits.
class Splices {
public:
    Splices(const Markup& markup, Span span)
        : m_text(markup.text), m_span(span), m_newline(markup.newline) {}

    void replace(Span span, const QString& text) { m_splices.push_back({span, text}); }

    /// With its line, if nothing else stands there.
    void remove(const Element& element) {
        const QString lead = lineBreakBefore(element);
        const bool endsLine = restOfLine(element.whole.end).trimmed().isEmpty();
        replace({element.whole.begin - (endsLine ? lead.size() : 0), element.whole.end}, {});
    }

    /// The line break and indentation that lead up to it; empty if it does not start its line.
    [[nodiscard]] QString lineBreakBefore(const Element& element) const {
        qsizetype start = element.whole.begin;
        while (start > 0 && (m_text[start - 1] == ' ' || m_text[start - 1] == '\t')) {
            --start;
        }
        const bool startsLine = QStringView(m_text).first(start).endsWith(m_newline);
        return startsLine ? m_newline + m_text.sliced(start, element.whole.begin - start)
                          : QString();
    }

    /// Makes the elements agree with the record's fields. `name` is what the parent is to be
    /// called.
    void patch(const Element& parent, const QString& name, const Record& record,
               const std::vector<Tag>& tags) {
        QString added;
        for (const Tag& tag : tags) {
            const std::optional<FieldValue> value = tag.field.get(record);
            const Element* element = parent.child(tag.name);
            if (value == (element ? plainValue(tag.field, *element) : std::nullopt)) {
                continue;
            }
            if (!value) {
                std::ranges::for_each(parent.all(tag.name),
                                      [this](const Element* each) { remove(*each); });
            } else if (element) {
                setText(*element, spelling(tag.field, *value));
            } else {
                added += lineBreakWithin(parent) + tagged(tag.name, spelling(tag.field, *value));
            }
        }
        if (parent.isEmptyTag && !added.isEmpty()) {
            open(parent, name, added + lineBreakBefore(parent));
        } else if (!added.isEmpty()) {
            const qsizetype end = parent.children.empty()
                                      ? parent.inner.begin
                                      : endOfLineAfter(parent.children.back(), parent.inner.end);
            replace({end, end}, added);
        }
    }

    /// Past any padding and comment that end the element's line, so that those stay on it.
    [[nodiscard]] qsizetype endOfLineAfter(const Element& element, qsizetype limit) const {
        static const QRegularExpression trailer(R"(^[ \t]*(<!--((?!-->).)*-->[ \t]*)*$)");
        const QString rest = restOfLine(element.whole.end);
        return std::min(limit, element.whole.end + (rest.contains(trailer) ? rest.size() : 0));
    }

    [[nodiscard]] QString result() const {
        std::vector<Splice> sorted = m_splices;
        std::ranges::stable_sort(sorted, {}, [](const Splice& each) {
            return std::pair(each.span.begin, each.span.end);
        });
        QString text;
        qsizetype at = m_span.begin;
        for (const Splice& splice : sorted) {
            text += m_text.sliced(at, std::max<qsizetype>(0, splice.span.begin - at)) + splice.text;
            at = std::max(at, splice.span.end);
        }
        return text + m_text.sliced(at, m_span.end - at);
    }

    [[nodiscard]] const QString& newline() const { return m_newline; }

private:
    struct Splice {
        Span span;
        QString text;
    };

    [[nodiscard]] QString restOfLine(qsizetype from) const {
        const qsizetype end = m_text.indexOf(m_newline, from);
        return m_text.sliced(from, (end < 0 ? m_text.size() : end) - from);
    }

    [[nodiscard]] QString lineBreakWithin(const Element& parent) const {
        if (!parent.children.empty()) {
            return lineBreakBefore(parent.children.back());
        }
        const QString lead = lineBreakBefore(parent);
        return lead.isEmpty() ? lead : lead + '\t';
    }

    void open(const Element& emptyTag, const QString& name, const QString& content) {
        replace({emptyTag.whole.end - 2, emptyTag.whole.end}, '>' + content + "</" + name + '>');
    }

    /// Comments within it are kept, and so is whatever a missing end tag has made its children.
    void setText(const Element& element, QString text) {
        if (element.isEmptyTag) {
            open(element, element.name, text);
            return;
        }
        Span own = element.inner;
        if (!element.children.empty()) {
            own.end = element.children.front().whole.begin -
                      lineBreakBefore(element.children.front()).size();
        }
        static const QRegularExpression comment("<!--.*?-->",
                                                QRegularExpression::DotMatchesEverythingOption);
        const QString inner = m_text.sliced(own.begin, own.end - own.begin);
        for (const QRegularExpressionMatch& each : comment.globalMatch(inner)) {
            text += each.captured();
        }
        replace(own, text);
    }

    const QString& m_text;
    Span m_span;
    QString m_newline;
    std::vector<Splice> m_splices;
};

/// With both of its fields, which Legacy insists on.
QString newPoint(const KeyPoint& point, const QString& lead) {
    QString fields;
    for (const Tag& tag : pointTags()) {
        fields += (lead.isEmpty() ? lead : lead + lead.mid(lead.indexOf('\n') + 1)) +
                  tagged(tag.name, spelling(tag.field, tag.field.get(point).value_or(0.0)));
    }
    return tagged(pointName, fields + lead);
}

/// Points that are still there fill the file's own places in their new order, and new ones follow
/// their predecessors.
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
                const QString lead = m_splices.lineBreakBefore(*before);
                const qsizetype end = m_splices.endOfLineAfter(*before, m_markup.root.inner.end);
                m_splices.replace({end, end}, (lead.isEmpty() ? lead : m_splices.newline() + lead) +
                                                  newPoint(*point, lead));
            }
        }
    }

private:
    /// Only the last may stay unclosed, or it would swallow the next.
    [[nodiscard]] QString textOf(const KeyPoint& point, bool isLast) const {
        const Element& element = *m_elements[*point.origin];
        Splices own(m_markup, element.whole);
        own.patch(element, pointName, point, pointTags());
        const bool wasLast = &element == m_elements.back();
        return own.result() + (element.isClosed || isLast || !wasLast
                                   ? QString()
                                   : own.lineBreakBefore(element) + "</" + pointName + '>');
    }

    const Markup& m_markup;
    Splices& m_splices;
    std::vector<const Element*> m_elements;
};

/// A field that its file's type did not have was never imported, so its being unset clears nothing.
std::vector<Tag> tagsToPatch(const Curve& curve, const Element& section) {
    const std::vector<Tag> imported = tagsOf(typeOfSection(section.name));
    std::vector<Tag> tags;
    std::ranges::copy_if(tagsOf(*curve.kind), std::back_inserter(tags), [&](const Tag& tag) {
        return tag.field.get(curve) || std::ranges::count(imported, tag.name, &Tag::name) > 0;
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
    splices.patch(section, name, curve, tagsToPatch(curve, section));
    PointPatcher(markup, splices).patch(curve, section);
    return markup.encode(splices.result());
}

QByteArray fresh(Curve curve, Engine engine) {
    const Response assumed(curve, engine);
    curve.signal.set(*curve.signal);
    curve.duration.set(curve.duration.isSet() ? *curve.duration : assumed.duration);
    curve.axis.set(curve.axis.isSet() ? *curve.axis : glm::dvec3(assumed.axis));
    QString fields;
    for (const Tag& tag : tagsOf(*curve.kind)) {
        if (const std::optional<FieldValue> value = tag.field.get(curve)) {
            fields += "\n\t\t" + tagged(tag.name, spelling(tag.field, *value));
        }
    }
    QString content = "\n\t" + tagged(sectionName(*curve.kind), fields + "\n\t");
    for (const KeyPoint* point : curve.all<KeyPoint>()) {
        content += "\n\n\t" + newPoint(*point, "\n\t");
    }
    return (R"(<?xml version="1.0" encoding="UTF-8"?>)"
            "\n" +
            tagged(rootName, content + '\n') + '\n')
        .toUtf8();
}

} // namespace

QByteArray configOf(const Curve& curve, Engine engine) {
    const QByteArray original = curve.original->value().bytes();
    if (*curve.kind == CurveType::Other) {
        return original;
    }
    const Markup markup(original);
    const Element* section = ownSection(markup.root);
    return section ? patched(markup, *section, curve) : fresh(curve, engine);
}

} // namespace sandtable::rrs
