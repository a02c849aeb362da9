#pragma once

#include "model/core/splicing.h"
#include "plugins/rrs/markup.h"

namespace sandtable::rrs {

/// Returns the content between a start tag and an end tag of that name.
QString tagged(const QString& name, const QString& content);

/// Escapes the text for XML in pure ASCII, which any encoding of the file can hold.
QString escaped(const QString& text);

/// Returns a new XML file whose `Config` root has that content.
QByteArray documentOf(const QString& content);

/// Collects changes to a span of a file's text. The changes must not overlap. New lines use the
/// file's line ends and indentation.
class Splices {
public:
    Splices(const Markup& markup, Span span)
        : m_text(markup.text), m_span(span), m_newline(markup.newline) {}

    void replace(Span span, const QString& text) {
        m_splices.push_back({span.begin, span.end, text});
    }

    /// Removes the element, and its line too if nothing else is on it.
    void remove(const Element& element);

    /// Replaces the element's text. Comments in it are kept, and so are any elements that became
    /// its children because of a missing end tag.
    void setText(const Element& element, QString text);

    /// Adds text after the parent's last child. Call this at most once for a parent. `name` is the
    /// parent's name after patching.
    void append(const Element& parent, const QString& name, const QString& added);

    /// Returns the line break and indentation before the element, or an empty string if the element
    /// does not start its line.
    [[nodiscard]] QString lineBreakBefore(const Element& element) const;
    /// Returns the line break and indentation for a new child of the parent.
    [[nodiscard]] QString lineBreakWithin(const Element& parent) const;

    /// Returns the position after any spaces and comments that end the element's line, at most
    /// `limit`. Text inserted there leaves the comments on their line.
    [[nodiscard]] qsizetype endOfLineAfter(const Element& element, qsizetype limit) const;

    [[nodiscard]] QString result() const;
    [[nodiscard]] const QString& newline() const { return m_newline; }

private:
    [[nodiscard]] QString restOfLine(qsizetype from) const;
    void open(const Element& emptyTag, const QString& name, const QString& content);

    const QString& m_text;
    Span m_span;
    QString m_newline;
    std::vector<Splice<QString>> m_splices;
};

} // namespace sandtable::rrs
