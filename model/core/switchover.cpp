#include "model/core/switchover.h"

#ifdef Q_OS_LINUX

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <QFile>
#include <algorithm>
#include <filesystem>
#include <vector>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

constexpr const char* yardName = ".sandtable-switch";

fs::path nativePath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

/// The hidden folder for files that lie under `root`, by their paths from there. Only one process
/// at a time has it. Its functions throw `filesystem_error`.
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

    void stage(const fs::path& file, int handle) const {
        fs::create_directories((m_folder / "new" / file).parent_path());
        const fs::path written = "/proc/self/fd/" + std::to_string(handle);
        if (linkat(AT_FDCWD, written.c_str(), AT_FDCWD, (m_folder / "new" / file).c_str(),
                   AT_SYMLINK_FOLLOW) != 0) {
            throw fs::filesystem_error("linkat", file, {errno, std::generic_category()});
        }
        if (fs::exists(fs::symlink_status(m_root / file))) {
            fs::create_directories((m_folder / "old" / file).parent_path());
            fs::create_hard_link(m_root / file, m_folder / "old" / file);
        }
    }

    void turnTo(const char* side) const { replaceByLink(m_folder / "now", side); }
    void divert(const fs::path& file) const { replaceByLink(m_root / file, linkFor(file)); }

    /// Puts in place of each link the file that it leads to, and clears the yard away.
    void settle() const {
        for (const fs::path& file : staged()) {
            if (!fs::is_symlink(m_root / file) ||
                fs::read_symlink(m_root / file) != linkFor(file)) {
                continue;
            }
            if (const fs::path current = m_folder / "now" / file; fs::exists(current)) {
                fs::rename(current, m_root / file);
            } else {
                fs::remove(m_root / file);
            }
        }
        fs::remove_all(m_folder);
    }

private:
    /// It is relative, so that it still holds when the root is moved or copied.
    [[nodiscard]] fs::path linkFor(const fs::path& file) const {
        return (m_folder / "now" / file).lexically_relative((m_root / file).parent_path());
    }

    void replaceByLink(const fs::path& path, const fs::path& to) const {
        fs::create_symlink(to, m_folder / "link");
        fs::rename(m_folder / "link", path);
    }

    /// None unless `now` stays within the yard, as it does in one of ours.
    [[nodiscard]] std::vector<fs::path> staged() const {
        std::vector<fs::path> files;
        const fs::path now = fs::weakly_canonical(m_folder / "now");
        if ((now == m_folder / "old" || now == m_folder / "new") && fs::exists(m_folder / "new")) {
            for (const auto& entry : fs::recursive_directory_iterator(m_folder / "new")) {
                files.push_back(entry.path().lexically_relative(m_folder / "new"));
            }
        }
        return files;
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

/// Whether it ran to its end.
template <class Work> bool succeeds(Work work) {
    try {
        work();
        return true;
    } catch (const fs::filesystem_error&) {
        return false;
    }
}

} // namespace

bool switchOver(const std::map<QString, int>& handles) {
    bool hasSwitched = false;
    succeeds([&] {
        std::map<fs::path, int> files;
        for (const auto& [path, handle] : handles) {
            // A link of the user's own stays, and what it leads to is replaced.
            files[fs::weakly_canonical(fs::absolute(nativePath(path)))] = handle;
        }
        if (std::ranges::any_of(files,
                                [](const auto& file) { return fs::is_symlink(file.first); })) {
            return; // It leads nowhere yet.
        }
        const fs::path root = rootOf(files);
        const Yard yard(root);
        yard.settle();
        hasSwitched = succeeds([&] {
            fs::create_directories(root / yardName / "old");
            for (const auto& [file, handle] : files) {
                yard.stage(file.lexically_relative(root), handle);
            }
            yard.turnTo("old");
            for (const auto& [file, handle] : files) {
                yard.divert(file.lexically_relative(root));
            }
            yard.turnTo("new");
        });
        yard.settle();
    });
    return hasSwitched;
}

void settleSwitchover(const QString& path) {
    succeeds([&] {
        // Link by link, since one of the user's own may lead to one of ours.
        constexpr int mostLinks = 40;
        fs::path link = fs::absolute(nativePath(path));
        for (int count = 0; count < mostLinks && fs::is_symlink(link); ++count) {
            const fs::path to = fs::read_symlink(link);
            fs::path root = link.parent_path();
            for (const fs::path& step : to) {
                if (step == yardName) {
                    Yard(fs::canonical(root)).settle();
                    return;
                }
                root /= step;
            }
            link = root;
        }
    });
}

} // namespace sandtable

#else

bool sandtable::switchOver(const std::map<QString, int>& /*handles*/) {
    return false;
}

void sandtable::settleSwitchover(const QString& /*path*/) {}

#endif
