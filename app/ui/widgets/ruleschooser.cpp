#include "ui/widgets/ruleschooser.h"

#include "solver/drawnrules.h"
#include "ui/paint/placement.h"
#include "ui/widgets/choicerow.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/shapegrid.h"
#include "ui/words/language.h"
#include "ui/words/texts.h"

#include <QCheckBox>
#include <QGuiApplication>
#include <QPainter>
#include <QVBoxLayout>

#include <algorithm>

namespace fliptile {

namespace {

constexpr int shapeButtons = 5;
constexpr int colorButtons = 3;

/// What a press in the middle of a small board changes.
QIcon iconOf(Shape shape, const QPalette &palette)
{
    if (!shape.isUniform())
        return {};
    constexpr int pixels = 120;
    const int side = shape.picture().size() == std::string_view("010/111/010").size() ? 3 : 5;
    Board board({side, side});
    const Rules rules{.shape = shape, .holes = shape == Shape::hex() ? hexagonHoles(board.size()) : Holes()};
    rules.press(board, {side / 2, side / 2});
    const Geometry geometry(board.size(), rules);
    const auto placement =
        BoardPlacement::around(geometry, geometry.bounds().center(), QPointF(pixels, pixels) / 2, qreal(pixels) / side);
    QIcon icon;
    for (const QIcon::State state : {QIcon::Off, QIcon::On}) {
        QPixmap picture(pixels, pixels);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(state == QIcon::On ? palette.highlightedText() : palette.text());
        for (const Cell cell : geometry.cellsIn(geometry.bounds())) {
            painter.setOpacity(board.at(cell) != 0 ? 1 : 0.2);
            painter.drawPath(placement.outlineOf(cell, 0.08 * placement.pitch));
        }
        painter.end();
        icon.addPixmap(picture, QIcon::Normal, state);
    }
    return icon;
}

} // namespace

RulesChooser::RulesChooser()
    : m_shapes(new ChoiceRow("shape", shapeButtons)),
      m_drawing(new ShapeGrid("drawnShape", Shape::mostSide)),
      m_goals(new ChoiceRow("goal", static_cast<int>(goalNames().size()))),
      m_colors(new ChoiceRow("colors", colorButtons)),
      m_wrap(named(new QCheckBox, "wrap"))
{
    for (PlainLabel *&heading : m_headings)
        heading = new PlainLabel({}, LabelLook::Strong);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QWidget *part : std::initializer_list<QWidget *>{m_headings[0], m_shapes, m_drawing, m_headings[1], m_goals,
                                                          m_headings[2], m_colors, m_wrap})
        column->addWidget(part);
    m_wrap->setFocusPolicy(Qt::TabFocus);
    keepTranslated(this, [this] { refresh(); });

    connect(m_shapes, &ChoiceRow::chosen, this, &RulesChooser::chooseShape);
    connect(m_drawing, &ShapeGrid::edited, this, [this] {
        m_isDrawing = true;
        m_rules.shape = Shape::of(m_drawing->ticked()).value_or(m_rules.shape);
        finishEdit();
    });
    connect(m_goals, &ChoiceRow::chosen, this, [this](int index) {
        m_goal = static_cast<Goal::Kind>(index);
        finishEdit();
    });
    connect(m_colors, &ChoiceRow::chosen, this, [this](int index) {
        m_rules.colors = fewestColors + index;
        finishEdit();
    });
    connect(m_wrap, &QCheckBox::clicked, this, [this](bool wraps) {
        m_rules.wrap = wraps;
        finishEdit();
    });
}

void RulesChooser::set(Goal::Kind goal, const Rules &rules)
{
    m_isDrawing = m_isDrawing && rules.shape == m_rules.shape;
    m_goal = goal;
    m_rules = rules.forAnyBoard();
    refresh();
}

void RulesChooser::setGoalsAndColorsOffered(bool areOffered)
{
    for (QWidget *part : std::initializer_list<QWidget *>{m_headings[1], m_goals, m_headings[2], m_colors})
        part->setVisible(areOffered);
    if (!areOffered) {
        m_goal = Goal::Off;
        m_rules.colors = fewestColors;
        refresh();
    }
}

QStringList RulesChooser::goalNames()
{
    return {tr("All off"), tr("All on"), tr("Alike"), tr("Target")};
}

void RulesChooser::chooseShape(int index)
{
    const std::vector<Shape> named = Shape::all();
    m_isDrawing = index == std::ssize(named);
    if (!m_isDrawing)
        m_rules.shape = named[index];
    else if (m_rules.shape.kind() != Shape::Kind::Picture)
        m_rules.shape = Shape();
    finishEdit();
}

void RulesChooser::finishEdit()
{
    m_rules.wrap = m_rules.wrap && m_rules.shape.isUniform();
    refresh();
    emit edited();
}

void RulesChooser::refresh()
{
    const QStringList headings{tr("A press changes"), tr("Goal"), tr("Colours")};
    for (int index = 0; index < headings.size(); ++index)
        m_headings[index]->setText(headings[index]);

    const std::vector<Shape> named = Shape::all();
    const bool isDrawn = m_isDrawing || m_rules.shape.isDrawn();
    std::vector<ChoiceRow::Choice> shapes;
    shapes.reserve(named.size() + 1);
    // Just after a change of theme, the widget's own palette is still the old one.
    for (const Shape shape : named)
        shapes.push_back({Texts::shape(shape), iconOf(shape, QGuiApplication::palette())});
    shapes.push_back({tr("Your own shape")});
    m_shapes->present(
        headings[0], std::move(shapes),
        static_cast<int>((isDrawn ? named.end() : std::ranges::find(named, m_rules.shape)) - named.begin()));
    m_drawing->setVisible(isDrawn);
    if (isDrawn)
        m_drawing->present(m_rules.shape.offsets());

    std::vector<ChoiceRow::Choice> goals;
    for (const QStringList names = goalNames(); const QString &name : names)
        goals.push_back({name});
    m_goals->present(headings[1], std::move(goals), m_goal);
    std::vector<ChoiceRow::Choice> colors;
    for (int count = fewestColors; count <= mostColors; ++count)
        colors.push_back({QString::number(count)});
    m_colors->present(headings[2], std::move(colors), m_rules.colors - fewestColors);

    m_wrap->setText(tr("Edges wrap round"));
    m_wrap->setChecked(m_rules.wrap);
    m_wrap->setEnabled(m_rules.shape.isUniform());
}

} // namespace fliptile
