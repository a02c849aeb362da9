#include "editors/soldier/soldier_panel.h"

#include "editors/common/record_actions.h"
#include "editors/common/widgets/widgets.h"
#include "editors/soldier/activity_text.h"
#include "editors/soldier/soldier_key.h"
#include "editors/timeline/event_texts.h"
#include "model/core/frame_time.h"
#include "model/document/edits.h"
#include "model/simulation/animation/unit_signals.h"
#include "model/simulation/formation/formation.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace sandtable::editors {
namespace {

/// Describes one soldier in rich text. Each link's address is "unit", "frame" or "record", followed
/// by a space and a number.
class SoldierSummary {
    Q_DECLARE_TR_FUNCTIONS(sandtable::editors::SoldierPanel)

public:
    SoldierSummary(const BattleFrame& battleFrame, UnitNumber unit)
        : m_battle(*battleFrame.battle), m_frame(*battleFrame.frame), m_units(m_frame.units),
          m_unit(unit) {}

    [[nodiscard]] QString text(const QColor& muted) const {
        const auto row = [&](const QString& label, const QString& value) {
            return value.isEmpty()
                       ? QString()
                       : QString("<tr><td style='color:%1'>%2&nbsp;&nbsp;</td><td>%3</td></tr>")
                             .arg(muted.name(), label, value);
        };
        const QString health = tr("%1 of %2")
                                   .arg(m_units.health[m_unit], 0, 'g', 3)
                                   .arg(toFloat(m_battle.batchOf(m_unit).stats.health));
        const SideNumber side = m_battle.keyedPropertiesOf(m_unit, m_frame.number).side;
        return legendEntry(m_battle.sides[side].color, nameOf(m_unit), {}) +
               "<table style='margin-top:4px'>" + row(tr("State"), state()) +
               row(tr("Doing"), doing()) + row(tr("Health"), health) +
               (m_units.state[m_unit] != UnitState::Dead
                    ? row(tr("Morale"), morale()) + row(tr("Target"), target()) +
                          row(tr("Order"), order())
                    : row(tr("Killed by"), killer())) +
               row(tr("Trail"),
                   tr("%1 m").arg(qRound(signalsOf(m_battle, m_frame, m_unit).distance))) +
               "</table>";
    }

private:
    static QString link(const char* kind, quint64 number, const QString& text) {
        return QString("<a href='%1 %2' style='text-decoration:none'>%3</a>")
            .arg(kind, QString::number(number), text.toHtmlEscaped());
    }

    [[nodiscard]] QString nameOf(UnitNumber unit) const {
        return SoldierId{m_battle.batchOf(unit).placement, m_battle.indexInArmy(unit)}.nameIn(
            *m_battle.project);
    }

    [[nodiscard]] QString state() const {
        const UnitSignals unitSignals = signalsOf(m_battle, m_frame, m_unit);
        const UnitState state = m_units.state[m_unit];
        const int diedOn = m_units.diedOn[m_unit];
        if (state == UnitState::Unmade) {
            return tr("Not yet produced");
        }
        QStringList parts{m_frame.number < m_battle.batchOf(m_unit).builtOn
                              ? tr("Being built")
                              : describe(state).label};
        if (state == UnitState::Dead) {
            parts << tr("since %1")
                         .arg(link("frame", diedOn, timeText(diedOn / *m_battle.project->fps)));
        } else if (state == UnitState::Run) {
            parts << tr("%1 m/s").arg(unitSignals.speed, 0, 'f', 1);
        } else if (state == UnitState::Idle && isHeldUp()) {
            parts << tr("held up");
        } else if (unitSignals.firing > 0) {
            parts << tr("%1% loaded").arg(qRound(100 * unitSignals.reload));
        }
        if (unitSignals.altitude > 0) {
            parts << tr("%1 m up").arg(qRound(unitSignals.altitude));
        }
        return parts.join(", ");
    }

    [[nodiscard]] QString doing() const {
        return m_units.isAlive(m_unit) ? activityText(m_battle, m_frame, m_unit).toHtmlEscaped()
                                       : QString();
    }

    [[nodiscard]] QString morale() const {
        const ArmyNumber army = m_battle.batchOf(m_unit).army;
        if (!m_battle.statsOfArmy(army).morale.isSet()) {
            return {};
        }
        const MoraleState& state = m_frame.armies[army].morale;
        return tr("%1% · %2").arg(QString::number(qRound(100 * state.level)), moraleText(state));
    }

    /// Returns whether the soldier has an enemy to go after and is allowed to move, so that if he
    /// stands still, something is blocking him.
    [[nodiscard]] bool isHeldUp() const {
        const OrderKind order = command() ? command()->kind : OrderKind::Advance;
        const KeyedProperties keyed = m_battle.keyedPropertiesOf(m_unit, m_frame.number);
        return (m_units.target[m_unit] != noUnit || m_units.pursuitTarget[m_unit] != noUnit) &&
               !keyed.isStatic && doing().isEmpty() &&
               (order == OrderKind::Advance || order == OrderKind::Charge);
    }

    [[nodiscard]] const Command* command() const {
        const ArmyNumber army = m_battle.batchOf(m_unit).army;
        return commandOf(m_battle, m_frame.formations[army], army);
    }

    [[nodiscard]] QString target() const {
        const UnitNumber target = m_units.target[m_unit];
        const UnitNumber pursuitTarget = m_units.pursuitTarget[m_unit];
        if (const PartNumber part = m_units.partAimedAt(m_unit); part != noPart) {
            const RecordId building = m_battle.buildings.buildingOf(part).record;
            return link("record", static_cast<quint64>(building),
                        tr("%1 of %2")
                            .arg(m_battle.buildings.memberOf(part).name,
                                 findRecord(*m_battle.project, building)->name));
        }
        return target != noUnit ? link("unit", target, nameOf(target))
               : pursuitTarget != noUnit
                   ? tr("Pursues %1").arg(link("unit", pursuitTarget, nameOf(pursuitTarget)))
                   : tr("None");
    }

    [[nodiscard]] QString killer() const {
        const UnitNumber killer = m_units.killer[m_unit];
        const FiringPosition* firingPosition = m_battle.firingPositionOf(m_unit);
        const bool fell =
            firingPosition && m_frame.parts[firingPosition->part].fallsOn == m_units.diedOn[m_unit];
        return killer != noUnit ? link("unit", killer, nameOf(killer))
               : fell
                   ? tr("The fall of %1")
                         .arg(
                             m_battle.buildings.memberOf(firingPosition->part).name.toHtmlEscaped())
                   : tr("A key");
    }

    [[nodiscard]] QString order() const {
        return !command() ? tr("None")
                          : link("record", static_cast<quint64>(command()->order),
                                 displayName(*findRecord(*m_battle.project, command()->order)));
    }

    const Battle& m_battle;
    const Frame& m_frame;
    const Units& m_units;
    UnitNumber m_unit;
};

/// Returns whether the key changes nothing.
bool isBlank(const ArmyKey& key) {
    ArmyKey blank;
    blank.time = key.time;
    blank.soldier = key.soldier;
    return sameContent(key, blank);
}

} // namespace

SoldierPanel::SoldierPanel(Workbench& bench, QAction* follow)
    : m_bench(bench), m_facts(new QLabel), m_buttons(new QWidget),
      m_hide(makeToggle(
          "hide", tr("Hide"),
          tr("Leave him out of pictures and exports from this frame on. He still fights."),
          &ArmyKey::isHidden)),
      m_protect(makeToggle("protect", tr("Protect"), tr("Keep him from harm from this frame on"),
                           &ArmyKey::isProtected)),
      m_kill(
          makeAction(this, {"kill", tr("Kill"), "kill", {}, tr("Kill him on this frame")}, [this] {
              m_bench.document.transact(tr("Kill Soldier"), keySoldier(m_bench, [](ArmyKey& key) {
                                            key.state.set(KeyedState::Dead);
                                        }));
          })) {
    m_facts->setObjectName("soldier");
    m_facts->setTextFormat(Qt::RichText);
    m_facts->setWordWrap(true);
    m_facts->setAlignment(Qt::AlignTop);
    m_facts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_facts->setMinimumHeight(9 * fontMetrics().lineSpacing() + 4);
    connect(m_facts, &QLabel::linkActivated, this, &SoldierPanel::goTo, Qt::QueuedConnection);

    const QList<QAction*> actions{
        follow,
        makeAction(this,
                   {"moveSoldier", tr("Move"), "move", {}, tr("Put him elsewhere at this frame")},
                   [&bench] { emit bench.toolWanted("putSoldier"); }),
        makeAction(this,
                   {"keySoldier",
                    tr("Key"),
                    "key",
                    {},
                    tr("Change his team, speed, state and more from this frame on")},
                   [this] { addKey(); }),
        m_hide,
        m_protect,
        m_kill};
    auto* grid = new QGridLayout(m_buttons);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    for (int index = 0; index < actions.size(); ++index) {
        QToolButton* button = makeButton(actions[index]);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        grid->addWidget(button, index / 3, index % 3);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 2, 2, 4);
    layout->setSpacing(0);
    layout->addWidget(m_facts, 1);
    layout->addWidget(m_buttons);

    connect(&bench.live, &LiveBattle::frameChanged, this, &SoldierPanel::refresh);
    bench.follow(this, [this] { refresh(); });
}

/// Creates a checkable action that keys `flag` for the selected soldier. Toggling it back on the
/// same frame unsets the flag, and removes the key if nothing else is set in it.
QAction* SoldierPanel::makeToggle(const char* id, const QString& text, const QString& help,
                                  Setting<bool> ArmyKey::*flag) {
    QAction* action = makeAction(this, {id, text, id, {}, help}, [] {});
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, text, flag](bool isOn) {
        const SoldierId soldier = *m_bench.soldierId();
        // Select the soldier himself, because his key may be about to be removed.
        m_bench.selection.select({soldier.placement}, soldier);
        m_bench.document.transact(text, [&](Project& project) {
            RecordId blank = RecordId::None;
            keySoldier(m_bench, [&](ArmyKey& key) {
                if ((key.*flag).isSet()) {
                    key.*flag = ArmyKey().*flag;
                } else {
                    (key.*flag).set(isOn);
                }
                blank = isBlank(key) ? key.id : RecordId::None;
            })(project);
            removeRecord(project, blank);
        });
    });
    return action;
}

void SoldierPanel::addKey() {
    m_bench.document.transact(tr("Add Key"), keySoldier(m_bench, [](ArmyKey&) {}));
    m_bench.selection.select({soldierKey(m_bench)->id});
}

void SoldierPanel::refresh() {
    const UnitNumber unit = m_bench.soldier();
    const QColor muted = palette().placeholderText().color();
    m_buttons->setEnabled(unit != noUnit);
    if (unit == noUnit) {
        m_facts->setText(
            QString("<span style='color:%1'>%2</span>")
                .arg(muted.name(), tr("Click a soldier, at any frame, to see what he is "
                                      "doing and to direct him.")));
        m_hide->setChecked(false);
        m_protect->setChecked(false);
        return;
    }
    const BattleFrame& battleFrame = m_bench.live.battleFrame();
    const KeyedProperties keyed =
        battleFrame.battle->keyedPropertiesOf(unit, battleFrame.frame->number);
    m_facts->setText(SoldierSummary(battleFrame, unit).text(muted));
    m_hide->setChecked(keyed.isHidden);
    m_protect->setChecked(keyed.isProtected);
    m_kill->setEnabled(battleFrame.frame->units.isAlive(unit));
}

void SoldierPanel::goTo(const QString& link) {
    const quint64 number = link.section(' ', 1).toULongLong();
    const Battle& battle = *m_bench.live.battleFrame().battle;
    if (link.startsWith("frame")) {
        m_bench.playhead.seek(static_cast<int>(number));
    } else if (link.startsWith("record")) {
        m_bench.selection.select({RecordId{number}}, m_bench.soldierId());
    } else if (const auto unit = static_cast<UnitNumber>(number); unit < battle.unitCount()) {
        const RecordId army = battle.batchOf(unit).placement;
        m_bench.selection.select({army}, SoldierId{army, battle.indexInArmy(unit)});
    }
}

} // namespace sandtable::editors
