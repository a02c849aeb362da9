#include "model/presentation/ragdoll_physics.h"

#include "model/geometry/heading.h"
#include "model/presentation/bullet_world.h"

#include <deque>
#include <numeric>

namespace sandtable {
namespace {

constexpr float secondsAStep = 1 / 90.0F;

/// A kind of part's mass in kg, and how far its joint swings and twists from its middle, in
/// degrees.
struct PartTraits {
    float mass;
    float swing;
    float twist;
};

PartTraits traitsOf(BodyPart::Kind kind) {
    using enum BodyPart::Kind;
    switch (kind) {
    case Pelvis: return {14, 0, 0};
    case Torso: return {24, 22, 22};
    case Head: return {6, 30, 45};
    case UpperArm: return {4, 85, 40};
    case Forearm: return {3, 45, 20};
    case Thigh: return {9, 35, 25};
    case Shin: return {5, 0, 0};
    case Foot: return {3, 25, 15};
    case Held: break;
    }
    return {3, 0, 0};
}

/// A part, and the plane that stands for the ground under it. Nothing can fall through a plane, as
/// it can through triangles.
struct RigidPart {
    explicit RigidPart(const std::vector<glm::vec3>& points, glm::vec3 middle, float mass)
        : centre(middle), body(mass, nullptr, &shape) {
        for (const glm::vec3 point : points) {
            shape.addPoint(toBullet(point - centre), false);
        }
        shape.setMargin(0.004F);
        shape.recalcLocalAabb();
        btVector3 inertia;
        shape.calculateLocalInertia(mass, inertia);
        // A slender part with its true inertia would spin and jitter about its length.
        const float most = inertia[inertia.maxAxis()];
        inertia.setMax(btVector3(most, most, most) / 2);
        body.setMassProps(mass, inertia);
        body.setCenterOfMassTransform(toBullet(centre, {1, 0, 0, 0}));
        body.setFriction(1);
        body.setActivationState(DISABLE_DEACTIVATION);
    }

    glm::vec3 centre; ///< At the start.
    btConvexHullShape shape;
    btRigidBody body;
    btCollisionObject floor;
};

} // namespace

class RagdollPhysics::World {
public:
    World(const Start& start, const Heightfield& ground, glm::vec3 origin)
        : m_ground(ground), m_origin(origin) {
        for (const BodyPart& part : start.body.parts) {
            addPart(part, start);
        }
        for (std::size_t index = 0; index < parts.size(); ++index) {
            if (start.body.parts[index].parent) {
                addJoint(index, start);
            }
        }
        addVelocity(start);
    }

    void step() {
        constexpr float secondsBeforeSettling = 2.2F;
        constexpr float restingSpeed = 0.04F;
        // The damping grows, so that a body on a steep slope comes to rest too.
        const float settling = std::clamp((m_seconds - secondsBeforeSettling) / 1.2F, 0.0F, 0.999F);
        float fastest = 0;
        for (RigidPart& rigid : parts) {
            // The damping of turns stands for the stiffness of joints, which a dropped thing lacks.
            const bool isJointed = rigid.body.getNumConstraintRefs() > 0;
            rigid.body.setDamping(std::max(0.05F, settling),
                                  std::max(isJointed ? 0.85F : 0.3F, settling));
            placeFloor(rigid, false);
        }
        m_world->stepSimulation(secondsAStep, 0);
        for (const RigidPart& rigid : parts) {
            fastest = std::max({fastest, rigid.body.getLinearVelocity().length(),
                                rigid.body.getAngularVelocity().length() / 5});
        }
        m_seconds += secondsAStep;
        secondsStill = fastest < restingSpeed ? secondsStill + secondsAStep : 0;
    }

    // The world is destroyed before all that it refers to.
    std::deque<RigidPart> parts;
    float secondsStill = 0;

private:
    static glm::quat rotationIn(const std::vector<glm::mat4>& nodes, const BodyPart& part) {
        return Transform::fromMatrix(nodes[part.node]).rotation;
    }

    static glm::vec3 centreIn(const std::vector<glm::mat4>& nodes, const BodyPart& part) {
        const glm::vec3 sum = std::accumulate(part.hull.begin(), part.hull.end(), glm::vec3(0));
        return NodePoint{part.node, sum / static_cast<float>(part.hull.size())}.in(nodes);
    }

    void addPart(const BodyPart& part, const Start& start) {
        std::vector<glm::vec3> points(part.hull.size());
        std::ranges::transform(part.hull, points.begin(), [&](glm::vec3 point) {
            return NodePoint{part.node, point}.in(start.nodes);
        });
        RigidPart& rigid =
            parts.emplace_back(points, centreIn(start.nodes, part), traitsOf(part.kind).mass);
        glm::quat turn =
            rotationIn(start.nodes, part) * glm::conjugate(rotationIn(start.earlierNodes, part));
        turn = turn.w < 0 ? -turn : turn;
        rigid.body.setLinearVelocity(
            toBullet((rigid.centre - centreIn(start.earlierNodes, part)) / start.secondsEarlier));
        rigid.body.setAngularVelocity(
            toBullet(2.0F * glm::vec3(turn.x, turn.y, turn.z) / start.secondsEarlier));
        rigid.floor.setCollisionShape(&m_plane);
        rigid.floor.setFriction(1);
        placeFloor(rigid, true);
        const int own = 1 << (parts.size() % 31);
        m_world->addCollisionObject(&rigid.floor, own, own);
        m_world->addRigidBody(&rigid.body, own, own);
    }

    /// The plane moves only now and then, since its contacts start afresh when it does.
    void placeFloor(RigidPart& rigid, bool isFirst) const {
        constexpr float mostDrift = 0.25F;
        const glm::vec2 place = onGround(fromBullet(rigid.body.getCenterOfMassPosition()));
        const glm::vec2 before = onGround(fromBullet(rigid.floor.getWorldTransform().getOrigin()));
        if (isFirst || squaredLength(place - before) > squared(mostDrift)) {
            const glm::vec2 spot = place + onGround(m_origin);
            rigid.floor.setWorldTransform(
                toBullet({place.x, m_ground.heightAt(spot) - m_origin.y, place.y},
                         rotationBetween({0, 1, 0}, m_ground.normalAt(spot))));
        }
    }

    void addJoint(std::size_t index, const Start& start) {
        const BodyPart& part = start.body.parts[index];
        const BodyPart& parent = start.body.parts[*part.parent];
        RigidPart& own = parts[index];
        RigidPart& holder = parts[*part.parent];
        const glm::vec3 pivot = start.nodes[part.node][3];
        const glm::quat parentTurn = rotationIn(start.nodes, parent) * glm::conjugate(parent.rest);
        if (part.kind == BodyPart::Kind::Shin) {
            const glm::vec3 axis = parentTurn * glm::vec3(1, 0, 0);
            const glm::vec3 thigh = pivot - glm::vec3(start.nodes[parent.node][3]);
            const glm::vec3 shin = own.centre - pivot;
            const float bend =
                std::atan2(glm::dot(glm::cross(thigh, shin), axis), glm::dot(thigh, shin));
            const glm::quat frame = rotationBetween({0, 0, 1}, axis);
            auto knee = std::make_unique<btHingeConstraint>(
                holder.body, own.body, toBullet(pivot - holder.centre, frame),
                toBullet(pivot - own.centre, frame), true);
            knee->setLimit(std::min(0.0F, -bend), std::max(0.0F, glm::radians(110.0F) - bend));
            m_joints.push_back(std::move(knee));
        } else {
            // The joint's range is centred midway between its rest and its start, and takes in
            // both.
            glm::quat toRest =
                parentTurn * part.rest * glm::conjugate(rotationIn(start.nodes, part));
            toRest = glm::slerp(glm::quat(1, 0, 0, 0), toRest, 0.5F);
            const float offset = 2 * std::acos(std::min(1.0F, std::abs(toRest.w)));
            const glm::quat frame = rotationBetween({1, 0, 0}, own.centre - pivot);
            auto ball = std::make_unique<btConeTwistConstraint>(
                holder.body, own.body, toBullet(pivot - holder.centre, toRest * frame),
                toBullet(pivot - own.centre, frame));
            const auto spanOf = [offset](float degrees) {
                return std::min(glm::radians(degrees) + offset, glm::radians(140.0F));
            };
            const PartTraits traits = traitsOf(part.kind);
            ball->setLimit(spanOf(traits.swing), spanOf(traits.swing), spanOf(traits.twist));
            m_joints.push_back(std::move(ball));
        }
        m_world->addConstraint(m_joints.back().get(), true);
    }

    /// The upper body goes faster than the legs and a little to one side, so that he tumbles.
    void addVelocity(const Start& start) {
        constexpr float leastLean = 0.5F; // In m/s. Without it a man could fold up on the spot.
        float top = 1e-3F;
        std::ranges::for_each(parts,
                              [&](const RigidPart& rigid) { top = std::max(top, rigid.centre.y); });
        const glm::vec2 aside = directionOf(360 * start.rng.with(2).uniform()) *
                                std::max(leastLean, 0.3F * glm::length(start.velocity));
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const float level = std::clamp(parts[index].centre.y / top, 0.0F, 1.0F);
            const float luck = 1 + 0.25F * start.rng.with(3).with(index).signedUniform();
            const glm::vec3 velocity =
                start.velocity * glm::vec3(0.45F + 0.8F * level, 1, 0.45F + 0.8F * level) * luck +
                glm::vec3(aside.x, 0, aside.y) * (level - 0.3F);
            parts[index].body.setLinearVelocity(parts[index].body.getLinearVelocity() +
                                                toBullet(velocity));
        }
    }

    const Heightfield& m_ground;
    glm::vec3 m_origin;
    float m_seconds = 0;
    btStaticPlaneShape m_plane{{0, 1, 0}, 0};
    std::vector<std::unique_ptr<btTypedConstraint>> m_joints;
    BulletWorld m_world{32};
};

RagdollPhysics::RagdollPhysics(const Start& start, const Heightfield& ground, glm::vec3 origin)
    : m_world(std::make_unique<World>(start, ground, origin)) {}

RagdollPhysics::~RagdollPhysics() = default;

void RagdollPhysics::advance(float seconds) {
    for (int step = 0; step < qRound(seconds / secondsAStep); ++step) {
        m_world->step();
    }
}

bool RagdollPhysics::isAtRest() const {
    return m_world->secondsStill > 0.15F;
}

std::vector<Ragdoll::Place> RagdollPhysics::places() const {
    std::vector<Ragdoll::Place> all;
    for (const RigidPart& rigid : m_world->parts) {
        all.push_back({fromBullet(rigid.body.getCenterOfMassPosition()),
                       fromBullet(rigid.body.getOrientation())});
    }
    return all;
}

} // namespace sandtable
