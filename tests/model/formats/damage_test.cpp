#include "tests/support/exports.h"
#include "tests/support/parsers.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

class Parser : public testing::TestWithParam<QString> {
protected:
    const ParserTrial trial = parserTrials().at(GetParam())();
};

TEST_P(Parser, TakesItsSamplesAndRefusesEachThatIsCutShort) {
    for (const QByteArray& sample : trial.samples) {
        SCOPED_TRACE(sample.left(40).toPercentEncoding(" <>=").toStdString());
        EXPECT_TRUE(trial.accepts(sample));
        for (int tenths = 0; tenths < 10; ++tenths) {
            const QByteArray start = sample.left(sample.size() * tenths / 10);
            const bool isWhole = trial.mayBeWhole && trial.mayBeWhole(start);
            EXPECT_TRUE(!trial.accepts(start) || isWhole)
                << "cut after " << start.size() << " bytes";
        }
    }
}

TEST_P(Parser, RefusesItsDamagedFilesAndStillWorks) {
    const auto files = filesUnder(sourcePath("tests/data/damaged/" + GetParam()));
    ASSERT_FALSE(files.empty());
    for (const auto& [name, bytes] : files) {
        EXPECT_FALSE(trial.accepts(bytes)) << name.toStdString();
    }
    EXPECT_TRUE(trial.accepts(trial.samples.front()));
}

INSTANTIATE_TEST_SUITE_P(Each, Parser, testing::ValuesIn(QMap(parserTrials()).keys()),
                         [](const auto& each) {
                             return QString(each.param).remove('-').toStdString();
                         });

} // namespace
} // namespace sandtable
