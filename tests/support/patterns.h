#pragma once

#include <gmock/gmock.h>

#include <QRegularExpression>

// On Windows, GoogleTest's own regular expressions lack classes, groups and alternatives.
namespace sandtable {

inline bool containsPattern(const std::string& text, const QString& pattern) {
    return QString::fromStdString(text).contains(
        QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption));
}

MATCHER_P(ContainsPattern, pattern, "") {
    return containsPattern(arg, QString::fromStdString(pattern));
}

MATCHER_P(MatchesPattern, pattern, "") {
    return containsPattern(arg,
                           QRegularExpression::anchoredPattern(QString::fromStdString(pattern)));
}

} // namespace sandtable
