#pragma once

#include "model/formats/format.h"

namespace sandtable::rrs {

/// Recognises an XML file whose root is `Config`, or a folder that leads to such files.
bool isImportable(const QString& path, const QByteArray& head);

/// Reads one animation, a folder of them, a folder of such folders or a game's root, or a vehicle's
/// config with the models and animations that it names.
Result<Imported> importRecords(const QString& path, const ModelLoader& models);

/// Adds an animation that was imported alone to the set of its folder, unless that has it already.
RecordPtr joinSets(const Record& present, const Record& imported);

} // namespace sandtable::rrs
