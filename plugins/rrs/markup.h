#pragma once

#include <QString>
#include <QStringConverter>
#include <vector>

namespace sandtable::rrs {

/// A half-open range of characters in a `Markup`'s text.
struct Span {
    qsizetype begin = 0;
    qsizetype end = 0;
};

/// An XML element.
struct Element {
    /// Returns the first child with that name, or null.
    [[nodiscard]] const Element* child(const QString& childName) const;
    [[nodiscard]] std::vector<const Element*> all(const QString& childName) const;

    QString name;
    QString text{}; ///< The element's text, without comments.
    std::vector<Element> children{};

    // The remaining members are set by `Markup`, but not by `StrictReading`.
    QString cdata{};
    /// The element with its tags.
    Span whole{};
    /// The content between the tags.
    Span inner{};
    bool isClosed = true;    ///< The element has a matching end tag, or closes itself.
    bool isEmptyTag = false; ///< The element has the form `<name/>`.
};

/// An XML file as the Legacy engine reads it, which is very lenient: any end tag closes the open
/// element, and so does the end of the file. Each element records its position in the text.
struct Markup {
    explicit Markup(const QByteArray& bytes);

    /// Encodes a text in the file's encoding. Encoding `text` gives back the original bytes
    /// exactly.
    [[nodiscard]] QByteArray encode(const QString& changed) const;

    /// Returns an element's trimmed text, decoded from the file's encoding and with entities
    /// replaced.
    [[nodiscard]] QString decodedText(const Element& element) const;

    /// Returns the `decodedText` of the parent's first child of that name, or an empty string.
    [[nodiscard]] QString textIn(const Element& parent, const QString& name) const {
        return parent.child(name) ? decodedText(*parent.child(name)) : QString();
    }

    /// Returns the same elements and values as well-formed UTF-8, without comments or attributes.
    [[nodiscard]] QByteArray wellFormed() const;

    [[nodiscard]] int lineOf(const Element& element) const;

    /// UTF-16, or else Latin-1, which maps each byte to one character.
    QStringConverter::Encoding encoding;
    QString text;
    QString newline;
    Element root; ///< Has an empty name if the file has no root element.
};

/// An XML file as the Current engine reads it: strictly, and only as far as the first error.
struct StrictReading {
    explicit StrictReading(const QByteArray& bytes);

    Element root;
    QString error; ///< Empty if the file is well-formed.
    int errorLine = 0;
};

} // namespace sandtable::rrs
