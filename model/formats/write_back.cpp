#include "model/formats/write_back.h"

#include "model/core/encoding.h"
#include "model/core/text.h"

#include <dtl/dtl.hpp>

namespace sandtable {
namespace {

QByteArray bytesOnDisk(const QString& path) {
    return readFile(path).value_or(QByteArray());
}

/// By path, what this run has written. Undo takes a record's original back, but not the file, and
/// replacing our own work loses nobody's.
std::map<QString, QByteArray>& lastWritten() {
    thread_local std::map<QString, QByteArray> files;
    return files;
}

std::vector<QString> linesOf(const QByteArray& bytes) {
    const QStringList lines = decodeText(bytes).remove('\r').split('\n');
    return {lines.begin(), bytes.isEmpty() ? lines.begin() : lines.end()};
}

} // namespace

QStringList PendingWrite::difference() const {
    dtl::Diff<QString> diff(linesOf(onDisk), linesOf(rewrite.bytes));
    diff.compose();
    QStringList lines;
    for (const auto& [line, edit] : diff.getSes().getSequence()) {
        lines << (edit.type == dtl::SES_ADD      ? '+'
                  : edit.type == dtl::SES_DELETE ? '-'
                                                 : ' ') +
                     line;
    }
    return lines;
}

bool PendingWrite::converts() const {
    return isUtf16(onDisk) && !isUtf16(rewrite.bytes);
}

bool PendingWrite::onlyConverts() const {
    return converts() && withoutUtf16(onDisk) == rewrite.bytes;
}

Result<std::vector<PendingWrite>> planWriteBack(const Format& format, const Record& record) {
    return format.rewrites(record).map([](const std::vector<Rewrite>& rewrites) {
        std::vector<PendingWrite> plan;
        for (const Rewrite& rewrite : rewrites) {
            const QByteArray onDisk = bytesOnDisk(rewrite.path);
            if (!QFileInfo::exists(rewrite.path)) {
                plan.push_back({rewrite});
            } else if (rewrite.bytes != onDisk) {
                const auto ours = lastWritten().find(rewrite.path);
                const bool isKnown = onDisk == rewrite.original ||
                                     withoutUtf16(onDisk) == rewrite.original ||
                                     (ours != lastWritten().end() && onDisk == ours->second);
                plan.push_back({rewrite,
                                isKnown ? PendingWrite::Kind::Change : PendingWrite::Kind::Conflict,
                                onDisk});
            }
        }
        return plan;
    });
}

Status checkUnchanged(const std::vector<PendingWrite>& plan) {
    for (const PendingWrite& write : plan) {
        if (bytesOnDisk(write.rewrite.path) != write.onDisk) {
            return failure(
                Text::tr("the file has just changed on disk; look at the difference again"),
                write.rewrite.path);
        }
    }
    return {};
}

Status writeBack(const std::vector<PendingWrite>& plan) {
    OutputFiles output;
    Status status = checkUnchanged(plan);
    for (const PendingWrite& write : plan) {
        status = status ? output.write(write.rewrite.path, write.rewrite.bytes) : status;
    }
    return status.and_then([&] { return output.commit(); }).map([&] {
        for (const PendingWrite& write : plan) {
            lastWritten()[write.rewrite.path] = write.rewrite.bytes;
        }
    });
}

} // namespace sandtable
