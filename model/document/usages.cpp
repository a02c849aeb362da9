#include "model/document/usages.h"

#include "model/core/record_tree.h"
#include "model/core/record_type.h"

#include <algorithm>

namespace sandtable {
namespace {

std::vector<const Record*> referredToBy(const Record& record, const Project& project) {
    std::vector<const Record*> targets;
    for (const Field& field : record.type().fields) {
        const std::optional<FieldValue> name = field.target ? field.get(record) : std::nullopt;
        if (const Record* target =
                name ? project.child(field.target(), fieldText(*name)) : nullptr) {
            targets.push_back(target);
        }
    }
    return targets;
}

} // namespace

std::vector<const Record*> usersOf(const Record& record, const Project& project) {
    std::vector<const Record*> users;
    forEachRecord(project, [&](const Record& each) {
        if (&each != &record && std::ranges::count(referredToBy(each, project), &record) > 0) {
            users.push_back(&each);
        }
    });
    return users;
}

std::vector<const Record*> neededBy(const Record& record, const Project& project) {
    std::vector<const Record*> found{&record};
    for (std::size_t next = 0; next < found.size(); ++next) {
        forEachRecord(*found[next], [&](const Record& part) {
            for (const Record* target : referredToBy(part, project)) {
                if (std::ranges::count(found, target) == 0) {
                    found.push_back(target);
                }
            }
        });
    }
    found.erase(found.begin());
    return found;
}

} // namespace sandtable
