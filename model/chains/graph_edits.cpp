#include "model/chains/graph_edits.h"

#include "model/assets/name_words.h"
#include "model/chains/chain_naming.h"
#include "model/core/record_tree.h"

namespace sandtable {
namespace {

/// Returns the first wanted name that is allowed and unused, or else any such name. Failing that,
/// it numbers the last wanted name.
QString freeName(const ChainGroup& group, const QStringList& wanted, const QStringList& known) {
    const auto isFree = [&](const QString& name) {
        return !name.isEmpty() && !group.child(Chain::recordType(), name) &&
               (known.isEmpty() || known.contains(name));
    };
    const QStringList all = wanted + known;
    if (const auto found = std::ranges::find_if(all, isFree); found != all.end()) {
        return *found;
    }
    int number = 2;
    while (group.child(Chain::recordType(), wanted.back() + QString::number(number))) {
        ++number;
    }
    return wanted.back() + QString::number(number);
}

template <class R, class Change> void changeEach(Record& parent, Change change) {
    for (const R* child : parent.all<R>()) {
        changeRecord(parent, child->id, [&](Record& record) { change(static_cast<R&>(record)); });
    }
}

bool isPlaceOf(const Record& record, const QString& node) {
    return &record.type() == &NodePlace::recordType() && record.name == node;
}

} // namespace

ChainGroup rootGroup() {
    ChainGroup root;
    root.name = "ROOT";
    return root;
}

Chain newChain(const ChainSet& set, const QString& name, const QString& begin, const QString& end,
               const Model* model) {
    const QStringList names = pluginBehaviour<ChainNaming>().clipNamesFor(name);
    const auto isLikely = [&](const Clip& clip) {
        return names.contains(clip.name.toLower()) || hasWord(clip.name, names);
    };
    const std::optional<int> found = model ? indexOf(model->clips, isLikely) : std::nullopt;
    const Clip* clip = found ? &model->clips[*found] : nullptr;
    Chain chain;
    chain.name = name;
    chain.clip.set(!clip ? names.front() : set.targetsGame() ? clip->name.toLower() : clip->name);
    chain.period.set(
        clip ? static_cast<int>(std::lround(std::clamp(clip->seconds * 1000.0, 1.0, 1e9))) : 1000);
    chain.begin.set(begin);
    chain.end.set(end);
    return chain;
}

QString nameForChain(const ChainGroup& group, const QString& begin, const QString& end,
                     const QStringList& known) {
    const QStringList wanted = !known.isEmpty()
                                   ? pluginBehaviour<ChainNaming>().namesBetween(begin, end)
                                   : QStringList(begin == end ? end : begin + " to " + end);
    return freeName(group, wanted, known);
}

RecordId addReverse(ChainGroup& group, const Chain& chain, const QStringList& known) {
    for (const Chain* other : group.all<Chain>()) {
        if (*other->clip == *chain.clip && *other->begin == *chain.end &&
            *other->end == *chain.begin && (*other->period < 0) != (*chain.period < 0)) {
            return other->id;
        }
    }
    const auto reverse = std::static_pointer_cast<Chain>(copyAsNew(chain));
    const ChainNaming& naming = pluginBehaviour<ChainNaming>();
    const QStringList others =
        known.isEmpty() ? QStringList(chain.name + " back") : naming.spareNames;
    reverse->name = freeName(group, QStringList(naming.oppositeOf(chain.name)) + others, known);
    reverse->begin.set(*chain.end);
    reverse->end.set(*chain.begin);
    reverse->period.set(-std::max(*chain.period, -std::numeric_limits<int>::max()));
    reverse->phase.set(*chain.period > 0 ? 1 : 0);
    reverse->periodDeviation = Chain().periodDeviation;
    reverse->sound = Chain().sound;
    group.children.insert(std::ranges::find(group.children, chain.id, &Record::id) + 1, reverse);
    return reverse->id;
}

void renameNode(ChainGroup& group, const QString& from, const QString& to) {
    if (from != to && group.child(NodePlace::recordType(), to)) {
        std::erase_if(group.children,
                      [&](const RecordPtr& child) { return isPlaceOf(*child, from); });
    }
    changeEach<NodePlace>(
        group, [&](NodePlace& place) { place.name = place.name == from ? to : place.name; });
    changeEach<ChainRequest>(group, [&](ChainRequest& request) {
        request.name =
            request.name == from && *request.kind == RequestKind::Node ? to : request.name;
    });
    changeEach<Chain>(group, [&](Chain& chain) {
        for (Setting<QString>* end : {&chain.begin, &chain.end}) {
            if (**end == from) {
                end->set(to);
            }
        }
    });
}

void removeNode(ChainGroup& group, const QString& name) {
    std::erase_if(group.children, [&](const RecordPtr& child) {
        const auto* chain = dynamic_cast<const Chain*>(child.get());
        return chain ? *chain->begin == name || *chain->end == name : isPlaceOf(*child, name);
    });
}

void placeNode(ChainGroup& group, const QString& name, QPoint place) {
    const auto own = std::ranges::find_if(
        group.children, [&](const RecordPtr& child) { return isPlaceOf(*child, name); });
    const auto record = own == group.children.end()
                            ? std::make_shared<NodePlace>()
                            : std::static_pointer_cast<NodePlace>((*own)->clone());
    const auto farthest = static_cast<int>(record->type().field("x")->range.high);
    record->name = name;
    record->x.set(std::clamp(place.x(), -farthest, farthest));
    record->y.set(std::clamp(place.y(), -farthest, farthest));
    (own == group.children.end() ? group.children.emplace_back() : *own) = record;
}

void adoptGroup(ChainSet& set, const ChainGroup& group) {
    const auto isRequest = [](const RecordPtr& child) {
        return &child->type() == &ChainRequest::recordType();
    };
    const std::shared_ptr<Record> copy = copyAsNew(group);
    std::erase_if(copy->children, isRequest);
    const auto own =
        std::ranges::find(set.children, set.child(group.type(), group.name), &RecordPtr::get);
    if (own == set.children.end()) {
        set.children.push_back(copy);
        return;
    }
    std::ranges::copy_if((*own)->children, std::back_inserter(copy->children), isRequest);
    copy->id = (*own)->id;
    *own = copy;
}

} // namespace sandtable
