#include "model/simulation/garrison.h"

#include "model/core/heading.h"
#include "model/core/text.h"

namespace sandtable {
namespace {

Diagnostic shortfallOf(const Placement& garrison, std::size_t free) {
    const QString count = QString::number(free);
    return free == 0
               ? warningAt(garrison.id, "building",
                           Text::tr("the building has no free firing position, so the garrison is "
                                    "left out; add some in the Structure workspace"))
               : warningAt(garrison.id, "count",
                           Text::tr("the building has free firing positions for only %1 of its %2 "
                                    "units; lower the count, or add some")
                               .arg(count, QString::number(*garrison.count)),
                           Fix{Text::tr("Use %1").arg(count), count});
}

} // namespace

std::vector<Posting> postingsOf(const Placement& garrison, Battle& battle) {
    const Building* building = garrison.building->in(*battle.project);
    const House* house = building ? battle.town.find(building->id) : nullptr;
    if (!house) {
        return {};
    }
    const auto taken = std::ranges::count_if(battle.roster.posts, [&](const Post& post) {
        return &battle.town.houseOf(post.part) == house;
    });
    std::vector<Posting> postings;
    for (const Blueprint::Post& place : std::span(house->plan->posts).subspan(taken)) {
        const glm::vec3 feet = house->toWorld(place.feet);
        Post post{.part = house->firstPart + place.member, .y = feet.y};
        if (!place.opening.isEmpty()) {
            const float margin = std::min(0.25F, place.opening.size().y / 2);
            post.lowestEye = place.opening.low.y + margin - place.feet.y;
            post.highestEye =
                std::max(post.lowestEye, place.opening.high.y - margin - place.feet.y);
        }
        postings.push_back(
            {{{feet.x, feet.z}, wrapDegrees(place.heading + house->heading)}, post, place.stance});
    }
    if (postings.empty() || (garrison.count.isSet() && *garrison.count > std::ssize(postings))) {
        battle.problems.push_back(shortfallOf(garrison, postings.size()));
    } else if (garrison.count.isSet()) {
        postings.resize(*garrison.count);
    }
    return postings;
}

float statureOf(Stance stance) {
    return stance == Stance::Kneeling ? 0.65F : stance == Stance::Prone ? 0.25F : 1;
}

} // namespace sandtable
