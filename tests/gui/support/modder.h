#pragma once

#include "tests/gui/support/editor.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"

class QComboBox;

namespace sandtable {

/// Drives the window as a modder would, on a new project with one model to prepare for a game.
class Modder {
public:
    /// Writes the model to a file and opens it. No game's folder is known yet.
    Modder(const QString& fileName, const QByteArray& model);

    /// Renames a node in the Parts dock. The node stays selected.
    void rename(const QString& node, const QString& name);

    [[nodiscard]] QPoint pixelOf(glm::vec3 point);
    void click(glm::vec3 point, Qt::KeyboardModifiers modifiers = {});
    static void click(QWidget& widget);
    static void chooseIn(QComboBox& box, const QString& text);
    /// Drags the mouse in the viewport through the pixels of these points.
    void draw(const std::vector<glm::vec3>& points);
    /// Drags the arrow of a node's move gizmo that points along `way`.
    void dragArrow(const QString& node, glm::vec3 way, float metres);

    /// Returns the position of a node of the first model, in the rest pose.
    [[nodiscard]] glm::vec3 restPositionOf(const QString& node);
    /// Returns the first model's vertex positions, in the rest pose.
    [[nodiscard]] std::vector<glm::vec3> cornersAtRest();

    /// Clicks the action with that id in the Game menu.
    void inGameMenu(const QString& action);
    /// Installs the project into the folder `game` with the action "install-`key`", and waits until
    /// that is done.
    void install(const QString& key, const QString& game);

    /// Returns what `sandtable check` reports about a path in the folder.
    [[nodiscard]] QString problemsOf(const QString& path) const;

    Scratch folder;
    Editor editor;

private:
    [[nodiscard]] ModelPtr model();
};

} // namespace sandtable
