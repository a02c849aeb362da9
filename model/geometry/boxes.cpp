#include "model/geometry/boxes.h"

#include <algorithm>
#include <tuple>

namespace sandtable {
namespace {

/// Returns the least empty space that merging the box with one of the others adds, and that one's
/// index.
std::pair<float, std::size_t> cheapestMerge(const Bounds& box, std::span<const Bounds> others) {
    std::pair<float, std::size_t> best{std::numeric_limits<float>::infinity(), 0};
    for (std::size_t index = 0; index < others.size(); ++index) {
        Bounds both = box;
        both.add(others[index]);
        best = std::min(best, {volumeOf(both) - volumeOf(box) - volumeOf(others[index]), index});
    }
    return best;
}

} // namespace

std::vector<Bounds> withoutBox(const std::vector<Bounds>& boxes, const Bounds& hole) {
    constexpr float thinnest = 0.01F;
    const auto isSliver = [](const Bounds& box) {
        return std::min({box.size().x, box.size().y, box.size().z}) < thinnest;
    };
    std::vector<Bounds> left;
    for (Bounds box : boxes) {
        if (isSliver(intersectionOf(box, hole))) {
            left.push_back(box);
            continue;
        }
        for (const int axis : {0, 2, 1}) {
            Bounds below = box;
            Bounds above = box;
            below.high[axis] = box.low[axis] = std::max(box.low[axis], hole.low[axis]);
            above.low[axis] = box.high[axis] = std::min(box.high[axis], hole.high[axis]);
            for (const Bounds& piece : {below, above}) {
                left.insert(left.end(), isSliver(piece) ? 0 : 1, piece);
            }
        }
    }
    return left;
}

std::vector<Bounds> mergedDownTo(std::size_t most, std::vector<Bounds> boxes) {
    if (boxes.size() <= most) {
        return boxes;
    }
    // Comparing all pairs is dear, so the smallest boxes first join larger ones.
    constexpr std::size_t mostCompared = 100;
    std::ranges::stable_sort(boxes, std::greater(),
                             [](const Bounds& box) { return volumeOf(box); });
    while (boxes.size() > most) {
        std::tuple<float, std::size_t, std::size_t> best{std::numeric_limits<float>::infinity(), 0,
                                                         boxes.size() - 1};
        for (std::size_t from = boxes.size() > mostCompared ? boxes.size() - 1 : 1;
             from < boxes.size(); ++from) {
            const auto [cost, into] =
                cheapestMerge(boxes[from], std::span(boxes).first(std::min(from, mostCompared)));
            best = std::min(best, {cost, into, from});
        }
        const auto [cost, into, from] = best;
        boxes[into].add(boxes[from]);
        boxes.erase(boxes.begin() + static_cast<std::ptrdiff_t>(from));
    }
    return boxes;
}

} // namespace sandtable
