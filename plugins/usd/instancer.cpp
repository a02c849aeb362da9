#include "plugins/usd/instancer.h"

#include "model/core/text.h"
#include "plugins/usd/usda.h"

namespace sandtable::usd {

Instancer::Instancer(const QString& folder) {
    for (Attribute& attribute : m_attributes) {
        attribute.samples = std::make_unique<QTemporaryFile>(QDir(folder).filePath(".samples"));
        attribute.samples->open();
    }
}

QByteArray& Instancer::next(Column column) {
    QByteArray& values = m_attributes[column].values;
    return values += values.isEmpty() ? "" : ", ";
}

void Instancer::add(int id, int prototype, const Transform& place, bool isShown) {
    if (m_isFirstFrame) {
        m_ids.push_back(id);
    }
    append(next(Prototypes), prototype);
    append(next(Positions), place.translation);
    append(next(Orientations), place.rotation);
    appendScale(next(Scales), place.scale);
    if (!isShown) {
        append(next(Hidden), id);
    }
}

void Instancer::endFrame(int time) {
    for (Attribute& attribute : m_attributes) {
        const auto write = [&](int at, const QByteArray& values) {
            const QByteArray line = QByteArray::number(at) + ": [" + values + "],\n";
            m_isWhole = attribute.samples->write(line) == line.size() && m_isWhole;
            attribute.writtenOn = at;
        };
        if (m_isFirstFrame || attribute.values != attribute.before) {
            if (attribute.writtenOn < time - 1) {
                write(time - 1, attribute.before); // Or it would creep there from the last change.
            }
            write(time, attribute.values);
        }
        attribute.before = std::exchange(attribute.values, {});
    }
    m_isFirstFrame = false;
}

Status Instancer::write(QIODevice& stream, const QByteArray& name, const QByteArrayList& prototypes,
                        const QByteArray& definitions) {
    if (m_ids.empty()) {
        return {};
    }
    const QByteArray scope = "</Battle/" + name + "/Prototypes/";
    stream.write("def PointInstancer \"" + name + "\" {\nrel prototypes = [" + scope +
                 prototypes.join(">, " + scope) + ">]\nint64[] ids = " + textOf(m_ids) + '\n');
    for (const Attribute& attribute : m_attributes) {
        QTemporaryFile& samples = *attribute.samples;
        if (!m_isWhole || !samples.flush() || !samples.seek(0)) {
            return failure(Text::tr("cannot write beside the file (%1); choose another place or "
                                    "free this one")
                               .arg(samples.errorString()));
        }
        stream.write(attribute.declaration + QByteArray(".timeSamples = {\n"));
        while (!samples.atEnd()) {
            stream.write(samples.read(1 << 20));
        }
        samples.resize(0);
        stream.write("}\n");
    }
    stream.write("def Scope \"Prototypes\" {\n" + definitions + "}\n}\n");
    return {};
}

} // namespace sandtable::usd
