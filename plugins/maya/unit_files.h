#pragma once

#include "model/formats/baked_character.h"
#include "model/formats/crowd_bake.h"
#include "plugins/maya/ascii_scene.h"

// The files that all units of one kind share, which are written into the folder `kindN`.

namespace sandtable::maya {

/// Returns the name of a piece's node: `unit` for the first piece, which is the others' parent.
QByteArray nodeOf(std::size_t piece);

/// Returns the name of a piece's cache for one of the character's baked clips, or for its rest pose
/// if `baked` is -1. The body's caches are named after their states, as in `idle1`, `run1`, `fire1`
/// and `die1`.
QByteArray cacheName(const BakedCharacter& character, std::size_t piece, int baked);

/// Whether the piece is played from caches.
bool isCached(const BakedCharacter::Piece& piece);

/// Writes `teamN.ma` for each side that the kind is ever on, and the kind's caches.
Status writeKind(const QDir& folder, const CrowdBake::Kind& kind, const Battle& battle,
                 TextureFiles& textures, OutputFiles& output);

} // namespace sandtable::maya
