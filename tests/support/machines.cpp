#include "tests/support/machines.h"

namespace sandtable {

QByteArray tankOf(const QByteArray& attributes, const QByteArray& children) {
    const auto turning = [](const char* node, const char* signal, const char* axis,
                            const char* to) {
        return QByteArray("<curve name='") + node + "' signal='" + signal + "' axis='" + axis +
               "' duration='30' infinity='true'><key param='0' value='0'/><key param='1' value='" +
               to + "'/></curve>";
    };
    return "<model name='tank' file=':/examples/tank.glb' up='+y' facing='+z' grounded='false' "
           "inPlace='false'/>"
           "<chainSet name='C' model='tank'><group name='ROOT'>"
           "<chain name='STOP' clip='main' period='500' begin='GROUND' end='GROUND'/>"
           "<chain name='TAKEOFF' clip='rise' period='500' begin='GROUND' end='FLIGHT'/>"
           "<chain name='LANDING' clip='rise' phase='1' period='-500' begin='FLIGHT' end='GROUND'/>"
           "<chain name='MOVE' clip='roll' period='500' begin='FLIGHT' end='FLIGHT'/>"
           "<chain name='DIE' clip='wreck' period='500' begin='GROUND' end='GROUND'/>"
           "</group><group name='FIRE' node='group fire'>"
           "<chain name='SWITCHED_OFF' clip='main' period='1' begin='DOWN' end='DOWN'/>"
           "<chain name='RAISE' clip='main' period='300' begin='DOWN' end='UP'/>"
           "<chain name='FIRE' clip='fire' period='400' begin='UP' end='DOWN' sound='BANG'/>"
           "</group></chainSet><curveSet name='V' model='tank'>" +
           turning("Axle-1", "0", "1 0 0", "360") + turning("Axle-2", "0", "1 0 0", "360") +
           turning("Axle-3", "0", "1 0 0", "360") + turning("Turret", "1", "0 1 0", "1") +
           turning("Cannon", "2", "-1 0 0", "1") +
           "<curve name='Lamp' type='material' signal='3' duration='3' emissionColor='0 1 0'/>"
           "<signal name='distance' number='0'/><signal name='aimYaw' number='1'/>"
           "<signal name='aimPitch' number='2'/><signal name='health' number='3'/></curveSet>"
           "<unit name='T' model='tank' muzzle='Muzzle' " +
           attributes + '>' + children + "</unit>";
}

QByteArray wallOf(const QByteArray& attributes, const QByteArray& children) {
    return "<structure name='wall'><slot name='w'><variant part='w'/></slot></structure>"
           "<part name='w' " +
           attributes + "><volume name='body' size='10 3 0.4' position='0 1.5 0' holed='true'/>" +
           children + "</part>";
}

} // namespace sandtable
