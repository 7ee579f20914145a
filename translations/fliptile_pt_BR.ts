<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>AccessibleBoard</name>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Linha %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Coluna %1</translation>
    </message>
</context>
<context>
    <name>AccessibleCell</name>
    <message>
        <source>hole</source>
        <translation>buraco</translation>
    </message>
    <message>
        <source>the target has %1</source>
        <translation>no modelo: %1</translation>
    </message>
    <message>
        <source>cannot be pressed</source>
        <translation>não pode ser tocada</translation>
    </message>
    <message>
        <source>next press</source>
        <translation>próximo toque</translation>
    </message>
    <message>
        <source>ringed</source>
        <translation>circulada</translation>
    </message>
    <message>
        <source>in the plan</source>
        <translation>no plano</translation>
    </message>
    <message>
        <source>press twice</source>
        <translation>tocar duas vezes</translation>
    </message>
    <message>
        <source>press %1 times</source>
        <translation>tocar %1 vezes</translation>
    </message>
    <message>
        <source>crossed</source>
        <translation>com X</translation>
    </message>
    <message>
        <source>crossed twice</source>
        <translation>com dois X</translation>
    </message>
    <message>
        <source>crossed %1 times</source>
        <translation>com X %1 vezes</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>emoldurada</translation>
    </message>
    <message>
        <source>pencilled</source>
        <translation>marcada a lápis</translation>
    </message>
    <message>
        <source>pencilled twice</source>
        <translation>marcada a lápis duas vezes</translation>
    </message>
    <message>
        <source>pencilled %1 times</source>
        <translation>marcada a lápis %1 vezes</translation>
    </message>
    <message>
        <source>would become %1</source>
        <translation>passaria a %1</translation>
    </message>
    <message>
        <source>up left</source>
        <translation>acima à esquerda</translation>
    </message>
    <message>
        <source>up</source>
        <translation>acima</translation>
    </message>
    <message>
        <source>up right</source>
        <translation>acima à direita</translation>
    </message>
    <message>
        <source>left</source>
        <translation>esquerda</translation>
    </message>
    <message>
        <source>itself</source>
        <translation>ela mesma</translation>
    </message>
    <message>
        <source>right</source>
        <translation>direita</translation>
    </message>
    <message>
        <source>down left</source>
        <translation>abaixo à esquerda</translation>
    </message>
    <message>
        <source>down</source>
        <translation>abaixo</translation>
    </message>
    <message>
        <source>down right</source>
        <translation>abaixo à direita</translation>
    </message>
    <message>
        <source>flips nothing</source>
        <translation>não inverte nada</translation>
    </message>
    <message>
        <source>flips %1</source>
        <translation>inverte: %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>changes %1</source>
        <translation>muda: %1</translation>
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
        <translation>pista %1</translation>
    </message>
    <message>
        <source>cell %1</source>
        <translation>casa %1</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>número %1</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>não pode ser cumprida</translation>
    </message>
    <message>
        <source>pressed</source>
        <translation>tocada</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>descartada</translation>
    </message>
    <message>
        <source>to be ruled out</source>
        <translation>a descartar</translation>
    </message>
    <message>
        <source>open cells that reach it: %1</source>
        <translation>casas abertas que a alcançam: %1</translation>
    </message>
    <message numerus="yes">
        <source>pressed %n time(s)</source>
        <translation>
            <numerusform>tocada %n vez</numerusform>
            <numerusform>tocada %n vezes</numerusform>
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
        <translation>sobras da varredura</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>The cross</source>
        <translation>A cruz</translation>
    </message>
    <message>
        <source>A press flips a cell and its four neighbours: a cross. Find each lit cross and press its middle, until no cell is lit.</source>
        <translation>Um toque inverte uma casa e suas quatro vizinhas: uma cruz. Ache cada cruz acesa e toque no centro dela, até apagar tudo.</translation>
    </message>
    <message>
        <source>First light</source>
        <translation>Primeira luz</translation>
    </message>
    <message>
        <source>These five cells are lit. To win, leave no cell lit.</source>
        <translation>Estas cinco casas estão acesas. Para vencer, não deixe nenhuma acesa.</translation>
    </message>
    <message>
        <source>A press flips a cell and its four neighbours. Click the middle of the cross.</source>
        <translation>Um toque inverte uma casa e suas quatro vizinhas. Clique no centro da cruz.</translation>
    </message>
    <message>
        <source>That flipped a different cross. Choose Undo to take it back: it costs nothing.</source>
        <translation>Isso inverteu outra cruz. Escolha Desfazer para voltar atrás: não custa nada.</translation>
    </message>
    <message>
        <source>Off centre</source>
        <translation>Fora do centro</translation>
    </message>
    <message>
        <source>Find the middle of the cross and click it, or go there with the arrow keys and press Space. Wrong cell? Undo takes the press back at no cost.</source>
        <translation>Ache o centro da cruz e clique nele, ou vá até lá com as setas e aperte Espaço. Errou a casa? Desfazer retira o toque sem custo.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Gêmeas</translation>
    </message>
    <message>
        <source>Par and stars</source>
        <translation>Mínimo e estrelas</translation>
    </message>
    <message>
        <source>Par is the fewest presses that clear a board. Here it is two, one for each cross. A win at par earns three stars.</source>
        <translation>O mínimo é o menor número de toques que apagam um tabuleiro. Aqui são dois, um para cada cruz. Vencer com o mínimo vale três estrelas.</translation>
    </message>
    <message>
        <source>Find the middle of each cross, and press it.</source>
        <translation>Ache o centro de cada cruz e toque nele.</translation>
    </message>
    <message>
        <source>Trio</source>
        <translation>Trio</translation>
    </message>
    <message>
        <source>Stuck? Hint goes from a nudge to the next cell, with the reason for it, and then to the whole plan. It says beforehand what it costs.</source>
        <translation>Travou? Dica dá um empurrãozinho, depois a próxima casa com o motivo e, por fim, o plano inteiro. Ela avisa antes quanto custa.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Cata-vento</translation>
    </message>
    <message>
        <source>Crosses can touch. Start from the outside: a lit cell that sticks out is the tip of a cross, and its middle is right next to it.</source>
        <translation>As cruzes podem se encostar. Comece por fora: uma casa acesa que se destaca é a ponta de uma cruz, e o centro fica logo ao lado.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cacho</translation>
    </message>
    <message>
        <source>Touching crosses make false ones between them, so work inwards from the tips. If the board gets into a mess, Restart sets it up again.</source>
        <translation>Cruzes encostadas formam outras falsas entre si, então vá das pontas para dentro. Se o tabuleiro virar bagunça, Reiniciar arruma tudo de novo.</translation>
    </message>
    <message>
        <source>Edges and corners</source>
        <translation>Bordas e cantos</translation>
    </message>
    <message>
        <source>The border cuts a cross short. A press on an edge flips four cells in a T, and a press in a corner flips three in an L.</source>
        <translation>A borda corta a cruz. Um toque na borda inverte quatro casas em T, e um toque no canto inverte três em L.</translation>
    </message>
    <message>
        <source>On the edge</source>
        <translation>Na beirada</translation>
    </message>
    <message>
        <source>The border cuts a cross short. On this unlit practice board, press the ringed cell on the edge.</source>
        <translation>A borda corta a cruz. Neste tabuleiro de treino apagado, toque na casa circulada da borda.</translation>
    </message>
    <message>
        <source>That is a T: a cross that has lost an arm. Now press the corner.</source>
        <translation>Isso é um T: uma cruz que perdeu um braço. Agora toque no canto.</translation>
    </message>
    <message>
        <source>In a corner only three cells are left, in an L.</source>
        <translation>No canto restam só três casas, em L.</translation>
    </message>
    <message>
        <source>Your board is one T. Press the cell where its bar and its stem meet.</source>
        <translation>Seu tabuleiro é um T. Toque na casa onde os dois traços se encontram.</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>No cantinho</translation>
    </message>
    <message>
        <source>In a corner only three cells of the cross are left, in an L. Press the corner itself.</source>
        <translation>No canto restam só três casas da cruz, em L. Toque no próprio canto.</translation>
    </message>
    <message>
        <source>One of each</source>
        <translation>Um de cada</translation>
    </message>
    <message>
        <source>Zip</source>
        <translation>Zíper</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Bússola</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Casa cheia</translation>
    </message>
    <message>
        <source>Four Ts fit together to fill this board. Which press can clear a corner without being in the corner?</source>
        <translation>Quatro Ts se encaixam e preenchem este tabuleiro. Que toque consegue apagar um canto sem estar no canto?</translation>
    </message>
    <message>
        <source>Photo corners</source>
        <translation>Cantoneiras</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Janela</translation>
    </message>
    <message>
        <source>Overlapping crosses</source>
        <translation>Cruzes sobrepostas</translation>
    </message>
    <message>
        <source>Where two crosses overlap, a cell flips twice and ends as it began. Look for crosses with pieces missing.</source>
        <translation>Onde duas cruzes se sobrepõem, a casa é invertida duas vezes e fica como estava. Procure cruzes com pedaços faltando.</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>Óculos</translation>
    </message>
    <message>
        <source>Watch two presses on an unlit board, and keep an eye on the cell between them.</source>
        <translation>Veja dois toques em um tabuleiro apagado e fique de olho na casa entre eles.</translation>
    </message>
    <message>
        <source>Both crosses reach the middle cell. It flipped twice, so it looks untouched.</source>
        <translation>As duas cruzes alcançam a casa do meio. Ela foi invertida duas vezes, por isso parece intacta.</translation>
    </message>
    <message>
        <source>Your board is just that. Press the left cross, and the other becomes whole.</source>
        <translation>Seu tabuleiro é exatamente isso. Toque na cruz da esquerda, e a outra fica inteira.</translation>
    </message>
    <message>
        <source>Now finish it.</source>
        <translation>Agora termine.</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>De viés</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anel</translation>
    </message>
    <message>
        <source>Pressing an unlit cell</source>
        <translation>Tocar em uma casa apagada</translation>
    </message>
    <message>
        <source>Two presses side by side flip each other. So the cells to press can be unlit.</source>
        <translation>Duas casas lado a lado invertem uma à outra quando tocadas. Por isso, as casas a tocar podem estar apagadas.</translation>
    </message>
    <message>
        <source>Press the two unlit cells inside the ring. Lighting a cell is often the way forward.</source>
        <translation>Toque nas duas casas apagadas dentro do anel. Muitas vezes, acender uma casa é o caminho.</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Olho</translation>
    </message>
    <message>
        <source>A cell under three crosses flips three times, so it is lit again.</source>
        <translation>Uma casa sob três cruzes é invertida três vezes, então fica acesa de novo.</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Sino</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Fechadura</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Treliça</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Colchetes</translation>
    </message>
    <message>
        <source>Crosses that the border cuts short overlap too. A lit corner has only three presses that can reach it.</source>
        <translation>As cruzes cortadas pela borda também se sobrepõem. Só três toques conseguem alcançar um canto aceso.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Degraus</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrela</translation>
    </message>
    <message>
        <source>Order never matters</source>
        <translation>A ordem não importa</translation>
    </message>
    <message>
        <source>The same presses give the same board in any order, and a second press undoes the first. So a plan is just a set of cells, each pressed once.</source>
        <translation>Os mesmos toques dão o mesmo tabuleiro em qualquer ordem, e um segundo toque desfaz o primeiro. Então um plano é só um conjunto de casas, cada uma tocada uma vez.</translation>
    </message>
    <message>
        <source>Any way round</source>
        <translation>Tanto faz</translation>
    </message>
    <message>
        <source>Watch one cell being pressed twice. The second press undoes the first.</source>
        <translation>Veja uma casa ser tocada duas vezes. O segundo toque desfaz o primeiro.</translation>
    </message>
    <message>
        <source>All that counts is how often each cell flips. Press all four cells, in any order you like.</source>
        <translation>Só conta quantas vezes cada casa é invertida. Toque nas quatro casas, na ordem que quiser.</translation>
    </message>
    <message>
        <source>Spinning top</source>
        <translation>Pião</translation>
    </message>
    <message>
        <source>Girder</source>
        <translation>Viga</translation>
    </message>
    <message>
        <source>Planning in pencil</source>
        <translation>Planejar a lápis</translation>
    </message>
    <message>
        <source>Since order never matters, you can plan first. Switch Pencil on and click the ringed cells, or right-click them.</source>
        <translation>Como a ordem não importa, você pode planejar antes. Ative o Lápis e clique nas casas circuladas, ou clique nelas com o botão direito.</translation>
    </message>
    <message>
        <source>That was a real press. Choose Undo, and switch Pencil on first.</source>
        <translation>Esse foi um toque de verdade. Escolha Desfazer e ative o Lápis antes.</translation>
    </message>
    <message>
        <source>The small square on each cell shows what it would become: all unlit. Pencil marks are free. Choose Press pencilled.</source>
        <translation>O quadradinho de cada casa mostra como ela ficaria: todas apagadas. As marcas a lápis são grátis. Escolha Tocar marcadas.</translation>
    </message>
    <message>
        <source>Nine lives</source>
        <translation>Nove vidas</translation>
    </message>
    <message>
        <source>A lit cell needs an odd number of flips, and an unlit cell an even number. Pencil a plan, and see what each cell would become.</source>
        <translation>Uma casa acesa precisa de um número ímpar de inversões, e uma apagada, de um número par. Marque um plano a lápis e veja como cada casa ficaria.</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Caranguejo</translation>
    </message>
    <message>
        <source>Start with the press that you are surest of, wherever it is. What is left is a smaller puzzle.</source>
        <translation>Comece pelo toque de que você tem mais certeza, onde quer que seja. O que resta é um desafio menor.</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Coruja</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Pedra preciosa</translation>
    </message>
    <message>
        <source>Chasing the lights</source>
        <translation>Varrer as luzes</translation>
    </message>
    <message>
        <source>Chase the lights down: press the cell below each lit cell of the top row, then do the same for the next row, and so on to the bottom.</source>
        <translation>Varra as luzes para baixo: toque abaixo de cada casa acesa da linha do topo, faça o mesmo com a linha seguinte, e assim até o fim.</translation>
    </message>
    <message>
        <source>Downhill</source>
        <translation>Ladeira abaixo</translation>
    </message>
    <message>
        <source>Here is a method. To clear a lit cell in row 1, press the cell just below it.</source>
        <translation>Aqui vai um método. Para apagar uma casa acesa da linha 1, toque na casa logo abaixo dela.</translation>
    </message>
    <message>
        <source>Row 1 is clear. Now do the same for row 2: press below each of its lit cells.</source>
        <translation>A linha 1 está apagada. Agora faça o mesmo com a linha 2: toque abaixo de cada casa acesa dela.</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Coroa</translation>
    </message>
    <message>
        <source>Chasing by yourself</source>
        <translation>Varrer por conta própria</translation>
    </message>
    <message>
        <source>That cell is not part of the chase. Choose Undo, then press just below the highest lit cells.</source>
        <translation>Essa casa não faz parte da varredura. Escolha Desfazer e toque logo abaixo das casas acesas mais altas.</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Morcego</translation>
    </message>
    <message>
        <source>Finish a row before you start the next. A press below a row never disturbs the rows above that one.</source>
        <translation>Termine uma linha antes de começar a seguinte. Um toque abaixo de uma linha nunca altera as linhas acima dela.</translation>
    </message>
    <message>
        <source>Shirt</source>
        <translation>Camisa</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robô</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>Estilingue</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Tela</translation>
    </message>
    <message>
        <source>The board may look worse halfway down. Keep going: only the highest row with a lit cell matters.</source>
        <translation>No meio do caminho, o tabuleiro pode parecer pior. Continue: só importa a linha mais alta que tenha uma casa acesa.</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>Dominó</translation>
    </message>
    <message>
        <source>Chess piece</source>
        <translation>Peça de xadrez</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Taça</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>Templo</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>Troféu</translation>
    </message>
    <message>
        <source>Fixing the top row</source>
        <translation>Ajustar a linha do topo</translation>
    </message>
    <message>
        <source>Chase, look up each leftover on the method card, press those top cells, and chase again.</source>
        <translation>Varra, procure cada sobra no cartão do método, toque nessas casas do topo e varra de novo.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Sobras</translation>
    </message>
    <message>
        <source>A chase does not always clear the board. Try one on this practice copy: press below each lit cell, row by row.</source>
        <translation>Uma varredura nem sempre apaga o tabuleiro. Experimente nesta cópia de treino: toque abaixo de cada casa acesa, linha por linha.</translation>
    </message>
    <message>
        <source>Column 3 stays lit in the bottom row, with no row below to chase it from. That is a leftover.</source>
        <translation>A coluna 3 continua acesa na última linha, sem outra linha abaixo de onde varrê-la. Isso é uma sobra.</translation>
    </message>
    <message>
        <source>Now watch an unlit board: one press in the top row, in column 3, and then a chase. It ends in exactly that leftover.</source>
        <translation>Agora veja um tabuleiro apagado: um toque na linha do topo, na coluna 3, e depois uma varredura. Ela deixa exatamente essa sobra.</translation>
    </message>
    <message>
        <source>So that press cancels the leftover. Back on your own board, press top cell 3 first.</source>
        <translation>Então esse toque anula a sobra. De volta ao seu tabuleiro, toque primeiro na casa 3 do topo.</translation>
    </message>
    <message>
        <source>Now chase. This time nothing is left.</source>
        <translation>Agora varra. Desta vez não sobra nada.</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Pilar</translation>
    </message>
    <message>
        <source>Chase, fix, chase again</source>
        <translation>Varra, ajuste, varra de novo</translation>
    </message>
    <message>
        <source>The board shows you its own leftovers. Chase it to the bottom.</source>
        <translation>O próprio tabuleiro mostra suas sobras. Varra até embaixo.</translation>
    </message>
    <message>
        <source>The leftovers are in columns 2 and 4. The method card says which top cells each one needs: here, the same columns. Press them.</source>
        <translation>As sobras estão nas colunas 2 e 4. O cartão do método diz de quais casas do topo cada uma precisa: aqui, as das mesmas colunas. Toque nelas.</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>Balão</translation>
    </message>
    <message>
        <source>Looking glass</source>
        <translation>Espelho</translation>
    </message>
    <message>
        <source>Reading the method card</source>
        <translation>Ler o cartão do método</translation>
    </message>
    <message>
        <source>Every size has its own fix. First, see what a chase leaves on a practice copy: column 1.</source>
        <translation>Cada tamanho tem seu próprio ajuste. Primeiro, veja o que uma varredura deixa em uma cópia de treino: a coluna 1.</translation>
    </message>
    <message>
        <source>Find the line for column 1 on the method card. On your own board, press the top cell that the line leads to.</source>
        <translation>Ache a entrada da coluna 1 no cartão do método. No seu tabuleiro, toque na casa do topo que ela indica.</translation>
    </message>
    <message>
        <source>On this size a leftover in column 1 needs top cell 5. Choose Undo.</source>
        <translation>Neste tamanho, uma sobra na coluna 1 pede a casa 5 do topo. Escolha Desfazer.</translation>
    </message>
    <message>
        <source>Now chase.</source>
        <translation>Agora varra.</translation>
    </message>
    <message>
        <source>Serpent</source>
        <translation>Serpente</translation>
    </message>
    <message>
        <source>Lone light</source>
        <translation>Luz solitária</translation>
    </message>
    <message>
        <source>Working out a method</source>
        <translation>Deduzir um método</translation>
    </message>
    <message>
        <source>You can work out the card for any size yourself. On an unlit board, press top cell 1 and chase.</source>
        <translation>Você pode deduzir por conta própria o cartão de qualquer tamanho. Em um tabuleiro apagado, toque na casa 1 do topo e varra.</translation>
    </message>
    <message>
        <source>So top cell 1 changes the leftovers in columns 2 and 3.</source>
        <translation>Então a casa 1 do topo muda as sobras das colunas 2 e 3.</translation>
    </message>
    <message>
        <source>Start afresh, and do the same with top cell 2.</source>
        <translation>Comece do zero e faça o mesmo com a casa 2 do topo.</translation>
    </message>
    <message>
        <source>Top cell 2 changes all three. Together with top cell 1, columns 2 and 3 cancel, and only column 1 is left. That is the card&apos;s first line.</source>
        <translation>A casa 2 do topo muda as três. Junto com a casa 1 do topo, as colunas 2 e 3 se anulam e só resta a coluna 1. Essa é a primeira entrada do cartão.</translation>
    </message>
    <message>
        <source>Your board has one leftover, in column 1. Press top cells 1 and 2.</source>
        <translation>Seu tabuleiro tem uma sobra, na coluna 1. Toque nas casas 1 e 2 do topo.</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Pipa</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zigue-zague</translation>
    </message>
    <message>
        <source>The classic 5×5</source>
        <translation>O clássico 5×5</translation>
    </message>
    <message>
        <source>A chase on a practice copy leaves columns 3, 4 and 5.</source>
        <translation>Uma varredura em uma cópia de treino deixa as colunas 3, 4 e 5.</translation>
    </message>
    <message>
        <source>The 5×5 card has lines only for columns 1, 2 and 4: the others go by themselves. So only column 4 counts here. Find its line, and press the top cell that the line leads to.</source>
        <translation>O cartão do 5×5 só tem entradas para as colunas 1, 2 e 4: as outras somem sozinhas. Então aqui só conta a coluna 4. Ache a entrada dela e toque na casa do topo indicada.</translation>
    </message>
    <message>
        <source>A leftover in column 4 needs top cell 4. Choose Undo.</source>
        <translation>Uma sobra na coluna 4 pede a casa 4 do topo. Escolha Desfazer.</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Alvo</translation>
    </message>
    <message>
        <source>Several leftovers</source>
        <translation>Várias sobras</translation>
    </message>
    <message>
        <source>A chase on a practice copy leaves columns 1, 2, 4 and 5.</source>
        <translation>Uma varredura em uma cópia de treino deixa as colunas 1, 2, 4 e 5.</translation>
    </message>
    <message>
        <source>Column 1 needs top cells 1 and 2, column 2 needs 1, and column 4 needs 4. Cell 1 comes up twice, so it cancels: press only 2 and 4.</source>
        <translation>A coluna 1 pede as casas 1 e 2 do topo, a coluna 2 pede a 1, e a coluna 4 pede a 4. A casa 1 aparece duas vezes, então se anula: toque só na 2 e na 4.</translation>
    </message>
    <message>
        <source>Palm tree</source>
        <translation>Palmeira</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Cometa</translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation>Padrões neutros</translation>
    </message>
    <message>
        <source>A quiet pattern is a set of presses that changes nothing. Add one to a plan, drop the cells pressed twice, and you have another plan, perhaps a shorter one.</source>
        <translation>Um padrão neutro é um conjunto de toques que não muda nada. Some um deles a um plano, tire as casas tocadas duas vezes e você terá outro plano, talvez mais curto.</translation>
    </message>
    <message>
        <source>Whisper</source>
        <translation>Sussurro</translation>
    </message>
    <message>
        <source>A chase clears this board, but it takes three presses, and par is one.</source>
        <translation>Uma varredura apaga este tabuleiro, mas leva três toques, e o mínimo é um.</translation>
    </message>
    <message>
        <source>Here are those three and one more, on an unlit board. Together they change nothing: they are a quiet pattern.</source>
        <translation>Aqui estão esses três e mais um, em um tabuleiro apagado. Juntos, eles não mudam nada: são um padrão neutro.</translation>
    </message>
    <message>
        <source>So the fourth press alone does what the other three do. Press it.</source>
        <translation>Então o quarto toque faz sozinho o mesmo que os outros três. Toque nessa casa.</translation>
    </message>
    <message>
        <source>Hush</source>
        <translation>Silêncio</translation>
    </message>
    <message>
        <source>Spool</source>
        <translation>Carretel</translation>
    </message>
    <message>
        <source>On this size any top row works: press whichever top cells you like, and a chase clears the board. Look for the start that makes the shortest plan.</source>
        <translation>Neste tamanho, qualquer linha do topo serve: toque nas casas do topo que quiser, e uma varredura apaga o tabuleiro. Procure o começo que dá o plano mais curto.</translation>
    </message>
    <message>
        <source>Clothes peg</source>
        <translation>Prendedor</translation>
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
        <translation>No 5×5, as casas 1, 3, 5 do topo iniciam um padrão neutro. O mesmo vale para 2, 3, 4 e 1, 2, 4, 5. Some um grupo de cada vez a uma linha do topo que sirva e fique com a varredura mais curta.</translation>
    </message>
    <message>
        <source>A shorter plan</source>
        <translation>Um plano mais curto</translation>
    </message>
    <message>
        <source>A plain chase clears this board in 13 presses, but par is 7.</source>
        <translation>Uma varredura simples apaga este tabuleiro em 13 toques, mas o mínimo é 7.</translation>
    </message>
    <message>
        <source>On 5×5, top cells 1, 3 and 5 start a quiet pattern: after the chase, nothing has changed.</source>
        <translation>No 5×5, as casas 1, 3 e 5 do topo iniciam um padrão neutro: depois da varredura, nada mudou.</translation>
    </message>
    <message>
        <source>So a top row that works still works with those cells added, and its chase may be shorter. Press them.</source>
        <translation>Então uma linha do topo que serve continua servindo com essas casas somadas, e sua varredura pode ser mais curta. Toque nelas.</translation>
    </message>
    <message>
        <source>Tuning fork</source>
        <translation>Diapasão</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulipa</translation>
    </message>
    <message>
        <source>Cauldron</source>
        <translation>Caldeirão</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>Cadeado</translation>
    </message>
    <message>
        <source>Long and tall</source>
        <translation>Compridos e altos</translation>
    </message>
    <message>
        <source>You can chase in any direction. Start from a short side and run along the board: there are fewer cells to get right at the start.</source>
        <translation>Você pode varrer em qualquer direção. Comece por um lado curto e siga ao longo do tabuleiro: há menos casas para acertar no início.</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>Pavio</translation>
    </message>
    <message>
        <source>Chase sideways: press the cell to the right of the first lit cell, and go on. If one is left over, the plan starts with the leftmost cell.</source>
        <translation>Varra de lado: toque na casa à direita da primeira acesa e continue. Se sobrar uma, o plano começa pela casa mais à esquerda.</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Trilhos</translation>
    </message>
    <message>
        <source>Chasing sideways</source>
        <translation>Varrer de lado</translation>
    </message>
    <message>
        <source>You can chase in any direction. From a short side there are fewer cells to get right at the start. Press to the right of each lit cell, column by column.</source>
        <translation>Você pode varrer em qualquer direção. Partindo de um lado curto, há menos casas para acertar no início. Toque à direita de cada casa acesa, coluna por coluna.</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Ponte</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Colina</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>Viaduto</translation>
    </message>
    <message>
        <source>Buckle</source>
        <translation>Fivela</translation>
    </message>
    <message>
        <source>Airship</source>
        <translation>Dirigível</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Corrente</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escada</translation>
    </message>
    <message>
        <source>On this size any top row works, and there are 64. The shortest plan here is symmetric, so only eight are worth trying.</source>
        <translation>Neste tamanho, qualquer linha do topo serve, e são 64. Aqui o plano mais curto é simétrico, então só vale a pena testar oito.</translation>
    </message>
    <message>
        <source>Larger boards</source>
        <translation>Tabuleiros maiores</translation>
    </message>
    <message>
        <source>The method card works on every size. A symmetric board with no quiet pattern has a symmetric plan, so half of the top row tells you the rest.</source>
        <translation>O cartão do método serve em todos os tamanhos. Um tabuleiro simétrico sem padrão neutro tem um plano simétrico, então metade da linha do topo revela o resto.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Moldura</translation>
    </message>
    <message>
        <source>A larger board</source>
        <translation>Um tabuleiro maior</translation>
    </message>
    <message>
        <source>The method is the same on any size. A chase on a practice copy leaves columns 1, 2, 5 and 6.</source>
        <translation>O método é o mesmo em qualquer tamanho. Uma varredura em uma cópia de treino deixa as colunas 1, 2, 5 e 6.</translation>
    </message>
    <message>
        <source>Add up those four lines of the card. Top cells 3 and 4 come up twice and cancel, which leaves 1 and 6. Press them.</source>
        <translation>Some essas quatro entradas do cartão. As casas 3 e 4 do topo aparecem duas vezes e se anulam, restando a 1 e a 6. Toque nelas.</translation>
    </message>
    <message>
        <source>Dumbbell</source>
        <translation>Haltere</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Pátio</translation>
    </message>
    <message>
        <source>Casket</source>
        <translation>Baú</translation>
    </message>
    <message>
        <source>Porthole</source>
        <translation>Escotilha</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mosaico</translation>
    </message>
    <message>
        <source>Without the card</source>
        <translation>Sem o cartão</translation>
    </message>
    <message>
        <source>With no card, find what each top cell does. On an unlit 8×8, top cell 1 and a chase leave only column 5.</source>
        <translation>Sem cartão, descubra o que cada casa do topo faz. Em um 8×8 apagado, a casa 1 do topo e uma varredura deixam só a coluna 5.</translation>
    </message>
    <message>
        <source>The board is the same in a mirror, so top cell 8 must leave only column 4.</source>
        <translation>O tabuleiro é igual no espelho, então a casa 8 do topo tem de deixar só a coluna 4.</translation>
    </message>
    <message>
        <source>A chase on a practice copy leaves just those two columns.</source>
        <translation>Uma varredura em uma cópia de treino deixa justamente essas duas colunas.</translation>
    </message>
    <message>
        <source>Press the two top cells that cancel them.</source>
        <translation>Toque nas duas casas do topo que as anulam.</translation>
    </message>
    <message>
        <source>Medal</source>
        <translation>Medalha</translation>
    </message>
    <message>
        <source>Rose window</source>
        <translation>Rosácea</translation>
    </message>
    <message>
        <source>Mandala</source>
        <translation>Mandala</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Desenhos</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Coração</translation>
    </message>
    <message>
        <source>A picture gives way like any other board. A chase on a practice copy leaves columns 2 and 6.</source>
        <translation>Um desenho se resolve como qualquer outro tabuleiro. Uma varredura em uma cópia de treino deixa as colunas 2 e 6.</translation>
    </message>
    <message>
        <source>Look both up on the card, and press their top cells.</source>
        <translation>Procure as duas no cartão e toque nas casas do topo indicadas.</translation>
    </message>
    <message>
        <source>Now chase. When the board is clear, the picture comes back.</source>
        <translation>Agora varra. Quando o tabuleiro estiver apagado, o desenho volta.</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Casinha</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Melodia</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Âncora</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>Sorriso</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <translation>Veleiro</translation>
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
        <translation>Borboleta</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Pinheiro</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Peixe</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Foguete</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Lights out</source>
        <translation>Apagar das luzes</translation>
    </message>
    <message>
        <source>Wrapped edges</source>
        <translation>Bordas unidas</translation>
    </message>
    <message>
        <source>Here the edges join: a cross that runs off one side comes back on the opposite side. Every press flips five cells.</source>
        <translation>Aqui as bordas se unem: uma cruz que sai por um lado volta pelo lado oposto. Todo toque inverte cinco casas.</translation>
    </message>
    <message>
        <source>Round the back</source>
        <translation>Por trás</translation>
    </message>
    <message>
        <source>Here the edges join, as the marks around the board show. Press this corner, and see where its cross goes.</source>
        <translation>Aqui as bordas se unem, como mostram as marcas em volta do tabuleiro. Toque neste canto e veja aonde vai a cruz.</translation>
    </message>
    <message>
        <source>Two of its arms came back on the opposite sides.</source>
        <translation>Dois dos braços voltaram pelos lados opostos.</translation>
    </message>
    <message>
        <source>On your board, the lone cell on the right is the missing arm of a cross. Press the middle of that cross.</source>
        <translation>No seu tabuleiro, a casa isolada à direita é o braço que falta a uma cruz. Toque no centro dessa cruz.</translation>
    </message>
    <message>
        <source>Far corners</source>
        <translation>Cantos distantes</translation>
    </message>
    <message>
        <source>A press in a corner reaches across both joins, into two other corners.</source>
        <translation>Um toque no canto atravessa as duas emendas e chega a outros dois cantos.</translation>
    </message>
    <message>
        <source>Seam</source>
        <translation>Costura</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>Cinto</translation>
    </message>
    <message>
        <source>Wallpaper</source>
        <translation>Papel de parede</translation>
    </message>
    <message>
        <source>With no border, whole crosses can fill this board. Place them a knight&apos;s move apart: two cells one way and one to the side.</source>
        <translation>Sem borda, cruzes inteiras podem preencher este tabuleiro. Separe-as por um salto de cavalo: duas casas em uma direção e uma para o lado.</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Rosquinha</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonais</translation>
    </message>
    <message>
        <source>Here a press flips a cell and the four cells that touch its corners: an X instead of a cross.</source>
        <translation>Aqui um toque inverte uma casa e as quatro que encostam nos cantos dela: um X em vez de uma cruz.</translation>
    </message>
    <message>
        <source>X marks the spot</source>
        <translation>O X da questão</translation>
    </message>
    <message>
        <source>Here a press flips a cell and the four that touch its corners: an X. Press the middle.</source>
        <translation>Aqui um toque inverte uma casa e as quatro que encostam nos cantos dela: um X. Toque no centro.</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>Recortes</translation>
    </message>
    <message>
        <source>An X at the border</source>
        <translation>Um X na borda</translation>
    </message>
    <message>
        <source>The border cuts an X short too: to three cells on an edge, and to two in a corner.</source>
        <translation>A borda também corta o X: ficam três casas na borda e duas no canto.</translation>
    </message>
    <message>
        <source>Press the cell that each of the three shapes belongs to.</source>
        <translation>Toque na casa a que pertence cada uma das três formas.</translation>
    </message>
    <message>
        <source>Stitches</source>
        <translation>Bordado</translation>
    </message>
    <message>
        <source>Think of a chessboard: a press only flips cells of its own kind of square. So this is two separate puzzles, woven together.</source>
        <translation>Pense em um tabuleiro de xadrez: um toque só inverte casas que lá teriam a mesma cor da casa tocada. Então são dois desafios separados, entrelaçados.</translation>
    </message>
    <message>
        <source>Argyle</source>
        <translation>Losangos</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>Bolha</translation>
    </message>
    <message>
        <source>Wreath</source>
        <translation>Guirlanda</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>Três cores</translation>
    </message>
    <message>
        <source>Here a press moves each cell of its cross one step on: unlit, lit, diamond, unlit again. A plan may press a cell twice, but never three times.</source>
        <translation>Aqui um toque avança em um passo cada casa da sua cruz: apagada, acesa, diamante e apagada de novo. Um plano pode tocar em uma casa duas vezes, mas nunca três.</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Diamantes</translation>
    </message>
    <message>
        <source>Here a press moves each cell of its cross one step on. Watch three presses: lit, diamond, and unlit again.</source>
        <translation>Aqui um toque avança em um passo cada casa da sua cruz. Veja três toques: acesa, diamante e apagada de novo.</translation>
    </message>
    <message>
        <source>A diamond is one step from unlit, so one press clears this cross.</source>
        <translation>Um diamante está a um passo de se apagar, então um toque apaga esta cruz.</translation>
    </message>
    <message>
        <source>Double step</source>
        <translation>Passo duplo</translation>
    </message>
    <message>
        <source>Pressing twice</source>
        <translation>Tocar duas vezes</translation>
    </message>
    <message>
        <source>A lit cell is two steps from unlit. Press the middle of the lit cross twice.</source>
        <translation>Uma casa acesa está a dois passos de se apagar. Toque duas vezes no centro da cruz acesa.</translation>
    </message>
    <message>
        <source>The diamonds need only one press. All three count towards par.</source>
        <translation>Os diamantes só precisam de um toque. Os três toques contam para o mínimo.</translation>
    </message>
    <message>
        <source>Brooch</source>
        <translation>Broche</translation>
    </message>
    <message>
        <source>Where two diamond crosses overlap, the cell needs two steps, so it shows as lit.</source>
        <translation>Onde duas cruzes de diamantes se sobrepõem, a casa precisa de dois passos, por isso aparece acesa.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Jewel box</source>
        <translation>Porta-joias</translation>
    </message>
    <message>
        <source>Chasing in three colours</source>
        <translation>Varrer com três cores</translation>
    </message>
    <message>
        <source>The top row still comes first. Here it needs its two corners.</source>
        <translation>A linha do topo ainda vem primeiro. Aqui ela pede os seus dois cantos.</translation>
    </message>
    <message>
        <source>Now chase: press once below a diamond, and twice below a lit cell.</source>
        <translation>Agora varra: toque uma vez abaixo de um diamante e duas vezes abaixo de uma casa acesa.</translation>
    </message>
    <message>
        <source>Crown jewels</source>
        <translation>Joias da coroa</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Buracos</translation>
    </message>
    <message>
        <source>A hole has no cell: it cannot be pressed, and it cuts a cross short as the border does.</source>
        <translation>Em um buraco não há casa: ele não pode ser tocado e corta a cruz como a borda faz.</translation>
    </message>
    <message>
        <source>Missing arm</source>
        <translation>Falta um braço</translation>
    </message>
    <message>
        <source>So these four cells are a whole cross, less the arm that the hole takes. Press its middle.</source>
        <translation>Então estas quatro casas são uma cruz inteira, menos o braço que o buraco tira. Toque no centro dela.</translation>
    </message>
    <message>
        <source>Round table</source>
        <translation>Távola redonda</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Sem saída</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Becos sem saída</translation>
    </message>
    <message>
        <source>Holes make dead ends. Only two presses reach each framed cell: its own, and the one above it.</source>
        <translation>Os buracos criam becos sem saída. Só dois toques alcançam cada casa emoldurada: o dela mesma e o da casa de cima.</translation>
    </message>
    <message>
        <source>So work from the dead ends inwards. These three presses clear the bottom three rows.</source>
        <translation>Então vá dos becos para dentro. Estes três toques apagam as três linhas de baixo.</translation>
    </message>
    <message>
        <source>Two crosses are left, each cut short. Press their middles.</source>
        <translation>Restam duas cruzes, ambas cortadas. Toque no centro de cada uma.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Ilhas</translation>
    </message>
    <message>
        <source>No press reaches from one island to another, so each is a small puzzle of its own.</source>
        <translation>Nenhum toque chega de uma ilha a outra, então cada uma é um pequeno desafio à parte.</translation>
    </message>
    <message>
        <source>Four windows</source>
        <translation>Quatro janelas</translation>
    </message>
    <message>
        <source>Lozenge</source>
        <translation>Losango</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Match the target instead of clearing the board. Treat each cell with a small square as a light to put out.</source>
        <translation>Reproduza o modelo em vez de apagar o tabuleiro. Trate cada casa com um quadradinho como uma luz a apagar.</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Acenda</translation>
    </message>
    <message>
        <source>Here the board must match a target. Each cell that is still wrong has a small square, which shows what it must become.</source>
        <translation>Aqui o tabuleiro deve ficar igual a um modelo. Cada casa ainda errada tem um quadradinho, que mostra como ela deve ficar.</translation>
    </message>
    <message>
        <source>Lit or not, the wrong cells form a cross. Press its middle.</source>
        <translation>Acesas ou não, as casas erradas formam uma cruz. Toque no centro dela.</translation>
    </message>
    <message>
        <source>Chequers</source>
        <translation>Xadrez</translation>
    </message>
    <message>
        <source>This way up</source>
        <translation>Este lado para cima</translation>
    </message>
    <message>
        <source>Chasing to a target</source>
        <translation>Varrer rumo a um modelo</translation>
    </message>
    <message>
        <source>Sand glass</source>
        <translation>Ampulheta</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Negativo</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Ligações</translation>
    </message>
    <message>
        <source>Each switch has wires of its own: a press changes its cell and those that its arrows point to.</source>
        <translation>Cada interruptor tem seus próprios fios: um toque muda a sua casa e aquelas para onde as setas dela apontam.</translation>
    </message>
    <message>
        <source>Wires</source>
        <translation>Fios</translation>
    </message>
    <message>
        <source>Here there is no cross. A press changes its own cell, and each cell that its arrows point to.</source>
        <translation>Aqui não há cruz. Um toque muda a própria casa e cada casa para onde as setas dela apontam.</translation>
    </message>
    <message>
        <source>One cell is wired to exactly the other light. Press it.</source>
        <translation>Uma casa está ligada exatamente à outra luz. Toque nela.</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Cachoeira</translation>
    </message>
    <message>
        <source>Following the arrows</source>
        <translation>Seguir as setas</translation>
    </message>
    <message>
        <source>No arrow points at the framed cell, so only its own press can change it. It is lit: press it.</source>
        <translation>Nenhuma seta aponta para a casa emoldurada, então só um toque nela mesma pode mudá-la. Ela está acesa: toque nela.</translation>
    </message>
    <message>
        <source>That one is settled, so its arrows no longer count. Now the next cell has only its own press left. Follow the arrows on in that way.</source>
        <translation>Essa está decidida, então as setas dela não contam mais. Agora só resta à próxima casa o seu próprio toque. Continue seguindo as setas assim.</translation>
    </message>
    <message>
        <source>Fairy ring</source>
        <translation>Ciranda</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Fora de alcance</translation>
    </message>
    <message>
        <source>The cell with the padlock cannot be pressed. Only the arrows that point at it can change it.</source>
        <translation>A casa com o cadeado não pode ser tocada. Só as setas que apontam para ela podem mudá-la.</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>Alavancas</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>Quadro de luz</translation>
    </message>
    <message>
        <source>All that you know still works, with &quot;wrong&quot; in place of &quot;lit&quot;. Chase down: press below each cell that has a small square.</source>
        <translation>Tudo o que você sabe continua valendo, com “errada” no lugar de “acesa”. Varra para baixo: toque abaixo de cada casa que tenha um quadradinho.</translation>
    </message>
    <message>
        <source>From T to L</source>
        <translation>Do T ao L</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Cadeados</translation>
    </message>
    <message>
        <source>Find a light that only one open cell can still change. If it is lit, press that cell. If it is unlit, rule the cell out.</source>
        <translation>Ache uma luz que só uma casa aberta ainda possa mudar. Se estiver acesa, toque nessa casa. Se estiver apagada, descarte a casa.</translation>
    </message>
    <message>
        <source>Three locks</source>
        <translation>Três cadeados</translation>
    </message>
    <message>
        <source>This is a logic puzzle: it has one answer, and you never need to guess. A cell with a padlock cannot be pressed, but its light must still go out.</source>
        <translation>Este é um desafio lógico: tem uma só solução, e você nunca precisa chutar. Uma casa com cadeado não pode ser tocada, mas a luz dela também precisa se apagar.</translation>
    </message>
    <message>
        <source>Each light is a clue. Ask which cells can still change it.</source>
        <translation>Cada luz é uma pista. Pergunte-se quais casas ainda podem mudá-la.</translation>
    </message>
    <message>
        <source>A pressed cell keeps a dot, and is settled. A cell that you have not settled is open.</source>
        <translation>Uma casa tocada fica com um ponto e está decidida. Uma casa que você não decidiu está aberta.</translation>
    </message>
    <message>
        <source>Unlit lights are clues too. To rule out a cell, right-click it, or switch on Rule out and click it.</source>
        <translation>Luzes apagadas também são pistas. Para descartar uma casa, clique nela com o botão direito, ou ative Descartar e clique nela.</translation>
    </message>
    <message>
        <source>Your turn. Look at each clue with a letter: what does it need, and which open cells reach it?</source>
        <translation>Sua vez. Olhe cada pista com letra: do que ela precisa, e quais casas abertas a alcançam?</translation>
    </message>
    <message>
        <source>Back door</source>
        <translation>Porta dos fundos</translation>
    </message>
    <message>
        <source>No lit light has a last chance yet. Start from an unlit one that has only one open cell.</source>
        <translation>Nenhuma luz acesa está na última chance ainda. Comece por uma apagada que tenha só uma casa aberta.</translation>
    </message>
    <message>
        <source>Latch</source>
        <translation>Trinco</translation>
    </message>
    <message>
        <source>Deadbolt</source>
        <translation>Ferrolho</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Cofre</translation>
    </message>
    <message>
        <source>Good cheer</source>
        <translation>Bom humor</translation>
    </message>
    <message>
        <source>The presses of this one draw a picture.</source>
        <translation>Aqui os toques formam um desenho.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Exactly so many presses must reach a number. At 0, rule out its open cells. If it needs all of them, press them all.</source>
        <translation>Um número deve ser alcançado por exatamente tantos toques quantos indica. Em 0, descarte as casas abertas dele. Se precisar de todas, toque em todas.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Zero</translation>
    </message>
    <message>
        <source>A number says exactly how many presses must reach that light, from the cell itself and its neighbours. It counts down as you press.</source>
        <translation>Um número diz exatamente quantos toques devem alcançar aquela luz, vindos da própria casa e das vizinhas. Ele diminui conforme você toca.</translation>
    </message>
    <message>
        <source>A 0 is the best place to start. Drag with the right button to rule out several cells.</source>
        <translation>Um 0 é o melhor lugar para começar. Arraste com o botão direito para descartar várias casas.</translation>
    </message>
    <message>
        <source>Full count</source>
        <translation>Conta cheia</translation>
    </message>
    <message>
        <source>All needed</source>
        <translation>Todas necessárias</translation>
    </message>
    <message>
        <source>A high number in a corner or on an edge has few cells to draw on.</source>
        <translation>Um número alto em um canto ou na borda tem poucas casas a que recorrer.</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Contagem regressiva</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Placar</translation>
    </message>
    <message>
        <source>When the numbers have told you all they can, go on with the plain lights.</source>
        <translation>Quando os números já tiverem dito tudo o que podem, continue com as luzes sem número.</translation>
    </message>
    <message>
        <source>Abacus</source>
        <translation>Ábaco</translation>
    </message>
    <message>
        <source>Valentine</source>
        <translation>Dia dos Namorados</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Interruptores</translation>
    </message>
    <message>
        <source>A switch has no light, so it is no clue. The lights next to it tell you whether to press it.</source>
        <translation>Um interruptor não tem luz, então não é uma pista. As luzes ao lado dizem se você deve tocar nele.</translation>
    </message>
    <message>
        <source>Push button</source>
        <translation>Botão</translation>
    </message>
    <message>
        <source>A circle is a switch: a cell with no light. Pressing it changes its neighbours as usual, but it gives you no clue.</source>
        <translation>Um círculo é um interruptor: uma casa sem luz. Tocar nele muda as vizinhas como sempre, mas ele não dá nenhuma pista.</translation>
    </message>
    <message>
        <source>A switch counts towards a number like any other cell.</source>
        <translation>Um interruptor conta para um número como qualquer outra casa.</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Campainha</translation>
    </message>
    <message>
        <source>Fuse box</source>
        <translation>Caixa de fusíveis</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Painel de controle</translation>
    </message>
    <message>
        <source>Control room</source>
        <translation>Sala de comando</translation>
    </message>
    <message>
        <source>Rainy day</source>
        <translation>Dia de chuva</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>Exatamente uma</translation>
    </message>
    <message>
        <source>A lit light with two open cells takes exactly one of them. Another clue that both reach gets that one press, whichever it is.</source>
        <translation>Uma luz acesa com duas casas abertas precisa de exatamente uma delas. Outra pista que ambas alcancem recebe esse toque, seja qual for.</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>Seja qual for</translation>
    </message>
    <message>
        <source>Start with single clues. What does A need, and which open cells reach it?</source>
        <translation>Comece com uma pista de cada vez. Do que A precisa, e quais casas abertas a alcançam?</translation>
    </message>
    <message>
        <source>Now no single clue decides anything. Look at two together.</source>
        <translation>Agora nenhuma pista decide nada sozinha. Olhe duas juntas.</translation>
    </message>
    <message>
        <source>Coin toss</source>
        <translation>Moeda no ar</translation>
    </message>
    <message>
        <source>Rule out every cell that you can. The marks show you which clues have only two open cells left.</source>
        <translation>Descarte todas as casas que puder. As marcas mostram quais pistas ficaram com só duas casas abertas.</translation>
    </message>
    <message>
        <source>Fork in the road</source>
        <translation>Bifurcação</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Gangorra</translation>
    </message>
    <message>
        <source>Heads or tails</source>
        <translation>Cara ou coroa</translation>
    </message>
    <message>
        <source>Tea time</source>
        <translation>Hora do chá</translation>
    </message>
    <message>
        <source>Both or neither</source>
        <translation>Ambas ou nenhuma</translation>
    </message>
    <message>
        <source>An unlit light with two open cells takes both or neither. Another clue that both reach gets two presses from them, or none.</source>
        <translation>Uma luz apagada com duas casas abertas precisa de ambas ou de nenhuma. Outra pista que ambas alcancem recebe delas dois toques, ou nenhum.</translation>
    </message>
    <message>
        <source>Hand in hand</source>
        <translation>De mãos dadas</translation>
    </message>
    <message>
        <source>Tandem</source>
        <translation>Em dupla</translation>
    </message>
    <message>
        <source>Duet</source>
        <translation>Dueto</translation>
    </message>
    <message>
        <source>Mittens</source>
        <translation>Par de luvas</translation>
    </message>
    <message>
        <source>Bookends</source>
        <translation>Par de vasos</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>No máximo</translation>
    </message>
    <message>
        <source>A low number limits the presses in the cells that it shares. The number next to it may have to get the rest elsewhere.</source>
        <translation>Um número baixo limita os toques nas casas que compartilha. O número ao lado pode ter de buscar o resto em outro lugar.</translation>
    </message>
    <message>
        <source>Rations</source>
        <translation>Racionamento</translation>
    </message>
    <message>
        <source>Small change</source>
        <translation>Trocados</translation>
    </message>
    <message>
        <source>Short supply</source>
        <translation>Escassez</translation>
    </message>
    <message>
        <source>Tight budget</source>
        <translation>Orçamento apertado</translation>
    </message>
    <message>
        <source>Last crumb</source>
        <translation>Última migalha</translation>
    </message>
    <message>
        <source>Good night</source>
        <translation>Boa noite</translation>
    </message>
    <message>
        <source>Logic in blocks</source>
        <translation>Lógica em blocos</translation>
    </message>
    <message>
        <source>A press changes a 3×3 block, so clues share many cells. Look for a clue whose open cells all reach another.</source>
        <translation>Um toque muda um bloco 3×3, então as pistas compartilham muitas casas. Procure uma pista cujas casas abertas alcancem, todas, uma outra.</translation>
    </message>
    <message>
        <source>Fair share</source>
        <translation>Partilha justa</translation>
    </message>
    <message>
        <source>Exact share</source>
        <translation>Parte exata</translation>
    </message>
    <message>
        <source>Here a press changes a whole 3×3 block, corners too.</source>
        <translation>Aqui um toque muda um bloco 3×3 inteiro, inclusive os cantos.</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>Retalhos</translation>
    </message>
    <message>
        <source>Odd socks</source>
        <translation>Meias sem par</translation>
    </message>
    <message>
        <source>Odd or even</source>
        <translation>Par ou ímpar</translation>
    </message>
    <message>
        <source>Quilt</source>
        <translation>Colcha</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>Multidão</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Cume</translation>
    </message>
    <message>
        <source>Three clues</source>
        <translation>Três pistas</translation>
    </message>
    <message>
        <source>When two clues decide nothing, note what they do say, such as one of these two. Then take that to a third clue.</source>
        <translation>Quando duas pistas não decidirem nada, repare no que elas dizem, como “uma destas duas”. Depois leve isso a uma terceira pista.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Revezamento</translation>
    </message>
    <message>
        <source>Now even two clues decide nothing. Look at three together.</source>
        <translation>Agora nem duas pistas decidem nada. Olhe três juntas.</translation>
    </message>
    <message>
        <source>Pass it on</source>
        <translation>Passe adiante</translation>
    </message>
    <message>
        <source>Tongs</source>
        <translation>Alicate</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>Pinça</translation>
    </message>
    <message>
        <source>Nutcracker</source>
        <translation>Quebra-nozes</translation>
    </message>
    <message>
        <source>Long way round</source>
        <translation>Caminho mais longo</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Tempestade</translation>
    </message>
    <message>
        <source>Add up, or suppose</source>
        <translation>Somar ou supor</translation>
    </message>
    <message>
        <source>Add up what three clues need, odd or even. Or suppose that a cell is pressed, and see whether a clue breaks.</source>
        <translation>Some o que três pistas pedem: par ou ímpar. Ou suponha que uma casa é tocada e veja se alguma pista fica impossível.</translation>
    </message>
    <message>
        <source>Head count</source>
        <translation>Hora da chamada</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>A que sobra</translation>
    </message>
    <message>
        <source>Spare part</source>
        <translation>Peça de reposição</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>Faz de conta</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>E se…?</translation>
    </message>
    <message>
        <source>Blind alley</source>
        <translation>Rua sem saída</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Encruzilhada</translation>
    </message>
    <message>
        <source>Where you are stuck, list the few ways to meet two clues, and try each on a third.</source>
        <translation>Se travar, liste as poucas formas de cumprir duas pistas e teste cada uma em uma terceira.</translation>
    </message>
    <message>
        <source>Detective</source>
        <translation>Detetive</translation>
    </message>
    <message>
        <source>Riddle</source>
        <translation>Charada</translation>
    </message>
    <message>
        <source>Logic with holes</source>
        <translation>Lógica com buracos</translation>
    </message>
    <message>
        <source>Start beside the holes, where few cells reach a light.</source>
        <translation>Comece ao lado dos buracos, onde poucas casas alcançam cada luz.</translation>
    </message>
    <message>
        <source>Potholes</source>
        <translation>Buraqueira</translation>
    </message>
    <message>
        <source>A hole has no cell, so a light beside one has fewer cells that reach it.</source>
        <translation>Em um buraco não há casa, então uma luz ao lado dele é alcançada por menos casas.</translation>
    </message>
    <message>
        <source>Sieve</source>
        <translation>Peneira</translation>
    </message>
    <message>
        <source>Atoll</source>
        <translation>Atol</translation>
    </message>
    <message>
        <source>Pebble</source>
        <translation>Pedrinha</translation>
    </message>
    <message>
        <source>Quarters</source>
        <translation>Quadrantes</translation>
    </message>
    <message>
        <source>Gone fishing</source>
        <translation>Pescaria</translation>
    </message>
    <message>
        <source>Logic round the edges</source>
        <translation>Lógica sem bordas</translation>
    </message>
    <message>
        <source>The edges join, so there is no corner to start from. Begin at the numbers, and follow each clue across the joins.</source>
        <translation>As bordas se unem, então não há canto por onde começar. Comece pelos números e siga cada pista através das junções.</translation>
    </message>
    <message>
        <source>Over the edge</source>
        <translation>Além da borda</translation>
    </message>
    <message>
        <source>Here the edges join, so five cells reach every light.</source>
        <translation>Aqui as bordas se unem, então cinco casas alcançam cada luz.</translation>
    </message>
    <message>
        <source>This clue is also reached from the opposite side.</source>
        <translation>Esta pista também é alcançada pelo lado oposto.</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>Ida e volta</translation>
    </message>
    <message>
        <source>Date line</source>
        <translation>Linha de data</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Órbita</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>Globo</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Redemoinho</translation>
    </message>
    <message>
        <source>A pressed cell keeps a dot, and only the dots count. A longer win earns two stars, and you can go on from it to look for par. A win with help earns one.</source>
        <translation>Uma casa tocada fica com um ponto, e só os pontos contam. Uma vitória mais longa vale duas estrelas, e você pode continuar dali em busca do mínimo. Vencer com ajuda vale uma.</translation>
    </message>
    <message>
        <source>A second press on a cell takes its dot away, and only the dots count. So trying a press costs nothing.</source>
        <translation>Um segundo toque em uma casa tira o ponto dela, e só os pontos contam. Então testar um toque não custa nada.</translation>
    </message>
    <message>
        <source>Chase again. Many of your presses will cancel in pairs. Only the dots that are left count, so the first chase cost you nothing.</source>
        <translation>Varra de novo. Muitos dos seus toques vão se anular aos pares. Só contam os pontos que ficam, então a primeira varredura não custou nada.</translation>
    </message>
    <message>
        <source>The card works here, but look first: every cell has an even number of lit neighbours. What would pressing all the lit cells do?</source>
        <translation>O cartão serve aqui, mas olhe antes: toda casa tem um número par de vizinhas acesas. O que aconteceria se você tocasse em todas as acesas?</translation>
    </message>
    <message>
        <source>Filling the board</source>
        <translation>Preencher o tabuleiro</translation>
    </message>
    <message>
        <source>Cover each lit cell exactly once, with crosses, Ts and Ls. Start in a corner, where few shapes fit.</source>
        <translation>Cubra cada casa acesa exatamente uma vez, com cruzes, Ts e Ls. Comece por um canto, onde cabem poucas formas.</translation>
    </message>
    <message>
        <source>When every cell is lit, no shape stands out. Think of tiles instead, which cover each cell once. Start in a corner, where few shapes fit.</source>
        <translation>Com todas as casas acesas, nenhuma forma se destaca. Pense em ladrilhos, que cobrem cada casa uma vez. Comece por um canto, onde cabem poucas formas.</translation>
    </message>
    <message>
        <source>One T and one L fill the rest.</source>
        <translation>Um T e um L preenchem o resto.</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>A press changes a hexagon and the six around it: a flower of seven, which the rim may cut short.</source>
        <translation>Um toque muda um hexágono e os seis ao redor: uma flor de sete, que a borda pode cortar.</translation>
    </message>
    <message>
        <source>Blossom</source>
        <translation>Florada</translation>
    </message>
    <message>
        <source>A press changes a hexagon and the six around it. Here is a whole flower of seven. Press its middle.</source>
        <translation>Um toque muda um hexágono e os seis ao redor. Aqui está uma flor inteira de sete. Toque no centro dela.</translation>
    </message>
    <message>
        <source>The rim cuts a flower short: to five cells at a side, and to four at a corner. One press is left.</source>
        <translation>A borda corta a flor: ficam cinco casas em um lado, e quatro em um canto. Falta um toque.</translation>
    </message>
    <message>
        <source>Wing cases</source>
        <translation>Asas de besouro</translation>
    </message>
    <message>
        <source>Flowers side by side</source>
        <translation>Flores lado a lado</translation>
    </message>
    <message>
        <source>Watch two presses side by side on an unlit board.</source>
        <translation>Veja dois toques lado a lado em um tabuleiro apagado.</translation>
    </message>
    <message>
        <source>The flowers share four cells, which flipped twice. Two arcs are left, and the presses lie between them.</source>
        <translation>As flores têm quatro casas em comum, que se inverteram duas vezes. Restam dois arcos, e os toques ficam entre eles.</translation>
    </message>
    <message>
        <source>Your board has two such pairs of arcs. Press the two cells inside the upper pair.</source>
        <translation>Seu tabuleiro tem dois pares de arcos assim. Toque nas duas casas dentro do par de cima.</translation>
    </message>
    <message>
        <source>The other pair is slanted. Find its two presses.</source>
        <translation>O outro par está inclinado. Ache os dois toques dele.</translation>
    </message>
    <message>
        <source>Beeline</source>
        <translation>Voo reto</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Favo de mel</translation>
    </message>
    <message>
        <source>Whole flowers fill this board, and none overlaps another. At the rim, a flower has only one way to fit.</source>
        <translation>Flores inteiras preenchem este tabuleiro, e nenhuma se sobrepõe a outra. Na borda, uma flor só se encaixa de um jeito.</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Floco de neve</translation>
    </message>
    <message>
        <source>Press all seven cells of one flower, and nearly everything cancels. What is left is a flower again, spread twice as wide.</source>
        <translation>Toque nas sete casas de uma flor, e quase tudo se anula. O que resta é outra flor, espalhada no dobro da largura.</translation>
    </message>
    <message>
        <source>Worker bee</source>
        <translation>Abelha-operária</translation>
    </message>
    <message>
        <source>Seven presses reach a light in the middle, five at a side and four at a corner. So start at the rim, where the clues say most.</source>
        <translation>Sete toques alcançam uma luz no meio, cinco em um lado e quatro em um canto. Então comece pela borda, onde as pistas dizem mais.</translation>
    </message>
    <message>
        <source>Queen bee</source>
        <translation>Abelha-rainha</translation>
    </message>
    <message>
        <source>Inside a corner</source>
        <translation>Junto a um canto</translation>
    </message>
    <message>
        <source>Every press that reaches a corner also reaches the hexagon just inside it. So look at those two together.</source>
        <translation>Todo toque que alcança um canto também alcança o hexágono vizinho do lado de dentro. Então olhe os dois juntos.</translation>
    </message>
    <message>
        <source>Hive mind</source>
        <translation>Mente de colmeia</translation>
    </message>
    <message>
        <source>Two hexagons that touch share four cells. When you are stuck, look for a clue whose open cells all reach its neighbour.</source>
        <translation>Dois hexágonos vizinhos têm quatro casas em comum. Quando travar, procure uma pista cujas casas abertas alcancem, todas, a vizinha dela.</translation>
    </message>
    <message>
        <source>The card works here too. But before you chase, count each cell&apos;s lit neighbours.</source>
        <translation>O cartão também serve aqui. Mas, antes de varrer, conte as vizinhas acesas de cada casa.</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetria</translation>
    </message>
    <message>
        <source>Each of these boards is the same in a mirror, and so is its shortest plan. Find one press, and you have found its mirror image too.</source>
        <translation>Cada um destes tabuleiros fica igual no espelho, e seu plano mais curto também. Ache um toque, e você terá achado também o reflexo dele.</translation>
    </message>
    <message>
        <source>This board is the same in a mirror. Such a board often has a plan that is too, so try each press on both sides. Start with these two.</source>
        <translation>Este tabuleiro fica igual no espelho. Um tabuleiro assim costuma ter um plano também simétrico, então teste cada toque dos dois lados. Comece por estes dois.</translation>
    </message>
    <message>
        <source>What is left is symmetric again: one more pair, and one press on the middle line.</source>
        <translation>O que resta também é simétrico: mais um par, e um toque na linha central.</translation>
    </message>
    <message>
        <source>On 4×4, the eight border cells between the corners are a quiet pattern. Win with a chase, then go on and press those eight: each that was pressed cancels.</source>
        <translation>No 4×4, as oito casas da borda entre os cantos são um padrão neutro. Vença com uma varredura, depois continue e toque nessas oito: as que já estavam tocadas se anulam.</translation>
    </message>
    <message>
        <source>The plan for a target can have a quiet pattern in it too. This size has 16 plans, and two of them are at par.</source>
        <translation>O plano para um modelo também pode conter um padrão neutro. Este tamanho tem 16 planos, e dois deles atingem o mínimo.</translation>
    </message>
    <message>
        <source>On this size, chase from left to right and note which rows stay lit. Press the left cells of the same rows, and chase again.</source>
        <translation>Neste tamanho, varra da esquerda para a direita e veja quais linhas ficam acesas. Toque nas casas da esquerda dessas mesmas linhas e varra de novo.</translation>
    </message>
    <message>
        <source>A whole row of presses flips each cell of the next row once. Press the middle row, and look at what is left.</source>
        <translation>Uma linha inteira de toques inverte uma vez cada casa da linha vizinha. Toque na linha do meio e veja o que resta.</translation>
    </message>
    <message>
        <source>One method for all</source>
        <translation>Um método para tudo</translation>
    </message>
    <message>
        <source>Every rule has its method card. Chase in the order that it shows, look up the leftovers, press those starting cells, and chase again.</source>
        <translation>Toda regra tem seu cartão do método. Varra na ordem que ele mostra, procure as sobras, toque nessas casas iniciais e varra de novo.</translation>
    </message>
    <message>
        <source>Try the plan of the level before, one size up: the corners and a ring. Then look at what is left.</source>
        <translation>Tente o plano do nível anterior, um tamanho acima: os cantos e um anel. Depois veja o que resta.</translation>
    </message>
    <message>
        <source>Clear the border first, with an L in each corner and a T on each side. Five presses in the middle do the rest.</source>
        <translation>Apague primeiro a borda, com um L em cada canto e um T em cada lado. Cinco toques no meio fazem o resto.</translation>
    </message>
    <message>
        <source>Chasing practice</source>
        <translation>Treino de varredura</translation>
    </message>
    <message>
        <source>Leftovers practice</source>
        <translation>Treino de sobras</translation>
    </message>
    <message>
        <source>Quiet pattern practice</source>
        <translation>Treino de padrões neutros</translation>
    </message>
    <message>
        <source>Bridges and chains</source>
        <translation>Pontes e correntes</translation>
    </message>
    <message>
        <source>Ornaments</source>
        <translation>Ornamentos</translation>
    </message>
    <message>
        <source>A picture gives way to the same method as any board: chase, read the leftovers, press the starting cells and chase again.</source>
        <translation>Um desenho se resolve com o mesmo método de qualquer tabuleiro: varra, leia as sobras, toque nas casas iniciais e varra de novo.</translation>
    </message>
    <message>
        <source>The framed gap is a hole. It has no light, and a press beside it does not reach across.</source>
        <translation>O espaço emoldurado é um buraco. Ele não tem luz, e um toque ao lado dele não o atravessa.</translation>
    </message>
    <message>
        <source>Working down like that is called chasing. Start at the highest row with a lit cell, and finish each row before the next. Lights that stay in the bottom row are called leftovers, but this board leaves none.</source>
        <translation>Ir descendo assim se chama varrer. Comece pela linha mais alta que tenha uma casa acesa e termine cada linha antes da seguinte. As luzes que ficam na última linha se chamam sobras, mas este tabuleiro não deixa nenhuma.</translation>
    </message>
    <message>
        <source>A straight line of presses reaches most cells beside it twice. What does it do to the line itself, and to its two ends?</source>
        <translation>Uma linha reta de toques alcança duas vezes a maioria das casas ao lado dela. O que ela faz com a própria linha e com as duas pontas?</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Novo jogo</translation>
    </message>
    <message>
        <source>Free pla&amp;y</source>
        <translation>Jogo &amp;livre</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>Níve&amp;is</translation>
    </message>
    <message>
        <source>&amp;Daily puzzle</source>
        <translation>Desafio &amp;diário</translation>
    </message>
    <message>
        <source>Daily &amp;calendar</source>
        <translation>&amp;Calendário diário</translation>
    </message>
    <message>
        <source>The &amp;game in play</source>
        <translation>&amp;Jogo em andamento</translation>
    </message>
    <message>
        <source>&amp;Back to the game before</source>
        <translation>&amp;Voltar ao jogo anterior</translation>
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
        <translation>Desafio an&amp;terior</translation>
    </message>
    <message>
        <source>Ne&amp;xt puzzle</source>
        <translation>Pró&amp;ximo desafio</translation>
    </message>
    <message>
        <source>Pac&amp;ks</source>
        <translation>&amp;Pacotes</translation>
    </message>
    <message>
        <source>&amp;Save the pack</source>
        <translation>Salvar &amp;o pacote</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>I&amp;mportar…</translation>
    </message>
    <message>
        <source>Export the &amp;board…</source>
        <translation>Exportar o &amp;tabuleiro…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export the pac&amp;k…</source>
        <translation>Exportar o pa&amp;cote…</translation>
    </message>
    <message>
        <source>Export the p&amp;lan…</source>
        <translation>Exportar o &amp;plano…</translation>
    </message>
    <message>
        <source>Save a &amp;worksheet as PDF…</source>
        <translation>&amp;Salvar folha de exercícios em PDF…</translation>
    </message>
    <message>
        <source>&amp;Print a worksheet…</source>
        <translation>&amp;Imprimir folha de exercícios…</translation>
    </message>
    <message>
        <source>Pr&amp;ogress</source>
        <translation>Pro&amp;gresso</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Pre&amp;ss the cell</source>
        <translation>&amp;Tocar na casa</translation>
    </message>
    <message>
        <source>Pe&amp;ncil the cell</source>
        <translation>Marcar a casa a &amp;lápis</translation>
    </message>
    <message>
        <source>Pencil &amp;with the left button</source>
        <translation>Marcar a lápis com o &amp;botão esquerdo</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápis</translation>
    </message>
    <message>
        <source>Press &amp;the pencilled cells</source>
        <translation>Tocar na&amp;s casas marcadas</translation>
    </message>
    <message>
        <source>Press pencilled</source>
        <translation>Tocar marcadas</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>Para &amp;cima</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>Para &amp;baixo</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>Para a &amp;esquerda</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>Para a &amp;direita</translation>
    </message>
    <message>
        <source>&amp;Copy the board</source>
        <translation>&amp;Copiar o tabuleiro</translation>
    </message>
    <message>
        <source>Copy the p&amp;lan</source>
        <translation>Copiar o pla&amp;no</translation>
    </message>
    <message>
        <source>Copy the pu&amp;zzle for a chat</source>
        <translation>Copiar o desa&amp;fio para um chat</translation>
    </message>
    <message>
        <source>Copy the pac&amp;k for a chat</source>
        <translation>Copiar o &amp;pacote para um chat</translation>
    </message>
    <message>
        <source>&amp;Paste a board</source>
        <translation>C&amp;olar um tabuleiro</translation>
    </message>
    <message>
        <source>Solve or &amp;edit a board</source>
        <translation>Resolver ou &amp;editar um tabuleiro</translation>
    </message>
    <message>
        <source>&amp;Add the board to a pack…</source>
        <translation>&amp;Adicionar o tabuleiro a um pacote…</translation>
    </message>
    <message>
        <source>Add to a pack…</source>
        <translation>Pôr em um pacote…</translation>
    </message>
    <message>
        <source>A little &amp;more help</source>
        <translation>Um pouco &amp;mais de ajuda</translation>
    </message>
    <message>
        <source>&amp;Hint: the next cell, and why</source>
        <translation>&amp;Dica: a próxima casa e o motivo</translation>
    </message>
    <message>
        <source>Show the whole &amp;plan</source>
        <translation>Mostrar o &amp;plano inteiro</translation>
    </message>
    <message>
        <source>Make the &amp;next press for me</source>
        <translation>Dar o próximo &amp;toque por mim</translation>
    </message>
    <message>
        <source>Press for me</source>
        <translation>Toque por mim</translation>
    </message>
    <message>
        <source>Play &amp;back the plan, or pause</source>
        <translation>&amp;Reproduzir o plano ou pausar</translation>
    </message>
    <message>
        <source>&amp;Stop the search, playback or lesson</source>
        <translation>P&amp;arar a busca, reprodução ou lição</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>&amp;Keep searching</source>
        <translation>&amp;Continuar a busca</translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation>Continuar busca</translation>
    </message>
    <message>
        <source>&amp;Review the game…</source>
        <translation>Re&amp;visar o jogo…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Next step of the &amp;lesson</source>
        <translation>Próximo passo da &amp;lição</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Reduzir</translation>
    </message>
    <message>
        <source>Zoom to &amp;fit</source>
        <translation>A&amp;justar à janela</translation>
    </message>
    <message>
        <source>Show the coach &amp;panel</source>
        <translation>Mostrar o &amp;painel do tutor</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Tutor</translation>
    </message>
    <message>
        <source>&amp;Black and white tiles</source>
        <translation>Peças pretas e &amp;brancas</translation>
    </message>
    <message>
        <source>Show the &amp;clock</source>
        <translation>Mostrar o re&amp;lógio</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>Reduzir o &amp;movimento</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;About Fliptile</source>
        <translation>&amp;Sobre o Fliptile</translation>
    </message>
    <message>
        <source>Recen&amp;t work</source>
        <translation>Tra&amp;balho recente</translation>
    </message>
    <message>
        <source>Daily logic &amp;puzzle</source>
        <translation>Desa&amp;fio lógico diário</translation>
    </message>
    <message>
        <source>Rule &amp;out the cell</source>
        <translation>Descartar a casa at&amp;ual</translation>
    </message>
    <message>
        <source>Rule out all that reaches a &amp;0</source>
        <translation>Descartar tudo o que alcança um &amp;0</translation>
    </message>
    <message>
        <source>Rule out with the left &amp;button</source>
        <translation>Descartar com o botão es&amp;querdo</translation>
    </message>
    <message>
        <source>Rule out</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Go back to the last r&amp;ight position</source>
        <translation>Voltar à última po&amp;sição correta</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Practise this &amp;technique</source>
        <translation>Trei&amp;nar esta técnica</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Nud&amp;ge: where to look</source>
        <translation>&amp;Empurrãozinho: onde olhar</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Som</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>%n press(es), par %1, in %2</source>
        <translation>
            <numerusform>%n toque, mínimo %1, em %2</numerusform>
            <numerusform>%n toques, mínimo %1, em %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es), par %1, in %2, with help</source>
        <translation>
            <numerusform>%n toque, mínimo %1, em %2, com ajuda</numerusform>
            <numerusform>%n toques, mínimo %1, em %2, com ajuda</numerusform>
        </translation>
    </message>
    <message>
        <source>Fliptile daily %1</source>
        <translation>Fliptile diário %1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Sequência: %n dia</numerusform>
            <numerusform>Sequência: %n dias</numerusform>
        </translation>
    </message>
    <message>
        <source>Fliptile logic %1</source>
        <translation>Fliptile lógico %1</translation>
    </message>
    <message>
        <source>Solved in %1, with help</source>
        <translation>Resolvido em %1, com ajuda</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Resolvido em %1</translation>
    </message>
</context>
<context>
    <name>ExportForms</name>
    <message>
        <source>Fliptile game, with its history</source>
        <translation>Jogo do Fliptile, com o histórico</translation>
    </message>
    <message>
        <source>Contest answer</source>
        <translation>Resposta de competição</translation>
    </message>
    <message>
        <source>PNG picture with the plan</source>
        <translation>Imagem PNG com o plano</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagem PNG</translation>
    </message>
    <message>
        <source>SVG picture with the plan</source>
        <translation>Imagem SVG com o plano</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>Imagem SVG</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Copied the board: %1</source>
        <translation>Tabuleiro copiado: %1</translation>
    </message>
    <message>
        <source>Copied the best plan so far, which is not proven</source>
        <translation>Copiado o melhor plano até agora, que não está comprovado</translation>
    </message>
    <message>
        <source>Copied the plan</source>
        <translation>Plano copiado</translation>
    </message>
    <message>
        <source>Export the board</source>
        <translation>Exportar o tabuleiro</translation>
    </message>
    <message>
        <source>Export the pack</source>
        <translation>Exportar o pacote</translation>
    </message>
    <message>
        <source>Export the plan</source>
        <translation>Exportar o plano</translation>
    </message>
    <message>
        <source>%1 plan</source>
        <translation>Plano de %1</translation>
    </message>
    <message>
        <source>Copied the puzzle. Pasting it into Fliptile opens it</source>
        <translation>Desafio copiado. Cole no Fliptile para abri-lo</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n puzzle(s). Pasting the text into Fliptile opens the pack</source>
        <translation>
            <numerusform>%n desafio copiado. Cole o texto no Fliptile para abrir o pacote</numerusform>
            <numerusform>%n desafios copiados. Cole o texto no Fliptile para abrir o pacote</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>Nada foi copiado. %1</translation>
    </message>
    <message>
        <source>Nothing was exported. For a PDF, save a worksheet.</source>
        <translation>Nada foi exportado. Para ter um PDF, salve uma folha de exercícios.</translation>
    </message>
    <message>
        <source>Nothing was exported: the list of types has none for .%1 files.</source>
        <translation>Nada foi exportado: a lista não tem nenhum tipo para arquivos .%1.</translation>
    </message>
    <message>
        <source>Nothing was exported. %1 Choose the type “%2” instead.</source>
        <translation>Nada foi exportado. %1 Em vez disso, escolha o tipo “%2”.</translation>
    </message>
    <message>
        <source>The boards were exported, but the type “%1” has dropped titles. “%2” keeps them.</source>
        <translation>Os tabuleiros foram exportados, mas o tipo “%1” descartou títulos. “%2” os mantém.</translation>
    </message>
    <message>
        <source>The exported plan is the best so far. It is not proven optimal.</source>
        <translation>O plano exportado é o melhor até agora. Não está comprovado que seja ótimo.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Substituir o arquivo?</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 já existe. Quer substituí-lo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>puzzles</source>
        <translation>desafios</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>%1 (cell %2 in a spreadsheet)</source>
        <translation>%1 (célula %2 em uma planilha)</translation>
    </message>
    <message>
        <source>the board has more than %1 rows, past the limit of %2</source>
        <translation>o tabuleiro tem mais de %1 linhas, acima do limite de %2</translation>
    </message>
    <message>
        <source>the board has more than %1 columns, past the limit of %2</source>
        <translation>o tabuleiro tem mais de %1 colunas, acima do limite de %2</translation>
    </message>
    <message>
        <source>the header %1 is past the limit of %2</source>
        <translation>o cabeçalho %1 passa do limite de %2</translation>
    </message>
    <message>
        <source>row %1 has %2, row 1 has %3</source>
        <translation>a linha %1 do tabuleiro tem %2, e a linha 1 tem %3</translation>
    </message>
    <message>
        <source>board %1 is %2, the given size is %3</source>
        <translation>o tabuleiro %1 é %2, mas o tamanho informado é %3</translation>
    </message>
    <message>
        <source>line %1 and %2 more: %3</source>
        <translation>linha %1 e mais %2: %3</translation>
    </message>
    <message>
        <source>A board needs at least one row and one column, and %1 has none.</source>
        <translation>Um tabuleiro precisa de pelo menos uma linha e uma coluna, o que %1 não tem.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for %3.</source>
        <translation>%1 passa do limite de %2 para %3.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for wrapped edges.</source>
        <translation>%1 passa do limite de %2 para bordas unidas.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a board with holes.</source>
        <translation>%1 passa do limite de %2 para um tabuleiro com buracos.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2.</source>
        <translation>%1 passa do limite de %2.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>linha %1, coluna %2</translation>
    </message>
    <message>
        <source>three colours</source>
        <translation>três cores</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>%1 cores</translation>
    </message>
    <message>
        <source>Per-cell shapes and links name their own cells, so the edges cannot wrap.</source>
        <translation>As formas por casa e as ligações indicam suas próprias casas, então as bordas não podem se unir.</translation>
    </message>
    <message>
        <source>the board has a hole in %1, and the target has none</source>
        <translation>o tabuleiro tem um buraco na %1, e o modelo não</translation>
    </message>
    <message>
        <source>the target has a hole in %1, and the board has none</source>
        <translation>o modelo tem um buraco na %1, e o tabuleiro não</translation>
    </message>
    <message>
        <source>No %1 board has par %2: none needs more than %3.</source>
        <translation>Nenhum tabuleiro %1 tem mínimo %2: nenhum precisa de mais de %3.</translation>
    </message>
    <message>
        <source>No %1 board with par %2 was found. Try a lower par or another seed.</source>
        <translation>Nenhum tabuleiro %1 com mínimo %2 foi encontrado. Tente um mínimo menor ou outra semente.</translation>
    </message>
    <message>
        <source>With this goal and these rules, every %1 board is already solved or unsolvable.</source>
        <translation>Com este objetivo e estas regras, todo tabuleiro %1 já está resolvido ou não tem solução.</translation>
    </message>
    <message>
        <source>The search for a puzzle was stopped.</source>
        <translation>A busca por um desafio foi interrompida.</translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation>1 casa</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 casas</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 linha</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 linhas</translation>
    </message>
    <message>
        <source>1 board</source>
        <translation>1 tabuleiro</translation>
    </message>
    <message>
        <source>%1 boards</source>
        <translation>%1 tabuleiros</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 of different sizes</source>
        <translation>%1 de tamanhos diferentes</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>with %1 the cells are digits, and no other symbol can be the lit one</source>
        <translation>com %1, as casas são dígitos, e nenhum outro símbolo pode ser o de acesa</translation>
    </message>
    <message>
        <source>the file does not give a shape for each cell</source>
        <translation>o arquivo não dá uma forma para cada casa</translation>
    </message>
    <message>
        <source>board %1: %2</source>
        <translation>tabuleiro %1: %2</translation>
    </message>
    <message>
        <source>a cell holds %1, which needs %2</source>
        <translation>uma casa contém %1, o que exige %2</translation>
    </message>
    <message>
        <source>the board has only holes</source>
        <translation>o tabuleiro só tem buracos</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>linha %1: %2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>linha %1, coluna %2: %3</translation>
    </message>
    <message>
        <source>the input is past the limit of %1 MiB</source>
        <translation>a entrada passa do limite de %1 MiB</translation>
    </message>
    <message>
        <source>reading was stopped</source>
        <translation>a leitura foi interrompida</translation>
    </message>
    <message>
        <source>there is not enough memory to read this file</source>
        <translation>não há memória suficiente para ler este arquivo</translation>
    </message>
    <message>
        <source>this is a random seed of Flip, which only Flip can deal; copy the game ID instead</source>
        <translation>isto é uma semente aleatória do Flip, que só o Flip sabe usar; em vez dela, copie o ID do jogo</translation>
    </message>
    <message>
        <source>the last hex digit has bits past the last cell</source>
        <translation>o último dígito hexadecimal tem bits além da última casa</translation>
    </message>
    <message>
        <source>found %1, expected a hex digit</source>
        <translation>encontrou-se %1; esperava-se um dígito hexadecimal</translation>
    </message>
    <message>
        <source>found %1, expected a width and a height such as 5x5</source>
        <translation>encontrou-se %1; esperavam-se largura e altura, como 5x5</translation>
    </message>
    <message>
        <source>the presses of this Flip ID have no one shape, and need links. %1</source>
        <translation>os toques deste ID do Flip não têm uma forma única e precisam de ligações. %1</translation>
    </message>
    <message>
        <source>the Flip ID&apos;s matrix has length %1, but its size needs %2 hex digits</source>
        <translation>a matriz do ID do Flip tem comprimento %1, mas seu tamanho exige %2 dígitos hexadecimais</translation>
    </message>
    <message>
        <source>the Flip ID&apos;s grid has length %1, but its size needs %2 hex digits</source>
        <translation>a grade do ID do Flip tem comprimento %1, mas seu tamanho exige %2 dígitos hexadecimais</translation>
    </message>
    <message>
        <source>this line is no Flip ID, and was left out</source>
        <translation>esta linha não é um ID do Flip e foi ignorada</translation>
    </message>
    <message>
        <source>found %1, expected a Flip ID of the form WxH:MATRIX,GRID</source>
        <translation>encontrou-se %1; esperava-se um ID do Flip na forma WxH:MATRIX,GRID</translation>
    </message>
    <message>
        <source>found %1, expected KEY:LENGTH:VALUE; the save may be cut short</source>
        <translation>encontrou-se %1; esperava-se KEY:LENGTH:VALUE; o jogo salvo pode estar incompleto</translation>
    </message>
    <message>
        <source>the value has length %1, but its line says %2; the save is damaged or cut short</source>
        <translation>o valor tem comprimento %1, mas sua linha indica %2; o jogo salvo está danificado ou incompleto</translation>
    </message>
    <message>
        <source>found the move %1, expected a press on the %2 board</source>
        <translation>encontrou-se a jogada %1; esperava-se um toque no tabuleiro %2</translation>
    </message>
    <message>
        <source>move %1 is on %2, which cannot be pressed</source>
        <translation>a jogada %1 é na %2, que não pode ser tocada</translation>
    </message>
    <message>
        <source>the moves on the far side of this restart were left out</source>
        <translation>as jogadas do outro lado deste reinício foram ignoradas</translation>
    </message>
    <message>
        <source>the text around the saved game was left out</source>
        <translation>o texto em volta do jogo salvo foi ignorado</translation>
    </message>
    <message>
        <source>the save has %1 twice; a file holds one saved game</source>
        <translation>o jogo salvo tem %1 duas vezes; um arquivo contém um único jogo salvo</translation>
    </message>
    <message>
        <source>the save has no %1 line; it may be cut short</source>
        <translation>o jogo salvo não tem a linha %1; ele pode estar incompleto</translation>
    </message>
    <message>
        <source>the save has version %1, expected version 1</source>
        <translation>o jogo salvo tem a versão %1; esperava-se a versão 1</translation>
    </message>
    <message>
        <source>this is a save of the game %1, not of Flip</source>
        <translation>este é um jogo salvo de %1, não do Flip</translation>
    </message>
    <message>
        <source>the save&apos;s NSTATES is %1, but its moves make %2; it is damaged or cut short</source>
        <translation>o NSTATES do jogo salvo é %1, mas suas jogadas dão %2; ele está danificado ou incompleto</translation>
    </message>
    <message>
        <source>found STATEPOS %1, expected 1 to %2</source>
        <translation>encontrou-se STATEPOS %1; esperava-se de 1 a %2</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>uma string</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2</source>
        <translation>&quot;%1&quot; deve ser %2</translation>
    </message>
    <message>
        <source>the key %1 is unknown</source>
        <translation>a chave %1 é desconhecida</translation>
    </message>
    <message>
        <source>puzzle %1: %2</source>
        <translation>desafio %1: %2</translation>
    </message>
    <message>
        <source>a list with a string of digits for each row</source>
        <translation>uma lista com uma string de dígitos para cada linha</translation>
    </message>
    <message>
        <source>%1, or a list of rows</source>
        <translation>%1, ou uma lista de linhas</translation>
    </message>
    <message>
        <source>a list of rows of the board&apos;s size, %1</source>
        <translation>uma lista de linhas do tamanho do tabuleiro, %1</translation>
    </message>
    <message>
        <source>in the target, %1</source>
        <translation>no modelo, %1</translation>
    </message>
    <message>
        <source>a list of places for each of the board&apos;s places, which number %1</source>
        <translation>uma lista de posições para cada posição do tabuleiro, que tem %1</translation>
    </message>
    <message>
        <source>the links of place %1 (%2): %3</source>
        <translation>as ligações da posição %1 (%2): %3</translation>
    </message>
    <message>
        <source>there are %1, past the limit of %2 for this size</source>
        <translation>são %1, acima do limite de %2 para este tamanho</translation>
    </message>
    <message>
        <source>a hole cannot be pressed, so its list must be empty</source>
        <translation>um buraco não pode ser tocado, então sua lista deve estar vazia</translation>
    </message>
    <message>
        <source>each must be a place on the board, from 0 to %1</source>
        <translation>cada uma deve ser uma posição do tabuleiro, de 0 a %1</translation>
    </message>
    <message>
        <source>place %1 is a hole</source>
        <translation>a posição %1 é um buraco</translation>
    </message>
    <message>
        <source>a list for each row, with a string of nine 0s and 1s for each cell</source>
        <translation>uma lista para cada linha, com uma string de nove dígitos 0 ou 1 para cada casa</translation>
    </message>
    <message>
        <source>the stencil in row %1, column %2 reaches past the edge</source>
        <translation>o molde na linha %1, coluna %2 passa da borda</translation>
    </message>
    <message>
        <source>&quot;links&quot; stand instead of a &quot;shape&quot;, so one of the two must go</source>
        <translation>&quot;links&quot; fica no lugar de &quot;shape&quot;, então um dos dois precisa sair</translation>
    </message>
    <message>
        <source>&quot;stencils&quot; need the shape &quot;per-cell&quot;</source>
        <translation>&quot;stencils&quot; exige a forma &quot;per-cell&quot;</translation>
    </message>
    <message>
        <source>a list of [row, column] pairs on the %1 board, counted from 0</source>
        <translation>uma lista de pares [linha, coluna] no tabuleiro %1, contando a partir de 0</translation>
    </message>
    <message>
        <source>a number from 0 to the number of moves</source>
        <translation>um número de 0 até o número de jogadas</translation>
    </message>
    <message>
        <source>this .fliptile file is damaged or cut short: %1</source>
        <translation>este arquivo .fliptile está danificado ou incompleto: %1</translation>
    </message>
    <message>
        <source>this .fliptile file has version %1, from a newer Fliptile; this one reads up to version %2</source>
        <translation>este arquivo .fliptile tem a versão %1, de um Fliptile mais novo; este lê até a versão %2</translation>
    </message>
    <message>
        <source>a whole number from 1 up</source>
        <translation>um número inteiro de 1 em diante</translation>
    </message>
    <message>
        <source>a list of one or more puzzles</source>
        <translation>uma lista de um ou mais desafios</translation>
    </message>
    <message>
        <source>a file with a &quot;history&quot; must have exactly one puzzle</source>
        <translation>um arquivo com &quot;history&quot; deve ter exatamente um desafio</translation>
    </message>
    <message>
        <source>this bracket is never closed; the file may be cut short</source>
        <translation>este colchete nunca é fechado; o arquivo pode estar incompleto</translation>
    </message>
    <message>
        <source>the text around the JSON was left out</source>
        <translation>o texto em volta do JSON foi ignorado</translation>
    </message>
    <message>
        <source>a picture: rows of 0s and 1s, with at least one 1, and with odd sides up to %1</source>
        <translation>um desenho: linhas de 0s e 1s, com pelo menos um 1 e com lados ímpares de até %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>um número de %1 a %2</translation>
    </message>
    <message>
        <source>Contest text</source>
        <translation>Texto de competição</translation>
    </message>
    <message>
        <source>Bare grid</source>
        <translation>Grade simples</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabela CSV</translation>
    </message>
    <message>
        <source>Nested arrays</source>
        <translation>Arrays aninhados</translation>
    </message>
    <message>
        <source>Flip game ID</source>
        <translation>ID de jogo do Flip</translation>
    </message>
    <message>
        <source>Fliptile file</source>
        <translation>Arquivo do Fliptile</translation>
    </message>
    <message>
        <source>this is a picture; boards are read from text, such as rows of 1 and 0</source>
        <translation>isto é uma imagem; os tabuleiros são lidos de texto, como linhas de 1 e 0</translation>
    </message>
    <message>
        <source>this is a workbook, an office document or a ZIP archive; save the board as CSV or plain text, or copy its cells and paste them</source>
        <translation>isto é uma planilha, um documento de escritório ou um arquivo ZIP; salve o tabuleiro como CSV ou texto simples, ou copie e cole suas células</translation>
    </message>
    <message>
        <source>this is a PDF document; copy the board from it as text</source>
        <translation>isto é um documento PDF; copie dele o tabuleiro como texto</translation>
    </message>
    <message>
        <source>this is a web page or formatted text; save the board as plain text</source>
        <translation>isto é uma página da web ou texto formatado; salve o tabuleiro como texto simples</translation>
    </message>
    <message>
        <source>this is a compressed file; unpack it first</source>
        <translation>isto é um arquivo compactado; descompacte-o primeiro</translation>
    </message>
    <message>
        <source>the text is UTF-16 or UTF-32, but it is damaged or cut short</source>
        <translation>o texto é UTF-16 ou UTF-32, mas está danificado ou incompleto</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>isto é uma pasta, não um arquivo</translation>
    </message>
    <message>
        <source>The folder %1 does not exist</source>
        <translation>A pasta %1 não existe</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>não é um arquivo comum</translation>
    </message>
    <message>
        <source>it is not a Fliptile pack and nothing else, so some of it would be lost</source>
        <translation>ele não é apenas um pacote do Fliptile, então uma parte se perderia</translation>
    </message>
    <message>
        <source>it holds a game, whose moves would be lost</source>
        <translation>ele contém um jogo, cujas jogadas se perderiam</translation>
    </message>
    <message>
        <source>it gives a key twice, and one of the two would be lost</source>
        <translation>ele repete uma chave, e uma das duas se perderia</translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: it is not one cell</source>
        <translation>%1 não pode ser o símbolo de acesa: não é uma única casa</translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: the cells are %2</source>
        <translation>%1 não pode ser o símbolo de acesa: as casas são %2</translation>
    </message>
    <message>
        <source>the game&apos;s moves were made under other rules, so only its current position was kept</source>
        <translation>as jogadas foram feitas com outras regras, então só a posição atual do jogo foi mantida</translation>
    </message>
    <message>
        <source>%1 is lit</source>
        <translation>%1 significa acesa</translation>
    </message>
    <message>
        <source>%1 is unlit</source>
        <translation>%1 significa apagada</translation>
    </message>
    <message>
        <source>%1, where %2</source>
        <translation>%1, em que %2</translation>
    </message>
    <message>
        <source>_ is a hole</source>
        <translation>_ é um buraco</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>o arquivo está vazio</translation>
    </message>
    <message>
        <source>the answer to board %1 is missing, of %2 in all</source>
        <translation>falta a resposta do tabuleiro %1, de um total de %2</translation>
    </message>
    <message>
        <source>this line is no plan, and %1</source>
        <translation>esta linha não é um plano, e %1</translation>
    </message>
    <message>
        <source>the plan is %1, but board %2 is %3</source>
        <translation>o plano é %1, mas o tabuleiro %2 é %3</translation>
    </message>
    <message>
        <source>row %1 of the plan has %2, but board %3 is %4</source>
        <translation>a linha %1 do plano tem %2, mas o tabuleiro %3 é %4</translation>
    </message>
    <message>
        <source>the plan has a hole in %1, and board %2 has none</source>
        <translation>o plano tem um buraco na %1, e o tabuleiro %2 não</translation>
    </message>
    <message>
        <source>this is an extra answer, after those for %1</source>
        <translation>esta é uma resposta a mais, depois das de %1</translation>
    </message>
    <message>
        <source>the plan ends after %1, but board %2 is %3</source>
        <translation>o plano termina após %1, mas o tabuleiro %2 é %3</translation>
    </message>
    <message>
        <source>found the row %1, expected %2; a file has one pair of symbols</source>
        <translation>encontrou-se a linha %1; esperava-se %2; um arquivo usa um único par de símbolos</translation>
    </message>
    <message>
        <source>the brackets in %1 do not make an array of rows</source>
        <translation>os colchetes em %1 não formam um array de linhas</translation>
    </message>
    <message>
        <source>the board ends after %1, the header says %2</source>
        <translation>o tabuleiro termina após %1, mas o cabeçalho indica %2</translation>
    </message>
    <message>
        <source>this board is not of the size in its title</source>
        <translation>este tabuleiro não tem o tamanho que está no título</translation>
    </message>
    <message>
        <source>the rows are not aligned; a space is no cell, so write unlit cells as dots</source>
        <translation>as linhas não estão alinhadas; um espaço não é uma casa, então escreva as apagadas como pontos</translation>
    </message>
    <message>
        <source>this line says %1, but the file has %2</source>
        <translation>esta linha indica %1, mas o arquivo tem %2</translation>
    </message>
    <message>
        <source>%1 is neither the side nor the number of the boards: what follows is %2 of %3</source>
        <translation>%1 não é nem o lado nem o número dos tabuleiros: em seguida há %2 de %3</translation>
    </message>
    <message>
        <source>%1 is neither the side nor the number of the boards: what follows is %2</source>
        <translation>%1 não é nem o lado nem o número dos tabuleiros: em seguida há %2</translation>
    </message>
    <message>
        <source>%1; if these pairs are the places of lit cells, write the board out as rows instead</source>
        <translation>%1; se estes pares são as posições das casas acesas, escreva o tabuleiro em linhas</translation>
    </message>
    <message>
        <source>no cells follow the header %1</source>
        <translation>não há casas depois do cabeçalho %1</translation>
    </message>
    <message>
        <source>this row is one too many: the header says %1</source>
        <translation>esta linha do tabuleiro está sobrando: o cabeçalho indica %1</translation>
    </message>
    <message>
        <source>this line is one too many: the header says %1</source>
        <translation>esta linha está sobrando: o cabeçalho indica %1</translation>
    </message>
    <message>
        <source>the rows under %1 have no header; if they are an answer, head them &quot;Output&quot;</source>
        <translation>as linhas sob %1 não têm cabeçalho; se forem uma resposta, ponha nelas o título &quot;Output&quot;</translation>
    </message>
    <message>
        <source>found %1, expected a header with the rows and columns of a board</source>
        <translation>encontrou-se %1; esperava-se um cabeçalho com as linhas e colunas de um tabuleiro</translation>
    </message>
    <message>
        <source>found %1, expected the side of a board</source>
        <translation>encontrou-se %1; esperava-se o lado de um tabuleiro</translation>
    </message>
    <message>
        <source>the header %1 leaves no room for a cell</source>
        <translation>o cabeçalho %1 não deixa lugar para nenhuma casa</translation>
    </message>
    <message>
        <source>this line ends the boards, so the data after it was left out</source>
        <translation>esta linha encerra os tabuleiros, então os dados depois dela foram ignorados</translation>
    </message>
    <message>
        <source>the line has %1 after its header, but %2 takes %3</source>
        <translation>a linha tem %1 após o cabeçalho, mas %2 exige %3</translation>
    </message>
    <message>
        <source>the cells are in groups that are not the rows of %1; a header gives rows first</source>
        <translation>as casas estão em grupos que não são as linhas de %1; um cabeçalho indica primeiro as linhas</translation>
    </message>
    <message>
        <source>the board is %1, but %2 was expected</source>
        <translation>o tabuleiro é %1, mas esperava-se %2</translation>
    </message>
    <message>
        <source>the board ends after %1, the given size says %2</source>
        <translation>o tabuleiro termina após %1, mas o tamanho informado pede %2</translation>
    </message>
    <message>
        <source>the line has %1, but those above it have one each</source>
        <translation>a linha tem %1, mas as de cima têm uma cada</translation>
    </message>
    <message>
        <source>row %1 has %2, the given size says %3</source>
        <translation>a linha %1 do tabuleiro tem %2, mas o tamanho informado pede %3</translation>
    </message>
    <message>
        <source>row %1 has %2, the header says %3</source>
        <translation>a linha %1 do tabuleiro tem %2, mas o cabeçalho indica %3</translation>
    </message>
    <message>
        <source>%1 cannot be the symbol of a hole: it is not one cell</source>
        <translation>%1 não pode ser o símbolo de buraco: não é uma única casa</translation>
    </message>
    <message>
        <source>%1 cannot stand for both a lit cell and a hole</source>
        <translation>%1 não pode representar ao mesmo tempo uma casa acesa e um buraco</translation>
    </message>
    <message>
        <source>a file cannot have both _ and ^ beside a hole&apos;s symbol</source>
        <translation>um arquivo não pode ter _ e ^ juntos além de um símbolo de buraco</translation>
    </message>
    <message>
        <source>the text %1 was left out</source>
        <translation>o texto %1 foi ignorado</translation>
    </message>
    <message>
        <source>a digit below %1</source>
        <translation>um dígito menor que %1</translation>
    </message>
    <message>
        <source>found %1, expected %2</source>
        <translation>encontrou-se %1; esperava-se %2</translation>
    </message>
    <message>
        <source>found an empty cell, expected %1</source>
        <translation>encontrou-se uma casa vazia; esperava-se %1</translation>
    </message>
    <message>
        <source>this array mixes rows with whole boards</source>
        <translation>este array mistura linhas com tabuleiros inteiros</translation>
    </message>
    <message>
        <source>found %1, expected a row in quotation marks</source>
        <translation>encontrou-se %1; esperava-se uma linha entre aspas</translation>
    </message>
    <message>
        <source>brackets are nested past the limit of %1 levels</source>
        <translation>os colchetes aninhados passam do limite de %1 níveis</translation>
    </message>
    <message>
        <source>found %1, expected the closing bracket %2</source>
        <translation>encontrou-se %1; esperava-se o sinal de fechamento %2</translation>
    </message>
    <message>
        <source>this table has merged cells; a board needs a cell for each place</source>
        <translation>esta tabela tem células mescladas; um tabuleiro precisa de uma célula para cada posição</translation>
    </message>
    <message>
        <source>this LaTeX matrix is never ended; the file may be cut short</source>
        <translation>esta matriz LaTeX nunca é fechada; o arquivo pode estar incompleto</translation>
    </message>
    <message>
        <source>what stands under an output heading was left out</source>
        <translation>o que está sob um título de saída foi ignorado</translation>
    </message>
    <message>
        <source>found an empty row, expected cells</source>
        <translation>encontrou-se uma linha vazia; esperavam-se casas</translation>
    </message>
    <message>
        <source>found %1 outside the brackets of the array</source>
        <translation>encontrou-se %1 fora dos colchetes do array</translation>
    </message>
    <message>
        <source>This form cannot hold holes.</source>
        <translation>Este formato não comporta buracos.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a Flip ID.</source>
        <translation>%1 passa do limite de %2 para um ID do Flip.</translation>
    </message>
    <message>
        <source>The matrix of a Flip ID cannot hold what these presses do.</source>
        <translation>A matriz de um ID do Flip não consegue representar o que estes toques fazem.</translation>
    </message>
    <message>
        <source>On this %1 board, a Flip ID cannot tell these rules from simpler ones.</source>
        <translation>Neste tabuleiro %1, um ID do Flip não distingue estas regras de outras mais simples.</translation>
    </message>
    <message>
        <source>This form cannot hold a goal other than turning every cell off.</source>
        <translation>Este formato não comporta outro objetivo além de apagar todas as casas.</translation>
    </message>
    <message>
        <source>This form cannot hold %1.</source>
        <translation>Este formato não comporta %1.</translation>
    </message>
    <message>
        <source>This form holds only the classic rules.</source>
        <translation>Este formato só comporta as regras clássicas.</translation>
    </message>
    <message>
        <source>There is no board to write.</source>
        <translation>Não há tabuleiro para gravar.</translation>
    </message>
    <message>
        <source>In this form, these boards and their holes would not read back as they are.</source>
        <translation>Neste formato, estes tabuleiros e seus buracos não seriam lidos de volta como são.</translation>
    </message>
    <message>
        <source>Without their sizes, these boards would not read back as they are.</source>
        <translation>Sem os tamanhos, estes tabuleiros não seriam lidos de volta como são.</translation>
    </message>
    <message>
        <source>In this form the boards would pass the limit of %1 MiB, and not read back.</source>
        <translation>Neste formato, os tabuleiros passariam do limite de %1 MiB e não poderiam ser lidos de volta.</translation>
    </message>
    <message>
        <source>No way of pressing meets the clue in %1.</source>
        <translation>Nenhuma combinação de toques cumpre a pista na %1.</translation>
    </message>
    <message>
        <source>No way of pressing meets these %1 clues at once: %2.</source>
        <translation>Nenhuma combinação de toques cumpre estas %1 pistas ao mesmo tempo: %2.</translation>
    </message>
    <message>
        <source>It has no plan.</source>
        <translation>Não tem nenhum plano.</translation>
    </message>
    <message>
        <source>It has more than one plan, so the clues alone do not say what to press.</source>
        <translation>Tem mais de um plano, então as pistas sozinhas não dizem onde tocar.</translation>
    </message>
    <message>
        <source>It has exactly one plan, but steps of up to three clues do not find it.</source>
        <translation>Tem exatamente um plano, mas passos de até três pistas não o encontram.</translation>
    </message>
    <message>
        <source>It has exactly one plan, and is easy: one clue at a time finds it.</source>
        <translation>Tem exatamente um plano e é fácil: basta uma pista de cada vez para encontrá-lo.</translation>
    </message>
    <message>
        <source>It has exactly one plan, and is medium: some steps take two clues.</source>
        <translation>Tem exatamente um plano e é de dificuldade média: alguns passos exigem duas pistas.</translation>
    </message>
    <message>
        <source>It has exactly one plan, and is hard: some steps take three clues.</source>
        <translation>Tem exatamente um plano e é difícil: alguns passos exigem três pistas.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a board with numbers.</source>
        <translation>%1 passa do limite de %2 para um tabuleiro com números.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a board with switches or locks.</source>
        <translation>%1 passa do limite de %2 para um tabuleiro com interruptores ou cadeados.</translation>
    </message>
    <message>
        <source>Numbers need two colours and the goal of turning every light off.</source>
        <translation>Os números exigem duas cores e o objetivo de apagar todas as luzes.</translation>
    </message>
    <message>
        <source>Logic puzzles are made with %1 to %2 rows and columns, not as %3.</source>
        <translation>Os desafios lógicos são criados com %1 a %2 linhas e colunas, não em %3.</translation>
    </message>
    <message>
        <source>No %1 logic puzzle of this difficulty was found. Try another size, shape or difficulty.</source>
        <translation>Nenhum desafio lógico %1 desta dificuldade foi encontrado. Tente outro tamanho, forma ou dificuldade.</translation>
    </message>
    <message>
        <source>the numbers say which cells are lit, so no other symbol can be the lit one</source>
        <translation>os números dizem quais casas estão acesas, então nenhum outro símbolo pode ser o de acesa</translation>
    </message>
    <message>
        <source>this copy of a board of Flip is damaged or cut short; copy its game ID instead</source>
        <translation>esta cópia de um tabuleiro do Flip está danificada ou incompleta; em vez dela, copie o ID de jogo</translation>
    </message>
    <message>
        <source>the text around the board was left out</source>
        <translation>o texto em volta do tabuleiro foi ignorado</translation>
    </message>
    <message>
        <source>row %1 holds %2, expected %3</source>
        <translation>a linha %1 do tabuleiro contém %2; esperava-se %3</translation>
    </message>
    <message>
        <source>the board has a switch in %1, and the target has none</source>
        <translation>o tabuleiro tem um interruptor na %1, e o modelo não</translation>
    </message>
    <message>
        <source>the target has a switch in %1, and the board has none</source>
        <translation>o modelo tem um interruptor na %1, e o tabuleiro não</translation>
    </message>
    <message>
        <source>in &quot;locked&quot;, %1</source>
        <translation>em &quot;locked&quot;, %1</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 ou 1</translation>
    </message>
    <message>
        <source>in &quot;counts&quot;, %1</source>
        <translation>em &quot;counts&quot;, %1</translation>
    </message>
    <message>
        <source>a digit or &quot;.&quot;</source>
        <translation>um dígito ou &quot;.&quot;</translation>
    </message>
    <message>
        <source>the number %1 in %2 stands on a hole</source>
        <translation>o número %1 na %2 está sobre um buraco</translation>
    </message>
    <message>
        <source>the number %1 in %2 stands on a switch, which has no light</source>
        <translation>o número %1 na %2 está sobre um interruptor, que não tem luz</translation>
    </message>
    <message>
        <source>the number %1 in %2 is odd, so its light must be lit</source>
        <translation>o número %1 na %2 é ímpar, então sua luz deve estar acesa</translation>
    </message>
    <message>
        <source>the number %1 in %2 is even, so its light must be unlit</source>
        <translation>o número %1 na %2 é par, então sua luz deve estar apagada</translation>
    </message>
    <message>
        <source>the encoding %1 is unknown; the usual names are such as windows-1252, GBK and Shift_JIS</source>
        <translation>a codificação %1 é desconhecida; alguns nomes comuns são windows-1252, GBK e Shift_JIS</translation>
    </message>
    <message>
        <source>this is not a text file, unless it is UTF-16</source>
        <translation>isto não é um arquivo de texto, a menos que seja UTF-16</translation>
    </message>
    <message>
        <source>some of the cells could not be decoded</source>
        <translation>não foi possível decodificar algumas casas</translation>
    </message>
    <message>
        <source>%1 may be a part of the board, but is not all cells; mend it, or delete it</source>
        <translation>%1 pode ser parte do tabuleiro, mas não contém só casas; corrija ou apague o trecho</translation>
    </message>
    <message>
        <source>these underscores may be holes; if they are a ruler, delete them</source>
        <translation>estes sublinhados podem ser buracos; se forem uma divisória, apague-os</translation>
    </message>
    <message>
        <source>this line may have more than one row or board; give each a line of its own</source>
        <translation>esta linha pode conter mais de uma linha de casas ou mais de um tabuleiro; ponha cada um em sua própria linha</translation>
    </message>
    <message>
        <source>the rows start in different columns, so the spaces may be holes</source>
        <translation>as linhas começam em colunas diferentes, então os espaços podem ser buracos</translation>
    </message>
    <message>
        <source>these dashes may be a row; if they are a ruler, delete them</source>
        <translation>estes traços podem ser uma linha do tabuleiro; se forem uma divisória, apague-os</translation>
    </message>
    <message>
        <source>this board is not of the size that the text states</source>
        <translation>este tabuleiro não tem o tamanho que o texto indica</translation>
    </message>
    <message>
        <source>the line above may be a damaged row, and no title</source>
        <translation>a linha acima pode ser uma linha danificada do tabuleiro, e não um título</translation>
    </message>
    <message>
        <source>this is not like the other boards; give it a title if it is one, or else delete it</source>
        <translation>isto não se parece com os outros tabuleiros; se for um, dê-lhe um título; se não, apague-o</translation>
    </message>
    <message>
        <source>the commas may be decimal commas; if they part cells, write a row on each line</source>
        <translation>as vírgulas podem ser decimais; se separam casas, escreva cada linha do tabuleiro em uma linha do texto</translation>
    </message>
    <message>
        <source>the underscores may be holes; if they part rows, write / for them</source>
        <translation>os sublinhados podem ser buracos; se separam linhas, troque-os por /</translation>
    </message>
    <message>
        <source>these may be boards side by side</source>
        <translation>estes podem ser tabuleiros lado a lado</translation>
    </message>
    <message>
        <source>a column of cells may be missing in the gap</source>
        <translation>pode faltar uma coluna de casas no espaço vazio</translation>
    </message>
    <message>
        <source>a row here may be a whole board</source>
        <translation>aqui uma linha pode ser um tabuleiro inteiro</translation>
    </message>
    <message>
        <source>a goal must follow a start of the same size</source>
        <translation>um objetivo deve vir depois de um tabuleiro inicial do mesmo tamanho</translation>
    </message>
    <message>
        <source>the second of these two boards may be the goal or the solution of the first; head it &quot;Goal:&quot; or &quot;Solution:&quot;, or number the boards</source>
        <translation>o segundo destes dois tabuleiros pode ser o objetivo ou a solução do primeiro; ponha nele o título &quot;Goal:&quot; ou &quot;Solution:&quot;, ou numere os tabuleiros</translation>
    </message>
    <message>
        <source>this line may be a row, or a header with its cells</source>
        <translation>esta linha pode ser uma linha do tabuleiro, ou um cabeçalho com suas casas</translation>
    </message>
    <message>
        <source>the header says %1, but the board is %2: rows come first, then columns</source>
        <translation>o cabeçalho indica %1, mas o tabuleiro é %2: primeiro vêm as linhas, depois as colunas</translation>
    </message>
    <message>
        <source>no board was found; expected rows of cells, such as 1 0 1, and not under an output heading</source>
        <translation>nenhum tabuleiro foi encontrado; esperavam-se linhas de casas, como 1 0 1, que não estejam sob um título de saída</translation>
    </message>
    <message>
        <source>this may be a board, or more of the output above it; head it &quot;Input&quot; or &quot;Output&quot;</source>
        <translation>isto pode ser um tabuleiro ou a continuação da saída acima; ponha nele o título &quot;Input&quot; ou &quot;Output&quot;</translation>
    </message>
    <message>
        <source>the empty cells may be part of the board, or only lie round it</source>
        <translation>as células vazias podem ser parte do tabuleiro ou só estar em volta dele</translation>
    </message>
    <message>
        <source>%1 may say which symbol is the lit one</source>
        <translation>%1 pode indicar qual é o símbolo de acesa</translation>
    </message>
    <message>
        <source>%1 may state a rule, and rules are not read from such text; if it states none, delete it</source>
        <translation>%1 pode indicar uma regra, e regras não são lidas de um texto assim; se não indicar nenhuma, apague o trecho</translation>
    </message>
    <message>
        <source>%1 may say that the board is not whole; if it is, delete that</source>
        <translation>%1 pode indicar que o tabuleiro está incompleto; se estiver completo, apague esse texto</translation>
    </message>
    <message>
        <source>This form cannot hold switches, locked cells or numbers.</source>
        <translation>Este formato não comporta interruptores, casas bloqueadas nem números.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 places for links.</source>
        <translation>%1 passa do limite de %2 posições para ligações.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 places for a board with &quot;places&quot;</source>
        <translation>%1 passa do limite de %2 posições para um tabuleiro com &quot;places&quot;</translation>
    </message>
    <message>
        <source>one list with [x, y] or null for each of the board&apos;s places, which number %1</source>
        <translation>uma só lista com [x, y] ou null para cada posição do tabuleiro, que tem %1</translation>
    </message>
    <message>
        <source>the centre of place %1 (%2): %3</source>
        <translation>o centro da posição %1 (%2): %3</translation>
    </message>
    <message>
        <source>a hole is not drawn, so it must be null</source>
        <translation>um buraco não é desenhado, então deve ser null</translation>
    </message>
    <message>
        <source>it must be [x, y], two numbers from -%1 to %1</source>
        <translation>deve ser [x, y], dois números de -%1 a %1</translation>
    </message>
    <message>
        <source>place %1 is there already, and one would hide the other</source>
        <translation>a posição %1 já está ali, e uma esconderia a outra</translation>
    </message>
    <message>
        <source>%1 may say that the cells are in another order; write the rows from the top, and delete that</source>
        <translation>%1 pode indicar que as casas estão em outra ordem; escreva as linhas a partir do topo e apague esse texto</translation>
    </message>
    <message>
        <source>This form cannot hold the places where the cells are drawn.</source>
        <translation>Este formato não comporta as posições em que as casas são desenhadas.</translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: this list does not use it</source>
        <translation>%1 não pode ser o símbolo de acesa: esta lista não o usa</translation>
    </message>
    <message>
        <source>%1 is not a pair of whole numbers</source>
        <translation>%1 não é um par de números inteiros</translation>
    </message>
    <message>
        <source>this pair is past the %1 that the graph has; before another graph, leave a blank line</source>
        <translation>este par passa da quantidade indicada (%1); antes de outro grafo, deixe uma linha em branco</translation>
    </message>
    <message>
        <source>a graph has from 1 to %1 lights</source>
        <translation>um grafo tem de 1 a %1 luzes</translation>
    </message>
    <message>
        <source>the pairs end after %1, and this line says %2</source>
        <translation>os pares terminam após %1, e esta linha indica %2</translation>
    </message>
    <message>
        <source>there is no light %1: they count from 1 to %2</source>
        <translation>não há luz %1: elas vão de 1 a %2</translation>
    </message>
    <message>
        <source>no graph was found, which would start with its numbers of lights and of pairs</source>
        <translation>nenhum grafo foi encontrado; ele começaria com o número de luzes e de pares</translation>
    </message>
    <message>
        <source>%1 is no part of the list, and may change it; mend it or delete it</source>
        <translation>%1 não faz parte da lista e pode mudá-la; corrija ou apague</translation>
    </message>
    <message>
        <source>this line counts %1 in the list, which has %2</source>
        <translation>esta linha indica %1 entradas, e a lista tem %2</translation>
    </message>
    <message>
        <source>this %1 is not closed</source>
        <translation>este %1 não é fechado</translation>
    </message>
    <message>
        <source>%1 is not the number of a light</source>
        <translation>%1 não é o número de uma luz</translation>
    </message>
    <message>
        <source>there is no light %1: they count from 0 to %2</source>
        <translation>não há luz %1: elas vão de 0 a %2</translation>
    </message>
    <message>
        <source>this switch names light %1 twice</source>
        <translation>este interruptor cita a luz %1 duas vezes</translation>
    </message>
    <message>
        <source>a machine&apos;s lights are written as in [#..#] or [1001]</source>
        <translation>as luzes de uma máquina são escritas como em [#..#] ou [1001]</translation>
    </message>
    <message>
        <source>a machine is past the limit of %1 lights and %1 switches</source>
        <translation>uma máquina passa do limite de %1 luzes e %1 interruptores</translation>
    </message>
    <message>
        <source>this machine has no switches, which would follow its lights as in [#.] (0) (0,1)</source>
        <translation>esta máquina não tem interruptores, que viriam após as luzes como em [#.] (0) (0,1)</translation>
    </message>
    <message>
        <source>the number after each row may be a switch or a remark; for a board, delete the numbers, and for machines, add {} to one</source>
        <translation>o número após cada linha pode ser um interruptor ou um comentário; para um tabuleiro, apague os números, e para máquinas, acrescente {} a uma</translation>
    </message>
    <message>
        <source>each line may be a board, or a row of several; put / between the rows of a board, or a wide gap between boards</source>
        <translation>cada linha pode ser um tabuleiro ou uma fileira de vários; ponha / entre as fileiras de um tabuleiro, ou um espaço largo entre tabuleiros</translation>
    </message>
</context>
<context>
    <name>Geometry</name>
    <message>
        <source>row %1, column %2</source>
        <translation>linha %1, coluna %2</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <comment>short for row and column</comment>
        <translation>l%1c%2</translation>
    </message>
    <message>
        <source>row %1, gap %2</source>
        <translation>linha %1, buraco %2</translation>
    </message>
    <message>
        <source>row %1, hexagon %2</source>
        <translation>linha %1, hexágono %2</translation>
    </message>
    <message>
        <source>r%1h%2</source>
        <comment>short for row and hexagon</comment>
        <translation>l%1h%2</translation>
    </message>
    <message>
        <source>gap %1</source>
        <translation>buraco %1</translation>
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
        <translation>Ver o plano de “%1” conta como ajuda: vencer passa a valer só uma estrela.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>This shows the plan.</source>
        <translation>Isto mostra o plano.</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Once you have seen the plan of “%1”, you can no longer go on to par without help.</source>
        <translation>Depois de ver o plano de “%1”, você não poderá mais continuar até o mínimo sem ajuda.</translation>
    </message>
</context>
<context>
    <name>HintBindings</name>
    <message>
        <source>&amp;Hint: where to look, then why, then the move</source>
        <translation>&amp;Dica: onde olhar, depois o motivo, depois a jogada</translation>
    </message>
    <message>
        <source>Make the &amp;next move for me</source>
        <translation>&amp;Fazer a próxima jogada por mim</translation>
    </message>
</context>
<context>
    <name>KeyCard</name>
    <message>
        <source>Pressed. A second press takes it back.</source>
        <translation>Tocada. Um segundo toque desfaz.</translation>
    </message>
    <message>
        <source>Ruled out, by a right click, a drag or X.</source>
        <translation>Descartada, com o botão direito, arrastando ou com X.</translation>
    </message>
    <message>
        <source>Used up. A middle click on it rules out all that reaches it.</source>
        <translation>Esgotado. Um clique do meio nele descarta tudo o que o alcança.</translation>
    </message>
    <message>
        <source>This clue can no longer be met.</source>
        <translation>Esta pista não pode mais ser cumprida.</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message>
        <source>This cell is pressed. To rule it out, first take the press back.</source>
        <translation>Esta casa está tocada. Para descartá-la, retire o toque antes.</translation>
    </message>
    <message>
        <source>A locked cell is ruled out already.</source>
        <translation>Uma casa bloqueada já está descartada.</translation>
    </message>
    <message>
        <source>Only a number at 0 rules out the cells that reach it.</source>
        <translation>Só um número em 0 descarta as casas que o alcançam.</translation>
    </message>
</context>
<context>
    <name>MethodWords</name>
    <message>
        <source>Aim for this in every cell: %1.</source>
        <translation>O objetivo é deixar todas as casas assim: %1.</translation>
    </message>
    <message>
        <source>Chase the lights in the order that “Show it on the board” gives. For each light, press the cell that is pointed out until the light matches the goal.</source>
        <translation>Varra as luzes na ordem dada por “Mostrar no tabuleiro”. Para cada luz, toque na casa indicada até a luz atingir o objetivo.</translation>
    </message>
    <message>
        <source>Chase down: press below each lit cell.</source>
        <translation>Varra para baixo: toque abaixo de cada casa acesa.</translation>
    </message>
    <message>
        <source>Chase down: press below each cell until it matches the goal.</source>
        <translation>Varra para baixo: toque abaixo de cada casa até ela atingir o objetivo.</translation>
    </message>
    <message>
        <source>Chase sideways: press to the right of each lit cell.</source>
        <translation>Varra de lado: toque à direita de cada casa acesa.</translation>
    </message>
    <message>
        <source>Chase sideways: press to the right of each cell until it matches the goal.</source>
        <translation>Varra de lado: toque à direita de cada casa até ela atingir o objetivo.</translation>
    </message>
    <message>
        <source>Go row by row.</source>
        <translation>Vá linha por linha.</translation>
    </message>
    <message>
        <source>Go column by column.</source>
        <translation>Vá coluna por coluna.</translation>
    </message>
    <message>
        <source>Leave the top and bottom rows as they are.</source>
        <translation>Deixe a linha do topo e a última como estão.</translation>
    </message>
    <message>
        <source>Leave the first and last columns as they are.</source>
        <translation>Deixe a primeira e a última coluna como estão.</translation>
    </message>
    <message>
        <source>Never press a starting cell in the chase.</source>
        <translation>Nunca toque em uma casa inicial durante a varredura.</translation>
    </message>
    <message>
        <source>That solves any board that can be solved.</source>
        <translation>Isso resolve qualquer tabuleiro que tenha solução.</translation>
    </message>
    <message>
        <source>That solves any board that can be solved, whichever starting cells you press first.</source>
        <translation>Isso resolve qualquer tabuleiro que tenha solução, sejam quais forem as casas iniciais tocadas antes.</translation>
    </message>
    <message>
        <source>For each leftover, press its blue starting cells:</source>
        <translation>Para cada sobra, toque nas casas iniciais azuis dela:</translation>
    </message>
    <message>
        <source>For each leftover in the bottom row, press its top cells:</source>
        <translation>Para cada sobra na última linha, toque nas casas do topo indicadas:</translation>
    </message>
    <message>
        <source>For each leftover in the last column, press its cells in the first:</source>
        <translation>Para cada sobra na última coluna, toque nas casas indicadas da primeira:</translation>
    </message>
    <message>
        <source>Repeat that until it makes up the steps that the leftover lacks. Each time makes one step, unless the line says more.</source>
        <translation>Repita até completar os passos que faltam à sobra. Cada vez avança um passo, a menos que a entrada indique mais.</translation>
    </message>
    <message>
        <source>Press them once for each step that the leftover lacks.</source>
        <translation>Toque nelas uma vez para cada passo que falta à sobra.</translation>
    </message>
    <message>
        <source>Ignore any other leftovers.</source>
        <translation>Ignore as outras sobras.</translation>
    </message>
    <message>
        <source>A cell that comes up twice cancels.</source>
        <translation>Uma casa que aparece duas vezes se anula.</translation>
    </message>
    <message>
        <source>Take the lines in their order, and chase again after each.</source>
        <translation>Siga as entradas na ordem e varra de novo depois de cada uma.</translation>
    </message>
    <message>
        <source>Then chase again.</source>
        <translation>Depois varra de novo.</translation>
    </message>
    <message>
        <source>For a leftover at %1, press: %2.</source>
        <translation>Para uma sobra em %1, toque em: %2.</translation>
    </message>
    <message>
        <source>For a leftover in column %1, press these top cells: %2.</source>
        <translation>Para uma sobra na coluna %1, toque nestas casas do topo: %2.</translation>
    </message>
    <message>
        <source>For a leftover in row %1, press the first cell of these rows: %2.</source>
        <translation>Para uma sobra na linha %1, toque na primeira casa destas linhas: %2.</translation>
    </message>
    <message>
        <source>That makes %1 steps.</source>
        <translation>Isso avança %1 passos.</translation>
    </message>
    <message>
        <source>makes %1 steps</source>
        <translation>avança %1 passos</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (%2 vezes)</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Chase: press diagonally below and right of each lit cell.</source>
        <translation>Varra: toque na diagonal, abaixo e à direita de cada casa acesa.</translation>
    </message>
    <message>
        <source>Chase: press diagonally below and right of each cell until it matches the goal.</source>
        <translation>Varra: toque na diagonal, abaixo e à direita de cada casa, até ela atingir o objetivo.</translation>
    </message>
</context>
<context>
    <name>PackWriter</name>
    <message>
        <source>Fliptile pack</source>
        <translation>Pacote do Fliptile</translation>
    </message>
    <message>
        <source>Save the pack</source>
        <translation>Salvar o pacote</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened, so it is left as it is. Your pack is kept here: Save as can replace that file, or make another.</source>
        <translation>%1 mudou no disco desde que foi aberto, então fica como está. Seu pacote é mantido aqui: Salvar como pode substituir esse arquivo ou criar outro.</translation>
    </message>
    <message>
        <source>%1 is left as it is: %2. Save as can make another file.</source>
        <translation>%1 fica como está: %2. Salvar como pode criar outro arquivo.</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>Não foi possível gravar %1: %2</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>Adicionar a um pacote</translation>
    </message>
    <message>
        <source>My puzzles</source>
        <translation>Meus desafios</translation>
    </message>
    <message>
        <source>Could not add to %1: %2</source>
        <translation>Não foi possível adicionar a %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n puzzle(s)</source>
        <translation>
            <numerusform>%1 agora tem %n desafio</numerusform>
            <numerusform>%1 agora tem %n desafios</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PictureFile</name>
    <message>
        <source>This is not a picture.</source>
        <translation>Isto não é uma imagem.</translation>
    </message>
    <message>
        <source>%1 pictures cannot be read on this computer. Save it as PNG or JPEG.</source>
        <translation>Este computador não lê imagens %1. Salve-a como PNG ou JPEG.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>A imagem está danificada ou incompleta.</translation>
    </message>
    <message>
        <source>The picture needs too much memory. Crop it or scale it down.</source>
        <translation>A imagem exige memória demais. Recorte-a ou reduza-a.</translation>
    </message>
    <message>
        <source>The picture is empty.</source>
        <translation>A imagem está vazia.</translation>
    </message>
    <message>
        <source>The picture is too large: %1 × %2 pixels, and the limit is %3 megapixels. Crop it or scale it down.</source>
        <translation>A imagem é grande demais: %1 × %2 pixels, e o limite é de %3 megapixels. Recorte-a ou reduza-a.</translation>
    </message>
</context>
<context>
    <name>PictureWords</name>
    <message>
        <source>Check each cell with a question mark, and click it if it is wrong. Then confirm them.</source>
        <translation>Confira cada casa com um ponto de interrogação e clique nela se estiver errada. Depois confirme as casas.</translation>
    </message>
    <message>
        <source>Check every cell against its small mark, and click those that are wrong. Then confirm them.</source>
        <translation>Compare cada casa com sua pequena marca e clique nas que estiverem erradas. Depois confirme as casas.</translation>
    </message>
    <message>
        <source>Click each light, and again for its state, as the game numbers them. Then say how many states there are.</source>
        <translation>Clique em cada luz, e de novo para indicar seu estado, conforme a numeração do jogo. Depois diga quantos estados há.</translation>
    </message>
    <message>
        <source>If the small marks match the cells, choose the colour that they must all become.</source>
        <translation>Se as pequenas marcas batem com as casas, escolha a cor com que todas devem ficar.</translation>
    </message>
    <message>
        <source>Choose the state that all the lights must reach.</source>
        <translation>Escolha o estado a que todas as luzes devem chegar.</translation>
    </message>
    <message>
        <source>Click the colours in the order in which a press goes through them, or learn the rule.</source>
        <translation>Clique nas cores na ordem em que se sucedem a cada toque, ou aprenda a regra.</translation>
    </message>
    <message>
        <source>The game has changed in a way that the rule does not explain. Keep the rule if it still holds, or learn it.</source>
        <translation>O jogo mudou de um jeito que a regra não explica. Mantenha a regra se ela ainda vale, ou aprenda-a.</translation>
    </message>
    <message>
        <source>Say what a press changes, or learn the rule.</source>
        <translation>Diga o que um toque muda, ou aprenda a regra.</translation>
    </message>
    <message>
        <source>Click each light in the picture, and again for its state. Or place a grid.</source>
        <translation>Clique em cada luz da imagem, e de novo para indicar seu estado. Ou coloque uma grade.</translation>
    </message>
    <message>
        <source>Choose the frame that is the board. If none is, or its states are no colours, place the lights yourself.</source>
        <translation>Escolha a moldura que corresponde ao tabuleiro. Se não for nenhuma, ou se os estados dele não forem cores, coloque as luzes por conta própria.</translation>
    </message>
    <message>
        <source>Nothing has changed. If you did press a cell, click it here.</source>
        <translation>Nada mudou. Se você tocou mesmo em uma casa, clique nela aqui.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) changed. Which one did you press? Click it here.</source>
        <translation>
            <numerusform>%n casa mudou. Em qual você tocou? Clique nela aqui.</numerusform>
            <numerusform>%n casas mudaram. Em qual você tocou? Clique nela aqui.</numerusform>
        </translation>
    </message>
    <message>
        <source>This board is too large for links, and no named rule suits it.</source>
        <translation>Este tabuleiro é grande demais para ligações, e nenhuma regra conhecida serve para ele.</translation>
    </message>
    <message>
        <source>Press the framed cell in the other game: %1.</source>
        <translation>Toque na casa emoldurada no outro jogo: %1.</translation>
    </message>
    <message>
        <source>Press the framed cell in the other game: %1. Then paste or capture again.</source>
        <translation>Toque na casa emoldurada no outro jogo: %1. Depois cole ou capture de novo.</translation>
    </message>
    <message>
        <source>No grid found</source>
        <translation>Nenhuma grade</translation>
    </message>
    <message>
        <source>Which board?</source>
        <translation>Qual tabuleiro?</translation>
    </message>
    <message>
        <source>Check the cells</source>
        <translation>Confira as casas</translation>
    </message>
    <message>
        <source>How many states?</source>
        <translation>Quantos estados?</translation>
    </message>
    <message>
        <source>Learning the rule</source>
        <translation>Aprendendo a regra</translation>
    </message>
    <message>
        <source>Which goal?</source>
        <translation>Qual objetivo?</translation>
    </message>
    <message>
        <source>Which order?</source>
        <translation>Qual ordem?</translation>
    </message>
    <message>
        <source>Which rule?</source>
        <translation>Qual regra?</translation>
    </message>
    <message>
        <source>Its neighbours</source>
        <translation>As vizinhas</translation>
    </message>
    <message>
        <source>A row, in the order placed</source>
        <translation>Uma linha, na ordem de colocação</translation>
    </message>
    <message>
        <source>A ring, in the order placed</source>
        <translation>Um anel, na ordem de colocação</translation>
    </message>
    <message>
        <source>%1, with wrapped edges</source>
        <translation>%1, com bordas unidas</translation>
    </message>
    <message>
        <source>%1, like %2</source>
        <translation>%1, como em %2</translation>
    </message>
    <message>
        <source>%1, which no cell shows</source>
        <translation>%1, que não aparece em nenhuma casa</translation>
    </message>
</context>
<context>
    <name>PlayStatus</name>
    <message>
        <source>This board is unsolvable</source>
        <translation>Este tabuleiro não tem solução</translation>
    </message>
    <message>
        <source>Looking for a plan…</source>
        <translation>Procurando um plano…</translation>
    </message>
    <message>
        <source>Working out par…</source>
        <translation>Calculando o mínimo…</translation>
    </message>
    <message>
        <source>Searching for the optimal plan…</source>
        <translation>Buscando o plano ótimo…</translation>
    </message>
    <message>
        <source>The search has failed: %1</source>
        <translation>A busca falhou: %1</translation>
    </message>
    <message>
        <source>The search has stopped without a proof</source>
        <translation>A busca parou sem comprovação</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) lit</source>
        <translation>
            <numerusform>%n casa acesa</numerusform>
            <numerusform>%n casas acesas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) still to change</source>
        <translation>
            <numerusform>%n casa ainda por mudar</numerusform>
            <numerusform>%n casas ainda por mudar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) made</source>
        <translation>
            <numerusform>%n toque dado</numerusform>
            <numerusform>%n toques dados</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Semente %1</translation>
    </message>
    <message>
        <source>Help taken</source>
        <translation>Com ajuda</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) can no longer be met</source>
        <translation>
            <numerusform>%n pista não pode mais ser cumprida</numerusform>
            <numerusform>%n pistas não podem mais ser cumpridas</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a cell that is not decided</comment>
        <translation>Aberta</translation>
    </message>
    <message>
        <source>Pressed</source>
        <translation>Tocada</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Descartada</translation>
    </message>
    <message>
        <source>%1 can no longer be met</source>
        <translation>%1: não pode mais ser cumprida</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Próximo: %1</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>%1 is lit</source>
        <translation>%1 significa acesa</translation>
    </message>
    <message>
        <source>with a target</source>
        <translation>com modelo</translation>
    </message>
    <message>
        <source>all on</source>
        <translation>todas acesas</translation>
    </message>
    <message>
        <source>all alike</source>
        <translation>todas iguais</translation>
    </message>
    <message>
        <source>a graph, with a pair for each link</source>
        <translation>um grafo, com um par por ligação</translation>
    </message>
</context>
<context>
    <name>RulesCard</name>
    <message>
        <source>The target</source>
        <translation>O modelo</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Ligações</translation>
    </message>
    <message>
        <source>A press changes its cell and those that its arrows point to. Point at a cell to pick out its arrows.</source>
        <translation>Um toque muda a sua casa e aquelas para onde as setas dela apontam. Aponte para uma casa para destacar suas setas.</translation>
    </message>
    <message>
        <source>A badge such as +0 says how many steps a press moves its own cell.</source>
        <translation>Um selo como +0 diz quantos passos um toque avança a própria casa.</translation>
    </message>
    <message>
        <source>A cell with a padlock cannot be pressed.</source>
        <translation>Uma casa com cadeado não pode ser tocada.</translation>
    </message>
    <message>
        <source>A cell that is not right yet has a small tile at its bottom left, which shows what it must become.</source>
        <translation>Uma casa que ainda não está certa tem uma pecinha no canto inferior esquerdo, que mostra como ela deve ficar.</translation>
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
        <translation>a cruz</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonais</translation>
    </message>
    <message>
        <source>the diagonal shape</source>
        <translation>a forma diagonal</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloco</translation>
    </message>
    <message>
        <source>the block</source>
        <translation>o bloco</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anel</translation>
    </message>
    <message>
        <source>the ring</source>
        <translation>o anel</translation>
    </message>
    <message>
        <source>Knight&apos;s moves</source>
        <translation>Saltos de cavalo</translation>
    </message>
    <message>
        <source>the knight&apos;s moves</source>
        <translation>os saltos de cavalo</translation>
    </message>
    <message>
        <source>Row and column</source>
        <translation>Linha e coluna</translation>
    </message>
    <message>
        <source>whole rows and columns</source>
        <translation>linhas e colunas inteiras</translation>
    </message>
    <message>
        <source>Per-cell shapes</source>
        <translation>Formas por casa</translation>
    </message>
    <message>
        <source>per-cell shapes</source>
        <translation>formas por casa</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Ligações</translation>
    </message>
    <message>
        <source>links</source>
        <translation>ligações</translation>
    </message>
    <message>
        <source>Drawn shape</source>
        <translation>Forma desenhada</translation>
    </message>
    <message>
        <source>a drawn shape</source>
        <translation>uma forma desenhada</translation>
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
        <translation>não é um arquivo comum</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Fliptile, so this one goes on without it. It is kept as %2.</source>
        <translation>%1 foi salvo por um Fliptile mais novo, então este continua sem ele. O arquivo foi mantido como %2.</translation>
    </message>
    <message>
        <source>%1 is damaged, so Fliptile goes on without what it cannot read. It is kept as %2.</source>
        <translation>%1 está danificado, então o Fliptile continua sem o que não consegue ler. O arquivo foi mantido como %2.</translation>
    </message>
    <message>
        <source>it cannot be understood, and could not be moved aside</source>
        <translation>não foi possível entendê-lo nem colocá-lo de lado</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Last chance</source>
        <translation>Última chance</translation>
    </message>
    <message>
        <source>If only one open cell can still change a lit light, press it.</source>
        <translation>Se só uma casa aberta ainda pode mudar uma luz acesa, toque nessa casa.</translation>
    </message>
    <message>
        <source>Keep it dark</source>
        <translation>Deixe apagada</translation>
    </message>
    <message>
        <source>If only one open cell can still change an unlit light, rule it out.</source>
        <translation>Se só uma casa aberta ainda pode mudar uma luz apagada, descarte essa casa.</translation>
    </message>
    <message>
        <source>Number used up</source>
        <translation>Número esgotado</translation>
    </message>
    <message>
        <source>Once a number is at 0, rule out every open cell that reaches it.</source>
        <translation>Quando um número estiver em 0, descarte todas as casas abertas que o alcançam.</translation>
    </message>
    <message>
        <source>All needed</source>
        <translation>Todas necessárias</translation>
    </message>
    <message>
        <source>If a number has just as many open cells as it needs presses, press them all.</source>
        <translation>Se um número tem exatamente tantas casas abertas quantos toques lhe faltam, toque em todas.</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>Exatamente uma</translation>
    </message>
    <message>
        <source>One clue takes exactly one press from some cells. A second clue that they all reach gets that press, whichever it is.</source>
        <translation>Uma pista precisa de exatamente um toque de certas casas. Uma segunda pista que todas elas alcancem recebe esse toque, seja qual for.</translation>
    </message>
    <message>
        <source>Both or neither</source>
        <translation>Ambas ou nenhuma</translation>
    </message>
    <message>
        <source>An unlit light with two open cells takes both or neither. A second clue that they reach gets two presses from them, or none.</source>
        <translation>Uma luz apagada com duas casas abertas precisa de ambas ou de nenhuma. Uma segunda pista que elas alcancem recebe delas dois toques, ou nenhum.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>No máximo</translation>
    </message>
    <message>
        <source>A low number limits the presses in the cells that it shares. A second clue may have to get the rest elsewhere.</source>
        <translation>Um número baixo limita os toques nas casas que compartilha. Uma segunda pista pode ter de buscar o resto em outro lugar.</translation>
    </message>
    <message>
        <source>Exact share</source>
        <translation>Parte exata</translation>
    </message>
    <message>
        <source>If all the open cells of a number reach a second clue, so do all of its presses.</source>
        <translation>Se todas as casas abertas de um número alcançam uma segunda pista, todos os toques dele também a alcançam.</translation>
    </message>
    <message>
        <source>Odd or even</source>
        <translation>Par ou ímpar</translation>
    </message>
    <message>
        <source>A lit light takes an odd number of presses, and an unlit one an even number. A second clue that all its open cells reach gets those presses too.</source>
        <translation>Uma luz acesa precisa de um número ímpar de toques, e uma apagada, de um número par. Uma segunda pista alcançada por todas as casas abertas dela também recebe esses toques.</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Corrente</translation>
    </message>
    <message>
        <source>What one clue says about a second tells you something about a third.</source>
        <translation>O que uma pista diz sobre uma segunda revela algo sobre uma terceira.</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>Pinça</translation>
    </message>
    <message>
        <source>Two clues each say something about the cells of a third. Together that is enough.</source>
        <translation>Duas pistas dizem, cada uma, algo sobre as casas de uma terceira. Juntas, elas bastam.</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>A que sobra</translation>
    </message>
    <message>
        <source>Add up what some clues need. A cell that reaches two of them cannot turn that from even to odd, so the other cells decide it.</source>
        <translation>Some o que algumas pistas pedem. Uma casa que alcança duas delas não pode mudar a soma de par para ímpar, então as outras casas é que decidem.</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>E se…?</translation>
    </message>
    <message>
        <source>Suppose a cell one way, and follow it through two clues. If a third cannot be met, the cell is the other way.</source>
        <translation>Suponha uma casa tocada ou descartada e siga o efeito por duas pistas. Se uma terceira não puder ser cumprida, vale o contrário para a casa.</translation>
    </message>
    <message>
        <source>Try each way</source>
        <translation>Testar cada forma</translation>
    </message>
    <message>
        <source>List the few ways to meet two clues, and see what a third makes of each.</source>
        <translation>Liste as poucas formas de cumprir duas pistas e veja o que uma terceira diz de cada uma.</translation>
    </message>
    <message>
        <source>One clue: %1</source>
        <translation>Uma pista: %1</translation>
    </message>
    <message>
        <source>Two clues: %1</source>
        <translation>Duas pistas: %1</translation>
    </message>
    <message>
        <source>Three clues: %1</source>
        <translation>Três pistas: %1</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>%1 is lit</source>
        <translation>%1 está acesa</translation>
    </message>
    <message>
        <source>%1 is unlit</source>
        <translation>%1 está apagada</translation>
    </message>
    <message>
        <source>%1 has to change</source>
        <translation>%1 precisa mudar</translation>
    </message>
    <message>
        <source>%1 has to stay as it is</source>
        <translation>%1 precisa ficar como está</translation>
    </message>
    <message>
        <source>%1 needs no more presses</source>
        <translation>%1 não precisa de mais toques</translation>
    </message>
    <message>
        <source>%1 needs only one more press</source>
        <translation>%1 precisa de só mais um toque</translation>
    </message>
    <message>
        <source>%1 needs one more press</source>
        <translation>%1 precisa de mais um toque</translation>
    </message>
    <message>
        <source>%1 needs only %2 more presses</source>
        <translation>%1 precisa de só mais %2 toques</translation>
    </message>
    <message>
        <source>%1 needs %2 more presses</source>
        <translation>%1 precisa de mais %2 toques</translation>
    </message>
    <message>
        <source>%1, and only its own press can still change it</source>
        <translation>%1, e só um toque nela mesma ainda pode mudá-la</translation>
    </message>
    <message>
        <source>%1, and only %2 can still reach it</source>
        <translation>%1, e agora só pode ser alcançada por %2</translation>
    </message>
    <message>
        <source>%1, and only %2 can still change it</source>
        <translation>%1, e agora só pode ser mudada por %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>no press</source>
        <translation>zero toques</translation>
    </message>
    <message>
        <source>one press</source>
        <translation>um toque</translation>
    </message>
    <message>
        <source>%1 presses</source>
        <translation>%1 toques</translation>
    </message>
    <message>
        <source>at least one press</source>
        <translation>pelo menos um toque</translation>
    </message>
    <message>
        <source>at least %1 presses</source>
        <translation>pelo menos %1 toques</translation>
    </message>
    <message>
        <source>at most one press</source>
        <translation>no máximo um toque</translation>
    </message>
    <message>
        <source>at most %1 presses</source>
        <translation>no máximo %1 toques</translation>
    </message>
    <message>
        <source>an odd number of presses</source>
        <translation>um número ímpar de toques</translation>
    </message>
    <message>
        <source>an even number of presses</source>
        <translation>um número par de toques</translation>
    </message>
    <message>
        <source>%1 and gets %2 from %3</source>
        <translation>%1 e recebe %2 de %3</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it goes out</source>
        <translation>%1 e, com %2 de %3, se apaga</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it stays lit</source>
        <translation>%1 e, com %2 de %3, continua acesa</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it lights up</source>
        <translation>%1 e, com %2 de %3, se acende</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it stays unlit</source>
        <translation>%1 e, com %2 de %3, continua apagada</translation>
    </message>
    <message>
        <source>one more cell</source>
        <translation>mais uma casa</translation>
    </message>
    <message>
        <source>%1 more cells</source>
        <translation>mais %1 casas</translation>
    </message>
    <message>
        <source>%1, and no other open cell reaches it</source>
        <translation>%1, e nenhuma outra casa aberta a alcança</translation>
    </message>
    <message>
        <source>%1; apart from that only %2 can reach it</source>
        <translation>%1; fora isso, só pode ser alcançada por %2</translation>
    </message>
    <message>
        <source>you rule out %1</source>
        <translation>você descarta %1</translation>
    </message>
    <message>
        <source>you press %1</source>
        <translation>você toca em %1</translation>
    </message>
    <message>
        <source>you press both, or neither</source>
        <translation>você toca em ambas ou em nenhuma</translation>
    </message>
    <message>
        <source>you press both %1, or neither</source>
        <translation>você toca nas duas casas %1, ou em nenhuma</translation>
    </message>
    <message>
        <source>exactly one</source>
        <translation>exatamente uma</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>exatamente %1</translation>
    </message>
    <message>
        <source>an odd number</source>
        <translation>um número ímpar</translation>
    </message>
    <message>
        <source>an even number</source>
        <translation>um número par</translation>
    </message>
    <message>
        <source>at most one</source>
        <translation>no máximo uma</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>no máximo %1</translation>
    </message>
    <message>
        <source>at least one</source>
        <translation>pelo menos uma</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>pelo menos %1</translation>
    </message>
    <message>
        <source>you press %1 of them</source>
        <translation>você toca em %1 delas</translation>
    </message>
    <message>
        <source>you press %1 of %2</source>
        <translation>você toca em %1 das casas %2</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1, então %2.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>So %1.</source>
        <translation>Então %1.</translation>
    </message>
    <message>
        <source>Apart from that, only %1 can reach it, so %2.</source>
        <translation>Fora isso, ela só pode ser alcançada por %1, então %2.</translation>
    </message>
    <message>
        <source>you press %1 and rule out %2</source>
        <translation>você toca em %1 e descarta %2</translation>
    </message>
    <message>
        <source>One more would be too many, so %1.</source>
        <translation>Mais um seria demais, então %1.</translation>
    </message>
    <message>
        <source>you rule out every open cell that reaches it</source>
        <translation>você descarta todas as casas abertas que a alcançam</translation>
    </message>
    <message>
        <source>%1, and only %2 open cells can still reach it.</source>
        <translation>%1, e só %2 casas abertas ainda podem alcançá-la.</translation>
    </message>
    <message>
        <source>Neither can be spared, so you press both.</source>
        <translation>Nenhuma pode faltar, então você toca nas duas.</translation>
    </message>
    <message>
        <source>None can be spared, so you press them all.</source>
        <translation>Nenhuma pode faltar, então você toca em todas.</translation>
    </message>
    <message>
        <source>Nothing could change it back, so %1.</source>
        <translation>Nada poderia reverter a mudança, então %1.</translation>
    </message>
    <message>
        <source>That press cannot be spared, so %1.</source>
        <translation>Esse toque não pode faltar, então %1.</translation>
    </message>
    <message>
        <source>That is its last chance, so %1.</source>
        <translation>É a última chance dela, então %1.</translation>
    </message>
    <message>
        <source>%1, so between them they must change an odd number of times.</source>
        <translation>%1, então, no total, elas devem mudar um número ímpar de vezes.</translation>
    </message>
    <message>
        <source>%1, so between them they must change an even number of times.</source>
        <translation>%1, então, no total, elas devem mudar um número par de vezes.</translation>
    </message>
    <message>
        <source>Every open cell except %1 changes both of them or neither, so %2.</source>
        <translation>Cada casa aberta, exceto %1, muda ambas ou nenhuma, então %2.</translation>
    </message>
    <message>
        <source>Every open cell except %1 changes two of them or none, so %2.</source>
        <translation>Cada casa aberta, exceto %1, muda duas delas ou nenhuma, então %2.</translation>
    </message>
    <message>
        <source>That gives %1 all it needs, so you rule out %2.</source>
        <translation>Isso dá a %1 tudo de que precisa, então você descarta %2.</translation>
    </message>
    <message>
        <source>That leaves only %2 for the press that %1 needs, so you press it.</source>
        <translation>Para o toque de que %1 precisa só resta %2, então você toca nela.</translation>
    </message>
    <message>
        <source>That leaves only %2 for the %3 presses that %1 still needs, so you press them.</source>
        <translation>Para os %3 toques de que %1 ainda precisa só restam %2, então você toca nelas.</translation>
    </message>
    <message>
        <source>Suppose you press %1</source>
        <translation>Suponha que você toque em %1</translation>
    </message>
    <message>
        <source>Suppose you rule out %1</source>
        <translation>Suponha que você descarte %1</translation>
    </message>
    <message>
        <source>But %1: that cannot work, so in fact %2.</source>
        <translation>Mas %1: isso é impossível, então, na verdade, %2.</translation>
    </message>
    <message>
        <source>%1: then %2</source>
        <translation>%1: nesse caso, %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uma das casas %1</translation>
    </message>
    <message>
        <source>%2 of %1</source>
        <translation>%2 das casas %1</translation>
    </message>
    <message>
        <source>none of them</source>
        <translation>nenhuma delas</translation>
    </message>
    <message>
        <source>, with </source>
        <comment>between groups of cells</comment>
        <translation>, junto com </translation>
    </message>
    <message>
        <source>The only ways to meet both are to press %1.</source>
        <translation>As únicas formas de cumprir ambas são estas, pelas casas tocadas: %1.</translation>
    </message>
    <message>
        <source>; or </source>
        <comment>between ways</comment>
        <translation>; ou </translation>
    </message>
    <message>
        <source>%1: go through those ways, and in each that can meet it too, %2.</source>
        <translation>%1: percorra essas formas e, em todas as que também podem cumpri-la, %2.</translation>
    </message>
</context>
<context>
    <name>Texts</name>
    <message>
        <source>Level %1: %2</source>
        <translation>Nível %1: %2</translation>
    </message>
    <message>
        <source>Daily puzzle, %1</source>
        <translation>Desafio diário, %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, as QLocale writes it</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Jogo livre</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Desafio %1</translation>
    </message>
    <message>
        <source>Untitled puzzle</source>
        <translation>Desafio sem título</translation>
    </message>
    <message>
        <source>Back to your last attempt</source>
        <translation>Voltar à última tentativa</translation>
    </message>
    <message>
        <source>Back to the game before</source>
        <translation>Voltar ao jogo anterior</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Voltar para %1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Sequência: %n dia</numerusform>
            <numerusform>Sequência: %n dias</numerusform>
        </translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>cor %1</translation>
    </message>
    <message>
        <source>unlit</source>
        <translation>apagada</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>acesa</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>diamante</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>Três cores</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>%1 cores</translation>
    </message>
    <message>
        <source>Match the target</source>
        <translation>Reproduza o modelo</translation>
    </message>
    <message>
        <source>Make all the cells alike</source>
        <translation>Deixe todas as casas iguais</translation>
    </message>
    <message>
        <source>Turn every cell to %1</source>
        <translation>Deixe todas as casas em %1</translation>
    </message>
    <message>
        <source>Turn every cell into a diamond</source>
        <translation>Transforme cada casa em diamante</translation>
    </message>
    <message>
        <source>Turn every light off, or every light on</source>
        <translation>Apague todas as luzes ou acenda todas</translation>
    </message>
    <message>
        <source>Turn every tile the same colour</source>
        <translation>Deixe todas as peças da mesma cor</translation>
    </message>
    <message>
        <source>Turn every light on</source>
        <translation>Acenda todas as luzes</translation>
    </message>
    <message>
        <source>Turn every tile dark</source>
        <translation>Deixe todas as peças escuras</translation>
    </message>
    <message>
        <source>Turn every light off</source>
        <translation>Apague todas as luzes</translation>
    </message>
    <message>
        <source>Turn every tile white</source>
        <translation>Deixe todas as peças brancas</translation>
    </message>
    <message>
        <source>Wrapped edges</source>
        <translation>Bordas unidas</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Buracos</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>Sem solução</translation>
    </message>
    <message>
        <source>Looking for a plan…</source>
        <translation>Procurando um plano…</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Mínimo %1</translation>
    </message>
    <message numerus="yes">
        <source>Best so far: %n press(es)</source>
        <translation>
            <numerusform>Melhor até agora: %n toque</numerusform>
            <numerusform>Melhor até agora: %n toques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go, the fewest possible</source>
        <translation>
            <numerusform>Falta %n toque, o mínimo possível</numerusform>
            <numerusform>Faltam %n toques, o mínimo possível</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go, best so far</source>
        <translation>
            <numerusform>Falta %n toque, o melhor até agora</numerusform>
            <numerusform>Faltam %n toques, o melhor até agora</numerusform>
        </translation>
    </message>
    <message>
        <source>Add up the crossed cells once for each cross, lit as 1 and diamond as 2.</source>
        <translation>Some as casas com X, uma vez para cada X: acesa vale 1 e diamante vale 2.</translation>
    </message>
    <message>
        <source>Add up the numbers of the crossed cells, each as often as it is crossed.</source>
        <translation>Some os números das casas com X, cada um tantas vezes quantos X tiver.</translation>
    </message>
    <message>
        <source>Divided by %1, the sum leaves %2, and at the goal it would leave %3.</source>
        <translation>Dividida por %1, a soma deixa resto %2, e no objetivo deixaria %3.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>This board is unsolvable. %1 A press only ever changes the sum by a multiple of %2.</source>
        <translation>Este tabuleiro não tem solução. %1 Um toque só pode mudar a soma em um múltiplo de %2.</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells differ from the target, and every press flips an even number of them, so one always differs.</source>
        <translation>Este tabuleiro não tem solução. Um número ímpar das casas com X difere do modelo, e todo toque inverte um número par de casas com X, então alguma sempre difere.</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are lit, and every press flips an even number of them, so one always stays lit.</source>
        <translation>Este tabuleiro não tem solução. Entre as casas com X há um número ímpar de acesas, e todo toque inverte um número par de casas com X, então alguma sempre fica acesa.</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are unlit, and every press flips an even number of them, so one always stays unlit.</source>
        <translation>Este tabuleiro não tem solução. Entre as casas com X há um número ímpar de apagadas, e todo toque inverte um número par de casas com X, então alguma sempre fica apagada.</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are lit and an odd number unlit, and every press flips an even number of them, so they never all match.</source>
        <translation>Este tabuleiro não tem solução. Entre as casas com X há um número ímpar de acesas e um número ímpar de apagadas, e todo toque inverte um número par de casas com X, então elas nunca ficam todas iguais.</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>Pacote sem título</translation>
    </message>
    <message>
        <source>Logic, %1</source>
        <translation>Lógica, %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Treino: %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>This board is unsolvable. %1</source>
        <translation>Este tabuleiro não tem solução. %1</translation>
    </message>
    <message>
        <source>A light. Lit, it needs an odd number of presses; unlit, an even one.</source>
        <translation>Uma luz. Acesa, precisa de um número ímpar de toques; apagada, de um número par.</translation>
    </message>
    <message>
        <source>A light. Each press that reaches it changes it.</source>
        <translation>Uma luz. Muda a cada toque que a alcança.</translation>
    </message>
    <message>
        <source>A number. Exactly so many more presses must reach it.</source>
        <translation>Um número. Diz exatamente quantos toques ainda devem alcançá-lo.</translation>
    </message>
    <message>
        <source>A switch. It has no light, but you can press it.</source>
        <translation>Um interruptor. Não tem luz, mas você pode tocar nele.</translation>
    </message>
    <message>
        <source>Locked. It cannot be pressed, but its light counts.</source>
        <translation>Bloqueada. Não pode ser tocada, mas a luz dela conta.</translation>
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
            <numerusform>%n casa</numerusform>
            <numerusform>%n casas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n light(s)</source>
        <translation>
            <numerusform>%n luz</numerusform>
            <numerusform>%n luzes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A ring of %n light(s)</source>
        <translation>
            <numerusform>Um anel de %n luz</numerusform>
            <numerusform>Um anel de %n luzes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Walkthrough</name>
    <message>
        <source>The chase from here</source>
        <translation>A varredura a partir daqui</translation>
    </message>
    <message>
        <source>Working out the card</source>
        <translation>Deduzir o cartão</translation>
    </message>
    <message>
        <source>This is a copy of your board. Each press puts one more light right for good, and what stays wrong at the end is the leftovers.</source>
        <translation>Esta é uma cópia do seu tabuleiro. Cada toque acerta mais uma luz de vez, e o que continua errado no fim são as sobras.</translation>
    </message>
    <message>
        <source>Watch an unlit board: a press on the first starting cell, and then a chase. What is left is what that cell does to the leftovers of any board.</source>
        <translation>Veja um tabuleiro apagado: um toque na primeira casa inicial e depois uma varredura. O que fica é o efeito dessa casa nas sobras de qualquer tabuleiro.</translation>
    </message>
    <message>
        <source>Now the second starting cell, and so on for each of the others. When several are pressed, their leftovers add up, and some cancel.</source>
        <translation>Agora a segunda casa inicial, e assim por diante com as outras. Quando várias são tocadas, suas sobras se somam, e algumas se anulam.</translation>
    </message>
    <message>
        <source>For the framed leftover, take a starting cell that changes it, and add others until as many other leftovers cancel as can. That is its line on the card.</source>
        <translation>Para a sobra emoldurada, pegue uma casa inicial que a mude e some outras até anular o máximo possível das outras sobras. Essa é a entrada dela no cartão.</translation>
    </message>
    <message>
        <source>The same for this framed leftover gives the next line.</source>
        <translation>O mesmo com esta sobra emoldurada dá a próxima entrada.</translation>
    </message>
</context>
<context>
    <name>WorkedSolution</name>
    <message>
        <source>Aim for this in every cell: %1.</source>
        <translation>O objetivo é deixar todas as casas assim: %1.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Passo %1</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n toque</numerusform>
            <numerusform>%n toques</numerusform>
        </translation>
    </message>
    <message>
        <source>What is left to change is exactly what the ringed presses change together.</source>
        <translation>O que falta mudar é exatamente o que os toques circulados mudam juntos.</translation>
    </message>
    <message>
        <source>Each framed cell misses the goal. Row by row, the press at its arrow is the last that can change it.</source>
        <translation>Cada casa emoldurada está fora do objetivo. Linha por linha, o toque na sua seta é o último que pode mudá-la.</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells miss the goal. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>Um número ímpar das casas com X está fora do objetivo. Qualquer outro toque inverte um número par de casas com X, então todo plano tem este toque.</translation>
    </message>
    <message>
        <source>%1 This press adds 1 to that, and every other adds a multiple of %2, so every plan has this press.</source>
        <translation>%1 Este toque soma 1 a isso, e qualquer outro soma um múltiplo de %2, então todo plano tem este toque.</translation>
    </message>
    <message>
        <source>The best plan so far has this press. It is not proven to be the shortest.</source>
        <translation>O melhor plano até agora tem este toque. Não está comprovado que seja o mais curto.</translation>
    </message>
    <message>
        <source>Of the plans that meet every number, a shortest one has this press.</source>
        <translation>Dos planos que cumprem todos os números, um dos mais curtos inclui este toque.</translation>
    </message>
    <message>
        <source>No starting cell needs a press, and the chase from here comes to the ringed one.</source>
        <translation>Nenhuma casa inicial precisa de toque, e a varredura a partir daqui chega à casa circulada.</translation>
    </message>
    <message>
        <source>A plain chase would finish the board. So does one after the outlined starting cells.</source>
        <translation>Uma varredura simples resolveria o tabuleiro. Uma feita depois das casas iniciais contornadas também resolve.</translation>
    </message>
    <message>
        <source>A chase would leave these wrong: %1. The outlined starting cells cancel exactly that.</source>
        <translation>Uma varredura deixaria estas casas erradas: %1. As casas iniciais contornadas anulam exatamente isso.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>The chase after them comes to the ringed cell.</source>
        <translation>A varredura depois delas chega à casa circulada.</translation>
    </message>
</context>
<context>
    <name>Worker</name>
    <message>
        <source>there is not enough memory</source>
        <translation>não há memória suficiente</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>um erro desconhecido</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name: %1</source>
        <translation>Nome: %1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Worked solution: %1</source>
        <translation>Solução comentada: %1</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>Gabarito: %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>Tem solução</translation>
    </message>
    <message>
        <source>A press flips a cell and its four neighbours.</source>
        <translation>Um toque inverte uma casa e suas quatro vizinhas.</translation>
    </message>
    <message>
        <source>Ring the cells to press, as few as you can.</source>
        <translation>Circule as casas a tocar, no menor número que conseguir.</translation>
    </message>
    <message>
        <source>Par is the fewest presses that will do.</source>
        <translation>O mínimo é o menor número de toques que bastam.</translation>
    </message>
    <message>
        <source>If a board cannot be solved, say why.</source>
        <translation>Se um tabuleiro não tiver solução, diga por quê.</translation>
    </message>
    <message>
        <source>A press changes its cell and those that its arrows point to.</source>
        <translation>Um toque muda a sua casa e aquelas para onde as setas dela apontam.</translation>
    </message>
    <message>
        <source>A press on the middle square changes the black ones, given row by row: %1</source>
        <translation>Um toque no quadrado do meio muda os pretos, indicados linha por linha: %1</translation>
    </message>
    <message>
        <source>A cell goes from white to dark to diamond, and back to white.</source>
        <translation>Uma casa passa de branca a escura, depois a losango, e volta a branca.</translation>
    </message>
    <message>
        <source>A press adds 1, and after %1 comes 0</source>
        <translation>Cada toque soma 1, e depois do %1 vem o 0</translation>
    </message>
    <message>
        <source>Press the ringed cells, in any order. Where a board cannot be solved, marks show why.</source>
        <translation>Toque nas casas circuladas, em qualquer ordem. Se um tabuleiro não tiver solução, as marcas mostram o motivo.</translation>
    </message>
    <message>
        <source>No plan was found in time</source>
        <translation>Nenhum plano foi encontrado a tempo</translation>
    </message>
    <message>
        <source>A number says exactly how many presses must reach its light, with no cell pressed twice.</source>
        <translation>Um número diz exatamente quantos toques devem alcançar sua luz, sem tocar duas vezes em nenhuma casa.</translation>
    </message>
    <message>
        <source>A small circle is a switch: it has no light, but it can be pressed.</source>
        <translation>Um círculo pequeno é um interruptor: não tem luz, mas pode ser tocado.</translation>
    </message>
    <message>
        <source>A cell with a padlock cannot be pressed.</source>
        <translation>Uma casa com cadeado não pode ser tocada.</translation>
    </message>
    <message>
        <source>A press changes its cell and the six around it.</source>
        <translation>Um toque muda a sua casa e as seis ao redor.</translation>
    </message>
</context>
<context>
    <name>fliptile::AlgebraCard</name>
    <message>
        <source>The algebra</source>
        <translation>A álgebra</translation>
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
        <translation>Não foi possível calcular: %1.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>The presses of a quiet pattern together change nothing. Every one is a sum of these:</source>
        <translation>Juntos, os toques de um padrão neutro não mudam nada. Todo padrão neutro é uma soma destes:</translation>
    </message>
    <message>
        <source>Rank %1, nullity %2.</source>
        <translation>Posto %1, nulidade %2.</translation>
    </message>
    <message>
        <source>Every board with this size, goal and rules can be solved.</source>
        <translation>Todo tabuleiro com este tamanho, objetivo e regras tem solução.</translation>
    </message>
    <message>
        <source>One board in %1 with this size, goal and rules can be solved.</source>
        <translation>Um em cada %1 tabuleiros com este tamanho, objetivo e regras tem solução.</translation>
    </message>
    <message>
        <source>Listing the shortest plans…</source>
        <translation>Listando os planos mais curtos…</translation>
    </message>
    <message>
        <source>The shortest plans are listed once one is proven.</source>
        <translation>Os planos mais curtos são listados quando um deles é comprovado.</translation>
    </message>
    <message>
        <source>Only this plan has the fewest presses:</source>
        <translation>Só este plano tem o menor número de toques:</translation>
    </message>
    <message numerus="yes">
        <source>%n plan(s) have the fewest presses:</source>
        <translation>
            <numerusform>%n plano tem o menor número de toques:</numerusform>
            <numerusform>%n planos têm o menor número de toques:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %n plan(s) have the fewest presses. These come first:</source>
        <translation>
            <numerusform>Mais de %n plano tem o menor número de toques. Estes são os primeiros:</numerusform>
            <numerusform>Mais de %n planos têm o menor número de toques. Estes são os primeiros:</numerusform>
        </translation>
    </message>
    <message>
        <source>The search for the shortest plans could not be finished, so there may be more than these:</source>
        <translation>Não foi possível concluir a busca pelos planos mais curtos, então pode haver outros além destes:</translation>
    </message>
</context>
<context>
    <name>fliptile::Autosave</name>
    <message>
        <source>Another Fliptile is running and did not answer. You can play here, but nothing will be saved.</source>
        <translation>Outro Fliptile está aberto e não respondeu. Você pode jogar aqui, mas nada será salvo.</translation>
    </message>
    <message>
        <source>Could not read %1: %2. You can play on. Fliptile leaves the file as it is, and keeps trying.</source>
        <translation>Não foi possível ler %1: %2. Você pode continuar jogando. O Fliptile deixa o arquivo como está e segue tentando.</translation>
    </message>
    <message>
        <source>Could not save %1: %2. You can play on, and Fliptile will keep trying.</source>
        <translation>Não foi possível salvar %1: %2. Você pode continuar jogando, e o Fliptile seguirá tentando.</translation>
    </message>
    <message>
        <source>Opening your saved games…</source>
        <translation>Abrindo seus jogos salvos…</translation>
    </message>
</context>
<context>
    <name>fliptile::BesideGame</name>
    <message>
        <source>Nothing was captured. %1</source>
        <translation>Nada foi capturado. %1</translation>
    </message>
    <message>
        <source>Watching the game</source>
        <translation>Observando o jogo</translation>
    </message>
    <message>
        <source>Not watching</source>
        <translation>Sem observar</translation>
    </message>
    <message>
        <source>The board cannot be seen. Uncover it or, if it has moved, capture it again.</source>
        <translation>O tabuleiro não está visível. Tire o que o cobre ou, se ele mudou de lugar, capture-o de novo.</translation>
    </message>
    <message>
        <source>The board is solved.</source>
        <translation>O tabuleiro está resolvido.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Próximo: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go</source>
        <translation>
            <numerusform>Falta %n toque</numerusform>
            <numerusform>Faltam %n toques</numerusform>
        </translation>
    </message>
    <message>
        <source>That was a slip, so the plan is new.</source>
        <translation>Isso foi um deslize, então o plano é novo.</translation>
    </message>
    <message>
        <source>Capture again</source>
        <translation>Capturar de novo</translation>
    </message>
    <message>
        <source>Learn the rule</source>
        <translation>Aprender a regra</translation>
    </message>
    <message>
        <source>Confirm the cells</source>
        <translation>Confirmar as casas</translation>
    </message>
    <message>
        <source>Skip this press</source>
        <translation>Pular este toque</translation>
    </message>
    <message>
        <source>Keep the rule</source>
        <translation>Manter a regra</translation>
    </message>
    <message>
        <source>Answer…</source>
        <translation>Responder…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próximo</translation>
    </message>
</context>
<context>
    <name>fliptile::BoardCard</name>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Start from a ring, dials, no corners…</source>
        <translation>Partir de anel, discos, sem cantos…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Inverter</translation>
    </message>
    <message>
        <source>Take the board of the game in play</source>
        <translation>Usar o tabuleiro do jogo atual</translation>
    </message>
    <message>
        <source>A ring of lamps</source>
        <translation>Um anel de lâmpadas</translation>
    </message>
    <message numerus="yes">
        <source>%n lamp(s)</source>
        <translation>
            <numerusform>%n lâmpada</numerusform>
            <numerusform>%n lâmpadas</numerusform>
        </translation>
    </message>
    <message>
        <source>A row of dials with three states</source>
        <translation>Uma linha de discos de três estados</translation>
    </message>
    <message>
        <source>A row of dials with four states</source>
        <translation>Uma linha de discos de quatro estados</translation>
    </message>
    <message>
        <source>A grid without corners</source>
        <translation>Uma grade sem cantos</translation>
    </message>
    <message>
        <source>The classic 5 × 5</source>
        <translation>O clássico 5 × 5</translation>
    </message>
    <message>
        <source>A hexagon of hexagons</source>
        <translation>Um hexágono de hexágonos</translation>
    </message>
</context>
<context>
    <name>fliptile::Capturer</name>
    <message>
        <source>The system does not show Fliptile the screen.</source>
        <translation>O sistema não deixa o Fliptile ver a tela.</translation>
    </message>
    <message>
        <source>The desktop&apos;s screenshot cannot be read: %1.</source>
        <translation>Não é possível ler a captura de tela da área de trabalho: %1.</translation>
    </message>
</context>
<context>
    <name>fliptile::ChoiceRow</name>
    <message>
        <source>More…</source>
        <translation>Mais…</translation>
    </message>
</context>
<context>
    <name>fliptile::CoachPanel</name>
    <message>
        <source>Pencil marks</source>
        <translation>Marcas a lápis</translation>
    </message>
    <message>
        <source>Rub them all out</source>
        <translation>Limpar as marcas</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lição: %1</translation>
    </message>
    <message>
        <source>All lessons…</source>
        <translation>Todas as lições…</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Voltar ao seu jogo</translation>
    </message>
    <message>
        <source>Press only what you can prove, and rule out what must not be pressed. Point at a light to see the cells that reach it.</source>
        <translation>Toque só no que puder provar e descarte o que não deve ser tocado. Aponte para uma luz para ver as casas que a alcançam.</translation>
    </message>
    <message>
        <source>The small tile in each cell shows what it would become if you pressed every pencilled cell. Pencilling is free.</source>
        <translation>A pecinha em cada casa mostra como ela ficaria se você tocasse em todas as marcadas a lápis. Marcar a lápis é grátis.</translation>
    </message>
    <message>
        <source>Your win is kept, and a shorter plan is still to be found. Press another starting cell, chase, and clear the leftovers by the card. Only the dots that stay will count.</source>
        <translation>Sua vitória está guardada, e ainda há um plano mais curto a achar. Toque em outra casa inicial, varra e elimine as sobras com o cartão. Só vão contar os pontos que ficarem.</translation>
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
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>fliptile::Controls</name>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Press pencilled</source>
        <translation>Tocar marcadas</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Show cell</source>
        <translation>Ver casa</translation>
    </message>
    <message>
        <source>Show plan</source>
        <translation>Ver plano</translation>
    </message>
    <message>
        <source>Hide plan</source>
        <translation>Ocultar plano</translation>
    </message>
    <message>
        <source>More hints cost nothing more</source>
        <translation>Outras dicas não custam mais nada</translation>
    </message>
    <message>
        <source>Hide hint</source>
        <translation>Ocultar dica</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
    <message>
        <source>Show move</source>
        <translation>Ver jogada</translation>
    </message>
    <message>
        <source>Show where</source>
        <translation>Ver onde</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star</source>
        <translation>Com uma dica, vencer vale uma estrela</translation>
    </message>
    <message>
        <source>Where to look is free now; more help leaves one star</source>
        <translation>Ver onde olhar agora é grátis; mais ajuda deixa uma estrela</translation>
    </message>
    <message>
        <source>With more help, a win earns one star</source>
        <translation>Com mais ajuda, vencer vale uma estrela</translation>
    </message>
    <message>
        <source>No hints here: undo to your win, and Review has the plan</source>
        <translation>Sem dicas aqui: desfaça até a sua vitória e veja o plano em Revisar</translation>
    </message>
    <message>
        <source>In your own game, a hint costs stars</source>
        <translation>No seu próprio jogo, uma dica custa estrelas</translation>
    </message>
    <message>
        <source>A hint leaves two stars; more help leaves one</source>
        <translation>Uma dica deixa duas estrelas; mais ajuda, uma</translation>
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
        <translation>Clássico</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>mínimo %1</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>Ainda não resolvido</translation>
    </message>
    <message>
        <source>A past day earns stars, but no streak.</source>
        <translation>Um dia passado vale estrelas, mas não sequência.</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n toque</numerusform>
            <numerusform>%n toques</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Finish it today, and it counts for the streak.</source>
        <translation>Termine hoje, e ele conta para a sequência.</translation>
    </message>
</context>
<context>
    <name>fliptile::DailyPage</name>
    <message>
        <source>Daily puzzle</source>
        <translation>Desafio diário</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n day(s)</source>
        <translation>
            <numerusform>Recorde: %n dia</numerusform>
            <numerusform>Recorde: %n dias</numerusform>
        </translation>
    </message>
    <message>
        <source>‹ Earlier</source>
        <translation>‹ Antes</translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation>Depois ›</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>a month, as QLocale writes it</comment>
        <translation>MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a day, as QLocale writes it</comment>
        <translation>dddd, d &apos;de&apos; MMMM</translation>
    </message>
    <message>
        <source>Either puzzle, solved on its own day, extends the streak.</source>
        <translation>Qualquer um dos dois desafios, resolvido no próprio dia, aumenta a sequência.</translation>
    </message>
</context>
<context>
    <name>fliptile::Dealer</name>
    <message>
        <source>No puzzle could be made: %1.</source>
        <translation>Não foi possível criar um desafio: %1.</translation>
    </message>
</context>
<context>
    <name>fliptile::FileWriter</name>
    <message>
        <source>Could not write %1: %2</source>
        <translation>Não foi possível gravar %1: %2</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 foi salvo</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Gravando %1…</translation>
    </message>
</context>
<context>
    <name>fliptile::ForPackCard</name>
    <message>
        <source>For your pack</source>
        <translation>Para o seu pacote</translation>
    </message>
    <message>
        <source>“%1” has this puzzle.</source>
        <translation>“%1” tem este desafio.</translation>
    </message>
    <message>
        <source>“%1” does not have this puzzle yet.</source>
        <translation>“%1” ainda não tem este desafio.</translation>
    </message>
    <message>
        <source>Replace puzzle %1</source>
        <translation>Substituir desafio %1</translation>
    </message>
    <message>
        <source>Add as puzzle %1</source>
        <translation>Incluir como desafio %1</translation>
    </message>
    <message>
        <source>Back to the pack</source>
        <translation>Voltar ao pacote</translation>
    </message>
</context>
<context>
    <name>fliptile::FreePlayPage</name>
    <message>
        <source>Free play</source>
        <translation>Jogo livre</translation>
    </message>
    <message>
        <source>Choose a preset, or any size and rules. Every puzzle can be solved.</source>
        <translation>Escolha um modo, ou qualquer tamanho e regras. Todo desafio tem solução.</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Iniciante</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Avançado</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maratona</translation>
    </message>
    <message>
        <source>Wrapped</source>
        <translation>Bordas unidas</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>Três cores</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Buracos</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>Suas opções</translation>
    </message>
    <message>
        <source>The same choices and seed give everyone the same puzzle.</source>
        <translation>As mesmas opções e semente dão a todos o mesmo desafio.</translation>
    </message>
    <message>
        <source>Use a seed…</source>
        <translation>Usar semente…</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Outro</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1.</source>
        <translation>Uma semente é um número inteiro de 0 a %1.</translation>
    </message>
    <message>
        <source>Easy logic</source>
        <translation>Lógica fácil</translation>
    </message>
    <message>
        <source>Medium logic</source>
        <translation>Lógica média</translation>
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
        <translation>Anel de luzes</translation>
    </message>
</context>
<context>
    <name>fliptile::GamesChart</name>
    <message>
        <source>%1 against par %2</source>
        <translation>%1 para um mínimo de %2</translation>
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
        <translation>3 × mínimo ou mais</translation>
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
        <translation>Adicionar desafios gerados</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantidade</translation>
    </message>
    <message>
        <source>No puzzle could be made: %1.</source>
        <translation>Não foi possível criar um desafio: %1.</translation>
    </message>
</context>
<context>
    <name>fliptile::GoalCard</name>
    <message>
        <source>What must they all become?</source>
        <translation>Como todas devem ficar?</translation>
    </message>
    <message>
        <source>2  %1</source>
        <translation>2  %1</translation>
    </message>
    <message>
        <source>Click them in the order of the presses:</source>
        <translation>Clique na ordem em que se sucedem a cada toque:</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>Iguais</translation>
    </message>
</context>
<context>
    <name>fliptile::Header</name>
    <message>
        <source>Practice board: nothing here counts</source>
        <translation>Tabuleiro de treino: aqui nada conta</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>Toques</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Recorde</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>One answer, and no guess is needed</source>
        <translation>Uma só solução, sem precisar chutar</translation>
    </message>
</context>
<context>
    <name>fliptile::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Apague o tabuleiro</translation>
    </message>
    <message>
        <source>Pressing a cell flips it and the cells above, below, left and right of it. Leave no cell lit, in as few presses as you can.</source>
        <translation>Tocar em uma casa inverte essa casa e as de cima, de baixo, da esquerda e da direita. Não deixe nenhuma acesa, com o menor número de toques que conseguir.</translation>
    </message>
    <message>
        <source>Par and stars</source>
        <translation>Mínimo e estrelas</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Quando você travar</translation>
    </message>
    <message>
        <source>Hint goes from a nudge to the next cell, with the reason for it, and then to the whole plan. The lessons, the method card and pencil marks are always free.</source>
        <translation>Dica dá um empurrãozinho, depois a próxima casa com o motivo e, por fim, o plano inteiro. As lições, o cartão do método e as marcas a lápis são sempre grátis.</translation>
    </message>
    <message>
        <source>Nothing is lost</source>
        <translation>Nada se perde</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Setas</translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, by ten cells</source>
        <translation>Mover o cursor; com Ctrl, dez casas</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Espaço, Enter</translation>
    </message>
    <message>
        <source>Press the cell</source>
        <translation>Tocar na casa</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clique direito</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Roda do mouse</translation>
    </message>
    <message>
        <source>Zoom a large board</source>
        <translation>Dar zoom em um tabuleiro grande</translation>
    </message>
    <message>
        <source>Drag, Shift+arrows</source>
        <translation>Arrastar, Shift+setas</translation>
    </message>
    <message>
        <source>Pan a zoomed board</source>
        <translation>Mover um tabuleiro ampliado</translation>
    </message>
    <message>
        <source>About Fliptile</source>
        <translation>Sobre o Fliptile</translation>
    </message>
    <message>
        <source>Fliptile %1</source>
        <translation>Fliptile %1</translation>
    </message>
    <message>
        <source>Lights Out, with hints that are proven optimal.</source>
        <translation>Lights Out, com dicas comprovadamente ótimas.</translation>
    </message>
    <message>
        <source>Logic puzzles</source>
        <translation>Desafios lógicos</translation>
    </message>
    <message>
        <source>A board with numbers, switches or locks is reasoned out, with no guess. Exactly so many presses must reach a number. Press what you can prove, and rule out with a right click what must not be pressed. A win earns three stars with no hint, two if hints only showed where to look, and otherwise one.</source>
        <translation>Um tabuleiro com números, interruptores ou cadeados se resolve pelo raciocínio, sem chutar. Um número deve ser alcançado por exatamente tantos toques quantos indica. Toque no que puder provar e descarte com o botão direito o que não deve ser tocado. Vencer vale três estrelas sem dicas, duas se as dicas só mostraram onde olhar, e uma nos outros casos.</translation>
    </message>
    <message>
        <source>The game is saved as you play, and Undo takes a move back at no cost. Recent has every game that you have begun, and all your drawings and packs.</source>
        <translation>O jogo é salvo enquanto você joga, e Desfazer volta uma jogada sem custo. Recentes tem todos os jogos que você começou, e seus desenhos e pacotes.</translation>
    </message>
    <message>
        <source>Pencil the cell; in a logic puzzle, rule it out, or drag over several</source>
        <translation>Marcar a casa a lápis; em um desafio lógico, descartá-la, ou arrastar sobre várias</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>Clique do meio</translation>
    </message>
    <message>
        <source>Rule out all that reaches a 0</source>
        <translation>Descartar tudo o que alcança um 0</translation>
    </message>
    <message>
        <source>Par is the fewest presses that can solve the puzzle. A dot marks each cell that you have pressed, and only the dots count, so trying things out costs nothing. A win earns one star with help, two without, and three at par without.</source>
        <translation>O mínimo é o menor número de toques que resolve o desafio. Um ponto marca cada casa em que você tocou, e só os pontos contam, então experimentar não custa nada. Vencer vale uma estrela com ajuda, duas sem ajuda, e três ao atingir o mínimo sem ajuda.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1, Highway and SDL. The levels and the translations were written by a language model.</source>
        <translation>Software livre sob a licença MIT, feito com Qt %1, Highway e SDL. Os níveis e as traduções foram escritos por um modelo de linguagem.</translation>
    </message>
</context>
<context>
    <name>fliptile::HintCard</name>
    <message>
        <source>Ask again to see the next cell, and why.</source>
        <translation>Peça de novo para ver a próxima casa e o motivo.</translation>
    </message>
    <message>
        <source>This is the best plan so far. It is not proven to be the shortest.</source>
        <translation>Este é o melhor plano até agora. Não está comprovado que seja o mais curto.</translation>
    </message>
    <message>
        <source>Watch the chase</source>
        <translation>Ver a varredura</translation>
    </message>
    <message>
        <source>This plan turns every cell to the same colour: %1.</source>
        <translation>Este plano deixa todas as casas da mesma cor: %1.</translation>
    </message>
    <message>
        <source>This plan leaves every cell unlit.</source>
        <translation>Este plano deixa todas as casas apagadas.</translation>
    </message>
    <message>
        <source>This plan leaves every cell lit.</source>
        <translation>Este plano deixa todas as casas acesas.</translation>
    </message>
    <message>
        <source>The cells that still have to change are exactly the outlined shape of this press.</source>
        <translation>As casas que ainda precisam mudar são exatamente a forma contornada deste toque.</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) finish this board. What each one changes is outlined, and this is one of them.</source>
        <translation>
            <numerusform>%n toque resolve este tabuleiro. O que ele muda está contornado, e o toque é este.</numerusform>
            <numerusform>%n toques resolvem este tabuleiro. O que cada um muda está contornado, e este é um deles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shapes overlap on the hatched cells, which change more than once.</source>
        <translation>As formas se sobrepõem nas casas hachuradas, que mudam mais de uma vez.</translation>
    </message>
    <message>
        <source>The plan that has been found presses this cell.</source>
        <translation>O plano encontrado toca nesta casa.</translation>
    </message>
    <message>
        <source>%1 This press adds 1 to that, and every other adds a multiple of %2, so every plan has this press.</source>
        <translation>%1 Este toque soma 1 a isso, e qualquer outro soma um múltiplo de %2, então todo plano tem este toque.</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells differ from the target. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>Um número ímpar das casas com X difere do modelo. Qualquer outro toque inverte um número par de casas com X, então todo plano tem este toque.</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells are lit. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>Entre as casas com X há um número ímpar de acesas. Qualquer outro toque inverte um número par de casas com X, então todo plano tem este toque.</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells are unlit. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>Entre as casas com X há um número ímpar de apagadas. Qualquer outro toque inverte um número par de casas com X, então todo plano tem este toque.</translation>
    </message>
    <message>
        <source>This puzzle cannot be reasoned out a few clues at a time. A shortest way to finish it has this press.</source>
        <translation>Este desafio não pode ser deduzido com poucas pistas de cada vez. Uma das formas mais curtas de terminá-lo inclui este toque.</translation>
    </message>
    <message>
        <source>That takes your earlier press there back.</source>
        <translation>Isso retira o toque que você já deu ali.</translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation>Por que %1?</translation>
    </message>
    <message>
        <source>Press the ringed cells, in any order.</source>
        <translation>Toque nas casas circuladas, em qualquer ordem.</translation>
    </message>
    <message>
        <source>Working out the hint…</source>
        <translation>Calculando a dica…</translation>
    </message>
    <message>
        <source>Framed: %1</source>
        <translation>Emolduradas: %1</translation>
    </message>
    <message>
        <source>Crossed: %1</source>
        <translation>Com X: %1</translation>
    </message>
    <message>
        <source>Leftovers: %1</source>
        <translation>Sobras: %1</translation>
    </message>
    <message numerus="yes">
        <source>Do not chase yet. The plan first presses %n of the framed starting cells.</source>
        <translation>
            <numerusform>Não varra ainda. O plano toca primeiro em %n das casas iniciais emolduradas.</numerusform>
            <numerusform>Não varra ainda. O plano toca primeiro em %n das casas iniciais emolduradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing that comes earlier in the chase needs a press. Which is the last press that can change the framed cell?</source>
        <translation>Nada do que vem antes na varredura precisa de toque. Qual é o último toque que pode mudar a casa emoldurada?</translation>
    </message>
    <message>
        <source>Look at the crossed cells. They alone prove one press.</source>
        <translation>Olhe as casas com X. Elas bastam para provar um toque.</translation>
    </message>
    <message>
        <source>Look at each light with a letter, and at the cells that can change it. That alone proves one press.</source>
        <translation>Olhe cada luz com letra e as casas que podem mudá-la. Isso basta para provar um toque.</translation>
    </message>
    <message>
        <source>One of them changes the framed cell. Whose shape is that a part of?</source>
        <translation>Um dos toques que faltam muda a casa emoldurada. Ela faz parte da forma de qual toque?</translation>
    </message>
    <message>
        <source>The framed cell still differs from the target.</source>
        <translation>A casa emoldurada ainda difere do modelo.</translation>
    </message>
    <message>
        <source>The framed cell does not show the goal&apos;s number yet.</source>
        <translation>A casa emoldurada ainda não mostra o número do objetivo.</translation>
    </message>
    <message>
        <source>The framed cell is still unlit.</source>
        <translation>A casa emoldurada ainda está apagada.</translation>
    </message>
    <message>
        <source>The framed cell is still lit.</source>
        <translation>A casa emoldurada ainda está acesa.</translation>
    </message>
    <message>
        <source>The framed cell is still a diamond.</source>
        <translation>A casa emoldurada ainda é um diamante.</translation>
    </message>
    <message>
        <source>Taking the cells in order, this press is the last that can change it.</source>
        <translation>Seguindo as casas em ordem, este toque é o último que pode mudá-la.</translation>
    </message>
    <message>
        <source>In the order of the method&apos;s chase, this press is the last that can change it.</source>
        <translation>Na ordem da varredura do método, este toque é o último que pode mudá-la.</translation>
    </message>
    <message>
        <source>Working down row by row, this press is the last that can change it.</source>
        <translation>Descendo linha por linha, este toque é o último que pode mudá-la.</translation>
    </message>
    <message>
        <source>Working sideways column by column, this press is the last that can change it.</source>
        <translation>Indo de lado, coluna por coluna, este toque é o último que pode mudá-la.</translation>
    </message>
    <message>
        <source>A plain chase would finish the board. So does one after the framed starting cells.</source>
        <translation>Uma varredura simples resolveria o tabuleiro. Uma feita depois das casas iniciais emolduradas também resolve.</translation>
    </message>
    <message>
        <source>A chase from here would end in leftovers. Pressing the framed starting cells first cancels exactly those.</source>
        <translation>Uma varredura a partir daqui deixaria sobras. Tocar antes nas casas iniciais emolduradas anula exatamente essas sobras.</translation>
    </message>
    <message>
        <source>The card&apos;s start works too: it takes %1 presses, and this one %2.</source>
        <translation>O começo do cartão também serve: leva %1 toques, e este, %2.</translation>
    </message>
    <message>
        <source>leftovers, and their start</source>
        <translation>as sobras e seu começo</translation>
    </message>
    <message>
        <source>leftovers of a chase</source>
        <translation>sobras de uma varredura</translation>
    </message>
    <message>
        <source>Each press of the plan leaves its shape on the board. The outlined one is the least hidden by the others.</source>
        <translation>Cada toque do plano deixa sua forma no tabuleiro. A contornada é a menos encoberta pelas outras.</translation>
    </message>
    <message>
        <source>Starts that work: %1. None gives a shorter plan.</source>
        <translation>Começos que servem: %1. Nenhum dá um plano mais curto.</translation>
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
        <translation>Lendo %1…</translation>
    </message>
    <message>
        <source>The clipboard holds no text, picture or file to read a board from.</source>
        <translation>A área de transferência não tem texto, imagem nem arquivo de onde ler um tabuleiro.</translation>
    </message>
    <message>
        <source>Could not read the picture: %1</source>
        <translation>Não foi possível ler a imagem: %1</translation>
    </message>
    <message>
        <source>Could not open %1: %2</source>
        <translation>Não foi possível abrir %1: %2</translation>
    </message>
    <message>
        <source>Could not read a board from the text: %1</source>
        <translation>Não foi possível ler um tabuleiro do texto: %1</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>O texto</translation>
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
        <translation>acesa</translation>
    </message>
    <message>
        <source>unlit  →</source>
        <translation>apagada  →</translation>
    </message>
    <message>
        <source>lit  →</source>
        <translation>acesa  →</translation>
    </message>
    <message>
        <source>diamond  →  unlit</source>
        <translation>diamante  →  apagada</translation>
    </message>
    <message>
        <source>A press adds 1, and after %1 comes 0</source>
        <translation>Cada toque soma 1, e depois do %1 vem o 0</translation>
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
        <translation>Fim da lição. Seu jogo está como você o deixou.</translation>
    </message>
    <message>
        <source>The framed cell is not one that this step asks for. Choose Undo: it costs nothing.</source>
        <translation>A casa emoldurada não é uma das que este passo pede. Escolha Desfazer: não custa nada.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Adiantar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Ver de novo</translation>
    </message>
    <message>
        <source>Close lesson</source>
        <translation>Fechar lição</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Voltar ao seu jogo</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
    <message>
        <source>That move does not fit the clues. Choose Undo: it costs nothing.</source>
        <translation>Essa jogada não combina com as pistas. Escolha Desfazer: não custa nada.</translation>
    </message>
</context>
<context>
    <name>fliptile::LevelsPage</name>
    <message>
        <source>Levels</source>
        <translation>Níveis</translation>
    </message>
    <message>
        <source>%1, %2 of %3 stars</source>
        <translation>%1, %2 de %3 estrelas</translation>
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
        <translation>%1 de %2 estrelas. Escolha qualquer nível.</translation>
    </message>
    <message>
        <source>The Packs page has more levels, with %1 of %2 stars.</source>
        <translation>A página Pacotes tem mais níveis, com %1 de %2 estrelas.</translation>
    </message>
</context>
<context>
    <name>fliptile::LightsCard</name>
    <message>
        <source>1  The lights</source>
        <translation>1  As luzes</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>How many states a light has</source>
        <translation>Quantos estados uma luz tem</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Cantos</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Confirm the cells</source>
        <translation>Confirmar as casas</translation>
    </message>
    <message>
        <source>The reading is unsure. Check every cell.</source>
        <translation>A leitura é incerta. Confira todas as casas.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) could be read either way.</source>
        <translation>
            <numerusform>%n casa pode ser lida de dois jeitos.</numerusform>
            <numerusform>%n casas podem ser lidas de dois jeitos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n light(s), placed by you. How many states has each?</source>
        <translation>
            <numerusform>%n luz, colocada por você. Quantos estados ela tem?</numerusform>
            <numerusform>%n luzes, colocadas por você. Quantos estados tem cada uma?</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as the last picture was. Click a cell that is wrong.</source>
        <translation>Lida como a imagem anterior. Se uma casa estiver errada, clique nela.</translation>
    </message>
    <message numerus="yes">
        <source>%n hexagon(s). Click one that is wrong.</source>
        <translation>
            <numerusform>%n hexágono. Se estiver errado, clique nele.</numerusform>
            <numerusform>%n hexágonos. Se algum estiver errado, clique nele.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s). Click one that is wrong.</source>
        <translation>
            <numerusform>%n casa. Se estiver errada, clique nela.</numerusform>
            <numerusform>%n casas. Se alguma estiver errada, clique nela.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::LinksCard</name>
    <message>
        <source>Done with this cell</source>
        <translation>Concluir esta casa</translation>
    </message>
    <message>
        <source>Unlink it</source>
        <translation>Desvincular</translation>
    </message>
    <message>
        <source>Unlink every cell</source>
        <translation>Desvincular todas</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Ligações</translation>
    </message>
    <message>
        <source>Press a switch in the other game, and see what changes. Then choose that cell here.</source>
        <translation>Toque em um interruptor no outro jogo e veja o que muda. Depois escolha essa casa aqui.</translation>
    </message>
    <message>
        <source>Click each cell that its press changes, itself included. A second click takes the link away.</source>
        <translation>Clique em cada casa que o toque nela muda, inclusive ela mesma. Um segundo clique remove a ligação.</translation>
    </message>
    <message>
        <source>Click each cell that its press changes, itself included, once for each step that it moves.</source>
        <translation>Clique em cada casa que o toque nela muda, inclusive ela mesma, uma vez para cada passo que avança.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>What %1 changes</source>
        <translation>O que %1 muda</translation>
    </message>
</context>
<context>
    <name>fliptile::MainWindow</name>
    <message>
        <source>Quit without saving?</source>
        <translation>Sair sem salvar?</translation>
    </message>
    <message>
        <source>Your latest play could not be saved. If you quit now, it is lost.</source>
        <translation>Não foi possível salvar o que você jogou por último. Se sair agora, isso se perde.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Sair mesmo assim</translation>
    </message>
    <message>
        <source>A worksheet is still being made. If you quit now, it is not finished.</source>
        <translation>Uma folha de exercícios ainda está sendo feita. Se sair agora, ela não será concluída.</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>Som ligado</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>Som desligado</translation>
    </message>
</context>
<context>
    <name>fliptile::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>Recent &amp;files</source>
        <translation>&amp;Arquivos recentes</translation>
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
        <translation>&amp;Mover o cursor</translation>
    </message>
    <message>
        <source>H&amp;ints</source>
        <translation>&amp;Dicas</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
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
        <translation>&amp;Ajuda</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Nenhum arquivo recente</translation>
    </message>
    <message>
        <source>&amp;Clear the list</source>
        <translation>&amp;Limpar a lista</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>Seguir o &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Escuro</translation>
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
        <translation>sempre grátis</translation>
    </message>
    <message>
        <source>How to work this out</source>
        <translation>Como deduzir isto</translation>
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
        <translation>Mostrar o método</translation>
    </message>
    <message>
        <source>Hide the method</source>
        <translation>Ocultar o método</translation>
    </message>
    <message>
        <source>▶ %1</source>
        <comment>a line of the card that is needed now</comment>
        <translation>▶ %1</translation>
    </message>
    <message>
        <source>Point at each leftover to see its line.</source>
        <translation>Aponte para cada sobra para ver sua entrada.</translation>
    </message>
    <message>
        <source>Take it off the board</source>
        <translation>Tirar do tabuleiro</translation>
    </message>
    <message>
        <source>Show it on the board</source>
        <translation>Mostrar no tabuleiro</translation>
    </message>
    <message>
        <source>The starting cells are framed, and the lights are numbered in the order of the chase.</source>
        <translation>As casas iniciais estão emolduradas, e as luzes, numeradas na ordem da varredura.</translation>
    </message>
    <message>
        <source>Next light: %1. Its press: %2.</source>
        <translation>Próxima luz: %1. O toque dela: %2.</translation>
    </message>
    <message>
        <source>The chase is over.</source>
        <translation>A varredura terminou.</translation>
    </message>
</context>
<context>
    <name>fliptile::NoPlanCard</name>
    <message>
        <source>Show the plan</source>
        <translation>Mostrar o plano</translation>
    </message>
    <message>
        <source>What would work…</source>
        <translation>O que funcionaria…</translation>
    </message>
    <message>
        <source>This is the board of “%1”. Seeing its plan counts as help.</source>
        <translation>Este é o tabuleiro de “%1”. Ver o plano dele conta como ajuda.</translation>
    </message>
    <message>
        <source>It cannot be solved like this. Trying other rules and goals…</source>
        <translation>Assim não tem solução. Testando outras regras e objetivos…</translation>
    </message>
    <message>
        <source>No named rule or goal solves it. Check the cells, or learn the rule.</source>
        <translation>Nenhuma regra ou objetivo conhecido o resolve. Confira as casas ou aprenda a regra.</translation>
    </message>
    <message>
        <source>It cannot be solved like this, but it can under another rule or goal.</source>
        <translation>Assim não tem solução, mas tem com outra regra ou outro objetivo.</translation>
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
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>fliptile::OfferCard</name>
    <message>
        <source>Where is the board?</source>
        <translation>Onde está o tabuleiro?</translation>
    </message>
    <message>
        <source>This does not look like the game whose rule is being learnt.</source>
        <translation>Isto não parece o jogo cuja regra está sendo aprendida.</translation>
    </message>
    <message>
        <source>No grid was found.</source>
        <translation>Nenhuma grade foi encontrada.</translation>
    </message>
    <message>
        <source>There is more than one grid.</source>
        <translation>Há mais de uma grade.</translation>
    </message>
    <message>
        <source>What is framed may be no board at all.</source>
        <translation>O que está emoldurado pode nem ser um tabuleiro.</translation>
    </message>
    <message>
        <source>Nothing that you had entered has changed.</source>
        <translation>Nada do que você tinha inserido mudou.</translation>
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
        <translation>Manter minha grade</translation>
    </message>
    <message>
        <source>Keep my lights</source>
        <translation>Manter minhas luzes</translation>
    </message>
    <message>
        <source>Place a grid</source>
        <translation>Colocar uma grade</translation>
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
        <translation>Objetivo geral</translation>
    </message>
    <message>
        <source>Lit symbol</source>
        <translation>Símbolo de acesa</translation>
    </message>
    <message>
        <source>The pack&apos;s title</source>
        <translation>Título do pacote</translation>
    </message>
    <message>
        <source>Add puzzles…</source>
        <translation>Incluir desafios…</translation>
    </message>
    <message>
        <source>Draw one</source>
        <translation>Desenhar um</translation>
    </message>
    <message>
        <source>Generate some…</source>
        <translation>Gerar alguns…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mais…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salvar como…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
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
        <translation>Depois</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>This pack has no puzzles yet. Draw some, or have them generated.</source>
        <translation>Este pacote ainda não tem desafios. Desenhe ou gere alguns.</translation>
    </message>
    <message numerus="yes">
        <source>Those choices gave only %n puzzle(s) that the pack did not have.</source>
        <translation>
            <numerusform>Essas opções deram só %n desafio que o pacote não tinha.</numerusform>
            <numerusform>Essas opções deram só %n desafios que o pacote não tinha.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each puzzle&apos;s own</source>
        <translation>O de cada desafio</translation>
    </message>
    <message>
        <source>None of the file&apos;s symbols</source>
        <translation>Nenhum símbolo do arquivo</translation>
    </message>
    <message>
        <source>Kept here. Save makes a file of it, to share.</source>
        <translation>Mantido aqui. Salvar cria um arquivo para compartilhar.</translation>
    </message>
    <message>
        <source>Your changes are kept here, and are not yet in %1.</source>
        <translation>Suas alterações são mantidas aqui e ainda não estão em %1.</translation>
    </message>
    <message>
        <source>As in %1.</source>
        <translation>Como em %1.</translation>
    </message>
    <message>
        <source>Delete the pack</source>
        <translation>Excluir o pacote</translation>
    </message>
    <message>
        <source>Deleted. The Recent page can bring it back.</source>
        <translation>Excluído. A página Recentes pode trazê-lo de volta.</translation>
    </message>
    <message>
        <source>Make a copy to change</source>
        <translation>Criar cópia editável</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (cópia)</translation>
    </message>
    <message>
        <source>Comes with the game. Play it after the chapter “%1”.</source>
        <translation>Vem com o jogo. Jogue depois do capítulo “%1”.</translation>
    </message>
</context>
<context>
    <name>fliptile::PacksPage</name>
    <message>
        <source>Packs</source>
        <translation>Pacotes</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Novo pacote</translation>
    </message>
    <message>
        <source>My puzzles</source>
        <translation>Meus desafios</translation>
    </message>
    <message>
        <source>Packs that come with the game, and those that you have opened or made. You can also drop a file or some text on the window.</source>
        <translation>Os pacotes que vêm com o jogo e os que você abriu ou criou. Você também pode soltar um arquivo ou um texto na janela.</translation>
    </message>
</context>
<context>
    <name>fliptile::PictureBoard</name>
    <message>
        <source>Your picture, with no lights yet. The arrow keys move a crosshair, and Space places a light</source>
        <translation>Sua imagem, ainda sem luzes. As setas movem uma mira, e Espaço coloca uma luz</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>estado %1</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>duvidosa</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>alterada</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>Canto superior esquerdo</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>Canto superior direito</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>Canto inferior direito</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>Canto inferior esquerdo</translation>
    </message>
    <message>
        <source>%1% across, %2% down</source>
        <translation>%1% a partir da esquerda, %2% a partir do topo</translation>
    </message>
</context>
<context>
    <name>fliptile::PictureTools</name>
    <message>
        <source>Drag the corners to the board&apos;s, and set its size. The arrow keys move a corner, and Space takes the next.</source>
        <translation>Arraste os cantos até os do tabuleiro e defina o tamanho dele. As setas movem um canto, e Espaço passa ao próximo.</translation>
    </message>
    <message>
        <source>Place lights</source>
        <translation>Colocar luzes</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Passo a passo</translation>
    </message>
    <message>
        <source>Keep on top</source>
        <translation>Sempre visível</translation>
    </message>
    <message>
        <source>Capture from the screen</source>
        <translation>Capturar da tela</translation>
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
        <translation>Pressione, em qualquer ordem: %1</translation>
    </message>
</context>
<context>
    <name>fliptile::PlanStrip</name>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n toque</numerusform>
            <numerusform>%n toques</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próximo</translation>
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
        <translation>Você está no jogo anterior. Refazer leva de volta.</translation>
    </message>
    <message>
        <source>&amp;Before: %1</source>
        <translation>&amp;Voltar para: %1</translation>
    </message>
    <message>
        <source>This board is only to watch. The lesson&apos;s buttons lead on.</source>
        <translation>Este tabuleiro é só para assistir. Siga pelos botões da lição.</translation>
    </message>
    <message>
        <source>That is a hole: there is no cell to press.</source>
        <translation>Isso é um buraco: não há casa para tocar.</translation>
    </message>
    <message>
        <source>That cell cannot be pressed.</source>
        <translation>Essa casa não pode ser tocada.</translation>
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
        <translation>Retomar</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 por segundo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
</context>
<context>
    <name>fliptile::PortalShot</name>
    <message>
        <source>The desktop&apos;s screenshot portal does not answer.</source>
        <translation>O portal de captura de tela da área de trabalho não responde.</translation>
    </message>
    <message>
        <source>The desktop gave no screenshot.</source>
        <translation>A área de trabalho não forneceu nenhuma captura de tela.</translation>
    </message>
</context>
<context>
    <name>fliptile::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Levels solved: %1 of %2</source>
        <translation>Níveis resolvidos: %1 de %2</translation>
    </message>
    <message>
        <source>Daily puzzles solved: %1</source>
        <translation>Desafios diários resolvidos: %1</translation>
    </message>
    <message numerus="yes">
        <source>Best streak: %n day(s)</source>
        <translation>
            <numerusform>Melhor sequência: %n dia</numerusform>
            <numerusform>Melhor sequência: %n dias</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars by chapter</source>
        <translation>Estrelas por capítulo</translation>
    </message>
    <message>
        <source>Games against par</source>
        <translation>Jogos frente ao mínimo</translation>
    </message>
    <message>
        <source>Your latest wins. Lower is better, and a hollow bar had help.</source>
        <translation>Suas últimas vitórias. Quanto mais baixa, melhor; uma barra vazada teve ajuda.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Recordes</translation>
    </message>
    <message>
        <source>Size or level</source>
        <translation>Tamanho ou nível</translation>
    </message>
    <message>
        <source>Best win</source>
        <translation>Melhor vitória</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Melhor tempo</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n toque</numerusform>
            <numerusform>%n toques</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, par %2</source>
        <translation>%1, mínimo %2</translation>
    </message>
    <message>
        <source>%1 (with help)</source>
        <translation>%1 (com ajuda)</translation>
    </message>
    <message>
        <source>Reset the statistics</source>
        <translation>Zerar as estatísticas</translation>
    </message>
    <message>
        <source>Forget every record, and the chart? Your stars and your streak stay.</source>
        <translation>Apagar todos os recordes e o gráfico? Suas estrelas e sua sequência ficam.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zerar</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Zerar…</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Exact par</source>
        <translation>Mínimo exato</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diário</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importado</translation>
    </message>
    <message>
        <source>Any difficulty</source>
        <translation>Qualquer dificuldade</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Buracos</translation>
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
        <translation>Vença um desafio lógico, e as técnicas que ele exige aparecerão aqui.</translation>
    </message>
    <message>
        <source>Choose one to practise it.</source>
        <translation>Escolha uma para treinar.</translation>
    </message>
    <message>
        <source>Each classic game that you win will be a bar here.</source>
        <translation>Cada jogo clássico que você vencer será uma barra aqui.</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resolvido</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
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
        <translation>Sem solução</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Mínimo %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
    </message>
</context>
<context>
    <name>fliptile::Rail</name>
    <message>
        <source>Today&apos;s puzzle is waiting</source>
        <translation>O desafio de hoje espera por você</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the page</comment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Níveis</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diário</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Jogo livre</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pacotes</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recentes</translation>
    </message>
</context>
<context>
    <name>fliptile::ReadingsDialog</name>
    <message>
        <source>What was understood</source>
        <translation>O que foi entendido</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>The text, with its cells marked</source>
        <translation>O texto, com as casas destacadas</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Leituras</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>Lit symbol</source>
        <translation>Símbolo de acesa</translation>
    </message>
    <message>
        <source>%1 was read like this. The cells are marked, and what was left out is struck through.</source>
        <translation>%1 foi lido assim. As casas estão destacadas, e o que foi ignorado está riscado.</translation>
    </message>
    <message>
        <source>%1 can be read in more than one way. Choose what it means.</source>
        <translation>%1 pode ser lido de mais de um jeito. Escolha o que significa.</translation>
    </message>
    <message>
        <source>These choices do not fit the text: %1</source>
        <translation>Estas opções não combinam com o texto: %1</translation>
    </message>
    <message>
        <source>The digits go past 1, so they are taken as colours. Check how many the puzzle has.</source>
        <translation>Os dígitos passam de 1, então são tratados como cores. Confira quantas o desafio tem.</translation>
    </message>
    <message>
        <source>(The rest was read too, but is not shown.)</source>
        <translation>(O resto também foi lido, mas não é mostrado.)</translation>
    </message>
    <message>
        <source>%1 was read like this.</source>
        <translation>%1 foi lido assim.</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europa Ocidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europa Central</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebraico</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinês simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinês tradicional</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonês</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificação</translation>
    </message>
    <message>
        <source>%1 has characters that could not be decoded. Choose its encoding.</source>
        <translation>%1 tem caracteres que não puderam ser decodificados. Escolha a codificação.</translation>
    </message>
    <message>
        <source>%1 is in doubt: %2. Choose what it means, or cancel.</source>
        <translation>%1 deixa uma dúvida: %2. Escolha o que significa, ou cancele.</translation>
    </message>
    <message>
        <source>Some words could not be decoded. To read them, choose their encoding.</source>
        <translation>Não foi possível decodificar algumas palavras. Para lê-las, escolha a codificação.</translation>
    </message>
</context>
<context>
    <name>fliptile::RecentPage</name>
    <message>
        <source>Recent</source>
        <translation>Recentes</translation>
    </message>
    <message>
        <source>Your games, drawings and packs. Each stays here until you delete it.</source>
        <translation>Seus jogos, desenhos e pacotes. Eles ficam aqui até você excluí-los.</translation>
    </message>
    <message>
        <source>What to list</source>
        <translation>O que listar</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>Drawings</source>
        <translation>Desenhos</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pacotes</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Excluídos</translation>
    </message>
    <message>
        <source>Recent work</source>
        <translation>Trabalho recente</translation>
    </message>
    <message>
        <source>Delete it for good?</source>
        <translation>Excluir de vez?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Isso não pode ser desfeito.</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Excluir de vez</translation>
    </message>
    <message>
        <source>Deleted. Undo brings it back.</source>
        <translation>Excluído. Desfazer o traz de volta.</translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>Restaurado</translation>
    </message>
    <message>
        <source>Nothing has been deleted.</source>
        <translation>Nada foi excluído.</translation>
    </message>
    <message>
        <source>Nothing yet. Whatever you play, draw or open will be here.</source>
        <translation>Nada ainda. O que você jogar, desenhar ou abrir ficará aqui.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation>Excluir de vez…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
</context>
<context>
    <name>fliptile::RecipeChooser</name>
    <message>
        <source>Holes in the board</source>
        <translation>Buracos no tabuleiro</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Exact par</source>
        <translation>Mínimo exato</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Kind of puzzle</source>
        <translation>Tipo de desafio</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>A six-sided board</source>
        <translation>Tabuleiro de seis lados</translation>
    </message>
</context>
<context>
    <name>fliptile::RegionPicker</name>
    <message>
        <source>Capture from the screen</source>
        <translation>Capturar da tela</translation>
    </message>
    <message>
        <source>Drag over the board, or press Enter for what is framed. The arrow keys move the frame, and with Shift resize it. Esc cancels.</source>
        <translation>Arraste sobre o tabuleiro, ou aperte Enter para capturar o que está emoldurado. As setas movem a moldura e, com Shift, mudam o tamanho dela. Esc cancela.</translation>
    </message>
    <message>
        <source>%1 by %2, from %3 across and %4 down</source>
        <translation>%1 por %2, a %3 da esquerda e %4 do topo</translation>
    </message>
</context>
<context>
    <name>fliptile::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>Revisão</translation>
    </message>
    <message>
        <source>Your presses</source>
        <translation>Seus toques</translation>
    </message>
    <message>
        <source>Presses to go, move by move</source>
        <translation>Toques que faltam, jogada a jogada</translation>
    </message>
    <message>
        <source>Under the graph, a tall mark is a press that stays in your plan, a low one belongs to the first chase or cancels it, and a thin one cancels otherwise.</source>
        <translation>Sob o gráfico, uma marca alta é um toque que fica no seu plano; uma baixa pertence à primeira varredura ou a anula, e uma fina se anula de outro modo.</translation>
    </message>
    <message numerus="yes">
        <source>You began with a chase of %n press(es), which found the leftovers. That is part of the method, and no mistake.</source>
        <translation>
            <numerusform>Você começou com uma varredura de %n toque, que revelou as sobras. Isso faz parte do método, não é erro.</numerusform>
            <numerusform>Você começou com uma varredura de %n toques, que revelou as sobras. Isso faz parte do método, não é erro.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Later, %n press(es) each cancelled one of that chase.</source>
        <translation>
            <numerusform>Depois, %n toque anulou um daquela varredura.</numerusform>
            <numerusform>Depois, %n toques anularam, cada um, um toque daquela varredura.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) cancelled in pairs: a cell pressed twice is as it was.</source>
        <translation>
            <numerusform>%n toque se anulou dois a dois: uma casa tocada duas vezes fica como estava.</numerusform>
            <numerusform>%n toques se anularam dois a dois: uma casa tocada duas vezes fica como estava.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) cancelled: a cell pressed %1 times is as it was.</source>
        <translation>
            <numerusform>%n toque se anulou: uma casa tocada %1 vezes fica como estava.</numerusform>
            <numerusform>%n toques se anularam: uma casa tocada %1 vezes fica como estava.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None of your presses cancelled, so your plan has %n press(es).</source>
        <translation>
            <numerusform>Nenhum dos seus toques se anulou, então seu plano tem %n toque.</numerusform>
            <numerusform>Nenhum dos seus toques se anulou, então seu plano tem %n toques.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves a plan of %n press(es).</source>
        <translation>
            <numerusform>Resta um plano de %n toque.</numerusform>
            <numerusform>Resta um plano de %n toques.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay the optimal plan</source>
        <translation>Reproduzir o plano ótimo</translation>
    </message>
    <message>
        <source>Replay the best plan so far</source>
        <translation>Reproduzir o melhor até agora</translation>
    </message>
    <message>
        <source>Your plan</source>
        <translation>Seu plano</translation>
    </message>
    <message>
        <source>No plan is shorter.</source>
        <translation>Nenhum plano é mais curto.</translation>
    </message>
    <message>
        <source>No shorter plan has been found, but that is not proven.</source>
        <translation>Nenhum plano mais curto foi encontrado, mas não está comprovado que não exista.</translation>
    </message>
    <message numerus="yes">
        <source>Add this quiet pattern, which changes nothing, and the plan is %n press(es) shorter.</source>
        <translation>
            <numerusform>Some este padrão neutro, que não muda nada, e o plano fica com %n toque a menos.</numerusform>
            <numerusform>Some este padrão neutro, que não muda nada, e o plano fica com %n toques a menos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ending with another colour takes %n press(es) fewer.</source>
        <translation>
            <numerusform>Terminar com outra cor leva %n toque a menos.</numerusform>
            <numerusform>Terminar com outra cor leva %n toques a menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quiet pattern</source>
        <translation>Padrão neutro</translation>
    </message>
    <message>
        <source>Optimal plan</source>
        <translation>Plano ótimo</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Melhor até agora</translation>
    </message>
    <message>
        <source>It is in your plan.</source>
        <translation>Está no seu plano.</translation>
    </message>
    <message>
        <source>It is part of the first chase.</source>
        <translation>Faz parte da primeira varredura.</translation>
    </message>
    <message>
        <source>It takes back a press of the first chase.</source>
        <translation>Desfaz um toque da primeira varredura.</translation>
    </message>
    <message>
        <source>It cancels with another press of this cell.</source>
        <translation>Anula-se com outro toque nesta casa.</translation>
    </message>
    <message>
        <source>Presses to go: %1 before it, %2 after it.</source>
        <translation>Toques que faltam: %1 antes e %2 depois.</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go</source>
        <translation>
            <numerusform>Falta %n toque</numerusform>
            <numerusform>Faltam %n toques</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Resolvido.</translation>
    </message>
    <message>
        <source>Press %1 of %2: %3.</source>
        <translation>Toque %1 de %2: %3.</translation>
    </message>
</context>
<context>
    <name>fliptile::RuleCard</name>
    <message>
        <source>What does a press change?</source>
        <translation>O que um toque muda?</translation>
    </message>
    <message>
        <source>3  %1</source>
        <translation>3  %1</translation>
    </message>
    <message>
        <source>Something else…</source>
        <translation>Outra coisa…</translation>
    </message>
    <message>
        <source>Stop learning</source>
        <translation>Parar de aprender</translation>
    </message>
    <message>
        <source>Learn the rule</source>
        <translation>Aprender a regra</translation>
    </message>
    <message>
        <source>Skip this press</source>
        <translation>Pular este toque</translation>
    </message>
    <message>
        <source>Keep the rule</source>
        <translation>Manter a regra</translation>
    </message>
    <message>
        <source>No named rule fits, so each press teaches its own cell: %1 of %2 so far.</source>
        <translation>Nenhuma regra conhecida serve, então cada toque ensina a sua própria casa: %1 de %2 até agora.</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) seen.</source>
        <translation>
            <numerusform>%n toque visto.</numerusform>
            <numerusform>%n toques vistos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n named rule(s) fit.</source>
        <translation>
            <numerusform>%n regra conhecida serve.</numerusform>
            <numerusform>%n regras conhecidas servem.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not sure? Learning takes a few presses in the other game, with a picture after each.</source>
        <translation>Está em dúvida? Aprender leva alguns toques no outro jogo, com uma imagem depois de cada um.</translation>
    </message>
    <message numerus="yes">
        <source>Learnt from %n press(es): %1</source>
        <translation>
            <numerusform>Aprendida com %n toque: %1</numerusform>
            <numerusform>Aprendida com %n toques: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the links one by one</source>
        <translation>Mudar as ligações uma a uma</translation>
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
        <translation>Acesas</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>Iguais</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>A press changes</source>
        <translation>Um toque muda</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>Your own shape</source>
        <translation>Sua própria forma</translation>
    </message>
    <message>
        <source>Edges wrap round</source>
        <translation>Bordas unidas</translation>
    </message>
</context>
<context>
    <name>fliptile::ShapeGrid</name>
    <message>
        <source>%1 up</source>
        <translation>%1 acima</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 abaixo</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 à esquerda</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 à direita</translation>
    </message>
    <message>
        <source>The pressed cell</source>
        <translation>A casa tocada</translation>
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
        <translation>Ir para o próximo &amp;toque</translation>
    </message>
    <message>
        <source>Solve a board</source>
        <translation>Resolver um tabuleiro</translation>
    </message>
    <message>
        <source>Draw it, or paste its text or a screenshot</source>
        <translation>Desenhe, ou cole o texto ou uma captura de tela</translation>
    </message>
    <message>
        <source>To change the board, choose Done first.</source>
        <translation>Para mudar o tabuleiro, escolha Pronto antes.</translation>
    </message>
    <message>
        <source>Already solved</source>
        <translation>Já resolvido</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n toque</numerusform>
            <numerusform>%n toques</numerusform>
        </translation>
    </message>
    <message>
        <source>a shorter plan has been found</source>
        <translation>um plano mais curto foi encontrado</translation>
    </message>
    <message>
        <source>the fewest possible</source>
        <translation>o mínimo possível</translation>
    </message>
    <message>
        <source>best so far, not proven</source>
        <translation>melhor até agora, não comprovado</translation>
    </message>
    <message>
        <source>What to paint</source>
        <translation>O que pintar</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Luzes</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Buracos</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Ligações</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Passo a passo</translation>
    </message>
    <message>
        <source>The search has failed: %1</source>
        <translation>A busca falhou: %1</translation>
    </message>
    <message>
        <source>Make the framed press in the other game, then choose Next</source>
        <translation>Toque na casa emoldurada no outro jogo e escolha Próximo</translation>
    </message>
    <message>
        <source>Click or drag to paint cells. Marks show where to press, in any order</source>
        <translation>Clique ou arraste para pintar. As marcas mostram onde tocar, em qualquer ordem</translation>
    </message>
    <message>
        <source>Click or drag to take cells away, or to bring them back</source>
        <translation>Clique ou arraste para tirar casas ou trazê-las de volta</translation>
    </message>
    <message>
        <source>This is the target. Paint what the board must become</source>
        <translation>Este é o modelo. Pinte como o tabuleiro deve ficar</translation>
    </message>
    <message>
        <source>Click the cells that its press changes. A right click chooses another cell</source>
        <translation>Clique nas casas que o toque nela muda. O botão direito escolhe outra casa</translation>
    </message>
    <message>
        <source>Choose a cell, to teach what its press changes</source>
        <translation>Escolha uma casa para ensinar o que o toque nela muda</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>Click a light for its next number: odd if it is lit, even if not. A right click goes back</source>
        <translation>Clique em uma luz para dar a ela o próximo número: ímpar se estiver acesa, par se não. O botão direito volta</translation>
    </message>
    <message>
        <source>Click or drag to make switches, which have no light, or to give them their lights back</source>
        <translation>Clique ou arraste para criar interruptores, que não têm luz, ou para devolver a luz a eles</translation>
    </message>
    <message>
        <source>Click or drag to lock cells, so that they cannot be pressed, or to unlock them</source>
        <translation>Clique ou arraste para bloquear casas, de modo que não possam ser tocadas, ou para desbloqueá-las</translation>
    </message>
    <message>
        <source>The picture is the board</source>
        <translation>A imagem é o tabuleiro</translation>
    </message>
    <message>
        <source>There is no plan until the questions are answered. Choose Picture to see them</source>
        <translation>Não há plano até as perguntas serem respondidas. Escolha Imagem para vê-las</translation>
    </message>
    <message>
        <source>Press the ringed cells in the other game, in any order.</source>
        <translation>Toque nas casas circuladas no outro jogo, em qualquer ordem.</translation>
    </message>
    <message>
        <source>no plan yet</source>
        <translation>ainda sem plano</translation>
    </message>
    <message>
        <source>Plan hidden</source>
        <translation>Plano oculto</translation>
    </message>
    <message>
        <source>The arrow keys and Space place a light too. Esc puts the picture away</source>
        <translation>As setas e Espaço também colocam uma luz. Esc dispensa a imagem</translation>
    </message>
    <message>
        <source>A click changes a cell, and a right click or Delete makes it a hole</source>
        <translation>Um clique muda uma casa, e o botão direito ou Delete a transforma em buraco</translation>
    </message>
    <message>
        <source>A click moves a light on, a right click moves it back, and Delete takes it away</source>
        <translation>Um clique passa uma luz ao próximo estado, o botão direito ao anterior, e Delete a remove</translation>
    </message>
</context>
<context>
    <name>fliptile::SolvePanel</name>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>As a logic puzzle</source>
        <translation>Como desafio lógico</translation>
    </message>
    <message>
        <source>What to paint</source>
        <translation>O que pintar</translation>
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
        <translation>Cadeados</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Two plans differ in the framed cells.</source>
        <translation>Dois planos diferem nas casas emolduradas.</translation>
    </message>
</context>
<context>
    <name>fliptile::StatusLine</name>
    <message>
        <source>Progress of the proof</source>
        <translation>Progresso da comprovação</translation>
    </message>
</context>
<context>
    <name>fliptile::StepBar</name>
    <message>
        <source>That was the last press. The board is solved.</source>
        <translation>Esse foi o último toque. O tabuleiro está resolvido.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Press %1 of %2: %3</source>
        <translation>Toque %1 de %2: %3</translation>
    </message>
</context>
<context>
    <name>fliptile::StepCard</name>
    <message>
        <source>Do it for me</source>
        <translation>Faça por mim</translation>
    </message>
    <message>
        <source>Take back only those</source>
        <translation>Retirar só essas</translation>
    </message>
    <message>
        <source>Finish the move</source>
        <translation>Termine a jogada</translation>
    </message>
    <message>
        <source>The rest of it is marked on the board.</source>
        <translation>O que falta está marcado no tabuleiro.</translation>
    </message>
    <message>
        <source>Look at A</source>
        <translation>Olhe para A</translation>
    </message>
    <message>
        <source>Look at A and B together</source>
        <translation>Olhe para A e B juntas</translation>
    </message>
    <message>
        <source>Look at A, B and C together</source>
        <translation>Olhe para A, B e C juntas</translation>
    </message>
    <message>
        <source>What does it still need, and which open cells reach it?</source>
        <translation>Do que ela ainda precisa, e quais casas abertas a alcançam?</translation>
    </message>
    <message>
        <source>Which open cells do these clues share, and what does each say about them?</source>
        <translation>Quais casas abertas estas pistas compartilham, e o que cada pista diz sobre elas?</translation>
    </message>
    <message>
        <source>An open cell is one that you have neither pressed nor ruled out.</source>
        <translation>Uma casa aberta é aquela que você não tocou nem descartou.</translation>
    </message>
    <message>
        <source>Press: %1</source>
        <translation>Toque: %1</translation>
    </message>
    <message>
        <source>Rule out: %1</source>
        <translation>Descarte: %1</translation>
    </message>
    <message>
        <source>Press each cell with a blue ring.</source>
        <translation>Toque em cada casa com um círculo azul.</translation>
    </message>
    <message>
        <source>Rule out each cell with a blue cross.</source>
        <translation>Descarte cada casa com um X azul.</translation>
    </message>
    <message>
        <source>Something is wrong</source>
        <translation>Algo está errado</translation>
    </message>
    <message>
        <source>What you decided about each framed cell is wrong. All the rest is right.</source>
        <translation>O que você decidiu sobre cada casa emoldurada está errado. Todo o resto está certo.</translation>
    </message>
    <message>
        <source>The puzzle cannot be finished with all of your presses and marks.</source>
        <translation>Não dá para terminar o desafio mantendo todos os seus toques e marcas.</translation>
    </message>
    <message>
        <source>You can go back to the last position that was right. Redo returns here.</source>
        <translation>Você pode voltar à última posição correta. Refazer traz você de volta para cá.</translation>
    </message>
</context>
<context>
    <name>fliptile::Tracer</name>
    <message>
        <source>Its grid has about %1 × %2 cells, and the limit is %3 × %3. Nothing has been changed.</source>
        <translation>A grade tem cerca de %1 × %2 casas, e o limite é %3 × %3. Nada foi alterado.</translation>
    </message>
    <message>
        <source>It seems to show the middle of a move. Take another, or the same again if it does not.</source>
        <translation>Ela parece ter sido capturada no meio de uma jogada. Capture outra ou, se não for o caso, use a mesma de novo.</translation>
    </message>
</context>
<context>
    <name>fliptile::UnsolvableNote</name>
    <message>
        <source>Fix it</source>
        <translation>Corrigir</translation>
    </message>
    <message>
        <source>Looking for a fix…</source>
        <translation>Procurando uma correção…</translation>
    </message>
    <message numerus="yes">
        <source>Changing %n cell(s) makes it solvable.</source>
        <translation>
            <numerusform>Mudando %n casa, ele passa a ter solução.</numerusform>
            <numerusform>Mudando %n casas, ele passa a ter solução.</numerusform>
        </translation>
    </message>
    <message>
        <source>Changing %1 makes it solvable.</source>
        <translation>Mudando %1, ele passa a ter solução.</translation>
    </message>
</context>
<context>
    <name>fliptile::WinCard</name>
    <message>
        <source>Already solved</source>
        <translation>Já resolvido</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Perfeito!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolvido!</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n toque</numerusform>
            <numerusform>%n toques</numerusform>
        </translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>mínimo %1</translation>
    </message>
    <message>
        <source>par not yet proven</source>
        <translation>mínimo ainda não comprovado</translation>
    </message>
    <message>
        <source>This board needs no presses.</source>
        <translation>Este tabuleiro não precisa de toques.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Novo jogo</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Próximo capítulo</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Próximo nível</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Próximo desafio</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>With help: the number of presses left</source>
        <translation>Com ajuda: o número de toques que faltavam</translation>
    </message>
    <message>
        <source>With help: the next cell</source>
        <translation>Com ajuda: a próxima casa</translation>
    </message>
    <message>
        <source>With help: the whole plan</source>
        <translation>Com ajuda: o plano inteiro</translation>
    </message>
    <message>
        <source>With help: presses played for you</source>
        <translation>Com ajuda: toques automáticos</translation>
    </message>
    <message>
        <source>The fewest possible, with no help</source>
        <translation>O mínimo possível, sem ajuda</translation>
    </message>
    <message>
        <source>You have finished the whole campaign!</source>
        <translation>Você terminou a campanha inteira!</translation>
    </message>
    <message>
        <source>That was the last level</source>
        <translation>Esse foi o último nível</translation>
    </message>
    <message>
        <source>Chapter complete: %1</source>
        <translation>Capítulo concluído: %1</translation>
    </message>
    <message>
        <source>End of the chapter: %1</source>
        <translation>Fim do capítulo: %1</translation>
    </message>
    <message>
        <source>%1 of %2 levels solved, with %3 of %4 stars</source>
        <translation>%1 de %2 níveis resolvidos, com %3 de %4 estrelas</translation>
    </message>
    <message>
        <source>Another like it</source>
        <translation>Outro parecido</translation>
    </message>
    <message>
        <source>With help: where to look</source>
        <translation>Com ajuda: onde olhar</translation>
    </message>
    <message>
        <source>With help: a step explained</source>
        <translation>Com ajuda: um passo explicado</translation>
    </message>
    <message>
        <source>With no hint</source>
        <translation>Sem dicas</translation>
    </message>
    <message numerus="yes">
        <source>The day&apos;s result stays at %n star(s).</source>
        <translation>
            <numerusform>O resultado do dia continua em %n estrela.</numerusform>
            <numerusform>O resultado do dia continua em %n estrelas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You keep the %n star(s) that you had.</source>
        <translation>
            <numerusform>Você mantém %n estrela que já tinha.</numerusform>
            <numerusform>Você mantém as %n estrelas que já tinha.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on to find a shorter plan</source>
        <translation>Continuar e buscar um plano mais curto</translation>
    </message>
    <message numerus="yes">
        <source>%n over par. You can go on from here for the third star.</source>
        <translation>
            <numerusform>%n acima do mínimo. Você pode continuar daqui em busca da terceira estrela.</numerusform>
            <numerusform>%n acima do mínimo. Você pode continuar daqui em busca da terceira estrela.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over par</source>
        <translation>
            <numerusform>%n acima do mínimo</numerusform>
            <numerusform>%n acima do mínimo</numerusform>
        </translation>
    </message>
    <message>
        <source>You had seen a plan for this puzzle before, so this win sets no record.</source>
        <translation>Você já tinha visto um plano deste desafio, então esta vitória não conta como recorde.</translation>
    </message>
    <message>
        <source>Pack complete: %1</source>
        <translation>Pacote concluído: %1</translation>
    </message>
    <message>
        <source>A past day earns stars, but no streak.</source>
        <translation>Um dia passado vale estrelas, mas não sequência.</translation>
    </message>
</context>
<context>
    <name>fliptile::WorkList</name>
    <message numerus="yes">
        <source>Won in %n press(es)</source>
        <translation>
            <numerusform>Vencido em %n toque</numerusform>
            <numerusform>Vencido em %n toques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) made</source>
        <translation>
            <numerusform>%n toque dado</numerusform>
            <numerusform>%n toques dados</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Com ajuda</translation>
    </message>
    <message>
        <source>Drawing for a pack</source>
        <translation>Desenho para um pacote</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Desenho</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n desafio</numerusform>
            <numerusform>%n desafios</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 de %2 estrelas</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Hoje, %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, as QLocale writes it</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Não pode ser lido</translation>
    </message>
</context>
<context>
    <name>fliptile::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Folha de exercícios</translation>
    </message>
    <message>
        <source>Show each par</source>
        <translation>Mostrar cada mínimo</translation>
    </message>
    <message>
        <source>Say which can be solved</source>
        <translation>Dizer quais têm solução</translation>
    </message>
    <message>
        <source>With worked solutions</source>
        <translation>Com soluções comentadas</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>After the puzzles</source>
        <translation>Após os desafios</translation>
    </message>
    <message>
        <source>In a file of its own</source>
        <translation>Em arquivo à parte</translation>
    </message>
    <message>
        <source>Boards to a page</source>
        <translation>Tabuleiros por página</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Gabarito</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Gabarito</translation>
    </message>
    <message>
        <source>Worked</source>
        <translation>Comentadas</translation>
    </message>
    <message>
        <source>The pars are left off: some boards cannot be solved, and their lack of one would give them away.</source>
        <translation>Os mínimos são omitidos: alguns tabuleiros não têm solução, e a falta do mínimo os denunciaria.</translation>
    </message>
    <message>
        <source>Boards up to %1 get a worked solution.</source>
        <translation>Tabuleiros de até %1 ganham solução comentada.</translation>
    </message>
    <message>
        <source>There is no preview: %1.</source>
        <translation>Não há prévia: %1.</translation>
    </message>
</context>
<context>
    <name>fliptile::WorksheetPrinter</name>
    <message>
        <source>Worksheet</source>
        <translation>Folha de exercícios</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
    <message>
        <source>Save a worksheet</source>
        <translation>Salvar folha de exercícios</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>Gabarito de %1</translation>
    </message>
    <message>
        <source>Save the answer key</source>
        <translation>Salvar o gabarito</translation>
    </message>
    <message>
        <source>Nothing was saved: the key needs a file of its own.</source>
        <translation>Nada foi salvo: o gabarito precisa de um arquivo próprio.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Sent the worksheet to the printer</source>
        <translation>Folha de exercícios enviada à impressora</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 foi salvo</translation>
    </message>
    <message>
        <source>Solved %1 of %2 puzzles…</source>
        <translation>Desafios resolvidos: %1 de %2…</translation>
    </message>
    <message>
        <source>Wrote %1 of %2 pages…</source>
        <translation>Páginas geradas: %1 de %2…</translation>
    </message>
    <message>
        <source>The worksheet could not be made: %1.</source>
        <translation>Não foi possível criar a folha de exercícios: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was printed: the worksheet has only %n page(s).</source>
        <translation>
            <numerusform>Nada foi impresso: a folha de exercícios só tem %n página.</numerusform>
            <numerusform>Nada foi impresso: a folha de exercícios só tem %n páginas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer did not take the worksheet.</source>
        <translation>A impressora não aceitou a folha de exercícios.</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>Não foi possível gravar %1: %2</translation>
    </message>
</context>
</TS>
