#include "model/chains/conduct.h"

#include "model/assets/model.h"

namespace sandtable {
namespace {

// A preview's own paces: the game takes them from fields that are no part of a graph.
constexpr int ticksBetweenShots = 10;
constexpr int ticksToCharge = 50;
constexpr int ticksToProduce = 40;

QString onOrOff(bool isOn) {
    return isOn ? "SWITCHED_ON" : "SWITCHED_OFF";
}

QString stageName(int number) {
    return "BUILD" + QString::number(number);
}

void request(ChainPlayer* player, const QString& chain, std::optional<float> stopAt = {}) {
    if (player) {
        player->request(chain, stopAt);
    }
}

void set(ChainPlayer* player, const QString& chain) {
    if (player) {
        player->set(chain);
    }
}

bool hasPlayed(const ChainPlayer* player, const QString& chain) {
    return player && player->isOn(chain) && player->isDone();
}

} // namespace

PerimeterAnimationDriver::PerimeterAnimationDriver(const ChainSet& set)
    : m_set(set), m_groups(set.all<ChainGroup>()) {}

void PerimeterAnimationDriver::direct(const Situation& situation, Players& players) {
    m_players = &players;
    m_now = situation;
    if (m_set.isBuilding()) {
        directBuilding();
    } else if (*m_set.role == Role::Frame) {
        directFrame();
    } else if (*m_set.role == Role::Portal) {
        poll(*m_now.connected ? "OPENED" : "CLOSED");
    } else if (const QString rule = weaponRequest(true);
               !rule.isEmpty() || *m_set.role == Role::None) {
        poll(rule);
    } else {
        poll(*m_now.moving ? "MOVE" : "STOP");
    }
    m_before = situation;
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
    ChainPlayer* const own = *m_set.firesInGroup ? group("FIRE") : nullptr;
    const bool wants = isAble && *m_now.firing && !*m_now.charging;
    const bool isReady = !*m_set.waitsUntilReady || hasPlayed(root(), "SWITCHED_ON");
    m_ticksToNextShot = std::max(0, m_ticksToNextShot - 1);
    if (m_isShooting && (!wants || (!*m_set.cyclesFire && hasPlayed(own ? own : root(), "FIRE")))) {
        m_isShooting = false;
        m_ticksToNextShot = ticksBetweenShots;
        request(own, "SWITCHED_OFF");
    } else if (!m_isShooting && wants && isReady && m_ticksToNextShot == 0) {
        m_isShooting = true;
        request(own, "FIRE");
    }
    if (!*m_set.firesInRoot || !isAble) {
        return {};
    }
    return m_isShooting ? "FIRE" : *m_set.showsReload && *m_now.charging ? "PRODUCTION" : "";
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

void PerimeterAnimationDriver::directBuilding() {
    const bool isBuilt = *m_now.built >= 1;
    const bool works = isBuilt && *m_now.connected;
    const bool isCore = *m_set.role == Role::Core;
    if (!m_before || isBuilt != (*m_before->built >= 1)) {
        reloadModel();
        if (isBuilt ? isCore : *m_set.stages != -1) {
            set(root(), isBuilt ? onOrOff(works) : stageName(1));
        }
    }
    QString rule = weaponRequest(works);
    rule = rule.isEmpty() && works && *m_set.role == Role::Factory ? factoryRequest() : rule;
    if (isBuilt) {
        poll(!rule.isEmpty() ? rule : onOrOff(works || !isCore));
        if (root()) {
            root()->setSpeed(works || *m_set.disconnectAnimation ? 1 : 0);
        }
    } else if (!*m_set.isUpgrade && *m_set.stages != -1) {
        poll(stageName(1 + static_cast<int>(*m_now.built * *m_set.stages)));
    }
    directLamps(works);
}

void PerimeterAnimationDriver::directLamps(bool works) {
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

void PerimeterAnimationDriver::directFrame() {
    const QString stance = *m_now.moving ? "DETACHED" : "ATTACHED";
    if (!m_before) {
        set(root(), "ATTACHED_INPUT");
    }
    if (!m_before || *m_before->connected != *m_now.connected) {
        request(group("PILLAR"), onOrOff(*m_now.connected));
    }
    if (!m_before || *m_before->moving != *m_now.moving) {
        request(root(), stance);
        request(group("ANIMATE"), onOrOff(!*m_now.moving));
        m_isAtDoor = false;
    } else if (!root() || !root()->isDone()) {
        return;
    } else if (std::exchange(m_isAtDoor, false)) {
        root()->request(stance + "_OUTPUT");
    } else if (*m_now.producing && ++m_productionTicks >= ticksToProduce) {
        m_productionTicks = 0;
        m_isAtDoor = true;
        root()->requestNode(stance);
    } else {
        poll(stance);
    }
}

std::vector<ChainRequestRule> requestRulesOf(const ChainSet& set) {
    static const std::map<Role, std::vector<ChainRequestRule>> byRole{
        {Role::None, {}},
        {Role::Mobile, {{{}, "STOP"}, {{}, "MOVE"}}},
        {Role::Building,
         {}}, // Without SWITCHED_ON it stays on its first chain, and comes to no harm.
        {Role::Factory, {{{}, "SWITCHED_ON"}, {{}, "PRODUCTION"}, {{}, "OPEN"}}},
        {Role::Core, {{{}, "SWITCHED_ON"}, {{}, "SWITCHED_OFF"}}},
        {Role::Frame,
         {{{}, "ATTACHED"},
          {{}, "DETACHED"},
          {{}, "ATTACHED_INPUT"},
          {{}, "ATTACHED_OUTPUT"},
          {{}, "DETACHED_INPUT"},
          {{}, "DETACHED_OUTPUT"},
          {"PILLAR", "SWITCHED_ON"},
          {"PILLAR", "SWITCHED_OFF"}}},
        {Role::Portal, {{{}, "OPENED"}, {{}, "CLOSED"}}}};
    std::vector<ChainRequestRule> rules = byRole.at(*set.role);
    if (*set.firesInGroup) {
        rules.insert(rules.end(), {{"FIRE", "FIRE"}, {"FIRE", "SWITCHED_OFF"}});
    }
    if (*set.firesInRoot) {
        rules.push_back({{}, "FIRE"});
    }
    if (*set.firesInRoot && *set.showsReload) {
        rules.push_back({{}, "PRODUCTION"});
    }
    return rules;
}

QStringList stagesOf(const ChainSet& set) {
    constexpr int mostStages = 8;
    QStringList stages;
    for (int number = 1;
         set.isBuilding() && !*set.isUpgrade && number <= std::min(*set.stages, mostStages);
         ++number) {
        stages << stageName(number);
    }
    return stages;
}

} // namespace sandtable
