#pragma once

#include <QColor>

class QCPAxis;
class QCustomPlot;
class QWidget;

namespace sandtable::editors {

/// Makes a plot that fills the owner and leaves mouse events to it. The Y axis shows whole numbers.
QCustomPlot* makePlot(QWidget* owner);

/// Labels the axis with about `ticks` whole numbers.
void useWholeNumbers(QCPAxis& axis, int ticks);

/// Labels the axis with numbers of any size, undoing `useWholeNumbers`.
void useFractions(QCPAxis& axis);

/// The colour of a plotted curve, which is legible in both themes.
inline const QColor curveColor(0x3f, 0xa9, 0xd8);

/// Gives the plot the current theme's colours, and redraws it.
void followPalette(QCustomPlot& plot);

} // namespace sandtable::editors
