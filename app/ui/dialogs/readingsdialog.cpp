#include "ui/dialogs/readingsdialog.h"

#include "formats/common/messages.h"
#include "ui/paint/scenepainter.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/labels.h"
#include "ui/words/texts.h"

#include <QComboBox>
#include <QFontDatabase>
#include <QListWidget>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace fliptile {

namespace {

constexpr int pictureSide = 180;

/// The first board, or the first four side by side.
QIcon picture(const std::vector<Puzzle> &puzzles, qreal pixelRatio)
{
    QPixmap pixmap(QSize(pictureSide, pictureSide) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(currentTheme().window);
    const int across = puzzles.size() > 1 ? 2 : 1;
    const int shown = std::min(static_cast<int>(puzzles.size()), across * across);
    const int step = pictureSide / across;
    const int top = shown == 2 ? step / 2 : 0;
    QPainter painter(&pixmap);
    for (int index = 0; index < shown; ++index) {
        painter.drawImage(index % across * step + 5, top + index / across * step + 5,
                          thumbnail(Scene::of(puzzles[index]), currentTheme(), step - 10, pixelRatio));
    }
    painter.end();
    return untintedIcon(pixmap);
}

/// Each part differs by more than its colour.
QTextCharFormat formatOf(Part part, const QPalette &palette)
{
    QTextCharFormat format;
    if (part == Part::Cells) {
        format.setBackground(palette.highlight());
        format.setForeground(palette.highlightedText());
    } else if (part == Part::Title) {
        format.setFontWeight(QFont::Bold);
    } else if (part == Part::LeftOut) {
        format.setForeground(palette.placeholderText());
        format.setFontStrikeOut(true);
    }
    return format;
}

} // namespace

ReadingsDialog::ReadingsDialog(QString source, QByteArray bytes, Readings readings, QWidget *parent)
    : Dialog(tr("What was understood"), QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::Reset,
             parent),
      m_source(std::move(source)),
      m_bytes(std::move(bytes)),
      m_heading(named(PlainLabel::wrapped(), "readingHeading")),
      m_text(named(new QPlainTextEdit, "readingText")),
      m_list(newGallery("readings", {pictureSide, pictureSide})),
      m_notes(named(PlainLabel::wrapped(), "readingNotes")),
      m_rows(newSideField("readingRows")),
      m_columns(newSideField("readingColumns")),
      m_colors(newSideField("readingColors")),
      m_lit(named(new QComboBox, "readingLit")),
      m_encoding(named(new QComboBox, "readingEncoding"))
{
    const int line = fontMetrics().height();
    const int across = readings.list.size() > 1 ? 2 : 1;
    m_list->setFixedWidth(across * (pictureSide + 44) + 20);
    m_list->setMinimumHeight(pictureSide + 3 * line + 32);
    preferLines(m_list->width() / line + 24, m_list->minimumHeight() / line + 12);
    buttons().button(QDialogButtonBox::Ok)->setText(tr("Open"));

    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setAccessibleName(tr("The text, with its cells marked"));
    m_list->setAccessibleName(tr("Readings"));
    m_notes->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_colors->setRange(fewestColors, mostColors);
    m_lit->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const auto &[name, script] : {std::pair{"UTF-8", tr("Unicode")},
                                       {"windows-1252", tr("Western European")},
                                       {"windows-1250", tr("Central European")},
                                       {"windows-1251", tr("Cyrillic")},
                                       {"KOI8-R", tr("Cyrillic")},
                                       {"windows-1253", tr("Greek")},
                                       {"windows-1254", tr("Turkish")},
                                       {"windows-1255", tr("Hebrew")},
                                       {"windows-1256", tr("Arabic")},
                                       {"GBK", tr("Simplified Chinese")},
                                       {"Big5", tr("Traditional Chinese")},
                                       {"Shift_JIS", tr("Japanese")},
                                       {"EUC-KR", tr("Korean")}})
        m_encoding->addItem(QStringLiteral("%1 (%2)").arg(script, name), name);

    auto *views = new QHBoxLayout;
    views->addWidget(m_text, 1);
    views->addWidget(m_list);
    auto *fields = new FlowLayout;
    for (const auto &[field, label] : {std::pair<QWidget *, QString>{m_rows, tr("Rows")},
                                       {m_columns, tr("Columns")},
                                       {m_colors, tr("Colours")},
                                       {m_lit, tr("Lit symbol")},
                                       {m_encoding, tr("Encoding")}}) {
        QFormLayout *form = newForm();
        form->setContentsMargins(0, 0, line, 0);
        addField(*form, field, label);
        auto *labelled = new QWidget;
        labelled->setLayout(form);
        fields->addWidget(labelled);
        if (field == m_encoding && !readings.needsEncoding())
            labelled->hide();
    }
    content().addWidget(m_heading);
    content().addLayout(views, 1);
    content().addLayout(fields);
    content().addWidget(m_notes);

    connect(m_list, &QListWidget::currentRowChanged, this, &ReadingsDialog::showChoice);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    for (QSpinBox *side : {m_rows, m_columns}) {
        connect(side, &QSpinBox::valueChanged, this, [this] {
            ReadOptions next = currentOptions();
            next.size = Size{m_rows->value(), m_columns->value()};
            readAgain(next);
        });
    }
    connect(m_colors, &QSpinBox::valueChanged, this, [this](int colors) {
        ReadOptions next = currentOptions();
        next.rules.colors = colors;
        next.lit.reset();
        readAgain(next);
    });
    connect(m_lit, &QComboBox::activated, this, [this] {
        ReadOptions next = currentOptions();
        next.lit = m_lit->currentText();
        readAgain(next);
    });
    connect(m_encoding, &QComboBox::activated, this,
            [this] { readAgain({.encoding = m_encoding->currentData().toString()}); });
    connect(buttons().button(QDialogButtonBox::Reset), &QPushButton::clicked, this, [this] { readAgain({}); });
    receive(std::move(readings));
    (m_readings.empty() ? static_cast<QWidget *>(m_encoding) : m_list)->setFocus();
}

Reading ReadingsDialog::takeChoice()
{
    return std::move(m_readings.at(m_list->currentRow()).reading);
}

/// Enter in a field both changes the size and accepts, and must open the boards of the new size.
void ReadingsDialog::accept()
{
    m_acceptsWhenRead = m_task.isRunning();
    if (!m_acceptsWhenRead && !m_readings.empty())
        Dialog::accept();
}

ReadOptions ReadingsDialog::currentOptions() const
{
    return m_readings.empty() ? m_options : m_readings[m_list->currentRow()].settling;
}

void ReadingsDialog::readAgain(const ReadOptions &options)
{
    m_options = options;
    m_acceptsWhenRead = false;
    m_task.run([bytes = m_bytes, options](const std::stop_token &stop) { return Readings::of(bytes, options, stop); },
               [this](Readings readings) { receive(std::move(readings)); },
               [this](const QString &cause) { receive({.refusal = ReadError{.cause = cause}}); });
}

void ReadingsDialog::receive(Readings readings)
{
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    m_readings = std::move(readings.list);
    m_encoding->setCurrentIndex(std::max(m_encoding->findData(m_options.encoding.value_or(QString())), 0));
    const QString cause = readings.refusal ? Texts::oneLine(readings.refusal->text()) : QString();
    if (m_readings.empty() && readings.needsEncoding()) {
        m_heading->setText(tr("%1 has characters that could not be decoded. Choose its encoding.").arg(m_source));
        m_notes->clear();
        showAccount({.text = QString::fromUtf8(m_bytes.left(Account::mostBytes)).remove(u'\r').toUtf8()});
    } else if (m_readings.empty()) {
        m_notes->setText(tr("These choices do not fit the text: %1").arg(cause));
    } else if (const ReadOptions &first = m_readings.front().settling;
               readings.refusal && (readings.refusal->isDoubt || !(first.rules.colors || first.isEdgeList))) {
        m_heading->setText(tr("%1 is in doubt: %2. Choose what it means, or cancel.").arg(m_source, cause));
    } else if (m_readings.size() > 1) {
        m_heading->setText(tr("%1 can be read in more than one way. Choose what it means.").arg(m_source));
    } else {
        const bool isMarked = !m_readings.back().reading.account.spans.empty();
        m_heading->setText(
            (isMarked ? tr("%1 was read like this. The cells are marked, and what was left out is struck through.")
                      : tr("%1 was read like this."))
                .arg(m_source));
    }
    for (const Alternative &alternative : m_readings) {
        auto *item = new QListWidgetItem(picture(alternative.reading.document.puzzles, devicePixelRatioF()),
                                         alternative.description, m_list);
        item->setSizeHint({pictureSide + 24, pictureSide + 3 * fontMetrics().height() + 12});
    }
    m_list->setCurrentRow(0);
    showChoice();
    buttons().button(QDialogButtonBox::Ok)->setEnabled(!m_readings.empty());
    buttons()
        .button(QDialogButtonBox::Reset)
        ->setEnabled(m_options.size || m_options.lit || m_options.rules.colors || m_options.encoding);
    if (std::exchange(m_acceptsWhenRead, false) && m_readings.size() == 1)
        accept();
}

void ReadingsDialog::showChoice()
{
    if (m_list->currentRow() < 0)
        return;
    const Reading &reading = m_readings[m_list->currentRow()].reading;
    showAccount(reading.account);
    QStringList notes;
    for (const QString &note : reading.notes) {
        if (!m_heading->text().contains(Texts::oneLine(note)))
            notes << QStringLiteral("•  ") + Texts::oneLine(note);
    }
    if (reading.needsEncoding)
        notes << QStringLiteral("•  ") + tr("Some words could not be decoded. To read them, choose their encoding.");
    if (currentOptions().rules.colors && !m_options.rules.colors && reading.notes.isEmpty())
        notes << QStringLiteral("•  ")
                     + tr("The digits go past 1, so they are taken as colours. Check how many the puzzle has.");
    m_notes->setText(notes.join(u'\n'));

    const QSignalBlocker colors(m_colors);
    const QSignalBlocker rows(m_rows);
    const QSignalBlocker columns(m_columns);
    const Puzzle &first = reading.document.puzzles.front();
    m_rows->setValue(first.board.size().rows);
    m_columns->setValue(first.board.size().columns);
    m_colors->setValue(first.rules.colors);
    QStringList symbols{reading.symbols.lit, reading.symbols.unlit};
    symbols.removeAll(QString());
    symbols.sort();
    m_lit->clear();
    m_lit->addItems(symbols);
    m_lit->setCurrentIndex(static_cast<int>(symbols.indexOf(reading.symbols.lit)));
    m_lit->setEnabled(first.rules.colors == 2 && !symbols.isEmpty());
}

void ReadingsDialog::showAccount(const Account &account)
{
    m_text->clear();
    QTextCursor cursor(m_text->document());
    cursor.beginEditBlock();
    qsizetype shown = 0;
    const auto showUpTo = [&](qsizetype end, const QTextCharFormat &format) {
        QString text = QString::fromUtf8(account.text.sliced(shown, end - shown));
        for (QChar &character : text) {
            if (character != u'\n' && character != u'\t' && !character.isSurrogate())
                character = character == u'\f' ? u' ' : printable(character).front();
        }
        cursor.insertText(text, format);
        shown = end;
    };
    for (const Account::Span &span : account.spans) {
        showUpTo(span.begin, {});
        showUpTo(span.end, formatOf(span.part, palette()));
    }
    showUpTo(account.text.size(), {});
    if (!account.isWhole)
        cursor.insertText(u'\n' + tr("(The rest was read too, but is not shown.)"), {});
    cursor.endEditBlock();
    m_text->moveCursor(QTextCursor::Start);
}

} // namespace fliptile
