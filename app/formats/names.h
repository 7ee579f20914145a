#pragma once

#include "solver/puzzle.h"

#include <optional>
#include <string_view>

namespace fliptile {

/// The untranslated words that files and the command line use for goals and shapes.
std::string_view nameOf(Goal goal);
std::string_view nameOf(Shape shape);
std::optional<Goal> goalNamed(std::string_view name);
std::optional<Shape> shapeNamed(std::string_view name);

} // namespace fliptile
