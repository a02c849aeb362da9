#include "model/units/clip_guess.h"

#include "model/assets/name_words.h"

#include <QRegularExpression>
#include <algorithm>

namespace sandtable {
namespace {

const QStringList shooting{"fire", "firing", "shoot", "shooting"};
const QStringList striking{"attack", "melee", "slash", "strike", "chop", "stab", "punch", "bite"};

bool hasNodeNamed(const Model& model, const QStringList& nodeWords) {
    return std::ranges::any_of(model.nodes,
                               [&](const Node& node) { return hasWord(node.name, nodeWords); });
}

bool holdsGun(const Model& model) {
    return hasNodeNamed(model, {"gun", "rifle", "pistol", "muzzle", "barrel", "bow", "crossbow"});
}

/// The words that mark a state's clip, likeliest first.
QStringList keywords(const Model& model, UnitState state) {
    switch (state) {
    case UnitState::Idle: return {"idle", "stand", "standing", "survey", "wait", "breathe"};
    case UnitState::Run:
        return {"run", "running", "sprint", "jog", "walk", "walking", "move", "fly", "forward"};
    case UnitState::Attack:
        return hasNodeNamed(model, {"sword", "axe", "spear", "mace", "dagger"}) && !holdsGun(model)
                   ? striking + shooting
                   : shooting + striking;
    case UnitState::Dead: return {"death", "die", "dying", "dead", "killed"};
    case UnitState::Unmade: break;
    }
    return {};
}

/// Returns a clip's name without the number or lone letter that marks a variant.
QString stemOf(const QString& clipName) {
    static const QRegularExpression mark(R"([\W_]*(\d+|(?<!\p{L})\p{L}|(?<=\p{Ll})\p{Lu})$)");
    return QString(clipName).remove(mark);
}

/// Scores a name by its number of words, with a penalty for words that mark a special case, such as
/// a spell for a model that holds a weapon to shoot with. The lowest score is the plainest name.
qsizetype complexityOf(const QString& stem, const Model& model) {
    const bool isSpell = hasWord(stem, {"spell", "spellcast", "cast", "magic"});
    const bool isSpecial = hasWord(stem, {"block", "hit", "jump", "pose", "back", "backward",
                                          "backwards", "strafe"}) ||
                           (isSpell && holdsGun(model));
    return wordsOf(stem).size() + (isSpecial ? 10 : 0);
}

/// Returns the plainest name with the likeliest keyword, and its variants such as "Death_A" and
/// "Death_B".
QStringList bestClips(const Model& model, UnitState state) {
    for (const QString& keyword : keywords(model, state)) {
        QStringList best;
        for (const Clip& clip : model.clips) {
            const QString stem = stemOf(clip.name);
            const QString bestStem = stemOf(best.value(0));
            if (hasWord(stem, {keyword}) &&
                (best.isEmpty() || complexityOf(stem, model) < complexityOf(bestStem, model))) {
                best = {clip.name};
            } else if (!best.isEmpty() && stem == bestStem) {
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

QStringList clipsByLikelihood(const Model& model, UnitState state) {
    QStringList names = bestClips(model, state);
    const QStringList likely = keywords(model, state);
    for (const bool takesAll : {false, true}) {
        for (const Clip& clip : model.clips) {
            names +=
                takesAll || hasWord(clip.name, likely) ? QStringList(clip.name) : QStringList();
        }
    }
    names.removeDuplicates();
    return names;
}

std::vector<StateClip> clipsOf(const Record& unit, const Record& project, const Model& model) {
    std::vector<StateClip> clips;
    for (const StateClip* listed : listedFor<StateClip>(unit, project)) {
        clips.push_back(*listed);
    }
    return clips.empty() ? guessClips(model) : clips;
}

std::vector<StateClip> clipsInStance(Stance stance, std::vector<StateClip> clips,
                                     const Model& model) {
    const auto isOther = [stance](const StateClip& clip) { return *clip.stance != stance; };
    std::erase_if(clips, isOther);
    if (!clips.empty() || stance == Stance::Standing) {
        return clips;
    }
    const QStringList words = stance == Stance::Kneeling
                                  ? QStringList{"kneel", "kneeling", "crouch", "crouching"}
                                  : QStringList{"prone", "lying"};
    for (const Clip& clip : model.clips) {
        if (hasWord(clip.name, words) && !hasWord(clip.name, keywords(model, UnitState::Run))) {
            StateClip& guess = clips.emplace_back();
            guess.name = clip.name;
            for (const UnitState state : {UnitState::Attack, UnitState::Dead}) {
                guess.state.set(hasWord(clip.name, keywords(model, state)) ? state : *guess.state);
            }
        }
    }
    return clips;
}

bool fightsHandToHand(const Model& model, const std::vector<StateClip>& clips) {
    const auto attack = std::ranges::find(clips, UnitState::Attack,
                                          [](const StateClip& clip) { return *clip.state; });
    return attack != clips.end() && !hasWord(attack->name, shooting) && !holdsGun(model);
}

} // namespace sandtable
