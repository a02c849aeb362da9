#pragma once

#include "model/formats/baked_character.h"
#include "model/formats/crowd_bake.h"
#include "plugins/vat/package.h"
#include "plugins/vat/position_quantiser.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sandtable::vat {

/// Returns the number of 16-bit words in a unit's record: five for its transform, and then one for
/// each of the character's channels and dials.
int wordsOf(const BakedCharacter& character);

/// Writes a record for each unit on each frame from when it appears until it lies still. The layout
/// is in docs/vat.md.
class Tracks {
public:
    Tracks(const Battle& battle, const CrowdBake& crowd, Package& package);

    /// Writes a frame's records. `frameIndex` counts from the first exported frame.
    void add(int frameIndex, const Frame& frame);

    /// Writes the table of units and their last records, and describes the tracks in the manifest.
    void finish(QJsonObject& manifest);

private:
    /// One unit's entry in data/units.bin.
    struct Row {
        std::uint32_t kind = 0;
        std::uint32_t team = 0;
        /// `first` and `last` bound the frames that have a record of the unit; -1 if none does.
        std::int32_t first = -1;
        std::int32_t last = -1;
        std::uint32_t rest = 0; ///< Offset of its last record in data/rests.bin, in words.
        std::int32_t diedOn = -1;
        float size = 0;
        float squash = 1;
    };

    /// What is remembered of a unit from one frame to the next.
    struct UnitHistory {
        std::uint32_t team = 0;
        float squash = 1;
        int unchangedFrames = 0; ///< Frames for which a dead unit's record has stayed the same.
        bool hasEnded = false;   ///< The unit lies still, and gets no more records.
    };

    void addRecords(int frameIndex, const Frame& frame, std::span<const CrowdBake::Instance> block);
    void encodePose(const BakedCharacter& character, bool isSeen,
                    std::span<std::uint16_t> words) const;
    void updateRow(int frameIndex, const Frame& frame, UnitNumber unit, const Transform& transform);
    [[nodiscard]] bool liesStill(const Frame& frame, UnitNumber unit) const;

    const Battle& m_battle;
    const CrowdBake& m_crowd;
    Package& m_package;
    PositionQuantiser m_quantiser;
    std::vector<Row> m_rows;                    ///< By unit.
    std::vector<UnitHistory> m_histories;       ///< By unit.
    std::vector<std::uint16_t> m_rests;         ///< The latest record of each unit.
    std::vector<CrowdBake::Instance> m_present; ///< The units that have a record on this frame.
    std::vector<std::uint16_t> m_words;         ///< This frame's records, with room for every unit.
    std::size_t m_wordsUsed = 0;
    BakedCharacter::BakedPose m_bakedPose;
    qint64 m_written = 0; ///< Bytes of data/tracks.bin so far.
    QJsonArray m_starts;
    QJsonArray m_changes;
};

} // namespace sandtable::vat
