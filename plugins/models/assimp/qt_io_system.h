#pragma once

#include <assimp/IOSystem.hpp>

#include <QStringList>

namespace sandtable::models {

/// Lets Assimp read through Qt, so that it can open built-in files and non-ASCII paths, and is
/// subject to our limit on a file's size.
class QtIoSystem : public Assimp::IOSystem {
public:
    /// Assimp goes by extensions, so a misnamed model is opened under an alias with the right one.
    /// Every other file that Assimp asks for is added to `sideFiles`.
    QtIoSystem(QString modelPath, QString alias, QStringList& sideFiles)
        : m_modelPath(std::move(modelPath)), m_alias(std::move(alias)), m_sideFiles(sideFiles) {}
    bool Exists(const char* path) const override;
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* path, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

private:
    [[nodiscard]] QString pathOnDisk(const char* path) const;

    QString m_modelPath;
    QString m_alias;
    QStringList& m_sideFiles;
};

} // namespace sandtable::models
