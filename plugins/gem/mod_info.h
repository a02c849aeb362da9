#pragma once

#include "model/formats/format.h"

// The file that makes a folder a mod.
namespace sandtable::gem {

constexpr const char* modInfoName = "mod.info";

enum class GameTitle { AssaultSquad2, GatesOfHell };

struct ModOptions : RecordOf<ModOptions> {
    static const RecordType& recordType();

    Setting<GameTitle> game{GameTitle::AssaultSquad2};
};

/// Writes the `mod.info` of an install, unless the mod has one already.
Status addModInfo(const ExportJob& job, OutputFiles& output);

/// Returns what the game would object to in the `mod.info` of a mod's folder.
Diagnostics problemsOfModInfo(const QString& folder);

} // namespace sandtable::gem
