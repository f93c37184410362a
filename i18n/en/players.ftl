### The players, and the records of their games.

players-and-records = Players and records
all-records = Finished games
no-players = Type a name in a new game or a lesson, and that player gets a page here.
export-csv = Export as CSV…
csv-filter = Spreadsheets (*.csv)
exported-to = Saved as “{ $file }”.

## Names.

known-players = Known players
name-shared = Two seats are called “{ $name }”. Give each a name of its own.
name-needed = A player needs a name.
name-taken = There is already a player called “{ $name }”. If it is the same person, merge the two.
rename-seat = Rename this player
rename-everywhere = The same person: rename them in every game
merge-player = Merge with another player
merge = Merge
merge-question = Give all the games and lessons of “{ $name }”, for good, to:
merge-refused = “{ $one }” and “{ $two }” have played against each other. To merge them, first strike those games out.
remove-question = Delete the page, ratings and lesson progress of “{ $name }”, for good? The games stay in the list.
favourite-colour = Favourite colour
colour-name =
    { $colour ->
        [red] Red
        [orange] Orange
        [yellow] Yellow
        [green] Green
        [blue] Blue
        [purple] Purple
        [white] White
        [black] Black
       *[none] No colour yet
    }

## A player’s page.

career-total = In all: { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, { $wins } won
see-games = See the games
figure-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
figure-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
figure-rating = Rating { $rating } ± { $doubt }
figure-lessons = { $count } of { $of } lessons
figure-aided =
    { $count ->
        [one] { $count } game with hints, undone reveals or a stand-in
       *[other] { $count } games with hints, undone reveals or a stand-in
    }
rating = Rating, game by game
rating-graph =
    { $count ->
        [one] From { $first } to { $last } in { $count } game; at best { $highest }.
       *[other] From { $first } to { $last } in { $count } games; at best { $highest }.
    }
no-rating = The rating starts at 1000, and moves with each game played to its end.
best-scores = Best scores
no-best-score = No game played to its end yet.
player-count = { $count } players
with-aids = with help
against-computers = Against the computer
level-name =
    { $level ->
        [expert] expert
        [normal] normal
        [easy] easy
       *[random] random
    }
next-to-beat = Next
head-to-head = Head to head
no-rivals = No game with another named player yet.
never-met = not played
meetings = { $ahead } ahead, { $level ->
        [0] { $behind } behind
       *[other] { $level } level, { $behind } behind
    }
level-beaten = { $name } is beaten. Next level: { $level }.
play-level = Take on { $name }

## Filters.

filter-words = Name or title
filter-game = Game
filter-player = Player
filter-state = Finished or not
every-game = All games
every-player = All players
every-state = Finished or not
in-progress = In progress
only-finished = Finished
no-match = No game matches.

## Records.

record-column =
    { $column ->
        [date] Date
        [game] Game
        [winner] Winner
        [scores] Scores
        [time] Time
       *[remarks] Remarks
    }
no-records = No finished game yet.
record-score = { $who } ({ $score })
record-stand-in = the stand-in
time-taken = Time taken · { $times }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-hours = { $hours } h { $minutes }
strike-out = Strike out
record-struck = Struck out
record-branch = Branch, not counted
record-stopped = Stopped early
record-resigned = { $who } resigned
record-changed-hands = { $who }: the seat changed hands
record-hints =
    { $count ->
        [one] { $who }: { $count } hint
       *[other] { $who }: { $count } hints
    }
record-undone-reveals =
    { $count ->
        [one] { $who }: { $count } reveal undone
       *[other] { $who }: { $count } reveals undone
    }
