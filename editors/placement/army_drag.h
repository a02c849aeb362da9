#pragma once

#include "editors/common/workbench.h"
#include "viewport/orbit_camera.h"

namespace sandtable {

/// Slides the selected armies over the ground with the mouse, as one step of history.
/// Destroying it unfinished puts them back.
class ArmyDrag {
public:
    /// `grip` is the point under the mouse when the drag began.
    ArmyDrag(Workbench& bench, glm::vec3 grip);

    void moveTo(const Ray& mouse);
    void finish() { m_transaction.commit(); }

private:
    Transaction m_transaction;
    std::vector<RecordId> m_records;
    glm::vec3 m_grip;
};

} // namespace sandtable
