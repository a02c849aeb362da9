#include "editors/properties/field_row.h"

#include "editors/common/widgets/widgets.h"
#include "editors/properties/drag_label.h"
#include "model/core/arithmetic.h"
#include "model/core/record_index.h"
#include "model/core/text.h"
#include "model/document/edits.h"

#include <QGridLayout>
#include <QToolButton>
#include <cmath>

namespace sandtable::editors {
namespace {

std::optional<FieldValue> effectiveValue(const Record& record, const Field& field,
                                         const Project& project) {
    const std::optional<FieldValue> own = field.get(record);
    return own ? own : inheritedValue(suppliersOf(record, project), field);
}

FieldState stateOf(const Record& record, const Field& field, const Project& project) {
    if (const RawAttribute* raw = record.unreadAttribute(field.key)) {
        return {FieldState::Origin::Invalid, raw->text};
    }
    const std::optional<FieldValue> value = effectiveValue(record, field, project);
    if (const Bulk* bulk = value ? std::get_if<Bulk>(&*value) : nullptr) {
        return bulk->data ? FieldState{FieldState::Origin::Own, Text::tr("Kept with the project")}
                          : FieldState{FieldState::Origin::Invalid, Text::tr("Unreadable")};
    }
    const QString text =
        value || field.whenUnset.isEmpty() ? fieldText(value.value_or(field.fallback)) : QString();
    if (!field.get(record)) {
        return {FieldState::Origin::Inherited, text};
    }
    const bool dangles = field.target && !text.isEmpty() && !project.child(field.target(), text);
    return {dangles ? FieldState::Origin::Invalid : FieldState::Origin::Own, text};
}

/// Whether the records would not all show the same text.
bool differ(const std::vector<const Record*>& records, const Field& field, const Project& project) {
    const Record& first = *records.front();
    const QString text = stateOf(first, field, project).text;
    const std::optional<FieldValue> value = effectiveValue(first, field, project);
    return std::ranges::any_of(records, [&](const Record* record) {
        // Comparing values is much quicker than spelling them.
        const bool isEqual = record->unread.empty() && first.unread.empty() &&
                             effectiveValue(*record, field, project) == value;
        return !isEqual && stateOf(*record, field, project).text != text;
    });
}

bool isNumeric(const Field& field) {
    return field.kind == FieldKind::Integer || field.kind == FieldKind::Number;
}

QString helpFor(const Field& field) {
    if (!isNumeric(field)) {
        return field.help;
    }
    return field.help + '\n' +
           Text::tr("From %1 to %2. Type a number or a sum, or drag the label.")
               .arg(numberText(field.range.low), numberText(field.range.high));
}

} // namespace

FieldRow::FieldRow(Workbench& bench, const Field& field, const RecordIds& records, int labelWidth)
    : m_bench(bench), m_field(field), m_records(records),
      m_editor(FieldEditor::create(field, bench.formats)),
      m_reset(makeButton(makeAction(
          this, {"reset", tr("Reset"), "reset", {}, tr("Back to the inherited or default value")},
          [this] { enter({}); }))),
      m_errorLabel(makeLabel("error")) {
    setToolTip(plainTip(helpFor(field)));
    setFocusProxy(m_editor);
    for (QWidget* input : m_editor->findChildren<QWidget*>() + QList<QWidget*>{m_editor}) {
        input->setAccessibleName(field.label);
        input->setAccessibleDescription(field.help);
    }
    m_errorLabel->hide();
    m_reset->setProperty("role", "reset");
    QSizePolicy keepsRoom = m_reset->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_reset->setSizePolicy(keepsRoom);

    QLabel* label = makeFieldLabel();
    label->setFixedWidth(labelWidth);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->addWidget(label, 0, 0);
    grid->addWidget(m_editor, 0, 1);
    grid->addWidget(m_reset, 0, 2);
    grid->addWidget(m_errorLabel, 1, 0, 1, 3);
    grid->setColumnStretch(1, 1);

    connect(m_editor, &FieldEditor::entered, this, &FieldRow::enter);
    if (isNumeric(field)) {
        connect(m_editor, &FieldEditor::nudged, this,
                [this](int steps) { m_bench.document.transact(changeName(), nudge(steps)); });
    }
}

QLabel* FieldRow::makeFieldLabel() {
    if (!isNumeric(m_field)) {
        return new QLabel(m_field.label);
    }
    auto* label = new DragLabel(m_field.label);
    label->setObjectName(m_field.key + "Label");
    connect(label, &DragLabel::dragStarted, this,
            [this] { m_drag.emplace(m_bench.document, changeName()); });
    connect(label, &DragLabel::dragged, this, [this](int steps) { m_drag->update(nudge(steps)); });
    connect(label, &DragLabel::dragEnded, this, [this](bool keep) {
        if (keep) {
            m_drag->commit();
        }
        m_drag.reset();
    });
    return label;
}

bool FieldRow::showRecords(const std::vector<const Record*>& records, bool withGames) {
    const auto isUnread = [this](const Record* record) {
        return record->unreadAttribute(m_field.key) != nullptr;
    };
    const bool hasUnread = std::ranges::any_of(records, isUnread);
    const bool applies = hasUnread || !m_field.appliesTo ||
                         std::ranges::any_of(records, [this](const Record* record) {
                             return m_field.appliesTo(*record);
                         });
    m_isSet = hasUnread || std::ranges::any_of(records, [this](const Record* record) {
                  return m_field.get(*record).has_value();
              });
    setVisible(applies && (withGames || hasUnread || !m_field.isForGame));
    if (isHidden()) {
        return applies;
    }
    FieldState state = stateOf(*records.front(), m_field, m_bench.project());
    if (differ(records, m_field, m_bench.project())) {
        state = {FieldState::Origin::Mixed};
    }
    if (const auto& hint = m_bench.toolsFor(records.front()->type()).hint) {
        state.hint = hint(*records.front(), m_field);
    }
    if (state.hint.whenUnset.isEmpty() || records.size() > 1) {
        state.hint.whenUnset = m_field.whenUnset;
    } else if (m_field.kind == FieldKind::Integer && !m_isSet) {
        state.text.clear(); // The table's default does not apply.
    }
    m_editor->showState(state, m_bench.project());
    m_reset->setVisible(m_isSet);
    m_errorLabel->hide();
    return applies;
}

void FieldRow::enter(const QString& text) {
    std::optional<FieldValue> value;
    if (!text.trimmed().isEmpty()) {
        const Result<FieldValue> parsed = parseTyped(m_field, text);
        if (!parsed) {
            m_errorLabel->setText(sentence(parsed.error().message));
            m_errorLabel->show();
            return;
        }
        value = *parsed;
    }
    m_errorLabel->hide();
    m_bench.document.transact(changeName(), [&](Project& project) {
        changeRecords(project, m_records, [&](Record& record) { assign(record, m_field, value); });
        const Record* before =
            m_records.size() == 1 ? findRecord(m_bench.project(), *m_records.begin()) : nullptr;
        if (before && m_bench.toolsFor(before->type()).followEdit) {
            m_bench.toolsFor(before->type()).followEdit(project, *before);
        }
    });
}

Edit FieldRow::nudge(int steps) const {
    return [this, steps](Project& project) {
        const Project before = project;
        indexRecords(before);
        changeRecords(project, steps == 0 ? RecordIds() : m_records, [&](Record& record) {
            const FieldValue from =
                effectiveValue(record, m_field, before).value_or(m_field.fallback);
            // Rounding stops steps of 0.1 from accumulating floating-point error.
            const double to =
                std::round((std::get<double>(from) + steps * m_field.step) * 1e6) / 1e6;
            assign(record, m_field, std::clamp(to + 0.0, m_field.range.low, m_field.range.high));
        });
    };
}

QString FieldRow::changeName() const {
    return tr("Change %1").arg(m_field.label);
}

} // namespace sandtable::editors
