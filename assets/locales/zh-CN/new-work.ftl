worker-not-loaded = 未能下载引擎。请检查网络连接后重试。
worker-crashed = 引擎意外停止。请重试；如果反复出现，请刷新页面。
worker-no-move = 引擎未在运行，电脑无法落子。
