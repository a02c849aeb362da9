#include "model/platform/large_pages.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace sandtable {

void askForLargePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t page = 2 << 20;
    if (std::align(page, page, memory, bytes)) {
        madvise(memory, bytes / page * page, MADV_HUGEPAGE);
    }
#endif
}

} // namespace sandtable
