#pragma once

#include "model/formats/export.h"
#include "tests/support/fixtures.h"

namespace sandtable {

/// The one that writes.
const Format& formatNamed(const QString& name);

/// An export without the terrain, unless the options ask for it.
class Export {
public:
    Export(const QString& formatName, const QString& target, BattlePtr battle, FrameRange frames,
           const std::map<QString, FieldValue>& options = {});

    [[nodiscard]] Result<Diagnostics> run(const Progress& progress = {}) const {
        return runExport(*format, job, progress);
    }

    const Format* format;
    std::shared_ptr<Record> settings;
    ExportJob job;
};

/// Two soldiers with clips and a stand-in, who fight it out.
BattlePtr smallFight();

/// Of the example village, a tank of each team and the Inn, which is shelled. No two share a mesh,
/// since Assimp would read only one of their skins.
BattlePtr villageOfTanks(const Scratch& folder);

/// It would end a string or an element, or start a formula, in each format that we write.
constexpr const char* awkwardName = "=\"Рота\"\\ '</script>; @$(x)";

/// A team, a unit, an army and a camera of that name, against one other soldier.
QByteArray awkwardProject();

/// Every file under the folder, by its path from there.
std::map<QString, QByteArray> filesUnder(const QString& folder);

} // namespace sandtable
