## into: problems.ftl

program-not-added = 你的引擎清單中沒有 { $name }。請新增後再試一次。
program-not-found = { $path } 沒有程式。請提供引擎檔案本身的路徑，其名稱通常以「pbrain-」開頭。
program-cannot-start = 無法啟動 { $name }：{ $cause }。請確認它是適用於本系統的程式，且有執行權限。
program-exited = { $name } 已當機或結束。請確認它的檔案都在其資料夾中，然後再試一次。
program-silent = { $name } 在 { $seconds } 秒內沒有回應，已被停止。請再試一次，或確認它支援 Gomocup 協定。
program-flooded = { $name } 不停地輸出內容，已被停止。請關閉它的偵錯輸出後再試一次。
program-refuses-rules = { $name } 不支援此規則或此棋盤：「{ $text }」。請選擇其他規則、棋盤大小或引擎。
program-unexpected = { $name } 沒有給出著法，而是回答「{ $text }」，已被停止。請再試一次，或改用其他引擎。
program-illegal = { $name } 下了不合規則的一手，已被停止。{ $why }請再試一次，或改用其他引擎。

## into: window.ftl

engines-title = 其他引擎
engines-manage = 新增或移除引擎
engines-add-one = 新增引擎
engines-explained = 本機上的任何 Gomocup 引擎（如 Rapfi）都可以與你對弈或為你分析。
engines-path = 引擎程式
engines-path-hint = 輸入或貼上路徑
engines-browse = 瀏覽…
engines-add = 新增
engines-trust = 新增時會執行該程式，請只新增你信任的程式。
engines-trying = 正在測試引擎…
engines-added = { $name } 已可用於對弈和分析。
engines-yours = 你的引擎
engines-remove = 移除 { $name }
engines-ask-remove = 移除 { $name }？
engines-ask-remove-explained = 它的檔案仍留在本機，與它的對局也會保留。
engines-remove-confirm = 移除
engines-opening-is-ours = 開局階段由 Tengen 代下，之後由該引擎接著下。
engines-try-again = 再試一次
engines-use-own-ai = 改由 Tengen 下
engines-game-kept = 對局已保留，正在等你繼續。
turn-engine = { $name } 正在思考…
