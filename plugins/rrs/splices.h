#pragma once

#include "model/core/splicing.h"
#include "plugins/rrs/markup.h"

namespace sandtable::rrs {

QString tagged(const QString& name, const QString& content);

/// A new file whose root has that content.
QByteArray documentOf(const QString& content);

/// Changes to a stretch of a file's text, none of which overlap. New lines follow the file's
/// habits.
class Splices {
public:
    Splices(const Markup& markup, Span span)
        : m_text(markup.text), m_span(span), m_newline(markup.newline) {}

    void replace(Span span, const QString& text) {
        m_splices.push_back({span.begin, span.end, text});
    }

    /// With its line, if nothing else stands there.
    void remove(const Element& element);

    /// Comments within it are kept, and so is whatever a missing end tag has made its children.
    void setText(const Element& element, QString text);

    /// After its last child, once at most. `name` is what the parent is to be called.
    void append(const Element& parent, const QString& name, const QString& added);

    /// The line break and indentation that lead up to it; empty if it does not start its line.
    [[nodiscard]] QString lineBreakBefore(const Element& element) const;
    [[nodiscard]] QString lineBreakWithin(const Element& parent) const;

    /// Past any padding and comment that end the element's line, so that those stay on it.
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
