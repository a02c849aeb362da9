#include "model/document/recovery.h"

#include "model/core/output_files.h"

#include <QUuid>

namespace sandtable {
namespace {

constexpr const char* originName = "origin.txt";

} // namespace

Recovery::Recovery(const QString& root)
    : Recovery(root, QUuid::createUuid().toString(QUuid::Id128)) {}

Recovery::Recovery(const QString& root, const QString& name)
    : m_folder(root + '/' + name), m_lock(m_folder.path() + ".lock") {
    QDir().mkpath(root);
    // The copies must be no easier to read than the most private of their projects.
    QFile::setPermissions(root, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    m_lock.setStaleLockTime(0); // The lock goes stale only when its process ends.
    m_lock.tryLock();
}

Recovery::~Recovery() {
    if (m_lock.isLocked() && !QFileInfo::exists(copyPath())) {
        m_folder.removeRecursively();
    }
}

std::vector<std::unique_ptr<Recovery>> Recovery::claimAbandoned(const QString& root) {
    std::vector<std::unique_ptr<Recovery>> found;
    for (const QString& name :
         QDir(root).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        std::unique_ptr<Recovery> recovery(new Recovery(root, name));
        if (recovery->m_lock.isLocked() && QFileInfo::exists(recovery->copyPath())) {
            found.push_back(std::move(recovery));
        }
    }
    return found;
}

QString Recovery::copyPath() const {
    return m_folder.filePath("unsaved.sandtable");
}

Status Recovery::keep(const Project& project, const QString& origin) {
    if (origin != this->origin()) {
        clear(); // Even if a later step fails, one project's copy never passes for another's.
    }
    return writeFile(m_folder.filePath(originName), origin.toUtf8())
        .and_then([&] { return saveProject(project, copyPath()); })
        .map([this](const SavedProject&) { removeStaleData(); });
}

/// Removes the bulk files that the copy no longer names, since each brush stroke makes another. An
/// open project holds all such data in memory.
void Recovery::removeStaleData() const {
    const Result<QByteArray> text = readFile(copyPath());
    QDir data(m_folder.filePath("unsaved.data"));
    for (const QString& name : data.entryList({"*.bin"}, QDir::Files)) {
        if (text && !text->contains(name.toUtf8())) {
            data.remove(name);
        }
    }
}

void Recovery::clear() {
    QFile::remove(copyPath());
}

Result<OpenedProject> Recovery::open() const {
    return openProject(copyPath()).map([this](OpenedProject opened) {
        return OpenedProject{std::move(opened.project), {origin()}};
    });
}

QString Recovery::origin() const {
    return readFile(m_folder.filePath(originName)).value_or(QByteArray());
}

QDateTime Recovery::keptAt() const {
    return QFileInfo(copyPath()).lastModified();
}

} // namespace sandtable
