#include "model/core/files.h"
#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/document/edits.h"
#include "model/document/project_file.h"
#include "model/document/xml_text.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>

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
                    field.kind == FieldKind::File && !spelt.isEmpty() && !source.file.isEmpty();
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

/// Returns where the copy will stand.
Result<QString> copyIntoData(const QString& original, const QString& projectPath,
                             OutputFiles& output) {
    const QFileInfo project(projectPath);
    const QFileInfo file(original);
    const QString folder = project.absoluteDir().filePath(project.completeBaseName() + ".data");
    if (file.dir() == QDir(folder)) {
        return original;
    }
    return readFile(original).and_then([&](const QByteArray& bytes) {
        const QString digest =
            QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(12);
        const QString copy =
            QString("%1/%2-%3.%4")
                .arg(folder, file.completeBaseName().remove(digestSuffix()), digest, file.suffix());
        return output.write(copy, bytes).map([&] { return copy; });
    });
}

Result<Project> withOwnFilesCopied(const Project& project, const QString& path,
                                   OutputFiles& output) {
    Result<Project> freed = project;
    forEachRecord(project, [&](const Record& record) {
        for (const Field& field : record.type().fields) {
            const std::optional<FieldValue> file =
                field.kind == FieldKind::File ? field.get(record) : std::nullopt;
            if (!freed || !file || !belongsToProject(fieldText(*file))) {
                continue;
            }
            if (const Result<QString> copy = copyIntoData(fieldText(*file), path, output)) {
                setField(*freed, record.id, field, *copy);
            } else {
                freed = Failure(copy.error());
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
