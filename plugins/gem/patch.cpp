#include "plugins/gem/patch.h"

#include "model/core/text.h"

#include <cstring>

namespace sandtable::gem {

bool Patch::isWritable(const Item& item) {
    if (!item.ownSyntax && m_status) {
        m_status =
            m_file.source
                ? failure(Text::tr("{%1} comes from an include or a macro, and cannot be changed "
                                   "here; change it there, and import again")
                              .arg((QStringList(item.text) + item.words()).join(' ')),
                          m_file.source->path)
                : failure(
                      Text::tr(
                          "its model %1 was not found, so its bones and volumes cannot be changed")
                          .arg(m_file.key));
    }
    return item.ownSyntax != nullptr;
}

void Patch::replace(const Item& item, const QByteArray& text) {
    if (isWritable(item)) {
        replace(*item.ownSyntax, text);
    }
}

void Patch::remove(const Item& item) {
    replace(item, {});
}

void Patch::replace(const SyntaxNode& syntax, const QByteArray& text) {
    const QByteArray& bytes = m_file.source->bytes;
    const auto start = static_cast<int>(bytes.lastIndexOf('\n', syntax.begin) + 1);
    const auto end = static_cast<int>(bytes.indexOf('\n', syntax.end) + 1);
    const bool takesLine =
        text.isEmpty() && end > 0 &&
        bytes.mid(start, end - start).trimmed().size() == syntax.end - syntax.begin;
    m_splices.push_back(
        takesLine ? Splice{start, end, {}}
                  : Splice{syntax.begin, syntax.end, laidOut(text, indentAt(syntax.begin))});
}

void Patch::append(const Item& block, const QByteArray& text) {
    if (isWritable(block)) {
        m_appended[block.ownSyntax] << text;
    }
}

void Patch::set(const Item& block, QStringView key, const QByteArray& text) {
    const Item* own = block.last(key);
    own && own->ownSyntax ? replace(*own, text) : append(block, text);
}

void Patch::clear(const Item& block, QStringView key) {
    for (const Item* each : block.all(key)) {
        if (each->ownSyntax) {
            remove(*each);
        }
    }
}

void Patch::appendIn(const std::vector<const Item*>& blocks, const Item& owner,
                     const QByteArray& head, const QByteArray& text) {
    if (const Item* own = lastOwn(blocks)) {
        append(*own, text);
    } else if (isWritable(owner)) {
        const auto known = std::ranges::find_if(m_newBlocks, [&](const NewBlock& each) {
            return each.owner == owner.ownSyntax && each.head == head;
        });
        (known == m_newBlocks.end() ? m_newBlocks.emplace_back(NewBlock{owner.ownSyntax, head})
                                    : *known)
                .lines
            << text;
    }
}

QByteArray Patch::indentAt(int offset) const {
    const char* line =
        m_file.source->bytes.constData() + m_file.source->bytes.lastIndexOf('\n', offset) + 1;
    return {line, static_cast<qsizetype>(std::strspn(line, " \t"))};
}

QByteArray Patch::laidOut(QByteArray text, const QByteArray& indent) const {
    const bool isUnix =
        m_file.source->bytes.contains('\n') && !m_file.source->bytes.contains("\r\n");
    return text.replace('\n', (isUnix ? "\n" : "\r\n") + indent);
}

Patch::Splice Patch::appended(const SyntaxNode& block, const QByteArray& text) const {
    const QByteArray& bytes = m_file.source->bytes;
    if (&block == &m_file.source->root) {
        return {block.end, block.end,
                laidOut(bytes.endsWith('\n') || bytes.isEmpty() ? text + '\n' : '\n' + text, {})};
    }
    const int close = block.end - 1;
    const QByteArray outer = indentAt(block.begin);
    const auto line = static_cast<int>(bytes.lastIndexOf('\n', close) + 1);
    if (line + indentAt(close).size() != close) {
        return {close, close, laidOut('\n' + text, outer + '\t') + laidOut("\n", outer)};
    }
    const bool hasSibling =
        !block.items.empty() &&
        m_file.source->lineOf(block.items.back().begin) != m_file.source->lineOf(block.begin);
    const QByteArray indent = hasSibling ? indentAt(block.items.back().begin) : outer + '\t';
    return {line, line, indent + laidOut(text, indent) + laidOut("\n", {})};
}

Result<QByteArray> Patch::bytes() const {
    if (!m_status || !m_file.source) {
        return m_status.map([] { return QByteArray(); });
    }
    std::map<const SyntaxNode*, QByteArrayList> additions = m_appended;
    for (const NewBlock& block : m_newBlocks) {
        additions[block.owner] << blockOf(block.head, block.lines);
    }
    std::vector<Splice> splices = m_splices;
    for (const auto& [block, lines] : additions) {
        splices.push_back(appended(*block, lines.join('\n')));
    }
    const QByteArray& original = m_file.source->bytes;
    return spliced(original, 0, original.size(), std::move(splices));
}

QByteArray blockOf(const QByteArray& head, const QByteArrayList& lines) {
    return '{' + head +
           (lines.isEmpty() ? QByteArray()
                            : QByteArray('\n' + lines.join('\n')).replace('\n', "\n\t") + '\n') +
           '}';
}

const Item* lastOwn(const std::vector<const Item*>& items) {
    const auto found = std::find_if(items.rbegin(), items.rend(),
                                    [](const Item* item) { return item->ownSyntax != nullptr; });
    return found == items.rend() ? nullptr : *found;
}

} // namespace sandtable::gem
