#pragma once

#include "model/battle/frame.h"

#include <functional>

namespace sandtable {

/// Returns the battle as it looks that fraction of a step after `before`, for slow motion and
/// motion blur. Positions, turns, clips and shots are interpolated. What happens at once, such as a
/// death, waits for `after`. The result is only for showing, and no step may start from it.
SANDTABLE_API Frame interpolatedFrame(const Frame& before, const Frame& after, float fraction);

/// Gives the battle at any time, from a source of whole frames.
class SANDTABLE_API FrameInterpolator {
public:
    /// The source is asked for frames in rising order, and each need last only until the next call.
    using Source = std::function<Result<const Frame*>(int number)>;

    explicit FrameInterpolator(Source source) : m_source(std::move(source)) {}

    /// `time` is in frames, and must not decrease from call to call. The result is valid until the
    /// next call.
    Result<const Frame*> at(double time);

private:
    Source m_source;
    std::optional<Frame> m_before;
    Frame m_between;
};

} // namespace sandtable
