#include "model/formats/collecting.h"

#include "model/battle/battle.h"
#include "model/core/folders.h"
#include "model/core/text.h"
#include "model/document/export_preset.h"
#include "model/document/takes.h"
#include "model/prepare/asset_cache.h"
#include "model/prepare/prepare_battle.h"

#include <QCryptographicHash>

namespace sandtable {
namespace {

/// Returns the project, and the project with each of its takes as its battle.
std::vector<Project> versionsOf(const Project& project) {
    std::vector<Project> versions{project};
    for (const Take* take : project.all<Take>()) {
        versions.push_back(withTake(project, *take));
    }
    return versions;
}

class Collector {
public:
    Collector(const Project& project, const QFileInfo& file, const FormatRegistry& formats)
        : m_projectFolder(file.absolutePath()), m_data(dataFolderOf(file.filePath())),
          m_formats(formats) {
        AssetCache assets(formats);
        for (const Project& version : versionsOf(project)) {
            m_used +=
                prepareBattle(std::make_shared<const Project>(version), assets)->files.paths();
        }
    }

    /// A tree is copied whole, unless all of it lies in the project's folder.
    void add(const SourceTree& tree) {
        if (m_status &&
            !std::ranges::all_of(
                tree.places,
                [this](const auto& entry) { return isInProjectFolder(entry.first); }) &&
            !isCopied(tree)) {
            m_status = copy(tree).map([&](const QDir& folder) {
                for (const auto& [path, place] : tree.places) {
                    m_inTrees.try_emplace(path, folder.filePath(place));
                }
            });
        }
    }

    /// A path in the user's home folder would put that folder's name in the project, so the export
    /// goes beside the project instead.
    void addOutput(const QString& path) {
        if (!isInProjectFolder(path) && liesWithin(path, QDir::homePath())) {
            m_collected.outputs[path] = QDir(m_projectFolder).filePath(QFileInfo(path).fileName());
        }
    }

    void add(const QString& path) {
        if (const auto copied = m_inTrees.find(path); copied != m_inTrees.end()) {
            m_collected.copies.insert(*copied);
        }
        if (!m_status || (m_collected.copies.contains(path) && QFileInfo::exists(path)) ||
            isBuiltIn(path)) {
            return;
        }
        if (!QFileInfo::exists(path)) {
            warn(Text::tr("the file does not exist, so it was not collected"), path);
            return;
        }
        const QStringList files = filesOf(path);
        if (files.isEmpty() && !isInProjectFolder(path)) {
            warn(Text::tr("the project uses no file in this folder, so it was not collected"),
                 path);
        } else if (liesWithin(path, m_data.path())) {
            warnOfOutsideFiles(path, path); // A second copy would need the same outside files.
        } else if (!std::ranges::all_of(files,
                                        std::bind_front(&Collector::isInProjectFolder, this))) {
            m_status = copy(path, files);
        }
    }

    Result<Collected> finish() {
        m_collected.fileCount = m_output.paths().size();
        return m_status.and_then([this] { return m_output.commit(); }).map([this] {
            for (const auto& [path, copied] : m_collected.copies) {
                warnOfOutsideFiles(path, copied);
            }
            return m_collected;
        });
    }

private:
    [[nodiscard]] bool isInProjectFolder(const QString& path) const {
        return liesWithin(path, m_projectFolder);
    }

    [[nodiscard]] bool isCopied(const SourceTree& tree) const {
        return std::ranges::all_of(
            tree.places, [this](const auto& entry) { return m_inTrees.contains(entry.first); });
    }

    void warn(const QString& message, const QString& file) {
        appendNew(m_collected.warnings,
                  {{.severity = Severity::Warning, .message = message, .file = file}});
    }

    void warnOfOutsideFiles(const QString& path, const QString& copied) {
        for (const QString& needed : filesOf(copied)) {
            if (!isInProjectFolder(needed)) {
                warn(Text::tr("the model names %1 by its full path, and still uses it from there")
                         .arg(needed),
                     path);
            }
        }
    }

    /// Returns a file and its side files, or the files in a folder that the project uses.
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

    /// Copies the files, keeping their names and their relative paths.
    Status copy(const QString& path, const QStringList& files) {
        const QDir top(QFileInfo(path).isDir() ? path : commonFolderOf(files));
        SourceTree tree{QFileInfo(path).baseName()};
        for (const QString& file : files) {
            if (liesWithin(file, top.path())) { // It may be on another drive.
                tree.places[file] = top.relativeFilePath(file);
            }
        }
        return copy(tree).map([&](const QDir& folder) {
            m_collected.copies[path] = QDir::cleanPath(folder.filePath(top.relativeFilePath(path)));
        });
    }

    /// Copies the tree, and returns the new folder, which is named by a hash of its content.
    Result<QDir> copy(const SourceTree& tree) {
        std::map<QString, QByteArray> contents;
        for (const auto& [path, place] : tree.places) {
            if (!QFileInfo(path).isFile()) {
                continue;
            }
            const Result<QByteArray> bytes = readFileAllowingEmpty(path);
            if (!bytes) {
                return Failure(bytes.error());
            }
            contents[place] = *bytes;
        }
        QCryptographicHash digest(QCryptographicHash::Sha256);
        for (const auto& [place, bytes] : contents) {
            digest.addData(place.toUtf8());
            digest.addData(bytes);
        }
        const QDir folder(m_data.filePath(tree.name + '-' + digest.result().toHex().left(12)));
        Status status;
        for (const auto& [place, bytes] : contents) {
            status = status ? m_output.write(folder.filePath(place), bytes) : status;
        }
        return status.map([&] { return folder; });
    }

    QString m_projectFolder;
    QDir m_data;
    const FormatRegistry& m_formats;
    QStringList m_used;
    MovedFiles m_inTrees;
    OutputFiles m_output;
    Collected m_collected;
    Status m_status;
};

} // namespace

void Collected::apply(Project& project) const {
    PathReplacer inputReplacer(copies);
    PathReplacer outputReplacer(outputs);
    for (RecordPtr& record : project.children) {
        const bool isExport = &record->type() == &ExportPreset::recordType();
        record = (isExport ? outputReplacer : inputReplacer).replaced(record);
    }
}

Result<Collected> collectFiles(const Project& project, const QString& projectFile,
                               const FormatRegistry& formats, const Progress& progress) {
    QStringList paths;
    Collector collector(project, QFileInfo(projectFile), formats);
    for (const Project& version : versionsOf(project)) {
        for (const Format& format : formats.formats()) {
            for (const SourceTree& tree :
                 format.sources ? format.sources(version, formats) : std::vector<SourceTree>()) {
                collector.add(tree);
            }
        }
    }
    QStringList outputs;
    forEachFileField(project, [&](const Record& record, const Field&, const QString& path) {
        (&record.type() == &ExportPreset::recordType() ? outputs : paths) << path;
    });
    double done = 0;
    for (const QString& path : paths) {
        collector.add(path);
        if (progress && !progress(++done / static_cast<double>(paths.size()))) {
            return failure(Text::tr("it was cancelled"));
        }
    }
    for (const QString& path : outputs) {
        collector.addOutput(path);
    }
    return collector.finish();
}

} // namespace sandtable
