#include "model/formats/format_registry.h"

#include "model/core/text.h"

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
        QPluginLoader loader(file.absoluteFilePath());
        if (const auto* plugin = qobject_cast<FormatPlugin*>(loader.instance())) {
            for (Format& format : plugin->formats()) {
                add(std::move(format));
            }
            continue;
        }
        const QString cause =
            loader.isLoaded() ? Text::tr("it is not a format plugin") : loader.errorString();
        warnings.push_back(
            {.severity = Severity::Warning,
             .message =
                 Text::tr("the plugin cannot be loaded (%1); rebuild or remove it").arg(cause),
             .file = file.filePath()});
    }
    return warnings;
}

void FormatRegistry::add(Format format) {
    m_formats.push_back(std::move(format));
}

QStringList FormatRegistry::importExtensions() const {
    QStringList extensions;
    for (const Format& format : m_formats) {
        extensions += format.readModel ? format.extensions : QStringList();
    }
    return extensions;
}

Result<const Format*> FormatRegistry::exporterFor(const QString& path) const {
    for (const Format& format : m_formats) {
        if (format.write && format.suits(path)) {
            return &format;
        }
    }
    return failure(Text::tr("no format writes files with that extension; choose another"), path);
}

Result<const Format*> FormatRegistry::recognise(const QString& path) const {
    if (const Status readable = checkReadable(path); !readable) {
        return Failure(readable.error());
    }
    const QByteArray head = headOf(path);

    for (const Format& format : m_formats) {
        if (format.readModel && format.recognises(path, head)) {
            return &format;
        }
    }
    return failure(
        Text::tr("the file is in no format that can be imported; convert it to one of: %1")
            .arg(importExtensions().join(", ")),
        path);
}

Result<LoadedModel> FormatRegistry::loadModel(const QString& path) const {
    return recognise(path).and_then([&](const Format* format) { return format->readModel(path); });
}

QString pluginFolder() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/sandtable/plugins");
}

bool isProjectFile(const QString& path) {
    return path.endsWith(".sandtable", Qt::CaseInsensitive) || headOf(path).contains("<sandtable");
}

} // namespace sandtable
