#pragma once

#include <QString>
#include <map>

namespace sandtable::rrs {

/// Returns, for each number, the first name that a C++ header gives it in an enum, a constant or a
/// macro. A value must be an integer, or an earlier name plus or minus an integer. A leading
/// `SIGNAL_` is dropped from the names.
std::map<int, QString> signalNamesIn(const QByteArray& header);

} // namespace sandtable::rrs
