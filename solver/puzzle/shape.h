#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fliptile {

/// Where one cell lies from another.
struct Offset {
    int down = 0;
    int right = 0;

    friend bool operator==(Offset, Offset) = default;
};

/// Which cells a press changes: a row of the table in shape.cpp, or a drawn picture. A picture that is in the table
/// equals that row.
class Shape
{
public:
    enum class Kind : std::uint8_t {
        Picture, ///< the same cells around every pressed one
        Lines,   ///< the pressed cell's whole row and column
        PerCell, ///< each cell has a stencil of its own
        Links,   ///< each cell has a list of its own
    };
    /// The longest side of a picture.
    static constexpr int mostSide = 7;

    /// The cross.
    Shape();
    static std::optional<Shape> named(std::string_view name);
    /// From rows of 0s and 1s with '/' between them, centred on the pressed cell. Nothing unless the rows are alike in
    /// length, both sides are odd and at most mostSide, and there is a 1.
    static std::optional<Shape> drawn(std::string_view picture);
    /// From cells that lie within a picture's reach. Nothing if there are none.
    static std::optional<Shape> of(const std::vector<Offset> &offsets);
    /// A cell and the six around it, where each row is drawn half a cell left of the one above.
    static Shape hex();
    static Shape perCell() { return {Kind::PerCell, 0}; }
    static Shape links() { return {Kind::Links, 0}; }
    /// The table's rows, in the order in which a player is offered them.
    static std::vector<Shape> all();

    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] bool isPerCell() const { return m_kind == Kind::PerCell; }
    [[nodiscard]] bool isLinks() const { return m_kind == Kind::Links; }
    /// Whether the shape says what a press does on any board, with no stencils or links.
    [[nodiscard]] bool isUniform() const { return !isPerCell() && !isLinks(); }
    [[nodiscard]] bool isDrawn() const { return name().empty(); }

    /// The word for it in files and on the command line; empty for a drawn shape.
    [[nodiscard]] std::string_view name() const;
    /// What a player calls it, and the same within a sentence. Both are in English, with translations in the context
    /// "Shape".
    [[nodiscard]] const char *label() const;
    [[nodiscard]] const char *phrase() const;

    /// A picture's cells, row by row. The other kinds have none.
    [[nodiscard]] std::vector<Offset> offsets() const;
    /// The smallest picture that drawn() reads as this shape.
    [[nodiscard]] std::string picture() const;

    friend auto operator<=>(Shape, Shape) = default; // NOLINT(modernize-use-nullptr)

private:
    struct Row;

    constexpr Shape(Kind kind, std::uint64_t cells) : m_kind(kind), m_cells(cells) {}
    [[nodiscard]] const Row &row() const;
    static const std::vector<Row> &table();

    Kind m_kind;
    std::uint64_t m_cells; ///< a bit for each place of the largest picture, row by row
};

} // namespace fliptile
