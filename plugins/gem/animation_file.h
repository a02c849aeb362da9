#pragma once

#include "model/core/result.h"

#include <glm/glm.hpp>

#include <QStringList>
#include <optional>
#include <vector>

// The game's `.anm` files, each of which holds one clip.
namespace sandtable::gem {

/// The frame rate of a clip whose sequence has a speed of 1.
constexpr float baseFrameRate = 50;

constexpr int mostAnimatedBones = 255;
constexpr int mostAnimationFrames = 65'536;

/// What changes about one bone on one frame. A transform replaces the bone's rest transform.
struct BoneKey {
    int bone = 0; ///< Index in `AnimationFile::bones`.
    std::optional<glm::vec3> position{};
    std::optional<glm::vec3> rotation{}; ///< A quaternion's x, y and z. Its w is not negative.
    bool isMirrored = false;             ///< The Z axis is negated after the rotation.
    std::optional<bool> isShown{};
    QByteArray mesh{}; ///< New vertices for the bone's mesh, or empty.

    /// Sets the position, the rotation and the mirror from a matrix, whose scale is lost.
    void setMatrix(const glm::mat4& matrix);

    /// The key must have a position and a rotation.
    [[nodiscard]] glm::mat4 matrix() const;
};

/// A frame on which something changes.
struct KeyedFrame {
    int number = 0;
    std::vector<BoneKey> keys{};
};

struct AnimationFile {
    int frameCount = 1;
    QStringList bones{};
    std::vector<KeyedFrame> frames{}; ///< In ascending order.
};

/// Reads either layout of the format. The error for a damaged file gives the byte offset.
Result<AnimationFile> readAnm(const QByteArray& bytes, const QString& path);

/// Returns the bytes of an `.anm` in the newer layout. The animation must be within the limits.
QByteArray anmOf(const AnimationFile& animation);

} // namespace sandtable::gem
