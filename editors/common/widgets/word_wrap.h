#pragma once

class QTreeWidget;

namespace sandtable::editors {

/// Makes each row of the list as tall as its text in that column needs.
void wrapColumn(QTreeWidget* list, int column);

} // namespace sandtable::editors
