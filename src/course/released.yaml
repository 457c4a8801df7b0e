# The course as it was when progress had format 1. Stored progress and links name these parts, also by their numbers,
# so no row is ever added, removed or moved.
#
#   now       the part that has taken its place, if that has another id
#   cards     the cards that are still in the deck, in order, counted from 0
#   optional  its step counted as finished without it

lunch-rush:
  - {part: opening/welcome, now: problem/open-shop}
  - {part: problem/open-shop}
  - {part: lock/guess, now: lock/newcomers}
  - {part: lock/newcomers}
  - {part: lock/clear-out}
  - {part: key/place}
  - {part: predict/mark}
  - {part: sign/apply}
  - {part: sign/which, now: sign/apply}
  - {part: spread/splits}
  - {part: spread/rule}
  - {part: check/cards, cards: [0, 2, 3]}
  - {part: done/summary, now: ending/summary}
  - {part: done/effects, now: ending/summary, optional: true}
  - {part: done/remove, now: ending/summary, optional: true}
  - {part: done/still-counts, now: ending/summary, optional: true}
  - {part: done/real, now: ending/summary, optional: true}

key-fit:
  - {part: equal/match}
  - {part: exists/mark}
  - {part: blanks/effect}
  - {part: blanks/key}
  - {part: blanks/value}
  - {part: several/ribs}
  - {part: quick/cards, now: quick/door}
  - {part: check/cards, cards: [0, 1, 3]}
  - {part: ending/summary}

no-room:
  - {part: idle/guess}
  - {part: idle/ask, now: idle/cure}
  - {part: idle/cure}
  - {part: both/mark}
  - {part: pack/puzzle}
  - {part: typo/fix}
  - {part: check/cards, cards: [0, 2, 3]}
  - {part: ending/summary}

signs:
  - {part: selector/anywhere}
  - {part: selector/label}
  - {part: lists/not-in}
  - {part: lists/in}
  - {part: wish/lands, now: wish/full}
  - {part: wish/full}
  - {part: ignored/guess}
  - {part: ignored/rescue}
  - {part: check/cards, cards: [1, 2, 4]}
  - {part: ending/summary}

key-is-not-a-sign:
  - {part: key/share}
  - {part: sign/guess}
  - {part: sign/label}
  - {part: lock/guess}
  - {part: npu/stall}
  - {part: npu/tray}
  - {part: check/cards, cards: [0, 1, 2]}
  - {part: ending/summary}

soft-locks:
  - {part: soft/quiet}
  - {part: soft/rush}
  - {part: soft/taken}
  - {part: batch/key}
  - {part: batch/plan}
  - {part: batch/again}
  - {part: check/cards, cards: [0, 1, 2]}
  - {part: ending/summary}

reserved:
  - {part: control-plane/backup}
  - {part: tenants/lock}
  - {part: tenants/loose}
  - {part: share/second}
  - {part: share/both}
  - {part: share/mend}
  - {part: check/cards, cards: [0, 1, 2]}
  - {part: ending/summary}

not-security:
  - {part: master/break-in}
  - {part: master/reach}
  - {part: node-name/guess}
  - {part: node-name/stricter}
  - {part: regulated/outage}
  - {part: regulated/pin}
  - {part: check/cards, cards: [0, 1, 2]}
  - {part: ending/summary}

everybody-out:
  - {part: effects/no-schedule}
  - {part: effects/no-execute}
  - {part: bare/guess}
  - {part: bare/reopen}
  - {part: drill/evacuate}
  - {part: check/cards, cards: [2, 3, 5]}
  - {part: ending/summary}

last-orders:
  - {part: seconds/who}
  - {part: seconds/grace}
  - {part: roast/tune}
  - {part: roast/close}
  - {part: reprieve/which}
  - {part: loop/guess}
  - {part: loop/break}
  - {part: check/cards, cards: [1, 2, 4]}
  - {part: ending/summary}

stall-goes-dark:
  - {part: dark/silence}
  - {part: dark/locks, now: dark/silence}
  - {part: dark/hidden}
  - {part: when/times}
  - {part: pressure/mark, now: pressure/cure}
  - {part: pressure/cure}
  - {part: edge/tunnel}
  - {part: edge/tune}
  - {part: check/cards, cards: [0, 1, 3]}
  - {part: ending/summary}

closing-gently:
  - {part: rough/guess}
  - {part: cordon/cordon}
  - {part: cordon/drain}
  - {part: budget/do}
  - {part: budget/versus}
  - {part: reopen/back}
  - {part: check/cards, cards: [1, 2, 3]}
  - {part: ending/summary}

one-in-every-stall:
  - {part: problem/deployment}
  - {part: problem/daemonset}
  - {part: locks/guess}
  - {part: locks/fix}
  - {part: closing/dark}
  - {part: closing/drain}
  - {part: check/cards, cards: [1, 2]}
  - {part: ending/summary}

skew-by-hand:
  - {part: problem/fault}
  - {part: count/make-two}
  - {part: rule/place}
  - {part: rule/fifth, now: rule/place}
  - {part: looser/mark}
  - {part: looser/splits}
  - {part: who/soup, now: who/fix}
  - {part: who/fix}
  - {part: halls/place}
  - {part: check/cards, cards: [0, 2, 3]}
  - {part: ending/summary}

rule-or-wish:
  - {part: problem/guess}
  - {part: problem/read}
  - {part: wish/fix}
  - {part: score/allowed}
  - {part: score/chosen, now: score/allowed}
  - {part: score/outvoted}
  - {part: ledger/insist}
  - {part: ledger/later, now: ledger/insist}
  - {part: label/mark}
  - {part: check/cards, cards: [0, 3]}
  - {part: ending/summary}

locked-stall-counts:
  - {part: problem/guess}
  - {part: problem/more}
  - {part: honor/fix}
  - {part: limits/cordon, now: limits/full}
  - {part: limits/full}
  - {part: signs/guess}
  - {part: signs/both}
  - {part: check/cards, cards: [0, 1, 2]}
  - {part: ending/summary}

zones-and-racks:
  - {part: two/place}
  - {part: two/mark, now: two/place}
  - {part: min/guess}
  - {part: min/open}
  - {part: apart/guess}
  - {part: outage/when}
  - {part: outage/prepare}
  - {part: outage/prove}
  - {part: check/cards, cards: [0, 1, 3]}
  - {part: ending/summary}

drift:
  - {part: problem/guess}
  - {part: problem/mend}
  - {part: rollout/guess}
  - {part: rollout/labels}
  - {part: shrink/guess}
  - {part: shrink/mend}
  - {part: check/cards, cards: [0, 1, 3]}
  - {part: ending/summary}

pending-despite-a-key:
  - {part: pizza/message}
  - {part: pizza/fix}
  - {part: steak/why}
  - {part: steak/fix}
  - {part: chips/which}
  - {part: ice/fix}
  - {part: check/cards, cards: [0, 2, 3]}
  - {part: ending/summary}

locked-everything:
  - {part: script/look}
  - {part: script/clean}
  - {part: near-miss/guess}
  - {part: back/try}
  - {part: back/stop}
  - {part: system/cause}
  - {part: check/cards, cards: [0, 1, 2]}
  - {part: ending/summary}

bad-stall:
  - {part: storm/guess}
  - {part: canary/fence}
  - {part: canary/send}
  - {part: steps/empty}
  - {part: waves/guess}
  - {part: check/cards, cards: [0, 1, 3]}
  - {part: ending/summary}

endless-drain:
  - {part: budget/try}
  - {part: budget/why}
  - {part: budget/finish}
  - {part: nowhere/which}
  - {part: halfway/update}
  - {part: undone/mend}
  - {part: check/cards, cards: [0, 2, 3]}
  - {part: ending/summary}

who-goes-first:
  - {part: vanished/why}
  - {part: victim/guess}
  - {part: till/fix}
  - {part: lock/read}
  - {part: lock/fix}
  - {part: check/cards, cards: [0, 1, 3]}
  - {part: ending/summary}

new-stalls-locked:
  - {part: rush/watch}
  - {part: rush/why}
  - {part: fix/by-hand}
  - {part: fix/key}
  - {part: starting/mend}
  - {part: last/alone}
  - {part: last/gone}
  - {part: check/cards, cards: [0, 1, 2]}
  - {part: ending/summary}
