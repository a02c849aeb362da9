#include "editors/properties/record_header.h"

#include "editors/common/record_actions.h"
#include "editors/common/value_edit.h"
#include "editors/common/widgets.h"
#include "editors/properties/field_editor.h"
#include "model/document/edits.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace sandtable {

RecordHeader::RecordHeader(Workbench& bench, const RecordType& type)
    : m_bench(bench), m_tools(bench.toolsFor(type)), m_icon(new QLabel), m_kind(makeLabel("title")),
      m_name(new ValueEdit), m_nameList(makeDropDown()), m_complaint(makeLabel("error")),
      m_summary(makeLabel("muted")) {
    m_kind->setWordWrap(false);
    m_name->setObjectName("name");
    m_name->setAccessibleName(tr("Name"));
    m_summary->setObjectName("summary");
    connect(m_name, &ValueEdit::entered, this, &RecordHeader::enterName);
    connect(m_nameList, &QComboBox::textActivated, this, &RecordHeader::enterName);

    auto* title = new QHBoxLayout;
    title->addWidget(m_icon);
    title->addWidget(m_kind);
    title->addWidget(m_name, 100);
    title->addWidget(m_nameList, 100);
    title->addStretch(1);

    auto* buttons = new QHBoxLayout;
    for (QAction* action : m_tools.actions) {
        QToolButton* button = makeButton(action);
        button->setProperty("role", "action");
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        buttons->addWidget(button);
    }
    buttons->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 6);
    layout->addLayout(title);
    layout->addWidget(m_complaint);
    layout->addWidget(m_summary);
    layout->addLayout(buttons);
}

void RecordHeader::showRecords(const std::vector<const Record*>& records) {
    const Record& record = *records.front();
    const bool isAlone = records.size() == 1;
    const QStringList names = isAlone && m_tools.names ? m_tools.names(record) : QStringList();
    m_record = record.id;
    m_icon->setPixmap(iconOf(m_bench, record).pixmap(20));
    m_kind->setText(record.type().label);

    m_name->setVisible(isAlone && isOptional(record) && names.isEmpty());
    m_name->setValue(record.name);
    m_nameList->setVisible(!names.isEmpty());
    m_nameList->clear();
    m_nameList->setPlaceholderText(record.name);
    m_nameList->addItems(names);
    m_nameList->setCurrentIndex(static_cast<int>(names.indexOf(record.name)));

    m_complaint->hide();
    m_summary->setText(
        !isAlone ? tr("%1 are selected, and a change goes to all of them.").arg(records.size())
        : m_tools.summary ? m_tools.summary(record)
                          : QString());
    m_summary->setVisible(!m_summary->text().isEmpty());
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
    m_complaint->setText(renamed ? QString() : sentence(renamed.error().message));
    m_complaint->setVisible(!renamed);
}

} // namespace sandtable
