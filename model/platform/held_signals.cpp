#include "model/platform/held_signals.h"

#include <array>
#include <atomic>
#include <csignal>

namespace sandtable {
namespace {

#ifdef Q_OS_UNIX
constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
#else
constexpr std::array endingSignals{SIGINT, SIGTERM, SIGBREAK};
#endif

std::mutex handlersMutex;
std::atomic<int> received = 0;

// A signal mask would not do, since any other thread could still take the signal.
void noteSignal(int number) {
    received = number;
}

} // namespace

HeldSignals::HeldSignals() : m_lock(handlersMutex) {
    for (const int number : endingSignals) {
        m_usualHandlers[number] = std::signal(number, noteSignal);
    }
}

HeldSignals::~HeldSignals() {
    for (const auto& [number, handler] : m_usualHandlers) {
        std::signal(number, handler);
    }
    if (const int number = received.exchange(0); number != 0) {
        std::raise(number);
    }
}

} // namespace sandtable
