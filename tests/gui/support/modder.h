#pragma once

#include "tests/gui/support/editor.h"
#include "tests/support/fixtures.h"
#include "tests/support/program.h"

class QComboBox;

namespace sandtable {

/// The window on a new project with one model, and the hands of somebody who fixes it for a game.
class Modder {
public:
    /// No game's folder is known yet.
    Modder(const QString& fileName, const QByteArray& model);

    /// In the Parts dock. The node stays selected.
    void rename(const QString& node, const QString& name);

    [[nodiscard]] QPoint pixelOf(glm::vec3 point);
    void click(glm::vec3 point, Qt::KeyboardModifiers modifiers = {});
    static void click(QWidget& widget);
    static void chooseIn(QComboBox& box, const QString& text);
    void draw(const std::vector<glm::vec3>& points);
    void dragArrow(const QString& node, glm::vec3 way, float metres);

    /// Of the first model, at rest.
    [[nodiscard]] glm::vec3 placeOf(const QString& node);
    [[nodiscard]] std::vector<glm::vec3> cornersAtRest();

    void inGameMenu(const QString& action);
    void install(const QString& key, const QString& game);

    /// What `check` says of a path in the folder.
    [[nodiscard]] QString problemsOf(const QString& path) const;

    Scratch folder;
    Editor editor;

private:
    [[nodiscard]] ModelPtr model();
};

} // namespace sandtable
