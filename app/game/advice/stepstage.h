#pragma once

#include <cstdint>

namespace fliptile {

/// How much of a logic puzzle's step is shown. Each stage adds to the one before.
enum class StepStage : std::uint8_t { Clues, Argument, Move };

} // namespace fliptile
