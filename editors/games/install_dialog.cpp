#include "editors/games/install_dialog.h"

#include "editors/common/dialogs/difference_view.h"
#include "editors/common/dialogs/prompts.h"
#include "editors/common/widgets/widgets.h"
#include "editors/common/widgets/word_wrap.h"
#include "editors/games/folder_row.h"
#include "editors/games/latest_job.h"
#include "model/core/text.h"
#include "model/games/game_folders.h"
#include "model/games/installation.h"
#include "model/prepare/prepare_battle.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QTreeWidget>

namespace sandtable::editors {
namespace {

QString usualTitle(const Workbench& bench, const Format& format) {
    const QString saved = QFileInfo(bench.document.path()).completeBaseName();
    return !saved.isEmpty() ? saved
           : format.game->installFolder.isEmpty()
               ? bench.project().all(*format.subject).back()->name
               : "sandtable";
}

class InstallDialog : public QDialog {
public:
    InstallDialog(Workbench& bench, const Format& format, QWidget* window)
        : QDialog(window), m_bench(bench), m_format(format),
          m_options(format.options ? format.options->create() : nullptr),
          m_name(new QLineEdit(usualTitle(bench, format))), m_files(makeList("installFiles")),
          m_lines(makeDifferenceView()), m_warnings(makeList("installWarnings")),
          m_summary(makeLabel("muted")),
          m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
        setWindowTitle(Text::tr("Install into %1").arg(format.game->title));
        m_name->setObjectName("addonName");
        m_name->setToolTip(Text::tr("The add-on's folder in the game"));
        m_warnings->setMaximumHeight(96);
        wrapColumn(m_warnings, 0);
        m_files->setTextElideMode(Qt::ElideLeft);
        m_buttons->button(QDialogButtonBox::Ok)->setText(Text::tr("&Install"));
        auto* panes = new QSplitter;
        panes->addWidget(m_files);
        panes->addWidget(m_lines);
        panes->setSizes({440, 420});
        auto* form = new QFormLayout;
        form->addRow(Text::tr("Game"), makeFolderRow(*format.game, [this] { replan(); }));
        form->addRow(Text::tr("Add-on"), m_name);
        form->setRowVisible(m_name, !format.game->installFolder.isEmpty());
        addOptions(*form);
        auto* column = new QVBoxLayout(this);
        column->addLayout(form);
        column->addWidget(panes, 1);
        for (QWidget* row : std::initializer_list<QWidget*>{m_warnings, m_summary, m_buttons}) {
            column->addWidget(row);
        }
        resize(QSize(900, 600).boundedTo(window->size()));
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_name, &QLineEdit::textChanged, this, [this] { replan(); });
        connect(m_files, &QTreeWidget::currentItemChanged, this,
                [this](QTreeWidgetItem* item) { showFile(m_files->indexOfTopLevelItem(item)); });
        forgetContent(*format.game);
        replan();
    }

    /// Keeps the dialog open if a file conflicts, unless the user insists on replacing it.
    void accept() override {
        const Status agreed = plan.checkNoConflict();
        if (agreed || confirmReplace(this, agreed.error())) {
            QDialog::accept();
        }
    }

    InstallPlan plan;

private:
    /// Adds a drop-down for each of the format's options that is a choice.
    void addOptions(QFormLayout& form) {
        for (const Field& field :
             m_options ? std::span(m_options->type().fields) : std::span<const Field>()) {
            if (field.kind != FieldKind::Choice) {
                continue;
            }
            QComboBox* box = makeDropDown();
            std::ranges::for_each(field.choices,
                                  [&](const Choice& each) { box->addItem(each.label); });
            box->setObjectName(field.key);
            form.addRow(field.label, box);
            connect(box, &QComboBox::activated, this, [this, &field](int index) {
                field.set(*m_options, field.choices[index].key);
                replan();
            });
        }
    }

    void replan() {
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
        m_summary->setText(Text::tr("Working out what it takes…"));
        m_job.start([this, project = m_bench.document.snapshot(), file = m_bench.document.path(),
                     title = m_name->text().trimmed(),
                     options = m_options ? m_options->clone()
                                         : nullptr](const auto& isWanted) -> Completion {
            const ExportJob job{.battle = prepareBattle(project, m_bench.assets),
                                .frames = {},
                                .target = {},
                                .options = options.get(),
                                .projectFile = file,
                                .models = &m_bench.formats};
            return [this, made = contentOf(*m_format.game, isWanted)
                                     .and_then([&](const GameContentPtr& content) {
                                         return planInstall(m_format, job, *content, title);
                                     })] { showPlan(made); };
        });
    }

    void showPlan(const Result<InstallPlan>& made) {
        m_files->clear();
        m_warnings->clear();
        plan = made ? *made : InstallPlan{{.warnings = {made.error()}}};
        const Status agreed = plan.checkNoConflict();
        if (!agreed) {
            plan.warnings.insert(plan.warnings.begin(), agreed.error());
            plan.warnings.front().message.prepend(
                QFileInfo(locationText(agreed.error())).fileName() + ": ");
        }
        if (const std::size_t count = m_bench.problems().size(); count > 0) {
            plan.warnings.push_back(
                {.severity = Severity::Warning,
                 .message = Text::tr("the Problems dock lists %1, which the game may show too")
                                .arg(count)});
        }
        std::ranges::stable_sort(plan.files, std::greater(), &PendingWrite::kind);
        for (const PendingWrite& write : plan.files) {
            const QString path = QDir(plan.folder).relativeFilePath(write.rewrite.path);
            auto* item = new QTreeWidgetItem(m_files);
            setRow(*item, path,
                   write.kind == PendingWrite::Kind::New        ? Text::tr("add")
                   : write.kind == PendingWrite::Kind::Conflict ? Text::tr("conflict")
                   : write.rewrite.isRemoval                    ? Text::tr("remove")
                                                                : Text::tr("replace"));
            item->setToolTip(0, plainTip(path));
        }
        for (const Diagnostic& warning : plan.warnings) {
            auto* item = new QTreeWidgetItem(m_warnings, {sentence(warning.message)});
            item->setIcon(0, severityIcon(warning.severity));
            item->setToolTip(0, plainTip(diagnosticText(warning)));
        }
        const auto added =
            std::ranges::count(plan.files, PendingWrite::Kind::New, &PendingWrite::kind);
        m_summary->setText(
            !made ? Text::tr("It cannot be installed.")
                  : Text::tr("Files to add: %1. To replace or remove: %2. The same already: "
                             "%3. Game ▸ Revert undoes an install.")
                        .arg(added)
                        .arg(std::ssize(plan.files) - added)
                        .arg(plan.unchanged.size()));
        m_warnings->setVisible(!plan.warnings.empty());
        m_files->setCurrentItem(m_files->topLevelItem(0));
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(!plan.files.empty());
    }

    void showFile(int row) {
        m_lines->clear();
        if (row < 0) {
            return;
        }
        constexpr qsizetype longest = 200'000;
        const PendingWrite& write = plan.files[row];
        const QByteArray& bytes = write.bytes;
        if (std::max(bytes.size(), write.onDisk.size()) > longest || bytes.contains('\0')) {
            m_lines->setPlainText(
                QLocale().formattedDataSize(bytes.size(), 1, QLocale::DataSizeSIFormat));
        } else {
            showDifference(*m_lines, write);
        }
    }

    Workbench& m_bench;
    const Format& m_format;
    std::shared_ptr<Record> m_options;
    QLineEdit* m_name;
    QTreeWidget* m_files;
    QPlainTextEdit* m_lines;
    QTreeWidget* m_warnings;
    QLabel* m_summary;
    QDialogButtonBox* m_buttons;
    /// Declared last, so that the job ends before the members that it uses are destroyed.
    LatestJob m_job;
};

} // namespace

void askToInstall(Workbench& bench, const Format& format, QWidget* window) {
    finishTyping();
    InstallDialog dialog(bench, format, window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    runInBackground(
        bench, window, Text::tr("Installing…"),
        [&bench, &format, window, plan = dialog.plan](const Progress& progress) -> Completion {
            const Status installed = install(plan);
            if (installed && !progress(1)) {
                std::ignore = Installation::lastIn(plan.folder).and_then(&Installation::revert);
            }
            forgetContent(*format.game);
            return [&bench, window, installed, folder = plan.folder, count = plan.files.size()] {
                if (installed) {
                    emit bench.announced(Text::tr("Installed into %1. Files: %2.")
                                             .arg(QDir::toNativeSeparators(folder))
                                             .arg(count));
                } else {
                    showFailure(window, Text::tr("Nothing was installed."), installed.error());
                }
            };
        });
}

} // namespace sandtable::editors
