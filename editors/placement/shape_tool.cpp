#include "editors/placement/shape_tool.h"

#include "editors/common/dialogs/file_dialogs.h"
#include "editors/placement/army_outline.h"
#include "model/core/images.h"
#include "model/placement/new_army.h"
#include "model/placement/reshape.h"
#include "viewport/picking.h"

#include <QApplication>

namespace sandtable::editors {

QString ShapeTool::hint() const {
    const QString instruction =
        m_style == PlacementStyle::LineStraight ? tr("Drag from one end of the line to the other")
        : m_style == PlacementStyle::Circle     ? tr("Drag from the centre outwards")
        : m_style == PlacementStyle::Wedge      ? tr("Drag from the wedge's back to its tip")
                                                : tr("Drag from corner to corner");

    return tr("%1 · Select a team or a unit to draw that · Ctrl: another team · Shift keeps the "
              "tool")
        .arg(instruction);
}

QString ShapeTool::teamAndUnitText() const {
    const Placement army = m_draft ? m_draft->army : NewArmyDraft(m_bench, m_style, m_spot).army;
    return (army.team->name + ' ' + army.unit->name).trimmed();
}

void ShapeTool::draw(viewport::Overlay& overlay) const {
    if (m_draft && findRecord(m_bench.project(), m_draft->army.id)) {
        drawOutline(m_draft->army, *m_bench.live.battle(), overlay);
    } else if (m_spot) {
        overlay.markers.push_back({.at = battleGround()->surfaceAt(*m_spot),
                                   .color = glm::vec3(1),
                                   .text = "   " + teamAndUnitText(),
                                   .pixels = 5});
    }
}

void ShapeTool::press(const Pointer& pointer) {
    if (const auto spot =
            battleGround() ? viewport::pickSpot(*battleGround(), pointer.ray()) : std::nullopt) {
        m_start = m_settings.snapped(*spot);
        m_draft.emplace(m_bench, m_style, spot, pointer.modifiers.testFlag(Qt::ControlModifier));
        m_isKept = pointer.modifiers.testFlag(Qt::ShiftModifier);
    }
}

void ShapeTool::move(const Pointer& pointer) {
    m_spot = battleGround() ? viewport::pickSpot(*battleGround(), pointer.ray()) : std::nullopt;
    emit changed();
    const auto spot =
        m_draft ? viewport::pickSpotOrEdge(*battleGround(), pointer.ray()) : std::nullopt;
    if (!spot || (!m_drag && glm::distance(*spot, m_start) < 1)) {
        return;
    }
    if (!m_drag) {
        m_drag.emplace(m_bench.document, tr("Draw Army"));
    }
    // At the slider's middle, the units have their usual spacing.
    const float density =
        m_settings.density() /
        (ToolSettings().density() * squared(usualSpacingOf(m_draft->army, m_bench.project())));
    drawShape(m_draft->army, m_start, m_settings.snapped(*spot), density, m_draft->enemyCentre);
    m_drag->update([this](Project& project) { m_draft->addTo(project); });
}

void ShapeTool::release() {
    if (m_drag && m_style == PlacementStyle::DensityMap) {
        const QString map = askForFile(QApplication::activeWindow(), tr("Density Map"),
                                       tr("Images (%1)").arg(imagePatterns));
        m_draft->army.map.set({map});
        map.isEmpty() ? m_drag.reset()
                      : m_drag->update([this](Project& project) { m_draft->addTo(project); });
    }
    const RecordId made = m_drag ? m_draft->army.id : RecordId::None;
    if (m_drag) {
        m_drag->commit();
    }
    cancel();
    if (findRecord(m_bench.project(), made)) {
        m_bench.selection.select({made});
        if (!m_isKept) {
            emit finished();
        }
    }
}

bool ShapeTool::cancel() {
    const bool wasDrawing = m_draft.has_value();
    m_drag.reset();
    m_draft.reset();
    m_spot.reset();
    return wasDrawing;
}

} // namespace sandtable::editors
