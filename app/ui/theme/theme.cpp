#include "ui/theme/theme.h"

#include <QApplication>
#include <QStyleHints>
#include <QWidget>
#include <array>

namespace fliptile {

namespace {

std::optional<Theme> activeTheme;
std::optional<bool> desktopIsDark;

bool systemIsDark()
{
    if (desktopIsDark)
        return *desktopIsDark;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    // An empty palette lets the system's own show through ours again.
    QApplication::setPalette(QPalette());
    const QPalette system = QApplication::palette();
    return system.color(QPalette::Window).lightness() < system.color(QPalette::WindowText).lightness();
}

const Theme &themeFor(ThemeChoice choice)
{
    if (choice == ThemeChoice::HighContrast)
        return Theme::highContrast();
    const bool dark = choice == ThemeChoice::System ? systemIsDark() : choice == ThemeChoice::Dark;
    return dark ? Theme::dark() : Theme::light();
}

} // namespace

QColor Theme::fillOf(int value, int colors) const
{
    // These bear their numbers, and neighbours in the order differ in lightness too.
    constexpr std::array<QRgb, 8> numbered{0xffc04d, 0x7d4fe0, 0x5fe0c8, 0xc92a6b,
                                           0x8fc4ff, 0x2e7d32, 0xffb3c7, 0x9c4a12};
    if (value == 0)
        return unlit;
    if (colors > 3)
        return grey ? mixed(unlit, litDeep, 0.4F) : QColor(numbered.at(value - 1));
    return value == 1 ? mixed(litLight, litDeep, 0.65F) : third;
}

QColor Theme::inkOn(int value, int colors) const
{
    constexpr int middleGrey = 128;
    if (colors > 3)
        return qGray(fillOf(value, colors).rgb()) > middleGrey ? markDark : markLight;
    return (value == 1) == lamps ? markDark : markLight;
}

QPalette Theme::palette() const
{
    QPalette roles(surface, window);
    const auto set = [&roles](const QColor &color, std::initializer_list<QPalette::ColorRole> which) {
        for (const QPalette::ColorRole role : which)
            roles.setColor(role, color);
    };
    set(window, {QPalette::Window, QPalette::AlternateBase});
    set(surface, {QPalette::Base, QPalette::Button, QPalette::ToolTipBase});
    set(text, {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText});
    set(mutedText, {QPalette::PlaceholderText});
    set(line, {QPalette::Mid});
    set(accent, {QPalette::Highlight, QPalette::Link});
    set(accentText, {QPalette::HighlightedText});
    set(warning, {QPalette::BrightText});
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        roles.setColor(QPalette::Disabled, role, mixed(text, window, 0.55F));
    return roles;
}

Theme Theme::flattened() const
{
    Theme flat = *this;
    flat.litLight = flat.litDeep = fillOf(1, 2);
    flat.glow = Qt::transparent;
    return flat;
}

Theme Theme::withPlainTiles() const
{
    Theme tiled = *this;
    tiled.tray = 0xf6f4ee;
    tiled.trayText = 0x5a6078;
    tiled.trayAccent = 0x0a63c9;
    tiled.litLight = 0x3b4770;
    tiled.litDeep = 0x1b2140;
    tiled.unlit = tiled.markLight = 0xffffff;
    tiled.unlitEdge = 0x7d8194;
    tiled.third = 0xd9541e;
    tiled.glow = QColor(0x1b, 0x21, 0x40, 26);
    tiled.markDark = 0x0e1222;
    tiled.lamps = false;
    return tiled;
}

const Theme &Theme::light()
{
    // The board is the dark theme's, on its tray, so that lit looks lit.
    static const Theme theme = [] {
        Theme bright = dark();
        bright.window = 0xf6f4ee;
        bright.surface = bright.accentText = 0xffffff;
        bright.line = 0xd8d5cb;
        bright.text = 0x1b2038;
        bright.mutedText = 0x5a6078;
        bright.accent = 0x0a63c9;
        bright.star = 0xb87400;
        bright.warning = 0xb3261e;
        return bright;
    }();
    return theme;
}

const Theme &Theme::dark()
{
    static const Theme theme{
        .window = 0x131829,
        .surface = 0x1d2540,
        .line = 0x2e3859,
        .text = 0xeef1fa,
        .mutedText = 0xa3acc8,
        .accent = 0x6cc4ff,
        .accentText = 0x10162a,
        .star = 0xffc24d,
        .warning = 0xff9c8f,
        .tray = 0x131829,
        .trayText = 0xa3acc8,
        .trayAccent = 0x6cc4ff,
        .litLight = 0xffe7a6,
        .litDeep = 0xffab2e,
        .unlit = 0x1d2540,
        .unlitEdge = 0x5f6d9b,
        .third = 0x9a6bff,
        .glow = QColor(0xff, 0xab, 0x2e, 62),
        .markLight = 0xffffff,
        .markDark = 0x0e1222,
        .lamps = true,
    };
    return theme;
}

const Theme &Theme::highContrast()
{
    static const Theme theme{
        .window = Qt::black,
        .surface = Qt::black,
        .line = Qt::white,
        .text = Qt::white,
        .mutedText = Qt::white,
        .accent = 0x00e5ff,
        .accentText = Qt::black,
        .star = Qt::yellow,
        .warning = 0xffb0a6,
        .tray = Qt::black,
        .trayText = Qt::white,
        .trayAccent = 0x00e5ff,
        .litLight = Qt::yellow,
        .litDeep = Qt::yellow,
        .unlit = Qt::black,
        .unlitEdge = Qt::white,
        .third = 0xd030e0,
        .glow = Qt::transparent,
        .markLight = Qt::white,
        .markDark = Qt::black,
        .lamps = true,
    };
    return theme;
}

const Theme &Theme::paper()
{
    static const Theme theme = [] {
        Theme ink = light().withPlainTiles().flattened();
        ink.window = ink.tray = Qt::white;
        ink.text = ink.markDark = Qt::black;
        ink.mutedText = ink.third = 0x383838;
        ink.litLight = ink.litDeep = 0x8c8c8c; // light enough for a pencil to show on
        ink.unlitEdge = 0x606060;
        ink.grey = true;
        return ink;
    }();
    return theme;
}

void setDesktopIsDark(std::optional<bool> isDark)
{
    if (std::exchange(desktopIsDark, isDark) == isDark)
        return;
    for (const QWidgetList windows = QApplication::topLevelWidgets(); QWidget * window : windows)
        QCoreApplication::postEvent(window, new QEvent(QEvent::ThemeChange));
}

void applyTheme(ThemeChoice choice, bool plainTiles)
{
    activeTheme = plainTiles ? themeFor(choice).withPlainTiles() : themeFor(choice);
    QApplication::setPalette(activeTheme->palette());
}

const Theme &currentTheme()
{
    return activeTheme ? *activeTheme : Theme::light();
}

QColor mixed(const QColor &from, const QColor &to, float share)
{
    const auto mix = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

} // namespace fliptile
