#pragma once

#include "model/platform/export.h"

#include <QString>

namespace sandtable {

/// Puts the frame's number in place of the last run of # in the file's name, if it has one.
SANDTABLE_API QString pathOfFrame(QString pattern, int frame);

} // namespace sandtable
