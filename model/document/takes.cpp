#include "model/document/takes.h"

#include "model/core/record_tree.h"

namespace sandtable {
namespace {

bool belongsInTake(const RecordPtr& record) {
    return std::ranges::count(Take::recordType().childTypes, &record->type()) > 0;
}

} // namespace

Take takeOf(const Project& project) {
    Take take;
    static_cast<BattleSettings&>(take) = project;
    for (const RecordPtr& record : project.children) {
        if (belongsInTake(record)) {
            take.children.push_back(copyAsNew(*record));
        }
    }
    return take;
}

Project withTake(Project project, const Take& take) {
    static_cast<BattleSettings&>(project) = take;
    std::vector<RecordPtr> records;
    for (const RecordType* type : take.type().childTypes) {
        // A file leaves out a single record in which nothing is set.
        if (type->single && take.all(*type).empty()) {
            records.push_back(type->create());
        }
    }
    std::ranges::transform(take.children, std::back_inserter(records),
                           [](const RecordPtr& record) { return copyAsNew(*record); });
    std::ranges::remove_copy_if(project.children, std::back_inserter(records), belongsInTake);
    project.children = std::move(records);
    return project;
}

} // namespace sandtable
