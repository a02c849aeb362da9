#include "plugins/perimeter/shipment.h"

#include "model/core/record_tree.h"
#include "plugins/perimeter/vocabulary.h"

namespace sandtable::perimeter {
namespace {

Result<std::vector<Shipment>> shipmentsOf(const ExportJob& job) {
    const Project& project = *job.battle->project;
    const auto isLeftOut = [&](const Record& record) {
        return job.only && !findRecord(record, job.only->id);
    };
    const ChainLibrary none;
    std::vector<const ChainLibrary*> records = project.all<ChainLibrary>();
    const auto* onlySet = dynamic_cast<const ChainSet*>(job.only);
    if (records.empty() || (onlySet && !onlySet->library.isSet())) {
        records = {&none};
    }
    std::vector<Shipment> shipments;
    for (const ChainLibrary* record : records) {
        std::map<QString, const ChainSet*> sets = setsOf(*record, project);
        std::erase_if(sets, [&](const auto& entry) {
            return isLeftOut(*record) && isLeftOut(*entry.second);
        });
        const Result<LibraryPtr> library = libraryOf(*record);
        if (!library) {
            return Failure(library.error());
        }
        if (!sets.empty() || (record != &none && !isLeftOut(*record))) {
            shipments.push_back({*record, *library, std::move(sets)});
        }
    }
    if (shipments.empty()) {
        return failure(
            Text::tr("there is no library, and no chain set with the game's timing, to export"));
    }
    return shipments;
}

void warnOfGaps(const ExportJob& job, const std::vector<Shipment>& shipments) {
    for (const ChainSet* set : job.battle->project->all<ChainSet>()) {
        const auto own = std::ranges::find_if(shipments, [&](const Shipment& each) {
            return each.sets.contains(set->key()) && each.sets.at(set->key()) == set;
        });
        if (own == shipments.end() && !job.only) {
            job.warn(
                Text::tr(
                    "%1 is left out; give it the game's timing, a library and an entry of its own")
                    .arg(set->name));
        } else if (own != shipments.end() && !own->library->nearest(set->key()) &&
                   !units().contains(set->key().section('@', 0, 0))) {
            job.warn(Text::tr("%1 is no unit of the game's, which would take it for the Core and "
                              "lose that; give the set %2 an entry such as SOLDIER")
                         .arg(set->key(), set->name));
        } else if (own != shipments.end() && !own->library->originOf(*set)) {
            job.warn(
                Text::tr("%1 has no entry to start from, so the game gives all its other fields "
                         "their defaults; import the game's library, and name an entry of it")
                    .arg(set->name));
        }
    }
}

} // namespace

Status ship(const ExportJob& job, const std::function<Status(const Shipment&)>& write) {
    return shipmentsOf(job).and_then([&](const std::vector<Shipment>& shipments) {
        warnOfGaps(job, shipments);
        Status status;
        for (const Shipment& shipment : shipments) {
            status = status ? write(shipment) : status;
        }
        return status;
    });
}

} // namespace sandtable::perimeter
