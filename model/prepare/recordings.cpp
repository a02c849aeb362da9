#include "model/prepare/recordings.h"

#include "model/core/text.h"
#include "model/curves/curve_set.h"

namespace sandtable {
namespace {

/// Gives a signal without a name the name of the first curve that follows it.
Signal named(Signal signal, const CurveSet& set) {
    for (const Curve* curve : set.all<Curve>()) {
        signal.name =
            signal.name.isEmpty() && *curve->signal == *signal.number ? curve->name : signal.name;
    }
    return signal;
}

bool isAGuess(const Signal& signal, const Recording& table) {
    const QStringList names{signal.name, QString::number(*signal.number)};
    return !signal.column.isSet() && table.columns.size() > 1 &&
           std::ranges::none_of(table.columns, [&](const Recording::Column& column) {
               return names.contains(column.heading, Qt::CaseInsensitive);
           });
}

void load(Battle& battle, const Signal& signal, AssetCache& assets) {
    if (!signal.file.isSet()) {
        battle.problems.push_back(
            warningAt(signal.id, "file", Text::tr("it has no recording; choose one")));
        return;
    }
    const auto table = assets.recording(signal.file->absolute, battle.files);
    battle.retainedAssets.push_back(table.value_or(nullptr));
    const Result<Track<float>> track =
        table.and_then([&](const auto& read) { return read->trackFor(signal); });
    if (!track) {
        battle.problems.push_back(
            attributedTo(track.error(), signal.id, table ? "column" : "file"));
        battle.problems.back().severity = Severity::Warning;
        return;
    }
    battle.recordings[signal.id] = *track;
    if (isAGuess(signal, **table)) {
        battle.problems.push_back(warningAt(
            signal.id, "column",
            Text::tr(
                "no column of the recording has its name, so it plays the second, \"%1\"; name one")
                .arg((*table)->columns.front().heading)));
    }
}

} // namespace

void loadRecordings(Battle& battle, AssetCache& assets) {
    for (const CurveSet* set : battle.project->all<CurveSet>()) {
        for (const Signal* signal : set->all<Signal>()) {
            if (*signal->drive == Drive::Recording) {
                load(battle, named(*signal, *set), assets);
            }
        }
    }
}

} // namespace sandtable
