#pragma once

#include "model/animation/pose.h"
#include "model/core/output_files.h"

namespace sandtable::usd {

/// Writes a PointInstancer that is fed a frame at a time. USD text needs the samples of an
/// attribute together, so each attribute has its own spool, and memory does not grow with the
/// frames.
class Instancer {
public:
    Instancer(const QString& stage, OutputFiles& output);

    /// Adds an instance to the current frame. Every frame must have the same instances in the same
    /// order.
    void add(int id, int prototype, const Transform& transform, bool isShown);
    void endFrame(int time);

    /// Writes the prim. `definitions` is the text of the prototype prims, and `prototypes` their
    /// names.
    void write(QIODevice& stream, const QByteArray& name, const QByteArrayList& prototypes,
               const QByteArray& definitions);

private:
    struct Attribute {
        const char* declaration;
        QByteArray values{};   ///< The current frame's values, as text.
        QByteArray previous{}; ///< The previous frame's values.
        int writtenOn = -1;    ///< The time of the last sample written.
        Spool* samples = nullptr;
    };

    enum Column { Prototypes, Positions, Orientations, Scales, Hidden };

    /// Returns the column's text for the current frame, ready for one more value to be appended.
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
