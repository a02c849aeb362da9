#pragma once

#include "viewport/orbit_camera.h"

#include <glm/geometric.hpp>

#include <QString>
#include <span>
#include <vector>

namespace sandtable::viewport {

/// Colours are as displayed.
constexpr glm::vec3 selectionColor(1, 0.78, 0.25);

struct Pen {
    glm::vec3 color = selectionColor;
    float width = 1; ///< As a multiple of the finest that shows well.
    float alpha = 1;
    bool showsThrough = false; ///< Whether it is drawn over what stands in front of it.
};

/// What an editor draws over the scene: guides, handles and their names.
struct Overlay {
    struct Line {
        glm::vec3 from;
        glm::vec3 to;
        Pen pen;
    };

    /// A dot, with a text beside it if there is one. It is always in front.
    struct Marker {
        glm::vec3 at;
        glm::vec3 color = selectionColor;
        QString text{};
        float size = 0; ///< Metres of what it marks. It is left out while that is tiny on screen.
        float pixels = 12; ///< The dot's width; 0 for the text alone.
    };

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
