#pragma once

#include <ImfForward.h>
#include <glm/vec4.hpp>

#include <QIODevice>
#include <memory>
#include <span>

namespace sandtable::blender {

/// An OpenEXR image that is written a row at a time. Geometry nodes read such an image in place,
/// whereas they would copy a mesh of the same numbers on every frame.
class TrackImage {
public:
    enum class Precision { Half, Single };

    TrackImage(QIODevice& stream, int width, int height, Precision precision);
    /// The file is complete once this has run after the last row.
    ~TrackImage();
    Q_DISABLE_COPY_MOVE(TrackImage)

    void addRow(std::span<const glm::vec4> pixels);

private:
    Precision m_precision;
    std::unique_ptr<Imf::OStream> m_stream;
    std::unique_ptr<Imf::OutputFile> m_file;
};

} // namespace sandtable::blender
