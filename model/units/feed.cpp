#include "model/units/feed.h"

#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/curves/curve_evaluator.h"
#include "model/curves/signal.h"
#include "model/units/unit_template.h"

#include <set>

namespace sandtable {
namespace {

constexpr Range anyNumber{-1e9, 1e9};

const Field& sourceField() {
    return *Feed::recordType().field("source");
}

std::set<int> signalsFollowedIn(const CurveSet& set) {
    std::set<int> followed;
    for (const Curve* curve : set.all<Curve>()) {
        for (const std::optional<int> number :
             CurveEvaluator(*curve, Engine::Current).signalNumbers) {
            if (number && !curve->fixedSignal.isSet()) {
                followed.insert(*number);
            }
        }
    }
    return followed;
}

} // namespace

const RecordType& Feed::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "feed",
            .label = Text::tr("Feed"),
            .create = createRecord<Feed>,
            .fields = {field(&Feed::signal,
                             {.key = "signal",
                              .label = Text::tr("Signal"),
                              .help = Text::tr("The number of the signal that this feed sets. "
                                               "Curves follow the signal by this number."),
                              .range = {0, 1'000'000}}),
                       field(&Feed::source,
                             {.key = "source",
                              .label = Text::tr("Source"),
                              .help = Text::tr(
                                  "The property of the unit that supplies the signal's value."),
                              .choices = {{"distance", Text::tr("Distance run, m")},
                                          {"speed", Text::tr("Speed, m/s")},
                                          {"aimYaw", Text::tr("Aim to the left, °")},
                                          {"aimPitch", Text::tr("Aim upwards, °")},
                                          {"reload", Text::tr("Reload, 0 to 1")},
                                          {"firing", Text::tr("Firing, 0 or 1")},
                                          {"health", Text::tr("Health, 1 to 0")},
                                          {"altitude", Text::tr("Altitude, m")},
                                          {"time", Text::tr("Time, s")}}}),
                       field(&Feed::scale, {.key = "scale",
                                            .label = Text::tr("Scale"),
                                            .help = Text::tr("What the source is multiplied by."),
                                            .range = anyNumber,
                                            .step = 0.1}),
                       field(
                           &Feed::offset,
                           {.key = "offset",
                            .label = Text::tr("Offset"),
                            .help = Text::tr(
                                "Added to the source's value after it is multiplied by the scale."),
                            .range = anyNumber,
                            .step = 0.1})},
            .caption = [](const Record& record) {
                return Text::tr("Signal %1").arg(*static_cast<const Feed&>(record).signal);
            }};
    });
}

std::vector<Feed> feedsOf(const Record& unit, const Record& project, const CurveSet& set) {
    std::vector<Feed> feeds;
    for (const Feed* listed : listedFor<Feed>(unit, project)) {
        feeds.push_back(*listed);
    }
    if (!feeds.empty()) {
        return feeds;
    }
    for (const Signal* signal : set.all<Signal>()) {
        for (const Choice& source : sourceField().choices) {
            if (source.key.compare(signal->name, Qt::CaseInsensitive) == 0) {
                sourceField().set(feeds.emplace_back(), source.key);
                feeds.back().signal.set(*signal->number);
            }
        }
    }
    return feeds;
}

std::vector<int> unfedSignals(const CurveSet& set, const std::vector<Feed>& feeds) {
    std::set<int> unfed = signalsFollowedIn(set);
    for (const Feed& feed : feeds) {
        unfed.erase(*feed.signal);
    }
    return {unfed.begin(), unfed.end()};
}

void checkFeeds(const Record& unit, const Record& project, Diagnostics& problems) {
    const auto& own = static_cast<const UnitTemplate&>(unit);
    const CurveSet* set = withInherited(own, project).curveSet->in(project);
    if (!set || (!own.curveSet.isSet() && own.all<Feed>().empty())) {
        return;
    }
    const std::set<int> followed = signalsFollowedIn(*set);
    std::set<int> fed;
    for (const Feed* feed : own.all<Feed>()) {
        const QString fault =
            !followed.contains(*feed->signal)   ? Text::tr("no curve follows the signal %1")
            : !fed.insert(*feed->signal).second ? Text::tr("an earlier feed gives the signal %1")
                                                : QString();
        if (!fault.isEmpty()) {
            problems.push_back(
                warningAt(feed->id, "signal",
                          Text::tr("%1, so this feed moves nothing; change its number")
                              .arg(fault.arg(*feed->signal))));
        }
    }
    QStringList unfed;
    for (const int number : unfedSignals(*set, feedsOf(unit, project, *set))) {
        unfed << QString::number(number);
    }
    if (!unfed.isEmpty()) {
        problems.push_back(warningAt(unit.id, "curveSet",
                                     Text::tr("some signals (%1) have no feed, and so stay at "
                                              "zero; add feeds in the Unit workspace")
                                         .arg(unfed.join(", "))));
    }
}

} // namespace sandtable
