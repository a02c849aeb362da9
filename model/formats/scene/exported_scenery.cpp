#include "model/formats/scene/exported_scenery.h"

#include "model/core/color.h"
#include "model/core/record_tree.h"
#include "model/geometry/heading.h"
#include "model/presentation/scenery_pose.h"

namespace sandtable {

ExportedScenery::ExportedScenery(const Battle& battle, const ExportPreview& preview,
                                 const ExportedGround* ground, ShapeLibrary& shapes,
                                 std::vector<SceneProp>& props)
    : m_battle(battle) {
    for (int number = 0; number < std::ssize(battle.world.scenery); ++number) {
        const SceneryGroup& group = *battle.world.scenery[number];
        std::vector<int> kept;
        for (std::size_t cell = 0; cell < group.cells.size(); ++cell) {
            for (int rank = 0; rank < group.cells[cell].count && preview.keepsScenery(number, cell);
                 ++rank) {
                kept.push_back(group.cells[cell].first + rank);
            }
        }
        if (kept.empty()) {
            continue;
        }
        const QString& name = findRecord(*battle.project, group.record)->name;
        ScenerySet set{name, shapes.ofModel(*group.model.bakedSkin, group.model.scale, name),
                       group.model.castsShadows()};
        for (const int index : kept) {
            const SceneryItem& item = group.items[index];
            Transform place = group.transformOf(item);
            place.scale /= group.model.scale;
            place.translation.y += ground ? ground->errorAt(onGround(item.position)) : 0;
            if (preview.flattened.contains({number, index})) {
                m_falling.push_back({number, index, static_cast<int>(props.size()), place});
                props.push_back({SceneProp::Kind::Scenery, name, name, set.shape, place.scale});
            } else {
                set.items.push_back({place, linearColor(item.tint())});
            }
        }
        if (!set.items.empty() && !shapes.all()[set.shape].surfaces.empty()) {
            sets.push_back(std::move(set));
        }
    }
}

void ExportedScenery::addMoves(const Frame& frame, std::vector<PropMove>& moves) {
    const SceneryPose pose(m_battle, frame);
    for (Falling& falling : m_falling) {
        Transform place = falling.standing;
        place.rotation = pose.transformOf(falling.group, falling.item).rotation;
        if (std::exchange(falling.last, place.rotation) != place.rotation) {
            moves.push_back({falling.prop, place});
        }
    }
}

} // namespace sandtable
