#pragma once

#include "model/chains/chain_set.h"
#include "tests/support/fixtures.h"

// Chain graphs, and Perimeter's files written byte by byte as their specifications describe.
namespace sandtable {

/// `<chain>` elements from "ID clip phase period begin end", parted by semicolons. Further words
/// are attributes.
QByteArray chainsOf(const QByteArray& list);

/// A set named S with those attributes, whose one group ROOT has that content.
Project projectWithGroup(const QByteArray& content, const QByteArray& attributes = {});

/// An element of a library's array in the game's layout, with a group ROOT of those chains. `more`
/// are further lines of the entry.
QByteArray entryOf(const QByteArray& unit, const QByteArray& belligerent, const QByteArray& chains,
                   const QByteArray& more = {});
QByteArray libraryOf(const QByteArrayList& entries);

constexpr const char* soldierChains =
    "STOP main 0 500 GROUND GROUND; TAKEOFF on 0 500 GROUND FLIGHT; LANDING on 1 -500 FLIGHT "
    "GROUND; MOVE fly 0 500 FLIGHT FLIGHT";

/// Two channels, `main` and `Work` (frames 10 to 20, 3 samples), with the nodes `group center`,
/// `hull`, `group arm`, `arm`, `lamp` and `_base_`. `hull` takes the team's colour, and has the
/// texture `hull.png` with `hull_bump.png`. In `Work` the arm turns a quarter about Z and hides
/// half way, its material goes from red to blue and fades, its texture slides, and the lamp goes
/// from white to green.
QByteArray richM3d();

/// A path among the Perimeter samples beside the project, or empty when they are absent.
QString samplePerimeter(const QString& relative);

} // namespace sandtable
