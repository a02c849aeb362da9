#include "editors/export/record_exports.h"

#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/dialogs/prompts.h"
#include "editors/common/widgets/widgets.h"
#include "editors/export/export_dialog.h"
#include "editors/export/export_job.h"
#include "editors/export/proposal_dialog.h"
#include "editors/export/write_back_dialog.h"
#include "model/core/text.h"
#include "model/document/edits.h"
#include "model/prepare/prepare_battle.h"

namespace sandtable::editors {
namespace {

/// Starts exporting a game's records. `only` is the one record to export, or null for all. Without
/// `options`, the format's defaults apply.
void startRecordExport(Workbench& bench, QWidget* window, const Format& format, const QString& path,
                       const Record* only, const RecordPtr& options = {}) {
    startExport(bench, window, {bench.document.snapshot(), &format, {}, path, only, options});
}

/// Exports a record after the user has reviewed the format's proposal. The accepted rows are saved
/// in the record for the next export.
void exportWithRows(Workbench& bench, QWidget* window, const Format& format, const QString& path,
                    RecordId id) {
    const BattlePtr battle = prepareBattle(bench.document.snapshot(), bench.assets);
    const Record* record = findRecord(*battle->project, id);
    const ModelPtr model = battle->models.contains(id) ? battle->models.at(id)->model : nullptr;
    const Proposal proposal =
        format.propose({.battle = battle, .frames = {}, .target = path, .only = record});
    const std::optional<Proposal> settled =
        askAboutProposal(proposal, format, model ? namesOf(model->clips) : QStringList(), window);
    if (!settled) {
        return;
    }
    bench.document.transact(Text::tr("Change Export Table"), [&](Project& project) {
        changeRecord(project, id, [&](Record& own) {
            std::erase_if(own.children,
                          [&](const RecordPtr& child) { return &child->type() == format.rowType; });
            std::ranges::copy(settled->rows, std::back_inserter(own.children));
        });
    });
    startRecordExport(bench, window, format, path, findRecord(bench.project(), id),
                      settled->options);
}

} // namespace

std::vector<const Record*> subjectsOf(Workbench& bench, const Format& format) {
    std::vector<const Record*> records = bench.inFocus<Record>();
    std::erase_if(records, [&](const Record* record) { return !format.hasAsSubject(*record); });
    if (format.subject == &ModelRecord::recordType()) {
        for (const Record* record : bench.inFocus<Record>()) {
            const Field* field = bench.toolsFor(record->type()).workspace.isEmpty()
                                     ? nullptr
                                     : record->type().field("model");
            records.push_back(
                field ? bench.project().child(*format.subject,
                                              fieldText(field->get(*record).value_or(QString())))
                      : nullptr);
        }
        std::erase(records, nullptr);
        records.resize(std::min<std::size_t>(1, records.size()));
        return records;
    }
    if (records.empty()) {
        for (const RecordPtr& record : bench.project().children) {
            records.insert(records.end(), format.hasAsSubject(*record) ? 1 : 0, record.get());
        }
    }
    return records;
}

void exportRecords(Workbench& bench, QWidget* window, const Format& format) {
    const bool isFolder = format.extensions.isEmpty();
    const QString title = Text::tr("Export %1").arg(format.label);
    const QString path = isFolder ? askForFolder(window, title)
                                  : askWhereToSave(window, title, filtersOf(format),
                                                   subjectsOf(bench, format).front()->name);
    const std::vector<const Record*> records = subjectsOf(bench, format);
    // A job is for one record or for all, and an add-on's files lie all over its folder.
    const bool isForOne = records.size() == 1 && !format.isWhole;
    if (path.isEmpty()) {
        return;
    }
    if (format.propose) {
        exportWithRows(bench, window, format, path, records.front()->id);
    } else {
        startRecordExport(bench, window, format, path, isForOne ? records.front() : nullptr);
    }
}

void writeAllBack(Workbench& bench, QWidget* window) {
    for (const Format& format : bench.formats.formats()) {
        if (format.writesBack() && !subjectsOf(bench, format).empty()) {
            askToWriteBack(bench, format,
                           format.isWhole ? std::vector<const Record*>{&bench.project()}
                                          : subjectsOf(bench, format),
                           window);
        }
    }
}

} // namespace sandtable::editors
