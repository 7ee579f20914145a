#include "ui/dialogs/helpdialog.h"

#include "ui/paint/scenepainter.h"
#include "ui/widgets/labels.h"

#include <QApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QScrollArea>

namespace fliptile {

namespace {

QLabel *newPicture(const QPixmap &pixmap)
{
    auto *label = new PlainLabel;
    label->setPixmap(pixmap);
    return label;
}

} // namespace

HelpDialog::HelpDialog(const QString &title, QWidget *parent) : Dialog(title, QDialogButtonBox::Close, parent)
{
    // There is nothing else to focus, and with the focus the arrow keys scroll the page.
    auto *scroller = findChild<QScrollArea *>();
    scroller->setFocusPolicy(Qt::StrongFocus);
    scroller->setAccessibleName(title);
    scroller->setFocus();
}

HelpDialog *HelpDialog::howToPlay(QWidget *parent)
{
    auto *dialog = new HelpDialog(tr("How to play"), parent);
    dialog->preferLines(34);

    Puzzle example{.board = Board({3, 4})};
    example.rules.press(example.board, {1, 1});
    example.rules.press(example.board, {2, 3});
    auto *pictures = new QHBoxLayout;
    dialog->content().addLayout(pictures);
    pictures->addStretch();
    for (const std::optional<Cell> next :
         {std::optional(Cell{1, 1}), std::optional(Cell{2, 3}), std::optional<Cell>()}) {
        Scene scene = Scene::of(example);
        scene.nextCell = next;
        pictures->addWidget(
            newPicture(QPixmap::fromImage(thumbnail(scene, currentTheme(), 124, dialog->devicePixelRatioF()))));
        if (next) {
            example.rules.press(example.board, *next);
            pictures->addWidget(new PlainLabel(QStringLiteral("→"), LabelLook::Heading));
        }
    }
    pictures->addStretch();

    dialog->addSection(tr("Clear the board"), tr("Pressing a cell flips it and the cells above, below, left and right "
                                                 "of it. Leave no cell lit, in as few presses as you can."));
    dialog->addSection(
        tr("Par and stars"),
        tr("Par is the fewest presses that can solve the puzzle. A dot marks each cell that you have pressed, "
           "and only the dots count, so trying things out costs nothing. A win earns one star with help, two without, "
           "and three at par without."));
    dialog->addSection(tr("When you are stuck"),
                       tr("Hint goes from a nudge to the next cell, with the reason for it, and then to the whole "
                          "plan. The lessons, the method card and pencil marks are always free."));
    dialog->addSection(tr("Logic puzzles"),
                       tr("A board with numbers, switches or locks is reasoned out, with no guess. Exactly so many "
                          "presses must reach a number. Press what you can prove, and rule out with a right click what "
                          "must not be pressed. A win earns three stars with no hint, two if hints only showed where "
                          "to look, and otherwise one."));
    dialog->addSection(tr("Nothing is lost"),
                       tr("The game is saved as you play, and Undo takes a move back at no cost. Recent has every "
                          "game that you have begun, and all your drawings and packs."));
    return dialog;
}

HelpDialog *HelpDialog::keys(const Commands &commands, QWidget *parent)
{
    auto *dialog = new HelpDialog(tr("Keys"), parent);
    dialog->preferLines(29, 32);
    std::vector<std::pair<QString, QString>> rows{
        {tr("Arrows"), tr("Move the cursor; with Ctrl, by ten cells")},
        {tr("Space, Enter"), tr("Press the cell")},
        {tr("Right click"), tr("Pencil the cell; in a logic puzzle, rule it out, or drag over several")},
        {tr("Middle click"), tr("Rule out all that reaches a 0")},
        {tr("Wheel"), tr("Zoom a large board")},
        {tr("Drag, Shift+arrows"), tr("Pan a zoomed board")},
    };
    const auto more = commands.keyList();
    rows.insert(rows.end(), more.begin(), more.end());

    auto *grid = new QGridLayout;
    dialog->content().addLayout(grid);
    grid->setHorizontalSpacing(20);
    grid->setVerticalSpacing(5);
    grid->setColumnStretch(1, 1);
    for (int row = 0; row < std::ssize(rows); ++row) {
        grid->addWidget(new PlainLabel(rows[row].first, LabelLook::Strong), row, 0);
        grid->addWidget(PlainLabel::wrapped(rows[row].second), row, 1);
    }
    return dialog;
}

HelpDialog *HelpDialog::about(QWidget *parent)
{
    auto *dialog = new HelpDialog(tr("About Fliptile"), parent);
    dialog->preferLines(24);
    dialog->content().addWidget(newPicture(QApplication::windowIcon().pixmap({64, 64}, dialog->devicePixelRatioF())));
    dialog->addSection(tr("Fliptile %1").arg(QLatin1String(FLIPTILE_VERSION)),
                       tr("Lights Out, with hints that are proven optimal."));
    dialog->content().addWidget(PlainLabel::wrapped(
        tr("Free software under the MIT licence, built with Qt %1, Highway and SDL. The levels and the "
           "translations were written by a language model.")
            .arg(QLatin1String(qVersion())),
        LabelLook::Aside));
    return dialog;
}

void HelpDialog::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        reject();
    else
        Dialog::keyPressEvent(event);
}

void HelpDialog::addSection(const QString &heading, const QString &text)
{
    auto *section = new QVBoxLayout;
    content().addLayout(section);
    section->setSpacing(3);
    section->addWidget(new PlainLabel(heading, LabelLook::Strong));
    section->addWidget(PlainLabel::wrapped(text));
}

} // namespace fliptile
