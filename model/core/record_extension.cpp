#include "model/core/record_extension.h"

#include "model/core/text.h"

#include <map>
#include <mutex>
#include <set>

namespace sandtable {
namespace {

/// Returns the first of the extension's keys and elements that its type already has, if any.
std::optional<QString> takenNameIn(const RecordExtension& extension) {
    for (const AddedFields& added : extension.fields) {
        for (const Field& row : added.rows) {
            if (extension.type->field(row.key)) {
                return row.key;
            }
        }
    }
    for (const AddedChildType& added : extension.childTypes) {
        if (extension.type->childType(added.type->element)) {
            return added.type->element;
        }
    }
    return std::nullopt;
}

/// Returns the position after the item with the name, or the end if there is no such item.
template <class Items, class NameOf>
auto positionAfter(Items& items, const QString& name, NameOf nameOf) {
    return std::ranges::next(std::ranges::find(items, name, nameOf), 1, items.end());
}

void addToType(const RecordExtension& extension) {
    const RecordType& type = *extension.type;
    for (const AddedFields& added : extension.fields) {
        const auto first = type.fields.insert(positionAfter(type.fields, added.after, &Field::key),
                                              added.rows.begin(), added.rows.end());
        std::for_each_n(first, added.rows.size(), [](Field& row) { row.isForGame = true; });
    }
    for (const AddedChildType& added : extension.childTypes) {
        type.childTypes.insert(positionAfter(type.childTypes, added.after, &RecordType::element),
                               added.type);
    }
    if (extension.check) {
        type.check = [earlier = type.check, added = extension.check](
                         const Record& record, const Record& project, Diagnostics& problems) {
            if (earlier) {
                earlier(record, project, problems);
            }
            added(record, project, problems);
        };
    }
    for (const std::any& behaviour : extension.behaviours) {
        type.behaviours.insert(behaviour);
    }
}

} // namespace

Status extendRecordTypes(const QString& plugin, const std::vector<RecordExtension>& extensions) {
    static std::mutex mutex;
    static std::map<QString, std::set<QString>> byLanguage;
    const std::scoped_lock lock(mutex);
    std::set<QString>& addedPlugins = byLanguage[languageInUse()];
    if (addedPlugins.contains(plugin)) {
        return {};
    }
    for (const RecordExtension& extension : extensions) {
        if (const std::optional<QString> taken = takenNameIn(extension)) {
            return failure(Text::tr("it adds \"%1\" to <%2>, which has that already")
                               .arg(*taken, extension.type->element));
        }
    }
    std::ranges::for_each(extensions, addToType);
    addedPlugins.insert(plugin);
    return {};
}

} // namespace sandtable
