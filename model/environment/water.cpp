#include "model/environment/water.h"

#include "model/core/record_type.h"
#include "model/core/text.h"

namespace sandtable {
namespace {

bool isRiver(const Record& water) {
    return !water.all<ControlPoint>().empty();
}

void checkWater(const Record& record, const Record& /*project*/, Diagnostics& problems) {
    if (!isRiver(record) && !static_cast<const Water&>(record).level.isSet()) {
        problems.push_back(warningAt(record.id, "level",
                                     Text::tr("it has neither a line nor a level, so there is no "
                                              "water; draw a line, or set a level")));
    }
}

/// Carves one river, and fills it.
class RiverCarver {
public:
    RiverCarver(const Water& water, Heightfield& ground)
        : m_before(ground), m_ground(ground),
          m_line(smoothLineOf(water, static_cast<float>(*water.width),
                              static_cast<float>(*water.depth))) {
        if (ground.heightAt(m_line.front().point) < ground.heightAt(m_line.back().point)) {
            std::ranges::reverse(m_line);
        }
        // The surface lies under both banks, and never rises downstream.
        float level = std::numeric_limits<float>::max();
        for (const LineSample& sample : m_line) {
            level = std::min(level, bankHeightsAt(sample).x - freeboard);
            m_levels.push_back(water.level.isSet() ? static_cast<float>(*water.level) : level);
        }
        m_before.riverBeds = Layer();
    }

    void run() {
        if (m_ground.riverBeds.isEmpty()) {
            // The spans are about a metre, and a whole multiple of the heightmap's so that the
            // grids line up.
            const int own = m_ground.resolution();
            const int wanted = static_cast<int>(std::clamp(m_ground.size(), 256.0F, 2048.0F));
            m_ground.riverBeds = m_ground.riverDepths =
                Layer(std::min((wanted + own - 1) / own * own, Layer::mostSpans));
        }
        m_pixel = m_ground.size() / static_cast<float>(m_ground.riverBeds.spans());
        for (std::size_t end = 1; end < m_line.size(); ++end) {
            carve(end);
        }
        for (std::size_t end = 1; end < m_line.size(); ++end) {
            fill(end);
        }
    }

private:
    static constexpr float freeboard = 0.2F;
    static constexpr float bankSlope = 0.22F;
    static constexpr float widestBank = 30;

    /// The river's cross-section nearest to a point.
    struct Section {
        float level;
        float depth;
        float halfWidth;
        float distance; ///< From the point to the river's middle.
    };

    /// The lowest and the highest ground round the sample, as x and y.
    [[nodiscard]] glm::vec2 bankHeightsAt(const LineSample& sample) const {
        glm::vec2 range(m_before.heightAt(sample.point));
        for (const glm::vec2 way : {glm::vec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            const float height = m_before.heightAt(sample.point + way * (sample.width / 2 + 1));
            range = {std::min(range.x, height), std::max(range.y, height)};
        }
        return range;
    }

    /// Changes the layer beside the segment that ends at that sample, out to `bank` metres from the
    /// water.
    template <class Next> void changeBeside(std::size_t end, float bank, Layer& layer, Next next) {
        const LineSample& from = m_line[end - 1];
        const LineSample& to = m_line[end];
        const float reach = std::max(from.width, to.width) / 2 + m_pixel + bank;
        m_ground.change(
            layer, glm::min(from.point, to.point) - reach, glm::max(from.point, to.point) + reach,
            [&](glm::vec2 point, float value) {
                const SegmentOffset offset(from.point, to.point, point);
                const bool isPastEnd = offset.share == 0 ? end == 1 : end + 1 == m_line.size();
                // A segment reaches only a little past its ends, or deep water would cut into a
                // ford.
                if (offset.distance > reach ||
                    (!isPastEnd && offset.overshoot > 0.3F * offset.distance)) {
                    return value;
                }
                return next(
                    point, value,
                    Section{glm::mix(m_levels[end - 1], m_levels[end], offset.share),
                            glm::mix(from.depth, to.depth, offset.share),
                            std::max(m_pixel, glm::mix(from.width, to.width, offset.share) / 2),
                            offset.distance});
            });
    }

    void carve(std::size_t end) {
        const float bank = std::clamp(
            4 + (bankHeightsAt(m_line[end]).y - m_levels[end]) / bankSlope, 4.0F, widestBank);
        changeBeside(end, bank, m_ground.riverBeds,
                     [&](glm::vec2 point, float value, const Section& section) {
                         const float inland = section.distance - section.halfWidth;
                         const float across = section.distance / section.halfWidth;
                         const float height =
                             section.level + (inland > 0 ? inland * bankSlope
                                                         : section.depth * (across * across - 1));
                         return std::min(value, (height - m_before.heightAt(point)) *
                                                    (1 - glm::smoothstep(bank / 2, bank, inland)));
                     });
    }

    void fill(std::size_t end) {
        changeBeside(end, 3 * m_pixel + 2, m_ground.riverDepths,
                     [&](glm::vec2 point, float value, const Section& section) {
                         const float inland = section.distance - section.halfWidth;
                         const float depth = section.level - m_ground.heightAt(point);
                         return std::max(
                             value,
                             Heightfield::dryDepth +
                                 (inland > 0 ? std::min(depth, -inland * bankSlope) : depth));
                     });
    }

    Heightfield m_before; ///< The ground without any river.
    Heightfield& m_ground;
    std::vector<LineSample> m_line; ///< From the source downstream.
    std::vector<float> m_levels;
    float m_pixel = 1;
};

} // namespace

const RecordType& Water::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "water",
            .label = Text::tr("Water"),
            .pluralLabel = Text::tr("Waters"),
            .create = createRecord<Water>,
            .fields = {field(&Water::level,
                             {.key = "level",
                              .label = Text::tr("Level"),
                              .help = Text::tr("The height of the surface. Without a line, "
                                               "the whole terrain is flooded to it."),
                              .unit = Text::tr("m"),
                              .range = {-10'000, 10'000},
                              .step = 0.1,
                              .whenUnset = Text::tr("Along the ground")}),
                       field(
                           &Water::width,
                           {.key = "width",
                            .label = Text::tr("Width"),
                            .help = Text::tr(
                                "The river's width, except at control points that have their own."),
                            .unit = Text::tr("m"),
                            .range = {0.5, 1000},
                            .step = 0.5,
                            .appliesTo = isRiver}),
                       field(&Water::depth,
                             {.key = "depth",
                              .label = Text::tr("Depth"),
                              .help = Text::tr("The river's depth, except at control points "
                                               "that have their own. Men can ford 1.2 m."),
                              .unit = Text::tr("m"),
                              .range = {0.05, 100},
                              .step = 0.1,
                              .appliesTo = isRiver}),
                       field(&Water::color,
                             {.key = "color",
                              .label = Text::tr("Colour"),
                              .help = Text::tr(
                                  "The colour of deep water. All waters have the first one's.")})},
            .childTypes = {&ControlPoint::recordType()},
            .check = checkWater};
    });
}

void addWater(const Water& water, Heightfield& ground) {
    if (isRiver(water)) {
        RiverCarver(water, ground).run();
    } else if (const auto level = static_cast<float>(*water.level); water.level.isSet()) {
        ground.waterLevel = std::max(level, ground.waterLevel.value_or(level));
    }
}

void keepRiverLevels(const Heightfield& before, Heightfield& ground) {
    const Bounds changed = ground.sculpt.differenceFrom(before.sculpt);
    if (ground.riverDepths.isEmpty() || changed.isEmpty()) {
        return;
    }
    ground.change(
        ground.riverDepths, (glm::vec2(changed.low) - 0.5F) * ground.size(),
        (glm::vec2(changed.high) - 0.5F) * ground.size(), [&](glm::vec2 point, float value) {
            const float rise = ground.heightAt(point) - before.heightAt(point);
            // Dry land that is lowered stays dry.
            return rise > 0 || value > Heightfield::dryDepth ? std::max(0.0F, value - rise) : value;
        });
}

} // namespace sandtable
