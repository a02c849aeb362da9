#include "model/platform/user_folders.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

#include <QCoreApplication>
#include <QTemporaryDir>

int main(int argc, char* argv[]) {
    // Property tests draw the same cases on every run, unless told otherwise.
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1");
    }
    // Neither the tests nor the programs that they run see the user's settings.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("XDG_CACHE_HOME", home.path().toUtf8());
    sandtable::keepSettingsInFile();
    testing::InitGoogleTest(&argc, argv);
    const QCoreApplication application(argc, argv);
    // Plugins add fields to records, so they are loaded before any project is read.
    sandtable::formats();
    return RUN_ALL_TESTS();
}
