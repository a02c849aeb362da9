#include "editors/units/outfit_tools.h"

#include "editors/common/choosing_action.h"
#include "editors/common/view/gizmos.h"
#include "editors/common/widgets/widgets.h"
#include "editors/models/model_choice.h"
#include "model/core/text.h"
#include "model/document/edits.h"
#include "model/outfitting/outfitting.h"
#include "model/outfitting/saddle.h"
#include "model/units/carried.h"
#include "model/units/kit.h"
#include "model/units/team_coloring.h"

#include <QAction>

namespace sandtable::editors {
namespace {

const UnitTemplate& unitHolding(const Workbench& bench, const Record& record) {
    return static_cast<const UnitTemplate&>(*routeTo(bench.project(), record.id).at(1));
}

QStringList nodeNamesFor(const Workbench& bench, const Record& record) {
    QStringList names = namesOf(assemblyFor(bench, record)->model->nodes);
    names.removeAll(QString());
    return names;
}

/// The nodes of the previewed unit, with those of its riders and attachments.
QStringList shownNodeNames(const Preview& preview) {
    const BattlePtr& battle = preview.battleFrame().battle;
    QStringList names = battle && !battle->batches.empty()
                            ? namesOf(battle->batches.front().appearance.outfitted->model->nodes)
                            : QStringList();
    names.removeIf([](const QString& name) { return name.isEmpty() || name.endsWith('/'); });
    return names;
}

/// What a kit or a team colour can name: riders and attachments, then meshes, then bones.
QStringList partNamesFor(const Workbench& bench, const Record& record) {
    QStringList names;
    const UnitTemplate& unit = unitHolding(bench, record);
    for (const Rider* rider : listedFor<Rider>(unit, bench.project())) {
        names << rider->name;
    }
    for (const Attachment* attachment : listedFor<Attachment>(unit, bench.project())) {
        names << attachment->name;
    }
    const AssemblyPtr assembly = assemblyFor(bench, record);
    for (const std::vector<Mesh>* meshes : {&assembly->model->meshes, &assembly->hiddenMeshes}) {
        for (const Mesh& mesh : *meshes) {
            names << assembly->model->nodes[mesh.node].name;
        }
    }
    names << nodeNamesFor(bench, record);
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

struct BodySize {
    double height = 0;
    double radius = 0;
};

/// Adds a child to the selected unit. The children of that type which the unit inherited become its
/// own, since it would otherwise lose them. Its body grows to `least`.
template <class Child>
void addToUnit(Workbench& bench, const QString& change, Child child, BodySize least = {}) {
    const UnitTemplate unit = *bench.inFocus<UnitTemplate>().at(0);
    const std::vector<const Child*> listed = listedFor<Child>(unit, bench.project());
    const QString wanted = child.name;
    for (int number = 2; std::ranges::count(listed, child.name, &Record::name) > 0; ++number) {
        child.name = QString("%1 %2").arg(wanted).arg(number);
    }
    bench.document.transact(change, [&](Project& project) {
        for (const Child* inherited :
             unit.all<Child>().empty() ? listed : std::vector<const Child*>()) {
            addRecord(project, *copyAsNew(*inherited), unit.id);
        }
        addRecord(project, child, unit.id);
        const UnitTemplate whole = withInherited(unit, project);
        if (least.height > *whole.bodyHeight) {
            setNumber(project, unit.id, "bodyHeight", least.height, 0.05);
        }
        if (least.radius > *whole.bodyRadius) {
            setNumber(project, unit.id, "bodyRadius", least.radius, 0.05);
        }
    });
    bench.selection.select({child.id});
    emit bench.workspaceWanted("unit");
}

void addRider(Workbench& bench, const QString& name) {
    Rider rider;
    rider.name = name;
    rider.unit.set({name});
    const UnitTemplate& mount = *bench.inFocus<UnitTemplate>().at(0);
    const ModelRecord* record = modelRecordOf(mount, bench.project());
    const AssemblyPtr assembly = assemblyFor(bench, mount);
    const double seat =
        record ? saddleOf(*assembly->model, {}).seat.y * assembly->scaleFor(*record) : 0;
    constexpr double shareAboveSeat = 0.55;
    constexpr double wideningAstride = 1.25;
    const UnitTemplate man = withInherited(*rider.unit->in(bench.project()), bench.project());
    addToUnit(bench, Text::tr("Add Rider"), rider,
              {seat + shareAboveSeat * *man.bodyHeight, wideningAstride * *man.bodyRadius});
}

/// An attachment goes on the bone that was last clicked, if one was.
void addAttachment(Workbench& bench, Preview& preview, const QString& name) {
    Attachment attachment;
    attachment.name = name;
    attachment.model.set({name});
    const QString bone = preview.click() ? preview.click()->bone : preview.node();
    if (!bone.isEmpty() && shownNodeNames(preview).contains(bone)) {
        attachment.bone.set(bone);
    }
    preview.selectNode({});
    addToUnit(bench, Text::tr("Attach"), attachment);
}

void addKit(Workbench& bench) {
    const UnitTemplate& unit = *bench.inFocus<UnitTemplate>().at(0);
    if (const std::vector<const Kit*> own = unit.all<Kit>(); !own.empty()) {
        bench.selection.select({own.front()->id});
    } else if (const std::vector<const Kit*> inherited = listedFor<Kit>(unit, bench.project());
               !inherited.empty()) {
        bench.add(*copyAsNew(*inherited.front()), unit.id);
    } else {
        bench.add(guessKit(*assemblyFor(bench, unit)), unit.id);
    }
    emit bench.workspaceWanted("unit");
}

/// A new option joins the group of the selected one.
void addKitOption(Workbench& bench) {
    KitOption option;
    if (const std::vector<const KitOption*> selected = bench.selected<KitOption>();
        !selected.empty()) {
        option.group = selected.front()->group;
    }
    bench.add(option, bench.inFocus<Kit>().at(0)->id);
}

void installKitTools(Workbench& bench) {
    QAction* add = makeAction(&bench,
                              {"addKitOption",
                               Text::tr("Add Option"),
                               "add",
                               {},
                               Text::tr("Add a part, a texture or a colour that a man may get")},
                              [&bench] { addKitOption(bench); });
    RecordTools& kits = bench.toolsFor(Kit::recordType());
    kits.actions << add;
    kits.summary = [](const Record&) {
        return Text::tr("Each man gets one option of each group, by weight, and a tint and a build "
                        "from these ranges.");
    };
    RecordTools& options = bench.toolsFor(KitOption::recordType());
    options.actions << add;
    options.names = [&bench](const Record& option) { return partNamesFor(bench, option); };
    options.summary = [](const Record&) {
        return Text::tr("Name it after the part, attachment or rider that it shows. Without a name "
                        "it stands for going without, or for a texture or a colour.");
    };
    options.detail = [](const Record& record) {
        const auto& option = static_cast<const KitOption&>(record);
        return QString("%1 ×%2").arg(*option.group, numberText(*option.weight));
    };
    options.hint = [&bench](const Record& option, const Field& field) {
        QStringList names = field.key == "material"
                                ? namesOf(assemblyFor(bench, option)->model->materials)
                                : QStringList();
        for (const KitOption* other : parentOf(bench.project(), option.id)->all<KitOption>()) {
            names += field.key == "group" ? QStringList(*other->group) : QStringList();
        }
        names.removeAll(QString());
        names.removeDuplicates();
        return FieldHint{names};
    };
}

} // namespace

void installOutfitTools(Workbench& bench, Preview& preview) {
    installKitTools(bench);
    bench.toolsFor(Rider::recordType()).hint = [&bench](const Record& rider, const Field& field) {
        return FieldHint{field.key == "bone" ? nodeNamesFor(bench, rider) : QStringList()};
    };
    bench.toolsFor(Attachment::recordType()).hint = [&](const Record& record, const Field& field) {
        QStringList names = nodeNamesFor(bench, record) + shownNodeNames(preview);
        names.removeIf([&](const QString& name) { return name.section('/', 0, 0) == record.name; });
        names.removeDuplicates();
        return FieldHint{field.key == "bone" ? names : QStringList()};
    };
    bench.toolsFor(TeamPart::recordType()).names = [&bench](const Record& part) {
        return partNamesFor(bench, part);
    };
    bench.toolsFor(TeamSwatch::recordType()).color = [](const Record& swatch) {
        return *static_cast<const TeamSwatch&>(swatch).color;
    };
    bench.toolsFor(UnitTemplate::recordType()).actions
        << makeChoosingAction(
               bench,
               {"addRider",
                Text::tr("Add Rider"),
                "rider",
                {},
                Text::tr("Seat another unit on this one")},
               UnitTemplate::recordType(), [&bench] { return bench.inFocus<UnitTemplate>().at(0); },
               [&bench](const QString& name) { addRider(bench, name); })
        << makeChoosingAction(
               bench,
               {"addAttachment",
                Text::tr("Attach"),
                "attachment",
                {},
                Text::tr("Fix a model, such as a weapon or a banner, to the spot that was last "
                         "clicked or to the right hand")},
               ModelRecord::recordType(),
               [&bench] {
                   return modelRecordOf(*bench.inFocus<UnitTemplate>().at(0), bench.project());
               },
               [&bench, &preview](const QString& name) { addAttachment(bench, preview, name); })
        << makeAction(&bench,
                      {"addKit",
                       Text::tr("Kit"),
                       "kit",
                       {},
                       Text::tr("Make its men differ in parts, textures, tint and build")},
                      [&bench] { addKit(bench); });
}

} // namespace sandtable::editors
