#include "editors/placement/army_drag.h"

#include "model/core/text.h"
#include "model/document/edits.h"

#include <cmath>

namespace sandtable {

ArmyDrag::ArmyDrag(Workbench& bench, glm::vec3 grip)
    : m_transaction(bench.document, Text::tr("Move Army")), m_records(bench.selection.records()),
      m_grip(grip) {}

void ArmyDrag::moveTo(const Ray& mouse) {
    const std::optional<glm::vec3> point = mouse.atHeight(m_grip.y);
    if (!point) {
        return;
    }
    m_transaction.update([&](Project& project) {
        const double edge = *project.terrain().size / 2;
        const auto slide = [&](RecordId id, const char* key, double from, float by) {
            const double toTenths = std::round((from + by) * 10) / 10 + 0.0;
            setField(project, id, *Placement::recordType().field(key),
                     std::clamp(toTenths, -edge, edge));
        };
        for (const RecordId id : m_records) {
            if (const auto* army = findRecord<Placement>(project, id)) {
                const glm::dvec2 from(*army->x, *army->z);
                slide(id, "x", from.x, point->x - m_grip.x);
                slide(id, "z", from.y, point->z - m_grip.z);
            }
        }
    });
}

} // namespace sandtable
