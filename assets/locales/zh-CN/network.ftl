### Clocks, and the screens of networked play.

## Clocks

clock = 棋钟
clock-none = 不限时
clock-total = 包干
clock-bonus = 加秒
clock-per-move = 每手
clock-each-player = 每方用时
clock-each-move = 每手限时
clock-added = 每手加秒
clock-name-none = 不限时
clock-name-total = 每方 { $time }
clock-name-bonus = { $time } + { $seconds } 秒
clock-name-per-move = 每手 { $seconds } 秒
running-score = 比分 { $points }

## Finding a host

password = 密码
password-hint-host = 可不填
announce = 在局域网中显示
hosts-near = 局域网中的主机
hosts-none = 正在查找主机…暂未发现。
hosts-recent = 最近加入
join-trust = 信任新密钥并加入

## The lobby

rated = 计分
unrated = 不计分
anybody = 任何人
seeks = 正在约战
seek-new = 发起约战
seek-post = 发布到大厅
seek-waiting = 正在等待对手
watch = 观战
adjourned-games = 你的封盘对局
adjourned-awaited = 正在等你
lobby-search = 查找玩家
page = 页
page-previous = 上一页
page-next = 下一页
chat = 聊天
chat-unread = 聊天 •
chat-hint = 说点什么
ranks = 排行
ranks-look-up = 按名字查找
ranks-none = 还没有人在此规则下进行过计分对局。
ranks-explained = 问号表示对局太少，等级分尚不可靠。
player-rated = { $name }（{ $rating }）
player-rank = { $rule }：{ $rating }，共 { $count } 局
player-more = 等级分、战绩等
mute = 屏蔽其聊天
history = 最近的对局
history-none = 没有已结束的对局。
history-won = 胜 { $name }
history-lost = 负于 { $name }
history-drew = 与 { $name } 战和

## The host's controls

host-tab = 主机
reach-local = 仅在你所在的网络内有效。若要让互联网上的玩家加入，请查看“主机”页。
reach-public = 只要防火墙放行 TCP 和 UDP 端口 { $port }，第一个即可从互联网连接。
reach-named = 只要路由器把 TCP 和 UDP 端口 { $port } 转发到本机，第一个即可从互联网连接。
reach-forwarded = 第一个可从互联网连接：路由器已为其转发。
router-open = 向互联网开放
router-explained = 在你做主机期间允许互联网上的玩家加入，并请求路由器（UPnP）转发端口。
router-asking = 正在请求路由器…
router-open-at = 路由器正在从 { $address } 转发端口。
public-name = 邀请码中的公网名称
public-name-hint = 例如 club.example
kick = 移出
ban = 封禁
unban = 解封
bans = 封禁名单
bans-explained = 要移出或封禁某人，或释放丢失的名字，请从玩家列表或“排行”页打开其页面。
release = 释放名字
ask-ban = 封禁 { $name }？
ask-ban-explained = 此后无人能以该名字或从其当前地址加入。
ask-release = 释放名字 { $name }？
ask-release-explained = 下一个以该名字加入的玩家将获得它，连同其等级分和对局。
ask-seat-held = 你的座位会在轮到你时保留 90 秒，之后对手可要求判胜。

## At the table

moves = 棋谱
offer-take-back = 请求悔棋
offer-hints = 提议双方可用提示
offer-adjourn = 提议封盘
offer-draw = 提和
offer-waiting = 正在等待 { $name } 回应你的提议。
offer-lapsed = 你的提议未被接受。
offered-draw = { $name } 提和。
offered-take-back = { $name } 请求悔棋。
offered-adjourn = { $name } 提议封盘，改日再下。
offered-hints = { $name } 提议双方都可以使用提示。
away-held = { $name } 已掉线，座位还会保留 { $time }。
away-not-counting = { $name } 已掉线，轮到其落子后座位还会保留 { $time }。
away-too-long = { $name } 仍未回来。你可要求判胜、封盘，或继续等待。
adjourn = 封盘
claim-win = 判胜
adjourned = 已封盘
adjourned-explained = 双方都回到棋桌后即可继续。

abort = 取消对局
abort-countdown = 若 { $name } 不落子，对局将在 { $time } 后取消。
abort-countdown-yours = 请在 { $time } 内落子，否则对局将被取消。
away-before-start = { $name } 已掉线。在双方都落子之前，可以取消对局，不计胜负。

reach-unforwarded = 已允许互联网上的玩家加入，但此邀请码仅适用于你所在的网络。请在路由器上转发 TCP 和 UDP 端口 { $port }，并在“主机”页输入公网名称。
router-retrying = 互联网上的玩家只要能连到本机即可加入。Tengen 会继续请求路由器。
public-name-explained = 只要这里填有公网名称，你的房间就向互联网开放。

password-for = { $address } 的密码
name-wanted = 请选择你在 { $address } 上使用的名字。Tengen 会记住它，你可以在设置中更改。
