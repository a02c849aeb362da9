#include "app/window/autosave.h"

#include "app/window/preferences.h"
#include "editors/common/dialogs/prompts.h"
#include "model/core/folders.h"
#include "model/platform/user_folders.h"

namespace sandtable::app {

Autosave::Autosave(editors::Workbench& bench)
    : m_bench(bench), m_recovery(std::make_unique<Recovery>(folder())) {
    m_writer.setMaxThreadCount(1);
    m_due.setSingleShot(true);
    connect(&m_due, &QTimer::timeout, this, &Autosave::keep);
    // Queued, since a recovered project passes through being unmodified as it opens.
    const QUndoStack* history = &bench.document.history();
    connect(history, &QUndoStack::indexChanged, this, &Autosave::follow, Qt::QueuedConnection);
    connect(history, &QUndoStack::cleanChanged, this, &Autosave::follow, Qt::QueuedConnection);
}

Autosave::~Autosave() {
    m_writer.clear();
    m_writer.waitForDone();
    if (std::uncaught_exceptions() == 0) { // Keep the copy after a crash, as from lack of memory.
        m_recovery->clear();
    }
}

QString Autosave::folder() {
    return userDataFolder() + "/recovery";
}

void Autosave::follow() {
    if (!m_bench.document.isModified()) {
        m_due.stop();
        m_writer.clear();
        m_writer.start([this] { m_recovery->clear(); });
    } else if (!m_due.isActive()) {
        m_due.start(std::chrono::seconds(std::max(1, chosen(preferences::autosaveSeconds))));
    }
}

void Autosave::keep() {
    m_writer.clear();
    m_writer.start(
        [this, project = m_bench.document.committed(), origin = m_bench.document.path()] {
            Status status = failure(tr("there is not enough memory"));
            try {
                status = m_recovery->keep(*project, origin);
            } catch (const std::bad_alloc&) { // `status` already reports this.
            }
            QMetaObject::invokeMethod(this, [this, status] { report(status); });
        });
}

void Autosave::report(const Status& status) {
    if (status) {
        emit kept();
    } else {
        emit m_bench.announced(tr("Autosave failed: %1").arg(diagnosticText(status.error())));
        follow(); // Schedules another attempt.
    }
}

std::optional<Autosave::Recovered> Autosave::offerRecovery(QWidget* window) {
    enum Answer { Recover, Discard, Later };
    for (std::unique_ptr<Recovery>& abandoned : Recovery::claimAbandoned(folder())) {
        const QString origin = abandoned->origin();
        const bool isOutdated = QFileInfo(origin).lastModified() > abandoned->keptAt();
        const QString text =
            tr("Sandtable ended without saving changes to \"%1\". A copy was kept at %2.")
                .arg(origin.isEmpty() ? tr("Untitled") : origin,
                     QLocale().toString(abandoned->keptAt(), QLocale::ShortFormat));
        const int answer = editors::askWhich(
            window,
            isOutdated
                ? text + "\n\n" +
                      tr("The project has been saved since, so the copy lacks that later work.")
                : text,
            {tr("&Recover"), tr("&Discard"), tr("Decide &Later")});
        if (answer == Discard) {
            abandoned->clear();
        } else if (answer == Recover) {
            Result<OpenedProject> opened = abandoned->open();
            if (opened) {
                m_writer.waitForDone();
                m_recovery->clear();
                m_recovery = std::move(abandoned);
                return Recovered{std::move(*opened), isOutdated};
            }
            editors::showFailure(window, tr("The copy could not be opened."), opened.error());
        }
    }
    return std::nullopt;
}

} // namespace sandtable::app
