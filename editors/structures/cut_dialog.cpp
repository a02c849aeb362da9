#include "editors/structures/cut_dialog.h"

#include "editors/common/widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace sandtable {
namespace {

class CutDialog : public QDialog {
public:
    CutDialog(const PartModel& model, QWidget* window, std::function<void(const CutPlan&)> show)
        : QDialog(window), plan(likelyPlan(model)), m_show(std::move(show)),
          m_form(new QFormLayout(this)), m_complaint(makeLabel("error")),
          m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
        setWindowTitle(Text::tr("Cut into Parts"));
        const Bounds bounds = boundsOf(model.solid());
        const auto spanOf = [&](int axis) {
            return Text::tr("%1 to %2")
                .arg(hundredths(bounds.low[axis]))
                .arg(hundredths(bounds.high[axis]));
        };
        m_form->addRow(makeLabel(
            "muted", Text::tr("In metres, it stands from %1 in X, %2 in Z, and %3 in height.")
                         .arg(spanOf(0), spanOf(2), spanOf(1))));
        QStringList materials = QStringList(plainCutMaterial) + namesOf(model.model->materials);
        materials.removeDuplicates();
        for (const Field& field : plan.type().fields) {
            QWidget* input =
                m_inputs.emplace_back(field.kind == FieldKind::Choice || field.key == "material"
                                          ? makeChoice(field, materials)
                                          : makeEdit(field));
            input->setObjectName(field.key);
            input->setToolTip(plainTip(field.help));
            m_form->addRow(field.label, input);
        }
        m_form->addRow(m_complaint);
        m_form->addRow(m_buttons);
        m_buttons->button(QDialogButtonBox::Ok)->setText(Text::tr("&Cut"));
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        refresh();
        resize(340, sizeHint().height());
        move(window->geometry().topLeft() +
             QPoint(12, 110)); // Clear of the view, which shows the planes.
    }

    CutPlan plan;

private:
    QWidget* makeChoice(const Field& field, const QStringList& materials) {
        QComboBox* box = makeDropDown();
        for (const Choice& choice : field.choices) {
            box->addItem(choice.label, choice.key);
        }
        for (const QString& name : field.choices.empty() ? materials : QStringList()) {
            box->addItem(name, name);
        }
        connect(box, &QComboBox::currentIndexChanged, this, [this] { refresh(); });
        return box;
    }

    QWidget* makeEdit(const Field& field) {
        auto* edit = new QLineEdit(fieldText(field.get(plan).value_or(field.fallback)));
        connect(edit, &QLineEdit::textEdited, this, [this] { refresh(); });
        return edit;
    }

    void refresh() {
        Status status;
        for (std::size_t index = 0; index < m_inputs.size(); ++index) {
            const Field& field = plan.type().fields[index];
            const bool applies = !field.appliesTo || field.appliesTo(plan);
            const auto* box = qobject_cast<QComboBox*>(m_inputs[index]);
            const Result<FieldValue> value =
                parseField(field, box ? box->currentData().toString()
                                      : static_cast<QLineEdit*>(m_inputs[index])->text());
            m_form->setRowVisible(m_inputs[index], applies);
            field.set(plan, value ? std::optional(*value) : std::nullopt);
            status = value || !applies ? status : Failure(value.error());
        }
        for (int axis = 0; axis < 3 && status && *plan.method == CutMethod::Planes; ++axis) {
            status = plan.cutsAcross(axis).map([](const auto&) {});
        }
        m_complaint->setText(status ? QString() : sentence(status.error().message));
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(status.has_value());
        m_show(plan);
    }

    std::function<void(const CutPlan&)> m_show;
    QFormLayout* m_form;
    QLabel* m_complaint;
    QDialogButtonBox* m_buttons;
    std::vector<QWidget*> m_inputs; ///< One for each field.
};

} // namespace

std::optional<CutPlan> askHowToCut(const PartModel& model, QWidget* window,
                                   const std::function<void(const CutPlan&)>& show) {
    CutDialog dialog(model, window, show);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.plan) : std::nullopt;
}

} // namespace sandtable
