# en: ebc83da1
separator-comma = ,{ " " }
# en: 9074bcf0
separator-and = { " " }y{ " " }
# en: 164e5fc8
separator-or = { " " }o{ " " }
# en: e9906df6
separator-comma-and = , y{ " " }
# en: e39beb08
separator-semicolon = ;{ " " }
# en: 94301346
separator-sentences = { " " }
# en: f64e61ba
list-more = { $count } más
# en: eb08e000
number-decimal = { $whole },{ $tenths }
# en: 99c39a36
stepper-more = { $what }, uno más
# en: a2c6e67a
stepper-fewer = { $what }, uno menos
# en: 9cbaad80
count-nodes =
    { $count ->
        [one] { $count } { -node }
       *[other] { $count } { -nodes }
    }
# en: 972930c1
count-pods =
    { $count ->
        [one] { $count } { -pod }
       *[other] { $count } { -pods }
    }
# en: 63148d28
nodes-such-as = { $count } { -nodes }, como { $first }
# en: c61ab704
count-in-domain = { $count } en { $domain }
# en: 7cb6db39
toleration-any = cualquier { -taint }{ $rest }
# en: bc29f8d4
clock-day = día { $day } { $time }
# en: 38c46ace
duration-seconds = { $seconds } s
# en: 27c88127
duration-minutes = { $minutes } min
# en: 3aaa8605
duration-minutes-seconds = { $minutes } min { $seconds } s
# en: b684bcd3
duration-hours = { $hours } h
# en: 2e32ded0
duration-hours-minutes = { $hours } h { $minutes } min
# en: fc285f20
copy = Copiar
# en: 62c225fc
copy-done = Copiado
# en: 3fbdecb6
copy-failed = No se pudo copiar
# en: f1b9de0c
listing-own-terminal = en tu propia terminal
