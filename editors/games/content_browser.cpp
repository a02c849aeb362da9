#include "editors/games/content_browser.h"

#include "editors/common/widgets/widgets.h"
#include "editors/games/content_preview.h"
#include "editors/games/folder_row.h"
#include "editors/games/latest_job.h"
#include "editors/models/importing.h"
#include "model/core/images.h"
#include "model/core/text.h"
#include "model/games/game_folders.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStringListModel>

namespace sandtable::editors {
namespace {

constexpr int pictureSide = 280;

/// Returns the sorted paths of the game's files and images that contain every word of the filter.
QStringList pathsIn(const GameContent& content, const Game& game, const QString& filter) {
    const QStringList words = filter.split(' ', Qt::SkipEmptyParts);
    const QStringList suffixes = game.suffixes + QString(imagePatterns).remove('*').split(' ');
    QStringList paths;
    for (const GameContent::Entry& entry : content.entries) {
        const auto ends = [&](const QString& suffix) {
            return entry.path.endsWith(suffix, Qt::CaseInsensitive);
        };
        const auto holds = [&](const QString& word) {
            return entry.path.contains(word, Qt::CaseInsensitive);
        };
        if (std::ranges::any_of(suffixes, ends) && std::ranges::all_of(words, holds)) {
            paths << entry.path;
        }
    }
    paths.sort(Qt::CaseInsensitive);
    paths.removeDuplicates();
    return paths;
}

class ContentBrowser : public QDialog {
public:
    ContentBrowser(Workbench& bench, const Game& game, QWidget* window)
        : QDialog(window), m_bench(bench), m_game(game), m_filter(makeFilter("contentFilter")),
          m_list(new QListView), m_picture(new QLabel), m_facts(makeLabel("muted")),
          m_text(new QPlainTextEdit), m_status(makeLabel("muted")),
          m_buttons(new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Close)) {
        setWindowTitle(game.title);
        m_list->setObjectName("gameContent");
        m_list->setModel(&m_paths);
        m_list->setUniformItemSizes(true);
        m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
        m_list->setTextElideMode(Qt::ElideLeft);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_picture->setObjectName("contentPicture");
        m_picture->setAlignment(Qt::AlignCenter);
        m_picture->setMinimumWidth(pictureSide + 80);
        m_status->setObjectName("contentStatus");
        m_text->setReadOnly(true);
        m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
        m_text->setTabStopDistance(16);
        m_buttons->button(QDialogButtonBox::Open)->setText(Text::tr("&Import"));
        m_importFolder =
            m_buttons->addButton(Text::tr("Import Its &Folder"), QDialogButtonBox::ActionRole);
        m_importFolder->setObjectName("importItsFolder");
        connect(m_importFolder, &QPushButton::clicked, this, [this] {
            chosen = QFileInfo(chosen).path();
            accept();
        });
        auto* preview = new QVBoxLayout;
        preview->addWidget(m_picture);
        preview->addWidget(m_facts);
        preview->addWidget(m_text, 1);
        auto* grid = new QGridLayout(this);
        grid->addWidget(makeFolderRow(game, [this] { list(); }), 0, 0, 1, 2);
        grid->addWidget(m_filter, 1, 0);
        grid->addWidget(m_list, 2, 0);
        grid->addLayout(preview, 1, 1, 2, 1);
        grid->addWidget(m_status, 3, 0);
        grid->addWidget(m_buttons, 3, 1);
        grid->setColumnStretch(0, 1);
        resize(QSize(920, 600).boundedTo(window->size()));
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_filter, &QLineEdit::textChanged, this, [this] { filter(); });
        connect(m_list, &QListView::doubleClicked, this, [this] {
            m_acceptsOnceRead = true;
            showEntry(m_list->currentIndex().data().toString());
        });
        connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
                [this](const QModelIndex& index) { showEntry(index.data().toString()); });
        forgetContent(game);
        list();
        m_filter->setFocus();
    }

    QString chosen; ///< The readable path of the previewed entry; empty if it cannot be imported.

private:
    void list() {
        m_status->setText(Text::tr("Listing…"));
        m_content = nullptr;
        m_paths.setStringList({});
        showEntry({});
        m_listing.start([this](const auto& isWanted) -> Completion {
            return [this, content = contentOf(m_game, isWanted)] {
                m_content = content.value_or(nullptr);
                content ? filter() : m_status->setText(sentence(content.error().message));
            };
        });
    }

    void filter() {
        if (!m_content) {
            return;
        }
        showEntry({});
        m_listing.start([this, content = m_content,
                         words = m_filter->text()](const auto& /*isWanted*/) -> Completion {
            return [this, paths = pathsIn(*content, m_game, words)] {
                m_paths.setStringList(paths);
                QStringList lines{Text::tr("Files shown: %L1.").arg(paths.size())};
                for (const Diagnostic& problem : m_content->problems) {
                    lines << QFileInfo(problem.file).fileName() + ": " + problem.message;
                }
                m_status->setText(lines.mid(0, 4).join('\n'));
            };
        });
    }

    void showEntry(const QString& path) {
        display(
            {.facts = path.isEmpty() ? Text::tr("Click a file to see it.") : Text::tr("Reading…")});
        m_reading.start([this, path, content = m_content](const auto& /*isWanted*/) -> Completion {
            const GameContent::Entry* entry =
                content && !path.isEmpty() ? content->find(path) : nullptr;
            if (!entry) {
                return [] {};
            }
            return [this, preview = previewOf(*content, *entry, m_bench.formats, pictureSide)] {
                display(preview);
                if (std::exchange(m_acceptsOnceRead, false) && !chosen.isEmpty()) {
                    accept();
                }
            };
        });
    }

    void display(const ContentPreview& preview) {
        chosen = preview.importable;
        m_picture->setPixmap(QPixmap::fromImage(preview.picture));
        m_facts->setText(preview.facts);
        m_text->setPlainText(preview.text);
        m_buttons->button(QDialogButtonBox::Open)->setEnabled(!chosen.isEmpty());
        m_importFolder->setEnabled(preview.isFolderImportable);
    }

    Workbench& m_bench;
    const Game& m_game;
    GameContentPtr m_content;
    QStringListModel m_paths;
    QLineEdit* m_filter;
    QListView* m_list;
    QLabel* m_picture;
    QLabel* m_facts;
    QPlainTextEdit* m_text;
    QLabel* m_status;
    QDialogButtonBox* m_buttons;
    QPushButton* m_importFolder = nullptr;
    bool m_acceptsOnceRead = false;
    // Declared last, so that the jobs end before the members that they use are destroyed.
    LatestJob m_listing;
    LatestJob m_reading;
};

} // namespace

void browseGame(Workbench& bench, const Game& game, QWidget* window) {
    ContentBrowser browser(bench, game, window);
    if (browser.exec() == QDialog::Accepted) {
        importInto(bench, window, browser.chosen);
    }
}

} // namespace sandtable::editors
