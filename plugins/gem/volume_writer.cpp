#include "plugins/gem/volume_writer.h"

#include "model/structures/hollowing.h"
#include "plugins/gem/meshes.h"
#include "plugins/gem/volume_settings.h"

namespace sandtable::gem {
namespace {

QByteArray formatNumbers(glm::dvec3 vector) {
    return gem::formatNumbers({vector.x, vector.y, vector.z});
}

bool isObstacle(const Volume* volume) {
    return volume && *volume->obstacle && splitWordList(*volume->tags).contains("body");
}

/// Returns an `Obb2` block that bounds the volume's footprint, aligned with its longest horizontal
/// edge. Obstacles are in entity space, after the root's mirror, so Y is negated.
QByteArray footprintOf(const Volume& volume) {
    const glm::mat4 matrix = volume.matrix();
    const Bounds own = volume.bounds(Space::Game);
    glm::vec2 axis(0);
    for (int index = 0; index < 3; ++index) {
        const glm::vec2 edge = glm::vec2(matrix[index].x, -matrix[index].y) * own.size()[index];
        axis = glm::length(edge) > glm::length(axis) ? edge : axis;
    }
    axis = glm::length(axis) > 0 ? glm::normalize(axis) : glm::vec2(1, 0);
    const glm::mat2 axes(axis, {-axis.y, axis.x});
    Bounds flat;
    for (const glm::vec3 corner : own.corners()) {
        flat.add({(glm::vec2(transformed(matrix, corner)) * glm::vec2(1, -1)) * axes, 0});
    }
    const glm::vec2 centre = axes * glm::vec2(flat.centre());
    return blockOf("Obb2",
                   {"{Center " + gem::formatNumbers({centre.x, centre.y}) + '}',
                    "{Extent " + gem::formatNumbers({flat.size().x / 2, flat.size().y / 2}) + '}',
                    "{Axis " + gem::formatNumbers({axis.x, axis.y}) + '}'});
}

Result<QByteArray> shapeText(const Volume& volume, Definition& entity) {
    switch (*volume.shape) {
    case VolumeShape::Box: return "{Box " + formatNumbers(*volume.size) + '}';
    case VolumeShape::Cylinder:
        return "{Cylinder " + gem::formatNumbers({*volume.radius, *volume.height}) + '}';
    case VolumeShape::Sphere: return "{Sphere " + gem::formatNumbers({*volume.radius}) + '}';
    case VolumeShape::Polyhedron: break;
    }
    if (!isSafeBaseName(volume.name)) {
        return failure(Text::tr("the polyhedron %1 needs a name that a file can have; rename it")
                           .arg(volume.name));
    }
    return volOf(volume.surface(Space::Game)).map([&](const QByteArray& bytes) {
        entity.files.put(EntityFiles::keyOf(volume.name + ".vol", entity.model.key), bytes);
        return "{Polyhedron " + quoted(volume.name + ".vol") + '}';
    });
}

bool haveSameShape(const Volume& a, const Volume& b) {
    return *a.shape == *b.shape && (*a.shape == VolumeShape::Polyhedron
                                        ? *a.mesh == *b.mesh
                                        : a.bounds(Space::Game).high == b.bounds(Space::Game).high);
}

/// Returns the flags in which the volume differs from `base`. With `mayClear`, returns `clear` and
/// the flags that are on instead, if that list is shorter.
QByteArrayList flagsOf(const Volume& volume, const Volume& base, bool mayClear) {
    QByteArrayList differing;
    QByteArrayList afterClear{"clear"};
    for (const Field& field : volume.type().fields) {
        if (field.kind == FieldKind::Flag) {
            const FieldValue own = field.get(volume).value_or(field.fallback);
            const QByteArray text =
                '{' + field.key.toLatin1() + (std::get<bool>(own) ? " 1}" : " 0}");
            differing += own == field.get(base).value_or(field.fallback) ? QByteArrayList()
                                                                         : QByteArrayList{text};
            afterClear += std::get<bool>(own) ? QByteArrayList{text} : QByteArrayList();
        }
    }
    return mayClear && afterClear.size() < differing.size() ? afterClear : differing;
}

class VolumeWriter {
public:
    VolumeWriter(Definition& entity, Patches& patches, const QString& name)
        : m_entity(entity), m_patches(patches), m_name(name), m_blocks(entity.volume(name)) {}

    void remove() {
        const bool isReadOnly = !lastOwn(m_blocks.all());
        for (const Item* block : m_blocks.all()) {
            if (block->ownSyntax || isReadOnly) {
                patchOf(block).remove(*block);
            }
        }
    }

    Status writeShape(const Volume* old, const Volume& now) {
        const Result<QByteArray> shape =
            old && haveSameShape(*old, now) ? QByteArray() : shapeText(now, m_entity);
        if (!shape) {
            return Failure(shape.error());
        }
        if (!old) {
            const Skeleton& skeleton = m_entity.skeleton;
            const Bone* roof = m_name.startsWith("roof") ? skeleton.find(roofPiece) : nullptr;
            const Bone* bone = roof || skeleton.bones.empty() ? roof : &skeleton.bones.front();
            m_patches.model.append(
                m_entity.model.root,
                blockOf("Volume " + quoted(m_name),
                        {*shape, "{Bone " + quoted(bone ? bone->name : QString()) + '}',
                         transformText(roof ? glm::inverse(roof->matrix) * now.matrix()
                                            : now.matrix())}));
            return {};
        }
        if (const auto [block, key] = lastKey({"box", "cylinder", "sphere", "polyhedron"});
            !shape->isEmpty()) {
            patchOf(block).replace(*key, *shape);
        }
        if (old->matrix() != now.matrix()) {
            const Item* block = lastKey({"box", "cylinder", "sphere", "polyhedron", "position",
                                         "orientation", "matrix34"})
                                    .first;
            writeTransform(patchOf(block), *block,
                           glm::inverse(*m_entity.boneOf(m_blocks)) * now.matrix(),
                           glm::mat3(old->matrix()) != glm::mat3(now.matrix()));
        }
        return {};
    }

    void writeRest(const Volume& old, const Volume& now) {
        if (splitWordList(*old.tags) != splitWordList(*now.tags)) {
            writeTags(splitWordList(*now.tags));
        }
        const Setting<double>& oldThickness = VolumeSettings::of(old).thickness;
        const Setting<double>& newThickness = VolumeSettings::of(now).thickness;
        const auto [block, thickness] = lastKey({"thickness"});
        const bool isOwn = thickness && thickness->ownSyntax;
        if (newThickness.isSet() && (!oldThickness.isSet() || *oldThickness != *newThickness)) {
            const Item* number = isOwn ? firstNumberIn(*thickness) : nullptr;
            number ? patchOf(block).replace(*number, gem::formatNumbers({*newThickness}))
                   : add("{Thickness " + gem::formatNumbers({*newThickness}) + '}');
        } else if (oldThickness.isSet() && !newThickness.isSet() && isOwn) {
            patchOf(block).remove(*thickness);
        }
        if (!flagsOf(now, old, false).isEmpty()) {
            writeFlags(old, now);
        }
    }

    void writeObstacle(const Volume* old, const Volume* now) {
        const Item* obstacle = m_entity.model.root.last(u"obstacle", m_name);
        const bool hasChanged =
            isObstacle(old) != isObstacle(now) ||
            (old && now && (old->matrix() != now->matrix() || !haveSameShape(*old, *now)));
        if (!hasChanged) {
            return;
        }
        if (obstacle && (!now || (isObstacle(old) && !isObstacle(now)))) {
            m_patches.model.remove(*obstacle);
        } else if (obstacle) {
            m_patches.model.clear(*obstacle, u"polygon2");
            m_patches.model.set(*obstacle, u"obb2", footprintOf(*now));
        } else if (isObstacle(now)) {
            m_patches.model.append(m_entity.model.root,
                                   blockOf("Obstacle " + quoted(m_name),
                                           {footprintOf(*now), "{Rotate}", "{Tags \"body\"}"}));
        }
    }

private:
    Patch& patchOf(const Item* block) {
        return std::ranges::count(m_blocks.inModel, block) > 0 ? m_patches.model
                                                               : m_patches.definition;
    }

    /// Returns the last key with one of the names, as a pair of its block and the key. Both are
    /// null if there is no such key.
    [[nodiscard]] std::pair<const Item*, const Item*> lastKey(const QStringList& names) const {
        std::pair<const Item*, const Item*> found;
        for (const Item* block : m_blocks.all()) {
            for (const Item& key : block->items) {
                found = key.isBlock && names.contains(key.text) ? std::pair(block, &key) : found;
            }
        }
        return found;
    }

    static const Item* firstNumberIn(const Item& key) {
        const auto found = std::ranges::find_if(key.items, [](const Item& word) {
            return !word.isBlock && word.ownSyntax && parseNumber(word.text);
        });
        return found == key.items.end() ? nullptr : &*found;
    }

    void add(const QByteArray& key) {
        m_patches.definition.appendIn(m_blocks.inDefinition, m_entity.body(),
                                      "Volume " + quoted(m_name), key);
    }

    /// Writes the tags in place of the first `Tags` key that is written in the entity's own files,
    /// and removes the other such keys. Tags that come from an include cannot be removed.
    void writeTags(const QStringList& tags) {
        QByteArray text;
        for (const QString& tag : tags) {
            text += ' ' + quoted(tag);
        }
        text = text.isEmpty() ? text : "{Tags" + text + '}';
        for (const Item* block : m_blocks.all()) {
            for (const Item* key : block->all(u"tags")) {
                const bool isKept =
                    std::ranges::all_of(splitWordList(key->words().join(' ')),
                                        [&](const QString& tag) { return tags.contains(tag); });
                if (key->ownSyntax || !isKept) {
                    patchOf(block).replace(*key, std::exchange(text, {}));
                }
            }
        }
        if (!text.isEmpty()) {
            add(text);
        }
    }

    /// Writes the changed flags into the volume's last `able` block, so that unknown flags are
    /// kept.
    void writeFlags(const Volume& old, const Volume& now) {
        const auto [block, able] = lastKey({"able"});
        if (!able || !able->ownSyntax) {
            add("{able " + flagsOf(now, old, true).join(' ') + '}');
            return;
        }
        const Source& source =
            *(&patchOf(block) == &m_patches.model ? m_entity.model : m_entity.definition).source;
        const QByteArrayList flags = flagsOf(now, old, false);
        QByteArray text = source.spelling(*able->ownSyntax).chopped(1);
        for (auto each = able->items.rbegin(); each != able->items.rend(); ++each) {
            if (each->ownSyntax && (flags.contains('{' + each->text.toLatin1() + " 0}") ||
                                    flags.contains('{' + each->text.toLatin1() + " 1}"))) {
                text.remove(each->ownSyntax->begin - able->ownSyntax->begin,
                            each->ownSyntax->end - each->ownSyntax->begin);
            }
        }
        patchOf(block).replace(*able, text.replace('\r', "") + flags.join() + '}');
    }

    Definition& m_entity;
    Patches& m_patches;
    QString m_name;
    VolumeBlocks m_blocks;
};

} // namespace

QByteArray transformText(const glm::mat4& matrix) {
    const QByteArrayList rows{formatNumbers(matrix[0]), formatNumbers(matrix[1]),
                              formatNumbers(matrix[2]), formatNumbers(matrix[3])};
    return rows.first(3).join(' ') == "1 0 0 0 1 0 0 0 1" ? "{Position " + rows.back() + '}'
                                                          : blockOf("Matrix34", rows);
}

void writeTransform(Patch& patch, const Item& block, const glm::mat4& matrix, bool hasTurned) {
    std::vector<const Item*> keys;
    for (const Item& key : block.items) {
        keys.insert(keys.end(),
                    key.isBlock &&
                            QStringList{"position", "orientation", "matrix34"}.contains(key.text)
                        ? 1
                        : 0,
                    &key);
    }
    const Item* last = keys.empty() ? nullptr : keys.back();
    const bool hasNumbers = last && last->text != u"orientation" && last->items.size() >= 3 &&
                            std::ranges::all_of(last->items, &Item::ownSyntax);
    if (!hasTurned && hasNumbers) {
        for (int axis = 0; axis < 3; ++axis) {
            if (const Item& number = last->items[last->items.size() - 3 + axis];
                std::abs(number.text.toFloat() - matrix[3][axis]) > 1e-4F) {
                patch.replace(number, gem::formatNumbers({matrix[3][axis]}));
            }
        }
    } else if (!hasTurned) {
        patch.append(block, "{Position " + formatNumbers(matrix[3]) + '}');
    } else {
        std::ranges::for_each(keys, [&](const Item* key) {
            patch.replace(*key, key == last ? transformText(matrix) : QByteArray());
        });
        if (!last) {
            patch.append(block, transformText(matrix));
        }
    }
}

Status writeVolume(Definition& entity, Patches& patches, const Volume* old, const Volume* now) {
    VolumeWriter writer(entity, patches, (now ? now : old)->name);
    writer.writeObstacle(old, now);
    if (!now) {
        writer.remove();
        return {};
    }
    writer.writeRest(old ? *old : Volume(), *now);
    return writer.writeShape(old, *now);
}

} // namespace sandtable::gem
