#pragma once

#include "model/battle/frame.h"

#include <QByteArray>

// A step's record holds what the step has changed of the fight, as far as `advanceCosmetics` reads
// it. A unit that stands or lies still takes almost no room. Only the program that made a record
// can read it.
namespace sandtable {

QByteArray recordOfStep(const Battle& battle, const Frame& previous, const Frame& next);

/// Makes the recorded changes to the earlier frame. The rest of its fight is then out of date, so
/// it must be neither shown nor simulated from.
void applyStepRecord(QByteArrayView record, Frame& frame);

} // namespace sandtable
