#pragma once

#include "model/core/result.h"
#include "model/platform/export.h"

#include <memory>
#include <span>
#include <vector>

class QIODevice;
struct sf_private_tag;

namespace sandtable {

/// One channel of sound.
struct AudioClip {
    std::vector<float> samples;
    int rate = 44'100; ///< Samples a second.
};

using AudioClipPtr = std::shared_ptr<const AudioClip>;

/// Reads any format that libsndfile knows, and mixes its channels into one.
SANDTABLE_API Result<AudioClip> readAudio(const QString& path);

/// Writes a 16-bit stereo WAV file to a stream that can seek. The file is complete once the writer
/// is destroyed. The stream reports its own failures.
class SANDTABLE_API WavWriter {
public:
    WavWriter(QIODevice& stream, int rate);

    /// The samples are left and right in turn.
    void add(std::span<const float> samples);

private:
    std::shared_ptr<sf_private_tag> m_file;
};

} // namespace sandtable
