#pragma once

#include <QColor>

class QCPAxis;
class QCustomPlot;
class QWidget;

namespace sandtable::editors {

/// Fills the owner, which keeps the mouse. Its Y axis counts whole numbers.
QCustomPlot* makePlot(QWidget* owner);

/// With about that many ticks.
void useWholeNumbers(QCPAxis& axis, int ticks);

/// Undoes that, for values of any size.
void useFractions(QCPAxis& axis);

/// It reads in either theme.
inline const QColor curveColor(0x3f, 0xa9, 0xd8);

/// Takes the current theme's colours, and draws again.
void followPalette(QCustomPlot& plot);

} // namespace sandtable::editors
