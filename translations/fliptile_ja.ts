<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>AccessibleBoard</name>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1列目</translation>
    </message>
</context>
<context>
    <name>AccessibleCell</name>
    <message>
        <source>hole</source>
        <translation>穴</translation>
    </message>
    <message>
        <source>the target has %1</source>
        <translation>見本では%1</translation>
    </message>
    <message>
        <source>cannot be pressed</source>
        <translation>押せません</translation>
    </message>
    <message>
        <source>next press</source>
        <translation>次の一手</translation>
    </message>
    <message>
        <source>ringed</source>
        <translation>丸印付き</translation>
    </message>
    <message>
        <source>in the plan</source>
        <translation>解に含まれます</translation>
    </message>
    <message>
        <source>press twice</source>
        <translation>2回押す</translation>
    </message>
    <message>
        <source>press %1 times</source>
        <translation>%1回押す</translation>
    </message>
    <message>
        <source>crossed</source>
        <translation>×印付き</translation>
    </message>
    <message>
        <source>crossed twice</source>
        <translation>×印2個</translation>
    </message>
    <message>
        <source>crossed %1 times</source>
        <translation>×印%1個</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>枠付き</translation>
    </message>
    <message>
        <source>pencilled</source>
        <translation>メモあり</translation>
    </message>
    <message>
        <source>pencilled twice</source>
        <translation>メモ2回</translation>
    </message>
    <message>
        <source>pencilled %1 times</source>
        <translation>メモ%1回</translation>
    </message>
    <message>
        <source>would become %1</source>
        <translation>%1になる予定</translation>
    </message>
    <message>
        <source>up left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>up right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>itself</source>
        <translation>自分自身</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>down left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>down right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>flips nothing</source>
        <translation>何も反転しません</translation>
    </message>
    <message>
        <source>flips %1</source>
        <translation>%1を反転</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>changes %1</source>
        <translation>%1を変更</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>手がかり%1</translation>
    </message>
    <message>
        <source>cell %1</source>
        <translation>マス%1</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>数字%1</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>満たせません</translation>
    </message>
    <message>
        <source>pressed</source>
        <translation>押し済み</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>除外済み</translation>
    </message>
    <message>
        <source>to be ruled out</source>
        <translation>除外するマス</translation>
    </message>
    <message>
        <source>open cells that reach it: %1</source>
        <translation>ここに届く未定マス：%1</translation>
    </message>
    <message numerus="yes">
        <source>pressed %n time(s)</source>
        <translation>
            <numerusform>%n回押し済み</numerusform>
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
        <translation>追い込みの取り残し</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>The cross</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>A press flips a cell and its four neighbours: a cross. Find each lit cross and press its middle, until no cell is lit.</source>
        <translation>マスを押すと、そのマスと上下左右の4マスが十字形に反転します。点灯した十字を見つけて中心を押し、すべて消しましょう。</translation>
    </message>
    <message>
        <source>First light</source>
        <translation>最初の光</translation>
    </message>
    <message>
        <source>These five cells are lit. To win, leave no cell lit.</source>
        <translation>この5マスが点灯しています。すべて消せばクリアです。</translation>
    </message>
    <message>
        <source>A press flips a cell and its four neighbours. Click the middle of the cross.</source>
        <translation>マスを押すと、そのマスと上下左右の4マスが反転します。十字の中心をクリックしましょう。</translation>
    </message>
    <message>
        <source>That flipped a different cross. Choose Undo to take it back: it costs nothing.</source>
        <translation>別の十字が反転しました。「元に戻す」で取り消しましょう。ペナルティはありません。</translation>
    </message>
    <message>
        <source>Off centre</source>
        <translation>ずれた十字</translation>
    </message>
    <message>
        <source>Find the middle of the cross and click it, or go there with the arrow keys and press Space. Wrong cell? Undo takes the press back at no cost.</source>
        <translation>十字の中心を見つけてクリックするか、矢印キーで移動して Space を押します。間違えても「元に戻す」でペナルティなしに取り消せます。</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>ふたご</translation>
    </message>
    <message>
        <source>Par and stars</source>
        <translation>パーと星</translation>
    </message>
    <message>
        <source>Par is the fewest presses that clear a board. Here it is two, one for each cross. A win at par earns three stars.</source>
        <translation>パーとは、盤面を消せる最少の手数です。ここでは十字ごとに1手ずつで、2手です。パーでクリアすると星3つです。</translation>
    </message>
    <message>
        <source>Find the middle of each cross, and press it.</source>
        <translation>それぞれの十字の中心を見つけて押しましょう。</translation>
    </message>
    <message>
        <source>Trio</source>
        <translation>トリオ</translation>
    </message>
    <message>
        <source>Stuck? Hint goes from a nudge to the next cell, with the reason for it, and then to the whole plan. It says beforehand what it costs.</source>
        <translation>行き詰まったら「ヒント」をどうぞ。プチヒント、次のマスとその理由、解全体の順に教えます。星への影響は事前に表示されます。</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>風車</translation>
    </message>
    <message>
        <source>Crosses can touch. Start from the outside: a lit cell that sticks out is the tip of a cross, and its middle is right next to it.</source>
        <translation>十字同士が接することもあります。外側から始めましょう。突き出た点灯マスは十字の先端で、中心はそのすぐ隣です。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>かたまり</translation>
    </message>
    <message>
        <source>Touching crosses make false ones between them, so work inwards from the tips. If the board gets into a mess, Restart sets it up again.</source>
        <translation>十字が接すると間に偽の十字ができるので、先端から内側へ進めましょう。ごちゃごちゃになったら「最初から」で元どおりになります。</translation>
    </message>
    <message>
        <source>Edges and corners</source>
        <translation>辺と角</translation>
    </message>
    <message>
        <source>The border cuts a cross short. A press on an edge flips four cells in a T, and a press in a corner flips three in an L.</source>
        <translation>十字は盤面の端で途切れます。辺を押すとT字の4マス、角を押すとL字の3マスが反転します。</translation>
    </message>
    <message>
        <source>On the edge</source>
        <translation>辺の上で</translation>
    </message>
    <message>
        <source>The border cuts a cross short. On this unlit practice board, press the ringed cell on the edge.</source>
        <translation>十字は盤面の端で途切れます。この消灯した練習盤で、辺にある丸印のマスを押しましょう。</translation>
    </message>
    <message>
        <source>That is a T: a cross that has lost an arm. Now press the corner.</source>
        <translation>腕を1本なくした十字、T字です。次は角を押しましょう。</translation>
    </message>
    <message>
        <source>In a corner only three cells are left, in an L.</source>
        <translation>角では、L字の3マスだけになります。</translation>
    </message>
    <message>
        <source>Your board is one T. Press the cell where its bar and its stem meet.</source>
        <translation>あなたの盤面はT字が1つです。横棒と縦棒が交わるマスを押しましょう。</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>すみっこ</translation>
    </message>
    <message>
        <source>In a corner only three cells of the cross are left, in an L. Press the corner itself.</source>
        <translation>角では、十字のうちL字の3マスだけが残ります。角そのものを押しましょう。</translation>
    </message>
    <message>
        <source>One of each</source>
        <translation>ひとつずつ</translation>
    </message>
    <message>
        <source>Zip</source>
        <translation>ファスナー</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>コンパス</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>満員御礼</translation>
    </message>
    <message>
        <source>Four Ts fit together to fill this board. Which press can clear a corner without being in the corner?</source>
        <translation>4つのT字が組み合わさって盤面を埋めています。角を押さずに角を消せるのは、どのマスでしょう？</translation>
    </message>
    <message>
        <source>Photo corners</source>
        <translation>フォトコーナー</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窓</translation>
    </message>
    <message>
        <source>Overlapping crosses</source>
        <translation>重なる十字</translation>
    </message>
    <message>
        <source>Where two crosses overlap, a cell flips twice and ends as it began. Look for crosses with pieces missing.</source>
        <translation>2つの十字が重なるマスは、2回反転して元に戻ります。一部が欠けた十字を探しましょう。</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>めがね</translation>
    </message>
    <message>
        <source>Watch two presses on an unlit board, and keep an eye on the cell between them.</source>
        <translation>消灯した盤面で2回押します。間にあるマスに注目してください。</translation>
    </message>
    <message>
        <source>Both crosses reach the middle cell. It flipped twice, so it looks untouched.</source>
        <translation>どちらの十字も真ん中のマスに届きます。2回反転したので、変化していないように見えます。</translation>
    </message>
    <message>
        <source>Your board is just that. Press the left cross, and the other becomes whole.</source>
        <translation>あなたの盤面がまさにそれです。左の十字を押すと、もう一方が完全な形になります。</translation>
    </message>
    <message>
        <source>Now finish it.</source>
        <translation>では、仕上げましょう。</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>ななめ</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>リング</translation>
    </message>
    <message>
        <source>Pressing an unlit cell</source>
        <translation>消灯マスを押す</translation>
    </message>
    <message>
        <source>Two presses side by side flip each other. So the cells to press can be unlit.</source>
        <translation>隣り合う2マスを押すと、互いを反転します。そのため、押すべきマスが消灯していることもあります。</translation>
    </message>
    <message>
        <source>Press the two unlit cells inside the ring. Lighting a cell is often the way forward.</source>
        <translation>リングの内側の消灯した2マスを押しましょう。あえて点灯させると道が開けることもよくあります。</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>目</translation>
    </message>
    <message>
        <source>A cell under three crosses flips three times, so it is lit again.</source>
        <translation>3つの十字が重なるマスは3回反転するので、また点灯します。</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>ベル</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>鍵穴</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>かっこ</translation>
    </message>
    <message>
        <source>Crosses that the border cuts short overlap too. A lit corner has only three presses that can reach it.</source>
        <translation>端で途切れた十字も重なります。点灯した角に届く手は3つしかありません。</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>階段</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Order never matters</source>
        <translation>順番は関係ない</translation>
    </message>
    <message>
        <source>The same presses give the same board in any order, and a second press undoes the first. So a plan is just a set of cells, each pressed once.</source>
        <translation>同じマスを押せば、どの順番でも同じ盤面になり、2回目は1回目を打ち消します。つまり解とは、1回ずつ押すマスの組み合わせにすぎません。</translation>
    </message>
    <message>
        <source>Any way round</source>
        <translation>どこからでも</translation>
    </message>
    <message>
        <source>Watch one cell being pressed twice. The second press undoes the first.</source>
        <translation>同じマスを2回押すのを見てください。2回目が1回目を打ち消します。</translation>
    </message>
    <message>
        <source>All that counts is how often each cell flips. Press all four cells, in any order you like.</source>
        <translation>大事なのは、各マスが何回反転するかだけです。4マスすべてを好きな順番で押しましょう。</translation>
    </message>
    <message>
        <source>Spinning top</source>
        <translation>こま</translation>
    </message>
    <message>
        <source>Girder</source>
        <translation>鉄骨</translation>
    </message>
    <message>
        <source>Planning in pencil</source>
        <translation>メモで計画する</translation>
    </message>
    <message>
        <source>Since order never matters, you can plan first. Switch Pencil on and click the ringed cells, or right-click them.</source>
        <translation>順番は関係ないので、先に計画を立てられます。「メモ」をオンにして丸印のマスをクリックするか、右クリックしましょう。</translation>
    </message>
    <message>
        <source>That was a real press. Choose Undo, and switch Pencil on first.</source>
        <translation>今のは本当に押してしまいました。「元に戻す」を選び、先に「メモ」をオンにしてください。</translation>
    </message>
    <message>
        <source>The small square on each cell shows what it would become: all unlit. Pencil marks are free. Choose Press pencilled.</source>
        <translation>各マスの小さな四角は、押した後の状態を示します。すべて消灯ですね。メモにペナルティはありません。「メモを押す」を選びましょう。</translation>
    </message>
    <message>
        <source>Nine lives</source>
        <translation>九つの命</translation>
    </message>
    <message>
        <source>A lit cell needs an odd number of flips, and an unlit cell an even number. Pencil a plan, and see what each cell would become.</source>
        <translation>点灯マスは奇数回、消灯マスは偶数回の反転が必要です。解をメモして、各マスがどうなるか見てみましょう。</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>カニ</translation>
    </message>
    <message>
        <source>Start with the press that you are surest of, wherever it is. What is left is a smaller puzzle.</source>
        <translation>場所はどこでもよいので、いちばん確かな手から始めましょう。残りはもっと小さなパズルになります。</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>フクロウ</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>塔</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Chasing the lights</source>
        <translation>光の追い込み</translation>
    </message>
    <message>
        <source>Chase the lights down: press the cell below each lit cell of the top row, then do the same for the next row, and so on to the bottom.</source>
        <translation>光を下へ追い込みましょう。最上段の点灯マスそれぞれの真下を押し、次の行でも同じことをして、いちばん下まで続けます。</translation>
    </message>
    <message>
        <source>Downhill</source>
        <translation>下り坂</translation>
    </message>
    <message>
        <source>Here is a method. To clear a lit cell in row 1, press the cell just below it.</source>
        <translation>解法を紹介します。1行目の点灯マスを消すには、その真下のマスを押します。</translation>
    </message>
    <message>
        <source>Row 1 is clear. Now do the same for row 2: press below each of its lit cells.</source>
        <translation>1行目が消えました。2行目も同じように、点灯マスそれぞれの真下を押しましょう。</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Chasing by yourself</source>
        <translation>自分で追い込む</translation>
    </message>
    <message>
        <source>That cell is not part of the chase. Choose Undo, then press just below the highest lit cells.</source>
        <translation>そのマスは追い込みに含まれません。「元に戻す」を選び、いちばん上にある点灯マスの真下を押しましょう。</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>コウモリ</translation>
    </message>
    <message>
        <source>Finish a row before you start the next. A press below a row never disturbs the rows above that one.</source>
        <translation>1行を終えてから次の行へ進みましょう。ある行の下を押しても、その行より上の行は決して変わりません。</translation>
    </message>
    <message>
        <source>Shirt</source>
        <translation>シャツ</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>ロボット</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>パチンコ</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>スクリーン</translation>
    </message>
    <message>
        <source>The board may look worse halfway down. Keep going: only the highest row with a lit cell matters.</source>
        <translation>途中で盤面が悪化したように見えても、続けましょう。大事なのは、点灯マスのあるいちばん上の行だけです。</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>ドミノ</translation>
    </message>
    <message>
        <source>Chess piece</source>
        <translation>チェスの駒</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>ゴブレット</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>五重塔</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>トロフィー</translation>
    </message>
    <message>
        <source>Fixing the top row</source>
        <translation>最上段の調整</translation>
    </message>
    <message>
        <source>Chase, look up each leftover on the method card, press those top cells, and chase again.</source>
        <translation>追い込んだら、取り残しを1つずつ解法カードで調べ、示された最上段のマスを押して、もう一度追い込みます。</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>取り残し</translation>
    </message>
    <message>
        <source>A chase does not always clear the board. Try one on this practice copy: press below each lit cell, row by row.</source>
        <translation>追い込みでいつも全部消えるとは限りません。この練習用コピーで試しましょう。1行ずつ、点灯マスの真下を押します。</translation>
    </message>
    <message>
        <source>Column 3 stays lit in the bottom row, with no row below to chase it from. That is a leftover.</source>
        <translation>最下段の3列目が点灯したままですが、その下にはもう押せる行がありません。これが「取り残し」です。</translation>
    </message>
    <message>
        <source>Now watch an unlit board: one press in the top row, in column 3, and then a chase. It ends in exactly that leftover.</source>
        <translation>次は消灯した盤面を見てください。最上段の3列目を1回押してから追い込むと、まったく同じ取り残しになります。</translation>
    </message>
    <message>
        <source>So that press cancels the leftover. Back on your own board, press top cell 3 first.</source>
        <translation>つまり、その一手が取り残しを打ち消します。自分の盤面に戻って、まず最上段のマス3を押しましょう。</translation>
    </message>
    <message>
        <source>Now chase. This time nothing is left.</source>
        <translation>では追い込みましょう。今度は何も残りません。</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>柱</translation>
    </message>
    <message>
        <source>Chase, fix, chase again</source>
        <translation>追い込み、調整、また追い込み</translation>
    </message>
    <message>
        <source>The board shows you its own leftovers. Chase it to the bottom.</source>
        <translation>取り残しは盤面が教えてくれます。いちばん下まで追い込みましょう。</translation>
    </message>
    <message>
        <source>The leftovers are in columns 2 and 4. The method card says which top cells each one needs: here, the same columns. Press them.</source>
        <translation>取り残しは2列目と4列目です。それぞれに必要な最上段のマスは解法カードでわかります。ここでは同じ列です。押しましょう。</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>風船</translation>
    </message>
    <message>
        <source>Looking glass</source>
        <translation>鏡</translation>
    </message>
    <message>
        <source>Reading the method card</source>
        <translation>解法カードの読み方</translation>
    </message>
    <message>
        <source>Every size has its own fix. First, see what a chase leaves on a practice copy: column 1.</source>
        <translation>調整のしかたはサイズごとに違います。まず練習用コピーで、追い込みの後に何が残るか見ましょう。1列目です。</translation>
    </message>
    <message>
        <source>Find the line for column 1 on the method card. On your own board, press the top cell that the line leads to.</source>
        <translation>解法カードで1列目の項目を探します。自分の盤面で、その項目が示す最上段のマスを押しましょう。</translation>
    </message>
    <message>
        <source>On this size a leftover in column 1 needs top cell 5. Choose Undo.</source>
        <translation>このサイズでは、1列目の取り残しには最上段のマス5が必要です。「元に戻す」を選んでください。</translation>
    </message>
    <message>
        <source>Now chase.</source>
        <translation>では追い込みましょう。</translation>
    </message>
    <message>
        <source>Serpent</source>
        <translation>大蛇</translation>
    </message>
    <message>
        <source>Lone light</source>
        <translation>ひとつの灯</translation>
    </message>
    <message>
        <source>Working out a method</source>
        <translation>解法を導く</translation>
    </message>
    <message>
        <source>You can work out the card for any size yourself. On an unlit board, press top cell 1 and chase.</source>
        <translation>どのサイズでも、カードは自分で作れます。消灯した盤面で最上段のマス1を押し、追い込みましょう。</translation>
    </message>
    <message>
        <source>So top cell 1 changes the leftovers in columns 2 and 3.</source>
        <translation>つまり、最上段のマス1は2列目と3列目の取り残しを変えます。</translation>
    </message>
    <message>
        <source>Start afresh, and do the same with top cell 2.</source>
        <translation>まっさらな盤面で、最上段のマス2でも同じことをしましょう。</translation>
    </message>
    <message>
        <source>Top cell 2 changes all three. Together with top cell 1, columns 2 and 3 cancel, and only column 1 is left. That is the card&apos;s first line.</source>
        <translation>最上段のマス2は3列すべてを変えます。マス1と合わせると2列目と3列目が打ち消され、1列目だけが残ります。これがカードの最初の項目です。</translation>
    </message>
    <message>
        <source>Your board has one leftover, in column 1. Press top cells 1 and 2.</source>
        <translation>あなたの盤面の取り残しは、1列目の1つだけです。最上段のマス1と2を押しましょう。</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>凧</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>ジグザグ</translation>
    </message>
    <message>
        <source>The classic 5×5</source>
        <translation>定番の5×5</translation>
    </message>
    <message>
        <source>A chase on a practice copy leaves columns 3, 4 and 5.</source>
        <translation>練習用コピーで追い込むと、3、4、5列目が残ります。</translation>
    </message>
    <message>
        <source>The 5×5 card has lines only for columns 1, 2 and 4: the others go by themselves. So only column 4 counts here. Find its line, and press the top cell that the line leads to.</source>
        <translation>5×5のカードにあるのは1、2、4列目の項目だけで、ほかの列は自然に消えます。ですから、ここで見るのは4列目だけです。その項目を探し、示された最上段のマスを押しましょう。</translation>
    </message>
    <message>
        <source>A leftover in column 4 needs top cell 4. Choose Undo.</source>
        <translation>4列目の取り残しには最上段のマス4が必要です。「元に戻す」を選んでください。</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>ねじれ</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>的</translation>
    </message>
    <message>
        <source>Several leftovers</source>
        <translation>複数の取り残し</translation>
    </message>
    <message>
        <source>A chase on a practice copy leaves columns 1, 2, 4 and 5.</source>
        <translation>練習用コピーで追い込むと、1、2、4、5列目が残ります。</translation>
    </message>
    <message>
        <source>Column 1 needs top cells 1 and 2, column 2 needs 1, and column 4 needs 4. Cell 1 comes up twice, so it cancels: press only 2 and 4.</source>
        <translation>1列目には最上段のマス1と2、2列目にはマス1、4列目にはマス4が必要です。マス1は2回出てきて打ち消されるので、2と4だけを押しましょう。</translation>
    </message>
    <message>
        <source>Palm tree</source>
        <translation>ヤシの木</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation>無変化パターン</translation>
    </message>
    <message>
        <source>A quiet pattern is a set of presses that changes nothing. Add one to a plan, drop the cells pressed twice, and you have another plan, perhaps a shorter one.</source>
        <translation>無変化パターンとは、全部押しても何も変わらない手の組み合わせです。これを解に足し、2回押すマスを除くと別の解になります。もっと短くなるかもしれません。</translation>
    </message>
    <message>
        <source>Whisper</source>
        <translation>ささやき</translation>
    </message>
    <message>
        <source>A chase clears this board, but it takes three presses, and par is one.</source>
        <translation>この盤面は追い込みで消せますが、3手かかります。パーは1です。</translation>
    </message>
    <message>
        <source>Here are those three and one more, on an unlit board. Together they change nothing: they are a quiet pattern.</source>
        <translation>消灯した盤面で、その3手ともう1手を押してみます。合わせると何も変わりません。これが無変化パターンです。</translation>
    </message>
    <message>
        <source>So the fourth press alone does what the other three do. Press it.</source>
        <translation>つまり、4手目だけでほかの3手と同じ働きをします。そのマスを押しましょう。</translation>
    </message>
    <message>
        <source>Hush</source>
        <translation>静けさ</translation>
    </message>
    <message>
        <source>Spool</source>
        <translation>糸巻き</translation>
    </message>
    <message>
        <source>On this size any top row works: press whichever top cells you like, and a chase clears the board. Look for the start that makes the shortest plan.</source>
        <translation>このサイズでは、最上段をどう押しても追い込みで盤面が消えます。解がいちばん短くなる始め方を探しましょう。</translation>
    </message>
    <message>
        <source>Clothes peg</source>
        <translation>洗濯ばさみ</translation>
    </message>
    <message>
        <source>Bobbin</source>
        <translation>ボビン</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>門</translation>
    </message>
    <message>
        <source>On 5×5, top cells 1, 3, 5 start a quiet pattern. So do 2, 3, 4 and 1, 2, 4, 5. Add each in turn to a top row that works, and keep the shortest chase.</source>
        <translation>5×5では、最上段のマス「1、3、5」から無変化パターンが始まります。「2、3、4」と「1、2、4、5」も同様です。解ける最上段の押し方にそれぞれを順に足して、いちばん短い追い込みを選びましょう。</translation>
    </message>
    <message>
        <source>A shorter plan</source>
        <translation>もっと短い解</translation>
    </message>
    <message>
        <source>A plain chase clears this board in 13 presses, but par is 7.</source>
        <translation>そのまま追い込むとこの盤面は13手で消えますが、パーは7です。</translation>
    </message>
    <message>
        <source>On 5×5, top cells 1, 3 and 5 start a quiet pattern: after the chase, nothing has changed.</source>
        <translation>5×5では、最上段のマス1、3、5から無変化パターンが始まります。追い込んだ後、何も変わっていません。</translation>
    </message>
    <message>
        <source>So a top row that works still works with those cells added, and its chase may be shorter. Press them.</source>
        <translation>つまり、解ける最上段の押し方にこれらのマスを足してもやはり解け、追い込みが短くなることもあります。押してみましょう。</translation>
    </message>
    <message>
        <source>Tuning fork</source>
        <translation>音叉</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>チューリップ</translation>
    </message>
    <message>
        <source>Cauldron</source>
        <translation>大釜</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>南京錠</translation>
    </message>
    <message>
        <source>Long and tall</source>
        <translation>横長と縦長</translation>
    </message>
    <message>
        <source>You can chase in any direction. Start from a short side and run along the board: there are fewer cells to get right at the start.</source>
        <translation>追い込みはどの向きでもできます。短い辺から始めて長い方向へ進めば、最初に決めるマスが少なくて済みます。</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>導火線</translation>
    </message>
    <message>
        <source>Chase sideways: press the cell to the right of the first lit cell, and go on. If one is left over, the plan starts with the leftmost cell.</source>
        <translation>横へ追い込みましょう。最初の点灯マスの右隣を押し、同じように続けます。1つ残るなら、解は左端のマスから始まります。</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>線路</translation>
    </message>
    <message>
        <source>Chasing sideways</source>
        <translation>横への追い込み</translation>
    </message>
    <message>
        <source>You can chase in any direction. From a short side there are fewer cells to get right at the start. Press to the right of each lit cell, column by column.</source>
        <translation>追い込みはどの向きでもできます。短い辺から始めれば、最初に決めるマスが少なくて済みます。1列ずつ、点灯マスの右隣を押しましょう。</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>橋</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>丘</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>高架橋</translation>
    </message>
    <message>
        <source>Buckle</source>
        <translation>バックル</translation>
    </message>
    <message>
        <source>Airship</source>
        <translation>飛行船</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>鎖</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>はしご</translation>
    </message>
    <message>
        <source>On this size any top row works, and there are 64. The shortest plan here is symmetric, so only eight are worth trying.</source>
        <translation>このサイズでは最上段をどう押しても解け、押し方は64通りあります。ここでの最短の解は対称なので、試す価値があるのは8通りだけです。</translation>
    </message>
    <message>
        <source>Larger boards</source>
        <translation>大きな盤面</translation>
    </message>
    <message>
        <source>The method card works on every size. A symmetric board with no quiet pattern has a symmetric plan, so half of the top row tells you the rest.</source>
        <translation>解法カードはどのサイズでも使えます。無変化パターンのない対称な盤面では解も対称なので、最上段の半分がわかれば残りもわかります。</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>額縁</translation>
    </message>
    <message>
        <source>A larger board</source>
        <translation>大きめの盤面</translation>
    </message>
    <message>
        <source>The method is the same on any size. A chase on a practice copy leaves columns 1, 2, 5 and 6.</source>
        <translation>解法はどのサイズでも同じです。練習用コピーで追い込むと、1、2、5、6列目が残ります。</translation>
    </message>
    <message>
        <source>Add up those four lines of the card. Top cells 3 and 4 come up twice and cancel, which leaves 1 and 6. Press them.</source>
        <translation>カードのその4項目を足し合わせます。最上段のマス3と4は2回出てきて打ち消され、1と6が残ります。押しましょう。</translation>
    </message>
    <message>
        <source>Dumbbell</source>
        <translation>ダンベル</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>中庭</translation>
    </message>
    <message>
        <source>Casket</source>
        <translation>小箱</translation>
    </message>
    <message>
        <source>Porthole</source>
        <translation>船の丸窓</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>モザイク</translation>
    </message>
    <message>
        <source>Without the card</source>
        <translation>カードなしで</translation>
    </message>
    <message>
        <source>With no card, find what each top cell does. On an unlit 8×8, top cell 1 and a chase leave only column 5.</source>
        <translation>カードがなければ、最上段の各マスの働きを調べます。消灯した8×8で最上段のマス1を押して追い込むと、5列目だけが残ります。</translation>
    </message>
    <message>
        <source>The board is the same in a mirror, so top cell 8 must leave only column 4.</source>
        <translation>盤面は左右対称なので、最上段のマス8なら4列目だけが残るはずです。</translation>
    </message>
    <message>
        <source>A chase on a practice copy leaves just those two columns.</source>
        <translation>練習用コピーで追い込むと、ちょうどその2列が残ります。</translation>
    </message>
    <message>
        <source>Press the two top cells that cancel them.</source>
        <translation>それらを打ち消す最上段の2マスを押しましょう。</translation>
    </message>
    <message>
        <source>Medal</source>
        <translation>メダル</translation>
    </message>
    <message>
        <source>Rose window</source>
        <translation>バラ窓</translation>
    </message>
    <message>
        <source>Mandala</source>
        <translation>曼荼羅</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>絵</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>A picture gives way like any other board. A chase on a practice copy leaves columns 2 and 6.</source>
        <translation>絵もほかの盤面と同じように解けます。練習用コピーで追い込むと、2列目と6列目が残ります。</translation>
    </message>
    <message>
        <source>Look both up on the card, and press their top cells.</source>
        <translation>両方をカードで調べ、示された最上段のマスを押しましょう。</translation>
    </message>
    <message>
        <source>Now chase. When the board is clear, the picture comes back.</source>
        <translation>では追い込みましょう。盤面が消えると、絵がまた現れます。</translation>
    </message>
    <message>
        <source>House</source>
        <translation>家</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>メロディー</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>おばけ</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>いかり</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>スマイル</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <translation>ヨット</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>ネコ</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>アヒル</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>ゾウ</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>チョウ</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>モミの木</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>魚</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>ロケット</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Lights out</source>
        <translation>消灯時間</translation>
    </message>
    <message>
        <source>Wrapped edges</source>
        <translation>端がループ</translation>
    </message>
    <message>
        <source>Here the edges join: a cross that runs off one side comes back on the opposite side. Every press flips five cells.</source>
        <translation>ここでは端同士がつながっています。はみ出した十字は反対側に現れます。どこを押しても5マスが反転します。</translation>
    </message>
    <message>
        <source>Round the back</source>
        <translation>裏から回って</translation>
    </message>
    <message>
        <source>Here the edges join, as the marks around the board show. Press this corner, and see where its cross goes.</source>
        <translation>盤面の周りの印が示すとおり、ここでは端同士がつながっています。この角を押して、十字がどこへ行くか見てみましょう。</translation>
    </message>
    <message>
        <source>Two of its arms came back on the opposite sides.</source>
        <translation>腕のうち2本が反対側に現れました。</translation>
    </message>
    <message>
        <source>On your board, the lone cell on the right is the missing arm of a cross. Press the middle of that cross.</source>
        <translation>あなたの盤面で右にぽつんとあるマスは、十字の欠けた腕です。その十字の中心を押しましょう。</translation>
    </message>
    <message>
        <source>Far corners</source>
        <translation>遠くの角</translation>
    </message>
    <message>
        <source>A press in a corner reaches across both joins, into two other corners.</source>
        <translation>角を押すと、両方のつなぎ目を越えて、ほかの2つの角に届きます。</translation>
    </message>
    <message>
        <source>Seam</source>
        <translation>縫い目</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>ベルト</translation>
    </message>
    <message>
        <source>Wallpaper</source>
        <translation>壁紙</translation>
    </message>
    <message>
        <source>With no border, whole crosses can fill this board. Place them a knight&apos;s move apart: two cells one way and one to the side.</source>
        <translation>端がないので、この盤面は完全な十字で埋められます。ナイトの動き（一方へ2マス、その横へ1マス）の間隔で置きましょう。</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>ドーナツ</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>斜め</translation>
    </message>
    <message>
        <source>Here a press flips a cell and the four cells that touch its corners: an X instead of a cross.</source>
        <translation>ここでは、押したマスと斜めに接する4マスが反転します。十字ではなくX字です。</translation>
    </message>
    <message>
        <source>X marks the spot</source>
        <translation>宝のありか</translation>
    </message>
    <message>
        <source>Here a press flips a cell and the four that touch its corners: an X. Press the middle.</source>
        <translation>ここでは、押したマスと斜めに接する4マスがX字に反転します。中心を押しましょう。</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>切れ端</translation>
    </message>
    <message>
        <source>An X at the border</source>
        <translation>端のX字</translation>
    </message>
    <message>
        <source>The border cuts an X short too: to three cells on an edge, and to two in a corner.</source>
        <translation>X字も端で途切れます。辺では3マス、角では2マスになります。</translation>
    </message>
    <message>
        <source>Press the cell that each of the three shapes belongs to.</source>
        <translation>3つの形それぞれの、もとになるマスを押しましょう。</translation>
    </message>
    <message>
        <source>Stitches</source>
        <translation>ステッチ</translation>
    </message>
    <message>
        <source>Think of a chessboard: a press only flips cells of its own kind of square. So this is two separate puzzles, woven together.</source>
        <translation>チェス盤を思い浮かべてください。反転するのは、押したマスと同じ色のマスだけです。つまり、別々の2つのパズルが編み合わさっています。</translation>
    </message>
    <message>
        <source>Argyle</source>
        <translation>アーガイル</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>シャボン玉</translation>
    </message>
    <message>
        <source>Wreath</source>
        <translation>リース</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>3色</translation>
    </message>
    <message>
        <source>Here a press moves each cell of its cross one step on: unlit, lit, diamond, unlit again. A plan may press a cell twice, but never three times.</source>
        <translation>ここでは、押すと十字の各マスが、消灯、点灯、ダイヤ、また消灯の順に1段階進みます。解で同じマスを2回押すことはあっても、3回押すことはありません。</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>ダイヤ</translation>
    </message>
    <message>
        <source>Here a press moves each cell of its cross one step on. Watch three presses: lit, diamond, and unlit again.</source>
        <translation>ここでは、押すと十字の各マスが1段階進みます。3回押すのを見てください。点灯、ダイヤ、そしてまた消灯です。</translation>
    </message>
    <message>
        <source>A diamond is one step from unlit, so one press clears this cross.</source>
        <translation>ダイヤはあと1段階で消灯なので、この十字は1手で消えます。</translation>
    </message>
    <message>
        <source>Double step</source>
        <translation>ダブルステップ</translation>
    </message>
    <message>
        <source>Pressing twice</source>
        <translation>2回押す</translation>
    </message>
    <message>
        <source>A lit cell is two steps from unlit. Press the middle of the lit cross twice.</source>
        <translation>点灯マスは消灯まであと2段階です。点灯した十字の中心を2回押しましょう。</translation>
    </message>
    <message>
        <source>The diamonds need only one press. All three count towards par.</source>
        <translation>ダイヤは1回押すだけです。3手すべてがパーに数えられます。</translation>
    </message>
    <message>
        <source>Brooch</source>
        <translation>ブローチ</translation>
    </message>
    <message>
        <source>Where two diamond crosses overlap, the cell needs two steps, so it shows as lit.</source>
        <translation>ダイヤの十字が2つ重なるマスは2段階必要なので、点灯として表示されます。</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>盾</translation>
    </message>
    <message>
        <source>Jewel box</source>
        <translation>宝石箱</translation>
    </message>
    <message>
        <source>Chasing in three colours</source>
        <translation>3色での追い込み</translation>
    </message>
    <message>
        <source>The top row still comes first. Here it needs its two corners.</source>
        <translation>やはり最上段が先です。ここでは両端の角を押します。</translation>
    </message>
    <message>
        <source>Now chase: press once below a diamond, and twice below a lit cell.</source>
        <translation>では追い込みましょう。ダイヤの下は1回、点灯マスの下は2回押します。</translation>
    </message>
    <message>
        <source>Crown jewels</source>
        <translation>王家の宝</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>穴</translation>
    </message>
    <message>
        <source>A hole has no cell: it cannot be pressed, and it cuts a cross short as the border does.</source>
        <translation>穴にはマスがありません。押すことはできず、盤面の端と同じように十字を途切れさせます。</translation>
    </message>
    <message>
        <source>Missing arm</source>
        <translation>欠けた腕</translation>
    </message>
    <message>
        <source>So these four cells are a whole cross, less the arm that the hole takes. Press its middle.</source>
        <translation>つまりこの4マスは、穴に腕を1本取られた十字です。中心を押しましょう。</translation>
    </message>
    <message>
        <source>Round table</source>
        <translation>円卓</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>行き止まり</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>行き止まり</translation>
    </message>
    <message>
        <source>Holes make dead ends. Only two presses reach each framed cell: its own, and the one above it.</source>
        <translation>穴は行き止まりを作ります。枠付きの各マスに届く手は、そのマス自身と真上のマスの2つだけです。</translation>
    </message>
    <message>
        <source>So work from the dead ends inwards. These three presses clear the bottom three rows.</source>
        <translation>ですから、行き止まりから内側へ進めます。この3手で下の3行が消えます。</translation>
    </message>
    <message>
        <source>Two crosses are left, each cut short. Press their middles.</source>
        <translation>途切れた十字が2つ残りました。それぞれの中心を押しましょう。</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>島々</translation>
    </message>
    <message>
        <source>No press reaches from one island to another, so each is a small puzzle of its own.</source>
        <translation>どの手もほかの島には届かないので、それぞれが独立した小さなパズルです。</translation>
    </message>
    <message>
        <source>Four windows</source>
        <translation>4つの窓</translation>
    </message>
    <message>
        <source>Lozenge</source>
        <translation>ひし形</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>見本</translation>
    </message>
    <message>
        <source>Match the target instead of clearing the board. Treat each cell with a small square as a light to put out.</source>
        <translation>盤面を消すのではなく、見本に合わせます。小さな四角のあるマスを、消すべき光だと考えましょう。</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>スイッチオン</translation>
    </message>
    <message>
        <source>Here the board must match a target. Each cell that is still wrong has a small square, which shows what it must become.</source>
        <translation>ここでは盤面を見本に合わせます。まだ違うマスには小さな四角があり、目指す状態を示しています。</translation>
    </message>
    <message>
        <source>Lit or not, the wrong cells form a cross. Press its middle.</source>
        <translation>点灯・消灯にかかわらず、違っているマスが十字になっています。中心を押しましょう。</translation>
    </message>
    <message>
        <source>Chequers</source>
        <translation>市松模様</translation>
    </message>
    <message>
        <source>This way up</source>
        <translation>天地無用</translation>
    </message>
    <message>
        <source>Chasing to a target</source>
        <translation>見本への追い込み</translation>
    </message>
    <message>
        <source>Sand glass</source>
        <translation>砂時計</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>ネガ</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Each switch has wires of its own: a press changes its cell and those that its arrows point to.</source>
        <translation>スイッチごとに配線が違います。押すと、そのマスと、矢印が指すマスが変わります。</translation>
    </message>
    <message>
        <source>Wires</source>
        <translation>配線</translation>
    </message>
    <message>
        <source>Here there is no cross. A press changes its own cell, and each cell that its arrows point to.</source>
        <translation>ここに十字はありません。押すと、そのマス自身と、そこから出た矢印が指す各マスが変わります。</translation>
    </message>
    <message>
        <source>One cell is wired to exactly the other light. Press it.</source>
        <translation>もう一方の光だけにつながっているマスが1つあります。それを押しましょう。</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>滝</translation>
    </message>
    <message>
        <source>Following the arrows</source>
        <translation>矢印をたどる</translation>
    </message>
    <message>
        <source>No arrow points at the framed cell, so only its own press can change it. It is lit: press it.</source>
        <translation>枠付きのマスを指す矢印はないので、変えるにはそのマス自身を押すしかありません。点灯しているので、押しましょう。</translation>
    </message>
    <message>
        <source>That one is settled, so its arrows no longer count. Now the next cell has only its own press left. Follow the arrows on in that way.</source>
        <translation>そのマスは確定したので、そこから出る矢印はもう考えなくて構いません。すると次のマスも、自身を押す手しか残りません。同じように矢印をたどりましょう。</translation>
    </message>
    <message>
        <source>Fairy ring</source>
        <translation>妖精の輪</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>手の届かないマス</translation>
    </message>
    <message>
        <source>The cell with the padlock cannot be pressed. Only the arrows that point at it can change it.</source>
        <translation>南京錠のあるマスは押せません。変えられるのは、そのマスを指す矢印だけです。</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>レバー</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>配電盤</translation>
    </message>
    <message>
        <source>All that you know still works, with &quot;wrong&quot; in place of &quot;lit&quot;. Chase down: press below each cell that has a small square.</source>
        <translation>「点灯」を「違う」に読み替えれば、これまでの知識がそのまま使えます。下へ追い込みましょう。小さな四角のあるマスの真下を押します。</translation>
    </message>
    <message>
        <source>From T to L</source>
        <translation>TからLへ</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Find a light that only one open cell can still change. If it is lit, press that cell. If it is unlit, rule the cell out.</source>
        <translation>変えられる未定マスが1つしかないライトを探しましょう。点灯ならそのマスを押し、消灯なら除外します。</translation>
    </message>
    <message>
        <source>Three locks</source>
        <translation>3つの錠</translation>
    </message>
    <message>
        <source>This is a logic puzzle: it has one answer, and you never need to guess. A cell with a padlock cannot be pressed, but its light must still go out.</source>
        <translation>これはロジックパズルです。答えは1つで、勘に頼る必要はありません。南京錠のあるマスは押せませんが、そのライトも消す必要があります。</translation>
    </message>
    <message>
        <source>Each light is a clue. Ask which cells can still change it.</source>
        <translation>ライトはどれも手がかりです。どのマスならまだ変えられるか考えましょう。</translation>
    </message>
    <message>
        <source>A pressed cell keeps a dot, and is settled. A cell that you have not settled is open.</source>
        <translation>押したマスには点が付き、確定になります。まだ確定していないマスが未定マスです。</translation>
    </message>
    <message>
        <source>Unlit lights are clues too. To rule out a cell, right-click it, or switch on Rule out and click it.</source>
        <translation>消灯しているライトも手がかりです。マスを除外するには、右クリックするか、「除外」をオンにしてクリックします。</translation>
    </message>
    <message>
        <source>Your turn. Look at each clue with a letter: what does it need, and which open cells reach it?</source>
        <translation>あなたの番です。文字の付いた手がかりを見ましょう。何が必要で、どの未定マスが届きますか？</translation>
    </message>
    <message>
        <source>Back door</source>
        <translation>裏口</translation>
    </message>
    <message>
        <source>No lit light has a last chance yet. Start from an unlit one that has only one open cell.</source>
        <translation>ラストチャンスになっている点灯ライトはまだありません。未定マスが1つだけの消灯ライトから始めましょう。</translation>
    </message>
    <message>
        <source>Latch</source>
        <translation>掛け金</translation>
    </message>
    <message>
        <source>Deadbolt</source>
        <translation>かんぬき</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>金庫室</translation>
    </message>
    <message>
        <source>Good cheer</source>
        <translation>ごきげん</translation>
    </message>
    <message>
        <source>The presses of this one draw a picture.</source>
        <translation>このパズルは、押したマスが絵になります。</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Exactly so many presses must reach a number. At 0, rule out its open cells. If it needs all of them, press them all.</source>
        <translation>数字には、ちょうどその回数だけ手が届く必要があります。0なら未定マスを除外し、未定マスが全部必要なら全部押します。</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>ゼロ</translation>
    </message>
    <message>
        <source>A number says exactly how many presses must reach that light, from the cell itself and its neighbours. It counts down as you press.</source>
        <translation>数字は、そのマス自身と隣のマスから、ちょうど何回の手がそのライトに届く必要があるかを示します。押すたびに減っていきます。</translation>
    </message>
    <message>
        <source>A 0 is the best place to start. Drag with the right button to rule out several cells.</source>
        <translation>0から始めるのが一番です。右ボタンでドラッグすると、複数のマスを除外できます。</translation>
    </message>
    <message>
        <source>Full count</source>
        <translation>フルカウント</translation>
    </message>
    <message>
        <source>All needed</source>
        <translation>全部必要</translation>
    </message>
    <message>
        <source>A high number in a corner or on an edge has few cells to draw on.</source>
        <translation>角や辺にある大きな数字は、使えるマスがわずかです。</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>カウントダウン</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>正の字</translation>
    </message>
    <message>
        <source>When the numbers have told you all they can, go on with the plain lights.</source>
        <translation>数字からわかることがなくなったら、数字のないライトに進みましょう。</translation>
    </message>
    <message>
        <source>Abacus</source>
        <translation>そろばん</translation>
    </message>
    <message>
        <source>Valentine</source>
        <translation>バレンタイン</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>A switch has no light, so it is no clue. The lights next to it tell you whether to press it.</source>
        <translation>スイッチにはライトがないので、手がかりにはなりません。押すかどうかは、隣のライトからわかります。</translation>
    </message>
    <message>
        <source>Push button</source>
        <translation>押しボタン</translation>
    </message>
    <message>
        <source>A circle is a switch: a cell with no light. Pressing it changes its neighbours as usual, but it gives you no clue.</source>
        <translation>丸はスイッチ、つまりライトのないマスです。押すといつもどおり隣のマスが変わりますが、手がかりにはなりません。</translation>
    </message>
    <message>
        <source>A switch counts towards a number like any other cell.</source>
        <translation>スイッチも、ほかのマスと同じように数字の回数に入ります。</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>呼び鈴</translation>
    </message>
    <message>
        <source>Fuse box</source>
        <translation>ヒューズボックス</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>計器盤</translation>
    </message>
    <message>
        <source>Control room</source>
        <translation>制御室</translation>
    </message>
    <message>
        <source>Rainy day</source>
        <translation>雨の日</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>ちょうど1つ</translation>
    </message>
    <message>
        <source>A lit light with two open cells takes exactly one of them. Another clue that both reach gets that one press, whichever it is.</source>
        <translation>未定マスが2つの点灯ライトでは、ちょうど1つを押します。その両方が届く別の手がかりには、どちらを押してもその1回が届きます。</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>どちらにしても</translation>
    </message>
    <message>
        <source>Start with single clues. What does A need, and which open cells reach it?</source>
        <translation>まずは手がかりを1つずつ見ましょう。Aには何が必要で、どの未定マスが届きますか？</translation>
    </message>
    <message>
        <source>Now no single clue decides anything. Look at two together.</source>
        <translation>もう手がかり1つでは何も決まりません。2つを合わせて見ましょう。</translation>
    </message>
    <message>
        <source>Coin toss</source>
        <translation>コイントス</translation>
    </message>
    <message>
        <source>Rule out every cell that you can. The marks show you which clues have only two open cells left.</source>
        <translation>除外できるマスはすべて除外しましょう。印を見れば、未定マスが残り2つだけの手がかりがわかります。</translation>
    </message>
    <message>
        <source>Fork in the road</source>
        <translation>分かれ道</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>シーソー</translation>
    </message>
    <message>
        <source>Heads or tails</source>
        <translation>表か裏か</translation>
    </message>
    <message>
        <source>Tea time</source>
        <translation>ティータイム</translation>
    </message>
    <message>
        <source>Both or neither</source>
        <translation>両方かゼロか</translation>
    </message>
    <message>
        <source>An unlit light with two open cells takes both or neither. Another clue that both reach gets two presses from them, or none.</source>
        <translation>未定マスが2つの消灯ライトでは、両方押すか、どちらも押さないかです。その両方が届く別の手がかりには、そこから2回届くか、1回も届きません。</translation>
    </message>
    <message>
        <source>Hand in hand</source>
        <translation>手をつないで</translation>
    </message>
    <message>
        <source>Tandem</source>
        <translation>二人乗り</translation>
    </message>
    <message>
        <source>Duet</source>
        <translation>デュエット</translation>
    </message>
    <message>
        <source>Mittens</source>
        <translation>ミトン</translation>
    </message>
    <message>
        <source>Bookends</source>
        <translation>ブックエンド</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>アンコール</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>多くても</translation>
    </message>
    <message>
        <source>A low number limits the presses in the cells that it shares. The number next to it may have to get the rest elsewhere.</source>
        <translation>小さな数字は、共有するマスで押せる回数を制限します。隣の数字は、残りをほかのマスから得るしかないかもしれません。</translation>
    </message>
    <message>
        <source>Rations</source>
        <translation>配給</translation>
    </message>
    <message>
        <source>Small change</source>
        <translation>小銭</translation>
    </message>
    <message>
        <source>Short supply</source>
        <translation>品薄</translation>
    </message>
    <message>
        <source>Tight budget</source>
        <translation>やりくり</translation>
    </message>
    <message>
        <source>Last crumb</source>
        <translation>最後のひとかけら</translation>
    </message>
    <message>
        <source>Good night</source>
        <translation>おやすみ</translation>
    </message>
    <message>
        <source>Logic in blocks</source>
        <translation>ブロックのロジック</translation>
    </message>
    <message>
        <source>A press changes a 3×3 block, so clues share many cells. Look for a clue whose open cells all reach another.</source>
        <translation>押すと3×3のブロックが変わるので、手がかり同士が多くのマスを共有します。未定マスがすべて別の手がかりにも届くものを探しましょう。</translation>
    </message>
    <message>
        <source>Fair share</source>
        <translation>山分け</translation>
    </message>
    <message>
        <source>Exact share</source>
        <translation>まるごと共有</translation>
    </message>
    <message>
        <source>Here a press changes a whole 3×3 block, corners too.</source>
        <translation>ここでは、押すと角も含めて3×3のブロック全体が変わります。</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>パッチワーク</translation>
    </message>
    <message>
        <source>Odd socks</source>
        <translation>ちぐはぐ靴下</translation>
    </message>
    <message>
        <source>Odd or even</source>
        <translation>奇数か偶数か</translation>
    </message>
    <message>
        <source>Quilt</source>
        <translation>キルト</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>人だかり</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>頂上</translation>
    </message>
    <message>
        <source>Three clues</source>
        <translation>3つの手がかり</translation>
    </message>
    <message>
        <source>When two clues decide nothing, note what they do say, such as one of these two. Then take that to a third clue.</source>
        <translation>手がかり2つで何も決まらないときは、「この2つのうち1つ」など、わかることを覚えておき、3つ目の手がかりに当てはめましょう。</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>リレー</translation>
    </message>
    <message>
        <source>Now even two clues decide nothing. Look at three together.</source>
        <translation>もう手がかり2つでも何も決まりません。3つを合わせて見ましょう。</translation>
    </message>
    <message>
        <source>Pass it on</source>
        <translation>伝言ゲーム</translation>
    </message>
    <message>
        <source>Tongs</source>
        <translation>トング</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>はさみうち</translation>
    </message>
    <message>
        <source>Nutcracker</source>
        <translation>くるみ割り</translation>
    </message>
    <message>
        <source>Long way round</source>
        <translation>回り道</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>嵐</translation>
    </message>
    <message>
        <source>Add up, or suppose</source>
        <translation>合計と仮定</translation>
    </message>
    <message>
        <source>Add up what three clues need, odd or even. Or suppose that a cell is pressed, and see whether a clue breaks.</source>
        <translation>3つの手がかりに必要な回数を合計し、奇数か偶数かを見ます。または、あるマスを押すと仮定して、満たせなくなる手がかりがないか調べます。</translation>
    </message>
    <message>
        <source>Head count</source>
        <translation>点呼</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>仲間はずれ</translation>
    </message>
    <message>
        <source>Spare part</source>
        <translation>予備の部品</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>たとえばの話</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>もしも</translation>
    </message>
    <message>
        <source>Blind alley</source>
        <translation>袋小路</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>十字路</translation>
    </message>
    <message>
        <source>Where you are stuck, list the few ways to meet two clues, and try each on a third.</source>
        <translation>行き詰まったら、2つの手がかりを満たす数通りの押し方を挙げ、それぞれを3つ目で試しましょう。</translation>
    </message>
    <message>
        <source>Detective</source>
        <translation>探偵</translation>
    </message>
    <message>
        <source>Riddle</source>
        <translation>なぞなぞ</translation>
    </message>
    <message>
        <source>Logic with holes</source>
        <translation>穴のあるロジック</translation>
    </message>
    <message>
        <source>Start beside the holes, where few cells reach a light.</source>
        <translation>ライトに届くマスが少ない、穴の隣から始めましょう。</translation>
    </message>
    <message>
        <source>Potholes</source>
        <translation>でこぼこ道</translation>
    </message>
    <message>
        <source>A hole has no cell, so a light beside one has fewer cells that reach it.</source>
        <translation>穴にはマスがないので、穴の隣のライトは届くマスが少なくなります。</translation>
    </message>
    <message>
        <source>Sieve</source>
        <translation>ふるい</translation>
    </message>
    <message>
        <source>Atoll</source>
        <translation>環礁</translation>
    </message>
    <message>
        <source>Pebble</source>
        <translation>小石</translation>
    </message>
    <message>
        <source>Quarters</source>
        <translation>四つ割り</translation>
    </message>
    <message>
        <source>Gone fishing</source>
        <translation>釣り日和</translation>
    </message>
    <message>
        <source>Logic round the edges</source>
        <translation>ループのロジック</translation>
    </message>
    <message>
        <source>The edges join, so there is no corner to start from. Begin at the numbers, and follow each clue across the joins.</source>
        <translation>端がつながっているので、取っかかりになる角がありません。数字から始めて、つなぎ目の先まで手がかりを追いましょう。</translation>
    </message>
    <message>
        <source>Over the edge</source>
        <translation>端を越えて</translation>
    </message>
    <message>
        <source>Here the edges join, so five cells reach every light.</source>
        <translation>ここでは端がつながっているので、どのライトにも5つのマスが届きます。</translation>
    </message>
    <message>
        <source>This clue is also reached from the opposite side.</source>
        <translation>この手がかりには、反対側からも届きます。</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>ひとめぐり</translation>
    </message>
    <message>
        <source>Date line</source>
        <translation>日付変更線</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>軌道</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>地球儀</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>うずしお</translation>
    </message>
    <message>
        <source>A pressed cell keeps a dot, and only the dots count. A longer win earns two stars, and you can go on from it to look for par. A win with help earns one.</source>
        <translation>押したマスにはドットが残り、手数に入るのはドットだけです。パーより多い手数でのクリアは星2つで、そこから続けてパーを目指せます。ヒントありのクリアは星1つです。</translation>
    </message>
    <message>
        <source>A second press on a cell takes its dot away, and only the dots count. So trying a press costs nothing.</source>
        <translation>同じマスをもう一度押すとドットが消えます。手数に入るのはドットだけなので、試しに押してもペナルティはありません。</translation>
    </message>
    <message>
        <source>Chase again. Many of your presses will cancel in pairs. Only the dots that are left count, so the first chase cost you nothing.</source>
        <translation>もう一度追い込みましょう。多くの手が2つずつ打ち消し合います。手数に入るのは残ったドットだけなので、最初の追い込みで損はしていません。</translation>
    </message>
    <message>
        <source>The card works here, but look first: every cell has an even number of lit neighbours. What would pressing all the lit cells do?</source>
        <translation>ここでもカードは使えますが、まずよく見てください。どのマスも、隣の点灯マスの数が偶数です。点灯マスをすべて押すと、どうなるでしょう？</translation>
    </message>
    <message>
        <source>Filling the board</source>
        <translation>盤面を敷き詰める</translation>
    </message>
    <message>
        <source>Cover each lit cell exactly once, with crosses, Ts and Ls. Start in a corner, where few shapes fit.</source>
        <translation>十字、T字、L字で、どの点灯マスもちょうど1回ずつ覆いましょう。当てはまる形が少ない角から始めます。</translation>
    </message>
    <message>
        <source>When every cell is lit, no shape stands out. Think of tiles instead, which cover each cell once. Start in a corner, where few shapes fit.</source>
        <translation>全マスが点灯していると、形が見えてきません。そこで、各マスを1回ずつ覆うタイルだと考えましょう。当てはまる形が少ない角から始めます。</translation>
    </message>
    <message>
        <source>One T and one L fill the rest.</source>
        <translation>残りはT字1つとL字1つで埋まります。</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六角マス</translation>
    </message>
    <message>
        <source>A press changes a hexagon and the six around it: a flower of seven, which the rim may cut short.</source>
        <translation>六角マスを押すと、そのマスと周りの6マスが変わります。7マスの花の形ですが、端では途切れることがあります。</translation>
    </message>
    <message>
        <source>Blossom</source>
        <translation>開花</translation>
    </message>
    <message>
        <source>A press changes a hexagon and the six around it. Here is a whole flower of seven. Press its middle.</source>
        <translation>六角マスを押すと、そのマスと周りの6マスが変わります。これが7マスそろった花です。中心を押しましょう。</translation>
    </message>
    <message>
        <source>The rim cuts a flower short: to five cells at a side, and to four at a corner. One press is left.</source>
        <translation>花は盤面の端で途切れ、辺では5マス、角では4マスになります。あと1手です。</translation>
    </message>
    <message>
        <source>Wing cases</source>
        <translation>甲虫のはね</translation>
    </message>
    <message>
        <source>Flowers side by side</source>
        <translation>隣り合う花</translation>
    </message>
    <message>
        <source>Watch two presses side by side on an unlit board.</source>
        <translation>消灯した盤面で、隣り合う2マスを押すのを見てください。</translation>
    </message>
    <message>
        <source>The flowers share four cells, which flipped twice. Two arcs are left, and the presses lie between them.</source>
        <translation>2つの花が共有する4マスは、2回反転しました。残るのは2つの弧で、押したマスはその間にあります。</translation>
    </message>
    <message>
        <source>Your board has two such pairs of arcs. Press the two cells inside the upper pair.</source>
        <translation>あなたの盤面には、このような弧が2組あります。上の組の内側にある2マスを押しましょう。</translation>
    </message>
    <message>
        <source>The other pair is slanted. Find its two presses.</source>
        <translation>もう1組は斜めになっています。押す2マスを見つけましょう。</translation>
    </message>
    <message>
        <source>Beeline</source>
        <translation>一直線</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>ハチの巣</translation>
    </message>
    <message>
        <source>Whole flowers fill this board, and none overlaps another. At the rim, a flower has only one way to fit.</source>
        <translation>この盤面は、欠けのない花で重なりなく埋まっています。端では、花の収まり方は1通りしかありません。</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪の結晶</translation>
    </message>
    <message>
        <source>Press all seven cells of one flower, and nearly everything cancels. What is left is a flower again, spread twice as wide.</source>
        <translation>1つの花の7マスをすべて押すと、ほとんどが打ち消し合います。残るのは、2倍に広がった花の形です。</translation>
    </message>
    <message>
        <source>Worker bee</source>
        <translation>働きバチ</translation>
    </message>
    <message>
        <source>Seven presses reach a light in the middle, five at a side and four at a corner. So start at the rim, where the clues say most.</source>
        <translation>ライトに届く手は、内側では7つ、辺では5つ、角では4つです。手がかりから多くのことがわかる端から始めましょう。</translation>
    </message>
    <message>
        <source>Queen bee</source>
        <translation>女王バチ</translation>
    </message>
    <message>
        <source>Inside a corner</source>
        <translation>角の内側</translation>
    </message>
    <message>
        <source>Every press that reaches a corner also reaches the hexagon just inside it. So look at those two together.</source>
        <translation>角に届く手はどれも、そのすぐ内側の六角マスにも届きます。この2つを合わせて見ましょう。</translation>
    </message>
    <message>
        <source>Hive mind</source>
        <translation>群れの知恵</translation>
    </message>
    <message>
        <source>Two hexagons that touch share four cells. When you are stuck, look for a clue whose open cells all reach its neighbour.</source>
        <translation>隣り合う2つの六角マスは、4マスを共有します。行き詰まったら、未定マスがすべて隣の手がかりにも届く手がかりを探しましょう。</translation>
    </message>
    <message>
        <source>The card works here too. But before you chase, count each cell&apos;s lit neighbours.</source>
        <translation>ここでもカードは使えます。でも追い込む前に、各マスの隣にある点灯マスを数えてみましょう。</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>対称</translation>
    </message>
    <message>
        <source>Each of these boards is the same in a mirror, and so is its shortest plan. Find one press, and you have found its mirror image too.</source>
        <translation>ここの盤面はどれも鏡に映しても同じ形で、最短の解もそうです。1手見つければ、その鏡像の手も見つかります。</translation>
    </message>
    <message>
        <source>This board is the same in a mirror. Such a board often has a plan that is too, so try each press on both sides. Start with these two.</source>
        <translation>この盤面は鏡に映しても同じ形です。こうした盤面には対称な解があることが多いので、どの手も両側で試しましょう。まずはこの2つから。</translation>
    </message>
    <message>
        <source>What is left is symmetric again: one more pair, and one press on the middle line.</source>
        <translation>残りもまた対称です。あと1組と、中央の線上の1手です。</translation>
    </message>
    <message>
        <source>On 4×4, the eight border cells between the corners are a quiet pattern. Win with a chase, then go on and press those eight: each that was pressed cancels.</source>
        <translation>4×4では、角を除く外周の8マスが無変化パターンです。追い込みでクリアしたら、続けてその8マスを押しましょう。すでに押してあったマスは打ち消されます。</translation>
    </message>
    <message>
        <source>The plan for a target can have a quiet pattern in it too. This size has 16 plans, and two of them are at par.</source>
        <translation>見本に合わせる解にも、無変化パターンが含まれることがあります。このサイズには解が16通りあり、そのうち2通りがパーです。</translation>
    </message>
    <message>
        <source>On this size, chase from left to right and note which rows stay lit. Press the left cells of the same rows, and chase again.</source>
        <translation>このサイズでは、左から右へ追い込み、どの行に点灯が残るかを見ます。同じ行の左端のマスを押して、もう一度追い込みましょう。</translation>
    </message>
    <message>
        <source>A whole row of presses flips each cell of the next row once. Press the middle row, and look at what is left.</source>
        <translation>1行をすべて押すと、隣の行の各マスが1回ずつ反転します。真ん中の行を押して、何が残るか見てみましょう。</translation>
    </message>
    <message>
        <source>One method for all</source>
        <translation>どれも同じ解法で</translation>
    </message>
    <message>
        <source>Every rule has its method card. Chase in the order that it shows, look up the leftovers, press those starting cells, and chase again.</source>
        <translation>どのルールにも解法カードがあります。カードが示す順に追い込み、取り残しを調べ、示された開始マスを押して、もう一度追い込みましょう。</translation>
    </message>
    <message>
        <source>Try the plan of the level before, one size up: the corners and a ring. Then look at what is left.</source>
        <translation>前のレベルの解を、ひと回り大きくして試しましょう。四隅とリングです。それから何が残るか見てみましょう。</translation>
    </message>
    <message>
        <source>Clear the border first, with an L in each corner and a T on each side. Five presses in the middle do the rest.</source>
        <translation>まず、それぞれの角のL字と各辺のT字で外周を消しましょう。残りは中央の5手で片付きます。</translation>
    </message>
    <message>
        <source>Chasing practice</source>
        <translation>追い込みの練習</translation>
    </message>
    <message>
        <source>Leftovers practice</source>
        <translation>取り残しの練習</translation>
    </message>
    <message>
        <source>Quiet pattern practice</source>
        <translation>無変化パターンの練習</translation>
    </message>
    <message>
        <source>Bridges and chains</source>
        <translation>橋と鎖</translation>
    </message>
    <message>
        <source>Ornaments</source>
        <translation>飾り模様</translation>
    </message>
    <message>
        <source>A picture gives way to the same method as any board: chase, read the leftovers, press the starting cells and chase again.</source>
        <translation>絵も、ほかの盤面と同じ解法で解けます。追い込み、取り残しを調べ、開始マスを押して、もう一度追い込みましょう。</translation>
    </message>
    <message>
        <source>The framed gap is a hole. It has no light, and a press beside it does not reach across.</source>
        <translation>枠付きのすき間は穴です。ライトはなく、隣を押しても穴の向こうには届きません。</translation>
    </message>
    <message>
        <source>Working down like that is called chasing. Start at the highest row with a lit cell, and finish each row before the next. Lights that stay in the bottom row are called leftovers, but this board leaves none.</source>
        <translation>こうして下へ進めることを「追い込み」と呼びます。点灯マスのあるいちばん上の行から始め、1行ずつ片付けましょう。最下段に残るライトを「取り残し」と呼びますが、この盤面では出ません。</translation>
    </message>
    <message>
        <source>A straight line of presses reaches most cells beside it twice. What does it do to the line itself, and to its two ends?</source>
        <translation>一直線にマスを押すと、その脇のほとんどのマスには2回ずつ届きます。では、線そのものと両端はどうなるでしょう？</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;New game</source>
        <translation>新しいゲーム(&amp;N)</translation>
    </message>
    <message>
        <source>Free pla&amp;y</source>
        <translation>フリープレイ(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>レベル(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Daily puzzle</source>
        <translation>デイリーパズル(&amp;D)</translation>
    </message>
    <message>
        <source>Daily &amp;calendar</source>
        <translation>デイリーカレンダー(&amp;C)</translation>
    </message>
    <message>
        <source>The &amp;game in play</source>
        <translation>プレイ中のゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Back to the game before</source>
        <translation>前のゲームに戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>最初から(&amp;R)</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Pre&amp;vious puzzle</source>
        <translation>前のパズル(&amp;V)</translation>
    </message>
    <message>
        <source>Ne&amp;xt puzzle</source>
        <translation>次のパズル(&amp;X)</translation>
    </message>
    <message>
        <source>Pac&amp;ks</source>
        <translation>パック(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Save the pack</source>
        <translation>パックを保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Export the &amp;board…</source>
        <translation>盤面をエクスポート(&amp;B)…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Export the pac&amp;k…</source>
        <translation>パックをエクスポート(&amp;K)…</translation>
    </message>
    <message>
        <source>Export the p&amp;lan…</source>
        <translation>解をエクスポート(&amp;L)…</translation>
    </message>
    <message>
        <source>Save a &amp;worksheet as PDF…</source>
        <translation>ワークシートをPDFで保存(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Print a worksheet…</source>
        <translation>ワークシートを印刷(&amp;P)…</translation>
    </message>
    <message>
        <source>Pr&amp;ogress</source>
        <translation>記録(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Pre&amp;ss the cell</source>
        <translation>マスを押す(&amp;S)</translation>
    </message>
    <message>
        <source>Pe&amp;ncil the cell</source>
        <translation>マスにメモする(&amp;N)</translation>
    </message>
    <message>
        <source>Pencil &amp;with the left button</source>
        <translation>左クリックでメモする(&amp;W)</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Press &amp;the pencilled cells</source>
        <translation>メモしたマスを押す(&amp;T)</translation>
    </message>
    <message>
        <source>Press pencilled</source>
        <translation>メモを押す</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>上(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>下(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>左(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>右(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy the board</source>
        <translation>盤面をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the p&amp;lan</source>
        <translation>解をコピー(&amp;L)</translation>
    </message>
    <message>
        <source>Copy the pu&amp;zzle for a chat</source>
        <translation>パズルをチャット用にコピー(&amp;Z)</translation>
    </message>
    <message>
        <source>Copy the pac&amp;k for a chat</source>
        <translation>パックをチャット用にコピー(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Paste a board</source>
        <translation>盤面を貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Solve or &amp;edit a board</source>
        <translation>盤面を解く・編集する(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Add the board to a pack…</source>
        <translation>盤面をパックに追加(&amp;A)…</translation>
    </message>
    <message>
        <source>Add to a pack…</source>
        <translation>パックに追加…</translation>
    </message>
    <message>
        <source>A little &amp;more help</source>
        <translation>もう少しヒント(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Hint: the next cell, and why</source>
        <translation>ヒント：次のマスとその理由(&amp;H)</translation>
    </message>
    <message>
        <source>Show the whole &amp;plan</source>
        <translation>解全体を表示(&amp;P)</translation>
    </message>
    <message>
        <source>Make the &amp;next press for me</source>
        <translation>次の一手を代わりに押す(&amp;N)</translation>
    </message>
    <message>
        <source>Press for me</source>
        <translation>代わりに押す</translation>
    </message>
    <message>
        <source>Play &amp;back the plan, or pause</source>
        <translation>解を再生／一時停止(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Stop the search, playback or lesson</source>
        <translation>探索・再生・レッスンを停止(&amp;S)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>&amp;Keep searching</source>
        <translation>探索を続ける(&amp;K)</translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation>探索を続ける</translation>
    </message>
    <message>
        <source>&amp;Review the game…</source>
        <translation>ゲームを振り返る(&amp;R)…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Next step of the &amp;lesson</source>
        <translation>レッスンの次のステップ(&amp;L)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom to &amp;fit</source>
        <translation>全体を表示(&amp;F)</translation>
    </message>
    <message>
        <source>Show the coach &amp;panel</source>
        <translation>コーチパネルを表示(&amp;P)</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>&amp;Black and white tiles</source>
        <translation>白黒のタイル(&amp;B)</translation>
    </message>
    <message>
        <source>Show the &amp;clock</source>
        <translation>時計を表示(&amp;C)</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>動きを減らす(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>キー操作(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Fliptile</source>
        <translation>Fliptile について(&amp;A)</translation>
    </message>
    <message>
        <source>Recen&amp;t work</source>
        <translation>最近の作業(&amp;T)</translation>
    </message>
    <message>
        <source>Daily logic &amp;puzzle</source>
        <translation>デイリーロジックパズル(&amp;P)</translation>
    </message>
    <message>
        <source>Rule &amp;out the cell</source>
        <translation>マスを除外(&amp;O)</translation>
    </message>
    <message>
        <source>Rule out all that reaches a &amp;0</source>
        <translation>0に届くマスをすべて除外(&amp;0)</translation>
    </message>
    <message>
        <source>Rule out with the left &amp;button</source>
        <translation>左クリックで除外する(&amp;B)</translation>
    </message>
    <message>
        <source>Rule out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Go back to the last r&amp;ight position</source>
        <translation>最後の正しい局面に戻る(&amp;I)</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Practise this &amp;technique</source>
        <translation>このテクニックを練習(&amp;T)</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>これを練習</translation>
    </message>
    <message>
        <source>Nud&amp;ge: where to look</source>
        <translation>プチヒント：注目する場所(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>サウンド(&amp;S)</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>%n press(es), par %1, in %2</source>
        <translation>
            <numerusform>%n手、パー%1、タイム %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es), par %1, in %2, with help</source>
        <translation>
            <numerusform>%n手、パー%1、タイム %2、ヒントあり</numerusform>
        </translation>
    </message>
    <message>
        <source>Fliptile daily %1</source>
        <translation>Fliptile デイリー %1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>連続：%n日</numerusform>
        </translation>
    </message>
    <message>
        <source>Fliptile logic %1</source>
        <translation>Fliptile ロジック %1</translation>
    </message>
    <message>
        <source>Solved in %1, with help</source>
        <translation>%1でクリア、ヒントあり</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>%1でクリア</translation>
    </message>
</context>
<context>
    <name>ExportForms</name>
    <message>
        <source>Fliptile game, with its history</source>
        <translation>Fliptile のゲーム（履歴付き）</translation>
    </message>
    <message>
        <source>Contest answer</source>
        <translation>コンテスト形式の解答</translation>
    </message>
    <message>
        <source>PNG picture with the plan</source>
        <translation>PNG画像（解付き）</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG画像</translation>
    </message>
    <message>
        <source>SVG picture with the plan</source>
        <translation>SVG画像（解付き）</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG画像</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Copied the board: %1</source>
        <translation>盤面をコピーしました：%1</translation>
    </message>
    <message>
        <source>Copied the best plan so far, which is not proven</source>
        <translation>暫定解をコピーしました（最適かは未証明です）</translation>
    </message>
    <message>
        <source>Copied the plan</source>
        <translation>解をコピーしました</translation>
    </message>
    <message>
        <source>Export the board</source>
        <translation>盤面をエクスポート</translation>
    </message>
    <message>
        <source>Export the pack</source>
        <translation>パックをエクスポート</translation>
    </message>
    <message>
        <source>Export the plan</source>
        <translation>解をエクスポート</translation>
    </message>
    <message>
        <source>%1 plan</source>
        <translation>%1の解</translation>
    </message>
    <message>
        <source>Copied the puzzle. Pasting it into Fliptile opens it</source>
        <translation>パズルをコピーしました。Fliptile に貼り付けると開きます</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n puzzle(s). Pasting the text into Fliptile opens the pack</source>
        <translation>
            <numerusform>パズルを%n問コピーしました。テキストを Fliptile に貼り付けるとパックが開きます</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>何もコピーされませんでした。%1</translation>
    </message>
    <message>
        <source>Nothing was exported. For a PDF, save a worksheet.</source>
        <translation>何もエクスポートされませんでした。PDFにするには、ワークシートを保存してください。</translation>
    </message>
    <message>
        <source>Nothing was exported: the list of types has none for .%1 files.</source>
        <translation>何もエクスポートされませんでした。種類の一覧に .%1 ファイル用のものがありません。</translation>
    </message>
    <message>
        <source>Nothing was exported. %1 Choose the type “%2” instead.</source>
        <translation>何もエクスポートされませんでした。%1代わりに種類「%2」を選んでください。</translation>
    </message>
    <message>
        <source>The boards were exported, but the type “%1” has dropped titles. “%2” keeps them.</source>
        <translation>盤面をエクスポートしましたが、種類「%1」ではタイトルが省かれました。「%2」なら残せます。</translation>
    </message>
    <message>
        <source>The exported plan is the best so far. It is not proven optimal.</source>
        <translation>エクスポートしたのは暫定解です。最適であることは証明されていません。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>ファイルを置き換えますか？</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 はすでに存在します。置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>puzzles</source>
        <translation>パズル</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>%1 (cell %2 in a spreadsheet)</source>
        <translation>%1（表計算ではセル %2）</translation>
    </message>
    <message>
        <source>the board has more than %1 rows, past the limit of %2</source>
        <translation>盤面が%1行より多く、上限の%2を超えています</translation>
    </message>
    <message>
        <source>the board has more than %1 columns, past the limit of %2</source>
        <translation>盤面が%1列より多く、上限の%2を超えています</translation>
    </message>
    <message>
        <source>the header %1 is past the limit of %2</source>
        <translation>ヘッダー %1 は上限の%2を超えています</translation>
    </message>
    <message>
        <source>row %1 has %2, row 1 has %3</source>
        <translation>盤面の%1行目は%2ですが、1行目は%3マスです</translation>
    </message>
    <message>
        <source>board %1 is %2, the given size is %3</source>
        <translation>盤面%1は%2ですが、指定サイズは%3です</translation>
    </message>
    <message>
        <source>line %1 and %2 more: %3</source>
        <translation>%1行目とほか%2件：%3</translation>
    </message>
    <message>
        <source>A board needs at least one row and one column, and %1 has none.</source>
        <translation>盤面には少なくとも1行と1列が必要ですが、%1では足りません。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for %3.</source>
        <translation>%1は、%3の場合の上限%2を超えています。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for wrapped edges.</source>
        <translation>%1は、端がループする場合の上限%2を超えています。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a board with holes.</source>
        <translation>%1は、穴のある盤面の上限%2を超えています。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2.</source>
        <translation>%1は上限の%2を超えています。</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>%1行%2列</translation>
    </message>
    <message>
        <source>three colours</source>
        <translation>3色</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>%1色</translation>
    </message>
    <message>
        <source>Per-cell shapes and links name their own cells, so the edges cannot wrap.</source>
        <translation>マスごとの形とリンクは対象のマスを直接指定するため、端をループさせることはできません。</translation>
    </message>
    <message>
        <source>the board has a hole in %1, and the target has none</source>
        <translation>盤面には%1に穴がありますが、見本にはありません</translation>
    </message>
    <message>
        <source>the target has a hole in %1, and the board has none</source>
        <translation>見本には%1に穴がありますが、盤面にはありません</translation>
    </message>
    <message>
        <source>No %1 board has par %2: none needs more than %3.</source>
        <translation>パー%2の%1の盤面は存在しません。どれも%3手以内で解けます。</translation>
    </message>
    <message>
        <source>No %1 board with par %2 was found. Try a lower par or another seed.</source>
        <translation>パー%2の%1の盤面は見つかりませんでした。パーを下げるか、別のシードをお試しください。</translation>
    </message>
    <message>
        <source>With this goal and these rules, every %1 board is already solved or unsolvable.</source>
        <translation>この目標とルールでは、%1の盤面はすべて、最初から解けているか解なしのどちらかです。</translation>
    </message>
    <message>
        <source>The search for a puzzle was stopped.</source>
        <translation>パズルの探索を停止しました。</translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation>1マス</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1マス</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1行</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1行</translation>
    </message>
    <message>
        <source>1 board</source>
        <translation>盤面1個</translation>
    </message>
    <message>
        <source>%1 boards</source>
        <translation>盤面%1個</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 of different sizes</source>
        <translation>%1（サイズは不揃い）</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 または %2</translation>
    </message>
    <message>
        <source>with %1 the cells are digits, and no other symbol can be the lit one</source>
        <translation>%1ではマスを数字で表すため、ほかの記号を点灯の記号にはできません</translation>
    </message>
    <message>
        <source>the file does not give a shape for each cell</source>
        <translation>ファイルにマスごとの形が指定されていません</translation>
    </message>
    <message>
        <source>board %1: %2</source>
        <translation>盤面%1：%2</translation>
    </message>
    <message>
        <source>a cell holds %1, which needs %2</source>
        <translation>値が%1のマスがあり、それには%2が必要です</translation>
    </message>
    <message>
        <source>the board has only holes</source>
        <translation>盤面に穴しかありません</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1行目：%2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>%1行目、%2文字目：%3</translation>
    </message>
    <message>
        <source>the input is past the limit of %1 MiB</source>
        <translation>入力が上限の %1 MiB を超えています</translation>
    </message>
    <message>
        <source>reading was stopped</source>
        <translation>読み込みを停止しました</translation>
    </message>
    <message>
        <source>there is not enough memory to read this file</source>
        <translation>このファイルを読み込むにはメモリが足りません</translation>
    </message>
    <message>
        <source>this is a random seed of Flip, which only Flip can deal; copy the game ID instead</source>
        <translation>これは Flip の乱数シードで、Flip でしか盤面を作れません。代わりにゲームIDをコピーしてください</translation>
    </message>
    <message>
        <source>the last hex digit has bits past the last cell</source>
        <translation>最後の16進数字に、最後のマスを超えるビットがあります</translation>
    </message>
    <message>
        <source>found %1, expected a hex digit</source>
        <translation>16進数字が必要ですが、%1 があります</translation>
    </message>
    <message>
        <source>found %1, expected a width and a height such as 5x5</source>
        <translation>5x5 のような幅と高さが必要ですが、%1 があります</translation>
    </message>
    <message>
        <source>the presses of this Flip ID have no one shape, and need links. %1</source>
        <translation>この Flip ID は押したときの形が一定でないため、リンクが必要です。%1</translation>
    </message>
    <message>
        <source>the Flip ID&apos;s matrix has length %1, but its size needs %2 hex digits</source>
        <translation>Flip ID の行列の長さは%1ですが、このサイズには16進数で%2桁必要です</translation>
    </message>
    <message>
        <source>the Flip ID&apos;s grid has length %1, but its size needs %2 hex digits</source>
        <translation>Flip ID のグリッドの長さは%1ですが、このサイズには16進数で%2桁必要です</translation>
    </message>
    <message>
        <source>this line is no Flip ID, and was left out</source>
        <translation>この行は Flip ID ではないため、除外しました</translation>
    </message>
    <message>
        <source>found %1, expected a Flip ID of the form WxH:MATRIX,GRID</source>
        <translation>WxH:MATRIX,GRID 形式の Flip ID が必要ですが、%1 があります</translation>
    </message>
    <message>
        <source>found %1, expected KEY:LENGTH:VALUE; the save may be cut short</source>
        <translation>KEY:LENGTH:VALUE が必要ですが、%1 があります。セーブデータが途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>the value has length %1, but its line says %2; the save is damaged or cut short</source>
        <translation>値の長さは%1ですが、その行には%2とあります。セーブデータが壊れているか、途中で切れています</translation>
    </message>
    <message>
        <source>found the move %1, expected a press on the %2 board</source>
        <translation>%2の盤面上の手が必要ですが、手 %1 があります</translation>
    </message>
    <message>
        <source>move %1 is on %2, which cannot be pressed</source>
        <translation>手 %1 は、押せないマス（%2）を押しています</translation>
    </message>
    <message>
        <source>the moves on the far side of this restart were left out</source>
        <translation>このリスタートを挟んだ反対側の手は除外しました</translation>
    </message>
    <message>
        <source>the text around the saved game was left out</source>
        <translation>セーブデータの前後のテキストは除外しました</translation>
    </message>
    <message>
        <source>the save has %1 twice; a file holds one saved game</source>
        <translation>セーブデータに %1 が2回あります。1つのファイルに入るゲームは1つです</translation>
    </message>
    <message>
        <source>the save has no %1 line; it may be cut short</source>
        <translation>セーブデータに %1 の行がありません。途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>the save has version %1, expected version 1</source>
        <translation>セーブデータのバージョンは %1 ですが、バージョン1が必要です</translation>
    </message>
    <message>
        <source>this is a save of the game %1, not of Flip</source>
        <translation>これは Flip ではなく、ゲーム %1 のセーブデータです</translation>
    </message>
    <message>
        <source>the save&apos;s NSTATES is %1, but its moves make %2; it is damaged or cut short</source>
        <translation>セーブデータの NSTATES は %1 ですが、手から数えると%2です。壊れているか、途中で切れています</translation>
    </message>
    <message>
        <source>found STATEPOS %1, expected 1 to %2</source>
        <translation>STATEPOS は1～%2のはずですが、%1 になっています</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2</source>
        <translation>&quot;%1&quot; には次の値が必要です：%2</translation>
    </message>
    <message>
        <source>the key %1 is unknown</source>
        <translation>キー %1 は不明です</translation>
    </message>
    <message>
        <source>puzzle %1: %2</source>
        <translation>パズル%1：%2</translation>
    </message>
    <message>
        <source>a list with a string of digits for each row</source>
        <translation>各行を数字の文字列で表したリスト</translation>
    </message>
    <message>
        <source>%1, or a list of rows</source>
        <translation>%1、または行のリスト</translation>
    </message>
    <message>
        <source>a list of rows of the board&apos;s size, %1</source>
        <translation>盤面と同じサイズ（%1）の行のリスト</translation>
    </message>
    <message>
        <source>in the target, %1</source>
        <translation>見本：%1</translation>
    </message>
    <message>
        <source>a list of places for each of the board&apos;s places, which number %1</source>
        <translation>盤面の各位置（全%1か所）に対する位置のリスト</translation>
    </message>
    <message>
        <source>the links of place %1 (%2): %3</source>
        <translation>位置%1（%2）のリンク：%3</translation>
    </message>
    <message>
        <source>there are %1, past the limit of %2 for this size</source>
        <translation>%1個あり、このサイズの上限%2を超えています</translation>
    </message>
    <message>
        <source>a hole cannot be pressed, so its list must be empty</source>
        <translation>穴は押せないため、そのリストは空でなければなりません</translation>
    </message>
    <message>
        <source>each must be a place on the board, from 0 to %1</source>
        <translation>それぞれ盤面上の位置（0～%1）でなければなりません</translation>
    </message>
    <message>
        <source>place %1 is a hole</source>
        <translation>位置%1は穴です</translation>
    </message>
    <message>
        <source>a list for each row, with a string of nine 0s and 1s for each cell</source>
        <translation>各マスを0と1の9文字の文字列で表した、行ごとのリスト</translation>
    </message>
    <message>
        <source>the stencil in row %1, column %2 reaches past the edge</source>
        <translation>%1行%2列のステンシルが端からはみ出しています</translation>
    </message>
    <message>
        <source>&quot;links&quot; stand instead of a &quot;shape&quot;, so one of the two must go</source>
        <translation>&quot;links&quot; は &quot;shape&quot; の代わりに使うものなので、どちらかを削除してください</translation>
    </message>
    <message>
        <source>&quot;stencils&quot; need the shape &quot;per-cell&quot;</source>
        <translation>&quot;stencils&quot; には形 &quot;per-cell&quot; が必要です</translation>
    </message>
    <message>
        <source>a list of [row, column] pairs on the %1 board, counted from 0</source>
        <translation>%1の盤面上の [行, 列] の組（0始まり）のリスト</translation>
    </message>
    <message>
        <source>a number from 0 to the number of moves</source>
        <translation>0から手数までの数</translation>
    </message>
    <message>
        <source>this .fliptile file is damaged or cut short: %1</source>
        <translation>この .fliptile ファイルは壊れているか、途中で切れています：%1</translation>
    </message>
    <message>
        <source>this .fliptile file has version %1, from a newer Fliptile; this one reads up to version %2</source>
        <translation>この .fliptile ファイルは、より新しい Fliptile によるバージョン%1です。この Fliptile で読めるのはバージョン%2までです</translation>
    </message>
    <message>
        <source>a whole number from 1 up</source>
        <translation>1以上の整数</translation>
    </message>
    <message>
        <source>a list of one or more puzzles</source>
        <translation>1問以上のパズルのリスト</translation>
    </message>
    <message>
        <source>a file with a &quot;history&quot; must have exactly one puzzle</source>
        <translation>&quot;history&quot; のあるファイルでは、パズルはちょうど1問でなければなりません</translation>
    </message>
    <message>
        <source>this bracket is never closed; the file may be cut short</source>
        <translation>この括弧が閉じられていません。ファイルが途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>the text around the JSON was left out</source>
        <translation>JSON の前後のテキストは除外しました</translation>
    </message>
    <message>
        <source>a picture: rows of 0s and 1s, with at least one 1, and with odd sides up to %1</source>
        <translation>図（0と1の行からなり、1を少なくとも1つ含み、縦横が%1以下の奇数のもの）</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1～%2の数</translation>
    </message>
    <message>
        <source>Contest text</source>
        <translation>コンテスト形式</translation>
    </message>
    <message>
        <source>Bare grid</source>
        <translation>グリッドのみ</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV表</translation>
    </message>
    <message>
        <source>Nested arrays</source>
        <translation>入れ子の配列</translation>
    </message>
    <message>
        <source>Flip game ID</source>
        <translation>Flip のゲームID</translation>
    </message>
    <message>
        <source>Fliptile file</source>
        <translation>Fliptile ファイル</translation>
    </message>
    <message>
        <source>this is a picture; boards are read from text, such as rows of 1 and 0</source>
        <translation>これは画像です。盤面は、1と0の行などのテキストから読み込みます</translation>
    </message>
    <message>
        <source>this is a workbook, an office document or a ZIP archive; save the board as CSV or plain text, or copy its cells and paste them</source>
        <translation>これはブック、オフィス文書、または ZIP アーカイブです。盤面を CSV かプレーンテキストで保存するか、セルをコピーして貼り付けてください</translation>
    </message>
    <message>
        <source>this is a PDF document; copy the board from it as text</source>
        <translation>これはPDF文書です。盤面をテキストとしてコピーしてください</translation>
    </message>
    <message>
        <source>this is a web page or formatted text; save the board as plain text</source>
        <translation>これはウェブページか書式付きテキストです。盤面をプレーンテキストで保存してください</translation>
    </message>
    <message>
        <source>this is a compressed file; unpack it first</source>
        <translation>これは圧縮ファイルです。先に展開してください</translation>
    </message>
    <message>
        <source>the text is UTF-16 or UTF-32, but it is damaged or cut short</source>
        <translation>テキストは UTF-16 か UTF-32 ですが、壊れているか、途中で切れています</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>これはファイルではなくフォルダーです</translation>
    </message>
    <message>
        <source>The folder %1 does not exist</source>
        <translation>フォルダー %1 は存在しません</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>it is not a Fliptile pack and nothing else, so some of it would be lost</source>
        <translation>Fliptile のパックだけのファイルではないため、内容の一部が失われてしまいます</translation>
    </message>
    <message>
        <source>it holds a game, whose moves would be lost</source>
        <translation>ゲームが入っており、その手が失われてしまいます</translation>
    </message>
    <message>
        <source>it gives a key twice, and one of the two would be lost</source>
        <translation>同じキーが2回あり、片方が失われてしまいます</translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: it is not one cell</source>
        <translation>%1 は1マス分ではないため、点灯の記号にできません</translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: the cells are %2</source>
        <translation>%1 は点灯の記号にできません。マスは %2 です</translation>
    </message>
    <message>
        <source>the game&apos;s moves were made under other rules, so only its current position was kept</source>
        <translation>ゲームの手は別のルールによるものなので、現在の局面だけを残しました</translation>
    </message>
    <message>
        <source>%1 is lit</source>
        <translation>%1 が点灯</translation>
    </message>
    <message>
        <source>%1 is unlit</source>
        <translation>%1 が消灯</translation>
    </message>
    <message>
        <source>%1, where %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>_ is a hole</source>
        <translation>_ は穴</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>the answer to board %1 is missing, of %2 in all</source>
        <translation>盤面%1の解答がありません（全部で%2）</translation>
    </message>
    <message>
        <source>this line is no plan, and %1</source>
        <translation>この行は解ではなく、%1</translation>
    </message>
    <message>
        <source>the plan is %1, but board %2 is %3</source>
        <translation>解は%1ですが、盤面%2は%3です</translation>
    </message>
    <message>
        <source>row %1 of the plan has %2, but board %3 is %4</source>
        <translation>解の%1行目は%2ですが、盤面%3は%4です</translation>
    </message>
    <message>
        <source>the plan has a hole in %1, and board %2 has none</source>
        <translation>解には%1に穴がありますが、盤面%2にはありません</translation>
    </message>
    <message>
        <source>this is an extra answer, after those for %1</source>
        <translation>これは、%1分の解答の後にある余分な解答です</translation>
    </message>
    <message>
        <source>the plan ends after %1, but board %2 is %3</source>
        <translation>解は%1で終わっていますが、盤面%2は%3です</translation>
    </message>
    <message>
        <source>found the row %1, expected %2; a file has one pair of symbols</source>
        <translation>%2 が必要ですが、行 %1 があります。1つのファイルで使える記号は1組です</translation>
    </message>
    <message>
        <source>the brackets in %1 do not make an array of rows</source>
        <translation>%1 の括弧は、行の配列になっていません</translation>
    </message>
    <message>
        <source>the board ends after %1, the header says %2</source>
        <translation>盤面は%1で終わっていますが、ヘッダーでは%2です</translation>
    </message>
    <message>
        <source>this board is not of the size in its title</source>
        <translation>この盤面は、タイトルにあるサイズと違います</translation>
    </message>
    <message>
        <source>the rows are not aligned; a space is no cell, so write unlit cells as dots</source>
        <translation>行がそろっていません。空白はマスにならないので、消灯マスはドットで書いてください</translation>
    </message>
    <message>
        <source>this line says %1, but the file has %2</source>
        <translation>この行には%1とありますが、ファイルにあるのは%2個です</translation>
    </message>
    <message>
        <source>%1 is neither the side nor the number of the boards: what follows is %2 of %3</source>
        <translation>%1 は辺の長さでも盤面の個数でもありません。後に続くのは%3の行が%2です</translation>
    </message>
    <message>
        <source>%1 is neither the side nor the number of the boards: what follows is %2</source>
        <translation>%1 は辺の長さでも盤面の個数でもありません。後に続くのは%2です</translation>
    </message>
    <message>
        <source>%1; if these pairs are the places of lit cells, write the board out as rows instead</source>
        <translation>%1。これらの組が点灯マスの位置なら、代わりに盤面を行の形で書いてください</translation>
    </message>
    <message>
        <source>no cells follow the header %1</source>
        <translation>ヘッダー %1 の後にマスがありません</translation>
    </message>
    <message>
        <source>this row is one too many: the header says %1</source>
        <translation>盤面の行が1つ多すぎます。ヘッダーでは%1です</translation>
    </message>
    <message>
        <source>this line is one too many: the header says %1</source>
        <translation>この行は余分です。ヘッダーでは%1です</translation>
    </message>
    <message>
        <source>the rows under %1 have no header; if they are an answer, head them &quot;Output&quot;</source>
        <translation>%1 の下の行にヘッダーがありません。解答なら &quot;Output&quot; という見出しを付けてください</translation>
    </message>
    <message>
        <source>found %1, expected a header with the rows and columns of a board</source>
        <translation>盤面の行数と列数を示すヘッダーが必要ですが、%1 があります</translation>
    </message>
    <message>
        <source>found %1, expected the side of a board</source>
        <translation>盤面の辺の長さが必要ですが、%1 があります</translation>
    </message>
    <message>
        <source>the header %1 leaves no room for a cell</source>
        <translation>ヘッダー %1 では、マスが1つも入りません</translation>
    </message>
    <message>
        <source>this line ends the boards, so the data after it was left out</source>
        <translation>この行で盤面が終わるため、以降のデータは除外しました</translation>
    </message>
    <message>
        <source>the line has %1 after its header, but %2 takes %3</source>
        <translation>この行はヘッダーの後に%1ありますが、%2には%3マス必要です</translation>
    </message>
    <message>
        <source>the cells are in groups that are not the rows of %1; a header gives rows first</source>
        <translation>マスのまとまりが%1の行と合いません。ヘッダーは行数が先です</translation>
    </message>
    <message>
        <source>the board is %1, but %2 was expected</source>
        <translation>盤面は%2のはずですが、%1です</translation>
    </message>
    <message>
        <source>the board ends after %1, the given size says %2</source>
        <translation>盤面は%1で終わっていますが、指定サイズでは%2です</translation>
    </message>
    <message>
        <source>the line has %1, but those above it have one each</source>
        <translation>この行は%1ですが、上の行はそれぞれ1マスです</translation>
    </message>
    <message>
        <source>row %1 has %2, the given size says %3</source>
        <translation>盤面の%1行目は%2ですが、指定サイズでは%3です</translation>
    </message>
    <message>
        <source>row %1 has %2, the header says %3</source>
        <translation>盤面の%1行目は%2ですが、ヘッダーでは%3です</translation>
    </message>
    <message>
        <source>%1 cannot be the symbol of a hole: it is not one cell</source>
        <translation>%1 は1マス分ではないため、穴の記号にできません</translation>
    </message>
    <message>
        <source>%1 cannot stand for both a lit cell and a hole</source>
        <translation>%1 で点灯マスと穴の両方を表すことはできません</translation>
    </message>
    <message>
        <source>a file cannot have both _ and ^ beside a hole&apos;s symbol</source>
        <translation>穴の記号に加えて _ と ^ の両方を1つのファイルで使うことはできません</translation>
    </message>
    <message>
        <source>the text %1 was left out</source>
        <translation>テキスト %1 は除外しました</translation>
    </message>
    <message>
        <source>a digit below %1</source>
        <translation>%1未満の数字</translation>
    </message>
    <message>
        <source>found %1, expected %2</source>
        <translation>%2 が必要ですが、%1 があります</translation>
    </message>
    <message>
        <source>found an empty cell, expected %1</source>
        <translation>%1 が必要ですが、空のマスがあります</translation>
    </message>
    <message>
        <source>this array mixes rows with whole boards</source>
        <translation>この配列には、行と盤面全体が混在しています</translation>
    </message>
    <message>
        <source>found %1, expected a row in quotation marks</source>
        <translation>引用符で囲んだ行が必要ですが、%1 があります</translation>
    </message>
    <message>
        <source>brackets are nested past the limit of %1 levels</source>
        <translation>括弧の入れ子が上限の%1段を超えています</translation>
    </message>
    <message>
        <source>found %1, expected the closing bracket %2</source>
        <translation>閉じ括弧 %2 が必要ですが、%1 があります</translation>
    </message>
    <message>
        <source>this table has merged cells; a board needs a cell for each place</source>
        <translation>この表には結合セルがあります。盤面には位置ごとに1つのセルが必要です</translation>
    </message>
    <message>
        <source>this LaTeX matrix is never ended; the file may be cut short</source>
        <translation>この LaTeX の行列には終わりがありません。ファイルが途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>what stands under an output heading was left out</source>
        <translation>出力の見出しの下の内容は除外しました</translation>
    </message>
    <message>
        <source>found an empty row, expected cells</source>
        <translation>マスが必要ですが、空の行があります</translation>
    </message>
    <message>
        <source>found %1 outside the brackets of the array</source>
        <translation>配列の括弧の外に %1 があります</translation>
    </message>
    <message>
        <source>This form cannot hold holes.</source>
        <translation>この形式では穴を保存できません。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a Flip ID.</source>
        <translation>%1は、Flip ID の上限%2を超えています。</translation>
    </message>
    <message>
        <source>The matrix of a Flip ID cannot hold what these presses do.</source>
        <translation>Flip ID の行列では、これらの手の働きを表せません。</translation>
    </message>
    <message>
        <source>On this %1 board, a Flip ID cannot tell these rules from simpler ones.</source>
        <translation>この%1の盤面では、Flip ID はこのルールをより単純なルールと区別できません。</translation>
    </message>
    <message>
        <source>This form cannot hold a goal other than turning every cell off.</source>
        <translation>この形式では、全消灯以外の目標を保存できません。</translation>
    </message>
    <message>
        <source>This form cannot hold %1.</source>
        <translation>この形式では%1の盤面を保存できません。</translation>
    </message>
    <message>
        <source>This form holds only the classic rules.</source>
        <translation>この形式で保存できるのはクラシックルールだけです。</translation>
    </message>
    <message>
        <source>There is no board to write.</source>
        <translation>書き出す盤面がありません。</translation>
    </message>
    <message>
        <source>In this form, these boards and their holes would not read back as they are.</source>
        <translation>この形式では、これらの盤面と穴を元どおりに読み込めなくなります。</translation>
    </message>
    <message>
        <source>Without their sizes, these boards would not read back as they are.</source>
        <translation>サイズがないと、これらの盤面を元どおりに読み込めなくなります。</translation>
    </message>
    <message>
        <source>In this form the boards would pass the limit of %1 MiB, and not read back.</source>
        <translation>この形式では盤面が上限の %1 MiB を超え、読み込めなくなります。</translation>
    </message>
    <message>
        <source>No way of pressing meets the clue in %1.</source>
        <translation>どう押しても、%1の手がかりは満たせません。</translation>
    </message>
    <message>
        <source>No way of pressing meets these %1 clues at once: %2.</source>
        <translation>どう押しても、次の%1個の手がかりを同時には満たせません：%2。</translation>
    </message>
    <message>
        <source>It has no plan.</source>
        <translation>解がありません。</translation>
    </message>
    <message>
        <source>It has more than one plan, so the clues alone do not say what to press.</source>
        <translation>解が複数あるため、手がかりだけでは押すマスが決まりません。</translation>
    </message>
    <message>
        <source>It has exactly one plan, but steps of up to three clues do not find it.</source>
        <translation>解はちょうど1つですが、手がかり3つまでのステップでは見つかりません。</translation>
    </message>
    <message>
        <source>It has exactly one plan, and is easy: one clue at a time finds it.</source>
        <translation>解はちょうど1つで、難易度は「かんたん」です。手がかりを1つずつ見れば解けます。</translation>
    </message>
    <message>
        <source>It has exactly one plan, and is medium: some steps take two clues.</source>
        <translation>解はちょうど1つで、難易度は「ふつう」です。手がかりを2つ使うステップがあります。</translation>
    </message>
    <message>
        <source>It has exactly one plan, and is hard: some steps take three clues.</source>
        <translation>解はちょうど1つで、難易度は「むずかしい」です。手がかりを3つ使うステップがあります。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a board with numbers.</source>
        <translation>%1は、数字のある盤面の上限%2を超えています。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a board with switches or locks.</source>
        <translation>%1は、スイッチやロックのある盤面の上限%2を超えています。</translation>
    </message>
    <message>
        <source>Numbers need two colours and the goal of turning every light off.</source>
        <translation>数字を使うには、2色で、目標がライトを全部消すことである必要があります。</translation>
    </message>
    <message>
        <source>Logic puzzles are made with %1 to %2 rows and columns, not as %3.</source>
        <translation>ロジックパズルは行数・列数とも%1～%2で作られます。%3では作れません。</translation>
    </message>
    <message>
        <source>No %1 logic puzzle of this difficulty was found. Try another size, shape or difficulty.</source>
        <translation>この難易度の%1のロジックパズルは見つかりませんでした。サイズ、形、難易度のいずれかを変えてみてください。</translation>
    </message>
    <message>
        <source>the numbers say which cells are lit, so no other symbol can be the lit one</source>
        <translation>どのマスが点灯かは数字で決まるため、ほかの記号を点灯にはできません</translation>
    </message>
    <message>
        <source>this copy of a board of Flip is damaged or cut short; copy its game ID instead</source>
        <translation>この Flip の盤面のコピーは壊れているか、途中で切れています。代わりにゲームIDをコピーしてください</translation>
    </message>
    <message>
        <source>the text around the board was left out</source>
        <translation>盤面の前後のテキストは除外しました</translation>
    </message>
    <message>
        <source>row %1 holds %2, expected %3</source>
        <translation>%1行目には %3 が必要ですが、%2 があります</translation>
    </message>
    <message>
        <source>the board has a switch in %1, and the target has none</source>
        <translation>盤面には%1にスイッチがありますが、見本にはありません</translation>
    </message>
    <message>
        <source>the target has a switch in %1, and the board has none</source>
        <translation>見本には%1にスイッチがありますが、盤面にはありません</translation>
    </message>
    <message>
        <source>in &quot;locked&quot;, %1</source>
        <translation>&quot;locked&quot;：%1</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 または 1</translation>
    </message>
    <message>
        <source>in &quot;counts&quot;, %1</source>
        <translation>&quot;counts&quot;：%1</translation>
    </message>
    <message>
        <source>a digit or &quot;.&quot;</source>
        <translation>数字1桁または &quot;.&quot;</translation>
    </message>
    <message>
        <source>the number %1 in %2 stands on a hole</source>
        <translation>%2の数字%1が穴の上にあります</translation>
    </message>
    <message>
        <source>the number %1 in %2 stands on a switch, which has no light</source>
        <translation>%2の数字%1が、ライトのないスイッチの上にあります</translation>
    </message>
    <message>
        <source>the number %1 in %2 is odd, so its light must be lit</source>
        <translation>%2の数字%1は奇数なので、そのライトは点灯している必要があります</translation>
    </message>
    <message>
        <source>the number %1 in %2 is even, so its light must be unlit</source>
        <translation>%2の数字%1は偶数なので、そのライトは消灯している必要があります</translation>
    </message>
    <message>
        <source>the encoding %1 is unknown; the usual names are such as windows-1252, GBK and Shift_JIS</source>
        <translation>文字コード %1 は不明です。よく使われる名前は windows-1252、GBK、Shift_JIS などです</translation>
    </message>
    <message>
        <source>this is not a text file, unless it is UTF-16</source>
        <translation>UTF-16 でなければ、これはテキストファイルではありません</translation>
    </message>
    <message>
        <source>some of the cells could not be decoded</source>
        <translation>一部のマスをデコードできませんでした</translation>
    </message>
    <message>
        <source>%1 may be a part of the board, but is not all cells; mend it, or delete it</source>
        <translation>%1 は盤面の一部かもしれませんが、マス以外のものを含んでいます。修正するか、削除してください</translation>
    </message>
    <message>
        <source>these underscores may be holes; if they are a ruler, delete them</source>
        <translation>このアンダースコアは穴かもしれません。区切り線なら削除してください</translation>
    </message>
    <message>
        <source>this line may have more than one row or board; give each a line of its own</source>
        <translation>この行には、盤面の行または盤面が複数あるかもしれません。1つずつ改行してください</translation>
    </message>
    <message>
        <source>the rows start in different columns, so the spaces may be holes</source>
        <translation>行の開始位置がそろっていないため、空白は穴かもしれません</translation>
    </message>
    <message>
        <source>these dashes may be a row; if they are a ruler, delete them</source>
        <translation>このダッシュは盤面の行かもしれません。区切り線なら削除してください</translation>
    </message>
    <message>
        <source>this board is not of the size that the text states</source>
        <translation>この盤面は、テキストに書かれたサイズではありません</translation>
    </message>
    <message>
        <source>the line above may be a damaged row, and no title</source>
        <translation>上の行はタイトルではなく、壊れた盤面の行かもしれません</translation>
    </message>
    <message>
        <source>this is not like the other boards; give it a title if it is one, or else delete it</source>
        <translation>これはほかの盤面と様子が違います。盤面ならタイトルを付け、そうでなければ削除してください</translation>
    </message>
    <message>
        <source>the commas may be decimal commas; if they part cells, write a row on each line</source>
        <translation>カンマは小数点かもしれません。マスの区切りなら、盤面の行ごとに改行してください</translation>
    </message>
    <message>
        <source>the underscores may be holes; if they part rows, write / for them</source>
        <translation>アンダースコアは穴かもしれません。行の区切りなら、代わりに / を書いてください</translation>
    </message>
    <message>
        <source>these may be boards side by side</source>
        <translation>これは横に並んだ複数の盤面かもしれません</translation>
    </message>
    <message>
        <source>a column of cells may be missing in the gap</source>
        <translation>すき間のところで、マスが1列抜けているかもしれません</translation>
    </message>
    <message>
        <source>a row here may be a whole board</source>
        <translation>ここでは、1行が盤面1個分かもしれません</translation>
    </message>
    <message>
        <source>a goal must follow a start of the same size</source>
        <translation>目標は、同じサイズの開始盤面の後に置く必要があります</translation>
    </message>
    <message>
        <source>the second of these two boards may be the goal or the solution of the first; head it &quot;Goal:&quot; or &quot;Solution:&quot;, or number the boards</source>
        <translation>この2個の盤面のうち2個目は、1個目の目標か解かもしれません。&quot;Goal:&quot; か &quot;Solution:&quot; の見出しを付けるか、盤面に番号を振ってください</translation>
    </message>
    <message>
        <source>this line may be a row, or a header with its cells</source>
        <translation>この行は盤面の行かもしれませんし、ヘッダーとそのマスかもしれません</translation>
    </message>
    <message>
        <source>the header says %1, but the board is %2: rows come first, then columns</source>
        <translation>ヘッダーでは%1ですが、盤面は%2です。行数が先、列数が後です</translation>
    </message>
    <message>
        <source>no board was found; expected rows of cells, such as 1 0 1, and not under an output heading</source>
        <translation>盤面が見つかりません。1 0 1 のようなマスの行が、出力の見出しの下以外の場所に必要です</translation>
    </message>
    <message>
        <source>this may be a board, or more of the output above it; head it &quot;Input&quot; or &quot;Output&quot;</source>
        <translation>これは盤面かもしれませんし、上の出力の続きかもしれません。&quot;Input&quot; か &quot;Output&quot; の見出しを付けてください</translation>
    </message>
    <message>
        <source>the empty cells may be part of the board, or only lie round it</source>
        <translation>空のマスは盤面の一部かもしれませんし、周りの余白かもしれません</translation>
    </message>
    <message>
        <source>%1 may say which symbol is the lit one</source>
        <translation>%1 は、どの記号が点灯かを示しているかもしれません</translation>
    </message>
    <message>
        <source>%1 may state a rule, and rules are not read from such text; if it states none, delete it</source>
        <translation>%1 はルールの説明かもしれませんが、このようなテキストからルールは読み込みません。ルールでなければ削除してください</translation>
    </message>
    <message>
        <source>%1 may say that the board is not whole; if it is, delete that</source>
        <translation>%1 は盤面が途中までだという意味かもしれません。完全なら、その文を削除してください</translation>
    </message>
    <message>
        <source>This form cannot hold switches, locked cells or numbers.</source>
        <translation>この形式では、スイッチ、ロックされたマス、数字を保存できません。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 places for links.</source>
        <translation>%1は、リンクを使う場合の上限（%2か所）を超えています。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 places for a board with &quot;places&quot;</source>
        <translation>%1は、&quot;places&quot; のある盤面の上限（%2か所）を超えています</translation>
    </message>
    <message>
        <source>one list with [x, y] or null for each of the board&apos;s places, which number %1</source>
        <translation>盤面の各位置（全%1か所）に対して [x, y] か null を並べた1つのリスト</translation>
    </message>
    <message>
        <source>the centre of place %1 (%2): %3</source>
        <translation>位置%1（%2）の中心：%3</translation>
    </message>
    <message>
        <source>a hole is not drawn, so it must be null</source>
        <translation>穴は描かれないため、null でなければなりません</translation>
    </message>
    <message>
        <source>it must be [x, y], two numbers from -%1 to %1</source>
        <translation>[x, y] の形で、-%1～%1の2つの数でなければなりません</translation>
    </message>
    <message>
        <source>place %1 is there already, and one would hide the other</source>
        <translation>そこにはすでに位置%1があり、一方がもう一方を隠してしまいます</translation>
    </message>
    <message>
        <source>%1 may say that the cells are in another order; write the rows from the top, and delete that</source>
        <translation>%1 はマスの並び順が違うという意味かもしれません。行を上から順に書き、その文を削除してください</translation>
    </message>
    <message>
        <source>This form cannot hold the places where the cells are drawn.</source>
        <translation>この形式では、マスを描く位置を保存できません。</translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: this list does not use it</source>
        <translation>%1 はこのリストで使われていないため、点灯の記号にできません</translation>
    </message>
    <message>
        <source>%1 is not a pair of whole numbers</source>
        <translation>%1 は整数の組ではありません</translation>
    </message>
    <message>
        <source>this pair is past the %1 that the graph has; before another graph, leave a blank line</source>
        <translation>この組はグラフの組の数（%1）を超えています。別のグラフの前には空行を入れてください</translation>
    </message>
    <message>
        <source>a graph has from 1 to %1 lights</source>
        <translation>グラフのライトは1～%1個です</translation>
    </message>
    <message>
        <source>the pairs end after %1, and this line says %2</source>
        <translation>組は%1個で終わっていますが、この行には%2とあります</translation>
    </message>
    <message>
        <source>there is no light %1: they count from 1 to %2</source>
        <translation>ライト%1はありません。番号は1～%2です</translation>
    </message>
    <message>
        <source>no graph was found, which would start with its numbers of lights and of pairs</source>
        <translation>グラフが見つかりません。グラフはライトの数と組の数で始まります</translation>
    </message>
    <message>
        <source>%1 is no part of the list, and may change it; mend it or delete it</source>
        <translation>%1 はリストの一部ではなく、内容を変えるおそれがあります。直すか削除してください</translation>
    </message>
    <message>
        <source>this line counts %1 in the list, which has %2</source>
        <translation>この行には%1件とありますが、リストは%2件です</translation>
    </message>
    <message>
        <source>this %1 is not closed</source>
        <translation>この %1 が閉じられていません</translation>
    </message>
    <message>
        <source>%1 is not the number of a light</source>
        <translation>%1 はライトの番号ではありません</translation>
    </message>
    <message>
        <source>there is no light %1: they count from 0 to %2</source>
        <translation>ライト%1はありません。番号は0～%2です</translation>
    </message>
    <message>
        <source>this switch names light %1 twice</source>
        <translation>このスイッチにはライト%1が2回あります</translation>
    </message>
    <message>
        <source>a machine&apos;s lights are written as in [#..#] or [1001]</source>
        <translation>マシンのライトは [#..#] や [1001] のように書きます</translation>
    </message>
    <message>
        <source>a machine is past the limit of %1 lights and %1 switches</source>
        <translation>マシンが上限（ライト%1個、スイッチ%1個）を超えています</translation>
    </message>
    <message>
        <source>this machine has no switches, which would follow its lights as in [#.] (0) (0,1)</source>
        <translation>このマシンにはスイッチがありません。[#.] (0) (0,1) のようにライトの後に書きます</translation>
    </message>
    <message>
        <source>the number after each row may be a switch or a remark; for a board, delete the numbers, and for machines, add {} to one</source>
        <translation>各行の後の数はスイッチとも注記とも読めます。盤面なら数を削除し、マシンならどれかに {} を付けてください</translation>
    </message>
    <message>
        <source>each line may be a board, or a row of several; put / between the rows of a board, or a wide gap between boards</source>
        <translation>各行は1つの盤面とも、複数の盤面の1行とも読めます。盤面の行の間には / を、盤面の間には広い空白を入れてください</translation>
    </message>
</context>
<context>
    <name>Geometry</name>
    <message>
        <source>row %1, column %2</source>
        <translation>%1行%2列</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <comment>short for row and column</comment>
        <translation>%1行%2列</translation>
    </message>
    <message>
        <source>row %1, gap %2</source>
        <translation>%1行目のすき間%2</translation>
    </message>
    <message>
        <source>row %1, hexagon %2</source>
        <translation>%1行目の六角マス%2</translation>
    </message>
    <message>
        <source>r%1h%2</source>
        <comment>short for row and hexagon</comment>
        <translation>%1行%2番</translation>
    </message>
    <message>
        <source>gap %1</source>
        <translation>すき間%1</translation>
    </message>
    <message>
        <source>switch %1</source>
        <translation>スイッチ%1</translation>
    </message>
    <message>
        <source>light %1</source>
        <translation>ライト%1</translation>
    </message>
</context>
<context>
    <name>HelpQuestion</name>
    <message>
        <source>Seeing the plan of “%1” counts as help: a win then earns only one star.</source>
        <translation>「%1」の解を見るとヒントありの扱いになり、クリアしても星は1つだけになります。</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>This shows the plan.</source>
        <translation>この操作で解が表示されます。</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Once you have seen the plan of “%1”, you can no longer go on to par without help.</source>
        <translation>「%1」の解を見ると、ヒントなしで続けてパーを目指すことはできなくなります。</translation>
    </message>
</context>
<context>
    <name>HintBindings</name>
    <message>
        <source>&amp;Hint: where to look, then why, then the move</source>
        <translation>ヒント：注目する場所、理由、手の順に(&amp;H)</translation>
    </message>
    <message>
        <source>Make the &amp;next move for me</source>
        <translation>次の手を代わりに進める(&amp;N)</translation>
    </message>
</context>
<context>
    <name>KeyCard</name>
    <message>
        <source>Pressed. A second press takes it back.</source>
        <translation>押したマス。もう一度押すと取り消せます。</translation>
    </message>
    <message>
        <source>Ruled out, by a right click, a drag or X.</source>
        <translation>除外したマス。右クリック、ドラッグ、X で付けます。</translation>
    </message>
    <message>
        <source>Used up. A middle click on it rules out all that reaches it.</source>
        <translation>使い切り。中クリックすると、ここに届くマスをすべて除外します。</translation>
    </message>
    <message>
        <source>This clue can no longer be met.</source>
        <translation>この手がかりはもう満たせません。</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message>
        <source>This cell is pressed. To rule it out, first take the press back.</source>
        <translation>このマスは押してあります。除外するには、先に押した手を取り消してください。</translation>
    </message>
    <message>
        <source>A locked cell is ruled out already.</source>
        <translation>ロックされたマスは、最初から除外されています。</translation>
    </message>
    <message>
        <source>Only a number at 0 rules out the cells that reach it.</source>
        <translation>届くマスをまとめて除外できるのは、0になった数字だけです。</translation>
    </message>
</context>
<context>
    <name>MethodWords</name>
    <message>
        <source>Aim for this in every cell: %1.</source>
        <translation>全マスで目指す状態：%1。</translation>
    </message>
    <message>
        <source>Chase the lights in the order that “Show it on the board” gives. For each light, press the cell that is pointed out until the light matches the goal.</source>
        <translation>「盤面に表示」が示す順に追い込みます。ライトごとに、目標と同じになるまで、示されたマスを押します。</translation>
    </message>
    <message>
        <source>Chase down: press below each lit cell.</source>
        <translation>下へ追い込みます。各点灯マスの真下を押します。</translation>
    </message>
    <message>
        <source>Chase down: press below each cell until it matches the goal.</source>
        <translation>下へ追い込みます。各マスが目標と同じになるまで、その真下を押します。</translation>
    </message>
    <message>
        <source>Chase sideways: press to the right of each lit cell.</source>
        <translation>横へ追い込みます。各点灯マスの右隣を押します。</translation>
    </message>
    <message>
        <source>Chase sideways: press to the right of each cell until it matches the goal.</source>
        <translation>横へ追い込みます。各マスが目標と同じになるまで、その右隣を押します。</translation>
    </message>
    <message>
        <source>Go row by row.</source>
        <translation>1行ずつ進めます。</translation>
    </message>
    <message>
        <source>Go column by column.</source>
        <translation>1列ずつ進めます。</translation>
    </message>
    <message>
        <source>Leave the top and bottom rows as they are.</source>
        <translation>最上段と最下段は、そろえずにそのままにします。</translation>
    </message>
    <message>
        <source>Leave the first and last columns as they are.</source>
        <translation>最初と最後の列は、そろえずにそのままにします。</translation>
    </message>
    <message>
        <source>Never press a starting cell in the chase.</source>
        <translation>追い込みの間は、開始マスを押してはいけません。</translation>
    </message>
    <message>
        <source>That solves any board that can be solved.</source>
        <translation>解ける盤面なら、これで必ず解けます。</translation>
    </message>
    <message>
        <source>That solves any board that can be solved, whichever starting cells you press first.</source>
        <translation>解ける盤面なら、先にどの開始マスを押しても、これで必ず解けます。</translation>
    </message>
    <message>
        <source>For each leftover, press its blue starting cells:</source>
        <translation>取り残しごとに、対応する青い開始マスを押します：</translation>
    </message>
    <message>
        <source>For each leftover in the bottom row, press its top cells:</source>
        <translation>最下段の取り残しごとに、対応する最上段のマスを押します：</translation>
    </message>
    <message>
        <source>For each leftover in the last column, press its cells in the first:</source>
        <translation>最後の列の取り残しごとに、対応する最初の列のマスを押します：</translation>
    </message>
    <message>
        <source>Repeat that until it makes up the steps that the leftover lacks. Each time makes one step, unless the line says more.</source>
        <translation>取り残しに足りない段階の分だけ進むまで、これを繰り返します。項目に指定がなければ、1回で1段階進みます。</translation>
    </message>
    <message>
        <source>Press them once for each step that the leftover lacks.</source>
        <translation>取り残しに足りない1段階につき1回ずつ押します。</translation>
    </message>
    <message>
        <source>Ignore any other leftovers.</source>
        <translation>ほかの取り残しは無視します。</translation>
    </message>
    <message>
        <source>A cell that comes up twice cancels.</source>
        <translation>2回出てくるマスは打ち消されます。</translation>
    </message>
    <message>
        <source>Take the lines in their order, and chase again after each.</source>
        <translation>項目を順番どおりに使い、1つ終えるたびに追い込み直します。</translation>
    </message>
    <message>
        <source>Then chase again.</source>
        <translation>そして、もう一度追い込みます。</translation>
    </message>
    <message>
        <source>For a leftover at %1, press: %2.</source>
        <translation>%1の取り残しには、次のマスを押します：%2。</translation>
    </message>
    <message>
        <source>For a leftover in column %1, press these top cells: %2.</source>
        <translation>%1列目の取り残しには、最上段の次のマスを押します：%2。</translation>
    </message>
    <message>
        <source>For a leftover in row %1, press the first cell of these rows: %2.</source>
        <translation>%1行目の取り残しには、次の行の最初のマスを押します：%2。</translation>
    </message>
    <message>
        <source>That makes %1 steps.</source>
        <translation>これで%1段階進みます。</translation>
    </message>
    <message>
        <source>makes %1 steps</source>
        <translation>%1段階進む</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1（%2回）</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Chase: press diagonally below and right of each lit cell.</source>
        <translation>追い込みます。各点灯マスの右下を押します。</translation>
    </message>
    <message>
        <source>Chase: press diagonally below and right of each cell until it matches the goal.</source>
        <translation>追い込みます。各マスが目標と同じになるまで、その右下を押します。</translation>
    </message>
</context>
<context>
    <name>PackWriter</name>
    <message>
        <source>Fliptile pack</source>
        <translation>Fliptile パック</translation>
    </message>
    <message>
        <source>Save the pack</source>
        <translation>パックを保存</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened, so it is left as it is. Your pack is kept here: Save as can replace that file, or make another.</source>
        <translation>%1 は開いた後にディスク上で変更されたため、そのままにしてあります。パックはここに保持されています。「名前を付けて保存」で、そのファイルを置き換えるか別のファイルを作れます。</translation>
    </message>
    <message>
        <source>%1 is left as it is: %2. Save as can make another file.</source>
        <translation>%1 はそのままにしてあります：%2。「名前を付けて保存」で別のファイルを作れます。</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>%1 に書き込めませんでした：%2</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>パックに追加</translation>
    </message>
    <message>
        <source>My puzzles</source>
        <translation>マイパズル</translation>
    </message>
    <message>
        <source>Could not add to %1: %2</source>
        <translation>%1 に追加できませんでした：%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n puzzle(s)</source>
        <translation>
            <numerusform>%1 のパズルは%n問になりました</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PictureFile</name>
    <message>
        <source>This is not a picture.</source>
        <translation>これは画像ではありません。</translation>
    </message>
    <message>
        <source>%1 pictures cannot be read on this computer. Save it as PNG or JPEG.</source>
        <translation>このコンピューターでは %1 画像を読み込めません。PNG か JPEG で保存してください。</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>画像が壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>The picture needs too much memory. Crop it or scale it down.</source>
        <translation>画像に必要なメモリが多すぎます。切り抜くか縮小してください。</translation>
    </message>
    <message>
        <source>The picture is empty.</source>
        <translation>画像が空です。</translation>
    </message>
    <message>
        <source>The picture is too large: %1 × %2 pixels, and the limit is %3 megapixels. Crop it or scale it down.</source>
        <translation>画像が大きすぎます。%1 × %2ピクセルありますが、上限は%3メガピクセルです。切り抜くか縮小してください。</translation>
    </message>
</context>
<context>
    <name>PictureWords</name>
    <message>
        <source>Check each cell with a question mark, and click it if it is wrong. Then confirm them.</source>
        <translation>「？」の付いたマスをそれぞれ確認し、違っていればクリックしてください。その後、マスを確定します。</translation>
    </message>
    <message>
        <source>Check every cell against its small mark, and click those that are wrong. Then confirm them.</source>
        <translation>すべてのマスを小さな印と見比べ、違うものをクリックしてください。その後、マスを確定します。</translation>
    </message>
    <message>
        <source>Click each light, and again for its state, as the game numbers them. Then say how many states there are.</source>
        <translation>各ライトをクリックし、ゲームでの状態の番号になるまでさらにクリックしてください。その後、状態の数を指定します。</translation>
    </message>
    <message>
        <source>If the small marks match the cells, choose the colour that they must all become.</source>
        <translation>小さな印がマスと合っていたら、全マスをどの色にそろえるか選んでください。</translation>
    </message>
    <message>
        <source>Choose the state that all the lights must reach.</source>
        <translation>すべてのライトをどの状態にそろえるか選んでください。</translation>
    </message>
    <message>
        <source>Click the colours in the order in which a press goes through them, or learn the rule.</source>
        <translation>押したときに変わる順に色をクリックするか、ルールを学習してください。</translation>
    </message>
    <message>
        <source>The game has changed in a way that the rule does not explain. Keep the rule if it still holds, or learn it.</source>
        <translation>ルールでは説明できない変化がゲームにありました。今も正しければルールを維持し、そうでなければ学習してください。</translation>
    </message>
    <message>
        <source>Say what a press changes, or learn the rule.</source>
        <translation>押すと何が変わるかを指定するか、ルールを学習してください。</translation>
    </message>
    <message>
        <source>Click each light in the picture, and again for its state. Or place a grid.</source>
        <translation>各ライトをクリックし、再クリックで状態を選びます。グリッドも置けます。</translation>
    </message>
    <message>
        <source>Choose the frame that is the board. If none is, or its states are no colours, place the lights yourself.</source>
        <translation>盤面を囲んでいる枠を選んでください。どれも違う場合や、状態が色で表されていない場合は、自分でライトを配置してください。</translation>
    </message>
    <message>
        <source>Nothing has changed. If you did press a cell, click it here.</source>
        <translation>何も変わっていません。マスを押したのであれば、ここでそのマスをクリックしてください。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) changed. Which one did you press? Click it here.</source>
        <translation>
            <numerusform>%nマスが変わりました。どのマスを押しましたか？ここでクリックしてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>This board is too large for links, and no named rule suits it.</source>
        <translation>この盤面はリンクを使うには大きすぎ、当てはまる既定のルールもありません。</translation>
    </message>
    <message>
        <source>Press the framed cell in the other game: %1.</source>
        <translation>元のゲームで枠付きのマスを押してください：%1。</translation>
    </message>
    <message>
        <source>Press the framed cell in the other game: %1. Then paste or capture again.</source>
        <translation>元のゲームで枠付きのマスを押してください：%1。その後、もう一度貼り付けるかキャプチャしてください。</translation>
    </message>
    <message>
        <source>No grid found</source>
        <translation>グリッドが見つかりません</translation>
    </message>
    <message>
        <source>Which board?</source>
        <translation>どの盤面？</translation>
    </message>
    <message>
        <source>Check the cells</source>
        <translation>マスを確認</translation>
    </message>
    <message>
        <source>How many states?</source>
        <translation>状態はいくつ？</translation>
    </message>
    <message>
        <source>Learning the rule</source>
        <translation>ルールを学習中</translation>
    </message>
    <message>
        <source>Which goal?</source>
        <translation>目標は？</translation>
    </message>
    <message>
        <source>Which order?</source>
        <translation>順番は？</translation>
    </message>
    <message>
        <source>Which rule?</source>
        <translation>ルールは？</translation>
    </message>
    <message>
        <source>Its neighbours</source>
        <translation>隣のライト</translation>
    </message>
    <message>
        <source>A row, in the order placed</source>
        <translation>配置した順に一列</translation>
    </message>
    <message>
        <source>A ring, in the order placed</source>
        <translation>配置した順に輪</translation>
    </message>
    <message>
        <source>%1, with wrapped edges</source>
        <translation>%1（端がループ）</translation>
    </message>
    <message>
        <source>%1, like %2</source>
        <translation>%1（%2と同じ）</translation>
    </message>
    <message>
        <source>%1, which no cell shows</source>
        <translation>%1（該当するマスなし）</translation>
    </message>
</context>
<context>
    <name>PlayStatus</name>
    <message>
        <source>This board is unsolvable</source>
        <translation>この盤面は解けません</translation>
    </message>
    <message>
        <source>Looking for a plan…</source>
        <translation>解を探しています…</translation>
    </message>
    <message>
        <source>Working out par…</source>
        <translation>パーを計算しています…</translation>
    </message>
    <message>
        <source>Searching for the optimal plan…</source>
        <translation>最適解を探索しています…</translation>
    </message>
    <message>
        <source>The search has failed: %1</source>
        <translation>探索に失敗しました：%1</translation>
    </message>
    <message>
        <source>The search has stopped without a proof</source>
        <translation>証明できないまま探索が停止しました</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) lit</source>
        <translation>
            <numerusform>%nマス点灯</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) still to change</source>
        <translation>
            <numerusform>変えるマスはあと%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) made</source>
        <translation>
            <numerusform>%n手押しました</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>シード %1</translation>
    </message>
    <message>
        <source>Help taken</source>
        <translation>ヒント使用済み</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) can no longer be met</source>
        <translation>
            <numerusform>%n個の手がかりがもう満たせません</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a cell that is not decided</comment>
        <translation>未定</translation>
    </message>
    <message>
        <source>Pressed</source>
        <translation>押し済み</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>除外済み</translation>
    </message>
    <message>
        <source>%1 can no longer be met</source>
        <translation>%1はもう満たせません</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>次：%1</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>%1 is lit</source>
        <translation>%1 が点灯</translation>
    </message>
    <message>
        <source>with a target</source>
        <translation>見本付き</translation>
    </message>
    <message>
        <source>all on</source>
        <translation>全点灯</translation>
    </message>
    <message>
        <source>all alike</source>
        <translation>全部同じ色</translation>
    </message>
    <message>
        <source>a graph, with a pair for each link</source>
        <translation>グラフ（リンクごとに1組）</translation>
    </message>
</context>
<context>
    <name>RulesCard</name>
    <message>
        <source>The target</source>
        <translation>見本</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>A press changes its cell and those that its arrows point to. Point at a cell to pick out its arrows.</source>
        <translation>押すと、そのマスと、矢印が指すマスが変わります。マスにポインターを合わせると、その矢印が強調されます。</translation>
    </message>
    <message>
        <source>A badge such as +0 says how many steps a press moves its own cell.</source>
        <translation>+0 などのバッジは、押したマス自身が何段階進むかを示します。</translation>
    </message>
    <message>
        <source>A cell with a padlock cannot be pressed.</source>
        <translation>南京錠のあるマスは押せません。</translation>
    </message>
    <message>
        <source>A cell that is not right yet has a small tile at its bottom left, which shows what it must become.</source>
        <translation>まだ合っていないマスには左下に小さなタイルがあり、目指す状態を示します。</translation>
    </message>
</context>
<context>
    <name>Shape</name>
    <message>
        <source>Cross</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>the cross</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>斜め</translation>
    </message>
    <message>
        <source>the diagonal shape</source>
        <translation>斜めの形</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>the block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>リング</translation>
    </message>
    <message>
        <source>the ring</source>
        <translation>リング</translation>
    </message>
    <message>
        <source>Knight&apos;s moves</source>
        <translation>ナイトの動き</translation>
    </message>
    <message>
        <source>the knight&apos;s moves</source>
        <translation>ナイトの動き</translation>
    </message>
    <message>
        <source>Row and column</source>
        <translation>行と列</translation>
    </message>
    <message>
        <source>whole rows and columns</source>
        <translation>行と列の全体</translation>
    </message>
    <message>
        <source>Per-cell shapes</source>
        <translation>マスごとの形</translation>
    </message>
    <message>
        <source>per-cell shapes</source>
        <translation>マスごとの形</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>links</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Drawn shape</source>
        <translation>自作の形</translation>
    </message>
    <message>
        <source>a drawn shape</source>
        <translation>自作の形</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六角マス</translation>
    </message>
    <message>
        <source>hexagons</source>
        <translation>六角マス</translation>
    </message>
</context>
<context>
    <name>StateFile</name>
    <message>
        <source>it is not an ordinary file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Fliptile, so this one goes on without it. It is kept as %2.</source>
        <translation>%1 はより新しい Fliptile で保存されているため、使わずに続行します。%2 として残してあります。</translation>
    </message>
    <message>
        <source>%1 is damaged, so Fliptile goes on without what it cannot read. It is kept as %2.</source>
        <translation>%1 が壊れているため、Fliptile は読めない部分を除いて続行します。%2 として残してあります。</translation>
    </message>
    <message>
        <source>it cannot be understood, and could not be moved aside</source>
        <translation>内容を解釈できず、退避もできませんでした</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Last chance</source>
        <translation>ラストチャンス</translation>
    </message>
    <message>
        <source>If only one open cell can still change a lit light, press it.</source>
        <translation>点灯ライトを変えられる未定マスが残り1つだけなら、そのマスを押します。</translation>
    </message>
    <message>
        <source>Keep it dark</source>
        <translation>消えたままに</translation>
    </message>
    <message>
        <source>If only one open cell can still change an unlit light, rule it out.</source>
        <translation>消灯ライトを変えられる未定マスが残り1つだけなら、そのマスを除外します。</translation>
    </message>
    <message>
        <source>Number used up</source>
        <translation>数字の使い切り</translation>
    </message>
    <message>
        <source>Once a number is at 0, rule out every open cell that reaches it.</source>
        <translation>数字が0になったら、そこに届く未定マスをすべて除外します。</translation>
    </message>
    <message>
        <source>All needed</source>
        <translation>全部必要</translation>
    </message>
    <message>
        <source>If a number has just as many open cells as it needs presses, press them all.</source>
        <translation>数字の未定マスの数が必要な回数とちょうど同じなら、すべて押します。</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>ちょうど1つ</translation>
    </message>
    <message>
        <source>One clue takes exactly one press from some cells. A second clue that they all reach gets that press, whichever it is.</source>
        <translation>ある手がかりから、いくつかのマスのうちちょうど1つを押すとわかります。そのすべてが届く2つ目の手がかりには、どれを押してもその1回が届きます。</translation>
    </message>
    <message>
        <source>Both or neither</source>
        <translation>両方かゼロか</translation>
    </message>
    <message>
        <source>An unlit light with two open cells takes both or neither. A second clue that they reach gets two presses from them, or none.</source>
        <translation>未定マスが2つの消灯ライトでは、両方押すか、どちらも押さないかです。その両方が届く2つ目の手がかりには、そこから2回届くか、1回も届きません。</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>多くても</translation>
    </message>
    <message>
        <source>A low number limits the presses in the cells that it shares. A second clue may have to get the rest elsewhere.</source>
        <translation>小さな数字は、共有するマスで押せる回数を制限します。2つ目の手がかりは、残りをほかのマスから得るしかないかもしれません。</translation>
    </message>
    <message>
        <source>Exact share</source>
        <translation>まるごと共有</translation>
    </message>
    <message>
        <source>If all the open cells of a number reach a second clue, so do all of its presses.</source>
        <translation>ある数字の未定マスがすべて2つ目の手がかりに届くなら、その数字に必要な手もすべてそこに届きます。</translation>
    </message>
    <message>
        <source>Odd or even</source>
        <translation>奇数か偶数か</translation>
    </message>
    <message>
        <source>A lit light takes an odd number of presses, and an unlit one an even number. A second clue that all its open cells reach gets those presses too.</source>
        <translation>点灯ライトには奇数回、消灯ライトには偶数回の手が必要です。その未定マスがすべて届く2つ目の手がかりにも、同じ手が届きます。</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>連鎖</translation>
    </message>
    <message>
        <source>What one clue says about a second tells you something about a third.</source>
        <translation>1つ目の手がかりから2つ目についてわかることが、3つ目について何かを教えてくれます。</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>はさみうち</translation>
    </message>
    <message>
        <source>Two clues each say something about the cells of a third. Together that is enough.</source>
        <translation>2つの手がかりから、それぞれ3つ目のマスについて何かがわかります。合わせれば答えが出ます。</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>仲間はずれ</translation>
    </message>
    <message>
        <source>Add up what some clues need. A cell that reaches two of them cannot turn that from even to odd, so the other cells decide it.</source>
        <translation>いくつかの手がかりに必要な回数を合計します。そのうち2つに届くマスは合計の偶奇を変えないので、偶奇は残りのマスで決まります。</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>もしも</translation>
    </message>
    <message>
        <source>Suppose a cell one way, and follow it through two clues. If a third cannot be met, the cell is the other way.</source>
        <translation>あるマスを押すか除外するか仮定し、2つの手がかりでその先をたどります。3つ目が満たせなければ、正しいのはその逆です。</translation>
    </message>
    <message>
        <source>Try each way</source>
        <translation>総当たり</translation>
    </message>
    <message>
        <source>List the few ways to meet two clues, and see what a third makes of each.</source>
        <translation>2つの手がかりを満たす数通りの押し方を挙げ、それぞれ3つ目でどうなるかを調べます。</translation>
    </message>
    <message>
        <source>One clue: %1</source>
        <translation>手がかり1つ：%1</translation>
    </message>
    <message>
        <source>Two clues: %1</source>
        <translation>手がかり2つ：%1</translation>
    </message>
    <message>
        <source>Three clues: %1</source>
        <translation>手がかり3つ：%1</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 is lit</source>
        <translation>%1 が点灯</translation>
    </message>
    <message>
        <source>%1 is unlit</source>
        <translation>%1 が消灯</translation>
    </message>
    <message>
        <source>%1 has to change</source>
        <translation>%1は反転が必要</translation>
    </message>
    <message>
        <source>%1 has to stay as it is</source>
        <translation>%1は現状維持が必要</translation>
    </message>
    <message>
        <source>%1 needs no more presses</source>
        <translation>%1に必要な手はあと0回</translation>
    </message>
    <message>
        <source>%1 needs only one more press</source>
        <translation>%1に必要な手はあと1回だけ</translation>
    </message>
    <message>
        <source>%1 needs one more press</source>
        <translation>%1に必要な手はあと1回</translation>
    </message>
    <message>
        <source>%1 needs only %2 more presses</source>
        <translation>%1に必要な手はあと%2回だけ</translation>
    </message>
    <message>
        <source>%1 needs %2 more presses</source>
        <translation>%1に必要な手はあと%2回</translation>
    </message>
    <message>
        <source>%1, and only its own press can still change it</source>
        <translation>%1で、まだこれを変えられるのはそのマス自身を押す手だけ</translation>
    </message>
    <message>
        <source>%1, and only %2 can still reach it</source>
        <translation>%1で、まだここに届くのは%2だけ</translation>
    </message>
    <message>
        <source>%1, and only %2 can still change it</source>
        <translation>%1で、まだこれを変えられるのは%2だけ</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 または %2</translation>
    </message>
    <message>
        <source>no press</source>
        <translation>0回</translation>
    </message>
    <message>
        <source>one press</source>
        <translation>1回</translation>
    </message>
    <message>
        <source>%1 presses</source>
        <translation>%1回</translation>
    </message>
    <message>
        <source>at least one press</source>
        <translation>少なくとも1回</translation>
    </message>
    <message>
        <source>at least %1 presses</source>
        <translation>少なくとも%1回</translation>
    </message>
    <message>
        <source>at most one press</source>
        <translation>多くても1回</translation>
    </message>
    <message>
        <source>at most %1 presses</source>
        <translation>多くても%1回</translation>
    </message>
    <message>
        <source>an odd number of presses</source>
        <translation>奇数回</translation>
    </message>
    <message>
        <source>an even number of presses</source>
        <translation>偶数回</translation>
    </message>
    <message>
        <source>%1 and gets %2 from %3</source>
        <translation>%1で、%3から届くのは%2</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it goes out</source>
        <translation>%1で、%3から届く分（%2）を入れると消灯</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it stays lit</source>
        <translation>%1で、%3から届く分（%2）を入れても点灯のまま</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it lights up</source>
        <translation>%1で、%3から届く分（%2）を入れると点灯</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it stays unlit</source>
        <translation>%1で、%3から届く分（%2）を入れても消灯のまま</translation>
    </message>
    <message>
        <source>one more cell</source>
        <translation>ほか1マス</translation>
    </message>
    <message>
        <source>%1 more cells</source>
        <translation>ほか%1マス</translation>
    </message>
    <message>
        <source>%1, and no other open cell reaches it</source>
        <translation>%1です。ほかにここに届く未定マスは0個</translation>
    </message>
    <message>
        <source>%1; apart from that only %2 can reach it</source>
        <translation>%1です。それ以外でここに届くのは%2だけ</translation>
    </message>
    <message>
        <source>you rule out %1</source>
        <translation>%1を除外します</translation>
    </message>
    <message>
        <source>you press %1</source>
        <translation>%1を押します</translation>
    </message>
    <message>
        <source>you press both, or neither</source>
        <translation>両方押すか、どちらも押さないかです</translation>
    </message>
    <message>
        <source>you press both %1, or neither</source>
        <translation>%1は両方押すか、どちらも押さないかです</translation>
    </message>
    <message>
        <source>exactly one</source>
        <translation>ちょうど1</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>ちょうど%1</translation>
    </message>
    <message>
        <source>an odd number</source>
        <translation>奇数</translation>
    </message>
    <message>
        <source>an even number</source>
        <translation>偶数</translation>
    </message>
    <message>
        <source>at most one</source>
        <translation>多くても1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>多くても%1</translation>
    </message>
    <message>
        <source>at least one</source>
        <translation>少なくとも1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>少なくとも%1</translation>
    </message>
    <message>
        <source>you press %1 of them</source>
        <translation>そのうち押すマスの数は%1です</translation>
    </message>
    <message>
        <source>you press %1 of %2</source>
        <translation>%2のうち押すマスの数は%1です</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1なので、%2。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1です。</translation>
    </message>
    <message>
        <source>So %1.</source>
        <translation>したがって、%1。</translation>
    </message>
    <message>
        <source>Apart from that, only %1 can reach it, so %2.</source>
        <translation>それ以外でここに届くのは%1だけなので、%2。</translation>
    </message>
    <message>
        <source>you press %1 and rule out %2</source>
        <translation>%1を押し、%2を除外します</translation>
    </message>
    <message>
        <source>One more would be too many, so %1.</source>
        <translation>あと1回でも届くと多すぎるので、%1。</translation>
    </message>
    <message>
        <source>you rule out every open cell that reaches it</source>
        <translation>ここに届く未定マスをすべて除外します</translation>
    </message>
    <message>
        <source>%1, and only %2 open cells can still reach it.</source>
        <translation>%1で、まだここに届く未定マスは%2個だけです。</translation>
    </message>
    <message>
        <source>Neither can be spared, so you press both.</source>
        <translation>どちらも欠かせないので、両方押します。</translation>
    </message>
    <message>
        <source>None can be spared, so you press them all.</source>
        <translation>どれも欠かせないので、すべて押します。</translation>
    </message>
    <message>
        <source>Nothing could change it back, so %1.</source>
        <translation>変えてしまうと元に戻せないので、%1。</translation>
    </message>
    <message>
        <source>That press cannot be spared, so %1.</source>
        <translation>その手は欠かせないので、%1。</translation>
    </message>
    <message>
        <source>That is its last chance, so %1.</source>
        <translation>これがラストチャンスなので、%1。</translation>
    </message>
    <message>
        <source>%1, so between them they must change an odd number of times.</source>
        <translation>%1なので、これらが変わる回数の合計は奇数でなければなりません。</translation>
    </message>
    <message>
        <source>%1, so between them they must change an even number of times.</source>
        <translation>%1なので、これらが変わる回数の合計は偶数でなければなりません。</translation>
    </message>
    <message>
        <source>Every open cell except %1 changes both of them or neither, so %2.</source>
        <translation>%1以外の未定マスはどれも、両方を変えるか、どちらも変えないので、%2。</translation>
    </message>
    <message>
        <source>Every open cell except %1 changes two of them or none, so %2.</source>
        <translation>%1以外の未定マスはどれも、このうち2つを変えるか、1つも変えないので、%2。</translation>
    </message>
    <message>
        <source>That gives %1 all it needs, so you rule out %2.</source>
        <translation>これで%1に必要な手はそろうので、%2を除外します。</translation>
    </message>
    <message>
        <source>That leaves only %2 for the press that %1 needs, so you press it.</source>
        <translation>すると、%1に必要な1回に使えるのは%2だけなので、これを押します。</translation>
    </message>
    <message>
        <source>That leaves only %2 for the %3 presses that %1 still needs, so you press them.</source>
        <translation>すると、%1に必要な残り%3回に使えるのは%2だけなので、これらを押します。</translation>
    </message>
    <message>
        <source>Suppose you press %1</source>
        <translation>ここからは、%1を押すと仮定した場合の話</translation>
    </message>
    <message>
        <source>Suppose you rule out %1</source>
        <translation>ここからは、%1を除外すると仮定した場合の話</translation>
    </message>
    <message>
        <source>But %1: that cannot work, so in fact %2.</source>
        <translation>ところが、%1です。これは成り立たないので、実際には%2。</translation>
    </message>
    <message>
        <source>%1: then %2</source>
        <translation>%1です。すると、%2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1のうち1つ</translation>
    </message>
    <message>
        <source>%2 of %1</source>
        <translation>%1のうち%2個</translation>
    </message>
    <message>
        <source>none of them</source>
        <translation>どれも押さない</translation>
    </message>
    <message>
        <source>, with </source>
        <comment>between groups of cells</comment>
        <translation>、それに加えて</translation>
    </message>
    <message>
        <source>The only ways to meet both are to press %1.</source>
        <translation>両方を満たす押し方は、「%1」だけです。</translation>
    </message>
    <message>
        <source>; or </source>
        <comment>between ways</comment>
        <translation>」か「</translation>
    </message>
    <message>
        <source>%1: go through those ways, and in each that can meet it too, %2.</source>
        <translation>%1です。先ほどの押し方を順に調べると、これも満たせるものではどれも、%2。</translation>
    </message>
</context>
<context>
    <name>Texts</name>
    <message>
        <source>Level %1: %2</source>
        <translation>レベル%1：%2</translation>
    </message>
    <message>
        <source>Daily puzzle, %1</source>
        <translation>%1のデイリーパズル</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, as QLocale writes it</comment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>フリープレイ</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>パズル%1</translation>
    </message>
    <message>
        <source>Untitled puzzle</source>
        <translation>無題のパズル</translation>
    </message>
    <message>
        <source>Back to your last attempt</source>
        <translation>前回の挑戦に戻る</translation>
    </message>
    <message>
        <source>Back to the game before</source>
        <translation>前のゲームに戻る</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>「%1」に戻る</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>星%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>連続：%n日</numerusform>
        </translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>色%1</translation>
    </message>
    <message>
        <source>unlit</source>
        <translation>消灯</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>点灯</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>ダイヤ</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>3色</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>%1色</translation>
    </message>
    <message>
        <source>Match the target</source>
        <translation>見本に合わせましょう</translation>
    </message>
    <message>
        <source>Make all the cells alike</source>
        <translation>全マスを同じにしましょう</translation>
    </message>
    <message>
        <source>Turn every cell to %1</source>
        <translation>全マスを%1にしましょう</translation>
    </message>
    <message>
        <source>Turn every cell into a diamond</source>
        <translation>全マスをダイヤにしましょう</translation>
    </message>
    <message>
        <source>Turn every light off, or every light on</source>
        <translation>ライトを全部消すか、全部つけましょう</translation>
    </message>
    <message>
        <source>Turn every tile the same colour</source>
        <translation>タイルを全部同じ色にしましょう</translation>
    </message>
    <message>
        <source>Turn every light on</source>
        <translation>ライトを全部つけましょう</translation>
    </message>
    <message>
        <source>Turn every tile dark</source>
        <translation>タイルを全部黒にしましょう</translation>
    </message>
    <message>
        <source>Turn every light off</source>
        <translation>ライトを全部消しましょう</translation>
    </message>
    <message>
        <source>Turn every tile white</source>
        <translation>タイルを全部白にしましょう</translation>
    </message>
    <message>
        <source>Wrapped edges</source>
        <translation>端がループ</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>穴</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>解なし</translation>
    </message>
    <message>
        <source>Looking for a plan…</source>
        <translation>解を探しています…</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>パー%1</translation>
    </message>
    <message numerus="yes">
        <source>Best so far: %n press(es)</source>
        <translation>
            <numerusform>暫定解：%n手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go, the fewest possible</source>
        <translation>
            <numerusform>あと%n手（最少）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go, best so far</source>
        <translation>
            <numerusform>あと%n手（暫定解）</numerusform>
        </translation>
    </message>
    <message>
        <source>Add up the crossed cells once for each cross, lit as 1 and diamond as 2.</source>
        <translation>点灯を1、ダイヤを2として、×印のマスを×印1個につき1回ずつ足します。</translation>
    </message>
    <message>
        <source>Add up the numbers of the crossed cells, each as often as it is crossed.</source>
        <translation>×印のマスの数字を、それぞれ×印の個数だけ足します。</translation>
    </message>
    <message>
        <source>Divided by %1, the sum leaves %2, and at the goal it would leave %3.</source>
        <translation>合計を%1で割った余りは%2ですが、目標の状態なら余りは%3になります。</translation>
    </message>
    <message>
        <source> or </source>
        <translation>または</translation>
    </message>
    <message>
        <source>This board is unsolvable. %1 A press only ever changes the sum by a multiple of %2.</source>
        <translation>この盤面は解けません。%1どこを押しても、合計は%2の倍数しか変わりません。</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells differ from the target, and every press flips an even number of them, so one always differs.</source>
        <translation>この盤面は解けません。×印のマスのうち見本と違うものは奇数個ですが、どこを押しても×印のマスは偶数個反転するため、必ずどれかが違ったままになります。</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are lit, and every press flips an even number of them, so one always stays lit.</source>
        <translation>この盤面は解けません。×印のマスのうち点灯は奇数個ですが、どこを押しても×印のマスは偶数個反転するため、必ずどれかが点灯したままになります。</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are unlit, and every press flips an even number of them, so one always stays unlit.</source>
        <translation>この盤面は解けません。×印のマスのうち消灯は奇数個ですが、どこを押しても×印のマスは偶数個反転するため、必ずどれかが消灯したままになります。</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are lit and an odd number unlit, and every press flips an even number of them, so they never all match.</source>
        <translation>この盤面は解けません。×印のマスは点灯も消灯も奇数個ですが、どこを押しても×印のマスは偶数個反転するため、すべてがそろうことはありません。</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>無題のパック</translation>
    </message>
    <message>
        <source>Logic, %1</source>
        <translation>%1のロジック</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>練習：%1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>かんたん</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>This board is unsolvable. %1</source>
        <translation>この盤面は解けません。%1</translation>
    </message>
    <message>
        <source>A light. Lit, it needs an odd number of presses; unlit, an even one.</source>
        <translation>ライト。点灯なら奇数回、消灯なら偶数回、押しが届く必要があります。</translation>
    </message>
    <message>
        <source>A light. Each press that reaches it changes it.</source>
        <translation>ライト。手が届くたびに変わります。</translation>
    </message>
    <message>
        <source>A number. Exactly so many more presses must reach it.</source>
        <translation>数字。あとちょうどこの回数だけ、手が届く必要があります。</translation>
    </message>
    <message>
        <source>A switch. It has no light, but you can press it.</source>
        <translation>スイッチ。ライトはありませんが、押せます。</translation>
    </message>
    <message>
        <source>Locked. It cannot be pressed, but its light counts.</source>
        <translation>ロック。押せませんが、ライトは有効です。</translation>
    </message>
    <message numerus="yes">
        <source>%n hexagon(s)</source>
        <translation>
            <numerusform>六角マス%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%nマス</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n light(s)</source>
        <translation>
            <numerusform>ライト%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A ring of %n light(s)</source>
        <translation>
            <numerusform>ライト%n個の輪</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Walkthrough</name>
    <message>
        <source>The chase from here</source>
        <translation>ここからの追い込み</translation>
    </message>
    <message>
        <source>Working out the card</source>
        <translation>カードの導き方</translation>
    </message>
    <message>
        <source>This is a copy of your board. Each press puts one more light right for good, and what stays wrong at the end is the leftovers.</source>
        <translation>これはあなたの盤面のコピーです。1手ごとにライトが1つずつ正しい状態に確定し、最後まで合わずに残ったものが取り残しです。</translation>
    </message>
    <message>
        <source>Watch an unlit board: a press on the first starting cell, and then a chase. What is left is what that cell does to the leftovers of any board.</source>
        <translation>消灯した盤面を見てください。最初の開始マスを押してから追い込みます。残ったものが、どの盤面でもそのマスが取り残しに与える変化です。</translation>
    </message>
    <message>
        <source>Now the second starting cell, and so on for each of the others. When several are pressed, their leftovers add up, and some cancel.</source>
        <translation>次は2つ目の開始マスです。ほかの開始マスも同じように調べます。複数を押すと、それぞれの取り残しが足し合わされ、一部は打ち消されます。</translation>
    </message>
    <message>
        <source>For the framed leftover, take a starting cell that changes it, and add others until as many other leftovers cancel as can. That is its line on the card.</source>
        <translation>枠付きの取り残しについて、それを変える開始マスを1つ選び、ほかの取り残しができるだけ多く打ち消されるまで別の開始マスを足します。それが、カードのその取り残しの項目です。</translation>
    </message>
    <message>
        <source>The same for this framed leftover gives the next line.</source>
        <translation>この枠付きの取り残しでも同じようにすると、次の項目ができます。</translation>
    </message>
</context>
<context>
    <name>WorkedSolution</name>
    <message>
        <source>Aim for this in every cell: %1.</source>
        <translation>全マスで目指す状態：%1。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ%1</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>What is left to change is exactly what the ringed presses change together.</source>
        <translation>あと変える必要があるのは、丸印の手が合わせて変える部分とちょうど同じです。</translation>
    </message>
    <message>
        <source>Each framed cell misses the goal. Row by row, the press at its arrow is the last that can change it.</source>
        <translation>枠付きのマスはどれも目標と違います。1行ずつ進めると、そのマスを変えられるのは矢印の位置の手が最後です。</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells miss the goal. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>×印のマスのうち目標と違うものは奇数個です。ほかのどの手も×印のマスを偶数個反転するため、どの解にもこの手が含まれます。</translation>
    </message>
    <message>
        <source>%1 This press adds 1 to that, and every other adds a multiple of %2, so every plan has this press.</source>
        <translation>%1この手はそれに1を加え、ほかのどの手も%2の倍数を加えるため、どの解にもこの手が含まれます。</translation>
    </message>
    <message>
        <source>The best plan so far has this press. It is not proven to be the shortest.</source>
        <translation>暫定解にこの手が含まれます。最短であることは証明されていません。</translation>
    </message>
    <message>
        <source>Of the plans that meet every number, a shortest one has this press.</source>
        <translation>すべての数字を満たす解のうち、最短のものの1つにこの手が含まれます。</translation>
    </message>
    <message>
        <source>No starting cell needs a press, and the chase from here comes to the ringed one.</source>
        <translation>押す必要のある開始マスはなく、ここから追い込むと丸印のマスに来ます。</translation>
    </message>
    <message>
        <source>A plain chase would finish the board. So does one after the outlined starting cells.</source>
        <translation>そのまま追い込んでも盤面は解けます。線で囲んだ開始マスを押してから追い込んでも解けます。</translation>
    </message>
    <message>
        <source>A chase would leave these wrong: %1. The outlined starting cells cancel exactly that.</source>
        <translation>追い込むと、次のマスが合わずに残ります：%1。線で囲んだ開始マスが、ちょうどそれを打ち消します。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>The chase after them comes to the ringed cell.</source>
        <translation>それらを押してから追い込むと、丸印のマスに来ます。</translation>
    </message>
</context>
<context>
    <name>Worker</name>
    <message>
        <source>there is not enough memory</source>
        <translation>メモリが足りません</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>不明なエラー</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name: %1</source>
        <translation>名前：%1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2ページ</translation>
    </message>
    <message>
        <source>Worked solution: %1</source>
        <translation>解説：%1</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>解答：%1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>解あり</translation>
    </message>
    <message>
        <source>A press flips a cell and its four neighbours.</source>
        <translation>マスを押すと、そのマスと上下左右の4マスが反転します。</translation>
    </message>
    <message>
        <source>Ring the cells to press, as few as you can.</source>
        <translation>押すマスを、できるだけ少なく丸で囲みましょう。</translation>
    </message>
    <message>
        <source>Par is the fewest presses that will do.</source>
        <translation>パーは、解くのに必要な最少の手数です。</translation>
    </message>
    <message>
        <source>If a board cannot be solved, say why.</source>
        <translation>解けない盤面は、その理由を書きましょう。</translation>
    </message>
    <message>
        <source>A press changes its cell and those that its arrows point to.</source>
        <translation>押すと、そのマスと、矢印が指すマスが変わります。</translation>
    </message>
    <message>
        <source>A press on the middle square changes the black ones, given row by row: %1</source>
        <translation>中央のマスを押すと、黒いマスが変わります（上の行から順に表示）：%1</translation>
    </message>
    <message>
        <source>A cell goes from white to dark to diamond, and back to white.</source>
        <translation>マスは白、濃い色、ひし形の順に変わり、白に戻ります。</translation>
    </message>
    <message>
        <source>A press adds 1, and after %1 comes 0</source>
        <translation>押すと1増え、%1の次は0です</translation>
    </message>
    <message>
        <source>Press the ringed cells, in any order. Where a board cannot be solved, marks show why.</source>
        <translation>丸印のマスを好きな順に押します。解けない盤面では、印がその理由を示します。</translation>
    </message>
    <message>
        <source>No plan was found in time</source>
        <translation>時間内に解が見つかりませんでした</translation>
    </message>
    <message>
        <source>A number says exactly how many presses must reach its light, with no cell pressed twice.</source>
        <translation>数字は、そのライトにちょうど何回の手が届く必要があるかを示します。同じマスは2回押せません。</translation>
    </message>
    <message>
        <source>A small circle is a switch: it has no light, but it can be pressed.</source>
        <translation>小さな丸はスイッチです。ライトはありませんが、押せます。</translation>
    </message>
    <message>
        <source>A cell with a padlock cannot be pressed.</source>
        <translation>南京錠のあるマスは押せません。</translation>
    </message>
    <message>
        <source>A press changes its cell and the six around it.</source>
        <translation>押すと、そのマスと周りの6マスが変わります。</translation>
    </message>
</context>
<context>
    <name>fliptile::AlgebraCard</name>
    <message>
        <source>The algebra</source>
        <translation>代数</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隠す</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>It could not be worked out: %1.</source>
        <translation>計算できませんでした：%1。</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>計算しています…</translation>
    </message>
    <message>
        <source>The presses of a quiet pattern together change nothing. Every one is a sum of these:</source>
        <translation>無変化パターンの手は、全部押すと何も変えません。どのパターンも次のものの和で表せます：</translation>
    </message>
    <message>
        <source>Rank %1, nullity %2.</source>
        <translation>階数%1、退化次数%2。</translation>
    </message>
    <message>
        <source>Every board with this size, goal and rules can be solved.</source>
        <translation>このサイズ、目標、ルールの盤面はすべて解けます。</translation>
    </message>
    <message>
        <source>One board in %1 with this size, goal and rules can be solved.</source>
        <translation>このサイズ、目標、ルールの盤面は、%1個に1個の割合で解けます。</translation>
    </message>
    <message>
        <source>Listing the shortest plans…</source>
        <translation>最短の解を列挙しています…</translation>
    </message>
    <message>
        <source>The shortest plans are listed once one is proven.</source>
        <translation>最短の解は、1つが証明されると一覧に表示されます。</translation>
    </message>
    <message>
        <source>Only this plan has the fewest presses:</source>
        <translation>手数が最少の解はこれだけです：</translation>
    </message>
    <message numerus="yes">
        <source>%n plan(s) have the fewest presses:</source>
        <translation>
            <numerusform>手数が最少の解は%n通りあります：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %n plan(s) have the fewest presses. These come first:</source>
        <translation>
            <numerusform>手数が最少の解は%n通りを超えます。最初のものを示します：</numerusform>
        </translation>
    </message>
    <message>
        <source>The search for the shortest plans could not be finished, so there may be more than these:</source>
        <translation>最短の解の探索を完了できなかったため、これ以外にもあるかもしれません：</translation>
    </message>
</context>
<context>
    <name>fliptile::Autosave</name>
    <message>
        <source>Another Fliptile is running and did not answer. You can play here, but nothing will be saved.</source>
        <translation>別の Fliptile が実行中ですが、応答がありません。ここでもプレイできますが、何も保存されません。</translation>
    </message>
    <message>
        <source>Could not read %1: %2. You can play on. Fliptile leaves the file as it is, and keeps trying.</source>
        <translation>%1 を読み込めませんでした：%2。プレイは続けられます。Fliptile はファイルをそのままにして、再試行を続けます。</translation>
    </message>
    <message>
        <source>Could not save %1: %2. You can play on, and Fliptile will keep trying.</source>
        <translation>%1 を保存できませんでした：%2。プレイは続けられます。Fliptile は再試行を続けます。</translation>
    </message>
    <message>
        <source>Opening your saved games…</source>
        <translation>保存したゲームを開いています…</translation>
    </message>
</context>
<context>
    <name>fliptile::BesideGame</name>
    <message>
        <source>Nothing was captured. %1</source>
        <translation>何もキャプチャされませんでした。%1</translation>
    </message>
    <message>
        <source>Watching the game</source>
        <translation>ゲームを監視中</translation>
    </message>
    <message>
        <source>Not watching</source>
        <translation>監視していません</translation>
    </message>
    <message>
        <source>The board cannot be seen. Uncover it or, if it has moved, capture it again.</source>
        <translation>盤面が見えません。隠れているなら見えるようにし、動いたなら再キャプチャしてください。</translation>
    </message>
    <message>
        <source>The board is solved.</source>
        <translation>盤面が解けました。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>次：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go</source>
        <translation>
            <numerusform>あと%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>That was a slip, so the plan is new.</source>
        <translation>押し間違いがあったので、解を作り直しました。</translation>
    </message>
    <message>
        <source>Capture again</source>
        <translation>再キャプチャ</translation>
    </message>
    <message>
        <source>Learn the rule</source>
        <translation>ルールを学習</translation>
    </message>
    <message>
        <source>Confirm the cells</source>
        <translation>マスを確定</translation>
    </message>
    <message>
        <source>Skip this press</source>
        <translation>この手をスキップ</translation>
    </message>
    <message>
        <source>Keep the rule</source>
        <translation>ルールを維持</translation>
    </message>
    <message>
        <source>Answer…</source>
        <translation>答える…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
</context>
<context>
    <name>fliptile::BoardCard</name>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Start from a ring, dials, no corners…</source>
        <translation>ひな形：輪、ダイヤル、角なし…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Take the board of the game in play</source>
        <translation>プレイ中の盤面を取り込む</translation>
    </message>
    <message>
        <source>A ring of lamps</source>
        <translation>輪に並んだランプ</translation>
    </message>
    <message numerus="yes">
        <source>%n lamp(s)</source>
        <translation>
            <numerusform>ランプ%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>A row of dials with three states</source>
        <translation>横に並んだ3段階のダイヤル</translation>
    </message>
    <message>
        <source>A row of dials with four states</source>
        <translation>横に並んだ4段階のダイヤル</translation>
    </message>
    <message>
        <source>A grid without corners</source>
        <translation>角のないグリッド</translation>
    </message>
    <message>
        <source>The classic 5 × 5</source>
        <translation>定番の5 × 5</translation>
    </message>
    <message>
        <source>A hexagon of hexagons</source>
        <translation>六角マスの六角形</translation>
    </message>
</context>
<context>
    <name>fliptile::Capturer</name>
    <message>
        <source>The system does not show Fliptile the screen.</source>
        <translation>システムが Fliptile に画面へのアクセスを許可していません。</translation>
    </message>
    <message>
        <source>The desktop&apos;s screenshot cannot be read: %1.</source>
        <translation>デスクトップのスクリーンショットを読み込めません：%1。</translation>
    </message>
</context>
<context>
    <name>fliptile::ChoiceRow</name>
    <message>
        <source>More…</source>
        <translation>その他…</translation>
    </message>
</context>
<context>
    <name>fliptile::CoachPanel</name>
    <message>
        <source>Pencil marks</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Rub them all out</source>
        <translation>すべて消す</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>レッスン：%1</translation>
    </message>
    <message>
        <source>All lessons…</source>
        <translation>レッスン一覧…</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>ゲームに戻る</translation>
    </message>
    <message>
        <source>Press only what you can prove, and rule out what must not be pressed. Point at a light to see the cells that reach it.</source>
        <translation>確実なマスだけを押し、押してはいけないマスは除外しましょう。ライトにポインターを合わせると、そこに届くマスがわかります。</translation>
    </message>
    <message>
        <source>The small tile in each cell shows what it would become if you pressed every pencilled cell. Pencilling is free.</source>
        <translation>各マスの小さなタイルは、メモしたマスをすべて押した後の状態を示します。メモにペナルティはありません。</translation>
    </message>
    <message>
        <source>Your win is kept, and a shorter plan is still to be found. Press another starting cell, chase, and clear the leftovers by the card. Only the dots that stay will count.</source>
        <translation>クリアは記録済みですが、もっと短い解がまだあります。別の開始マスを押して追い込み、カードで取り残しを消しましょう。手数に入るのは残ったドットだけです。</translation>
    </message>
</context>
<context>
    <name>fliptile::Commands</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>fliptile::Companion</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>fliptile::Controls</name>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Press pencilled</source>
        <translation>メモを押す</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Show cell</source>
        <translation>マスを表示</translation>
    </message>
    <message>
        <source>Show plan</source>
        <translation>解を表示</translation>
    </message>
    <message>
        <source>Hide plan</source>
        <translation>解を隠す</translation>
    </message>
    <message>
        <source>More hints cost nothing more</source>
        <translation>これ以上使っても星は減りません</translation>
    </message>
    <message>
        <source>Hide hint</source>
        <translation>ヒントを隠す</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>Show move</source>
        <translation>手を表示</translation>
    </message>
    <message>
        <source>Show where</source>
        <translation>場所を表示</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star</source>
        <translation>ヒントを使うと、クリアで星1つ</translation>
    </message>
    <message>
        <source>Where to look is free now; more help leaves one star</source>
        <translation>場所を見ても星はもう減らず、それ以上は星1つ</translation>
    </message>
    <message>
        <source>With more help, a win earns one star</source>
        <translation>これ以上ヒントを使うと、クリアで星1つ</translation>
    </message>
    <message>
        <source>No hints here: undo to your win, and Review has the plan</source>
        <translation>ここではヒントなし：クリア時まで戻すと「振り返り」で解を確認できます</translation>
    </message>
    <message>
        <source>In your own game, a hint costs stars</source>
        <translation>あなたのゲームでは、ヒントを使うと星が減ります</translation>
    </message>
    <message>
        <source>A hint leaves two stars; more help leaves one</source>
        <translation>ヒント1つなら星2つ、それ以上は星1つ</translation>
    </message>
</context>
<context>
    <name>fliptile::DailyCard</name>
    <message>
        <source>Logic</source>
        <translation>ロジック</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>パー%1</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>未クリア</translation>
    </message>
    <message>
        <source>A past day earns stars, but no streak.</source>
        <translation>過去の日でも星はもらえますが、連続記録にはなりません。</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Finish it today, and it counts for the streak.</source>
        <translation>今日中に解けば、連続記録に数えられます。</translation>
    </message>
</context>
<context>
    <name>fliptile::DailyPage</name>
    <message>
        <source>Daily puzzle</source>
        <translation>デイリーパズル</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n day(s)</source>
        <translation>
            <numerusform>最長：%n日</numerusform>
        </translation>
    </message>
    <message>
        <source>‹ Earlier</source>
        <translation>‹ 前へ</translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation>次へ ›</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>a month, as QLocale writes it</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a day, as QLocale writes it</comment>
        <translation>M月d日 dddd</translation>
    </message>
    <message>
        <source>Either puzzle, solved on its own day, extends the streak.</source>
        <translation>どちらのパズルでも、その日のうちに解けば連続記録が伸びます。</translation>
    </message>
</context>
<context>
    <name>fliptile::Dealer</name>
    <message>
        <source>No puzzle could be made: %1.</source>
        <translation>パズルを作成できませんでした：%1。</translation>
    </message>
</context>
<context>
    <name>fliptile::FileWriter</name>
    <message>
        <source>Could not write %1: %2</source>
        <translation>%1 に書き込めませんでした：%2</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 に書き込んでいます…</translation>
    </message>
</context>
<context>
    <name>fliptile::ForPackCard</name>
    <message>
        <source>For your pack</source>
        <translation>パック用</translation>
    </message>
    <message>
        <source>“%1” has this puzzle.</source>
        <translation>このパズルは「%1」に入っています。</translation>
    </message>
    <message>
        <source>“%1” does not have this puzzle yet.</source>
        <translation>このパズルはまだ「%1」に入っていません。</translation>
    </message>
    <message>
        <source>Replace puzzle %1</source>
        <translation>パズル%1を置き換える</translation>
    </message>
    <message>
        <source>Add as puzzle %1</source>
        <translation>パズル%1として追加</translation>
    </message>
    <message>
        <source>Back to the pack</source>
        <translation>パックに戻る</translation>
    </message>
</context>
<context>
    <name>fliptile::FreePlayPage</name>
    <message>
        <source>Free play</source>
        <translation>フリープレイ</translation>
    </message>
    <message>
        <source>Choose a preset, or any size and rules. Every puzzle can be solved.</source>
        <translation>プリセットか、好きなサイズとルールを選んでください。どのパズルも必ず解けます。</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>肩ならし</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>チャレンジ</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>マラソン</translation>
    </message>
    <message>
        <source>Wrapped</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>3色</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>穴</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>見本</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>カスタム設定</translation>
    </message>
    <message>
        <source>The same choices and seed give everyone the same puzzle.</source>
        <translation>設定とシードが同じなら、誰でも同じパズルになります。</translation>
    </message>
    <message>
        <source>Use a seed…</source>
        <translation>シードを指定…</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>別の問題</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1.</source>
        <translation>シードは0～%1の整数です。</translation>
    </message>
    <message>
        <source>Easy logic</source>
        <translation>ロジック：かんたん</translation>
    </message>
    <message>
        <source>Medium logic</source>
        <translation>ロジック：ふつう</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>ロジック：むずかしい</translation>
    </message>
    <message>
        <source>Hexagon logic</source>
        <translation>六角ロジック</translation>
    </message>
    <message>
        <source>Ring of lights</source>
        <translation>ライトの輪</translation>
    </message>
</context>
<context>
    <name>fliptile::GamesChart</name>
    <message>
        <source>%1 against par %2</source>
        <translation>パー%2に対して%1手</translation>
    </message>
    <message>
        <source>par</source>
        <translation>パー</translation>
    </message>
    <message>
        <source>2 × par</source>
        <translation>パー×2</translation>
    </message>
    <message>
        <source>3 × par or more</source>
        <translation>パー×3以上</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
</context>
<context>
    <name>fliptile::GenerateDialog</name>
    <message>
        <source>Add generated puzzles</source>
        <translation>パズルを生成して追加</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>問題数</translation>
    </message>
    <message>
        <source>No puzzle could be made: %1.</source>
        <translation>パズルを作成できませんでした：%1。</translation>
    </message>
</context>
<context>
    <name>fliptile::GoalCard</name>
    <message>
        <source>What must they all become?</source>
        <translation>すべてを何にそろえますか？</translation>
    </message>
    <message>
        <source>2  %1</source>
        <translation>2  %1</translation>
    </message>
    <message>
        <source>Click them in the order of the presses:</source>
        <translation>押すと変わる順にクリック：</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>同じ色</translation>
    </message>
</context>
<context>
    <name>fliptile::Header</name>
    <message>
        <source>Practice board: nothing here counts</source>
        <translation>練習盤：ここでの手は記録されません</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>パー</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>One answer, and no guess is needed</source>
        <translation>答えは1つ、勘は不要です</translation>
    </message>
</context>
<context>
    <name>fliptile::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>盤面を消す</translation>
    </message>
    <message>
        <source>Pressing a cell flips it and the cells above, below, left and right of it. Leave no cell lit, in as few presses as you can.</source>
        <translation>マスを押すと、そのマスと上下左右のマスが反転します。できるだけ少ない手数で、すべてのマスを消しましょう。</translation>
    </message>
    <message>
        <source>Par and stars</source>
        <translation>パーと星</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>行き詰まったら</translation>
    </message>
    <message>
        <source>Hint goes from a nudge to the next cell, with the reason for it, and then to the whole plan. The lessons, the method card and pencil marks are always free.</source>
        <translation>「ヒント」は、プチヒント、次のマスとその理由、解全体の順に教えます。レッスン、解法カード、メモは、いつ使っても星に影響しません。</translation>
    </message>
    <message>
        <source>Nothing is lost</source>
        <translation>何も失われません</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, by ten cells</source>
        <translation>カーソルを移動（Ctrl で10マスずつ）</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Space、Enter</translation>
    </message>
    <message>
        <source>Press the cell</source>
        <translation>マスを押す</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>右クリック</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>ホイール</translation>
    </message>
    <message>
        <source>Zoom a large board</source>
        <translation>大きな盤面を拡大・縮小</translation>
    </message>
    <message>
        <source>Drag, Shift+arrows</source>
        <translation>ドラッグ、Shift+矢印キー</translation>
    </message>
    <message>
        <source>Pan a zoomed board</source>
        <translation>拡大した盤面をスクロール</translation>
    </message>
    <message>
        <source>About Fliptile</source>
        <translation>Fliptile について</translation>
    </message>
    <message>
        <source>Fliptile %1</source>
        <translation>Fliptile %1</translation>
    </message>
    <message>
        <source>Lights Out, with hints that are proven optimal.</source>
        <translation>最適と証明されたヒント付きのライツアウト。</translation>
    </message>
    <message>
        <source>Logic puzzles</source>
        <translation>ロジックパズル</translation>
    </message>
    <message>
        <source>A board with numbers, switches or locks is reasoned out, with no guess. Exactly so many presses must reach a number. Press what you can prove, and rule out with a right click what must not be pressed. A win earns three stars with no hint, two if hints only showed where to look, and otherwise one.</source>
        <translation>数字、スイッチ、ロックのある盤面は、勘に頼らず推理で解きます。数字には、ちょうどその回数だけ手が届く必要があります。確実なマスを押し、押してはいけないマスは右クリックで除外しましょう。ヒントなしでクリアすると星3つ、注目する場所のヒントだけなら2つ、それ以外は1つです。</translation>
    </message>
    <message>
        <source>The game is saved as you play, and Undo takes a move back at no cost. Recent has every game that you have begun, and all your drawings and packs.</source>
        <translation>ゲームはプレイ中に自動で保存され、「元に戻す」でペナルティなしに手を取り消せます。「最近」には、始めたゲーム、描いた盤面、パックがすべて入っています。</translation>
    </message>
    <message>
        <source>Pencil the cell; in a logic puzzle, rule it out, or drag over several</source>
        <translation>マスにメモする。ロジックパズルでは除外（ドラッグで複数）</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>中クリック</translation>
    </message>
    <message>
        <source>Rule out all that reaches a 0</source>
        <translation>0に届くマスをすべて除外</translation>
    </message>
    <message>
        <source>Par is the fewest presses that can solve the puzzle. A dot marks each cell that you have pressed, and only the dots count, so trying things out costs nothing. A win earns one star with help, two without, and three at par without.</source>
        <translation>パーは、パズルを解ける最少の手数です。押したマスにはドットが付き、手数に入るのはドットだけなので、いろいろ試してもペナルティはありません。クリアすると、ヒントありで星1つ、ヒントなしで星2つ、ヒントなしでパーなら星3つです。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1, Highway and SDL. The levels and the translations were written by a language model.</source>
        <translation>MIT ライセンスの自由ソフトウェアで、Qt %1、Highway、SDL を使用しています。レベルと翻訳は言語モデルが作成しました。</translation>
    </message>
</context>
<context>
    <name>fliptile::HintCard</name>
    <message>
        <source>Ask again to see the next cell, and why.</source>
        <translation>もう一度ヒントを求めると、次のマスとその理由がわかります。</translation>
    </message>
    <message>
        <source>This is the best plan so far. It is not proven to be the shortest.</source>
        <translation>これは暫定解です。最短であることは証明されていません。</translation>
    </message>
    <message>
        <source>Watch the chase</source>
        <translation>追い込みを見る</translation>
    </message>
    <message>
        <source>This plan turns every cell to the same colour: %1.</source>
        <translation>この解では、全マスが同じ色になります：%1。</translation>
    </message>
    <message>
        <source>This plan leaves every cell unlit.</source>
        <translation>この解では、全マスが消灯します。</translation>
    </message>
    <message>
        <source>This plan leaves every cell lit.</source>
        <translation>この解では、全マスが点灯します。</translation>
    </message>
    <message>
        <source>The cells that still have to change are exactly the outlined shape of this press.</source>
        <translation>あと変える必要があるマスは、線で囲んだこの手の形とちょうど同じです。</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) finish this board. What each one changes is outlined, and this is one of them.</source>
        <translation>
            <numerusform>この盤面はあと%n手で解けます。それぞれの手が変える範囲を線で囲んであり、この手はその1つです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Shapes overlap on the hatched cells, which change more than once.</source>
        <translation>斜線のマスは形が重なっていて、2回以上変化します。</translation>
    </message>
    <message>
        <source>The plan that has been found presses this cell.</source>
        <translation>見つかった解では、このマスを押します。</translation>
    </message>
    <message>
        <source>%1 This press adds 1 to that, and every other adds a multiple of %2, so every plan has this press.</source>
        <translation>%1この手はそれに1を加え、ほかのどの手も%2の倍数を加えるため、どの解にもこの手が含まれます。</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells differ from the target. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>×印のマスのうち見本と違うものは奇数個です。ほかのどの手も×印のマスを偶数個反転するため、どの解にもこの手が含まれます。</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells are lit. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>×印のマスのうち点灯は奇数個です。ほかのどの手も×印のマスを偶数個反転するため、どの解にもこの手が含まれます。</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells are unlit. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>×印のマスのうち消灯は奇数個です。ほかのどの手も×印のマスを偶数個反転するため、どの解にもこの手が含まれます。</translation>
    </message>
    <message>
        <source>This puzzle cannot be reasoned out a few clues at a time. A shortest way to finish it has this press.</source>
        <translation>このパズルは、手がかりを数個ずつ見る推理では解けません。最短の仕上げ方の1つに、この手が含まれます。</translation>
    </message>
    <message>
        <source>That takes your earlier press there back.</source>
        <translation>これで、前にそこを押した手が取り消されます。</translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation>なぜ%1？</translation>
    </message>
    <message>
        <source>Press the ringed cells, in any order.</source>
        <translation>丸印のマスを好きな順に押しましょう。</translation>
    </message>
    <message>
        <source>Working out the hint…</source>
        <translation>ヒントを計算しています…</translation>
    </message>
    <message>
        <source>Framed: %1</source>
        <translation>枠付き：%1</translation>
    </message>
    <message>
        <source>Crossed: %1</source>
        <translation>×印付き：%1</translation>
    </message>
    <message>
        <source>Leftovers: %1</source>
        <translation>取り残し：%1</translation>
    </message>
    <message numerus="yes">
        <source>Do not chase yet. The plan first presses %n of the framed starting cells.</source>
        <translation>
            <numerusform>まだ追い込まないでください。この解では、まず枠付きの開始マスのうち%n個を押します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing that comes earlier in the chase needs a press. Which is the last press that can change the framed cell?</source>
        <translation>追い込みの順でこれより前には、押す必要のあるマスはありません。枠付きのマスを変えられる最後の手はどれでしょう？</translation>
    </message>
    <message>
        <source>Look at the crossed cells. They alone prove one press.</source>
        <translation>×印のマスに注目しましょう。それだけで1手を証明できます。</translation>
    </message>
    <message>
        <source>Look at each light with a letter, and at the cells that can change it. That alone proves one press.</source>
        <translation>文字の付いた各ライトと、それを変えられるマスに注目しましょう。それだけで1手を証明できます。</translation>
    </message>
    <message>
        <source>One of them changes the framed cell. Whose shape is that a part of?</source>
        <translation>そのうちの1手が枠付きのマスを変えます。このマスは、どの手の形の一部でしょう？</translation>
    </message>
    <message>
        <source>The framed cell still differs from the target.</source>
        <translation>枠付きのマスは、まだ見本と違います。</translation>
    </message>
    <message>
        <source>The framed cell does not show the goal&apos;s number yet.</source>
        <translation>枠付きのマスは、まだ目標の数字になっていません。</translation>
    </message>
    <message>
        <source>The framed cell is still unlit.</source>
        <translation>枠付きのマスは、まだ消灯しています。</translation>
    </message>
    <message>
        <source>The framed cell is still lit.</source>
        <translation>枠付きのマスは、まだ点灯しています。</translation>
    </message>
    <message>
        <source>The framed cell is still a diamond.</source>
        <translation>枠付きのマスは、まだダイヤです。</translation>
    </message>
    <message>
        <source>Taking the cells in order, this press is the last that can change it.</source>
        <translation>マスを順に見ていくと、そのマスを変えられるのはこの手が最後です。</translation>
    </message>
    <message>
        <source>In the order of the method&apos;s chase, this press is the last that can change it.</source>
        <translation>解法の追い込みの順では、そのマスを変えられるのはこの手が最後です。</translation>
    </message>
    <message>
        <source>Working down row by row, this press is the last that can change it.</source>
        <translation>1行ずつ下へ進めると、そのマスを変えられるのはこの手が最後です。</translation>
    </message>
    <message>
        <source>Working sideways column by column, this press is the last that can change it.</source>
        <translation>1列ずつ横へ進めると、そのマスを変えられるのはこの手が最後です。</translation>
    </message>
    <message>
        <source>A plain chase would finish the board. So does one after the framed starting cells.</source>
        <translation>そのまま追い込んでも盤面は解けます。枠付きの開始マスを押してから追い込んでも解けます。</translation>
    </message>
    <message>
        <source>A chase from here would end in leftovers. Pressing the framed starting cells first cancels exactly those.</source>
        <translation>ここから追い込むと、取り残しが出ます。先に枠付きの開始マスを押すと、ちょうどそれが打ち消されます。</translation>
    </message>
    <message>
        <source>The card&apos;s start works too: it takes %1 presses, and this one %2.</source>
        <translation>カードの始め方でも解けます。その場合は%1手、こちらは%2手です。</translation>
    </message>
    <message>
        <source>leftovers, and their start</source>
        <translation>取り残しとその開始マス</translation>
    </message>
    <message>
        <source>leftovers of a chase</source>
        <translation>追い込みの取り残し</translation>
    </message>
    <message>
        <source>Each press of the plan leaves its shape on the board. The outlined one is the least hidden by the others.</source>
        <translation>解の各手は、盤面にそれぞれの形を残します。線で囲んだものが、ほかの形に隠れている部分がいちばん少ない形です。</translation>
    </message>
    <message>
        <source>Starts that work: %1. None gives a shorter plan.</source>
        <translation>解ける始め方は%1通りあり、これより短く解けるものはありません。</translation>
    </message>
</context>
<context>
    <name>fliptile::Importer</name>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込んでいます…</translation>
    </message>
    <message>
        <source>The clipboard holds no text, picture or file to read a board from.</source>
        <translation>クリップボードに、盤面を読み込めるテキスト、画像、ファイルがありません。</translation>
    </message>
    <message>
        <source>Could not read the picture: %1</source>
        <translation>画像を読み込めませんでした：%1</translation>
    </message>
    <message>
        <source>Could not open %1: %2</source>
        <translation>%1 を開けませんでした：%2</translation>
    </message>
    <message>
        <source>Could not read a board from the text: %1</source>
        <translation>テキストから盤面を読み込めませんでした：%1</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>テキスト</translation>
    </message>
</context>
<context>
    <name>fliptile::Legend</name>
    <message>
        <source>unlit</source>
        <translation>消灯</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>点灯</translation>
    </message>
    <message>
        <source>unlit  →</source>
        <translation>消灯  →</translation>
    </message>
    <message>
        <source>lit  →</source>
        <translation>点灯  →</translation>
    </message>
    <message>
        <source>diamond  →  unlit</source>
        <translation>ダイヤ  →  消灯</translation>
    </message>
    <message>
        <source>A press adds 1, and after %1 comes 0</source>
        <translation>押すと1増え、%1の次は0です</translation>
    </message>
</context>
<context>
    <name>fliptile::LessonCard</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>That is the whole lesson. Your own game is as you left it.</source>
        <translation>レッスンは以上です。あなたのゲームは中断したときのままです。</translation>
    </message>
    <message>
        <source>The framed cell is not one that this step asks for. Choose Undo: it costs nothing.</source>
        <translation>枠付きのマスは、このステップで押すマスではありません。「元に戻す」を選んでください。ペナルティはありません。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>もう一度見る</translation>
    </message>
    <message>
        <source>Close lesson</source>
        <translation>レッスンを閉じる</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>ゲームに戻る</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>That move does not fit the clues. Choose Undo: it costs nothing.</source>
        <translation>その手は手がかりに合いません。「元に戻す」を選びましょう。ペナルティはありません。</translation>
    </message>
</context>
<context>
    <name>fliptile::LevelsPage</name>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>%1, %2 of %3 stars</source>
        <translation>%1、星%3個中%2個</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 of %2 stars. Choose any level.</source>
        <translation>星 %1 / %2。好きなレベルを選べます。</translation>
    </message>
    <message>
        <source>The Packs page has more levels, with %1 of %2 stars.</source>
        <translation>「パック」のページにもレベルがあります（星 %1 / %2）。</translation>
    </message>
</context>
<context>
    <name>fliptile::LightsCard</name>
    <message>
        <source>1  The lights</source>
        <translation>1  ライト</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色数</translation>
    </message>
    <message>
        <source>How many states a light has</source>
        <translation>ライトの状態の数</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>四隅</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Confirm the cells</source>
        <translation>マスを確定</translation>
    </message>
    <message>
        <source>The reading is unsure. Check every cell.</source>
        <translation>読み取りが不確かです。すべてのマスを確認してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) could be read either way.</source>
        <translation>
            <numerusform>%nマスは、どちらとも読み取れます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n light(s), placed by you. How many states has each?</source>
        <translation>
            <numerusform>配置したライトは%n個です。それぞれの状態はいくつありますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as the last picture was. Click a cell that is wrong.</source>
        <translation>前の画像と同じ方法で読み取りました。違うマスはクリックしてください。</translation>
    </message>
    <message numerus="yes">
        <source>%n hexagon(s). Click one that is wrong.</source>
        <translation>
            <numerusform>六角マス%n個。違うマスはクリックしてください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s). Click one that is wrong.</source>
        <translation>
            <numerusform>%nマス。違うマスはクリックしてください。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::LinksCard</name>
    <message>
        <source>Done with this cell</source>
        <translation>このマスは完了</translation>
    </message>
    <message>
        <source>Unlink it</source>
        <translation>リンクを解除</translation>
    </message>
    <message>
        <source>Unlink every cell</source>
        <translation>全リンクを解除</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Press a switch in the other game, and see what changes. Then choose that cell here.</source>
        <translation>元のゲームでスイッチを押し、何が変わるか確かめます。次に、ここでそのマスを選んでください。</translation>
    </message>
    <message>
        <source>Click each cell that its press changes, itself included. A second click takes the link away.</source>
        <translation>押すと変わるマスを、そのマス自身も含めてすべてクリックします。もう一度クリックするとリンクが外れます。</translation>
    </message>
    <message>
        <source>Click each cell that its press changes, itself included, once for each step that it moves.</source>
        <translation>押すと変わるマスを、そのマス自身も含めて、進む段階の数だけクリックします。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>What %1 changes</source>
        <translation>%1を押すと変わるもの</translation>
    </message>
</context>
<context>
    <name>fliptile::MainWindow</name>
    <message>
        <source>Quit without saving?</source>
        <translation>保存せずに終了しますか？</translation>
    </message>
    <message>
        <source>Your latest play could not be saved. If you quit now, it is lost.</source>
        <translation>直近のプレイを保存できませんでした。今終了すると失われます。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>終了する</translation>
    </message>
    <message>
        <source>A worksheet is still being made. If you quit now, it is not finished.</source>
        <translation>ワークシートを作成中です。今終了すると完成しません。</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>サウンド：オン</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>サウンド：オフ</translation>
    </message>
</context>
<context>
    <name>fliptile::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>Recent &amp;files</source>
        <translation>最近のファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Export and print</source>
        <translation>エクスポートと印刷(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Move the cursor</source>
        <translation>カーソルを移動(&amp;M)</translation>
    </message>
    <message>
        <source>H&amp;ints</source>
        <translation>ヒント(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>最近のファイルはありません</translation>
    </message>
    <message>
        <source>&amp;Clear the list</source>
        <translation>一覧を消去(&amp;C)</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>ハイコントラスト(&amp;H)</translation>
    </message>
</context>
<context>
    <name>fliptile::MethodCard</name>
    <message>
        <source>Method for %1</source>
        <translation>%1の解法カード</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>always free</source>
        <translation>星に影響なし</translation>
    </message>
    <message>
        <source>How to work this out</source>
        <translation>この導き方</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>解法カード</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隠す</translation>
    </message>
    <message>
        <source>Show the method</source>
        <translation>解法カードを表示</translation>
    </message>
    <message>
        <source>Hide the method</source>
        <translation>解法カードを隠す</translation>
    </message>
    <message>
        <source>▶ %1</source>
        <comment>a line of the card that is needed now</comment>
        <translation>▶ %1</translation>
    </message>
    <message>
        <source>Point at each leftover to see its line.</source>
        <translation>各取り残しにポインターを合わせると、その項目が表示されます。</translation>
    </message>
    <message>
        <source>Take it off the board</source>
        <translation>盤面から消す</translation>
    </message>
    <message>
        <source>Show it on the board</source>
        <translation>盤面に表示</translation>
    </message>
    <message>
        <source>The starting cells are framed, and the lights are numbered in the order of the chase.</source>
        <translation>開始マスには枠が、ライトには追い込む順の番号が付いています。</translation>
    </message>
    <message>
        <source>Next light: %1. Its press: %2.</source>
        <translation>次のライト：%1。押すマス：%2。</translation>
    </message>
    <message>
        <source>The chase is over.</source>
        <translation>追い込みは終わりです。</translation>
    </message>
</context>
<context>
    <name>fliptile::NoPlanCard</name>
    <message>
        <source>Show the plan</source>
        <translation>解を表示</translation>
    </message>
    <message>
        <source>What would work…</source>
        <translation>解ける条件…</translation>
    </message>
    <message>
        <source>This is the board of “%1”. Seeing its plan counts as help.</source>
        <translation>これは「%1」の盤面です。解を見るとヒントありの扱いになります。</translation>
    </message>
    <message>
        <source>It cannot be solved like this. Trying other rules and goals…</source>
        <translation>このままでは解けません。ほかのルールと目標を試しています…</translation>
    </message>
    <message>
        <source>No named rule or goal solves it. Check the cells, or learn the rule.</source>
        <translation>どの既定のルールや目標でも解けません。マスを確認するか、ルールを学習してください。</translation>
    </message>
    <message>
        <source>It cannot be solved like this, but it can under another rule or goal.</source>
        <translation>このままでは解けませんが、別のルールか目標なら解けます。</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>目標：%1</translation>
    </message>
</context>
<context>
    <name>fliptile::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>fliptile::OfferCard</name>
    <message>
        <source>Where is the board?</source>
        <translation>盤面はどこですか？</translation>
    </message>
    <message>
        <source>This does not look like the game whose rule is being learnt.</source>
        <translation>ルールを学習中のゲームとは違うようです。</translation>
    </message>
    <message>
        <source>No grid was found.</source>
        <translation>グリッドが見つかりませんでした。</translation>
    </message>
    <message>
        <source>There is more than one grid.</source>
        <translation>グリッドが複数あります。</translation>
    </message>
    <message>
        <source>What is framed may be no board at all.</source>
        <translation>枠の中は盤面ではないかもしれません。</translation>
    </message>
    <message>
        <source>Nothing that you had entered has changed.</source>
        <translation>入力済みの内容は何も変わっていません。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>hexagons</source>
        <translation>六角マス</translation>
    </message>
    <message>
        <source>Keep my grid</source>
        <translation>今のグリッドを使う</translation>
    </message>
    <message>
        <source>Keep my lights</source>
        <translation>今のライトを使う</translation>
    </message>
    <message>
        <source>Place a grid</source>
        <translation>グリッドを配置</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>fliptile::PackCard</name>
    <message>
        <source>Goal for all</source>
        <translation>共通の目標</translation>
    </message>
    <message>
        <source>Lit symbol</source>
        <translation>点灯の記号</translation>
    </message>
    <message>
        <source>The pack&apos;s title</source>
        <translation>パックのタイトル</translation>
    </message>
    <message>
        <source>Add puzzles…</source>
        <translation>パズルを追加…</translation>
    </message>
    <message>
        <source>Draw one</source>
        <translation>自分で描く</translation>
    </message>
    <message>
        <source>Generate some…</source>
        <translation>生成する…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>その他…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後ろへ</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>This pack has no puzzles yet. Draw some, or have them generated.</source>
        <translation>このパックにはまだパズルがありません。自分で描くか、生成してください。</translation>
    </message>
    <message numerus="yes">
        <source>Those choices gave only %n puzzle(s) that the pack did not have.</source>
        <translation>
            <numerusform>その設定では、パックにないパズルは%n問しかできませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each puzzle&apos;s own</source>
        <translation>パズルごと</translation>
    </message>
    <message>
        <source>None of the file&apos;s symbols</source>
        <translation>ファイル内のどの記号でもない</translation>
    </message>
    <message>
        <source>Kept here. Save makes a file of it, to share.</source>
        <translation>ここに保持されています。「保存」で共有用のファイルを作れます。</translation>
    </message>
    <message>
        <source>Your changes are kept here, and are not yet in %1.</source>
        <translation>変更はここに保持されていますが、%1 にはまだ保存されていません。</translation>
    </message>
    <message>
        <source>As in %1.</source>
        <translation>%1 と同じ内容です。</translation>
    </message>
    <message>
        <source>Delete the pack</source>
        <translation>パックを削除</translation>
    </message>
    <message>
        <source>Deleted. The Recent page can bring it back.</source>
        <translation>削除しました。「最近」のページで復元できます。</translation>
    </message>
    <message>
        <source>Make a copy to change</source>
        <translation>コピーして編集</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（コピー）</translation>
    </message>
    <message>
        <source>Comes with the game. Play it after the chapter “%1”.</source>
        <translation>ゲームに付属しています。「%1」の章の後にどうぞ。</translation>
    </message>
</context>
<context>
    <name>fliptile::PacksPage</name>
    <message>
        <source>Packs</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>新しいパック</translation>
    </message>
    <message>
        <source>My puzzles</source>
        <translation>マイパズル</translation>
    </message>
    <message>
        <source>Packs that come with the game, and those that you have opened or made. You can also drop a file or some text on the window.</source>
        <translation>ゲーム付属のパックと、開いたり作ったりしたパックです。ファイルやテキストをウィンドウにドロップすることもできます。</translation>
    </message>
</context>
<context>
    <name>fliptile::PictureBoard</name>
    <message>
        <source>Your picture, with no lights yet. The arrow keys move a crosshair, and Space places a light</source>
        <translation>あなたの画像。ライトはまだありません。矢印キーで照準を動かし、Space でライトを配置します</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>状態%1</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>不確か</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>変化あり</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>左上の角</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>右上の角</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>右下の角</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>左下の角</translation>
    </message>
    <message>
        <source>%1% across, %2% down</source>
        <translation>左から%1%、上から%2%</translation>
    </message>
</context>
<context>
    <name>fliptile::PictureTools</name>
    <message>
        <source>Drag the corners to the board&apos;s, and set its size. The arrow keys move a corner, and Space takes the next.</source>
        <translation>四隅を盤面の角までドラッグし、サイズを設定してください。矢印キーで角を動かし、Space で次の角に移ります。</translation>
    </message>
    <message>
        <source>Place lights</source>
        <translation>ライトを配置</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>1手ずつ</translation>
    </message>
    <message>
        <source>Keep on top</source>
        <translation>最前面に表示</translation>
    </message>
    <message>
        <source>Capture from the screen</source>
        <translation>画面からキャプチャ</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>キャプチャ</translation>
    </message>
</context>
<context>
    <name>fliptile::PlanCard</name>
    <message>
        <source>%1 (%2×)</source>
        <comment>a cell&apos;s number, and how often to press it</comment>
        <translation>%1（%2回）</translation>
    </message>
    <message>
        <source>Press, in any order: %1</source>
        <translation>押す番号（順不同）：%1</translation>
    </message>
</context>
<context>
    <name>fliptile::PlanStrip</name>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>%1–%2 of %3</source>
        <translation>%1～%2 / %3</translation>
    </message>
</context>
<context>
    <name>fliptile::PlayPage</name>
    <message>
        <source>Back in the previous game. Redo returns.</source>
        <translation>前のゲームに戻りました。「やり直す」で先ほどのゲームに移れます。</translation>
    </message>
    <message>
        <source>&amp;Before: %1</source>
        <translation>前のゲーム：%1(&amp;B)</translation>
    </message>
    <message>
        <source>This board is only to watch. The lesson&apos;s buttons lead on.</source>
        <translation>この盤面は見るだけです。レッスンのボタンで先へ進んでください。</translation>
    </message>
    <message>
        <source>That is a hole: there is no cell to press.</source>
        <translation>そこは穴です。押せるマスはありません。</translation>
    </message>
    <message>
        <source>That cell cannot be pressed.</source>
        <translation>そのマスは押せません。</translation>
    </message>
    <message>
        <source>Copied the result</source>
        <translation>結果をコピーしました</translation>
    </message>
</context>
<context>
    <name>fliptile::PlaybackBar</name>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>毎秒%1手</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>fliptile::PortalShot</name>
    <message>
        <source>The desktop&apos;s screenshot portal does not answer.</source>
        <translation>デスクトップのスクリーンショットポータルが応答しません。</translation>
    </message>
    <message>
        <source>The desktop gave no screenshot.</source>
        <translation>デスクトップからスクリーンショットを受け取れませんでした。</translation>
    </message>
</context>
<context>
    <name>fliptile::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Levels solved: %1 of %2</source>
        <translation>クリアしたレベル：%1 / %2</translation>
    </message>
    <message>
        <source>Daily puzzles solved: %1</source>
        <translation>クリアしたデイリーパズル：%1</translation>
    </message>
    <message numerus="yes">
        <source>Best streak: %n day(s)</source>
        <translation>
            <numerusform>最長連続：%n日</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars by chapter</source>
        <translation>章ごとの星</translation>
    </message>
    <message>
        <source>Games against par</source>
        <translation>パーとの比較</translation>
    </message>
    <message>
        <source>Your latest wins. Lower is better, and a hollow bar had help.</source>
        <translation>最近のクリアです。低いほど好成績で、中抜きの棒はヒントありです。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>ベスト記録</translation>
    </message>
    <message>
        <source>Size or level</source>
        <translation>サイズ／レベル</translation>
    </message>
    <message>
        <source>Best win</source>
        <translation>ベスト成績</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>ベストタイム</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, par %2</source>
        <translation>%1、パー%2</translation>
    </message>
    <message>
        <source>%1 (with help)</source>
        <translation>%1（ヒントあり）</translation>
    </message>
    <message>
        <source>Reset the statistics</source>
        <translation>統計をリセット</translation>
    </message>
    <message>
        <source>Forget every record, and the chart? Your stars and your streak stay.</source>
        <translation>すべてのベスト記録とグラフを消去しますか？星と連続記録は残ります。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>リセット…</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>かんたん</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>Exact par</source>
        <translation>パー指定</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Any difficulty</source>
        <translation>難易度指定なし</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>穴</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>見本</translation>
    </message>
    <message>
        <source>Techniques met: %1 of %2</source>
        <translation>出会ったテクニック：%1 / %2</translation>
    </message>
    <message>
        <source>Win a logic puzzle, and the techniques that it takes will be here.</source>
        <translation>ロジックパズルをクリアすると、そこで必要なテクニックがここに表示されます。</translation>
    </message>
    <message>
        <source>Choose one to practise it.</source>
        <translation>選ぶと練習できます。</translation>
    </message>
    <message>
        <source>Each classic game that you win will be a bar here.</source>
        <translation>クリアしたクラシックのゲームが、ここに1本ずつ棒で表示されます。</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>ロジック</translation>
    </message>
</context>
<context>
    <name>fliptile::PuzzleGallery</name>
    <message>
        <source>Unsolvable</source>
        <translation>解なし</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>パー%1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
</context>
<context>
    <name>fliptile::Rail</name>
    <message>
        <source>Today&apos;s puzzle is waiting</source>
        <translation>今日のパズルが待っています</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the page</comment>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>フリー</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>ソルバー</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
</context>
<context>
    <name>fliptile::ReadingsDialog</name>
    <message>
        <source>What was understood</source>
        <translation>読み取った内容</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>The text, with its cells marked</source>
        <translation>マスに印を付けたテキスト</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>読み方の候補</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色数</translation>
    </message>
    <message>
        <source>Lit symbol</source>
        <translation>点灯の記号</translation>
    </message>
    <message>
        <source>%1 was read like this. The cells are marked, and what was left out is struck through.</source>
        <translation>%1 を次のように読み込みました。マスには印を、除外した部分には取り消し線を付けています。</translation>
    </message>
    <message>
        <source>%1 can be read in more than one way. Choose what it means.</source>
        <translation>%1 には複数の読み方があります。正しいものを選んでください。</translation>
    </message>
    <message>
        <source>These choices do not fit the text: %1</source>
        <translation>この設定はテキストに合いません：%1</translation>
    </message>
    <message>
        <source>The digits go past 1, so they are taken as colours. Check how many the puzzle has.</source>
        <translation>1より大きい数字があるため、色として扱います。パズルの色数を確認してください。</translation>
    </message>
    <message>
        <source>(The rest was read too, but is not shown.)</source>
        <translation>（残りも読み込みましたが、表示していません。）</translation>
    </message>
    <message>
        <source>%1 was read like this.</source>
        <translation>%1 を次のように読み込みました。</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西ヨーロッパ言語</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中央ヨーロッパ言語</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>キリル文字</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>ギリシャ語</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>トルコ語</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>ヘブライ語</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>アラビア語</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>簡体字中国語</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体字中国語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>%1 has characters that could not be decoded. Choose its encoding.</source>
        <translation>%1 にデコードできない文字があります。文字コードを選んでください。</translation>
    </message>
    <message>
        <source>%1 is in doubt: %2. Choose what it means, or cancel.</source>
        <translation>%1 にはあいまいな点があります：%2。どの意味かを選ぶか、キャンセルしてください。</translation>
    </message>
    <message>
        <source>Some words could not be decoded. To read them, choose their encoding.</source>
        <translation>一部の語句をデコードできませんでした。読むには、文字コードを選んでください。</translation>
    </message>
</context>
<context>
    <name>fliptile::RecentPage</name>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Your games, drawings and packs. Each stays here until you delete it.</source>
        <translation>ゲーム、描いた盤面、パックの一覧です。削除するまでここに残ります。</translation>
    </message>
    <message>
        <source>What to list</source>
        <translation>表示するもの</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Drawings</source>
        <translation>描いた盤面</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>Recent work</source>
        <translation>最近の作業</translation>
    </message>
    <message>
        <source>Delete it for good?</source>
        <translation>完全に削除しますか？</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>完全に削除</translation>
    </message>
    <message>
        <source>Deleted. Undo brings it back.</source>
        <translation>削除しました。「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>復元しました</translation>
    </message>
    <message>
        <source>Nothing has been deleted.</source>
        <translation>削除したものはありません。</translation>
    </message>
    <message>
        <source>Nothing yet. Whatever you play, draw or open will be here.</source>
        <translation>まだ何もありません。プレイしたもの、描いたもの、開いたものがここに並びます。</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation>完全に削除…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>fliptile::RecipeChooser</name>
    <message>
        <source>Holes in the board</source>
        <translation>盤面に穴をあける</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>かんたん</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>Exact par</source>
        <translation>パー指定</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>パー</translation>
    </message>
    <message>
        <source>Kind of puzzle</source>
        <translation>パズルの種類</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>ロジック</translation>
    </message>
    <message>
        <source>A six-sided board</source>
        <translation>六角形の盤面</translation>
    </message>
</context>
<context>
    <name>fliptile::RegionPicker</name>
    <message>
        <source>Capture from the screen</source>
        <translation>画面からキャプチャ</translation>
    </message>
    <message>
        <source>Drag over the board, or press Enter for what is framed. The arrow keys move the frame, and with Shift resize it. Esc cancels.</source>
        <translation>盤面をドラッグで囲むか、Enter で枠内を選びます。矢印キーで枠を移動、Shift+矢印キーでサイズを変更、Esc でキャンセルします。</translation>
    </message>
    <message>
        <source>%1 by %2, from %3 across and %4 down</source>
        <translation>幅%1、高さ%2、左から%3、上から%4</translation>
    </message>
</context>
<context>
    <name>fliptile::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Your presses</source>
        <translation>あなたの手</translation>
    </message>
    <message>
        <source>Presses to go, move by move</source>
        <translation>1手ごとの残り手数</translation>
    </message>
    <message>
        <source>Under the graph, a tall mark is a press that stays in your plan, a low one belongs to the first chase or cancels it, and a thin one cancels otherwise.</source>
        <translation>グラフの下の印は、高いものが解に残る手、低いものが最初の追い込みの手かそれを打ち消す手、細いものがそれ以外で打ち消し合う手です。</translation>
    </message>
    <message numerus="yes">
        <source>You began with a chase of %n press(es), which found the leftovers. That is part of the method, and no mistake.</source>
        <translation>
            <numerusform>最初に%n手の追い込みで取り残しを調べました。これは解法の一部で、ミスではありません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Later, %n press(es) each cancelled one of that chase.</source>
        <translation>
            <numerusform>その後の%n手が、その追い込みの手を1つずつ打ち消しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) cancelled in pairs: a cell pressed twice is as it was.</source>
        <translation>
            <numerusform>%n手が2つずつ打ち消し合いました。2回押したマスは元どおりになります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) cancelled: a cell pressed %1 times is as it was.</source>
        <translation>
            <numerusform>%n手が打ち消し合いました。%1回押したマスは元どおりになります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None of your presses cancelled, so your plan has %n press(es).</source>
        <translation>
            <numerusform>打ち消し合った手はないので、あなたの解は%n手です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves a plan of %n press(es).</source>
        <translation>
            <numerusform>残るのは%n手の解です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Replay the optimal plan</source>
        <translation>最適解を再生</translation>
    </message>
    <message>
        <source>Replay the best plan so far</source>
        <translation>暫定解を再生</translation>
    </message>
    <message>
        <source>Your plan</source>
        <translation>あなたの解</translation>
    </message>
    <message>
        <source>No plan is shorter.</source>
        <translation>これより短い解はありません。</translation>
    </message>
    <message>
        <source>No shorter plan has been found, but that is not proven.</source>
        <translation>これより短い解は見つかっていませんが、存在しないとは証明されていません。</translation>
    </message>
    <message numerus="yes">
        <source>Add this quiet pattern, which changes nothing, and the plan is %n press(es) shorter.</source>
        <translation>
            <numerusform>何も変えないこの無変化パターンを足すと、解が%n手短くなります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ending with another colour takes %n press(es) fewer.</source>
        <translation>
            <numerusform>別の色でそろえると、%n手少なくて済みます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Quiet pattern</source>
        <translation>無変化パターン</translation>
    </message>
    <message>
        <source>Optimal plan</source>
        <translation>最適解</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>暫定解</translation>
    </message>
    <message>
        <source>It is in your plan.</source>
        <translation>あなたの解に含まれる手です。</translation>
    </message>
    <message>
        <source>It is part of the first chase.</source>
        <translation>最初の追い込みの一部です。</translation>
    </message>
    <message>
        <source>It takes back a press of the first chase.</source>
        <translation>最初の追い込みの手を打ち消す手です。</translation>
    </message>
    <message>
        <source>It cancels with another press of this cell.</source>
        <translation>同じマスを押した別の手と打ち消し合います。</translation>
    </message>
    <message>
        <source>Presses to go: %1 before it, %2 after it.</source>
        <translation>残り手数：押す前は%1、押した後は%2。</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go</source>
        <translation>
            <numerusform>あと%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>クリア。</translation>
    </message>
    <message>
        <source>Press %1 of %2: %3.</source>
        <translation>%2手中%1手目：%3。</translation>
    </message>
</context>
<context>
    <name>fliptile::RuleCard</name>
    <message>
        <source>What does a press change?</source>
        <translation>押すと何が変わりますか？</translation>
    </message>
    <message>
        <source>3  %1</source>
        <translation>3  %1</translation>
    </message>
    <message>
        <source>Something else…</source>
        <translation>その他…</translation>
    </message>
    <message>
        <source>Stop learning</source>
        <translation>学習をやめる</translation>
    </message>
    <message>
        <source>Learn the rule</source>
        <translation>ルールを学習</translation>
    </message>
    <message>
        <source>Skip this press</source>
        <translation>この手をスキップ</translation>
    </message>
    <message>
        <source>Keep the rule</source>
        <translation>ルールを維持</translation>
    </message>
    <message>
        <source>No named rule fits, so each press teaches its own cell: %1 of %2 so far.</source>
        <translation>当てはまる既定のルールがないため、1マスずつ押して学習します。現在、%2マス中%1マスです。</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) seen.</source>
        <translation>
            <numerusform>%n手を確認しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n named rule(s) fit.</source>
        <translation>
            <numerusform>当てはまる既定のルールは%n個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not sure? Learning takes a few presses in the other game, with a picture after each.</source>
        <translation>わからなければ学習できます。元のゲームで数回押し、そのたびに画像を取り込みます。</translation>
    </message>
    <message numerus="yes">
        <source>Learnt from %n press(es): %1</source>
        <translation>
            <numerusform>%n手から学習：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the links one by one</source>
        <translation>リンクを1つずつ変更</translation>
    </message>
</context>
<context>
    <name>fliptile::RulesChooser</name>
    <message>
        <source>All off</source>
        <translation>全消灯</translation>
    </message>
    <message>
        <source>All on</source>
        <translation>全点灯</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>同じ色</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>見本</translation>
    </message>
    <message>
        <source>A press changes</source>
        <translation>押すと変わる範囲</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色数</translation>
    </message>
    <message>
        <source>Your own shape</source>
        <translation>自作の形</translation>
    </message>
    <message>
        <source>Edges wrap round</source>
        <translation>端をループさせる</translation>
    </message>
</context>
<context>
    <name>fliptile::ShapeGrid</name>
    <message>
        <source>%1 up</source>
        <translation>上へ%1</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>下へ%1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>左へ%1</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>右へ%1</translation>
    </message>
    <message>
        <source>The pressed cell</source>
        <translation>押すマス</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>fliptile::SolvePage</name>
    <message>
        <source>Step to the &amp;next press</source>
        <translation>次の一手へ進む(&amp;N)</translation>
    </message>
    <message>
        <source>Solve a board</source>
        <translation>盤面を解く</translation>
    </message>
    <message>
        <source>Draw it, or paste its text or a screenshot</source>
        <translation>描くか、テキストやスクリーンショットを貼り付けます</translation>
    </message>
    <message>
        <source>To change the board, choose Done first.</source>
        <translation>盤面を変更するには、先に「完了」を選んでください。</translation>
    </message>
    <message>
        <source>Already solved</source>
        <translation>すでに解けています</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>a shorter plan has been found</source>
        <translation>より短い解が見つかりました</translation>
    </message>
    <message>
        <source>the fewest possible</source>
        <translation>最少手数</translation>
    </message>
    <message>
        <source>best so far, not proven</source>
        <translation>暫定解、未証明</translation>
    </message>
    <message>
        <source>What to paint</source>
        <translation>描くもの</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>穴</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>見本</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>1手ずつ</translation>
    </message>
    <message>
        <source>The search has failed: %1</source>
        <translation>探索に失敗しました：%1</translation>
    </message>
    <message>
        <source>Make the framed press in the other game, then choose Next</source>
        <translation>元のゲームで枠付きのマスを押してから、「次へ」を選んでください</translation>
    </message>
    <message>
        <source>Click or drag to paint cells. Marks show where to press, in any order</source>
        <translation>クリックかドラッグでマスを塗ります。印のあるマスが押す場所で、順番は自由です</translation>
    </message>
    <message>
        <source>Click or drag to take cells away, or to bring them back</source>
        <translation>クリックかドラッグで、マスを取り除いたり戻したりします</translation>
    </message>
    <message>
        <source>This is the target. Paint what the board must become</source>
        <translation>これは見本です。盤面の目指す状態を描いてください</translation>
    </message>
    <message>
        <source>Click the cells that its press changes. A right click chooses another cell</source>
        <translation>押すと変わるマスをクリックします。右クリックで別のマスを選べます</translation>
    </message>
    <message>
        <source>Choose a cell, to teach what its press changes</source>
        <translation>マスを選んで、押すと何が変わるかを設定します</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>ロジック</translation>
    </message>
    <message>
        <source>Click a light for its next number: odd if it is lit, even if not. A right click goes back</source>
        <translation>ライトをクリックすると次の数字になります（点灯なら奇数、消灯なら偶数）。右クリックで戻ります</translation>
    </message>
    <message>
        <source>Click or drag to make switches, which have no light, or to give them their lights back</source>
        <translation>クリックかドラッグで、ライトのないスイッチにしたり、ライトに戻したりします</translation>
    </message>
    <message>
        <source>Click or drag to lock cells, so that they cannot be pressed, or to unlock them</source>
        <translation>クリックかドラッグで、マスをロックして押せなくしたり、ロックを解除したりします</translation>
    </message>
    <message>
        <source>The picture is the board</source>
        <translation>画像がそのまま盤面になります</translation>
    </message>
    <message>
        <source>There is no plan until the questions are answered. Choose Picture to see them</source>
        <translation>質問に答えるまで解は出ません。「画像」を選ぶと質問が表示されます</translation>
    </message>
    <message>
        <source>Press the ringed cells in the other game, in any order.</source>
        <translation>元のゲームで、丸印のマスを好きな順に押してください。</translation>
    </message>
    <message>
        <source>no plan yet</source>
        <translation>解はまだありません</translation>
    </message>
    <message>
        <source>Plan hidden</source>
        <translation>解は非表示</translation>
    </message>
    <message>
        <source>The arrow keys and Space place a light too. Esc puts the picture away</source>
        <translation>矢印キーと Space でもライトを配置できます。Esc で画像を閉じます</translation>
    </message>
    <message>
        <source>A click changes a cell, and a right click or Delete makes it a hole</source>
        <translation>クリックでマスが変わり、右クリックか Delete で穴になります</translation>
    </message>
    <message>
        <source>A click moves a light on, a right click moves it back, and Delete takes it away</source>
        <translation>クリックでライトが次の状態に、右クリックで前の状態になり、Delete で取り除きます</translation>
    </message>
</context>
<context>
    <name>fliptile::SolvePanel</name>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>As a logic puzzle</source>
        <translation>ロジックパズルとして</translation>
    </message>
    <message>
        <source>What to paint</source>
        <translation>描くもの</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>計算しています…</translation>
    </message>
    <message>
        <source>Two plans differ in the framed cells.</source>
        <translation>2つの解は、枠付きのマスで異なります。</translation>
    </message>
</context>
<context>
    <name>fliptile::StatusLine</name>
    <message>
        <source>Progress of the proof</source>
        <translation>証明の進み具合</translation>
    </message>
</context>
<context>
    <name>fliptile::StepBar</name>
    <message>
        <source>That was the last press. The board is solved.</source>
        <translation>これが最後の一手でした。盤面が解けました。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Press %1 of %2: %3</source>
        <translation>%2手中%1手目：%3</translation>
    </message>
</context>
<context>
    <name>fliptile::StepCard</name>
    <message>
        <source>Do it for me</source>
        <translation>代わりに進める</translation>
    </message>
    <message>
        <source>Take back only those</source>
        <translation>そこだけ取り消す</translation>
    </message>
    <message>
        <source>Finish the move</source>
        <translation>手を仕上げましょう</translation>
    </message>
    <message>
        <source>The rest of it is marked on the board.</source>
        <translation>残りは盤面に印で示しています。</translation>
    </message>
    <message>
        <source>Look at A</source>
        <translation>Aに注目</translation>
    </message>
    <message>
        <source>Look at A and B together</source>
        <translation>AとBを合わせて見ましょう</translation>
    </message>
    <message>
        <source>Look at A, B and C together</source>
        <translation>A、B、Cを合わせて見ましょう</translation>
    </message>
    <message>
        <source>What does it still need, and which open cells reach it?</source>
        <translation>あと何が必要で、どの未定マスが届きますか？</translation>
    </message>
    <message>
        <source>Which open cells do these clues share, and what does each say about them?</source>
        <translation>これらの手がかりが共有する未定マスはどれで、それぞれから何がわかりますか？</translation>
    </message>
    <message>
        <source>An open cell is one that you have neither pressed nor ruled out.</source>
        <translation>未定マスとは、まだ押しても除外してもいないマスです。</translation>
    </message>
    <message>
        <source>Press: %1</source>
        <translation>押す：%1</translation>
    </message>
    <message>
        <source>Rule out: %1</source>
        <translation>除外：%1</translation>
    </message>
    <message>
        <source>Press each cell with a blue ring.</source>
        <translation>青い丸印のマスをすべて押しましょう。</translation>
    </message>
    <message>
        <source>Rule out each cell with a blue cross.</source>
        <translation>青い×印のマスをすべて除外しましょう。</translation>
    </message>
    <message>
        <source>Something is wrong</source>
        <translation>どこかが間違っています</translation>
    </message>
    <message>
        <source>What you decided about each framed cell is wrong. All the rest is right.</source>
        <translation>枠付きのマスは、どれも判断が間違っています。ほかはすべて正解です。</translation>
    </message>
    <message>
        <source>The puzzle cannot be finished with all of your presses and marks.</source>
        <translation>今の手と印をすべて残したままでは、このパズルは解けません。</translation>
    </message>
    <message>
        <source>You can go back to the last position that was right. Redo returns here.</source>
        <translation>最後の正しい局面に戻れます。「やり直す」でここに戻ってこられます。</translation>
    </message>
</context>
<context>
    <name>fliptile::Tracer</name>
    <message>
        <source>Its grid has about %1 × %2 cells, and the limit is %3 × %3. Nothing has been changed.</source>
        <translation>グリッドは約%1 × %2マスありますが、上限は%3 × %3です。何も変更していません。</translation>
    </message>
    <message>
        <source>It seems to show the middle of a move. Take another, or the same again if it does not.</source>
        <translation>手の途中の画像のようです。撮り直してください。途中でなければ、同じ画像をもう一度読み込んでください。</translation>
    </message>
</context>
<context>
    <name>fliptile::UnsolvableNote</name>
    <message>
        <source>Fix it</source>
        <translation>修正する</translation>
    </message>
    <message>
        <source>Looking for a fix…</source>
        <translation>修正方法を探しています…</translation>
    </message>
    <message numerus="yes">
        <source>Changing %n cell(s) makes it solvable.</source>
        <translation>
            <numerusform>%nマス変えると、解けるようになります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Changing %1 makes it solvable.</source>
        <translation>%1を変えると、解けるようになります。</translation>
    </message>
</context>
<context>
    <name>fliptile::WinCard</name>
    <message>
        <source>Already solved</source>
        <translation>すでに解けています</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>パーフェクト！</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>クリア！</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>パー%1</translation>
    </message>
    <message>
        <source>par not yet proven</source>
        <translation>パーは未証明</translation>
    </message>
    <message>
        <source>This board needs no presses.</source>
        <translation>この盤面は押す必要がありません。</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>次の章</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>次のレベル</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再挑戦</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>With help: the number of presses left</source>
        <translation>ヒントあり：残り手数</translation>
    </message>
    <message>
        <source>With help: the next cell</source>
        <translation>ヒントあり：次のマス</translation>
    </message>
    <message>
        <source>With help: the whole plan</source>
        <translation>ヒントあり：解全体</translation>
    </message>
    <message>
        <source>With help: presses played for you</source>
        <translation>ヒントあり：代わりに押した手</translation>
    </message>
    <message>
        <source>The fewest possible, with no help</source>
        <translation>ヒントなしで最少手数です</translation>
    </message>
    <message>
        <source>You have finished the whole campaign!</source>
        <translation>全レベルをクリアしました！</translation>
    </message>
    <message>
        <source>That was the last level</source>
        <translation>これが最後のレベルでした</translation>
    </message>
    <message>
        <source>Chapter complete: %1</source>
        <translation>章をクリア：%1</translation>
    </message>
    <message>
        <source>End of the chapter: %1</source>
        <translation>章の終わり：%1</translation>
    </message>
    <message>
        <source>%1 of %2 levels solved, with %3 of %4 stars</source>
        <translation>%2レベル中%1レベルをクリア、星は%4個中%3個</translation>
    </message>
    <message>
        <source>Another like it</source>
        <translation>似た問題をもう1問</translation>
    </message>
    <message>
        <source>With help: where to look</source>
        <translation>ヒントあり：注目する場所</translation>
    </message>
    <message>
        <source>With help: a step explained</source>
        <translation>ヒントあり：ステップの解説</translation>
    </message>
    <message>
        <source>With no hint</source>
        <translation>ヒントなし</translation>
    </message>
    <message numerus="yes">
        <source>The day&apos;s result stays at %n star(s).</source>
        <translation>
            <numerusform>この日の結果は星%n個のままです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You keep the %n star(s) that you had.</source>
        <translation>
            <numerusform>獲得済みの星%n個はそのままです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on to find a shorter plan</source>
        <translation>続けて短い解を探す</translation>
    </message>
    <message numerus="yes">
        <source>%n over par. You can go on from here for the third star.</source>
        <translation>
            <numerusform>パーより%n手多めです。ここから続けて3つ目の星を目指せます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over par</source>
        <translation>
            <numerusform>パーより%n手多め</numerusform>
        </translation>
    </message>
    <message>
        <source>You had seen a plan for this puzzle before, so this win sets no record.</source>
        <translation>このパズルの解を以前に見ているため、このクリアはベスト記録になりません。</translation>
    </message>
    <message>
        <source>Pack complete: %1</source>
        <translation>パックをクリア：%1</translation>
    </message>
    <message>
        <source>A past day earns stars, but no streak.</source>
        <translation>過去の日でも星はもらえますが、連続記録にはなりません。</translation>
    </message>
</context>
<context>
    <name>fliptile::WorkList</name>
    <message numerus="yes">
        <source>Won in %n press(es)</source>
        <translation>
            <numerusform>%n手でクリア</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) made</source>
        <translation>
            <numerusform>%n手押しました</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>ヒントあり</translation>
    </message>
    <message>
        <source>Drawing for a pack</source>
        <translation>パック用の盤面</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>描いた盤面</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n問</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>星 %1 / %2</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>今日 %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, as QLocale writes it</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>読み込めません</translation>
    </message>
</context>
<context>
    <name>fliptile::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>ワークシート</translation>
    </message>
    <message>
        <source>Show each par</source>
        <translation>各問のパーを表示</translation>
    </message>
    <message>
        <source>Say which can be solved</source>
        <translation>解けるかどうかを表示</translation>
    </message>
    <message>
        <source>With worked solutions</source>
        <translation>解説を付ける</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>印刷…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>After the puzzles</source>
        <translation>問題の後</translation>
    </message>
    <message>
        <source>In a file of its own</source>
        <translation>別のファイル</translation>
    </message>
    <message>
        <source>Boards to a page</source>
        <translation>1ページの盤面数</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>用紙</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Worked</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>The pars are left off: some boards cannot be solved, and their lack of one would give them away.</source>
        <translation>パーは省いています。解けない盤面があり、パーがないことでそれがわかってしまうためです。</translation>
    </message>
    <message>
        <source>Boards up to %1 get a worked solution.</source>
        <translation>解説が付くのは%1までの盤面です。</translation>
    </message>
    <message>
        <source>There is no preview: %1.</source>
        <translation>プレビューはありません：%1。</translation>
    </message>
</context>
<context>
    <name>fliptile::WorksheetPrinter</name>
    <message>
        <source>Worksheet</source>
        <translation>ワークシート</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF文書</translation>
    </message>
    <message>
        <source>Save a worksheet</source>
        <translation>ワークシートを保存</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>%1の解答</translation>
    </message>
    <message>
        <source>Save the answer key</source>
        <translation>解答を保存</translation>
    </message>
    <message>
        <source>Nothing was saved: the key needs a file of its own.</source>
        <translation>何も保存されませんでした。解答には別のファイルが必要です。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Sent the worksheet to the printer</source>
        <translation>ワークシートをプリンターに送りました</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Solved %1 of %2 puzzles…</source>
        <translation>%2問中%1問を解きました…</translation>
    </message>
    <message>
        <source>Wrote %1 of %2 pages…</source>
        <translation>%2ページ中%1ページを書き出しました…</translation>
    </message>
    <message>
        <source>The worksheet could not be made: %1.</source>
        <translation>ワークシートを作成できませんでした：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was printed: the worksheet has only %n page(s).</source>
        <translation>
            <numerusform>何も印刷されませんでした。ワークシートは%nページしかありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer did not take the worksheet.</source>
        <translation>プリンターがワークシートを受け付けませんでした。</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>%1 に書き込めませんでした：%2</translation>
    </message>
</context>
</TS>
