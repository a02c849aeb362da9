#include "plugins/perimeter/checks/problems.h"

#include "model/assets/model_fixes.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "plugins/perimeter/chains/aiming.h"
#include "plugins/perimeter/checks/needed_nodes.h"
#include "plugins/perimeter/library/field_mapping.h"
#include "plugins/perimeter/library/library_writer.h"
#include "plugins/perimeter/m3d/model_export.h"
#include "plugins/perimeter/vocabulary.h"

namespace sandtable::perimeter {
namespace {

/// Makes an error that matters only in the game. It blocks neither a preview nor any export that
/// can be written at all.
Diagnostic gameError(RecordId record, const QString& field, const QString& message,
                     std::optional<Fix> fix = {}) {
    Diagnostic error = errorAt(record, field, message, std::move(fix));
    error.hasStandIn = true;
    return error;
}

std::optional<Fix> fixFor(const FieldMapping& mapping, const QString& text,
                          const QStringList& known) {
    const QString meant = text.trimmed().toUpper().replace(' ', '_').remove(
        QRegularExpression(QString("^") + mapping.word));
    if (!known.contains(meant)) {
        return std::nullopt;
    }
    const QString label = Text::tr("Use %1").arg(meant);
    return mapping.field
               ? Fix{label, meant}
               : Fix{.label = label, .edit = [meant](Record& record) { record.name = meant; }};
}

void checkNames(const Record& record, Diagnostics& problems) {
    for (const FieldMapping& mapping : mappingsOf(record.type())) {
        const std::optional<FieldValue> value = mapping.valueOf(record);
        const QString key = mapping.field ? mapping.field->key : QString();
        const QStringList known = vocabulary(record.type(), key);
        if (!value || !std::holds_alternative<QString>(*value) ||
            known.contains(fieldText(*value))) {
            continue;
        }
        if (mapping.syntax == FieldMapping::Syntax::Identifier) {
            problems.push_back(
                gameError(record.id, key,
                          Text::tr("the name \"%1\" is unknown to the game, which would silently "
                                   "take %2 for it; choose one of its own, or smooth timing")
                              .arg(fieldText(*value), mapping.defaultName),
                          fixFor(mapping, fieldText(*value), known)));
        } else if (const Result<QByteArray> encoded = mapping.serialize(value); !encoded) {
            problems.push_back(gameError(record.id, key, encoded.error().message));
        }
    }
}

void checkRecords(const ChainSet& set, Diagnostics& problems) {
    checkNames(set, problems);
    for (const ChainGroup* group : set.all<ChainGroup>()) {
        checkNames(*group, problems);
        for (const Chain* chain : group->all<Chain>()) {
            checkNames(*chain, problems);
            if (const QString lower = chain->clip->toLower(); lower != *chain->clip) {
                problems.push_back(
                    warningAt(chain->id, "clip",
                              Text::tr("the clip \"%1\" has upper-case letters, so the game never "
                                       "finds it; write it in lower case")
                                  .arg(*chain->clip),
                              Fix{Text::tr("Use \"%1\"").arg(lower), lower}));
            }
        }
    }
    const QString key = entryKeyOf(set);
    if (key.contains('@') && !belligerents().contains(key.section('@', 1))) {
        problems.push_back(
            gameError(set.id, "entry",
                      Text::tr("the belligerent \"%1\" is unknown to the game; use one of %2")
                          .arg(key.section('@', 1), belligerents().join(", "))));
    }
}

/// Checks that the set's unit, and the entry that it copies, exist. A set with neither a library
/// nor an entry is not yet meant for any unit, and passes.
void checkUnit(const ChainSet& set, const Library* library, Diagnostics& problems) {
    const EntrySettings& settings = EntrySettings::of(set);
    const Entry* entry = library ? library->nearest(entryKeyOf(set)) : nullptr;
    if (library && !settings.copyOf->isEmpty() && !library->find(*settings.copyOf)) {
        problems.push_back(gameError(
            set.id, "copyOf",
            Text::tr("the library has no entry \"%1\" to copy; name another").arg(*settings.copyOf),
            Fix{Text::tr("Reset")}));
    }
    const QString unit = entryKeyOf(set).section('@', 0, 0);
    if (!entry && (settings.library.isSet() || settings.entry.isSet()) && !units().contains(unit)) {
        problems.push_back(
            gameError(set.id, "entry",
                      Text::tr("the unit \"%1\" is unknown to the game, which would silently take "
                               "it for the Core; name one of its own, such as SOLDIER")
                          .arg(unit)));
    }
}

void checkModel(const ModelRecord& record, const Model& model, Diagnostics& problems) {
    static const QRegularExpression effect(R"(^effect: *\S+ +\S)",
                                           QRegularExpression::CaseInsensitiveOption);
    bool isSkinned =
        std::ranges::any_of(model.meshes, [](const Mesh& mesh) { return !mesh.joints.empty(); });
    for (const QString& blocker : m3d::exportBlockersIn(model)) {
        problems.push_back(warningAt(record.id, "file", blocker));
        // The skin is the first blocker.
        if (std::exchange(isSkinned, false)) {
            problems.back().fix = Fix{.label = Text::tr("Make Rigid"), .edit = [](Record& own) {
                                          own.children.push_back(RigidParts().clone());
                                      }};
        }
    }
    for (const Node& node : model.nodes) {
        if (node.name.startsWith("effect:", Qt::CaseInsensitive) &&
            (!node.name.contains(effect) || node.name == blankEffect)) {
            problems.push_back(warningAt(record.id, {},
                                         Text::tr("\"%1\" names no effect; rename it, with one of "
                                                  "the game's libraries and an effect in that")
                                             .arg(node.name)));
        }
    }
    for (const MaterialFix* material : record.all<MaterialFix>()) {
        for (const Skin* skin : material->all<Skin>()) {
            if (!races().contains(skin->name)) {
                problems.push_back(warningAt(
                    skin->id, {},
                    Text::tr(
                        "the game has no such race, so the skin is not exported; name it one of %1")
                        .arg(races().join(", "))));
            }
        }
    }
}

LibraryPtr libraryFor(const ChainSet& set, const Project& project) {
    const ChainLibrary* record = EntrySettings::of(set).library->in(project);
    return record ? libraryOf(*record).value_or(nullptr) : nullptr;
}

ModelPtr modelOf(const ModelRecord* record, const Battle& battle) {
    return record ? battle.models.at(record->id)->model : nullptr;
}

} // namespace

Diagnostics checkSets(const Battle& battle, const MechanismOf& /*mechanismOf*/) {
    const Project& project = *battle.project;
    Diagnostics problems;
    std::set<std::pair<QString, QString>> entries;
    std::set<const ModelRecord*> inGame;
    for (const ChainSet* set : project.all<ChainSet>()) {
        if (!set->targetsGame()) {
            continue;
        }
        checkRecords(*set, problems);
        const EntrySettings& settings = EntrySettings::of(*set);
        const QString key = entryKeyOf(*set);
        if (!entries.emplace(settings.library->name, key).second && key != set->name) {
            problems.push_back(warningAt(set->id, "entry",
                                         Text::tr("an earlier set is written as %1, so this one is "
                                                  "not exported; give it another entry")
                                             .arg(key)));
        }
        const LibraryPtr library = libraryFor(*set, project);
        const Entry* entry = library ? library->originOf(*set) : nullptr;
        inGame.insert(set->model->in(project));
        if (const ModelPtr model = modelOf(set->model->in(project), battle);
            model && (entry || settings.entry.isSet())) {
            append(problems, entry ? problemsOfNodes(*set, *model, library->archive, *entry)
                                   : problemsOfNodes(*set, *model, {}, {}));
            appendNew(problems, problemsOfAim(*set, *set->model->in(project), *model));
        }
        checkUnit(*set, library.get(), problems);
    }
    for (const ModelRecord* record : project.all<ModelRecord>()) {
        const ModelPtr model = inGame.contains(record) || !record->all<Channel>().empty()
                                   ? modelOf(record, battle)
                                   : nullptr;
        if (model) {
            checkModel(*record, *model, problems);
        }
    }
    return problems;
}

void traceProblems(Diagnostics& problems, const Project& project) {
    for (Diagnostic& problem : problems) {
        const std::vector<const Record*> route = routeTo(project, problem.record);
        const auto* set = route.size() > 1 ? dynamic_cast<const ChainSet*>(route[1]) : nullptr;
        const LibraryPtr library =
            set && problem.otherFile.isEmpty() ? libraryFor(*set, project) : nullptr;
        const Entry* entry = library ? library->find(entryKeyOf(*set)) : nullptr;
        const Value* value = entry ? entry->body : nullptr;
        for (std::size_t depth = 2; value && depth < route.size(); ++depth) {
            const std::vector<const Record*> siblings =
                route[depth - 1]->all(*route[depth - 1]->type().childTypes.front());
            const auto place = std::ranges::find(siblings, route[depth]);
            value = place == siblings.end() ? nullptr
                                            : originsOf(*route[depth - 1], library->archive,
                                                        *value)[place - siblings.begin()];
        }
        if (!value) {
            continue;
        }
        const std::vector<FieldMapping>& mappings = mappingsOf(route.back()->type());
        const auto mapping = std::ranges::find(mappings, route.back()->type().field(problem.field),
                                               &FieldMapping::field);
        const Value* field =
            mapping == mappings.end() ? nullptr : mapping->findIn(library->archive, *value);
        problem.otherFile = EntrySettings::of(*set).library->in(project)->file->absolute;
        problem.otherLine = library->archive.lineOf((field ? field : value)->text.begin);
    }
}

} // namespace sandtable::perimeter
