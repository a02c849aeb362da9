#include "viewport/backend/shader.h"

#include "model/core/files.h"

namespace sandtable::viewport {

QByteArray Shader::sourceOf(const char* stage, Pass drawnIn, Quality quality) const {
    const bool isCasting = drawnIn < Pass::Opaque;
    QByteArray source = "#version 330 core\n";
    for (const QString& define :
         defines + QStringList{isCasting ? "CASTING 1" : "CASTING 0",
                               quality == Quality::Fine && !isCasting ? "FINE 1" : "FINE 0"}) {
        source += "#define " + define.toLatin1() + '\n';
    }
    const QString own =
        QLatin1String(stage) == QLatin1String(".vert") && coversPicture(pass) ? "screen" : name;
    for (const QString& file :
         QStringList{"common.glsl", "daylight.glsl", "shading.glsl", own + stage}) {
        source += readFile(":/shaders/" + file).value();
    }
    return source;
}

} // namespace sandtable::viewport
