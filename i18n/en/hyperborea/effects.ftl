### Hyperborea: effects in words. Every card, city and token is worded from these.

gain-move =
    { $count ->
        [one] { $count } movement
       *[other] { $count } movement
    }
gain-flight =
    { $count ->
        [one] { $count } flight
       *[other] { $count } flights
    }
gain-attack =
    { $count ->
        [one] { $count } attack
       *[other] { $count } attacks
    }
gain-ranged =
    { $count ->
        [one] { $count } ranged attack
       *[other] { $count } ranged attacks
    }
gain-fortress =
    { $count ->
        [one] { $count } fortress
       *[other] { $count } fortresses
    }
gain-warrior =
    { $count ->
        [one] { $count } warrior
       *[other] { $count } warriors
    }
gain-clone =
    { $count ->
        [one] { $count } clone
       *[other] { $count } clones
    }
gain-step =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
gain-triple =
    { $count ->
        [one] { $count } triple step
       *[other] { $count } triple steps
    }
gain-technology =
    { $count ->
        [one] { $count } technology
       *[other] { $count } technologies
    }
gain-draw =
    { $count ->
        [one] { $count } draw
       *[other] { $count } draws
    }
gain-refresh =
    { $count ->
        [one] { $count } refresh
       *[other] { $count } refreshes
    }
gain-convert =
    { $count ->
        [one] { $count } conversion
       *[other] { $count } conversions
    }
gain-gem =
    { $count ->
        [one] { $count } gem
       *[other] { $count } gems
    }
gain-spy =
    { $count ->
        [one] { $count } espionage
       *[other] { $count } espionages
    }
gain-generate =
    { $count ->
        [one] { $count } new cube of any colour
       *[other] { $count } new cubes of any colour
    }
gain-cube =
    { $count ->
        [one] { $count } new cube ({ $colour })
       *[other] { $count } new cubes ({ $colour })
    }
colour =
    { $colour ->
        [green] green
        [red] red
        [purple] purple
        [orange] orange
        [yellow] yellow
        [blue] blue
        [grey] grey
       *[any] any colour
    }
loss =
    { $loss ->
        [cube] a coloured cube
        [waste] a grey cube
        [warrior] a warrior
        [gem] a gem
       *[regress] a level of development
    }
either = { $one }, or { $other }
effect-free =
    { $at ->
        [within] gain { $gains }.
       *[start] Gain { $gains }.
    }
effect-paid =
    { $at ->
        [within] give up { $price } to gain { $gains }.
       *[start] Give up { $price } to gain { $gains }.
    }
effect-on-rivals = { $effect } Each adjacent opponent loses { $loss }.
line-dawn =
    { $at ->
        [within] at the start of each of your turns, { $effect }
       *[start] At the start of each of your turns, { $effect }
    }
line-instead =
    { $at ->
        [within] instead of { $trigger }, you always gain { $gains }.
       *[start] Instead of { $trigger }, you always gain { $gains }.
    }
line-bonus =
    { $at ->
        [within] any effect that gives { $trigger } or more also gives { $gains }.
       *[start] Any effect that gives { $trigger } or more also gives { $gains }.
    }
slots-of =
    { $colour ->
        [any] { $count } of any colour
       *[other] { $count } { $name }
    }
line-needs = Cubes needed: { $cubes }.
permanent-rule = Permanent: it works while its line is full, and its cubes may stay at a reset.
gain-rule =
    { $gain ->
        [move] Movement: drag a warrior to another hex. Rough terrain costs more.
        [flight] Flight: drag a warrior. Each hex costs 1, and no enemy stops it.
        [attack] Attack: defeat a ghost or a warrior in a hex where you stand, for points.
        [ranged] Ranged attack: remove an enemy from a neighbouring hex, for no points.
        [fortress] Fortress: absorbs one attack on your warriors in its hex, until your next turn.
        [warrior] Warrior: a new one appears in a hex of your homeland that has a city.
        [clone] Clone: a new warrior appears wherever you have one.
        [step] Step: move one development marker up a level.
        [triple] Triple step: move one development marker up three levels.
        [technology] Technology: take one of the cards on offer.
        [draw] Draw: take one more cube from your bag, to place this turn.
        [refresh] Refresh: put any cube in sight back in your bag. Its line can fire again.
        [convert] Conversion: exchange a cube in sight, never a grey one, for another colour, in the same place.
        [gem] Gem: worth 1 point.
        [spy] Espionage: copy the effect of an opponent’s card, at once.
       *[other] A new cube goes into your bag, and is worth 1 point.
    }

## The peoples' tiles.

tile-name = Tile { $letter }
people-line = People’s tile
trait =
    { $trait ->
        [cheap-attacks] Each line that gives an attack needs one any-colour cube fewer.
        [sure-footed] Terrain never costs your warriors extra movement.
        [raises-ghosts] When you attack a ghost, you may turn it into one of your warriors.
       *[grey-as-orange] Your grey cubes may fill orange slots.
    }
tile-gems = You start with { $gems }.
tile-cards =
    { $count ->
        [one] You start with the technology { $cards }.
       *[other] You start with one of the technologies { $cards }.
    }
tile-line = You have one more line for cubes: { $effect }
tile-power =
    { $count ->
        [0] As often as you like in your turn: { $effect }
        [1] Once in the game: { $effect }
       *[other] { $count } times in the game: { $effect }
    }
tile-renewed =
    { $count ->
        [1] Once between two resets: { $effect }
       *[other] { $count } times between two resets: { $effect }
    }
# On a card: what a gain lets you do, after “You”. $amount is its count with its name.
act =
    { $gain ->
        [flight] { $count ->
            [one] fly 1 hex
           *[other] fly { $count } hexes
        }
        [attack] { $count ->
            [one] attack once
           *[other] attack { $count } times
        }
        [ranged] { $count ->
            [one] attack once at range
           *[other] attack { $count } times at range
        }
        [fortress] raise { $amount }
        [warrior] { $count ->
            [one] recruit 1 warrior at home
           *[other] recruit { $count } warriors at home
        }
        [clone] { $count ->
            [one] clone 1 warrior on its hex
           *[other] clone { $count } warriors on their hexes
        }
        [step] { $count ->
            [one] advance 1 development step
           *[other] advance { $count } development steps
        }
        [triple] { $count ->
            [one] advance one marker 3 steps
           *[other] advance a marker 3 steps, { $count } times
        }
        [technology] { $count ->
            [one] take 1 card on offer
           *[other] take { $count } cards on offer
        }
        [draw] { $count ->
            [one] draw 1 cube
           *[other] draw { $count } cubes
        }
        [refresh] { $count ->
            [one] put 1 cube back in your bag
           *[other] put { $count } cubes back in your bag
        }
        [convert] { $count ->
            [one] change 1 cube’s colour
           *[other] change { $count } cubes’ colours
        }
        [spy] { $count ->
            [one] copy the effect of a rival’s card
           *[other] copy the effects of { $count } rival cards
        }
       *[other] gain { $amount }
    }
act-cube = gain { $cubes }
card-free =
    { $mode ->
        [dawn] Every turn, you { $acts }.
       *[gain] You { $acts }.
    }
card-paid =
    { $mode ->
        [dawn] Every turn, pay { $price }: { $acts }.
       *[gain] Pay { $price }: { $acts }.
    }
card-modifies =
    { $mode ->
        [instead] Instead of { $trigger }, you always { $acts }.
       *[bonus] Whenever you gain { $trigger } or more, you also { $acts }.
    }
card-on-rivals = { $effect } Each adjacent rival loses { $loss }.
loss-rule =
    { $loss ->
        [regress] Losing a level: the player moves one development marker down.
       *[other] The player who loses something chooses which, and loses nothing if there is none.
    }
price-rule = Price: it is paid first, and without it nothing happens.
adjacent-rule = Adjacent: with a warrior on or next to a hex where you have one.
