#include "editors/common/widgets/widgets.h"

#include "editors/common/shortcut_hints.h"
#include "editors/common/widgets/theme.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QStylePainter>
#include <QToolButton>
#include <QTreeWidget>
#include <QWheelEvent>

namespace sandtable::editors {

namespace {

class DropDown : public QComboBox {
public:
    DropDown() { view()->installEventFilter(this); }

protected:
    /// Esc closes the list and nothing more. Qt would pass it on to the window's shortcuts too.
    bool eventFilter(QObject* /*list*/, QEvent* event) override {
        return handleEscape(*event, [this] { hidePopup(); });
    }

    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    void showPopup() override {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 30);
        QComboBox::showPopup();
    }
};

class Caption : public QLabel {
protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ToolTip) {
            setToolTip(shownText() == text() ? QString() : plainTip(text()));
        }
        return QLabel::event(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter(this).drawItemText(contentsRect(), static_cast<int>(alignment()), palette(),
                                         isEnabled(), shownText(), foregroundRole());
    }

private:
    [[nodiscard]] QString shownText() const {
        return fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width());
    }
};

} // namespace

QAction* makeAction(QObject* owner, const ActionInfo& info,
                    const std::function<void()>& behaviour) {
    auto* action = new QAction(themedIcon(info.icon), info.text, owner);
    action->setObjectName(info.id);
    action->setShortcut(info.shortcut);
    if (!info.shortcut.isEmpty()) {
        registerKeyOf(*action);
    }
    const QString tip = info.help.isEmpty() ? action->iconText() : info.help;
    action->setToolTip(
        info.shortcut.isEmpty()
            ? tip
            : QString("%1 (%2)").arg(tip, info.shortcut.toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, owner, [action, behaviour] {
        // Committing half-typed text may disable or delete the action.
        const QPointer<QAction> alive(action);
        finishTyping();
        if (alive && alive->isEnabled()) {
            behaviour();
        }
    });
    return action;
}

QToolButton* makeButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* makeActionButton(QAction* action) {
    QToolButton* button = makeButton(action);
    button->setProperty("role", "action");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    if (!action->isVisible()) {
        button->hide();
    }
    QObject::connect(action, &QAction::visibleChanged, button,
                     [action, button] { button->setVisible(action->isVisible()); });
    return button;
}

std::optional<QString> chooseAtMouse(QWidget* parent, const QStringList& names) {
    QMenu menu(parent);
    menu.setObjectName("choices");
    for (const QString& name : names) {
        menu.addAction(QString(name).replace('&', "&&"))->setData(name);
    }
    const QAction* chosen = menu.exec(QCursor::pos());
    return chosen ? std::optional(chosen->data().toString()) : std::nullopt;
}

QComboBox* makeDropDown() {
    auto* box = new DropDown;
    box->setFocusPolicy(Qt::TabFocus); // After a click, Space still plays.
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(18);
    return box;
}

void setItems(QComboBox& box, const QStringList& items, const QString& current) {
    if (box.property("items") != items) {
        box.setProperty("items", items);
        box.clear();
        box.addItems(items);
    }
    box.setCurrentIndex(static_cast<int>(items.indexOf(current)));
}

void setOrigin(QWidget& input, const QString& origin) {
    if (input.property("origin") != origin) {
        input.setProperty("origin", origin);
        input.style()->polish(&input);
    }
}

QLineEdit* makeFilter(const char* id) {
    auto* filter = new QLineEdit;
    filter->setObjectName(id);
    filter->setPlaceholderText(QLineEdit::tr("Filter"));
    filter->setAccessibleName(filter->placeholderText());
    filter->setClearButtonEnabled(true);
    filter->setFocusPolicy(Qt::ClickFocus);
    filter->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    return filter;
}

void styleAsList(QTreeView& list) {
    list.setHeaderHidden(true);
    list.setTextElideMode(Qt::ElideMiddle);
    list.setMinimumWidth(list.fontMetrics().averageCharWidth() * 24);
    list.header()->setStretchLastSection(false);
    list.header()->setResizeContentsPrecision(10); // Each change of a row measures this many more.
    list.header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list.header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
}

QTreeWidget* makeList(const char* id) {
    auto* list = new QTreeWidget;
    list->setObjectName(id);
    list->setColumnCount(2);
    styleAsList(*list);
    return list;
}

QVariant listCell(const QString& name, const QString& detail, int column, int role) {
    switch (role) {
    case Qt::DisplayRole: return column == 0 ? name : detail;
    case Qt::ToolTipRole: return column == 0 ? plainTip(name) : QVariant();
    case Qt::TextAlignmentRole:
        return column == 0 ? QVariant() : (Qt::AlignRight | Qt::AlignVCenter).toInt();
    case Qt::ForegroundRole:
        return column == 0 ? QVariant() : QColor(0x85, 0x8b, 0x96); // Legible in both themes.
    default: return {};
    }
}

void setRow(QTreeWidgetItem& item, const QString& name, const QString& detail) {
    for (const int column : {0, 1}) {
        for (const int role :
             {Qt::DisplayRole, Qt::ToolTipRole, Qt::TextAlignmentRole, Qt::ForegroundRole}) {
            item.setData(column, role, listCell(name, detail, column, role));
        }
    }
}

QLabel* makeLabel(const char* role, const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setProperty("role", role);
    label->setText(text);
    return label;
}

QLabel* makeCaption(const char* role, const QString& text) {
    auto* label = new Caption;
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setProperty("role", role);
    label->setText(text);
    return label;
}

QString legendEntry(const QColor& color, const QString& name, const QString& value) {
    return QString("<span style='color:%1'>●</span> %2 <b>%3</b>")
        .arg(color.name(), name.toHtmlEscaped(), value);
}

QString plainTip(const QString& text) {
    return "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

QString sentence(QString message) {
    if (!message.isEmpty() && !message.section(' ', 0, 0).endsWith(':')) {
        message[0] = message[0].toUpper();
    }
    return message.endsWith('?') ? message : message + '.';
}

QIcon severityIcon(Severity severity) {
    return severity == Severity::Error ? themedIcon("error", errorColor())
                                       : themedIcon("warning", warningColor());
}

bool handleEscape(QEvent& event, const std::function<void()>& cancel) {
    const bool isPress = event.type() == QEvent::KeyPress;
    if ((!isPress && event.type() != QEvent::ShortcutOverride) ||
        static_cast<QKeyEvent&>(event).key() != Qt::Key_Escape) {
        return false;
    }
    event.accept();
    if (isPress) {
        cancel();
    }
    return true;
}

void finishTyping() {
    auto* edit = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    if (edit && edit->isModified()) {
        edit->clearFocus();
    }
}

} // namespace sandtable::editors
