#include "plugins/gem/mod_info.h"

#include "plugins/gem/expansion.h"

#include <QRegularExpression>

namespace sandtable::gem {

const RecordType& ModOptions::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "gem",
            .label = Text::tr("Men of War mod"),
            .create = createRecord<ModOptions>,
            .fields = {field(
                &ModOptions::game,
                {.key = "game",
                 .label = Text::tr("For"),
                 .help = Text::tr(
                     "The game that an install's new mod.info is for. No such file suits both."),
                 .choices = {{"as2", "Assault Squad 2"}, {"goh", "Gates of Hell"}}})}};
    });
}

Status addModInfo(const ExportJob& job, OutputFiles& output) {
    static const QRegularExpression plainName("^[A-Za-z0-9_]+$");
    const auto* options = static_cast<const ModOptions*>(job.options);
    const bool isForGatesOfHell = options && *options->game == GameTitle::GatesOfHell;
    if (isForGatesOfHell && !plainName.match(job.addon).hasMatch()) {
        return failure(Text::tr("Gates of Hell passes over a mod named \"%1\"; use only Latin "
                                "letters, digits and _")
                           .arg(job.addon));
    }
    const QString path = resolveIgnoringCase(job.target, modInfoName);
    // A safe folder name holds no quote and no backslash.
    const QByteArray name = '"' + job.addon.toUtf8() + '"';
    const QByteArray versions =
        isForGatesOfHell ? "" : "\t{MinGameVersion \"3.260\"}\r\n\t{MaxGameVersion \"3.265\"}\r\n";
    return QFileInfo::exists(path)
               ? Status()
               : output.write(path, "{Mod\r\n\t{Name " + name + "}\r\n\t{Desc " + name + "}\r\n" +
                                        versions + "}\r\n");
}

Diagnostics problemsOfModInfo(const QString& folder) {
    const QString path = resolveIgnoringCase(folder, modInfoName);
    const auto warning = [&](const QString& message) {
        return Diagnostic{.severity = Severity::Warning, .message = message, .file = path};
    };
    if (!QFileInfo::exists(path)) {
        return {warning(
            Text::tr("the file is missing, so the game does not take the folder for a mod"))};
    }
    EntityFiles files(path);
    Diagnostics problems;
    const Result<ExpandedFile> file = expand(files, files.firstKey(), problems);
    const Item* mod = file ? file->root.last(u"mod") : nullptr;
    if (!mod) {
        problems.push_back(
            file ? Diagnostic{.message =
                                  Text::tr("the file has no Mod block, and may stop the game"),
                              .file = path}
                 : file.error());
    } else if (const Item* least = mod->last(u"mingameversion");
               least && least->numbers(1)[0] >= 3 && !mod->last(u"maxgameversion")) {
        problems.push_back(
            warning(Text::tr("Assault Squad 2 needs a MaxGameVersion too; add one")));
    }
    return problems;
}

} // namespace sandtable::gem
