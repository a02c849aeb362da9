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

/// How the clips of a finer action are named.
struct ActionNames {
    UnitAction action;
    QStringList phrases; ///< The likeliest comes first. A name must have every word of one.
    QStringList excluded{};
};

const std::vector<ActionNames>& actionNames() {
    using enum UnitAction;
    const auto deathTo = [](const QStringList& directions) {
        QStringList phrases;
        for (const QString& direction : directions) {
            phrases << "death " + direction << "die " + direction << "dying " + direction;
        }
        return phrases;
    };
    // "Death From Front" names where the blow came from, and not where the body falls.
    static const std::vector<ActionNames> names{
        {Walk,
         {"walk", "walking", "march", "marching"},
         {"back", "backward", "backwards", "strafe", "left", "right", "crouch"}},
        {Flee, {"flee", "fleeing", "panic", "scared"}},
        {Ready, {"ready", "guard", "combat idle", "fight idle", "fighting idle", "blocking"}},
        {Aim, {"aim", "aiming"}, {"walk", "run"}},
        {Reload, {"reload", "reloading"}},
        {Block, {"block hit", "block", "parry"}, {"attack"}},
        {Hit, {"hit", "hurt", "flinch", "damage"}, {"block", "attack"}},
        {KnockedDown, {"knocked", "knockdown", "knock down"}},
        {GetUp, {"get up", "getting up", "getup", "stand up", "standup"}, {"sit", "chair"}},
        {Kneel, {"kneel", "kneeling", "crouch idle"}, shooting + QStringList{"walk", "death"}},
        {Cheer, {"cheer", "cheering", "victory", "celebrate"}},
        {DeathForward, deathTo({"forward", "forwards"}), {"pose"}},
        {DeathBackward, deathTo({"backward", "backwards"}), {"pose"}},
        {DeathLeft, deathTo({"left"}), {"from", "pose"}},
        {DeathRight, deathTo({"right"}), {"from", "pose"}},
        {Strike, striking, shooting + QStringList{"block", "run", "jump", "ranged"}},
        {Shoot, shooting, {"spell", "spellcast"}}};
    return names;
}

/// Returns the plainest name that `isLikely`, and its variants such as "Death_A" and "Death_B".
template <class IsLikely> QStringList plainestClips(const Model& model, IsLikely isLikely) {
    QStringList best;
    for (const Clip& clip : model.clips) {
        const QString stem = stemOf(clip.name);
        const QString bestStem = stemOf(best.value(0));
        if (isLikely(stem) &&
            (best.isEmpty() || complexityOf(stem, model) < complexityOf(bestStem, model))) {
            best = {clip.name};
        } else if (!best.isEmpty() && stem == bestStem) {
            best << clip.name;
        }
    }
    return best;
}

QStringList bestClips(const Model& model, const ActionNames& names) {
    for (const QString& phrase : names.phrases) {
        QStringList best = plainestClips(model, [&](const QString& stem) {
            return !hasWord(stem, names.excluded) &&
                   std::ranges::all_of(phrase.split(' '),
                                       [&](const QString& word) { return hasWord(stem, {word}); });
        });
        if (!best.isEmpty()) {
            return best;
        }
    }
    return {};
}

QStringList bestClips(const Model& model, UnitAction action) {
    const auto finer = std::ranges::find(actionNames(), action, &ActionNames::action);
    return bestClips(model,
                     finer == actionNames().end()
                         ? ActionNames{action, keywords(model, static_cast<UnitState>(action))}
                         : *finer);
}

QStringList attacksWith(Weapon weapon, const Model& model) {
    const QStringList thrusts =
        weapon == Weapon::Spear
            ? bestClips(model, {UnitAction::Attack, {"spear attack", "thrust", "stab"}})
            : QStringList();
    return !thrusts.isEmpty() ? thrusts
                              : bestClips(model, weapon == Weapon::Missile ? UnitAction::Shoot
                                                                           : UnitAction::Strike);
}

/// Returns the other blows of the same weapon as the clip's, whose names are the same up to the
/// word "attack", as "1H_Melee_Attack_Stab" is to "1H_Melee_Attack_Chop".
QStringList otherBlows(const Model& model, const QString& blow) {
    const QStringList words = wordsOf(blow);
    const qsizetype end = blow.indexOf("attack", 0, Qt::CaseInsensitive) + 6;
    QStringList others;
    for (const Clip& clip : model.clips) {
        if (words.contains("attack") && clip.name.startsWith(blow.left(end)) && clip.name != blow &&
            !hasWord(clip.name, shooting + QStringList{"spin", "spinning", "kick", "jump"})) {
            others << clip.name;
        }
    }
    return others;
}

/// Character packs have the clips of every weapon, whichever the model holds.
bool suitsWeapon(UnitAction action, const QString& clip, bool isHandToHand) {
    if (action == UnitAction::Aim || action == UnitAction::Reload) {
        return !isHandToHand;
    }
    // The attack clip is the one for the weapon that the model holds, so only the other is needed.
    if (action == UnitAction::Strike || action == UnitAction::Shoot) {
        return isHandToHand == (action == UnitAction::Shoot);
    }
    return isHandToHand || !hasWord(clip, {"blocking"});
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
        for (const QString& name : bestClips(model, actionOf(state))) {
            guess(state, name);
        }
    }
    if (guesses.empty() && model.clips.size() == 1) {
        guess(UnitState::Run, model.clips.front().name); // A lone clip is nearly always a gait.
    }
    return guesses;
}

std::vector<StateClip> guessClipsAndActions(const Model& model, std::optional<Weapon> weapon) {
    std::vector<StateClip> guesses = guessClips(model);
    const bool isHandToHand = weapon ? weapon != Weapon::Missile : fightsHandToHand(model, guesses);
    const auto guess = [&](UnitAction action, const QStringList& names) {
        for (const QString& name : names) {
            if (suitsWeapon(action, name, isHandToHand) &&
                std::ranges::count(guesses, name, &Record::name) == 0) {
                guesses.emplace_back().name = name;
                guesses.back().playFor(action);
            }
        }
    };
    QStringList attacks = weapon ? attacksWith(*weapon, model) : QStringList();
    if (attacks.isEmpty()) {
        attacks = bestClips(model, UnitAction::Attack);
    }
    std::erase_if(guesses, [&](const StateClip& clip) {
        return clip.playsFor() == UnitAction::Attack && !attacks.contains(clip.name);
    });
    guess(UnitAction::Attack, attacks);
    if (isHandToHand && weapon != Weapon::Spear) {
        guess(UnitAction::Attack, otherBlows(model, attacks.value(0)));
    }
    for (const ActionNames& names : actionNames()) {
        guess(names.action, bestClips(model, names.action));
    }
    return guesses;
}

QStringList clipsByLikelihood(const Model& model, UnitAction action) {
    QStringList names = bestClips(model, action);
    const QStringList likely =
        isFinerThanState(action) ? QStringList() : keywords(model, static_cast<UnitState>(action));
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
    return clips.empty() ? guessClipsAndActions(model) : clips;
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
    const auto attack = std::ranges::find(clips, UnitAction::Attack, &StateClip::playsFor);
    return attack != clips.end() && !hasWord(attack->name, shooting) && !holdsGun(model);
}

} // namespace sandtable
