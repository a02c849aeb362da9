#include "editors/chains/new_unit_dialog.h"

#include "editors/common/widgets/widgets.h"
#include "model/chains/library_entries.h"
#include "model/core/text.h"
#include "model/document/edits.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace sandtable::editors {
namespace {

class NewUnitDialog : public QDialog {
public:
    NewUnitDialog(Workbench& bench, const ChainSet& original, QWidget* window)
        : QDialog(window), m_bench(bench), m_original(original), m_outcome(makeLabel("muted")),
          m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
        setWindowTitle(Text::tr("New Unit from %1").arg(original.name));
        auto* form = new QFormLayout(this);
        form->addRow(makeLabel("muted", m_entries.wording.cloneCaution));
        QStringList units = bench.formats.vocabulary(original.type(), m_entries.unitKey);
        const QString own = m_entries.idOf(original).unit;
        units += units.contains(own) ? QStringList() : QStringList(own);
        units.sort();
        QStringList models{Text::tr("The same")};
        for (const ModelRecord* record : bench.project().all<ModelRecord>()) {
            models << record->name;
        }
        const auto add = [&](const char* id, const QString& label, const QStringList& items,
                             const QString& current) {
            QComboBox* box = makeDropDown();
            box->setObjectName(id);
            setItems(*box, items, current.isEmpty() ? items.front() : current);
            form->addRow(label, box);
            connect(box, &QComboBox::currentIndexChanged, this, [this] { refresh(); });
            return box;
        };
        m_unit = add("newId", Text::tr("Id"), units, own);
        m_faction = add("newBelligerent", m_entries.wording.faction,
                        QStringList(Text::tr("All that have none of their own")) +
                            bench.formats.vocabulary(original.type(), m_entries.factionKey),
                        m_entries.idOf(original).faction);
        m_model = add("newModel", Text::tr("Model"), models, {});
        form->addRow(m_outcome);
        form->addRow(m_buttons);
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        refresh();
        resize(440, 320);
    }

    /// The new set, and the chosen model's record as the set needs it.
    struct Outcome {
        ChainSet set;
        std::optional<ModelRecord> model{};
        QStringList steps{};
    };

    [[nodiscard]] Outcome outcome() const {
        Outcome made{m_entries.cloneAs(m_original, entryId())};
        if (m_model->currentIndex() > 0) {
            made.model = *Reference<ModelRecord>{m_model->currentText()}.in(m_bench.project());
            FileVersions files;
            made.steps = m_entries.useModel(
                made.set, *made.model, m_bench.project(),
                [&](const ModelRecord& record) { return m_bench.assets.assembly(record, files); });
        }
        return made;
    }

private:
    [[nodiscard]] EntryId entryId() const {
        return {.unit = m_unit->currentText(),
                .faction = m_faction->currentIndex() > 0 ? m_faction->currentText() : QString()};
    }

    void refresh() {
        const QString name = m_entries.nameOf(entryId());
        const ChainSet* holder = m_entries.setWithId(entryId(), m_original, m_bench.project());
        const bool isItself = holder && holder->id == m_original.id;
        const bool changesNothing = isItself && m_model->currentIndex() == 0;
        const QString entry = (holder ? Text::tr("It replaces the entry %1.")
                                      : Text::tr("It is added as the entry %1."))
                                  .arg(name);
        m_outcome->setText(changesNothing ? m_entries.wording.cloneOntoItself
                                          : (QStringList(entry) + outcome().steps).join(' '));
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(!changesNothing);
    }

    const LibraryEntries& m_entries = pluginBehaviour<LibraryEntries>();
    Workbench& m_bench;
    ChainSet m_original;
    QComboBox* m_unit = nullptr;
    QComboBox* m_faction = nullptr;
    QComboBox* m_model = nullptr;
    QLabel* m_outcome;
    QDialogButtonBox* m_buttons;
};

} // namespace

void askForNewUnit(Workbench& bench, const ChainSet& original, QWidget* window) {
    NewUnitDialog dialog(bench, original, window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const NewUnitDialog::Outcome made = dialog.outcome();
    const ChainSet& set = made.set;
    bench.document.transact(Text::tr("New Unit"), [&](Project& project) {
        const LibraryEntries& entries = pluginBehaviour<LibraryEntries>();
        if (const ChainSet* replaced = entries.setWithId(entries.idOf(set), set, project)) {
            removeRecord(project, replaced->id);
        }
        addRecord(project, set);
        if (made.model) {
            changeRecord(project, made.model->id,
                         [&](Record& own) { own.children = made.model->children; });
        }
    });
    bench.selection.select({set.id});
}

} // namespace sandtable::editors
