#pragma once

#include "editors/curves/signal_row.h"

#include <QLabel>
#include <QScrollArea>

namespace sandtable::editors {

/// The Signals dock: a `SignalRow` for each signal of the current set.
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
    std::optional<int> m_scrolledTo; ///< The signal whose row was last scrolled into view.
};

} // namespace sandtable::editors
