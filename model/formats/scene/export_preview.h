#pragma once

#include "model/formats/battle_export.h"
#include "model/formats/scene/occupied_ground.h"

#include <set>

namespace sandtable {

class ViewVolume;

/// What an export can learn only by looking through all its frames before it writes.
class ExportPreview {
public:
    /// Until it has looked, nothing has been seen, stood on or flattened.
    ExportPreview(const Battle& battle, const ExportScope& scope);

    /// Plays the job's frames, and notes what happens in them.
    Status lookThrough(const ExportJob& job);

    /// These three say whether the export keeps a thing. Without a view margin, it keeps all that
    /// is in its scope. `cell` is an index in the group's cells.
    [[nodiscard]] bool keepsUnit(UnitNumber unit) const { return m_keptUnits[unit]; }
    [[nodiscard]] bool keepsBuilding(std::size_t building) const {
        return m_keptBuildings[building];
    }
    [[nodiscard]] bool keepsScenery(std::size_t group, std::size_t cell) const {
        return m_keptCells[group][cell];
    }

    /// By unit, the greatest share of the picture's height that it takes in the first camera.
    std::vector<float> prominence;
    OccupiedGround occupied;
    /// The group and the item of each piece of scenery that is knocked down by the last frame.
    std::set<std::pair<int, int>> flattened;

private:
    void noteUnits(const Frame& frame, const ViewVolume* view);
    void noteWorld(const ViewVolume& view);

    const Battle& m_battle;
    const ExportScope& m_scope;
    std::vector<bool> m_keptUnits;
    std::vector<bool> m_keptBuildings;
    std::vector<std::vector<bool>> m_keptCells;
    std::vector<float> m_largestItems; ///< By group of scenery, in metres across.
};

} // namespace sandtable
