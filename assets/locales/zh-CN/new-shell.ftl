font-not-fetched = 无法下载 { $language } 的字体。请检查网络连接，然后刷新页面。
