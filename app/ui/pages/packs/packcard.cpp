#include "ui/pages/packs/packcard.h"

#include "formats/io/filenames.h"
#include "game/packs/packedits.h"
#include "game/play/puzzleorder.h"
#include "ui/pages/packs/generatedialog.h"
#include "ui/pages/packs/puzzlegallery.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/ruleschooser.h"
#include "ui/words/texts.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QShortcut>

namespace fliptile {

namespace {

QPushButton *addButton(QLayout &row, const char *name, const QString &text, const std::function<void()> &onClick)
{
    QPushButton *button = newButton(name, &row, onClick);
    button->setText(text);
    row.addWidget(button);
    return button;
}

QPushButton *addMenuButton(QLayout &row, const char *name, const QString &text,
                           const std::function<void(QMenu &)> &fill)
{
    QPushButton *button = addButton(row, name, text, [] {});
    QObject::connect(button, &QPushButton::clicked, button, [button, fill] {
        auto *menu = new QMenu(button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fill(*menu);
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

/// Leaves the text cursor where it is while the player types.
void showText(QLineEdit &field, const QString &text)
{
    if (field.text() == text)
        return;
    field.setText(text);
    field.setCursorPosition(0);
}

} // namespace

PackCard::PackCard(const PackParts &parts)
    : CardFrame("pack"),
      m_parts(parts),
      m_title(named(new QLineEdit, "packTitle")),
      m_gallery(new PuzzleGallery(parts.profile.progress())),
      m_puzzleTools(new QWidget),
      m_puzzleTitle(named(new QLineEdit, "puzzleTitle")),
      m_goal(named(new QComboBox, "goal")),
      m_lit(named(new QComboBox, "lit")),
      m_reading(new QWidget)
{
    addHeading();
    addPackButtons();
    m_empty = addText("emptyPack");
    content().addWidget(m_gallery, 1);
    addPuzzleButtons();
    setFocusProxy(m_gallery);

    auto *reading = new FlowLayout(m_reading);
    for (const auto &[box, label] : {std::pair(m_goal, tr("Goal for all")), std::pair(m_lit, tr("Lit symbol"))}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        QFormLayout *form = newForm(new QWidget);
        form->setContentsMargins(0, 0, fontMetrics().height(), 0);
        addField(*form, box, label);
        reading->addWidget(form->parentWidget());
    }
    content().addWidget(m_reading);

    connect(m_goal, &QComboBox::activated, this, [this](int index) {
        if (index < std::ssize(goalNames))
            change(reinterpreted(pack(), Goal(static_cast<Goal::Kind>(index)), false), chosen());
    });
    connect(m_lit, &QComboBox::activated, this,
            [this](int index) { change(reinterpreted(pack(), {}, index != 0), chosen()); });
    connect(m_gallery, &PuzzleGallery::chosenChanged, this, &PackCard::showChosen);
    connect(m_gallery, &PuzzleGallery::moveWanted, this, &PackCard::move);
    connect(m_gallery, &PuzzleGallery::doubleClicked, this, &PackCard::play);
}

void PackCard::addHeading()
{
    m_title->setFont(fontFor(LabelLook::Strong, font()));
    m_title->setAccessibleName(tr("The pack's title"));
    m_title->setPlaceholderText(tr("The pack's title"));
    content().addWidget(m_title);
    m_file = addText("packFile", LabelLook::Aside);
    connect(m_title, &QLineEdit::textEdited, this, [this](const QString &title) {
        Pack next = pack();
        next.title = title;
        change(std::move(next), chosen(), QStringLiteral("title"));
    });
}

void PackCard::addPackButtons()
{
    auto *row = new FlowLayout;
    content().addLayout(row);
    m_editors << addMenuButton(*row, "addPuzzles", tr("Add puzzles…"), [this](QMenu &menu) {
        menu.addAction(tr("Draw one"), this, [this] { m_parts.drawing.begin(m_id, std::nullopt); });
        menu.addAction(tr("Generate some…"), this, &PackCard::generate);
    });
    for (const Command command : {Command::Undo, Command::Redo, Command::SavePack}) {
        m_editors << m_parts.shell.commands.newButton(command);
        row->addWidget(m_editors.constLast());
    }
    m_copy = addButton(*row, "copyPack", tr("Make a copy to change"), [this] {
        Pack copy = pack();
        copy.title = tr("%1 (copy)").arg(copy.title);
        emit copyWanted(copy);
    });
    addMenuButton(*row, "share", tr("More…"), [this](QMenu &menu) { fillShareMenu(menu); });
}

void PackCard::fillShareMenu(QMenu &menu)
{
    menu.addAction(tr("Save as…"), this, [this] { m_parts.writer.saveAs(m_id); })->setEnabled(hasPuzzles());
    for (const Command command : {Command::ExportPack, Command::CopyPackForChat, Command::CopyPuzzleForChat,
                                  Command::SaveWorksheet, Command::PrintWorksheet})
        menu.addAction(m_parts.shell.commands.action(command));
    if (Shelf::shipped(m_id))
        return;
    menu.addSeparator();
    menu.addAction(tr("Delete the pack"), this, &PackCard::remove);
}

void PackCard::addPuzzleButtons()
{
    auto *column = new QVBoxLayout(m_puzzleTools);
    column->setContentsMargins({});
    content().addWidget(m_puzzleTools);
    m_editors << new QWidget;
    QFormLayout *form = newForm(m_editors.constLast());
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    column->addWidget(m_editors.constLast());
    addField(*form, m_puzzleTitle, tr("Title"));
    connect(m_puzzleTitle, &QLineEdit::textEdited, this, [this](const QString &title) {
        change(packedits::renamed(pack(), chosen(), title), chosen(), QString::number(chosen()));
    });

    auto *row = new FlowLayout;
    column->addLayout(row);
    addButton(*row, "playPuzzle", tr("Play"), [this] { play(); })->setProperty("accented", true);
    const auto add = [&](const char *name, const QString &text, const QKeySequence &key,
                         const std::function<void()> &onClick) {
        QPushButton *button = addButton(*row, name, text, onClick);
        m_editors << button;
        if (!key.isEmpty()) {
            button->setToolTip(key.toString(QKeySequence::NativeText));
            connect(new QShortcut(key, m_gallery, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, button,
                    [button] {
                        if (button->isVisible())
                            button->click();
                    });
        }
        return button;
    };
    add("editPuzzle", tr("Edit"), {}, [this] { m_parts.drawing.begin(m_id, chosen()); });
    add("duplicate", tr("Duplicate"), {}, [this] { change(packedits::duplicated(pack(), chosen()), chosen() + 1); });
    m_earlier = add("earlier", tr("Earlier"), Qt::ALT | Qt::Key_Left, [this] { move(chosen(), chosen() - 1); });
    m_later = add("later", tr("Later"), Qt::ALT | Qt::Key_Right, [this] { move(chosen(), chosen() + 1); });
    add("deletePuzzle", tr("Delete"), Qt::Key_Delete,
        [this] { change(packedits::without(pack(), chosen()), chosen()); });
}

void PackCard::present(const WorkId &id)
{
    const bool isAnother = std::exchange(m_id, id) != id;
    setVisible(shelved() != nullptr);
    if (!shelved())
        return;
    setAccessibleName(Texts::title(pack()));
    showText(*m_title, pack().title);
    m_file->setText(fileText());
    m_empty->present(hasPuzzles() ? QString() : tr("This pack has no puzzles yet. Draw some, or have them generated."));
    m_gallery->present(shelved()->pack);
    if (isAnother)
        m_gallery->choose(shelved()->place);
    m_puzzleTools->setVisible(hasPuzzles());
    const bool isOwn = !Shelf::shipped(id);
    for (QWidget *editor : std::as_const(m_editors))
        editor->setVisible(isOwn);
    m_copy->setHidden(isOwn);
    m_title->setVisible(isOwn);
    setTitle(isOwn ? QString() : pack().title);
    m_gallery->setDragEnabled(isOwn);
    m_reading->setVisible(hasPuzzles() && isOwn);
    showChosen();
    showReading();
}

Exportable PackCard::exportable() const
{
    return {Texts::title(pack(), chosen()), pack().puzzles.at(chosen()), {}, std::nullopt, shelved()->pack};
}

void PackCard::play()
{
    m_parts.launcher.playPack(m_id, chosen());
}

void PackCard::focusTitle()
{
    m_title->setFocus();
    m_title->selectAll();
}

int PackCard::chosen() const
{
    return m_gallery->chosen().value_or(0);
}

void PackCard::change(Pack next, int choice, const QString &run)
{
    m_parts.shelf.change(m_id, std::move(next), run);
    m_gallery->choose(choice);
}

void PackCard::move(int from, int to)
{
    change(packedits::moved(pack(), from, to), to);
}

void PackCard::generate()
{
    Recipe recipe = m_parts.profile.settings().recipe;
    recipe.seed = m_parts.pickSeed();
    auto *dialog = new GenerateDialog(shelved()->pack, recipe, window());
    connect(dialog, &GenerateDialog::generated, this, [this](const std::vector<Puzzle> &puzzles, int wanted) {
        change(packedits::extended(pack(), puzzles), static_cast<int>(pack().puzzles.size()));
        if (const int added = static_cast<int>(puzzles.size()); added < wanted)
            m_parts.shell.notices.tell(
                tr("Those choices gave only %n puzzle(s) that the pack did not have.", nullptr, added));
    });
    dialog->open();
}

void PackCard::remove()
{
    m_parts.store.remove(WorkId(m_id));
    m_parts.shell.status.flash(tr("Deleted. The Recent page can bring it back."));
}

void PackCard::showChosen()
{
    if (!hasPuzzles() || chosen() >= std::ssize(pack().puzzles))
        return;
    showText(*m_puzzleTitle, QString::fromStdString(pack().puzzles[chosen()].title));
    m_puzzleTitle->setPlaceholderText(Texts::title(pack(), chosen()));
    m_earlier->setEnabled(chosen() > 0);
    m_later->setEnabled(chosen() + 1 < std::ssize(pack().puzzles));
}

void PackCard::showReading()
{
    const std::vector<Puzzle> &puzzles = pack().puzzles;
    if (puzzles.empty())
        return;
    const Goal &first = puzzles.front().goal;
    const bool isMixed =
        first.board() || std::ranges::any_of(puzzles, [&first](const Puzzle &each) { return each.goal != first; });
    m_goal->clear();
    m_goal->addItems(RulesChooser::goalNames().sliced(0, goalNames.size()));
    if (isMixed)
        m_goal->addItem(tr("Each puzzle's own"));
    m_goal->setCurrentIndex(isMixed ? m_goal->count() - 1 : first.kind());
    m_lit->clear();
    for (const QString &symbol : {pack().symbols.lit, pack().symbols.unlit})
        m_lit->addItem(symbol.isEmpty() ? tr("None of the file's symbols") : Texts::oneLine(symbol));
    m_lit->setEnabled(std::ranges::any_of(puzzles, [](const Puzzle &each) { return each.rules.colors == 2; }));
}

QString PackCard::fileText() const
{
    if (const Chapter *chapter = Shelf::shipped(m_id); chapter && chapter->after)
        return tr("Comes with the game. Play it after the chapter “%1”.")
            .arg(campaign().chapters[*chapter->after].title.text());
    const QString &path = shelved()->file.path;
    if (!fileExists(path))
        return tr("Kept here. Save makes a file of it, to share.");
    return (shelved()->isChanged() ? tr("Your changes are kept here, and are not yet in %1.") : tr("As in %1."))
        .arg(shownFileName(path));
}

} // namespace fliptile
