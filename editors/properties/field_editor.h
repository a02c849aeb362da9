#pragma once

#include "editors/common/workbench.h"

#include <QWidget>

namespace sandtable::editors {

/// A field as the selected records have it.
struct FieldState {
    enum class Origin { Own, Inherited, Invalid, Mixed };

    Origin origin = Origin::Inherited; ///< A default counts as inherited.
    QString text{}; ///< As the project file spells it; empty for no value, or for several.

    FieldHint hint{}; ///< Its `whenUnset` is the table's, unless there is a better one.

    bool operator==(const FieldState&) const = default;
};

/// The widget for one field. It keeps no value of its own: it shows a state, and offers text.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    /// The kind of editor that suits the field.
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

    /// What stands in an editor that has no value to show.
    [[nodiscard]] static QString placeholder(const FieldState& state);

    const Field& m_field;

private:
    QWidget* m_input;
};

} // namespace sandtable::editors
