#pragma once

#include "model/document/clipboard_payload.h"

// Records on the system's clipboard. They travel as the text of a project, so that they can also be
// pasted into a file, or come from one.
namespace sandtable::editors {

void putOnClipboard(const ClipboardPayload& payload);

/// Returns the records on the clipboard, or none if it holds no records.
std::optional<ClipboardPayload> takeFromClipboard();

} // namespace sandtable::editors
