#pragma once

#include "vision/cells/patch.h"

#include <map>
#include <utility>
#include <vector>

namespace fliptile::vision {

/// What one cell looks like, beside the known colours.
struct Resemblance {
    enum class Kind {
        Plain,
        /// A colour with a few strokes that it never had, where strokes may be all that tells colours apart.
        Marked,
        /// A colour under a veil, as a hovered cell is.
        Tinted,
        /// Part of it has a colour, and part has not: a pointer lies on it, or it is turning over.
        Covered,
        Strange,
    };
    Kind kind = Kind::Strange;
    /// The best guess.
    int color = 0;
    /// If it is any known colour, it is this one.
    bool isSure = false;
    /// It lies between two colours, as a cell does that fades from one to the other.
    bool isBlend = false;
};

/// A cell whose colour is known. Its place is row by row, or `nowhere`.
struct Example {
    static constexpr int nowhere = -1;

    int place;
    int color;
    Patch patch;
};

/// How the colours of one game look, learnt from examples.
class ColorLooks
{
public:
    explicit ColorLooks(PatchCutter cutter) : m_cutter(std::move(cutter)) {}

    /// A place keeps its first example of each colour. One that plainly shows another colour is left out.
    void learn(std::vector<Example> examples);

    [[nodiscard]] const PatchCutter &cutter() const { return m_cutter; }
    /// The largest difference between two colours.
    [[nodiscard]] float range() const { return m_range; }
    /// The colours that have a look, from the lowest.
    [[nodiscard]] std::vector<int> colors() const;
    /// Null for a colour that has no look.
    [[nodiscard]] const Patch *typical(int color) const;
    /// How this very cell looked in this colour, or null.
    [[nodiscard]] const Patch *example(int place, int color) const;

    /// There must be a colour.
    [[nodiscard]] Resemblance resemblanceOf(int place, const Patch &seen) const;
    /// Whether two cells show the same, known or not.
    [[nodiscard]] bool areAlike(const Patch &a, const Patch &b) const;

private:
    struct Look {
        Patch patch;
        std::vector<float> steps;
    };
    struct Color {
        Look typical;
        std::map<int, Look> examples;
        /// For each other colour, the points of the face that tell the two apart.
        std::map<int, std::vector<int>> telling;
    };
    /// A change of each point by a share of the way to another patch.
    struct Veil {
        const Patch *towards = nullptr;
        float share = 0;

        [[nodiscard]] Shade over(const Patch &patch, int point) const;
    };
    struct Fit {
        /// Of the face or of the points that tell it from another colour, whichever is least, the share that agrees.
        float share = 0;
        int marks = 0;
    };

    [[nodiscard]] Look lookOf(Patch patch) const;
    void findTypicalLooks();
    void findSlack();
    void findTellingPoints();
    [[nodiscard]] Fit fitOf(const Patch &seen, const Look &look, const Color *color, Veil veil) const;
    [[nodiscard]] Fit bestFitOf(const Patch &seen, int place, const Color &color) const;
    [[nodiscard]] bool isVeiled(const Patch &seen, const Color &color, const Patch &towards, float least,
                                float most) const;
    [[nodiscard]] bool isNearest(const Patch &seen, const Color &color) const;
    [[nodiscard]] Resemblance tintOf(const Patch &seen) const;

    PatchCutter m_cutter;
    std::map<int, Color> m_colors;
    /// How far each point may be from its look, given how cells of one colour differ there.
    std::vector<float> m_slack;
    float m_range = 0;
    /// No colours are known to differ over most of the face.
    bool m_mayBeSymbols = true;
};

} // namespace fliptile::vision
