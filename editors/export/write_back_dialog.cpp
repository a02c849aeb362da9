#include "editors/export/write_back_dialog.h"

#include "editors/common/dialogs/difference_view.h"
#include "editors/common/dialogs/prompts.h"
#include "editors/common/record_actions.h"
#include "editors/common/widgets/theme.h"
#include "editors/common/widgets/widgets.h"
#include "editors/games/reverting.h"
#include "model/core/folders.h"
#include "model/core/text.h"
#include "model/formats/write_plan.h"
#include "model/games/game_content.h"
#include "model/games/game_folders.h"
#include "model/games/installation.h"
#include "model/prepare/prepare_battle.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>

namespace sandtable::editors {
namespace {

using Kind = PendingWrite::Kind;

constexpr const char* lastFoldersKey = "lastWriteBack/folders";
constexpr const char* lastTitleKey = "lastWriteBack/title";

/// Groups the writes by the folder that gets their backups. For a game's files that is the game's
/// folder, so that write-backs and installs are reverted in order. Otherwise it is the nearest
/// common folder that can be written to. It is never inside an add-on that an extra file would
/// disable.
std::map<QString, std::vector<PendingWrite>> byBackupFolder(const std::vector<PendingWrite>& writes,
                                                            const FormatRegistry& formats) {
    QStringList paths;
    for (const PendingWrite& write : writes) {
        paths << write.rewrite.path;
    }
    const QString shared = commonFolderOf(paths);
    const bool mayShare = QFileInfo(shared).isWritable() && !QDir(shared).isRoot();
    std::map<QString, std::vector<PendingWrite>> groups;
    for (const PendingWrite& write : writes) {
        QString folder = mayShare ? shared : QFileInfo(write.rewrite.path).path();
        for (const Format& format : formats.formats()) {
            const QString game = format.game ? folderOf(*format.game) : QString();
            folder = !game.isEmpty() && liesWithin(write.rewrite.path, game) ? game : folder;
        }
        for (const Format& format : formats.formats()) {
            folder = format.game ? outsideAddons(folder, *format.game) : folder;
        }
        groups[folder].push_back(write);
    }
    return groups;
}

/// Writes each backup folder's files all or not at all, and renews the origins of the records whose
/// files were written.
void writeAndRenew(Workbench& bench, const std::vector<PendingWrite>& writes, QWidget* window) {
    const QString title = Text::tr("Write Back");
    QStringList folders;
    std::vector<PendingWrite> written;
    for (const auto& [folder, own] : byBackupFolder(writes, bench.formats)) {
        if (const Status status = install({{bench.document.path(), own}, folder, title})) {
            folders << folder;
            written.insert(written.end(), own.begin(), own.end());
        } else {
            showFailure(window, Text::tr("Nothing was written back into %1.").arg(folder),
                        status.error());
        }
    }
    if (written.empty()) {
        return;
    }
    QSettings().setValue(lastFoldersKey, folders);
    QSettings().setValue(lastTitleKey, title);
    bench.document.transact(title, [&](Project& project) {
        for (const PendingWrite& write : written) {
            write.rewrite.renew(project);
        }
    });
    emit bench.announced(Text::tr("Files written back: %1.").arg(written.size()));
}

/// Returns a note that lists other files of the same type beside a record's own, since the game
/// still reads them. It is empty if there are none.
QString noteOnOtherFiles(const std::vector<Rewrite>& rewrites) {
    if (rewrites.empty() || QFileInfo(rewrites.front().path).suffix().isEmpty()) {
        return {};
    }
    const QFileInfo first(rewrites.front().path);
    QStringList names = first.dir().entryList({"*." + first.suffix()}, QDir::Files);
    for (const Rewrite& rewrite : rewrites) {
        names.removeAll(QFileInfo(rewrite.path).fileName());
    }
    return names.isEmpty()
               ? QString()
               : Text::tr(
                     "These files of the folder are not in the project, and stay as they are: %1.")
                     .arg(names.mid(0, 6).join(", ") + (names.size() > 6 ? "…" : ""));
}

QStringList warningsOf(const std::vector<PendingWrite>& writes) {
    QStringList warnings;
    for (const PendingWrite& write : writes) {
        std::ranges::transform(write.rewrite.warnings, std::back_inserter(warnings), sentence);
    }
    warnings.removeDuplicates();
    return warnings;
}

/// Fails if a file is only a copy of the game's, which writing back would change in vain.
Status checkInGame(const std::vector<PendingWrite>& writes) {
    for (const PendingWrite& write : writes) {
        const QString& path = write.rewrite.path;
        if (path.startsWith(unpackedFolder()) || isCollected(path)) {
            const QString message =
                isCollected(path)
                    ? Text::tr(
                          "%1 is a collected copy of the game's file; use Game ▸ Install instead")
                    : Text::tr(
                          "%1 came out of one of the game's archives; use Game ▸ Install instead");
            return failure(message.arg(QFileInfo(path).fileName()));
        }
    }
    return {};
}

/// Returns true unless the records have errors and the user then chooses to mend those first.
bool confirmErrors(const Workbench& bench, const Format& format,
                   const std::vector<const Record*>& records, QWidget* window) {
    constexpr qsizetype mostListed = 5;
    const std::set<const Record*> written(records.begin(), records.end());
    QStringList errors;
    for (const Diagnostic& problem : bench.problems()) {
        const std::vector<const Record*> route = routeTo(bench.project(), problem.record);
        const bool isWritten =
            route.size() > 1 && (written.contains(route[1]) ||
                                 (written.contains(route[0]) && format.hasAsSubject(*route[1])));
        if (isWritten && problem.severity == Severity::Error && problem.missingFile.isEmpty()) {
            errors << "• " + displayName(*route.back()) + ": " + problem.message;
        }
    }
    return errors.isEmpty() ||
           askWhich(window,
                    Text::tr("Errors that would be written into the game's files: %1.")
                            .arg(errors.size()) +
                        "\n\n" + errors.mid(0, mostListed).join('\n'),
                    {Text::tr("Write &Anyway"), Text::tr("Cancel")}) == 0;
}

class WriteBackDialog : public QDialog {
public:
    WriteBackDialog(const std::vector<PendingWrite>& plan, const QString& note, QWidget* window)
        : QDialog(window), m_plan(plan), m_files(makeList("writeBackFiles")),
          m_path(makeLabel("muted")), m_lines(makeDifferenceView()) {
        setWindowTitle(Text::tr("Write Back"));
        for (const PendingWrite& write : plan) {
            auto* item = new QTreeWidgetItem(m_files);
            setRow(*item, QFileInfo(write.rewrite.path).fileName(),
                   write.kind == Kind::New        ? Text::tr("new")
                   : write.kind == Kind::Conflict ? Text::tr("conflict")
                   : write.rewrite.isRemoval      ? Text::tr("remove")
                   : write.onlyConverts()         ? Text::tr("encoding")
                                                  : QString());
            item->setCheckState(0, write.kind == Kind::Conflict ? Qt::Unchecked : Qt::Checked);
        }
        m_files->setFixedWidth(fontMetrics().averageCharWidth() * 34);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setText(Text::tr("&Write the Ticked Files"));
        auto* grid = new QGridLayout(this);
        grid->addWidget(m_files, 0, 0, 2, 1);
        grid->addWidget(m_path, 0, 1);
        grid->addWidget(m_lines, 1, 1);
        grid->addWidget(makeLabel("muted", note), 2, 0, 1, 2);
        grid->addWidget(buttons, 3, 0, 1, 2);
        resize(QSize(860, 520).boundedTo(window->size()));

        const auto followTicks = [this, write = buttons->button(QDialogButtonBox::Ok)] {
            write->setEnabled(*QTreeWidgetItemIterator(m_files, QTreeWidgetItemIterator::Checked) !=
                              nullptr);
        };
        followTicks();
        connect(m_files, &QTreeWidget::itemChanged, this, followTicks);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_files, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
            showFile(m_plan[m_files->indexOfTopLevelItem(item)]);
        });
        m_files->setCurrentItem(m_files->topLevelItem(0));
    }

    [[nodiscard]] std::vector<PendingWrite> ticked() const {
        std::vector<PendingWrite> writes;
        for (int row = 0; row < std::ssize(m_plan); ++row) {
            if (m_files->topLevelItem(row)->checkState(0) == Qt::Checked) {
                writes.push_back(m_plan[row]);
            }
        }
        return writes;
    }

private:
    void showFile(const PendingWrite& write) {
        m_path->setText(write.kind != Kind::Conflict
                            ? write.rewrite.path
                            : locationText(write.objection) + '\n' +
                                  sentence(write.objection.message) + ' ' +
                                  Text::tr("Ticking it writes what is shown below."));
        showDifference(*m_lines, write);
    }

    const std::vector<PendingWrite>& m_plan;
    QTreeWidget* m_files;
    QLabel* m_path;
    QPlainTextEdit* m_lines;
};

} // namespace

void askToWriteBack(Workbench& bench, const Format& format,
                    const std::vector<const Record*>& records, QWidget* window) {
    const QString failed = Text::tr("Nothing was written back.");
    const BattlePtr battle = prepareBattle(bench.document.snapshot(), bench.assets);
    std::vector<PendingWrite> plan;
    QString note;
    for (const Record* record : records) {
        const Result<WritePlan> own =
            planWriteBack(format, *record, bench.document.path(), battle.get());
        if (!own) {
            showFailure(window, failed, own.error());
            return;
        }
        if (const Status reachable = checkInGame(own->files); !reachable) {
            showFailure(window, failed, reachable.error());
            return;
        }
        // Several records may share a file, as the curve sets of one vehicle share its config.
        std::ranges::copy_if(own->files, std::back_inserter(plan), [&](const PendingWrite& write) {
            return std::ranges::none_of(plan, [&](const PendingWrite& other) {
                return other.rewrite.path == write.rewrite.path;
            });
        });
        note +=
            noteOnOtherFiles(*format.rewritesOf(*record, *battle->project, battle->models)) + ' ';
    }
    if (plan.empty()) {
        emit bench.announced(
            Text::tr("The files are as the project has them. %1").arg(note.trimmed()));
        return;
    }
    if (std::ranges::any_of(plan, &PendingWrite::converts)) {
        note += Text::tr(
            "A file in UTF-16 that is not listed here stays so, and the game cannot read it.");
    }
    WriteBackDialog dialog(plan, (warningsOf(plan) << note).join('\n').trimmed(), window);
    if (dialog.exec() == QDialog::Accepted && !dialog.ticked().empty() &&
        confirmErrors(bench, format, records, window)) {
        writeAndRenew(bench, dialog.ticked(), window);
    }
}

void askToRevertWriteBack(Workbench& bench, QWidget* window) {
    const QSettings settings;
    QStringList folders = settings.value(lastFoldersKey).toStringList();
    folders.removeIf([&](const QString& folder) {
        const Result<Installation> last = Installation::lastIn(folder);
        return !last || last->title != settings.value(lastTitleKey);
    });
    if (folders.isEmpty()) {
        emit bench.announced(Text::tr(
            "There is no write-back to revert, or a later install must be reverted first."));
    }
    for (const QString& folder : folders) {
        askToRevert(bench, folder, window);
    }
}

} // namespace sandtable::editors
