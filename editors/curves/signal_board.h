#pragma once

#include "editors/curves/signal_row.h"

#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

namespace sandtable::editors {

/// The Signals dock: a filter, and a `SignalRow` for each signal of the current set. Only the rows
/// in view exist, and they show other signals as the list scrolls.
class SignalBoard : public QWidget {
    Q_OBJECT

public:
    SignalBoard(Workbench& bench, CurveEditorState& editor);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { placeRows(); }

private:
    [[nodiscard]] std::optional<int> currentSignal() const;
    [[nodiscard]] int rowHeight() const { return m_rows.front()->sizeHint().height(); }
    void addRow();
    void refresh();
    void placeRows();

    Workbench& m_bench;
    CurveEditorState& m_editor;
    QLineEdit* m_filter;
    QLabel* m_empty;
    QScrollArea* m_area;
    std::vector<SignalInUse> m_signals; ///< Those that pass the filter.
    std::vector<SignalRow*> m_rows;
    std::optional<int> m_scrolledTo; ///< The signal whose row was last scrolled into view.
};

} // namespace sandtable::editors
