#include "editors/world/mask_brush.h"

#include "model/core/record_type.h"
#include "model/document/edits.h"
#include "model/terrain/brush.h"

namespace sandtable::editors {

const Record* MaskBrush::subject() const {
    const std::vector<const Record*> records = m_bench.inFocus<Record>();
    const auto found = std::ranges::find_if(records, [](const Record* each) {
        const Field* mask = each->type().field("mask");
        return mask && mask->kind == FieldKind::Bulk;
    });
    return found == records.end() ? nullptr : *found;
}

bool MaskBrush::begin(glm::vec2 /*spot*/, bool isReversed) {
    const Record* record = subject();
    if (!record) {
        emit m_bench.announced(tr("Select a ground layer or a scatter first."));
        return false;
    }
    m_record = record->id;
    m_mask =
        BulkOf<Layer>(std::get<Bulk>(record->type().field("mask")->get(*record).value_or(Bulk())))
            .value();
    m_amount = (isReversed ? -0.7F : 0.7F) * m_settings.strength;
    return true;
}

void MaskBrush::dabAt(glm::vec2 spot) {
    dabMask(m_mask, *ground(), spot, radius(), m_amount);
}

void MaskBrush::apply(Project& project) const {
    if (const Record* record = findRecord(project, m_record)) {
        setField(project, m_record, *record->type().field("mask"), Bulk(BulkOf(m_mask)));
    }
}

QString MaskBrush::caption(glm::vec2 /*spot*/) const {
    return subject() ? subject()->name : QString();
}

} // namespace sandtable::editors
