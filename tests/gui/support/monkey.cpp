#include "tests/gui/support/monkey.h"

#include "app/window/commands.h"
#include "tests/gui/support/desktop.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QLineEdit>
#include <QRegularExpression>

namespace sandtable {
namespace {

/// Logs an action if SANDTABLE_MONKEY_LOG is set, which helps to follow a failure.
void logAction(const QString& action) {
    if (qEnvironmentVariableIsSet("SANDTABLE_MONKEY_LOG")) {
        qInfo().noquote() << action;
    }
}

bool isOffLimits(const MenuCommand& command) {
    static const QRegularExpression ids("^(new|open|save.*|export.*|writeBack|openPreset|.*Dock)$");
    static const QRegularExpression menus("^(File|Game|Help)");
    const bool togglesADock = qobject_cast<QDockWidget*>(command.action->parent()) != nullptr;
    return togglesADock || command.action->objectName().contains(ids) ||
           command.place.contains(menus);
}

} // namespace

Monkey::Monkey(Editor& editor, int seed) : m_editor(editor), m_rng(seed) {
    QObject::connect(&m_dialogTimer, &QTimer::timeout, &m_dialogTimer, [this] { answer(); });
    m_dialogTimer.start(20);
}

int Monkey::below(qsizetype count) {
    return static_cast<int>(m_rng() % std::max<qsizetype>(1, count));
}

QPoint Monkey::within(QSize size) {
    return {below(size.width()), below(size.height())};
}

void Monkey::act() {
    using RandomAction = void (Monkey::*)();
    constexpr std::array<RandomAction, 10> actions{
        &Monkey::runCommand,   &Monkey::runCommand, &Monkey::runCommand, &Monkey::selectRecord,
        &Monkey::selectRecord, &Monkey::dragInView, &Monkey::dragInDock, &Monkey::type,
        &Monkey::type,         &Monkey::pressKey};
    // A real pointer is slow, so docks move less often than the rest.
    (this->*(below(50) == 0 ? &Monkey::moveDock : actions[below(actions.size())]))();
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    m_hasSeenPlayback = m_hasSeenPlayback || m_editor.bench.playhead.isPlaying();
    while (QApplication::activePopupWidget() || QApplication::activeModalWidget()) {
        QTest::qWait(20);
    }
}

void Monkey::finish() {
    m_editor.bench.playhead.setPlaying(false);
    m_editor.key(Qt::Key_Escape);
    m_editor.waitUntil([this] { return m_editor.bench.jobs.activeThreadCount() == 0; });
    QTest::qWait(100);
}

/// Clicks the first button of an open message box, and closes any other dialog or popup.
void Monkey::answer() {
    QWidget* popup = QApplication::activePopupWidget();
    QWidget* dialog = popup ? popup : QApplication::activeModalWidget();
    if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
        box->buttons().front()->click();
    } else if (dialog) {
        dialog->close();
    }
}

void Monkey::runCommand() {
    QList<MenuCommand> commands = availableCommands(m_editor.window);
    commands.removeIf(isOffLimits);
    QAction* action = commands[below(commands.size())].action;
    logAction("run " + action->objectName() + ' ' + action->text());
    action->trigger();
}

void Monkey::selectRecord() {
    const Record* record = &m_editor.bench.project();
    do {
        record = record->children[below(std::ssize(record->children))].get();
    } while (!record->children.empty() && !record->type().isSelfContained && below(2) == 0);
    logAction("select " + record->type().element + ' ' + record->name);
    m_editor.bench.selection.select({record->id});
}

void Monkey::dragInView() {
    ViewportWindow& view = m_editor.viewport();
    const QPoint from = within(view.size());
    const QPoint by = below(3) == 0 ? QPoint() : within({120, 120}) - QPoint(60, 60);
    logAction("drag in the view");
    drag(view, below(6) == 0 ? Qt::RightButton : Qt::LeftButton, from, by, [this] {
        if (below(8) == 0) {
            pressKey();
        }
    });
}

QWidget* Monkey::anyInADock(const std::function<bool(QWidget*)>& suits) {
    QList<QWidget*> widgets;
    for (const QDockWidget* dock : m_editor.window.findChildren<QDockWidget*>()) {
        widgets += dock->isVisible() ? dock->widget()->findChildren<QWidget*>() : QList<QWidget*>();
    }
    widgets += m_editor.window.centralWidget()->findChildren<QWidget*>();
    widgets.removeIf([&](QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || !suits(widget);
    });
    return widgets.value(below(widgets.size()));
}

void Monkey::dragInDock() {
    const QPointer widget = anyInADock([](QWidget* each) {
        // Drag and drop waits for a real pointer's release.
        const QWidget* outliner = each->window()->findChild<QWidget*>("outliner");
        const bool dropsRecords =
            outliner && (each->isAncestorOf(outliner) || outliner->isAncestorOf(each));
        return each->width() > 100 && each->height() > 60 && !dropsRecords;
    });
    if (widget) {
        logAction(QString("drag in ") + widget->metaObject()->className() + ' ' +
                  widget->parent()->metaObject()->className());
        const QPoint from = widget->mapTo(widget->window(), within(widget->size()));
        drag(*widget->window()->windowHandle(), Qt::LeftButton, from,
             within({60, 60}) - QPoint(30, 30));
    }
}

void Monkey::moveDock() {
    QList<QDockWidget*> docks = m_editor.window.findChildren<QDockWidget*>();
    docks.removeIf([](const QDockWidget* dock) { return dock->visibleRegion().isEmpty(); });
    if (const QDockWidget* dock = docks.value(below(docks.size()))) {
        const QPoint to = m_editor.window.mapToGlobal(within(m_editor.window.size()));
        const QString key = QString("key ctrl+%1").arg(1 + below(5));
        const int when = below(4);
        logAction("move " + dock->objectName());
        dragDock(*dock, to, when == 0 ? key : "", when == 1 ? key : "");
        m_hasFloatedADock = m_hasFloatedADock || dock->isFloating();
    }
}

void Monkey::type() {
    static const QStringList texts{"0",   "1", "3",   "0,5",   "-2", "40",
                                   "2*3", "",  "x y", "1 2 3", "<&>"};
    const QPointer edit =
        anyInADock([](QWidget* each) { return qobject_cast<QLineEdit*>(each) != nullptr; });
    const QString& text = texts[below(texts.size())];
    if (edit) {
        logAction("type '" + text + "' in " + edit->objectName());
        edit->setFocus();
        QTest::keyClick(edit, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(edit, text);
        QTest::keyClick(edit, Qt::Key_Return);
    }
}

void Monkey::pressKey() {
    const QList<QKeyCombination> keys{
        Qt::Key_Space,        Qt::Key_Escape,       Qt::Key_Right,       Qt::Key_Delete,
        Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::Key_1};
    const QKeyCombination key = keys[below(keys.size())];
    logAction("press " + QKeySequence(key).toString());
    QTest::keyClick(m_editor.window.windowHandle(), key.key(), key.keyboardModifiers());
}

} // namespace sandtable
