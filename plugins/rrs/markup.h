#pragma once

#include <QString>
#include <QStringConverter>
#include <vector>

namespace sandtable::rrs {

/// From `begin` up to `end`, in a `Markup`'s text.
struct Span {
    qsizetype begin = 0;
    qsizetype end = 0;
};

struct Element {
    /// The first of that name, or null.
    [[nodiscard]] const Element* child(const QString& childName) const;
    [[nodiscard]] std::vector<const Element*> all(const QString& childName) const;

    QString name;
    QString text{}; ///< Without comments.
    std::vector<Element> children{};

    // Only `Markup` gives these.
    QString cdata{};
    Span whole{};
    Span inner{};
    bool isClosed = true;    ///< By its own end tag, or by itself.
    bool isEmptyTag = false; ///< It closes itself, and so has no room for content.
};

/// An XML file as the Legacy engine reads it, which forgives almost anything: any end tag closes
/// the open element, and so does the end of the file. It knows where each element stands.
struct Markup {
    explicit Markup(const QByteArray& bytes);

    /// The opposite of reading. `text` gives back the very bytes that it came from.
    [[nodiscard]] QByteArray encode(const QString& changed) const;

    /// An element's text as its author meant it, whatever the file's encoding.
    [[nodiscard]] QString wordsOf(const Element& element) const;

    /// The same elements and values as well-formed UTF-8, without comments or attributes.
    [[nodiscard]] QByteArray mended() const;

    [[nodiscard]] int lineOf(const Element& element) const;

    QStringConverter::Encoding encoding; ///< UTF-16, or else Latin-1 as a character for each byte.
    QString text;
    QString newline;
    Element root; ///< Nameless if there is none.
};

/// The root as the Current engine reads it: strictly, and only as far as the first error.
struct StrictReading {
    explicit StrictReading(const QByteArray& bytes);

    Element root;
    QString error; ///< Empty if there is none.
    int errorLine = 0;
};

} // namespace sandtable::rrs
