#pragma once

#include "model/core/result.h"

#include <QByteArray>
#include <QXmlStreamReader>

namespace sandtable {

/// Decodes an XML file by its byte order mark or its declaration, else as UTF-8. Lines end in \n.
Result<QString> decodeXml(const QByteArray& bytes, const QString& path);

/// XML allows nothing before its declaration, but people do leave blank lines there.
/// Moving the declaration up keeps every other line's number.
QString declarationFirst(const QString& text);

/// The error that was raised on the reader, or else what is malformed.
QString xmlErrorMessage(const QXmlStreamReader& xml);

/// ` key="text"`, escaped so that it reads back unchanged.
QString xmlAttribute(const QString& key, const QString& text);

} // namespace sandtable
