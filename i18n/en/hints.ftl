### Hints, and the comparison of two plans.

## The three steps of a hint.

hint-without-secrets = The others can read this, so it does not use your secrets. Open them first if it should.
hint-thinking = The expert is thinking…
hint-press = Press “{ $button }”.
hint-title = Hint, { $step } of 3
hint-quiet-turn = Nothing can be won outright here. Think of what each choice leaves for later.
hint-show-piece = Show the piece
hint-show-plan = Show the plan
hint-try-yours = Or point at an idea of your own, and press Shift+H (by touch, the bulb) to have it compared.
hint-begin-with = Begin with “{ $piece }”.
hint-outlined = the outlined piece
hint-plan = The plan:
hint-move = { $number }. { $line }
hint-put = Choose “{ $piece }”, then “{ $place }”.
hint-choose = Choose “{ $piece }”.
hint-unsettled = Move { $number } turns something up. The expert then thinks again.
hint-spoken = The hint points at: { $names }.
hint-failed = The expert could not answer. Ask again.

## Why.

hint-over-nothing = Compared with doing nothing:
hint-over-now = Compared with how things stand now:
hint-over-button = Compared with “{ $button }”:
hint-over-shorter =
    { $count ->
        [one] Compared with leaving out move { $numbers }:
       *[other] Compared with leaving out moves { $numbers }:
    }
hint-over-idea =
    { $rank ->
        [next] Compared with the next best idea, shown dashed:
       *[other] Compared with another idea, shown dashed:
    }
hint-over-order = Compared with the same moves in another order:
hint-only-move =
    { $secrets ->
        [closed] You have no other move here, unless one of your secrets allows it.
       *[open] The rules allow no other move here.
    }
# A game’s `tally-…` sentence follows, with the figures.
hint-same = It comes to the same, so take either.
hint-fair-choice = No gain can be counted, so the other choice is fair too.
# Both plans are played on by the computer, for every seat. Round 0 is the end of the game.
hint-sequel =
    { $round ->
        [0] In { $trials } trial games played to the end, your score averages { $score } against { $rival } for your best rival, instead of { $other_score } against { $other_rival }.
       *[other] In { $trials } trial games played to the end of round { $round }, your score averages { $score } against { $rival } for your best rival, instead of { $other_score } against { $other_rival }.
    }
hint-sequel-level =
    { $round ->
        [0] In { $trials } trial games played to the end, your score averages { $score } against { $rival } for your best rival either way.
       *[other] In { $trials } trial games played to the end of round { $round }, your score averages { $score } against { $rival } for your best rival either way.
    }
hint-sequel-wins = Of { $trials } trial games played to the end, you win { $count } instead of { $instead }.
hint-in-return = But it has a cost.
hint-cost = This plan has a cost.
hint-part-counted = Some moves depend on what comes to light, and are not counted.

## A player's own idea.

opinion-how = Point at a place with a piece in hand, or make your moves without ending the turn, and then press Shift+H (by touch, the bulb).
opinion-same = That is what the expert would play.
opinion-same-start = That is how the expert would begin.
opinion-as-good = That is about as good as the expert’s plan.
opinion-near = That is playable, but the expert sees a little better.
opinion-worse = The expert sees something clearly better.
opinion-over-yours = With its plan, compared with yours:
opinion-finished = This supposes that you go on like this:
opinion-unsettled = The rest of your turn depends on what comes to light, and is not counted.
opinion-plan-unsettled = Its plan is counted only up to what it turns up.
opinion-part =
    { $count ->
        [one] Something came to light in this turn, so only your last move is judged.
       *[other] Something came to light in this turn, so only your last { $count } moves are judged.
    }
opinion-show = Show the expert’s plan
opinion-take-back = Undo and show its plan
