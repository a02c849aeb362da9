#pragma once

#include "model/core/record.h"
#include "model/platform/export.h"
#include "model/terrain/terrain.h"

#include <cstdint>

namespace sandtable {

class ShotList;
struct Environment;
struct Film;

/// The fields of a whole battle.
struct BattleSettings {
    Setting<std::uint32_t> seed{1};
    Setting<double> fps{30};
    Setting<int> frames{900};
    Setting<bool> friendlyFire{false};
};

/// The root record. It is a value: a copy shares its children, so it is cheap.
struct SANDTABLE_API Project : RecordOf<Project>, BattleSettings {
    static const RecordType& recordType();

    /// Returns a project with nothing in it but flat ground.
    static Project empty();

    /// Returns the terrain, which every project has as a child.
    [[nodiscard]] const Terrain& terrain() const;
    /// Returns the environment, which every project has too.
    [[nodiscard]] const Environment& environment() const;
    [[nodiscard]] const Film& film() const;
    [[nodiscard]] ShotList shots() const;
};

/// An immutable snapshot of a project, which any thread may read.
using ProjectPtr = std::shared_ptr<const Project>;

/// A named version of the battle. Its children are copies of the project's records.
struct SANDTABLE_API Take : RecordOf<Take>, BattleSettings {
    static const RecordType& recordType();
};

/// A comment or an unknown element in a project file, which is kept so that saving writes it back.
struct SANDTABLE_API ForeignXml : RecordOf<ForeignXml> {
    static const RecordType& recordType();

    QString element; ///< Empty for a comment or loose text.
    QString xml;
};

} // namespace sandtable
