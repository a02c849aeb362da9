#include "app/cli/arguments.h"

#include "app/cli/console.h"
#include "model/core/text.h"
#include "model/document/clipboard_payload.h"
#include "model/document/edits.h"
#include "model/document/problems.h"
#include "model/document/record_path.h"
#include "model/formats/import.h"
#include "model/prepare/prepare_battle.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace sandtable::app::cli {

QCommandLineOption setOption() {
    return {"set",
            Text::tr("Overrides a field for this run, as in unit/Marine/speed=5; no value unsets "
                     "it. Repeatable."),
            "PATH=VALUE"};
}

QCommandLineOption jsonOption() {
    return {"json", Text::tr("Prints JSON.")};
}

QCommandLineOption framesOption() {
    return {"frames", Text::tr("Frames A to B inclusive, or frame A alone. The default is all."),
            "A-B"};
}

QCommandLineOption outputOption(const QString& help) {
    return {{"o", "output"}, help, "OUT"};
}

QCommandLineOption forceOption() {
    return {"force", Text::tr("Replaces even other people's files, and edits that collide.")};
}

Diagnostic withForceHint(Diagnostic failure) {
    failure.message += failure.fix ? Text::tr("; --force writes it anyway") : QString();
    return failure;
}

QString requiredValue(const Invocation& call, const QString& option) {
    QString value = call.options.value(option);
    if (value.isEmpty()) {
        wrongUsage(Text::tr("the option --%1 is required").arg(option));
    }
    return value;
}

std::optional<qint64> integerValue(const Invocation& call, const QString& option, Range range) {
    if (!call.options.isSet(option)) {
        return std::nullopt;
    }
    bool isNumber = false;
    const qint64 value = call.options.value(option).toLongLong(&isNumber);
    if (!isNumber || static_cast<double>(value) < range.low ||
        static_cast<double>(value) > range.high) {
        wrongUsage(Text::tr("--%1 takes a whole number from %2 to the limit of %3")
                       .arg(option, numberText(range.low), numberText(range.high)));
    }
    return value;
}

std::pair<qint64, qint64> rangeValue(const Invocation& call, const QString& option) {
    const QRegularExpressionMatch match =
        QRegularExpression(R"(^(\d{1,9})(?:-(\d{1,9}))?$)").match(call.options.value(option));
    const std::pair range(match.captured(1).toLongLong(),
                          match.captured(match.lastCapturedIndex()).toLongLong());
    if (!match.hasMatch() || range.first > range.second) {
        wrongUsage(Text::tr("--%1 takes a number, or a range such as 30-90").arg(option));
    }
    return range;
}

FrameRange frameRange(const Invocation& call, const Project& project) {
    if (!call.options.isSet("frames")) {
        return {0, *project.frames};
    }
    const auto [first, last] = rangeValue(call, "frames");
    const FrameRange range{static_cast<int>(first), static_cast<int>(last)};
    if (range.last > *project.frames) {
        wrongUsage(Text::tr("the project ends at frame %1; ask for less, or add --set frames=%2")
                       .arg(*project.frames)
                       .arg(range.last));
    }
    return range;
}

std::pair<QString, QString> keyAndValue(const QString& option, const QString& text) {
    if (!text.contains('=')) {
        wrongUsage(Text::tr("--%1 %2 lacks a value; add =VALUE").arg(option, text));
    }
    return {text.section('=', 0, 0), text.section('=', 1)};
}

const Format& formatNamed(const Invocation& call, const QString& name,
                          const std::function<bool(const Format&)>& isAble) {
    QStringList able;
    for (const Format& format : call.formats.formats()) {
        if (isAble(format) && format.name == name) {
            return format;
        }
        able += isAble(format) ? QStringList(format.name) : QStringList();
    }
    wrongUsage(Text::tr("the format \"%1\" is unknown to this command; use one of: %2")
                   .arg(name, able.join(", ")));
}

QCommandLineOption formatOption() {
    return {"option", Text::tr("One of the format's options. Repeatable."), "K=V"};
}

RecordPtr optionsFor(const Invocation& call, const Format& format) {
    const std::shared_ptr<Record> options = format.options ? format.options->create() : nullptr;
    for (const QString& option : call.options.values("option")) {
        const auto [key, text] = keyAndValue("option", option);
        const Field* field = options ? format.options->field(key) : nullptr;
        if (!field) {
            wrongUsage(
                Text::tr("%1 has no option \"%2\"; sandtable formats lists those that it has")
                    .arg(format.name, key));
        }
        field->set(*options, require(parseField(*field, text), ExitCode::WrongUsage));
    }
    return options;
}

void applySettings(const Invocation& call, OpenedProject& opened) {
    for (const QString& setting : call.options.values("set")) {
        const auto [path, text] = keyAndValue("set", setting);
        const PathTarget target = require(resolvePath(opened.project, path), ExitCode::WrongUsage);
        if (!target.field) {
            wrongUsage(Text::tr("the path \"%1\" names a record; add one of its fields").arg(path));
        }
        if (text.isEmpty()) {
            setField(opened.project, target.record->id, *target.field, std::nullopt);
            continue;
        }
        const Result<FieldValue> value =
            parseField(*target.field, text, QFileInfo(opened.source.file).absoluteDir());
        if (!value) {
            badInput(QString("--set %1: %2").arg(path, value.error().message));
        }
        setField(opened.project, target.record->id, *target.field, *value);
    }
}

OpenedProject projectOf(const Invocation& call) {
    const bool isForeign = !isProjectFile(call.operand) && call.formats.recognise(call.operand);
    OpenedProject opened = isForeign ? OpenedProject{Project::empty(), {call.operand}}
                                     : require(openProject(call.operand));
    if (isForeign) {
        paste(opened.project, payloadOf(require(importPath(call.operand, call.formats)).records));
    }
    applySettings(call, opened);
    return opened;
}

std::pair<BattlePtr, Diagnostics> prepare(const Invocation& call, const OpenedProject& opened) {
    AssetCache assets(call.formats);
    const BattlePtr battle = prepareBattle(std::make_shared<const Project>(opened.project), assets);
    Diagnostics problems = battle->problems;
    append(problems, call.formats.gameProblemsOf(*battle));
    return {battle,
            located(call.formats.traced(problems, opened.project), opened.project, opened.source)};
}

BattlePtr battleOf(const Invocation& call, const OpenedProject& opened,
                   DowngradedErrors downgraded) {
    auto [battle, problems] = prepare(call, opened);
    for (Diagnostic& problem : problems) {
        if (downgraded == DowngradedErrors::All ||
            (downgraded == DowngradedErrors::WithStandIns && problem.hasStandIn)) {
            problem.severity = Severity::Warning;
        }
    }
    report(problems);
    if (hasErrors(problems)) {
        badInput(Text::tr("nothing was done; mend the errors above first"));
    }
    return battle;
}

} // namespace sandtable::app::cli
