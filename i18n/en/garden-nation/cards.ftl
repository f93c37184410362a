### Garden Nation: projects and missions. Their texts are made from the same entries as their rules.

projects-title = Projects
project-name =
    { $name ->
        [infirmary] Infirmary
        [sacred-place] Sacred Place
        [fortress] Fortress
        [herbalist] Herbalist
        [prison] Prison
        [forge] Forge
        [terraced-houses] Terraced Houses
        [outpost] Outpost
        [windmill] Windmill
        [sanctuary] Sanctuary
        [bunker] Bunker
        [power-station] Power Station
        [apartments] Apartments
        [radio-tower] Radio Tower
        [reservoir] Water Reservoir
        [temple] Temple
        [air-base] Air Base
       *[house] House
    }
# One area of a pattern. $terrain is a terrain's name.
need =
    { $floors ->
        [0] an empty area of { $terrain }
        [1] a building on { $terrain }
       *[other] { $floors } floors or more on { $terrain }
    }
project-beside = Have { $main }, next to { $others }.
project-alone =
    { $where ->
        [central] Have { $main }, in the central territory.
        [outer] Have { $main }, in an outer territory.
       *[anywhere] Have { $main }.
    }
# The same on the card itself, in three short lines at most. $colour is a terrain's colour.
colour =
    { $terrain ->
        [yellow] yellow
        [red] red
       *[green] green
    }
brief-main =
    { $floors ->
        [one] { $floors }+ floor on { $colour }
       *[other] { $floors }+ floors on { $colour }
    }
brief-need =
    { $floors ->
        [0] an empty { $colour } area
       *[other] { $floors }+ on { $colour }
    }
brief-beside = { $main }, next to { $others }
brief-alone =
    { $where ->
        [central] { $main }, in the central territory
        [outer] { $main }, in an outer territory
       *[anywhere] { $main }, anywhere
    }
project-scores =
    { $count ->
        [one] Scores { $count } point at once.
       *[other] Scores { $count } points at once.
    }
project-rule = Claim a project as you lay a floor of its pattern. The buildings must be yours, and have no roof.
project-within-reach = One more floor on an outlined area would complete it.
claim-rule = A project scores at once, but roofs the building: it can grow no more, and counts for nothing but majorities.
no-projects = No project yet

mission-title = Secret mission
missions-of = Missions · { $who }
mission-rule = It is turned over and scored at the end of the game.
mission-name =
    { $name ->
        [post-office] Post Office
        [cabaret] Cabaret
        [barracks] Barracks
        [market] Market
        [sculpture] Sculpture
        [watchtower] Watchtower
        [belfry] Belfry
        [observatory] Observatory
       *[control] Territory control
    }
# Three short lines at most.
mission-floor =
    { $points ->
        [one] { $points } point for each floor on { $terrain }.
       *[other] { $points } points for each floor on { $terrain }.
    }
mission-building = { $points } points for each building of { $floors }+ floors on { $terrain }.
mission-territory = { $points } points for each territory where you have a tower of { $floors }+ floors.
mission-majority = { $points } points for a sole lead in territory { $one } or { $other }, and { $both } for both.
mission-roofs-count = Buildings with a roof count too.
mission-roofs-do-not = Buildings with a roof do not count.
worth-so-far =
    { $count ->
        [one] Worth { $count } point so far.
       *[other] Worth { $count } points so far.
    }
