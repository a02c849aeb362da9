#include "editors/structures/cut_dialog.h"

#include "editors/common/widgets/widgets.h"
#include "model/core/record_tree.h"
#include "model/structures/hollowing.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace sandtable::editors {
namespace {

class CutDialog : public QDialog {
public:
    CutDialog(const PartModel& model, CutPlan start, QWidget* window,
              std::function<void(const CutPlan&)> show)
        : QDialog(window), plan(std::move(start)), m_model(model), m_show(std::move(show)),
          m_form(new QFormLayout(this)), m_error(makeLabel("error")),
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
        for (const char* key : {"method", "hollow", "panes", "wall", "floors", "planesX", "planesZ",
                                "cells", "seed", "material"}) {
            const Field& field = *plan.type().field(key);
            QWidget* input = m_inputs.emplace_back(
                makeInput(field, field.key == "panes"
                                     ? QStringList(QString()) + namesOf(model.model->materials)
                                     : materials));
            input->setObjectName(field.key);
            input->setToolTip(plainTip(field.help));
            m_form->addRow(field.label, input);
        }
        addWholeNodes(*model.model);
        m_form->addRow(m_error);
        m_form->addRow(m_buttons);
        m_buttons->button(QDialogButtonBox::Ok)->setText(Text::tr("&Cut"));
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        refresh();
        resize(340, sizeHint().height());
        // The dialog stays clear of the 3D view, which shows the cutting planes.
        move(window->geometry().topLeft() + QPoint(12, 110));
    }

    CutPlan plan;

private:
    /// Adds the list of nodes that can be kept whole, if more than one node has a mesh.
    void addWholeNodes(const Model& model) {
        QStringList names;
        for (const Mesh& mesh : model.meshes) {
            names << model.nodes[mesh.node].name;
        }
        names.removeDuplicates();
        if (names.size() < 2) {
            return;
        }
        auto* list = new QListWidget;
        list->setObjectName("keptWhole");
        list->setToolTip(
            Text::tr("What is ticked, such as a stove, is not cut and becomes one part."));
        list->setMaximumHeight(110);
        for (const QString& name : std::as_const(names)) {
            (new QListWidgetItem(name, list))
                ->setCheckState(plan.child(KeptWhole::recordType(), name) ? Qt::Checked
                                                                          : Qt::Unchecked);
        }
        connect(list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            const Record* own = plan.child(KeptWhole::recordType(), item->text());
            std::erase_if(plan.children,
                          [own](const RecordPtr& child) { return child.get() == own; });
            if (item->checkState() == Qt::Checked) {
                changeChild<KeptWhole>(plan, item->text(), [](KeptWhole&) {});
            }
        });
        m_form->addRow(Text::tr("Keep whole"), list);
    }

    QWidget* makeInput(const Field& field, const QStringList& materials) {
        if (field.kind == FieldKind::Flag) {
            return makeHollowBox();
        }
        return field.kind == FieldKind::Choice || field.key == "material" || field.key == "panes"
                   ? makeChoice(field, materials)
                   : makeEdit(field);
    }

    QWidget* makeHollowBox() {
        auto* box = new QCheckBox;
        box->setChecked(*plan.isHollow);
        connect(box, &QCheckBox::toggled, this, [this](bool isOn) {
            if (auto* panes = findChild<QComboBox*>("panes"); isOn && panes->currentIndex() == 0) {
                panes->setCurrentIndex(panes->findData(likelyPanes(m_model)));
            }
            refresh();
            suggestFloors();
            adjustSize();
        });
        return box;
    }

    /// Puts the floors under the rows of windows, unless the designer has set them.
    void suggestFloors() {
        if (plan.hollows() && !m_hasTypedFloors && !plan.applied.isSet()) {
            findChild<QLineEdit*>("floors")->setText(likelyFloors(m_model, *plan.panes));
            refresh();
        }
    }

    static QString textOf(const QWidget* input) {
        if (const auto* flag = qobject_cast<const QCheckBox*>(input)) {
            return fieldText(flag->isChecked());
        }
        const auto* box = qobject_cast<const QComboBox*>(input);
        return box ? box->currentData().toString() : static_cast<const QLineEdit*>(input)->text();
    }

    QWidget* makeChoice(const Field& field, const QStringList& materials) {
        QComboBox* box = makeDropDown();
        for (const Choice& choice : field.choices) {
            box->addItem(choice.label, choice.key);
        }
        for (const QString& name : field.choices.empty() ? materials : QStringList()) {
            box->addItem(name.isEmpty() ? field.whenUnset : name, name);
        }
        box->setCurrentIndex(
            std::max(0, box->findData(fieldText(field.get(plan).value_or(field.fallback)))));
        connect(box, &QComboBox::currentIndexChanged, this, [this] {
            refresh();
            suggestFloors();
        });
        return box;
    }

    QWidget* makeEdit(const Field& field) {
        auto* edit = new QLineEdit(fieldText(field.get(plan).value_or(field.fallback)));
        connect(edit, &QLineEdit::textEdited, this, [this, &field] {
            m_hasTypedFloors = m_hasTypedFloors || field.key == "floors";
            refresh();
        });
        return edit;
    }

    void refresh() {
        Status status;
        for (std::size_t index = 0; index < m_inputs.size(); ++index) {
            const Field& field = *plan.type().field(m_inputs[index]->objectName());
            const bool applies = !field.appliesTo || field.appliesTo(plan);
            const Result<FieldValue> value = parseField(field, textOf(m_inputs[index]));
            m_form->setRowVisible(m_inputs[index], applies);
            const bool isUnused = !*plan.isHollow && (field.key == "wall" || field.key == "panes");
            field.set(plan, value && !isUnused && *value != FieldValue(false)
                                ? std::optional(*value)
                                : std::nullopt);
            status = value || !applies ? status : Failure(value.error());
        }
        for (int axis = 0;
             axis < 3 && status && (*plan.method == CutMethod::Planes || plan.hollows()); ++axis) {
            status = plan.cutsAcross(axis).map([](const auto&) {});
        }
        m_error->setText(status ? QString() : sentence(status.error().message));
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(status.has_value());
        m_show(plan);
    }

    PartModel m_model;
    bool m_hasTypedFloors = false;
    std::function<void(const CutPlan&)> m_show;
    QFormLayout* m_form;
    QLabel* m_error;
    QDialogButtonBox* m_buttons;
    std::vector<QWidget*> m_inputs; ///< Each input's object name is the key of its field.
};

} // namespace

std::optional<CutPlan> askHowToCut(const PartModel& model, const CutPlan& start, QWidget* window,
                                   const std::function<void(const CutPlan&)>& show) {
    CutDialog dialog(model, start, window, show);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.plan) : std::nullopt;
}

} // namespace sandtable::editors
