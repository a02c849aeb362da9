#pragma once

#include "model/simulation/live_battle.h"
#include "viewport/highlight.h"
#include "viewport/scene/batch.h"

namespace sandtable {

/// What lies under each unit: its contact shadow, a ring while it is selected, and one in its
/// team's colour if its model has nowhere to wear that.
class GroundMarks {
public:
    explicit GroundMarks(Qt3DCore::QEntity* parent);

    void show(const Moment& moment, const Highlight& highlight);

private:
    Batch m_batch;
};

} // namespace sandtable
