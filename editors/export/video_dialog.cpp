#include "editors/export/video_dialog.h"

#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/dialogs/prompts.h"
#include "editors/common/widgets/widgets.h"
#include "model/cameras/shot_list.h"
#include "model/core/limits.h"
#include "model/formats/frame_path.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace sandtable::editors {
namespace {

constexpr std::array usualHeights{360, 720, 1080, 1440, 2160};

/// Returns the last plan, or else the whole battle through the film's shots or the first camera.
/// While there are no shots, a selected camera overrides either. A size is kept only if it still
/// has the film's shape.
VideoPlan initialPlan(const Workbench& bench, const std::optional<VideoPlan>& last) {
    const Project& project = bench.project();
    const auto cameras = project.all<Camera>();
    const bool hasShots = project.shots().hasCamera();
    VideoPlan plan = last.value_or(
        VideoPlan{cameras.empty() || hasShots ? QString() : cameras.front()->name, {}, {}, {}});
    if (const auto selected = bench.selected<Camera>(); !hasShots && !selected.empty()) {
        plan.camera = selected.front()->name;
    } else if (hasShots && !bench.inFocus<Film>().empty()) {
        plan.camera.clear();
    }
    const int widthInShape =
        qRound(project.film().aspectRatio() * static_cast<float>(plan.size.height()));
    if (!plan.size.isValid() || std::abs(plan.size.width() - widthInShape) > 1) {
        plan.size = project.film().size();
    }
    return plan;
}

bool isPng(const QString& path) {
    return path.endsWith(".png", Qt::CaseInsensitive);
}

/// Returns the PNG's path with "-####" for the frame number, unless its name ends in "##" already.
/// An existing file of an earlier sequence yields that sequence's pattern.
QString numbered(const QString& png) {
    static const QRegularExpression number(R"(-\d{4,}$)");
    QString stem = png.chopped(4);
    if (QFileInfo::exists(png)) {
        stem.remove(number);
    }
    return stem + (stem.endsWith("##") ? "" : "-####") + png.last(4);
}

class VideoDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(sandtable::editors::VideoDialog)

public:
    VideoDialog(const Workbench& bench, VideoPlan start, QWidget* window)
        : QDialog(window), m_bench(bench), m_plan(std::move(start)) {
        setWindowTitle(tr("Render Video"));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setText(tr("&Render…"));
        connect(buttons, &QDialogButtonBox::accepted, this, &VideoDialog::confirm);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* form = new QFormLayout(this);
        form->addRow(tr("Camera"), makeCameras());
        form->addRow(tr("Size"), makeSizes());
        form->addRow(tr("Frames"), makeRange());
        m_draft->setObjectName("draft");
        m_draft->setChecked(m_plan.isDraft);
        form->addRow(tr("Draft"), m_draft);
        form->addRow(
            makeLabel("muted", tr("The result is an MP4 film, which needs ffmpeg, or numbered PNG "
                                  "pictures. You can go on working while it is rendered.")));
        form->addRow(buttons);
        resize(460, sizeHint().height());
    }

    [[nodiscard]] const VideoPlan& plan() const { return m_plan; }

private:
    QWidget* makeCameras() {
        m_cameras->setObjectName("camera");
        m_cameras->addItem(m_bench.project().shots().hasCamera()
                               ? tr("The film's shots")
                               : tr("The whole layout, from above"));
        for (const Camera* camera : m_bench.project().all<Camera>()) {
            m_cameras->addItem(camera->name, camera->name);
        }
        m_cameras->setCurrentIndex(std::max(0, m_cameras->findData(m_plan.camera)));
        connect(m_cameras, &QComboBox::currentIndexChanged, this, &VideoDialog::showLength);
        return m_cameras;
    }

    /// The usual sizes have the film's shape.
    QLayout* makeSizes() {
        QComboBox* usual = makeDropDown();
        usual->setObjectName("size");
        usual->setPlaceholderText(tr("Usual sizes"));
        usual->addItem(tr("The film's"), *m_bench.project().film().height);
        for (const int height : usualHeights) {
            usual->addItem(tr("%1p").arg(height), height);
        }
        const auto showUsual = [this, usual] {
            usual->setCurrentIndex(usual->findData(m_height->value()));
        };
        connect(usual, &QComboBox::activated, this, [this, usual] {
            const int height = usual->currentData().toInt();
            m_width->setValue(usual->currentIndex() == 0
                                  ? *m_bench.project().film().width
                                  : 2 * qRound(m_bench.project().film().aspectRatio() *
                                               static_cast<float>(height) / 2));
            m_height->setValue(height);
        });
        const auto prepare = [](QSpinBox* box, const char* id, const QString& name, int pixels) {
            box->setObjectName(id);
            box->setAccessibleName(name);
            box->setRange(1, limits::imageSide);
            box->setValue(pixels);
        };
        prepare(m_width, "width", tr("Width"), m_plan.size.width());
        prepare(m_height, "height", tr("Height"), m_plan.size.height());
        connect(m_height, &QSpinBox::valueChanged, this, showUsual);
        showUsual();
        auto* row = new QHBoxLayout;
        row->addWidget(m_width, 1);
        row->addWidget(new QLabel("×"));
        row->addWidget(m_height, 1);
        row->addWidget(usual, 1);
        return row;
    }

    QLayout* makeRange() {
        const auto prepare = [this](QSpinBox* box, const char* id, const QString& name, int frame) {
            box->setObjectName(id);
            box->setAccessibleName(name);
            box->setRange(0, *m_bench.project().frames);
            box->setValue(frame);
            connect(box, &QSpinBox::valueChanged, this, &VideoDialog::showLength);
        };
        const FrameRange range = m_plan.frames.value_or(FrameRange{0, *m_bench.project().frames});
        prepare(m_first, "first", tr("First frame"), range.first);
        prepare(m_last, "last", tr("Last frame"), range.last);
        connect(m_first, &QSpinBox::editingFinished, this,
                [this] { m_last->setValue(frames().last); });
        connect(m_last, &QSpinBox::editingFinished, this,
                [this] { m_first->setValue(frames().first); });
        showLength();
        auto* row = new QHBoxLayout;
        row->addWidget(m_first, 1);
        row->addWidget(new QLabel(tr("to")));
        row->addWidget(m_last, 1);
        row->addWidget(m_length);
        return row;
    }

    [[nodiscard]] FrameRange frames() const {
        return {std::min(m_first->value(), m_last->value()),
                std::max(m_first->value(), m_last->value())};
    }

    /// Returns the numbers of the pictures, of which slow motion makes more than there are frames.
    [[nodiscard]] FrameRange pictures() const {
        const ShotList shots =
            m_cameras->currentIndex() == 0 ? m_bench.project().shots() : ShotList();
        return {shots.firstPictureOf(frames().first), shots.firstPictureOf(frames().last + 1) - 1};
    }

    void showLength() {
        m_length->setText(tr("%1 s").arg(pictures().count() / *m_bench.project().fps, 0, 'f', 1));
    }

    /// Asks before replacing files of the sequence, since the file dialog checked only the name as
    /// it was typed.
    bool mayReplacePictures(const QString& pattern) {
        const FrameRange numbers = pictures();
        for (int frame = numbers.first; frame <= numbers.last; ++frame) {
            if (QFileInfo::exists(pathOfFrame(pattern, frame))) {
                return ask(this,
                           tr("There are pictures named %1 already. Replace those of the same "
                              "frames?")
                               .arg(QFileInfo(pattern).fileName()),
                           {QMessageBox::Cancel, QMessageBox::Yes}) == QMessageBox::Yes;
            }
        }
        return true;
    }

    [[nodiscard]] QString suggestedName() const {
        const QFileInfo model(m_plan.target.isEmpty() ? m_bench.document.path() : m_plan.target);
        const QString name = model.completeBaseName().remove("-####");
        return name.isEmpty() ? tr("battle") : name;
    }

    /// Asks for the path of an MP4 or a PNG. Returns an empty string on Cancel.
    QString askForName() {
        QStringList kinds = tr("MP4 film (*.mp4);;PNG pictures (*.png)").split(";;");
        if (isPng(m_plan.target)) {
            std::ranges::reverse(kinds);
        }
        while (true) {
            QString name = askWhereToSave(this, windowTitle(), kinds.join(";;"), suggestedName());
            if (name.isEmpty() || isPng(name) || name.endsWith(".mp4", Qt::CaseInsensitive)) {
                return name;
            }
            ask(this, tr("The name must end in .mp4 or .png."), {QMessageBox::Ok});
        }
    }

    QString askForTarget() {
        QString name = askForName();
        // `sandtable render` treats any # in the name as the frame number.
        if (!isPng(name) || (frames().count() == 1 && !QFileInfo(name).fileName().contains('#'))) {
            return name;
        }
        const QString pattern = numbered(name);
        return mayReplacePictures(pattern) ? pattern : QString();
    }

    void confirm() {
        if (const QString target = askForTarget(); !target.isEmpty()) {
            const bool isWhole = frames().count() > *m_bench.project().frames;
            m_plan = {m_cameras->currentData().toString(),
                      {m_width->value(), m_height->value()},
                      isWhole ? std::nullopt : std::optional(frames()),
                      target,
                      m_draft->isChecked()};
            accept();
        }
    }

    const Workbench& m_bench;
    VideoPlan m_plan;
    QComboBox* m_cameras = makeDropDown();
    QSpinBox* m_width = new QSpinBox;
    QSpinBox* m_height = new QSpinBox;
    QCheckBox* m_draft = new QCheckBox(tr("Quick, without shadows or blur"));
    QSpinBox* m_first = new QSpinBox;
    QSpinBox* m_last = new QSpinBox;
    QLabel* m_length = new QLabel;
};

} // namespace

std::optional<VideoPlan> askHowToRender(Workbench& bench, const std::optional<VideoPlan>& last,
                                        QWidget* window) {
    VideoDialog dialog(bench, initialPlan(bench, last), window);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.plan()) : std::nullopt;
}

} // namespace sandtable::editors
