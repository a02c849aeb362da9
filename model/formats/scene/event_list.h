#pragma once

#include "model/battle/frame.h"
#include "model/core/output_files.h"

namespace sandtable {

/// Writes the CSV of an export's events, a frame at a time. docs/exports.md describes its columns.
class SANDTABLE_API EventList {
public:
    static constexpr const char* header = "frame,kind,record,unit,count,x,y,z,detail\n";

    /// Returns the path of the list that goes with an export to a single file.
    static QString pathBeside(const QString& file);

    /// Writes the header at once.
    EventList(const Battle& battle, QIODevice& stream);

    /// Writes what happens on the frame's step.
    void add(int place, const Frame& frame);

private:
    const Battle& m_battle;
    QIODevice& m_stream;
};

} // namespace sandtable
