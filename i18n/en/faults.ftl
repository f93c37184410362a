### What is wrong with a file. A cause follows a colon, so it starts in lower case.

bad-file = “{ $file }” cannot be opened: { $cause }
bad-file-faults = “{ $file }” has { $count } mistakes:
bad-position = This position cannot be played: { $cause }
cannot-write = “{ $file }” cannot be written: { $cause }
rules-changed = A rule has been corrected since this game was saved. Play goes on from its last position, and undo stops there.

## The file as a whole.

fault-system =
    { $cause ->
        [missing] there is no such file or folder.
        [forbidden] permission is denied.
        [folder] it is a folder.
        [not-folder] a file stands where a folder should be.
        [full] the disk is full.
        [loop] its symbolic links go round in a loop.
       *[other] the system says “{ $detail }”.
    }
fault-empty = the file is empty.
fault-not-text-file = it is not a text file of this app.
fault-not-a-save = it is not a Höyük Desktop save.
fault-cut-off = the file is cut off before its end.
fault-syntax = line { $line } is not valid { $format }.
fault-key-twice = “{ $key }” is given a second time on line { $line }.
fault-too-big = the file is too large (over { $megabytes } MB).
fault-too-deep = it is nested more than { $deepest } levels deep.
fault-too-many-values = with its aliases written out, it would hold more than { $most } values.
fault-newer = it comes from a newer release of Höyük Desktop (version { $found }; this one reads up to { $newest }). Update the app to open it.
fault-records-damaged = it is damaged, and was set aside as “{ $kept }”. The records start again from the saved games.
fault-illegal-move = move { $number }, “{ $move }”, is illegal. { $why }
fault-moves-disagree = it is damaged, since its moves do not lead to its last position.
fault-no-move = the player to act has nothing to do at this stage.

## One value. $key is a path of keys, such as board.d4.owner.

fault-at = at { $key }, { $problem }
fault-missing-key = “{ $key }” is missing.
fault-unknown-key = “{ $key }” is unknown. The keys here are: { $choices }.
fault-not-mapping = keys and values were expected, not “{ $found }”.
fault-not-list = a list was expected, not “{ $found }”.
fault-list-count = the list must have a length of { $count }, not { $found }.
fault-list-length = the list must have { $low } to { $high } items, not { $found }.
fault-not-number = a whole number from { $low } to { $high } was expected, not “{ $found }”.
fault-not-decimal = a number such as 0.5 was expected, not “{ $found }”.
fault-not-hexadecimal = up to 16 hexadecimal digits were expected, not “{ $found }”.
fault-not-text = one line of up to { $longest } characters was expected, not “{ $found }”.
fault-not-choice = “{ $found }” is not one of: { $choices }.
fault-one-of =
    { $found ->
        [0] one of these is needed: { $choices }.
       *[other] only one of these may be given: { $choices }.
    }
fault-repeated = the same thing is listed twice.
fault-more-than-box = there are more of these ({ $item }) than this game has.
fault-wrong-stage = this has no place in the stage “{ $stage }”.
fault-too-few-cards = there are too few cards to set this game up.
fault-too-few-herbs = a game of { $players } players needs as many cards of herbs.
fault-tile-misplaced = a tile must lie on free cells that touch, against the tiles already laid.
fault-clan-apart = these spaces do not form one connected group.
fault-tool-count = this clan should have { $count } tools at most, and exactly that many while it discards one.
fault-cannot-buy = the buyer cannot pay for this card, or may not own it.
fault-too-few-tokens = there are too few tokens for the ruins that one map can have.
fault-capital-without-city = a capital needs a city.
fault-gain-count = an effect has 1 to 3 gains, not { $found }.
fault-no-card = no card has the id “{ $found }”.
fault-both-lines = only one line of a base technology may hold cubes.
fault-blank-name = a name cannot be empty.
fault-not-png = this is not a whole PNG picture, written as “data:image/png;base64,…”.
fault-picture-size = a picture may take { $most } kB at most.
fault-picture-pixels = a picture may have { $most } pixels each way at most, not { $found }.
fault-pictures-in-all = the pictures may take { $most } kB in all at most.

## Lessons and rules pages.

fault-no-picture = there is no picture called “{ $found }”.
fault-position-too-soon = a new position must follow a step that only says something.
fault-nothing-to-point-at = nothing on the table is called “{ $found }”.
fault-not-hidden = “{ $found }” is not in the lesson’s “hide” list.
fault-not-learners-turn = it is not the learner’s turn.
fault-not-refused = “{ $move }” is not refused by a rule.
fault-lesson-move = “{ $move }” cannot be played. { $why }
fault-on-line = on line { $line }, { $problem }
fault-cannot-start = with these components, a game of { $players } players has no first move.
fault-odd-space = line { $line } has a tab or a no-break space, where YAML takes only plain spaces.
