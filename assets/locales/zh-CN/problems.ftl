### Refusals and failures. Each names its cause and, where there is one, the next step.

refusal-not-understood = 主机无法理解该请求，它的版本可能较旧。
refusal-not-your-game = 你不是该对局的棋手。
refusal-not-your-turn = 还没轮到你。
refusal-stale = 这手棋送达前，局面已经变化。
refusal-nothing-to-undo = 没有可悔的棋。
refusal-undo-is-offline = 联机对局不能悔棋。
refusal-false-claim = 当前没有可指出的禁手。
refusal-too-fast = 请求过于频繁，请重试。
refusal-player-gone = 该玩家已离开。
refusal-player-busy = 该玩家正在对局。
refusal-you-are-busy = 请先下完当前对局。
refusal-own-challenge = 不能向自己发起挑战。
refusal-challenge-gone = 该挑战已失效。
refusal-too-many-challenges = 未答复的挑战太多，请先撤回一个。

name-empty = 名字不能为空，请先输入。
name-too-long = 名字太长，最多 { $limit } 个字符。
name-hidden-character = 名字中含有不可见字符或控制字符，请重新输入。
name-taken = 房间里已有人使用这个名字，请换一个。
version-host-newer = 主机的版本较新，请更新后再加入。
version-host-older = 主机的版本太旧，请对方更新。

listen-port-in-use = 端口 { $port } 已被其他程序占用。请关闭该程序或换一个端口。
listen-port-denied = 系统不允许使用端口 { $port }。请换一个大于 1023 的端口。
listen-not-ours = { $address } 不是本机的地址。
socket-failed = 无法使用网络：{ $cause }
join-no-address = 地址不能为空，请输入主机提供的地址。
join-bad-address = “{ $address }”不是有效地址。请输入主机名或 IP 地址，如有端口请加上 :端口号。
join-unknown-host = 找不到名为 { $address } 的计算机。请检查拼写和网络连接。
join-no-answer = { $address } 没有响应。请检查地址是否正确、主机是否在运行、防火墙是否允许 UDP，以及双方的系统时间是否准确。
join-full = 房间已满，请稍后再试。
host-closed = 房间已关闭。
connection-silent = 主机没有响应，正在等待…
connection-lost = 连接已断开：主机不再响应。
connection-dropped = 主机断开了连接。
connection-nonsense = 主机发来了无效数据，连接已关闭。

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
crashed = Tengen 因内部错误而停止：{ $cause }
font-missing = 系统中没有中文字体，无法显示中文。请安装中文字体，例如 Noto Sans CJK。
