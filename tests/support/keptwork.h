#pragma once

#include "game/storage/workstore.h"

namespace fliptile::test {

/// The content of every kept work of one kind, the latest first.
template <typename Content>
std::vector<Content> kept(WorkStore &store, const QString &prefix = {})
{
    std::vector<Content> all;
    for (const ListedWork &each : store.list({prefix + Content::kind}))
        all.push_back(store.find(each.id)->template as<Content>());
    return all;
}

/// Every attempt at every puzzle, the latest puzzle last.
inline std::vector<Game> keptGames(WorkStore &store)
{
    std::vector<Game> games;
    const std::vector<Attempts> all = kept<Attempts>(store);
    for (auto attempts = all.rbegin(); attempts != all.rend(); ++attempts) {
        for (const auto &attempt : attempts->games)
            games.push_back(attempt.second);
    }
    return games;
}

} // namespace fliptile::test
