font-not-fetched = 無法下載 { $language } 的字型。請檢查網路連線，然後重新載入頁面。
