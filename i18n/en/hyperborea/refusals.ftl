### Hyperborea: why a move is refused.

answer-first =
    { $ask ->
        [pay] First choose what you give up for this effect.
        [lose] First choose what you lose.
        [reset] Only cubes still on a line can go to the bag now.
       *[other] First answer the question beside the map.
    }
not-in-pool = You do not have this effect. Lines, cities and ruins give effects.
choose-first = This effect is part of a choice. Choose it first, among your effects.
no-such-choice = No choice with this option is waiting.
tile-is-drawn = In this game the people’s tile is drawn by lot. Draw yours first.
pick-up-a-warrior = To spend this, pick up the warrior that is to move.
needs-science = Taking a card needs a technology effect, which Science gives.

## Cubes.

cube-not-in-hand = You have not drawn a cube of this colour.
cube-stays = This cube stays there until your reset.
no-slot-takes-it =
    { $colour ->
        [grey] A grey cube fits only a grey slot, and you have none free.
       *[other] No free slot takes this cube. It will join your unused cubes.
    }
cube-goes-on-slot = A cube goes on a slot of your own board.
slot-is-taken = This slot already holds a cube.
twin-is-begun = The other line of this technology holds a cube, which closes this one.
slot-wants =
    { $colour ->
        [any] This slot takes any colour, but never grey.
        [green] This slot takes a green cube.
        [red] This slot takes a red cube.
        [purple] This slot takes a purple cube.
        [orange] This slot takes an orange cube.
        [yellow] This slot takes a yellow cube.
        [blue] This slot takes a blue cube.
       *[grey] This slot takes a grey cube.
    }
endless-loop = That would be an endless loop: you have come back to it with nothing used up. It works again next turn.
bag-is-empty = Your bag is empty: there is nothing to draw.
choose-a-cube = This needs one of the cubes in sight on your board.
grey-is-not-converted = A grey cube cannot be converted.
convert-to-another = The new cube must be of another colour.
no-cube-left = The supply has no cube of this colour left.

## Warriors.

no-warrior-there = You have no warrior in this hex.
locked-in-site = A warrior in a city or a ruin stays there until your reset.
warrior-goes-on-map = A warrior goes to another hex, or into a city or a ruin of its own.
already-there = The warrior is already in this hex.
hex-is-hidden = A face-down hex cannot be entered. A warrior reveals it by coming next to it.
warrior-is-stopped = A warrior that walks in on an enemy is stopped for this turn, unless no enemy is left outside a site.
no-movement = Moving a warrior needs movement, which Exploration gives.
no-way-there = Enemies or face-down hexes bar every way there.
too-far =
    { $by ->
        [flight] Flying there costs { $cost }, and you have { $have }.
       *[move] With the terrain, going there costs { $cost } movement, and you have { $have }.
    }
enter-from-its-hex = A warrior must first come to the hex, and then enter.
ghost-inside = A ghost is inside: defeat it first, with an attack.
site-is-held = A warrior of { $who } is inside, until that player’s reset.
ruin-is-empty = This ruin has no token left, and cannot be entered.
no-target =
    { $gain ->
        [ranged] No enemy is in a hex next to one of your warriors outside a site.
       *[attack] No enemy shares a hex with one of your warriors outside a site.
    }
out-of-reach =
    { $gain ->
        [ranged] A ranged attack needs a warrior of yours in a neighbouring hex, outside any site.
       *[attack] An attack needs a warrior of yours in the same hex, outside any site.
    }
aim-at-an-enemy = Aim at a ghost, or at an opponent’s warrior.
reserve-is-empty = You have no warrior left in reserve.
no-fortress-left = All your fortresses are on the map.
recruit-at-home = A new warrior appears in a hex of your homeland that has a city.
needs-own-warrior =
    { $gain ->
        [clone] A clone appears in a hex where you have a warrior.
       *[fortress] A fortress goes in a hex where you have a warrior.
    }

## Development, cards and powers.

step-goes-on-track = A step goes on one of your development tracks.
track-is-full = A marker cannot pass level 6. Exchange it for cubes first.
marker-too-low = This marker is at level { $level }, and gives a cube from level 4.
marker-goes-to-bag = To exchange a marker for cubes, put it on your bag.
choose-a-card = Choose one of the technologies on offer.
one-swap = Only one deck may be renewed for each card that you take.
deck-is-empty = This deck is empty.
no-token-kept = You have kept no ruin token.
no-power = Your people has no power to use.
power-is-spent = This power is used up for now.
cannot-pay =
    { $loss ->
        [gem] This costs a gem, and you have none.
       *[other] You cannot pay the price of this effect.
    }
