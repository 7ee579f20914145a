#include "ui/sound/sounds.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace fliptile::sounds {

using namespace std::chrono_literals;

namespace {

/// Steps of the scale C D E G A, from the C below middle C.
enum Note : std::uint8_t { C3, D3, E3, G3, A3, C4, D4, E4, G4, A4, C5, D5, E5, G5, A5, C6 };

double hertzOf(int note)
{
    // Tuned in whole-number ratios, so that the notes of a chord do not beat.
    constexpr std::array ratios{1.0, 9.0 / 8, 5.0 / 4, 3.0 / 2, 5.0 / 3};
    return 132.0 * (1 << note / 5) * ratios.at(note % 5);
}

/// The lowest are for a board that is worse than it began.
int noteFor(double progress)
{
    return E4 + static_cast<int>(std::lround(std::clamp(progress, -0.4, 1.0) * (E5 - E4)));
}

} // namespace

Chime press(double progress)
{
    return {{hertzOf(noteFor(progress)), 0.12, 320ms}};
}

Chime takeBack(double progress)
{
    const int note = noteFor(progress);
    return {{hertzOf(note), 0.06, 110ms}, {hertzOf(note - 2), 0.07, 200ms, 60ms}};
}

Chime mark()
{
    return {{hertzOf(A5), 0.045, 70ms}};
}

Chime unmark()
{
    return {{hertzOf(G5), 0.035, 60ms}};
}

Chime brokenClue()
{
    return {{hertzOf(A3), 0.12, 200ms}, {hertzOf(E3), 0.13, 380ms, 110ms}};
}

Chime win()
{
    return {{hertzOf(C4), 0.08, 1500ms, 130ms},
            {hertzOf(G4), 0.07, 1400ms, 220ms},
            {hertzOf(C5), 0.06, 1300ms, 310ms},
            {hertzOf(E5), 0.05, 1200ms, 400ms}};
}

Chime star(int number, std::chrono::milliseconds delay)
{
    constexpr std::array notes{E5, G5, C6};
    return {{hertzOf(notes.at(number - 1)), 0.07, 500ms + number * 200ms, delay}};
}

} // namespace fliptile::sounds
