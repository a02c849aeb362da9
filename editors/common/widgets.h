#pragma once

#include "model/core/diagnostic.h"

#include <QIcon>
#include <QKeySequence>
#include <functional>

class QAction;
class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;
class QTreeWidget;
class QTreeWidgetItem;
class QWidget;

// Small pieces that every dock is built from.
namespace sandtable::editors {

/// An action is data: all that menus, buttons and shortcuts need, in one place.
struct ActionInfo {
    const char* id; ///< Stable, and the action's object name.
    QString text;
    QString icon{};
    QKeySequence shortcut{};
    QString help{};
};

QAction* makeAction(QObject* owner, const ActionInfo& info, const std::function<void()>& behaviour);

/// A button that never takes the keyboard's focus from what is being edited.
QToolButton* makeButton(QAction* action);

/// The same with its text and a frame, as a form's or a panel's call to action.
QToolButton* makeActionButton(QAction* action);

/// Offers the names in a menu at the mouse. None if it is closed.
std::optional<QString> chooseAtMouse(QWidget* parent, const QStringList& names);

/// A drop-down that keeps to the width that it is given, and leaves the wheel to the form.
QComboBox* makeDropDown();

/// Chooses `current`, or nothing if that is not among them. An open list is not disturbed.
void setItems(QComboBox& box, const QStringList& items, const QString& current);

/// "own", "inherited" or "invalid", which the style sheet colours.
void setOrigin(QWidget& input, const QString& origin);

QLineEdit* makeFilter(const char* id);

/// A list of names, each with a muted detail on its right.
QTreeWidget* makeList(const char* id);
void setRow(QTreeWidgetItem& item, const QString& name, const QString& detail);

template <class Named> QStringList namesOf(const std::vector<Named>& things) {
    QStringList names;
    for (const Named& thing : things) {
        names << thing.name;
    }
    return names;
}

/// Wraps, and never reads the user's text as markup. `role` is one that the style sheet knows.
QLabel* makeLabel(const char* role, const QString& text = {});

/// The same on one line, in whatever width is left. Cut short, it shows the whole as a tooltip.
QLabel* makeCaption(const char* role, const QString& text = {});

/// Rich text: a dot of that colour, the name, and the figure in bold.
QString legendEntry(const QColor& color, const QString& name, const QString& bakedSkin);

/// Text for a tooltip, which would otherwise be read as markup.
QString plainTip(const QString& text);

/// A message of the model's, which is a clause, as a sentence.
QString sentence(QString message);

QIcon severityIcon(Severity severity);

/// For a widget's `event` during a drag: keeps Esc from the window's shortcuts, and calls `cancel`
/// when it is pressed. Returns whether the event was Esc.
bool takesEscape(QEvent& event, const std::function<void()>& cancel);

/// Takes in whatever is half typed in a field, as leaving the field would.
void finishTyping();

} // namespace sandtable::editors
