#include "plugins/usd/instancer.h"

#include "plugins/usd/usda.h"

namespace sandtable::usd {

Instancer::Instancer(const QString& stage, OutputFiles& output) {
    for (Attribute& attribute : m_attributes) {
        attribute.samples = &output.spoolBeside(stage);
    }
}

QByteArray& Instancer::next(Column column) {
    QByteArray& values = m_attributes[column].values;
    return values += values.isEmpty() ? "" : ", ";
}

void Instancer::add(int id, int prototype, const Transform& transform, bool isShown) {
    if (m_isFirstFrame) {
        m_ids.push_back(id);
    }
    append(next(Prototypes), prototype);
    append(next(Positions), transform.translation);
    append(next(Orientations), transform.rotation);
    appendScale(next(Scales), transform.scale);
    if (!isShown) {
        append(next(Hidden), id);
    }
}

void Instancer::endFrame(int time) {
    for (Attribute& attribute : m_attributes) {
        const auto write = [&](int at, const QByteArray& values) {
            attribute.samples->append(QByteArray::number(at) + ": [" + values + "],\n");
            attribute.writtenOn = at;
        };
        if (m_isFirstFrame || attribute.values != attribute.previous) {
            if (attribute.writtenOn < time - 1) {
                // Holds the old value, or USD would interpolate all the way from the last change.
                write(time - 1, attribute.previous);
            }
            write(time, attribute.values);
        }
        attribute.previous = std::exchange(attribute.values, {});
    }
    m_isFirstFrame = false;
}

void Instancer::write(QIODevice& stream, const QByteArray& name, const QByteArrayList& prototypes,
                      const QByteArray& definitions) {
    if (m_ids.empty()) {
        return;
    }
    const QByteArray scope = "</Battle/" + name + "/Prototypes/";
    stream.write("def PointInstancer \"" + name + "\" {\nrel prototypes = [" + scope +
                 prototypes.join(">, " + scope) + ">]\nint64[] ids = " + textOf(m_ids) + '\n');
    for (const Attribute& attribute : m_attributes) {
        stream.write(attribute.declaration + QByteArray(".timeSamples = {\n"));
        attribute.samples->drain([&](const QByteArray& piece) { stream.write(piece); });
        stream.write("}\n");
    }
    stream.write("def Scope \"Prototypes\" {\n" + definitions + "}\n}\n");
}

} // namespace sandtable::usd
