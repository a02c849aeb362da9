#include "app/window/preferences.h"
#include "tests/bench/targets.h"
#include "tests/bench/timed_application.h"
#include "tests/support/fixtures.h"
#include "viewport/opengl.h"

#include <benchmark/benchmark.h>
#include <malloc.h>

#include <QSettings>
#include <fstream>
#include <iomanip>
#include <iostream>

namespace sandtable {
namespace {

class Collector : public benchmark::ConsoleReporter {
public:
    Collector() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.aggregate_name == "median") {
                results[run.run_name.function_name] = run.GetAdjustedRealTime();
                for (const auto& [name, counter] : run.counters) {
                    results[run.run_name.function_name + '.' + name] = counter.value;
                }
                ConsoleReporter::ReportRuns({run});
            }
        }
    }

    Results results;
};

/// A target whose benchmarks were filtered out is passed over.
bool holds(const Target& target, const Results& results) {
    const bool isRatio = !target.dividedBy.empty();
    if (!results.contains(target.result) || (isRatio && !results.contains(target.dividedBy))) {
        return true;
    }
    const double figure = results.at(target.result) / (isRatio ? results.at(target.dividedBy) : 1);
    const bool isFloor = target.side == Target::AtLeast;
    const bool met = isFloor ? figure >= target.bound : figure <= target.bound;
    std::cout << (met ? "met     " : "MISSED  ") << target.description << ": " << std::fixed
              << std::setprecision(2) << figure << (isFloor ? " (at least " : " (at most ")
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
    sandtable::prepareOpenGl();
    const sandtable::Scratch settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    qputenv("XDG_DATA_HOME", settings.path().toUtf8());
    const sandtable::TimedApplication application(argc, argv);
    sandtable::applyChosenTheme();
    sandtable::Collector collector;
    benchmark::RunSpecifiedBenchmarks(&collector);
    std::cout << '\n';
    int missed = 0;
    for (const sandtable::Target& target : sandtable::targets()) {
        missed += sandtable::holds(target, collector.results) ? 0 : 1;
    }
    return missed == 0 ? 0 : 1;
}
