#include "model/assets/textures.h"

#include "model/core/files.h"
#include "model/core/text.h"

#include <QFileInfo>
#include <QUrl>

namespace sandtable {

QString locateTexture(const QString& reference, const QString& modelPath) {
    const QDir folder = QFileInfo(modelPath).dir();
    const QString written = QString(reference).replace('\\', '/');
    const QString plain = QUrl::fromPercentEncoding(written.toUtf8());
    const QString name = QFileInfo(plain).fileName();
    for (const QString& candidate : {written, plain, name, "textures/" + name}) {
        if (const QString path = resolveIgnoringCase(folder, candidate); QFileInfo(path).isFile()) {
            return path;
        }
    }
    return QDir::cleanPath(folder.filePath(plain));
}

QImage decoded(const QImage& image, TextureCoding coding) {
    if (coding.kind == TextureCoding::Kind::Plain) {
        return image;
    }
    const QImage from = image.convertedTo(QImage::Format_RGB32);
    const auto heightAt = [&](int x, int y) {
        return static_cast<float>(qGray(from.pixel(x % from.width(), y % from.height()))) *
               coding.slope;
    };
    QImage normals(from.size(), QImage::Format_RGB32);
    for (int y = 0; y < from.height(); ++y) {
        for (int x = 0; x < from.width(); ++x) {
            if (coding.kind == TextureCoding::Kind::GreenDown) {
                normals.setPixel(x, y, from.pixel(x, y) ^ 0x00ff00U);
                continue;
            }
            const glm::vec3 normal(heightAt(x, y) - heightAt(x + 1, y),
                                   heightAt(x, y + 1) - heightAt(x, y), 1);
            const glm::ivec3 bytes = glm::round((glm::normalize(normal) + 1.0F) * 127.5F);
            normals.setPixel(x, y, qRgb(bytes.x, bytes.y, bytes.z));
        }
    }
    return normals;
}

Diagnostic textureWarning(const QString& reference, const Diagnostic& cause,
                          const QString& modelPath) {
    return {.severity = Severity::Warning,
            .message = Text::tr("the texture \"%1\" is left out: %2").arg(reference, cause.message),
            .file = modelPath,
            .missingFile = cause.missingFile};
}

} // namespace sandtable
