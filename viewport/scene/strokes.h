#pragma once

#include "model/simulation/live_battle.h"
#include "viewport/highlight.h"
#include "viewport/scene/batch.h"

namespace sandtable {

/// Lines that face the camera: tracers, and the outlines of the selected armies' layouts.
class Strokes {
public:
    explicit Strokes(Qt3DCore::QEntity* parent);

    void show(const Moment& moment, const Highlight& highlight);

private:
    Batch m_batch;
};

} // namespace sandtable
