#include "model/structures/variants.h"

#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/structures/entity_imports.h"
#include "model/structures/fitting.h"
#include "model/structures/part_edits.h"
#include "model/structures/wrecks.h"

#include <set>

namespace sandtable {
namespace {

constexpr double seamTolerance = 0.02; // Metres.

double distanceTo(const Triangle& triangle, glm::dvec3 point) {
    double toEdge = std::numeric_limits<double>::max();
    bool isOver = true;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const glm::dvec3 from = triangle.corners[corner].position;
        const glm::dvec3 edge = triangle.corners[(corner + 1) % 3].position - from;
        const double share = glm::dot(point - from, edge) / std::max(1e-18, glm::dot(edge, edge));
        toEdge = std::min(toEdge, glm::distance(point, from + edge * std::clamp(share, 0.0, 1.0)));
        isOver = isOver && glm::dot(glm::cross(edge, point - from), triangle.area()) > 0;
    }
    return isOver ? std::abs(glm::dot(point - triangle.corners[0].position,
                                      glm::normalize(triangle.area())))
                  : toEdge;
}

double distanceTo(const Solid& solid, glm::dvec3 point) {
    double nearest = std::numeric_limits<double>::max();
    for (auto triangle = solid.begin(); triangle != solid.end() && nearest > seamTolerance;
         ++triangle) {
        nearest = std::min(nearest, distanceTo(*triangle, point));
    }
    return nearest;
}

Solid solidIn(const PartModel& partModel, const glm::mat4& matrix) {
    return partModel.model ? solidOf(*partModel.model, matrix * partModel.matrix()) : Solid();
}

/// Returns a sample of the vertices that the member shares with other members, in the structure's
/// metres.
std::vector<glm::dvec3> seamsOf(const std::vector<Solid>& solids, std::size_t member) {
    const auto cellOf = [](const Vertex& corner) {
        return glm::round(corner.position / seamTolerance);
    };
    std::set<glm::dvec3, PointOrder> others;
    for (std::size_t other = 0; other < solids.size(); ++other) {
        for (const Triangle& triangle :
             other == member ? std::span<const Triangle>() : solids[other]) {
            std::ranges::transform(triangle.corners, std::inserter(others, others.end()), cellOf);
        }
    }
    std::vector<glm::dvec3> shared;
    for (const Triangle& triangle : solids[member]) {
        for (const Vertex& corner : triangle.corners) {
            shared.insert(shared.end(), others.erase(cellOf(corner)), corner.position);
        }
    }
    constexpr std::size_t enough = 100;
    std::vector<glm::dvec3> some;
    for (std::size_t index = 0; index < shared.size(); index += 1 + shared.size() / enough) {
        some.push_back(shared[index]);
    }
    return some;
}

/// A game's own variant differs from the slot's first on purpose, as a gate does from a wall.
bool isGamesOwn(const Part& part) {
    return pluginBehaviour<EntityImports>().isImported(part) && !part.shape.isSet();
}

void checkSeams(const Member& member, const std::vector<glm::dvec3>& seams,
                const PartModels& models, Diagnostics& problems) {
    const std::vector<const Variant*> variants = member.slot->all<Variant>();
    for (const Variant* variant : std::span(variants).subspan(1)) {
        const Part* part = variant->part->in(models.project);
        const Solid solid =
            part && !isGamesOwn(*part) ? solidIn(models.of(*part), member.modelMatrix()) : Solid();
        double gap = 0;
        for (const glm::dvec3 point : solid.empty() ? std::span<const glm::dvec3>() : seams) {
            gap = std::max(gap, distanceTo(solid, point));
        }
        if (gap > seamTolerance) {
            problems.push_back(
                warningAt(variant->id, "part",
                          Text::tr("its seams differ from those of the slot's first, "
                                   "and leave gaps of up to %1 m; give it the same edges")
                              .arg(hundredths(gap))));
        }
    }
}

} // namespace

Part duplicateOf(const Member& member) {
    Part part = static_cast<const Part&>(*copyAsNew(*member.part()));
    part.name += "_v" + QString::number(member.slot->all<Variant>().size() + 1);
    pluginBehaviour<EntityImports>().forgetOrigin(part);
    part.isStock = Part().isStock;
    return part;
}

Part variantFrom(const Member& member, const ModelRecord& record, std::optional<int> node,
                 const PartModels& models, float ground) {
    const PartModel partModel = models.of(Reference<ModelRecord>{record.name});
    const glm::vec3 usual = boundsOf(models.of(*member.record).solid()).centre();
    const auto miss = [&](const Solid& solid) {
        return glm::distance(boundsOf(solid).centre(), usual);
    };
    const Solid own = solidOf(*partModel.model, partModel.matrix(), node);
    const Solid inPlace =
        solidOf(*partModel.model, glm::inverse(member.modelMatrix()) * partModel.matrix(), node);
    const Solid& solid = miss(inPlace) < miss(own) ? inPlace : own;
    const auto [materials, cap] = materialsWith(*partModel.model, plainCutMaterial);
    const float height = member.matrix[3].y - ground;
    Part part = duplicateOf(member);
    part.model.set({record.name});
    part.shape.set(BulkOf(Shape({{part.name, solid}}, materials)));
    part.wreck = {};
    part.debris.set(
        BulkOf(wreckOf(solid, materials, {cap}, height + boundsOf(solid).low.y < 0.5F, 1)));
    replaceContactVolumes(part, fitVolumes(withoutGlass(solid, *partModel.model), -height));
    return part;
}

Diagnostics problemsOfSeams(const Structure& structure, const PartModels& models) {
    const auto hasVariants = [](const Slot* slot) {
        return slot && slot->all<Variant>().size() > 1;
    };
    Diagnostics problems;
    if (std::ranges::none_of(structure.all<Slot>(), hasVariants)) {
        return problems;
    }
    Structure usual = structure;
    for (const Slot* slot : structure.all<Slot>()) {
        changeRecord(usual, slot->id, [](Record& own) { static_cast<Slot&>(own).shown.set(1); });
    }
    const FlatStructure flat(usual, models.project);
    std::vector<Solid> solids;
    for (const Member& member : flat.members) {
        solids.push_back(solidIn(models.of(*member.record), member.modelMatrix()));
    }
    for (std::size_t number = 0; number < solids.size(); ++number) {
        if (const Member& member = flat.members[number];
            member.frame == 0 && hasVariants(member.slot)) {
            checkSeams(member, seamsOf(solids, number), models, problems);
        }
    }
    return problems;
}

} // namespace sandtable
