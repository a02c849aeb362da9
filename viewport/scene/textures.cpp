#include "viewport/scene/textures.h"

#include "viewport/scene/draw_batch.h"

#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureDataUpdate>
#include <Qt3DRender/QTextureImageDataGenerator>

namespace sandtable::viewport {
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

QVariant floatTexture(const QByteArray& texels, int channels, int width) {
    return QVariant::fromValue(
        textureOf(floatPixels(texels, channels, width),
                  channels == 4 ? QAbstractTexture::RGBA32F : QAbstractTexture::RGB32F));
}

constexpr int changingWidth = 4096;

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

QVariant poseTexture(const BakedSkin& bakedSkin) {
    return floatTexture(bytesOf(bakedSkin.poses), 4,
                        3 * static_cast<int>(bakedSkin.rig.bones.size()));
}

QVariant restPoseTexture() {
    return floatTexture(bytesOf(std::vector{glm::mat3x4(1)}), 4, 3);
}

QVariant changingTexture(std::size_t texels) {
    auto* texture = new QTexture2D;
    texture->setFormat(QAbstractTexture::RGBA32F);
    texture->setSize(changingWidth, static_cast<int>(texels / changingWidth) + 1);
    return QVariant::fromValue(texture);
}

void changeTexture(const QVariant& texture, const QByteArray& texels) {
    QTextureDataUpdate update;
    update.setData(floatPixels(texels, 4, changingWidth));
    texture.value<QTexture2D*>()->updateData(update);
}

QVariant morphTexture(const BakedSkin& bakedSkin) {
    return floatTexture(bytesOf(bakedSkin.morphs), 3, 4096);
}

} // namespace sandtable::viewport
