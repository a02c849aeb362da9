#include "model/games/game_folders.h"

#include <QSettings>
#include <mutex>

namespace sandtable {
namespace {

QString settingFor(const Game& game) {
    return "games/" + game.key;
}

struct Listings {
    std::mutex mutex;
    std::map<QString, GameContentPtr> byGame;
};

Listings& listings() {
    static Listings all;
    return all;
}

QString fetched(const Game& game,
                const std::function<const GameContent::Entry*(const GameContent&)>& choose) {
    const GameContentPtr content = contentOf(game).value_or(nullptr);
    const GameContent::Entry* entry = content ? choose(*content) : nullptr;
    return entry ? content->fetch(*entry).value_or(QString()) : QString();
}

} // namespace

QString folderOf(const Game& game) {
    return QSettings().value(settingFor(game)).toString();
}

Status rememberFolder(const Game& game, const QString& folder) {
    return checkGameFolder(game, folder).map([&] {
        QSettings().setValue(settingFor(game), QDir(folder).absolutePath());
        forgetContent(game);
    });
}

Result<GameContentPtr> contentOf(const Game& game, const std::function<bool()>& shouldContinue) {
    const QString folder = folderOf(game);
    std::unique_lock lock(listings().mutex);
    if (const GameContentPtr& known = listings().byGame[game.key];
        known && known->folder == folder) {
        return known;
    }
    lock.unlock();
    return GameContent::list(game, folder, shouldContinue).map([&](GameContent&& content) {
        lock.lock();
        return listings().byGame[game.key] =
                   std::make_shared<const GameContent>(std::move(content));
    });
}

void forgetContent(const Game& game) {
    const std::scoped_lock lock(listings().mutex);
    listings().byGame.erase(game.key);
}

QString stockFile(const Game& game, const QString& path) {
    return fetched(game, [&](const GameContent& content) { return content.find(path); });
}

QString stockFileNamed(const Game& game, const QString& fileName) {
    return fetched(game, [&](const GameContent& content) {
        const std::vector<const GameContent::Entry*> found = content.named(fileName);
        return found.empty() ? nullptr : found.front();
    });
}

} // namespace sandtable
