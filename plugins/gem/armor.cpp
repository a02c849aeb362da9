#include "plugins/gem/armor.h"

#include "model/core/text.h"

#include <QRegularExpression>

namespace sandtable::gem {
namespace {

const SyntaxNode* armorCallIn(const Definition& entity) {
    const SyntaxNode* body = entity.body().ownSyntax;
    for (const SyntaxNode& item : body ? std::span(body->items) : std::span<const SyntaxNode>()) {
        if (item.kind == SyntaxNode::Kind::Directive && !item.items.empty() &&
            item.items.front().kind == SyntaxNode::Kind::String &&
            entity.definition.source->text(item.items.front()).startsWith("armor_")) {
            return &item;
        }
    }
    return nullptr;
}

} // namespace

std::optional<QString> armorOf(const Definition& entity) {
    const SyntaxNode* call = armorCallIn(entity);
    if (!call) {
        return std::nullopt;
    }
    const Source& source = *entity.definition.source;
    const int rest = call->items.front().end;
    const QString arguments =
        decodeText(source.bytes.mid(rest, call->items.back().end - rest)).simplified();
    const QString text = QString(source.text(call->items.front()) + ' ' +
                                 (arguments.startsWith("args ") ? arguments.mid(5) : arguments))
                             .trimmed();
    return isPrintable(text) ? text : QString();
}

Status writeArmor(const Definition& entity, const QString& armor, Patch& patch) {
    static const QRegularExpression validCall(
        R"(^(armor_\w+)((?:  [\w.+-]+)*|(?: \w+\([\w.+ -]*\))+)$)");
    const QString text = armor.simplified();
    const QRegularExpressionMatch match = validCall.match(text);
    if (!text.isEmpty() && !match.hasMatch()) {
        return failure(Text::tr(
            "its armour should be a macro's name and any arguments, such as: armor_heavy 0.8"));
    }
    const QByteArray arguments = match.captured(2).toLatin1();
    const QByteArray call =
        text.isEmpty()
            ? QByteArray()
            : '(' + quoted(match.captured(1)) +
                  (arguments.isEmpty() || arguments.contains('(') ? "" : " args") + arguments + ')';
    const SyntaxNode* old = armorCallIn(entity);
    old ? patch.replace(*old, call) : patch.append(entity.body(), call);
    return {};
}

} // namespace sandtable::gem
