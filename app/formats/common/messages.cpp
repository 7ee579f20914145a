#include "formats/common/messages.h"

namespace fliptile {

namespace {

QString limitText(Size size, const Rules &rules)
{
    const QString found = sizeText(size);
    const QString limit = sizeText({rules.sideLimit(), rules.sideLimit()});
    if (std::min(size.rows, size.columns) < 1)
        return Formats::tr("A board needs at least one row and one column, and %1 has none.").arg(found);
    if (!rules.numbers.empty())
        return Formats::tr("%1 is past the limit of %2 for a board with numbers.").arg(found, limit);
    if (rules.shape.isLinks())
        return Formats::tr("%1 is past the limit of %2 places for links.").arg(found).arg(mostLinkedPlaces);
    if (rules.colors != 2)
        return Formats::tr("%1 is past the limit of %2 for %3.").arg(found, limit, colorsText(rules.colors));
    if (rules.shape != Shape()) {
        return Formats::tr("%1 is past the limit of %2 for %3.")
            .arg(found, limit, QCoreApplication::translate("Shape", rules.shape.phrase()));
    }
    if (rules.wrap)
        return Formats::tr("%1 is past the limit of %2 for wrapped edges.").arg(found, limit);
    if (!rules.holes.isEmpty())
        return Formats::tr("%1 is past the limit of %2 for a board with holes.").arg(found, limit);
    if (rules.hasSpecialCells())
        return Formats::tr("%1 is past the limit of %2 for a board with switches or locks.").arg(found, limit);
    return Formats::tr("%1 is past the limit of %2.").arg(found, limit);
}

} // namespace

QString sizeText(Size size)
{
    return QStringLiteral("%1×%2").arg(size.rows).arg(size.columns);
}

QString cellText(Cell cell)
{
    return Formats::tr("row %1, column %2").arg(cell.row + 1).arg(cell.column + 1);
}

QString colorsText(int colors)
{
    return colors == 3 ? Formats::tr("three colours") : Formats::tr("%1 colours").arg(colors);
}

QString conflictText(Conflict conflict, Size size, const Rules &rules)
{
    switch (conflict) {
    case Conflict::NothingToWrap:
        return Formats::tr("Per-cell shapes and links name their own cells, so the edges cannot wrap.");
    case Conflict::NotLightsOut:
        return Formats::tr("Numbers need two colours and the goal of turning every light off.");
    case Conflict::NoLogicSize:
        return Formats::tr("Logic puzzles are made with %1 to %2 rows and columns, not as %3.")
            .arg(LogicRecipe::shortestSide)
            .arg(LogicRecipe::longestSide)
            .arg(sizeText(size));
    case Conflict::SizeOutOfRange:
        break;
    }
    return limitText(size, rules);
}

QString differingHolesText(Size size, const Holes &ofBoard, const Holes &ofTarget)
{
    int place = 0;
    while (place < size.cellCount() && ofBoard.contains(size.cellAt(place)) == ofTarget.contains(size.cellAt(place)))
        ++place;
    const Cell cell = size.cellAt(place);
    return (ofBoard.contains(cell) ? Formats::tr("the board has a hole in %1, and the target has none")
                                   : Formats::tr("the target has a hole in %1, and the board has none"))
        .arg(cellText(cell));
}

QString failureText(const GenerateFailure &failure, const Recipe &recipe)
{
    const QString size = sizeText(recipe.size);
    const auto *exact = std::get_if<ExactPar>(&recipe.target);
    const QString par = QString::number(exact != nullptr ? exact->presses : 0);
    switch (failure.reason) {
    case GenerateFailure::Reason::ParImpossible:
        return Formats::tr("No %1 board has par %2: none needs more than %3.")
            .arg(size, par, QString::number(failure.parCeiling));
    case GenerateFailure::Reason::ParNotFound:
        return Formats::tr("No %1 board with par %2 was found. Try a lower par or another seed.").arg(size, par);
    case GenerateFailure::Reason::NoPuzzle:
        return Formats::tr("With this goal and these rules, every %1 board is already solved or unsolvable.").arg(size);
    case GenerateFailure::Reason::NoLogic:
        return Formats::tr("No %1 logic puzzle of this difficulty was found. Try another size, shape or difficulty.")
            .arg(size);
    case GenerateFailure::Reason::Cancelled:
        break;
    }
    return Formats::tr("The search for a puzzle was stopped.");
}

QString cellsText(qint64 count)
{
    return count == 1 ? Formats::tr("1 cell") : Formats::tr("%1 cells").arg(count);
}

QString rowsText(qint64 count)
{
    return count == 1 ? Formats::tr("1 row") : Formats::tr("%1 rows").arg(count);
}

QString boardsText(qint64 count)
{
    return count == 1 ? Formats::tr("1 board") : Formats::tr("%1 boards").arg(count);
}

QString countText(PlanCount count)
{
    constexpr int million = 1'000'000;
    int number = 1;
    QStringList powers;
    for (std::size_t index = 0; index < PlanCount::primes.size(); ++index) {
        const int prime = PlanCount::primes[index];
        const int exponent = count.exponents[index];
        for (int step = 0; step < exponent && number < million; ++step)
            number *= prime;
        if (exponent > 0)
            powers << (exponent == 1 ? QString::number(prime) : QStringLiteral("%1^%2").arg(prime).arg(exponent));
    }
    return number < million ? QString::number(number) : powers.join(QStringLiteral(" × "));
}

QString boardsOfSizeText(qint64 count, std::optional<Size> size)
{
    return size ? Formats::tr("%1 of %2").arg(boardsText(count), sizeText(*size))
                : Formats::tr("%1 of different sizes").arg(boardsText(count));
}

QString quotedChoices(std::span<const std::string_view> names)
{
    QStringList quoted;
    for (const std::string_view name : names)
        quoted << u'"' + QString::fromUtf8(name.data(), std::ssize(name)) + u'"';
    const QString last = quoted.takeLast();
    return Formats::tr("%1 or %2").arg(quoted.join(u", "), last);
}

QString printable(QString text)
{
    bool inPair = false;
    for (QChar &character : text) {
        const char16_t code = character.unicode();
        const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
        const bool isByte = !std::exchange(inPair, character.isHighSurrogate()) && character.isLowSurrogate();
        if (reorders || isByte || character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    }
    return text;
}

} // namespace fliptile
