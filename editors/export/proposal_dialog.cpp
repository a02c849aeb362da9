#include "editors/export/proposal_dialog.h"

#include "editors/common/widgets/record_table.h"
#include "editors/common/widgets/value_edit.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/arithmetic.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace sandtable::editors {
namespace {

class ProposalDialog : public QDialog {
public:
    ProposalDialog(const Proposal& proposal, const Format& format, const QStringList& clips,
                   QWidget* window)
        : QDialog(window), m_rowType(*format.rowType), m_holder(format.subject->create()),
          m_options(proposal.options->clone()),
          m_table(new RecordTable(m_rowType,
                                  [clips](const Field* field) {
                                      return field && field->kind == FieldKind::Text
                                                 ? clips
                                                 : QStringList();
                                  })),
          m_errorLabel(makeLabel("error")) {
        setWindowTitle(Text::tr("Export %1").arg(format.label));
        m_holder->children = proposal.rows;
        m_table->setObjectName("rows");
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setText(Text::tr("&Export"));
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(makeLabel("muted", proposal.note));
        layout->addWidget(m_table, 1);
        layout->addLayout(makeToolRow());
        layout->addWidget(m_errorLabel);
        layout->addWidget(buttons);
        resize(QSize(820, 420).boundedTo(window->size()));

        connect(buttons, &QDialogButtonBox::accepted, this, [this, check = proposal.check] {
            const Status status = check ? check(m_holder->children) : Status();
            status ? accept() : m_errorLabel->setText(sentence(status.error().message));
        });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_table, &RecordTable::refused, m_errorLabel, &QLabel::setText);
        connect(m_table, &RecordTable::renamed, this,
                [this](const Record* record, const QString& name) {
                    change(record->id, [&](Record& row) {
                        row.name = isPrintable(name) && !name.isEmpty() ? name : row.name;
                    });
                });
        connect(m_table, &RecordTable::edited, this, [this](const RecordTable::Edit& edit) {
            change(edit.record->id, [&](Record& row) { assign(row, *edit.field, edit.value); });
        });
        showRows({});
    }

    [[nodiscard]] Proposal proposal() const { return {m_holder->children, m_options}; }

private:
    QLayout* makeToolRow() {
        auto* row = new QHBoxLayout;
        const auto add = [&](const ActionInfo& info, const std::function<void()>& behaviour) {
            row->addWidget(makeActionButton(makeAction(this, info, behaviour)));
        };
        add({"addRow", Text::tr("Add"), "add"}, [this] { addRow(); });
        add({"removeRow", Text::tr("Remove"), "delete"}, [this] {
            std::erase_if(m_holder->children,
                          [chosen = m_table->selectedRecords()](const RecordPtr& each) {
                              return std::ranges::count(chosen, each->id) > 0;
                          });
            showRows({});
        });
        add({"rowEarlier",
             Text::tr("Move Up"),
             "earlier",
             {},
             Text::tr("The first row gives the model's pose when nothing plays")},
            [this] {
                const std::vector<RecordId> chosen = m_table->selectedRecords();
                std::ranges::for_each(chosen, [this](RecordId id) { reorder(*m_holder, id, -1); });
                showRows(chosen);
            });
        row->addStretch();
        for (const Field& field : m_options->type().fields) {
            row->addWidget(new QLabel(field.label));
            row->addWidget(makeOptionEdit(field));
        }
        return row;
    }

    QWidget* makeOptionEdit(const Field& field) {
        auto* edit = new ValueEdit;
        edit->setObjectName(field.key);
        edit->setToolTip(plainTip(field.help));
        edit->setMaximumWidth(fontMetrics().averageCharWidth() * 12);
        const auto showValue = [this, edit, &field] {
            edit->setValue(fieldText(field.get(*m_options).value_or(field.fallback)));
        };
        connect(edit, &ValueEdit::entered, this, [this, &field, showValue](const QString& text) {
            const Result<FieldValue> value = parseTyped(field, text);
            m_errorLabel->setText(value ? QString() : sentence(value.error().message));
            field.set(*m_options, value ? *value : field.get(*m_options));
            showValue();
        });
        showValue();
        return edit;
    }

    /// Appends a copy of the last row, or a default row if there is none.
    void addRow() {
        const std::shared_ptr<Record> row =
            m_holder->children.empty() ? m_rowType.create() : copyAsNew(*m_holder->children.back());
        row->name = m_rowType.label.toLower() + QString::number(m_holder->children.size() + 1);
        m_holder->children.push_back(row);
        showRows({row->id});
    }

    void change(RecordId id, const std::function<void(Record&)>& edit) {
        changeRecord(*m_holder, id, edit);
        showRows(m_table->selectedRecords());
    }

    void showRows(const std::vector<RecordId>& selected) {
        m_errorLabel->clear();
        m_table->showRecords(m_holder->all(m_rowType), selected);
    }

    const RecordType& m_rowType;
    std::shared_ptr<Record> m_holder;
    std::shared_ptr<Record> m_options;
    RecordTable* m_table;
    QLabel* m_errorLabel;
};

} // namespace

std::optional<Proposal> askAboutProposal(const Proposal& proposal, const Format& format,
                                         const QStringList& clips, QWidget* window) {
    ProposalDialog dialog(proposal, format, clips, window);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.proposal()) : std::nullopt;
}

} // namespace sandtable::editors
