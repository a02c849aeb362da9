#include "viewport/label_layout.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace sandtable::viewport {
namespace {

std::vector<QPoint> squaresUnder(const QRectF& rect) {
    const auto square = [](double pixel) { return static_cast<int>(std::floor(pixel / 64)); };
    std::vector<QPoint> squares;
    for (int y = square(rect.top()); y <= square(rect.bottom()); ++y) {
        for (int x = square(rect.left()); x <= square(rect.right()); ++x) {
            squares.emplace_back(x, y);
        }
    }
    return squares;
}

} // namespace

bool LabelLayout::claim(const QRectF& rect) {
    const std::vector<QPoint> squares = squaresUnder(rect);
    for (const QPoint square : squares) {
        const auto [first, end] = std::as_const(m_claimed).equal_range(square);
        if (std::any_of(first, end, [&](const QRectF& other) { return other.intersects(rect); })) {
            return false;
        }
    }
    for (const QPoint square : squares) {
        m_claimed.insert(square, rect);
    }
    return true;
}

} // namespace sandtable::viewport
