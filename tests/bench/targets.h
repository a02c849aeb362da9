#pragma once

#include <map>
#include <string>
#include <vector>

namespace sandtable {

/// The benchmarks' results: each one's median time in its own unit, and its counters as
/// "name.counter".
using Results = std::map<std::string, double>;

/// A figure that must hold: a result, or the ratio of two from the same run.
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
