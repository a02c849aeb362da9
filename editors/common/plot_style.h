#pragma once

class QCPAxis;
class QCustomPlot;
class QWidget;

namespace sandtable {

/// Fills the owner, which keeps the mouse. Its Y axis counts whole numbers.
QCustomPlot* makePlot(QWidget* owner);

/// With about that many ticks.
void useWholeNumbers(QCPAxis& axis, int ticks);

/// Takes the current theme's colours, and draws again.
void followPalette(QCustomPlot& plot);

} // namespace sandtable
