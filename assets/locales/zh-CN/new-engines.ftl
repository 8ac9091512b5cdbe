## into: problems.ftl

program-not-added = 你的引擎列表中没有 { $name }。请添加后重试。
program-not-found = { $path } 处没有程序。请给出引擎文件本身的路径，其名称通常以“pbrain-”开头。
program-cannot-start = 无法启动 { $name }：{ $cause }。请确认它是适用于本系统的程序，且有运行权限。
program-exited = { $name } 已崩溃或退出。请确认它的文件都在其文件夹中，然后重试。
program-silent = { $name } 在 { $seconds } 秒内没有回应，已被停止。请重试，或确认它支持 Gomocup 协议。
program-flooded = { $name } 不停地输出内容，已被停止。请关闭它的调试输出后重试。
program-refuses-rules = { $name } 不支持此规则或此棋盘：“{ $text }”。请选择其他规则、棋盘大小或引擎。
program-unexpected = { $name } 没有给出着法，而是回答“{ $text }”，已被停止。请重试，或改用其他引擎。
program-illegal = { $name } 下了不合规则的一手，已被停止。{ $why }请重试，或改用其他引擎。

## into: window.ftl

engines-title = 其他引擎
engines-manage = 添加或移除引擎
engines-add-one = 添加引擎
engines-explained = 本机上的任何 Gomocup 引擎（如 Rapfi）都可以与你对弈或为你分析。
engines-path = 引擎程序
engines-path-hint = 输入或粘贴路径
engines-browse = 浏览…
engines-add = 添加
engines-trust = 添加时会运行该程序，请只添加你信任的程序。
engines-trying = 正在测试引擎…
engines-added = { $name } 已可用于对弈和分析。
engines-yours = 你的引擎
engines-remove = 移除 { $name }
engines-ask-remove = 移除 { $name }？
engines-ask-remove-explained = 它的文件仍留在本机，与它的对局也会保留。
engines-remove-confirm = 移除
engines-opening-is-ours = 开局阶段由 Tengen 代下，之后由该引擎接着下。
engines-try-again = 重试
engines-use-own-ai = 改由 Tengen 下
engines-game-kept = 对局已保留，正在等你继续。
turn-engine = { $name } 正在思考…
