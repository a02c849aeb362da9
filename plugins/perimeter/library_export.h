#pragma once

#include "model/formats/format.h"

namespace sandtable::perimeter {

/// Each library whole, into `Scripts`. Sets that have none make one up, if the project has none at
/// all.
Status exportLibraries(const ExportJob& job, OutputFiles& output);

Result<std::vector<Rewrite>> rewritesOf(const Record& project);

struct ModOptions : RecordOf<ModOptions> {
    static const RecordType& recordType();

    Setting<QString> title;
    Setting<QString> version{"1.0"};
};

/// `mod.ini`, the entries that have changed, and the models that are not the game's own.
Status exportMod(const ExportJob& job, OutputFiles& output);

} // namespace sandtable::perimeter
