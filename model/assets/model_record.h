#pragma once

#include "model/core/record.h"

namespace sandtable {

enum class Axis { PlusX, MinusX, PlusY, MinusY, PlusZ, MinusZ };

/// A project's reference to a model file, and how to make a character of it. Its children are the
/// records below.
struct ModelRecord : RecordOf<ModelRecord> {
    static const RecordType& recordType();

    Setting<FilePath> file;
    Setting<double> height{1.8};       ///< Unset keeps the file's own size.
    Setting<Axis> up{Axis::PlusY};     ///< Unset is guessed.
    Setting<Axis> facing{Axis::PlusZ}; ///< Unset is guessed.
    Setting<bool> grounded{true};
    Setting<bool> inPlace{true};
    Setting<FilePath> proxy;
};

/// Leaves out the node of this name, and all under it.
struct HiddenPart : RecordOf<HiddenPart> {
    static const RecordType& recordType();
};

/// A further file that holds clips for the model: the same skeleton, or a cache of its vertices.
struct ClipFile : RecordOf<ClipFile> {
    static const RecordType& recordType();

    Setting<FilePath> file;
};

/// A clip of this name, cut from a longer one.
struct Cut : RecordOf<Cut> {
    static const RecordType& recordType();

    Setting<QString> take;
    Setting<int> first{0};   ///< Unset is the take's own first frame.
    Setting<int> last{0};    ///< Unset is its last.
    Setting<int> samples{2}; ///< Unset is one for each frame.
    Setting<double> fps{30}; ///< Unset is the take's own.
};

/// Another file for the model's texture of this name.
struct TextureFile : RecordOf<TextureFile> {
    static const RecordType& recordType();

    Setting<FilePath> file;
};

} // namespace sandtable
