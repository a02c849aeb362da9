#include "editors/models/bones_panel.h"

#include "editors/common/record_actions.h"
#include "editors/common/widgets/widgets.h"
#include "model/document/unit_edits.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace sandtable::editors {
namespace {

/// The trunk stands in the first column, the left side in the second, and the right in the third.
QPoint cellOf(int bone) {
    constexpr int bonesOfSide = 6;
    const int place = bone - static_cast<int>(HumanBone::LeftUpperArm);
    return place < 0 ? QPoint(0, bone) : QPoint(1 + place / bonesOfSide, place % bonesOfSide);
}

} // namespace

BonesPanel::BonesPanel(Workbench& bench, Preview& preview)
    : m_bench(bench), m_preview(preview), m_skeleton(makeDropDown()),
      m_verdict(makeCaption("muted")),
      m_reset(makeAction(
          this, {"resetBones", tr("Reset"), "reset", {}, tr("Guess all the bones again")}, [this] {
              m_bench.document.transact(tr("Reset"), [this](Project& project) {
                  resetChildren(project, chosen()->record->id, BoneRole::recordType());
              });
          })) {
    setWidget(new QWidget);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    m_skeleton->setObjectName("skeleton");
    m_skeleton->setAccessibleName(tr("Skeleton"));
    m_skeleton->setMinimumContentsLength(14);
    auto* heading = new QHBoxLayout;
    heading->addWidget(new QLabel(tr("Skeleton")));
    heading->addWidget(m_skeleton);
    heading->addWidget(m_verdict, 1);
    heading->addWidget(makeButton(m_reset));
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(1);
    for (int index = 0; index < humanBoneCount; ++index) {
        const auto bone = static_cast<HumanBone>(index);
        QComboBox* box = m_nodes.emplace_back(makeDropDown());
        box->setObjectName(describe(bone).key);
        box->setAccessibleName(describe(bone).label);
        box->setMinimumContentsLength(4);
        grid->addWidget(new QLabel(describe(bone).label), cellOf(index).y(), 2 * cellOf(index).x());
        grid->addWidget(box, cellOf(index).y(), 2 * cellOf(index).x() + 1);
        grid->setColumnStretch(2 * cellOf(index).x() + 1, 1);
        connect(box, &QComboBox::activated, this, [this, bone] { correct(bone); });
    }
    auto* layout = new QVBoxLayout(widget());
    layout->setContentsMargins(8, 2, 8, 2);
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addLayout(grid);
    layout->addStretch();
    connect(m_skeleton, &QComboBox::activated, this, &BonesPanel::showBones);
    connect(&preview, &Preview::changed, this, &BonesPanel::refresh);
}

std::vector<BonesPanel::Skeleton> BonesPanel::skeletons() const {
    if (!m_preview.model()) {
        return {};
    }
    const AssemblyPtr assembly = m_preview.assembly();
    std::vector<Skeleton> all{{m_preview.modelRecord(), assembly->model, assembly->bones}};
    for (const ForeignSkeleton& foreign : assembly->foreignSkeletons) {
        if (const Record* file = findRecord(*m_preview.modelRecord(), foreign.file)) {
            all.push_back({file, foreign.model, foreign.bones});
        }
    }
    return all;
}

std::optional<BonesPanel::Skeleton> BonesPanel::chosen() const {
    const std::vector<Skeleton> all = skeletons();
    const int index = m_skeleton->currentIndex();
    return index >= 0 && index < std::ssize(all) ? std::optional(all[index]) : std::nullopt;
}

void BonesPanel::refresh() {
    const bool isNewSelection =
        std::exchange(m_selected, m_bench.selection.records()) != m_bench.selection.records();
    QStringList names;
    QString current = m_skeleton->currentText();
    for (const Skeleton& skeleton : skeletons()) {
        names << QString("%1: %2").arg(skeleton.record->type().label,
                                       displayName(*skeleton.record));
        current = isNewSelection && m_bench.selection.contains(skeleton.record->id) ? names.back()
                                                                                    : current;
    }
    setItems(*m_skeleton, names, names.contains(current) ? current : names.value(0));
    showBones();
}

void BonesPanel::showBones() {
    const std::optional<Skeleton> skeleton = chosen();
    QStringList names = skeleton ? namesOf(skeleton->model->nodes) : QStringList();
    names.removeAll(QString());
    names.prepend(tr("None"));
    const std::vector<const BoneRole*> roles =
        skeleton ? skeleton->record->all<BoneRole>() : std::vector<const BoneRole*>();
    for (int index = 0; index < humanBoneCount; ++index) {
        const auto bone = static_cast<HumanBone>(index);
        const std::optional<int> node = skeleton ? skeleton->bones[bone] : std::nullopt;
        setItems(*m_nodes[index], names, node ? skeleton->model->nodes[*node].name : names.front());
        m_nodes[index]->setPlaceholderText(tr("Unnamed"));
        m_nodes[index]->setEnabled(skeleton.has_value());
        const bool isOwn = std::ranges::any_of(
            roles, [bone](const BoneRole* each) { return *each->role == bone; });
        setOrigin(*m_nodes[index], isOwn ? "own" : "inherited");
    }
    m_reset->setEnabled(!roles.empty());
    const std::optional<SkeletonFault> fault =
        skeleton ? skeleton->bones.firstFault(*skeleton->model) : std::nullopt;
    m_verdict->setText(!skeleton ? tr("A model's bones are listed here.")
                       : fault   ? tr("No humanoid: %1.").arg(faultText(*fault).section(';', 0, 0))
                                 : tr("A humanoid, who can play any other humanoid's clips."));
}

void BonesPanel::correct(HumanBone bone) {
    const QComboBox& box = *m_nodes[static_cast<std::size_t>(bone)];
    const auto role = std::make_shared<BoneRole>();
    role->name = box.currentIndex() > 0 ? box.currentText() : QString();
    role->role.set(bone);
    m_bench.document.transact(tr("Change Bone"), [&](Project& project) {
        changeRecord(project, chosen()->record->id, [&](Record& record) {
            std::erase_if(record.children, [bone](const RecordPtr& child) {
                const auto* earlier = dynamic_cast<const BoneRole*>(child.get());
                return earlier && *earlier->role == bone;
            });
            record.children.push_back(role);
        });
    });
}

} // namespace sandtable::editors
