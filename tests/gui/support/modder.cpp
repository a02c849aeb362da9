#include "tests/gui/support/modder.h"

#include "model/animation/pose.h"
#include "model/animation/rig.h"
#include "tests/support/modding.h"

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QTest>

namespace sandtable {

Modder::Modder(const QString& fileName, const QByteArray& model) {
    QSettings().remove("games");
    editor.bench.gameSettings->setChecked(true);
    editor.press("new");
    editor.window.files().open(folder.write(fileName, model));
    editor.waitUntil([this] { return editor.preview().model() != nullptr; });
    editor.picture();
}

void Modder::rename(const QString& node, const QString& name) {
    editor.picture();
    editor.clickRow("parts", node);
    editor.whenDialogOpens([name](QWidget* dialog) {
        if (auto* input = qobject_cast<QInputDialog*>(dialog)) {
            QTest::keyClicks(input->findChild<QLineEdit*>(), name);
            QTest::keyClick(input, Qt::Key_Return);
        }
        return dialog != nullptr;
    });
    editor.choose("fixModel", "renameNode");
    editor.picture();
}

QPoint Modder::pixelOf(glm::vec3 point) {
    editor.picture();
    return editor.viewport().camera().pixelOf(point).toPoint();
}

void Modder::click(glm::vec3 point, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(&editor.viewport(), Qt::LeftButton, modifiers, pixelOf(point));
}

void Modder::click(QWidget& widget) {
    QTest::mouseClick(&widget, Qt::LeftButton);
}

void Modder::chooseIn(QComboBox& box, const QString& text) {
    QTest::keyClicks(&box, text);
    ASSERT_EQ(box.currentText(), text);
}

void Modder::draw(const std::vector<glm::vec3>& points) {
    QTest::mousePress(&editor.viewport(), Qt::LeftButton, {}, pixelOf(points.front()));
    for (const glm::vec3 point : points) {
        QTest::mouseMove(&editor.viewport(), pixelOf(point));
    }
    QTest::mouseRelease(&editor.viewport(), Qt::LeftButton, {}, pixelOf(points.back()));
}

void Modder::dragArrow(const QString& node, glm::vec3 way, float metres) {
    const glm::vec3 grip =
        restPositionOf(node) + way * glm::length(restBounds(*model()).size()) / 8.0F;
    draw({grip, grip + way * metres});
}

ModelPtr Modder::model() {
    editor.picture();
    return editor.bench.assemblyOf(editor.bench.project().all<ModelRecord>().at(0))->model;
}

glm::vec3 Modder::restPositionOf(const QString& node) {
    return restMatrices(*model())[model()->findNode(node).value()][3];
}

std::vector<glm::vec3> Modder::cornersAtRest() {
    return cornersIn(*model(), restMatrices(*model()));
}

void Modder::inGameMenu(const QString& action) {
    editor.picture();
    auto* menu = editor.window.findChild<QMenu*>("gameMenu");
    menu->popup(editor.window.pos());
    QTest::mouseClick(menu, Qt::LeftButton, {},
                      menu->actionGeometry(menu->findChild<QAction*>(action)).center());
}

void Modder::install(const QString& key, const QString& game) {
    editor.willChooseFile(game);
    editor.whenDialogOpens([this, key](QWidget* dialog) {
        const bool isReady =
            dialog && dialog->findChild<QWidget*>("installFiles") &&
            dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled();
        if (isReady) {
            editor.saveScreenshot(key + "-install", dialog);
            click(*dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok));
        }
        return isReady;
    });
    bool isDone = false;
    const auto listening =
        QObject::connect(&editor.bench, &Workbench::announced, [&](const QString& news) {
            isDone = isDone || news.startsWith("Installed");
        });
    inGameMenu("install-" + key);
    editor.waitUntil([&] { return isDone; });
    QObject::disconnect(listening);
}

QString Modder::problemsOf(const QString& path) const {
    const ProcessResult ran = sandtable(folder, "check " + path);
    return ran.exitCode == 0 ? QString::fromStdString(ran.err)
                             : QString::fromStdString("failed: " + ran.err);
}

} // namespace sandtable
