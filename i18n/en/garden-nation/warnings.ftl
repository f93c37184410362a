### Warnings before a wasteful or ruinous move.

caution-roof =
    { $lost ->
        [one] This project scores { $points }, but its roof takes { $lost } point from your missions.
       *[other] This project scores { $points }, but its roof takes { $lost } points from your missions.
    }
caution-last-claim =
    { $points ->
        [one] This is your last action of the game, and you can still claim { $name }, for { $points } point.
       *[other] This is your last action of the game, and you can still claim { $name }, for { $points } points.
    }
caution-red-zone =
    { $lost ->
        [one] This is your last action. After territory control, your inhabitants would stand at { $count }, and lose you { $lost } point. Another action here does better.
       *[other] This is your last action. After territory control, your inhabitants would stand at { $count }, and lose you { $lost } points. Another action here does better.
    }
caution-last-floor =
    { $counted ->
        [public] This uses your last floor, so the game would end with this round, while { $who } is { $count } points ahead of you, missions aside.
       *[all] This uses your last floor, so the game would end with this round, while { $who } is { $count } points ahead of you.
    }
caution-last-project =
    { $points ->
        [one] This is your last action of the game. A floor in { $area } would complete { $name }, for { $points } point.
       *[other] This is your last action of the game. A floor in { $area } would complete { $name }, for { $points } points.
    }
