### Hyperborea: the arithmetic of the log.

copies-in-box = In the box: { $count }.

## Why it happened.

why-printed = The effect alone gives { $gains }.
why-leg =
    { $count ->
        [0] { $one } → { $other }: 1.
       *[other] { $one } → { $other }: 1, plus { $count } for the terrain.
    }
why-flight =
    { $count ->
        [one] One hex by air costs 1, whatever the terrain.
       *[other] { $count } hexes by air cost 1 each, whatever the terrain.
    }
why-ghosts =
    { $count ->
        [0] No ghost defeated.
        [one] { $count } ghost scores { $sum }.
       *[other] { $count } ghosts score { $sum }.
    }
why-strike =
    { $outcome ->
        [fortress] A player’s fortresses in a hex fall before any of that player’s warriors there.
        [raised] A raised ghost scores nothing, and its warrior comes from the reserve.
        [trophy] The first warrior of each colour is kept, for 1 point.
        [gem] With a trophy of every opponent, each further warrior gives a gem.
        [sent-home] No points for a ranged attack, nor for a second warrior of one colour while an opponent’s trophy is missing.
       *[banished] A ranged attack scores nothing.
    }
why-reset = The bag was empty. Cubes back in it: { $unused } from the unused, { $lines } from full lines.
why-freed =
    { $count ->
        [one] One warrior leaves its city or ruin.
       *[other] { $count } warriors leave their cities and ruins.
    }
why-objectives = Different objectives met: { $met }. Needed for the end: { $count }.
why-trophy = A warrior of { $who }: +1
why-cubes = { $count } × { $colour }: +{ $points }
why-hex =
    { $region ->
        [centre] { $where }, the centre, by { $own } to { $other }: +{ $points }
        [borderland] { $where }, a borderland, by { $own } to { $other }: +{ $points }
       *[homeland] { $where }, in a homeland, by { $own } to { $other }: +{ $points }
    }
why-rank = { $who }. Points: { $points }. Hexes: { $hexes }. Cubes: { $cubes }. Place in turn order: { $order }.
tie-title = Tie-break
