#include "plugins/rrs/markup.h"

#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/document/xml_text.h"

#include <QDomDocument>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace sandtable::rrs {
namespace {

QStringConverter::Encoding encodingOf(const QByteArray& bytes) {
    const QStringConverter::Encoding marked =
        QStringConverter::encodingForData(bytes, u'<').value_or(QStringConverter::Latin1);
    const bool isWide = marked == QStringConverter::Utf16LE || marked == QStringConverter::Utf16BE;
    return isWide && bytes.size() % 2 == 0 ? marked : QStringConverter::Latin1;
}

class LenientParser {
public:
    explicit LenientParser(const QString& text) : m_text(text) {}

    /// Reads the element's content and its end tag.
    void readInto(Element& element, int depth) {
        element.inner.begin = m_at;
        while (m_at < m_text.size() && !m_isTooDeep) {
            const qsizetype start = m_at;
            if (take(u"<!--")) {
                upTo(u"-->");
            } else if (take(u"<![CDATA[")) {
                element.cdata += upTo(u"]]>");
            } else if (take(u"<?") || take(u"<!")) {
                upTo(u">");
            } else if (take(u"</")) {
                const bool matches = upTo(u">").trimmed() == element.name;
                if (depth > 0) {
                    close(element, start, matches);
                    return;
                }
            } else if (take(u"<")) {
                readChild(element.children.emplace_back(), start, depth + 1);
            } else {
                m_at = endOfText(m_text.indexOf('<', m_at));
                element.text += QStringView(m_text).sliced(start, m_at - start);
            }
        }
        close(element, m_at, false);
    }

private:
    [[nodiscard]] qsizetype endOfText(qsizetype found) const {
        return found < 0 ? m_text.size() : found;
    }

    bool take(QStringView word) {
        const bool isNext = QStringView(m_text).sliced(m_at).startsWith(word);
        m_at += isNext ? word.size() : 0;
        return isNext;
    }

    /// Advances past the next `end`, and returns the text before it.
    QString upTo(QStringView end) {
        const qsizetype start = m_at;
        const qsizetype stop = endOfText(m_text.indexOf(end, m_at));
        m_at = std::min(m_text.size(), stop + end.size());
        return m_text.sliced(start, stop - start);
    }

    void readChild(Element& child, qsizetype start, int depth) {
        static const QRegularExpression afterName(R"([\s/].*)",
                                                  QRegularExpression::DotMatchesEverythingOption);
        QString tag = upTo(u">");
        // A `>` inside an open quote belongs to an attribute's value, provided that another `>`
        // comes before the next `<`.
        static const QRegularExpression openValue(R"(^([^"']|"[^"]*"|'[^']*')*+["'])");
        while (tag.contains(openValue) &&
               endOfText(m_text.indexOf('>', m_at)) < endOfText(m_text.indexOf('<', m_at))) {
            tag += '>' + upTo(u">");
        }
        child.name = QString(tag).remove(afterName);
        child.whole = {start, m_at};
        child.inner = {m_at, m_at};
        m_isTooDeep = depth > limits::nesting;
        child.isEmptyTag = tag.endsWith('/');
        if (!child.isEmptyTag) {
            readInto(child, depth);
        }
    }

    /// Records where the element ends. An element without a matching end tag ends with its last
    /// content.
    void close(Element& element, qsizetype tagStart, bool matches) const {
        element.isClosed = matches;
        element.inner.end = tagStart;
        while (!matches && element.inner.end > element.inner.begin &&
               m_text[element.inner.end - 1].isSpace()) {
            --element.inner.end;
        }
        element.whole.end = matches ? m_at : element.inner.end;
    }

    const QString& m_text;
    qsizetype m_at = 0;
    bool m_isTooDeep = false;
};

/// Converts a DOM element and `levels` levels below it. Nothing below a section's fields is ever
/// read.
Element elementOf(const QDomElement& from, int levels) {
    Element element{from.tagName(), levels == 0 ? from.text() : QString()};
    for (QDomElement child = from.firstChildElement(); !child.isNull() && levels > 0;
         child = child.nextSiblingElement()) {
        element.children.push_back(elementOf(child, levels - 1));
    }
    return element;
}

/// Returns whether the XML exceeds the nesting limit, which matters because Qt builds and walks its
/// DOM by recursion.
bool isTooDeep(const QByteArray& bytes) {
    QXmlStreamReader xml(bytes);
    for (int depth = 0; !xml.atEnd(); xml.readNext()) {
        depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
        if (depth > limits::nesting) {
            return true;
        }
    }
    return false;
}

void write(const Markup& markup, const Element& element, QXmlStreamWriter& xml) {
    xml.writeStartElement(element.name);
    if (const QString words = markup.decodedText(element); !words.isEmpty()) {
        xml.writeCharacters(words);
    }
    for (const Element& child : element.children) {
        write(markup, child, xml);
    }
    xml.writeEndElement();
}

} // namespace

const Element* Element::child(const QString& childName) const {
    const auto found = std::ranges::find(children, childName, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

std::vector<const Element*> Element::all(const QString& childName) const {
    std::vector<const Element*> found;
    for (const Element& each : children) {
        if (each.name == childName) {
            found.push_back(&each);
        }
    }
    return found;
}

Markup::Markup(const QByteArray& bytes)
    : encoding(encodingOf(bytes)),
      text(QStringDecoder(encoding, QStringConverter::Flag::ConvertInitialBom)(bytes)),
      newline(text.contains("\r\n") ? "\r\n" : "\n") {
    Element document;
    LenientParser(text).readInto(document, 0);
    if (!document.children.empty()) {
        root = std::move(document.children.front());
    }
}

QByteArray Markup::encode(const QString& changed) const {
    return QStringEncoder(encoding)(changed);
}

QString Markup::decodedText(const Element& element) const {
    const QString raw = element.text + element.cdata;
    QString words = encoding == QStringConverter::Latin1 ? decodeText(raw.toLatin1()) : raw;
    static const QRegularExpression reference("&(?:#[0-9]+|#x[0-9A-Fa-f]+|lt|gt|quot|apos|amp);");
    for (QRegularExpressionMatch found = reference.match(words); found.hasMatch();
         found = reference.match(words, found.capturedStart() + 1)) {
        QXmlStreamReader xml("<a>" + found.captured() + "</a>");
        xml.readNextStartElement();
        if (const QString letter = xml.readElementText(); !xml.hasError()) {
            words.replace(found.capturedStart(), found.capturedLength(), letter);
        }
    }
    return words.trimmed();
}

QByteArray Markup::wellFormed() const {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(-1); // A tab.
    xml.writeStartDocument();
    write(*this, root, xml);
    xml.writeEndDocument();
    return bytes;
}

int Markup::lineOf(const Element& element) const {
    return static_cast<int>(QStringView(text).first(element.whole.begin).count(u'\n')) + 1;
}

StrictReading::StrictReading(const QByteArray& bytes) {
    const QByteArray readable = withoutWindows1251(bytes);
    if (isTooDeep(readable)) {
        error = Text::tr("it is nested past the limit of %1 levels").arg(limits::nesting);
        return;
    }
    QDomDocument document;
    document.setContent(readable, &error, &errorLine);
    root = elementOf(document.documentElement(), 2);
}

} // namespace sandtable::rrs
