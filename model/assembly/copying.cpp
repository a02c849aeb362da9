#include "model/assembly/copying.h"

#include "model/animation/clip_edits.h"
#include "model/animation/pose.h"
#include "model/assembly/node_steps.h"
#include "model/assets/mesh_edits.h"
#include "model/core/text.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sandtable {
namespace {

/// Maps from indices in the source model to indices in the target, for items that are in both.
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

/// Copies a subtree of nodes, with all that it uses, from one model into another.
class Copier {
public:
    Copier(const Model& source, Model& model) : m_source(source), m_model(model) {}

    void copy(int top, const CopiedNode& step) {
        const int root = m_model.syntheticRootCount() - 1;
        glm::mat4 place = restMatrices(m_source)[top];
        place = glm::mat4(glm::mat3(static_cast<float>(*step.scale))) * place;
        place[3] = step.position.isSet() ? glm::vec4(*step.position, 1) : place[3];
        for (int node = top; node < std::ssize(m_source.nodes); ++node) {
            if (m_source.isWithin(node, top)) {
                m_copies.nodes[node] = static_cast<int>(m_model.nodes.size());
                Node& added = m_model.nodes.emplace_back(m_source.nodes[node]);
                added.parent = node == top ? root : m_copies.nodes.at(added.parent);
            }
        }
        Node& added = m_model.nodes[m_copies.nodes.at(top)];
        added.name = step.name;
        added.local = glm::inverse(m_model.syntheticRootMatrix()) * place;
        copyContents();
        for (const Clip& clip : m_source.clips) {
            addMotions(redirected(clip, m_copies), top);
        }
        sortNodes(m_model);
    }

private:
    void copyContents() {
        for (const Mesh& mesh : m_source.meshes) {
            if (m_copies.nodes.contains(mesh.node)) {
                Mesh& added = m_model.meshes.emplace_back(mesh);
                added.node = m_copies.nodes.at(mesh.node);
                added.material = materialFor(mesh.material);
            }
        }
        for (const Mesh& outline : m_source.outlines) {
            if (m_copies.nodes.contains(outline.node)) {
                m_model.outlines.emplace_back(outline).node = m_copies.nodes.at(outline.node);
            }
        }
        for (const Light& light : m_source.lights) {
            if (m_copies.nodes.contains(light.node)) {
                m_model.lights.emplace_back(light).node = m_copies.nodes.at(light.node);
            }
        }
        for (int glow = 0; glow < std::ssize(m_source.glows); ++glow) {
            if (Glow added = m_source.glows[glow]; m_copies.nodes.contains(added.node)) {
                added.node = m_copies.nodes.at(added.node);
                added.texture = textureFor(added.texture);
                m_copies.glows[glow] = static_cast<int>(m_model.glows.size());
                m_model.glows.push_back(added);
            }
        }
    }

    std::optional<int> textureFor(std::optional<int> texture) {
        if (texture && m_textures.try_emplace(*texture, m_model.textures.size()).second) {
            m_model.textures.push_back(m_source.textures[*texture]);
        }
        return texture ? std::optional(m_textures.at(*texture)) : std::nullopt;
    }

    int materialFor(int material) {
        if (m_copies.materials.try_emplace(material, m_model.materials.size()).second) {
            Material& added = m_model.materials.emplace_back(m_source.materials[material]);
            for (const MaterialMap map : materialMaps) {
                added.*map = textureFor(added.*map);
            }
        }
        return m_copies.materials.at(material);
    }

    /// Adds the copied nodes' motions to the model's clip of the same name, stretched to its
    /// length, or else as a new clip.
    void addMotions(Clip clip, int top) {
        const glm::mat4& rest = m_source.nodes[top].local;
        for (NodeMotion& motion : clip.motions) {
            if (motion.node == m_copies.nodes.at(top)) {
                transformMotion(motion, clip, rest,
                                m_model.nodes[motion.node].local * glm::inverse(rest),
                                glm::mat4(1));
            }
        }
        const std::optional<int> sameName = m_model.findClip(clip.name);
        if (sameName) {
            Clip& own = m_model.clips[*sameName];
            stretch(clip, own.seconds);
            std::ranges::move(clip.motions, std::back_inserter(own.motions));
            std::ranges::move(clip.materials, std::back_inserter(own.materials));
            std::ranges::move(clip.glows, std::back_inserter(own.glows));
        } else if (!isStill(clip)) {
            m_model.clips.push_back(std::move(clip));
        }
    }

    const Model& m_source;
    Model& m_model;
    Counterparts m_copies;
    std::map<int, int> m_textures;
};

Counterparts matchByName(const Model& source, const Model& model) {
    Counterparts found;
    const auto note = [](std::map<int, int>& known, int number, std::optional<int> own) {
        if (own) {
            known[number] = *own;
        }
    };
    for (int node = 0; node < std::ssize(source.nodes); ++node) {
        note(found.nodes, node, model.findNode(source.nodes[node].name));
    }
    for (int material = 0; material < std::ssize(source.materials); ++material) {
        note(found.materials, material, model.findMaterial(source.materials[material].name));
    }
    for (int glow = 0; glow < std::ssize(source.glows); ++glow) {
        const std::optional<int> node = model.findNode(source.nodes[source.glows[glow].node].name);
        note(found.glows, glow,
             indexOf(model.glows, [&](const Glow& each) { return each.node == node; }));
    }
    return found;
}

} // namespace

Status apply(const CopiedNode& step, const Model& source, Model& model) {
    const QString name = step.node.isSet() ? *step.node : step.name;
    const std::optional<int> top = source.findNode(name);
    if (!top) {
        return failure(Text::tr("the file has no node named \"%1\"; name another").arg(name));
    }
    if (std::ranges::any_of(source.meshes, [&](const Mesh& mesh) {
            return source.isWithin(mesh.node, *top) && !isRigid(mesh);
        })) {
        return failure(
            Text::tr("\"%1\" has a skin or morphs, and only rigid parts can be copied").arg(name));
    }
    Copier(source, model).copy(*top, step);
    return {};
}

Result<Clip> copyOf(const CopiedClip& wanted, const Model& source, const Model& model) {
    const QString name = wanted.clip.isSet() ? *wanted.clip : wanted.name;
    const std::optional<int> number = source.findClip(name);
    if (!number) {
        return failure(Text::tr("the file has no clip named \"%1\"; name another").arg(name));
    }
    const Counterparts own = matchByName(source, model);
    const std::vector<glm::mat4> sourceRest = restMatrices(source);
    const std::vector<glm::mat4> rest = restMatrices(model);
    Clip clip = source.clips[*number];
    for (NodeMotion& motion : clip.motions) {
        if (const auto node = own.nodes.find(motion.node); node != own.nodes.end()) {
            const glm::mat4& local = source.nodes[motion.node].local;
            const glm::mat4 toOwnAxes(glm::inverse(glm::mat3(rest[node->second])) *
                                      glm::mat3(sourceRest[motion.node]));
            transformMotion(motion, clip, local,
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
