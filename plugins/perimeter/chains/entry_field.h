#pragma once

#include "model/chains/chain_set.h"
#include "model/core/text.h"

namespace sandtable::perimeter {

/// Whether the chain set is in game timing, and so is exported. For `FieldInfo::appliesTo`.
inline bool targetsGame(const Record& set) {
    return static_cast<const ChainSet&>(set).targetsGame();
}

/// Makes the field of a setting that, while it is unset, an export leaves as the library's entry
/// has it.
template <class Data, class T> Field entryField(Setting<T> Data::*member, FieldInfo info) {
    info.whenUnset = Text::tr("As in the entry");
    info.isFreeText = true;
    info.appliesTo = targetsGame;
    return field(member, info);
}

} // namespace sandtable::perimeter
