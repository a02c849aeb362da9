#include "editors/games/reverting.h"

#include "editors/common/dialogs/background_job.h"
#include "editors/common/dialogs/prompts.h"
#include "model/core/text.h"
#include "model/games/game_folders.h"
#include "model/games/installation.h"

namespace sandtable::editors {

namespace {

void report(Workbench& bench, QWidget* window, const QString& title, const Status& reverted) {
    for (const Format& format : bench.formats.formats()) {
        if (format.game) {
            forgetContent(*format.game);
        }
    }
    if (reverted) {
        emit bench.announced(Text::tr("\"%1\" has been reverted.").arg(title));
    } else {
        showFailure(window, Text::tr("It was not wholly reverted."), reverted.error());
    }
}

} // namespace

void askToRevert(Workbench& bench, const QString& folder, QWidget* window) {
    const Result<Installation> done = Installation::lastIn(folder);
    if (!done) {
        showFailure(window, Text::tr("Nothing was reverted."), done.error());
        return;
    }
    const auto replaced = std::ranges::count(done->files, true, &Installation::File::hasBackup);
    QString question =
        Text::tr("Revert \"%1\" in %2?\n\nFiles to take out: %3. Files to put back: %4.")
            .arg(done->title, done->folder, QString::number(std::ssize(done->files) - replaced),
                 QString::number(replaced));
    if (const QStringList changed = done->changedSince(); !changed.isEmpty()) {
        question += "\n\n" + Text::tr("These have changed since, and that will be lost:") + '\n' +
                    changed.mid(0, 10).join('\n');
    }
    if (ask(window, question, {QMessageBox::Cancel, QMessageBox::Yes}) != QMessageBox::Yes) {
        return;
    }
    runInBackground(
        bench, window, Text::tr("Reverting \"%1\"…").arg(done->title),
        [&bench, window, done = *done](const Progress&) -> Completion {
            const Status reverted = done.revert();
            return [&bench, window, reverted, title = done.title] {
                report(bench, window, title, reverted);
            };
        },
        Cancelling::Refused);
}

} // namespace sandtable::editors
