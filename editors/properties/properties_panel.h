#pragma once

#include "editors/common/workbench.h"

#include <QScrollArea>

class QLabel;

namespace sandtable::editors {

class RecordForm;

/// Shows the form of whatever is selected, or the battle's own settings when nothing is.
class PropertiesPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit PropertiesPanel(Workbench& bench);

    [[nodiscard]] QSize sizeHint() const override { return {300, 400}; }

private:
    void refresh();

    Workbench& m_bench;
    QLabel* m_mixedKinds;
    /// Forms are never deleted, so that each remembers its open groups and none is destroyed during
    /// an edit.
    std::map<const RecordType*, RecordForm*> m_forms;
    RecordForm* m_shown = nullptr;
};

} // namespace sandtable::editors
