#include "model/formats/output_history.h"

#include "model/core/folders.h"
#include "model/platform/file_system.h"
#include "model/platform/user_folders.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QLockFile>
#include <filesystem>

namespace sandtable {
namespace {

constexpr QDataStream::Version streamVersion = QDataStream::Qt_6_0;

QString historyPath() {
    return userDataFolder() + "/output-history";
}

QString keyOf(const QString& path) {
    std::error_code ignored;
    return path.isEmpty()
               ? path
               : comparablePath(
                     QFileInfo(std::filesystem::weakly_canonical(
                                   QFileInfo(path).filesystemAbsoluteFilePath(), ignored))
                         .filePath());
}

QByteArray fingerprintOfDevice(QIODevice& content) {
    constexpr qint64 longest = 64 << 20;
    constexpr qint64 start = 1 << 20;
    QCryptographicHash hash(QCryptographicHash::Md5);
    if (content.open(QIODevice::ReadOnly) && content.size() > longest) {
        hash.addData(content.read(start));
    } else {
        hash.addData(&content);
    }
    return hash.result() + QByteArray::number(content.size());
}

} // namespace

EarlierOutput EarlierOutput::of(const QByteArray& bytes, const QString& projectFile) {
    return {fingerprintOf(bytes), keyOf(projectFile),
            bytes.contains('\0') ? std::nullopt : std::optional(bytes)};
}

bool EarlierOutput::isFrom(const QString& projectFile) const {
    return project == keyOf(projectFile) || !QFileInfo::exists(project);
}

QByteArray fingerprintOf(const QByteArray& bytes) {
    QBuffer content;
    content.setData(bytes);
    return fingerprintOfDevice(content);
}

QByteArray fingerprintOfFile(const QString& path) {
    QFile content(path);
    return fingerprintOfDevice(content);
}

OutputHistory::OutputHistory() {
    QDataStream in(readFile(historyPath()).value_or(QByteArray()));
    in.setVersion(streamVersion);
    while (!in.atEnd() && in.status() == QDataStream::Ok) {
        QString path;
        EarlierOutput entry;
        QByteArray packed;
        in >> path >> entry.fingerprint >> entry.project >> packed >> entry.isCreated;
        entry.text = packed.isEmpty() ? std::nullopt : std::optional(packed);
        m_entries[path] = entry;
    }
}

Status OutputHistory::commit(OutputFiles& output, const Changes& changes) {
    constexpr int timeoutInMilliseconds = 5000;
    QLockFile lock(historyPath() + ".lock");
    if (changes.empty() || !QDir().mkpath(userDataFolder()) ||
        !lock.tryLock(timeoutInMilliseconds)) {
        return output.commit();
    }
    std::map<QString, EarlierOutput> entries = OutputHistory().m_entries;
    std::erase_if(entries, [](const auto& entry) { return !QFileInfo::exists(entry.first); });
    for (const auto& [path, entry] : changes) {
        if (!entry) {
            entries.erase(keyOf(path));
            continue;
        }
        EarlierOutput& kept = entries[keyOf(path)];
        kept = {entry->fingerprint, entry->project,
                entry->text ? std::optional(qCompress(*entry->text)) : std::nullopt,
                entry->isCreated || kept.isCreated};
    }
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setVersion(streamVersion);
    for (const auto& [path, entry] : entries) {
        out << path << entry.fingerprint << entry.project << entry.text.value_or(QByteArray())
            << entry.isCreated;
    }
    output.writeIfPossible(historyPath(), bytes, QFile::ReadOwner | QFile::WriteOwner);
    return output.commit();
}

void OutputHistory::update(const Changes& changes) {
    OutputFiles output;
    std::ignore = commit(output, changes);
}

void OutputHistory::followProject(const QString& oldFile, const QString& newFile) {
    const QString from = keyOf(oldFile);
    const QString to = keyOf(newFile);
    if (from.isEmpty() || from == to) {
        return;
    }
    const OutputHistory history;
    Changes changes;
    for (const auto& [path, entry] : history.m_entries) {
        if (entry.project == from) {
            (changes[path] = history.of(path))->project = to;
        }
    }
    update(changes);
}

std::optional<EarlierOutput> OutputHistory::of(const QString& path) const {
    const auto found = m_entries.find(keyOf(path));
    if (found == m_entries.end()) {
        return std::nullopt;
    }
    EarlierOutput entry = found->second;
    entry.text = entry.text ? std::optional(qUncompress(*entry.text)) : std::nullopt;
    return entry;
}

} // namespace sandtable
