#include "viewport/photographer.h"

#include "model/core/text.h"
#include "viewport/opengl.h"
#include "viewport/scene/renderer.h"

namespace sandtable {

Result<std::unique_ptr<Photographer>> Photographer::create(QSize size) {
    const Result<GraphicsDriver> driver = findGraphicsDriver();
    if (!driver) {
        return Failure(driver.error());
    }
    const int largest = driver->largestTexture / 2; // Pictures are drawn at twice their size.
    if (std::max(size.width(), size.height()) > largest) {
        return failure(
            Text::tr("this graphics driver's limit is %1 pixels on a side; use a smaller size")
                .arg(largest));
    }
    return std::unique_ptr<Photographer>(new Photographer(size));
}

Photographer::Photographer(QSize size) : m_size(size) {
    m_surface.create();
    m_renderer = std::make_unique<Renderer>(&m_surface, true);
}

Photographer::~Photographer() = default;

Result<QImage> Photographer::shoot(const Moment& moment, const OrbitCamera& camera) {
    m_renderer->show({.moment = moment, .hasShadows = true, .hasEditingAids = false});
    return m_renderer->capture(camera, m_size);
}

} // namespace sandtable
