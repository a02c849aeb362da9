#include "plugins/gem/sequences.h"

namespace sandtable::gem {

void SequenceList::addSkeletonsOf(const ExpandedFile& file, EntityFiles& files,
                                  Diagnostics& warnings) {
    std::vector<const Item*> skeletons = file.root.all(u"skeleton");
    for (const Item& outer : file.root.items) {
        std::ranges::copy(outer.all(u"skeleton"), std::back_inserter(skeletons));
    }
    for (const Item* skeleton : skeletons) {
        addIn(*skeleton, {}, {file.key, false, files, warnings});
    }
}

Status SequenceList::addList(const QString& key, EntityFiles& files, Diagnostics& warnings) {
    if (m_lists.contains(key, Qt::CaseInsensitive)) {
        return {};
    }
    m_lists << key;
    return expand(files, key, warnings).map([&](const ExpandedFile& list) {
        addIn(list.root, {}, {key, true, files, warnings});
    });
}

QString SequenceList::clipNameOf(const Sequence& sequence) const {
    const bool isRepeated = std::ranges::any_of(sequences, [&](const Sequence& other) {
        return other.bone != sequence.bone && other.name == sequence.name;
    });
    return isRepeated && !sequence.bone.isEmpty() ? sequence.bone + '|' + sequence.name
                                                  : sequence.name;
}

void SequenceList::addIn(const Item& owner, const QString& bone, const Holder& holder) {
    for (const Item& item : owner.items) {
        const QStringList words = item.words();
        if (item.text == u"animation") {
            addAnimation(item, bone, holder);
        } else if (item.text == u"bone" && !words.isEmpty()) {
            addIn(item, words.back(), holder);
        } else if (item.text == u"extension" && !words.isEmpty()) {
            if (const Status added = addList(EntityFiles::keyOf(words.front(), holder.key),
                                             holder.files, holder.warnings);
                !added) {
                holder.warnings.emplace_back(added.error()).severity = Severity::Warning;
            }
        }
    }
}

void SequenceList::addAnimation(const Item& animation, const QString& bone, const Holder& holder) {
    constexpr double slowest = 0.001;
    constexpr double fastest = 1000;
    for (const Item* block : animation.all(u"sequence")) {
        const QString name = block->words().value(0);
        const Item* file = block->last(u"file");
        const Item* speed = block->last(u"speed");
        if (!name.isEmpty()) {
            sequences.push_back(
                {name, bone,
                 EntityFiles::keyOf(file ? file->words().value(0) : name + ".anm", holder.key),
                 static_cast<float>(
                     speed ? std::clamp(std::abs(speed->numbers(1)[0]), slowest, fastest) : 1),
                 holder.isShared ? nullptr : block});
        }
    }
    for (const Item* block : animation.all(u"blend")) {
        if (const Item* pose = block->last(u"pose")) {
            poses.push_back({block->words().value(0), pose->words().value(0),
                             pose->words().value(1).toLower() == "end"});
        }
    }
}

} // namespace sandtable::gem
