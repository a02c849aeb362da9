#include "viewport/scene/textures.h"

#include "viewport/scene/batch.h"

#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageDataGenerator>

namespace sandtable {
namespace {

using namespace Qt3DRender;

/// Hands Qt3D pixels that already exist.
class ReadyPixels : public QTextureImageDataGenerator {
public:
    explicit ReadyPixels(QTextureImageDataPtr pixels) : m_pixels(std::move(pixels)) {}

    QTextureImageDataPtr operator()() override { return m_pixels; }
    bool operator==(const QTextureImageDataGenerator& other) const override {
        return this == &other;
    }
    [[nodiscard]] qintptr id() const override { return Qt3DCore::functorTypeId<ReadyPixels>(); }

private:
    QTextureImageDataPtr m_pixels;
};

class ReadyImage : public QAbstractTextureImage {
public:
    explicit ReadyImage(const QTextureImageDataPtr& pixels)
        : m_generator(new ReadyPixels(pixels)) {}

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
    texture->addTextureImage(new ReadyImage(pixels));
    return texture;
}

} // namespace

QVariant imageTexture(const QImage& image) {
    const auto pixels = QTextureImageDataPtr::create();
    pixels->setImage(image);
    QTexture2D* texture = textureOf(pixels, QAbstractTexture::RGBA8_UNorm);
    texture->setGenerateMipMaps(true);
    texture->setMinificationFilter(QAbstractTexture::LinearMipMapNearest);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    texture->setWrapMode(QTextureWrapMode(QTextureWrapMode::Repeat));
    return QVariant::fromValue(texture);
}

QVariant poseTexture(const Figure& figure) {
    const auto bones = static_cast<int>(figure.rig.bones.size());
    const auto pixels = QTextureImageDataPtr::create();
    pixels->setTarget(QOpenGLTexture::Target2D);
    pixels->setFormat(QOpenGLTexture::RGBA32F);
    pixels->setPixelFormat(QOpenGLTexture::RGBA);
    pixels->setPixelType(QOpenGLTexture::Float32);
    pixels->setWidth(3 * bones);
    pixels->setHeight(static_cast<int>(figure.poses.size()) / bones);
    pixels->setDepth(1);
    pixels->setFaces(1);
    pixels->setLayers(1);
    pixels->setMipLevels(1);
    pixels->setData(bytesOf(figure.poses), sizeof(glm::vec4));
    return QVariant::fromValue(textureOf(pixels, QAbstractTexture::RGBA32F));
}

} // namespace sandtable
