#pragma once

#include "model/core/field.h"

#include <QWidget>

class QComboBox;

namespace sandtable {

/// A field as the selected records have it.
struct FieldState {
    enum class Origin { Own, Inherited, Invalid, Mixed };

    Origin origin = Origin::Inherited; ///< A default counts as inherited.
    QString text{}; ///< As the project file spells it; empty for no value, or for several.

    bool operator==(const FieldState&) const = default;
};

/// The widget for one field. It keeps no value of its own: it shows a state, and offers text.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    /// The kind of editor that suits the field.
    static FieldEditor* create(const Field& field);

    void showState(const FieldState& state, const Record& project);

signals:
    /// Empty text asks for the field to be unset.
    void entered(const QString& text);
    void nudged(int steps);

protected:
    /// Takes the widget that does the editing, and gives it the field's key as its object name.
    FieldEditor(const Field& field, QWidget* input);

    virtual void display(const FieldState& state, const Record& project) = 0;

    /// What stands in an editor that has no value to show.
    [[nodiscard]] QString placeholder(const FieldState& state) const;

    const Field& m_field;

private:
    QWidget* m_input;
};

/// A drop-down that keeps to the width that it is given, and leaves the wheel to the form.
QComboBox* makeDropDown();

} // namespace sandtable
