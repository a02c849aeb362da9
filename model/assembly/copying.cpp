#include "model/assembly/copying.h"

#include "model/animation/clip_edits.h"
#include "model/animation/pose.h"
#include "model/assembly/node_steps.h"
#include "model/assets/mesh_edits.h"
#include "model/core/text.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sandtable {
namespace {

/// From the donor's numbers to the model's, for those that have any.
struct Counterparts {
    std::map<int, int> nodes;
    std::map<int, int> materials;
    std::map<int, int> glows;
};

template <class Motion>
void keepKnown(std::vector<Motion>& motions, int Motion::*subject,
               const std::map<int, int>& known) {
    std::erase_if(motions, [&](const Motion& each) { return !known.contains(each.*subject); });
    std::ranges::for_each(motions, [&](Motion& each) { each.*subject = known.at(each.*subject); });
}

Clip redirected(Clip clip, const Counterparts& counterparts) {
    clip.morphs.clear();
    clip.caches.clear();
    keepKnown(clip.motions, &NodeMotion::node, counterparts.nodes);
    keepKnown(clip.materials, &MaterialMotion::material, counterparts.materials);
    keepKnown(clip.glows, &GlowMotion::glow, counterparts.glows);
    return clip;
}

bool isStill(const Clip& clip) {
    return clip.motions.empty() && clip.materials.empty() && clip.glows.empty();
}

class Copier {
public:
    Copier(const Model& donor, Model& model) : m_donor(donor), m_model(model) {}

    void copy(int top, const CopiedNode& step) {
        const int root = m_model.mountCount() - 1;
        glm::mat4 place = restMatrices(m_donor)[top];
        place = glm::mat4(glm::mat3(static_cast<float>(*step.scale))) * place;
        place[3] = step.position.isSet() ? glm::vec4(*step.position, 1) : place[3];
        for (int node = top; node < std::ssize(m_donor.nodes); ++node) {
            if (m_donor.isWithin(node, top)) {
                m_own.nodes[node] = static_cast<int>(m_model.nodes.size());
                Node& added = m_model.nodes.emplace_back(m_donor.nodes[node]);
                added.parent = node == top ? root : m_own.nodes.at(added.parent);
            }
        }
        Node& added = m_model.nodes[m_own.nodes.at(top)];
        added.name = step.name;
        added.local = glm::inverse(m_model.mount()) * place;
        copyContents();
        for (const Clip& clip : m_donor.clips) {
            addMotions(redirected(clip, m_own), top);
        }
        sortNodes(m_model);
    }

private:
    void copyContents() {
        for (const Mesh& mesh : m_donor.meshes) {
            if (m_own.nodes.contains(mesh.node)) {
                Mesh& added = m_model.meshes.emplace_back(mesh);
                added.node = m_own.nodes.at(mesh.node);
                added.material = materialFor(mesh.material);
            }
        }
        for (const Mesh& outline : m_donor.outlines) {
            if (m_own.nodes.contains(outline.node)) {
                m_model.outlines.emplace_back(outline).node = m_own.nodes.at(outline.node);
            }
        }
        for (int glow = 0; glow < std::ssize(m_donor.glows); ++glow) {
            if (Glow added = m_donor.glows[glow]; m_own.nodes.contains(added.node)) {
                added.node = m_own.nodes.at(added.node);
                added.texture = textureFor(added.texture);
                m_own.glows[glow] = static_cast<int>(m_model.glows.size());
                m_model.glows.push_back(added);
            }
        }
    }

    std::optional<int> textureFor(std::optional<int> texture) {
        if (texture && m_textures.try_emplace(*texture, m_model.textures.size()).second) {
            m_model.textures.push_back(m_donor.textures[*texture]);
        }
        return texture ? std::optional(m_textures.at(*texture)) : std::nullopt;
    }

    int materialFor(int material) {
        if (m_own.materials.try_emplace(material, m_model.materials.size()).second) {
            Material& added = m_model.materials.emplace_back(m_donor.materials[material]);
            for (std::optional<int>* map : {&added.texture, &added.normalMap, &added.emissionMap}) {
                *map = textureFor(*map);
            }
        }
        return m_own.materials.at(material);
    }

    /// To the model's clip of that name, at its pace, or else as a new one.
    void addMotions(Clip clip, int top) {
        const glm::mat4& rest = m_donor.nodes[top].local;
        for (NodeMotion& motion : clip.motions) {
            if (motion.node == m_own.nodes.at(top)) {
                reframe(motion, clip, rest, m_model.nodes[motion.node].local * glm::inverse(rest),
                        glm::mat4(1));
            }
        }
        const std::optional<int> namesake = m_model.findClip(clip.name);
        if (namesake) {
            Clip& own = m_model.clips[*namesake];
            stretch(clip, own.seconds);
            std::ranges::move(clip.motions, std::back_inserter(own.motions));
            std::ranges::move(clip.materials, std::back_inserter(own.materials));
            std::ranges::move(clip.glows, std::back_inserter(own.glows));
        } else if (!isStill(clip)) {
            m_model.clips.push_back(std::move(clip));
        }
    }

    const Model& m_donor;
    Model& m_model;
    Counterparts m_own;
    std::map<int, int> m_textures;
};

Counterparts namesakesOf(const Model& donor, const Model& model) {
    Counterparts found;
    const auto note = [](std::map<int, int>& known, int number, std::optional<int> own) {
        if (own) {
            known[number] = *own;
        }
    };
    for (int node = 0; node < std::ssize(donor.nodes); ++node) {
        note(found.nodes, node, model.findNode(donor.nodes[node].name));
    }
    for (int material = 0; material < std::ssize(donor.materials); ++material) {
        note(found.materials, material, model.findMaterial(donor.materials[material].name));
    }
    for (int glow = 0; glow < std::ssize(donor.glows); ++glow) {
        const std::optional<int> node = model.findNode(donor.nodes[donor.glows[glow].node].name);
        note(found.glows, glow,
             indexOf(model.glows, [&](const Glow& each) { return each.node == node; }));
    }
    return found;
}

} // namespace

Status apply(const CopiedNode& step, const Model& donor, Model& model) {
    const QString name = step.node.isSet() ? *step.node : step.name;
    const std::optional<int> top = donor.findNode(name);
    if (!top) {
        return failure(Text::tr("the file has no node named \"%1\"; name another").arg(name));
    }
    if (std::ranges::any_of(donor.meshes, [&](const Mesh& mesh) {
            return donor.isWithin(mesh.node, *top) && !isRigid(mesh);
        })) {
        return failure(
            Text::tr("\"%1\" has a skin or morphs, and only rigid parts can be copied").arg(name));
    }
    Copier(donor, model).copy(*top, step);
    return {};
}

Result<Clip> copyOf(const CopiedClip& wanted, const Model& donor, const Model& model) {
    const QString name = wanted.clip.isSet() ? *wanted.clip : wanted.name;
    const std::optional<int> number = donor.findClip(name);
    if (!number) {
        return failure(Text::tr("the file has no clip named \"%1\"; name another").arg(name));
    }
    const Counterparts own = namesakesOf(donor, model);
    const std::vector<glm::mat4> donorRest = restMatrices(donor);
    const std::vector<glm::mat4> rest = restMatrices(model);
    Clip clip = donor.clips[*number];
    for (NodeMotion& motion : clip.motions) {
        if (const auto node = own.nodes.find(motion.node); node != own.nodes.end()) {
            const glm::mat4& local = donor.nodes[motion.node].local;
            const glm::mat4 toOwnAxes(glm::inverse(glm::mat3(rest[node->second])) *
                                      glm::mat3(donorRest[motion.node]));
            reframe(motion, clip, local,
                    model.nodes[node->second].local * toOwnAxes * glm::inverse(local),
                    glm::inverse(toOwnAxes));
        }
    }
    clip = redirected(std::move(clip), own);
    clip.name = wanted.name;
    if (isStill(clip)) {
        return failure(Text::tr("the clip \"%1\" moves none of the model's nodes; give them the "
                                "names that its file has")
                           .arg(name));
    }
    return clip;
}

} // namespace sandtable
