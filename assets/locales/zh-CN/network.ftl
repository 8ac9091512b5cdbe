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

friend-play = 与好友对弈
friend-local = 仅限本网络
friend-replaces-link = 新链接会撤回上一个链接。
friend-ask-leave = 确定返回主菜单吗？
friend-ask-adjourns = 对局将封盘，在你回来之前链接无法使用。
friend-ask-disconnects = 通过你的链接加入的人都将断开连接。
friend-ask-closes = 在你回来之前，无人能通过链接加入。
friend-way-back = 要回来，请在主菜单选择“回到对局”。
link-create = 创建链接
link-another = 创建新链接
link-paste = 粘贴链接
link-copy = 复制
link-withdraw = 撤回链接
link-ask-withdraw = 撤回链接？
link-withdraw-cost = 链接将永久失效，持有它的人都无法再使用。
link-withdraw-confirm = 撤回
link-yours = 你的链接
link-copy-yours = 复制你的链接
link-send = 把此链接发给好友。对方一接受，对局就会开始。
link-for-spectators = 其他人打开此链接将进入观战。好友重新连接时也需要它，请在下完之前不要撤回。
link-withdrawn = 链接已撤回，无人能再通过它加入。
link-replaced = 链接已更换。请把新链接发给仍受欢迎的人。
link-port-changed = 链接原来的端口已被占用，因此链接已改变。请重新发给好友。
link-qr-code = 链接的二维码
link-preparing = 正在创建链接…
link-local = 仅在本网络内有效。
link-relay-connecting = 正在连接中继…
link-relay-connected = 中继已连接，链接在任何地方都可用。
link-relay-unreachable = 中继没有响应，链接目前仅在本网络内有效。Tengen 会继续尝试。请检查互联网连接，或在设置中指定其他中继并创建新链接。
link-lobby-explained = 持有链接的人可从任何地方进入此大厅，无需开放端口。
link-reopen = 同时启用大厅链接
without-relay = 不使用中继
ask-ban-link = 持有链接的人可以换个名字再来。更换链接后，所有人都需要新链接才能加入或重新连接。
ban-and-replace = 封禁并更换链接
relay-none = 不会连接任何中继。双方必须在同一网络内。
relay-public = 将使用由 iroh 开发者运营的公共中继。
relay-own = 将使用位于 { $relay } 的中继。
relay-explained = { $whose }它能看到双方的 IP 地址以及通信的时间和数据量，但看不到名字、着法和聊天。
relay-setting = 棋社的中继
relay-setting-hint = 例如 http://club.example:3340
relay-setting-explained = 用于你创建的链接。留空则使用 iroh 的公共中继。
relay-setting-fixed = 由 --relay 指定。如需更改，请不带该参数启动 Tengen。
relay-setting-bad = 设置中的中继不是有效的 URL。请更正，或留空以使用公共中继。
invitation = 邀请
invitation-to-game = { $name } 邀请你对弈
invitation-to-lobby = { $name } 邀请你进入大厅
invitation-lobby-explained = 在那里可以挑战其他玩家、观战和聊天。
invitation-again = 重试
invitation-view = 查看
invitation-no-game-yet = 已连接，正在等待对局开始…
invitation-waits = { $name } 向你发出了邀请。你可以在本局结束后答复。
invitation-own = 这是你自己的链接。请把它发给想对弈的人。
invitation-accepted = 你已经接受了此链接的邀请。
return = 回到对局
return-against = 对手：{ $name }
return-to-link = 重新启用你的链接
return-needs-password = 你的大厅设有密码，而 Tengen 不会保存密码。请重新输入后创建房间。
return-forget = 移除
return-ask-forget = 确定从主菜单移除吗？
return-forget-game = 对局仍保留在主机上。若要下完，需要你自己重新进入。
return-forget-link = 你的链接将被撤回，其中未下完的对局将无法继续。
path-direct = 直连，{ $ms } 毫秒
path-direct-tcp = TCP 直连，{ $ms } 毫秒
path-relayed = 中继，{ $ms } 毫秒
watching = { $count } 人观战
missed-game = 有一局在你离开期间结束，已存入棋谱库：{ $result }。
invitation-host-must-return = 如果对方已离开链接界面或重启过，需要在主菜单选择“回到对局”。

lobby-games = 实时对局
lobby-no-games = 现在没有人在对局。对局一开始就会显示在这里。
lobby-more-games = 共 { $count } 局，显示其中 { $shown } 局。要观看其他对局，请在玩家列表中找到对局者。
lobby-no-seeks = 暂时没有人约战。你可以发起约战，或挑战下方的玩家。
lobby-nobody-found = 没有叫这个名字的在线玩家。
lobby-column-player = 玩家
lobby-column-rating = 等级分
lobby-column-status = 状态
lobby-column-clock = 用时
lobby-column-mode = 类型
lobby-column-games = 局数
lobby-column-result = 结果
lobby-column-opponent = 对手
lobby-column-moves = 手数
lobby-column-date = 日期
history-win = 胜
history-loss = 负
player-unrated = 还没有计分对局。
player-games = { $count } 局
chat-empty = 还没有人发言。
