#include "ui/sound/audiodevice.h"

#include <QLibrary>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace fliptile::audiodevice {

namespace {

/// SDL is loaded when it is first needed: a distribution's build brings some thirty libraries for video and input with
/// it, which linking would load at every start. Null if it is missing.
QFunctionPointer resolve(const char *name)
{
#ifdef Q_OS_WIN
    return QLibrary::resolve(QStringLiteral("SDL2"), name);
#else
    return QLibrary::resolve(QStringLiteral("SDL2-2.0"), 0, name);
#endif
}

#define FLIPTILE_SDL(function) reinterpret_cast<decltype(&(function))>(resolve(#function))

/// ALSA writes a page to the terminal for each card that it does not find.
void quietenAlsa()
{
#ifdef Q_OS_LINUX
    using Handler = void (*)(const char *, int, const char *, int, const char *, ...);
    struct Ignore {
        static void all(const char *, int, const char *, int, const char *, ...) {}
    };
    if (const QFunctionPointer set = QLibrary::resolve(QStringLiteral("asound"), 2, "snd_lib_error_set_handler"))
        reinterpret_cast<int (*)(Handler)>(set)(&Ignore::all);
#endif
}

void SDLCALL fill(void *mixer, Uint8 *bytes, int count)
{
    static_cast<Mixer *>(mixer)->render({reinterpret_cast<std::int16_t *>(bytes), count / sizeof(std::int16_t)});
}

} // namespace

bool open(Mixer &mixer)
{
    const auto setHint = FLIPTILE_SDL(SDL_SetHint);
    if (!setHint)
        return false;
    quietenAlsa();
    setHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    setHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Fliptile");
    const SDL_AudioSpec wanted{.freq = Mixer::samplesPerSecond,
                               .format = AUDIO_S16SYS,
                               .channels = 1,
                               .samples =
                                   768, // A new sound waits up to these 16 ms. With fewer, a busy machine crackles.
                               .callback = fill,
                               .userdata = &mixer};
    const SDL_AudioDeviceID device = FLIPTILE_SDL(SDL_InitSubSystem)(SDL_INIT_AUDIO) == 0
                                         ? FLIPTILE_SDL(SDL_OpenAudioDevice)(nullptr, 0, &wanted, nullptr, 0)
                                         : 0;
    if (device == 0)
        close();
    else
        FLIPTILE_SDL(SDL_PauseAudioDevice)(device, 0);
    return device != 0;
}

// Closing only the device would leave SDL's watch for new cards, which wakes ten times a second.
void close()
{
    if (const auto quit = FLIPTILE_SDL(SDL_Quit))
        quit();
}

} // namespace fliptile::audiodevice
