### Clocks, and the screens of networked play.

## Clocks

clock = 棋鐘
clock-none = 不限時
clock-total = 包乾制
clock-bonus = 加秒制
clock-per-move = 每手
clock-each-player = 每方時間
clock-each-move = 每手限時
clock-added = 每手加秒
clock-name-none = 不限時
clock-name-total = 每方 { $time }
clock-name-bonus = { $time } + { $seconds } 秒
clock-name-per-move = 每手 { $seconds } 秒
running-score = 比數 { $points }

## Finding a host

password = 密碼
password-hint-host = 選填
announce = 在區域網路中顯示
hosts-near = 區域網路中的主機
hosts-none = 正在尋找主機…目前還沒找到。
hosts-recent = 最近加入
join-trust = 信任新金鑰並加入

## The lobby

rated = 計積分
unrated = 不計積分
anybody = 任何人
seeks = 徵求對局中
seek-new = 徵求對局
seek-post = 張貼到大廳
seek-waiting = 正在等待對手
watch = 觀戰
adjourned-games = 你的封盤對局
adjourned-awaited = 正在等你
lobby-search = 尋找玩家
page = 頁
page-previous = 上一頁
page-next = 下一頁
chat = 聊天
chat-unread = 聊天 •
chat-hint = 說點什麼
ranks = 排行榜
ranks-look-up = 依名字查詢
ranks-none = 還沒有人在此規則下進行過積分對局。
ranks-explained = 問號表示對局數太少，積分還不可靠。
player-rated = { $name }（{ $rating }）
mute = 隱藏此人的聊天訊息
history = 最近的對局
history-none = 沒有已結束的對局。
history-won = 勝 { $name }
history-lost = 敗給 { $name }
history-drew = 與 { $name } 和棋

## The host's controls

host-tab = 主機
reach-local = 只能在你所在的網路內使用。若要讓網際網路上的玩家加入，請查看「主機」分頁。
reach-public = 只要防火牆放行 TCP 和 UDP 連接埠 { $port }，第一個即可從網際網路連線。
reach-named = 只要路由器把 TCP 和 UDP 連接埠 { $port } 轉送到本機，第一個即可從網際網路連線。
reach-forwarded = 第一個可從網際網路連線：路由器已為其轉送。
router-open = 向網際網路開放
router-explained = 在你擔任主機期間允許網際網路上的玩家加入，並要求路由器（UPnP）轉送連接埠。
router-asking = 正在詢問路由器…
router-open-at = 路由器正在從 { $address } 轉送連接埠。
public-name = 邀請碼使用的公開名稱
public-name-hint = 例如 club.example
kick = 踢出
ban = 封鎖
unban = 解除封鎖
bans = 封鎖名單
bans-explained = 若要踢出或封鎖某人，或釋出遺失的名字，請從玩家清單或「排行榜」開啟對方的頁面。
release = 釋出名字
ask-ban = 封鎖 { $name }？
ask-ban-explained = 之後任何人都無法以該名字，或從對方目前使用的位址加入。
ask-release = 釋出名字 { $name }？
ask-release-explained = 下一位以該名字加入的玩家會取得它，連同其積分和對局。
ask-seat-held = 你的座位會在輪到你時保留 90 秒，之後對手可以要求判勝。

## At the table

moves = 棋譜
offer-take-back = 請求悔棋
offer-hints = 提議雙方可用提示
offer-adjourn = 提議封盤
offer-draw = 提議和棋
offer-waiting = 正在等待 { $name } 回應你的提議。
offer-lapsed = 你的提議未被接受。
offered-draw = { $name } 提議和棋。
offered-take-back = { $name } 請求悔棋。
offered-adjourn = { $name } 提議封盤，改日再下。
offered-hints = { $name } 提議雙方都可以使用提示。
away-held = { $name } 已斷線，座位還會保留 { $time }。
away-not-counting = { $name } 已斷線，輪到其落子後座位還會保留 { $time }。
away-too-long = { $name } 仍未回來。你可以要求判勝、封盤，或繼續等待。
adjourn = 封盤
claim-win = 要求判勝
adjourned = 已封盤
adjourned-explained = 雙方都回到棋桌後即可繼續。

abort = 取消對局
abort-countdown = 若 { $name } 不落子，對局將在 { $time } 後取消。
abort-countdown-yours = 請在 { $time } 內落子，否則對局將被取消。
away-before-start = { $name } 已斷線。在雙方都落子之前，可以取消對局，不計勝負。

reach-unforwarded = 已允許網際網路上的玩家加入，但這個邀請碼只適用於你所在的網路。請在路由器上轉送 TCP 和 UDP 連接埠 { $port }，並在「主機」分頁輸入公開名稱。
router-retrying = 網際網路上的玩家只要能連到本機即可加入。Tengen 會繼續向路由器提出要求。
public-name-explained = 只要這裡填有公開名稱，你的主機就會向網際網路開放。

password-for = { $address } 的密碼
name-wanted = 請選擇你在 { $address } 上使用的名字。Tengen 會記住它，你可以在設定中更改。

friend-play = 與好友對弈
friend-local = 僅限本網路
friend-replaces-link = 新連結會撤回上一個連結。
friend-ask-leave = 確定要返回主選單嗎？
friend-ask-adjourns = 對局將封盤，在你回來之前連結無法使用。
friend-ask-disconnects = 透過你的連結加入的人都將中斷連線。
friend-ask-closes = 在你回來之前，沒有人能透過連結加入。
friend-way-back = 要回來，請在主選單選擇「回到對局」。
link-create = 建立連結
link-another = 建立新連結
link-paste = 貼上連結
link-copy = 複製
link-withdraw = 撤回連結
link-ask-withdraw = 撤回連結？
link-withdraw-cost = 連結將永久失效，持有它的人都無法再使用。
link-withdraw-confirm = 撤回
link-yours = 你的連結
link-copy-yours = 複製你的連結
link-send = 把此連結傳給好友。對方一接受，對局就會開始。
link-for-spectators = 其他人開啟此連結將進入觀戰。好友重新連線時也需要它，請在下完之前不要撤回。
link-withdrawn = 連結已撤回，沒有人能再透過它加入。
link-replaced = 連結已更換。請把新連結傳給仍受歡迎的人。
link-port-changed = 連結原來的連接埠已被佔用，因此連結已改變。請重新傳給好友。
link-qr-code = 連結的 QR 碼
link-preparing = 正在建立連結…
link-local = 只能在本網路內使用。
link-relay-connecting = 正在連線到中繼…
link-relay-connected = 中繼已連線，連結在任何地方都能使用。
link-relay-unreachable = 中繼沒有回應，連結目前只能在本網路內使用。Tengen 會繼續嘗試。請檢查網際網路連線，或在設定中指定其他中繼並建立新連結。
link-lobby-explained = 持有連結的人可從任何地方進入此大廳，不必開放連接埠。
link-reopen = 同時啟用大廳連結
without-relay = 不使用中繼
ask-ban-link = 持有連結的人可以換個名字再來。更換連結後，所有人都需要新連結才能加入或重新連線。
ban-and-replace = 封鎖並更換連結
relay-none = 不會連線到任何中繼。雙方必須在同一網路內。
relay-public = 將使用由 iroh 開發者營運的公共中繼。
relay-own = 將使用位於 { $relay } 的中繼。
relay-explained = { $whose }它能看到雙方的 IP 位址以及通訊的時間和資料量，但看不到名字、著法和聊天。
relay-setting = 棋社的中繼
relay-setting-hint = 例如 http://club.example:3340
relay-setting-explained = 用於你建立的連結。留空則使用 iroh 的公共中繼。
relay-setting-fixed = 由 --relay 指定。如需變更，請不帶該參數啟動 Tengen。
relay-setting-bad = 設定中的中繼不是有效的 URL。請更正，或留空以使用公共中繼。
invitation = 邀請
invitation-to-game = { $name } 邀請你對弈
invitation-to-lobby = { $name } 邀請你進入大廳
invitation-lobby-explained = 在那裡可以挑戰其他玩家、觀戰和聊天。
invitation-again = 重試
invitation-view = 查看
invitation-no-game-yet = 已連線，正在等待對局開始…
invitation-waits = { $name } 向你發出了邀請。你可以在本局結束後回覆。
invitation-own = 這是你自己的連結。請把它傳給想對弈的人。
invitation-accepted = 你已經接受了此連結的邀請。
return = 回到對局
return-against = 對手：{ $name }
return-to-link = 重新啟用你的連結
return-needs-password = 你的大廳設有密碼，而 Tengen 不會儲存密碼。請重新輸入後建立房間。
return-forget = 移除
return-ask-forget = 確定要從主選單移除嗎？
return-forget-game = 對局仍保留在主機上。若要下完，需要你自己重新進入。
return-forget-link = 你的連結將被撤回，其中未下完的對局將無法繼續。
path-direct = 直連，{ $ms } 毫秒
path-direct-tcp = TCP 直連，{ $ms } 毫秒
path-relayed = 中繼，{ $ms } 毫秒
watching = { $count } 人觀戰
missed-game = 有一局在你離開期間結束，已存入棋譜庫：{ $result }。
invitation-host-must-return = 如果對方已離開連結畫面或重新啟動過，需要在主選單選擇「回到對局」。

lobby-games = 即時對局
lobby-no-games = 目前沒有人在對局。對局一開始就會顯示在這裡。
lobby-more-games = 共 { $count } 局，顯示其中 { $shown } 局。若要觀看其他對局，請在玩家清單中找到對局者。
lobby-no-seeks = 目前沒有人徵求對局。你可以自己徵求，或挑戰下方的玩家。
lobby-nobody-found = 線上沒有這個名字的玩家。
lobby-column-player = 玩家
lobby-column-rating = 積分
lobby-column-status = 狀態
lobby-column-clock = 用時
lobby-column-mode = 類型
lobby-column-games = 局數
lobby-column-result = 結果
lobby-column-opponent = 對手
lobby-column-moves = 手數
lobby-column-date = 日期
history-win = 勝
history-loss = 負
player-unrated = 還沒有積分對局。
player-games = { $count } 局
chat-empty = 還沒有人發言。
