#include "editors/units/rig_panel.h"

#include "editors/common/widgets/record_table.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/record_type.h"
#include "model/curves/curve.h"
#include "model/curves/curve_set.h"
#include "model/document/edits.h"
#include "model/units/feed.h"
#include "model/units/state_chain.h"
#include "model/units/unit_template.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace sandtable::editors {
namespace {

using Rows = std::vector<std::shared_ptr<Record>>;

/// What differs between the table of chain requests and the table of curve feeds.
struct RigKind {
    const char* setKey; ///< The key of the unit's field, and the prefix of the widgets' names.
    const RecordType& rowType;
    QString advice; ///< Shown while the unit has no set.
    std::function<Rows(const UnitTemplate& unit, const Record& set)> rows;
    std::function<std::shared_ptr<Record>(const Record& set, const Rows& rows)> newRow;
    std::function<QStringList(const Record& set, const Field* field)> suggestions;
    std::function<QString(const Record& set)> legend; ///< Returns the text under the table.
};

template <class R> Rows rowsOf(const std::vector<R>& records) {
    Rows rows(records.size());
    std::ranges::transform(records, rows.begin(), &R::clone);
    return rows;
}

/// Chooses the previewed unit's chain set or curve set, and edits the rows that bind the unit to
/// it. Guessed or inherited rows become the unit's own at the first change.
class RigTable : public QWidget {
public:
    RigTable(Workbench& bench, Preview& preview, RigKind kind)
        : m_bench(bench), m_preview(preview), m_kind(std::move(kind)),
          m_field(*UnitTemplate::recordType().field(m_kind.setKey)), m_sets(makeDropDown()),
          m_advice(makeLabel("muted", m_kind.advice)),
          m_table(new RecordTable(m_kind.rowType,
                                  [this](const Field* field) { return suggestionsFor(field); })) {
        m_sets->setObjectName(m_field.key + "Box");
        m_sets->setAccessibleName(m_field.label);
        m_table->setObjectName(m_field.key + "Rows");
        m_table->setColumnHidden(0, static_cast<bool>(m_kind.rowType.caption));
        m_advice->setAlignment(Qt::AlignTop);

        auto* heading = new QHBoxLayout;
        heading->addWidget(new QLabel(m_field.label));
        heading->addWidget(m_sets, 1);
        for (QAction* action : makeActions()) {
            heading->addWidget(m_buttons.emplace_back(makeButton(action)));
        }
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(2);
        layout->addLayout(heading);
        layout->addWidget(m_table, 100);
        layout->addWidget(m_advice, 1);

        connect(m_sets, &QComboBox::activated, this, &RigTable::chooseSet);
        connect(m_table, &RecordTable::renamed, this,
                [this](const Record* row, const QString& name) {
                    changeRow(row->id, [&](Record& own) { own.name = name; });
                });
        connect(m_table, &RecordTable::edited, this, [this](const RecordTable::Edit& edit) {
            changeRow(edit.record->id, [&](Record& own) { assign(own, *edit.field, edit.value); });
        });
        connect(m_table, &RecordTable::refused, &bench, &Workbench::announced);
        connect(&preview, &Preview::changed, this, &RigTable::refresh);
        connect(&bench, &Workbench::problemsChanged, this, &RigTable::showAdvice);
        refresh();
    }

private:
    QList<QAction*> makeActions() {
        const auto add = [this] {
            change([this](Rows& rows) { rows.push_back(m_kind.newRow(*set(), rows)); });
            m_table->scrollToBottom();
        };
        const auto remove = [this] {
            change([gone = m_table->selectedRecords()](Rows& rows) {
                std::erase_if(rows,
                              [&](const auto& row) { return std::ranges::count(gone, row->id); });
            });
        };
        return {makeAction(this, {"addRow", Text::tr("Add a row"), "add"}, add),
                makeAction(this, {"removeRows", Text::tr("Remove the selected rows"), "delete"},
                           remove),
                makeAction(this, {"resetRows", Text::tr("Go back to the usual rows"), "reset"},
                           [this] { change([](Rows& rows) { rows.clear(); }); })};
    }

    [[nodiscard]] QString setName() const {
        const UnitTemplate* unit = m_preview.unit();
        return unit ? fieldText(
                          m_field.get(withInherited(*unit, m_bench.project())).value_or(QString()))
                    : QString();
    }
    [[nodiscard]] const Record* set() const {
        return m_bench.project().child(m_field.target(), setName());
    }

    [[nodiscard]] QStringList suggestionsFor(const Field* field) const {
        QStringList keys;
        for (const Choice& choice : field ? field->choices : std::vector<Choice>()) {
            keys << choice.key;
        }
        return keys.isEmpty() ? m_kind.suggestions(*set(), field) : keys;
    }

    void refresh() {
        QStringList names{m_field.whenUnset};
        std::ranges::transform(m_bench.project().all(m_field.target()), std::back_inserter(names),
                               &Record::name);
        setItems(*m_sets, names, setName().isEmpty() ? names.front() : setName());
        m_sets->setEnabled(m_preview.unit() != nullptr);
        m_rows = set() ? m_kind.rows(*m_preview.unit(), *set()) : Rows();
        std::vector<const Record*> shown(m_rows.size());
        std::ranges::transform(m_rows, shown.begin(), &Rows::value_type::get);
        m_table->showRecords(shown, m_table->selectedRecords());
        m_table->setVisible(set() != nullptr);
        showAdvice();
        std::ranges::for_each(m_buttons, [this](QWidget* each) { each->setEnabled(set()); });
    }

    /// Shows the first problem of any row under the table, or else the legend or the advice.
    void showAdvice() {
        m_advice->setText(set() ? m_kind.legend(*set()) : m_kind.advice);
        for (int row = static_cast<int>(m_rows.size()) - 1; row >= 0; --row) {
            const auto problem =
                std::ranges::find(m_bench.problems(), m_rows[row]->id, &Diagnostic::record);
            if (problem != m_bench.problems().end()) {
                m_advice->setText(Text::tr("⚠ Row %1: %2")
                                      .arg(QString::number(row + 1), sentence(problem->message)));
            }
        }
    }

    void chooseSet(int index) {
        const UnitTemplate& unit = *m_preview.unit();
        const bool inheritsOne =
            inheritedValue(suppliersOf(unit, m_bench.project()), m_field).has_value();
        const std::optional<FieldValue> value =
            index > 0     ? std::optional<FieldValue>(m_sets->itemText(index))
            : inheritsOne ? std::optional<FieldValue>(QString())
                          : std::nullopt;
        m_bench.document.transact(Text::tr("Change %1").arg(m_field.label), [&](Project& project) {
            setField(project, unit.id, m_field, value);
        });
    }

    void changeRow(RecordId id, const std::function<void(Record&)>& edit) {
        change([&](Rows& rows) { edit(**std::ranges::find(rows, id, &Record::id)); });
    }

    void change(const std::function<void(Rows&)>& edit) {
        Rows rows(m_rows.size());
        std::ranges::transform(m_rows, rows.begin(), &Record::clone);
        edit(rows);
        m_bench.document.transact(Text::tr("Change %1").arg(m_field.label), [&](Project& project) {
            changeRecord(project, m_preview.unit()->id, [&](Record& unit) {
                const bool areOwn = std::erase_if(unit.children, [this](const RecordPtr& child) {
                                        return &child->type() == &m_kind.rowType;
                                    }) > 0;
                for (const std::shared_ptr<Record>& row : rows) {
                    unit.children.push_back(areOwn ? row : copyAsNew(*row));
                }
            });
        });
    }

    Workbench& m_bench;
    Preview& m_preview;
    RigKind m_kind;
    const Field& m_field;
    QComboBox* m_sets;
    QLabel* m_advice;
    RecordTable* m_table;
    std::vector<QWidget*> m_buttons;
    Rows m_rows;
};

/// Returns the names of the set's groups for a field's cell, or of its chains if `field` is null.
QStringList namesIn(const Record& set, const Field* field) {
    QStringList names;
    for (const ChainGroup* group : set.all<ChainGroup>()) {
        names += field ? QStringList(group->name) : QStringList();
        for (const Chain* chain : group->all<Chain>()) {
            names += field ? QStringList() : QStringList(chain->name);
        }
    }
    names.removeDuplicates();
    return names;
}

QString curvesBySignal(const Record& set) {
    constexpr int mostListed = 8;
    std::map<int, QString> firsts;
    for (const Curve* curve : set.all<Curve>()) {
        const auto [first, isNew] = firsts.try_emplace(*curve->signal, curve->name);
        first->second += isNew || first->second.endsWith("…") ? "" : "…";
    }
    QStringList entries;
    for (const auto& [signal, name] : firsts) {
        entries << Text::tr("%1 moves %2").arg(QString::number(signal), name);
    }
    return entries.mid(0, mostListed).join(" · ");
}

RigKind chainsKind(const Workbench& bench) {
    return {.setKey = "chainSet",
            .rowType = StateChain::recordType(),
            .advice = Text::tr("With a chain set, its states request chains in place of clips. "
                               "Make one in the Chains workspace."),
            .rows =
                [&bench](const UnitTemplate& unit, const Record& set) {
                    return rowsOf(
                        requestsOf(unit, bench.project(), static_cast<const ChainSet&>(set)));
                },
            .newRow =
                [](const Record& set, const Rows&) {
                    auto request = std::make_shared<StateChain>();
                    request->name = namesIn(set, nullptr).value(0);
                    return request;
                },
            .suggestions = namesIn,
            .legend =
                [](const Record&) {
                    return Text::tr("An empty group is the first. Double-click a cell to choose.");
                }};
}

RigKind curvesKind(const Workbench& bench) {
    return {.setKey = "curveSet",
            .rowType = Feed::recordType(),
            .advice = Text::tr("With a curve set, its wheels, turret and lamps follow what it does "
                               "in the battle. Make one in the Curves workspace."),
            .rows =
                [&bench](const UnitTemplate& unit, const Record& set) {
                    return rowsOf(
                        feedsOf(unit, bench.project(), static_cast<const CurveSet&>(set)));
                },
            .newRow =
                [](const Record& set, const Rows& rows) {
                    std::vector<Feed> feeds;
                    for (const auto& row : rows) {
                        feeds.push_back(static_cast<const Feed&>(*row));
                    }
                    const auto unfed = unfedSignals(static_cast<const CurveSet&>(set), feeds);
                    auto feed = std::make_shared<Feed>();
                    feed->signal.set(unfed.empty() ? 0 : unfed.front());
                    return feed;
                },
            .suggestions = [](const Record&, const Field*) { return QStringList(); },
            .legend = curvesBySignal};
}

} // namespace

QWidget* makeRigPanel(Workbench& bench, Preview& preview) {
    auto* panel = new QWidget;
    auto* layout = new QHBoxLayout(panel);
    layout->setContentsMargins(8, 2, 8, 2);
    layout->setSpacing(16);
    layout->addWidget(new RigTable(bench, preview, chainsKind(bench)), 1);
    layout->addWidget(new RigTable(bench, preview, curvesKind(bench)), 1);
    return panel;
}

} // namespace sandtable::editors
