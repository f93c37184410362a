### Saving over a file, later positions and deleted games.

autosave-read-only = This saved game is read-only, so it stays as it is. Yours goes on as a separate saved game.
unsaved-leave = Leave without saving

## Before a file is replaced. $copy is a free name beside $file.

conflict-title =
    { $conflict ->
        [read-only] This file is read-only
        [changed] This file has changed
        [other-game] Another game has this name
       *[taken] This name is taken
    }
conflict-text =
    { $conflict ->
        [read-only] “{ $file }” is protected from changes. Keep both to save your game beside it, as “{ $copy }”.
        [changed] “{ $file }” has changed since you last opened or saved it here. Keep both to save your game beside it, as “{ $copy }”.
        [other-game] “{ $file }” holds another game. Keep both to save yours beside it, as “{ $copy }”.
       *[taken] “{ $file }” already exists. Keep both to save your game beside it, as “{ $copy }”.
    }
conflict-keep-both = Keep both
conflict-replace = Replace the file

## Opening a file whose game has been played since.

later-title = You left this game at another position
later-text = This game has changed since “{ $file }” was saved. Whichever position you choose, the other is kept.
later-autosave = Where you left off
later-file = In the file
later-continue = Continue where I left off
later-open-file = Open the file’s position

## Deleted games.

saved-view = Saved
deleted-view = Deleted
deleted-games = Deleted games ({ $count })
deleted-about = A deleted game can be restored for { $days } days.
no-deleted-games = No game has been deleted lately.
game-deleted = “{ $title }” has been deleted.
game-restored = “{ $title }” is back among the saved games.
restore = Restore
days-left =
    { $days ->
        [one] { $days } day left
       *[other] { $days } days left
    }
