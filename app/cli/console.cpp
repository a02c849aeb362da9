#include "app/cli/console.h"

#include <QJsonDocument>
#include <iostream>
#include <utility>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>

#include <array>
#include <charconv>
#include <cmath>
#endif

namespace sandtable::cli {

void print(const QString& text) {
    std::cout << text.toStdString() << '\n';
}

void print(const QJsonObject& object) {
    std::cout << QJsonDocument(object).toJson().toStdString();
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

Progress progressLine(const QString& label, bool isAskedFor) {
    return [label, isWanted = isAskedFor || isatty(2) != 0, shown = -1](double share) mutable {
        const int tenths = static_cast<int>(1000 * share);
        if (isWanted && tenths != std::exchange(shown, tenths)) {
            std::cerr << label.toStdString() << ' ' << tenths / 10 << '.' << tenths % 10 << "%\r";
        }
        return true;
    };
}

} // namespace sandtable::cli
