#include "app/window/welcome_tasks.h"

#include "model/chains/chain_set.h"
#include "model/core/text.h"
#include "model/curves/curve_set.h"
#include "model/structures/structure.h"

namespace sandtable::app {

std::vector<WelcomeTask> welcomeTasks() {
    const WelcomeTask::Example locomotive{"locomotive", Text::tr("Wheels and gauges on curves")};
    const WelcomeTask::Example turret{"turret", Text::tr("A graph of animation chains")};
    const WelcomeTask::Example house{"house", Text::tr("A building that falls in parts")};
    return {{"placement",
             Text::tr("Stage a battle"),
             Text::tr("Make units of your characters, draw armies, give them orders, and export "
                      "the battle to an engine, to Blender or as a film."),
             {{"ford", Text::tr("Foot, archers and horse fight for a river")},
              {"village", Text::tr("Tanks and infantry take a village")},
              {"skirmish", Text::tr("A small battle to learn on")},
              {"ridge", Text::tr("3,000 storm a ridge, under orders")},
              {"horde", Text::tr("100,000 units")}}},
            {"curveSet",
             Text::tr("Make parts move"),
             Text::tr("Click a wheel, a needle, a lever or a door, and give it a curve that "
                      "follows a signal."),
             {locomotive},
             &CurveSet::recordType()},
            {"chainSet",
             Text::tr("Link a unit's clips"),
             Text::tr("Draw the graph by which a unit passes from one clip to the next, and try "
                      "its routes."),
             {turret},
             &ChainSet::recordType()},
            {"structure",
             Text::tr("Make a building fall"),
             Text::tr("Cut a model into parts, say what rests on what, and knock it down."),
             {house},
             &Structure::recordType()},
            {"install",
             Text::tr("Mod a game"),
             Text::tr("Open one of a game's own files, see it move as the game moves it, change "
                      "it, and write it back with nothing else disturbed."),
             {locomotive, turret, house},
             nullptr,
             true}};
}

} // namespace sandtable::app
