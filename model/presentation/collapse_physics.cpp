#include "model/presentation/collapse_physics.h"

#include "model/core/hash_rng.h"
#include "model/geometry/extreme_points.h"
#include "model/geometry/heading.h"
#include "model/presentation/bullet_world.h"

#include <LinearMath/btConvexHullComputer.h>

namespace sandtable {
namespace {

constexpr float collisionMargin = 0.015F;

struct Body {
    std::unique_ptr<btTriangleMesh> triangles;
    std::unique_ptr<btCollisionShape> shape;
    std::unique_ptr<btRigidBody> rigid;
    Bounds bounds; ///< Where it stood.
};

std::unique_ptr<btConvexHullShape> hullOf(std::span<const glm::vec3> points, glm::vec3 centre) {
    auto hull = std::make_unique<btConvexHullShape>();
    for (const glm::vec3 point : points) {
        hull->addPoint(toBullet(point - centre), false);
    }
    hull->setMargin(collisionMargin);
    hull->recalcLocalAabb();
    return hull;
}

Body fixedBodyOf(std::unique_ptr<btCollisionShape> shape) {
    Body body{nullptr, std::move(shape), nullptr, {}};
    body.rigid = std::make_unique<btRigidBody>(0, nullptr, body.shape.get());
    body.rigid->setFriction(1);
    return body;
}

/// A fixed piece keeps its triangles, since a hull would fill its rooms.
Body fixedBodyOf(const CollapsePiece& piece) {
    auto triangles = std::make_unique<btTriangleMesh>();
    for (std::size_t first = 0; first < piece.corners.size(); first += 3) {
        triangles->addTriangle(toBullet(piece.corners[first]), toBullet(piece.corners[first + 1]),
                               toBullet(piece.corners[first + 2]));
    }
    Body body = fixedBodyOf(std::make_unique<btBvhTriangleMeshShape>(triangles.get(), true));
    body.triangles = std::move(triangles);
    body.bounds = boundsOf(piece.corners);
    return body;
}

/// A rounded piece has too many corners to collide quickly, so it keeps only the extreme ones.
std::vector<glm::vec3> hullCornersOf(std::span<const glm::vec3> points) {
    constexpr int mostCorners = 64;
    btConvexHullComputer hull;
    hull.compute(&points[0].x, sizeof(glm::vec3), static_cast<int>(points.size()), 0, 0);
    std::vector<glm::vec3> corners(hull.vertices.size());
    for (int corner = 0; corner < hull.vertices.size(); ++corner) {
        corners[corner] = fromBullet(hull.vertices[corner]);
    }
    return corners.size() > mostCorners ? extremePointsOf(corners) : corners;
}

Body debrisBodyOf(const CollapsePiece& piece) {
    const Bounds bounds = boundsOf(piece.corners);
    // The hull is shrunk by its margin and a little more, so that neighbours start apart.
    const glm::vec3 size = glm::max(bounds.size(), 0.1F);
    std::vector<glm::vec3> points = hullCornersOf(piece.corners);
    for (glm::vec3& point : points) {
        point = (point - bounds.centre()) * (1.0F - 4 * collisionMargin / size);
    }
    Body body{nullptr, hullOf(points, glm::vec3(0)), nullptr, bounds};
    // Masses are closer together than volumes are, which keeps the solver steady.
    const float mass = std::sqrt(size.x * size.y * size.z);
    btVector3 inertia;
    body.shape->calculateLocalInertia(mass, inertia);
    body.rigid = std::make_unique<btRigidBody>(mass, nullptr, body.shape.get(), inertia);
    body.rigid->setCenterOfMassTransform(toBullet(bounds.centre(), {1, 0, 0, 0}));
    body.rigid->setFriction(0.75F);
    body.rigid->setSleepingThresholds(0.15F, 0.2F);
    return body;
}

Bounds presentBoundsOf(const btRigidBody& rigid) {
    btVector3 low;
    btVector3 high;
    rigid.getAabb(low, high);
    return {fromBullet(low), fromBullet(high)};
}

bool areWithin(float gap, const Bounds& one, const Bounds& other) {
    return glm::all(
        glm::lessThan(glm::max(one.low - other.high, other.low - one.high), glm::vec3(gap)));
}

/// Whether a fixed piece is a floor for the debris, and not the wall or the post that it stood on.
bool isFloorUnder(const Bounds& debris, const Bounds& fixed) {
    const auto areaOf = [](const Bounds& box) { return box.size().x * box.size().z; };
    return fixed.high.y < debris.low.y + 0.15F && areaOf(fixed) > 2.5F * areaOf(debris);
}

struct DeepestContact : btCollisionWorld::ContactResultCallback {
    btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* /*one*/,
                             int /*part*/, int /*index*/, const btCollisionObjectWrapper* /*other*/,
                             int /*otherPart*/, int /*otherIndex*/) override {
        depth = std::max(depth, -point.getDistance());
        return 0;
    }

    float depth = 0;
};

} // namespace

class CollapsePhysics::World {
public:
    explicit World(const CollapseSite& site) : m_site(site), m_bodies(site.pieces.size()) {
        m_world->setForceUpdateAllAabbs(false);
        m_world->getSolverInfo().m_numIterations = 8;
        for (std::size_t piece = 0; piece < site.pieces.size(); ++piece) {
            if (site.pieces[piece].kind == PieceKind::Whole) {
                add(piece);
                m_whole.add(m_bodies[piece].bounds);
            }
        }
    }

    void release(std::span<const int> members) {
        for (const PieceKind kind : {PieceKind::Whole, PieceKind::Ruin, PieceKind::Debris}) {
            for (std::size_t piece = 0; piece < m_bodies.size(); ++piece) {
                if (m_site.pieces[piece].kind == kind &&
                    std::ranges::count(members, m_site.pieces[piece].member) > 0) {
                    kind == PieceKind::Whole ? remove(piece) : add(piece);
                }
            }
        }
        m_steps = 0;
    }

    void step() {
        constexpr float secondsBeforeSettling = 3.5F;
        constexpr float mostSeconds = 7.5F;
        const float seconds = static_cast<float>(++m_steps) / stepsASecond;
        // The damping grows, so that a heap that still rocks comes to rest.
        const float settling = std::clamp((seconds - secondsBeforeSettling) / 3, 0.0F, 0.98F);
        for (const int piece : m_debris) {
            btRigidBody& rigid = *m_bodies[piece].rigid;
            if (rigid.isActive()) {
                rigid.setDamping(std::max(0.05F, settling), std::max(0.3F, settling));
                addGroundUnder(presentBoundsOf(rigid));
            }
        }
        std::erase_if(m_passing, [this](const auto& pair) {
            const bool isClear =
                pair.first->isActive() &&
                !areWithin(0, presentBoundsOf(*pair.first), presentBoundsOf(*pair.second));
            if (isClear) {
                pair.first->setIgnoreCollisionCheck(pair.second, false);
            }
            return isClear;
        });
        m_world->stepSimulation(1.0F / stepsASecond, 0);
        for (const int piece : m_debris) {
            btRigidBody& rigid = *m_bodies[piece].rigid;
            if (seconds >= mostSeconds) {
                rigid.setActivationState(ISLAND_SLEEPING);
            }
        }
    }

    [[nodiscard]] bool isAtRest() const {
        return std::ranges::none_of(
            m_debris, [this](int piece) { return m_bodies[piece].rigid->isActive(); });
    }

    [[nodiscard]] std::vector<std::pair<int, Transform>> movingPieces() const {
        std::vector<std::pair<int, Transform>> moving;
        for (const int piece : m_debris) {
            if (const Body& body = m_bodies[piece]; body.rigid->isActive()) {
                const glm::quat turn = fromBullet(body.rigid->getOrientation());
                moving.emplace_back(piece,
                                    Transform{fromBullet(body.rigid->getCenterOfMassPosition()) -
                                                  turn * body.bounds.centre(),
                                              turn});
            }
        }
        return moving;
    }

private:
    void add(std::size_t piece) {
        const CollapsePiece& source = m_site.pieces[piece];
        if (source.corners.empty()) {
            return;
        }
        const bool isDebris = source.kind == PieceKind::Debris;
        Body& body = m_bodies[piece] = isDebris ? debrisBodyOf(source) : fixedBodyOf(source);
        if (isDebris) {
            letPassWhatItTouches(body);
            push(body, HashRng(piece));
            m_debris.push_back(static_cast<int>(piece));
        }
        m_world->addRigidBody(body.rigid.get());
    }

    void remove(std::size_t piece) {
        Body& body = m_bodies[piece];
        if (!body.rigid) {
            return;
        }
        m_world->removeRigidBody(body.rigid.get());
        for (const int each : m_debris) {
            if (btRigidBody& rigid = *m_bodies[each].rigid;
                areWithin(0.3F, presentBoundsOf(rigid), body.bounds)) {
                rigid.activate(true);
            }
        }
    }

    /// The hold rules have said that the debris falls, so what held it must not keep it wedged in
    /// place. Nor may two hulls that overlap be blown apart. Each pair collides once it has parted.
    void letPassWhatItTouches(const Body& debris) {
        for (const Body& other : m_bodies) {
            if (&other == &debris || !other.rigid || !other.rigid->isInWorld() ||
                !areWithin(0.05F, debris.bounds, presentBoundsOf(*other.rigid))) {
                continue;
            }
            DeepestContact contact;
            if (!other.triangles) {
                m_world->contactPairTest(debris.rigid.get(), other.rigid.get(), contact);
            }
            if (other.triangles ? !isFloorUnder(debris.bounds, other.bounds)
                                : contact.depth > 0.1F) {
                debris.rigid->setIgnoreCollisionCheck(other.rigid.get(), true);
                m_passing.emplace_back(debris.rigid.get(), other.rigid.get());
            }
        }
    }

    /// An upright piece topples across its thinnest side, more often out of the building than into
    /// it.
    void push(const Body& body, HashRng rng) const {
        const glm::vec3 size = body.bounds.size();
        const glm::vec3 outwards = body.bounds.centre() - m_whole.centre();
        const int axis = size.x < size.z ? 0 : 2;
        const bool isUpright = size.y > 0.7F * size[axis];
        glm::vec3 way(0.4F * rng.with(0).signedUniform(), 0, 0.4F * rng.with(1).signedUniform());
        way[axis] += (isUpright ? 1.0F : 0.3F) *
                     ((outwards[axis] < 0) == (rng.with(2).uniform() < 0.75F) ? -1.0F : 1.0F);
        // A thick block needs more speed than a wall to get off the one below.
        const float thickness = isUpright ? std::clamp(size[axis], 0.35F, 3.0F) : 0.35F;
        way *= (1.2F + 0.8F * rng.with(3).uniform()) * std::sqrt(thickness / 0.35F);
        body.rigid->setLinearVelocity(toBullet(way));
        body.rigid->setAngularVelocity(toBullet(glm::cross(glm::vec3(0, 1, 0), way) * 2.0F /
                                                std::max({1.0F, size.y, size[axis]})));
    }

    /// The ground is made of deep prisms, as they are needed. Nothing can fall through those, as it
    /// can through a heightfield's triangles.
    void addGroundUnder(const Bounds& area) {
        constexpr float depth = 6;
        const float side = std::max(2.0F, glm::length(m_whole.size()) / 30);
        const glm::ivec2 first = glm::floor((onGround(area.low) - 0.5F) / side);
        const glm::ivec2 last = glm::floor((onGround(area.high) + 0.5F) / side);
        for (int row = first.y; row <= last.y; ++row) {
            for (int column = first.x; column <= last.x; ++column) {
                if (m_ground.contains({column, row})) {
                    continue;
                }
                std::vector<glm::vec3> points;
                for (const glm::ivec2 corner : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
                    const glm::vec2 point = glm::vec2(glm::ivec2(column, row) + corner) * side;
                    const glm::vec3 top(point.x, m_site.groundAt(point) - collisionMargin, point.y);
                    points.insert(points.end(), {top, top - glm::vec3(0, depth, 0)});
                }
                m_world->addRigidBody(
                    (m_ground[{column, row}] = fixedBodyOf(hullOf(points, glm::vec3(0))))
                        .rigid.get());
            }
        }
    }

    const CollapseSite& m_site;
    Bounds m_whole;
    int m_steps = 0; ///< Since the last release.
    // The world is destroyed before all that it refers to.
    std::vector<Body> m_bodies; ///< By piece.
    std::map<std::pair<int, int>, Body> m_ground;
    std::vector<int> m_debris;
    std::vector<std::pair<btRigidBody*, btRigidBody*>>
        m_passing; ///< Debris, and what it passes through for now.
    BulletWorld m_world{256};
};

CollapsePhysics::CollapsePhysics(const CollapseSite& site)
    : m_world(std::make_unique<World>(site)) {}

CollapsePhysics::~CollapsePhysics() = default;

void CollapsePhysics::release(std::span<const int> members) {
    m_world->release(members);
}

void CollapsePhysics::step() {
    m_world->step();
}

bool CollapsePhysics::isAtRest() const {
    return m_world->isAtRest();
}

std::vector<std::pair<int, Transform>> CollapsePhysics::movingPieces() const {
    return m_world->movingPieces();
}

} // namespace sandtable
