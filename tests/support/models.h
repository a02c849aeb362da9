#pragma once

#include "model/assembly/assembly.h"
#include "model/geometry/bounds.h"
#include "tests/support/fixtures.h"

// Small model files, written as their formats' specifications describe.
namespace sandtable {

/// The assembly of a `<model>` with that file, these further attributes and these children.
AssemblyPtr assembled(const QString& file, const QByteArray& attributes = {},
                      const QByteArray& children = {});

/// Returns the messages of the assembly's problems, one to a line.
std::string problemsOf(const AssemblyPtr& assembly);

/// The attributes of a `<model>` that is neither turned nor moved.
inline const QByteArray asInItsFile = "up='+y' facing='+z' grounded='false' inPlace='false' ";

/// Returns the path of a file under `tests/data/cases/models`.
QString modelCase(const QString& name);

/// Returns the box of a model in metres, at a time in its last clip, or at rest if it has none.
Bounds boxAt(const Model& model, float seconds);

/// Whether the box has these corners, within the tolerance. A component of NAN matches anything.
bool isBox(const Bounds& box, glm::vec3 low, glm::vec3 high, float tolerance = 0.003F);

void PrintTo(const Bounds& box, std::ostream* stream);

float distanceToNearest(glm::vec3 point, const std::vector<glm::vec3>& points);

/// A glTF file with these top-level JSON members. Accessor n holds the nth array, whose first float
/// is not data but the number of floats in an element.
QByteArray gltfText(const QByteArray& members, const std::vector<std::vector<float>>& arrays);

/// A glTF file with the triangle (0, 0, 0), (1, 0, 0), (0, 1, 0) on the named node, which the clip
/// "take" moves by `travel` in one second.
QByteArray movingTriangle(glm::vec3 travel, const QByteArray& node = "body");

/// The data file of a Maya cache of one channel, with a sample every 250 ticks from `firstTick`.
/// `isWide` chooses the 64-bit `mcx` format, with doubles, instead of `mcc`. `isOneFile` chooses
/// one file for all frames instead of one for each.
QByteArray cacheData(bool isWide, bool isOneFile, int firstTick,
                     const std::vector<std::vector<glm::vec3>>& samples);

/// The XML description of a Maya cache, with that many samples from tick 250.
QByteArray cacheDescription(bool isWide, bool isOneFile, int samples);

} // namespace sandtable
