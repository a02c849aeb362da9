#include "model/document/examples.h"

#include "model/core/text.h"

#include <QDir>

namespace sandtable {

QStringList exampleNames() {
    QStringList names;
    for (const QFileInfo& file : QDir(":/examples").entryInfoList({"*.sandtable"})) {
        names << file.completeBaseName();
    }
    return names;
}

Result<OpenedProject> openExample(const QString& name) {
    if (!exampleNames().contains(name)) {
        return failure(Text::tr("there is no example named \"%1\"; use one of: %2")
                           .arg(name, exampleNames().join(", ")));
    }
    return openProject(":/examples/" + name + ".sandtable").map([](OpenedProject opened) {
        return OpenedProject{std::move(opened.project), {}};
    });
}

} // namespace sandtable
