#include <gtest/gtest.h>

#include <QCoreApplication>

int main(int argc, char* argv[]) {
    // Property tests draw the same cases on every run, unless told otherwise.
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1");
    }
    testing::InitGoogleTest(&argc, argv);
    const QCoreApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
