#include "plugins/perimeter/chains/naming.h"

#include <map>

namespace sandtable::perimeter {
namespace {

QStringList namesBetween(const QString& begin, const QString& end) {
    static const std::map<QString, QString> transitionTo{{"FLIGHT", "TAKEOFF"},
                                                         {"GROUND", "LANDING"},
                                                         {"SWITCHED_ON", "SWITCH_ON"},
                                                         {"SWITCHED_OFF", "SWITCH_OFF"},
                                                         {"OPENED", "OPEN"},
                                                         {"CLOSED", "CLOSE"},
                                                         {"CHARGED", "CHARGE"},
                                                         {"DISCHARGED", "DISCHARGE"},
                                                         {"ATTACHED", "ATTACH"},
                                                         {"DETACHED", "DETACH"},
                                                         {"DEAD", "DIE"}};
    if (begin == end) {
        return {end == "FLIGHT" ? QString("MOVE") : end};
    }
    const QString stage = !end.startsWith("BUILD") ? QString() : end > begin ? end : "UN" + begin;
    return {stage, transitionTo.contains(end) ? transitionTo.at(end) : QString(), "RESET"};
}

QString oppositeOf(const QString& name) {
    static const std::vector<std::pair<QString, QString>> pairs{
        {"TAKEOFF", "LANDING"},
        {"OPEN", "CLOSE"},
        {"SWITCH_ON", "SWITCH_OFF"},
        {"ATTACH", "DETACH"},
        {"CHARGE", "DISCHARGE"},
        {"ATTACHED_OUTPUT", "ATTACHED_INPUT"},
        {"DETACHED_OUTPUT", "DETACHED_INPUT"}};
    for (const auto& [one, other] : pairs) {
        if (name == one || name == other) {
            return name == one ? other : one;
        }
    }
    return name.startsWith("BUILD")     ? "UN" + name
           : name.startsWith("UNBUILD") ? name.mid(2)
                                        : QString();
}

QStringList clipNamesFor(const QString& chain) {
    static const std::map<QString, QStringList> usual{
        {"STOP", {"main", "idle", "stop"}},
        {"MOVE", {"move", "run", "walk", "drive", "fly"}},
        {"SWITCHED_ON", {"main", "idle"}},
        {"SWITCHED_OFF", {"main", "idle"}},
        {"FIRE", {"fire", "shoot", "attack"}},
        {"PRODUCTION", {"production", "produce", "work"}},
        {"DIE", {"die", "death"}}};
    return usual.contains(chain) ? usual.at(chain) : QStringList(chain.toLower());
}

} // namespace

ChainNaming chainNaming() {
    return {.namesBetween = namesBetween,
            .oppositeOf = oppositeOf,
            .spareNames = {"SWITCH_OFF", "RESET", "FIRE_PREPARE"},
            .clipNamesFor = clipNamesFor};
}

} // namespace sandtable::perimeter
