#pragma once

#include "model/document/project_file.h"
#include "model/formats/format_registry.h"
#include "model/simulation/stepper.h"

#include <QCoreApplication>
#include <QTemporaryDir>
#include <ostream>

inline void PrintTo(const QString& text, std::ostream* stream) {
    *stream << '"' << text.toStdString() << '"';
}

namespace sandtable {

/// Returns a registry with the real plugins loaded.
const FormatRegistry& formats();

/// A project file's text: the root element, with these attributes, round this content.
/// The content starts on line 2.
QByteArray projectText(const QByteArray& content, const QByteArray& attributes = {});

Project projectOf(const QByteArray& content, const QByteArray& attributes = {});
BattlePtr battleOf(const Project& project);

/// Prepares a battle from project content, to which it adds two teams, Red and Blue.
BattlePtr battleOf(const QByteArray& content, const QByteArray& attributes = {});

/// Returns a `<placement>` element for one unit, with a unique name.
QByteArray soldier(const char* team, double x, double z, const QByteArray& attributes = {});

/// A `<terrain>` of that size, with no-go walls 4 m thick along the path.
QByteArray walledTerrain(float size, const std::vector<glm::vec2>& path);

Frame frameAt(const BattlePtr& battle, int number);

/// Returns the problems of the project's battle, as the command line prints them.
std::vector<std::string> problemLines(const OpenedProject& opened);

/// The example soldier, among the built-in files.
constexpr const char* ownSoldier = ":/examples/soldier.glb";

/// Returns the absolute path of a file in the source tree.
QString sourcePath(const QString& relative);

/// A file among the sample models beside the project, or empty when they are absent.
QString sampleModel(const QString& relative);
constexpr const char* noSamples = "../shared/samples is absent";

/// A temporary folder.
class Scratch {
public:
    [[nodiscard]] QString path(const QString& name = {}) const { return m_folder.filePath(name); }

    /// Writes a file in this folder, and returns its path.
    QString write(const QString& name, const QByteArray& bytes) const;

    /// Copies the content of a folder under `tests/data` into this folder.
    void copyData(const QString& folder) const;

    /// Replaces the first occurrence of `from` in a file. Throws if there is none.
    void edit(const QString& name, const QByteArray& from, const QByteArray& to) const;

    /// Returns a file's content, which is empty if there is no such file.
    [[nodiscard]] QByteArray read(const QString& name) const;
    [[nodiscard]] QStringList files() const;

private:
    QTemporaryDir m_folder;
};

/// The attributes of a soldier who stands still, never fires and outlasts any test.
inline const QByteArray dummy = "static='true' fireRate='0' health='1000'";

/// The record at that path, which must be there.
const Record& at(const Project& project, const QString& path);

/// Returns a field's value, or else its default, as a project file spells it. The field may be one
/// that a plugin adds.
QString valueOfField(const Record& record, const QString& key);

/// Returns the units after `steps` steps of the battle that `battleOf` makes from this content.
Units after(int steps, const QByteArray& content, const QByteArray& attributes = {});

/// Returns a project with at least one record of every type. It names no files.
Project everyKindOfRecord();

} // namespace sandtable
