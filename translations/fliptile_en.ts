<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>AccessibleCell</name>
    <message numerus="yes">
        <source>pressed %n time(s)</source>
        <translation>
            <numerusform>pressed %n time</numerusform>
            <numerusform>pressed %n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>%n press(es), par %1, in %2</source>
        <translation>
            <numerusform>%n press, par %1, in %2</numerusform>
            <numerusform>%n presses, par %1, in %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es), par %1, in %2, with help</source>
        <translation>
            <numerusform>%n press, par %1, in %2, with help</numerusform>
            <numerusform>%n presses, par %1, in %2, with help</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message numerus="yes">
        <source>Copied %n puzzle(s). Pasting the text into Fliptile opens the pack</source>
        <translation>
            <numerusform>Copied %n puzzle. Pasting the text into Fliptile opens the pack</numerusform>
            <numerusform>Copied %n puzzles. Pasting the text into Fliptile opens the pack</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackWriter</name>
    <message numerus="yes">
        <source>%1 now has %n puzzle(s)</source>
        <translation>
            <numerusform>%1 now has %n puzzle</numerusform>
            <numerusform>%1 now has %n puzzles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PictureWords</name>
    <message numerus="yes">
        <source>%n cell(s) changed. Which one did you press? Click it here.</source>
        <translation>
            <numerusform>%n cell changed. Which one did you press? Click it here.</numerusform>
            <numerusform>%n cells changed. Which one did you press? Click it here.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayStatus</name>
    <message numerus="yes">
        <source>%n cell(s) lit</source>
        <translation>
            <numerusform>%n cell lit</numerusform>
            <numerusform>%n cells lit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) made</source>
        <translation>
            <numerusform>%n press made</numerusform>
            <numerusform>%n presses made</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) still to change</source>
        <translation>
            <numerusform>%n cell still to change</numerusform>
            <numerusform>%n cells still to change</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) can no longer be met</source>
        <translation>
            <numerusform>%n clue can no longer be met</numerusform>
            <numerusform>%n clues can no longer be met</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Texts</name>
    <message numerus="yes">
        <source>Best so far: %n press(es)</source>
        <translation>
            <numerusform>Best so far: %n press</numerusform>
            <numerusform>Best so far: %n presses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go, the fewest possible</source>
        <translation>
            <numerusform>%n press to go, the fewest possible</numerusform>
            <numerusform>%n presses to go, the fewest possible</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go, best so far</source>
        <translation>
            <numerusform>%n press to go, best so far</numerusform>
            <numerusform>%n presses to go, best so far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hexagon(s)</source>
        <translation>
            <numerusform>%n hexagon</numerusform>
            <numerusform>%n hexagons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n light(s)</source>
        <translation>
            <numerusform>%n light</numerusform>
            <numerusform>%n lights</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A ring of %n light(s)</source>
        <translation>
            <numerusform>A ring of %n light</numerusform>
            <numerusform>A ring of %n lights</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WorkedSolution</name>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n press</numerusform>
            <numerusform>%n presses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::AlgebraCard</name>
    <message numerus="yes">
        <source>%n plan(s) have the fewest presses:</source>
        <translation>
            <numerusform>%n plan have the fewest presses:</numerusform>
            <numerusform>%n plans have the fewest presses:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %n plan(s) have the fewest presses. These come first:</source>
        <translation>
            <numerusform>More than %n plan have the fewest presses. These come first:</numerusform>
            <numerusform>More than %n plans have the fewest presses. These come first:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::BesideGame</name>
    <message numerus="yes">
        <source>%n press(es) to go</source>
        <translation>
            <numerusform>%n press to go</numerusform>
            <numerusform>%n presses to go</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::BoardCard</name>
    <message numerus="yes">
        <source>%n lamp(s)</source>
        <translation>
            <numerusform>%n lamp</numerusform>
            <numerusform>%n lamps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::DailyCard</name>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n press</numerusform>
            <numerusform>%n presses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::DailyPage</name>
    <message numerus="yes">
        <source>Best: %n day(s)</source>
        <translation>
            <numerusform>Best: %n day</numerusform>
            <numerusform>Best: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::HintCard</name>
    <message numerus="yes">
        <source>%n press(es) finish this board. What each one changes is outlined, and this is one of them.</source>
        <translation>
            <numerusform>%n press finish this board. What each one changes is outlined, and this is one of them.</numerusform>
            <numerusform>%n presses finish this board. What each one changes is outlined, and this is one of them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Do not chase yet. The plan first presses %n of the framed starting cells.</source>
        <translation>
            <numerusform>Do not chase yet. The plan first presses %n of the framed starting cells.</numerusform>
            <numerusform>Do not chase yet. The plan first presses %n of the framed starting cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::LightsCard</name>
    <message numerus="yes">
        <source>%n cell(s) could be read either way.</source>
        <translation>
            <numerusform>%n cell could be read either way.</numerusform>
            <numerusform>%n cells could be read either way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n light(s), placed by you. How many states has each?</source>
        <translation>
            <numerusform>%n light, placed by you. How many states has each?</numerusform>
            <numerusform>%n lights, placed by you. How many states has each?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hexagon(s). Click one that is wrong.</source>
        <translation>
            <numerusform>%n hexagon. Click one that is wrong.</numerusform>
            <numerusform>%n hexagons. Click one that is wrong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s). Click one that is wrong.</source>
        <translation>
            <numerusform>%n cell. Click one that is wrong.</numerusform>
            <numerusform>%n cells. Click one that is wrong.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::PackCard</name>
    <message numerus="yes">
        <source>Those choices gave only %n puzzle(s) that the pack did not have.</source>
        <translation>
            <numerusform>Those choices gave only %n puzzle that the pack did not have.</numerusform>
            <numerusform>Those choices gave only %n puzzles that the pack did not have.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::PlanStrip</name>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n press</numerusform>
            <numerusform>%n presses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::ProgressPage</name>
    <message numerus="yes">
        <source>Best streak: %n day(s)</source>
        <translation>
            <numerusform>Best streak: %n day</numerusform>
            <numerusform>Best streak: %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n press</numerusform>
            <numerusform>%n presses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::ReviewDialog</name>
    <message numerus="yes">
        <source>%n press(es) to go</source>
        <translation>
            <numerusform>%n press to go</numerusform>
            <numerusform>%n presses to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You began with a chase of %n press(es), which found the leftovers. That is part of the method, and no mistake.</source>
        <translation>
            <numerusform>You began with a chase of %n press, which found the leftovers. That is part of the method, and no mistake.</numerusform>
            <numerusform>You began with a chase of %n presses, which found the leftovers. That is part of the method, and no mistake.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) cancelled in pairs: a cell pressed twice is as it was.</source>
        <translation>
            <numerusform>%n press cancelled in pairs: a cell pressed twice is as it was.</numerusform>
            <numerusform>%n presses cancelled in pairs: a cell pressed twice is as it was.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None of your presses cancelled, so your plan has %n press(es).</source>
        <translation>
            <numerusform>None of your presses cancelled, so your plan has %n press.</numerusform>
            <numerusform>None of your presses cancelled, so your plan has %n presses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves a plan of %n press(es).</source>
        <translation>
            <numerusform>That leaves a plan of %n press.</numerusform>
            <numerusform>That leaves a plan of %n presses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add this quiet pattern, which changes nothing, and the plan is %n press(es) shorter.</source>
        <translation>
            <numerusform>Add this quiet pattern, which changes nothing, and the plan is %n press shorter.</numerusform>
            <numerusform>Add this quiet pattern, which changes nothing, and the plan is %n presses shorter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Later, %n press(es) each cancelled one of that chase.</source>
        <translation>
            <numerusform>Later, %n press each cancelled one of that chase.</numerusform>
            <numerusform>Later, %n presses each cancelled one of that chase.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) cancelled: a cell pressed %1 times is as it was.</source>
        <translation>
            <numerusform>%n press cancelled: a cell pressed %1 times is as it was.</numerusform>
            <numerusform>%n presses cancelled: a cell pressed %1 times is as it was.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ending with another colour takes %n press(es) fewer.</source>
        <translation>
            <numerusform>Ending with another colour takes %n press fewer.</numerusform>
            <numerusform>Ending with another colour takes %n presses fewer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::RuleCard</name>
    <message numerus="yes">
        <source>%n press(es) seen.</source>
        <translation>
            <numerusform>%n press seen.</numerusform>
            <numerusform>%n presses seen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n named rule(s) fit.</source>
        <translation>
            <numerusform>%n named rule fit.</numerusform>
            <numerusform>%n named rules fit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Learnt from %n press(es): %1</source>
        <translation>
            <numerusform>Learnt from %n press: %1</numerusform>
            <numerusform>Learnt from %n presses: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::SolvePage</name>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n press</numerusform>
            <numerusform>%n presses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::UnsolvableNote</name>
    <message numerus="yes">
        <source>Changing %n cell(s) makes it solvable.</source>
        <translation>
            <numerusform>Changing %n cell makes it solvable.</numerusform>
            <numerusform>Changing %n cells makes it solvable.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::WinCard</name>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n press</numerusform>
            <numerusform>%n presses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The day&apos;s result stays at %n star(s).</source>
        <translation>
            <numerusform>The day&apos;s result stays at %n star.</numerusform>
            <numerusform>The day&apos;s result stays at %n stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You keep the %n star(s) that you had.</source>
        <translation>
            <numerusform>You keep the %n star that you had.</numerusform>
            <numerusform>You keep the %n stars that you had.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over par. You can go on from here for the third star.</source>
        <translation>
            <numerusform>%n over par. You can go on from here for the third star.</numerusform>
            <numerusform>%n over par. You can go on from here for the third star.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over par</source>
        <translation>
            <numerusform>%n over par</numerusform>
            <numerusform>%n over par</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::WorkList</name>
    <message numerus="yes">
        <source>Won in %n press(es)</source>
        <translation>
            <numerusform>Won in %n press</numerusform>
            <numerusform>Won in %n presses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) made</source>
        <translation>
            <numerusform>%n press made</numerusform>
            <numerusform>%n presses made</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n puzzle</numerusform>
            <numerusform>%n puzzles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::WorksheetPrinter</name>
    <message numerus="yes">
        <source>Nothing was printed: the worksheet has only %n page(s).</source>
        <translation>
            <numerusform>Nothing was printed: the worksheet has only %n page.</numerusform>
            <numerusform>Nothing was printed: the worksheet has only %n pages.</numerusform>
        </translation>
    </message>
</context>
</TS>
