#pragma once

#include "model/formats/baked_character.h"
#include "model/formats/crowd_bake.h"
#include "plugins/maya/curves.h"

namespace sandtable::maya {

/// One unit's keys, and the MEL that brings it into the scene. Unit N has the namespace `uN+1`.
class MayaUnitWriter {
public:
    MayaUnitWriter(const Battle& battle, const CrowdBake& crowd, CrowdBake::Player player,
                   Spool& keys);

    void add(int place, const Frame& frame);
    [[nodiscard]] QByteArray script() const;

private:
    struct Piece {
        Motion motion;
        TimeCurve time;
        std::map<int, StepCurve> weights{}; ///< By baked clip, for those that it ever plays.
    };

    void playCache(int place, Piece& piece, BakedCharacter::Playhead playhead) const;
    [[nodiscard]] QByteArray cachesOf(std::size_t number, const QByteArray& node) const;

    const Battle* m_battle;
    const BakedCharacter* m_character;
    CrowdBake::Player m_player;
    Spool* m_keys;
    SideNumber m_firstSide = 0;
    std::vector<Piece> m_pieces;
    std::map<QByteArray, StepCurve> m_attributes;
};

} // namespace sandtable::maya
