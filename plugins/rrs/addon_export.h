#pragma once

#include "model/formats/format.h"

namespace sandtable::rrs {

/// Into a game's root, for each set: its animations, its models in its engine's format, its
/// vehicle's config, and beside that the lines of C++ that feed its wheels.
Status exportAddon(const ExportJob& job, OutputFiles& output);

} // namespace sandtable::rrs
