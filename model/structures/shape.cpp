#include "model/structures/shape.h"

#include "model/core/limits.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>

namespace sandtable {
namespace {

// "SHP1" is without lightmap UVs, and "SHP2" with them.
constexpr quint32 plainSignature = 0x53485031;
constexpr quint32 mappedSignature = 0x53485032;

/// Those that a file with that signature holds.
std::span<float> storedOf(CornerFloats& numbers, quint32 signature) {
    return std::span(numbers).first(signature == plainSignature ? 11 : numbers.size());
}

bool readFacet(QDataStream& in, Facet& facet, qsizetype materials, quint32 signature) {
    in >> facet.material;
    for (Corner& corner : facet.corners) {
        CornerFloats own{};
        std::ranges::for_each(storedOf(own, signature), [&](float& number) { in >> number; });
        if (!std::ranges::all_of(own, [](float number) { return std::isfinite(number); })) {
            return false;
        }
        corner = {{own[0], own[1], own[2]},
                  {own[3], own[4], own[5]},
                  {own[6], own[7]},
                  {own[8], own[9], own[10]},
                  {own[11], own[12]}};
    }
    return in.status() == QDataStream::Ok && facet.material >= 0 &&
           facet.material < std::max<qsizetype>(1, materials);
}

void prepare(QDataStream& stream) {
    stream.setVersion(QDataStream::Qt_6_0);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
}

} // namespace

Shape::Shape(std::vector<Piece> own, QStringList materialNames)
    : pieces(std::move(own)), materials(std::move(materialNames)) {
    for (Piece& piece : pieces) {
        for (Facet& facet : piece.solid) {
            facet.material = materials.isEmpty() ? 0 : facet.material;
        }
    }
}

Result<Shape> Shape::fromBytes(const QByteArray& bytes) {
    if (bytes.size() < 4 || qFromBigEndian<quint32>(bytes.constData()) > limits::fileBytes) {
        return damagedBulk();
    }
    QDataStream in(qUncompress(bytes));
    prepare(in);
    const auto next = [&] {
        quint32 number = 0;
        in >> number;
        return number;
    };
    const auto isSound = [&] { return in.status() == QDataStream::Ok; };
    const quint32 signature = next();
    if (signature != plainSignature && signature != mappedSignature) {
        return damagedBulk();
    }
    Shape shape;
    for (quint32 left = next(); left > 0 && isSound(); --left) {
        in >> shape.materials.emplace_back();
    }
    for (quint32 left = next(); left > 0 && isSound(); --left) {
        Piece& piece = shape.pieces.emplace_back();
        in >> piece.name;
        for (quint32 facets = next(); facets > 0; --facets) {
            if (!readFacet(in, piece.solid.emplace_back(), shape.materials.size(), signature)) {
                return damagedBulk();
            }
        }
    }
    return isSound() && in.atEnd() ? Result<Shape>(std::move(shape)) : damagedBulk();
}

QByteArray Shape::bytes() const {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    prepare(out);
    const bool isMapped = std::ranges::any_of(pieces, [](const Piece& piece) {
        return std::ranges::any_of(piece.solid, [](const Facet& facet) {
            return std::ranges::count(facet.corners, glm::vec2(0), &Corner::lightmapUv) < 3;
        });
    });
    const quint32 signature = isMapped ? mappedSignature : plainSignature;
    out << signature << materials << static_cast<quint32>(pieces.size());
    for (const Piece& piece : pieces) {
        out << piece.name << static_cast<quint32>(piece.solid.size());
        for (const Facet& facet : piece.solid) {
            out << facet.material;
            for (const Corner& corner : facet.corners) {
                CornerFloats own = floatsOf(corner);
                std::ranges::for_each(storedOf(own, signature),
                                      [&](float number) { out << number; });
            }
        }
    }
    return qCompress(bytes, 1);
}

bool Shape::equals(const BulkData& other) const {
    const auto* shape = dynamic_cast<const Shape*>(&other);
    const auto isSameFacet = [](const Facet& a, const Facet& b) {
        return a.material == b.material &&
               std::ranges::equal(a.corners, b.corners, {}, floatsOf, floatsOf);
    };
    return shape && materials == shape->materials &&
           std::ranges::equal(pieces, shape->pieces, [&](const Piece& a, const Piece& b) {
               return a.name == b.name && std::ranges::equal(a.solid, b.solid, isSameFacet);
           });
}

} // namespace sandtable
