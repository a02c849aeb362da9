#pragma once

#include <QString>
#include <map>

namespace sandtable::rrs {

/// By number, the first name that a C++ header gives it in an enum, a constant or a macro. A value
/// must be a whole number, or an earlier name plus or minus one. Any `SIGNAL_` is dropped.
std::map<int, QString> signalNamesIn(const QByteArray& header);

} // namespace sandtable::rrs
