<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AccessibleBoard</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
</context>
<context>
    <name>AccessibleCell</name>
    <message>
        <source>next press</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>in the plan</source>
        <translation>在解法中</translation>
    </message>
    <message>
        <source>press twice</source>
        <translation>按两次</translation>
    </message>
    <message>
        <source>crossed</source>
        <translation>画了叉</translation>
    </message>
    <message>
        <source>crossed twice</source>
        <translation>画了两个叉</translation>
    </message>
    <message>
        <source>pencilled</source>
        <translation>有铅笔标记</translation>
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
        <translation>自身</translation>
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
        <translation>不翻转任何格子</translation>
    </message>
    <message>
        <source>flips %1</source>
        <translation>翻转%1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>ringed</source>
        <translation>有圆环</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>有边框</translation>
    </message>
    <message>
        <source>pencilled twice</source>
        <translation>有两个铅笔标记</translation>
    </message>
    <message>
        <source>would become %1</source>
        <translation>将变为%1</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>the target has %1</source>
        <translation>目标图案中为%1</translation>
    </message>
    <message>
        <source>cannot be pressed</source>
        <translation>不能按</translation>
    </message>
    <message>
        <source>press %1 times</source>
        <translation>按 %1 次</translation>
    </message>
    <message>
        <source>crossed %1 times</source>
        <translation>打了 %1 个叉</translation>
    </message>
    <message>
        <source>pencilled %1 times</source>
        <translation>铅笔标记 %1 次</translation>
    </message>
    <message>
        <source>changes %1</source>
        <translation>会改变%1</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>线索 %1</translation>
    </message>
    <message>
        <source>cell %1</source>
        <translation>格子 %1</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>数字 %1</translation>
    </message>
    <message>
        <source>cannot be met</source>
        <translation>无法满足</translation>
    </message>
    <message>
        <source>pressed</source>
        <translation>已按下</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>to be ruled out</source>
        <translation>应排除</translation>
    </message>
    <message>
        <source>open cells that reach it: %1</source>
        <translation>能影响它的待定格：%1</translation>
    </message>
    <message numerus="yes">
        <source>pressed %n time(s)</source>
        <translation>
            <numerusform>已按 %n 次</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>Fliptile</source>
        <translation>翻转棋</translation>
    </message>
</context>
<context>
    <name>BoardFrame</name>
    <message>
        <source>leftovers of the chase</source>
        <translation>追灯后的残灯</translation>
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
        <translation>按下一格，它和上下左右四格一起翻转，正好是个十字。找到每个亮着的十字，按它的中心，直到没有亮格。</translation>
    </message>
    <message>
        <source>Edges and corners</source>
        <translation>边与角</translation>
    </message>
    <message>
        <source>The border cuts a cross short. A press on an edge flips four cells in a T, and a press in a corner flips three in an L.</source>
        <translation>十字碰到边界就会缺一块。按边上的格子会翻转 T 形的四格，按角上的格子会翻转 L 形的三格。</translation>
    </message>
    <message>
        <source>Overlapping crosses</source>
        <translation>重叠的十字</translation>
    </message>
    <message>
        <source>Where two crosses overlap, a cell flips twice and ends as it began. Look for crosses with pieces missing.</source>
        <translation>两个十字重叠的地方，格子翻转两次，又变回原样。留意那些缺了几块的十字。</translation>
    </message>
    <message>
        <source>Order never matters</source>
        <translation>顺序无关</translation>
    </message>
    <message>
        <source>The same presses give the same board in any order, and a second press undoes the first. So a plan is just a set of cells, each pressed once.</source>
        <translation>同样几步，不论先后，结果都一样；同一格再按一次，就等于没按。所以解法只是一组格子，每格按一次。</translation>
    </message>
    <message>
        <source>Chasing the lights</source>
        <translation>追灯</translation>
    </message>
    <message>
        <source>Chase the lights down: press the cell below each lit cell of the top row, then do the same for the next row, and so on to the bottom.</source>
        <translation>把灯往下赶：第一行哪格亮着，就按它下方的格子；下一行照做，一直追到底。</translation>
    </message>
    <message>
        <source>Fixing the top row</source>
        <translation>修正第一行</translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation>静默组合</translation>
    </message>
    <message>
        <source>A quiet pattern is a set of presses that changes nothing. Add one to a plan, drop the cells pressed twice, and you have another plan, perhaps a shorter one.</source>
        <translation>静默组合是一组按完之后棋盘毫无变化的格子。把它叠加到解法上，去掉按了两次的格子，就得到另一种解法，也许更短。</translation>
    </message>
    <message>
        <source>Long and tall</source>
        <translation>长条棋盘</translation>
    </message>
    <message>
        <source>You can chase in any direction. Start from a short side and run along the board: there are fewer cells to get right at the start.</source>
        <translation>朝哪个方向追都行。从短边出发，顺着长边追，开头要猜的格子就少。</translation>
    </message>
    <message>
        <source>Larger boards</source>
        <translation>更大的棋盘</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Wrapped edges</source>
        <translation>边缘相连</translation>
    </message>
    <message>
        <source>Here the edges join: a cross that runs off one side comes back on the opposite side. Every press flips five cells.</source>
        <translation>这里的边缘是连通的：十字从一边伸出去，就从对面伸进来。每按一次都翻转五格。</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>斜角</translation>
    </message>
    <message>
        <source>Here a press flips a cell and the four cells that touch its corners: an X instead of a cross.</source>
        <translation>这里按下一格，翻转的是它和四个斜角上的格子：不是十字，而是 X 形。</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>三色</translation>
    </message>
    <message>
        <source>Here a press moves each cell of its cross one step on: unlit, lit, diamond, unlit again. A plan may press a cell twice, but never three times.</source>
        <translation>这里每按一次，十字里的格子各前进一档：灭、亮、菱形，再回到灭。一格可能要按两次，但绝不用按三次。</translation>
    </message>
    <message>
        <source>On this size any top row works: press whichever top cells you like, and a chase clears the board. Look for the start that makes the shortest plan.</source>
        <translation>这个尺寸的第一行怎么按都行，追完一定全灭。找出步数最少的那个开头。</translation>
    </message>
    <message>
        <source>On 5×5, top cells 1, 3, 5 start a quiet pattern. So do 2, 3, 4 and 1, 2, 4, 5. Add each in turn to a top row that works, and keep the shortest chase.</source>
        <translation>5×5 上，第一行按 1、3、5 再追，就是一个静默组合；2、3、4 和 1、2、4、5 也是。把它们逐一叠加到可行的第一行上，取最短的。</translation>
    </message>
    <message>
        <source>First light</source>
        <translation>第一盏灯</translation>
    </message>
    <message>
        <source>Off centre</source>
        <translation>偏到一旁</translation>
    </message>
    <message>
        <source>Find the middle of the cross and click it, or go there with the arrow keys and press Space. Wrong cell? Undo takes the press back at no cost.</source>
        <translation>找到十字的中心并点击，或者用方向键移过去再按空格。按错了？“撤销”可以收回，不算步数。</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>双胞胎</translation>
    </message>
    <message>
        <source>Trio</source>
        <translation>三重奏</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>Crosses can touch. Start from the outside: a lit cell that sticks out is the tip of a cross, and its middle is right next to it.</source>
        <translation>十字可以挨在一起。从外往里看：伸出来的亮格是十字的一端，中心就在它旁边。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>扎堆</translation>
    </message>
    <message>
        <source>Touching crosses make false ones between them, so work inwards from the tips. If the board gets into a mess, Restart sets it up again.</source>
        <translation>十字挨在一起会拼出假十字，所以要从末端往里找。棋盘弄乱了，就点“重来”。</translation>
    </message>
    <message>
        <source>On the edge</source>
        <translation>靠边站</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>墙角</translation>
    </message>
    <message>
        <source>In a corner only three cells of the cross are left, in an L. Press the corner itself.</source>
        <translation>到了角上，十字只剩 L 形的三格。按角上那一格。</translation>
    </message>
    <message>
        <source>One of each</source>
        <translation>各来一个</translation>
    </message>
    <message>
        <source>Zip</source>
        <translation>拉链</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>罗盘</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>满堂彩</translation>
    </message>
    <message>
        <source>Four Ts fit together to fill this board. Which press can clear a corner without being in the corner?</source>
        <translation>四个 T 正好拼满这个棋盘。不按角上的格子，怎样才能让角熄灭？</translation>
    </message>
    <message>
        <source>Photo corners</source>
        <translation>相角</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗户</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>眼镜</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>斜坡</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>眼睛</translation>
    </message>
    <message>
        <source>A cell under three crosses flips three times, so it is lit again.</source>
        <translation>被三个十字盖住的格子翻转三次，所以又亮了。</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>铃铛</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>钥匙孔</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>窗棂</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>括号</translation>
    </message>
    <message>
        <source>Crosses that the border cuts short overlap too. A lit corner has only three presses that can reach it.</source>
        <translation>被边界截断的十字也会重叠。能影响一个角的格子只有三个。</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Any way round</source>
        <translation>怎么按都行</translation>
    </message>
    <message>
        <source>Spinning top</source>
        <translation>陀螺</translation>
    </message>
    <message>
        <source>Girder</source>
        <translation>钢梁</translation>
    </message>
    <message>
        <source>Nine lives</source>
        <translation>九条命</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>螃蟹</translation>
    </message>
    <message>
        <source>Start with the press that you are surest of, wherever it is. What is left is a smaller puzzle.</source>
        <translation>从最有把握的那一步开始，在哪儿都行。剩下的就是一道更小的题。</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>高塔</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Downhill</source>
        <translation>下山</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>蝙蝠</translation>
    </message>
    <message>
        <source>Finish a row before you start the next. A press below a row never disturbs the rows above that one.</source>
        <translation>清完一行再清下一行。在某一行的下方按，绝不会影响它上面的各行。</translation>
    </message>
    <message>
        <source>Shirt</source>
        <translation>衬衫</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>弹弓</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>屏风</translation>
    </message>
    <message>
        <source>The board may look worse halfway down. Keep going: only the highest row with a lit cell matters.</source>
        <translation>追到一半，棋盘可能更乱了。别停：只需盯住最上面有亮格的那一行。</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>骨牌</translation>
    </message>
    <message>
        <source>Chess piece</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>高脚杯</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>宝塔</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>奖杯</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>残灯</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>石柱</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>气球</translation>
    </message>
    <message>
        <source>Looking glass</source>
        <translation>镜子</translation>
    </message>
    <message>
        <source>Serpent</source>
        <translation>长蛇</translation>
    </message>
    <message>
        <source>Lone light</source>
        <translation>孤灯</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>风筝</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>之字形</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>麻花</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>靶心</translation>
    </message>
    <message>
        <source>Palm tree</source>
        <translation>棕榈树</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>Whisper</source>
        <translation>悄悄话</translation>
    </message>
    <message>
        <source>Hush</source>
        <translation>嘘</translation>
    </message>
    <message>
        <source>Spool</source>
        <translation>线轴</translation>
    </message>
    <message>
        <source>Clothes peg</source>
        <translation>衣夹</translation>
    </message>
    <message>
        <source>Bobbin</source>
        <translation>纱管</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>门楼</translation>
    </message>
    <message>
        <source>Tuning fork</source>
        <translation>音叉</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>郁金香</translation>
    </message>
    <message>
        <source>Cauldron</source>
        <translation>大鼎</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>挂锁</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>导火线</translation>
    </message>
    <message>
        <source>Chase sideways: press the cell to the right of the first lit cell, and go on. If one is left over, the plan starts with the leftmost cell.</source>
        <translation>横着追：按第一个亮格右边的格子，如此继续。要是最后还剩一格，说明解法要从最左边那格按起。</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>铁轨</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>小桥</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>山丘</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>高架桥</translation>
    </message>
    <message>
        <source>Buckle</source>
        <translation>带扣</translation>
    </message>
    <message>
        <source>Airship</source>
        <translation>飞艇</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>锁链</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>On this size any top row works, and there are 64. The shortest plan here is symmetric, so only eight are worth trying.</source>
        <translation>这个尺寸的第一行怎么按都行，共有 64 种。这一关的最短解法是对称的，所以只有八种值得一试。</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>画框</translation>
    </message>
    <message>
        <source>Dumbbell</source>
        <translation>哑铃</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>四合院</translation>
    </message>
    <message>
        <source>Casket</source>
        <translation>宝匣</translation>
    </message>
    <message>
        <source>Porthole</source>
        <translation>舷窗</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>马赛克</translation>
    </message>
    <message>
        <source>Medal</source>
        <translation>奖章</translation>
    </message>
    <message>
        <source>Rose window</source>
        <translation>玫瑰窗</translation>
    </message>
    <message>
        <source>Mandala</source>
        <translation>曼陀罗</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>House</source>
        <translation>小屋</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>音符</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>船锚</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>笑脸</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <translation>帆船</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>鸭子</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>大象</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>冷杉</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>小鱼</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Lights out</source>
        <translation>熄灯</translation>
    </message>
    <message>
        <source>Round the back</source>
        <translation>绕到背后</translation>
    </message>
    <message>
        <source>Far corners</source>
        <translation>天涯海角</translation>
    </message>
    <message>
        <source>A press in a corner reaches across both joins, into two other corners.</source>
        <translation>按角上的格子，会越过两条边界，影响另外两个角。</translation>
    </message>
    <message>
        <source>Seam</source>
        <translation>接缝</translation>
    </message>
    <message>
        <source>Belt</source>
        <translation>腰带</translation>
    </message>
    <message>
        <source>Wallpaper</source>
        <translation>墙纸</translation>
    </message>
    <message>
        <source>With no border, whole crosses can fill this board. Place them a knight&apos;s move apart: two cells one way and one to the side.</source>
        <translation>没有了边界，完整的十字就能铺满棋盘。让它们像马走日那样错开：直走两格，横走一格。</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>甜甜圈</translation>
    </message>
    <message>
        <source>X marks the spot</source>
        <translation>藏宝点</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>缺角</translation>
    </message>
    <message>
        <source>Stitches</source>
        <translation>十字绣</translation>
    </message>
    <message>
        <source>Think of a chessboard: a press only flips cells of its own kind of square. So this is two separate puzzles, woven together.</source>
        <translation>想想国际象棋的棋盘：每一步只翻转同色的格子。所以这其实是交织在一起的两道题。</translation>
    </message>
    <message>
        <source>Argyle</source>
        <translation>菱格纹</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>气泡</translation>
    </message>
    <message>
        <source>Wreath</source>
        <translation>花环</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Double step</source>
        <translation>连按两下</translation>
    </message>
    <message>
        <source>Brooch</source>
        <translation>胸针</translation>
    </message>
    <message>
        <source>Where two diamond crosses overlap, the cell needs two steps, so it shows as lit.</source>
        <translation>两个菱形十字重叠的地方需要前进两档，所以显示为亮格。</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>盾牌</translation>
    </message>
    <message>
        <source>Jewel box</source>
        <translation>首饰盒</translation>
    </message>
    <message>
        <source>Crown jewels</source>
        <translation>镇国之宝</translation>
    </message>
    <message>
        <source>These five cells are lit. To win, leave no cell lit.</source>
        <translation>这五格是亮的。让所有格子都灭掉就赢了。</translation>
    </message>
    <message>
        <source>A press flips a cell and its four neighbours. Click the middle of the cross.</source>
        <translation>按一格，会翻转它和上下左右四格。点一下十字的中心。</translation>
    </message>
    <message>
        <source>That flipped a different cross. Choose Undo to take it back: it costs nothing.</source>
        <translation>这样翻转的是另一个十字。点“撤销”收回这一步，不扣任何东西。</translation>
    </message>
    <message>
        <source>Par and stars</source>
        <translation>标准步数与星级</translation>
    </message>
    <message>
        <source>Par is the fewest presses that clear a board. Here it is two, one for each cross. A win at par earns three stars.</source>
        <translation>标准步数是清空棋盘最少要几步。这一关是两步，每个十字一步。恰好达到就得三星。</translation>
    </message>
    <message>
        <source>Find the middle of each cross, and press it.</source>
        <translation>找到每个十字的中心，按下去。</translation>
    </message>
    <message>
        <source>Stuck? Hint goes from a nudge to the next cell, with the reason for it, and then to the whole plan. It says beforehand what it costs.</source>
        <translation>卡住了？“提示”先点拨一下，再指出下一格并说明理由，最后给出整个解法。代价会事先告诉你。</translation>
    </message>
    <message>
        <source>The border cuts a cross short. On this unlit practice board, press the ringed cell on the edge.</source>
        <translation>边界会把十字截短。在这个全灭的练习棋盘上，按边上带圆环的那一格。</translation>
    </message>
    <message>
        <source>That is a T: a cross that has lost an arm. Now press the corner.</source>
        <translation>这是 T 形：少了一臂的十字。现在按角上那一格。</translation>
    </message>
    <message>
        <source>In a corner only three cells are left, in an L.</source>
        <translation>在角上只剩三格，成 L 形。</translation>
    </message>
    <message>
        <source>Your board is one T. Press the cell where its bar and its stem meet.</source>
        <translation>你的棋盘正是一个 T 形。按横竖相交的那一格。</translation>
    </message>
    <message>
        <source>Watch two presses on an unlit board, and keep an eye on the cell between them.</source>
        <translation>看看在全灭的棋盘上按两下，留意它们中间的那一格。</translation>
    </message>
    <message>
        <source>Both crosses reach the middle cell. It flipped twice, so it looks untouched.</source>
        <translation>两个十字都盖到中间那一格。它翻了两次，所以看上去没动过。</translation>
    </message>
    <message>
        <source>Your board is just that. Press the left cross, and the other becomes whole.</source>
        <translation>你的棋盘正是这样。按掉左边的十字，另一个就完整了。</translation>
    </message>
    <message>
        <source>Now finish it.</source>
        <translation>现在收尾吧。</translation>
    </message>
    <message>
        <source>Pressing an unlit cell</source>
        <translation>按灭着的格子</translation>
    </message>
    <message>
        <source>Two presses side by side flip each other. So the cells to press can be unlit.</source>
        <translation>相邻的两下会互相翻转，所以该按的格子可能是灭的。</translation>
    </message>
    <message>
        <source>Press the two unlit cells inside the ring. Lighting a cell is often the way forward.</source>
        <translation>按圆圈里面那两个灭格。先点亮一些格子，往往才是出路。</translation>
    </message>
    <message>
        <source>Watch one cell being pressed twice. The second press undoes the first.</source>
        <translation>看同一格被按两次：第二次抵消了第一次。</translation>
    </message>
    <message>
        <source>All that counts is how often each cell flips. Press all four cells, in any order you like.</source>
        <translation>要紧的只是每格翻了几次。四格全按一遍，顺序随你。</translation>
    </message>
    <message>
        <source>Planning in pencil</source>
        <translation>用铅笔打草稿</translation>
    </message>
    <message>
        <source>Since order never matters, you can plan first. Switch Pencil on and click the ringed cells, or right-click them.</source>
        <translation>既然顺序无关，就可以先打草稿。打开“铅笔”再点带圆环的格子，或者直接右键点它们。</translation>
    </message>
    <message>
        <source>That was a real press. Choose Undo, and switch Pencil on first.</source>
        <translation>刚才是真按下去了。点“撤销”，先打开“铅笔”。</translation>
    </message>
    <message>
        <source>The small square on each cell shows what it would become: all unlit. Pencil marks are free. Choose Press pencilled.</source>
        <translation>每格上的小方块表示它将变成什么：全灭。铅笔标记不算帮助。点“按下标记格”。</translation>
    </message>
    <message>
        <source>A lit cell needs an odd number of flips, and an unlit cell an even number. Pencil a plan, and see what each cell would become.</source>
        <translation>亮格要翻转奇数次，灭格要翻转偶数次。用铅笔标出解法，看看每格会变成什么。</translation>
    </message>
    <message>
        <source>Here is a method. To clear a lit cell in row 1, press the cell just below it.</source>
        <translation>教你一招：要灭掉第 1 行的亮格，就按它正下方的格子。</translation>
    </message>
    <message>
        <source>Row 1 is clear. Now do the same for row 2: press below each of its lit cells.</source>
        <translation>第 1 行清空了。第 2 行照做：按每个亮格的下方。</translation>
    </message>
    <message>
        <source>Chasing by yourself</source>
        <translation>自己追灯</translation>
    </message>
    <message>
        <source>That cell is not part of the chase. Choose Undo, then press just below the highest lit cells.</source>
        <translation>追灯不会按到那一格。点“撤销”，然后按最上面那些亮格的正下方。</translation>
    </message>
    <message>
        <source>Chase, look up each leftover on the method card, press those top cells, and chase again.</source>
        <translation>追灯，在方法卡上查每盏残灯，按下对应的顶行格子，再追一遍。</translation>
    </message>
    <message>
        <source>A chase does not always clear the board. Try one on this practice copy: press below each lit cell, row by row.</source>
        <translation>追灯并不总能清空棋盘。在这份练习副本上试试：一行一行，按每个亮格的下方。</translation>
    </message>
    <message>
        <source>Column 3 stays lit in the bottom row, with no row below to chase it from. That is a leftover.</source>
        <translation>最后一行的第 3 列还亮着，下面已经没有可按的行了。这就是残灯。</translation>
    </message>
    <message>
        <source>Now watch an unlit board: one press in the top row, in column 3, and then a chase. It ends in exactly that leftover.</source>
        <translation>再看全灭的棋盘：在顶行第 3 列按一下，然后追灯。最后剩下的恰好是那盏残灯。</translation>
    </message>
    <message>
        <source>So that press cancels the leftover. Back on your own board, press top cell 3 first.</source>
        <translation>所以这一下正好抵消残灯。回到你自己的棋盘，先按顶行第 3 格。</translation>
    </message>
    <message>
        <source>Now chase. This time nothing is left.</source>
        <translation>现在追灯。这次什么都不会剩下。</translation>
    </message>
    <message>
        <source>Chase, fix, chase again</source>
        <translation>追灯、修正、再追</translation>
    </message>
    <message>
        <source>The leftovers are in columns 2 and 4. The method card says which top cells each one needs: here, the same columns. Press them.</source>
        <translation>残灯在第 2、4 列。方法卡写着每盏残灯该按哪些顶行格子：这里就是同一列。按下它们。</translation>
    </message>
    <message>
        <source>Reading the method card</source>
        <translation>看懂方法卡</translation>
    </message>
    <message>
        <source>Every size has its own fix. First, see what a chase leaves on a practice copy: column 1.</source>
        <translation>每种尺寸都有自己的修正法。先看练习副本追完剩下什么：第 1 列。</translation>
    </message>
    <message>
        <source>On this size a leftover in column 1 needs top cell 5. Choose Undo.</source>
        <translation>这个尺寸上，第 1 列的残灯要按顶行第 5 格。点“撤销”。</translation>
    </message>
    <message>
        <source>Now chase.</source>
        <translation>现在追灯。</translation>
    </message>
    <message>
        <source>Working out a method</source>
        <translation>自己推出方法</translation>
    </message>
    <message>
        <source>You can work out the card for any size yourself. On an unlit board, press top cell 1 and chase.</source>
        <translation>任何尺寸的方法卡你都能自己推出来。在全灭的棋盘上按顶行第 1 格，然后追灯。</translation>
    </message>
    <message>
        <source>So top cell 1 changes the leftovers in columns 2 and 3.</source>
        <translation>可见顶行第 1 格会改变第 2、3 列的残灯。</translation>
    </message>
    <message>
        <source>Start afresh, and do the same with top cell 2.</source>
        <translation>重新开始，对顶行第 2 格照做一遍。</translation>
    </message>
    <message>
        <source>Top cell 2 changes all three. Together with top cell 1, columns 2 and 3 cancel, and only column 1 is left. That is the card&apos;s first line.</source>
        <translation>顶行第 2 格会改变全部三列。和第 1 格合在一起，第 2、3 列抵消，只剩第 1 列。这就是方法卡的第一条。</translation>
    </message>
    <message>
        <source>Your board has one leftover, in column 1. Press top cells 1 and 2.</source>
        <translation>你的棋盘有一盏残灯，在第 1 列。按顶行第 1、2 格。</translation>
    </message>
    <message>
        <source>Several leftovers</source>
        <translation>多盏残灯</translation>
    </message>
    <message>
        <source>The classic 5×5</source>
        <translation>经典的 5×5</translation>
    </message>
    <message>
        <source>A chase on a practice copy leaves columns 3, 4 and 5.</source>
        <translation>练习副本追完，剩下第 3、4、5 列。</translation>
    </message>
    <message>
        <source>A leftover in column 4 needs top cell 4. Choose Undo.</source>
        <translation>第 4 列的残灯要按顶行第 4 格。点“撤销”。</translation>
    </message>
    <message>
        <source>A chase clears this board, but it takes three presses, and par is one.</source>
        <translation>追灯能清空这个棋盘，但要三步，而标准步数是一步。</translation>
    </message>
    <message>
        <source>Here are those three and one more, on an unlit board. Together they change nothing: they are a quiet pattern.</source>
        <translation>在全灭的棋盘上按那三步，再加一步。合起来棋盘毫无变化：这就是静默组合。</translation>
    </message>
    <message>
        <source>So the fourth press alone does what the other three do. Press it.</source>
        <translation>所以单按第四步，就等于按了另外三步。按下它。</translation>
    </message>
    <message>
        <source>A shorter plan</source>
        <translation>更短的解法</translation>
    </message>
    <message>
        <source>A plain chase clears this board in 13 presses, but par is 7.</source>
        <translation>直接追灯要 13 步才能清空，而标准步数是 7。</translation>
    </message>
    <message>
        <source>On 5×5, top cells 1, 3 and 5 start a quiet pattern: after the chase, nothing has changed.</source>
        <translation>5×5 上，顶行按 1、3、5 是一个静默组合的开头：追完之后毫无变化。</translation>
    </message>
    <message>
        <source>So a top row that works still works with those cells added, and its chase may be shorter. Press them.</source>
        <translation>所以行得通的顶行加上这几格照样行得通，追起来还可能更短。按下它们。</translation>
    </message>
    <message>
        <source>Chasing sideways</source>
        <translation>横着追</translation>
    </message>
    <message>
        <source>You can chase in any direction. From a short side there are fewer cells to get right at the start. Press to the right of each lit cell, column by column.</source>
        <translation>朝哪个方向追都行。从短边出发，开头要猜的格子更少。一列一列，按每个亮格的右边。</translation>
    </message>
    <message>
        <source>The method card works on every size. A symmetric board with no quiet pattern has a symmetric plan, so half of the top row tells you the rest.</source>
        <translation>方法卡适用于任何尺寸。没有静默组合的对称棋盘，解法也对称，所以知道半个顶行就够了。</translation>
    </message>
    <message>
        <source>A larger board</source>
        <translation>更大的棋盘</translation>
    </message>
    <message>
        <source>The method is the same on any size. A chase on a practice copy leaves columns 1, 2, 5 and 6.</source>
        <translation>任何尺寸的方法都一样。练习副本追完，剩下第 1、2、5、6 列。</translation>
    </message>
    <message>
        <source>Add up those four lines of the card. Top cells 3 and 4 come up twice and cancel, which leaves 1 and 6. Press them.</source>
        <translation>把方法卡上这四条加起来。顶行第 3、4 格各出现两次而抵消，只剩 1 和 6。按下它们。</translation>
    </message>
    <message>
        <source>With no card, find what each top cell does. On an unlit 8×8, top cell 1 and a chase leave only column 5.</source>
        <translation>没有方法卡时，就试出每个顶行格子的作用。在全灭的 8×8 上，按顶行第 1 格再追，只剩第 5 列。</translation>
    </message>
    <message>
        <source>The board is the same in a mirror, so top cell 8 must leave only column 4.</source>
        <translation>棋盘左右对称，所以顶行第 8 格一定只留下第 4 列。</translation>
    </message>
    <message>
        <source>A chase on a practice copy leaves just those two columns.</source>
        <translation>练习副本追完，剩下的正好是这两列。</translation>
    </message>
    <message>
        <source>Press the two top cells that cancel them.</source>
        <translation>按下能抵消它们的两个顶行格子。</translation>
    </message>
    <message>
        <source>A picture gives way like any other board. A chase on a practice copy leaves columns 2 and 6.</source>
        <translation>图案和别的棋盘解法一样。练习副本追完，剩下第 2、6 列。</translation>
    </message>
    <message>
        <source>Look both up on the card, and press their top cells.</source>
        <translation>在方法卡上查这两列，按下对应的顶行格子。</translation>
    </message>
    <message>
        <source>Now chase. When the board is clear, the picture comes back.</source>
        <translation>现在追灯。棋盘清空后，图案会重新出现。</translation>
    </message>
    <message>
        <source>Here the edges join, as the marks around the board show. Press this corner, and see where its cross goes.</source>
        <translation>这里的边界首尾相连，棋盘四周的记号就是这个意思。按这个角，看看十字去了哪里。</translation>
    </message>
    <message>
        <source>Two of its arms came back on the opposite sides.</source>
        <translation>它的两臂从对面绕了回来。</translation>
    </message>
    <message>
        <source>On your board, the lone cell on the right is the missing arm of a cross. Press the middle of that cross.</source>
        <translation>你的棋盘上，右边那个孤零零的亮格就是十字缺的那一臂。按这个十字的中心。</translation>
    </message>
    <message>
        <source>Here a press flips a cell and the four that touch its corners: an X. Press the middle.</source>
        <translation>这里按一格，翻转的是它和斜对角的四格，成 X 形。按中心。</translation>
    </message>
    <message>
        <source>An X at the border</source>
        <translation>边界上的 X</translation>
    </message>
    <message>
        <source>The border cuts an X short too: to three cells on an edge, and to two in a corner.</source>
        <translation>边界也会把 X 截短：在边上剩三格，在角上剩两格。</translation>
    </message>
    <message>
        <source>Press the cell that each of the three shapes belongs to.</source>
        <translation>这三个形状各是按哪一格得来的？按下它们。</translation>
    </message>
    <message>
        <source>Here a press moves each cell of its cross one step on. Watch three presses: lit, diamond, and unlit again.</source>
        <translation>这里按一下，十字里的每格都前进一步。看连按三下：亮、菱形，又回到灭。</translation>
    </message>
    <message>
        <source>A diamond is one step from unlit, so one press clears this cross.</source>
        <translation>菱形离灭只差一步，所以按一下就能清掉这个十字。</translation>
    </message>
    <message>
        <source>Pressing twice</source>
        <translation>按两次</translation>
    </message>
    <message>
        <source>A lit cell is two steps from unlit. Press the middle of the lit cross twice.</source>
        <translation>亮格离灭差两步。把亮十字的中心按两次。</translation>
    </message>
    <message>
        <source>The diamonds need only one press. All three count towards par.</source>
        <translation>菱形只需按一次。三下都计入步数。</translation>
    </message>
    <message>
        <source>Chasing in three colours</source>
        <translation>三色追灯</translation>
    </message>
    <message>
        <source>The top row still comes first. Here it needs its two corners.</source>
        <translation>还是先定顶行。这一关要按它的两个角。</translation>
    </message>
    <message>
        <source>Now chase: press once below a diamond, and twice below a lit cell.</source>
        <translation>现在追灯：菱形下方按一次，亮格下方按两次。</translation>
    </message>
    <message>
        <source>Without the card</source>
        <translation>不看方法卡</translation>
    </message>
    <message>
        <source>A chase on a practice copy leaves columns 1, 2, 4 and 5.</source>
        <translation>练习副本追完，剩下第 1、2、4、5 列。</translation>
    </message>
    <message>
        <source>Column 1 needs top cells 1 and 2, column 2 needs 1, and column 4 needs 4. Cell 1 comes up twice, so it cancels: press only 2 and 4.</source>
        <translation>第 1 列要按顶行 1、2，第 2 列要按 1，第 4 列要按 4。第 1 格出现两次，抵消了：只按 2 和 4。</translation>
    </message>
    <message>
        <source>The board shows you its own leftovers. Chase it to the bottom.</source>
        <translation>棋盘自己会告诉你残灯在哪里。把它追到最底一行。</translation>
    </message>
    <message>
        <source>Find the line for column 1 on the method card. On your own board, press the top cell that the line leads to.</source>
        <translation>在方法卡上找到第 1 列的那一行。在你自己的棋盘上，按下它指向的顶行格子。</translation>
    </message>
    <message>
        <source>The 5×5 card has lines only for columns 1, 2 and 4: the others go by themselves. So only column 4 counts here. Find its line, and press the top cell that the line leads to.</source>
        <translation>5×5 的方法卡只列出第 1、2、4 列：其余的会自己消失。所以这里只有第 4 列要紧。找到它的那一行，按下它指向的顶行格子。</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>A hole has no cell: it cannot be pressed, and it cuts a cross short as the border does.</source>
        <translation>空位上没有格子：它不能按，还会像边界一样截断十字。</translation>
    </message>
    <message>
        <source>Missing arm</source>
        <translation>缺一臂</translation>
    </message>
    <message>
        <source>So these four cells are a whole cross, less the arm that the hole takes. Press its middle.</source>
        <translation>所以这四格就是一个完整的十字，只是被空位占去了一臂。按它的中心。</translation>
    </message>
    <message>
        <source>Round table</source>
        <translation>圆桌</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>死胡同</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>死胡同</translation>
    </message>
    <message>
        <source>Holes make dead ends. Only two presses reach each framed cell: its own, and the one above it.</source>
        <translation>空位会形成死胡同。每个带框的格子只受两格影响：它自己和它上面那格。</translation>
    </message>
    <message>
        <source>So work from the dead ends inwards. These three presses clear the bottom three rows.</source>
        <translation>所以要从死胡同往里推。这三步能清空最下面三行。</translation>
    </message>
    <message>
        <source>Two crosses are left, each cut short. Press their middles.</source>
        <translation>还剩两个被截断的十字。按它们的中心。</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>群岛</translation>
    </message>
    <message>
        <source>No press reaches from one island to another, so each is a small puzzle of its own.</source>
        <translation>任何一步都跨不到另一座岛上，所以每座岛都是一道独立的小题。</translation>
    </message>
    <message>
        <source>Four windows</source>
        <translation>四扇窗</translation>
    </message>
    <message>
        <source>Lozenge</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标图案</translation>
    </message>
    <message>
        <source>Match the target instead of clearing the board. Treat each cell with a small square as a light to put out.</source>
        <translation>这次不是清空棋盘，而是拼出目标图案。把每个带小方块的格子当作要熄灭的灯。</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>开灯</translation>
    </message>
    <message>
        <source>Here the board must match a target. Each cell that is still wrong has a small square, which shows what it must become.</source>
        <translation>这里要让棋盘与目标图案一致。还不对的格子带有一个小方块，表示它该变成什么。</translation>
    </message>
    <message>
        <source>Lit or not, the wrong cells form a cross. Press its middle.</source>
        <translation>不管亮不亮，不对的格子正好组成一个十字。按它的中心。</translation>
    </message>
    <message>
        <source>Chequers</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>This way up</source>
        <translation>此面朝上</translation>
    </message>
    <message>
        <source>Chasing to a target</source>
        <translation>朝目标图案追灯</translation>
    </message>
    <message>
        <source>Sand glass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>底片</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Each switch has wires of its own: a press changes its cell and those that its arrows point to.</source>
        <translation>每个开关都有自己的连线：按下后会改变它自己和箭头指向的格子。</translation>
    </message>
    <message>
        <source>Wires</source>
        <translation>接线</translation>
    </message>
    <message>
        <source>Here there is no cross. A press changes its own cell, and each cell that its arrows point to.</source>
        <translation>这里没有十字。按一格会改变它自己，以及它的箭头指向的每一格。</translation>
    </message>
    <message>
        <source>One cell is wired to exactly the other light. Press it.</source>
        <translation>有一格正好连着另一盏灯。按它。</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>瀑布</translation>
    </message>
    <message>
        <source>Following the arrows</source>
        <translation>顺着箭头走</translation>
    </message>
    <message>
        <source>No arrow points at the framed cell, so only its own press can change it. It is lit: press it.</source>
        <translation>没有箭头指向带框的格子，所以只有按它自己才能改变它。它亮着：按它。</translation>
    </message>
    <message>
        <source>That one is settled, so its arrows no longer count. Now the next cell has only its own press left. Follow the arrows on in that way.</source>
        <translation>那一格已经定了，它的箭头不必再管。现在下一格也只能靠它自己了。就这样顺着箭头走下去。</translation>
    </message>
    <message>
        <source>Fairy ring</source>
        <translation>仙女环</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>够不着</translation>
    </message>
    <message>
        <source>The cell with the padlock cannot be pressed. Only the arrows that point at it can change it.</source>
        <translation>带锁的格子不能按，只有指向它的箭头才能改变它。</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>拉杆</translation>
    </message>
    <message>
        <source>Switchboard</source>
        <translation>配电盘</translation>
    </message>
    <message>
        <source>All that you know still works, with &quot;wrong&quot; in place of &quot;lit&quot;. Chase down: press below each cell that has a small square.</source>
        <translation>学过的方法都还管用，只是把“亮着”换成“不对”。向下追灯：在每个带小方块的格子下方按一下。</translation>
    </message>
    <message>
        <source>From T to L</source>
        <translation>从 T 到 L</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Find a light that only one open cell can still change. If it is lit, press that cell. If it is unlit, rule the cell out.</source>
        <translation>找一盏只剩一个待定格能改变的灯。灯亮着，就按下那一格；灯灭着，就排除那一格。</translation>
    </message>
    <message>
        <source>Three locks</source>
        <translation>三把锁</translation>
    </message>
    <message>
        <source>This is a logic puzzle: it has one answer, and you never need to guess. A cell with a padlock cannot be pressed, but its light must still go out.</source>
        <translation>这是逻辑题：答案唯一，完全不用猜。带锁的格子不能按，但它的灯也必须熄灭。</translation>
    </message>
    <message>
        <source>Each light is a clue. Ask which cells can still change it.</source>
        <translation>每盏灯都是线索。想想还有哪些格子能改变它。</translation>
    </message>
    <message>
        <source>A pressed cell keeps a dot, and is settled. A cell that you have not settled is open.</source>
        <translation>按过的格子会留下圆点，表示已确定。还没确定的格子叫待定格。</translation>
    </message>
    <message>
        <source>Unlit lights are clues too. To rule out a cell, right-click it, or switch on Rule out and click it.</source>
        <translation>灭着的灯也是线索。要排除一格，就右键点击它，或打开“排除”后再点击。</translation>
    </message>
    <message>
        <source>Your turn. Look at each clue with a letter: what does it need, and which open cells reach it?</source>
        <translation>轮到你了。看看每条标有字母的线索：它需要什么？哪些待定格能影响它？</translation>
    </message>
    <message>
        <source>Back door</source>
        <translation>后门</translation>
    </message>
    <message>
        <source>No lit light has a last chance yet. Start from an unlit one that has only one open cell.</source>
        <translation>亮着的灯都还没到“最后机会”。先从只有一个待定格的灭灯入手。</translation>
    </message>
    <message>
        <source>Latch</source>
        <translation>门闩</translation>
    </message>
    <message>
        <source>Deadbolt</source>
        <translation>防盗锁</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>金库</translation>
    </message>
    <message>
        <source>Good cheer</source>
        <translation>好心情</translation>
    </message>
    <message>
        <source>The presses of this one draw a picture.</source>
        <translation>这道题按下的格子会组成一幅画。</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Exactly so many presses must reach a number. At 0, rule out its open cells. If it needs all of them, press them all.</source>
        <translation>影响一个数字的按动必须恰好是那么多次。数字为 0，就排除它的待定格；如果每一格都需要，就全部按下。</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>零</translation>
    </message>
    <message>
        <source>A number says exactly how many presses must reach that light, from the cell itself and its neighbours. It counts down as you press.</source>
        <translation>数字表示这盏灯必须恰好受到几次按动的影响，本格和相邻格都算。数字会随着按动递减。</translation>
    </message>
    <message>
        <source>A 0 is the best place to start. Drag with the right button to rule out several cells.</source>
        <translation>从 0 入手最好。按住右键拖动，可以排除多个格子。</translation>
    </message>
    <message>
        <source>Full count</source>
        <translation>满员</translation>
    </message>
    <message>
        <source>All needed</source>
        <translation>缺一不可</translation>
    </message>
    <message>
        <source>A high number in a corner or on an edge has few cells to draw on.</source>
        <translation>角上或边上的大数字，可用的格子很少。</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>倒计时</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>画正字</translation>
    </message>
    <message>
        <source>When the numbers have told you all they can, go on with the plain lights.</source>
        <translation>从数字推不出更多了，就接着看没有数字的灯。</translation>
    </message>
    <message>
        <source>Abacus</source>
        <translation>算盘</translation>
    </message>
    <message>
        <source>Valentine</source>
        <translation>情人节</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>A switch has no light, so it is no clue. The lights next to it tell you whether to press it.</source>
        <translation>开关没有灯，所以不是线索。该不该按它，要看旁边的灯。</translation>
    </message>
    <message>
        <source>Push button</source>
        <translation>按钮</translation>
    </message>
    <message>
        <source>A circle is a switch: a cell with no light. Pressing it changes its neighbours as usual, but it gives you no clue.</source>
        <translation>圆圈是开关，也就是没有灯的格子。按下它照样会改变相邻格，但它不提供线索。</translation>
    </message>
    <message>
        <source>A switch counts towards a number like any other cell.</source>
        <translation>开关和其他格子一样，也计入数字。</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>门铃</translation>
    </message>
    <message>
        <source>Fuse box</source>
        <translation>保险丝盒</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>仪表盘</translation>
    </message>
    <message>
        <source>Control room</source>
        <translation>控制室</translation>
    </message>
    <message>
        <source>Rainy day</source>
        <translation>下雨天</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>恰好一个</translation>
    </message>
    <message>
        <source>A lit light with two open cells takes exactly one of them. Another clue that both reach gets that one press, whichever it is.</source>
        <translation>亮灯有两个待定格时，恰好要按其中一个。如果这两格都影响另一条线索，无论按哪个，它都会得到这一次按动。</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>殊途同归</translation>
    </message>
    <message>
        <source>Start with single clues. What does A need, and which open cells reach it?</source>
        <translation>先从单条线索入手。A 需要什么？哪些待定格能影响它？</translation>
    </message>
    <message>
        <source>Now no single clue decides anything. Look at two together.</source>
        <translation>现在单条线索什么也确定不了。把两条合起来看。</translation>
    </message>
    <message>
        <source>Coin toss</source>
        <translation>抛硬币</translation>
    </message>
    <message>
        <source>Rule out every cell that you can. The marks show you which clues have only two open cells left.</source>
        <translation>能排除的格子都排除掉。有了标记，就能看出哪些线索只剩两个待定格。</translation>
    </message>
    <message>
        <source>Fork in the road</source>
        <translation>岔路口</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>跷跷板</translation>
    </message>
    <message>
        <source>Heads or tails</source>
        <translation>正面还是反面</translation>
    </message>
    <message>
        <source>Tea time</source>
        <translation>下午茶</translation>
    </message>
    <message>
        <source>Both or neither</source>
        <translation>都按或都不按</translation>
    </message>
    <message>
        <source>An unlit light with two open cells takes both or neither. Another clue that both reach gets two presses from them, or none.</source>
        <translation>灭灯有两个待定格时，要么都按，要么都不按。如果这两格都影响另一条线索，它从中得到的按动不是两次就是零次。</translation>
    </message>
    <message>
        <source>Hand in hand</source>
        <translation>手拉手</translation>
    </message>
    <message>
        <source>Tandem</source>
        <translation>双人自行车</translation>
    </message>
    <message>
        <source>Duet</source>
        <translation>二重唱</translation>
    </message>
    <message>
        <source>Mittens</source>
        <translation>连指手套</translation>
    </message>
    <message>
        <source>Bookends</source>
        <translation>书挡</translation>
    </message>
    <message>
        <source>Encore</source>
        <translation>返场</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>A low number limits the presses in the cells that it shares. The number next to it may have to get the rest elsewhere.</source>
        <translation>小数字会限制共用格子里的按动次数。旁边的数字可能得从别处补足其余的次数。</translation>
    </message>
    <message>
        <source>Rations</source>
        <translation>口粮</translation>
    </message>
    <message>
        <source>Small change</source>
        <translation>零钱</translation>
    </message>
    <message>
        <source>Short supply</source>
        <translation>供不应求</translation>
    </message>
    <message>
        <source>Tight budget</source>
        <translation>精打细算</translation>
    </message>
    <message>
        <source>Last crumb</source>
        <translation>最后一口</translation>
    </message>
    <message>
        <source>Good night</source>
        <translation>晚安</translation>
    </message>
    <message>
        <source>Logic in blocks</source>
        <translation>九宫格逻辑</translation>
    </message>
    <message>
        <source>A press changes a 3×3 block, so clues share many cells. Look for a clue whose open cells all reach another.</source>
        <translation>每按一次会改变 3×3 的九宫格，所以线索之间共用很多格子。找一条线索，它的待定格全都影响另一条线索。</translation>
    </message>
    <message>
        <source>Fair share</source>
        <translation>人人有份</translation>
    </message>
    <message>
        <source>Exact share</source>
        <translation>如数共享</translation>
    </message>
    <message>
        <source>Here a press changes a whole 3×3 block, corners too.</source>
        <translation>这里每按一次会改变整个 3×3 九宫格，四角也包括在内。</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>拼布</translation>
    </message>
    <message>
        <source>Odd socks</source>
        <translation>不成对的袜子</translation>
    </message>
    <message>
        <source>Odd or even</source>
        <translation>奇偶</translation>
    </message>
    <message>
        <source>Quilt</source>
        <translation>百衲被</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>人山人海</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>顶峰</translation>
    </message>
    <message>
        <source>Three clues</source>
        <translation>三条线索</translation>
    </message>
    <message>
        <source>When two clues decide nothing, note what they do say, such as one of these two. Then take that to a third clue.</source>
        <translation>两条线索确定不了什么时，先记下已知的结论，比如“这两格里按一个”，再把它用到第三条线索上。</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>接力</translation>
    </message>
    <message>
        <source>Now even two clues decide nothing. Look at three together.</source>
        <translation>现在两条线索也确定不了什么了。把三条合起来看。</translation>
    </message>
    <message>
        <source>Pass it on</source>
        <translation>击鼓传花</translation>
    </message>
    <message>
        <source>Tongs</source>
        <translation>夹子</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>两面夹击</translation>
    </message>
    <message>
        <source>Nutcracker</source>
        <translation>胡桃夹子</translation>
    </message>
    <message>
        <source>Long way round</source>
        <translation>绕远路</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>暴风雨</translation>
    </message>
    <message>
        <source>Add up, or suppose</source>
        <translation>求和与假设</translation>
    </message>
    <message>
        <source>Add up what three clues need, odd or even. Or suppose that a cell is pressed, and see whether a clue breaks.</source>
        <translation>把三条线索需要的次数加起来，看是奇是偶。或者假设按下某一格，看会不会有线索无法满足。</translation>
    </message>
    <message>
        <source>Head count</source>
        <translation>点人数</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>落单</translation>
    </message>
    <message>
        <source>Spare part</source>
        <translation>备用零件</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>不妨假设</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Blind alley</source>
        <translation>此路不通</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>十字路口</translation>
    </message>
    <message>
        <source>Where you are stuck, list the few ways to meet two clues, and try each on a third.</source>
        <translation>卡住时，列出满足两条线索的几种按法，再逐一用第三条检验。</translation>
    </message>
    <message>
        <source>Detective</source>
        <translation>侦探</translation>
    </message>
    <message>
        <source>Riddle</source>
        <translation>谜语</translation>
    </message>
    <message>
        <source>Logic with holes</source>
        <translation>空位逻辑</translation>
    </message>
    <message>
        <source>Start beside the holes, where few cells reach a light.</source>
        <translation>从空位旁边入手，那里能影响一盏灯的格子很少。</translation>
    </message>
    <message>
        <source>Potholes</source>
        <translation>坑坑洼洼</translation>
    </message>
    <message>
        <source>A hole has no cell, so a light beside one has fewer cells that reach it.</source>
        <translation>空位上没有格子，所以能影响它旁边那盏灯的格子更少。</translation>
    </message>
    <message>
        <source>Sieve</source>
        <translation>筛子</translation>
    </message>
    <message>
        <source>Atoll</source>
        <translation>环礁</translation>
    </message>
    <message>
        <source>Pebble</source>
        <translation>鹅卵石</translation>
    </message>
    <message>
        <source>Quarters</source>
        <translation>四等分</translation>
    </message>
    <message>
        <source>Gone fishing</source>
        <translation>钓鱼去</translation>
    </message>
    <message>
        <source>Logic round the edges</source>
        <translation>环绕逻辑</translation>
    </message>
    <message>
        <source>The edges join, so there is no corner to start from. Begin at the numbers, and follow each clue across the joins.</source>
        <translation>边缘相连，所以没有角可以入手。从数字开始，顺着每条线索跨过接缝。</translation>
    </message>
    <message>
        <source>Over the edge</source>
        <translation>越过边界</translation>
    </message>
    <message>
        <source>Here the edges join, so five cells reach every light.</source>
        <translation>这里边缘相连，所以每盏灯都受五个格子影响。</translation>
    </message>
    <message>
        <source>This clue is also reached from the opposite side.</source>
        <translation>对边的格子也能影响这条线索。</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>往返旅行</translation>
    </message>
    <message>
        <source>Date line</source>
        <translation>日界线</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Globe</source>
        <translation>地球仪</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>A pressed cell keeps a dot, and only the dots count. A longer win earns two stars, and you can go on from it to look for par. A win with help earns one.</source>
        <translation>按过的格子会留下圆点，只有圆点才计入步数。超出标准步数过关得两星，还可以接着找达到标准步数的解法。借助帮助过关得一星。</translation>
    </message>
    <message>
        <source>A second press on a cell takes its dot away, and only the dots count. So trying a press costs nothing.</source>
        <translation>同一格再按一次，圆点就会消失，而只有圆点才计入步数。所以试着按一下没有任何代价。</translation>
    </message>
    <message>
        <source>Chase again. Many of your presses will cancel in pairs. Only the dots that are left count, so the first chase cost you nothing.</source>
        <translation>再追一遍。很多步会两两抵消。只有留下的圆点才计入步数，所以第一遍追灯没有任何代价。</translation>
    </message>
    <message>
        <source>The card works here, but look first: every cell has an even number of lit neighbours. What would pressing all the lit cells do?</source>
        <translation>这里也能用方法卡，不过先看一看：每一格的相邻亮格都是偶数个。把亮格全按一遍会怎样？</translation>
    </message>
    <message>
        <source>Filling the board</source>
        <translation>铺满棋盘</translation>
    </message>
    <message>
        <source>Cover each lit cell exactly once, with crosses, Ts and Ls. Start in a corner, where few shapes fit.</source>
        <translation>用十字、T 形和 L 形把每个亮格恰好盖住一次。从角上开始，那里放得下的形状很少。</translation>
    </message>
    <message>
        <source>When every cell is lit, no shape stands out. Think of tiles instead, which cover each cell once. Start in a corner, where few shapes fit.</source>
        <translation>所有格子都亮着时，看不出任何形状。不妨想成铺瓷砖，每格只盖一次。从角上开始，那里放得下的形状很少。</translation>
    </message>
    <message>
        <source>One T and one L fill the rest.</source>
        <translation>一个 T 形加一个 L 形就能铺满剩下的部分。</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六角格</translation>
    </message>
    <message>
        <source>A press changes a hexagon and the six around it: a flower of seven, which the rim may cut short.</source>
        <translation>按一个六角格，会改变它和周围六格：一朵七格的花，碰到边界会缺一块。</translation>
    </message>
    <message>
        <source>Blossom</source>
        <translation>花开</translation>
    </message>
    <message>
        <source>A press changes a hexagon and the six around it. Here is a whole flower of seven. Press its middle.</source>
        <translation>按一个六角格，会改变它和周围六格。这就是一朵完整的七格花。按它的中心。</translation>
    </message>
    <message>
        <source>The rim cuts a flower short: to five cells at a side, and to four at a corner. One press is left.</source>
        <translation>边界会把花截掉一块：在边上剩五格，在角上剩四格。还差一步。</translation>
    </message>
    <message>
        <source>Wing cases</source>
        <translation>甲虫翅膀</translation>
    </message>
    <message>
        <source>Flowers side by side</source>
        <translation>并排的花</translation>
    </message>
    <message>
        <source>Watch two presses side by side on an unlit board.</source>
        <translation>看看在全灭的棋盘上按下相邻的两格。</translation>
    </message>
    <message>
        <source>The flowers share four cells, which flipped twice. Two arcs are left, and the presses lie between them.</source>
        <translation>两朵花共用四格，这四格翻转了两次。剩下两道弧，按的两格就在它们中间。</translation>
    </message>
    <message>
        <source>Your board has two such pairs of arcs. Press the two cells inside the upper pair.</source>
        <translation>你的棋盘上有两对这样的弧。按上面那一对中间的两格。</translation>
    </message>
    <message>
        <source>The other pair is slanted. Find its two presses.</source>
        <translation>另一对是斜着的。找出它的两步。</translation>
    </message>
    <message>
        <source>Beeline</source>
        <translation>一条直线</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>蜂巢</translation>
    </message>
    <message>
        <source>Whole flowers fill this board, and none overlaps another. At the rim, a flower has only one way to fit.</source>
        <translation>这个棋盘由完整的花铺满，彼此互不重叠。在边界处，花只有一种放法。</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪花</translation>
    </message>
    <message>
        <source>Press all seven cells of one flower, and nearly everything cancels. What is left is a flower again, spread twice as wide.</source>
        <translation>把一朵花的七格全按一遍，几乎全都会抵消。剩下的还是一朵花，只是散开到两倍宽。</translation>
    </message>
    <message>
        <source>Worker bee</source>
        <translation>工蜂</translation>
    </message>
    <message>
        <source>Seven presses reach a light in the middle, five at a side and four at a corner. So start at the rim, where the clues say most.</source>
        <translation>能影响一盏灯的格子，在中间有七个，边上有五个，角上有四个。所以从边界入手，那里的线索最有用。</translation>
    </message>
    <message>
        <source>Queen bee</source>
        <translation>蜂后</translation>
    </message>
    <message>
        <source>Inside a corner</source>
        <translation>角的内侧</translation>
    </message>
    <message>
        <source>Every press that reaches a corner also reaches the hexagon just inside it. So look at those two together.</source>
        <translation>凡是影响角的按动，也都影响紧挨着它的内侧六角格。所以把这两格合起来看。</translation>
    </message>
    <message>
        <source>Hive mind</source>
        <translation>蜂群智慧</translation>
    </message>
    <message>
        <source>Two hexagons that touch share four cells. When you are stuck, look for a clue whose open cells all reach its neighbour.</source>
        <translation>相邻的两个六角格共用四格。卡住时，找这样一条线索：它的待定格全都影响相邻的那条线索。</translation>
    </message>
    <message>
        <source>The card works here too. But before you chase, count each cell&apos;s lit neighbours.</source>
        <translation>这里也能用方法卡。不过追灯之前，先数数每一格有几个相邻的亮格。</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Each of these boards is the same in a mirror, and so is its shortest plan. Find one press, and you have found its mirror image too.</source>
        <translation>这些棋盘都是镜像对称的，最短解法也是。找到一步，也就找到了与它对称的那一步。</translation>
    </message>
    <message>
        <source>This board is the same in a mirror. Such a board often has a plan that is too, so try each press on both sides. Start with these two.</source>
        <translation>这个棋盘是镜像对称的。这样的棋盘往往有对称的解法，所以每一步都在两边各试一下。先按这两格。</translation>
    </message>
    <message>
        <source>What is left is symmetric again: one more pair, and one press on the middle line.</source>
        <translation>剩下的仍然对称：再按一对，再在中线上按一格。</translation>
    </message>
    <message>
        <source>On 4×4, the eight border cells between the corners are a quiet pattern. Win with a chase, then go on and press those eight: each that was pressed cancels.</source>
        <translation>4×4 上，除四角外的八个边格是一个静默组合。先靠追灯过关，再接着按这八格：其中按过的都会抵消。</translation>
    </message>
    <message>
        <source>The plan for a target can have a quiet pattern in it too. This size has 16 plans, and two of them are at par.</source>
        <translation>拼目标图案的解法里也可能含有静默组合。这个尺寸有 16 种解法，其中两种达到标准步数。</translation>
    </message>
    <message>
        <source>On this size, chase from left to right and note which rows stay lit. Press the left cells of the same rows, and chase again.</source>
        <translation>这个尺寸上，从左往右追，记下哪些行还亮着。按这些行最左边的格子，再追一遍。</translation>
    </message>
    <message>
        <source>A whole row of presses flips each cell of the next row once. Press the middle row, and look at what is left.</source>
        <translation>按下一整行，相邻一行的每格都翻转一次。按下中间那一行，看看还剩什么。</translation>
    </message>
    <message>
        <source>One method for all</source>
        <translation>一法通用</translation>
    </message>
    <message>
        <source>Every rule has its method card. Chase in the order that it shows, look up the leftovers, press those starting cells, and chase again.</source>
        <translation>每种规则都有自己的方法卡。按它给出的顺序追灯，查出残灯对应的起始格，按下它们，再追一遍。</translation>
    </message>
    <message>
        <source>Try the plan of the level before, one size up: the corners and a ring. Then look at what is left.</source>
        <translation>试试把上一关的解法放大一号：四个角加一个环。然后看看还剩什么。</translation>
    </message>
    <message>
        <source>Clear the border first, with an L in each corner and a T on each side. Five presses in the middle do the rest.</source>
        <translation>先清掉外圈：每个角一个 L 形，每条边一个 T 形。剩下的在中间按五步就行。</translation>
    </message>
    <message>
        <source>Chasing practice</source>
        <translation>追灯练习</translation>
    </message>
    <message>
        <source>Leftovers practice</source>
        <translation>残灯练习</translation>
    </message>
    <message>
        <source>Quiet pattern practice</source>
        <translation>静默组合练习</translation>
    </message>
    <message>
        <source>Bridges and chains</source>
        <translation>桥与锁链</translation>
    </message>
    <message>
        <source>Ornaments</source>
        <translation>纹饰</translation>
    </message>
    <message>
        <source>A picture gives way to the same method as any board: chase, read the leftovers, press the starting cells and chase again.</source>
        <translation>图案和别的棋盘一样，用同一套方法就能解：追灯，查看残灯，按起始格，再追一遍。</translation>
    </message>
    <message>
        <source>The framed gap is a hole. It has no light, and a press beside it does not reach across.</source>
        <translation>带框的缺口是空位。那里没有灯，按它旁边的格子也不会越过它。</translation>
    </message>
    <message>
        <source>Working down like that is called chasing. Start at the highest row with a lit cell, and finish each row before the next. Lights that stay in the bottom row are called leftovers, but this board leaves none.</source>
        <translation>这样一路往下叫做追灯。从最上面有亮格的那一行开始，清完一行再清下一行。留在底行的灯叫做残灯，不过这个棋盘不会留下残灯。</translation>
    </message>
    <message>
        <source>A straight line of presses reaches most cells beside it twice. What does it do to the line itself, and to its two ends?</source>
        <translation>沿一条直线按下去，线两侧的大多数格子都受到两次影响。那么这条线本身和它的两端会怎样？</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>&amp;New game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Daily puzzle</source>
        <translation>每日一题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Pre&amp;vious puzzle</source>
        <translation>上一题(&amp;V)</translation>
    </message>
    <message>
        <source>Ne&amp;xt puzzle</source>
        <translation>下一题(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Export the &amp;board…</source>
        <translation>导出棋盘(&amp;B)…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export the pac&amp;k…</source>
        <translation>导出题集(&amp;K)…</translation>
    </message>
    <message>
        <source>Export the p&amp;lan…</source>
        <translation>导出解法(&amp;L)…</translation>
    </message>
    <message>
        <source>Save a &amp;worksheet as PDF…</source>
        <translation>将练习卷存为 PDF(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Print a worksheet…</source>
        <translation>打印练习卷(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Pre&amp;ss the cell</source>
        <translation>按下格子(&amp;S)</translation>
    </message>
    <message>
        <source>Pe&amp;ncil the cell</source>
        <translation>铅笔标记(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>左移(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>右移(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy the board</source>
        <translation>复制棋盘(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the p&amp;lan</source>
        <translation>复制解法(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Paste a board</source>
        <translation>粘贴棋盘(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Add the board to a pack…</source>
        <translation>将棋盘加入题集(&amp;A)…</translation>
    </message>
    <message>
        <source>Add to a pack…</source>
        <translation>加入题集…</translation>
    </message>
    <message>
        <source>Show the whole &amp;plan</source>
        <translation>显示完整解法(&amp;P)</translation>
    </message>
    <message>
        <source>Play &amp;back the plan, or pause</source>
        <translation>演示解法或暂停(&amp;B)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>&amp;Keep searching</source>
        <translation>继续搜索(&amp;K)</translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation>继续搜索</translation>
    </message>
    <message>
        <source>&amp;Review the game…</source>
        <translation>复盘(&amp;R)…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom to &amp;fit</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Show the &amp;clock</source>
        <translation>显示计时(&amp;C)</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>减少动画(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Fliptile</source>
        <translation>关于翻转棋(&amp;A)</translation>
    </message>
    <message>
        <source>Free pla&amp;y</source>
        <translation>自由模式(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>Daily &amp;calendar</source>
        <translation>每日一题日历(&amp;C)</translation>
    </message>
    <message>
        <source>The &amp;game in play</source>
        <translation>当前对局(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Back to the game before</source>
        <translation>回到上一局(&amp;B)</translation>
    </message>
    <message>
        <source>Pac&amp;ks</source>
        <translation>题集(&amp;K)</translation>
    </message>
    <message>
        <source>Pr&amp;ogress</source>
        <translation>进度(&amp;O)</translation>
    </message>
    <message>
        <source>Pencil &amp;with the left button</source>
        <translation>用左键做铅笔标记(&amp;W)</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>铅笔</translation>
    </message>
    <message>
        <source>Press &amp;the pencilled cells</source>
        <translation>按下有铅笔标记的格子(&amp;T)</translation>
    </message>
    <message>
        <source>Press pencilled</source>
        <translation>按下标记格</translation>
    </message>
    <message>
        <source>Solve or &amp;edit a board</source>
        <translation>求解或编辑棋盘(&amp;E)</translation>
    </message>
    <message>
        <source>A little &amp;more help</source>
        <translation>再多一点帮助(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Hint: the next cell, and why</source>
        <translation>提示：下一格及理由(&amp;H)</translation>
    </message>
    <message>
        <source>Make the &amp;next press for me</source>
        <translation>替我按下一步(&amp;N)</translation>
    </message>
    <message>
        <source>Press for me</source>
        <translation>替我按</translation>
    </message>
    <message>
        <source>&amp;Stop the search, playback or lesson</source>
        <translation>停止搜索、演示或课程(&amp;S)</translation>
    </message>
    <message>
        <source>Next step of the &amp;lesson</source>
        <translation>课程的下一步(&amp;L)</translation>
    </message>
    <message>
        <source>Show the coach &amp;panel</source>
        <translation>显示教练面板(&amp;P)</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>&amp;Black and white tiles</source>
        <translation>黑白方块(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Save the pack</source>
        <translation>保存题集(&amp;S)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Copy the pu&amp;zzle for a chat</source>
        <translation>复制题目以便发到聊天(&amp;Z)</translation>
    </message>
    <message>
        <source>Copy the pac&amp;k for a chat</source>
        <translation>复制题集以便发到聊天(&amp;K)</translation>
    </message>
    <message>
        <source>Recen&amp;t work</source>
        <translation>最近(&amp;T)</translation>
    </message>
    <message>
        <source>Daily logic &amp;puzzle</source>
        <translation>每日逻辑题(&amp;P)</translation>
    </message>
    <message>
        <source>Rule &amp;out the cell</source>
        <translation>排除格子(&amp;O)</translation>
    </message>
    <message>
        <source>Rule out all that reaches a &amp;0</source>
        <translation>排除所有影响 0 的格子(&amp;0)</translation>
    </message>
    <message>
        <source>Rule out with the left &amp;button</source>
        <translation>用左键排除(&amp;B)</translation>
    </message>
    <message>
        <source>Rule out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Go back to the last r&amp;ight position</source>
        <translation>退回上一个正确的局面(&amp;I)</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>退回</translation>
    </message>
    <message>
        <source>Practise this &amp;technique</source>
        <translation>练习这个技巧(&amp;T)</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>练习此技巧</translation>
    </message>
    <message>
        <source>Nud&amp;ge: where to look</source>
        <translation>点拨：该看哪里(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>声音(&amp;S)</translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>%n press(es), par %1, in %2</source>
        <translation>
            <numerusform>%n 步（标准 %1 步），用时 %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es), par %1, in %2, with help</source>
        <translation>
            <numerusform>%n 步（标准 %1 步），用时 %2，借助了帮助</numerusform>
        </translation>
    </message>
    <message>
        <source>Fliptile daily %1</source>
        <translation>翻转棋每日一题 %1</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>已连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Fliptile logic %1</source>
        <translation>翻转棋逻辑题 %1</translation>
    </message>
    <message>
        <source>Solved in %1, with help</source>
        <translation>用时 %1 解出，借助了帮助</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>用时 %1 解出</translation>
    </message>
</context>
<context>
    <name>ExportForms</name>
    <message>
        <source>Fliptile game, with its history</source>
        <translation>翻转棋对局（含历史记录）</translation>
    </message>
    <message>
        <source>Contest answer</source>
        <translation>竞赛答案</translation>
    </message>
    <message>
        <source>PNG picture with the plan</source>
        <translation>PNG 图片（含解法）</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG picture with the plan</source>
        <translation>SVG 图片（含解法）</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG 图片</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Copied the board: %1</source>
        <translation>已复制棋盘：%1</translation>
    </message>
    <message>
        <source>Copied the best plan so far, which is not proven</source>
        <translation>已复制目前最佳的解法，尚未证明最优</translation>
    </message>
    <message>
        <source>Copied the plan</source>
        <translation>已复制解法</translation>
    </message>
    <message>
        <source>Export the board</source>
        <translation>导出棋盘</translation>
    </message>
    <message>
        <source>Export the pack</source>
        <translation>导出题集</translation>
    </message>
    <message>
        <source>Export the plan</source>
        <translation>导出解法</translation>
    </message>
    <message>
        <source>%1 plan</source>
        <translation>%1 解法</translation>
    </message>
    <message>
        <source>Nothing was exported. For a PDF, save a worksheet.</source>
        <translation>没有导出。如需 PDF，请保存练习卷。</translation>
    </message>
    <message>
        <source>Nothing was exported: the list of types has none for .%1 files.</source>
        <translation>没有导出：类型列表中没有 .%1 文件。</translation>
    </message>
    <message>
        <source>Nothing was exported. %1 Choose the type “%2” instead.</source>
        <translation>没有导出。%1请改选“%2”类型。</translation>
    </message>
    <message>
        <source>The exported plan is the best so far. It is not proven optimal.</source>
        <translation>导出的是目前最佳的解法，尚未证明最优。</translation>
    </message>
    <message>
        <source>Copied the puzzle. Pasting it into Fliptile opens it</source>
        <translation>已复制题目。粘贴到翻转棋中即可打开</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n puzzle(s). Pasting the text into Fliptile opens the pack</source>
        <translation>
            <numerusform>已复制 %n 道题。把这段文字粘贴到翻转棋中即可打开题集</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>没有复制任何内容。%1</translation>
    </message>
    <message>
        <source>The boards were exported, but the type “%1” has dropped titles. “%2” keeps them.</source>
        <translation>棋盘已导出，但“%1”类型丢掉了标题。“%2”可以保留标题。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Add</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>替换文件？</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替换它吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>puzzles</source>
        <translation>题目</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>found an empty cell, expected %1</source>
        <translation>这一格是空的，应为 %1</translation>
    </message>
    <message>
        <source>found %1, expected %2</source>
        <translation>这里是 %1，应为 %2</translation>
    </message>
    <message>
        <source>this is a picture; boards are read from text, such as rows of 1 and 0</source>
        <translation>这是一张图片；棋盘只能从文本读取，例如由 1 和 0 组成的若干行</translation>
    </message>
    <message>
        <source>this is a workbook, an office document or a ZIP archive; save the board as CSV or plain text, or copy its cells and paste them</source>
        <translation>这是工作簿、办公文档或 ZIP 压缩包；请把棋盘另存为 CSV 或纯文本，或者复制单元格后粘贴</translation>
    </message>
    <message>
        <source>this is a PDF document; copy the board from it as text</source>
        <translation>这是 PDF 文档；请从中以文本形式复制棋盘</translation>
    </message>
    <message>
        <source>this is a web page or formatted text; save the board as plain text</source>
        <translation>这是网页或带格式的文本；请把棋盘另存为纯文本</translation>
    </message>
    <message>
        <source>this is a compressed file; unpack it first</source>
        <translation>这是压缩文件；请先解压</translation>
    </message>
    <message>
        <source>the text is UTF-16 or UTF-32, but it is damaged or cut short</source>
        <translation>文本是 UTF-16 或 UTF-32 编码，但已损坏或不完整</translation>
    </message>
    <message>
        <source>the board has more than %1 rows, past the limit of %2</source>
        <translation>棋盘多于 %1 行，超出了 %2 的上限</translation>
    </message>
    <message>
        <source>the board has more than %1 columns, past the limit of %2</source>
        <translation>棋盘多于 %1 列，超出了 %2 的上限</translation>
    </message>
    <message>
        <source>the header %1 is past the limit of %2</source>
        <translation>开头声明的尺寸 %1 超出了 %2 的上限</translation>
    </message>
    <message>
        <source>row %1 has %2, row 1 has %3</source>
        <translation>棋盘第 %1 行有 %2，而第 1 行有 %3</translation>
    </message>
    <message>
        <source>line %1 and %2 more: %3</source>
        <translation>第 %1 行及另外 %2 处：%3</translation>
    </message>
    <message>
        <source>this is a random seed of Flip, which only Flip can deal; copy the game ID instead</source>
        <translation>这是 Flip 的随机种子，只有 Flip 才能据此出题；请改为复制游戏 ID</translation>
    </message>
    <message>
        <source>the last hex digit has bits past the last cell</source>
        <translation>最后一个十六进制数字含有超出最后一格的位</translation>
    </message>
    <message>
        <source>found %1, expected a hex digit</source>
        <translation>这里是 %1，应为十六进制数字</translation>
    </message>
    <message>
        <source>found %1, expected a width and a height such as 5x5</source>
        <translation>这里是 %1，应为宽和高，例如 5x5</translation>
    </message>
    <message>
        <source>the Flip ID&apos;s matrix has length %1, but its size needs %2 hex digits</source>
        <translation>Flip ID 的矩阵长度为 %1，但该尺寸需要 %2 个十六进制数字</translation>
    </message>
    <message>
        <source>the Flip ID&apos;s grid has length %1, but its size needs %2 hex digits</source>
        <translation>Flip ID 的网格长度为 %1，但该尺寸需要 %2 个十六进制数字</translation>
    </message>
    <message>
        <source>found %1, expected a Flip ID of the form WxH:MATRIX,GRID</source>
        <translation>这里是 %1，应为 WxH:MATRIX,GRID 形式的 Flip ID</translation>
    </message>
    <message>
        <source>this line is no Flip ID, and was left out</source>
        <translation>这一行不是 Flip ID，已略去</translation>
    </message>
    <message>
        <source>found %1, expected KEY:LENGTH:VALUE; the save may be cut short</source>
        <translation>这里是 %1，应为 KEY:LENGTH:VALUE；存档可能不完整</translation>
    </message>
    <message>
        <source>the value has length %1, but its line says %2; the save is damaged or cut short</source>
        <translation>值的长度为 %1，但该行写的是 %2；存档已损坏或不完整</translation>
    </message>
    <message>
        <source>found the move %1, expected a press on the %2 board</source>
        <translation>这一步是 %1，应为 %2 棋盘上的一格</translation>
    </message>
    <message>
        <source>the moves on the far side of this restart were left out</source>
        <translation>已略去这次重新开始另一侧的步骤</translation>
    </message>
    <message>
        <source>the text around the saved game was left out</source>
        <translation>已略去存档前后的文字</translation>
    </message>
    <message>
        <source>the save has %1 twice; a file holds one saved game</source>
        <translation>存档中 %1 出现了两次；一个文件只能有一局存档</translation>
    </message>
    <message>
        <source>the save has no %1 line; it may be cut short</source>
        <translation>存档缺少 %1 行；可能不完整</translation>
    </message>
    <message>
        <source>the save has version %1, expected version 1</source>
        <translation>存档的版本是 %1，应为版本 1</translation>
    </message>
    <message>
        <source>this is a save of the game %1, not of Flip</source>
        <translation>这是游戏 %1 的存档，不是 Flip 的</translation>
    </message>
    <message>
        <source>the save&apos;s NSTATES is %1, but its moves make %2; it is damaged or cut short</source>
        <translation>存档的 NSTATES 是 %1，但按步骤算应为 %2；存档已损坏或不完整</translation>
    </message>
    <message>
        <source>found STATEPOS %1, expected 1 to %2</source>
        <translation>STATEPOS 是 %1，应在 1 到 %2 之间</translation>
    </message>
    <message>
        <source>found %1, expected a header with the rows and columns of a board</source>
        <translation>这里是 %1，应为棋盘的行数和列数</translation>
    </message>
    <message>
        <source>found %1, expected the side of a board</source>
        <translation>这里是 %1，应为棋盘的边长</translation>
    </message>
    <message>
        <source>this line ends the boards, so the data after it was left out</source>
        <translation>这一行表示棋盘到此结束，其后的数据已略去</translation>
    </message>
    <message>
        <source>the header %1 leaves no room for a cell</source>
        <translation>开头声明的尺寸 %1 连一格也放不下</translation>
    </message>
    <message>
        <source>the line has %1 after its header, but %2 takes %3</source>
        <translation>这一行在尺寸之后有 %1，但 %2 需要 %3</translation>
    </message>
    <message>
        <source>the cells are in groups that are not the rows of %1; a header gives rows first</source>
        <translation>格子的分组与 %1 的各行对不上；尺寸应先写行数</translation>
    </message>
    <message>
        <source>no cells follow the header %1</source>
        <translation>尺寸 %1 之后没有格子</translation>
    </message>
    <message>
        <source>the board is %1, but %2 was expected</source>
        <translation>棋盘是 %1，应为 %2</translation>
    </message>
    <message>
        <source>the board ends after %1, the header says %2</source>
        <translation>棋盘只有 %1，开头声明的是 %2</translation>
    </message>
    <message>
        <source>the board ends after %1, the given size says %2</source>
        <translation>棋盘只有 %1，指定的尺寸是 %2</translation>
    </message>
    <message>
        <source>this row is one too many: the header says %1</source>
        <translation>棋盘多出了这一行：开头声明的是 %1</translation>
    </message>
    <message>
        <source>this line is one too many: the header says %1</source>
        <translation>文件多出了这一行：开头声明的是 %1</translation>
    </message>
    <message>
        <source>the line has %1, but those above it have one each</source>
        <translation>这一行有 %1，但上面每行只有一格</translation>
    </message>
    <message>
        <source>row %1 has %2, the header says %3</source>
        <translation>棋盘第 %1 行有 %2，开头声明的是 %3</translation>
    </message>
    <message>
        <source>row %1 has %2, the given size says %3</source>
        <translation>棋盘第 %1 行有 %2，指定的尺寸是 %3</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>the input is past the limit of %1 MiB</source>
        <translation>输入超出了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>reading was stopped</source>
        <translation>读取已停止</translation>
    </message>
    <message>
        <source>there is not enough memory to read this file</source>
        <translation>内存不足，无法读取这个文件</translation>
    </message>
    <message>
        <source>%1 is neither the side nor the number of the boards: what follows is %2 of %3</source>
        <translation>%1 既不是边长，也不是棋盘的个数：其后是 %2，每行 %3</translation>
    </message>
    <message>
        <source>%1 is neither the side nor the number of the boards: what follows is %2</source>
        <translation>%1 既不是边长，也不是棋盘的个数：其后是 %2</translation>
    </message>
    <message>
        <source>this line says %1, but the file has %2</source>
        <translation>这一行写的是 %1，但文件里有 %2</translation>
    </message>
    <message>
        <source>board %1 is %2, the given size is %3</source>
        <translation>第 %1 个棋盘是 %2，指定的尺寸是 %3</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2</source>
        <translation>&quot;%1&quot; 必须是%2</translation>
    </message>
    <message>
        <source>the key %1 is unknown</source>
        <translation>无法识别键 %1</translation>
    </message>
    <message>
        <source>puzzle %1: %2</source>
        <translation>第 %1 题：%2</translation>
    </message>
    <message>
        <source>a list with a string of digits for each row</source>
        <translation>一个列表，每行一个数字串</translation>
    </message>
    <message>
        <source>a list for each row, with a string of nine 0s and 1s for each cell</source>
        <translation>每行一个列表，每格一个由九个 0 或 1 组成的字符串</translation>
    </message>
    <message>
        <source>the stencil in row %1, column %2 reaches past the edge</source>
        <translation>第 %1 行第 %2 列的翻转范围超出了棋盘边缘</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>&quot;stencils&quot; need the shape &quot;per-cell&quot;</source>
        <translation>&quot;stencils&quot; 只能与形状 &quot;per-cell&quot; 一起使用</translation>
    </message>
    <message>
        <source>a list of [row, column] pairs on the %1 board, counted from 0</source>
        <translation>%1 棋盘上的 [行, 列] 坐标列表，从 0 算起</translation>
    </message>
    <message>
        <source>a number from 0 to the number of moves</source>
        <translation>0 到总步数之间的数</translation>
    </message>
    <message>
        <source>this .fliptile file has version %1, from a newer Fliptile; this one reads up to version %2</source>
        <translation>这个 .fliptile 文件的版本是 %1，来自更新的翻转棋；本程序最高只能读取版本 %2</translation>
    </message>
    <message>
        <source>a whole number from 1 up</source>
        <translation>不小于 1 的整数</translation>
    </message>
    <message>
        <source>a list of one or more puzzles</source>
        <translation>至少含一道题的列表</translation>
    </message>
    <message>
        <source>a file with a &quot;history&quot; must have exactly one puzzle</source>
        <translation>带有 &quot;history&quot; 的文件只能有一道题</translation>
    </message>
    <message>
        <source>this .fliptile file is damaged or cut short: %1</source>
        <translation>这个 .fliptile 文件已损坏或不完整：%1</translation>
    </message>
    <message>
        <source>this bracket is never closed; the file may be cut short</source>
        <translation>这个括号没有闭合；文件可能不完整</translation>
    </message>
    <message>
        <source>the text around the JSON was left out</source>
        <translation>已略去 JSON 前后的文字</translation>
    </message>
    <message>
        <source>this array mixes rows with whole boards</source>
        <translation>这个数组把单独的行和整个棋盘混在了一起</translation>
    </message>
    <message>
        <source>found %1, expected a row in quotation marks</source>
        <translation>这里是 %1，应为用引号括起的一行</translation>
    </message>
    <message>
        <source>brackets are nested past the limit of %1 levels</source>
        <translation>括号嵌套超出了 %1 层的上限</translation>
    </message>
    <message>
        <source>found %1, expected the closing bracket %2</source>
        <translation>这里是 %1，应为右括号 %2</translation>
    </message>
    <message>
        <source>the answer to board %1 is missing, of %2 in all</source>
        <translation>缺少第 %1 个棋盘的答案，共有 %2</translation>
    </message>
    <message>
        <source>row %1 of the plan has %2, but board %3 is %4</source>
        <translation>解法第 %1 行有 %2，但第 %3 个棋盘是 %4</translation>
    </message>
    <message>
        <source>this is an extra answer, after those for %1</source>
        <translation>%1的答案之后又多出了这一个</translation>
    </message>
    <message>
        <source>the plan ends after %1, but board %2 is %3</source>
        <translation>解法只有 %1，但第 %2 个棋盘是 %3</translation>
    </message>
    <message>
        <source>found the row %1, expected %2; a file has one pair of symbols</source>
        <translation>这一行是 %1，应为 %2；一个文件只能用一对符号</translation>
    </message>
    <message>
        <source>the brackets in %1 do not make an array of rows</source>
        <translation>%1 中的括号构不成由各行组成的数组</translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: it is not one cell</source>
        <translation>%1 不能作为亮格符号：它不是单独的一格</translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: the cells are %2</source>
        <translation>%1 不能作为亮格符号：格子用的是 %2</translation>
    </message>
    <message>
        <source>the file does not give a shape for each cell</source>
        <translation>文件没有给出每一格的形状</translation>
    </message>
    <message>
        <source>the game&apos;s moves were made under other rules, so only its current position was kept</source>
        <translation>这局棋的步骤是按别的规则走的，因此只保留了当前局面</translation>
    </message>
    <message>
        <source>board %1: %2</source>
        <translation>第 %1 个棋盘：%2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1，尺寸 %2</translation>
    </message>
    <message>
        <source>%1 of different sizes</source>
        <translation>%1，尺寸不一</translation>
    </message>
    <message>
        <source>%1 is lit</source>
        <translation>%1 表示亮</translation>
    </message>
    <message>
        <source>%1 is unlit</source>
        <translation>%1 表示灭</translation>
    </message>
    <message>
        <source>%1, where %2</source>
        <translation>%1，其中 %2</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>The folder %1 does not exist</source>
        <translation>文件夹 %1 不存在</translation>
    </message>
    <message>
        <source>found an empty row, expected cells</source>
        <translation>这一行是空的，应为格子</translation>
    </message>
    <message>
        <source>found %1 outside the brackets of the array</source>
        <translation>数组的括号之外出现了 %1</translation>
    </message>
    <message>
        <source>what stands under an output heading was left out</source>
        <translation>已略去“输出”标题下的内容</translation>
    </message>
    <message>
        <source>A board needs at least one row and one column, and %1 has none.</source>
        <translation>棋盘至少要有一行一列，%1 不符合要求。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for wrapped edges.</source>
        <translation>%1 超出了边缘相连玩法 %2 的上限。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2.</source>
        <translation>%1 超出了 %2 的上限。</translation>
    </message>
    <message>
        <source>No %1 board has par %2: none needs more than %3.</source>
        <translation>%1 的棋盘不可能有 %2 的标准步数：最多只需 %3 步。</translation>
    </message>
    <message>
        <source>No %1 board with par %2 was found. Try a lower par or another seed.</source>
        <translation>没有找到标准步数为 %2 的 %1 棋盘。请减少步数或换个种子。</translation>
    </message>
    <message>
        <source>With this goal and these rules, every %1 board is already solved or unsolvable.</source>
        <translation>在这个目标和规则下，所有 %1 的棋盘不是已经完成，就是无解。</translation>
    </message>
    <message>
        <source>The search for a puzzle was stopped.</source>
        <translation>出题已停止。</translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation>1 格</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 格</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>1 board</source>
        <translation>1 个棋盘</translation>
    </message>
    <message>
        <source>%1 boards</source>
        <translation>%1 个棋盘</translation>
    </message>
    <message>
        <source>This form cannot hold a goal other than turning every cell off.</source>
        <translation>这种格式只能保存“全灭”这一种目标。</translation>
    </message>
    <message>
        <source>This form holds only the classic rules.</source>
        <translation>这种格式只能保存经典规则。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a Flip ID.</source>
        <translation>%1 超出了 Flip ID 的上限 %2。</translation>
    </message>
    <message>
        <source>On this %1 board, a Flip ID cannot tell these rules from simpler ones.</source>
        <translation>在这个 %1 的棋盘上，Flip ID 无法区分这些规则和更简单的规则。</translation>
    </message>
    <message>
        <source>There is no board to write.</source>
        <translation>没有可写出的棋盘。</translation>
    </message>
    <message>
        <source>Without their sizes, these boards would not read back as they are.</source>
        <translation>不写尺寸的话，这些棋盘无法原样读回。</translation>
    </message>
    <message>
        <source>In this form the boards would pass the limit of %1 MiB, and not read back.</source>
        <translation>用这种格式，这些棋盘会超出 %1 MiB 的上限，无法读回。</translation>
    </message>
    <message>
        <source>the rows are not aligned; a space is no cell, so write unlit cells as dots</source>
        <translation>各行没有对齐；空格不算格子，请用点号表示灭格</translation>
    </message>
    <message>
        <source>this board is not of the size in its title</source>
        <translation>这个棋盘的尺寸与标题所写的不符</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for %3.</source>
        <translation>%1 超出了%3的上限 %2。</translation>
    </message>
    <message>
        <source>Contest text</source>
        <translation>竞赛文本</translation>
    </message>
    <message>
        <source>Bare grid</source>
        <translation>纯网格</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Nested arrays</source>
        <translation>嵌套数组</translation>
    </message>
    <message>
        <source>Flip game ID</source>
        <translation>Flip 游戏 ID</translation>
    </message>
    <message>
        <source>Fliptile file</source>
        <translation>翻转棋文件</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>it is not a Fliptile pack and nothing else, so some of it would be lost</source>
        <translation>它不是纯粹的翻转棋题集，部分内容会丢失</translation>
    </message>
    <message>
        <source>it holds a game, whose moves would be lost</source>
        <translation>它保存着一局游戏，其中的步骤会丢失</translation>
    </message>
    <message>
        <source>it gives a key twice, and one of the two would be lost</source>
        <translation>它有一个键出现了两次，其中一个会丢失</translation>
    </message>
    <message>
        <source>%1 (cell %2 in a spreadsheet)</source>
        <translation>%1（电子表格中的单元格 %2）</translation>
    </message>
    <message>
        <source>this line is no plan, and %1</source>
        <translation>这一行不是解法，而且%1</translation>
    </message>
    <message>
        <source>the plan is %1, but board %2 is %3</source>
        <translation>解法是 %1，但第 %2 个棋盘是 %3</translation>
    </message>
    <message>
        <source>%1; if these pairs are the places of lit cells, write the board out as rows instead</source>
        <translation>%1；如果这些数对是亮格的位置，请改为逐行写出棋盘</translation>
    </message>
    <message>
        <source>the rows under %1 have no header; if they are an answer, head them &quot;Output&quot;</source>
        <translation>%1 下面的各行没有声明尺寸；如果它们是答案，请以“输出”为标题</translation>
    </message>
    <message>
        <source>the text %1 was left out</source>
        <translation>已略去文字 %1</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a board with holes.</source>
        <translation>%1 超出了带空位棋盘的上限 %2。</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>three colours</source>
        <translation>三种颜色</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>%1 种颜色</translation>
    </message>
    <message>
        <source>Per-cell shapes and links name their own cells, so the edges cannot wrap.</source>
        <translation>逐格形状和连线已经指明了各自的格子，所以边缘不能相连。</translation>
    </message>
    <message>
        <source>the board has a hole in %1, and the target has none</source>
        <translation>棋盘在%1是空位，而目标图案不是</translation>
    </message>
    <message>
        <source>the target has a hole in %1, and the board has none</source>
        <translation>目标图案在%1是空位，而棋盘不是</translation>
    </message>
    <message>
        <source>with %1 the cells are digits, and no other symbol can be the lit one</source>
        <translation>使用%1时格子都是数字，不能指定别的符号表示亮</translation>
    </message>
    <message>
        <source>a cell holds %1, which needs %2</source>
        <translation>有一格是 %1，这需要%2</translation>
    </message>
    <message>
        <source>the board has only holes</source>
        <translation>棋盘上只有空位</translation>
    </message>
    <message>
        <source>the presses of this Flip ID have no one shape, and need links. %1</source>
        <translation>这个 Flip ID 的各格没有统一的形状，需要用连线表示。%1</translation>
    </message>
    <message>
        <source>move %1 is on %2, which cannot be pressed</source>
        <translation>第 %1 步在%2，而那里不能按</translation>
    </message>
    <message>
        <source>%1, or a list of rows</source>
        <translation>%1，或由各行组成的列表</translation>
    </message>
    <message>
        <source>a list of rows of the board&apos;s size, %1</source>
        <translation>与棋盘大小（%1）相同的各行列表</translation>
    </message>
    <message>
        <source>in the target, %1</source>
        <translation>在目标图案中，%1</translation>
    </message>
    <message>
        <source>a list of places for each of the board&apos;s places, which number %1</source>
        <translation>棋盘上每个位置（共 %1 个）各一份位置列表</translation>
    </message>
    <message>
        <source>the links of place %1 (%2): %3</source>
        <translation>位置 %1（%2）的连线：%3</translation>
    </message>
    <message>
        <source>there are %1, past the limit of %2 for this size</source>
        <translation>共有 %1 条，超出了此尺寸的上限 %2</translation>
    </message>
    <message>
        <source>a hole cannot be pressed, so its list must be empty</source>
        <translation>空位不能按，所以它的列表必须为空</translation>
    </message>
    <message>
        <source>each must be a place on the board, from 0 to %1</source>
        <translation>每一项都必须是棋盘上的位置，从 0 到 %1</translation>
    </message>
    <message>
        <source>place %1 is a hole</source>
        <translation>位置 %1 是空位</translation>
    </message>
    <message>
        <source>&quot;links&quot; stand instead of a &quot;shape&quot;, so one of the two must go</source>
        <translation>&quot;links&quot; 用来代替 &quot;shape&quot;，两者只能留一个</translation>
    </message>
    <message>
        <source>a picture: rows of 0s and 1s, with at least one 1, and with odd sides up to %1</source>
        <translation>一幅图：由 0 和 1 组成的各行，至少有一个 1，边长为不超过 %1 的奇数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>_ is a hole</source>
        <translation>_ 是空位</translation>
    </message>
    <message>
        <source>the plan has a hole in %1, and board %2 has none</source>
        <translation>解法在%1是空位，而棋盘 %2 不是</translation>
    </message>
    <message>
        <source>%1 cannot be the symbol of a hole: it is not one cell</source>
        <translation>%1 不能作为空位的符号：它不是单独一格</translation>
    </message>
    <message>
        <source>%1 cannot stand for both a lit cell and a hole</source>
        <translation>%1 不能既表示亮格又表示空位</translation>
    </message>
    <message>
        <source>a file cannot have both _ and ^ beside a hole&apos;s symbol</source>
        <translation>除空位符号外，文件中不能同时含有 _ 和 ^</translation>
    </message>
    <message>
        <source>a digit below %1</source>
        <translation>小于 %1 的数字</translation>
    </message>
    <message>
        <source>this table has merged cells; a board needs a cell for each place</source>
        <translation>这个表格有合并的单元格；棋盘的每个位置都需要一格</translation>
    </message>
    <message>
        <source>this LaTeX matrix is never ended; the file may be cut short</source>
        <translation>这个 LaTeX 矩阵没有结束；文件可能不完整</translation>
    </message>
    <message>
        <source>This form cannot hold holes.</source>
        <translation>这种格式无法保存空位。</translation>
    </message>
    <message>
        <source>The matrix of a Flip ID cannot hold what these presses do.</source>
        <translation>Flip ID 的矩阵无法表示这些按法的效果。</translation>
    </message>
    <message>
        <source>This form cannot hold %1.</source>
        <translation>这种格式无法保存%1。</translation>
    </message>
    <message>
        <source>In this form, these boards and their holes would not read back as they are.</source>
        <translation>用这种格式，这些棋盘及其空位无法原样读回。</translation>
    </message>
    <message>
        <source>No way of pressing meets the clue in %1.</source>
        <translation>无论怎么按，都无法满足%1的线索。</translation>
    </message>
    <message>
        <source>No way of pressing meets these %1 clues at once: %2.</source>
        <translation>无论怎么按，都无法同时满足这 %1 条线索：%2。</translation>
    </message>
    <message>
        <source>It has no plan.</source>
        <translation>它没有解法。</translation>
    </message>
    <message>
        <source>It has more than one plan, so the clues alone do not say what to press.</source>
        <translation>它的解法不止一个，所以单凭线索无法确定该按哪里。</translation>
    </message>
    <message>
        <source>It has exactly one plan, but steps of up to three clues do not find it.</source>
        <translation>它恰好有一个解法，但每步至多用三条线索推不出来。</translation>
    </message>
    <message>
        <source>It has exactly one plan, and is easy: one clue at a time finds it.</source>
        <translation>它恰好有一个解法，难度为简单：每次看一条线索就能解出。</translation>
    </message>
    <message>
        <source>It has exactly one plan, and is medium: some steps take two clues.</source>
        <translation>它恰好有一个解法，难度为中等：有些步骤要用两条线索。</translation>
    </message>
    <message>
        <source>It has exactly one plan, and is hard: some steps take three clues.</source>
        <translation>它恰好有一个解法，难度为困难：有些步骤要用三条线索。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a board with numbers.</source>
        <translation>%1 超出了带数字棋盘的上限 %2。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a board with switches or locks.</source>
        <translation>%1 超出了带开关或锁定格棋盘的上限 %2。</translation>
    </message>
    <message>
        <source>Numbers need two colours and the goal of turning every light off.</source>
        <translation>使用数字时，必须是两种颜色，且目标是熄灭所有的灯。</translation>
    </message>
    <message>
        <source>Logic puzzles are made with %1 to %2 rows and columns, not as %3.</source>
        <translation>逻辑题的行数和列数须在 %1 到 %2 之间，不能是 %3。</translation>
    </message>
    <message>
        <source>No %1 logic puzzle of this difficulty was found. Try another size, shape or difficulty.</source>
        <translation>没有找到这个难度的 %1 逻辑题。请换个尺寸、形状或难度试试。</translation>
    </message>
    <message>
        <source>the numbers say which cells are lit, so no other symbol can be the lit one</source>
        <translation>数字已表明哪些格子是亮的，所以不能用别的符号表示亮</translation>
    </message>
    <message>
        <source>this copy of a board of Flip is damaged or cut short; copy its game ID instead</source>
        <translation>复制的这个 Flip 棋盘已损坏或不完整；请改为复制它的游戏 ID</translation>
    </message>
    <message>
        <source>the text around the board was left out</source>
        <translation>已略去棋盘前后的文字</translation>
    </message>
    <message>
        <source>row %1 holds %2, expected %3</source>
        <translation>第 %1 行含有 %2，应为 %3</translation>
    </message>
    <message>
        <source>the board has a switch in %1, and the target has none</source>
        <translation>棋盘在%1有开关，而目标图案没有</translation>
    </message>
    <message>
        <source>the target has a switch in %1, and the board has none</source>
        <translation>目标图案在%1有开关，而棋盘没有</translation>
    </message>
    <message>
        <source>in &quot;locked&quot;, %1</source>
        <translation>在 &quot;locked&quot; 中，%1</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 或 1</translation>
    </message>
    <message>
        <source>in &quot;counts&quot;, %1</source>
        <translation>在 &quot;counts&quot; 中，%1</translation>
    </message>
    <message>
        <source>a digit or &quot;.&quot;</source>
        <translation>一位数字或 &quot;.&quot;</translation>
    </message>
    <message>
        <source>the number %1 in %2 stands on a hole</source>
        <translation>%2的数字 %1 位于空位上</translation>
    </message>
    <message>
        <source>the number %1 in %2 stands on a switch, which has no light</source>
        <translation>%2的数字 %1 位于开关上，而开关没有灯</translation>
    </message>
    <message>
        <source>the number %1 in %2 is odd, so its light must be lit</source>
        <translation>%2的数字 %1 是奇数，所以它的灯必须是亮的</translation>
    </message>
    <message>
        <source>the number %1 in %2 is even, so its light must be unlit</source>
        <translation>%2的数字 %1 是偶数，所以它的灯必须是灭的</translation>
    </message>
    <message>
        <source>the encoding %1 is unknown; the usual names are such as windows-1252, GBK and Shift_JIS</source>
        <translation>无法识别编码 %1；常用的名称有 windows-1252、GBK 和 Shift_JIS 等</translation>
    </message>
    <message>
        <source>this is not a text file, unless it is UTF-16</source>
        <translation>这不是文本文件，除非它是 UTF-16 编码</translation>
    </message>
    <message>
        <source>some of the cells could not be decoded</source>
        <translation>有些格子无法解码</translation>
    </message>
    <message>
        <source>%1 may be a part of the board, but is not all cells; mend it, or delete it</source>
        <translation>%1 可能是棋盘的一部分，但不全是格子；请修正或删除它</translation>
    </message>
    <message>
        <source>these underscores may be holes; if they are a ruler, delete them</source>
        <translation>这些下划线可能是空位；如果是分隔线，请删除</translation>
    </message>
    <message>
        <source>this line may have more than one row or board; give each a line of its own</source>
        <translation>这一行可能含有多个棋盘行或多个棋盘；请让它们各占一行</translation>
    </message>
    <message>
        <source>the rows start in different columns, so the spaces may be holes</source>
        <translation>各行的起始列不同，所以空格可能是空位</translation>
    </message>
    <message>
        <source>these dashes may be a row; if they are a ruler, delete them</source>
        <translation>这些短横线可能是棋盘的一行；如果是分隔线，请删除</translation>
    </message>
    <message>
        <source>this board is not of the size that the text states</source>
        <translation>这个棋盘的尺寸与文本中写的不符</translation>
    </message>
    <message>
        <source>the line above may be a damaged row, and no title</source>
        <translation>上一行可能不是标题，而是损坏的棋盘行</translation>
    </message>
    <message>
        <source>this is not like the other boards; give it a title if it is one, or else delete it</source>
        <translation>这与其他棋盘不一样；如果是棋盘，请加上标题，否则请删除</translation>
    </message>
    <message>
        <source>the commas may be decimal commas; if they part cells, write a row on each line</source>
        <translation>这些逗号可能是小数点；如果用来分隔格子，请把棋盘的每一行单独写一行</translation>
    </message>
    <message>
        <source>the underscores may be holes; if they part rows, write / for them</source>
        <translation>这些下划线可能是空位；如果用来分隔各行，请改用 /</translation>
    </message>
    <message>
        <source>these may be boards side by side</source>
        <translation>这些可能是并排的多个棋盘</translation>
    </message>
    <message>
        <source>a column of cells may be missing in the gap</source>
        <translation>空隙处可能缺了一列格子</translation>
    </message>
    <message>
        <source>a row here may be a whole board</source>
        <translation>这里的一行可能就是整个棋盘</translation>
    </message>
    <message>
        <source>a goal must follow a start of the same size</source>
        <translation>目标必须跟在同样尺寸的初始棋盘之后</translation>
    </message>
    <message>
        <source>the second of these two boards may be the goal or the solution of the first; head it &quot;Goal:&quot; or &quot;Solution:&quot;, or number the boards</source>
        <translation>这两个棋盘中，第二个可能是第一个的目标或解法；请给它加上标题 &quot;Goal:&quot; 或 &quot;Solution:&quot;，或给棋盘编号</translation>
    </message>
    <message>
        <source>this line may be a row, or a header with its cells</source>
        <translation>这一行可能是棋盘的一行，也可能是尺寸声明连同它的格子</translation>
    </message>
    <message>
        <source>the header says %1, but the board is %2: rows come first, then columns</source>
        <translation>开头声明的是 %1，但棋盘是 %2：行数在前，列数在后</translation>
    </message>
    <message>
        <source>no board was found; expected rows of cells, such as 1 0 1, and not under an output heading</source>
        <translation>没有找到棋盘；应有由格子组成的行，例如 1 0 1，且不能位于输出标题之下</translation>
    </message>
    <message>
        <source>this may be a board, or more of the output above it; head it &quot;Input&quot; or &quot;Output&quot;</source>
        <translation>这可能是棋盘，也可能是上方输出的后续；请给它加上标题 &quot;Input&quot; 或 &quot;Output&quot;</translation>
    </message>
    <message>
        <source>the empty cells may be part of the board, or only lie round it</source>
        <translation>这些空白格可能是棋盘的一部分，也可能只是周围的留白</translation>
    </message>
    <message>
        <source>%1 may say which symbol is the lit one</source>
        <translation>%1 可能是在说明哪个符号表示亮</translation>
    </message>
    <message>
        <source>%1 may state a rule, and rules are not read from such text; if it states none, delete it</source>
        <translation>%1 可能是在说明规则，但不会从这类文字中读取规则；如果不是规则，请删除它</translation>
    </message>
    <message>
        <source>%1 may say that the board is not whole; if it is, delete that</source>
        <translation>%1 可能表示棋盘不完整；如果是完整的，请删除这段文字</translation>
    </message>
    <message>
        <source>This form cannot hold switches, locked cells or numbers.</source>
        <translation>这种格式无法保存开关、锁定格或数字。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 places for links.</source>
        <translation>%1 超出了连线玩法 %2 个位置的上限。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 places for a board with &quot;places&quot;</source>
        <translation>%1 超出了带 &quot;places&quot; 的棋盘 %2 个位置的上限</translation>
    </message>
    <message>
        <source>one list with [x, y] or null for each of the board&apos;s places, which number %1</source>
        <translation>一个列表，棋盘上每个位置（共 %1 个）各对应一个 [x, y] 或 null</translation>
    </message>
    <message>
        <source>the centre of place %1 (%2): %3</source>
        <translation>位置 %1（%2）的中心：%3</translation>
    </message>
    <message>
        <source>a hole is not drawn, so it must be null</source>
        <translation>空位不会画出，所以必须是 null</translation>
    </message>
    <message>
        <source>it must be [x, y], two numbers from -%1 to %1</source>
        <translation>必须是 [x, y]，即 -%1 到 %1 之间的两个数</translation>
    </message>
    <message>
        <source>place %1 is there already, and one would hide the other</source>
        <translation>位置 %1 已经在那里，其中一个会挡住另一个</translation>
    </message>
    <message>
        <source>%1 may say that the cells are in another order; write the rows from the top, and delete that</source>
        <translation>%1 可能表示格子是按别的顺序排列的；请从上到下写出各行，并删除这段文字</translation>
    </message>
    <message>
        <source>This form cannot hold the places where the cells are drawn.</source>
        <translation>这种格式无法保存格子的绘制位置。</translation>
    </message>
    <message>
        <source>%1 cannot be the lit symbol: this list does not use it</source>
        <translation>%1 不能作为亮格符号：这个列表没有用到它</translation>
    </message>
    <message>
        <source>%1 is not a pair of whole numbers</source>
        <translation>%1 不是一对整数</translation>
    </message>
    <message>
        <source>this pair is past the %1 that the graph has; before another graph, leave a blank line</source>
        <translation>这一对超出了图的 %1 对；如果是另一个图，请在前面空一行</translation>
    </message>
    <message>
        <source>a graph has from 1 to %1 lights</source>
        <translation>一个图有 1 到 %1 盏灯</translation>
    </message>
    <message>
        <source>the pairs end after %1, and this line says %2</source>
        <translation>只有 %1 对，而这一行写的是 %2</translation>
    </message>
    <message>
        <source>there is no light %1: they count from 1 to %2</source>
        <translation>没有灯 %1：编号是 1 到 %2</translation>
    </message>
    <message>
        <source>no graph was found, which would start with its numbers of lights and of pairs</source>
        <translation>没有找到图；图应以灯数和对数开头</translation>
    </message>
    <message>
        <source>%1 is no part of the list, and may change it; mend it or delete it</source>
        <translation>%1 不属于列表，却可能改变它；请改正或删除</translation>
    </message>
    <message>
        <source>this line counts %1 in the list, which has %2</source>
        <translation>这一行写的是 %1 项，而列表有 %2 项</translation>
    </message>
    <message>
        <source>this %1 is not closed</source>
        <translation>这个 %1 没有闭合</translation>
    </message>
    <message>
        <source>%1 is not the number of a light</source>
        <translation>%1 不是灯的编号</translation>
    </message>
    <message>
        <source>there is no light %1: they count from 0 to %2</source>
        <translation>没有灯 %1：编号是 0 到 %2</translation>
    </message>
    <message>
        <source>this switch names light %1 twice</source>
        <translation>这个开关把灯 %1 写了两次</translation>
    </message>
    <message>
        <source>a machine&apos;s lights are written as in [#..#] or [1001]</source>
        <translation>机器的灯应写成 [#..#] 或 [1001] 这样</translation>
    </message>
    <message>
        <source>a machine is past the limit of %1 lights and %1 switches</source>
        <translation>机器超过了 %1 盏灯和 %1 个开关的上限</translation>
    </message>
    <message>
        <source>this machine has no switches, which would follow its lights as in [#.] (0) (0,1)</source>
        <translation>这台机器没有开关；开关应像 [#.] (0) (0,1) 这样写在灯的后面</translation>
    </message>
    <message>
        <source>the number after each row may be a switch or a remark; for a board, delete the numbers, and for machines, add {} to one</source>
        <translation>每行后面的数字可能是开关，也可能是备注；如果是棋盘，请删除数字；如果是机器，请在其中一行后加上 {}</translation>
    </message>
    <message>
        <source>each line may be a board, or a row of several; put / between the rows of a board, or a wide gap between boards</source>
        <translation>每一行可能是一个棋盘，也可能是几个棋盘的一行；请在同一棋盘的各行之间加 /，或在棋盘之间留出较宽的空白</translation>
    </message>
</context>
<context>
    <name>Geometry</name>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <comment>short for row and column</comment>
        <translation>%1行%2列</translation>
    </message>
    <message>
        <source>row %1, gap %2</source>
        <translation>第 %1 行第 %2 个空隙</translation>
    </message>
    <message>
        <source>row %1, hexagon %2</source>
        <translation>第 %1 行第 %2 个六角格</translation>
    </message>
    <message>
        <source>r%1h%2</source>
        <comment>short for row and hexagon</comment>
        <translation>%1行%2格</translation>
    </message>
    <message>
        <source>gap %1</source>
        <translation>空隙 %1</translation>
    </message>
    <message>
        <source>switch %1</source>
        <translation>开关 %1</translation>
    </message>
    <message>
        <source>light %1</source>
        <translation>灯 %1</translation>
    </message>
</context>
<context>
    <name>HelpQuestion</name>
    <message>
        <source>Seeing the plan of “%1” counts as help: a win then earns only one star.</source>
        <translation>查看“%1”的解法算作借助帮助：之后过关只能得一星。</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>This shows the plan.</source>
        <translation>这会显示解法。</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Once you have seen the plan of “%1”, you can no longer go on to par without help.</source>
        <translation>看过“%1”的解法后，就不能再在不借助帮助的情况下继续挑战标准步数了。</translation>
    </message>
</context>
<context>
    <name>HintBindings</name>
    <message>
        <source>&amp;Hint: where to look, then why, then the move</source>
        <translation>提示：先说看哪里，再说理由和走法(&amp;H)</translation>
    </message>
    <message>
        <source>Make the &amp;next move for me</source>
        <translation>替我走下一步(&amp;N)</translation>
    </message>
</context>
<context>
    <name>KeyCard</name>
    <message>
        <source>Pressed. A second press takes it back.</source>
        <translation>已按下。再按一次即可收回。</translation>
    </message>
    <message>
        <source>Ruled out, by a right click, a drag or X.</source>
        <translation>已排除。可用右键、拖动或 X 键。</translation>
    </message>
    <message>
        <source>Used up. A middle click on it rules out all that reaches it.</source>
        <translation>已用完。用中键点击它，可排除所有影响它的格子。</translation>
    </message>
    <message>
        <source>This clue can no longer be met.</source>
        <translation>这条线索已无法满足。</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message>
        <source>This cell is pressed. To rule it out, first take the press back.</source>
        <translation>这一格已按下。要排除它，请先撤回这次按动。</translation>
    </message>
    <message>
        <source>A locked cell is ruled out already.</source>
        <translation>锁定格本来就已排除。</translation>
    </message>
    <message>
        <source>Only a number at 0 rules out the cells that reach it.</source>
        <translation>只有数字为 0 时，才能排除影响它的格子。</translation>
    </message>
</context>
<context>
    <name>MethodWords</name>
    <message>
        <source>Aim for this in every cell: %1.</source>
        <translation>目标是让每一格都变成：%1。</translation>
    </message>
    <message>
        <source>Chase the lights in the order that “Show it on the board” gives. For each light, press the cell that is pointed out until the light matches the goal.</source>
        <translation>按“在棋盘上显示”给出的顺序追灯。对每盏灯，按所指的格子，直到这盏灯与目标一致。</translation>
    </message>
    <message>
        <source>Chase down: press below each lit cell.</source>
        <translation>往下追：按每个亮格的下方。</translation>
    </message>
    <message>
        <source>Chase down: press below each cell until it matches the goal.</source>
        <translation>往下追：按每一格的下方，直到这一格与目标一致。</translation>
    </message>
    <message>
        <source>Chase sideways: press to the right of each lit cell.</source>
        <translation>横着追：按每个亮格的右边。</translation>
    </message>
    <message>
        <source>Chase sideways: press to the right of each cell until it matches the goal.</source>
        <translation>横着追：按每一格的右边，直到这一格与目标一致。</translation>
    </message>
    <message>
        <source>Go row by row.</source>
        <translation>逐行进行。</translation>
    </message>
    <message>
        <source>Go column by column.</source>
        <translation>逐列进行。</translation>
    </message>
    <message>
        <source>Leave the top and bottom rows as they are.</source>
        <translation>顶行和底行先不用管。</translation>
    </message>
    <message>
        <source>Leave the first and last columns as they are.</source>
        <translation>第一列和最后一列先不用管。</translation>
    </message>
    <message>
        <source>Never press a starting cell in the chase.</source>
        <translation>追灯时不要按起始格。</translation>
    </message>
    <message>
        <source>That solves any board that can be solved.</source>
        <translation>只要棋盘有解，这样就能解开。</translation>
    </message>
    <message>
        <source>That solves any board that can be solved, whichever starting cells you press first.</source>
        <translation>只要棋盘有解，无论先按哪些起始格，这样都能解开。</translation>
    </message>
    <message>
        <source>For each leftover, press its blue starting cells:</source>
        <translation>对每盏残灯，按下它对应的蓝色起始格：</translation>
    </message>
    <message>
        <source>For each leftover in the bottom row, press its top cells:</source>
        <translation>对底行的每盏残灯，按下它对应的顶行格子：</translation>
    </message>
    <message>
        <source>For each leftover in the last column, press its cells in the first:</source>
        <translation>对最后一列的每盏残灯，按下它在第一列对应的格子：</translation>
    </message>
    <message>
        <source>Repeat that until it makes up the steps that the leftover lacks. Each time makes one step, unless the line says more.</source>
        <translation>重复这样按，直到补足残灯所差的级数。每按一遍前进一级，除非那一条标明了更多级数。</translation>
    </message>
    <message>
        <source>Press them once for each step that the leftover lacks.</source>
        <translation>残灯每差一级，就把它们按一遍。</translation>
    </message>
    <message>
        <source>Ignore any other leftovers.</source>
        <translation>其他残灯不用管。</translation>
    </message>
    <message>
        <source>A cell that comes up twice cancels.</source>
        <translation>出现两次的格子会抵消。</translation>
    </message>
    <message>
        <source>Take the lines in their order, and chase again after each.</source>
        <translation>按顺序逐条处理，每处理一条就再追一遍。</translation>
    </message>
    <message>
        <source>Then chase again.</source>
        <translation>然后再追一遍。</translation>
    </message>
    <message>
        <source>For a leftover at %1, press: %2.</source>
        <translation>残灯在 %1，就按：%2。</translation>
    </message>
    <message>
        <source>For a leftover in column %1, press these top cells: %2.</source>
        <translation>残灯在第 %1 列，就按这些顶行格子：%2。</translation>
    </message>
    <message>
        <source>For a leftover in row %1, press the first cell of these rows: %2.</source>
        <translation>残灯在第 %1 行，就按这些行的第一格：%2。</translation>
    </message>
    <message>
        <source>That makes %1 steps.</source>
        <translation>这样会前进 %1 级。</translation>
    </message>
    <message>
        <source>makes %1 steps</source>
        <translation>前进 %1 级</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1（%2 次）</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Chase: press diagonally below and right of each lit cell.</source>
        <translation>追灯：按每个亮格的右下方。</translation>
    </message>
    <message>
        <source>Chase: press diagonally below and right of each cell until it matches the goal.</source>
        <translation>追灯：按每一格的右下方，直到这一格与目标一致。</translation>
    </message>
</context>
<context>
    <name>PackWriter</name>
    <message>
        <source>Fliptile pack</source>
        <translation>翻转棋题集</translation>
    </message>
    <message>
        <source>Save the pack</source>
        <translation>保存题集</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened, so it is left as it is. Your pack is kept here: Save as can replace that file, or make another.</source>
        <translation>%1 在打开之后被改动过，所以没有覆盖它。你的题集仍保留在这里：用“另存为”可以替换该文件或另建一个。</translation>
    </message>
    <message>
        <source>%1 is left as it is: %2. Save as can make another file.</source>
        <translation>%1 保持原样：%2。用“另存为”可以另建一个文件。</translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Add to a pack</source>
        <translation>加入题集</translation>
    </message>
    <message>
        <source>My puzzles</source>
        <translation>我的题目</translation>
    </message>
    <message>
        <source>Could not add to %1: %2</source>
        <translation>无法加入 %1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n puzzle(s)</source>
        <translation>
            <numerusform>%1 现在有 %n 道题</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PictureFile</name>
    <message>
        <source>This is not a picture.</source>
        <translation>这不是图片。</translation>
    </message>
    <message>
        <source>%1 pictures cannot be read on this computer. Save it as PNG or JPEG.</source>
        <translation>这台电脑无法读取 %1 图片。请另存为 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>图片已损坏或不完整。</translation>
    </message>
    <message>
        <source>The picture needs too much memory. Crop it or scale it down.</source>
        <translation>图片占用的内存太多。请裁剪或缩小。</translation>
    </message>
    <message>
        <source>The picture is empty.</source>
        <translation>图片是空的。</translation>
    </message>
    <message>
        <source>The picture is too large: %1 × %2 pixels, and the limit is %3 megapixels. Crop it or scale it down.</source>
        <translation>图片太大：%1 × %2 像素，上限为 %3 百万像素。请裁剪或缩小。</translation>
    </message>
</context>
<context>
    <name>PictureWords</name>
    <message>
        <source>Check each cell with a question mark, and click it if it is wrong. Then confirm them.</source>
        <translation>检查每个带问号的格子，不对就点击它。然后确认格子。</translation>
    </message>
    <message>
        <source>Check every cell against its small mark, and click those that are wrong. Then confirm them.</source>
        <translation>把每一格与它的小标记对照，点击不对的格子。然后确认格子。</translation>
    </message>
    <message>
        <source>Click each light, and again for its state, as the game numbers them. Then say how many states there are.</source>
        <translation>点击每盏灯，再继续点击来设定状态，编号与游戏中一致。然后指定共有几种状态。</translation>
    </message>
    <message>
        <source>If the small marks match the cells, choose the colour that they must all become.</source>
        <translation>如果小标记与格子相符，请选择所有格子要变成的颜色。</translation>
    </message>
    <message>
        <source>Choose the state that all the lights must reach.</source>
        <translation>请选择所有的灯要达到的状态。</translation>
    </message>
    <message>
        <source>Click the colours in the order in which a press goes through them, or learn the rule.</source>
        <translation>请按照按下时的变化顺序点击各颜色，或者学习规则。</translation>
    </message>
    <message>
        <source>The game has changed in a way that the rule does not explain. Keep the rule if it still holds, or learn it.</source>
        <translation>游戏出现了规则无法解释的变化。如果规则仍然适用就保留规则，否则请学习规则。</translation>
    </message>
    <message>
        <source>Say what a press changes, or learn the rule.</source>
        <translation>请指定按下时会改变什么，或者学习规则。</translation>
    </message>
    <message>
        <source>Click each light in the picture, and again for its state. Or place a grid.</source>
        <translation>点击图片中的每盏灯，再继续点击来设定状态。也可以放置网格。</translation>
    </message>
    <message>
        <source>Choose the frame that is the board. If none is, or its states are no colours, place the lights yourself.</source>
        <translation>请选择框住棋盘的那个框。如果都不是，或者状态不是用颜色表示的，请自己放置灯。</translation>
    </message>
    <message>
        <source>Nothing has changed. If you did press a cell, click it here.</source>
        <translation>没有任何变化。如果你确实按了某一格，请在这里点击它。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) changed. Which one did you press? Click it here.</source>
        <translation>
            <numerusform>有 %n 格变了。你按的是哪一格？请在这里点击它。</numerusform>
        </translation>
    </message>
    <message>
        <source>This board is too large for links, and no named rule suits it.</source>
        <translation>这个棋盘太大，无法使用连线，也没有适合它的内置规则。</translation>
    </message>
    <message>
        <source>Press the framed cell in the other game: %1.</source>
        <translation>在那个游戏里按下带框的格子：%1。</translation>
    </message>
    <message>
        <source>Press the framed cell in the other game: %1. Then paste or capture again.</source>
        <translation>在那个游戏里按下带框的格子：%1。然后再次粘贴或截屏。</translation>
    </message>
    <message>
        <source>No grid found</source>
        <translation>没有找到网格</translation>
    </message>
    <message>
        <source>Which board?</source>
        <translation>哪个棋盘？</translation>
    </message>
    <message>
        <source>Check the cells</source>
        <translation>检查格子</translation>
    </message>
    <message>
        <source>How many states?</source>
        <translation>有几种状态？</translation>
    </message>
    <message>
        <source>Learning the rule</source>
        <translation>正在学习规则</translation>
    </message>
    <message>
        <source>Which goal?</source>
        <translation>哪个目标？</translation>
    </message>
    <message>
        <source>Which order?</source>
        <translation>什么顺序？</translation>
    </message>
    <message>
        <source>Which rule?</source>
        <translation>哪种规则？</translation>
    </message>
    <message>
        <source>Its neighbours</source>
        <translation>相邻的灯</translation>
    </message>
    <message>
        <source>A row, in the order placed</source>
        <translation>一排，按放置顺序</translation>
    </message>
    <message>
        <source>A ring, in the order placed</source>
        <translation>一圈，按放置顺序</translation>
    </message>
    <message>
        <source>%1, with wrapped edges</source>
        <translation>%1，边缘相连</translation>
    </message>
    <message>
        <source>%1, like %2</source>
        <translation>%1，与%2相同</translation>
    </message>
    <message>
        <source>%1, which no cell shows</source>
        <translation>%1，没有格子是这种颜色</translation>
    </message>
</context>
<context>
    <name>PlayStatus</name>
    <message>
        <source>This board is unsolvable</source>
        <translation>这个棋盘无解</translation>
    </message>
    <message>
        <source>Looking for a plan…</source>
        <translation>正在寻找解法…</translation>
    </message>
    <message>
        <source>Working out par…</source>
        <translation>正在计算标准步数…</translation>
    </message>
    <message>
        <source>Searching for the optimal plan…</source>
        <translation>正在搜索最优解法…</translation>
    </message>
    <message>
        <source>The search has stopped without a proof</source>
        <translation>搜索已停止，尚未证明最优</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) lit</source>
        <translation>
            <numerusform>还有 %n 格亮着</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) made</source>
        <translation>
            <numerusform>已走 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>Help taken</source>
        <translation>已使用帮助</translation>
    </message>
    <message>
        <source>The search has failed: %1</source>
        <translation>搜索失败：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) still to change</source>
        <translation>
            <numerusform>还有 %n 格要改变</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) can no longer be met</source>
        <translation>
            <numerusform>有 %n 条线索已无法满足</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a cell that is not decided</comment>
        <translation>待定</translation>
    </message>
    <message>
        <source>Pressed</source>
        <translation>已按下</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>%1 can no longer be met</source>
        <translation>%1已无法满足</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>%1 is lit</source>
        <translation>%1 表示亮</translation>
    </message>
    <message>
        <source>with a target</source>
        <translation>带目标图案</translation>
    </message>
    <message>
        <source>all on</source>
        <translation>全亮</translation>
    </message>
    <message>
        <source>all alike</source>
        <translation>全部一致</translation>
    </message>
    <message>
        <source>a graph, with a pair for each link</source>
        <translation>图，每对数字是一条连线</translation>
    </message>
</context>
<context>
    <name>RulesCard</name>
    <message>
        <source>The target</source>
        <translation>目标图案</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>A press changes its cell and those that its arrows point to. Point at a cell to pick out its arrows.</source>
        <translation>按一格会改变它自己和箭头指向的格子。指向某一格可突出显示它的箭头。</translation>
    </message>
    <message>
        <source>A badge such as +0 says how many steps a press moves its own cell.</source>
        <translation>+0 这样的角标表示按下后它自己变几级。</translation>
    </message>
    <message>
        <source>A cell with a padlock cannot be pressed.</source>
        <translation>带锁的格子不能按。</translation>
    </message>
    <message>
        <source>A cell that is not right yet has a small tile at its bottom left, which shows what it must become.</source>
        <translation>还不对的格子左下角有个小方块，表示它应变成什么。</translation>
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
        <translation>十字形</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>斜角</translation>
    </message>
    <message>
        <source>the diagonal shape</source>
        <translation>对角形</translation>
    </message>
    <message>
        <source>Per-cell shapes</source>
        <translation>逐格形状</translation>
    </message>
    <message>
        <source>per-cell shapes</source>
        <translation>逐格形状</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>九宫格</translation>
    </message>
    <message>
        <source>the block</source>
        <translation>九宫格</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>the ring</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>Knight&apos;s moves</source>
        <translation>马步</translation>
    </message>
    <message>
        <source>the knight&apos;s moves</source>
        <translation>马步</translation>
    </message>
    <message>
        <source>Row and column</source>
        <translation>整行整列</translation>
    </message>
    <message>
        <source>whole rows and columns</source>
        <translation>整行整列</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>links</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Drawn shape</source>
        <translation>自绘形状</translation>
    </message>
    <message>
        <source>a drawn shape</source>
        <translation>自绘形状</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六角格</translation>
    </message>
    <message>
        <source>hexagons</source>
        <translation>六角格</translation>
    </message>
</context>
<context>
    <name>StateFile</name>
    <message>
        <source>%1 was saved by a newer Fliptile, so this one goes on without it. It is kept as %2.</source>
        <translation>%1 由更新版本的翻转棋保存，本程序不会使用它。它已另存为 %2。</translation>
    </message>
    <message>
        <source>%1 is damaged, so Fliptile goes on without what it cannot read. It is kept as %2.</source>
        <translation>%1 已损坏，读不出的部分将不再使用。原文件已另存为 %2。</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>it cannot be understood, and could not be moved aside</source>
        <translation>无法理解其内容，也无法将它移开</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>Last chance</source>
        <translation>最后机会</translation>
    </message>
    <message>
        <source>If only one open cell can still change a lit light, press it.</source>
        <translation>如果只剩一个待定格能改变某盏亮灯，就按下那一格。</translation>
    </message>
    <message>
        <source>Keep it dark</source>
        <translation>保持熄灭</translation>
    </message>
    <message>
        <source>If only one open cell can still change an unlit light, rule it out.</source>
        <translation>如果只剩一个待定格能改变某盏灭灯，就排除那一格。</translation>
    </message>
    <message>
        <source>Number used up</source>
        <translation>数字用完</translation>
    </message>
    <message>
        <source>Once a number is at 0, rule out every open cell that reaches it.</source>
        <translation>数字一旦变为 0，就排除所有影响它的待定格。</translation>
    </message>
    <message>
        <source>All needed</source>
        <translation>缺一不可</translation>
    </message>
    <message>
        <source>If a number has just as many open cells as it needs presses, press them all.</source>
        <translation>如果一个数字的待定格数正好等于它还差的按动次数，就全部按下。</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>恰好一个</translation>
    </message>
    <message>
        <source>One clue takes exactly one press from some cells. A second clue that they all reach gets that press, whichever it is.</source>
        <translation>一条线索要求某几格中恰好按一个。如果这几格都影响第二条线索，无论按哪个，它都会得到这一次按动。</translation>
    </message>
    <message>
        <source>Both or neither</source>
        <translation>都按或都不按</translation>
    </message>
    <message>
        <source>An unlit light with two open cells takes both or neither. A second clue that they reach gets two presses from them, or none.</source>
        <translation>灭灯有两个待定格时，要么都按，要么都不按。如果这两格都影响第二条线索，它从中得到的按动不是两次就是零次。</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>A low number limits the presses in the cells that it shares. A second clue may have to get the rest elsewhere.</source>
        <translation>小数字会限制共用格子里的按动次数。第二条线索可能得从别处补足其余的次数。</translation>
    </message>
    <message>
        <source>Exact share</source>
        <translation>如数共享</translation>
    </message>
    <message>
        <source>If all the open cells of a number reach a second clue, so do all of its presses.</source>
        <translation>如果一个数字的待定格全都影响第二条线索，那么它所需的按动也全都影响那条线索。</translation>
    </message>
    <message>
        <source>Odd or even</source>
        <translation>奇偶</translation>
    </message>
    <message>
        <source>A lit light takes an odd number of presses, and an unlit one an even number. A second clue that all its open cells reach gets those presses too.</source>
        <translation>亮灯需要奇数次按动，灭灯需要偶数次。如果它的待定格全都影响第二条线索，那条线索也会得到这些按动。</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>连锁</translation>
    </message>
    <message>
        <source>What one clue says about a second tells you something about a third.</source>
        <translation>由一条线索推知第二条的情况，进而推知第三条的情况。</translation>
    </message>
    <message>
        <source>Pincer</source>
        <translation>两面夹击</translation>
    </message>
    <message>
        <source>Two clues each say something about the cells of a third. Together that is enough.</source>
        <translation>两条线索各自给出第三条线索的格子的一些信息，合起来就够了。</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>落单</translation>
    </message>
    <message>
        <source>Add up what some clues need. A cell that reaches two of them cannot turn that from even to odd, so the other cells decide it.</source>
        <translation>把几条线索需要的次数加起来。影响其中两条的格子不会改变总数的奇偶，所以奇偶由其他格子决定。</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Suppose a cell one way, and follow it through two clues. If a third cannot be met, the cell is the other way.</source>
        <translation>假设某一格按或不按，顺着两条线索往下推。如果第三条无法满足，这一格就与假设相反。</translation>
    </message>
    <message>
        <source>Try each way</source>
        <translation>逐一尝试</translation>
    </message>
    <message>
        <source>List the few ways to meet two clues, and see what a third makes of each.</source>
        <translation>列出满足两条线索的几种按法，再逐一用第三条检验。</translation>
    </message>
    <message>
        <source>One clue: %1</source>
        <translation>一条线索：%1</translation>
    </message>
    <message>
        <source>Two clues: %1</source>
        <translation>两条线索：%1</translation>
    </message>
    <message>
        <source>Three clues: %1</source>
        <translation>三条线索：%1</translation>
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
        <translation>%1 为亮</translation>
    </message>
    <message>
        <source>%1 is unlit</source>
        <translation>%1 为灭</translation>
    </message>
    <message>
        <source>%1 has to change</source>
        <translation>%1 必须改变</translation>
    </message>
    <message>
        <source>%1 has to stay as it is</source>
        <translation>%1 必须保持原样</translation>
    </message>
    <message>
        <source>%1 needs no more presses</source>
        <translation>%1 不再需要按动</translation>
    </message>
    <message>
        <source>%1 needs only one more press</source>
        <translation>%1 只差一次按动</translation>
    </message>
    <message>
        <source>%1 needs one more press</source>
        <translation>%1 还差一次按动</translation>
    </message>
    <message>
        <source>%1 needs only %2 more presses</source>
        <translation>%1 只差 %2 次按动</translation>
    </message>
    <message>
        <source>%1 needs %2 more presses</source>
        <translation>%1 还差 %2 次按动</translation>
    </message>
    <message>
        <source>%1, and only its own press can still change it</source>
        <translation>%1，而现在只有按它本身才能改变它</translation>
    </message>
    <message>
        <source>%1, and only %2 can still reach it</source>
        <translation>%1，而只剩 %2 能影响它</translation>
    </message>
    <message>
        <source>%1, and only %2 can still change it</source>
        <translation>%1，而只剩 %2 能改变它</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>no press</source>
        <translation>零次</translation>
    </message>
    <message>
        <source>one press</source>
        <translation>一次</translation>
    </message>
    <message>
        <source>%1 presses</source>
        <translation> %1 次</translation>
    </message>
    <message>
        <source>at least one press</source>
        <translation>至少一次</translation>
    </message>
    <message>
        <source>at least %1 presses</source>
        <translation>至少 %1 次</translation>
    </message>
    <message>
        <source>at most one press</source>
        <translation>至多一次</translation>
    </message>
    <message>
        <source>at most %1 presses</source>
        <translation>至多 %1 次</translation>
    </message>
    <message>
        <source>an odd number of presses</source>
        <translation>奇数次</translation>
    </message>
    <message>
        <source>an even number of presses</source>
        <translation>偶数次</translation>
    </message>
    <message>
        <source>%1 and gets %2 from %3</source>
        <translation>%1，而 %3 会给它%2按动</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it goes out</source>
        <translation>%1，算上 %3 带来的%2按动，它会熄灭</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it stays lit</source>
        <translation>%1，算上 %3 带来的%2按动，它仍然亮着</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it lights up</source>
        <translation>%1，算上 %3 带来的%2按动，它会亮起</translation>
    </message>
    <message>
        <source>%1, and with %2 from %3 it stays unlit</source>
        <translation>%1，算上 %3 带来的%2按动，它仍然灭着</translation>
    </message>
    <message>
        <source>one more cell</source>
        <translation>另外一格</translation>
    </message>
    <message>
        <source>%1 more cells</source>
        <translation>另外 %1 格</translation>
    </message>
    <message>
        <source>%1, and no other open cell reaches it</source>
        <translation>%1，此外没有待定格能影响它</translation>
    </message>
    <message>
        <source>%1; apart from that only %2 can reach it</source>
        <translation>%1；此外只有 %2 能影响它</translation>
    </message>
    <message>
        <source>you rule out %1</source>
        <translation>要排除 %1</translation>
    </message>
    <message>
        <source>you press %1</source>
        <translation>要按下 %1</translation>
    </message>
    <message>
        <source>you press both, or neither</source>
        <translation>这两格要么都按，要么都不按</translation>
    </message>
    <message>
        <source>you press both %1, or neither</source>
        <translation>对于 %1，要么都按，要么都不按</translation>
    </message>
    <message>
        <source>exactly one</source>
        <translation>恰好一</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>恰好 %1 </translation>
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
        <translation>至多一</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1 </translation>
    </message>
    <message>
        <source>at least one</source>
        <translation>至少一</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1 </translation>
    </message>
    <message>
        <source>you press %1 of them</source>
        <translation>其中按下的有%1个</translation>
    </message>
    <message>
        <source>you press %1 of %2</source>
        <translation>在 %2 中按下的有%1个</translation>
    </message>
    <message>
        <source>%1, so %2.</source>
        <translation>%1，所以%2。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>So %1.</source>
        <translation>所以%1。</translation>
    </message>
    <message>
        <source>Apart from that, only %1 can reach it, so %2.</source>
        <translation>此外只有 %1 能影响它，所以%2。</translation>
    </message>
    <message>
        <source>you press %1 and rule out %2</source>
        <translation>要按下 %1，并排除 %2</translation>
    </message>
    <message>
        <source>One more would be too many, so %1.</source>
        <translation>再多一次就超了，所以%1。</translation>
    </message>
    <message>
        <source>you rule out every open cell that reaches it</source>
        <translation>要排除所有影响它的待定格</translation>
    </message>
    <message>
        <source>%1, and only %2 open cells can still reach it.</source>
        <translation>%1，而只剩 %2 个待定格能影响它。</translation>
    </message>
    <message>
        <source>Neither can be spared, so you press both.</source>
        <translation>两格缺一不可，所以都要按下。</translation>
    </message>
    <message>
        <source>None can be spared, so you press them all.</source>
        <translation>一格也不能少，所以全都要按下。</translation>
    </message>
    <message>
        <source>Nothing could change it back, so %1.</source>
        <translation>一旦改变就再也变不回来，所以%1。</translation>
    </message>
    <message>
        <source>That press cannot be spared, so %1.</source>
        <translation>这一次按动必不可少，所以%1。</translation>
    </message>
    <message>
        <source>That is its last chance, so %1.</source>
        <translation>这是它的最后机会，所以%1。</translation>
    </message>
    <message>
        <source>%1, so between them they must change an odd number of times.</source>
        <translation>%1，所以它们合计必须改变奇数次。</translation>
    </message>
    <message>
        <source>%1, so between them they must change an even number of times.</source>
        <translation>%1，所以它们合计必须改变偶数次。</translation>
    </message>
    <message>
        <source>Every open cell except %1 changes both of them or neither, so %2.</source>
        <translation>除 %1 外，每个待定格要么同时改变两者，要么都不改变，所以%2。</translation>
    </message>
    <message>
        <source>Every open cell except %1 changes two of them or none, so %2.</source>
        <translation>除 %1 外，每个待定格要么改变其中两个，要么一个也不改变，所以%2。</translation>
    </message>
    <message>
        <source>That gives %1 all it needs, so you rule out %2.</source>
        <translation>这样 %1 就已满足，所以要排除 %2。</translation>
    </message>
    <message>
        <source>That leaves only %2 for the press that %1 needs, so you press it.</source>
        <translation>这样 %1 还差的一次按动只能来自 %2，所以要按下这一格。</translation>
    </message>
    <message>
        <source>That leaves only %2 for the %3 presses that %1 still needs, so you press them.</source>
        <translation>这样 %1 还差的 %3 次按动只能来自 %2，所以要按下这几格。</translation>
    </message>
    <message>
        <source>Suppose you press %1</source>
        <translation>假设按下 %1</translation>
    </message>
    <message>
        <source>Suppose you rule out %1</source>
        <translation>假设排除 %1</translation>
    </message>
    <message>
        <source>But %1: that cannot work, so in fact %2.</source>
        <translation>但是 %1：这行不通，所以实际上%2。</translation>
    </message>
    <message>
        <source>%1: then %2</source>
        <translation>%1：那么 %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 中的一个</translation>
    </message>
    <message>
        <source>%2 of %1</source>
        <translation>%1 中的 %2 个</translation>
    </message>
    <message>
        <source>none of them</source>
        <translation>一个都不按</translation>
    </message>
    <message>
        <source>, with </source>
        <comment>between groups of cells</comment>
        <translation>，加上 </translation>
    </message>
    <message>
        <source>The only ways to meet both are to press %1.</source>
        <translation>同时满足两者的按法只有：%1。</translation>
    </message>
    <message>
        <source>; or </source>
        <comment>between ways</comment>
        <translation>；或者 </translation>
    </message>
    <message>
        <source>%1: go through those ways, and in each that can meet it too, %2.</source>
        <translation>%1：逐一检查这些按法，凡是也能满足它的，都%2。</translation>
    </message>
</context>
<context>
    <name>Texts</name>
    <message>
        <source>Level %1: %2</source>
        <translation>第 %1 关：%2</translation>
    </message>
    <message>
        <source>Daily puzzle, %1</source>
        <translation>每日一题 · %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>a date, as QLocale writes it</comment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>自由模式</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>Untitled puzzle</source>
        <translation>未命名题目</translation>
    </message>
    <message>
        <source>Turn every light off, or every light on</source>
        <translation>让灯全灭或全亮</translation>
    </message>
    <message>
        <source>Turn every tile the same colour</source>
        <translation>把方块翻成同一种颜色</translation>
    </message>
    <message>
        <source>Turn every light on</source>
        <translation>点亮所有的灯</translation>
    </message>
    <message>
        <source>Turn every tile dark</source>
        <translation>把方块全翻成深色</translation>
    </message>
    <message>
        <source>Turn every light off</source>
        <translation>熄灭所有的灯</translation>
    </message>
    <message>
        <source>Turn every tile white</source>
        <translation>把方块全翻成白色</translation>
    </message>
    <message>
        <source>Wrapped edges</source>
        <translation>边缘相连</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>三色</translation>
    </message>
    <message>
        <source>Looking for a plan…</source>
        <translation>正在寻找解法…</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>标准 %1 步</translation>
    </message>
    <message numerus="yes">
        <source>Best so far: %n press(es)</source>
        <translation>
            <numerusform>目前最佳：%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are lit, and every press flips an even number of them, so one always stays lit.</source>
        <translation>这个棋盘无解。画叉的格子里亮着的是奇数个，而每一步都翻转其中的偶数个，所以总有一格灭不掉。</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are unlit, and every press flips an even number of them, so one always stays unlit.</source>
        <translation>这个棋盘无解。画叉的格子里灭着的是奇数个，而每一步都翻转其中的偶数个，所以总有一格点不亮。</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells are lit and an odd number unlit, and every press flips an even number of them, so they never all match.</source>
        <translation>这个棋盘无解。画叉的格子里亮的和灭的都是奇数个，而每一步都翻转其中的偶数个，所以它们永远不会一致。</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>无解</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go, the fewest possible</source>
        <translation>
            <numerusform>还剩 %n 步，不可能更少</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go, best so far</source>
        <translation>
            <numerusform>还剩 %n 步（目前最佳）</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to your last attempt</source>
        <translation>回到上一次尝试</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>回到：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 星</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>已连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the game before</source>
        <translation>回到上一局</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>颜色 %1</translation>
    </message>
    <message>
        <source>unlit</source>
        <translation>灭</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>亮</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>%1 种颜色</translation>
    </message>
    <message>
        <source>Match the target</source>
        <translation>拼出目标图案</translation>
    </message>
    <message>
        <source>Make all the cells alike</source>
        <translation>让所有格子一致</translation>
    </message>
    <message>
        <source>Turn every cell to %1</source>
        <translation>把每一格都变成 %1</translation>
    </message>
    <message>
        <source>Turn every cell into a diamond</source>
        <translation>把每一格都变成菱形</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Add up the crossed cells once for each cross, lit as 1 and diamond as 2.</source>
        <translation>把打叉的格子加起来，每个叉算一次，亮记 1，菱形记 2。</translation>
    </message>
    <message>
        <source>Add up the numbers of the crossed cells, each as often as it is crossed.</source>
        <translation>把打叉格子上的数字加起来，有几个叉就加几次。</translation>
    </message>
    <message>
        <source>Divided by %1, the sum leaves %2, and at the goal it would leave %3.</source>
        <translation>总和除以 %1 余 %2，而达到目标时应余 %3。</translation>
    </message>
    <message>
        <source> or </source>
        <translation>或</translation>
    </message>
    <message>
        <source>This board is unsolvable. %1 A press only ever changes the sum by a multiple of %2.</source>
        <translation>这个棋盘无解。%1每按一次，总和的变化都是 %2 的倍数。</translation>
    </message>
    <message>
        <source>This board is unsolvable. An odd number of the crossed cells differ from the target, and every press flips an even number of them, so one always differs.</source>
        <translation>这个棋盘无解。打叉的格子中有奇数个与目标图案不同，而每一步都翻转其中偶数个，所以总有一格不同。</translation>
    </message>
    <message>
        <source>Untitled pack</source>
        <translation>未命名题集</translation>
    </message>
    <message>
        <source>Logic, %1</source>
        <translation>逻辑题 · %1</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>练习：%1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>This board is unsolvable. %1</source>
        <translation>这个棋盘无解。%1</translation>
    </message>
    <message>
        <source>A light. Lit, it needs an odd number of presses; unlit, an even one.</source>
        <translation>一盏灯。亮着时需要被奇数次按动影响，熄灭时需要偶数次。</translation>
    </message>
    <message>
        <source>A light. Each press that reaches it changes it.</source>
        <translation>灯。每次影响到它的按动都会改变它。</translation>
    </message>
    <message>
        <source>A number. Exactly so many more presses must reach it.</source>
        <translation>数字。还必须恰好有这么多次按动影响它。</translation>
    </message>
    <message>
        <source>A switch. It has no light, but you can press it.</source>
        <translation>开关。它没有灯，但可以按。</translation>
    </message>
    <message>
        <source>Locked. It cannot be pressed, but its light counts.</source>
        <translation>锁定格。它不能按，但它的灯照样算数。</translation>
    </message>
    <message numerus="yes">
        <source>%n hexagon(s)</source>
        <translation>
            <numerusform>%n 个六角格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n light(s)</source>
        <translation>
            <numerusform>%n 盏灯</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A ring of %n light(s)</source>
        <translation>
            <numerusform>一圈 %n 盏灯</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Walkthrough</name>
    <message>
        <source>The chase from here</source>
        <translation>从这里追灯</translation>
    </message>
    <message>
        <source>Working out the card</source>
        <translation>推出方法卡</translation>
    </message>
    <message>
        <source>This is a copy of your board. Each press puts one more light right for good, and what stays wrong at the end is the leftovers.</source>
        <translation>这是你的棋盘的副本。每按一步，就多一盏灯变对且不再改变，最后仍不对的就是残灯。</translation>
    </message>
    <message>
        <source>Watch an unlit board: a press on the first starting cell, and then a chase. What is left is what that cell does to the leftovers of any board.</source>
        <translation>看这个全灭的棋盘：按下第一个起始格，然后追灯。剩下的就是这一格对任何棋盘的残灯所起的作用。</translation>
    </message>
    <message>
        <source>Now the second starting cell, and so on for each of the others. When several are pressed, their leftovers add up, and some cancel.</source>
        <translation>现在是第二个起始格，其余的依此类推。按下多个时，它们的残灯会叠加，有些会抵消。</translation>
    </message>
    <message>
        <source>For the framed leftover, take a starting cell that changes it, and add others until as many other leftovers cancel as can. That is its line on the card.</source>
        <translation>对带框的残灯，先取一个能改变它的起始格，再加上别的起始格，让其他残灯尽可能多地抵消。这就是方法卡上它的那一条。</translation>
    </message>
    <message>
        <source>The same for this framed leftover gives the next line.</source>
        <translation>对这盏带框的残灯照做一遍，就得到下一条。</translation>
    </message>
</context>
<context>
    <name>WorkedSolution</name>
    <message>
        <source>Aim for this in every cell: %1.</source>
        <translation>目标是让每一格都变成：%1。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>步骤 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>What is left to change is exactly what the ringed presses change together.</source>
        <translation>剩下要改变的，正好是圈出的几步合起来改变的。</translation>
    </message>
    <message>
        <source>Each framed cell misses the goal. Row by row, the press at its arrow is the last that can change it.</source>
        <translation>每个带框的格子都还没达到目标。逐行往下，箭头所指的那一步是最后一个能改变它的。</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells miss the goal. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>打叉的格子中有奇数个没达到目标。其他每一步都翻转其中偶数个，所以每个解法都有这一步。</translation>
    </message>
    <message>
        <source>%1 This press adds 1 to that, and every other adds a multiple of %2, so every plan has this press.</source>
        <translation>%1这一步让总和加 1，而其他每一步加的都是 %2 的倍数，所以每个解法都有这一步。</translation>
    </message>
    <message>
        <source>The best plan so far has this press. It is not proven to be the shortest.</source>
        <translation>目前最佳的解法含有这一步。尚未证明它最短。</translation>
    </message>
    <message>
        <source>Of the plans that meet every number, a shortest one has this press.</source>
        <translation>在满足所有数字的解法中，有一个最短的包含这一步。</translation>
    </message>
    <message>
        <source>No starting cell needs a press, and the chase from here comes to the ringed one.</source>
        <translation>起始格都不用按，从这里追灯就会追到带圆环的那一格。</translation>
    </message>
    <message>
        <source>A plain chase would finish the board. So does one after the outlined starting cells.</source>
        <translation>直接追灯就能解开棋盘。先按描出轮廓的起始格再追也可以。</translation>
    </message>
    <message>
        <source>A chase would leave these wrong: %1. The outlined starting cells cancel exactly that.</source>
        <translation>追灯后这些格子仍会不对：%1。描出轮廓的起始格恰好能抵消它们。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>The chase after them comes to the ringed cell.</source>
        <translation>按下它们再追灯，就会追到带圆环的那一格。</translation>
    </message>
</context>
<context>
    <name>Worker</name>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>未知错误</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Answer key: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>姓名：%1</translation>
    </message>
    <message>
        <source>Worked solution: %1</source>
        <translation>详解：%1</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>A press flips a cell and its four neighbours.</source>
        <translation>按一格会翻转它和上下左右四格。</translation>
    </message>
    <message>
        <source>Ring the cells to press, as few as you can.</source>
        <translation>圈出要按的格子，越少越好。</translation>
    </message>
    <message>
        <source>Par is the fewest presses that will do.</source>
        <translation>标准步数是所需的最少步数。</translation>
    </message>
    <message>
        <source>If a board cannot be solved, say why.</source>
        <translation>如果某个棋盘无解，请说明理由。</translation>
    </message>
    <message>
        <source>A press changes its cell and those that its arrows point to.</source>
        <translation>按一格会改变它自己和箭头指向的格子。</translation>
    </message>
    <message>
        <source>A press on the middle square changes the black ones, given row by row: %1</source>
        <translation>按下正中的方块会改变黑色的方块（逐行给出）：%1</translation>
    </message>
    <message>
        <source>A cell goes from white to dark to diamond, and back to white.</source>
        <translation>格子依次从白色变为深色、菱形，再回到白色。</translation>
    </message>
    <message>
        <source>A press adds 1, and after %1 comes 0</source>
        <translation>每按一次加 1，%1 之后回到 0</translation>
    </message>
    <message>
        <source>Press the ringed cells, in any order. Where a board cannot be solved, marks show why.</source>
        <translation>按下有圆环的格子，顺序不限。无解的棋盘上有标记说明原因。</translation>
    </message>
    <message>
        <source>No plan was found in time</source>
        <translation>未能在限定时间内找到解法</translation>
    </message>
    <message>
        <source>A number says exactly how many presses must reach its light, with no cell pressed twice.</source>
        <translation>数字表示它的灯必须恰好受到几次按动的影响，每格不能按两次。</translation>
    </message>
    <message>
        <source>A small circle is a switch: it has no light, but it can be pressed.</source>
        <translation>小圆圈是开关：它没有灯，但可以按。</translation>
    </message>
    <message>
        <source>A cell with a padlock cannot be pressed.</source>
        <translation>带锁的格子不能按。</translation>
    </message>
    <message>
        <source>A press changes its cell and the six around it.</source>
        <translation>按一格会改变它和周围六格。</translation>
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
        <translation>收起</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>It could not be worked out: %1.</source>
        <translation>无法算出：%1。</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>The presses of a quiet pattern together change nothing. Every one is a sum of these:</source>
        <translation>静默组合的各步合起来什么也不改变。每个静默组合都是下面这些的和：</translation>
    </message>
    <message>
        <source>Rank %1, nullity %2.</source>
        <translation>秩为 %1，零度为 %2。</translation>
    </message>
    <message>
        <source>Every board with this size, goal and rules can be solved.</source>
        <translation>在这个尺寸、目标和规则下，每个棋盘都有解。</translation>
    </message>
    <message>
        <source>One board in %1 with this size, goal and rules can be solved.</source>
        <translation>在这个尺寸、目标和规则下，每 %1 个棋盘中有一个有解。</translation>
    </message>
    <message>
        <source>Listing the shortest plans…</source>
        <translation>正在列出最短解法…</translation>
    </message>
    <message>
        <source>The shortest plans are listed once one is proven.</source>
        <translation>证明出一个最短解法后才会列出全部。</translation>
    </message>
    <message>
        <source>Only this plan has the fewest presses:</source>
        <translation>只有这个解法步数最少：</translation>
    </message>
    <message numerus="yes">
        <source>%n plan(s) have the fewest presses:</source>
        <translation>
            <numerusform>有 %n 个解法步数最少：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %n plan(s) have the fewest presses. These come first:</source>
        <translation>
            <numerusform>步数最少的解法超过 %n 个。排在最前的是：</numerusform>
        </translation>
    </message>
    <message>
        <source>The search for the shortest plans could not be finished, so there may be more than these:</source>
        <translation>对最短解法的搜索没能完成，所以可能不止这些：</translation>
    </message>
</context>
<context>
    <name>fliptile::Autosave</name>
    <message>
        <source>Another Fliptile is running and did not answer. You can play here, but nothing will be saved.</source>
        <translation>另一个翻转棋正在运行，但没有响应。你可以在这里玩，但不会保存任何内容。</translation>
    </message>
    <message>
        <source>Could not read %1: %2. You can play on. Fliptile leaves the file as it is, and keeps trying.</source>
        <translation>无法读取 %1：%2。你可以继续玩。翻转棋不会改动该文件，并会继续尝试。</translation>
    </message>
    <message>
        <source>Could not save %1: %2. You can play on, and Fliptile will keep trying.</source>
        <translation>无法保存 %1：%2。你可以继续玩，翻转棋会继续尝试。</translation>
    </message>
    <message>
        <source>Opening your saved games…</source>
        <translation>正在打开已保存的游戏…</translation>
    </message>
</context>
<context>
    <name>fliptile::BesideGame</name>
    <message>
        <source>Nothing was captured. %1</source>
        <translation>没有截取到任何内容。%1</translation>
    </message>
    <message>
        <source>Watching the game</source>
        <translation>正在监视游戏</translation>
    </message>
    <message>
        <source>Not watching</source>
        <translation>未在监视</translation>
    </message>
    <message>
        <source>The board cannot be seen. Uncover it or, if it has moved, capture it again.</source>
        <translation>看不到棋盘。请移开遮挡；如果它移动了，请重新截屏。</translation>
    </message>
    <message>
        <source>The board is solved.</source>
        <translation>棋盘已解开。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go</source>
        <translation>
            <numerusform>还剩 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>That was a slip, so the plan is new.</source>
        <translation>刚才按错了，所以换了新的解法。</translation>
    </message>
    <message>
        <source>Capture again</source>
        <translation>重新截屏</translation>
    </message>
    <message>
        <source>Learn the rule</source>
        <translation>学习规则</translation>
    </message>
    <message>
        <source>Confirm the cells</source>
        <translation>确认格子</translation>
    </message>
    <message>
        <source>Skip this press</source>
        <translation>跳过这一步</translation>
    </message>
    <message>
        <source>Keep the rule</source>
        <translation>保留规则</translation>
    </message>
    <message>
        <source>Answer…</source>
        <translation>回答…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
</context>
<context>
    <name>fliptile::BoardCard</name>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Start from a ring, dials, no corners…</source>
        <translation>从灯环、转盘、缺角棋盘开始…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Take the board of the game in play</source>
        <translation>取用当前对局的棋盘</translation>
    </message>
    <message>
        <source>A ring of lamps</source>
        <translation>一圈灯</translation>
    </message>
    <message numerus="yes">
        <source>%n lamp(s)</source>
        <translation>
            <numerusform>%n 盏灯</numerusform>
        </translation>
    </message>
    <message>
        <source>A row of dials with three states</source>
        <translation>一排三挡转盘</translation>
    </message>
    <message>
        <source>A row of dials with four states</source>
        <translation>一排四挡转盘</translation>
    </message>
    <message>
        <source>A grid without corners</source>
        <translation>缺四角的棋盘</translation>
    </message>
    <message>
        <source>The classic 5 × 5</source>
        <translation>经典 5 × 5</translation>
    </message>
    <message>
        <source>A hexagon of hexagons</source>
        <translation>六角格拼成的六边形</translation>
    </message>
</context>
<context>
    <name>fliptile::Capturer</name>
    <message>
        <source>The system does not show Fliptile the screen.</source>
        <translation>系统不允许翻转棋读取屏幕。</translation>
    </message>
    <message>
        <source>The desktop&apos;s screenshot cannot be read: %1.</source>
        <translation>无法读取桌面的截图：%1。</translation>
    </message>
</context>
<context>
    <name>fliptile::ChoiceRow</name>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
</context>
<context>
    <name>fliptile::CoachPanel</name>
    <message>
        <source>Lesson: %1</source>
        <translation>课程：%1</translation>
    </message>
    <message>
        <source>All lessons…</source>
        <translation>全部课程…</translation>
    </message>
    <message>
        <source>Pencil marks</source>
        <translation>铅笔标记</translation>
    </message>
    <message>
        <source>Rub them all out</source>
        <translation>全部擦掉</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>回到你的对局</translation>
    </message>
    <message>
        <source>Press only what you can prove, and rule out what must not be pressed. Point at a light to see the cells that reach it.</source>
        <translation>只按能证明该按的格子，并排除不能按的。指向一盏灯，可以看到哪些格子能影响它。</translation>
    </message>
    <message>
        <source>The small tile in each cell shows what it would become if you pressed every pencilled cell. Pencilling is free.</source>
        <translation>每格里的小方块表示按下所有铅笔标记格后它将变成什么。铅笔标记不算帮助。</translation>
    </message>
    <message>
        <source>Your win is kept, and a shorter plan is still to be found. Press another starting cell, chase, and clear the leftovers by the card. Only the dots that stay will count.</source>
        <translation>过关成绩已保留，还有更短的解法等你去找。按另一个起始格，追灯，再照方法卡清掉残灯。只有留下的圆点才计入步数。</translation>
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
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>fliptile::Controls</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Press pencilled</source>
        <translation>按下标记格</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show cell</source>
        <translation>指出格子</translation>
    </message>
    <message>
        <source>Show plan</source>
        <translation>显示解法</translation>
    </message>
    <message>
        <source>Hide plan</source>
        <translation>隐藏解法</translation>
    </message>
    <message>
        <source>More hints cost nothing more</source>
        <translation>再要提示也不会多扣</translation>
    </message>
    <message>
        <source>Hide hint</source>
        <translation>隐藏提示</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Show move</source>
        <translation>显示走法</translation>
    </message>
    <message>
        <source>Show where</source>
        <translation>指出位置</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star</source>
        <translation>用了提示，过关得一星</translation>
    </message>
    <message>
        <source>Where to look is free now; more help leaves one star</source>
        <translation>现在看位置不再扣星；更多帮助只得一星</translation>
    </message>
    <message>
        <source>With more help, a win earns one star</source>
        <translation>再要帮助，过关得一星</translation>
    </message>
    <message>
        <source>No hints here: undo to your win, and Review has the plan</source>
        <translation>这里没有提示：撤销到过关时，可在“复盘”中看解法</translation>
    </message>
    <message>
        <source>In your own game, a hint costs stars</source>
        <translation>在你自己的对局中，用提示会扣星</translation>
    </message>
    <message>
        <source>A hint leaves two stars; more help leaves one</source>
        <translation>用一次提示得两星，更多帮助得一星</translation>
    </message>
</context>
<context>
    <name>fliptile::DailyCard</name>
    <message>
        <source>Logic</source>
        <translation>逻辑</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>标准 %1 步</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>尚未解出</translation>
    </message>
    <message>
        <source>A past day earns stars, but no streak.</source>
        <translation>补做可以得星，但不算连续。</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Finish it today, and it counts for the streak.</source>
        <translation>今天完成，就能计入连续天数。</translation>
    </message>
</context>
<context>
    <name>fliptile::DailyPage</name>
    <message>
        <source>Daily puzzle</source>
        <translation>每日一题</translation>
    </message>
    <message numerus="yes">
        <source>Best: %n day(s)</source>
        <translation>
            <numerusform>最长：%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>‹ Earlier</source>
        <translation>‹ 上个月</translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation>下个月 ›</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>a month, as QLocale writes it</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a day, as QLocale writes it</comment>
        <translation>M月d日 dddd</translation>
    </message>
    <message>
        <source>Either puzzle, solved on its own day, extends the streak.</source>
        <translation>两道题任选一道，当天解出就算连续。</translation>
    </message>
</context>
<context>
    <name>fliptile::Dealer</name>
    <message>
        <source>No puzzle could be made: %1.</source>
        <translation>无法生成题目：%1。</translation>
    </message>
</context>
<context>
    <name>fliptile::FileWriter</name>
    <message>
        <source>Could not write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
</context>
<context>
    <name>fliptile::ForPackCard</name>
    <message>
        <source>For your pack</source>
        <translation>放入题集</translation>
    </message>
    <message>
        <source>“%1” has this puzzle.</source>
        <translation>“%1”中已有这道题。</translation>
    </message>
    <message>
        <source>“%1” does not have this puzzle yet.</source>
        <translation>“%1”中还没有这道题。</translation>
    </message>
    <message>
        <source>Replace puzzle %1</source>
        <translation>替换第 %1 题</translation>
    </message>
    <message>
        <source>Add as puzzle %1</source>
        <translation>添加为第 %1 题</translation>
    </message>
    <message>
        <source>Back to the pack</source>
        <translation>返回题集</translation>
    </message>
</context>
<context>
    <name>fliptile::FreePlayPage</name>
    <message>
        <source>Free play</source>
        <translation>自由模式</translation>
    </message>
    <message>
        <source>Choose a preset, or any size and rules. Every puzzle can be solved.</source>
        <translation>选一个预设，或者任意尺寸和规则。每道题都有解。</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>热身</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>马拉松</translation>
    </message>
    <message>
        <source>Wrapped</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Three colours</source>
        <translation>三色</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>你的选择</translation>
    </message>
    <message>
        <source>The same choices and seed give everyone the same puzzle.</source>
        <translation>选项和种子相同，每个人得到的题目就相同。</translation>
    </message>
    <message>
        <source>Use a seed…</source>
        <translation>使用种子…</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>换一题</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1.</source>
        <translation>种子是 0 到 %1 之间的整数。</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标图案</translation>
    </message>
    <message>
        <source>Easy logic</source>
        <translation>简单逻辑题</translation>
    </message>
    <message>
        <source>Medium logic</source>
        <translation>中等逻辑题</translation>
    </message>
    <message>
        <source>Hard logic</source>
        <translation>困难逻辑题</translation>
    </message>
    <message>
        <source>Hexagon logic</source>
        <translation>六角格逻辑题</translation>
    </message>
    <message>
        <source>Ring of lights</source>
        <translation>灯环</translation>
    </message>
</context>
<context>
    <name>fliptile::GamesChart</name>
    <message>
        <source>%1 against par %2</source>
        <translation>%1 步，标准 %2 步</translation>
    </message>
    <message>
        <source>par</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>2 × par</source>
        <translation>2 倍</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>3 × par or more</source>
        <translation>3 倍标准步数或更多</translation>
    </message>
</context>
<context>
    <name>fliptile::GenerateDialog</name>
    <message>
        <source>Add generated puzzles</source>
        <translation>添加生成的题目</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>No puzzle could be made: %1.</source>
        <translation>无法生成题目：%1。</translation>
    </message>
</context>
<context>
    <name>fliptile::GoalCard</name>
    <message>
        <source>What must they all become?</source>
        <translation>它们都要变成什么？</translation>
    </message>
    <message>
        <source>2  %1</source>
        <translation>2  %1</translation>
    </message>
    <message>
        <source>Click them in the order of the presses:</source>
        <translation>按照按下时的变化顺序点击：</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>一致</translation>
    </message>
</context>
<context>
    <name>fliptile::Header</name>
    <message>
        <source>Presses</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>第 %1 个，共 %2 个</translation>
    </message>
    <message>
        <source>Practice board: nothing here counts</source>
        <translation>练习棋盘：这里不计成绩</translation>
    </message>
    <message>
        <source>One answer, and no guess is needed</source>
        <translation>答案唯一，不用猜</translation>
    </message>
</context>
<context>
    <name>fliptile::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>清空棋盘</translation>
    </message>
    <message>
        <source>Par and stars</source>
        <translation>标准步数与星级</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>卡住的时候</translation>
    </message>
    <message>
        <source>Nothing is lost</source>
        <translation>进度不会丢</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, by ten cells</source>
        <translation>移动光标；按住 Ctrl 一次移动十格</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>空格、回车</translation>
    </message>
    <message>
        <source>Press the cell</source>
        <translation>按下格子</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>鼠标右键</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zoom a large board</source>
        <translation>缩放大棋盘</translation>
    </message>
    <message>
        <source>Drag, Shift+arrows</source>
        <translation>拖动、Shift+方向键</translation>
    </message>
    <message>
        <source>Pan a zoomed board</source>
        <translation>平移放大后的棋盘</translation>
    </message>
    <message>
        <source>About Fliptile</source>
        <translation>关于翻转棋</translation>
    </message>
    <message>
        <source>Fliptile %1</source>
        <translation>翻转棋 %1</translation>
    </message>
    <message>
        <source>Lights Out, with hints that are proven optimal.</source>
        <translation>经典的关灯游戏，每条提示都经证明为最优。</translation>
    </message>
    <message>
        <source>Pressing a cell flips it and the cells above, below, left and right of it. Leave no cell lit, in as few presses as you can.</source>
        <translation>按一格，会翻转它和上下左右的格子。用尽量少的步数让所有格子都灭掉。</translation>
    </message>
    <message>
        <source>Hint goes from a nudge to the next cell, with the reason for it, and then to the whole plan. The lessons, the method card and pencil marks are always free.</source>
        <translation>“提示”先点拨一下，再指出下一格并说明理由，最后给出整个解法。课程、方法卡和铅笔标记永远免费。</translation>
    </message>
    <message>
        <source>Logic puzzles</source>
        <translation>逻辑题</translation>
    </message>
    <message>
        <source>A board with numbers, switches or locks is reasoned out, with no guess. Exactly so many presses must reach a number. Press what you can prove, and rule out with a right click what must not be pressed. A win earns three stars with no hint, two if hints only showed where to look, and otherwise one.</source>
        <translation>带数字、开关或锁定格的棋盘靠推理来解，不用猜。影响一个数字的按动必须恰好是那么多次。按下能证明该按的格子，用右键排除不能按的。不用提示获胜得三颗星，提示只指出该看哪里得两颗，否则得一颗。</translation>
    </message>
    <message>
        <source>The game is saved as you play, and Undo takes a move back at no cost. Recent has every game that you have begun, and all your drawings and packs.</source>
        <translation>游戏会随时保存，用“撤销”收回一步没有任何代价。“最近”里有你开始过的每一局，以及你画的所有棋盘和题集。</translation>
    </message>
    <message>
        <source>Pencil the cell; in a logic puzzle, rule it out, or drag over several</source>
        <translation>做铅笔标记；在逻辑题中是排除格子，拖动可排除多格</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>鼠标中键</translation>
    </message>
    <message>
        <source>Rule out all that reaches a 0</source>
        <translation>排除所有影响 0 的格子</translation>
    </message>
    <message>
        <source>Par is the fewest presses that can solve the puzzle. A dot marks each cell that you have pressed, and only the dots count, so trying things out costs nothing. A win earns one star with help, two without, and three at par without.</source>
        <translation>标准步数是解开题目所需的最少步数。按过的每一格都标有圆点，只有圆点才计入步数，所以尽管尝试，没有任何代价。借助帮助过关得一星，不用帮助得两星，不用帮助且达到标准步数得三星。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1, Highway and SDL. The levels and the translations were written by a language model.</source>
        <translation>采用 MIT 许可证的自由软件，使用 Qt %1、Highway 和 SDL 构建。关卡和译文由语言模型编写。</translation>
    </message>
</context>
<context>
    <name>fliptile::HintCard</name>
    <message>
        <source>Ask again to see the next cell, and why.</source>
        <translation>再问一次，就能看到下一格和理由。</translation>
    </message>
    <message>
        <source>This is the best plan so far. It is not proven to be the shortest.</source>
        <translation>这是目前最好的解法，尚未证明最短。</translation>
    </message>
    <message>
        <source>Watch the chase</source>
        <translation>看追灯过程</translation>
    </message>
    <message>
        <source>This plan leaves every cell unlit.</source>
        <translation>这个解法让所有格子都灭。</translation>
    </message>
    <message>
        <source>This plan leaves every cell lit.</source>
        <translation>这个解法让所有格子都亮。</translation>
    </message>
    <message>
        <source>The cells that still have to change are exactly the outlined shape of this press.</source>
        <translation>还需要改变的格子，恰好就是这一下勾出的形状。</translation>
    </message>
    <message>
        <source>Shapes overlap on the hatched cells, which change more than once.</source>
        <translation>带斜线的格子是形状重叠的地方，会变不止一次。</translation>
    </message>
    <message>
        <source>The plan that has been found presses this cell.</source>
        <translation>已找到的解法要按这一格。</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells are lit. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>打叉的格子里有奇数个是亮的。其他每一下都翻转其中偶数个，所以每种解法都有这一下。</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells are unlit. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>打叉的格子里有奇数个是灭的。其他每一下都翻转其中偶数个，所以每种解法都有这一下。</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) finish this board. What each one changes is outlined, and this is one of them.</source>
        <translation>
            <numerusform>再按 %n 次即可完成。每一次改变的范围都已描出，这是其中之一。</numerusform>
        </translation>
    </message>
    <message>
        <source>This plan turns every cell to the same colour: %1.</source>
        <translation>这个解法把每一格都变成同一种颜色：%1。</translation>
    </message>
    <message>
        <source>%1 This press adds 1 to that, and every other adds a multiple of %2, so every plan has this press.</source>
        <translation>%1这一步让总和加 1，而其他每一步加的都是 %2 的倍数，所以每个解法都有这一步。</translation>
    </message>
    <message>
        <source>An odd number of the crossed cells differ from the target. Every other press flips an even number of them, so every plan has this press.</source>
        <translation>打叉的格子中有奇数个与目标图案不同。其他每一步都翻转其中偶数个，所以每个解法都有这一步。</translation>
    </message>
    <message>
        <source>This puzzle cannot be reasoned out a few clues at a time. A shortest way to finish it has this press.</source>
        <translation>这道题无法靠每次看几条线索推出来。有一种最短的完成方法包含这一步。</translation>
    </message>
    <message>
        <source>That takes your earlier press there back.</source>
        <translation>这会撤回你先前在那里的按动。</translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation>为什么是%1？</translation>
    </message>
    <message>
        <source>Press the ringed cells, in any order.</source>
        <translation>按下有圆环的格子，顺序不限。</translation>
    </message>
    <message>
        <source>Working out the hint…</source>
        <translation>正在计算提示…</translation>
    </message>
    <message>
        <source>Framed: %1</source>
        <translation>有边框：%1</translation>
    </message>
    <message>
        <source>Crossed: %1</source>
        <translation>画了叉：%1</translation>
    </message>
    <message>
        <source>Leftovers: %1</source>
        <translation>残灯：%1</translation>
    </message>
    <message numerus="yes">
        <source>Do not chase yet. The plan first presses %n of the framed starting cells.</source>
        <translation>
            <numerusform>先别追灯。这个解法要先按带框起始格中的 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing that comes earlier in the chase needs a press. Which is the last press that can change the framed cell?</source>
        <translation>追灯顺序中更靠前的都不用按。最后一个能改变带框格子的是哪一步？</translation>
    </message>
    <message>
        <source>Look at the crossed cells. They alone prove one press.</source>
        <translation>看看打叉的格子。单凭它们就能证明一步。</translation>
    </message>
    <message>
        <source>Look at each light with a letter, and at the cells that can change it. That alone proves one press.</source>
        <translation>看看每盏标有字母的灯，以及能改变它的格子。单凭这些就能证明一步。</translation>
    </message>
    <message>
        <source>One of them changes the framed cell. Whose shape is that a part of?</source>
        <translation>其中一步会改变带框的格子。它属于哪一步的形状？</translation>
    </message>
    <message>
        <source>The framed cell still differs from the target.</source>
        <translation>带框的格子仍与目标图案不同。</translation>
    </message>
    <message>
        <source>The framed cell does not show the goal&apos;s number yet.</source>
        <translation>带框的格子还不是目标数字。</translation>
    </message>
    <message>
        <source>The framed cell is still unlit.</source>
        <translation>带框的格子还灭着。</translation>
    </message>
    <message>
        <source>The framed cell is still lit.</source>
        <translation>带框的格子还亮着。</translation>
    </message>
    <message>
        <source>The framed cell is still a diamond.</source>
        <translation>带框的格子还是菱形。</translation>
    </message>
    <message>
        <source>Taking the cells in order, this press is the last that can change it.</source>
        <translation>按格子的顺序来看，这一步是最后一个能改变它的。</translation>
    </message>
    <message>
        <source>In the order of the method&apos;s chase, this press is the last that can change it.</source>
        <translation>按方法卡的追灯顺序，这一步是最后一个能改变它的。</translation>
    </message>
    <message>
        <source>Working down row by row, this press is the last that can change it.</source>
        <translation>逐行往下，这一步是最后一个能改变它的。</translation>
    </message>
    <message>
        <source>Working sideways column by column, this press is the last that can change it.</source>
        <translation>逐列横着追，这一步是最后一个能改变它的。</translation>
    </message>
    <message>
        <source>A plain chase would finish the board. So does one after the framed starting cells.</source>
        <translation>直接追灯就能解开棋盘。先按带框的起始格再追也可以。</translation>
    </message>
    <message>
        <source>A chase from here would end in leftovers. Pressing the framed starting cells first cancels exactly those.</source>
        <translation>从这里追灯会留下残灯。先按带框的起始格，恰好能抵消这些残灯。</translation>
    </message>
    <message>
        <source>The card&apos;s start works too: it takes %1 presses, and this one %2.</source>
        <translation>方法卡的开头也可行：它要 %1 步，而这个要 %2 步。</translation>
    </message>
    <message>
        <source>leftovers, and their start</source>
        <translation>残灯及其起始格</translation>
    </message>
    <message>
        <source>leftovers of a chase</source>
        <translation>追灯后的残灯</translation>
    </message>
    <message>
        <source>Each press of the plan leaves its shape on the board. The outlined one is the least hidden by the others.</source>
        <translation>解法的每一步都会在棋盘上留下自己的形状。描出的这个被其他形状遮住得最少。</translation>
    </message>
    <message>
        <source>Starts that work: %1. None gives a shorter plan.</source>
        <translation>可行的开头有 %1 种，没有哪种比这个解法更短。</translation>
    </message>
</context>
<context>
    <name>fliptile::Importer</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>这段文本</translation>
    </message>
    <message>
        <source>Could not read a board from the text: %1</source>
        <translation>无法从文本中读出棋盘：%1</translation>
    </message>
    <message>
        <source>Could not open %1: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>The clipboard holds no text, picture or file to read a board from.</source>
        <translation>剪贴板里没有可读取棋盘的文字、图片或文件。</translation>
    </message>
    <message>
        <source>Could not read the picture: %1</source>
        <translation>无法读取图片：%1</translation>
    </message>
</context>
<context>
    <name>fliptile::Legend</name>
    <message>
        <source>unlit</source>
        <translation>灭</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>亮</translation>
    </message>
    <message>
        <source>unlit  →</source>
        <translation>灭  →</translation>
    </message>
    <message>
        <source>lit  →</source>
        <translation>亮  →</translation>
    </message>
    <message>
        <source>diamond  →  unlit</source>
        <translation>菱形  →  灭</translation>
    </message>
    <message>
        <source>A press adds 1, and after %1 comes 0</source>
        <translation>每按一次加 1，%1 之后回到 0</translation>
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
        <translation>这一课讲完了。你自己的对局原封未动。</translation>
    </message>
    <message>
        <source>The framed cell is not one that this step asks for. Choose Undo: it costs nothing.</source>
        <translation>带框的那一格不是这一步要按的。点“撤销”，不扣任何东西。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>跳过演示</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Close lesson</source>
        <translation>关闭课程</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>回到你的对局</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>再看一遍</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>That move does not fit the clues. Choose Undo: it costs nothing.</source>
        <translation>这一步与线索不符。请点“撤销”，没有任何代价。</translation>
    </message>
</context>
<context>
    <name>fliptile::LevelsPage</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>%1, %2 of %3 stars</source>
        <translation>%1，已得 %2 星，共 %3 星</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 of %2 stars. Choose any level.</source>
        <translation>已得 %1 星，共 %2 星。关卡可以任选。</translation>
    </message>
    <message>
        <source>The Packs page has more levels, with %1 of %2 stars.</source>
        <translation>“题集”页面还有更多关卡，已得 %1 星，共 %2 星。</translation>
    </message>
</context>
<context>
    <name>fliptile::LightsCard</name>
    <message>
        <source>1  The lights</source>
        <translation>1  灯</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色数</translation>
    </message>
    <message>
        <source>How many states a light has</source>
        <translation>每盏灯有几种状态</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>四角</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Confirm the cells</source>
        <translation>确认格子</translation>
    </message>
    <message>
        <source>The reading is unsure. Check every cell.</source>
        <translation>识别结果不确定。请检查每一格。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) could be read either way.</source>
        <translation>
            <numerusform>有 %n 格难以判断。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n light(s), placed by you. How many states has each?</source>
        <translation>
            <numerusform>你放置了 %n 盏灯。每盏有几种状态？</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as the last picture was. Click a cell that is wrong.</source>
        <translation>已按上一张图片的方式识别。哪一格不对就点击它。</translation>
    </message>
    <message numerus="yes">
        <source>%n hexagon(s). Click one that is wrong.</source>
        <translation>
            <numerusform>%n 个六角格。哪一格不对就点击它。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s). Click one that is wrong.</source>
        <translation>
            <numerusform>%n 格。哪一格不对就点击它。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fliptile::LinksCard</name>
    <message>
        <source>Done with this cell</source>
        <translation>这一格完成</translation>
    </message>
    <message>
        <source>Unlink it</source>
        <translation>清除它的连线</translation>
    </message>
    <message>
        <source>Unlink every cell</source>
        <translation>清除所有连线</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Press a switch in the other game, and see what changes. Then choose that cell here.</source>
        <translation>在那个游戏里按一个开关，看看哪些变了。然后在这里选中那一格。</translation>
    </message>
    <message>
        <source>Click each cell that its press changes, itself included. A second click takes the link away.</source>
        <translation>点击按下它后会改变的每一格，包括它自己。再点一次可去掉连线。</translation>
    </message>
    <message>
        <source>Click each cell that its press changes, itself included, once for each step that it moves.</source>
        <translation>点击按下它后会改变的每一格，包括它自己；变几级就点几次。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>What %1 changes</source>
        <translation>%1会改变什么</translation>
    </message>
</context>
<context>
    <name>fliptile::MainWindow</name>
    <message>
        <source>Quit without saving?</source>
        <translation>不保存就退出？</translation>
    </message>
    <message>
        <source>Your latest play could not be saved. If you quit now, it is lost.</source>
        <translation>最近的进度未能保存。现在退出就会丢失。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍然退出</translation>
    </message>
    <message>
        <source>A worksheet is still being made. If you quit now, it is not finished.</source>
        <translation>练习卷还在生成。现在退出就无法完成。</translation>
    </message>
    <message>
        <source>Sound on</source>
        <translation>声音已开启</translation>
    </message>
    <message>
        <source>Sound off</source>
        <translation>声音已关闭</translation>
    </message>
</context>
<context>
    <name>fliptile::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>Recent &amp;files</source>
        <translation>最近的文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Export and print</source>
        <translation>导出与打印(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Move the cursor</source>
        <translation>移动光标(&amp;M)</translation>
    </message>
    <message>
        <source>H&amp;ints</source>
        <translation>提示(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近的文件</translation>
    </message>
    <message>
        <source>&amp;Clear the list</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>高对比度(&amp;H)</translation>
    </message>
</context>
<context>
    <name>fliptile::MethodCard</name>
    <message>
        <source>Method for %1</source>
        <translation>%1 的方法卡</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>always free</source>
        <translation>永远免费</translation>
    </message>
    <message>
        <source>How to work this out</source>
        <translation>这是怎么推出来的</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法卡</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Show the method</source>
        <translation>显示方法卡</translation>
    </message>
    <message>
        <source>Hide the method</source>
        <translation>收起方法卡</translation>
    </message>
    <message>
        <source>▶ %1</source>
        <comment>a line of the card that is needed now</comment>
        <translation>▶ %1</translation>
    </message>
    <message>
        <source>Point at each leftover to see its line.</source>
        <translation>指向每盏残灯，即可看到它对应的那一条。</translation>
    </message>
    <message>
        <source>Take it off the board</source>
        <translation>从棋盘上隐藏</translation>
    </message>
    <message>
        <source>Show it on the board</source>
        <translation>在棋盘上显示</translation>
    </message>
    <message>
        <source>The starting cells are framed, and the lights are numbered in the order of the chase.</source>
        <translation>起始格带有边框，各盏灯按追灯顺序编了号。</translation>
    </message>
    <message>
        <source>Next light: %1. Its press: %2.</source>
        <translation>下一盏灯：%1。要按：%2。</translation>
    </message>
    <message>
        <source>The chase is over.</source>
        <translation>追灯结束。</translation>
    </message>
</context>
<context>
    <name>fliptile::NoPlanCard</name>
    <message>
        <source>Show the plan</source>
        <translation>显示解法</translation>
    </message>
    <message>
        <source>What would work…</source>
        <translation>怎样才有解…</translation>
    </message>
    <message>
        <source>This is the board of “%1”. Seeing its plan counts as help.</source>
        <translation>这是“%1”的棋盘。查看它的解法算作借助帮助。</translation>
    </message>
    <message>
        <source>It cannot be solved like this. Trying other rules and goals…</source>
        <translation>这样无解。正在尝试其他规则和目标…</translation>
    </message>
    <message>
        <source>No named rule or goal solves it. Check the cells, or learn the rule.</source>
        <translation>任何内置规则或目标下都无解。请检查格子，或者学习规则。</translation>
    </message>
    <message>
        <source>It cannot be solved like this, but it can under another rule or goal.</source>
        <translation>这样无解，但换一种规则或目标就有解。</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>目标：%1</translation>
    </message>
</context>
<context>
    <name>fliptile::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>fliptile::OfferCard</name>
    <message>
        <source>Where is the board?</source>
        <translation>棋盘在哪里？</translation>
    </message>
    <message>
        <source>This does not look like the game whose rule is being learnt.</source>
        <translation>这看起来不是正在学习规则的那个游戏。</translation>
    </message>
    <message>
        <source>No grid was found.</source>
        <translation>没有找到网格。</translation>
    </message>
    <message>
        <source>There is more than one grid.</source>
        <translation>网格不止一个。</translation>
    </message>
    <message>
        <source>What is framed may be no board at all.</source>
        <translation>框住的可能根本不是棋盘。</translation>
    </message>
    <message>
        <source>Nothing that you had entered has changed.</source>
        <translation>你之前输入的内容都没有改变。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>hexagons</source>
        <translation>六角格</translation>
    </message>
    <message>
        <source>Keep my grid</source>
        <translation>沿用我的网格</translation>
    </message>
    <message>
        <source>Keep my lights</source>
        <translation>沿用我的灯</translation>
    </message>
    <message>
        <source>Place a grid</source>
        <translation>放置网格</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>fliptile::PackCard</name>
    <message>
        <source>Goal for all</source>
        <translation>全部的目标</translation>
    </message>
    <message>
        <source>Lit symbol</source>
        <translation>亮格符号</translation>
    </message>
    <message>
        <source>The pack&apos;s title</source>
        <translation>题集标题</translation>
    </message>
    <message>
        <source>Add puzzles…</source>
        <translation>添加题目…</translation>
    </message>
    <message>
        <source>Draw one</source>
        <translation>画一道</translation>
    </message>
    <message>
        <source>Generate some…</source>
        <translation>自动生成…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制一份</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>This pack has no puzzles yet. Draw some, or have them generated.</source>
        <translation>这个题集还没有题目。可以自己画，也可以自动生成。</translation>
    </message>
    <message numerus="yes">
        <source>Those choices gave only %n puzzle(s) that the pack did not have.</source>
        <translation>
            <numerusform>这些选项只生成出 %n 道题集中没有的题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each puzzle&apos;s own</source>
        <translation>各题沿用自己的目标</translation>
    </message>
    <message>
        <source>None of the file&apos;s symbols</source>
        <translation>文件中的符号都不是</translation>
    </message>
    <message>
        <source>Kept here. Save makes a file of it, to share.</source>
        <translation>已保留在这里。点“保存”可生成文件以便分享。</translation>
    </message>
    <message>
        <source>Your changes are kept here, and are not yet in %1.</source>
        <translation>你的修改已保留在这里，但还没有写入 %1。</translation>
    </message>
    <message>
        <source>As in %1.</source>
        <translation>与 %1 一致。</translation>
    </message>
    <message>
        <source>Delete the pack</source>
        <translation>删除题集</translation>
    </message>
    <message>
        <source>Deleted. The Recent page can bring it back.</source>
        <translation>已删除。可以在“最近”页面恢复。</translation>
    </message>
    <message>
        <source>Make a copy to change</source>
        <translation>创建副本来修改</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>Comes with the game. Play it after the chapter “%1”.</source>
        <translation>游戏自带。适合在“%1”一章之后玩。</translation>
    </message>
</context>
<context>
    <name>fliptile::PacksPage</name>
    <message>
        <source>Packs</source>
        <translation>题集</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>新建题集</translation>
    </message>
    <message>
        <source>My puzzles</source>
        <translation>我的题目</translation>
    </message>
    <message>
        <source>Packs that come with the game, and those that you have opened or made. You can also drop a file or some text on the window.</source>
        <translation>游戏自带的题集，以及你打开或创建的题集。也可以把文件或文字拖放到窗口上。</translation>
    </message>
</context>
<context>
    <name>fliptile::PictureBoard</name>
    <message>
        <source>Your picture, with no lights yet. The arrow keys move a crosshair, and Space places a light</source>
        <translation>你的图片，还没有灯。用方向键移动准星，按空格放置一盏灯</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>状态 %1</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>有变化</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>左上角</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>右上角</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>右下角</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>左下角</translation>
    </message>
    <message>
        <source>%1% across, %2% down</source>
        <translation>距左侧 %1%，距顶部 %2%</translation>
    </message>
</context>
<context>
    <name>fliptile::PictureTools</name>
    <message>
        <source>Drag the corners to the board&apos;s, and set its size. The arrow keys move a corner, and Space takes the next.</source>
        <translation>把四角拖到棋盘的角上，并设置尺寸。用方向键移动一个角，按空格换到下一个。</translation>
    </message>
    <message>
        <source>Place lights</source>
        <translation>放置灯</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>逐步查看</translation>
    </message>
    <message>
        <source>Keep on top</source>
        <translation>置顶</translation>
    </message>
    <message>
        <source>Capture from the screen</source>
        <translation>从屏幕截取</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>截屏</translation>
    </message>
</context>
<context>
    <name>fliptile::PlanCard</name>
    <message>
        <source>%1 (%2×)</source>
        <comment>a cell&apos;s number, and how often to press it</comment>
        <translation>%1（%2 次）</translation>
    </message>
    <message>
        <source>Press, in any order: %1</source>
        <translation>按下（顺序不限）：%1</translation>
    </message>
</context>
<context>
    <name>fliptile::PlanStrip</name>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一组</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一组</translation>
    </message>
    <message>
        <source>%1–%2 of %3</source>
        <translation>第 %1–%2 个，共 %3 个</translation>
    </message>
</context>
<context>
    <name>fliptile::PlayPage</name>
    <message>
        <source>Back in the previous game. Redo returns.</source>
        <translation>已回到上一局。“重做”可以返回。</translation>
    </message>
    <message>
        <source>Copied the result</source>
        <translation>已复制成绩</translation>
    </message>
    <message>
        <source>&amp;Before: %1</source>
        <translation>上一局：%1(&amp;B)</translation>
    </message>
    <message>
        <source>This board is only to watch. The lesson&apos;s buttons lead on.</source>
        <translation>这个棋盘只供观看。请用课程的按钮继续。</translation>
    </message>
    <message>
        <source>That is a hole: there is no cell to press.</source>
        <translation>那是空位，没有格子可按。</translation>
    </message>
    <message>
        <source>That cell cannot be pressed.</source>
        <translation>那一格不能按。</translation>
    </message>
</context>
<context>
    <name>fliptile::PlaybackBar</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>每秒 %1 步</translation>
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
        <translation>桌面的截图门户没有响应。</translation>
    </message>
    <message>
        <source>The desktop gave no screenshot.</source>
        <translation>桌面没有提供截图。</translation>
    </message>
</context>
<context>
    <name>fliptile::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Levels solved: %1 of %2</source>
        <translation>已过关卡：%1 / %2</translation>
    </message>
    <message>
        <source>Daily puzzles solved: %1</source>
        <translation>已完成每日一题：%1</translation>
    </message>
    <message numerus="yes">
        <source>Best streak: %n day(s)</source>
        <translation>
            <numerusform>最长连续：%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars by chapter</source>
        <translation>各章星数</translation>
    </message>
    <message>
        <source>Games against par</source>
        <translation>步数与标准步数</translation>
    </message>
    <message>
        <source>Your latest wins. Lower is better, and a hollow bar had help.</source>
        <translation>你最近赢的对局。越低越好，空心的表示用了帮助。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>纪录</translation>
    </message>
    <message>
        <source>Size or level</source>
        <translation>尺寸或关卡</translation>
    </message>
    <message>
        <source>Best win</source>
        <translation>最好成绩</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最短用时</translation>
    </message>
    <message>
        <source>%1, par %2</source>
        <translation>%1 步，标准 %2</translation>
    </message>
    <message>
        <source>%1 (with help)</source>
        <translation>%1（借助帮助）</translation>
    </message>
    <message>
        <source>Reset the statistics</source>
        <translation>重置统计</translation>
    </message>
    <message>
        <source>Forget every record, and the chart? Your stars and your streak stay.</source>
        <translation>清除所有纪录和图表吗？星星和连续天数会保留。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>重置…</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Exact par</source>
        <translation>指定标准步数</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Any difficulty</source>
        <translation>不分难度</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标图案</translation>
    </message>
    <message>
        <source>Techniques met: %1 of %2</source>
        <translation>已遇到的技巧：%1 / %2</translation>
    </message>
    <message>
        <source>Win a logic puzzle, and the techniques that it takes will be here.</source>
        <translation>解出一道逻辑题，它用到的技巧就会显示在这里。</translation>
    </message>
    <message>
        <source>Choose one to practise it.</source>
        <translation>选一个来练习。</translation>
    </message>
    <message>
        <source>Each classic game that you win will be a bar here.</source>
        <translation>每赢一局经典游戏，这里就会多一根柱子。</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>逻辑</translation>
    </message>
</context>
<context>
    <name>fliptile::PuzzleGallery</name>
    <message>
        <source>Unsolvable</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>标准 %1 步</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>题目</translation>
    </message>
</context>
<context>
    <name>fliptile::Rail</name>
    <message>
        <source>Today&apos;s puzzle is waiting</source>
        <translation>今天的题还没做</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the page</comment>
        <translation>对局</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每日</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>自由模式</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>题集</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
</context>
<context>
    <name>fliptile::ReadingsDialog</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>读法</translation>
    </message>
    <message>
        <source>%1 can be read in more than one way. Choose what it means.</source>
        <translation>%1有不止一种读法，请选择它的本意。</translation>
    </message>
    <message>
        <source>What was understood</source>
        <translation>读到的内容</translation>
    </message>
    <message>
        <source>The text, with its cells marked</source>
        <translation>文本，其中的格子已标出</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Lit symbol</source>
        <translation>亮格符号</translation>
    </message>
    <message>
        <source>%1 was read like this. The cells are marked, and what was left out is struck through.</source>
        <translation>%1 的读取结果如下。格子已标出，略去的内容带有删除线。</translation>
    </message>
    <message>
        <source>These choices do not fit the text: %1</source>
        <translation>这些选择与文本不符：%1</translation>
    </message>
    <message>
        <source>(The rest was read too, but is not shown.)</source>
        <translation>（其余部分也已读取，但未显示。）</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色数</translation>
    </message>
    <message>
        <source>The digits go past 1, so they are taken as colours. Check how many the puzzle has.</source>
        <translation>出现了大于 1 的数字，所以按颜色读入。请核对这道题有几种颜色。</translation>
    </message>
    <message>
        <source>%1 was read like this.</source>
        <translation>%1 的读取结果如下。</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧语言</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧语言</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊文</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯来文</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯文</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>%1 has characters that could not be decoded. Choose its encoding.</source>
        <translation>%1 中有无法解码的字符。请选择它的编码。</translation>
    </message>
    <message>
        <source>%1 is in doubt: %2. Choose what it means, or cancel.</source>
        <translation>%1 有疑义：%2。请选择它的含义，或者取消。</translation>
    </message>
    <message>
        <source>Some words could not be decoded. To read them, choose their encoding.</source>
        <translation>有些文字无法解码。要读取它们，请选择编码。</translation>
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
        <translation>你的游戏、画的棋盘和题集。除非你删除，它们会一直保留在这里。</translation>
    </message>
    <message>
        <source>What to list</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Drawings</source>
        <translation>画的棋盘</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>题集</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Recent work</source>
        <translation>最近的内容</translation>
    </message>
    <message>
        <source>Delete it for good?</source>
        <translation>永久删除？</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>永久删除</translation>
    </message>
    <message>
        <source>Deleted. Undo brings it back.</source>
        <translation>已删除。撤销即可恢复。</translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>Nothing has been deleted.</source>
        <translation>没有已删除的内容。</translation>
    </message>
    <message>
        <source>Nothing yet. Whatever you play, draw or open will be here.</source>
        <translation>还没有内容。你玩过、画过或打开过的都会出现在这里。</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation>永久删除…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>fliptile::RecipeChooser</name>
    <message>
        <source>Holes in the board</source>
        <translation>棋盘带空位</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Exact par</source>
        <translation>指定标准步数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Kind of puzzle</source>
        <translation>题目类型</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>逻辑</translation>
    </message>
    <message>
        <source>A six-sided board</source>
        <translation>六边形棋盘</translation>
    </message>
</context>
<context>
    <name>fliptile::RegionPicker</name>
    <message>
        <source>Capture from the screen</source>
        <translation>从屏幕截取</translation>
    </message>
    <message>
        <source>Drag over the board, or press Enter for what is framed. The arrow keys move the frame, and with Shift resize it. Esc cancels.</source>
        <translation>拖动框选棋盘，或按回车截取框内区域。方向键移动选框，按住 Shift 可调整大小。Esc 取消。</translation>
    </message>
    <message>
        <source>%1 by %2, from %3 across and %4 down</source>
        <translation>宽 %1，高 %2，距左侧 %3，距顶部 %4</translation>
    </message>
</context>
<context>
    <name>fliptile::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Your presses</source>
        <translation>你的步骤</translation>
    </message>
    <message>
        <source>Replay the optimal plan</source>
        <translation>演示最优解法</translation>
    </message>
    <message>
        <source>Replay the best plan so far</source>
        <translation>演示目前最佳的解法</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) to go</source>
        <translation>
            <numerusform>还剩 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>完成。</translation>
    </message>
    <message>
        <source>Presses to go, move by move</source>
        <translation>每一步之后还需几步</translation>
    </message>
    <message numerus="yes">
        <source>You began with a chase of %n press(es), which found the leftovers. That is part of the method, and no mistake.</source>
        <translation>
            <numerusform>你先用 %n 步追了一遍灯，找出了残灯。这是方法的一部分，不算失误。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) cancelled in pairs: a cell pressed twice is as it was.</source>
        <translation>
            <numerusform>有 %n 步两两抵消：同一格按两次等于没按。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None of your presses cancelled, so your plan has %n press(es).</source>
        <translation>
            <numerusform>没有哪一步被抵消，所以你的解法是 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves a plan of %n press(es).</source>
        <translation>
            <numerusform>剩下的解法是 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your plan</source>
        <translation>你的解法</translation>
    </message>
    <message>
        <source>No plan is shorter.</source>
        <translation>没有更短的解法了。</translation>
    </message>
    <message>
        <source>No shorter plan has been found, but that is not proven.</source>
        <translation>没有找到更短的解法，但尚未证明。</translation>
    </message>
    <message numerus="yes">
        <source>Add this quiet pattern, which changes nothing, and the plan is %n press(es) shorter.</source>
        <translation>
            <numerusform>加上这个毫无作用的静默组合，解法就能少 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Quiet pattern</source>
        <translation>静默组合</translation>
    </message>
    <message>
        <source>Optimal plan</source>
        <translation>最优解法</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>目前最佳</translation>
    </message>
    <message>
        <source>It is in your plan.</source>
        <translation>它在你的解法里。</translation>
    </message>
    <message>
        <source>It is part of the first chase.</source>
        <translation>它属于第一遍追灯。</translation>
    </message>
    <message>
        <source>It takes back a press of the first chase.</source>
        <translation>它抵消了第一遍追灯中的一步。</translation>
    </message>
    <message>
        <source>It cancels with another press of this cell.</source>
        <translation>它和这一格的另一下相互抵消。</translation>
    </message>
    <message>
        <source>Presses to go: %1 before it, %2 after it.</source>
        <translation>还需步数：按之前 %1，按之后 %2。</translation>
    </message>
    <message>
        <source>Under the graph, a tall mark is a press that stays in your plan, a low one belongs to the first chase or cancels it, and a thin one cancels otherwise.</source>
        <translation>图下方的高标记是留在你解法里的步，矮标记属于第一次追灯或与它抵消，细标记是其他互相抵消的步。</translation>
    </message>
    <message numerus="yes">
        <source>Later, %n press(es) each cancelled one of that chase.</source>
        <translation>
            <numerusform>之后有 %n 步各抵消了那次追灯中的一次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) cancelled: a cell pressed %1 times is as it was.</source>
        <translation>
            <numerusform>有 %n 步互相抵消：一格按 %1 次等于没按。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ending with another colour takes %n press(es) fewer.</source>
        <translation>
            <numerusform>以另一种颜色结束可少用 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Press %1 of %2: %3.</source>
        <translation>第 %1 步（共 %2 步）：%3。</translation>
    </message>
</context>
<context>
    <name>fliptile::RuleCard</name>
    <message>
        <source>What does a press change?</source>
        <translation>按下时会改变什么？</translation>
    </message>
    <message>
        <source>3  %1</source>
        <translation>3  %1</translation>
    </message>
    <message>
        <source>Something else…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Stop learning</source>
        <translation>停止学习</translation>
    </message>
    <message>
        <source>Learn the rule</source>
        <translation>学习规则</translation>
    </message>
    <message>
        <source>Skip this press</source>
        <translation>跳过这一步</translation>
    </message>
    <message>
        <source>Keep the rule</source>
        <translation>保留规则</translation>
    </message>
    <message>
        <source>No named rule fits, so each press teaches its own cell: %1 of %2 so far.</source>
        <translation>没有相符的内置规则，所以每按一次只能学到那一格：目前已学 %1 格，共 %2 格。</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) seen.</source>
        <translation>
            <numerusform>已观察 %n 次按动。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n named rule(s) fit.</source>
        <translation>
            <numerusform>有 %n 种内置规则相符。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not sure? Learning takes a few presses in the other game, with a picture after each.</source>
        <translation>不确定？学习规则只需在那个游戏里按几下，每按一下提供一张图片。</translation>
    </message>
    <message numerus="yes">
        <source>Learnt from %n press(es): %1</source>
        <translation>
            <numerusform>从 %n 次按动中学到：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the links one by one</source>
        <translation>逐条修改连线</translation>
    </message>
</context>
<context>
    <name>fliptile::RulesChooser</name>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>全灭</translation>
    </message>
    <message>
        <source>All on</source>
        <translation>全亮</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标图案</translation>
    </message>
    <message>
        <source>A press changes</source>
        <translation>按下时改变</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色数</translation>
    </message>
    <message>
        <source>Your own shape</source>
        <translation>自定义形状</translation>
    </message>
    <message>
        <source>Edges wrap round</source>
        <translation>边缘相连</translation>
    </message>
</context>
<context>
    <name>fliptile::ShapeGrid</name>
    <message>
        <source>%1 up</source>
        <translation>上 %1 格</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>下 %1 格</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>左 %1 格</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>右 %1 格</translation>
    </message>
    <message>
        <source>The pressed cell</source>
        <translation>按下的格子</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>fliptile::SolvePage</name>
    <message>
        <source>Already solved</source>
        <translation>已经完成</translation>
    </message>
    <message>
        <source>The search has failed: %1</source>
        <translation>搜索失败：%1</translation>
    </message>
    <message>
        <source>Solve a board</source>
        <translation>求解棋盘</translation>
    </message>
    <message>
        <source>Step to the &amp;next press</source>
        <translation>看下一步(&amp;N)</translation>
    </message>
    <message>
        <source>Draw it, or paste its text or a screenshot</source>
        <translation>画出棋盘，或粘贴文字、截图</translation>
    </message>
    <message>
        <source>To change the board, choose Done first.</source>
        <translation>要修改棋盘，请先点“完成”。</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>a shorter plan has been found</source>
        <translation>已找到更短的解法</translation>
    </message>
    <message>
        <source>the fewest possible</source>
        <translation>已是最少</translation>
    </message>
    <message>
        <source>best so far, not proven</source>
        <translation>目前最佳，尚未证明</translation>
    </message>
    <message>
        <source>What to paint</source>
        <translation>要画什么</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>灯</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标图案</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>逐步查看</translation>
    </message>
    <message>
        <source>Make the framed press in the other game, then choose Next</source>
        <translation>在那个游戏里按下带框的格子，然后点“下一步”</translation>
    </message>
    <message>
        <source>Click or drag to paint cells. Marks show where to press, in any order</source>
        <translation>点击或拖动来画格子。标记表示要按的位置，顺序不限</translation>
    </message>
    <message>
        <source>Click or drag to take cells away, or to bring them back</source>
        <translation>点击或拖动来去掉格子，或把它们放回来</translation>
    </message>
    <message>
        <source>This is the target. Paint what the board must become</source>
        <translation>这是目标图案。画出棋盘最终的样子</translation>
    </message>
    <message>
        <source>Click the cells that its press changes. A right click chooses another cell</source>
        <translation>点击按下它后会改变的格子。右键可改选另一格</translation>
    </message>
    <message>
        <source>Choose a cell, to teach what its press changes</source>
        <translation>选一格，指出按下它会改变什么</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>逻辑</translation>
    </message>
    <message>
        <source>Click a light for its next number: odd if it is lit, even if not. A right click goes back</source>
        <translation>点击一盏灯换成下一个数字：亮灯为奇数，灭灯为偶数。右键点击可退回</translation>
    </message>
    <message>
        <source>Click or drag to make switches, which have no light, or to give them their lights back</source>
        <translation>点击或拖动，把格子变成没有灯的开关，或恢复它们的灯</translation>
    </message>
    <message>
        <source>Click or drag to lock cells, so that they cannot be pressed, or to unlock them</source>
        <translation>点击或拖动，锁定格子使其不能按，或解除锁定</translation>
    </message>
    <message>
        <source>The picture is the board</source>
        <translation>图片就是棋盘</translation>
    </message>
    <message>
        <source>There is no plan until the questions are answered. Choose Picture to see them</source>
        <translation>回答完问题才会有解法。点“图片”查看问题</translation>
    </message>
    <message>
        <source>Press the ringed cells in the other game, in any order.</source>
        <translation>在那个游戏里按下有圆环的格子，顺序不限。</translation>
    </message>
    <message>
        <source>no plan yet</source>
        <translation>暂无解法</translation>
    </message>
    <message>
        <source>Plan hidden</source>
        <translation>解法已隐藏</translation>
    </message>
    <message>
        <source>The arrow keys and Space place a light too. Esc puts the picture away</source>
        <translation>也可以用方向键和空格放置灯。Esc 收起图片</translation>
    </message>
    <message>
        <source>A click changes a cell, and a right click or Delete makes it a hole</source>
        <translation>点击可改变格子，右键或 Delete 可把它变成空位</translation>
    </message>
    <message>
        <source>A click moves a light on, a right click moves it back, and Delete takes it away</source>
        <translation>点击让灯变为下一个状态，右键退回上一个，Delete 将它移除</translation>
    </message>
</context>
<context>
    <name>fliptile::SolvePanel</name>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>As a logic puzzle</source>
        <translation>作为逻辑题</translation>
    </message>
    <message>
        <source>What to paint</source>
        <translation>要画什么</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Two plans differ in the framed cells.</source>
        <translation>有两个解法在有边框的格子上不同。</translation>
    </message>
</context>
<context>
    <name>fliptile::StatusLine</name>
    <message>
        <source>Progress of the proof</source>
        <translation>证明进度</translation>
    </message>
</context>
<context>
    <name>fliptile::StepBar</name>
    <message>
        <source>That was the last press. The board is solved.</source>
        <translation>这是最后一步。棋盘已解开。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Press %1 of %2: %3</source>
        <translation>第 %1 步（共 %2 步）：%3</translation>
    </message>
</context>
<context>
    <name>fliptile::StepCard</name>
    <message>
        <source>Do it for me</source>
        <translation>替我走</translation>
    </message>
    <message>
        <source>Take back only those</source>
        <translation>只撤回这些</translation>
    </message>
    <message>
        <source>Finish the move</source>
        <translation>走完这一步</translation>
    </message>
    <message>
        <source>The rest of it is marked on the board.</source>
        <translation>剩下的部分已标在棋盘上。</translation>
    </message>
    <message>
        <source>Look at A</source>
        <translation>看看 A</translation>
    </message>
    <message>
        <source>Look at A and B together</source>
        <translation>把 A 和 B 合起来看</translation>
    </message>
    <message>
        <source>Look at A, B and C together</source>
        <translation>把 A、B 和 C 合起来看</translation>
    </message>
    <message>
        <source>What does it still need, and which open cells reach it?</source>
        <translation>它还需要什么？哪些待定格能影响它？</translation>
    </message>
    <message>
        <source>Which open cells do these clues share, and what does each say about them?</source>
        <translation>这些线索共用哪些待定格？每条线索对它们有什么要求？</translation>
    </message>
    <message>
        <source>An open cell is one that you have neither pressed nor ruled out.</source>
        <translation>待定格就是你既没按下、也没排除的格子。</translation>
    </message>
    <message>
        <source>Press: %1</source>
        <translation>按下：%1</translation>
    </message>
    <message>
        <source>Rule out: %1</source>
        <translation>排除：%1</translation>
    </message>
    <message>
        <source>Press each cell with a blue ring.</source>
        <translation>按下每个有蓝色圆环的格子。</translation>
    </message>
    <message>
        <source>Rule out each cell with a blue cross.</source>
        <translation>排除每个有蓝色叉号的格子。</translation>
    </message>
    <message>
        <source>Something is wrong</source>
        <translation>有地方错了</translation>
    </message>
    <message>
        <source>What you decided about each framed cell is wrong. All the rest is right.</source>
        <translation>你对每个有边框格子的判断都错了。其余的都对。</translation>
    </message>
    <message>
        <source>The puzzle cannot be finished with all of your presses and marks.</source>
        <translation>保留你现在所有的按动和标记，这道题就无法完成。</translation>
    </message>
    <message>
        <source>You can go back to the last position that was right. Redo returns here.</source>
        <translation>你可以退回上一个正确的局面。“重做”可以回到这里。</translation>
    </message>
</context>
<context>
    <name>fliptile::Tracer</name>
    <message>
        <source>Its grid has about %1 × %2 cells, and the limit is %3 × %3. Nothing has been changed.</source>
        <translation>它的网格约有 %1 × %2 格，而上限是 %3 × %3。没有做任何改动。</translation>
    </message>
    <message>
        <source>It seems to show the middle of a move. Take another, or the same again if it does not.</source>
        <translation>图片似乎是在一步的动画中途截取的。请重新截一张；如果并非如此，请再用一次这张图片。</translation>
    </message>
</context>
<context>
    <name>fliptile::UnsolvableNote</name>
    <message>
        <source>Looking for a fix…</source>
        <translation>正在寻找修正办法…</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>修正</translation>
    </message>
    <message numerus="yes">
        <source>Changing %n cell(s) makes it solvable.</source>
        <translation>
            <numerusform>改变 %n 格就有解了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Changing %1 makes it solvable.</source>
        <translation>改变%1就有解了。</translation>
    </message>
</context>
<context>
    <name>fliptile::WinCard</name>
    <message>
        <source>Already solved</source>
        <translation>已经完成</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>完美！</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>过关！</translation>
    </message>
    <message numerus="yes">
        <source>%n press(es)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>标准 %1 步</translation>
    </message>
    <message>
        <source>par not yet proven</source>
        <translation>标准步数尚未证明</translation>
    </message>
    <message>
        <source>This board needs no presses.</source>
        <translation>这个棋盘一步也不用按。</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>With help: the number of presses left</source>
        <translation>借助了帮助：剩余步数</translation>
    </message>
    <message>
        <source>With help: the next cell</source>
        <translation>借助了帮助：下一步</translation>
    </message>
    <message>
        <source>With help: the whole plan</source>
        <translation>借助了帮助：完整解法</translation>
    </message>
    <message>
        <source>With help: presses played for you</source>
        <translation>借助了帮助：替你走棋</translation>
    </message>
    <message>
        <source>The fewest possible, with no help</source>
        <translation>步数最少，而且全靠自己</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>下一章</translation>
    </message>
    <message>
        <source>You have finished the whole campaign!</source>
        <translation>你通关了全部关卡！</translation>
    </message>
    <message>
        <source>That was the last level</source>
        <translation>这是最后一关</translation>
    </message>
    <message>
        <source>Chapter complete: %1</source>
        <translation>本章完成：%1</translation>
    </message>
    <message>
        <source>End of the chapter: %1</source>
        <translation>本章结束：%1</translation>
    </message>
    <message>
        <source>%1 of %2 levels solved, with %3 of %4 stars</source>
        <translation>已过 %1 关（共 %2 关），得 %3 颗星（共 %4 颗）</translation>
    </message>
    <message>
        <source>Another like it</source>
        <translation>再来一道类似的</translation>
    </message>
    <message>
        <source>With help: where to look</source>
        <translation>借助了帮助：该看哪里</translation>
    </message>
    <message>
        <source>With help: a step explained</source>
        <translation>借助了帮助：讲解了一步</translation>
    </message>
    <message>
        <source>With no hint</source>
        <translation>没用提示</translation>
    </message>
    <message numerus="yes">
        <source>The day&apos;s result stays at %n star(s).</source>
        <translation>
            <numerusform>当天的成绩仍为 %n 星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You keep the %n star(s) that you had.</source>
        <translation>
            <numerusform>你之前得到的 %n 颗星仍然保留。</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on to find a shorter plan</source>
        <translation>继续找更短的解法</translation>
    </message>
    <message numerus="yes">
        <source>%n over par. You can go on from here for the third star.</source>
        <translation>
            <numerusform>比标准步数多 %n 步。你可以从这里继续，争取第三颗星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over par</source>
        <translation>
            <numerusform>比标准步数多 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>You had seen a plan for this puzzle before, so this win sets no record.</source>
        <translation>你之前看过这道题的解法，所以这次过关不计入纪录。</translation>
    </message>
    <message>
        <source>Pack complete: %1</source>
        <translation>题集完成：%1</translation>
    </message>
    <message>
        <source>A past day earns stars, but no streak.</source>
        <translation>补做可以得星，但不算连续。</translation>
    </message>
</context>
<context>
    <name>fliptile::WorkList</name>
    <message numerus="yes">
        <source>Won in %n press(es)</source>
        <translation>
            <numerusform>%n 步获胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n press(es) made</source>
        <translation>
            <numerusform>已走 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>用过帮助</translation>
    </message>
    <message>
        <source>Drawing for a pack</source>
        <translation>为题集画的棋盘</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>画的棋盘</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n 道题</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 颗星，共 %2 颗</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>今天 %1</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, as QLocale writes it</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>无法读取</translation>
    </message>
</context>
<context>
    <name>fliptile::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Show each par</source>
        <translation>显示标准步数</translation>
    </message>
    <message>
        <source>Say which can be solved</source>
        <translation>标明是否有解</translation>
    </message>
    <message>
        <source>With worked solutions</source>
        <translation>附详解</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>After the puzzles</source>
        <translation>放在题目之后</translation>
    </message>
    <message>
        <source>In a file of its own</source>
        <translation>单独一个文件</translation>
    </message>
    <message>
        <source>Boards to a page</source>
        <translation>每页棋盘数</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Worked</source>
        <translation>详解</translation>
    </message>
    <message>
        <source>The pars are left off: some boards cannot be solved, and their lack of one would give them away.</source>
        <translation>不显示标准步数：有些棋盘无解，缺少标准步数会泄露这一点。</translation>
    </message>
    <message>
        <source>Boards up to %1 get a worked solution.</source>
        <translation>不超过 %1 的棋盘才有详解。</translation>
    </message>
    <message>
        <source>There is no preview: %1.</source>
        <translation>无法预览：%1。</translation>
    </message>
</context>
<context>
    <name>fliptile::WorksheetPrinter</name>
    <message>
        <source>Worksheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Save a worksheet</source>
        <translation>保存练习卷</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Sent the worksheet to the printer</source>
        <translation>已将练习卷发送到打印机</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The printer did not take the worksheet.</source>
        <translation>打印机没有接收练习卷。</translation>
    </message>
    <message>
        <source>The worksheet could not be made: %1.</source>
        <translation>无法生成练习卷：%1。</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>%1 答案</translation>
    </message>
    <message>
        <source>Save the answer key</source>
        <translation>保存答案</translation>
    </message>
    <message>
        <source>Nothing was saved: the key needs a file of its own.</source>
        <translation>没有保存：答案需要单独一个文件。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Solved %1 of %2 puzzles…</source>
        <translation>已解出 %1 道题，共 %2 道…</translation>
    </message>
    <message>
        <source>Wrote %1 of %2 pages…</source>
        <translation>已写入 %1 页，共 %2 页…</translation>
    </message>
    <message numerus="yes">
        <source>Nothing was printed: the worksheet has only %n page(s).</source>
        <translation>
            <numerusform>没有打印：练习卷只有 %n 页。</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
</context>
</TS>
