#pragma once

#include "model/assembly/assembly.h"

namespace sandtable {

/// Returns a question if the model is implausibly large or small, with a fix that sets the height
/// that it has in a likelier unit. A record that sets its height, or that keeps its file's own
/// position as a game's models do, is never questioned.
SANDTABLE_API std::optional<Diagnostic> questionAboutSize(const ModelRecord& record,
                                                          const Assembly& assembly);

} // namespace sandtable
