#include "model/core/timed.h"

#include "model/core/limits.h"
#include "model/core/text.h"

namespace sandtable {

Field timeField(const QString& help) {
    return field(&Timed::time, {.key = "time",
                                .label = Text::tr("Time"),
                                .help = help,
                                .unit = Text::tr("s"),
                                .range = {0, limits::frames},
                                .step = 0.1});
}

} // namespace sandtable
