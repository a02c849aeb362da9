#include "editors/export/export_dialog.h"

#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/dialogs/prompts.h"
#include "editors/common/widgets/widgets.h"
#include "editors/export/export_estimate.h"
#include "editors/properties/field_editor.h"
#include "model/core/arithmetic.h"
#include "model/document/edits.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace sandtable::editors {
namespace {

class ExportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(sandtable::editors::ExportDialog)

public:
    ExportDialog(Workbench& bench, ExportPreset start, QWidget* window)
        : QDialog(window), m_bench(bench), m_preset(std::move(start)), m_presets(makeDropDown()),
          m_formats(makeDropDown()), m_scopes(makeDropDown()), m_output(new QLineEdit),
          m_form(new QFormLayout), m_lacks(makeLabel("muted")),
          m_estimate(new ExportEstimate(bench)), m_errorLabel(makeLabel("error")) {
        setWindowTitle(tr("Export the Battle"));
        m_form->addRow(tr("Preset"), makePresetRow());
        m_form->addRow(tr("Format"), makeFormats());
        m_form->addRow(tr("What"), makeScopes());
        m_form->addRow(tr("Frames"), makeRange());
        m_form->addRow(tr("To"), makeOutputRow());
        m_fixedRows = m_form->rowCount();

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        m_confirm = buttons->button(QDialogButtonBox::Ok);
        m_confirm->setText(tr("&Export"));
        connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::confirm);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_lacks->setObjectName("lacks");
        auto* layout = new QVBoxLayout(this);
        layout->setSpacing(10);
        layout->addLayout(m_form);
        for (QWidget* widget : std::initializer_list<QWidget*>{m_estimate, m_lacks, m_errorLabel}) {
            layout->addWidget(widget);
        }
        layout->addStretch();
        layout->addWidget(buttons);
        m_form->itemAt(0, QFormLayout::LabelRole)
            ->widget()
            ->setMinimumWidth(fontMetrics().averageCharWidth() * 24);
        resize(600, 440);
        m_output->setFocus();
        showAll();
    }

    [[nodiscard]] const ExportPreset& preset() const { return m_preset; }

protected:
    /// Makes Enter in the preset's name field save the preset instead of starting the export.
    void keyPressEvent(QKeyEvent* event) override {
        if (focusWidget() == m_presets &&
            (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
            save();
        } else {
            QDialog::keyPressEvent(event);
        }
    }

private:
    [[nodiscard]] const Format& format() const {
        return *battleFormats(m_bench.formats)[std::max(0, m_formats->currentIndex())];
    }

    QLayout* makePresetRow() {
        m_presets->setObjectName("preset");
        m_presets->setEditable(true);
        m_presets->setFocusPolicy(Qt::StrongFocus);
        m_presets->setInsertPolicy(QComboBox::NoInsert);
        m_presets->setCompleter(nullptr);
        m_presets->lineEdit()->setPlaceholderText(tr("Type a name to save these settings under"));
        connect(m_presets, &QComboBox::activated, this, [this](int index) {
            m_preset = *m_bench.project().all<ExportPreset>()[index];
            showAll();
        });
        auto* row = new QHBoxLayout;
        row->addWidget(m_presets, 1);
        row->addWidget(makeActionButton(makeAction(
            this, {"savePreset", tr("Save"), "save", {}, tr("Keep these settings in the project")},
            [this] { save(); })));
        return row;
    }

    QWidget* makeFormats() {
        m_formats->setObjectName("format");
        for (const Format* each : battleFormats(m_bench.formats)) {
            m_formats->addItem(each->label, each->name);
        }
        connect(m_formats, &QComboBox::activated, this, [this] {
            m_preset.format.set(format().name);
            if (const QFileInfo output(m_preset.output->absolute); m_preset.output.isSet()) {
                const QString suffix =
                    format().extensions.isEmpty() ? "" : '.' + format().extensions.front();
                m_preset.output.set({output.dir().filePath(output.completeBaseName() + suffix)});
            }
            showAll();
        });
        return m_formats;
    }

    QWidget* makeScopes() {
        m_scopes->setObjectName("scope");
        m_scopes->addItem(tr("The whole battle"), QStringList{{}, {}});
        for (const Team* team : m_bench.project().all<Team>()) {
            m_scopes->addItem(tr("The team %1, without buildings").arg(team->name),
                              QStringList{team->name, {}});
        }
        for (const Placement* army : m_bench.project().all<Placement>()) {
            m_scopes->addItem(tr("The army %1, without buildings").arg(army->name),
                              QStringList{{}, army->name});
        }
        connect(m_scopes, &QComboBox::activated, this, [this] {
            QStringList names = m_scopes->currentData().toStringList();
            for (const char* key : {"team", "placement"}) {
                const QString name = names.takeFirst();
                assign(m_preset, *m_preset.type().field(key),
                       name.isEmpty() ? std::nullopt : std::optional<FieldValue>(name));
            }
            showValues();
        });
        return m_scopes;
    }

    /// Creates an editor for the field. `take` is called with each valid value, or with none for
    /// the default.
    FieldEditor* makeEditor(const Field& field,
                            const std::function<void(const std::optional<FieldValue>&)>& take) {
        FieldEditor* editor = FieldEditor::create(field, m_bench.formats);
        editor->setToolTip(plainTip(field.help));
        connect(editor, &FieldEditor::entered, this, [this, &field, take](const QString& text) {
            const Result<FieldValue> value = parseTyped(field, text);
            if (value || text.trimmed().isEmpty()) {
                take(value ? std::optional(*value) : std::nullopt);
                showValues();
            } else {
                m_errorLabel->setText(sentence(value.error().message));
            }
        });
        m_editors[editor] = &field;
        return editor;
    }

    QLayout* makeRange() {
        auto* row = new QHBoxLayout;
        for (const char* key : {"first", "last"}) {
            const Field& field = *m_preset.type().field(key);
            row->addWidget(
                makeEditor(field,
                           [this, &field](const auto& value) { assign(m_preset, field, value); }),
                1);
        }
        row->insertWidget(1, new QLabel(tr("to")));
        row->addWidget(m_length);
        return row;
    }

    QLayout* makeOutputRow() {
        m_output->setObjectName("output");
        m_output->setPlaceholderText(tr("Asked for when you export"));
        connect(m_output, &QLineEdit::textEdited, this, [this](const QString& text) {
            const QDir folder = QFileInfo(m_bench.document.path()).dir();
            assign(
                m_preset, *m_preset.type().field("output"),
                text.isEmpty()
                    ? std::nullopt
                    : std::optional<FieldValue>(absolutePath(
                          text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text, folder)));
            showValues();
        });
        auto* row = new QHBoxLayout;
        row->addWidget(m_output, 1);
        row->addWidget(makeActionButton(
            makeAction(this, {"browse", tr("Choose…"), "folder"}, [this] { browse(); })));
        return row;
    }

    void setOption(const Field& field, const std::optional<FieldValue>& value) {
        std::erase_if(m_preset.children,
                      [&](const RecordPtr& each) { return each->name == field.key; });
        if (value) {
            auto option = std::make_shared<ExportOption>();
            option->name = field.key;
            option->value.set(fieldText(*value));
            m_preset.children.push_back(option);
        }
    }

    void showAll() {
        QStringList names;
        std::ranges::transform(m_bench.project().all<ExportPreset>(), std::back_inserter(names),
                               &Record::name);
        setItems(*m_presets, names, m_preset.name);
        m_presets->setEditText(m_preset.name);
        m_formats->setCurrentIndex(m_formats->findData(*m_preset.format));
        m_scopes->setCurrentIndex(
            m_scopes->findData(QStringList{m_preset.team->name, m_preset.placement->name}));
        m_output->setText(QDir::toNativeSeparators(m_preset.output->absolute));
        m_lacks->setText(format().lacks.isEmpty()
                             ? QString()
                             : tr("It cannot carry: %1. For a film with all of that, choose Render "
                                  "Video in the File menu.")
                                   .arg(format().lacks.join("; ")));
        while (m_form->rowCount() > m_fixedRows) {
            m_editors.erase(static_cast<FieldEditor*>(
                m_form->itemAt(m_fixedRows, QFormLayout::FieldRole)->widget()));
            m_form->removeRow(m_fixedRows);
        }
        for (const Field& field :
             format().options ? std::span(format().options->fields) : std::span<const Field>()) {
            m_form->addRow(field.label, makeEditor(field, [this, &field](const auto& value) {
                               setOption(field, value);
                           }));
        }
        showValues();
    }

    void showValues() {
        for (const auto& [editor, field] : m_editors) {
            const bool isOwn = m_preset.type().field(field->key) == field;
            const auto* option = static_cast<const ExportOption*>(
                m_preset.child(ExportOption::recordType(), field->key));
            const std::optional<FieldValue> value = isOwn ? field->get(m_preset)
                                                    : option
                                                        ? std::optional<FieldValue>(*option->value)
                                                        : std::nullopt;
            const FieldValue usual = isOwn && field->key == "last"
                                         ? FieldValue(1.0 * *m_bench.project().frames)
                                         : field->fallback;
            editor->showState({value ? FieldState::Origin::Own : FieldState::Origin::Inherited,
                               fieldText(value.value_or(usual)),
                               {.whenUnset = isOwn ? QString() : field->whenUnset}},
                              m_bench.project());
        }
        const Result<ExportPlan> plan =
            ExportPlan::of(m_preset, m_bench.document.snapshot(), m_bench.formats);
        m_errorLabel->setText(plan ? QString() : sentence(plan.error().message));
        m_confirm->setEnabled(plan.has_value());
        m_length->setText(
            plan ? tr("%1 s").arg((plan->frameCount() - 1) / *m_bench.project().fps, 0, 'f', 1)
                 : QString());
        m_estimate->follow(plan ? std::optional(*plan) : std::nullopt);
    }

    void save() {
        finishTyping();
        m_preset.name = m_presets->currentText().trimmed();
        m_preset.name =
            m_preset.name.isEmpty() || !isPrintable(m_preset.name) ? format().name : m_preset.name;
        if (m_bench.project().child(ExportPreset::recordType(), m_preset.name) &&
            ask(this, tr("Replace the preset \"%1\" with these settings?").arg(m_preset.name),
                {QMessageBox::Cancel, QMessageBox::Yes}) != QMessageBox::Yes) {
            return;
        }
        m_bench.document.transact(tr("Save Export Preset"), [this](Project& project) {
            if (const Record* earlier = project.child(ExportPreset::recordType(), m_preset.name)) {
                removeRecord(project, earlier->id);
            }
            addRecord(project, *copyAsNew(m_preset));
        });
        emit m_bench.announced(tr("Saved the preset \"%1\".").arg(m_preset.name));
        showAll();
    }

    bool browse() {
        const QString name = QFileInfo(m_bench.document.path()).completeBaseName();
        const QString path = format().extensions.isEmpty()
                                 ? askForFolder(this, tr("Export into a Folder"))
                                 : askWhereToSave(this, tr("Export"), filtersOf(format()),
                                                  name.isEmpty() ? tr("battle") : name);
        if (!path.isEmpty()) {
            m_preset.output.set({path});
            m_output->setText(QDir::toNativeSeparators(path));
            m_confirmedPath = format().extensions.isEmpty() ? QString() : path;
        }
        return !path.isEmpty();
    }

    void confirm() {
        finishTyping();
        if (!ExportPlan::of(m_preset, m_bench.document.snapshot(), m_bench.formats) ||
            (!m_preset.output.isSet() && !browse())) {
            return;
        }
        const QString given = m_preset.output->absolute;
        m_preset.output.set(
            {format().suits(given) ? given : given + '.' + format().extensions.front()});
        QFileInfo folder(QFileInfo(m_preset.output->absolute).path());
        while (!folder.exists() && !folder.isRoot()) {
            folder.setFile(folder.path());
        }
        if (!folder.isDir() || !folder.isWritable()) {
            m_errorLabel->setText(
                tr("Nothing can be written in %1. Choose another place.").arg(folder.filePath()));
        } else if (m_preset.output->absolute == m_confirmedPath ||
                   mayReplace(m_preset.output->absolute, this)) {
            accept();
        }
    }

    Workbench& m_bench;
    ExportPreset m_preset;
    QComboBox* m_presets;
    QComboBox* m_formats;
    QComboBox* m_scopes;
    QLineEdit* m_output;
    QFormLayout* m_form;
    QLabel* m_lacks;
    ExportEstimate* m_estimate;
    QLabel* m_errorLabel;
    QLabel* m_length = new QLabel;
    QPushButton* m_confirm = nullptr;
    int m_fixedRows = 0; ///< The number of rows above the format's own options.
    std::map<FieldEditor*, const Field*> m_editors;
    QString m_confirmedPath; ///< A path that the file dialog has already asked about replacing.
};

} // namespace

QString filtersOf(const Format& format) {
    QStringList filters;
    for (const QString& extension : format.extensions) {
        filters << QString("%1 (*.%2)").arg(format.label, extension);
    }
    return filters.join(";;");
}

bool mayReplace(const QString& path, QWidget* window) {
    return !QFileInfo(path).isFile() ||
           ask(window, Text::tr("%1 is there already. Replace it?").arg(path),
               {QMessageBox::Cancel, QMessageBox::Yes}) == QMessageBox::Yes;
}

std::optional<ExportPreset> askHowToExport(Workbench& bench, const ExportPreset& start,
                                           QWidget* window) {
    ExportDialog dialog(bench, start, window);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.preset()) : std::nullopt;
}

} // namespace sandtable::editors
