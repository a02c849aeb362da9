#pragma once

#include "model/assets/pose.h"
#include "model/core/result.h"

#include <QTemporaryFile>

namespace sandtable::usd {

/// A PointInstancer that takes a frame at a time. The samples of one attribute must stand together,
/// so each waits in a file of its own, and memory does not grow with the frames.
class Instancer {
public:
    /// Its files lie in that folder.
    explicit Instancer(const QString& folder);

    /// For the frame in hand. Every frame has the same instances, in the same order.
    void add(int id, int prototype, const Transform& place, bool isShown);
    void endFrame(int time);

    /// `prototypes` are the names of the prims that `definitions` has.
    Status write(QIODevice& stream, const QByteArray& name, const QByteArrayList& prototypes,
                 const QByteArray& definitions);

private:
    struct Attribute {
        const char* declaration;
        QByteArray values{}; ///< Of the frame in hand.
        QByteArray before{}; ///< Of the last frame.
        int writtenOn = -1;
        std::unique_ptr<QTemporaryFile> samples{};
    };

    enum Column { Prototypes, Positions, Orientations, Scales, Hidden };

    /// Its values so far, ready for one more.
    QByteArray& next(Column column);

    std::array<Attribute, 5> m_attributes{{{"int[] protoIndices"},
                                           {"point3f[] positions"},
                                           {"quath[] orientations"},
                                           {"float3[] scales"},
                                           {"int64[] invisibleIds"}}};
    std::vector<int> m_ids;
    bool m_isFirstFrame = true;
    bool m_isWhole = true; ///< No write has failed.
};

} // namespace sandtable::usd
