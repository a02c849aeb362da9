#include "editors/placement/ground_gizmos.h"

#include "editors/placement/army_outline.h"
#include "model/geometry/heading.h"
#include "viewport/picking.h"

namespace sandtable::editors {

void GroundGizmos::add(const QString& name, glm::vec2 at, glm::vec3 color,
                       const std::vector<glm::vec2>& path,
                       const std::function<void(Project&, glm::vec2, glm::vec2)>& change) {
    gizmos.push_back({name,
                      {m_ground.surfaceAt(at), color},
                      draped(path, m_ground),
                      [ground = m_ground, change](Project& project, const viewport::Ray& start,
                                                  const viewport::Ray& now) {
                          const std::optional<glm::vec2> from =
                              viewport::pickSpotOrEdge(ground, start);
                          const std::optional<glm::vec2> to = viewport::pickSpotOrEdge(ground, now);
                          if (from && to) {
                              change(project, *from, *to);
                          }
                      }});
}

void GroundGizmos::addArrows(const QString& name, glm::vec2 pivot, float length,
                             const std::function<void(Project&, glm::vec2)>& move) {
    const auto arrow = [&](glm::vec2 mask, glm::vec2 direction, glm::vec3 color) {
        add(name, pivot + direction * length, color,
            {pivot + direction * length / 8.0F, pivot + direction * length},
            [=, settings = m_settings](Project& project, glm::vec2 from, glm::vec2 to) {
                move(project, (settings.snapped(pivot + to - from) - pivot) * mask);
            });
    };
    arrow({1, 0}, {1, 0}, {1, 0.4, 0.35});
    arrow({0, 1}, {0, 1}, {0.4, 0.65, 1});
    arrow({1, 1}, {0, 0}, glm::vec3(1));
}

void GroundGizmos::addRing(const QString& name, glm::vec2 pivot, float radius, float heading,
                           const std::function<void(Project&, float)>& turn) {
    std::vector<glm::vec2> ring;
    for (const glm::vec3 point : ringAround({}, radius)) {
        ring.push_back(pivot + onGround(point));
    }
    add(name, pivot + directionOf(heading) * radius, {0.5, 0.95, 0.55}, ring,
        [=, settings = m_settings](Project& project, glm::vec2 from, glm::vec2 to) {
            turn(project,
                 std::round(settings.snapped(headingOf(to - pivot) - headingOf(from - pivot), 15)));
        });
}

} // namespace sandtable::editors
