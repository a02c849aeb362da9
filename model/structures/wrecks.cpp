#include "model/structures/wrecks.h"

namespace sandtable {

Shape wreckOf(const Solid& solid, const QStringList& materials, Caps cap, bool isOnGround,
              std::uint32_t seed) {
    constexpr int pieces = 5;
    const Bounds bounds = boundsOf(solid);
    const glm::dvec3 lean =
        glm::normalize(glm::dvec3(seed % 2 == 0 ? 0.13 : -0.13, 1, seed % 3 == 0 ? 0.11 : -0.11));
    const Plane stump{lean, glm::dot(lean, glm::dvec3(bounds.centre())) - 0.22 * bounds.size().y};
    const std::vector<Solid> shells = shellsOf(solid);
    std::vector<Shape::Piece> all{{"ruin", isOnGround ? clipped(shells, {stump}, cap) : Solid()}};
    const std::vector<glm::dvec3> sites =
        scatterSites(isOnGround ? clipped(shells, {stump.flipped()}, cap) : solid, pieces, seed);
    for (std::size_t site = 0; site < sites.size(); ++site) {
        std::vector<Plane> cell = voronoiCell(sites, site);
        cell.insert(cell.begin(), isOnGround ? 1 : 0, stump.flipped());
        all.push_back({"piece" + QString::number(site + 1), clipped(shells, cell, cap)});
    }
    std::erase_if(all, [](const Shape::Piece& piece) { return piece.solid.empty(); });
    return Shape(std::move(all), materials);
}

Shape wreckOf(const PartModel& partModel, bool isOnGround, std::uint32_t seed) {
    const auto [materials, cap] = materialsWith(*partModel.model, plainCutMaterial);
    return wreckOf(partModel.solid(), materials, {cap}, isOnGround, seed);
}

} // namespace sandtable
