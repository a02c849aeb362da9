#pragma once

#include "editors/curves/curve_editor_state.h"

#include <QWidget>

class QCustomPlot;

namespace sandtable::editors {

/// Plots the current curve's step response: its output over time, at the set's frame rate, after
/// its signal jumps from the first param to the last.
class StepPlot : public QWidget {
    Q_OBJECT

public:
    explicit StepPlot(const CurveEditorState& editor);

signals:
    /// Carries a caption that says how long the curve takes to settle within 5%, if it does.
    void measured(const QString& caption);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    const CurveEditorState& m_editor;
    QCustomPlot* m_plot;
};

} // namespace sandtable::editors
