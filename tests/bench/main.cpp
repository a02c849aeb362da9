#include "app/window/preferences.h"
#include "tests/bench/targets.h"
#include "tests/bench/timed_application.h"
#include "tests/support/fixtures.h"
#include "viewport/backend/opengl.h"

#include <benchmark/benchmark.h>
#include <malloc.h>

#include <QSettings>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <map>

namespace sandtable {
namespace {

/// The value from each repetition, by the name of the result.
using Results = std::map<std::string, std::vector<double>>;

/// Prints the medians, and keeps the results of every repetition for judging the targets.
class Collector : public benchmark::ConsoleReporter {
public:
    Collector() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.aggregate_name == "median") {
                if (!results.contains(run.run_name.function_name)) {
                    qFatal(
                        "targets are judged by repetition; leave out the flag for aggregates only");
                }
                ConsoleReporter::ReportRuns({run});
            } else if (run.run_type == Run::RT_Iteration && !run.error_occurred) {
                results[run.run_name.function_name].push_back(run.GetAdjustedRealTime());
                for (const auto& [name, counter] : run.counters) {
                    results[run.run_name.function_name + '.' + name].push_back(counter.value);
                }
            }
        }
    }

    Results results;
};

double medianOf(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// Returns the value that is compared with a target's bound. Two results of one benchmark are
/// divided within each repetition, so that the machine's drift between repetitions cancels.
double measuredValue(const Target& target, const Results& results) {
    std::vector<double> values = results.at(target.result);
    if (target.dividedBy.empty()) {
        return medianOf(values);
    }
    const std::vector<double>& divisors = results.at(target.dividedBy);
    const auto benchmarkOf = [](const std::string& name) { return name.substr(0, name.find('.')); };
    if (benchmarkOf(target.result) != benchmarkOf(target.dividedBy)) {
        return medianOf(values) / medianOf(divisors);
    }
    std::transform(values.begin(), values.end(), divisors.begin(), values.begin(), std::divides());
    return medianOf(values);
}

/// Prints and returns whether the target is met. A target whose benchmarks were filtered out counts
/// as met, and is not printed.
bool holds(const Target& target, const Results& results) {
    const bool isRatio = !target.dividedBy.empty();
    if (!results.contains(target.result) || (isRatio && !results.contains(target.dividedBy))) {
        return true;
    }
    const double value = measuredValue(target, results);
    const bool isFloor = target.side == Target::AtLeast;
    const bool met = isFloor ? value >= target.bound : value <= target.bound;
    std::cout << (met ? "met     " : "MISSED  ") << target.description << ": " << std::fixed
              << std::setprecision(2) << value << (isFloor ? " (at least " : " (at most ")
              << target.bound << ")\n";
    return met;
}

} // namespace

std::vector<Target>& targets() {
    static std::vector<Target> all;
    return all;
}

void resetPeak() {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << 5;
}

double peakMegabytes() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    double kibibytes = std::numeric_limits<double>::infinity();
    status >> kibibytes;
    return kibibytes * 1024 / 1e6;
}

} // namespace sandtable

int main(int argc, char* argv[]) {
    benchmark::Initialize(&argc, argv);
    sandtable::viewport::prepareOpenGl();
    const sandtable::Scratch settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    qputenv("XDG_DATA_HOME", settings.path().toUtf8());
    const sandtable::TimedApplication application(argc, argv);
    // Plugins add fields to records, so they are loaded before any project is read.
    sandtable::formats();
    sandtable::app::applyChosenTheme();
    sandtable::Collector collector;
    benchmark::RunSpecifiedBenchmarks(&collector);
    std::cout << '\n';
    int missed = 0;
    for (const sandtable::Target& target : sandtable::targets()) {
        missed += sandtable::holds(target, collector.results) ? 0 : 1;
    }
    return missed == 0 ? 0 : 1;
}
