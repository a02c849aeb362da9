#include "plugins/vat/battle_writer.h"

#include "model/cameras/camera_transform.h"
#include "model/core/color.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/formats/building_pieces.h"
#include "model/placement/order.h"
#include "model/playback/events.h"
#include "plugins/vat/tracks.h"
#include "plugins/vat/vat_assets.h"

#include <QJsonDocument>

namespace sandtable::vat {
namespace {

constexpr const char* eventsName = "data/events.csv";

/// One record of data/props.bin.
struct PropKey {
    std::int32_t frame;
    std::int32_t prop;
    std::int32_t isShown;
    glm::vec3 position;
    glm::vec4 rotation;
};

/// Returns the event's line of data/events.csv.
QByteArray rowOf(const Event& event, int frameIndex, const Battle& battle) {
    constexpr std::array kinds{"death", "collapse", "order", "sound", "morale", "trigger"};
    constexpr std::array statuses{"steady", "wavering", "broken"};
    const Record* record = event.kind == EventKind::Order || event.kind == EventKind::Trigger
                               ? parentOf(*battle.project, event.record)
                               : findRecord(*battle.project, event.record);
    const auto* order = findRecord<Order>(*record, event.record);
    QByteArray row =
        QString("%1,%2,%3,%4,%5,")
            .arg(QString::number(frameIndex), kinds[static_cast<std::size_t>(event.kind)],
                 csvCell(record->name), QString::number(event.unit), QString::number(event.count))
            .toUtf8();
    for (int axis = 0; axis < 3; ++axis) {
        appendNumber(row, event.place[axis], 2);
        row += ',';
    }
    if (event.kind == EventKind::Morale) {
        return row + statuses[static_cast<std::size_t>(event.morale.status)] + '\n';
    }
    return row + csvCell(order ? describe(*order->kind).key : event.detail).toUtf8() + '\n';
}

class BattleWriter {
public:
    BattleWriter(const ExportJob& job, const ExportScope& scope, OutputFiles& output)
        : m_job(job), m_battle(*job.battle), m_scope(scope),
          m_options(static_cast<const Options&>(*job.options)),
          m_package(job.target, *m_options.page, output),
          m_crowd(m_battle, scope.batches, static_cast<float>(*m_options.poses)),
          m_props(m_battle, scope), m_tracks(m_battle, m_crowd, m_package),
          m_views(scope.cameras.size()) {}

    Status write() {
        if (!*m_options.page && QDir(m_job.target).exists("index.html")) {
            m_job.warn(Text::tr(
                "the index.html in the folder is left as it was, and does not show this export"));
        }
        addAssets();
        m_package.addToStream(eventsName, "frame,kind,record,unit,count,x,y,z,detail\n");
        return m_package.status()
            .and_then([this] {
                return forEachFrame(
                    m_job, [this](int frameIndex, const Frame& frame) { add(frameIndex, frame); });
            })
            .and_then([this] { return finish(); });
    }

private:
    void addAssets() {
        constexpr int mostSpans = 512;
        VatAssets assets(m_package);
        if (m_scope.hasTerrain) {
            m_manifest["terrain"] = assets.addMesh(groundMeshOf(m_battle, mostSpans),
                                                   ResolvedMaterial::ofGround(m_battle));
        }
        QJsonArray kinds;
        for (const CrowdBake::Kind& kind : m_crowd.kinds) {
            kinds << assets.addKind(kind, kinds.size());
        }
        std::vector<QJsonArray> shapes;
        for (const BuildingPieces::Shape& shape : m_props.shapes) {
            shapes.emplace_back();
            for (const Mesh* mesh : shape.meshes()) {
                shapes.back() << assets.addMesh(*mesh, ResolvedMaterial::of(*shape.model, *mesh));
            }
        }
        QJsonArray props;
        for (const BuildingPieces::Prop& prop : m_props.props) {
            props << QJsonObject{{"name", prop.name}, {"meshes", shapes[prop.shape]}};
        }
        m_manifest["kinds"] = kinds;
        m_manifest["props"] = props;
        assets.finish(m_manifest);
    }

    void add(int frameIndex, const Frame& frame) {
        m_tracks.add(frameIndex, frame);
        for (const auto& [prop, transform, isShown] : m_props.movesOn(frame)) {
            const glm::quat& turn = transform.rotation;
            m_propKeys.push_back({frameIndex,
                                  prop,
                                  isShown ? 1 : 0,
                                  transform.translation,
                                  {turn.x, turn.y, turn.z, turn.w}});
        }
        for (std::size_t camera = 0; camera < m_views.size(); ++camera) {
            const Viewpoint viewpoint = viewpointOf(*m_scope.cameras[camera], m_battle, frame);
            const glm::vec3 eye = eyeOf(viewpoint);
            const glm::vec3 focus = viewpoint.focus;
            for (const double number :
                 {eye.x, eye.y, eye.z, focus.x, focus.y, focus.z, viewpoint.fieldOfView}) {
                m_views[camera] << std::round(number * 1000) / 1000;
            }
        }
        Events events;
        addEvents(m_battle, frame, events);
        for (const Event& event : events) {
            m_package.addToStream(eventsName, rowOf(event, frameIndex, m_battle));
        }
    }

    Status finish() {
        QJsonArray teams;
        for (const Side& side : m_battle.sides) {
            teams << QJsonObject{{"name", side.name}, {"color", jsonOf(channelsOf(side.color))}};
        }
        QJsonArray cameras;
        for (std::size_t camera = 0; camera < m_views.size(); ++camera) {
            cameras << QJsonObject{{"name", m_scope.cameras[camera]->name},
                                   {"views", m_views[camera]}};
        }
        m_manifest["format"] = "sandtable-vat";
        m_manifest["version"] = 1;
        m_manifest["axes"] =
            "right-handed, Y up, metres; a unit faces +Z; row 0 of a texture is its top";
        m_manifest["fps"] = *m_battle.project->fps;
        m_manifest["firstFrame"] = m_job.frames.first;
        m_manifest["frames"] = m_job.frames.count();
        m_manifest["teams"] = teams;
        m_manifest["cameras"] = cameras;
        m_tracks.finish(m_manifest);
        m_package.add("data/props.bin", bytesOf(m_propKeys));
        m_package.add("manifest.json", QJsonDocument(m_manifest).toJson(QJsonDocument::Compact));
        return m_package.finish();
    }

    const ExportJob& m_job;
    const Battle& m_battle;
    const ExportScope& m_scope;
    const Options& m_options;
    Package m_package;
    CrowdBake m_crowd;
    BuildingPieces m_props;
    Tracks m_tracks;
    /// By camera: the eye, the focus and the field of view on each frame.
    std::vector<QJsonArray> m_views;
    std::vector<PropKey> m_propKeys;
    QJsonObject m_manifest;
};

} // namespace

const RecordType& Options::recordType() {
    static const RecordType type{
        .element = "vat",
        .label = Text::tr("VAT options"),
        .create = createRecord<Options>,
        .fields = {terrainField(), field(&Options::poses, posesPerSecondInfo()),
                   field(&Options::page,
                         {.key = "page",
                          .label = Text::tr("Web page"),
                          .help = Text::tr("Whether index.html is written. The page holds a copy "
                                           "of all the data, so it plays straight from disk.")})},
        .single = true};
    return type;
}

Status writeBattle(const ExportJob& job, OutputFiles& output) {
    return ExportScope::of(job).and_then(
        [&](const ExportScope& scope) { return BattleWriter(job, scope, output).write(); });
}

} // namespace sandtable::vat
