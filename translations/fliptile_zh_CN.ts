<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AccessibleBoard</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AccessibleCell</name>
    <message>
        <source>unlit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diamond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next press</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>press twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crossed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crossed twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pencilled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flips nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flips %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>Fliptile</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>The cross</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A press flips a cell and its four neighbours: a cross. Find each lit cross and press its middle, until no cell is lit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges and corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The border cuts a cross short. A press on an edge flips four cells in a T, and a press in a corner flips three in an L.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlapping crosses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where two crosses overlap, a cell flips twice and ends as it began. Look for crosses with pieces missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order never matters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same presses give the same board in any order, and a second press undoes the first. So a plan is just a set of cells, each pressed once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chasing the lights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chase the lights down: press the cell below each lit cell of the top row, then do the same for the next row, and so on to the bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixing the top row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chase can leave lit cells in the bottom row. These leftovers tell you which top cells to press before you chase again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quiet pattern is a set of presses that changes nothing. Add one to a plan, drop the cells pressed twice, and you have another plan, perhaps a shorter one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long and tall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can chase in any direction. Start from a short side and run along the board: there are fewer cells to get right at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every size has its own top-row fix. A symmetric board with no quiet pattern has a symmetric plan, so try the top cells in mirrored pairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture gives way to the same method as any board: chase, read the leftovers, fix the first row and chase again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrapped edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the edges join: a cross that runs off one side comes back on the opposite side. Every press flips five cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here a press flips a cell and the four cells that touch its corners: an X instead of a cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here a press moves each cell of its cross one step on: unlit, lit, diamond, unlit again. A plan may press a cell twice, but never three times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this size, chase down and note which columns stay lit. Restart, press the top cells of the same columns, and chase again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this size the fix is mirrored. Chase down: a leftover in column 1 needs top cell 5, column 2 needs 4, and 3 needs 3, and the other way round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this size, each leftover of a chase needs the top cell of its column and the top cells next to that one. A cell needed twice is not pressed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On 5×5, chase down. A leftover in column 1 needs top cells 1 and 2, column 2 needs 1, and column 4 needs 4. Ignore the rest. A cell needed twice is not pressed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this size any top row works: press whichever top cells you like, and a chase clears the board. Look for the start that makes the shortest plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On 5×5, top cells 1, 3, 5 start a quiet pattern. So do 2, 3, 4 and 1, 2, 4, 5. Add each in turn to a top row that works, and keep the shortest chase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this size, chase from left to right and note which rows stay lit. Restart, press the left cells of the same rows, and chase again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On 6×6, a leftover in column 1 needs top cells 1 and 3, column 2 needs 4, and column 3 needs 1 and 5. The right half is the mirror image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On 8×8, a leftover in column 1 needs top cells 3 and 5, column 2 needs 2 and 6, column 3 needs 1 and 7, and column 4 needs 8. The right half is the mirror image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The five cells of this cross are lit, and your goal is to leave none lit. A press flips a cell and its four neighbours, so press the middle one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the middle of the cross and click it, or go there with the arrow keys and press Space. Wrong cell? Undo takes the press back at no cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par is the fewest presses that clear the board: here, two. Win at par for three stars, or within four presses of it for two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck? Hint (H) marks the next cell to press. A win with help earns one star, so try on your own first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crosses can touch. Start from the outside: a lit cell that sticks out is the tip of a cross, and its middle is right next to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Touching crosses make false ones between them, so work inwards from the tips. If the board gets into a mess, Restart sets it up again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cross on the edge loses an arm and becomes a T. Press the cell where the bar and the stem meet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a corner only three cells of the cross are left, in an L. Press the corner itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full house</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four Ts fit together to fill this board. Which press can clear a corner without being in the corner?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Photo corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These two crosses share the middle cell. It flips twice, so it looks untouched. Press one cross and the other becomes whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presses side by side flip each other, so the cells to press can be unlit. Lighting a cell is often the way forward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell under three crosses flips three times, so it is lit again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crosses that the border cuts short overlap too. A lit corner has only three presses that can reach it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any way round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order never matters, only how often each cell flips. Press all four cells, in any order you like: each flips three times and ends unlit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spinning top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Girder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since order never matters, you can plan before you press. Right-click a cell, or use M, to pencil it. Pencil marks are free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lit cell needs an odd number of flips, and an unlit cell an even number. Pencil a plan, then count the marks on and next to each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with the press that you are surest of, wherever it is. What is left is a smaller puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you press a cell twice, the two presses cancel out but both count. Use Undo instead, or Restart and leave them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downhill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is a method. Press the cell just below the lit cell in the top row: that clears the row. Clear each next row the same way. This is called chasing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the top row is already unlit, start the chase at the first row that has a lit cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish a row before you start the next. A press below a row never disturbs the rows above that one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shirt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board may look worse halfway down. Keep going: only the highest row with a lit cell matters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domino</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chess piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chase leaves one cell lit in the bottom row here: a leftover. On this size, press the top cell of the same column and chase again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chasing twice wins, but misses par. So chase once to see the leftovers, Restart, press the top cells of the same columns, and then chase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking glass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serpent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lone light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palm tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whisper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chase takes three presses here, yet one is enough. Together, those four presses change nothing: they are a quiet pattern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On 4×4, the eight border cells between the corners are a quiet pattern. Pencil the chase, add those eight, and drop each cell that comes up twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clothes peg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bobbin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 5×5 fix always wins, but here it misses par. Press top cells 1, 3 and 5 on an unlit board and chase: nothing changes. Add that quiet pattern to your plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuning fork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cauldron</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chase sideways: press the cell to the right of the first lit cell, and go on. If one is left over, the plan starts with the leftmost cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buckle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Airship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this size any top row works, and there are 64. The shortest plan here is symmetric, so only eight are worth trying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dumbbell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Porthole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To learn a size, chase once, then Restart and chase with one top cell pressed. The change in the leftovers is what that cell does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rose window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On 10×10, leftovers in columns 1 to 5 need these top cells: 3; then 2, 4; then 1, 3, 5; then 2, 4, 6; then 3, 5, 7. The right half is the mirror image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mandala</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lights out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round the back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the edges join. The lone lit cell on the right is the missing arm of the cross on the left. Press the middle of that cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A press in a corner reaches across both joins, into two other corners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Belt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wallpaper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no border, whole crosses can fill this board. Place them a knight&apos;s move apart: two cells one way and one to the side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X marks the spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The border cuts an X short too. A press on an edge flips three cells, and a press in a corner only two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stitches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Think of a chessboard: a press only flips cells of its own kind of square. So this is two separate puzzles, woven together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Argyle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wreath</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here a press moves each cell of its cross one step on: unlit, lit, diamond, unlit again. So one press clears a cross of diamonds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lit cell is two steps from unlit, so a lit cross needs two presses. Both count towards par.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brooch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where two diamond crosses overlap, the cell needs two steps, so it shows as lit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jewel box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chasing still works: press once below a diamond and twice below a lit cell. Get the top row right first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crown jewels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;game with options…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Levels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Daily puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pac&amp;k, goal and lit symbol…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the &amp;board…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the pac&amp;k…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the p&amp;lan…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a &amp;worksheet as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print a worksheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;ss the cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pe&amp;ncil the cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the p&amp;lan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste a board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board &amp;editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add the board to a pack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to a pack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Gentle help: presses left, then the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint: mark the next cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole &amp;plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the &amp;next press</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play &amp;back the plan, or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop the search or the playback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Review the game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom to &amp;fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Fliptile</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>%n press(es), par %1, in %2</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es), par %1, in %2, with help</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Fliptile daily %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExportForms</name>
    <message>
        <source>Fliptile game, with its history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contest answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contest text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bare grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nested arrays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip game ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fliptile file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture with the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG picture with the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>0, 1 or 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found an empty cell, expected %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found a 2, expected %1; a cell holds 2 only with three colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found %1, expected %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each group of cells on this line was read as a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the empty columns between the cells were left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an empty first column was left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an empty last column was left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row stands alone, and was read as a board of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a picture; boards are read from text, such as rows of 1 and 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a workbook, an office document or a ZIP archive; save the board as CSV or plain text, or copy its cells and paste them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a PDF document; copy the board from it as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a web page or formatted text; save the board as plain text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a compressed file; unpack it first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is UTF-16 or UTF-32, but it is damaged or cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text seems to be GBK, which this system cannot decode; save it as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board has more than %1 rows, past the limit of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board has more than %1 columns, past the limit of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header %1 is past the limit of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1 has %2, row 1 has %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 and %2 more: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a random seed of Flip, which only Flip can deal; copy the game ID instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last hex digit has bits past the last cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found %1, expected a hex digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found %1, expected a width and a height such as 5x5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Flip ID&apos;s matrix has length %1, but its size needs %2 hex digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Flip ID&apos;s grid has length %1, but its size needs %2 hex digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this Flip ID, a press reaches beyond the 3×3 block around its cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found %1, expected a Flip ID of the form WxH:MATRIX,GRID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line is no Flip ID, and was left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found %1, expected KEY:LENGTH:VALUE; the save may be cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the value has length %1, but its line says %2; the save is damaged or cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found the move %1, expected a press on the %2 board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the moves on the far side of this restart were left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text around the saved game was left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the save has %1 twice; a file holds one saved game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the save has no %1 line; it may be cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the save has version %1, expected version 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a save of the game %1, not of Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the save&apos;s NSTATES is %1, but its moves make %2; it is damaged or cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found STATEPOS %1, expected 1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found %1, expected a header with the rows and columns of a board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found %1, expected the side of a board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line ends the boards, so the data after it was left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line was read as the end of the boards, not as a cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header %1 leaves no room for a cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the line has %1 after its header, but %2 takes %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cells are in groups that are not the rows of %1; a header gives rows first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no cells follow the header %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board is %1, but %2 was expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board ends after %1, the header says %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board ends after %1, the given size says %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header says %1, but the board is %2: rows come first, then columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row is one too many: the header says %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line is one too many: the header says %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the line has %1, but those above it have one each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1 has %2, the header says %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1 has %2, the given size says %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the input is past the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reading was stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory to read this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line was read as a header, not as a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this number was read as a count of boards with one row each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither the side nor the number of the boards: what follows is %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither the side nor the number of the boards: what follows is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line says %1, but the file has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>board %1 is %2, the given size is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key %1 is unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>puzzle %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list with a string of digits for each row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1 holds %2, expected a digit below %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list for each row, with a string of nine 0s and 1s for each cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stencil in row %1, column %2 reaches past the edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;off&quot;, &quot;on&quot; or &quot;either&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;cross&quot;, &quot;diagonal&quot; or &quot;per-cell&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 or 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;stencils&quot; need the shape &quot;per-cell&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of [row, column] pairs on the %1 board, counted from 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number from 0 to the number of moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this .fliptile file has version %1, from a newer Fliptile; this one reads up to version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from 1 up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of one or more puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file with a &quot;history&quot; must have exactly one puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this .fliptile file is damaged or cut short: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this bracket is never closed; the file may be cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text around the JSON was left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this array mixes rows with whole boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found %1, expected a row in quotation marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brackets are nested past the limit of %1 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found %1, expected the closing bracket %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the answer to board %1 is missing, of %2 in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1 of the plan has %2, but board %3 is %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is an extra answer, after those for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the plan ends after %1, but board %2 is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found a row with text beside it, %1; a title or a note needs a line of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found the row %1, expected %2; a file has one pair of symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the brackets in %1 do not make an array of rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: it is not one cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: the cells are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with three colours the cells are 0, 1 and 2, and no other symbol can be the lit one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file does not give a shape for each cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game&apos;s moves were made under other rules, so only its current position was kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>board %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cell holds 2, which needs three colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of different sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is lit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is unlit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, where %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no board was found; expected rows of cells, such as 1 0 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row of column numbers was left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the commas were read as decimal commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a remark at the end of the line was left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found an empty row, expected cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list with one long number was read as a row of cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the arrays of this object were read, not its other values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found %1 outside the brackets of the array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line of dashes or the like was left out, as a ruler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what stands under an output heading was left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the boards after this line were read too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the dashes under a title were read as a row of cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line resembles a row, but was read as a title or a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board needs at least one row and one column, and %1 has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for three colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for per-cell shapes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for the diagonal shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for wrapped edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is past the limit of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With three colours, the only goal is to turn every cell off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per-cell shapes go with neither wrapped edges nor three colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No %1 board has par %2: none needs more than %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No %1 board with par %2 was found. Try a lower par or another seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With this goal and these rules, every %1 board is already solved or unsolvable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search for a puzzle was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This form cannot hold a goal other than turning every cell off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This form cannot hold three colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This form holds only the classic rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a Flip ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this %1 board, a Flip ID cannot tell these rules from simpler ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no board to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without their sizes, these boards would not read back as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this form the boards would pass the limit of %1 MiB, and not read back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayStatus</name>
    <message>
        <source>This board is unsolvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a plan…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out par…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching for the optimal plan…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search has stopped without a proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) lit</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) made</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go, the fewest possible</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go, best so far</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Look at row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: row %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chapter %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Help taken</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StateFile</name>
    <message>
        <source>%1 could not be read or moved aside. It is left as it is, and will not be saved over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was saved by a newer Fliptile. It has been kept beside that, as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged. It has been kept beside that, as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file that could not be read is in the way</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Texts</name>
    <message>
        <source>Level %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily puzzle, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, as QLocale writes it</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn every light off, or every light on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn every tile the same colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn every light on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn every tile dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn every light off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn every tile white</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per-cell shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrapped edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a plan…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Best so far: %n press(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This board is unsolvable. Add up the crossed cells once for each cross, lit as 1 and diamond as 2: the sum is no multiple of 3, and a press only ever changes it by a multiple of 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are lit, and every press flips an even number of them, so one always stays lit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are unlit, and every press flips an even number of them, so one always stays unlit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are lit and an odd number unlit, and every press flips an even number of them, so they never all match.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Press the ringed cells, in any order. Crosses mark why a board cannot be solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring the cells to press. Par is the fewest presses that will do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fliptile::Commands</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fliptile::EditMode</name>
    <message>
        <source>Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag to paint cells</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fliptile::EditPanel</name>
    <message>
        <source>What row %1, column %2 flips:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invert</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fliptile::Exporter</name>
    <message>
        <source>Copied the board: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the best plan so far, which is not proven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fliptile pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was exported: %1. The type “%2” can hold it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exported plan is the best so far. It is not proven optimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not add to %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a Fliptile pack, so it was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n puzzle(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::Header</name>
    <message>
        <source>Presses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fliptile::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pressing a cell flips it and the cells above, below, left and right of it. Leave no cell lit, in as few presses as you can. Lit cells glow in the dark theme and are the dark tiles in the light one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par and stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par is the fewest presses that can solve the puzzle, and it is proven. A win earns one star. Without help, a win within four presses of par earns two, and par earns three. Undo takes a press back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>G tells you how many presses remain, and then which row to look at. H marks the next cell, P shows the whole plan, and N plays one press of it. A right click or M pencils a cell while you think, and is not counted as help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is saved as you play. With no press left to take back, Undo returns to the game before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, by ten cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pencil the cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom a large board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag, Shift+arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan a zoomed board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Fliptile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fliptile %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lights Out, with hints that are proven optimal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1 and Highway. The levels and the Chinese translation were written by a language model.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fliptile::Importer</name>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no text or file to read a board from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Only the first of the %n file(s) was opened.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not read a board from the text: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not open %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There are %n more note(s) like these.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::LevelPicker</name>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 of %3 stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 stars. A win earns one; without help, par + 4 earns two and par earns three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::MainWindow</name>
    <message>
        <source>Another Fliptile window holds the saved game. Your wins here count, but a game left unfinished here is not kept.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fliptile::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent &amp;files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export and print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H&amp;ints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fliptile::NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same choices and seed give everyone the same puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game in play has seed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fliptile::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fliptile::PackDialog</name>
    <message>
        <source>Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each puzzle&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the file&apos;s symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lit symbol</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fliptile::PlayMode</name>
    <message>
        <source>Copied the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fliptile::PlaybackBar</name>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fliptile::Profile</name>
    <message>
        <source>Could not save in %1: %2. You can play on, and Fliptile will keep trying.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fliptile::ReadingsDialog</name>
    <message>
        <source>Which is it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can be read in more than one way. Choose what it means.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fliptile::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going through your presses…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your presses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no closer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not proven</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) did not bring the board closer.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) could not be judged, for want of a proof.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Every press brought the board closer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board as it was, with your press marked. Presses to go: %1 before it, %2 after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board as it was, with your press marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay the optimal plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay the best plan so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fliptile::RulesChooser</name>
    <message>
        <source>All unlit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All lit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrapped edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fliptile::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level or size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest presses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (with help)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels solved: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily puzzles solved: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Reset the statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget every best result? Your stars and your streak stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fliptile::StatusLine</name>
    <message>
        <source>Progress of the proof</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fliptile::UnsolvableNote</name>
    <message>
        <source>Make it solvable: change row %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it solvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Make it solvable: change %n cell(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::WinCard</name>
    <message>
        <source>Already solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>par %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>par not yet proven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board needs no presses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>With help: the number of presses left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With help: the row to look at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With help: the next cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With help: the whole plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With help: presses played for you</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n over par</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The fewest possible, with no help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fliptile::WorksheetPrinter</name>
    <message>
        <source>Worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent the worksheet to the printer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out each puzzle&apos;s par…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer did not take the worksheet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
