#pragma once

#include "viewport/orbit_camera.h"

#include <glm/geometric.hpp>

#include <QString>
#include <span>
#include <vector>

namespace sandtable::viewport {

/// The colour of selected things. Like all of an overlay's colours, it is as displayed, not linear.
constexpr glm::vec3 selectionColor(1, 0.78, 0.25);

/// The style of an overlay's line.
struct Pen {
    glm::vec3 color = selectionColor;
    float width = 1; ///< A multiple of the thinnest width that shows well.
    float alpha = 1;
    bool showsThrough = false; ///< Whether the line is drawn over things in front of it.
};

/// What an editor draws over the scene: guides, handles and their names.
struct Overlay {
    struct Line {
        glm::vec3 from;
        glm::vec3 to;
        Pen pen;
    };

    /// A dot with an optional label beside it, drawn in front of everything else.
    struct Marker {
        glm::vec3 at;
        glm::vec3 color = selectionColor;
        QString text{};
        /// The size of the marked thing, in metres. The marker is hidden while that thing is tiny
        /// on screen; 0 never hides it.
        float size = 0;
        float pixels = 12; ///< The dot's width; 0 for the text alone.
    };

    /// Returns whether the marker is in view, and the marked thing large enough on screen.
    [[nodiscard]] static bool shows(const Marker& marker, const OrbitCamera& camera) {
        constexpr float leastPixels = 40;
        const float pixel = camera.pixelSize(glm::distance(marker.at, camera.eye()));
        return camera.sees(marker.at) && (marker.size == 0 || marker.size > leastPixels * pixel);
    }

    void addPath(std::span<const glm::vec3> points, const Pen& pen) {
        for (std::size_t point = 1; point < points.size(); ++point) {
            lines.push_back({points[point - 1], points[point], pen});
        }
    }

    std::vector<Line> lines;
    std::vector<Marker> markers;
};

} // namespace sandtable::viewport
