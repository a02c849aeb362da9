#pragma once

#include "model/core/result.h"
#include "model/platform/export.h"

#include <QByteArray>
#include <QXmlStreamReader>

namespace sandtable {

/// Recodes an XML file that declares Windows-1251 as UTF-8, since a Qt without ICU cannot read it.
SANDTABLE_API QByteArray withoutWindows1251(const QByteArray& bytes);

/// Decodes an XML file by its byte order mark or its declaration, else as UTF-8. Lines end in \n.
SANDTABLE_API Result<QString> decodeXml(const QByteArray& file, const QString& path);

/// Moves the XML declaration in front of any blank lines, which XML forbids but people do leave.
/// Every other line keeps its number.
SANDTABLE_API QString declarationFirst(const QString& text);

/// Returns the error that was raised on the reader, or else a message about the malformed XML.
SANDTABLE_API QString xmlErrorMessage(const QXmlStreamReader& xml);

/// Returns ` key="text"`, escaped so that the text reads back unchanged.
QString xmlAttribute(const QString& key, const QString& text);

} // namespace sandtable
