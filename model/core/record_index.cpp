#include "model/core/record_index.h"

#include "model/core/record_tree.h"

#include <map>

namespace sandtable {

RecordIndex::RecordIndex(const Record& record) {
    std::map<const RecordType*, int> counts;
    childHolding.reserve(record.children.size());
    for (int position = 0; position < std::ssize(record.children); ++position) {
        const Record& child = *record.children[position];
        forEachRecord(child,
                      [&](const Record& each) { childHolding.try_emplace(each.id, position); });
        if (!child.name.isEmpty()) {
            childrenNamed[child.name] << position;
        }
        numberInType.push_back(counts[&child.type()]++);
    }
}

RecordIndexSlot::~RecordIndexSlot() {
    delete m_index.load();
}

RecordIndexSlot& RecordIndexSlot::operator=(const RecordIndexSlot& /*other*/) noexcept {
    delete m_index.exchange(nullptr);
    return *this;
}

void RecordIndexSlot::fill(const Record& record) const {
    auto made = std::make_unique<const RecordIndex>(record);
    if (const RecordIndex* none = nullptr; m_index.compare_exchange_strong(none, made.get())) {
        std::ignore = made.release();
    }
}

void indexRecords(const Record& root) {
    constexpr std::size_t mostUnindexed = 16;
    if (root.index.get()) {
        return;
    }
    for (const RecordPtr& child : root.children) {
        indexRecords(*child);
    }
    if (root.children.size() > mostUnindexed) {
        root.index.fill(root);
    }
}

} // namespace sandtable
