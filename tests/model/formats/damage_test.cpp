#include "tests/support/exports.h"
#include "tests/support/parsers.h"

#include <gtest/gtest.h>

namespace sandtable {
namespace {

class Parser : public testing::TestWithParam<QString> {
protected:
    const ParserTrial trial = parserTrials().at(GetParam())();
};

TEST_P(Parser, TakesItsSamplesAndRefusesSomeOfTheirStumps) {
    int refused = 0;
    for (const QByteArray& sample : trial.samples) {
        EXPECT_TRUE(trial.accepts(sample)) << sample.left(60).toStdString();
        for (int tenths = 0; tenths < 10; ++tenths) {
            refused += trial.accepts(sample.left(sample.size() * tenths / 10)) ? 0 : 1;
        }
    }
    EXPECT_GT(refused, 0);
}

/// Each of these once crashed, hung or tripped a sanitizer.
TEST_P(Parser, StillWorksAfterWhatTheFuzzerFound) {
    for (const auto& [name, bytes] : filesUnder(sourcePath("tests/data/fuzz/" + GetParam()))) {
        EXPECT_NO_THROW(trial.accepts(bytes)) << name.toStdString();
    }
    EXPECT_TRUE(trial.accepts(trial.samples.front()));
}

INSTANTIATE_TEST_SUITE_P(Each, Parser, testing::ValuesIn(QMap(parserTrials()).keys()),
                         [](const auto& each) {
                             return QString(each.param).remove('-').toStdString();
                         });

} // namespace
} // namespace sandtable
