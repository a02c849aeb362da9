#pragma once

#include "model/formats/format.h"

class QWidget;

namespace sandtable::editors {

/// Lets the user change the proposal's rows and options. `clips` are what a row may be cut from.
/// None after Cancel.
std::optional<Proposal> askAbout(const Proposal& proposal, const Format& format,
                                 const QStringList& clips, QWidget* window);

} // namespace sandtable::editors
