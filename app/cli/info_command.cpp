#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "model/animation/rig.h"
#include "model/core/text.h"
#include "model/document/record_path.h"
#include "model/formats/import.h"

#include <QJsonArray>

namespace sandtable::app::cli {
namespace {

/// Rounds to a float's precision, so that 1.3 does not print as 1.2999999523.
double tidy(float value) {
    return QString::number(value, 'g', 7).toDouble();
}

/// Returns the model in a file, or the first model that importing a folder would create.
LoadedModel modelIn(const Invocation& call) {
    if (!QFileInfo(call.operand).isDir()) {
        return require(call.formats.loadModel(call.operand));
    }
    const Imported imported = require(importPath(call.operand, call.formats));
    AssetCache assets(call.formats);
    FileVersions files;
    for (const RecordPtr& record : imported.records) {
        if (const auto* model = dynamic_cast<const ModelRecord*>(record.get())) {
            return {assets.assembly(*model, files)->model, imported.problems};
        }
    }
    badInput(Text::tr("the folder holds no model"), call.operand);
}

QJsonObject describeModel(const Invocation& call) {
    const LoadedModel loaded = modelIn(call);
    report(loaded.warnings);
    const Model& model = *loaded.model;
    QJsonArray nodes;
    for (const Node& node : model.nodes) {
        if (!node.name.isEmpty()) {
            nodes << node.name;
        }
    }
    QJsonArray clips;
    for (const Clip& clip : model.clips) {
        clips << QJsonObject{{"name", clip.name}, {"seconds", tidy(clip.seconds)}};
    }
    return {{"triangles", static_cast<qint64>(model.triangleCount())},
            {"height", tidy(restBounds(model).size().y * model.metresPerUnit)},
            {"nodes", nodes},
            {"clips", clips}};
}

/// `format` is that of a game's file, which describes it in place of the battle.
QJsonObject describeProject(const Invocation& call, const Format* format) {
    const OpenedProject opened = projectOf(call);
    const auto [battle, problems] = prepare(call, opened);
    report(problems);
    const Project& project = opened.project;
    QJsonArray records;
    for (const RecordType* type : project.type().childTypes) {
        for (const Record* record : project.all(*type)) {
            if (!type->isImplied || !sameContent(*record, *type->create())) {
                records << pathOf(project, record->id);
            }
        }
    }
    if (format && format->describe) {
        QJsonObject facts{{"records", records}};
        for (const auto& [key, value] : format->describe(*battle)) {
            facts[key] = QJsonValue::fromVariant(value);
        }
        return facts;
    }
    return {{"seed", qint64{*project.seed}},
            {"fps", *project.fps},
            {"frames", *project.frames},
            {"units", battle->unitCount()},
            {"records", records}};
}

/// Prints the JSON as plain text: a line for each key, and one for each item of a list.
void printFacts(const QJsonObject& facts) {
    for (auto fact = facts.begin(); fact != facts.end(); ++fact) {
        const QJsonArray items = fact->toArray();
        print(fact.key() + ": " +
              fact->toString(numberText(fact->isArray() ? static_cast<double>(items.size())
                                                        : fact->toDouble())));
        for (const QJsonValue item : items) {
            print("  " + (item.isString() ? item.toString()
                                          : Text::tr("%1 (%2 s)")
                                                .arg(item["name"].toString(),
                                                     numberText(item["seconds"].toDouble()))));
        }
    }
}

ExitCode info(const Invocation& call) {
    const Result<const Format*> format = call.formats.recognise(call.operand);
    const bool holdsRecords = format && !(*format)->readModel && QFileInfo(call.operand).isFile();
    const QJsonObject facts =
        isProjectFile(call.operand) || holdsRecords
            ? describeProject(call, isProjectFile(call.operand) ? nullptr : *format)
            : describeModel(call);
    if (call.options.isSet("json")) {
        print(facts);
    } else {
        printFacts(facts);
    }
    return ExitCode::Success;
}

} // namespace

Command infoCommand() {
    return {.name = "info",
            .synopsis = "FILE [--json]",
            .summary = Text::tr("Says what a project, a model or a game's file holds."),
            .options = {jsonOption(), setOption()},
            .run = info};
}

} // namespace sandtable::app::cli
