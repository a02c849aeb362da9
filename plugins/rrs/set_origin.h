#pragma once

#include "model/curves/curve_set.h"

#include <QMap>

namespace sandtable::rrs {

/// The fields in which a curve set remembers the game's files that it came from.
struct SetFiles : ExtensionData<SetFiles> {
    static std::vector<Field> fields();

    Setting<FilePath> folder;
    Setting<BulkOf<FileCopy>> original; ///< A packed `SetOrigin`.
};

/// The game's files of a curve set, as they were when imported or written back. They tell an edit
/// on disk from one in the project, and which files have lost their curve.
struct SetOrigin {
    /// The set's own. For a set without one, it is worked out from the curves' originals.
    static Result<SetOrigin> of(const CurveSet& set);
    void storeIn(CurveSet& set) const;

    QMap<QString, QByteArray> animations{}; ///< By file name.
    bool isWholeFolder = false;             ///< The set was not imported from a single file.
    QString configName{};                   ///< The file name of the vehicle's config, if any.
    QByteArray config{};
};

} // namespace sandtable::rrs
