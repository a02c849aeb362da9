#include "editors/common/widgets/theme.h"

#include "model/core/files.h"

#include <QApplication>
#include <QFontDatabase>
#include <QHash>
#include <QIconEngine>
#include <QPainter>

namespace sandtable::editors {
namespace {

struct Colors {
    QColor chrome; ///< Bars, and the gaps between panels.
    QColor panel;
    QColor field;
    QColor raised;
    QColor border;
    QColor text;
    QColor muted;
    QColor accent;
    QColor selected;
    QColor error;
    QColor warning;
};

Colors colorsOf(Theme theme) {
    if (theme == Theme::Dark) {
        return {0x17191d, 0x22252b, 0x181a1f, 0x31353d, 0x3a3f48, 0xe3e5e9,
                0x949ba7, 0xf0b44c, 0x4b4130, 0xff7b72, 0xf0b44c};
    }
    return {0xe3e2de, 0xf6f5f2, 0xffffff, 0xe9e7e2, 0xc9c6bf, 0x22252b,
            0x6c717b, 0xa86408, 0xf5dfb5, 0xc62f26, 0xa86408};
}

Colors currentColors = colorsOf(Theme::Dark);

QPalette paletteOf(const Colors& colors) {
    QPalette palette(colors.raised, colors.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.muted);
    }
    palette.setColor(QPalette::Base, colors.field);
    palette.setColor(QPalette::AlternateBase, colors.panel);
    palette.setColor(QPalette::ToolTipBase, colors.raised);
    palette.setColor(QPalette::Mid, colors.border);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Highlight, colors.selected);
    palette.setColor(QPalette::Link, colors.accent);
    return palette;
}

QString styleSheetOf(const Colors& colors) {
    QString sheet = QString::fromUtf8(readFile(":/theme/style.qss").value());
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"$chrome", colors.chrome}, {"$panel", colors.panel},   {"$field", colors.field},
        {"$raised", colors.raised}, {"$border", colors.border}, {"$text", colors.text},
        {"$muted", colors.muted},   {"$accent", colors.accent}, {"$selected", colors.selected},
        {"$error", colors.error}};
    for (const auto& [name, color] : names) {
        sheet.replace(name, color.name());
    }
    return sheet;
}

/// Scales a large picture of an icon to each size, and gives it the theme's colour or its own.
class LineIcon : public QIconEngine {
public:
    LineIcon(QImage picture, QColor color) : m_picture(std::move(picture)), m_color(color) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty()) {
            return {};
        }
        const QColor usual = state == QIcon::On ? currentColors.accent : currentColors.text;
        QColor color = m_color.isValid() ? m_color : usual;
        color.setAlphaF(color.alphaF() * (mode == QIcon::Disabled ? 0.35F : 1));
        QImage picture = m_picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QPainter painter(&picture);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(picture.rect(), color);
        painter.end();
        return QPixmap::fromImage(picture);
    }

    [[nodiscard]] QIconEngine* clone() const override { return new LineIcon(m_picture, m_color); }

private:
    QImage m_picture;
    QColor m_color;
};

} // namespace

void applyTheme(Theme theme) {
    currentColors = colorsOf(theme);
    QApplication::setStyle("Fusion");
    if (QFontDatabase::hasFamily("Inter")) {
        QApplication::setFont(QFont("Inter", QApplication::font().pointSize()));
    }
    QApplication::setPalette(paletteOf(currentColors));
    qApp->setStyleSheet(styleSheetOf(currentColors));
    // Windows gives these classes fonts of their own, and again with each new style sheet.
    for (const char* name : {"QMenu", "QMenuBar", "QAbstractItemView", "QListView", "QHeaderView",
                             "QMessageBox", "QTipLabel", "QStatusBar"}) {
        QApplication::setFont(QApplication::font(), name);
    }
}

QColor errorColor() {
    return currentColors.error;
}

QColor warningColor() {
    return currentColors.warning;
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Base).lightness() < 128;
}

QFont smallFont(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.88);
    return font;
}

QIcon themedIcon(const QString& name, const QColor& color) {
    static QHash<QString, QImage> pictures;
    if (!pictures.contains(name)) {
        pictures[name] =
            QImage(":/icons/" + name + ".png").convertedTo(QImage::Format_ARGB32_Premultiplied);
    }
    return pictures[name].isNull() ? QIcon() : QIcon(new LineIcon(pictures[name], color));
}

} // namespace sandtable::editors
