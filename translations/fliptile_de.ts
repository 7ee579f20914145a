<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AccessibleBoard</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
</context>
<context>
    <name>AccessibleCell</name>
    <message>
        <source>hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>the target has %1</source>
        <translation>im Zielbild: %1</translation>
    </message>
    <message>
        <source>cannot be pressed</source>
        <translation>lässt sich nicht drücken</translation>
    </message>
    <message>
        <source>next press</source>
        <translation>nächster Zug</translation>
    </message>
    <message>
        <source>ringed</source>
        <translation>eingekreist</translation>
    </message>
    <message>
        <source>in the plan</source>
        <translation>im Plan</translation>
    </message>
    <message>
        <source>press twice</source>
        <translation>zweimal drücken</translation>
    </message>
    <message>
        <source>press %1 times</source>
        <translation>%1-mal drücken</translation>
    </message>
    <message>
        <source>crossed</source>
        <translation>angekreuzt</translation>
    </message>
    <message>
        <source>crossed twice</source>
        <translation>zweimal angekreuzt</translation>
    </message>
    <message>
        <source>crossed %1 times</source>
        <translation>%1-mal angekreuzt</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>umrahmt</translation>
    </message>
    <message>
        <source>pencilled</source>
        <translation>vorgemerkt</translation>
    </message>
    <message>
        <source>pencilled twice</source>
        <translation>zweimal vorgemerkt</translation>
    </message>
    <message>
        <source>pencilled %1 times</source>
        <translation>%1-mal vorgemerkt</translation>
    </message>
    <message>
        <source>would become %1</source>
        <translation>wäre danach %1</translation>
    </message>
    <message>
        <source>up left</source>
        <translation>oben links</translation>
    </message>
    <message>
        <source>up</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>up right</source>
        <translation>oben rechts</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>itself</source>
        <translation>sich selbst</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>down left</source>
        <translation>unten links</translation>
    </message>
    <message>
        <source>down</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>down right</source>
        <translation>unten rechts</translation>
    </message>
    <message>
        <source>flips nothing</source>
        <translation>schaltet nichts um</translation>
    </message>
    <message>
        <source>flips %1</source>
        <translation>schaltet um: %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>changes %1</source>
        <translation>ändert %1</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>Hinweis %1</translation>
    </message>
    <message>
        <source>cell %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>Zahl %1</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>nicht erfüllbar</translation>
    </message>
    <message>
        <source>pressed</source>
        <translation>gedrückt</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>to be ruled out</source>
        <translation>auszuschließen</translation>
    </message>
    <message>
        <source>open cells that reach it: %1</source>
        <translation>offene Felder, die es erreichen: %1</translation>
    </message>
    <message numerus="yes">
        <source>pressed %n time(s)</source>
        <translation>
            <numerusform>%n-mal gedrückt</numerusform>
            <numerusform>%n-mal gedrückt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>Fliptile</source>
        <translation>Fliptile</translation>
    </message>
</context>
<context>
    <name>BoardFrame</name>
    <message>
        <source>leftovers of the chase</source>
        <translation>Reste der Jagd</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>The cross</source>
        <translation>Das Kreuz</translation>
    </message>
    <message>
        <source>A press flips a cell and its four neighbours: a cross. Find each lit cross and press its middle, until no cell is lit.</source>
        <translation>Ein Zug schaltet ein Feld und seine vier Nachbarn um: ein Kreuz. Finde jedes leuchtende Kreuz und drücke seine Mitte, bis kein Feld mehr leuchtet.</translation>
    </message>
    <message>
        <source>First light</source>
        <translation>Erstes Licht</translation>
    </message>
    <message>
        <source>These five cells are lit. To win, leave no cell lit.</source>
        <translation>Diese fünf Felder leuchten. Du gewinnst, wenn keines mehr leuchtet.</translation>
    </message>
    <message>
        <source>A press flips a cell and its four neighbours. Click the middle of the cross.</source>
        <translation>Ein Zug schaltet ein Feld und seine vier Nachbarn um. Klicke auf die Mitte des Kreuzes.</translation>
    </message>
    <message>
        <source>That flipped a different cross. Choose Undo to take it back: it costs nothing.</source>
        <translation>Das hat ein anderes Kreuz umgeschaltet. Nimm den Zug mit „Rückgängig“ zurück: Das kostet nichts.</translation>
    </message>
    <message>
        <source>Off centre</source>
        <translation>Etwas abseits</translation>
    </message>
    <message>
        <source>Find the middle of the cross and click it, or go there with the arrow keys and press Space. Wrong cell? Undo takes the press back at no cost.</source>
        <translation>Finde die Mitte des Kreuzes und klicke darauf, oder gehe mit den Pfeiltasten hin und drücke die Leertaste. Falsches Feld? „Rückgängig“ nimmt den Zug kostenlos zurück.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Zwillinge</translation>
    </message>
    <message>
        <source>Par and stars</source>
        <translation>Par und Sterne</translation>
    </message>
    <message>
        <source>Par is the fewest presses that clear a board. Here it is two, one for each cross. A win at par earns three stars.</source>
        <translation>Par ist die kleinste Zahl von Zügen, die ein Brett löst. Hier sind es zwei, einer für jedes Kreuz. Ein Sieg auf Par bringt drei Sterne.</translation>
    </message>
    <message>
        <source>Find the middle of each cross, and press it.</source>
        <translation>Finde die Mitte jedes Kreuzes und drücke sie.</translation>
    </message>
    <message>
        <source>Trio</source>
        <translation>Trio</translation>
    </message>
    <message>
        <source>Stuck? Hint goes from a nudge to the next cell, with the reason for it, and then to the whole plan. It says beforehand what it costs.</source>
        <translation>Du steckst fest? „Tipp“ führt von einem Wink zum nächsten Feld samt Begründung und dann zum ganzen Plan. Was das kostet, erfährst du vorher.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Windrad</translation>
    </message>
    <message>
        <source>Crosses can touch. Start from the outside: a lit cell that sticks out is the tip of a cross, and its middle is right next to it.</source>
        <translation>Kreuze können sich berühren. Fang außen an: Ein leuchtendes Feld, das herausragt, ist die Spitze eines Kreuzes, und dessen Mitte liegt direkt daneben.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Traube</translation>
    </message>
    <message>
        <source>Touching crosses make false ones between them, so work inwards from the tips. If the board gets into a mess, Restart sets it up again.</source>
        <translation>Wo sich Kreuze berühren, entstehen dazwischen falsche. Arbeite dich also von den Spitzen nach innen vor. Gerät das Brett durcheinander, baut „Neustart“ es wieder auf.</translation>
    </message>
    <message>
        <source>Edges and corners</source>
        <translation>Ränder und Ecken</translation>
    </message>
    <message>
        <source>The border cuts a cross short. A press on an edge flips four cells in a T, and a press in a corner flips three in an L.</source>
        <translation>Der Rand schneidet ein Kreuz ab. Ein Zug am Rand schaltet vier Felder in T-Form um, ein Zug in der Ecke drei in L-Form.</translation>
    </message>
    <message>
        <source>On the edge</source>
        <translation>Am Rand</translation>
    </message>
    <message>
        <source>The border cuts a cross short. On this unlit practice board, press the ringed cell on the edge.</source>
        <translation>Der Rand schneidet ein Kreuz ab. Auf diesem Übungsbrett ist alles aus: Drücke das eingekreiste Feld am Rand.</translation>
    </message>
    <message>
        <source>That is a T: a cross that has lost an arm. Now press the corner.</source>
        <translation>Das ist ein T: ein Kreuz, dem ein Arm fehlt. Drücke jetzt die Ecke.</translation>
    </message>
    <message>
        <source>In a corner only three cells are left, in an L.</source>
        <translation>In einer Ecke bleiben nur drei Felder übrig, ein L.</translation>
    </message>
    <message>
        <source>Your board is one T. Press the cell where its bar and its stem meet.</source>
        <translation>Dein Brett zeigt ein einziges T. Drücke das Feld, in dem sich Balken und Stamm treffen.</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>In der Ecke</translation>
    </message>
    <message>
        <source>In a corner only three cells of the cross are left, in an L. Press the corner itself.</source>
        <translation>In einer Ecke bleiben vom Kreuz nur drei Felder übrig, ein L. Drücke die Ecke selbst.</translation>
    </message>
    <message>
        <source>One of each</source>
        <translation>Von jedem eins</translation>
    </message>
    <message>
        <source>Zip</source>
        <translation>Reißverschluss</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Kompass</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Volles Haus</translation>
    </message>
    <message>
        <source>Four Ts fit together to fill this board. Which press can clear a corner without being in the corner?</source>
        <translation>Vier T greifen ineinander und füllen dieses Brett. Welcher Zug kann eine Ecke ausschalten, ohne in der Ecke zu liegen?</translation>
    </message>
    <message>
        <source>Photo corners</source>
        <translation>Fotoecken</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Overlapping crosses</source>
        <translation>Überlappende Kreuze</translation>
    </message>
    <message>
        <source>Where two crosses overlap, a cell flips twice and ends as it began. Look for crosses with pieces missing.</source>
        <translation>Wo sich zwei Kreuze überlappen, wird ein Feld zweimal umgeschaltet und ist wieder wie zuvor. Suche nach Kreuzen, denen Stücke fehlen.</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>Brille</translation>
    </message>
    <message>
        <source>Watch two presses on an unlit board, and keep an eye on the cell between them.</source>
        <translation>Sieh dir zwei Züge auf einem ausgeschalteten Brett an und achte auf das Feld dazwischen.</translation>
    </message>
    <message>
        <source>Both crosses reach the middle cell. It flipped twice, so it looks untouched.</source>
        <translation>Beide Kreuze erreichen das mittlere Feld. Es wurde zweimal umgeschaltet und wirkt deshalb unberührt.</translation>
    </message>
    <message>
        <source>Your board is just that. Press the left cross, and the other becomes whole.</source>
        <translation>Genau so sieht dein Brett aus. Drücke das linke Kreuz, dann wird das andere vollständig.</translation>
    </message>
    <message>
        <source>Now finish it.</source>
        <translation>Jetzt bring es zu Ende.</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>Schräge</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Pressing an unlit cell</source>
        <translation>Drücken, wo nichts leuchtet</translation>
    </message>
    <message>
        <source>Two presses side by side flip each other. So the cells to press can be unlit.</source>
        <translation>Zwei Züge nebeneinander schalten sich gegenseitig um. Die Felder, die du drücken musst, können also aus sein.</translation>
    </message>
    <message>
        <source>Press the two unlit cells inside the ring. Lighting a cell is often the way forward.</source>
        <translation>Drücke die beiden ausgeschalteten Felder im Ring. Oft kommst du weiter, indem du ein Feld einschaltest.</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Auge</translation>
    </message>
    <message>
        <source>A cell under three crosses flips three times, so it is lit again.</source>
        <translation>Ein Feld unter drei Kreuzen wird dreimal umgeschaltet und leuchtet deshalb wieder.</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Glocke</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Schlüsselloch</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Klammern</translation>
    </message>
    <message>
        <source>Crosses that the border cuts short overlap too. A lit corner has only three presses that can reach it.</source>
        <translation>Auch Kreuze, die der Rand abschneidet, überlappen sich. Eine leuchtende Ecke ist nur mit drei verschiedenen Zügen zu erreichen.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Order never matters</source>
        <translation>Die Reihenfolge ist egal</translation>
    </message>
    <message>
        <source>The same presses give the same board in any order, and a second press undoes the first. So a plan is just a set of cells, each pressed once.</source>
        <translation>Dieselben Züge ergeben in jeder Reihenfolge dasselbe Brett, und ein zweiter Zug auf dasselbe Feld hebt den ersten auf. Ein Plan ist also nur eine Menge von Feldern, die je einmal gedrückt werden.</translation>
    </message>
    <message>
        <source>Any way round</source>
        <translation>Wie du willst</translation>
    </message>
    <message>
        <source>Watch one cell being pressed twice. The second press undoes the first.</source>
        <translation>Sieh zu, wie ein Feld zweimal gedrückt wird. Der zweite Zug hebt den ersten auf.</translation>
    </message>
    <message>
        <source>All that counts is how often each cell flips. Press all four cells, in any order you like.</source>
        <translation>Es zählt nur, wie oft jedes Feld umgeschaltet wird. Drücke alle vier Felder, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Spinning top</source>
        <translation>Kreisel</translation>
    </message>
    <message>
        <source>Girder</source>
        <translation>Stahlträger</translation>
    </message>
    <message>
        <source>Planning in pencil</source>
        <translation>Mit Bleistift planen</translation>
    </message>
    <message>
        <source>Since order never matters, you can plan first. Switch Pencil on and click the ringed cells, or right-click them.</source>
        <translation>Weil die Reihenfolge egal ist, kannst du erst planen. Schalte „Bleistift“ ein und klicke auf die eingekreisten Felder, oder klicke sie mit rechts an.</translation>
    </message>
    <message>
        <source>That was a real press. Choose Undo, and switch Pencil on first.</source>
        <translation>Das war ein echter Zug. Wähle „Rückgängig“ und schalte zuerst „Bleistift“ ein.</translation>
    </message>
    <message>
        <source>The small square on each cell shows what it would become: all unlit. Pencil marks are free. Choose Press pencilled.</source>
        <translation>Das kleine Quadrat auf jedem Feld zeigt, was daraus würde: alles aus. Vormerken kostet nichts. Wähle „Vorgemerkte drücken“.</translation>
    </message>
    <message>
        <source>Nine lives</source>
        <translation>Neun Leben</translation>
    </message>
    <message>
        <source>A lit cell needs an odd number of flips, and an unlit cell an even number. Pencil a plan, and see what each cell would become.</source>
        <translation>Ein leuchtendes Feld braucht eine ungerade Zahl von Umschaltungen, ein ausgeschaltetes eine gerade. Merke einen Plan vor und sieh, was aus jedem Feld würde.</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Krabbe</translation>
    </message>
    <message>
        <source>Start with the press that you are surest of, wherever it is. What is left is a smaller puzzle.</source>
        <translation>Beginne mit dem Zug, bei dem du am sichersten bist, egal wo er liegt. Was bleibt, ist ein kleineres Rätsel.</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Edelstein</translation>
    </message>
    <message>
        <source>Chasing the lights</source>
        <translation>Lichterjagd</translation>
    </message>
    <message>
        <source>Chase the lights down: press the cell below each lit cell of the top row, then do the same for the next row, and so on to the bottom.</source>
        <translation>Jage die Lichter nach unten: Drücke das Feld unter jedem leuchtenden Feld der obersten Zeile, mach dasselbe für die nächste Zeile und so weiter bis ganz unten.</translation>
    </message>
    <message>
        <source>Downhill</source>
        <translation>Bergab</translation>
    </message>
    <message>
        <source>Here is a method. To clear a lit cell in row 1, press the cell just below it.</source>
        <translation>Hier ist eine Methode: Um ein leuchtendes Feld in Zeile 1 auszuschalten, drücke das Feld direkt darunter.</translation>
    </message>
    <message>
        <source>Row 1 is clear. Now do the same for row 2: press below each of its lit cells.</source>
        <translation>Zeile 1 ist aus. Jetzt dasselbe für Zeile 2: Drücke unter jedem ihrer leuchtenden Felder.</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Chasing by yourself</source>
        <translation>Selbst jagen</translation>
    </message>
    <message>
        <source>That cell is not part of the chase. Choose Undo, then press just below the highest lit cells.</source>
        <translation>Dieses Feld gehört nicht zur Jagd. Wähle „Rückgängig“ und drücke dann direkt unter den höchsten leuchtenden Feldern.</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Fledermaus</translation>
    </message>
    <message>
        <source>Finish a row before you start the next. A press below a row never disturbs the rows above that one.</source>
        <translation>Erledige eine Zeile, bevor du die nächste beginnst. Ein Zug unter einer Zeile stört nie die Zeilen, die über dieser liegen.</translation>
    </message>
    <message>
        <source>Shirt</source>
        <translation>Hemd</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>Schleuder</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Bildschirm</translation>
    </message>
    <message>
        <source>The board may look worse halfway down. Keep going: only the highest row with a lit cell matters.</source>
        <translation>Auf halbem Weg kann das Brett schlimmer aussehen. Mach weiter: Es zählt nur die höchste Zeile, in der ein Feld leuchtet.</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>Domino</translation>
    </message>
    <message>
        <source>Chess piece</source>
        <translation>Schachfigur</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Kelch</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>Pagode</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>Pokal</translation>
    </message>
    <message>
        <source>Fixing the top row</source>
        <translation>Die oberste Zeile korrigieren</translation>
    </message>
    <message>
        <source>Chase, look up each leftover on the method card, press those top cells, and chase again.</source>
        <translation>Jage, schlage jeden Rest auf der Methodenkarte nach, drücke die oberen Felder, die dort stehen, und jage noch einmal.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>A chase does not always clear the board. Try one on this practice copy: press below each lit cell, row by row.</source>
        <translation>Eine Jagd löst das Brett nicht immer. Probiere es auf dieser Übungskopie: Drücke Zeile für Zeile unter jedem leuchtenden Feld.</translation>
    </message>
    <message>
        <source>Column 3 stays lit in the bottom row, with no row below to chase it from. That is a leftover.</source>
        <translation>Spalte 3 leuchtet in der untersten Zeile weiter, und darunter gibt es keine Zeile mehr zum Jagen. Das ist ein Rest.</translation>
    </message>
    <message>
        <source>Now watch an unlit board: one press in the top row, in column 3, and then a chase. It ends in exactly that leftover.</source>
        <translation>Sieh dir jetzt ein ausgeschaltetes Brett an: ein Zug in der obersten Zeile, in Spalte 3, dann eine Jagd. Sie endet mit genau diesem Rest.</translation>
    </message>
    <message>
        <source>So that press cancels the leftover. Back on your own board, press top cell 3 first.</source>
        <translation>Dieser Zug hebt den Rest also auf. Drücke auf deinem eigenen Brett zuerst das obere Feld 3.</translation>
    </message>
    <message>
        <source>Now chase. This time nothing is left.</source>
        <translation>Jetzt jage. Diesmal bleibt nichts übrig.</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Säule</translation>
    </message>
    <message>
        <source>Chase, fix, chase again</source>
        <translation>Jagen, korrigieren, jagen</translation>
    </message>
    <message>
        <source>The board shows you its own leftovers. Chase it to the bottom.</source>
        <translation>Das Brett zeigt dir seine Reste selbst. Jage bis ganz nach unten.</translation>
    </message>
    <message>
        <source>The leftovers are in columns 2 and 4. The method card says which top cells each one needs: here, the same columns. Press them.</source>
        <translation>Die Reste liegen in den Spalten 2 und 4. Die Methodenkarte sagt, welche oberen Felder jeder braucht: hier dieselben Spalten. Drücke sie.</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>Ballon</translation>
    </message>
    <message>
        <source>Looking glass</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Reading the method card</source>
        <translation>Die Methodenkarte lesen</translation>
    </message>
    <message>
        <source>Every size has its own fix. First, see what a chase leaves on a practice copy: column 1.</source>
        <translation>Jede Größe hat ihre eigene Korrektur. Sieh zuerst, was eine Jagd auf einer Übungskopie übrig lässt: Spalte 1.</translation>
    </message>
    <message>
        <source>Find the line for column 1 on the method card. On your own board, press the top cell that the line leads to.</source>
        <translation>Suche auf der Methodenkarte den Eintrag für Spalte 1. Drücke auf deinem eigenen Brett das obere Feld, zu dem er führt.</translation>
    </message>
    <message>
        <source>On this size a leftover in column 1 needs top cell 5. Choose Undo.</source>
        <translation>Bei dieser Größe braucht ein Rest in Spalte 1 das obere Feld 5. Wähle „Rückgängig“.</translation>
    </message>
    <message>
        <source>Now chase.</source>
        <translation>Jetzt jage.</translation>
    </message>
    <message>
        <source>Serpent</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>Lone light</source>
        <translation>Einsames Licht</translation>
    </message>
    <message>
        <source>Working out a method</source>
        <translation>Eine Methode herleiten</translation>
    </message>
    <message>
        <source>You can work out the card for any size yourself. On an unlit board, press top cell 1 and chase.</source>
        <translation>Du kannst die Karte für jede Größe selbst herleiten. Drücke auf einem ausgeschalteten Brett das obere Feld 1 und jage.</translation>
    </message>
    <message>
        <source>So top cell 1 changes the leftovers in columns 2 and 3.</source>
        <translation>Das obere Feld 1 ändert also die Reste in den Spalten 2 und 3.</translation>
    </message>
    <message>
        <source>Start afresh, and do the same with top cell 2.</source>
        <translation>Beginne von vorn und mach dasselbe mit dem oberen Feld 2.</translation>
    </message>
    <message>
        <source>Top cell 2 changes all three. Together with top cell 1, columns 2 and 3 cancel, and only column 1 is left. That is the card&apos;s first line.</source>
        <translation>Das obere Feld 2 ändert alle drei. Zusammen mit dem oberen Feld 1 fallen die Spalten 2 und 3 weg, und nur Spalte 1 bleibt. Das ist der erste Eintrag der Karte.</translation>
    </message>
    <message>
        <source>Your board has one leftover, in column 1. Press top cells 1 and 2.</source>
        <translation>Dein Brett hat einen Rest, in Spalte 1. Drücke die oberen Felder 1 und 2.</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Drachen</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zickzack</translation>
    </message>
    <message>
        <source>The classic 5×5</source>
        <translation>Der Klassiker: 5×5</translation>
    </message>
    <message>
        <source>A chase on a practice copy leaves columns 3, 4 and 5.</source>
        <translation>Eine Jagd auf einer Übungskopie lässt die Spalten 3, 4 und 5 übrig.</translation>
    </message>
    <message>
        <source>The 5×5 card has lines only for columns 1, 2 and 4: the others go by themselves. So only column 4 counts here. Find its line, and press the top cell that the line leads to.</source>
        <translation>Die Karte für 5×5 hat nur Einträge für die Spalten 1, 2 und 4: Die anderen erledigen sich von selbst. Hier zählt also nur Spalte 4. Suche ihren Eintrag und drücke das obere Feld, zu dem er führt.</translation>
    </message>
    <message>
        <source>A leftover in column 4 needs top cell 4. Choose Undo.</source>
        <translation>Ein Rest in Spalte 4 braucht das obere Feld 4. Wähle „Rückgängig“.</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielscheibe</translation>
    </message>
    <message>
        <source>Several leftovers</source>
        <translation>Mehrere Reste</translation>
    </message>
    <message>
        <source>A chase on a practice copy leaves columns 1, 2, 4 and 5.</source>
        <translation>Eine Jagd auf einer Übungskopie lässt die Spalten 1, 2, 4 und 5 übrig.</translation>
    </message>
    <message>
        <source>Column 1 needs top cells 1 and 2, column 2 needs 1, and column 4 needs 4. Cell 1 comes up twice, so it cancels: press only 2 and 4.</source>
        <translation>Spalte 1 braucht die oberen Felder 1 und 2, Spalte 2 braucht 1 und Spalte 4 braucht 4. Feld 1 kommt zweimal vor und fällt weg: Drücke nur 2 und 4.</translation>
    </message>
    <message>
        <source>Palm tree</source>
        <translation>Palme</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Komet</translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation>Stille Muster</translation>
    </message>
    <message>
        <source>A quiet pattern is a set of presses that changes nothing. Add one to a plan, drop the cells pressed twice, and you have another plan, perhaps a shorter one.</source>
        <translation>Ein stilles Muster ist eine Menge von Zügen, die nichts ändert. Füge eines zu einem Plan hinzu, streiche die doppelt gedrückten Felder, und du hast einen anderen Plan, vielleicht einen kürzeren.</translation>
    </message>
    <message>
        <source>Whisper</source>
        <translation>Flüstern</translation>
    </message>
    <message>
        <source>A chase clears this board, but it takes three presses, and par is one.</source>
        <translation>Eine Jagd löst dieses Brett, braucht aber drei Züge, und Par ist eins.</translation>
    </message>
    <message>
        <source>Here are those three and one more, on an unlit board. Together they change nothing: they are a quiet pattern.</source>
        <translation>Hier sind diese drei und ein weiterer, auf einem ausgeschalteten Brett. Zusammen ändern sie nichts: Sie sind ein stilles Muster.</translation>
    </message>
    <message>
        <source>So the fourth press alone does what the other three do. Press it.</source>
        <translation>Der vierte Zug bewirkt also allein dasselbe wie die anderen drei. Mach ihn.</translation>
    </message>
    <message>
        <source>Hush</source>
        <translation>Pst!</translation>
    </message>
    <message>
        <source>Spool</source>
        <translation>Spule</translation>
    </message>
    <message>
        <source>On this size any top row works: press whichever top cells you like, and a chase clears the board. Look for the start that makes the shortest plan.</source>
        <translation>Bei dieser Größe funktioniert jede oberste Zeile: Drücke beliebige obere Felder, und eine Jagd löst das Brett. Suche den Anfang, der den kürzesten Plan ergibt.</translation>
    </message>
    <message>
        <source>Clothes peg</source>
        <translation>Wäscheklammer</translation>
    </message>
    <message>
        <source>Bobbin</source>
        <translation>Garnrolle</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Torbogen</translation>
    </message>
    <message>
        <source>On 5×5, top cells 1, 3, 5 start a quiet pattern. So do 2, 3, 4 and 1, 2, 4, 5. Add each in turn to a top row that works, and keep the shortest chase.</source>
        <translation>Auf 5×5 beginnen die oberen Felder 1, 3, 5 ein stilles Muster, ebenso 2, 3, 4 und 1, 2, 4, 5. Füge jedes einzeln zu einer funktionierenden obersten Zeile hinzu und behalte die kürzeste Jagd.</translation>
    </message>
    <message>
        <source>A shorter plan</source>
        <translation>Ein kürzerer Plan</translation>
    </message>
    <message>
        <source>A plain chase clears this board in 13 presses, but par is 7.</source>
        <translation>Eine einfache Jagd löst dieses Brett in 13 Zügen, aber Par ist 7.</translation>
    </message>
    <message>
        <source>On 5×5, top cells 1, 3 and 5 start a quiet pattern: after the chase, nothing has changed.</source>
        <translation>Auf 5×5 beginnen die oberen Felder 1, 3 und 5 ein stilles Muster: Nach der Jagd hat sich nichts geändert.</translation>
    </message>
    <message>
        <source>So a top row that works still works with those cells added, and its chase may be shorter. Press them.</source>
        <translation>Eine oberste Zeile, die funktioniert, tut das also auch mit diesen Feldern dazu, und ihre Jagd kann kürzer sein. Drücke sie.</translation>
    </message>
    <message>
        <source>Tuning fork</source>
        <translation>Stimmgabel</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulpe</translation>
    </message>
    <message>
        <source>Cauldron</source>
        <translation>Kessel</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>Vorhängeschloss</translation>
    </message>
    <message>
        <source>Long and tall</source>
        <translation>Lang und hoch</translation>
    </message>
    <message>
        <source>You can chase in any direction. Start from a short side and run along the board: there are fewer cells to get right at the start.</source>
        <translation>Du kannst in jede Richtung jagen. Beginne an einer kurzen Seite und gehe das Brett entlang: So müssen am Anfang weniger Felder stimmen.</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>Zündschnur</translation>
    </message>
    <message>
        <source>Chase sideways: press the cell to the right of the first lit cell, and go on. If one is left over, the plan starts with the leftmost cell.</source>
        <translation>Jage seitwärts: Drücke das Feld rechts vom ersten leuchtenden Feld und mach so weiter. Bleibt eines übrig, beginnt der Plan mit dem Feld ganz links.</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Gleise</translation>
    </message>
    <message>
        <source>Chasing sideways</source>
        <translation>Seitwärts jagen</translation>
    </message>
    <message>
        <source>You can chase in any direction. From a short side there are fewer cells to get right at the start. Press to the right of each lit cell, column by column.</source>
        <translation>Du kannst in jede Richtung jagen. Von einer kurzen Seite aus müssen am Anfang weniger Felder stimmen. Drücke Spalte für Spalte rechts von jedem leuchtenden Feld.</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>Viadukt</translation>
    </message>
    <message>
        <source>Buckle</source>
        <translation>Schnalle</translation>
    </message>
    <message>
        <source>Airship</source>
        <translation>Luftschiff</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>On this size any top row works, and there are 64. The shortest plan here is symmetric, so only eight are worth trying.</source>
        <translation>Bei dieser Größe funktioniert jede oberste Zeile, und es gibt 64. Der kürzeste Plan ist hier symmetrisch, also lohnen nur acht einen Versuch.</translation>
    </message>
    <message>
        <source>Larger boards</source>
        <translation>Größere Bretter</translation>
    </message>
    <message>
        <source>The method card works on every size. A symmetric board with no quiet pattern has a symmetric plan, so half of the top row tells you the rest.</source>
        <translation>Die Methodenkarte funktioniert bei jeder Größe. Ein symmetrisches Brett ohne stilles Muster hat einen symmetrischen Plan: Die halbe oberste Zeile verrät dir also alles Weitere.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>A larger board</source>
        <translation>Ein größeres Brett</translation>
    </message>
    <message>
        <source>The method is the same on any size. A chase on a practice copy leaves columns 1, 2, 5 and 6.</source>
        <translation>Die Methode ist bei jeder Größe dieselbe. Eine Jagd auf einer Übungskopie lässt die Spalten 1, 2, 5 und 6 übrig.</translation>
    </message>
    <message>
        <source>Add up those four lines of the card. Top cells 3 and 4 come up twice and cancel, which leaves 1 and 6. Press them.</source>
        <translation>Zähle diese vier Einträge der Karte zusammen. Die oberen Felder 3 und 4 kommen zweimal vor und fallen weg, es bleiben 1 und 6. Drücke sie.</translation>
    </message>
    <message>
        <source>Dumbbell</source>
        <translation>Hantel</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Innenhof</translation>
    </message>
    <message>
        <source>Casket</source>
        <translation>Schatulle</translation>
    </message>
    <message>
        <source>Porthole</source>
        <translation>Bullauge</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mosaik</translation>
    </message>
    <message>
        <source>Without the card</source>
        <translation>Ohne die Karte</translation>
    </message>
    <message>
        <source>With no card, find what each top cell does. On an unlit 8×8, top cell 1 and a chase leave only column 5.</source>
        <translation>Finde ohne Karte heraus, was jedes obere Feld bewirkt. Auf einem ausgeschalteten 8×8 lassen das obere Feld 1 und eine Jagd nur Spalte 5 übrig.</translation>
    </message>
    <message>
        <source>The board is the same in a mirror, so top cell 8 must leave only column 4.</source>
        <translation>Gespiegelt ist das Brett dasselbe, also muss das obere Feld 8 nur Spalte 4 übrig lassen.</translation>
    </message>
    <message>
        <source>A chase on a practice copy leaves just those two columns.</source>
        <translation>Eine Jagd auf einer Übungskopie lässt genau diese beiden Spalten übrig.</translation>
    </message>
    <message>
        <source>Press the two top cells that cancel them.</source>
        <translation>Drücke die beiden oberen Felder, die sie aufheben.</translation>
    </message>
    <message>
        <source>Medal</source>
        <translation>Medaille</translation>
    </message>
    <message>
        <source>Rose window</source>
        <translation>Fensterrose</translation>
    </message>
    <message>
        <source>Mandala</source>
        <translation>Mandala</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>A picture gives way like any other board. A chase on a practice copy leaves columns 2 and 6.</source>
        <translation>Ein Bild löst du wie jedes andere Brett. Eine Jagd auf einer Übungskopie lässt die Spalten 2 und 6 übrig.</translation>
    </message>
    <message>
        <source>Look both up on the card, and press their top cells.</source>
        <translation>Schlage beide auf der Karte nach und drücke ihre oberen Felder.</translation>
    </message>
    <message>
        <source>Now chase. When the board is clear, the picture comes back.</source>
        <translation>Jetzt jage. Sobald alles aus ist, kehrt das Bild zurück.</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Melodie</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Gespenst</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>Lächeln</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <translation>Segelboot</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Ente</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Tanne</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Lights out</source>
        <translation>Licht aus</translation>
    </message>
    <message>
        <source>Wrapped edges</source>
        <translation>Umlaufende Ränder</translation>
    </message>
    <message>
        <source>Here the edges join: a cross that runs off one side comes back on the opposite side. Every press flips five cells.</source>
        <translation>Hier hängen die Ränder zusammen: Ein Kreuz, das auf einer Seite hinausragt, kommt gegenüber wieder herein. Jeder Zug schaltet fünf Felder um.</translation>
    </message>
    <message>
        <source>Round the back</source>
        <translation>Hintenherum</translation>
    </message>
    <message>
        <source>Here the edges join, as the marks around the board show. Press this corner, and see where its cross goes.</source>
        <translation>Hier hängen die Ränder zusammen, wie die Marken rund um das Brett zeigen. Drücke diese Ecke und sieh, wohin ihr Kreuz reicht.</translation>
    </message>
    <message>
        <source>Two of its arms came back on the opposite sides.</source>
        <translation>Zwei seiner Arme sind auf den gegenüberliegenden Seiten wieder hereingekommen.</translation>
    </message>
    <message>
        <source>On your board, the lone cell on the right is the missing arm of a cross. Press the middle of that cross.</source>
        <translation>Auf deinem Brett ist das einzelne Feld rechts der fehlende Arm eines Kreuzes. Drücke die Mitte dieses Kreuzes.</translation>
    </message>
    <message>
        <source>Far corners</source>
        <translation>Ferne Ecken</translation>
    </message>
    <message>
        <source>A press in a corner reaches across both joins, into two other corners.</source>
        <translation>Ein Zug in einer Ecke reicht über beide Nähte hinweg in zwei andere Ecken.</translation>
    </message>
    <message>
        <source>Seam</source>
        <translation>Naht</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>Gürtel</translation>
    </message>
    <message>
        <source>Wallpaper</source>
        <translation>Tapete</translation>
    </message>
    <message>
        <source>With no border, whole crosses can fill this board. Place them a knight&apos;s move apart: two cells one way and one to the side.</source>
        <translation>Ohne Rand können ganze Kreuze dieses Brett füllen. Setze sie einen Springerzug auseinander: zwei Felder geradeaus und eines zur Seite.</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Donut</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonalen</translation>
    </message>
    <message>
        <source>Here a press flips a cell and the four cells that touch its corners: an X instead of a cross.</source>
        <translation>Hier schaltet ein Zug ein Feld und die vier Felder an seinen Ecken um: ein X statt eines Kreuzes.</translation>
    </message>
    <message>
        <source>X marks the spot</source>
        <translation>Das X auf der Schatzkarte</translation>
    </message>
    <message>
        <source>Here a press flips a cell and the four that touch its corners: an X. Press the middle.</source>
        <translation>Hier schaltet ein Zug ein Feld und die vier an seinen Ecken um: ein X. Drücke die Mitte.</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>Gestutzt</translation>
    </message>
    <message>
        <source>An X at the border</source>
        <translation>Ein X am Rand</translation>
    </message>
    <message>
        <source>The border cuts an X short too: to three cells on an edge, and to two in a corner.</source>
        <translation>Der Rand schneidet auch ein X ab: Am Rand bleiben drei Felder, in einer Ecke zwei.</translation>
    </message>
    <message>
        <source>Press the cell that each of the three shapes belongs to.</source>
        <translation>Drücke zu jeder der drei Formen das Feld, zu dem sie gehört.</translation>
    </message>
    <message>
        <source>Stitches</source>
        <translation>Kreuzstich</translation>
    </message>
    <message>
        <source>Think of a chessboard: a press only flips cells of its own kind of square. So this is two separate puzzles, woven together.</source>
        <translation>Denk an ein Schachbrett: Ein Zug schaltet nur Felder seiner eigenen Schachfarbe um. Das hier sind also zwei getrennte Rätsel, ineinander verwoben.</translation>
    </message>
    <message>
        <source>Argyle</source>
        <translation>Rautenmuster</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>Seifenblase</translation>
    </message>
    <message>
        <source>Wreath</source>
        <translation>Kranz</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>Drei Farben</translation>
    </message>
    <message>
        <source>Here a press moves each cell of its cross one step on: unlit, lit, diamond, unlit again. A plan may press a cell twice, but never three times.</source>
        <translation>Hier schaltet ein Zug jedes Feld seines Kreuzes einen Schritt weiter: aus, an, Raute, wieder aus. Ein Plan kann ein Feld zweimal drücken, aber nie dreimal.</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Rauten</translation>
    </message>
    <message>
        <source>Here a press moves each cell of its cross one step on. Watch three presses: lit, diamond, and unlit again.</source>
        <translation>Hier schaltet ein Zug jedes Feld seines Kreuzes einen Schritt weiter. Sieh dir drei Züge an: an, Raute und wieder aus.</translation>
    </message>
    <message>
        <source>A diamond is one step from unlit, so one press clears this cross.</source>
        <translation>Eine Raute ist einen Schritt von „aus“ entfernt, also schaltet ein Zug dieses Kreuz aus.</translation>
    </message>
    <message>
        <source>Double step</source>
        <translation>Doppelschritt</translation>
    </message>
    <message>
        <source>Pressing twice</source>
        <translation>Zweimal drücken</translation>
    </message>
    <message>
        <source>A lit cell is two steps from unlit. Press the middle of the lit cross twice.</source>
        <translation>Ein leuchtendes Feld ist zwei Schritte von „aus“ entfernt. Drücke die Mitte des leuchtenden Kreuzes zweimal.</translation>
    </message>
    <message>
        <source>The diamonds need only one press. All three count towards par.</source>
        <translation>Die Rauten brauchen nur einen Zug. Alle drei Züge zählen für das Par.</translation>
    </message>
    <message>
        <source>Brooch</source>
        <translation>Brosche</translation>
    </message>
    <message>
        <source>Where two diamond crosses overlap, the cell needs two steps, so it shows as lit.</source>
        <translation>Wo sich zwei Rautenkreuze überlappen, braucht das Feld zwei Schritte und leuchtet deshalb.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Jewel box</source>
        <translation>Schmuckkästchen</translation>
    </message>
    <message>
        <source>Chasing in three colours</source>
        <translation>Jagen mit drei Farben</translation>
    </message>
    <message>
        <source>The top row still comes first. Here it needs its two corners.</source>
        <translation>Die oberste Zeile kommt weiterhin zuerst. Hier braucht sie ihre beiden Ecken.</translation>
    </message>
    <message>
        <source>Now chase: press once below a diamond, and twice below a lit cell.</source>
        <translation>Jetzt jage: Drücke einmal unter einer Raute und zweimal unter einem leuchtenden Feld.</translation>
    </message>
    <message>
        <source>Crown jewels</source>
        <translation>Kronjuwelen</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Löcher</translation>
    </message>
    <message>
        <source>A hole has no cell: it cannot be pressed, and it cuts a cross short as the border does.</source>
        <translation>Ein Loch hat kein Feld: Es lässt sich nicht drücken und schneidet ein Kreuz ab wie der Rand.</translation>
    </message>
    <message>
        <source>Missing arm</source>
        <translation>Fehlender Arm</translation>
    </message>
    <message>
        <source>So these four cells are a whole cross, less the arm that the hole takes. Press its middle.</source>
        <translation>Diese vier Felder sind also ein ganzes Kreuz, bis auf den Arm, den das Loch schluckt. Drücke seine Mitte.</translation>
    </message>
    <message>
        <source>Round table</source>
        <translation>Tafelrunde</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Sackgasse</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sackgassen</translation>
    </message>
    <message>
        <source>Holes make dead ends. Only two presses reach each framed cell: its own, and the one above it.</source>
        <translation>Löcher schaffen Sackgassen. Nur zwei Züge erreichen jedes umrahmte Feld: sein eigener und der darüber.</translation>
    </message>
    <message>
        <source>So work from the dead ends inwards. These three presses clear the bottom three rows.</source>
        <translation>Arbeite dich also von den Sackgassen nach innen vor. Diese drei Züge schalten die untersten drei Zeilen aus.</translation>
    </message>
    <message>
        <source>Two crosses are left, each cut short. Press their middles.</source>
        <translation>Es bleiben zwei Kreuze, beide abgeschnitten. Drücke jeweils die Mitte.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>No press reaches from one island to another, so each is a small puzzle of its own.</source>
        <translation>Kein Zug reicht von einer Insel zur anderen, also ist jede ein kleines Rätsel für sich.</translation>
    </message>
    <message>
        <source>Four windows</source>
        <translation>Vier Fenster</translation>
    </message>
    <message>
        <source>Lozenge</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Zielbilder</translation>
    </message>
    <message>
        <source>Match the target instead of clearing the board. Treat each cell with a small square as a light to put out.</source>
        <translation>Stelle das Zielbild her, statt alles auszuschalten. Behandle jedes Feld mit einem kleinen Quadrat wie ein Licht, das ausgehen soll.</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Licht an</translation>
    </message>
    <message>
        <source>Here the board must match a target. Each cell that is still wrong has a small square, which shows what it must become.</source>
        <translation>Hier muss das Brett einem Zielbild gleichen. Jedes Feld, das noch falsch ist, trägt ein kleines Quadrat, das zeigt, was daraus werden muss.</translation>
    </message>
    <message>
        <source>Lit or not, the wrong cells form a cross. Press its middle.</source>
        <translation>Ob an oder aus: Die falschen Felder bilden ein Kreuz. Drücke seine Mitte.</translation>
    </message>
    <message>
        <source>Chequers</source>
        <translation>Damebrett</translation>
    </message>
    <message>
        <source>This way up</source>
        <translation>Hier oben</translation>
    </message>
    <message>
        <source>Chasing to a target</source>
        <translation>Zum Zielbild jagen</translation>
    </message>
    <message>
        <source>Sand glass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Negativ</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Each switch has wires of its own: a press changes its cell and those that its arrows point to.</source>
        <translation>Jeder Schalter hat seine eigenen Drähte: Ein Zug ändert sein Feld und die Felder, auf die dessen Pfeile zeigen.</translation>
    </message>
    <message>
        <source>Wires</source>
        <translation>Drähte</translation>
    </message>
    <message>
        <source>Here there is no cross. A press changes its own cell, and each cell that its arrows point to.</source>
        <translation>Hier gibt es kein Kreuz. Ein Zug ändert sein eigenes Feld und jedes Feld, auf das dessen Pfeile zeigen.</translation>
    </message>
    <message>
        <source>One cell is wired to exactly the other light. Press it.</source>
        <translation>Ein Feld ist genau mit dem anderen Licht verdrahtet. Drücke es.</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Wasserfall</translation>
    </message>
    <message>
        <source>Following the arrows</source>
        <translation>Den Pfeilen folgen</translation>
    </message>
    <message>
        <source>No arrow points at the framed cell, so only its own press can change it. It is lit: press it.</source>
        <translation>Auf das umrahmte Feld zeigt kein Pfeil, also kann nur sein eigener Zug es ändern. Es leuchtet: Drücke es.</translation>
    </message>
    <message>
        <source>That one is settled, so its arrows no longer count. Now the next cell has only its own press left. Follow the arrows on in that way.</source>
        <translation>Dieses Feld ist erledigt, seine Pfeile zählen also nicht mehr. Nun bleibt dem nächsten Feld nur noch sein eigener Zug. Folge den Pfeilen auf diese Weise weiter.</translation>
    </message>
    <message>
        <source>Fairy ring</source>
        <translation>Hexenring</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Außer Reichweite</translation>
    </message>
    <message>
        <source>The cell with the padlock cannot be pressed. Only the arrows that point at it can change it.</source>
        <translation>Das Feld mit dem Schloss lässt sich nicht drücken. Nur die Pfeile, die darauf zeigen, können es ändern.</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>Hebel</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>Schalttafel</translation>
    </message>
    <message>
        <source>All that you know still works, with &quot;wrong&quot; in place of &quot;lit&quot;. Chase down: press below each cell that has a small square.</source>
        <translation>Alles, was du weißt, gilt weiter, mit „falsch“ statt „leuchtend“. Jage nach unten: Drücke unter jedem Feld, das ein kleines Quadrat trägt.</translation>
    </message>
    <message>
        <source>From T to L</source>
        <translation>Von T zu L</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Find a light that only one open cell can still change. If it is lit, press that cell. If it is unlit, rule the cell out.</source>
        <translation>Finde ein Licht, das nur noch von einem offenen Feld geändert werden kann. Ist es an, drücke dieses Feld. Ist es aus, schließe das Feld aus.</translation>
    </message>
    <message>
        <source>Three locks</source>
        <translation>Drei Schlösser</translation>
    </message>
    <message>
        <source>This is a logic puzzle: it has one answer, and you never need to guess. A cell with a padlock cannot be pressed, but its light must still go out.</source>
        <translation>Das ist ein Logikrätsel: Es hat genau eine Lösung, und du musst nie raten. Ein Feld mit Schloss lässt sich nicht drücken, sein Licht muss aber trotzdem ausgehen.</translation>
    </message>
    <message>
        <source>Each light is a clue. Ask which cells can still change it.</source>
        <translation>Jedes Licht ist ein Hinweis. Frage dich, welche Felder es noch ändern können.</translation>
    </message>
    <message>
        <source>A pressed cell keeps a dot, and is settled. A cell that you have not settled is open.</source>
        <translation>Ein gedrücktes Feld behält einen Punkt und ist entschieden. Ein Feld, über das du noch nicht entschieden hast, ist offen.</translation>
    </message>
    <message>
        <source>Unlit lights are clues too. To rule out a cell, right-click it, or switch on Rule out and click it.</source>
        <translation>Auch ausgeschaltete Lichter sind Hinweise. Um ein Feld auszuschließen, klicke es mit rechts an, oder schalte „Ausschließen“ ein und klicke darauf.</translation>
    </message>
    <message>
        <source>Your turn. Look at each clue with a letter: what does it need, and which open cells reach it?</source>
        <translation>Du bist dran. Sieh dir jeden Hinweis mit Buchstaben an: Was braucht er, und welche offenen Felder erreichen ihn?</translation>
    </message>
    <message>
        <source>Back door</source>
        <translation>Hintertür</translation>
    </message>
    <message>
        <source>No lit light has a last chance yet. Start from an unlit one that has only one open cell.</source>
        <translation>Noch ist kein leuchtendes Licht bei seiner letzten Chance. Beginne mit einem ausgeschalteten, das nur ein offenes Feld hat.</translation>
    </message>
    <message>
        <source>Latch</source>
        <translation>Klinke</translation>
    </message>
    <message>
        <source>Deadbolt</source>
        <translation>Riegel</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Tresor</translation>
    </message>
    <message>
        <source>Good cheer</source>
        <translation>Gute Laune</translation>
    </message>
    <message>
        <source>The presses of this one draw a picture.</source>
        <translation>Hier ergeben die Züge ein Bild.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Exactly so many presses must reach a number. At 0, rule out its open cells. If it needs all of them, press them all.</source>
        <translation>Eine Zahl muss von genau so vielen Zügen erreicht werden. Steht sie auf 0, schließe ihre offenen Felder aus. Braucht sie alle, drücke sie alle.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Null</translation>
    </message>
    <message>
        <source>A number says exactly how many presses must reach that light, from the cell itself and its neighbours. It counts down as you press.</source>
        <translation>Eine Zahl sagt, wie viele Züge dieses Licht genau erreichen müssen, vom Feld selbst und von seinen Nachbarn. Sie zählt beim Drücken herunter.</translation>
    </message>
    <message>
        <source>A 0 is the best place to start. Drag with the right button to rule out several cells.</source>
        <translation>Eine 0 ist der beste Anfang. Ziehe mit der rechten Maustaste, um mehrere Felder auszuschließen.</translation>
    </message>
    <message>
        <source>Full count</source>
        <translation>Vollzählig</translation>
    </message>
    <message>
        <source>All needed</source>
        <translation>Alle nötig</translation>
    </message>
    <message>
        <source>A high number in a corner or on an edge has few cells to draw on.</source>
        <translation>Eine hohe Zahl in einer Ecke oder am Rand hat nur wenige Felder zur Auswahl.</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Rückwärts zählen</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Strichliste</translation>
    </message>
    <message>
        <source>When the numbers have told you all they can, go on with the plain lights.</source>
        <translation>Wenn die Zahlen nichts mehr verraten, mach mit den einfachen Lichtern weiter.</translation>
    </message>
    <message>
        <source>Abacus</source>
        <translation>Abakus</translation>
    </message>
    <message>
        <source>Valentine</source>
        <translation>Valentinstag</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>A switch has no light, so it is no clue. The lights next to it tell you whether to press it.</source>
        <translation>Ein Schalter hat kein Licht und ist daher kein Hinweis. Die Lichter daneben verraten, ob du ihn drücken musst.</translation>
    </message>
    <message>
        <source>Push button</source>
        <translation>Druckknopf</translation>
    </message>
    <message>
        <source>A circle is a switch: a cell with no light. Pressing it changes its neighbours as usual, but it gives you no clue.</source>
        <translation>Ein Kreis ist ein Schalter: ein Feld ohne Licht. Drückst du ihn, ändern sich seine Nachbarn wie gewohnt, aber er gibt dir keinen Hinweis.</translation>
    </message>
    <message>
        <source>A switch counts towards a number like any other cell.</source>
        <translation>Ein Schalter zählt für eine Zahl wie jedes andere Feld.</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Türklingel</translation>
    </message>
    <message>
        <source>Fuse box</source>
        <translation>Sicherungskasten</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Armaturenbrett</translation>
    </message>
    <message>
        <source>Control room</source>
        <translation>Schaltzentrale</translation>
    </message>
    <message>
        <source>Rainy day</source>
        <translation>Regentag</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>Genau eines</translation>
    </message>
    <message>
        <source>A lit light with two open cells takes exactly one of them. Another clue that both reach gets that one press, whichever it is.</source>
        <translation>Ein leuchtendes Licht mit zwei offenen Feldern braucht genau eines davon. Ein anderer Hinweis, den beide erreichen, bekommt diesen einen Zug, egal welcher es ist.</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>So oder so</translation>
    </message>
    <message>
        <source>Start with single clues. What does A need, and which open cells reach it?</source>
        <translation>Beginne mit einzelnen Hinweisen. Was braucht A, und welche offenen Felder erreichen es?</translation>
    </message>
    <message>
        <source>Now no single clue decides anything. Look at two together.</source>
        <translation>Jetzt entscheidet kein Hinweis allein mehr etwas. Sieh dir zwei zusammen an.</translation>
    </message>
    <message>
        <source>Coin toss</source>
        <translation>Münzwurf</translation>
    </message>
    <message>
        <source>Rule out every cell that you can. The marks show you which clues have only two open cells left.</source>
        <translation>Schließe so viele Felder aus, wie du kannst. Die Markierungen zeigen dir, welche Hinweise nur noch zwei offene Felder haben.</translation>
    </message>
    <message>
        <source>Fork in the road</source>
        <translation>Weggabelung</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Wippe</translation>
    </message>
    <message>
        <source>Heads or tails</source>
        <translation>Kopf oder Zahl</translation>
    </message>
    <message>
        <source>Tea time</source>
        <translation>Teestunde</translation>
    </message>
    <message>
        <source>Both or neither</source>
        <translation>Beide oder keines</translation>
    </message>
    <message>
        <source>An unlit light with two open cells takes both or neither. Another clue that both reach gets two presses from them, or none.</source>
        <translation>Ein ausgeschaltetes Licht mit zwei offenen Feldern braucht beide oder keines. Ein anderer Hinweis, den beide erreichen, bekommt von ihnen zwei Züge oder keinen.</translation>
    </message>
    <message>
        <source>Hand in hand</source>
        <translation>Hand in Hand</translation>
    </message>
    <message>
        <source>Tandem</source>
        <translation>Tandem</translation>
    </message>
    <message>
        <source>Duet</source>
        <translation>Duett</translation>
    </message>
    <message>
        <source>Mittens</source>
        <translation>Fäustlinge</translation>
    </message>
    <message>
        <source>Bookends</source>
        <translation>Buchstützen</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>Zugabe</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>A low number limits the presses in the cells that it shares. The number next to it may have to get the rest elsewhere.</source>
        <translation>Eine kleine Zahl begrenzt die Züge in den Feldern, die sie mit anderen teilt. Die Zahl daneben muss den Rest vielleicht woanders bekommen.</translation>
    </message>
    <message>
        <source>Rations</source>
        <translation>Rationen</translation>
    </message>
    <message>
        <source>Small change</source>
        <translation>Kleingeld</translation>
    </message>
    <message>
        <source>Short supply</source>
        <translation>Mangelware</translation>
    </message>
    <message>
        <source>Tight budget</source>
        <translation>Knappe Kasse</translation>
    </message>
    <message>
        <source>Last crumb</source>
        <translation>Letzter Krümel</translation>
    </message>
    <message>
        <source>Good night</source>
        <translation>Gute Nacht</translation>
    </message>
    <message>
        <source>Logic in blocks</source>
        <translation>Logik in Blöcken</translation>
    </message>
    <message>
        <source>A press changes a 3×3 block, so clues share many cells. Look for a clue whose open cells all reach another.</source>
        <translation>Ein Zug ändert einen 3×3-Block, daher teilen sich Hinweise viele Felder. Suche einen Hinweis, dessen offene Felder alle einen anderen erreichen.</translation>
    </message>
    <message>
        <source>Fair share</source>
        <translation>Gerecht geteilt</translation>
    </message>
    <message>
        <source>Exact share</source>
        <translation>Genauer Anteil</translation>
    </message>
    <message>
        <source>Here a press changes a whole 3×3 block, corners too.</source>
        <translation>Hier ändert ein Zug einen ganzen 3×3-Block, auch die Ecken.</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>Flickwerk</translation>
    </message>
    <message>
        <source>Odd socks</source>
        <translation>Einzelne Socken</translation>
    </message>
    <message>
        <source>Odd or even</source>
        <translation>Gerade oder ungerade</translation>
    </message>
    <message>
        <source>Quilt</source>
        <translation>Steppdecke</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>Gedränge</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Gipfel</translation>
    </message>
    <message>
        <source>Three clues</source>
        <translation>Drei Hinweise</translation>
    </message>
    <message>
        <source>When two clues decide nothing, note what they do say, such as one of these two. Then take that to a third clue.</source>
        <translation>Wenn zwei Hinweise nichts entscheiden, merke dir, was sie immerhin sagen, etwa „eines von diesen beiden“. Wende das dann auf einen dritten Hinweis an.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Staffellauf</translation>
    </message>
    <message>
        <source>Now even two clues decide nothing. Look at three together.</source>
        <translation>Jetzt entscheiden auch zwei Hinweise nichts. Sieh dir drei zusammen an.</translation>
    </message>
    <message>
        <source>Pass it on</source>
        <translation>Weitersagen</translation>
    </message>
    <message>
        <source>Tongs</source>
        <translation>Pinzette</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>Zange</translation>
    </message>
    <message>
        <source>Nutcracker</source>
        <translation>Nussknacker</translation>
    </message>
    <message>
        <source>Long way round</source>
        <translation>Umweg</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Gewitter</translation>
    </message>
    <message>
        <source>Add up, or suppose</source>
        <translation>Addieren oder annehmen</translation>
    </message>
    <message>
        <source>Add up what three clues need, odd or even. Or suppose that a cell is pressed, and see whether a clue breaks.</source>
        <translation>Addiere, was drei Hinweise brauchen: gerade oder ungerade. Oder nimm an, ein Feld sei gedrückt, und prüfe, ob ein Hinweis unerfüllbar wird.</translation>
    </message>
    <message>
        <source>Head count</source>
        <translation>Durchzählen</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>Außenseiter</translation>
    </message>
    <message>
        <source>Spare part</source>
        <translation>Ersatzteil</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>Nur mal angenommen</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Blind alley</source>
        <translation>Holzweg</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>Where you are stuck, list the few ways to meet two clues, and try each on a third.</source>
        <translation>Wenn du feststeckst, zähle die wenigen Möglichkeiten auf, zwei Hinweise zu erfüllen, und probiere jede an einem dritten aus.</translation>
    </message>
    <message>
        <source>Detective</source>
        <translation>Detektiv</translation>
    </message>
    <message>
        <source>Riddle</source>
        <translation>Kopfnuss</translation>
    </message>
    <message>
        <source>Logic with holes</source>
        <translation>Logik mit Löchern</translation>
    </message>
    <message>
        <source>Start beside the holes, where few cells reach a light.</source>
        <translation>Beginne neben den Löchern, wo nur wenige Felder ein Licht erreichen.</translation>
    </message>
    <message>
        <source>Potholes</source>
        <translation>Schlaglöcher</translation>
    </message>
    <message>
        <source>A hole has no cell, so a light beside one has fewer cells that reach it.</source>
        <translation>In einem Loch ist kein Feld, also wird ein Licht daneben von weniger Feldern erreicht.</translation>
    </message>
    <message>
        <source>Sieve</source>
        <translation>Sieb</translation>
    </message>
    <message>
        <source>Atoll</source>
        <translation>Atoll</translation>
    </message>
    <message>
        <source>Pebble</source>
        <translation>Kiesel</translation>
    </message>
    <message>
        <source>Quarters</source>
        <translation>Viertel</translation>
    </message>
    <message>
        <source>Gone fishing</source>
        <translation>Bin angeln</translation>
    </message>
    <message>
        <source>Logic round the edges</source>
        <translation>Logik über den Rand</translation>
    </message>
    <message>
        <source>The edges join, so there is no corner to start from. Begin at the numbers, and follow each clue across the joins.</source>
        <translation>Die Ränder hängen zusammen, es gibt also keine Ecke für den Anfang. Beginne bei den Zahlen und folge jedem Hinweis über die Ränder hinweg.</translation>
    </message>
    <message>
        <source>Over the edge</source>
        <translation>Über die Kante</translation>
    </message>
    <message>
        <source>Here the edges join, so five cells reach every light.</source>
        <translation>Hier hängen die Ränder zusammen, also wird jedes Licht von fünf Feldern erreicht.</translation>
    </message>
    <message>
        <source>This clue is also reached from the opposite side.</source>
        <translation>Dieser Hinweis wird auch von der Seite gegenüber erreicht.</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>Rundreise</translation>
    </message>
    <message>
        <source>Date line</source>
        <translation>Datumsgrenze</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Umlaufbahn</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>Globus</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Strudel</translation>
    </message>
    <message>
        <source>A pressed cell keeps a dot, and only the dots count. A longer win earns two stars, and you can go on from it to look for par. A win with help earns one.</source>
        <translation>Ein gedrücktes Feld behält einen Punkt, und nur die Punkte zählen. Ein längerer Sieg bringt zwei Sterne, und du kannst von dort weiterspielen, um Par zu erreichen. Ein Sieg mit Hilfe bringt einen.</translation>
    </message>
    <message>
        <source>A second press on a cell takes its dot away, and only the dots count. So trying a press costs nothing.</source>
        <translation>Ein zweiter Zug auf ein Feld nimmt seinen Punkt weg, und nur die Punkte zählen. Einen Zug auszuprobieren kostet also nichts.</translation>
    </message>
    <message>
        <source>Chase again. Many of your presses will cancel in pairs. Only the dots that are left count, so the first chase cost you nothing.</source>
        <translation>Jage noch einmal. Viele deiner Züge heben sich paarweise auf. Nur die übrigen Punkte zählen, die erste Jagd hat dich also nichts gekostet.</translation>
    </message>
    <message>
        <source>The card works here, but look first: every cell has an even number of lit neighbours. What would pressing all the lit cells do?</source>
        <translation>Die Karte funktioniert hier, aber sieh erst hin: Jedes Feld hat eine gerade Anzahl leuchtender Nachbarn. Was passiert, wenn du alle leuchtenden Felder drückst?</translation>
    </message>
    <message>
        <source>Filling the board</source>
        <translation>Das Brett füllen</translation>
    </message>
    <message>
        <source>Cover each lit cell exactly once, with crosses, Ts and Ls. Start in a corner, where few shapes fit.</source>
        <translation>Bedecke jedes leuchtende Feld genau einmal, mit Kreuzen, T- und L-Formen. Beginne in einer Ecke, wo nur wenige Formen passen.</translation>
    </message>
    <message>
        <source>When every cell is lit, no shape stands out. Think of tiles instead, which cover each cell once. Start in a corner, where few shapes fit.</source>
        <translation>Leuchten alle Felder, sticht keine Form heraus. Denk stattdessen an Fliesen, die jedes Feld einmal bedecken. Beginne in einer Ecke, wo nur wenige Formen passen.</translation>
    </message>
    <message>
        <source>One T and one L fill the rest.</source>
        <translation>Ein T und ein L füllen den Rest.</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Sechsecke</translation>
    </message>
    <message>
        <source>A press changes a hexagon and the six around it: a flower of seven, which the rim may cut short.</source>
        <translation>Ein Zug ändert ein Sechseck und die sechs ringsum: eine Blüte aus sieben Feldern, die der Rand abschneiden kann.</translation>
    </message>
    <message>
        <source>Blossom</source>
        <translation>Blüte</translation>
    </message>
    <message>
        <source>A press changes a hexagon and the six around it. Here is a whole flower of seven. Press its middle.</source>
        <translation>Ein Zug ändert ein Sechseck und die sechs ringsum. Hier ist eine ganze Blüte aus sieben Feldern. Drücke ihre Mitte.</translation>
    </message>
    <message>
        <source>The rim cuts a flower short: to five cells at a side, and to four at a corner. One press is left.</source>
        <translation>Der Rand schneidet eine Blüte ab: An einer Seite bleiben fünf Felder, in einer Ecke vier. Ein Zug fehlt noch.</translation>
    </message>
    <message>
        <source>Wing cases</source>
        <translation>Käferflügel</translation>
    </message>
    <message>
        <source>Flowers side by side</source>
        <translation>Blüten nebeneinander</translation>
    </message>
    <message>
        <source>Watch two presses side by side on an unlit board.</source>
        <translation>Sieh dir zwei Züge nebeneinander auf einem ausgeschalteten Brett an.</translation>
    </message>
    <message>
        <source>The flowers share four cells, which flipped twice. Two arcs are left, and the presses lie between them.</source>
        <translation>Die Blüten teilen sich vier Felder, die zweimal umgeschaltet wurden. Es bleiben zwei Bögen, und die Züge liegen dazwischen.</translation>
    </message>
    <message>
        <source>Your board has two such pairs of arcs. Press the two cells inside the upper pair.</source>
        <translation>Dein Brett hat zwei solche Bogenpaare. Drücke die beiden Felder im oberen Paar.</translation>
    </message>
    <message>
        <source>The other pair is slanted. Find its two presses.</source>
        <translation>Das andere Paar liegt schräg. Finde seine beiden Züge.</translation>
    </message>
    <message>
        <source>Beeline</source>
        <translation>Luftlinie</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Wabe</translation>
    </message>
    <message>
        <source>Whole flowers fill this board, and none overlaps another. At the rim, a flower has only one way to fit.</source>
        <translation>Ganze Blüten füllen dieses Brett, und keine überlappt eine andere. Am Rand passt eine Blüte nur auf eine Weise.</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Schneeflocke</translation>
    </message>
    <message>
        <source>Press all seven cells of one flower, and nearly everything cancels. What is left is a flower again, spread twice as wide.</source>
        <translation>Drücke alle sieben Felder einer Blüte, und fast alles hebt sich auf. Übrig bleibt wieder eine Blüte, doppelt so weit gespreizt.</translation>
    </message>
    <message>
        <source>Worker bee</source>
        <translation>Arbeitsbiene</translation>
    </message>
    <message>
        <source>Seven presses reach a light in the middle, five at a side and four at a corner. So start at the rim, where the clues say most.</source>
        <translation>Sieben Züge erreichen ein Licht im Inneren, fünf eines an der Seite und vier eines in der Ecke. Beginne also am Rand, wo die Hinweise am meisten verraten.</translation>
    </message>
    <message>
        <source>Queen bee</source>
        <translation>Bienenkönigin</translation>
    </message>
    <message>
        <source>Inside a corner</source>
        <translation>Innen an der Ecke</translation>
    </message>
    <message>
        <source>Every press that reaches a corner also reaches the hexagon just inside it. So look at those two together.</source>
        <translation>Jeder Zug, der eine Ecke erreicht, erreicht auch das Sechseck, das innen an sie grenzt. Sieh dir die beiden also zusammen an.</translation>
    </message>
    <message>
        <source>Hive mind</source>
        <translation>Schwarmintelligenz</translation>
    </message>
    <message>
        <source>Two hexagons that touch share four cells. When you are stuck, look for a clue whose open cells all reach its neighbour.</source>
        <translation>Zwei Sechsecke, die sich berühren, teilen sich vier Felder. Wenn du feststeckst, suche einen Hinweis, dessen offene Felder alle seinen Nachbarn erreichen.</translation>
    </message>
    <message>
        <source>The card works here too. But before you chase, count each cell&apos;s lit neighbours.</source>
        <translation>Die Karte funktioniert auch hier. Aber zähle vor der Jagd die leuchtenden Nachbarn jedes Feldes.</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Each of these boards is the same in a mirror, and so is its shortest plan. Find one press, and you have found its mirror image too.</source>
        <translation>Jedes dieser Bretter ist spiegelgleich, und sein kürzester Plan auch. Findest du einen Zug, hast du auch sein Spiegelbild gefunden.</translation>
    </message>
    <message>
        <source>This board is the same in a mirror. Such a board often has a plan that is too, so try each press on both sides. Start with these two.</source>
        <translation>Dieses Brett ist spiegelgleich. So ein Brett hat oft einen Plan, der es auch ist, also probiere jeden Zug auf beiden Seiten. Beginne mit diesen zwei.</translation>
    </message>
    <message>
        <source>What is left is symmetric again: one more pair, and one press on the middle line.</source>
        <translation>Was bleibt, ist wieder symmetrisch: noch ein Paar und ein Zug auf der Mittellinie.</translation>
    </message>
    <message>
        <source>On 4×4, the eight border cells between the corners are a quiet pattern. Win with a chase, then go on and press those eight: each that was pressed cancels.</source>
        <translation>Auf 4×4 sind die acht Randfelder zwischen den Ecken ein stilles Muster. Gewinne mit einer Jagd, spiele dann weiter und drücke diese acht: Jedes, das schon gedrückt war, fällt weg.</translation>
    </message>
    <message>
        <source>The plan for a target can have a quiet pattern in it too. This size has 16 plans, and two of them are at par.</source>
        <translation>Auch im Plan für ein Zielbild kann ein stilles Muster stecken. Bei dieser Größe gibt es 16 Pläne, und zwei davon liegen auf Par.</translation>
    </message>
    <message>
        <source>On this size, chase from left to right and note which rows stay lit. Press the left cells of the same rows, and chase again.</source>
        <translation>Jage bei dieser Größe von links nach rechts und merke dir, in welchen Zeilen noch Licht bleibt. Drücke die linken Felder derselben Zeilen und jage noch einmal.</translation>
    </message>
    <message>
        <source>A whole row of presses flips each cell of the next row once. Press the middle row, and look at what is left.</source>
        <translation>Eine ganze Zeile von Zügen schaltet jedes Feld der nächsten Zeile einmal um. Drücke die mittlere Zeile und sieh, was bleibt.</translation>
    </message>
    <message>
        <source>One method for all</source>
        <translation>Eine Methode für alles</translation>
    </message>
    <message>
        <source>Every rule has its method card. Chase in the order that it shows, look up the leftovers, press those starting cells, and chase again.</source>
        <translation>Jede Regel hat ihre Methodenkarte. Jage in der Reihenfolge, die sie zeigt, schlage die Reste nach, drücke die genannten Startfelder und jage noch einmal.</translation>
    </message>
    <message>
        <source>Try the plan of the level before, one size up: the corners and a ring. Then look at what is left.</source>
        <translation>Probiere den Plan des vorigen Levels, eine Nummer größer: die Ecken und einen Ring. Sieh dann, was bleibt.</translation>
    </message>
    <message>
        <source>Clear the border first, with an L in each corner and a T on each side. Five presses in the middle do the rest.</source>
        <translation>Schalte zuerst den Rand aus, mit einem L in jeder Ecke und einem T an jeder Seite. Fünf Züge in der Mitte erledigen den Rest.</translation>
    </message>
    <message>
        <source>Chasing practice</source>
        <translation>Jagen üben</translation>
    </message>
    <message>
        <source>Leftovers practice</source>
        <translation>Reste üben</translation>
    </message>
    <message>
        <source>Quiet pattern practice</source>
        <translation>Stille Muster üben</translation>
    </message>
    <message>
        <source>Bridges and chains</source>
        <translation>Brücken und Ketten</translation>
    </message>
    <message>
        <source>Ornaments</source>
        <translation>Ornamente</translation>
    </message>
    <message>
        <source>A picture gives way to the same method as any board: chase, read the leftovers, press the starting cells and chase again.</source>
        <translation>Ein Bild löst du mit derselben Methode wie jedes Brett: jagen, die Reste ablesen, die Startfelder drücken und noch einmal jagen.</translation>
    </message>
    <message>
        <source>The framed gap is a hole. It has no light, and a press beside it does not reach across.</source>
        <translation>Die umrahmte Lücke ist ein Loch. Es hat kein Licht, und ein Zug daneben reicht nicht hinüber.</translation>
    </message>
    <message>
        <source>Working down like that is called chasing. Start at the highest row with a lit cell, and finish each row before the next. Lights that stay in the bottom row are called leftovers, but this board leaves none.</source>
        <translation>Sich so nach unten zu arbeiten heißt jagen. Beginne mit der höchsten Zeile, in der ein Feld leuchtet, und erledige jede Zeile vor der nächsten. Lichter, die in der untersten Zeile übrig bleiben, heißen Reste, aber auf diesem Brett bleiben keine.</translation>
    </message>
    <message>
        <source>A straight line of presses reaches most cells beside it twice. What does it do to the line itself, and to its two ends?</source>
        <translation>Eine gerade Linie von Zügen erreicht die meisten Felder neben ihr zweimal. Was macht sie mit der Linie selbst und mit ihren beiden Enden?</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>Free pla&amp;y</source>
        <translation>&amp;Freies Spiel</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>&amp;Daily puzzle</source>
        <translation>&amp;Tagesrätsel</translation>
    </message>
    <message>
        <source>Daily &amp;calendar</source>
        <translation>&amp;Kalender der Tagesrätsel</translation>
    </message>
    <message>
        <source>The &amp;game in play</source>
        <translation>&amp;Aktuelles Spiel</translation>
    </message>
    <message>
        <source>&amp;Back to the game before</source>
        <translation>&amp;Zurück zum vorigen Spiel</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Ne&amp;ustart</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Pre&amp;vious puzzle</source>
        <translation>&amp;Voriges Rätsel</translation>
    </message>
    <message>
        <source>Ne&amp;xt puzzle</source>
        <translation>Nächstes &amp;Rätsel</translation>
    </message>
    <message>
        <source>Pac&amp;ks</source>
        <translation>&amp;Pakete</translation>
    </message>
    <message>
        <source>&amp;Save the pack</source>
        <translation>Paket &amp;speichern</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Export the &amp;board…</source>
        <translation>&amp;Brett exportieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export the pac&amp;k…</source>
        <translation>Pa&amp;ket exportieren…</translation>
    </message>
    <message>
        <source>Export the p&amp;lan…</source>
        <translation>&amp;Plan exportieren…</translation>
    </message>
    <message>
        <source>Save a &amp;worksheet as PDF…</source>
        <translation>&amp;Arbeitsblatt als PDF speichern…</translation>
    </message>
    <message>
        <source>&amp;Print a worksheet…</source>
        <translation>Arbeitsblatt &amp;drucken…</translation>
    </message>
    <message>
        <source>Pr&amp;ogress</source>
        <translation>F&amp;ortschritt</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Pre&amp;ss the cell</source>
        <translation>Feld &amp;drücken</translation>
    </message>
    <message>
        <source>Pe&amp;ncil the cell</source>
        <translation>Feld &amp;vormerken</translation>
    </message>
    <message>
        <source>Pencil &amp;with the left button</source>
        <translation>Mit linker &amp;Maustaste vormerken</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Bleistift</translation>
    </message>
    <message>
        <source>Press &amp;the pencilled cells</source>
        <translation>Vorgemerkte &amp;Felder drücken</translation>
    </message>
    <message>
        <source>Press pencilled</source>
        <translation>Vorgemerkte drücken</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>Nach &amp;links</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>Nach &amp;rechts</translation>
    </message>
    <message>
        <source>&amp;Copy the board</source>
        <translation>Brett &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy the p&amp;lan</source>
        <translation>&amp;Plan kopieren</translation>
    </message>
    <message>
        <source>Copy the pu&amp;zzle for a chat</source>
        <translation>Rätsel für einen &amp;Chat kopieren</translation>
    </message>
    <message>
        <source>Copy the pac&amp;k for a chat</source>
        <translation>P&amp;aket für einen Chat kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste a board</source>
        <translation>Brett &amp;einfügen</translation>
    </message>
    <message>
        <source>Solve or &amp;edit a board</source>
        <translation>Brett &amp;lösen oder bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Add the board to a pack…</source>
        <translation>Brett zu einem Paket &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Add to a pack…</source>
        <translation>In ein Paket…</translation>
    </message>
    <message>
        <source>A little &amp;more help</source>
        <translation>Etwas &amp;mehr Hilfe</translation>
    </message>
    <message>
        <source>&amp;Hint: the next cell, and why</source>
        <translation>&amp;Tipp: das nächste Feld und warum</translation>
    </message>
    <message>
        <source>Show the whole &amp;plan</source>
        <translation>Ganzen &amp;Plan zeigen</translation>
    </message>
    <message>
        <source>Make the &amp;next press for me</source>
        <translation>&amp;Nächsten Zug für mich machen</translation>
    </message>
    <message>
        <source>Press for me</source>
        <translation>Für mich drücken</translation>
    </message>
    <message>
        <source>Play &amp;back the plan, or pause</source>
        <translation>Plan &amp;abspielen oder pausieren</translation>
    </message>
    <message>
        <source>&amp;Stop the search, playback or lesson</source>
        <translation>Suche, Wiedergabe oder Lektion &amp;stoppen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>&amp;Keep searching</source>
        <translation>Weiters&amp;uchen</translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>&amp;Review the game…</source>
        <translation>&amp;Rückblick auf das Spiel…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Next step of the &amp;lesson</source>
        <translation>Nächster Schritt der &amp;Lektion</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Zoom to &amp;fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>Show the coach &amp;panel</source>
        <translation>&amp;Coach anzeigen</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>&amp;Black and white tiles</source>
        <translation>Schwarz-&amp;weiße Kacheln</translation>
    </message>
    <message>
        <source>Show the &amp;clock</source>
        <translation>&amp;Uhr anzeigen</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;Bewegung reduzieren</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;About Fliptile</source>
        <translation>Über &amp;Fliptile</translation>
    </message>
    <message>
        <source>Recen&amp;t work</source>
        <translation>Zuletzt &amp;gespielt</translation>
    </message>
    <message>
        <source>Daily logic &amp;puzzle</source>
        <translation>Täglic&amp;hes Logikrätsel</translation>
    </message>
    <message>
        <source>Rule &amp;out the cell</source>
        <translation>Feld aus&amp;schließen</translation>
    </message>
    <message>
        <source>Rule out all that reaches a &amp;0</source>
        <translation>Alles ausschließen, was eine &amp;0 erreicht</translation>
    </message>
    <message>
        <source>Rule out with the left &amp;button</source>
        <translation>M&amp;it linker Maustaste ausschließen</translation>
    </message>
    <message>
        <source>Rule out</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>Go back to the last r&amp;ight position</source>
        <translation>&amp;Zur letzten richtigen Stellung zurückgehen</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurückgehen</translation>
    </message>
    <message>
        <source>Practise this &amp;technique</source>
        <translation>Diese Technik ü&amp;ben</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Nud&amp;ge: where to look</source>
        <translation>&amp;Wink: wo du suchen musst</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Ton</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>%n press(es), par %1, in %2</source>
        <translation>
            <numerusform>%n Zug, Par %1, in %2</numerusform>
            <numerusform>%n Züge, Par %1, in %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es), par %1, in %2, with help</source>
        <translation>
            <numerusform>%n Zug, Par %1, in %2, mit Hilfe</numerusform>
            <numerusform>%n Züge, Par %1, in %2, mit Hilfe</numerusform>
        </translation>
    </message>
    <message>
        <source>Fliptile daily %1</source>
        <translation>Fliptile-Tagesrätsel %1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Fliptile logic %1</source>
        <translation>Fliptile-Logikrätsel %1</translation>
    </message>
    <message>
        <source>Solved in %1, with help</source>
        <translation>Gelöst in %1, mit Hilfe</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Gelöst in %1</translation>
    </message>
</context>
<context>
    <name>ExportForms</name>
    <message>
        <source>Fliptile game, with its history</source>
        <translation>Fliptile-Spiel mit Verlauf</translation>
    </message>
    <message>
        <source>Contest answer</source>
        <translation>Wettbewerbsantwort</translation>
    </message>
    <message>
        <source>PNG picture with the plan</source>
        <translation>PNG-Bild mit Plan</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG picture with the plan</source>
        <translation>SVG-Bild mit Plan</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG-Bild</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Copied the board: %1</source>
        <translation>Brett kopiert: %1</translation>
    </message>
    <message>
        <source>Copied the best plan so far, which is not proven</source>
        <translation>Bisher bester Plan kopiert; er ist nicht als optimal bewiesen</translation>
    </message>
    <message>
        <source>Copied the plan</source>
        <translation>Plan kopiert</translation>
    </message>
    <message>
        <source>Export the board</source>
        <translation>Brett exportieren</translation>
    </message>
    <message>
        <source>Export the pack</source>
        <translation>Paket exportieren</translation>
    </message>
    <message>
        <source>Export the plan</source>
        <translation>Plan exportieren</translation>
    </message>
    <message>
        <source>%1 plan</source>
        <translation>%1 Plan</translation>
    </message>
    <message>
        <source>Copied the puzzle. Pasting it into Fliptile opens it</source>
        <translation>Rätsel kopiert. Einfügen in Fliptile öffnet es</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n puzzle(s). Pasting the text into Fliptile opens the pack</source>
        <translation>
            <numerusform>%n Rätsel kopiert. Einfügen des Textes in Fliptile öffnet das Paket</numerusform>
            <numerusform>%n Rätsel kopiert. Einfügen des Textes in Fliptile öffnet das Paket</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>Es wurde nichts kopiert. %1</translation>
    </message>
    <message>
        <source>Nothing was exported. For a PDF, save a worksheet.</source>
        <translation>Es wurde nichts exportiert. Speichere für ein PDF ein Arbeitsblatt.</translation>
    </message>
    <message>
        <source>Nothing was exported: the list of types has none for .%1 files.</source>
        <translation>Es wurde nichts exportiert: Die Liste enthält keinen Typ für .%1-Dateien.</translation>
    </message>
    <message>
        <source>Nothing was exported. %1 Choose the type “%2” instead.</source>
        <translation>Es wurde nichts exportiert. %1 Wähle stattdessen den Typ „%2“.</translation>
    </message>
    <message>
        <source>The boards were exported, but the type “%1” has dropped titles. “%2” keeps them.</source>
        <translation>Die Bretter wurden exportiert, aber beim Typ „%1“ sind Titel weggefallen. „%2“ behält sie.</translation>
    </message>
    <message>
        <source>The exported plan is the best so far. It is not proven optimal.</source>
        <translation>Der exportierte Plan ist der bisher beste. Er ist nicht als optimal bewiesen.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Datei ersetzen?</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>puzzles</source>
        <translation>Rätsel</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>%1 (cell %2 in a spreadsheet)</source>
        <translation>%1 (Zelle %2 in einer Tabellenkalkulation)</translation>
    </message>
    <message>
        <source>the board has more than %1 rows, past the limit of %2</source>
        <translation>das Brett hat mehr als %1 Zeilen und überschreitet die Grenze von %2</translation>
    </message>
    <message>
        <source>the board has more than %1 columns, past the limit of %2</source>
        <translation>das Brett hat mehr als %1 Spalten und überschreitet die Grenze von %2</translation>
    </message>
    <message>
        <source>the header %1 is past the limit of %2</source>
        <translation>die Kopfzeile %1 überschreitet die Grenze von %2</translation>
    </message>
    <message>
        <source>row %1 has %2, row 1 has %3</source>
        <translation>Zeile %1 hat %2, Zeile 1 hat %3</translation>
    </message>
    <message>
        <source>board %1 is %2, the given size is %3</source>
        <translation>Brett %1 ist %2 groß, angegeben ist %3</translation>
    </message>
    <message>
        <source>line %1 and %2 more: %3</source>
        <translation>Textzeile %1 und %2 weitere: %3</translation>
    </message>
    <message>
        <source>A board needs at least one row and one column, and %1 has none.</source>
        <translation>Ein Brett braucht mindestens eine Zeile und eine Spalte; bei %1 ist das nicht der Fall.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for %3.</source>
        <translation>%1 überschreitet die Grenze von %2 für %3.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for wrapped edges.</source>
        <translation>%1 überschreitet die Grenze von %2 für umlaufende Ränder.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a board with holes.</source>
        <translation>%1 überschreitet die Grenze von %2 für ein Brett mit Löchern.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2.</source>
        <translation>%1 überschreitet die Grenze von %2.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>three colours</source>
        <translation>drei Farben</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>%1 Farben</translation>
    </message>
    <message>
        <source>Per-cell shapes and links name their own cells, so the edges cannot wrap.</source>
        <translation>Formen je Feld und Verbindungen legen ihre Felder selbst fest, daher können die Ränder nicht umlaufen.</translation>
    </message>
    <message>
        <source>the board has a hole in %1, and the target has none</source>
        <translation>das Brett hat in %1 ein Loch, das Zielbild nicht</translation>
    </message>
    <message>
        <source>the target has a hole in %1, and the board has none</source>
        <translation>das Zielbild hat in %1 ein Loch, das Brett nicht</translation>
    </message>
    <message>
        <source>No %1 board has par %2: none needs more than %3.</source>
        <translation>Kein Brett der Größe %1 hat Par %2: Keines braucht mehr als %3.</translation>
    </message>
    <message>
        <source>No %1 board with par %2 was found. Try a lower par or another seed.</source>
        <translation>Es wurde kein Brett der Größe %1 mit Par %2 gefunden. Versuche ein kleineres Par oder einen anderen Startwert.</translation>
    </message>
    <message>
        <source>With this goal and these rules, every %1 board is already solved or unsolvable.</source>
        <translation>Mit diesem Ziel und diesen Regeln ist jedes Brett der Größe %1 schon gelöst oder unlösbar.</translation>
    </message>
    <message>
        <source>The search for a puzzle was stopped.</source>
        <translation>Die Suche nach einem Rätsel wurde gestoppt.</translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation>1 Feld</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 Felder</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 Zeile</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>1 board</source>
        <translation>1 Brett</translation>
    </message>
    <message>
        <source>%1 boards</source>
        <translation>%1 Bretter</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 der Größe %2</translation>
    </message>
    <message>
        <source>%1 of different sizes</source>
        <translation>%1 verschiedener Größe</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>with %1 the cells are digits, and no other symbol can be the lit one</source>
        <translation>bei %1 sind die Felder Ziffern, und kein anderes Symbol kann für „an“ stehen</translation>
    </message>
    <message>
        <source>the file does not give a shape for each cell</source>
        <translation>die Datei gibt nicht für jedes Feld eine Form an</translation>
    </message>
    <message>
        <source>board %1: %2</source>
        <translation>Brett %1: %2</translation>
    </message>
    <message>
        <source>a cell holds %1, which needs %2</source>
        <translation>ein Feld enthält %1, und dafür braucht es %2</translation>
    </message>
    <message>
        <source>the board has only holes</source>
        <translation>das Brett hat nur Löcher</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Textzeile %1: %2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>Textzeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>the input is past the limit of %1 MiB</source>
        <translation>die Eingabe überschreitet die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>reading was stopped</source>
        <translation>das Lesen wurde gestoppt</translation>
    </message>
    <message>
        <source>there is not enough memory to read this file</source>
        <translation>der Arbeitsspeicher reicht nicht, um diese Datei zu lesen</translation>
    </message>
    <message>
        <source>this is a random seed of Flip, which only Flip can deal; copy the game ID instead</source>
        <translation>das ist ein Zufallsstartwert von Flip, aus dem nur Flip ein Rätsel machen kann; kopiere stattdessen die Spiel-ID</translation>
    </message>
    <message>
        <source>the last hex digit has bits past the last cell</source>
        <translation>die letzte Hexziffer hat Bits hinter dem letzten Feld</translation>
    </message>
    <message>
        <source>found %1, expected a hex digit</source>
        <translation>%1 gefunden, erwartet: eine Hexziffer</translation>
    </message>
    <message>
        <source>found %1, expected a width and a height such as 5x5</source>
        <translation>%1 gefunden, erwartet: Breite und Höhe, etwa 5x5</translation>
    </message>
    <message>
        <source>the presses of this Flip ID have no one shape, and need links. %1</source>
        <translation>die Züge dieser Flip-ID haben keine einheitliche Form und brauchen Verbindungen. %1</translation>
    </message>
    <message>
        <source>the Flip ID&apos;s matrix has length %1, but its size needs %2 hex digits</source>
        <translation>die Matrix der Flip-ID hat die Länge %1, ihre Größe verlangt aber %2 Hexziffern</translation>
    </message>
    <message>
        <source>the Flip ID&apos;s grid has length %1, but its size needs %2 hex digits</source>
        <translation>das Raster der Flip-ID hat die Länge %1, ihre Größe verlangt aber %2 Hexziffern</translation>
    </message>
    <message>
        <source>this line is no Flip ID, and was left out</source>
        <translation>diese Textzeile ist keine Flip-ID und wurde ausgelassen</translation>
    </message>
    <message>
        <source>found %1, expected a Flip ID of the form WxH:MATRIX,GRID</source>
        <translation>%1 gefunden, erwartet: eine Flip-ID der Form WxH:MATRIX,GRID</translation>
    </message>
    <message>
        <source>found %1, expected KEY:LENGTH:VALUE; the save may be cut short</source>
        <translation>%1 gefunden, erwartet: KEY:LENGTH:VALUE; der Spielstand ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>the value has length %1, but its line says %2; the save is damaged or cut short</source>
        <translation>der Wert hat die Länge %1, seine Textzeile nennt aber %2; der Spielstand ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>found the move %1, expected a press on the %2 board</source>
        <translation>Zug %1 gefunden, erwartet: ein Zug auf dem Brett der Größe %2</translation>
    </message>
    <message>
        <source>move %1 is on %2, which cannot be pressed</source>
        <translation>Zug %1 liegt in %2, und dort lässt sich nicht drücken</translation>
    </message>
    <message>
        <source>the moves on the far side of this restart were left out</source>
        <translation>die Züge jenseits dieses Neustarts wurden ausgelassen</translation>
    </message>
    <message>
        <source>the text around the saved game was left out</source>
        <translation>der Text um den Spielstand herum wurde ausgelassen</translation>
    </message>
    <message>
        <source>the save has %1 twice; a file holds one saved game</source>
        <translation>der Spielstand enthält %1 zweimal; eine Datei fasst nur einen Spielstand</translation>
    </message>
    <message>
        <source>the save has no %1 line; it may be cut short</source>
        <translation>dem Spielstand fehlt die Textzeile %1; er ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>the save has version %1, expected version 1</source>
        <translation>der Spielstand hat Version %1, erwartet: Version 1</translation>
    </message>
    <message>
        <source>this is a save of the game %1, not of Flip</source>
        <translation>das ist ein Spielstand des Spiels %1, nicht von Flip</translation>
    </message>
    <message>
        <source>the save&apos;s NSTATES is %1, but its moves make %2; it is damaged or cut short</source>
        <translation>NSTATES ist im Spielstand %1, seine Züge ergeben aber %2; er ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>found STATEPOS %1, expected 1 to %2</source>
        <translation>STATEPOS %1 gefunden, erwartet: 1 bis %2</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>eine Zeichenkette</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2</source>
        <translation>&quot;%1&quot; muss Folgendes sein: %2</translation>
    </message>
    <message>
        <source>the key %1 is unknown</source>
        <translation>der Schlüssel %1 ist unbekannt</translation>
    </message>
    <message>
        <source>puzzle %1: %2</source>
        <translation>Rätsel %1: %2</translation>
    </message>
    <message>
        <source>a list with a string of digits for each row</source>
        <translation>eine Liste mit einer Ziffernfolge für jede Zeile</translation>
    </message>
    <message>
        <source>%1, or a list of rows</source>
        <translation>%1 oder eine Liste von Zeilen</translation>
    </message>
    <message>
        <source>a list of rows of the board&apos;s size, %1</source>
        <translation>eine Liste von Zeilen in der Größe des Bretts, %1</translation>
    </message>
    <message>
        <source>in the target, %1</source>
        <translation>im Zielbild: %1</translation>
    </message>
    <message>
        <source>a list of places for each of the board&apos;s places, which number %1</source>
        <translation>eine Liste von Positionen für jede Position des Bretts, insgesamt %1</translation>
    </message>
    <message>
        <source>the links of place %1 (%2): %3</source>
        <translation>die Verbindungen von Position %1 (%2): %3</translation>
    </message>
    <message>
        <source>there are %1, past the limit of %2 for this size</source>
        <translation>es sind %1, mehr als die Grenze von %2 für diese Größe</translation>
    </message>
    <message>
        <source>a hole cannot be pressed, so its list must be empty</source>
        <translation>ein Loch lässt sich nicht drücken, seine Liste muss also leer sein</translation>
    </message>
    <message>
        <source>each must be a place on the board, from 0 to %1</source>
        <translation>jede muss eine Position auf dem Brett sein, von 0 bis %1</translation>
    </message>
    <message>
        <source>place %1 is a hole</source>
        <translation>Position %1 ist ein Loch</translation>
    </message>
    <message>
        <source>a list for each row, with a string of nine 0s and 1s for each cell</source>
        <translation>eine Liste für jede Zeile, mit einer Folge von neun Nullen und Einsen für jedes Feld</translation>
    </message>
    <message>
        <source>the stencil in row %1, column %2 reaches past the edge</source>
        <translation>die Schablone in Zeile %1, Spalte %2 ragt über den Rand</translation>
    </message>
    <message>
        <source>&quot;links&quot; stand instead of a &quot;shape&quot;, so one of the two must go</source>
        <translation>&quot;links&quot; ersetzt &quot;shape&quot;, eines von beiden muss also weg</translation>
    </message>
    <message>
        <source>&quot;stencils&quot; need the shape &quot;per-cell&quot;</source>
        <translation>&quot;stencils&quot; braucht die Form &quot;per-cell&quot;</translation>
    </message>
    <message>
        <source>a list of [row, column] pairs on the %1 board, counted from 0</source>
        <translation>eine Liste von Paaren [Zeile, Spalte] auf dem Brett der Größe %1, ab 0 gezählt</translation>
    </message>
    <message>
        <source>a number from 0 to the number of moves</source>
        <translation>eine Zahl von 0 bis zur Anzahl der Züge</translation>
    </message>
    <message>
        <source>this .fliptile file is damaged or cut short: %1</source>
        <translation>diese .fliptile-Datei ist beschädigt oder abgeschnitten: %1</translation>
    </message>
    <message>
        <source>this .fliptile file has version %1, from a newer Fliptile; this one reads up to version %2</source>
        <translation>diese .fliptile-Datei hat Version %1 und stammt von einem neueren Fliptile; dieses liest bis Version %2</translation>
    </message>
    <message>
        <source>a whole number from 1 up</source>
        <translation>eine ganze Zahl ab 1</translation>
    </message>
    <message>
        <source>a list of one or more puzzles</source>
        <translation>eine Liste mit mindestens einem Rätsel</translation>
    </message>
    <message>
        <source>a file with a &quot;history&quot; must have exactly one puzzle</source>
        <translation>eine Datei mit &quot;history&quot; muss genau ein Rätsel enthalten</translation>
    </message>
    <message>
        <source>this bracket is never closed; the file may be cut short</source>
        <translation>diese Klammer wird nie geschlossen; die Datei ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>the text around the JSON was left out</source>
        <translation>der Text um das JSON herum wurde ausgelassen</translation>
    </message>
    <message>
        <source>a picture: rows of 0s and 1s, with at least one 1, and with odd sides up to %1</source>
        <translation>ein Bild: Zeilen aus Nullen und Einsen, mit mindestens einer 1 und ungeraden Seitenlängen bis %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>Contest text</source>
        <translation>Wettbewerbstext</translation>
    </message>
    <message>
        <source>Bare grid</source>
        <translation>Reines Raster</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>Nested arrays</source>
        <translation>Verschachtelte Arrays</translation>
    </message>
    <message>
        <source>Flip game ID</source>
        <translation>Flip-Spiel-ID</translation>
    </message>
    <message>
        <source>Fliptile file</source>
        <translation>Fliptile-Datei</translation>
    </message>
    <message>
        <source>this is a picture; boards are read from text, such as rows of 1 and 0</source>
        <translation>das ist ein Bild; Bretter werden aus Text gelesen, etwa aus Zeilen mit 1 und 0</translation>
    </message>
    <message>
        <source>this is a workbook, an office document or a ZIP archive; save the board as CSV or plain text, or copy its cells and paste them</source>
        <translation>das ist eine Arbeitsmappe, ein Office-Dokument oder ein ZIP-Archiv; speichere das Brett als CSV oder reinen Text, oder kopiere seine Zellen und füge sie ein</translation>
    </message>
    <message>
        <source>this is a PDF document; copy the board from it as text</source>
        <translation>das ist ein PDF-Dokument; kopiere das Brett daraus als Text</translation>
    </message>
    <message>
        <source>this is a web page or formatted text; save the board as plain text</source>
        <translation>das ist eine Webseite oder formatierter Text; speichere das Brett als reinen Text</translation>
    </message>
    <message>
        <source>this is a compressed file; unpack it first</source>
        <translation>das ist eine komprimierte Datei; entpacke sie zuerst</translation>
    </message>
    <message>
        <source>the text is UTF-16 or UTF-32, but it is damaged or cut short</source>
        <translation>der Text ist UTF-16 oder UTF-32, aber beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>das ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>The folder %1 does not exist</source>
        <translation>Den Ordner %1 gibt es nicht</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>it is not a Fliptile pack and nothing else, so some of it would be lost</source>
        <translation>die Datei ist kein reines Fliptile-Paket, ein Teil davon ginge also verloren</translation>
    </message>
    <message>
        <source>it holds a game, whose moves would be lost</source>
        <translation>die Datei enthält ein Spiel, dessen Züge verloren gingen</translation>
    </message>
    <message>
        <source>it gives a key twice, and one of the two would be lost</source>
        <translation>die Datei nennt einen Schlüssel zweimal, und einer der beiden ginge verloren</translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: it is not one cell</source>
        <translation>%1 kann nicht das Symbol für „an“ sein: Es ist kein einzelnes Feld</translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: the cells are %2</source>
        <translation>%1 kann nicht das Symbol für „an“ sein: Die Felder sind %2</translation>
    </message>
    <message>
        <source>the game&apos;s moves were made under other rules, so only its current position was kept</source>
        <translation>die Züge des Spiels wurden nach anderen Regeln gemacht, daher wurde nur seine aktuelle Stellung übernommen</translation>
    </message>
    <message>
        <source>%1 is lit</source>
        <translation>%1 ist an</translation>
    </message>
    <message>
        <source>%1 is unlit</source>
        <translation>%1 ist aus</translation>
    </message>
    <message>
        <source>%1, where %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>_ is a hole</source>
        <translation>_ ist ein Loch</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the answer to board %1 is missing, of %2 in all</source>
        <translation>die Antwort zu Brett %1 fehlt (insgesamt %2)</translation>
    </message>
    <message>
        <source>this line is no plan, and %1</source>
        <translation>diese Textzeile ist kein Plan, und %1</translation>
    </message>
    <message>
        <source>the plan is %1, but board %2 is %3</source>
        <translation>der Plan ist %1 groß, Brett %2 aber %3</translation>
    </message>
    <message>
        <source>row %1 of the plan has %2, but board %3 is %4</source>
        <translation>Zeile %1 des Plans hat %2, Brett %3 ist aber %4 groß</translation>
    </message>
    <message>
        <source>the plan has a hole in %1, and board %2 has none</source>
        <translation>der Plan hat in %1 ein Loch, Brett %2 nicht</translation>
    </message>
    <message>
        <source>this is an extra answer, after those for %1</source>
        <translation>das ist eine überzählige Antwort, nach denen für %1</translation>
    </message>
    <message>
        <source>the plan ends after %1, but board %2 is %3</source>
        <translation>der Plan endet nach %1, Brett %2 ist aber %3 groß</translation>
    </message>
    <message>
        <source>found the row %1, expected %2; a file has one pair of symbols</source>
        <translation>Zeile %1 gefunden, erwartet: %2; eine Datei hat nur ein Symbolpaar</translation>
    </message>
    <message>
        <source>the brackets in %1 do not make an array of rows</source>
        <translation>die Klammern in %1 ergeben kein Array von Zeilen</translation>
    </message>
    <message>
        <source>the board ends after %1, the header says %2</source>
        <translation>das Brett hat nur %1, die Kopfzeile nennt %2</translation>
    </message>
    <message>
        <source>this board is not of the size in its title</source>
        <translation>dieses Brett hat nicht die Größe, die in seinem Titel steht</translation>
    </message>
    <message>
        <source>the rows are not aligned; a space is no cell, so write unlit cells as dots</source>
        <translation>die Zeilen sind nicht bündig; ein Leerzeichen ist kein Feld, schreibe ausgeschaltete Felder also als Punkte</translation>
    </message>
    <message>
        <source>this line says %1, but the file has %2</source>
        <translation>diese Textzeile nennt %1, die Datei hat aber %2</translation>
    </message>
    <message>
        <source>%1 is neither the side nor the number of the boards: what follows is %2 of %3</source>
        <translation>%1 ist weder die Seitenlänge noch die Anzahl der Bretter; danach steht: %2, je Zeile %3</translation>
    </message>
    <message>
        <source>%1 is neither the side nor the number of the boards: what follows is %2</source>
        <translation>%1 ist weder die Seitenlänge noch die Anzahl der Bretter; danach steht: %2</translation>
    </message>
    <message>
        <source>%1; if these pairs are the places of lit cells, write the board out as rows instead</source>
        <translation>%1; sind diese Paare die Positionen leuchtender Felder, schreibe das Brett stattdessen in Zeilen aus</translation>
    </message>
    <message>
        <source>no cells follow the header %1</source>
        <translation>auf die Kopfzeile %1 folgen keine Felder</translation>
    </message>
    <message>
        <source>this row is one too many: the header says %1</source>
        <translation>diese Zeile ist eine zu viel: Die Kopfzeile nennt %1</translation>
    </message>
    <message>
        <source>this line is one too many: the header says %1</source>
        <translation>diese Textzeile ist eine zu viel: Die Kopfzeile nennt %1</translation>
    </message>
    <message>
        <source>the rows under %1 have no header; if they are an answer, head them &quot;Output&quot;</source>
        <translation>die Zeilen unter %1 haben keine Kopfzeile; sind sie eine Antwort, setze die Überschrift &quot;Output&quot; darüber</translation>
    </message>
    <message>
        <source>found %1, expected a header with the rows and columns of a board</source>
        <translation>%1 gefunden, erwartet: eine Kopfzeile mit den Zeilen und Spalten eines Bretts</translation>
    </message>
    <message>
        <source>found %1, expected the side of a board</source>
        <translation>%1 gefunden, erwartet: die Seitenlänge eines Bretts</translation>
    </message>
    <message>
        <source>the header %1 leaves no room for a cell</source>
        <translation>die Kopfzeile %1 lässt keinen Platz für ein Feld</translation>
    </message>
    <message>
        <source>this line ends the boards, so the data after it was left out</source>
        <translation>diese Textzeile beendet die Bretter, die Daten danach wurden also ausgelassen</translation>
    </message>
    <message>
        <source>the line has %1 after its header, but %2 takes %3</source>
        <translation>die Textzeile hat nach ihrem Kopf %1, aber %2 braucht %3</translation>
    </message>
    <message>
        <source>the cells are in groups that are not the rows of %1; a header gives rows first</source>
        <translation>die Felder stehen in Gruppen, die nicht die Zeilen von %1 sind; eine Kopfzeile nennt zuerst die Zeilen</translation>
    </message>
    <message>
        <source>the board is %1, but %2 was expected</source>
        <translation>das Brett ist %1 groß, erwartet wurde aber %2</translation>
    </message>
    <message>
        <source>the board ends after %1, the given size says %2</source>
        <translation>das Brett hat nur %1, die angegebene Größe nennt %2</translation>
    </message>
    <message>
        <source>the line has %1, but those above it have one each</source>
        <translation>die Textzeile hat %1, die darüber aber je eines</translation>
    </message>
    <message>
        <source>row %1 has %2, the given size says %3</source>
        <translation>Zeile %1 hat %2, die angegebene Größe nennt %3</translation>
    </message>
    <message>
        <source>row %1 has %2, the header says %3</source>
        <translation>Zeile %1 hat %2, die Kopfzeile nennt %3</translation>
    </message>
    <message>
        <source>%1 cannot be the symbol of a hole: it is not one cell</source>
        <translation>%1 kann nicht das Symbol für ein Loch sein: Es ist kein einzelnes Feld</translation>
    </message>
    <message>
        <source>%1 cannot stand for both a lit cell and a hole</source>
        <translation>%1 kann nicht zugleich für ein leuchtendes Feld und ein Loch stehen</translation>
    </message>
    <message>
        <source>a file cannot have both _ and ^ beside a hole&apos;s symbol</source>
        <translation>eine Datei kann neben dem Symbol für ein Loch nicht sowohl _ als auch ^ enthalten</translation>
    </message>
    <message>
        <source>the text %1 was left out</source>
        <translation>der Text %1 wurde ausgelassen</translation>
    </message>
    <message>
        <source>a digit below %1</source>
        <translation>eine Ziffer unter %1</translation>
    </message>
    <message>
        <source>found %1, expected %2</source>
        <translation>%1 gefunden, erwartet: %2</translation>
    </message>
    <message>
        <source>found an empty cell, expected %1</source>
        <translation>leeres Feld gefunden, erwartet: %1</translation>
    </message>
    <message>
        <source>this array mixes rows with whole boards</source>
        <translation>dieses Array mischt Zeilen mit ganzen Brettern</translation>
    </message>
    <message>
        <source>found %1, expected a row in quotation marks</source>
        <translation>%1 gefunden, erwartet: eine Zeile in Anführungszeichen</translation>
    </message>
    <message>
        <source>brackets are nested past the limit of %1 levels</source>
        <translation>die Klammern sind tiefer verschachtelt als die erlaubten %1 Ebenen</translation>
    </message>
    <message>
        <source>found %1, expected the closing bracket %2</source>
        <translation>%1 gefunden, erwartet: die schließende Klammer %2</translation>
    </message>
    <message>
        <source>this table has merged cells; a board needs a cell for each place</source>
        <translation>diese Tabelle hat verbundene Zellen; ein Brett braucht für jede Position eine Zelle</translation>
    </message>
    <message>
        <source>this LaTeX matrix is never ended; the file may be cut short</source>
        <translation>diese LaTeX-Matrix wird nie beendet; die Datei ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>what stands under an output heading was left out</source>
        <translation>was unter einer Ausgabe-Überschrift steht, wurde ausgelassen</translation>
    </message>
    <message>
        <source>found an empty row, expected cells</source>
        <translation>leere Zeile gefunden, erwartet: Felder</translation>
    </message>
    <message>
        <source>found %1 outside the brackets of the array</source>
        <translation>%1 außerhalb der Klammern des Arrays gefunden</translation>
    </message>
    <message>
        <source>This form cannot hold holes.</source>
        <translation>Dieses Format kann keine Löcher speichern.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a Flip ID.</source>
        <translation>%1 überschreitet die Grenze von %2 für eine Flip-ID.</translation>
    </message>
    <message>
        <source>The matrix of a Flip ID cannot hold what these presses do.</source>
        <translation>Die Matrix einer Flip-ID kann nicht speichern, was diese Züge bewirken.</translation>
    </message>
    <message>
        <source>On this %1 board, a Flip ID cannot tell these rules from simpler ones.</source>
        <translation>Auf diesem Brett der Größe %1 kann eine Flip-ID diese Regeln nicht von einfacheren unterscheiden.</translation>
    </message>
    <message>
        <source>This form cannot hold a goal other than turning every cell off.</source>
        <translation>Dieses Format kann kein anderes Ziel speichern, als alle Felder auszuschalten.</translation>
    </message>
    <message>
        <source>This form cannot hold %1.</source>
        <translation>Dieses Format kann nicht %1 speichern.</translation>
    </message>
    <message>
        <source>This form holds only the classic rules.</source>
        <translation>Dieses Format speichert nur die klassischen Regeln.</translation>
    </message>
    <message>
        <source>There is no board to write.</source>
        <translation>Es gibt kein Brett zum Schreiben.</translation>
    </message>
    <message>
        <source>In this form, these boards and their holes would not read back as they are.</source>
        <translation>In diesem Format ließen sich diese Bretter und ihre Löcher nicht unverändert wieder einlesen.</translation>
    </message>
    <message>
        <source>Without their sizes, these boards would not read back as they are.</source>
        <translation>Ohne ihre Größen ließen sich diese Bretter nicht unverändert wieder einlesen.</translation>
    </message>
    <message>
        <source>In this form the boards would pass the limit of %1 MiB, and not read back.</source>
        <translation>In diesem Format würden die Bretter die Grenze von %1 MiB überschreiten und ließen sich nicht wieder einlesen.</translation>
    </message>
    <message>
        <source>No way of pressing meets the clue in %1.</source>
        <translation>Der Hinweis in %1 lässt sich durch keine Wahl von Zügen erfüllen.</translation>
    </message>
    <message>
        <source>No way of pressing meets these %1 clues at once: %2.</source>
        <translation>Diese %1 Hinweise lassen sich durch keine Wahl von Zügen zugleich erfüllen: %2.</translation>
    </message>
    <message>
        <source>It has no plan.</source>
        <translation>Es hat keinen Plan.</translation>
    </message>
    <message>
        <source>It has more than one plan, so the clues alone do not say what to press.</source>
        <translation>Es hat mehr als einen Plan, die Hinweise allein sagen also nicht, was zu drücken ist.</translation>
    </message>
    <message>
        <source>It has exactly one plan, but steps of up to three clues do not find it.</source>
        <translation>Es hat genau einen Plan, aber Schritte mit bis zu drei Hinweisen finden ihn nicht.</translation>
    </message>
    <message>
        <source>It has exactly one plan, and is easy: one clue at a time finds it.</source>
        <translation>Es hat genau einen Plan und ist leicht: Ein Hinweis pro Schritt genügt.</translation>
    </message>
    <message>
        <source>It has exactly one plan, and is medium: some steps take two clues.</source>
        <translation>Es hat genau einen Plan und ist mittelschwer: Manche Schritte brauchen zwei Hinweise.</translation>
    </message>
    <message>
        <source>It has exactly one plan, and is hard: some steps take three clues.</source>
        <translation>Es hat genau einen Plan und ist schwer: Manche Schritte brauchen drei Hinweise.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a board with numbers.</source>
        <translation>%1 überschreitet die Grenze von %2 für ein Brett mit Zahlen.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a board with switches or locks.</source>
        <translation>%1 überschreitet die Grenze von %2 für ein Brett mit Schaltern oder Sperren.</translation>
    </message>
    <message>
        <source>Numbers need two colours and the goal of turning every light off.</source>
        <translation>Zahlen brauchen zwei Farben und das Ziel, alle Lichter auszuschalten.</translation>
    </message>
    <message>
        <source>Logic puzzles are made with %1 to %2 rows and columns, not as %3.</source>
        <translation>Logikrätsel werden mit %1 bis %2 Zeilen und Spalten erzeugt, nicht in der Größe %3.</translation>
    </message>
    <message>
        <source>No %1 logic puzzle of this difficulty was found. Try another size, shape or difficulty.</source>
        <translation>Es wurde kein Logikrätsel der Größe %1 mit dieser Schwierigkeit gefunden. Versuche eine andere Größe, Form oder Schwierigkeit.</translation>
    </message>
    <message>
        <source>the numbers say which cells are lit, so no other symbol can be the lit one</source>
        <translation>die Zahlen sagen, welche Felder leuchten, daher kann kein anderes Symbol für „an“ stehen</translation>
    </message>
    <message>
        <source>this copy of a board of Flip is damaged or cut short; copy its game ID instead</source>
        <translation>diese Kopie eines Flip-Bretts ist beschädigt oder abgeschnitten; kopiere stattdessen seine Spiel-ID</translation>
    </message>
    <message>
        <source>the text around the board was left out</source>
        <translation>der Text um das Brett herum wurde ausgelassen</translation>
    </message>
    <message>
        <source>row %1 holds %2, expected %3</source>
        <translation>Zeile %1 enthält %2, erwartet: %3</translation>
    </message>
    <message>
        <source>the board has a switch in %1, and the target has none</source>
        <translation>das Brett hat in %1 einen Schalter, das Zielbild aber nicht</translation>
    </message>
    <message>
        <source>the target has a switch in %1, and the board has none</source>
        <translation>das Zielbild hat in %1 einen Schalter, das Brett aber nicht</translation>
    </message>
    <message>
        <source>in &quot;locked&quot;, %1</source>
        <translation>in &quot;locked&quot;: %1</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 oder 1</translation>
    </message>
    <message>
        <source>in &quot;counts&quot;, %1</source>
        <translation>in &quot;counts&quot;: %1</translation>
    </message>
    <message>
        <source>a digit or &quot;.&quot;</source>
        <translation>eine Ziffer oder &quot;.&quot;</translation>
    </message>
    <message>
        <source>the number %1 in %2 stands on a hole</source>
        <translation>die Zahl %1 in %2 steht auf einem Loch</translation>
    </message>
    <message>
        <source>the number %1 in %2 stands on a switch, which has no light</source>
        <translation>die Zahl %1 in %2 steht auf einem Schalter, der kein Licht hat</translation>
    </message>
    <message>
        <source>the number %1 in %2 is odd, so its light must be lit</source>
        <translation>die Zahl %1 in %2 ist ungerade, also muss ihr Licht an sein</translation>
    </message>
    <message>
        <source>the number %1 in %2 is even, so its light must be unlit</source>
        <translation>die Zahl %1 in %2 ist gerade, also muss ihr Licht aus sein</translation>
    </message>
    <message>
        <source>the encoding %1 is unknown; the usual names are such as windows-1252, GBK and Shift_JIS</source>
        <translation>die Kodierung %1 ist unbekannt; übliche Namen sind etwa windows-1252, GBK und Shift_JIS</translation>
    </message>
    <message>
        <source>this is not a text file, unless it is UTF-16</source>
        <translation>das ist keine Textdatei, es sei denn, sie ist in UTF-16</translation>
    </message>
    <message>
        <source>some of the cells could not be decoded</source>
        <translation>einige Felder ließen sich nicht dekodieren</translation>
    </message>
    <message>
        <source>%1 may be a part of the board, but is not all cells; mend it, or delete it</source>
        <translation>%1 gehört vielleicht zum Brett, besteht aber nicht nur aus Feldern; korrigiere oder lösche es</translation>
    </message>
    <message>
        <source>these underscores may be holes; if they are a ruler, delete them</source>
        <translation>diese Unterstriche sind vielleicht Löcher; sind sie eine Trennlinie, lösche sie</translation>
    </message>
    <message>
        <source>this line may have more than one row or board; give each a line of its own</source>
        <translation>diese Textzeile enthält vielleicht mehrere Zeilen oder Bretter; schreibe sie jeweils in eine eigene Textzeile</translation>
    </message>
    <message>
        <source>the rows start in different columns, so the spaces may be holes</source>
        <translation>die Zeilen beginnen in verschiedenen Spalten, die Leerzeichen sind also vielleicht Löcher</translation>
    </message>
    <message>
        <source>these dashes may be a row; if they are a ruler, delete them</source>
        <translation>diese Striche sind vielleicht eine Zeile; sind sie eine Trennlinie, lösche sie</translation>
    </message>
    <message>
        <source>this board is not of the size that the text states</source>
        <translation>dieses Brett hat nicht die Größe, die der Text nennt</translation>
    </message>
    <message>
        <source>the line above may be a damaged row, and no title</source>
        <translation>die Textzeile darüber ist vielleicht eine beschädigte Zeile des Bretts und kein Titel</translation>
    </message>
    <message>
        <source>this is not like the other boards; give it a title if it is one, or else delete it</source>
        <translation>das sieht nicht aus wie die anderen Bretter; gib ihm einen Titel, wenn es eines ist, oder lösche es</translation>
    </message>
    <message>
        <source>the commas may be decimal commas; if they part cells, write a row on each line</source>
        <translation>die Kommas sind vielleicht Dezimalkommas; trennen sie Felder, schreibe jede Zeile in eine eigene Textzeile</translation>
    </message>
    <message>
        <source>the underscores may be holes; if they part rows, write / for them</source>
        <translation>die Unterstriche sind vielleicht Löcher; trennen sie Zeilen, schreibe stattdessen /</translation>
    </message>
    <message>
        <source>these may be boards side by side</source>
        <translation>das sind vielleicht Bretter nebeneinander</translation>
    </message>
    <message>
        <source>a column of cells may be missing in the gap</source>
        <translation>in der Lücke fehlt vielleicht eine Spalte von Feldern</translation>
    </message>
    <message>
        <source>a row here may be a whole board</source>
        <translation>eine Zeile ist hier vielleicht ein ganzes Brett</translation>
    </message>
    <message>
        <source>a goal must follow a start of the same size</source>
        <translation>ein Ziel muss auf ein Startbrett derselben Größe folgen</translation>
    </message>
    <message>
        <source>the second of these two boards may be the goal or the solution of the first; head it &quot;Goal:&quot; or &quot;Solution:&quot;, or number the boards</source>
        <translation>das zweite dieser beiden Bretter ist vielleicht das Ziel oder die Lösung des ersten; schreibe &quot;Goal:&quot; oder &quot;Solution:&quot; darüber, oder nummeriere die Bretter</translation>
    </message>
    <message>
        <source>this line may be a row, or a header with its cells</source>
        <translation>diese Textzeile ist vielleicht eine Zeile des Bretts oder eine Kopfzeile samt Feldern</translation>
    </message>
    <message>
        <source>the header says %1, but the board is %2: rows come first, then columns</source>
        <translation>die Kopfzeile sagt %1, das Brett ist aber %2: Erst kommen die Zeilen, dann die Spalten</translation>
    </message>
    <message>
        <source>no board was found; expected rows of cells, such as 1 0 1, and not under an output heading</source>
        <translation>es wurde kein Brett gefunden; erwartet werden Zeilen von Feldern wie 1 0 1, die nicht unter einer Ausgabe-Überschrift stehen</translation>
    </message>
    <message>
        <source>this may be a board, or more of the output above it; head it &quot;Input&quot; or &quot;Output&quot;</source>
        <translation>das ist vielleicht ein Brett oder gehört noch zur Ausgabe darüber; schreibe &quot;Input&quot; oder &quot;Output&quot; darüber</translation>
    </message>
    <message>
        <source>the empty cells may be part of the board, or only lie round it</source>
        <translation>die leeren Felder gehören vielleicht zum Brett oder liegen nur darum herum</translation>
    </message>
    <message>
        <source>%1 may say which symbol is the lit one</source>
        <translation>%1 sagt vielleicht, welches Symbol für „an“ steht</translation>
    </message>
    <message>
        <source>%1 may state a rule, and rules are not read from such text; if it states none, delete it</source>
        <translation>%1 nennt vielleicht eine Regel, und aus solchem Text werden keine Regeln gelesen; nennt er keine, lösche ihn</translation>
    </message>
    <message>
        <source>%1 may say that the board is not whole; if it is, delete that</source>
        <translation>%1 könnte heißen, dass das Brett unvollständig ist; ist es vollständig, lösche diesen Text</translation>
    </message>
    <message>
        <source>This form cannot hold switches, locked cells or numbers.</source>
        <translation>Dieses Format kann keine Schalter, gesperrten Felder oder Zahlen speichern.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 places for links.</source>
        <translation>%1 überschreitet die Grenze von %2 Positionen für Verbindungen.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 places for a board with &quot;places&quot;</source>
        <translation>%1 überschreitet die Grenze von %2 Positionen für ein Brett mit &quot;places&quot;</translation>
    </message>
    <message>
        <source>one list with [x, y] or null for each of the board&apos;s places, which number %1</source>
        <translation>eine Liste mit [x, y] oder null für jede Position des Bretts, insgesamt %1</translation>
    </message>
    <message>
        <source>the centre of place %1 (%2): %3</source>
        <translation>der Mittelpunkt von Position %1 (%2): %3</translation>
    </message>
    <message>
        <source>a hole is not drawn, so it must be null</source>
        <translation>ein Loch wird nicht gezeichnet, er muss also null sein</translation>
    </message>
    <message>
        <source>it must be [x, y], two numbers from -%1 to %1</source>
        <translation>er muss [x, y] sein, zwei Zahlen von -%1 bis %1</translation>
    </message>
    <message>
        <source>place %1 is there already, and one would hide the other</source>
        <translation>dort liegt schon Position %1, und eine würde die andere verdecken</translation>
    </message>
    <message>
        <source>%1 may say that the cells are in another order; write the rows from the top, and delete that</source>
        <translation>%1 könnte heißen, dass die Felder in anderer Reihenfolge stehen; schreibe die Zeilen von oben nach unten und lösche diesen Text</translation>
    </message>
    <message>
        <source>This form cannot hold the places where the cells are drawn.</source>
        <translation>Dieses Format kann nicht speichern, wo die Felder gezeichnet werden.</translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: this list does not use it</source>
        <translation>%1 kann nicht das Symbol für „an“ sein: Diese Liste verwendet es nicht</translation>
    </message>
    <message>
        <source>%1 is not a pair of whole numbers</source>
        <translation>%1 ist kein Paar ganzer Zahlen</translation>
    </message>
    <message>
        <source>this pair is past the %1 that the graph has; before another graph, leave a blank line</source>
        <translation>dieses Paar geht über die angegebene Anzahl (%1) hinaus; lass vor einem weiteren Graphen eine Leerzeile</translation>
    </message>
    <message>
        <source>a graph has from 1 to %1 lights</source>
        <translation>ein Graph hat 1 bis %1 Lichter</translation>
    </message>
    <message>
        <source>the pairs end after %1, and this line says %2</source>
        <translation>die Paare enden nach %1, aber diese Zeile nennt %2</translation>
    </message>
    <message>
        <source>there is no light %1: they count from 1 to %2</source>
        <translation>es gibt kein Licht %1: Sie zählen von 1 bis %2</translation>
    </message>
    <message>
        <source>no graph was found, which would start with its numbers of lights and of pairs</source>
        <translation>es wurde kein Graph gefunden; er begänne mit der Anzahl seiner Lichter und Paare</translation>
    </message>
    <message>
        <source>%1 is no part of the list, and may change it; mend it or delete it</source>
        <translation>%1 gehört nicht zur Liste und könnte sie ändern; korrigiere oder lösche es</translation>
    </message>
    <message>
        <source>this line counts %1 in the list, which has %2</source>
        <translation>diese Zeile nennt %1 Einträge, aber die Liste hat %2</translation>
    </message>
    <message>
        <source>this %1 is not closed</source>
        <translation>dieses %1 wird nicht geschlossen</translation>
    </message>
    <message>
        <source>%1 is not the number of a light</source>
        <translation>%1 ist nicht die Nummer eines Lichts</translation>
    </message>
    <message>
        <source>there is no light %1: they count from 0 to %2</source>
        <translation>es gibt kein Licht %1: Sie zählen von 0 bis %2</translation>
    </message>
    <message>
        <source>this switch names light %1 twice</source>
        <translation>dieser Schalter nennt Licht %1 zweimal</translation>
    </message>
    <message>
        <source>a machine&apos;s lights are written as in [#..#] or [1001]</source>
        <translation>die Lichter einer Maschine schreibt man wie in [#..#] oder [1001]</translation>
    </message>
    <message>
        <source>a machine is past the limit of %1 lights and %1 switches</source>
        <translation>eine Maschine überschreitet die Grenze von %1 Lichtern und %1 Schaltern</translation>
    </message>
    <message>
        <source>this machine has no switches, which would follow its lights as in [#.] (0) (0,1)</source>
        <translation>diese Maschine hat keine Schalter; sie folgen auf die Lichter wie in [#.] (0) (0,1)</translation>
    </message>
    <message>
        <source>the number after each row may be a switch or a remark; for a board, delete the numbers, and for machines, add {} to one</source>
        <translation>die Zahl hinter jeder Zeile kann ein Schalter oder eine Anmerkung sein; lösche die Zahlen für ein Brett, oder hänge für Maschinen an eine {} an</translation>
    </message>
    <message>
        <source>each line may be a board, or a row of several; put / between the rows of a board, or a wide gap between boards</source>
        <translation>jede Zeile kann ein Brett oder eine Reihe mehrerer Bretter sein; setze / zwischen die Reihen eines Bretts oder eine breite Lücke zwischen Bretter</translation>
    </message>
</context>
<context>
    <name>Geometry</name>
    <message>
        <source>row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <comment>short for row and column</comment>
        <translation>Z%1S%2</translation>
    </message>
    <message>
        <source>row %1, gap %2</source>
        <translation>Zeile %1, Lücke %2</translation>
    </message>
    <message>
        <source>row %1, hexagon %2</source>
        <translation>Zeile %1, Sechseck %2</translation>
    </message>
    <message>
        <source>r%1h%2</source>
        <comment>short for row and hexagon</comment>
        <translation>Z%1S%2</translation>
    </message>
    <message>
        <source>gap %1</source>
        <translation>Lücke %1</translation>
    </message>
    <message>
        <source>switch %1</source>
        <translation>Schalter %1</translation>
    </message>
    <message>
        <source>light %1</source>
        <translation>Licht %1</translation>
    </message>
</context>
<context>
    <name>HelpQuestion</name>
    <message>
        <source>Seeing the plan of “%1” counts as help: a win then earns only one star.</source>
        <translation>Den Plan von „%1“ anzusehen zählt als Hilfe: Ein Sieg bringt dann nur einen Stern.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>This shows the plan.</source>
        <translation>Das zeigt den Plan.</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>Once you have seen the plan of “%1”, you can no longer go on to par without help.</source>
        <translation>Hast du den Plan von „%1“ gesehen, kannst du nicht mehr ohne Hilfe bis zum Par weiterspielen.</translation>
    </message>
</context>
<context>
    <name>HintBindings</name>
    <message>
        <source>&amp;Hint: where to look, then why, then the move</source>
        <translation>&amp;Tipp: wo du suchen musst, dann warum, dann der Schritt</translation>
    </message>
    <message>
        <source>Make the &amp;next move for me</source>
        <translation>&amp;Nächsten Schritt für mich machen</translation>
    </message>
</context>
<context>
    <name>KeyCard</name>
    <message>
        <source>Pressed. A second press takes it back.</source>
        <translation>Gedrückt. Ein zweiter Druck nimmt das zurück.</translation>
    </message>
    <message>
        <source>Ruled out, by a right click, a drag or X.</source>
        <translation>Ausgeschlossen, per Rechtsklick, Ziehen oder X.</translation>
    </message>
    <message>
        <source>Used up. A middle click on it rules out all that reaches it.</source>
        <translation>Aufgebraucht. Ein Mittelklick darauf schließt alles aus, was die Zahl erreicht.</translation>
    </message>
    <message>
        <source>This clue can no longer be met.</source>
        <translation>Dieser Hinweis ist nicht mehr erfüllbar.</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message>
        <source>This cell is pressed. To rule it out, first take the press back.</source>
        <translation>Dieses Feld ist gedrückt. Um es auszuschließen, nimm erst den Zug zurück.</translation>
    </message>
    <message>
        <source>A locked cell is ruled out already.</source>
        <translation>Ein gesperrtes Feld ist schon ausgeschlossen.</translation>
    </message>
    <message>
        <source>Only a number at 0 rules out the cells that reach it.</source>
        <translation>Nur eine Zahl, die auf 0 steht, schließt die Felder aus, die sie erreichen.</translation>
    </message>
</context>
<context>
    <name>MethodWords</name>
    <message>
        <source>Aim for this in every cell: %1.</source>
        <translation>Das Ziel für jedes Feld: %1.</translation>
    </message>
    <message>
        <source>Chase the lights in the order that “Show it on the board” gives. For each light, press the cell that is pointed out until the light matches the goal.</source>
        <translation>Jage die Lichter in der Reihenfolge, die „Auf dem Brett zeigen“ angibt. Drücke für jedes Licht das angezeigte Feld, bis das Licht dem Ziel entspricht.</translation>
    </message>
    <message>
        <source>Chase down: press below each lit cell.</source>
        <translation>Jage nach unten: Drücke unter jedem leuchtenden Feld.</translation>
    </message>
    <message>
        <source>Chase down: press below each cell until it matches the goal.</source>
        <translation>Jage nach unten: Drücke unter jedem Feld, bis es dem Ziel entspricht.</translation>
    </message>
    <message>
        <source>Chase sideways: press to the right of each lit cell.</source>
        <translation>Jage seitwärts: Drücke rechts von jedem leuchtenden Feld.</translation>
    </message>
    <message>
        <source>Chase sideways: press to the right of each cell until it matches the goal.</source>
        <translation>Jage seitwärts: Drücke rechts von jedem Feld, bis es dem Ziel entspricht.</translation>
    </message>
    <message>
        <source>Go row by row.</source>
        <translation>Geh Zeile für Zeile vor.</translation>
    </message>
    <message>
        <source>Go column by column.</source>
        <translation>Geh Spalte für Spalte vor.</translation>
    </message>
    <message>
        <source>Leave the top and bottom rows as they are.</source>
        <translation>Lass die oberste und die unterste Zeile, wie sie sind.</translation>
    </message>
    <message>
        <source>Leave the first and last columns as they are.</source>
        <translation>Lass die erste und die letzte Spalte, wie sie sind.</translation>
    </message>
    <message>
        <source>Never press a starting cell in the chase.</source>
        <translation>Drücke bei der Jagd nie ein Startfeld.</translation>
    </message>
    <message>
        <source>That solves any board that can be solved.</source>
        <translation>Das löst jedes lösbare Brett.</translation>
    </message>
    <message>
        <source>That solves any board that can be solved, whichever starting cells you press first.</source>
        <translation>Das löst jedes lösbare Brett, egal welche Startfelder du zuerst drückst.</translation>
    </message>
    <message>
        <source>For each leftover, press its blue starting cells:</source>
        <translation>Drücke für jeden Rest seine blauen Startfelder:</translation>
    </message>
    <message>
        <source>For each leftover in the bottom row, press its top cells:</source>
        <translation>Drücke für jeden Rest in der untersten Zeile seine oberen Felder:</translation>
    </message>
    <message>
        <source>For each leftover in the last column, press its cells in the first:</source>
        <translation>Drücke für jeden Rest in der letzten Spalte seine Felder in der ersten:</translation>
    </message>
    <message>
        <source>Repeat that until it makes up the steps that the leftover lacks. Each time makes one step, unless the line says more.</source>
        <translation>Wiederhole das, bis es die Schritte ergibt, die dem Rest fehlen. Jedes Mal bringt einen Schritt, sofern der Eintrag nicht mehr nennt.</translation>
    </message>
    <message>
        <source>Press them once for each step that the leftover lacks.</source>
        <translation>Drücke sie einmal für jeden Schritt, der dem Rest fehlt.</translation>
    </message>
    <message>
        <source>Ignore any other leftovers.</source>
        <translation>Ignoriere alle anderen Reste.</translation>
    </message>
    <message>
        <source>A cell that comes up twice cancels.</source>
        <translation>Ein Feld, das zweimal vorkommt, fällt weg.</translation>
    </message>
    <message>
        <source>Take the lines in their order, and chase again after each.</source>
        <translation>Nimm die Einträge der Reihe nach und jage nach jedem noch einmal.</translation>
    </message>
    <message>
        <source>Then chase again.</source>
        <translation>Jage dann noch einmal.</translation>
    </message>
    <message>
        <source>For a leftover at %1, press: %2.</source>
        <translation>Drücke für einen Rest auf Feld %1: %2.</translation>
    </message>
    <message>
        <source>For a leftover in column %1, press these top cells: %2.</source>
        <translation>Drücke für einen Rest in Spalte %1 diese oberen Felder: %2.</translation>
    </message>
    <message>
        <source>For a leftover in row %1, press the first cell of these rows: %2.</source>
        <translation>Drücke für einen Rest in Zeile %1 das erste Feld dieser Zeilen: %2.</translation>
    </message>
    <message>
        <source>That makes %1 steps.</source>
        <translation>Das bringt %1 Schritte.</translation>
    </message>
    <message>
        <source>makes %1 steps</source>
        <translation>bringt %1 Schritte</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (%2-mal)</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Chase: press diagonally below and right of each lit cell.</source>
        <translation>Jage: Drücke schräg rechts unter jedem leuchtenden Feld.</translation>
    </message>
    <message>
        <source>Chase: press diagonally below and right of each cell until it matches the goal.</source>
        <translation>Jage: Drücke schräg rechts unter jedem Feld, bis es dem Ziel entspricht.</translation>
    </message>
</context>
<context>
    <name>PackWriter</name>
    <message>
        <source>Fliptile pack</source>
        <translation>Fliptile-Paket</translation>
    </message>
    <message>
        <source>Save the pack</source>
        <translation>Paket speichern</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened, so it is left as it is. Your pack is kept here: Save as can replace that file, or make another.</source>
        <translation>%1 wurde seit dem Öffnen auf dem Datenträger geändert und bleibt deshalb unangetastet. Dein Paket bleibt hier erhalten: „Speichern unter“ kann diese Datei ersetzen oder eine andere anlegen.</translation>
    </message>
    <message>
        <source>%1 is left as it is: %2. Save as can make another file.</source>
        <translation>%1 bleibt unangetastet: %2. „Speichern unter“ kann eine andere Datei anlegen.</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>%1 ließ sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>Zu einem Paket hinzufügen</translation>
    </message>
    <message>
        <source>My puzzles</source>
        <translation>Meine Rätsel</translation>
    </message>
    <message>
        <source>Could not add to %1: %2</source>
        <translation>Hinzufügen zu %1 fehlgeschlagen: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n puzzle(s)</source>
        <translation>
            <numerusform>%1 hat jetzt %n Rätsel</numerusform>
            <numerusform>%1 hat jetzt %n Rätsel</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PictureFile</name>
    <message>
        <source>This is not a picture.</source>
        <translation>Das ist kein Bild.</translation>
    </message>
    <message>
        <source>%1 pictures cannot be read on this computer. Save it as PNG or JPEG.</source>
        <translation>%1-Bilder lassen sich auf diesem Computer nicht lesen. Speichere das Bild als PNG oder JPEG.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>Das Bild ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The picture needs too much memory. Crop it or scale it down.</source>
        <translation>Das Bild braucht zu viel Arbeitsspeicher. Schneide es zu oder verkleinere es.</translation>
    </message>
    <message>
        <source>The picture is empty.</source>
        <translation>Das Bild ist leer.</translation>
    </message>
    <message>
        <source>The picture is too large: %1 × %2 pixels, and the limit is %3 megapixels. Crop it or scale it down.</source>
        <translation>Das Bild ist zu groß: %1 × %2 Pixel, die Grenze liegt bei %3 Megapixeln. Schneide es zu oder verkleinere es.</translation>
    </message>
</context>
<context>
    <name>PictureWords</name>
    <message>
        <source>Check each cell with a question mark, and click it if it is wrong. Then confirm them.</source>
        <translation>Prüfe jedes Feld mit Fragezeichen und klicke darauf, wenn es falsch ist. Bestätige dann die Felder.</translation>
    </message>
    <message>
        <source>Check every cell against its small mark, and click those that are wrong. Then confirm them.</source>
        <translation>Vergleiche jedes Feld mit seiner kleinen Marke und klicke auf die falschen. Bestätige dann die Felder.</translation>
    </message>
    <message>
        <source>Click each light, and again for its state, as the game numbers them. Then say how many states there are.</source>
        <translation>Klicke auf jedes Licht und dann erneut für seinen Zustand, so wie das Spiel sie nummeriert. Gib dann an, wie viele Zustände es gibt.</translation>
    </message>
    <message>
        <source>If the small marks match the cells, choose the colour that they must all become.</source>
        <translation>Wenn die kleinen Marken zu den Feldern passen, wähle die Farbe, die alle annehmen müssen.</translation>
    </message>
    <message>
        <source>Choose the state that all the lights must reach.</source>
        <translation>Wähle den Zustand, den alle Lichter erreichen müssen.</translation>
    </message>
    <message>
        <source>Click the colours in the order in which a press goes through them, or learn the rule.</source>
        <translation>Klicke die Farben in der Reihenfolge an, in der ein Zug sie durchläuft, oder wähle „Regel lernen“.</translation>
    </message>
    <message>
        <source>The game has changed in a way that the rule does not explain. Keep the rule if it still holds, or learn it.</source>
        <translation>Das Spiel hat sich auf eine Weise verändert, die die Regel nicht erklärt. Behalte die Regel, wenn sie noch gilt, oder wähle „Regel lernen“.</translation>
    </message>
    <message>
        <source>Say what a press changes, or learn the rule.</source>
        <translation>Gib an, was ein Zug ändert, oder wähle „Regel lernen“.</translation>
    </message>
    <message>
        <source>Click each light in the picture, and again for its state. Or place a grid.</source>
        <translation>Klicke im Bild auf jedes Licht und dann erneut für seinen Zustand. Oder setze ein Raster.</translation>
    </message>
    <message>
        <source>Choose the frame that is the board. If none is, or its states are no colours, place the lights yourself.</source>
        <translation>Wähle den Rahmen, der das Brett zeigt. Passt keiner oder sind die Zustände keine Farben, setze die Lichter selbst.</translation>
    </message>
    <message>
        <source>Nothing has changed. If you did press a cell, click it here.</source>
        <translation>Nichts hat sich geändert. Falls du doch ein Feld gedrückt hast, klicke es hier an.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) changed. Which one did you press? Click it here.</source>
        <translation>
            <numerusform>%n Feld hat sich geändert. Welches Feld hast du gedrückt? Klicke es hier an.</numerusform>
            <numerusform>%n Felder haben sich geändert. Welches Feld hast du gedrückt? Klicke es hier an.</numerusform>
        </translation>
    </message>
    <message>
        <source>This board is too large for links, and no named rule suits it.</source>
        <translation>Dieses Brett ist zu groß für Verbindungen, und keine bekannte Regel passt dazu.</translation>
    </message>
    <message>
        <source>Press the framed cell in the other game: %1.</source>
        <translation>Drücke im anderen Spiel das umrahmte Feld: %1.</translation>
    </message>
    <message>
        <source>Press the framed cell in the other game: %1. Then paste or capture again.</source>
        <translation>Drücke im anderen Spiel das umrahmte Feld: %1. Füge dann ein neues Bild ein oder nimm es auf.</translation>
    </message>
    <message>
        <source>No grid found</source>
        <translation>Kein Raster gefunden</translation>
    </message>
    <message>
        <source>Which board?</source>
        <translation>Welches Brett?</translation>
    </message>
    <message>
        <source>Check the cells</source>
        <translation>Prüfe die Felder</translation>
    </message>
    <message>
        <source>How many states?</source>
        <translation>Wie viele Zustände?</translation>
    </message>
    <message>
        <source>Learning the rule</source>
        <translation>Regel wird gelernt</translation>
    </message>
    <message>
        <source>Which goal?</source>
        <translation>Welches Ziel?</translation>
    </message>
    <message>
        <source>Which order?</source>
        <translation>Welche Reihenfolge?</translation>
    </message>
    <message>
        <source>Which rule?</source>
        <translation>Welche Regel?</translation>
    </message>
    <message>
        <source>Its neighbours</source>
        <translation>Die Nachbarn</translation>
    </message>
    <message>
        <source>A row, in the order placed</source>
        <translation>Eine Reihe, wie gesetzt</translation>
    </message>
    <message>
        <source>A ring, in the order placed</source>
        <translation>Ein Ring, wie gesetzt</translation>
    </message>
    <message>
        <source>%1, with wrapped edges</source>
        <translation>%1, mit umlaufenden Rändern</translation>
    </message>
    <message>
        <source>%1, like %2</source>
        <translation>%1, wie %2</translation>
    </message>
    <message>
        <source>%1, which no cell shows</source>
        <translation>%1, auf keinem Feld zu sehen</translation>
    </message>
</context>
<context>
    <name>PlayStatus</name>
    <message>
        <source>This board is unsolvable</source>
        <translation>Dieses Brett ist unlösbar</translation>
    </message>
    <message>
        <source>Looking for a plan…</source>
        <translation>Plan wird gesucht…</translation>
    </message>
    <message>
        <source>Working out par…</source>
        <translation>Par wird berechnet…</translation>
    </message>
    <message>
        <source>Searching for the optimal plan…</source>
        <translation>Optimaler Plan wird gesucht…</translation>
    </message>
    <message>
        <source>The search has failed: %1</source>
        <translation>Die Suche ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>The search has stopped without a proof</source>
        <translation>Die Suche wurde ohne Beweis gestoppt</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) lit</source>
        <translation>
            <numerusform>%n Feld leuchtet</numerusform>
            <numerusform>%n Felder leuchten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) still to change</source>
        <translation>
            <numerusform>Noch %n Feld zu ändern</numerusform>
            <numerusform>Noch %n Felder zu ändern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) made</source>
        <translation>
            <numerusform>%n Zug gemacht</numerusform>
            <numerusform>%n Züge gemacht</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Startwert %1</translation>
    </message>
    <message>
        <source>Help taken</source>
        <translation>Hilfe genutzt</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) can no longer be met</source>
        <translation>
            <numerusform>%n Hinweis ist nicht mehr erfüllbar</numerusform>
            <numerusform>%n Hinweise sind nicht mehr erfüllbar</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a cell that is not decided</comment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Pressed</source>
        <translation>Gedrückt</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>%1 can no longer be met</source>
        <translation>%1 ist nicht mehr erfüllbar</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>%1 is lit</source>
        <translation>%1 ist an</translation>
    </message>
    <message>
        <source>with a target</source>
        <translation>mit Zielbild</translation>
    </message>
    <message>
        <source>all on</source>
        <translation>alle an</translation>
    </message>
    <message>
        <source>all alike</source>
        <translation>alle gleich</translation>
    </message>
    <message>
        <source>a graph, with a pair for each link</source>
        <translation>ein Graph, mit einem Paar je Verbindung</translation>
    </message>
</context>
<context>
    <name>RulesCard</name>
    <message>
        <source>The target</source>
        <translation>Das Zielbild</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>A press changes its cell and those that its arrows point to. Point at a cell to pick out its arrows.</source>
        <translation>Ein Zug ändert sein Feld und die Felder, auf die dessen Pfeile zeigen. Zeige auf ein Feld, um seine Pfeile hervorzuheben.</translation>
    </message>
    <message>
        <source>A badge such as +0 says how many steps a press moves its own cell.</source>
        <translation>Ein Schildchen wie +0 sagt, um wie viele Schritte ein Zug sein eigenes Feld weiterschaltet.</translation>
    </message>
    <message>
        <source>A cell with a padlock cannot be pressed.</source>
        <translation>Ein Feld mit Schloss lässt sich nicht drücken.</translation>
    </message>
    <message>
        <source>A cell that is not right yet has a small tile at its bottom left, which shows what it must become.</source>
        <translation>Ein Feld, das noch nicht stimmt, trägt unten links eine kleine Kachel, die zeigt, was daraus werden muss.</translation>
    </message>
</context>
<context>
    <name>Shape</name>
    <message>
        <source>Cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>the cross</source>
        <translation>das Kreuz</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonalen</translation>
    </message>
    <message>
        <source>the diagonal shape</source>
        <translation>die Diagonalform</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>the block</source>
        <translation>den Block</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>the ring</source>
        <translation>den Ring</translation>
    </message>
    <message>
        <source>Knight&apos;s moves</source>
        <translation>Springerzüge</translation>
    </message>
    <message>
        <source>the knight&apos;s moves</source>
        <translation>die Springerzüge</translation>
    </message>
    <message>
        <source>Row and column</source>
        <translation>Zeile und Spalte</translation>
    </message>
    <message>
        <source>whole rows and columns</source>
        <translation>ganze Zeilen und Spalten</translation>
    </message>
    <message>
        <source>Per-cell shapes</source>
        <translation>Formen je Feld</translation>
    </message>
    <message>
        <source>per-cell shapes</source>
        <translation>Formen je Feld</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Drawn shape</source>
        <translation>Eigene Form</translation>
    </message>
    <message>
        <source>a drawn shape</source>
        <translation>eine eigene Form</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Sechsecke</translation>
    </message>
    <message>
        <source>hexagons</source>
        <translation>Sechsecke</translation>
    </message>
</context>
<context>
    <name>StateFile</name>
    <message>
        <source>it is not an ordinary file</source>
        <translation>es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Fliptile, so this one goes on without it. It is kept as %2.</source>
        <translation>%1 wurde von einem neueren Fliptile gespeichert, daher macht dieses ohne die Datei weiter. Sie bleibt als %2 erhalten.</translation>
    </message>
    <message>
        <source>%1 is damaged, so Fliptile goes on without what it cannot read. It is kept as %2.</source>
        <translation>%1 ist beschädigt, daher macht Fliptile ohne das Unlesbare weiter. Die Datei bleibt als %2 erhalten.</translation>
    </message>
    <message>
        <source>it cannot be understood, and could not be moved aside</source>
        <translation>die Datei ist unverständlich und ließ sich nicht beiseitelegen</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Last chance</source>
        <translation>Letzte Chance</translation>
    </message>
    <message>
        <source>If only one open cell can still change a lit light, press it.</source>
        <translation>Kann nur noch ein offenes Feld ein leuchtendes Licht ändern, drücke es.</translation>
    </message>
    <message>
        <source>Keep it dark</source>
        <translation>Dunkel lassen</translation>
    </message>
    <message>
        <source>If only one open cell can still change an unlit light, rule it out.</source>
        <translation>Kann nur noch ein offenes Feld ein ausgeschaltetes Licht ändern, schließe es aus.</translation>
    </message>
    <message>
        <source>Number used up</source>
        <translation>Zahl aufgebraucht</translation>
    </message>
    <message>
        <source>Once a number is at 0, rule out every open cell that reaches it.</source>
        <translation>Steht eine Zahl auf 0, schließe jedes offene Feld aus, das sie erreicht.</translation>
    </message>
    <message>
        <source>All needed</source>
        <translation>Alle nötig</translation>
    </message>
    <message>
        <source>If a number has just as many open cells as it needs presses, press them all.</source>
        <translation>Hat eine Zahl genau so viele offene Felder, wie sie Züge braucht, drücke sie alle.</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>Genau eines</translation>
    </message>
    <message>
        <source>One clue takes exactly one press from some cells. A second clue that they all reach gets that press, whichever it is.</source>
        <translation>Ein Hinweis braucht aus einigen Feldern genau einen Zug. Ein zweiter Hinweis, den sie alle erreichen, bekommt diesen Zug, egal welcher es ist.</translation>
    </message>
    <message>
        <source>Both or neither</source>
        <translation>Beide oder keines</translation>
    </message>
    <message>
        <source>An unlit light with two open cells takes both or neither. A second clue that they reach gets two presses from them, or none.</source>
        <translation>Ein ausgeschaltetes Licht mit zwei offenen Feldern braucht beide oder keines. Ein zweiter Hinweis, den sie erreichen, bekommt von ihnen zwei Züge oder keinen.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>A low number limits the presses in the cells that it shares. A second clue may have to get the rest elsewhere.</source>
        <translation>Eine kleine Zahl begrenzt die Züge in den Feldern, die sie mit anderen teilt. Ein zweiter Hinweis muss den Rest vielleicht woanders bekommen.</translation>
    </message>
    <message>
        <source>Exact share</source>
        <translation>Genauer Anteil</translation>
    </message>
    <message>
        <source>If all the open cells of a number reach a second clue, so do all of its presses.</source>
        <translation>Erreichen alle offenen Felder einer Zahl einen zweiten Hinweis, dann auch alle ihre Züge.</translation>
    </message>
    <message>
        <source>Odd or even</source>
        <translation>Gerade oder ungerade</translation>
    </message>
    <message>
        <source>A lit light takes an odd number of presses, and an unlit one an even number. A second clue that all its open cells reach gets those presses too.</source>
        <translation>Ein leuchtendes Licht braucht eine ungerade Anzahl von Zügen, ein ausgeschaltetes eine gerade. Ein zweiter Hinweis, den alle seine offenen Felder erreichen, bekommt diese Züge ebenfalls.</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>What one clue says about a second tells you something about a third.</source>
        <translation>Was ein Hinweis über einen zweiten sagt, verrät dir etwas über einen dritten.</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>Zange</translation>
    </message>
    <message>
        <source>Two clues each say something about the cells of a third. Together that is enough.</source>
        <translation>Zwei Hinweise sagen je etwas über die Felder eines dritten. Zusammen genügt das.</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>Außenseiter</translation>
    </message>
    <message>
        <source>Add up what some clues need. A cell that reaches two of them cannot turn that from even to odd, so the other cells decide it.</source>
        <translation>Addiere, was einige Hinweise brauchen. Ein Feld, das zwei davon erreicht, kann aus gerade nicht ungerade machen, also entscheiden die anderen Felder.</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Suppose a cell one way, and follow it through two clues. If a third cannot be met, the cell is the other way.</source>
        <translation>Nimm für ein Feld einen Fall an und verfolge ihn durch zwei Hinweise. Ist ein dritter dann nicht erfüllbar, gilt der andere Fall.</translation>
    </message>
    <message>
        <source>Try each way</source>
        <translation>Durchprobieren</translation>
    </message>
    <message>
        <source>List the few ways to meet two clues, and see what a third makes of each.</source>
        <translation>Zähle die wenigen Möglichkeiten auf, zwei Hinweise zu erfüllen, und sieh, was ein dritter zu jeder sagt.</translation>
    </message>
    <message>
        <source>One clue: %1</source>
        <translation>Ein Hinweis: %1</translation>
    </message>
    <message>
        <source>Two clues: %1</source>
        <translation>Zwei Hinweise: %1</translation>
    </message>
    <message>
        <source>Three clues: %1</source>
        <translation>Drei Hinweise: %1</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 is lit</source>
        <translation>%1 ist an</translation>
    </message>
    <message>
        <source>%1 is unlit</source>
        <translation>%1 ist aus</translation>
    </message>
    <message>
        <source>%1 has to change</source>
        <translation>%1 muss sich ändern</translation>
    </message>
    <message>
        <source>%1 has to stay as it is</source>
        <translation>%1 muss unverändert bleiben</translation>
    </message>
    <message>
        <source>%1 needs no more presses</source>
        <translation>%1 braucht keinen Zug mehr</translation>
    </message>
    <message>
        <source>%1 needs only one more press</source>
        <translation>%1 braucht nur noch einen Zug</translation>
    </message>
    <message>
        <source>%1 needs one more press</source>
        <translation>%1 braucht noch einen Zug</translation>
    </message>
    <message>
        <source>%1 needs only %2 more presses</source>
        <translation>%1 braucht nur noch %2 Züge</translation>
    </message>
    <message>
        <source>%1 needs %2 more presses</source>
        <translation>%1 braucht noch %2 Züge</translation>
    </message>
    <message>
        <source>%1, and only its own press can still change it</source>
        <translation>%1 und lässt sich nur noch durch den eigenen Zug ändern</translation>
    </message>
    <message>
        <source>%1, and only %2 can still reach it</source>
        <translation>%1 und ist nur noch von %2 aus zu erreichen</translation>
    </message>
    <message>
        <source>%1, and only %2 can still change it</source>
        <translation>%1 und lässt sich nur noch durch %2 ändern</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>no press</source>
        <translation>keinen Zug</translation>
    </message>
    <message>
        <source>one press</source>
        <translation>einen Zug</translation>
    </message>
    <message>
        <source>%1 presses</source>
        <translation>%1 Züge</translation>
    </message>
    <message>
        <source>at least one press</source>
        <translation>mindestens einen Zug</translation>
    </message>
    <message>
        <source>at least %1 presses</source>
        <translation>mindestens %1 Züge</translation>
    </message>
    <message>
        <source>at most one press</source>
        <translation>höchstens einen Zug</translation>
    </message>
    <message>
        <source>at most %1 presses</source>
        <translation>höchstens %1 Züge</translation>
    </message>
    <message>
        <source>an odd number of presses</source>
        <translation>eine ungerade Anzahl von Zügen</translation>
    </message>
    <message>
        <source>an even number of presses</source>
        <translation>eine gerade Anzahl von Zügen</translation>
    </message>
    <message>
        <source>%1 and gets %2 from %3</source>
        <translation>%1 und bekommt von %3 %2</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it goes out</source>
        <translation>%1, bekommt von %3 %2 und geht damit aus</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it stays lit</source>
        <translation>%1, bekommt von %3 %2 und bleibt damit an</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it lights up</source>
        <translation>%1, bekommt von %3 %2 und geht damit an</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it stays unlit</source>
        <translation>%1, bekommt von %3 %2 und bleibt damit aus</translation>
    </message>
    <message>
        <source>one more cell</source>
        <translation>einem weiteren Feld</translation>
    </message>
    <message>
        <source>%1 more cells</source>
        <translation>%1 weiteren Feldern</translation>
    </message>
    <message>
        <source>%1, and no other open cell reaches it</source>
        <translation>%1, und kein anderes offenes Feld erreicht es</translation>
    </message>
    <message>
        <source>%1; apart from that only %2 can reach it</source>
        <translation>%1; sonst ist es nur von %2 aus zu erreichen</translation>
    </message>
    <message>
        <source>you rule out %1</source>
        <translation>schließt du %1 aus</translation>
    </message>
    <message>
        <source>you press %1</source>
        <translation>drückst du %1</translation>
    </message>
    <message>
        <source>you press both, or neither</source>
        <translation>drückst du beide oder keines</translation>
    </message>
    <message>
        <source>you press both %1, or neither</source>
        <translation>drückst du entweder %1 oder keines von beiden</translation>
    </message>
    <message>
        <source>exactly one</source>
        <translation>genau eines</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>genau %1</translation>
    </message>
    <message>
        <source>an odd number</source>
        <translation>eine ungerade Anzahl</translation>
    </message>
    <message>
        <source>an even number</source>
        <translation>eine gerade Anzahl</translation>
    </message>
    <message>
        <source>at most one</source>
        <translation>höchstens eines</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>at least one</source>
        <translation>mindestens eines</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>you press %1 of them</source>
        <translation>drückst du %1 davon</translation>
    </message>
    <message>
        <source>you press %1 of %2</source>
        <translation>drückst du %1 der Felder %2</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1, also %2.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>So %1.</source>
        <translation>Also %1.</translation>
    </message>
    <message>
        <source>Apart from that, only %1 can reach it, so %2.</source>
        <translation>Sonst ist es nur von %1 aus zu erreichen, also %2.</translation>
    </message>
    <message>
        <source>you press %1 and rule out %2</source>
        <translation>drückst du %1 und schließt %2 aus</translation>
    </message>
    <message>
        <source>One more would be too many, so %1.</source>
        <translation>Ein weiterer wäre zu viel, also %1.</translation>
    </message>
    <message>
        <source>you rule out every open cell that reaches it</source>
        <translation>schließt du jedes offene Feld aus, das es erreicht</translation>
    </message>
    <message>
        <source>%1, and only %2 open cells can still reach it.</source>
        <translation>%1 und ist nur noch von %2 offenen Feldern aus zu erreichen.</translation>
    </message>
    <message>
        <source>Neither can be spared, so you press both.</source>
        <translation>Keines ist entbehrlich, also drückst du beide.</translation>
    </message>
    <message>
        <source>None can be spared, so you press them all.</source>
        <translation>Keines ist entbehrlich, also drückst du alle.</translation>
    </message>
    <message>
        <source>Nothing could change it back, so %1.</source>
        <translation>Nichts könnte es wieder zurückschalten, also %1.</translation>
    </message>
    <message>
        <source>That press cannot be spared, so %1.</source>
        <translation>Dieser Zug ist unentbehrlich, also %1.</translation>
    </message>
    <message>
        <source>That is its last chance, so %1.</source>
        <translation>Das ist seine letzte Chance, also %1.</translation>
    </message>
    <message>
        <source>%1, so between them they must change an odd number of times.</source>
        <translation>%1, also brauchen sie zusammen eine ungerade Anzahl von Umschaltungen.</translation>
    </message>
    <message>
        <source>%1, so between them they must change an even number of times.</source>
        <translation>%1, also brauchen sie zusammen eine gerade Anzahl von Umschaltungen.</translation>
    </message>
    <message>
        <source>Every open cell except %1 changes both of them or neither, so %2.</source>
        <translation>Jedes offene Feld außer %1 ändert beide oder keines, also %2.</translation>
    </message>
    <message>
        <source>Every open cell except %1 changes two of them or none, so %2.</source>
        <translation>Jedes offene Feld außer %1 ändert zwei davon oder keines, also %2.</translation>
    </message>
    <message>
        <source>That gives %1 all it needs, so you rule out %2.</source>
        <translation>Damit hat %1 alles, was es braucht, also schließt du %2 aus.</translation>
    </message>
    <message>
        <source>That leaves only %2 for the press that %1 needs, so you press it.</source>
        <translation>Damit bleibt nur %2 für den Zug, den %1 braucht, also drückst du es.</translation>
    </message>
    <message>
        <source>That leaves only %2 for the %3 presses that %1 still needs, so you press them.</source>
        <translation>Damit bleiben nur %2 für die %3 Züge, die %1 noch braucht, also drückst du sie.</translation>
    </message>
    <message>
        <source>Suppose you press %1</source>
        <translation>Angenommen, du drückst %1</translation>
    </message>
    <message>
        <source>Suppose you rule out %1</source>
        <translation>Angenommen, du schließt %1 aus</translation>
    </message>
    <message>
        <source>But %1: that cannot work, so in fact %2.</source>
        <translation>Aber %1: Das geht nicht auf, also %2.</translation>
    </message>
    <message>
        <source>%1: then %2</source>
        <translation>%1. Dann gilt: %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>%2 of %1</source>
        <translation>%2 der Felder %1</translation>
    </message>
    <message>
        <source>none of them</source>
        <translation>keines davon</translation>
    </message>
    <message>
        <source>, with </source>
        <comment>between groups of cells</comment>
        <translation>, dazu </translation>
    </message>
    <message>
        <source>The only ways to meet both are to press %1.</source>
        <translation>Beide lassen sich nur erfüllen, wenn du Folgendes drückst: %1.</translation>
    </message>
    <message>
        <source>; or </source>
        <comment>between ways</comment>
        <translation>; oder </translation>
    </message>
    <message>
        <source>%1: go through those ways, and in each that can meet it too, %2.</source>
        <translation>%1: Geh diese Möglichkeiten durch. In jeder, die auch diesen Hinweis erfüllen kann, %2.</translation>
    </message>
</context>
<context>
    <name>Texts</name>
    <message>
        <source>Level %1: %2</source>
        <translation>Level %1: %2</translation>
    </message>
    <message>
        <source>Daily puzzle, %1</source>
        <translation>Tagesrätsel, %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, as QLocale writes it</comment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
    <message>
        <source>Untitled puzzle</source>
        <translation>Rätsel ohne Titel</translation>
    </message>
    <message>
        <source>Back to your last attempt</source>
        <translation>Zurück zum letzten Versuch</translation>
    </message>
    <message>
        <source>Back to the game before</source>
        <translation>Zurück zum vorigen Spiel</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Zurück zu „%1“</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>Farbe %1</translation>
    </message>
    <message>
        <source>unlit</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>an</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>Drei Farben</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>%1 Farben</translation>
    </message>
    <message>
        <source>Match the target</source>
        <translation>Stelle das Zielbild her</translation>
    </message>
    <message>
        <source>Make all the cells alike</source>
        <translation>Mach alle Felder gleich</translation>
    </message>
    <message>
        <source>Turn every cell to %1</source>
        <translation>Bring alle Felder auf %1</translation>
    </message>
    <message>
        <source>Turn every cell into a diamond</source>
        <translation>Mach alle Felder zu Rauten</translation>
    </message>
    <message>
        <source>Turn every light off, or every light on</source>
        <translation>Schalte alle Lichter aus oder alle an</translation>
    </message>
    <message>
        <source>Turn every tile the same colour</source>
        <translation>Bring alle Kacheln auf dieselbe Farbe</translation>
    </message>
    <message>
        <source>Turn every light on</source>
        <translation>Schalte alle Lichter an</translation>
    </message>
    <message>
        <source>Turn every tile dark</source>
        <translation>Mach alle Kacheln dunkel</translation>
    </message>
    <message>
        <source>Turn every light off</source>
        <translation>Schalte alle Lichter aus</translation>
    </message>
    <message>
        <source>Turn every tile white</source>
        <translation>Mach alle Kacheln weiß</translation>
    </message>
    <message>
        <source>Wrapped edges</source>
        <translation>Umlaufende Ränder</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Löcher</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>Unlösbar</translation>
    </message>
    <message>
        <source>Looking for a plan…</source>
        <translation>Plan wird gesucht…</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message numerus="yes">
        <source>Best so far: %n press(es)</source>
        <translation>
            <numerusform>Bisher am besten: %n Zug</numerusform>
            <numerusform>Bisher am besten: %n Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go, the fewest possible</source>
        <translation>
            <numerusform>Noch %n Zug, kürzer geht es nicht</numerusform>
            <numerusform>Noch %n Züge, kürzer geht es nicht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go, best so far</source>
        <translation>
            <numerusform>Noch %n Zug, bisher bester Plan</numerusform>
            <numerusform>Noch %n Züge, bisher bester Plan</numerusform>
        </translation>
    </message>
    <message>
        <source>Add up the crossed cells once for each cross, lit as 1 and diamond as 2.</source>
        <translation>Addiere die angekreuzten Felder, jedes so oft, wie es angekreuzt ist: „an“ zählt 1, eine Raute 2.</translation>
    </message>
    <message>
        <source>Add up the numbers of the crossed cells, each as often as it is crossed.</source>
        <translation>Addiere die Zahlen der angekreuzten Felder, jede so oft, wie das Feld angekreuzt ist.</translation>
    </message>
    <message>
        <source>Divided by %1, the sum leaves %2, and at the goal it would leave %3.</source>
        <translation>Geteilt durch %1 lässt die Summe den Rest %2, am Ziel wäre der Rest %3.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>This board is unsolvable. %1 A press only ever changes the sum by a multiple of %2.</source>
        <translation>Dieses Brett ist unlösbar. %1 Ein Zug ändert die Summe immer nur um ein Vielfaches von %2.</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells differ from the target, and every press flips an even number of them, so one always differs.</source>
        <translation>Dieses Brett ist unlösbar. Eine ungerade Anzahl der angekreuzten Felder weicht vom Zielbild ab, und jeder Zug schaltet eine gerade Anzahl der angekreuzten um. Also weicht immer eines ab.</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are lit, and every press flips an even number of them, so one always stays lit.</source>
        <translation>Dieses Brett ist unlösbar. Eine ungerade Anzahl der angekreuzten Felder leuchtet, und jeder Zug schaltet eine gerade Anzahl der angekreuzten um. Also bleibt immer eines an.</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are unlit, and every press flips an even number of them, so one always stays unlit.</source>
        <translation>Dieses Brett ist unlösbar. Eine ungerade Anzahl der angekreuzten Felder ist aus, und jeder Zug schaltet eine gerade Anzahl der angekreuzten um. Also bleibt immer eines aus.</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are lit and an odd number unlit, and every press flips an even number of them, so they never all match.</source>
        <translation>Dieses Brett ist unlösbar. Von den angekreuzten Feldern ist eine ungerade Anzahl an und eine ungerade Anzahl aus, und jeder Zug schaltet eine gerade Anzahl der angekreuzten um. Also werden sie nie alle gleich.</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>Paket ohne Titel</translation>
    </message>
    <message>
        <source>Logic, %1</source>
        <translation>Logik, %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Übung: %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>This board is unsolvable. %1</source>
        <translation>Dieses Brett ist unlösbar. %1</translation>
    </message>
    <message>
        <source>A light. Lit, it needs an odd number of presses; unlit, an even one.</source>
        <translation>Ein Licht. Ist es an, braucht es eine ungerade Zahl von Zügen, sonst eine gerade.</translation>
    </message>
    <message>
        <source>A light. Each press that reaches it changes it.</source>
        <translation>Ein Licht. Jeder Zug, der es erreicht, ändert es.</translation>
    </message>
    <message>
        <source>A number. Exactly so many more presses must reach it.</source>
        <translation>Eine Zahl. Genau so viele Züge müssen sie noch erreichen.</translation>
    </message>
    <message>
        <source>A switch. It has no light, but you can press it.</source>
        <translation>Ein Schalter. Er hat kein Licht, aber du kannst ihn drücken.</translation>
    </message>
    <message>
        <source>Locked. It cannot be pressed, but its light counts.</source>
        <translation>Gesperrt. Das Feld lässt sich nicht drücken, aber sein Licht zählt.</translation>
    </message>
    <message numerus="yes">
        <source>%n hexagon(s)</source>
        <translation>
            <numerusform>%n Sechseck</numerusform>
            <numerusform>%n Sechsecke</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n light(s)</source>
        <translation>
            <numerusform>%n Licht</numerusform>
            <numerusform>%n Lichter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A ring of %n light(s)</source>
        <translation>
            <numerusform>Ein Ring aus %n Licht</numerusform>
            <numerusform>Ein Ring aus %n Lichtern</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Walkthrough</name>
    <message>
        <source>The chase from here</source>
        <translation>Die Jagd ab hier</translation>
    </message>
    <message>
        <source>Working out the card</source>
        <translation>Die Karte herleiten</translation>
    </message>
    <message>
        <source>This is a copy of your board. Each press puts one more light right for good, and what stays wrong at the end is the leftovers.</source>
        <translation>Das ist eine Kopie deines Bretts. Jeder Zug bringt ein weiteres Licht endgültig in Ordnung, und was am Ende falsch bleibt, sind die Reste.</translation>
    </message>
    <message>
        <source>Watch an unlit board: a press on the first starting cell, and then a chase. What is left is what that cell does to the leftovers of any board.</source>
        <translation>Sieh dir ein ausgeschaltetes Brett an: ein Zug auf das erste Startfeld, dann eine Jagd. Was bleibt, zeigt, wie dieses Feld die Reste jedes Bretts ändert.</translation>
    </message>
    <message>
        <source>Now the second starting cell, and so on for each of the others. When several are pressed, their leftovers add up, and some cancel.</source>
        <translation>Jetzt das zweite Startfeld, und so weiter mit allen anderen. Werden mehrere gedrückt, addieren sich ihre Reste, und manche heben sich auf.</translation>
    </message>
    <message>
        <source>For the framed leftover, take a starting cell that changes it, and add others until as many other leftovers cancel as can. That is its line on the card.</source>
        <translation>Nimm für den umrahmten Rest ein Startfeld, das ihn ändert, und füge weitere hinzu, bis sich möglichst viele andere Reste aufheben. Das ist sein Eintrag auf der Karte.</translation>
    </message>
    <message>
        <source>The same for this framed leftover gives the next line.</source>
        <translation>Dasselbe für diesen umrahmten Rest ergibt den nächsten Eintrag.</translation>
    </message>
</context>
<context>
    <name>WorkedSolution</name>
    <message>
        <source>Aim for this in every cell: %1.</source>
        <translation>Das Ziel für jedes Feld: %1.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>What is left to change is exactly what the ringed presses change together.</source>
        <translation>Was noch zu ändern ist, ist genau das, was die eingekreisten Züge zusammen ändern.</translation>
    </message>
    <message>
        <source>Each framed cell misses the goal. Row by row, the press at its arrow is the last that can change it.</source>
        <translation>Jedes umrahmte Feld weicht vom Ziel ab. Zeile für Zeile ist der Zug an seinem Pfeil der letzte, der es ändern kann.</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells miss the goal. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>Eine ungerade Anzahl der angekreuzten Felder weicht vom Ziel ab. Jeder andere Zug schaltet eine gerade Anzahl der angekreuzten um, also enthält jeder Plan diesen Zug.</translation>
    </message>
    <message>
        <source>%1 This press adds 1 to that, and every other adds a multiple of %2, so every plan has this press.</source>
        <translation>%1 Dieser Zug addiert 1 dazu, jeder andere ein Vielfaches von %2, also enthält jeder Plan diesen Zug.</translation>
    </message>
    <message>
        <source>The best plan so far has this press. It is not proven to be the shortest.</source>
        <translation>Der bisher beste Plan enthält diesen Zug. Dass er der kürzeste ist, ist nicht bewiesen.</translation>
    </message>
    <message>
        <source>Of the plans that meet every number, a shortest one has this press.</source>
        <translation>Von den Plänen, die jede Zahl erfüllen, enthält ein kürzester diesen Zug.</translation>
    </message>
    <message>
        <source>No starting cell needs a press, and the chase from here comes to the ringed one.</source>
        <translation>Kein Startfeld muss gedrückt werden, und die Jagd ab hier führt zum eingekreisten Feld.</translation>
    </message>
    <message>
        <source>A plain chase would finish the board. So does one after the outlined starting cells.</source>
        <translation>Eine einfache Jagd würde das Brett lösen. Eine Jagd nach dem Drücken der umrandeten Startfelder löst es auch.</translation>
    </message>
    <message>
        <source>A chase would leave these wrong: %1. The outlined starting cells cancel exactly that.</source>
        <translation>Nach einer Jagd blieben diese Felder falsch: %1. Die umrandeten Startfelder heben genau das auf.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>The chase after them comes to the ringed cell.</source>
        <translation>Die Jagd danach führt zum eingekreisten Feld.</translation>
    </message>
</context>
<context>
    <name>Worker</name>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>ein unbekannter Fehler</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name: %1</source>
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Worked solution: %1</source>
        <translation>Lösungsweg: %1</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>Lösungen: %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>Lösbar</translation>
    </message>
    <message>
        <source>A press flips a cell and its four neighbours.</source>
        <translation>Ein Zug schaltet ein Feld und seine vier Nachbarn um.</translation>
    </message>
    <message>
        <source>Ring the cells to press, as few as you can.</source>
        <translation>Kreise die Felder ein, die zu drücken sind, so wenige wie möglich.</translation>
    </message>
    <message>
        <source>Par is the fewest presses that will do.</source>
        <translation>Par ist die kleinste Zahl von Zügen, die genügt.</translation>
    </message>
    <message>
        <source>If a board cannot be solved, say why.</source>
        <translation>Ist ein Brett unlösbar, begründe das.</translation>
    </message>
    <message>
        <source>A press changes its cell and those that its arrows point to.</source>
        <translation>Ein Zug ändert sein Feld und die Felder, auf die dessen Pfeile zeigen.</translation>
    </message>
    <message>
        <source>A press on the middle square changes the black ones, given row by row: %1</source>
        <translation>Ein Zug auf das mittlere Quadrat ändert die schwarzen, Zeile für Zeile angegeben: %1</translation>
    </message>
    <message>
        <source>A cell goes from white to dark to diamond, and back to white.</source>
        <translation>Ein Feld wechselt von weiß zu dunkel zur Raute und zurück zu weiß.</translation>
    </message>
    <message>
        <source>A press adds 1, and after %1 comes 0</source>
        <translation>Ein Zug addiert 1, und nach %1 kommt 0</translation>
    </message>
    <message>
        <source>Press the ringed cells, in any order. Where a board cannot be solved, marks show why.</source>
        <translation>Drücke die eingekreisten Felder in beliebiger Reihenfolge. Ist ein Brett unlösbar, zeigen Markierungen, warum.</translation>
    </message>
    <message>
        <source>No plan was found in time</source>
        <translation>Es wurde nicht rechtzeitig ein Plan gefunden</translation>
    </message>
    <message>
        <source>A number says exactly how many presses must reach its light, with no cell pressed twice.</source>
        <translation>Eine Zahl sagt, wie viele Züge ihr Licht genau erreichen müssen, wobei kein Feld zweimal gedrückt wird.</translation>
    </message>
    <message>
        <source>A small circle is a switch: it has no light, but it can be pressed.</source>
        <translation>Ein kleiner Kreis ist ein Schalter: Er hat kein Licht, lässt sich aber drücken.</translation>
    </message>
    <message>
        <source>A cell with a padlock cannot be pressed.</source>
        <translation>Ein Feld mit Schloss lässt sich nicht drücken.</translation>
    </message>
    <message>
        <source>A press changes its cell and the six around it.</source>
        <translation>Ein Zug ändert sein Feld und die sechs ringsum.</translation>
    </message>
</context>
<context>
    <name>fliptile::AlgebraCard</name>
    <message>
        <source>The algebra</source>
        <translation>Die Algebra</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Verbergen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>It could not be worked out: %1.</source>
        <translation>Das ließ sich nicht berechnen: %1.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>The presses of a quiet pattern together change nothing. Every one is a sum of these:</source>
        <translation>Die Züge eines stillen Musters ändern zusammen nichts. Jedes ist eine Summe aus diesen:</translation>
    </message>
    <message>
        <source>Rank %1, nullity %2.</source>
        <translation>Rang %1, Defekt %2.</translation>
    </message>
    <message>
        <source>Every board with this size, goal and rules can be solved.</source>
        <translation>Jedes Brett mit dieser Größe, diesem Ziel und diesen Regeln ist lösbar.</translation>
    </message>
    <message>
        <source>One board in %1 with this size, goal and rules can be solved.</source>
        <translation>Eines von %1 Brettern mit dieser Größe, diesem Ziel und diesen Regeln ist lösbar.</translation>
    </message>
    <message>
        <source>Listing the shortest plans…</source>
        <translation>Kürzeste Pläne werden aufgelistet…</translation>
    </message>
    <message>
        <source>The shortest plans are listed once one is proven.</source>
        <translation>Die kürzesten Pläne werden aufgelistet, sobald einer bewiesen ist.</translation>
    </message>
    <message>
        <source>Only this plan has the fewest presses:</source>
        <translation>Nur dieser Plan hat die wenigsten Züge:</translation>
    </message>
    <message numerus="yes">
        <source>%n plan(s) have the fewest presses:</source>
        <translation>
            <numerusform>%n Plan hat die wenigsten Züge:</numerusform>
            <numerusform>%n Pläne haben die wenigsten Züge:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %n plan(s) have the fewest presses. These come first:</source>
        <translation>
            <numerusform>Mehr als %n Plan hat die wenigsten Züge. Das sind die ersten:</numerusform>
            <numerusform>Mehr als %n Pläne haben die wenigsten Züge. Das sind die ersten:</numerusform>
        </translation>
    </message>
    <message>
        <source>The search for the shortest plans could not be finished, so there may be more than these:</source>
        <translation>Die Suche nach den kürzesten Plänen ließ sich nicht abschließen, es kann also mehr als diese geben:</translation>
    </message>
</context>
<context>
    <name>fliptile::Autosave</name>
    <message>
        <source>Another Fliptile is running and did not answer. You can play here, but nothing will be saved.</source>
        <translation>Ein anderes Fliptile läuft und hat nicht geantwortet. Du kannst hier spielen, aber nichts wird gespeichert.</translation>
    </message>
    <message>
        <source>Could not read %1: %2. You can play on. Fliptile leaves the file as it is, and keeps trying.</source>
        <translation>%1 ließ sich nicht lesen: %2. Du kannst weiterspielen. Fliptile lässt die Datei, wie sie ist, und versucht es weiter.</translation>
    </message>
    <message>
        <source>Could not save %1: %2. You can play on, and Fliptile will keep trying.</source>
        <translation>%1 ließ sich nicht speichern: %2. Du kannst weiterspielen, und Fliptile versucht es weiter.</translation>
    </message>
    <message>
        <source>Opening your saved games…</source>
        <translation>Deine Spielstände werden geöffnet…</translation>
    </message>
</context>
<context>
    <name>fliptile::BesideGame</name>
    <message>
        <source>Nothing was captured. %1</source>
        <translation>Es wurde nichts aufgenommen. %1</translation>
    </message>
    <message>
        <source>Watching the game</source>
        <translation>Spiel wird beobachtet</translation>
    </message>
    <message>
        <source>Not watching</source>
        <translation>Keine Beobachtung</translation>
    </message>
    <message>
        <source>The board cannot be seen. Uncover it or, if it has moved, capture it again.</source>
        <translation>Das Brett ist nicht zu sehen. Lege es frei oder nimm es neu auf, falls es verschoben wurde.</translation>
    </message>
    <message>
        <source>The board is solved.</source>
        <translation>Das Brett ist gelöst.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go</source>
        <translation>
            <numerusform>Noch %n Zug</numerusform>
            <numerusform>Noch %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>That was a slip, so the plan is new.</source>
        <translation>Das ging daneben, also gibt es einen neuen Plan.</translation>
    </message>
    <message>
        <source>Capture again</source>
        <translation>Neu aufnehmen</translation>
    </message>
    <message>
        <source>Learn the rule</source>
        <translation>Regel lernen</translation>
    </message>
    <message>
        <source>Confirm the cells</source>
        <translation>Felder bestätigen</translation>
    </message>
    <message>
        <source>Skip this press</source>
        <translation>Zug überspringen</translation>
    </message>
    <message>
        <source>Keep the rule</source>
        <translation>Regel behalten</translation>
    </message>
    <message>
        <source>Answer…</source>
        <translation>Antworten…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>fliptile::BoardCard</name>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Start from a ring, dials, no corners…</source>
        <translation>Vorlage: Ring, Regler, ohne Ecken…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Take the board of the game in play</source>
        <translation>Brett des aktuellen Spiels nehmen</translation>
    </message>
    <message>
        <source>A ring of lamps</source>
        <translation>Ein Ring aus Lampen</translation>
    </message>
    <message numerus="yes">
        <source>%n lamp(s)</source>
        <translation>
            <numerusform>%n Lampe</numerusform>
            <numerusform>%n Lampen</numerusform>
        </translation>
    </message>
    <message>
        <source>A row of dials with three states</source>
        <translation>Eine Reihe Regler mit drei Stellungen</translation>
    </message>
    <message>
        <source>A row of dials with four states</source>
        <translation>Eine Reihe Regler mit vier Stellungen</translation>
    </message>
    <message>
        <source>A grid without corners</source>
        <translation>Ein Raster ohne Ecken</translation>
    </message>
    <message>
        <source>The classic 5 × 5</source>
        <translation>Der Klassiker: 5 × 5</translation>
    </message>
    <message>
        <source>A hexagon of hexagons</source>
        <translation>Ein Sechseck aus Sechsecken</translation>
    </message>
</context>
<context>
    <name>fliptile::Capturer</name>
    <message>
        <source>The system does not show Fliptile the screen.</source>
        <translation>Das System lässt Fliptile den Bildschirm nicht sehen.</translation>
    </message>
    <message>
        <source>The desktop&apos;s screenshot cannot be read: %1.</source>
        <translation>Der Screenshot des Desktops lässt sich nicht lesen: %1.</translation>
    </message>
</context>
<context>
    <name>fliptile::ChoiceRow</name>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
</context>
<context>
    <name>fliptile::CoachPanel</name>
    <message>
        <source>Pencil marks</source>
        <translation>Vormerkungen</translation>
    </message>
    <message>
        <source>Rub them all out</source>
        <translation>Alle ausradieren</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lektion: %1</translation>
    </message>
    <message>
        <source>All lessons…</source>
        <translation>Alle Lektionen…</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Press only what you can prove, and rule out what must not be pressed. Point at a light to see the cells that reach it.</source>
        <translation>Drücke nur, was du beweisen kannst, und schließe aus, was nicht gedrückt werden darf. Zeige auf ein Licht, um die Felder zu sehen, die es erreichen.</translation>
    </message>
    <message>
        <source>The small tile in each cell shows what it would become if you pressed every pencilled cell. Pencilling is free.</source>
        <translation>Die kleine Kachel in jedem Feld zeigt, was daraus würde, wenn du alle vorgemerkten Felder drückst. Vormerken kostet nichts.</translation>
    </message>
    <message>
        <source>Your win is kept, and a shorter plan is still to be found. Press another starting cell, chase, and clear the leftovers by the card. Only the dots that stay will count.</source>
        <translation>Dein Sieg bleibt erhalten, und es gibt noch einen kürzeren Plan zu finden. Drücke ein anderes Startfeld, jage und beseitige die Reste mit der Karte. Nur die Punkte, die bleiben, zählen.</translation>
    </message>
</context>
<context>
    <name>fliptile::Commands</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>fliptile::Companion</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>fliptile::Controls</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Press pencilled</source>
        <translation>Vorgemerkte drücken</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Show cell</source>
        <translation>Feld zeigen</translation>
    </message>
    <message>
        <source>Show plan</source>
        <translation>Plan zeigen</translation>
    </message>
    <message>
        <source>Hide plan</source>
        <translation>Plan verbergen</translation>
    </message>
    <message>
        <source>More hints cost nothing more</source>
        <translation>Weitere Tipps kosten nichts extra</translation>
    </message>
    <message>
        <source>Hide hint</source>
        <translation>Tipp verbergen</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Show move</source>
        <translation>Schritt zeigen</translation>
    </message>
    <message>
        <source>Show where</source>
        <translation>Stelle zeigen</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star</source>
        <translation>Mit Tipp bringt ein Sieg einen Stern</translation>
    </message>
    <message>
        <source>Where to look is free now; more help leaves one star</source>
        <translation>„Stelle zeigen“ ist jetzt gratis; mit mehr Hilfe bleibt ein Stern</translation>
    </message>
    <message>
        <source>With more help, a win earns one star</source>
        <translation>Mit mehr Hilfe bringt ein Sieg einen Stern</translation>
    </message>
    <message>
        <source>No hints here: undo to your win, and Review has the plan</source>
        <translation>Hier keine Tipps: Geh zum Sieg zurück, „Rückblick“ zeigt den Plan</translation>
    </message>
    <message>
        <source>In your own game, a hint costs stars</source>
        <translation>In deinem eigenen Spiel kostet ein Tipp Sterne</translation>
    </message>
    <message>
        <source>A hint leaves two stars; more help leaves one</source>
        <translation>Mit einem Tipp bleiben zwei Sterne, mit mehr Hilfe einer</translation>
    </message>
</context>
<context>
    <name>fliptile::DailyCard</name>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>Noch nicht gelöst</translation>
    </message>
    <message>
        <source>A past day earns stars, but no streak.</source>
        <translation>Ein vergangener Tag bringt Sterne, aber keine Serie.</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Finish it today, and it counts for the streak.</source>
        <translation>Löse es heute, dann zählt es für die Serie.</translation>
    </message>
</context>
<context>
    <name>fliptile::DailyPage</name>
    <message>
        <source>Daily puzzle</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n day(s)</source>
        <translation>
            <numerusform>Rekord: %n Tag</numerusform>
            <numerusform>Rekord: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>‹ Earlier</source>
        <translation>‹ Früher</translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation>Später ›</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>a month, as QLocale writes it</comment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a day, as QLocale writes it</comment>
        <translation>dddd, d. MMMM</translation>
    </message>
    <message>
        <source>Either puzzle, solved on its own day, extends the streak.</source>
        <translation>Jedes der beiden Rätsel verlängert die Serie, wenn du es an seinem Tag löst.</translation>
    </message>
</context>
<context>
    <name>fliptile::Dealer</name>
    <message>
        <source>No puzzle could be made: %1.</source>
        <translation>Es ließ sich kein Rätsel erzeugen: %1.</translation>
    </message>
</context>
<context>
    <name>fliptile::FileWriter</name>
    <message>
        <source>Could not write %1: %2</source>
        <translation>%1 ließ sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
</context>
<context>
    <name>fliptile::ForPackCard</name>
    <message>
        <source>For your pack</source>
        <translation>Für dein Paket</translation>
    </message>
    <message>
        <source>“%1” has this puzzle.</source>
        <translation>„%1“ enthält dieses Rätsel.</translation>
    </message>
    <message>
        <source>“%1” does not have this puzzle yet.</source>
        <translation>„%1“ enthält dieses Rätsel noch nicht.</translation>
    </message>
    <message>
        <source>Replace puzzle %1</source>
        <translation>Rätsel %1 ersetzen</translation>
    </message>
    <message>
        <source>Add as puzzle %1</source>
        <translation>Als Rätsel %1 anfügen</translation>
    </message>
    <message>
        <source>Back to the pack</source>
        <translation>Zurück zum Paket</translation>
    </message>
</context>
<context>
    <name>fliptile::FreePlayPage</name>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Choose a preset, or any size and rules. Every puzzle can be solved.</source>
        <translation>Wähle eine Vorlage oder Größe und Regeln nach Wunsch. Jedes Rätsel ist lösbar.</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Aufwärmen</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Knifflig</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>Wrapped</source>
        <translation>Umlaufend</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>Drei Farben</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Löcher</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielbild</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>Deine Auswahl</translation>
    </message>
    <message>
        <source>The same choices and seed give everyone the same puzzle.</source>
        <translation>Dieselbe Auswahl und derselbe Startwert ergeben für alle dasselbe Rätsel.</translation>
    </message>
    <message>
        <source>Use a seed…</source>
        <translation>Startwert…</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Ein anderes</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1.</source>
        <translation>Ein Startwert ist eine ganze Zahl von 0 bis %1.</translation>
    </message>
    <message>
        <source>Easy logic</source>
        <translation>Leichte Logik</translation>
    </message>
    <message>
        <source>Medium logic</source>
        <translation>Mittlere Logik</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Schwere Logik</translation>
    </message>
    <message>
        <source>Hexagon logic</source>
        <translation>Sechseck-Logik</translation>
    </message>
    <message>
        <source>Ring of lights</source>
        <translation>Lichterring</translation>
    </message>
</context>
<context>
    <name>fliptile::GamesChart</name>
    <message>
        <source>%1 against par %2</source>
        <translation>%1 bei Par %2</translation>
    </message>
    <message>
        <source>par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>2 × par</source>
        <translation>2 × Par</translation>
    </message>
    <message>
        <source>3 × par or more</source>
        <translation>3 × Par oder mehr</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>fliptile::GenerateDialog</name>
    <message>
        <source>Add generated puzzles</source>
        <translation>Erzeugte Rätsel hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>No puzzle could be made: %1.</source>
        <translation>Es ließ sich kein Rätsel erzeugen: %1.</translation>
    </message>
</context>
<context>
    <name>fliptile::GoalCard</name>
    <message>
        <source>What must they all become?</source>
        <translation>Was muss aus allen werden?</translation>
    </message>
    <message>
        <source>2  %1</source>
        <translation>2  %1</translation>
    </message>
    <message>
        <source>Click them in the order of the presses:</source>
        <translation>Klicke sie in der Reihenfolge der Züge an:</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>Gleich</translation>
    </message>
</context>
<context>
    <name>fliptile::Header</name>
    <message>
        <source>Practice board: nothing here counts</source>
        <translation>Übungsbrett: Hier zählt nichts</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>One answer, and no guess is needed</source>
        <translation>Eine Lösung, ganz ohne Raten</translation>
    </message>
</context>
<context>
    <name>fliptile::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Schalte alles aus</translation>
    </message>
    <message>
        <source>Pressing a cell flips it and the cells above, below, left and right of it. Leave no cell lit, in as few presses as you can.</source>
        <translation>Drückst du ein Feld, schaltet es um, ebenso die Felder darüber, darunter, links und rechts davon. Schalte mit möglichst wenigen Zügen alle Felder aus.</translation>
    </message>
    <message>
        <source>Par and stars</source>
        <translation>Par und Sterne</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Wenn du feststeckst</translation>
    </message>
    <message>
        <source>Hint goes from a nudge to the next cell, with the reason for it, and then to the whole plan. The lessons, the method card and pencil marks are always free.</source>
        <translation>„Tipp“ führt von einem Wink zum nächsten Feld samt Begründung und dann zum ganzen Plan. Die Lektionen, die Methodenkarte und Vormerkungen kosten nie etwas.</translation>
    </message>
    <message>
        <source>Nothing is lost</source>
        <translation>Nichts geht verloren</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, by ten cells</source>
        <translation>Cursor bewegen; mit Strg um zehn Felder</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Leertaste, Enter</translation>
    </message>
    <message>
        <source>Press the cell</source>
        <translation>Feld drücken</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Zoom a large board</source>
        <translation>Großes Brett zoomen</translation>
    </message>
    <message>
        <source>Drag, Shift+arrows</source>
        <translation>Ziehen, Umschalt+Pfeile</translation>
    </message>
    <message>
        <source>Pan a zoomed board</source>
        <translation>Gezoomtes Brett verschieben</translation>
    </message>
    <message>
        <source>About Fliptile</source>
        <translation>Über Fliptile</translation>
    </message>
    <message>
        <source>Fliptile %1</source>
        <translation>Fliptile %1</translation>
    </message>
    <message>
        <source>Lights Out, with hints that are proven optimal.</source>
        <translation>Lights Out mit Tipps, die bewiesen optimal sind.</translation>
    </message>
    <message>
        <source>Logic puzzles</source>
        <translation>Logikrätsel</translation>
    </message>
    <message>
        <source>A board with numbers, switches or locks is reasoned out, with no guess. Exactly so many presses must reach a number. Press what you can prove, and rule out with a right click what must not be pressed. A win earns three stars with no hint, two if hints only showed where to look, and otherwise one.</source>
        <translation>Ein Brett mit Zahlen, Schaltern oder Sperren löst du durch Schlussfolgern, ohne zu raten. Eine Zahl muss von genau so vielen Zügen erreicht werden. Drücke, was du beweisen kannst, und schließe per Rechtsklick aus, was nicht gedrückt werden darf. Ein Sieg bringt ohne Tipp drei Sterne, zwei, wenn Tipps nur gezeigt haben, wo du suchen musst, und sonst einen.</translation>
    </message>
    <message>
        <source>The game is saved as you play, and Undo takes a move back at no cost. Recent has every game that you have begun, and all your drawings and packs.</source>
        <translation>Das Spiel wird laufend gespeichert, und „Rückgängig“ nimmt einen Zug kostenlos zurück. Unter „Zuletzt“ findest du jedes begonnene Spiel und alle deine Zeichnungen und Pakete.</translation>
    </message>
    <message>
        <source>Pencil the cell; in a logic puzzle, rule it out, or drag over several</source>
        <translation>Feld vormerken; im Logikrätsel ausschließen, oder über mehrere ziehen</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Mittelklick</translation>
    </message>
    <message>
        <source>Rule out all that reaches a 0</source>
        <translation>Alles ausschließen, was eine 0 erreicht</translation>
    </message>
    <message>
        <source>Par is the fewest presses that can solve the puzzle. A dot marks each cell that you have pressed, and only the dots count, so trying things out costs nothing. A win earns one star with help, two without, and three at par without.</source>
        <translation>Par ist die kleinste Zahl von Zügen, die das Rätsel löst. Ein Punkt markiert jedes Feld, das du gedrückt hast, und nur die Punkte zählen, Ausprobieren kostet also nichts. Ein Sieg bringt mit Hilfe einen Stern, ohne Hilfe zwei und ohne Hilfe auf Par drei.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1, Highway and SDL. The levels and the translations were written by a language model.</source>
        <translation>Freie Software unter der MIT-Lizenz, erstellt mit Qt %1, Highway und SDL. Die Level und die Übersetzungen wurden von einem Sprachmodell geschrieben.</translation>
    </message>
</context>
<context>
    <name>fliptile::HintCard</name>
    <message>
        <source>Ask again to see the next cell, and why.</source>
        <translation>Frag noch einmal, um das nächste Feld und den Grund zu sehen.</translation>
    </message>
    <message>
        <source>This is the best plan so far. It is not proven to be the shortest.</source>
        <translation>Das ist der bisher beste Plan. Dass er der kürzeste ist, ist nicht bewiesen.</translation>
    </message>
    <message>
        <source>Watch the chase</source>
        <translation>Jagd ansehen</translation>
    </message>
    <message>
        <source>This plan turns every cell to the same colour: %1.</source>
        <translation>Dieser Plan bringt alle Felder auf dieselbe Farbe: %1.</translation>
    </message>
    <message>
        <source>This plan leaves every cell unlit.</source>
        <translation>Nach diesem Plan sind alle Felder aus.</translation>
    </message>
    <message>
        <source>This plan leaves every cell lit.</source>
        <translation>Nach diesem Plan leuchten alle Felder.</translation>
    </message>
    <message>
        <source>The cells that still have to change are exactly the outlined shape of this press.</source>
        <translation>Die Felder, die sich noch ändern müssen, sind genau die umrandete Form dieses Zuges.</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) finish this board. What each one changes is outlined, and this is one of them.</source>
        <translation>
            <numerusform>%n Zug löst dieses Brett. Was er ändert, ist umrandet, und es ist dieser.</numerusform>
            <numerusform>%n Züge lösen dieses Brett. Was jeder ändert, ist umrandet, und dies ist einer davon.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shapes overlap on the hatched cells, which change more than once.</source>
        <translation>Auf den schraffierten Feldern überlappen sich Formen: Sie ändern sich mehr als einmal.</translation>
    </message>
    <message>
        <source>The plan that has been found presses this cell.</source>
        <translation>Der gefundene Plan drückt dieses Feld.</translation>
    </message>
    <message>
        <source>%1 This press adds 1 to that, and every other adds a multiple of %2, so every plan has this press.</source>
        <translation>%1 Dieser Zug addiert 1 dazu, jeder andere ein Vielfaches von %2, also enthält jeder Plan diesen Zug.</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells differ from the target. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>Eine ungerade Anzahl der angekreuzten Felder weicht vom Zielbild ab. Jeder andere Zug schaltet eine gerade Anzahl der angekreuzten um, also enthält jeder Plan diesen Zug.</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells are lit. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>Eine ungerade Anzahl der angekreuzten Felder leuchtet. Jeder andere Zug schaltet eine gerade Anzahl der angekreuzten um, also enthält jeder Plan diesen Zug.</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells are unlit. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>Eine ungerade Anzahl der angekreuzten Felder ist aus. Jeder andere Zug schaltet eine gerade Anzahl der angekreuzten um, also enthält jeder Plan diesen Zug.</translation>
    </message>
    <message>
        <source>This puzzle cannot be reasoned out a few clues at a time. A shortest way to finish it has this press.</source>
        <translation>Dieses Rätsel lässt sich nicht mit wenigen Hinweisen pro Schritt herleiten. Ein kürzester Weg zur Lösung enthält diesen Zug.</translation>
    </message>
    <message>
        <source>That takes your earlier press there back.</source>
        <translation>Das nimmt deinen früheren Zug dort zurück.</translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation>Warum %1?</translation>
    </message>
    <message>
        <source>Press the ringed cells, in any order.</source>
        <translation>Drücke die eingekreisten Felder in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Working out the hint…</source>
        <translation>Tipp wird berechnet…</translation>
    </message>
    <message>
        <source>Framed: %1</source>
        <translation>Umrahmt: %1</translation>
    </message>
    <message>
        <source>Crossed: %1</source>
        <translation>Angekreuzt: %1</translation>
    </message>
    <message>
        <source>Leftovers: %1</source>
        <translation>Reste: %1</translation>
    </message>
    <message numerus="yes">
        <source>Do not chase yet. The plan first presses %n of the framed starting cells.</source>
        <translation>
            <numerusform>Jage noch nicht. Der Plan drückt zuerst %n der umrahmten Startfelder.</numerusform>
            <numerusform>Jage noch nicht. Der Plan drückt zuerst %n der umrahmten Startfelder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing that comes earlier in the chase needs a press. Which is the last press that can change the framed cell?</source>
        <translation>Nichts, was in der Jagd früher kommt, braucht einen Zug. Welcher Zug ist der letzte, der das umrahmte Feld ändern kann?</translation>
    </message>
    <message>
        <source>Look at the crossed cells. They alone prove one press.</source>
        <translation>Sieh dir die angekreuzten Felder an. Sie allein beweisen einen Zug.</translation>
    </message>
    <message>
        <source>Look at each light with a letter, and at the cells that can change it. That alone proves one press.</source>
        <translation>Sieh dir jedes Licht mit Buchstaben an und die Felder, die es ändern können. Das allein beweist einen Zug.</translation>
    </message>
    <message>
        <source>One of them changes the framed cell. Whose shape is that a part of?</source>
        <translation>Einer der Züge ändert das umrahmte Feld. Zu welcher Form gehört es?</translation>
    </message>
    <message>
        <source>The framed cell still differs from the target.</source>
        <translation>Das umrahmte Feld weicht noch vom Zielbild ab.</translation>
    </message>
    <message>
        <source>The framed cell does not show the goal&apos;s number yet.</source>
        <translation>Das umrahmte Feld zeigt noch nicht die Zielzahl.</translation>
    </message>
    <message>
        <source>The framed cell is still unlit.</source>
        <translation>Das umrahmte Feld ist noch aus.</translation>
    </message>
    <message>
        <source>The framed cell is still lit.</source>
        <translation>Das umrahmte Feld leuchtet noch.</translation>
    </message>
    <message>
        <source>The framed cell is still a diamond.</source>
        <translation>Das umrahmte Feld ist noch eine Raute.</translation>
    </message>
    <message>
        <source>Taking the cells in order, this press is the last that can change it.</source>
        <translation>Geht man die Felder der Reihe nach durch, ist dieser Zug der letzte, der es ändern kann.</translation>
    </message>
    <message>
        <source>In the order of the method&apos;s chase, this press is the last that can change it.</source>
        <translation>In der Reihenfolge, in der die Methode jagt, ist dieser Zug der letzte, der es ändern kann.</translation>
    </message>
    <message>
        <source>Working down row by row, this press is the last that can change it.</source>
        <translation>Geht man Zeile für Zeile nach unten, ist dieser Zug der letzte, der es ändern kann.</translation>
    </message>
    <message>
        <source>Working sideways column by column, this press is the last that can change it.</source>
        <translation>Geht man Spalte für Spalte seitwärts, ist dieser Zug der letzte, der es ändern kann.</translation>
    </message>
    <message>
        <source>A plain chase would finish the board. So does one after the framed starting cells.</source>
        <translation>Eine einfache Jagd würde das Brett lösen. Eine Jagd nach dem Drücken der umrahmten Startfelder löst es auch.</translation>
    </message>
    <message>
        <source>A chase from here would end in leftovers. Pressing the framed starting cells first cancels exactly those.</source>
        <translation>Eine Jagd ab hier würde mit Resten enden. Drückst du zuerst die umrahmten Startfelder, hebt das genau diese Reste auf.</translation>
    </message>
    <message>
        <source>The card&apos;s start works too: it takes %1 presses, and this one %2.</source>
        <translation>Der Anfang laut Karte funktioniert auch: Er braucht %1 Züge, dieser hier %2.</translation>
    </message>
    <message>
        <source>leftovers, and their start</source>
        <translation>Reste und ihre Startfelder</translation>
    </message>
    <message>
        <source>leftovers of a chase</source>
        <translation>Reste einer Jagd</translation>
    </message>
    <message>
        <source>Each press of the plan leaves its shape on the board. The outlined one is the least hidden by the others.</source>
        <translation>Jeder Zug des Plans hinterlässt seine Form auf dem Brett. Die umrandete wird am wenigsten von den anderen verdeckt.</translation>
    </message>
    <message>
        <source>Starts that work: %1. None gives a shorter plan.</source>
        <translation>%1 Anfänge funktionieren, und keiner ergibt einen kürzeren Plan.</translation>
    </message>
</context>
<context>
    <name>fliptile::Importer</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>The clipboard holds no text, picture or file to read a board from.</source>
        <translation>Die Zwischenablage enthält weder Text noch Bild noch Datei, woraus sich ein Brett lesen ließe.</translation>
    </message>
    <message>
        <source>Could not read the picture: %1</source>
        <translation>Das Bild ließ sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>Could not open %1: %2</source>
        <translation>%1 ließ sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>Could not read a board from the text: %1</source>
        <translation>Aus dem Text ließ sich kein Brett lesen: %1</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Der Text</translation>
    </message>
</context>
<context>
    <name>fliptile::Legend</name>
    <message>
        <source>unlit</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>an</translation>
    </message>
    <message>
        <source>unlit  →</source>
        <translation>aus  →</translation>
    </message>
    <message>
        <source>lit  →</source>
        <translation>an  →</translation>
    </message>
    <message>
        <source>diamond  →  unlit</source>
        <translation>Raute  →  aus</translation>
    </message>
    <message>
        <source>A press adds 1, and after %1 comes 0</source>
        <translation>Ein Zug addiert 1, und nach %1 kommt 0</translation>
    </message>
</context>
<context>
    <name>fliptile::LessonCard</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>That is the whole lesson. Your own game is as you left it.</source>
        <translation>Das war die ganze Lektion. Dein eigenes Spiel ist, wie du es verlassen hast.</translation>
    </message>
    <message>
        <source>The framed cell is not one that this step asks for. Choose Undo: it costs nothing.</source>
        <translation>Das umrahmte Feld ist in diesem Schritt nicht gefragt. Wähle „Rückgängig“: Das kostet nichts.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Erneut ansehen</translation>
    </message>
    <message>
        <source>Close lesson</source>
        <translation>Lektion schließen</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>That move does not fit the clues. Choose Undo: it costs nothing.</source>
        <translation>Dieser Schritt passt nicht zu den Hinweisen. Wähle „Rückgängig“: Das kostet nichts.</translation>
    </message>
</context>
<context>
    <name>fliptile::LevelsPage</name>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>%1, %2 of %3 stars</source>
        <translation>%1, %2 von %3 Sternen</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 of %2 stars. Choose any level.</source>
        <translation>%1 von %2 Sternen. Wähle ein beliebiges Level.</translation>
    </message>
    <message>
        <source>The Packs page has more levels, with %1 of %2 stars.</source>
        <translation>Auf der Seite „Pakete“ gibt es weitere Level, mit %1 von %2 Sternen.</translation>
    </message>
</context>
<context>
    <name>fliptile::LightsCard</name>
    <message>
        <source>1  The lights</source>
        <translation>1  Die Lichter</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>How many states a light has</source>
        <translation>Wie viele Zustände ein Licht hat</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Confirm the cells</source>
        <translation>Felder bestätigen</translation>
    </message>
    <message>
        <source>The reading is unsure. Check every cell.</source>
        <translation>Die Erkennung ist unsicher. Prüfe jedes Feld.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) could be read either way.</source>
        <translation>
            <numerusform>%n Feld ist nicht eindeutig zu erkennen.</numerusform>
            <numerusform>%n Felder sind nicht eindeutig zu erkennen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n light(s), placed by you. How many states has each?</source>
        <translation>
            <numerusform>%n Licht, von dir gesetzt. Wie viele Zustände hat es?</numerusform>
            <numerusform>%n Lichter, von dir gesetzt. Wie viele Zustände hat jedes?</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as the last picture was. Click a cell that is wrong.</source>
        <translation>Gelesen wie das letzte Bild. Ist ein Feld falsch, klicke darauf.</translation>
    </message>
    <message numerus="yes">
        <source>%n hexagon(s). Click one that is wrong.</source>
        <translation>
            <numerusform>%n Sechseck. Ist es falsch, klicke darauf.</numerusform>
            <numerusform>%n Sechsecke. Ist eines falsch, klicke darauf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s). Click one that is wrong.</source>
        <translation>
            <numerusform>%n Feld. Ist es falsch, klicke darauf.</numerusform>
            <numerusform>%n Felder. Ist eines falsch, klicke darauf.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::LinksCard</name>
    <message>
        <source>Done with this cell</source>
        <translation>Feld fertig</translation>
    </message>
    <message>
        <source>Unlink it</source>
        <translation>Feld trennen</translation>
    </message>
    <message>
        <source>Unlink every cell</source>
        <translation>Alle Felder trennen</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Press a switch in the other game, and see what changes. Then choose that cell here.</source>
        <translation>Drücke im anderen Spiel einen Schalter und sieh, was sich ändert. Wähle dann hier dieses Feld.</translation>
    </message>
    <message>
        <source>Click each cell that its press changes, itself included. A second click takes the link away.</source>
        <translation>Klicke auf jedes Feld, das sein Zug ändert, auch auf es selbst. Ein zweiter Klick entfernt die Verbindung.</translation>
    </message>
    <message>
        <source>Click each cell that its press changes, itself included, once for each step that it moves.</source>
        <translation>Klicke auf jedes Feld, das sein Zug ändert, auch auf es selbst: einmal für jeden Schritt, den es weiterschaltet.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>What %1 changes</source>
        <translation>Was %1 ändert</translation>
    </message>
</context>
<context>
    <name>fliptile::MainWindow</name>
    <message>
        <source>Quit without saving?</source>
        <translation>Beenden, ohne zu speichern?</translation>
    </message>
    <message>
        <source>Your latest play could not be saved. If you quit now, it is lost.</source>
        <translation>Dein letzter Spielstand ließ sich nicht speichern. Wenn du jetzt beendest, geht er verloren.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>A worksheet is still being made. If you quit now, it is not finished.</source>
        <translation>Ein Arbeitsblatt wird noch erstellt. Wenn du jetzt beendest, wird es nicht fertig.</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>Ton an</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>Ton aus</translation>
    </message>
</context>
<context>
    <name>fliptile::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>Recent &amp;files</source>
        <translation>Letzte &amp;Dateien</translation>
    </message>
    <message>
        <source>&amp;Export and print</source>
        <translation>&amp;Exportieren und drucken</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Move the cursor</source>
        <translation>C&amp;ursor bewegen</translation>
    </message>
    <message>
        <source>H&amp;ints</source>
        <translation>&amp;Tipps</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Keine letzten Dateien</translation>
    </message>
    <message>
        <source>&amp;Clear the list</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>Hoher &amp;Kontrast</translation>
    </message>
</context>
<context>
    <name>fliptile::MethodCard</name>
    <message>
        <source>Method for %1</source>
        <translation>Methode für %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>always free</source>
        <translation>kostet nie etwas</translation>
    </message>
    <message>
        <source>How to work this out</source>
        <translation>So leitest du das her</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Verbergen</translation>
    </message>
    <message>
        <source>Show the method</source>
        <translation>Methode zeigen</translation>
    </message>
    <message>
        <source>Hide the method</source>
        <translation>Methode verbergen</translation>
    </message>
    <message>
        <source>▶ %1</source>
        <comment>a line of the card that is needed now</comment>
        <translation>▶ %1</translation>
    </message>
    <message>
        <source>Point at each leftover to see its line.</source>
        <translation>Zeige auf einen Rest, um seinen Eintrag zu sehen.</translation>
    </message>
    <message>
        <source>Take it off the board</source>
        <translation>Vom Brett nehmen</translation>
    </message>
    <message>
        <source>Show it on the board</source>
        <translation>Auf dem Brett zeigen</translation>
    </message>
    <message>
        <source>The starting cells are framed, and the lights are numbered in the order of the chase.</source>
        <translation>Die Startfelder sind umrahmt und die Lichter in der Reihenfolge der Jagd nummeriert.</translation>
    </message>
    <message>
        <source>Next light: %1. Its press: %2.</source>
        <translation>Nächstes Licht: %1. Sein Zug: %2.</translation>
    </message>
    <message>
        <source>The chase is over.</source>
        <translation>Die Jagd ist zu Ende.</translation>
    </message>
</context>
<context>
    <name>fliptile::NoPlanCard</name>
    <message>
        <source>Show the plan</source>
        <translation>Plan zeigen</translation>
    </message>
    <message>
        <source>What would work…</source>
        <translation>Was ginge…</translation>
    </message>
    <message>
        <source>This is the board of “%1”. Seeing its plan counts as help.</source>
        <translation>Das ist das Brett von „%1“. Seinen Plan anzusehen zählt als Hilfe.</translation>
    </message>
    <message>
        <source>It cannot be solved like this. Trying other rules and goals…</source>
        <translation>So ist es unlösbar. Andere Regeln und Ziele werden geprüft…</translation>
    </message>
    <message>
        <source>No named rule or goal solves it. Check the cells, or learn the rule.</source>
        <translation>Keine bekannte Regel und kein Ziel macht es lösbar. Prüfe die Felder oder wähle „Regel lernen“.</translation>
    </message>
    <message>
        <source>It cannot be solved like this, but it can under another rule or goal.</source>
        <translation>So ist es unlösbar, aber mit einer anderen Regel oder einem anderen Ziel geht es.</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Ziel: %1</translation>
    </message>
</context>
<context>
    <name>fliptile::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>fliptile::OfferCard</name>
    <message>
        <source>Where is the board?</source>
        <translation>Wo ist das Brett?</translation>
    </message>
    <message>
        <source>This does not look like the game whose rule is being learnt.</source>
        <translation>Das sieht nicht aus wie das Spiel, dessen Regel gerade gelernt wird.</translation>
    </message>
    <message>
        <source>No grid was found.</source>
        <translation>Es wurde kein Raster gefunden.</translation>
    </message>
    <message>
        <source>There is more than one grid.</source>
        <translation>Es gibt mehr als ein Raster.</translation>
    </message>
    <message>
        <source>What is framed may be no board at all.</source>
        <translation>Das Umrahmte ist vielleicht gar kein Brett.</translation>
    </message>
    <message>
        <source>Nothing that you had entered has changed.</source>
        <translation>An deinen bisherigen Eingaben hat sich nichts geändert.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>hexagons</source>
        <translation>Sechsecke</translation>
    </message>
    <message>
        <source>Keep my grid</source>
        <translation>Mein Raster behalten</translation>
    </message>
    <message>
        <source>Keep my lights</source>
        <translation>Meine Lichter behalten</translation>
    </message>
    <message>
        <source>Place a grid</source>
        <translation>Raster setzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>fliptile::PackCard</name>
    <message>
        <source>Goal for all</source>
        <translation>Ziel für alle</translation>
    </message>
    <message>
        <source>Lit symbol</source>
        <translation>Symbol für „an“</translation>
    </message>
    <message>
        <source>The pack&apos;s title</source>
        <translation>Titel des Pakets</translation>
    </message>
    <message>
        <source>Add puzzles…</source>
        <translation>Neue Rätsel…</translation>
    </message>
    <message>
        <source>Draw one</source>
        <translation>Eines zeichnen</translation>
    </message>
    <message>
        <source>Generate some…</source>
        <translation>Welche erzeugen…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>This pack has no puzzles yet. Draw some, or have them generated.</source>
        <translation>Dieses Paket hat noch keine Rätsel. Zeichne welche oder lass sie erzeugen.</translation>
    </message>
    <message numerus="yes">
        <source>Those choices gave only %n puzzle(s) that the pack did not have.</source>
        <translation>
            <numerusform>Diese Auswahl ergab nur %n Rätsel, das das Paket noch nicht hatte.</numerusform>
            <numerusform>Diese Auswahl ergab nur %n Rätsel, die das Paket noch nicht hatte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each puzzle&apos;s own</source>
        <translation>Je nach Rätsel</translation>
    </message>
    <message>
        <source>None of the file&apos;s symbols</source>
        <translation>Keines der Symbole der Datei</translation>
    </message>
    <message>
        <source>Kept here. Save makes a file of it, to share.</source>
        <translation>Hier aufbewahrt. „Speichern“ macht daraus eine Datei zum Teilen.</translation>
    </message>
    <message>
        <source>Your changes are kept here, and are not yet in %1.</source>
        <translation>Deine Änderungen sind hier aufbewahrt und stehen noch nicht in %1.</translation>
    </message>
    <message>
        <source>As in %1.</source>
        <translation>Wie in %1.</translation>
    </message>
    <message>
        <source>Delete the pack</source>
        <translation>Paket löschen</translation>
    </message>
    <message>
        <source>Deleted. The Recent page can bring it back.</source>
        <translation>Gelöscht. Auf der Seite „Zuletzt“ lässt es sich zurückholen.</translation>
    </message>
    <message>
        <source>Make a copy to change</source>
        <translation>Kopie zum Ändern anlegen</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Comes with the game. Play it after the chapter “%1”.</source>
        <translation>Gehört zum Spiel. Spiele es nach dem Kapitel „%1“.</translation>
    </message>
</context>
<context>
    <name>fliptile::PacksPage</name>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Neues Paket</translation>
    </message>
    <message>
        <source>My puzzles</source>
        <translation>Meine Rätsel</translation>
    </message>
    <message>
        <source>Packs that come with the game, and those that you have opened or made. You can also drop a file or some text on the window.</source>
        <translation>Pakete, die zum Spiel gehören, und solche, die du geöffnet oder erstellt hast. Du kannst auch eine Datei oder Text auf das Fenster ziehen.</translation>
    </message>
</context>
<context>
    <name>fliptile::PictureBoard</name>
    <message>
        <source>Your picture, with no lights yet. The arrow keys move a crosshair, and Space places a light</source>
        <translation>Dein Bild, noch ohne Lichter. Die Pfeiltasten bewegen ein Fadenkreuz, und die Leertaste setzt ein Licht</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>Ecke oben links</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>Ecke oben rechts</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>Ecke unten rechts</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>Ecke unten links</translation>
    </message>
    <message>
        <source>%1% across, %2% down</source>
        <translation>%1 % von links, %2 % von oben</translation>
    </message>
</context>
<context>
    <name>fliptile::PictureTools</name>
    <message>
        <source>Drag the corners to the board&apos;s, and set its size. The arrow keys move a corner, and Space takes the next.</source>
        <translation>Ziehe die Ecken auf die des Bretts und stelle seine Größe ein. Die Pfeiltasten bewegen eine Ecke, die Leertaste wählt die nächste.</translation>
    </message>
    <message>
        <source>Place lights</source>
        <translation>Lichter setzen</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Schrittweise</translation>
    </message>
    <message>
        <source>Keep on top</source>
        <translation>Im Vordergrund</translation>
    </message>
    <message>
        <source>Capture from the screen</source>
        <translation>Vom Bildschirm aufnehmen</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Aufnehmen</translation>
    </message>
</context>
<context>
    <name>fliptile::PlanCard</name>
    <message>
        <source>%1 (%2×)</source>
        <comment>a cell&apos;s number, and how often to press it</comment>
        <translation>%1 (%2×)</translation>
    </message>
    <message>
        <source>Press, in any order: %1</source>
        <translation>Drücke, in beliebiger Reihenfolge: %1</translation>
    </message>
</context>
<context>
    <name>fliptile::PlanStrip</name>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>%1–%2 of %3</source>
        <translation>%1–%2 von %3</translation>
    </message>
</context>
<context>
    <name>fliptile::PlayPage</name>
    <message>
        <source>Back in the previous game. Redo returns.</source>
        <translation>Zurück im vorigen Spiel. „Wiederholen“ führt wieder nach vorn.</translation>
    </message>
    <message>
        <source>&amp;Before: %1</source>
        <translation>&amp;Zuvor: %1</translation>
    </message>
    <message>
        <source>This board is only to watch. The lesson&apos;s buttons lead on.</source>
        <translation>Dieses Brett ist nur zum Zusehen. Weiter geht es mit den Schaltflächen der Lektion.</translation>
    </message>
    <message>
        <source>That is a hole: there is no cell to press.</source>
        <translation>Das ist ein Loch: Hier gibt es kein Feld zum Drücken.</translation>
    </message>
    <message>
        <source>That cell cannot be pressed.</source>
        <translation>Dieses Feld lässt sich nicht drücken.</translation>
    </message>
    <message>
        <source>Copied the result</source>
        <translation>Ergebnis kopiert</translation>
    </message>
</context>
<context>
    <name>fliptile::PlaybackBar</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 pro Sekunde</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>fliptile::PortalShot</name>
    <message>
        <source>The desktop&apos;s screenshot portal does not answer.</source>
        <translation>Das Screenshot-Portal des Desktops antwortet nicht.</translation>
    </message>
    <message>
        <source>The desktop gave no screenshot.</source>
        <translation>Der Desktop hat keinen Screenshot geliefert.</translation>
    </message>
</context>
<context>
    <name>fliptile::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Levels solved: %1 of %2</source>
        <translation>Gelöste Level: %1 von %2</translation>
    </message>
    <message>
        <source>Daily puzzles solved: %1</source>
        <translation>Gelöste Tagesrätsel: %1</translation>
    </message>
    <message numerus="yes">
        <source>Best streak: %n day(s)</source>
        <translation>
            <numerusform>Längste Serie: %n Tag</numerusform>
            <numerusform>Längste Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars by chapter</source>
        <translation>Sterne nach Kapitel</translation>
    </message>
    <message>
        <source>Games against par</source>
        <translation>Spiele im Vergleich zu Par</translation>
    </message>
    <message>
        <source>Your latest wins. Lower is better, and a hollow bar had help.</source>
        <translation>Deine letzten Siege. Niedriger ist besser, und ein hohler Balken heißt: mit Hilfe.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Size or level</source>
        <translation>Größe oder Level</translation>
    </message>
    <message>
        <source>Best win</source>
        <translation>Bester Sieg</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, par %2</source>
        <translation>%1, Par %2</translation>
    </message>
    <message>
        <source>%1 (with help)</source>
        <translation>%1 (mit Hilfe)</translation>
    </message>
    <message>
        <source>Reset the statistics</source>
        <translation>Statistik zurücksetzen</translation>
    </message>
    <message>
        <source>Forget every record, and the chart? Your stars and your streak stay.</source>
        <translation>Alle Rekorde und das Diagramm löschen? Deine Sterne und deine Serie bleiben.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Zurücksetzen…</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Exact par</source>
        <translation>Genaues Par</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Any difficulty</source>
        <translation>Jede Schwierigkeit</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Löcher</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielbild</translation>
    </message>
    <message>
        <source>Techniques met: %1 of %2</source>
        <translation>Kennengelernte Techniken: %1 von %2</translation>
    </message>
    <message>
        <source>Win a logic puzzle, and the techniques that it takes will be here.</source>
        <translation>Gewinne ein Logikrätsel, dann erscheinen hier die Techniken, die es braucht.</translation>
    </message>
    <message>
        <source>Choose one to practise it.</source>
        <translation>Wähle eine, um sie zu üben.</translation>
    </message>
    <message>
        <source>Each classic game that you win will be a bar here.</source>
        <translation>Jedes klassische Spiel, das du gewinnst, erscheint hier als Balken.</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
</context>
<context>
    <name>fliptile::PuzzleGallery</name>
    <message>
        <source>Unsolvable</source>
        <translation>Unlösbar</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
</context>
<context>
    <name>fliptile::Rail</name>
    <message>
        <source>Today&apos;s puzzle is waiting</source>
        <translation>Das heutige Rätsel wartet</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the page</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Täglich</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
</context>
<context>
    <name>fliptile::ReadingsDialog</name>
    <message>
        <source>What was understood</source>
        <translation>Was erkannt wurde</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The text, with its cells marked</source>
        <translation>Der Text mit markierten Feldern</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Lesarten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Lit symbol</source>
        <translation>Symbol für „an“</translation>
    </message>
    <message>
        <source>%1 was read like this. The cells are marked, and what was left out is struck through.</source>
        <translation>%1 wurde so gelesen. Die Felder sind markiert, Ausgelassenes ist durchgestrichen.</translation>
    </message>
    <message>
        <source>%1 can be read in more than one way. Choose what it means.</source>
        <translation>%1 lässt sich auf mehrere Arten lesen. Wähle, was gemeint ist.</translation>
    </message>
    <message>
        <source>These choices do not fit the text: %1</source>
        <translation>Diese Auswahl passt nicht zum Text: %1</translation>
    </message>
    <message>
        <source>The digits go past 1, so they are taken as colours. Check how many the puzzle has.</source>
        <translation>Die Ziffern gehen über 1 hinaus und gelten deshalb als Farben. Prüfe, wie viele das Rätsel hat.</translation>
    </message>
    <message>
        <source>(The rest was read too, but is not shown.)</source>
        <translation>(Das Übrige wurde auch gelesen, wird aber nicht gezeigt.)</translation>
    </message>
    <message>
        <source>%1 was read like this.</source>
        <translation>%1 wurde so gelesen.</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinesisch (vereinfacht)</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinesisch (traditionell)</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>%1 has characters that could not be decoded. Choose its encoding.</source>
        <translation>%1 enthält Zeichen, die sich nicht dekodieren ließen. Wähle die Kodierung.</translation>
    </message>
    <message>
        <source>%1 is in doubt: %2. Choose what it means, or cancel.</source>
        <translation>%1 ist nicht eindeutig: %2. Wähle, was gemeint ist, oder brich ab.</translation>
    </message>
    <message>
        <source>Some words could not be decoded. To read them, choose their encoding.</source>
        <translation>Einige Wörter ließen sich nicht dekodieren. Wähle ihre Kodierung, um sie zu lesen.</translation>
    </message>
</context>
<context>
    <name>fliptile::RecentPage</name>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Your games, drawings and packs. Each stays here until you delete it.</source>
        <translation>Deine Spiele, Zeichnungen und Pakete. Alles bleibt hier, bis du es löschst.</translation>
    </message>
    <message>
        <source>What to list</source>
        <translation>Was angezeigt wird</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Drawings</source>
        <translation>Zeichnungen</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Recent work</source>
        <translation>Zuletzt bearbeitet</translation>
    </message>
    <message>
        <source>Delete it for good?</source>
        <translation>Endgültig löschen?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>Deleted. Undo brings it back.</source>
        <translation>Gelöscht. „Rückgängig“ holt es zurück.</translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>Zurückgeholt</translation>
    </message>
    <message>
        <source>Nothing has been deleted.</source>
        <translation>Es wurde nichts gelöscht.</translation>
    </message>
    <message>
        <source>Nothing yet. Whatever you play, draw or open will be here.</source>
        <translation>Noch nichts. Was du spielst, zeichnest oder öffnest, erscheint hier.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation>Endgültig löschen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>fliptile::RecipeChooser</name>
    <message>
        <source>Holes in the board</source>
        <translation>Löcher im Brett</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Exact par</source>
        <translation>Genaues Par</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Kind of puzzle</source>
        <translation>Art des Rätsels</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>A six-sided board</source>
        <translation>Sechseckiges Brett</translation>
    </message>
</context>
<context>
    <name>fliptile::RegionPicker</name>
    <message>
        <source>Capture from the screen</source>
        <translation>Vom Bildschirm aufnehmen</translation>
    </message>
    <message>
        <source>Drag over the board, or press Enter for what is framed. The arrow keys move the frame, and with Shift resize it. Esc cancels.</source>
        <translation>Ziehe über das Brett oder drücke Enter für den umrahmten Bereich. Die Pfeiltasten bewegen den Rahmen, mit Umschalt ändern sie seine Größe. Esc bricht ab.</translation>
    </message>
    <message>
        <source>%1 by %2, from %3 across and %4 down</source>
        <translation>%1 mal %2, Abstand %3 von links und %4 von oben</translation>
    </message>
</context>
<context>
    <name>fliptile::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Your presses</source>
        <translation>Deine Züge</translation>
    </message>
    <message>
        <source>Presses to go, move by move</source>
        <translation>Verbleibende Züge, Zug für Zug</translation>
    </message>
    <message>
        <source>Under the graph, a tall mark is a press that stays in your plan, a low one belongs to the first chase or cancels it, and a thin one cancels otherwise.</source>
        <translation>Unter dem Diagramm steht eine hohe Marke für einen Zug, der in deinem Plan bleibt, eine niedrige für einen, der zur ersten Jagd gehört oder sie aufhebt, und eine dünne für einen, der anderweitig wegfällt.</translation>
    </message>
    <message numerus="yes">
        <source>You began with a chase of %n press(es), which found the leftovers. That is part of the method, and no mistake.</source>
        <translation>
            <numerusform>Du hast mit einer Jagd aus %n Zug begonnen und so die Reste gefunden. Das gehört zur Methode und ist kein Fehler.</numerusform>
            <numerusform>Du hast mit einer Jagd aus %n Zügen begonnen und so die Reste gefunden. Das gehört zur Methode und ist kein Fehler.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Later, %n press(es) each cancelled one of that chase.</source>
        <translation>
            <numerusform>Später hat %n Zug einen Zug dieser Jagd aufgehoben.</numerusform>
            <numerusform>Später haben %n Züge je einen Zug dieser Jagd aufgehoben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) cancelled in pairs: a cell pressed twice is as it was.</source>
        <translation>
            <numerusform>%n Zug hat sich paarweise aufgehoben: Ein zweimal gedrücktes Feld ist wie zuvor.</numerusform>
            <numerusform>%n Züge haben sich paarweise aufgehoben: Ein zweimal gedrücktes Feld ist wie zuvor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) cancelled: a cell pressed %1 times is as it was.</source>
        <translation>
            <numerusform>%n Zug hat sich aufgehoben: Ein %1-mal gedrücktes Feld ist wie zuvor.</numerusform>
            <numerusform>%n Züge haben sich aufgehoben: Ein %1-mal gedrücktes Feld ist wie zuvor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None of your presses cancelled, so your plan has %n press(es).</source>
        <translation>
            <numerusform>Keiner deiner Züge wurde aufgehoben, dein Plan hat also %n Zug.</numerusform>
            <numerusform>Keiner deiner Züge wurde aufgehoben, dein Plan hat also %n Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves a plan of %n press(es).</source>
        <translation>
            <numerusform>Es bleibt ein Plan mit %n Zug.</numerusform>
            <numerusform>Es bleibt ein Plan mit %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay the optimal plan</source>
        <translation>Optimalen Plan abspielen</translation>
    </message>
    <message>
        <source>Replay the best plan so far</source>
        <translation>Bisher besten Plan abspielen</translation>
    </message>
    <message>
        <source>Your plan</source>
        <translation>Dein Plan</translation>
    </message>
    <message>
        <source>No plan is shorter.</source>
        <translation>Kein Plan ist kürzer.</translation>
    </message>
    <message>
        <source>No shorter plan has been found, but that is not proven.</source>
        <translation>Es wurde kein kürzerer Plan gefunden, aber dass es keinen gibt, ist nicht bewiesen.</translation>
    </message>
    <message numerus="yes">
        <source>Add this quiet pattern, which changes nothing, and the plan is %n press(es) shorter.</source>
        <translation>
            <numerusform>Nimm dieses stille Muster dazu, das nichts ändert, und der Plan ist um %n Zug kürzer.</numerusform>
            <numerusform>Nimm dieses stille Muster dazu, das nichts ändert, und der Plan ist um %n Züge kürzer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ending with another colour takes %n press(es) fewer.</source>
        <translation>
            <numerusform>Mit einer anderen Farbe zu enden braucht %n Zug weniger.</numerusform>
            <numerusform>Mit einer anderen Farbe zu enden braucht %n Züge weniger.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quiet pattern</source>
        <translation>Stilles Muster</translation>
    </message>
    <message>
        <source>Optimal plan</source>
        <translation>Optimaler Plan</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Bisher bester</translation>
    </message>
    <message>
        <source>It is in your plan.</source>
        <translation>Er gehört zu deinem Plan.</translation>
    </message>
    <message>
        <source>It is part of the first chase.</source>
        <translation>Er gehört zur ersten Jagd.</translation>
    </message>
    <message>
        <source>It takes back a press of the first chase.</source>
        <translation>Er nimmt einen Zug der ersten Jagd zurück.</translation>
    </message>
    <message>
        <source>It cancels with another press of this cell.</source>
        <translation>Er hebt sich mit einem anderen Zug auf dieses Feld auf.</translation>
    </message>
    <message>
        <source>Presses to go: %1 before it, %2 after it.</source>
        <translation>Verbleibende Züge: vorher %1, nachher %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go</source>
        <translation>
            <numerusform>Noch %n Zug</numerusform>
            <numerusform>Noch %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Gelöst.</translation>
    </message>
    <message>
        <source>Press %1 of %2: %3.</source>
        <translation>Zug %1 von %2: %3.</translation>
    </message>
</context>
<context>
    <name>fliptile::RuleCard</name>
    <message>
        <source>What does a press change?</source>
        <translation>Was ändert ein Zug?</translation>
    </message>
    <message>
        <source>3  %1</source>
        <translation>3  %1</translation>
    </message>
    <message>
        <source>Something else…</source>
        <translation>Etwas anderes…</translation>
    </message>
    <message>
        <source>Stop learning</source>
        <translation>Lernen beenden</translation>
    </message>
    <message>
        <source>Learn the rule</source>
        <translation>Regel lernen</translation>
    </message>
    <message>
        <source>Skip this press</source>
        <translation>Zug überspringen</translation>
    </message>
    <message>
        <source>Keep the rule</source>
        <translation>Regel behalten</translation>
    </message>
    <message>
        <source>No named rule fits, so each press teaches its own cell: %1 of %2 so far.</source>
        <translation>Keine bekannte Regel passt, also wird jedes Feld aus seinem eigenen Zug gelernt: bisher %1 von %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) seen.</source>
        <translation>
            <numerusform>%n Zug gesehen.</numerusform>
            <numerusform>%n Züge gesehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n named rule(s) fit.</source>
        <translation>
            <numerusform>%n bekannte Regel passt.</numerusform>
            <numerusform>%n bekannte Regeln passen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not sure? Learning takes a few presses in the other game, with a picture after each.</source>
        <translation>Nicht sicher? Zum Lernen braucht es ein paar Züge im anderen Spiel, mit einem Bild nach jedem.</translation>
    </message>
    <message numerus="yes">
        <source>Learnt from %n press(es): %1</source>
        <translation>
            <numerusform>Aus %n Zug gelernt: %1</numerusform>
            <numerusform>Aus %n Zügen gelernt: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the links one by one</source>
        <translation>Verbindungen einzeln ändern</translation>
    </message>
</context>
<context>
    <name>fliptile::RulesChooser</name>
    <message>
        <source>All off</source>
        <translation>Alle aus</translation>
    </message>
    <message>
        <source>All on</source>
        <translation>Alle an</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielbild</translation>
    </message>
    <message>
        <source>A press changes</source>
        <translation>Ein Zug ändert</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Your own shape</source>
        <translation>Deine eigene Form</translation>
    </message>
    <message>
        <source>Edges wrap round</source>
        <translation>Ränder laufen um</translation>
    </message>
</context>
<context>
    <name>fliptile::ShapeGrid</name>
    <message>
        <source>%1 up</source>
        <translation>%1 nach oben</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 nach unten</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 nach links</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 nach rechts</translation>
    </message>
    <message>
        <source>The pressed cell</source>
        <translation>Das gedrückte Feld</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>fliptile::SolvePage</name>
    <message>
        <source>Step to the &amp;next press</source>
        <translation>Zum &amp;nächsten Zug</translation>
    </message>
    <message>
        <source>Solve a board</source>
        <translation>Ein Brett lösen</translation>
    </message>
    <message>
        <source>Draw it, or paste its text or a screenshot</source>
        <translation>Zeichne es oder füge Text oder Screenshot ein</translation>
    </message>
    <message>
        <source>To change the board, choose Done first.</source>
        <translation>Um das Brett zu ändern, wähle zuerst „Fertig“.</translation>
    </message>
    <message>
        <source>Already solved</source>
        <translation>Schon gelöst</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>a shorter plan has been found</source>
        <translation>ein kürzerer Plan wurde gefunden</translation>
    </message>
    <message>
        <source>the fewest possible</source>
        <translation>kürzer geht es nicht</translation>
    </message>
    <message>
        <source>best so far, not proven</source>
        <translation>bisher bester Plan, nicht bewiesen</translation>
    </message>
    <message>
        <source>What to paint</source>
        <translation>Was du malst</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Löcher</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielbild</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Schrittweise</translation>
    </message>
    <message>
        <source>The search has failed: %1</source>
        <translation>Die Suche ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Make the framed press in the other game, then choose Next</source>
        <translation>Mach den umrahmten Zug im anderen Spiel und wähle dann „Weiter“</translation>
    </message>
    <message>
        <source>Click or drag to paint cells. Marks show where to press, in any order</source>
        <translation>Klicke oder ziehe, um Felder zu malen. Markierungen zeigen, wo du drückst, in beliebiger Reihenfolge</translation>
    </message>
    <message>
        <source>Click or drag to take cells away, or to bring them back</source>
        <translation>Klicke oder ziehe, um Felder zu entfernen oder zurückzuholen</translation>
    </message>
    <message>
        <source>This is the target. Paint what the board must become</source>
        <translation>Das ist das Zielbild. Male, was aus dem Brett werden muss</translation>
    </message>
    <message>
        <source>Click the cells that its press changes. A right click chooses another cell</source>
        <translation>Klicke auf die Felder, die sein Zug ändert. Ein Rechtsklick wählt ein anderes Feld</translation>
    </message>
    <message>
        <source>Choose a cell, to teach what its press changes</source>
        <translation>Wähle ein Feld, um festzulegen, was sein Zug ändert</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>Click a light for its next number: odd if it is lit, even if not. A right click goes back</source>
        <translation>Klicke auf ein Licht für seine nächste Zahl: ungerade, wenn es an ist, sonst gerade. Ein Rechtsklick geht zurück</translation>
    </message>
    <message>
        <source>Click or drag to make switches, which have no light, or to give them their lights back</source>
        <translation>Klicke oder ziehe, um Felder zu Schaltern ohne Licht zu machen oder ihnen ihr Licht zurückzugeben</translation>
    </message>
    <message>
        <source>Click or drag to lock cells, so that they cannot be pressed, or to unlock them</source>
        <translation>Klicke oder ziehe, um Felder zu sperren, sodass sie sich nicht drücken lassen, oder um sie zu entsperren</translation>
    </message>
    <message>
        <source>The picture is the board</source>
        <translation>Das Bild ist das Brett</translation>
    </message>
    <message>
        <source>There is no plan until the questions are answered. Choose Picture to see them</source>
        <translation>Einen Plan gibt es erst, wenn die Fragen beantwortet sind. Wähle „Bild“, um sie zu sehen</translation>
    </message>
    <message>
        <source>Press the ringed cells in the other game, in any order.</source>
        <translation>Drücke im anderen Spiel die eingekreisten Felder, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>no plan yet</source>
        <translation>noch kein Plan</translation>
    </message>
    <message>
        <source>Plan hidden</source>
        <translation>Plan verborgen</translation>
    </message>
    <message>
        <source>The arrow keys and Space place a light too. Esc puts the picture away</source>
        <translation>Auch Pfeiltasten und Leertaste setzen ein Licht. Esc legt das Bild weg</translation>
    </message>
    <message>
        <source>A click changes a cell, and a right click or Delete makes it a hole</source>
        <translation>Ein Klick ändert ein Feld, ein Rechtsklick oder Entf macht es zum Loch</translation>
    </message>
    <message>
        <source>A click moves a light on, a right click moves it back, and Delete takes it away</source>
        <translation>Ein Klick schaltet ein Licht weiter, ein Rechtsklick zurück, und Entf entfernt es</translation>
    </message>
</context>
<context>
    <name>fliptile::SolvePanel</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>As a logic puzzle</source>
        <translation>Als Logikrätsel</translation>
    </message>
    <message>
        <source>What to paint</source>
        <translation>Was du malst</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Two plans differ in the framed cells.</source>
        <translation>Zwei Pläne unterscheiden sich in den umrahmten Feldern.</translation>
    </message>
</context>
<context>
    <name>fliptile::StatusLine</name>
    <message>
        <source>Progress of the proof</source>
        <translation>Fortschritt des Beweises</translation>
    </message>
</context>
<context>
    <name>fliptile::StepBar</name>
    <message>
        <source>That was the last press. The board is solved.</source>
        <translation>Das war der letzte Zug. Das Brett ist gelöst.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Press %1 of %2: %3</source>
        <translation>Zug %1 von %2: %3</translation>
    </message>
</context>
<context>
    <name>fliptile::StepCard</name>
    <message>
        <source>Do it for me</source>
        <translation>Für mich machen</translation>
    </message>
    <message>
        <source>Take back only those</source>
        <translation>Nur diese zurücknehmen</translation>
    </message>
    <message>
        <source>Finish the move</source>
        <translation>Mach den Schritt fertig</translation>
    </message>
    <message>
        <source>The rest of it is marked on the board.</source>
        <translation>Der Rest davon ist auf dem Brett markiert.</translation>
    </message>
    <message>
        <source>Look at A</source>
        <translation>Sieh dir A an</translation>
    </message>
    <message>
        <source>Look at A and B together</source>
        <translation>Sieh dir A und B zusammen an</translation>
    </message>
    <message>
        <source>Look at A, B and C together</source>
        <translation>Sieh dir A, B und C zusammen an</translation>
    </message>
    <message>
        <source>What does it still need, and which open cells reach it?</source>
        <translation>Was braucht es noch, und welche offenen Felder erreichen es?</translation>
    </message>
    <message>
        <source>Which open cells do these clues share, and what does each say about them?</source>
        <translation>Welche offenen Felder teilen sich diese Hinweise, und was sagt jeder über sie?</translation>
    </message>
    <message>
        <source>An open cell is one that you have neither pressed nor ruled out.</source>
        <translation>Ein Feld ist offen, wenn du es weder gedrückt noch ausgeschlossen hast.</translation>
    </message>
    <message>
        <source>Press: %1</source>
        <translation>Drücken: %1</translation>
    </message>
    <message>
        <source>Rule out: %1</source>
        <translation>Ausschließen: %1</translation>
    </message>
    <message>
        <source>Press each cell with a blue ring.</source>
        <translation>Drücke jedes Feld mit blauem Ring.</translation>
    </message>
    <message>
        <source>Rule out each cell with a blue cross.</source>
        <translation>Schließe jedes Feld mit blauem Kreuz aus.</translation>
    </message>
    <message>
        <source>Something is wrong</source>
        <translation>Etwas stimmt nicht</translation>
    </message>
    <message>
        <source>What you decided about each framed cell is wrong. All the rest is right.</source>
        <translation>Bei jedem umrahmten Feld hast du falsch entschieden. Alles andere stimmt.</translation>
    </message>
    <message>
        <source>The puzzle cannot be finished with all of your presses and marks.</source>
        <translation>Das Rätsel lässt sich nicht lösen, wenn alle deine Züge und Markierungen bleiben.</translation>
    </message>
    <message>
        <source>You can go back to the last position that was right. Redo returns here.</source>
        <translation>Du kannst zur letzten richtigen Stellung zurückgehen. „Wiederholen“ führt wieder hierher.</translation>
    </message>
</context>
<context>
    <name>fliptile::Tracer</name>
    <message>
        <source>Its grid has about %1 × %2 cells, and the limit is %3 × %3. Nothing has been changed.</source>
        <translation>Das Raster hat etwa %1 × %2 Felder, die Grenze liegt bei %3 × %3. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>It seems to show the middle of a move. Take another, or the same again if it does not.</source>
        <translation>Es scheint mitten in einem Zug aufgenommen zu sein. Nimm ein neues auf oder, falls das nicht stimmt, verwende dasselbe noch einmal.</translation>
    </message>
</context>
<context>
    <name>fliptile::UnsolvableNote</name>
    <message>
        <source>Fix it</source>
        <translation>Lösbar machen</translation>
    </message>
    <message>
        <source>Looking for a fix…</source>
        <translation>Korrektur wird gesucht…</translation>
    </message>
    <message numerus="yes">
        <source>Changing %n cell(s) makes it solvable.</source>
        <translation>
            <numerusform>Eine Änderung an %n Feld macht es lösbar.</numerusform>
            <numerusform>Eine Änderung an %n Feldern macht es lösbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Changing %1 makes it solvable.</source>
        <translation>Eine Änderung an %1 macht es lösbar.</translation>
    </message>
</context>
<context>
    <name>fliptile::WinCard</name>
    <message>
        <source>Already solved</source>
        <translation>Schon gelöst</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Perfekt!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>par not yet proven</source>
        <translation>Par noch nicht bewiesen</translation>
    </message>
    <message>
        <source>This board needs no presses.</source>
        <translation>Dieses Brett braucht keinen Zug.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Nächstes Kapitel</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>With help: the number of presses left</source>
        <translation>Mit Hilfe: die Zahl der verbleibenden Züge</translation>
    </message>
    <message>
        <source>With help: the next cell</source>
        <translation>Mit Hilfe: das nächste Feld</translation>
    </message>
    <message>
        <source>With help: the whole plan</source>
        <translation>Mit Hilfe: der ganze Plan</translation>
    </message>
    <message>
        <source>With help: presses played for you</source>
        <translation>Mit Hilfe: für dich gemachte Züge</translation>
    </message>
    <message>
        <source>The fewest possible, with no help</source>
        <translation>Kürzer geht es nicht, und das ohne Hilfe</translation>
    </message>
    <message>
        <source>You have finished the whole campaign!</source>
        <translation>Du hast die ganze Kampagne geschafft!</translation>
    </message>
    <message>
        <source>That was the last level</source>
        <translation>Das war das letzte Level</translation>
    </message>
    <message>
        <source>Chapter complete: %1</source>
        <translation>Kapitel geschafft: %1</translation>
    </message>
    <message>
        <source>End of the chapter: %1</source>
        <translation>Ende des Kapitels: %1</translation>
    </message>
    <message>
        <source>%1 of %2 levels solved, with %3 of %4 stars</source>
        <translation>%1 von %2 Leveln gelöst, mit %3 von %4 Sternen</translation>
    </message>
    <message>
        <source>Another like it</source>
        <translation>Noch so eines</translation>
    </message>
    <message>
        <source>With help: where to look</source>
        <translation>Mit Hilfe: wo du suchen musst</translation>
    </message>
    <message>
        <source>With help: a step explained</source>
        <translation>Mit Hilfe: ein Schritt erklärt</translation>
    </message>
    <message>
        <source>With no hint</source>
        <translation>Ohne Tipp</translation>
    </message>
    <message numerus="yes">
        <source>The day&apos;s result stays at %n star(s).</source>
        <translation>
            <numerusform>Das Tagesergebnis bleibt bei %n Stern.</numerusform>
            <numerusform>Das Tagesergebnis bleibt bei %n Sternen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You keep the %n star(s) that you had.</source>
        <translation>
            <numerusform>Du behältst %n Stern von zuvor.</numerusform>
            <numerusform>Du behältst deine bisherigen %n Sterne.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on to find a shorter plan</source>
        <translation>Kürzeren Plan suchen</translation>
    </message>
    <message numerus="yes">
        <source>%n over par. You can go on from here for the third star.</source>
        <translation>
            <numerusform>%n über Par. Du kannst von hier um den dritten Stern weiterspielen.</numerusform>
            <numerusform>%n über Par. Du kannst von hier um den dritten Stern weiterspielen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over par</source>
        <translation>
            <numerusform>%n über Par</numerusform>
            <numerusform>%n über Par</numerusform>
        </translation>
    </message>
    <message>
        <source>You had seen a plan for this puzzle before, so this win sets no record.</source>
        <translation>Du hattest für dieses Rätsel schon einen Plan gesehen, daher zählt dieser Sieg nicht als Rekord.</translation>
    </message>
    <message>
        <source>Pack complete: %1</source>
        <translation>Paket geschafft: %1</translation>
    </message>
    <message>
        <source>A past day earns stars, but no streak.</source>
        <translation>Ein vergangener Tag bringt Sterne, aber keine Serie.</translation>
    </message>
</context>
<context>
    <name>fliptile::WorkList</name>
    <message numerus="yes">
        <source>Won in %n press(es)</source>
        <translation>
            <numerusform>Mit %n Zug gewonnen</numerusform>
            <numerusform>Mit %n Zügen gewonnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) made</source>
        <translation>
            <numerusform>%n Zug gemacht</numerusform>
            <numerusform>%n Züge gemacht</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Drawing for a pack</source>
        <translation>Zeichnung für ein Paket</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnung</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n Rätsel</numerusform>
            <numerusform>%n Rätsel</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 von %2 Sternen</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Heute, %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, as QLocale writes it</comment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
</context>
<context>
    <name>fliptile::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Show each par</source>
        <translation>Jedes Par zeigen</translation>
    </message>
    <message>
        <source>Say which can be solved</source>
        <translation>Angeben, welche lösbar sind</translation>
    </message>
    <message>
        <source>With worked solutions</source>
        <translation>Mit Lösungswegen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>After the puzzles</source>
        <translation>Nach den Rätseln</translation>
    </message>
    <message>
        <source>In a file of its own</source>
        <translation>In eigener Datei</translation>
    </message>
    <message>
        <source>Boards to a page</source>
        <translation>Bretter pro Seite</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Worked</source>
        <translation>Lösungsweg</translation>
    </message>
    <message>
        <source>The pars are left off: some boards cannot be solved, and their lack of one would give them away.</source>
        <translation>Das Par wird weggelassen: Manche Bretter sind unlösbar, und ihr fehlendes Par würde sie verraten.</translation>
    </message>
    <message>
        <source>Boards up to %1 get a worked solution.</source>
        <translation>Bretter bis %1 bekommen einen Lösungsweg.</translation>
    </message>
    <message>
        <source>There is no preview: %1.</source>
        <translation>Es gibt keine Vorschau: %1.</translation>
    </message>
</context>
<context>
    <name>fliptile::WorksheetPrinter</name>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Save a worksheet</source>
        <translation>Arbeitsblatt speichern</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>%1 Lösungen</translation>
    </message>
    <message>
        <source>Save the answer key</source>
        <translation>Lösungen speichern</translation>
    </message>
    <message>
        <source>Nothing was saved: the key needs a file of its own.</source>
        <translation>Es wurde nichts gespeichert: Die Lösungen brauchen eine eigene Datei.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Sent the worksheet to the printer</source>
        <translation>Arbeitsblatt an den Drucker gesendet</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Solved %1 of %2 puzzles…</source>
        <translation>%1 von %2 Rätseln gelöst…</translation>
    </message>
    <message>
        <source>Wrote %1 of %2 pages…</source>
        <translation>%1 von %2 Seiten geschrieben…</translation>
    </message>
    <message>
        <source>The worksheet could not be made: %1.</source>
        <translation>Das Arbeitsblatt ließ sich nicht erstellen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was printed: the worksheet has only %n page(s).</source>
        <translation>
            <numerusform>Es wurde nichts gedruckt: Das Arbeitsblatt hat nur %n Seite.</numerusform>
            <numerusform>Es wurde nichts gedruckt: Das Arbeitsblatt hat nur %n Seiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer did not take the worksheet.</source>
        <translation>Der Drucker hat das Arbeitsblatt nicht angenommen.</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>%1 ließ sich nicht schreiben: %2</translation>
    </message>
</context>
</TS>
