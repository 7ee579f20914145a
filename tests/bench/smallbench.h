#pragma once

namespace fliptile::test {

/// The rows for small boards with very many plans, and for lists of switches.
void addSmallRows();

} // namespace fliptile::test
