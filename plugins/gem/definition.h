#pragma once

#include "model/structures/structure.h"
#include "plugins/gem/skeleton.h"

namespace sandtable::gem {

/// The blocks that declare one volume. The game merges blocks of the same name.
struct VolumeBlocks {
    std::vector<const Item*> inDefinition;
    std::vector<const Item*> inModel;

    /// Returns the model's blocks and then the definition's, so that the definition overrides.
    [[nodiscard]] std::vector<const Item*> all() const;
};

/// One entity's `.def` and `.mdl`, read and expanded.
class Definition {
public:
    static Result<std::shared_ptr<Definition>> read(EntityFiles files);
    explicit Definition(EntityFiles own) : files(std::move(own)) {}
    Q_DISABLE_COPY_MOVE(Definition)

    /// The definition's outer block, or the whole file if it has none.
    [[nodiscard]] const Item& body() const { return *m_body; }
    /// Returns the blocks called `name` in the extenders of that kind. See `Item::all` for `title`.
    [[nodiscard]] std::vector<const Item*> blocksIn(const QString& extender, QStringView name,
                                                    const QString& title = {}) const;
    /// Returns the `place` blocks of the entity's placers. See `Item::all` for `title`.
    [[nodiscard]] std::vector<const Item*> places(const QString& title = {}) const;
    [[nodiscard]] VolumeBlocks volume(const QString& name) const;
    /// Returns the matrix of the volume's bone in the root's space, or none if the model lacks the
    /// bone.
    [[nodiscard]] std::optional<glm::mat4> boneOf(const VolumeBlocks& blocks) const;
    /// Returns the entity's props. Without `withOwn`, the `props` blocks written in the definition
    /// itself are ignored.
    [[nodiscard]] QStringList props(bool withOwn) const;
    /// Returns whether the entity is a frame: the game's word for a structure that places parts.
    [[nodiscard]] bool isFrame() const { return body().last(u"extender", "structure") != nullptr; }

    /// Builds a `Structure` for a frame and otherwise a `Part`, with no name and no model. Every
    /// variant refers to a part, even if the entity that it names is a structure.
    std::shared_ptr<Record> record();

    EntityFiles files;
    ExpandedFile definition;
    ExpandedFile model; ///< Its `source` is null if the `.mdl` is missing.
    Skeleton skeleton;
    Diagnostics warnings;

private:
    Status readExtensions();

    Item* m_body = nullptr;
};

/// The game's word for each `Stance` that has one.
inline const QStringList stanceWords{"snipe_cover", "squat_lie", "open_lie"};

} // namespace sandtable::gem
