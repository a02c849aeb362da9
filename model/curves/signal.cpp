#include "model/curves/signal.h"

#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/geometry/trigonometry.h"

#include <numbers>

namespace sandtable {
namespace {

constexpr Range signalFieldRange{-1e9, 1e9};

template <class... Drives> std::function<bool(const Record&)> onlyForDrives(Drives... drives) {
    return [=](const Record& signal) {
        return ((*static_cast<const Signal&>(signal).drive == drives) || ...);
    };
}

std::vector<Field> signalFields() {
    return {
        field(&Signal::number,
              {.key = "number",
               .label = Text::tr("Number"),
               .help = Text::tr("The number by which curves refer to this signal."),
               .range = signalFieldRange}),
        field(&Signal::drive, {.key = "drive",
                               .label = Text::tr("Driven by"),
                               .help = Text::tr("What sets the signal's value in the preview."),
                               .choices = {{"slider", Text::tr("Slider")},
                                           {"ramp", Text::tr("Ramp")},
                                           {"sine", Text::tr("Sine")},
                                           {"step", Text::tr("Step")},
                                           {"recording", Text::tr("Recording")},
                                           {"wheel", Text::tr("Wheel")}}}),
        field(&Signal::value, {.key = "value",
                               .label = Text::tr("Value"),
                               .help = Text::tr("The value that the signal's slider is set to."),
                               .range = signalFieldRange,
                               .step = 0.01,
                               .appliesTo = onlyForDrives(Drive::Slider)}),
        field(&Signal::from, {.key = "from",
                              .label = Text::tr("From"),
                              .help = Text::tr("The signal's value until the start time."),
                              .range = signalFieldRange,
                              .step = 0.05,
                              .appliesTo = onlyForDrives(Drive::Ramp, Drive::Sine, Drive::Step)}),
        field(&Signal::to, {.key = "to",
                            .label = Text::tr("To"),
                            .help = Text::tr("The value that the signal changes to."),
                            .range = signalFieldRange,
                            .step = 0.05,
                            .appliesTo = onlyForDrives(Drive::Ramp, Drive::Sine, Drive::Step)}),
        field(&Signal::start,
              {.key = "start",
               .label = Text::tr("Start"),
               .help = Text::tr("The time at which the signal begins to change."),
               .unit = Text::tr("s"),
               .range = signalFieldRange,
               .step = 0.1,
               .appliesTo = std::not_fn(onlyForDrives(Drive::Slider, Drive::Wheel))}),
        field(&Signal::period, {.key = "period",
                                .label = Text::tr("Period"),
                                .help = Text::tr("The length of the ramp, or of one wave."),
                                .unit = Text::tr("s"),
                                .range = {0.001, 1e6},
                                .step = 0.1,
                                .appliesTo = onlyForDrives(Drive::Ramp, Drive::Sine)}),
        field(&Signal::file, {.key = "file",
                              .label = Text::tr("Recording"),
                              .help = Text::tr("A CSV table whose first column is seconds."),
                              .whenUnset = Text::tr("No file"),
                              .filePatterns = "*.csv *.tsv *.txt",
                              .appliesTo = onlyForDrives(Drive::Recording)}),
        field(&Signal::column, {.key = "column",
                                .label = Text::tr("Column"),
                                .help = Text::tr("The heading of the column to play."),
                                .whenUnset = Text::tr("By its name, or the second"),
                                .isFreeText = true,
                                .appliesTo = onlyForDrives(Drive::Recording)})};
}

void checkSignal(const Record& record, const Record& project, Diagnostics& problems) {
    const auto& signal = static_cast<const Signal&>(record);
    if (findSignal(*parentOf(project, signal.id), *signal.number) != &signal) {
        problems.push_back(warningAt(signal.id, "number",
                                     Text::tr("an earlier signal has this number, so this one is "
                                              "ignored; change it, or delete one")));
    }
}

} // namespace

const RecordType& Signal::recordType() {
    return perLanguage([] {
        return RecordType{.element = "signal",
                          .label = Text::tr("Signal"),
                          .pluralLabel = Text::tr("Signals"),
                          .create = createRecord<Signal>,
                          .fields = signalFields(),
                          .check = checkSignal};
    });
}

float Signal::valueAt(double seconds, const Track<float>* recording,
                      double wheelTurnsPerSecond) const {
    const double since = seconds - *start;
    const double cycles = std::max(0.0, since / *period);
    const auto at = [this](double share) {
        return static_cast<float>(std::lerp(*from, *to, share));
    };
    switch (*drive) {
    case Drive::Ramp: return at(std::min(1.0, cycles));
    case Drive::Sine: return at((1 - cosine(360 * cycles)) / 2);
    case Drive::Step: return at(since > 0 ? 1 : 0);
    case Drive::Recording: return recording ? recording->at(static_cast<float>(since)) : 0;
    case Drive::Wheel: return static_cast<float>(seconds * wheelTurnsPerSecond);
    case Drive::Slider: break;
    }
    return static_cast<float>(*value);
}

const Signal* findSignal(const Record& set, int number) {
    for (const RecordPtr& child : set.children) {
        const auto* signal = dynamic_cast<const Signal*>(child.get());
        if (signal && *signal->number == number) {
            return signal;
        }
    }
    return nullptr;
}

} // namespace sandtable
