#pragma once

#include "model/core/record.h"
#include "model/platform/export.h"
#include "model/terrain/layer.h"

#include <cstdint>

namespace sandtable {

/// The ground: a square centred on the origin. It is flat at height 0 unless it has a file or
/// hills. The sculpt layer is added on top in every case.
struct SANDTABLE_API Terrain : RecordOf<Terrain> {
    static const RecordType& recordType();

    Setting<double> size{200};
    Setting<FilePath> file;
    Setting<double> hills{60}; ///< Unset means no hills.
    Setting<std::uint32_t> seed{1};
    Setting<double> height{20};
    Setting<double> meshScale{1};
    Setting<FilePath> texture;
    Setting<BulkOf<Layer>> sculpt; ///< Metres added to the height.
    Setting<BulkOf<Layer>> noGo;   ///< Ground is forbidden where this exceeds 0.5.

    /// Whether the file is a mesh rather than a heightmap, judged by its extension.
    [[nodiscard]] bool isMesh() const;
};

} // namespace sandtable
