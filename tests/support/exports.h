#pragma once

#include "model/formats/export.h"
#include "tests/support/fixtures.h"

namespace sandtable {

/// Returns the format of that name that can write. There must be one.
const Format& formatNamed(const QString& name);

/// An export job that is ready to run. It leaves out the terrain, unless the options ask for it.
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

/// A fight among three soldiers: two with an animated model, and one with no model. Their clips
/// alone pose them, and their shots are not seen.
BattlePtr smallFight();

/// The example village, reduced to one tank of each team and the Inn, which is shelled. No two of
/// them share a mesh, since Assimp would read only one of their skins.
BattlePtr villageOfTanks(const Scratch& folder);

/// A name that, unless escaped, would end a string or an element, or start a formula, in each
/// format that we write.
constexpr const char* awkwardName = "=\"Рота\"\\ '</script>; @$(x)";

/// The text of a project with a team, a unit, an army and a camera that are all called
/// `awkwardName`, and one enemy soldier.
QByteArray awkwardProject();

/// Returns the content of every file under the folder, by relative path.
std::map<QString, QByteArray> filesUnder(const QString& folder);

} // namespace sandtable
