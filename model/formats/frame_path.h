#pragma once

#include <QString>

namespace sandtable {

/// Puts the frame's number in place of the last run of # in the file's name, if it has one.
QString pathOfFrame(QString pattern, int frame);

} // namespace sandtable
