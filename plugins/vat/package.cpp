#include "plugins/vat/package.h"

namespace sandtable::vat {
namespace {

constexpr const char* pageName = "index.html";

QByteArray playerFile(const QString& name) {
    return readFile(":/vat/" + name).value();
}

} // namespace

Package::Package(const QString& folder, bool hasPage, OutputFiles& output)
    : m_folder(folder), m_output(output), m_hasPage(hasPage) {
    if (hasPage) {
        addToStream(pageName, playerFile("head.html"));
    }
}

void Package::addToStream(const QString& name, const QByteArray& bytes) {
    QIODevice*& stream = m_streams[name];
    if (!stream && m_status) {
        m_status =
            m_output.open(m_folder.filePath(name)).map([&](QIODevice* opened) { stream = opened; });
    }
    if (stream) {
        stream->write(bytes);
    }
}

void Package::embed(const QByteArray& attribute, const QByteArray& bytes) {
    if (m_hasPage) {
        addToStream(pageName, "<script type=\"text/plain\" " + attribute + '>');
        addToStream(pageName, bytes.toBase64());
        addToStream(pageName, "</script>\n");
    }
}

void Package::add(const QString& name, const QByteArray& bytes) {
    addToStream(name, bytes);
    embed("id=\"" + name.toLatin1() + '"', bytes);
}

void Package::addFrame(const QByteArray& records) {
    addToStream("data/tracks.bin", records);
    embed("class=\"frame\"", records);
}

Status Package::finish() {
    if (m_hasPage) {
        addToStream(pageName, playerFile("notice.html"));
        for (const char* script : {"three.min.js", "battle.js", "stage.js", "controls.js"}) {
            addToStream(pageName, "<script>\n" + playerFile(script) + "\n</script>\n");
        }
    }
    if (!m_folder.exists("project.godot")) { // An existing one may be the user's own.
        addToStream("project.godot", playerFile("project.godot"));
    }
    for (const char* name : {"battle.tscn", "battle.gd", "battle.gdshader"}) {
        addToStream(name, playerFile(name));
    }
    addToStream("data/.gdignore", {}); // Godot's importers would compress the textures.
    return m_status;
}

bool isOwnOutput(const QString& folder, const QString& path) {
    const QString name = QDir(folder).relativeFilePath(QFileInfo(path).absoluteFilePath());
    if (name == pageName) {
        return headOf(path).contains("#scrub { flex: 1; accent-color:");
    }
    if (name.startsWith("battle.")) {
        constexpr qsizetype start = 64;
        return headOf(path).startsWith(playerFile(name).left(start));
    }
    return readFile(QDir(folder).filePath("manifest.json"))
        .value_or(QByteArray())
        .contains(R"("format":"sandtable-vat")");
}

} // namespace sandtable::vat
