#include "model/core/folders.h"
#include "model/core/output_files.h"
#include "model/core/record_type.h"
#include "model/document/project_file.h"
#include "model/document/xml_text.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QFileInfo>
#include <QRegularExpression>
#include <set>

namespace sandtable {
namespace {

class ProjectWriter {
public:
    explicit ProjectWriter(const QString& path)
        : source{path}, m_folder(QFileInfo(path).absoluteDir()) {
        addLine(0, R"(<?xml version="1.0" encoding="UTF-8"?>)");
    }

    void write(const Record& record, int depth) {
        if (record.type().isImplied && record.children.empty() && attributesOf(record).isEmpty()) {
            return;
        }
        source.lines[{record.id, {}}] = m_nextLine;
        if (const auto* foreign = dynamic_cast<const ForeignXml*>(&record)) {
            addLine(depth, foreign->xml);
            return;
        }
        const QString& element = record.type().element;
        const QString version =
            depth == 0 ? xmlAttribute("version", QString::number(projectFileVersion)) : QString();
        const bool isLeaf = record.children.empty();
        addLine(depth, '<' + element + version + attributesOf(record) + (isLeaf ? "/>" : ">"));
        for (const RecordPtr& child : record.children) {
            write(*child, depth + 1);
        }
        if (!isLeaf) {
            addLine(depth, "</" + element + '>');
        }
    }

    QString text;
    SourceMap source;

private:
    void addLine(int depth, const QString& line) {
        text += QString("  ").repeated(depth) + line + '\n';
        m_nextLine += static_cast<int>(line.count('\n')) + 1;
    }

    [[nodiscard]] QString attributesOf(const Record& record) const {
        QString attributes = record.name.isEmpty() ? QString() : xmlAttribute("name", record.name);
        attributes += record.folder.isEmpty() ? QString() : xmlAttribute("inFolder", record.folder);
        for (const Field& field : record.type().fields) {
            const std::optional<FieldValue> value = field.get(record);
            if (value && !record.unreadAttribute(field.key)) {
                const QString spelt = fieldText(*value);
                const bool isPath =
                    (field.kind == FieldKind::File || field.kind == FieldKind::Bulk) &&
                    !spelt.isEmpty() && !source.file.isEmpty();
                attributes +=
                    xmlAttribute(field.key, isPath ? relativePath(spelt, m_folder) : spelt);
            }
        }
        for (const RawAttribute& raw : record.unread) {
            attributes += xmlAttribute(raw.key, raw.text);
        }
        return attributes;
    }

    QDir m_folder;
    int m_nextLine = 1;
};

const QRegularExpression& digestSuffix() {
    static const QRegularExpression suffix("-[0-9a-f]{12}$");
    return suffix;
}

bool belongsToProject(const QString& path) {
    const QFileInfo file(path);
    return isBuiltIn(path) || (file.path().endsWith(".data") && file.isFile() &&
                               file.completeBaseName().contains(digestSuffix()));
}

/// Stores a project's files in its data folder, under names made from a hash of their content.
class DataFolder {
public:
    DataFolder(const QString& project, OutputFiles& output)
        : m_folder(dataFolderOf(project)), m_output(output) {}

    /// Stores the field's file or bulk data. Returns the value that the project file must hold
    /// instead, or none if the value stays.
    Result<std::optional<FieldValue>> store(const Field& field, const FieldValue& value) {
        if (const Bulk* bulk = std::get_if<Bulk>(&value); bulk && bulk->data) {
            return write(field.key, "bin", bulk->data->bytes()).map([](const QString& path) {
                return std::optional<FieldValue>(Bulk{nullptr, Diagnostic{.file = path}});
            });
        }
        const QFileInfo file(field.kind == FieldKind::File ? fieldText(value) : QString());
        static const QRegularExpression collected(R"(^(.*\.data)/([^/]+-[0-9a-f]{12})(/.*)?$)");
        if (const QRegularExpressionMatch parts = collected.match(file.filePath());
            parts.hasMatch() && QDir(parts.captured(1)).exists(parts.captured(2)) &&
            QDir(parts.captured(1)) != m_folder) {
            return copyFolder(parts.captured(1), parts.captured(2)).map([&] {
                return std::optional<FieldValue>(moved[file.filePath()] =
                                                     m_folder.filePath(parts.captured(2)) +
                                                     parts.captured(3));
            });
        }
        if (!belongsToProject(file.filePath()) || file.dir() == m_folder) {
            return std::nullopt;
        }
        return readFile(file.filePath()).and_then([&](const QByteArray& bytes) {
            return write(file.completeBaseName().remove(digestSuffix()), file.suffix(), bytes)
                .map([&](const QString& copy) {
                    // A built-in file is always there, so the open project may go on using it.
                    return isBuiltIn(file.filePath()) ? copy : moved[file.filePath()] = copy;
                });
        });
    }

    MovedFiles moved;

private:
    /// A folder of collected files is named by its content, so files already there need no copy.
    Status copyFolder(const QDir& source, const QString& name) {
        Status status;
        for (QDirIterator each(source.filePath(name), QDir::Files, QDirIterator::Subdirectories);
             status && each.hasNext();) {
            const QString path = m_folder.filePath(source.relativeFilePath(each.next()));
            if (m_written.insert(path).second && !QFileInfo::exists(path)) {
                status =
                    readFileAllowingEmpty(each.filePath()).and_then([&](const QByteArray& bytes) {
                        return m_output.write(path, bytes);
                    });
            }
        }
        return status;
    }

    Result<QString> write(const QString& name, const QString& suffix, const QByteArray& bytes) {
        const QString digest =
            QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(12);
        const QString path = m_folder.filePath(name + '-' + digest + '.' + suffix);
        if (!m_written.insert(path).second || readFile(path) == bytes) {
            return path;
        }
        return m_output.write(path, bytes).map([&] { return path; });
    }

    QDir m_folder;
    OutputFiles& m_output;
    std::set<QString> m_written;
};

/// Stores the files of the record and of its descendants, and points their fields at the copies.
Status storeFilesOf(Record& record, DataFolder& folder) {
    for (const Field& field : record.type().fields) {
        const bool namesAFile = field.kind == FieldKind::File || field.kind == FieldKind::Bulk;
        const std::optional<FieldValue> value = namesAFile ? field.get(record) : std::nullopt;
        const Result<std::optional<FieldValue>> stored =
            value ? folder.store(field, *value) : std::nullopt;
        if (!stored) {
            return Failure(stored.error());
        }
        if (*stored) {
            assign(record, field, *stored);
        }
    }
    for (RecordPtr& child : record.children) {
        const std::shared_ptr<Record> copy = child->clone();
        if (Status status = storeFilesOf(*copy, folder); !status) {
            return status;
        }
        child = copy;
    }
    return {};
}

} // namespace

QString projectXml(const Project& project) {
    ProjectWriter writer({});
    writer.write(project, 0);
    return writer.text;
}

Result<SavedProject> saveProject(const Project& project, const QString& path) {
    OutputFiles output;
    ProjectWriter writer(path);
    DataFolder folder(path, output);
    Project withStoredFiles = project;
    return storeFilesOf(withStoredFiles, folder)
        .and_then([&] {
            writer.write(withStoredFiles, 0);
            return output.write(path, writer.text.toUtf8());
        })
        .and_then([&] { return output.commit(); })
        .map([&] {
            return SavedProject{writer.source, folder.moved};
        });
}

} // namespace sandtable
