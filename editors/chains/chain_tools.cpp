#include "editors/chains/chain_tools.h"

#include "editors/chains/graph_shapes.h"
#include "editors/chains/new_unit_dialog.h"
#include "editors/common/record_actions.h"
#include "editors/common/widgets/record_table.h"
#include "editors/common/widgets/widgets.h"
#include "model/chains/bone_masks.h"
#include "model/chains/graph_edits.h"
#include "model/chains/library_entries.h"
#include "model/chains/turret_aiming.h"
#include "model/core/text.h"
#include "model/document/edits.h"

#include <QAction>

namespace sandtable::editors {
namespace {

const ChainSet& owningSet(const Workbench& bench, const Record& record) {
    return static_cast<const ChainSet&>(*routeTo(bench.project(), record.id).at(1));
}

QStringList namesFor(const Workbench& bench, const ChainSet& set, const RecordType& type,
                     const QString& key = {}) {
    return set.targetsGame() ? bench.formats.vocabulary(type, key) : QStringList();
}

/// Returns the values to suggest for a field of the group, or of one of its chains.
QStringList suggestionsFor(const Workbench& bench, const ChainSet& set, const ChainGroup& group,
                           const QString& key) {
    const AssemblyPtr assembly = bench.assemblyOf(set.model->in(bench.project()));
    const Model* model = assembly ? assembly->model.get() : nullptr;
    QStringList names = key == "begin" || key == "end" ? group.nodeNames() : QStringList();
    if (key == "clip") {
        for (const Chain* chain : model ? std::vector<const Chain*>() : group.all<Chain>()) {
            names << *chain->clip;
        }
        for (const QString& clip : model ? namesOf(model->clips) : QStringList()) {
            names << (set.targetsGame() ? clip.toLower() : clip);
        }
    } else if (key == "node" && model) {
        for (const Node& node : model->nodes) {
            if (!set.targetsGame() || isGroupNode(node)) {
                names << node.name;
            }
        }
    }
    names += namesFor(bench, set, Chain::recordType(), key);
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

void addSet(Workbench& bench) {
    ChainSet set;
    if (const std::vector<const ModelRecord*> models = bench.inFocus<ModelRecord>();
        !models.empty()) {
        set.name = models.front()->name;
        set.model.set({set.name});
    }
    set.children.push_back(rootGroup().clone());
    bench.add(set);
    emit bench.workspaceWanted("chains");
}

/// Copies the selected groups to the same unit's entries for the other factions. With no group
/// selected, all of the set's groups replace those of the other entries.
void shareWithFactions(Workbench& bench) {
    const ChainSet set = *bench.inFocus<ChainSet>().at(0);
    const bool isWhole = bench.inFocus<ChainGroup>().empty();
    const std::vector<const ChainGroup*> groups =
        isWhole ? set.all<ChainGroup>() : bench.inFocus<ChainGroup>();
    const Project before = bench.project();
    const std::vector<const ChainSet*> others =
        pluginBehaviour<LibraryEntries>().otherFactionsOf(set, before);
    bench.document.transact(
        pluginBehaviour<LibraryEntries>().wording.shareEdit, [&](Project& project) {
            for (const ChainSet* other : others) {
                changeRecord(project, other->id, [&](Record& record) {
                    std::erase_if(record.children, [&](const RecordPtr& child) {
                        return isWhole && dynamic_cast<const ChainGroup*>(child.get()) &&
                               !set.child(child->type(), child->name);
                    });
                    std::ranges::for_each(groups, [&](const ChainGroup* group) {
                        adoptGroup(static_cast<ChainSet&>(record), *group);
                    });
                });
            }
        });
    emit bench.announced(Text::tr("Applied to the unit's other entries: %1.").arg(others.size()));
}

QString chainCount(const Record& record) {
    int count = 0;
    forEachRecord(
        record, [&](const Record& each) { count += &each.type() == &Chain::recordType() ? 1 : 0; });
    return QString::number(count);
}

/// Returns what follows from an entry's attributes, such as its price.
QString summaryOfEntry(const Record& set) {
    QStringList facts;
    for (const Field& field : pluginBehaviour<LibraryEntries>().comparedFields()) {
        if (const std::optional<FieldValue> value = field.set ? std::nullopt : field.get(set)) {
            facts << field.label + ": " + fieldText(*value);
        }
    }
    return facts.join(" · ");
}

/// Returns the nodes that a controller field of the set could name.
FieldHint controllerHint(const Workbench& bench, const ChainSet& set, const Field& field) {
    const AssemblyPtr assembly = bench.assemblyOf(set.model->in(bench.project()));
    return assembly && assembly->model
               ? FieldHint{pluginBehaviour<TurretAiming>().nodeChoicesFor(field, *assembly->model)}
               : FieldHint();
}

void installHints(Workbench& bench) {
    bench.toolsFor(ChainSet::recordType()).hint = [&bench](const Record& set, const Field& field) {
        return controllerHint(bench, static_cast<const ChainSet&>(set), field);
    };
    RecordTools& groups = bench.toolsFor(ChainGroup::recordType());
    RecordTools& chains = bench.toolsFor(Chain::recordType());
    groups.names = chains.names = [&bench](const Record& record) {
        return namesFor(bench, owningSet(bench, record), record.type());
    };
    groups.hint = chains.hint = [&bench](const Record& record, const Field& field) {
        const auto& group =
            static_cast<const ChainGroup&>(*routeTo(bench.project(), record.id).at(2));
        return FieldHint{field.kind == FieldKind::Text
                             ? suggestionsFor(bench, owningSet(bench, record), group, field.key)
                             : QStringList()};
    };
    chains.summary = [&bench](const Record& chain) {
        const ChainSet& written = owningSet(bench, chain);
        const AssemblyPtr assembly = bench.assemblyOf(written.model->in(bench.project()));
        const ChainSet set =
            assembly && assembly->model ? withPeriodsOfClips(written, *assembly->model) : written;
        return Text::tr("One pass truly takes %1.")
            .arg(durationText(durationOf(*findRecord<Chain>(set, chain.id), *set.timing)));
    };
    bench.toolsFor(ChainRequest::recordType()).names = [&bench](const Record& request) {
        const auto& group = static_cast<const ChainGroup&>(*parentOf(bench.project(), request.id));
        return *static_cast<const ChainRequest&>(request).kind == RequestKind::Node
                   ? group.nodeNames()
                   : namesOf(ChainGraph(group).chains());
    };
}

} // namespace

void installChainTools(Workbench& bench, ChainEditorState& editor, QWidget* window) {
    installHints(bench);
    const LibraryEntries::Wording& wording = pluginBehaviour<LibraryEntries>().wording;
    QAction* share = makeAction(
        &editor, {"toBelligerents", wording.shareAction, "duplicate", {}, wording.shareHelp},
        [&bench] { shareWithFactions(bench); });
    QAction* clone = makeAction(
        &editor, {"newUnitFrom", Text::tr("New Unit…"), "unit", {}, wording.cloneHelp},
        [&bench, window] { askForNewUnit(bench, *bench.inFocus<ChainSet>().at(0), window); });
    bench.follow(share, [&bench, share, clone] {
        const std::vector<const ChainSet*> sets = bench.inFocus<ChainSet>();
        const LibraryEntries& entries = pluginBehaviour<LibraryEntries>();
        clone->setVisible(sets.size() == 1 && entries.isInLibrary(*sets.front(), bench.project()));
        share->setVisible(sets.size() == 1 &&
                          !entries.otherFactionsOf(*sets.front(), bench.project()).empty());
    });
    RecordTools& sets = bench.toolsFor(ChainSet::recordType());
    RecordTools& groups = bench.toolsFor(ChainGroup::recordType());
    sets.add =
        makeAction(&editor,
                   {"addChainSet",
                    Text::tr("Add C&hains"),
                    "chainSet",
                    {},
                    Text::tr("Give the selected model a graph of the ways between its clips")},
                   [&bench] { addSet(bench); });
    sets.workspace = "chains";
    bench.toolsFor(ModelRecord::recordType()).actions << sets.add;
    sets.detail = groups.detail = chainCount;
    sets.summary = summaryOfEntry;
    sets.actions << clone << share;
    groups.actions << share;
}

void addChainGroup(Workbench& bench, const ChainSet& set) {
    ChainGroup group = rootGroup();
    const QStringList known = namesFor(bench, set, group.type());
    for (int number = 1; set.child(group.type(), group.name); ++number) {
        group.name = number < known.size() ? known[number] : Text::tr("Group %1").arg(number + 1);
    }
    bench.add(group, set.id);
}

QWidget* makeChainTable(Workbench& bench, ChainEditorState& editor) {
    auto* table = new RecordTable(Chain::recordType(), [&bench, &editor](const Field* field) {
        return field ? suggestionsFor(bench, *editor.set(), *editor.group(), field->key)
                     : editor.knownNames();
    });
    table->setObjectName("chainTable");
    QObject::connect(&editor, &ChainEditorState::changed, table, [&bench, &editor, table] {
        table->showRecords(editor.group() ? editor.group()->all(Chain::recordType())
                                          : std::vector<const Record*>(),
                           bench.selection.records());
    });
    QObject::connect(table, &RecordTable::selectedByUser, table,
                     [&bench, table] { bench.selection.select(table->selectedRecords()); });
    QObject::connect(table, &RecordTable::refused, &bench, &Workbench::announced);
    QObject::connect(table, &RecordTable::renamed, table,
                     [&bench](const Record* chain, const QString& name) {
                         if (const Status renamed = rename(bench, chain->id, name); !renamed) {
                             emit bench.announced(sentence(renamed.error().message));
                         }
                     });
    QObject::connect(table, &RecordTable::edited, table, [&bench](const RecordTable::Edit& edit) {
        bench.document.transact(
            Text::tr("Change %1").arg(edit.field->label),
            [&](Project& project) { setField(project, edit.record->id, *edit.field, edit.value); });
    });
    return table;
}

} // namespace sandtable::editors
