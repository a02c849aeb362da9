#include "plugins/maya/cache_reader.h"

#include "model/core/files.h"
#include "model/core/text.h"
#include "plugins/maya/cache_data.h"
#include "plugins/maya/cache_description.h"
#include "plugins/maya/unit_folder.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace sandtable::maya {
namespace {

const QString frameSuffix = R"(Frame-?\d+(Tick\d+)?)";

bool isData(const QByteArray& head) {
    return head.startsWith("FOR") && (head.mid(8, 4) == "CACH" || head.mid(16, 4) == "CACH");
}

QString stemOf(const QString& path) {
    const QFileInfo file(path);
    return file.dir().filePath(file.completeBaseName());
}

QString fileOfTick(const QString& path, const Description& description, qint64 tick) {
    const qint64 rest = tick % description.ticksPerFrame;
    const QString frame = "Frame" + QString::number(tick / description.ticksPerFrame) +
                          (rest == 0 ? QString() : "Tick" + QString::number(rest));
    return stemOf(path) + (description.isOneFile ? QString() : frame) + '.' + description.extension;
}

QStringList dataFiles(const QString& path, const Description& description) {
    if (description.isOneFile) {
        return {fileOfTick(path, description, 0)};
    }
    const QFileInfo file(path);
    const QRegularExpression pattern('^' + QRegularExpression::escape(file.completeBaseName()) +
                                     frameSuffix + "\\." + description.extension + '$');
    QStringList paths;
    for (const QString& name : file.dir().entryList(QDir::Files).filter(pattern)) {
        paths << file.dir().filePath(name);
    }
    return paths;
}

/// Drops samples outside the schedule, which an earlier, longer or finer export left behind.
/// Returns the first scheduled tick that lacks a sample.
std::optional<qint64> keepToSchedule(Samples& samples, const Schedule& schedule) {
    std::erase_if(samples, [&](const auto& sample) {
        const qint64 since = qint64{sample.first} - schedule.start;
        return since < 0 || sample.first > schedule.end ||
               (schedule.step > 0 && since % schedule.step != 0);
    });
    for (qint64 tick = schedule.start; schedule.step > 0 && tick <= schedule.end;
         tick += schedule.step) {
        if (!samples.contains(static_cast<int>(tick))) {
            return tick;
        }
    }
    return std::nullopt;
}

Diagnostic missingSample(const QString& path, const Description& description, qint64 tick) {
    const QString frame = numberText(static_cast<double>(tick) / description.ticksPerFrame);
    return {.message = Text::tr("frames are missing from the cache, the first being frame %1 in "
                                "%2; export it again")
                           .arg(frame, QFileInfo(fileOfTick(path, description, tick)).fileName()),
            .file = path};
}

/// Builds a clip, moving the points out of `channels`.
Clip clipOf(const QString& path, std::map<QString, Samples>& channels, int ticksPerFrame) {
    qint64 start = std::numeric_limits<int>::max();
    for (const auto& [name, samples] : channels) {
        start = std::min<qint64>(start, samples.begin()->first);
    }
    Clip clip{.name = QFileInfo(path).completeBaseName(),
              .fps = static_cast<float>(ticksPerSecond) / static_cast<float>(ticksPerFrame),
              .firstFrame = static_cast<int>(start / ticksPerFrame)};
    for (auto& [name, samples] : channels) {
        const auto track = std::make_shared<PointCache::Points>();
        clip.caches.push_back({name, track});
        for (auto& [tick, points] : samples) {
            track->add(static_cast<float>(tick - start) / ticksPerSecond, std::move(points));
        }
        clip.seconds = std::max(clip.seconds, track->times.back());
    }
    return clip;
}

/// Reads the data files. A description without channels means that the cache has no .xml file.
Result<LoadedModel> readSamples(const QString& path, const Description& description,
                                const QStringList& files, QStringList& sideFiles) {
    std::map<QString, Samples> channels;
    Diagnostics faults;
    for (const QString& file : files) {
        sideFiles << file;
        if (const Status read = readFile(file).and_then(
                [&](const QByteArray& bytes) { return readData(bytes, channels); });
            !read) {
            faults.push_back({.message = read.error().message, .file = file});
        }
    }
    for (const auto& [name, schedule] : description.positions) {
        if (const std::optional<qint64> gap = keepToSchedule(channels[name], schedule)) {
            sideFiles << fileOfTick(path, description, *gap);
            faults.push_back(missingSample(path, description, *gap));
        }
    }
    std::erase_if(channels, [&](const auto& channel) {
        return channel.second.empty() ||
               (description.positions.empty() ? channel.first.endsWith("_normals")
                                              : !description.positions.contains(channel.first));
    });
    if (channels.empty()) {
        return faults.empty() ? failure(Text::tr("the cache has no samples; export it again"), path)
                              : Failure(faults.front());
    }
    auto model = std::make_shared<Model>();
    model->clips = {clipOf(path, channels, description.ticksPerFrame)};
    faults.resize(std::min<std::size_t>(faults.size(), 1)); // The rest follow from the first.
    std::ranges::for_each(faults, [](Diagnostic& fault) { fault.severity = Severity::Warning; });
    return LoadedModel{model, faults};
}

} // namespace

bool isCache(const QByteArray& head) {
    return isData(head) || QByteArray(head).replace('\0', "").contains("<Autodesk_Cache_File");
}

QString descriptionOf(const QString& path) {
    const QString description = stemOf(path).remove(QRegularExpression(frameSuffix + '$')) + ".xml";
    return isData(headOf(path)) && QFileInfo::exists(description) ? description : path;
}

Result<LoadedModel> readCache(const QString& path, QStringList& sideFiles) {
    if (isScene(path)) {
        return sceneFailure(path);
    }
    const QString file = descriptionOf(path);
    if (isData(headOf(file))) {
        return readSamples(file, {}, {file}, sideFiles);
    }
    sideFiles << file;
    return readDescription(file).and_then([&](const Description& description) {
        return readSamples(file, description, dataFiles(file, description), sideFiles);
    });
}

} // namespace sandtable::maya
