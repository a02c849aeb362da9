#pragma once

class QTreeView;

namespace sandtable::editors {

/// Makes each row of the list as tall as its text in that column needs.
void wrapColumn(QTreeView* list, int column);

} // namespace sandtable::editors
