#include "editors/structures/diorama.h"

#include "model/assets/node_edits.h"
#include "model/assets/pose.h"
#include "model/assets/stand_in.h"
#include "model/structures/debris.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sandtable {
namespace {

const ModelPtr& placeholder() {
    static const ModelPtr box = [] {
        auto model = std::make_shared<Model>();
        model->nodes = {{{}, -1, glm::translate(glm::mat4(1), {0, 0.5, 0})}};
        model->materials = {{.name = {}, .color = {0.5, 0.15, 0.5, 1}}};
        model->meshes = {boxMesh(glm::vec3(1))};
        return model;
    }();
    return box;
}

/// The stand-in has no joints, so it is squashed to kneel.
glm::mat4 postureOf(Stance stance) {
    return stance == Stance::Kneeling ? glm::scale(glm::mat4(1), {1, 0.65, 1.2})
           : stance == Stance::Prone  ? glm::rotate(glm::translate(glm::mat4(1), {0, 0.17, -1.6}),
                                                    glm::radians(90.0F), {1, 0, 0})
                                      : glm::mat4(1);
}

/// It glows too, or a dark texture would hide it.
void tint(MeshLook& look, glm::vec3 color, float strength) {
    look.color = glm::mix(look.color, color * 0.5F, strength);
    look.emission = color * strength * strength * 0.2F;
}

/// Its textures are shared with the model's where they are the same.
Material adopted(Material material, const Model& from, Model& into) {
    for (std::optional<int>* map :
         {&material.texture, &material.normalMap, &material.emissionMap}) {
        if (*map) {
            const Texture& texture = from.textures[**map];
            *map = indexOf(into.textures, [&](const Texture& each) {
                       return each.image.cacheKey() == texture.image.cacheKey();
                   }).value_or(into.textures.size());
            into.textures.resize(std::max<std::size_t>(into.textures.size(), **map + 1), texture);
        }
    }
    return material;
}

} // namespace

std::vector<Diorama::Source> Diorama::sources() const {
    const PartModels models = m_desk.models();
    std::vector<Source> all;
    for (int member = 0; member < std::ssize(m_desk.members()); ++member) {
        const Part* part = m_desk.members()[member].part();
        const PartModel own = models.of(*m_desk.members()[member].record);
        all.push_back(
            {member, Kind::Whole, 0, own.model || !part ? own : PartModel{placeholder()}});
        // One without a wreck drops whole.
        all.push_back({member, part && part->hasWreck() ? Kind::Ruin : Kind::Debris, 0,
                       member == 0                ? PartModel()
                       : part && part->hasWreck() ? models.wreckOf(*part)
                                                  : all.back().model});
        for (int place = 0; part && place < std::ssize(part->all<Attach>()); ++place) {
            all.push_back({member, Kind::Soldier, place, {standInModel()}});
        }
    }
    std::erase_if(all, [](const Source& source) { return !source.model.model; });
    return all;
}

void Diorama::add(const Source& source, Model& all) {
    const Model& model = *source.model.model;
    const std::vector<glm::mat4> rest = restMatrices(model);
    const auto firstMaterial = static_cast<int>(all.materials.size());
    for (const Material& material : model.materials) {
        Material& own = all.materials.emplace_back(adopted(material, model, all));
        if (m_isXRay && source.kind != Kind::Soldier) {
            own.blending = Blending::Blend;
            own.color.a = 0.16F;
        }
    }
    int last = -1;
    for (const Mesh& mesh : model.meshes) {
        if (!model.nodes[mesh.node].isShown) {
            continue;
        }
        if (std::exchange(last, mesh.node) != mesh.node) {
            all.nodes.push_back({{}, -1, source.model.matrix() * rest[mesh.node]});
            m_pieces.push_back({source.member,
                                source.kind == Kind::Ruin && isDebris(model.nodes[mesh.node].name)
                                    ? Kind::Debris
                                    : source.kind,
                                source.place,
                                {}});
        }
        Mesh& own = all.meshes.emplace_back();
        own.node = static_cast<int>(all.nodes.size()) - 1;
        own.material = firstMaterial + mesh.material;
        std::tie(own.positions, own.normals, own.uvs, own.colors, own.indices) =
            std::tie(mesh.positions, mesh.normals, mesh.uvs, mesh.colors, mesh.indices);
        std::ranges::for_each(own.positions, [&](glm::vec3 point) {
            m_pieces.back().bounds.add(transformed(all.nodes.back().local, point));
        });
    }
}

Bounds Diorama::boundsOf(const Piece& piece) const {
    const glm::mat4 matrix = m_desk.members()[piece.member].modelMatrix();
    Bounds bounds;
    std::ranges::for_each(piece.bounds.corners(),
                          [&](glm::vec3 corner) { bounds.add(transformed(matrix, corner)); });
    return bounds;
}

void Diorama::update(bool isXRay) {
    if (std::vector<Source> now = sources(); now != m_sources || isXRay != m_isXRay) {
        m_sources = std::move(now);
        m_isXRay = isXRay;
        m_pieces.clear();
        const auto all = std::make_shared<Model>();
        std::ranges::for_each(m_sources, [&](const Source& source) { add(source, *all); });
        m_model = all->meshes.empty() ? nullptr : all;
    }
    m_bounds.assign(m_desk.members().size(), {});
    m_whole = {};
    for (const Piece& piece : m_pieces) {
        for (const glm::vec3 corner :
             piece.kind == Kind::Whole ? boundsOf(piece).corners() : std::vector<glm::vec3>()) {
            m_bounds[piece.member].add(corner);
            m_whole.add(corner);
        }
    }
    for (std::size_t member = 0; member < m_bounds.size(); ++member) {
        m_bounds[member] = m_bounds[member].isEmpty() ? m_desk.members()[member].contactBounds()
                                                      : m_bounds[member];
    }
    m_ground = m_desk.supports() ? m_desk.supports()->framework.groundLevel() : 0;
}

glm::vec3 Diorama::offsetOf(int member) const {
    if (member == 0 || m_bounds[member].isEmpty() || m_whole.isEmpty()) {
        return glm::vec3(0);
    }
    const glm::vec3 aside = m_bounds[member].centre() - m_whole.centre();
    return glm::vec3(aside.x, std::max(0.0F, m_bounds[member].low.y - m_ground), aside.z) *
           m_explosion;
}

glm::mat4 Diorama::matrixOf(int node) const {
    const Piece& piece = m_pieces[node];
    const Member& member = m_desk.members()[piece.member];
    glm::mat4 matrix = member.modelMatrix();
    if (piece.kind == Kind::Soldier) {
        const Attach& place = *member.record->all<Attach>()[piece.place];
        matrix *= converted(place.matrix(), *member.entity().space, Space::Metres) *
                  postureOf(*place.pose);
    } else if (piece.kind == Kind::Debris && m_desk.isDown(piece.member)) {
        matrix = debrisMatrix(boundsOf(piece), m_whole.centre(), m_ground, Dice(node),
                              m_desk.seconds() - *m_desk.falls()[piece.member]) *
                 matrix;
    }
    return glm::translate(glm::mat4(1), offsetOf(piece.member)) * matrix *
           m_model->nodes[node].local;
}

std::shared_ptr<Articulation> Diorama::pose() const {
    if (!m_model) {
        return nullptr;
    }
    auto pose = std::make_shared<Articulation>(atRest(m_model));
    for (int node = 0; node < std::ssize(m_pieces); ++node) {
        pose->nodes[node] = matrixOf(node);
    }
    const std::vector<int> selected = m_desk.selectedMembers();
    for (std::size_t mesh = 0; mesh < pose->meshes.size(); ++mesh) {
        const Piece& piece = m_pieces[m_model->meshes[mesh].node];
        MeshLook& look = pose->meshes[mesh];
        look.isShown =
            m_desk.isDown(piece.member) == (piece.kind == Kind::Ruin || piece.kind == Kind::Debris);
        if (piece.kind == Kind::Soldier) {
            const Attach& place =
                *m_desk.members()[piece.member].record->all<Attach>()[piece.place];
            look.isShown = look.isShown && *place.hasBone;
            look.color *= glm::vec3(0.15, 0.4, 1);
        } else if (std::ranges::count(m_desk.threatened(), piece.member) > 0) {
            tint(look, {1, 0.02, 0.01}, 0.85F);
        } else if (std::ranges::count(selected, piece.member) > 0) {
            tint(look, {1, 0.5, 0.03}, 0.45F);
        } else if (m_desk.hovered() == piece.member && piece.member > 0 &&
                   piece.kind == Kind::Whole) {
            tint(look, {0.2, 0.5, 1}, 0.5F);
        }
    }
    return pose;
}

} // namespace sandtable
