#pragma once

class QMenu;
class QWidget;

namespace sandtable {

/// Applies the theme that was chosen last, or the dark one.
void applyChosenTheme();

QMenu* makeThemeMenu(QWidget* parent);

} // namespace sandtable
