# en: ebc83da1
separator-comma = 、
# en: 9074bcf0
separator-and = 和
# en: 164e5fc8
separator-or = 或
# en: e9906df6
separator-comma-and = ，并且
# en: e39beb08
separator-semicolon = ；
# en: 94301346
separator-sentences = { "" }
# en: f64e61ba
list-more = 另外{ $count }个
# en: eb08e000
number-decimal = { $whole }.{ $tenths }
# en: 99c39a36
stepper-more = { $what }，加一
# en: a2c6e67a
stepper-fewer = { $what }，减一
# en: 9cbaad80
count-nodes = { $count }个{ -node }
# en: 972930c1
count-pods = { $count }个{ -pod }
# en: 63148d28
nodes-such-as = { $first }等{ $count }个{ -node }
# en: c61ab704
count-in-domain = { $domain }有{ $count }个
# en: 7cb6db39
toleration-any = 任意{ -taint }{ $rest }
# en: bc29f8d4
clock-day = 第{ $day }天 { $time }
# en: 38c46ace
duration-seconds = { $seconds }秒
# en: 27c88127
duration-minutes = { $minutes }分钟
# en: 3aaa8605
duration-minutes-seconds = { $minutes }分{ $seconds }秒
# en: b684bcd3
duration-hours = { $hours }小时
# en: 2e32ded0
duration-hours-minutes = { $hours }小时{ $minutes }分钟
# en: fc285f20
copy = 复制
# en: 62c225fc
copy-done = 已复制
# en: 3fbdecb6
copy-failed = 无法复制
# en: f1b9de0c
listing-own-terminal = 在你自己的终端里
