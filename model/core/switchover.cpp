#include "model/core/switchover.h"

#ifdef Q_OS_LINUX

#include "model/core/system_text.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <QFile>
#include <algorithm>
#include <filesystem>
#include <optional>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

constexpr const char* yardName = ".sandtable-switch";

/// A link of the user's own stays, and what it leads to is replaced.
fs::path realPath(const QString& path) {
    return fs::weakly_canonical(fs::absolute(QFile::encodeName(path).toStdString()));
}

/// The yard for files that lie under `root`. Only one process at a time has it. Its files go by
/// numbers, so that no game takes them for content, and the links in `paths` say where each
/// belongs. Its functions throw `filesystem_error`.
class Yard {
public:
    explicit Yard(const fs::path& root)
        : m_root(root), m_folder(root / yardName),
          m_lock(::open(root.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
        if (flock(m_lock, LOCK_EX) != 0) {
            const std::error_code error(errno, std::generic_category());
            close(m_lock);
            throw fs::filesystem_error("flock", root, error);
        }
    }
    ~Yard() { close(m_lock); }
    Q_DISABLE_COPY_MOVE(Yard)

    /// By another user, or by a process that was killed just now.
    [[nodiscard]] bool isTaken() const { return access(m_folder.c_str(), F_OK) == 0; }

    /// Until its last step, nothing that can be read has changed.
    void turnOver(const std::map<fs::path, int>& handles) const {
        for (const char* part : {"old", "new", "paths"}) {
            fs::create_directories(m_folder / part);
        }
        int count = 0;
        for (const auto& [file, handle] : handles) {
            stage(std::to_string(++count), file, handle);
        }
        replaceByLink(m_folder / "now", "old");
        for (const auto& [number, file] : staged()) {
            replaceByLink(file, linkFor(number, file));
        }
        replaceByLink(m_folder / "now", "new");
    }

    /// Puts in place of each link the file that it leads to.
    void unlinkFiles() const {
        for (const auto& [number, file] : staged()) {
            if (!fs::is_symlink(file) || fs::read_symlink(file) != linkFor(number, file)) {
                continue;
            }
            if (const fs::path current = m_folder / "now" / number; fs::exists(current)) {
                fs::rename(current, file);
            } else {
                fs::remove(file);
            }
        }
    }

    void settle() const {
        unlinkFiles();
        fs::remove_all(m_folder);
    }

private:
    void stage(const fs::path& number, const fs::path& file, int handle) const {
        fs::create_symlink(file.lexically_relative(m_root), m_folder / "paths" / number);
        const fs::path written = "/proc/self/fd/" + std::to_string(handle);
        if (linkat(AT_FDCWD, written.c_str(), AT_FDCWD, (m_folder / "new" / number).c_str(),
                   AT_SYMLINK_FOLLOW) != 0) {
            throw fs::filesystem_error("linkat", file, {errno, std::generic_category()});
        }
        if (fs::exists(file)) {
            fs::create_hard_link(file, m_folder / "old" / number);
        }
    }

    /// Each file by its number.
    [[nodiscard]] std::map<fs::path, fs::path> staged() const {
        std::map<fs::path, fs::path> files;
        if (fs::exists(m_folder / "paths")) {
            for (const auto& entry : fs::directory_iterator(m_folder / "paths")) {
                files[entry.path().filename()] = m_root / fs::read_symlink(entry);
            }
        }
        return files;
    }

    /// It is relative, so that it still holds when the root is moved or copied.
    [[nodiscard]] fs::path linkFor(const fs::path& number, const fs::path& file) const {
        return (m_folder / "now" / number).lexically_relative(file.parent_path());
    }

    void replaceByLink(const fs::path& path, const fs::path& to) const {
        fs::create_symlink(to, m_folder / "link");
        fs::rename(m_folder / "link", path);
    }

    fs::path m_root;
    fs::path m_folder;
    int m_lock;
};

/// The deepest folder that holds them all.
fs::path rootOf(const std::map<fs::path, int>& files) {
    const fs::path first = files.begin()->first.parent_path();
    const fs::path last = files.rbegin()->first.parent_path();
    fs::path root;
    std::for_each(first.begin(),
                  std::mismatch(first.begin(), first.end(), last.begin(), last.end()).first,
                  [&](const fs::path& step) { root /= step; });
    return root;
}

/// One that another user has left is not ours to clear.
bool hasOurYard(const fs::path& root) {
    struct stat yard {};
    return lstat((root / yardName).c_str(), &yard) == 0 && S_ISDIR(yard.st_mode) &&
           yard.st_uid == geteuid();
}

template <class Work> std::error_code errorIn(Work work) {
    try {
        work();
        return {};
    } catch (const fs::filesystem_error& error) {
        return error.code();
    }
}

} // namespace

Status switchOver(const std::map<QString, int>& handles, const std::function<Status()>& oneByOne) {
    std::map<fs::path, int> files;
    std::optional<Yard> yard;
    errorIn([&] {
        for (const auto& [path, handle] : handles) {
            files[realPath(path)] = handle;
        }
        // A link that is left leads nowhere yet.
        if (std::ranges::none_of(files,
                                 [](const auto& file) { return fs::is_symlink(file.first); })) {
            yard.emplace(rootOf(files));
        }
    });
    if (!yard || yard->isTaken()) {
        return oneByOne();
    }
    Status status;
    if (const std::error_code error = errorIn([&] { yard->turnOver(files); })) {
        // The yard stays for now, since a file without a name cannot get one again once it has lost
        // it.
        const bool isFull = error.value() == ENOSPC || error.value() == EDQUOT;
        status = isFull || errorIn([&] { yard->unlinkFiles(); })
                     ? cannotWrite(handles.begin()->first, qt_error_string(error.value()))
                     : oneByOne();
    }
    errorIn([&] { yard->settle(); });
    return status;
}

void settleSwitchover(const QString& path) {
    errorIn([&] {
        for (fs::path above = realPath(path); above.has_relative_path();) {
            if (above = above.parent_path(); hasOurYard(above)) {
                Yard(above).settle();
            }
        }
    });
}

} // namespace sandtable

#else

sandtable::Status sandtable::switchOver(const std::map<QString, int>& /*handles*/,
                                        const std::function<Status()>& oneByOne) {
    return oneByOne();
}

void sandtable::settleSwitchover(const QString& /*path*/) {}

#endif
