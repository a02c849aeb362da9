#include "tests/support/parsers.h"

#include "model/animation/rig.h"
#include "model/core/images.h"
#include "model/curves/recording.h"
#include "model/curves/vehicle_files.h"
#include "model/document/clipboard_payload.h"
#include "model/document/problems.h"
#include "model/formats/import.h"
#include "model/placement/painted_spots.h"
#include "model/structures/shape.h"
#include "model/terrain/heightmap_files.h"
#include "plugins/models/fbx/fbx_reader.h"
#include "plugins/models/gltf/gltf_reader.h"
#include "tests/support/curves.h"
#include "tests/support/gem.h"
#include "tests/support/modding.h"
#include "tests/support/models.h"
#include "tests/support/perimeter.h"

namespace sandtable {
namespace {

using Folder = std::shared_ptr<const Scratch>;

QByteArray sourceFile(const QString& relative) {
    return readFile(sourcePath(relative)).value();
}

/// Imports, checks as the game's plugin does, and works out what Write Back would write.
/// A warning about `sideFile` counts as a refusal.
bool imports(const QString& path, const QString& sideFile = "-") {
    const Result<Imported> read = importPath(path, formats());
    if (!read) {
        return false;
    }
    Project project = Project::empty();
    paste(project, payloadOf(read->records));
    const BattlePtr battle = battleOf(project);
    std::ignore = formats().traced(formats().gameProblemsOf(*battle), project);
    for (const Format& format : formats().formats()) {
        for (const RecordPtr& record : project.children) {
            if (format.writesBack() && format.hasAsSubject(*record)) {
                std::ignore =
                    format.rewritesOf(format.isWhole ? project : *record, project, battle->models);
            }
        }
    }
    return !hasErrors(read->problems) && !hasErrors(battle->problems) &&
           std::ranges::count(read->problems, sideFile, &Diagnostic::file) == 0;
}

/// Each sample in turn replaces `file`. Then `entry` is imported, or else that file.
ParserTrial importing(const Folder& folder, const QString& file, std::vector<QByteArray> samples,
                      const QString& entry = {}) {
    return {std::move(samples), [=](const QByteArray& bytes) {
                const QString path = folder->write(file, bytes);
                return imports(entry.isEmpty() ? path : folder->path(entry));
            }};
}

ParserTrial importing(const QString& file, std::vector<QByteArray> samples) {
    return importing(std::make_shared<Scratch>(), file, std::move(samples));
}

ParserTrial projectFile() {
    return {{sourceFile("tests/data/three-armies.sandtable"),
             sourceFile("resources/examples/locomotive.sandtable"),
             sourceFile("resources/examples/turret.sandtable"),
             sourceFile("resources/examples/ridge.sandtable")},
            [](const QByteArray& bytes) {
                const Result<OpenedProject> opened = parseProject(bytes, "p.sandtable");
                if (opened) {
                    std::ignore =
                        located(checkProject(opened->project), opened->project, opened->source);
                    // Whatever opens must open again once it is saved.
                    parseProject(projectXml(opened->project).toUtf8(), "p.sandtable").value();
                }
                return opened.has_value();
            }};
}

/// The samples are not deflated, so that a change to one gets past the checksum.
ParserTrial sideFiles() {
    Layer layer(40);
    layer.change({30, 30}, {31, 31}, [](glm::ivec2, float) { return 2.0F; });
    const Triangle triangle{
        .corners = {{{.position = {0, 0, 0}}, {.position = {1, 0, 0}}, {.position = {0, 1, 0}}}}};
    const Shape shape({{"piece", {triangle}}}, {"brick"});
    return {
        {qUncompress(layer.bytes()), qUncompress(shape.bytes()),
         "spot" + raw<float>({1, 2, -30, 4})},
        [](const QByteArray& bytes) {
            const auto survives = [](const auto& read) {
                return read && read->equals(read->fromBytes(read->bytes()).value());
            };
            const QByteArray deflated = qCompress(bytes, 0);
            return survives(Layer::fromBytes(deflated)) || survives(Shape::fromBytes(deflated)) ||
                   survives(PaintedSpots::fromBytes(bytes));
        },
        [](const QByteArray& start) { return start.startsWith("spot") && start.size() % 8 == 4; }};
}

ParserTrial images() {
    QImage opaque(8, 4, QImage::Format_RGB32);
    opaque.fill(Qt::red);
    QImage clear(4, 4, QImage::Format_ARGB32);
    clear.fill(QColor(0, 0, 255, 100));
    return {
        {encodeDds(opaque), encodeDds(clear), encodeTga(opaque),
         sourceFile("tests/data/cases/games/rrs-ktx2/textures/red.ktx2")},
        [](const QByteArray& bytes) { return decodeImage(bytes, "image").has_value(); },
        // Only the top mip level of a DDS file is read, and here that ends at byte 144.
        [](const QByteArray& start) { return start.startsWith("DDS ") && start.size() >= 144; }};
}

ParserTrial signalText() {
    return {{"seconds,a,\"b\"\n0,1,2\n0.5,,3e1\n", "Title\r\nt;v\r\n0,0;1,5\r\n1;2\r\n",
             "#define A 1\nenum { SIGNAL_B = A + 1, /* x */ C };\nconstexpr int D = 0x10; // y\n"},
            [folder = std::make_shared<Scratch>()](const QByteArray& bytes) {
                return !pluginBehaviour<VehicleFiles>().signalNamesIn(bytes).empty() ||
                       readRecording(folder->write("signals.csv", bytes)).has_value();
            },
            // Both kinds of file may end after any number.
            [](const QByteArray& start) { return std::ranges::any_of(start, ::isdigit); }};
}

ParserTrial mayaCache() {
    const auto folder = std::make_shared<Scratch>();
    const std::vector<glm::vec3> pose{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    const QByteArray data = cacheData(false, true, 250, {pose, pose});
    const QByteArray description = cacheDescription(false, true, 2);
    return {{description, data, cacheData(true, true, 250, {pose, pose})},
            [=](const QByteArray& bytes) {
                const bool isDescription = bytes.contains("<Autodesk");
                folder->write("run.mc", isDescription ? data : bytes);
                const auto loaded = formats().loadModel(
                    folder->write("run.xml", isDescription ? bytes : description));
                return loaded && loaded->warnings.empty();
            }};
}

/// Tries a reader in this process, and poses what it reads. The samples are under `tests/data`.
ParserTrial readingModels(const std::function<void(const QByteArray&, models::Reading&)>& read,
                          const QStringList& samples) {
    ParserTrial trial{{}, [=, folder = std::make_shared<Scratch>()](const QByteArray& bytes) {
                          QStringList sideFiles;
                          models::Reading reading(folder->path("model"), sideFiles);
                          read(bytes, reading);
                          const Result<LoadedModel> loaded = reading.finish();
                          for (const Clip& clip :
                               loaded ? loaded->model->clips : std::vector<Clip>()) {
                              std::ignore = posedPositions(*loaded->model, clip, clip.seconds / 2);
                          }
                          return loaded.has_value();
                      }};
    for (const QString& sample : samples) {
        trial.samples.push_back(sourceFile("tests/data/" + sample));
    }
    return trial;
}

ParserTrial gltfFiles() {
    return readingModels(models::gltf::read,
                         {"cases/models/cubic.gltf", "cases/models/weights-ubyte.gltf",
                          "cases/models/clamp.gltf", "cases/models/figure-run.glb",
                          "models/gltfpack-cc.glb", "models/draco.gltf"});
}

/// Assimp reads the rest of such a file.
ParserTrial fbxFiles() {
    return readingModels(
        models::fbx::readWithoutMeshes,
        {"cases/models/pivot.fbx", "cases/models/stepped.fbx", "cases/models/run.fbx"});
}

ParserTrial heightmaps() {
    return {{sourceFile("tests/data/cases/terrain/gentle16.pgm"),
             sourceFile("tests/data/cases/terrain/h.exr"),
             sourceFile("tests/data/cases/terrain/survey-float.tif"),
             sourceFile("tests/data/cases/terrain/survey-signed.tif")},
            [folder = std::make_shared<Scratch>()](const QByteArray& bytes) {
                std::ignore = readHeightmap(folder->write("ground.raw", bytes));
                std::ignore = readHeightmap(folder->write("ground.r32", bytes));
                return readHeightmap(folder->write("ground.tif", bytes)).has_value();
            }};
}

ParserTrial rrsConfigs() {
    const auto folder = std::make_shared<Scratch>();
    folder->write("data/models/arms.osgt", sourceFile("tests/data/rrs/arms.osgt"));
    const QByteArray rotation =
        rrsConfig("AnalogRotation", "<SignalID>1</SignalID><Duration>2</Duration><Axis>0 0 "
                                    "1</Axis><!-- a --><Infinity>1</Infinity>");
    folder->write("data/animations/arms/arm.xml", rotation);
    ParserTrial trial = importing(
        folder, "cfg/vehicles/arms/arms.xml",
        {rotation,
         rrsConfig("MaterialAnimation", "<SignalID>2</SignalID><Color>1 0 0</Color>", "0 0, 1 1"),
         "<?xml version='1.0'?><Config><Vehicle><ExtModelName>arms.osgt</ExtModelName>"
         "<ModelShift>0 0 1</ModelShift><WheelDiameter>1.25</WheelDiameter></Vehicle></Config>"});
    // The game keeps whatever it has read before the first fault in the markup.
    trial.mayBeWhole = [](const QByteArray& start) { return start.contains("<Config>"); };
    return trial;
}

ParserTrial perimeterLibrary() {
    const auto folder = std::make_shared<Scratch>();
    mockPerimeter(*folder);
    const QString file = "game/Scripts/AttributeLibrary";
    return importing(folder, file, {folder->read(file)});
}

/// One of the mill's files, whose sample is that file as it is.
ParserTrial millWith(const std::shared_ptr<Mill>& mill, const QString& name) {
    const QString root = "Resource/entity/mill/";
    ParserTrial trial = importing(Folder(mill, &mill->folder), root + name,
                                  {mill->folder.read(root + name)}, root + "mill.def");
    trial.mayBeWhole = [](const QByteArray& start) { return start.count('{') == start.count('}'); };
    return trial;
}

/// A mesh or a volume.
ParserTrial gemBinaries() {
    const auto mill = std::make_shared<Mill>();
    mill->put("mill_wall/wall.mdl",
              modelText("{VolumeView \"wall.ply\"}",
                        "{Volume \"body1\" {Polyhedron \"wall.vol\"} {Bone \"root\"}}"));
    const QByteArray volume = "EVLMVERT" + raw({4}) +
                              raw<float>({0, 0, 0, 20, 0, 0, 0, 20, 0, 0, 0, 20}) + "INDX" +
                              raw({12}) + raw<short>({0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2});
    return {{trianglePly(), volume}, [=](const QByteArray& bytes) {
                const bool isVolume = bytes.startsWith("EVLM");
                mill->put("mill_wall/wall.ply", isVolume ? trianglePly() : bytes);
                mill->put("mill_wall/wall.vol", isVolume ? bytes : volume);
                // A part whose mesh or volume is damaged still comes in, with a warning.
                const QDir folder(mill->folder.path("Resource/entity/mill"));
                return imports(folder.filePath("mill.def"),
                               folder.filePath("mill_wall/wall.vol")) &&
                       formats().loadModel(folder.filePath("mill_wall/wall.ply"));
            }};
}

ParserTrial gemClips() {
    const auto mill = std::make_shared<Mill>();
    const QString model = mill->put(
        "mill_wall/wall.mdl",
        modelText(R"({animation {sequence "open"}} {bone "door" {VolumeView "wall.ply"}})"));
    return {{doorAnm(), olderDoorAnm()},
            [=](const QByteArray& bytes) {
                const QString clip = mill->put("mill_wall/open.anm", bytes);
                const ModelPtr whole = formats().loadModel(model).value().model;
                std::ranges::for_each(whole->clips, [&](const Clip& each) {
                    posedPositions(*whole, each, each.seconds / 2);
                });
                return formats().loadModel(clip).has_value();
            },
            // The older layout does not say how many keys its last frame has.
            [](const QByteArray& start) {
                return olderDoorAnm().startsWith(start) &&
                       start.size() >= olderDoorAnm().lastIndexOf("BONE");
            }};
}

} // namespace

const std::map<QString, std::function<ParserTrial()>>& parserTrials() {
    static const std::map<QString, std::function<ParserTrial()>> trials{
        {"project", projectFile},
        {"side-files", sideFiles},
        {"images", images},
        {"signals", signalText},
        {"maya", mayaCache},
        {"fbx", fbxFiles},
        {"gltf", gltfFiles},
        {"heightmaps", heightmaps},
        {"rrs", rrsConfigs},
        {"osgt", [] { return importing("m.osgt", {sourceFile("tests/data/rrs/arms.osgt")}); }},
        {"perimeter", perimeterLibrary},
        {"m3d", [] { return importing("m.m3d", {richM3d()}); }},
        {"gem-def", [] { return millWith(std::make_shared<Mill>(), "mill_wall/mill_wall.def"); }},
        {"gem-mdl", [] { return millWith(std::make_shared<Mill>(), "mill_wall/wall.mdl"); }},
        {"gem-binary", gemBinaries},
        {"gem-anm", gemClips}};
    return trials;
}

} // namespace sandtable
