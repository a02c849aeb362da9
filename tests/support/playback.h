#pragma once

#include "model/playback/checkpoint_cache.h"

// Helpers for the tests of what a checkpoint cache keeps after an edit.
namespace sandtable {

/// Steps until the frame is reached.
Frame reach(CheckpointCache& checkpoints, int number);

/// Renews every stale frame.
void refreshAll(CheckpointCache& checkpoints);

/// A value near the field's present one. A reference gets the name "Blue".
FieldValue anotherValueOf(const Record& record, const Field& field);

} // namespace sandtable
