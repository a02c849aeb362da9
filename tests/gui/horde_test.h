#pragma once

#include <QObject>

namespace sandtable {

/// Very large battles in the real window.
class HordeTest : public QObject {
    Q_OBJECT

private slots:
    void theHordePlaysAndScrubs();
    void impostorsLookLikeTheirModels();
    void aGraphicsCardGetsRealShadows();
};

} // namespace sandtable
