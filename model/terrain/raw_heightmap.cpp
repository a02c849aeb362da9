#include "model/terrain/raw_heightmap.h"

#include "model/core/limits.h"
#include "model/core/text.h"

#include <QtEndian>

namespace sandtable {
namespace {

/// The samples of a RAW file, which can be read in any layout.
class RawSamples {
public:
    RawSamples(const QByteArray& bytes, RawSample kind) : m_bytes(bytes), m_kind(kind) {}

    [[nodiscard]] qsizetype sampleBytes() const { return m_kind == RawSample::Float32 ? 4 : 2; }
    [[nodiscard]] qsizetype count() const { return m_bytes.size() / sampleBytes(); }

    [[nodiscard]] float at(qsizetype index, ByteOrder order) const {
        return m_kind == RawSample::Float32
                   ? read<float>(index, order)
                   : static_cast<float>(read<quint16>(index, order)) / 65535;
    }

    [[nodiscard]] bool fillsRowsOf(qsizetype width) const {
        return width > 0 && m_bytes.size() % (width * sampleBytes()) == 0 &&
               std::max(width, count() / width) <= limits::imageSide;
    }

    /// Returns the ground's mean curvature relative to its relief: near 0 for land, and about 4 for
    /// noise. It is estimated from a few thousand samples.
    [[nodiscard]] double roughness(RawLayout layout) const {
        const qsizetype width = layout.width;
        double curvature = 0;
        double relief = 0;
        constexpr qsizetype prime = 7919; // A stride that shares no factor with a usual width.
        for (qsizetype step = 0; step < 4000 && count() > 2 * width; ++step) {
            const qsizetype index = width + step * prime % (count() - 2 * width);
            const auto height = [&](qsizetype offset) -> double {
                return at((index + offset) % count(), layout.byteOrder);
            };
            if (const qsizetype column = index % width; column > 0 && column < width - 1) {
                curvature += std::abs(height(-1) + height(1) - 2 * height(0)) +
                             std::abs(height(-width) + height(width) - 2 * height(0));
                relief += std::abs(height(0) - height(step * step * prime));
            }
        }
        return curvature == 0 && relief > 0        ? 0
               : std::isfinite(curvature / relief) ? curvature / relief
                                                   : noise;
    }

    /// Returns the smoothest layout, preferring the squarer of two that are about as smooth.
    [[nodiscard]] std::optional<RawLayout> smoothest() const {
        constexpr double mostElongation = 32;
        std::optional<RawLayout> best;
        double least = noise;
        for (int width = 3; width <= limits::imageSide; ++width) {
            const double aspect = static_cast<double>(width) * width / static_cast<double>(count());
            const double elongation = std::max(aspect, 1 / aspect);
            for (const ByteOrder order : {ByteOrder::Little, ByteOrder::Big}) {
                const double score =
                    fillsRowsOf(width) && elongation <= mostElongation
                        ? (roughness({width, order}) + 0.001) * std::sqrt(elongation)
                        : noise;
                best = score < least ? RawLayout{width, order} : best;
                least = std::min(least, score);
            }
        }
        return best;
    }

private:
    static constexpr double noise = 4;

    template <class T> [[nodiscard]] T read(qsizetype index, ByteOrder order) const {
        const char* bytes = m_bytes.data() + index * sampleBytes();
        return order == ByteOrder::Big ? qFromBigEndian<T>(bytes) : qFromLittleEndian<T>(bytes);
    }

    const QByteArray& m_bytes;
    RawSample m_kind;
};

/// Adds the remedy of reading the file in another layout to a problem.
Diagnostic offering(RawLayout layout, qsizetype samples, const QString& cause) {
    const QString order =
        layout.byteOrder == ByteOrder::Big ? Text::tr("big-endian") : Text::tr("little-endian");
    const QString reading =
        QString("%1 × %2, %3").arg(layout.width).arg(samples / layout.width).arg(order);
    const auto edit = [layout, samples](Record& record) {
        static_cast<Terrain&>(record).rawWidth = Terrain().rawWidth;
        if (qsizetype{layout.width} * layout.width != samples) {
            static_cast<Terrain&>(record).rawWidth.set(layout.width);
        }
        static_cast<Terrain&>(record).byteOrder.set(layout.byteOrder);
    };
    return {.message = Text::tr("%1, but it is smooth ground as %2; set its width and byte order")
                           .arg(cause, reading),
            .fix = Fix{.label = Text::tr("Read as %1").arg(reading), .edit = edit}};
}

} // namespace

Result<Heightmap> readRawHeightmap(const QByteArray& bytes, RawSample sample, RawLayout layout) {
    constexpr double smooth = 0.5;
    const RawSamples samples(bytes, sample);
    const bool isSquare = layout.width == 0;
    layout.width =
        isSquare ? qRound(std::sqrt(static_cast<double>(samples.count()))) : layout.width;
    const bool fits = samples.fillsRowsOf(layout.width) &&
                      (!isSquare || samples.count() / layout.width == layout.width);
    const std::optional<RawLayout> other = samples.smoothest();
    const double otherRoughness = other ? samples.roughness(*other) : smooth;
    if (!fits) {
        const QString cause =
            isSquare ? Text::tr("the file's %1 bytes are not a square of heights").arg(bytes.size())
                     : Text::tr("the file's %1 bytes are not rows of %2 heights")
                           .arg(bytes.size())
                           .arg(layout.width);
        return otherRoughness < smooth
                   ? Failure(offering(*other, samples.count(), cause))
                   : failure(Text::tr("%1; set its width, or export a PNG").arg(cause));
    }
    std::vector<float> heights(samples.count());
    for (qsizetype index = 0; index < samples.count(); ++index) {
        heights[index] = samples.at(index, layout.byteOrder);
    }
    Heightmap map =
        heightmapOf(layout.width, static_cast<int>(samples.count() / layout.width), heights);
    if (otherRoughness < smooth && samples.roughness(layout) > 4 * otherRoughness + 0.1) {
        map.warnings = {offering(*other, samples.count(), Text::tr("the file looks like noise"))};
        map.warnings.back().severity = Severity::Warning;
    }
    return map;
}

} // namespace sandtable
