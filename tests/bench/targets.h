#pragma once

#include <string>
#include <vector>

namespace sandtable {

/// A bound that a result, or the ratio of two results from the same run, must meet. A result is
/// either a benchmark's time in its own unit, written "name", or one of its counters, written
/// "name.counter".
struct Target {
    std::string description;
    std::string result;
    std::string dividedBy; ///< Empty if the target is not a ratio.
    enum { AtLeast, AtMost } side;
    double bound;
};

/// Returns all targets. Each benchmark's file adds its own.
std::vector<Target>& targets();

/// Resets the peak that `peakMegabytes` reports, and gives free pages back to the system.
void resetPeak();
/// Returns the most memory that the process has held since `resetPeak`.
double peakMegabytes();

} // namespace sandtable
