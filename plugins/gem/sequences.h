#pragma once

#include "plugins/gem/expansion.h"

// The `animation` blocks of a skeleton, which make `.anm` files the clips of a model.
namespace sandtable::gem {

struct Sequence {
    QString name;
    QString bone; ///< The bone that declares it. Empty if the skeleton itself does.
    QString key;  ///< The key of its `.anm`.
    float speed = 1;
    const Item* block = nullptr; ///< Null if it comes from a shared list.
};

/// The first or last frame of a sequence, under a name of its own.
struct StillPose {
    QString name;
    QString sequence;
    bool isAtEnd = false;
};

struct SequenceList {
    /// Adds what the file's `Skeleton` blocks declare, and the shared lists that they name.
    void addSkeletonsOf(const ExpandedFile& file, EntityFiles& files, Diagnostics& warnings);

    /// Adds a shared list, unless it has been added already.
    Status addList(const QString& key, EntityFiles& files, Diagnostics& warnings);

    /// Returns the name of the sequence's clip, which has the bone's name too if it needs that to
    /// be unique.
    [[nodiscard]] QString clipNameOf(const Sequence& sequence) const;

    std::vector<Sequence> sequences;
    std::vector<StillPose> poses;

private:
    struct Holder {
        QString key;
        bool isShared;
        EntityFiles& files;
        Diagnostics& warnings;
    };

    void addIn(const Item& owner, const QString& bone, const Holder& holder);
    void addAnimation(const Item& animation, const QString& bone, const Holder& holder);

    QStringList m_lists;
};

} // namespace sandtable::gem
