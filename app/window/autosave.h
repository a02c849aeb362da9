#pragma once

#include "editors/common/workbench.h"
#include "model/document/recovery.h"

#include <QTimer>

class QWidget;

namespace sandtable::app {

/// Keeps a copy of unsaved work, written on a worker thread, and offers to recover it after a
/// crash. The copy is removed when the editor exits normally.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(editors::Workbench& bench);
    ~Autosave() override;
    Q_DISABLE_COPY_MOVE(Autosave)

    /// A project that has been opened from an autosaved copy.
    struct Recovered {
        OpenedProject opened;
        bool isOutdated = false; ///< The project's own file has been saved since.
    };

    /// Asks the user about each copy that a crash has left, and returns the first that is
    /// recovered.
    std::optional<Recovered> offerRecovery(QWidget* window);

    /// Returns the folder in which all running editors keep their copies.
    static QString folder();

signals:
    /// Emitted when a copy has been written.
    void kept();

private:
    void follow();
    void keep();
    void report(const Status& status);

    editors::Workbench& m_bench;
    std::unique_ptr<Recovery> m_recovery; ///< Only `m_writer` uses it, unless the writer is idle.
    QTimer m_due;
    QThreadPool m_writer;
};

} // namespace sandtable::app
