# en: ebc83da1
separator-comma = 、
# en: 9074bcf0
separator-and = と
# en: 164e5fc8
separator-or = または
# en: e9906df6
separator-comma-and = 、また
# en: e39beb08
separator-semicolon = 、
# en: 94301346
separator-sentences = { "" }
# en: f64e61ba
list-more = ほか{ $count }件
# en: eb08e000
number-decimal = { $whole }.{ $tenths }
# en: 99c39a36
stepper-more = { $what }を1つ増やす
# en: a2c6e67a
stepper-fewer = { $what }を1つ減らす
# en: 9cbaad80
count-nodes = { -node }{ $count }台
# en: 972930c1
count-pods = { -pod }{ $count }個
# en: 63148d28
nodes-such-as = { $first }など{ $count }台の{ -node }
# en: c61ab704
count-in-domain = { $domain }に{ $count }個
# en: 7cb6db39
toleration-any = すべての{ -taint }{ $rest }
# en: bc29f8d4
clock-day = { $day }日目 { $time }
# en: 38c46ace
duration-seconds = { $seconds }秒
# en: 27c88127
duration-minutes = { $minutes }分
# en: 3aaa8605
duration-minutes-seconds = { $minutes }分{ $seconds }秒
# en: b684bcd3
duration-hours = { $hours }時間
# en: 2e32ded0
duration-hours-minutes = { $hours }時間{ $minutes }分
# en: fc285f20
copy = コピー
# en: 62c225fc
copy-done = コピーしました
# en: 3fbdecb6
copy-failed = コピーできませんでした
# en: f1b9de0c
listing-own-terminal = 手元のターミナルで
