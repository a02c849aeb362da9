#include "plugins/perimeter/chains/animation_driver.h"

#include "model/assets/model.h"

namespace sandtable::perimeter {
namespace {

// The preview uses fixed durations, since the game reads these from fields that are not part of a
// chain graph.
constexpr int ticksBetweenShots = 10;
constexpr int ticksToCharge = 50;
constexpr int ticksToProduce = 40;

QString onOrOff(bool isOn) {
    return isOn ? "SWITCHED_ON" : "SWITCHED_OFF";
}

void request(ChainPlayer* player, const QString& chain, std::optional<float> stopAt = {}) {
    if (player) {
        player->request(chain, stopAt);
    }
}

void jumpTo(ChainPlayer* player, const QString& chain) {
    if (player) {
        player->set(chain);
    }
}

bool hasPlayed(const ChainPlayer* player, const QString& chain) {
    return player && player->isOn(chain) && player->isDone();
}

AnimationDriver driverFor(const ChainSet& set) {
    return [driver = PerimeterAnimationDriver(set)](const Situation& situation,
                                                    ChainPlayers& players) mutable {
        driver.update(situation, players);
    };
}

bool dependsOn(const ChainSet& set, const QString& key) {
    const UnitRole& unit = UnitRole::of(set);
    const bool isArmed = Weapon::of(set).isAnimated();
    const bool isFrame = *unit.role == Role::Frame;
    return key == "moving"      ? *unit.role == Role::Mobile || isFrame
           : key == "firing"    ? isArmed
           : key == "charging"  ? isArmed || *unit.role == Role::Core
           : key == "producing" ? *unit.role == Role::Factory || isFrame
           : key == "connected" ? unit.isBuilding() || isFrame || *unit.role == Role::Portal
                                : key == "built" && unit.isBuilding();
}

} // namespace

PerimeterAnimationDriver::PerimeterAnimationDriver(const ChainSet& set)
    : m_unit(UnitRole::of(set)), m_weapon(Weapon::of(set)), m_groups(set.all<ChainGroup>()) {}

void PerimeterAnimationDriver::update(const Situation& situation, ChainPlayers& players) {
    m_players = &players;
    m_now = {SituationFlags::of(situation), *situation.built};
    if (m_unit.isBuilding()) {
        updateBuilding();
    } else if (*m_unit.role == Role::Frame) {
        updateFrame();
    } else if (*m_unit.role == Role::Portal) {
        poll(*m_now.connected ? "OPENED" : "CLOSED");
    } else if (const QString wanted = weaponRequest(true);
               !wanted.isEmpty() || *m_unit.role == Role::None) {
        poll(wanted);
    } else {
        poll(*m_now.moving ? "MOVE" : "STOP");
    }
    m_before = m_now;
}

ChainPlayer* PerimeterAnimationDriver::root() const {
    return !m_players->empty() && m_players->front() ? &*m_players->front() : nullptr;
}

ChainPlayer* PerimeterAnimationDriver::group(const QString& name) const {
    const std::optional<int> index =
        indexOf(m_groups, [&](const ChainGroup* each) { return each->name == name; });
    return index && (*m_players)[*index] ? &*(*m_players)[*index] : nullptr;
}

void PerimeterAnimationDriver::poll(const QString& wanted) {
    if (root() && !wanted.isEmpty() && !root()->isOn(wanted)) {
        root()->request(wanted);
    }
}

void PerimeterAnimationDriver::reloadModel() {
    for (std::size_t index = 0; index < m_groups.size(); ++index) {
        if (std::optional<ChainPlayer>& player = (*m_players)[index]) {
            player->set(m_groups[index]->all<Chain>().front()->name);
        }
    }
}

QString PerimeterAnimationDriver::weaponRequest(bool isAble) {
    ChainPlayer* const fireGroup = *m_weapon.firesInGroup ? group("FIRE") : nullptr;
    const bool wants = isAble && *m_now.firing && !*m_now.charging;
    const bool isReady = !*m_weapon.waitsUntilReady || hasPlayed(root(), "SWITCHED_ON");
    m_ticksToNextShot = std::max(0, m_ticksToNextShot - 1);
    if (m_isShooting &&
        (!wants || (!*m_weapon.cyclesFire && hasPlayed(fireGroup ? fireGroup : root(), "FIRE")))) {
        m_isShooting = false;
        m_ticksToNextShot = ticksBetweenShots;
        request(fireGroup, "SWITCHED_OFF");
    } else if (!m_isShooting && wants && isReady && m_ticksToNextShot == 0) {
        m_isShooting = true;
        request(fireGroup, "FIRE");
    }
    if (!*m_weapon.firesInRoot || !isAble) {
        return {};
    }
    return m_isShooting ? "FIRE" : *m_weapon.showsReload && *m_now.charging ? "PRODUCTION" : "";
}

QString PerimeterAnimationDriver::factoryRequest() {
    const bool isComplete = m_productionTicks >= ticksToProduce;
    if (!*m_now.producing || (isComplete && root() && root()->isOn("OPEN"))) {
        m_productionTicks = 0;
        return {};
    }
    ++m_productionTicks;
    return isComplete ? "OPEN" : "PRODUCTION";
}

void PerimeterAnimationDriver::updateBuilding() {
    const bool isBuilt = m_now.built >= 1;
    const bool works = isBuilt && *m_now.connected;
    const bool isCore = *m_unit.role == Role::Core;
    if (!m_before || isBuilt != (m_before->built >= 1)) {
        reloadModel();
        if (isBuilt ? isCore : *m_unit.stages != -1) {
            jumpTo(root(), isBuilt ? onOrOff(works) : stageName(1));
        }
    }
    QString wanted = weaponRequest(works);
    wanted = wanted.isEmpty() && works && *m_unit.role == Role::Factory ? factoryRequest() : wanted;
    if (isBuilt) {
        poll(!wanted.isEmpty() ? wanted : onOrOff(works || !isCore));
        if (root()) {
            root()->setSpeed(works || *m_unit.disconnectAnimation ? 1 : 0);
        }
    } else if (!*m_unit.isUpgrade && *m_unit.stages != -1) {
        poll(stageName(1 + static_cast<int>(m_now.built * *m_unit.stages)));
    }
    updateLightGroups(works);
}

void PerimeterAnimationDriver::updateLightGroups(bool works) {
    if (ChainPlayer* lighting = group("LIGHTING")) {
        lighting->requestNode(onOrOff(works && root() && root()->isOn("SWITCHED_ON")));
    }
    const int before = std::exchange(
        m_chargeTicks, std::clamp(m_chargeTicks + (*m_now.charging ? 1 : -1), 0, ticksToCharge));
    if (m_chargeTicks == before) {
        request(group("CHARGING"), before == 0 ? "DISCHARGED" : "CHARGED");
    } else {
        request(group("CHARGING"), m_chargeTicks > before ? "CHARGE" : "DISCHARGE",
                static_cast<float>(m_chargeTicks) / ticksToCharge);
    }
}

void PerimeterAnimationDriver::updateFrame() {
    const QString attachment = *m_now.moving ? "DETACHED" : "ATTACHED";
    if (!m_before) {
        jumpTo(root(), "ATTACHED_INPUT");
    }
    if (!m_before || *m_before->connected != *m_now.connected) {
        request(group("PILLAR"), onOrOff(*m_now.connected));
    }
    if (!m_before || *m_before->moving != *m_now.moving) {
        request(root(), attachment);
        request(group("ANIMATE"), onOrOff(!*m_now.moving));
        m_isReleasingUnit = false;
    } else if (!root() || !root()->isDone()) {
        return;
    } else if (std::exchange(m_isReleasingUnit, false)) {
        root()->request(attachment + "_OUTPUT");
    } else if (*m_now.producing && ++m_productionTicks >= ticksToProduce) {
        m_productionTicks = 0;
        m_isReleasingUnit = true;
        root()->requestNode(attachment);
    } else {
        poll(attachment);
    }
}

QString stageName(int number) {
    return "BUILD" + QString::number(number);
}

ScenarioRules scenarioRules() {
    return {.driverFor = driverFor, .dependsOn = dependsOn};
}

} // namespace sandtable::perimeter
