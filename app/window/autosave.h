#pragma once

#include "editors/common/workbench.h"
#include "model/document/recovery.h"

#include <QTimer>

class QWidget;

namespace sandtable::app {

/// Keeps a copy of unsaved work, written off the interface's thread, and offers after a crash to
/// recover it. Nothing is left once the editor has ended in good order.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(editors::Workbench& bench);
    ~Autosave() override;
    Q_DISABLE_COPY_MOVE(Autosave)

    struct Recovered {
        OpenedProject opened;
        bool isOutdated = false; ///< The project's own file has been saved since.
    };

    /// Asks about each copy that a crash has left, until one is taken. Returns that.
    std::optional<Recovered> offerRecovery(QWidget* window);

    /// Where every editor's copies lie.
    static QString folder();

signals:
    void kept();

private:
    void follow();
    void keep();
    void report(const Status& status);

    editors::Workbench& m_bench;
    std::unique_ptr<Recovery> m_recovery; ///< Only `m_writer` uses it, unless that is idle.
    QTimer m_due;
    QThreadPool m_writer;
};

} // namespace sandtable::app
