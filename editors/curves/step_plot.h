#pragma once

#include "editors/curves/curve_editor_state.h"

#include <QWidget>

class QCustomPlot;

namespace sandtable::editors {

/// What the desk's curve gives over time, at the set's frame rate, when its signal jumps from its
/// first param to its last.
class StepPlot : public QWidget {
    Q_OBJECT

public:
    explicit StepPlot(const CurveEditorState& editor);

signals:
    /// How long it takes to go 95% of the way, if it does, as a caption.
    void measured(const QString& caption);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    const CurveEditorState& m_editor;
    QCustomPlot* m_plot;
};

} // namespace sandtable::editors
