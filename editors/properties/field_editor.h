#pragma once

#include "editors/common/workbench.h"

#include <QWidget>

namespace sandtable::editors {

/// The value of a field in the selected records, as an editor shows it.
struct FieldState {
    enum class Origin { Own, Inherited, Invalid, Mixed };

    Origin origin = Origin::Inherited; ///< A default counts as inherited.
    QString text{}; ///< The value as the project file spells it; empty for none, or for several.

    /// Its `whenUnset` comes from the field table, unless the feature supplies a better text.
    FieldHint hint{};

    bool operator==(const FieldState&) const = default;
};

/// The widget that edits one field. It stores no value: it shows a FieldState, and emits what the
/// user enters as text.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    /// Creates the kind of editor that suits the field.
    static FieldEditor* create(const Field& field, const FormatRegistry& formats);

    void showState(const FieldState& state, const Record& project);

signals:
    /// Empty text asks for the field to be unset.
    void entered(const QString& text);
    void nudged(int steps);

protected:
    /// Takes the widget that does the editing, and gives it the field's key as its object name.
    FieldEditor(const Field& field, QWidget* input);

    virtual void display(const FieldState& state, const Record& project) = 0;

    /// Returns the placeholder text for an editor that has no value to show.
    [[nodiscard]] static QString placeholder(const FieldState& state);

    const Field& m_field;

private:
    QWidget* m_input;
};

} // namespace sandtable::editors
