#pragma once

#include "model/formats/baked_character.h"
#include "model/formats/crowd_bake.h"
#include "plugins/maya/curves.h"

namespace sandtable::maya {

/// Records one unit's keys, and writes the MEL that brings it into the scene. Unit N has the
/// namespace `uN+1`.
class MayaUnitWriter {
public:
    MayaUnitWriter(const Battle& battle, const CrowdBake& crowd, CrowdBake::Instance instance,
                   Spool& keys);

    /// Records a frame. `frameIndex` counts from the first exported frame.
    void add(int frameIndex, const Frame& frame);
    [[nodiscard]] QByteArray script() const;

private:
    /// The curves of one piece of the character.
    struct Piece {
        TransformCurves motion;
        TimeCurve time;
        /// Cache weights, by each baked clip that the piece plays.
        std::map<int, StepCurve> weights{};
    };

    void playCache(int frameIndex, Piece& piece, BakedCharacter::ChannelState channelState) const;
    [[nodiscard]] QByteArray cachesOf(std::size_t number, const QByteArray& node) const;

    const Battle* m_battle;
    const BakedCharacter* m_character;
    CrowdBake::Instance m_instance;
    Spool* m_keys;
    SideNumber m_firstSide = 0;
    std::vector<Piece> m_pieces;
    std::map<QByteArray, StepCurve> m_attributes;
};

} // namespace sandtable::maya
