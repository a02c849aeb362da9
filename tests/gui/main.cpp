#include "app/window/preferences.h"
#include "model/core/language.h"
#include "model/platform/user_folders.h"
#include "tests/gui/support/desktop.h"
#include "tests/support/fixtures.h"
#include "viewport/backend/opengl.h"

#include <gtest/gtest.h>

#include <QApplication>

// Each run of this program has a display and settings of its own, so cases can run side by side.
int main(int argc, char* argv[]) {
    testing::InitGoogleTest(&argc, argv);
    if (GTEST_FLAG_GET(list_tests)) {
        return RUN_ALL_TESTS();
    }
    const sandtable::Scratch settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
    qputenv("XDG_DATA_HOME", settings.path().toUtf8());
    sandtable::keepSettingsInFile();
#ifdef Q_OS_LINUX
    const sandtable::VirtualDisplay display;
#endif
    QApplication::setOrganizationName("Sandtable");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    sandtable::viewport::prepareOpenGl();
    const QApplication application(argc, argv);
    sandtable::useLanguage(qEnvironmentVariable("SANDTABLE_TEST_LANGUAGE", "en"));
    // Plugins add fields to records, so they are loaded before any project is read.
    sandtable::formats();
    sandtable::app::applyChosenTheme();
    return RUN_ALL_TESTS();
}
