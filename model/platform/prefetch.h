#pragma once

namespace sandtable {

/// The number of loop iterations ahead at which prefetching pays.
constexpr int prefetchLead = 12;

/// Starts loading the memory at `address` into the processor's cache. Null is allowed.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
    asm volatile(""); // Without this, GCC drops a function that does nothing else.
#endif
}

} // namespace sandtable
