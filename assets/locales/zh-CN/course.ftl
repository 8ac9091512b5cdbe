### The lessons. Their positions are in course.json.

course-five = 五子连珠
course-five-summary = 怎样赢得一局
course-five-1 = 黑白双方轮流在交叉点上落子，先连成五子者获胜。你执黑：请连成五子。
course-five-1-done = 这就是五子棋的目标。横、竖、斜都算。
course-five-2 = 第五颗子不一定下在两端。找出那个空位。
course-five-2-done = 再下一子就能成五的四颗子叫做“四”。斜线上的四最容易漏看。
course-five-3 = 白棋有一个四，下一手就会获胜。挡住它。
course-five-3-done = 四必须立刻应对，所以对手别无选择。
course-five-4 = 双方各有一个四，轮到你走。怎么下最好？
course-five-4-done = 先成五者胜。防守之前，先看看自己能不能赢。

course-threes = 活三
course-threes-summary = 必须应对的威胁
course-threes-1 = 两端都有空间的三连叫做活三。白棋没有理会你的活三。延长它，赢下这一局。
course-threes-1-done = 两端都空着的活四无法阻挡：白棋挡一头，你就下另一头。
course-threes-2 = 周围有空间的两颗子叫做活二。把你的活二变成活三。
course-threes-2-done = 现在你威胁要成活四，白棋必须应对。
course-threes-3 = 三的中间可以空一格。请做一个这样的跳三。
course-threes-3-done = 填上空位就是活四，所以跳三和活三一样紧急，而且更难发现。
course-threes-4 = 现在白棋有一个活三。挡住它。
course-threes-4-done = 一端被挡住后就成了眠三：还能成四，但成不了活四。

course-side = 挡在正确的一边
course-side-summary = 三该挡在哪里
course-side-1 = 跳三可以挡在两端，也可以挡在中间。找出让白棋在这一行做不出四的挡法。
course-side-1-done = 挡在中间，线就被切成两段。挡在一端，还会留下一个眠三。
course-side-2 = 白棋的活三有两端，但只有一种挡法守得住。看看其他白子。
course-side-2-done = 白棋若下在 j8，会同时做出两个四。要挡在对手子多的一边。
course-side-3 = 这次也是一端更要紧。想一想白棋下在两端各能做出什么。
course-side-3-done = 白棋若下在 i10，会同时做出四和活三。每次防守，都要想想另一端还留下了什么。

course-counter = 反击
course-counter-summary = 反三与反四
course-counter-1 = 挡住白棋的活三，同时做出自己的三。
course-counter-1-done = 这就是反三。你守住了，而且轮到白棋必须应对。
course-counter-2 = 白棋冲四时没有看你会挡在哪里。挡住它。
course-counter-2-done = 这是反四：白棋必须应对，进攻就此中断。逼对手落子之前，先看看那一子会做出什么。
course-counter-3 = 白棋有活三。但四比三快，所以你不必去挡。赢下这一局。
course-counter-3-done = 只要你不停地冲四，对手就没有时间发挥活三。

course-double = 双重威胁
course-double-summary = 一子两用
course-double-1 = 单个威胁很容易挡住。找出能同时做成两个活三的点。
course-double-1-done = 白棋只能挡一个，另一个就成了活四。要留意自己的线相交的地方。
course-double-2 = 你的两个三都是眠三，单独都不成威胁。用一子做出两个四。
course-double-2-done = 四四之后，无论白棋挡哪边，你下一手都能获胜。
course-double-3 = 找出斜线上的双重威胁，一直下到连五。
course-double-3-done = 两个活二相交于一个空点，胜利就在眼前。
course-double-4 = 白棋还没有三，但马上就能做出两个。阻止它。
course-double-4-done = 双重威胁要提前一手化解，通常就下在两条线相交的那一点。

course-four-three = 四三
course-four-three-summary = 最经典的取胜方式
course-four-three-1 = 用一子同时做出一个四和一个活三。
course-four-three-1-done = 白棋必须挡四，来不及管三。与三三不同，四三不给对手反击的空隙。
course-four-three-2 = 这里的四三藏在空位里。找到它，一直下到连五。
course-four-three-2-done = 跳四、跳三和连着的一样有效。
course-four-three-3 = 白棋有一个眠三和一个活二。阻止四三。
course-four-three-3-done = 当活二与眠三的线相交时，眠三就变得危险了。

course-forced = 连续进攻
course-forced-summary = 一气呵成地取胜
course-forced-1 = 白棋有活三，而你还没有四三。先冲一个四来做准备，再一直下到连五。
course-forced-1-done = 对手的每一手都是被迫的，所以你可以事先算清。这叫连续冲四胜（VCF）。
course-forced-2 = 这里光靠冲四不够。活三同样能逼对手应对：把两者结合起来，一直下到连五。
course-forced-2-done = 这叫连续攻击胜（VCT）。活三有好几种挡法，所以每一种都要算到。
course-forced-3 = 这个局面取自一盘对局，你执白。找出你的眠三，看看它们的冲四通向哪里。
course-forced-3-done = 面对任何局面，都先算冲四：先算自己的，再算对手的。

course-fouls = 连珠的禁手
course-fouls-summary = 黑棋不能下的点
course-fouls-1 = 先行优势很大，所以连珠规则对黑棋有三种禁手。第一种是三三。请点出禁手点。
course-fouls-1-done = 黑棋不能用一子同时做出两个活三或跳三。白棋可以。
course-fouls-2 = 第二种是四四。请点出禁手点。
course-fouls-2-done = 同时做出两个四就是禁手，即使两个都是冲四。
course-fouls-3 = 第三种是长连：六子或更多连成一线。请点出禁手点。
course-fouls-3-done = 黑棋必须恰好连五。白棋长连也算获胜。
course-fouls-4 = 那黑棋还能靠什么？一个四加一个三是允许的。赢下这一局。
course-fouls-4-done = 在连珠中，四三是黑棋唯一合法的双重威胁。能连五的一手永远不算禁手。

course-trap = 抓禁手
course-trap-summary = 白棋独有的胜法
course-trap-1 = 你执白。先找出黑棋的禁手点，点一下。
course-trap-1-done = 黑棋不能下在那里，即使是为了挡四也不行。
course-trap-2 = 现在做一个只能挡在那个点上的四，然后连五。
course-trap-2-done = 一个普通的冲四就赢了。执白时，要寻找穿过禁手点的线。
course-trap-3 = 现在还没有禁手点。逼黑棋落下一子造出禁手点，然后利用它。
course-trap-3-done = 黑棋被迫落下的子同样算数。大多数禁手都是这样抓到的。

course-openings = 开局规则
course-openings-summary = 让开局变得公平
course-openings-1 = 自由开局时黑棋必胜，所以比赛会限制开局。Pro 规则下，黑棋先下天元，第二颗黑子必须离天元至少三路。请落子。
course-openings-1-done = 两颗黑子相距较远，无法立刻配合。Long Pro 则要求相距四路。
course-openings-2 = 三手交换（Swap）规则下，一方摆三颗子，另一方选颜色。对手摆了这三颗。请点一颗你想选的颜色的棋子。
course-openings-2-done = 黑棋在中央有活二，白子却远离战场。谁摆出悬殊的开局，谁就会拿到差的一方，所以要摆得均衡。
course-openings-3 = Swap2 规则下，你还可以再摆两颗子，把选择权交回去。这里不必：轮到白棋走。请点一颗占优一方的棋子。
course-openings-3-done = 黑子都落在角上，等于白棋先行。连珠的开局还多一步：黑棋提出几个第五手，由白棋挑最弱的一个。
