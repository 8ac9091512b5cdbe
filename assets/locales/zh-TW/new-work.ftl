worker-not-loaded = 未能下載引擎。請檢查網路連線後再試一次。
worker-crashed = 引擎意外停止。請再試一次；如果一再發生，請重新整理頁面。
worker-no-move = 引擎未在執行，電腦無法落子。
