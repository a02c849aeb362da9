#pragma once

#include "tests/support/fixtures.h"

// Every parser that is ours, behind one call, for the fuzzer and for tests of damaged input.
namespace sandtable {

/// A parser with the files that it needs round the one that is tried.
struct ParserTrial {
    std::vector<QByteArray> samples; ///< Sound input.
    /// Reads the bytes, and uses the result as the editor would. False if they are refused.
    std::function<bool(const QByteArray& bytes)> accepts;
    /// For a format without an end mark: whether the start of a sample is a sound file by itself.
    std::function<bool(const QByteArray& start)> mayBeWhole{};
};

/// What sets each one's trial up, by the name that `./dev fuzz` takes.
const std::map<QString, std::function<ParserTrial()>>& parserTrials();

} // namespace sandtable
