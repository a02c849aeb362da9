#include "model/environment/scenery_group.h"

#include "model/animation/pose.h"
#include "model/core/hash_rng.h"
#include "model/geometry/trigonometry.h"

namespace sandtable {

SceneryModel::SceneryModel(BakedSkinPtr skin, float metres)
    : bakedSkin(std::move(skin)), scale(metres) {
    constexpr float walkersHeight = 1.2F;
    for (const glm::vec3 point : posedPositions(*bakedSkin->model, Clip(), 0)) {
        if ((point.y - bakedSkin->bounds.low.y) * scale < walkersHeight) {
            base.add(point * scale);
        }
    }
    if (base.isEmpty()) {
        base.add(glm::vec3(0));
    }
}

SceneryGroup::SceneryGroup(RecordId source, const SceneryTraits& ownTraits, SceneryModel ownModel,
                           std::vector<SceneryItem> unsorted)
    : record(source), traits(ownTraits), model(std::move(ownModel)) {
    constexpr float cellMetres = 24;
    // The order in a cell comes from each item's own place, so that painting elsewhere does not
    // change it.
    using Key = std::tuple<int, int, float, std::size_t>;
    std::vector<Key> keys;
    for (const SceneryItem& item : unsorted) {
        const glm::ivec3 cell = glm::floor(item.position / cellMetres);
        const glm::ivec3 centimetres(item.position * 100.0F);
        keys.emplace_back(cell.z, cell.x, HashRng(centimetres.x).with(centimetres.z).uniform(),
                          keys.size());
    }
    std::ranges::sort(keys);
    std::optional<std::pair<int, int>> last;
    for (const auto& [row, column, lot, index] : keys) {
        if (std::exchange(last, std::pair(row, column)) != std::pair(row, column)) {
            cells.push_back({{}, static_cast<int>(items.size())});
        }
        cells.back().positions.add(items.emplace_back(unsorted[index]).position);
        ++cells.back().count;
    }
}

Transform SceneryGroup::transformOf(const SceneryItem& item) const {
    constexpr glm::vec3 up(0, 1, 0);
    glm::quat rotation = rotationAbout(up, item.heading);
    if (item.rise != glm::vec2(0)) {
        rotation *= glm::quat(up, glm::normalize(glm::vec3(-item.rise.x, 1, -item.rise.y)));
    }
    return {item.position, rotation, glm::vec3(1, item.squash, 1) * item.size * model.scale};
}

} // namespace sandtable
