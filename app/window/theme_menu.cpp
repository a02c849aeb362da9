#include "app/window/theme_menu.h"

#include "editors/common/theme.h"
#include "model/core/text.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace sandtable {
namespace {

constexpr const char* themeKey = "theme";

QString chosenTheme() {
    return QSettings().value(themeKey, "dark").toString();
}

} // namespace

void applyChosenTheme() {
    applyTheme(chosenTheme() == "light" ? Theme::Light : Theme::Dark);
}

QMenu* makeThemeMenu(QWidget* parent) {
    auto* menu = new QMenu(Text::tr("&Theme"), parent);
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& key, const QString& label) {
        QAction* action = group->addAction(menu->addAction(label, menu, [key] {
            QSettings().setValue(themeKey, key);
            applyChosenTheme();
        }));
        action->setCheckable(true);
        action->setChecked(key == chosenTheme());
    };
    add("dark", Text::tr("&Dark"));
    add("light", Text::tr("&Light"));
    return menu;
}

} // namespace sandtable
