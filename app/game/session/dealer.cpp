#include "game/session/dealer.h"

#include "formats/common/messages.h"

namespace fliptile {

Dealer::Dealer(Session &session) : m_session(session)
{
    connect(&session, &Session::replaced, this, &Dealer::cancel);
}

void Dealer::deal(const Recipe &recipe)
{
    deal(recipe, [this, recipe](Deal made) {
        Pack pack{.dealtFrom = std::move(made.plan)};
        pack.puzzles.push_back(std::move(made.puzzle));
        m_session.begin(Game(std::make_shared<const Pack>(std::move(pack)), 0, recipe));
        emit dealt(recipe);
    });
}

void Dealer::deal(const Recipe &recipe, const std::function<void(Deal)> &play)
{
    makePuzzle(m_task, recipe, play, [this](const QString &cause) { emit failed(cause); });
}

void Dealer::makePuzzle(LatestTask &task, const Recipe &recipe, const std::function<void(Deal)> &done,
                        const Worker::Failed &failed)
{
    task.cancel();
    if (const std::optional<Conflict> conflict = findConflict(recipe))
        return failed(conflictText(*conflict, recipe.size, limitingRules(recipe)));
    task.run([recipe](const std::stop_token &stop) { return fliptile::deal(recipe, stop); },
             [recipe, done, failed](std::variant<Deal, GenerateFailure> outcome) {
                 if (const auto *failure = std::get_if<GenerateFailure>(&outcome))
                     failed(failureText(*failure, recipe));
                 else
                     done(std::get<Deal>(std::move(outcome)));
             },
             [failed](const QString &cause) { failed(tr("No puzzle could be made: %1.").arg(cause)); });
}

} // namespace fliptile
