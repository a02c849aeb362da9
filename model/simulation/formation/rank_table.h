#pragma once

#include "model/simulation/shared/army_context.h"

namespace sandtable {

/// The men of an army in ranks, by file and then from front to back. Those who cannot march, such
/// as the static, are left out.
class RankTable {
public:
    /// Reads the previous frame's places. Each man behind a gap steps up, and newcomers join the
    /// back of the shortest file.
    RankTable(const ArmyContext& context, int files);

    [[nodiscard]] int men() const { return m_men; }
    [[nodiscard]] int files() const { return static_cast<int>(m_files.size()); }
    [[nodiscard]] const std::vector<UnitNumber>& menOf(int file) const { return m_files[file]; }
    [[nodiscard]] glm::vec2 centroid() const { return m_centroid; }
    /// The speed of the slowest man, in m/s.
    [[nodiscard]] float slowest() const { return m_slowest; }

    /// How many ranks behind the front the men stand, on average.
    [[nodiscard]] float meanRank(FormationShape shape) const;

    /// How many metres behind the middle of its front the formation wheels about. A deep one on the
    /// march turns nearer to its middle, so that its rear need not swing so wide.
    [[nodiscard]] float pivotDepth(const RanksState& ranks, const RankLayout& layout) const;

    /// Deals the men into new files by where they stand, so that few of their paths cross. A wide
    /// formation is filled file by file from one side, and a deep one rank by rank from the front.
    void reform(const Axes& front, FormationShape shape, int files, glm::vec2 spacing);

    /// Moves rear men to neighbouring files that are shorter, and so closes up after losses.
    void evenOut(FormationShape shape);

    std::vector<float> bends; ///< By file. See `RankPlace::bend`.

private:
    void passRearMan(int from, int to);

    const Units& m_units;
    std::vector<std::vector<UnitNumber>> m_files;
    int m_men = 0;
    glm::vec2 m_centroid{0};
    float m_slowest = std::numeric_limits<float>::max();
};

} // namespace sandtable
