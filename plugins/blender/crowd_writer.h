#pragma once

#include "model/formats/crowd_bake.h"
#include "plugins/blender/meshes.h"
#include "plugins/blender/track_image.h"

namespace sandtable::blender {

/// Writes the units that Blender instances. Each piece of each unit is a point, with a column in
/// two images whose rows are the frames:
///
/// - data/places.exr has its position, and in alpha the number of the pose that it shows, or -1.
/// The
///   fraction of that number is how far it has darkened in death.
/// - data/turns.exr has its Euler angles, and in alpha a factor on its size, or for a body on its
/// height.
class CrowdWriter {
public:
    CrowdWriter(const Battle& battle, std::span<const UnitNumber> units, float posesPerSecond,
                int frames, Package& package, Meshes& meshes);

    /// Returns the memory that Blender needs for one frame of the two images.
    [[nodiscard]] std::size_t bytesOfFrame() const {
        return m_points.size() * 2 * sizeof(glm::vec4);
    }

    void add(const Frame& frame);
    void finish(QJsonObject& manifest);

private:
    /// What never changes about a point.
    struct Point {
        UnitNumber unit;
        std::int32_t piece;
        glm::vec3 size; ///< Zero until the point is first seen.
        glm::vec3 team; ///< This and the next are linear.
        glm::vec3 tint;
    };

    int poseOf(int kind, int piece, int row);

    const Battle& m_battle;
    Package& m_package;
    CrowdBake m_crowd;
    std::vector<Point> m_points;
    std::map<std::pair<int, int>, int> m_meshOfPiece; ///< By kind and piece.
    std::map<std::array<int, 3>, int> m_poseNumbers;  ///< By kind, piece and row.
    QJsonArray m_poses;
    std::optional<TrackImage> m_places;
    std::optional<TrackImage> m_turns;
};

} // namespace sandtable::blender
