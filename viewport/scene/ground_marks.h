#pragma once

#include "model/simulation/live_battle.h"
#include "viewport/highlight.h"
#include "viewport/scene/batch.h"

namespace sandtable {

/// What lies under each unit: its contact shadow, and a ring while it is selected.
class GroundMarks {
public:
    explicit GroundMarks(Qt3DCore::QEntity* parent);

    void show(const Moment& moment, const Highlight& highlight);

private:
    Batch m_batch;
};

} // namespace sandtable
