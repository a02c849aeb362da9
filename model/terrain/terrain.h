#pragma once

#include "model/core/record.h"
#include "model/platform/export.h"
#include "model/terrain/layer.h"

#include <cstdint>

namespace sandtable {

enum class ByteOrder { Little, Big };
enum class RawSample { Unsigned16, Float32 };

/// Returns what the samples of a RAW heightmap are, by its extension. None for any other file.
std::optional<RawSample> rawSampleOf(const QString& path);

/// What a RAW heightmap does not say about itself.
struct RawLayout {
    int width = 0; ///< 0 means that the heightmap is square.
    ByteOrder byteOrder = ByteOrder::Little;

    // clang-tidy 14 takes the 0 in the generated comparison for a pointer.
    // NOLINTNEXTLINE(modernize-use-nullptr)
    auto operator<=>(const RawLayout&) const = default;
};

/// The ground: a square centred on the origin. It is flat at height 0 unless it has a file or
/// hills. The sculpt layer is added on top in every case.
struct SANDTABLE_API Terrain : RecordOf<Terrain> {
    static const RecordType& recordType();

    Setting<double> size{200};
    Setting<FilePath> file;
    Setting<double> hills{60}; ///< Unset means no hills.
    Setting<std::uint32_t> seed{1};
    Setting<double> height{20};   ///< Unset takes the file's own, if it holds real heights.
    Setting<double> meshScale{1}; ///< Unset takes the file's own unit.
    Setting<int> rawWidth{513};   ///< Unset means a square.
    Setting<ByteOrder> byteOrder{ByteOrder::Little};
    Setting<FilePath> texture;
    Setting<BulkOf<Layer>> sculpt; ///< Metres added to the height.
    Setting<BulkOf<Layer>> noGo;   ///< Ground is forbidden where this exceeds 0.5.

    /// Whether the file is a mesh rather than a heightmap, judged by its extension.
    [[nodiscard]] bool isMesh() const;
    [[nodiscard]] RawLayout rawLayout() const {
        return {rawWidth.isSet() ? *rawWidth : 0, *byteOrder};
    }
};

} // namespace sandtable
