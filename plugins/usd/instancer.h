#pragma once

#include "model/animation/pose.h"
#include "model/core/output_files.h"

namespace sandtable::usd {

/// A PointInstancer that takes a frame at a time. The samples of one attribute must stand together,
/// so each waits in a spool of its own, and memory does not grow with the frames.
class Instancer {
public:
    Instancer(const QString& stage, OutputFiles& output);

    /// For the frame in hand. Every frame has the same instances, in the same order.
    void add(int id, int prototype, const Transform& place, bool isShown);
    void endFrame(int time);

    /// `prototypes` are the names of the prims that `definitions` has.
    void write(QIODevice& stream, const QByteArray& name, const QByteArrayList& prototypes,
               const QByteArray& definitions);

private:
    struct Attribute {
        const char* declaration;
        QByteArray values{}; ///< Of the frame in hand.
        QByteArray before{}; ///< Of the last frame.
        int writtenOn = -1;
        Spool* samples = nullptr;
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
};

} // namespace sandtable::usd
