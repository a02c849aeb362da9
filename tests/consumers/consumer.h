#pragma once

#include "tests/support/program.h"

#include <gtest/gtest.h>

#include <QImage>

namespace sandtable {

/// Exports the project p.sandtable of a scratch folder, and has other people's programs read it.
class ConsumerTest : public testing::Test {
protected:
    /// Writes tracks.csv, with every nth frame.
    void writeTracks(int every) const;
    void exportAs(const QString& arguments) const;
    [[nodiscard]] QImage renderOf(int frame, QSize size, const QString& camera) const;

    /// Returns a program's output, and shows the lines of that which have measures.
    [[nodiscard]] std::string succeeds(const QString& program, const QStringList& arguments) const;

    /// Expects a script's output to say that every unit is within 1 cm of tracks.csv.
    static void expectPositionsIn(const std::string& output);

    /// Exports as `blender` with those arguments, saves out.blend, and deletes the export.
    void buildBlend(const QString& arguments) const;
    /// Runs blender_scene.py on out.blend with its scripts disabled, and returns the output.
    [[nodiscard]] std::string checkBlend(const QStringList& arguments) const;

    /// Runs Godot, which must print no error, and returns its output.
    [[nodiscard]] std::string godot(const QStringList& arguments) const;
    /// Runs godot_vat.gd, which saves the frame as godot.png. Returns the deaths that the player
    /// has signalled, by army.
    [[nodiscard]] QJsonObject playVat(const QStringList& source, const QString& renderer,
                                      int frame) const;
    /// Returns the dead of the last frame in tracks.csv, by army.
    [[nodiscard]] QJsonObject deathsInTracks() const;

    static constexpr QSize pictureSize{640, 360};
    Scratch folder;
};

} // namespace sandtable
