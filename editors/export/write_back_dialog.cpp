#include "editors/export/write_back_dialog.h"

#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "model/core/text.h"
#include "model/formats/write_back.h"
#include "model/games/game_content.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace sandtable {
namespace {

using Kind = PendingWrite::Kind;

/// Says which files of the same kind lie beside a record's own, since the game still reads them.
QString straysOf(const std::vector<Rewrite>& rewrites) {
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
               : Text::tr("Nothing here stands for these, and they stay in the game: %1.")
                     .arg(names.mid(0, 6).join(", ") + (names.size() > 6 ? "…" : ""));
}

/// In a long file, what is far from any change gives way to the number of the line that follows.
QStringList folded(const QStringList& lines, const QString& landmark) {
    QString heading;
    constexpr qsizetype context = 8;
    constexpr qsizetype longest = 300;
    const auto isChange = [](const QString& line) { return !line.startsWith(' '); };
    QStringList shown;
    qsizetype last = -1;
    int number = 1;
    for (qsizetype index = 0; index < lines.size();
         number += lines[index++].startsWith('-') ? 0 : 1) {
        if (!landmark.isEmpty() && lines[index].contains(landmark)) {
            heading = ": " + lines.mid(index, 2).join(' ').simplified();
        }
        const auto near = std::span(lines)
                              .first(std::min(index + context + 1, lines.size()))
                              .subspan(std::max<qsizetype>(0, index - context));
        if (lines.size() <= longest || std::ranges::any_of(near, isChange)) {
            shown += std::exchange(last, index) == index - 1
                         ? QStringList()
                         : QStringList(' ' + Text::tr("… line %1").arg(number) + heading);
            shown << lines[index];
        }
    }
    return shown;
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
                            : Text::tr("%1 is not as it was imported. Ticking it overwrites what "
                                       "has been changed there.")
                                  .arg(write.rewrite.path));
        showDifference(*m_lines, write);
    }

    const std::vector<PendingWrite>& m_plan;
    QTreeWidget* m_files;
    QLabel* m_path;
    QPlainTextEdit* m_lines;
};

} // namespace

QPlainTextEdit* makeDifferenceView() {
    auto* view = new QPlainTextEdit;
    view->setObjectName("difference");
    view->setReadOnly(true);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    view->setTabStopDistance(view->fontMetrics().horizontalAdvance("    "));
    return view;
}

void showDifference(QPlainTextEdit& view, const PendingWrite& write) {
    view.clear();
    QTextCursor cursor(view.document());
    std::optional<int> first;
    for (const QString& line : folded(write.difference(), write.rewrite.landmark)) {
        QTextCharFormat look;
        if (!line.startsWith(' ')) {
            first = first.value_or(cursor.position());
            look.setBackground(line.startsWith('+') ? QColor(60, 180, 90, 80)
                                                    : QColor(230, 70, 60, 80));
        }
        cursor.insertText(line.front() + (' ' + line.mid(1)) + '\n', look);
    }
    cursor.setPosition(first.value_or(0));
    view.setTextCursor(cursor);
    view.centerCursor();
}

void askToWriteBack(Workbench& bench, const Format& format,
                    const std::vector<const Record*>& records, QWidget* window) {
    const QString failed = Text::tr("Nothing was written back.");
    std::vector<PendingWrite> plan;
    QString note;
    for (const Record* record : records) {
        const Result<std::vector<PendingWrite>> own = planWriteBack(format, *record);
        if (!own) {
            showFailure(window, failed, own.error());
            return;
        }
        const auto packed = std::ranges::find_if(*own, [](const PendingWrite& write) {
            return write.rewrite.path.startsWith(unpackedFolder());
        });
        if (packed != own->end()) {
            showFailure(
                window, failed,
                {.message =
                     Text::tr(
                         "%1 came out of one of the game's archives; use Game ▸ Install instead")
                         .arg(QFileInfo(packed->rewrite.path).fileName())});
            return;
        }
        plan.insert(plan.end(), own->begin(), own->end());
        note += straysOf(*format.rewrites(*record)) + ' ';
    }
    if (plan.empty()) {
        emit bench.announced(
            Text::tr("The files are as the project has them. %1").arg(note.trimmed()));
        return;
    }
    WriteBackDialog dialog(plan, note.trimmed(), window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const std::vector<PendingWrite> writes = dialog.ticked();
    if (const Status written = writeBack(writes); !written) {
        showFailure(window, failed, written.error());
        return;
    }
    bench.document.transact(Text::tr("Write Back"), [&](Project& project) {
        for (const PendingWrite& write : writes) {
            write.rewrite.renew(project);
        }
    });
    emit bench.announced(Text::tr("Files written back: %1.").arg(writes.size()));
}

} // namespace sandtable
