#include "editors/common/widgets.h"

#include "editors/common/theme.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QToolButton>

namespace sandtable {

QAction* makeAction(QObject* owner, const ActionInfo& info,
                    const std::function<void()>& behaviour) {
    auto* action = new QAction(themedIcon(info.icon), info.text, owner);
    action->setObjectName(info.id);
    action->setShortcut(info.shortcut);
    const QString tip = info.help.isEmpty() ? action->iconText() : info.help;
    action->setToolTip(
        info.shortcut.isEmpty()
            ? tip
            : QString("%1 (%2)").arg(tip, info.shortcut.toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, owner, [behaviour] {
        finishTyping();
        behaviour();
    });
    return action;
}

QToolButton* makeButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QLabel* makeLabel(const char* role, const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setProperty("role", role);
    label->setText(text);
    return label;
}

QString plainTip(const QString& text) {
    return "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

QString sentence(QString message) {
    if (!message.isEmpty() && !message.section(' ', 0, 0).endsWith(':')) {
        message[0] = message[0].toUpper();
    }
    return message + '.';
}

QIcon severityIcon(Severity severity) {
    return severity == Severity::Error ? themedIcon("error", errorColor())
                                       : themedIcon("warning", warningColor());
}

void showFailure(QWidget* parent, const QString& what, const Diagnostic& cause) {
    QMessageBox box(QMessageBox::Warning, QApplication::applicationDisplayName(), {},
                    QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(
        QStringList{what, sentence(cause.message), locationText(cause)}.join("\n\n").trimmed());
    box.exec();
}

void finishTyping() {
    auto* edit = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    if (edit && edit->isModified()) {
        edit->clearFocus();
    }
}

} // namespace sandtable
