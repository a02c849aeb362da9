#include "tests/support/fixtures.h"

#include "model/core/output_files.h"
#include "model/document/problems.h"
#include "model/document/record_path.h"
#include "model/playback/sequential_runner.h"
#include "model/prepare/prepare_battle.h"
#include "model/terrain/brush.h"

#include <filesystem>

namespace sandtable {

const FormatRegistry& formats() {
    static const FormatRegistry registry = [] {
        FormatRegistry loaded;
        loaded.loadPlugins(pluginFolder());
        return loaded;
    }();
    return registry;
}

QByteArray projectText(const QByteArray& content, const QByteArray& attributes) {
    return "<sandtable version=\"1\" " + attributes + ">\n" + content + "\n</sandtable>\n";
}

Project projectOf(const QByteArray& content, const QByteArray& attributes) {
    return parseProject(projectText(content, attributes), "test.sandtable").value().project;
}

BattlePtr battleOf(const Project& project) {
    AssetCache assets(formats());
    return prepareBattle(std::make_shared<const Project>(project), assets);
}

BattlePtr battleOf(const QByteArray& content, const QByteArray& attributes) {
    return battleOf(projectOf(
        R"(<team name="Red" color="#ff0000"/><team name="Blue" color="#0000ff"/>)" + content,
        attributes));
}

QByteArray soldier(const char* team, double x, double z, const QByteArray& attributes) {
    static int made = 0;
    return QString(
               R"(<placement name="s%1" style="lineStraight" count="1" team="%2" x="%3" z="%4" %5/>)")
        .arg(QString::number(++made), team, QString::number(x), QString::number(z), attributes)
        .toUtf8();
}

QByteArray walledTerrain(float size, const std::vector<glm::vec2>& path) {
    Heightfield ground(size);
    for (std::size_t corner = 1; corner < path.size(); ++corner) {
        for (int step = 0; step <= 200; ++step) {
            dab(ground, {Brush::Kind::Forbid, 2},
                glm::mix(path[corner - 1], path[corner], static_cast<float>(step) / 200));
        }
    }
    return QString("<terrain size='%1' noGo='%2'/>")
        .arg(size)
        .arg(fieldText(Bulk(BulkOf(ground.noGo))))
        .toUtf8();
}

Frame frameAt(const BattlePtr& battle, int number) {
    return SequentialRunner(battle).advanceTo(number);
}

std::vector<std::string> problemLines(const OpenedProject& opened) {
    std::vector<std::string> lines;
    for (const Diagnostic& problem :
         located(battleOf(opened.project)->problems, opened.project, opened.source)) {
        lines.push_back(diagnosticText(problem).toStdString());
    }
    return lines;
}

QString sourcePath(const QString& relative) {
    return QFileInfo(SANDTABLE_SOURCE "/" + relative).absoluteFilePath();
}

QString sampleModel(const QString& relative) {
    const QString folder = sourcePath("../shared/samples/models");
    return QFileInfo::exists(folder) ? folder + '/' + relative : QString();
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const {
    return writeFile(path(name), bytes).map([&] { return path(name); }).value();
}

void Scratch::copyData(const QString& folder) const {
    std::filesystem::copy(QDir(sourcePath("tests/data/" + folder)).filesystemPath(),
                          QDir(path()).filesystemPath(), std::filesystem::copy_options::recursive);
}

void Scratch::edit(const QString& name, const QByteArray& from, const QByteArray& to) const {
    QByteArray bytes = read(name);
    if (!bytes.contains(from)) {
        throw std::runtime_error(name.toStdString() + " lacks " + from.toStdString());
    }
    write(name, bytes.replace(bytes.indexOf(from), from.size(), to));
}

QByteArray Scratch::read(const QString& name) const {
    return readFile(path(name)).value_or(QByteArray());
}

QStringList Scratch::files() const {
    return QDir(path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

const Record& at(const Project& project, const QString& path) {
    return *resolvePath(project, path).value().record;
}

QString valueOfField(const Record& record, const QString& key) {
    const Field& row = *record.type().field(key);
    return fieldText(row.get(record).value_or(row.fallback));
}

Units after(int steps, const QByteArray& content, const QByteArray& attributes) {
    return frameAt(battleOf(content, attributes), steps).units;
}

Project everyKindOfRecord() {
    return projectOf(
        "<team name='T'/><area name='A'/><model name='M'><clipFile "
        "name='f'><humanBone/></clipFile><cut name='c'/><hide "
        "name='h'/><texture "
        "name='t'/><node/><channel/><rename/><merge/><split/><rigid/><copyNode/><copyClip/>"
        "<material><skin/></material><clip><key/></clip></model>"
        "<unit name='Base' speed='7' range='9'><teamMaterial name='t'/><teamPart/><teamSwatch/>"
        "<rider/><attachment/><kit><option/></kit></unit>"
        "<unit name='U' base='Base' model='M' range='3'><clip name='c'/><play/><feed/></unit>"
        "<layer name='Y'/><road name='O'><controlPoint/></road><water name='V'/><prop name='Q'/>"
        "<scatter name='R'><item/></scatter><fence name='F'/><effect name='X'/><sound name='D'/>"
        "<building name='H'><choice/></building><export name='E'><option/></export>"
        "<placement name='P' unit='U' team='T' sight='11'><mix/>"
        "<order><waypoint/></order><key/></placement><camera name='C'><key/></camera>"
        "<film><shot/></film><curveSet name='S'><also/><curve "
        "name='N'><key/></curve><signal/></curveSet>"
        "<library name='L'/><chainSet "
        "name='G'><group><chain/><place/><request/></group><situation/></chainSet>"
        "<structure name='B'><cutPlan><whole/><breach/><recut/><merge/></cutPlan>"
        "<slot><variant/></slot></structure><part "
        "name='W'><fix/><hold/><volume/><attach/></part><take name='K'><team name='T'/></take>");
}

} // namespace sandtable
