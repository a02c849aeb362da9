#include "editors/common/selection.h"

#include "model/core/record_tree.h"
#include "model/core/text.h"

#include <algorithm>

namespace sandtable::editors {

UnitNumber SoldierId::numberIn(const Battle& battle) const {
    const auto batch = std::ranges::find_if(battle.batches, [this](const UnitBatch& each) {
        return each.placement == placement && place < each.firstIndexInArmy + each.count;
    });
    return batch == battle.batches.end() ? noUnit
                                         : batch->firstUnit + place - batch->firstIndexInArmy;
}

QString SoldierId::nameIn(const Record& project) const {
    return Text::tr("No. %1 of %2")
        .arg(QString::number(place), findRecord(project, placement)->name);
}

void Selection::select(std::vector<RecordId> records, std::optional<SoldierId> soldier) {
    if (records != m_records || soldier != m_soldier) {
        m_records = std::move(records);
        m_ids = {m_records.begin(), m_records.end()};
        m_soldier = soldier;
        m_removed.clear();
        emit changed();
    }
}

void Selection::toggle(RecordId id) {
    std::vector<RecordId> records = m_records;
    if (std::erase(records, id) == 0) {
        records.push_back(id);
    }
    select(std::move(records));
}

void Selection::keepOnlyThoseIn(const Project& project) {
    std::vector<RecordId> records = m_records.empty() ? m_removed : m_records;
    std::erase_if(records, [&](RecordId id) { return !findRecord(project, id); });
    if (records.size() != m_records.size()) {
        std::vector<RecordId> removed = records.empty() ? m_records : std::vector<RecordId>();
        select(std::move(records));
        m_removed = std::move(removed);
    }
}

} // namespace sandtable::editors
