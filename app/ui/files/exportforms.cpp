#include "ui/files/exportforms.h"

#include "ui/files/pictures.h"
#include "ui/texts.h"

#include <QFileInfo>

#include <algorithm>

namespace fliptile {

namespace {

void append(std::vector<ExportForm> &forms, const std::vector<ExportForm> &more)
{
    forms.insert(forms.end(), more.begin(), more.end());
}

} // namespace

QString ExportForm::filter() const
{
    return QStringLiteral("%1 (*.%2)").arg(name, suffixes.join(QStringLiteral(" *.")));
}

std::vector<ExportForm> ExportForms::ofBoard(const Subject &subject)
{
    std::vector<ExportForm> forms = ofDocument({.puzzles = {subject.position}});
    if (subject.game) {
        forms.push_back({tr("Fliptile game, with its history"), {"fliptile"}, [game = *subject.game] {
                             return writeBoards(game, Form::Fliptile);
                         }});
    }
    append(forms, ofPicture(subject, false));
    if (subject.solution.plan || subject.solution.witness)
        append(forms, ofPicture(subject, true));
    return forms;
}

std::vector<ExportForm> ExportForms::ofPack(const Subject &subject)
{
    return ofDocument({subject.pack->title.toStdString(), subject.pack->puzzles});
}

std::vector<ExportForm> ExportForms::ofPlan(const Subject &subject)
{
    const std::optional<Plan> &plan = subject.solution.plan;
    const auto write = [text = plan ? planText(*plan) : QByteArray("IMPOSSIBLE\n")] { return text; };
    std::vector<ExportForm> forms{{tr("Contest answer"), {"txt", "out"}, write, true}};
    append(forms, ofPicture(subject, true));
    return forms;
}

const ExportForm &ExportForms::chosen(const std::vector<ExportForm> &forms, const QString &filter, const QString &path)
{
    auto picked =
        std::find_if(forms.begin(), forms.end(), [&](const ExportForm &form) { return form.filter() == filter; });
    if (picked == forms.end())
        picked = forms.begin();
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (picked->suffixes.contains(suffix))
        return *picked;
    const auto named = std::find_if(forms.begin(), forms.end(), [&](const ExportForm &form) {
        return form.suffixes.contains(suffix) && form.givesPlan == picked->givesPlan;
    });
    return named == forms.end() ? *picked : *named;
}

QString ExportForms::nameOf(Form form)
{
    const std::array names{tr("Contest text"),  tr("Bare grid"),    tr("CSV table"),
                           tr("Nested arrays"), tr("Flip game ID"), tr("Fliptile file")};
    return names.at(static_cast<std::size_t>(form));
}

std::vector<ExportForm> ExportForms::ofDocument(Document document)
{
    const bool isPlain = std::all_of(document.puzzles.begin(), document.puzzles.end(), [](const Puzzle &puzzle) {
        return puzzle.goal == Goal::Off && puzzle.rules.isClassic();
    });
    const auto shared = std::make_shared<const Document>(std::move(document));
    const auto entry = [&shared](Form form, QStringList suffixes) {
        return ExportForm{nameOf(form), std::move(suffixes), [shared, form] { return writeBoards(*shared, form); }};
    };
    std::vector<ExportForm> forms{entry(Form::ContestText, {"txt", "in"}), entry(Form::BareGrid, {"txt"}),
                                  entry(Form::Csv, {"csv"}), entry(Form::NestedArrays, {"json"}),
                                  entry(Form::FlipId, {"txt"})};
    // Where contest text cannot hold the goal or the rules, our own form comes first.
    forms.insert(isPlain ? forms.end() : forms.begin(), entry(Form::Fliptile, {"fliptile"}));
    return forms;
}

std::vector<ExportForm> ExportForms::ofPicture(const Subject &subject, bool withPlan)
{
    // Without the plan, a picture does not give away its length either.
    const Solution &solution = subject.solution;
    QString verdict = withPlan ? Texts::verdict(solution) : QString();
    if (withPlan && solution.plan && subject.game && subject.game->history->played > 0)
        verdict = Texts::pressesLeft(solution.plan->presses(), solution.proven);
    const auto card = std::make_shared<Card>(Card::of(subject.title, subject.position, verdict, currentTheme()));
    if (withPlan)
        card->answer(solution);
    return {{withPlan ? tr("PNG picture with the plan") : tr("PNG picture"),
             {"png"},
             [card] { return pngPicture(*card, currentTheme()); },
             withPlan},
            {withPlan ? tr("SVG picture with the plan") : tr("SVG picture"),
             {"svg"},
             [card] { return svgPicture(*card, currentTheme()); },
             withPlan}};
}

} // namespace fliptile
