#include "model/core/files.h"
#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/document/edits.h"
#include "model/document/project_file.h"
#include "model/document/xml_text.h"

#include <QCryptographicHash>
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

/// Puts what belongs to a project into its data folder, under names that go by content.
class DataFolder {
public:
    DataFolder(const QFileInfo& project, OutputFiles& output)
        : m_folder(project.absoluteDir().filePath(project.completeBaseName() + ".data")),
          m_output(output) {}

    /// The field's value as the project file is to name it, if that differs.
    Result<std::optional<FieldValue>> store(const Field& field, const FieldValue& value) {
        if (const Bulk* bulk = std::get_if<Bulk>(&value); bulk && bulk->data) {
            return write(field.key, "bin", bulk->data->bytes()).map([](const QString& path) {
                return std::optional<FieldValue>(Bulk{nullptr, Diagnostic{.file = path}});
            });
        }
        const QFileInfo file(field.kind == FieldKind::File ? fieldText(value) : QString());
        if (!belongsToProject(file.filePath()) || file.dir() == m_folder) {
            return std::nullopt;
        }
        return readFile(file.filePath()).and_then([&](const QByteArray& bytes) {
            return write(file.completeBaseName().remove(digestSuffix()), file.suffix(), bytes);
        });
    }

private:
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

Result<Project> withOwnFilesCopied(const Project& project, const QString& path,
                                   OutputFiles& output) {
    DataFolder folder(QFileInfo(path), output);
    Result<Project> freed = project;
    forEachRecord(project, [&](const Record& record) {
        for (const Field& field : record.type().fields) {
            const std::optional<FieldValue> value = freed ? field.get(record) : std::nullopt;
            const Result<std::optional<FieldValue>> stored =
                value ? folder.store(field, *value) : std::nullopt;
            if (!stored) {
                freed = Failure(stored.error());
            } else if (*stored) {
                setField(*freed, record.id, field, *stored);
            }
        }
    });
    return freed;
}

} // namespace

QString projectXml(const Project& project) {
    ProjectWriter writer({});
    writer.write(project, 0);
    return writer.text;
}

Result<SourceMap> saveProject(const Project& project, const QString& path) {
    OutputFiles output;
    ProjectWriter writer(path);
    return withOwnFilesCopied(project, path, output)
        .and_then([&](const Project& freed) {
            writer.write(freed, 0);
            return output.write(path, writer.text.toUtf8());
        })
        .and_then([&] { return output.commit(); })
        .map([&] { return writer.source; });
}

} // namespace sandtable
