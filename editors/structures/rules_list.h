#pragma once

#include "editors/structures/structure_desk.h"

class QWidget;

namespace sandtable {

/// Each part's rule in words, and when it falls. A click selects it, and goes to that moment.
QWidget* makeRulesList(StructureDesk& desk);

} // namespace sandtable
