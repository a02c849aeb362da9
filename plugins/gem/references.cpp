#include "plugins/gem/references.h"

#include "plugins/gem/definition.h"
#include "plugins/gem/expansion.h"
#include "plugins/gem/meshes.h"
#include "plugins/gem/soldier.h"

#include <QRegularExpression>
#include <set>

namespace sandtable::gem {
namespace {

class ReferenceCollector {
public:
    explicit ReferenceCollector(const EntityFiles& files) : m_files(files.withDisk()) {}

    References collect(bool withSoldierClips) {
        const QString first = m_files.firstKey();
        if (m_files.read(first).value_or("").startsWith("EPLY")) {
            addMesh(first, first);
        } else {
            addText(first, first);
        }
        const bool namesModel = !m_found.filter(".mdl", Qt::CaseInsensitive).isEmpty();
        if (const QString implied = QFileInfo(first).completeBaseName() + ".mdl";
            !namesModel && first.endsWith(".def", Qt::CaseInsensitive) && exists(implied)) {
            addText(implied, implied);
        }
        if (withSoldierClips) {
            addText(soldierClipList, soldierClipList);
        }
        // A building's materials belong together, even one that no mesh uses.
        for (const QString& name : namesIn("../common", {"*.mtl"})) {
            add("../common/" + name);
        }
        // Includes are found among the files that expansion has read.
        for (const QString& key : m_files.contents().keys()) {
            add(key);
        }
        return {m_found, m_missing};
    }

private:
    [[nodiscard]] bool exists(const QString& key) const {
        return m_files.holds(key) || QFileInfo(m_files.pathOf(key)).isFile();
    }

    [[nodiscard]] QStringList namesIn(const QString& folder, const QStringList& patterns) const {
        return QDir(m_files.ownPathOf(folder)).entryList(patterns, QDir::Files);
    }

    /// Records a file. Returns whether it exists and has not been visited before.
    bool add(const QString& key, bool isNeeded = false) {
        if (!m_visited.insert(key.toLower()).second) {
            return false;
        }
        if (!exists(key)) {
            m_missing += isNeeded ? QStringList(key) : QStringList();
            return false;
        }
        m_found << key;
        return true;
    }

    /// Records a text file and all that it names. Textures are looked for first beside `model`.
    void addText(const QString& key, const QString& model, bool isNeeded = false) {
        Diagnostics ignored;
        if (add(key, isNeeded)) {
            std::ignore = expand(m_files, key, ignored).map([&](const ExpandedFile& file) {
                addNamedIn(file.root, key, model);
            });
        }
    }

    void addNamedIn(const Item& owner, const QString& holder, const QString& model) {
        for (const Item& item : owner.items) {
            if (item.isBlock && !item.words().value(0).isEmpty()) {
                addNamedBy(item, holder, model);
            }
            addNamedIn(item, holder, model);
        }
    }

    void addNamedBy(const Item& block, const QString& holder, const QString& model) {
        static const QStringList maps{"diffuse", "bump", "specular", "mask", "envmap", "lightmap"};
        const QString word = block.words().front();
        const QString key = EntityFiles::keyOf(word, holder);
        if (block.text == u"extension") {
            addText(key, key);
        } else if (block.text == u"volumeview") {
            addMesh(key, model);
        } else if (block.text == u"polyhedron") {
            add(key);
        } else if (block.text == u"sequence") {
            const Item* file = block.last(u"file");
            add(file ? EntityFiles::keyOf(file->words().value(0), holder) : key + ".anm", true);
        } else if (maps.contains(block.text)) {
            addTexture(textureKeyOf(word, model, holder, m_files));
        }
    }

    void addMesh(const QString& key, const QString& model) {
        if (!add(key, true)) {
            return;
        }
        const Result<std::vector<MaterialRun>> runs = m_files.read(key).and_then(
            [&](const QByteArray& bytes) { return readPly(bytes, key); });
        for (const MaterialRun& run : runs.value_or(std::vector<MaterialRun>())) {
            if (const QString material = EntityFiles::keyOf(run.material, key);
                material.endsWith(".tex", Qt::CaseInsensitive)) {
                addTexture(textureKeyOf(material.chopped(4), {}, {}, m_files));
            } else {
                addText(material, model, true);
            }
        }
    }

    /// Records a texture with its other skins, such as `wall#burned.dds`, and any `.tex` or `.ebm`
    /// that describes it.
    void addTexture(const QString& key) {
        add(key);
        const QString folder = key.left(key.lastIndexOf('/') + 1);
        const QString stem = QFileInfo(key).completeBaseName();
        for (const QString& name :
             namesIn(folder + '.', {stem + "#*", stem + ".tex", stem + ".ebm"})) {
            add(folder + name);
        }
    }

    EntityFiles m_files;
    std::set<QString> m_visited; ///< Keys in lower case.
    QStringList m_found;
    QStringList m_missing;
};

} // namespace

References referencesOf(const EntityFiles& files, bool withSoldierClips) {
    return ReferenceCollector(files).collect(withSoldierClips);
}

QString meshlessWreckOf(const QString& partFile) {
    const QFileInfo part(partFile);
    const QString name = part.completeBaseName() + "_x";
    const QString building = QFileInfo(part.path()).dir().dirName();
    for (const QString& folder :
         {"../../x/" + building + "_x/" + name, "../" + name, QString(".")}) {
        const QString path =
            QDir::cleanPath(resolveIgnoringCase(part.dir(), folder + '/' + name + ".def"));
        if (const auto wreck = Definition::read(EntityFiles(path)); wreck && !partFile.isEmpty()) {
            return (*wreck)->skeleton.hasMeshes() ? QString() : path;
        }
    }
    return {};
}

QString vehicleWreckOf(const QString& vehicleFile, const QString& suffix) {
    const QFileInfo vehicle(vehicleFile);
    const QString name = vehicle.completeBaseName() + suffix;
    for (const QString& folder :
         QStringList{"../x/" + name, "../xx/" + name, "../" + name, name, "."}) {
        if (QString path =
                QDir::cleanPath(resolveIgnoringCase(vehicle.dir(), folder + '/' + name + ".def"));
            QFileInfo(path).isFile()) {
            return path;
        }
    }
    return {};
}

QString textureKeyOf(QString reference, const QString& model, const QString& material,
                     const EntityFiles& files) {
    static const QRegularExpression shared(R"(^\$[/\\])");
    reference.replace(shared, "/texture/common/");
    for (const QString& key :
         {EntityFiles::keyOf(reference, model), EntityFiles::keyOf(reference, material)}) {
        for (const char* extension : {".dds", ".tga", ".bmp", ".jpg", ".png", ""}) {
            if (QFileInfo(files.pathOf(key + extension)).isFile()) {
                return key + extension;
            }
        }
    }
    return EntityFiles::keyOf(reference, material) + ".dds";
}

} // namespace sandtable::gem
