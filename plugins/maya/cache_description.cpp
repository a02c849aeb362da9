#include "plugins/maya/cache_description.h"

#include "model/core/files.h"
#include "model/core/text.h"
#include "model/document/xml_text.h"

#include <QXmlStreamReader>

namespace sandtable::maya {
namespace {

class DescriptionReader {
public:
    explicit DescriptionReader(const QString& text) : m_xml(declarationFirst(text)) {}

    Result<Description> read(const QString& path) {
        while (!m_xml.atEnd()) {
            if (m_xml.readNext() == QXmlStreamReader::StartElement) {
                readElement();
            }
        }
        if (m_xml.hasError()) {
            return failure(xmlErrorMessage(m_xml), path, static_cast<int>(m_xml.lineNumber()));
        }
        if (m_description.extension.isEmpty() || m_description.positions.empty()) {
            return failure(Text::tr("the cache holds no positions of a mesh; create a geometry "
                                    "cache in Maya"),
                           path);
        }
        return m_description;
    }

private:
    [[nodiscard]] QString text(const char* key) const {
        return m_xml.attributes().value(key).trimmed().toString();
    }

    int ticks(const char* key, int least) {
        bool isNumber = false;
        const int value = text(key).toInt(&isNumber);
        if (!isNumber || value < least) {
            m_xml.raiseError(Text::tr("%1=\"%2\" is not a number of ticks; export the cache again")
                                 .arg(key, text(key)));
        }
        return value;
    }

    void readElement() {
        constexpr int any = std::numeric_limits<int>::lowest();
        if (m_xml.name() == u"cacheType") {
            m_description.isOneFile = text("Type") == "OneFile";
            m_description.extension = text("Format") == "mcx" ? "mcx" : "mc";
            if (!QStringList{"mcc", "mcx", ""}.contains(text("Format"))) {
                m_xml.raiseError(Text::tr("the cache format \"%1\" is unknown; export it as mcc "
                                          "or mcx")
                                     .arg(text("Format")));
            }
        } else if (m_xml.name() == u"cacheTimePerFrame") {
            m_description.ticksPerFrame = ticks("TimePerFrame", 1);
        } else if (m_xml.name().startsWith(u"channel") &&
                   text("ChannelInterpretation") == "positions") {
            m_description.positions[text("ChannelName")] = {
                ticks("StartTime", any), ticks("EndTime", any),
                text("SamplingType") == "Irregular" ? 0 : ticks("SamplingRate", 1)};
        }
    }

    QXmlStreamReader m_xml;
    Description m_description;
};

} // namespace

Result<Description> readDescription(const QString& path) {
    return readFile(path)
        .and_then([&](const QByteArray& bytes) { return decodeXml(bytes, path); })
        .and_then([&](const QString& text) { return DescriptionReader(text).read(path); });
}

} // namespace sandtable::maya
