#include "ui/theme/style.h"

#include "ui/theme/theme.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QMenuBar>
#include <QPainter>
#include <QPushButton>
#include <QStyleOption>

namespace fliptile {

namespace {

bool has(const QStyleOption &option, QStyle::StateFlag flag)
{
    return option.state.testFlag(flag);
}

/// A button that is switched on, is the one that Enter presses, or has the property "accented".
bool isAccented(const QStyleOption &option)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(&option);
    const bool asks = option.styleObject && option.styleObject->property("accented").toBool();
    return button && has(option, QStyle::State_Enabled)
           && (asks || has(option, QStyle::State_On) || button->features.testFlag(QStyleOptionButton::DefaultButton));
}

void drawBox(QPainter &painter, const QRectF &rect, const QBrush &fill, const QPen &edge, qreal radius = 7)
{
    const qreal inset = edge.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void drawStroke(QPainter &painter, const QPolygonF &points, const QColor &color)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

QPen fieldEdge(const QStyleOption &option)
{
    const QPalette &palette = option.palette;
    if (has(option, QStyle::State_HasFocus))
        return {palette.highlight(), 2};
    const bool enabled = has(option, QStyle::State_Enabled);
    return {mixed(palette.mid().color(), palette.text().color(), enabled ? 0.3F : 0), 1};
}

void drawButton(QPainter &painter, const QStyleOption &option)
{
    const QPalette &palette = option.palette;
    const bool accented = isAccented(option);
    const bool focused = has(option, QStyle::State_HasFocus);
    const bool hovered = has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled);
    const float shade = has(option, QStyle::State_Sunken) ? 0.14F : hovered ? 0.07F : 0;
    const QColor fill =
        mixed((accented ? palette.highlight() : palette.button()).color(), palette.text().color(), shade);
    const QPen edge = focused ? QPen(palette.highlight(), 2) : QPen(accented ? fill : palette.mid().color(), 1);
    drawBox(painter, option.rect, fill, edge);
    if (focused && accented)
        drawBox(painter, option.rect.adjusted(2, 2, -2, -2), Qt::NoBrush, QPen(palette.highlightedText(), 1.5), 5);
}

void drawIndicator(QPainter &painter, const QStyleOption &option, bool round)
{
    const QPalette &palette = option.palette;
    const QRectF box = option.rect;
    const bool on = has(option, QStyle::State_On);
    const QBrush ink = has(option, QStyle::State_Enabled) ? palette.highlight() : palette.text();
    drawBox(painter, box, on ? ink : palette.base(), QPen(on ? palette.base() : palette.placeholderText(), 1),
            round ? box.width() / 2 : 3);
    const auto at = [&box](qreal x, qreal y) { return box.topLeft() + QPointF(x * box.width(), y * box.height()); };
    if (on && round)
        drawBox(painter, QRectF(at(0.3, 0.3), at(0.7, 0.7)), palette.highlightedText(), Qt::NoPen, box.width());
    else if (on)
        drawStroke(painter, {at(0.27, 0.52), at(0.44, 0.68), at(0.74, 0.33)}, palette.highlightedText().color());
}

bool isTheDesktopsFont(const QFont &font)
{
#ifdef Q_OS_WIN
    // Wine may name a font that it does not have.
    return !QFontDatabase::styles(font.family()).isEmpty();
#else
    // This is what Qt falls back on when no desktop gives it a font.
    return font.family() != u"Sans Serif" || font.pointSize() != 9;
#endif
}

} // namespace

Style::Style() : QProxyStyle(QStringLiteral("Fusion")) {}

void Style::install()
{
    auto *style = new Style;
    QApplication::setStyle(style);
    qApp->installEventFilter(style);

    if (QFont font = QApplication::font(); !isTheDesktopsFont(font)) {
        const QDir shipped(QCoreApplication::applicationDirPath() + "/fonts");
        for (const QFileInfoList files = shipped.entryInfoList({"Inter-*.otf"}); const QFileInfo &file : files)
            QFontDatabase::addApplicationFont(file.filePath());
        font.setFamilies({QStringLiteral("Inter"), font.family()});
        font.setPointSizeF(10.5);
        font.setStyleStrategy(QFont::PreferNoShaping); // or Inter would draw a title such as "7x4 ->" as "7×4 →"
        QApplication::setFont(font);
    }
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    switch (element) {
    case PE_PanelButtonCommand:
        return drawButton(*painter, *option);
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton:
        return drawIndicator(*painter, *option, element == PE_IndicatorRadioButton);
    case PE_PanelLineEdit:
        if (frame && frame->lineWidth > 0)
            drawBox(*painter, option->rect, option->palette.base(), fieldEdge(*option));
        return;
    case PE_Frame:
        return drawBox(*painter, option->rect, Qt::NoBrush,
                       has(*option, State_HasFocus) ? fieldEdge(*option) : QPen(option->palette.mid(), 1), 0);
    case PE_PanelItemViewItem:
        if (!has(*option, State_Selected))
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        return drawBox(*painter, option->rect, option->palette.highlight(), Qt::NoPen,
                       widget && widget->inherits("QListView") ? 6 : 0);
    case PE_PanelItemViewRow:
        if (!has(*option, State_Selected))
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        return;
    case PE_PanelMenu:
        painter->fillRect(option->rect, option->palette.base());
        return drawBox(*painter, option->rect, Qt::NoBrush, QPen(option->palette.mid(), 1), 0);
    case PE_FrameFocusRect:
        // Buttons, combo boxes and lists show the focus on their own edge.
        if (widget && !widget->inherits("QPushButton") && !widget->inherits("QComboBox")
            && !has(*option, State_Selected))
            drawBox(*painter, option->rect, Qt::NoBrush, QPen(option->palette.highlight(), 2), 3);
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    const QPalette &palette = option->palette;
    const QRect &rect = option->rect;
    const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
    const auto *bar = qstyleoption_cast<const QStyleOptionProgressBar *>(option);
    if (element == CE_PushButtonLabel && isAccented(*option)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton *>(option);
        label.palette.setBrush(QPalette::ButtonText, palette.highlightedText());
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(rect, palette.window());
    } else if (element == CE_MenuBarItem && item) {
        const bool selected = has(*option, State_Selected);
        painter->fillRect(rect, palette.window());
        if (selected)
            drawBox(*painter, rect, palette.highlight(), Qt::NoPen, 6);
        const bool underlined = m_altHeld || (widget && widget->hasFocus());
        drawItemText(painter, rect, Qt::AlignCenter | (underlined ? Qt::TextShowMnemonic : Qt::TextHideMnemonic),
                     palette, true, item->text, selected ? QPalette::HighlightedText : QPalette::WindowText);
    } else if (element == CE_MenuItem && item && item->menuItemType == QStyleOptionMenuItem::Separator) {
        painter->fillRect(rect.left() + 8, rect.center().y(), rect.width() - 16, 1, palette.mid());
    } else if (element == CE_ProgressBar && bar) {
        const QRectF track(rect.left(), rect.center().y() - 3, rect.width(), 7);
        const qreal done = bar->maximum > 0 ? std::max(bar->progress, 0) / qreal(bar->maximum) : 0;
        drawBox(*painter, track, palette.base(), QPen(palette.mid(), 1), 3);
        if (done > 0)
            drawBox(*painter, track.adjusted(0, 0, (done - 1) * track.width(), 0), palette.highlight(), Qt::NoPen, 3);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                               const QWidget *widget) const
{
    const auto drawArrow = [&](SubControl part, qreal down, qreal shift) {
        const QPointF centre = QRectF(subControlRect(control, option, part, widget)).center() + QPointF(-2, shift);
        drawStroke(
            *painter,
            {centre + QPointF(-3.5, -1.7 * down), centre + QPointF(0, 1.7 * down), centre + QPointF(3.5, -1.7 * down)},
            option->palette.text().color());
    };
    if (control == CC_ScrollBar) {
        const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3);
        const float shade = has(*option, State_MouseOver) ? 0.6F : 0.4F;
        painter->fillRect(option->rect, option->palette.window());
        return drawBox(*painter, handle, mixed(option->palette.window().color(), option->palette.text().color(), shade),
                       Qt::NoPen, 4);
    }
    if (control != CC_SpinBox && control != CC_ComboBox)
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    drawBox(*painter, option->rect, option->palette.base(), fieldEdge(*option));
    if (control == CC_SpinBox) {
        drawArrow(SC_SpinBoxUp, -1, 1);
        drawArrow(SC_SpinBoxDown, 1, -1);
    } else {
        drawArrow(SC_ComboBoxArrow, 1, 0);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                              const QWidget *widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int line = option ? option->fontMetrics.height() : 0;
    switch (type) {
    case CT_PushButton:
        return {contents.width() + 24, std::max(contents.height(), line) + 18};
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_ComboBox:
        return {size.width() + 8, std::max(size.height(), line + 14)};
    case CT_ItemViewItem:
    case CT_HeaderSection:
        return size + QSize(6, 6);
    case CT_MenuBarItem:
        return contents + QSize(20, 12);
    case CT_MenuItem:
        return size + QSize(12, size.height() >= line ? 4 : 2);
    default:
        return size;
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_MenuBarHMargin:
        return 6;
    case PM_MenuBarVMargin:
    case PM_MenuVMargin:
        return 4;
    case PM_FocusFrameHMargin: // also the space beside the text of a list's item
        return 5;
    case PM_MenuBarItemSpacing:
        return 0;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return 8;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
        return option ? std::max(16, option->fontMetrics.height() * 9 / 10) : 16;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                     QStyleHintReturn *returnData) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
        return 0;
    case SH_Menu_Scrollable: // A long menu in a large font scrolls, where it would otherwise leave a small screen.
        return 1;
    case SH_Table_GridLineColor:
        return option ? static_cast<int>(option->palette.mid().color().rgba()) : 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, returnData);
    }
}

bool Style::eventFilter(QObject *watched, QEvent *event)
{
    // The menu bar underlines its letters only while Alt is held.
    const QEvent::Type type = event->type();
    const bool isKey = type == QEvent::KeyPress || type == QEvent::KeyRelease;
    if (type == QEvent::WindowDeactivate || (isKey && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Alt)) {
        const bool held = type == QEvent::KeyPress;
        if (const auto *widget = qobject_cast<QWidget *>(watched); widget && std::exchange(m_altHeld, held) != held) {
            if (auto *menuBar = widget->window()->findChild<QMenuBar *>())
                menuBar->update();
        }
    }
    return false;
}

} // namespace fliptile
