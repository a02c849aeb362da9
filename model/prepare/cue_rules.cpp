#include "model/prepare/cue_rules.h"

#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/environment/effect.h"
#include "model/environment/sound.h"
#include "model/units/unit_template.h"

namespace sandtable {
namespace {

/// Playback in the editor skips frames, and must still find the cues of their sounds.
constexpr float secondsOfSoundCues = 1;

bool playsFor(const CueTrigger& trigger, const UnitBatch& batch, const Project& project) {
    if (*trigger.who != UnitClass::Any && *trigger.who != classOf(batch.stats)) {
        return false;
    }
    const UnitTemplate* own = Reference<UnitTemplate>{batch.unit}.in(project);
    return trigger.unit->name.isEmpty() ||
           (own &&
            std::ranges::count(lineage(*own, project), trigger.unit->name, &Record::name) > 0);
}

int addRule(const CueTrigger& trigger, const QString& name, int keptSteps, Battle& battle) {
    CueRule rule{*trigger.on,
                 {},
                 toFloat(trigger.spacing),
                 *trigger.on == CueKind::Chain ? name : QString(),
                 keptSteps};
    for (const UnitBatch& batch : battle.batches) {
        rule.batches.push_back(playsFor(trigger, batch, *battle.project));
    }
    battle.world.cueRules.push_back(std::move(rule));
    return static_cast<int>(battle.world.cueRules.size()) - 1;
}

/// A short tick, which is heard in place of a file that cannot be read.
AudioClipPtr placeholderSound() {
    constexpr int length = 1500;
    constexpr int period = 50;
    AudioClip clip;
    for (int sample = 0; sample < length; ++sample) {
        clip.samples.push_back((sample % period < period / 2 ? 0.1F : -0.1F) *
                               static_cast<float>(length - sample) / length);
    }
    return std::make_shared<const AudioClip>(std::move(clip));
}

AudioClipPtr clipOf(const Sound& sound, Battle& battle, AssetCache& assets) {
    const Result<AudioClipPtr> clip = sound.file->absolute.isEmpty()
                                          ? failure(Text::tr("it has no file; choose one"))
                                          : assets.audio(sound.file->absolute, battle.files);
    if (clip) {
        return *clip;
    }
    battle.problems.push_back(attributedTo(clip.error(), sound.id, "file"));
    battle.problems.back().severity = Severity::Warning;
    battle.problems.back().message += Text::tr(" (a tick is heard instead)");
    return placeholderSound();
}

} // namespace

void addCueRules(Battle& battle, AssetCache& assets) {
    for (const Effect* effect : battle.project->all<Effect>()) {
        // The time is rounded up, so that most edits of it need no new simulation.
        const auto steps = static_cast<int>(
            std::bit_ceil(static_cast<unsigned>(battle.stepsIn(effect->seconds()) + 1)));
        CuedEffect cued{effect, addRule(*effect, effect->name, steps, battle), std::nullopt};
        if (*effect->mark > 0) {
            cued.markRule = addRule(*effect, effect->name, CueRule::toTheEnd, battle);
        }
        battle.world.effects.push_back(cued);
    }
    for (const Sound* sound : battle.project->all<Sound>()) {
        battle.world.sounds.push_back(
            {sound, addRule(*sound, sound->name, battle.stepsIn(secondsOfSoundCues), battle),
             clipOf(*sound, battle, assets)});
    }
}

} // namespace sandtable
