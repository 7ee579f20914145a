#include "ui/worksheet/worksheetdialog.h"

#include "ui/widgets/choicerow.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/labels.h"
#include "ui/words/texts.h"
#include "ui/worksheet/workedsolution.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPainter>
#include <QPushButton>

namespace fliptile {

namespace {

using Key = WorksheetOptions::Key;

constexpr std::array papers{QPageSize::A4, QPageSize::Letter};
constexpr QSize previewSize(300, 424);

struct Preview {
    QImage picture; ///< null if the part has no page
    QString spoken;
    bool withholdsPar = false;
};

Preview previewOf(Worksheet worksheet, Worksheet::Part part, QSize pixels, const std::stop_token &stop)
{
    if (!worksheet.solve(Worksheet::Depth::FirstPage, stop))
        return {};
    Preview preview{.withholdsPar = worksheet.withholdsPar()};
    const std::vector<Worksheet::Leaf> leaves =
        part == Worksheet::Part::Puzzles ? worksheet.studentPages() : worksheet.teacherPages();
    const auto first = std::ranges::find(leaves, part, &Worksheet::Leaf::part);
    if (first == leaves.end())
        return preview;
    // Drawn at about the size that a page is laid out in, since its boards are drawn pixel by pixel.
    constexpr int fullWidth = 2100;
    QImage sheet(pixels.scaled(fullWidth, 2 * fullWidth, Qt::KeepAspectRatio), QImage::Format_RGB32);
    sheet.fill(Qt::white);
    const Page page = worksheet.pageAt(*first);
    QPainter painter(&sheet);
    page.paint(painter, sheet.size());
    painter.end();
    preview.picture = sheet.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QStringList words{page.heading, page.note};
    for (const Page::Place &place : page.places)
        words << place.card.title << place.card.caption;
    preview.spoken = Texts::joined(words);
    return preview;
}

} // namespace

WorksheetDialog::WorksheetDialog(PackPointer pack, QString title, const QString &costOfKey,
                                 const WorksheetOptions &options, Purpose purpose, QWidget *parent)
    : Dialog(tr("Worksheet"), QDialogButtonBox::Ok | QDialogButtonBox::Cancel, parent),
      m_pack(std::move(pack)),
      m_title(std::move(title)),
      m_perPage(named(new QComboBox, "perPage")),
      m_paper(named(new QComboBox, "paper")),
      m_par(named(new QCheckBox(tr("Show each par")), "showsPar")),
      m_solvability(named(new QCheckBox(tr("Say which can be solved")), "showsSolvability")),
      m_key(named(new QComboBox, "key")),
      m_worked(named(new QCheckBox(tr("With worked solutions")), "worked")),
      m_note(named(PlainLabel::wrapped({}, LabelLook::Aside), "worksheetNote")),
      m_parts(new ChoiceRow("previewPart", 3)),
      m_picture(named(new PlainLabel, "worksheetPreview"))
{
    preferLines(42);
    buttons().button(QDialogButtonBox::Ok)->setText(purpose == Purpose::Save ? tr("Save…") : tr("Print…"));
    for (const QSize grid : WorksheetOptions::grids)
        m_perPage->addItem(QString::number(grid.width() * grid.height()), grid);
    for (const QPageSize::PageSizeId paper : papers)
        m_paper->addItem(QPageSize::key(paper));
    m_key->addItems({tr("None"), tr("After the puzzles")});
    if (purpose == Purpose::Save)
        m_key->addItem(tr("In a file of its own"));
    m_perPage->setCurrentIndex(m_perPage->findData(options.grid));
    m_paper->setCurrentText(QPageSize::key(options.paper));
    m_par->setChecked(options.showsPar);
    m_solvability->setChecked(options.showsSolvability);
    m_key->setCurrentIndex(std::min(static_cast<int>(options.key), m_key->count() - 1));
    m_worked->setChecked(options.hasWorkedSolutions);
    m_key->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_picture->setFixedSize(previewSize);
    m_picture->setAlignment(Qt::AlignCenter);

    QFormLayout *form = newForm();
    addField(*form, m_perPage, tr("Boards to a page"));
    addField(*form, m_paper, tr("Paper"));
    form->addRow(m_par);
    form->addRow(m_solvability);
    addField(*form, m_key, tr("Answer key"));
    form->addRow(m_worked);
    auto *choices = new QVBoxLayout;
    choices->addLayout(form);
    auto *cost = named(PlainLabel::wrapped(), "costOfKey");
    choices->addWidget(cost);
    choices->addWidget(m_note);
    choices->addStretch();
    auto *shown = new QVBoxLayout;
    shown->addWidget(m_parts);
    shown->addWidget(m_picture);
    auto *row = new QHBoxLayout;
    row->setSpacing(fontMetrics().height());
    row->addLayout(choices, 1);
    row->addLayout(shown);
    content().addLayout(row);
    cost->present(costOfKey);
    m_key->setAccessibleDescription(costOfKey);

    for (QComboBox *box : {m_perPage, m_paper, m_key})
        connect(box, &QComboBox::currentIndexChanged, this, &WorksheetDialog::preview);
    for (QCheckBox *box : {m_par, m_solvability, m_worked})
        connect(box, &QCheckBox::toggled, this, &WorksheetDialog::preview);
    connect(m_parts, &ChoiceRow::chosen, this, [this](int index) {
        m_part = static_cast<Worksheet::Part>(index);
        preview();
    });
    preview();
    m_perPage->setFocus();
}

WorksheetOptions WorksheetDialog::options() const
{
    const auto key = static_cast<Key>(m_key->currentIndex());
    return {m_perPage->currentData().toSize(),
            m_par->isChecked(),
            m_solvability->isChecked(),
            key,
            key != Key::None && m_worked->isChecked(),
            papers.at(m_paper->currentIndex())};
}

void WorksheetDialog::preview()
{
    const WorksheetOptions chosen = options();
    const bool hasKey = chosen.key != Key::None;
    m_worked->setEnabled(hasKey);
    if (!hasKey || (m_part == Worksheet::Part::Worked && !chosen.hasWorkedSolutions))
        m_part = Worksheet::Part::Puzzles;
    m_parts->present(tr("Preview"),
                     {{tr("Puzzles")},
                      {.text = tr("Key"), .isOffered = hasKey},
                      {.text = tr("Worked"), .isOffered = chosen.hasWorkedSolutions}},
                     static_cast<int>(m_part));
    if (m_part != Worksheet::Part::Puzzles)
        emit answersShown();

    const QSize pixels =
        QPageSize::sizePoints(chosen.paper).scaled(previewSize * devicePixelRatioF(), Qt::KeepAspectRatio);
    m_task.run(
        [worksheet = Worksheet(m_pack, m_title, chosen), part = m_part, pixels](const std::stop_token &stop) {
            return previewOf(worksheet, part, pixels, stop);
        },
        [this, chosen](Preview preview) {
            preview.picture.setDevicePixelRatio(devicePixelRatioF());
            m_picture->setPixmap(QPixmap::fromImage(preview.picture));
            m_picture->setAccessibleName(preview.spoken);
            QStringList notes;
            if (preview.withholdsPar)
                notes << tr(
                    "The pars are left off: some boards cannot be solved, and their lack of one would give them away.");
            if (chosen.hasWorkedSolutions)
                notes << tr("Boards up to %1 get a worked solution.")
                             .arg(Texts::size({WorkedSolution::mostSide, WorkedSolution::mostSide}));
            m_note->setText(notes.join(u'\n'));
        },
        [this](const QString &cause) { m_note->setText(tr("There is no preview: %1.").arg(cause)); });
}

} // namespace fliptile
