# en: 012ce242
app-pages = 页面
# en: c717fcb6
app-learn = 学习
# en: 92e90198
app-play = 开玩
# en: 8709cf20
app-drills = 练习
# en: e92daef2
app-playground = 演练场
# en: 10af5f02
app-doctor = 诊断
# en: f68c4e0e
app-menu = 菜单
# en: 808bcece
app-brief = 要做什么
# en: b4566962
app-sound = 声音
# en: 5f7aaa60
app-language = 语言
# en: c759a010
app-language-unreviewed = 译文由语言模型生成，尚未经过母语者审校。缺少译文的地方会显示英文。要纠正译文，请编辑Lunch Rush源代码中的`public/locales/`，方法见`docs/maintainers/translating.md`。
# en: b52bae3d
app-words-caption = 用语：
# en: 4999aafa
app-words-kitchen = 厨房
# en: a4fc3db4
app-words-kubernetes = Kubernetes
# en: b23fc24a
app-title = { $page } · Lunch Rush
# en: c9c97d86
app-title-home = 学习Kubernetes调度
# en: f38aed93
app-title-glossary = 术语表
# en: 6ec9088c
app-title-about = 有多真实？
# en: 9bdd0034
app-unknown-address = 这个版本的Lunch Rush在该地址没有页面。
# en: 5271eb84
app-part-loading = 正在加载…
# en: a5a5b031
app-part-failed = Lunch Rush 的一部分未能下载。请检查网络连接。
# en: 2f53e083
app-part-retry = 重试
# en: d05fd7a2
app-present = 演示
# en: 84abc071
app-stop-presenting = 结束演示
# en: dcc53797
app-speaker-notes = 讲者备注
# en: 56532a09
app-tool-terminal = 终端
# en: 5993fdca
app-tool-notes-here = 本页备注
# en: da615266
app-tool-notes-window = 备注窗口
# en: 27b6debc
app-tool-full-screen = 全屏
# en: 6a147202
app-close = 关闭
# en: b7e96c3c
app-work-progress = 进度
# en: 93073995
app-work-percent = { $percent }%
# en: 677865ea
app-work-steps = 已进行{ $steps }步
# en: 01609d62
app-work-cancel = 取消
# en: 63290d17
app-row-up = 上移：{ $name }
# en: f16f8043
app-row-down = 下移：{ $name }
# en: 649d07a0
app-row-remove = 移除：{ $name }
# en: eecd7568
app-editor-placeholder = 粘贴到这里
# en: 63152aea
app-editor-too-long = { $megabytes } MB，{ $lines }行。全部内容都会用到，但只显示开头。
# en: 106e98a0
app-editor-edit-anyway = 仍要编辑
# en: bc01dda8
app-editor-clear = 清空
# en: 3104bfb4
app-editor-line = 第{ $line }行：
# en: b42ffc8b
app-progress-not-saved = 此浏览器不允许Lunch Rush保存，离开页面后进度就会丢失。
# en: fceb9912
app-progress-newer = 已保存的进度来自更新版本的Lunch Rush。它会原样保留，这里不会保存任何内容。
# en: 3aeb3e0c
app-progress-damaged = 无法读取已保存的进度。它会原样保留；清除本站数据后才能重新保存。
# en: 5c4f51fd
app-storage-full = 此浏览器的存储空间已满，离开页面后，本页的内容就会丢失。
# en: c1d28110
app-file-refused = { $name }：{ $reason }。
# en: 67dd2e40
app-file-unreadable = 浏览器无法读取。如果是文件夹，请选择其中的文件
# en: ae9289a7
app-file-outside-site = 它不在本站的文件夹里
# en: f982f9aa
app-file-host-refused = 服务器返回了{ $status }
# en: 69c41424
app-file-host-silent = 服务器没有响应
# en: a495fa91
app-offline = 离线使用
# en: 5ba32648
app-offline-is-one-file = 这一个文件就是完整的Lunch Rush。复制到任何电脑都能用，无需联网。
# en: 65bc61ef
app-offline-ready = 已可在此浏览器中离线玩。
# en: 088ad170
app-offline-soon = 正在准备离线使用…
# en: 555a2602
app-offline-one-file = Lunch Rush也有无需联网的单文件版。
# en: f40bc92c
app-offline-install = 安装为应用
# en: b7fd8c88
app-offline-download = 下载单文件版
# en: 550fb979
app-offline-downloading = 正在获取文件…
# en: d73cebf6
app-offline-downloaded = 文件lunch-rush.html已在你的下载中，用任何浏览器都能打开。
# en: aeb76c68
app-offline-download-failed = 无法获取文件。请在能访问本站时重试。
