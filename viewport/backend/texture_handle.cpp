#include "viewport/backend/texture_handle.h"

#include "viewport/backend/opengl.h"

#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureDataUpdate>
#include <Qt3DRender/QTextureImageDataGenerator>

namespace sandtable::viewport {
namespace {

using namespace Qt3DRender;

/// A texture image's generator that returns pixels that are already in memory.
class InMemoryGenerator : public QTextureImageDataGenerator {
public:
    explicit InMemoryGenerator(QTextureImageDataPtr pixels) : m_pixels(std::move(pixels)) {}

    QTextureImageDataPtr operator()() override { return m_pixels; }
    bool operator==(const QTextureImageDataGenerator& other) const override {
        return this == &other;
    }
    [[nodiscard]] qintptr id() const override {
        return Qt3DCore::functorTypeId<InMemoryGenerator>();
    }

private:
    QTextureImageDataPtr m_pixels;
};

/// A texture image whose pixels are already in memory.
class InMemoryImage : public QAbstractTextureImage {
public:
    explicit InMemoryImage(const QTextureImageDataPtr& pixels)
        : m_generator(new InMemoryGenerator(pixels)) {}

protected:
    [[nodiscard]] QTextureImageDataGeneratorPtr dataGenerator() const override {
        return m_generator;
    }

private:
    QTextureImageDataGeneratorPtr m_generator;
};

QTexture2D* textureOf(const QTextureImageDataPtr& pixels, QAbstractTexture::TextureFormat format) {
    auto* texture = new QTexture2D;
    texture->setFormat(format);
    texture->setSize(pixels->width(), pixels->height());
    texture->addTextureImage(new InMemoryImage(pixels));
    return texture;
}

QTextureImageDataPtr floatPixels(const QByteArray& texels, int channels, int width) {
    const int texelBytes = channels * static_cast<int>(sizeof(float));
    const qsizetype rowBytes = qsizetype{width} * texelBytes;
    const qsizetype height = (texels.size() + rowBytes - 1) / rowBytes;
    const auto pixels = QTextureImageDataPtr::create();
    pixels->setTarget(QOpenGLTexture::Target2D);
    pixels->setFormat(channels == 4 ? QOpenGLTexture::RGBA32F : QOpenGLTexture::RGB32F);
    pixels->setPixelFormat(channels == 4 ? QOpenGLTexture::RGBA : QOpenGLTexture::RGB);
    pixels->setPixelType(QOpenGLTexture::Float32);
    pixels->setWidth(width);
    pixels->setHeight(static_cast<int>(height));
    pixels->setDepth(1);
    pixels->setFaces(1);
    pixels->setLayers(1);
    pixels->setMipLevels(1);
    pixels->setData(texels.leftJustified(height * rowBytes, '\0'), texelBytes);
    return pixels;
}

} // namespace

TextureHandle TextureHandle::fromImage(const QImage& image, Sampler sampler) {
    const auto pixels = QTextureImageDataPtr::create();
    static const int largest = findGraphicsDriver().value().largestTexture;
    const QSize size = image.size().boundedTo({largest, largest});
    pixels->setImage(image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    QTexture2D* texture = textureOf(pixels, QAbstractTexture::RGBA8_UNorm);
    texture->setGenerateMipMaps(true);
    // Qt3D's enumerations have OpenGL's numbers too. Blending two mip levels is slow in software.
    texture->setMinificationFilter(
        sampler.minification == Sampler::Filter::LinearMipmapLinear
            ? QAbstractTexture::LinearMipMapNearest
            : static_cast<QAbstractTexture::Filter>(sampler.minification));
    texture->setMagnificationFilter(static_cast<QAbstractTexture::Filter>(sampler.magnification));
    texture->wrapMode()->setX(static_cast<QTextureWrapMode::WrapMode>(sampler.wrapU));
    texture->wrapMode()->setY(static_cast<QTextureWrapMode::WrapMode>(sampler.wrapV));
    return TextureHandle(texture);
}

TextureHandle TextureHandle::fromFloats(const QByteArray& texels, int channels, int width) {
    return TextureHandle(
        textureOf(floatPixels(texels, channels, width),
                  channels == 4 ? QAbstractTexture::RGBA32F : QAbstractTexture::RGB32F));
}

TextureHandle TextureHandle::dynamic(std::size_t capacity) {
    auto* texture = new QTexture2D;
    texture->setFormat(QAbstractTexture::RGBA32F);
    texture->setSize(dynamicWidth, static_cast<int>(capacity / dynamicWidth) + 1);
    return TextureHandle(texture);
}

TextureHandle TextureHandle::dynamicBytes(int side) {
    auto* texture = new QTexture2D;
    texture->setFormat(QAbstractTexture::RGBA8_UNorm);
    texture->setSize(side, side);
    texture->setMinificationFilter(QAbstractTexture::Linear);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    return TextureHandle(texture);
}

void TextureHandle::updateBytes(QPoint corner, const QImage& texels) {
    const auto pixels = QTextureImageDataPtr::create();
    pixels->setImage(texels);
    QTextureDataUpdate change;
    change.setX(corner.x());
    change.setY(corner.y());
    change.setData(pixels);
    m_texture->updateData(change);
}

void TextureHandle::update(const QByteArray& texels) {
    QTextureDataUpdate change;
    change.setData(floatPixels(texels, 4, dynamicWidth));
    m_texture->updateData(change);
}

} // namespace sandtable::viewport
