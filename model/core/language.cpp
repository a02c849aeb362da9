#include "model/core/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace sandtable {
namespace {

constexpr const char* english = "en";
constexpr const char* languageProperty = "language";

/// Qt's Russian translation labels Cancel buttons with the word for Undo. This entry overrides it,
/// because our catalogue is searched first.
[[maybe_unused]] constexpr const char* cancel = QT_TRANSLATE_NOOP("QPlatformTheme", "Cancel");

QString translationsFolder() {
    return QCoreApplication::applicationDirPath() + "/../share/sandtable/translations";
}

void install(const QString& file, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

QStringList languages() {
    QStringList codes{english};
    for (const QFileInfo& file : QDir(translationsFolder()).entryInfoList({"sandtable_*.qm"})) {
        codes << file.baseName().section('_', 1);
    }
    return codes;
}

QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        if (const QString code = wanted.section('-', 0, 0); languages().contains(code)) {
            return code;
        }
    }
    return english;
}

std::atomic<std::size_t> languageNumber{0};

void useLanguage(const QString& code) {
    static QStringList used{english};
    const bool isKnown = code != english && languages().contains(code) &&
                         (used.contains(code) || used.size() < qsizetype{mostLanguages});
    qDeleteAll(
        QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (isKnown) {
        install("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        install("sandtable_" + code, translationsFolder());
        used += used.contains(code) ? QStringList() : QStringList(code);
    }
    QCoreApplication::instance()->setProperty(languageProperty, isKnown ? code : QString());
    languageNumber = isKnown ? used.indexOf(code) : 0;
}

QString languageInUse() {
    const QString code = QCoreApplication::instance()->property(languageProperty).toString();
    return code.isEmpty() ? english : code;
}

} // namespace sandtable
