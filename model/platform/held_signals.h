#pragma once

#include <QtGlobal>
#include <map>
#include <mutex>

namespace sandtable {

/// Defers Ctrl+C and other requests to end the process for as long as this object lives. Only one
/// instance exists at a time: constructing another on a second thread blocks until the first is
/// gone.
class HeldSignals {
public:
    HeldSignals();
    ~HeldSignals();
    Q_DISABLE_COPY_MOVE(HeldSignals)

private:
    std::scoped_lock<std::mutex> m_lock;
    std::map<int, void (*)(int)> m_usualHandlers;
};

} // namespace sandtable
