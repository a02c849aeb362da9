#pragma once

#include <string>
#include <vector>

namespace sandtable {

/// A figure that must hold: a result, or the ratio of two from the same run. A result is a
/// benchmark's time in its own unit, by its name, or one of its counters, as "name.counter".
struct Target {
    std::string description;
    std::string result;
    std::string dividedBy; ///< Empty for the result itself.
    enum { AtLeast, AtMost } side;
    double bound;
};

/// Each benchmark's file adds its own.
std::vector<Target>& targets();

/// The most memory that the process has held since the peak was last reset. Resetting it gives
/// free pages back to the system.
void resetPeak();
double peakMegabytes();

} // namespace sandtable
