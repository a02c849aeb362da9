#pragma once

#include "editors/common/playback/transport_row.h"
#include "editors/preview/preview.h"

namespace sandtable::editors {

/// Plays and scrubs the preview, and says what is playing.
class TransportBar : public TransportRow {
    Q_OBJECT

public:
    TransportBar(Preview& preview, const QList<QAction*>& playback);

private:
    void refresh();
    [[nodiscard]] QString caption() const;

    Preview& m_preview;
};

} // namespace sandtable::editors
