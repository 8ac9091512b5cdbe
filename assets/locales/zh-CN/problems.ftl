### Refusals and failures. Each names its cause and, where there is one, the next step.

refusal-not-understood = 主机无法理解该请求，它的版本可能较旧。
refusal-not-your-game = 你不是该对局的棋手。
refusal-not-your-turn = 还没轮到你。
refusal-stale = 这手棋送达前，局面已经变化。
refusal-nothing-to-undo = 没有可悔的棋。
refusal-undo-is-offline = 联网对局中悔棋需要征得对手同意。
refusal-false-claim = 当前没有可指出的禁手。
refusal-too-fast = 请求过于频繁，请重试。
refusal-player-gone = 该玩家不在线。
refusal-player-busy = 该玩家正在对局。
refusal-you-are-busy = 请先下完当前对局。
refusal-own-challenge = 不能向自己发起挑战。
refusal-challenge-gone = 该挑战已失效。
refusal-too-many-challenges = 未答复的挑战太多，请先撤回一个。

name-empty = 名字不能为空，请先输入。
name-too-long = 名字太长，最多 { $limit } 个字符。
name-hidden-character = 名字中含有不可见字符或控制字符，请重新输入。
name-taken = 该名字在此主机上已属于他人。请换一个；如果是你的，可请主机释放它。
version-host-newer = 主机的版本较新，请更新后再加入。
version-host-older = 主机的版本太旧，请对方更新。

listen-port-in-use = 端口 { $port } 已被其他程序占用。请关闭该程序或换一个端口。
listen-port-denied = 系统不允许使用端口 { $port }。请换一个大于 1023 的端口。
listen-not-ours = { $address } 不是本机的地址。
socket-failed = 无法使用网络：{ $cause }
join-no-address = 地址不能为空，请输入主机提供的地址。
join-bad-address = “{ $address }”不是有效地址。请粘贴完整的邀请码，或输入主机名或 IP 地址（如有端口，再加上 :端口）。
join-unknown-host = 找不到名为 { $address } 的计算机。请检查拼写和网络连接。
join-no-answer = { $address } 没有回应。请检查地址、主机是否在运行，以及其防火墙和路由器是否放行了 TCP 端口。
join-full = 房间已满，请稍后再试。
host-closed = 房间已关闭。
connection-lost = 已有十分钟无法连接主机。重新加入即可续弈。
connection-protocol-error = 主机发来了无效数据，连接已关闭。

save-damaged = 这局存档已损坏，无法读取棋步。
save-newer = 这局棋由更新的版本保存，已原样保留；更新后即可打开。
storage-in-use = 另一个 Tengen 正在使用数据文件夹 { $path }。
storage-newer = { $path } 来自更新的版本，已原样保留。
storage-damaged = { $path } 已损坏（{ $cause }），已原样保留。
storage-set-aside = 已将损坏的文件另存为 { $path }，并重新开始记录。
storage-full = 数据文件夹所在的磁盘已满。
storage-read-only = { $path } 是只读的。
storage-unwritable = 无法写入 { $path }（{ $cause }）。
storage-play-on = { $why }你可以继续下棋，但不会保存到该处。
storage-recovered = 保存已恢复，对局均已存好。
no-data-folder = 系统没有可存放数据的主文件夹。请用 --data-dir 指定。

cannot-start = Tengen 无法启动：{ $cause }
no-display = 没有可用的显示器，无法打开窗口。请在桌面环境中运行，或使用无需窗口的 tengen-server。
no-graphics = 找不到可用的图形设备。请更新显卡驱动；在 Linux 上请安装 Vulkan 驱动，例如 mesa-vulkan-drivers。
graphics-failed = 显卡驱动出错。对局已保存，请重新启动 Tengen。
crashed = Tengen 因内部错误而停止。对局已保存，重新启动后即可继续。{ $log }
crash-logged = 详细信息见 { $path }
crash-not-logged = 无法写入日志；错误为：{ $cause }

## Joining

join-needs-password = 此主机设有密码。请输入密码后重新加入。
join-wrong-password = 密码错误。
join-banned = 该名字或地址已被主机封禁。
join-too-many-tries = 来自你所在网络的错误密码过多。请等一分钟。
join-too-many-from-address = 从你所在网络加入的玩家过多。请一分钟后再试。
join-storage = 主机暂时无法保存对局，因此不接受加入。请稍后再试。
join-busy = 主机立即断开了连接。它可能太忙，或者不是 Tengen 主机。
join-changed = 这不是你在该地址上预期的主机：它的密钥不同。它可能被重新安装过，也可能有人冒充。未向它发送任何内容。请向管理员索取新的邀请码。
connection-kicked = 主机已将你移出大厅。
connection-replaced = 你已从另一个窗口重新加入此主机。
connection-reconnecting = 无法连接主机，正在重新连接…
host-closed-adjourned = 主机已关闭。对局已封盘，主机恢复后即可继续。

## At the table

refusal-bad-clock = 用时必须在一秒到一天之间。
refusal-paused = 对局已暂停。
refusal-seat-is-held = 对手的座位仍在保留中。
refusal-offer-gone = 该提议已失效。
refusal-already-offered = 这一手不能再提议了。
refusal-not-in-rated-game = 计分对局中不能这样做。
refusal-game-gone = 主机上没有这局棋。
refusal-too-many-adjourned = 你已有十局封盘的棋，请先下完一局。
refusal-chat-too-long = 一条消息最多 { $limit } 个字符。
chat-off = 主机已关闭聊天。

## Hosting

host-paused = 主机无法保存，对局已暂停：{ $why }棋钟已停止。
listen-storage = 做主机需要可写入的数据文件夹：{ $why }
fault-full = 磁盘已满。
fault-read-only = 磁盘为只读。
fault-other = 磁盘出错（{ $cause }）。
router-not-found = 没有路由器回应。其 UPnP 可能未开启；你可以在路由器设置中手动转发端口。
router-refused = 路由器拒绝了请求（{ $cause }）。请在其设置中手动转发端口。
router-not-public = 路由器自身的地址 { $address } 不是公网地址：中间还有另一台路由器或运营商的网络。请让别人做主机。

refusal-too-late-to-abort = 双方都已落子，无法取消对局。

join-local-only = 该主机只允许同一网络内的玩家加入。请让对方在“主机”页选择“向互联网开放”。

handover-online = Tengen 被再次启动，但你正连接在主机上。请先离开大厅。邀请码已填入加入界面。
handover-unanswered = 另一个 Tengen 正在使用数据文件夹 { $path }，且没有响应。请关闭它，或用 --data-dir 指定其他文件夹。
listen-damaged-key = { $path } 中的主机私钥已损坏。请从备份恢复该文件。
storage-with-cause = { $what }原因：{ $cause }

link-not-a-link = 这不是 Tengen 的链接。请完整复制收到的链接，再粘贴一次。
link-cut-off = 链接不完整。请重新复制到末尾，或请对方再发一次。
link-mistyped = 链接中有字符输错了。请复制粘贴，不要手动输入，或请对方再发一次。
link-newer = 此链接由更新版本的 Tengen 生成。请更新 Tengen 后再打开。
join-link-withdrawn = 此链接已被撤回。请向发送者索取新链接。
join-needs-link = 只有持有链接的人才能加入此对局。请向主机方索取链接。
join-relay-down = 中继 { $relay } 没有回应。请检查网络连接后重试。如果一直不通，请索取使用其他中继的链接。
join-host-offline = { $name } 不在线。请让对方打开 Tengen，再用同一链接重试。
join-not-on-this-network = { $name } 不在线，或与你不在同一网络。此链接只能在对方的网络内使用：请连上该网络后重试，或索取可通过互联网使用的链接。
relay-bad-address = “{ $address }”不是中继地址。请输入完整的 URL，例如 http://club.example:3340。

program-not-added = 你的引擎列表中没有 { $name }。请添加后重试。
program-not-found = { $path } 处没有程序。请给出引擎文件本身的路径，其名称通常以“pbrain-”开头。
program-cannot-start = 无法启动 { $name }：{ $cause }。请确认它是适用于本系统的程序，且有运行权限。
program-exited = { $name } 已崩溃或退出。请确认它的文件都在其文件夹中，然后重试。
program-silent = { $name } 在 { $seconds } 秒内没有回应，已被停止。请重试，或确认它支持 Gomocup 协议。
program-flooded = { $name } 不停地输出内容，已被停止。请关闭它的调试输出后重试。
program-refuses-rules = { $name } 不支持此规则或此棋盘：“{ $text }”。请选择其他规则、棋盘大小或引擎。
program-unexpected = { $name } 没有给出着法，而是回答“{ $text }”，已被停止。请重试，或改用其他引擎。
program-illegal = { $name } 下了不合规则的一手，已被停止。{ $why }请重试，或改用其他引擎。
