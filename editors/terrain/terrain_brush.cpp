#include "editors/terrain/terrain_brush.h"

namespace sandtable::editors {
namespace {

Brush::Kind opposite(Brush::Kind kind) {
    switch (kind) {
    case Brush::Kind::Raise: return Brush::Kind::Lower;
    case Brush::Kind::Lower: return Brush::Kind::Raise;
    case Brush::Kind::Forbid: return Brush::Kind::Allow;
    case Brush::Kind::Allow: return Brush::Kind::Forbid;
    default: return kind;
    }
}

} // namespace

QString TerrainBrush::strengthName() const {
    return Brush{m_kind}.sculpts() ? tr("Strength") : QString();
}

bool TerrainBrush::begin(glm::vec2 spot, bool isReversed) {
    // The prepared battle may be a stroke behind, so the painted layers come from the document.
    m_ground = *battleGround();
    m_ground.riverBeds = m_ground.riverDepths = Layer(); // Rivers are carved after the sculpt.
    m_ground.sculpt = m_bench.project().terrain().sculpt->value();
    m_ground.noGo = m_bench.project().terrain().noGo->value();
    m_brush = {isReversed ? opposite(m_kind) : m_kind, radius(), m_settings.strength,
               m_ground.heightAt(spot)};
    return true;
}

void TerrainBrush::apply(Project& project) const {
    changeRecord(project, project.terrain().id, [this](Record& record) {
        auto& terrain = static_cast<Terrain&>(record);
        const bool sculpts = m_brush.sculpts();
        (sculpts ? terrain.sculpt : terrain.noGo)
            .set(BulkOf(sculpts ? m_ground.sculpt : m_ground.noGo));
    });
}

QString TerrainBrush::caption(glm::vec2 spot) const {
    return tr("%1 m high").arg(ground()->heightAt(spot), 0, 'f', 1);
}

} // namespace sandtable::editors
