#include "plugins/perimeter/checks/needed_nodes.h"

#include "model/chains/bone_masks.h"
#include "model/core/text.h"
#include "plugins/perimeter/chains/unit_role.h"
#include "plugins/perimeter/library/weapon_controller.h"
#include "plugins/perimeter/m3d/model_reader.h"

namespace sandtable::perimeter {
namespace {

QStringList namesIn(const Archive& archive, const Value* value, const QString& prefix = {}) {
    QStringList names;
    for (const Value& each : !value                              ? std::span<const Value>()
                             : value->kind == Value::Kind::Array ? std::span(value->items)
                                                                 : std::span(value, 1)) {
        names += archive.string(&each).isEmpty() ? QStringList()
                                                 : QStringList(prefix + archive.string(&each));
    }
    return names;
}

QStringList neededBy(const ChainSet& set, const Archive& archive, const Entry& entry) {
    const Value* weapon = archive.field(entry.body, "weaponSetup");
    QStringList names = controllerNodesOf(set, archive, entry.body) +
                        namesIn(archive, archive.field(entry.body, "ConnectionPointNames")) +
                        namesIn(archive, archive.field(entry.body, "dockingSlots"), logicPrefix);
    if (archive.string(archive.field(weapon, "weaponType")).contains("LASER")) {
        names << "logic fire";
    }
    if (UnitRole::of(set).isBuilding()) {
        names << m3d::baseName;
    }
    for (int number = 1; *UnitRole::of(set).role == Role::Portal && number <= 4; ++number) {
        names << QString("group lightning_opena%1").arg(number)
              << QString("group lightning_openb%1").arg(number);
    }
    const QString id = archive.string(archive.field(entry.body, "ClassID"));
    names += id.endsWith("_TERRAIN_MASTER") ? QStringList("group zad")
             : id.endsWith("_FILTH_WORM")   ? QStringList{"logic end", "group death"}
                                            : QStringList();
    names.removeDuplicates();
    return names;
}

} // namespace

Diagnostics problemsOfNodes(const ChainSet& set, const Model& model, const Archive& archive,
                            const Entry& entry) {
    // A model without logic nodes of its own goes on using the game's logic model.
    const bool hasLogic = std::ranges::any_of(model.nodes, isLogicNode);
    QStringList lacking = neededBy(set, archive, entry);
    lacking.removeIf([&](const QString& name) {
        return findNodeInAnyCase(model, name) || (!hasLogic && name.startsWith(logicPrefix));
    });
    if (lacking.isEmpty()) {
        return {};
    }
    return {warningAt(set.id, "model",
                      Text::tr("its entry needs nodes that the model lacks: \"%1\"; add them to "
                               "the model, as Add Turret Rig does")
                          .arg(lacking.join("\", \"")))};
}

} // namespace sandtable::perimeter
