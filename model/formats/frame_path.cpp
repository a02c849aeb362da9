#include "model/formats/frame_path.h"

#include <QRegularExpression>

namespace sandtable {

QString pathOfFrame(QString pattern, int frame) {
    static const QRegularExpression lastRun(R"(#+(?=[^#/]*$))");
    const QRegularExpressionMatch run = lastRun.match(pattern);
    const qsizetype digits = run.capturedLength();
    return run.hasMatch() ? pattern.replace(run.capturedStart(), digits,
                                            QString::number(frame).rightJustified(digits, '0'))
                          : pattern;
}

} // namespace sandtable
