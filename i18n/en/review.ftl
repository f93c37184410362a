### The review of a game, and trying a turn again.

review = Review
review-title =
    { $turns ->
        [one] Review of { $game }: { $turns } turn
       *[other] Review of { $game }: { $turns } turns
    }
review-overview = Overview
close-review = Close the review
play-from-here = Play from here
do-review = Turn { $number } of { $count }. The arrow keys step through the game.
do-review-end = The last position. The arrow keys step through the game.
review-how = Choose a turn on the graph, or open the overview for each player’s costliest turns.
turn-before = Previous turn
turn-after = Next turn
judging = Judging the turns…
review-failed = The review could not be finished. The cause is in errors.log.
review-unfinished = This game is not over: the chances are an onlooker’s, and turns played with a secret in hand are not judged.

## The chances.

chances = Chance of winning
review-chances-by-round = Chance of winning after each round
review-round-chances = Round { $round }: { $shares }
review-share = { $who } ({ $percent }%)
review-shift = { $who }: { $before }% → { $after }%
review-turning-point = Turning point
review-turning-points = Turning points
review-turning-in = Round { $round }: turning point
review-new-favourite = { $who } becomes the favourite, from { $before }% to { $after }%.
review-pulls-away = { $who } pulls away, from { $before }% to { $after }%.
review-luck = Luck
review-luck-in = Round { $round }: luck
review-luck-swing = { $lucky } +{ $gain }%, { $unlucky } −{ $loss }%, against an average draw.

## A player’s turns.

# $luck is what all the draws together did to the chance of winning.
review-figures =
    { $way ->
        [good] Accuracy { $accuracy }% · luck +{ $luck }%
        [bad] Accuracy { $accuracy }% · luck −{ $luck }%
       *[none] Accuracy { $accuracy }%
    }
review-not-judged = No turn judged yet
review-costliest = Costliest turns, worst first
review-no-mistakes = No turn gave anything away.
review-best-turn = Best turn
review-turn-of = Round { $round } · { $who }
review-cost-in =
    { $percent ->
        [0] Round { $round }: a slip
       *[other] Round { $round }: −{ $percent }%
    }
review-cost =
    { $percent ->
        [0] A slip, though it hardly changed the chance of winning.
        [100] This turn threw away a win.
       *[other] This turn cost about { $percent }% of winning chances.
    }
review-beyond-graph = That is more than the graph gave { $who }: a cost is measured against the better turn, on what its player could know.
review-sound = Nothing clearly better was found.
review-played = Played
review-better = Better
review-why = Why that is better
review-against-middling = Against a middling turn
review-pressed = { $who } chooses “{ $button }”.
review-idle = { $who } does nothing.
review-differs = Move { $number }: { $line }
review-moves-made =
    { $count ->
        [one] The table shows this turn after its first move.
       *[other] The table shows this turn after its first { $count } moves.
    }

## Looking for a good turn.

challenge = Your try
try-again = Try again
challenge-show = Show the answer
challenge-checking = Weighing your turn…
challenge-failed = This turn could not be weighed. The cause is in errors.log.
retry-task = Find a better turn. Any that is about as good as the review’s will do.
retry-in-the-game = In the game:
retry-solved = Well found: that is about as good as the review’s turn, or better.
retry-closer = Better than in the game, but there is more to gain.
retry-no-better = That is no better than the turn played in the game.
retry-same = That is the very turn played in the game.
retry-answer = The review’s turn:
retry-way = Move by move:
retry-next = Next mistake
retry-leave = Back to the review
