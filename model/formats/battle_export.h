#pragma once

#include "model/cameras/shot_list.h"
#include "model/formats/format.h"
#include "model/platform/export.h"

// Options and helpers that all exporters of battles share.

namespace sandtable {

/// The options that every battle format has.
struct BattleOptions {
    Setting<bool> terrain{true};
    Setting<bool> scenery{true};
    Setting<Reference<Camera>> camera;
    Setting<bool> onlySeen{false};
    Setting<double> margin{5};
};

/// Returns the fields of `BattleOptions`, followed by a format's own.
SANDTABLE_API std::vector<Field> afterBattleFields(const std::vector<Field>& own = {});

/// Describes the poses-per-second option of a format that bakes poses. The format gives the
/// default.
SANDTABLE_API FieldInfo posesPerSecondInfo();

/// For `Format::lacks`: returns what no battle format holds, followed by what one format does not.
SANDTABLE_API QStringList afterCommonLacks(const QStringList& own);
/// For `Format::lacks`: names what is lost where clips are baked.
SANDTABLE_API QString lackOfBakedClips();

/// One of the project's cameras, or the camera that cuts between them as the film's shots do.
struct SANDTABLE_API ExportCamera {
    [[nodiscard]] Viewpoint viewpointOn(const Battle& battle, const Frame& frame) const;
    /// Whether another shot starts on the frame, or a key with `cut` lies on it.
    [[nodiscard]] bool cutsOn(const Battle& battle, int frame) const;

    QString name;
    ShotList shots;
    bool isFilm = false;
};

/// The parts of a battle that an export job includes. Buildings and scenery are included only when
/// the whole battle is exported.
struct SANDTABLE_API ExportScope {
    static Result<ExportScope> of(const ExportJob& job);

    std::vector<const UnitBatch*> batches; ///< Each has at least one unit.
    /// The first is the one that the export plays through: the chosen camera, or else the film.
    std::vector<ExportCamera> cameras;
    bool hasTerrain = true;
    bool hasBuildings = true;
    bool hasScenery = true;
    /// If set, whatever stays more than this many metres out of the first camera's view is left
    /// out.
    std::optional<float> viewMargin{};
};

/// Returns the shots that time an export: the film's, unless its options choose one camera or are
/// not `BattleOptions`.
SANDTABLE_API ShotList shotsOf(const Project& project, const Record* options);

/// Returns how many times `forEachFrame` calls its function. Slow motion makes that more than the
/// job has frames.
SANDTABLE_API int exportedFrameCount(const ExportJob& job);

/// Calls `take` with each frame to be written and its place among them, from 0. The place, and not
/// the frame's number, gives the frame's time in the file. In slow motion, frames lie between the
/// battle's steps.
SANDTABLE_API Status forEachFrame(const ExportJob& job,
                                  const std::function<void(int place, const Frame&)>& take);

/// Appends a number with at most `decimals` decimals, no exponent and no trailing zero, whatever
/// the locale. A value that is not finite is written as 0.
SANDTABLE_API void appendNumber(QByteArray& text, float value, int decimals);

} // namespace sandtable
