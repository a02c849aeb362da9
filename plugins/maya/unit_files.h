#pragma once

#include "model/formats/baked_character.h"
#include "plugins/maya/ascii_scene.h"

// The files that every unit of one kind refers to. They lie in the folder `kindN`.

namespace sandtable::maya {

/// `unit` for the first, which the others hang on.
QByteArray nodeOf(std::size_t piece);

/// That of a piece's cache for one of the puppet's clips, or for -1, its rest pose. The body's are
/// named after their states, as `idle1`, `run1`, `fire1` and `die1`.
QByteArray cacheName(const BakedCharacter& character, std::size_t piece, int baked);

/// Whether the piece is played from caches.
bool isCached(const BakedCharacter::Piece& piece);

/// `teamN.ma` for each of its sides, and the caches.
Status writeKind(const QDir& folder, const CrowdBake::Kind& kind, const Battle& battle,
                 Pictures& pictures, OutputFiles& output);

} // namespace sandtable::maya
