#pragma once

#include "model/core/bulk.h"
#include "model/core/hash_rng.h"
#include "model/platform/export.h"

#include <glm/vec2.hpp>

#include <array>
#include <functional>
#include <vector>

namespace sandtable {

/// The positions of a painted army's units, relative to its origin. They are stored in
/// copy-on-write patches of ground, so a dab of the brush costs the same in an army of any size.
class SANDTABLE_API PaintedSpots final : public BulkData {
public:
    PaintedSpots();

    [[nodiscard]] int count() const { return m_count; }
    [[nodiscard]] std::vector<glm::vec2> all() const;

    /// Adds random spots that `allows` accepts, none nearer than `spacing` to another, until the
    /// circle holds `density` per square metre or has no room.
    void fill(glm::vec2 centre, float radius, float density, float spacing, HashRng rng,
              const std::function<bool(glm::vec2)>& allows);
    void erase(glm::vec2 centre, float radius);

    /// Returns the spots with their distances from the origin multiplied by `factor`.
    [[nodiscard]] PaintedSpots scaled(float factor) const;

    /// Serialises as "spot", followed by each spot's x and z as little-endian floats.
    [[nodiscard]] QByteArray bytes() const override;
    static Result<PaintedSpots> fromBytes(const QByteArray& bytes);
    [[nodiscard]] bool equals(const BulkData& other) const override;

private:
    /// The grid of patches wraps: patches that lie this many apart share their storage.
    static constexpr int side = 64;
    using Patch = std::vector<glm::vec2>;
    using Row = std::array<std::shared_ptr<const Patch>, side>;

    [[nodiscard]] static glm::ivec2 placeOf(glm::vec2 point);
    [[nodiscard]] const Patch& patchAt(glm::ivec2 place) const;
    void setPatch(glm::ivec2 place, Patch patch);
    void add(const std::vector<glm::vec2>& spots);
    template <class Visit> void forEachPlaceNear(glm::vec2 centre, float radius, Visit visit) const;

    std::array<std::shared_ptr<const Row>, side> m_rows;
    int m_count = 0;
};

} // namespace sandtable
