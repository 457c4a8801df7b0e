# en: dad6b78b
class-title = 查看班级
# en: 1a0eba51
class-self-reported = 成绩是自报的。提交码只反映学习者浏览器里的记录，无法证明是谁做的，也无法证明它不是伪造的。
# en: f148c97f
class-kept = 班级数据保存在此浏览器中，与你自己的进度分开。
# en: a0389e3b
class-not-saved = 此浏览器不允许Lunch Rush保存，离开后本页的内容就会丢失。
# en: 3ad4961e
class-stored-newer = 本页已存的数据来自更新版本的Lunch Rush。它会原样保留，这里不会保存任何内容。
# en: 2fec4397
class-stored-damaged = 无法读取本页已存的数据。它会原样保留，这里不会保存任何内容。
# en: 57fe6e7f
class-paste = 粘贴提交码或整段聊天记录，或把文件拖到这里
# en: 018bddb5
class-add = 添加到班级
# en: 421b550f
class-pasted = 粘贴的文本
# en: f8edaa64
class-added = 已添加{ $count }份提交。
# en: 810d412f
class-replaced = { $count }份取代了之前的提交。
# en: ea65fd46
class-known = { $count }份已经存在，或比现有的更旧。
# en: 7d98d59d
class-assignments-read = 已读取{ $count }份作业。
# en: c963160c
class-no-code = { $source }里没有提交码。提交码以LUNCH1开头，以RUSH结尾。
# en: 56bd4a74
class-progress-file = { $source }是进度文件，里面没有名字和答案。请让学习者打开作业，按“交作业”。你自己的进度没有改变。
# en: 4c6f6e17
class-bad-assignment = { $source }里有一份无法打开的作业。
# en: 2c27120b
class-code-cut = { $source }第{ $line }行：这段提交码被截断了。
# en: a19f1f19
class-code-damaged = { $source }第{ $line }行：这段提交码已损坏。
# en: 6b233ac8
class-code-newer = { $source }第{ $line }行：这段提交码来自更新版本的Lunch Rush。请刷新页面以更新。
# en: 3c2132ea
class-code-ask = 请对方重发，或改发文件。
# en: 41743353
class-code-ask-name = 它似乎来自{ $name }。请对方重发，或改发文件。
# en: bb473041
class-full = 本页最多容纳{ $max }份提交，其余的没有加入。请先清除一份旧作业。
# en: 11d0c793
class-option = { $name }（{ $count }份提交）
# en: 217651dc
class-version = { $name }，第{ $number }版，共{ $count }项
# en: eba3e876
class-other-versions = 还有一份作业标题相同、内容不同。它的提交单独列出，请在上方选择。
# en: 711d6f76
class-summary =
    { $count ->
        [0] 还没有人交作业。
       *[other] { $count }人已交作业，其中{ $finished }人全部完成。
    }
# en: 43ef9693
class-link-again = 显示作业链接
# en: 94f7ba1f
class-export = 导出CSV
# en: 89a18539
class-print = 打印
# en: 200638b2
class-most-missed = 错得最多
# en: 70a48f89
class-nothing-missed = 目前还没有人答错或要过提示。
# en: c2385db6
class-missed-by = { $tried }人中{ $missed }人答错
# en: a1c42cd1
class-helped = { $tried }人中{ $missed }人用了帮助
# en: 5885f255
class-commonest = 最常见的错误答案（{ $count }人）：{ $answer }
# en: 7a670c40
class-saw-solution =
    { $count ->
        [0] 有提示就够了。
       *[other] { $count }人看了解法。
    }
# en: b75bff05
class-lesson-unknown = 此浏览器里没有学习者所用的那一版课程。在上方粘贴作业链接，即可看到题目。
# en: f9a6a886
class-present-label = 演示：{ $question }
# en: 8f42697e
class-more-missed = 显示更多
# en: 615c7283
class-learners = 学习者
# en: 72f99a71
class-learner = 学习者
# en: faf9d9e5
class-order = 学习者的排序
# en: 45302d1a
class-by-name = 按名字
# en: 7ce3d867
class-by-progress = 完成少的在前
# en: 50a67404
class-column-finished = { $finished }/{ $count }人完成
# en: 953db6fe
class-namesake = { $name } #{ $tag }
# en: ac7d6d42
class-shared-browser = 共用浏览器#{ $tag }及其学习记录
# en: 562acf7c
class-handed-in = 提交于{ $time }（按学习者的时钟）。编号#{ $tag }。
# en: 89e2cc3a
class-remove-learner = 移除这份提交
# en: cac3ef6e
class-clear = 清除班级
# en: 589b177c
class-clear-question = 这会删除此浏览器中的所有提交和作业列表。你自己的进度会保留。同样的提交码还可以再次粘贴。
# en: 699ce5ce
class-clear-cancel = 保留
# en: 83221dac
class-clear-shown = 只清除这份作业
# en: becf13f4
class-clear-all = 全部清除
# en: 004cb3e8
csv-name = 名字（自报）
# en: 6437708d
csv-tag = 编号
# en: b231b90f
csv-handed-in = 提交时间（UTC）
# en: 5f559e9e
csv-items-finished = 完成项数
# en: c5fd75fa
csv-finished = { $item }：已完成
# en: 2dc8a30d
csv-right = { $item }：首次答对
# en: 5b6f2afa
csv-answered = { $item }：已答
# en: 492333ea
csv-hints = { $item }：提示
# en: 9ba51d95
csv-solutions = { $item }：看过的解法
# en: 252d7fe0
csv-unrecorded = { $item }：已完成但无详情
# en: b9f58898
csv-seconds = { $item }：秒数
# en: e2e85ff8
csv-score = { $item }：最高分
# en: 3f851440
csv-stars = { $item }：星数
