#include "plugins/gem/wreck_pieces.h"

#include <QStringList>

namespace sandtable::gem {
namespace {

/// Returns the bone names with that stem, in the order in which the game's own wrecks use them.
QStringList namesKnownToTheScript(const QString& stem, int highest) {
    QStringList names;
    for (int number = 1; number <= highest; ++number) {
        names << stem + QString::number(number);
    }
    names << stem + '0';
    for (int number = 0; number <= 9; ++number) {
        names << stem + '0' + QString::number(number);
    }
    return names;
}

} // namespace

std::vector<WreckPiece> withScriptNames(std::vector<WreckPiece> pieces) {
    QStringList free = namesKnownToTheScript("piece", 15);
    QStringList freeOfSecondStage = namesKnownToTheScript("sub_piece", 17);
    std::vector<WreckPiece> named;
    std::vector<Solid> nameless;
    for (WreckPiece& piece : pieces) {
        if (const QString name = piece.name.toLower();
            free.removeOne(name) || freeOfSecondStage.removeOne(name)) {
            named.push_back({name, std::move(piece.solid)});
        } else {
            nameless.push_back(std::move(piece.solid));
        }
    }
    for (Solid& solid : nameless) {
        if (!free.isEmpty()) {
            named.push_back({free.takeFirst(), std::move(solid)});
            continue;
        }
        const glm::vec3 middle = boundsOf(solid).centre();
        Solid& nearest = std::ranges::min_element(named, {}, [&](const WreckPiece& piece) {
                             return glm::distance(boundsOf(piece.solid).centre(), middle);
                         })->solid;
        nearest.insert(nearest.end(), solid.begin(), solid.end());
    }
    return named;
}

} // namespace sandtable::gem
