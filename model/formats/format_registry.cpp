#include "model/formats/format_registry.h"

#include "model/assembly/assembly.h"
#include "model/assets/model_record.h"
#include "model/core/text.h"
#include "model/curves/curve.h"
#include "model/curves/curve_evaluator.h"
#include "model/curves/curve_set.h"
#include "model/curves/mechanism.h"

#include <QDir>
#include <QLibrary>
#include <QPluginLoader>
#include <algorithm>

namespace sandtable {

Diagnostics FormatRegistry::loadPlugins(const QString& folder) {
    Diagnostics warnings;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
        if (!QLibrary::isLibrary(file.fileName())) {
            continue;
        }
        if (const Status loaded = loadPlugin(file); !loaded) {
            warnings.push_back(
                {.severity = Severity::Warning,
                 .message = Text::tr("the plugin cannot be loaded (%1); rebuild or remove it")
                                .arg(loaded.error().message),
                 .file = file.filePath()});
        }
    }
    return warnings;
}

Status FormatRegistry::loadPlugin(const QFileInfo& file) {
    QPluginLoader loader(file.absoluteFilePath());
    if (loader.metaData().value("IID") != SANDTABLE_PLUGIN_IID) {
        return failure(Text::tr("it is no format plugin for this version"));
    }
    const auto* plugin = qobject_cast<FormatPlugin*>(loader.instance());
    if (!plugin) {
        return failure(loader.errorString());
    }
    if (Status extended = extendRecordTypes(file.fileName(), plugin->recordExtensions());
        !extended) {
        return extended;
    }
    for (Format& format : plugin->formats()) {
        add(std::move(format));
    }
    return {};
}

void FormatRegistry::add(Format format) {
    m_formats.push_back(std::move(format));
}

QString FormatRegistry::importPatterns() const {
    QStringList patterns;
    for (const Format& format : m_formats) {
        for (const QString& extension : format.imports() ? format.extensions : QStringList()) {
            patterns << "*." + extension;
        }
        patterns << format.filePatterns.split(' ', Qt::SkipEmptyParts);
    }
    patterns.removeDuplicates();
    return patterns.join(' ');
}

Diagnostics FormatRegistry::gameProblemsOf(const Battle& battle) const {
    Diagnostics problems;
    for (const Format& format : m_formats) {
        if (format.check) {
            append(problems,
                   format.check(battle, std::bind_front(&FormatRegistry::mechanismOf, this)));
        }
    }
    return problems;
}

Diagnostics FormatRegistry::traced(Diagnostics problems, const Project& project) const {
    for (const Format& format : m_formats) {
        if (format.trace) {
            format.trace(problems, project);
        }
    }
    return problems;
}

Status FormatRegistry::saveModel(const Model& model, const QString& path,
                                 OutputFiles& output) const {
    const auto writer = std::ranges::find_if(
        m_formats, [&](const Format& each) { return each.writeModel && each.suits(path); });
    return writer == m_formats.end()
               ? failure(Text::tr("no plugin writes such a model; check the installation"), path)
               : writer->writeModel(model, path, output);
}

QStringList FormatRegistry::vocabulary(const RecordType& type, const QString& key) const {
    QStringList names;
    for (const Format& format : m_formats) {
        names += format.vocabulary ? format.vocabulary(type, key) : QStringList();
    }
    return names;
}

std::vector<Curve> FormatRegistry::asRead(const RecordPtr& curve, Engine engine) const {
    const auto& record = static_cast<const Curve&>(*curve);
    const auto reader =
        std::ranges::find_if(m_formats, [](const Format& each) { return bool(each.curvesAsRead); });
    if (!record.original->data || reader == m_formats.end()) {
        return {record};
    }
    const std::scoped_lock lock(*m_mutex);
    if (!m_readings[curve].contains(engine)) {
        std::erase_if(m_readings, [](const auto& entry) { return entry.first.expired(); });
        m_readings[curve][engine] = reader->curvesAsRead(record, engine);
    }
    return m_readings[curve][engine];
}

Mechanism FormatRegistry::mechanismOf(const CurveSet& set, const Battle& battle) const {
    std::vector<CurveEvaluator> evaluators;
    std::set<QString> names{QString()};
    for (const RecordPtr& child : set.children) {
        if (&child->type() != &Curve::recordType() || !names.insert(child->name).second) {
            continue;
        }
        for (const Curve& curve : asRead(child, *set.engine)) {
            if (plays(*set.engine, *curve.kind)) {
                evaluators.emplace_back(curve, *set.engine);
            }
        }
    }
    std::vector<ModelPtr> models;
    for (const ModelRecord* record : set.modelsIn(*battle.project)) {
        if (const ModelPtr& model = battle.models.at(record->id)->model) {
            models.push_back(model);
        }
    }
    return {std::move(evaluators), std::move(models)};
}

Result<const Format*> FormatRegistry::recognise(const QString& path) const {
    const bool isFolder = QFileInfo(path).isDir();
    if (const Status readable = checkReadable(path); !readable && !isFolder) {
        return Failure(readable.error());
    }
    const QByteArray head = headOf(path);

    for (const Format& format : m_formats) {
        if (format.imports() && (!isFolder || format.readRecords) &&
            format.recognises(path, head)) {
            return &format;
        }
    }
    if (isFolder) {
        return failure(Text::tr("the folder holds nothing that is imported as a whole; choose one "
                                "of its files"),
                       path);
    }
    return failure(
        Text::tr("the file is in no format that can be imported; convert it to one of: %1")
            .arg(importPatterns()),
        path);
}

Result<LoadedModel> FormatRegistry::loadModel(const QString& path, QStringList& sideFiles) const {
    return checkReadable(path)
        .and_then([&] { return recognise(path); })
        .and_then([&](const Format* format) {
            return format->readModel
                       ? format->readModel(path, sideFiles)
                       : failure(Text::tr("the file is not a model; choose another"), path);
        });
}

QString pluginFolder() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/sandtable/plugins");
}

bool isProjectFile(const QString& path) {
    return path.endsWith(".sandtable", Qt::CaseInsensitive) || headOf(path).contains("<sandtable");
}

} // namespace sandtable
