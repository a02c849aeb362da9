#include "model/units/team.h"

#include "model/core/record_type.h"
#include "model/core/text.h"

#include <algorithm>

namespace sandtable {

const RecordType& Team::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "team",
            .label = Text::tr("Team"),
            .pluralLabel = Text::tr("Teams"),
            .create = createRecord<Team>,
            .fields = {field(
                &Team::color,
                {.key = "color",
                 .label = Text::tr("Colour"),
                 .help = Text::tr(
                     "The colour that the team's units wear. It is also used in plots.")})},
            .isIdentifiedByName = true};
    });
}

Team nextTeam(const Record& project) {
    const std::vector<std::pair<QString, QColor>> stock{
        {Text::tr("Red"), QColor(0xc8, 0x40, 0x2f)},
        {Text::tr("Blue"), QColor(0x2f, 0x6f, 0xc8)},
        {Text::tr("Gold"), QColor(0xe0, 0xb0, 0x2c)},
        {Text::tr("Violet"), QColor(0x8e, 0x4f, 0xc4)},
        {Text::tr("Teal"), QColor(0x1f, 0xb0, 0xa6)},
        {Text::tr("White"), QColor(0xe8, 0xe8, 0xe4)}};
    const std::vector<const Team*> teams = project.all<Team>();
    const auto unused = std::ranges::find_if(stock, [&](const auto& entry) {
        return std::ranges::none_of(teams, [&](const Team* team) {
            return team->name == entry.first || *team->color == entry.second;
        });
    });
    constexpr int goldenAngle = 137;
    const QColor spare =
        QColor::fromHsv(static_cast<int>(teams.size()) * goldenAngle % 360, 180, 210);
    Team team;
    team.name = unused == stock.end() ? Text::tr("Team") : unused->first;
    team.color.set(unused == stock.end() ? spare.toRgb() : unused->second);
    return team;
}

} // namespace sandtable
