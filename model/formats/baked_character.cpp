#include "model/formats/baked_character.h"

#include "model/animation/baked_skin.h"
#include "model/animation/morphing.h"
#include "model/battle/chain_rig.h"
#include "model/battle/curve_rig.h"
#include "model/geometry/trigonometry.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sandtable {
namespace {

const Clip& clipOf(ClipMoment moment) {
    static const Clip rest;
    return moment.clip ? *moment.clip : rest;
}

const glm::mat4& atRow(const std::vector<glm::mat4>& matrices, int row) {
    return matrices[matrices.size() == 1 ? 0 : row];
}

std::optional<BakedCharacter::Dial> dialOf(const CurveEvaluator& evaluator, int number) {
    using Kind = BakedCharacter::Dial::Kind;
    switch (evaluator.type) {
    case CurveType::Rotation:
        return BakedCharacter::Dial{Kind::Turn, number, evaluator.axis, 0, 360};
    case CurveType::Translation: {
        const float first = evaluator.points.empty() ? 0 : evaluator.points.front().value;
        const float last = evaluator.points.empty() ? 0 : evaluator.points.back().value;
        return BakedCharacter::Dial{Kind::Slide, number, evaluator.axis, std::min(first, last),
                                    std::max(first, last)};
    }
    case CurveType::Visible: return BakedCharacter::Dial{Kind::Show, number};
    case CurveType::Material:
        return BakedCharacter::Dial{Kind::Glow, number, *evaluator.curve.emission};
    default: return std::nullopt;
    }
}

} // namespace

/// Finds a character's clips, dials and pieces.
class BakedCharacter::Builder {
public:
    explicit Builder(BakedCharacter& character)
        : m_character(character), m_appearance(*character.appearance), m_model(character.model()),
          m_channelOf(m_appearance.chains ? m_appearance.chains->masks.ofNode
                                          : std::vector<int>(m_model.nodes.size())),
          m_isAnimated(m_model.nodes.size()), m_dialsOf(m_model.nodes.size()),
          m_glowOf(m_model.meshes.size()) {
        character.channelCount =
            m_appearance.chains ? static_cast<int>(m_appearance.chains->masks.parents.size()) : 1;
    }

    void bindCurves() {
        const Mechanism none;
        const Mechanism& mechanism = m_appearance.curves ? m_appearance.curves->mechanism : none;
        for (const Binding& binding : mechanism.bindings) {
            const CurveEvaluator& evaluator = mechanism.evaluators[binding.evaluator];
            if (binding.clip) {
                for (const NodeMotion& motion : m_model.clips[*binding.clip].motions) {
                    m_channelOf[motion.node] = m_character.channelCount;
                }
                ++m_character.channelCount;
                m_character.m_scrubbed.push_back(binding);
            } else if (const std::optional<Dial> dial = dialOf(evaluator, binding.evaluator)) {
                addDial(*dial, binding.nodes.front(), evaluator.curve.emission.isSet());
            }
        }
    }

    void bakeClips(float posesPerSecond) {
        constexpr float mostVertices = 16'000'000;
        constexpr float mostRows = 60'000;
        const std::set<int> inUse = clipsInUse();
        float seconds = 1e-6F;
        std::ranges::for_each(inUse, [&](int clip) { seconds += m_model.clips[clip].seconds; });
        const auto vertices = static_cast<float>(allVertices(m_model).size() + 1);
        const float room =
            std::min(mostRows, mostVertices / vertices) - static_cast<float>(2 * inUse.size() + 1);
        const float rate = std::clamp(room / seconds, 0.0F, posesPerSecond);
        for (const int clip : inUse) {
            const int rows = std::max(2, qRound(m_model.clips[clip].seconds * rate) + 1);
            m_character.clips.push_back({clip, m_character.rowCount, rows});
            m_character.rowCount += rows;
            for (const NodeMotion& motion : m_model.clips[clip].motions) {
                m_isAnimated[motion.node] = true;
            }
        }
    }

    void buildPieces() {
        std::vector<Piece>& pieces = m_character.pieces;
        pieces.push_back({.name = "body"});
        for (int node = 0; node < std::ssize(m_model.nodes); ++node) {
            const int above = m_model.nodes[node].parent;
            const int parent = above < 0 ? 0 : m_pieceOf[above];
            const int channel = m_isAnimated[node] ? m_channelOf[node] : pieces[parent].channel;
            if (channel == pieces[parent].channel && m_dialsOf[node].empty()) {
                m_pieceOf.push_back(parent);
                continue;
            }
            m_pieceOf.push_back(static_cast<int>(pieces.size()));
            pieces.push_back({m_model.nodes[node].name, parent, node, channel, m_dialsOf[node]});
        }
        for (std::uint32_t mesh = 0; mesh < m_model.meshes.size(); ++mesh) {
            if (m_model.meshes[mesh].isPartOf(m_character.outfit)) {
                distributeMesh(mesh);
            }
        }
        for (int row = 0; row < m_character.rowCount && pieces.size() > 1; ++row) {
            addMatrices(row);
        }
        std::ranges::for_each(pieces, [this](Piece& piece) { finish(piece); });
    }

private:
    void addDial(Dial dial, int node, bool hasOwnColor) {
        const auto number = static_cast<int>(m_character.dials.size());
        if (dial.kind != Dial::Kind::Glow) {
            m_dialsOf[node].push_back(number);
            m_character.dials.push_back(dial);
            return;
        }
        // As in the game's engine, a glow applies to the last mesh under its node.
        for (std::size_t mesh = m_model.meshes.size(); mesh-- > 0;) {
            if (m_model.isWithin(m_model.meshes[mesh].node, node)) {
                const Material& material = m_model.materials[m_model.meshes[mesh].material];
                dial.axis = glm::clamp(hasOwnColor ? dial.axis : material.emission, 0.0F, 1.0F);
                m_glowOf[mesh] = number;
                m_character.dials.push_back(dial);
                return;
            }
        }
    }

    [[nodiscard]] std::set<int> clipsInUse() const {
        std::set<int> inUse;
        for (const Binding& binding : m_character.m_scrubbed) {
            inUse.insert(*binding.clip);
        }
        if (!m_appearance.chains) {
            for (const auto& [clip, baked] : m_appearance.bakedSkin->clips) {
                inUse.insert(clip);
            }
        } else if (!m_model.clips.empty()) {
            inUse.insert(0); // A bone mask plays clip 0 until another is requested.
            for (const ChainRig::Track& track : m_appearance.chains->tracks) {
                for (const std::optional<int> clip : track.clips) {
                    inUse.insert(clip.value_or(0));
                }
            }
        }
        return inUse;
    }

    /// Gives each triangle of a mesh to the piece that holds the strongest bone of its first
    /// vertex.
    void distributeMesh(std::uint32_t number) {
        const Mesh& mesh = m_model.meshes[number];
        const Rig& rig = m_appearance.bakedSkin->rig;
        std::map<std::pair<int, std::uint32_t>, std::uint32_t> placed; // By piece and vertex.
        for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
            const std::uint32_t first = mesh.indices[corner / 3 * 3];
            const int node = rig.bones[rig.influences[number][first].joints[0]].node;
            Piece& piece = m_character.pieces[m_pieceOf[node]];
            Surface& surface = surfaceFor(piece, number);
            const std::uint32_t vertex = mesh.indices[corner];
            const auto [entry, isNew] =
                placed.try_emplace({m_pieceOf[node], vertex}, surface.sources.size());
            surface.mesh.indices.push_back(entry->second);
            if (isNew) {
                surface.sources.push_back({number, vertex});
                piece.isStill = piece.isStill && mesh.joints.empty() && !mesh.deforms() &&
                                !movesWithin(piece, node);
            }
        }
    }

    [[nodiscard]] bool movesWithin(const Piece& piece, int node) const {
        for (; node != piece.node; node = m_model.nodes[node].parent) {
            if (m_isAnimated[node]) {
                return true;
            }
        }
        // A clip may still hide the piece's own node.
        return node >= 0 && std::ranges::any_of(m_model.clips, [node](const Clip& clip) {
                   return std::ranges::any_of(clip.motions, [node](const NodeMotion& motion) {
                       return motion.node == node && !motion.shown.times.empty();
                   });
               });
    }

    Surface& surfaceFor(Piece& piece, std::uint32_t number) {
        const Mesh& mesh = m_model.meshes[number];
        const auto suits = [&](const Surface& surface) {
            const Mesh& other = m_model.meshes[surface.sources.front().mesh];
            return other.material == mesh.material && other.uvs.empty() == mesh.uvs.empty() &&
                   other.colors.empty() == mesh.colors.empty() && surface.glow == m_glowOf[number];
        };
        const std::optional<int> known = indexOf(piece.surfaces, suits);
        if (!known) {
            piece.surfaces.push_back({.mesh = {}, .glow = m_glowOf[number]});
            piece.surfaces.back().mesh.material = mesh.material;
        }
        return known ? piece.surfaces[*known] : piece.surfaces.back();
    }

    void addMatrices(int row) {
        const ClipMoment moment = m_character.momentOf(row);
        const std::vector<glm::mat4> locals =
            localMatrices(m_model, clipOf(moment), moment.seconds);
        for (Piece& piece : std::span(m_character.pieces).subspan(1)) {
            glm::mat4& mount = piece.mounts.emplace_back(1);
            for (int node = m_model.nodes[piece.node].parent;
                 node != m_character.pieces[piece.parent].node; node = m_model.nodes[node].parent) {
                mount = locals[node] * mount;
            }
            piece.locals.push_back(locals[piece.node]);
        }
    }

    void finish(Piece& piece) const {
        for (std::vector<glm::mat4>* matrices : {&piece.mounts, &piece.locals}) {
            if (std::ranges::adjacent_find(*matrices, std::not_equal_to()) == matrices->end()) {
                matrices->resize(1, glm::mat4(1));
            }
        }
        std::vector<Morph> shapes = m_character.shapesOf(piece, 0);
        for (std::size_t number = 0; number < shapes.size(); ++number) {
            Mesh& mesh = piece.surfaces[number].mesh;
            mesh.positions = std::move(shapes[number].positions);
            mesh.normals = std::move(shapes[number].normals);
            for (const VertexId id : piece.surfaces[number].sources) {
                const Mesh& source = m_model.meshes[id.mesh];
                if (!source.uvs.empty()) {
                    mesh.uvs.push_back(source.uvs[id.vertex]);
                }
                if (!source.colors.empty()) {
                    mesh.colors.push_back(source.colors[id.vertex]);
                }
            }
        }
    }

    BakedCharacter& m_character;
    const Appearance& m_appearance;
    const Model& m_model;
    std::vector<int> m_channelOf; ///< This and the next three are indexed by node.
    std::vector<bool> m_isAnimated;
    std::vector<std::vector<int>> m_dialsOf;
    std::vector<int> m_pieceOf;
    std::vector<std::optional<int>> m_glowOf; ///< Indexed by mesh.
};

glm::mat4 BakedCharacter::Dial::motionAt(float value) const {
    const glm::mat4 none(1);
    switch (kind) {
    case Kind::Turn: return axis == glm::vec3(0) ? none : rotationMatrixAbout(axis, value);
    case Kind::Slide: return glm::translate(none, axis * value);
    case Kind::Show: return glm::scale(none, glm::vec3(value));
    case Kind::Glow: break;
    }
    return none;
}

BakedCharacter::BakedCharacter(const Appearance& source, float posesPerSecond, KitOptions worn)
    : appearance(&source), outfit(worn) {
    Builder builder(*this);
    builder.bindCurves();
    builder.bakeClips(posesPerSecond);
    builder.buildPieces();
}

BakedCharacter::ChannelState BakedCharacter::channelStateOf(ClipMoment moment) const {
    if (!moment.clip) {
        return {};
    }
    const auto baked =
        std::ranges::find(clips, moment.clip - model().clips.data(), &BakedClip::clip);
    return {static_cast<int>(baked - clips.begin()),
            moment.clip->seconds > 0 ? std::clamp(moment.seconds / moment.clip->seconds, 0.0F, 1.0F)
                                     : 0};
}

void BakedCharacter::read(const UnitPose& pose, BakedPose& bakedPose) const {
    bakedPose.channels.clear();
    bakedPose.dials.clear();
    const auto add = [&](const ClipBlend& blend) {
        bakedPose.channels.push_back(
            channelStateOf(blend.fadingShare > 0.5F ? blend.fading : blend.now));
    };
    if (appearance->chains) {
        std::ranges::for_each(pose.clipBlends(), add);
    } else {
        add(pose.stateBlend());
    }
    if (!appearance->curves) {
        return;
    }
    const std::vector<CurveState> states = pose.curveStates();
    const auto outputOf = [&](int number) {
        const float value =
            appearance->curves->mechanism.evaluators[number].output(states[number]).value_or(0);
        return std::isfinite(value) ? value : 0;
    };
    for (const Binding& binding : m_scrubbed) {
        add({{&model().clips[*binding.clip], outputOf(binding.evaluator)}});
    }
    for (const Dial& dial : dials) {
        bakedPose.dials.push_back(dial.kind == Dial::Kind::Glow
                                      ? std::clamp(states[dial.evaluator].x.x, 0.0F, 1.0F)
                                      : outputOf(dial.evaluator));
    }
}

int BakedCharacter::rowOf(ChannelState channelState) const {
    if (channelState.baked < 0) {
        return 0;
    }
    const BakedClip& baked = clips[channelState.baked];
    return baked.firstRow + qRound(channelState.phase * static_cast<float>(baked.rows - 1));
}

ClipMoment BakedCharacter::momentOf(int row) const {
    if (row == 0) {
        return {};
    }
    const BakedClip& baked =
        *std::prev(std::ranges::upper_bound(clips, row, {}, &BakedClip::firstRow));
    const Clip& clip = model().clips[baked.clip];
    return {&clip, clip.seconds * static_cast<float>(row - baked.firstRow) /
                       static_cast<float>(baked.rows - 1)};
}

std::vector<glm::mat4> BakedCharacter::matricesOf(const BakedPose& bakedPose) const {
    std::vector<glm::mat4> matrices{glm::mat4(1)};
    for (const Piece& piece : std::span(pieces).subspan(1)) {
        glm::mat4 matrix =
            matrices[piece.parent] *
            atRow(piece.mounts, rowOf(bakedPose.channels[pieces[piece.parent].channel])) *
            atRow(piece.locals, rowOf(bakedPose.channels[piece.channel]));
        for (const int dial : piece.dials) {
            matrix *= dials[dial].motionAt(bakedPose.dials[dial]);
        }
        matrices.push_back(matrix);
    }
    return matrices;
}

std::vector<glm::mat4> BakedCharacter::skinOf(const Piece& piece, ClipMoment moment) const {
    const Clip& clip = clipOf(moment);
    const std::vector<glm::mat4> locals = localMatrices(model(), clip, moment.seconds);
    std::vector<glm::mat4> nodes = inModelSpace(model(), locals);
    const glm::mat4 back = piece.node < 0 ? glm::mat4(1) : glm::inverse(nodes[piece.node]);
    for (int node = 0; node < std::ssize(nodes) && piece.node >= 0; ++node) {
        // Descendants of the piece's node avoid the inverse, since the node's scale may be zero.
        nodes[node] = node == piece.node ? glm::mat4(1)
                      : model().isWithin(node, piece.node)
                          ? nodes[model().nodes[node].parent] * locals[node]
                          : back * nodes[node];
    }
    const std::vector<bool> isShown = shownNodes(model(), clip, moment.seconds);
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        nodes[node] = isShown[node] ? nodes[node] : nodes[node] * glm::mat4(glm::mat3(0));
    }
    return appearance->bakedSkin->rig.skinMatrices(nodes);
}

std::vector<Morph> BakedCharacter::shapesOf(const Piece& piece, int row) const {
    const ClipMoment moment = momentOf(row);
    const Clip& clip = clipOf(moment);
    const Rig& rig = appearance->bakedSkin->rig;
    const std::vector<glm::mat4> skin = skinOf(piece, moment);

    std::map<std::uint32_t, Morph> offsets;
    std::vector<Morph> shapes;
    for (const Surface& surface : piece.surfaces) {
        Morph& shape = shapes.emplace_back();
        for (const VertexId id : surface.sources) {
            const Mesh& mesh = model().meshes[id.mesh];
            glm::vec3 position = mesh.positions[id.vertex];
            glm::vec3 normal = mesh.normals[id.vertex];
            if (mesh.deforms()) {
                const auto [entry, isNew] = offsets.try_emplace(id.mesh);
                const Morph& moved =
                    isNew ? entry->second = morphAt(mesh, clip, moment.seconds) : entry->second;
                position += moved.positions[id.vertex];
                normal += moved.normals[id.vertex];
            }
            const glm::mat4 matrix =
                rig.influences[id.mesh][id.vertex].blend([&](int bone) { return skin[bone]; });
            position = matrix * glm::vec4(position, 1);
            normal = glm::mat3(matrix) * normal;
            const bool isFinite = std::isfinite(glm::length(position));
            shape.positions.push_back(isFinite ? position : glm::vec3(0));
            shape.normals.push_back(isFinite && glm::length(normal) > 1e-12F
                                        ? glm::normalize(normal)
                                        : glm::vec3(0, 1, 0));
        }
    }
    return shapes;
}

} // namespace sandtable
