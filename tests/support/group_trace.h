#pragma once

#include "model/chains/chain_preview.h"
#include "tests/support/perimeter.h"

namespace sandtable {

constexpr const char* weaponChains =
    "SWITCHED_OFF main 0 1 SWITCHED_OFF SWITCHED_OFF; FIRE fire 0 200 SWITCHED_OFF SWITCHED_ON; "
    "SWITCH_OFF main 1 -1 SWITCHED_ON SWITCHED_OFF";

constexpr const char* chargingChains = "DISCHARGED off 0 1000 DISCHARGED DISCHARGED; CHARGE on 0 "
                                       "1000 DISCHARGED CHARGED enableReverse='1';"
                                       "CHARGED full 0 1000 CHARGED CHARGED; DISCHARGE on 1 -1000 "
                                       "CHARGED DISCHARGED enableReverse='1'";

/// A `<request>` element.
inline QByteArray requestAt(int tick, const QByteArray& name, const QByteArray& more = {}) {
    return "<request tick='" + QByteArray::number(tick) + "' name='" + name + "' " + more + "/>";
}

/// What one group of a project's first chain set plays in its preview.
struct GroupTrace {
    GroupTrace(const QByteArray& chains, const QByteArray& requests, int ticks,
               const QByteArray& attributes = {})
        : GroupTrace(projectWithGroup(chainsOf(chains) + requests, attributes), ticks) {}
    GroupTrace(const Project& project, int ticks, int group = 0) {
        const ChainPreview preview(*project.all<ChainSet>().at(0), 1, ticks);
        for (int tick = 1; tick <= ticks; ++tick) {
            const ChainPlayer& player = preview.stepsOf(group)[tick].played;
            const bool isNew = tick == 1 || player.now().chain !=
                                                preview.stepsOf(group)[tick - 1].played.now().chain;
            starts += isNew ? (tick == 1 ? "" : ", ") + player.chain().name.toStdString() + ' ' +
                                  std::to_string(tick)
                            : "";
            phases.push_back(player.now().phase);
            done += player.isDone() ? '+' : '-';
            sounds.insert(sounds.end(), preview.stepsOf(group)[tick].sounds.size(), tick);
        }
    }

    std::string starts;        ///< Each chain played, with its first tick: "STOP 1, MOVE 6".
    std::vector<float> phases; ///< The phase on each tick.
    std::string done;          ///< For each tick, '+' if the player is done and '-' if not.
    std::vector<int> sounds;   ///< The tick of each sound.
};

} // namespace sandtable
