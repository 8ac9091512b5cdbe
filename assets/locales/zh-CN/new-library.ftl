## into: library.ftl

library-lone-log = { $path } 已损坏：文件为空或已丢失，但其日志 { $log } 仍在。两者均保持原样。请从备份恢复该文件，或移走日志以新建棋谱库。

## into: study.ftl

ask-save = 保存对“{ $name }”的修改吗？
ask-save-explained = 放弃后无法恢复。
ask-losses = 存在以下问题，仍要保存 { $name } 吗？
ask-library-losses = 存在以下问题，仍要加入棋谱库吗？
ask-import = 导入 { $name } 吗？
import-start = 导入
import-sample = 文字示例：{ $text }
import-mended = 已更正 { $count } 局先前假定的规则。
encoding = 文字编码
encoding-explained = 若姓名或注释显示为乱码，请另选一种编码重新读取文件。
encoding-where = 可在“文件”中选择编码。
explorer-row = { $name }。黑胜 { $black }，和棋 { $draws }，白胜 { $white }，结果未知 { $unknown }
explorer-unknown = 右侧蓝色为结果未知的比例。
text-parts = 共 { $count } 页
files-title = 选择文件
files-open = 打开
files-name = 文件名：
files-replace = 替换
files-ask-replace = 此文件已存在，要替换吗？
files-reload = 刷新
files-show-hidden = 显示隐藏文件
files-places = 位置
files-devices = 磁盘
files-removable = 可移动磁盘
files-home = 主目录
files-desktop = 桌面
files-documents = 文档
files-downloads = 下载
files-music = 音乐
files-pictures = 图片
files-videos = 视频
files-no-name = 请输入名称。
files-name-taken = 此处已有同名项目。
