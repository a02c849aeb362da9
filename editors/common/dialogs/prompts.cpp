#include "editors/common/dialogs/prompts.h"

#include "editors/common/widgets/widgets.h"
#include "model/core/text.h"

#include <QApplication>
#include <QPushButton>

namespace sandtable::editors {
namespace {

void setUpMessageBox(QMessageBox& box, const QString& text, std::optional<Severity> severity) {
    box.setWindowTitle(QApplication::applicationDisplayName());
    if (severity) {
        box.setIconPixmap(severityIcon(*severity).pixmap(36));
    }
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
}

} // namespace

QMessageBox::StandardButton ask(QWidget* parent, const QString& text,
                                const QList<QMessageBox::StandardButton>& buttons,
                                Severity severity) {
    QMessageBox box(parent);
    setUpMessageBox(box, text, severity);
    for (const QMessageBox::StandardButton button : buttons) {
        box.addButton(button);
    }
    box.setDefaultButton(buttons.front());
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

int askWhich(QWidget* parent, const QString& text, const QStringList& answers,
             std::optional<Severity> severity) {
    QMessageBox box(parent);
    setUpMessageBox(box, text, severity);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers) {
        buttons << box.addButton(answer, QMessageBox::ActionRole);
    }
    box.setDefaultButton(buttons.front());
    box.setEscapeButton(buttons.back());
    box.exec();
    const qsizetype pressed = buttons.indexOf(box.clickedButton());
    return static_cast<int>(pressed < 0 ? buttons.size() - 1 : pressed);
}

bool confirmReplace(QWidget* parent, const Diagnostic& refusal) {
    const QStringList lines{locationText(refusal), sentence(refusal.message),
                            Text::tr("Go ahead? What is on disk is then replaced, or removed if "
                                     "the project no longer has it.")};
    return ask(parent, lines.join("\n\n"), {QMessageBox::Cancel, QMessageBox::Yes}) ==
           QMessageBox::Yes;
}

void showFailure(QWidget* parent, const QString& what, const Diagnostic& cause) {
    ask(parent,
        QStringList{what, sentence(cause.message), locationText(cause)}.join("\n\n").trimmed(),
        {QMessageBox::Ok}, Severity::Error);
}

} // namespace sandtable::editors
