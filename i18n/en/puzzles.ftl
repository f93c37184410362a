### Puzzles. Each game words its own goals.

## At the table.

puzzle-title = Puzzle { $number } · { $grade }
puzzle-grade =
    { $grade ->
        [1] Gentle
        [2] Tricky
       *[3] Fiendish
    }
puzzle-task = Your goal, by the end of this turn:
puzzle-start = At the start:
puzzle-short = Not solved. { $figure }
puzzle-solved = Solved!
puzzle-idea = The idea:
puzzle-way = One solution:
puzzle-step = { $number }. { $move }
puzzle-rarity =
    { $count ->
        [one] Of { $turns } different turns that the computer tried, only one meets the goal.
       *[other] Of { $turns } different turns that the computer tried, { $count } meet the goal.
    }
puzzle-goal = The goal: { $goal }
puzzle-next = Next puzzle
puzzle-list = All puzzles

## The list.

puzzle-count = { $grade } · { $solved } of { $count }
puzzle-is-solved = Solved
puzzle-mistakes = From your games · { $count }
puzzle-no-mistakes = Review a finished game, and your costliest turns come here.
puzzle-mistake = { $who } · round { $round } · { $date }
puzzle-unplayable = This turn can no longer be played under today's rules.
puzzle-forget = Remove from the list
