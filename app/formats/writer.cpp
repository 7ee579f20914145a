#include "formats/writer.h"

#include "formats/common/gridspelling.h"
#include "formats/common/messages.h"
#include "formats/exact/flipid.h"
#include "formats/exact/flipmatrix.h"

#include <algorithm>

namespace fliptile {

namespace {

/// Whether the matrix reads back as rules under which every press does the same.
bool matrixHolds(const Puzzle &puzzle)
{
    const Size size = puzzle.board.size();
    const Links matrix = reading::matrixOf(puzzle.rules, size);
    const auto repeats = [](const std::vector<int> &list) { return std::ranges::adjacent_find(list) != list.end(); };
    const std::optional<Rules> read =
        std::ranges::any_of(matrix, repeats) ? std::nullopt : reading::rulesOfMatrix(matrix, size);
    if (!read || findConflict(size, *read))
        return false;
    for (int index = 0; index < size.cellCount(); ++index) {
        if (read->canPress(size, size.cellAt(index)) != puzzle.rules.canPress(size, size.cellAt(index)))
            return false;
    }
    return true;
}

std::optional<Refusal> refusalOfFlipId(const Puzzle &puzzle)
{
    const Size size = puzzle.board.size();
    const Rules &rules = puzzle.rules;
    if (!rules.holes.isEmpty())
        return Refusal{Formats::tr("This form cannot hold holes.")};
    if (std::max(size.rows, size.columns) > reading::longestFlipSide) {
        return Refusal{Formats::tr("%1 is past the limit of %2 for a Flip ID.")
                           .arg(sizeText(size), sizeText({reading::longestFlipSide, reading::longestFlipSide}))};
    }
    if (rules.isClassic())
        return std::nullopt;
    if (!matrixHolds(puzzle))
        return Refusal{Formats::tr("The matrix of a Flip ID cannot hold what these presses do.")};
    // The rules that a matrix is first taken for must come back by name.
    const bool isTriedFirst =
        rules.shape == Shape() || rules.shape == Shape::named("diagonal") || rules.shape.isPerCell();
    if (isTriedFirst && reading::rulesOfMatrix(reading::matrixOf(rules, size), size) != rules) {
        return Refusal{
            Formats::tr("On this %1 board, a Flip ID cannot tell these rules from simpler ones.").arg(sizeText(size))};
    }
    return std::nullopt;
}

std::optional<Refusal> refusalOf(const Puzzle &puzzle, FormRow::Holds holds)
{
    if (puzzle.hasPlaces())
        return Refusal{Formats::tr("This form cannot hold the places where the cells are drawn.")};
    if (puzzle.rules.hasSpecialCells())
        return Refusal{Formats::tr("This form cannot hold switches, locked cells or numbers.")};
    if (puzzle.goal != Goal::Off)
        return Refusal{Formats::tr("This form cannot hold a goal other than turning every cell off.")};
    if (puzzle.rules.colors != 2)
        return Refusal{Formats::tr("This form cannot hold %1.").arg(colorsText(puzzle.rules.colors))};
    if (holds == FormRow::Holds::FlipRules)
        return refusalOfFlipId(puzzle);
    if (!puzzle.rules.isClassic() && puzzle.rules != Rules{.holes = puzzle.rules.holes})
        return Refusal{Formats::tr("This form holds only the classic rules.")};
    return std::nullopt;
}

/// The refusal does not yet name another form.
std::variant<QByteArray, Refusal> attempt(const DeferredDocument &document, Form form)
{
    if (document.puzzles.size() == 0)
        return Refusal{Formats::tr("There is no board to write.")};
    const FormRow &row = rowOf(form);
    if (row.holds != FormRow::Holds::Everything) {
        if (document.history) {
            const Document game{.puzzles = {document.puzzles[0]}, .history = document.history};
            return attempt({.puzzles = PuzzleList(atCurrentPosition(game).puzzles)}, form);
        }
        for (std::size_t index = 0; index < document.puzzles.size(); ++index) {
            if (const std::optional<Refusal> refusal = refusalOf(document.puzzles[index], row.holds))
                return *refusal;
        }
    }
    const std::optional<std::string> text = row.write(document);
    const auto hasHoles = [](const Puzzle &puzzle) { return !puzzle.rules.holes.isEmpty(); };
    if (!text && document.puzzles.anyOf(hasHoles))
        return Refusal{Formats::tr("In this form, these boards and their holes would not read back as they are.")};
    if (!text)
        return Refusal{Formats::tr("Without their sizes, these boards would not read back as they are.")};
    if (std::ssize(*text) > maxInputBytes) {
        return Refusal{Formats::tr("In this form the boards would pass the limit of %1 MiB, and not read back.")
                           .arg(maxInputBytes >> 20)};
    }
    return QByteArray::fromStdString(*text);
}

} // namespace

std::variant<QByteArray, Refusal> writeBoards(const Document &document, Form form)
{
    return writeDeferred({document.title, PuzzleList::viewOf(document.puzzles), document.history}, form);
}

std::variant<QByteArray, Refusal> writeDeferred(const DeferredDocument &document, Form form)
{
    std::variant<QByteArray, Refusal> result = attempt(document, form);
    auto *refusal = std::get_if<Refusal>(&result);
    if (refusal == nullptr)
        return result;
    // Only writing shows whether a form holds the boards within the limit. The two usual ones are tried first.
    std::vector<Form> others{Form::ContestText, Form::Fliptile};
    for (const FormRow &row : forms()) {
        if (std::ranges::count(others, row.form) == 0)
            others.push_back(row.form);
    }
    const auto found = std::ranges::find_if(others, [&](Form other) {
        return other != form && std::holds_alternative<QByteArray>(attempt(document, other));
    });
    refusal->hasAlternative = found != others.end();
    refusal->instead = refusal->hasAlternative ? *found : form;
    return result;
}

QByteArray planText(const Plan &plan, const Holes &holes)
{
    std::string out;
    appendGrid(out, plan, spacedDigits, holes);
    return QByteArray::fromStdString(out);
}

} // namespace fliptile
