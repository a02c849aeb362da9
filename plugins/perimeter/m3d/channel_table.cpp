#include "plugins/perimeter/m3d/channel_table.h"

#include "model/animation/clip_edits.h"
#include "model/core/text.h"

namespace sandtable::perimeter::m3d {
namespace {

int framesOf(const Clip& clip) {
    return static_cast<int>(std::lround(clip.seconds * clip.fps));
}

std::optional<ChannelSampling> timingIn(const Item* source, const QString& clip) {
    for (const Item* channel : source ? source->all(Block::Channel) : std::vector<const Item*>()) {
        if (channel->text(Tag::Name).toLower() == clip) {
            return ChannelSampling::of(*channel);
        }
    }
    return std::nullopt;
}

std::shared_ptr<Channel> rowFor(const QString& name, const Clip* take, int first, int last,
                                int samples) {
    auto row = std::make_shared<Channel>();
    row->name = name.toLower();
    if (take) {
        row->take.set(take->name);
        row->first.set(first);
        row->last.set(last);
        row->samples.set(std::clamp(samples, 2, maxSamples - 1));
    }
    return row;
}

/// Cuts the row's frames from the take. A whole take is used uncut, since its end need not fall on
/// a frame.
Result<Clip> clipFor(const Channel& row, const Clip& take) {
    const bool isWhole = !row.fps.isSet() &&
                         (!row.first.isSet() || *row.first == take.firstFrame) &&
                         (!row.last.isSet() || *row.last == take.firstFrame + framesOf(take));
    return isWhole ? take : cutClip(take, row);
}

Result<ChannelPlan> planFor(const Channel& row, const Model& model, const Item* source) {
    const Clip rest;
    const Result<const Clip*> take =
        model.clips.empty() && !row.take.isSet() ? &rest : takeOf(row, model);
    return take.and_then([&](const Clip* whole) { return clipFor(row, *whole); })
        .map([&](const Clip& clip) {
            constexpr int ticksPerSecond = 4800;
            const int fps = std::clamp(static_cast<int>(std::lround(clip.fps)), 1, ticksPerSecond);
            ChannelSampling timing =
                timingIn(source, clip.name)
                    .value_or(ChannelSampling{.fps = fps, .ticksPerFrame = ticksPerSecond / fps});
            timing.firstFrame = clip.firstFrame;
            timing.lastFrame = clip.firstFrame + std::max(1, framesOf(clip));
            const int samples = row.samples.isSet() ? *row.samples : framesOf(clip) + 1;
            timing.samples = static_cast<int>(
                std::clamp<double>(samples, 2, std::min<double>(maxSamples, timing.length() + 1)));
            return ChannelPlan{row.name.toLower(), clip, timing, static_cast<float>(*row.threshold),
                               clip.name};
        });
}

} // namespace

std::vector<RecordPtr> tableOfClips(const Model& model, const Item* source) {
    std::vector<RecordPtr> table;
    UniqueNames names;
    for (const Clip& clip : model.clips) {
        const int samples = timingIn(source, clip.name)
                                .value_or(ChannelSampling{.samples = framesOf(clip) + 1})
                                .samples;
        table.push_back(rowFor(names.claim(clip.name.isEmpty() ? "main" : clip.name), &clip,
                               clip.firstFrame, clip.firstFrame + framesOf(clip), samples));
    }
    return table.empty() ? std::vector<RecordPtr>{rowFor("main", nullptr, 0, 0, 0)} : table;
}

std::vector<RecordPtr> tableOfFile(const Item& scene, const Model& model) {
    std::vector<RecordPtr> table;
    for (const Item* channel : scene.all(Block::Channel)) {
        const QString name = channel->text(Tag::Name);
        const ChannelSampling timing = ChannelSampling::of(*channel);
        const std::optional<int> namesake = indexOf(model.clips, [&](const Clip& clip) {
            return clip.name.compare(name, Qt::CaseInsensitive) == 0;
        });
        const Clip* take = model.clips.empty() ? nullptr : &model.clips[namesake.value_or(0)];
        const int first = take ? take->firstFrame : 0;
        const int last = take ? first + framesOf(*take) : 0;
        const bool fits = timing.firstFrame >= first && timing.lastFrame <= last;
        table.push_back(
            fits ? rowFor(name, take, timing.firstFrame, timing.lastFrame, timing.samples)
                 : rowFor(name, take, first, last, timing.samples));
    }
    return table;
}

Result<std::vector<ChannelPlan>> plansFor(const std::vector<RecordPtr>& table, const Model& model,
                                          const Item* source) {
    std::vector<ChannelPlan> plans;
    for (const RecordPtr& row : table) {
        Result<ChannelPlan> plan = validateName(row->name).and_then([&](const QString&) {
            return planFor(static_cast<const Channel&>(*row), model, source);
        });
        if (plan && (plan->name.isEmpty() ||
                     std::ranges::count(plans, plan->name, &ChannelPlan::name) > 0)) {
            plan = failure(Text::tr("it needs a name of its own; rename it"));
        }
        if (!plan) {
            plan.error().message.prepend(Text::tr("in the channel %1, ").arg(row->name));
            return Failure(plan.error());
        }
        plans.push_back(std::move(*plan));
    }
    return plans;
}

} // namespace sandtable::perimeter::m3d
