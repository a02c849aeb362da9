#pragma once

#include "model/environment/cue_trigger.h"

namespace sandtable {

/// Particles, a light and a mark on the ground, which something in the battle sets off.
struct SANDTABLE_API Effect : RecordOf<Effect>, CueTrigger {
    static const RecordType& recordType();

    Setting<int> count{6};
    Setting<double> duration{0};
    Setting<double> life{2};
    Setting<double> size{0.4};
    Setting<double> endSize{1.2};
    Setting<QColor> color{QColor(0xb8, 0xa8, 0x8c)};
    Setting<QColor> endColor{QColor(0xb8, 0xa8, 0x8c)}; ///< Unset is `color`.
    Setting<double> opacity{0.6};
    Setting<bool> glows{false};
    Setting<double> light{0};

    Setting<double> height{0};
    Setting<double> spread{1};
    Setting<double> forward{0};
    Setting<double> upward{0};
    Setting<double> rise{0.3};
    Setting<double> weight{0};

    Setting<double> mark{0};
    Setting<QColor> markColor{QColor(0x1c, 0x17, 0x12)};
    Setting<bool> crater{false};

    /// The seconds from its cue until its last particle is gone.
    [[nodiscard]] float seconds() const { return static_cast<float>(*duration + *life); }
};

} // namespace sandtable
