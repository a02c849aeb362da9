#pragma once

#include "model/core/diagnostic.h"

#include <QIcon>
#include <QKeySequence>
#include <functional>

class QAction;
class QLabel;
class QToolButton;
class QWidget;

// Small pieces that every dock is built from.
namespace sandtable {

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

/// Wraps, and never reads the user's text as markup. `role` is one that the style sheet knows.
QLabel* makeLabel(const char* role, const QString& text = {});

/// Text for a tooltip, which would otherwise be read as markup.
QString plainTip(const QString& text);

/// A message of the model's, which is a clause, as a sentence.
QString sentence(QString message);

QIcon severityIcon(Severity severity);

/// Says what could not be done, and why.
void showFailure(QWidget* parent, const QString& what, const Diagnostic& cause);

/// Takes in whatever is half typed in a field, as leaving the field would.
void finishTyping();

} // namespace sandtable
