#include "app/cli/command_line.h"

#include "app/cli/console.h"
#include "app/cli/display.h"
#include "app/window/preferences.h"
#include "model/core/language.h"
#include "model/core/rename_journal.h"
#include "model/core/text.h"
#include "model/platform/file_system.h"
#include "model/platform/terminal.h"
#include "model/platform/user_folders.h"
#include "viewport/backend/opengl.h"

#include <QApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace sandtable::app::cli {
namespace {

std::vector<Command> namedCommands() {
    return {newCommand(),     importCommand(), collectCommand(),  exportCommand(),
            installCommand(), revertCommand(), simulateCommand(), renderCommand(),
            checkCommand(),   infoCommand(),   probeCommand(),    formatsCommand()};
}

QString helpRow(const QString& term, const QString& meaning) {
    return "  " + term.leftJustified(22) + "  " + meaning + '\n';
}

QString helpFor(const Command& command) {
    QString help =
        Text::tr("Usage: %1\n\n%2\n\n")
            .arg(QString("sandtable %1 %2").arg(command.name, command.synopsis).simplified(),
                 command.summary);
    for (const QCommandLineOption& option : command.options) {
        QStringList names;
        for (const QString& name : option.names()) {
            names << (name.size() == 1 ? "-" : "--") + name;
        }
        help += helpRow(names.join(", ") + ' ' + option.valueName(), option.description());
    }
    if (command.name.isEmpty()) {
        help += '\n' + Text::tr("Commands (each takes --help):") + '\n';
        for (const Command& each : namedCommands()) {
            help += helpRow(each.name, each.summary);
        }
        help += '\n' +
                Text::tr("Exit status: 0 success, 1 bad input or a failed check, 2 wrong usage.");
    }
    return help.trimmed();
}

/// Returns the command that the arguments name, and removes its name from them. If they name none,
/// it returns the command that opens the editor.
Command takeCommand(QStringList& arguments) {
    const QString word = arguments.value(1);
    for (Command& command : namedCommands()) {
        if (command.name == word) {
            arguments.removeAt(1);
            return command;
        }
    }
    if (word.contains(QRegularExpression(R"(^\w+$)")) && !QFileInfo::exists(word)) {
        wrongUsage(Text::tr("\"%1\" is neither a command nor a file").arg(word));
    }
    return editCommand();
}

std::unique_ptr<QCoreApplication> makeApplication(Needs needs, int& argc, char** argv) {
    if (needs == Needs::Nothing) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    viewport::prepareOpenGl();
    if (needs == Needs::AnyDisplay) {
        return std::make_unique<QGuiApplication>(argc, argv);
    }
    return std::make_unique<QApplication>(argc, argv);
}

ExitCode dispatch(int& argc, char** argv) {
    QStringList arguments = programArguments(argc, argv);
    Command command = takeCommand(arguments);
    command.options << QCommandLineOption({"h", "help"}, Text::tr("Shows this help."));
    QCommandLineParser parser;
    parser.addOptions(command.options);
    if (!parser.parse(arguments)) {
        wrongUsage(parser.errorText().remove(QRegularExpression(R"(\.$)")));
    }
    if (parser.isSet("help") || (command.name.isEmpty() && parser.isSet("version"))) {
        print(parser.isSet("help") ? helpFor(command)
                                   : "sandtable " + QCoreApplication::applicationVersion());
        return ExitCode::Success;
    }
    const QStringList operands = parser.positionalArguments();
    if (const auto count = static_cast<double>(operands.size());
        count < command.operands.low || count > command.operands.high) {
        wrongUsage(helpFor(command).section('\n', 0, 0));
    }

    const std::unique_ptr<QProcess> display = provideDisplay(command.needs);
    int qtArgumentCount = 1; // Qt would take some of our options for its own.
    const auto application = makeApplication(command.needs, qtArgumentCount, argv);
    // Programs parse the output of commands, so only the editor follows the user's language. The
    // rest use English unless SANDTABLE_LANGUAGE is set.
    useLanguage(command.needs == Needs::Desktop ? chosenLanguage()
                                                : qEnvironmentVariable("SANDTABLE_LANGUAGE"));
    report(finishInterruptedWrites());
    FormatRegistry formats;
    report(formats.loadPlugins(pluginFolder()));
    return command.run({parser, operands.value(0), formats});
}

} // namespace

ExitCode run(int& argc, char** argv) {
    failWritesPastSizeLimit();
    useUtf8Output();
    keepSettingsInFile();
    try {
        return dispatch(argc, argv);
    } catch (CommandFailure& stop) {
        if (stop.code == ExitCode::WrongUsage) {
            stop.cause.message += Text::tr(" (see sandtable --help)");
        }
        report({stop.cause});
        return stop.code;
    } catch (const std::bad_alloc&) {
        report({{.message = Text::tr("there is not enough memory; use fewer units or frames")}});
        return ExitCode::BadInput;
    }
}

} // namespace sandtable::app::cli
