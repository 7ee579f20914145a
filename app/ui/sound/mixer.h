#pragma once

#include "ui/sound/sounds.h"

#include <cstdint>
#include <mutex>
#include <span>

namespace fliptile {

/// Turns tones into samples. The window's thread adds them, while the device's thread takes the samples.
class Mixer
{
public:
    static constexpr int samplesPerSecond = 48'000;
    /// Of full scale. However many tones sound at once, no sample passes it.
    static constexpr double ceiling = 0.5;

    /// The sound starts with the next sample.
    void add(const Chime &sound);
    /// Drops the tones that have not begun.
    void dropWaiting();
    /// The same, and fades the others out.
    void hush();
    /// Drops all, for when no one is taking samples.
    void clear();

    void render(std::span<std::int16_t> samples);
    [[nodiscard]] bool isSilent() const;
    [[nodiscard]] std::int64_t samplesRendered() const;

private:
    /// Its times are counts of samples.
    struct Voice {
        Tone tone;
        std::int64_t start;
        std::int64_t end;

        [[nodiscard]] double at(std::int64_t now) const;
    };

    mutable std::mutex m_mutex; ///< guards all
    std::vector<Voice> m_voices;
    std::int64_t m_now = 0;
};

} // namespace fliptile
