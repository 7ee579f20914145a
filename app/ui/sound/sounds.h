#pragma once

#include <chrono>
#include <vector>

namespace fliptile {

/// One struck note, which swells briefly and then dies away.
struct Tone {
    double hertz = 0;
    double peak = 0; ///< of full scale
    std::chrono::milliseconds length{0};
    std::chrono::milliseconds delay{0};

    friend bool operator==(const Tone &, const Tone &) = default;
};

using Chime = std::vector<Tone>;

/// The game's sounds. All their notes are from one pentatonic scale, so no two that overlap can clash.
namespace sounds {

/// The pitch rises with `progress`, which is 0 at the board's start and 1 when it is solved, and may be below 0.
Chime press(double progress);
Chime takeBack(double progress);
Chime mark();
Chime unmark();
Chime brokenClue();
Chime win();
/// The stars are numbered from 1.
Chime star(int number, std::chrono::milliseconds delay);

} // namespace sounds

} // namespace fliptile
