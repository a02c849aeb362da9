#pragma once

#include "model/assets/material.h"

#include <QByteArray>
#include <QImage>

namespace Qt3DRender {
class QAbstractTexture;
}

namespace sandtable::viewport {

/// A non-owning handle to a texture. A new texture must be passed as a uniform to a `DrawBatch`:
/// the first batch to receive it owns it, and the handle is valid until that batch is destroyed.
class TextureHandle {
public:
    /// The width of a dynamic texture, in texels. unit.vert relies on this value.
    static constexpr int dynamicWidth = 4096;

    /// Makes a mipmapped texture. Texture coordinate (0, 0) is the image's top left. An image that
    /// is too large for the driver is scaled down.
    static TextureHandle fromImage(const QImage& image, Sampler sampler = {});

    /// Makes a texture of three or four floats to a texel. The texels are wrapped into rows of
    /// `width`, and the last row is padded with zeros.
    static TextureHandle fromFloats(const QByteArray& texels, int channels, int width);

    /// Makes a texture for `update` to fill, with room for `capacity` texels of four floats.
    static TextureHandle dynamic(std::size_t capacity);

    /// Makes a square texture of four bytes to a texel, for `updateBytes` to fill. It is filtered,
    /// without mipmaps.
    static TextureHandle dynamicBytes(int side);

    /// Wraps a texture of the backend's own, such as a render target's.
    explicit TextureHandle(Qt3DRender::QAbstractTexture* texture) : m_texture(texture) {}

    /// Overwrites a dynamic texture from its first texel onwards.
    void update(const QByteArray& texels);

    /// Overwrites a rectangle of a texture that `dynamicBytes` made.
    void updateBytes(QPoint corner, const QImage& texels);

    /// Returns the texture itself, for the backend's use.
    [[nodiscard]] Qt3DRender::QAbstractTexture* native() const { return m_texture; }

private:
    Qt3DRender::QAbstractTexture* m_texture;
};

} // namespace sandtable::viewport
