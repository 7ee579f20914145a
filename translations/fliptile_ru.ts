<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>AccessibleBoard</name>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Ряд %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Столбец %1</translation>
    </message>
</context>
<context>
    <name>AccessibleCell</name>
    <message>
        <source>hole</source>
        <translation>дыра</translation>
    </message>
    <message>
        <source>the target has %1</source>
        <translation>в образце: %1</translation>
    </message>
    <message>
        <source>cannot be pressed</source>
        <translation>нажать нельзя</translation>
    </message>
    <message>
        <source>next press</source>
        <translation>следующее нажатие</translation>
    </message>
    <message>
        <source>ringed</source>
        <translation>с кольцом</translation>
    </message>
    <message>
        <source>in the plan</source>
        <translation>входит в план</translation>
    </message>
    <message>
        <source>press twice</source>
        <translation>нажать дважды</translation>
    </message>
    <message>
        <source>press %1 times</source>
        <translation>нужно нажатий: %1</translation>
    </message>
    <message>
        <source>crossed</source>
        <translation>с крестиком</translation>
    </message>
    <message>
        <source>crossed twice</source>
        <translation>с двумя крестиками</translation>
    </message>
    <message>
        <source>crossed %1 times</source>
        <translation>крестиков: %1</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>в рамке</translation>
    </message>
    <message>
        <source>pencilled</source>
        <translation>с пометкой</translation>
    </message>
    <message>
        <source>pencilled twice</source>
        <translation>с двумя пометками</translation>
    </message>
    <message>
        <source>pencilled %1 times</source>
        <translation>пометок: %1</translation>
    </message>
    <message>
        <source>would become %1</source>
        <translation>будет: %1</translation>
    </message>
    <message>
        <source>up left</source>
        <translation>вверху слева</translation>
    </message>
    <message>
        <source>up</source>
        <translation>вверху</translation>
    </message>
    <message>
        <source>up right</source>
        <translation>вверху справа</translation>
    </message>
    <message>
        <source>left</source>
        <translation>слева</translation>
    </message>
    <message>
        <source>itself</source>
        <translation>саму себя</translation>
    </message>
    <message>
        <source>right</source>
        <translation>справа</translation>
    </message>
    <message>
        <source>down left</source>
        <translation>внизу слева</translation>
    </message>
    <message>
        <source>down</source>
        <translation>внизу</translation>
    </message>
    <message>
        <source>down right</source>
        <translation>внизу справа</translation>
    </message>
    <message>
        <source>flips nothing</source>
        <translation>ничего не переключает</translation>
    </message>
    <message>
        <source>flips %1</source>
        <translation>переключает: %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>changes %1</source>
        <translation>меняет: %1</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>switch</source>
        <translation>выключатель</translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>условие %1</translation>
    </message>
    <message>
        <source>cell %1</source>
        <translation>клетка %1</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>число %1</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>невыполнимо</translation>
    </message>
    <message>
        <source>pressed</source>
        <translation>нажата</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>исключена</translation>
    </message>
    <message>
        <source>to be ruled out</source>
        <translation>нужно исключить</translation>
    </message>
    <message>
        <source>open cells that reach it: %1</source>
        <translation>свободные клетки, достающие сюда: %1</translation>
    </message>
    <message numerus="yes">
        <source>pressed %n time(s)</source>
        <translation>
            <numerusform>нажата %n раз</numerusform>
            <numerusform>нажата %n раза</numerusform>
            <numerusform>нажата %n раз</numerusform>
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
        <translation>остатки прогона</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>The cross</source>
        <translation>Крест</translation>
    </message>
    <message>
        <source>A press flips a cell and its four neighbours: a cross. Find each lit cross and press its middle, until no cell is lit.</source>
        <translation>Нажатие переключает клетку и четыре соседние: получается крест. Находите горящие кресты и нажимайте на их центры, пока не погаснут все клетки.</translation>
    </message>
    <message>
        <source>First light</source>
        <translation>Первый огонёк</translation>
    </message>
    <message>
        <source>These five cells are lit. To win, leave no cell lit.</source>
        <translation>Эти пять клеток горят. Чтобы победить, погасите все клетки.</translation>
    </message>
    <message>
        <source>A press flips a cell and its four neighbours. Click the middle of the cross.</source>
        <translation>Нажатие переключает клетку и четыре соседние. Щёлкните по центру креста.</translation>
    </message>
    <message>
        <source>That flipped a different cross. Choose Undo to take it back: it costs nothing.</source>
        <translation>Переключился другой крест. Выберите «Отменить», чтобы вернуть ход: это ничего не стоит.</translation>
    </message>
    <message>
        <source>Off centre</source>
        <translation>Не по центру</translation>
    </message>
    <message>
        <source>Find the middle of the cross and click it, or go there with the arrow keys and press Space. Wrong cell? Undo takes the press back at no cost.</source>
        <translation>Найдите центр креста и щёлкните по нему или дойдите до него стрелками и нажмите пробел. Не та клетка? «Отменить» вернёт ход без потерь.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Близнецы</translation>
    </message>
    <message>
        <source>Par and stars</source>
        <translation>Норма и звёзды</translation>
    </message>
    <message>
        <source>Par is the fewest presses that clear a board. Here it is two, one for each cross. A win at par earns three stars.</source>
        <translation>Норма — наименьшее число нажатий, которым можно погасить поле. Здесь их два, по одному на крест. Уложитесь в норму — получите три звезды.</translation>
    </message>
    <message>
        <source>Find the middle of each cross, and press it.</source>
        <translation>Найдите центр каждого креста и нажмите на него.</translation>
    </message>
    <message>
        <source>Trio</source>
        <translation>Трио</translation>
    </message>
    <message>
        <source>Stuck? Hint goes from a nudge to the next cell, with the reason for it, and then to the whole plan. It says beforehand what it costs.</source>
        <translation>Застряли? «Подсказка» сначала даст намёк, затем покажет следующую клетку с объяснением, а потом и весь план. Чего это стоит, она сообщает заранее.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Вертушка</translation>
    </message>
    <message>
        <source>Crosses can touch. Start from the outside: a lit cell that sticks out is the tip of a cross, and its middle is right next to it.</source>
        <translation>Кресты могут соприкасаться. Начните снаружи: выступающая горящая клетка — это конец креста, а его центр совсем рядом.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Гроздь</translation>
    </message>
    <message>
        <source>Touching crosses make false ones between them, so work inwards from the tips. If the board gets into a mess, Restart sets it up again.</source>
        <translation>Между соприкасающимися крестами возникают ложные, поэтому идите от концов внутрь. Если запутались, «Заново» вернёт поле к началу.</translation>
    </message>
    <message>
        <source>Edges and corners</source>
        <translation>Края и углы</translation>
    </message>
    <message>
        <source>The border cuts a cross short. A press on an edge flips four cells in a T, and a press in a corner flips three in an L.</source>
        <translation>Граница обрезает крест. Нажатие на краю переключает четыре клетки буквой Т, а в углу — три клетки буквой Г.</translation>
    </message>
    <message>
        <source>On the edge</source>
        <translation>На краю</translation>
    </message>
    <message>
        <source>The border cuts a cross short. On this unlit practice board, press the ringed cell on the edge.</source>
        <translation>Граница обрезает крест. На этом погашенном учебном поле нажмите клетку с кольцом на краю.</translation>
    </message>
    <message>
        <source>That is a T: a cross that has lost an arm. Now press the corner.</source>
        <translation>Это буква Т: крест без одного луча. Теперь нажмите на угол.</translation>
    </message>
    <message>
        <source>In a corner only three cells are left, in an L.</source>
        <translation>В углу остаются всего три клетки, буквой Г.</translation>
    </message>
    <message>
        <source>Your board is one T. Press the cell where its bar and its stem meet.</source>
        <translation>На вашем поле одна буква Т. Нажмите клетку, где перекладина сходится с ножкой.</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>Загнан в угол</translation>
    </message>
    <message>
        <source>In a corner only three cells of the cross are left, in an L. Press the corner itself.</source>
        <translation>В углу от креста остаются всего три клетки, буквой Г. Нажмите на сам угол.</translation>
    </message>
    <message>
        <source>One of each</source>
        <translation>Всего по одному</translation>
    </message>
    <message>
        <source>Zip</source>
        <translation>Молния</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Компас</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Аншлаг</translation>
    </message>
    <message>
        <source>Four Ts fit together to fill this board. Which press can clear a corner without being in the corner?</source>
        <translation>Четыре буквы Т вместе заполняют это поле. Какое нажатие погасит угол, если не нажимать на сам угол?</translation>
    </message>
    <message>
        <source>Photo corners</source>
        <translation>Фотоуголки</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Окно</translation>
    </message>
    <message>
        <source>Overlapping crosses</source>
        <translation>Наложение крестов</translation>
    </message>
    <message>
        <source>Where two crosses overlap, a cell flips twice and ends as it began. Look for crosses with pieces missing.</source>
        <translation>Там, где два креста накладываются, клетка переключается дважды и становится прежней. Ищите кресты с недостающими частями.</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Watch two presses on an unlit board, and keep an eye on the cell between them.</source>
        <translation>Посмотрите на два нажатия на погашенном поле и следите за клеткой между ними.</translation>
    </message>
    <message>
        <source>Both crosses reach the middle cell. It flipped twice, so it looks untouched.</source>
        <translation>Оба креста задевают среднюю клетку. Она переключилась дважды и потому выглядит нетронутой.</translation>
    </message>
    <message>
        <source>Your board is just that. Press the left cross, and the other becomes whole.</source>
        <translation>Ваше поле как раз такое. Нажмите на левый крест, и второй станет целым.</translation>
    </message>
    <message>
        <source>Now finish it.</source>
        <translation>Теперь закончите.</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>Наискосок</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Кольцо</translation>
    </message>
    <message>
        <source>Pressing an unlit cell</source>
        <translation>Нажатие на погасшую клетку</translation>
    </message>
    <message>
        <source>Two presses side by side flip each other. So the cells to press can be unlit.</source>
        <translation>Две нажатые соседние клетки переключают друг друга. Поэтому нужные клетки могут и не гореть.</translation>
    </message>
    <message>
        <source>Press the two unlit cells inside the ring. Lighting a cell is often the way forward.</source>
        <translation>Нажмите две погасшие клетки внутри кольца. Чтобы продвинуться, часто нужно что-то зажечь.</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Глаз</translation>
    </message>
    <message>
        <source>A cell under three crosses flips three times, so it is lit again.</source>
        <translation>Клетка под тремя крестами переключается трижды и потому снова горит.</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Колокол</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Замочная скважина</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Решётка</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Скобки</translation>
    </message>
    <message>
        <source>Crosses that the border cuts short overlap too. A lit corner has only three presses that can reach it.</source>
        <translation>Обрезанные границей кресты тоже накладываются. До горящего угла достают всего три нажатия.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Ступеньки</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Звезда</translation>
    </message>
    <message>
        <source>Order never matters</source>
        <translation>Порядок не важен</translation>
    </message>
    <message>
        <source>The same presses give the same board in any order, and a second press undoes the first. So a plan is just a set of cells, each pressed once.</source>
        <translation>Одни и те же нажатия в любом порядке дают одно и то же поле, а повторное нажатие отменяет первое. Значит, план — это просто множество клеток, каждая из которых нажата один раз.</translation>
    </message>
    <message>
        <source>Any way round</source>
        <translation>В любом порядке</translation>
    </message>
    <message>
        <source>Watch one cell being pressed twice. The second press undoes the first.</source>
        <translation>Посмотрите, как одну клетку нажимают дважды. Второе нажатие отменяет первое.</translation>
    </message>
    <message>
        <source>All that counts is how often each cell flips. Press all four cells, in any order you like.</source>
        <translation>Важно лишь, сколько раз переключится каждая клетка. Нажмите все четыре клетки в любом порядке.</translation>
    </message>
    <message>
        <source>Spinning top</source>
        <translation>Волчок</translation>
    </message>
    <message>
        <source>Girder</source>
        <translation>Балка</translation>
    </message>
    <message>
        <source>Planning in pencil</source>
        <translation>План карандашом</translation>
    </message>
    <message>
        <source>Since order never matters, you can plan first. Switch Pencil on and click the ringed cells, or right-click them.</source>
        <translation>Раз порядок не важен, можно сначала составить план. Включите «Карандаш» и щёлкните по клеткам с кольцами или щёлкните по ним правой кнопкой.</translation>
    </message>
    <message>
        <source>That was a real press. Choose Undo, and switch Pencil on first.</source>
        <translation>Это было настоящее нажатие. Выберите «Отменить» и сначала включите «Карандаш».</translation>
    </message>
    <message>
        <source>The small square on each cell shows what it would become: all unlit. Pencil marks are free. Choose Press pencilled.</source>
        <translation>Квадратик на каждой клетке показывает, какой она станет: все погаснут. Пометки бесплатны. Выберите «Нажать пометки».</translation>
    </message>
    <message>
        <source>Nine lives</source>
        <translation>Девять жизней</translation>
    </message>
    <message>
        <source>A lit cell needs an odd number of flips, and an unlit cell an even number. Pencil a plan, and see what each cell would become.</source>
        <translation>Горящей клетке нужно нечётное число переключений, а погасшей — чётное. Наметьте план карандашом и посмотрите, какой станет каждая клетка.</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Краб</translation>
    </message>
    <message>
        <source>Start with the press that you are surest of, wherever it is. What is left is a smaller puzzle.</source>
        <translation>Начните с нажатия, в котором уверены больше всего, где бы оно ни было. Останется задача поменьше.</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Сова</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Башня</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Самоцвет</translation>
    </message>
    <message>
        <source>Chasing the lights</source>
        <translation>Прогон огней</translation>
    </message>
    <message>
        <source>Chase the lights down: press the cell below each lit cell of the top row, then do the same for the next row, and so on to the bottom.</source>
        <translation>Гоните огни вниз: нажмите клетку под каждой горящей клеткой верхнего ряда, затем сделайте то же для следующего ряда, и так до самого низа.</translation>
    </message>
    <message>
        <source>Downhill</source>
        <translation>Под горку</translation>
    </message>
    <message>
        <source>Here is a method. To clear a lit cell in row 1, press the cell just below it.</source>
        <translation>Вот метод. Чтобы погасить клетку в ряду 1, нажмите клетку прямо под ней.</translation>
    </message>
    <message>
        <source>Row 1 is clear. Now do the same for row 2: press below each of its lit cells.</source>
        <translation>Ряд 1 погашен. Теперь то же для ряда 2: нажмите под каждой его горящей клеткой.</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Корона</translation>
    </message>
    <message>
        <source>Chasing by yourself</source>
        <translation>Прогон своими силами</translation>
    </message>
    <message>
        <source>That cell is not part of the chase. Choose Undo, then press just below the highest lit cells.</source>
        <translation>Эта клетка не входит в прогон. Выберите «Отменить» и нажимайте прямо под самыми верхними горящими клетками.</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Летучая мышь</translation>
    </message>
    <message>
        <source>Finish a row before you start the next. A press below a row never disturbs the rows above that one.</source>
        <translation>Закончите ряд, прежде чем начинать следующий. Нажатие под рядом никогда не затрагивает ряды выше него.</translation>
    </message>
    <message>
        <source>Shirt</source>
        <translation>Рубашка</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Робот</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>Рогатка</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Экран</translation>
    </message>
    <message>
        <source>The board may look worse halfway down. Keep going: only the highest row with a lit cell matters.</source>
        <translation>На полпути поле может выглядеть хуже. Продолжайте: важен только самый верхний ряд, где что-то горит.</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>Домино</translation>
    </message>
    <message>
        <source>Chess piece</source>
        <translation>Шахматная фигура</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Бокал</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>Пагода</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>Кубок</translation>
    </message>
    <message>
        <source>Fixing the top row</source>
        <translation>Поправка верхнего ряда</translation>
    </message>
    <message>
        <source>Chase, look up each leftover on the method card, press those top cells, and chase again.</source>
        <translation>Сделайте прогон, найдите каждый остаток в памятке, нажмите указанные верхние клетки и повторите прогон.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Остатки</translation>
    </message>
    <message>
        <source>A chase does not always clear the board. Try one on this practice copy: press below each lit cell, row by row.</source>
        <translation>Прогон не всегда гасит всё поле. Попробуйте на этой учебной копии: нажимайте под каждой горящей клеткой, ряд за рядом.</translation>
    </message>
    <message>
        <source>Column 3 stays lit in the bottom row, with no row below to chase it from. That is a leftover.</source>
        <translation>В нижнем ряду горит клетка столбца 3, а ряда под ней нет, и прогнать её неоткуда. Это остаток.</translation>
    </message>
    <message>
        <source>Now watch an unlit board: one press in the top row, in column 3, and then a chase. It ends in exactly that leftover.</source>
        <translation>Теперь посмотрите на погашенное поле: одно нажатие в верхнем ряду, в столбце 3, а затем прогон. Получается точно такой же остаток.</translation>
    </message>
    <message>
        <source>So that press cancels the leftover. Back on your own board, press top cell 3 first.</source>
        <translation>Значит, это нажатие убирает остаток. На своём поле сначала нажмите верхнюю клетку 3.</translation>
    </message>
    <message>
        <source>Now chase. This time nothing is left.</source>
        <translation>Теперь сделайте прогон. На этот раз ничего не останется.</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Колонна</translation>
    </message>
    <message>
        <source>Chase, fix, chase again</source>
        <translation>Прогон, поправка, прогон</translation>
    </message>
    <message>
        <source>The board shows you its own leftovers. Chase it to the bottom.</source>
        <translation>Поле само покажет свои остатки. Прогоните огни до самого низа.</translation>
    </message>
    <message>
        <source>The leftovers are in columns 2 and 4. The method card says which top cells each one needs: here, the same columns. Press them.</source>
        <translation>Остатки — в столбцах 2 и 4. В памятке сказано, какие верхние клетки нужны для каждого: здесь это те же столбцы. Нажмите их.</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>Воздушный шар</translation>
    </message>
    <message>
        <source>Looking glass</source>
        <translation>Зеркало</translation>
    </message>
    <message>
        <source>Reading the method card</source>
        <translation>Как читать памятку</translation>
    </message>
    <message>
        <source>Every size has its own fix. First, see what a chase leaves on a practice copy: column 1.</source>
        <translation>У каждого размера своя поправка. Сначала посмотрите, что оставляет прогон на учебной копии: столбец 1.</translation>
    </message>
    <message>
        <source>Find the line for column 1 on the method card. On your own board, press the top cell that the line leads to.</source>
        <translation>Найдите в памятке строку для столбца 1. На своём поле нажмите верхнюю клетку, на которую она указывает.</translation>
    </message>
    <message>
        <source>On this size a leftover in column 1 needs top cell 5. Choose Undo.</source>
        <translation>На этом размере для остатка в столбце 1 нужна верхняя клетка 5. Выберите «Отменить».</translation>
    </message>
    <message>
        <source>Now chase.</source>
        <translation>Теперь сделайте прогон.</translation>
    </message>
    <message>
        <source>Serpent</source>
        <translation>Змей</translation>
    </message>
    <message>
        <source>Lone light</source>
        <translation>Одинокий огонёк</translation>
    </message>
    <message>
        <source>Working out a method</source>
        <translation>Как вывести метод</translation>
    </message>
    <message>
        <source>You can work out the card for any size yourself. On an unlit board, press top cell 1 and chase.</source>
        <translation>Памятку для любого размера можно составить самим. На погашенном поле нажмите верхнюю клетку 1 и сделайте прогон.</translation>
    </message>
    <message>
        <source>So top cell 1 changes the leftovers in columns 2 and 3.</source>
        <translation>Итак, верхняя клетка 1 меняет остатки в столбцах 2 и 3.</translation>
    </message>
    <message>
        <source>Start afresh, and do the same with top cell 2.</source>
        <translation>Начните с чистого поля и сделайте то же с верхней клеткой 2.</translation>
    </message>
    <message>
        <source>Top cell 2 changes all three. Together with top cell 1, columns 2 and 3 cancel, and only column 1 is left. That is the card&apos;s first line.</source>
        <translation>Верхняя клетка 2 меняет все три. Вместе с верхней клеткой 1 столбцы 2 и 3 сокращаются, и остаётся только столбец 1. Это первая строка памятки.</translation>
    </message>
    <message>
        <source>Your board has one leftover, in column 1. Press top cells 1 and 2.</source>
        <translation>На вашем поле один остаток, в столбце 1. Нажмите верхние клетки 1 и 2.</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Воздушный змей</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Зигзаг</translation>
    </message>
    <message>
        <source>The classic 5×5</source>
        <translation>Классика 5×5</translation>
    </message>
    <message>
        <source>A chase on a practice copy leaves columns 3, 4 and 5.</source>
        <translation>Прогон на учебной копии оставляет столбцы 3, 4 и 5.</translation>
    </message>
    <message>
        <source>The 5×5 card has lines only for columns 1, 2 and 4: the others go by themselves. So only column 4 counts here. Find its line, and press the top cell that the line leads to.</source>
        <translation>В памятке 5×5 есть строки только для столбцов 1, 2 и 4: остальные гаснут сами. Значит, здесь важен только столбец 4. Найдите его строку и нажмите верхнюю клетку, на которую она указывает.</translation>
    </message>
    <message>
        <source>A leftover in column 4 needs top cell 4. Choose Undo.</source>
        <translation>Для остатка в столбце 4 нужна верхняя клетка 4. Выберите «Отменить».</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>Завиток</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Мишень</translation>
    </message>
    <message>
        <source>Several leftovers</source>
        <translation>Несколько остатков</translation>
    </message>
    <message>
        <source>A chase on a practice copy leaves columns 1, 2, 4 and 5.</source>
        <translation>Прогон на учебной копии оставляет столбцы 1, 2, 4 и 5.</translation>
    </message>
    <message>
        <source>Column 1 needs top cells 1 and 2, column 2 needs 1, and column 4 needs 4. Cell 1 comes up twice, so it cancels: press only 2 and 4.</source>
        <translation>Для столбца 1 нужны верхние клетки 1 и 2, для столбца 2 — клетка 1, для столбца 4 — клетка 4. Клетка 1 встречается дважды и сокращается: нажмите только 2 и 4.</translation>
    </message>
    <message>
        <source>Palm tree</source>
        <translation>Пальма</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Комета</translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation>Тихие узоры</translation>
    </message>
    <message>
        <source>A quiet pattern is a set of presses that changes nothing. Add one to a plan, drop the cells pressed twice, and you have another plan, perhaps a shorter one.</source>
        <translation>Тихий узор — это сочетание нажатий, которое ничего не меняет. Добавьте его к плану, уберите клетки, нажатые дважды, и получите другой план, возможно более короткий.</translation>
    </message>
    <message>
        <source>Whisper</source>
        <translation>Шёпот</translation>
    </message>
    <message>
        <source>A chase clears this board, but it takes three presses, and par is one.</source>
        <translation>Прогон гасит это поле, но за три нажатия, а норма — одно.</translation>
    </message>
    <message>
        <source>Here are those three and one more, on an unlit board. Together they change nothing: they are a quiet pattern.</source>
        <translation>Вот эти три нажатия и ещё одно на погашенном поле. Вместе они ничего не меняют: это тихий узор.</translation>
    </message>
    <message>
        <source>So the fourth press alone does what the other three do. Press it.</source>
        <translation>Значит, одно четвёртое нажатие делает то же, что три остальных. Сделайте его.</translation>
    </message>
    <message>
        <source>Hush</source>
        <translation>Тишина</translation>
    </message>
    <message>
        <source>Spool</source>
        <translation>Катушка</translation>
    </message>
    <message>
        <source>On this size any top row works: press whichever top cells you like, and a chase clears the board. Look for the start that makes the shortest plan.</source>
        <translation>На этом размере годится любой верхний ряд: нажмите какие угодно верхние клетки, и прогон погасит поле. Ищите начало, которое даёт самый короткий план.</translation>
    </message>
    <message>
        <source>Clothes peg</source>
        <translation>Прищепка</translation>
    </message>
    <message>
        <source>Bobbin</source>
        <translation>Шпулька</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Ворота</translation>
    </message>
    <message>
        <source>On 5×5, top cells 1, 3, 5 start a quiet pattern. So do 2, 3, 4 and 1, 2, 4, 5. Add each in turn to a top row that works, and keep the shortest chase.</source>
        <translation>На поле 5×5 верхние клетки 1, 3, 5 начинают тихий узор. То же верно для 2, 3, 4 и для 1, 2, 4, 5. По очереди добавляйте каждую группу к подходящему верхнему ряду и оставьте самый короткий прогон.</translation>
    </message>
    <message>
        <source>A shorter plan</source>
        <translation>План покороче</translation>
    </message>
    <message>
        <source>A plain chase clears this board in 13 presses, but par is 7.</source>
        <translation>Простой прогон гасит это поле за 13 нажатий, но норма — 7.</translation>
    </message>
    <message>
        <source>On 5×5, top cells 1, 3 and 5 start a quiet pattern: after the chase, nothing has changed.</source>
        <translation>На поле 5×5 верхние клетки 1, 3 и 5 начинают тихий узор: после прогона всё остаётся как было.</translation>
    </message>
    <message>
        <source>So a top row that works still works with those cells added, and its chase may be shorter. Press them.</source>
        <translation>Значит, подходящий верхний ряд подойдёт и с этими клетками, а его прогон может оказаться короче. Нажмите их.</translation>
    </message>
    <message>
        <source>Tuning fork</source>
        <translation>Камертон</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Тюльпан</translation>
    </message>
    <message>
        <source>Cauldron</source>
        <translation>Котёл</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>Замок</translation>
    </message>
    <message>
        <source>Long and tall</source>
        <translation>Вдоль и поперёк</translation>
    </message>
    <message>
        <source>You can chase in any direction. Start from a short side and run along the board: there are fewer cells to get right at the start.</source>
        <translation>Гнать огни можно в любую сторону. Начните с короткой стороны и идите вдоль поля: так в начале нужно подобрать меньше клеток.</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>Фитиль</translation>
    </message>
    <message>
        <source>Chase sideways: press the cell to the right of the first lit cell, and go on. If one is left over, the plan starts with the leftmost cell.</source>
        <translation>Гоните вбок: нажмите клетку справа от первой горящей и продолжайте. Если одна останется, план начинается с крайней левой клетки.</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Рельсы</translation>
    </message>
    <message>
        <source>Chasing sideways</source>
        <translation>Прогон вбок</translation>
    </message>
    <message>
        <source>You can chase in any direction. From a short side there are fewer cells to get right at the start. Press to the right of each lit cell, column by column.</source>
        <translation>Гнать огни можно в любую сторону. С короткой стороны в начале нужно подобрать меньше клеток. Нажимайте справа от каждой горящей клетки, столбец за столбцом.</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Мост</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Холм</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>Виадук</translation>
    </message>
    <message>
        <source>Buckle</source>
        <translation>Пряжка</translation>
    </message>
    <message>
        <source>Airship</source>
        <translation>Дирижабль</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Цепь</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Лестница</translation>
    </message>
    <message>
        <source>On this size any top row works, and there are 64. The shortest plan here is symmetric, so only eight are worth trying.</source>
        <translation>На этом размере годится любой верхний ряд, а всего их 64. Кратчайший план здесь симметричен, так что пробовать стоит только восемь.</translation>
    </message>
    <message>
        <source>Larger boards</source>
        <translation>Поля побольше</translation>
    </message>
    <message>
        <source>The method card works on every size. A symmetric board with no quiet pattern has a symmetric plan, so half of the top row tells you the rest.</source>
        <translation>Памятка работает на любом размере. У симметричного поля без тихих узоров план симметричен, так что по половине верхнего ряда ясна и вторая.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Рамка</translation>
    </message>
    <message>
        <source>A larger board</source>
        <translation>Поле побольше</translation>
    </message>
    <message>
        <source>The method is the same on any size. A chase on a practice copy leaves columns 1, 2, 5 and 6.</source>
        <translation>Метод одинаков для любого размера. Прогон на учебной копии оставляет столбцы 1, 2, 5 и 6.</translation>
    </message>
    <message>
        <source>Add up those four lines of the card. Top cells 3 and 4 come up twice and cancel, which leaves 1 and 6. Press them.</source>
        <translation>Сложите эти четыре строки памятки. Верхние клетки 3 и 4 встречаются дважды и сокращаются, остаются 1 и 6. Нажмите их.</translation>
    </message>
    <message>
        <source>Dumbbell</source>
        <translation>Гантель</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Дворик</translation>
    </message>
    <message>
        <source>Casket</source>
        <translation>Ларец</translation>
    </message>
    <message>
        <source>Porthole</source>
        <translation>Иллюминатор</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Мозаика</translation>
    </message>
    <message>
        <source>Without the card</source>
        <translation>Без памятки</translation>
    </message>
    <message>
        <source>With no card, find what each top cell does. On an unlit 8×8, top cell 1 and a chase leave only column 5.</source>
        <translation>Когда памятки нет, выясните, что делает каждая верхняя клетка. На погашенном поле 8×8 верхняя клетка 1 и прогон оставляют только столбец 5.</translation>
    </message>
    <message>
        <source>The board is the same in a mirror, so top cell 8 must leave only column 4.</source>
        <translation>В зеркале поле такое же, поэтому верхняя клетка 8 должна оставить только столбец 4.</translation>
    </message>
    <message>
        <source>A chase on a practice copy leaves just those two columns.</source>
        <translation>Прогон на учебной копии оставляет как раз эти два столбца.</translation>
    </message>
    <message>
        <source>Press the two top cells that cancel them.</source>
        <translation>Нажмите две верхние клетки, которые их убирают.</translation>
    </message>
    <message>
        <source>Medal</source>
        <translation>Медаль</translation>
    </message>
    <message>
        <source>Rose window</source>
        <translation>Витраж</translation>
    </message>
    <message>
        <source>Mandala</source>
        <translation>Мандала</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Картинки</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Сердце</translation>
    </message>
    <message>
        <source>A picture gives way like any other board. A chase on a practice copy leaves columns 2 and 6.</source>
        <translation>Картинка решается, как любое другое поле. Прогон на учебной копии оставляет столбцы 2 и 6.</translation>
    </message>
    <message>
        <source>Look both up on the card, and press their top cells.</source>
        <translation>Найдите оба в памятке и нажмите их верхние клетки.</translation>
    </message>
    <message>
        <source>Now chase. When the board is clear, the picture comes back.</source>
        <translation>Теперь сделайте прогон. Когда поле погаснет, картинка вернётся.</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Дом</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Мелодия</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Привидение</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Якорь</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>Улыбка</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <translation>Парусник</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Кошка</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Утка</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Слон</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Бабочка</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Ёлка</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Рыба</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Ракета</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Lights out</source>
        <translation>Гасите свет</translation>
    </message>
    <message>
        <source>Wrapped edges</source>
        <translation>Склеенные края</translation>
    </message>
    <message>
        <source>Here the edges join: a cross that runs off one side comes back on the opposite side. Every press flips five cells.</source>
        <translation>Здесь края склеены: крест, ушедший за одну сторону, появляется с противоположной. Каждое нажатие переключает пять клеток.</translation>
    </message>
    <message>
        <source>Round the back</source>
        <translation>С другой стороны</translation>
    </message>
    <message>
        <source>Here the edges join, as the marks around the board show. Press this corner, and see where its cross goes.</source>
        <translation>Здесь края склеены, как показывают метки вокруг поля. Нажмите на этот угол и посмотрите, куда уйдёт его крест.</translation>
    </message>
    <message>
        <source>Two of its arms came back on the opposite sides.</source>
        <translation>Два его луча появились с противоположных сторон.</translation>
    </message>
    <message>
        <source>On your board, the lone cell on the right is the missing arm of a cross. Press the middle of that cross.</source>
        <translation>На вашем поле одинокая клетка справа — недостающий луч креста. Нажмите на центр этого креста.</translation>
    </message>
    <message>
        <source>Far corners</source>
        <translation>Дальние углы</translation>
    </message>
    <message>
        <source>A press in a corner reaches across both joins, into two other corners.</source>
        <translation>Нажатие в углу проходит через оба стыка и достаёт до двух других углов.</translation>
    </message>
    <message>
        <source>Seam</source>
        <translation>Шов</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>Пояс</translation>
    </message>
    <message>
        <source>Wallpaper</source>
        <translation>Обои</translation>
    </message>
    <message>
        <source>With no border, whole crosses can fill this board. Place them a knight&apos;s move apart: two cells one way and one to the side.</source>
        <translation>Границ нет, и это поле можно заполнить целыми крестами. Ставьте их на ход коня друг от друга: две клетки прямо и одна вбок.</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Бублик</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Диагонали</translation>
    </message>
    <message>
        <source>Here a press flips a cell and the four cells that touch its corners: an X instead of a cross.</source>
        <translation>Здесь нажатие переключает клетку и четыре клетки, касающиеся её углов: буква Х вместо креста.</translation>
    </message>
    <message>
        <source>X marks the spot</source>
        <translation>Клад под буквой Х</translation>
    </message>
    <message>
        <source>Here a press flips a cell and the four that touch its corners: an X. Press the middle.</source>
        <translation>Здесь нажатие переключает клетку и четыре клетки, касающиеся её углов: это буква Х. Нажмите на центр.</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>Обрезки</translation>
    </message>
    <message>
        <source>An X at the border</source>
        <translation>Буква Х у границы</translation>
    </message>
    <message>
        <source>The border cuts an X short too: to three cells on an edge, and to two in a corner.</source>
        <translation>Букву Х граница тоже обрезает: до трёх клеток на краю и до двух в углу.</translation>
    </message>
    <message>
        <source>Press the cell that each of the three shapes belongs to.</source>
        <translation>Для каждой из трёх фигур нажмите клетку, которой она принадлежит.</translation>
    </message>
    <message>
        <source>Stitches</source>
        <translation>Стежки</translation>
    </message>
    <message>
        <source>Think of a chessboard: a press only flips cells of its own kind of square. So this is two separate puzzles, woven together.</source>
        <translation>Представьте шахматную доску: нажатие переключает только клетки своего цвета. Так что это две отдельные задачи, сплетённые вместе.</translation>
    </message>
    <message>
        <source>Argyle</source>
        <translation>Ромбики</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>Пузырь</translation>
    </message>
    <message>
        <source>Wreath</source>
        <translation>Венок</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>Три цвета</translation>
    </message>
    <message>
        <source>Here a press moves each cell of its cross one step on: unlit, lit, diamond, unlit again. A plan may press a cell twice, but never three times.</source>
        <translation>Здесь нажатие сдвигает каждую клетку своего креста на шаг: не горит, горит, ромб, снова не горит. В плане клетка может быть нажата дважды, но не трижды.</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Ромбы</translation>
    </message>
    <message>
        <source>Here a press moves each cell of its cross one step on. Watch three presses: lit, diamond, and unlit again.</source>
        <translation>Здесь нажатие сдвигает каждую клетку своего креста на шаг. Посмотрите на три нажатия: горит, ромб и снова не горит.</translation>
    </message>
    <message>
        <source>A diamond is one step from unlit, so one press clears this cross.</source>
        <translation>Ромбу остался один шаг, чтобы погаснуть, поэтому этот крест гасится одним нажатием.</translation>
    </message>
    <message>
        <source>Double step</source>
        <translation>Двойной шаг</translation>
    </message>
    <message>
        <source>Pressing twice</source>
        <translation>Два нажатия подряд</translation>
    </message>
    <message>
        <source>A lit cell is two steps from unlit. Press the middle of the lit cross twice.</source>
        <translation>Горящей клетке нужно два шага, чтобы погаснуть. Дважды нажмите на центр горящего креста.</translation>
    </message>
    <message>
        <source>The diamonds need only one press. All three count towards par.</source>
        <translation>Ромбам хватит одного нажатия. В норму входят все три нажатия.</translation>
    </message>
    <message>
        <source>Brooch</source>
        <translation>Брошь</translation>
    </message>
    <message>
        <source>Where two diamond crosses overlap, the cell needs two steps, so it shows as lit.</source>
        <translation>Там, где накладываются два креста из ромбов, клетке нужно два шага, поэтому она горит.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Щит</translation>
    </message>
    <message>
        <source>Jewel box</source>
        <translation>Шкатулка</translation>
    </message>
    <message>
        <source>Chasing in three colours</source>
        <translation>Прогон в трёх цветах</translation>
    </message>
    <message>
        <source>The top row still comes first. Here it needs its two corners.</source>
        <translation>Начинать по-прежнему нужно с верхнего ряда. Здесь нужны два его угла.</translation>
    </message>
    <message>
        <source>Now chase: press once below a diamond, and twice below a lit cell.</source>
        <translation>Теперь прогон: под ромбом нажимайте один раз, а под горящей клеткой — два.</translation>
    </message>
    <message>
        <source>Crown jewels</source>
        <translation>Сокровища короны</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Дыры</translation>
    </message>
    <message>
        <source>A hole has no cell: it cannot be pressed, and it cuts a cross short as the border does.</source>
        <translation>На месте дыры нет клетки: её нельзя нажать, и она обрезает крест так же, как граница.</translation>
    </message>
    <message>
        <source>Missing arm</source>
        <translation>Без луча</translation>
    </message>
    <message>
        <source>So these four cells are a whole cross, less the arm that the hole takes. Press its middle.</source>
        <translation>Значит, эти четыре клетки — целый крест без луча, который пришёлся на дыру. Нажмите на его центр.</translation>
    </message>
    <message>
        <source>Round table</source>
        <translation>Круглый стол</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Тупик</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Тупики</translation>
    </message>
    <message>
        <source>Holes make dead ends. Only two presses reach each framed cell: its own, and the one above it.</source>
        <translation>Дыры создают тупики. До каждой клетки в рамке достают лишь два нажатия: на неё саму и на клетку над ней.</translation>
    </message>
    <message>
        <source>So work from the dead ends inwards. These three presses clear the bottom three rows.</source>
        <translation>Поэтому идите от тупиков внутрь. Эти три нажатия гасят три нижних ряда.</translation>
    </message>
    <message>
        <source>Two crosses are left, each cut short. Press their middles.</source>
        <translation>Остались два креста, оба обрезанные. Нажмите на их центры.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Острова</translation>
    </message>
    <message>
        <source>No press reaches from one island to another, so each is a small puzzle of its own.</source>
        <translation>Ни одно нажатие не достаёт с одного острова до другого, так что каждый — отдельная маленькая задача.</translation>
    </message>
    <message>
        <source>Four windows</source>
        <translation>Четыре окна</translation>
    </message>
    <message>
        <source>Lozenge</source>
        <translation>Ромб</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Образцы</translation>
    </message>
    <message>
        <source>Match the target instead of clearing the board. Treat each cell with a small square as a light to put out.</source>
        <translation>Здесь нужно не погасить поле, а повторить образец. Считайте каждую клетку с квадратиком огнём, который надо погасить.</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Включите свет</translation>
    </message>
    <message>
        <source>Here the board must match a target. Each cell that is still wrong has a small square, which shows what it must become.</source>
        <translation>Здесь поле должно совпасть с образцом. На каждой пока неверной клетке есть квадратик: он показывает, какой она должна стать.</translation>
    </message>
    <message>
        <source>Lit or not, the wrong cells form a cross. Press its middle.</source>
        <translation>Горят они или нет, неверные клетки образуют крест. Нажмите на его центр.</translation>
    </message>
    <message>
        <source>Chequers</source>
        <translation>Шашечки</translation>
    </message>
    <message>
        <source>This way up</source>
        <translation>Не кантовать</translation>
    </message>
    <message>
        <source>Chasing to a target</source>
        <translation>Прогон к образцу</translation>
    </message>
    <message>
        <source>Sand glass</source>
        <translation>Песочные часы</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Негатив</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Связи</translation>
    </message>
    <message>
        <source>Each switch has wires of its own: a press changes its cell and those that its arrows point to.</source>
        <translation>У каждого выключателя свои провода: нажатие меняет саму клетку и те, на которые указывают её стрелки.</translation>
    </message>
    <message>
        <source>Wires</source>
        <translation>Провода</translation>
    </message>
    <message>
        <source>Here there is no cross. A press changes its own cell, and each cell that its arrows point to.</source>
        <translation>Здесь нет креста. Нажатие меняет саму клетку и каждую клетку, на которую указывают её стрелки.</translation>
    </message>
    <message>
        <source>One cell is wired to exactly the other light. Press it.</source>
        <translation>Одна клетка соединена как раз со вторым огнём, и только с ним. Нажмите её.</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Водопад</translation>
    </message>
    <message>
        <source>Following the arrows</source>
        <translation>По стрелкам</translation>
    </message>
    <message>
        <source>No arrow points at the framed cell, so only its own press can change it. It is lit: press it.</source>
        <translation>На клетку в рамке не указывает ни одна стрелка, поэтому изменить её может только нажатие на неё саму. Она горит: нажмите её.</translation>
    </message>
    <message>
        <source>That one is settled, so its arrows no longer count. Now the next cell has only its own press left. Follow the arrows on in that way.</source>
        <translation>С ней всё решено, и её стрелки больше не в счёт. Теперь и для следующей клетки осталось только нажатие на неё саму. Так и идите дальше по стрелкам.</translation>
    </message>
    <message>
        <source>Fairy ring</source>
        <translation>Хоровод</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Не дотянуться</translation>
    </message>
    <message>
        <source>The cell with the padlock cannot be pressed. Only the arrows that point at it can change it.</source>
        <translation>Клетку с замком нажать нельзя. Изменить её можно только по стрелкам, которые на неё указывают.</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>Рычаги</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>Коммутатор</translation>
    </message>
    <message>
        <source>All that you know still works, with &quot;wrong&quot; in place of &quot;lit&quot;. Chase down: press below each cell that has a small square.</source>
        <translation>Всё, что вы знаете, по-прежнему работает, только вместо «горящих» клеток — «неверные». Гоните вниз: нажимайте под каждой клеткой с квадратиком.</translation>
    </message>
    <message>
        <source>From T to L</source>
        <translation>От Т до Г</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Замки</translation>
    </message>
    <message>
        <source>Find a light that only one open cell can still change. If it is lit, press that cell. If it is unlit, rule the cell out.</source>
        <translation>Найдите огонь, который может изменить только одна свободная клетка. Если он горит, нажмите эту клетку. Если не горит, исключите её.</translation>
    </message>
    <message>
        <source>Three locks</source>
        <translation>Три замка</translation>
    </message>
    <message>
        <source>This is a logic puzzle: it has one answer, and you never need to guess. A cell with a padlock cannot be pressed, but its light must still go out.</source>
        <translation>Это логическая задача: у неё один ответ, и гадать не придётся. Клетку с замком нажать нельзя, но её огонь всё равно должен погаснуть.</translation>
    </message>
    <message>
        <source>Each light is a clue. Ask which cells can still change it.</source>
        <translation>Каждый огонь — это условие. Подумайте, какие клетки ещё могут его изменить.</translation>
    </message>
    <message>
        <source>A pressed cell keeps a dot, and is settled. A cell that you have not settled is open.</source>
        <translation>На нажатой клетке остаётся точка: с ней всё решено. Клетка, с которой вы ещё не определились, свободна.</translation>
    </message>
    <message>
        <source>Unlit lights are clues too. To rule out a cell, right-click it, or switch on Rule out and click it.</source>
        <translation>Погасшие огни — тоже условия. Чтобы исключить клетку, щёлкните по ней правой кнопкой или включите «Исключить» и щёлкните по ней.</translation>
    </message>
    <message>
        <source>Your turn. Look at each clue with a letter: what does it need, and which open cells reach it?</source>
        <translation>Ваша очередь. Посмотрите на каждое условие с буквой: чего оно требует и какие свободные клетки до него достают?</translation>
    </message>
    <message>
        <source>Back door</source>
        <translation>Чёрный ход</translation>
    </message>
    <message>
        <source>No lit light has a last chance yet. Start from an unlit one that has only one open cell.</source>
        <translation>Ни у одного горящего огня дело ещё не дошло до последнего шанса. Начните с погасшего, у которого только одна свободная клетка.</translation>
    </message>
    <message>
        <source>Latch</source>
        <translation>Щеколда</translation>
    </message>
    <message>
        <source>Deadbolt</source>
        <translation>Засов</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Сейф</translation>
    </message>
    <message>
        <source>Good cheer</source>
        <translation>Хорошее настроение</translation>
    </message>
    <message>
        <source>The presses of this one draw a picture.</source>
        <translation>Здесь нажатия складываются в картинку.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Числа</translation>
    </message>
    <message>
        <source>Exactly so many presses must reach a number. At 0, rule out its open cells. If it needs all of them, press them all.</source>
        <translation>До числа должно достать ровно столько нажатий. Если это 0, исключите его свободные клетки. Если ему нужны они все, нажмите все.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Ноль</translation>
    </message>
    <message>
        <source>A number says exactly how many presses must reach that light, from the cell itself and its neighbours. It counts down as you press.</source>
        <translation>Число показывает, сколько ровно нажатий должно достать до этого огня — с самой клетки и с соседних. По мере нажатий оно уменьшается.</translation>
    </message>
    <message>
        <source>A 0 is the best place to start. Drag with the right button to rule out several cells.</source>
        <translation>Начинать лучше всего с 0. Чтобы исключить несколько клеток, проведите по ним с зажатой правой кнопкой.</translation>
    </message>
    <message>
        <source>Full count</source>
        <translation>Полный комплект</translation>
    </message>
    <message>
        <source>All needed</source>
        <translation>Нужны все</translation>
    </message>
    <message>
        <source>A high number in a corner or on an edge has few cells to draw on.</source>
        <translation>У большого числа в углу или на краю мало клеток на выбор.</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Обратный отсчёт</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Подсчёт</translation>
    </message>
    <message>
        <source>When the numbers have told you all they can, go on with the plain lights.</source>
        <translation>Когда числа расскажут всё, что могут, переходите к обычным огням.</translation>
    </message>
    <message>
        <source>Abacus</source>
        <translation>Счёты</translation>
    </message>
    <message>
        <source>Valentine</source>
        <translation>Валентинка</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Выключатели</translation>
    </message>
    <message>
        <source>A switch has no light, so it is no clue. The lights next to it tell you whether to press it.</source>
        <translation>У выключателя нет огня, поэтому он не условие. Нажимать ли его, покажут соседние огни.</translation>
    </message>
    <message>
        <source>Push button</source>
        <translation>Кнопка</translation>
    </message>
    <message>
        <source>A circle is a switch: a cell with no light. Pressing it changes its neighbours as usual, but it gives you no clue.</source>
        <translation>Кружок — это выключатель, клетка без огня. Нажатие на него, как обычно, меняет соседние клетки, но условия он не задаёт.</translation>
    </message>
    <message>
        <source>A switch counts towards a number like any other cell.</source>
        <translation>Для числа выключатель считается так же, как любая другая клетка.</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Дверной звонок</translation>
    </message>
    <message>
        <source>Fuse box</source>
        <translation>Электрощиток</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Приборная панель</translation>
    </message>
    <message>
        <source>Control room</source>
        <translation>Диспетчерская</translation>
    </message>
    <message>
        <source>Rainy day</source>
        <translation>Дождливый день</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>Ровно одна</translation>
    </message>
    <message>
        <source>A lit light with two open cells takes exactly one of them. Another clue that both reach gets that one press, whichever it is.</source>
        <translation>Горящему огню с двумя свободными клетками нужна ровно одна из них. Другое условие, до которого достают обе, получит это одно нажатие, каким бы оно ни было.</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>Так или иначе</translation>
    </message>
    <message>
        <source>Start with single clues. What does A need, and which open cells reach it?</source>
        <translation>Начните с отдельных условий. Чего требует A и какие свободные клетки до него достают?</translation>
    </message>
    <message>
        <source>Now no single clue decides anything. Look at two together.</source>
        <translation>Теперь ни одно условие само по себе ничего не решает. Посмотрите на два сразу.</translation>
    </message>
    <message>
        <source>Coin toss</source>
        <translation>Жребий</translation>
    </message>
    <message>
        <source>Rule out every cell that you can. The marks show you which clues have only two open cells left.</source>
        <translation>Исключите все клетки, какие можете. По отметкам видно, у каких условий осталось только две свободные клетки.</translation>
    </message>
    <message>
        <source>Fork in the road</source>
        <translation>Развилка</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Качели</translation>
    </message>
    <message>
        <source>Heads or tails</source>
        <translation>Орёл или решка</translation>
    </message>
    <message>
        <source>Tea time</source>
        <translation>Чаепитие</translation>
    </message>
    <message>
        <source>Both or neither</source>
        <translation>Обе или ни одной</translation>
    </message>
    <message>
        <source>An unlit light with two open cells takes both or neither. Another clue that both reach gets two presses from them, or none.</source>
        <translation>Погасшему огню с двумя свободными клетками нужны обе или ни одной. Другое условие, до которого достают обе, получит от них два нажатия или ни одного.</translation>
    </message>
    <message>
        <source>Hand in hand</source>
        <translation>Рука об руку</translation>
    </message>
    <message>
        <source>Tandem</source>
        <translation>Тандем</translation>
    </message>
    <message>
        <source>Duet</source>
        <translation>Дуэт</translation>
    </message>
    <message>
        <source>Mittens</source>
        <translation>Варежки</translation>
    </message>
    <message>
        <source>Bookends</source>
        <translation>Два сапога пара</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>На бис</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Не больше</translation>
    </message>
    <message>
        <source>A low number limits the presses in the cells that it shares. The number next to it may have to get the rest elsewhere.</source>
        <translation>Малое число ограничивает нажатия в общих клетках. Соседнему числу, возможно, придётся добрать остальное в других.</translation>
    </message>
    <message>
        <source>Rations</source>
        <translation>Паёк</translation>
    </message>
    <message>
        <source>Small change</source>
        <translation>Мелочь</translation>
    </message>
    <message>
        <source>Short supply</source>
        <translation>Дефицит</translation>
    </message>
    <message>
        <source>Tight budget</source>
        <translation>Режим экономии</translation>
    </message>
    <message>
        <source>Last crumb</source>
        <translation>Последняя крошка</translation>
    </message>
    <message>
        <source>Good night</source>
        <translation>Спокойной ночи</translation>
    </message>
    <message>
        <source>Logic in blocks</source>
        <translation>Логика в квадратах</translation>
    </message>
    <message>
        <source>A press changes a 3×3 block, so clues share many cells. Look for a clue whose open cells all reach another.</source>
        <translation>Нажатие меняет квадрат 3×3, поэтому у условий много общих клеток. Ищите условие, все свободные клетки которого достают до другого.</translation>
    </message>
    <message>
        <source>Fair share</source>
        <translation>По-честному</translation>
    </message>
    <message>
        <source>Exact share</source>
        <translation>Точная доля</translation>
    </message>
    <message>
        <source>Here a press changes a whole 3×3 block, corners too.</source>
        <translation>Здесь нажатие меняет весь квадрат 3×3, включая углы.</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>Лоскутки</translation>
    </message>
    <message>
        <source>Odd socks</source>
        <translation>Непарные носки</translation>
    </message>
    <message>
        <source>Odd or even</source>
        <translation>Чёт или нечет</translation>
    </message>
    <message>
        <source>Quilt</source>
        <translation>Стёганое одеяло</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>Толпа</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Вершина</translation>
    </message>
    <message>
        <source>Three clues</source>
        <translation>Три условия</translation>
    </message>
    <message>
        <source>When two clues decide nothing, note what they do say, such as one of these two. Then take that to a third clue.</source>
        <translation>Если два условия ничего не решают, запомните, что из них всё же следует, например «одна из этих двух». Затем примените это к третьему условию.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Эстафета</translation>
    </message>
    <message>
        <source>Now even two clues decide nothing. Look at three together.</source>
        <translation>Теперь и два условия ничего не решают. Посмотрите на три сразу.</translation>
    </message>
    <message>
        <source>Pass it on</source>
        <translation>Передай дальше</translation>
    </message>
    <message>
        <source>Tongs</source>
        <translation>Щипцы</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>Клещи</translation>
    </message>
    <message>
        <source>Nutcracker</source>
        <translation>Щелкунчик</translation>
    </message>
    <message>
        <source>Long way round</source>
        <translation>Окольный путь</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Гроза</translation>
    </message>
    <message>
        <source>Add up, or suppose</source>
        <translation>Сложить или допустить</translation>
    </message>
    <message>
        <source>Add up what three clues need, odd or even. Or suppose that a cell is pressed, and see whether a clue breaks.</source>
        <translation>Сложите то, чего требуют три условия: чёт или нечет. Или допустите, что клетка нажата, и проверьте, не нарушится ли какое-нибудь условие.</translation>
    </message>
    <message>
        <source>Head count</source>
        <translation>Перекличка</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>Третий лишний</translation>
    </message>
    <message>
        <source>Spare part</source>
        <translation>Запчасть</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>Допустим</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Что, если</translation>
    </message>
    <message>
        <source>Blind alley</source>
        <translation>Глухой переулок</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Перекрёсток</translation>
    </message>
    <message>
        <source>Where you are stuck, list the few ways to meet two clues, and try each on a third.</source>
        <translation>Если застряли, выпишите те немногие способы, какими можно выполнить два условия, и проверьте каждый на третьем.</translation>
    </message>
    <message>
        <source>Detective</source>
        <translation>Сыщик</translation>
    </message>
    <message>
        <source>Riddle</source>
        <translation>Загадка</translation>
    </message>
    <message>
        <source>Logic with holes</source>
        <translation>Логика с дырами</translation>
    </message>
    <message>
        <source>Start beside the holes, where few cells reach a light.</source>
        <translation>Начните рядом с дырами: там до огня достаёт мало клеток.</translation>
    </message>
    <message>
        <source>Potholes</source>
        <translation>Выбоины</translation>
    </message>
    <message>
        <source>A hole has no cell, so a light beside one has fewer cells that reach it.</source>
        <translation>На месте дыры нет клетки, поэтому до огня рядом с ней достаёт меньше клеток.</translation>
    </message>
    <message>
        <source>Sieve</source>
        <translation>Решето</translation>
    </message>
    <message>
        <source>Atoll</source>
        <translation>Атолл</translation>
    </message>
    <message>
        <source>Pebble</source>
        <translation>Камешек</translation>
    </message>
    <message>
        <source>Quarters</source>
        <translation>Четвертинки</translation>
    </message>
    <message>
        <source>Gone fishing</source>
        <translation>На рыбалке</translation>
    </message>
    <message>
        <source>Logic round the edges</source>
        <translation>Логика через край</translation>
    </message>
    <message>
        <source>The edges join, so there is no corner to start from. Begin at the numbers, and follow each clue across the joins.</source>
        <translation>Края склеены, поэтому с угла не начать. Начните с чисел и прослеживайте каждое условие через склейку.</translation>
    </message>
    <message>
        <source>Over the edge</source>
        <translation>За край</translation>
    </message>
    <message>
        <source>Here the edges join, so five cells reach every light.</source>
        <translation>Здесь края склеены, поэтому до каждого огня достают пять клеток.</translation>
    </message>
    <message>
        <source>This clue is also reached from the opposite side.</source>
        <translation>До этого условия достают и с противоположной стороны.</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>Кругосветка</translation>
    </message>
    <message>
        <source>Date line</source>
        <translation>Линия перемены дат</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Орбита</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>Глобус</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Водоворот</translation>
    </message>
    <message>
        <source>A pressed cell keeps a dot, and only the dots count. A longer win earns two stars, and you can go on from it to look for par. A win with help earns one.</source>
        <translation>На нажатой клетке остаётся точка, и считаются только точки. Победа сверх нормы даёт две звезды, и после неё можно играть дальше, добиваясь нормы. Победа с помощью даёт одну.</translation>
    </message>
    <message>
        <source>A second press on a cell takes its dot away, and only the dots count. So trying a press costs nothing.</source>
        <translation>Повторное нажатие убирает точку с клетки, а считаются только точки. Так что попробовать нажатие ничего не стоит.</translation>
    </message>
    <message>
        <source>Chase again. Many of your presses will cancel in pairs. Only the dots that are left count, so the first chase cost you nothing.</source>
        <translation>Повторите прогон. Многие нажатия попарно сократятся. Считаются только оставшиеся точки, так что первый прогон ничего вам не стоил.</translation>
    </message>
    <message>
        <source>The card works here, but look first: every cell has an even number of lit neighbours. What would pressing all the lit cells do?</source>
        <translation>Памятка здесь работает, но сначала присмотритесь: у каждой клетки чётное число горящих соседей. Что будет, если нажать все горящие клетки?</translation>
    </message>
    <message>
        <source>Filling the board</source>
        <translation>Заполнение поля</translation>
    </message>
    <message>
        <source>Cover each lit cell exactly once, with crosses, Ts and Ls. Start in a corner, where few shapes fit.</source>
        <translation>Покройте каждую горящую клетку ровно один раз крестами и буквами Т и Г. Начните с угла: туда подходит мало фигур.</translation>
    </message>
    <message>
        <source>When every cell is lit, no shape stands out. Think of tiles instead, which cover each cell once. Start in a corner, where few shapes fit.</source>
        <translation>Когда горят все клетки, ни одна фигура не выделяется. Представьте, что укладываете плитку, покрывая каждую клетку один раз. Начните с угла: туда подходит мало фигур.</translation>
    </message>
    <message>
        <source>One T and one L fill the rest.</source>
        <translation>Остальное заполнят одна Т и одна Г.</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Шестиугольники</translation>
    </message>
    <message>
        <source>A press changes a hexagon and the six around it: a flower of seven, which the rim may cut short.</source>
        <translation>Нажатие меняет шестиугольник и шесть соседних: получается цветок из семи клеток. Граница может его обрезать.</translation>
    </message>
    <message>
        <source>Blossom</source>
        <translation>Цветок</translation>
    </message>
    <message>
        <source>A press changes a hexagon and the six around it. Here is a whole flower of seven. Press its middle.</source>
        <translation>Нажатие меняет шестиугольник и шесть соседних. Вот целый цветок из семи клеток. Нажмите на его центр.</translation>
    </message>
    <message>
        <source>The rim cuts a flower short: to five cells at a side, and to four at a corner. One press is left.</source>
        <translation>Граница обрезает цветок: до пяти клеток на краю и до четырёх в углу. Осталось одно нажатие.</translation>
    </message>
    <message>
        <source>Wing cases</source>
        <translation>Крылья жука</translation>
    </message>
    <message>
        <source>Flowers side by side</source>
        <translation>Цветки бок о бок</translation>
    </message>
    <message>
        <source>Watch two presses side by side on an unlit board.</source>
        <translation>Посмотрите на два соседних нажатия на погашенном поле.</translation>
    </message>
    <message>
        <source>The flowers share four cells, which flipped twice. Two arcs are left, and the presses lie between them.</source>
        <translation>У цветков четыре общие клетки, и они переключились дважды. Остались две дуги, а нажатые клетки лежат между ними.</translation>
    </message>
    <message>
        <source>Your board has two such pairs of arcs. Press the two cells inside the upper pair.</source>
        <translation>На вашем поле две такие пары дуг. Нажмите две клетки внутри верхней пары.</translation>
    </message>
    <message>
        <source>The other pair is slanted. Find its two presses.</source>
        <translation>Вторая пара наклонена. Найдите два её нажатия.</translation>
    </message>
    <message>
        <source>Beeline</source>
        <translation>Напрямик</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Соты</translation>
    </message>
    <message>
        <source>Whole flowers fill this board, and none overlaps another. At the rim, a flower has only one way to fit.</source>
        <translation>Это поле заполнено целыми цветками без наложений. У границы цветок помещается только одним способом.</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Снежинка</translation>
    </message>
    <message>
        <source>Press all seven cells of one flower, and nearly everything cancels. What is left is a flower again, spread twice as wide.</source>
        <translation>Нажмите все семь клеток одного цветка, и почти всё сократится. Останется снова цветок, но раскинутый вдвое шире.</translation>
    </message>
    <message>
        <source>Worker bee</source>
        <translation>Рабочая пчела</translation>
    </message>
    <message>
        <source>Seven presses reach a light in the middle, five at a side and four at a corner. So start at the rim, where the clues say most.</source>
        <translation>До огня в середине достают семь нажатий, на краю — пять, а в углу — четыре. Поэтому начните с границы: там условия говорят больше всего.</translation>
    </message>
    <message>
        <source>Queen bee</source>
        <translation>Пчелиная матка</translation>
    </message>
    <message>
        <source>Inside a corner</source>
        <translation>Рядом с углом</translation>
    </message>
    <message>
        <source>Every press that reaches a corner also reaches the hexagon just inside it. So look at those two together.</source>
        <translation>Каждое нажатие, достающее до угла, достаёт и до соседнего с ним внутреннего шестиугольника. Поэтому смотрите на них вместе.</translation>
    </message>
    <message>
        <source>Hive mind</source>
        <translation>Разум улья</translation>
    </message>
    <message>
        <source>Two hexagons that touch share four cells. When you are stuck, look for a clue whose open cells all reach its neighbour.</source>
        <translation>У двух соседних шестиугольников четыре общие клетки. Если застряли, ищите условие, все свободные клетки которого достают до соседнего.</translation>
    </message>
    <message>
        <source>The card works here too. But before you chase, count each cell&apos;s lit neighbours.</source>
        <translation>Памятка работает и здесь. Но перед прогоном сосчитайте горящих соседей каждой клетки.</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Симметрия</translation>
    </message>
    <message>
        <source>Each of these boards is the same in a mirror, and so is its shortest plan. Find one press, and you have found its mirror image too.</source>
        <translation>Каждое из этих полей зеркально симметрично, как и его кратчайший план. Нашли одно нажатие — нашли и его отражение.</translation>
    </message>
    <message>
        <source>This board is the same in a mirror. Such a board often has a plan that is too, so try each press on both sides. Start with these two.</source>
        <translation>Это поле зеркально симметрично. У такого поля часто есть и симметричный план, поэтому пробуйте каждое нажатие с обеих сторон. Начните с этих двух.</translation>
    </message>
    <message>
        <source>What is left is symmetric again: one more pair, and one press on the middle line.</source>
        <translation>Оставшееся снова симметрично: ещё одна пара и одно нажатие на средней линии.</translation>
    </message>
    <message>
        <source>On 4×4, the eight border cells between the corners are a quiet pattern. Win with a chase, then go on and press those eight: each that was pressed cancels.</source>
        <translation>На поле 4×4 восемь крайних клеток между углами образуют тихий узор. Победите прогоном, затем играйте дальше и нажмите эти восемь: те, что уже были нажаты, сократятся.</translation>
    </message>
    <message>
        <source>The plan for a target can have a quiet pattern in it too. This size has 16 plans, and two of them are at par.</source>
        <translation>В плане для образца тоже может скрываться тихий узор. На этом размере 16 планов, и два из них укладываются в норму.</translation>
    </message>
    <message>
        <source>On this size, chase from left to right and note which rows stay lit. Press the left cells of the same rows, and chase again.</source>
        <translation>На этом размере гоните огни слева направо и запомните, в каких рядах они остались. Нажмите левые клетки тех же рядов и повторите прогон.</translation>
    </message>
    <message>
        <source>A whole row of presses flips each cell of the next row once. Press the middle row, and look at what is left.</source>
        <translation>Целый ряд нажатий переключает каждую клетку соседнего ряда один раз. Нажмите весь средний ряд и посмотрите, что останется.</translation>
    </message>
    <message>
        <source>One method for all</source>
        <translation>Один метод для всего</translation>
    </message>
    <message>
        <source>Every rule has its method card. Chase in the order that it shows, look up the leftovers, press those starting cells, and chase again.</source>
        <translation>У каждого правила своя памятка. Сделайте прогон в указанном в ней порядке, найдите в ней остатки, нажмите их начальные клетки и повторите прогон.</translation>
    </message>
    <message>
        <source>Try the plan of the level before, one size up: the corners and a ring. Then look at what is left.</source>
        <translation>Попробуйте план прошлого уровня, но на размер больше: углы и кольцо. Затем посмотрите, что останется.</translation>
    </message>
    <message>
        <source>Clear the border first, with an L in each corner and a T on each side. Five presses in the middle do the rest.</source>
        <translation>Сначала погасите края: по букве Г в каждом углу и по букве Т на каждой стороне. Остальное сделают пять нажатий в середине.</translation>
    </message>
    <message>
        <source>Chasing practice</source>
        <translation>Тренировка: прогон</translation>
    </message>
    <message>
        <source>Leftovers practice</source>
        <translation>Тренировка: остатки</translation>
    </message>
    <message>
        <source>Quiet pattern practice</source>
        <translation>Тренировка: тихие узоры</translation>
    </message>
    <message>
        <source>Bridges and chains</source>
        <translation>Мосты и цепи</translation>
    </message>
    <message>
        <source>Ornaments</source>
        <translation>Орнаменты</translation>
    </message>
    <message>
        <source>A picture gives way to the same method as any board: chase, read the leftovers, press the starting cells and chase again.</source>
        <translation>Картинка решается тем же методом, что и любое поле: сделайте прогон, посмотрите на остатки, нажмите начальные клетки и повторите прогон.</translation>
    </message>
    <message>
        <source>The framed gap is a hole. It has no light, and a press beside it does not reach across.</source>
        <translation>Пустое место в рамке — это дыра. В ней нет огня, и нажатие рядом не достаёт через неё.</translation>
    </message>
    <message>
        <source>Working down like that is called chasing. Start at the highest row with a lit cell, and finish each row before the next. Lights that stay in the bottom row are called leftovers, but this board leaves none.</source>
        <translation>Такое движение вниз называется прогоном. Начните с самого верхнего ряда, где что-то горит, и заканчивайте каждый ряд, прежде чем браться за следующий. Огни, оставшиеся в нижнем ряду, называются остатками, но на этом поле их не будет.</translation>
    </message>
    <message>
        <source>A straight line of presses reaches most cells beside it twice. What does it do to the line itself, and to its two ends?</source>
        <translation>Прямая линия нажатий дважды задевает большинство клеток сбоку от себя. А что происходит с самой линией и с двумя её концами?</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Новая игра</translation>
    </message>
    <message>
        <source>Free pla&amp;y</source>
        <translation>Сво&amp;я игра</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Уровни</translation>
    </message>
    <message>
        <source>&amp;Daily puzzle</source>
        <translation>Задача &amp;дня</translation>
    </message>
    <message>
        <source>Daily &amp;calendar</source>
        <translation>&amp;Календарь задач дня</translation>
    </message>
    <message>
        <source>The &amp;game in play</source>
        <translation>&amp;Текущая игра</translation>
    </message>
    <message>
        <source>&amp;Back to the game before</source>
        <translation>&amp;Вернуться к прошлой игре</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Начать &amp;заново</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Pre&amp;vious puzzle</source>
        <translation>&amp;Предыдущая задача</translation>
    </message>
    <message>
        <source>Ne&amp;xt puzzle</source>
        <translation>&amp;Следующая задача</translation>
    </message>
    <message>
        <source>Pac&amp;ks</source>
        <translation>Н&amp;аборы</translation>
    </message>
    <message>
        <source>&amp;Save the pack</source>
        <translation>С&amp;охранить набор</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Импорт…</translation>
    </message>
    <message>
        <source>Export the &amp;board…</source>
        <translation>Экспорт &amp;поля…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Export the pac&amp;k…</source>
        <translation>Экспорт &amp;набора…</translation>
    </message>
    <message>
        <source>Export the p&amp;lan…</source>
        <translation>Экспорт п&amp;лана…</translation>
    </message>
    <message>
        <source>Save a &amp;worksheet as PDF…</source>
        <translation>&amp;Сохранить лист заданий в PDF…</translation>
    </message>
    <message>
        <source>&amp;Print a worksheet…</source>
        <translation>Пе&amp;чать листа заданий…</translation>
    </message>
    <message>
        <source>Pr&amp;ogress</source>
        <translation>Про&amp;гресс</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Вы&amp;ход</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Pre&amp;ss the cell</source>
        <translation>&amp;Нажать клетку</translation>
    </message>
    <message>
        <source>Pe&amp;ncil the cell</source>
        <translation>По&amp;метить клетку</translation>
    </message>
    <message>
        <source>Pencil &amp;with the left button</source>
        <translation>Карандаш на &amp;левой кнопке</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Карандаш</translation>
    </message>
    <message>
        <source>Press &amp;the pencilled cells</source>
        <translation>На&amp;жать помеченные клетки</translation>
    </message>
    <message>
        <source>Press pencilled</source>
        <translation>Нажать пометки</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Вверх</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>В&amp;низ</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>В&amp;лево</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>В&amp;право</translation>
    </message>
    <message>
        <source>&amp;Copy the board</source>
        <translation>&amp;Копировать поле</translation>
    </message>
    <message>
        <source>Copy the p&amp;lan</source>
        <translation>Копировать пл&amp;ан</translation>
    </message>
    <message>
        <source>Copy the pu&amp;zzle for a chat</source>
        <translation>Копировать &amp;задачу для чата</translation>
    </message>
    <message>
        <source>Copy the pac&amp;k for a chat</source>
        <translation>Копировать на&amp;бор для чата</translation>
    </message>
    <message>
        <source>&amp;Paste a board</source>
        <translation>&amp;Вставить поле</translation>
    </message>
    <message>
        <source>Solve or &amp;edit a board</source>
        <translation>&amp;Решить или изменить поле</translation>
    </message>
    <message>
        <source>&amp;Add the board to a pack…</source>
        <translation>&amp;Добавить поле в набор…</translation>
    </message>
    <message>
        <source>Add to a pack…</source>
        <translation>В набор…</translation>
    </message>
    <message>
        <source>A little &amp;more help</source>
        <translation>&amp;Ещё немного помощи</translation>
    </message>
    <message>
        <source>&amp;Hint: the next cell, and why</source>
        <translation>&amp;Подсказка: следующая клетка и почему</translation>
    </message>
    <message>
        <source>Show the whole &amp;plan</source>
        <translation>Показать &amp;весь план</translation>
    </message>
    <message>
        <source>Make the &amp;next press for me</source>
        <translation>&amp;Сделать следующее нажатие за меня</translation>
    </message>
    <message>
        <source>Press for me</source>
        <translation>Нажать за меня</translation>
    </message>
    <message>
        <source>Play &amp;back the plan, or pause</source>
        <translation>Воспрои&amp;звести план или приостановить</translation>
    </message>
    <message>
        <source>&amp;Stop the search, playback or lesson</source>
        <translation>&amp;Остановить поиск, воспроизведение или урок</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>&amp;Keep searching</source>
        <translation>Искать &amp;дальше</translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation>Искать дальше</translation>
    </message>
    <message>
        <source>&amp;Review the game…</source>
        <translation>&amp;Разбор игры…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Next step of the &amp;lesson</source>
        <translation>Следующий шаг &amp;урока</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>У&amp;величить</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>У&amp;меньшить</translation>
    </message>
    <message>
        <source>Zoom to &amp;fit</source>
        <translation>По &amp;размеру окна</translation>
    </message>
    <message>
        <source>Show the coach &amp;panel</source>
        <translation>Показать &amp;панель тренера</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>&amp;Black and white tiles</source>
        <translation>Чёрно-&amp;белые плитки</translation>
    </message>
    <message>
        <source>Show the &amp;clock</source>
        <translation>Показывать &amp;часы</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>Меньше &amp;анимации</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Как играть</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>К&amp;лавиши</translation>
    </message>
    <message>
        <source>&amp;About Fliptile</source>
        <translation>&amp;О программе Fliptile</translation>
    </message>
    <message>
        <source>Recen&amp;t work</source>
        <translation>Недавн&amp;ее</translation>
    </message>
    <message>
        <source>Daily logic &amp;puzzle</source>
        <translation>&amp;Логическая задача дня</translation>
    </message>
    <message>
        <source>Rule &amp;out the cell</source>
        <translation>&amp;Исключить клетку</translation>
    </message>
    <message>
        <source>Rule out all that reaches a &amp;0</source>
        <translation>Исключить всё, что достаёт до &amp;0</translation>
    </message>
    <message>
        <source>Rule out with the left &amp;button</source>
        <translation>И&amp;сключать левой кнопкой</translation>
    </message>
    <message>
        <source>Rule out</source>
        <translation>Исключить</translation>
    </message>
    <message>
        <source>Go back to the last r&amp;ight position</source>
        <translation>Вернуться &amp;к последней верной позиции</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Вернуться</translation>
    </message>
    <message>
        <source>Practise this &amp;technique</source>
        <translation>О&amp;тработать этот приём</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>Отработать</translation>
    </message>
    <message>
        <source>Nud&amp;ge: where to look</source>
        <translation>&amp;Намёк: куда смотреть</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Звук</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>%n press(es), par %1, in %2</source>
        <translation>
            <numerusform>%n нажатие, норма %1, время %2</numerusform>
            <numerusform>%n нажатия, норма %1, время %2</numerusform>
            <numerusform>%n нажатий, норма %1, время %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es), par %1, in %2, with help</source>
        <translation>
            <numerusform>%n нажатие, норма %1, время %2, с подсказками</numerusform>
            <numerusform>%n нажатия, норма %1, время %2, с подсказками</numerusform>
            <numerusform>%n нажатий, норма %1, время %2, с подсказками</numerusform>
        </translation>
    </message>
    <message>
        <source>Fliptile daily %1</source>
        <translation>Fliptile, задача дня %1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Серия: %n день</numerusform>
            <numerusform>Серия: %n дня</numerusform>
            <numerusform>Серия: %n дней</numerusform>
        </translation>
    </message>
    <message>
        <source>Fliptile logic %1</source>
        <translation>Fliptile, логическая задача %1</translation>
    </message>
    <message>
        <source>Solved in %1, with help</source>
        <translation>Решено за %1, с подсказками</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Решено за %1</translation>
    </message>
</context>
<context>
    <name>ExportForms</name>
    <message>
        <source>Fliptile game, with its history</source>
        <translation>Игра Fliptile с историей ходов</translation>
    </message>
    <message>
        <source>Contest answer</source>
        <translation>Ответ в олимпиадном формате</translation>
    </message>
    <message>
        <source>PNG picture with the plan</source>
        <translation>Изображение PNG с планом</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Изображение PNG</translation>
    </message>
    <message>
        <source>SVG picture with the plan</source>
        <translation>Изображение SVG с планом</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>Изображение SVG</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Copied the board: %1</source>
        <translation>Поле скопировано: %1</translation>
    </message>
    <message>
        <source>Copied the best plan so far, which is not proven</source>
        <translation>Скопирован лучший из найденных планов; его оптимальность не доказана</translation>
    </message>
    <message>
        <source>Copied the plan</source>
        <translation>План скопирован</translation>
    </message>
    <message>
        <source>Export the board</source>
        <translation>Экспорт поля</translation>
    </message>
    <message>
        <source>Export the pack</source>
        <translation>Экспорт набора</translation>
    </message>
    <message>
        <source>Export the plan</source>
        <translation>Экспорт плана</translation>
    </message>
    <message>
        <source>%1 plan</source>
        <translation>%1 — план</translation>
    </message>
    <message>
        <source>Copied the puzzle. Pasting it into Fliptile opens it</source>
        <translation>Задача скопирована. Вставьте её в Fliptile, и она откроется</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n puzzle(s). Pasting the text into Fliptile opens the pack</source>
        <translation>
            <numerusform>Скопирована %n задача. Вставьте текст в Fliptile, и набор откроется</numerusform>
            <numerusform>Скопированы %n задачи. Вставьте текст в Fliptile, и набор откроется</numerusform>
            <numerusform>Скопировано %n задач. Вставьте текст в Fliptile, и набор откроется</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>Ничего не скопировано. %1</translation>
    </message>
    <message>
        <source>Nothing was exported. For a PDF, save a worksheet.</source>
        <translation>Ничего не экспортировано. Чтобы получить PDF, сохраните лист заданий.</translation>
    </message>
    <message>
        <source>Nothing was exported: the list of types has none for .%1 files.</source>
        <translation>Ничего не экспортировано: в списке нет типа для файлов .%1.</translation>
    </message>
    <message>
        <source>Nothing was exported. %1 Choose the type “%2” instead.</source>
        <translation>Ничего не экспортировано. %1 Выберите тип «%2».</translation>
    </message>
    <message>
        <source>The boards were exported, but the type “%1” has dropped titles. “%2” keeps them.</source>
        <translation>Поля экспортированы, но в типе «%1» названия потерялись. Тип «%2» их сохраняет.</translation>
    </message>
    <message>
        <source>The exported plan is the best so far. It is not proven optimal.</source>
        <translation>Экспортирован лучший из найденных планов. Его оптимальность не доказана.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Заменить файл?</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>Файл %1 уже существует. Заменить его?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>puzzles</source>
        <translation>задачи</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>%1 (cell %2 in a spreadsheet)</source>
        <translation>%1 (ячейка %2 в электронной таблице)</translation>
    </message>
    <message>
        <source>the board has more than %1 rows, past the limit of %2</source>
        <translation>рядов на поле больше %1, а предел — %2</translation>
    </message>
    <message>
        <source>the board has more than %1 columns, past the limit of %2</source>
        <translation>столбцов на поле больше %1, а предел — %2</translation>
    </message>
    <message>
        <source>the header %1 is past the limit of %2</source>
        <translation>заголовок %1 превышает предел %2</translation>
    </message>
    <message>
        <source>row %1 has %2, row 1 has %3</source>
        <translation>в ряду %1 — %2, а в ряду 1 — %3</translation>
    </message>
    <message>
        <source>board %1 is %2, the given size is %3</source>
        <translation>размер поля %1 — %2, а задан размер %3</translation>
    </message>
    <message>
        <source>line %1 and %2 more: %3</source>
        <translation>строка %1 и ещё %2: %3</translation>
    </message>
    <message>
        <source>A board needs at least one row and one column, and %1 has none.</source>
        <translation>Полю нужны хотя бы один ряд и один столбец, а при размере %1 это не так.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for %3.</source>
        <translation>Размер %1 превышает предел %2 для этих правил (%3).</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for wrapped edges.</source>
        <translation>Размер %1 превышает предел %2 для склеенных краёв.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a board with holes.</source>
        <translation>Размер %1 превышает предел %2 для поля с дырами.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2.</source>
        <translation>Размер %1 превышает предел %2.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>ряд %1, столбец %2</translation>
    </message>
    <message>
        <source>three colours</source>
        <translation>три цвета</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>цветов: %1</translation>
    </message>
    <message>
        <source>Per-cell shapes and links name their own cells, so the edges cannot wrap.</source>
        <translation>Поклеточные фигуры и связи сами указывают свои клетки, поэтому склеить края нельзя.</translation>
    </message>
    <message>
        <source>the board has a hole in %1, and the target has none</source>
        <translation>на поле есть дыра (%1), а в образце её нет</translation>
    </message>
    <message>
        <source>the target has a hole in %1, and the board has none</source>
        <translation>в образце есть дыра (%1), а на поле её нет</translation>
    </message>
    <message>
        <source>No %1 board has par %2: none needs more than %3.</source>
        <translation>Полей %1 с нормой %2 не бывает: нажатий всегда нужно не больше %3.</translation>
    </message>
    <message>
        <source>No %1 board with par %2 was found. Try a lower par or another seed.</source>
        <translation>Поле %1 с нормой %2 не найдено. Попробуйте норму поменьше или другой сид.</translation>
    </message>
    <message>
        <source>With this goal and these rules, every %1 board is already solved or unsolvable.</source>
        <translation>При этой цели и этих правилах любое поле %1 либо уже решено, либо нерешаемо.</translation>
    </message>
    <message>
        <source>The search for a puzzle was stopped.</source>
        <translation>Поиск задачи остановлен.</translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation>1 клетка</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 кл.</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 ряд</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>рядов: %1</translation>
    </message>
    <message>
        <source>1 board</source>
        <translation>1 поле</translation>
    </message>
    <message>
        <source>%1 boards</source>
        <translation>полей: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1, размер %2</translation>
    </message>
    <message>
        <source>%1 of different sizes</source>
        <translation>%1, размеры разные</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 или %2</translation>
    </message>
    <message>
        <source>with %1 the cells are digits, and no other symbol can be the lit one</source>
        <translation>при этих правилах (%1) клетки записываются цифрами, и другой символ не может обозначать горящую</translation>
    </message>
    <message>
        <source>the file does not give a shape for each cell</source>
        <translation>в файле не задана фигура для каждой клетки</translation>
    </message>
    <message>
        <source>board %1: %2</source>
        <translation>поле %1: %2</translation>
    </message>
    <message>
        <source>a cell holds %1, which needs %2</source>
        <translation>в клетке стоит %1, а для этого нужны другие правила (%2)</translation>
    </message>
    <message>
        <source>the board has only holes</source>
        <translation>на поле одни дыры</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>строка %1: %2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>строка %1, позиция %2: %3</translation>
    </message>
    <message>
        <source>the input is past the limit of %1 MiB</source>
        <translation>входные данные превышают предел %1 МиБ</translation>
    </message>
    <message>
        <source>reading was stopped</source>
        <translation>чтение остановлено</translation>
    </message>
    <message>
        <source>there is not enough memory to read this file</source>
        <translation>не хватает памяти, чтобы прочитать этот файл</translation>
    </message>
    <message>
        <source>this is a random seed of Flip, which only Flip can deal; copy the game ID instead</source>
        <translation>это случайный сид игры Flip, и создать по нему поле может только Flip; скопируйте вместо него ID игры</translation>
    </message>
    <message>
        <source>the last hex digit has bits past the last cell</source>
        <translation>в последней шестнадцатеричной цифре есть биты за пределами последней клетки</translation>
    </message>
    <message>
        <source>found %1, expected a hex digit</source>
        <translation>найдено %1, ожидалась шестнадцатеричная цифра</translation>
    </message>
    <message>
        <source>found %1, expected a width and a height such as 5x5</source>
        <translation>найдено %1, ожидались ширина и высота, например 5x5</translation>
    </message>
    <message>
        <source>the presses of this Flip ID have no one shape, and need links. %1</source>
        <translation>у нажатий в этом Flip ID нет единой фигуры, и для них нужны связи. %1</translation>
    </message>
    <message>
        <source>the Flip ID&apos;s matrix has length %1, but its size needs %2 hex digits</source>
        <translation>длина матрицы в Flip ID — %1, а для его размера нужно шестнадцатеричных цифр: %2</translation>
    </message>
    <message>
        <source>the Flip ID&apos;s grid has length %1, but its size needs %2 hex digits</source>
        <translation>длина сетки в Flip ID — %1, а для его размера нужно шестнадцатеричных цифр: %2</translation>
    </message>
    <message>
        <source>this line is no Flip ID, and was left out</source>
        <translation>эта строка — не Flip ID, она пропущена</translation>
    </message>
    <message>
        <source>found %1, expected a Flip ID of the form WxH:MATRIX,GRID</source>
        <translation>найдено %1, ожидался Flip ID вида WxH:MATRIX,GRID</translation>
    </message>
    <message>
        <source>found %1, expected KEY:LENGTH:VALUE; the save may be cut short</source>
        <translation>найдено %1, ожидалось KEY:LENGTH:VALUE; возможно, сохранение обрезано</translation>
    </message>
    <message>
        <source>the value has length %1, but its line says %2; the save is damaged or cut short</source>
        <translation>длина значения — %1, а в его строке указано %2; сохранение повреждено или обрезано</translation>
    </message>
    <message>
        <source>found the move %1, expected a press on the %2 board</source>
        <translation>найден ход %1, ожидалось нажатие на поле %2</translation>
    </message>
    <message>
        <source>move %1 is on %2, which cannot be pressed</source>
        <translation>ход %1 приходится на клетку (%2), которую нельзя нажать</translation>
    </message>
    <message>
        <source>the moves on the far side of this restart were left out</source>
        <translation>ходы по другую сторону этого перезапуска пропущены</translation>
    </message>
    <message>
        <source>the text around the saved game was left out</source>
        <translation>текст вокруг сохранённой игры пропущен</translation>
    </message>
    <message>
        <source>the save has %1 twice; a file holds one saved game</source>
        <translation>%1 встречается в сохранении дважды; файл хранит одну игру</translation>
    </message>
    <message>
        <source>the save has no %1 line; it may be cut short</source>
        <translation>в сохранении нет строки %1; возможно, оно обрезано</translation>
    </message>
    <message>
        <source>the save has version %1, expected version 1</source>
        <translation>у сохранения версия %1, ожидалась версия 1</translation>
    </message>
    <message>
        <source>this is a save of the game %1, not of Flip</source>
        <translation>это сохранение игры %1, а не Flip</translation>
    </message>
    <message>
        <source>the save&apos;s NSTATES is %1, but its moves make %2; it is damaged or cut short</source>
        <translation>NSTATES в сохранении равно %1, а по ходам выходит %2; оно повреждено или обрезано</translation>
    </message>
    <message>
        <source>found STATEPOS %1, expected 1 to %2</source>
        <translation>найдено STATEPOS %1, ожидалось от 1 до %2</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>строка</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2</source>
        <translation>в &quot;%1&quot; ожидается: %2</translation>
    </message>
    <message>
        <source>the key %1 is unknown</source>
        <translation>неизвестный ключ %1</translation>
    </message>
    <message>
        <source>puzzle %1: %2</source>
        <translation>задача %1: %2</translation>
    </message>
    <message>
        <source>a list with a string of digits for each row</source>
        <translation>список со строкой цифр для каждого ряда</translation>
    </message>
    <message>
        <source>%1, or a list of rows</source>
        <translation>%1 либо список рядов</translation>
    </message>
    <message>
        <source>a list of rows of the board&apos;s size, %1</source>
        <translation>список рядов по размеру поля, %1</translation>
    </message>
    <message>
        <source>in the target, %1</source>
        <translation>в образце: %1</translation>
    </message>
    <message>
        <source>a list of places for each of the board&apos;s places, which number %1</source>
        <translation>список позиций для каждой позиции поля, а всего их %1</translation>
    </message>
    <message>
        <source>the links of place %1 (%2): %3</source>
        <translation>связи позиции %1 (%2): %3</translation>
    </message>
    <message>
        <source>there are %1, past the limit of %2 for this size</source>
        <translation>их %1, а предел для этого размера — %2</translation>
    </message>
    <message>
        <source>a hole cannot be pressed, so its list must be empty</source>
        <translation>дыру нельзя нажать, поэтому её список должен быть пуст</translation>
    </message>
    <message>
        <source>each must be a place on the board, from 0 to %1</source>
        <translation>каждая должна быть позицией на поле, от 0 до %1</translation>
    </message>
    <message>
        <source>place %1 is a hole</source>
        <translation>позиция %1 — дыра</translation>
    </message>
    <message>
        <source>a list for each row, with a string of nine 0s and 1s for each cell</source>
        <translation>список для каждого ряда, со строкой из девяти нулей и единиц для каждой клетки</translation>
    </message>
    <message>
        <source>the stencil in row %1, column %2 reaches past the edge</source>
        <translation>трафарет в ряду %1, столбце %2 выходит за край</translation>
    </message>
    <message>
        <source>&quot;links&quot; stand instead of a &quot;shape&quot;, so one of the two must go</source>
        <translation>&quot;links&quot; задаются вместо &quot;shape&quot;, поэтому одно из двух нужно убрать</translation>
    </message>
    <message>
        <source>&quot;stencils&quot; need the shape &quot;per-cell&quot;</source>
        <translation>для &quot;stencils&quot; нужна фигура &quot;per-cell&quot;</translation>
    </message>
    <message>
        <source>a list of [row, column] pairs on the %1 board, counted from 0</source>
        <translation>список пар [ряд, столбец] на поле %1, считая с 0</translation>
    </message>
    <message>
        <source>a number from 0 to the number of moves</source>
        <translation>число от 0 до количества ходов</translation>
    </message>
    <message>
        <source>this .fliptile file is damaged or cut short: %1</source>
        <translation>этот файл .fliptile повреждён или обрезан: %1</translation>
    </message>
    <message>
        <source>this .fliptile file has version %1, from a newer Fliptile; this one reads up to version %2</source>
        <translation>у этого файла .fliptile версия %1, он из более новой Fliptile; эта читает версии до %2 включительно</translation>
    </message>
    <message>
        <source>a whole number from 1 up</source>
        <translation>целое число не меньше 1</translation>
    </message>
    <message>
        <source>a list of one or more puzzles</source>
        <translation>список из одной или нескольких задач</translation>
    </message>
    <message>
        <source>a file with a &quot;history&quot; must have exactly one puzzle</source>
        <translation>в файле с &quot;history&quot; должна быть ровно одна задача</translation>
    </message>
    <message>
        <source>this bracket is never closed; the file may be cut short</source>
        <translation>эта скобка не закрыта; возможно, файл обрезан</translation>
    </message>
    <message>
        <source>the text around the JSON was left out</source>
        <translation>текст вокруг JSON пропущен</translation>
    </message>
    <message>
        <source>a picture: rows of 0s and 1s, with at least one 1, and with odd sides up to %1</source>
        <translation>рисунок: ряды из 0 и 1, хотя бы с одной 1 и с нечётными сторонами не больше %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>число от %1 до %2</translation>
    </message>
    <message>
        <source>Contest text</source>
        <translation>Олимпиадный формат</translation>
    </message>
    <message>
        <source>Bare grid</source>
        <translation>Простая сетка</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Таблица CSV</translation>
    </message>
    <message>
        <source>Nested arrays</source>
        <translation>Вложенные массивы</translation>
    </message>
    <message>
        <source>Flip game ID</source>
        <translation>ID игры Flip</translation>
    </message>
    <message>
        <source>Fliptile file</source>
        <translation>Файл Fliptile</translation>
    </message>
    <message>
        <source>this is a picture; boards are read from text, such as rows of 1 and 0</source>
        <translation>это изображение; поля читаются из текста, например из рядов 1 и 0</translation>
    </message>
    <message>
        <source>this is a workbook, an office document or a ZIP archive; save the board as CSV or plain text, or copy its cells and paste them</source>
        <translation>это электронная таблица, офисный документ или архив ZIP; сохраните поле как CSV или простой текст либо скопируйте и вставьте его ячейки</translation>
    </message>
    <message>
        <source>this is a PDF document; copy the board from it as text</source>
        <translation>это документ PDF; скопируйте из него поле как текст</translation>
    </message>
    <message>
        <source>this is a web page or formatted text; save the board as plain text</source>
        <translation>это веб-страница или форматированный текст; сохраните поле как простой текст</translation>
    </message>
    <message>
        <source>this is a compressed file; unpack it first</source>
        <translation>это сжатый файл; сначала распакуйте его</translation>
    </message>
    <message>
        <source>the text is UTF-16 or UTF-32, but it is damaged or cut short</source>
        <translation>текст в кодировке UTF-16 или UTF-32, но он повреждён или обрезан</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>это папка, а не файл</translation>
    </message>
    <message>
        <source>The folder %1 does not exist</source>
        <translation>Папка %1 не существует</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>это не обычный файл</translation>
    </message>
    <message>
        <source>it is not a Fliptile pack and nothing else, so some of it would be lost</source>
        <translation>это не набор Fliptile в чистом виде, поэтому часть содержимого пропала бы</translation>
    </message>
    <message>
        <source>it holds a game, whose moves would be lost</source>
        <translation>в нём хранится игра, ходы которой пропали бы</translation>
    </message>
    <message>
        <source>it gives a key twice, and one of the two would be lost</source>
        <translation>один ключ задан в нём дважды, и одно из значений пропало бы</translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: it is not one cell</source>
        <translation>%1 не может быть символом горящей клетки: это не одна клетка</translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: the cells are %2</source>
        <translation>%1 не может быть символом горящей клетки: клетки здесь — %2</translation>
    </message>
    <message>
        <source>the game&apos;s moves were made under other rules, so only its current position was kept</source>
        <translation>ходы этой игры сделаны по другим правилам, поэтому сохранена только текущая позиция</translation>
    </message>
    <message>
        <source>%1 is lit</source>
        <translation>%1 — горит</translation>
    </message>
    <message>
        <source>%1 is unlit</source>
        <translation>%1 — не горит</translation>
    </message>
    <message>
        <source>%1, where %2</source>
        <translation>%1, где %2</translation>
    </message>
    <message>
        <source>_ is a hole</source>
        <translation>_ — дыра</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>the answer to board %1 is missing, of %2 in all</source>
        <translation>нет ответа для поля %1 (всего %2)</translation>
    </message>
    <message>
        <source>this line is no plan, and %1</source>
        <translation>эта строка — не план, и %1</translation>
    </message>
    <message>
        <source>the plan is %1, but board %2 is %3</source>
        <translation>размер плана — %1, а поля %2 — %3</translation>
    </message>
    <message>
        <source>row %1 of the plan has %2, but board %3 is %4</source>
        <translation>в ряду %1 плана — %2, а размер поля %3 — %4</translation>
    </message>
    <message>
        <source>the plan has a hole in %1, and board %2 has none</source>
        <translation>в плане есть дыра (%1), а на поле %2 её нет</translation>
    </message>
    <message>
        <source>this is an extra answer, after those for %1</source>
        <translation>это лишний ответ: все ответы уже даны (%1)</translation>
    </message>
    <message>
        <source>the plan ends after %1, but board %2 is %3</source>
        <translation>план обрывается (%1), а размер поля %2 — %3</translation>
    </message>
    <message>
        <source>found the row %1, expected %2; a file has one pair of symbols</source>
        <translation>найден ряд %1, ожидалось %2; в файле используется одна пара символов</translation>
    </message>
    <message>
        <source>the brackets in %1 do not make an array of rows</source>
        <translation>скобки в %1 не образуют массив рядов</translation>
    </message>
    <message>
        <source>the board ends after %1, the header says %2</source>
        <translation>поле заканчивается (%1), а в заголовке указано %2</translation>
    </message>
    <message>
        <source>this board is not of the size in its title</source>
        <translation>размер этого поля не тот, что в его названии</translation>
    </message>
    <message>
        <source>the rows are not aligned; a space is no cell, so write unlit cells as dots</source>
        <translation>ряды не выровнены; пробел — не клетка, поэтому обозначайте погасшие клетки точками</translation>
    </message>
    <message>
        <source>this line says %1, but the file has %2</source>
        <translation>в этой строке указано «%1», а в файле их %2</translation>
    </message>
    <message>
        <source>%1 is neither the side nor the number of the boards: what follows is %2 of %3</source>
        <translation>%1 — не сторона и не количество полей: дальше идёт другое (%2, в ряду %3)</translation>
    </message>
    <message>
        <source>%1 is neither the side nor the number of the boards: what follows is %2</source>
        <translation>%1 — не сторона и не количество полей: дальше идёт другое (%2)</translation>
    </message>
    <message>
        <source>%1; if these pairs are the places of lit cells, write the board out as rows instead</source>
        <translation>%1; если эти пары — координаты горящих клеток, запишите поле рядами</translation>
    </message>
    <message>
        <source>no cells follow the header %1</source>
        <translation>после заголовка %1 нет клеток</translation>
    </message>
    <message>
        <source>this row is one too many: the header says %1</source>
        <translation>этот ряд лишний: в заголовке указано «%1»</translation>
    </message>
    <message>
        <source>this line is one too many: the header says %1</source>
        <translation>эта строка лишняя: в заголовке указано %1</translation>
    </message>
    <message>
        <source>the rows under %1 have no header; if they are an answer, head them &quot;Output&quot;</source>
        <translation>у рядов под %1 нет заголовка; если это ответ, озаглавьте их &quot;Output&quot;</translation>
    </message>
    <message>
        <source>found %1, expected a header with the rows and columns of a board</source>
        <translation>найдено %1, ожидался заголовок с числом рядов и столбцов поля</translation>
    </message>
    <message>
        <source>found %1, expected the side of a board</source>
        <translation>найдено %1, ожидалась длина стороны поля</translation>
    </message>
    <message>
        <source>the header %1 leaves no room for a cell</source>
        <translation>заголовок %1 не оставляет места ни для одной клетки</translation>
    </message>
    <message>
        <source>this line ends the boards, so the data after it was left out</source>
        <translation>на этой строке поля заканчиваются, поэтому данные после неё пропущены</translation>
    </message>
    <message>
        <source>the line has %1 after its header, but %2 takes %3</source>
        <translation>в строке после заголовка — %1, а для размера %2 нужно %3</translation>
    </message>
    <message>
        <source>the cells are in groups that are not the rows of %1; a header gives rows first</source>
        <translation>группы клеток не совпадают с рядами поля %1; в заголовке сначала указываются ряды</translation>
    </message>
    <message>
        <source>the board is %1, but %2 was expected</source>
        <translation>размер поля — %1, а ожидался %2</translation>
    </message>
    <message>
        <source>the board ends after %1, the given size says %2</source>
        <translation>поле заканчивается (%1), а по заданному размеру нужно %2</translation>
    </message>
    <message>
        <source>the line has %1, but those above it have one each</source>
        <translation>в этой строке — %1, а в строках выше — по одной</translation>
    </message>
    <message>
        <source>row %1 has %2, the given size says %3</source>
        <translation>в ряду %1 — %2, а по заданному размеру нужно %3</translation>
    </message>
    <message>
        <source>row %1 has %2, the header says %3</source>
        <translation>в ряду %1 — %2, а в заголовке указано %3</translation>
    </message>
    <message>
        <source>%1 cannot be the symbol of a hole: it is not one cell</source>
        <translation>%1 не может быть символом дыры: это не одна клетка</translation>
    </message>
    <message>
        <source>%1 cannot stand for both a lit cell and a hole</source>
        <translation>%1 не может обозначать и горящую клетку, и дыру</translation>
    </message>
    <message>
        <source>a file cannot have both _ and ^ beside a hole&apos;s symbol</source>
        <translation>в файле не может быть сразу _ и ^ вместе с символом дыры</translation>
    </message>
    <message>
        <source>the text %1 was left out</source>
        <translation>текст %1 пропущен</translation>
    </message>
    <message>
        <source>a digit below %1</source>
        <translation>цифра меньше %1</translation>
    </message>
    <message>
        <source>found %1, expected %2</source>
        <translation>найдено %1, ожидается %2</translation>
    </message>
    <message>
        <source>found an empty cell, expected %1</source>
        <translation>найдена пустая клетка, ожидается %1</translation>
    </message>
    <message>
        <source>this array mixes rows with whole boards</source>
        <translation>в этом массиве ряды смешаны с целыми полями</translation>
    </message>
    <message>
        <source>found %1, expected a row in quotation marks</source>
        <translation>найдено %1, ожидался ряд в кавычках</translation>
    </message>
    <message>
        <source>brackets are nested past the limit of %1 levels</source>
        <translation>глубина вложенности скобок превышает предел %1</translation>
    </message>
    <message>
        <source>found %1, expected the closing bracket %2</source>
        <translation>найдено %1, ожидалась закрывающая скобка %2</translation>
    </message>
    <message>
        <source>this table has merged cells; a board needs a cell for each place</source>
        <translation>в этой таблице есть объединённые ячейки; полю нужна ячейка на каждую позицию</translation>
    </message>
    <message>
        <source>this LaTeX matrix is never ended; the file may be cut short</source>
        <translation>эта матрица LaTeX не закрыта; возможно, файл обрезан</translation>
    </message>
    <message>
        <source>what stands under an output heading was left out</source>
        <translation>всё под заголовком выходных данных пропущено</translation>
    </message>
    <message>
        <source>found an empty row, expected cells</source>
        <translation>найден пустой ряд, ожидались клетки</translation>
    </message>
    <message>
        <source>found %1 outside the brackets of the array</source>
        <translation>найдено %1 вне скобок массива</translation>
    </message>
    <message>
        <source>This form cannot hold holes.</source>
        <translation>Этот формат не поддерживает дыры.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a Flip ID.</source>
        <translation>Размер %1 превышает предел %2 для Flip ID.</translation>
    </message>
    <message>
        <source>The matrix of a Flip ID cannot hold what these presses do.</source>
        <translation>Матрица Flip ID не может передать действие этих нажатий.</translation>
    </message>
    <message>
        <source>On this %1 board, a Flip ID cannot tell these rules from simpler ones.</source>
        <translation>На этом поле %1 Flip ID не отличает эти правила от более простых.</translation>
    </message>
    <message>
        <source>This form cannot hold a goal other than turning every cell off.</source>
        <translation>Этот формат поддерживает только одну цель: погасить все клетки.</translation>
    </message>
    <message>
        <source>This form cannot hold %1.</source>
        <translation>Этот формат не поддерживает такие правила (%1).</translation>
    </message>
    <message>
        <source>This form holds only the classic rules.</source>
        <translation>Этот формат поддерживает только классические правила.</translation>
    </message>
    <message>
        <source>There is no board to write.</source>
        <translation>Нет поля для записи.</translation>
    </message>
    <message>
        <source>In this form, these boards and their holes would not read back as they are.</source>
        <translation>В этом формате эти поля с их дырами не прочитались бы обратно без искажений.</translation>
    </message>
    <message>
        <source>Without their sizes, these boards would not read back as they are.</source>
        <translation>Без размеров эти поля не прочитались бы обратно без искажений.</translation>
    </message>
    <message>
        <source>In this form the boards would pass the limit of %1 MiB, and not read back.</source>
        <translation>В этом формате поля превысили бы предел %1 МиБ и не прочитались бы обратно.</translation>
    </message>
    <message>
        <source>No way of pressing meets the clue in %1.</source>
        <translation>Никакими нажатиями не выполнить условие в клетке (%1).</translation>
    </message>
    <message>
        <source>No way of pressing meets these %1 clues at once: %2.</source>
        <translation>Никакими нажатиями не выполнить сразу все эти условия (их %1): %2.</translation>
    </message>
    <message>
        <source>It has no plan.</source>
        <translation>У задачи нет плана.</translation>
    </message>
    <message>
        <source>It has more than one plan, so the clues alone do not say what to press.</source>
        <translation>У задачи больше одного плана, поэтому по одним условиям не понять, что нажимать.</translation>
    </message>
    <message>
        <source>It has exactly one plan, but steps of up to three clues do not find it.</source>
        <translation>У задачи ровно один план, но шагами не больше чем из трёх условий его не найти.</translation>
    </message>
    <message>
        <source>It has exactly one plan, and is easy: one clue at a time finds it.</source>
        <translation>У задачи ровно один план, и она лёгкая: хватает одного условия за раз.</translation>
    </message>
    <message>
        <source>It has exactly one plan, and is medium: some steps take two clues.</source>
        <translation>У задачи ровно один план, и она средняя: для некоторых шагов нужны два условия.</translation>
    </message>
    <message>
        <source>It has exactly one plan, and is hard: some steps take three clues.</source>
        <translation>У задачи ровно один план, и она трудная: для некоторых шагов нужны три условия.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a board with numbers.</source>
        <translation>Размер %1 превышает предел %2 для поля с числами.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a board with switches or locks.</source>
        <translation>Размер %1 превышает предел %2 для поля с выключателями или замками.</translation>
    </message>
    <message>
        <source>Numbers need two colours and the goal of turning every light off.</source>
        <translation>Для чисел нужны два цвета и цель погасить все огни.</translation>
    </message>
    <message>
        <source>Logic puzzles are made with %1 to %2 rows and columns, not as %3.</source>
        <translation>Логические задачи создаются с числом рядов и столбцов от %1 до %2; размер %3 не подходит.</translation>
    </message>
    <message>
        <source>No %1 logic puzzle of this difficulty was found. Try another size, shape or difficulty.</source>
        <translation>Логическая задача %1 такой сложности не найдена. Попробуйте другой размер, фигуру или сложность.</translation>
    </message>
    <message>
        <source>the numbers say which cells are lit, so no other symbol can be the lit one</source>
        <translation>какие клетки горят, задают числа, поэтому другой символ не может обозначать горящую</translation>
    </message>
    <message>
        <source>this copy of a board of Flip is damaged or cut short; copy its game ID instead</source>
        <translation>эта копия поля Flip повреждена или обрезана; скопируйте вместо неё ID игры</translation>
    </message>
    <message>
        <source>the text around the board was left out</source>
        <translation>текст вокруг поля пропущен</translation>
    </message>
    <message>
        <source>row %1 holds %2, expected %3</source>
        <translation>в ряду %1 найдено %2, ожидается %3</translation>
    </message>
    <message>
        <source>the board has a switch in %1, and the target has none</source>
        <translation>на поле есть выключатель (%1), а в образце его нет</translation>
    </message>
    <message>
        <source>the target has a switch in %1, and the board has none</source>
        <translation>в образце есть выключатель (%1), а на поле его нет</translation>
    </message>
    <message>
        <source>in &quot;locked&quot;, %1</source>
        <translation>в &quot;locked&quot;: %1</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 или 1</translation>
    </message>
    <message>
        <source>in &quot;counts&quot;, %1</source>
        <translation>в &quot;counts&quot;: %1</translation>
    </message>
    <message>
        <source>a digit or &quot;.&quot;</source>
        <translation>цифра или &quot;.&quot;</translation>
    </message>
    <message>
        <source>the number %1 in %2 stands on a hole</source>
        <translation>число %1 (%2) стоит на дыре</translation>
    </message>
    <message>
        <source>the number %1 in %2 stands on a switch, which has no light</source>
        <translation>число %1 (%2) стоит на выключателе, у которого нет огня</translation>
    </message>
    <message>
        <source>the number %1 in %2 is odd, so its light must be lit</source>
        <translation>число %1 (%2) нечётное, поэтому его огонь должен гореть</translation>
    </message>
    <message>
        <source>the number %1 in %2 is even, so its light must be unlit</source>
        <translation>число %1 (%2) чётное, поэтому его огонь не должен гореть</translation>
    </message>
    <message>
        <source>the encoding %1 is unknown; the usual names are such as windows-1252, GBK and Shift_JIS</source>
        <translation>неизвестная кодировка %1; примеры обычных названий: windows-1252, GBK и Shift_JIS</translation>
    </message>
    <message>
        <source>this is not a text file, unless it is UTF-16</source>
        <translation>это не текстовый файл, если только он не в UTF-16</translation>
    </message>
    <message>
        <source>some of the cells could not be decoded</source>
        <translation>часть клеток не удалось декодировать</translation>
    </message>
    <message>
        <source>%1 may be a part of the board, but is not all cells; mend it, or delete it</source>
        <translation>%1 может быть частью поля, но состоит не только из клеток; исправьте или удалите этот текст</translation>
    </message>
    <message>
        <source>these underscores may be holes; if they are a ruler, delete them</source>
        <translation>эти подчёркивания могут быть дырами; если это разделитель, удалите их</translation>
    </message>
    <message>
        <source>this line may have more than one row or board; give each a line of its own</source>
        <translation>в этой строке может быть несколько рядов или полей; запишите их на отдельных строках</translation>
    </message>
    <message>
        <source>the rows start in different columns, so the spaces may be holes</source>
        <translation>ряды начинаются с разных позиций, поэтому пробелы могут быть дырами</translation>
    </message>
    <message>
        <source>these dashes may be a row; if they are a ruler, delete them</source>
        <translation>эти дефисы могут быть рядом поля; если это разделитель, удалите их</translation>
    </message>
    <message>
        <source>this board is not of the size that the text states</source>
        <translation>размер этого поля не тот, что указан в тексте</translation>
    </message>
    <message>
        <source>the line above may be a damaged row, and no title</source>
        <translation>строка выше может быть не названием, а повреждённым рядом</translation>
    </message>
    <message>
        <source>this is not like the other boards; give it a title if it is one, or else delete it</source>
        <translation>это не похоже на остальные поля; если это поле, дайте ему название, а иначе удалите</translation>
    </message>
    <message>
        <source>the commas may be decimal commas; if they part cells, write a row on each line</source>
        <translation>запятые могут быть десятичными; если они разделяют клетки, запишите каждый ряд на отдельной строке</translation>
    </message>
    <message>
        <source>the underscores may be holes; if they part rows, write / for them</source>
        <translation>подчёркивания могут быть дырами; если они разделяют ряды, замените их на /</translation>
    </message>
    <message>
        <source>these may be boards side by side</source>
        <translation>возможно, это несколько полей бок о бок</translation>
    </message>
    <message>
        <source>a column of cells may be missing in the gap</source>
        <translation>в промежутке, возможно, пропущен столбец клеток</translation>
    </message>
    <message>
        <source>a row here may be a whole board</source>
        <translation>ряд здесь может быть целым полем</translation>
    </message>
    <message>
        <source>a goal must follow a start of the same size</source>
        <translation>цель должна идти после начального поля того же размера</translation>
    </message>
    <message>
        <source>the second of these two boards may be the goal or the solution of the first; head it &quot;Goal:&quot; or &quot;Solution:&quot;, or number the boards</source>
        <translation>второе из этих двух полей может быть целью или решением первого; озаглавьте его &quot;Goal:&quot; или &quot;Solution:&quot; либо пронумеруйте поля</translation>
    </message>
    <message>
        <source>this line may be a row, or a header with its cells</source>
        <translation>эта строка может быть рядом поля или заголовком с клетками</translation>
    </message>
    <message>
        <source>the header says %1, but the board is %2: rows come first, then columns</source>
        <translation>в заголовке указано %1, а размер поля — %2: сначала идут ряды, затем столбцы</translation>
    </message>
    <message>
        <source>no board was found; expected rows of cells, such as 1 0 1, and not under an output heading</source>
        <translation>поле не найдено; ожидаются ряды клеток, например 1 0 1, и не под заголовком выходных данных</translation>
    </message>
    <message>
        <source>this may be a board, or more of the output above it; head it &quot;Input&quot; or &quot;Output&quot;</source>
        <translation>это может быть поле или продолжение выходных данных выше; озаглавьте его &quot;Input&quot; или &quot;Output&quot;</translation>
    </message>
    <message>
        <source>the empty cells may be part of the board, or only lie round it</source>
        <translation>пустые клетки могут быть частью поля, а могут просто окружать его</translation>
    </message>
    <message>
        <source>%1 may say which symbol is the lit one</source>
        <translation>%1, возможно, указывает, какой символ обозначает горящую клетку</translation>
    </message>
    <message>
        <source>%1 may state a rule, and rules are not read from such text; if it states none, delete it</source>
        <translation>%1, возможно, задаёт правило, а из такого текста правила не читаются; если правила в нём нет, удалите его</translation>
    </message>
    <message>
        <source>%1 may say that the board is not whole; if it is, delete that</source>
        <translation>%1 может означать, что поле неполное; если оно полное, удалите этот текст</translation>
    </message>
    <message>
        <source>This form cannot hold switches, locked cells or numbers.</source>
        <translation>Этот формат не поддерживает выключатели, запертые клетки и числа.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 places for links.</source>
        <translation>Размер %1 превышает предел числа позиций для связей (%2).</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 places for a board with &quot;places&quot;</source>
        <translation>размер %1 превышает предел числа позиций для поля с &quot;places&quot; (%2)</translation>
    </message>
    <message>
        <source>one list with [x, y] or null for each of the board&apos;s places, which number %1</source>
        <translation>один список с [x, y] или null для каждой позиции поля, а всего их %1</translation>
    </message>
    <message>
        <source>the centre of place %1 (%2): %3</source>
        <translation>центр позиции %1 (%2): %3</translation>
    </message>
    <message>
        <source>a hole is not drawn, so it must be null</source>
        <translation>дыра не рисуется, поэтому здесь должно быть null</translation>
    </message>
    <message>
        <source>it must be [x, y], two numbers from -%1 to %1</source>
        <translation>здесь должно быть [x, y], два числа от -%1 до %1</translation>
    </message>
    <message>
        <source>place %1 is there already, and one would hide the other</source>
        <translation>там уже находится позиция %1, и одна закрыла бы другую</translation>
    </message>
    <message>
        <source>%1 may say that the cells are in another order; write the rows from the top, and delete that</source>
        <translation>%1 может означать, что клетки идут в другом порядке; запишите ряды сверху вниз и удалите этот текст</translation>
    </message>
    <message>
        <source>This form cannot hold the places where the cells are drawn.</source>
        <translation>Этот формат не хранит места, в которых рисуются клетки.</translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: this list does not use it</source>
        <translation>%1 не может быть символом горящей клетки: в этом списке его нет</translation>
    </message>
    <message>
        <source>%1 is not a pair of whole numbers</source>
        <translation>%1 — не пара целых чисел</translation>
    </message>
    <message>
        <source>this pair is past the %1 that the graph has; before another graph, leave a blank line</source>
        <translation>эта пара сверх указанного числа (%1); перед следующим графом оставьте пустую строку</translation>
    </message>
    <message>
        <source>a graph has from 1 to %1 lights</source>
        <translation>число огней в графе — от 1 до %1</translation>
    </message>
    <message>
        <source>the pairs end after %1, and this line says %2</source>
        <translation>найдено пар: %1, а в этой строке указано %2</translation>
    </message>
    <message>
        <source>there is no light %1: they count from 1 to %2</source>
        <translation>огня %1 нет: их номера от 1 до %2</translation>
    </message>
    <message>
        <source>no graph was found, which would start with its numbers of lights and of pairs</source>
        <translation>граф не найден: он начинается с числа огней и числа пар</translation>
    </message>
    <message>
        <source>%1 is no part of the list, and may change it; mend it or delete it</source>
        <translation>%1 не входит в список, но может его изменить; исправьте или удалите это</translation>
    </message>
    <message>
        <source>this line counts %1 in the list, which has %2</source>
        <translation>в этой строке указано записей: %1, а в списке их %2</translation>
    </message>
    <message>
        <source>this %1 is not closed</source>
        <translation>скобка %1 не закрыта</translation>
    </message>
    <message>
        <source>%1 is not the number of a light</source>
        <translation>%1 — не номер огня</translation>
    </message>
    <message>
        <source>there is no light %1: they count from 0 to %2</source>
        <translation>огня %1 нет: их номера от 0 до %2</translation>
    </message>
    <message>
        <source>this switch names light %1 twice</source>
        <translation>у этого выключателя огонь %1 указан дважды</translation>
    </message>
    <message>
        <source>a machine&apos;s lights are written as in [#..#] or [1001]</source>
        <translation>огни машины записываются так: [#..#] или [1001]</translation>
    </message>
    <message>
        <source>a machine is past the limit of %1 lights and %1 switches</source>
        <translation>машина превышает предел: огней — %1, выключателей — %1</translation>
    </message>
    <message>
        <source>this machine has no switches, which would follow its lights as in [#.] (0) (0,1)</source>
        <translation>у этой машины нет выключателей; они пишутся после огней: [#.] (0) (0,1)</translation>
    </message>
    <message>
        <source>the number after each row may be a switch or a remark; for a board, delete the numbers, and for machines, add {} to one</source>
        <translation>число после каждой строки может быть выключателем или пометкой; для поля удалите числа, а для машин допишите {} к одной из них</translation>
    </message>
    <message>
        <source>each line may be a board, or a row of several; put / between the rows of a board, or a wide gap between boards</source>
        <translation>каждая строка может быть полем или рядом нескольких полей; ставьте / между рядами поля или широкий пробел между полями</translation>
    </message>
</context>
<context>
    <name>Geometry</name>
    <message>
        <source>row %1, column %2</source>
        <translation>ряд %1, столбец %2</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <comment>short for row and column</comment>
        <translation>р%1с%2</translation>
    </message>
    <message>
        <source>row %1, gap %2</source>
        <translation>ряд %1, пропуск %2</translation>
    </message>
    <message>
        <source>row %1, hexagon %2</source>
        <translation>ряд %1, шестиугольник %2</translation>
    </message>
    <message>
        <source>r%1h%2</source>
        <comment>short for row and hexagon</comment>
        <translation>р%1ш%2</translation>
    </message>
    <message>
        <source>gap %1</source>
        <translation>пропуск %1</translation>
    </message>
    <message>
        <source>switch %1</source>
        <translation>выключатель %1</translation>
    </message>
    <message>
        <source>light %1</source>
        <translation>огонь %1</translation>
    </message>
</context>
<context>
    <name>HelpQuestion</name>
    <message>
        <source>Seeing the plan of “%1” counts as help: a win then earns only one star.</source>
        <translation>Просмотр плана задачи «%1» считается помощью: после него победа даст только одну звезду.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Помощь</translation>
    </message>
    <message>
        <source>This shows the plan.</source>
        <translation>Будет показан план.</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Once you have seen the plan of “%1”, you can no longer go on to par without help.</source>
        <translation>Увидев план задачи «%1», вы уже не сможете доиграть до нормы без помощи.</translation>
    </message>
</context>
<context>
    <name>HintBindings</name>
    <message>
        <source>&amp;Hint: where to look, then why, then the move</source>
        <translation>&amp;Подсказка: куда смотреть, затем почему, затем ход</translation>
    </message>
    <message>
        <source>Make the &amp;next move for me</source>
        <translation>&amp;Сделать следующий ход за меня</translation>
    </message>
</context>
<context>
    <name>KeyCard</name>
    <message>
        <source>Pressed. A second press takes it back.</source>
        <translation>Нажата. Повторное нажатие это отменяет.</translation>
    </message>
    <message>
        <source>Ruled out, by a right click, a drag or X.</source>
        <translation>Исключена: правым щелчком, протяжкой или клавишей X.</translation>
    </message>
    <message>
        <source>Used up. A middle click on it rules out all that reaches it.</source>
        <translation>Исчерпано. Щелчок по нему средней кнопкой исключает всё, что до него достаёт.</translation>
    </message>
    <message>
        <source>This clue can no longer be met.</source>
        <translation>Это условие уже не выполнить.</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message>
        <source>This cell is pressed. To rule it out, first take the press back.</source>
        <translation>Эта клетка нажата. Чтобы исключить её, сначала отмените нажатие.</translation>
    </message>
    <message>
        <source>A locked cell is ruled out already.</source>
        <translation>Запертая клетка и так исключена.</translation>
    </message>
    <message>
        <source>Only a number at 0 rules out the cells that reach it.</source>
        <translation>Только число 0 исключает клетки, которые до него достают.</translation>
    </message>
</context>
<context>
    <name>MethodWords</name>
    <message>
        <source>Aim for this in every cell: %1.</source>
        <translation>Добивайтесь этого в каждой клетке: %1.</translation>
    </message>
    <message>
        <source>Chase the lights in the order that “Show it on the board” gives. For each light, press the cell that is pointed out until the light matches the goal.</source>
        <translation>Гоните огни в порядке, который даёт кнопка «Показать на поле». Для каждого огня нажимайте указанную клетку, пока он не совпадёт с целью.</translation>
    </message>
    <message>
        <source>Chase down: press below each lit cell.</source>
        <translation>Гоните вниз: нажимайте под каждой горящей клеткой.</translation>
    </message>
    <message>
        <source>Chase down: press below each cell until it matches the goal.</source>
        <translation>Гоните вниз: нажимайте под каждой клеткой, пока она не совпадёт с целью.</translation>
    </message>
    <message>
        <source>Chase sideways: press to the right of each lit cell.</source>
        <translation>Гоните вбок: нажимайте справа от каждой горящей клетки.</translation>
    </message>
    <message>
        <source>Chase sideways: press to the right of each cell until it matches the goal.</source>
        <translation>Гоните вбок: нажимайте справа от каждой клетки, пока она не совпадёт с целью.</translation>
    </message>
    <message>
        <source>Go row by row.</source>
        <translation>Идите ряд за рядом.</translation>
    </message>
    <message>
        <source>Go column by column.</source>
        <translation>Идите столбец за столбцом.</translation>
    </message>
    <message>
        <source>Leave the top and bottom rows as they are.</source>
        <translation>Верхний и нижний ряды оставьте как есть.</translation>
    </message>
    <message>
        <source>Leave the first and last columns as they are.</source>
        <translation>Первый и последний столбцы оставьте как есть.</translation>
    </message>
    <message>
        <source>Never press a starting cell in the chase.</source>
        <translation>Во время прогона не нажимайте начальные клетки.</translation>
    </message>
    <message>
        <source>That solves any board that can be solved.</source>
        <translation>Так решается любое решаемое поле.</translation>
    </message>
    <message>
        <source>That solves any board that can be solved, whichever starting cells you press first.</source>
        <translation>Так решается любое решаемое поле, какие бы начальные клетки вы ни нажали сперва.</translation>
    </message>
    <message>
        <source>For each leftover, press its blue starting cells:</source>
        <translation>Для каждого остатка нажмите его синие начальные клетки:</translation>
    </message>
    <message>
        <source>For each leftover in the bottom row, press its top cells:</source>
        <translation>Для каждого остатка в нижнем ряду нажмите его верхние клетки:</translation>
    </message>
    <message>
        <source>For each leftover in the last column, press its cells in the first:</source>
        <translation>Для каждого остатка в последнем столбце нажмите его клетки в первом:</translation>
    </message>
    <message>
        <source>Repeat that until it makes up the steps that the leftover lacks. Each time makes one step, unless the line says more.</source>
        <translation>Повторяйте, пока не наберутся шаги, которых не хватает остатку. Каждый раз даёт один шаг, если в строке не указано больше.</translation>
    </message>
    <message>
        <source>Press them once for each step that the leftover lacks.</source>
        <translation>Нажмите их по разу на каждый шаг, которого не хватает остатку.</translation>
    </message>
    <message>
        <source>Ignore any other leftovers.</source>
        <translation>На другие остатки не обращайте внимания.</translation>
    </message>
    <message>
        <source>A cell that comes up twice cancels.</source>
        <translation>Клетка, которая встречается дважды, сокращается.</translation>
    </message>
    <message>
        <source>Take the lines in their order, and chase again after each.</source>
        <translation>Берите строки по порядку и после каждой повторяйте прогон.</translation>
    </message>
    <message>
        <source>Then chase again.</source>
        <translation>Затем повторите прогон.</translation>
    </message>
    <message>
        <source>For a leftover at %1, press: %2.</source>
        <translation>Для остатка в клетке %1 нажмите: %2.</translation>
    </message>
    <message>
        <source>For a leftover in column %1, press these top cells: %2.</source>
        <translation>Для остатка в столбце %1 нажмите верхние клетки: %2.</translation>
    </message>
    <message>
        <source>For a leftover in row %1, press the first cell of these rows: %2.</source>
        <translation>Для остатка в ряду %1 нажмите первую клетку этих рядов: %2.</translation>
    </message>
    <message>
        <source>That makes %1 steps.</source>
        <translation>Это даёт шагов: %1.</translation>
    </message>
    <message>
        <source>makes %1 steps</source>
        <translation>даёт шагов: %1</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (×%2)</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Chase: press diagonally below and right of each lit cell.</source>
        <translation>Прогон: нажимайте справа внизу от каждой горящей клетки.</translation>
    </message>
    <message>
        <source>Chase: press diagonally below and right of each cell until it matches the goal.</source>
        <translation>Прогон: нажимайте справа внизу от каждой клетки, пока она не совпадёт с целью.</translation>
    </message>
</context>
<context>
    <name>PackWriter</name>
    <message>
        <source>Fliptile pack</source>
        <translation>Набор Fliptile</translation>
    </message>
    <message>
        <source>Save the pack</source>
        <translation>Сохранение набора</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened, so it is left as it is. Your pack is kept here: Save as can replace that file, or make another.</source>
        <translation>Файл %1 изменился на диске после открытия, поэтому оставлен как есть. Ваш набор хранится здесь: командой «Сохранить как» можно заменить тот файл или создать другой.</translation>
    </message>
    <message>
        <source>%1 is left as it is: %2. Save as can make another file.</source>
        <translation>Файл %1 оставлен как есть: %2. Командой «Сохранить как» можно создать другой файл.</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>Не удалось записать %1: %2</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>Добавление в набор</translation>
    </message>
    <message>
        <source>My puzzles</source>
        <translation>Мои задачи</translation>
    </message>
    <message>
        <source>Could not add to %1: %2</source>
        <translation>Не удалось добавить в %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n puzzle(s)</source>
        <translation>
            <numerusform>В наборе %1 теперь %n задача</numerusform>
            <numerusform>В наборе %1 теперь %n задачи</numerusform>
            <numerusform>В наборе %1 теперь %n задач</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PictureFile</name>
    <message>
        <source>This is not a picture.</source>
        <translation>Это не изображение.</translation>
    </message>
    <message>
        <source>%1 pictures cannot be read on this computer. Save it as PNG or JPEG.</source>
        <translation>Изображения %1 на этом компьютере не читаются. Сохраните его как PNG или JPEG.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>Изображение повреждено или обрезано.</translation>
    </message>
    <message>
        <source>The picture needs too much memory. Crop it or scale it down.</source>
        <translation>Изображению нужно слишком много памяти. Обрежьте или уменьшите его.</translation>
    </message>
    <message>
        <source>The picture is empty.</source>
        <translation>Изображение пустое.</translation>
    </message>
    <message>
        <source>The picture is too large: %1 × %2 pixels, and the limit is %3 megapixels. Crop it or scale it down.</source>
        <translation>Изображение слишком велико: %1 × %2 пикс., а предел — %3 Мп. Обрежьте или уменьшите его.</translation>
    </message>
</context>
<context>
    <name>PictureWords</name>
    <message>
        <source>Check each cell with a question mark, and click it if it is wrong. Then confirm them.</source>
        <translation>Проверьте каждую клетку со знаком вопроса и щёлкните по ней, если она неверна. Затем подтвердите клетки.</translation>
    </message>
    <message>
        <source>Check every cell against its small mark, and click those that are wrong. Then confirm them.</source>
        <translation>Сверьте каждую клетку с её меткой и щёлкните по неверным. Затем подтвердите клетки.</translation>
    </message>
    <message>
        <source>Click each light, and again for its state, as the game numbers them. Then say how many states there are.</source>
        <translation>Щёлкните по каждому огню, а повторными щелчками задайте его состояние, как они пронумерованы в игре. Затем укажите число состояний.</translation>
    </message>
    <message>
        <source>If the small marks match the cells, choose the colour that they must all become.</source>
        <translation>Если метки совпадают с клетками, выберите цвет, к которому нужно привести все клетки.</translation>
    </message>
    <message>
        <source>Choose the state that all the lights must reach.</source>
        <translation>Выберите состояние, к которому нужно привести все огни.</translation>
    </message>
    <message>
        <source>Click the colours in the order in which a press goes through them, or learn the rule.</source>
        <translation>Щёлкните по цветам в том порядке, в каком их сменяет нажатие, или изучите правило.</translation>
    </message>
    <message>
        <source>The game has changed in a way that the rule does not explain. Keep the rule if it still holds, or learn it.</source>
        <translation>В игре произошло изменение, которого правило не объясняет. Оставьте правило, если оно ещё верно, или изучите его.</translation>
    </message>
    <message>
        <source>Say what a press changes, or learn the rule.</source>
        <translation>Укажите, что меняет нажатие, или изучите правило.</translation>
    </message>
    <message>
        <source>Click each light in the picture, and again for its state. Or place a grid.</source>
        <translation>Щёлкните по каждому огню на снимке, а повторными щелчками задайте его состояние. Или наложите сетку.</translation>
    </message>
    <message>
        <source>Choose the frame that is the board. If none is, or its states are no colours, place the lights yourself.</source>
        <translation>Выберите рамку с полем. Если такой нет или состояния обозначены не цветами, расставьте огни сами.</translation>
    </message>
    <message>
        <source>Nothing has changed. If you did press a cell, click it here.</source>
        <translation>Ничего не изменилось. Если вы всё же нажали клетку, щёлкните по ней здесь.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) changed. Which one did you press? Click it here.</source>
        <translation>
            <numerusform>Изменилась %n клетка. Какую вы нажали? Щёлкните по ней здесь.</numerusform>
            <numerusform>Изменились %n клетки. Какую вы нажали? Щёлкните по ней здесь.</numerusform>
            <numerusform>Изменилось %n клеток. Какую вы нажали? Щёлкните по ней здесь.</numerusform>
        </translation>
    </message>
    <message>
        <source>This board is too large for links, and no named rule suits it.</source>
        <translation>Это поле слишком велико для связей, а из известных правил ни одно не подходит.</translation>
    </message>
    <message>
        <source>Press the framed cell in the other game: %1.</source>
        <translation>Нажмите в другой игре клетку в рамке: %1.</translation>
    </message>
    <message>
        <source>Press the framed cell in the other game: %1. Then paste or capture again.</source>
        <translation>Нажмите в другой игре клетку в рамке: %1. Затем вставьте или сделайте новый снимок.</translation>
    </message>
    <message>
        <source>No grid found</source>
        <translation>Сетка не найдена</translation>
    </message>
    <message>
        <source>Which board?</source>
        <translation>Какое поле?</translation>
    </message>
    <message>
        <source>Check the cells</source>
        <translation>Проверьте клетки</translation>
    </message>
    <message>
        <source>How many states?</source>
        <translation>Сколько состояний?</translation>
    </message>
    <message>
        <source>Learning the rule</source>
        <translation>Изучение правила</translation>
    </message>
    <message>
        <source>Which goal?</source>
        <translation>Какая цель?</translation>
    </message>
    <message>
        <source>Which order?</source>
        <translation>Какой порядок?</translation>
    </message>
    <message>
        <source>Which rule?</source>
        <translation>Какое правило?</translation>
    </message>
    <message>
        <source>Its neighbours</source>
        <translation>Соседей</translation>
    </message>
    <message>
        <source>A row, in the order placed</source>
        <translation>Ряд, в порядке расстановки</translation>
    </message>
    <message>
        <source>A ring, in the order placed</source>
        <translation>Кольцо, в порядке расстановки</translation>
    </message>
    <message>
        <source>%1, with wrapped edges</source>
        <translation>%1, со склеенными краями</translation>
    </message>
    <message>
        <source>%1, like %2</source>
        <translation>%1, как %2</translation>
    </message>
    <message>
        <source>%1, which no cell shows</source>
        <translation>%1 (таких клеток нет)</translation>
    </message>
</context>
<context>
    <name>PlayStatus</name>
    <message>
        <source>This board is unsolvable</source>
        <translation>Это поле нерешаемо</translation>
    </message>
    <message>
        <source>Looking for a plan…</source>
        <translation>Поиск плана…</translation>
    </message>
    <message>
        <source>Working out par…</source>
        <translation>Вычисление нормы…</translation>
    </message>
    <message>
        <source>Searching for the optimal plan…</source>
        <translation>Поиск оптимального плана…</translation>
    </message>
    <message>
        <source>The search has failed: %1</source>
        <translation>Сбой поиска: %1</translation>
    </message>
    <message>
        <source>The search has stopped without a proof</source>
        <translation>Поиск остановлен без доказательства</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) lit</source>
        <translation>
            <numerusform>Горит %n клетка</numerusform>
            <numerusform>Горят %n клетки</numerusform>
            <numerusform>Горит %n клеток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) still to change</source>
        <translation>
            <numerusform>Осталось изменить %n клетку</numerusform>
            <numerusform>Осталось изменить %n клетки</numerusform>
            <numerusform>Осталось изменить %n клеток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) made</source>
        <translation>
            <numerusform>Сделано %n нажатие</numerusform>
            <numerusform>Сделано %n нажатия</numerusform>
            <numerusform>Сделано %n нажатий</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Сид %1</translation>
    </message>
    <message>
        <source>Help taken</source>
        <translation>Была помощь</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) can no longer be met</source>
        <translation>
            <numerusform>%n условие уже не выполнить</numerusform>
            <numerusform>%n условия уже не выполнить</numerusform>
            <numerusform>%n условий уже не выполнить</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a cell that is not decided</comment>
        <translation>Свободна</translation>
    </message>
    <message>
        <source>Pressed</source>
        <translation>Нажата</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Исключена</translation>
    </message>
    <message>
        <source>%1 can no longer be met</source>
        <translation>%1: условие уже не выполнить</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Далее: %1</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>%1 is lit</source>
        <translation>%1 — горит</translation>
    </message>
    <message>
        <source>with a target</source>
        <translation>с образцом</translation>
    </message>
    <message>
        <source>all on</source>
        <translation>зажечь все</translation>
    </message>
    <message>
        <source>all alike</source>
        <translation>уравнять все</translation>
    </message>
    <message>
        <source>a graph, with a pair for each link</source>
        <translation>граф: по паре на каждую связь</translation>
    </message>
</context>
<context>
    <name>RulesCard</name>
    <message>
        <source>The target</source>
        <translation>Образец</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Связи</translation>
    </message>
    <message>
        <source>A press changes its cell and those that its arrows point to. Point at a cell to pick out its arrows.</source>
        <translation>Нажатие меняет саму клетку и те, на которые указывают её стрелки. Наведите указатель на клетку, чтобы выделить её стрелки.</translation>
    </message>
    <message>
        <source>A badge such as +0 says how many steps a press moves its own cell.</source>
        <translation>Значок вроде +0 показывает, на сколько шагов нажатие сдвигает саму клетку.</translation>
    </message>
    <message>
        <source>A cell with a padlock cannot be pressed.</source>
        <translation>Клетку с замком нажать нельзя.</translation>
    </message>
    <message>
        <source>A cell that is not right yet has a small tile at its bottom left, which shows what it must become.</source>
        <translation>На каждой пока неверной клетке слева внизу есть маленькая плитка: она показывает, какой клетка должна стать.</translation>
    </message>
</context>
<context>
    <name>Shape</name>
    <message>
        <source>Cross</source>
        <translation>Крест</translation>
    </message>
    <message>
        <source>the cross</source>
        <translation>крест</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Диагонали</translation>
    </message>
    <message>
        <source>the diagonal shape</source>
        <translation>диагонали</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Квадрат</translation>
    </message>
    <message>
        <source>the block</source>
        <translation>квадрат</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Кольцо</translation>
    </message>
    <message>
        <source>the ring</source>
        <translation>кольцо</translation>
    </message>
    <message>
        <source>Knight&apos;s moves</source>
        <translation>Ходы коня</translation>
    </message>
    <message>
        <source>the knight&apos;s moves</source>
        <translation>ходы коня</translation>
    </message>
    <message>
        <source>Row and column</source>
        <translation>Ряд и столбец</translation>
    </message>
    <message>
        <source>whole rows and columns</source>
        <translation>целые ряды и столбцы</translation>
    </message>
    <message>
        <source>Per-cell shapes</source>
        <translation>Поклеточные фигуры</translation>
    </message>
    <message>
        <source>per-cell shapes</source>
        <translation>поклеточные фигуры</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Связи</translation>
    </message>
    <message>
        <source>links</source>
        <translation>связи</translation>
    </message>
    <message>
        <source>Drawn shape</source>
        <translation>Своя фигура</translation>
    </message>
    <message>
        <source>a drawn shape</source>
        <translation>своя фигура</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Шестиугольники</translation>
    </message>
    <message>
        <source>hexagons</source>
        <translation>шестиугольники</translation>
    </message>
</context>
<context>
    <name>StateFile</name>
    <message>
        <source>it is not an ordinary file</source>
        <translation>это не обычный файл</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Fliptile, so this one goes on without it. It is kept as %2.</source>
        <translation>Файл %1 сохранён более новой Fliptile, поэтому эта работает без него. Он оставлен под именем %2.</translation>
    </message>
    <message>
        <source>%1 is damaged, so Fliptile goes on without what it cannot read. It is kept as %2.</source>
        <translation>Файл %1 повреждён, поэтому Fliptile работает без того, что не удалось прочитать. Он оставлен под именем %2.</translation>
    </message>
    <message>
        <source>it cannot be understood, and could not be moved aside</source>
        <translation>его не удалось ни разобрать, ни переместить</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Last chance</source>
        <translation>Последний шанс</translation>
    </message>
    <message>
        <source>If only one open cell can still change a lit light, press it.</source>
        <translation>Если горящий огонь может изменить только одна свободная клетка, нажмите её.</translation>
    </message>
    <message>
        <source>Keep it dark</source>
        <translation>Не зажигать</translation>
    </message>
    <message>
        <source>If only one open cell can still change an unlit light, rule it out.</source>
        <translation>Если погасший огонь может изменить только одна свободная клетка, исключите её.</translation>
    </message>
    <message>
        <source>Number used up</source>
        <translation>Число исчерпано</translation>
    </message>
    <message>
        <source>Once a number is at 0, rule out every open cell that reaches it.</source>
        <translation>Когда число дошло до 0, исключите все свободные клетки, которые до него достают.</translation>
    </message>
    <message>
        <source>All needed</source>
        <translation>Нужны все</translation>
    </message>
    <message>
        <source>If a number has just as many open cells as it needs presses, press them all.</source>
        <translation>Если у числа ровно столько свободных клеток, сколько ему нужно нажатий, нажмите их все.</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>Ровно одна</translation>
    </message>
    <message>
        <source>One clue takes exactly one press from some cells. A second clue that they all reach gets that press, whichever it is.</source>
        <translation>Одному условию нужно ровно одно нажатие среди нескольких клеток. Второе условие, до которого достают они все, получит это нажатие, каким бы оно ни было.</translation>
    </message>
    <message>
        <source>Both or neither</source>
        <translation>Обе или ни одной</translation>
    </message>
    <message>
        <source>An unlit light with two open cells takes both or neither. A second clue that they reach gets two presses from them, or none.</source>
        <translation>Погасшему огню с двумя свободными клетками нужны обе или ни одной. Второе условие, до которого они достают, получит от них два нажатия или ни одного.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Не больше</translation>
    </message>
    <message>
        <source>A low number limits the presses in the cells that it shares. A second clue may have to get the rest elsewhere.</source>
        <translation>Малое число ограничивает нажатия в общих клетках. Второму условию, возможно, придётся добрать остальное в других.</translation>
    </message>
    <message>
        <source>Exact share</source>
        <translation>Точная доля</translation>
    </message>
    <message>
        <source>If all the open cells of a number reach a second clue, so do all of its presses.</source>
        <translation>Если все свободные клетки числа достают до второго условия, то достают и все его нажатия.</translation>
    </message>
    <message>
        <source>Odd or even</source>
        <translation>Чёт или нечет</translation>
    </message>
    <message>
        <source>A lit light takes an odd number of presses, and an unlit one an even number. A second clue that all its open cells reach gets those presses too.</source>
        <translation>Горящему огню нужно нечётное число нажатий, а погасшему — чётное. Второе условие, до которого достают все его свободные клетки, тоже получит эти нажатия.</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Цепь</translation>
    </message>
    <message>
        <source>What one clue says about a second tells you something about a third.</source>
        <translation>То, что одно условие говорит о втором, сообщает кое-что и о третьем.</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>Клещи</translation>
    </message>
    <message>
        <source>Two clues each say something about the cells of a third. Together that is enough.</source>
        <translation>Каждое из двух условий говорит что-то о клетках третьего. Вместе этого достаточно.</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>Третий лишний</translation>
    </message>
    <message>
        <source>Add up what some clues need. A cell that reaches two of them cannot turn that from even to odd, so the other cells decide it.</source>
        <translation>Сложите то, чего требуют несколько условий. Клетка, достающая до двух из них, не меняет чётность суммы, поэтому всё решают остальные клетки.</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Что, если</translation>
    </message>
    <message>
        <source>Suppose a cell one way, and follow it through two clues. If a third cannot be met, the cell is the other way.</source>
        <translation>Сделайте допущение о клетке и проследите его через два условия. Если третье выполнить нельзя, верно обратное.</translation>
    </message>
    <message>
        <source>Try each way</source>
        <translation>Перебор</translation>
    </message>
    <message>
        <source>List the few ways to meet two clues, and see what a third makes of each.</source>
        <translation>Выпишите те немногие способы, какими можно выполнить два условия, и проверьте каждый на третьем.</translation>
    </message>
    <message>
        <source>One clue: %1</source>
        <translation>Одно условие: %1</translation>
    </message>
    <message>
        <source>Two clues: %1</source>
        <translation>Два условия: %1</translation>
    </message>
    <message>
        <source>Three clues: %1</source>
        <translation>Три условия: %1</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 и %2</translation>
    </message>
    <message>
        <source>%1 is lit</source>
        <translation>%1 горит</translation>
    </message>
    <message>
        <source>%1 is unlit</source>
        <translation>%1 не горит</translation>
    </message>
    <message>
        <source>%1 has to change</source>
        <translation>%1 должно измениться</translation>
    </message>
    <message>
        <source>%1 has to stay as it is</source>
        <translation>%1 должно остаться как есть</translation>
    </message>
    <message>
        <source>%1 needs no more presses</source>
        <translation>%1 больше не требует нажатий</translation>
    </message>
    <message>
        <source>%1 needs only one more press</source>
        <translation>%1 требует ещё только одного нажатия</translation>
    </message>
    <message>
        <source>%1 needs one more press</source>
        <translation>%1 требует ещё одного нажатия</translation>
    </message>
    <message>
        <source>%1 needs only %2 more presses</source>
        <translation>%1 требует ещё только %2 нажатий</translation>
    </message>
    <message>
        <source>%1 needs %2 more presses</source>
        <translation>%1 требует ещё %2 нажатий</translation>
    </message>
    <message>
        <source>%1, and only its own press can still change it</source>
        <translation>%1, а изменить его теперь может только нажатие на его же клетку</translation>
    </message>
    <message>
        <source>%1, and only %2 can still reach it</source>
        <translation>%1, а достать до него теперь можно только с %2</translation>
    </message>
    <message>
        <source>%1, and only %2 can still change it</source>
        <translation>%1, а изменить его теперь можно только с помощью %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 или %2</translation>
    </message>
    <message>
        <source>no press</source>
        <translation>0 нажатий</translation>
    </message>
    <message>
        <source>one press</source>
        <translation>одного нажатия</translation>
    </message>
    <message>
        <source>%1 presses</source>
        <translation>%1 нажатий</translation>
    </message>
    <message>
        <source>at least one press</source>
        <translation>не менее чем одного нажатия</translation>
    </message>
    <message>
        <source>at least %1 presses</source>
        <translation>не менее чем %1 нажатий</translation>
    </message>
    <message>
        <source>at most one press</source>
        <translation>не более чем одного нажатия</translation>
    </message>
    <message>
        <source>at most %1 presses</source>
        <translation>не более чем %1 нажатий</translation>
    </message>
    <message>
        <source>an odd number of presses</source>
        <translation>нечётного числа нажатий</translation>
    </message>
    <message>
        <source>an even number of presses</source>
        <translation>чётного числа нажатий</translation>
    </message>
    <message>
        <source>%1 and gets %2 from %3</source>
        <translation>%1, причём вклад %3 состоит из %2</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it goes out</source>
        <translation>%1, а после %2 от %3 гаснет</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it stays lit</source>
        <translation>%1 и после %2 от %3 продолжает гореть</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it lights up</source>
        <translation>%1, а после %2 от %3 загорается</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it stays unlit</source>
        <translation>%1 и после %2 от %3 по-прежнему не горит</translation>
    </message>
    <message>
        <source>one more cell</source>
        <translation>ещё одной клетки</translation>
    </message>
    <message>
        <source>%1 more cells</source>
        <translation>ещё %1 клеток</translation>
    </message>
    <message>
        <source>%1, and no other open cell reaches it</source>
        <translation>%1, а другие свободные клетки до этого условия не достают</translation>
    </message>
    <message>
        <source>%1; apart from that only %2 can reach it</source>
        <translation>%1; помимо этого, достать до условия можно только с %2</translation>
    </message>
    <message>
        <source>you rule out %1</source>
        <translation>вы исключаете %1</translation>
    </message>
    <message>
        <source>you press %1</source>
        <translation>вы нажимаете %1</translation>
    </message>
    <message>
        <source>you press both, or neither</source>
        <translation>вы нажимаете обе или ни одной</translation>
    </message>
    <message>
        <source>you press both %1, or neither</source>
        <translation>вы нажимаете либо обе клетки %1, либо ни одной</translation>
    </message>
    <message>
        <source>exactly one</source>
        <translation>ровно одну</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>ровно %1</translation>
    </message>
    <message>
        <source>an odd number</source>
        <translation>нечётное число</translation>
    </message>
    <message>
        <source>an even number</source>
        <translation>чётное число</translation>
    </message>
    <message>
        <source>at most one</source>
        <translation>не больше одной</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>не больше %1</translation>
    </message>
    <message>
        <source>at least one</source>
        <translation>не меньше одной</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>не меньше %1</translation>
    </message>
    <message>
        <source>you press %1 of them</source>
        <translation>вы нажимаете %1 из них</translation>
    </message>
    <message>
        <source>you press %1 of %2</source>
        <translation>вы нажимаете %1 из клеток %2</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1, поэтому %2.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>So %1.</source>
        <translation>Значит, %1.</translation>
    </message>
    <message>
        <source>Apart from that, only %1 can reach it, so %2.</source>
        <translation>Помимо этого, достать до условия можно только с %1, поэтому %2.</translation>
    </message>
    <message>
        <source>you press %1 and rule out %2</source>
        <translation>вы нажимаете %1 и исключаете %2</translation>
    </message>
    <message>
        <source>One more would be too many, so %1.</source>
        <translation>Ещё одно было бы лишним, поэтому %1.</translation>
    </message>
    <message>
        <source>you rule out every open cell that reaches it</source>
        <translation>вы исключаете все свободные клетки, достающие до этого условия</translation>
    </message>
    <message>
        <source>%1, and only %2 open cells can still reach it.</source>
        <translation>%1, а достать до него теперь можно только с %2 свободных клеток.</translation>
    </message>
    <message>
        <source>Neither can be spared, so you press both.</source>
        <translation>Ни без одной не обойтись, поэтому вы нажимаете обе.</translation>
    </message>
    <message>
        <source>None can be spared, so you press them all.</source>
        <translation>Ни без одной не обойтись, поэтому вы нажимаете их все.</translation>
    </message>
    <message>
        <source>Nothing could change it back, so %1.</source>
        <translation>Переключить его обратно было бы нечем, поэтому %1.</translation>
    </message>
    <message>
        <source>That press cannot be spared, so %1.</source>
        <translation>Без этого нажатия не обойтись, поэтому %1.</translation>
    </message>
    <message>
        <source>That is its last chance, so %1.</source>
        <translation>Это его последний шанс, поэтому %1.</translation>
    </message>
    <message>
        <source>%1, so between them they must change an odd number of times.</source>
        <translation>%1, поэтому в сумме они должны измениться нечётное число раз.</translation>
    </message>
    <message>
        <source>%1, so between them they must change an even number of times.</source>
        <translation>%1, поэтому в сумме они должны измениться чётное число раз.</translation>
    </message>
    <message>
        <source>Every open cell except %1 changes both of them or neither, so %2.</source>
        <translation>Каждая свободная клетка, кроме %1, меняет оба или ни одного, поэтому %2.</translation>
    </message>
    <message>
        <source>Every open cell except %1 changes two of them or none, so %2.</source>
        <translation>Каждая свободная клетка, кроме %1, меняет два из них или ни одного, поэтому %2.</translation>
    </message>
    <message>
        <source>That gives %1 all it needs, so you rule out %2.</source>
        <translation>Так %1 получает всё, что нужно, поэтому вы исключаете %2.</translation>
    </message>
    <message>
        <source>That leaves only %2 for the press that %1 needs, so you press it.</source>
        <translation>Для нажатия, которого требует %1, остаётся только клетка %2, поэтому вы нажимаете её.</translation>
    </message>
    <message>
        <source>That leaves only %2 for the %3 presses that %1 still needs, so you press them.</source>
        <translation>Для %3 нажатий, которых ещё требует %1, остаются только %2, поэтому вы нажимаете их.</translation>
    </message>
    <message>
        <source>Suppose you press %1</source>
        <translation>Допустим, вы нажимаете %1</translation>
    </message>
    <message>
        <source>Suppose you rule out %1</source>
        <translation>Допустим, вы исключаете %1</translation>
    </message>
    <message>
        <source>But %1: that cannot work, so in fact %2.</source>
        <translation>Но %1: так не получится, поэтому на самом деле %2.</translation>
    </message>
    <message>
        <source>%1: then %2</source>
        <translation>%1: тогда %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>одну из клеток %1</translation>
    </message>
    <message>
        <source>%2 of %1</source>
        <translation>%2 из клеток %1</translation>
    </message>
    <message>
        <source>none of them</source>
        <translation>ни одной из них</translation>
    </message>
    <message>
        <source>, with </source>
        <comment>between groups of cells</comment>
        <translation>, а также </translation>
    </message>
    <message>
        <source>The only ways to meet both are to press %1.</source>
        <translation>Выполнить оба условия можно, только если нажать: %1.</translation>
    </message>
    <message>
        <source>; or </source>
        <comment>between ways</comment>
        <translation>; или </translation>
    </message>
    <message>
        <source>%1: go through those ways, and in each that can meet it too, %2.</source>
        <translation>%1: переберите эти способы — в каждом, при котором выполнимо и это условие, %2.</translation>
    </message>
</context>
<context>
    <name>Texts</name>
    <message>
        <source>Level %1: %2</source>
        <translation>Уровень %1: %2</translation>
    </message>
    <message>
        <source>Daily puzzle, %1</source>
        <translation>Задача дня, %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, as QLocale writes it</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Своя игра</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Задача %1</translation>
    </message>
    <message>
        <source>Untitled puzzle</source>
        <translation>Задача без названия</translation>
    </message>
    <message>
        <source>Back to your last attempt</source>
        <translation>К прошлой попытке</translation>
    </message>
    <message>
        <source>Back to the game before</source>
        <translation>К прошлой игре</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Вернуться: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Серия: %n день</numerusform>
            <numerusform>Серия: %n дня</numerusform>
            <numerusform>Серия: %n дней</numerusform>
        </translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>цвет %1</translation>
    </message>
    <message>
        <source>unlit</source>
        <translation>не горит</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>горит</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>ромб</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>Три цвета</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>Цветов: %1</translation>
    </message>
    <message>
        <source>Match the target</source>
        <translation>Повторите образец</translation>
    </message>
    <message>
        <source>Make all the cells alike</source>
        <translation>Сделайте все клетки одинаковыми</translation>
    </message>
    <message>
        <source>Turn every cell to %1</source>
        <translation>Приведите все клетки к %1</translation>
    </message>
    <message>
        <source>Turn every cell into a diamond</source>
        <translation>Превратите все клетки в ромбы</translation>
    </message>
    <message>
        <source>Turn every light off, or every light on</source>
        <translation>Погасите или зажгите все огни</translation>
    </message>
    <message>
        <source>Turn every tile the same colour</source>
        <translation>Сделайте все плитки одного цвета</translation>
    </message>
    <message>
        <source>Turn every light on</source>
        <translation>Зажгите все огни</translation>
    </message>
    <message>
        <source>Turn every tile dark</source>
        <translation>Сделайте все плитки тёмными</translation>
    </message>
    <message>
        <source>Turn every light off</source>
        <translation>Погасите все огни</translation>
    </message>
    <message>
        <source>Turn every tile white</source>
        <translation>Сделайте все плитки белыми</translation>
    </message>
    <message>
        <source>Wrapped edges</source>
        <translation>Склеенные края</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Дыры</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>Нерешаемо</translation>
    </message>
    <message>
        <source>Looking for a plan…</source>
        <translation>Поиск плана…</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Норма %1</translation>
    </message>
    <message numerus="yes">
        <source>Best so far: %n press(es)</source>
        <translation>
            <numerusform>Лучший из найденных: %n нажатие</numerusform>
            <numerusform>Лучший из найденных: %n нажатия</numerusform>
            <numerusform>Лучший из найденных: %n нажатий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go, the fewest possible</source>
        <translation>
            <numerusform>Осталось %n нажатие, меньше нельзя</numerusform>
            <numerusform>Осталось %n нажатия, меньше нельзя</numerusform>
            <numerusform>Осталось %n нажатий, меньше нельзя</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go, best so far</source>
        <translation>
            <numerusform>Осталось %n нажатие по лучшему из найденных планов</numerusform>
            <numerusform>Осталось %n нажатия по лучшему из найденных планов</numerusform>
            <numerusform>Осталось %n нажатий по лучшему из найденных планов</numerusform>
        </translation>
    </message>
    <message>
        <source>Add up the crossed cells once for each cross, lit as 1 and diamond as 2.</source>
        <translation>Сложите клетки с крестиками, по разу за каждый крестик: горящая — 1, ромб — 2.</translation>
    </message>
    <message>
        <source>Add up the numbers of the crossed cells, each as often as it is crossed.</source>
        <translation>Сложите числа в клетках с крестиками, каждое столько раз, сколько на нём крестиков.</translation>
    </message>
    <message>
        <source>Divided by %1, the sum leaves %2, and at the goal it would leave %3.</source>
        <translation>При делении на %1 сумма даёт остаток %2, а при достигнутой цели дала бы %3.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> или </translation>
    </message>
    <message>
        <source>This board is unsolvable. %1 A press only ever changes the sum by a multiple of %2.</source>
        <translation>Это поле нерешаемо. %1 Любое нажатие меняет сумму только на число, кратное %2.</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells differ from the target, and every press flips an even number of them, so one always differs.</source>
        <translation>Это поле нерешаемо. От образца отличается нечётное число клеток с крестиками, а любое нажатие переключает чётное число клеток с крестиками, поэтому хотя бы одна всегда отличается.</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are lit, and every press flips an even number of them, so one always stays lit.</source>
        <translation>Это поле нерешаемо. Горит нечётное число клеток с крестиками, а любое нажатие переключает чётное число клеток с крестиками, поэтому хотя бы одна всегда горит.</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are unlit, and every press flips an even number of them, so one always stays unlit.</source>
        <translation>Это поле нерешаемо. Не горит нечётное число клеток с крестиками, а любое нажатие переключает чётное число клеток с крестиками, поэтому хотя бы одна всегда не горит.</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are lit and an odd number unlit, and every press flips an even number of them, so they never all match.</source>
        <translation>Это поле нерешаемо. Среди клеток с крестиками нечётное число горящих и нечётное число погасших, а любое нажатие переключает чётное число клеток с крестиками, поэтому все они никогда не станут одинаковыми.</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>Набор без названия</translation>
    </message>
    <message>
        <source>Logic, %1</source>
        <translation>Логика, %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Тренировка: %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудно</translation>
    </message>
    <message>
        <source>This board is unsolvable. %1</source>
        <translation>Это поле нерешаемо. %1</translation>
    </message>
    <message>
        <source>A light. Lit, it needs an odd number of presses; unlit, an even one.</source>
        <translation>Огонёк. Горящему нужно нечётное число нажатий, погасшему — чётное.</translation>
    </message>
    <message>
        <source>A light. Each press that reaches it changes it.</source>
        <translation>Огонь. Его меняет каждое нажатие, которое до него достаёт.</translation>
    </message>
    <message>
        <source>A number. Exactly so many more presses must reach it.</source>
        <translation>Число. До него должно достать ещё ровно столько нажатий.</translation>
    </message>
    <message>
        <source>A switch. It has no light, but you can press it.</source>
        <translation>Выключатель. Огня у него нет, но нажать его можно.</translation>
    </message>
    <message>
        <source>Locked. It cannot be pressed, but its light counts.</source>
        <translation>Заперта. Нажать клетку нельзя, но её огонь учитывается.</translation>
    </message>
    <message numerus="yes">
        <source>%n hexagon(s)</source>
        <translation>
            <numerusform>%n шестиугольник</numerusform>
            <numerusform>%n шестиугольника</numerusform>
            <numerusform>%n шестиугольников</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n клетка</numerusform>
            <numerusform>%n клетки</numerusform>
            <numerusform>%n клеток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n light(s)</source>
        <translation>
            <numerusform>%n огонь</numerusform>
            <numerusform>%n огня</numerusform>
            <numerusform>%n огней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A ring of %n light(s)</source>
        <translation>
            <numerusform>Кольцо из %n огня</numerusform>
            <numerusform>Кольцо из %n огней</numerusform>
            <numerusform>Кольцо из %n огней</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Walkthrough</name>
    <message>
        <source>The chase from here</source>
        <translation>Прогон из этой позиции</translation>
    </message>
    <message>
        <source>Working out the card</source>
        <translation>Как составить памятку</translation>
    </message>
    <message>
        <source>This is a copy of your board. Each press puts one more light right for good, and what stays wrong at the end is the leftovers.</source>
        <translation>Это копия вашего поля. Каждое нажатие окончательно исправляет ещё один огонь, а те, что в конце останутся неверными, и есть остатки.</translation>
    </message>
    <message>
        <source>Watch an unlit board: a press on the first starting cell, and then a chase. What is left is what that cell does to the leftovers of any board.</source>
        <translation>Посмотрите на погашенное поле: нажатие на первую начальную клетку, а затем прогон. То, что осталось, показывает, как эта клетка меняет остатки любого поля.</translation>
    </message>
    <message>
        <source>Now the second starting cell, and so on for each of the others. When several are pressed, their leftovers add up, and some cancel.</source>
        <translation>Теперь вторая начальная клетка, и так далее для всех остальных. Если нажать несколько, их остатки складываются, а некоторые сокращаются.</translation>
    </message>
    <message>
        <source>For the framed leftover, take a starting cell that changes it, and add others until as many other leftovers cancel as can. That is its line on the card.</source>
        <translation>Для остатка в рамке возьмите начальную клетку, которая его меняет, и добавляйте другие, пока не сократится как можно больше прочих остатков. Это и есть его строка в памятке.</translation>
    </message>
    <message>
        <source>The same for this framed leftover gives the next line.</source>
        <translation>То же самое для этого остатка в рамке даёт следующую строку.</translation>
    </message>
</context>
<context>
    <name>WorkedSolution</name>
    <message>
        <source>Aim for this in every cell: %1.</source>
        <translation>Добивайтесь этого в каждой клетке: %1.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Шаг %1</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n нажатие</numerusform>
            <numerusform>%n нажатия</numerusform>
            <numerusform>%n нажатий</numerusform>
        </translation>
    </message>
    <message>
        <source>What is left to change is exactly what the ringed presses change together.</source>
        <translation>Осталось изменить ровно то, что вместе меняют нажатия, отмеченные кольцами.</translation>
    </message>
    <message>
        <source>Each framed cell misses the goal. Row by row, the press at its arrow is the last that can change it.</source>
        <translation>Каждая клетка в рамке не соответствует цели. Если идти ряд за рядом, нажатие у её стрелки — последнее, которое может её изменить.</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells miss the goal. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>Цели не соответствует нечётное число клеток с крестиками. Любое другое нажатие переключает чётное число клеток с крестиками, поэтому это нажатие есть в каждом плане.</translation>
    </message>
    <message>
        <source>%1 This press adds 1 to that, and every other adds a multiple of %2, so every plan has this press.</source>
        <translation>%1 Это нажатие прибавляет к сумме 1, а любое другое — число, кратное %2, поэтому это нажатие есть в каждом плане.</translation>
    </message>
    <message>
        <source>The best plan so far has this press. It is not proven to be the shortest.</source>
        <translation>Это нажатие есть в лучшем из найденных планов. Не доказано, что он кратчайший.</translation>
    </message>
    <message>
        <source>Of the plans that meet every number, a shortest one has this press.</source>
        <translation>Это нажатие входит в один из кратчайших планов, при которых сходятся все числа.</translation>
    </message>
    <message>
        <source>No starting cell needs a press, and the chase from here comes to the ringed one.</source>
        <translation>Начальные клетки нажимать не нужно, а прогон из этой позиции приводит к клетке с кольцом.</translation>
    </message>
    <message>
        <source>A plain chase would finish the board. So does one after the outlined starting cells.</source>
        <translation>Простой прогон решил бы поле. Решает его и прогон после нажатия обведённых начальных клеток.</translation>
    </message>
    <message>
        <source>A chase would leave these wrong: %1. The outlined starting cells cancel exactly that.</source>
        <translation>После прогона остались бы неверными: %1. Обведённые начальные клетки убирают ровно эти остатки.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>The chase after them comes to the ringed cell.</source>
        <translation>Прогон после них приводит к клетке с кольцом.</translation>
    </message>
</context>
<context>
    <name>Worker</name>
    <message>
        <source>there is not enough memory</source>
        <translation>не хватает памяти</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>неизвестная ошибка</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name: %1</source>
        <translation>Имя: %1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Страница %1 из %2</translation>
    </message>
    <message>
        <source>Worked solution: %1</source>
        <translation>Подробное решение: %1</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>Ответы: %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>Решаемо</translation>
    </message>
    <message>
        <source>A press flips a cell and its four neighbours.</source>
        <translation>Нажатие переключает клетку и четыре соседние.</translation>
    </message>
    <message>
        <source>Ring the cells to press, as few as you can.</source>
        <translation>Обведите клетки, которые нужно нажать: чем меньше, тем лучше.</translation>
    </message>
    <message>
        <source>Par is the fewest presses that will do.</source>
        <translation>Норма — наименьшее достаточное число нажатий.</translation>
    </message>
    <message>
        <source>If a board cannot be solved, say why.</source>
        <translation>Если поле нельзя решить, объясните почему.</translation>
    </message>
    <message>
        <source>A press changes its cell and those that its arrows point to.</source>
        <translation>Нажатие меняет саму клетку и те, на которые указывают её стрелки.</translation>
    </message>
    <message>
        <source>A press on the middle square changes the black ones, given row by row: %1</source>
        <translation>Нажатие на средний квадрат меняет чёрные; они даны ряд за рядом: %1</translation>
    </message>
    <message>
        <source>A cell goes from white to dark to diamond, and back to white.</source>
        <translation>Клетка меняется по кругу: белая, тёмная, ромб и снова белая.</translation>
    </message>
    <message>
        <source>A press adds 1, and after %1 comes 0</source>
        <translation>Нажатие прибавляет 1, а после %1 идёт 0</translation>
    </message>
    <message>
        <source>Press the ringed cells, in any order. Where a board cannot be solved, marks show why.</source>
        <translation>Нажмите клетки с кольцами в любом порядке. Если поле нерешаемо, отметки показывают почему.</translation>
    </message>
    <message>
        <source>No plan was found in time</source>
        <translation>План не удалось найти вовремя</translation>
    </message>
    <message>
        <source>A number says exactly how many presses must reach its light, with no cell pressed twice.</source>
        <translation>Число показывает, сколько ровно нажатий должно достать до его огня, причём ни одну клетку не нажимают дважды.</translation>
    </message>
    <message>
        <source>A small circle is a switch: it has no light, but it can be pressed.</source>
        <translation>Кружок — это выключатель: огня у него нет, но нажать его можно.</translation>
    </message>
    <message>
        <source>A cell with a padlock cannot be pressed.</source>
        <translation>Клетку с замком нажать нельзя.</translation>
    </message>
    <message>
        <source>A press changes its cell and the six around it.</source>
        <translation>Нажатие меняет саму клетку и шесть соседних.</translation>
    </message>
</context>
<context>
    <name>fliptile::AlgebraCard</name>
    <message>
        <source>The algebra</source>
        <translation>Алгебра</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>It could not be worked out: %1.</source>
        <translation>Не удалось вычислить: %1.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Вычисление…</translation>
    </message>
    <message>
        <source>The presses of a quiet pattern together change nothing. Every one is a sum of these:</source>
        <translation>Нажатия тихого узора вместе ничего не меняют. Любой такой узор — сумма некоторых из этих:</translation>
    </message>
    <message>
        <source>Rank %1, nullity %2.</source>
        <translation>Ранг %1, размерность ядра %2.</translation>
    </message>
    <message>
        <source>Every board with this size, goal and rules can be solved.</source>
        <translation>При этом размере, цели и правилах решаемо любое поле.</translation>
    </message>
    <message>
        <source>One board in %1 with this size, goal and rules can be solved.</source>
        <translation>При этом размере, цели и правилах решаемо одно поле из %1.</translation>
    </message>
    <message>
        <source>Listing the shortest plans…</source>
        <translation>Перечисление кратчайших планов…</translation>
    </message>
    <message>
        <source>The shortest plans are listed once one is proven.</source>
        <translation>Кратчайшие планы появятся, когда будет доказана оптимальность одного из них.</translation>
    </message>
    <message>
        <source>Only this plan has the fewest presses:</source>
        <translation>Наименьшее число нажатий только у этого плана:</translation>
    </message>
    <message numerus="yes">
        <source>%n plan(s) have the fewest presses:</source>
        <translation>
            <numerusform>Наименьшее число нажатий у %n плана:</numerusform>
            <numerusform>Наименьшее число нажатий у %n планов:</numerusform>
            <numerusform>Наименьшее число нажатий у %n планов:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %n plan(s) have the fewest presses. These come first:</source>
        <translation>
            <numerusform>Наименьшее число нажатий более чем у %n плана. Вот первые из них:</numerusform>
            <numerusform>Наименьшее число нажатий более чем у %n планов. Вот первые из них:</numerusform>
            <numerusform>Наименьшее число нажатий более чем у %n планов. Вот первые из них:</numerusform>
        </translation>
    </message>
    <message>
        <source>The search for the shortest plans could not be finished, so there may be more than these:</source>
        <translation>Поиск кратчайших планов не удалось завершить, поэтому кроме этих могут быть и другие:</translation>
    </message>
</context>
<context>
    <name>fliptile::Autosave</name>
    <message>
        <source>Another Fliptile is running and did not answer. You can play here, but nothing will be saved.</source>
        <translation>Уже запущена другая копия Fliptile, и она не ответила. Здесь можно играть, но ничего не сохранится.</translation>
    </message>
    <message>
        <source>Could not read %1: %2. You can play on. Fliptile leaves the file as it is, and keeps trying.</source>
        <translation>Не удалось прочитать %1: %2. Можно играть дальше. Fliptile не трогает файл и будет пробовать снова.</translation>
    </message>
    <message>
        <source>Could not save %1: %2. You can play on, and Fliptile will keep trying.</source>
        <translation>Не удалось сохранить %1: %2. Можно играть дальше, а Fliptile будет пробовать снова.</translation>
    </message>
    <message>
        <source>Opening your saved games…</source>
        <translation>Открываются сохранённые игры…</translation>
    </message>
</context>
<context>
    <name>fliptile::BesideGame</name>
    <message>
        <source>Nothing was captured. %1</source>
        <translation>Снимок не сделан. %1</translation>
    </message>
    <message>
        <source>Watching the game</source>
        <translation>Идёт слежение за игрой</translation>
    </message>
    <message>
        <source>Not watching</source>
        <translation>Слежения нет</translation>
    </message>
    <message>
        <source>The board cannot be seen. Uncover it or, if it has moved, capture it again.</source>
        <translation>Поля не видно. Уберите то, что его закрывает, а если оно сдвинулось, снимите его заново.</translation>
    </message>
    <message>
        <source>The board is solved.</source>
        <translation>Поле решено.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Далее: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go</source>
        <translation>
            <numerusform>Осталось %n нажатие</numerusform>
            <numerusform>Осталось %n нажатия</numerusform>
            <numerusform>Осталось %n нажатий</numerusform>
        </translation>
    </message>
    <message>
        <source>That was a slip, so the plan is new.</source>
        <translation>Нажата не та клетка, поэтому план обновлён.</translation>
    </message>
    <message>
        <source>Capture again</source>
        <translation>Снять заново</translation>
    </message>
    <message>
        <source>Learn the rule</source>
        <translation>Изучить правило</translation>
    </message>
    <message>
        <source>Confirm the cells</source>
        <translation>Подтвердить клетки</translation>
    </message>
    <message>
        <source>Skip this press</source>
        <translation>Пропустить нажатие</translation>
    </message>
    <message>
        <source>Keep the rule</source>
        <translation>Оставить правило</translation>
    </message>
    <message>
        <source>Answer…</source>
        <translation>Ответить…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
</context>
<context>
    <name>fliptile::BoardCard</name>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Start from a ring, dials, no corners…</source>
        <translation>Шаблон: кольцо, диски, без углов…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Обратить</translation>
    </message>
    <message>
        <source>Take the board of the game in play</source>
        <translation>Взять поле из текущей игры</translation>
    </message>
    <message>
        <source>A ring of lamps</source>
        <translation>Кольцо из ламп</translation>
    </message>
    <message numerus="yes">
        <source>%n lamp(s)</source>
        <translation>
            <numerusform>%n лампа</numerusform>
            <numerusform>%n лампы</numerusform>
            <numerusform>%n ламп</numerusform>
        </translation>
    </message>
    <message>
        <source>A row of dials with three states</source>
        <translation>Ряд дисков с тремя положениями</translation>
    </message>
    <message>
        <source>A row of dials with four states</source>
        <translation>Ряд дисков с четырьмя положениями</translation>
    </message>
    <message>
        <source>A grid without corners</source>
        <translation>Сетка без углов</translation>
    </message>
    <message>
        <source>The classic 5 × 5</source>
        <translation>Классика 5 × 5</translation>
    </message>
    <message>
        <source>A hexagon of hexagons</source>
        <translation>Шестиугольник из шестиугольников</translation>
    </message>
</context>
<context>
    <name>fliptile::Capturer</name>
    <message>
        <source>The system does not show Fliptile the screen.</source>
        <translation>Система не даёт Fliptile доступа к экрану.</translation>
    </message>
    <message>
        <source>The desktop&apos;s screenshot cannot be read: %1.</source>
        <translation>Не удалось прочитать снимок экрана от рабочего стола: %1.</translation>
    </message>
</context>
<context>
    <name>fliptile::ChoiceRow</name>
    <message>
        <source>More…</source>
        <translation>Ещё…</translation>
    </message>
</context>
<context>
    <name>fliptile::CoachPanel</name>
    <message>
        <source>Pencil marks</source>
        <translation>Пометки карандашом</translation>
    </message>
    <message>
        <source>Rub them all out</source>
        <translation>Стереть все</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Урок: %1</translation>
    </message>
    <message>
        <source>All lessons…</source>
        <translation>Все уроки…</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>К своей игре</translation>
    </message>
    <message>
        <source>Press only what you can prove, and rule out what must not be pressed. Point at a light to see the cells that reach it.</source>
        <translation>Нажимайте только то, что можете доказать, и исключайте то, что нажимать нельзя. Наведите указатель на огонь, чтобы увидеть клетки, которые до него достают.</translation>
    </message>
    <message>
        <source>The small tile in each cell shows what it would become if you pressed every pencilled cell. Pencilling is free.</source>
        <translation>Маленькая плитка в каждой клетке показывает, какой она станет, если нажать все помеченные клетки. Пометки бесплатны.</translation>
    </message>
    <message>
        <source>Your win is kept, and a shorter plan is still to be found. Press another starting cell, chase, and clear the leftovers by the card. Only the dots that stay will count.</source>
        <translation>Победа сохранена, но можно найти план короче. Нажмите другую начальную клетку, сделайте прогон и уберите остатки по памятке. Считаться будут только оставшиеся точки.</translation>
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
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>fliptile::Controls</name>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Press pencilled</source>
        <translation>Нажать пометки</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Show cell</source>
        <translation>Где нажать</translation>
    </message>
    <message>
        <source>Show plan</source>
        <translation>Весь план</translation>
    </message>
    <message>
        <source>Hide plan</source>
        <translation>Скрыть план</translation>
    </message>
    <message>
        <source>More hints cost nothing more</source>
        <translation>Дальше подсказки ничего не стоят</translation>
    </message>
    <message>
        <source>Hide hint</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Объяснить</translation>
    </message>
    <message>
        <source>Show move</source>
        <translation>Показать ход</translation>
    </message>
    <message>
        <source>Show where</source>
        <translation>Показать где</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star</source>
        <translation>С подсказкой победа даст одну звезду</translation>
    </message>
    <message>
        <source>Where to look is free now; more help leaves one star</source>
        <translation>«Показать где» теперь бесплатно; дальше — одна звезда</translation>
    </message>
    <message>
        <source>With more help, a win earns one star</source>
        <translation>Ещё подсказка — и победа даст одну звезду</translation>
    </message>
    <message>
        <source>No hints here: undo to your win, and Review has the plan</source>
        <translation>Подсказок нет: отмените ходы до победы, план — в «Разборе»</translation>
    </message>
    <message>
        <source>In your own game, a hint costs stars</source>
        <translation>В вашей игре подсказка отнимает звёзды</translation>
    </message>
    <message>
        <source>A hint leaves two stars; more help leaves one</source>
        <translation>Подсказка оставит две звезды, дальше — одну</translation>
    </message>
</context>
<context>
    <name>fliptile::DailyCard</name>
    <message>
        <source>Logic</source>
        <translation>Логика</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>норма %1</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>Ещё не решена</translation>
    </message>
    <message>
        <source>A past day earns stars, but no streak.</source>
        <translation>Прошедший день даёт звёзды, но не серию.</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n нажатие</numerusform>
            <numerusform>%n нажатия</numerusform>
            <numerusform>%n нажатий</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Finish it today, and it counts for the streak.</source>
        <translation>Решите её сегодня, и она войдёт в серию.</translation>
    </message>
</context>
<context>
    <name>fliptile::DailyPage</name>
    <message>
        <source>Daily puzzle</source>
        <translation>Задача дня</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n day(s)</source>
        <translation>
            <numerusform>Рекорд: %n день</numerusform>
            <numerusform>Рекорд: %n дня</numerusform>
            <numerusform>Рекорд: %n дней</numerusform>
        </translation>
    </message>
    <message>
        <source>‹ Earlier</source>
        <translation>‹ Раньше</translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation>Позже ›</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>a month, as QLocale writes it</comment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a day, as QLocale writes it</comment>
        <translation>dddd, d MMMM</translation>
    </message>
    <message>
        <source>Either puzzle, solved on its own day, extends the streak.</source>
        <translation>Любая из двух задач, решённая в свой день, продлевает серию.</translation>
    </message>
</context>
<context>
    <name>fliptile::Dealer</name>
    <message>
        <source>No puzzle could be made: %1.</source>
        <translation>Не удалось создать задачу: %1.</translation>
    </message>
</context>
<context>
    <name>fliptile::FileWriter</name>
    <message>
        <source>Could not write %1: %2</source>
        <translation>Не удалось записать %1: %2</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Запись %1…</translation>
    </message>
</context>
<context>
    <name>fliptile::ForPackCard</name>
    <message>
        <source>For your pack</source>
        <translation>Для вашего набора</translation>
    </message>
    <message>
        <source>“%1” has this puzzle.</source>
        <translation>Эта задача есть в наборе «%1».</translation>
    </message>
    <message>
        <source>“%1” does not have this puzzle yet.</source>
        <translation>Этой задачи ещё нет в наборе «%1».</translation>
    </message>
    <message>
        <source>Replace puzzle %1</source>
        <translation>Заменить задачу %1</translation>
    </message>
    <message>
        <source>Add as puzzle %1</source>
        <translation>Добавить как задачу %1</translation>
    </message>
    <message>
        <source>Back to the pack</source>
        <translation>Назад к набору</translation>
    </message>
</context>
<context>
    <name>fliptile::FreePlayPage</name>
    <message>
        <source>Free play</source>
        <translation>Своя игра</translation>
    </message>
    <message>
        <source>Choose a preset, or any size and rules. Every puzzle can be solved.</source>
        <translation>Выберите готовый вариант или любые размер и правила. Каждая задача решаема.</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Разминка</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Испытание</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Марафон</translation>
    </message>
    <message>
        <source>Wrapped</source>
        <translation>Склейка</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>Три цвета</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Дыры</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Образец</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>Ваши настройки</translation>
    </message>
    <message>
        <source>The same choices and seed give everyone the same puzzle.</source>
        <translation>Одинаковые настройки и сид дают всем одну и ту же задачу.</translation>
    </message>
    <message>
        <source>Use a seed…</source>
        <translation>Задать сид…</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Сид</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Просмотр</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Другая</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1.</source>
        <translation>Сид — это целое число от 0 до %1.</translation>
    </message>
    <message>
        <source>Easy logic</source>
        <translation>Лёгкая логика</translation>
    </message>
    <message>
        <source>Medium logic</source>
        <translation>Средняя логика</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>Трудная логика</translation>
    </message>
    <message>
        <source>Hexagon logic</source>
        <translation>Логика на сотах</translation>
    </message>
    <message>
        <source>Ring of lights</source>
        <translation>Кольцо огней</translation>
    </message>
</context>
<context>
    <name>fliptile::GamesChart</name>
    <message>
        <source>%1 against par %2</source>
        <translation>%1 при норме %2</translation>
    </message>
    <message>
        <source>par</source>
        <translation>норма</translation>
    </message>
    <message>
        <source>2 × par</source>
        <translation>2 × норма</translation>
    </message>
    <message>
        <source>3 × par or more</source>
        <translation>3 × норма и выше</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 — %2</translation>
    </message>
</context>
<context>
    <name>fliptile::GenerateDialog</name>
    <message>
        <source>Add generated puzzles</source>
        <translation>Создание задач для набора</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Сколько</translation>
    </message>
    <message>
        <source>No puzzle could be made: %1.</source>
        <translation>Не удалось создать задачу: %1.</translation>
    </message>
</context>
<context>
    <name>fliptile::GoalCard</name>
    <message>
        <source>What must they all become?</source>
        <translation>Какими они все должны стать?</translation>
    </message>
    <message>
        <source>2  %1</source>
        <translation>2  %1</translation>
    </message>
    <message>
        <source>Click them in the order of the presses:</source>
        <translation>Щёлкните по ним в порядке смены при нажатиях:</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>Уравнять</translation>
    </message>
</context>
<context>
    <name>fliptile::Header</name>
    <message>
        <source>Practice board: nothing here counts</source>
        <translation>Учебное поле: здесь ничего не засчитывается</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>Нажатия</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Норма</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Рекорд</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>One answer, and no guess is needed</source>
        <translation>Ответ один, и гадать не нужно</translation>
    </message>
</context>
<context>
    <name>fliptile::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Погасите поле</translation>
    </message>
    <message>
        <source>Pressing a cell flips it and the cells above, below, left and right of it. Leave no cell lit, in as few presses as you can.</source>
        <translation>Нажатие на клетку переключает её и клетки сверху, снизу, слева и справа. Погасите все клетки за как можно меньшее число нажатий.</translation>
    </message>
    <message>
        <source>Par and stars</source>
        <translation>Норма и звёзды</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Если вы застряли</translation>
    </message>
    <message>
        <source>Hint goes from a nudge to the next cell, with the reason for it, and then to the whole plan. The lessons, the method card and pencil marks are always free.</source>
        <translation>«Подсказка» сначала даёт намёк, затем показывает следующую клетку с объяснением, а потом и весь план. Уроки, памятка и пометки карандашом всегда бесплатны.</translation>
    </message>
    <message>
        <source>Nothing is lost</source>
        <translation>Ничто не пропадёт</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, by ten cells</source>
        <translation>Двигать курсор; с Ctrl — на десять клеток</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Пробел, Enter</translation>
    </message>
    <message>
        <source>Press the cell</source>
        <translation>Нажать клетку</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Правая кнопка</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Колёсико</translation>
    </message>
    <message>
        <source>Zoom a large board</source>
        <translation>Менять масштаб большого поля</translation>
    </message>
    <message>
        <source>Drag, Shift+arrows</source>
        <translation>Перетаскивание, Shift+стрелки</translation>
    </message>
    <message>
        <source>Pan a zoomed board</source>
        <translation>Сдвигать увеличенное поле</translation>
    </message>
    <message>
        <source>About Fliptile</source>
        <translation>О программе Fliptile</translation>
    </message>
    <message>
        <source>Fliptile %1</source>
        <translation>Fliptile %1</translation>
    </message>
    <message>
        <source>Lights Out, with hints that are proven optimal.</source>
        <translation>Lights Out с подсказками, оптимальность которых доказана.</translation>
    </message>
    <message>
        <source>Logic puzzles</source>
        <translation>Логические задачи</translation>
    </message>
    <message>
        <source>A board with numbers, switches or locks is reasoned out, with no guess. Exactly so many presses must reach a number. Press what you can prove, and rule out with a right click what must not be pressed. A win earns three stars with no hint, two if hints only showed where to look, and otherwise one.</source>
        <translation>Поле с числами, выключателями или замками решается рассуждением, без угадывания. До числа должно достать ровно столько нажатий. Нажимайте то, что можете доказать, и исключайте правым щелчком то, что нажимать нельзя. Победа без подсказок даёт три звезды; если подсказки лишь показывали, куда смотреть, — две, а иначе одну.</translation>
    </message>
    <message>
        <source>The game is saved as you play, and Undo takes a move back at no cost. Recent has every game that you have begun, and all your drawings and packs.</source>
        <translation>Игра сохраняется по ходу дела, а «Отменить» возвращает ход без потерь. На странице «Недавнее» есть все начатые игры и все ваши рисунки и наборы.</translation>
    </message>
    <message>
        <source>Pencil the cell; in a logic puzzle, rule it out, or drag over several</source>
        <translation>Пометить клетку; в логической задаче — исключить её или, проведя, сразу несколько</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Средняя кнопка</translation>
    </message>
    <message>
        <source>Rule out all that reaches a 0</source>
        <translation>Исключить всё, что достаёт до 0</translation>
    </message>
    <message>
        <source>Par is the fewest presses that can solve the puzzle. A dot marks each cell that you have pressed, and only the dots count, so trying things out costs nothing. A win earns one star with help, two without, and three at par without.</source>
        <translation>Норма — наименьшее число нажатий, которым можно решить задачу. Каждая нажатая клетка отмечена точкой, и считаются только точки, так что пробы ничего не стоят. Победа с помощью даёт одну звезду, без помощи — две, а без помощи и в норму — три.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1, Highway and SDL. The levels and the translations were written by a language model.</source>
        <translation>Свободная программа под лицензией MIT, созданная с помощью Qt %1, Highway и SDL. Уровни и переводы написаны языковой моделью.</translation>
    </message>
</context>
<context>
    <name>fliptile::HintCard</name>
    <message>
        <source>Ask again to see the next cell, and why.</source>
        <translation>Спросите ещё раз, чтобы увидеть следующую клетку и объяснение.</translation>
    </message>
    <message>
        <source>This is the best plan so far. It is not proven to be the shortest.</source>
        <translation>Это лучший из найденных планов. Не доказано, что он кратчайший.</translation>
    </message>
    <message>
        <source>Watch the chase</source>
        <translation>Посмотреть прогон</translation>
    </message>
    <message>
        <source>This plan turns every cell to the same colour: %1.</source>
        <translation>Этот план приводит все клетки к одному цвету: %1.</translation>
    </message>
    <message>
        <source>This plan leaves every cell unlit.</source>
        <translation>Этот план гасит все клетки.</translation>
    </message>
    <message>
        <source>This plan leaves every cell lit.</source>
        <translation>Этот план зажигает все клетки.</translation>
    </message>
    <message>
        <source>The cells that still have to change are exactly the outlined shape of this press.</source>
        <translation>Клетки, которые осталось изменить, — это в точности обведённая фигура этого нажатия.</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) finish this board. What each one changes is outlined, and this is one of them.</source>
        <translation>
            <numerusform>До решения — %n нажатие. Обведено то, что меняет каждое нажатие, и это — одно из них.</numerusform>
            <numerusform>До решения — %n нажатия. Обведено то, что меняет каждое нажатие, и это — одно из них.</numerusform>
            <numerusform>До решения — %n нажатий. Обведено то, что меняет каждое нажатие, и это — одно из них.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shapes overlap on the hatched cells, which change more than once.</source>
        <translation>На заштрихованных клетках фигуры накладываются, и эти клетки меняются больше одного раза.</translation>
    </message>
    <message>
        <source>The plan that has been found presses this cell.</source>
        <translation>В найденном плане эта клетка нажимается.</translation>
    </message>
    <message>
        <source>%1 This press adds 1 to that, and every other adds a multiple of %2, so every plan has this press.</source>
        <translation>%1 Это нажатие прибавляет к сумме 1, а любое другое — число, кратное %2, поэтому это нажатие есть в каждом плане.</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells differ from the target. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>От образца отличается нечётное число клеток с крестиками. Любое другое нажатие переключает чётное число клеток с крестиками, поэтому это нажатие есть в каждом плане.</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells are lit. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>Горит нечётное число клеток с крестиками. Любое другое нажатие переключает чётное число клеток с крестиками, поэтому это нажатие есть в каждом плане.</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells are unlit. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>Не горит нечётное число клеток с крестиками. Любое другое нажатие переключает чётное число клеток с крестиками, поэтому это нажатие есть в каждом плане.</translation>
    </message>
    <message>
        <source>This puzzle cannot be reasoned out a few clues at a time. A shortest way to finish it has this press.</source>
        <translation>Эту задачу не решить, рассматривая лишь по нескольку условий за раз. Это нажатие входит в один из кратчайших путей к решению.</translation>
    </message>
    <message>
        <source>That takes your earlier press there back.</source>
        <translation>Это отменит ваше прежнее нажатие на эту клетку.</translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation>Почему %1?</translation>
    </message>
    <message>
        <source>Press the ringed cells, in any order.</source>
        <translation>Нажмите клетки с кольцами в любом порядке.</translation>
    </message>
    <message>
        <source>Working out the hint…</source>
        <translation>Вычисление подсказки…</translation>
    </message>
    <message>
        <source>Framed: %1</source>
        <translation>В рамке: %1</translation>
    </message>
    <message>
        <source>Crossed: %1</source>
        <translation>С крестиками: %1</translation>
    </message>
    <message>
        <source>Leftovers: %1</source>
        <translation>Остатки: %1</translation>
    </message>
    <message numerus="yes">
        <source>Do not chase yet. The plan first presses %n of the framed starting cells.</source>
        <translation>
            <numerusform>Не спешите с прогоном. По плану сначала нужно нажать %n из начальных клеток в рамках.</numerusform>
            <numerusform>Не спешите с прогоном. По плану сначала нужно нажать %n из начальных клеток в рамках.</numerusform>
            <numerusform>Не спешите с прогоном. По плану сначала нужно нажать %n из начальных клеток в рамках.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing that comes earlier in the chase needs a press. Which is the last press that can change the framed cell?</source>
        <translation>Всё, что идёт в прогоне раньше, нажатий не требует. Какое нажатие — последнее, которое может изменить клетку в рамке?</translation>
    </message>
    <message>
        <source>Look at the crossed cells. They alone prove one press.</source>
        <translation>Посмотрите на клетки с крестиками. Их достаточно, чтобы доказать одно нажатие.</translation>
    </message>
    <message>
        <source>Look at each light with a letter, and at the cells that can change it. That alone proves one press.</source>
        <translation>Посмотрите на каждый огонь с буквой и на клетки, которые могут его изменить. Этого достаточно, чтобы доказать одно нажатие.</translation>
    </message>
    <message>
        <source>One of them changes the framed cell. Whose shape is that a part of?</source>
        <translation>Одно из нажатий меняет клетку в рамке. В чью фигуру она входит?</translation>
    </message>
    <message>
        <source>The framed cell still differs from the target.</source>
        <translation>Клетка в рамке всё ещё отличается от образца.</translation>
    </message>
    <message>
        <source>The framed cell does not show the goal&apos;s number yet.</source>
        <translation>В клетке с рамкой пока не то число, которого требует цель.</translation>
    </message>
    <message>
        <source>The framed cell is still unlit.</source>
        <translation>Клетка в рамке всё ещё не горит.</translation>
    </message>
    <message>
        <source>The framed cell is still lit.</source>
        <translation>Клетка в рамке всё ещё горит.</translation>
    </message>
    <message>
        <source>The framed cell is still a diamond.</source>
        <translation>Клетка в рамке всё ещё ромб.</translation>
    </message>
    <message>
        <source>Taking the cells in order, this press is the last that can change it.</source>
        <translation>Если идти по клеткам по порядку, это нажатие — последнее, которое может её изменить.</translation>
    </message>
    <message>
        <source>In the order of the method&apos;s chase, this press is the last that can change it.</source>
        <translation>Если идти в порядке прогона из памятки, это нажатие — последнее, которое может её изменить.</translation>
    </message>
    <message>
        <source>Working down row by row, this press is the last that can change it.</source>
        <translation>Если идти вниз ряд за рядом, это нажатие — последнее, которое может её изменить.</translation>
    </message>
    <message>
        <source>Working sideways column by column, this press is the last that can change it.</source>
        <translation>Если идти вбок столбец за столбцом, это нажатие — последнее, которое может её изменить.</translation>
    </message>
    <message>
        <source>A plain chase would finish the board. So does one after the framed starting cells.</source>
        <translation>Простой прогон решил бы поле. Решает его и прогон после нажатия начальных клеток в рамках.</translation>
    </message>
    <message>
        <source>A chase from here would end in leftovers. Pressing the framed starting cells first cancels exactly those.</source>
        <translation>Прогон из этой позиции закончился бы остатками. Если сначала нажать начальные клетки в рамках, сократятся ровно эти остатки.</translation>
    </message>
    <message>
        <source>The card&apos;s start works too: it takes %1 presses, and this one %2.</source>
        <translation>Начало из памятки тоже подходит: с ним нажатий будет %1, а с этим — %2.</translation>
    </message>
    <message>
        <source>leftovers, and their start</source>
        <translation>остатки и их начальные клетки</translation>
    </message>
    <message>
        <source>leftovers of a chase</source>
        <translation>остатки прогона</translation>
    </message>
    <message>
        <source>Each press of the plan leaves its shape on the board. The outlined one is the least hidden by the others.</source>
        <translation>Каждое нажатие плана оставляет на поле свою фигуру. Обведённая меньше всех скрыта остальными.</translation>
    </message>
    <message>
        <source>Starts that work: %1. None gives a shorter plan.</source>
        <translation>Подходящих начал: %1, и ни одно не даёт плана короче.</translation>
    </message>
</context>
<context>
    <name>fliptile::Importer</name>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Чтение %1…</translation>
    </message>
    <message>
        <source>The clipboard holds no text, picture or file to read a board from.</source>
        <translation>В буфере обмена нет текста, изображения или файла, из которых можно прочитать поле.</translation>
    </message>
    <message>
        <source>Could not read the picture: %1</source>
        <translation>Не удалось прочитать изображение: %1</translation>
    </message>
    <message>
        <source>Could not open %1: %2</source>
        <translation>Не удалось открыть %1: %2</translation>
    </message>
    <message>
        <source>Could not read a board from the text: %1</source>
        <translation>Не удалось прочитать поле из текста: %1</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Текст</translation>
    </message>
</context>
<context>
    <name>fliptile::Legend</name>
    <message>
        <source>unlit</source>
        <translation>не горит</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>горит</translation>
    </message>
    <message>
        <source>unlit  →</source>
        <translation>не горит  →</translation>
    </message>
    <message>
        <source>lit  →</source>
        <translation>горит  →</translation>
    </message>
    <message>
        <source>diamond  →  unlit</source>
        <translation>ромб  →  не горит</translation>
    </message>
    <message>
        <source>A press adds 1, and after %1 comes 0</source>
        <translation>Нажатие прибавляет 1, а после %1 идёт 0</translation>
    </message>
</context>
<context>
    <name>fliptile::LessonCard</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>That is the whole lesson. Your own game is as you left it.</source>
        <translation>Вот и весь урок. Ваша игра осталась такой, какой вы её оставили.</translation>
    </message>
    <message>
        <source>The framed cell is not one that this step asks for. Choose Undo: it costs nothing.</source>
        <translation>Клетка в рамке не из тех, что нужны на этом шаге. Выберите «Отменить»: это ничего не стоит.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Close lesson</source>
        <translation>Закрыть урок</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>К своей игре</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Объяснить</translation>
    </message>
    <message>
        <source>That move does not fit the clues. Choose Undo: it costs nothing.</source>
        <translation>Этот ход не согласуется с условиями. Выберите «Отменить»: это ничего не стоит.</translation>
    </message>
</context>
<context>
    <name>fliptile::LevelsPage</name>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>%1, %2 of %3 stars</source>
        <translation>%1, звёзд: %2 из %3</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Главы</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 of %2 stars. Choose any level.</source>
        <translation>Звёзд: %1 из %2. Выбирайте любой уровень.</translation>
    </message>
    <message>
        <source>The Packs page has more levels, with %1 of %2 stars.</source>
        <translation>На странице «Наборы» есть ещё уровни, звёзд там: %1 из %2.</translation>
    </message>
</context>
<context>
    <name>fliptile::LightsCard</name>
    <message>
        <source>1  The lights</source>
        <translation>1  Огни</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Сначала</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>How many states a light has</source>
        <translation>Сколько состояний у огня</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Углы</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Confirm the cells</source>
        <translation>Подтвердить клетки</translation>
    </message>
    <message>
        <source>The reading is unsure. Check every cell.</source>
        <translation>Распознано неуверенно. Проверьте каждую клетку.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) could be read either way.</source>
        <translation>
            <numerusform>%n клетка распознана неоднозначно.</numerusform>
            <numerusform>%n клетки распознаны неоднозначно.</numerusform>
            <numerusform>%n клеток распознано неоднозначно.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n light(s), placed by you. How many states has each?</source>
        <translation>
            <numerusform>Вы поставили %n огонь. Сколько состояний у одного огня?</numerusform>
            <numerusform>Вы поставили %n огня. Сколько состояний у каждого?</numerusform>
            <numerusform>Вы поставили %n огней. Сколько состояний у каждого?</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as the last picture was. Click a cell that is wrong.</source>
        <translation>Прочитано так же, как прошлый снимок. Если клетка неверна, щёлкните по ней.</translation>
    </message>
    <message numerus="yes">
        <source>%n hexagon(s). Click one that is wrong.</source>
        <translation>
            <numerusform>%n шестиугольник. Щёлкните по неверным.</numerusform>
            <numerusform>%n шестиугольника. Щёлкните по неверным.</numerusform>
            <numerusform>%n шестиугольников. Щёлкните по неверным.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s). Click one that is wrong.</source>
        <translation>
            <numerusform>%n клетка. Щёлкните по неверным.</numerusform>
            <numerusform>%n клетки. Щёлкните по неверным.</numerusform>
            <numerusform>%n клеток. Щёлкните по неверным.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::LinksCard</name>
    <message>
        <source>Done with this cell</source>
        <translation>Клетка готова</translation>
    </message>
    <message>
        <source>Unlink it</source>
        <translation>Убрать её связи</translation>
    </message>
    <message>
        <source>Unlink every cell</source>
        <translation>Убрать все связи</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Связи</translation>
    </message>
    <message>
        <source>Press a switch in the other game, and see what changes. Then choose that cell here.</source>
        <translation>Нажмите выключатель в другой игре и посмотрите, что изменится. Затем выберите эту клетку здесь.</translation>
    </message>
    <message>
        <source>Click each cell that its press changes, itself included. A second click takes the link away.</source>
        <translation>Щёлкните по каждой клетке, которую меняет её нажатие, включая её саму. Повторный щелчок убирает связь.</translation>
    </message>
    <message>
        <source>Click each cell that its press changes, itself included, once for each step that it moves.</source>
        <translation>Щёлкните по каждой клетке, которую меняет её нажатие, включая её саму, по разу на каждый шаг сдвига.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>What %1 changes</source>
        <translation>Что меняет %1</translation>
    </message>
</context>
<context>
    <name>fliptile::MainWindow</name>
    <message>
        <source>Quit without saving?</source>
        <translation>Выйти без сохранения?</translation>
    </message>
    <message>
        <source>Your latest play could not be saved. If you quit now, it is lost.</source>
        <translation>Не удалось сохранить ваши последние ходы. Если выйти сейчас, они пропадут.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Всё равно выйти</translation>
    </message>
    <message>
        <source>A worksheet is still being made. If you quit now, it is not finished.</source>
        <translation>Лист заданий ещё создаётся. Если выйти сейчас, он не будет закончен.</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>Звук включён</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>Звук выключен</translation>
    </message>
</context>
<context>
    <name>fliptile::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>Recent &amp;files</source>
        <translation>Недавние &amp;файлы</translation>
    </message>
    <message>
        <source>&amp;Export and print</source>
        <translation>&amp;Экспорт и печать</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Move the cursor</source>
        <translation>Передвинуть к&amp;урсор</translation>
    </message>
    <message>
        <source>H&amp;ints</source>
        <translation>П&amp;одсказки</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Недавних файлов нет</translation>
    </message>
    <message>
        <source>&amp;Clear the list</source>
        <translation>&amp;Очистить список</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>&amp;Как в системе</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Светлая</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Тёмная</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>&amp;Высокий контраст</translation>
    </message>
</context>
<context>
    <name>fliptile::MethodCard</name>
    <message>
        <source>Method for %1</source>
        <translation>Памятка для %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>always free</source>
        <translation>бесплатно</translation>
    </message>
    <message>
        <source>How to work this out</source>
        <translation>Как это вывести</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Памятка</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Show the method</source>
        <translation>Показать памятку</translation>
    </message>
    <message>
        <source>Hide the method</source>
        <translation>Скрыть памятку</translation>
    </message>
    <message>
        <source>▶ %1</source>
        <comment>a line of the card that is needed now</comment>
        <translation>▶ %1</translation>
    </message>
    <message>
        <source>Point at each leftover to see its line.</source>
        <translation>Наведите указатель на остаток, чтобы увидеть его строку.</translation>
    </message>
    <message>
        <source>Take it off the board</source>
        <translation>Убрать с поля</translation>
    </message>
    <message>
        <source>Show it on the board</source>
        <translation>Показать на поле</translation>
    </message>
    <message>
        <source>The starting cells are framed, and the lights are numbered in the order of the chase.</source>
        <translation>Начальные клетки взяты в рамки, а огни пронумерованы в порядке прогона.</translation>
    </message>
    <message>
        <source>Next light: %1. Its press: %2.</source>
        <translation>Следующий огонь: %1. Его нажатие: %2.</translation>
    </message>
    <message>
        <source>The chase is over.</source>
        <translation>Прогон окончен.</translation>
    </message>
</context>
<context>
    <name>fliptile::NoPlanCard</name>
    <message>
        <source>Show the plan</source>
        <translation>Показать план</translation>
    </message>
    <message>
        <source>What would work…</source>
        <translation>Что подойдёт…</translation>
    </message>
    <message>
        <source>This is the board of “%1”. Seeing its plan counts as help.</source>
        <translation>Это поле задачи «%1». Просмотр её плана считается помощью.</translation>
    </message>
    <message>
        <source>It cannot be solved like this. Trying other rules and goals…</source>
        <translation>Так его не решить. Проверка других правил и целей…</translation>
    </message>
    <message>
        <source>No named rule or goal solves it. Check the cells, or learn the rule.</source>
        <translation>Оно не решается ни при одном из известных правил и целей. Проверьте клетки или изучите правило.</translation>
    </message>
    <message>
        <source>It cannot be solved like this, but it can under another rule or goal.</source>
        <translation>Так его не решить, но при другом правиле или другой цели — можно.</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Цель: %1</translation>
    </message>
</context>
<context>
    <name>fliptile::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>fliptile::OfferCard</name>
    <message>
        <source>Where is the board?</source>
        <translation>Где поле?</translation>
    </message>
    <message>
        <source>This does not look like the game whose rule is being learnt.</source>
        <translation>Это не похоже на игру, правило которой сейчас изучается.</translation>
    </message>
    <message>
        <source>No grid was found.</source>
        <translation>Сетка не найдена.</translation>
    </message>
    <message>
        <source>There is more than one grid.</source>
        <translation>Сеток несколько.</translation>
    </message>
    <message>
        <source>What is framed may be no board at all.</source>
        <translation>Возможно, в рамке вовсе не поле.</translation>
    </message>
    <message>
        <source>Nothing that you had entered has changed.</source>
        <translation>Всё, что вы ввели раньше, осталось как было.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>hexagons</source>
        <translation>шестиугольники</translation>
    </message>
    <message>
        <source>Keep my grid</source>
        <translation>Оставить мою сетку</translation>
    </message>
    <message>
        <source>Keep my lights</source>
        <translation>Оставить мои огни</translation>
    </message>
    <message>
        <source>Place a grid</source>
        <translation>Наложить сетку</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>fliptile::PackCard</name>
    <message>
        <source>Goal for all</source>
        <translation>Цель для всех</translation>
    </message>
    <message>
        <source>Lit symbol</source>
        <translation>Символ горящей</translation>
    </message>
    <message>
        <source>The pack&apos;s title</source>
        <translation>Название набора</translation>
    </message>
    <message>
        <source>Add puzzles…</source>
        <translation>Добавить…</translation>
    </message>
    <message>
        <source>Draw one</source>
        <translation>Нарисовать</translation>
    </message>
    <message>
        <source>Generate some…</source>
        <translation>Сгенерировать…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Ещё…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Копия</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Раньше</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Позже</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>This pack has no puzzles yet. Draw some, or have them generated.</source>
        <translation>В этом наборе пока нет задач. Нарисуйте их или сгенерируйте.</translation>
    </message>
    <message numerus="yes">
        <source>Those choices gave only %n puzzle(s) that the pack did not have.</source>
        <translation>
            <numerusform>Эти настройки дали только %n задачу, которой не было в наборе.</numerusform>
            <numerusform>Эти настройки дали только %n задачи, которых не было в наборе.</numerusform>
            <numerusform>Эти настройки дали только %n задач, которых не было в наборе.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each puzzle&apos;s own</source>
        <translation>У каждой своя</translation>
    </message>
    <message>
        <source>None of the file&apos;s symbols</source>
        <translation>Ни один из символов файла</translation>
    </message>
    <message>
        <source>Kept here. Save makes a file of it, to share.</source>
        <translation>Хранится здесь. «Сохранить» создаст файл, которым можно поделиться.</translation>
    </message>
    <message>
        <source>Your changes are kept here, and are not yet in %1.</source>
        <translation>Ваши изменения хранятся здесь и ещё не записаны в %1.</translation>
    </message>
    <message>
        <source>As in %1.</source>
        <translation>Как в файле %1.</translation>
    </message>
    <message>
        <source>Delete the pack</source>
        <translation>Удалить набор</translation>
    </message>
    <message>
        <source>Deleted. The Recent page can bring it back.</source>
        <translation>Удалено. Вернуть можно на странице «Недавнее».</translation>
    </message>
    <message>
        <source>Make a copy to change</source>
        <translation>Создать копию для правки</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (копия)</translation>
    </message>
    <message>
        <source>Comes with the game. Play it after the chapter “%1”.</source>
        <translation>Входит в игру. Проходите его после главы «%1».</translation>
    </message>
</context>
<context>
    <name>fliptile::PacksPage</name>
    <message>
        <source>Packs</source>
        <translation>Наборы</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Новый набор</translation>
    </message>
    <message>
        <source>My puzzles</source>
        <translation>Мои задачи</translation>
    </message>
    <message>
        <source>Packs that come with the game, and those that you have opened or made. You can also drop a file or some text on the window.</source>
        <translation>Наборы, входящие в игру, и те, что вы открыли или создали. Можно также перетащить в окно файл или текст.</translation>
    </message>
</context>
<context>
    <name>fliptile::PictureBoard</name>
    <message>
        <source>Your picture, with no lights yet. The arrow keys move a crosshair, and Space places a light</source>
        <translation>Ваш снимок, пока без огней. Стрелки двигают перекрестие, а пробел ставит огонь</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>состояние %1</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>под вопросом</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>изменилась</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>Верхний левый угол</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>Верхний правый угол</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>Нижний правый угол</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>Нижний левый угол</translation>
    </message>
    <message>
        <source>%1% across, %2% down</source>
        <translation>%1% слева, %2% сверху</translation>
    </message>
</context>
<context>
    <name>fliptile::PictureTools</name>
    <message>
        <source>Drag the corners to the board&apos;s, and set its size. The arrow keys move a corner, and Space takes the next.</source>
        <translation>Перетащите углы к углам поля и задайте его размер. Стрелки двигают угол, а пробел выбирает следующий.</translation>
    </message>
    <message>
        <source>Place lights</source>
        <translation>Расставить огни</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>По шагам</translation>
    </message>
    <message>
        <source>Keep on top</source>
        <translation>Поверх окон</translation>
    </message>
    <message>
        <source>Capture from the screen</source>
        <translation>Снять с экрана</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Снять</translation>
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
        <translation>Нажмите в любом порядке: %1</translation>
    </message>
</context>
<context>
    <name>fliptile::PlanStrip</name>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n нажатие</numerusform>
            <numerusform>%n нажатия</numerusform>
            <numerusform>%n нажатий</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>%1–%2 of %3</source>
        <translation>%1–%2 из %3</translation>
    </message>
</context>
<context>
    <name>fliptile::PlayPage</name>
    <message>
        <source>Back in the previous game. Redo returns.</source>
        <translation>Вы снова в прошлой игре. «Повторить» вернёт обратно.</translation>
    </message>
    <message>
        <source>&amp;Before: %1</source>
        <translation>&amp;Вернуться: %1</translation>
    </message>
    <message>
        <source>This board is only to watch. The lesson&apos;s buttons lead on.</source>
        <translation>Это поле только для просмотра. Дальше ведут кнопки урока.</translation>
    </message>
    <message>
        <source>That is a hole: there is no cell to press.</source>
        <translation>Это дыра: здесь нет клетки, которую можно нажать.</translation>
    </message>
    <message>
        <source>That cell cannot be pressed.</source>
        <translation>Эту клетку нажать нельзя.</translation>
    </message>
    <message>
        <source>Copied the result</source>
        <translation>Результат скопирован</translation>
    </message>
</context>
<context>
    <name>fliptile::PlaybackBar</name>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 в секунду</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
</context>
<context>
    <name>fliptile::PortalShot</name>
    <message>
        <source>The desktop&apos;s screenshot portal does not answer.</source>
        <translation>Портал снимков экрана рабочего стола не отвечает.</translation>
    </message>
    <message>
        <source>The desktop gave no screenshot.</source>
        <translation>Рабочий стол не передал снимок экрана.</translation>
    </message>
</context>
<context>
    <name>fliptile::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Прогресс</translation>
    </message>
    <message>
        <source>Levels solved: %1 of %2</source>
        <translation>Решено уровней: %1 из %2</translation>
    </message>
    <message>
        <source>Daily puzzles solved: %1</source>
        <translation>Решено задач дня: %1</translation>
    </message>
    <message numerus="yes">
        <source>Best streak: %n day(s)</source>
        <translation>
            <numerusform>Лучшая серия: %n день</numerusform>
            <numerusform>Лучшая серия: %n дня</numerusform>
            <numerusform>Лучшая серия: %n дней</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars by chapter</source>
        <translation>Звёзды по главам</translation>
    </message>
    <message>
        <source>Games against par</source>
        <translation>Игры и норма</translation>
    </message>
    <message>
        <source>Your latest wins. Lower is better, and a hollow bar had help.</source>
        <translation>Ваши последние победы. Чем ниже, тем лучше; пустой столбик — победа с подсказками.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Size or level</source>
        <translation>Размер или уровень</translation>
    </message>
    <message>
        <source>Best win</source>
        <translation>Лучшая победа</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Лучшее время</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n нажатие</numerusform>
            <numerusform>%n нажатия</numerusform>
            <numerusform>%n нажатий</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, par %2</source>
        <translation>%1, норма %2</translation>
    </message>
    <message>
        <source>%1 (with help)</source>
        <translation>%1 (с подсказками)</translation>
    </message>
    <message>
        <source>Reset the statistics</source>
        <translation>Сброс статистики</translation>
    </message>
    <message>
        <source>Forget every record, and the chart? Your stars and your streak stay.</source>
        <translation>Забыть все рекорды и диаграмму? Звёзды и серия останутся.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Сбросить…</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудно</translation>
    </message>
    <message>
        <source>Exact par</source>
        <translation>Точная норма</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Задача дня</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Any difficulty</source>
        <translation>Любая сложность</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Дыры</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Образец</translation>
    </message>
    <message>
        <source>Techniques met: %1 of %2</source>
        <translation>Встречено приёмов: %1 из %2</translation>
    </message>
    <message>
        <source>Win a logic puzzle, and the techniques that it takes will be here.</source>
        <translation>Решите логическую задачу, и здесь появятся приёмы, которые для неё нужны.</translation>
    </message>
    <message>
        <source>Choose one to practise it.</source>
        <translation>Выберите приём, чтобы его отработать.</translation>
    </message>
    <message>
        <source>Each classic game that you win will be a bar here.</source>
        <translation>Каждая победа в классической игре появится здесь столбиком.</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решено</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Логика</translation>
    </message>
</context>
<context>
    <name>fliptile::PuzzleGallery</name>
    <message>
        <source>Unsolvable</source>
        <translation>Нерешаемо</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Норма %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
</context>
<context>
    <name>fliptile::Rail</name>
    <message>
        <source>Today&apos;s puzzle is waiting</source>
        <translation>Вас ждёт задача дня</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the page</comment>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>На день</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Своя игра</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Решатель</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Наборы</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Прогресс</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Недавнее</translation>
    </message>
</context>
<context>
    <name>fliptile::ReadingsDialog</name>
    <message>
        <source>What was understood</source>
        <translation>Что удалось понять</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>The text, with its cells marked</source>
        <translation>Текст с выделенными клетками</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Варианты прочтения</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>Lit symbol</source>
        <translation>Символ горящей</translation>
    </message>
    <message>
        <source>%1 was read like this. The cells are marked, and what was left out is struck through.</source>
        <translation>%1 прочитан так. Клетки выделены, а пропущенное зачёркнуто.</translation>
    </message>
    <message>
        <source>%1 can be read in more than one way. Choose what it means.</source>
        <translation>%1 можно прочитать по-разному. Выберите, что имеется в виду.</translation>
    </message>
    <message>
        <source>These choices do not fit the text: %1</source>
        <translation>Эти настройки не подходят к тексту: %1</translation>
    </message>
    <message>
        <source>The digits go past 1, so they are taken as colours. Check how many the puzzle has.</source>
        <translation>Есть цифры больше 1, поэтому цифры считаются цветами. Проверьте, сколько цветов в задаче.</translation>
    </message>
    <message>
        <source>(The rest was read too, but is not shown.)</source>
        <translation>(Остальное тоже прочитано, но не показано.)</translation>
    </message>
    <message>
        <source>%1 was read like this.</source>
        <translation>%1 прочитан так.</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Юникод</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Западноевропейская</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Центральноевропейская</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Кириллица</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Греческая</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Турецкая</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Иврит</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Арабская</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Китайская упрощённая</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Китайская традиционная</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Японская</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Корейская</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>%1 has characters that could not be decoded. Choose its encoding.</source>
        <translation>%1 содержит символы, которые не удалось декодировать. Выберите кодировку.</translation>
    </message>
    <message>
        <source>%1 is in doubt: %2. Choose what it means, or cancel.</source>
        <translation>%1 вызывает сомнения: %2. Выберите, что имеется в виду, или отмените.</translation>
    </message>
    <message>
        <source>Some words could not be decoded. To read them, choose their encoding.</source>
        <translation>Некоторые слова не удалось декодировать. Чтобы прочитать их, выберите кодировку.</translation>
    </message>
</context>
<context>
    <name>fliptile::RecentPage</name>
    <message>
        <source>Recent</source>
        <translation>Недавнее</translation>
    </message>
    <message>
        <source>Your games, drawings and packs. Each stays here until you delete it.</source>
        <translation>Ваши игры, рисунки и наборы. Они остаются здесь, пока вы их не удалите.</translation>
    </message>
    <message>
        <source>What to list</source>
        <translation>Что показывать</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Всё</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>Drawings</source>
        <translation>Рисунки</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Наборы</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Удалённое</translation>
    </message>
    <message>
        <source>Recent work</source>
        <translation>Недавнее</translation>
    </message>
    <message>
        <source>Delete it for good?</source>
        <translation>Удалить навсегда?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Это нельзя отменить.</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Удалить навсегда</translation>
    </message>
    <message>
        <source>Deleted. Undo brings it back.</source>
        <translation>Удалено. «Отменить» вернёт его.</translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>Возвращено</translation>
    </message>
    <message>
        <source>Nothing has been deleted.</source>
        <translation>Ничего не удалено.</translation>
    </message>
    <message>
        <source>Nothing yet. Whatever you play, draw or open will be here.</source>
        <translation>Пока пусто. Здесь будет всё, что вы сыграете, нарисуете или откроете.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation>Удалить навсегда…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>fliptile::RecipeChooser</name>
    <message>
        <source>Holes in the board</source>
        <translation>Дыры на поле</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудно</translation>
    </message>
    <message>
        <source>Exact par</source>
        <translation>Точная норма</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Норма</translation>
    </message>
    <message>
        <source>Kind of puzzle</source>
        <translation>Вид задачи</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Логика</translation>
    </message>
    <message>
        <source>A six-sided board</source>
        <translation>Шестиугольное поле</translation>
    </message>
</context>
<context>
    <name>fliptile::RegionPicker</name>
    <message>
        <source>Capture from the screen</source>
        <translation>Снять с экрана</translation>
    </message>
    <message>
        <source>Drag over the board, or press Enter for what is framed. The arrow keys move the frame, and with Shift resize it. Esc cancels.</source>
        <translation>Выделите поле мышью или нажмите Enter, чтобы снять то, что в рамке. Стрелки двигают рамку, а с Shift меняют её размер. Esc — отмена.</translation>
    </message>
    <message>
        <source>%1 by %2, from %3 across and %4 down</source>
        <translation>%1 на %2, отступ %3 слева и %4 сверху</translation>
    </message>
</context>
<context>
    <name>fliptile::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Your presses</source>
        <translation>Ваши нажатия</translation>
    </message>
    <message>
        <source>Presses to go, move by move</source>
        <translation>Сколько осталось нажатий, ход за ходом</translation>
    </message>
    <message>
        <source>Under the graph, a tall mark is a press that stays in your plan, a low one belongs to the first chase or cancels it, and a thin one cancels otherwise.</source>
        <translation>Под графиком высокая метка — нажатие, оставшееся в вашем плане, низкая — нажатие первого прогона или сокращающее его, а тонкая — сократившееся иначе.</translation>
    </message>
    <message numerus="yes">
        <source>You began with a chase of %n press(es), which found the leftovers. That is part of the method, and no mistake.</source>
        <translation>
            <numerusform>Вы начали с прогона в %n нажатие, который выявил остатки. Это часть метода, а не ошибка.</numerusform>
            <numerusform>Вы начали с прогона в %n нажатия, который выявил остатки. Это часть метода, а не ошибка.</numerusform>
            <numerusform>Вы начали с прогона в %n нажатий, который выявил остатки. Это часть метода, а не ошибка.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Later, %n press(es) each cancelled one of that chase.</source>
        <translation>
            <numerusform>Позже %n нажатие сократило по одному нажатию того прогона.</numerusform>
            <numerusform>Позже %n нажатия сократили по одному нажатию того прогона.</numerusform>
            <numerusform>Позже %n нажатий сократили по одному нажатию того прогона.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) cancelled in pairs: a cell pressed twice is as it was.</source>
        <translation>
            <numerusform>%n нажатие попарно сократилось: клетка, нажатая дважды, остаётся прежней.</numerusform>
            <numerusform>%n нажатия попарно сократились: клетка, нажатая дважды, остаётся прежней.</numerusform>
            <numerusform>%n нажатий попарно сократились: клетка, нажатая дважды, остаётся прежней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) cancelled: a cell pressed %1 times is as it was.</source>
        <translation>
            <numerusform>%n нажатие сократилось: клетка остаётся прежней, если число нажатий на неё равно %1.</numerusform>
            <numerusform>%n нажатия сократились: клетка остаётся прежней, если число нажатий на неё равно %1.</numerusform>
            <numerusform>%n нажатий сократились: клетка остаётся прежней, если число нажатий на неё равно %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None of your presses cancelled, so your plan has %n press(es).</source>
        <translation>
            <numerusform>Ни одно нажатие не сократилось, так что в вашем плане %n нажатие.</numerusform>
            <numerusform>Ни одно нажатие не сократилось, так что в вашем плане %n нажатия.</numerusform>
            <numerusform>Ни одно нажатие не сократилось, так что в вашем плане %n нажатий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves a plan of %n press(es).</source>
        <translation>
            <numerusform>Остаётся план в %n нажатие.</numerusform>
            <numerusform>Остаётся план в %n нажатия.</numerusform>
            <numerusform>Остаётся план в %n нажатий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay the optimal plan</source>
        <translation>Показать оптимальный план</translation>
    </message>
    <message>
        <source>Replay the best plan so far</source>
        <translation>Показать лучший из найденных</translation>
    </message>
    <message>
        <source>Your plan</source>
        <translation>Ваш план</translation>
    </message>
    <message>
        <source>No plan is shorter.</source>
        <translation>Плана короче не существует.</translation>
    </message>
    <message>
        <source>No shorter plan has been found, but that is not proven.</source>
        <translation>План короче не найден, но не доказано, что его нет.</translation>
    </message>
    <message numerus="yes">
        <source>Add this quiet pattern, which changes nothing, and the plan is %n press(es) shorter.</source>
        <translation>
            <numerusform>Добавьте этот тихий узор, который ничего не меняет, и план станет короче на %n нажатие.</numerusform>
            <numerusform>Добавьте этот тихий узор, который ничего не меняет, и план станет короче на %n нажатия.</numerusform>
            <numerusform>Добавьте этот тихий узор, который ничего не меняет, и план станет короче на %n нажатий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ending with another colour takes %n press(es) fewer.</source>
        <translation>
            <numerusform>Если закончить другим цветом, нужно на %n нажатие меньше.</numerusform>
            <numerusform>Если закончить другим цветом, нужно на %n нажатия меньше.</numerusform>
            <numerusform>Если закончить другим цветом, нужно на %n нажатий меньше.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quiet pattern</source>
        <translation>Тихий узор</translation>
    </message>
    <message>
        <source>Optimal plan</source>
        <translation>Оптимальный план</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Лучший из найденных</translation>
    </message>
    <message>
        <source>It is in your plan.</source>
        <translation>Оно входит в ваш план.</translation>
    </message>
    <message>
        <source>It is part of the first chase.</source>
        <translation>Оно входит в первый прогон.</translation>
    </message>
    <message>
        <source>It takes back a press of the first chase.</source>
        <translation>Оно отменяет нажатие из первого прогона.</translation>
    </message>
    <message>
        <source>It cancels with another press of this cell.</source>
        <translation>Оно сокращается с другим нажатием на эту клетку.</translation>
    </message>
    <message>
        <source>Presses to go: %1 before it, %2 after it.</source>
        <translation>Оставалось нажатий: до него — %1, после — %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go</source>
        <translation>
            <numerusform>Осталось %n нажатие</numerusform>
            <numerusform>Осталось %n нажатия</numerusform>
            <numerusform>Осталось %n нажатий</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Решено.</translation>
    </message>
    <message>
        <source>Press %1 of %2: %3.</source>
        <translation>Нажатие %1 из %2: %3.</translation>
    </message>
</context>
<context>
    <name>fliptile::RuleCard</name>
    <message>
        <source>What does a press change?</source>
        <translation>Что меняет нажатие?</translation>
    </message>
    <message>
        <source>3  %1</source>
        <translation>3  %1</translation>
    </message>
    <message>
        <source>Something else…</source>
        <translation>Другое…</translation>
    </message>
    <message>
        <source>Stop learning</source>
        <translation>Прекратить изучение</translation>
    </message>
    <message>
        <source>Learn the rule</source>
        <translation>Изучить правило</translation>
    </message>
    <message>
        <source>Skip this press</source>
        <translation>Пропустить нажатие</translation>
    </message>
    <message>
        <source>Keep the rule</source>
        <translation>Оставить правило</translation>
    </message>
    <message>
        <source>No named rule fits, so each press teaches its own cell: %1 of %2 so far.</source>
        <translation>Известные правила не подходят, поэтому каждая клетка изучается по своему нажатию: пока %1 из %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) seen.</source>
        <translation>
            <numerusform>Учтено %n нажатие.</numerusform>
            <numerusform>Учтено %n нажатия.</numerusform>
            <numerusform>Учтено %n нажатий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n named rule(s) fit.</source>
        <translation>
            <numerusform>Подходит %n известное правило.</numerusform>
            <numerusform>Подходят %n известных правила.</numerusform>
            <numerusform>Подходит %n известных правил.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not sure? Learning takes a few presses in the other game, with a picture after each.</source>
        <translation>Не уверены? Для изучения нужно несколько нажатий в другой игре и снимок после каждого.</translation>
    </message>
    <message numerus="yes">
        <source>Learnt from %n press(es): %1</source>
        <translation>
            <numerusform>Изучено за %n нажатие: %1</numerusform>
            <numerusform>Изучено за %n нажатия: %1</numerusform>
            <numerusform>Изучено за %n нажатий: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the links one by one</source>
        <translation>Изменить связи по одной</translation>
    </message>
</context>
<context>
    <name>fliptile::RulesChooser</name>
    <message>
        <source>All off</source>
        <translation>Погасить</translation>
    </message>
    <message>
        <source>All on</source>
        <translation>Зажечь</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>Уравнять</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Образец</translation>
    </message>
    <message>
        <source>A press changes</source>
        <translation>Нажатие меняет</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>Your own shape</source>
        <translation>Своя фигура</translation>
    </message>
    <message>
        <source>Edges wrap round</source>
        <translation>Склеить края</translation>
    </message>
</context>
<context>
    <name>fliptile::ShapeGrid</name>
    <message>
        <source>%1 up</source>
        <translation>на %1 вверх</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>на %1 вниз</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>на %1 влево</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>на %1 вправо</translation>
    </message>
    <message>
        <source>The pressed cell</source>
        <translation>Нажатая клетка</translation>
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
        <translation>Перейти к &amp;следующему нажатию</translation>
    </message>
    <message>
        <source>Solve a board</source>
        <translation>Решить поле</translation>
    </message>
    <message>
        <source>Draw it, or paste its text or a screenshot</source>
        <translation>Нарисуйте его или вставьте текст либо снимок экрана</translation>
    </message>
    <message>
        <source>To change the board, choose Done first.</source>
        <translation>Чтобы изменить поле, сначала выберите «Готово».</translation>
    </message>
    <message>
        <source>Already solved</source>
        <translation>Уже решено</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n нажатие</numerusform>
            <numerusform>%n нажатия</numerusform>
            <numerusform>%n нажатий</numerusform>
        </translation>
    </message>
    <message>
        <source>a shorter plan has been found</source>
        <translation>найден план короче</translation>
    </message>
    <message>
        <source>the fewest possible</source>
        <translation>меньше нельзя</translation>
    </message>
    <message>
        <source>best so far, not proven</source>
        <translation>лучший из найденных, не доказан</translation>
    </message>
    <message>
        <source>What to paint</source>
        <translation>Что рисовать</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Огни</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Дыры</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Образец</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Связи</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Снимок</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>По шагам</translation>
    </message>
    <message>
        <source>The search has failed: %1</source>
        <translation>Сбой поиска: %1</translation>
    </message>
    <message>
        <source>Make the framed press in the other game, then choose Next</source>
        <translation>Нажмите клетку в рамке в другой игре, затем выберите «Далее»</translation>
    </message>
    <message>
        <source>Click or drag to paint cells. Marks show where to press, in any order</source>
        <translation>Рисуйте щелчком или перетаскиванием. Метки показывают, где нажать, в любом порядке</translation>
    </message>
    <message>
        <source>Click or drag to take cells away, or to bring them back</source>
        <translation>Убирайте и возвращайте клетки щелчком или перетаскиванием</translation>
    </message>
    <message>
        <source>This is the target. Paint what the board must become</source>
        <translation>Это образец. Нарисуйте, каким должно стать поле</translation>
    </message>
    <message>
        <source>Click the cells that its press changes. A right click chooses another cell</source>
        <translation>Щёлкайте по клеткам, которые меняет её нажатие. Правый щелчок выбирает другую клетку</translation>
    </message>
    <message>
        <source>Choose a cell, to teach what its press changes</source>
        <translation>Выберите клетку, чтобы указать, что меняет её нажатие</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Логика</translation>
    </message>
    <message>
        <source>Click a light for its next number: odd if it is lit, even if not. A right click goes back</source>
        <translation>Щелчок по огню ставит следующее число: нечётное, если он горит, и чётное, если нет. Правый щелчок — предыдущее</translation>
    </message>
    <message>
        <source>Click or drag to make switches, which have no light, or to give them their lights back</source>
        <translation>Щелчком или перетаскиванием ставьте выключатели, у которых нет огня, или возвращайте им огни</translation>
    </message>
    <message>
        <source>Click or drag to lock cells, so that they cannot be pressed, or to unlock them</source>
        <translation>Щелчком или перетаскиванием запирайте клетки, чтобы их нельзя было нажать, или отпирайте их</translation>
    </message>
    <message>
        <source>The picture is the board</source>
        <translation>Снимок служит полем</translation>
    </message>
    <message>
        <source>There is no plan until the questions are answered. Choose Picture to see them</source>
        <translation>Плана не будет, пока вы не ответите на вопросы. Чтобы увидеть их, выберите «Снимок»</translation>
    </message>
    <message>
        <source>Press the ringed cells in the other game, in any order.</source>
        <translation>Нажмите в другой игре клетки с кольцами, в любом порядке.</translation>
    </message>
    <message>
        <source>no plan yet</source>
        <translation>плана пока нет</translation>
    </message>
    <message>
        <source>Plan hidden</source>
        <translation>План скрыт</translation>
    </message>
    <message>
        <source>The arrow keys and Space place a light too. Esc puts the picture away</source>
        <translation>Огонь можно поставить и стрелками с пробелом. Esc убирает снимок</translation>
    </message>
    <message>
        <source>A click changes a cell, and a right click or Delete makes it a hole</source>
        <translation>Щелчок меняет клетку, а правый щелчок или Delete делает её дырой</translation>
    </message>
    <message>
        <source>A click moves a light on, a right click moves it back, and Delete takes it away</source>
        <translation>Щелчок переключает огонь вперёд, правый щелчок — назад, а Delete убирает его</translation>
    </message>
</context>
<context>
    <name>fliptile::SolvePanel</name>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>As a logic puzzle</source>
        <translation>Как логическая задача</translation>
    </message>
    <message>
        <source>What to paint</source>
        <translation>Что рисовать</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Числа</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Выключатели</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Замки</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Вычисление…</translation>
    </message>
    <message>
        <source>Two plans differ in the framed cells.</source>
        <translation>Два плана различаются в клетках с рамками.</translation>
    </message>
</context>
<context>
    <name>fliptile::StatusLine</name>
    <message>
        <source>Progress of the proof</source>
        <translation>Ход доказательства</translation>
    </message>
</context>
<context>
    <name>fliptile::StepBar</name>
    <message>
        <source>That was the last press. The board is solved.</source>
        <translation>Это было последнее нажатие. Поле решено.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Press %1 of %2: %3</source>
        <translation>Нажатие %1 из %2: %3</translation>
    </message>
</context>
<context>
    <name>fliptile::StepCard</name>
    <message>
        <source>Do it for me</source>
        <translation>Сделать за меня</translation>
    </message>
    <message>
        <source>Take back only those</source>
        <translation>Отменить только их</translation>
    </message>
    <message>
        <source>Finish the move</source>
        <translation>Завершите ход</translation>
    </message>
    <message>
        <source>The rest of it is marked on the board.</source>
        <translation>Остальное отмечено на поле.</translation>
    </message>
    <message>
        <source>Look at A</source>
        <translation>Посмотрите на A</translation>
    </message>
    <message>
        <source>Look at A and B together</source>
        <translation>Посмотрите на A и B вместе</translation>
    </message>
    <message>
        <source>Look at A, B and C together</source>
        <translation>Посмотрите на A, B и C вместе</translation>
    </message>
    <message>
        <source>What does it still need, and which open cells reach it?</source>
        <translation>Чего оно ещё требует и какие свободные клетки до него достают?</translation>
    </message>
    <message>
        <source>Which open cells do these clues share, and what does each say about them?</source>
        <translation>Какие свободные клетки у этих условий общие и что каждое о них говорит?</translation>
    </message>
    <message>
        <source>An open cell is one that you have neither pressed nor ruled out.</source>
        <translation>Свободная клетка — та, которую вы не нажали и не исключили.</translation>
    </message>
    <message>
        <source>Press: %1</source>
        <translation>Нажать: %1</translation>
    </message>
    <message>
        <source>Rule out: %1</source>
        <translation>Исключить: %1</translation>
    </message>
    <message>
        <source>Press each cell with a blue ring.</source>
        <translation>Нажмите каждую клетку с синим кольцом.</translation>
    </message>
    <message>
        <source>Rule out each cell with a blue cross.</source>
        <translation>Исключите каждую клетку с синим крестиком.</translation>
    </message>
    <message>
        <source>Something is wrong</source>
        <translation>Где-то ошибка</translation>
    </message>
    <message>
        <source>What you decided about each framed cell is wrong. All the rest is right.</source>
        <translation>В каждой клетке с рамкой ваше решение неверно. Всё остальное верно.</translation>
    </message>
    <message>
        <source>The puzzle cannot be finished with all of your presses and marks.</source>
        <translation>Задачу не решить, если оставить все ваши нажатия и отметки.</translation>
    </message>
    <message>
        <source>You can go back to the last position that was right. Redo returns here.</source>
        <translation>Можно вернуться к последней верной позиции. «Повторить» снова приведёт сюда.</translation>
    </message>
</context>
<context>
    <name>fliptile::Tracer</name>
    <message>
        <source>Its grid has about %1 × %2 cells, and the limit is %3 × %3. Nothing has been changed.</source>
        <translation>Размер сетки — примерно %1 × %2, а предел — %3 × %3. Ничего не изменено.</translation>
    </message>
    <message>
        <source>It seems to show the middle of a move. Take another, or the same again if it does not.</source>
        <translation>Похоже, оно снято посреди хода. Сделайте новый снимок, а если ход уже был завершён, используйте тот же ещё раз.</translation>
    </message>
</context>
<context>
    <name>fliptile::UnsolvableNote</name>
    <message>
        <source>Fix it</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>Looking for a fix…</source>
        <translation>Поиск исправления…</translation>
    </message>
    <message numerus="yes">
        <source>Changing %n cell(s) makes it solvable.</source>
        <translation>
            <numerusform>Если изменить %n клетку, поле станет решаемым.</numerusform>
            <numerusform>Если изменить %n клетки, поле станет решаемым.</numerusform>
            <numerusform>Если изменить %n клеток, поле станет решаемым.</numerusform>
        </translation>
    </message>
    <message>
        <source>Changing %1 makes it solvable.</source>
        <translation>Если изменить одну клетку (%1), поле станет решаемым.</translation>
    </message>
</context>
<context>
    <name>fliptile::WinCard</name>
    <message>
        <source>Already solved</source>
        <translation>Уже решено</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Идеально!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n нажатие</numerusform>
            <numerusform>%n нажатия</numerusform>
            <numerusform>%n нажатий</numerusform>
        </translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>норма %1</translation>
    </message>
    <message>
        <source>par not yet proven</source>
        <translation>норма ещё не доказана</translation>
    </message>
    <message>
        <source>This board needs no presses.</source>
        <translation>Этому полю нажатия не нужны.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>След. глава</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>След. уровень</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>След. задача</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Копировать итог</translation>
    </message>
    <message>
        <source>With help: the number of presses left</source>
        <translation>Была помощь: число оставшихся нажатий</translation>
    </message>
    <message>
        <source>With help: the next cell</source>
        <translation>Была помощь: следующая клетка</translation>
    </message>
    <message>
        <source>With help: the whole plan</source>
        <translation>Была помощь: весь план</translation>
    </message>
    <message>
        <source>With help: presses played for you</source>
        <translation>Была помощь: нажатия, сделанные за вас</translation>
    </message>
    <message>
        <source>The fewest possible, with no help</source>
        <translation>Меньше нельзя, и без помощи</translation>
    </message>
    <message>
        <source>You have finished the whole campaign!</source>
        <translation>Вы прошли всю кампанию!</translation>
    </message>
    <message>
        <source>That was the last level</source>
        <translation>Это был последний уровень</translation>
    </message>
    <message>
        <source>Chapter complete: %1</source>
        <translation>Глава пройдена: %1</translation>
    </message>
    <message>
        <source>End of the chapter: %1</source>
        <translation>Конец главы: %1</translation>
    </message>
    <message>
        <source>%1 of %2 levels solved, with %3 of %4 stars</source>
        <translation>Решено уровней: %1 из %2, звёзд: %3 из %4</translation>
    </message>
    <message>
        <source>Another like it</source>
        <translation>Ещё такую</translation>
    </message>
    <message>
        <source>With help: where to look</source>
        <translation>Была помощь: куда смотреть</translation>
    </message>
    <message>
        <source>With help: a step explained</source>
        <translation>Была помощь: объяснение шага</translation>
    </message>
    <message>
        <source>With no hint</source>
        <translation>Без подсказок</translation>
    </message>
    <message numerus="yes">
        <source>The day&apos;s result stays at %n star(s).</source>
        <translation>
            <numerusform>Итог дня прежний: %n звезда.</numerusform>
            <numerusform>Итог дня прежний: %n звезды.</numerusform>
            <numerusform>Итог дня прежний: %n звёзд.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You keep the %n star(s) that you had.</source>
        <translation>
            <numerusform>У вас по-прежнему %n звезда.</numerusform>
            <numerusform>У вас по-прежнему %n звезды.</numerusform>
            <numerusform>У вас по-прежнему %n звёзд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on to find a shorter plan</source>
        <translation>Искать план короче</translation>
    </message>
    <message numerus="yes">
        <source>%n over par. You can go on from here for the third star.</source>
        <translation>
            <numerusform>На %n больше нормы. Можно играть дальше ради третьей звезды.</numerusform>
            <numerusform>На %n больше нормы. Можно играть дальше ради третьей звезды.</numerusform>
            <numerusform>На %n больше нормы. Можно играть дальше ради третьей звезды.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over par</source>
        <translation>
            <numerusform>На %n больше нормы</numerusform>
            <numerusform>На %n больше нормы</numerusform>
            <numerusform>На %n больше нормы</numerusform>
        </translation>
    </message>
    <message>
        <source>You had seen a plan for this puzzle before, so this win sets no record.</source>
        <translation>Вы уже видели план этой задачи, поэтому эта победа не идёт в рекорды.</translation>
    </message>
    <message>
        <source>Pack complete: %1</source>
        <translation>Набор пройден: %1</translation>
    </message>
    <message>
        <source>A past day earns stars, but no streak.</source>
        <translation>Прошедший день даёт звёзды, но не серию.</translation>
    </message>
</context>
<context>
    <name>fliptile::WorkList</name>
    <message numerus="yes">
        <source>Won in %n press(es)</source>
        <translation>
            <numerusform>Победа за %n нажатие</numerusform>
            <numerusform>Победа за %n нажатия</numerusform>
            <numerusform>Победа за %n нажатий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) made</source>
        <translation>
            <numerusform>Сделано %n нажатие</numerusform>
            <numerusform>Сделано %n нажатия</numerusform>
            <numerusform>Сделано %n нажатий</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>С помощью</translation>
    </message>
    <message>
        <source>Drawing for a pack</source>
        <translation>Рисунок для набора</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Рисунок</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n задача</numerusform>
            <numerusform>%n задачи</numerusform>
            <numerusform>%n задач</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>звёзд: %1 из %2</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Сегодня, %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, as QLocale writes it</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Не читается</translation>
    </message>
</context>
<context>
    <name>fliptile::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Лист заданий</translation>
    </message>
    <message>
        <source>Show each par</source>
        <translation>Указать нормы</translation>
    </message>
    <message>
        <source>Say which can be solved</source>
        <translation>Указать, какие решаемы</translation>
    </message>
    <message>
        <source>With worked solutions</source>
        <translation>С подробными решениями</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>After the puzzles</source>
        <translation>После задач</translation>
    </message>
    <message>
        <source>In a file of its own</source>
        <translation>В отдельном файле</translation>
    </message>
    <message>
        <source>Boards to a page</source>
        <translation>Полей на странице</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Бумага</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Просмотр</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>Worked</source>
        <translation>Решения</translation>
    </message>
    <message>
        <source>The pars are left off: some boards cannot be solved, and their lack of one would give them away.</source>
        <translation>Нормы не указаны: некоторые поля нерешаемы, и отсутствие нормы их бы выдало.</translation>
    </message>
    <message>
        <source>Boards up to %1 get a worked solution.</source>
        <translation>Подробное решение даётся для полей до %1 включительно.</translation>
    </message>
    <message>
        <source>There is no preview: %1.</source>
        <translation>Просмотр недоступен: %1.</translation>
    </message>
</context>
<context>
    <name>fliptile::WorksheetPrinter</name>
    <message>
        <source>Worksheet</source>
        <translation>Лист заданий</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Документ PDF</translation>
    </message>
    <message>
        <source>Save a worksheet</source>
        <translation>Сохранение листа заданий</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>%1 — ответы</translation>
    </message>
    <message>
        <source>Save the answer key</source>
        <translation>Сохранение ответов</translation>
    </message>
    <message>
        <source>Nothing was saved: the key needs a file of its own.</source>
        <translation>Ничего не сохранено: для ответов нужен отдельный файл.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Sent the worksheet to the printer</source>
        <translation>Лист заданий отправлен на принтер</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Solved %1 of %2 puzzles…</source>
        <translation>Решено задач: %1 из %2…</translation>
    </message>
    <message>
        <source>Wrote %1 of %2 pages…</source>
        <translation>Записано страниц: %1 из %2…</translation>
    </message>
    <message>
        <source>The worksheet could not be made: %1.</source>
        <translation>Не удалось создать лист заданий: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was printed: the worksheet has only %n page(s).</source>
        <translation>
            <numerusform>Ничего не напечатано: в листе заданий всего %n страница.</numerusform>
            <numerusform>Ничего не напечатано: в листе заданий всего %n страницы.</numerusform>
            <numerusform>Ничего не напечатано: в листе заданий всего %n страниц.</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer did not take the worksheet.</source>
        <translation>Принтер не принял лист заданий.</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>Не удалось записать %1: %2</translation>
    </message>
</context>
</TS>
