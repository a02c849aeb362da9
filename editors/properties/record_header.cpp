#include "editors/properties/record_header.h"

#include "editors/common/record_actions.h"
#include "editors/common/widgets/flow_layout.h"
#include "editors/common/widgets/value_edit.h"
#include "editors/common/widgets/widgets.h"
#include "model/document/edits.h"
#include "model/document/usages.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace sandtable::editors {

namespace {

/// Returns the "Used by" line as rich text, with links to the records.
QString usersText(const std::vector<const Record*>& users, const Project& project) {
    constexpr std::size_t mostListed = 5;
    QStringList links;
    for (const Record* user : std::span(users).first(std::min(mostListed, users.size()))) {
        const Record* owner = parentOf(project, user->id);
        const QString name =
            owner && owner != &project
                ? RecordHeader::tr("%1: %2").arg(displayName(*owner), displayName(*user))
                : displayName(*user);
        links << QString("<a href='%1' style='text-decoration:none'>%2</a>")
                     .arg(static_cast<quint64>(user->id))
                     .arg(name.toHtmlEscaped());
    }
    if (users.size() > mostListed) {
        links << RecordHeader::tr("and %1 more").arg(users.size() - mostListed);
    }
    return users.empty() ? QString() : RecordHeader::tr("Used by %1").arg(links.join(", "));
}

} // namespace

RecordHeader::RecordHeader(Workbench& bench, const RecordType& type)
    : m_bench(bench), m_tools(bench.toolsFor(type)), m_icon(new QToolButton),
      m_kind(makeLabel("title")), m_name(new ValueEdit), m_nameList(makeDropDown()),
      m_errorLabel(makeLabel("error")), m_summary(makeLabel("muted")), m_users(makeLabel("muted")),
      m_problems(makeLabel("error")) {
    m_icon->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_icon->setFocusPolicy(Qt::NoFocus);
    m_icon->setIconSize({20, 20});
    m_icon->setProperty("role", "reset");
    connect(&bench, &Workbench::problemsChanged, this, &RecordHeader::showProblems);
    m_users->setObjectName("users");
    m_users->setTextFormat(Qt::RichText);
    connect(
        m_users, &QLabel::linkActivated, this,
        [&bench](const QString& id) { bench.selection.select({RecordId{id.toULongLong()}}); },
        Qt::QueuedConnection);
    m_kind->setWordWrap(false);
    m_name->setObjectName("name");
    m_name->setAccessibleName(tr("Name"));
    m_nameList->setObjectName("nameList");
    m_nameList->setAccessibleName(tr("Name"));
    m_summary->setObjectName("summary");
    connect(m_name, &ValueEdit::entered, this, &RecordHeader::enterName);
    connect(m_nameList, &QComboBox::textActivated, this, &RecordHeader::enterName);

    auto* title = new QHBoxLayout;
    title->addWidget(m_icon);
    title->addWidget(m_kind);
    title->addWidget(m_name, 100);
    title->addWidget(m_nameList, 100);
    title->addStretch(1);

    auto* buttons = new FlowLayout;
    for (QAction* action : m_tools.actions) {
        buttons->addWidget(makeActionButton(action));
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 6);
    layout->addLayout(title);
    layout->addWidget(m_errorLabel);
    layout->addWidget(m_summary);
    layout->addWidget(m_users);
    layout->addWidget(m_problems);
    layout->addLayout(buttons);
}

void RecordHeader::showRecords(const std::vector<const Record*>& records) {
    const Record& record = *records.front();
    const bool isAlone = records.size() == 1;
    const QStringList names = isAlone && m_tools.names ? m_tools.names(record) : QStringList();
    m_record = record.id;
    m_icon->setIcon(iconOf(m_bench, record));
    showProblems();
    m_kind->setText(record.type().label);

    m_name->setVisible(isAlone && isOptional(record) && names.isEmpty());
    m_name->setValue(record.name);
    m_nameList->setVisible(!names.isEmpty());
    m_nameList->setPlaceholderText(record.name);
    setItems(*m_nameList, names, record.name);
    m_users->setText(isAlone ? usersText(usersOf({&record}, m_bench.project()), m_bench.project())
                             : QString());
    m_users->setVisible(!m_users->text().isEmpty());

    m_errorLabel->hide();
    m_summary->setText(
        !isAlone ? tr("%1 are selected, and a change goes to all of them.").arg(records.size())
        : m_tools.summary ? m_tools.summary(record)
                          : QString());
    m_summary->setVisible(!m_summary->text().isEmpty());
}

/// Shows the record's first error. Warnings and further errors are left to the Problems dock.
void RecordHeader::showProblems() {
    const auto error = std::ranges::find_if(m_bench.problems(), [this](const Diagnostic& problem) {
        return problem.record == m_record && problem.severity == Severity::Error;
    });
    m_problems->setText(error == m_bench.problems().end() ? QString() : sentence(error->message));
    m_problems->setVisible(!m_problems->text().isEmpty());
}

void RecordHeader::editName() {
    if (m_nameList->isVisible()) {
        m_nameList->showPopup();
    } else {
        m_name->setFocus();
        m_name->selectAll();
    }
}

void RecordHeader::enterName(const QString& name) {
    const Status renamed = rename(m_bench, m_record, name.trimmed());
    m_errorLabel->setText(renamed ? QString() : sentence(renamed.error().message));
    m_errorLabel->setVisible(!renamed);
}

} // namespace sandtable::editors
