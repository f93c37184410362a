### The command line.

cli-about =
    { $command ->
        [games] Lists the games.
        [simulate] Plays games between computer players, without a window.
        [check] Checks a save or a components file.
        [review] Reviews a saved game: the chances, the costliest turns, and what was better.
        [log] Prints the log of a saved game, as an onlooker saw it.
        [records] Lists the finished games, with their players and scores.
        [puzzles] Lists the puzzles, of one game or of all.
        [render] Draws the whole window for a save, without a display.
       *[window] Learn and play board games round one computer.
    }
cli-commands = Other commands, each with its own --help: games, simulate, check, review, log, records, puzzles, render.
cli-usage = usage:
cli-help = show this help
cli-version = show the version
cli-lang = the language to speak
cli-save = a saved game
cli-checked-file = a save, or components in YAML
cli-picture = the picture to write
cli-size = its size in pixels (1600x900)
cli-players = the number of players (2)
cli-games = the number of games (10)
cli-seed = the same seed gives the same games
cli-bots = the computer players, who rotate through the seats: { $levels }
cli-seconds = the longest time to think about a move
cli-option = an option of the game; may be repeated
cli-jobs = how many games to play at once (1)
cli-json = print the result as JSON
cli-wrong-call = Wrong call: { $cause } (See --help.)
cli-unknown = “{ $found }” was not expected.
cli-missing = the command needs { $needed }.
cli-wrong-value = the value of { $name } is missing or wrong.
cli-not-seconds = a number above 0 was expected.
cli-not-size = a size from 320x180 to 7680x4320 was expected, not “{ $found }”.
cli-not-picture-name = the picture’s name must end in .png, and “{ $file }” does not. Nothing was written.
cli-not-picture = “{ $file }” exists and is not a PNG picture, so it is left as it is.
cli-stopped = The command could not finish: { $cause }
cli-simulated =
    { $games ->
        [one] { $game }: { $games } game, { $moves } moves, seed { $seed }
       *[other] { $game }: { $games } games, { $moves } moves, seed { $seed }
    }
cli-bot-result = { $bot }: { $share }% of the wins, mean score { $score }
cli-good-components = “{ $file }” holds valid components for { $game }.
cli-good-save =
    { $moves ->
        [one] “{ $file }” is a valid game of { $game }, { $moves } move long.
       *[other] “{ $file }” is a valid game of { $game }, { $moves } moves long.
    }

## When the window cannot open.

start-no-qt = The window needs PySide6. Install it with: pip install PySide6-Essentials
start-no-display = There is no display to open a window on (DISPLAY is not set). The commands simulate, check, review, log and render need none.
start-missing = Some system libraries are missing. On Debian or Ubuntu, run: sudo apt-get install { $packages }
start-library = A system library that Qt needs cannot be loaded: { $detail }
cli-good-lesson = { $file }: the lesson “{ $title }” plays to its end. Steps: { $steps }. Moves: { $moves }.
