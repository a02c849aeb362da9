#include "model/formats/export.h"

#include "model/core/text.h"
#include "model/formats/export_commit.h"
#include "model/prepare/asset_cache.h"
#include "model/simulation/first_frame.h"
#include "model/simulation/stepper.h"

namespace sandtable {

namespace {

/// Plays a battle forwards, and computes each step while the caller works on the previous frame.
class Lookahead {
public:
    explicit Lookahead(const BattlePtr& battle) : m_frame(firstFrame(*battle)), m_stepper(battle) {}

    [[nodiscard]] const Frame& frame() const { return m_frame; }

    void advance() {
        if (!std::exchange(m_isStarted, false)) {
            m_stepper.start(m_frame, m_next);
        }
        m_stepper.join();
        std::swap(m_frame, m_next);
        m_stepper.start(m_frame, m_next);
        m_isStarted = true;
    }

private:
    bool m_isStarted = false;
    Frame m_frame;
    Frame m_next;
    /// Declared last, so that its step ends before the frames are destroyed.
    Stepper m_stepper;
};

} // namespace

Result<const ModelRecord*> chosenModel(const ExportJob& job) {
    const std::vector<const ModelRecord*> models = job.battle->project->all<ModelRecord>();
    const auto* model = job.only             ? dynamic_cast<const ModelRecord*>(job.only)
                        : models.size() == 1 ? models.front()
                                             : nullptr;
    if (!model) {
        return failure(
            Text::tr("this format holds one model; choose it, as with --only model/NAME"));
    }
    return model;
}

Status checkNoErrors(const Assembly& assembly) {
    const auto error = std::ranges::find(assembly.problems, Severity::Error, &Diagnostic::severity);
    return error == assembly.problems.end() ? Status() : Failure(unattributed(*error));
}

Result<AssemblyPtr> assembleForExport(const ModelRecord& record, const ExportJob& job) {
    FileVersions files;
    const AssemblyPtr assembly = job.models
                                     ? AssetCache(*job.models).assembly(record.asAuthored(), files)
                                     : job.battle->models.at(record.id);
    return checkNoErrors(*assembly).map([&] { return assembly; });
}

Result<Diagnostics> runExport(const Format& format, ExportJob job, const Progress& progress,
                              const std::function<int(int)>& frameFor) {
    if (const Status admitted = format.admit ? format.admit(job) : Status(); !admitted) {
        return Failure(admitted.error());
    }
    Diagnostics warnings;
    job.warn = [&](const QString& message) {
        warnings.push_back({.severity = Severity::Warning, .message = message, .file = job.target});
    };
    Lookahead frames(job.battle);
    std::optional<Lookahead> preview;
    const auto checkNotCancelled = [&]() -> Status {
        constexpr double shareOfPreview = 0.25;
        const auto shareOf = [&](const Lookahead& playback) {
            return playback.frame().number / (job.frames.last + 1.0);
        };
        const double share = preview ? glm::mix(shareOf(frames), shareOf(*preview), shareOfPreview)
                                     : shareOf(frames);
        return !progress || progress(share)
                   ? Status()
                   : failure(Text::tr("the export was cancelled"), job.target);
    };
    // A game's files are compared with the disk as a whole. A battle is too large for that.
    OutputFiles output = format.subject ? OutputFiles(OutputFiles::InMemory())
                                        : OutputFiles(job.battle->filesNeeded(job.projectFile),
                                                      guardFor(format, job));
    const auto advance = [&](Lookahead& playback, int number) -> Result<const Frame*> {
        while (playback.frame().number < (frameFor ? frameFor(number) : number)) {
            if (const Status wanted = checkNotCancelled(); !wanted) {
                return Failure(wanted.error());
            }
            playback.advance();
        }
        return output.status().map([&] { return &playback.frame(); });
    };
    job.frameAt = [&](int number) { return advance(frames, number); };
    job.previewAt = [&](int number) {
        return advance(preview ? *preview : preview.emplace(job.battle), number);
    };
    return format.write(job, output)
        .and_then(checkNotCancelled)
        .and_then([&] {
            return format.subject ? commitGameFiles(output, job, warnings)
                                  : commitBattleFiles(output, job, warnings);
        })
        .map([&] { return warnings; });
}

} // namespace sandtable
