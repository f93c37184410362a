### The editor of components: what all games share.

editor-title = Your own components
editor-game = Game
editor-sections = Kinds of component
editor-progress = { $entered } of { $total } entered
editor-no-stand-in = No stand-in here
editor-mark-stand-in = Stand-in
editor-mark-fault = ⚠ To mend
editor-add = Add
editor-duplicate = Duplicate
editor-new-name = New card
editor-restore = Back to ours
editor-restore-one = This one
editor-restore-all = The whole list
editor-click-picture = Click on the picture to change it.
editor-faults =
    { $count ->
        [one] { $count } thing to mend
       *[other] { $count } things to mend
    }
editor-next-fault = Go to the next one
editor-meet = Meet it in a game
editor-meet-about = Starts a game with the players of the new-game sheet, in which this card is among the first on offer.
editor-is-dealt = “{ $name }” will be on offer once the set-up is over. M opens a folded market.
editor-try = Try it
editor-play = Play with this set
editor-back = Back to the editor

## Forms.

section-figures = Figures
form-name = Name
form-name-in =
    { $language ->
        [en] In English
       *[fr] In French
    }
form-optional = Optional
form-picture = Picture
form-choose-picture = Choose…
form-entered = As printed in my box
form-none = None
form-nth = { $name } { $number }
form-add-to = { $name }: add one
form-drop-last = { $name }: remove the last
form-remove = Remove
form-less = One less
form-more = One more
form-change = { $name }: click for the next.
form-copies = Copies
form-points = Points
form-terrain = Terrain
form-players = { $count } players
form-direction =
    { $direction ->
        [n] north
        [ne] north-east
        [e] east
        [se] south-east
        [s] south
        [sw] south-west
        [w] west
        [nw] north-west
       *[c] centre
    }

## Pictures.

picture-ours = Our icons
picture-own = From a file of mine…
picture-usual = The usual picture
picture-limits = Your own picture can be a file ({ $formats }) of up to { $megabytes } MB. The set keeps a copy of at most { $pixels } pixels each way.
picture-files = Pictures ({ $endings })
picture-unreadable = it is not a whole picture in one of these formats: { $formats }.
picture-too-large = the picture has over { $megapixels } million pixels.

## Try it.

trial-title = Trying “{ $name }”
trial-players = Players
trial-games = Games
trial-progress =
    { $count ->
        [one] { $count } game of { $total } played, between easy computer players.
       *[other] { $count } games of { $total } played, between easy computer players.
    }
trial-failed = Game { $number } could not be finished, so the trial has stopped.
trial-stop = Stop
trial-length = Length
trial-length-is = A game lasts { $rounds } rounds on average (from { $fewest } to { $most }), and { $moves } moves.
trial-wins = Wins by seat
trial-seat = Seat { $seat }: { $share }
trial-wins-about = Seat 1 plays first. Over few games, luck alone makes wide gaps.
trial-loops = Loops
trial-no-loop = Nothing looped, and every game came to its end.
trial-looping = Used again and again within one turn: { $names }.
trial-given-up =
    { $count ->
        [one] { $count } game was given up, since one turn reached { $moves } moves.
       *[other] { $count } games were given up, since one turn reached { $moves } moves.
    }
trial-endless =
    { $count ->
        [one] { $count } game went on until the limit on rounds stopped it.
       *[other] { $count } games went on until the limit on rounds stopped them.
    }
trial-unused = Never used
trial-unused-about = Some may simply not have come up. More games tell those apart.
trial-all-used = Every card was used.
trial-and-more = { $names } and { $count } more
