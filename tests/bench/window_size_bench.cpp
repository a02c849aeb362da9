// How long an action holds the interface's thread, with ten times as many records of one kind.

#include "model/chains/chain.h"
#include "model/curves/curve.h"
#include "model/document/edits.h"
#include "model/document/record_path.h"
#include "model/document/usages.h"
#include "model/placement/army_key.h"
#include "model/placement/order.h"
#include "model/placement/placement.h"
#include "model/structures/building.h"
#include "model/structures/structure.h"
#include "model/units/team.h"
#include "tests/bench/targets.h"
#include "tests/bench/timed_application.h"
#include "tests/gui/support/editor.h"

#include <QAction>

namespace sandtable {
namespace {

/// Milliseconds, by the action's name.
using Holds = std::map<std::string, double>;

constexpr std::array sizedActions{"open",    "selectOne", "editOne", "selectAll",
                                  "editAll", "duplicate", "delete",  "undo"};

/// Does each action in the real window, on the project's records of one type.
class SizedSession {
public:
    Holds run(const Project& project, const RecordType& type) {
        const QString path = m_folder.path("p.sandtable");
        Document writer;
        writer.reset({project, {}});
        if (!writer.saveAs(path)) {
            throw std::runtime_error("the project was not saved");
        }
        Workbench& bench = m_editor.bench;
        bench.document.reset({Project::empty(), {}});
        waitForBattle();
        m_holds.clear();
        time("open", [&] { m_editor.window.files().open(path); });
        std::vector<RecordId> all;
        forEachOwnRecord(bench.project(), [&](const Record& record) {
            all.insert(all.end(), &record.type() == &type ? 1 : 0, record.id);
        });
        time("selectOne", [&] { bench.selection.select({all.at(all.size() / 2)}); });
        time("editOne", [&] { editSelected(); });
        time("selectAll", [&] { bench.selection.select(all); });
        time("editAll", [&] { editSelected(); });
        time("duplicate", [&] { bench.findChild<QAction*>("duplicate")->trigger(); });

        time("delete", [&] {
            // The window would ask first about records that are in use.
            benchmark::DoNotOptimize(usersOf(bench.selected(), bench.project()));
            bench.document.transact(
                "Delete", [&](Project& edited) { removeRecords(edited, bench.selection.ids()); });
        });
        time("undo", [&] { bench.document.undo(); });
        m_draws.push_back(0);
        std::ranges::sort(m_draws);
        constexpr double screenRefresh = 1000.0 / 60; // No frame is shown sooner.
        m_holds["frame"] = std::max(screenRefresh, m_draws.at(m_draws.size() / 2));
        m_draws.clear();
        return m_holds;
    }

private:
    void waitForBattle() {
        m_editor.waitUntil([this] { return m_editor.bench.isCurrent(); });
        QTest::qWait(20); // The docks lay out and paint.
    }

    /// Changes the first number of the selected records, or else their names.
    void editSelected() {
        Workbench& bench = m_editor.bench;
        bench.document.transact("Edit", [&](Project& project) {
            changeRecords(project, bench.selection.ids(), [](Record& record) {
                const auto field =
                    std::ranges::find(record.type().fields, FieldKind::Number, &Field::kind);
                if (field == record.type().fields.end()) {
                    record.name += 'x';
                } else {
                    const double value =
                        std::get<double>(field->get(record).value_or(field->fallback));
                    assign(record, *field,
                           std::clamp(value + field->step, field->range.low, field->range.high));
                }
            });
        });
    }

    /// Keeps the longest of the action and of the events that follow it, but for those that draw
    /// the 3D view.
    void time(const std::string& name, const std::function<void()>& action) {
        TimedApplication& application = TimedApplication::get();
        double longest = millisecondsFor(action);
        bool hasDrawn = false;
        const std::size_t drawsBefore = m_draws.size();
        const QObject listener;
        QObject::connect(&m_editor.viewport(), &ViewportWindow::drawn, &listener,
                         [&] { hasDrawn = true; });
        application.onEvent = [&](double milliseconds) {
            if (!std::exchange(hasDrawn, false)) {
                longest = std::max(longest, milliseconds);
            } else if (m_draws.size() == drawsBefore) {
                m_draws.push_back(milliseconds); // The first is a quick one, as in playback.
            }
        };
        waitForBattle();
        application.onEvent = {};
        m_holds[name] = longest;
    }

    Scratch m_folder;
    Editor m_editor;
    Holds m_holds;
    std::vector<double> m_draws;
};

struct SizedCase {
    std::string name;
    const RecordType& (*type)();
    int large;
    QString content; ///< `@` stands for the repeated element.
    QString element; ///< `%1` is its number, `%2` the next, and `%3` and `%4` a spot of its own.

    [[nodiscard]] Project with(int count) const {
        QString repeated;
        for (int number = 0; number < count; ++number) {
            QString own = element;
            for (const auto& [mark, value] : {std::pair("%1", number),
                                              {"%2", number + 1},
                                              {"%3", number % 55 * 12 - 330},
                                              {"%4", number / 55 * 12 - 330}}) {
                own.replace(mark, QString::number(value));
            }
            repeated += own;
        }
        return projectOf("<terrain size='800'/><team name='R'/>" +
                             QString(content).replace('@', repeated).toUtf8(),
                         "frames='10'");
    }
};

const std::vector<SizedCase> sizedCases{
    {"armies", Placement::recordType, 3000, "@",
     "<placement name='p%1' team='R' count='5' width='6' depth='6' x='%3' z='%4'/>"},
    {"orders", Order::recordType, 1000, "<placement name='a' team='R'>@</placement>",
     "<order kind='follow' time='%1'><waypoint x='%3' z='%4'/></order>"},
    {"keys", ArmyKey::recordType, 6000,
     "<placement name='a' team='R' count='3000' width='200' depth='100'>@</placement>",
     "<key time='0.%1' soldier='%1' speed='1'/>"},
    {"teams", Team::recordType, 300, "@<placement name='a' team='R'/>", "<team name='t%1'/>"},
    {"bases", UnitTemplate::recordType, 1000, "@<placement name='a' team='R' unit='u0'/>",
     "<unit name='u%1' base='u%2'/>"},
    {"curves", Curve::recordType, 3000,
     "<model name='m' file=':/examples/locomotive.glb'/><curveSet name='s' model='m'>@</curveSet>",
     "<curve name='c%1' signal='%1'><key param='0' value='0'/><key param='1' value='90'/></curve>"},
    {"chains", Chain::recordType, 300,
     "<model name='m' file=':/examples/tank.glb'/><chainSet name='s' model='m' "
     "timing='smooth'><group name='ROOT'>@</group></chainSet>",
     "<chain name='c%1' clip='main' begin='n%1' end='n%2'/>"},
    {"buildings", Building::recordType, 500,
     "<model name='m' file=':/examples/house.glb'/><part name='p' model='m'><volume "
     "tags='body'/></part><structure name='s'><slot name='a'><variant "
     "part='p'/></slot></structure>@",
     "<building name='b%1' structure='s' x='%3' z='%4'/>"},
    {"slots", Slot::recordType, 300,
     "<part name='p'><fix name='f'/><hold bones='f'/><volume tags='body "
     "contact'/></part><structure name='s'>@</structure>",
     "<slot name='s%1' position='%3 0 %4'><variant part='p'/></slot>"}};

/// Times under a millisecond are noise, so a ratio's divisor is at least that.
double worstRatio(const Holds& small, const Holds& large) {
    double worst = 0;
    for (const char* action : sizedActions) {
        worst = std::max(worst, large.at(action) / std::max(1.0, small.at(action)));
    }
    return worst;
}

void tenfoldCase(benchmark::State& state, const SizedCase& sized) {
    SizedSession session;
    for ([[maybe_unused]] auto each : state) {

        const Holds small = session.run(sized.with(sized.large / 10), sized.type());
        const Holds large = session.run(sized.with(sized.large), sized.type());
        for (const auto& [action, milliseconds] : large) {
            state.counters[action] = milliseconds;
        }
        state.counters["worstRatio"] = worstRatio(small, large);
    }
}

Project withCopiesOf(const Record& record, Project project, int count) {

    for (int copy = 1; copy < count; ++copy) {
        duplicateRecords(project, {record.id});
    }
    return project;
}

/// Every other kind of record, 30 and 300 times.
void tenfoldOfEveryKind(benchmark::State& state) {
    SizedSession session;
    const Project project = everyKindOfRecord();
    std::map<const RecordType*, const Record*> kinds;
    forEachOwnRecord(project, [&](const Record& record) {
        if (isOptional(record)) {
            kinds.try_emplace(&record.type(), &record);
        }
    });
    for ([[maybe_unused]] auto each : state) {
        double worst = 0;
        for (const auto& [type, record] : kinds) {
            const Holds small = session.run(withCopiesOf(*record, project, 30), *type);
            const double ratio =
                worstRatio(small, session.run(withCopiesOf(*record, project, 300), *type));
            if (ratio > std::exchange(worst, std::max(worst, ratio))) {
                state.SetLabel(pathOf(project, record->id).toStdString());
            }
        }
        state.counters["worstRatio"] = worst;
        state.counters["kinds"] = static_cast<double>(kinds.size());
    }
}

[[maybe_unused]] const bool sizedTargets = [] {
    const auto add = [](const std::string& name, const std::string& subject, int repetitions,
                        const std::function<void(benchmark::State&)>& run) {
        benchmark::RegisterBenchmark(name.c_str(), run)
            ->Iterations(1)
            ->Repetitions(repetitions)
            ->Unit(benchmark::kSecond);
        targets().push_back({"The longest hold of the window with ten times the " + subject,
                             name + ".worstRatio",
                             {},
                             Target::AtMost,
                             15});
    };
    for (const SizedCase& sized : sizedCases) {
        const std::string name = "tenfold/" + sized.name;
        add(name, sized.name, 3, [&sized](benchmark::State& state) { tenfoldCase(state, sized); });
        targets().push_back({"An edit of one field among " + std::to_string(sized.large) + ' ' +
                                 sized.name + ", over a drawn frame",
                             name + ".editOne", name + ".frame", Target::AtMost, 2});
    }
    add("tenfold/everyKind", "records of any kind", 2, tenfoldOfEveryKind);
    return true;
}();

} // namespace
} // namespace sandtable
