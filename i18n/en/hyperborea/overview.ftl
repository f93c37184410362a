### Hyperborea: the end in sight, the lens, and a turn in one line.

tie-by-hexes = A tie goes by hexes ({ $hexes }), then cubes ({ $cubes }).
# At most 35 letters. $count is the number of objectives still needed.
ending-brief =
    { $count ->
        [one] Ends in { $missing }
       *[other] { $count } objectives left; next in { $missing }
    }
ending-last =
    { $count ->
        [one] Last turn of the game
       *[other] Ends in { $count } turns
    }
ending-last-detail = The end has been triggered. Still to play: { $who }.
ending-detail =
    { $count ->
        [one] The last turns begin when somebody holds { $gems } gems, gains five technologies or places a last warrior. { $who } is nearest, and needs { $missing }.
       *[other] The last turns begin when { $count } of these objectives are met, by anybody: hold { $gems } gems, gain five technologies, place a last warrior. { $who } is nearest to the next, and needs { $missing }.
    }
cards-count =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
cubes-count =
    { $count ->
        [one] { $count } cube
       *[other] { $count } cubes
    }
hexes-count = { $count } hexes

lens-control = Control
lens-control-legend = Most figures on a hex scores its number. A tie (=) scores for nobody.
lens-holds =
    { $count ->
        [one] { $who } controls { $where }, for { $count } point.
       *[other] { $who } controls { $where }, for { $count } points.
    }
lens-holds-nothing = { $who } controls no hex.
lens-tied = Nobody scores { $where }: the figures there are tied.

## A turn in one line. $deeds is a list of the clauses below, each as short as can be.

deeds = { $who } { $deeds }.
deed-nothing = passes
deed-ends = brings the end
deed-objective =
    { $objective ->
        [gems] meets the gem objective
        [technologies] meets the technology objective
       *[warriors] meets the warrior objective
    }
deed-tile = takes { $tile }
deed-beats = beats { $foes } at { $where }
foes-warriors =
    { $count ->
        [one] a warrior of { $other }
       *[other] { $count } warriors of { $other }
    }
foes-ghosts =
    { $count ->
        [one] a ghost
       *[other] { $count } ghosts
    }
deed-razes =
    { $count ->
        [one] razes a fortress at { $where }
       *[other] razes { $count } fortresses at { $where }
    }
deed-learns = learns { $cards }
deed-gains = gains { $gains }
deed-moves = moves to { $where }
deed-recruits =
    { $count ->
        [one] adds a warrior at { $where }
       *[other] adds { $count } warriors at { $where }
    }
deed-explores =
    { $count ->
        [one] explores a ruin at { $where }
       *[other] explores { $count } ruins at { $where }
    }
deed-fortifies = fortifies { $where }
deed-develops = develops
deed-resets = resets
deed-places =
    { $count ->
        [one] places a cube
       *[other] places { $count } cubes
    }
