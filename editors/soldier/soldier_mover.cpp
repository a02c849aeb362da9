#include "editors/soldier/soldier_mover.h"

#include "editors/soldier/soldier_key.h"
#include "model/core/text.h"
#include "viewport/picking.h"

namespace sandtable::editors {

QString SoldierMover::hint() const {
    return tr("Click or drag on the terrain to put him there at this frame · Esc cancels");
}

void SoldierMover::draw(viewport::Overlay& overlay) const {
    if (const UnitNumber unit = m_bench.soldier(); m_spot && unit != noUnit) {
        const glm::vec3 spot = battleGround()->surfaceAt(*m_spot);
        overlay.lines.push_back(
            {m_bench.live.battleFrame().frame->units.feet(unit), spot, {.showsThrough = true}});
        overlay.markers.push_back({.at = spot, .pixels = 8});
    }
}

void SoldierMover::press(const Pointer& pointer) {
    const UnitNumber unit = m_bench.soldier();
    if (unit == noUnit) {
        emit finished();
        return;
    }
    m_bench.playhead.setPlaying(false);
    m_bench.playhead.seek(m_bench.live.battleFrame().frame->number);
    const ArmyKey* key = soldierKey(m_bench);
    m_from = m_bench.live.battleFrame().frame->units.position[unit] -
             (key ? glm::vec2(*key->moveX, *key->moveZ) : glm::vec2(0));
    m_drag.emplace(m_bench.document, tr("Move Soldier"));
    move(pointer);
}

void SoldierMover::move(const Pointer& pointer) {
    m_spot = battleGround() ? viewport::pickSpot(*battleGround(), pointer.ray()) : std::nullopt;
    if (m_drag && m_spot && m_bench.soldierId()) {
        m_drag->update(
            keySoldier(m_bench, [shift = m_settings.snapped(*m_spot) - m_from](ArmyKey& key) {
                key.moveX.set(hundredths(shift.x));
                key.moveZ.set(hundredths(shift.y));
            }));
    }
    emit changed();
}

void SoldierMover::release() {
    if (m_drag) {
        m_drag->commit();
        emit finished();
    }
}

bool SoldierMover::cancel() {
    const bool wasDragging = m_drag.has_value();
    m_drag.reset();
    m_spot.reset();
    return wasDragging;
}

} // namespace sandtable::editors
