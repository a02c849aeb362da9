#pragma once

#include "model/core/diagnostic.h"

#include <QIcon>
#include <QKeySequence>
#include <QVariant>
#include <functional>

class QAction;
class QComboBox;
class QEvent;
class QLabel;
class QLineEdit;
class QToolButton;
class QTreeView;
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

/// Makes a button that never takes the keyboard's focus from what is being edited.
QToolButton* makeButton(QAction* action);

/// Like `makeButton`, but with the action's text and a frame, for use in a form or a panel. It
/// is hidden while the action is.
QToolButton* makeActionButton(QAction* action);

/// Offers the names in a menu at the mouse. Returns the chosen name, or none if the menu is closed.
std::optional<QString> chooseAtMouse(QWidget* parent, const QStringList& names);

/// Makes a drop-down that keeps to the width that it is given, and leaves the wheel to the form.
QComboBox* makeDropDown();

/// Fills the drop-down and chooses `current`, or nothing if that is not among the items. If the
/// items are unchanged, an open list is not disturbed.
void setItems(QComboBox& box, const QStringList& items, const QString& current);

/// Marks an input's value as "own", "inherited" or "invalid", which the style sheet colours.
void setOrigin(QWidget& input, const QString& origin);

QLineEdit* makeFilter(const char* id);

/// Lays out a view of two columns as names, each with a muted detail on its right.
void styleAsList(QTreeView& list);
QVariant listCell(const QString& name, const QString& detail, int column, int role);

/// Makes a short list in that style. A long one is a `RowList`.
QTreeWidget* makeList(const char* id);
void setRow(QTreeWidgetItem& item, const QString& name, const QString& detail);

template <class Named> QStringList namesOf(const std::vector<Named>& things) {
    QStringList names;
    for (const Named& thing : things) {
        names << thing.name;
    }
    return names;
}

/// Makes a label that wraps, and never reads its text as markup. `role` is one that the style sheet
/// knows.
QLabel* makeLabel(const char* role, const QString& text = {});

/// Like `makeLabel`, but on one line, in whatever width is left. When the text is elided, a tooltip
/// shows all of it.
QLabel* makeCaption(const char* role, const QString& text = {});

/// Returns rich text for a legend: a dot of that colour, the name, and the value in bold.
QString legendEntry(const QColor& color, const QString& name, const QString& value);

/// Escapes plain text for a tooltip, which would otherwise read it as markup.
QString plainTip(const QString& text);

/// Turns a diagnostic's message, which is a clause, into a sentence with a capital and a full stop.
QString sentence(QString message);

QIcon severityIcon(Severity severity);

/// Call this from a widget's `event` during a drag. It keeps Esc from the window's shortcuts, and
/// calls `cancel` when Esc is pressed. Returns whether the event was Esc.
bool handleEscape(QEvent& event, const std::function<void()>& cancel);

/// Commits whatever is half typed in a field, as leaving the field would.
void finishTyping();

} // namespace sandtable::editors
