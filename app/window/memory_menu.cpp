#include "app/window/memory_menu.h"

#include "model/core/text.h"
#include "model/simulation/replay.h"

#include <QActionGroup>
#include <QLocale>
#include <QMenu>
#include <QSettings>

namespace sandtable {

QMenu* makeMemoryMenu(LiveBattle& battle, QWidget* parent) {
    static constexpr const char* key = "checkpointBytes";
    const qint64 chosen = QSettings().value(key, qint64{Replay::defaultBudget}).toLongLong();
    auto* menu = new QMenu(Text::tr("&Memory for Scrubbing"), parent);
    auto* group = new QActionGroup(menu);
    for (qint64 bytes = qint64{128} << 20; bytes <= qint64{8} << 30; bytes *= 2) {
        QAction* choice =
            menu->addAction(QLocale().formattedDataSize(bytes, 0), &battle, [&battle, bytes] {
                QSettings().setValue(key, bytes);
                battle.setBudget(bytes);
            });
        choice->setCheckable(true);
        choice->setActionGroup(group);
        if (bytes == chosen) {
            choice->setChecked(true);
            battle.setBudget(bytes);
        }
    }
    return menu;
}

} // namespace sandtable
