#include "model/units/team_coloring.h"

#include "model/animation/pose.h"
#include "model/assets/name_words.h"
#include "model/core/color.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/units/unit_template.h"

namespace sandtable {
namespace {

Field strengthField() {
    return field(&TeamStrength::strength,
                 {.key = "strength",
                  .label = Text::tr("Strength"),
                  .help = Text::tr("How strongly it takes the team's colour; 0 is not at all."),
                  .range = {0, 1},
                  .step = 0.05});
}

/// A triangle of a model, with its area at rest.
struct Patch {
    glm::vec3 color;
    float area;
    int material;
};

/// Returns an even sample of the triangles that cannot be skin.
std::vector<Patch> patchesBesidesSkin(const Model& model) {
    constexpr std::size_t mostPatches = 2000;
    const std::size_t stride = 3 * (model.triangleCount() / mostPatches + 1);
    const std::vector<glm::mat4> nodes = restMatrices(model);
    std::vector<Patch> patches;
    for (const Mesh& mesh : model.meshes) {
        const glm::mat3 toModel(mesh.joints.empty()
                                    ? nodes[mesh.node]
                                    : nodes[mesh.joints[0].node] * mesh.joints[0].inverseBind);
        const bool isSkin = hasWord(model.materials[mesh.material].name,
                                    {"skin", "face", "head", "hair", "eye", "eyes"}) &&
                            !model.materials[mesh.material].texture;
        for (std::size_t first = 0; first < mesh.indices.size() && !isSkin; first += stride) {
            const auto edge = [&](std::size_t corner) {
                return toModel * (mesh.positions[mesh.indices[first + corner]] -
                                  mesh.positions[mesh.indices[first]]);
            };
            if (const glm::vec3 color = model.colorOfTriangle(mesh, first); !isSkinTone(color)) {
                patches.push_back(
                    {color, glm::length(glm::cross(edge(1), edge(2))), mesh.material});
            }
        }
    }
    return patches;
}

TeamColoring guessedColoring(const Model& model) {
    constexpr float leastShareOfSwatch = 0.03F;
    constexpr float shareThatTells = 0.2F;
    constexpr float strengthOfMaterial = 0.7F;
    constexpr int degreesOfHue = 30;
    TeamColoring coloring{dyesByName(model)};
    if (std::ranges::any_of(model.materials, &Material::takesTeamColor)) {
        return coloring;
    }
    std::vector<float> byMaterial(model.materials.size());
    std::array<glm::vec4, 360 / degreesOfHue> byHue{}; // Sums of colours by area, and of areas.
    float area = 0;
    for (const Patch& patch : patchesBesidesSkin(model)) {
        area += patch.area;
        byMaterial[patch.material] += patch.area;
        if (const QColor color = colorOf(patch.color);
            color.hsvSaturationF() > 0.4F && color.valueF() > 0.25F) {
            byHue[(color.hsvHue() + degreesOfHue / 2) % 360 / degreesOfHue] +=
                glm::vec4(patch.color, 1) * patch.area;
        }
    }
    const glm::vec4 vivid = std::ranges::max(byHue, {}, [](glm::vec4 sum) { return sum.w; });
    if (vivid.w > leastShareOfSwatch * area) {
        coloring.swatches = {
            {QColor(colorOf(glm::vec3(vivid) / vivid.w).name()), *TeamSwatch().tolerance}};
    } else if (area > 0) {
        coloring.materials[std::ranges::max_element(byMaterial) - byMaterial.begin()] =
            strengthOfMaterial;
    }
    // A swatch as small as a badge would not tell the teams apart.
    const bool isScarce = !coloring.swatches.empty() && vivid.w < shareThatTells * area;
    for (const Node& node : model.nodes) {
        if (isScarce &&
            hasWord(node.name, {"shield", "cape", "cloak", "tabard", "banner", "flag", "plume"})) {
            coloring.parts[node.name] = 1;
        }
    }
    return coloring;
}

} // namespace

const RecordType& TeamMaterial::recordType() {
    return perLanguage([] {
        return RecordType{.element = "teamMaterial",
                          .label = Text::tr("Team material"),
                          .create = createRecord<TeamMaterial>,
                          .fields = {strengthField()}};
    });
}

const RecordType& TeamPart::recordType() {
    return perLanguage([] {
        return RecordType{.element = "teamPart",
                          .label = Text::tr("Team part"),
                          .create = createRecord<TeamPart>,
                          .fields = {strengthField()}};
    });
}

const RecordType& TeamSwatch::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "teamSwatch",
            .label = Text::tr("Team swatch"),
            .create = createRecord<TeamSwatch>,
            .fields = {
                field(&TeamSwatch::color,
                      {.key = "color",
                       .label = Text::tr("Colour"),
                       .help =
                           Text::tr("The triangles of this colour take the team's in its place.")}),
                field(&TeamSwatch::tolerance,
                      {.key = "tolerance",
                       .label = Text::tr("Tolerance"),
                       .help = Text::tr("How unlike the colour a triangle may be. Light and shade "
                                        "count for less than hue."),
                       .range = {0, 2},
                       .step = 0.05}),
                strengthField()}};
    });
}

Dyes dyesByName(const Model& model) {
    Dyes dyes(model.materials.size());
    std::ranges::transform(model.materials, dyes.begin(), [](const Material& material) {
        return material.takesTeamColor() ? 1.0F : 0.0F;
    });
    return dyes;
}

TeamColoring teamColoringOf(const Record& unit, const Record& project, const Model& model) {
    const std::vector<const TeamMaterial*> materials = listedFor<TeamMaterial>(unit, project);
    TeamColoring coloring;
    for (const Material& material : model.materials) {
        const auto own = std::ranges::find(materials, material.name, &Record::name);
        coloring.materials.push_back(
            own == materials.end() ? 0 : static_cast<float>(*(*own)->strength));
    }
    for (const TeamPart* part : listedFor<TeamPart>(unit, project)) {
        coloring.parts.try_emplace(part->name, *part->strength);
    }
    for (const TeamSwatch* swatch : listedFor<TeamSwatch>(unit, project)) {
        coloring.swatches.push_back({*swatch->color, *swatch->tolerance, *swatch->strength});
    }
    const bool listsNone = materials.empty() && coloring.parts.empty() && coloring.swatches.empty();
    return listsNone ? guessedColoring(model) : coloring;
}

float unlikeness(glm::vec3 one, glm::vec3 other) {
    constexpr float darkest = 0.15F; // The hue of anything darker hardly shows.
    constexpr float weightOfShade = 0.3F;
    const auto shadeOf = [](glm::vec3 color) {
        return std::max({color.r, color.g, color.b, darkest});
    };
    return glm::distance(one / shadeOf(one), other / shadeOf(other)) +
           weightOfShade * std::abs(shadeOf(one) - shadeOf(other));
}

bool isSkinTone(glm::vec3 color) {
    const QColor own = colorOf(color);
    return own.hsvHue() >= 10 && own.hsvHue() <= 45 && own.hsvSaturationF() > 0.12F &&
           own.hsvSaturationF() < 0.8F;
}

} // namespace sandtable
