#include "plugins/gem/expansion.h"

#include "model/core/limits.h"
#include "model/core/text.h"

#include <map>
#include <span>

namespace sandtable::gem {
namespace {

using Kind = SyntaxNode::Kind;
/// A macro's arguments by name, in descending order so that a name is tried before its prefixes.
using Arguments = std::map<QByteArray, QByteArray, std::greater<>>;

constexpr qsizetype mostMebibytes = 64;

Arguments argumentsIn(const Source& source, std::span<const SyntaxNode> items) {
    Arguments arguments;
    std::optional<int> position;
    const auto take = [&](const SyntaxNode& value) {
        arguments[QByteArray::number((*position)++)] =
            value.kind == Kind::String ? source.spelling(value).mid(1).chopped(1)
                                       : source.spelling(value);
    };
    for (std::size_t index = 0; index < items.size(); ++index) {
        const QByteArray word = source.spelling(items[index]);
        const bool hasValue = items[index].kind == Kind::Atom && index + 1 < items.size() &&
                              items[index + 1].kind == Kind::Directive &&
                              items[index + 1].begin == items[index].end;
        if (word == "args") {
            position = 0;
            std::ranges::for_each(
                hasValue ? std::span(items[++index].items) : std::span<const SyntaxNode>(), take);
        } else if (hasValue) {
            arguments[word] = source.spelling(items[++index]).mid(1).chopped(1);
        } else if (position) {
            take(items[index]);
        }
    }
    return arguments;
}

/// Replaces each `%name` in the text with its argument. Stops once the result exceeds `maxSize`.
QByteArray substituted(const QByteArray& text, const Arguments& arguments, qsizetype maxSize) {
    QByteArray result;
    for (qsizetype at = 0; at < text.size() && result.size() <= maxSize; ++at) {
        const auto used =
            text[at] != '%' ? arguments.end()
                            : std::ranges::find_if(arguments, [&](const auto& each) {
                                  return QByteArrayView(text).sliced(at + 1).startsWith(each.first);
                              });
        if (used == arguments.end()) {
            result += text[at];
        } else {
            result += used->second;
            at += used->first.size();
        }
    }
    return result;
}

/// Turns a file's syntax tree into items, expanding its directives.
class Expander {
public:
    Expander(EntityFiles& files, Diagnostics& warnings, const Source& own, const QString& key)
        : m_files(files), m_warnings(warnings), m_own(own), m_includes{key} {}

    Status addAll(const Source& source, std::span<const SyntaxNode> items, Item& owner) {
        if (++m_depth > limits::nesting + mostLevels) {
            return failureAt(source, items.empty() ? source.root : items.front(),
                             Text::tr("once expanded, it nests deeper than the limit of %1 levels")
                                 .arg(limits::nesting));
        }
        for (const SyntaxNode& syntax : items) {
            if (Status added = add(source, syntax, owner); !added) {
                return added;
            }
        }
        --m_depth;
        return {};
    }

private:
    struct Macro {
        QByteArray body;
        QString path;
        int line;
    };

    static Failure failureAt(const Source& source, const SyntaxNode& at, const QString& message) {
        return failure(message, source.path, source.lineOf(at.begin));
    }

    void warn(const Source& source, const SyntaxNode& at, const QString& message) {
        m_warnings.push_back(failureAt(source, at, message).value());
        m_warnings.back().severity = Severity::Warning;
    }

    Status add(const Source& source, const SyntaxNode& syntax, Item& owner) {
        const QString head = syntax.items.empty() ? QString() : source.text(syntax.items.front());
        if (syntax.kind == Kind::Directive) {
            return syntax.items.empty() ? Status() : addDirective(head, source, syntax, owner);
        }
        if (head.startsWith('#')) {
            return {};
        }
        m_bytesLeft -= &source == &m_own ? 0 : qsizetype{sizeof(Item)};
        Item& item = owner.items.emplace_back(
            Item{syntax.kind == Kind::Block,
                 syntax.kind == Kind::Block ? head.toLower() : source.text(syntax),
                 {},
                 &source == &m_own ? &syntax : nullptr});
        return addAll(source, std::span(syntax.items).subspan(head.isEmpty() ? 0 : 1), item);
    }

    Status addDirective(const QString& head, const Source& source, const SyntaxNode& directive,
                        Item& owner) {
        const std::span<const SyntaxNode> rest = std::span(directive.items).subspan(1);
        if (directive.items.front().kind == Kind::String) {
            return call(head, source, directive, owner);
        }
        if (rest.empty()) {
            return {};
        }
        const QString first = source.text(rest.front());
        const QString word = head.toLower();
        if (word == "define") {
            m_macros[first] = {
                source.bytes.mid(rest.front().end, directive.end - 1 - rest.front().end),
                source.path, source.lineOf(rest.front().end)};
            return {};
        }
        if (word == "include") {
            return include(EntityFiles::keyOf(first, m_includes.back()), source, directive, owner);
        }
        if (word == "mod") {
            return first == "not" && rest.size() > 1 ? addAll(source, rest.subspan(2), owner)
                                                     : Status();
        }
        Item operands;
        return head.size() != 1 || !QString("+-*/").contains(head)
                   ? Status()
                   : addAll(source, rest, operands).map([&] {
                         owner.items.push_back(
                             {false,
                              QString::number(evaluateArithmetic(head.front(), operands.numbers(1)),
                                              'g', 15)});
                     });
    }

    static double evaluateArithmetic(QChar sign, const std::vector<double>& numbers) {
        double result = numbers.front();
        for (const double next : std::span(numbers).subspan(1)) {
            result = sign == '+'   ? result + next
                     : sign == '-' ? result - next
                     : sign == '*' ? result * next
                                   : result / next;
        }
        return std::isfinite(result) ? result : 0;
    }

    Status call(const QString& name, const Source& source, const SyntaxNode& directive,
                Item& owner) {
        if (const auto macro = m_macros.find(name); macro != m_macros.end()) {
            return splice(Macro(macro->second),
                          argumentsIn(source, std::span(directive.items).subspan(1)), source,
                          directive, owner);
        }
        if (!std::exchange(m_hasReportedMissing, true)) {
            warn(source, directive,
                 Text::tr("the macro \"%1\" is not defined before it is used, so it is left out")
                     .arg(name));
        }
        return {};
    }

    Status include(const QString& key, const Source& source, const SyntaxNode& directive,
                   Item& owner) {
        if (m_includes.contains(key, Qt::CaseInsensitive)) {
            return failureAt(
                source, directive,
                Text::tr("the include of %1 leads back to itself; break the cycle").arg(key));
        }
        const Result<QByteArray> bytes = m_files.read(key);
        if (!bytes) {
            m_hasReportedMissing = true;
            warn(source, directive,
                 Text::tr("the include %1 was not found, so what it defines is left out; it may be "
                          "one of the game's own")
                     .arg(key));
            m_warnings.back().missingFile = m_files.pathOf(key);
            return {};
        }
        m_includes << key;
        return splice({*bytes, m_files.pathOf(key), 1},
                      argumentsIn(source, std::span(directive.items).subspan(2)), source, directive,
                      owner)
            .map([this] { m_includes.removeLast(); });
    }

    Status splice(const Macro& macro, const Arguments& arguments, const Source& source,
                  const SyntaxNode& directive, Item& owner) {
        constexpr qsizetype leastCost = 512; // So that empty macros also use up the budget.
        const QByteArray text = substituted(macro.body, arguments, m_bytesLeft);
        m_bytesLeft -= std::max(leastCost, text.size());
        if (++m_level > mostLevels || m_bytesLeft < 0) {
            return failureAt(
                source, directive,
                Text::tr("macros and includes pass the limit of %1 levels or of %2 MiB; "
                         "one may be calling itself")
                    .arg(mostLevels)
                    .arg(mostMebibytes));
        }
        return Source::parse(text, macro.path, macro.line)
            .and_then(
                [&](const SourcePtr& inner) { return addAll(*inner, inner->root.items, owner); })
            .map([this] { --m_level; });
    }

    EntityFiles& m_files;
    Diagnostics& m_warnings;
    const Source& m_own;
    QStringList m_includes;
    std::map<QString, Macro> m_macros;
    /// Set by the first missing include or macro. Undefined macros are not reported after that,
    /// because the missing text may define them.
    bool m_hasReportedMissing = false;
    int m_level = 0;
    int m_depth = 0;
    qsizetype m_bytesLeft = mostMebibytes << 20;
};

} // namespace

std::vector<const Item*> Item::all(QStringView name, const QString& title) const {
    std::vector<const Item*> found;
    for (const Item& item : items) {
        if (item.isBlock && item.text == name &&
            (title.isNull() || item.words().value(0).compare(title, Qt::CaseInsensitive) == 0)) {
            found.push_back(&item);
        }
    }
    return found;
}

const Item* Item::last(QStringView name, const QString& title) const {
    const std::vector<const Item*> found = all(name, title);
    return found.empty() ? nullptr : found.back();
}

QStringList Item::words() const {
    QStringList found;
    for (const Item& item : items) {
        if (!item.isBlock && isPrintable(item.text)) {
            found << item.text;
        }
    }
    return found;
}

std::vector<double> Item::numbers(std::size_t least) const {
    std::vector<double> found;
    for (const QString& word : words()) {
        bool isNumber = false;
        const double number = word.startsWith("0x", Qt::CaseInsensitive)
                                  ? word.toUInt(&isNumber, 16)
                                  : word.toDouble(&isNumber);
        if (isNumber && std::abs(number) < 1e10) {
            found.push_back(number);
        }
    }
    found.resize(std::max(least, found.size()));
    return found;
}

Result<ExpandedFile> expand(EntityFiles& files, const QString& key, Diagnostics& warnings) {
    return files.read(key)
        .and_then([&](const QByteArray& bytes) { return Source::parse(bytes, files.pathOf(key)); })
        .and_then([&](const SourcePtr& source) {
            append(warnings, source->warnings);
            ExpandedFile file{key, source, {true, {}, {}, &source->root}};
            return Expander(files, warnings, *source, key)
                .addAll(*source, source->root.items, file.root)
                .map([&] {
                    appendNew(warnings, files.warnings());
                    return std::move(file);
                });
        });
}

} // namespace sandtable::gem
