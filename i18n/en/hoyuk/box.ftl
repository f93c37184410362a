### Höyük: what is shown before a game begins. These ids are loaded with every game's, hence their prefix.

hoyuk-title = Höyük
hoyuk-tagline = Raise a Neolithic village, roof by roof.
hoyuk-clan =
    { $clan ->
        [sneerg] Sneerg
        [oleyli] Oleyli
        [lebu] Lebu
        [ruples] Ruples
       *[ders] Ders
    }
# A rival's name in the lessons.
hoyuk-clan-colour =
    { $clan ->
        [sneerg] Green
        [oleyli] Yellow
        [lebu] Blue
        [ruples] Purple
       *[ders] Red
    }
hoyuk-clan-power =
    { $clan ->
        [sneerg] Build a pen and a head of cattle, for free.
        [oleyli] Take up to two pieces, houses aside, from one rival.
        [lebu] Build a pen and a villager, for free.
        [ruples] Build a house, and move the shaman onto it.
       *[ders] Replace a rival’s house beside one of yours with your own.
    }

## Options.

hoyuk-mode = Mode
hoyuk-mode-name =
    { $mode ->
        [medium] Medium
        [advanced] Advanced
       *[basic] Basic
    }
hoyuk-mode-about =
    { $mode ->
        [medium] The most houses and the most storeys in a block win cards too.
        [advanced] Adds cattle, villagers, the shaman, clan powers and more catastrophes.
       *[basic] Compete for ovens, shrines and pens. Best for a first game.
    }
hoyuk-length = Length
hoyuk-length-name = { $count } houses
hoyuk-length-about =
    { $count ->
        [15] A short game, of about four rounds.
        [20] About five rounds. Best for five players, as the board is tight.
       *[other] The full game, of about six rounds. For five players, take 20 houses.
    }
hoyuk-ties = A tie for ovens, shrines or pens goes to
hoyuk-ties-pieces = most of them at two-storey houses
hoyuk-ties-storeys = most two-storey houses
hoyuk-limit = One card a family
hoyuk-limit-round = over the whole round
hoyuk-limit-phase = anew in each phase
hoyuk-empty = An emptied deck
hoyuk-empty-closed = is closed for good
hoyuk-empty-refilled = may be refilled
hoyuk-majority = Most cattle or villagers at the end scores
hoyuk-majority-piece = 1 point a piece
hoyuk-majority-block = 1 point a block

## Faults in components and positions.

hoyuk-fault-board-without-house = a construction board needs at least one house.
hoyuk-fault-too-few = the mode “{ $mode }” needs at least { $fewest }.
hoyuk-fault-pen-without-house = a pen must be beside the house that owns it.
hoyuk-fault-pen-shut-in = this pen has no open side.
hoyuk-fault-oven-and-shrine = this roof has both an oven and a shrine: keep one.
hoyuk-fault-not-a-set = these cards do not make a set.
hoyuk-fault-not-losable = these are not pieces that this seat can lose to the last catastrophe.

## How to win.

hoyuk-aim-share = Houses that touch form a block. Yours that touch form a family.
hoyuk-aim-lead =
    { $mode ->
        [medium] In a block shared with another clan, have the most ovens, shrines, pens, storeys or houses to win cards.
        [advanced] In a block shared with another clan, have the most ovens, shrines, pens, storeys, houses, cattle or villagers to win cards.
       *[basic] In a block shared with another clan, have the most ovens, shrines or pens to win cards.
    }
hoyuk-aim-sets =
    { $limit ->
        [phase] Score matching cards in sets. Each family lets you play one card a phase.
       *[round] Score matching cards in sets. Each family lets you play one card a round.
    }
hoyuk-aim-majorities =
    { $majority ->
        [block] The most cattle in a block score 1 point at the end, as do the most villagers.
       *[piece] The most cattle in a block score 1 point each at the end, as do the most villagers.
    }
hoyuk-aim-powers = The shaman saves his block from a catastrophe. A full set wakes your clan’s power.
hoyuk-aim-family = At the end, the largest family of each block scores too.
hoyuk-aim-end = The last round is the one in which someone builds their last house.
