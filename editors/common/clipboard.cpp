#include "editors/common/clipboard.h"

#include "model/document/project_file.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace sandtable::editors {
namespace {

constexpr const char* chosenType = "application/x-sandtable-chosen";

} // namespace

void putOnClipboard(const ClipboardPayload& payload) {
    auto* data = new QMimeData;
    data->setText(projectXml(payload.project));
    data->setData(chosenType, payload.chosen.join('\n').toUtf8());
    QGuiApplication::clipboard()->setMimeData(data);
}

std::optional<ClipboardPayload> takeFromClipboard() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QString text = data ? data->text() : QString();
    const Result<OpenedProject> opened = parseProject(
        (text.contains("<sandtable") ? text : "<sandtable>" + text + "</sandtable>").toUtf8(),
        "clipboard");
    if (!opened) {
        return std::nullopt;
    }
    if (data && data->hasFormat(chosenType)) {
        return ClipboardPayload{opened->project,
                                QString::fromUtf8(data->data(chosenType)).split('\n')};
    }
    std::vector<RecordId> all;
    for (const RecordPtr& record : opened->project.children) {
        all.push_back(dynamic_cast<const ForeignXml*>(record.get()) ? RecordId::None : record->id);
    }
    return copyRecords(opened->project, all);
}

} // namespace sandtable::editors
