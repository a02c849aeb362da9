#pragma once

#include <QObject>

namespace sandtable {

/// Each workspace as the manual shows it, in the language that SANDTABLE_TEST_LANGUAGE names.
class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase();
    void theWindowOpensNoLargerThanTheScreen();
    void nothingIsClippedOnASmallScreen_data();
    void nothingIsClippedOnASmallScreen();
};

} // namespace sandtable
