#include "model/document/game_records.h"

#include "model/core/record_type.h"

#include <algorithm>

namespace sandtable {

bool belongsToGame(const Record& record) {
    const RecordType& type = record.type();
    return std::ranges::any_of(
               type.fields,
               [&](const Field& field) { return field.isForGame && field.get(record); }) ||
           (!type.isSelfContained &&
            std::ranges::any_of(record.children,
                                [](const RecordPtr& child) { return belongsToGame(*child); }));
}

} // namespace sandtable
