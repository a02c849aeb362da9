#include "model/formats/export_plan.h"

#include "model/core/file_errors.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/formats/battle_export.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace sandtable {
namespace {

Result<RecordPtr> optionsOf(const ExportPreset& preset, const Format& format) {
    const std::shared_ptr<Record> options = format.options ? format.options->create() : nullptr;
    for (const ExportOption* option : preset.all<ExportOption>()) {
        // An option of another format is skipped but kept, in case the preset returns to that
        // format.
        const Field* field = options ? format.options->field(option->name) : nullptr;
        if (field && option->value.isSet()) {
            const Result<FieldValue> value = parseField(*field, *option->value);
            if (!value) {
                return failure(QString("%1: %2").arg(field->label, value.error().message));
            }
            field->set(*options, *value);
        }
    }
    return options;
}

/// Exports into a temporary folder, and returns the bytes written.
Result<qint64> trialExportSize(const Format& format, ExportJob job, const Progress& progress,
                               const std::function<int(int)>& frameFor) {
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        return failure(Text::tr("the size cannot be estimated without a temporary folder (%1)")
                           .arg(errorText(lastFileError())));
    }
    const QString suffix = QFileInfo(job.target).suffix();
    const QString extension =
        format.extensions.contains(suffix) ? suffix : format.extensions.value(0);
    job.target = folder.filePath(extension.isEmpty() ? "trial" : "trial." + extension);
    return runExport(format, job, progress, frameFor).map([&](const Diagnostics&) {
        qint64 bytes = 0;
        for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            bytes += files.nextFileInfo().size();
        }
        return bytes;
    });
}

} // namespace

std::vector<const Format*> battleFormats(const FormatRegistry& formats) {
    std::vector<const Format*> writers;
    for (const Format& format : formats.formats()) {
        writers.insert(writers.end(), format.write && !format.subject ? 1 : 0, &format);
    }
    return writers;
}

Result<ExportPlan> ExportPlan::of(const ExportPreset& preset, const ProjectPtr& project,
                                  const FormatRegistry& formats) {
    const std::vector<const Format*> writers = battleFormats(formats);
    const auto format = std::ranges::find(writers, *preset.format, &Format::name);
    if (format == writers.end()) {
        return failure(Text::tr("no plugin writes a battle as \"%1\"; choose another format")
                           .arg(*preset.format));
    }
    const FrameRange frames{*preset.first, preset.last.isSet() ? *preset.last : *project->frames};
    if (std::max(frames.first, frames.last) > *project->frames) {
        return failure(Text::tr("the battle ends at frame %1; choose frames up to that")
                           .arg(*project->frames));
    }
    if (frames.count() < 1) {
        return failure(Text::tr("the first frame lies after the last; change one of them"));
    }
    const QString& wanted = preset.placement.isSet() ? preset.placement->name : preset.team->name;
    const Record* only = project->child(
        preset.placement.isSet() ? Placement::recordType() : Team::recordType(), wanted);
    if (!only && !wanted.isEmpty()) {
        return failure(Text::tr("\"%1\" is no longer in the project; choose another").arg(wanted));
    }
    return optionsOf(preset, **format).map([&](const RecordPtr& options) {
        return ExportPlan{project, *format, frames, preset.output->absolute, only, options};
    });
}

int ExportPlan::frameCount() const {
    return shotsOf(*project, options.get()).pictureCount(frames.first, frames.last);
}

ExportJob ExportPlan::jobFor(BattlePtr battle) const {
    return {.battle = std::move(battle),
            .frames = frames,
            .target = target,
            .only = only,
            .options = options.get(),
            .isForced = isForced};
}

Result<qint64> estimateExport(const Format& format, const ExportJob& job,
                              const Progress& progress) {
    // For a very large battle, only the beginning is simulated, and fewer frames are sampled.
    constexpr int mostUnitSteps = 10'000'000;
    const int units = std::max(1, job.battle->unitCount());
    const int sampleCount = std::clamp(50'000 / units, 1, 10);
    // Frames in each sample of the first trial. The second trial has twice as many.
    const int sampleLength = units > 200'000 ? 1 : 6;
    const int count = job.frames.count();
    const int span =
        std::min(count, std::max(3 * sampleCount * sampleLength, mostUnitSteps / units));
    if (const Status admitted = format.admit ? format.admit(job) : Status(); !admitted) {
        return Failure(admitted.error());
    }
    if (count <= 3 * sampleCount * sampleLength) {
        return trialExportSize(format, job, progress, {});
    }
    const auto trialWith = [&](int length) {
        ExportJob trial = job;
        trial.frames.last = job.frames.first + sampleCount * length - 1;
        return trial;
    };
    const auto sizeWith = [&](int length) {
        return trialExportSize(
            format, trialWith(length), progress, [=, first = job.frames.first](int number) {
                const int place = number - first;
                const int middle =
                    span * (2 * std::min(place / length, sampleCount - 1) + 1) / (2 * sampleCount);
                return first + middle - length / 2 + place % length;
            });
    };
    return sizeWith(sampleLength).and_then([&](qint64 small) {
        return sizeWith(2 * sampleLength).map([&](qint64 large) {
            const int written = exportedFrameCount(trialWith(2 * sampleLength));
            const int added = written - exportedFrameCount(trialWith(sampleLength));
            return large +
                   std::max<qint64>(0, large - small) * (exportedFrameCount(job) - written) / added;
        });
    });
}

QString adviceOn(const Format& format, const ExportJob& job, const FormatRegistry& formats) {
    int units = 0;
    for (const UnitBatch* batch : ExportScope::of(job).value_or(ExportScope()).batches) {
        units += batch->count;
    }
    const auto suits = [units](const Format& each) {
        return units >= each.suitsUnits.low && units <= each.suitsUnits.high;
    };
    QStringList better;
    for (const Format* other : battleFormats(formats)) {
        better += suits(*other) ? QStringList('"' + other->label + '"') : QStringList();
    }
    return suits(format) || better.isEmpty() || job.frames.count() == 1
               ? QString()
               : Text::tr("For %L1 units, these suit better: %2.")
                     .arg(units)
                     .arg(better.join(", "));
}

} // namespace sandtable
