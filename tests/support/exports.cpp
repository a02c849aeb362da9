#include "tests/support/exports.h"

#include "model/document/project_file.h"
#include "tests/support/curves.h"
#include "tests/support/program.h"

#include <QDirIterator>

namespace sandtable {

const Format& formatNamed(const QString& name) {
    return *std::ranges::find_if(
        formats().formats(), [&](const Format& each) { return each.write && each.name == name; });
}

Export::Export(const QString& formatName, const QString& target, BattlePtr battle,
               FrameRange frames, const std::map<QString, FieldValue>& options)
    : format(&formatNamed(formatName)),
      settings(format->options->create()), job{.battle = std::move(battle),
                                               .frames = frames,
                                               .target = target,
                                               .options = settings.get()} {
    format->options->field("terrain")->set(*settings, false);
    for (const auto& [key, value] : options) {
        format->options->field(key)->set(*settings, value);
    }
}

BattlePtr smallFight() {
    const QByteArray clipsAlone =
        "aimsBody='false' plantsFeet='false' ragdoll='false' tracer='false'";
    return battleOf(QByteArray("<model name='m' height='2.5' file='") + ownSoldier + "'/>" +
                    soldier("Red", 3, -20, "model='m' heading='40' health='2' " + clipsAlone) +
                    soldier("Blue", 0, 5, "model='m' heading='180' " + clipsAlone) +
                    soldier("Blue", 9, 9, "variation='0.3' " + clipsAlone));
}

BattlePtr villageOfTanks(const Scratch& folder) {
    sandtable(folder, "new village.sandtable --example village");
    Project project = openProject(folder.path("village.sandtable")).value().project;
    std::erase_if(project.children, [](const RecordPtr& record) {
        return QStringList{"placement", "building", "scatter"}.contains(record->type().element) &&
               !QStringList{"Battery", "Counterattack", "Inn"}.contains(record->name);
    });
    for (const auto& [path, value] : {std::pair("placement/Battery/count", "1"),
                                      {"placement/Counterattack/count", "1"},
                                      {"unit/Howitzer/structureDamage", "30"}}) {
        project = with(project, path, value);
    }
    return battleOf(project);
}

QByteArray awkwardProject() {
    const QByteArray name = QString(awkwardName).toHtmlEscaped().toUtf8();
    return projectText(
        QByteArray(R"(<team name="N"/><team name="Other"/><unit name="N"/>)"
                   R"(<placement name="N" unit="N" team="N" count="1" z="-4" width="1" depth="1"/>)"
                   R"(<camera name="N"/>)")
                .replace("\"N\"", '"' + name + '"') +
            soldier("Other", 0, 4, "health='1000'"),
        "frames='150'");
}

std::map<QString, QByteArray> filesUnder(const QString& folder) {
    std::map<QString, QByteArray> files;
    for (QDirIterator each(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         each.hasNext();) {
        const QString path = each.next();
        files[QDir(folder).relativeFilePath(path)] = readFile(path).value_or(QByteArray());
    }
    return files;
}

} // namespace sandtable
