#include "tests/gui/export_test.h"

#include "model/document/export_preset.h"
#include "tests/gui/support/editor.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>

namespace sandtable {
namespace {

void choose(QComboBox* box, int index) {
    box->setCurrentIndex(index);
    emit box->activated(index);
}

} // namespace

void ExportTest::aPresetIsEstimatedSavedExportedAndRepeated() {
    const Scratch folder;
    Editor editor;
    editor.bench.document.transact("Shorten", [](Project& project) { project.frames.set(40); });
    editor.picture();

    QString forecast;
    QString lacks;
    editor.whenDialogOpens([&](QWidget* dialog) {
        if (!dialog) {
            return false;
        }
        auto* format = dialog->findChild<QComboBox*>("format");
        if (format->currentData() != "vat") {
            choose(format, format->findData("vat"));
            choose(dialog->findChild<QComboBox*>("scope"), 1);
            QTest::keyClicks(dialog->findChild<QLineEdit*>("output"), folder.path("web"));
        }
        forecast = dialog->findChild<QLabel*>("forecast")->text();
        lacks = dialog->findChild<QLabel*>("lacks")->text();
        if (forecast.startsWith("Estimating")) {
            return false;
        }
        auto* name = dialog->findChild<QComboBox*>("preset");
        QTest::mouseClick(dialog->windowHandle(), Qt::LeftButton, {},
                          name->mapTo(dialog, QPoint(30, 10)));
        QTest::keyClicks(dialog->focusWidget(), "For the web");
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        QTest::mouseClick(dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok),
                          Qt::LeftButton);
        return true;
    });
    QSignalSpy announced(&editor.bench, &Workbench::announced);
    const auto hasExported = [&](int times) {
        return std::ranges::count_if(announced, [](const QVariantList& said) {
                   return said[0].toString().startsWith("Exported");
               }) == times;
    };
    editor.press("export");
    editor.waitUntil([&] { return hasExported(1); });
    QVERIFY2(forecast.contains(QRegularExpression(R"(^About [\d.]+ MB)")), qPrintable(forecast));
    QVERIFY(lacks.contains("tracers"));
    const auto manifest = [&] { return QJsonDocument::fromJson(folder.read("web/manifest.json")); };
    QCOMPARE(manifest()["frames"].toInt(), 41);

    const ExportPreset& preset = *editor.bench.project().all<ExportPreset>().at(0);
    QCOMPARE(preset.name, "For the web");
    QCOMPARE(*preset.format, "vat");
    QCOMPARE(preset.team->name, editor.bench.project().all<Team>().at(0)->name);

    // One key repeats it, for the battle as it now is.
    editor.bench.document.transact("Shorten", [](Project& project) { project.frames.set(20); });
    editor.key(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
    editor.waitUntil([&] { return hasExported(2); });
    QCOMPARE(manifest()["frames"].toInt(), 21);
}

} // namespace sandtable

int main(int argc, char* argv[]) {
    return sandtable::runWindowTest(sandtable::ExportTest(), argc, argv);
}
