#include "tests/support/curves.h"

#include "model/curves/mechanism.h"
#include "model/document/clipboard_payload.h"
#include "model/document/edits.h"
#include "model/document/record_path.h"
#include "model/formats/import.h"

namespace sandtable {
namespace {

QByteArray eachPair(const QByteArray& pairs, const QString& pattern) {
    QString text;
    for (const QString& pair : QString(pairs).split(", ", Qt::SkipEmptyParts)) {
        text += pattern.arg(pair.section(' ', 0, 0), pair.section(' ', 1));
    }
    return text.toUtf8();
}

} // namespace

QByteArray keysOf(const QByteArray& pairs) {
    return eachPair(pairs, "<key param='%1' value='%2'/>");
}

Curve curveOf(const QByteArray& attributes, const QByteArray& pairs) {
    const Project project = projectOf("<curveSet name='S'><curve " + attributes + '>' +
                                      keysOf(pairs) + "</curve></curveSet>");
    return *project.all<CurveSet>().at(0)->all<Curve>().at(0);
}

QByteArray rrsConfig(const QByteArray& section, const QByteArray& fields, const QByteArray& pairs) {
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Config>\n\t<" + section + ">\n\t\t" +
           fields + "\n\t</" + section + ">\n" +
           eachPair(
               pairs,
               "\n\t<KeyPoint>\n\t\t<Param>%1</Param>\n\t\t<Value>%2</Value>\n\t</KeyPoint>\n") +
           "</Config>";
}

Project imported(const QString& path) {
    Project project = Project::empty();
    paste(project, payloadOf(importPath(path, formats()).value().records));
    return project;
}

Project with(Project project, const QString& path, const QString& text) {
    const PathTarget target = resolvePath(project, path).value();
    setField(project, target.record->id, *target.field,
             text.isEmpty() ? std::nullopt
                            : std::optional(parseField(*target.field, text).value()));
    return project;
}

Mechanism mechanismOf(const Project& project) {
    return formats().mechanismOf(*project.all<CurveSet>().at(0), *battleOf(project));
}

QString sampleRrs(const QString& relative) {
    const QString path = QDir::cleanPath(sourcePath("../shared/samples/rrs/" + relative));
    return QFileInfo::exists(path) ? path : QString();
}

} // namespace sandtable
