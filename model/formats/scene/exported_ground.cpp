#include "model/formats/scene/exported_ground.h"

#include "model/core/color.h"
#include "model/environment/water.h"
#include "model/geometry/heading.h"
#include "model/presentation/ground_picture.h"

namespace sandtable {
namespace {

// The grid of the surroundings has this many spans across the terrain, and on each side of it.
constexpr int innerSpans = 48;
constexpr int outerSpans = 40;

AdaptiveSurface::Rules terrainRulesOf(const Heightfield& ground) {
    // Very wide triangles would smear the normals of their corners.
    constexpr float fewestSpans = 32;
    return {.size = ground.size(),
            .spans = ground.resolution(),
            .heightAt = [&ground](glm::vec2 point) { return ground.heightAt(point); },
            .precisionIn =
                [](glm::vec2, glm::vec2) {
                    return AdaptiveSurface::Precision{ExportedGround::tolerance};
                },
            .widestSpan = ground.isFlat() ? 2 * ground.size() : ground.size() / fewestSpans};
}

/// Returns `count` values that run evenly through a table.
std::vector<float> resampled(std::span<const float> table, int count) {
    std::vector<float> values;
    for (int index = 0; index < count; ++index) {
        const double place = index * (static_cast<double>(table.size()) - 1) / (count - 1);
        const std::size_t before = std::min(static_cast<std::size_t>(place), table.size() - 2);
        values.push_back(
            glm::mix(table[before], table[before + 1], place - static_cast<double>(before)));
    }
    return values;
}

/// Returns the texture coordinate at which a picture's outermost texels lie at 0 and 1.
glm::vec2 betweenTexelCentres(glm::vec2 share, int side) {
    return (share * static_cast<float>(side - 1) + 0.5F) / static_cast<float>(side);
}

std::shared_ptr<const ResolvedMaterial> groundMaterialOf(const QString& name,
                                                         const QImage& picture) {
    const auto resolved = std::make_shared<ResolvedMaterial>();
    resolved->material.name = name;
    resolved->image = picture;
    resolved->textures[0].sampler = {Sampler::Wrap::Clamp, Sampler::Wrap::Clamp};
    return resolved;
}

/// Appends the triangles of a mesh, and the positions that they use.
void appendTriangles(Mesh& mesh, const Mesh& other) {
    std::map<std::uint32_t, std::uint32_t> numbers;
    for (const std::uint32_t index : other.indices) {
        const auto [entry, isNew] = numbers.try_emplace(index, mesh.positions.size());
        mesh.positions.insert(mesh.positions.end(), isNew ? 1 : 0, other.positions[index]);
        mesh.indices.push_back(entry->second);
    }
}

} // namespace

ExportedGround::ExportedGround(const Battle& battle, AdaptiveSurface terrain, int mostSpans)
    : m_battle(&battle), m_terrain(std::move(terrain)), m_mostSpans(mostSpans) {
    constexpr int half = innerSpans / 2 + outerSpans;
    const float span = battle.ground.size() / innerSpans;
    const float growth = battle.world.land.size() / 2 - half * span;
    for (int line = -half; line <= half; ++line) {
        const float outside =
            static_cast<float>(std::max(0, outerSpans - half + std::abs(line))) / outerSpans;
        m_lines.push_back(std::copysign(static_cast<float>(std::abs(line)) * span +
                                            growth * squared(squared(outside)),
                                        static_cast<float>(line)));
    }
}

std::optional<ExportedGround> ExportedGround::exact(const Battle& battle, int mostSpans) {
    AdaptiveSurface::Rules rules = terrainRulesOf(battle.ground);
    rules.mostCells = static_cast<std::size_t>(mostSpans) * mostSpans;
    std::optional<AdaptiveSurface> terrain = AdaptiveSurface::fit(rules);
    return terrain ? std::optional(ExportedGround(battle, std::move(*terrain), mostSpans))
                   : std::nullopt;
}

ExportedGround ExportedGround::exactWhere(const OccupiedGround& occupied, const Battle& battle,
                                          int mostSpans) {
    const AdaptiveSurface::Precision elsewhere{5 * tolerance, 1.5F * battle.ground.size() /
                                                                  static_cast<float>(mostSpans)};
    AdaptiveSurface::Rules rules = terrainRulesOf(battle.ground);
    rules.precisionIn = [&](glm::vec2 low, glm::vec2 high) {
        return occupied.meets(low, high) ? AdaptiveSurface::Precision{tolerance} : elsewhere;
    };
    return {battle, AdaptiveSurface::fit(rules).value(), mostSpans};
}

RigidSurface ExportedGround::terrainSurface() const {
    constexpr float texelsInMetre = 4;
    const Heightfield& ground = m_battle->ground;
    const ImagePtr& own = m_battle->groundTexture;
    const bool isDressed = isGroundDressed(*m_battle);
    const int side =
        !isDressed
            ? 256
            : std::clamp(std::max(qRound(ground.size() * texelsInMetre), own ? own->width() : 0),
                         512, own ? 4096 : 2048);
    const bool isPainted = isDressed || !own;
    Mesh mesh = m_terrain.mesh();
    for (const glm::vec3 position : mesh.positions) {
        const glm::vec2 uv = ground.uvOf(onGround(position));
        mesh.normals.push_back(ground.normalAt(onGround(position)));
        mesh.uvs.push_back(isPainted ? betweenTexelCentres(uv, side) : uv);
    }
    const std::array edges{-ground.halfSize(), ground.halfSize()};
    return {std::move(mesh),
            groundMaterialOf(
                "terrain", isPainted ? groundPictureOf(*m_battle, resampled(edges, side)) : *own)};
}

Mesh ExportedGround::outerGrid(const std::function<float(glm::vec2)>& heightAt,
                               const std::function<bool(glm::vec2, glm::vec2)>& isWanted) const {
    const auto lines = static_cast<std::uint32_t>(m_lines.size());
    Mesh mesh;
    for (std::uint32_t row = 0; row < lines; ++row) {
        for (std::uint32_t column = 0; column < lines; ++column) {
            const glm::vec2 point(m_lines[column], m_lines[row]);
            mesh.positions.emplace_back(point.x, heightAt(point), point.y);
            if (row + 1 < lines && column + 1 < lines &&
                isWanted(point, {m_lines[column + 1], m_lines[row + 1]})) {
                const std::uint32_t here = row * lines + column;
                const std::uint32_t below = here + lines;
                mesh.indices.insert(mesh.indices.end(),
                                    {here, below, here + 1, here + 1, below, below + 1});
            }
        }
    }
    return mesh;
}

/// The innermost ring of quads slopes down under the terrain, and so hides the cracks at its edge.
RigidSurface ExportedGround::surroundingsSurface() const {
    const Landscape& land = m_battle->world.land;
    const float span = land.terrain().size() / innerSpans;
    const auto isUnderTerrain = [&](glm::vec2 point) {
        return std::max(std::abs(point.x), std::abs(point.y)) <
               land.terrain().halfSize() - span / 2;
    };
    Mesh mesh = outerGrid(
        [&](glm::vec2 point) { return land.heightAt(point) - (isUnderTerrain(point) ? span : 0); },
        [&](glm::vec2 low, glm::vec2 high) {
            return !isUnderTerrain(low) || !isUnderTerrain(high);
        });
    const int side = isGroundDressed(*m_battle) ? 768 : 256;
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        const std::size_t row = vertex / m_lines.size();
        const glm::vec2 place(vertex % m_lines.size(), row);
        mesh.normals.push_back(land.normalAt(onGround(mesh.positions[vertex])));
        mesh.uvs.push_back(
            betweenTexelCentres(place / static_cast<float>(m_lines.size() - 1), side));
    }
    return {std::move(mesh),
            groundMaterialOf("surroundings", groundPictureOf(*m_battle, resampled(m_lines, side)))};
}

RigidSurface ExportedGround::waterSurface() const {
    constexpr float opacity = 0.5F;
    const Landscape& land = m_battle->world.land;
    const Heightfield& ground = land.terrain();
    const auto levelAt = [&](glm::vec2 point) {
        return land.heightAt(point) + land.waterDepthAt(point);
    };
    const auto isWet = [&](glm::vec2 point) { return land.waterDepthAt(point) > 0; };
    const AdaptiveSurface::Precision precision{5 * tolerance,
                                               ground.size() / static_cast<float>(m_mostSpans)};
    Mesh mesh =
        AdaptiveSurface::fit({.size = ground.size(),
                              .spans = ground.resolution(),
                              .heightAt = levelAt,
                              .precisionIn = [&](glm::vec2, glm::vec2) { return precision; },
                              .isPresentAt = isWet})
            .value()
            .mesh();
    appendTriangles(mesh, outerGrid(levelAt, [&](glm::vec2 low, glm::vec2 high) {
                        const glm::vec2 middle = (low + high) / 2.0F;
                        return ground.clamp(middle) != middle &&
                               (isWet(low) || isWet(high) || isWet({low.x, high.y}) ||
                                isWet({high.x, low.y}));
                    }));
    mesh.normals.assign(mesh.positions.size(), {0, 1, 0});
    const Material material{
        .name = "water",
        .color = {linearColor(*m_battle->project->all<Water>().front()->color), opacity},
        .blending = Blending::Blend,
        .roughness = 0.15F};
    return {std::move(mesh), std::make_shared<const ResolvedMaterial>(ResolvedMaterial{material})};
}

std::vector<RigidShape> ExportedGround::shapes() const {
    std::vector<RigidShape> all;
    const auto add = [&](RigidSurface surface) {
        if (!surface.mesh.indices.empty()) {
            all.push_back({surface.material->material.name, {}});
            all.back().surfaces.push_back(std::move(surface));
        }
    };
    add(terrainSurface());
    add(surroundingsSurface());
    if (m_battle->ground.hasWater()) {
        add(waterSurface());
    }
    return all;
}

float ExportedGround::errorAt(glm::vec2 point) const {
    const Landscape& land = m_battle->world.land;
    if (land.terrain().clamp(point) == point) {
        return m_terrain.heightAt(point) - land.heightAt(point);
    }
    glm::vec2 low;
    glm::vec2 high;
    for (const int axis : {0, 1}) {
        const auto next = std::upper_bound(m_lines.begin() + 1, m_lines.end() - 1, point[axis]);
        low[axis] = next[-1];
        high[axis] = *next;
    }
    const glm::vec4 corners(land.heightAt(low), land.heightAt({high.x, low.y}),
                            land.heightAt({low.x, high.y}), land.heightAt(high));
    return heightOnQuad(corners, (point - low) / (high - low)) - land.heightAt(point);
}

} // namespace sandtable
