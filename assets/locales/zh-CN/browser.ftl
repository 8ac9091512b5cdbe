### The game in a browser, and serving it. What shows while it loads is in web/index.html.

## Serving the page, from the window or a server

serve-switch = 允许用浏览器加入
serve-link = 在本网络内用浏览器即可对弈，无需安装
serve-copy = 复制网页版的地址
serve-project = 放大二维码
serve-qr-code = 网页版的二维码
serve-no-network = 本机未连接网络，无法用浏览器加入。请联网后重新创建房间。
serve-failed = 无法提供网页版。{ $why }
serve-bad-url = “{ $address }”不是网页地址。请输入完整的 URL，例如 https://club.example/。
bundle-missing = 找不到网页版。
bundle-not-in = { $path } 中没有网页版。
bundle-other-version = { $path } 中的网页版属于另一个版本的 Tengen。
bundle-damaged = 网页版的文件 { $path } 缺失或已损坏。
bundle-how-to-get = { $why }请运行 scripts/web --build 来构建，或使用发行包。

## Joining from a page

join-named = 加入 { $name }
join-named-explained = 与那里的其他人对局、观战
join-link = 你收到的链接
join-link-explained = 链接由电脑版 Tengen 在“与好友对弈”或大厅中生成。
join-only-by-link = 浏览器只能通过链接加入。请粘贴完整的链接，或向主机索取其网址并打开。
join-page-no-answer = { $address } 没有回应。请检查网络连接以及主机是否在运行，然后重试。
join-websocket-refused = 主机提供了本页面，但没有接受对局连接。它可能太忙，请重试。如果主机使用了代理，代理必须放行 WebSocket。
join-page-no-relay = 此链接未指定中继，本页面无法连接到 { $name }。请索取可通过互联网使用的链接，或在对方网络内用电脑版 Tengen 打开。
join-plain-relay = 本页面通过 HTTPS 打开，浏览器不允许它使用不支持 HTTPS 的中继 { $relay }。请索取使用 HTTPS 中继的链接，或用电脑版 Tengen 打开此链接。
version-page-older = 主机的版本比本页面新。请刷新页面后再加入。
version-loading = 正在加载与此主机相同版本的 Tengen…
link-newer-than-page = 生成此链接的 Tengen 比本页面新。请刷新页面后再打开链接。

## What is downloaded later: the engine and fonts

worker-not-loaded = 未能下载引擎。请检查网络连接后重试。
worker-crashed = 引擎意外停止。请重试；如果反复出现，请刷新页面。
worker-no-move = 引擎未在运行，电脑无法落子。
font-not-fetched = 无法下载 { $language } 的字体。请检查网络连接，然后刷新页面。

## Records and the clipboard

library-empty-page = 你下完的每一局都会保存在这里，存放于此浏览器中。也可以从文件打开棋谱，或粘贴棋谱。
library-damaged-game-page = 棋谱库中的这局棋已损坏，只能删除。
library-export-damaged-page = 有 { $count } 局已损坏，未导出。这些对局只能删除。
save-to-download = 下载为 { $name }。
saved-by-download = { $name } 将保存到浏览器的下载内容中。
copy-by-hand = 此浏览器未能复制文字。请在这里选中后复制。
paste-by-hand = 请把文字粘贴到这里：按 Ctrl+V，或长按输入框。

## When nothing is being saved

browser-storage-play-on = 目前不会保存任何内容，但你可以继续下棋。{ $why }
browser-storage-second-tab = 另一个标签页中的 Tengen 正在使用你的对局和设置。要在这里保存，请关闭那个标签页并刷新本页。
browser-storage-full = 浏览器的存储空间已满。请清理本设备的空间，或在设置中导出数据。
browser-storage-refused = 浏览器不允许本页存储数据。请在浏览器中允许，或在设置中导出数据。
browser-storage-unread = 未能加载已保存的数据，数据已原样保留。请刷新本页重试。

## Exporting the player's data

backup = 你的数据
backup-explained = 你的对局、设置和进度由本浏览器按本站地址保存，也可能被清除。导出后可留作备份或转移到别处。
backup-replaced = 第 { $number } 次导入前的数据…
ask-backup-export = 导出你的数据？
backup-holds-identity = 文件中含有你的身份凭证：拿到它的人都能用你的名字下棋。请自行保管，不要交给别人的主机提供的页面。
backup-export = 导出
backup-export-without-identity = 导出但不含身份凭证

## Importing it

ask-backup-import = 替换你的数据？
ask-backup-import-explained = 文件中的对局、棋谱库、设置和进度将替换这里的内容，随后页面会刷新。被替换的数据会保留，可在设置中导出。
backup-replaces-identity = 这里的身份凭证也会被替换。
backup-keeps-identity = 这里的身份凭证保持不变。
backup-hosted = 本页由主机提供，因此不会导入身份凭证和链接。
backup-not-imported = 未导入任何内容。{ $why }
backup-unreadable = 无法读取文件（{ $cause }）。
backup-too-large = 文件超过 { $size } MB，无法导入。
backup-not-a-backup = 这不是 Tengen 导出的数据文件，或文件不完整。
backup-newer = 该文件来自更新版本的 Tengen。
backup-empty = 文件中没有本页可导入的内容。
backup-damaged = 文件的一部分已损坏（{ $name }）。
