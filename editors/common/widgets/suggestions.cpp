#include "editors/common/widgets/suggestions.h"

#include "editors/common/widgets/theme.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCompleter>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStringListModel>

namespace sandtable::editors {
namespace {

constexpr const char* buttonId = "suggestions";

void addCompleter(QLineEdit& edit) {
    auto* completer = new QCompleter(QStringList(), &edit);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    completer->setMaxVisibleItems(12);
    edit.setCompleter(completer);
    QObject::connect(completer->popup(), &QAbstractItemView::clicked, &edit, [&edit] {
        edit.setModified(true);
        QCoreApplication::postEvent(&edit, new QKeyEvent(QEvent::KeyPress, Qt::Key_Return, {}));
    });
    QObject::connect(
        completer, qOverload<const QString&>(&QCompleter::highlighted), &edit,
        [&edit] { edit.setModified(true); }, Qt::QueuedConnection);
    QAction* button = edit.addAction(themedIcon("chevron-down"), QLineEdit::TrailingPosition);
    button->setObjectName(buttonId);
    QObject::connect(button, &QAction::triggered, &edit, [&edit] { showSuggestions(edit); });
}

} // namespace

void suggest(QLineEdit& edit, const QStringList& names) {
    if (!edit.completer() && names.isEmpty()) {
        return;
    }
    if (!edit.completer()) {
        addCompleter(edit);
    }
    if (auto* list = static_cast<QStringListModel*>(edit.completer()->model());
        list->stringList() != names) {
        list->setStringList(names);
    }
    edit.findChild<QAction*>(buttonId)->setVisible(!names.isEmpty());
}

void showSuggestions(QLineEdit& edit) {
    if (QCompleter* completer = edit.completer()) {
        edit.setFocus();
        completer->setCompletionPrefix({});
        completer->complete(
            QRect(0, 0, std::max(edit.width(), completer->popup()->sizeHintForColumn(0) + 24),
                  edit.height()));
    }
}

} // namespace sandtable::editors
