#include "app/window/preferences_dialog.h"

#include "app/window/preferences.h"
#include "app/window/shortcuts_page.h"
#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/language.h"
#include "model/core/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QTabWidget>

namespace sandtable::app {
namespace {

/// Makes a drop-down for the preference. Each choice is a label and a value.
template <class T>
QComboBox* makeChoice(const Preference<T>& preference, const QList<std::pair<QString, T>>& choices,
                      const std::function<void()>& apply) {
    QComboBox* box = editors::makeDropDown();
    box->setObjectName(preference.key);
    for (const auto& [label, value] : choices) {
        box->addItem(label, value);
    }
    box->setCurrentIndex(std::max(0, box->findData(chosen(preference))));
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [box, &preference, apply] {
        storePreference(preference.key, box->currentData());
        apply();
    });
    return box;
}

QSpinBox* makeCount(const Preference<int>& preference, int least, int most, const QString& suffix) {
    auto* box = new QSpinBox;
    box->setObjectName(preference.key);
    box->setRange(least, most);
    box->setSuffix(suffix);
    box->setValue(chosen(preference));
    QObject::connect(box, &QSpinBox::valueChanged, box,
                     [&preference](int value) { storePreference(preference.key, value); });
    return box;
}

QLineEdit* makeProgramField(const Preference<QString>& preference) {
    auto* path = new QLineEdit(chosen(preference));
    path->setObjectName(preference.key);
    path->setPlaceholderText(Text::tr("Found on the path"));
    QObject::connect(path, &QLineEdit::textChanged, path, [&preference](const QString& text) {
        // Windows' Copy as Path puts quotes round it.
        storePreference(preference.key, text.trimmed().remove('"'));
    });
    const auto browse = [path] {
        const QString file = editors::askForFile(path, Text::tr("Choose the Program"), {});
        path->setText(file.isEmpty() ? path->text() : QDir::toNativeSeparators(file));
    };
    path->addAction(editors::makeAction(
                        path, {"chooseProgram", Text::tr("Choose the Program"), "folder"}, browse),
                    QLineEdit::TrailingPosition);
    return path;
}

QList<std::pair<QString, QString>> languageChoices() {
    QList<std::pair<QString, QString>> choices{{Text::tr("As the system"), {}}};
    for (const QString& code : languages()) {
        // Qt would call "en" American English.
        const QString name = code == "en" ? "English" : QLocale(code).nativeLanguageName();
        choices.append({name.left(1).toUpper() + name.mid(1), code});
    }
    return choices;
}

/// Each size is twice the one before.
QList<std::pair<QString, qint64>> sizeChoices(qint64 least, qint64 most) {
    QList<std::pair<QString, qint64>> choices;
    for (qint64 bytes = least; bytes <= most; bytes *= 2) {
        choices.append({QLocale().formattedDataSize(bytes, 0), bytes});
    }
    return choices;
}

void addBudgetRows(editors::Workbench& bench, QFormLayout& form) {
    constexpr qint64 gibibyte = 1 << 30;
    const auto apply = [&bench] { bench.live.setBudget(chosenBudget()); };
    form.addRow(
        Text::tr("Memory for scrubbing"),
        makeChoice(preferences::checkpointBytes, sizeChoices(gibibyte / 8, 8 * gibibyte), apply));
    QList<std::pair<QString, qint64>> onDisk = sizeChoices(2 * gibibyte, 256 * gibibyte);
    onDisk.prepend({Text::tr("Off"), 0});
    QComboBox* disk = makeChoice(preferences::diskCacheBytes, onDisk, apply);
    disk->setToolTip(editors::plainTip(
        Text::tr("A battle too large for the memory is recorded on disk, so that an edit "
                 "of clips, effects or sounds need not simulate it again. The files "
                 "go when the editor closes.")));
    form.addRow(Text::tr("Disk cache"), disk);
}

QWidget* makeGeneralPage(editors::Workbench& bench) {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    // The window is made anew in the language once the dialog has closed.
    form->addRow(Text::tr("Language"), makeChoice(preferences::language, languageChoices(), [page] {
                     if (chosenLanguage() != languageInUse()) {
                         page->window()->close();
                     }
                 }));
    form->addRow(Text::tr("Theme"), makeChoice<QString>(preferences::theme,
                                                        {{Text::tr("Dark"), "dark"},
                                                         {Text::tr("Light", "theme"), "light"}},
                                                        applyChosenTheme));
    form->addRow(Text::tr("Autosave a change within"),
                 makeCount(preferences::autosaveSeconds, 1, 3600, ' ' + Text::tr("s")));
    form->addRow(Text::tr("Backups beside a project"), makeCount(preferences::backups, 0, 9, {}));
    addBudgetRows(bench, *form);
    form->addRow(Text::tr("ffmpeg, for MP4 films"), makeProgramField(preferences::ffmpeg));
    return page;
}

} // namespace

void showPreferences(editors::Workbench& bench, Shortcuts& shortcuts, QWidget* window) {
    QDialog dialog(window);
    dialog.setWindowTitle(Text::tr("Preferences"));
    auto* pages = new QTabWidget;
    pages->setDocumentMode(true);
    pages->addTab(makeGeneralPage(bench), Text::tr("General"));
    pages->addTab(new ShortcutsPage(shortcuts), Text::tr("Shortcuts"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(pages);
    layout->addWidget(buttons);
    dialog.resize(QSize(560, 460).boundedTo(window->size()));
    dialog.exec();
}

} // namespace sandtable::app
