<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>AccessibleBoard</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
</context>
<context>
    <name>AccessibleCell</name>
    <message>
        <source>hole</source>
        <translation>trou</translation>
    </message>
    <message>
        <source>the target has %1</source>
        <translation>dans la cible&#xa0;: %1</translation>
    </message>
    <message>
        <source>cannot be pressed</source>
        <translation>appui impossible</translation>
    </message>
    <message>
        <source>next press</source>
        <translation>prochain coup</translation>
    </message>
    <message>
        <source>ringed</source>
        <translation>entourée</translation>
    </message>
    <message>
        <source>in the plan</source>
        <translation>dans le plan</translation>
    </message>
    <message>
        <source>press twice</source>
        <translation>appuyer deux fois</translation>
    </message>
    <message>
        <source>press %1 times</source>
        <translation>appuyer %1 fois</translation>
    </message>
    <message>
        <source>crossed</source>
        <translation>cochée</translation>
    </message>
    <message>
        <source>crossed twice</source>
        <translation>cochée deux fois</translation>
    </message>
    <message>
        <source>crossed %1 times</source>
        <translation>cochée %1 fois</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>encadrée</translation>
    </message>
    <message>
        <source>pencilled</source>
        <translation>crayonnée</translation>
    </message>
    <message>
        <source>pencilled twice</source>
        <translation>crayonnée deux fois</translation>
    </message>
    <message>
        <source>pencilled %1 times</source>
        <translation>crayonnée %1 fois</translation>
    </message>
    <message>
        <source>would become %1</source>
        <translation>deviendrait %1</translation>
    </message>
    <message>
        <source>up left</source>
        <translation>en haut à gauche</translation>
    </message>
    <message>
        <source>up</source>
        <translation>en haut</translation>
    </message>
    <message>
        <source>up right</source>
        <translation>en haut à droite</translation>
    </message>
    <message>
        <source>left</source>
        <translation>à gauche</translation>
    </message>
    <message>
        <source>itself</source>
        <translation>elle-même</translation>
    </message>
    <message>
        <source>right</source>
        <translation>à droite</translation>
    </message>
    <message>
        <source>down left</source>
        <translation>en bas à gauche</translation>
    </message>
    <message>
        <source>down</source>
        <translation>en bas</translation>
    </message>
    <message>
        <source>down right</source>
        <translation>en bas à droite</translation>
    </message>
    <message>
        <source>flips nothing</source>
        <translation>n’inverse rien</translation>
    </message>
    <message>
        <source>flips %1</source>
        <translation>inverse %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>changes %1</source>
        <translation>change %1</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>switch</source>
        <translation>interrupteur</translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>contrainte %1</translation>
    </message>
    <message>
        <source>cell %1</source>
        <translation>case %1</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>chiffre %1</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>impossible à satisfaire</translation>
    </message>
    <message>
        <source>pressed</source>
        <translation>jouée</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>exclue</translation>
    </message>
    <message>
        <source>to be ruled out</source>
        <translation>à exclure</translation>
    </message>
    <message>
        <source>open cells that reach it: %1</source>
        <translation>cases libres qui l’atteignent&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>pressed %n time(s)</source>
        <translation>
            <numerusform>jouée %n fois</numerusform>
            <numerusform>jouée %n fois</numerusform>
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
        <translation>restes de la chasse</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>The cross</source>
        <translation>La croix</translation>
    </message>
    <message>
        <source>A press flips a cell and its four neighbours: a cross. Find each lit cross and press its middle, until no cell is lit.</source>
        <translation>Un coup inverse une case et ses quatre voisines&#xa0;: une croix. Trouvez chaque croix allumée et appuyez sur son centre, jusqu’à tout éteindre.</translation>
    </message>
    <message>
        <source>First light</source>
        <translation>Première lueur</translation>
    </message>
    <message>
        <source>These five cells are lit. To win, leave no cell lit.</source>
        <translation>Ces cinq cases sont allumées. Pour gagner, éteignez tout.</translation>
    </message>
    <message>
        <source>A press flips a cell and its four neighbours. Click the middle of the cross.</source>
        <translation>Un coup inverse une case et ses quatre voisines. Cliquez sur le centre de la croix.</translation>
    </message>
    <message>
        <source>That flipped a different cross. Choose Undo to take it back: it costs nothing.</source>
        <translation>Ce coup a inversé une autre croix. Choisissez «&#xa0;Annuler&#xa0;» pour le reprendre&#xa0;: cela ne coûte rien.</translation>
    </message>
    <message>
        <source>Off centre</source>
        <translation>Décentrée</translation>
    </message>
    <message>
        <source>Find the middle of the cross and click it, or go there with the arrow keys and press Space. Wrong cell? Undo takes the press back at no cost.</source>
        <translation>Trouvez le centre de la croix et cliquez dessus, ou allez-y avec les flèches et appuyez sur Espace. Mauvaise case&#xa0;? «&#xa0;Annuler&#xa0;» reprend le coup sans pénalité.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Jumelles</translation>
    </message>
    <message>
        <source>Par and stars</source>
        <translation>Par et étoiles</translation>
    </message>
    <message>
        <source>Par is the fewest presses that clear a board. Here it is two, one for each cross. A win at par earns three stars.</source>
        <translation>Le par est le plus petit nombre de coups qui résout un plateau. Ici, c’est deux&#xa0;: un par croix. Gagner dans le par rapporte trois étoiles.</translation>
    </message>
    <message>
        <source>Find the middle of each cross, and press it.</source>
        <translation>Trouvez le centre de chaque croix et appuyez dessus.</translation>
    </message>
    <message>
        <source>Trio</source>
        <translation>Trio</translation>
    </message>
    <message>
        <source>Stuck? Hint goes from a nudge to the next cell, with the reason for it, and then to the whole plan. It says beforehand what it costs.</source>
        <translation>Vous bloquez&#xa0;? «&#xa0;Indice&#xa0;» donne d’abord une piste, puis la prochaine case avec sa raison, puis le plan entier. Son coût est annoncé à l’avance.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Moulinet</translation>
    </message>
    <message>
        <source>Crosses can touch. Start from the outside: a lit cell that sticks out is the tip of a cross, and its middle is right next to it.</source>
        <translation>Les croix peuvent se toucher. Partez de l’extérieur&#xa0;: une case allumée qui dépasse est la pointe d’une croix, dont le centre est juste à côté.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Grappe</translation>
    </message>
    <message>
        <source>Touching crosses make false ones between them, so work inwards from the tips. If the board gets into a mess, Restart sets it up again.</source>
        <translation>Des croix qui se touchent en forment de fausses entre elles&#xa0;: allez donc des pointes vers l’intérieur. Si le plateau s’embrouille, «&#xa0;Recommencer&#xa0;» le remet en place.</translation>
    </message>
    <message>
        <source>Edges and corners</source>
        <translation>Bords et coins</translation>
    </message>
    <message>
        <source>The border cuts a cross short. A press on an edge flips four cells in a T, and a press in a corner flips three in an L.</source>
        <translation>Le bord tronque la croix. Un coup sur un bord inverse quatre cases en T, et un coup dans un coin en inverse trois en L.</translation>
    </message>
    <message>
        <source>On the edge</source>
        <translation>Au bord</translation>
    </message>
    <message>
        <source>The border cuts a cross short. On this unlit practice board, press the ringed cell on the edge.</source>
        <translation>Le bord tronque la croix. Sur ce plateau d’essai éteint, appuyez sur la case entourée, au bord.</translation>
    </message>
    <message>
        <source>That is a T: a cross that has lost an arm. Now press the corner.</source>
        <translation>Voilà un T&#xa0;: une croix qui a perdu un bras. Appuyez maintenant sur le coin.</translation>
    </message>
    <message>
        <source>In a corner only three cells are left, in an L.</source>
        <translation>Dans un coin, il ne reste que trois cases, en L.</translation>
    </message>
    <message>
        <source>Your board is one T. Press the cell where its bar and its stem meet.</source>
        <translation>Votre plateau est un T. Appuyez sur la case où sa barre rejoint son pied.</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>Au coin</translation>
    </message>
    <message>
        <source>In a corner only three cells of the cross are left, in an L. Press the corner itself.</source>
        <translation>Dans un coin, il ne reste que trois cases de la croix, en L. Appuyez sur le coin lui-même.</translation>
    </message>
    <message>
        <source>One of each</source>
        <translation>Un de chaque</translation>
    </message>
    <message>
        <source>Zip</source>
        <translation>Fermeture éclair</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Boussole</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Salle comble</translation>
    </message>
    <message>
        <source>Four Ts fit together to fill this board. Which press can clear a corner without being in the corner?</source>
        <translation>Quatre T s’emboîtent pour remplir ce plateau. Quel coup peut éteindre un coin sans être dans le coin&#xa0;?</translation>
    </message>
    <message>
        <source>Photo corners</source>
        <translation>Coins photo</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenêtre</translation>
    </message>
    <message>
        <source>Overlapping crosses</source>
        <translation>Croix superposées</translation>
    </message>
    <message>
        <source>Where two crosses overlap, a cell flips twice and ends as it began. Look for crosses with pieces missing.</source>
        <translation>Là où deux croix se superposent, une case s’inverse deux fois et revient à son état de départ. Cherchez des croix incomplètes.</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>Lunettes</translation>
    </message>
    <message>
        <source>Watch two presses on an unlit board, and keep an eye on the cell between them.</source>
        <translation>Regardez deux coups sur un plateau éteint, et surveillez la case qui les sépare.</translation>
    </message>
    <message>
        <source>Both crosses reach the middle cell. It flipped twice, so it looks untouched.</source>
        <translation>Les deux croix atteignent la case du milieu. Inversée deux fois, elle semble intacte.</translation>
    </message>
    <message>
        <source>Your board is just that. Press the left cross, and the other becomes whole.</source>
        <translation>Votre plateau est exactement celui-là. Appuyez sur la croix de gauche, et l’autre se complète.</translation>
    </message>
    <message>
        <source>Now finish it.</source>
        <translation>À vous de finir.</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>En biais</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anneau</translation>
    </message>
    <message>
        <source>Pressing an unlit cell</source>
        <translation>Appuyer sur une case éteinte</translation>
    </message>
    <message>
        <source>Two presses side by side flip each other. So the cells to press can be unlit.</source>
        <translation>Deux coups côte à côte s’inversent l’un l’autre. Les cases à jouer peuvent donc être éteintes.</translation>
    </message>
    <message>
        <source>Press the two unlit cells inside the ring. Lighting a cell is often the way forward.</source>
        <translation>Appuyez sur les deux cases éteintes dans l’anneau. Allumer une case permet souvent d’avancer.</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Œil</translation>
    </message>
    <message>
        <source>A cell under three crosses flips three times, so it is lit again.</source>
        <translation>Une case couverte par trois croix s’inverse trois fois&#xa0;: elle est donc de nouveau allumée.</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Cloche</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Trou de serrure</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Treillis</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Crochets</translation>
    </message>
    <message>
        <source>Crosses that the border cuts short overlap too. A lit corner has only three presses that can reach it.</source>
        <translation>Les croix tronquées par le bord se superposent aussi. Seuls trois coups peuvent atteindre un coin allumé.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Escalier</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Order never matters</source>
        <translation>Peu importe l’ordre</translation>
    </message>
    <message>
        <source>The same presses give the same board in any order, and a second press undoes the first. So a plan is just a set of cells, each pressed once.</source>
        <translation>Les mêmes coups donnent le même plateau dans n’importe quel ordre, et un second coup sur la même case annule le premier. Un plan n’est donc qu’un ensemble de cases, jouées une fois chacune.</translation>
    </message>
    <message>
        <source>Any way round</source>
        <translation>Dans tous les sens</translation>
    </message>
    <message>
        <source>Watch one cell being pressed twice. The second press undoes the first.</source>
        <translation>Regardez une case jouée deux fois. Le second coup annule le premier.</translation>
    </message>
    <message>
        <source>All that counts is how often each cell flips. Press all four cells, in any order you like.</source>
        <translation>Seul compte le nombre de fois où chaque case s’inverse. Appuyez sur les quatre cases, dans l’ordre que vous voulez.</translation>
    </message>
    <message>
        <source>Spinning top</source>
        <translation>Toupie</translation>
    </message>
    <message>
        <source>Girder</source>
        <translation>Poutrelle</translation>
    </message>
    <message>
        <source>Planning in pencil</source>
        <translation>Prévoir au crayon</translation>
    </message>
    <message>
        <source>Since order never matters, you can plan first. Switch Pencil on and click the ringed cells, or right-click them.</source>
        <translation>Puisque l’ordre n’importe pas, vous pouvez d’abord faire un plan. Activez «&#xa0;Crayon&#xa0;» et cliquez sur les cases entourées, ou faites un clic droit dessus.</translation>
    </message>
    <message>
        <source>That was a real press. Choose Undo, and switch Pencil on first.</source>
        <translation>C’était un vrai coup. Choisissez «&#xa0;Annuler&#xa0;», et activez d’abord «&#xa0;Crayon&#xa0;».</translation>
    </message>
    <message>
        <source>The small square on each cell shows what it would become: all unlit. Pencil marks are free. Choose Press pencilled.</source>
        <translation>Le petit carré de chaque case montre ce qu’elle deviendrait&#xa0;: tout serait éteint. Crayonner est gratuit. Choisissez «&#xa0;Jouer le crayonné&#xa0;».</translation>
    </message>
    <message>
        <source>Nine lives</source>
        <translation>Neuf vies</translation>
    </message>
    <message>
        <source>A lit cell needs an odd number of flips, and an unlit cell an even number. Pencil a plan, and see what each cell would become.</source>
        <translation>Une case allumée doit s’inverser un nombre impair de fois, et une case éteinte un nombre pair. Crayonnez un plan et voyez ce que deviendrait chaque case.</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Crabe</translation>
    </message>
    <message>
        <source>Start with the press that you are surest of, wherever it is. What is left is a smaller puzzle.</source>
        <translation>Commencez par le coup le plus sûr, où qu’il soit. Ce qui reste est un puzzle plus petit.</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Joyau</translation>
    </message>
    <message>
        <source>Chasing the lights</source>
        <translation>La chasse aux lumières</translation>
    </message>
    <message>
        <source>Chase the lights down: press the cell below each lit cell of the top row, then do the same for the next row, and so on to the bottom.</source>
        <translation>Chassez les lumières vers le bas&#xa0;: appuyez sous chaque case allumée de la ligne du haut, faites de même pour la ligne suivante, et ainsi de suite jusqu’en bas.</translation>
    </message>
    <message>
        <source>Downhill</source>
        <translation>Descente</translation>
    </message>
    <message>
        <source>Here is a method. To clear a lit cell in row 1, press the cell just below it.</source>
        <translation>Voici une méthode. Pour éteindre une case allumée de la ligne 1, appuyez sur la case juste en dessous.</translation>
    </message>
    <message>
        <source>Row 1 is clear. Now do the same for row 2: press below each of its lit cells.</source>
        <translation>La ligne 1 est éteinte. Faites de même pour la ligne 2&#xa0;: appuyez sous chacune de ses cases allumées.</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>Chasing by yourself</source>
        <translation>À vous de chasser</translation>
    </message>
    <message>
        <source>That cell is not part of the chase. Choose Undo, then press just below the highest lit cells.</source>
        <translation>Cette case ne fait pas partie de la chasse. Choisissez «&#xa0;Annuler&#xa0;», puis appuyez juste sous les cases allumées les plus hautes.</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Chauve-souris</translation>
    </message>
    <message>
        <source>Finish a row before you start the next. A press below a row never disturbs the rows above that one.</source>
        <translation>Finissez une ligne avant de commencer la suivante. Un coup sous une ligne ne dérange jamais les lignes situées au-dessus de celle-ci.</translation>
    </message>
    <message>
        <source>Shirt</source>
        <translation>Chemise</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>Lance-pierre</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Écran</translation>
    </message>
    <message>
        <source>The board may look worse halfway down. Keep going: only the highest row with a lit cell matters.</source>
        <translation>À mi-chemin, le plateau peut sembler pire. Continuez&#xa0;: seule compte la plus haute ligne qui a une case allumée.</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>Domino</translation>
    </message>
    <message>
        <source>Chess piece</source>
        <translation>Pièce d’échecs</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Calice</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>Pagode</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>Trophée</translation>
    </message>
    <message>
        <source>Fixing the top row</source>
        <translation>Corriger la ligne du haut</translation>
    </message>
    <message>
        <source>Chase, look up each leftover on the method card, press those top cells, and chase again.</source>
        <translation>Chassez, cherchez chaque reste sur la fiche méthode, appuyez sur les cases du haut indiquées, puis chassez de nouveau.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Restes</translation>
    </message>
    <message>
        <source>A chase does not always clear the board. Try one on this practice copy: press below each lit cell, row by row.</source>
        <translation>Une chasse n’éteint pas toujours le plateau. Essayez sur cette copie d’essai&#xa0;: appuyez sous chaque case allumée, ligne par ligne.</translation>
    </message>
    <message>
        <source>Column 3 stays lit in the bottom row, with no row below to chase it from. That is a leftover.</source>
        <translation>La colonne 3 reste allumée dans la ligne du bas, sans ligne en dessous d’où la chasser. C’est un reste.</translation>
    </message>
    <message>
        <source>Now watch an unlit board: one press in the top row, in column 3, and then a chase. It ends in exactly that leftover.</source>
        <translation>Regardez maintenant un plateau éteint&#xa0;: un coup dans la ligne du haut, en colonne 3, puis une chasse. Elle aboutit exactement à ce reste.</translation>
    </message>
    <message>
        <source>So that press cancels the leftover. Back on your own board, press top cell 3 first.</source>
        <translation>Ce coup annule donc le reste. De retour sur votre plateau, appuyez d’abord sur la case 3 du haut.</translation>
    </message>
    <message>
        <source>Now chase. This time nothing is left.</source>
        <translation>Chassez maintenant. Cette fois, il ne reste rien.</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Pilier</translation>
    </message>
    <message>
        <source>Chase, fix, chase again</source>
        <translation>Chasser, corriger, rechasser</translation>
    </message>
    <message>
        <source>The board shows you its own leftovers. Chase it to the bottom.</source>
        <translation>Le plateau vous montre lui-même ses restes. Chassez jusqu’en bas.</translation>
    </message>
    <message>
        <source>The leftovers are in columns 2 and 4. The method card says which top cells each one needs: here, the same columns. Press them.</source>
        <translation>Les restes sont dans les colonnes 2 et 4. La fiche méthode indique les cases du haut qu’il faut pour chacun&#xa0;: ici, les mêmes colonnes. Appuyez dessus.</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>Ballon</translation>
    </message>
    <message>
        <source>Looking glass</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Reading the method card</source>
        <translation>Lire la fiche méthode</translation>
    </message>
    <message>
        <source>Every size has its own fix. First, see what a chase leaves on a practice copy: column 1.</source>
        <translation>Chaque taille a sa propre correction. Voyez d’abord ce qu’une chasse laisse sur une copie d’essai&#xa0;: la colonne 1.</translation>
    </message>
    <message>
        <source>Find the line for column 1 on the method card. On your own board, press the top cell that the line leads to.</source>
        <translation>Trouvez l’entrée de la colonne 1 sur la fiche méthode. Sur votre plateau, appuyez sur la case du haut qu’elle indique.</translation>
    </message>
    <message>
        <source>On this size a leftover in column 1 needs top cell 5. Choose Undo.</source>
        <translation>Pour cette taille, un reste en colonne 1 demande la case 5 du haut. Choisissez «&#xa0;Annuler&#xa0;».</translation>
    </message>
    <message>
        <source>Now chase.</source>
        <translation>Chassez maintenant.</translation>
    </message>
    <message>
        <source>Serpent</source>
        <translation>Serpent</translation>
    </message>
    <message>
        <source>Lone light</source>
        <translation>Lumière solitaire</translation>
    </message>
    <message>
        <source>Working out a method</source>
        <translation>Établir une méthode</translation>
    </message>
    <message>
        <source>You can work out the card for any size yourself. On an unlit board, press top cell 1 and chase.</source>
        <translation>Vous pouvez établir vous-même la fiche de n’importe quelle taille. Sur un plateau éteint, appuyez sur la case 1 du haut et chassez.</translation>
    </message>
    <message>
        <source>So top cell 1 changes the leftovers in columns 2 and 3.</source>
        <translation>La case 1 du haut change donc les restes des colonnes 2 et 3.</translation>
    </message>
    <message>
        <source>Start afresh, and do the same with top cell 2.</source>
        <translation>Repartez de zéro et faites de même avec la case 2 du haut.</translation>
    </message>
    <message>
        <source>Top cell 2 changes all three. Together with top cell 1, columns 2 and 3 cancel, and only column 1 is left. That is the card&apos;s first line.</source>
        <translation>La case 2 du haut change les trois. Avec la case 1 du haut, les colonnes 2 et 3 s’annulent, et il ne reste que la colonne 1. C’est la première entrée de la fiche.</translation>
    </message>
    <message>
        <source>Your board has one leftover, in column 1. Press top cells 1 and 2.</source>
        <translation>Votre plateau a un seul reste, en colonne 1. Appuyez sur les cases 1 et 2 du haut.</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Cerf-volant</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zigzag</translation>
    </message>
    <message>
        <source>The classic 5×5</source>
        <translation>Le 5×5 classique</translation>
    </message>
    <message>
        <source>A chase on a practice copy leaves columns 3, 4 and 5.</source>
        <translation>Une chasse sur une copie d’essai laisse les colonnes 3, 4 et 5.</translation>
    </message>
    <message>
        <source>The 5×5 card has lines only for columns 1, 2 and 4: the others go by themselves. So only column 4 counts here. Find its line, and press the top cell that the line leads to.</source>
        <translation>La fiche 5×5 n’a d’entrées que pour les colonnes 1, 2 et 4&#xa0;: les autres s’éteignent d’elles-mêmes. Seule la colonne 4 compte donc ici. Trouvez son entrée et appuyez sur la case du haut qu’elle indique.</translation>
    </message>
    <message>
        <source>A leftover in column 4 needs top cell 4. Choose Undo.</source>
        <translation>Un reste en colonne 4 demande la case 4 du haut. Choisissez «&#xa0;Annuler&#xa0;».</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>Torsade</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Dans le mille</translation>
    </message>
    <message>
        <source>Several leftovers</source>
        <translation>Plusieurs restes</translation>
    </message>
    <message>
        <source>A chase on a practice copy leaves columns 1, 2, 4 and 5.</source>
        <translation>Une chasse sur une copie d’essai laisse les colonnes 1, 2, 4 et 5.</translation>
    </message>
    <message>
        <source>Column 1 needs top cells 1 and 2, column 2 needs 1, and column 4 needs 4. Cell 1 comes up twice, so it cancels: press only 2 and 4.</source>
        <translation>La colonne 1 demande les cases 1 et 2 du haut, la colonne 2 demande la 1, et la colonne 4 la 4. La case 1 revient deux fois, donc elle s’annule&#xa0;: n’appuyez que sur 2 et 4.</translation>
    </message>
    <message>
        <source>Palm tree</source>
        <translation>Palmier</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Comète</translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation>Motifs neutres</translation>
    </message>
    <message>
        <source>A quiet pattern is a set of presses that changes nothing. Add one to a plan, drop the cells pressed twice, and you have another plan, perhaps a shorter one.</source>
        <translation>Un motif neutre est un ensemble de coups qui ne change rien. Ajoutez-en un à un plan, retirez les cases jouées deux fois, et vous obtenez un autre plan, peut-être plus court.</translation>
    </message>
    <message>
        <source>Whisper</source>
        <translation>Murmure</translation>
    </message>
    <message>
        <source>A chase clears this board, but it takes three presses, and par is one.</source>
        <translation>Une chasse éteint ce plateau, mais en trois coups, alors que le par est de un.</translation>
    </message>
    <message>
        <source>Here are those three and one more, on an unlit board. Together they change nothing: they are a quiet pattern.</source>
        <translation>Voici ces trois coups et un de plus, sur un plateau éteint. Ensemble, ils ne changent rien&#xa0;: c’est un motif neutre.</translation>
    </message>
    <message>
        <source>So the fourth press alone does what the other three do. Press it.</source>
        <translation>Le quatrième coup fait donc à lui seul ce que font les trois autres. Jouez-le.</translation>
    </message>
    <message>
        <source>Hush</source>
        <translation>Chut</translation>
    </message>
    <message>
        <source>Spool</source>
        <translation>Bobine</translation>
    </message>
    <message>
        <source>On this size any top row works: press whichever top cells you like, and a chase clears the board. Look for the start that makes the shortest plan.</source>
        <translation>Pour cette taille, toute ligne du haut convient&#xa0;: appuyez sur les cases du haut que vous voulez, et une chasse éteint le plateau. Cherchez le départ qui donne le plan le plus court.</translation>
    </message>
    <message>
        <source>Clothes peg</source>
        <translation>Pince à linge</translation>
    </message>
    <message>
        <source>Bobbin</source>
        <translation>Fuseau</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Portail</translation>
    </message>
    <message>
        <source>On 5×5, top cells 1, 3, 5 start a quiet pattern. So do 2, 3, 4 and 1, 2, 4, 5. Add each in turn to a top row that works, and keep the shortest chase.</source>
        <translation>En 5×5, les cases 1, 3, 5 du haut amorcent un motif neutre, tout comme 2, 3, 4 et 1, 2, 4, 5. Ajoutez chacun tour à tour à une ligne du haut qui convient, et gardez la chasse la plus courte.</translation>
    </message>
    <message>
        <source>A shorter plan</source>
        <translation>Un plan plus court</translation>
    </message>
    <message>
        <source>A plain chase clears this board in 13 presses, but par is 7.</source>
        <translation>Une simple chasse éteint ce plateau en 13 coups, mais le par est de 7.</translation>
    </message>
    <message>
        <source>On 5×5, top cells 1, 3 and 5 start a quiet pattern: after the chase, nothing has changed.</source>
        <translation>En 5×5, les cases 1, 3 et 5 du haut amorcent un motif neutre&#xa0;: après la chasse, rien n’a changé.</translation>
    </message>
    <message>
        <source>So a top row that works still works with those cells added, and its chase may be shorter. Press them.</source>
        <translation>Une ligne du haut qui convient le fait donc encore avec ces cases en plus, et sa chasse peut être plus courte. Appuyez dessus.</translation>
    </message>
    <message>
        <source>Tuning fork</source>
        <translation>Diapason</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulipe</translation>
    </message>
    <message>
        <source>Cauldron</source>
        <translation>Chaudron</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>Long and tall</source>
        <translation>En long et en large</translation>
    </message>
    <message>
        <source>You can chase in any direction. Start from a short side and run along the board: there are fewer cells to get right at the start.</source>
        <translation>On peut chasser dans toutes les directions. Partez d’un petit côté et parcourez le plateau&#xa0;: il y a moins de cases à trouver au départ.</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>Mèche</translation>
    </message>
    <message>
        <source>Chase sideways: press the cell to the right of the first lit cell, and go on. If one is left over, the plan starts with the leftmost cell.</source>
        <translation>Chassez de côté&#xa0;: appuyez à droite de la première case allumée, et continuez. S’il en reste une, le plan commence par la case la plus à gauche.</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Rails</translation>
    </message>
    <message>
        <source>Chasing sideways</source>
        <translation>Chasser de côté</translation>
    </message>
    <message>
        <source>You can chase in any direction. From a short side there are fewer cells to get right at the start. Press to the right of each lit cell, column by column.</source>
        <translation>On peut chasser dans toutes les directions. Depuis un petit côté, il y a moins de cases à trouver au départ. Appuyez à droite de chaque case allumée, colonne par colonne.</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Colline</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>Viaduc</translation>
    </message>
    <message>
        <source>Buckle</source>
        <translation>Boucle</translation>
    </message>
    <message>
        <source>Airship</source>
        <translation>Dirigeable</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Chaîne</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>On this size any top row works, and there are 64. The shortest plan here is symmetric, so only eight are worth trying.</source>
        <translation>Pour cette taille, toute ligne du haut convient, et il y en a 64. Ici, le plan le plus court est symétrique&#xa0;: seules huit valent d’être essayées.</translation>
    </message>
    <message>
        <source>Larger boards</source>
        <translation>Grands plateaux</translation>
    </message>
    <message>
        <source>The method card works on every size. A symmetric board with no quiet pattern has a symmetric plan, so half of the top row tells you the rest.</source>
        <translation>La fiche méthode marche pour toutes les tailles. Un plateau symétrique sans motif neutre a un plan symétrique&#xa0;: la moitié de la ligne du haut vous donne donc la suite.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Cadre</translation>
    </message>
    <message>
        <source>A larger board</source>
        <translation>Un plateau plus grand</translation>
    </message>
    <message>
        <source>The method is the same on any size. A chase on a practice copy leaves columns 1, 2, 5 and 6.</source>
        <translation>La méthode est la même pour toutes les tailles. Une chasse sur une copie d’essai laisse les colonnes 1, 2, 5 et 6.</translation>
    </message>
    <message>
        <source>Add up those four lines of the card. Top cells 3 and 4 come up twice and cancel, which leaves 1 and 6. Press them.</source>
        <translation>Additionnez ces quatre entrées de la fiche. Les cases 3 et 4 du haut reviennent deux fois et s’annulent&#xa0;: il reste 1 et 6. Appuyez dessus.</translation>
    </message>
    <message>
        <source>Dumbbell</source>
        <translation>Haltère</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Patio</translation>
    </message>
    <message>
        <source>Casket</source>
        <translation>Coffret</translation>
    </message>
    <message>
        <source>Porthole</source>
        <translation>Hublot</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mosaïque</translation>
    </message>
    <message>
        <source>Without the card</source>
        <translation>Sans la fiche</translation>
    </message>
    <message>
        <source>With no card, find what each top cell does. On an unlit 8×8, top cell 1 and a chase leave only column 5.</source>
        <translation>Sans fiche, cherchez l’effet de chaque case du haut. Sur un 8×8 éteint, la case 1 du haut puis une chasse ne laissent que la colonne 5.</translation>
    </message>
    <message>
        <source>The board is the same in a mirror, so top cell 8 must leave only column 4.</source>
        <translation>Le plateau est le même dans un miroir&#xa0;: la case 8 du haut ne laisse donc forcément que la colonne 4.</translation>
    </message>
    <message>
        <source>A chase on a practice copy leaves just those two columns.</source>
        <translation>Une chasse sur une copie d’essai laisse justement ces deux colonnes.</translation>
    </message>
    <message>
        <source>Press the two top cells that cancel them.</source>
        <translation>Appuyez sur les deux cases du haut qui les annulent.</translation>
    </message>
    <message>
        <source>Medal</source>
        <translation>Médaille</translation>
    </message>
    <message>
        <source>Rose window</source>
        <translation>Rosace</translation>
    </message>
    <message>
        <source>Mandala</source>
        <translation>Mandala</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Cœur</translation>
    </message>
    <message>
        <source>A picture gives way like any other board. A chase on a practice copy leaves columns 2 and 6.</source>
        <translation>Une image se résout comme tout autre plateau. Une chasse sur une copie d’essai laisse les colonnes 2 et 6.</translation>
    </message>
    <message>
        <source>Look both up on the card, and press their top cells.</source>
        <translation>Cherchez-les toutes deux sur la fiche et appuyez sur leurs cases du haut.</translation>
    </message>
    <message>
        <source>Now chase. When the board is clear, the picture comes back.</source>
        <translation>Chassez maintenant. Une fois le plateau éteint, l’image revient.</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Maison</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Mélodie</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantôme</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ancre</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>Sourire</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <translation>Voilier</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Canard</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Éléphant</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Sapin</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Fusée</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Lights out</source>
        <translation>Extinction des feux</translation>
    </message>
    <message>
        <source>Wrapped edges</source>
        <translation>Bords raccordés</translation>
    </message>
    <message>
        <source>Here the edges join: a cross that runs off one side comes back on the opposite side. Every press flips five cells.</source>
        <translation>Ici, les bords se rejoignent&#xa0;: une croix qui sort d’un côté revient par le côté opposé. Chaque coup inverse cinq cases.</translation>
    </message>
    <message>
        <source>Round the back</source>
        <translation>Par-derrière</translation>
    </message>
    <message>
        <source>Here the edges join, as the marks around the board show. Press this corner, and see where its cross goes.</source>
        <translation>Ici, les bords se rejoignent, comme le montrent les repères autour du plateau. Appuyez sur ce coin et voyez où va sa croix.</translation>
    </message>
    <message>
        <source>Two of its arms came back on the opposite sides.</source>
        <translation>Deux de ses bras sont revenus par les côtés opposés.</translation>
    </message>
    <message>
        <source>On your board, the lone cell on the right is the missing arm of a cross. Press the middle of that cross.</source>
        <translation>Sur votre plateau, la case isolée à droite est le bras manquant d’une croix. Appuyez sur le centre de cette croix.</translation>
    </message>
    <message>
        <source>Far corners</source>
        <translation>Coins lointains</translation>
    </message>
    <message>
        <source>A press in a corner reaches across both joins, into two other corners.</source>
        <translation>Un coup dans un coin franchit les deux raccords et atteint deux autres coins.</translation>
    </message>
    <message>
        <source>Seam</source>
        <translation>Couture</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>Ceinture</translation>
    </message>
    <message>
        <source>Wallpaper</source>
        <translation>Papier peint</translation>
    </message>
    <message>
        <source>With no border, whole crosses can fill this board. Place them a knight&apos;s move apart: two cells one way and one to the side.</source>
        <translation>Sans bord, des croix entières peuvent remplir ce plateau. Espacez-les d’un saut de cavalier&#xa0;: deux cases dans un sens et une de côté.</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Donut</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonales</translation>
    </message>
    <message>
        <source>Here a press flips a cell and the four cells that touch its corners: an X instead of a cross.</source>
        <translation>Ici, un coup inverse une case et les quatre cases qui touchent ses coins&#xa0;: un X au lieu d’une croix.</translation>
    </message>
    <message>
        <source>X marks the spot</source>
        <translation>Le X du trésor</translation>
    </message>
    <message>
        <source>Here a press flips a cell and the four that touch its corners: an X. Press the middle.</source>
        <translation>Ici, un coup inverse une case et les quatre qui touchent ses coins&#xa0;: un X. Appuyez sur le centre.</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>Rogné</translation>
    </message>
    <message>
        <source>An X at the border</source>
        <translation>Un X au bord</translation>
    </message>
    <message>
        <source>The border cuts an X short too: to three cells on an edge, and to two in a corner.</source>
        <translation>Le bord tronque aussi un X&#xa0;: il reste trois cases sur un bord, et deux dans un coin.</translation>
    </message>
    <message>
        <source>Press the cell that each of the three shapes belongs to.</source>
        <translation>Pour chacune des trois formes, appuyez sur la case dont elle provient.</translation>
    </message>
    <message>
        <source>Stitches</source>
        <translation>Point de croix</translation>
    </message>
    <message>
        <source>Think of a chessboard: a press only flips cells of its own kind of square. So this is two separate puzzles, woven together.</source>
        <translation>Pensez à un échiquier&#xa0;: un coup n’inverse que des cases de sa propre couleur d’échiquier. Ce sont donc deux puzzles distincts, entrelacés.</translation>
    </message>
    <message>
        <source>Argyle</source>
        <translation>Jacquard</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>Bulle</translation>
    </message>
    <message>
        <source>Wreath</source>
        <translation>Guirlande</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>Trois couleurs</translation>
    </message>
    <message>
        <source>Here a press moves each cell of its cross one step on: unlit, lit, diamond, unlit again. A plan may press a cell twice, but never three times.</source>
        <translation>Ici, un coup fait avancer d’un cran chaque case de sa croix&#xa0;: éteinte, allumée, losange, puis éteinte. Un plan peut jouer une case deux fois, mais jamais trois.</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Losanges</translation>
    </message>
    <message>
        <source>Here a press moves each cell of its cross one step on. Watch three presses: lit, diamond, and unlit again.</source>
        <translation>Ici, un coup fait avancer d’un cran chaque case de sa croix. Regardez trois coups&#xa0;: allumée, losange, puis de nouveau éteinte.</translation>
    </message>
    <message>
        <source>A diamond is one step from unlit, so one press clears this cross.</source>
        <translation>Un losange est à un cran de s’éteindre&#xa0;: un seul coup éteint donc cette croix.</translation>
    </message>
    <message>
        <source>Double step</source>
        <translation>Double pas</translation>
    </message>
    <message>
        <source>Pressing twice</source>
        <translation>Appuyer deux fois</translation>
    </message>
    <message>
        <source>A lit cell is two steps from unlit. Press the middle of the lit cross twice.</source>
        <translation>Une case allumée est à deux crans de s’éteindre. Appuyez deux fois sur le centre de la croix allumée.</translation>
    </message>
    <message>
        <source>The diamonds need only one press. All three count towards par.</source>
        <translation>Les losanges ne demandent qu’un coup. Les trois coups comptent dans le par.</translation>
    </message>
    <message>
        <source>Brooch</source>
        <translation>Broche</translation>
    </message>
    <message>
        <source>Where two diamond crosses overlap, the cell needs two steps, so it shows as lit.</source>
        <translation>Là où deux croix de losanges se superposent, il faut deux crans à la case&#xa0;: elle apparaît donc allumée.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Bouclier</translation>
    </message>
    <message>
        <source>Jewel box</source>
        <translation>Écrin</translation>
    </message>
    <message>
        <source>Chasing in three colours</source>
        <translation>Chasser en trois couleurs</translation>
    </message>
    <message>
        <source>The top row still comes first. Here it needs its two corners.</source>
        <translation>La ligne du haut vient toujours en premier. Ici, il lui faut ses deux coins.</translation>
    </message>
    <message>
        <source>Now chase: press once below a diamond, and twice below a lit cell.</source>
        <translation>Chassez maintenant&#xa0;: appuyez une fois sous un losange, et deux fois sous une case allumée.</translation>
    </message>
    <message>
        <source>Crown jewels</source>
        <translation>Joyaux de la Couronne</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Trous</translation>
    </message>
    <message>
        <source>A hole has no cell: it cannot be pressed, and it cuts a cross short as the border does.</source>
        <translation>Un trou n’a pas de case&#xa0;: on ne peut pas appuyer dessus, et il tronque une croix comme le fait le bord.</translation>
    </message>
    <message>
        <source>Missing arm</source>
        <translation>Bras manquant</translation>
    </message>
    <message>
        <source>So these four cells are a whole cross, less the arm that the hole takes. Press its middle.</source>
        <translation>Ces quatre cases sont donc une croix entière, moins le bras que prend le trou. Appuyez sur son centre.</translation>
    </message>
    <message>
        <source>Round table</source>
        <translation>Table ronde</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Impasse</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Impasses</translation>
    </message>
    <message>
        <source>Holes make dead ends. Only two presses reach each framed cell: its own, and the one above it.</source>
        <translation>Les trous créent des impasses. Seuls deux coups atteignent chaque case encadrée&#xa0;: le sien et celui du dessus.</translation>
    </message>
    <message>
        <source>So work from the dead ends inwards. These three presses clear the bottom three rows.</source>
        <translation>Allez donc des impasses vers l’intérieur. Ces trois coups éteignent les trois lignes du bas.</translation>
    </message>
    <message>
        <source>Two crosses are left, each cut short. Press their middles.</source>
        <translation>Il reste deux croix, toutes deux tronquées. Appuyez sur leurs centres.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Îles</translation>
    </message>
    <message>
        <source>No press reaches from one island to another, so each is a small puzzle of its own.</source>
        <translation>Aucun coup ne passe d’une île à l’autre&#xa0;: chacune est donc un petit puzzle à part.</translation>
    </message>
    <message>
        <source>Four windows</source>
        <translation>Quatre fenêtres</translation>
    </message>
    <message>
        <source>Lozenge</source>
        <translation>Carreau</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Cibles</translation>
    </message>
    <message>
        <source>Match the target instead of clearing the board. Treat each cell with a small square as a light to put out.</source>
        <translation>Reproduisez la cible au lieu d’éteindre le plateau. Traitez chaque case portant un petit carré comme une lumière à éteindre.</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Allumage</translation>
    </message>
    <message>
        <source>Here the board must match a target. Each cell that is still wrong has a small square, which shows what it must become.</source>
        <translation>Ici, le plateau doit reproduire une cible. Chaque case encore fausse porte un petit carré, qui montre ce qu’elle doit devenir.</translation>
    </message>
    <message>
        <source>Lit or not, the wrong cells form a cross. Press its middle.</source>
        <translation>Allumées ou non, les cases fausses forment une croix. Appuyez sur son centre.</translation>
    </message>
    <message>
        <source>Chequers</source>
        <translation>Damier</translation>
    </message>
    <message>
        <source>This way up</source>
        <translation>Vers le haut</translation>
    </message>
    <message>
        <source>Chasing to a target</source>
        <translation>Chasser vers une cible</translation>
    </message>
    <message>
        <source>Sand glass</source>
        <translation>Sablier</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Négatif</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Liens</translation>
    </message>
    <message>
        <source>Each switch has wires of its own: a press changes its cell and those that its arrows point to.</source>
        <translation>Chaque interrupteur a ses propres fils&#xa0;: un coup change sa case et celles que désignent ses flèches.</translation>
    </message>
    <message>
        <source>Wires</source>
        <translation>Fils électriques</translation>
    </message>
    <message>
        <source>Here there is no cross. A press changes its own cell, and each cell that its arrows point to.</source>
        <translation>Ici, pas de croix. Un coup change sa propre case et chaque case que désignent ses flèches.</translation>
    </message>
    <message>
        <source>One cell is wired to exactly the other light. Press it.</source>
        <translation>Une case est reliée exactement à l’autre lumière. Appuyez dessus.</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Cascade</translation>
    </message>
    <message>
        <source>Following the arrows</source>
        <translation>Suivre les flèches</translation>
    </message>
    <message>
        <source>No arrow points at the framed cell, so only its own press can change it. It is lit: press it.</source>
        <translation>Aucune flèche ne désigne la case encadrée&#xa0;: seul son propre coup peut donc la changer. Elle est allumée&#xa0;: appuyez dessus.</translation>
    </message>
    <message>
        <source>That one is settled, so its arrows no longer count. Now the next cell has only its own press left. Follow the arrows on in that way.</source>
        <translation>Celle-ci est réglée, ses flèches ne comptent donc plus. Il ne reste à la case suivante que son propre coup. Continuez à suivre les flèches ainsi.</translation>
    </message>
    <message>
        <source>Fairy ring</source>
        <translation>Ronde des fées</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Hors d’atteinte</translation>
    </message>
    <message>
        <source>The cell with the padlock cannot be pressed. Only the arrows that point at it can change it.</source>
        <translation>On ne peut pas appuyer sur la case au cadenas. Seules les flèches qui la désignent peuvent la changer.</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>Leviers</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>Tableau électrique</translation>
    </message>
    <message>
        <source>All that you know still works, with &quot;wrong&quot; in place of &quot;lit&quot;. Chase down: press below each cell that has a small square.</source>
        <translation>Tout ce que vous savez vaut encore, avec «&#xa0;fausse&#xa0;» au lieu d’«&#xa0;allumée&#xa0;». Chassez vers le bas&#xa0;: appuyez sous chaque case qui porte un petit carré.</translation>
    </message>
    <message>
        <source>From T to L</source>
        <translation>Du T au L</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Verrous</translation>
    </message>
    <message>
        <source>Find a light that only one open cell can still change. If it is lit, press that cell. If it is unlit, rule the cell out.</source>
        <translation>Trouvez une lumière qu’une seule case libre peut encore changer. Si elle est allumée, jouez cette case. Si elle est éteinte, excluez la case.</translation>
    </message>
    <message>
        <source>Three locks</source>
        <translation>Trois verrous</translation>
    </message>
    <message>
        <source>This is a logic puzzle: it has one answer, and you never need to guess. A cell with a padlock cannot be pressed, but its light must still go out.</source>
        <translation>Voici un puzzle logique&#xa0;: il a une seule solution, et vous n’avez jamais à deviner. Une case à cadenas ne peut pas être jouée, mais sa lumière doit quand même s’éteindre.</translation>
    </message>
    <message>
        <source>Each light is a clue. Ask which cells can still change it.</source>
        <translation>Chaque lumière est une contrainte. Demandez-vous quelles cases peuvent encore la changer.</translation>
    </message>
    <message>
        <source>A pressed cell keeps a dot, and is settled. A cell that you have not settled is open.</source>
        <translation>Une case jouée garde un point&#xa0;: elle est décidée. Une case que vous n’avez pas décidée est libre.</translation>
    </message>
    <message>
        <source>Unlit lights are clues too. To rule out a cell, right-click it, or switch on Rule out and click it.</source>
        <translation>Les lumières éteintes sont aussi des contraintes. Pour exclure une case, faites un clic droit dessus, ou activez «&#xa0;Exclure&#xa0;» et cliquez dessus.</translation>
    </message>
    <message>
        <source>Your turn. Look at each clue with a letter: what does it need, and which open cells reach it?</source>
        <translation>À vous. Regardez chaque contrainte marquée d’une lettre&#xa0;: que demande-t-elle, et quelles cases libres l’atteignent&#xa0;?</translation>
    </message>
    <message>
        <source>Back door</source>
        <translation>Porte dérobée</translation>
    </message>
    <message>
        <source>No lit light has a last chance yet. Start from an unlit one that has only one open cell.</source>
        <translation>Aucune lumière allumée n’en est encore à sa dernière chance. Partez d’une lumière éteinte qui n’a qu’une case libre.</translation>
    </message>
    <message>
        <source>Latch</source>
        <translation>Loquet</translation>
    </message>
    <message>
        <source>Deadbolt</source>
        <translation>Double tour</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Chambre forte</translation>
    </message>
    <message>
        <source>Good cheer</source>
        <translation>Bonne humeur</translation>
    </message>
    <message>
        <source>The presses of this one draw a picture.</source>
        <translation>Ici, les coups forment un dessin.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>Exactly so many presses must reach a number. At 0, rule out its open cells. If it needs all of them, press them all.</source>
        <translation>Un chiffre doit être atteint par exactement autant de coups. À 0, excluez ses cases libres. S’il les lui faut toutes, jouez-les toutes.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Zéro</translation>
    </message>
    <message>
        <source>A number says exactly how many presses must reach that light, from the cell itself and its neighbours. It counts down as you press.</source>
        <translation>Un chiffre dit exactement combien de coups doivent atteindre cette lumière, depuis la case elle-même et ses voisines. Il diminue à mesure que vous jouez.</translation>
    </message>
    <message>
        <source>A 0 is the best place to start. Drag with the right button to rule out several cells.</source>
        <translation>Un 0 est le meilleur point de départ. Glissez avec le bouton droit pour exclure plusieurs cases.</translation>
    </message>
    <message>
        <source>Full count</source>
        <translation>Le compte est bon</translation>
    </message>
    <message>
        <source>All needed</source>
        <translation>Toutes nécessaires</translation>
    </message>
    <message>
        <source>A high number in a corner or on an edge has few cells to draw on.</source>
        <translation>Un grand chiffre dans un coin ou au bord dispose de peu de cases.</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Compte à rebours</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Décompte</translation>
    </message>
    <message>
        <source>When the numbers have told you all they can, go on with the plain lights.</source>
        <translation>Quand les chiffres ont tout dit, continuez avec les lumières ordinaires.</translation>
    </message>
    <message>
        <source>Abacus</source>
        <translation>Boulier</translation>
    </message>
    <message>
        <source>Valentine</source>
        <translation>Saint-Valentin</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Interrupteurs</translation>
    </message>
    <message>
        <source>A switch has no light, so it is no clue. The lights next to it tell you whether to press it.</source>
        <translation>Un interrupteur n’a pas de lumière&#xa0;: ce n’est donc pas une contrainte. Les lumières voisines vous disent s’il faut le jouer.</translation>
    </message>
    <message>
        <source>Push button</source>
        <translation>Bouton-poussoir</translation>
    </message>
    <message>
        <source>A circle is a switch: a cell with no light. Pressing it changes its neighbours as usual, but it gives you no clue.</source>
        <translation>Un cercle est un interrupteur&#xa0;: une case sans lumière. Le jouer change ses voisines comme d’habitude, mais il ne donne aucune contrainte.</translation>
    </message>
    <message>
        <source>A switch counts towards a number like any other cell.</source>
        <translation>Pour un chiffre, un interrupteur compte comme toute autre case.</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Sonnette</translation>
    </message>
    <message>
        <source>Fuse box</source>
        <translation>Boîte à fusibles</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Tableau de bord</translation>
    </message>
    <message>
        <source>Control room</source>
        <translation>Salle de contrôle</translation>
    </message>
    <message>
        <source>Rainy day</source>
        <translation>Jour de pluie</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>Exactement une</translation>
    </message>
    <message>
        <source>A lit light with two open cells takes exactly one of them. Another clue that both reach gets that one press, whichever it is.</source>
        <translation>Une lumière allumée qui a deux cases libres en demande exactement une. Une autre contrainte que toutes deux atteignent reçoit ce coup, quel qu’il soit.</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>L’une ou l’autre</translation>
    </message>
    <message>
        <source>Start with single clues. What does A need, and which open cells reach it?</source>
        <translation>Commencez par une contrainte à la fois. Que demande A, et quelles cases libres l’atteignent&#xa0;?</translation>
    </message>
    <message>
        <source>Now no single clue decides anything. Look at two together.</source>
        <translation>À présent, aucune contrainte ne décide rien à elle seule. Regardez-en deux ensemble.</translation>
    </message>
    <message>
        <source>Coin toss</source>
        <translation>Tirage au sort</translation>
    </message>
    <message>
        <source>Rule out every cell that you can. The marks show you which clues have only two open cells left.</source>
        <translation>Excluez toutes les cases que vous pouvez. Les marques montrent quelles contraintes n’ont plus que deux cases libres.</translation>
    </message>
    <message>
        <source>Fork in the road</source>
        <translation>Bifurcation</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Bascule</translation>
    </message>
    <message>
        <source>Heads or tails</source>
        <translation>Pile ou face</translation>
    </message>
    <message>
        <source>Tea time</source>
        <translation>L’heure du thé</translation>
    </message>
    <message>
        <source>Both or neither</source>
        <translation>Les deux ou aucune</translation>
    </message>
    <message>
        <source>An unlit light with two open cells takes both or neither. Another clue that both reach gets two presses from them, or none.</source>
        <translation>Une lumière éteinte qui a deux cases libres demande les deux, ou aucune. Une autre contrainte que toutes deux atteignent en reçoit deux coups, ou aucun.</translation>
    </message>
    <message>
        <source>Hand in hand</source>
        <translation>Main dans la main</translation>
    </message>
    <message>
        <source>Tandem</source>
        <translation>Tandem</translation>
    </message>
    <message>
        <source>Duet</source>
        <translation>Duo</translation>
    </message>
    <message>
        <source>Mittens</source>
        <translation>Moufles</translation>
    </message>
    <message>
        <source>Bookends</source>
        <translation>Serre-livres</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>Rappel</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>A low number limits the presses in the cells that it shares. The number next to it may have to get the rest elsewhere.</source>
        <translation>Un petit chiffre limite les coups dans les cases qu’il partage. Le chiffre voisin devra peut-être trouver le reste ailleurs.</translation>
    </message>
    <message>
        <source>Rations</source>
        <translation>Rationnement</translation>
    </message>
    <message>
        <source>Small change</source>
        <translation>Petite monnaie</translation>
    </message>
    <message>
        <source>Short supply</source>
        <translation>Pénurie</translation>
    </message>
    <message>
        <source>Tight budget</source>
        <translation>Budget serré</translation>
    </message>
    <message>
        <source>Last crumb</source>
        <translation>Dernière miette</translation>
    </message>
    <message>
        <source>Good night</source>
        <translation>Bonne nuit</translation>
    </message>
    <message>
        <source>Logic in blocks</source>
        <translation>Logique en blocs</translation>
    </message>
    <message>
        <source>A press changes a 3×3 block, so clues share many cells. Look for a clue whose open cells all reach another.</source>
        <translation>Un coup change un bloc de 3×3&#xa0;: les contraintes partagent donc beaucoup de cases. Cherchez-en une dont toutes les cases libres atteignent une même autre contrainte.</translation>
    </message>
    <message>
        <source>Fair share</source>
        <translation>Juste part</translation>
    </message>
    <message>
        <source>Exact share</source>
        <translation>Part exacte</translation>
    </message>
    <message>
        <source>Here a press changes a whole 3×3 block, corners too.</source>
        <translation>Ici, un coup change tout un bloc de 3×3, coins compris.</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>Patchwork</translation>
    </message>
    <message>
        <source>Odd socks</source>
        <translation>Chaussettes dépareillées</translation>
    </message>
    <message>
        <source>Odd or even</source>
        <translation>Pair ou impair</translation>
    </message>
    <message>
        <source>Quilt</source>
        <translation>Courtepointe</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>Foule</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Sommet</translation>
    </message>
    <message>
        <source>Three clues</source>
        <translation>Trois contraintes</translation>
    </message>
    <message>
        <source>When two clues decide nothing, note what they do say, such as one of these two. Then take that to a third clue.</source>
        <translation>Quand deux contraintes ne décident rien, notez ce qu’elles disent tout de même, par exemple «&#xa0;l’une de ces deux cases&#xa0;». Puis appliquez-le à une troisième.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Relais</translation>
    </message>
    <message>
        <source>Now even two clues decide nothing. Look at three together.</source>
        <translation>À présent, même deux contraintes ne décident rien. Regardez-en trois ensemble.</translation>
    </message>
    <message>
        <source>Pass it on</source>
        <translation>Faites passer</translation>
    </message>
    <message>
        <source>Tongs</source>
        <translation>Pincettes</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>Tenaille</translation>
    </message>
    <message>
        <source>Nutcracker</source>
        <translation>Casse-noisette</translation>
    </message>
    <message>
        <source>Long way round</source>
        <translation>Grand détour</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Orage</translation>
    </message>
    <message>
        <source>Add up, or suppose</source>
        <translation>Additionner ou supposer</translation>
    </message>
    <message>
        <source>Add up what three clues need, odd or even. Or suppose that a cell is pressed, and see whether a clue breaks.</source>
        <translation>Additionnez ce que demandent trois contraintes&#xa0;: pair ou impair. Ou supposez qu’une case est jouée, et voyez si une contrainte devient impossible.</translation>
    </message>
    <message>
        <source>Head count</source>
        <translation>L’appel</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>L’intrus</translation>
    </message>
    <message>
        <source>Spare part</source>
        <translation>Pièce de rechange</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>Supposons</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Et si</translation>
    </message>
    <message>
        <source>Blind alley</source>
        <translation>Cul-de-sac</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Carrefour</translation>
    </message>
    <message>
        <source>Where you are stuck, list the few ways to meet two clues, and try each on a third.</source>
        <translation>Si vous bloquez, listez les quelques façons de satisfaire deux contraintes, et essayez chacune sur une troisième.</translation>
    </message>
    <message>
        <source>Detective</source>
        <translation>Détective</translation>
    </message>
    <message>
        <source>Riddle</source>
        <translation>Énigme</translation>
    </message>
    <message>
        <source>Logic with holes</source>
        <translation>Logique à trous</translation>
    </message>
    <message>
        <source>Start beside the holes, where few cells reach a light.</source>
        <translation>Commencez près des trous, là où peu de cases atteignent une lumière.</translation>
    </message>
    <message>
        <source>Potholes</source>
        <translation>Nids-de-poule</translation>
    </message>
    <message>
        <source>A hole has no cell, so a light beside one has fewer cells that reach it.</source>
        <translation>Un trou n’a pas de case&#xa0;: une lumière voisine est donc atteinte par moins de cases.</translation>
    </message>
    <message>
        <source>Sieve</source>
        <translation>Passoire</translation>
    </message>
    <message>
        <source>Atoll</source>
        <translation>Atoll</translation>
    </message>
    <message>
        <source>Pebble</source>
        <translation>Galet</translation>
    </message>
    <message>
        <source>Quarters</source>
        <translation>Quartiers</translation>
    </message>
    <message>
        <source>Gone fishing</source>
        <translation>Partie de pêche</translation>
    </message>
    <message>
        <source>Logic round the edges</source>
        <translation>Logique sans bords</translation>
    </message>
    <message>
        <source>The edges join, so there is no corner to start from. Begin at the numbers, and follow each clue across the joins.</source>
        <translation>Les bords se rejoignent&#xa0;: il n’y a donc pas de coin d’où partir. Commencez par les chiffres, et suivez chaque contrainte d’un bord à l’autre.</translation>
    </message>
    <message>
        <source>Over the edge</source>
        <translation>Par-dessus bord</translation>
    </message>
    <message>
        <source>Here the edges join, so five cells reach every light.</source>
        <translation>Ici, les bords se rejoignent&#xa0;: cinq cases atteignent donc chaque lumière.</translation>
    </message>
    <message>
        <source>This clue is also reached from the opposite side.</source>
        <translation>Cette contrainte est aussi atteinte depuis le côté opposé.</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>Tour du monde</translation>
    </message>
    <message>
        <source>Date line</source>
        <translation>Antiméridien</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Orbite</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>Mappemonde</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Tourbillon</translation>
    </message>
    <message>
        <source>A pressed cell keeps a dot, and only the dots count. A longer win earns two stars, and you can go on from it to look for par. A win with help earns one.</source>
        <translation>Une case jouée garde un point, et seuls les points comptent. Une victoire plus longue rapporte deux étoiles, et vous pouvez continuer de là pour chercher le par. Une victoire avec aide en rapporte une.</translation>
    </message>
    <message>
        <source>A second press on a cell takes its dot away, and only the dots count. So trying a press costs nothing.</source>
        <translation>Un second coup sur une case lui retire son point, et seuls les points comptent. Essayer un coup ne coûte donc rien.</translation>
    </message>
    <message>
        <source>Chase again. Many of your presses will cancel in pairs. Only the dots that are left count, so the first chase cost you nothing.</source>
        <translation>Chassez de nouveau. Beaucoup de vos coups s’annuleront deux à deux. Seuls les points qui restent comptent&#xa0;: la première chasse ne vous a donc rien coûté.</translation>
    </message>
    <message>
        <source>The card works here, but look first: every cell has an even number of lit neighbours. What would pressing all the lit cells do?</source>
        <translation>La fiche marche ici, mais regardez d’abord&#xa0;: chaque case a un nombre pair de voisines allumées. Et si vous appuyiez sur toutes les cases allumées&#xa0;?</translation>
    </message>
    <message>
        <source>Filling the board</source>
        <translation>Remplir le plateau</translation>
    </message>
    <message>
        <source>Cover each lit cell exactly once, with crosses, Ts and Ls. Start in a corner, where few shapes fit.</source>
        <translation>Couvrez chaque case allumée exactement une fois, avec des croix, des T et des L. Commencez par un coin, où peu de formes tiennent.</translation>
    </message>
    <message>
        <source>When every cell is lit, no shape stands out. Think of tiles instead, which cover each cell once. Start in a corner, where few shapes fit.</source>
        <translation>Quand tout est allumé, aucune forme ne ressort. Pensez plutôt à un carrelage, qui couvre chaque case une fois. Commencez par un coin, où peu de formes tiennent.</translation>
    </message>
    <message>
        <source>One T and one L fill the rest.</source>
        <translation>Un T et un L remplissent ce qui reste.</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexagones</translation>
    </message>
    <message>
        <source>A press changes a hexagon and the six around it: a flower of seven, which the rim may cut short.</source>
        <translation>Un coup change un hexagone et les six qui l’entourent&#xa0;: une fleur de sept cases, que le bord peut rogner.</translation>
    </message>
    <message>
        <source>Blossom</source>
        <translation>Floraison</translation>
    </message>
    <message>
        <source>A press changes a hexagon and the six around it. Here is a whole flower of seven. Press its middle.</source>
        <translation>Un coup change un hexagone et les six qui l’entourent. Voici une fleur entière de sept cases. Appuyez sur son centre.</translation>
    </message>
    <message>
        <source>The rim cuts a flower short: to five cells at a side, and to four at a corner. One press is left.</source>
        <translation>Le bord rogne la fleur&#xa0;: il lui reste cinq cases sur un côté, et quatre dans un coin. Encore un coup.</translation>
    </message>
    <message>
        <source>Wing cases</source>
        <translation>Élytres</translation>
    </message>
    <message>
        <source>Flowers side by side</source>
        <translation>Fleurs côte à côte</translation>
    </message>
    <message>
        <source>Watch two presses side by side on an unlit board.</source>
        <translation>Regardez deux coups côte à côte sur un plateau éteint.</translation>
    </message>
    <message>
        <source>The flowers share four cells, which flipped twice. Two arcs are left, and the presses lie between them.</source>
        <translation>Les fleurs ont quatre cases en commun, inversées deux fois. Il reste deux arcs, et les coups sont entre les deux.</translation>
    </message>
    <message>
        <source>Your board has two such pairs of arcs. Press the two cells inside the upper pair.</source>
        <translation>Votre plateau a deux paires d’arcs de ce genre. Appuyez sur les deux cases à l’intérieur de la paire du haut.</translation>
    </message>
    <message>
        <source>The other pair is slanted. Find its two presses.</source>
        <translation>L’autre paire est en biais. Trouvez ses deux coups.</translation>
    </message>
    <message>
        <source>Beeline</source>
        <translation>À vol d’abeille</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Rayon de miel</translation>
    </message>
    <message>
        <source>Whole flowers fill this board, and none overlaps another. At the rim, a flower has only one way to fit.</source>
        <translation>Des fleurs entières remplissent ce plateau, sans se superposer. Au bord, une fleur n’a qu’une façon de tenir.</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Flocon</translation>
    </message>
    <message>
        <source>Press all seven cells of one flower, and nearly everything cancels. What is left is a flower again, spread twice as wide.</source>
        <translation>Appuyez sur les sept cases d’une fleur, et presque tout s’annule. Ce qui reste est encore une fleur, deux fois plus étalée.</translation>
    </message>
    <message>
        <source>Worker bee</source>
        <translation>Ouvrière</translation>
    </message>
    <message>
        <source>Seven presses reach a light in the middle, five at a side and four at a corner. So start at the rim, where the clues say most.</source>
        <translation>Sept coups atteignent une lumière au milieu, cinq sur un côté et quatre dans un coin. Commencez donc par le bord, où les contraintes en disent le plus.</translation>
    </message>
    <message>
        <source>Queen bee</source>
        <translation>Reine des abeilles</translation>
    </message>
    <message>
        <source>Inside a corner</source>
        <translation>Au creux d’un coin</translation>
    </message>
    <message>
        <source>Every press that reaches a corner also reaches the hexagon just inside it. So look at those two together.</source>
        <translation>Tout coup qui atteint un coin atteint aussi l’hexagone voisin vers l’intérieur. Regardez donc les deux ensemble.</translation>
    </message>
    <message>
        <source>Hive mind</source>
        <translation>Esprit de ruche</translation>
    </message>
    <message>
        <source>Two hexagons that touch share four cells. When you are stuck, look for a clue whose open cells all reach its neighbour.</source>
        <translation>Deux hexagones qui se touchent ont quatre cases en commun. Si vous bloquez, cherchez une contrainte dont toutes les cases libres atteignent sa voisine.</translation>
    </message>
    <message>
        <source>The card works here too. But before you chase, count each cell&apos;s lit neighbours.</source>
        <translation>La fiche marche ici aussi. Mais avant de chasser, comptez les voisines allumées de chaque case.</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symétrie</translation>
    </message>
    <message>
        <source>Each of these boards is the same in a mirror, and so is its shortest plan. Find one press, and you have found its mirror image too.</source>
        <translation>Chacun de ces plateaux est identique dans un miroir, tout comme son plan le plus court. Trouvez un coup, et vous avez aussi son reflet.</translation>
    </message>
    <message>
        <source>This board is the same in a mirror. Such a board often has a plan that is too, so try each press on both sides. Start with these two.</source>
        <translation>Ce plateau est identique dans un miroir. Un tel plateau a souvent un plan qui l’est aussi&#xa0;: essayez donc chaque coup des deux côtés. Commencez par ces deux-là.</translation>
    </message>
    <message>
        <source>What is left is symmetric again: one more pair, and one press on the middle line.</source>
        <translation>Ce qui reste est encore symétrique&#xa0;: une autre paire, et un coup sur l’axe du milieu.</translation>
    </message>
    <message>
        <source>On 4×4, the eight border cells between the corners are a quiet pattern. Win with a chase, then go on and press those eight: each that was pressed cancels.</source>
        <translation>En 4×4, les huit cases du bord entre les coins forment un motif neutre. Gagnez par une chasse, puis continuez et appuyez sur ces huit cases&#xa0;: celles qui étaient déjà jouées s’annulent.</translation>
    </message>
    <message>
        <source>The plan for a target can have a quiet pattern in it too. This size has 16 plans, and two of them are at par.</source>
        <translation>Le plan pour une cible peut lui aussi contenir un motif neutre. Cette taille a 16 plans, dont deux atteignent le par.</translation>
    </message>
    <message>
        <source>On this size, chase from left to right and note which rows stay lit. Press the left cells of the same rows, and chase again.</source>
        <translation>Pour cette taille, chassez de gauche à droite et notez les lignes qui restent allumées. Appuyez sur les cases de gauche de ces mêmes lignes, puis chassez de nouveau.</translation>
    </message>
    <message>
        <source>A whole row of presses flips each cell of the next row once. Press the middle row, and look at what is left.</source>
        <translation>Une ligne entière de coups inverse une fois chaque case de la ligne voisine. Jouez la ligne du milieu, et regardez ce qui reste.</translation>
    </message>
    <message>
        <source>One method for all</source>
        <translation>Une méthode pour tout</translation>
    </message>
    <message>
        <source>Every rule has its method card. Chase in the order that it shows, look up the leftovers, press those starting cells, and chase again.</source>
        <translation>Chaque règle a sa fiche méthode. Chassez dans l’ordre qu’elle montre, cherchez-y les restes, appuyez sur les cases de départ indiquées, puis chassez de nouveau.</translation>
    </message>
    <message>
        <source>Try the plan of the level before, one size up: the corners and a ring. Then look at what is left.</source>
        <translation>Essayez le plan du niveau précédent, une taille au-dessus&#xa0;: les coins et un anneau. Regardez ensuite ce qui reste.</translation>
    </message>
    <message>
        <source>Clear the border first, with an L in each corner and a T on each side. Five presses in the middle do the rest.</source>
        <translation>Éteignez d’abord le bord, avec un L dans chaque coin et un T sur chaque côté. Cinq coups au milieu finissent le travail.</translation>
    </message>
    <message>
        <source>Chasing practice</source>
        <translation>Exercices de chasse</translation>
    </message>
    <message>
        <source>Leftovers practice</source>
        <translation>Exercices sur les restes</translation>
    </message>
    <message>
        <source>Quiet pattern practice</source>
        <translation>Exercices sur les motifs neutres</translation>
    </message>
    <message>
        <source>Bridges and chains</source>
        <translation>Ponts et chaînes</translation>
    </message>
    <message>
        <source>Ornaments</source>
        <translation>Ornements</translation>
    </message>
    <message>
        <source>A picture gives way to the same method as any board: chase, read the leftovers, press the starting cells and chase again.</source>
        <translation>Une image se résout par la même méthode que tout plateau&#xa0;: chassez, lisez les restes, appuyez sur les cases de départ et chassez de nouveau.</translation>
    </message>
    <message>
        <source>The framed gap is a hole. It has no light, and a press beside it does not reach across.</source>
        <translation>L’espace encadré est un trou. Il n’a pas de lumière, et un coup joué à côté ne le franchit pas.</translation>
    </message>
    <message>
        <source>Working down like that is called chasing. Start at the highest row with a lit cell, and finish each row before the next. Lights that stay in the bottom row are called leftovers, but this board leaves none.</source>
        <translation>Descendre ainsi s’appelle chasser. Partez de la plus haute ligne qui a une case allumée, et finissez chaque ligne avant la suivante. Les lumières qui demeurent dans la ligne du bas s’appellent des restes, mais ce plateau n’en laisse aucun.</translation>
    </message>
    <message>
        <source>A straight line of presses reaches most cells beside it twice. What does it do to the line itself, and to its two ends?</source>
        <translation>Une ligne droite de coups atteint deux fois la plupart des cases qui la longent. Que fait-elle à la ligne elle-même, et à ses deux bouts&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>Free pla&amp;y</source>
        <translation>Jeu &amp;libre</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>Ni&amp;veaux</translation>
    </message>
    <message>
        <source>&amp;Daily puzzle</source>
        <translation>Puzzle du &amp;jour</translation>
    </message>
    <message>
        <source>Daily &amp;calendar</source>
        <translation>&amp;Calendrier des puzzles du jour</translation>
    </message>
    <message>
        <source>The &amp;game in play</source>
        <translation>&amp;Partie en cours</translation>
    </message>
    <message>
        <source>&amp;Back to the game before</source>
        <translation>Retour à la partie d’&amp;avant</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Pre&amp;vious puzzle</source>
        <translation>Puzzle précé&amp;dent</translation>
    </message>
    <message>
        <source>Ne&amp;xt puzzle</source>
        <translation>Puzzle &amp;suivant</translation>
    </message>
    <message>
        <source>Pac&amp;ks</source>
        <translation>Rec&amp;ueils</translation>
    </message>
    <message>
        <source>&amp;Save the pack</source>
        <translation>&amp;Enregistrer le recueil</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>Export the &amp;board…</source>
        <translation>Exporter le &amp;plateau…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Export the pac&amp;k…</source>
        <translation>Exporter le &amp;recueil…</translation>
    </message>
    <message>
        <source>Export the p&amp;lan…</source>
        <translation>Exporter le p&amp;lan…</translation>
    </message>
    <message>
        <source>Save a &amp;worksheet as PDF…</source>
        <translation>Enregistrer une &amp;feuille d’exercices en PDF…</translation>
    </message>
    <message>
        <source>&amp;Print a worksheet…</source>
        <translation>&amp;Imprimer une feuille d’exercices…</translation>
    </message>
    <message>
        <source>Pr&amp;ogress</source>
        <translation>Pr&amp;ogrès</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Pre&amp;ss the cell</source>
        <translation>Appuyer &amp;sur la case</translation>
    </message>
    <message>
        <source>Pe&amp;ncil the cell</source>
        <translation>Cra&amp;yonner la case</translation>
    </message>
    <message>
        <source>Pencil &amp;with the left button</source>
        <translation>Crayonner avec le bouton &amp;gauche</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Crayon</translation>
    </message>
    <message>
        <source>Press &amp;the pencilled cells</source>
        <translation>&amp;Jouer les cases crayonnées</translation>
    </message>
    <message>
        <source>Press pencilled</source>
        <translation>Jouer le crayonné</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Haut</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>&amp;Bas</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Gauche</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Droite</translation>
    </message>
    <message>
        <source>&amp;Copy the board</source>
        <translation>&amp;Copier le plateau</translation>
    </message>
    <message>
        <source>Copy the p&amp;lan</source>
        <translation>Copier le &amp;plan</translation>
    </message>
    <message>
        <source>Copy the pu&amp;zzle for a chat</source>
        <translation>Copier le pu&amp;zzle pour une messagerie</translation>
    </message>
    <message>
        <source>Copy the pac&amp;k for a chat</source>
        <translation>Copier le recueil pour une &amp;messagerie</translation>
    </message>
    <message>
        <source>&amp;Paste a board</source>
        <translation>Co&amp;ller un plateau</translation>
    </message>
    <message>
        <source>Solve or &amp;edit a board</source>
        <translation>Rés&amp;oudre ou modifier un plateau</translation>
    </message>
    <message>
        <source>&amp;Add the board to a pack…</source>
        <translation>Ajouter le plateau à &amp;un recueil…</translation>
    </message>
    <message>
        <source>Add to a pack…</source>
        <translation>Ajouter au recueil…</translation>
    </message>
    <message>
        <source>A little &amp;more help</source>
        <translation>Un peu plus d’&amp;aide</translation>
    </message>
    <message>
        <source>&amp;Hint: the next cell, and why</source>
        <translation>&amp;Indice&#xa0;: la prochaine case, et pourquoi</translation>
    </message>
    <message>
        <source>Show the whole &amp;plan</source>
        <translation>Afficher tout le &amp;plan</translation>
    </message>
    <message>
        <source>Make the &amp;next press for me</source>
        <translation>&amp;Jouer le prochain coup pour moi</translation>
    </message>
    <message>
        <source>Press for me</source>
        <translation>Jouer pour moi</translation>
    </message>
    <message>
        <source>Play &amp;back the plan, or pause</source>
        <translation>&amp;Dérouler le plan, ou mettre en pause</translation>
    </message>
    <message>
        <source>&amp;Stop the search, playback or lesson</source>
        <translation>A&amp;rrêter la recherche, la lecture ou la leçon</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>&amp;Keep searching</source>
        <translation>&amp;Continuer à chercher</translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation>Chercher encore</translation>
    </message>
    <message>
        <source>&amp;Review the game…</source>
        <translation>&amp;Bilan de la partie…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Next step of the &amp;lesson</source>
        <translation>Étape suivante de la &amp;leçon</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>Zoom to &amp;fit</source>
        <translation>&amp;Ajuster à la fenêtre</translation>
    </message>
    <message>
        <source>Show the coach &amp;panel</source>
        <translation>Afficher le &amp;panneau du coach</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>&amp;Black and white tiles</source>
        <translation>Tuiles en &amp;noir et blanc</translation>
    </message>
    <message>
        <source>Show the &amp;clock</source>
        <translation>Afficher le &amp;chrono</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>Réduire les ani&amp;mations</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Touches</translation>
    </message>
    <message>
        <source>&amp;About Fliptile</source>
        <translation>À &amp;propos de Fliptile</translation>
    </message>
    <message>
        <source>Recen&amp;t work</source>
        <translation>&amp;Travaux récents</translation>
    </message>
    <message>
        <source>Daily logic &amp;puzzle</source>
        <translation>Puzzle lo&amp;gique du jour</translation>
    </message>
    <message>
        <source>Rule &amp;out the cell</source>
        <translation>&amp;Exclure la case</translation>
    </message>
    <message>
        <source>Rule out all that reaches a &amp;0</source>
        <translation>Exclure tout ce qui atteint un &amp;0</translation>
    </message>
    <message>
        <source>Rule out with the left &amp;button</source>
        <translation>Exclure avec le &amp;bouton gauche</translation>
    </message>
    <message>
        <source>Rule out</source>
        <translation>Exclure</translation>
    </message>
    <message>
        <source>Go back to the last r&amp;ight position</source>
        <translation>Re&amp;venir à la dernière position correcte</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Practise this &amp;technique</source>
        <translation>S’&amp;exercer à cette technique</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>S’exercer</translation>
    </message>
    <message>
        <source>Nud&amp;ge: where to look</source>
        <translation>Pis&amp;te&#xa0;: où regarder</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Son</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>%n press(es), par %1, in %2</source>
        <translation>
            <numerusform>%n coup, par %1, en %2</numerusform>
            <numerusform>%n coups, par %1, en %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es), par %1, in %2, with help</source>
        <translation>
            <numerusform>%n coup, par %1, en %2, avec aide</numerusform>
            <numerusform>%n coups, par %1, en %2, avec aide</numerusform>
        </translation>
    </message>
    <message>
        <source>Fliptile daily %1</source>
        <translation>Fliptile du jour %1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Série&#xa0;: %n jour</numerusform>
            <numerusform>Série&#xa0;: %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Fliptile logic %1</source>
        <translation>Fliptile logique %1</translation>
    </message>
    <message>
        <source>Solved in %1, with help</source>
        <translation>Résolu en %1, avec aide</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Résolu en %1</translation>
    </message>
</context>
<context>
    <name>ExportForms</name>
    <message>
        <source>Fliptile game, with its history</source>
        <translation>Partie Fliptile, avec son historique</translation>
    </message>
    <message>
        <source>Contest answer</source>
        <translation>Réponse de concours</translation>
    </message>
    <message>
        <source>PNG picture with the plan</source>
        <translation>Image PNG avec le plan</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>SVG picture with the plan</source>
        <translation>Image SVG avec le plan</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>Image SVG</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Copied the board: %1</source>
        <translation>Plateau copié&#xa0;: %1</translation>
    </message>
    <message>
        <source>Copied the best plan so far, which is not proven</source>
        <translation>Meilleur plan trouvé copié&#xa0;; il n’est pas prouvé optimal</translation>
    </message>
    <message>
        <source>Copied the plan</source>
        <translation>Plan copié</translation>
    </message>
    <message>
        <source>Export the board</source>
        <translation>Exporter le plateau</translation>
    </message>
    <message>
        <source>Export the pack</source>
        <translation>Exporter le recueil</translation>
    </message>
    <message>
        <source>Export the plan</source>
        <translation>Exporter le plan</translation>
    </message>
    <message>
        <source>%1 plan</source>
        <translation>%1 plan</translation>
    </message>
    <message>
        <source>Copied the puzzle. Pasting it into Fliptile opens it</source>
        <translation>Puzzle copié. Collez-le dans Fliptile pour l’ouvrir</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n puzzle(s). Pasting the text into Fliptile opens the pack</source>
        <translation>
            <numerusform>%n puzzle copié. Collez le texte dans Fliptile pour ouvrir le recueil</numerusform>
            <numerusform>%n puzzles copiés. Collez le texte dans Fliptile pour ouvrir le recueil</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>Rien n’a été copié. %1</translation>
    </message>
    <message>
        <source>Nothing was exported. For a PDF, save a worksheet.</source>
        <translation>Rien n’a été exporté. Pour un PDF, enregistrez une feuille d’exercices.</translation>
    </message>
    <message>
        <source>Nothing was exported: the list of types has none for .%1 files.</source>
        <translation>Rien n’a été exporté&#xa0;: la liste n’a aucun type pour les fichiers .%1.</translation>
    </message>
    <message>
        <source>Nothing was exported. %1 Choose the type “%2” instead.</source>
        <translation>Rien n’a été exporté. %1 Choisissez plutôt le type «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The boards were exported, but the type “%1” has dropped titles. “%2” keeps them.</source>
        <translation>Les plateaux ont été exportés, mais le type «&#xa0;%1&#xa0;» a perdu des titres. «&#xa0;%2&#xa0;» les conserve.</translation>
    </message>
    <message>
        <source>The exported plan is the best so far. It is not proven optimal.</source>
        <translation>Le plan exporté est le meilleur trouvé. Il n’est pas prouvé optimal.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Remplacer le fichier&#xa0;?</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>puzzles</source>
        <translation>puzzles</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>%1 (cell %2 in a spreadsheet)</source>
        <translation>%1 (cellule %2 dans un tableur)</translation>
    </message>
    <message>
        <source>the board has more than %1 rows, past the limit of %2</source>
        <translation>le plateau a plus de %1 lignes, au-delà de la limite de %2</translation>
    </message>
    <message>
        <source>the board has more than %1 columns, past the limit of %2</source>
        <translation>le plateau a plus de %1 colonnes, au-delà de la limite de %2</translation>
    </message>
    <message>
        <source>the header %1 is past the limit of %2</source>
        <translation>l’en-tête %1 dépasse la limite de %2</translation>
    </message>
    <message>
        <source>row %1 has %2, row 1 has %3</source>
        <translation>la ligne %1 du plateau a %2, la ligne 1 en a %3</translation>
    </message>
    <message>
        <source>board %1 is %2, the given size is %3</source>
        <translation>le plateau %1 fait %2, la taille indiquée est %3</translation>
    </message>
    <message>
        <source>line %1 and %2 more: %3</source>
        <translation>ligne %1 du texte et %2 de plus&#xa0;: %3</translation>
    </message>
    <message>
        <source>A board needs at least one row and one column, and %1 has none.</source>
        <translation>Un plateau doit avoir au moins une ligne et une colonne, ce qui n’est pas le cas de %1.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for %3.</source>
        <translation>%1 dépasse la limite de %2 pour %3.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for wrapped edges.</source>
        <translation>%1 dépasse la limite de %2 pour les bords raccordés.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a board with holes.</source>
        <translation>%1 dépasse la limite de %2 pour un plateau à trous.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2.</source>
        <translation>%1 dépasse la limite de %2.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>three colours</source>
        <translation>trois couleurs</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>%1 couleurs</translation>
    </message>
    <message>
        <source>Per-cell shapes and links name their own cells, so the edges cannot wrap.</source>
        <translation>Les formes par case et les liens désignent eux-mêmes leurs cases&#xa0;: les bords ne peuvent donc pas être raccordés.</translation>
    </message>
    <message>
        <source>the board has a hole in %1, and the target has none</source>
        <translation>le plateau a un trou en %1, mais pas la cible</translation>
    </message>
    <message>
        <source>the target has a hole in %1, and the board has none</source>
        <translation>la cible a un trou en %1, mais pas le plateau</translation>
    </message>
    <message>
        <source>No %1 board has par %2: none needs more than %3.</source>
        <translation>Aucun plateau %1 n’a un par de %2&#xa0;: aucun ne demande plus de %3.</translation>
    </message>
    <message>
        <source>No %1 board with par %2 was found. Try a lower par or another seed.</source>
        <translation>Aucun plateau %1 avec un par de %2 n’a été trouvé. Essayez un par plus bas ou une autre graine.</translation>
    </message>
    <message>
        <source>With this goal and these rules, every %1 board is already solved or unsolvable.</source>
        <translation>Avec ce but et ces règles, tout plateau %1 est déjà résolu ou insoluble.</translation>
    </message>
    <message>
        <source>The search for a puzzle was stopped.</source>
        <translation>La recherche d’un puzzle a été arrêtée.</translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation>1 case</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 cases</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 ligne</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 lignes</translation>
    </message>
    <message>
        <source>1 board</source>
        <translation>1 plateau</translation>
    </message>
    <message>
        <source>%1 boards</source>
        <translation>%1 plateaux</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 of different sizes</source>
        <translation>%1 de tailles différentes</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>with %1 the cells are digits, and no other symbol can be the lit one</source>
        <translation>avec %1, les cases sont des chiffres, et aucun autre symbole ne peut signifier «&#xa0;allumée&#xa0;»</translation>
    </message>
    <message>
        <source>the file does not give a shape for each cell</source>
        <translation>le fichier ne donne pas de forme pour chaque case</translation>
    </message>
    <message>
        <source>board %1: %2</source>
        <translation>plateau %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>a cell holds %1, which needs %2</source>
        <translation>une case contient %1, ce qui demande %2</translation>
    </message>
    <message>
        <source>the board has only holes</source>
        <translation>le plateau n’a que des trous</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1 du texte&#xa0;: %2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>ligne %1 du texte, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>the input is past the limit of %1 MiB</source>
        <translation>les données dépassent la limite de %1 Mio</translation>
    </message>
    <message>
        <source>reading was stopped</source>
        <translation>la lecture a été arrêtée</translation>
    </message>
    <message>
        <source>there is not enough memory to read this file</source>
        <translation>il n’y a pas assez de mémoire pour lire ce fichier</translation>
    </message>
    <message>
        <source>this is a random seed of Flip, which only Flip can deal; copy the game ID instead</source>
        <translation>c’est une graine aléatoire de Flip, que seul Flip sait utiliser&#xa0;; copiez plutôt l’ID de la partie</translation>
    </message>
    <message>
        <source>the last hex digit has bits past the last cell</source>
        <translation>le dernier chiffre hexadécimal a des bits au-delà de la dernière case</translation>
    </message>
    <message>
        <source>found %1, expected a hex digit</source>
        <translation>trouvé&#xa0;: %1&#xa0;; attendu&#xa0;: un chiffre hexadécimal</translation>
    </message>
    <message>
        <source>found %1, expected a width and a height such as 5x5</source>
        <translation>trouvé&#xa0;: %1&#xa0;; attendu&#xa0;: une largeur et une hauteur, comme 5x5</translation>
    </message>
    <message>
        <source>the presses of this Flip ID have no one shape, and need links. %1</source>
        <translation>les coups de cet ID Flip n’ont pas tous la même forme et demandent des liens. %1</translation>
    </message>
    <message>
        <source>the Flip ID&apos;s matrix has length %1, but its size needs %2 hex digits</source>
        <translation>la matrice de l’ID Flip est de longueur %1, mais sa taille demande %2 chiffres hexadécimaux</translation>
    </message>
    <message>
        <source>the Flip ID&apos;s grid has length %1, but its size needs %2 hex digits</source>
        <translation>la grille de l’ID Flip est de longueur %1, mais sa taille demande %2 chiffres hexadécimaux</translation>
    </message>
    <message>
        <source>this line is no Flip ID, and was left out</source>
        <translation>cette ligne n’est pas un ID Flip et a été ignorée</translation>
    </message>
    <message>
        <source>found %1, expected a Flip ID of the form WxH:MATRIX,GRID</source>
        <translation>trouvé&#xa0;: %1&#xa0;; attendu&#xa0;: un ID Flip de la forme WxH:MATRIX,GRID</translation>
    </message>
    <message>
        <source>found %1, expected KEY:LENGTH:VALUE; the save may be cut short</source>
        <translation>trouvé&#xa0;: %1&#xa0;; attendu&#xa0;: KEY:LENGTH:VALUE&#xa0;; la sauvegarde est peut-être tronquée</translation>
    </message>
    <message>
        <source>the value has length %1, but its line says %2; the save is damaged or cut short</source>
        <translation>la valeur est de longueur %1, mais sa ligne indique %2&#xa0;; la sauvegarde est endommagée ou tronquée</translation>
    </message>
    <message>
        <source>found the move %1, expected a press on the %2 board</source>
        <translation>trouvé&#xa0;: le coup %1&#xa0;; attendu&#xa0;: un coup sur le plateau %2</translation>
    </message>
    <message>
        <source>move %1 is on %2, which cannot be pressed</source>
        <translation>le coup %1 est en %2, où l’on ne peut pas appuyer</translation>
    </message>
    <message>
        <source>the moves on the far side of this restart were left out</source>
        <translation>les coups situés de l’autre côté de ce recommencement ont été ignorés</translation>
    </message>
    <message>
        <source>the text around the saved game was left out</source>
        <translation>le texte autour de la sauvegarde a été ignoré</translation>
    </message>
    <message>
        <source>the save has %1 twice; a file holds one saved game</source>
        <translation>la sauvegarde contient deux fois %1&#xa0;; un fichier ne contient qu’une partie</translation>
    </message>
    <message>
        <source>the save has no %1 line; it may be cut short</source>
        <translation>la sauvegarde n’a pas de ligne %1&#xa0;; elle est peut-être tronquée</translation>
    </message>
    <message>
        <source>the save has version %1, expected version 1</source>
        <translation>la sauvegarde est en version %1&#xa0;; attendu&#xa0;: la version 1</translation>
    </message>
    <message>
        <source>this is a save of the game %1, not of Flip</source>
        <translation>c’est une sauvegarde du jeu %1, pas de Flip</translation>
    </message>
    <message>
        <source>the save&apos;s NSTATES is %1, but its moves make %2; it is damaged or cut short</source>
        <translation>NSTATES vaut %1 dans la sauvegarde, mais ses coups donnent %2&#xa0;; elle est endommagée ou tronquée</translation>
    </message>
    <message>
        <source>found STATEPOS %1, expected 1 to %2</source>
        <translation>trouvé&#xa0;: STATEPOS %1&#xa0;; attendu&#xa0;: de 1 à %2</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>une chaîne</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2</source>
        <translation>&quot;%1&quot; doit être %2</translation>
    </message>
    <message>
        <source>the key %1 is unknown</source>
        <translation>la clé %1 est inconnue</translation>
    </message>
    <message>
        <source>puzzle %1: %2</source>
        <translation>puzzle %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>a list with a string of digits for each row</source>
        <translation>une liste avec une chaîne de chiffres par ligne</translation>
    </message>
    <message>
        <source>%1, or a list of rows</source>
        <translation>%1, ou une liste de lignes</translation>
    </message>
    <message>
        <source>a list of rows of the board&apos;s size, %1</source>
        <translation>une liste de lignes à la taille du plateau, %1</translation>
    </message>
    <message>
        <source>in the target, %1</source>
        <translation>dans la cible, %1</translation>
    </message>
    <message>
        <source>a list of places for each of the board&apos;s places, which number %1</source>
        <translation>une liste de positions pour chacune des positions du plateau, au nombre de %1</translation>
    </message>
    <message>
        <source>the links of place %1 (%2): %3</source>
        <translation>les liens de la position %1 (%2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>there are %1, past the limit of %2 for this size</source>
        <translation>il y en a %1, au-delà de la limite de %2 pour cette taille</translation>
    </message>
    <message>
        <source>a hole cannot be pressed, so its list must be empty</source>
        <translation>on ne peut pas appuyer sur un trou, sa liste doit donc être vide</translation>
    </message>
    <message>
        <source>each must be a place on the board, from 0 to %1</source>
        <translation>chacun doit être une position du plateau, de 0 à %1</translation>
    </message>
    <message>
        <source>place %1 is a hole</source>
        <translation>la position %1 est un trou</translation>
    </message>
    <message>
        <source>a list for each row, with a string of nine 0s and 1s for each cell</source>
        <translation>une liste par ligne, avec pour chaque case une chaîne de neuf 0 ou 1</translation>
    </message>
    <message>
        <source>the stencil in row %1, column %2 reaches past the edge</source>
        <translation>le pochoir en ligne %1, colonne %2 dépasse du bord</translation>
    </message>
    <message>
        <source>&quot;links&quot; stand instead of a &quot;shape&quot;, so one of the two must go</source>
        <translation>&quot;links&quot; remplace &quot;shape&quot;&#xa0;: il faut retirer l’un des deux</translation>
    </message>
    <message>
        <source>&quot;stencils&quot; need the shape &quot;per-cell&quot;</source>
        <translation>&quot;stencils&quot; demande la forme &quot;per-cell&quot;</translation>
    </message>
    <message>
        <source>a list of [row, column] pairs on the %1 board, counted from 0</source>
        <translation>une liste de paires [ligne, colonne] sur le plateau %1, comptées à partir de 0</translation>
    </message>
    <message>
        <source>a number from 0 to the number of moves</source>
        <translation>un nombre entre 0 et le nombre de coups</translation>
    </message>
    <message>
        <source>this .fliptile file is damaged or cut short: %1</source>
        <translation>ce fichier .fliptile est endommagé ou tronqué&#xa0;: %1</translation>
    </message>
    <message>
        <source>this .fliptile file has version %1, from a newer Fliptile; this one reads up to version %2</source>
        <translation>ce fichier .fliptile est en version %1, d’un Fliptile plus récent&#xa0;; celui-ci lit jusqu’à la version %2</translation>
    </message>
    <message>
        <source>a whole number from 1 up</source>
        <translation>un nombre entier à partir de 1</translation>
    </message>
    <message>
        <source>a list of one or more puzzles</source>
        <translation>une liste d’au moins un puzzle</translation>
    </message>
    <message>
        <source>a file with a &quot;history&quot; must have exactly one puzzle</source>
        <translation>un fichier avec &quot;history&quot; doit contenir exactement un puzzle</translation>
    </message>
    <message>
        <source>this bracket is never closed; the file may be cut short</source>
        <translation>ce crochet ou cette accolade n’a pas de fermeture&#xa0;; le fichier est peut-être tronqué</translation>
    </message>
    <message>
        <source>the text around the JSON was left out</source>
        <translation>le texte autour du JSON a été ignoré</translation>
    </message>
    <message>
        <source>a picture: rows of 0s and 1s, with at least one 1, and with odd sides up to %1</source>
        <translation>un dessin&#xa0;: des lignes de 0 et de 1, avec au moins un 1, et des côtés impairs jusqu’à %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un nombre de %1 à %2</translation>
    </message>
    <message>
        <source>Contest text</source>
        <translation>Texte de concours</translation>
    </message>
    <message>
        <source>Bare grid</source>
        <translation>Grille brute</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tableau CSV</translation>
    </message>
    <message>
        <source>Nested arrays</source>
        <translation>Tableaux imbriqués</translation>
    </message>
    <message>
        <source>Flip game ID</source>
        <translation>ID de partie Flip</translation>
    </message>
    <message>
        <source>Fliptile file</source>
        <translation>Fichier Fliptile</translation>
    </message>
    <message>
        <source>this is a picture; boards are read from text, such as rows of 1 and 0</source>
        <translation>c’est une image&#xa0;; les plateaux se lisent dans du texte, par exemple des lignes de 1 et de 0</translation>
    </message>
    <message>
        <source>this is a workbook, an office document or a ZIP archive; save the board as CSV or plain text, or copy its cells and paste them</source>
        <translation>c’est un classeur, un document bureautique ou une archive ZIP&#xa0;; enregistrez le plateau en CSV ou en texte brut, ou copiez ses cellules et collez-les</translation>
    </message>
    <message>
        <source>this is a PDF document; copy the board from it as text</source>
        <translation>c’est un document PDF&#xa0;; copiez-en le plateau sous forme de texte</translation>
    </message>
    <message>
        <source>this is a web page or formatted text; save the board as plain text</source>
        <translation>c’est une page web ou du texte mis en forme&#xa0;; enregistrez le plateau en texte brut</translation>
    </message>
    <message>
        <source>this is a compressed file; unpack it first</source>
        <translation>c’est un fichier compressé&#xa0;; décompressez-le d’abord</translation>
    </message>
    <message>
        <source>the text is UTF-16 or UTF-32, but it is damaged or cut short</source>
        <translation>le texte est en UTF-16 ou UTF-32, mais il est endommagé ou tronqué</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>c’est un dossier, pas un fichier</translation>
    </message>
    <message>
        <source>The folder %1 does not exist</source>
        <translation>Le dossier %1 n’existe pas</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>it is not a Fliptile pack and nothing else, so some of it would be lost</source>
        <translation>ce n’est pas uniquement un recueil Fliptile, et une partie de son contenu serait perdue</translation>
    </message>
    <message>
        <source>it holds a game, whose moves would be lost</source>
        <translation>il contient une partie, dont les coups seraient perdus</translation>
    </message>
    <message>
        <source>it gives a key twice, and one of the two would be lost</source>
        <translation>il donne deux fois la même clé, et l’une des deux serait perdue</translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: it is not one cell</source>
        <translation>%1 ne peut pas être le symbole «&#xa0;allumée&#xa0;»&#xa0;: ce n’est pas une seule case</translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: the cells are %2</source>
        <translation>%1 ne peut pas être le symbole «&#xa0;allumée&#xa0;»&#xa0;: les cases sont %2</translation>
    </message>
    <message>
        <source>the game&apos;s moves were made under other rules, so only its current position was kept</source>
        <translation>les coups de la partie ont été joués avec d’autres règles, donc seule sa position actuelle a été gardée</translation>
    </message>
    <message>
        <source>%1 is lit</source>
        <translation>%1 signifie allumée</translation>
    </message>
    <message>
        <source>%1 is unlit</source>
        <translation>%1 signifie éteinte</translation>
    </message>
    <message>
        <source>%1, where %2</source>
        <translation>%1, où %2</translation>
    </message>
    <message>
        <source>_ is a hole</source>
        <translation>_ est un trou</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>the answer to board %1 is missing, of %2 in all</source>
        <translation>il manque la réponse au plateau %1, sur %2 en tout</translation>
    </message>
    <message>
        <source>this line is no plan, and %1</source>
        <translation>cette ligne n’est pas un plan, et %1</translation>
    </message>
    <message>
        <source>the plan is %1, but board %2 is %3</source>
        <translation>le plan fait %1, mais le plateau %2 fait %3</translation>
    </message>
    <message>
        <source>row %1 of the plan has %2, but board %3 is %4</source>
        <translation>la ligne %1 du plan a %2, mais le plateau %3 fait %4</translation>
    </message>
    <message>
        <source>the plan has a hole in %1, and board %2 has none</source>
        <translation>le plan a un trou en %1, mais pas le plateau %2</translation>
    </message>
    <message>
        <source>this is an extra answer, after those for %1</source>
        <translation>c’est une réponse de trop, après celles pour %1</translation>
    </message>
    <message>
        <source>the plan ends after %1, but board %2 is %3</source>
        <translation>le plan s’arrête après %1, mais le plateau %2 fait %3</translation>
    </message>
    <message>
        <source>found the row %1, expected %2; a file has one pair of symbols</source>
        <translation>trouvé&#xa0;: la ligne %1&#xa0;; attendu&#xa0;: %2&#xa0;; un fichier n’a qu’une paire de symboles</translation>
    </message>
    <message>
        <source>the brackets in %1 do not make an array of rows</source>
        <translation>les crochets de %1 ne forment pas un tableau de lignes</translation>
    </message>
    <message>
        <source>the board ends after %1, the header says %2</source>
        <translation>le plateau s’arrête après %1, l’en-tête indique %2</translation>
    </message>
    <message>
        <source>this board is not of the size in its title</source>
        <translation>ce plateau n’a pas la taille indiquée dans son titre</translation>
    </message>
    <message>
        <source>the rows are not aligned; a space is no cell, so write unlit cells as dots</source>
        <translation>les lignes ne sont pas alignées&#xa0;; une espace n’est pas une case, notez donc les cases éteintes par des points</translation>
    </message>
    <message>
        <source>this line says %1, but the file has %2</source>
        <translation>cette ligne annonce %1, mais le fichier en a %2</translation>
    </message>
    <message>
        <source>%1 is neither the side nor the number of the boards: what follows is %2 of %3</source>
        <translation>%1 n’est ni le côté ni le nombre des plateaux&#xa0;: la suite compte %2 de %3</translation>
    </message>
    <message>
        <source>%1 is neither the side nor the number of the boards: what follows is %2</source>
        <translation>%1 n’est ni le côté ni le nombre des plateaux&#xa0;: la suite compte %2</translation>
    </message>
    <message>
        <source>%1; if these pairs are the places of lit cells, write the board out as rows instead</source>
        <translation>%1&#xa0;; si ces paires sont les positions des cases allumées, écrivez plutôt le plateau ligne par ligne</translation>
    </message>
    <message>
        <source>no cells follow the header %1</source>
        <translation>aucune case ne suit l’en-tête %1</translation>
    </message>
    <message>
        <source>this row is one too many: the header says %1</source>
        <translation>cette ligne du plateau est de trop&#xa0;: l’en-tête indique %1</translation>
    </message>
    <message>
        <source>this line is one too many: the header says %1</source>
        <translation>cette ligne est de trop&#xa0;: l’en-tête indique %1</translation>
    </message>
    <message>
        <source>the rows under %1 have no header; if they are an answer, head them &quot;Output&quot;</source>
        <translation>les lignes sous %1 n’ont pas d’en-tête&#xa0;; si c’est une réponse, intitulez-les &quot;Output&quot;</translation>
    </message>
    <message>
        <source>found %1, expected a header with the rows and columns of a board</source>
        <translation>trouvé&#xa0;: %1&#xa0;; attendu&#xa0;: un en-tête donnant les lignes et les colonnes d’un plateau</translation>
    </message>
    <message>
        <source>found %1, expected the side of a board</source>
        <translation>trouvé&#xa0;: %1&#xa0;; attendu&#xa0;: le côté d’un plateau</translation>
    </message>
    <message>
        <source>the header %1 leaves no room for a cell</source>
        <translation>l’en-tête %1 ne laisse de place à aucune case</translation>
    </message>
    <message>
        <source>this line ends the boards, so the data after it was left out</source>
        <translation>cette ligne marque la fin des plateaux, les données qui suivent ont donc été ignorées</translation>
    </message>
    <message>
        <source>the line has %1 after its header, but %2 takes %3</source>
        <translation>la ligne a %1 après son en-tête, mais %2 en demande %3</translation>
    </message>
    <message>
        <source>the cells are in groups that are not the rows of %1; a header gives rows first</source>
        <translation>les cases forment des groupes qui ne sont pas les lignes de %1&#xa0;; un en-tête donne d’abord les lignes</translation>
    </message>
    <message>
        <source>the board is %1, but %2 was expected</source>
        <translation>le plateau fait %1, au lieu de %2</translation>
    </message>
    <message>
        <source>the board ends after %1, the given size says %2</source>
        <translation>le plateau s’arrête après %1, la taille donnée indique %2</translation>
    </message>
    <message>
        <source>the line has %1, but those above it have one each</source>
        <translation>la ligne a %1, mais celles du dessus en ont une chacune</translation>
    </message>
    <message>
        <source>row %1 has %2, the given size says %3</source>
        <translation>la ligne %1 du plateau a %2, la taille donnée indique %3</translation>
    </message>
    <message>
        <source>row %1 has %2, the header says %3</source>
        <translation>la ligne %1 du plateau a %2, l’en-tête indique %3</translation>
    </message>
    <message>
        <source>%1 cannot be the symbol of a hole: it is not one cell</source>
        <translation>%1 ne peut pas être le symbole d’un trou&#xa0;: ce n’est pas une seule case</translation>
    </message>
    <message>
        <source>%1 cannot stand for both a lit cell and a hole</source>
        <translation>%1 ne peut pas désigner à la fois une case allumée et un trou</translation>
    </message>
    <message>
        <source>a file cannot have both _ and ^ beside a hole&apos;s symbol</source>
        <translation>un fichier ne peut pas avoir à la fois _ et ^ en plus du symbole d’un trou</translation>
    </message>
    <message>
        <source>the text %1 was left out</source>
        <translation>le texte %1 a été ignoré</translation>
    </message>
    <message>
        <source>a digit below %1</source>
        <translation>un chiffre inférieur à %1</translation>
    </message>
    <message>
        <source>found %1, expected %2</source>
        <translation>trouvé&#xa0;: %1&#xa0;; attendu&#xa0;: %2</translation>
    </message>
    <message>
        <source>found an empty cell, expected %1</source>
        <translation>trouvé&#xa0;: une case vide&#xa0;; attendu&#xa0;: %1</translation>
    </message>
    <message>
        <source>this array mixes rows with whole boards</source>
        <translation>ce tableau mélange des lignes et des plateaux entiers</translation>
    </message>
    <message>
        <source>found %1, expected a row in quotation marks</source>
        <translation>trouvé&#xa0;: %1&#xa0;; attendu&#xa0;: une ligne entre guillemets</translation>
    </message>
    <message>
        <source>brackets are nested past the limit of %1 levels</source>
        <translation>l’imbrication des crochets dépasse la limite de %1 niveaux</translation>
    </message>
    <message>
        <source>found %1, expected the closing bracket %2</source>
        <translation>trouvé&#xa0;: %1&#xa0;; attendu&#xa0;: le signe fermant %2</translation>
    </message>
    <message>
        <source>this table has merged cells; a board needs a cell for each place</source>
        <translation>ce tableau a des cellules fusionnées&#xa0;; un plateau demande une cellule par position</translation>
    </message>
    <message>
        <source>this LaTeX matrix is never ended; the file may be cut short</source>
        <translation>cette matrice LaTeX n’est jamais terminée&#xa0;; le fichier est peut-être tronqué</translation>
    </message>
    <message>
        <source>what stands under an output heading was left out</source>
        <translation>ce qui figure sous un titre de sortie a été ignoré</translation>
    </message>
    <message>
        <source>found an empty row, expected cells</source>
        <translation>trouvé&#xa0;: une ligne vide&#xa0;; attendu&#xa0;: des cases</translation>
    </message>
    <message>
        <source>found %1 outside the brackets of the array</source>
        <translation>trouvé&#xa0;: %1 hors des crochets du tableau</translation>
    </message>
    <message>
        <source>This form cannot hold holes.</source>
        <translation>Ce format ne peut pas contenir de trous.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a Flip ID.</source>
        <translation>%1 dépasse la limite de %2 pour un ID Flip.</translation>
    </message>
    <message>
        <source>The matrix of a Flip ID cannot hold what these presses do.</source>
        <translation>La matrice d’un ID Flip ne peut pas décrire l’effet de ces coups.</translation>
    </message>
    <message>
        <source>On this %1 board, a Flip ID cannot tell these rules from simpler ones.</source>
        <translation>Sur ce plateau %1, un ID Flip ne peut pas distinguer ces règles de règles plus simples.</translation>
    </message>
    <message>
        <source>This form cannot hold a goal other than turning every cell off.</source>
        <translation>Ce format ne peut pas contenir d’autre but que d’éteindre toutes les cases.</translation>
    </message>
    <message>
        <source>This form cannot hold %1.</source>
        <translation>Ce format ne peut pas contenir %1.</translation>
    </message>
    <message>
        <source>This form holds only the classic rules.</source>
        <translation>Ce format ne contient que les règles classiques.</translation>
    </message>
    <message>
        <source>There is no board to write.</source>
        <translation>Il n’y a aucun plateau à écrire.</translation>
    </message>
    <message>
        <source>In this form, these boards and their holes would not read back as they are.</source>
        <translation>Dans ce format, ces plateaux et leurs trous ne seraient pas relus à l’identique.</translation>
    </message>
    <message>
        <source>Without their sizes, these boards would not read back as they are.</source>
        <translation>Sans leurs tailles, ces plateaux ne seraient pas relus à l’identique.</translation>
    </message>
    <message>
        <source>In this form the boards would pass the limit of %1 MiB, and not read back.</source>
        <translation>Dans ce format, les plateaux dépasseraient la limite de %1 Mio et ne pourraient pas être relus.</translation>
    </message>
    <message>
        <source>No way of pressing meets the clue in %1.</source>
        <translation>Aucune façon de jouer ne satisfait la contrainte en %1.</translation>
    </message>
    <message>
        <source>No way of pressing meets these %1 clues at once: %2.</source>
        <translation>Aucune façon de jouer ne satisfait ces %1 contraintes à la fois&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It has no plan.</source>
        <translation>Il n’a aucun plan.</translation>
    </message>
    <message>
        <source>It has more than one plan, so the clues alone do not say what to press.</source>
        <translation>Il a plusieurs plans&#xa0;: les contraintes seules ne disent donc pas quoi jouer.</translation>
    </message>
    <message>
        <source>It has exactly one plan, but steps of up to three clues do not find it.</source>
        <translation>Il a exactement un plan, mais des étapes de trois contraintes au plus ne le trouvent pas.</translation>
    </message>
    <message>
        <source>It has exactly one plan, and is easy: one clue at a time finds it.</source>
        <translation>Il a exactement un plan, et il est facile&#xa0;: une contrainte à la fois suffit.</translation>
    </message>
    <message>
        <source>It has exactly one plan, and is medium: some steps take two clues.</source>
        <translation>Il a exactement un plan, et il est moyen&#xa0;: certaines étapes demandent deux contraintes.</translation>
    </message>
    <message>
        <source>It has exactly one plan, and is hard: some steps take three clues.</source>
        <translation>Il a exactement un plan, et il est difficile&#xa0;: certaines étapes demandent trois contraintes.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a board with numbers.</source>
        <translation>%1 dépasse la limite de %2 pour un plateau à chiffres.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a board with switches or locks.</source>
        <translation>%1 dépasse la limite de %2 pour un plateau à interrupteurs ou à verrous.</translation>
    </message>
    <message>
        <source>Numbers need two colours and the goal of turning every light off.</source>
        <translation>Les chiffres exigent deux couleurs et le but d’éteindre toutes les lumières.</translation>
    </message>
    <message>
        <source>Logic puzzles are made with %1 to %2 rows and columns, not as %3.</source>
        <translation>Les puzzles logiques sont créés avec %1 à %2 lignes et colonnes, pas en %3.</translation>
    </message>
    <message>
        <source>No %1 logic puzzle of this difficulty was found. Try another size, shape or difficulty.</source>
        <translation>Aucun puzzle logique %1 de cette difficulté n’a été trouvé. Essayez une autre taille, forme ou difficulté.</translation>
    </message>
    <message>
        <source>the numbers say which cells are lit, so no other symbol can be the lit one</source>
        <translation>les chiffres disent quelles cases sont allumées, donc aucun autre symbole ne peut signifier «&#xa0;allumée&#xa0;»</translation>
    </message>
    <message>
        <source>this copy of a board of Flip is damaged or cut short; copy its game ID instead</source>
        <translation>cette copie d’un plateau de Flip est abîmée ou tronquée&#xa0;; copiez plutôt son ID de partie</translation>
    </message>
    <message>
        <source>the text around the board was left out</source>
        <translation>le texte autour du plateau a été ignoré</translation>
    </message>
    <message>
        <source>row %1 holds %2, expected %3</source>
        <translation>la ligne %1 contient %2&#xa0;; attendu&#xa0;: %3</translation>
    </message>
    <message>
        <source>the board has a switch in %1, and the target has none</source>
        <translation>le plateau a un interrupteur en %1, mais pas la cible</translation>
    </message>
    <message>
        <source>the target has a switch in %1, and the board has none</source>
        <translation>la cible a un interrupteur en %1, mais pas le plateau</translation>
    </message>
    <message>
        <source>in &quot;locked&quot;, %1</source>
        <translation>dans &quot;locked&quot;, %1</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 ou 1</translation>
    </message>
    <message>
        <source>in &quot;counts&quot;, %1</source>
        <translation>dans &quot;counts&quot;, %1</translation>
    </message>
    <message>
        <source>a digit or &quot;.&quot;</source>
        <translation>un chiffre ou &quot;.&quot;</translation>
    </message>
    <message>
        <source>the number %1 in %2 stands on a hole</source>
        <translation>le chiffre %1 en %2 est sur un trou</translation>
    </message>
    <message>
        <source>the number %1 in %2 stands on a switch, which has no light</source>
        <translation>le chiffre %1 en %2 est sur un interrupteur, qui n’a pas de lumière</translation>
    </message>
    <message>
        <source>the number %1 in %2 is odd, so its light must be lit</source>
        <translation>le chiffre %1 en %2 est impair, donc sa lumière doit être allumée</translation>
    </message>
    <message>
        <source>the number %1 in %2 is even, so its light must be unlit</source>
        <translation>le chiffre %1 en %2 est pair, donc sa lumière doit être éteinte</translation>
    </message>
    <message>
        <source>the encoding %1 is unknown; the usual names are such as windows-1252, GBK and Shift_JIS</source>
        <translation>l’encodage %1 est inconnu&#xa0;; les noms usuels sont par exemple windows-1252, GBK et Shift_JIS</translation>
    </message>
    <message>
        <source>this is not a text file, unless it is UTF-16</source>
        <translation>ce n’est pas un fichier texte, à moins qu’il soit en UTF-16</translation>
    </message>
    <message>
        <source>some of the cells could not be decoded</source>
        <translation>certaines cases n’ont pas pu être décodées</translation>
    </message>
    <message>
        <source>%1 may be a part of the board, but is not all cells; mend it, or delete it</source>
        <translation>%1 fait peut-être partie du plateau, mais ne contient pas que des cases&#xa0;; corrigez ou supprimez ce passage</translation>
    </message>
    <message>
        <source>these underscores may be holes; if they are a ruler, delete them</source>
        <translation>ces tirets bas sont peut-être des trous&#xa0;; si c’est un trait de séparation, supprimez-les</translation>
    </message>
    <message>
        <source>this line may have more than one row or board; give each a line of its own</source>
        <translation>cette ligne du texte contient peut-être plusieurs lignes ou plateaux&#xa0;; allez à la ligne pour chacun</translation>
    </message>
    <message>
        <source>the rows start in different columns, so the spaces may be holes</source>
        <translation>les lignes commencent à des colonnes différentes, donc les espaces sont peut-être des trous</translation>
    </message>
    <message>
        <source>these dashes may be a row; if they are a ruler, delete them</source>
        <translation>ces tirets sont peut-être une ligne du plateau&#xa0;; si c’est un trait de séparation, supprimez-les</translation>
    </message>
    <message>
        <source>this board is not of the size that the text states</source>
        <translation>ce plateau n’a pas la taille que le texte indique</translation>
    </message>
    <message>
        <source>the line above may be a damaged row, and no title</source>
        <translation>la ligne au-dessus est peut-être une ligne abîmée du plateau, et non un titre</translation>
    </message>
    <message>
        <source>this is not like the other boards; give it a title if it is one, or else delete it</source>
        <translation>ceci ne ressemble pas aux autres plateaux&#xa0;; donnez-lui un titre si c’en est un, sinon supprimez-le</translation>
    </message>
    <message>
        <source>the commas may be decimal commas; if they part cells, write a row on each line</source>
        <translation>les virgules sont peut-être décimales&#xa0;; si elles séparent des cases, allez à la ligne après chaque ligne du plateau</translation>
    </message>
    <message>
        <source>the underscores may be holes; if they part rows, write / for them</source>
        <translation>les tirets bas sont peut-être des trous&#xa0;; s’ils séparent des lignes, remplacez-les par /</translation>
    </message>
    <message>
        <source>these may be boards side by side</source>
        <translation>ce sont peut-être des plateaux côte à côte</translation>
    </message>
    <message>
        <source>a column of cells may be missing in the gap</source>
        <translation>il manque peut-être une colonne de cases dans l’intervalle</translation>
    </message>
    <message>
        <source>a row here may be a whole board</source>
        <translation>ici, une ligne est peut-être un plateau entier</translation>
    </message>
    <message>
        <source>a goal must follow a start of the same size</source>
        <translation>un but doit suivre un plateau de départ de même taille</translation>
    </message>
    <message>
        <source>the second of these two boards may be the goal or the solution of the first; head it &quot;Goal:&quot; or &quot;Solution:&quot;, or number the boards</source>
        <translation>le second de ces deux plateaux est peut-être le but ou la solution du premier&#xa0;; intitulez-le &quot;Goal:&quot; ou &quot;Solution:&quot;, ou numérotez les plateaux</translation>
    </message>
    <message>
        <source>this line may be a row, or a header with its cells</source>
        <translation>cette ligne est peut-être une ligne du plateau, ou un en-tête suivi de ses cases</translation>
    </message>
    <message>
        <source>the header says %1, but the board is %2: rows come first, then columns</source>
        <translation>l’en-tête indique %1, mais le plateau fait %2&#xa0;: d’abord les lignes, puis les colonnes</translation>
    </message>
    <message>
        <source>no board was found; expected rows of cells, such as 1 0 1, and not under an output heading</source>
        <translation>aucun plateau n’a été trouvé&#xa0;; attendu&#xa0;: des lignes de cases, comme 1 0 1, qui ne soient pas sous un titre de sortie</translation>
    </message>
    <message>
        <source>this may be a board, or more of the output above it; head it &quot;Input&quot; or &quot;Output&quot;</source>
        <translation>c’est peut-être un plateau, ou la suite de la sortie au-dessus&#xa0;; intitulez-le &quot;Input&quot; ou &quot;Output&quot;</translation>
    </message>
    <message>
        <source>the empty cells may be part of the board, or only lie round it</source>
        <translation>les cases vides font peut-être partie du plateau, ou ne font que l’entourer</translation>
    </message>
    <message>
        <source>%1 may say which symbol is the lit one</source>
        <translation>%1 indique peut-être quel symbole signifie «&#xa0;allumée&#xa0;»</translation>
    </message>
    <message>
        <source>%1 may state a rule, and rules are not read from such text; if it states none, delete it</source>
        <translation>%1 énonce peut-être une règle, or les règles ne sont pas lues dans un tel texte&#xa0;; s’il n’en énonce aucune, supprimez-le</translation>
    </message>
    <message>
        <source>%1 may say that the board is not whole; if it is, delete that</source>
        <translation>%1 indique peut-être que le plateau est incomplet ; s’il est complet, supprimez ce texte</translation>
    </message>
    <message>
        <source>This form cannot hold switches, locked cells or numbers.</source>
        <translation>Ce format ne peut pas contenir d’interrupteurs, de cases verrouillées ni de chiffres.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 places for links.</source>
        <translation>%1 dépasse la limite de %2 positions pour les liens.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 places for a board with &quot;places&quot;</source>
        <translation>%1 dépasse la limite de %2 positions pour un plateau avec &quot;places&quot;</translation>
    </message>
    <message>
        <source>one list with [x, y] or null for each of the board&apos;s places, which number %1</source>
        <translation>une seule liste avec [x, y] ou null pour chacune des positions du plateau, au nombre de %1</translation>
    </message>
    <message>
        <source>the centre of place %1 (%2): %3</source>
        <translation>le centre de la position %1 (%2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>a hole is not drawn, so it must be null</source>
        <translation>un trou n’est pas dessiné, il faut donc null</translation>
    </message>
    <message>
        <source>it must be [x, y], two numbers from -%1 to %1</source>
        <translation>il faut [x, y], deux nombres de -%1 à %1</translation>
    </message>
    <message>
        <source>place %1 is there already, and one would hide the other</source>
        <translation>la position %1 s’y trouve déjà, et l’une cacherait l’autre</translation>
    </message>
    <message>
        <source>%1 may say that the cells are in another order; write the rows from the top, and delete that</source>
        <translation>%1 indique peut-être que les cases sont dans un autre ordre&#xa0;; écrivez les lignes en partant du haut, et supprimez ce texte</translation>
    </message>
    <message>
        <source>This form cannot hold the places where the cells are drawn.</source>
        <translation>Ce format ne peut pas contenir les positions où les cases sont dessinées.</translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: this list does not use it</source>
        <translation>%1 ne peut pas être le symbole «&#xa0;allumée&#xa0;»&#xa0;: cette liste ne l’utilise pas</translation>
    </message>
    <message>
        <source>%1 is not a pair of whole numbers</source>
        <translation>%1 n’est pas une paire de nombres entiers</translation>
    </message>
    <message>
        <source>this pair is past the %1 that the graph has; before another graph, leave a blank line</source>
        <translation>cette paire dépasse le nombre annoncé (%1)&#xa0;; avant un autre graphe, laissez une ligne vide</translation>
    </message>
    <message>
        <source>a graph has from 1 to %1 lights</source>
        <translation>un graphe a de 1 à %1 lumières</translation>
    </message>
    <message>
        <source>the pairs end after %1, and this line says %2</source>
        <translation>les paires s’arrêtent après %1, alors que cette ligne en annonce %2</translation>
    </message>
    <message>
        <source>there is no light %1: they count from 1 to %2</source>
        <translation>il n’y a pas de lumière %1&#xa0;: elles vont de 1 à %2</translation>
    </message>
    <message>
        <source>no graph was found, which would start with its numbers of lights and of pairs</source>
        <translation>aucun graphe n’a été trouvé&#xa0;; il commencerait par ses nombres de lumières et de paires</translation>
    </message>
    <message>
        <source>%1 is no part of the list, and may change it; mend it or delete it</source>
        <translation>%1 ne fait pas partie de la liste et pourrait la changer&#xa0;; corrigez-le ou supprimez-le</translation>
    </message>
    <message>
        <source>this line counts %1 in the list, which has %2</source>
        <translation>cette ligne annonce %1 entrées, alors que la liste en a %2</translation>
    </message>
    <message>
        <source>this %1 is not closed</source>
        <translation>ce %1 n’est pas fermé</translation>
    </message>
    <message>
        <source>%1 is not the number of a light</source>
        <translation>%1 n’est pas le numéro d’une lumière</translation>
    </message>
    <message>
        <source>there is no light %1: they count from 0 to %2</source>
        <translation>il n’y a pas de lumière %1&#xa0;: elles vont de 0 à %2</translation>
    </message>
    <message>
        <source>this switch names light %1 twice</source>
        <translation>cet interrupteur cite deux fois la lumière %1</translation>
    </message>
    <message>
        <source>a machine&apos;s lights are written as in [#..#] or [1001]</source>
        <translation>les lumières d’une machine s’écrivent comme dans [#..#] ou [1001]</translation>
    </message>
    <message>
        <source>a machine is past the limit of %1 lights and %1 switches</source>
        <translation>une machine dépasse la limite de %1 lumières et %1 interrupteurs</translation>
    </message>
    <message>
        <source>this machine has no switches, which would follow its lights as in [#.] (0) (0,1)</source>
        <translation>cette machine n’a pas d’interrupteurs&#xa0;; ils suivent ses lumières comme dans [#.] (0) (0,1)</translation>
    </message>
    <message>
        <source>the number after each row may be a switch or a remark; for a board, delete the numbers, and for machines, add {} to one</source>
        <translation>le nombre après chaque ligne peut être un interrupteur ou une remarque&#xa0;; pour une grille, supprimez les nombres, et pour des machines, ajoutez {} à l’une d’elles</translation>
    </message>
    <message>
        <source>each line may be a board, or a row of several; put / between the rows of a board, or a wide gap between boards</source>
        <translation>chaque ligne peut être une grille ou une rangée de plusieurs&#xa0;; mettez / entre les rangées d’une grille, ou un large espace entre les grilles</translation>
    </message>
</context>
<context>
    <name>Geometry</name>
    <message>
        <source>row %1, column %2</source>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <comment>short for row and column</comment>
        <translation>l%1c%2</translation>
    </message>
    <message>
        <source>row %1, gap %2</source>
        <translation>ligne %1, trou %2</translation>
    </message>
    <message>
        <source>row %1, hexagon %2</source>
        <translation>ligne %1, hexagone %2</translation>
    </message>
    <message>
        <source>r%1h%2</source>
        <comment>short for row and hexagon</comment>
        <translation>l%1h%2</translation>
    </message>
    <message>
        <source>gap %1</source>
        <translation>trou %1</translation>
    </message>
    <message>
        <source>switch %1</source>
        <translation>interrupteur %1</translation>
    </message>
    <message>
        <source>light %1</source>
        <translation>lumière %1</translation>
    </message>
</context>
<context>
    <name>HelpQuestion</name>
    <message>
        <source>Seeing the plan of “%1” counts as help: a win then earns only one star.</source>
        <translation>Voir le plan de «&#xa0;%1&#xa0;» compte comme une aide&#xa0;: une victoire ne rapporte alors qu’une étoile.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>This shows the plan.</source>
        <translation>Cela montre le plan.</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Once you have seen the plan of “%1”, you can no longer go on to par without help.</source>
        <translation>Une fois le plan de «&#xa0;%1&#xa0;» vu, vous ne pourrez plus continuer jusqu’au par sans aide.</translation>
    </message>
</context>
<context>
    <name>HintBindings</name>
    <message>
        <source>&amp;Hint: where to look, then why, then the move</source>
        <translation>&amp;Indice&#xa0;: où regarder, puis pourquoi, puis quoi faire</translation>
    </message>
    <message>
        <source>Make the &amp;next move for me</source>
        <translation>&amp;Jouer la prochaine étape pour moi</translation>
    </message>
</context>
<context>
    <name>KeyCard</name>
    <message>
        <source>Pressed. A second press takes it back.</source>
        <translation>Appuyée. Un second appui l’annule.</translation>
    </message>
    <message>
        <source>Ruled out, by a right click, a drag or X.</source>
        <translation>Exclue, d’un clic droit, d’un glissement ou avec X.</translation>
    </message>
    <message>
        <source>Used up. A middle click on it rules out all that reaches it.</source>
        <translation>Épuisé. Un clic du milieu dessus exclut tout ce qui l’atteint.</translation>
    </message>
    <message>
        <source>This clue can no longer be met.</source>
        <translation>Cette contrainte ne peut plus être satisfaite.</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message>
        <source>This cell is pressed. To rule it out, first take the press back.</source>
        <translation>Cette case est jouée. Pour l’exclure, reprenez d’abord le coup.</translation>
    </message>
    <message>
        <source>A locked cell is ruled out already.</source>
        <translation>Une case verrouillée est déjà exclue.</translation>
    </message>
    <message>
        <source>Only a number at 0 rules out the cells that reach it.</source>
        <translation>Seul un chiffre à 0 exclut les cases qui l’atteignent.</translation>
    </message>
</context>
<context>
    <name>MethodWords</name>
    <message>
        <source>Aim for this in every cell: %1.</source>
        <translation>Le but pour chaque case&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Chase the lights in the order that “Show it on the board” gives. For each light, press the cell that is pointed out until the light matches the goal.</source>
        <translation>Chassez les lumières dans l’ordre que donne «&#xa0;Afficher sur le plateau&#xa0;». Pour chaque lumière, appuyez sur la case indiquée jusqu’à ce que la lumière corresponde au but.</translation>
    </message>
    <message>
        <source>Chase down: press below each lit cell.</source>
        <translation>Chassez vers le bas&#xa0;: appuyez sous chaque case allumée.</translation>
    </message>
    <message>
        <source>Chase down: press below each cell until it matches the goal.</source>
        <translation>Chassez vers le bas&#xa0;: appuyez sous chaque case jusqu’à ce qu’elle corresponde au but.</translation>
    </message>
    <message>
        <source>Chase sideways: press to the right of each lit cell.</source>
        <translation>Chassez de côté&#xa0;: appuyez à droite de chaque case allumée.</translation>
    </message>
    <message>
        <source>Chase sideways: press to the right of each cell until it matches the goal.</source>
        <translation>Chassez de côté&#xa0;: appuyez à droite de chaque case jusqu’à ce qu’elle corresponde au but.</translation>
    </message>
    <message>
        <source>Go row by row.</source>
        <translation>Avancez ligne par ligne.</translation>
    </message>
    <message>
        <source>Go column by column.</source>
        <translation>Avancez colonne par colonne.</translation>
    </message>
    <message>
        <source>Leave the top and bottom rows as they are.</source>
        <translation>Laissez telles quelles les lignes du haut et du bas.</translation>
    </message>
    <message>
        <source>Leave the first and last columns as they are.</source>
        <translation>Laissez telles quelles la première et la dernière colonne.</translation>
    </message>
    <message>
        <source>Never press a starting cell in the chase.</source>
        <translation>N’appuyez jamais sur une case de départ pendant la chasse.</translation>
    </message>
    <message>
        <source>That solves any board that can be solved.</source>
        <translation>Cela résout tout plateau qui a une solution.</translation>
    </message>
    <message>
        <source>That solves any board that can be solved, whichever starting cells you press first.</source>
        <translation>Cela résout tout plateau qui a une solution, quelles que soient les cases de départ jouées d’abord.</translation>
    </message>
    <message>
        <source>For each leftover, press its blue starting cells:</source>
        <translation>Pour chaque reste, appuyez sur ses cases de départ bleues&#xa0;:</translation>
    </message>
    <message>
        <source>For each leftover in the bottom row, press its top cells:</source>
        <translation>Pour chaque reste de la ligne du bas, appuyez sur ses cases du haut&#xa0;:</translation>
    </message>
    <message>
        <source>For each leftover in the last column, press its cells in the first:</source>
        <translation>Pour chaque reste de la dernière colonne, appuyez sur ses cases de la première&#xa0;:</translation>
    </message>
    <message>
        <source>Repeat that until it makes up the steps that the leftover lacks. Each time makes one step, unless the line says more.</source>
        <translation>Répétez jusqu’à obtenir les crans qui manquent au reste. Chaque fois, il avance d’un cran, sauf si l’entrée en indique plus.</translation>
    </message>
    <message>
        <source>Press them once for each step that the leftover lacks.</source>
        <translation>Appuyez dessus une fois par cran qui manque au reste.</translation>
    </message>
    <message>
        <source>Ignore any other leftovers.</source>
        <translation>Ignorez les autres restes.</translation>
    </message>
    <message>
        <source>A cell that comes up twice cancels.</source>
        <translation>Une case qui revient deux fois s’annule.</translation>
    </message>
    <message>
        <source>Take the lines in their order, and chase again after each.</source>
        <translation>Prenez les entrées dans l’ordre, et chassez de nouveau après chacune.</translation>
    </message>
    <message>
        <source>Then chase again.</source>
        <translation>Puis chassez de nouveau.</translation>
    </message>
    <message>
        <source>For a leftover at %1, press: %2.</source>
        <translation>Pour un reste en %1, appuyez sur&#xa0;: %2.</translation>
    </message>
    <message>
        <source>For a leftover in column %1, press these top cells: %2.</source>
        <translation>Pour un reste en colonne %1, appuyez sur ces cases du haut&#xa0;: %2.</translation>
    </message>
    <message>
        <source>For a leftover in row %1, press the first cell of these rows: %2.</source>
        <translation>Pour un reste en ligne %1, appuyez sur la première case de ces lignes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>That makes %1 steps.</source>
        <translation>Cela fait %1 crans.</translation>
    </message>
    <message>
        <source>makes %1 steps</source>
        <translation>fait %1 crans</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (%2 fois)</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Chase: press diagonally below and right of each lit cell.</source>
        <translation>Chassez&#xa0;: appuyez en diagonale, en bas à droite de chaque case allumée.</translation>
    </message>
    <message>
        <source>Chase: press diagonally below and right of each cell until it matches the goal.</source>
        <translation>Chassez&#xa0;: appuyez en diagonale, en bas à droite de chaque case, jusqu’à ce qu’elle corresponde au but.</translation>
    </message>
</context>
<context>
    <name>PackWriter</name>
    <message>
        <source>Fliptile pack</source>
        <translation>Recueil Fliptile</translation>
    </message>
    <message>
        <source>Save the pack</source>
        <translation>Enregistrer le recueil</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened, so it is left as it is. Your pack is kept here: Save as can replace that file, or make another.</source>
        <translation>%1 a changé sur le disque depuis son ouverture&#xa0;; il est donc laissé tel quel. Votre recueil est conservé ici&#xa0;: «&#xa0;Enregistrer sous&#xa0;» peut remplacer ce fichier ou en créer un autre.</translation>
    </message>
    <message>
        <source>%1 is left as it is: %2. Save as can make another file.</source>
        <translation>%1 est laissé tel quel&#xa0;: %2. «&#xa0;Enregistrer sous&#xa0;» peut créer un autre fichier.</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>Ajouter à un recueil</translation>
    </message>
    <message>
        <source>My puzzles</source>
        <translation>Mes puzzles</translation>
    </message>
    <message>
        <source>Could not add to %1: %2</source>
        <translation>Impossible d’ajouter à %1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n puzzle(s)</source>
        <translation>
            <numerusform>%1 contient maintenant %n puzzle</numerusform>
            <numerusform>%1 contient maintenant %n puzzles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PictureFile</name>
    <message>
        <source>This is not a picture.</source>
        <translation>Ce n’est pas une image.</translation>
    </message>
    <message>
        <source>%1 pictures cannot be read on this computer. Save it as PNG or JPEG.</source>
        <translation>Les images %1 ne peuvent pas être lues sur cet ordinateur. Enregistrez-la en PNG ou JPEG.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>L’image est endommagée ou tronquée.</translation>
    </message>
    <message>
        <source>The picture needs too much memory. Crop it or scale it down.</source>
        <translation>L’image demande trop de mémoire. Recadrez-la ou réduisez-la.</translation>
    </message>
    <message>
        <source>The picture is empty.</source>
        <translation>L’image est vide.</translation>
    </message>
    <message>
        <source>The picture is too large: %1 × %2 pixels, and the limit is %3 megapixels. Crop it or scale it down.</source>
        <translation>L’image est trop grande&#xa0;: %1 × %2 pixels, pour une limite de %3 mégapixels. Recadrez-la ou réduisez-la.</translation>
    </message>
</context>
<context>
    <name>PictureWords</name>
    <message>
        <source>Check each cell with a question mark, and click it if it is wrong. Then confirm them.</source>
        <translation>Vérifiez chaque case marquée d’un point d’interrogation, et cliquez dessus si elle est fausse. Confirmez-les ensuite.</translation>
    </message>
    <message>
        <source>Check every cell against its small mark, and click those that are wrong. Then confirm them.</source>
        <translation>Comparez chaque case à sa petite marque, et cliquez sur celles qui sont fausses. Confirmez-les ensuite.</translation>
    </message>
    <message>
        <source>Click each light, and again for its state, as the game numbers them. Then say how many states there are.</source>
        <translation>Cliquez sur chaque lumière, puis de nouveau pour régler son état, selon la numérotation du jeu. Indiquez ensuite le nombre d’états.</translation>
    </message>
    <message>
        <source>If the small marks match the cells, choose the colour that they must all become.</source>
        <translation>Si les petites marques correspondent aux cases, choisissez la couleur qu’elles doivent toutes prendre.</translation>
    </message>
    <message>
        <source>Choose the state that all the lights must reach.</source>
        <translation>Choisissez l’état que toutes les lumières doivent atteindre.</translation>
    </message>
    <message>
        <source>Click the colours in the order in which a press goes through them, or learn the rule.</source>
        <translation>Cliquez sur les couleurs dans l’ordre où un coup les fait défiler, ou apprenez la règle.</translation>
    </message>
    <message>
        <source>The game has changed in a way that the rule does not explain. Keep the rule if it still holds, or learn it.</source>
        <translation>Le jeu a changé d’une façon que la règle n’explique pas. Gardez la règle si elle vaut toujours, ou apprenez-la.</translation>
    </message>
    <message>
        <source>Say what a press changes, or learn the rule.</source>
        <translation>Indiquez ce qu’un coup change, ou apprenez la règle.</translation>
    </message>
    <message>
        <source>Click each light in the picture, and again for its state. Or place a grid.</source>
        <translation>Cliquez sur chaque lumière de l’image, puis de nouveau pour régler son état. Ou placez une grille.</translation>
    </message>
    <message>
        <source>Choose the frame that is the board. If none is, or its states are no colours, place the lights yourself.</source>
        <translation>Choisissez le cadre qui correspond au plateau. Si aucun ne convient, ou si ses états ne sont pas des couleurs, placez les lumières vous-même.</translation>
    </message>
    <message>
        <source>Nothing has changed. If you did press a cell, click it here.</source>
        <translation>Rien n’a changé. Si vous avez bien appuyé sur une case, cliquez dessus ici.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) changed. Which one did you press? Click it here.</source>
        <translation>
            <numerusform>%n case a changé. Sur quelle case avez-vous appuyé&#xa0;? Cliquez dessus ici.</numerusform>
            <numerusform>%n cases ont changé. Sur quelle case avez-vous appuyé&#xa0;? Cliquez dessus ici.</numerusform>
        </translation>
    </message>
    <message>
        <source>This board is too large for links, and no named rule suits it.</source>
        <translation>Ce plateau est trop grand pour des liens, et aucune règle connue ne lui convient.</translation>
    </message>
    <message>
        <source>Press the framed cell in the other game: %1.</source>
        <translation>Appuyez sur la case encadrée dans l’autre jeu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Press the framed cell in the other game: %1. Then paste or capture again.</source>
        <translation>Appuyez sur la case encadrée dans l’autre jeu&#xa0;: %1. Puis collez ou capturez de nouveau.</translation>
    </message>
    <message>
        <source>No grid found</source>
        <translation>Aucune grille trouvée</translation>
    </message>
    <message>
        <source>Which board?</source>
        <translation>Quel plateau&#xa0;?</translation>
    </message>
    <message>
        <source>Check the cells</source>
        <translation>Vérifiez les cases</translation>
    </message>
    <message>
        <source>How many states?</source>
        <translation>Combien d’états&#xa0;?</translation>
    </message>
    <message>
        <source>Learning the rule</source>
        <translation>Apprentissage de la règle</translation>
    </message>
    <message>
        <source>Which goal?</source>
        <translation>Quel but&#xa0;?</translation>
    </message>
    <message>
        <source>Which order?</source>
        <translation>Quel ordre&#xa0;?</translation>
    </message>
    <message>
        <source>Which rule?</source>
        <translation>Quelle règle&#xa0;?</translation>
    </message>
    <message>
        <source>Its neighbours</source>
        <translation>Ses voisines</translation>
    </message>
    <message>
        <source>A row, in the order placed</source>
        <translation>Une rangée, dans l’ordre de placement</translation>
    </message>
    <message>
        <source>A ring, in the order placed</source>
        <translation>Un anneau, dans l’ordre de placement</translation>
    </message>
    <message>
        <source>%1, with wrapped edges</source>
        <translation>%1, avec bords raccordés</translation>
    </message>
    <message>
        <source>%1, like %2</source>
        <translation>%1, comme en %2</translation>
    </message>
    <message>
        <source>%1, which no cell shows</source>
        <translation>%1, qu’aucune case ne montre</translation>
    </message>
</context>
<context>
    <name>PlayStatus</name>
    <message>
        <source>This board is unsolvable</source>
        <translation>Ce plateau est insoluble</translation>
    </message>
    <message>
        <source>Looking for a plan…</source>
        <translation>Recherche d’un plan…</translation>
    </message>
    <message>
        <source>Working out par…</source>
        <translation>Calcul du par…</translation>
    </message>
    <message>
        <source>Searching for the optimal plan…</source>
        <translation>Recherche du plan optimal…</translation>
    </message>
    <message>
        <source>The search has failed: %1</source>
        <translation>La recherche a échoué&#xa0;: %1</translation>
    </message>
    <message>
        <source>The search has stopped without a proof</source>
        <translation>La recherche s’est arrêtée sans preuve</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) lit</source>
        <translation>
            <numerusform>%n case allumée</numerusform>
            <numerusform>%n cases allumées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) still to change</source>
        <translation>
            <numerusform>Encore %n case à changer</numerusform>
            <numerusform>Encore %n cases à changer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) made</source>
        <translation>
            <numerusform>%n coup joué</numerusform>
            <numerusform>%n coups joués</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Graine %1</translation>
    </message>
    <message>
        <source>Help taken</source>
        <translation>Aide utilisée</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) can no longer be met</source>
        <translation>
            <numerusform>%n contrainte ne peut plus être satisfaite</numerusform>
            <numerusform>%n contraintes ne peuvent plus être satisfaites</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a cell that is not decided</comment>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Pressed</source>
        <translation>Jouée</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Exclue</translation>
    </message>
    <message>
        <source>%1 can no longer be met</source>
        <translation>%1&#xa0;: la contrainte ne peut plus être satisfaite</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Prochain coup&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>%1 is lit</source>
        <translation>%1 signifie allumée</translation>
    </message>
    <message>
        <source>with a target</source>
        <translation>avec une cible</translation>
    </message>
    <message>
        <source>all on</source>
        <translation>tout allumé</translation>
    </message>
    <message>
        <source>all alike</source>
        <translation>tout uni</translation>
    </message>
    <message>
        <source>a graph, with a pair for each link</source>
        <translation>un graphe, avec une paire par lien</translation>
    </message>
</context>
<context>
    <name>RulesCard</name>
    <message>
        <source>The target</source>
        <translation>La cible</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Liens</translation>
    </message>
    <message>
        <source>A press changes its cell and those that its arrows point to. Point at a cell to pick out its arrows.</source>
        <translation>Un coup change sa case et celles que désignent ses flèches. Pointez une case pour faire ressortir ses flèches.</translation>
    </message>
    <message>
        <source>A badge such as +0 says how many steps a press moves its own cell.</source>
        <translation>Une pastille comme +0 indique de combien de crans un coup fait avancer sa propre case.</translation>
    </message>
    <message>
        <source>A cell with a padlock cannot be pressed.</source>
        <translation>On ne peut pas appuyer sur une case à cadenas.</translation>
    </message>
    <message>
        <source>A cell that is not right yet has a small tile at its bottom left, which shows what it must become.</source>
        <translation>Une case qui n’est pas encore correcte porte en bas à gauche une petite tuile, qui montre ce qu’elle doit devenir.</translation>
    </message>
</context>
<context>
    <name>Shape</name>
    <message>
        <source>Cross</source>
        <translation>Croix</translation>
    </message>
    <message>
        <source>the cross</source>
        <translation>la croix</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonales</translation>
    </message>
    <message>
        <source>the diagonal shape</source>
        <translation>la forme diagonale</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloc</translation>
    </message>
    <message>
        <source>the block</source>
        <translation>le bloc</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anneau</translation>
    </message>
    <message>
        <source>the ring</source>
        <translation>l’anneau</translation>
    </message>
    <message>
        <source>Knight&apos;s moves</source>
        <translation>Sauts du cavalier</translation>
    </message>
    <message>
        <source>the knight&apos;s moves</source>
        <translation>les sauts du cavalier</translation>
    </message>
    <message>
        <source>Row and column</source>
        <translation>Ligne et colonne</translation>
    </message>
    <message>
        <source>whole rows and columns</source>
        <translation>les lignes et colonnes entières</translation>
    </message>
    <message>
        <source>Per-cell shapes</source>
        <translation>Formes par case</translation>
    </message>
    <message>
        <source>per-cell shapes</source>
        <translation>les formes par case</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Liens</translation>
    </message>
    <message>
        <source>links</source>
        <translation>les liens</translation>
    </message>
    <message>
        <source>Drawn shape</source>
        <translation>Forme dessinée</translation>
    </message>
    <message>
        <source>a drawn shape</source>
        <translation>une forme dessinée</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexagones</translation>
    </message>
    <message>
        <source>hexagons</source>
        <translation>hexagones</translation>
    </message>
</context>
<context>
    <name>StateFile</name>
    <message>
        <source>it is not an ordinary file</source>
        <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Fliptile, so this one goes on without it. It is kept as %2.</source>
        <translation>%1 a été enregistré par un Fliptile plus récent&#xa0;; celui-ci continue donc sans lui. Il est conservé sous le nom %2.</translation>
    </message>
    <message>
        <source>%1 is damaged, so Fliptile goes on without what it cannot read. It is kept as %2.</source>
        <translation>%1 est endommagé&#xa0;; Fliptile continue donc sans ce qu’il ne peut pas lire. Le fichier est conservé sous le nom %2.</translation>
    </message>
    <message>
        <source>it cannot be understood, and could not be moved aside</source>
        <translation>il est incompréhensible et n’a pas pu être mis de côté</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Last chance</source>
        <translation>Dernière chance</translation>
    </message>
    <message>
        <source>If only one open cell can still change a lit light, press it.</source>
        <translation>Si une seule case libre peut encore changer une lumière allumée, jouez cette case.</translation>
    </message>
    <message>
        <source>Keep it dark</source>
        <translation>Laisser éteint</translation>
    </message>
    <message>
        <source>If only one open cell can still change an unlit light, rule it out.</source>
        <translation>Si une seule case libre peut encore changer une lumière éteinte, excluez cette case.</translation>
    </message>
    <message>
        <source>Number used up</source>
        <translation>Chiffre épuisé</translation>
    </message>
    <message>
        <source>Once a number is at 0, rule out every open cell that reaches it.</source>
        <translation>Dès qu’un chiffre est à 0, excluez toutes les cases libres qui l’atteignent.</translation>
    </message>
    <message>
        <source>All needed</source>
        <translation>Toutes nécessaires</translation>
    </message>
    <message>
        <source>If a number has just as many open cells as it needs presses, press them all.</source>
        <translation>Si un chiffre a juste autant de cases libres qu’il demande de coups, jouez-les toutes.</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>Exactement une</translation>
    </message>
    <message>
        <source>One clue takes exactly one press from some cells. A second clue that they all reach gets that press, whichever it is.</source>
        <translation>Une contrainte demande exactement un coup parmi certaines cases. Une deuxième contrainte qu’elles atteignent toutes reçoit ce coup, quel qu’il soit.</translation>
    </message>
    <message>
        <source>Both or neither</source>
        <translation>Les deux ou aucune</translation>
    </message>
    <message>
        <source>An unlit light with two open cells takes both or neither. A second clue that they reach gets two presses from them, or none.</source>
        <translation>Une lumière éteinte qui a deux cases libres demande les deux, ou aucune. Une deuxième contrainte qu’elles atteignent en reçoit deux coups, ou aucun.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>A low number limits the presses in the cells that it shares. A second clue may have to get the rest elsewhere.</source>
        <translation>Un petit chiffre limite les coups dans les cases qu’il partage. Une deuxième contrainte devra peut-être trouver le reste ailleurs.</translation>
    </message>
    <message>
        <source>Exact share</source>
        <translation>Part exacte</translation>
    </message>
    <message>
        <source>If all the open cells of a number reach a second clue, so do all of its presses.</source>
        <translation>Si toutes les cases libres d’un chiffre atteignent une deuxième contrainte, tous ses coups l’atteignent aussi.</translation>
    </message>
    <message>
        <source>Odd or even</source>
        <translation>Pair ou impair</translation>
    </message>
    <message>
        <source>A lit light takes an odd number of presses, and an unlit one an even number. A second clue that all its open cells reach gets those presses too.</source>
        <translation>Une lumière allumée demande un nombre impair de coups, et une lumière éteinte un nombre pair. Une deuxième contrainte qu’atteignent toutes ses cases libres reçoit aussi ces coups.</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Chaîne</translation>
    </message>
    <message>
        <source>What one clue says about a second tells you something about a third.</source>
        <translation>Ce qu’une contrainte dit d’une deuxième vous renseigne sur une troisième.</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>Tenaille</translation>
    </message>
    <message>
        <source>Two clues each say something about the cells of a third. Together that is enough.</source>
        <translation>Deux contraintes disent chacune quelque chose des cases d’une troisième. Ensemble, cela suffit.</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>L’intrus</translation>
    </message>
    <message>
        <source>Add up what some clues need. A cell that reaches two of them cannot turn that from even to odd, so the other cells decide it.</source>
        <translation>Additionnez ce que demandent quelques contraintes. Une case qui en atteint deux ne peut pas changer la parité du total&#xa0;: ce sont donc les autres cases qui en décident.</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Et si</translation>
    </message>
    <message>
        <source>Suppose a cell one way, and follow it through two clues. If a third cannot be met, the cell is the other way.</source>
        <translation>Faites une hypothèse sur une case, et suivez-la à travers deux contraintes. Si une troisième ne peut pas être satisfaite, c’est l’inverse qui est vrai.</translation>
    </message>
    <message>
        <source>Try each way</source>
        <translation>Cas par cas</translation>
    </message>
    <message>
        <source>List the few ways to meet two clues, and see what a third makes of each.</source>
        <translation>Listez les quelques façons de satisfaire deux contraintes, et voyez ce qu’une troisième dit de chacune.</translation>
    </message>
    <message>
        <source>One clue: %1</source>
        <translation>Une contrainte&#xa0;: %1</translation>
    </message>
    <message>
        <source>Two clues: %1</source>
        <translation>Deux contraintes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Three clues: %1</source>
        <translation>Trois contraintes&#xa0;: %1</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1 is lit</source>
        <translation>%1 est allumée</translation>
    </message>
    <message>
        <source>%1 is unlit</source>
        <translation>%1 est éteinte</translation>
    </message>
    <message>
        <source>%1 has to change</source>
        <translation>%1 doit changer</translation>
    </message>
    <message>
        <source>%1 has to stay as it is</source>
        <translation>%1 doit rester telle quelle</translation>
    </message>
    <message>
        <source>%1 needs no more presses</source>
        <translation>%1 ne demande plus aucun coup</translation>
    </message>
    <message>
        <source>%1 needs only one more press</source>
        <translation>%1 ne demande plus qu’un coup</translation>
    </message>
    <message>
        <source>%1 needs one more press</source>
        <translation>%1 demande encore un coup</translation>
    </message>
    <message>
        <source>%1 needs only %2 more presses</source>
        <translation>%1 ne demande plus que %2 coups</translation>
    </message>
    <message>
        <source>%1 needs %2 more presses</source>
        <translation>%1 demande encore %2 coups</translation>
    </message>
    <message>
        <source>%1, and only its own press can still change it</source>
        <translation>%1, et seul son propre coup peut encore la changer</translation>
    </message>
    <message>
        <source>%1, and only %2 can still reach it</source>
        <translation>%1 et ne peut plus être atteinte que par %2</translation>
    </message>
    <message>
        <source>%1, and only %2 can still change it</source>
        <translation>%1 et ne peut plus être changée que par %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>no press</source>
        <translation>zéro coup</translation>
    </message>
    <message>
        <source>one press</source>
        <translation>un coup</translation>
    </message>
    <message>
        <source>%1 presses</source>
        <translation>%1 coups</translation>
    </message>
    <message>
        <source>at least one press</source>
        <translation>au moins un coup</translation>
    </message>
    <message>
        <source>at least %1 presses</source>
        <translation>au moins %1 coups</translation>
    </message>
    <message>
        <source>at most one press</source>
        <translation>au plus un coup</translation>
    </message>
    <message>
        <source>at most %1 presses</source>
        <translation>au plus %1 coups</translation>
    </message>
    <message>
        <source>an odd number of presses</source>
        <translation>un nombre impair de coups</translation>
    </message>
    <message>
        <source>an even number of presses</source>
        <translation>un nombre pair de coups</translation>
    </message>
    <message>
        <source>%1 and gets %2 from %3</source>
        <translation>%1 et reçoit %2 venant de %3</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it goes out</source>
        <translation>%1 et, avec %2 venant de %3, elle s’éteint</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it stays lit</source>
        <translation>%1 et, avec %2 venant de %3, elle reste allumée</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it lights up</source>
        <translation>%1 et, avec %2 venant de %3, elle s’allume</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it stays unlit</source>
        <translation>%1 et, avec %2 venant de %3, elle reste éteinte</translation>
    </message>
    <message>
        <source>one more cell</source>
        <translation>une autre case</translation>
    </message>
    <message>
        <source>%1 more cells</source>
        <translation>%1 autres cases</translation>
    </message>
    <message>
        <source>%1, and no other open cell reaches it</source>
        <translation>%1, et aucune autre case libre ne l’atteint</translation>
    </message>
    <message>
        <source>%1; apart from that only %2 can reach it</source>
        <translation>%1&#xa0;; à part cela, elle ne peut être atteinte que par %2</translation>
    </message>
    <message>
        <source>you rule out %1</source>
        <translation>vous excluez %1</translation>
    </message>
    <message>
        <source>you press %1</source>
        <translation>vous jouez %1</translation>
    </message>
    <message>
        <source>you press both, or neither</source>
        <translation>vous jouez les deux, ou aucune</translation>
    </message>
    <message>
        <source>you press both %1, or neither</source>
        <translation>vous jouez à la fois %1, ou aucune des deux</translation>
    </message>
    <message>
        <source>exactly one</source>
        <translation>exactement une</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>exactement %1</translation>
    </message>
    <message>
        <source>an odd number</source>
        <translation>un nombre impair</translation>
    </message>
    <message>
        <source>an even number</source>
        <translation>un nombre pair</translation>
    </message>
    <message>
        <source>at most one</source>
        <translation>au plus une</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>au plus %1</translation>
    </message>
    <message>
        <source>at least one</source>
        <translation>au moins une</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>au moins %1</translation>
    </message>
    <message>
        <source>you press %1 of them</source>
        <translation>vous en jouez %1</translation>
    </message>
    <message>
        <source>you press %1 of %2</source>
        <translation>parmi %2, vous en jouez %1</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1, donc %2.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>So %1.</source>
        <translation>Donc %1.</translation>
    </message>
    <message>
        <source>Apart from that, only %1 can reach it, so %2.</source>
        <translation>À part cela, elle ne peut être atteinte que par %1, donc %2.</translation>
    </message>
    <message>
        <source>you press %1 and rule out %2</source>
        <translation>vous jouez %1 et excluez %2</translation>
    </message>
    <message>
        <source>One more would be too many, so %1.</source>
        <translation>Un de plus serait de trop, donc %1.</translation>
    </message>
    <message>
        <source>you rule out every open cell that reaches it</source>
        <translation>vous excluez toutes les cases libres qui l’atteignent</translation>
    </message>
    <message>
        <source>%1, and only %2 open cells can still reach it.</source>
        <translation>%1, et seules %2 cases libres peuvent encore l’atteindre.</translation>
    </message>
    <message>
        <source>Neither can be spared, so you press both.</source>
        <translation>Aucune n’est de trop, donc vous jouez les deux.</translation>
    </message>
    <message>
        <source>None can be spared, so you press them all.</source>
        <translation>Aucune n’est de trop, donc vous les jouez toutes.</translation>
    </message>
    <message>
        <source>Nothing could change it back, so %1.</source>
        <translation>Rien ne pourrait la rétablir ensuite, donc %1.</translation>
    </message>
    <message>
        <source>That press cannot be spared, so %1.</source>
        <translation>Ce coup est indispensable, donc %1.</translation>
    </message>
    <message>
        <source>That is its last chance, so %1.</source>
        <translation>C’est sa dernière chance, donc %1.</translation>
    </message>
    <message>
        <source>%1, so between them they must change an odd number of times.</source>
        <translation>%1, donc, au total, elles doivent changer un nombre impair de fois.</translation>
    </message>
    <message>
        <source>%1, so between them they must change an even number of times.</source>
        <translation>%1, donc, au total, elles doivent changer un nombre pair de fois.</translation>
    </message>
    <message>
        <source>Every open cell except %1 changes both of them or neither, so %2.</source>
        <translation>Chaque case libre sauf %1 change les deux ou aucune, donc %2.</translation>
    </message>
    <message>
        <source>Every open cell except %1 changes two of them or none, so %2.</source>
        <translation>Chaque case libre sauf %1 en change deux ou aucune, donc %2.</translation>
    </message>
    <message>
        <source>That gives %1 all it needs, so you rule out %2.</source>
        <translation>%1 a ainsi tout ce qu’elle demande, donc vous excluez %2.</translation>
    </message>
    <message>
        <source>That leaves only %2 for the press that %1 needs, so you press it.</source>
        <translation>Il ne reste que %2 pour le coup que demande %1, donc vous jouez cette case.</translation>
    </message>
    <message>
        <source>That leaves only %2 for the %3 presses that %1 still needs, so you press them.</source>
        <translation>Il ne reste que %2 pour les %3 coups que demande encore %1, donc vous jouez ces cases.</translation>
    </message>
    <message>
        <source>Suppose you press %1</source>
        <translation>Supposons que vous jouiez %1</translation>
    </message>
    <message>
        <source>Suppose you rule out %1</source>
        <translation>Supposons que vous excluiez %1</translation>
    </message>
    <message>
        <source>But %1: that cannot work, so in fact %2.</source>
        <translation>Mais %1&#xa0;: c’est impossible, donc en fait %2.</translation>
    </message>
    <message>
        <source>%1: then %2</source>
        <translation>%1&#xa0;: alors %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>une case parmi %1</translation>
    </message>
    <message>
        <source>%2 of %1</source>
        <translation>%2 cases parmi %1</translation>
    </message>
    <message>
        <source>none of them</source>
        <translation>aucune de ces cases</translation>
    </message>
    <message>
        <source>, with </source>
        <comment>between groups of cells</comment>
        <translation>, avec </translation>
    </message>
    <message>
        <source>The only ways to meet both are to press %1.</source>
        <translation>Pour satisfaire les deux, les seuls choix de cases à jouer sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>; or </source>
        <comment>between ways</comment>
        <translation>&#xa0;; ou </translation>
    </message>
    <message>
        <source>%1: go through those ways, and in each that can meet it too, %2.</source>
        <translation>%1&#xa0;: passez ces choix en revue, et dans chacun de ceux qui peuvent aussi la satisfaire, %2.</translation>
    </message>
</context>
<context>
    <name>Texts</name>
    <message>
        <source>Level %1: %2</source>
        <translation>Niveau %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Daily puzzle, %1</source>
        <translation>Puzzle du jour, %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, as QLocale writes it</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Puzzle %1</translation>
    </message>
    <message>
        <source>Untitled puzzle</source>
        <translation>Puzzle sans titre</translation>
    </message>
    <message>
        <source>Back to your last attempt</source>
        <translation>Retour à votre dernier essai</translation>
    </message>
    <message>
        <source>Back to the game before</source>
        <translation>Retour à la partie d’avant</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Retour à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Série&#xa0;: %n jour</numerusform>
            <numerusform>Série&#xa0;: %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>couleur %1</translation>
    </message>
    <message>
        <source>unlit</source>
        <translation>éteinte</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>allumée</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>losange</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>Trois couleurs</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>%1 couleurs</translation>
    </message>
    <message>
        <source>Match the target</source>
        <translation>Reproduisez la cible</translation>
    </message>
    <message>
        <source>Make all the cells alike</source>
        <translation>Rendez toutes les cases identiques</translation>
    </message>
    <message>
        <source>Turn every cell to %1</source>
        <translation>Amenez toutes les cases à %1</translation>
    </message>
    <message>
        <source>Turn every cell into a diamond</source>
        <translation>Changez toutes les cases en losanges</translation>
    </message>
    <message>
        <source>Turn every light off, or every light on</source>
        <translation>Éteignez tout, ou allumez tout</translation>
    </message>
    <message>
        <source>Turn every tile the same colour</source>
        <translation>Donnez la même couleur à toutes les tuiles</translation>
    </message>
    <message>
        <source>Turn every light on</source>
        <translation>Allumez toutes les lumières</translation>
    </message>
    <message>
        <source>Turn every tile dark</source>
        <translation>Rendez toutes les tuiles foncées</translation>
    </message>
    <message>
        <source>Turn every light off</source>
        <translation>Éteignez toutes les lumières</translation>
    </message>
    <message>
        <source>Turn every tile white</source>
        <translation>Rendez toutes les tuiles blanches</translation>
    </message>
    <message>
        <source>Wrapped edges</source>
        <translation>Bords raccordés</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Trous</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>Insoluble</translation>
    </message>
    <message>
        <source>Looking for a plan…</source>
        <translation>Recherche d’un plan…</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message numerus="yes">
        <source>Best so far: %n press(es)</source>
        <translation>
            <numerusform>Meilleur trouvé&#xa0;: %n coup</numerusform>
            <numerusform>Meilleur trouvé&#xa0;: %n coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go, the fewest possible</source>
        <translation>
            <numerusform>Encore %n coup, le minimum possible</numerusform>
            <numerusform>Encore %n coups, le minimum possible</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go, best so far</source>
        <translation>
            <numerusform>Encore %n coup, meilleur plan trouvé</numerusform>
            <numerusform>Encore %n coups, meilleur plan trouvé</numerusform>
        </translation>
    </message>
    <message>
        <source>Add up the crossed cells once for each cross, lit as 1 and diamond as 2.</source>
        <translation>Additionnez les cases cochées, chacune autant de fois qu’elle est cochée&#xa0;: une case allumée vaut 1 et un losange 2.</translation>
    </message>
    <message>
        <source>Add up the numbers of the crossed cells, each as often as it is crossed.</source>
        <translation>Additionnez les nombres des cases cochées, chacune autant de fois qu’elle est cochée.</translation>
    </message>
    <message>
        <source>Divided by %1, the sum leaves %2, and at the goal it would leave %3.</source>
        <translation>Divisée par %1, la somme a pour reste %2&#xa0;; le but atteint, elle aurait pour reste %3.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>This board is unsolvable. %1 A press only ever changes the sum by a multiple of %2.</source>
        <translation>Ce plateau est insoluble. %1 Un coup ne change jamais la somme que d’un multiple de %2.</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells differ from the target, and every press flips an even number of them, so one always differs.</source>
        <translation>Ce plateau est insoluble. Un nombre impair de cases cochées diffèrent de la cible, et chaque coup inverse un nombre pair de cases cochées&#xa0;: il y en a donc toujours une qui diffère.</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are lit, and every press flips an even number of them, so one always stays lit.</source>
        <translation>Ce plateau est insoluble. Un nombre impair de cases cochées sont allumées, et chaque coup inverse un nombre pair de cases cochées&#xa0;: il en reste donc toujours une allumée.</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are unlit, and every press flips an even number of them, so one always stays unlit.</source>
        <translation>Ce plateau est insoluble. Un nombre impair de cases cochées sont éteintes, et chaque coup inverse un nombre pair de cases cochées&#xa0;: il en reste donc toujours une éteinte.</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are lit and an odd number unlit, and every press flips an even number of them, so they never all match.</source>
        <translation>Ce plateau est insoluble. Parmi les cases cochées, un nombre impair sont allumées et un nombre impair éteintes, et chaque coup inverse un nombre pair de cases cochées&#xa0;: elles ne sont donc jamais toutes identiques.</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>Recueil sans titre</translation>
    </message>
    <message>
        <source>Logic, %1</source>
        <translation>Logique, %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Exercice&#xa0;: %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>This board is unsolvable. %1</source>
        <translation>Ce plateau est insoluble. %1</translation>
    </message>
    <message>
        <source>A light. Lit, it needs an odd number of presses; unlit, an even one.</source>
        <translation>Une lumière. Allumée, il lui faut un nombre impair de coups ; éteinte, un nombre pair.</translation>
    </message>
    <message>
        <source>A light. Each press that reaches it changes it.</source>
        <translation>Une lumière. Chaque coup qui l’atteint la change.</translation>
    </message>
    <message>
        <source>A number. Exactly so many more presses must reach it.</source>
        <translation>Un chiffre. Exactement autant de coups doivent encore l’atteindre.</translation>
    </message>
    <message>
        <source>A switch. It has no light, but you can press it.</source>
        <translation>Un interrupteur. Il n’a pas de lumière, mais vous pouvez le jouer.</translation>
    </message>
    <message>
        <source>Locked. It cannot be pressed, but its light counts.</source>
        <translation>Verrouillée. La case ne peut pas être jouée, mais sa lumière compte.</translation>
    </message>
    <message numerus="yes">
        <source>%n hexagon(s)</source>
        <translation>
            <numerusform>%n hexagone</numerusform>
            <numerusform>%n hexagones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n case</numerusform>
            <numerusform>%n cases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n light(s)</source>
        <translation>
            <numerusform>%n lumière</numerusform>
            <numerusform>%n lumières</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A ring of %n light(s)</source>
        <translation>
            <numerusform>Un anneau de %n lumière</numerusform>
            <numerusform>Un anneau de %n lumières</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Walkthrough</name>
    <message>
        <source>The chase from here</source>
        <translation>La chasse à partir d’ici</translation>
    </message>
    <message>
        <source>Working out the card</source>
        <translation>Établir la fiche</translation>
    </message>
    <message>
        <source>This is a copy of your board. Each press puts one more light right for good, and what stays wrong at the end is the leftovers.</source>
        <translation>Voici une copie de votre plateau. Chaque coup corrige une lumière de plus pour de bon, et celles qui sont encore fausses à la fin sont les restes.</translation>
    </message>
    <message>
        <source>Watch an unlit board: a press on the first starting cell, and then a chase. What is left is what that cell does to the leftovers of any board.</source>
        <translation>Regardez un plateau éteint&#xa0;: un coup sur la première case de départ, puis une chasse. Ce qui subsiste est l’effet de cette case sur les restes de n’importe quel plateau.</translation>
    </message>
    <message>
        <source>Now the second starting cell, and so on for each of the others. When several are pressed, their leftovers add up, and some cancel.</source>
        <translation>Maintenant la deuxième case de départ, et ainsi de suite pour les autres. Quand on en joue plusieurs, leurs restes s’additionnent, et certains s’annulent.</translation>
    </message>
    <message>
        <source>For the framed leftover, take a starting cell that changes it, and add others until as many other leftovers cancel as can. That is its line on the card.</source>
        <translation>Pour le reste encadré, prenez une case de départ qui le change, et ajoutez-en d’autres jusqu’à annuler le plus possible d’autres restes. C’est son entrée sur la fiche.</translation>
    </message>
    <message>
        <source>The same for this framed leftover gives the next line.</source>
        <translation>La même chose pour ce reste encadré donne l’entrée suivante.</translation>
    </message>
</context>
<context>
    <name>WorkedSolution</name>
    <message>
        <source>Aim for this in every cell: %1.</source>
        <translation>Le but pour chaque case&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Étape %1</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>What is left to change is exactly what the ringed presses change together.</source>
        <translation>Ce qui reste à changer est exactement ce que changent ensemble les coups entourés.</translation>
    </message>
    <message>
        <source>Each framed cell misses the goal. Row by row, the press at its arrow is the last that can change it.</source>
        <translation>Chaque case encadrée diffère du but. Ligne par ligne, le coup à sa flèche est le dernier qui puisse la changer.</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells miss the goal. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>Un nombre impair de cases cochées diffèrent du but. Tout autre coup inverse un nombre pair de cases cochées&#xa0;: tous les plans contiennent donc ce coup.</translation>
    </message>
    <message>
        <source>%1 This press adds 1 to that, and every other adds a multiple of %2, so every plan has this press.</source>
        <translation>%1 Ce coup y ajoute 1, et tout autre coup un multiple de %2&#xa0;: tous les plans contiennent donc ce coup.</translation>
    </message>
    <message>
        <source>The best plan so far has this press. It is not proven to be the shortest.</source>
        <translation>Le meilleur plan trouvé contient ce coup. Il n’est pas prouvé qu’il soit le plus court.</translation>
    </message>
    <message>
        <source>Of the plans that meet every number, a shortest one has this press.</source>
        <translation>Parmi les plans qui satisfont tous les chiffres, l’un des plus courts contient ce coup.</translation>
    </message>
    <message>
        <source>No starting cell needs a press, and the chase from here comes to the ringed one.</source>
        <translation>Aucune case de départ n’est à jouer, et la chasse à partir d’ici arrive à la case entourée.</translation>
    </message>
    <message>
        <source>A plain chase would finish the board. So does one after the outlined starting cells.</source>
        <translation>Une simple chasse résoudrait le plateau. Une chasse après les cases de départ marquées d’un contour le résout aussi.</translation>
    </message>
    <message>
        <source>A chase would leave these wrong: %1. The outlined starting cells cancel exactly that.</source>
        <translation>Une chasse laisserait ces cases fausses&#xa0;: %1. Les cases de départ marquées d’un contour annulent exactement cela.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>The chase after them comes to the ringed cell.</source>
        <translation>La chasse qui les suit arrive à la case entourée.</translation>
    </message>
</context>
<context>
    <name>Worker</name>
    <message>
        <source>there is not enough memory</source>
        <translation>il n’y a pas assez de mémoire</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>une erreur inconnue</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name: %1</source>
        <translation>Nom&#xa0;: %1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>Worked solution: %1</source>
        <translation>Solution détaillée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>Corrigé&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>Soluble</translation>
    </message>
    <message>
        <source>A press flips a cell and its four neighbours.</source>
        <translation>Un coup inverse une case et ses quatre voisines.</translation>
    </message>
    <message>
        <source>Ring the cells to press, as few as you can.</source>
        <translation>Entourez les cases à jouer, le moins possible.</translation>
    </message>
    <message>
        <source>Par is the fewest presses that will do.</source>
        <translation>Le par est le plus petit nombre de coups qui suffit.</translation>
    </message>
    <message>
        <source>If a board cannot be solved, say why.</source>
        <translation>Si un plateau est insoluble, expliquez pourquoi.</translation>
    </message>
    <message>
        <source>A press changes its cell and those that its arrows point to.</source>
        <translation>Un coup change sa case et celles que désignent ses flèches.</translation>
    </message>
    <message>
        <source>A press on the middle square changes the black ones, given row by row: %1</source>
        <translation>Un coup sur le carré du milieu change les carrés noirs, donnés ligne par ligne : %1</translation>
    </message>
    <message>
        <source>A cell goes from white to dark to diamond, and back to white.</source>
        <translation>Une case passe du blanc au sombre, puis au losange, et revient au blanc.</translation>
    </message>
    <message>
        <source>A press adds 1, and after %1 comes 0</source>
        <translation>Un coup ajoute 1, et après %1 vient 0</translation>
    </message>
    <message>
        <source>Press the ringed cells, in any order. Where a board cannot be solved, marks show why.</source>
        <translation>Appuyez sur les cases entourées, dans n’importe quel ordre. Quand un plateau est insoluble, des marques montrent pourquoi.</translation>
    </message>
    <message>
        <source>No plan was found in time</source>
        <translation>Aucun plan n’a été trouvé à temps</translation>
    </message>
    <message>
        <source>A number says exactly how many presses must reach its light, with no cell pressed twice.</source>
        <translation>Un chiffre dit exactement combien de coups doivent atteindre sa lumière, sans qu’aucune case soit jouée deux fois.</translation>
    </message>
    <message>
        <source>A small circle is a switch: it has no light, but it can be pressed.</source>
        <translation>Un petit cercle est un interrupteur&#xa0;: il n’a pas de lumière, mais il peut être joué.</translation>
    </message>
    <message>
        <source>A cell with a padlock cannot be pressed.</source>
        <translation>On ne peut pas appuyer sur une case à cadenas.</translation>
    </message>
    <message>
        <source>A press changes its cell and the six around it.</source>
        <translation>Un coup change sa case et les six qui l’entourent.</translation>
    </message>
</context>
<context>
    <name>fliptile::AlgebraCard</name>
    <message>
        <source>The algebra</source>
        <translation>L’algèbre</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>It could not be worked out: %1.</source>
        <translation>Le calcul a échoué&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>The presses of a quiet pattern together change nothing. Every one is a sum of these:</source>
        <translation>Ensemble, les coups d’un motif neutre ne changent rien. Tout motif neutre est une somme de ceux-ci&#xa0;:</translation>
    </message>
    <message>
        <source>Rank %1, nullity %2.</source>
        <translation>Rang %1, noyau de dimension %2.</translation>
    </message>
    <message>
        <source>Every board with this size, goal and rules can be solved.</source>
        <translation>Tout plateau de cette taille, avec ce but et ces règles, a une solution.</translation>
    </message>
    <message>
        <source>One board in %1 with this size, goal and rules can be solved.</source>
        <translation>Un plateau sur %1 de cette taille, avec ce but et ces règles, a une solution.</translation>
    </message>
    <message>
        <source>Listing the shortest plans…</source>
        <translation>Recherche des plans les plus courts…</translation>
    </message>
    <message>
        <source>The shortest plans are listed once one is proven.</source>
        <translation>Les plans les plus courts sont listés dès que l’un d’eux est prouvé.</translation>
    </message>
    <message>
        <source>Only this plan has the fewest presses:</source>
        <translation>Seul ce plan a le minimum de coups&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>%n plan(s) have the fewest presses:</source>
        <translation>
            <numerusform>%n plan a le minimum de coups&#xa0;:</numerusform>
            <numerusform>%n plans ont le minimum de coups&#xa0;:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %n plan(s) have the fewest presses. These come first:</source>
        <translation>
            <numerusform>Plus de %n plan a le minimum de coups. Voici les premiers&#xa0;:</numerusform>
            <numerusform>Plus de %n plans ont le minimum de coups. Voici les premiers&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>The search for the shortest plans could not be finished, so there may be more than these:</source>
        <translation>La recherche des plans les plus courts n’a pas pu aller à son terme&#xa0;; il peut donc y en avoir d’autres que ceux-ci&#xa0;:</translation>
    </message>
</context>
<context>
    <name>fliptile::Autosave</name>
    <message>
        <source>Another Fliptile is running and did not answer. You can play here, but nothing will be saved.</source>
        <translation>Un autre Fliptile est ouvert et n’a pas répondu. Vous pouvez jouer ici, mais rien ne sera enregistré.</translation>
    </message>
    <message>
        <source>Could not read %1: %2. You can play on. Fliptile leaves the file as it is, and keeps trying.</source>
        <translation>Impossible de lire %1&#xa0;: %2. Vous pouvez continuer à jouer. Fliptile laisse le fichier tel quel et continue d’essayer.</translation>
    </message>
    <message>
        <source>Could not save %1: %2. You can play on, and Fliptile will keep trying.</source>
        <translation>Impossible d’enregistrer %1&#xa0;: %2. Vous pouvez continuer à jouer, Fliptile réessaiera.</translation>
    </message>
    <message>
        <source>Opening your saved games…</source>
        <translation>Ouverture de vos parties enregistrées…</translation>
    </message>
</context>
<context>
    <name>fliptile::BesideGame</name>
    <message>
        <source>Nothing was captured. %1</source>
        <translation>Rien n’a été capturé. %1</translation>
    </message>
    <message>
        <source>Watching the game</source>
        <translation>Suivi du jeu en cours</translation>
    </message>
    <message>
        <source>Not watching</source>
        <translation>Pas de suivi</translation>
    </message>
    <message>
        <source>The board cannot be seen. Uncover it or, if it has moved, capture it again.</source>
        <translation>Le plateau n’est pas visible. Dégagez-le ou, s’il a bougé, capturez-le de nouveau.</translation>
    </message>
    <message>
        <source>The board is solved.</source>
        <translation>Le plateau est résolu.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Prochain coup&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go</source>
        <translation>
            <numerusform>Encore %n coup</numerusform>
            <numerusform>Encore %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>That was a slip, so the plan is new.</source>
        <translation>C’était un faux pas&#xa0;: le plan a donc été refait.</translation>
    </message>
    <message>
        <source>Capture again</source>
        <translation>Recapturer</translation>
    </message>
    <message>
        <source>Learn the rule</source>
        <translation>Apprendre la règle</translation>
    </message>
    <message>
        <source>Confirm the cells</source>
        <translation>Confirmer les cases</translation>
    </message>
    <message>
        <source>Skip this press</source>
        <translation>Passer ce coup</translation>
    </message>
    <message>
        <source>Keep the rule</source>
        <translation>Garder la règle</translation>
    </message>
    <message>
        <source>Answer…</source>
        <translation>Répondre…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>fliptile::BoardCard</name>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Start from a ring, dials, no corners…</source>
        <translation>Modèle&#xa0;: anneau, cadrans, sans coins…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>Take the board of the game in play</source>
        <translation>Prendre le plateau de la partie en cours</translation>
    </message>
    <message>
        <source>A ring of lamps</source>
        <translation>Un anneau de lampes</translation>
    </message>
    <message numerus="yes">
        <source>%n lamp(s)</source>
        <translation>
            <numerusform>%n lampe</numerusform>
            <numerusform>%n lampes</numerusform>
        </translation>
    </message>
    <message>
        <source>A row of dials with three states</source>
        <translation>Une rangée de cadrans à trois positions</translation>
    </message>
    <message>
        <source>A row of dials with four states</source>
        <translation>Une rangée de cadrans à quatre positions</translation>
    </message>
    <message>
        <source>A grid without corners</source>
        <translation>Une grille sans coins</translation>
    </message>
    <message>
        <source>The classic 5 × 5</source>
        <translation>Le 5 × 5 classique</translation>
    </message>
    <message>
        <source>A hexagon of hexagons</source>
        <translation>Un hexagone d’hexagones</translation>
    </message>
</context>
<context>
    <name>fliptile::Capturer</name>
    <message>
        <source>The system does not show Fliptile the screen.</source>
        <translation>Le système ne laisse pas Fliptile voir l’écran.</translation>
    </message>
    <message>
        <source>The desktop&apos;s screenshot cannot be read: %1.</source>
        <translation>Impossible de lire la capture d’écran du bureau&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>fliptile::ChoiceRow</name>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
</context>
<context>
    <name>fliptile::CoachPanel</name>
    <message>
        <source>Pencil marks</source>
        <translation>Marques au crayon</translation>
    </message>
    <message>
        <source>Rub them all out</source>
        <translation>Tout gommer</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Leçon&#xa0;: %1</translation>
    </message>
    <message>
        <source>All lessons…</source>
        <translation>Toutes les leçons…</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Press only what you can prove, and rule out what must not be pressed. Point at a light to see the cells that reach it.</source>
        <translation>Ne jouez que ce que vous pouvez prouver, et excluez ce qui ne doit pas être joué. Pointez une lumière pour voir les cases qui l’atteignent.</translation>
    </message>
    <message>
        <source>The small tile in each cell shows what it would become if you pressed every pencilled cell. Pencilling is free.</source>
        <translation>La petite tuile de chaque case montre ce qu’elle deviendrait si vous jouiez toutes les cases crayonnées. Le crayon est gratuit.</translation>
    </message>
    <message>
        <source>Your win is kept, and a shorter plan is still to be found. Press another starting cell, chase, and clear the leftovers by the card. Only the dots that stay will count.</source>
        <translation>Votre victoire est acquise, et un plan plus court est encore à trouver. Appuyez sur une autre case de départ, chassez, et éliminez les restes avec la fiche. Seuls les points qui demeurent compteront.</translation>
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
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>fliptile::Controls</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Press pencilled</source>
        <translation>Jouer le crayonné</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Show cell</source>
        <translation>Voir la case</translation>
    </message>
    <message>
        <source>Show plan</source>
        <translation>Voir le plan</translation>
    </message>
    <message>
        <source>Hide plan</source>
        <translation>Masquer le plan</translation>
    </message>
    <message>
        <source>More hints cost nothing more</source>
        <translation>Les autres indices ne coûtent rien de plus</translation>
    </message>
    <message>
        <source>Hide hint</source>
        <translation>Masquer l’indice</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Expliquer</translation>
    </message>
    <message>
        <source>Show move</source>
        <translation>Voir quoi faire</translation>
    </message>
    <message>
        <source>Show where</source>
        <translation>Voir où</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star</source>
        <translation>Avec un indice, gagner rapporte une étoile</translation>
    </message>
    <message>
        <source>Where to look is free now; more help leaves one star</source>
        <translation>Voir où regarder est désormais gratuit&#xa0;; plus d’aide laisse une étoile</translation>
    </message>
    <message>
        <source>With more help, a win earns one star</source>
        <translation>Avec plus d’aide, gagner rapporte une étoile</translation>
    </message>
    <message>
        <source>No hints here: undo to your win, and Review has the plan</source>
        <translation>Pas d’indices ici&#xa0;: annulez jusqu’à votre victoire, et «&#xa0;Bilan&#xa0;» donne le plan</translation>
    </message>
    <message>
        <source>In your own game, a hint costs stars</source>
        <translation>Dans votre partie, un indice coûte des étoiles</translation>
    </message>
    <message>
        <source>A hint leaves two stars; more help leaves one</source>
        <translation>Un indice laisse deux étoiles&#xa0;; plus d’aide, une seule</translation>
    </message>
</context>
<context>
    <name>fliptile::DailyCard</name>
    <message>
        <source>Logic</source>
        <translation>Logique</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>Pas encore résolu</translation>
    </message>
    <message>
        <source>A past day earns stars, but no streak.</source>
        <translation>Un jour passé rapporte des étoiles, mais pas de série.</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Finish it today, and it counts for the streak.</source>
        <translation>Finissez-le aujourd’hui, et il comptera pour la série.</translation>
    </message>
</context>
<context>
    <name>fliptile::DailyPage</name>
    <message>
        <source>Daily puzzle</source>
        <translation>Puzzle du jour</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n day(s)</source>
        <translation>
            <numerusform>Record&#xa0;: %n jour</numerusform>
            <numerusform>Record&#xa0;: %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>‹ Earlier</source>
        <translation>‹ Avant</translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation>Après ›</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>a month, as QLocale writes it</comment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a day, as QLocale writes it</comment>
        <translation>dddd d MMMM</translation>
    </message>
    <message>
        <source>Either puzzle, solved on its own day, extends the streak.</source>
        <translation>L’un ou l’autre puzzle, résolu le jour même, prolonge la série.</translation>
    </message>
</context>
<context>
    <name>fliptile::Dealer</name>
    <message>
        <source>No puzzle could be made: %1.</source>
        <translation>Impossible de créer un puzzle&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>fliptile::FileWriter</name>
    <message>
        <source>Could not write %1: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 enregistré</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Écriture de %1…</translation>
    </message>
</context>
<context>
    <name>fliptile::ForPackCard</name>
    <message>
        <source>For your pack</source>
        <translation>Pour votre recueil</translation>
    </message>
    <message>
        <source>“%1” has this puzzle.</source>
        <translation>«&#xa0;%1&#xa0;» contient ce puzzle.</translation>
    </message>
    <message>
        <source>“%1” does not have this puzzle yet.</source>
        <translation>«&#xa0;%1&#xa0;» ne contient pas encore ce puzzle.</translation>
    </message>
    <message>
        <source>Replace puzzle %1</source>
        <translation>Remplacer le puzzle %1</translation>
    </message>
    <message>
        <source>Add as puzzle %1</source>
        <translation>Ajouter comme puzzle %1</translation>
    </message>
    <message>
        <source>Back to the pack</source>
        <translation>Retour au recueil</translation>
    </message>
</context>
<context>
    <name>fliptile::FreePlayPage</name>
    <message>
        <source>Free play</source>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>Choose a preset, or any size and rules. Every puzzle can be solved.</source>
        <translation>Choisissez un modèle, ou la taille et les règles à votre goût. Tous les puzzles ont une solution.</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Échauffement</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Défi</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>Wrapped</source>
        <translation>Raccordé</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>Trois couleurs</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Trous</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>Vos choix</translation>
    </message>
    <message>
        <source>The same choices and seed give everyone the same puzzle.</source>
        <translation>Les mêmes choix et la même graine donnent le même puzzle à tout le monde.</translation>
    </message>
    <message>
        <source>Use a seed…</source>
        <translation>Graine…</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Un autre</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1.</source>
        <translation>Une graine est un nombre entier de 0 à %1.</translation>
    </message>
    <message>
        <source>Easy logic</source>
        <translation>Logique facile</translation>
    </message>
    <message>
        <source>Medium logic</source>
        <translation>Logique moyenne</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Logique difficile</translation>
    </message>
    <message>
        <source>Hexagon logic</source>
        <translation>Logique hexagonale</translation>
    </message>
    <message>
        <source>Ring of lights</source>
        <translation>Anneau de lumières</translation>
    </message>
</context>
<context>
    <name>fliptile::GamesChart</name>
    <message>
        <source>%1 against par %2</source>
        <translation>%1 pour un par de %2</translation>
    </message>
    <message>
        <source>par</source>
        <translation>par</translation>
    </message>
    <message>
        <source>2 × par</source>
        <translation>2 × par</translation>
    </message>
    <message>
        <source>3 × par or more</source>
        <translation>3 × par ou plus</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>du %1 au %2</translation>
    </message>
</context>
<context>
    <name>fliptile::GenerateDialog</name>
    <message>
        <source>Add generated puzzles</source>
        <translation>Ajouter des puzzles générés</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>No puzzle could be made: %1.</source>
        <translation>Impossible de créer un puzzle&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>fliptile::GoalCard</name>
    <message>
        <source>What must they all become?</source>
        <translation>Que doivent-elles toutes devenir&#xa0;?</translation>
    </message>
    <message>
        <source>2  %1</source>
        <translation>2  %1</translation>
    </message>
    <message>
        <source>Click them in the order of the presses:</source>
        <translation>Cliquez dessus dans l’ordre des coups&#xa0;:</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>Uni</translation>
    </message>
</context>
<context>
    <name>fliptile::Header</name>
    <message>
        <source>Practice board: nothing here counts</source>
        <translation>Plateau d’essai&#xa0;: ici, rien ne compte</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>One answer, and no guess is needed</source>
        <translation>Une seule solution, sans avoir à deviner</translation>
    </message>
</context>
<context>
    <name>fliptile::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Éteignez le plateau</translation>
    </message>
    <message>
        <source>Pressing a cell flips it and the cells above, below, left and right of it. Leave no cell lit, in as few presses as you can.</source>
        <translation>Appuyer sur une case l’inverse, ainsi que ses voisines du dessus, du dessous, de gauche et de droite. Éteignez toutes les cases en un minimum de coups.</translation>
    </message>
    <message>
        <source>Par and stars</source>
        <translation>Par et étoiles</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Si vous bloquez</translation>
    </message>
    <message>
        <source>Hint goes from a nudge to the next cell, with the reason for it, and then to the whole plan. The lessons, the method card and pencil marks are always free.</source>
        <translation>«&#xa0;Indice&#xa0;» donne d’abord une piste, puis la prochaine case avec sa raison, puis le plan entier. Les leçons, la fiche méthode et le crayon sont toujours gratuits.</translation>
    </message>
    <message>
        <source>Nothing is lost</source>
        <translation>Rien ne se perd</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, by ten cells</source>
        <translation>Déplacer le curseur&#xa0;; avec Ctrl, de dix cases</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Espace, Entrée</translation>
    </message>
    <message>
        <source>Press the cell</source>
        <translation>Appuyer sur la case</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic droit</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Molette</translation>
    </message>
    <message>
        <source>Zoom a large board</source>
        <translation>Zoomer sur un grand plateau</translation>
    </message>
    <message>
        <source>Drag, Shift+arrows</source>
        <translation>Glisser, Maj+flèches</translation>
    </message>
    <message>
        <source>Pan a zoomed board</source>
        <translation>Faire défiler un plateau zoomé</translation>
    </message>
    <message>
        <source>About Fliptile</source>
        <translation>À propos de Fliptile</translation>
    </message>
    <message>
        <source>Fliptile %1</source>
        <translation>Fliptile %1</translation>
    </message>
    <message>
        <source>Lights Out, with hints that are proven optimal.</source>
        <translation>Lights Out, avec des indices prouvés optimaux.</translation>
    </message>
    <message>
        <source>Logic puzzles</source>
        <translation>Puzzles logiques</translation>
    </message>
    <message>
        <source>A board with numbers, switches or locks is reasoned out, with no guess. Exactly so many presses must reach a number. Press what you can prove, and rule out with a right click what must not be pressed. A win earns three stars with no hint, two if hints only showed where to look, and otherwise one.</source>
        <translation>Un plateau à chiffres, interrupteurs ou verrous se résout par le raisonnement, sans deviner. Un chiffre doit être atteint par exactement autant de coups. Jouez ce que vous pouvez prouver, et excluez d’un clic droit ce qui ne doit pas être joué. Une victoire rapporte trois étoiles sans indice, deux si les indices ont seulement montré où regarder, et sinon une.</translation>
    </message>
    <message>
        <source>The game is saved as you play, and Undo takes a move back at no cost. Recent has every game that you have begun, and all your drawings and packs.</source>
        <translation>La partie est enregistrée au fil du jeu, et «&#xa0;Annuler&#xa0;» reprend un coup sans pénalité. «&#xa0;Récents&#xa0;» contient toutes les parties commencées, ainsi que tous vos dessins et recueils.</translation>
    </message>
    <message>
        <source>Pencil the cell; in a logic puzzle, rule it out, or drag over several</source>
        <translation>Crayonner la case&#xa0;; dans un puzzle logique, l’exclure, ou glisser sur plusieurs</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Clic du milieu</translation>
    </message>
    <message>
        <source>Rule out all that reaches a 0</source>
        <translation>Exclure tout ce qui atteint un 0</translation>
    </message>
    <message>
        <source>Par is the fewest presses that can solve the puzzle. A dot marks each cell that you have pressed, and only the dots count, so trying things out costs nothing. A win earns one star with help, two without, and three at par without.</source>
        <translation>Le par est le plus petit nombre de coups qui résout le puzzle. Un point marque chaque case jouée, et seuls les points comptent&#xa0;: essayer ne coûte donc rien. Une victoire rapporte une étoile avec aide, deux sans aide, et trois au par sans aide.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1, Highway and SDL. The levels and the translations were written by a language model.</source>
        <translation>Logiciel libre sous licence MIT, réalisé avec Qt %1, Highway et SDL. Les niveaux et les traductions ont été écrits par un modèle de langage.</translation>
    </message>
</context>
<context>
    <name>fliptile::HintCard</name>
    <message>
        <source>Ask again to see the next cell, and why.</source>
        <translation>Redemandez pour voir la prochaine case, et pourquoi.</translation>
    </message>
    <message>
        <source>This is the best plan so far. It is not proven to be the shortest.</source>
        <translation>C’est le meilleur plan trouvé. Il n’est pas prouvé qu’il soit le plus court.</translation>
    </message>
    <message>
        <source>Watch the chase</source>
        <translation>Voir la chasse</translation>
    </message>
    <message>
        <source>This plan turns every cell to the same colour: %1.</source>
        <translation>Ce plan donne à toutes les cases la même couleur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This plan leaves every cell unlit.</source>
        <translation>Ce plan laisse toutes les cases éteintes.</translation>
    </message>
    <message>
        <source>This plan leaves every cell lit.</source>
        <translation>Ce plan laisse toutes les cases allumées.</translation>
    </message>
    <message>
        <source>The cells that still have to change are exactly the outlined shape of this press.</source>
        <translation>Les cases qui doivent encore changer sont exactement la forme tracée de ce coup.</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) finish this board. What each one changes is outlined, and this is one of them.</source>
        <translation>
            <numerusform>%n coup résout ce plateau. Le contour montre ce qu’il change, et c’est celui-ci.</numerusform>
            <numerusform>%n coups résolvent ce plateau. Un contour montre ce que chacun change, et celui-ci en fait partie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shapes overlap on the hatched cells, which change more than once.</source>
        <translation>Des formes se superposent sur les cases hachurées, qui changent plus d’une fois.</translation>
    </message>
    <message>
        <source>The plan that has been found presses this cell.</source>
        <translation>Le plan trouvé joue cette case.</translation>
    </message>
    <message>
        <source>%1 This press adds 1 to that, and every other adds a multiple of %2, so every plan has this press.</source>
        <translation>%1 Ce coup y ajoute 1, et tout autre coup un multiple de %2&#xa0;: tous les plans contiennent donc ce coup.</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells differ from the target. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>Un nombre impair de cases cochées diffèrent de la cible. Tout autre coup inverse un nombre pair de cases cochées&#xa0;: tous les plans contiennent donc ce coup.</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells are lit. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>Un nombre impair de cases cochées sont allumées. Tout autre coup inverse un nombre pair de cases cochées&#xa0;: tous les plans contiennent donc ce coup.</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells are unlit. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>Un nombre impair de cases cochées sont éteintes. Tout autre coup inverse un nombre pair de cases cochées&#xa0;: tous les plans contiennent donc ce coup.</translation>
    </message>
    <message>
        <source>This puzzle cannot be reasoned out a few clues at a time. A shortest way to finish it has this press.</source>
        <translation>Ce puzzle ne peut pas se déduire avec quelques contraintes à la fois. L’une des façons les plus courtes de le finir contient ce coup.</translation>
    </message>
    <message>
        <source>That takes your earlier press there back.</source>
        <translation>Cela reprend le coup que vous y aviez joué.</translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation>Pourquoi %1&#xa0;?</translation>
    </message>
    <message>
        <source>Press the ringed cells, in any order.</source>
        <translation>Appuyez sur les cases entourées, dans n’importe quel ordre.</translation>
    </message>
    <message>
        <source>Working out the hint…</source>
        <translation>Calcul de l’indice…</translation>
    </message>
    <message>
        <source>Framed: %1</source>
        <translation>Encadrées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Crossed: %1</source>
        <translation>Cochées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Leftovers: %1</source>
        <translation>Restes&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Do not chase yet. The plan first presses %n of the framed starting cells.</source>
        <translation>
            <numerusform>Ne chassez pas encore. Le plan joue d’abord %n case de départ parmi celles qui sont encadrées.</numerusform>
            <numerusform>Ne chassez pas encore. Le plan joue d’abord %n cases de départ parmi celles qui sont encadrées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing that comes earlier in the chase needs a press. Which is the last press that can change the framed cell?</source>
        <translation>Rien de ce qui précède dans la chasse ne demande de coup. Quel est le dernier coup qui puisse changer la case encadrée&#xa0;?</translation>
    </message>
    <message>
        <source>Look at the crossed cells. They alone prove one press.</source>
        <translation>Regardez les cases cochées. À elles seules, elles prouvent un coup.</translation>
    </message>
    <message>
        <source>Look at each light with a letter, and at the cells that can change it. That alone proves one press.</source>
        <translation>Regardez chaque lumière qui porte une lettre, et les cases qui peuvent la changer. Cela suffit à prouver un coup.</translation>
    </message>
    <message>
        <source>One of them changes the framed cell. Whose shape is that a part of?</source>
        <translation>L’un des coups restants change la case encadrée. À la forme de quel coup appartient-elle&#xa0;?</translation>
    </message>
    <message>
        <source>The framed cell still differs from the target.</source>
        <translation>La case encadrée diffère encore de la cible.</translation>
    </message>
    <message>
        <source>The framed cell does not show the goal&apos;s number yet.</source>
        <translation>La case encadrée n’affiche pas encore le nombre visé.</translation>
    </message>
    <message>
        <source>The framed cell is still unlit.</source>
        <translation>La case encadrée est encore éteinte.</translation>
    </message>
    <message>
        <source>The framed cell is still lit.</source>
        <translation>La case encadrée est encore allumée.</translation>
    </message>
    <message>
        <source>The framed cell is still a diamond.</source>
        <translation>La case encadrée est encore un losange.</translation>
    </message>
    <message>
        <source>Taking the cells in order, this press is the last that can change it.</source>
        <translation>En prenant les cases dans l’ordre, ce coup est le dernier qui puisse la changer.</translation>
    </message>
    <message>
        <source>In the order of the method&apos;s chase, this press is the last that can change it.</source>
        <translation>Dans l’ordre de chasse de la méthode, ce coup est le dernier qui puisse la changer.</translation>
    </message>
    <message>
        <source>Working down row by row, this press is the last that can change it.</source>
        <translation>En descendant ligne par ligne, ce coup est le dernier qui puisse la changer.</translation>
    </message>
    <message>
        <source>Working sideways column by column, this press is the last that can change it.</source>
        <translation>En avançant de côté colonne par colonne, ce coup est le dernier qui puisse la changer.</translation>
    </message>
    <message>
        <source>A plain chase would finish the board. So does one after the framed starting cells.</source>
        <translation>Une simple chasse résoudrait le plateau. Une chasse après les cases de départ encadrées le résout aussi.</translation>
    </message>
    <message>
        <source>A chase from here would end in leftovers. Pressing the framed starting cells first cancels exactly those.</source>
        <translation>Une chasse à partir d’ici laisserait des restes. Jouer d’abord les cases de départ encadrées annule exactement ces restes.</translation>
    </message>
    <message>
        <source>The card&apos;s start works too: it takes %1 presses, and this one %2.</source>
        <translation>Le départ de la fiche convient aussi&#xa0;: il demande %1 coups, et celui-ci %2.</translation>
    </message>
    <message>
        <source>leftovers, and their start</source>
        <translation>les restes, et leur départ</translation>
    </message>
    <message>
        <source>leftovers of a chase</source>
        <translation>restes d’une chasse</translation>
    </message>
    <message>
        <source>Each press of the plan leaves its shape on the board. The outlined one is the least hidden by the others.</source>
        <translation>Chaque coup du plan laisse sa forme sur le plateau. Celle qui est tracée est la moins masquée par les autres.</translation>
    </message>
    <message>
        <source>Starts that work: %1. None gives a shorter plan.</source>
        <translation>Départs qui conviennent&#xa0;: %1. Aucun ne donne un plan plus court.</translation>
    </message>
</context>
<context>
    <name>fliptile::Importer</name>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Lecture de %1…</translation>
    </message>
    <message>
        <source>The clipboard holds no text, picture or file to read a board from.</source>
        <translation>Le presse-papiers ne contient ni texte, ni image, ni fichier où lire un plateau.</translation>
    </message>
    <message>
        <source>Could not read the picture: %1</source>
        <translation>Impossible de lire l’image&#xa0;: %1</translation>
    </message>
    <message>
        <source>Could not open %1: %2</source>
        <translation>Impossible d’ouvrir %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Could not read a board from the text: %1</source>
        <translation>Impossible de lire un plateau dans le texte&#xa0;: %1</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Le texte</translation>
    </message>
</context>
<context>
    <name>fliptile::Legend</name>
    <message>
        <source>unlit</source>
        <translation>éteinte</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>allumée</translation>
    </message>
    <message>
        <source>unlit  →</source>
        <translation>éteinte  →</translation>
    </message>
    <message>
        <source>lit  →</source>
        <translation>allumée  →</translation>
    </message>
    <message>
        <source>diamond  →  unlit</source>
        <translation>losange  →  éteinte</translation>
    </message>
    <message>
        <source>A press adds 1, and after %1 comes 0</source>
        <translation>Un coup ajoute 1, et après %1 vient 0</translation>
    </message>
</context>
<context>
    <name>fliptile::LessonCard</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>That is the whole lesson. Your own game is as you left it.</source>
        <translation>La leçon est terminée. Votre partie est telle que vous l’avez laissée.</translation>
    </message>
    <message>
        <source>The framed cell is not one that this step asks for. Choose Undo: it costs nothing.</source>
        <translation>La case encadrée n’est pas demandée à cette étape. Choisissez «&#xa0;Annuler&#xa0;»&#xa0;: cela ne coûte rien.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Close lesson</source>
        <translation>Fermer la leçon</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Expliquer</translation>
    </message>
    <message>
        <source>That move does not fit the clues. Choose Undo: it costs nothing.</source>
        <translation>Ce choix ne respecte pas les contraintes. Choisissez «&#xa0;Annuler&#xa0;»&#xa0;: cela ne coûte rien.</translation>
    </message>
</context>
<context>
    <name>fliptile::LevelsPage</name>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>%1, %2 of %3 stars</source>
        <translation>%1, étoiles&#xa0;: %2 sur %3</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Chapitres</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 of %2 stars. Choose any level.</source>
        <translation>Étoiles&#xa0;: %1 sur %2. Choisissez n’importe quel niveau.</translation>
    </message>
    <message>
        <source>The Packs page has more levels, with %1 of %2 stars.</source>
        <translation>La page «&#xa0;Recueils&#xa0;» a d’autres niveaux (étoiles&#xa0;: %1 sur %2).</translation>
    </message>
</context>
<context>
    <name>fliptile::LightsCard</name>
    <message>
        <source>1  The lights</source>
        <translation>1  Les lumières</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Repartir de zéro</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>How many states a light has</source>
        <translation>Nombre d’états d’une lumière</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Coins</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Confirm the cells</source>
        <translation>Confirmer les cases</translation>
    </message>
    <message>
        <source>The reading is unsure. Check every cell.</source>
        <translation>La lecture est incertaine. Vérifiez chaque case.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) could be read either way.</source>
        <translation>
            <numerusform>%n case peut se lire de deux façons.</numerusform>
            <numerusform>%n cases peuvent se lire de deux façons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n light(s), placed by you. How many states has each?</source>
        <translation>
            <numerusform>%n lumière, placée par vous. Combien d’états a-t-elle&#xa0;?</numerusform>
            <numerusform>%n lumières, placées par vous. Combien d’états a chacune&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as the last picture was. Click a cell that is wrong.</source>
        <translation>Lue comme l’image précédente. Si une case est fausse, cliquez dessus.</translation>
    </message>
    <message numerus="yes">
        <source>%n hexagon(s). Click one that is wrong.</source>
        <translation>
            <numerusform>%n hexagone. S’il est faux, cliquez dessus.</numerusform>
            <numerusform>%n hexagones. Si l’un est faux, cliquez dessus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s). Click one that is wrong.</source>
        <translation>
            <numerusform>%n case. Si elle est fausse, cliquez dessus.</numerusform>
            <numerusform>%n cases. Si l’une est fausse, cliquez dessus.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::LinksCard</name>
    <message>
        <source>Done with this cell</source>
        <translation>Case terminée</translation>
    </message>
    <message>
        <source>Unlink it</source>
        <translation>La délier</translation>
    </message>
    <message>
        <source>Unlink every cell</source>
        <translation>Tout délier</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Liens</translation>
    </message>
    <message>
        <source>Press a switch in the other game, and see what changes. Then choose that cell here.</source>
        <translation>Actionnez un interrupteur dans l’autre jeu et voyez ce qui change. Choisissez ensuite cette case ici.</translation>
    </message>
    <message>
        <source>Click each cell that its press changes, itself included. A second click takes the link away.</source>
        <translation>Cliquez sur chaque case que son coup change, elle-même comprise. Un second clic retire le lien.</translation>
    </message>
    <message>
        <source>Click each cell that its press changes, itself included, once for each step that it moves.</source>
        <translation>Cliquez sur chaque case que son coup change, elle-même comprise, une fois par cran dont elle avance.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>What %1 changes</source>
        <translation>Ce que change %1</translation>
    </message>
</context>
<context>
    <name>fliptile::MainWindow</name>
    <message>
        <source>Quit without saving?</source>
        <translation>Quitter sans enregistrer&#xa0;?</translation>
    </message>
    <message>
        <source>Your latest play could not be saved. If you quit now, it is lost.</source>
        <translation>Vos derniers coups n’ont pas pu être enregistrés. Si vous quittez maintenant, ils seront perdus.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>A worksheet is still being made. If you quit now, it is not finished.</source>
        <translation>Une feuille d’exercices est en cours de création. Si vous quittez maintenant, elle ne sera pas terminée.</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>Son activé</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>Son coupé</translation>
    </message>
</context>
<context>
    <name>fliptile::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>Recent &amp;files</source>
        <translation>&amp;Fichiers récents</translation>
    </message>
    <message>
        <source>&amp;Export and print</source>
        <translation>E&amp;xporter et imprimer</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Move the cursor</source>
        <translation>&amp;Déplacer le curseur</translation>
    </message>
    <message>
        <source>H&amp;ints</source>
        <translation>&amp;Indices</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Aucun fichier récent</translation>
    </message>
    <message>
        <source>&amp;Clear the list</source>
        <translation>&amp;Vider la liste</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>Suivre le &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>Co&amp;ntraste élevé</translation>
    </message>
</context>
<context>
    <name>fliptile::MethodCard</name>
    <message>
        <source>Method for %1</source>
        <translation>Méthode pour %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>always free</source>
        <translation>toujours gratuite</translation>
    </message>
    <message>
        <source>How to work this out</source>
        <translation>Comment l’établir</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Show the method</source>
        <translation>Afficher la méthode</translation>
    </message>
    <message>
        <source>Hide the method</source>
        <translation>Masquer la méthode</translation>
    </message>
    <message>
        <source>▶ %1</source>
        <comment>a line of the card that is needed now</comment>
        <translation>▶ %1</translation>
    </message>
    <message>
        <source>Point at each leftover to see its line.</source>
        <translation>Pointez chaque reste pour voir son entrée.</translation>
    </message>
    <message>
        <source>Take it off the board</source>
        <translation>Retirer du plateau</translation>
    </message>
    <message>
        <source>Show it on the board</source>
        <translation>Afficher sur le plateau</translation>
    </message>
    <message>
        <source>The starting cells are framed, and the lights are numbered in the order of the chase.</source>
        <translation>Les cases de départ sont encadrées, et les lumières numérotées dans l’ordre de la chasse.</translation>
    </message>
    <message>
        <source>Next light: %1. Its press: %2.</source>
        <translation>Prochaine lumière&#xa0;: %1. Son coup&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The chase is over.</source>
        <translation>La chasse est finie.</translation>
    </message>
</context>
<context>
    <name>fliptile::NoPlanCard</name>
    <message>
        <source>Show the plan</source>
        <translation>Afficher le plan</translation>
    </message>
    <message>
        <source>What would work…</source>
        <translation>Ce qui marcherait…</translation>
    </message>
    <message>
        <source>This is the board of “%1”. Seeing its plan counts as help.</source>
        <translation>C’est le plateau de «&#xa0;%1&#xa0;». Voir son plan compte comme une aide.</translation>
    </message>
    <message>
        <source>It cannot be solved like this. Trying other rules and goals…</source>
        <translation>Il est insoluble ainsi. Essai d’autres règles et d’autres buts…</translation>
    </message>
    <message>
        <source>No named rule or goal solves it. Check the cells, or learn the rule.</source>
        <translation>Aucune règle ni aucun but connus ne le résolvent. Vérifiez les cases, ou apprenez la règle.</translation>
    </message>
    <message>
        <source>It cannot be solved like this, but it can under another rule or goal.</source>
        <translation>Il est insoluble ainsi, mais a une solution avec une autre règle ou un autre but.</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>But&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>fliptile::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>fliptile::OfferCard</name>
    <message>
        <source>Where is the board?</source>
        <translation>Où est le plateau&#xa0;?</translation>
    </message>
    <message>
        <source>This does not look like the game whose rule is being learnt.</source>
        <translation>Cela ne ressemble pas au jeu dont la règle est en cours d’apprentissage.</translation>
    </message>
    <message>
        <source>No grid was found.</source>
        <translation>Aucune grille n’a été trouvée.</translation>
    </message>
    <message>
        <source>There is more than one grid.</source>
        <translation>Il y a plusieurs grilles.</translation>
    </message>
    <message>
        <source>What is framed may be no board at all.</source>
        <translation>Ce qui est encadré n’est peut-être pas un plateau.</translation>
    </message>
    <message>
        <source>Nothing that you had entered has changed.</source>
        <translation>Rien de ce que vous aviez saisi n’a changé.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>hexagons</source>
        <translation>hexagones</translation>
    </message>
    <message>
        <source>Keep my grid</source>
        <translation>Garder ma grille</translation>
    </message>
    <message>
        <source>Keep my lights</source>
        <translation>Garder mes lumières</translation>
    </message>
    <message>
        <source>Place a grid</source>
        <translation>Placer une grille</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>fliptile::PackCard</name>
    <message>
        <source>Goal for all</source>
        <translation>But commun</translation>
    </message>
    <message>
        <source>Lit symbol</source>
        <translation>Symbole «&#xa0;allumée&#xa0;»</translation>
    </message>
    <message>
        <source>The pack&apos;s title</source>
        <translation>Titre du recueil</translation>
    </message>
    <message>
        <source>Add puzzles…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Draw one</source>
        <translation>Dessiner un puzzle</translation>
    </message>
    <message>
        <source>Generate some…</source>
        <translation>Générer des puzzles…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>This pack has no puzzles yet. Draw some, or have them generated.</source>
        <translation>Ce recueil n’a pas encore de puzzles. Dessinez-en, ou faites-en générer.</translation>
    </message>
    <message numerus="yes">
        <source>Those choices gave only %n puzzle(s) that the pack did not have.</source>
        <translation>
            <numerusform>Ces choix n’ont donné que %n puzzle que le recueil n’avait pas.</numerusform>
            <numerusform>Ces choix n’ont donné que %n puzzles que le recueil n’avait pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each puzzle&apos;s own</source>
        <translation>Selon le puzzle</translation>
    </message>
    <message>
        <source>None of the file&apos;s symbols</source>
        <translation>Aucun des symboles du fichier</translation>
    </message>
    <message>
        <source>Kept here. Save makes a file of it, to share.</source>
        <translation>Conservé ici. «&#xa0;Enregistrer&#xa0;» en fait un fichier à partager.</translation>
    </message>
    <message>
        <source>Your changes are kept here, and are not yet in %1.</source>
        <translation>Vos modifications sont conservées ici, et ne sont pas encore dans %1.</translation>
    </message>
    <message>
        <source>As in %1.</source>
        <translation>Identique à %1.</translation>
    </message>
    <message>
        <source>Delete the pack</source>
        <translation>Supprimer le recueil</translation>
    </message>
    <message>
        <source>Deleted. The Recent page can bring it back.</source>
        <translation>Supprimé. La page Récents permet de le restaurer.</translation>
    </message>
    <message>
        <source>Make a copy to change</source>
        <translation>Créer une copie modifiable</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>Comes with the game. Play it after the chapter “%1”.</source>
        <translation>Fourni avec le jeu. À jouer après le chapitre «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>fliptile::PacksPage</name>
    <message>
        <source>Packs</source>
        <translation>Recueils</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Nouveau recueil</translation>
    </message>
    <message>
        <source>My puzzles</source>
        <translation>Mes puzzles</translation>
    </message>
    <message>
        <source>Packs that come with the game, and those that you have opened or made. You can also drop a file or some text on the window.</source>
        <translation>Les recueils fournis avec le jeu, et ceux que vous avez ouverts ou créés. Vous pouvez aussi déposer un fichier ou du texte sur la fenêtre.</translation>
    </message>
</context>
<context>
    <name>fliptile::PictureBoard</name>
    <message>
        <source>Your picture, with no lights yet. The arrow keys move a crosshair, and Space places a light</source>
        <translation>Votre image, encore sans lumières. Les flèches déplacent un viseur, et Espace place une lumière</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>état %1</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>incertaine</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>changée</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>Coin supérieur gauche</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>Coin supérieur droit</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>Coin inférieur droit</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>Coin inférieur gauche</translation>
    </message>
    <message>
        <source>%1% across, %2% down</source>
        <translation>%1% depuis la gauche, %2% depuis le haut</translation>
    </message>
</context>
<context>
    <name>fliptile::PictureTools</name>
    <message>
        <source>Drag the corners to the board&apos;s, and set its size. The arrow keys move a corner, and Space takes the next.</source>
        <translation>Faites glisser les coins sur ceux du plateau, et réglez sa taille. Les flèches déplacent un coin, et Espace passe au suivant.</translation>
    </message>
    <message>
        <source>Place lights</source>
        <translation>Placer les lumières</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Pas à pas</translation>
    </message>
    <message>
        <source>Keep on top</source>
        <translation>Toujours visible</translation>
    </message>
    <message>
        <source>Capture from the screen</source>
        <translation>Capturer à l’écran</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Capturer</translation>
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
        <translation>Appuyez, dans n’importe quel ordre&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>fliptile::PlanStrip</name>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>%1–%2 of %3</source>
        <translation>%1–%2 sur %3</translation>
    </message>
</context>
<context>
    <name>fliptile::PlayPage</name>
    <message>
        <source>Back in the previous game. Redo returns.</source>
        <translation>Vous voici dans la partie d’avant. «&#xa0;Rétablir&#xa0;» vous ramène.</translation>
    </message>
    <message>
        <source>&amp;Before: %1</source>
        <translation>&amp;Avant&#xa0;: %1</translation>
    </message>
    <message>
        <source>This board is only to watch. The lesson&apos;s buttons lead on.</source>
        <translation>Ce plateau est seulement à regarder. Continuez avec les boutons de la leçon.</translation>
    </message>
    <message>
        <source>That is a hole: there is no cell to press.</source>
        <translation>C’est un trou&#xa0;: il n’y a pas de case où appuyer.</translation>
    </message>
    <message>
        <source>That cell cannot be pressed.</source>
        <translation>On ne peut pas appuyer sur cette case.</translation>
    </message>
    <message>
        <source>Copied the result</source>
        <translation>Résultat copié</translation>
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
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 par seconde</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
</context>
<context>
    <name>fliptile::PortalShot</name>
    <message>
        <source>The desktop&apos;s screenshot portal does not answer.</source>
        <translation>Le portail de capture d’écran du bureau ne répond pas.</translation>
    </message>
    <message>
        <source>The desktop gave no screenshot.</source>
        <translation>Le bureau n’a fourni aucune capture d’écran.</translation>
    </message>
</context>
<context>
    <name>fliptile::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Levels solved: %1 of %2</source>
        <translation>Niveaux résolus&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Daily puzzles solved: %1</source>
        <translation>Puzzles du jour résolus&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Best streak: %n day(s)</source>
        <translation>
            <numerusform>Meilleure série&#xa0;: %n jour</numerusform>
            <numerusform>Meilleure série&#xa0;: %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars by chapter</source>
        <translation>Étoiles par chapitre</translation>
    </message>
    <message>
        <source>Games against par</source>
        <translation>Parties face au par</translation>
    </message>
    <message>
        <source>Your latest wins. Lower is better, and a hollow bar had help.</source>
        <translation>Vos dernières victoires. Plus c’est bas, mieux c’est&#xa0;; une barre creuse signale une aide.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Size or level</source>
        <translation>Taille ou niveau</translation>
    </message>
    <message>
        <source>Best win</source>
        <translation>Meilleur score</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Meilleur temps</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, par %2</source>
        <translation>%1, par %2</translation>
    </message>
    <message>
        <source>%1 (with help)</source>
        <translation>%1 (avec aide)</translation>
    </message>
    <message>
        <source>Reset the statistics</source>
        <translation>Réinitialiser les statistiques</translation>
    </message>
    <message>
        <source>Forget every record, and the chart? Your stars and your streak stay.</source>
        <translation>Oublier tous les records et le graphique&#xa0;? Vos étoiles et votre série sont conservées.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Réinitialiser…</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Exact par</source>
        <translation>Par exact</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Du jour</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importé</translation>
    </message>
    <message>
        <source>Any difficulty</source>
        <translation>Toute difficulté</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Trous</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Techniques met: %1 of %2</source>
        <translation>Techniques rencontrées&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Win a logic puzzle, and the techniques that it takes will be here.</source>
        <translation>Gagnez un puzzle logique, et les techniques qu’il demande apparaîtront ici.</translation>
    </message>
    <message>
        <source>Choose one to practise it.</source>
        <translation>Choisissez-en une pour vous exercer.</translation>
    </message>
    <message>
        <source>Each classic game that you win will be a bar here.</source>
        <translation>Chaque partie classique gagnée ajoutera une barre ici.</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolu</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Exercice</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logique</translation>
    </message>
</context>
<context>
    <name>fliptile::PuzzleGallery</name>
    <message>
        <source>Unsolvable</source>
        <translation>Insoluble</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzles</translation>
    </message>
</context>
<context>
    <name>fliptile::Rail</name>
    <message>
        <source>Today&apos;s puzzle is waiting</source>
        <translation>Le puzzle du jour vous attend</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the page</comment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Du jour</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Recueils</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récents</translation>
    </message>
</context>
<context>
    <name>fliptile::ReadingsDialog</name>
    <message>
        <source>What was understood</source>
        <translation>Ce qui a été compris</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>The text, with its cells marked</source>
        <translation>Le texte, avec ses cases marquées</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Lectures</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Lit symbol</source>
        <translation>Symbole «&#xa0;allumée&#xa0;»</translation>
    </message>
    <message>
        <source>%1 was read like this. The cells are marked, and what was left out is struck through.</source>
        <translation>%1 a été lu ainsi. Les cases sont marquées, et ce qui a été ignoré est barré.</translation>
    </message>
    <message>
        <source>%1 can be read in more than one way. Choose what it means.</source>
        <translation>%1 peut se lire de plusieurs façons. Choisissez la bonne.</translation>
    </message>
    <message>
        <source>These choices do not fit the text: %1</source>
        <translation>Ces choix ne correspondent pas au texte&#xa0;: %1</translation>
    </message>
    <message>
        <source>The digits go past 1, so they are taken as colours. Check how many the puzzle has.</source>
        <translation>Les chiffres dépassent 1&#xa0;: ils sont donc pris pour des couleurs. Vérifiez combien le puzzle en a.</translation>
    </message>
    <message>
        <source>(The rest was read too, but is not shown.)</source>
        <translation>(La suite a aussi été lue, mais n’est pas affichée.)</translation>
    </message>
    <message>
        <source>%1 was read like this.</source>
        <translation>%1 a été lu ainsi.</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europe occidentale</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hébreu</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabe</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinois simplifié</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinois traditionnel</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coréen</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>%1 has characters that could not be decoded. Choose its encoding.</source>
        <translation>%1 contient des caractères qui n’ont pas pu être décodés. Choisissez son encodage.</translation>
    </message>
    <message>
        <source>%1 is in doubt: %2. Choose what it means, or cancel.</source>
        <translation>%1 prête à confusion&#xa0;: %2. Choisissez ce qu’il signifie, ou annulez.</translation>
    </message>
    <message>
        <source>Some words could not be decoded. To read them, choose their encoding.</source>
        <translation>Certains mots n’ont pas pu être décodés. Pour les lire, choisissez leur encodage.</translation>
    </message>
</context>
<context>
    <name>fliptile::RecentPage</name>
    <message>
        <source>Recent</source>
        <translation>Récents</translation>
    </message>
    <message>
        <source>Your games, drawings and packs. Each stays here until you delete it.</source>
        <translation>Vos parties, dessins et recueils. Ils restent ici jusqu’à ce que vous les supprimiez.</translation>
    </message>
    <message>
        <source>What to list</source>
        <translation>Éléments à afficher</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Drawings</source>
        <translation>Dessins</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Recueils</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Supprimés</translation>
    </message>
    <message>
        <source>Recent work</source>
        <translation>Travaux récents</translation>
    </message>
    <message>
        <source>Delete it for good?</source>
        <translation>Supprimer définitivement ?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Supprimer définitivement</translation>
    </message>
    <message>
        <source>Deleted. Undo brings it back.</source>
        <translation>Supprimé. Annuler le restaure.</translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>Restauré</translation>
    </message>
    <message>
        <source>Nothing has been deleted.</source>
        <translation>Rien n’a été supprimé.</translation>
    </message>
    <message>
        <source>Nothing yet. Whatever you play, draw or open will be here.</source>
        <translation>Rien pour l’instant. Ce que vous jouez, dessinez ou ouvrez apparaîtra ici.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation>Supprimer définitivement…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>fliptile::RecipeChooser</name>
    <message>
        <source>Holes in the board</source>
        <translation>Plateau à trous</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Exact par</source>
        <translation>Par exact</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Kind of puzzle</source>
        <translation>Type de puzzle</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logique</translation>
    </message>
    <message>
        <source>A six-sided board</source>
        <translation>Plateau à six côtés</translation>
    </message>
</context>
<context>
    <name>fliptile::RegionPicker</name>
    <message>
        <source>Capture from the screen</source>
        <translation>Capturer à l’écran</translation>
    </message>
    <message>
        <source>Drag over the board, or press Enter for what is framed. The arrow keys move the frame, and with Shift resize it. Esc cancels.</source>
        <translation>Glissez sur le plateau, ou appuyez sur Entrée pour capturer ce qui est encadré. Les flèches déplacent le cadre et, avec Maj, le redimensionnent. Échap annule.</translation>
    </message>
    <message>
        <source>%1 by %2, from %3 across and %4 down</source>
        <translation>%1 sur %2, à %3 de la gauche et %4 du haut</translation>
    </message>
</context>
<context>
    <name>fliptile::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Your presses</source>
        <translation>Vos coups</translation>
    </message>
    <message>
        <source>Presses to go, move by move</source>
        <translation>Coups restants, coup par coup</translation>
    </message>
    <message>
        <source>Under the graph, a tall mark is a press that stays in your plan, a low one belongs to the first chase or cancels it, and a thin one cancels otherwise.</source>
        <translation>Sous le graphique, une marque haute est un coup qui reste dans votre plan, une marque basse appartient à la première chasse ou l’annule, et une marque fine s’annule autrement.</translation>
    </message>
    <message numerus="yes">
        <source>You began with a chase of %n press(es), which found the leftovers. That is part of the method, and no mistake.</source>
        <translation>
            <numerusform>Vous avez commencé par une chasse de %n coup, qui a révélé les restes. Cela fait partie de la méthode, ce n’est pas une erreur.</numerusform>
            <numerusform>Vous avez commencé par une chasse de %n coups, qui a révélé les restes. Cela fait partie de la méthode, ce n’est pas une erreur.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Later, %n press(es) each cancelled one of that chase.</source>
        <translation>
            <numerusform>Ensuite, %n coup a annulé un coup de cette chasse.</numerusform>
            <numerusform>Ensuite, %n coups ont chacun annulé un coup de cette chasse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) cancelled in pairs: a cell pressed twice is as it was.</source>
        <translation>
            <numerusform>%n coup s’est annulé deux à deux&#xa0;: jouer deux fois une case ne change rien.</numerusform>
            <numerusform>%n coups se sont annulés deux à deux&#xa0;: jouer deux fois une case ne change rien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) cancelled: a cell pressed %1 times is as it was.</source>
        <translation>
            <numerusform>%n coup s’est annulé&#xa0;: jouer %1 fois une case ne change rien.</numerusform>
            <numerusform>%n coups se sont annulés&#xa0;: jouer %1 fois une case ne change rien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None of your presses cancelled, so your plan has %n press(es).</source>
        <translation>
            <numerusform>Aucun de vos coups ne s’est annulé&#xa0;: votre plan compte donc %n coup.</numerusform>
            <numerusform>Aucun de vos coups ne s’est annulé&#xa0;: votre plan compte donc %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves a plan of %n press(es).</source>
        <translation>
            <numerusform>Il reste un plan de %n coup.</numerusform>
            <numerusform>Il reste un plan de %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay the optimal plan</source>
        <translation>Dérouler le plan optimal</translation>
    </message>
    <message>
        <source>Replay the best plan so far</source>
        <translation>Dérouler le meilleur plan trouvé</translation>
    </message>
    <message>
        <source>Your plan</source>
        <translation>Votre plan</translation>
    </message>
    <message>
        <source>No plan is shorter.</source>
        <translation>Aucun plan n’est plus court.</translation>
    </message>
    <message>
        <source>No shorter plan has been found, but that is not proven.</source>
        <translation>Aucun plan plus court n’a été trouvé, mais il n’est pas prouvé qu’il n’en existe pas.</translation>
    </message>
    <message numerus="yes">
        <source>Add this quiet pattern, which changes nothing, and the plan is %n press(es) shorter.</source>
        <translation>
            <numerusform>Ajoutez ce motif neutre, qui ne change rien, et le plan compte %n coup de moins.</numerusform>
            <numerusform>Ajoutez ce motif neutre, qui ne change rien, et le plan compte %n coups de moins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ending with another colour takes %n press(es) fewer.</source>
        <translation>
            <numerusform>Finir sur une autre couleur demande %n coup de moins.</numerusform>
            <numerusform>Finir sur une autre couleur demande %n coups de moins.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quiet pattern</source>
        <translation>Motif neutre</translation>
    </message>
    <message>
        <source>Optimal plan</source>
        <translation>Plan optimal</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Meilleur trouvé</translation>
    </message>
    <message>
        <source>It is in your plan.</source>
        <translation>Il est dans votre plan.</translation>
    </message>
    <message>
        <source>It is part of the first chase.</source>
        <translation>Il fait partie de la première chasse.</translation>
    </message>
    <message>
        <source>It takes back a press of the first chase.</source>
        <translation>Il annule un coup de la première chasse.</translation>
    </message>
    <message>
        <source>It cancels with another press of this cell.</source>
        <translation>Il s’annule avec un autre coup sur cette case.</translation>
    </message>
    <message>
        <source>Presses to go: %1 before it, %2 after it.</source>
        <translation>Coups restants&#xa0;: %1 avant, %2 après.</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go</source>
        <translation>
            <numerusform>Encore %n coup</numerusform>
            <numerusform>Encore %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Résolu.</translation>
    </message>
    <message>
        <source>Press %1 of %2: %3.</source>
        <translation>Coup %1 sur %2&#xa0;: %3.</translation>
    </message>
</context>
<context>
    <name>fliptile::RuleCard</name>
    <message>
        <source>What does a press change?</source>
        <translation>Que change un coup&#xa0;?</translation>
    </message>
    <message>
        <source>3  %1</source>
        <translation>3  %1</translation>
    </message>
    <message>
        <source>Something else…</source>
        <translation>Autre chose…</translation>
    </message>
    <message>
        <source>Stop learning</source>
        <translation>Arrêter d’apprendre</translation>
    </message>
    <message>
        <source>Learn the rule</source>
        <translation>Apprendre la règle</translation>
    </message>
    <message>
        <source>Skip this press</source>
        <translation>Passer ce coup</translation>
    </message>
    <message>
        <source>Keep the rule</source>
        <translation>Garder la règle</translation>
    </message>
    <message>
        <source>No named rule fits, so each press teaches its own cell: %1 of %2 so far.</source>
        <translation>Aucune règle connue ne convient, chaque coup renseigne donc sur sa propre case&#xa0;: %1 sur %2 pour l’instant.</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) seen.</source>
        <translation>
            <numerusform>%n coup observé.</numerusform>
            <numerusform>%n coups observés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n named rule(s) fit.</source>
        <translation>
            <numerusform>%n règle connue convient.</numerusform>
            <numerusform>%n règles connues conviennent.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not sure? Learning takes a few presses in the other game, with a picture after each.</source>
        <translation>Un doute&#xa0;? L’apprentissage demande quelques coups dans l’autre jeu, avec une image après chacun.</translation>
    </message>
    <message numerus="yes">
        <source>Learnt from %n press(es): %1</source>
        <translation>
            <numerusform>Apprise en %n coup&#xa0;: %1</numerusform>
            <numerusform>Apprise en %n coups&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the links one by one</source>
        <translation>Modifier les liens un par un</translation>
    </message>
</context>
<context>
    <name>fliptile::RulesChooser</name>
    <message>
        <source>All off</source>
        <translation>Éteint</translation>
    </message>
    <message>
        <source>All on</source>
        <translation>Allumé</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>Uni</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>A press changes</source>
        <translation>Un coup change</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>But</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Your own shape</source>
        <translation>Votre propre forme</translation>
    </message>
    <message>
        <source>Edges wrap round</source>
        <translation>Bords raccordés</translation>
    </message>
</context>
<context>
    <name>fliptile::ShapeGrid</name>
    <message>
        <source>%1 up</source>
        <translation>%1 vers le haut</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 vers le bas</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 vers la gauche</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 vers la droite</translation>
    </message>
    <message>
        <source>The pressed cell</source>
        <translation>La case jouée</translation>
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
        <translation>Passer au coup &amp;suivant</translation>
    </message>
    <message>
        <source>Solve a board</source>
        <translation>Résoudre un plateau</translation>
    </message>
    <message>
        <source>Draw it, or paste its text or a screenshot</source>
        <translation>Dessinez-le, ou collez son texte ou une capture</translation>
    </message>
    <message>
        <source>To change the board, choose Done first.</source>
        <translation>Pour modifier le plateau, choisissez d’abord «&#xa0;Terminé&#xa0;».</translation>
    </message>
    <message>
        <source>Already solved</source>
        <translation>Déjà résolu</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>a shorter plan has been found</source>
        <translation>un plan plus court a été trouvé</translation>
    </message>
    <message>
        <source>the fewest possible</source>
        <translation>le minimum possible</translation>
    </message>
    <message>
        <source>best so far, not proven</source>
        <translation>meilleur trouvé, non prouvé</translation>
    </message>
    <message>
        <source>What to paint</source>
        <translation>Quoi peindre</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lumières</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Trous</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Liens</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Pas à pas</translation>
    </message>
    <message>
        <source>The search has failed: %1</source>
        <translation>La recherche a échoué&#xa0;: %1</translation>
    </message>
    <message>
        <source>Make the framed press in the other game, then choose Next</source>
        <translation>Jouez le coup encadré dans l’autre jeu, puis choisissez «&#xa0;Suivant&#xa0;»</translation>
    </message>
    <message>
        <source>Click or drag to paint cells. Marks show where to press, in any order</source>
        <translation>Cliquez ou glissez pour peindre les cases. Les marques montrent où appuyer, dans n’importe quel ordre</translation>
    </message>
    <message>
        <source>Click or drag to take cells away, or to bring them back</source>
        <translation>Cliquez ou glissez pour retirer des cases ou les remettre</translation>
    </message>
    <message>
        <source>This is the target. Paint what the board must become</source>
        <translation>Voici la cible. Peignez ce que le plateau doit devenir</translation>
    </message>
    <message>
        <source>Click the cells that its press changes. A right click chooses another cell</source>
        <translation>Cliquez sur les cases que son coup change. Un clic droit choisit une autre case</translation>
    </message>
    <message>
        <source>Choose a cell, to teach what its press changes</source>
        <translation>Choisissez une case pour indiquer ce que son coup change</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logique</translation>
    </message>
    <message>
        <source>Click a light for its next number: odd if it is lit, even if not. A right click goes back</source>
        <translation>Cliquez sur une lumière pour passer à son chiffre suivant&#xa0;: impair si elle est allumée, pair sinon. Un clic droit revient en arrière</translation>
    </message>
    <message>
        <source>Click or drag to make switches, which have no light, or to give them their lights back</source>
        <translation>Cliquez ou glissez pour créer des interrupteurs, qui n’ont pas de lumière, ou pour leur rendre leur lumière</translation>
    </message>
    <message>
        <source>Click or drag to lock cells, so that they cannot be pressed, or to unlock them</source>
        <translation>Cliquez ou glissez pour verrouiller des cases, qui ne pourront plus être jouées, ou pour les déverrouiller</translation>
    </message>
    <message>
        <source>The picture is the board</source>
        <translation>L’image est le plateau</translation>
    </message>
    <message>
        <source>There is no plan until the questions are answered. Choose Picture to see them</source>
        <translation>Pas de plan tant que les questions sont sans réponse. Choisissez «&#xa0;Image&#xa0;» pour les voir</translation>
    </message>
    <message>
        <source>Press the ringed cells in the other game, in any order.</source>
        <translation>Appuyez sur les cases entourées dans l’autre jeu, dans n’importe quel ordre.</translation>
    </message>
    <message>
        <source>no plan yet</source>
        <translation>pas encore de plan</translation>
    </message>
    <message>
        <source>Plan hidden</source>
        <translation>Plan masqué</translation>
    </message>
    <message>
        <source>The arrow keys and Space place a light too. Esc puts the picture away</source>
        <translation>Les flèches et Espace placent aussi une lumière. Échap écarte l’image</translation>
    </message>
    <message>
        <source>A click changes a cell, and a right click or Delete makes it a hole</source>
        <translation>Un clic change une case, et un clic droit ou Suppr en fait un trou</translation>
    </message>
    <message>
        <source>A click moves a light on, a right click moves it back, and Delete takes it away</source>
        <translation>Un clic passe une lumière à l’état suivant, un clic droit au précédent, et Suppr la retire</translation>
    </message>
</context>
<context>
    <name>fliptile::SolvePanel</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>As a logic puzzle</source>
        <translation>Comme puzzle logique</translation>
    </message>
    <message>
        <source>What to paint</source>
        <translation>Quoi peindre</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Interrupteurs</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Verrous</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>Two plans differ in the framed cells.</source>
        <translation>Deux plans diffèrent par les cases encadrées.</translation>
    </message>
</context>
<context>
    <name>fliptile::StatusLine</name>
    <message>
        <source>Progress of the proof</source>
        <translation>Avancement de la preuve</translation>
    </message>
</context>
<context>
    <name>fliptile::StepBar</name>
    <message>
        <source>That was the last press. The board is solved.</source>
        <translation>C’était le dernier coup. Le plateau est résolu.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Press %1 of %2: %3</source>
        <translation>Coup %1 sur %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>fliptile::StepCard</name>
    <message>
        <source>Do it for me</source>
        <translation>Jouer pour moi</translation>
    </message>
    <message>
        <source>Take back only those</source>
        <translation>Reprendre ces seules cases</translation>
    </message>
    <message>
        <source>Finish the move</source>
        <translation>Terminez l’étape</translation>
    </message>
    <message>
        <source>The rest of it is marked on the board.</source>
        <translation>Le reste est marqué sur le plateau.</translation>
    </message>
    <message>
        <source>Look at A</source>
        <translation>Regardez A</translation>
    </message>
    <message>
        <source>Look at A and B together</source>
        <translation>Regardez A et B ensemble</translation>
    </message>
    <message>
        <source>Look at A, B and C together</source>
        <translation>Regardez A, B et C ensemble</translation>
    </message>
    <message>
        <source>What does it still need, and which open cells reach it?</source>
        <translation>Que demande-t-elle encore, et quelles cases libres l’atteignent&#xa0;?</translation>
    </message>
    <message>
        <source>Which open cells do these clues share, and what does each say about them?</source>
        <translation>Quelles cases libres ces contraintes partagent-elles, et qu’en dit chacune&#xa0;?</translation>
    </message>
    <message>
        <source>An open cell is one that you have neither pressed nor ruled out.</source>
        <translation>Une case libre est une case que vous n’avez ni jouée ni exclue.</translation>
    </message>
    <message>
        <source>Press: %1</source>
        <translation>Jouer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rule out: %1</source>
        <translation>Exclure&#xa0;: %1</translation>
    </message>
    <message>
        <source>Press each cell with a blue ring.</source>
        <translation>Jouez chaque case marquée d’un cercle bleu.</translation>
    </message>
    <message>
        <source>Rule out each cell with a blue cross.</source>
        <translation>Excluez chaque case marquée d’une croix bleue.</translation>
    </message>
    <message>
        <source>Something is wrong</source>
        <translation>Il y a une erreur</translation>
    </message>
    <message>
        <source>What you decided about each framed cell is wrong. All the rest is right.</source>
        <translation>Votre décision est fausse pour chaque case encadrée. Tout le reste est correct.</translation>
    </message>
    <message>
        <source>The puzzle cannot be finished with all of your presses and marks.</source>
        <translation>Le puzzle ne peut pas être terminé en gardant tous vos coups et toutes vos marques.</translation>
    </message>
    <message>
        <source>You can go back to the last position that was right. Redo returns here.</source>
        <translation>Vous pouvez revenir à la dernière position correcte. «&#xa0;Rétablir&#xa0;» ramène ici.</translation>
    </message>
</context>
<context>
    <name>fliptile::Tracer</name>
    <message>
        <source>Its grid has about %1 × %2 cells, and the limit is %3 × %3. Nothing has been changed.</source>
        <translation>Sa grille a environ %1 × %2 cases, pour une limite de %3 × %3. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>It seems to show the middle of a move. Take another, or the same again if it does not.</source>
        <translation>Elle semble prise au milieu d’un coup. Prenez-en une autre ou, si ce n’est pas le cas, réutilisez la même.</translation>
    </message>
</context>
<context>
    <name>fliptile::UnsolvableNote</name>
    <message>
        <source>Fix it</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Looking for a fix…</source>
        <translation>Recherche d’une correction…</translation>
    </message>
    <message numerus="yes">
        <source>Changing %n cell(s) makes it solvable.</source>
        <translation>
            <numerusform>Changer %n case lui donne une solution.</numerusform>
            <numerusform>Changer %n cases lui donne une solution.</numerusform>
        </translation>
    </message>
    <message>
        <source>Changing %1 makes it solvable.</source>
        <translation>Changer %1 lui donne une solution.</translation>
    </message>
</context>
<context>
    <name>fliptile::WinCard</name>
    <message>
        <source>Already solved</source>
        <translation>Déjà résolu</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Parfait&#xa0;!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>par not yet proven</source>
        <translation>par pas encore prouvé</translation>
    </message>
    <message>
        <source>This board needs no presses.</source>
        <translation>Ce plateau ne demande aucun coup.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Chapitre suivant</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Puzzle suivant</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>With help: the number of presses left</source>
        <translation>Avec aide&#xa0;: le nombre de coups restants</translation>
    </message>
    <message>
        <source>With help: the next cell</source>
        <translation>Avec aide&#xa0;: la prochaine case</translation>
    </message>
    <message>
        <source>With help: the whole plan</source>
        <translation>Avec aide&#xa0;: le plan entier</translation>
    </message>
    <message>
        <source>With help: presses played for you</source>
        <translation>Avec aide&#xa0;: des coups joués pour vous</translation>
    </message>
    <message>
        <source>The fewest possible, with no help</source>
        <translation>Le minimum possible, sans aide</translation>
    </message>
    <message>
        <source>You have finished the whole campaign!</source>
        <translation>Vous avez terminé toute la campagne&#xa0;!</translation>
    </message>
    <message>
        <source>That was the last level</source>
        <translation>C’était le dernier niveau</translation>
    </message>
    <message>
        <source>Chapter complete: %1</source>
        <translation>Chapitre terminé&#xa0;: %1</translation>
    </message>
    <message>
        <source>End of the chapter: %1</source>
        <translation>Fin du chapitre&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 of %2 levels solved, with %3 of %4 stars</source>
        <translation>Niveaux résolus&#xa0;: %1 sur %2&#xa0;; étoiles&#xa0;: %3 sur %4</translation>
    </message>
    <message>
        <source>Another like it</source>
        <translation>Un autre du genre</translation>
    </message>
    <message>
        <source>With help: where to look</source>
        <translation>Avec aide&#xa0;: où regarder</translation>
    </message>
    <message>
        <source>With help: a step explained</source>
        <translation>Avec aide&#xa0;: une étape expliquée</translation>
    </message>
    <message>
        <source>With no hint</source>
        <translation>Sans indice</translation>
    </message>
    <message numerus="yes">
        <source>The day&apos;s result stays at %n star(s).</source>
        <translation>
            <numerusform>Le résultat du jour reste à %n étoile.</numerusform>
            <numerusform>Le résultat du jour reste à %n étoiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You keep the %n star(s) that you had.</source>
        <translation>
            <numerusform>Vous gardez %n étoile déjà obtenue.</numerusform>
            <numerusform>Vous gardez les %n étoiles déjà obtenues.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on to find a shorter plan</source>
        <translation>Continuer vers un plan plus court</translation>
    </message>
    <message numerus="yes">
        <source>%n over par. You can go on from here for the third star.</source>
        <translation>
            <numerusform>%n coup au-dessus du par. Vous pouvez continuer d’ici pour la troisième étoile.</numerusform>
            <numerusform>%n coups au-dessus du par. Vous pouvez continuer d’ici pour la troisième étoile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over par</source>
        <translation>
            <numerusform>%n au-dessus du par</numerusform>
            <numerusform>%n au-dessus du par</numerusform>
        </translation>
    </message>
    <message>
        <source>You had seen a plan for this puzzle before, so this win sets no record.</source>
        <translation>Vous aviez déjà vu un plan de ce puzzle&#xa0;: cette victoire n’établit donc pas de record.</translation>
    </message>
    <message>
        <source>Pack complete: %1</source>
        <translation>Recueil terminé&#xa0;: %1</translation>
    </message>
    <message>
        <source>A past day earns stars, but no streak.</source>
        <translation>Un jour passé rapporte des étoiles, mais pas de série.</translation>
    </message>
</context>
<context>
    <name>fliptile::WorkList</name>
    <message numerus="yes">
        <source>Won in %n press(es)</source>
        <translation>
            <numerusform>Gagnée en %n coup</numerusform>
            <numerusform>Gagnée en %n coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) made</source>
        <translation>
            <numerusform>%n coup joué</numerusform>
            <numerusform>%n coups joués</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Drawing for a pack</source>
        <translation>Dessin pour un recueil</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dessin</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n puzzle</numerusform>
            <numerusform>%n puzzles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>Étoiles&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Aujourd’hui, %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, as QLocale writes it</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Illisible</translation>
    </message>
</context>
<context>
    <name>fliptile::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Feuille d’exercices</translation>
    </message>
    <message>
        <source>Show each par</source>
        <translation>Afficher chaque par</translation>
    </message>
    <message>
        <source>Say which can be solved</source>
        <translation>Dire lesquels ont une solution</translation>
    </message>
    <message>
        <source>With worked solutions</source>
        <translation>Avec solutions détaillées</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>After the puzzles</source>
        <translation>Après les puzzles</translation>
    </message>
    <message>
        <source>In a file of its own</source>
        <translation>Dans un fichier à part</translation>
    </message>
    <message>
        <source>Boards to a page</source>
        <translation>Plateaux par page</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzles</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Worked</source>
        <translation>Détail</translation>
    </message>
    <message>
        <source>The pars are left off: some boards cannot be solved, and their lack of one would give them away.</source>
        <translation>Les pars sont omis&#xa0;: certains plateaux sont insolubles, et l’absence de par les trahirait.</translation>
    </message>
    <message>
        <source>Boards up to %1 get a worked solution.</source>
        <translation>Les plateaux jusqu’à %1 ont une solution détaillée.</translation>
    </message>
    <message>
        <source>There is no preview: %1.</source>
        <translation>Pas d’aperçu&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>fliptile::WorksheetPrinter</name>
    <message>
        <source>Worksheet</source>
        <translation>Feuille d’exercices</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
    <message>
        <source>Save a worksheet</source>
        <translation>Enregistrer une feuille d’exercices</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>%1 corrigé</translation>
    </message>
    <message>
        <source>Save the answer key</source>
        <translation>Enregistrer le corrigé</translation>
    </message>
    <message>
        <source>Nothing was saved: the key needs a file of its own.</source>
        <translation>Rien n’a été enregistré&#xa0;: le corrigé demande un fichier à part.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Sent the worksheet to the printer</source>
        <translation>Feuille d’exercices envoyée à l’imprimante</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 enregistré</translation>
    </message>
    <message>
        <source>Solved %1 of %2 puzzles…</source>
        <translation>Puzzles résolus&#xa0;: %1 sur %2…</translation>
    </message>
    <message>
        <source>Wrote %1 of %2 pages…</source>
        <translation>Pages écrites&#xa0;: %1 sur %2…</translation>
    </message>
    <message>
        <source>The worksheet could not be made: %1.</source>
        <translation>Impossible de créer la feuille d’exercices&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was printed: the worksheet has only %n page(s).</source>
        <translation>
            <numerusform>Rien n’a été imprimé&#xa0;: la feuille d’exercices n’a que %n page.</numerusform>
            <numerusform>Rien n’a été imprimé&#xa0;: la feuille d’exercices n’a que %n pages.</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer did not take the worksheet.</source>
        <translation>L’imprimante n’a pas accepté la feuille d’exercices.</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
</context>
</TS>
