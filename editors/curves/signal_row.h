#pragma once

#include "editors/curves/curve_editor_state.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;

namespace sandtable::editors {

class ValueEdit;

/// A signal that a set's curves follow, or that the set has a record for.
struct SignalInUse {
    int number = 0;
    QStringList curves{};
    float low = 0; ///< The range of the signal's slider, which covers the spans of its curves.
    float high = 1;
    QString name{};
};

/// Edits one signal's name, drive and value. The first change adds a `Signal` record to the set.
class SignalRow : public QWidget {
    Q_OBJECT

public:
    SignalRow(Workbench& bench, CurveEditorState& editor);

    void showSignal(const SignalInUse& signal, bool isCurrent);
    void showValue();

private:
    [[nodiscard]] Edit change(const std::function<void(Signal&)>& change) const;
    [[nodiscard]] Edit setTo(double value) const;
    void selectNextCurve();
    void slide(int position);
    void chooseDrive(Drive drive);

    Workbench& m_bench;
    CurveEditorState& m_editor;
    SignalInUse m_signal;
    QLabel* m_number;
    ValueEdit* m_name;
    QComboBox* m_drive;
    QSlider* m_slider;
    ValueEdit* m_value;
    std::optional<Transaction> m_drag;
};

} // namespace sandtable::editors
