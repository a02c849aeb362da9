#include "editors/chains/name_prompt.h"

#include "editors/common/widgets/suggestions.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/text.h"

#include <QBoxLayout>
#include <QFocusEvent>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>

namespace sandtable::editors {
namespace {

class NamePrompt : public QFrame {
public:
    NamePrompt(QWidget& widget, const NameQuestion& question,
               const std::function<void(const QString&)>& onAccepted)
        : QFrame(&widget), edit(new QLineEdit(question.proposal)) {
        setObjectName("prompt");
        edit->setObjectName("newName");
        edit->setMinimumWidth(fontMetrics().averageCharWidth() * 26);
        edit->installEventFilter(this);
        suggest(*edit, question.known);
        QLabel* title = makeLabel("muted", question.title);
        title->setWordWrap(false);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(8, 6, 8, 8);
        layout->addWidget(title);
        layout->addWidget(edit);
        connect(edit, &QLineEdit::returnPressed, this,
                [this, onAccepted, hasKnownNames = !question.known.isEmpty()] {
                    const QString name = hasKnownNames
                                             ? edit->text().simplified().toUpper().replace(' ', '_')
                                             : edit->text().simplified();
                    if (!name.isEmpty() && isPrintable(name) && isVisible()) {
                        dismiss();
                        QMetaObject::invokeMethod(
                            parent(), [onAccepted, name] { onAccepted(name); },
                            Qt::QueuedConnection);
                    }
                });
    }

    QLineEdit* const edit;

protected:
    bool eventFilter(QObject* /*edit*/, QEvent* event) override {
        if (event->type() == QEvent::FocusOut &&
            static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
            hide();
            deleteLater();
        }
        return handleEscape(*event, [this] { dismiss(); });
    }

private:
    void dismiss() {
        parentWidget()->setFocus();
        hide();
        deleteLater();
    }
};

} // namespace

void askForName(QWidget& widget, QPoint pixel, const NameQuestion& question,
                const std::function<void(const QString&)>& onAccepted) {
    auto* prompt = new NamePrompt(widget, question, onAccepted);
    prompt->adjustSize();
    const QPoint corner = pixel - prompt->rect().center();
    prompt->move(std::max(0, std::min(corner.x(), widget.width() - prompt->width())),
                 std::max(0, std::min(corner.y(), widget.height() - prompt->height())));
    prompt->show();
    prompt->edit->setFocus();
    prompt->edit->selectAll();
}

} // namespace sandtable::editors
