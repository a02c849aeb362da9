#pragma once

#include <QtGlobal>
#include <cstdint>
#include <span>

namespace sandtable::editors {

/// The system's sound output, in stereo. Without a device it is silent, and says nothing of that.
class Speaker {
public:
    explicit Speaker(int rate);
    ~Speaker();
    Q_DISABLE_COPY_MOVE(Speaker)

    [[nodiscard]] bool isOpen() const { return m_device != 0; }

    /// How many samples of each side are waiting to be played.
    [[nodiscard]] std::size_t queued() const;
    /// The samples are left and right in turn.
    void queue(std::span<const float> samples) const;
    void clear() const;

private:
    std::uint32_t m_device = 0;
};

} // namespace sandtable::editors
