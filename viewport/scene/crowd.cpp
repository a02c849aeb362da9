#include "viewport/scene/crowd.h"

#include "model/core/color.h"
#include "model/simulation/animation.h"
#include "model/simulation/stance.h"
#include "viewport/scene/textures.h"

namespace sandtable {
namespace {

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv;
    glm::vec4 color; ///< Its fourth part is 1 where the team's tint applies.
    glm::vec4 bones;
    glm::vec4 weights;
};
const Inputs vertexInputs{{"vertexPosition", 3}, {"vertexNormal", 3}, {"vertexUv", 2},
                          {"vertexColor", 4},    {"vertexBones", 4},  {"vertexWeights", 4}};

struct Instance {
    glm::vec4 positionAndScale;
    glm::vec4 rotation;
    glm::vec4
        pose; ///< The row, the row that is fading out, that one's share, and how fallen it is.
    glm::vec4 tintAndHighlight;
};
const Inputs instanceInputs{
    {"unitPlace", 4}, {"unitRotation", 4}, {"unitPose", 4}, {"unitTint", 4}};

/// The meshes that share a texture, as one.
struct Part {
    void add(const Figure& figure, std::size_t index) {
        const Mesh& mesh = figure.model->meshes[index];
        for (const std::uint32_t corner : mesh.indices) {
            indices.push_back(static_cast<std::uint32_t>(vertices.size()) + corner);
        }
        const glm::vec3 color = figure.model->materials[mesh.material].color;
        const bool isTinted = figure.takesTeamColor(mesh.material);
        for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
            const Influence& influence = figure.rig.influences[index][vertex];
            vertices.push_back(
                {mesh.positions[vertex],
                 mesh.normals[vertex],
                 mesh.uvs.empty() ? glm::vec2(0) : mesh.uvs[vertex],
                 {mesh.colors.empty() ? color : color * mesh.colors[vertex], isTinted},
                 influence.joints,
                 influence.weights});
            while (mostInfluences < 4 && influence.weights[mostInfluences] > 0) {
                ++mostInfluences;
            }
        }
    }

    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    int mostInfluences = 1;
};

std::vector<std::unique_ptr<Batch>> makeBatches(Qt3DCore::QEntity* parent, const Figure& figure) {
    const Model& model = *figure.model;
    std::map<std::optional<int>, Part> parts;
    for (std::size_t mesh = 0; mesh < model.meshes.size(); ++mesh) {
        parts[model.textureOf(model.meshes[mesh])].add(figure, mesh);
    }
    std::vector<std::unique_ptr<Batch>> batches;
    const QVariant poses = poseTexture(figure);
    for (const auto& [texture, part] : parts) {
        Shader shader{"unit",
                      Pass::Solid,
                      {{"poses", poses}},
                      {QString("INFLUENCES %1").arg(part.mostInfluences),
                       texture ? "TEXTURED 1" : "TEXTURED 0"}};
        if (texture) {
            shader.uniforms["image"] = imageTexture(model.textures[*texture]);
        }
        batches.push_back(std::make_unique<Batch>(
            parent, shader, Triangles{bytesOf(part.vertices), vertexInputs, part.indices},
            instanceInputs));
    }
    return batches;
}

void addInstances(const Moment& moment, const Army& army, const Highlight& highlight,
                  std::vector<Instance>& instances) {
    const Battle& battle = *moment.battle;
    const Frame& frame = *moment.frame;
    const Figure& figure = *army.look.figure;
    const glm::vec3 tint = figure.teamTint(linearColor(battle.sides[army.side].color));
    for (UnitNumber unit = army.firstUnit; unit < army.firstUnit + army.count; ++unit) {
        const Transform stance = stanceOf(battle, frame, unit);
        const glm::quat& turn = stance.rotation;
        const Animation& animation = frame.units.animation[unit];
        instances.push_back(
            {{stance.translation, stance.scale.x},
             {turn.x, turn.y, turn.z, turn.w},
             {figure.poseRow(animation.current.index(), animation.current.phase),
              figure.poseRow(animation.previous.index(), animation.previous.phase),
              fadingShare(battle, animation, frame.number), fallenShare(battle, frame, unit)},
             {tint, highlight.strength(battle, unit)}});
    }
}

} // namespace

bool Crowd::show(const Moment& moment, const Highlight& highlight) {
    std::map<FigurePtr, std::vector<Instance>> instances;
    for (const Army& army : moment.battle->armies) {
        addInstances(moment, army, highlight, instances[army.look.figure]);
    }
    std::erase_if(m_batches, [&](const auto& entry) { return !instances.contains(entry.first); });
    const bool hasNewFigure = m_batches.size() < instances.size();
    for (const auto& [figure, wearers] : instances) {
        Batches& batches = m_batches[figure];
        if (batches.empty()) {
            batches = makeBatches(m_parent, *figure);
        }
        for (const auto& batch : batches) {
            batch->setInstances(wearers);
        }
    }
    return hasNewFigure;
}

} // namespace sandtable
