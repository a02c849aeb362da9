#pragma once

#include "model/playback/seed_sweep.h"

#include <QWidget>

class QCustomPlot;

namespace sandtable::editors {

/// Plots each team's survivors as a stacked bar per seed. A click on a bar emits `chosen`.
class OutcomesPlot : public QWidget {
    Q_OBJECT

public:
    OutcomesPlot();

    /// The axis runs from seed 1 to `lastSeed`, and `current` is marked on it.
    void showOutcomes(const std::vector<Side>& sides, const std::vector<Outcome>& outcomes,
                      int lastSeed, std::uint32_t current);

    [[nodiscard]] int xOfSeed(int seed) const;

signals:
    void chosen(int seed);

protected:
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QCustomPlot* m_plot;
};

} // namespace sandtable::editors
