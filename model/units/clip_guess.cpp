#include "model/units/clip_guess.h"

#include <QRegularExpression>
#include <QStringList>
#include <algorithm>

namespace sandtable {
namespace {

/// The words that mark a state's clip, likeliest first.
QStringList keywords(UnitState state) {
    switch (state) {
    case UnitState::Idle: return {"idle", "stand", "standing", "survey", "wait", "breathe"};
    case UnitState::Run:
        return {"run", "running", "sprint", "jog", "walk", "walking", "move", "fly"};
    case UnitState::Attack:
        return {"fire",  "firing", "shoot", "shooting", "attack",
                "slash", "strike", "punch", "bite"};
    case UnitState::Dead: return {"death", "die", "dying", "dead", "killed"};
    }
    return {};
}

/// "Armature|SwordAttack_02" gives "sword" and "attack". Numbers and lone letters mark variants.
QStringList wordsOf(const QString& clipName) {
    static const QRegularExpression boundary(R"(\P{L}+|(?<=\p{Ll})(?=\p{Lu}))");
    QStringList words;
    for (const QString& word : clipName.section('|', -1).split(boundary)) {
        if (word.size() > 1) {
            words << word.toLower();
        }
    }
    return words;
}

/// The plainest name with the likeliest keyword, and its variants such as "Death_A" and "Death_B".
QStringList bestClips(const Model& model, UnitState state) {
    for (const QString& keyword : keywords(state)) {
        QStringList bestWords;
        QStringList best;
        for (const Clip& clip : model.clips) {
            const QStringList words = wordsOf(clip.name);
            if (words.contains(keyword) && (best.isEmpty() || words.size() < bestWords.size())) {
                bestWords = words;
                best = {clip.name};
            } else if (!best.isEmpty() && words == bestWords) {
                best << clip.name;
            }
        }
        if (!best.isEmpty()) {
            return best;
        }
    }
    return {};
}

} // namespace

std::vector<StateClip> guessClips(const Model& model) {
    std::vector<StateClip> guesses;
    const auto guess = [&](UnitState state, const QString& name) {
        StateClip& clip = guesses.emplace_back();
        clip.name = name;
        clip.state.set(state);
    };
    for (const UnitState state : unitStates) {
        for (const QString& name : bestClips(model, state)) {
            guess(state, name);
        }
    }
    if (guesses.empty() && model.clips.size() == 1) {
        guess(UnitState::Run, model.clips.front().name); // A lone clip is nearly always a gait.
    }
    return guesses;
}

std::vector<StateClip> clipsOf(const Record& unit, const Record& project, const Model& model) {
    std::vector<StateClip> clips;
    for (const StateClip* listed : listedClips(unit, project)) {
        clips.push_back(*listed);
    }
    return clips.empty() ? guessClips(model) : clips;
}

UnitTemplate unitForModel(const ModelRecord& record, const Model& model) {
    UnitTemplate unit;
    unit.name = record.name;
    unit.model.set({record.name});
    for (const StateClip& clip : guessClips(model)) {
        unit.children.push_back(clip.clone());
    }
    return unit;
}

} // namespace sandtable
