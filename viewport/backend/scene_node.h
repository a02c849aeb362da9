#pragma once

namespace Qt3DCore {
class QEntity;
}

namespace sandtable::viewport {

/// A non-owning handle to a node of a `RenderEngine`'s scene, to which draw batches are attached.
/// It is valid for as long as the engine lives.
class SceneNode {
private:
    friend class DrawBatch;
    friend class RenderEngine;

    explicit SceneNode(Qt3DCore::QEntity* entity) : m_entity(entity) {}

    Qt3DCore::QEntity* m_entity;
};

} // namespace sandtable::viewport
