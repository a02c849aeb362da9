#include "plugins/perimeter/archive/splices.h"

namespace sandtable::perimeter {

void Splices::replace(Span span, const QByteArray& text) {
    m_splices.push_back({span.begin, span.end, text});
}

void Splices::setField(const Value& owner, const char* within, const char* name,
                       const QByteArray& text) {
    const Value* holder = *within ? m_archive.field(&owner, within) : &owner;
    if (!holder || holder->kind != Value::Kind::Struct) {
        m_newStructs[{&owner, within}] += "\n\t" + QByteArray(name) + " = " + text + ';';
    } else if (const Value* field = m_archive.field(holder, name)) {
        replace(field->text, text);
    } else {
        m_splices.push_back(newField(*holder, name, text));
    }
}

Splices::Splice Splices::newField(const Value& owner, const QByteArray& name,
                                  const QByteArray& text) const {
    // The field goes before the closing brace and the whitespace that leads up to it.
    int at = owner.text.end - 1;
    while (QChar::isSpace(static_cast<uchar>(m_archive.bytes()[at - 1]))) {
        --at;
    }
    return {at, at,
            m_archive.lineEnd() + fieldIndent(m_archive, owner) + name + " = " + text + ';'};
}

QByteArray Splices::appliedTo(Span span) const {
    std::vector<Splice> splices = m_splices;
    for (const auto& [place, lines] : m_newStructs) {
        const auto& [owner, name] = place;
        const QByteArray text =
            reindented('{' + lines + "\n}", m_archive, fieldIndent(m_archive, *owner));
        const Value* other = m_archive.field(owner, name);
        splices.push_back(other ? Splice{other->text.begin, other->text.end, text}
                                : newField(*owner, name, text));
    }
    return spliced(m_archive.bytes(), span.begin, span.end, std::move(splices));
}

QByteArray withElements(const Archive& archive, const Value& array,
                        const std::vector<QByteArray>& elements) {
    const std::vector<Value>& items = array.items;
    const int afterCount = static_cast<int>(archive.bytes().indexOf(';', array.head.end)) + 1;
    const QByteArray newLine = archive.lineEnd() + elementIndent(archive, array);
    QByteArray text = archive[{array.text.begin, array.head.begin}].toByteArray();
    text += elements.size() == items.size() ? archive[array.head].toByteArray()
                                            : QByteArray::number(elements.size());
    text += archive[{array.head.end, afterCount}];
    for (std::size_t index = 0; index < elements.size(); ++index) {
        if (index < items.size()) {
            text += archive[{index == 0 ? afterCount : items[index - 1].text.end,
                             items[index].text.begin}];
        } else {
            text += index == 0 ? newLine : ',' + newLine;
        }
        text += elements[index];
    }
    QByteArray tail =
        archive[{items.empty() ? afterCount : items.back().text.end, array.text.end}].toByteArray();
    return text + (elements.empty() && tail.trimmed().startsWith(',')
                       ? tail.remove(tail.indexOf(','), 1)
                       : tail);
}

QByteArray elementIndent(const Archive& archive, const Value& array) {
    return archive.indentAt(array.head.begin);
}

QByteArray fieldIndent(const Archive& archive, const Value& owner) {
    return owner.items.empty() ? archive.indentAt(owner.text.begin) + '\t'
                               : archive.indentAt(owner.items.front().name.begin);
}

QByteArray reindented(QByteArray text, const Archive& archive, const QByteArray& indent) {
    return text.replace('\n', archive.lineEnd() + indent);
}

} // namespace sandtable::perimeter
