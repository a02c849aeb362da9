#pragma once

#include "model/structures/structure.h"
#include "plugins/gem/skeleton.h"

namespace sandtable::gem {

/// Where a volume is declared. Blocks of one name merge.
struct VolumeBlocks {
    std::vector<const Item*> inDefinition;
    std::vector<const Item*> inModel;

    /// The model's first, so that the definition has the last word.
    [[nodiscard]] std::vector<const Item*> all() const;
};

/// One entity's `.def` and `.mdl`, read and expanded.
class Definition {
public:
    static Result<std::shared_ptr<Definition>> read(Files files);
    explicit Definition(Files own) : files(std::move(own)) {}
    Q_DISABLE_COPY_MOVE(Definition)

    /// The definition's outer block, or the whole file if it has none.
    [[nodiscard]] const Item& body() const { return *m_body; }
    [[nodiscard]] std::vector<const Item*> blocksIn(const QString& extender, QStringView name,
                                                    const QString& title = {}) const;
    [[nodiscard]] std::vector<const Item*> places(const QString& title = {}) const;
    [[nodiscard]] VolumeBlocks volume(const QString& name) const;
    /// The bone on which a volume hangs, in the root's space. None if the model lacks it.
    [[nodiscard]] std::optional<glm::mat4> boneOf(const VolumeBlocks& blocks) const;
    /// The call of an armour macro that stands in the definition itself, or null.
    [[nodiscard]] const Syntax* armorCall() const;
    /// With or without those of the definition's own blocks.
    [[nodiscard]] QStringList props(bool withOwn) const;
    [[nodiscard]] bool isFrame() const { return body().last(u"extender", "structure") != nullptr; }

    /// A `Structure` for a frame and else a `Part`, with no name and no model. Its variants all
    /// name parts.
    std::shared_ptr<Record> record();

    Files files;
    Expanded definition;
    Expanded model; ///< Without a source if it is missing.
    Skeleton skeleton;
    Diagnostics warnings;

private:
    Status readExtensions();

    Item* m_body = nullptr;
};

/// The game's word for each `Stance` that has one.
inline const QStringList stanceWords{"snipe_cover", "squat_lie", "open_lie"};

} // namespace sandtable::gem
