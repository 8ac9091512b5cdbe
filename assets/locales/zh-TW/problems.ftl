### Refusals and failures. Each names its cause and, where there is one, the next step.

refusal-not-understood = 主機無法理解該請求，它的版本可能較舊。
refusal-not-your-game = 你不是該對局的棋手。
refusal-not-your-turn = 還沒輪到你。
refusal-stale = 這手棋送達前，局面已經改變。
refusal-nothing-to-undo = 你沒有可以悔的棋。
refusal-undo-is-offline = 連線對局中，悔棋需要徵得對手同意。
refusal-false-claim = 目前沒有可指出的禁手。
refusal-too-fast = 請求過於頻繁，請再試一次。
refusal-player-gone = 該玩家不在線上。
refusal-player-busy = 該玩家正在對局。
refusal-you-are-busy = 請先下完目前的對局。
refusal-own-challenge = 不能向自己提出挑戰。
refusal-challenge-gone = 該挑戰已失效。
refusal-too-many-challenges = 未回覆的挑戰太多，請先撤回一個。

name-empty = 名字不可空白，請先輸入。
name-too-long = 名字太長，最多 { $limit } 個字元。
name-hidden-character = 名字中含有不可見字元或控制字元，請重新輸入。
name-taken = 這個名字在此主機上已屬於別人。請換一個；如果是你的，可以請主機釋出。
version-host-newer = 主機的版本較新，請更新後再加入。
version-host-older = 主機的版本太舊，請對方更新。

listen-port-in-use = 連接埠 { $port } 已被其他程式占用。請關閉該程式或換一個連接埠。
listen-port-denied = 系統不允許使用連接埠 { $port }。請換一個大於 1023 的連接埠。
listen-not-ours = { $address } 不是本機的位址。
socket-failed = 無法使用網路：{ $cause }
join-no-address = 位址不可空白，請輸入主機提供的位址。
join-bad-address = 「{ $address }」不是有效位址。請貼上完整的邀請碼，或輸入主機名稱或 IP 位址（如有連接埠，再加上 :連接埠）。
join-unknown-host = 找不到名為 { $address } 的電腦。請檢查拼字和網路連線。
join-no-answer = { $address } 沒有回應。請檢查位址、主機是否在執行，以及其防火牆和路由器是否放行了 TCP 連接埠。
join-full = 主機人數已滿，請稍後再試。
host-closed = 主機已關閉。
connection-lost = 已有十分鐘無法連線到主機。重新加入即可繼續對局。
connection-protocol-error = 主機傳來無效的資料，連線已關閉。

save-damaged = 這局存檔已損毀，無法讀取著法。
save-newer = 這局棋由較新的版本儲存，已原樣保留；更新後即可開啟。
storage-in-use = 另一個 Tengen 正在使用資料夾 { $path }。
storage-newer = { $path } 來自較新的版本，已原樣保留。
storage-damaged = { $path } 已損毀（{ $cause }），已原樣保留。
storage-set-aside = 已將損毀的檔案改名保留為 { $path }，Tengen 會從頭開始記錄。
storage-full = 存放資料的磁碟已滿。
storage-read-only = { $path } 是唯讀的。
storage-unwritable = 無法寫入 { $path }（{ $cause }）。
storage-play-on = { $why }你可以繼續下棋，但不會儲存到該處。
storage-recovered = 已可正常儲存，你的對局都已存檔。
no-data-folder = 系統沒有可存放資料的家目錄。請用 --data-dir 指定。

cannot-start = Tengen 無法啟動：{ $cause }
no-display = 沒有可用的顯示器，無法開啟視窗。請在桌面環境中執行，或使用不需視窗的 tengen-server。
no-graphics = 找不到可用的繪圖裝置。請更新顯示卡驅動程式；在 Linux 上請安裝 Vulkan 驅動程式，例如 mesa-vulkan-drivers。
graphics-failed = 顯示卡驅動程式發生錯誤。對局已儲存，請重新啟動 Tengen。
crashed = Tengen 因內部錯誤而停止。對局已儲存，重新啟動後即可繼續。{ $log }
crash-logged = 詳細資訊請見 { $path }
crash-not-logged = 無法寫入記錄檔；錯誤為：{ $cause }

## Joining

join-needs-password = 此主機設有密碼。請輸入密碼後重新加入。
join-wrong-password = 密碼錯誤。
join-banned = 該名字或位址已被主機封鎖。
join-too-many-tries = 你所在的網路輸入錯誤密碼的次數過多。請等一分鐘。
join-too-many-from-address = 從你所在網路加入的玩家過多。請一分鐘後再試。
join-storage = 主機暫時無法儲存對局，因此不接受加入。請稍後再試。
join-busy = 主機立即中斷了連線。它可能太忙碌，或者不是 Tengen 主機。
join-changed = 此位址的主機不是你預期的那一台：它的金鑰不同。它可能重新安裝過，也可能有人冒充。沒有任何資料傳送給它。請向管理員索取新的邀請碼。
connection-kicked = 主機已將你踢出大廳。
connection-replaced = 你已從另一個視窗重新加入此主機。
connection-reconnecting = 無法連線到主機，正在重新連線…
host-closed-adjourned = 主機已關閉。對局已封盤，主機恢復後即可繼續。

## At the table

refusal-bad-clock = 時間必須在一秒到一天之間。
refusal-paused = 對局已暫停。
refusal-seat-is-held = 對手的座位仍在保留中。
refusal-offer-gone = 該提議已失效。
refusal-already-offered = 這一手不能再提議了。
refusal-not-in-rated-game = 積分對局中不能這樣做。
refusal-game-gone = 主機上沒有這局棋。
refusal-too-many-adjourned = 你已有十局封盤的棋，請先下完一局。
refusal-chat-too-long = 一則訊息最多 { $limit } 個字元。
chat-off = 主機已關閉聊天。

## Hosting

host-paused = 主機無法儲存，對局已暫停：{ $why }棋鐘已停止。
listen-storage = 擔任主機需要可寫入的資料夾：{ $why }
fault-full = 磁碟已滿。
fault-read-only = 磁碟為唯讀。
fault-other = 磁碟發生錯誤（{ $cause }）。
router-not-found = 沒有路由器回應。其 UPnP 可能未開啟；你可以在路由器設定中手動轉送連接埠。
router-refused = 路由器拒絕了請求（{ $cause }）。請在其設定中手動轉送連接埠。
router-not-public = 路由器本身的位址 { $address } 不是公用位址：中間還有另一台路由器或網路業者的設備。請改由別人擔任主機。

refusal-too-late-to-abort = 雙方都已落子，無法取消對局。

join-local-only = 這台主機只允許同一網路內的玩家加入。請對方在「主機」分頁選擇「向網際網路開放」。

handover-online = Tengen 再次被啟動，但你正連線在主機上。請先離開大廳。邀請碼已填入加入畫面。
handover-unanswered = 另一個 Tengen 正在使用資料夾 { $path }，而且沒有回應。請關閉它，或用 --data-dir 指定其他資料夾。
listen-damaged-key = { $path } 中的主機私密金鑰已損毀。請從備份還原該檔案。
storage-with-cause = { $what }原因：{ $cause }

link-not-a-link = 這不是 Tengen 的連結。請完整複製收到的連結，再貼上一次。
link-cut-off = 連結不完整。請重新複製到結尾，或請對方再傳一次。
link-mistyped = 連結中有字元打錯了。請複製貼上，不要手動輸入，或請對方再傳一次。
link-newer = 此連結由較新版本的 Tengen 產生。請更新 Tengen 後再開啟。
join-link-withdrawn = 此連結已被撤回。請向傳送者索取新連結。
join-needs-link = 只有持有連結的人才能加入此對局。請向主機方索取連結。
join-relay-down = 中繼 { $relay } 沒有回應。請檢查網路連線後再試。如果一直不通，請索取使用其他中繼的連結。
join-host-offline = { $name } 不在線上。請對方開啟 Tengen，再用同一連結重試。
join-not-on-this-network = { $name } 不在線上，或與你不在同一網路。此連結只能在對方的網路內使用：請連上該網路後再試，或索取可透過網際網路使用的連結。
relay-bad-address = 「{ $address }」不是中繼位址。請輸入完整的 URL，例如 http://club.example:3340。

program-not-added = 你的引擎清單中沒有 { $name }。請新增後再試一次。
program-not-found = { $path } 沒有程式。請提供引擎檔案本身的路徑，其名稱通常以「pbrain-」開頭。
program-cannot-start = 無法啟動 { $name }：{ $cause }。請確認它是適用於本系統的程式，且有執行權限。
program-exited = { $name } 已當機或結束。請確認它的檔案都在其資料夾中，然後再試一次。
program-silent = { $name } 在 { $seconds } 秒內沒有回應，已被停止。請再試一次，或確認它支援 Gomocup 協定。
program-flooded = { $name } 不停地輸出內容，已被停止。請關閉它的偵錯輸出後再試一次。
program-refuses-rules = { $name } 不支援此規則或此棋盤：「{ $text }」。請選擇其他規則、棋盤大小或引擎。
program-unexpected = { $name } 沒有給出著法，而是回答「{ $text }」，已被停止。請再試一次，或改用其他引擎。
program-illegal = { $name } 下了不合規則的一手，已被停止。{ $why }請再試一次，或改用其他引擎。
