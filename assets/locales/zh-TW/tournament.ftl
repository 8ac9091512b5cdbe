## Refusals

tournament-not-organiser = 只有比賽主辦者才能這樣做。
tournament-bad-title = 比賽名稱須為一行 1 到 { $limit } 個字元，且不含控制字元。
tournament-bad-countdown = 倒數計時最長 { $limit } 秒。
tournament-bad-rounds = 瑞士制可設 1 到 { $limit } 輪。
tournament-bad-time = 每次可加 1 到 { $limit } 秒。
tournament-too-many-rounds = { $players } 名棋手不重複相遇最多只能下 { $limit } 輪。請減少輪數，或等待更多棋手。
tournament-rounds-are-fixed = 循環賽的輪數由人數決定，本次比賽為 { $count } 輪。
tournament-too-few-players = 至少要有兩名棋手才能開賽。
tournament-full = 比賽名額已滿（{ $limit } 人）。
tournament-already-entered = 該棋手已經報名。
tournament-not-entered = 該棋手沒有報名這場比賽。
tournament-entries-closed = 比賽已經開始，不再接受報名。
tournament-no-rounds-left = 最後一輪已經開始。
tournament-removed = 主辦者已取消你的參賽資格。如需恢復，請聯絡主辦者。
tournament-too-many-changes = 你更改參賽狀態的次數過多，請聯絡主辦者。
tournament-not-started = 比賽尚未開始。
tournament-already-started = 比賽已經開始。
tournament-round-in-play = 本輪還有 { $count } 局沒有結果。
tournament-already-called = 該輪即將開始或已經開始。
tournament-over = 比賽已結束。
tournament-no-such-board = 比賽中沒有這一輪或這一台。
tournament-not-in-play = 該台在主機上沒有正在進行的對局。
tournament-unchanged = 已經是這樣，未作變更。
tournament-log-full = 比賽紀錄已滿，只能結束比賽。
tournament-inconsistent = 這與比賽目前的狀態不符。
tournament-gone = 主機上沒有這場比賽。
tournament-too-many = 主機上已有 { $limit } 場比賽，請先結束一場。
tournament-needs-clock = 比賽必須計時，以免有人拖延整輪。
tournament-in-another = 每名棋手同時只能參加一場比賽，須先退出另一場。
tournament-not-in-game = 比賽對局中不能這樣做。
tournament-unknown-name = 這台主機上沒有人使用該名字。
tournament-protected-name = 主辦者不能對主機或主辦者這樣做。
tournament-bad-move = 第 { $number } 手無法落子，請核對棋譜。
tournament-result-against-moves = 棋譜的結局與結果不符。請核對結果以及誰執黑。

## Systems, phases and ends

tournament-swiss = 瑞士制
tournament-round-robin = 單循環
tournament-double-round-robin = 雙循環
tournament-phase-entries = 報名中
tournament-phase-due = 第 { $round } 輪即將開始
tournament-phase-waiting = 第 { $round } 輪等待主辦者開始
tournament-phase-playing = 第 { $round } 輪，共 { $total } 輪
tournament-phase-over = 已結束
tournament-end-completed = 所有輪次均已下完，比賽結束。
tournament-end-no-legal-pairing = 比賽提前結束：再編排一輪就會出現重複相遇、再次輪空或先後手失衡。
tournament-end-too-few-players = 剩餘棋手不足兩人，比賽提前結束。
tournament-end-stopped = 主辦者已結束比賽。
reason-adjudicated = 結果由主辦者裁定。
reason-double-forfeit = 雙方棄權，均不得分。

## An organiser's acts

tournament-notice = { $title } · { $act }
tournament-by-organiser = 主辦者 { $name }：{ $act }
tournament-by-owner = 伺服器管理員：{ $act }
tournament-game = { $first } { $score } { $second }
tournament-act-created = 比賽開始報名。
tournament-act-entered = 已為 { $name } 報名。
tournament-act-playing = { $name } 將參加下一輪。
tournament-act-sitting-out = { $name } 下一輪請假。
tournament-act-withdrawn = { $name } 已退賽。
tournament-act-removed = 已取消 { $name } 的參賽資格。
tournament-act-real-board = { $name } 從下一輪起在實體棋盤上對局。
tournament-act-on-screen = { $name } 從下一輪起在螢幕上對局。
tournament-act-started = 比賽開始，共 { $count } 輪。
tournament-act-called = 第 { $round } 輪即將開始。
tournament-act-automatic = 此後各輪將自動開始。
tournament-act-held = 此後各輪由主辦者宣布開始。
tournament-act-scored = 第 { $round } 輪的結果定為 { $game }。
tournament-act-game-entered = 已輸入第 { $round } 輪在實體棋盤上的對局：{ $game }。
tournament-act-time-added = 已為 { $name } 加時 { $count } 秒。
tournament-act-kicked = 已將 { $name } 踢出大廳。
tournament-act-banned = 已封鎖 { $name }。
tournament-act-released = 已釋出名字 { $name }。

## The standings

standings-rank = 名次
standings-name = 名字
standings-rating = 積分
standings-points = 得分
standings-buchholz = 對手分
standings-sonneborn-berger = 索伯分
standings-bye = 輪空
standings-legend = 每輪依序為對手編號、●（開局方）或 ○，以及結果。+ 和 − 表示因棄權而勝或負。輪空得 1 分。

## A tournament's page, and its games at the table

tourney = 比賽
tourneys = 比賽
tourney-new = 建立比賽
tourney-none = 還沒有比賽。建立一場，大廳裡的玩家即可報名。
tourney-players = { $count } 人
tourney-length = 共 { $count } 輪
tourney-entered = 已報名
tourney-loading = 正在等待主機…
tourney-standings = 排名
tourney-pairings = 對陣
tourney-crosstable = 成績表
tourney-details = 詳情
tourney-no-entries = 還沒有人報名。
tourney-no-rounds = 還沒有排出對陣。
tourney-games-left = 還有 { $count } 局正在進行。
tourney-winner = { $name } 獲得冠軍
tourney-winners = 並列第一：{ $names }
tourney-own-place = 你的名次：{ $rank }/{ $total } · 得分：{ $points }
tourney-own-entered = 你已報名。每輪開始時會自動進入你的對局。
tourney-own-sitting-out = 你下一輪請假，該輪不得分。
tourney-own-withdrawn = 你已退賽。
tourney-own-bye = 你第 { $round } 輪輪空，得 1 分。
tourney-own-real-board = { $place }。請在實體棋盤上對局，並把結果告訴主辦者。
tourney-own-game = 你的對局正在進行。
tourney-to-board = 前往我的對局
tourney-countdown = 第 { $round } 輪將在 { $time } 後開始。
tourney-enter = 報名參賽
tourney-return = 恢復參賽
tourney-sit-out = 請假一輪
tourney-play-on = 參加下一輪
tourney-withdraw = 退賽
tourney-ask-withdraw = 確定要退賽嗎？
tourney-ask-withdraw-explained = 除非恢復參賽，你將不再參加之後的輪次。已有成績保留，進行中的對局照常繼續。
tourney-ask-leave-lobby = 確定要離開大廳嗎？
tourney-ask-leave-lobby-explained = 你正在參加比賽，缺席的對局將超時判負。如果不再回來，請先退賽。
tourney-host-closed = 主機已關閉。主機恢復後比賽將繼續。
tourney-organise = 管理
tourney-export = 匯出
tourney-projector = 投影
tourney-terms = 賽制
tourney-small-print = 每輪開始即開始計時，未到場者超時判負。
tourney-is-sitting-out = 請假
tourney-is-out = 退賽
tourney-round = 輪次
tourney-earlier = 之前的輪次
tourney-later = 之後的輪次
tourney-board = 台次
tourney-opens = 開局方
tourney-replies = 應對方
tourney-in-play = 進行中
tourney-absent = 未參賽
tourney-against = 對陣 { $opponent }，{ $result }
tourney-cell = { $name }，第 { $round } 輪：{ $what }
tourney-round-and-board = 第 { $round } 輪 · 第 { $board } 台
tourney-clock-runs-on = 你的棋鐘不會停止。時間用完之前可以回到對局。
tourney-away = { $name } 不在棋盤前，輪到該方時照常計時。
tourney-game-waits = 雙方都回來後，或主機恢復一分鐘後，對局繼續。
tourney-double-forfeit = 雙方棄權

## The projector

projector-loading = 正在等待主機…
projector-reconnecting = 正在重新連線…
projector-paused = 對局已暫停
projector-standings = 排名
projector-entrants = 選手
projector-board = 台次
projector-real-board = 在實體棋盤上對局
projector-how-to-enter = 想要參賽，請進入大廳報名。
projector-players = { $count } 名選手
projector-points = { $points } 分
projector-standing = 第 { $rank } 名 { $name }，{ $points } 分
projector-game = 第 { $number } 台：{ $first }，{ $second }。棋子數：{ $count }
