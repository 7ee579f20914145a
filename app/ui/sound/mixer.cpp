#include "ui/sound/mixer.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace fliptile {

namespace {

constexpr std::int64_t samplesIn(std::chrono::milliseconds time)
{
    return time.count() * Mixer::samplesPerSecond / 1000;
}

constexpr std::int64_t attack = samplesIn(std::chrono::milliseconds(8));
constexpr std::int64_t release = samplesIn(std::chrono::milliseconds(25));

/// From 0 to 1 with no corner at either end, which would be heard as a click.
double ramp(std::int64_t samples, std::int64_t length)
{
    const double share = std::min(static_cast<double>(samples) / static_cast<double>(length), 1.0);
    return share * share * (3 - 2 * share);
}

} // namespace

// Like a felt hammer on a bar: two faint overtones die sooner than the note, which falls by 35 dB over its length.
double Mixer::Voice::at(std::int64_t now) const
{
    if (now < start || now >= end)
        return 0;
    const auto age = static_cast<double>(now - start);
    const double level = std::exp(-4 * age / static_cast<double>(samplesIn(tone.length)));
    const double phase = 2 * std::numbers::pi * tone.hertz * age / samplesPerSecond;
    const double wave = std::sin(phase) + level * (0.25 * std::sin(2 * phase) + level * 0.08 * std::sin(3 * phase));
    return tone.peak * level * wave * ramp(now - start, attack) * ramp(end - now, release);
}

void Mixer::add(const Chime &sound)
{
    // More than any play comes to. It bounds the work for a sample, and what gathers while no device takes any.
    constexpr std::size_t mostVoices = 32;
    const std::scoped_lock lock(m_mutex);
    if (m_voices.size() + sound.size() > mostVoices)
        return;
    for (const Tone &tone : sound)
        m_voices.push_back({tone, m_now + samplesIn(tone.delay), m_now + samplesIn(tone.delay + tone.length)});
}

void Mixer::dropWaiting()
{
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_voices, [this](const Voice &voice) { return voice.start >= m_now; });
}

void Mixer::hush()
{
    dropWaiting();
    const std::scoped_lock lock(m_mutex);
    for (Voice &voice : m_voices)
        voice.end = std::min(voice.end, m_now + release);
}

void Mixer::clear()
{
    const std::scoped_lock lock(m_mutex);
    m_voices.clear();
}

void Mixer::render(std::span<std::int16_t> samples)
{
    const std::scoped_lock lock(m_mutex);
    std::ranges::fill(samples, 0);
    for (std::size_t index = 0; index < samples.size() && !m_voices.empty(); ++index) {
        double sum = 0;
        for (const Voice &voice : m_voices)
            sum += voice.at(m_now + static_cast<std::int64_t>(index));
        // The curve is all but straight for a few tones, and rounds the peaks of many.
        samples[index] = static_cast<std::int16_t>(std::lround(32767 * ceiling * std::tanh(sum / ceiling)));
    }
    m_now += std::ssize(samples);
    std::erase_if(m_voices, [this](const Voice &voice) { return voice.end <= m_now; });
}

bool Mixer::isSilent() const
{
    const std::scoped_lock lock(m_mutex);
    return m_voices.empty();
}

std::int64_t Mixer::samplesRendered() const
{
    const std::scoped_lock lock(m_mutex);
    return m_now;
}

} // namespace fliptile
