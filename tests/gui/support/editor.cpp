#include "tests/gui/support/editor.h"

#include "app/window/preferences.h"
#include "editors/timeline/survivors_plot.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRadioButton>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QToolButton>
#include <QTreeWidget>

namespace sandtable {
namespace {

/// Sends the click through the window, as the system does, so that it also moves the focus.
void clickAt(QWidget* widget, QPoint position, Qt::KeyboardModifiers modifiers = {}) {
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, modifiers,
                      widget->mapTo(widget->window(), position));
}

} // namespace

Editor::Editor() {
    window.resize(1366, 768);
    window.show();
    waitUntil([this] { return window.windowHandle()->isExposed(); });
    picture(); // The example is framed for the viewport's final size.
    window.files().showExample("skirmish");
    picture();
}

void Editor::waitUntil(const std::function<bool()>& condition) {
#ifdef SANDTABLE_SANITIZED
    constexpr int mostMilliseconds = 600'000;
#else
    constexpr int mostMilliseconds = 60'000;
#endif
    if (!QTest::qWaitFor(condition, mostMilliseconds)) {
        throw std::runtime_error("what was awaited never happened");
    }
    // Most tests run no window manager to give the keyboard back after a dialog.
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) {
        throw std::runtime_error("the window did not become active");
    }
}

void Editor::press(const QString& action) {
    QToolButton* found = nullptr;
    waitUntil([&] {
        for (QToolButton* button : window.findChildren<QToolButton*>()) {
            const QAction* own = button->defaultAction();
            found = own && own->objectName() == action && button->isVisible() && button->isEnabled()
                        ? button
                        : found;
        }
        return found != nullptr;
    });
    // Each pass lays out one more level of nested widgets.
    for (int level = 0; level < 6; ++level) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    for (QWidget* parent = found; parent; parent = parent->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(parent)) {
            area->ensureWidgetVisible(found);
        }
    }
    clickAt(found, found->rect().center());
}

void Editor::choose(const QString& button, const QString& action) {
    auto* poll = new QTimer(&window);
    QObject::connect(poll, &QTimer::timeout, poll, [poll, action] {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            poll->stop();
            const QList<QAction*> entries = menu->actions();
            QAction* entry = entries.value(
                std::ranges::find(entries, action, &QAction::objectName) - entries.begin());
            ASSERT_TRUE(entry) << qPrintable(action);
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(entry).center());
        }
    });
    poll->start(30);
    press(button);
    waitUntil([poll] { return !poll->isActive(); });
}

void Editor::dragOn(glm::vec2 from, glm::vec2 to, const std::function<void()>& midway) {
    picture();
    const auto pixel = [this](glm::vec2 point) {
        return viewport().camera().pixelOf(bench.live.battle()->ground.surfaceAt(point)).toPoint();
    };
    drag(viewport(), Qt::LeftButton, pixel(from), pixel(to) - pixel(from), midway);
}

void Editor::zoomOutTo(glm::vec2 point) {
    picture();
    while (!viewport().camera().sees({point.x, 0, point.y})) {
        const QPointF middle = QRectF({}, viewport().size()).center();
        QWheelEvent wheel(middle, middle, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&viewport(), &wheel);
    }
}

void Editor::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    waitUntil([] { return true; });
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

void Editor::clickRecord(const QString& name, Qt::KeyboardModifiers modifiers) {
    clickRow("outliner", name, modifiers);
}

void Editor::clickRow(const QString& list, const QString& name, Qt::KeyboardModifiers modifiers) {
    const QModelIndexList namesakes = rowsNamed(list, name);
    if (namesakes.isEmpty()) {
        throw std::runtime_error("the list lacks " + name.toStdString());
    }
    auto* view = find<QAbstractItemView>(list);
    view->scrollTo(namesakes.back(), QAbstractItemView::PositionAtCenter);
    clickAt(view->viewport(), view->visualRect(namesakes.back()).center(), modifiers);
}

QModelIndexList Editor::rowsNamed(const QString& list, const QString& name) {
    const QAbstractItemModel* model = find<QAbstractItemView>(list)->model();
    return model->match(model->index(0, 0), Qt::DisplayRole, name, -1, Qt::MatchRecursive);
}

void Editor::type(const QString& field, const QString& text) {
    waitUntil([] { return true; });
    auto* edit = find<QLineEdit>(field);
    clickAt(edit, edit->rect().center());
    key(Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(QApplication::focusWidget(), text);
    key(Qt::Key_Return);
}

void Editor::pick(const QString& field, const QString& text) {
    emit bench.fieldWanted(field); // Scrolls to it.
    waitUntil([] { return true; });
    auto* box = find<QComboBox>(field);
    if (box->findText(text) < 0) {
        throw std::runtime_error("the drop-down lacks " + text.toStdString());
    }
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(box->findText(text), 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
    waitUntil([] { return !QApplication::activePopupWidget(); });
}

QString Editor::pressAndPickPreset(const QString& action, const QString& preset) {
    QString offered;
    whenDialogOpens([&](QWidget* dialog) {
        if (!dialog || dialog->objectName() != "presetDialog") {
            return false;
        }
        const QList<QRadioButton*> choices = dialog->findChildren<QRadioButton*>();
        offered = (*std::ranges::find_if(choices, &QRadioButton::isChecked))->objectName();
        dialog->findChild<QRadioButton*>(preset.isEmpty() ? offered : preset)->click();
        QTest::mouseClick(dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok),
                          Qt::LeftButton);
        return true;
    });
    press(action);
    waitUntil([&] { return !offered.isEmpty(); });
    return offered;
}

void Editor::scrub(const std::vector<int>& frames) {
    auto* plot = find<SurvivorsPlot>("survivors");
    const auto at = [&](int frame) {
        return plot->mapTo(&window, QPoint(plot->xOfFrame(frame), 30));
    };
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, at(frames.front()));
    for (const int frame : frames) {
        QTest::mouseMove(window.windowHandle(), at(frame));
        QTest::qWait(20);
    }
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, at(frames.back()));
}

void Editor::whenDialogOpens(const std::function<bool(QWidget*)>& handle) {
    auto* poll = new QTimer(&window);
    QObject::connect(poll, &QTimer::timeout, poll, [poll, handle] {
        if (handle(QApplication::activeModalWidget())) {
            poll->stop();
        }
    });
    poll->start(30);
}

void Editor::willChooseFile(const QString& path) {
    whenDialogOpens([path](QWidget* dialog) {
        auto* name = qobject_cast<QFileDialog*>(dialog)
                         ? dialog->findChild<QLineEdit*>("fileNameEdit")
                         : nullptr;
        if (name) {
            name->setText(path);
            QMetaObject::invokeMethod(dialog, "accept");
        }
        return name != nullptr;
    });
}

void Editor::willAnswer(QMessageBox::StandardButton button) {
    whenDialogOpens([button](QWidget* dialog) {
        auto* box = qobject_cast<QMessageBox*>(dialog);
        if (box) {
            QTest::mouseClick(box->button(button), Qt::LeftButton);
        }
        return box != nullptr;
    });
}

ViewportWindow& Editor::viewport() {
    return *window.findChild<Workspaces*>()->current().view->viewport();
}

QImage Editor::picture() {
    waitUntil([this] {
        const bool isUnit = window.findChild<Workspaces*>()->current().id == "unit";
        return bench.isCurrent() && (!isUnit || preview().isCurrent()) && viewport().isSettled();
    });
    return viewport().screen()->grabWindow(viewport().winId()).toImage();
}

void Editor::saveScreenshot(const QString& name, QWidget* dialog) {
    if (!qEnvironmentVariableIsSet("SANDTABLE_UPDATE_DOCS")) {
        return;
    }
    if (dialog) {
        for (QLineEdit* folder : dialog->findChildren<QLineEdit*>("gameFolder")) {
            folder->setText("~/games/" + QFileInfo(folder->text()).fileName());
        }
    } else {
        picture();
    }
    QTest::qWait(200); // Lets the layouts settle.
    const QPixmap shot = dialog ? dialog->grab() : window.screen()->grabWindow(window.winId());
    ASSERT_TRUE(shot.save(sourcePath("docs/images/" + name + ".png")));
}

QPoint Editor::pixelAt(glm::vec3 point) {
    picture();
    return viewport().camera().pixelOf(point).toPoint();
}

QPoint Editor::pixelOf(UnitNumber unit) {
    picture();
    return viewport().camera().pixelOf(frame().units.feet(unit) + glm::vec3(0, 1, 0)).toPoint();
}

bool looksLike(const QImage& one, const QImage& other) {
    if (one.size() != other.size()) {
        return false;
    }
    int differing = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            differing += one.pixel(x, y) != other.pixel(x, y) ? 1 : 0;
        }
    }
    return differing <= 12;
}

void drag(QWindow& window, Qt::MouseButton button, QPoint from, QPoint by,
          const std::function<void()>& midway) {
    QTest::mousePress(&window, button, {}, from);
    QTest::mouseMove(&window, from + by / 2);
    QTest::mouseMove(&window, from + by);
    if (midway) {
        midway();
    }
    QTest::mouseRelease(&window, button, {}, from + by);
}

} // namespace sandtable
