# en: 7f9253eb
service-title = 午市营业
# en: 00b15de2
service-intro = 美食广场由你经营。做好准备，开门迎客，撑过午餐这一小时。
# en: d86d6c72
service-levels = 关卡
# en: 6866e63e
service-star-total = { $earned }/{ $all }
# en: 708bf367
service-stars = { $count }颗星，满分3颗
# en: ecfb3c2a
service-points = { $score }分
# en: 37aa4e8b
service-start-here = 玩这关
# en: b1dfb71c
service-daily = 今日午餐
# en: 8acb1555
service-daily-intro = 所有人玩同一关，遇到同样的麻烦。今天是“{ $level }”。
# en: edddca77
service-daily-play = 玩今日关卡
# en: 25088821
service-daily-title = 今日：{ $level }
# en: 641dee7a
service-practice = 练习
# en: 24cdfff1
service-no-such-level = 这个版本的Lunch Rush没有这一关。链接可能被截断了。
# en: 91fb3e7c
service-record-not-saved = 此浏览器不允许Lunch Rush保存你的星星，关闭页面后就会丢失。
# en: 238fd145
service-all-levels = 全部关卡
# en: 074a5214
service-start-over = 清除我的布置
# en: 92cea720
service-closed = 已打烊
# en: 61d5d0c2
service-gauges = 三颗星
# en: 533639e6
service-gauge-diners = 流失食客
# en: 96e72ce5
service-gauge-left = { $left }（最多{ $allowed }）
# en: 4c487f93
service-gauge-money = 租金
# en: f4a97c54
service-gauge-spent = ${ $spent }/${ $budget }
# en: 618e5eca
service-gauge-promises = 承诺
# en: 0ecca001
service-gauge-kept =
    { $broken ->
        [0] 都守住了
       *[other] 违背{ $broken }项
    }
# en: a842784d
service-promise = 承诺：{ $promise }。
# en: cfbabfa4
service-to-beat = 要超过：{ $score }分
# en: a282a40f
service-news-open =
    { $watching ->
        [true] 这是你朋友的那一小时。
       *[false] 开门了！你仍然可以出手。
    }
# en: 97b8233e
service-only-watching = 你正在观看朋友的那一小时，不能改动。
# en: 71790daa
service-rules = 规则
# en: 5db39fe5
service-rules-title = 星星与规则
# en: d65bef38
service-goal-diners = 服务{ $diners }位食客中的{ $percent }%。也就是允许{ $allowed }位饿着离开：这就是你的错误预算。
# en: 6f103359
service-goal-money = 租金最多${ $budget }。
# en: 1f94e1c5
service-next-hint = 再给个提示
# en: a8b50c6d
service-lesson = 讲这个知识点的课
# en: da445eec
service-first-move = 先点按工具架上的东西，再点按要放的地方。也可以直接开门看看。
# en: c75721db
service-first-look = 点按菜品，看看能设置什么。也可以直接开门看看。
# en: d10093e0
service-undo = 撤销
# en: 078be766
service-open-doors = 开门迎客
# en: 9b37d041
service-go-on = 继续
# en: 82504c3a
service-restart = 重来
# en: d3ca7b88
service-fast = 快进
# en: afde8772
service-skip = 跳到结束
# en: 6440523a
service-menus = 菜品
# en: 96ac9827
service-menu-serving = { $serving }/{ $pods }
# en: a45e55e4
service-menu-peak = 高峰需要{ $peak }个{ -pod }
# en: 8aad727c
service-menu-slowed = { $count }个被吵得变慢
# en: fba71ac7
service-menu-pending = { $count }个无处可去
# en: 3a2f9bc9
service-menu-unequipped = { $count }个去错了{ -node }
# en: 8375ea87
service-menu-down = { $count }个停电了
# en: 00c06e6b
service-menu-waiting = { $waiting }人排队
# en: c2e3780c
service-menu-left = { $left }人饿着走了
# en: 4a207e56
service-menu-facts = 高峰时的{ -pod }数：{ $peak }。新的要{ $warmup }才能就绪。
# en: e671efe7
service-menu-needs = 它只能在带{ $label }的{ -node }上出餐。
# en: 2b606460
service-menu-no-rules = 它没有{ -toleration }或规则。
# en: bccba336
service-menu-restart = 替换它的{ -pod }
# en: a89b959c
service-priority = 优先级
# en: 087f1aa1
service-priority-low = 低
# en: 8db2bad5
service-priority-normal = 普通
# en: 8533549f
service-priority-high = 高
# en: 3e90b175
service-priority-set = { $menu }的所有{ -pod }都会得到新的优先级。
# en: 5a2990f6
service-budget = 腾空一次可带走的{ -pod }
# en: 5167fc0b
service-budget-none = 全部
# en: 5ac6e2c0
service-budget-set =
    { $count ->
        [none] { $menu }没有干扰预算。
       *[other] { $menu }的干扰预算允许腾空一次带走{ $count }个。
    }
# en: fceb04f2
service-spares = 备用{ -pod }
# en: ead1f889
service-pool = 租用：{ $pool }
# en: f3e08600
service-pool-detail = { $cpu } CPU，每分钟${ $rent }
# en: caea640b
service-verdict =
    { $stars ->
        [0] 太多人饿着走了
        [1] 午餐供上了
        [2] 不错的一餐
       *[other] 完美营业！
    }
# en: 18e095a5
service-outcome-diners = 服务了{ $percent }%的食客。目标是{ $wanted }%。
# en: 1710092d
service-outcome-money = 租金${ $spent }，预算${ $budget }。
# en: 0850a4d6
service-outcome-promises = 你守住了每项承诺。
# en: f2704f98
service-postmortem =
    { $is_perfect ->
        [true] 最惊险的时刻：{ $time }
       *[false] 损失最大的时刻：{ $time }
    }
# en: 655edc1b
service-show-moment = 带我去看
# en: 9d943dfb
service-course = 这一小时。选一个时间查看。
# en: ab0c97f3
service-stretch-served = { $time }：人人都吃上了
# en: 1ac812f6
service-stretch-queued = { $time }：食客需要排队
# en: 48cd5163
service-stretch-left = { $time }：有食客饿着走了
# en: f7ac785a
service-result = 结果
# en: 0e8c71b8
service-slider = 这一小时里的时间
# en: 9c029847
service-try-again = 再试一次
# en: 1dbe4945
service-next-level = 下一关
# en: 2a0be347
service-another-day = 换一天试试这套布置
# en: ab67e6f8
service-another-day-note = 换了一天，麻烦来的方式也不同。
# en: 52e415db
service-standing-friends = 这就是你朋友的那一小时。
# en: ed7ac9aa
service-standing-beaten = 你超过了朋友的{ $theirs }！
# en: bb3a2f4b
service-standing-tied = 你和朋友打平了。
# en: cf976de3
service-standing-behind = 你朋友的成绩是{ $theirs }。
# en: df18f37e
service-chat-line =
    午市营业“{ $level }”：{ $stars } { $score }分
    { $squares }
    你能超过我吗？
# en: 05630ac4
service-challenge-title = 朋友的成绩
# en: 64cebadd
service-challenge = 这是你朋友在“{ $level }”中的一小时。你会遇到同样的客流和同样的麻烦。
# en: 2b9ab494
service-watch = 观看对方这一小时
# en: add4b1ea
service-their-moves = 对方的布置和操作
# en: 4126dc83
service-borrow = 从对方的布置开始
# en: 92e3702e
share-result = 分享
# en: cdaa4358
share-result-title = 向朋友发起挑战
# en: 3b4fe036
share-result-copy = 复制到聊天
# en: 405f2e4c
share-result-contents = 链接里有你的得分、种子和操作。
# en: adfdc58d
share-result-beat = 试着超过它
# en: 7de5fb18
share-result-differs = 链接声称{ $claimed }分，但按其中的操作得到的是上面的分数。
# en: 08810de9
rush-chat-line = Lunch Rush：我在“高峰”里拿了{ $score }分，打到第{ $wave }波。你能超过我吗？
# en: 1f79dfba
rush-challenge = 朋友在“高峰”里拿了{ $score }分
# en: dd2d3ef4
rush-challenge-details =
    { $timed ->
        [true] 对方玩的是计时模式，打到第{ $wave }波，连对{ $streak }次。你会遇到同样的{ -pod }和{ -taint }。
       *[false] 对方玩的是不计时模式，打到第{ $wave }波，连对{ $streak }次。你会遇到同样的{ -pod }和{ -taint }。
    }
