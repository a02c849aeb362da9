#include "plugins/perimeter/vocabulary.h"

#include "model/chains/chain.h"

namespace sandtable::perimeter {
namespace {

QStringList words(const char* text, const QString& prefix = {}) {
    return QString(text).split(' ').replaceInStrings(QRegularExpression("^"), prefix);
}

QStringList numbered(const QString& stem, int first) {
    QStringList names;
    for (int number = first; number <= 8; ++number) {
        names << stem + QString::number(number);
    }
    return names;
}

const QStringList& chains() {
    static const QStringList names =
        words("STOP MOVE TAKEOFF LANDING FIRE FIRE_PREPARE RESET DIE SWITCH_ON SWITCHED_ON "
              "SWITCH_OFF SWITCHED_OFF PRODUCTION OPEN OPENED CLOSE CLOSED "
              "CHARGE CHARGED DISCHARGE DISCHARGED ATTACH ATTACHED DETACH DETACHED ATTACHED_INPUT "
              "ATTACHED_OUTPUT DETACHED_INPUT DETACHED_OUTPUT "
              "UPGRADE_PREPARE UPGRADE") +
        numbered("BUILD", 1) + numbered("UNBUILD", 1) + words("DEFAULT NONE");
    return names;
}

const QStringList& nodes() {
    static const QStringList names =
        words("GROUND FLIGHT UNDERGROUND SWITCHED_ON SWITCHED_OFF FIRE OPENED CLOSED CHARGED "
              "DISCHARGED ATTACHED DETACHED ATTACHED_OPENED "
              "DETACHED_OPENED DEAD UPGRADE_START") +
        numbered("BUILD", 0) + words("DEFAULT DEFAULT_OTHER NONE");
    return names;
}

const QStringList& sounds() {
    static const QStringList names =
        words("NONE EXPLOSION SELECT SELECT_ALTERNATE OPEN BUILDING_READY "
              "BUILDING_HOLD_CONSTRUCTION BUILDING_CONNECTED BUILDING_DISCONNECTED",
              "EVENT_") +
        words("SQUAD_SELECTED SQUAD_MOVES SQUAD_ATTACKS SQUAD_UNDER_ATTACK SQUAD_TRANSFORM_STARTED "
              "SQUAD_TRANSFORM_FINISHED MMP_CONVERT_COMMAND "
              "TERRAFORMING_STARTED TERRAFORMING_FINISHED ENERGY_COLLECTOR_EMPTY "
              "ENERGY_COLLECTOR_FULL ENERGY_NOT_ENOUGH ENERGY_LOSING ENERGY_RESUPPLY "
              "PSHIELD_GLOBAL_ACTIVE PSHIELD_GLOBAL_OFF PSHIELD_LOCAL_ACTIVE PSHIELD_LOCAL_OFF "
              "FRAME_ALARM FRAME_INSTALLED FRAME_DEINSTALLED "
              "FRAME_TELEPORTATION PORTAL_OUT_OF_RANGE SPIRAL_CHARGED SPIRAL_CHARGING "
              "SPIRAL_NOT_FULLY_CHARGED FILTH_DETECTED GEOACTIVITY_DETECTED "
              "BUILDING_DISASSEMBLED BUILDING_UPGRADE_FINISHED UNIT_MOVE UNIT_SELECTED "
              "UNIT_PRODUCTION_STARTED UNIT_UNDER_ATTACK BUILDING_UNDER_ATTACK "
              "UNIT_READY BUILDING_READY UNIT_NEEDS_REPAIR UNIT_DESTROYED BUILDING_DESTROYED "
              "MMP_BACK_TO_FRAME WEAPON_CHARGED OBJECTIVES_UPDATED "
              "OBJECTIVE_COMPLETE",
              "VOICE_");
    return names;
}

} // namespace

QStringList vocabulary(const RecordType& type, const QString& key) {
    static const QStringList groups = words("ROOT FIRE LIGHTING CHARGING ANIMATE PILLAR CITY");
    if (&type == &ChainGroup::recordType()) {
        return key.isEmpty() ? groups : QStringList();
    }
    if (&type != &Chain::recordType()) {
        return {};
    }
    return key.isEmpty()                    ? chains()
           : key == "begin" || key == "end" ? nodes()
           : key == "sound"                 ? sounds()
                                            : QStringList();
}

const QStringList& belligerents() {
    static const QStringList names =
        words("EXODUS0 EXODUS1 EXODUS2 EXODUS3 EXODUS4 EMPIRE0 EMPIRE1 EMPIRE2 EMPIRE3 EMPIRE4 "
              "EMPIRE_VICE HARKBACKHOOD0 HARKBACKHOOD1");
    return names;
}

} // namespace sandtable::perimeter
