#pragma once

#include "model/formats/format.h"

namespace sandtable::gem {

/// Each structure into a folder of its name, with its wrecks under `x`. A part that is in none, or
/// a model that is asked for alone, gets a folder too.
Status exportEntities(const ExportJob& job, OutputFiles& output);

} // namespace sandtable::gem
