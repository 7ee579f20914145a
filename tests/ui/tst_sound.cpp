#include "game/play/puzzleorder.h"
#include "tests/ui/player.h"
#include "ui/sound/gamesounds.h"

#include <QSignalSpy>
#include <QTest>

#include <complex>
#include <numbers>

#ifdef Q_OS_LINUX
#include <csignal>
#include <unistd.h>
#endif

using namespace fliptile;
using namespace fliptile::test;
using namespace std::chrono_literals;

namespace {

using Samples = std::vector<std::int16_t>;
constexpr std::int64_t perMillisecond = Mixer::samplesPerSecond / 1000;
constexpr int fullScale = 32767;

int peakOf(std::span<const std::int16_t> samples)
{
    int peak = 0;
    for (const int sample : samples)
        peak = std::max(peak, std::abs(sample));
    return peak;
}

/// The first sample that is louder than 50 dB below full scale.
std::ptrdiff_t onsetOf(const Samples &samples)
{
    return std::ranges::find_if(samples, [](int sample) { return std::abs(sample) > 100; }) - samples.begin();
}

/// The largest change of slope. A tone of ours has a few dozen, and a click its whole height.
int sharpestCornerOf(const Samples &samples)
{
    int sharpest = 0;
    for (std::size_t index = 2; index < samples.size(); ++index)
        sharpest = std::max(sharpest, std::abs(samples[index] - 2 * samples[index - 1] + samples[index - 2]));
    return sharpest;
}

/// The strongest pitch of the first tenth of a second, to 2 Hz, by a Fourier sum.
int pitchOf(const Samples &samples)
{
    std::pair<double, int> strongest;
    for (int hertz = 130; hertz < 1200; hertz += 2) {
        std::complex<double> sum;
        for (int index = 0; index < 100 * perMillisecond; index += 8)
            sum += std::polar(1.0, 2 * std::numbers::pi * hertz * index / Mixer::samplesPerSecond)
                   * (1.0 * samples.at(index));
        strongest = std::max(strongest, {std::abs(sum), hertz});
    }
    return strongest.second;
}

void renderOn(Mixer &mixer, Samples &samples, int milliseconds)
{
    const std::size_t before = samples.size();
    samples.resize(before + milliseconds * perMillisecond);
    mixer.render(std::span(samples).subspan(before));
}

Samples samplesOf(const Chime &sound)
{
    Mixer mixer;
    Samples samples;
    renderOn(mixer, samples, 1);
    mixer.add(sound);
    renderOn(mixer, samples, 2000);
    return samples;
}

QString nameOf(const Chime &sound)
{
    for (int step = -10; step <= 10; ++step) {
        if (sound == sounds::press(step / 10.0) || sound == sounds::takeBack(step / 10.0))
            return sound.size() == 1 ? "press" : "back";
    }
    const std::pair<Chime, const char *> named[] = {{sounds::mark(), "mark"},
                                                    {sounds::unmark(), "unmark"},
                                                    {sounds::brokenClue(), "broken"},
                                                    {sounds::win(), "win"}};
    const auto *found = std::ranges::find(named, sound, &std::pair<Chime, const char *>::first);
    return found == std::end(named) ? "star" : found->second;
}

/// A player with a speaker, whose driver writes to a file.
struct Listener {
    explicit Listener(Machine &machine) : player(machine), sounds(player.model(), speaker)
    {
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(machine.path("heard.raw")));
        QObject::connect(&sounds, &GameSounds::sounded, &sounds,
                         [this](const Chime &sound) { played.push_back(sound); });
    }

    /// Names the sounds since it was last asked, and lets a moment pass.
    QString heard()
    {
        QStringList names;
        for (const Chime &sound : std::exchange(played, {}))
            names << nameOf(sound);
        pause();
        return names.join(' ');
    }
    void pause()
    {
        player.machine().steady += 50ms;
        QCoreApplication::processEvents();
    }
    [[nodiscard]] bool waitForSamples(int milliseconds) const
    {
        const std::int64_t until = speaker.samplesSent() + milliseconds * perMillisecond;
        QTimer nudge; // The driver's thread sends no event.
        nudge.start(2ms);
        return eventually([&] { return speaker.samplesSent() >= until; });
    }
    /// Closes the device, and gives all that reached the driver.
    Samples finish()
    {
        QSignalSpy rested(&speaker, &Speaker::rested);
        speaker.rest();
        if (!eventually([&] { return !rested.isEmpty(); }))
            throw std::runtime_error("the device did not close");
        const QByteArray bytes = player.machine().read("heard.raw");
        Samples samples(bytes.size() / 2);
        std::copy_n(bytes.data(), 2 * samples.size(), reinterpret_cast<char *>(samples.data()));
        // SDL 3, which newer systems put behind SDL 2's interface, writes each sample to two channels.
        std::array<Samples, 2> channels;
        for (std::size_t index = 0; index < samples.size(); ++index)
            channels.at(index % 2).push_back(samples[index]);
        if (channels[0] == channels[1])
            samples = channels[0];
        padding = std::ssize(samples) - speaker.samplesSent();
        return samples;
    }

    Player player;
    Speaker speaker{1h};
    GameSounds sounds;
    std::vector<Chime> played;
    std::int64_t padding = 0; ///< the silence that SDL wrote by itself while it started, for as long as that took
};

} // namespace

class TestSound : public QObject
{
    Q_OBJECT

private slots:
    void init() { qputenv("SDL_AUDIODRIVER", "disk"); }

    void eachSoundIsQuietAndSoftAndEndsInSilence()
    {
        for (const Chime &sound :
             {sounds::press(-5), sounds::press(1), sounds::takeBack(-5), sounds::takeBack(1), sounds::mark(),
              sounds::unmark(), sounds::brokenClue(), sounds::win(), sounds::star(1, 0ms), sounds::star(3, 0ms)}) {
            const Samples samples = samplesOf(sound);
            QVERIFY(peakOf(samples) > fullScale / 50 && peakOf(samples) < fullScale / 5);
            QCOMPARE_LT(peakOf(std::span(samples).first(2 * perMillisecond)), peakOf(samples) / 10);
            QCOMPARE_LT(sharpestCornerOf(samples), peakOf(samples) / 20);
            QCOMPARE(peakOf(std::span(samples).last(100 * perMillisecond)), 0);
        }
    }

    void aPressClimbsAPentatonicScale()
    {
        std::vector<int> pitches;
        for (int step = -2; step <= 5; ++step)
            pitches.push_back(pitchOf(samplesOf(sounds::press(step / 5.0))));
        const std::vector<int> justIntonation{264, 297, 330, 396, 440, 528, 594, 660};
        QVERIFY(std::ranges::equal(pitches, justIntonation, [](int a, int b) { return std::abs(a - b) <= 3; }));
    }

    void aHushFadesWithNoClickAndDropsWhatWasToCome()
    {
        Mixer mixer;
        Samples samples;
        mixer.add(sounds::press(0));
        mixer.add(sounds::win());
        renderOn(mixer, samples, 21);
        mixer.hush();
        renderOn(mixer, samples, 500);
        QCOMPARE_LT(sharpestCornerOf(samples), peakOf(samples) / 20);
        QCOMPARE(peakOf(std::span(samples).last(470 * perMillisecond)), 0);
    }

    void noNumberOfSoundsAtOnceCanClip()
    {
        Mixer mixer;
        Samples samples;
        for (int count = 0; count < 1000; ++count)
            mixer.add(sounds::press(0));
        renderOn(mixer, samples, 100);
        QVERIFY(peakOf(samples) > fullScale / 3 && peakOf(samples) <= fullScale / 2 + 1);
    }

    void theDriverHasAPressWithin30Milliseconds_data()
    {
        QTest::addColumn<bool>("isAwake");
        QTest::newRow("from rest") << false;
        QTest::newRow("awake") << true;
    }

    void theDriverHasAPressWithin30Milliseconds()
    {
        QFETCH(bool, isAwake);
        Machine machine;
        Listener listener(machine);
        if (isAwake) {
            listener.player.keys("Down");
            QVERIFY(listener.waitForSamples(50));
        }
        const std::int64_t before = listener.speaker.samplesSent();
        QCOMPARE(before > 0, isAwake);
        std::int64_t atPress = 0;
        connect(&listener.player.model().session, &Session::moved, this,
                [&] { atPress = listener.speaker.samplesSent(); });
        listener.player.model().onShow.press({0, 0});
        QVERIFY(listener.waitForSamples(60));
        const std::ptrdiff_t onset = onsetOf(listener.finish());
        QCOMPARE_GE(onset, before);
        QCOMPARE_LT(onset - listener.padding, atPress + 30 * perMillisecond);
    }

    void fastPressesAndAWinReachTheDriverUnclipped()
    {
        Machine machine;
        Listener listener(machine);
        listener.player.paste(contest("010/111/010"));
        for (int press = 0; press < 24; ++press) {
            listener.player.model().onShow.press({0, press % 3});
            QVERIFY(listener.waitForSamples(20));
            listener.pause();
        }
        QCOMPARE(listener.played.size(), 24U);
        listener.player.model().onShow.press({1, 1});
        QVERIFY(listener.player.hasWon() && listener.waitForSamples(500));
        listener.speaker.setMuted(true);
        QVERIFY(listener.waitForSamples(50));
        const Samples samples = listener.finish();
        QVERIFY(peakOf(samples) > fullScale / 10 && peakOf(samples) < fullScale / 2);
        QCOMPARE_LT(sharpestCornerOf(samples), peakOf(samples) / 20);
    }

    void mutedItOpensNoDeviceAndThatIsRemembered()
    {
        Machine machine;
        Player(machine).keys("Ctrl+M");
        Listener listener(machine);
        QVERIFY(!listener.player.window().commands().action(Command::Sound)->isChecked());
        listener.player.keys("Down");
        listener.player.solveUnaided();
        QCOMPARE(listener.heard(), "");
        QVERIFY(listener.finish().empty() && !QFile::exists(machine.path("heard.raw")));
    }

    void mutingStopsAWinThatIsStillSounding()
    {
        Machine machine;
        Listener listener(machine);
        listener.player.solveUnaided();
        QVERIFY(listener.waitForSamples(20));
        listener.player.choose(Command::Sound);
        const std::int64_t muted = listener.speaker.samplesSent();
        QVERIFY(listener.waitForSamples(250));
        const Samples samples = listener.finish();
        QCOMPARE_GT(peakOf(samples), 0);
        QCOMPARE(peakOf(std::span(samples).subspan(listener.padding + muted + 30 * perMillisecond)), 0);
    }

    void theDeviceRestsAfterASoundAndWakesForTheNext()
    {
        const Machine machine;
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(machine.path("heard.raw")));
        Speaker speaker(100ms);
        for (int time = 0; time < 2; ++time) {
            QSignalSpy rested(&speaker, &Speaker::rested);
            const std::int64_t before = speaker.samplesSent();
            speaker.play(sounds::mark());
            QTimer waiting;
            connect(&waiting, &QTimer::timeout, this,
                    [&] { speaker.samplesSent() == before ? speaker.prepare() : waiting.stop(); });
            waiting.start(2ms);
            QVERIFY(eventually([&] { return !rested.isEmpty() && !waiting.isActive(); }));
            // The driver writes the last of its file only when it is closed.
            QCOMPARE_GE(machine.read("heard.raw").size(), 2 * (speaker.samplesSent() - before));
        }
    }

#ifdef Q_OS_LINUX
    void withNoDeviceNothingIsPrinted()
    {
        const Machine machine;
        qputenv("SDL_AUDIODRIVER", "alsa");
        qputenv("ALSA_CONFIG_PATH", QFile::encodeName(machine.write("alsa.conf", "# No cards\n")));
        QFile log(machine.path("log"));
        QVERIFY(log.open(QIODevice::WriteOnly));
        const int terminal = dup(STDERR_FILENO);
        dup2(log.handle(), STDERR_FILENO);
        Speaker speaker(0ms);
        QSignalSpy rested(&speaker, &Speaker::rested);
        speaker.play(sounds::win());
        const bool hasRested = eventually([&] { return !rested.isEmpty(); });
        dup2(terminal, STDERR_FILENO);
        close(terminal);
        QVERIFY(hasRested && speaker.samplesSent() == 0);
        QCOMPARE(machine.read("log"), "");
    }

    void theSignalsStayTheProgramsOwn()
    {
        Machine machine;
        Listener listener(machine);
        const auto own = std::signal(SIGINT, SIG_DFL);
        listener.speaker.prepare();
        QVERIFY(listener.waitForSamples(1));
        QVERIFY(std::signal(SIGINT, own) == SIG_DFL);
    }
#endif

    void eachKindOfMoveHasItsSound()
    {
        Machine machine;
        Listener listener(machine);
        Player &player = listener.player;
        player.playLevel("trio");
        QCOMPARE(listener.heard(), "");
        for (const auto &[keys, sound] : {std::pair("Space", "press"),
                                          {"Space", "back"},
                                          {"Ctrl+Z", "back"},
                                          {"Ctrl+Z", "back"},
                                          {"M", "mark"},
                                          {"M", "unmark"},
                                          {"Down", ""}}) {
            player.keys(keys);
            QCOMPARE(listener.heard(), sound);
        }
        player.click({1, 1});
        const double first = listener.played.at(0).at(0).hertz;
        listener.pause();
        player.click({1, 5});
        QCOMPARE_GT(listener.played.at(1).at(0).hertz, first);
        QCOMPARE(listener.heard(), "press press");
        player.click({3, 3});
        QCOMPARE(listener.heard(), "press win star star star");

        player.playLevel("off-centre");
        player.keys("N");
        QVERIFY(eventually([&] { return player.hasWon(); }));
        QCOMPARE(listener.heard(), "press win star");

        player.playLevel("countdown");
        player.click({0, 0}, Qt::RightButton);
        QCOMPARE(listener.heard(), "mark");
        player.click({2, 2});
        QCOMPARE(listener.heard(), "broken");
    }

    void aLessonsBoardSoundsAsItIsPlayed()
    {
        Machine machine;
        Listener listener(machine);
        Player &player = listener.player;
        player.playLevel("spectacles");
        QCOMPARE(listener.heard(), "");
        player.push("Skip ahead");
        QCOMPARE(listener.heard(), "press");
        player.model().lessons.openLessonOf(0);
        player.push("nextStep");
        QCOMPARE(listener.heard(), "");
        player.click({2, 2});
        QCOMPARE(listener.heard(), "press win");
        player.push("Back to your game");
        QCOMPARE(listener.heard(), "");
    }

    void manyMovesAtOnceAreOneSoundAndAGameThatComesBackIsNone()
    {
        Machine machine;
        {
            Listener listener(machine);
            GameModel &model = listener.player.model();
            listener.player.playLevel("mandala");
            for (int column = 0; column < 10; ++column)
                model.onShow.togglePencil({0, column});
            QCOMPARE(listener.heard(), "mark");
            // However long each takes.
            connect(&model.session, &Session::moved, this, [&machine] { machine.steady += 1s; });
            model.onShow.pressPencilled();
            QCOMPARE(listener.heard(), "press");
            for (int count = 0; count < 5; ++count)
                model.onShow.undo();
            QCOMPARE(listener.heard(), "back");
            listener.player.keys("Ctrl+D");
            model.session.goBack();
            QCOMPARE(listener.heard(), "");
        }
        Listener listener(machine);
        QCOMPARE(listener.player.model().session.game().presses(), 5);
        listener.player.keys("Ctrl+R");
        QCOMPARE(listener.heard(), "");
    }
};

QTEST_MAIN(TestSound)
#include "tst_sound.moc"
