#include "model/outfitting/kit_meshes.h"

#include "model/assets/mesh_edits.h"
#include "model/core/color.h"
#include "model/core/hash_rng.h"

#include <bit>
#include <numeric>

namespace sandtable {
namespace {

bool changesLook(const OptionRecipe& option, const Material& material) {
    return (option.texture || option.color) &&
           (option.material.isEmpty() ? material.texture.has_value()
                                      : option.material == material.name);
}

float weightOf(const KitGroup& group) {
    return std::accumulate(group.begin(), group.end(), 0.0F,
                           [](float sum, const KitChoice& each) { return sum + each.weight; });
}

/// Applies one group of options to a model's meshes.
class GroupSplitter {
public:
    GroupSplitter(std::vector<const OptionRecipe*> options, int firstBit, Model& model, Dyes& dyes)
        : m_options(std::move(options)), m_firstBit(firstBit), m_model(model), m_dyes(dyes) {}

    KitGroup run() {
        splitMeshes(
            m_model,
            [this](const Mesh& mesh, std::size_t first) { return namingOptions(mesh, first); },
            [this](const Mesh& mesh, KitOptions naming) { addVariants(mesh, naming); });
        m_model.meshes = std::move(m_meshes);
        KitGroup group;
        for (std::size_t option = 0; option < m_options.size(); ++option) {
            group.push_back({bitOf(option), m_options[option]->weight});
        }
        return group;
    }

private:
    [[nodiscard]] KitOptions bitOf(std::size_t option) const {
        return KitOptions{1} << (m_firstBit + option);
    }

    /// The options that name a node which the triangle is within.
    [[nodiscard]] KitOptions namingOptions(const Mesh& mesh, std::size_t first) {
        const auto [entry, isNew] =
            m_naming.try_emplace({mesh.node, mesh.nodeMoving(mesh.indices[first])});
        for (std::size_t option = 0; isNew && option < m_options.size(); ++option) {
            const std::optional<int> part = m_model.findNode(m_options[option]->part);
            if (part && (m_model.isWithin(entry->first.first, *part) ||
                         m_model.isWithin(entry->first.second, *part))) {
                entry->second |= bitOf(option);
            }
        }
        return entry->second;
    }

    /// A mesh that is the same for all of the group's options stays single.
    void addVariants(const Mesh& mesh, KitOptions naming) {
        const auto changes = [&](const OptionRecipe* option) {
            return option->weight > 0 && changesLook(*option, m_model.materials[mesh.material]);
        };
        if (naming == 0 && std::ranges::none_of(m_options, changes)) {
            m_meshes.push_back(mesh);
            return;
        }
        for (std::size_t option = 0; option < m_options.size(); ++option) {
            if ((naming == 0 || (naming & bitOf(option)) != 0) && m_options[option]->weight > 0) {
                Mesh& variant = m_meshes.emplace_back(mesh);
                variant.kitOptions |= bitOf(option);
                variant.material = changes(m_options[option])
                                       ? materialFor(*m_options[option], mesh.material)
                                       : mesh.material;
            }
        }
    }

    int materialFor(const OptionRecipe& option, int original) {
        const auto [entry, isNew] = m_materials.try_emplace({&option, original});
        if (!isNew) {
            return entry->second;
        }
        entry->second = duplicateMaterial(m_model, original);
        m_dyes.push_back(float{m_dyes[original]});
        Material& material = m_model.materials.back();
        if (option.color) {
            material.color = {linearColor(*option.color), material.color.a};
        }
        if (option.texture) {
            Texture texture = material.texture ? m_model.textures[*material.texture] : Texture();
            texture.image = *option.texture;
            texture.ktx2.clear();
            material.texture = static_cast<int>(m_model.textures.size());
            m_model.textures.push_back(std::move(texture));
        }
        return entry->second;
    }

    std::vector<const OptionRecipe*> m_options;
    int m_firstBit;
    Model& m_model;
    Dyes& m_dyes;
    std::vector<Mesh> m_meshes;
    std::map<std::pair<int, int>, KitOptions> m_naming; ///< By a mesh's node and a vertex's bone.
    std::map<std::pair<const OptionRecipe*, int>, int> m_materials;
};

/// Each group's options fill their shares of the sample, in an order of that group's own.
std::vector<Outfit> sampledOutfits(const std::vector<KitGroup>& groups) {
    std::vector<Outfit> outfits(mostOutfits);
    std::vector<int> order(mostOutfits);
    std::iota(order.begin(), order.end(), 0);
    for (std::size_t number = 0; number < groups.size(); ++number) {
        std::ranges::stable_sort(
            order, {}, [number](int each) { return HashRng(number).with(each).uniform(); });
        const KitGroup& group = groups[number];
        auto choice = group.begin();
        float passed = 0;
        for (int place = 0; place < mostOutfits; ++place) {
            const float draw = (static_cast<float>(place) + 0.5F) / mostOutfits * weightOf(group);
            while (passed + choice->weight < draw && choice + 1 != group.end()) {
                passed += choice++->weight;
            }
            outfits[order[place]].options |= choice->option;
            outfits[place].upTo = static_cast<float>(place + 1) / mostOutfits;
        }
    }
    return outfits;
}

} // namespace

void showNamedParts(const std::vector<OptionRecipe>& options, const std::vector<Mesh>& hidden,
                    Model& model) {
    std::ranges::copy_if(hidden, std::back_inserter(model.meshes), [&](const Mesh& mesh) {
        return std::ranges::any_of(options, [&](const OptionRecipe& option) {
            const std::optional<int> part = model.findNode(option.part);
            return part && model.isWithin(mesh.node, *part);
        });
    });
}

void splitByKit(const std::vector<OptionRecipe>& options, Model& model, OutfittedModel& result) {
    std::map<QString, std::vector<const OptionRecipe*>> byGroup;
    for (const OptionRecipe& option : options) {
        byGroup[option.group].push_back(&option);
    }
    for (const auto& [name, own] : byGroup) {
        const int firstBit = optionCountOf(result.kitGroups);
        if (firstBit + std::ssize(own) <= mostKitOptions) {
            KitGroup group = GroupSplitter(own, firstBit, model, result.dyes).run();
            std::erase_if(group, [](const KitChoice& choice) { return choice.weight == 0; });
            result.kitGroups.insert(result.kitGroups.end(), group.empty() ? 0 : 1, group);
        }
    }
}

int optionCountOf(const std::vector<KitGroup>& groups) {
    return groups.empty() ? 0 : static_cast<int>(std::bit_width(groups.back().back().option));
}

std::vector<Outfit> outfitsOf(const std::vector<KitGroup>& groups) {
    std::vector<Outfit> outfits{{}};
    for (const KitGroup& group : groups) {
        if (outfits.size() * group.size() > mostOutfits) {
            return sampledOutfits(groups);
        }
        float passed = 0;
        float before = 0;
        for (const Outfit& earlier : std::exchange(outfits, {})) {
            const float share = earlier.upTo - std::exchange(before, earlier.upTo);
            for (const KitChoice& choice : group) {
                passed += share * choice.weight / weightOf(group);
                outfits.push_back({earlier.options | choice.option, passed});
            }
        }
    }
    return outfits;
}

KitOptions likeliestOutfitOf(const std::vector<KitGroup>& groups) {
    KitOptions options = 0;
    for (const KitGroup& group : groups) {
        options |= std::ranges::max(group, {}, &KitChoice::weight).option;
    }
    return options;
}

} // namespace sandtable
