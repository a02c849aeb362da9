#pragma once

#include "model/assets/model_record.h"
#include "model/chains/chain.h"
#include "model/core/bulk.h"

namespace sandtable {

/// A game's file of many chain sets.
struct ChainLibrary : RecordOf<ChainLibrary> {
    static const RecordType& recordType();

    Setting<FilePath> file;
    Setting<BulkOf<FileCopy>> original; ///< As it was when imported or written back.
    Setting<QString> written; ///< The entries that Write Back has changed, parted by spaces.
};

/// What befalls a previewed unit from a tick on. The game's own requests follow from it.
struct Situation : RecordOf<Situation> {
    static const RecordType& recordType();

    Setting<int> tick{1};
    Setting<bool> moving{false};
    Setting<bool> firing{false};
    Setting<bool> charging{false};
    Setting<double> built{1};
    Setting<bool> producing{false};
    Setting<bool> connected{true};
};

/// Which of the game's rules makes a unit's requests.
enum class Role { None, Mobile, Building, Factory, Core, Frame, Portal };

/// The graphs of one unit. Its children are `ChainGroup`s, of which the first is the root, and
/// `Situation`s.
struct ChainSet : RecordOf<ChainSet> {
    static const RecordType& recordType();

    Setting<Reference<ModelRecord>> model;
    Setting<ChainTiming> timing{ChainTiming::Game};
    Setting<int> fade{150}; ///< Milliseconds.

    Setting<Role> role{Role::None};
    Setting<int> stages{-1};
    Setting<bool> isUpgrade{false};
    Setting<bool> disconnectAnimation{false};
    Setting<bool> firesInGroup{false};
    Setting<bool> firesInRoot{false};
    Setting<bool> cyclesFire{false};
    Setting<bool> showsReload{false};
    Setting<bool> waitsUntilReady{false};

    // Each of these that is unset stays as the entry has it.
    Setting<bool> needsCharge{false};
    Setting<bool> forgetsTarget{false};
    Setting<bool> holdsFire{false};
    Setting<bool> ignoresField{false};
    Setting<bool> unloads{false};
    Setting<QString> yawNode;
    Setting<QString> pitchNode;
    Setting<QString> logicYawNode; ///< These three are without `logic `.
    Setting<QString> logicPitchNode;
    Setting<QString> targetingNode;
    Setting<double> boundScale{1};
    Setting<double> boundRadius{0};

    Setting<glm::dvec3> target{glm::dvec3(0)}; ///< What the preview aims at.

    Setting<Reference<ChainLibrary>> library;
    Setting<QString> entry;
    Setting<QString> copyOf; ///< The entry whose other fields it takes, if not its own.
    Setting<QString> modelName;
    Setting<QString> logicName;

    [[nodiscard]] bool targetsGame() const { return *timing == ChainTiming::Game; }
    [[nodiscard]] bool isBuilding() const {
        return *role == Role::Building || *role == Role::Factory || *role == Role::Core;
    }
    /// Its key in a library: `SOLDIER`, or `FRAME@EXODUS0` with a belligerent.
    [[nodiscard]] QString key() const { return entry->isEmpty() ? name : *entry; }
    /// The other sets of its library for the same unit.
    [[nodiscard]] std::vector<const ChainSet*> belligerentsIn(const Record& project) const;
};

} // namespace sandtable
