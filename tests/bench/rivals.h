#pragma once

#include "model/battle/frame.h"

#include <memory>

class dtCrowd;
class dtNavMesh;

// Baselines for the benchmarks: third-party libraries that do part of a step's work on one of our
// frames.
namespace sandtable {

/// Builds a nanoflann tree for each of two sides, and finds every unit's nearest enemy and friend.
/// Returns the sum of the squared distances.
double searchWithNanoflann(const Battle& battle, const Frame& frame);

/// DetourCrowd on one open square, with separation only. Each agent keeps its unit's velocity.
class DetourCrowd {
public:
    DetourCrowd(const Battle& battle, const Frame& frame);
    void step();

private:
    std::shared_ptr<dtNavMesh> m_mesh;
    std::shared_ptr<dtCrowd> m_crowd;
    float m_seconds;
};

} // namespace sandtable
