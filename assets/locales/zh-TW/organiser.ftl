## A new tournament

desk-new = 建立新比賽
desk-title = 名稱
desk-default-title = 俱樂部之夜
desk-system = 賽制
desk-swiss-explained = 每輪由積分相近的棋手對局，適合人多、時間短的比賽。
desk-round-robin-explained = 每兩人對局一次，開賽後不能報名。
desk-double-explained = 每兩人對局兩次，輪流開局，開賽後不能報名。
desk-rounds = 輪數
desk-fewer-rounds = 減少輪數
desk-more-rounds = 增加輪數
desk-round-count = { $count } 輪
desk-games = 對局
desk-automatic = 各輪自動開始
desk-countdown = 每輪倒數計時
desk-late-entry = 允許中途報名
desk-create = 建立比賽

## The next step

desk-next-entries = 請棋手在大廳報名，滿兩人即可開始。
desk-next-start = 已有 { $count } 人報名，人齊後即可開始。
desk-start = 開始比賽（{ $count } 輪）
desk-next-countdown = 倒數結束後自動編排，棋手將進入各自的對局。
desk-hold = 暫緩本輪
desk-next-call = 請核對成績和參賽棋手，準備好後開始本輪。
desk-call = 開始第 { $round } 輪
desk-results-in = 已有結果：{ $done } / { $total }
desk-next-automatic = 無需操作，全部對局結束後下一輪將自動開始。
desk-next-held = 全部對局結束後，請在這裡開始下一輪。
desk-next-last = 這些對局結束後即為最終名次。
desk-next-real-boards = 有 { $count } 台實體棋盤等待輸入。請在「台次」中選擇並輸入結果。
desk-next-export = 請儲存名次表和棋譜。成績仍可更正。

## The desk

desk-name = 主辦者工作台
desk-loading = 正在載入比賽…
desk-own-game = 你的對局
desk-to-board = 回到棋盤
desk-players = 棋手
desk-boards = 台次
desk-log = 紀錄
desk-more = 更多
desk-earlier = 顯示更早的紀錄
desk-standings = 名次表
desk-projector = 投影
desk-end = 結束比賽
desk-ask-end = 結束比賽？
desk-ask-end-explained = 此後不再進行新的輪次，且無法復原。進行中的對局照常繼續並計入成績。
desk-end-confirm = 結束
desk-out-of-reach = 無法連線到主機，操作未執行。請在恢復連線後重試。
desk-unanswered = 主機回覆前連線已中斷。重試前請先查看紀錄。

## Players

desk-no-players = 還沒有人報名。
desk-enter-player = 代為報名
desk-enter-self = 我也參賽
desk-enter = 報名
desk-uses-real-board = 在實體棋盤上對局
desk-entry-explained = 實體棋盤的結果由你輸入。其他棋手須用此名字進入大廳。
desk-playing = 參賽
desk-offline = 不在線上
desk-sitting-out = 請假一輪
desk-withdrawn = 已退賽
desk-removed = 取消資格
desk-attendance-explained = 變更從下一輪起生效。被取消資格的棋手不能自行恢復參賽。
desk-ban-explained = 此後無人能用該名字加入，該棋手也將被取消參賽資格。只有主機擁有者能解除封鎖。
desk-role = 比賽主辦者
desk-role-explained = 主辦者可以舉辦比賽，也可以踢出、封鎖玩家和釋出名字。
desk-role-where = 你是主辦者。若要讓別人也能舉辦比賽，請開啟其頁面並打開「比賽主辦者」。

## Boards

desk-no-boards = 第一輪開始後將顯示各台對局。
desk-round = 輪次
desk-previous-round = 上一輪
desk-next-round = 下一輪
desk-boards-explained = 選擇一台，可設定結果、加時或輸入棋譜。
desk-bye = { $name } 輪空。
desk-column-first = 開局方
desk-column-second = 應對方
desk-status-awaited = 等待輸入結果
desk-status-in-play = 對局中
desk-status-set = 由主辦者設定
desk-status-forfeit = 棄權
desk-status-finished = 已結束
desk-real-board = 實體棋盤
desk-board = 第 { $round } 輪第 { $number } 台
desk-open-game = 開啟對局
desk-wins = { $name } 勝
desk-absent = { $name } 缺席
desk-both-absent = 雙方缺席
desk-ends-game = 對局仍在進行，將以此結果結束。
desk-correction-explained = 更正會改變名次，但不影響等級分和已編排的輪次。
desk-both-clocks = 雙方
desk-time = 增加的時間
desk-add-time = 加時
desk-time-added = 已加時。
desk-scoresheet = 輸入棋譜
desk-moves = 著法（如有紀錄）
desk-moves-unfit = 請從第一手起輸入 { $lines }×{ $lines } 棋盤上的著法。
desk-who-had-black = 開局後的執黑方

## Exports

desk-export = 匯出
desk-export-page = 供列印的名次表
desk-export-csv = 名次表（CSV）
desk-export-games = 全部棋譜（SGF）
desk-fetching = 正在取得棋譜：{ $done } / { $total }
desk-fetch-failed = 未能從主機取得全部棋譜，檔案沒有儲存。請重試。
