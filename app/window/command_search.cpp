#include "app/window/command_search.h"

#include "app/window/commands.h"
#include "editors/common/record_actions.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>
#include <QTreeWidget>

namespace sandtable::app {
namespace {

struct SearchEntry {
    QIcon icon;
    QString name;
    QString detail;
    QString help; ///< Searched, but not shown.
    std::function<void()> activate;
};

std::vector<SearchEntry> searchEntriesOf(editors::Workbench& bench, QWidget& window) {
    std::vector<SearchEntry> entries;
    for (const MenuCommand& command : availableCommands(window)) {
        const QString key = command.action->shortcut().toString(QKeySequence::NativeText);
        entries.push_back({command.action->icon(), command.action->iconText(),
                           (command.place + "    " + key).trimmed(),
                           command.action->toolTip() + ' ' + command.action->whatsThis(),
                           [action = QPointer(command.action)] {
                               if (action) {
                                   action->trigger();
                               }
                           }});
    }
    for (const RecordPtr& record : bench.project().children) {
        if (record->type().isListed && !record->name.isEmpty()) {
            entries.push_back({editors::iconOf(bench, *record), record->name, record->type().label,
                               QString(),
                               [&bench, id = record->id] { bench.selection.select({id}); }});
        }
    }
    return entries;
}

/// Ranks the entry as a match, where lower is better. Returns none if it lacks a word of the query.
std::optional<int> rankOf(const SearchEntry& entry, const QString& query) {
    const auto hasAll = [&](const QString& text) {
        return std::ranges::all_of(query.split(' '), [&](const QString& word) {
            return text.contains(word, Qt::CaseInsensitive);
        });
    };
    if (entry.name.startsWith(query, Qt::CaseInsensitive)) {
        return 0;
    }
    if (hasAll(entry.name)) {
        return 1;
    }
    const QString row = entry.name + ' ' + entry.detail;
    if (hasAll(row)) {
        return 2;
    }
    return hasAll(row + ' ' + entry.help) ? std::optional(3) : std::nullopt;
}

class SearchDialog : public QDialog {
public:
    SearchDialog(std::vector<SearchEntry> entries, QWidget* window)
        : QDialog(window), m_entries(std::move(entries)),
          m_query(editors::makeFilter("commandQuery")), m_list(editors::makeList("commands")) {
        setWindowTitle(Text::tr("Search"));
        m_query->setPlaceholderText(Text::tr("A command or a record"));
        m_query->setAccessibleName(windowTitle());
        m_query->installEventFilter(this);
        m_query->setFocusPolicy(Qt::StrongFocus);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_query);
        layout->addWidget(m_list);
        m_query->setFocus();
        resize(QSize(620, 400).boundedTo(window->size()));
        connect(m_query, &QLineEdit::textChanged, this, &SearchDialog::showMatches);
        connect(m_query, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);
        showMatches();
    }

    /// Returns the highlighted entry, or null if nothing matches.
    [[nodiscard]] const SearchEntry* current() const {
        const int row = m_list->currentIndex().row();
        return row < 0 || m_shown.empty() ? nullptr : m_shown[row];
    }

protected:
    /// The arrows move through the list while the query keeps the keyboard.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const int key =
            event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        return QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(
                   key) &&
               QCoreApplication::sendEvent(m_list, event);
    }

private:
    void showMatches() {
        constexpr std::size_t mostShown = 300;
        std::multimap<int, const SearchEntry*> ranked;
        for (const SearchEntry& entry : m_entries) {
            if (const std::optional<int> rank = rankOf(entry, m_query->text().simplified())) {
                ranked.emplace(*rank, &entry);
            }
        }
        m_list->clear();
        m_shown.clear();
        for (auto next = ranked.begin(); next != ranked.end() && m_shown.size() < mostShown;
             ++next) {
            const SearchEntry& entry = *m_shown.emplace_back(next->second);
            auto* item = new QTreeWidgetItem(m_list);
            editors::setRow(*item, entry.name, entry.detail);
            item->setIcon(0, entry.icon);
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));
        if (m_shown.empty()) {
            auto* item = new QTreeWidgetItem(m_list, {Text::tr("Nothing matches.")});
            item->setFlags(Qt::NoItemFlags);
        }
    }

    std::vector<SearchEntry> m_entries;
    std::vector<const SearchEntry*> m_shown;
    QLineEdit* m_query;
    QTreeWidget* m_list;
};

} // namespace

void searchCommands(editors::Workbench& bench, QWidget* window) {
    SearchDialog dialog(searchEntriesOf(bench, *window), window);
    if (dialog.exec() == QDialog::Accepted && dialog.current()) {
        dialog.current()->activate();
    }
}

} // namespace sandtable::app
