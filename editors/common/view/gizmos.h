#pragma once

#include "model/document/document.h"
#include "viewport/overlay.h"

namespace sandtable::editors {

/// Something in the 3D view that is dragged to change the project.
struct Gizmo {
    QString change; ///< Name of the undo step that a drag makes.
    viewport::Overlay::Marker grip;
    std::vector<glm::vec3> path{}; ///< A line in the grip's colour, which can be grabbed too.

    /// Edits the project as it was when the drag began, given the mouse's ray then and now.
    std::function<void(Project&, const viewport::Ray& start, const viewport::Ray& now)> drag{};

    RecordId subject = RecordId::None; ///< The record that grabbing selects, if any.
    bool actsOnPress = false;          ///< Whether a press calls `drag` before any movement.
    bool showsThrough = false;         ///< Whether the path is drawn over what is in front of it.

    /// Whether something hides the path at a pixel, so that a click there is not for the gizmo.
    std::function<bool(QPointF)> isHiddenAt{};
};

/// The gizmos of a view. It tracks which one is under the mouse, and makes each drag one undo step.
class Gizmos {
public:
    explicit Gizmos(Document& document) : m_document(document) {}

    /// A drag in progress carries on with the gizmo that it began with.
    void set(std::vector<Gizmo> gizmos) { m_gizmos = std::move(gizmos); }
    void draw(viewport::Overlay& overlay) const;

    /// Returns whether the mouse has come to another gizmo, or left one.
    bool hover(const viewport::OrbitCamera& camera, QPointF pixel);
    [[nodiscard]] bool isHovered() const { return m_hovered.has_value(); }

    /// Returns the subject of the gizmo that is being dragged.
    [[nodiscard]] RecordId subject() const {
        return m_drag ? m_drag->gizmo.subject : RecordId::None;
    }

    /// Each of these four returns whether a gizmo handled the input.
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

/// Returns red for X, green for Y and blue for Z.
glm::vec3 axisColor(int axis);

/// Makes an arrow from the origin along the unit vector `way`. `move` is given the distance that it
/// has been dragged along that vector.
Gizmo arrowGizmo(const QString& change, glm::vec3 origin, glm::vec3 way, float length,
                 glm::vec3 color, const std::function<void(Project&, float distance)>& move);

/// Makes a ring round the origin. `turn` is given the degrees that it has been dragged about the
/// unit vector `axis`.
Gizmo ringGizmo(const QString& change, glm::vec3 origin, glm::vec3 axis, float radius,
                glm::vec3 color, const std::function<void(Project&, float degrees)>& turn);

/// Returns the points of a closed horizontal circle.
std::vector<glm::vec3> ringAround(glm::vec3 centre, float radius);

/// Returns how far along the line its nearest point to the ray lies. `direction` is a unit vector.
float nearestAlong(glm::vec3 origin, glm::vec3 direction, const viewport::Ray& ray);

/// Sets a record's number to the nearest multiple of `step` that is in its range.
void setNumber(Project& project, RecordId id, const QString& key, double value, double step);

} // namespace sandtable::editors
