#include "model/outfitting/riding.h"

#include "model/geometry/trigonometry.h"
#include "model/outfitting/grafting.h"
#include "model/outfitting/saddle.h"
#include "model/outfitting/seated_pose.h"

#include <glm/gtc/matrix_transform.hpp>

#include <set>

namespace sandtable {
namespace {

/// The actions whose clips are the rider's, with the mount only keeping him company.
constexpr std::array ridersActions{UnitAction::Attack, UnitAction::Ready, UnitAction::Aim,
                                   UnitAction::Reload, UnitAction::Block, UnitAction::Hit,
                                   UnitAction::Cheer};

/// Adds one rider to a mount's model and clips.
class RiderSeater {
public:
    RiderSeater(const CarriedRecipe& recipe, const OutfittedModel& rider, const Saddle& saddle,
                Model& model, OutfittedModel& mount)
        : m_recipe(recipe), m_rider(rider), m_model(model), m_mount(mount), m_saddle(saddle),
          m_scale(glm::length(recipe.placing[0])),
          m_seated(*rider.model, rider.body && !rider.body->isMounted ? &*rider.body : nullptr,
                   saddle.halfWidth / m_scale),
          m_first(graft(recipe, rider, {saddle.bone, glm::translate(glm::mat4(1), saddle.seat)},
                        model, mount)) {}

    void run() {
        // The seated pose is his rest pose, which a clip that leaves him out then shows.
        const Pose idle = m_seated.at(riderClipFor({UnitAction::Idle}), 0);
        for (int node = 0; node < std::ssize(idle); ++node) {
            m_model.nodes[m_first + node].local = idle[node].matrix();
        }
        const ActionClips mountClips = m_mount.clips;
        for (const UnitAction action : ridersActions) {
            addClipsLedByRider(action, mountClips);
        }
        std::set<int> done;
        for (const UnitAction action : unitActions()) {
            for (const WeightedClip& each : mountClips[action]) {
                if (done.insert(each.clip).second) {
                    addRiderTo(m_model.clips[each.clip], action);
                }
            }
        }
        if (m_rider.body && !m_mount.body) {
            m_mount.body = m_rider.body;
            m_mount.body->shiftNodes(m_first);
            m_mount.body->toes.reset();
            m_mount.body->isMounted = true;
        }
    }

private:
    [[nodiscard]] const Clip& riderClipFor(std::initializer_list<UnitAction> actions) const {
        static const Clip rest;
        const std::vector<WeightedClip> clips = m_rider.clips.firstOf(actions);
        return clips.empty() ? rest : m_rider.model->clips[clips.front().clip];
    }

    /// Adds a motion for each node of the rider's that `poseAt` takes away from its rest.
    template <class PoseAt> void addMotions(Clip& clip, PoseAt poseAt) const {
        std::vector<NodeMotion> motions(m_rider.model->nodes.size());
        std::vector<bool> moves(motions.size());
        for (const float seconds : frameTimesOf(clip)) {
            const Pose pose = poseAt(seconds);
            for (std::size_t node = 0; node < pose.size(); ++node) {
                addKey(motions[node], seconds, pose[node]);
                moves[node] =
                    moves[node] || pose[node].matrix() != m_model.nodes[m_first + node].local;
            }
        }
        for (int node = 0; node < std::ssize(motions); ++node) {
            if (moves[node]) {
                clip.motions.emplace_back(std::move(motions[node])).node = m_first + node;
            }
        }
    }

    void addClipsLedByRider(UnitAction action, const ActionClips& mountClips) {
        const std::vector<WeightedClip> company = mountClips.firstOf({action, UnitAction::Idle});
        std::vector<WeightedClip> added;
        for (const WeightedClip& each : m_rider.clips[action]) {
            const Clip& own = m_rider.model->clips[each.clip];
            Clip clip{.name = m_recipe.name + '/' + own.name, .seconds = own.seconds};
            if (!company.empty()) {
                accompany(m_model.clips[company.front().clip], m_model, 0, clip);
            }
            addMotions(clip, [&](float seconds) { return m_seated.at(own, seconds); });
            added.push_back({static_cast<int>(m_model.clips.size()), each.weight});
            m_model.clips.push_back(std::move(clip));
        }
        if (!added.empty()) {
            m_mount.clips[action] = added;
        }
    }

    void addRiderTo(Clip& clip, UnitAction action) const {
        using enum UnitAction;
        if (isDeath(action) || action == KnockedDown) {
            addFall(clip);
            return;
        }
        const Clip& own = action == Run ? riderClipFor({Ready, Idle}) : riderClipFor({Idle});
        addMotions(clip, [&](float seconds) {
            return m_seated.at(own, accompanyingTime(own, clip, seconds));
        });
    }

    /// He leaves the saddle on the side to which it goes, and lands beside the mount.
    void addFall(Clip& clip) const {
        const Clip mountAlone = clip;
        const auto seatAt = [&](float seconds) {
            return posedMatrices(m_model, mountAlone, seconds)[m_first - 1];
        };
        const glm::vec3 end = seatAt(clip.seconds)[3];
        const float side = end.x < m_saddle.seat.x ? -1 : 1;
        const float clearance = std::max(m_saddle.halfWidth, 0.2F * m_saddle.seat.y);
        const Clip& death = riderClipFor({UnitAction::Dead});
        Transform landing{
            {end.x + side * 2 * clearance, 0, end.z}, {1, 0, 0, 0}, glm::vec3(m_scale)};
        if (death.motions.empty()) {
            landing.rotation = rotationAbout(glm::vec3(1, 0, 0), -86);
        }
        const Pose seated = m_seated.at(riderClipFor({UnitAction::Idle}), 0);
        addMotions(clip, [&](float seconds) {
            const float share = clip.seconds > 0 ? seconds / clip.seconds : 1;
            const float away = glm::smoothstep(0.2F, 0.85F, share);
            Pose pose = restPose(*m_rider.model);
            applyClip(death, share * death.seconds, pose);
            pose.front() = Transform::fromMatrix(glm::inverse(seatAt(seconds)) * landing.matrix() *
                                                 pose.front().matrix());
            std::ranges::transform(seated, pose, pose.begin(),
                                   [away](const Transform& from, const Transform& to) {
                                       return blend(from, to, away);
                                   });
            return pose;
        });
    }

    const CarriedRecipe& m_recipe;
    const OutfittedModel& m_rider;
    Model& m_model;
    OutfittedModel& m_mount;
    Saddle m_saddle;
    float m_scale; ///< From the rider's units to the mount's.
    SeatedPose m_seated;
    int m_first; ///< The index of the rider's first node in the mount's model.
};

} // namespace

void seat(const CarriedRecipe& rider, const OutfittedModel& own, const Model& bare, Model& model,
          OutfittedModel& mount) {
    const std::optional<int> bone = rider.bone.isEmpty() ? std::nullopt : bare.findNode(rider.bone);
    RiderSeater(rider, own, saddleOf(bare, bone), model, mount).run();
}

} // namespace sandtable
