#include "app/cli/console.h"

#include "app/cli/command.h"
#include "model/core/file_errors.h"
#include "model/core/text.h"
#include "model/platform/terminal.h"

#include <QJsonDocument>
#include <array>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <utility>

namespace sandtable::app::cli {

void print(const QString& text) {
    const QByteArray line = text.toUtf8() + '\n';
    if (std::fwrite(line.data(), line.size(), 1, stdout) != 1 || std::fflush(stdout) != 0) {
        require(Status(cannotWrite(Text::tr("standard output"), {errno, std::generic_category()})));
    }
}

void print(const QJsonObject& object) {
    print(QString::fromUtf8(QJsonDocument(object).toJson().trimmed()));
}

QJsonValue shortest(float value) {
    std::array<char, 32> text{};
    std::to_chars(text.data(), text.data() + text.size() - 1, value + 0.0F);
    return std::isfinite(value) ? QJsonValue(QByteArray(text.data()).toDouble()) : QJsonValue();
}

void report(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        std::cerr << diagnosticText(diagnostic).toStdString() << '\n';
    }
}

void note(const QString& text) {
    std::cerr << Text::tr("sandtable: note: %1").arg(text).toStdString() << '\n';
}

Progress progressLine(const QString& label, bool isAskedFor) {
    return [label, isWanted = isAskedFor || isStandardErrorATerminal(),
            shown = -1](double share) mutable {
        const int tenths = static_cast<int>(1000 * share);
        if (isWanted && tenths != std::exchange(shown, tenths)) {
            std::cerr << label.toStdString() << ' ' << tenths / 10 << '.' << tenths % 10 << "%\r";
        }
        return true;
    };
}

} // namespace sandtable::app::cli
