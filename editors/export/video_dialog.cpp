#include "editors/export/video_dialog.h"

#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/dialogs/prompts.h"
#include "editors/common/widgets/widgets.h"
#include "model/cameras/camera.h"
#include "model/formats/frame_path.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace sandtable::editors {
namespace {

constexpr QSize usualSize(1280, 720);
constexpr std::array sizes{QSize(640, 360), usualSize, QSize(1920, 1080), QSize(2560, 1440),
                           QSize(3840, 2160)};

/// Returns the last plan, or else the whole battle from the first camera. A selected camera
/// overrides either.
VideoPlan initialPlan(const Workbench& bench, const std::optional<VideoPlan>& last) {
    const auto cameras = bench.project().all<Camera>();
    const auto selected = bench.selected<Camera>();
    VideoPlan plan = last.value_or(
        VideoPlan{cameras.empty() ? QString() : cameras.front()->name, usualSize, {}, {}});
    plan.camera = selected.empty() ? plan.camera : selected.front()->name;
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
        form->addRow(
            makeLabel("muted", tr("Every unit is drawn at full detail, with shadows, into an MP4 "
                                  "film or numbered PNG pictures. An MP4 needs ffmpeg.")));
        form->addRow(buttons);
        resize(460, sizeHint().height());
    }

    [[nodiscard]] const VideoPlan& plan() const { return m_plan; }

private:
    QWidget* makeCameras() {
        m_cameras->setObjectName("camera");
        m_cameras->addItem(tr("The whole layout, from above"));
        for (const Camera* camera : m_bench.project().all<Camera>()) {
            m_cameras->addItem(camera->name, camera->name);
        }
        m_cameras->setCurrentIndex(std::max(0, m_cameras->findData(m_plan.camera)));
        return m_cameras;
    }

    QWidget* makeSizes() {
        m_sizes->setObjectName("size");
        for (const QSize size : sizes) {
            m_sizes->addItem(QString("%1 × %2").arg(size.width()).arg(size.height()), size);
        }
        m_sizes->setCurrentIndex(m_sizes->findData(m_plan.size));
        return m_sizes;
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

    void showLength() {
        m_length->setText(tr("%1 s").arg(frames().count() / *m_bench.project().fps, 0, 'f', 1));
    }

    /// Asks before replacing files of the sequence, since the file dialog checked only the name as
    /// it was typed.
    bool mayReplacePictures(const QString& pattern) {
        for (int frame = frames().first; frame <= frames().last; ++frame) {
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
            m_plan = {m_cameras->currentData().toString(), m_sizes->currentData().toSize(),
                      isWhole ? std::nullopt : std::optional(frames()), target};
            accept();
        }
    }

    const Workbench& m_bench;
    VideoPlan m_plan;
    QComboBox* m_cameras = makeDropDown();
    QComboBox* m_sizes = makeDropDown();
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
