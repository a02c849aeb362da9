#include "plugins/gem/definition.h"

#include "plugins/gem/armor.h"
#include "plugins/gem/meshes.h"
#include "plugins/gem/part_settings.h"
#include "plugins/gem/volume_settings.h"

#include <QFileInfo>

namespace sandtable::gem {
namespace {

void markReadOnly(Item& item) {
    item.ownSyntax = nullptr;
    std::ranges::for_each(item.items, markReadOnly);
}

void readFlags(const Item& able, Volume& volume) {
    for (const Item& flag : able.items) {
        const Field* field = volume.type().field(flag.text);
        if (!flag.isBlock && flag.text.toLower() == "clear") {
            volume.clearFlags();
        } else if (field && field->kind == FieldKind::Flag) {
            const FieldValue isOn = flag.numbers().empty() || flag.numbers().front() != 0;
            field->set(volume, isOn == field->fallback ? std::nullopt : std::optional(isOn));
        }
    }
}

/// Reads a box, cylinder, sphere or polyhedron into the volume. Returns false for any other key.
bool readShape(const Item& key, Definition& entity, Volume& volume) {
    const std::vector<double> numbers = key.numbers(3);
    const glm::dvec3 sizes =
        glm::min(glm::abs(glm::dvec3(numbers[0], numbers[1], numbers[2])), 1e9);
    if (key.text == u"box") {
        volume.shape = Volume().shape;
        volume.size.set(sizes);
    } else if (key.text == u"cylinder" || key.text == u"sphere") {
        volume.shape.set(key.text == u"sphere" ? VolumeShape::Sphere : VolumeShape::Cylinder);
        volume.radius.set(sizes.x);
        volume.height.set(sizes.y);
    } else if (key.text == u"polyhedron") {
        const QString file = EntityFiles::keyOf(key.words().value(0), entity.model.key);
        const Result<Solid> solid = entity.files.read(file).and_then(
            [&](const QByteArray& bytes) { return readVol(bytes, entity.files.pathOf(file)); });
        volume.shape.set(VolumeShape::Polyhedron);
        if (solid) {
            volume.mesh.set(BulkOf(Shape({{volume.name, *solid}})));
        } else {
            entity.warnings.emplace_back(solid.error()).severity = Severity::Warning;
        }
    } else {
        return false;
    }
    return true;
}

/// Returns the named volume, or null if the game would drop it for lack of a shape or of its bone.
RecordPtr readVolume(const QString& name, Definition& entity) {
    const VolumeBlocks blocks = entity.volume(name);
    const auto volume = std::make_shared<Volume>();
    volume->name = name;
    bool hasShape = false;
    glm::mat4 matrix(1);
    QStringList tags;
    for (const Item* block : blocks.all()) {
        matrix = transformIn(*block, matrix);
        for (const Item& key : block->items) {
            hasShape = (key.isBlock && readShape(key, entity, *volume)) || hasShape;
            tags += key.text == u"tags" ? splitWordList(key.words().join(' ')) : QStringList();
            if (key.text == u"thickness" && !key.numbers().empty()) {
                VolumeSettings::edit(*volume).thickness.set(
                    std::clamp(key.numbers().front(), 0.0, 1e9));
            } else if (key.text == u"able") {
                readFlags(key, *volume);
            }
        }
    }
    tags.removeDuplicates();
    if (!tags.isEmpty()) {
        volume->tags.set(tags.join(' '));
    }
    const std::optional<glm::mat4> bone = entity.boneOf(blocks);
    volume->setMatrix(bone.value_or(glm::mat4(1)) * matrix);
    return hasShape && bone ? volume : nullptr;
}

void addVolumes(Definition& entity, Record& record) {
    QStringList seen;
    for (const Item* block :
         VolumeBlocks{entity.body().all(u"volume"), entity.model.root.all(u"volume")}.all()) {
        const QString name = block->words().value(0);
        if (const RecordPtr volume = name.isEmpty() || seen.contains(name, Qt::CaseInsensitive)
                                         ? nullptr
                                         : readVolume(name, entity)) {
            record.children.push_back(volume);
        }
        seen << name;
    }
}

void addSlots(Definition& entity, Structure& structure) {
    for (const Item* place : entity.blocksIn("structure", u"place")) {
        const auto slot = std::make_shared<Slot>();
        slot->name = place->words().value(0);
        if (const Bone* bone = entity.skeleton.find(slot->name)) {
            slot->setMatrix(bone->matrix);
        } else if (entity.model.source) {
            entity.warnings.push_back(
                {.severity = Severity::Warning,
                 .message =
                     Text::tr("the model has no bone for the slot %1, which is shown at the origin")
                         .arg(slot->name),
                 .file = entity.definition.source->path,
                 .line = place->ownSyntax
                             ? entity.definition.source->lineOf(place->ownSyntax->begin)
                             : 0});
        }
        for (const QString& name : place->words().mid(1)) {
            const auto variant = std::make_shared<Variant>();
            variant->part.set({name});
            slot->children.push_back(variant);
        }
        structure.children.push_back(slot);
    }
}

void addHolds(const Definition& entity, Record& part) {
    for (const Bone& bone : entity.skeleton.bones) {
        if (bone.name.startsWith("fix", Qt::CaseInsensitive) && bone.name.size() > 3 &&
            bone.parent >= 0 && !boneOf(part, bone.name.mid(3))) {
            const auto fix = std::make_shared<FixBone>();
            fix->name = bone.name.mid(3);
            fix->position.set(withoutFloatNoise(bone.matrix[3]));
            part.children.push_back(fix);
        }
    }
    for (const Item* block : entity.blocksIn("structure_bone", u"hold")) {
        const auto hold = std::make_shared<Hold>();
        hold->bones.set(block->words().join(' '));
        part.children.push_back(hold);
    }
}

void addPlaces(const Definition& entity, Part& part) {
    QStringList linked;
    const auto add = [&](const QString& name, Stance pose, const Bone* bone) {
        const auto attach = std::make_shared<Attach>();
        attach->name = name;
        attach->pose.set(pose);
        bone ? attach->setMatrix(bone->matrix) : attach->hasBone.set(false);
        part.children.push_back(attach);
    };
    for (const Item* place : entity.places()) {
        const QString name = place->words().value(0);
        const QString bone =
            place->last(u"linkbone") ? place->last(u"linkbone")->words().value(0) : QString();
        if (place->last(u"attach") && bone.startsWith("attach", Qt::CaseInsensitive) &&
            !part.child(Attach::recordType(), name)) {
            const qsizetype stance =
                stanceWords.indexOf(place->last(u"attach")->words().value(0).toLower());
            add(name, stance < 0 ? Stance::Other : static_cast<Stance>(stance),
                entity.skeleton.find(bone));
            linked << bone;
        }
    }
    for (const Bone& bone : entity.skeleton.bones) {
        if (bone.name.startsWith("attach", Qt::CaseInsensitive) && bone.name.mid(6).toInt() > 0 &&
            !linked.contains(bone.name, Qt::CaseInsensitive) &&
            !part.child(Attach::recordType(), bone.name.mid(6))) {
            add(bone.name.mid(6), Stance::None, &bone);
        }
    }
}

void readFields(const Definition& entity, PartSettings& settings) {
    if (const QStringList props = entity.props(true); !props.isEmpty()) {
        settings.props.set(props.join(' '));
    }
    if (const Item* mass = entity.body().last(u"mass")) {
        settings.mass.set(std::clamp(mass->numbers(1).front(), 0.0, 1e9));
    }
    if (const std::optional<QString> armor = armorOf(entity)) {
        settings.armor.set(*armor);
    }
}

} // namespace

std::vector<const Item*> VolumeBlocks::all() const {
    std::vector<const Item*> blocks = inModel;
    blocks.insert(blocks.end(), inDefinition.begin(), inDefinition.end());
    return blocks;
}

Result<std::shared_ptr<Definition>> Definition::read(EntityFiles files) {
    const auto entity = std::make_shared<Definition>(std::move(files));
    return expand(entity->files, entity->files.firstKey(), entity->warnings)
        .and_then([&](ExpandedFile file) {
            entity->definition = std::move(file);
            std::vector<Item>& top = entity->definition.root.items;
            const bool hasOuterBlock = std::ranges::count(top, true, &Item::isBlock) == 1;
            entity->m_body = hasOuterBlock ? &*std::ranges::find(top, true, &Item::isBlock)
                                           : &entity->definition.root;
            return entity->readExtensions();
        })
        .map([&] { return entity; });
}

Status Definition::readExtensions() {
    QStringList keys;
    for (const Item* extension : body().all(u"extension")) {
        keys << EntityFiles::keyOf(extension->words().value(0), {});
    }
    const bool isImplied = keys.filter(".mdl", Qt::CaseInsensitive).isEmpty();
    keys += isImplied ? QStringList(QFileInfo(files.firstKey()).completeBaseName() + ".mdl")
                      : QStringList();
    for (const QString& key : keys) {
        const bool isModel = model.key.isEmpty() && key.endsWith(".mdl", Qt::CaseInsensitive);
        model.key = isModel ? key : model.key;
        if (!files.read(key)) {
            warnings.insert(
                warnings.end(), isModel && isImplied ? 0 : 1,
                {.severity = Severity::Warning,
                 .message =
                     Text::tr("its extension %1 was not found, so that is left out").arg(key),
                 .file = definition.source->path});
            continue;
        }
        Result<ExpandedFile> file = expand(files, key, warnings);
        if (!file) {
            return Failure(file.error());
        }
        if (isModel) {
            model = std::move(*file);
        } else {
            markReadOnly(file->root);
            m_body->items.insert(m_body->items.begin(), file->root.items.begin(),
                                 file->root.items.end());
        }
    }
    skeleton = Skeleton(model.root);
    return {};
}

std::vector<const Item*> Definition::blocksIn(const QString& extender, QStringView name,
                                              const QString& title) const {
    std::vector<const Item*> blocks;
    for (const Item* owner : body().all(u"extender", extender)) {
        std::ranges::copy(owner->all(name, title), std::back_inserter(blocks));
    }
    return blocks;
}

std::vector<const Item*> Definition::places(const QString& title) const {
    std::vector<const Item*> blocks;
    for (const Item* placer : body().all(u"placer")) {
        std::ranges::copy(placer->all(u"place", title), std::back_inserter(blocks));
    }
    return blocks;
}

VolumeBlocks Definition::volume(const QString& name) const {
    return {body().all(u"volume", name), model.root.all(u"volume", name)};
}

std::optional<glm::mat4> Definition::boneOf(const VolumeBlocks& blocks) const {
    std::optional<glm::mat4> matrix = glm::mat4(1);
    for (const Item* block : blocks.all()) {
        if (const Item* key = block->last(u"bone")) {
            const Bone* bone = skeleton.find(key->words().value(0));
            matrix = bone ? std::optional(bone->matrix) : std::nullopt;
        }
    }
    return matrix;
}

QStringList Definition::props(bool withOwn) const {
    QStringList all;
    for (const Item* block : body().all(u"props")) {
        for (const QString& word : block->ownSyntax && !withOwn
                                       ? QStringList()
                                       : splitWordList(block->words().join(' '))) {
            all.removeIf([&](const QString& each) {
                return word == "clear" || word == each || word == '-' + each;
            });
            all += word == "clear" || word.startsWith('-') ? QStringList() : QStringList(word);
        }
    }
    return all;
}

std::shared_ptr<Record> Definition::record() {
    const std::shared_ptr<Record> result =
        isFrame() ? createRecord<Structure>() : createRecord<Part>();
    dynamic_cast<Entity&>(*result).space.set(Space::Game);
    if (auto* part = dynamic_cast<Part*>(result.get())) {
        readFields(*this, PartSettings::edit(*part));

        addPlaces(*this, *part);
    } else {
        addSlots(*this, static_cast<Structure&>(*result));
    }
    addHolds(*this, *result);
    addVolumes(*this, *result);
    return result;
}

} // namespace sandtable::gem
