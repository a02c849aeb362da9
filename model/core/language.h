#pragma once

#include "model/platform/export.h"

#include <QStringList>
#include <array>
#include <atomic>
#include <mutex>

// Languages are identified by their codes, such as "ru".
namespace sandtable {

/// Returns English and every language that has a translation installed with the program.
SANDTABLE_API QStringList languages();

/// Returns the first of the system's preferred languages that is available, or else English.
SANDTABLE_API QString systemLanguage();

/// Translates all later text into the language. Tables of text are then made afresh: see
/// `perLanguage`. So no other thread may be at work, the plugins must be loaded again, and whatever
/// shows text or points into a field table must be made anew.
SANDTABLE_API void useLanguage(const QString& code);
SANDTABLE_API QString languageInUse();

constexpr std::size_t mostLanguages = 16;

/// The number of the language in use, counted in the order of first use.
SANDTABLE_API extern std::atomic<std::size_t> languageNumber;

/// Returns what `make` gives in the language in use. It is called once for each language, and its
/// results live for ever. This takes the place of a static variable that holds translated text.
template <class Make> const std::invoke_result_t<Make>& perLanguage(Make make) {
    using Value = std::invoke_result_t<Make>;
    static std::array<std::atomic<const Value*>, mostLanguages> made{};
    std::atomic<const Value*>& own = made[languageNumber.load(std::memory_order_relaxed)];
    if (!own.load(std::memory_order_acquire)) [[unlikely]] {
        static std::mutex mutex;
        const std::scoped_lock lock(mutex);
        own = own ? own.load() : new Value(make());
    }
    return *own.load(std::memory_order_acquire);
}

} // namespace sandtable
