#pragma once

#include "model/formats/baked_character.h"
#include "model/formats/crowd_bake.h"
#include "plugins/vat/package.h"
#include "plugins/vat/position_quantiser.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sandtable::vat {

/// The 16-bit words in the record of one of its units: five for its place, and then one for each
/// channel and each dial.
int wordsOf(const BakedCharacter& character);

/// Writes a record for each unit on each frame from when it appears until it lies still. The layout
/// is in docs/vat.md.
class Tracks {
public:
    Tracks(const Battle& battle, const CrowdBake& crowd, Package& package);

    void add(int place, const Frame& frame);

    /// Writes the table of units and their last records, and describes the tracks in the manifest.
    void finish(QJsonObject& manifest);

private:
    /// A row of the table.
    struct Row {
        std::uint32_t kind = 0;
        std::uint32_t team = 0;
        std::int32_t first = -1; ///< The frames that have its records; -1 if none does.
        std::int32_t last = -1;
        std::uint32_t rest = 0; ///< Where its last record begins among those, in words.
        std::int32_t diedOn = -1;
        float size = 0;
        float squash = 1;
    };

    /// What is remembered of a unit from one frame to the next.
    struct Trail {
        std::uint32_t team = 0;
        float squash = 1;
        int calmFrames = 0;
        bool hasEnded = false;
    };

    void addRecords(int place, const Frame& frame, std::span<const CrowdBake::Player> block);
    void encodePose(const BakedCharacter& character, bool isSeen,
                    std::span<std::uint16_t> words) const;
    void note(int place, const Frame& frame, UnitNumber unit, const Transform& stance);
    [[nodiscard]] bool liesStill(const Frame& frame, UnitNumber unit) const;

    const Battle& m_battle;
    const CrowdBake& m_crowd;
    Package& m_package;
    PositionQuantiser m_quantiser;
    std::vector<Row> m_rows; ///< By unit, as are the trails.
    std::vector<Trail> m_trails;
    std::vector<std::uint16_t> m_rests;
    std::vector<CrowdBake::Player> m_present; ///< Who has a record in the frame in hand.
    std::vector<std::uint16_t> m_words;       ///< Of that frame, with room for everybody.
    std::size_t m_wordsUsed = 0;
    BakedCharacter::Setting m_setting;
    qint64 m_written = 0; ///< Bytes.
    QJsonArray m_starts;
    QJsonArray m_changes;
};

} // namespace sandtable::vat
