#include "formats/names.h"

#include <algorithm>
#include <array>

namespace fliptile {

namespace {

using Names = std::array<std::string_view, 3>;
constexpr Names goalNames{"off", "on", "either"};
constexpr Names shapeNames{"cross", "diagonal", "per-cell"};

template <typename Enum>
std::optional<Enum> lookUp(const Names &names, std::string_view name)
{
    const auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end())
        return std::nullopt;
    return static_cast<Enum>(found - names.begin());
}

} // namespace

std::string_view nameOf(Goal goal)
{
    return goalNames.at(static_cast<std::size_t>(goal));
}

std::string_view nameOf(Shape shape)
{
    return shapeNames.at(static_cast<std::size_t>(shape));
}

std::optional<Goal> goalNamed(std::string_view name)
{
    return lookUp<Goal>(goalNames, name);
}

std::optional<Shape> shapeNamed(std::string_view name)
{
    return lookUp<Shape>(shapeNames, name);
}

} // namespace fliptile
