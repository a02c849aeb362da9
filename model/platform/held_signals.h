#pragma once

#include <QtGlobal>
#include <map>
#include <mutex>

namespace sandtable {

/// Puts off Ctrl+C and other requests to end the process until it is destroyed. A second one, on
/// another thread, waits for the first.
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
