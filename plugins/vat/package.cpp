#include "plugins/vat/package.h"

namespace sandtable::vat {
namespace {

constexpr const char* pageName = "index.html";
constexpr std::array godotPlayerFiles{"battle.tscn", "battle.gd", "battle.gdshader",
                                      "battle_data.gd", "battle_meshes.gd"};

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

void Package::add(const QString& name, Spool& bytes) {
    const auto addToPage = [this](const QByteArray& text) {
        if (m_hasPage) {
            addToStream(pageName, text);
        }
    };
    addToStream(name, {});
    addToPage("<script type=\"text/plain\" id=\"" + name.toLatin1() + "\">");
    bytes.drain([&](const QByteArray& piece) {
        addToStream(name, piece);
        addToPage(piece.toBase64());
    });
    addToPage("</script>\n");
}

void Package::addGodotFiles() {
    // Godot's importers would compress the textures, and take the events for translations.
    for (const QString& path : m_output.paths()) {
        if (path.endsWith(".png") || path.endsWith(".csv")) {
            addToStream("data/" + QFileInfo(path).fileName() + ".import",
                        "[remap]\n\nimporter=\"keep\"\n");
        }
    }
    // This marker, which 0.1.0 wrote, would keep the folder out of an exported game.
    if (const QFileInfo marker(m_folder.filePath("data/.gdignore"));
        marker.isFile() && marker.size() == 0 && isOwnOutput(m_folder.path(), marker.filePath())) {
        m_output.remove(marker.filePath());
    }
    // In a project that is there already, these two may be the user's own.
    for (const char* name : {"project.godot", "export_presets.cfg"}) {
        if (!m_folder.exists(name)) {
            addToStream(name, playerFile(name));
        }
    }
    for (const char* name : godotPlayerFiles) {
        addToStream(name, playerFile(name));
    }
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
    addGodotFiles();
    return m_status;
}

bool isOwnOutput(const QString& folder, const QString& path) {
    const QString name = QDir(folder).relativeFilePath(QFileInfo(path).absoluteFilePath());
    if (name == pageName) {
        return headOf(path).contains("#scrub { flex: 1; accent-color:");
    }
    if (std::ranges::count(godotPlayerFiles, name) > 0) {
        constexpr qsizetype start = 48;
        return headOf(path).startsWith(playerFile(name).left(start));
    }
    return readFile(QDir(folder).filePath("manifest.json"))
        .value_or(QByteArray())
        .contains(R"("format":"sandtable-vat")");
}

} // namespace sandtable::vat
