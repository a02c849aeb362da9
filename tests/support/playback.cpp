#include "tests/support/playback.h"

namespace sandtable {

Frame reach(CheckpointCache& checkpoints, int number) {
    FramePtr frame;
    while (!(frame = checkpoints.stepTowards(number))) {
    }
    return *frame;
}

void refreshAll(CheckpointCache& checkpoints) {
    while (checkpoints.needsRefresh()) {
        checkpoints.refresh();
    }
}

FieldValue anotherValueOf(const Record& record, const Field& field) {
    FieldValue value = field.get(record).value_or(field.fallback);
    if (double* number = std::get_if<double>(&value)) {
        const double change = *number < field.range.high ? 3 * field.step : -3 * field.step;
        *number = std::clamp(*number + change, field.range.low, field.range.high);
    } else if (bool* flag = std::get_if<bool>(&value)) {
        *flag = !*flag;
    } else if (!field.choices.empty()) {
        value = field.choices[field.choices[0].key == fieldText(value) ? 1 : 0].key;
    } else if (field.kind == FieldKind::Color) {
        value = QString("#12ab34");
    } else if (field.target) {
        value = QString("Blue");
    }
    return value;
}

} // namespace sandtable
