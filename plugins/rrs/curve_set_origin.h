#pragma once

#include "model/curves/curve_set.h"

#include <QMap>

namespace sandtable::rrs {

/// The fields in which a curve set remembers the game's files that it came from.
struct SetFiles : ExtensionData<SetFiles> {
    static std::vector<Field> fields();

    /// The set's animation folder in the game.
    Setting<FilePath> folder;
    Setting<BulkOf<FileCopy>> original; ///< A packed `CurveSetOrigin`.
};

/// The game's files of a curve set, as they were when imported or written back. They distinguish an
/// edit on disk from an edit in the project, and show which files no longer have a curve.
struct CurveSetOrigin {
    /// Returns the set's stored origin. If the set has none, builds one from its curves' originals.
    static Result<CurveSetOrigin> of(const CurveSet& set);
    void storeIn(CurveSet& set) const;

    QMap<QString, QByteArray> animations{}; ///< The bytes of each animation, by file name.
    bool isWholeFolder = false;             ///< The set was not imported from a single file.
    QString configName{};                   ///< The file name of the vehicle's config, if any.
    QByteArray config{};
};

} // namespace sandtable::rrs
