### Hyperborea: what lies on the table, and its tooltips.

stand-in = A stand-in of our own design.
terrain =
    { $terrain ->
        [forest] Forest
        [swamp] Swamp
        [mountain] Mountain
       *[desert] Desert
    }
terrain-rule =
    { $terrain ->
        [forest] Entering costs 1 more, except from another forest.
        [swamp] Leaving costs 1 more, except into another swamp.
        [mountain] Entering and leaving each cost 1 more, except between mountains.
       *[desert] No extra cost to enter or leave.
    }
hidden-hex = Unexplored
hex-worth =
    { $region ->
        [centre] The centre: { $count } points at the end for whoever has most figures here.
        [borderland] A borderland: { $count } points at the end for whoever has most figures here.
       *[homeland] A homeland: { $count } point at the end for whoever has most figures here.
    }
controlled-by = { $who } controls it.
city = City
ruin = Ruin
tokens-left =
    { $count ->
        [0] No token is left to find here.
        [one] { $count } token is left to find here.
       *[other] { $count } tokens are left to find here.
    }
site-rule = A warrior in this hex may enter for free, and stays inside until its reset.
ghost-rule = A ghost bars the way in. One attack defeats it.
army =
    { $count ->
        [0] { $who }’s fortress
        [one] { $who }: { $count } warrior
       *[other] { $who }: { $count } warriors
    }
shielded =
    { $count ->
        [one] A fortress absorbs the next attack.
       *[other] Fortresses absorb the next { $count } attacks.
    }
token-name =
    { $metal ->
        [silver] Silver ruin token
        [gold] Gold ruin token
       *[bronze] Bronze ruin token
    }
token-is-secret = Only its owner knows what it does.

## Beside the map.

offer-title = Advanced technologies
deck-name =
    { $deck ->
        [1] Exploration and warfare
        [2] Trade and growth
        [3] Science and progress
       *[4] Conversion and renewal
    }
swap-rule = Before you take a card, you may replace the two of one deck with new ones, once.
card-scores =
    { $count ->
        [one] Scores { $count } point.
       *[other] Scores { $count } points.
    }
comes-with-waste = It comes with a grey cube, which will clutter your bag.
question =
    { $ask ->
        [tile] Your people’s tile
        [first-card] Your first technology
        [bonus-cube] One extra cube
        [marker] A head start
        [option] Choose one
        [gems] Bring the end?
        [generate] A new cube
        [spy] Espionage
        [found] Found in the ruin
       *[old-token] Your old token
    }
answer =
    { $answer ->
        [use] Use it now
        [keep] Keep it
       *[discard] Discard it
    }
answer-rule =
    { $answer ->
        [use] Show it, and gain its effect.
        [keep] Use it in any of your turns. You can keep only one.
       *[discard] It leaves the game unseen.
    }
draw-tile = Draw a tile
draw-tile-rule = Chance decides between tiles A and B.
take-gems =
    { $count ->
        [one] Take the gem
       *[other] Take the { $count } gems
    }
take-gems-rule = You meet the objective, for 2 points. This turn is your last, and the others play once more.
family-rule =
    { $family ->
        [warfare] Red cubes attack ghosts and rivals.
        [growth] Purple cubes bring new warriors.
        [progress] Orange cubes lead to more cubes.
        [trade] Yellow cubes earn gems.
        [science] Blue cubes win technology cards.
       *[exploration] Green cubes move your warriors.
    }

## A player's board.

cubes-of = Cubes · { $who }
unused-title = Unused
pool-title = Effects to spend this turn
pool-is-empty = Fill a line, or enter a city or a ruin, to gain effects.
choice-rule = Click to take this effect and give up the others in its frame. The choice can wait until the end of your turn.
tile-title = People
token-title = Ruin token
button-use = Use
cube-name = Cube: { $colour }
cube-rule =
    { $colour ->
        [grey] Waste. It fits only grey slots.
       *[other] It fits a slot of its own colour, or an any-colour slot.
    }
unused-rule = It waits here until your next reset.
twin-rule = Only one of the two lines may hold cubes at a time.
no-cards = Your advanced technologies will lie here. Science wins them.
development = Develop
development-rule = Steps move these markers up. Drag a marker from level 4 or 5 to your bag for one cube of its colour, or from level 6 for two. It goes back to 0.
bag-title = Bag
bag-rule = At the end of your turn you draw three cubes from it, or all that are left.
reset-rule = If it is empty then, you reset: used cubes return to it, and your warriors leave their cities and ruins.
reset-in =
    { $count ->
        [0] Reset at the end of the turn
        [one] Reset after { $count } more turn
       *[other] Reset after { $count } more turns
    }
no-more-draws = Last round: no draw after the turn
legend-fires = Completes a line
fate =
    { $fate ->
        [trophy] Take it as a trophy, for points.
       *[raise] Turn it into one of your warriors.
    }

## The panels.

source =
    { $source ->
        [gems] Gems
        [ghosts] Ghosts
        [trophies] Defeated warriors
        [cubes] Cubes
        [objectives] Objectives
        [technologies] Technologies
       *[territory] Territory
    }
source-rule =
    { $source ->
        [gems] Each scores 1.
        [ghosts] One, two and three score 1, 3 and 6, and each further one 1 more.
        [trophies] One of each opponent scores 1. With a full set, each further one gives a gem.
       *[technologies] Each scores the points in its corner.
    }
# Under a small counter: nine letters at most.
counter =
    { $source ->
        [gems] Gems
        [warriors] Warriors
        [technologies] Cards
        [ghosts] Ghosts
       *[trophies] Trophies
    }
drawn = Drawn
no-technology = No technology yet
click-for-board = Click the panel to see this player’s board.
warriors-of = Warriors on the map: { $count }. In reserve: { $left }.
cubes-owned = Coloured cubes owned, worth 1 point each: { $count }. Cubes in the bag: { $bag }.
end-title = Objectives met: { $met } of { $count }
objective-rule =
    { $objective ->
        [gems] An objective, worth 2 points: hold { $gems } gems.
        [technologies] An objective, worth 2 points: gain five technologies, besides any that you start with.
       *[warriors] An objective, worth 2 points: place your last warrior.
    }
objective-held =
    { $objective ->
        [gems] The objective of gems: 2 points.
        [technologies] The objective of technologies: 2 points.
       *[warriors] The objective of warriors: 2 points.
    }
aid-things = 1 for each gem, coloured cube and trophy; cards as printed.
aid-ghosts = 1, 3 and 6 for one, two and three ghosts.
aid-control = Hexes held: 1 in a homeland, 2 outside, 4 for the centre.
hex-title = { $where } · { $what }
starting-card = This card came with the people’s tile. It scores, but does not count for the objective.
