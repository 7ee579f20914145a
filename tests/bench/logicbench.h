#pragma once

namespace fliptile::test {

/// The generator of logic puzzles, their hints, and the search of boards with numbers.
void addLogicRows();

} // namespace fliptile::test
