#pragma once

#include "viewport/scene/batch.h"
#include "viewport/scene_content.h"

namespace sandtable {

/// Draws flashes, dust and smoke, as discs that face the eye.
class Puffs {
public:
    explicit Puffs(Qt3DCore::QEntity* parent);

    void show(const Moment& moment);

private:
    Batch m_batch;
};

} // namespace sandtable
