# en: da22fee1
playground-title = 演练场
# en: 384ef989
playground-welcome = 把cleaning{ -taint }放到dev-worker上，看看谁会离开。
# en: dc21daad
playground-demo = 这是演示。动一下就归你。输入修改命令则从空集群开始。
# en: b463911c
playground-demo-kept = 这个演示现在归你了。
# en: 97ab8453
playground-start-empty = 从空集群开始
# en: 9f012679
playground-left-demo = 离开了演示，换成空的kind-dev
# en: fb9dea6c
playground-opened = 打开了{ $title }
# en: 8f1d0eb7
playground-add-pods = { -pod }
# en: 4e1706c3
playground-add-pods-label = 添加{ -pod }
# en: 1ee8581f
playground-add-nodes = { -node }
# en: d8025737
playground-add-nodes-label = 添加{ -node }
# en: ca3c52a8
playground-undo = 撤销
# en: 3671b130
playground-redo = 重做
# en: 3982e2c0
playground-tab-events = 事件
# en: f95ba970
playground-tab-audit = 审查
# en: 276138e5
playground-no-events = 最近一小时没有事件。
# en: 773c62cf
playground-ask-why = 问为什么
# en: dab493d1
playground-side = 帮助与解释
# en: 40c3f202
playground-close = 关闭
# en: f9170a7c
playground-try = 可以试试
# en: babcbcb1
playground-things-to-try =
    - 点按任意[[{ -pod }|tray]]，问问它为什么在那里。
    - 把[[{ -taint }|lock]]悬在[[{ -node }|stall]]上方，看看会有什么后果。
    - 把{ -node }的{ -taint }拖到{ -pod }上，照着它配[[{ -toleration }|key]]。
    - 打开{ -node }的菜单，腾空它或让它离线。
    - 拖动时间线，让时间倒流。
# en: 5d5affc0
playground-see-glossary = 不熟悉这些词？看看{ $glossary }。
# en: 45e932d8
playground-glossary = 术语表
# en: 16a3d386
playground-options = 选项
# en: a307a2ec
playground-stop-clock = 停止时钟
# en: 5026f59c
playground-start-clock = 启动时钟
# en: 1edddf4a
playground-group-by = { -domain }划分
# en: a54ee846
playground-group-by-nothing = 不划分
# en: ffea19a2
playground-count = 统计
# en: 94a7bb3c
playground-filter = 筛选{ -node }
# en: 958be536
playground-filter-placeholder = 筛选：名字、标签、{ -taint }、{ -pod }
# en: 2b569537
playground-show-all = 显示全部
# en: 5c6cce9e
playground-placing = 放置
# en: 053bbbb8
playground-placing-label = 由谁放置新{ -pod }
# en: cbecb257
playground-placing-scheduler = 调度器
# en: 9ffacce0
playground-placing-by-hand = 手动
# en: 8ff58dae
playground-scene = 场景
# en: 1c5ea3d2
playground-saves = 存档
# en: 59027000
playground-saves-meaning = 把此刻命名保存或存为文件，也可以回到某个存档。
# en: 70b3d1b2
playground-share = 分享
# en: ca28dd16
playground-share-meaning = 把此刻变成链接、二维码或嵌入代码。
# en: 00cf0a67
playground-exercise = 做成习题
# en: 5914c248
playground-exercise-meaning = 别人从你的起点出发，要达到你的结果。
# en: 901433a2
playground-import = 导入
# en: 37bd3588
playground-import-meaning = 你自己的清单，或你的集群的转储。
# en: 7abddecc
playground-export = 导出
# en: 4f5c4349
playground-export-meaning = 存档文件、清单，以及用于真实kind集群的脚本。
# en: 62da0302
playground-reset = 重置
# en: e6bdc2de
playground-reset-meaning = 回到“{ $preset }”的起点。
# en: 29d42a6e
playground-presets = 预设
# en: fc399111
embed-document-title = { $title } · Lunch Rush
# en: 8c1e1deb
embed-scene-title = 场景
# en: 4bf59edd
embed-heading = Lunch Rush场景
# en: ca706084
embed-reset = 重置
# en: c363dd61
embed-open = 在Lunch Rush中打开
# en: 166fd72d
embed-impossible = 此内容无法嵌入
# en: 364dcad5
embed-impossible-detail = 可以嵌入场景、一节课或其中的一步。“分享”按钮会给出嵌入代码。
