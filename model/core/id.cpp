#include "model/core/id.h"

#include <atomic>

namespace sandtable {

RecordId freshRecordId() {
    static std::atomic<std::uint64_t> last{0};
    return RecordId{++last};
}

} // namespace sandtable
