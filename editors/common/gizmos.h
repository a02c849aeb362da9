#pragma once

#include "model/document/document.h"
#include "viewport/overlay.h"

namespace sandtable::editors {

/// Something in the 3D view that is dragged to change the project.
struct Gizmo {
    QString change; ///< Names its step of history.
    viewport::Overlay::Marker grip;
    std::vector<glm::vec3> path{}; ///< Drawn in the grip's colour, and as good to grab as it.

    /// Applied to the project as it was when the drag began, given the mouse then and now.
    std::function<void(Project&, const viewport::Ray& start, const viewport::Ray& now)> drag{};

    RecordId subject = RecordId::None; ///< What grabbing it selects, if anything.
    bool actsOnPress = false;          ///< A click is enough.
};

/// The gizmos of a view: which is under the mouse, and the drag of one as a single step of history.
class Gizmos {
public:
    explicit Gizmos(Document& document) : m_document(document) {}

    /// A drag in progress carries on with the gizmo that it began with.
    void set(std::vector<Gizmo> gizmos) { m_gizmos = std::move(gizmos); }
    void draw(viewport::Overlay& overlay) const;

    /// Returns whether the mouse has come to another gizmo, or left one.
    bool hover(const viewport::OrbitCamera& camera, QPointF pixel);
    [[nodiscard]] bool isHovered() const { return m_hovered.has_value(); }

    /// That of the gizmo being dragged.
    [[nodiscard]] RecordId subject() const {
        return m_drag ? m_drag->gizmo.subject : RecordId::None;
    }

    /// Each returns whether it concerned a gizmo.
    bool press(const viewport::OrbitCamera& camera, QPointF pixel);
    bool drag(const viewport::OrbitCamera& camera, QPointF pixel);
    bool release();
    bool cancel();

private:
    struct Drag {
        Drag(Document& document, const Gizmo& grabbed, const viewport::Ray& mouse)
            : transaction(document, grabbed.change), gizmo(grabbed), start(mouse) {}

        Transaction transaction;
        Gizmo gizmo;
        viewport::Ray start;
    };

    Document& m_document;
    std::vector<Gizmo> m_gizmos;
    std::optional<std::size_t> m_hovered;
    std::optional<Drag> m_drag;
};

/// Red for X, green for Y and blue for Z.
glm::vec3 axisColor(int axis);

/// An arrow from the origin. `move` hears how far along `way`, which is of length 1, it has been
/// dragged.
Gizmo arrowGizmo(const QString& change, glm::vec3 origin, glm::vec3 way, float length,
                 glm::vec3 color, const std::function<void(Project&, float distance)>& move);

/// A ring round the origin. `turn` hears by how many degrees about `axis`, which is of length 1.
Gizmo ringGizmo(const QString& change, glm::vec3 origin, glm::vec3 axis, float radius,
                glm::vec3 color, const std::function<void(Project&, float degrees)>& turn);

/// A level circle, closed.
std::vector<glm::vec3> ringAround(glm::vec3 centre, float radius);

/// How far along the line the point lies that is nearest to the ray. `direction` is of length 1.
float nearestAlong(glm::vec3 origin, glm::vec3 direction, const viewport::Ray& ray);

/// Sets a record's number to the nearest multiple of `step` that is in its range.
void setNumber(Project& project, RecordId id, const QString& key, double value, double step);

} // namespace sandtable::editors
