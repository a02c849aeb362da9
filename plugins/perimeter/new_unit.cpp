#include "plugins/perimeter/new_unit.h"

#include "model/assets/model_fixes.h"
#include "model/chains/bone_masks.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/units/clip_guess.h"
#include "plugins/perimeter/chains/aiming.h"
#include "plugins/perimeter/chains/entry_settings.h"
#include "plugins/perimeter/chains/turret.h"
#include "plugins/perimeter/library/attribute_mapping.h"
#include "plugins/perimeter/library/library.h"
#include "plugins/perimeter/turret_rig.h"

namespace sandtable::perimeter {
namespace {

/// The clip that the game asks every model for.
constexpr const char* mainClip = "main";

bool hasClip(const Model& model, const QString& name) {
    return std::ranges::any_of(model.clips, [&](const Clip& clip) {
        return clip.name.compare(name, Qt::CaseInsensitive) == 0;
    });
}

/// Makes the model rigid, and gives it a rig and the main clip, as far as it lacks them.
void prepareModel(ModelRecord& record, const LibraryEntries::Assemble& assemble,
                  QStringList& done) {
    const ModelPtr model = assemble(record)->model;
    if (std::ranges::any_of(model->meshes, [](const Mesh& mesh) { return !mesh.joints.empty(); })) {
        record.children.push_back(RigidParts().clone());
        done << Text::tr("The model is made rigid.");
    }
    if (!findNodeInAnyCase(*model, "logic bound")) {
        for (const RecordPtr& node : turretRig(record, *assemble(record))) {
            std::erase_if(record.children,
                          [&](const RecordPtr& child) { return child->id == node->id; });
            record.children.push_back(node);
        }
        done << Text::tr("The model gets a turret rig.");
    }
    if (!model->clips.empty() && !hasClip(*model, mainClip)) {
        KeyedClip still;
        still.name = mainClip;
        record.children.push_back(still.clone());
    }
}

/// Returns the model's clip for a chain, by what the chain's name says that the unit does.
QString clipFor(const Chain& chain, const Model& model) {
    static const std::map<QString, UnitAction> actions{{"FIRE", UnitAction::Attack},
                                                       {"MOVE", UnitAction::Run},
                                                       {"STOP", UnitAction::Idle},
                                                       {"DIE", UnitAction::Dead}};
    const auto action = actions.find(chain.name);
    for (const StateClip& clip :
         action == actions.end() ? std::vector<StateClip>() : guessClips(model)) {
        if (clip.playsFor() == action->second) {
            return clip.name.toLower();
        }
    }
    return hasClip(model, chain.name) ? chain.name.toLower() : mainClip;
}

/// Returns how many chains have got another clip.
int mapChains(ChainSet& set, const Model& model) {
    const ChainSet before = set;
    int count = 0;
    forEachRecord(before, [&](const Record& record) {
        if (const auto* chain = dynamic_cast<const Chain*>(&record);
            chain && !chain->clip->isEmpty() && !hasClip(model, *chain->clip)) {
            const QString clip = clipFor(*chain, model);
            changeRecord(set, chain->id,
                         [&](Record& own) { static_cast<Chain&>(own).clip.set(clip); });
            count += clip == *chain->clip ? 0 : 1;
        }
    });
    return count;
}

/// Points the groups and the controller at the rig's nodes, where the model lacks theirs.
void mapNodes(ChainSet& set, const Model& model) {
    const auto replaceMissing = [&](Setting<QString>& node, const QString& prefix,
                                    const QString& inRig) {
        if (!node->isEmpty() && !findNodeInAnyCase(model, prefix + *node) &&
            findNodeInAnyCase(model, prefix + inRig)) {
            node.set(inRig);
        }
    };
    Turret& turret = Turret::edit(set);
    replaceMissing(turret.yawNode, {}, "group bashnia");
    replaceMissing(turret.pitchNode, {}, "group dulo");
    replaceMissing(turret.logicYawNode, logicPrefix, "bashnia");
    replaceMissing(turret.logicPitchNode, logicPrefix, "dulo");
    replaceMissing(turret.targetingNode, logicPrefix, "targeting a");
    const ChainSet before = set;
    for (const ChainGroup* group : before.all<ChainGroup>()) {
        changeRecord(set, group->id, [&](Record& own) {
            replaceMissing(static_cast<ChainGroup&>(own).node, {},
                           group->name == "ROOT" ? "group center" : "group fire");
        });
    }
}

/// Returns the radius of the entry that the set replaces, or else of the one that it copies.
double radiusFor(const ChainSet& set, const Record& project) {
    const ChainLibrary* record = EntrySettings::of(set).library->in(project);
    const LibraryPtr library = record ? libraryOf(*record).value_or(nullptr) : nullptr;
    const Entry* replaced = library ? library->nearest(entryKeyOf(set)) : nullptr;
    const Entry* entry = replaced || !library ? replaced : library->originOf(set);
    return entry ? hundredths(boundRadiusOf(library->archive, *entry->body)) : 0;
}

} // namespace

QStringList useModel(ChainSet& set, ModelRecord& record, const Record& project,
                     const LibraryEntries::Assemble& assemble) {
    QStringList done;
    set.model.set({record.name});
    const ModelPtr own = assemble(record)->model;
    if (!own) {
        return done;
    }
    // One of the game's own models has its logic in a file beside it.
    if (!record.file->absolute.endsWith(".m3d", Qt::CaseInsensitive)) {
        prepareModel(record, assemble, done);
    }
    mapNodes(set, *assemble(record)->model);
    if (const int count = mapChains(set, *own); count > 0) {
        done << Text::tr("Chains that get another clip: %1.").arg(count);
    }
    if (const double radius = radiusFor(set, project); radius > 0) {
        EntrySettings::edit(set).boundRadius.set(radius);
        done << Text::tr("It is fitted to the entry's radius of %1.").arg(radius);
    }
    EntrySettings::edit(set).isOwnHologram.set(true);
    return done;
}

} // namespace sandtable::perimeter
