#include "editors/units/state_table.h"

#include "editors/common/widgets/value_edit.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/arithmetic.h"
#include "model/core/text.h"
#include "model/document/unit_edits.h"
#include "model/units/clip_guess.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace sandtable::editors {

struct StateTable::Row {
    UnitAction action = UnitAction::Idle;
    std::optional<std::size_t> clip; ///< Index among the unit's clips; none if the state has none.
    QLabel* title = makeLabel("");
    QComboBox* name = makeDropDown();
    ValueEdit* weight = new ValueEdit;
    QToolButton* play = nullptr;
    QToolButton* add = nullptr;
    QToolButton* remove = nullptr;

    [[nodiscard]] QList<QWidget*> cells() const { return {title, name, weight, play, add, remove}; }
};

QToolButton* makeResetButton(Workbench& bench, Preview& preview,
                             const std::vector<const RecordType*>& childTypes) {
    QAction* action =
        makeAction(&preview,
                   {"resetChildren",
                    StateTable::tr("Reset"),
                    "reset",
                    {},
                    StateTable::tr("Back to what is inherited or guessed")},
                   [&bench, &preview, childTypes] {
                       const RecordId unit = preview.unit()->id;
                       bench.document.transact(StateTable::tr("Reset"), [&](Project& project) {
                           for (const RecordType* type : childTypes) {
                               resetChildren(project, unit, *type);
                           }
                       });
                   });
    QObject::connect(&preview, &Preview::changed, action, [action, &preview, childTypes] {
        action->setEnabled(preview.unit() &&
                           std::ranges::any_of(childTypes, [&](const RecordType* type) {
                               return !preview.unit()->all(*type).empty();
                           }));
    });
    QToolButton* button = makeButton(action);
    button->setProperty("role", "reset");
    return button;
}

StateTable::StateTable(Workbench& bench, Preview& preview)
    : m_bench(bench), m_preview(preview), m_grid(new QGridLayout),
      m_unusedActions(new QMenu(this)) {
    m_grid->setVerticalSpacing(2);
    m_grid->setHorizontalSpacing(3);
    m_grid->setColumnStretch(1, 1);
    int column = 0;
    for (const QString& heading : {tr("State"), tr("Clip"), tr("Weight")}) {
        m_grid->addWidget(makeLabel("muted", heading), 0, column++);
    }
    m_grid->addWidget(makeResetButton(bench, preview, {&StateClip::recordType()}), 0, 5);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_grid);
    QAction* more =
        makeAction(this,
                   {"addAction",
                    tr("Add Action"),
                    "add",
                    {},
                    tr("Give a clip to something finer than a state, such as a block or a cheer")},
                   [] {});
    more->setMenu(m_unusedActions);
    connect(&preview, &Preview::changed, more, [more, &preview] {
        more->setEnabled(preview.unit() && preview.model() && !preview.model()->clips.empty());
    });
    for (const UnitAction action : unitActions()) {
        m_unusedActions
            ->addAction(describe(action).label, this, [this, action] { addVariant(action); })
            ->setObjectName(describe(action).key);
    }
    m_grid->addWidget(makeButton(more), 0, 4);
    layout->addStretch();
    connect(&preview, &Preview::changed, this, &StateTable::refresh);
}

StateTable::Row& StateTable::rowAt(std::size_t index) {
    if (index < m_rows.size()) {
        return *m_rows[index];
    }
    Row& row = *m_rows.emplace_back(std::make_shared<Row>());
    row.play =
        makeButton(makeAction(this, {"playClip", tr("Play this clip"), "play"}, [this, &row] {
            m_preview.setMode({PreviewMode::Kind::Clip, row.name->currentText()});
        }));
    row.add = makeButton(makeAction(this, {"addVariant", tr("Add a variant for this state"), "add"},
                                    [this, &row] { addVariant(row.action); }));
    row.remove = makeButton(makeAction(this, {"removeVariant", tr("Remove this clip"), "delete"},
                                       [this, &row] { setClip(row, {}); }));
    row.title->setWordWrap(false);
    row.name->setObjectName(QString("clip%1").arg(index));
    row.name->setMinimumContentsLength(3);
    row.name->setPlaceholderText(tr("No clip"));
    row.weight->setObjectName(QString("weight%1").arg(index));
    row.weight->setFixedWidth(fontMetrics().horizontalAdvance("000000"));
    row.weight->setToolTip(StateClip::recordType().field("weight")->help);
    row.weight->setAccessibleName(StateClip::recordType().field("weight")->label);
    row.name->setAccessibleName(StateClip::recordType().label);
    connect(row.name, &QComboBox::textActivated, this,
            [this, &row](const QString& name) { setClip(row, name); });
    connect(row.weight, &ValueEdit::entered, this,
            [this, &row](const QString& text) { setWeight(row, text); });
    int column = 0;
    for (QWidget* cell : row.cells()) {
        m_grid->addWidget(cell, static_cast<int>(index) + 1, column++);
    }
    return row;
}

void StateTable::fill(Row& row, const std::vector<StateClip>& clips) {
    const ModelPtr model = m_preview.unit() ? m_preview.model() : nullptr;
    const StateClip* clip = row.clip ? &clips[*row.clip] : nullptr;
    setItems(*row.name, model ? clipsByLikelihood(*model, row.action) : QStringList(),
             clip ? clip->name : QString());
    row.name->setPlaceholderText(clip ? tr("%1 (missing)").arg(clip->name) : tr("No clip"));
    row.name->setEnabled(row.name->count() > 0);
    const bool isOwn = model && !m_preview.unit()->all<StateClip>().empty();
    setOrigin(*row.name, clip && row.name->currentIndex() < 0 ? "invalid"
                         : isOwn                              ? "own"
                                                              : "inherited");
    row.weight->setValue(clip ? numberText(*clip->weight) : QString());
    for (QWidget* cell : row.cells().mid(2)) {
        cell->setEnabled(clip != nullptr);
    }
}

void StateTable::refresh() {
    const ModelPtr model = m_preview.unit() ? m_preview.model() : nullptr;
    const std::vector<StateClip> clips =
        model ? clipsOf(*m_preview.unit(), m_bench.project(), *model) : std::vector<StateClip>();
    std::size_t used = 0;
    const auto show = [&](UnitAction action, std::optional<std::size_t> clip, bool isFirst) {
        Row& row = rowAt(used++);
        row.action = action;
        row.clip = clip;
        row.title->setText(isFirst ? describe(action).label : QString());
        fill(row, clips);
    };
    for (const UnitAction action : unitActions()) {
        const std::size_t first = used;
        for (std::size_t clip = 0; clip < clips.size(); ++clip) {
            if (clips[clip].playsFor() == action) {
                show(action, clip, used == first);
            }
        }
        if (used == first && !isFinerThanState(action)) {
            show(action, std::nullopt, true);
        }
        m_unusedActions->actions()[static_cast<int>(action)]->setVisible(used == first);
    }
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        for (QWidget* cell : m_rows[index]->cells()) {
            cell->setVisible(index < used);
        }
    }
}

void StateTable::change(const std::function<void(std::vector<StateClip>&)>& edit) {
    m_bench.document.transact(tr("Change Clips"), [&](Project& project) {
        editClips(project, m_preview.unit()->id, *m_preview.model(), edit);
    });
}

void StateTable::setClip(const Row& row, const QString& name) {
    change([&](std::vector<StateClip>& clips) {
        if (!row.clip) {
            clips.emplace_back().playFor(row.action);
        }
        const std::size_t index = row.clip.value_or(clips.size() - 1);
        clips[index].name = name;
        if (name.isEmpty()) {
            clips.erase(clips.begin() + static_cast<std::ptrdiff_t>(index));
        }
    });
    if (!name.isEmpty()) {
        m_preview.setMode({PreviewMode::Kind::Clip, name});
    }
}

void StateTable::setWeight(const Row& row, const QString& text) {
    const Field& field = *StateClip::recordType().field("weight");
    if (const Result<FieldValue> weight = parseTyped(field, text); weight && row.clip) {
        change([&](std::vector<StateClip>& clips) { assign(clips[*row.clip], field, *weight); });
    } else if (!weight) {
        emit m_bench.announced(sentence(weight.error().message));
    }
}

/// Adds the likeliest clip that the action does not play yet.
void StateTable::addVariant(UnitAction action) {
    change([&](std::vector<StateClip>& clips) {
        QStringList names = clipsByLikelihood(*m_preview.model(), action);
        for (const StateClip& clip : clips) {
            names.removeAll(clip.playsFor() == action ? clip.name : QString());
        }
        if (!names.isEmpty()) {
            clips.emplace_back().name = names.front();
            clips.back().playFor(action);
        }
    });
}

} // namespace sandtable::editors
