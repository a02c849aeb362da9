#include "editors/chains/chain_timeline.h"

#include "editors/common/gizmos.h"
#include "editors/common/record_actions.h"
#include "editors/common/widgets.h"
#include "model/core/text.h"

#include <QGridLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>
#include <QToolTip>

namespace sandtable::editors {
namespace {

constexpr double namesWidth = 76;
constexpr double rulerHeight = 16;
constexpr double markSize = 5;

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

void clearScript(ChainSet& set) {
    const auto isCue = [](const RecordPtr& child) {
        return &child->type() == &Situation::recordType() ||
               &child->type() == &ChainRequest::recordType();
    };
    std::erase_if(set.children, isCue);
    for (const ChainGroup* group : set.all<ChainGroup>()) {
        changeRecord(set, group->id, [&](Record& own) { std::erase_if(own.children, isCue); });
    }
}

} // namespace

ChainLanes::ChainLanes(Workbench& bench, ChainEditorState& editor)
    : m_bench(bench), m_editor(editor) {
    setObjectName("chainLanes");
    setMinimumSize(200, 70);
    setFocusPolicy(Qt::ClickFocus);
    connect(&editor, &ChainEditorState::moved, this, [this] {
        m_span = m_move || !m_editor.set() ? m_span : m_editor.preview()->lastTick();
        update();
    });
}

double ChainLanes::xOf(double ticks) const {
    return namesWidth + ticks * (width() - namesWidth - 10) / m_span;
}

double ChainLanes::ticksAt(double x) const {
    return (x - namesWidth) * m_span / (width() - namesWidth - 10);
}

QRectF ChainLanes::laneOf(int number) const {
    const double each =
        std::min(30.0, (height() - rulerHeight) /
                           static_cast<double>(m_editor.set()->all<ChainGroup>().size() + 1));
    return {0, rulerHeight + number * each, 1.0 * width(), each};
}

std::vector<ChainLanes::Mark> ChainLanes::marks() const {
    std::vector<Mark> all;
    const std::vector<const ChainGroup*> groups = m_editor.set()->all<ChainGroup>();
    for (int group = 0; group < std::ssize(groups); ++group) {
        const QRectF lane = laneOf(group);
        for (const ChainRequest* request : groups[group]->all<ChainRequest>()) {
            const QString kind =
                request->type().field("kind")->choices[static_cast<int>(*request->kind)].label;
            all.push_back(
                {Mark::Kind::Request,
                 {xOf(*request->tick), lane.top() + markSize},
                 tr("Tick %1: %2, %3").arg(QString::number(*request->tick), kind, request->name),
                 request->id});
        }
        const std::vector<ChainPreview::Step>& steps = m_editor.preview()->stepsOf(group);
        for (int tick = 0; tick < std::ssize(steps); ++tick) {
            if (!steps[tick].sounds.isEmpty()) {
                all.push_back(
                    {Mark::Kind::Sound,
                     {xOf(tick), lane.bottom() - markSize},
                     tr("Tick %1: sounds %2").arg(tick).arg(steps[tick].sounds.join(", "))});
            }
        }
    }
    for (const Situation* situation : m_editor.set()->all<Situation>()) {
        all.push_back(
            {Mark::Kind::Situation,
             {xOf(*situation->tick), laneOf(static_cast<int>(groups.size())).center().y()},
             tipOf(*situation),
             situation->id});
    }
    return all;
}

std::optional<ChainLanes::Mark> ChainLanes::markAt(QPointF pixel) const {
    const std::vector<Mark> all = m_editor.set() ? marks() : std::vector<Mark>();
    const auto found = std::find_if(all.rbegin(), all.rend(), [&](const Mark& mark) {
        return QLineF(mark.at, pixel).length() < markSize + 3;
    });
    return found == all.rend() ? std::nullopt : std::optional(*found);
}

bool ChainLanes::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const std::optional<Mark> mark = markAt(help->pos());
        QToolTip::showText(help->globalPos(), mark ? plainTip(mark->tip) : QString(), this);
        return true;
    }
    return (m_move && takesEscape(*event, [this] { m_move.reset(); })) || QWidget::event(event);
}

void ChainLanes::paintEvent(QPaintEvent* /*event*/) {
    if (!m_editor.set()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    painter.setFont(small);
    paintRuler(painter);
    const std::vector<const ChainGroup*> groups = m_editor.set()->all<ChainGroup>();
    for (int lane = 0; lane <= std::ssize(groups); ++lane) {
        painter.setPen(palette().color(lane == m_editor.groupNumber() ? QPalette::Text
                                                                      : QPalette::PlaceholderText));
        const QString name =
            lane < std::ssize(groups) ? displayName(*groups[lane]) : tr("Scenario");
        painter.drawText(laneOf(lane), Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(name, Qt::ElideRight, namesWidth - 8));
        if (lane < std::ssize(groups)) {
            paintLane(painter, lane);
        }
    }
    std::ranges::for_each(marks(), [&](const Mark& mark) { paintMark(painter, mark); });
    painter.setPen(QPen(palette().color(QPalette::Link), 1.5));
    painter.drawLine(QLineF(xOf(m_editor.ticks()), 2, xOf(m_editor.ticks()), height()));
}

void ChainLanes::paintRuler(QPainter& painter) const {
    int seconds = 1;
    while (xOf(10.0 * seconds) - xOf(0) < 44 && seconds < m_span) {
        seconds *= seconds == 2 ? 5 : 2;
    }
    for (int second = 0; second * 10 <= m_span; second += seconds) {
        const double x = xOf(10.0 * second);
        painter.setPen(palette().color(QPalette::Mid));
        painter.drawLine(QLineF(x, 4, x, height()));
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QPointF(x + 3, rulerHeight - 4),
                         x + 30 < width() ? tr("%1 s").arg(second) : QString());
    }
}

void ChainLanes::paintLane(QPainter& painter, int group) const {
    const std::vector<ChainPreview::Step>& steps = m_editor.preview()->stepsOf(group);
    const QRectF lane = laneOf(group).adjusted(0, 2, 0, -2);
    const bool isDark = palette().color(QPalette::Base).lightness() < 128;
    for (auto first = steps.begin(); first != steps.end();) {
        const int chain = first->played.now().chain;
        const auto after =
            std::find_if(first, steps.end(), [chain](const ChainPreview::Step& step) {
                return step.played.now().chain != chain;
            });
        const QRectF bar(
            QPointF(xOf(static_cast<double>(first - steps.begin())), lane.top()),
            QPointF(xOf(std::min<double>(m_span, static_cast<double>(after - steps.begin()))) - 1,
                    lane.bottom()));
        painter.setPen(Qt::NoPen);
        painter.setBrush(
            QColor::fromHsl((200 + chain * 67) % 360, isDark ? 70 : 130, isDark ? 72 : 205));
        painter.drawRoundedRect(bar, 3, 3);
        painter.setPen(palette().color(QPalette::Text));
        const QString name = painter.fontMetrics().elidedText(
            first->played.chain().name, Qt::ElideRight, static_cast<int>(bar.width()) - 6);
        painter.drawText(bar.adjusted(4, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                         name.size() > 1 ? name : QString());
        first = after;
    }
}

void ChainLanes::paintMark(QPainter& painter, const Mark& mark) const {
    const double size = markSize;
    painter.setPen(palette().color(QPalette::Base));
    painter.setBrush(
        palette().color(m_bench.selection.contains(mark.record) ? QPalette::Link : QPalette::Text));
    if (mark.kind == Mark::Kind::Request) {
        painter.drawPolygon(
            QPolygonF{{-size - 1, -size}, {size + 1, -size}, {0, size}}.translated(mark.at));
    } else if (mark.kind == Mark::Kind::Situation) {
        painter.drawPolygon(
            QPolygonF{{-size - 1, 0}, {0, -size - 1}, {size + 1, 0}, {0, size + 1}}.translated(
                mark.at));
    } else {
        painter.setPen(QPen(palette().color(QPalette::Text), 1.2));
        painter.drawEllipse(mark.at + QPointF(-1, 1), 2, 1.6);
        painter.drawPolyline(QPolygonF{{1, 1}, {1, -7}, {4, -5}}.translated(mark.at));
    }
}

void ChainLanes::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !m_editor.set()) {
        return;
    }
    m_dragged = markAt(event->position()).value_or(Mark()).record;
    if (m_dragged == RecordId::None) {
        mouseMoveEvent(event);
        return;
    }
    m_bench.selection.select({m_dragged});
    m_move.emplace(m_bench.document, tr("Move in Time"));
}

void ChainLanes::mouseMoveEvent(QMouseEvent* event) {
    const double ticks = ticksAt(event->position().x());
    if (m_move) {
        m_move->update([&](Project& project) { setNumber(project, m_dragged, "tick", ticks, 1); });
    } else if (m_dragged == RecordId::None && event->buttons() == Qt::LeftButton) {
        m_editor.playhead.setPlaying(false);
        m_editor.playhead.seek(qRound(ticks * ChainEditorState::framesPerTick));
    }
}

void ChainLanes::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (m_move) {
        m_move->commit();
        m_move.reset();
        m_span = m_editor.set() ? m_editor.preview()->lastTick() : m_span;
        update();
    }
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
                                    editor.changeSet(Text::tr("Clear Requests"), clearScript);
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
