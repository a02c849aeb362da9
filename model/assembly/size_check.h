#pragma once

#include "model/assembly/assembly.h"
#include "model/assembly/size_question.h"

namespace sandtable {

/// Returns a question if the model is implausibly large or small, with the height that it has in a
/// likelier unit. A record that sets its height, or that keeps its file's own position as a game's
/// models do, is never questioned.
SANDTABLE_API std::optional<SizeQuestion> questionAboutSize(const ModelRecord& record,
                                                            const Assembly& assembly);

/// Returns a question if the model has been given a person's height, but is not shaped like one.
std::optional<SizeQuestion> questionAboutGuess(const ModelRecord& guessed,
                                               const Assembly& assembly);

} // namespace sandtable
