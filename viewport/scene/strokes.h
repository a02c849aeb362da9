#pragma once

#include "viewport/scene/batch.h"
#include "viewport/scene_content.h"

namespace sandtable {

/// Lines that face the camera: tracers, and those of the overlay.
class Strokes {
public:
    explicit Strokes(Qt3DCore::QEntity* parent);

    void show(const SceneContent& content);

private:
    Batch m_batch;
};

} // namespace sandtable
