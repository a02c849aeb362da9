#include "plugins/rrs/splices.h"

#include "plugins/rrs/element_names.h"

#include <QRegularExpression>

namespace sandtable::rrs {

QString tagged(const QString& name, const QString& content) {
    return '<' + name + '>' + content + "</" + name + '>';
}

QString escaped(const QString& text) {
    QString plain;
    for (const char32_t letter : text.toHtmlEscaped().toUcs4()) {
        plain += letter < 128 ? QString(QChar(letter)) : QString("&#%1;").arg(uint{letter});
    }
    return plain;
}

QByteArray documentOf(const QString& content) {
    return (R"(<?xml version="1.0" encoding="UTF-8"?>)"
            "\n" +
            tagged(rootName, content + '\n') + '\n')
        .toUtf8();
}

void Splices::append(const Element& parent, const QString& name, const QString& added) {
    if (parent.isEmptyTag && !added.isEmpty()) {
        open(parent, name, added + lineBreakBefore(parent));
    } else if (!added.isEmpty()) {
        const qsizetype end = parent.children.empty()
                                  ? parent.inner.begin
                                  : endOfLineAfter(parent.children.back(), parent.inner.end);
        replace({end, end}, added);
    }
}

void Splices::remove(const Element& element) {
    const QString lineBreak = lineBreakBefore(element);
    const bool endsLine = restOfLine(element.whole.end).trimmed().isEmpty();
    replace({element.whole.begin - (endsLine ? lineBreak.size() : 0), element.whole.end}, {});
}

void Splices::setText(const Element& element, QString text) {
    if (element.isEmptyTag) {
        open(element, element.name, text);
        return;
    }
    Span own = element.inner;
    if (!element.children.empty()) {
        own.end =
            element.children.front().whole.begin - lineBreakBefore(element.children.front()).size();
    }
    static const QRegularExpression comment("<!--.*?-->",
                                            QRegularExpression::DotMatchesEverythingOption);
    const QString inner = m_text.sliced(own.begin, own.end - own.begin);
    for (const QRegularExpressionMatch& each : comment.globalMatch(inner)) {
        text += each.captured();
    }
    replace(own, text);
}

QString Splices::lineBreakBefore(const Element& element) const {
    qsizetype start = element.whole.begin;
    while (start > 0 && (m_text[start - 1] == ' ' || m_text[start - 1] == '\t')) {
        --start;
    }
    const bool startsLine = QStringView(m_text).first(start).endsWith(m_newline);
    return startsLine ? m_newline + m_text.sliced(start, element.whole.begin - start) : QString();
}

QString Splices::lineBreakWithin(const Element& parent) const {
    if (!parent.children.empty()) {
        return lineBreakBefore(parent.children.back());
    }
    const QString lineBreak = lineBreakBefore(parent);
    return lineBreak.isEmpty() ? lineBreak : lineBreak + '\t';
}

qsizetype Splices::endOfLineAfter(const Element& element, qsizetype limit) const {
    static const QRegularExpression trailer(R"(^[ \t]*(<!--((?!-->).)*-->[ \t]*)*$)");
    const QString rest = restOfLine(element.whole.end);
    return std::min(limit, element.whole.end + (rest.contains(trailer) ? rest.size() : 0));
}

QString Splices::result() const {
    return spliced(m_text, m_span.begin, m_span.end, m_splices);
}

QString Splices::restOfLine(qsizetype from) const {
    const qsizetype end = m_text.indexOf(m_newline, from);
    return m_text.sliced(from, (end < 0 ? m_text.size() : end) - from);
}

void Splices::open(const Element& emptyTag, const QString& name, const QString& content) {
    replace({emptyTag.whole.end - 2, emptyTag.whole.end}, '>' + content + "</" + name + '>');
}

} // namespace sandtable::rrs
