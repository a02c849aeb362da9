#include "plugins/perimeter/library/library_writer.h"

#include "model/core/text.h"
#include "plugins/perimeter/archive/splices.h"
#include "plugins/perimeter/library/attribute_mapping.h"
#include "plugins/perimeter/library/field_mapping.h"
#include "plugins/perimeter/library/weapon_controller.h"
#include "plugins/perimeter/vocabulary.h"

namespace sandtable::perimeter {
namespace {

/// Returns the text of a group or a chain with every field at its default, as the game writes it.
QByteArray defaultTextOf(const RecordType& type) {
    if (&type == &ChainGroup::recordType()) {
        return "{\n\tgroupID = ANIMATION_GROUP_ROOT;\n\tgroupName = 0;\n\tchains = "
               "{\n\t\t0;\n\t};\n\tsetPhaseRecursive = false;\n}";
    }
    QByteArray text = "{\n";
    for (const FieldMapping& mapping : mappingsOf(type)) {
        text += qstrcmp(mapping.name, "soundID") == 0 ? "\tcounter = 0;\n" : "";
        text += '\t' + QByteArray(mapping.name) + " = " + mapping.serialize(std::nullopt).value() +
                ";\n";
    }
    return text + '}';
}

/// A new value, parsed on its own but with the line endings and indent that it will have in the
/// host archive, so that it can be patched like an existing value.
class ParsedFragment {
public:
    ParsedFragment(const QByteArray& text, const Archive& host, const QByteArray& indent)
        : archive(Archive::parse(
                      host.lineEnd() + indent + "it = " + reindented(text, host, indent) + ';', {})
                      .value()) {}

    [[nodiscard]] const Value& value() const { return archive.root().items.front(); }

    Archive archive;
};

Result<QByteArray> patched(const Archive& archive, const Value& value, const Record& record);

Status patchFields(Splices& splices, const Archive& archive, const Value& value,
                   const Record& record) {
    std::optional<QByteArrayList> flags;
    const FieldMapping* flagsMapping = nullptr;
    for (const FieldMapping& mapping : mappingsOf(record.type())) {
        const std::optional<FieldValue> wanted = mapping.valueOf(record);
        const Result<std::optional<FieldValue>> own = mapping.read(archive, value);
        const bool isOff =
            mapping.syntax == FieldMapping::Syntax::Flag && wanted == FieldValue(false);
        if ((own && *own == (isOff ? std::nullopt : wanted)) || (mapping.isOptional && !wanted)) {
            continue;
        }
        if (mapping.syntax == FieldMapping::Syntax::Flag) {
            flagsMapping = &mapping;
            flags = flags.value_or(flagsIn(archive, mapping.findIn(archive, value)));
            wanted && !isOff ? flags->append(mapping.word) : void(flags->removeAll(mapping.word));
        } else if (const Result<QByteArray> text = mapping.serialize(wanted)) {
            splices.setField(value, mapping.within, mapping.name, *text);
        } else {
            return Failure(text.error());
        }
    }
    if (flags) {
        splices.setField(value, flagsMapping->within, flagsMapping->name, flags->join(" | "));
    }
    return {};
}

Result<QByteArray> patchedList(const Archive& archive, const Value& list,
                               const std::vector<const Value*>& origins, const Record& owner) {
    const RecordType& type = *owner.type().childTypes.front();
    const std::vector<const Record*> records = owner.all(type);
    std::vector<QByteArray> elements;
    for (std::size_t index = 0; index < records.size(); ++index) {
        const auto afresh = [&] {
            const ParsedFragment fragment(defaultTextOf(type), archive,
                                          elementIndent(archive, list));
            return patched(fragment.archive, fragment.value(), *records[index]);
        };
        Result<QByteArray> element =
            origins[index] ? patched(archive, *origins[index], *records[index]) : afresh();
        if (!element) {
            return element;
        }
        elements.push_back(std::move(*element));
    }
    return withElements(archive, list, elements);
}

Status patchRecord(Splices& splices, const Archive& archive, const Value& value,
                   const Record& record) {
    if (Status done = patchFields(splices, archive, value, record);
        !done || record.type().childTypes.empty()) {
        return done;
    }
    const char* name = listNameOf(record.type());
    const Value* list = archive.field(&value, name);
    const std::vector<const Value*> origins = originsOf(record, archive, value);
    const bool isArray = list && list->kind == Value::Kind::Array;
    if (!isArray && origins.empty()) {
        return {};
    }
    const auto afresh = [&] {
        const ParsedFragment fragment("{\n\t0;\n}", archive, fieldIndent(archive, value));
        return patchedList(fragment.archive, fragment.value(), origins, record);
    };
    return (isArray ? patchedList(archive, *list, origins, record) : afresh())
        .map([&](const QByteArray& text) { splices.setField(value, "", name, text); });
}

Result<QByteArray> patched(const Archive& archive, const Value& value, const Record& record) {
    Splices splices(archive);
    return patchRecord(splices, archive, value, record).map([&] {
        return splices.appliedTo(value.text);
    });
}

Result<QByteArray> patchedEntry(const Archive& archive, const Value& element, const ChainSet& set,
                                bool isNew) {
    Splices splices(archive);
    const Value& body = *archive.field(&element, "second");
    if (isNew) {
        const QString key = entryKeyOf(set);
        const QString unit = key.section('@', 0, 0);
        const QString belligerent = key.contains('@') ? key.section('@', 1) : "NONE";
        if (!isName(unit) || !isName(belligerent)) {
            return failure(
                (key.contains('"')
                     ? Text::tr("the name %1 holds a quote, which the game cannot read; remove it")
                     : Text::tr("\"%1\" names no unit; give the set an entry such as SOLDIER or "
                                "FRAME@EXODUS0"))
                    .arg(key));
        }
        splices.setField(element, "first", "attributeID", unitPrefix + unit.toLatin1());
        splices.setField(element, "first", "belligerent",
                         belligerentPrefix + belligerent.toLatin1());
        splices.setField(body, "", "ID", unitPrefix + unit.toLatin1());
        splices.setField(body, "", "belligerent", belligerentPrefix + belligerent.toLatin1());
    }
    return patchRecord(splices, archive, body, set)
        .and_then([&] { return patchController(splices, archive, body, set); })
        .and_then([&] { return patchAttributes(splices, archive, body, set); })
        .map([&] { return splices.appliedTo(element.text); });
}

Failure withoutEntry(const ChainSet& set, bool hasStock) {
    const QString unit = entryKeyOf(set).section('@', 0, 0);
    return failure(
        hasStock || !units().contains(unit)
            ? Text::tr("the game has no entry %1 to start from; give the set an entry such "
                       "as SOLDIER, or one to copy")
                  .arg(unit)
            : Text::tr("%1 needs the game's own entry to start from, or it would crash "
                       "the game; install into the game, or import its AttributeLibrary")
                  .arg(unit));
}

QByteArray withEntries(const Library& library, const ChangedEntries& changed, bool keepsOthers) {
    const Archive& archive = library.archive;
    std::vector<QByteArray> elements;
    auto next = library.entries.begin();
    for (const Value& element : library.types->items) {
        const Entry* entry =
            next != library.entries.end() && next->element == &element ? &*next++ : nullptr;
        if (entry && library.find(entry->key) == entry && changed.contains(entry->key)) {
            elements.push_back(changed.at(entry->key));
        } else if (keepsOthers) {
            elements.push_back(archive[element.text].toByteArray());
        }
    }
    for (const auto& [key, text] : changed) {
        if (!library.find(key)) {
            elements.push_back(text);
        }
    }
    Splices splices(archive);
    splices.replace(library.types->text, withElements(archive, *library.types, elements));
    return splices.appliedTo(archive.root().text);
}

} // namespace

Result<ChangedEntries> changedEntries(const Library& library, const Library* stock,
                                      const std::map<QString, const ChainSet*>& sets) {
    const Archive& archive = library.archive;
    ChangedEntries changed;
    for (const auto& [key, set] : sets) {
        const Library& source = !stock || library.originOf(*set) ? library : *stock;
        const Entry* entry = source.originOf(*set);
        Result<QByteArray> text =
            entry ? patchedEntry(source.archive, *entry->element, *set, entry->key != key)
                  : withoutEntry(*set, stock != nullptr);
        if (!text) {
            text.error().message.prepend(Text::tr("in %1, ").arg(set->name));
            return Failure(text.error());
        }
        if (const Entry* own = library.find(key);
            !own || QByteArrayView(*text) != archive[own->element->text]) {
            changed[key] = std::move(*text);
        }
    }
    return changed;
}

QByteArray wholeLibrary(const Library& library, const ChangedEntries& changed) {
    return withEntries(library, changed, true);
}

QByteArray extraLibrary(const Library& library, const ChangedEntries& changed) {
    return withEntries(library, changed, false);
}

std::vector<const Value*> originsOf(const Record& owner, const Archive& archive,
                                    const Value& value) {
    const RecordType& type = *owner.type().childTypes.front();
    const std::vector<const Record*> records = owner.all(type);
    const Value* list = archive.field(&value, listNameOf(owner.type()));
    std::vector<const Value*> unclaimed;
    std::multimap<QString, std::size_t> byName;
    for (const Value& item : list && list->kind == Value::Kind::Array ? std::span(list->items)
                                                                      : std::span<const Value>()) {
        byName.emplace(fieldText(mappingsOf(type)
                                     .front()
                                     .read(archive, item)
                                     .value_or(std::nullopt)
                                     .value_or(QString())),
                       unclaimed.size());
        unclaimed.push_back(&item);
    }
    std::vector<const Value*> origins(records.size());
    for (std::size_t index = 0; index < records.size(); ++index) {
        if (const auto namesake = byName.lower_bound(records[index]->name);
            namesake != byName.end() && namesake->first == records[index]->name) {
            origins[index] = std::exchange(unclaimed[namesake->second], nullptr);
            byName.erase(namesake);
        }
    }
    for (std::size_t index = 0; index < std::min(records.size(), unclaimed.size()); ++index) {
        origins[index] = origins[index] ? origins[index] : unclaimed[index];
    }
    return origins;
}

} // namespace sandtable::perimeter
