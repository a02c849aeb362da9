#pragma once

#include "model/core/result.h"

#include <QByteArray>

namespace sandtable {

/// Decodes an XML file by its byte order mark or its declaration, else as UTF-8. Lines end in \n.
Result<QString> decodeXml(const QByteArray& bytes, const QString& path);

/// ` key="text"`, escaped so that it reads back unchanged.
QString xmlAttribute(const QString& key, const QString& text);

} // namespace sandtable
