#pragma once

#include "editors/curves/signal_row.h"

#include <QLabel>
#include <QScrollArea>

namespace sandtable::editors {

/// A row for each signal of the desk's set.
class SignalBoard : public QScrollArea {
    Q_OBJECT

public:
    SignalBoard(Workbench& bench, CurveEditorState& editor);

private:
    void refresh();

    Workbench& m_bench;
    CurveEditorState& m_editor;
    QLabel* m_empty;
    std::vector<SignalRow*> m_rows;
    std::optional<int> m_revealed; ///< The signal that it was last scrolled to.
};

} // namespace sandtable::editors
