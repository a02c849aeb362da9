#pragma once

#include <assimp/IOSystem.hpp>

namespace sandtable::assimp {

/// Lets Assimp read through Qt, so that built-in files, paths in any script and our limit on a
/// file's size all apply to it.
class QtIoSystem : public Assimp::IOSystem {
public:
    bool Exists(const char* path) const override;
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* path, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;
};

} // namespace sandtable::assimp
