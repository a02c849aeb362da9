#include "model/assets/textures.h"

#include "model/core/files.h"
#include "model/core/text.h"

#include <QFileInfo>
#include <QUrl>

namespace sandtable {

QString locateTexture(const QString& reference, const QString& modelPath) {
    const QDir folder = QFileInfo(modelPath).dir();
    const QString written = QString(reference).replace('\\', '/');
    const QString decoded = QUrl::fromPercentEncoding(written.toUtf8());
    const QString name = QFileInfo(decoded).fileName();
    for (const QString& candidate : {written, decoded, name, "textures/" + name}) {
        if (const QString path = inAnyCase(folder, candidate); QFileInfo(path).isFile()) {
            return path;
        }
    }
    return QDir::cleanPath(folder.filePath(decoded));
}

Diagnostic textureWarning(const QString& reference, const Diagnostic& cause,
                          const QString& modelPath) {
    return {.severity = Severity::Warning,
            .message = Text::tr("the texture \"%1\" is left out: %2").arg(reference, cause.message),
            .file = modelPath,
            .missingFile = cause.missingFile};
}

} // namespace sandtable
