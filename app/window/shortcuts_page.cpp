#include "app/window/shortcuts_page.h"

#include "editors/common/widgets/widgets.h"

#include <QBoxLayout>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace sandtable::app {
namespace {

QString idOf(const QTreeWidgetItem& row) {
    return row.data(0, Qt::UserRole).toString();
}

QList<QTreeWidgetItem*> rowsOf(const QTreeWidget& list) {
    return list.findItems({}, Qt::MatchContains);
}

} // namespace

ShortcutsPage::ShortcutsPage(Shortcuts& shortcuts)
    : m_shortcuts(shortcuts), m_list(editors::makeList("shortcuts")), m_key(new QKeySequenceEdit),
      m_error(editors::makeLabel("error")) {
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideRight);
    m_list->setAccessibleName(tr("Commands"));
    for (const auto& [id, entry] : shortcuts.entries()) {
        (new QTreeWidgetItem(m_list, {entry.text}))->setData(0, Qt::UserRole, id);
    }
    m_list->sortItems(0, Qt::AscendingOrder);
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_key->setObjectName("shortcutKey");
    m_key->setAccessibleName(tr("New key"));
    m_key->setFocusPolicy(Qt::StrongFocus);
    QLineEdit* filter = editors::makeFilter("shortcutFilter");
    filter->setFocusPolicy(Qt::StrongFocus);

    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(m_key->accessibleName()));
    row->addWidget(m_key, 1);
    const auto addButton = [&](const QString& text, const std::optional<QKeySequence>& key) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, key] { rebind(key); });
        row->addWidget(button);
    };
    addButton(tr("No Key"), QKeySequence());
    addButton(tr("Default"), std::nullopt);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(filter);
    layout->addWidget(m_list);
    layout->addLayout(row);
    layout->addWidget(m_error);

    // A shortcut is a single keystroke, so do not wait for more.
    connect(
        m_key, &QKeySequenceEdit::keySequenceChanged, this,
        [this](const QKeySequence& key) {
            if (!key.isEmpty()) {
                rebind(QKeySequence(key[0]));
                m_key->clear();
                m_list->setFocus();
            }
        },
        Qt::QueuedConnection);
    connect(m_list, &QTreeWidget::itemActivated, m_key, [this] { m_key->setFocus(); });
    connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        for (QTreeWidgetItem* item : rowsOf(*m_list)) {
            item->setHidden(
                !(item->text(0) + ' ' + item->text(1)).contains(text, Qt::CaseInsensitive));
            if (m_list->currentItem()->isHidden() && !item->isHidden()) {
                m_list->setCurrentItem(item);
            }
        }
    });
    showKeys();
}

void ShortcutsPage::rebind(const std::optional<QKeySequence>& key) {
    const Status rebound = m_shortcuts.rebind(idOf(*m_list->currentItem()), key);
    m_error->setText(rebound ? QString() : editors::sentence(rebound.error().message));
    showKeys();
}

void ShortcutsPage::showKeys() {
    for (QTreeWidgetItem* item : rowsOf(*m_list)) {
        const Shortcuts::Entry& entry = m_shortcuts.entries().at(idOf(*item));
        // Several commands share a name, or have one that means little away from their dock.
        editors::setRow(*item,
                        entry.help().isEmpty() ? entry.text : entry.text + " — " + entry.help(),
                        QKeySequence::listToString(entry.keys(), QKeySequence::NativeText));
    }
}

} // namespace sandtable::app
