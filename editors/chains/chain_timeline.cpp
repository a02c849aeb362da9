#include "editors/chains/chain_timeline.h"

#include "editors/common/record_actions.h"
#include "editors/common/view/gizmos.h"
#include "editors/common/widgets/theme.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/text.h"

#include <QEvent>
#include <QGridLayout>
#include <QToolButton>

namespace sandtable::editors {
namespace {

constexpr int frameOfTick(std::ptrdiff_t tick) {
    return static_cast<int>(tick) * ChainEditorState::framesPerTick;
}

TrackView::Options chainLaneOptions() {
    constexpr int ticksPerSecond = static_cast<int>(1000 / tickMilliseconds);
    const TrackView::Ruler ruler{.height = 16,
                                 .framesPerUnit = frameOfTick(ticksPerSecond),
                                 .label = ChainLanes::tr("%1 s")};
    return {.moveName = ChainLanes::tr("Move in Time"),
            .ruler = ruler,
            .namesWidth = 76,
            .rightMargin = 10,
            .laneHeight = 30,
            .shrinksLanes = true};
}

/// Adds a block for each run of ticks in which the group plays one chain.
void addPlayedChains(Lane& lane, const std::vector<ChainPreview::Step>& steps, bool isDarkTheme) {
    for (auto first = steps.begin(); first != steps.end();) {
        const int chain = first->played.now().chain;
        const auto after =
            std::find_if(first, steps.end(), [chain](const ChainPreview::Step& step) {
                return step.played.now().chain != chain;
            });
        lane.items.push_back(
            {.shape = LaneItem::Shape::Block,
             .frame = frameOfTick(first - steps.begin()),
             .endFrame = frameOfTick(after - steps.begin()),
             .label = first->played.chain().name,
             .color = QColor::fromHsl((200 + chain * 67) % 360, isDarkTheme ? 70 : 130,
                                      isDarkTheme ? 72 : 205)});
        first = after;
    }
}

void addRequests(Lane& lane, const ChainGroup& group) {
    for (const ChainRequest* request : group.all<ChainRequest>()) {
        const QString kind =
            request->type().field("kind")->choices[static_cast<int>(*request->kind)].label;
        lane.items.push_back(
            {.shape = LaneItem::Shape::Triangle,
             .frame = frameOfTick(*request->tick),
             .record = request->id,
             .tip = ChainLanes::tr("Tick %1: %2, %3")
                        .arg(QString::number(*request->tick), kind, request->name)});
    }
}

void addSounds(Lane& lane, const std::vector<ChainPreview::Step>& steps) {
    for (int tick = 0; tick < std::ssize(steps); ++tick) {
        if (const QStringList& sounds = steps[tick].sounds; !sounds.isEmpty()) {
            lane.items.push_back(
                {.shape = LaneItem::Shape::Note,
                 .frame = frameOfTick(tick),
                 .tip = ChainLanes::tr("Tick %1: sounds %2").arg(tick).arg(sounds.join(", "))});
        }
    }
}

QString tipOf(const Situation& situation) {
    QStringList facts;
    for (const Field& field : situation.type().fields) {
        if (field.kind == FieldKind::Flag &&
            std::get<bool>(field.get(situation).value_or(field.fallback))) {
            facts << field.label;
        }
    }
    facts << Text::tr("Built %1%").arg(qRound(*situation.built * 100));
    return facts.join(", ");
}

/// Removes the requests and situations of the set and of its groups.
void clearScenario(ChainSet& set) {
    const auto isTimed = [](const RecordPtr& child) {
        return &child->type() == &Situation::recordType() ||
               &child->type() == &ChainRequest::recordType();
    };
    std::erase_if(set.children, isTimed);
    for (const ChainGroup* group : set.all<ChainGroup>()) {
        changeRecord(set, group->id, [&](Record& own) { std::erase_if(own.children, isTimed); });
    }
}

} // namespace

ChainLanes::ChainLanes(Workbench& bench, ChainEditorState& editor)
    : TrackView(bench.document, bench.selection, editor.playhead, chainLaneOptions()),
      m_editor(editor) {
    setObjectName("chainLanes");
    setMinimumSize(200, 70);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setFont(smallFont(font()));
    connect(&editor, &ChainEditorState::changed, this, &ChainLanes::refresh);
    refresh();
}

void ChainLanes::refresh() {
    const ChainSet* set = m_editor.set();
    if (!set) {
        clear();
        return;
    }
    const std::vector<const ChainGroup*> groups = set->all<ChainGroup>();
    std::vector<Lane> all;
    for (int group = 0; group < std::ssize(groups); ++group) {
        const std::vector<ChainPreview::Step>& steps = m_editor.preview()->stepsOf(group);
        Lane& lane = all.emplace_back(
            Lane{.name = displayName(*groups[group]), .isDimmed = group != m_editor.groupNumber()});
        addPlayedChains(lane, steps, isDark(palette()));
        addRequests(lane, *groups[group]);
        addSounds(lane, steps);
    }
    Lane& scenario = all.emplace_back(Lane{.name = tr("Scenario"), .isDimmed = !groups.empty()});
    for (const Situation* situation : set->all<Situation>()) {
        scenario.items.push_back({.frame = frameOfTick(*situation->tick),
                                  .record = situation->id,
                                  .tip = tipOf(*situation)});
    }
    setLanes(std::move(all));
}

void ChainLanes::moveItem(Project& project, const LaneItem& item, int frame) const {
    setNumber(project, item.record, "tick",
              static_cast<double>(frame) / ChainEditorState::framesPerTick, 1);
}

/// The colours of the chains depend on the theme.
void ChainLanes::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        refresh();
    }
    TrackView::changeEvent(event);
}

QWidget* makeChainTimeline(Workbench& bench, ChainEditorState& editor,
                           const QList<QAction*>& playback) {
    auto* panel = new QWidget;
    QAction* clear = makeAction(panel,
                                {"clearScript",
                                 Text::tr("Clear"),
                                 "erase",
                                 {},
                                 Text::tr("Remove all of the set's requests and situations")},
                                [&editor] {
                                    editor.changeSet(Text::tr("Clear Requests"), clearScenario);
                                    editor.playhead.seek(0);
                                });
    QObject::connect(&editor, &ChainEditorState::changed, clear,
                     [&editor, clear] { clear->setEnabled(editor.set() != nullptr); });
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins(4, 0, 0, 2);
    grid->setSpacing(2);
    const QList<QAction*> buttons{playback[0], playback[2], playback[1], playback[3]};
    for (int index = 0; index < buttons.size(); ++index) {
        grid->addWidget(makeButton(buttons[index]), index / 2, index % 2);
    }
    QToolButton* clearButton = makeButton(clear);
    clearButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    grid->addWidget(clearButton, 2, 0, 1, 2);
    grid->addWidget(new ChainLanes(bench, editor), 0, 2, 4, 1);
    grid->setRowStretch(3, 1);
    grid->setColumnStretch(2, 1);
    return panel;
}

} // namespace sandtable::editors
