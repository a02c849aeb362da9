#include "plugins/rrs/reading_problems.h"

#include "model/core/record_type.h"
#include "model/core/text.h"
#include "plugins/rrs/config_reader.h"
#include "plugins/rrs/values.h"

namespace sandtable::rrs {
namespace {

/// The most problems reported for one file. Further problems appear as these are fixed.
constexpr unsigned mostProblems = 12;

QString wordFor(const std::optional<FieldValue>& value) {
    if (const bool* flag = value ? std::get_if<bool>(&*value) : nullptr) {
        return *flag ? Text::tr("on") : Text::tr("off");
    }
    return value ? fieldText(*value) : Text::tr("its default");
}

/// Returns the names of the element and of `levels` levels of descendants, for comparing two trees.
QString outlineOf(const Element& element, int levels) {
    QString outline = element.name + '(';
    for (const Element& child : element.children) {
        outline += levels > 0 ? outlineOf(child, levels - 1) : QString();
    }
    return outline + ')';
}

class ReadingCheck {
public:
    ReadingCheck(const Curve& curve, Engine engine, const Markup& markup)
        : m_curve(curve), m_engine(engine), m_markup(markup) {}

    void checkFile(const QByteArray& bytes) {
        if (m_markup.root.name != rootName) {
            warn(m_curve, {},
                 Text::tr("the file's root is not <Config>, so Legacy crashes on it and Current "
                          "ignores it; "
                          "it is kept as it is, so give it a type to write it afresh"));
            return;
        }
        if (!ownSection(m_markup.root) && !m_markup.root.child("ParticlesAnimation")) {
            warn(m_curve, "type",
                 Text::tr("the file has no section that the game knows, so nothing moves; it is "
                          "kept as it is, so give it a type to write it afresh"));
        }
        const StrictReading strict(bytes);
        if (m_markup.encoding != QStringConverter::Latin1) {
            warn(m_curve, {},
                 Text::tr("the file is UTF-16, which Legacy cannot read; write it afresh"),
                 wellFormedFix());
        } else if (outlineOf(strict.root, 2) != outlineOf(m_markup.root, 2)) {
            warn(
                m_curve, {},
                (strict.root.children.empty()
                     ? Text::tr("the file is not well-formed XML (%1), so Current ignores it, "
                                "though Legacy reads it")
                     : Text::tr(
                           "the file is not well-formed XML (%1), so Current loses the rest of it"))
                    .arg(strict.error),
                wellFormedFix());
        } else if (!strict.error.isEmpty()) {
            warn(
                m_curve, {},
                Text::tr("the file is not well-formed XML (%1), though both engines read all of it")
                    .arg(strict.error));
        } else {
            return;
        }
        problems.back().otherLine = strict.errorLine;
    }

    void checkFields() {
        const Element* section = ownSection(m_markup.root);
        if (!section) {
            return;
        }
        if (!plays(m_engine, *m_curve.kind)) {
            warn(m_curve, "type",
                 Text::tr("the set's engine does not know this type, so nothing happens; "
                          "choose another type or engine"));
        }
        if (std::ranges::count_if(m_markup.root.children, [](const Element& each) {
                return typeOfSection(each.name) != CurveType::Other;
            }) > 1) {
            warn(m_curve, "type",
                 Text::tr("the file has several sections, among which the engines choose "
                          "differently, and "
                          "only the first is edited here; keep one to a file"));
        }
        if (section->child(pointName)) {
            warn(m_curve, {},
                 Text::tr("KeyPoints inside the section are ignored; they belong beside it"));
        }
        checkValues(m_curve, *section, tagsOf(*m_curve.kind));
        const std::vector<const KeyPoint*> points = m_curve.all<KeyPoint>();
        const std::vector<const Element*> elements = m_markup.root.all(pointName);
        for (std::size_t number = 0;
             number < std::min(points.size(), elements.size()) && problems.size() < mostProblems;
             ++number) {
            checkValues(*points[number], *elements[number], pointTags());
            for (const FieldTag& tag : pointTags()) {
                if (!elements[number]->child(tag.name)) {
                    warn(*points[number], tag.field.key,
                         Text::tr("the point has no %1, so Legacy drops it and Current takes 0; "
                                  "give it one")
                             .arg(tag.name),
                         Fix{Text::tr("Use 0"), "0"});
                }
            }
        }
    }

    Diagnostics problems;

private:
    void warn(const Record& record, const QString& field, const QString& message,
              const std::optional<Fix>& fix = {}) {
        problems.push_back(warningAt(record.id, field, message, fix));
    }

    static Fix wellFormedFix() {
        return {.label = Text::tr("Write afresh"), .edit = [](Record& curve) {
                    auto& original = static_cast<Curve&>(curve).original;
                    original.set(BulkOf(FileCopy(Markup(original->value().bytes()).wellFormed())));
                }};
    }

    void checkValues(const Record& record, const Element& parent,
                     const std::vector<FieldTag>& tags) {
        for (const FieldTag& tag : tags) {
            const Element* element = parent.child(tag.name);
            if (!element || plainValue(tag.field, *element)) {
                continue;
            }
            const auto readBy = [&](Engine engine) {
                return valueAsRead(tag.field,
                                   element->text +
                                       (engine == Engine::Current ? element->cdata : QString()),
                                   engine, fallbackOf(tag.field, *m_curve.kind));
            };
            const FieldValue better =
                valueMeant(tag.field, *element).value_or(*readBy(Engine::Legacy));
            const QString legacy = wordFor(readBy(Engine::Legacy));
            const QString current = wordFor(readBy(Engine::Current));
            const QString text = m_markup.decodedText(*element).simplified().left(40);
            warn(
                record, tag.field.key,
                legacy == current
                    ? Text::tr("both engines read \"%1\" as %2; write it plainly").arg(text, legacy)
                    : Text::tr("Legacy reads \"%1\" as %2, and Current as %3; write it plainly")
                          .arg(text, legacy, current),
                Fix{Text::tr("Use %1").arg(spelling(tag.field, better)), fieldText(better)});
        }
    }

    const Curve& m_curve;
    Engine m_engine;
    const Markup& m_markup;
};

} // namespace

Diagnostics problemsOfReading(const Curve& curve, Engine engine, const QByteArray& bytes,
                              const Markup& markup) {
    ReadingCheck check(curve, engine, markup);
    check.checkFile(bytes);
    check.checkFields();
    return check.problems;
}

} // namespace sandtable::rrs
