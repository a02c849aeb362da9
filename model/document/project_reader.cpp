#include "model/core/files.h"
#include "model/core/limits.h"
#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/document/project_file.h"
#include "model/document/xml_text.h"
#include "model/environment/environment.h"
#include "model/placement/placement.h"

#include <QFileInfo>
#include <QXmlStreamReader>
#include <algorithm>

namespace sandtable {
namespace {

/// Adds each record that a project has exactly one of and the file lacks, after the one before it.
void addMissingSingles(Project& project) {
    auto next = project.children.begin();
    for (const RecordType* type : project.type().childTypes) {
        if (type->single) {
            const auto own = std::ranges::find_if(project.children, [type](const RecordPtr& child) {
                return &child->type() == type;
            });
            next = std::next(own == project.children.end()
                                 ? project.children.insert(next, type->create())
                                 : own);
        }
    }
}

class ProjectReader {
public:
    ProjectReader(const QString& text, const QString& path)
        : m_lines(text.split('\n')), m_xml(declarationFirst(text)),
          m_folder(QFileInfo(path).absoluteDir()), m_source{path} {
        m_xml.setNamespaceProcessing(false);
    }

    Result<OpenedProject> read() {
        Project project;
        // Comments outside the root element move just inside it.
        while (next()) {
            if (m_xml.isStartElement()) {
                readRoot(project);
            } else if (m_xml.isComment()) {
                project.children.push_back(readForeign(0));
            }
        }
        if (m_xml.hasError()) {
            return failure(xmlErrorMessage(m_xml), m_source.file, lineReached());
        }
        addMissingSingles(project);
        seedPlacements(project);
        for (const Take* take : project.all<Take>()) {
            changeRecord(project, take->id, seedPlacements);
        }
        return OpenedProject{std::move(project), std::move(m_source)};
    }

private:
    [[nodiscard]] int lineReached() const { return static_cast<int>(m_xml.lineNumber()); }

    /// Moves to the next token. Returns false at the end or on an error.
    bool next() {
        m_tokenLine = lineReached();
        m_xml.readNext();
        return !m_xml.atEnd();
    }

    void readRoot(Project& project) {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        const QString version =
            attributes.hasAttribute("version") ? attributes.value("version").toString() : "1";
        const double number = parseNumber(version).value_or(0);
        if (m_xml.qualifiedName() != project.type().element) {
            m_xml.raiseError(Text::tr("this is not a Sandtable project: it starts with <%1>")
                                 .arg(m_xml.qualifiedName()));
        } else if (number > projectFileVersion) {
            m_xml.raiseError(Text::tr("the project has format version %1, which is newer than "
                                      "this program's %2; upgrade Sandtable")
                                 .arg(version, QString::number(projectFileVersion)));
        } else if (number != projectFileVersion) {
            m_xml.raiseError(
                Text::tr("\"%1\" is not a format version; write version=\"1\"").arg(version));
        } else {
            readElement(project, 1);
            std::erase_if(project.unread, [](const auto& raw) { return raw.key == "version"; });
        }
    }

    void readElement(Record& record, int depth) {
        m_source.lines[{record.id, {}}] = lineOf('<' + m_xml.qualifiedName().toString());
        for (const QXmlStreamAttribute& attribute : m_xml.attributes()) {
            readAttribute(record, attribute.qualifiedName().toString(),
                          attribute.value().toString());
        }
        while (next() && !m_xml.isEndElement()) {
            if (const RecordType* type = childTypeHere(record)) {
                std::shared_ptr<Record> child = type->create();
                readElement(*child, depth + 1);
                record.children.push_back(std::move(child));
            } else if (!m_xml.isWhitespace()) {
                record.children.push_back(readForeign(depth));
            }
        }
    }

    /// Returns the type of the element that starts here, or null if the parent cannot take it.
    const RecordType* childTypeHere(const Record& parent) {
        const RecordType* type = m_xml.isStartElement()
                                     ? parent.type().childType(m_xml.qualifiedName().toString())
                                     : nullptr;
        return type && type->single && !parent.all(*type).empty() ? nullptr : type;
    }

    void readAttribute(Record& record, const QString& key, const QString& text) {
        if (m_tokenLine != lineReached()) {
            m_source.lines[{record.id, key}] = lineOf(key + '=');
        }
        const Field* field = record.type().field(key);
        if (key == "name" && !record.type().single) {
            record.name = text;
        } else if (key == "inFolder" && !record.type().single && isPrintable(text)) {
            record.folder = text;
        } else if (const auto value = field ? parseField(*field, text, m_folder) : failure({})) {
            field->set(record, *value);
        } else {
            record.unread.push_back({key, text});
        }
    }

    /// Returns the first line of the current token that has a word beginning with `start`.
    [[nodiscard]] int lineOf(const QString& start) const {
        for (int line = m_tokenLine; line < lineReached(); ++line) {
            if ((' ' + m_lines.value(line - 1).simplified()).contains(' ' + start)) {
                return line;
            }
        }
        return lineReached();
    }

    RecordPtr readForeign(int depth) {
        auto foreign = std::make_shared<ForeignXml>();
        foreign->element = m_xml.isStartElement() ? m_xml.qualifiedName().toString() : QString();
        m_source.lines[{foreign->id, {}}] = m_tokenLine;
        foreign->xml = copyToken(depth).trimmed();
        return foreign;
    }

    /// Returns the current token as XML, with everything inside it.
    QString copyToken(int depth) {
        if (m_xml.isComment()) {
            return "<!--" + m_xml.text().toString() + "-->";
        }
        if (m_xml.isProcessingInstruction()) {
            return QString("<?%1 %2?>")
                .arg(m_xml.processingInstructionTarget(), m_xml.processingInstructionData());
        }
        if (!m_xml.isStartElement()) {
            return m_xml.text().toString().toHtmlEscaped();
        }
        if (depth >= limits::nesting) {
            m_xml.raiseError(
                Text::tr("elements nest deeper than the limit of %1 levels").arg(limits::nesting));
        }
        const QString element = m_xml.qualifiedName().toString();
        QString opening = '<' + element;
        for (const QXmlStreamAttribute& attribute : m_xml.attributes()) {
            opening +=
                xmlAttribute(attribute.qualifiedName().toString(), attribute.value().toString());
        }
        QString content;
        while (!m_xml.hasError() && next() && !m_xml.isEndElement()) {
            content += copyToken(depth + 1);
        }
        return content.isEmpty() ? opening + "/>" : opening + '>' + content + "</" + element + '>';
    }

    QStringList m_lines;
    QXmlStreamReader m_xml;
    QDir m_folder;
    SourceMap m_source;
    int m_tokenLine = 1; ///< The line on which the previous token ended.
};

} // namespace

Result<OpenedProject> parseProject(const QByteArray& bytes, const QString& path) {
    return decodeXml(bytes, path).and_then([&](const QString& text) {
        return ProjectReader(text, path).read();
    });
}

Result<OpenedProject> openProject(const QString& path) {
    return readFile(path).and_then(
        [&](const QByteArray& bytes) { return parseProject(bytes, path); });
}

} // namespace sandtable
