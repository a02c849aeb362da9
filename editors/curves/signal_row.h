#pragma once

#include "editors/curves/curve_editor_state.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;

namespace sandtable::editors {

class ValueEdit;

/// A signal that a set's curves follow, or that it has named.
struct SignalInUse {
    int number = 0;
    QStringList curves{};
    float low = 0; ///< The range of its slider, which spans those curves.
    float high = 1;
};

/// One signal's name, drive, slider and value. It gets a record when any of them is first changed.
class SignalRow : public QWidget {
    Q_OBJECT

public:
    SignalRow(Workbench& bench, CurveEditorState& editor);

    void showSignal(const SignalInUse& signal, bool isInHand);
    void showValue();

private:
    [[nodiscard]] Edit change(const std::function<void(Signal&)>& change) const;
    [[nodiscard]] Edit setTo(double value) const;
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
