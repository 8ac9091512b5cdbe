### The game in a browser, and serving it. What shows while it loads is in web/index.html.

## Serving the page, from the window or a server

serve-switch = 允許用瀏覽器加入
serve-link = 在這個網路內用瀏覽器即可對弈，不必安裝
serve-copy = 複製網頁版的網址
serve-project = 放大 QR 碼
serve-qr-code = 網頁版的 QR 碼
serve-no-network = 本機未連上網路，無法用瀏覽器加入。請連線後重新建立房間。
serve-failed = 無法提供網頁版。{ $why }
serve-bad-url = 「{ $address }」不是網頁位址。請輸入完整的 URL，例如 https://club.example/。
bundle-missing = 找不到網頁版。
bundle-not-in = { $path } 中沒有網頁版。
bundle-other-version = { $path } 中的網頁版屬於另一個版本的 Tengen。
bundle-damaged = 網頁版的檔案 { $path } 遺失或已損毀。
bundle-how-to-get = { $why }請執行 scripts/web --build 來建置，或使用發行套件。

## Joining from a page

join-named = 加入 { $name }
join-named-explained = 與那裡的其他人對局、觀戰
join-link = 你收到的連結
join-link-explained = 連結由電腦版 Tengen 在「與好友對弈」或大廳中產生。
join-only-by-link = 瀏覽器只能透過連結加入。請貼上完整的連結，或向主機索取其網址並開啟。
join-page-no-answer = { $address } 沒有回應。請檢查網路連線以及主機是否在執行，然後再試一次。
join-websocket-refused = 主機提供了本頁面，但沒有接受對局連線。它可能太忙，請再試一次。如果主機使用了代理伺服器，該伺服器必須放行 WebSocket。
join-page-no-relay = 此連結未指定中繼，本頁面無法連線到 { $name }。請索取可透過網際網路使用的連結，或在對方網路內用電腦版 Tengen 開啟。
join-plain-relay = 本頁面透過 HTTPS 開啟，瀏覽器不允許它使用不支援 HTTPS 的中繼 { $relay }。請索取使用 HTTPS 中繼的連結，或用電腦版 Tengen 開啟此連結。
version-page-older = 主機的版本比本頁面新。請重新整理頁面後再加入。
version-loading = 正在載入與此主機相同版本的 Tengen…
link-newer-than-page = 產生此連結的 Tengen 比本頁面新。請重新整理頁面後再開啟連結。

## What is downloaded later: the engine and fonts

worker-not-loaded = 未能下載引擎。請檢查網路連線後再試一次。
worker-crashed = 引擎意外停止。請再試一次；如果一再發生，請重新整理頁面。
worker-no-move = 引擎未在執行，電腦無法落子。
font-not-fetched = 無法下載 { $language } 的字型。請檢查網路連線，然後重新整理頁面。

## Records and the clipboard

library-empty-page = 你下完的每一局都會儲存在這裡，存放於此瀏覽器中。也可以從檔案開啟棋譜，或貼上棋譜。
library-damaged-game-page = 棋譜庫中的這局棋已損毀，只能刪除。
library-export-damaged-page = 有 { $count } 局已損壞，未匯出。這些對局只能刪除。
save-to-download = 下載為 { $name }。
saved-by-download = { $name } 將儲存到瀏覽器的下載項目中。
copy-by-hand = 此瀏覽器未能複製文字。請在這裡選取後複製。
paste-by-hand = 請把文字貼到這裡：按 Ctrl+V，或長按輸入框。

## When nothing is being saved

browser-storage-play-on = 目前不會儲存任何內容，但你可以繼續下棋。{ $why }
browser-storage-second-tab = 另一個分頁中的 Tengen 正在使用你的對局和設定。要在這裡儲存，請關閉那個分頁並重新整理本頁。
browser-storage-full = 瀏覽器的儲存空間已滿。請清出本裝置的空間，或在設定中匯出資料。
browser-storage-refused = 瀏覽器不允許本頁儲存資料。請在瀏覽器中允許，或在設定中匯出資料。
browser-storage-unread = 無法載入已儲存的資料，資料已原樣保留。請重新整理本頁再試一次。

## Exporting the player's data

backup = 你的資料
backup-explained = 你的對局、設定和進度由本瀏覽器依本站網址儲存，也可能被清除。匯出後可留作備份或移到別處。
backup-replaced = 第 { $number } 次匯入前的資料…
ask-backup-export = 要匯出你的資料嗎？
backup-holds-identity = 檔案中含有你的身分憑證：拿到它的人都能用你的名字下棋。請自行保管，不要交給別人的主機提供的頁面。
backup-export = 匯出
backup-export-without-identity = 匯出但不含身分憑證

## Importing it

ask-backup-import = 要取代你的資料嗎？
ask-backup-import-explained = 檔案中的對局、棋譜庫、設定和進度將取代這裡的內容，隨後頁面會重新整理。被取代的資料會保留，可在設定中匯出。
backup-replaces-identity = 這裡的身分憑證也會被取代。
backup-keeps-identity = 這裡的身分憑證保持不變。
backup-hosted = 本頁由主機提供，因此不會匯入身分憑證和連結。
backup-not-imported = 未匯入任何內容。{ $why }
backup-unreadable = 無法讀取檔案（{ $cause }）。
backup-too-large = 檔案超過 { $size } MB，無法匯入。
backup-not-a-backup = 這不是 Tengen 匯出的資料檔案，或檔案不完整。
backup-newer = 該檔案來自更新版本的 Tengen。
backup-empty = 檔案中沒有本頁可匯入的內容。
backup-damaged = 檔案的一部分已損毀（{ $name }）。
