#pragma once

namespace sandtable {

/// How an army fights: as a mob, as a formation, or spread out and from cover.
enum class Tactics { Swarm, Ranks, Skirmish };

} // namespace sandtable
