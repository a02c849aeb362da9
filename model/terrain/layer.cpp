#include "model/terrain/layer.h"

#include "model/core/text.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>
#include <algorithm>
#include <cmath>

namespace sandtable {
namespace {

void setLayerEncoding(QDataStream& stream) {
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
}

} // namespace

Layer::Layer(int spans) : m_spans(spans) {
    const int tiles = spans == 0 ? 0 : spans / side + 1;
    m_rows.assign(tiles, std::make_shared<const Row>(tiles));
}

const Layer::Tile* Layer::tileAt(glm::ivec2 place) const {
    return (*m_rows[place.y])[place.x].get();
}

float Layer::at(glm::ivec2 point) const {
    const Tile* tile = tileAt(point / side);
    return tile ? (*tile)[point.y % side * side + point.x % side] : 0;
}

float Layer::sample(glm::vec2 uv) const {
    return isEmpty()
               ? 0
               : bilinear(glm::ivec2(m_spans), uv, [this](glm::ivec2 point) { return at(point); });
}

void Layer::change(glm::ivec2 low, glm::ivec2 high,
                   const std::function<float(glm::ivec2, float)>& next) {
    low = glm::max(low, 0);
    high = glm::min(high, m_spans);
    if (isEmpty() || low.x > high.x || low.y > high.y) {
        return;
    }
    for (int tileY = low.y / side; tileY <= high.y / side; ++tileY) {
        auto row = std::make_shared<Row>(*m_rows[tileY]);
        for (int tileX = low.x / side; tileX <= high.x / side; ++tileX) {
            auto& slot = (*row)[tileX];
            const auto tile = slot ? std::make_shared<Tile>(*slot) : std::make_shared<Tile>();
            const glm::ivec2 origin = glm::ivec2(tileX, tileY) * side;
            const glm::ivec2 first = glm::max(low, origin);
            const glm::ivec2 last = glm::min(high, origin + side - 1);
            for (int y = first.y; y <= last.y; ++y) {
                for (int x = first.x; x <= last.x; ++x) {
                    float& value = (*tile)[(y - origin.y) * side + x - origin.x];
                    value = next({x, y}, value);
                    m_upperBound = std::max(m_upperBound, value);
                }
            }
            slot = tile;
        }
        m_rows[tileY] = std::move(row);
    }
}

std::size_t Layer::unsharedBytes(const Layer& other) const {
    std::size_t bytes = 0;
    for (int index = 0; index < tilesOnASide() * tilesOnASide(); ++index) {
        const glm::ivec2 place(index % tilesOnASide(), index / tilesOnASide());
        const bool isShared = other.m_spans == m_spans && other.tileAt(place) == tileAt(place);
        bytes += tileAt(place) && !isShared ? sizeof(Tile) : 0;
    }
    return bytes;
}

Bounds Layer::differenceFrom(const Layer& other) const {
    if (m_spans != other.m_spans) {
        return isEmpty()         ? other.differenceFrom(*this)
               : other.isEmpty() ? differenceFrom(Layer(m_spans))
                                 : Bounds{glm::vec3(0), {1, 1, 0}};
    }
    Bounds area;
    for (int row = 0; row < tilesOnASide(); ++row) {
        for (int column = 0; column < tilesOnASide() && m_rows[row] != other.m_rows[row];
             ++column) {
            const glm::ivec2 place(column, row);
            const Tile* own = tileAt(place);
            const Tile* theirs = other.tileAt(place);
            if (own != theirs && (!own || !theirs || *own != *theirs)) {
                area.add({glm::vec2(place * side - 1) / static_cast<float>(m_spans), 0});
                area.add({glm::vec2(place * side + side) / static_cast<float>(m_spans), 0});
            }
        }
    }
    return area;
}

std::vector<Bounds> Layer::changedTiles() const {
    std::vector<Bounds> tiles;
    for (int row = 0; row < tilesOnASide(); ++row) {
        for (int column = 0; column < tilesOnASide(); ++column) {
            if (const glm::ivec2 place(column, row); tileAt(place)) {
                tiles.push_back(
                    {{glm::vec2(place * side - 1) / static_cast<float>(m_spans), 0},
                     {glm::vec2(place * side + side) / static_cast<float>(m_spans), 0}});
            }
        }
    }
    return tiles;
}

bool Layer::operator==(const Layer& other) const {
    const auto sameTile = [](const auto& a, const auto& b) {
        static const Tile untouched{};
        return a == b || (a ? *a : untouched) == (b ? *b : untouched);
    };
    return m_spans == other.m_spans &&
           std::ranges::equal(m_rows, other.m_rows, [&](const auto& a, const auto& b) {
               return a == b || std::ranges::equal(*a, *b, sameTile);
           });
}

bool Layer::equals(const BulkData& other) const {
    const auto* layer = dynamic_cast<const Layer*>(&other);
    return layer && *layer == *this;
}

QByteArray Layer::bytes() const {
    QByteArray plain;
    QDataStream stream(&plain, QIODevice::WriteOnly);
    setLayerEncoding(stream);
    stream << m_spans;
    for (int index = 0; index < tilesOnASide() * tilesOnASide(); ++index) {
        const glm::ivec2 place(index % tilesOnASide(), index / tilesOnASide());
        if (const Tile* tile = tileAt(place)) {
            stream << place.x << place.y;
            std::ranges::for_each(*tile, [&](float value) { stream << value; });
        }
    }
    return qCompress(plain);
}

Result<Layer> Layer::fromBytes(const QByteArray& bytes) {
    constexpr qsizetype mostBytes = qsizetype{mostSpans} * mostSpans * 5;
    const Failure damaged = damagedBulk();
    if (bytes.size() < 4 || qFromBigEndian<quint32>(bytes.data()) > mostBytes) {
        return damaged;
    }
    QDataStream stream(qUncompress(bytes));
    setLayerEncoding(stream);
    int spans = -1;
    stream >> spans;
    if (stream.status() != QDataStream::Ok || spans < 0 || spans > mostSpans) {
        return damaged;
    }
    Layer layer(spans);
    while (!stream.atEnd()) {
        glm::ivec2 place;
        Tile tile;
        stream >> place.x >> place.y;
        std::ranges::for_each(tile, [&](float& value) { stream >> value; });
        if (stream.status() != QDataStream::Ok || std::min(place.x, place.y) < 0 ||
            std::max(place.x, place.y) >= layer.tilesOnASide() ||
            !std::ranges::all_of(tile, [](float value) { return std::abs(value) < 1e9F; })) {
            return damaged;
        }
        layer.change(place * side, place * side + side - 1, [&](glm::ivec2 point, float) {
            return tile[point.y % side * side + point.x % side];
        });
    }
    return layer;
}

} // namespace sandtable
