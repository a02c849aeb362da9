#pragma once

#include "model/geometry/gravity.h"
#include "model/geometry/transform.h"

#include <btBulletDynamicsCommon.h>

namespace sandtable {

inline btVector3 toBullet(glm::vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

inline btTransform toBullet(glm::vec3 origin, glm::quat turn) {
    return btTransform({turn.x, turn.y, turn.z, turn.w}, toBullet(origin));
}

inline glm::vec3 fromBullet(const btVector3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

inline glm::quat fromBullet(const btQuaternion& turn) {
    return {turn.w(), turn.x(), turn.y(), turn.z()};
}

/// An empty world under gravity, with the parts that Bullet needs for one. It must be destroyed
/// before the bodies in it.
class BulletWorld {
public:
    /// `contacts` is for how many touching pairs memory is set aside.
    explicit BulletWorld(int contacts) : m_configuration(poolsFor(contacts)) {
        m_world.setGravity({0, -gravity, 0});
    }

    btDiscreteDynamicsWorld* operator->() { return &m_world; }

private:
    static btDefaultCollisionConstructionInfo poolsFor(int contacts) {
        btDefaultCollisionConstructionInfo info;
        info.m_defaultMaxPersistentManifoldPoolSize = info.m_defaultMaxCollisionAlgorithmPoolSize =
            contacts;
        return info;
    }

    btDefaultCollisionConfiguration m_configuration;
    btCollisionDispatcher m_dispatcher{&m_configuration};
    btDbvtBroadphase m_broadphase;
    btSequentialImpulseConstraintSolver m_solver;
    btDiscreteDynamicsWorld m_world{&m_dispatcher, &m_broadphase, &m_solver, &m_configuration};
};

} // namespace sandtable
