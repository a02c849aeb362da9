#pragma once

#include "model/formats/format.h"

namespace sandtable::rrs {

/// Exports each curve set into a game's root folder: its animations, its models in its engine's
/// format, its vehicle's config and, beside the config, the C++ lines that set its wheel signals.
Status exportAddon(const ExportJob& job, OutputFiles& output);

} // namespace sandtable::rrs
