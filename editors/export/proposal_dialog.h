#pragma once

#include "model/formats/format.h"

class QWidget;

namespace sandtable::editors {

/// Lets the user change the proposal's rows and options. `clips` names the clips that a row may be
/// cut from. Returns none on Cancel.
std::optional<Proposal> askAboutProposal(const Proposal& proposal, const Format& format,
                                         const QStringList& clips, QWidget* window);

} // namespace sandtable::editors
