#include "plugins/rrs/game_paths.h"

#include "model/core/files.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace sandtable::rrs {
namespace {

QString escapedLetter(QChar letter) {
    return '%' + QString::number(letter.unicode(), 16).toUpper().rightJustified(2, '0');
}

} // namespace

QString pathUnder(const QString& path, const QString& folder) {
    const qsizetype start = path.lastIndexOf('/' + folder + '/', -1, Qt::CaseInsensitive);
    return start < 0 ? QString() : path.mid(start + folder.size() + 2);
}

QString gameRootOf(const QString& path) {
    for (const QString folder : {animationsFolder, modelsFolder, vehiclesFolder}) {
        if (const QString rest = pathUnder(path, folder); !rest.isEmpty()) {
            return path.chopped(rest.size() + folder.size() + 2);
        }
    }
    return {};
}

QStringList vehicleFilesUnder(const QString& root) {
    QStringList paths;
    for (QDirIterator files(resolveIgnoringCase(root, vehiclesFolder), {"*.xml"}, QDir::Files,
                            QDirIterator::Subdirectories);
         !root.isEmpty() && files.hasNext();) {
        paths << files.next();
    }
    paths.sort();
    return paths;
}

QString fileNameFor(const QString& name) {
    static const QRegularExpression unfit(
        R"([/\\:*?"<>|]|[. ](?=[. ]*$)|%(?=2[025AEF]|3[ACEF]|[57]C))");
    QString fit = name;
    for (qsizetype at = name.size() - 1; at >= 0; --at) {
        if (unfit.match(name, at).capturedStart() == at) {
            fit.replace(at, 1, escapedLetter(name[at]));
        }
    }
    // A name that is still invalid is a Windows device name, such as CON.
    return fit.isEmpty() || isWindowsName(fit) ? fit : '_' + fit;
}

} // namespace sandtable::rrs
