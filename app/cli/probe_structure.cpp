#include "app/cli/probe_structure.h"

#include "app/cli/console.h"
#include "model/structures/supports.h"

#include <QJsonArray>

namespace sandtable::app::cli {

QCommandLineOption destroyOption() {
    return {"destroy", Text::tr("The slots of a structure to destroy, parted by commas."), "SLOTS"};
}

QJsonObject probeStructure(const Invocation& call, const Project& project,
                           const Structure& structure) {
    const Supports supports{FlatStructure(structure, project)};
    const std::vector<Member>& members = supports.members();
    std::map<int, float> destroyed;
    for (const QString& name :
         call.options.values("destroy").join(',').split(',', Qt::SkipEmptyParts)) {
        const std::optional<int> member = supports.flat.find(name.trimmed());
        if (!member) {
            wrongUsage(
                Text::tr("--destroy: the structure has no filled slot named \"%1\"").arg(name));
        }
        destroyed[*member] = 0;
    }

    const FallTimes falls = collapse(supports, destroyed);
    QJsonObject bySlot;
    QJsonArray fallen;
    for (int member = 0; member < std::ssize(members); ++member) {
        QJsonObject byBone;
        for (const SupportLink& link : supports.linksOf(member)) {
            QJsonArray names;
            std::ranges::for_each(link.supporters,
                                  [&](int other) { names << members[other].name; });
            byBone[link.bone->name] = names;
        }
        if (!byBone.isEmpty()) {
            bySlot[members[member].name] = byBone;
        }
        if (falls[member] && !destroyed.contains(member)) {
            fallen << members[member].name;
        }
    }
    return {{"supports", bySlot}, {"fallen", fallen}};
}

} // namespace sandtable::app::cli
