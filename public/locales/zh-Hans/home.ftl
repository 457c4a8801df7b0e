# en: cb4d456a
about-badge = 已用Kubernetes { $version }验证
# en: 8d2eae55
home-remove-lesson = 移除{ $title }
# en: 267a7182
home-remove = 移除
# en: c2f41095
home-edit-lesson = 编辑{ $title }
# en: ca4c01c6
home-edit = 编辑
# en: 582de95d
home-removed = 已移除“{ $title }”。
# en: f0073242
home-undo = 撤销
# en: 83329981
home-custom-lessons = 自定义课
# en: 04c5fe06
home-custom-about = 来自链接、文件或本站的托管方，不属于正式课程。
# en: 0fdfcac5
home-your-list = 你的课单：{ $link }
# en: 1eb51aa0
home-workshop = 用于培训
# en: aedc0999
home-teaching = 收到了链接，或课程、作业的文件？在这里打开。课单就像一份不用交的作业。
# en: a25270f8
home-share-list = 分享课单
# en: 1b422bad
home-open-lesson = 打开课程或链接
# en: 58bb9f76
home-list-length = { $lessons }，约{ $minutes }
# en: 7139ea7d
home-list-lessons = { $count }课
# en: 1d3a1bcd
home-list-minutes = { $count }分钟
# en: 56a5ee30
home-custom = 自定义
# en: bdda4c97
home-list-title = 标题
# en: 37bd25b9
home-list-placeholder = 精选课程
# en: 03e64267
home-list-how = 按学习顺序勾选课程。
# en: f0e0e69a
home-list-make = 生成链接
# en: b2ed0c7c
home-continue = 继续
# en: ea1b223b
home-list-start = 开始
# en: 781461f4
home-list-missing = 这份Lunch Rush里没有：{ $lessons }。
# en: cc1e2231
home-list-finished = 已完成{ $finished }课
# en: 5867f150
home-list-chosen = 为你挑选的课单
# en: a74a2e4c
home-playground = 演练场
# en: b58ffb7c
home-playground-about = 你自己的集群。动手或用kubectl随便试，随时可以撤销。
# en: 3d2e973a
home-drills = 练习
# en: 9b9aa4f1
home-drills-about = 做不完的题、模拟考试，还有小游戏“高峰”。
# en: 46cdb3f4
home-doctor = 诊断
# en: e9d54da3
home-doctor-about = 粘贴你自己的YAML或事件，查明Pod为什么Pending。
# en: 5dee578c
home-title = 谁去哪个{ -node }？
# en: 5113e4fd
home-about = 经营一座美食广场，了解Kubernetes把Pod放在哪里，又在何时把它们赶走。规则与真实的调度器一致。
# en: 7d5d1dd5
home-world-map = 世界地图
# en: 338b763a
home-beyond = 课程之外
# en: 0b31d96f
home-private = 一切都在本页中运行，不向任何地方发送数据。
# en: b1bd4e9d
home-start = 开始上课
# en: 57450ee8
home-next-lesson = { $title } · { $progress }
# en: 0149c82f
home-to-drills = 去做练习
# en: ee50b8cd
home-all-done = 所有的课都上齐了。
# en: 604f17a5
home-lessons-finished = 已完成{ $finished }课，共{ $count }课
# en: e00a659a
home-lessons-count = { $count }节短课，顺序随意
# en: 44c9f223
home-progress = 你的进度
# en: 5787150c
home-progress-about = 课程进度和星星保存在此浏览器中。用文件可以把它们带到别的浏览器，并与那里的进度合并。
# en: ecf19ab5
home-progress-at-risk = 几天不来，此浏览器可能会删除它们；存成文件更保险。
# en: 0523d7dc
home-progress-save = 把进度存为文件
# en: a425b762
home-progress-load = 载入进度文件
# en: 297b4a2d
home-progress-newer = { $name }来自更新版本的Lunch Rush。未做任何更改。
# en: f9ae1c97
home-progress-damaged = { $name }不是Lunch Rush的进度文件，或者已损坏。未做任何更改。
# en: 2bc3965c
home-progress-added =
    { $added ->
        [0] { $name }中完成的部分，这里都已经完成了。
       *[other] 已从{ $name }加入{ $added }个完成的部分。
    }
# en: 8855b92e
home-progress-stars = 已加入午市营业的{ $stars }颗星。
# en: 82d48d78
home-world = 世界{ $number } · 已完成{ $finished }/{ $count }
# en: 76452a77
home-up-next = 下一课
# en: 69c6ce7b
home-lesson-minutes = { $minutes }分钟
# en: 24ea11f1
home-lesson-finished = 已完成
# en: 627d6284
home-lesson-steps-done = 已完成{ $done }/{ $count }步
