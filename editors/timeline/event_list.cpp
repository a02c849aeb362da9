#include "editors/timeline/event_list.h"

#include "editors/common/widgets/widgets.h"
#include "editors/timeline/event_texts.h"
#include "model/core/frame_time.h"

#include <QAbstractListModel>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QListView>

namespace sandtable::editors {
namespace {

constexpr std::array kinds{EventKind::Death, EventKind::Collapse, EventKind::Order,
                           EventKind::Sound, EventKind::Morale,   EventKind::Trigger};

/// Lists the events of the chosen kinds, as far as the battle has been simulated.
class EventModel : public QAbstractListModel {
public:
    EventModel(QObject* owner, const LiveBattle& live) : QAbstractListModel(owner), m_live(live) {
        connect(&live, &LiveBattle::battleChanged, this, &EventModel::startAfresh);
        connect(&live, &LiveBattle::eventsReplaced, this, &EventModel::startAfresh);
        connect(&live, &LiveBattle::historyGrew, this, &EventModel::catchUp);
    }

    void show(EventKind kind, bool isShown) {
        m_isHidden[static_cast<std::size_t>(kind)] = !isShown;
        startAfresh();
    }
    [[nodiscard]] int countOf(EventKind kind) const {
        return m_counts[static_cast<std::size_t>(kind)];
    }
    [[nodiscard]] const Event& at(int row) const { return m_live.events()[m_rows[row]]; }

    /// Returns the row of the last event on or before the frame, or -1.
    [[nodiscard]] int rowAt(int frame) const {
        const auto later = std::ranges::upper_bound(
            m_rows, frame, {}, [this](std::size_t event) { return m_live.events()[event].frame; });
        return static_cast<int>(later - m_rows.begin()) - 1;
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::DecorationRole) {
            return colorOf(at(index.row()).kind);
        }
        if (role != Qt::DisplayRole) {
            return {};
        }
        const Battle& battle = *m_live.battle();
        const Event& event = at(index.row());
        return QString("%1    %2")
            .arg(timeText(event.frame / *battle.project->fps), textOf(event, battle));
    }

private:
    void startAfresh() {
        beginResetModel();
        m_rows.clear();
        m_counts = {};
        m_taken = 0;
        endResetModel();
        catchUp();
    }

    void catchUp() {
        std::vector<std::size_t> fresh;
        for (; m_taken < m_live.events().size(); ++m_taken) {
            const Event& event = m_live.events()[m_taken];
            const auto kind = static_cast<std::size_t>(event.kind);
            m_counts[kind] += event.count;
            fresh.insert(fresh.end(), m_isHidden[kind] ? 0 : 1, m_taken);
        }
        if (!fresh.empty()) {
            beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(fresh.size()) - 1);
            m_rows.insert(m_rows.end(), fresh.begin(), fresh.end());
            endInsertRows();
        }
    }

    const LiveBattle& m_live;
    std::array<bool, kinds.size()> m_isHidden{};
    std::array<int, kinds.size()> m_counts{};
    std::vector<std::size_t> m_rows; ///< Each row's index in LiveBattle::events().
    std::size_t m_taken = 0;         ///< The number of events that have been read so far.
};

} // namespace

QWidget* makeEventList(Workbench& bench) {
    auto* panel = new QWidget;
    auto* model = new EventModel(panel, bench.live);
    auto* list = new QListView;
    list->setObjectName("events");
    list->setModel(model);
    list->setUniformItemSizes(true);
    list->setIconSize({8, 8});
    list->setFrameShape(QFrame::NoFrame);
    list->setFocusPolicy(Qt::TabFocus);
    for (const auto chosen : {&QListView::clicked, &QListView::activated}) {
        QObject::connect(list, chosen, panel, [&bench, model](const QModelIndex& index) {
            goTo(bench, model->at(index.row()));
        });
    }

    const auto followPlayhead = [&bench, model, list] {
        const int frame = bench.playhead.frame();
        const QModelIndex current = list->currentIndex();
        if (!current.isValid() || model->at(current.row()).frame != frame) {
            list->setCurrentIndex(model->index(model->rowAt(frame)));
            list->scrollTo(list->currentIndex(), QListView::PositionAtCenter);
        }
    };
    QObject::connect(&bench.playhead, &Playhead::moved, list, followPlayhead);
    QObject::connect(&bench.live, &LiveBattle::finished, list, followPlayhead);
    QObject::connect(&bench.live, &LiveBattle::eventsReplaced, list, followPlayhead);

    auto* switches = new QHBoxLayout;
    switches->setContentsMargins(8, 2, 8, 2);
    switches->setSpacing(8);
    for (const EventKind kind : kinds) {
        auto* box = new QCheckBox(labelOf(kind));
        box->setObjectName("show" + QString::number(static_cast<int>(kind)));
        box->setChecked(true);
        box->setFocusPolicy(Qt::TabFocus);
        switches->addWidget(box);
        QObject::connect(box, &QCheckBox::toggled, model, [model, kind, followPlayhead](bool isOn) {
            model->show(kind, isOn);
            followPlayhead();
        });
        box->setChecked(kind != EventKind::Sound); // Sounds would swamp the other events.
        for (const auto changed : {&LiveBattle::historyGrew, &LiveBattle::eventsReplaced}) {
            QObject::connect(&bench.live, changed, box, [model, kind, box] {
                box->setText(QString("%1 %L2").arg(labelOf(kind)).arg(model->countOf(kind)));
            });
        }
    }
    QLabel* advice = makeCaption("muted", Text::tr("Click one to go to its moment and its place."));
    advice->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    switches->addWidget(advice, 1);

    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(switches);
    layout->addWidget(list, 1);
    return panel;
}

} // namespace sandtable::editors
