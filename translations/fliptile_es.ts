<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>AccessibleBoard</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
</context>
<context>
    <name>AccessibleCell</name>
    <message>
        <source>hole</source>
        <translation>hueco</translation>
    </message>
    <message>
        <source>the target has %1</source>
        <translation>en el modelo: %1</translation>
    </message>
    <message>
        <source>cannot be pressed</source>
        <translation>no se puede pulsar</translation>
    </message>
    <message>
        <source>next press</source>
        <translation>siguiente pulsación</translation>
    </message>
    <message>
        <source>ringed</source>
        <translation>con círculo</translation>
    </message>
    <message>
        <source>in the plan</source>
        <translation>en el plan</translation>
    </message>
    <message>
        <source>press twice</source>
        <translation>pulsar dos veces</translation>
    </message>
    <message>
        <source>press %1 times</source>
        <translation>pulsar %1 veces</translation>
    </message>
    <message>
        <source>crossed</source>
        <translation>tachada</translation>
    </message>
    <message>
        <source>crossed twice</source>
        <translation>tachada dos veces</translation>
    </message>
    <message>
        <source>crossed %1 times</source>
        <translation>tachada %1 veces</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>enmarcada</translation>
    </message>
    <message>
        <source>pencilled</source>
        <translation>marcada a lápiz</translation>
    </message>
    <message>
        <source>pencilled twice</source>
        <translation>marcada a lápiz dos veces</translation>
    </message>
    <message>
        <source>pencilled %1 times</source>
        <translation>marcada a lápiz %1 veces</translation>
    </message>
    <message>
        <source>would become %1</source>
        <translation>pasaría a %1</translation>
    </message>
    <message>
        <source>up left</source>
        <translation>arriba a la izquierda</translation>
    </message>
    <message>
        <source>up</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>up right</source>
        <translation>arriba a la derecha</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>itself</source>
        <translation>ella misma</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>down left</source>
        <translation>abajo a la izquierda</translation>
    </message>
    <message>
        <source>down</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>down right</source>
        <translation>abajo a la derecha</translation>
    </message>
    <message>
        <source>flips nothing</source>
        <translation>no invierte nada</translation>
    </message>
    <message>
        <source>flips %1</source>
        <translation>invierte: %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>changes %1</source>
        <translation>cambia: %1</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>switch</source>
        <translation>interruptor</translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>clave %1</translation>
    </message>
    <message>
        <source>cell %1</source>
        <translation>casilla %1</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>número %1</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>no se puede cumplir</translation>
    </message>
    <message>
        <source>pressed</source>
        <translation>pulsada</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>descartada</translation>
    </message>
    <message>
        <source>to be ruled out</source>
        <translation>por descartar</translation>
    </message>
    <message>
        <source>open cells that reach it: %1</source>
        <translation>casillas abiertas que la alcanzan: %1</translation>
    </message>
    <message numerus="yes">
        <source>pressed %n time(s)</source>
        <translation>
            <numerusform>pulsada %n vez</numerusform>
            <numerusform>pulsada %n veces</numerusform>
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
        <translation>restos del barrido</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>The cross</source>
        <translation>La cruz</translation>
    </message>
    <message>
        <source>A press flips a cell and its four neighbours: a cross. Find each lit cross and press its middle, until no cell is lit.</source>
        <translation>Una pulsación invierte una casilla y sus cuatro vecinas: una cruz. Busca cada cruz encendida y pulsa su centro, hasta apagarlo todo.</translation>
    </message>
    <message>
        <source>First light</source>
        <translation>Primera luz</translation>
    </message>
    <message>
        <source>These five cells are lit. To win, leave no cell lit.</source>
        <translation>Estas cinco casillas están encendidas. Para ganar, no dejes ninguna encendida.</translation>
    </message>
    <message>
        <source>A press flips a cell and its four neighbours. Click the middle of the cross.</source>
        <translation>Una pulsación invierte una casilla y sus cuatro vecinas. Haz clic en el centro de la cruz.</translation>
    </message>
    <message>
        <source>That flipped a different cross. Choose Undo to take it back: it costs nothing.</source>
        <translation>Eso invirtió otra cruz. Elige Deshacer para volver atrás: no cuesta nada.</translation>
    </message>
    <message>
        <source>Off centre</source>
        <translation>Descentrada</translation>
    </message>
    <message>
        <source>Find the middle of the cross and click it, or go there with the arrow keys and press Space. Wrong cell? Undo takes the press back at no cost.</source>
        <translation>Busca el centro de la cruz y haz clic en él, o llega con las flechas y pulsa Espacio. ¿Te equivocaste de casilla? Deshacer retira la pulsación gratis.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Gemelas</translation>
    </message>
    <message>
        <source>Par and stars</source>
        <translation>Mínimo y estrellas</translation>
    </message>
    <message>
        <source>Par is the fewest presses that clear a board. Here it is two, one for each cross. A win at par earns three stars.</source>
        <translation>El mínimo es el menor número de pulsaciones que apagan un tablero. Aquí son dos, una por cruz. Ganar con el mínimo da tres estrellas.</translation>
    </message>
    <message>
        <source>Find the middle of each cross, and press it.</source>
        <translation>Busca el centro de cada cruz y púlsalo.</translation>
    </message>
    <message>
        <source>Trio</source>
        <translation>Trío</translation>
    </message>
    <message>
        <source>Stuck? Hint goes from a nudge to the next cell, with the reason for it, and then to the whole plan. It says beforehand what it costs.</source>
        <translation>¿No sabes seguir? Pista te da un indicio, luego la siguiente casilla con su porqué y, por último, el plan entero. Antes te avisa de lo que cuesta.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Molinillo</translation>
    </message>
    <message>
        <source>Crosses can touch. Start from the outside: a lit cell that sticks out is the tip of a cross, and its middle is right next to it.</source>
        <translation>Las cruces pueden tocarse. Empieza por fuera: una casilla encendida que sobresale es la punta de una cruz, y su centro está justo al lado.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Racimo</translation>
    </message>
    <message>
        <source>Touching crosses make false ones between them, so work inwards from the tips. If the board gets into a mess, Restart sets it up again.</source>
        <translation>Las cruces que se tocan forman otras falsas entre ellas, así que ve de las puntas hacia dentro. Si el tablero se enreda, Reiniciar lo deja como al principio.</translation>
    </message>
    <message>
        <source>Edges and corners</source>
        <translation>Bordes y esquinas</translation>
    </message>
    <message>
        <source>The border cuts a cross short. A press on an edge flips four cells in a T, and a press in a corner flips three in an L.</source>
        <translation>El borde recorta la cruz. Una pulsación en un borde invierte cuatro casillas en T, y en una esquina, tres en L.</translation>
    </message>
    <message>
        <source>On the edge</source>
        <translation>Al borde</translation>
    </message>
    <message>
        <source>The border cuts a cross short. On this unlit practice board, press the ringed cell on the edge.</source>
        <translation>El borde recorta la cruz. En este tablero de práctica apagado, pulsa la casilla del borde que tiene un círculo.</translation>
    </message>
    <message>
        <source>That is a T: a cross that has lost an arm. Now press the corner.</source>
        <translation>Eso es una T: una cruz que ha perdido un brazo. Ahora pulsa la esquina.</translation>
    </message>
    <message>
        <source>In a corner only three cells are left, in an L.</source>
        <translation>En una esquina solo quedan tres casillas, en L.</translation>
    </message>
    <message>
        <source>Your board is one T. Press the cell where its bar and its stem meet.</source>
        <translation>Tu tablero es una T. Pulsa la casilla donde se unen sus dos trazos.</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>En el rincón</translation>
    </message>
    <message>
        <source>In a corner only three cells of the cross are left, in an L. Press the corner itself.</source>
        <translation>En una esquina solo quedan tres casillas de la cruz, en L. Pulsa la propia esquina.</translation>
    </message>
    <message>
        <source>One of each</source>
        <translation>Una de cada</translation>
    </message>
    <message>
        <source>Zip</source>
        <translation>Cremallera</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Brújula</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Lleno total</translation>
    </message>
    <message>
        <source>Four Ts fit together to fill this board. Which press can clear a corner without being in the corner?</source>
        <translation>Cuatro T encajan y llenan este tablero. ¿Qué pulsación puede apagar una esquina sin estar en la esquina?</translation>
    </message>
    <message>
        <source>Photo corners</source>
        <translation>Esquineros</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Overlapping crosses</source>
        <translation>Cruces superpuestas</translation>
    </message>
    <message>
        <source>Where two crosses overlap, a cell flips twice and ends as it began. Look for crosses with pieces missing.</source>
        <translation>Donde dos cruces se superponen, una casilla se invierte dos veces y queda como estaba. Busca cruces a las que les falten trozos.</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>Anteojos</translation>
    </message>
    <message>
        <source>Watch two presses on an unlit board, and keep an eye on the cell between them.</source>
        <translation>Observa dos pulsaciones en un tablero apagado y fíjate en la casilla que hay entre ellas.</translation>
    </message>
    <message>
        <source>Both crosses reach the middle cell. It flipped twice, so it looks untouched.</source>
        <translation>Las dos cruces alcanzan la casilla central. Se invirtió dos veces, por eso parece intacta.</translation>
    </message>
    <message>
        <source>Your board is just that. Press the left cross, and the other becomes whole.</source>
        <translation>Tu tablero es justo eso. Pulsa la cruz de la izquierda y la otra quedará completa.</translation>
    </message>
    <message>
        <source>Now finish it.</source>
        <translation>Ahora termínalo.</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>Al bies</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Pressing an unlit cell</source>
        <translation>Pulsar una casilla apagada</translation>
    </message>
    <message>
        <source>Two presses side by side flip each other. So the cells to press can be unlit.</source>
        <translation>Dos casillas contiguas se invierten entre sí al pulsarlas. Por eso, las casillas que hay que pulsar pueden estar apagadas.</translation>
    </message>
    <message>
        <source>Press the two unlit cells inside the ring. Lighting a cell is often the way forward.</source>
        <translation>Pulsa las dos casillas apagadas del interior del anillo. A menudo, para avanzar hay que encender una casilla.</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Ojo</translation>
    </message>
    <message>
        <source>A cell under three crosses flips three times, so it is lit again.</source>
        <translation>Una casilla bajo tres cruces se invierte tres veces, así que vuelve a estar encendida.</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Campana</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Cerradura</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Celosía</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Corchetes</translation>
    </message>
    <message>
        <source>Crosses that the border cuts short overlap too. A lit corner has only three presses that can reach it.</source>
        <translation>Las cruces que recorta el borde también se superponen. Solo tres pulsaciones pueden alcanzar una esquina encendida.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Peldaños</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Order never matters</source>
        <translation>El orden da igual</translation>
    </message>
    <message>
        <source>The same presses give the same board in any order, and a second press undoes the first. So a plan is just a set of cells, each pressed once.</source>
        <translation>Las mismas pulsaciones dan el mismo tablero en cualquier orden, y pulsar por segunda vez deshace la primera. Así que un plan es solo un conjunto de casillas, cada una pulsada una vez.</translation>
    </message>
    <message>
        <source>Any way round</source>
        <translation>En cualquier orden</translation>
    </message>
    <message>
        <source>Watch one cell being pressed twice. The second press undoes the first.</source>
        <translation>Observa cómo se pulsa dos veces una casilla. La segunda pulsación deshace la primera.</translation>
    </message>
    <message>
        <source>All that counts is how often each cell flips. Press all four cells, in any order you like.</source>
        <translation>Solo cuenta cuántas veces se invierte cada casilla. Pulsa las cuatro casillas en el orden que quieras.</translation>
    </message>
    <message>
        <source>Spinning top</source>
        <translation>Trompo</translation>
    </message>
    <message>
        <source>Girder</source>
        <translation>Viga</translation>
    </message>
    <message>
        <source>Planning in pencil</source>
        <translation>Planear a lápiz</translation>
    </message>
    <message>
        <source>Since order never matters, you can plan first. Switch Pencil on and click the ringed cells, or right-click them.</source>
        <translation>Como el orden da igual, puedes planear primero. Activa Lápiz y haz clic en las casillas con círculo, o haz clic derecho en ellas.</translation>
    </message>
    <message>
        <source>That was a real press. Choose Undo, and switch Pencil on first.</source>
        <translation>Esa fue una pulsación de verdad. Elige Deshacer y activa antes Lápiz.</translation>
    </message>
    <message>
        <source>The small square on each cell shows what it would become: all unlit. Pencil marks are free. Choose Press pencilled.</source>
        <translation>El cuadradito de cada casilla muestra cómo quedaría: todas apagadas. Las marcas a lápiz son gratis. Elige Pulsar marcadas.</translation>
    </message>
    <message>
        <source>Nine lives</source>
        <translation>Nueve vidas</translation>
    </message>
    <message>
        <source>A lit cell needs an odd number of flips, and an unlit cell an even number. Pencil a plan, and see what each cell would become.</source>
        <translation>Una casilla encendida debe invertirse un número impar de veces, y una apagada, un número par. Marca un plan a lápiz y mira cómo quedaría cada casilla.</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Cangrejo</translation>
    </message>
    <message>
        <source>Start with the press that you are surest of, wherever it is. What is left is a smaller puzzle.</source>
        <translation>Empieza por la pulsación que tengas más clara, esté donde esté. Lo que queda es un puzle más pequeño.</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Gema</translation>
    </message>
    <message>
        <source>Chasing the lights</source>
        <translation>Barrer las luces</translation>
    </message>
    <message>
        <source>Chase the lights down: press the cell below each lit cell of the top row, then do the same for the next row, and so on to the bottom.</source>
        <translation>Barre las luces hacia abajo: pulsa debajo de cada casilla encendida de la fila superior, haz lo mismo con la fila siguiente, y así hasta abajo.</translation>
    </message>
    <message>
        <source>Downhill</source>
        <translation>Cuesta abajo</translation>
    </message>
    <message>
        <source>Here is a method. To clear a lit cell in row 1, press the cell just below it.</source>
        <translation>Aquí tienes un método. Para apagar una casilla encendida de la fila 1, pulsa la que tiene justo debajo.</translation>
    </message>
    <message>
        <source>Row 1 is clear. Now do the same for row 2: press below each of its lit cells.</source>
        <translation>La fila 1 está apagada. Ahora haz lo mismo con la fila 2: pulsa debajo de cada una de sus casillas encendidas.</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Chasing by yourself</source>
        <translation>Barrer por tu cuenta</translation>
    </message>
    <message>
        <source>That cell is not part of the chase. Choose Undo, then press just below the highest lit cells.</source>
        <translation>Esa casilla no es parte del barrido. Elige Deshacer y pulsa justo debajo de las casillas encendidas más altas.</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Murciélago</translation>
    </message>
    <message>
        <source>Finish a row before you start the next. A press below a row never disturbs the rows above that one.</source>
        <translation>Termina una fila antes de empezar la siguiente. Pulsar debajo de una fila nunca altera las filas que están por encima de ella.</translation>
    </message>
    <message>
        <source>Shirt</source>
        <translation>Camisa</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>Tirachinas</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>The board may look worse halfway down. Keep going: only the highest row with a lit cell matters.</source>
        <translation>A medio camino, el tablero puede parecer peor. Sigue: solo importa la fila más alta que tenga una casilla encendida.</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>Dominó</translation>
    </message>
    <message>
        <source>Chess piece</source>
        <translation>Pieza de ajedrez</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Copa</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>Pagoda</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>Trofeo</translation>
    </message>
    <message>
        <source>Fixing the top row</source>
        <translation>Ajustar la fila superior</translation>
    </message>
    <message>
        <source>Chase, look up each leftover on the method card, press those top cells, and chase again.</source>
        <translation>Barre, busca cada resto en la tarjeta del método, pulsa esas casillas superiores y vuelve a barrer.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Restos</translation>
    </message>
    <message>
        <source>A chase does not always clear the board. Try one on this practice copy: press below each lit cell, row by row.</source>
        <translation>Un barrido no siempre apaga el tablero. Prueba en esta copia de práctica: pulsa debajo de cada casilla encendida, fila por fila.</translation>
    </message>
    <message>
        <source>Column 3 stays lit in the bottom row, with no row below to chase it from. That is a leftover.</source>
        <translation>La columna 3 sigue encendida en la fila inferior, y no hay otra fila debajo desde la que barrerla. Eso es un resto.</translation>
    </message>
    <message>
        <source>Now watch an unlit board: one press in the top row, in column 3, and then a chase. It ends in exactly that leftover.</source>
        <translation>Ahora observa un tablero apagado: una pulsación en la fila superior, en la columna 3, y después un barrido. Deja exactamente ese resto.</translation>
    </message>
    <message>
        <source>So that press cancels the leftover. Back on your own board, press top cell 3 first.</source>
        <translation>Así que esa pulsación anula el resto. De vuelta en tu tablero, pulsa primero la casilla superior 3.</translation>
    </message>
    <message>
        <source>Now chase. This time nothing is left.</source>
        <translation>Ahora barre. Esta vez no queda nada.</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Pilar</translation>
    </message>
    <message>
        <source>Chase, fix, chase again</source>
        <translation>Barre, ajusta y vuelve a barrer</translation>
    </message>
    <message>
        <source>The board shows you its own leftovers. Chase it to the bottom.</source>
        <translation>El propio tablero te muestra sus restos. Bárrelo hasta abajo.</translation>
    </message>
    <message>
        <source>The leftovers are in columns 2 and 4. The method card says which top cells each one needs: here, the same columns. Press them.</source>
        <translation>Los restos están en las columnas 2 y 4. La tarjeta del método dice qué casillas superiores necesita cada uno: aquí, las de las mismas columnas. Púlsalas.</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>Globo</translation>
    </message>
    <message>
        <source>Looking glass</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Reading the method card</source>
        <translation>Leer la tarjeta del método</translation>
    </message>
    <message>
        <source>Every size has its own fix. First, see what a chase leaves on a practice copy: column 1.</source>
        <translation>Cada tamaño tiene su propio ajuste. Primero, mira qué deja un barrido en una copia de práctica: la columna 1.</translation>
    </message>
    <message>
        <source>Find the line for column 1 on the method card. On your own board, press the top cell that the line leads to.</source>
        <translation>Busca la línea de la columna 1 en la tarjeta del método. En tu tablero, pulsa la casilla superior que indica esa línea.</translation>
    </message>
    <message>
        <source>On this size a leftover in column 1 needs top cell 5. Choose Undo.</source>
        <translation>En este tamaño, un resto en la columna 1 necesita la casilla superior 5. Elige Deshacer.</translation>
    </message>
    <message>
        <source>Now chase.</source>
        <translation>Ahora barre.</translation>
    </message>
    <message>
        <source>Serpent</source>
        <translation>Serpiente</translation>
    </message>
    <message>
        <source>Lone light</source>
        <translation>Luz solitaria</translation>
    </message>
    <message>
        <source>Working out a method</source>
        <translation>Deducir un método</translation>
    </message>
    <message>
        <source>You can work out the card for any size yourself. On an unlit board, press top cell 1 and chase.</source>
        <translation>Puedes deducir por tu cuenta la tarjeta de cualquier tamaño. En un tablero apagado, pulsa la casilla superior 1 y barre.</translation>
    </message>
    <message>
        <source>So top cell 1 changes the leftovers in columns 2 and 3.</source>
        <translation>Así que la casilla superior 1 cambia los restos de las columnas 2 y 3.</translation>
    </message>
    <message>
        <source>Start afresh, and do the same with top cell 2.</source>
        <translation>Empieza de cero y haz lo mismo con la casilla superior 2.</translation>
    </message>
    <message>
        <source>Top cell 2 changes all three. Together with top cell 1, columns 2 and 3 cancel, and only column 1 is left. That is the card&apos;s first line.</source>
        <translation>La casilla superior 2 cambia las tres. Junto con la casilla superior 1, las columnas 2 y 3 se anulan y solo queda la columna 1. Esa es la primera línea de la tarjeta.</translation>
    </message>
    <message>
        <source>Your board has one leftover, in column 1. Press top cells 1 and 2.</source>
        <translation>Tu tablero tiene un resto, en la columna 1. Pulsa las casillas superiores 1 y 2.</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Barrilete</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zigzag</translation>
    </message>
    <message>
        <source>The classic 5×5</source>
        <translation>El clásico 5×5</translation>
    </message>
    <message>
        <source>A chase on a practice copy leaves columns 3, 4 and 5.</source>
        <translation>Un barrido en una copia de práctica deja las columnas 3, 4 y 5.</translation>
    </message>
    <message>
        <source>The 5×5 card has lines only for columns 1, 2 and 4: the others go by themselves. So only column 4 counts here. Find its line, and press the top cell that the line leads to.</source>
        <translation>La tarjeta de 5×5 solo tiene líneas para las columnas 1, 2 y 4: las demás se van solas. Así que aquí solo cuenta la columna 4. Busca su línea y pulsa la casilla superior que indica.</translation>
    </message>
    <message>
        <source>A leftover in column 4 needs top cell 4. Choose Undo.</source>
        <translation>Un resto en la columna 4 necesita la casilla superior 4. Elige Deshacer.</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Diana</translation>
    </message>
    <message>
        <source>Several leftovers</source>
        <translation>Varios restos</translation>
    </message>
    <message>
        <source>A chase on a practice copy leaves columns 1, 2, 4 and 5.</source>
        <translation>Un barrido en una copia de práctica deja las columnas 1, 2, 4 y 5.</translation>
    </message>
    <message>
        <source>Column 1 needs top cells 1 and 2, column 2 needs 1, and column 4 needs 4. Cell 1 comes up twice, so it cancels: press only 2 and 4.</source>
        <translation>La columna 1 necesita las casillas superiores 1 y 2; la columna 2, la 1; y la columna 4, la 4. La casilla 1 sale dos veces, así que se anula: pulsa solo la 2 y la 4.</translation>
    </message>
    <message>
        <source>Palm tree</source>
        <translation>Palmera</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Cometa</translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation>Patrones neutros</translation>
    </message>
    <message>
        <source>A quiet pattern is a set of presses that changes nothing. Add one to a plan, drop the cells pressed twice, and you have another plan, perhaps a shorter one.</source>
        <translation>Un patrón neutro es un conjunto de pulsaciones que no cambia nada. Suma uno a un plan, quita las casillas pulsadas dos veces y tendrás otro plan, quizá más corto.</translation>
    </message>
    <message>
        <source>Whisper</source>
        <translation>Susurro</translation>
    </message>
    <message>
        <source>A chase clears this board, but it takes three presses, and par is one.</source>
        <translation>Un barrido apaga este tablero, pero usa tres pulsaciones, y el mínimo es una.</translation>
    </message>
    <message>
        <source>Here are those three and one more, on an unlit board. Together they change nothing: they are a quiet pattern.</source>
        <translation>Aquí están esas tres y una más, en un tablero apagado. Juntas no cambian nada: son un patrón neutro.</translation>
    </message>
    <message>
        <source>So the fourth press alone does what the other three do. Press it.</source>
        <translation>Así que la cuarta pulsación hace sola lo mismo que las otras tres. Pulsa esa casilla.</translation>
    </message>
    <message>
        <source>Hush</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>Spool</source>
        <translation>Carrete</translation>
    </message>
    <message>
        <source>On this size any top row works: press whichever top cells you like, and a chase clears the board. Look for the start that makes the shortest plan.</source>
        <translation>En este tamaño sirve cualquier fila superior: pulsa las casillas superiores que quieras y un barrido apagará el tablero. Busca el comienzo que dé el plan más corto.</translation>
    </message>
    <message>
        <source>Clothes peg</source>
        <translation>Pinza</translation>
    </message>
    <message>
        <source>Bobbin</source>
        <translation>Bobina</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>On 5×5, top cells 1, 3, 5 start a quiet pattern. So do 2, 3, 4 and 1, 2, 4, 5. Add each in turn to a top row that works, and keep the shortest chase.</source>
        <translation>En 5×5, las casillas superiores 1, 3, 5 inician un patrón neutro. También 2, 3, 4 y 1, 2, 4, 5. Suma cada grupo, por turno, a una fila superior que sirva y quédate con el barrido más corto.</translation>
    </message>
    <message>
        <source>A shorter plan</source>
        <translation>Un plan más corto</translation>
    </message>
    <message>
        <source>A plain chase clears this board in 13 presses, but par is 7.</source>
        <translation>Un barrido simple apaga este tablero en 13 pulsaciones, pero el mínimo es 7.</translation>
    </message>
    <message>
        <source>On 5×5, top cells 1, 3 and 5 start a quiet pattern: after the chase, nothing has changed.</source>
        <translation>En 5×5, las casillas superiores 1, 3 y 5 inician un patrón neutro: tras el barrido, nada ha cambiado.</translation>
    </message>
    <message>
        <source>So a top row that works still works with those cells added, and its chase may be shorter. Press them.</source>
        <translation>Así que una fila superior que sirve sigue sirviendo al sumarle esas casillas, y su barrido puede ser más corto. Púlsalas.</translation>
    </message>
    <message>
        <source>Tuning fork</source>
        <translation>Diapasón</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulipán</translation>
    </message>
    <message>
        <source>Cauldron</source>
        <translation>Caldero</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>Candado</translation>
    </message>
    <message>
        <source>Long and tall</source>
        <translation>Largos y altos</translation>
    </message>
    <message>
        <source>You can chase in any direction. Start from a short side and run along the board: there are fewer cells to get right at the start.</source>
        <translation>Puedes barrer en cualquier dirección. Empieza por un lado corto y recorre el tablero a lo largo: hay menos casillas que acertar al principio.</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>Mecha</translation>
    </message>
    <message>
        <source>Chase sideways: press the cell to the right of the first lit cell, and go on. If one is left over, the plan starts with the leftmost cell.</source>
        <translation>Barre de lado: pulsa la casilla a la derecha de la primera encendida y sigue así. Si sobra una, el plan empieza por la casilla del extremo izquierdo.</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Vías</translation>
    </message>
    <message>
        <source>Chasing sideways</source>
        <translation>Barrer de lado</translation>
    </message>
    <message>
        <source>You can chase in any direction. From a short side there are fewer cells to get right at the start. Press to the right of each lit cell, column by column.</source>
        <translation>Puedes barrer en cualquier dirección. Desde un lado corto hay menos casillas que acertar al principio. Pulsa a la derecha de cada casilla encendida, columna por columna.</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Puente</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Colina</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>Viaducto</translation>
    </message>
    <message>
        <source>Buckle</source>
        <translation>Hebilla</translation>
    </message>
    <message>
        <source>Airship</source>
        <translation>Dirigible</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Cadena</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>On this size any top row works, and there are 64. The shortest plan here is symmetric, so only eight are worth trying.</source>
        <translation>En este tamaño sirve cualquier fila superior, y hay 64. Aquí el plan más corto es simétrico, así que solo vale la pena probar ocho.</translation>
    </message>
    <message>
        <source>Larger boards</source>
        <translation>Tableros más grandes</translation>
    </message>
    <message>
        <source>The method card works on every size. A symmetric board with no quiet pattern has a symmetric plan, so half of the top row tells you the rest.</source>
        <translation>La tarjeta del método sirve en todos los tamaños. Un tablero simétrico sin patrones neutros tiene un plan simétrico, así que media fila superior te dice lo demás.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Marco</translation>
    </message>
    <message>
        <source>A larger board</source>
        <translation>Un tablero más grande</translation>
    </message>
    <message>
        <source>The method is the same on any size. A chase on a practice copy leaves columns 1, 2, 5 and 6.</source>
        <translation>El método es igual en cualquier tamaño. Un barrido en una copia de práctica deja las columnas 1, 2, 5 y 6.</translation>
    </message>
    <message>
        <source>Add up those four lines of the card. Top cells 3 and 4 come up twice and cancel, which leaves 1 and 6. Press them.</source>
        <translation>Suma esas cuatro líneas de la tarjeta. Las casillas superiores 3 y 4 salen dos veces y se anulan, así que quedan la 1 y la 6. Púlsalas.</translation>
    </message>
    <message>
        <source>Dumbbell</source>
        <translation>Pesa</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Patio</translation>
    </message>
    <message>
        <source>Casket</source>
        <translation>Cofre</translation>
    </message>
    <message>
        <source>Porthole</source>
        <translation>Ojo de buey</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mosaico</translation>
    </message>
    <message>
        <source>Without the card</source>
        <translation>Sin la tarjeta</translation>
    </message>
    <message>
        <source>With no card, find what each top cell does. On an unlit 8×8, top cell 1 and a chase leave only column 5.</source>
        <translation>Sin tarjeta, averigua qué hace cada casilla superior. En un 8×8 apagado, la casilla superior 1 y un barrido dejan solo la columna 5.</translation>
    </message>
    <message>
        <source>The board is the same in a mirror, so top cell 8 must leave only column 4.</source>
        <translation>El tablero es igual en un espejo, así que la casilla superior 8 tiene que dejar solo la columna 4.</translation>
    </message>
    <message>
        <source>A chase on a practice copy leaves just those two columns.</source>
        <translation>Un barrido en una copia de práctica deja justo esas dos columnas.</translation>
    </message>
    <message>
        <source>Press the two top cells that cancel them.</source>
        <translation>Pulsa las dos casillas superiores que las anulan.</translation>
    </message>
    <message>
        <source>Medal</source>
        <translation>Medalla</translation>
    </message>
    <message>
        <source>Rose window</source>
        <translation>Rosetón</translation>
    </message>
    <message>
        <source>Mandala</source>
        <translation>Mandala</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Dibujos</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>A picture gives way like any other board. A chase on a practice copy leaves columns 2 and 6.</source>
        <translation>Un dibujo se resuelve como cualquier otro tablero. Un barrido en una copia de práctica deja las columnas 2 y 6.</translation>
    </message>
    <message>
        <source>Look both up on the card, and press their top cells.</source>
        <translation>Busca las dos en la tarjeta y pulsa sus casillas superiores.</translation>
    </message>
    <message>
        <source>Now chase. When the board is clear, the picture comes back.</source>
        <translation>Ahora barre. Cuando el tablero quede apagado, volverá el dibujo.</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Casa</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Melodía</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ancla</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>Sonrisa</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <translation>Velero</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Pato</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefante</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Abeto</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Pez</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Cohete</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Llave</translation>
    </message>
    <message>
        <source>Lights out</source>
        <translation>Luces fuera</translation>
    </message>
    <message>
        <source>Wrapped edges</source>
        <translation>Bordes unidos</translation>
    </message>
    <message>
        <source>Here the edges join: a cross that runs off one side comes back on the opposite side. Every press flips five cells.</source>
        <translation>Aquí los bordes se unen: una cruz que sale por un lado vuelve por el opuesto. Cada pulsación invierte cinco casillas.</translation>
    </message>
    <message>
        <source>Round the back</source>
        <translation>Por detrás</translation>
    </message>
    <message>
        <source>Here the edges join, as the marks around the board show. Press this corner, and see where its cross goes.</source>
        <translation>Aquí los bordes se unen, como indican las marcas que rodean el tablero. Pulsa esta esquina y mira adónde va su cruz.</translation>
    </message>
    <message>
        <source>Two of its arms came back on the opposite sides.</source>
        <translation>Dos de sus brazos volvieron por los lados opuestos.</translation>
    </message>
    <message>
        <source>On your board, the lone cell on the right is the missing arm of a cross. Press the middle of that cross.</source>
        <translation>En tu tablero, la casilla suelta de la derecha es el brazo que le falta a una cruz. Pulsa el centro de esa cruz.</translation>
    </message>
    <message>
        <source>Far corners</source>
        <translation>Esquinas lejanas</translation>
    </message>
    <message>
        <source>A press in a corner reaches across both joins, into two other corners.</source>
        <translation>Una pulsación en una esquina atraviesa las dos uniones y llega a otras dos esquinas.</translation>
    </message>
    <message>
        <source>Seam</source>
        <translation>Costura</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>Cinturón</translation>
    </message>
    <message>
        <source>Wallpaper</source>
        <translation>Papel tapiz</translation>
    </message>
    <message>
        <source>With no border, whole crosses can fill this board. Place them a knight&apos;s move apart: two cells one way and one to the side.</source>
        <translation>Sin bordes, este tablero se puede llenar con cruces enteras. Sepáralas a salto de caballo: dos casillas en una dirección y una hacia el lado.</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Rosquilla</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonales</translation>
    </message>
    <message>
        <source>Here a press flips a cell and the four cells that touch its corners: an X instead of a cross.</source>
        <translation>Aquí una pulsación invierte una casilla y las cuatro que tocan sus esquinas: una X en vez de una cruz.</translation>
    </message>
    <message>
        <source>X marks the spot</source>
        <translation>La X marca el lugar</translation>
    </message>
    <message>
        <source>Here a press flips a cell and the four that touch its corners: an X. Press the middle.</source>
        <translation>Aquí una pulsación invierte una casilla y las cuatro que tocan sus esquinas: una X. Pulsa el centro.</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>Recortes</translation>
    </message>
    <message>
        <source>An X at the border</source>
        <translation>Una X en el borde</translation>
    </message>
    <message>
        <source>The border cuts an X short too: to three cells on an edge, and to two in a corner.</source>
        <translation>El borde también recorta la X: la deja en tres casillas en un lado y en dos en una esquina.</translation>
    </message>
    <message>
        <source>Press the cell that each of the three shapes belongs to.</source>
        <translation>Pulsa la casilla a la que pertenece cada una de las tres formas.</translation>
    </message>
    <message>
        <source>Stitches</source>
        <translation>Puntadas</translation>
    </message>
    <message>
        <source>Think of a chessboard: a press only flips cells of its own kind of square. So this is two separate puzzles, woven together.</source>
        <translation>Piensa en un tablero de ajedrez: una pulsación solo invierte casillas que allí serían de su mismo color. Así que son dos puzles independientes, entrelazados.</translation>
    </message>
    <message>
        <source>Argyle</source>
        <translation>Rombos</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>Burbuja</translation>
    </message>
    <message>
        <source>Wreath</source>
        <translation>Guirnalda</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>Tres colores</translation>
    </message>
    <message>
        <source>Here a press moves each cell of its cross one step on: unlit, lit, diamond, unlit again. A plan may press a cell twice, but never three times.</source>
        <translation>Aquí una pulsación hace avanzar un paso cada casilla de su cruz: apagada, encendida, diamante y otra vez apagada. Un plan puede pulsar una casilla dos veces, pero nunca tres.</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Diamantes</translation>
    </message>
    <message>
        <source>Here a press moves each cell of its cross one step on. Watch three presses: lit, diamond, and unlit again.</source>
        <translation>Aquí una pulsación hace avanzar un paso cada casilla de su cruz. Observa tres pulsaciones: encendida, diamante y otra vez apagada.</translation>
    </message>
    <message>
        <source>A diamond is one step from unlit, so one press clears this cross.</source>
        <translation>A un diamante le falta un paso para apagarse, así que una pulsación apaga esta cruz.</translation>
    </message>
    <message>
        <source>Double step</source>
        <translation>Doble paso</translation>
    </message>
    <message>
        <source>Pressing twice</source>
        <translation>Pulsar dos veces</translation>
    </message>
    <message>
        <source>A lit cell is two steps from unlit. Press the middle of the lit cross twice.</source>
        <translation>A una casilla encendida le faltan dos pasos para apagarse. Pulsa dos veces el centro de la cruz encendida.</translation>
    </message>
    <message>
        <source>The diamonds need only one press. All three count towards par.</source>
        <translation>Los diamantes solo necesitan una pulsación. Las tres cuentan para el mínimo.</translation>
    </message>
    <message>
        <source>Brooch</source>
        <translation>Broche</translation>
    </message>
    <message>
        <source>Where two diamond crosses overlap, the cell needs two steps, so it shows as lit.</source>
        <translation>Donde se superponen dos cruces de diamantes, la casilla necesita dos pasos, por eso aparece encendida.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Jewel box</source>
        <translation>Joyero</translation>
    </message>
    <message>
        <source>Chasing in three colours</source>
        <translation>Barrer con tres colores</translation>
    </message>
    <message>
        <source>The top row still comes first. Here it needs its two corners.</source>
        <translation>La fila superior sigue yendo primero. Aquí necesita sus dos esquinas.</translation>
    </message>
    <message>
        <source>Now chase: press once below a diamond, and twice below a lit cell.</source>
        <translation>Ahora barre: pulsa una vez debajo de un diamante y dos veces debajo de una casilla encendida.</translation>
    </message>
    <message>
        <source>Crown jewels</source>
        <translation>Joyas de la corona</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>A hole has no cell: it cannot be pressed, and it cuts a cross short as the border does.</source>
        <translation>En un hueco no hay casilla: no se puede pulsar, y recorta la cruz igual que el borde.</translation>
    </message>
    <message>
        <source>Missing arm</source>
        <translation>Falta un brazo</translation>
    </message>
    <message>
        <source>So these four cells are a whole cross, less the arm that the hole takes. Press its middle.</source>
        <translation>Así que estas cuatro casillas son una cruz entera, menos el brazo que le quita el hueco. Pulsa su centro.</translation>
    </message>
    <message>
        <source>Round table</source>
        <translation>Mesa redonda</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Sin salida</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Callejones sin salida</translation>
    </message>
    <message>
        <source>Holes make dead ends. Only two presses reach each framed cell: its own, and the one above it.</source>
        <translation>Los huecos crean callejones sin salida. Solo dos pulsaciones alcanzan cada casilla enmarcada: la suya y la de encima.</translation>
    </message>
    <message>
        <source>So work from the dead ends inwards. These three presses clear the bottom three rows.</source>
        <translation>Así que ve de los callejones hacia dentro. Estas tres pulsaciones apagan las tres filas de abajo.</translation>
    </message>
    <message>
        <source>Two crosses are left, each cut short. Press their middles.</source>
        <translation>Quedan dos cruces, ambas recortadas. Pulsa sus centros.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Islas</translation>
    </message>
    <message>
        <source>No press reaches from one island to another, so each is a small puzzle of its own.</source>
        <translation>Ninguna pulsación llega de una isla a otra, así que cada una es un pequeño puzle aparte.</translation>
    </message>
    <message>
        <source>Four windows</source>
        <translation>Cuatro ventanas</translation>
    </message>
    <message>
        <source>Lozenge</source>
        <translation>Rombo</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Match the target instead of clearing the board. Treat each cell with a small square as a light to put out.</source>
        <translation>Iguala el modelo en vez de apagar el tablero. Trata cada casilla con un cuadradito como una luz que hay que apagar.</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>A encender</translation>
    </message>
    <message>
        <source>Here the board must match a target. Each cell that is still wrong has a small square, which shows what it must become.</source>
        <translation>Aquí el tablero debe quedar igual que un modelo. Cada casilla que aún está mal tiene un cuadradito, que muestra cómo debe quedar.</translation>
    </message>
    <message>
        <source>Lit or not, the wrong cells form a cross. Press its middle.</source>
        <translation>Encendidas o no, las casillas que están mal forman una cruz. Pulsa su centro.</translation>
    </message>
    <message>
        <source>Chequers</source>
        <translation>Damero</translation>
    </message>
    <message>
        <source>This way up</source>
        <translation>Este lado arriba</translation>
    </message>
    <message>
        <source>Chasing to a target</source>
        <translation>Barrer hacia un modelo</translation>
    </message>
    <message>
        <source>Sand glass</source>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Negativo</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>Each switch has wires of its own: a press changes its cell and those that its arrows point to.</source>
        <translation>Cada interruptor tiene sus propios cables: una pulsación cambia su casilla y aquellas a las que apuntan sus flechas.</translation>
    </message>
    <message>
        <source>Wires</source>
        <translation>Cables</translation>
    </message>
    <message>
        <source>Here there is no cross. A press changes its own cell, and each cell that its arrows point to.</source>
        <translation>Aquí no hay cruz. Una pulsación cambia su propia casilla y cada casilla a la que apuntan sus flechas.</translation>
    </message>
    <message>
        <source>One cell is wired to exactly the other light. Press it.</source>
        <translation>Una casilla está conectada justo a la otra luz. Púlsala.</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Cascada</translation>
    </message>
    <message>
        <source>Following the arrows</source>
        <translation>Seguir las flechas</translation>
    </message>
    <message>
        <source>No arrow points at the framed cell, so only its own press can change it. It is lit: press it.</source>
        <translation>Ninguna flecha apunta a la casilla enmarcada, así que solo su propia pulsación puede cambiarla. Está encendida: púlsala.</translation>
    </message>
    <message>
        <source>That one is settled, so its arrows no longer count. Now the next cell has only its own press left. Follow the arrows on in that way.</source>
        <translation>Esa ya está decidida, así que sus flechas ya no cuentan. Ahora a la siguiente casilla solo le queda su propia pulsación. Sigue las flechas de ese modo.</translation>
    </message>
    <message>
        <source>Fairy ring</source>
        <translation>Círculo de hadas</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Fuera de alcance</translation>
    </message>
    <message>
        <source>The cell with the padlock cannot be pressed. Only the arrows that point at it can change it.</source>
        <translation>La casilla del candado no se puede pulsar. Solo pueden cambiarla las flechas que apuntan a ella.</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>Palancas</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>Cuadro de mandos</translation>
    </message>
    <message>
        <source>All that you know still works, with &quot;wrong&quot; in place of &quot;lit&quot;. Chase down: press below each cell that has a small square.</source>
        <translation>Todo lo que sabes sigue valiendo, con «está mal» en vez de «está encendida». Barre hacia abajo: pulsa debajo de cada casilla que tenga un cuadradito.</translation>
    </message>
    <message>
        <source>From T to L</source>
        <translation>De la T a la L</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Candados</translation>
    </message>
    <message>
        <source>Find a light that only one open cell can still change. If it is lit, press that cell. If it is unlit, rule the cell out.</source>
        <translation>Busca una luz que ya solo pueda cambiar con una casilla abierta. Si está encendida, pulsa esa casilla. Si está apagada, descarta la casilla.</translation>
    </message>
    <message>
        <source>Three locks</source>
        <translation>Tres candados</translation>
    </message>
    <message>
        <source>This is a logic puzzle: it has one answer, and you never need to guess. A cell with a padlock cannot be pressed, but its light must still go out.</source>
        <translation>Este es un puzle lógico: tiene una sola solución y nunca hace falta adivinar. Una casilla con candado no se puede pulsar, pero su luz también debe apagarse.</translation>
    </message>
    <message>
        <source>Each light is a clue. Ask which cells can still change it.</source>
        <translation>Cada luz es una clave. Pregúntate qué casillas pueden cambiarla todavía.</translation>
    </message>
    <message>
        <source>A pressed cell keeps a dot, and is settled. A cell that you have not settled is open.</source>
        <translation>Una casilla pulsada conserva un punto y queda decidida. Una casilla que no has decidido está abierta.</translation>
    </message>
    <message>
        <source>Unlit lights are clues too. To rule out a cell, right-click it, or switch on Rule out and click it.</source>
        <translation>Las luces apagadas también son claves. Para descartar una casilla, haz clic derecho en ella, o activa Descartar y haz clic.</translation>
    </message>
    <message>
        <source>Your turn. Look at each clue with a letter: what does it need, and which open cells reach it?</source>
        <translation>Te toca. Mira cada clave con letra: ¿qué necesita y qué casillas abiertas la alcanzan?</translation>
    </message>
    <message>
        <source>Back door</source>
        <translation>Puerta trasera</translation>
    </message>
    <message>
        <source>No lit light has a last chance yet. Start from an unlit one that has only one open cell.</source>
        <translation>Ninguna luz encendida está aún ante su última oportunidad. Empieza por una apagada que tenga solo una casilla abierta.</translation>
    </message>
    <message>
        <source>Latch</source>
        <translation>Pestillo</translation>
    </message>
    <message>
        <source>Deadbolt</source>
        <translation>Cerrojo</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Caja fuerte</translation>
    </message>
    <message>
        <source>Good cheer</source>
        <translation>Buen humor</translation>
    </message>
    <message>
        <source>The presses of this one draw a picture.</source>
        <translation>Aquí las pulsaciones forman un dibujo.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Exactly so many presses must reach a number. At 0, rule out its open cells. If it needs all of them, press them all.</source>
        <translation>A un número deben alcanzarlo exactamente las pulsaciones que indica. Si está en 0, descarta sus casillas abiertas. Si las necesita todas, púlsalas todas.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Cero</translation>
    </message>
    <message>
        <source>A number says exactly how many presses must reach that light, from the cell itself and its neighbours. It counts down as you press.</source>
        <translation>Un número indica exactamente cuántas pulsaciones deben alcanzar esa luz, desde la propia casilla y sus vecinas. Va bajando a medida que pulsas.</translation>
    </message>
    <message>
        <source>A 0 is the best place to start. Drag with the right button to rule out several cells.</source>
        <translation>Un 0 es el mejor sitio para empezar. Arrastra con el botón derecho para descartar varias casillas.</translation>
    </message>
    <message>
        <source>Full count</source>
        <translation>Cuenta completa</translation>
    </message>
    <message>
        <source>All needed</source>
        <translation>Todas hacen falta</translation>
    </message>
    <message>
        <source>A high number in a corner or on an edge has few cells to draw on.</source>
        <translation>Un número alto en una esquina o en un borde tiene pocas casillas a las que recurrir.</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Cuenta atrás</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Recuento</translation>
    </message>
    <message>
        <source>When the numbers have told you all they can, go on with the plain lights.</source>
        <translation>Cuando los números te hayan dicho todo lo que pueden, sigue con las luces sin número.</translation>
    </message>
    <message>
        <source>Abacus</source>
        <translation>Ábaco</translation>
    </message>
    <message>
        <source>Valentine</source>
        <translation>San Valentín</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Interruptores</translation>
    </message>
    <message>
        <source>A switch has no light, so it is no clue. The lights next to it tell you whether to press it.</source>
        <translation>Un interruptor no tiene luz, así que no es una clave. Las luces de al lado te dicen si hay que pulsarlo.</translation>
    </message>
    <message>
        <source>Push button</source>
        <translation>Pulsador</translation>
    </message>
    <message>
        <source>A circle is a switch: a cell with no light. Pressing it changes its neighbours as usual, but it gives you no clue.</source>
        <translation>Un círculo es un interruptor: una casilla sin luz. Al pulsarlo, sus vecinas cambian como siempre, pero no te da ninguna clave.</translation>
    </message>
    <message>
        <source>A switch counts towards a number like any other cell.</source>
        <translation>Un interruptor cuenta para un número como cualquier otra casilla.</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Timbre</translation>
    </message>
    <message>
        <source>Fuse box</source>
        <translation>Caja de fusibles</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Panel de control</translation>
    </message>
    <message>
        <source>Control room</source>
        <translation>Sala de mando</translation>
    </message>
    <message>
        <source>Rainy day</source>
        <translation>Día de lluvia</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>Exactamente una</translation>
    </message>
    <message>
        <source>A lit light with two open cells takes exactly one of them. Another clue that both reach gets that one press, whichever it is.</source>
        <translation>Una luz encendida con dos casillas abiertas necesita exactamente una de ellas. Otra clave a la que alcancen ambas recibe esa pulsación, sea cual sea.</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>Sea cual sea</translation>
    </message>
    <message>
        <source>Start with single clues. What does A need, and which open cells reach it?</source>
        <translation>Empieza con las claves de una en una. ¿Qué necesita A y qué casillas abiertas la alcanzan?</translation>
    </message>
    <message>
        <source>Now no single clue decides anything. Look at two together.</source>
        <translation>Ahora ninguna clave decide nada por sí sola. Mira dos a la vez.</translation>
    </message>
    <message>
        <source>Coin toss</source>
        <translation>Moneda al aire</translation>
    </message>
    <message>
        <source>Rule out every cell that you can. The marks show you which clues have only two open cells left.</source>
        <translation>Descarta todas las casillas que puedas. Las marcas te muestran a qué claves les quedan solo dos casillas abiertas.</translation>
    </message>
    <message>
        <source>Fork in the road</source>
        <translation>Bifurcación</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Subibaja</translation>
    </message>
    <message>
        <source>Heads or tails</source>
        <translation>Cara o cruz</translation>
    </message>
    <message>
        <source>Tea time</source>
        <translation>La hora del té</translation>
    </message>
    <message>
        <source>Both or neither</source>
        <translation>Ambas o ninguna</translation>
    </message>
    <message>
        <source>An unlit light with two open cells takes both or neither. Another clue that both reach gets two presses from them, or none.</source>
        <translation>Una luz apagada con dos casillas abiertas necesita ambas o ninguna. Otra clave a la que alcancen ambas recibe de ellas dos pulsaciones, o ninguna.</translation>
    </message>
    <message>
        <source>Hand in hand</source>
        <translation>De la mano</translation>
    </message>
    <message>
        <source>Tandem</source>
        <translation>Tándem</translation>
    </message>
    <message>
        <source>Duet</source>
        <translation>Dúo</translation>
    </message>
    <message>
        <source>Mittens</source>
        <translation>Manoplas</translation>
    </message>
    <message>
        <source>Bookends</source>
        <translation>Sujetalibros</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>¡Otra, otra!</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Como máximo</translation>
    </message>
    <message>
        <source>A low number limits the presses in the cells that it shares. The number next to it may have to get the rest elsewhere.</source>
        <translation>Un número bajo limita las pulsaciones en las casillas que comparte. Puede que el número de al lado tenga que conseguir el resto en otra parte.</translation>
    </message>
    <message>
        <source>Rations</source>
        <translation>Raciones</translation>
    </message>
    <message>
        <source>Small change</source>
        <translation>Dinero suelto</translation>
    </message>
    <message>
        <source>Short supply</source>
        <translation>Escasez</translation>
    </message>
    <message>
        <source>Tight budget</source>
        <translation>Presupuesto justo</translation>
    </message>
    <message>
        <source>Last crumb</source>
        <translation>La última miga</translation>
    </message>
    <message>
        <source>Good night</source>
        <translation>Buenas noches</translation>
    </message>
    <message>
        <source>Logic in blocks</source>
        <translation>Lógica en bloques</translation>
    </message>
    <message>
        <source>A press changes a 3×3 block, so clues share many cells. Look for a clue whose open cells all reach another.</source>
        <translation>Una pulsación cambia un bloque de 3×3, así que las claves comparten muchas casillas. Busca una clave cuyas casillas abiertas alcancen todas a otra.</translation>
    </message>
    <message>
        <source>Fair share</source>
        <translation>Reparto justo</translation>
    </message>
    <message>
        <source>Exact share</source>
        <translation>Parte exacta</translation>
    </message>
    <message>
        <source>Here a press changes a whole 3×3 block, corners too.</source>
        <translation>Aquí una pulsación cambia todo un bloque de 3×3, esquinas incluidas.</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>Retazos</translation>
    </message>
    <message>
        <source>Odd socks</source>
        <translation>Calcetines sin par</translation>
    </message>
    <message>
        <source>Odd or even</source>
        <translation>Par o impar</translation>
    </message>
    <message>
        <source>Quilt</source>
        <translation>Colcha</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>Multitud</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Cumbre</translation>
    </message>
    <message>
        <source>Three clues</source>
        <translation>Tres claves</translation>
    </message>
    <message>
        <source>When two clues decide nothing, note what they do say, such as one of these two. Then take that to a third clue.</source>
        <translation>Cuando dos claves no decidan nada, fíjate en lo que sí dicen, como «una de estas dos». Luego llévalo a una tercera clave.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Relevo</translation>
    </message>
    <message>
        <source>Now even two clues decide nothing. Look at three together.</source>
        <translation>Ahora ni siquiera dos claves deciden nada. Mira tres a la vez.</translation>
    </message>
    <message>
        <source>Pass it on</source>
        <translation>Pásalo</translation>
    </message>
    <message>
        <source>Tongs</source>
        <translation>Alicates</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>Tenaza</translation>
    </message>
    <message>
        <source>Nutcracker</source>
        <translation>Cascanueces</translation>
    </message>
    <message>
        <source>Long way round</source>
        <translation>Dando un rodeo</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Tormenta</translation>
    </message>
    <message>
        <source>Add up, or suppose</source>
        <translation>Sumar o suponer</translation>
    </message>
    <message>
        <source>Add up what three clues need, odd or even. Or suppose that a cell is pressed, and see whether a clue breaks.</source>
        <translation>Suma lo que necesitan tres claves: par o impar. O supón que se pulsa una casilla y mira si alguna clave deja de poder cumplirse.</translation>
    </message>
    <message>
        <source>Head count</source>
        <translation>Pasar lista</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>La que sobra</translation>
    </message>
    <message>
        <source>Spare part</source>
        <translation>Pieza de repuesto</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>Supongamos</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>¿Y si…?</translation>
    </message>
    <message>
        <source>Blind alley</source>
        <translation>Vía muerta</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Encrucijada</translation>
    </message>
    <message>
        <source>Where you are stuck, list the few ways to meet two clues, and try each on a third.</source>
        <translation>Si te atascas, enumera las pocas formas de cumplir dos claves y prueba cada una con una tercera.</translation>
    </message>
    <message>
        <source>Detective</source>
        <translation>Detective</translation>
    </message>
    <message>
        <source>Riddle</source>
        <translation>Acertijo</translation>
    </message>
    <message>
        <source>Logic with holes</source>
        <translation>Lógica con huecos</translation>
    </message>
    <message>
        <source>Start beside the holes, where few cells reach a light.</source>
        <translation>Empieza junto a los huecos, donde pocas casillas alcanzan cada luz.</translation>
    </message>
    <message>
        <source>Potholes</source>
        <translation>Baches</translation>
    </message>
    <message>
        <source>A hole has no cell, so a light beside one has fewer cells that reach it.</source>
        <translation>En un hueco no hay casilla, así que a una luz junto a él la alcanzan menos casillas.</translation>
    </message>
    <message>
        <source>Sieve</source>
        <translation>Colador</translation>
    </message>
    <message>
        <source>Atoll</source>
        <translation>Atolón</translation>
    </message>
    <message>
        <source>Pebble</source>
        <translation>Guijarro</translation>
    </message>
    <message>
        <source>Quarters</source>
        <translation>Cuadrantes</translation>
    </message>
    <message>
        <source>Gone fishing</source>
        <translation>De pesca</translation>
    </message>
    <message>
        <source>Logic round the edges</source>
        <translation>Lógica sin bordes</translation>
    </message>
    <message>
        <source>The edges join, so there is no corner to start from. Begin at the numbers, and follow each clue across the joins.</source>
        <translation>Los bordes se unen, así que no hay esquina por donde empezar. Empieza por los números y sigue cada clave a través de las uniones.</translation>
    </message>
    <message>
        <source>Over the edge</source>
        <translation>Más allá del borde</translation>
    </message>
    <message>
        <source>Here the edges join, so five cells reach every light.</source>
        <translation>Aquí los bordes se unen, así que a cada luz la alcanzan cinco casillas.</translation>
    </message>
    <message>
        <source>This clue is also reached from the opposite side.</source>
        <translation>A esta clave también se la alcanza desde el lado opuesto.</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>Ida y vuelta</translation>
    </message>
    <message>
        <source>Date line</source>
        <translation>Cambio de fecha</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Órbita</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>Globo terráqueo</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Remolino</translation>
    </message>
    <message>
        <source>A pressed cell keeps a dot, and only the dots count. A longer win earns two stars, and you can go on from it to look for par. A win with help earns one.</source>
        <translation>Una casilla pulsada conserva un punto, y solo cuentan los puntos. Una victoria más larga da dos estrellas, y desde ella puedes seguir buscando el mínimo. Ganar con ayuda da una.</translation>
    </message>
    <message>
        <source>A second press on a cell takes its dot away, and only the dots count. So trying a press costs nothing.</source>
        <translation>Pulsar una casilla por segunda vez le quita el punto, y solo cuentan los puntos. Así que probar una pulsación no cuesta nada.</translation>
    </message>
    <message>
        <source>Chase again. Many of your presses will cancel in pairs. Only the dots that are left count, so the first chase cost you nothing.</source>
        <translation>Vuelve a barrer. Muchas de tus pulsaciones se anularán por parejas. Solo cuentan los puntos que quedan, así que el primer barrido no te costó nada.</translation>
    </message>
    <message>
        <source>The card works here, but look first: every cell has an even number of lit neighbours. What would pressing all the lit cells do?</source>
        <translation>La tarjeta sirve aquí, pero antes fíjate: cada casilla tiene un número par de vecinas encendidas. ¿Qué pasaría si pulsaras todas las encendidas?</translation>
    </message>
    <message>
        <source>Filling the board</source>
        <translation>Llenar el tablero</translation>
    </message>
    <message>
        <source>Cover each lit cell exactly once, with crosses, Ts and Ls. Start in a corner, where few shapes fit.</source>
        <translation>Cubre cada casilla encendida exactamente una vez, con cruces, T y L. Empieza por una esquina, donde caben pocas formas.</translation>
    </message>
    <message>
        <source>When every cell is lit, no shape stands out. Think of tiles instead, which cover each cell once. Start in a corner, where few shapes fit.</source>
        <translation>Con todas las casillas encendidas, no destaca ninguna forma. Piensa mejor en baldosas que cubren cada casilla una vez. Empieza por una esquina, donde caben pocas formas.</translation>
    </message>
    <message>
        <source>One T and one L fill the rest.</source>
        <translation>Una T y una L llenan lo que falta.</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>A press changes a hexagon and the six around it: a flower of seven, which the rim may cut short.</source>
        <translation>Una pulsación cambia un hexágono y los seis que lo rodean: una flor de siete, que el borde puede recortar.</translation>
    </message>
    <message>
        <source>Blossom</source>
        <translation>En flor</translation>
    </message>
    <message>
        <source>A press changes a hexagon and the six around it. Here is a whole flower of seven. Press its middle.</source>
        <translation>Una pulsación cambia un hexágono y los seis que lo rodean. Aquí hay una flor entera de siete. Pulsa su centro.</translation>
    </message>
    <message>
        <source>The rim cuts a flower short: to five cells at a side, and to four at a corner. One press is left.</source>
        <translation>El borde recorta la flor: la deja en cinco casillas en un lado, y en cuatro en una esquina. Falta una pulsación.</translation>
    </message>
    <message>
        <source>Wing cases</source>
        <translation>Élitros</translation>
    </message>
    <message>
        <source>Flowers side by side</source>
        <translation>Flores contiguas</translation>
    </message>
    <message>
        <source>Watch two presses side by side on an unlit board.</source>
        <translation>Observa dos pulsaciones contiguas en un tablero apagado.</translation>
    </message>
    <message>
        <source>The flowers share four cells, which flipped twice. Two arcs are left, and the presses lie between them.</source>
        <translation>Las flores comparten cuatro casillas, que se invirtieron dos veces. Quedan dos arcos, y las pulsaciones están entre ellos.</translation>
    </message>
    <message>
        <source>Your board has two such pairs of arcs. Press the two cells inside the upper pair.</source>
        <translation>Tu tablero tiene dos parejas de arcos así. Pulsa las dos casillas que hay dentro de la pareja de arriba.</translation>
    </message>
    <message>
        <source>The other pair is slanted. Find its two presses.</source>
        <translation>La otra pareja está inclinada. Encuentra sus dos pulsaciones.</translation>
    </message>
    <message>
        <source>Beeline</source>
        <translation>Vuelo recto</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Panal</translation>
    </message>
    <message>
        <source>Whole flowers fill this board, and none overlaps another. At the rim, a flower has only one way to fit.</source>
        <translation>Este tablero se llena con flores enteras, sin que ninguna se superponga a otra. En el borde, una flor solo encaja de una manera.</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Copo de nieve</translation>
    </message>
    <message>
        <source>Press all seven cells of one flower, and nearly everything cancels. What is left is a flower again, spread twice as wide.</source>
        <translation>Pulsa las siete casillas de una flor y casi todo se anula. Lo que queda es otra flor, extendida al doble de ancho.</translation>
    </message>
    <message>
        <source>Worker bee</source>
        <translation>Abeja obrera</translation>
    </message>
    <message>
        <source>Seven presses reach a light in the middle, five at a side and four at a corner. So start at the rim, where the clues say most.</source>
        <translation>A una luz del centro la alcanzan siete pulsaciones; a una de un lado, cinco, y a una de una esquina, cuatro. Así que empieza por el borde, donde las claves dicen más.</translation>
    </message>
    <message>
        <source>Queen bee</source>
        <translation>Abeja reina</translation>
    </message>
    <message>
        <source>Inside a corner</source>
        <translation>Junto a una esquina</translation>
    </message>
    <message>
        <source>Every press that reaches a corner also reaches the hexagon just inside it. So look at those two together.</source>
        <translation>Toda pulsación que alcanza una esquina alcanza también el hexágono contiguo hacia dentro. Así que mira los dos juntos.</translation>
    </message>
    <message>
        <source>Hive mind</source>
        <translation>Mente colmena</translation>
    </message>
    <message>
        <source>Two hexagons that touch share four cells. When you are stuck, look for a clue whose open cells all reach its neighbour.</source>
        <translation>Dos hexágonos que se tocan comparten cuatro casillas. Si no sabes seguir, busca una clave cuyas casillas abiertas alcancen todas a su vecina.</translation>
    </message>
    <message>
        <source>The card works here too. But before you chase, count each cell&apos;s lit neighbours.</source>
        <translation>La tarjeta también sirve aquí. Pero antes de barrer, cuenta las vecinas encendidas de cada casilla.</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>Each of these boards is the same in a mirror, and so is its shortest plan. Find one press, and you have found its mirror image too.</source>
        <translation>Cada uno de estos tableros se ve igual en un espejo, y su plan más corto también. Encuentra una pulsación y habrás encontrado también su reflejo.</translation>
    </message>
    <message>
        <source>This board is the same in a mirror. Such a board often has a plan that is too, so try each press on both sides. Start with these two.</source>
        <translation>Este tablero se ve igual en un espejo. Un tablero así suele tener un plan también simétrico, así que prueba cada pulsación en ambos lados. Empieza por estas dos.</translation>
    </message>
    <message>
        <source>What is left is symmetric again: one more pair, and one press on the middle line.</source>
        <translation>Lo que queda vuelve a ser simétrico: otra pareja y una pulsación en la línea central.</translation>
    </message>
    <message>
        <source>On 4×4, the eight border cells between the corners are a quiet pattern. Win with a chase, then go on and press those eight: each that was pressed cancels.</source>
        <translation>En 4×4, las ocho casillas del borde entre las esquinas son un patrón neutro. Gana con un barrido, luego sigue y pulsa esas ocho: las que ya estaban pulsadas se anulan.</translation>
    </message>
    <message>
        <source>The plan for a target can have a quiet pattern in it too. This size has 16 plans, and two of them are at par.</source>
        <translation>El plan para un modelo también puede contener un patrón neutro. Este tamaño tiene 16 planes, y dos de ellos logran el mínimo.</translation>
    </message>
    <message>
        <source>On this size, chase from left to right and note which rows stay lit. Press the left cells of the same rows, and chase again.</source>
        <translation>En este tamaño, barre de izquierda a derecha y fíjate en qué filas quedan encendidas. Pulsa las casillas izquierdas de esas mismas filas y vuelve a barrer.</translation>
    </message>
    <message>
        <source>A whole row of presses flips each cell of the next row once. Press the middle row, and look at what is left.</source>
        <translation>Una fila entera de pulsaciones invierte una vez cada casilla de la fila contigua. Pulsa la fila central y mira lo que queda.</translation>
    </message>
    <message>
        <source>One method for all</source>
        <translation>Un método para todo</translation>
    </message>
    <message>
        <source>Every rule has its method card. Chase in the order that it shows, look up the leftovers, press those starting cells, and chase again.</source>
        <translation>Cada regla tiene su tarjeta del método. Barre en el orden que indica, busca los restos, pulsa esas casillas iniciales y vuelve a barrer.</translation>
    </message>
    <message>
        <source>Try the plan of the level before, one size up: the corners and a ring. Then look at what is left.</source>
        <translation>Prueba el plan del nivel anterior, un tamaño más grande: las esquinas y un anillo. Luego mira lo que queda.</translation>
    </message>
    <message>
        <source>Clear the border first, with an L in each corner and a T on each side. Five presses in the middle do the rest.</source>
        <translation>Apaga primero el borde, con una L en cada esquina y una T en cada lado. Cinco pulsaciones en el centro hacen lo demás.</translation>
    </message>
    <message>
        <source>Chasing practice</source>
        <translation>Práctica de barrido</translation>
    </message>
    <message>
        <source>Leftovers practice</source>
        <translation>Práctica de restos</translation>
    </message>
    <message>
        <source>Quiet pattern practice</source>
        <translation>Práctica de patrones neutros</translation>
    </message>
    <message>
        <source>Bridges and chains</source>
        <translation>Puentes y cadenas</translation>
    </message>
    <message>
        <source>Ornaments</source>
        <translation>Adornos</translation>
    </message>
    <message>
        <source>A picture gives way to the same method as any board: chase, read the leftovers, press the starting cells and chase again.</source>
        <translation>Un dibujo se resuelve con el mismo método que cualquier tablero: barre, lee los restos, pulsa las casillas iniciales y vuelve a barrer.</translation>
    </message>
    <message>
        <source>The framed gap is a hole. It has no light, and a press beside it does not reach across.</source>
        <translation>El espacio enmarcado es un hueco. No tiene luz, y una pulsación a su lado no lo atraviesa.</translation>
    </message>
    <message>
        <source>Working down like that is called chasing. Start at the highest row with a lit cell, and finish each row before the next. Lights that stay in the bottom row are called leftovers, but this board leaves none.</source>
        <translation>Ir bajando así se llama barrer. Empieza por la fila más alta que tenga una casilla encendida y termina cada fila antes de pasar a la siguiente. Las luces que quedan en la fila inferior se llaman restos, pero este tablero no deja ninguno.</translation>
    </message>
    <message>
        <source>A straight line of presses reaches most cells beside it twice. What does it do to the line itself, and to its two ends?</source>
        <translation>Una línea recta de pulsaciones alcanza dos veces la mayoría de las casillas de sus costados. ¿Qué le hace a la propia línea y a sus dos extremos?</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>Free pla&amp;y</source>
        <translation>&amp;Juego libre</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>Nive&amp;les</translation>
    </message>
    <message>
        <source>&amp;Daily puzzle</source>
        <translation>Puzle &amp;diario</translation>
    </message>
    <message>
        <source>Daily &amp;calendar</source>
        <translation>&amp;Calendario diario</translation>
    </message>
    <message>
        <source>The &amp;game in play</source>
        <translation>Partida en c&amp;urso</translation>
    </message>
    <message>
        <source>&amp;Back to the game before</source>
        <translation>&amp;Volver a la partida anterior</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Pre&amp;vious puzzle</source>
        <translation>Puzle an&amp;terior</translation>
    </message>
    <message>
        <source>Ne&amp;xt puzzle</source>
        <translation>Pu&amp;zle siguiente</translation>
    </message>
    <message>
        <source>Pac&amp;ks</source>
        <translation>Pa&amp;quetes</translation>
    </message>
    <message>
        <source>&amp;Save the pack</source>
        <translation>&amp;Guardar el paquete</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>I&amp;mportar…</translation>
    </message>
    <message>
        <source>Export the &amp;board…</source>
        <translation>Exportar el &amp;tablero…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export the pac&amp;k…</source>
        <translation>Exportar el pa&amp;quete…</translation>
    </message>
    <message>
        <source>Export the p&amp;lan…</source>
        <translation>Exportar el &amp;plan…</translation>
    </message>
    <message>
        <source>Save a &amp;worksheet as PDF…</source>
        <translation>&amp;Guardar una hoja de ejercicios en PDF…</translation>
    </message>
    <message>
        <source>&amp;Print a worksheet…</source>
        <translation>&amp;Imprimir una hoja de ejercicios…</translation>
    </message>
    <message>
        <source>Pr&amp;ogress</source>
        <translation>&amp;Progreso</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Pre&amp;ss the cell</source>
        <translation>P&amp;ulsar la casilla</translation>
    </message>
    <message>
        <source>Pe&amp;ncil the cell</source>
        <translation>Marcar la casilla a &amp;lápiz</translation>
    </message>
    <message>
        <source>Pencil &amp;with the left button</source>
        <translation>Marcar a lápiz con el botón &amp;izquierdo</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Press &amp;the pencilled cells</source>
        <translation>Pul&amp;sar las casillas marcadas</translation>
    </message>
    <message>
        <source>Press pencilled</source>
        <translation>Pulsar marcadas</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Arriba</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>A&amp;bajo</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Izquierda</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Derecha</translation>
    </message>
    <message>
        <source>&amp;Copy the board</source>
        <translation>&amp;Copiar el tablero</translation>
    </message>
    <message>
        <source>Copy the p&amp;lan</source>
        <translation>Copiar el pla&amp;n</translation>
    </message>
    <message>
        <source>Copy the pu&amp;zzle for a chat</source>
        <translation>Copiar el pu&amp;zle para un chat</translation>
    </message>
    <message>
        <source>Copy the pac&amp;k for a chat</source>
        <translation>Copiar el pa&amp;quete para un chat</translation>
    </message>
    <message>
        <source>&amp;Paste a board</source>
        <translation>&amp;Pegar un tablero</translation>
    </message>
    <message>
        <source>Solve or &amp;edit a board</source>
        <translation>Resolver o &amp;editar un tablero</translation>
    </message>
    <message>
        <source>&amp;Add the board to a pack…</source>
        <translation>&amp;Añadir el tablero a un paquete…</translation>
    </message>
    <message>
        <source>Add to a pack…</source>
        <translation>Añadir a paquete…</translation>
    </message>
    <message>
        <source>A little &amp;more help</source>
        <translation>Un poco &amp;más de ayuda</translation>
    </message>
    <message>
        <source>&amp;Hint: the next cell, and why</source>
        <translation>&amp;Pista: la siguiente casilla y por qué</translation>
    </message>
    <message>
        <source>Show the whole &amp;plan</source>
        <translation>Mostrar el plan &amp;entero</translation>
    </message>
    <message>
        <source>Make the &amp;next press for me</source>
        <translation>&amp;Hacer la siguiente pulsación por mí</translation>
    </message>
    <message>
        <source>Press for me</source>
        <translation>Pulsa por mí</translation>
    </message>
    <message>
        <source>Play &amp;back the plan, or pause</source>
        <translation>&amp;Reproducir el plan o pausar</translation>
    </message>
    <message>
        <source>&amp;Stop the search, playback or lesson</source>
        <translation>&amp;Detener la búsqueda, reproducción o lección</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>&amp;Keep searching</source>
        <translation>&amp;Seguir buscando</translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation>Seguir buscando</translation>
    </message>
    <message>
        <source>&amp;Review the game…</source>
        <translation>Re&amp;visar la partida…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Next step of the &amp;lesson</source>
        <translation>Siguiente paso de la &amp;lección</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>Zoom to &amp;fit</source>
        <translation>A&amp;justar a la ventana</translation>
    </message>
    <message>
        <source>Show the coach &amp;panel</source>
        <translation>Mostrar el &amp;panel del tutor</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Tutor</translation>
    </message>
    <message>
        <source>&amp;Black and white tiles</source>
        <translation>Fichas &amp;blancas y negras</translation>
    </message>
    <message>
        <source>Show the &amp;clock</source>
        <translation>Mostrar el &amp;reloj</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>Reducir el &amp;movimiento</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;About Fliptile</source>
        <translation>&amp;Acerca de Fliptile</translation>
    </message>
    <message>
        <source>Recen&amp;t work</source>
        <translation>Trabaj&amp;o reciente</translation>
    </message>
    <message>
        <source>Daily logic &amp;puzzle</source>
        <translation>Puzle lóg&amp;ico diario</translation>
    </message>
    <message>
        <source>Rule &amp;out the cell</source>
        <translation>Descar&amp;tar la casilla</translation>
    </message>
    <message>
        <source>Rule out all that reaches a &amp;0</source>
        <translation>Descartar todo lo que alcanza un &amp;0</translation>
    </message>
    <message>
        <source>Rule out with the left &amp;button</source>
        <translation>Descartar con el &amp;botón izquierdo</translation>
    </message>
    <message>
        <source>Rule out</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Go back to the last r&amp;ight position</source>
        <translation>Volver a la última posición &amp;correcta</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Practise this &amp;technique</source>
        <translation>Practicar esta &amp;técnica</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Nud&amp;ge: where to look</source>
        <translation>&amp;Indicio: dónde mirar</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Sonido</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>%n press(es), par %1, in %2</source>
        <translation>
            <numerusform>%n pulsación, mínimo %1, en %2</numerusform>
            <numerusform>%n pulsaciones, mínimo %1, en %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es), par %1, in %2, with help</source>
        <translation>
            <numerusform>%n pulsación, mínimo %1, en %2, con ayuda</numerusform>
            <numerusform>%n pulsaciones, mínimo %1, en %2, con ayuda</numerusform>
        </translation>
    </message>
    <message>
        <source>Fliptile daily %1</source>
        <translation>Fliptile diario %1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Racha: %n día</numerusform>
            <numerusform>Racha: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Fliptile logic %1</source>
        <translation>Fliptile lógico %1</translation>
    </message>
    <message>
        <source>Solved in %1, with help</source>
        <translation>Resuelto en %1, con ayuda</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Resuelto en %1</translation>
    </message>
</context>
<context>
    <name>ExportForms</name>
    <message>
        <source>Fliptile game, with its history</source>
        <translation>Partida de Fliptile, con su historial</translation>
    </message>
    <message>
        <source>Contest answer</source>
        <translation>Respuesta de concurso</translation>
    </message>
    <message>
        <source>PNG picture with the plan</source>
        <translation>Imagen PNG con el plan</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>SVG picture with the plan</source>
        <translation>Imagen SVG con el plan</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>Imagen SVG</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Copied the board: %1</source>
        <translation>Tablero copiado: %1</translation>
    </message>
    <message>
        <source>Copied the best plan so far, which is not proven</source>
        <translation>Se copió el mejor plan hasta ahora, que no está demostrado</translation>
    </message>
    <message>
        <source>Copied the plan</source>
        <translation>Plan copiado</translation>
    </message>
    <message>
        <source>Export the board</source>
        <translation>Exportar el tablero</translation>
    </message>
    <message>
        <source>Export the pack</source>
        <translation>Exportar el paquete</translation>
    </message>
    <message>
        <source>Export the plan</source>
        <translation>Exportar el plan</translation>
    </message>
    <message>
        <source>%1 plan</source>
        <translation>Plan de %1</translation>
    </message>
    <message>
        <source>Copied the puzzle. Pasting it into Fliptile opens it</source>
        <translation>Puzle copiado. Se abre al pegarlo en Fliptile</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n puzzle(s). Pasting the text into Fliptile opens the pack</source>
        <translation>
            <numerusform>%n puzle copiado. Al pegar el texto en Fliptile se abre el paquete</numerusform>
            <numerusform>%n puzles copiados. Al pegar el texto en Fliptile se abre el paquete</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>No se copió nada. %1</translation>
    </message>
    <message>
        <source>Nothing was exported. For a PDF, save a worksheet.</source>
        <translation>No se exportó nada. Para obtener un PDF, guarda una hoja de ejercicios.</translation>
    </message>
    <message>
        <source>Nothing was exported: the list of types has none for .%1 files.</source>
        <translation>No se exportó nada: en la lista no hay ningún tipo para archivos .%1.</translation>
    </message>
    <message>
        <source>Nothing was exported. %1 Choose the type “%2” instead.</source>
        <translation>No se exportó nada. %1 Elige en su lugar el tipo «%2».</translation>
    </message>
    <message>
        <source>The boards were exported, but the type “%1” has dropped titles. “%2” keeps them.</source>
        <translation>Los tableros se exportaron, pero el tipo «%1» ha omitido títulos. «%2» los conserva.</translation>
    </message>
    <message>
        <source>The exported plan is the best so far. It is not proven optimal.</source>
        <translation>El plan exportado es el mejor hasta ahora. No está demostrado que sea óptimo.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>¿Reemplazar el archivo?</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 ya existe. ¿Quieres reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>puzzles</source>
        <translation>puzles</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>%1 (cell %2 in a spreadsheet)</source>
        <translation>%1 (celda %2 en una hoja de cálculo)</translation>
    </message>
    <message>
        <source>the board has more than %1 rows, past the limit of %2</source>
        <translation>el tablero tiene más de %1 filas y supera el límite de %2</translation>
    </message>
    <message>
        <source>the board has more than %1 columns, past the limit of %2</source>
        <translation>el tablero tiene más de %1 columnas y supera el límite de %2</translation>
    </message>
    <message>
        <source>the header %1 is past the limit of %2</source>
        <translation>la cabecera %1 supera el límite de %2</translation>
    </message>
    <message>
        <source>row %1 has %2, row 1 has %3</source>
        <translation>la fila %1 tiene %2 y la fila 1 tiene %3</translation>
    </message>
    <message>
        <source>board %1 is %2, the given size is %3</source>
        <translation>el tablero %1 es de %2, pero el tamaño indicado es %3</translation>
    </message>
    <message>
        <source>line %1 and %2 more: %3</source>
        <translation>línea %1 y %2 más: %3</translation>
    </message>
    <message>
        <source>A board needs at least one row and one column, and %1 has none.</source>
        <translation>Un tablero necesita al menos una fila y una columna, y %1 no cumple eso.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for %3.</source>
        <translation>%1 supera el límite de %2 para %3.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for wrapped edges.</source>
        <translation>%1 supera el límite de %2 para bordes unidos.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a board with holes.</source>
        <translation>%1 supera el límite de %2 para un tablero con huecos.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2.</source>
        <translation>%1 supera el límite de %2.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>fila %1, columna %2</translation>
    </message>
    <message>
        <source>three colours</source>
        <translation>tres colores</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>%1 colores</translation>
    </message>
    <message>
        <source>Per-cell shapes and links name their own cells, so the edges cannot wrap.</source>
        <translation>Las formas por casilla y los enlaces indican sus propias casillas, así que los bordes no pueden unirse.</translation>
    </message>
    <message>
        <source>the board has a hole in %1, and the target has none</source>
        <translation>el tablero tiene un hueco en %1, y el modelo no</translation>
    </message>
    <message>
        <source>the target has a hole in %1, and the board has none</source>
        <translation>el modelo tiene un hueco en %1, y el tablero no</translation>
    </message>
    <message>
        <source>No %1 board has par %2: none needs more than %3.</source>
        <translation>Ningún tablero de %1 tiene mínimo %2: ninguno necesita más de %3.</translation>
    </message>
    <message>
        <source>No %1 board with par %2 was found. Try a lower par or another seed.</source>
        <translation>No se encontró ningún tablero de %1 con mínimo %2. Prueba con un mínimo más bajo u otra semilla.</translation>
    </message>
    <message>
        <source>With this goal and these rules, every %1 board is already solved or unsolvable.</source>
        <translation>Con este objetivo y estas reglas, todo tablero de %1 ya está resuelto o no tiene solución.</translation>
    </message>
    <message>
        <source>The search for a puzzle was stopped.</source>
        <translation>Se detuvo la búsqueda de un puzle.</translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation>1 casilla</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 casillas</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 fila</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 filas</translation>
    </message>
    <message>
        <source>1 board</source>
        <translation>1 tablero</translation>
    </message>
    <message>
        <source>%1 boards</source>
        <translation>%1 tableros</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 of different sizes</source>
        <translation>%1 de distintos tamaños</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>with %1 the cells are digits, and no other symbol can be the lit one</source>
        <translation>con %1 las casillas son dígitos, y ningún otro símbolo puede ser el de encendida</translation>
    </message>
    <message>
        <source>the file does not give a shape for each cell</source>
        <translation>el archivo no da una forma para cada casilla</translation>
    </message>
    <message>
        <source>board %1: %2</source>
        <translation>tablero %1: %2</translation>
    </message>
    <message>
        <source>a cell holds %1, which needs %2</source>
        <translation>una casilla contiene %1, lo que requiere %2</translation>
    </message>
    <message>
        <source>the board has only holes</source>
        <translation>el tablero solo tiene huecos</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>the input is past the limit of %1 MiB</source>
        <translation>la entrada supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>reading was stopped</source>
        <translation>se detuvo la lectura</translation>
    </message>
    <message>
        <source>there is not enough memory to read this file</source>
        <translation>no hay memoria suficiente para leer este archivo</translation>
    </message>
    <message>
        <source>this is a random seed of Flip, which only Flip can deal; copy the game ID instead</source>
        <translation>esto es una semilla aleatoria de Flip, que solo Flip sabe usar; copia en su lugar el ID de la partida</translation>
    </message>
    <message>
        <source>the last hex digit has bits past the last cell</source>
        <translation>el último dígito hexadecimal tiene bits más allá de la última casilla</translation>
    </message>
    <message>
        <source>found %1, expected a hex digit</source>
        <translation>se encontró %1; se esperaba un dígito hexadecimal</translation>
    </message>
    <message>
        <source>found %1, expected a width and a height such as 5x5</source>
        <translation>se encontró %1; se esperaban un ancho y un alto, como 5x5</translation>
    </message>
    <message>
        <source>the presses of this Flip ID have no one shape, and need links. %1</source>
        <translation>las pulsaciones de este ID de Flip no tienen una forma única y necesitan enlaces. %1</translation>
    </message>
    <message>
        <source>the Flip ID&apos;s matrix has length %1, but its size needs %2 hex digits</source>
        <translation>la matriz del ID de Flip tiene longitud %1, pero su tamaño requiere %2 dígitos hexadecimales</translation>
    </message>
    <message>
        <source>the Flip ID&apos;s grid has length %1, but its size needs %2 hex digits</source>
        <translation>la cuadrícula del ID de Flip tiene longitud %1, pero su tamaño requiere %2 dígitos hexadecimales</translation>
    </message>
    <message>
        <source>this line is no Flip ID, and was left out</source>
        <translation>esta línea no es un ID de Flip y se omitió</translation>
    </message>
    <message>
        <source>found %1, expected a Flip ID of the form WxH:MATRIX,GRID</source>
        <translation>se encontró %1; se esperaba un ID de Flip de la forma WxH:MATRIX,GRID</translation>
    </message>
    <message>
        <source>found %1, expected KEY:LENGTH:VALUE; the save may be cut short</source>
        <translation>se encontró %1; se esperaba KEY:LENGTH:VALUE; la partida guardada puede estar incompleta</translation>
    </message>
    <message>
        <source>the value has length %1, but its line says %2; the save is damaged or cut short</source>
        <translation>el valor tiene longitud %1, pero su línea indica %2; la partida guardada está dañada o incompleta</translation>
    </message>
    <message>
        <source>found the move %1, expected a press on the %2 board</source>
        <translation>se encontró la jugada %1; se esperaba una pulsación en el tablero de %2</translation>
    </message>
    <message>
        <source>move %1 is on %2, which cannot be pressed</source>
        <translation>la jugada %1 es en %2, que no se puede pulsar</translation>
    </message>
    <message>
        <source>the moves on the far side of this restart were left out</source>
        <translation>se omitieron las jugadas al otro lado de este reinicio</translation>
    </message>
    <message>
        <source>the text around the saved game was left out</source>
        <translation>se omitió el texto que rodea la partida guardada</translation>
    </message>
    <message>
        <source>the save has %1 twice; a file holds one saved game</source>
        <translation>la partida guardada tiene %1 dos veces; un archivo contiene una sola partida</translation>
    </message>
    <message>
        <source>the save has no %1 line; it may be cut short</source>
        <translation>la partida guardada no tiene línea %1; puede estar incompleta</translation>
    </message>
    <message>
        <source>the save has version %1, expected version 1</source>
        <translation>la partida guardada tiene la versión %1; se esperaba la versión 1</translation>
    </message>
    <message>
        <source>this is a save of the game %1, not of Flip</source>
        <translation>esta partida guardada es del juego %1, no de Flip</translation>
    </message>
    <message>
        <source>the save&apos;s NSTATES is %1, but its moves make %2; it is damaged or cut short</source>
        <translation>el NSTATES de la partida guardada es %1, pero sus jugadas dan %2; está dañada o incompleta</translation>
    </message>
    <message>
        <source>found STATEPOS %1, expected 1 to %2</source>
        <translation>se encontró STATEPOS %1; se esperaba de 1 a %2</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>una cadena de texto</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2</source>
        <translation>&quot;%1&quot; debe ser %2</translation>
    </message>
    <message>
        <source>the key %1 is unknown</source>
        <translation>la clave %1 es desconocida</translation>
    </message>
    <message>
        <source>puzzle %1: %2</source>
        <translation>puzle %1: %2</translation>
    </message>
    <message>
        <source>a list with a string of digits for each row</source>
        <translation>una lista con una cadena de dígitos por fila</translation>
    </message>
    <message>
        <source>%1, or a list of rows</source>
        <translation>%1, o una lista de filas</translation>
    </message>
    <message>
        <source>a list of rows of the board&apos;s size, %1</source>
        <translation>una lista de filas del tamaño del tablero, %1</translation>
    </message>
    <message>
        <source>in the target, %1</source>
        <translation>en el modelo, %1</translation>
    </message>
    <message>
        <source>a list of places for each of the board&apos;s places, which number %1</source>
        <translation>una lista de posiciones por cada posición del tablero, que tiene %1</translation>
    </message>
    <message>
        <source>the links of place %1 (%2): %3</source>
        <translation>los enlaces de la posición %1 (%2): %3</translation>
    </message>
    <message>
        <source>there are %1, past the limit of %2 for this size</source>
        <translation>hay %1, más que el límite de %2 para este tamaño</translation>
    </message>
    <message>
        <source>a hole cannot be pressed, so its list must be empty</source>
        <translation>un hueco no se puede pulsar, así que su lista debe estar vacía</translation>
    </message>
    <message>
        <source>each must be a place on the board, from 0 to %1</source>
        <translation>cada uno debe ser una posición del tablero, de 0 a %1</translation>
    </message>
    <message>
        <source>place %1 is a hole</source>
        <translation>la posición %1 es un hueco</translation>
    </message>
    <message>
        <source>a list for each row, with a string of nine 0s and 1s for each cell</source>
        <translation>una lista por fila, con una cadena de nueve dígitos 0 o 1 por casilla</translation>
    </message>
    <message>
        <source>the stencil in row %1, column %2 reaches past the edge</source>
        <translation>la plantilla de la fila %1, columna %2 se sale del borde</translation>
    </message>
    <message>
        <source>&quot;links&quot; stand instead of a &quot;shape&quot;, so one of the two must go</source>
        <translation>&quot;links&quot; sustituye a &quot;shape&quot;, así que hay que quitar uno de los dos</translation>
    </message>
    <message>
        <source>&quot;stencils&quot; need the shape &quot;per-cell&quot;</source>
        <translation>&quot;stencils&quot; requiere la forma &quot;per-cell&quot;</translation>
    </message>
    <message>
        <source>a list of [row, column] pairs on the %1 board, counted from 0</source>
        <translation>una lista de parejas [fila, columna] del tablero de %1, contando desde 0</translation>
    </message>
    <message>
        <source>a number from 0 to the number of moves</source>
        <translation>un número entre 0 y el número de jugadas</translation>
    </message>
    <message>
        <source>this .fliptile file is damaged or cut short: %1</source>
        <translation>este archivo .fliptile está dañado o incompleto: %1</translation>
    </message>
    <message>
        <source>this .fliptile file has version %1, from a newer Fliptile; this one reads up to version %2</source>
        <translation>este archivo .fliptile tiene la versión %1, de un Fliptile más reciente; este lee hasta la versión %2</translation>
    </message>
    <message>
        <source>a whole number from 1 up</source>
        <translation>un número entero de 1 en adelante</translation>
    </message>
    <message>
        <source>a list of one or more puzzles</source>
        <translation>una lista de uno o más puzles</translation>
    </message>
    <message>
        <source>a file with a &quot;history&quot; must have exactly one puzzle</source>
        <translation>un archivo con &quot;history&quot; debe tener exactamente un puzle</translation>
    </message>
    <message>
        <source>this bracket is never closed; the file may be cut short</source>
        <translation>este corchete no se cierra; el archivo puede estar incompleto</translation>
    </message>
    <message>
        <source>the text around the JSON was left out</source>
        <translation>se omitió el texto que rodea el JSON</translation>
    </message>
    <message>
        <source>a picture: rows of 0s and 1s, with at least one 1, and with odd sides up to %1</source>
        <translation>un dibujo: filas de ceros y unos, con al menos un 1 y con lados impares de hasta %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>Contest text</source>
        <translation>Texto de concurso</translation>
    </message>
    <message>
        <source>Bare grid</source>
        <translation>Cuadrícula simple</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabla CSV</translation>
    </message>
    <message>
        <source>Nested arrays</source>
        <translation>Arrays anidados</translation>
    </message>
    <message>
        <source>Flip game ID</source>
        <translation>ID de partida de Flip</translation>
    </message>
    <message>
        <source>Fliptile file</source>
        <translation>Archivo de Fliptile</translation>
    </message>
    <message>
        <source>this is a picture; boards are read from text, such as rows of 1 and 0</source>
        <translation>esto es una imagen; los tableros se leen de texto, como filas de 1 y 0</translation>
    </message>
    <message>
        <source>this is a workbook, an office document or a ZIP archive; save the board as CSV or plain text, or copy its cells and paste them</source>
        <translation>esto es un libro de cálculo, un documento de oficina o un archivo ZIP; guarda el tablero como CSV o texto sin formato, o copia sus celdas y pégalas</translation>
    </message>
    <message>
        <source>this is a PDF document; copy the board from it as text</source>
        <translation>esto es un documento PDF; copia de él el tablero como texto</translation>
    </message>
    <message>
        <source>this is a web page or formatted text; save the board as plain text</source>
        <translation>esto es una página web o texto con formato; guarda el tablero como texto sin formato</translation>
    </message>
    <message>
        <source>this is a compressed file; unpack it first</source>
        <translation>esto es un archivo comprimido; descomprímelo primero</translation>
    </message>
    <message>
        <source>the text is UTF-16 or UTF-32, but it is damaged or cut short</source>
        <translation>el texto es UTF-16 o UTF-32, pero está dañado o incompleto</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>esto es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>The folder %1 does not exist</source>
        <translation>La carpeta %1 no existe</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>it is not a Fliptile pack and nothing else, so some of it would be lost</source>
        <translation>no es únicamente un paquete de Fliptile, así que se perdería una parte</translation>
    </message>
    <message>
        <source>it holds a game, whose moves would be lost</source>
        <translation>contiene una partida, cuyas jugadas se perderían</translation>
    </message>
    <message>
        <source>it gives a key twice, and one of the two would be lost</source>
        <translation>repite una clave, y se perdería una de las dos</translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: it is not one cell</source>
        <translation>%1 no puede ser el símbolo de encendida: no es una sola casilla</translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: the cells are %2</source>
        <translation>%1 no puede ser el símbolo de encendida: las casillas son %2</translation>
    </message>
    <message>
        <source>the game&apos;s moves were made under other rules, so only its current position was kept</source>
        <translation>las jugadas de la partida se hicieron con otras reglas, así que solo se conservó su posición actual</translation>
    </message>
    <message>
        <source>%1 is lit</source>
        <translation>%1 significa encendida</translation>
    </message>
    <message>
        <source>%1 is unlit</source>
        <translation>%1 significa apagada</translation>
    </message>
    <message>
        <source>%1, where %2</source>
        <translation>%1, donde %2</translation>
    </message>
    <message>
        <source>_ is a hole</source>
        <translation>_ es un hueco</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>the answer to board %1 is missing, of %2 in all</source>
        <translation>falta la respuesta al tablero %1, de un total de %2</translation>
    </message>
    <message>
        <source>this line is no plan, and %1</source>
        <translation>esta línea no es un plan, y %1</translation>
    </message>
    <message>
        <source>the plan is %1, but board %2 is %3</source>
        <translation>el plan es de %1, pero el tablero %2 es de %3</translation>
    </message>
    <message>
        <source>row %1 of the plan has %2, but board %3 is %4</source>
        <translation>la fila %1 del plan tiene %2, pero el tablero %3 es de %4</translation>
    </message>
    <message>
        <source>the plan has a hole in %1, and board %2 has none</source>
        <translation>el plan tiene un hueco en %1, y el tablero %2 no</translation>
    </message>
    <message>
        <source>this is an extra answer, after those for %1</source>
        <translation>esta respuesta sobra, después de las de %1</translation>
    </message>
    <message>
        <source>the plan ends after %1, but board %2 is %3</source>
        <translation>el plan termina tras %1, pero el tablero %2 es de %3</translation>
    </message>
    <message>
        <source>found the row %1, expected %2; a file has one pair of symbols</source>
        <translation>se encontró la fila %1; se esperaba %2; un archivo usa una sola pareja de símbolos</translation>
    </message>
    <message>
        <source>the brackets in %1 do not make an array of rows</source>
        <translation>los corchetes de %1 no forman un array de filas</translation>
    </message>
    <message>
        <source>the board ends after %1, the header says %2</source>
        <translation>el tablero termina tras %1, pero la cabecera indica %2</translation>
    </message>
    <message>
        <source>this board is not of the size in its title</source>
        <translation>este tablero no es del tamaño que dice su título</translation>
    </message>
    <message>
        <source>the rows are not aligned; a space is no cell, so write unlit cells as dots</source>
        <translation>las filas no están alineadas; un espacio no es una casilla, así que escribe las apagadas como puntos</translation>
    </message>
    <message>
        <source>this line says %1, but the file has %2</source>
        <translation>esta línea indica %1, pero el archivo tiene %2</translation>
    </message>
    <message>
        <source>%1 is neither the side nor the number of the boards: what follows is %2 of %3</source>
        <translation>%1 no es ni el lado ni el número de los tableros: a continuación hay %2 de %3</translation>
    </message>
    <message>
        <source>%1 is neither the side nor the number of the boards: what follows is %2</source>
        <translation>%1 no es ni el lado ni el número de los tableros: a continuación hay %2</translation>
    </message>
    <message>
        <source>%1; if these pairs are the places of lit cells, write the board out as rows instead</source>
        <translation>%1; si estas parejas son las posiciones de las casillas encendidas, escribe el tablero por filas</translation>
    </message>
    <message>
        <source>no cells follow the header %1</source>
        <translation>no hay casillas después de la cabecera %1</translation>
    </message>
    <message>
        <source>this row is one too many: the header says %1</source>
        <translation>esta fila sobra: la cabecera indica %1</translation>
    </message>
    <message>
        <source>this line is one too many: the header says %1</source>
        <translation>esta línea sobra: la cabecera indica %1</translation>
    </message>
    <message>
        <source>the rows under %1 have no header; if they are an answer, head them &quot;Output&quot;</source>
        <translation>las filas bajo %1 no tienen cabecera; si son una respuesta, encabézalas con &quot;Output&quot;</translation>
    </message>
    <message>
        <source>found %1, expected a header with the rows and columns of a board</source>
        <translation>se encontró %1; se esperaba una cabecera con las filas y columnas de un tablero</translation>
    </message>
    <message>
        <source>found %1, expected the side of a board</source>
        <translation>se encontró %1; se esperaba el lado de un tablero</translation>
    </message>
    <message>
        <source>the header %1 leaves no room for a cell</source>
        <translation>la cabecera %1 no deja sitio para ninguna casilla</translation>
    </message>
    <message>
        <source>this line ends the boards, so the data after it was left out</source>
        <translation>esta línea pone fin a los tableros, así que se omitieron los datos posteriores</translation>
    </message>
    <message>
        <source>the line has %1 after its header, but %2 takes %3</source>
        <translation>la línea tiene %1 tras su cabecera, pero %2 requiere %3</translation>
    </message>
    <message>
        <source>the cells are in groups that are not the rows of %1; a header gives rows first</source>
        <translation>las casillas están en grupos que no son las filas de %1; una cabecera indica primero las filas</translation>
    </message>
    <message>
        <source>the board is %1, but %2 was expected</source>
        <translation>el tablero es de %1, pero se esperaba %2</translation>
    </message>
    <message>
        <source>the board ends after %1, the given size says %2</source>
        <translation>el tablero termina tras %1, pero el tamaño indicado pide %2</translation>
    </message>
    <message>
        <source>the line has %1, but those above it have one each</source>
        <translation>la línea tiene %1, pero las de arriba tienen una cada una</translation>
    </message>
    <message>
        <source>row %1 has %2, the given size says %3</source>
        <translation>la fila %1 tiene %2, pero el tamaño indicado pide %3</translation>
    </message>
    <message>
        <source>row %1 has %2, the header says %3</source>
        <translation>la fila %1 tiene %2, pero la cabecera indica %3</translation>
    </message>
    <message>
        <source>%1 cannot be the symbol of a hole: it is not one cell</source>
        <translation>%1 no puede ser el símbolo de hueco: no es una sola casilla</translation>
    </message>
    <message>
        <source>%1 cannot stand for both a lit cell and a hole</source>
        <translation>%1 no puede representar a la vez una casilla encendida y un hueco</translation>
    </message>
    <message>
        <source>a file cannot have both _ and ^ beside a hole&apos;s symbol</source>
        <translation>un archivo no puede tener a la vez _ y ^ además de un símbolo de hueco</translation>
    </message>
    <message>
        <source>the text %1 was left out</source>
        <translation>se omitió el texto %1</translation>
    </message>
    <message>
        <source>a digit below %1</source>
        <translation>un dígito menor que %1</translation>
    </message>
    <message>
        <source>found %1, expected %2</source>
        <translation>se encontró %1; se esperaba %2</translation>
    </message>
    <message>
        <source>found an empty cell, expected %1</source>
        <translation>se encontró una casilla vacía; se esperaba %1</translation>
    </message>
    <message>
        <source>this array mixes rows with whole boards</source>
        <translation>este array mezcla filas con tableros enteros</translation>
    </message>
    <message>
        <source>found %1, expected a row in quotation marks</source>
        <translation>se encontró %1; se esperaba una fila entre comillas</translation>
    </message>
    <message>
        <source>brackets are nested past the limit of %1 levels</source>
        <translation>los corchetes anidados superan el límite de %1 niveles</translation>
    </message>
    <message>
        <source>found %1, expected the closing bracket %2</source>
        <translation>se encontró %1; se esperaba el signo de cierre %2</translation>
    </message>
    <message>
        <source>this table has merged cells; a board needs a cell for each place</source>
        <translation>esta tabla tiene celdas combinadas; un tablero necesita una celda por posición</translation>
    </message>
    <message>
        <source>this LaTeX matrix is never ended; the file may be cut short</source>
        <translation>esta matriz de LaTeX no se cierra; el archivo puede estar incompleto</translation>
    </message>
    <message>
        <source>what stands under an output heading was left out</source>
        <translation>se omitió lo que hay bajo un encabezado de salida</translation>
    </message>
    <message>
        <source>found an empty row, expected cells</source>
        <translation>se encontró una fila vacía; se esperaban casillas</translation>
    </message>
    <message>
        <source>found %1 outside the brackets of the array</source>
        <translation>se encontró %1 fuera de los corchetes del array</translation>
    </message>
    <message>
        <source>This form cannot hold holes.</source>
        <translation>Este formato no admite huecos.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a Flip ID.</source>
        <translation>%1 supera el límite de %2 para un ID de Flip.</translation>
    </message>
    <message>
        <source>The matrix of a Flip ID cannot hold what these presses do.</source>
        <translation>La matriz de un ID de Flip no puede representar lo que hacen estas pulsaciones.</translation>
    </message>
    <message>
        <source>On this %1 board, a Flip ID cannot tell these rules from simpler ones.</source>
        <translation>En este tablero de %1, un ID de Flip no distingue estas reglas de otras más simples.</translation>
    </message>
    <message>
        <source>This form cannot hold a goal other than turning every cell off.</source>
        <translation>Este formato no admite otro objetivo que apagar todas las casillas.</translation>
    </message>
    <message>
        <source>This form cannot hold %1.</source>
        <translation>Este formato no admite %1.</translation>
    </message>
    <message>
        <source>This form holds only the classic rules.</source>
        <translation>Este formato solo admite las reglas clásicas.</translation>
    </message>
    <message>
        <source>There is no board to write.</source>
        <translation>No hay ningún tablero que escribir.</translation>
    </message>
    <message>
        <source>In this form, these boards and their holes would not read back as they are.</source>
        <translation>En este formato, estos tableros y sus huecos no se volverían a leer tal como son.</translation>
    </message>
    <message>
        <source>Without their sizes, these boards would not read back as they are.</source>
        <translation>Sin sus tamaños, estos tableros no se volverían a leer tal como son.</translation>
    </message>
    <message>
        <source>In this form the boards would pass the limit of %1 MiB, and not read back.</source>
        <translation>En este formato, los tableros superarían el límite de %1 MiB y no se podrían volver a leer.</translation>
    </message>
    <message>
        <source>No way of pressing meets the clue in %1.</source>
        <translation>Ninguna forma de pulsar cumple la clave en %1.</translation>
    </message>
    <message>
        <source>No way of pressing meets these %1 clues at once: %2.</source>
        <translation>Ninguna forma de pulsar cumple a la vez estas %1 claves: %2.</translation>
    </message>
    <message>
        <source>It has no plan.</source>
        <translation>No tiene ningún plan.</translation>
    </message>
    <message>
        <source>It has more than one plan, so the clues alone do not say what to press.</source>
        <translation>Tiene más de un plan, así que las claves por sí solas no dicen qué pulsar.</translation>
    </message>
    <message>
        <source>It has exactly one plan, but steps of up to three clues do not find it.</source>
        <translation>Tiene exactamente un plan, pero no se encuentra con pasos de hasta tres claves.</translation>
    </message>
    <message>
        <source>It has exactly one plan, and is easy: one clue at a time finds it.</source>
        <translation>Tiene exactamente un plan y es fácil: basta una clave cada vez para encontrarlo.</translation>
    </message>
    <message>
        <source>It has exactly one plan, and is medium: some steps take two clues.</source>
        <translation>Tiene exactamente un plan y es de dificultad media: algunos pasos requieren dos claves.</translation>
    </message>
    <message>
        <source>It has exactly one plan, and is hard: some steps take three clues.</source>
        <translation>Tiene exactamente un plan y es difícil: algunos pasos requieren tres claves.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a board with numbers.</source>
        <translation>%1 supera el límite de %2 para un tablero con números.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a board with switches or locks.</source>
        <translation>%1 supera el límite de %2 para un tablero con interruptores o candados.</translation>
    </message>
    <message>
        <source>Numbers need two colours and the goal of turning every light off.</source>
        <translation>Los números requieren dos colores y el objetivo de apagar todas las luces.</translation>
    </message>
    <message>
        <source>Logic puzzles are made with %1 to %2 rows and columns, not as %3.</source>
        <translation>Los puzles lógicos se crean con entre %1 y %2 filas y columnas, no de %3.</translation>
    </message>
    <message>
        <source>No %1 logic puzzle of this difficulty was found. Try another size, shape or difficulty.</source>
        <translation>No se encontró ningún puzle lógico de %1 con esta dificultad. Prueba otro tamaño, forma o dificultad.</translation>
    </message>
    <message>
        <source>the numbers say which cells are lit, so no other symbol can be the lit one</source>
        <translation>los números indican qué casillas están encendidas, así que ningún otro símbolo puede ser el de encendida</translation>
    </message>
    <message>
        <source>this copy of a board of Flip is damaged or cut short; copy its game ID instead</source>
        <translation>esta copia de un tablero de Flip está dañada o incompleta; copia en su lugar su ID de partida</translation>
    </message>
    <message>
        <source>the text around the board was left out</source>
        <translation>se omitió el texto que rodea el tablero</translation>
    </message>
    <message>
        <source>row %1 holds %2, expected %3</source>
        <translation>la fila %1 contiene %2; se esperaba %3</translation>
    </message>
    <message>
        <source>the board has a switch in %1, and the target has none</source>
        <translation>el tablero tiene un interruptor en %1, y el modelo no</translation>
    </message>
    <message>
        <source>the target has a switch in %1, and the board has none</source>
        <translation>el modelo tiene un interruptor en %1, y el tablero no</translation>
    </message>
    <message>
        <source>in &quot;locked&quot;, %1</source>
        <translation>en &quot;locked&quot;, %1</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 o 1</translation>
    </message>
    <message>
        <source>in &quot;counts&quot;, %1</source>
        <translation>en &quot;counts&quot;, %1</translation>
    </message>
    <message>
        <source>a digit or &quot;.&quot;</source>
        <translation>un dígito o &quot;.&quot;</translation>
    </message>
    <message>
        <source>the number %1 in %2 stands on a hole</source>
        <translation>el número %1 en %2 está sobre un hueco</translation>
    </message>
    <message>
        <source>the number %1 in %2 stands on a switch, which has no light</source>
        <translation>el número %1 en %2 está sobre un interruptor, que no tiene luz</translation>
    </message>
    <message>
        <source>the number %1 in %2 is odd, so its light must be lit</source>
        <translation>el número %1 en %2 es impar, así que su luz debe estar encendida</translation>
    </message>
    <message>
        <source>the number %1 in %2 is even, so its light must be unlit</source>
        <translation>el número %1 en %2 es par, así que su luz debe estar apagada</translation>
    </message>
    <message>
        <source>the encoding %1 is unknown; the usual names are such as windows-1252, GBK and Shift_JIS</source>
        <translation>la codificación %1 es desconocida; algunos nombres habituales son windows-1252, GBK y Shift_JIS</translation>
    </message>
    <message>
        <source>this is not a text file, unless it is UTF-16</source>
        <translation>esto no es un archivo de texto, a menos que sea UTF-16</translation>
    </message>
    <message>
        <source>some of the cells could not be decoded</source>
        <translation>no se pudieron decodificar algunas casillas</translation>
    </message>
    <message>
        <source>%1 may be a part of the board, but is not all cells; mend it, or delete it</source>
        <translation>%1 puede ser parte del tablero, pero no contiene solo casillas; corrígelo o bórralo</translation>
    </message>
    <message>
        <source>these underscores may be holes; if they are a ruler, delete them</source>
        <translation>estos guiones bajos pueden ser huecos; si son una línea divisoria, bórralos</translation>
    </message>
    <message>
        <source>this line may have more than one row or board; give each a line of its own</source>
        <translation>esta línea puede tener más de una fila o tablero; pon cada uno en su propia línea</translation>
    </message>
    <message>
        <source>the rows start in different columns, so the spaces may be holes</source>
        <translation>las filas empiezan en columnas distintas, así que los espacios pueden ser huecos</translation>
    </message>
    <message>
        <source>these dashes may be a row; if they are a ruler, delete them</source>
        <translation>estos guiones pueden ser una fila; si son una línea divisoria, bórralos</translation>
    </message>
    <message>
        <source>this board is not of the size that the text states</source>
        <translation>este tablero no tiene el tamaño que indica el texto</translation>
    </message>
    <message>
        <source>the line above may be a damaged row, and no title</source>
        <translation>la línea anterior puede ser una fila dañada, y no un título</translation>
    </message>
    <message>
        <source>this is not like the other boards; give it a title if it is one, or else delete it</source>
        <translation>esto no se parece a los demás tableros; si es uno, ponle título, y si no, bórralo</translation>
    </message>
    <message>
        <source>the commas may be decimal commas; if they part cells, write a row on each line</source>
        <translation>las comas pueden ser decimales; si separan casillas, escribe una fila en cada línea</translation>
    </message>
    <message>
        <source>the underscores may be holes; if they part rows, write / for them</source>
        <translation>los guiones bajos pueden ser huecos; si separan filas, cámbialos por /</translation>
    </message>
    <message>
        <source>these may be boards side by side</source>
        <translation>pueden ser tableros puestos uno junto a otro</translation>
    </message>
    <message>
        <source>a column of cells may be missing in the gap</source>
        <translation>puede faltar una columna de casillas en el espacio vacío</translation>
    </message>
    <message>
        <source>a row here may be a whole board</source>
        <translation>aquí una fila puede ser un tablero entero</translation>
    </message>
    <message>
        <source>a goal must follow a start of the same size</source>
        <translation>un objetivo debe ir tras un tablero inicial del mismo tamaño</translation>
    </message>
    <message>
        <source>the second of these two boards may be the goal or the solution of the first; head it &quot;Goal:&quot; or &quot;Solution:&quot;, or number the boards</source>
        <translation>el segundo de estos dos tableros puede ser el objetivo o la solución del primero; encabézalo con &quot;Goal:&quot; o &quot;Solution:&quot;, o numera los tableros</translation>
    </message>
    <message>
        <source>this line may be a row, or a header with its cells</source>
        <translation>esta línea puede ser una fila, o una cabecera con sus casillas</translation>
    </message>
    <message>
        <source>the header says %1, but the board is %2: rows come first, then columns</source>
        <translation>la cabecera indica %1, pero el tablero es de %2: primero van las filas y luego las columnas</translation>
    </message>
    <message>
        <source>no board was found; expected rows of cells, such as 1 0 1, and not under an output heading</source>
        <translation>no se encontró ningún tablero; se esperaban filas de casillas, como 1 0 1, que no estén bajo un encabezado de salida</translation>
    </message>
    <message>
        <source>this may be a board, or more of the output above it; head it &quot;Input&quot; or &quot;Output&quot;</source>
        <translation>esto puede ser un tablero o la continuación de la salida anterior; encabézalo con &quot;Input&quot; o &quot;Output&quot;</translation>
    </message>
    <message>
        <source>the empty cells may be part of the board, or only lie round it</source>
        <translation>las celdas vacías pueden ser parte del tablero o solo rodearlo</translation>
    </message>
    <message>
        <source>%1 may say which symbol is the lit one</source>
        <translation>puede que %1 indique cuál es el símbolo de encendida</translation>
    </message>
    <message>
        <source>%1 may state a rule, and rules are not read from such text; if it states none, delete it</source>
        <translation>puede que %1 indique una regla, y las reglas no se leen de un texto así; si no indica ninguna, bórralo</translation>
    </message>
    <message>
        <source>%1 may say that the board is not whole; if it is, delete that</source>
        <translation>%1 puede indicar que el tablero está incompleto; si está completo, borra ese texto</translation>
    </message>
    <message>
        <source>This form cannot hold switches, locked cells or numbers.</source>
        <translation>Este formato no admite interruptores, casillas bloqueadas ni números.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 places for links.</source>
        <translation>%1 supera el límite de %2 posiciones para los enlaces.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 places for a board with &quot;places&quot;</source>
        <translation>%1 supera el límite de %2 posiciones para un tablero con &quot;places&quot;</translation>
    </message>
    <message>
        <source>one list with [x, y] or null for each of the board&apos;s places, which number %1</source>
        <translation>una sola lista con [x, y] o null por cada posición del tablero, que tiene %1</translation>
    </message>
    <message>
        <source>the centre of place %1 (%2): %3</source>
        <translation>el centro de la posición %1 (%2): %3</translation>
    </message>
    <message>
        <source>a hole is not drawn, so it must be null</source>
        <translation>un hueco no se dibuja, así que debe ser null</translation>
    </message>
    <message>
        <source>it must be [x, y], two numbers from -%1 to %1</source>
        <translation>debe ser [x, y], dos números de -%1 a %1</translation>
    </message>
    <message>
        <source>place %1 is there already, and one would hide the other</source>
        <translation>la posición %1 ya está ahí, y una taparía a la otra</translation>
    </message>
    <message>
        <source>%1 may say that the cells are in another order; write the rows from the top, and delete that</source>
        <translation>%1 puede indicar que las casillas están en otro orden; escribe las filas desde arriba y borra ese texto</translation>
    </message>
    <message>
        <source>This form cannot hold the places where the cells are drawn.</source>
        <translation>Este formato no puede guardar las posiciones donde se dibujan las casillas.</translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: this list does not use it</source>
        <translation>%1 no puede ser el símbolo de encendida: esta lista no lo usa</translation>
    </message>
    <message>
        <source>%1 is not a pair of whole numbers</source>
        <translation>%1 no es un par de números enteros</translation>
    </message>
    <message>
        <source>this pair is past the %1 that the graph has; before another graph, leave a blank line</source>
        <translation>este par supera la cantidad indicada (%1); antes de otro grafo, deja una línea en blanco</translation>
    </message>
    <message>
        <source>a graph has from 1 to %1 lights</source>
        <translation>un grafo tiene de 1 a %1 luces</translation>
    </message>
    <message>
        <source>the pairs end after %1, and this line says %2</source>
        <translation>los pares terminan tras %1, y esta línea indica %2</translation>
    </message>
    <message>
        <source>there is no light %1: they count from 1 to %2</source>
        <translation>no hay luz %1: van de 1 a %2</translation>
    </message>
    <message>
        <source>no graph was found, which would start with its numbers of lights and of pairs</source>
        <translation>no se encontró ningún grafo, que empezaría con su número de luces y de pares</translation>
    </message>
    <message>
        <source>%1 is no part of the list, and may change it; mend it or delete it</source>
        <translation>%1 no es parte de la lista y podría cambiarla; corrígelo o bórralo</translation>
    </message>
    <message>
        <source>this line counts %1 in the list, which has %2</source>
        <translation>esta línea indica %1 entradas, y la lista tiene %2</translation>
    </message>
    <message>
        <source>this %1 is not closed</source>
        <translation>este %1 no se cierra</translation>
    </message>
    <message>
        <source>%1 is not the number of a light</source>
        <translation>%1 no es el número de una luz</translation>
    </message>
    <message>
        <source>there is no light %1: they count from 0 to %2</source>
        <translation>no hay luz %1: van de 0 a %2</translation>
    </message>
    <message>
        <source>this switch names light %1 twice</source>
        <translation>este interruptor nombra la luz %1 dos veces</translation>
    </message>
    <message>
        <source>a machine&apos;s lights are written as in [#..#] or [1001]</source>
        <translation>las luces de una máquina se escriben como en [#..#] o [1001]</translation>
    </message>
    <message>
        <source>a machine is past the limit of %1 lights and %1 switches</source>
        <translation>una máquina supera el límite de %1 luces y %1 interruptores</translation>
    </message>
    <message>
        <source>this machine has no switches, which would follow its lights as in [#.] (0) (0,1)</source>
        <translation>esta máquina no tiene interruptores, que irían tras sus luces como en [#.] (0) (0,1)</translation>
    </message>
    <message>
        <source>the number after each row may be a switch or a remark; for a board, delete the numbers, and for machines, add {} to one</source>
        <translation>el número tras cada fila puede ser un interruptor o un comentario; para un tablero, borra los números, y para máquinas, añade {} a una</translation>
    </message>
    <message>
        <source>each line may be a board, or a row of several; put / between the rows of a board, or a wide gap between boards</source>
        <translation>cada línea puede ser un tablero o una fila de varios; pon / entre las filas de un tablero, o un hueco ancho entre tableros</translation>
    </message>
</context>
<context>
    <name>Geometry</name>
    <message>
        <source>row %1, column %2</source>
        <translation>fila %1, columna %2</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <comment>short for row and column</comment>
        <translation>f%1c%2</translation>
    </message>
    <message>
        <source>row %1, gap %2</source>
        <translation>fila %1, hueco %2</translation>
    </message>
    <message>
        <source>row %1, hexagon %2</source>
        <translation>fila %1, hexágono %2</translation>
    </message>
    <message>
        <source>r%1h%2</source>
        <comment>short for row and hexagon</comment>
        <translation>f%1h%2</translation>
    </message>
    <message>
        <source>gap %1</source>
        <translation>hueco %1</translation>
    </message>
    <message>
        <source>switch %1</source>
        <translation>interruptor %1</translation>
    </message>
    <message>
        <source>light %1</source>
        <translation>luz %1</translation>
    </message>
</context>
<context>
    <name>HelpQuestion</name>
    <message>
        <source>Seeing the plan of “%1” counts as help: a win then earns only one star.</source>
        <translation>Ver el plan de «%1» cuenta como ayuda: ganar dará entonces solo una estrella.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>This shows the plan.</source>
        <translation>Esto muestra el plan.</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Once you have seen the plan of “%1”, you can no longer go on to par without help.</source>
        <translation>Una vez visto el plan de «%1», ya no podrás seguir hasta el mínimo sin ayuda.</translation>
    </message>
</context>
<context>
    <name>HintBindings</name>
    <message>
        <source>&amp;Hint: where to look, then why, then the move</source>
        <translation>&amp;Pista: dónde mirar, luego por qué, luego la jugada</translation>
    </message>
    <message>
        <source>Make the &amp;next move for me</source>
        <translation>&amp;Hacer la siguiente jugada por mí</translation>
    </message>
</context>
<context>
    <name>KeyCard</name>
    <message>
        <source>Pressed. A second press takes it back.</source>
        <translation>Pulsada. Otra pulsación lo deshace.</translation>
    </message>
    <message>
        <source>Ruled out, by a right click, a drag or X.</source>
        <translation>Descartada, con clic derecho, arrastrando o con X.</translation>
    </message>
    <message>
        <source>Used up. A middle click on it rules out all that reaches it.</source>
        <translation>Agotado. Un clic central en él descarta todo lo que lo alcanza.</translation>
    </message>
    <message>
        <source>This clue can no longer be met.</source>
        <translation>Esta clave ya no se puede cumplir.</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message>
        <source>This cell is pressed. To rule it out, first take the press back.</source>
        <translation>Esta casilla está pulsada. Para descartarla, retira antes la pulsación.</translation>
    </message>
    <message>
        <source>A locked cell is ruled out already.</source>
        <translation>Una casilla bloqueada ya está descartada.</translation>
    </message>
    <message>
        <source>Only a number at 0 rules out the cells that reach it.</source>
        <translation>Solo un número en 0 descarta las casillas que lo alcanzan.</translation>
    </message>
</context>
<context>
    <name>MethodWords</name>
    <message>
        <source>Aim for this in every cell: %1.</source>
        <translation>El objetivo es dejar así todas las casillas: %1.</translation>
    </message>
    <message>
        <source>Chase the lights in the order that “Show it on the board” gives. For each light, press the cell that is pointed out until the light matches the goal.</source>
        <translation>Barre las luces en el orden que indica «Mostrar en el tablero». Para cada luz, pulsa la casilla señalada hasta que la luz cumpla el objetivo.</translation>
    </message>
    <message>
        <source>Chase down: press below each lit cell.</source>
        <translation>Barre hacia abajo: pulsa debajo de cada casilla encendida.</translation>
    </message>
    <message>
        <source>Chase down: press below each cell until it matches the goal.</source>
        <translation>Barre hacia abajo: pulsa debajo de cada casilla hasta que cumpla el objetivo.</translation>
    </message>
    <message>
        <source>Chase sideways: press to the right of each lit cell.</source>
        <translation>Barre de lado: pulsa a la derecha de cada casilla encendida.</translation>
    </message>
    <message>
        <source>Chase sideways: press to the right of each cell until it matches the goal.</source>
        <translation>Barre de lado: pulsa a la derecha de cada casilla hasta que cumpla el objetivo.</translation>
    </message>
    <message>
        <source>Go row by row.</source>
        <translation>Ve fila por fila.</translation>
    </message>
    <message>
        <source>Go column by column.</source>
        <translation>Ve columna por columna.</translation>
    </message>
    <message>
        <source>Leave the top and bottom rows as they are.</source>
        <translation>Deja como están las filas superior e inferior.</translation>
    </message>
    <message>
        <source>Leave the first and last columns as they are.</source>
        <translation>Deja como están la primera y la última columna.</translation>
    </message>
    <message>
        <source>Never press a starting cell in the chase.</source>
        <translation>Nunca pulses una casilla inicial durante el barrido.</translation>
    </message>
    <message>
        <source>That solves any board that can be solved.</source>
        <translation>Eso resuelve cualquier tablero que tenga solución.</translation>
    </message>
    <message>
        <source>That solves any board that can be solved, whichever starting cells you press first.</source>
        <translation>Eso resuelve cualquier tablero que tenga solución, sean cuales sean las casillas iniciales que pulses antes.</translation>
    </message>
    <message>
        <source>For each leftover, press its blue starting cells:</source>
        <translation>Para cada resto, pulsa sus casillas iniciales azules:</translation>
    </message>
    <message>
        <source>For each leftover in the bottom row, press its top cells:</source>
        <translation>Para cada resto de la fila inferior, pulsa sus casillas superiores:</translation>
    </message>
    <message>
        <source>For each leftover in the last column, press its cells in the first:</source>
        <translation>Para cada resto de la última columna, pulsa sus casillas de la primera:</translation>
    </message>
    <message>
        <source>Repeat that until it makes up the steps that the leftover lacks. Each time makes one step, unless the line says more.</source>
        <translation>Repítelo hasta completar los pasos que le faltan al resto. Cada vez avanza un paso, salvo que la línea indique más.</translation>
    </message>
    <message>
        <source>Press them once for each step that the leftover lacks.</source>
        <translation>Púlsalas una vez por cada paso que le falte al resto.</translation>
    </message>
    <message>
        <source>Ignore any other leftovers.</source>
        <translation>Ignora los demás restos.</translation>
    </message>
    <message>
        <source>A cell that comes up twice cancels.</source>
        <translation>Una casilla que sale dos veces se anula.</translation>
    </message>
    <message>
        <source>Take the lines in their order, and chase again after each.</source>
        <translation>Sigue las líneas en orden y vuelve a barrer después de cada una.</translation>
    </message>
    <message>
        <source>Then chase again.</source>
        <translation>Luego vuelve a barrer.</translation>
    </message>
    <message>
        <source>For a leftover at %1, press: %2.</source>
        <translation>Para un resto en %1, pulsa: %2.</translation>
    </message>
    <message>
        <source>For a leftover in column %1, press these top cells: %2.</source>
        <translation>Para un resto en la columna %1, pulsa estas casillas superiores: %2.</translation>
    </message>
    <message>
        <source>For a leftover in row %1, press the first cell of these rows: %2.</source>
        <translation>Para un resto en la fila %1, pulsa la primera casilla de estas filas: %2.</translation>
    </message>
    <message>
        <source>That makes %1 steps.</source>
        <translation>Eso avanza %1 pasos.</translation>
    </message>
    <message>
        <source>makes %1 steps</source>
        <translation>avanza %1 pasos</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (%2 veces)</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Chase: press diagonally below and right of each lit cell.</source>
        <translation>Barre: pulsa en diagonal, abajo a la derecha de cada casilla encendida.</translation>
    </message>
    <message>
        <source>Chase: press diagonally below and right of each cell until it matches the goal.</source>
        <translation>Barre: pulsa en diagonal, abajo a la derecha de cada casilla, hasta que cumpla el objetivo.</translation>
    </message>
</context>
<context>
    <name>PackWriter</name>
    <message>
        <source>Fliptile pack</source>
        <translation>Paquete de Fliptile</translation>
    </message>
    <message>
        <source>Save the pack</source>
        <translation>Guardar el paquete</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened, so it is left as it is. Your pack is kept here: Save as can replace that file, or make another.</source>
        <translation>%1 ha cambiado en el disco desde que se abrió, así que se deja como está. Tu paquete se conserva aquí: Guardar como puede reemplazar ese archivo o crear otro.</translation>
    </message>
    <message>
        <source>%1 is left as it is: %2. Save as can make another file.</source>
        <translation>%1 se deja como está: %2. Guardar como puede crear otro archivo.</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>No se pudo escribir %1: %2</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>Añadir a un paquete</translation>
    </message>
    <message>
        <source>My puzzles</source>
        <translation>Mis puzles</translation>
    </message>
    <message>
        <source>Could not add to %1: %2</source>
        <translation>No se pudo añadir a %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n puzzle(s)</source>
        <translation>
            <numerusform>%1 tiene ahora %n puzle</numerusform>
            <numerusform>%1 tiene ahora %n puzles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PictureFile</name>
    <message>
        <source>This is not a picture.</source>
        <translation>Esto no es una imagen.</translation>
    </message>
    <message>
        <source>%1 pictures cannot be read on this computer. Save it as PNG or JPEG.</source>
        <translation>Este equipo no puede leer imágenes %1. Guárdala como PNG o JPEG.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>La imagen está dañada o incompleta.</translation>
    </message>
    <message>
        <source>The picture needs too much memory. Crop it or scale it down.</source>
        <translation>La imagen necesita demasiada memoria. Recórtala o redúcela.</translation>
    </message>
    <message>
        <source>The picture is empty.</source>
        <translation>La imagen está vacía.</translation>
    </message>
    <message>
        <source>The picture is too large: %1 × %2 pixels, and the limit is %3 megapixels. Crop it or scale it down.</source>
        <translation>La imagen es demasiado grande: %1 × %2 píxeles, y el límite es de %3 megapíxeles. Recórtala o redúcela.</translation>
    </message>
</context>
<context>
    <name>PictureWords</name>
    <message>
        <source>Check each cell with a question mark, and click it if it is wrong. Then confirm them.</source>
        <translation>Revisa cada casilla con un signo de interrogación y haz clic en ella si está mal. Luego confírmalas.</translation>
    </message>
    <message>
        <source>Check every cell against its small mark, and click those that are wrong. Then confirm them.</source>
        <translation>Compara cada casilla con su pequeña marca y haz clic en las que estén mal. Luego confírmalas.</translation>
    </message>
    <message>
        <source>Click each light, and again for its state, as the game numbers them. Then say how many states there are.</source>
        <translation>Haz clic en cada luz, y más veces para indicar su estado, según los numera el juego. Luego di cuántos estados hay.</translation>
    </message>
    <message>
        <source>If the small marks match the cells, choose the colour that they must all become.</source>
        <translation>Si las marcas pequeñas coinciden con las casillas, elige el color en que deben quedar todas.</translation>
    </message>
    <message>
        <source>Choose the state that all the lights must reach.</source>
        <translation>Elige el estado al que deben llegar todas las luces.</translation>
    </message>
    <message>
        <source>Click the colours in the order in which a press goes through them, or learn the rule.</source>
        <translation>Haz clic en los colores en el orden en que se suceden al pulsar, o aprende la regla.</translation>
    </message>
    <message>
        <source>The game has changed in a way that the rule does not explain. Keep the rule if it still holds, or learn it.</source>
        <translation>El juego cambió de una forma que la regla no explica. Mantén la regla si aún vale, o apréndela.</translation>
    </message>
    <message>
        <source>Say what a press changes, or learn the rule.</source>
        <translation>Indica qué cambia una pulsación, o aprende la regla.</translation>
    </message>
    <message>
        <source>Click each light in the picture, and again for its state. Or place a grid.</source>
        <translation>Haz clic en cada luz de la imagen, y más veces para indicar su estado. O coloca una cuadrícula.</translation>
    </message>
    <message>
        <source>Choose the frame that is the board. If none is, or its states are no colours, place the lights yourself.</source>
        <translation>Elige el marco que corresponde al tablero. Si no es ninguno, o si sus estados no son colores, coloca tú las luces.</translation>
    </message>
    <message>
        <source>Nothing has changed. If you did press a cell, click it here.</source>
        <translation>No cambió nada. Si pulsaste una casilla, haz clic en ella aquí.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) changed. Which one did you press? Click it here.</source>
        <translation>
            <numerusform>Cambió %n casilla. ¿Cuál pulsaste? Haz clic en ella aquí.</numerusform>
            <numerusform>Cambiaron %n casillas. ¿Cuál pulsaste? Haz clic en ella aquí.</numerusform>
        </translation>
    </message>
    <message>
        <source>This board is too large for links, and no named rule suits it.</source>
        <translation>Este tablero es demasiado grande para los enlaces, y ninguna regla conocida encaja con él.</translation>
    </message>
    <message>
        <source>Press the framed cell in the other game: %1.</source>
        <translation>Pulsa la casilla enmarcada en el otro juego: %1.</translation>
    </message>
    <message>
        <source>Press the framed cell in the other game: %1. Then paste or capture again.</source>
        <translation>Pulsa la casilla enmarcada en el otro juego: %1. Luego vuelve a pegar o capturar.</translation>
    </message>
    <message>
        <source>No grid found</source>
        <translation>Sin cuadrícula</translation>
    </message>
    <message>
        <source>Which board?</source>
        <translation>¿Qué tablero?</translation>
    </message>
    <message>
        <source>Check the cells</source>
        <translation>Revisa las casillas</translation>
    </message>
    <message>
        <source>How many states?</source>
        <translation>¿Cuántos estados?</translation>
    </message>
    <message>
        <source>Learning the rule</source>
        <translation>Aprendiendo la regla</translation>
    </message>
    <message>
        <source>Which goal?</source>
        <translation>¿Qué objetivo?</translation>
    </message>
    <message>
        <source>Which order?</source>
        <translation>¿Qué orden?</translation>
    </message>
    <message>
        <source>Which rule?</source>
        <translation>¿Qué regla?</translation>
    </message>
    <message>
        <source>Its neighbours</source>
        <translation>Sus vecinas</translation>
    </message>
    <message>
        <source>A row, in the order placed</source>
        <translation>Una fila, en el orden de colocación</translation>
    </message>
    <message>
        <source>A ring, in the order placed</source>
        <translation>Un anillo, en el orden de colocación</translation>
    </message>
    <message>
        <source>%1, with wrapped edges</source>
        <translation>%1, con bordes unidos</translation>
    </message>
    <message>
        <source>%1, like %2</source>
        <translation>%1, como en %2</translation>
    </message>
    <message>
        <source>%1, which no cell shows</source>
        <translation>%1, que no aparece en ninguna casilla</translation>
    </message>
</context>
<context>
    <name>PlayStatus</name>
    <message>
        <source>This board is unsolvable</source>
        <translation>Este tablero no tiene solución</translation>
    </message>
    <message>
        <source>Looking for a plan…</source>
        <translation>Buscando un plan…</translation>
    </message>
    <message>
        <source>Working out par…</source>
        <translation>Calculando el mínimo…</translation>
    </message>
    <message>
        <source>Searching for the optimal plan…</source>
        <translation>Buscando el plan óptimo…</translation>
    </message>
    <message>
        <source>The search has failed: %1</source>
        <translation>La búsqueda falló: %1</translation>
    </message>
    <message>
        <source>The search has stopped without a proof</source>
        <translation>La búsqueda se detuvo sin demostración</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) lit</source>
        <translation>
            <numerusform>%n casilla encendida</numerusform>
            <numerusform>%n casillas encendidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) still to change</source>
        <translation>
            <numerusform>%n casilla por cambiar</numerusform>
            <numerusform>%n casillas por cambiar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) made</source>
        <translation>
            <numerusform>%n pulsación hecha</numerusform>
            <numerusform>%n pulsaciones hechas</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Semilla %1</translation>
    </message>
    <message>
        <source>Help taken</source>
        <translation>Con ayuda</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) can no longer be met</source>
        <translation>
            <numerusform>%n clave ya no se puede cumplir</numerusform>
            <numerusform>%n claves ya no se pueden cumplir</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a cell that is not decided</comment>
        <translation>Abierta</translation>
    </message>
    <message>
        <source>Pressed</source>
        <translation>Pulsada</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Descartada</translation>
    </message>
    <message>
        <source>%1 can no longer be met</source>
        <translation>%1: ya no se puede cumplir</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>%1 is lit</source>
        <translation>%1 significa encendida</translation>
    </message>
    <message>
        <source>with a target</source>
        <translation>con modelo</translation>
    </message>
    <message>
        <source>all on</source>
        <translation>todas encendidas</translation>
    </message>
    <message>
        <source>all alike</source>
        <translation>todas iguales</translation>
    </message>
    <message>
        <source>a graph, with a pair for each link</source>
        <translation>un grafo, con un par por enlace</translation>
    </message>
</context>
<context>
    <name>RulesCard</name>
    <message>
        <source>The target</source>
        <translation>El modelo</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>A press changes its cell and those that its arrows point to. Point at a cell to pick out its arrows.</source>
        <translation>Una pulsación cambia su casilla y aquellas a las que apuntan sus flechas. Señala una casilla para resaltar sus flechas.</translation>
    </message>
    <message>
        <source>A badge such as +0 says how many steps a press moves its own cell.</source>
        <translation>Una etiqueta como +0 indica cuántos pasos avanza la propia casilla al pulsarla.</translation>
    </message>
    <message>
        <source>A cell with a padlock cannot be pressed.</source>
        <translation>Una casilla con candado no se puede pulsar.</translation>
    </message>
    <message>
        <source>A cell that is not right yet has a small tile at its bottom left, which shows what it must become.</source>
        <translation>Una casilla que aún no está bien lleva abajo a la izquierda una ficha pequeña, que muestra cómo debe quedar.</translation>
    </message>
</context>
<context>
    <name>Shape</name>
    <message>
        <source>Cross</source>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>the cross</source>
        <translation>la cruz</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonales</translation>
    </message>
    <message>
        <source>the diagonal shape</source>
        <translation>la forma diagonal</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>the block</source>
        <translation>el bloque</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>the ring</source>
        <translation>el anillo</translation>
    </message>
    <message>
        <source>Knight&apos;s moves</source>
        <translation>Saltos de caballo</translation>
    </message>
    <message>
        <source>the knight&apos;s moves</source>
        <translation>los saltos de caballo</translation>
    </message>
    <message>
        <source>Row and column</source>
        <translation>Fila y columna</translation>
    </message>
    <message>
        <source>whole rows and columns</source>
        <translation>filas y columnas enteras</translation>
    </message>
    <message>
        <source>Per-cell shapes</source>
        <translation>Formas por casilla</translation>
    </message>
    <message>
        <source>per-cell shapes</source>
        <translation>formas por casilla</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>links</source>
        <translation>enlaces</translation>
    </message>
    <message>
        <source>Drawn shape</source>
        <translation>Forma dibujada</translation>
    </message>
    <message>
        <source>a drawn shape</source>
        <translation>una forma dibujada</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>hexagons</source>
        <translation>hexágonos</translation>
    </message>
</context>
<context>
    <name>StateFile</name>
    <message>
        <source>it is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Fliptile, so this one goes on without it. It is kept as %2.</source>
        <translation>%1 se guardó con un Fliptile más reciente, así que este continúa sin él. Se conserva como %2.</translation>
    </message>
    <message>
        <source>%1 is damaged, so Fliptile goes on without what it cannot read. It is kept as %2.</source>
        <translation>%1 está dañado, así que Fliptile continúa sin lo que no puede leer. Se conserva como %2.</translation>
    </message>
    <message>
        <source>it cannot be understood, and could not be moved aside</source>
        <translation>no se puede interpretar y no se pudo apartar</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Last chance</source>
        <translation>Última oportunidad</translation>
    </message>
    <message>
        <source>If only one open cell can still change a lit light, press it.</source>
        <translation>Si ya solo una casilla abierta puede cambiar una luz encendida, pulsa esa casilla.</translation>
    </message>
    <message>
        <source>Keep it dark</source>
        <translation>Que siga apagada</translation>
    </message>
    <message>
        <source>If only one open cell can still change an unlit light, rule it out.</source>
        <translation>Si ya solo una casilla abierta puede cambiar una luz apagada, descarta esa casilla.</translation>
    </message>
    <message>
        <source>Number used up</source>
        <translation>Número agotado</translation>
    </message>
    <message>
        <source>Once a number is at 0, rule out every open cell that reaches it.</source>
        <translation>Cuando un número esté en 0, descarta todas las casillas abiertas que lo alcanzan.</translation>
    </message>
    <message>
        <source>All needed</source>
        <translation>Todas hacen falta</translation>
    </message>
    <message>
        <source>If a number has just as many open cells as it needs presses, press them all.</source>
        <translation>Si un número tiene justo tantas casillas abiertas como pulsaciones necesita, púlsalas todas.</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>Exactamente una</translation>
    </message>
    <message>
        <source>One clue takes exactly one press from some cells. A second clue that they all reach gets that press, whichever it is.</source>
        <translation>Una clave necesita exactamente una pulsación de ciertas casillas. Una segunda clave a la que alcancen todas recibe esa pulsación, sea cual sea.</translation>
    </message>
    <message>
        <source>Both or neither</source>
        <translation>Ambas o ninguna</translation>
    </message>
    <message>
        <source>An unlit light with two open cells takes both or neither. A second clue that they reach gets two presses from them, or none.</source>
        <translation>Una luz apagada con dos casillas abiertas necesita ambas o ninguna. Una segunda clave a la que alcancen recibe de ellas dos pulsaciones, o ninguna.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Como máximo</translation>
    </message>
    <message>
        <source>A low number limits the presses in the cells that it shares. A second clue may have to get the rest elsewhere.</source>
        <translation>Un número bajo limita las pulsaciones en las casillas que comparte. Puede que una segunda clave tenga que conseguir el resto en otra parte.</translation>
    </message>
    <message>
        <source>Exact share</source>
        <translation>Parte exacta</translation>
    </message>
    <message>
        <source>If all the open cells of a number reach a second clue, so do all of its presses.</source>
        <translation>Si todas las casillas abiertas de un número alcanzan una segunda clave, todas sus pulsaciones la alcanzan también.</translation>
    </message>
    <message>
        <source>Odd or even</source>
        <translation>Par o impar</translation>
    </message>
    <message>
        <source>A lit light takes an odd number of presses, and an unlit one an even number. A second clue that all its open cells reach gets those presses too.</source>
        <translation>Una luz encendida necesita un número impar de pulsaciones, y una apagada, un número par. Una segunda clave a la que alcancen todas sus casillas abiertas recibe también esas pulsaciones.</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Cadena</translation>
    </message>
    <message>
        <source>What one clue says about a second tells you something about a third.</source>
        <translation>Lo que una clave dice de una segunda te dice algo de una tercera.</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>Tenaza</translation>
    </message>
    <message>
        <source>Two clues each say something about the cells of a third. Together that is enough.</source>
        <translation>Dos claves dicen algo, cada una, sobre las casillas de una tercera. Entre las dos, basta.</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>La que sobra</translation>
    </message>
    <message>
        <source>Add up what some clues need. A cell that reaches two of them cannot turn that from even to odd, so the other cells decide it.</source>
        <translation>Suma lo que necesitan varias claves. Una casilla que alcanza dos de ellas no puede cambiar la suma de par a impar, así que deciden las demás casillas.</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>¿Y si…?</translation>
    </message>
    <message>
        <source>Suppose a cell one way, and follow it through two clues. If a third cannot be met, the cell is the other way.</source>
        <translation>Supón una casilla pulsada o descartada, y sigue el efecto por dos claves. Si una tercera no se puede cumplir, la casilla es lo contrario.</translation>
    </message>
    <message>
        <source>Try each way</source>
        <translation>Probar cada forma</translation>
    </message>
    <message>
        <source>List the few ways to meet two clues, and see what a third makes of each.</source>
        <translation>Enumera las pocas formas de cumplir dos claves y mira qué dice de cada una la tercera.</translation>
    </message>
    <message>
        <source>One clue: %1</source>
        <translation>Una clave: %1</translation>
    </message>
    <message>
        <source>Two clues: %1</source>
        <translation>Dos claves: %1</translation>
    </message>
    <message>
        <source>Three clues: %1</source>
        <translation>Tres claves: %1</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 is lit</source>
        <translation>%1 está encendida</translation>
    </message>
    <message>
        <source>%1 is unlit</source>
        <translation>%1 está apagada</translation>
    </message>
    <message>
        <source>%1 has to change</source>
        <translation>%1 tiene que cambiar</translation>
    </message>
    <message>
        <source>%1 has to stay as it is</source>
        <translation>%1 tiene que quedar como está</translation>
    </message>
    <message>
        <source>%1 needs no more presses</source>
        <translation>%1 no necesita más pulsaciones</translation>
    </message>
    <message>
        <source>%1 needs only one more press</source>
        <translation>%1 necesita solo una pulsación más</translation>
    </message>
    <message>
        <source>%1 needs one more press</source>
        <translation>%1 necesita una pulsación más</translation>
    </message>
    <message>
        <source>%1 needs only %2 more presses</source>
        <translation>%1 necesita solo %2 pulsaciones más</translation>
    </message>
    <message>
        <source>%1 needs %2 more presses</source>
        <translation>%1 necesita %2 pulsaciones más</translation>
    </message>
    <message>
        <source>%1, and only its own press can still change it</source>
        <translation>%1, y ya solo puede cambiarla su propia pulsación</translation>
    </message>
    <message>
        <source>%1, and only %2 can still reach it</source>
        <translation>%1, y ya solo se la puede alcanzar desde %2</translation>
    </message>
    <message>
        <source>%1, and only %2 can still change it</source>
        <translation>%1, y ya solo se la puede cambiar desde %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>no press</source>
        <translation>cero pulsaciones</translation>
    </message>
    <message>
        <source>one press</source>
        <translation>una pulsación</translation>
    </message>
    <message>
        <source>%1 presses</source>
        <translation>%1 pulsaciones</translation>
    </message>
    <message>
        <source>at least one press</source>
        <translation>al menos una pulsación</translation>
    </message>
    <message>
        <source>at least %1 presses</source>
        <translation>al menos %1 pulsaciones</translation>
    </message>
    <message>
        <source>at most one press</source>
        <translation>como máximo una pulsación</translation>
    </message>
    <message>
        <source>at most %1 presses</source>
        <translation>como máximo %1 pulsaciones</translation>
    </message>
    <message>
        <source>an odd number of presses</source>
        <translation>un número impar de pulsaciones</translation>
    </message>
    <message>
        <source>an even number of presses</source>
        <translation>un número par de pulsaciones</translation>
    </message>
    <message>
        <source>%1 and gets %2 from %3</source>
        <translation>%1 y recibe %2 desde %3</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it goes out</source>
        <translation>%1, y con %2 desde %3 se apaga</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it stays lit</source>
        <translation>%1, y con %2 desde %3 sigue encendida</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it lights up</source>
        <translation>%1, y con %2 desde %3 se enciende</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it stays unlit</source>
        <translation>%1, y con %2 desde %3 sigue apagada</translation>
    </message>
    <message>
        <source>one more cell</source>
        <translation>una casilla más</translation>
    </message>
    <message>
        <source>%1 more cells</source>
        <translation>%1 casillas más</translation>
    </message>
    <message>
        <source>%1, and no other open cell reaches it</source>
        <translation>%1, y ninguna otra casilla abierta la alcanza</translation>
    </message>
    <message>
        <source>%1; apart from that only %2 can reach it</source>
        <translation>%1; aparte de eso, solo se la puede alcanzar desde %2</translation>
    </message>
    <message>
        <source>you rule out %1</source>
        <translation>descartas %1</translation>
    </message>
    <message>
        <source>you press %1</source>
        <translation>pulsas %1</translation>
    </message>
    <message>
        <source>you press both, or neither</source>
        <translation>pulsas ambas o ninguna</translation>
    </message>
    <message>
        <source>you press both %1, or neither</source>
        <translation>pulsas las dos casillas %1, o ninguna</translation>
    </message>
    <message>
        <source>exactly one</source>
        <translation>exactamente una</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>exactamente %1</translation>
    </message>
    <message>
        <source>an odd number</source>
        <translation>un número impar</translation>
    </message>
    <message>
        <source>an even number</source>
        <translation>un número par</translation>
    </message>
    <message>
        <source>at most one</source>
        <translation>como máximo una</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>como máximo %1</translation>
    </message>
    <message>
        <source>at least one</source>
        <translation>al menos una</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>al menos %1</translation>
    </message>
    <message>
        <source>you press %1 of them</source>
        <translation>pulsas %1 de ellas</translation>
    </message>
    <message>
        <source>you press %1 of %2</source>
        <translation>pulsas %1 de las casillas %2</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1, así que %2.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>So %1.</source>
        <translation>Así que %1.</translation>
    </message>
    <message>
        <source>Apart from that, only %1 can reach it, so %2.</source>
        <translation>Aparte de eso, solo se la puede alcanzar desde %1, así que %2.</translation>
    </message>
    <message>
        <source>you press %1 and rule out %2</source>
        <translation>pulsas %1 y descartas %2</translation>
    </message>
    <message>
        <source>One more would be too many, so %1.</source>
        <translation>Una más sería demasiado, así que %1.</translation>
    </message>
    <message>
        <source>you rule out every open cell that reaches it</source>
        <translation>descartas todas las casillas abiertas que la alcanzan</translation>
    </message>
    <message>
        <source>%1, and only %2 open cells can still reach it.</source>
        <translation>%1, y ya solo pueden alcanzarla %2 casillas abiertas.</translation>
    </message>
    <message>
        <source>Neither can be spared, so you press both.</source>
        <translation>No sobra ninguna, así que pulsas las dos.</translation>
    </message>
    <message>
        <source>None can be spared, so you press them all.</source>
        <translation>No sobra ninguna, así que las pulsas todas.</translation>
    </message>
    <message>
        <source>Nothing could change it back, so %1.</source>
        <translation>Nada podría revertir el cambio, así que %1.</translation>
    </message>
    <message>
        <source>That press cannot be spared, so %1.</source>
        <translation>Esa pulsación es imprescindible, así que %1.</translation>
    </message>
    <message>
        <source>That is its last chance, so %1.</source>
        <translation>Es su última oportunidad, así que %1.</translation>
    </message>
    <message>
        <source>%1, so between them they must change an odd number of times.</source>
        <translation>%1, así que en total deben cambiar un número impar de veces.</translation>
    </message>
    <message>
        <source>%1, so between them they must change an even number of times.</source>
        <translation>%1, así que en total deben cambiar un número par de veces.</translation>
    </message>
    <message>
        <source>Every open cell except %1 changes both of them or neither, so %2.</source>
        <translation>Cada casilla abierta, salvo %1, cambia ambas o ninguna, así que %2.</translation>
    </message>
    <message>
        <source>Every open cell except %1 changes two of them or none, so %2.</source>
        <translation>Cada casilla abierta, salvo %1, cambia dos de ellas o ninguna, así que %2.</translation>
    </message>
    <message>
        <source>That gives %1 all it needs, so you rule out %2.</source>
        <translation>Con eso %1 tiene todo lo que necesita, así que descartas %2.</translation>
    </message>
    <message>
        <source>That leaves only %2 for the press that %1 needs, so you press it.</source>
        <translation>Para la pulsación que necesita %1 solo queda %2, así que la pulsas.</translation>
    </message>
    <message>
        <source>That leaves only %2 for the %3 presses that %1 still needs, so you press them.</source>
        <translation>Para las %3 pulsaciones que aún necesita %1 solo quedan %2, así que las pulsas.</translation>
    </message>
    <message>
        <source>Suppose you press %1</source>
        <translation>Supón que pulsas %1</translation>
    </message>
    <message>
        <source>Suppose you rule out %1</source>
        <translation>Supón que descartas %1</translation>
    </message>
    <message>
        <source>But %1: that cannot work, so in fact %2.</source>
        <translation>Pero %1: eso no puede ser, así que en realidad %2.</translation>
    </message>
    <message>
        <source>%1: then %2</source>
        <translation>%1: entonces %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>una de las casillas %1</translation>
    </message>
    <message>
        <source>%2 of %1</source>
        <translation>%2 de las casillas %1</translation>
    </message>
    <message>
        <source>none of them</source>
        <translation>ninguna de ellas</translation>
    </message>
    <message>
        <source>, with </source>
        <comment>between groups of cells</comment>
        <translation>, junto con </translation>
    </message>
    <message>
        <source>The only ways to meet both are to press %1.</source>
        <translation>Las únicas formas de cumplir ambas son estas, según lo que pulses: %1.</translation>
    </message>
    <message>
        <source>; or </source>
        <comment>between ways</comment>
        <translation>; o </translation>
    </message>
    <message>
        <source>%1: go through those ways, and in each that can meet it too, %2.</source>
        <translation>%1: repasa esas formas y, en todas las que pueden cumplirla también, %2.</translation>
    </message>
</context>
<context>
    <name>Texts</name>
    <message>
        <source>Level %1: %2</source>
        <translation>Nivel %1: %2</translation>
    </message>
    <message>
        <source>Daily puzzle, %1</source>
        <translation>Puzle diario, %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, as QLocale writes it</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Puzle %1</translation>
    </message>
    <message>
        <source>Untitled puzzle</source>
        <translation>Puzle sin título</translation>
    </message>
    <message>
        <source>Back to your last attempt</source>
        <translation>Volver a tu último intento</translation>
    </message>
    <message>
        <source>Back to the game before</source>
        <translation>Volver a la partida anterior</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Volver a %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Racha: %n día</numerusform>
            <numerusform>Racha: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>color %1</translation>
    </message>
    <message>
        <source>unlit</source>
        <translation>apagada</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>encendida</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>diamante</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>Tres colores</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>%1 colores</translation>
    </message>
    <message>
        <source>Match the target</source>
        <translation>Iguala el modelo</translation>
    </message>
    <message>
        <source>Make all the cells alike</source>
        <translation>Deja todas las casillas iguales</translation>
    </message>
    <message>
        <source>Turn every cell to %1</source>
        <translation>Pon todas las casillas en %1</translation>
    </message>
    <message>
        <source>Turn every cell into a diamond</source>
        <translation>Convierte cada casilla en diamante</translation>
    </message>
    <message>
        <source>Turn every light off, or every light on</source>
        <translation>Apaga todas las luces o enciéndelas todas</translation>
    </message>
    <message>
        <source>Turn every tile the same colour</source>
        <translation>Deja todas las fichas del mismo color</translation>
    </message>
    <message>
        <source>Turn every light on</source>
        <translation>Enciende todas las luces</translation>
    </message>
    <message>
        <source>Turn every tile dark</source>
        <translation>Deja todas las fichas oscuras</translation>
    </message>
    <message>
        <source>Turn every light off</source>
        <translation>Apaga todas las luces</translation>
    </message>
    <message>
        <source>Turn every tile white</source>
        <translation>Deja todas las fichas blancas</translation>
    </message>
    <message>
        <source>Wrapped edges</source>
        <translation>Bordes unidos</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Looking for a plan…</source>
        <translation>Buscando un plan…</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Mínimo %1</translation>
    </message>
    <message numerus="yes">
        <source>Best so far: %n press(es)</source>
        <translation>
            <numerusform>Mejor hasta ahora: %n pulsación</numerusform>
            <numerusform>Mejor hasta ahora: %n pulsaciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go, the fewest possible</source>
        <translation>
            <numerusform>Falta %n pulsación, el mínimo posible</numerusform>
            <numerusform>Faltan %n pulsaciones, el mínimo posible</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go, best so far</source>
        <translation>
            <numerusform>Falta %n pulsación, lo mejor hasta ahora</numerusform>
            <numerusform>Faltan %n pulsaciones, lo mejor hasta ahora</numerusform>
        </translation>
    </message>
    <message>
        <source>Add up the crossed cells once for each cross, lit as 1 and diamond as 2.</source>
        <translation>Suma las casillas tachadas, una vez por cada X: encendida vale 1 y diamante, 2.</translation>
    </message>
    <message>
        <source>Add up the numbers of the crossed cells, each as often as it is crossed.</source>
        <translation>Suma los números de las casillas tachadas, cada uno tantas veces como esté tachado.</translation>
    </message>
    <message>
        <source>Divided by %1, the sum leaves %2, and at the goal it would leave %3.</source>
        <translation>Al dividir la suma entre %1, el residuo es %2, y en el objetivo sería %3.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>This board is unsolvable. %1 A press only ever changes the sum by a multiple of %2.</source>
        <translation>Este tablero no tiene solución. %1 Una pulsación solo puede cambiar la suma en un múltiplo de %2.</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells differ from the target, and every press flips an even number of them, so one always differs.</source>
        <translation>Este tablero no tiene solución. Un número impar de las casillas tachadas difiere del modelo, y cada pulsación invierte un número par de las tachadas, así que siempre difiere alguna.</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are lit, and every press flips an even number of them, so one always stays lit.</source>
        <translation>Este tablero no tiene solución. Entre las casillas tachadas hay un número impar de encendidas, y cada pulsación invierte un número par de las tachadas, así que siempre queda alguna encendida.</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are unlit, and every press flips an even number of them, so one always stays unlit.</source>
        <translation>Este tablero no tiene solución. Entre las casillas tachadas hay un número impar de apagadas, y cada pulsación invierte un número par de las tachadas, así que siempre queda alguna apagada.</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are lit and an odd number unlit, and every press flips an even number of them, so they never all match.</source>
        <translation>Este tablero no tiene solución. Entre las casillas tachadas hay un número impar de encendidas y un número impar de apagadas, y cada pulsación invierte un número par de las tachadas, así que nunca quedan todas iguales.</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>Paquete sin título</translation>
    </message>
    <message>
        <source>Logic, %1</source>
        <translation>Lógica, %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Práctica: %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>This board is unsolvable. %1</source>
        <translation>Este tablero no tiene solución. %1</translation>
    </message>
    <message>
        <source>A light. Lit, it needs an odd number of presses; unlit, an even one.</source>
        <translation>Una luz. Encendida necesita un número impar de pulsaciones; apagada, uno par.</translation>
    </message>
    <message>
        <source>A light. Each press that reaches it changes it.</source>
        <translation>Una luz. Cambia con cada pulsación que la alcanza.</translation>
    </message>
    <message>
        <source>A number. Exactly so many more presses must reach it.</source>
        <translation>Un número. Indica exactamente cuántas pulsaciones más deben alcanzarlo.</translation>
    </message>
    <message>
        <source>A switch. It has no light, but you can press it.</source>
        <translation>Un interruptor. No tiene luz, pero puedes pulsarlo.</translation>
    </message>
    <message>
        <source>Locked. It cannot be pressed, but its light counts.</source>
        <translation>Bloqueada. No se puede pulsar, pero su luz cuenta.</translation>
    </message>
    <message numerus="yes">
        <source>%n hexagon(s)</source>
        <translation>
            <numerusform>%n hexágono</numerusform>
            <numerusform>%n hexágonos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n casilla</numerusform>
            <numerusform>%n casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n light(s)</source>
        <translation>
            <numerusform>%n luz</numerusform>
            <numerusform>%n luces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A ring of %n light(s)</source>
        <translation>
            <numerusform>Un anillo de %n luz</numerusform>
            <numerusform>Un anillo de %n luces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Walkthrough</name>
    <message>
        <source>The chase from here</source>
        <translation>El barrido desde aquí</translation>
    </message>
    <message>
        <source>Working out the card</source>
        <translation>Deducir la tarjeta</translation>
    </message>
    <message>
        <source>This is a copy of your board. Each press puts one more light right for good, and what stays wrong at the end is the leftovers.</source>
        <translation>Esta es una copia de tu tablero. Cada pulsación deja bien una luz más, para siempre, y lo que sigue mal al final son los restos.</translation>
    </message>
    <message>
        <source>Watch an unlit board: a press on the first starting cell, and then a chase. What is left is what that cell does to the leftovers of any board.</source>
        <translation>Observa un tablero apagado: una pulsación en la primera casilla inicial y después un barrido. Lo que queda es el efecto de esa casilla en los restos de cualquier tablero.</translation>
    </message>
    <message>
        <source>Now the second starting cell, and so on for each of the others. When several are pressed, their leftovers add up, and some cancel.</source>
        <translation>Ahora la segunda casilla inicial, y así con cada una de las demás. Si se pulsan varias, sus restos se suman, y algunos se anulan.</translation>
    </message>
    <message>
        <source>For the framed leftover, take a starting cell that changes it, and add others until as many other leftovers cancel as can. That is its line on the card.</source>
        <translation>Para el resto enmarcado, toma una casilla inicial que lo cambie y añade otras hasta anular tantos de los demás restos como se pueda. Esa es su línea en la tarjeta.</translation>
    </message>
    <message>
        <source>The same for this framed leftover gives the next line.</source>
        <translation>Lo mismo con este resto enmarcado da la línea siguiente.</translation>
    </message>
</context>
<context>
    <name>WorkedSolution</name>
    <message>
        <source>Aim for this in every cell: %1.</source>
        <translation>El objetivo es dejar así todas las casillas: %1.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n pulsación</numerusform>
            <numerusform>%n pulsaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>What is left to change is exactly what the ringed presses change together.</source>
        <translation>Lo que falta por cambiar es exactamente lo que cambian juntas las pulsaciones con círculo.</translation>
    </message>
    <message>
        <source>Each framed cell misses the goal. Row by row, the press at its arrow is the last that can change it.</source>
        <translation>Cada casilla enmarcada incumple el objetivo. Fila por fila, la pulsación de su flecha es la última que puede cambiarla.</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells miss the goal. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>Un número impar de las casillas tachadas incumple el objetivo. Cualquier otra pulsación invierte un número par de las tachadas, así que todo plan incluye esta pulsación.</translation>
    </message>
    <message>
        <source>%1 This press adds 1 to that, and every other adds a multiple of %2, so every plan has this press.</source>
        <translation>%1 Esta pulsación le suma 1, y cualquier otra suma un múltiplo de %2, así que todo plan incluye esta pulsación.</translation>
    </message>
    <message>
        <source>The best plan so far has this press. It is not proven to be the shortest.</source>
        <translation>El mejor plan hasta ahora incluye esta pulsación. No está demostrado que sea el más corto.</translation>
    </message>
    <message>
        <source>Of the plans that meet every number, a shortest one has this press.</source>
        <translation>De los planes que cumplen todos los números, uno de los más cortos incluye esta pulsación.</translation>
    </message>
    <message>
        <source>No starting cell needs a press, and the chase from here comes to the ringed one.</source>
        <translation>No hace falta pulsar ninguna casilla inicial, y el barrido desde aquí llega a la casilla con círculo.</translation>
    </message>
    <message>
        <source>A plain chase would finish the board. So does one after the outlined starting cells.</source>
        <translation>Un barrido simple resolvería el tablero. También lo hace uno tras pulsar las casillas iniciales contorneadas.</translation>
    </message>
    <message>
        <source>A chase would leave these wrong: %1. The outlined starting cells cancel exactly that.</source>
        <translation>Un barrido dejaría mal estas casillas: %1. Las casillas iniciales contorneadas anulan exactamente eso.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>The chase after them comes to the ringed cell.</source>
        <translation>El barrido que las sigue llega a la casilla con círculo.</translation>
    </message>
</context>
<context>
    <name>Worker</name>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay memoria suficiente</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>un error desconocido</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name: %1</source>
        <translation>Nombre: %1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Worked solution: %1</source>
        <translation>Solución explicada: %1</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>Respuestas: %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>Tiene solución</translation>
    </message>
    <message>
        <source>A press flips a cell and its four neighbours.</source>
        <translation>Una pulsación invierte una casilla y sus cuatro vecinas.</translation>
    </message>
    <message>
        <source>Ring the cells to press, as few as you can.</source>
        <translation>Rodea con un círculo las casillas que hay que pulsar, las menos posibles.</translation>
    </message>
    <message>
        <source>Par is the fewest presses that will do.</source>
        <translation>El mínimo es el menor número de pulsaciones que bastan.</translation>
    </message>
    <message>
        <source>If a board cannot be solved, say why.</source>
        <translation>Si un tablero no tiene solución, explica por qué.</translation>
    </message>
    <message>
        <source>A press changes its cell and those that its arrows point to.</source>
        <translation>Una pulsación cambia su casilla y aquellas a las que apuntan sus flechas.</translation>
    </message>
    <message>
        <source>A press on the middle square changes the black ones, given row by row: %1</source>
        <translation>Pulsar el cuadro central cambia los negros, indicados fila por fila: %1</translation>
    </message>
    <message>
        <source>A cell goes from white to dark to diamond, and back to white.</source>
        <translation>Una casilla pasa de blanca a oscura, luego a rombo, y vuelve a blanca.</translation>
    </message>
    <message>
        <source>A press adds 1, and after %1 comes 0</source>
        <translation>Cada pulsación suma 1, y tras el %1 viene el 0</translation>
    </message>
    <message>
        <source>Press the ringed cells, in any order. Where a board cannot be solved, marks show why.</source>
        <translation>Pulsa las casillas con círculo, en cualquier orden. Si un tablero no tiene solución, las marcas muestran por qué.</translation>
    </message>
    <message>
        <source>No plan was found in time</source>
        <translation>No se encontró un plan a tiempo</translation>
    </message>
    <message>
        <source>A number says exactly how many presses must reach its light, with no cell pressed twice.</source>
        <translation>Un número indica exactamente cuántas pulsaciones deben alcanzar su luz, sin pulsar ninguna casilla dos veces.</translation>
    </message>
    <message>
        <source>A small circle is a switch: it has no light, but it can be pressed.</source>
        <translation>Un círculo pequeño es un interruptor: no tiene luz, pero se puede pulsar.</translation>
    </message>
    <message>
        <source>A cell with a padlock cannot be pressed.</source>
        <translation>Una casilla con candado no se puede pulsar.</translation>
    </message>
    <message>
        <source>A press changes its cell and the six around it.</source>
        <translation>Una pulsación cambia su casilla y las seis que la rodean.</translation>
    </message>
</context>
<context>
    <name>fliptile::AlgebraCard</name>
    <message>
        <source>The algebra</source>
        <translation>El álgebra</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>It could not be worked out: %1.</source>
        <translation>No se pudo calcular: %1.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>The presses of a quiet pattern together change nothing. Every one is a sum of these:</source>
        <translation>Las pulsaciones de un patrón neutro, juntas, no cambian nada. Todo patrón neutro es una suma de estos:</translation>
    </message>
    <message>
        <source>Rank %1, nullity %2.</source>
        <translation>Rango %1, nulidad %2.</translation>
    </message>
    <message>
        <source>Every board with this size, goal and rules can be solved.</source>
        <translation>Todo tablero con este tamaño, objetivo y reglas tiene solución.</translation>
    </message>
    <message>
        <source>One board in %1 with this size, goal and rules can be solved.</source>
        <translation>Uno de cada %1 tableros con este tamaño, objetivo y reglas tiene solución.</translation>
    </message>
    <message>
        <source>Listing the shortest plans…</source>
        <translation>Enumerando los planes más cortos…</translation>
    </message>
    <message>
        <source>The shortest plans are listed once one is proven.</source>
        <translation>Los planes más cortos se enumeran cuando hay uno demostrado.</translation>
    </message>
    <message>
        <source>Only this plan has the fewest presses:</source>
        <translation>Solo este plan tiene el menor número de pulsaciones:</translation>
    </message>
    <message numerus="yes">
        <source>%n plan(s) have the fewest presses:</source>
        <translation>
            <numerusform>%n plan tiene el menor número de pulsaciones:</numerusform>
            <numerusform>%n planes tienen el menor número de pulsaciones:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %n plan(s) have the fewest presses. These come first:</source>
        <translation>
            <numerusform>Más de %n plan tiene el menor número de pulsaciones. Estos son los primeros:</numerusform>
            <numerusform>Más de %n planes tienen el menor número de pulsaciones. Estos son los primeros:</numerusform>
        </translation>
    </message>
    <message>
        <source>The search for the shortest plans could not be finished, so there may be more than these:</source>
        <translation>No se pudo terminar la búsqueda de los planes más cortos, así que puede haber más que estos:</translation>
    </message>
</context>
<context>
    <name>fliptile::Autosave</name>
    <message>
        <source>Another Fliptile is running and did not answer. You can play here, but nothing will be saved.</source>
        <translation>Hay otro Fliptile abierto y no respondió. Puedes jugar aquí, pero no se guardará nada.</translation>
    </message>
    <message>
        <source>Could not read %1: %2. You can play on. Fliptile leaves the file as it is, and keeps trying.</source>
        <translation>No se pudo leer %1: %2. Puedes seguir jugando. Fliptile deja el archivo como está y sigue intentándolo.</translation>
    </message>
    <message>
        <source>Could not save %1: %2. You can play on, and Fliptile will keep trying.</source>
        <translation>No se pudo guardar %1: %2. Puedes seguir jugando, y Fliptile seguirá intentándolo.</translation>
    </message>
    <message>
        <source>Opening your saved games…</source>
        <translation>Abriendo tus partidas guardadas…</translation>
    </message>
</context>
<context>
    <name>fliptile::BesideGame</name>
    <message>
        <source>Nothing was captured. %1</source>
        <translation>No se capturó nada. %1</translation>
    </message>
    <message>
        <source>Watching the game</source>
        <translation>Observando el juego</translation>
    </message>
    <message>
        <source>Not watching</source>
        <translation>Sin observar</translation>
    </message>
    <message>
        <source>The board cannot be seen. Uncover it or, if it has moved, capture it again.</source>
        <translation>No se ve el tablero. Destápalo o, si se movió, vuelve a capturarlo.</translation>
    </message>
    <message>
        <source>The board is solved.</source>
        <translation>El tablero está resuelto.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go</source>
        <translation>
            <numerusform>Falta %n pulsación</numerusform>
            <numerusform>Faltan %n pulsaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>That was a slip, so the plan is new.</source>
        <translation>Eso fue un desliz, así que el plan es nuevo.</translation>
    </message>
    <message>
        <source>Capture again</source>
        <translation>Volver a capturar</translation>
    </message>
    <message>
        <source>Learn the rule</source>
        <translation>Aprender la regla</translation>
    </message>
    <message>
        <source>Confirm the cells</source>
        <translation>Confirmar casillas</translation>
    </message>
    <message>
        <source>Skip this press</source>
        <translation>Omitir pulsación</translation>
    </message>
    <message>
        <source>Keep the rule</source>
        <translation>Mantener la regla</translation>
    </message>
    <message>
        <source>Answer…</source>
        <translation>Responder…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>fliptile::BoardCard</name>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Start from a ring, dials, no corners…</source>
        <translation>Partir de anillo, diales, sin esquinas…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Take the board of the game in play</source>
        <translation>Usar el tablero de la partida en curso</translation>
    </message>
    <message>
        <source>A ring of lamps</source>
        <translation>Un anillo de luces</translation>
    </message>
    <message numerus="yes">
        <source>%n lamp(s)</source>
        <translation>
            <numerusform>%n luz</numerusform>
            <numerusform>%n luces</numerusform>
        </translation>
    </message>
    <message>
        <source>A row of dials with three states</source>
        <translation>Una fila de diales de tres estados</translation>
    </message>
    <message>
        <source>A row of dials with four states</source>
        <translation>Una fila de diales de cuatro estados</translation>
    </message>
    <message>
        <source>A grid without corners</source>
        <translation>Una cuadrícula sin esquinas</translation>
    </message>
    <message>
        <source>The classic 5 × 5</source>
        <translation>El clásico 5 × 5</translation>
    </message>
    <message>
        <source>A hexagon of hexagons</source>
        <translation>Un hexágono de hexágonos</translation>
    </message>
</context>
<context>
    <name>fliptile::Capturer</name>
    <message>
        <source>The system does not show Fliptile the screen.</source>
        <translation>El sistema no deja que Fliptile vea la pantalla.</translation>
    </message>
    <message>
        <source>The desktop&apos;s screenshot cannot be read: %1.</source>
        <translation>No se puede leer la captura del escritorio: %1.</translation>
    </message>
</context>
<context>
    <name>fliptile::ChoiceRow</name>
    <message>
        <source>More…</source>
        <translation>Más…</translation>
    </message>
</context>
<context>
    <name>fliptile::CoachPanel</name>
    <message>
        <source>Pencil marks</source>
        <translation>Marcas a lápiz</translation>
    </message>
    <message>
        <source>Rub them all out</source>
        <translation>Borrarlas todas</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lección: %1</translation>
    </message>
    <message>
        <source>All lessons…</source>
        <translation>Todas las lecciones…</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Volver a tu partida</translation>
    </message>
    <message>
        <source>Press only what you can prove, and rule out what must not be pressed. Point at a light to see the cells that reach it.</source>
        <translation>Pulsa solo lo que puedas demostrar y descarta lo que no se debe pulsar. Señala una luz para ver las casillas que la alcanzan.</translation>
    </message>
    <message>
        <source>The small tile in each cell shows what it would become if you pressed every pencilled cell. Pencilling is free.</source>
        <translation>La ficha pequeña de cada casilla muestra cómo quedaría si pulsaras todas las marcadas a lápiz. Marcar a lápiz es gratis.</translation>
    </message>
    <message>
        <source>Your win is kept, and a shorter plan is still to be found. Press another starting cell, chase, and clear the leftovers by the card. Only the dots that stay will count.</source>
        <translation>Tu victoria se conserva, y aún hay un plan más corto por encontrar. Pulsa otra casilla inicial, barre y quita los restos con la tarjeta. Solo contarán los puntos que queden.</translation>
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
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>fliptile::Controls</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Press pencilled</source>
        <translation>Pulsar marcadas</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Show cell</source>
        <translation>Ver casilla</translation>
    </message>
    <message>
        <source>Show plan</source>
        <translation>Ver plan</translation>
    </message>
    <message>
        <source>Hide plan</source>
        <translation>Ocultar plan</translation>
    </message>
    <message>
        <source>More hints cost nothing more</source>
        <translation>Más pistas ya no cuestan nada</translation>
    </message>
    <message>
        <source>Hide hint</source>
        <translation>Ocultar pista</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
    <message>
        <source>Show move</source>
        <translation>Ver jugada</translation>
    </message>
    <message>
        <source>Show where</source>
        <translation>Ver dónde</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star</source>
        <translation>Con una pista, ganar da una estrella</translation>
    </message>
    <message>
        <source>Where to look is free now; more help leaves one star</source>
        <translation>Ver dónde mirar ya es gratis; más ayuda deja una estrella</translation>
    </message>
    <message>
        <source>With more help, a win earns one star</source>
        <translation>Con más ayuda, ganar da una estrella</translation>
    </message>
    <message>
        <source>No hints here: undo to your win, and Review has the plan</source>
        <translation>Aquí no hay pistas: deshaz hasta tu victoria y verás el plan en Revisar</translation>
    </message>
    <message>
        <source>In your own game, a hint costs stars</source>
        <translation>En tu propia partida, una pista cuesta estrellas</translation>
    </message>
    <message>
        <source>A hint leaves two stars; more help leaves one</source>
        <translation>Una pista deja dos estrellas; más ayuda, una</translation>
    </message>
</context>
<context>
    <name>fliptile::DailyCard</name>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>mínimo %1</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>Aún sin resolver</translation>
    </message>
    <message>
        <source>A past day earns stars, but no streak.</source>
        <translation>Un día pasado da estrellas, pero no racha.</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n pulsación</numerusform>
            <numerusform>%n pulsaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Finish it today, and it counts for the streak.</source>
        <translation>Termínalo hoy y contará para la racha.</translation>
    </message>
</context>
<context>
    <name>fliptile::DailyPage</name>
    <message>
        <source>Daily puzzle</source>
        <translation>Puzle diario</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n day(s)</source>
        <translation>
            <numerusform>Récord: %n día</numerusform>
            <numerusform>Récord: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>‹ Earlier</source>
        <translation>‹ Antes</translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation>Después ›</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>a month, as QLocale writes it</comment>
        <translation>MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a day, as QLocale writes it</comment>
        <translation>dddd, d &apos;de&apos; MMMM</translation>
    </message>
    <message>
        <source>Either puzzle, solved on its own day, extends the streak.</source>
        <translation>Cualquiera de los dos puzles, resuelto en su día, alarga la racha.</translation>
    </message>
</context>
<context>
    <name>fliptile::Dealer</name>
    <message>
        <source>No puzzle could be made: %1.</source>
        <translation>No se pudo crear ningún puzle: %1.</translation>
    </message>
</context>
<context>
    <name>fliptile::FileWriter</name>
    <message>
        <source>Could not write %1: %2</source>
        <translation>No se pudo escribir %1: %2</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Escribiendo %1…</translation>
    </message>
</context>
<context>
    <name>fliptile::ForPackCard</name>
    <message>
        <source>For your pack</source>
        <translation>Para tu paquete</translation>
    </message>
    <message>
        <source>“%1” has this puzzle.</source>
        <translation>«%1» tiene este puzle.</translation>
    </message>
    <message>
        <source>“%1” does not have this puzzle yet.</source>
        <translation>«%1» aún no tiene este puzle.</translation>
    </message>
    <message>
        <source>Replace puzzle %1</source>
        <translation>Reemplazar puzle %1</translation>
    </message>
    <message>
        <source>Add as puzzle %1</source>
        <translation>Añadir como puzle %1</translation>
    </message>
    <message>
        <source>Back to the pack</source>
        <translation>Volver al paquete</translation>
    </message>
</context>
<context>
    <name>fliptile::FreePlayPage</name>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>Choose a preset, or any size and rules. Every puzzle can be solved.</source>
        <translation>Elige un modo, o cualquier tamaño y reglas. Todos los puzles tienen solución.</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Iniciación</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Desafío</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maratón</translation>
    </message>
    <message>
        <source>Wrapped</source>
        <translation>Bordes unidos</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>Tres colores</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>Tus opciones</translation>
    </message>
    <message>
        <source>The same choices and seed give everyone the same puzzle.</source>
        <translation>Las mismas opciones y semilla dan a todos el mismo puzle.</translation>
    </message>
    <message>
        <source>Use a seed…</source>
        <translation>Usar semilla…</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1.</source>
        <translation>Una semilla es un número entero de 0 a %1.</translation>
    </message>
    <message>
        <source>Easy logic</source>
        <translation>Lógica fácil</translation>
    </message>
    <message>
        <source>Medium logic</source>
        <translation>Lógica media</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Lógica difícil</translation>
    </message>
    <message>
        <source>Hexagon logic</source>
        <translation>Lógica hexagonal</translation>
    </message>
    <message>
        <source>Ring of lights</source>
        <translation>Anillo de luces</translation>
    </message>
</context>
<context>
    <name>fliptile::GamesChart</name>
    <message>
        <source>%1 against par %2</source>
        <translation>%1 frente a un mínimo de %2</translation>
    </message>
    <message>
        <source>par</source>
        <translation>mínimo</translation>
    </message>
    <message>
        <source>2 × par</source>
        <translation>2 × mínimo</translation>
    </message>
    <message>
        <source>3 × par or more</source>
        <translation>3 × mínimo o más</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
</context>
<context>
    <name>fliptile::GenerateDialog</name>
    <message>
        <source>Add generated puzzles</source>
        <translation>Añadir puzles generados</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>No puzzle could be made: %1.</source>
        <translation>No se pudo crear ningún puzle: %1.</translation>
    </message>
</context>
<context>
    <name>fliptile::GoalCard</name>
    <message>
        <source>What must they all become?</source>
        <translation>¿Cómo deben quedar todas?</translation>
    </message>
    <message>
        <source>2  %1</source>
        <translation>2  %1</translation>
    </message>
    <message>
        <source>Click them in the order of the presses:</source>
        <translation>Haz clic en el orden en que se suceden al pulsar:</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>Iguales</translation>
    </message>
</context>
<context>
    <name>fliptile::Header</name>
    <message>
        <source>Practice board: nothing here counts</source>
        <translation>Tablero de práctica: aquí nada cuenta</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>Pulsaciones</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>One answer, and no guess is needed</source>
        <translation>Una sola solución, sin tener que adivinar</translation>
    </message>
</context>
<context>
    <name>fliptile::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Apaga el tablero</translation>
    </message>
    <message>
        <source>Pressing a cell flips it and the cells above, below, left and right of it. Leave no cell lit, in as few presses as you can.</source>
        <translation>Al pulsar una casilla se invierten esa y las de arriba, abajo, izquierda y derecha. No dejes ninguna encendida, con las menos pulsaciones posibles.</translation>
    </message>
    <message>
        <source>Par and stars</source>
        <translation>Mínimo y estrellas</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Si no sabes seguir</translation>
    </message>
    <message>
        <source>Hint goes from a nudge to the next cell, with the reason for it, and then to the whole plan. The lessons, the method card and pencil marks are always free.</source>
        <translation>Pista te da un indicio, luego la siguiente casilla con su porqué y, por último, el plan entero. Las lecciones, la tarjeta del método y las marcas a lápiz son siempre gratis.</translation>
    </message>
    <message>
        <source>Nothing is lost</source>
        <translation>Nada se pierde</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, by ten cells</source>
        <translation>Mover el cursor; con Ctrl, diez casillas</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Espacio, Enter</translation>
    </message>
    <message>
        <source>Press the cell</source>
        <translation>Pulsar la casilla</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Zoom a large board</source>
        <translation>Acercar o alejar un tablero grande</translation>
    </message>
    <message>
        <source>Drag, Shift+arrows</source>
        <translation>Arrastrar, Shift+flechas</translation>
    </message>
    <message>
        <source>Pan a zoomed board</source>
        <translation>Desplazar un tablero ampliado</translation>
    </message>
    <message>
        <source>About Fliptile</source>
        <translation>Acerca de Fliptile</translation>
    </message>
    <message>
        <source>Fliptile %1</source>
        <translation>Fliptile %1</translation>
    </message>
    <message>
        <source>Lights Out, with hints that are proven optimal.</source>
        <translation>Lights Out, con pistas óptimas demostradas.</translation>
    </message>
    <message>
        <source>Logic puzzles</source>
        <translation>Puzles lógicos</translation>
    </message>
    <message>
        <source>A board with numbers, switches or locks is reasoned out, with no guess. Exactly so many presses must reach a number. Press what you can prove, and rule out with a right click what must not be pressed. A win earns three stars with no hint, two if hints only showed where to look, and otherwise one.</source>
        <translation>Un tablero con números, interruptores o candados se resuelve razonando, sin adivinar. A un número deben alcanzarlo exactamente las pulsaciones que indica. Pulsa lo que puedas demostrar y descarta con clic derecho lo que no se debe pulsar. Ganar da tres estrellas sin pistas, dos si las pistas solo mostraron dónde mirar, y una en los demás casos.</translation>
    </message>
    <message>
        <source>The game is saved as you play, and Undo takes a move back at no cost. Recent has every game that you have begun, and all your drawings and packs.</source>
        <translation>La partida se guarda mientras juegas, y Deshacer retira una jugada sin coste. En Recientes están todas las partidas que empezaste, y tus dibujos y paquetes.</translation>
    </message>
    <message>
        <source>Pencil the cell; in a logic puzzle, rule it out, or drag over several</source>
        <translation>Marcar la casilla a lápiz; en un puzle lógico, descartarla, o arrastrar sobre varias</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Clic central</translation>
    </message>
    <message>
        <source>Rule out all that reaches a 0</source>
        <translation>Descartar todo lo que alcanza un 0</translation>
    </message>
    <message>
        <source>Par is the fewest presses that can solve the puzzle. A dot marks each cell that you have pressed, and only the dots count, so trying things out costs nothing. A win earns one star with help, two without, and three at par without.</source>
        <translation>El mínimo es el menor número de pulsaciones que resuelve el puzle. Un punto marca cada casilla que has pulsado, y solo cuentan los puntos, así que probar no cuesta nada. Ganar da una estrella con ayuda, dos sin ella, y tres si logras el mínimo sin ella.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1, Highway and SDL. The levels and the translations were written by a language model.</source>
        <translation>Software libre bajo la licencia MIT, creado con Qt %1, Highway y SDL. Los niveles y las traducciones los escribió un modelo de lenguaje.</translation>
    </message>
</context>
<context>
    <name>fliptile::HintCard</name>
    <message>
        <source>Ask again to see the next cell, and why.</source>
        <translation>Pide otra pista para ver la siguiente casilla y por qué.</translation>
    </message>
    <message>
        <source>This is the best plan so far. It is not proven to be the shortest.</source>
        <translation>Este es el mejor plan hasta ahora. No está demostrado que sea el más corto.</translation>
    </message>
    <message>
        <source>Watch the chase</source>
        <translation>Ver el barrido</translation>
    </message>
    <message>
        <source>This plan turns every cell to the same colour: %1.</source>
        <translation>Este plan deja todas las casillas del mismo color: %1.</translation>
    </message>
    <message>
        <source>This plan leaves every cell unlit.</source>
        <translation>Este plan deja todas las casillas apagadas.</translation>
    </message>
    <message>
        <source>This plan leaves every cell lit.</source>
        <translation>Este plan deja todas las casillas encendidas.</translation>
    </message>
    <message>
        <source>The cells that still have to change are exactly the outlined shape of this press.</source>
        <translation>Las casillas que aún deben cambiar son exactamente la forma contorneada de esta pulsación.</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) finish this board. What each one changes is outlined, and this is one of them.</source>
        <translation>
            <numerusform>%n pulsación resuelve este tablero. Lo que cambia está contorneado, y es esta.</numerusform>
            <numerusform>%n pulsaciones resuelven este tablero. Lo que cambia cada una está contorneado, y esta es una de ellas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shapes overlap on the hatched cells, which change more than once.</source>
        <translation>Las formas se superponen en las casillas rayadas, que cambian más de una vez.</translation>
    </message>
    <message>
        <source>The plan that has been found presses this cell.</source>
        <translation>El plan encontrado pulsa esta casilla.</translation>
    </message>
    <message>
        <source>%1 This press adds 1 to that, and every other adds a multiple of %2, so every plan has this press.</source>
        <translation>%1 Esta pulsación le suma 1, y cualquier otra suma un múltiplo de %2, así que todo plan incluye esta pulsación.</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells differ from the target. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>Un número impar de las casillas tachadas difiere del modelo. Cualquier otra pulsación invierte un número par de las tachadas, así que todo plan incluye esta pulsación.</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells are lit. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>Entre las casillas tachadas hay un número impar de encendidas. Cualquier otra pulsación invierte un número par de las tachadas, así que todo plan incluye esta pulsación.</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells are unlit. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>Entre las casillas tachadas hay un número impar de apagadas. Cualquier otra pulsación invierte un número par de las tachadas, así que todo plan incluye esta pulsación.</translation>
    </message>
    <message>
        <source>This puzzle cannot be reasoned out a few clues at a time. A shortest way to finish it has this press.</source>
        <translation>Este puzle no se puede razonar con unas pocas claves cada vez. Una de las formas más cortas de terminarlo incluye esta pulsación.</translation>
    </message>
    <message>
        <source>That takes your earlier press there back.</source>
        <translation>Eso retira tu pulsación anterior en esa casilla.</translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation>¿Por qué %1?</translation>
    </message>
    <message>
        <source>Press the ringed cells, in any order.</source>
        <translation>Pulsa las casillas con círculo, en cualquier orden.</translation>
    </message>
    <message>
        <source>Working out the hint…</source>
        <translation>Calculando la pista…</translation>
    </message>
    <message>
        <source>Framed: %1</source>
        <translation>Enmarcadas: %1</translation>
    </message>
    <message>
        <source>Crossed: %1</source>
        <translation>Tachadas: %1</translation>
    </message>
    <message>
        <source>Leftovers: %1</source>
        <translation>Restos: %1</translation>
    </message>
    <message numerus="yes">
        <source>Do not chase yet. The plan first presses %n of the framed starting cells.</source>
        <translation>
            <numerusform>No barras todavía. El plan pulsa primero %n de las casillas iniciales enmarcadas.</numerusform>
            <numerusform>No barras todavía. El plan pulsa primero %n de las casillas iniciales enmarcadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing that comes earlier in the chase needs a press. Which is the last press that can change the framed cell?</source>
        <translation>Nada de lo que va antes en el barrido necesita una pulsación. ¿Cuál es la última pulsación que puede cambiar la casilla enmarcada?</translation>
    </message>
    <message>
        <source>Look at the crossed cells. They alone prove one press.</source>
        <translation>Mira las casillas tachadas. Bastan para demostrar una pulsación.</translation>
    </message>
    <message>
        <source>Look at each light with a letter, and at the cells that can change it. That alone proves one press.</source>
        <translation>Mira cada luz con letra y las casillas que pueden cambiarla. Eso basta para demostrar una pulsación.</translation>
    </message>
    <message>
        <source>One of them changes the framed cell. Whose shape is that a part of?</source>
        <translation>Una de las pulsaciones que faltan cambia la casilla enmarcada. ¿A la forma de qué pulsación pertenece esa casilla?</translation>
    </message>
    <message>
        <source>The framed cell still differs from the target.</source>
        <translation>La casilla enmarcada aún difiere del modelo.</translation>
    </message>
    <message>
        <source>The framed cell does not show the goal&apos;s number yet.</source>
        <translation>La casilla enmarcada aún no muestra el número del objetivo.</translation>
    </message>
    <message>
        <source>The framed cell is still unlit.</source>
        <translation>La casilla enmarcada sigue apagada.</translation>
    </message>
    <message>
        <source>The framed cell is still lit.</source>
        <translation>La casilla enmarcada sigue encendida.</translation>
    </message>
    <message>
        <source>The framed cell is still a diamond.</source>
        <translation>La casilla enmarcada sigue siendo un diamante.</translation>
    </message>
    <message>
        <source>Taking the cells in order, this press is the last that can change it.</source>
        <translation>Tomando las casillas en orden, esta pulsación es la última que puede cambiarla.</translation>
    </message>
    <message>
        <source>In the order of the method&apos;s chase, this press is the last that can change it.</source>
        <translation>En el orden del barrido del método, esta pulsación es la última que puede cambiarla.</translation>
    </message>
    <message>
        <source>Working down row by row, this press is the last that can change it.</source>
        <translation>Bajando fila por fila, esta pulsación es la última que puede cambiarla.</translation>
    </message>
    <message>
        <source>Working sideways column by column, this press is the last that can change it.</source>
        <translation>Avanzando de lado columna por columna, esta pulsación es la última que puede cambiarla.</translation>
    </message>
    <message>
        <source>A plain chase would finish the board. So does one after the framed starting cells.</source>
        <translation>Un barrido simple resolvería el tablero. También lo hace uno tras pulsar las casillas iniciales enmarcadas.</translation>
    </message>
    <message>
        <source>A chase from here would end in leftovers. Pressing the framed starting cells first cancels exactly those.</source>
        <translation>Un barrido desde aquí dejaría restos. Pulsar antes las casillas iniciales enmarcadas anula exactamente esos restos.</translation>
    </message>
    <message>
        <source>The card&apos;s start works too: it takes %1 presses, and this one %2.</source>
        <translation>El comienzo de la tarjeta también sirve: requiere %1 pulsaciones, y este, %2.</translation>
    </message>
    <message>
        <source>leftovers, and their start</source>
        <translation>los restos y su comienzo</translation>
    </message>
    <message>
        <source>leftovers of a chase</source>
        <translation>restos de un barrido</translation>
    </message>
    <message>
        <source>Each press of the plan leaves its shape on the board. The outlined one is the least hidden by the others.</source>
        <translation>Cada pulsación del plan deja su forma en el tablero. La contorneada es la menos tapada por las demás.</translation>
    </message>
    <message>
        <source>Starts that work: %1. None gives a shorter plan.</source>
        <translation>Comienzos que sirven: %1. Ninguno da un plan más corto.</translation>
    </message>
</context>
<context>
    <name>fliptile::Importer</name>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
    <message>
        <source>The clipboard holds no text, picture or file to read a board from.</source>
        <translation>El portapapeles no tiene texto, imagen ni archivo de donde leer un tablero.</translation>
    </message>
    <message>
        <source>Could not read the picture: %1</source>
        <translation>No se pudo leer la imagen: %1</translation>
    </message>
    <message>
        <source>Could not open %1: %2</source>
        <translation>No se pudo abrir %1: %2</translation>
    </message>
    <message>
        <source>Could not read a board from the text: %1</source>
        <translation>No se pudo leer un tablero del texto: %1</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>El texto</translation>
    </message>
</context>
<context>
    <name>fliptile::Legend</name>
    <message>
        <source>unlit</source>
        <translation>apagada</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>encendida</translation>
    </message>
    <message>
        <source>unlit  →</source>
        <translation>apagada  →</translation>
    </message>
    <message>
        <source>lit  →</source>
        <translation>encendida  →</translation>
    </message>
    <message>
        <source>diamond  →  unlit</source>
        <translation>diamante  →  apagada</translation>
    </message>
    <message>
        <source>A press adds 1, and after %1 comes 0</source>
        <translation>Cada pulsación suma 1, y tras el %1 viene el 0</translation>
    </message>
</context>
<context>
    <name>fliptile::LessonCard</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>That is the whole lesson. Your own game is as you left it.</source>
        <translation>Fin de la lección. Tu partida sigue como la dejaste.</translation>
    </message>
    <message>
        <source>The framed cell is not one that this step asks for. Choose Undo: it costs nothing.</source>
        <translation>La casilla enmarcada no es de las que pide este paso. Elige Deshacer: no cuesta nada.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Adelantar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Ver otra vez</translation>
    </message>
    <message>
        <source>Close lesson</source>
        <translation>Cerrar lección</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Volver a tu partida</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
    <message>
        <source>That move does not fit the clues. Choose Undo: it costs nothing.</source>
        <translation>Esa jugada no encaja con las claves. Elige Deshacer: no cuesta nada.</translation>
    </message>
</context>
<context>
    <name>fliptile::LevelsPage</name>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>%1, %2 of %3 stars</source>
        <translation>%1, %2 de %3 estrellas</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Capítulos</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 of %2 stars. Choose any level.</source>
        <translation>%1 de %2 estrellas. Elige cualquier nivel.</translation>
    </message>
    <message>
        <source>The Packs page has more levels, with %1 of %2 stars.</source>
        <translation>La página Paquetes tiene más niveles, con %1 de %2 estrellas.</translation>
    </message>
</context>
<context>
    <name>fliptile::LightsCard</name>
    <message>
        <source>1  The lights</source>
        <translation>1  Las luces</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>How many states a light has</source>
        <translation>Cuántos estados tiene una luz</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Esquinas</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Confirm the cells</source>
        <translation>Confirmar casillas</translation>
    </message>
    <message>
        <source>The reading is unsure. Check every cell.</source>
        <translation>La lectura es dudosa. Revisa todas las casillas.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) could be read either way.</source>
        <translation>
            <numerusform>%n casilla tiene una lectura dudosa.</numerusform>
            <numerusform>%n casillas tienen una lectura dudosa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n light(s), placed by you. How many states has each?</source>
        <translation>
            <numerusform>%n luz, colocada por ti. ¿Cuántos estados tiene?</numerusform>
            <numerusform>%n luces, colocadas por ti. ¿Cuántos estados tiene cada una?</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as the last picture was. Click a cell that is wrong.</source>
        <translation>Leída igual que la imagen anterior. Si una casilla está mal, haz clic en ella.</translation>
    </message>
    <message numerus="yes">
        <source>%n hexagon(s). Click one that is wrong.</source>
        <translation>
            <numerusform>%n hexágono. Si está mal, haz clic en él.</numerusform>
            <numerusform>%n hexágonos. Si alguno está mal, haz clic en él.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s). Click one that is wrong.</source>
        <translation>
            <numerusform>%n casilla. Si está mal, haz clic en ella.</numerusform>
            <numerusform>%n casillas. Si alguna está mal, haz clic en ella.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::LinksCard</name>
    <message>
        <source>Done with this cell</source>
        <translation>Terminar esta casilla</translation>
    </message>
    <message>
        <source>Unlink it</source>
        <translation>Desenlazarla</translation>
    </message>
    <message>
        <source>Unlink every cell</source>
        <translation>Desenlazar todas</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>Press a switch in the other game, and see what changes. Then choose that cell here.</source>
        <translation>Pulsa un interruptor en el otro juego y mira qué cambia. Luego elige aquí esa casilla.</translation>
    </message>
    <message>
        <source>Click each cell that its press changes, itself included. A second click takes the link away.</source>
        <translation>Haz clic en cada casilla que cambia al pulsarla, incluida ella misma. Un segundo clic quita el enlace.</translation>
    </message>
    <message>
        <source>Click each cell that its press changes, itself included, once for each step that it moves.</source>
        <translation>Haz clic en cada casilla que cambia al pulsarla, incluida ella misma, una vez por cada paso que avanza.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>What %1 changes</source>
        <translation>Qué cambia al pulsar %1</translation>
    </message>
</context>
<context>
    <name>fliptile::MainWindow</name>
    <message>
        <source>Quit without saving?</source>
        <translation>¿Salir sin guardar?</translation>
    </message>
    <message>
        <source>Your latest play could not be saved. If you quit now, it is lost.</source>
        <translation>No se pudo guardar lo último que jugaste. Si sales ahora, se perderá.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir igualmente</translation>
    </message>
    <message>
        <source>A worksheet is still being made. If you quit now, it is not finished.</source>
        <translation>Aún se está creando una hoja de ejercicios. Si sales ahora, quedará sin terminar.</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>Sonido activado</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>Sonido desactivado</translation>
    </message>
</context>
<context>
    <name>fliptile::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>Recent &amp;files</source>
        <translation>&amp;Archivos recientes</translation>
    </message>
    <message>
        <source>&amp;Export and print</source>
        <translation>&amp;Exportar e imprimir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Move the cursor</source>
        <translation>&amp;Mover el cursor</translation>
    </message>
    <message>
        <source>H&amp;ints</source>
        <translation>&amp;Pistas</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ayuda</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>No hay archivos recientes</translation>
    </message>
    <message>
        <source>&amp;Clear the list</source>
        <translation>&amp;Vaciar la lista</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>Según el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>&amp;Alto contraste</translation>
    </message>
</context>
<context>
    <name>fliptile::MethodCard</name>
    <message>
        <source>Method for %1</source>
        <translation>Método para %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>always free</source>
        <translation>siempre gratis</translation>
    </message>
    <message>
        <source>How to work this out</source>
        <translation>Cómo se deduce</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Show the method</source>
        <translation>Mostrar el método</translation>
    </message>
    <message>
        <source>Hide the method</source>
        <translation>Ocultar el método</translation>
    </message>
    <message>
        <source>▶ %1</source>
        <comment>a line of the card that is needed now</comment>
        <translation>▶ %1</translation>
    </message>
    <message>
        <source>Point at each leftover to see its line.</source>
        <translation>Señala cada resto para ver su línea.</translation>
    </message>
    <message>
        <source>Take it off the board</source>
        <translation>Quitar del tablero</translation>
    </message>
    <message>
        <source>Show it on the board</source>
        <translation>Mostrar en el tablero</translation>
    </message>
    <message>
        <source>The starting cells are framed, and the lights are numbered in the order of the chase.</source>
        <translation>Las casillas iniciales están enmarcadas, y las luces, numeradas en el orden del barrido.</translation>
    </message>
    <message>
        <source>Next light: %1. Its press: %2.</source>
        <translation>Siguiente luz: %1. Su pulsación: %2.</translation>
    </message>
    <message>
        <source>The chase is over.</source>
        <translation>El barrido terminó.</translation>
    </message>
</context>
<context>
    <name>fliptile::NoPlanCard</name>
    <message>
        <source>Show the plan</source>
        <translation>Mostrar el plan</translation>
    </message>
    <message>
        <source>What would work…</source>
        <translation>Qué funcionaría…</translation>
    </message>
    <message>
        <source>This is the board of “%1”. Seeing its plan counts as help.</source>
        <translation>Este es el tablero de «%1». Ver su plan cuenta como ayuda.</translation>
    </message>
    <message>
        <source>It cannot be solved like this. Trying other rules and goals…</source>
        <translation>Así no tiene solución. Probando otras reglas y objetivos…</translation>
    </message>
    <message>
        <source>No named rule or goal solves it. Check the cells, or learn the rule.</source>
        <translation>No se resuelve con ninguna regla ni objetivo conocidos. Revisa las casillas o aprende la regla.</translation>
    </message>
    <message>
        <source>It cannot be solved like this, but it can under another rule or goal.</source>
        <translation>Así no tiene solución, pero sí con otra regla u otro objetivo.</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Objetivo: %1</translation>
    </message>
</context>
<context>
    <name>fliptile::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>fliptile::OfferCard</name>
    <message>
        <source>Where is the board?</source>
        <translation>¿Dónde está el tablero?</translation>
    </message>
    <message>
        <source>This does not look like the game whose rule is being learnt.</source>
        <translation>Esto no parece el juego cuya regla se está aprendiendo.</translation>
    </message>
    <message>
        <source>No grid was found.</source>
        <translation>No se encontró ninguna cuadrícula.</translation>
    </message>
    <message>
        <source>There is more than one grid.</source>
        <translation>Hay más de una cuadrícula.</translation>
    </message>
    <message>
        <source>What is framed may be no board at all.</source>
        <translation>Puede que lo enmarcado ni siquiera sea un tablero.</translation>
    </message>
    <message>
        <source>Nothing that you had entered has changed.</source>
        <translation>No cambió nada de lo que habías introducido.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>hexagons</source>
        <translation>hexágonos</translation>
    </message>
    <message>
        <source>Keep my grid</source>
        <translation>Mantener mi cuadrícula</translation>
    </message>
    <message>
        <source>Keep my lights</source>
        <translation>Mantener mis luces</translation>
    </message>
    <message>
        <source>Place a grid</source>
        <translation>Colocar cuadrícula</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>fliptile::PackCard</name>
    <message>
        <source>Goal for all</source>
        <translation>Objetivo común</translation>
    </message>
    <message>
        <source>Lit symbol</source>
        <translation>Símbolo de luz</translation>
    </message>
    <message>
        <source>The pack&apos;s title</source>
        <translation>Título del paquete</translation>
    </message>
    <message>
        <source>Add puzzles…</source>
        <translation>Añadir puzles…</translation>
    </message>
    <message>
        <source>Draw one</source>
        <translation>Dibujar uno</translation>
    </message>
    <message>
        <source>Generate some…</source>
        <translation>Generar varios…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Más…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>This pack has no puzzles yet. Draw some, or have them generated.</source>
        <translation>Este paquete aún no tiene puzles. Dibuja o genera algunos.</translation>
    </message>
    <message numerus="yes">
        <source>Those choices gave only %n puzzle(s) that the pack did not have.</source>
        <translation>
            <numerusform>Esas opciones solo dieron %n puzle que el paquete no tenía.</numerusform>
            <numerusform>Esas opciones solo dieron %n puzles que el paquete no tenía.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each puzzle&apos;s own</source>
        <translation>El de cada puzle</translation>
    </message>
    <message>
        <source>None of the file&apos;s symbols</source>
        <translation>Ningún símbolo del archivo</translation>
    </message>
    <message>
        <source>Kept here. Save makes a file of it, to share.</source>
        <translation>Se conserva aquí. Guardar crea un archivo para compartirlo.</translation>
    </message>
    <message>
        <source>Your changes are kept here, and are not yet in %1.</source>
        <translation>Tus cambios se conservan aquí y aún no están en %1.</translation>
    </message>
    <message>
        <source>As in %1.</source>
        <translation>Igual que en %1.</translation>
    </message>
    <message>
        <source>Delete the pack</source>
        <translation>Eliminar el paquete</translation>
    </message>
    <message>
        <source>Deleted. The Recent page can bring it back.</source>
        <translation>Eliminado. Puedes recuperarlo en la página Recientes.</translation>
    </message>
    <message>
        <source>Make a copy to change</source>
        <translation>Crear copia editable</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message>
        <source>Comes with the game. Play it after the chapter “%1”.</source>
        <translation>Viene con el juego. Juégalo después del capítulo «%1».</translation>
    </message>
</context>
<context>
    <name>fliptile::PacksPage</name>
    <message>
        <source>Packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Nuevo paquete</translation>
    </message>
    <message>
        <source>My puzzles</source>
        <translation>Mis puzles</translation>
    </message>
    <message>
        <source>Packs that come with the game, and those that you have opened or made. You can also drop a file or some text on the window.</source>
        <translation>Los paquetes que vienen con el juego y los que has abierto o creado. También puedes soltar un archivo o un texto en la ventana.</translation>
    </message>
</context>
<context>
    <name>fliptile::PictureBoard</name>
    <message>
        <source>Your picture, with no lights yet. The arrow keys move a crosshair, and Space places a light</source>
        <translation>Tu imagen, aún sin luces. Las flechas mueven una mira, y Espacio coloca una luz</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>estado %1</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>dudosa</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>cambiada</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>Esquina superior izquierda</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>Esquina superior derecha</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>Esquina inferior derecha</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>Esquina inferior izquierda</translation>
    </message>
    <message>
        <source>%1% across, %2% down</source>
        <translation>%1% desde la izquierda, %2% desde arriba</translation>
    </message>
</context>
<context>
    <name>fliptile::PictureTools</name>
    <message>
        <source>Drag the corners to the board&apos;s, and set its size. The arrow keys move a corner, and Space takes the next.</source>
        <translation>Arrastra las esquinas hasta las del tablero e indica su tamaño. Las flechas mueven una esquina, y Espacio pasa a la siguiente.</translation>
    </message>
    <message>
        <source>Place lights</source>
        <translation>Colocar luces</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>Keep on top</source>
        <translation>Siempre visible</translation>
    </message>
    <message>
        <source>Capture from the screen</source>
        <translation>Capturar de la pantalla</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Capturar</translation>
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
        <translation>Pulsa, en cualquier orden: %1</translation>
    </message>
</context>
<context>
    <name>fliptile::PlanStrip</name>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n pulsación</numerusform>
            <numerusform>%n pulsaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>%1–%2 of %3</source>
        <translation>%1–%2 de %3</translation>
    </message>
</context>
<context>
    <name>fliptile::PlayPage</name>
    <message>
        <source>Back in the previous game. Redo returns.</source>
        <translation>Estás en la partida anterior. Rehacer te lleva de vuelta.</translation>
    </message>
    <message>
        <source>&amp;Before: %1</source>
        <translation>&amp;Volver a: %1</translation>
    </message>
    <message>
        <source>This board is only to watch. The lesson&apos;s buttons lead on.</source>
        <translation>Este tablero es solo para mirar. Sigue con los botones de la lección.</translation>
    </message>
    <message>
        <source>That is a hole: there is no cell to press.</source>
        <translation>Eso es un hueco: no hay casilla que pulsar.</translation>
    </message>
    <message>
        <source>That cell cannot be pressed.</source>
        <translation>Esa casilla no se puede pulsar.</translation>
    </message>
    <message>
        <source>Copied the result</source>
        <translation>Resultado copiado</translation>
    </message>
</context>
<context>
    <name>fliptile::PlaybackBar</name>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 por segundo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
</context>
<context>
    <name>fliptile::PortalShot</name>
    <message>
        <source>The desktop&apos;s screenshot portal does not answer.</source>
        <translation>El portal de capturas del escritorio no responde.</translation>
    </message>
    <message>
        <source>The desktop gave no screenshot.</source>
        <translation>El escritorio no entregó ninguna captura.</translation>
    </message>
</context>
<context>
    <name>fliptile::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Levels solved: %1 of %2</source>
        <translation>Niveles resueltos: %1 de %2</translation>
    </message>
    <message>
        <source>Daily puzzles solved: %1</source>
        <translation>Puzles diarios resueltos: %1</translation>
    </message>
    <message numerus="yes">
        <source>Best streak: %n day(s)</source>
        <translation>
            <numerusform>Mejor racha: %n día</numerusform>
            <numerusform>Mejor racha: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars by chapter</source>
        <translation>Estrellas por capítulo</translation>
    </message>
    <message>
        <source>Games against par</source>
        <translation>Partidas frente al mínimo</translation>
    </message>
    <message>
        <source>Your latest wins. Lower is better, and a hollow bar had help.</source>
        <translation>Tus últimas victorias. Más baja es mejor, y una barra hueca tuvo ayuda.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Size or level</source>
        <translation>Tamaño o nivel</translation>
    </message>
    <message>
        <source>Best win</source>
        <translation>Mejor victoria</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Mejor tiempo</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n pulsación</numerusform>
            <numerusform>%n pulsaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, par %2</source>
        <translation>%1, mínimo %2</translation>
    </message>
    <message>
        <source>%1 (with help)</source>
        <translation>%1 (con ayuda)</translation>
    </message>
    <message>
        <source>Reset the statistics</source>
        <translation>Borrar las estadísticas</translation>
    </message>
    <message>
        <source>Forget every record, and the chart? Your stars and your streak stay.</source>
        <translation>¿Borrar todos los récords y el gráfico? Tus estrellas y tu racha se conservan.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Exact par</source>
        <translation>Mínimo exacto</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importado</translation>
    </message>
    <message>
        <source>Any difficulty</source>
        <translation>Cualquier dificultad</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Techniques met: %1 of %2</source>
        <translation>Técnicas vistas: %1 de %2</translation>
    </message>
    <message>
        <source>Win a logic puzzle, and the techniques that it takes will be here.</source>
        <translation>Gana un puzle lógico y aquí aparecerán las técnicas que requiere.</translation>
    </message>
    <message>
        <source>Choose one to practise it.</source>
        <translation>Elige una para practicarla.</translation>
    </message>
    <message>
        <source>Each classic game that you win will be a bar here.</source>
        <translation>Cada partida clásica que ganes será una barra aquí.</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
</context>
<context>
    <name>fliptile::PuzzleGallery</name>
    <message>
        <source>Unsolvable</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Mínimo %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzles</translation>
    </message>
</context>
<context>
    <name>fliptile::Rail</name>
    <message>
        <source>Today&apos;s puzzle is waiting</source>
        <translation>El puzle de hoy te espera</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the page</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
</context>
<context>
    <name>fliptile::ReadingsDialog</name>
    <message>
        <source>What was understood</source>
        <translation>Lo que se entendió</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>The text, with its cells marked</source>
        <translation>El texto, con sus casillas resaltadas</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Lecturas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Lit symbol</source>
        <translation>Símbolo de luz</translation>
    </message>
    <message>
        <source>%1 was read like this. The cells are marked, and what was left out is struck through.</source>
        <translation>%1 se leyó así. Las casillas están resaltadas, y lo que se omitió, tachado.</translation>
    </message>
    <message>
        <source>%1 can be read in more than one way. Choose what it means.</source>
        <translation>%1 se puede leer de más de una forma. Elige qué significa.</translation>
    </message>
    <message>
        <source>These choices do not fit the text: %1</source>
        <translation>Estas opciones no encajan con el texto: %1</translation>
    </message>
    <message>
        <source>The digits go past 1, so they are taken as colours. Check how many the puzzle has.</source>
        <translation>Los dígitos pasan de 1, así que se toman como colores. Comprueba cuántos tiene el puzle.</translation>
    </message>
    <message>
        <source>(The rest was read too, but is not shown.)</source>
        <translation>(Lo demás también se leyó, pero no se muestra).</translation>
    </message>
    <message>
        <source>%1 was read like this.</source>
        <translation>%1 se leyó así.</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europa occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europa central</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>%1 has characters that could not be decoded. Choose its encoding.</source>
        <translation>%1 tiene caracteres que no se pudieron decodificar. Elige su codificación.</translation>
    </message>
    <message>
        <source>%1 is in doubt: %2. Choose what it means, or cancel.</source>
        <translation>%1 plantea una duda: %2. Elige qué significa o cancela.</translation>
    </message>
    <message>
        <source>Some words could not be decoded. To read them, choose their encoding.</source>
        <translation>No se pudieron decodificar algunas palabras. Para leerlas, elige su codificación.</translation>
    </message>
</context>
<context>
    <name>fliptile::RecentPage</name>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Your games, drawings and packs. Each stays here until you delete it.</source>
        <translation>Tus partidas, dibujos y paquetes. Se quedan aquí hasta que los elimines.</translation>
    </message>
    <message>
        <source>What to list</source>
        <translation>Qué mostrar</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Drawings</source>
        <translation>Dibujos</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminados</translation>
    </message>
    <message>
        <source>Recent work</source>
        <translation>Trabajo reciente</translation>
    </message>
    <message>
        <source>Delete it for good?</source>
        <translation>¿Eliminarlo para siempre?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Eliminar para siempre</translation>
    </message>
    <message>
        <source>Deleted. Undo brings it back.</source>
        <translation>Eliminado. Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>Recuperado</translation>
    </message>
    <message>
        <source>Nothing has been deleted.</source>
        <translation>No se ha eliminado nada.</translation>
    </message>
    <message>
        <source>Nothing yet. Whatever you play, draw or open will be here.</source>
        <translation>Aún no hay nada. Aquí estará lo que juegues, dibujes o abras.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation>Eliminar para siempre…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>fliptile::RecipeChooser</name>
    <message>
        <source>Holes in the board</source>
        <translation>Huecos en el tablero</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Exact par</source>
        <translation>Mínimo exacto</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Kind of puzzle</source>
        <translation>Tipo de puzle</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>A six-sided board</source>
        <translation>Tablero de seis lados</translation>
    </message>
</context>
<context>
    <name>fliptile::RegionPicker</name>
    <message>
        <source>Capture from the screen</source>
        <translation>Capturar de la pantalla</translation>
    </message>
    <message>
        <source>Drag over the board, or press Enter for what is framed. The arrow keys move the frame, and with Shift resize it. Esc cancels.</source>
        <translation>Arrastra sobre el tablero, o pulsa Enter para capturar lo enmarcado. Las flechas mueven el marco y, con Shift, cambian su tamaño. Esc cancela.</translation>
    </message>
    <message>
        <source>%1 by %2, from %3 across and %4 down</source>
        <translation>%1 por %2, a %3 de la izquierda y %4 de arriba</translation>
    </message>
</context>
<context>
    <name>fliptile::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Your presses</source>
        <translation>Tus pulsaciones</translation>
    </message>
    <message>
        <source>Presses to go, move by move</source>
        <translation>Pulsaciones que faltan, jugada a jugada</translation>
    </message>
    <message>
        <source>Under the graph, a tall mark is a press that stays in your plan, a low one belongs to the first chase or cancels it, and a thin one cancels otherwise.</source>
        <translation>Bajo el gráfico, una marca alta es una pulsación que queda en tu plan; una baja pertenece al primer barrido o lo anula, y una fina se anula de otro modo.</translation>
    </message>
    <message numerus="yes">
        <source>You began with a chase of %n press(es), which found the leftovers. That is part of the method, and no mistake.</source>
        <translation>
            <numerusform>Empezaste con un barrido de %n pulsación, que reveló los restos. Es parte del método, no un error.</numerusform>
            <numerusform>Empezaste con un barrido de %n pulsaciones, que reveló los restos. Es parte del método, no un error.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Later, %n press(es) each cancelled one of that chase.</source>
        <translation>
            <numerusform>Después, %n pulsación anuló una de ese barrido.</numerusform>
            <numerusform>Después, %n pulsaciones anularon cada una otra de ese barrido.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) cancelled in pairs: a cell pressed twice is as it was.</source>
        <translation>
            <numerusform>%n pulsación se anuló de dos en dos: una casilla pulsada dos veces queda como estaba.</numerusform>
            <numerusform>%n pulsaciones se anularon de dos en dos: una casilla pulsada dos veces queda como estaba.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) cancelled: a cell pressed %1 times is as it was.</source>
        <translation>
            <numerusform>%n pulsación se anuló: una casilla pulsada %1 veces queda como estaba.</numerusform>
            <numerusform>%n pulsaciones se anularon: una casilla pulsada %1 veces queda como estaba.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None of your presses cancelled, so your plan has %n press(es).</source>
        <translation>
            <numerusform>Ninguna de tus pulsaciones se anuló, así que tu plan tiene %n pulsación.</numerusform>
            <numerusform>Ninguna de tus pulsaciones se anuló, así que tu plan tiene %n pulsaciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves a plan of %n press(es).</source>
        <translation>
            <numerusform>Queda un plan de %n pulsación.</numerusform>
            <numerusform>Queda un plan de %n pulsaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay the optimal plan</source>
        <translation>Reproducir el plan óptimo</translation>
    </message>
    <message>
        <source>Replay the best plan so far</source>
        <translation>Reproducir el mejor hasta ahora</translation>
    </message>
    <message>
        <source>Your plan</source>
        <translation>Tu plan</translation>
    </message>
    <message>
        <source>No plan is shorter.</source>
        <translation>No hay ningún plan más corto.</translation>
    </message>
    <message>
        <source>No shorter plan has been found, but that is not proven.</source>
        <translation>No se ha encontrado un plan más corto, pero no está demostrado que no lo haya.</translation>
    </message>
    <message numerus="yes">
        <source>Add this quiet pattern, which changes nothing, and the plan is %n press(es) shorter.</source>
        <translation>
            <numerusform>Suma este patrón neutro, que no cambia nada, y el plan tendrá %n pulsación menos.</numerusform>
            <numerusform>Suma este patrón neutro, que no cambia nada, y el plan tendrá %n pulsaciones menos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ending with another colour takes %n press(es) fewer.</source>
        <translation>
            <numerusform>Terminar con otro color requiere %n pulsación menos.</numerusform>
            <numerusform>Terminar con otro color requiere %n pulsaciones menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quiet pattern</source>
        <translation>Patrón neutro</translation>
    </message>
    <message>
        <source>Optimal plan</source>
        <translation>Plan óptimo</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Mejor hasta ahora</translation>
    </message>
    <message>
        <source>It is in your plan.</source>
        <translation>Está en tu plan.</translation>
    </message>
    <message>
        <source>It is part of the first chase.</source>
        <translation>Es parte del primer barrido.</translation>
    </message>
    <message>
        <source>It takes back a press of the first chase.</source>
        <translation>Deshace una pulsación del primer barrido.</translation>
    </message>
    <message>
        <source>It cancels with another press of this cell.</source>
        <translation>Se anula con otra pulsación de esta casilla.</translation>
    </message>
    <message>
        <source>Presses to go: %1 before it, %2 after it.</source>
        <translation>Pulsaciones que faltan: %1 antes y %2 después.</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go</source>
        <translation>
            <numerusform>Falta %n pulsación</numerusform>
            <numerusform>Faltan %n pulsaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Resuelto.</translation>
    </message>
    <message>
        <source>Press %1 of %2: %3.</source>
        <translation>Pulsación %1 de %2: %3.</translation>
    </message>
</context>
<context>
    <name>fliptile::RuleCard</name>
    <message>
        <source>What does a press change?</source>
        <translation>¿Qué cambia una pulsación?</translation>
    </message>
    <message>
        <source>3  %1</source>
        <translation>3  %1</translation>
    </message>
    <message>
        <source>Something else…</source>
        <translation>Otra cosa…</translation>
    </message>
    <message>
        <source>Stop learning</source>
        <translation>Dejar de aprender</translation>
    </message>
    <message>
        <source>Learn the rule</source>
        <translation>Aprender la regla</translation>
    </message>
    <message>
        <source>Skip this press</source>
        <translation>Omitir pulsación</translation>
    </message>
    <message>
        <source>Keep the rule</source>
        <translation>Mantener la regla</translation>
    </message>
    <message>
        <source>No named rule fits, so each press teaches its own cell: %1 of %2 so far.</source>
        <translation>Ninguna regla conocida encaja, así que cada pulsación enseña su propia casilla: %1 de %2 hasta ahora.</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) seen.</source>
        <translation>
            <numerusform>%n pulsación vista.</numerusform>
            <numerusform>%n pulsaciones vistas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n named rule(s) fit.</source>
        <translation>
            <numerusform>Encaja %n regla conocida.</numerusform>
            <numerusform>Encajan %n reglas conocidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not sure? Learning takes a few presses in the other game, with a picture after each.</source>
        <translation>¿Tienes dudas? Para aprenderla bastan unas pulsaciones en el otro juego, con una imagen después de cada una.</translation>
    </message>
    <message numerus="yes">
        <source>Learnt from %n press(es): %1</source>
        <translation>
            <numerusform>Aprendida con %n pulsación: %1</numerusform>
            <numerusform>Aprendida con %n pulsaciones: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the links one by one</source>
        <translation>Cambiar los enlaces uno a uno</translation>
    </message>
</context>
<context>
    <name>fliptile::RulesChooser</name>
    <message>
        <source>All off</source>
        <translation>Apagadas</translation>
    </message>
    <message>
        <source>All on</source>
        <translation>Encendidas</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>Iguales</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>A press changes</source>
        <translation>Al pulsar cambia</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Your own shape</source>
        <translation>Tu propia forma</translation>
    </message>
    <message>
        <source>Edges wrap round</source>
        <translation>Bordes unidos</translation>
    </message>
</context>
<context>
    <name>fliptile::ShapeGrid</name>
    <message>
        <source>%1 up</source>
        <translation>%1 arriba</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 abajo</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 a la izquierda</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 a la derecha</translation>
    </message>
    <message>
        <source>The pressed cell</source>
        <translation>La casilla pulsada</translation>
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
        <translation>Ir &amp;hasta la siguiente pulsación</translation>
    </message>
    <message>
        <source>Solve a board</source>
        <translation>Resolver un tablero</translation>
    </message>
    <message>
        <source>Draw it, or paste its text or a screenshot</source>
        <translation>Dibújalo, o pega su texto o una captura</translation>
    </message>
    <message>
        <source>To change the board, choose Done first.</source>
        <translation>Para cambiar el tablero, elige primero Listo.</translation>
    </message>
    <message>
        <source>Already solved</source>
        <translation>Ya está resuelto</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n pulsación</numerusform>
            <numerusform>%n pulsaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>a shorter plan has been found</source>
        <translation>se encontró un plan más corto</translation>
    </message>
    <message>
        <source>the fewest possible</source>
        <translation>el mínimo posible</translation>
    </message>
    <message>
        <source>best so far, not proven</source>
        <translation>mejor hasta ahora, sin demostrar</translation>
    </message>
    <message>
        <source>What to paint</source>
        <translation>Qué pintar</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Luces</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>The search has failed: %1</source>
        <translation>La búsqueda falló: %1</translation>
    </message>
    <message>
        <source>Make the framed press in the other game, then choose Next</source>
        <translation>Pulsa la casilla enmarcada en el otro juego y elige Siguiente</translation>
    </message>
    <message>
        <source>Click or drag to paint cells. Marks show where to press, in any order</source>
        <translation>Haz clic o arrastra para pintar. Las marcas indican dónde pulsar, en cualquier orden</translation>
    </message>
    <message>
        <source>Click or drag to take cells away, or to bring them back</source>
        <translation>Haz clic o arrastra para quitar casillas o recuperarlas</translation>
    </message>
    <message>
        <source>This is the target. Paint what the board must become</source>
        <translation>Este es el modelo. Pinta cómo debe quedar el tablero</translation>
    </message>
    <message>
        <source>Click the cells that its press changes. A right click chooses another cell</source>
        <translation>Haz clic en las casillas que cambian al pulsarla. El clic derecho elige otra casilla</translation>
    </message>
    <message>
        <source>Choose a cell, to teach what its press changes</source>
        <translation>Elige una casilla para indicar qué cambia al pulsarla</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>Click a light for its next number: odd if it is lit, even if not. A right click goes back</source>
        <translation>Haz clic en una luz para darle el siguiente número: impar si está encendida, par si no. El clic derecho retrocede</translation>
    </message>
    <message>
        <source>Click or drag to make switches, which have no light, or to give them their lights back</source>
        <translation>Haz clic o arrastra para crear interruptores, que no tienen luz, o para devolverles la luz</translation>
    </message>
    <message>
        <source>Click or drag to lock cells, so that they cannot be pressed, or to unlock them</source>
        <translation>Haz clic o arrastra para bloquear casillas, de modo que no se puedan pulsar, o para desbloquearlas</translation>
    </message>
    <message>
        <source>The picture is the board</source>
        <translation>La imagen es el tablero</translation>
    </message>
    <message>
        <source>There is no plan until the questions are answered. Choose Picture to see them</source>
        <translation>No hay plan hasta que respondas a las preguntas. Elige Imagen para verlas</translation>
    </message>
    <message>
        <source>Press the ringed cells in the other game, in any order.</source>
        <translation>Pulsa las casillas con círculo en el otro juego, en cualquier orden.</translation>
    </message>
    <message>
        <source>no plan yet</source>
        <translation>aún sin plan</translation>
    </message>
    <message>
        <source>Plan hidden</source>
        <translation>Plan oculto</translation>
    </message>
    <message>
        <source>The arrow keys and Space place a light too. Esc puts the picture away</source>
        <translation>Las flechas y Espacio también colocan una luz. Esc retira la imagen</translation>
    </message>
    <message>
        <source>A click changes a cell, and a right click or Delete makes it a hole</source>
        <translation>Un clic cambia una casilla, y un clic derecho o Supr la convierte en hueco</translation>
    </message>
    <message>
        <source>A click moves a light on, a right click moves it back, and Delete takes it away</source>
        <translation>Un clic pasa una luz al estado siguiente, un clic derecho al anterior, y Supr la quita</translation>
    </message>
</context>
<context>
    <name>fliptile::SolvePanel</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>As a logic puzzle</source>
        <translation>Como puzle lógico</translation>
    </message>
    <message>
        <source>What to paint</source>
        <translation>Qué pintar</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Interruptores</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Candados</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Two plans differ in the framed cells.</source>
        <translation>Dos planes difieren en las casillas enmarcadas.</translation>
    </message>
</context>
<context>
    <name>fliptile::StatusLine</name>
    <message>
        <source>Progress of the proof</source>
        <translation>Progreso de la demostración</translation>
    </message>
</context>
<context>
    <name>fliptile::StepBar</name>
    <message>
        <source>That was the last press. The board is solved.</source>
        <translation>Esa fue la última pulsación. El tablero está resuelto.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Press %1 of %2: %3</source>
        <translation>Pulsación %1 de %2: %3</translation>
    </message>
</context>
<context>
    <name>fliptile::StepCard</name>
    <message>
        <source>Do it for me</source>
        <translation>Hazlo por mí</translation>
    </message>
    <message>
        <source>Take back only those</source>
        <translation>Retirar solo esas</translation>
    </message>
    <message>
        <source>Finish the move</source>
        <translation>Termina la jugada</translation>
    </message>
    <message>
        <source>The rest of it is marked on the board.</source>
        <translation>Lo que falta está marcado en el tablero.</translation>
    </message>
    <message>
        <source>Look at A</source>
        <translation>Mira A</translation>
    </message>
    <message>
        <source>Look at A and B together</source>
        <translation>Mira A y B a la vez</translation>
    </message>
    <message>
        <source>Look at A, B and C together</source>
        <translation>Mira A, B y C a la vez</translation>
    </message>
    <message>
        <source>What does it still need, and which open cells reach it?</source>
        <translation>¿Qué necesita todavía y qué casillas abiertas la alcanzan?</translation>
    </message>
    <message>
        <source>Which open cells do these clues share, and what does each say about them?</source>
        <translation>¿Qué casillas abiertas comparten estas claves y qué dice cada clave sobre ellas?</translation>
    </message>
    <message>
        <source>An open cell is one that you have neither pressed nor ruled out.</source>
        <translation>Una casilla abierta es la que no has pulsado ni descartado.</translation>
    </message>
    <message>
        <source>Press: %1</source>
        <translation>Pulsa: %1</translation>
    </message>
    <message>
        <source>Rule out: %1</source>
        <translation>Descarta: %1</translation>
    </message>
    <message>
        <source>Press each cell with a blue ring.</source>
        <translation>Pulsa cada casilla con un círculo azul.</translation>
    </message>
    <message>
        <source>Rule out each cell with a blue cross.</source>
        <translation>Descarta cada casilla con una X azul.</translation>
    </message>
    <message>
        <source>Something is wrong</source>
        <translation>Algo está mal</translation>
    </message>
    <message>
        <source>What you decided about each framed cell is wrong. All the rest is right.</source>
        <translation>Lo que decidiste sobre cada casilla enmarcada está mal. Todo lo demás está bien.</translation>
    </message>
    <message>
        <source>The puzzle cannot be finished with all of your presses and marks.</source>
        <translation>El puzle no se puede terminar si mantienes todas tus pulsaciones y marcas.</translation>
    </message>
    <message>
        <source>You can go back to the last position that was right. Redo returns here.</source>
        <translation>Puedes volver a la última posición correcta. Rehacer te trae de nuevo aquí.</translation>
    </message>
</context>
<context>
    <name>fliptile::Tracer</name>
    <message>
        <source>Its grid has about %1 × %2 cells, and the limit is %3 × %3. Nothing has been changed.</source>
        <translation>Su cuadrícula tiene unas %1 × %2 casillas, y el límite es %3 × %3. No se cambió nada.</translation>
    </message>
    <message>
        <source>It seems to show the middle of a move. Take another, or the same again if it does not.</source>
        <translation>Parece tomada en mitad de una jugada. Toma otra o, si no es así, vuelve a usar la misma.</translation>
    </message>
</context>
<context>
    <name>fliptile::UnsolvableNote</name>
    <message>
        <source>Fix it</source>
        <translation>Arreglarlo</translation>
    </message>
    <message>
        <source>Looking for a fix…</source>
        <translation>Buscando un arreglo…</translation>
    </message>
    <message numerus="yes">
        <source>Changing %n cell(s) makes it solvable.</source>
        <translation>
            <numerusform>Si cambia %n casilla, tiene solución.</numerusform>
            <numerusform>Si cambian %n casillas, tiene solución.</numerusform>
        </translation>
    </message>
    <message>
        <source>Changing %1 makes it solvable.</source>
        <translation>Si cambia %1, tiene solución.</translation>
    </message>
</context>
<context>
    <name>fliptile::WinCard</name>
    <message>
        <source>Already solved</source>
        <translation>Ya está resuelto</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>¡Perfecto!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n pulsación</numerusform>
            <numerusform>%n pulsaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>mínimo %1</translation>
    </message>
    <message>
        <source>par not yet proven</source>
        <translation>mínimo aún sin demostrar</translation>
    </message>
    <message>
        <source>This board needs no presses.</source>
        <translation>Este tablero no necesita pulsaciones.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Siguiente capítulo</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente puzle</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>With help: the number of presses left</source>
        <translation>Con ayuda: las pulsaciones que faltaban</translation>
    </message>
    <message>
        <source>With help: the next cell</source>
        <translation>Con ayuda: la siguiente casilla</translation>
    </message>
    <message>
        <source>With help: the whole plan</source>
        <translation>Con ayuda: el plan entero</translation>
    </message>
    <message>
        <source>With help: presses played for you</source>
        <translation>Con ayuda: pulsaciones automáticas</translation>
    </message>
    <message>
        <source>The fewest possible, with no help</source>
        <translation>El mínimo posible, sin ayuda</translation>
    </message>
    <message>
        <source>You have finished the whole campaign!</source>
        <translation>¡Has terminado toda la campaña!</translation>
    </message>
    <message>
        <source>That was the last level</source>
        <translation>Ese era el último nivel</translation>
    </message>
    <message>
        <source>Chapter complete: %1</source>
        <translation>Capítulo completado: %1</translation>
    </message>
    <message>
        <source>End of the chapter: %1</source>
        <translation>Fin del capítulo: %1</translation>
    </message>
    <message>
        <source>%1 of %2 levels solved, with %3 of %4 stars</source>
        <translation>%1 de %2 niveles resueltos, con %3 de %4 estrellas</translation>
    </message>
    <message>
        <source>Another like it</source>
        <translation>Otro parecido</translation>
    </message>
    <message>
        <source>With help: where to look</source>
        <translation>Con ayuda: dónde mirar</translation>
    </message>
    <message>
        <source>With help: a step explained</source>
        <translation>Con ayuda: un paso explicado</translation>
    </message>
    <message>
        <source>With no hint</source>
        <translation>Sin pistas</translation>
    </message>
    <message numerus="yes">
        <source>The day&apos;s result stays at %n star(s).</source>
        <translation>
            <numerusform>El resultado del día se queda en %n estrella.</numerusform>
            <numerusform>El resultado del día se queda en %n estrellas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You keep the %n star(s) that you had.</source>
        <translation>
            <numerusform>Conservas %n estrella que ya tenías.</numerusform>
            <numerusform>Conservas las %n estrellas que ya tenías.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on to find a shorter plan</source>
        <translation>Seguir y buscar un plan más corto</translation>
    </message>
    <message numerus="yes">
        <source>%n over par. You can go on from here for the third star.</source>
        <translation>
            <numerusform>%n por encima del mínimo. Puedes seguir desde aquí para lograr la tercera estrella.</numerusform>
            <numerusform>%n por encima del mínimo. Puedes seguir desde aquí para lograr la tercera estrella.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over par</source>
        <translation>
            <numerusform>%n por encima del mínimo</numerusform>
            <numerusform>%n por encima del mínimo</numerusform>
        </translation>
    </message>
    <message>
        <source>You had seen a plan for this puzzle before, so this win sets no record.</source>
        <translation>Ya habías visto un plan de este puzle, así que esta victoria no cuenta como récord.</translation>
    </message>
    <message>
        <source>Pack complete: %1</source>
        <translation>Paquete completado: %1</translation>
    </message>
    <message>
        <source>A past day earns stars, but no streak.</source>
        <translation>Un día pasado da estrellas, pero no racha.</translation>
    </message>
</context>
<context>
    <name>fliptile::WorkList</name>
    <message numerus="yes">
        <source>Won in %n press(es)</source>
        <translation>
            <numerusform>Ganada en %n pulsación</numerusform>
            <numerusform>Ganada en %n pulsaciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) made</source>
        <translation>
            <numerusform>%n pulsación hecha</numerusform>
            <numerusform>%n pulsaciones hechas</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Drawing for a pack</source>
        <translation>Dibujo para un paquete</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dibujo</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n puzle</numerusform>
            <numerusform>%n puzles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 de %2 estrellas</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Hoy, %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, as QLocale writes it</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
</context>
<context>
    <name>fliptile::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Hoja de ejercicios</translation>
    </message>
    <message>
        <source>Show each par</source>
        <translation>Mostrar cada mínimo</translation>
    </message>
    <message>
        <source>Say which can be solved</source>
        <translation>Indicar cuáles tienen solución</translation>
    </message>
    <message>
        <source>With worked solutions</source>
        <translation>Con soluciones explicadas</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>After the puzzles</source>
        <translation>Tras los puzles</translation>
    </message>
    <message>
        <source>In a file of its own</source>
        <translation>En archivo aparte</translation>
    </message>
    <message>
        <source>Boards to a page</source>
        <translation>Tableros por página</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzles</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Worked</source>
        <translation>Explicadas</translation>
    </message>
    <message>
        <source>The pars are left off: some boards cannot be solved, and their lack of one would give them away.</source>
        <translation>Se omiten los mínimos: algunos tableros no tienen solución, y la falta de mínimo los delataría.</translation>
    </message>
    <message>
        <source>Boards up to %1 get a worked solution.</source>
        <translation>Los tableros de hasta %1 llevan solución explicada.</translation>
    </message>
    <message>
        <source>There is no preview: %1.</source>
        <translation>No hay vista previa: %1.</translation>
    </message>
</context>
<context>
    <name>fliptile::WorksheetPrinter</name>
    <message>
        <source>Worksheet</source>
        <translation>Hoja de ejercicios</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
    <message>
        <source>Save a worksheet</source>
        <translation>Guardar una hoja de ejercicios</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>Respuestas de %1</translation>
    </message>
    <message>
        <source>Save the answer key</source>
        <translation>Guardar las respuestas</translation>
    </message>
    <message>
        <source>Nothing was saved: the key needs a file of its own.</source>
        <translation>No se guardó nada: las respuestas necesitan su propio archivo.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Sent the worksheet to the printer</source>
        <translation>Hoja de ejercicios enviada a la impresora</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Solved %1 of %2 puzzles…</source>
        <translation>Puzles resueltos: %1 de %2…</translation>
    </message>
    <message>
        <source>Wrote %1 of %2 pages…</source>
        <translation>Páginas escritas: %1 de %2…</translation>
    </message>
    <message>
        <source>The worksheet could not be made: %1.</source>
        <translation>No se pudo crear la hoja de ejercicios: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was printed: the worksheet has only %n page(s).</source>
        <translation>
            <numerusform>No se imprimió nada: la hoja de ejercicios solo tiene %n página.</numerusform>
            <numerusform>No se imprimió nada: la hoja de ejercicios solo tiene %n páginas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer did not take the worksheet.</source>
        <translation>La impresora no aceptó la hoja de ejercicios.</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>No se pudo escribir %1: %2</translation>
    </message>
</context>
</TS>
