#include "plugins/gem/entity_writer.h"

#include "plugins/gem/armor.h"
#include "plugins/gem/part_settings.h"
#include "plugins/gem/volume_writer.h"

#include <QRegularExpression>

namespace sandtable::gem {
namespace {

QByteArray listOf(const QByteArray& head, const QStringList& words) {
    QByteArray text = '{' + head;
    for (const QString& word : words) {
        text += ' ' + quoted(word);
    }
    return text + '}';
}

QStringList placeWordsOf(const Slot& slot) {
    QStringList words{slot.name};
    for (const Variant* variant : slot.all<Variant>()) {
        words += variant->isChosen() ? QStringList(variant->entityName()) : QStringList();
    }
    return words;
}

/// Returns the owner's first child with the same name as `child` in any letter case, or null.
template <class R> const R* findByName(const R& child, const Record& owner) {
    const std::vector<const R*> all = owner.all<R>();
    const auto found = std::ranges::find_if(all, [&](const R* each) {
        return each->name.compare(child.name, Qt::CaseInsensitive) == 0;
    });
    return found == all.end() ? nullptr : *found;
}

/// Pairs the children of `before` and `after` by name, and calls `change` with each pair. One of a
/// pair is null for a child that was added or removed.
template <class R, class Change>
void forEachPair(const Record& before, const Record& after, Change change) {
    for (const R* old : before.all<R>()) {
        if (!findByName(*old, after)) {
            change(old, static_cast<const R*>(nullptr));
        }
    }
    for (const R* now : after.all<R>()) {
        if (!now->name.isEmpty() && findByName(*now, after) == now) {
            change(findByName(*now, before), now);
        }
    }
}

/// Splices the differences between an entity's files and its record into the files.
class Writer {
public:
    Writer(Definition& entity, const Record& record)
        : m_entity(entity), m_before(entity.record()), m_after(record),
          m_space(*dynamic_cast<const Entity&>(record).space), m_patches{Patch(entity.definition),
                                                                         Patch(entity.model)} {}

    Result<EntityFiles> write() {
        if (&m_before->type() != &m_after.type()) {
            return failure(Text::tr("its original is of another kind of entity; reset that field"));
        }
        if (dynamic_cast<const Part*>(&m_after)) {
            writeFields(PartSettings::of(*m_before), PartSettings::of(m_after));
        }
        writeHolds();
        forEachPair<FixBone>(*m_before, m_after, [this](const FixBone* old, const FixBone* now) {
            writeBone("fix" + (now ? now : old)->name, old, now);
        });
        forEachPair<Attach>(*m_before, m_after,
                            [this](const Attach* old, const Attach* now) { writePlace(old, now); });
        forEachPair<Slot>(*m_before, m_after,
                          [this](const Slot* old, const Slot* now) { writeSlot(old, now); });
        forEachPair<Volume>(*m_before, m_after, [this](const Volume* old, const Volume* now) {
            const std::optional<Volume> own =
                now ? std::optional(now->converted(m_space, Space::Game)) : std::nullopt;
            m_status =
                m_status ? writeVolume(m_entity, m_patches, old, own ? &*own : nullptr) : m_status;
        });
        return m_status.and_then([this] { return m_patches.definition.bytes(); })
            .and_then([this](const QByteArray& definition) {
                return m_patches.model.bytes().map([&](const QByteArray& model) {
                    m_entity.files.put(m_entity.definition.key, definition);
                    if (m_entity.model.source) {
                        m_entity.files.put(m_entity.model.key, model);
                    }
                    return m_entity.files;
                });
            });
    }

    bool hasMovedABone = false;

private:
    void writeFields(const PartSettings& old, const PartSettings& now) {
        Patch& patch = m_patches.definition;
        if (splitWordList(*old.props) != splitWordList(*now.props)) {
            writeProps(splitWordList(*now.props));
        }
        if (now.mass.isSet() && (!old.mass.isSet() || *old.mass != *now.mass)) {
            patch.set(m_entity.body(), u"mass", "{mass " + formatNumbers({*now.mass}) + '}');
        } else if (!now.mass.isSet()) {
            patch.clear(m_entity.body(), u"mass");
        }
        if (*old.armor != *now.armor) {
            m_status = writeArmor(m_entity, *now.armor, patch);
        }
    }

    /// Writes the part's props. A prop that an include gives is not repeated, and is cancelled with
    /// a leading minus if the part no longer has it.
    void writeProps(QStringList words) {
        for (const QString& given : m_entity.props(false)) {
            words += words.removeAll(given) > 0 ? QStringList() : QStringList('-' + given);
        }
        const std::vector<const Item*> blocks = m_entity.body().all(u"props");
        for (const Item* block : blocks) {
            if (block->ownSyntax && block != blocks.back()) {
                m_patches.definition.remove(*block);
            }
        }
        m_patches.definition.set(m_entity.body(), u"props", listOf("props", words));
    }

    /// Writes the hold rules. Unchanged rules stay, and new ones reuse the lines of removed ones.
    void writeHolds() {
        std::vector<const Item*> spare = m_entity.blocksIn("structure_bone", u"hold");
        std::vector<QStringList> added;
        for (const Hold* hold : m_after.all<Hold>()) {
            const auto same = std::ranges::find_if(spare, [&](const Item* block) {
                return splitWordList(block->words().join(' ')) == hold->boneNames();
            });
            if (same != spare.end()) {
                spare.erase(same);
            } else if (!hold->boneNames().isEmpty()) {
                added.push_back(hold->boneNames());
            }
        }
        for (std::size_t index = 0; index < std::max(spare.size(), added.size()); ++index) {
            const QByteArray line =
                index < added.size() ? listOf("hold", added[index]) : QByteArray();
            index < spare.size() ? m_patches.definition.replace(*spare[index], line)
                                 : extend("structure_bone", line);
        }
    }

    void extend(const QString& extender, const QByteArray& line) {
        m_patches.definition.appendIn(m_entity.body().all(u"extender", extender), m_entity.body(),
                                      "extender " + quoted(extender), line);
    }

    /// Adds, moves or removes a bone. A root, or a bone with child bones or a mesh, is never
    /// removed.
    void writeBone(const QString& name, const Placed* old, const Placed* now) {
        const Skeleton& skeleton = m_entity.skeleton;
        const Bone* bone = skeleton.find(name);
        const glm::mat4 matrix =
            now ? converted(now->matrix(), m_space, Space::Game) : glm::mat4(1);
        if (!now) {
            if (bone && bone->parent >= 0 && !bone->block->last(u"bone") &&
                meshOf(*bone).isEmpty()) {
                m_patches.model.remove(*bone->block);
            }
        } else if (old && m_space == Space::Game && old->matrix() == now->matrix()) {
            return;
        } else if (bone && bone->parent < 0) {
            m_status = failure(
                Text::tr("%1 is the name of a root bone, which cannot be moved; choose another")
                    .arg(name));
        } else if (bone) {
            hasMovedABone = true;
            const bool hasTurned = !old || glm::mat3(old->matrix()) != glm::mat3(matrix);
            writeTransform(m_patches.model, *bone->block,
                           glm::inverse(skeleton.matrixAbove(*bone)) * matrix, hasTurned);
        } else {
            m_patches.model.append(skeleton.bones.empty() ? Item() : *skeleton.bones.front().block,
                                   blockOf("bone " + quoted(name), {transformText(matrix)}));
        }
    }

    void writePlace(const Attach* old, const Attach* now) {
        const QString name = (now ? now : old)->name;
        const std::vector<const Item*> places = m_entity.places(name);
        const Item* link = places.empty() ? nullptr : places.front()->last(u"linkbone");
        const QString bone = link ? link->words().value(0) : "attach" + name;
        const auto boneOf = [](const Attach* attach) {
            return attach && *attach->hasBone ? attach : nullptr;
        };
        if (boneOf(old) || boneOf(now)) {
            writeBone(bone, boneOf(old), boneOf(now));
        }
        const Stance before = old ? *old->pose : Stance::None;
        const Stance after = now ? *now->pose : Stance::None;
        const QByteArray pose =
            "{attach " +
            stanceWords.value(static_cast<int>(after), stanceWords.front()).toLatin1() + '}';
        Patch& patch = m_patches.definition;
        if (before == Stance::None && after != Stance::None) {
            patch.appendIn(m_entity.body().all(u"placer"), m_entity.body(), "placer",
                           "{place " + quoted(name) + ' ' + pose + " {linkbone " + quoted(bone) +
                               "}}");
            if (!m_entity.body().last(u"boarder") && !std::exchange(m_hasNewBoarder, true)) {
                patch.append(m_entity.body(), "{boarder}");
            }
        } else if (before != after && after != Stance::Other) {
            after == Stance::None ? patch.remove(*places.front())
                                  : patch.set(*places.front(), u"attach", pose);
        }
    }

    void writeSlot(const Slot* old, const Slot* now) {
        const QString name = (now ? now : old)->name;
        writeBone(name, old, now);
        const QStringList before = old ? placeWordsOf(*old) : QStringList();
        QStringList words = now ? placeWordsOf(*now) : QStringList();
        // A project of format version 1 may hold the file's "" as a stock part named "unnamed".
        if (before.contains("") && !before.contains("unnamed")) {
            std::ranges::replace(words, QString("unnamed"), QString());
        }
        const QByteArray line = words.size() > 1 ? listOf("place", words) : QByteArray();
        if (!old) {
            if (!line.isEmpty()) {
                extend("structure", line);
            }
        } else if (!now || before.join('\n').compare(words.join('\n'), Qt::CaseInsensitive) != 0) {
            m_patches.definition.replace(*m_entity.blocksIn("structure", u"place", name).front(),
                                         line);
        }
    }

    Definition& m_entity;
    RecordPtr m_before;
    const Record& m_after;
    Space m_space;
    Patches m_patches;
    bool m_hasNewBoarder = false;
    Status m_status;
};

/// Patches the files repeatedly. Moving a bone also moves whatever is attached to it, and the next
/// pass moves that back.
Result<EntityFiles> patchedInPasses(EntityFiles files, const Record& record, int passes) {
    return Definition::read(std::move(files))
        .and_then([&](const std::shared_ptr<Definition>& entity) {
            Writer writer(*entity, record);
            return writer.write().and_then([&](const EntityFiles& after) {
                const bool goesOn =
                    writer.hasMovedABone && passes > 1 &&
                    after.contents().value(entity->model.key) != entity->model.source->bytes;
                return goesOn ? patchedInPasses(after, record, passes - 1) : after;
            });
        });
}

} // namespace

const Entity& entityOf(const Record& record) {
    return dynamic_cast<const Entity&>(record);
}

std::vector<const Record*> entitiesIn(const Record& structure, const Record& project) {
    std::vector<const Record*> entities;
    for (const Slot* slot : structure.all<Slot>()) {
        for (const Variant* variant : slot->all<Variant>()) {
            const Part* part = variant->part->in(project);
            entities.push_back(variant->part.isSet() ? static_cast<const Record*>(
                                                           part && !*part->isStock ? part : nullptr)
                                                     : variant->structure->in(project));
        }
    }
    std::erase(entities, nullptr);
    return entities;
}

Result<EntityFiles> originalOf(const Record& entity) {
    const EntityOrigin& origin = EntityOrigin::of(entity);
    return origin.original->data
               ? EntityFiles::fromBytes(origin.original->data->bytes(), origin.file->absolute)
               : Failure(origin.original->failure.value_or(Diagnostic()));
}

Result<EntityFiles> patched(EntityFiles files, const Record& record) {
    return patchedInPasses(std::move(files), record, mostLevels).map_error([&](Diagnostic error) {
        error.message.prepend(Text::tr("in %1, ").arg(record.name));
        return error;
    });
}

} // namespace sandtable::gem
