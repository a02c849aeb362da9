#pragma once

namespace sandtable {

/// How many turns of a loop ahead it pays to ask for memory.
constexpr int prefetchLead = 12;

/// Starts to bring that memory into the processor's cache. Null will do.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
    asm volatile(""); // Or GCC drops a function that does nothing else.
#endif
}

} // namespace sandtable
