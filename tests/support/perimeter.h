#pragma once

#include "model/chains/chain_set.h"
#include "tests/support/fixtures.h"

// Chain graphs, and Perimeter's files written byte by byte as their specifications describe.
namespace sandtable {

/// Returns `<chain>` elements for rows of "ID clip phase period begin end", separated by
/// semicolons. Further words in a row are XML attributes.
QByteArray chainsOf(const QByteArray& list);

/// Returns a project with a chain set S that has these attributes, and whose one group ROOT has
/// this content.
Project projectWithGroup(const QByteArray& content, const QByteArray& attributes = {});

/// Returns an entry of an AttributeLibrary in the game's layout, with a group ROOT of these chains.
/// `more` holds further lines of the entry.
QByteArray entryOf(const QByteArray& unit, const QByteArray& belligerent, const QByteArray& chains,
                   const QByteArray& more = {});
QByteArray libraryOf(const QByteArrayList& entries);

constexpr const char* soldierChains =
    "STOP main 0 500 GROUND GROUND; TAKEOFF on 0 500 GROUND FLIGHT; LANDING on 1 -500 FLIGHT "
    "GROUND; MOVE fly 0 500 FLIGHT FLIGHT";

/// An `.m3d` file with two channels, `main` and `Work` (frames 10 to 20, 3 samples), and the nodes
/// `group center`, `hull`, `group arm`, `arm`, `lamp` and `_base_`. `hull` takes the team's colour,
/// and has the texture `hull.png` with `hull_bump.png`. In `Work` the arm makes a quarter turn
/// about Z and is hidden from half way, its material goes from red to blue and fades, its texture
/// slides, and the lamp goes from white to green.
QByteArray richM3d();

/// A path among the Perimeter samples beside the project, or empty when they are absent.
QString samplePerimeter(const QString& relative);

} // namespace sandtable
