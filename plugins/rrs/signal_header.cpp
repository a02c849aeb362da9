#include "plugins/rrs/signal_header.h"

#include "model/curves/mechanism.h"
#include "plugins/rrs/config_reader.h"
#include "plugins/rrs/exporter.h"

#include <QRegularExpression>
#include <set>

namespace sandtable::rrs {
namespace {

/// Returns the name in upper case, with Russian letters replaced by Latin ones.
QString transliterated(const QString& name) {
    static const QStringList letters =
        QString("A B V G D E ZH Z I Y K L M N O P R S T U F KH TS CH SH SHCH  Y  E YU YA")
            .split(' ');
    const QString upper = name.toUpper().replace(u'Ё', u'Е');
    QString spelt;
    for (const QChar character : upper) {
        spelt += letters.value(character.unicode() - u'А', character);
    }
    return spelt;
}

/// Returns a C++ identifier that is not yet in `taken`. An upper-case word is never a keyword, and
/// the prefix avoids a leading digit and the usual macros.
QString identifier(const QString& prefix, const QString& name, const QString& suffixOnClash,
                   std::set<QString>& taken) {
    static const QRegularExpression gaps("[^A-Z0-9]+");
    QString word = (prefix + '_' + transliterated(name)).split(gaps, Qt::SkipEmptyParts).join('_');
    for (bool isBare = word == prefix; isBare || !taken.insert(word).second; isBare = false) {
        word += '_' + suffixOnClash;
    }
    return word;
}

/// Returns the text as a line comment, without anything that could end the comment or continue it
/// on the next line.
QString comment(QString text) {
    return "// " + text.replace('\\', '/').replace("??", "?").simplified();
}

QString enumOf(const CurveSet& set, std::set<QString>& namespaces) {
    std::map<int, QStringList> users;
    for (const Curve* record : set.all<Curve>()) {
        for (const Curve& curve : curvesAsRead(*record, *set.engine)) {
            for (const std::optional<int> number :
                 CurveEvaluator(curve, *set.engine).signalNumbers) {
                if (number) {
                    users[*number] << curve.name;
                }
            }
        }
    }
    for (const Signal* signal : set.all<Signal>()) {
        users.try_emplace(*signal->number);
    }
    QString text = '\n' + comment(set.name) + "\nnamespace " +
                   identifier("SIGNALS", set.name, "SET", namespaces).toLower() + " {\n\nenum {\n";
    std::set<QString> taken;
    for (const auto& [number, curves] : users) {
        const Signal* signal = findSignal(set, number);
        const QString name = signal && !signal->name.isEmpty() ? signal->name : curves.value(0);
        const QString word = identifier("SIGNAL", name, QString::number(std::abs(number)), taken);
        text += "    " + word + " = " + QString::number(number) + ',' +
                (curves.isEmpty() ? QString() : ' ' + comment(curves.join(", "))) + '\n';
    }
    return text + "};\n\n}\n";
}

} // namespace

QByteArray wheelLines(const std::vector<WheelSignal>& wheels) {
    QString text = "// For the step() of the vehicle's module. Written by Sandtable.\n";
    for (const WheelSignal& wheel : wheels) {
        text += QString("analogSignal[%1] = static_cast<float>(wheel_rotation_angle[%2] / (2 * "
                        "Physics::PI)); ")
                    .arg(wheel.signal)
                    .arg(wheel.axle) +
                comment(wheel.curve) + '\n';
    }
    return text.toUtf8();
}

Status exportSignalHeader(const ExportJob& job, OutputFiles& output) {
    return chosenSets(job).and_then([&](const std::vector<const CurveSet*>& sets) {
        QString text =
            "// The signals that the animations read. Written by Sandtable.\n#pragma once\n";
        std::set<QString> namespaces;
        for (const CurveSet* set : sets) {
            text += enumOf(*set, namespaces);
        }
        return output.write(job.target, text.toUtf8());
    });
}

} // namespace sandtable::rrs
