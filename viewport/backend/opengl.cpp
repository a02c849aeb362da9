#include "viewport/backend/opengl.h"

#include "model/core/text.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace sandtable::viewport {

void prepareOpenGl() {
    // Qt3D's RHI renderer silently leaves out instanced meshes.
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    QSurfaceFormat::setDefaultFormat(format);
}

Result<GraphicsDriver> findGraphicsDriver() {
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || context.format().version() < qMakePair(3, 3) ||
        !context.makeCurrent(&surface)) {
        return failure(Text::tr(
            "OpenGL 3.3 is not available, so nothing can be drawn in 3D; "
            "install the driver of the graphics card's maker, or on Debian libgl1-mesa-dri"));
    }
    const QByteArray name(
        reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    GraphicsDriver driver{.isSoftware = name.contains("llvmpipe") || name.contains("softpipe")};
    context.functions()->glGetIntegerv(GL_MAX_TEXTURE_SIZE, &driver.largestTexture);
    return driver;
}

} // namespace sandtable::viewport
