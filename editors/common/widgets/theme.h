#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QPalette>

namespace sandtable::editors {

enum class Theme { Dark, Light };

/// Styles the whole application. Widgets that paint themselves follow their palette.
void applyTheme(Theme theme);

/// The colours of the current theme that a palette has no role for.
QColor errorColor();
QColor warningColor();

/// Returns whether the palette is that of a dark theme.
bool isDark(const QPalette& palette);

/// Returns the font at the size for details and secondary labels.
QFont smallFont(QFont font);

/// Returns one of the program's line icons, in the given colour, or else in the theme's text
/// colour.
QIcon themedIcon(const QString& name, const QColor& color = {});

} // namespace sandtable::editors
