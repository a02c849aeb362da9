#include "editors/properties/record_form.h"

#include "editors/common/widgets/theme.h"
#include "editors/common/widgets/widgets.h"
#include "editors/properties/field_row.h"
#include "editors/properties/record_header.h"

#include <QBoxLayout>
#include <QToolButton>

namespace sandtable::editors {
namespace {

/// Whether the field only overrides what a record of another type gives, as an army's speed does.
bool isOverride(const Field& field, const RecordType& type) {
    const Field* base = type.field(type.baseField);
    return field.inherited && base && &base->target() != &type;
}

} // namespace

RecordForm::RecordForm(Workbench& bench, const RecordType& type)
    : m_bench(bench), m_header(new RecordHeader(bench, type)),
      m_gameSettings(makeActionButton(bench.gameSettings)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 4, 6, 10);
    column->setSpacing(2);
    column->addWidget(m_header);

    int labelWidth = fontMetrics().averageCharWidth() * 12;
    for (const Field& field : type.fields) {
        labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(field.label) + 12);
    }
    for (const Field& field : type.fields) {
        Group& group = groupFor(field, type);
        group.body->layout()->addWidget(
            group.rows.emplace_back(new FieldRow(bench, field, m_records, labelWidth)));
    }
    column->addSpacing(8);
    column->addWidget(m_gameSettings, 0, Qt::AlignLeft);
    column->addStretch();
}

RecordForm::Group& RecordForm::groupFor(const Field& field, const RecordType& type) {
    if (!m_groups.empty() && m_groups.back().title == field.group) {
        return m_groups.back();
    }
    auto* heading = new QToolButton;
    auto* body = new QWidget;
    auto* rows = new QVBoxLayout(body);
    rows->setContentsMargins({});
    rows->setSpacing(3);
    layout()->addWidget(heading);
    layout()->addWidget(body);

    heading->setObjectName(field.group);
    heading->setProperty("role", "heading");
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setFocusPolicy(Qt::TabFocus);
    heading->setCheckable(true);
    heading->setVisible(!field.group.isEmpty());
    const auto setOpen = [heading, body](bool isOpen) {
        heading->setIcon(themedIcon(isOpen ? "chevron-down" : "chevron-right"));
        body->setVisible(isOpen);
    };
    heading->setChecked(!isOverride(field, type));
    setOpen(heading->isChecked());
    connect(heading, &QToolButton::toggled, this, setOpen);
    return m_groups.emplace_back(Group{field.group, heading, body});
}

void RecordForm::showRecords(const std::vector<const Record*>& records) {
    m_header->showRecords(records);
    m_records.clear();
    std::ranges::transform(records, std::inserter(m_records, m_records.end()), &Record::id);
    const bool withGames = m_bench.showsGameSettings();
    bool hasGameFields = false;
    for (const Group& group : m_groups) {
        int overrides = 0;
        for (FieldRow* row : group.rows) {
            const bool applies = row->showRecords(records, withGames);
            hasGameFields = hasGameFields || (applies && row->field().isForGame);
            overrides += row->isSet() && isOverride(row->field(), records.front()->type()) ? 1 : 0;
        }
        group.heading->setVisible(!group.title.isEmpty() &&
                                  !std::ranges::all_of(group.rows, &QWidget::isHidden));
        group.heading->setText(
            overrides == 0 ? group.title
                           : tr("%1 (%2 overridden)").arg(group.title, QString::number(overrides)));
    }
    m_gameSettings->setVisible(hasGameFields && (!withGames || m_bench.gameSettings->isChecked()));
}

QWidget* RecordForm::focusField(const QString& key) {
    if (key.isEmpty()) {
        m_header->editName();
        return m_header;
    }
    for (const Group& group : m_groups) {
        for (FieldRow* row : group.rows) {
            if (row->field().key == key) {
                if (row->field().isForGame && row->isHidden()) {
                    m_bench.gameSettings->setChecked(true);
                }
                group.heading->setChecked(true);
                layout()->activate();
                row->setFocus(Qt::TabFocusReason);
                return row;
            }
        }
    }
    return nullptr;
}

} // namespace sandtable::editors
