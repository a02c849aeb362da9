#include "model/formats/collecting.h"

#include "model/core/folders.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/document/edits.h"
#include "model/document/export_preset.h"
#include "model/simulation/battle.h"

#include <QCryptographicHash>

namespace sandtable {
namespace {

/// Whether the project reads what the field names, and never writes there.
bool namesAsset(const Record& record, const Field& field) {
    const RecordType& type = record.type();
    const bool isOrigin = type.field("original") || &type == &CurveSet::recordType();
    return field.kind == FieldKind::File && !isOrigin && &type != &ExportPreset::recordType();
}

using AssetVisit = std::function<void(const Record&, const Field&, const QString& path)>;

void forEachAsset(const Project& project, const AssetVisit& visit) {
    forEachRecord(project, [&](const Record& record) {
        for (const Field& field : record.type().fields) {
            const auto value = namesAsset(record, field) ? field.get(record) : std::nullopt;
            if (value && !fieldText(*value).isEmpty()) {
                visit(record, field, fieldText(*value));
            }
        }
    });
}

class Collector {
public:
    Collector(const Project& project, const QFileInfo& file, const FormatRegistry& formats)
        : m_home(file.absolutePath()), m_data(dataFolderOf(file.filePath())), m_formats(formats) {
        AssetCache assets(formats);
        m_used = prepareBattle(std::make_shared<const Project>(project), assets)->files.paths();
    }

    void add(const QString& path) {
        if (!m_status || m_collected.copies.contains(path) || isBuiltIn(path)) {
            return;
        }
        if (!QFileInfo::exists(path)) {
            warn(Text::tr("the file does not exist, so it was not collected"), path);
            return;
        }
        const QStringList files = filesOf(path);
        if (files.isEmpty() && !isAtHome(path)) {
            warn(Text::tr("the project uses no file in this folder, so it was not collected"),
                 path);
        } else if (liesWithin(path, m_data.path())) {
            warnOfStrays(path, path); // Another copy would need them no less.
        } else if (!std::ranges::all_of(files, std::bind_front(&Collector::isAtHome, this))) {
            m_status = copy(path, files);
        }
    }

    Result<Collected> finish() {
        return m_status.and_then([this] { return m_output.commit(OutputFiles::Order::AsOpened); })
            .map([this] {
                for (const auto& [path, copied] : m_collected.copies) {
                    warnOfStrays(path, copied);
                }
                return m_collected;
            });
    }

private:
    [[nodiscard]] bool isAtHome(const QString& path) const { return liesWithin(path, m_home); }

    void warn(const QString& message, const QString& file) {
        appendNew(m_collected.warnings,
                  {{.severity = Severity::Warning, .message = message, .file = file}});
    }

    void warnOfStrays(const QString& path, const QString& copied) {
        for (const QString& needed : filesOf(copied)) {
            if (!isAtHome(needed)) {
                warn(Text::tr("the model names %1 by its full path, and still uses it from there")
                         .arg(needed),
                     path);
            }
        }
    }

    /// A file and those that it needs, or those of a folder that the project uses.
    [[nodiscard]] QStringList filesOf(const QString& path) const {
        QStringList files{path};
        if (QFileInfo(path).isDir()) {
            std::ranges::copy_if(m_used, std::back_inserter(files),
                                 [&](const QString& used) { return liesWithin(used, path); });
        } else {
            std::ignore = m_formats.loadModel(path, files);
        }
        files.removeIf([](const QString& file) { return !QFileInfo(file).isFile(); });
        std::ranges::transform(files, files.begin(), QDir::cleanPath);
        files.removeDuplicates();
        return files;
    }

    /// The files keep their names and their places among each other, in a folder that goes by
    /// their content.
    Status copy(const QString& path, const QStringList& files) {
        const QDir top(QFileInfo(path).isDir() ? path : commonFolderOf(files));
        QCryptographicHash digest(QCryptographicHash::Sha256);
        std::map<QString, QByteArray> contents;
        for (const QString& file : files) {
            const Result<QByteArray> bytes = readWholeFile(file);
            if (!bytes) {
                return Failure(bytes.error());
            }
            digest.addData(contents[top.relativeFilePath(file)] = *bytes);
        }
        const QDir folder(
            m_data.filePath(QFileInfo(path).baseName() + '-' + digest.result().toHex().left(12)));
        m_collected.copies[path] = QDir::cleanPath(folder.filePath(top.relativeFilePath(path)));
        Status status;
        for (const auto& [name, bytes] : contents) {
            status = status ? m_output.write(folder.filePath(name), bytes) : status;
        }
        return status;
    }

    QString m_home;
    QDir m_data;
    const FormatRegistry& m_formats;
    QStringList m_used;
    OutputFiles m_output;
    Collected m_collected;
    Status m_status;
};

} // namespace

void Collected::apply(Project& project) const {
    forEachAsset(Project(project),
                 [&](const Record& record, const Field& field, const QString& path) {
                     if (const auto copy = copies.find(path); copy != copies.end()) {
                         setField(project, record.id, field, copy->second);
                     }
                 });
}

Result<Collected> collectFiles(const Project& project, const QString& projectFile,
                               const FormatRegistry& formats, const Progress& progress) {
    QStringList paths;
    forEachAsset(project, [&](const Record&, const Field&, const QString& path) { paths << path; });
    Collector collector(project, QFileInfo(projectFile), formats);
    double done = 0;
    for (const QString& path : paths) {
        collector.add(path);
        if (progress && !progress(++done / static_cast<double>(paths.size()))) {
            return failure(Text::tr("it was cancelled"));
        }
    }
    return collector.finish();
}

} // namespace sandtable
