#include "viewport/scene/surfaces.h"

#include "model/core/color.h"

namespace sandtable::viewport {
namespace {

const VertexLayout unitVertexLayout{
    {"vertexPosition", 3}, {"vertexNormal", 3},      {"vertexUv", 3},      {"vertexMesh", 3},
    {"vertexColor", 4},    {"vertexGlow", 4},        {"vertexBones", 4},   {"vertexMoreBones", 4},
    {"vertexWeights", 4},  {"vertexMoreWeights", 4}, {"vertexSecondUv", 2}};
const VertexLayout unitInstanceLayout{
    {"unitPlace", 4}, {"unitRotation", 4}, {"unitPose", 4}, {"unitTeam", 4}, {"unitMore", 3}};

/// Each map of a surface, with its definition and its uniform in the shader.
constexpr std::array surfaceMaps{
    std::tuple(&Surface::texture, "TEXTURED", "image"),
    std::tuple(&Surface::normalMap, "BUMPED", "normalMap"),
    std::tuple(&Surface::emissionMap, "GLOWS", "emissionMap"),
    std::tuple(&Surface::metalRoughnessMap, "METALLIC", "metalRoughnessMap")};

std::vector<std::uint32_t> edgesOf(const std::vector<std::uint32_t>& triangles) {
    std::vector<std::uint32_t> ends;
    for (std::size_t corner = 0; corner < triangles.size(); ++corner) {
        ends.push_back(triangles[corner]);
        ends.push_back(triangles[corner % 3 == 2 ? corner - 2 : corner + 1]);
    }
    return ends;
}

} // namespace

Surface surfaceOf(const Model& model, const Mesh& mesh) {
    const Material& material = model.materials[mesh.material];
    return {model.textureOn(mesh, &Material::texture),
            model.textureOn(mesh, &Material::normalMap),
            model.textureOn(mesh, &Material::emissionMap),
            model.textureOn(mesh, &Material::metalRoughnessMap),
            material.blending,
            material.blending == Blending::Cutout ? material.cutoff : 0,
            material.isLit,
            Surface::Edges::None,
            mesh.kitOptions};
}

UnitVertex vertexOf(const Model& model, const Mesh& mesh, std::size_t vertex, glm::vec3 color,
                    glm::vec3 emission) {
    const Material& material = model.materials[mesh.material];
    const bool lacksItsMap = material.emissionMap && !model.imageOn(mesh, &Material::emissionMap);
    return {mesh.positions[vertex],
            mesh.normals[vertex],
            {mesh.uvs.empty() ? glm::vec2(0) : mesh.uvs[vertex], -1},
            0,
            {material.metalRoughnessMap && !model.imageOn(mesh, &Material::metalRoughnessMap)
                 ? 0
                 : material.metalness,
             material.roughness},
            {displayedColor(mesh.colors.empty() ? color : mesh.colors[vertex] * color),
             material.color.a},
            {lacksItsMap || emission == glm::vec3(0) ? glm::vec3(0) : displayedColor(emission), 0},
            {},
            {1},
            mesh.secondUvs.empty() ? glm::vec2(0) : mesh.secondUvs[vertex]};
}

UnitInstance instanceAt(const Transform& transform) {
    const glm::quat& rotation = transform.rotation;
    return {.positionAndScale = {transform.translation, transform.scale.x},
            .rotation = {rotation.x, rotation.y, rotation.z, rotation.w},
            .pose = glm::vec4(0),
            .teamAndHighlight = {1, 1, 1, 0},
            .squash = transform.scale.y / transform.scale.x};
}

Shader surfaceShaderOf(const Surface& surface, const SurfaceMesh& mesh) {
    Shader shader{.name = "unit",
                  .pass = surface.isTransparent() ? Pass::Transparent : Pass::Opaque,
                  .subtracts = surface.blending == Blending::Subtract,
                  .shadows = surface.isTransparent() ? ShadowCasting::None : mesh.shadows};
    const auto define = [&](const char* name, auto value) {
        shader.defines << QString("%1 %2").arg(name).arg(value);
    };
    define("INFLUENCES", mesh.mostInfluences);
    define("MORPHED_VERTICES", mesh.morphedVertices);
    define("LIVE_BONES", mesh.liveBones);
    define("LIVE_TEXELS", mesh.liveTexels);
    define("BLENDING", static_cast<int>(surface.blending));
    define("CUTOFF", surface.cutoff);
    define("UNLIT", surface.isLit ? 0 : 1);
    define("EDGES", static_cast<int>(surface.edges));
    for (const auto& [member, flag, uniform] : surfaceMaps) {
        const Texture* map = surface.*member;
        define(flag, !map ? 0 : map->usesSecondUvs ? 2 : 1);
    }
    return shader;
}

std::unique_ptr<DrawBatch> makeSurfaceBatch(SceneNode parent, const Surface& surface,
                                            const SurfaceMesh& mesh, const Uniforms& uniforms,
                                            TextureCache& textures) {
    const bool isWireframe = surface.edges != Surface::Edges::None;
    Shader shader = surfaceShaderOf(surface, mesh);
    shader.uniforms = uniforms;
    for (const auto& [member, flag, uniform] : surfaceMaps) {
        if (const Texture* map = surface.*member) {
            shader.uniforms.emplace(uniform, textures.of(map, [map] {
                return TextureHandle::fromImage(map->image, map->sampler);
            }));
        }
    }
    return std::make_unique<DrawBatch>(
        parent, shader,
        Geometry{bytesOf(mesh.vertices), unitVertexLayout,
                 isWireframe ? edgesOf(mesh.indices) : mesh.indices,
                 isWireframe ? Primitive::Lines : Primitive::Triangles},
        unitInstanceLayout);
}

} // namespace sandtable::viewport
