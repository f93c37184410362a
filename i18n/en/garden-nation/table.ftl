### Garden Nation: what lies on the table, and its tooltips.

## The garden.

# Within a sentence: "two floors on green grass".
terrain =
    { $terrain ->
        [yellow] tall grass
        [red] red leaves
       *[green] green grass
    }
terrain-title =
    { $terrain ->
        [yellow] Tall yellow grass
        [red] Red leaves
        [bramble] Bramble
       *[green] Green grass
    }
territory = Territory { $number }
# Within a sentence.
area-name =
    { $direction ->
        [nw] territory { $territory } (top left)
        [ne] territory { $territory } (top right)
        [e] territory { $territory } (right)
        [se] territory { $territory } (bottom right)
        [sw] territory { $territory } (bottom left)
        [w] territory { $territory } (left)
       *[c] territory { $territory } (middle)
    }
territories =
    { $count ->
        [one] territory { $numbers }
       *[other] territories { $numbers }
    }
bramble-rule = Whoever first builds on a bramble chooses its terrain, for good.
floor-costs =
    { $count ->
        [one] A floor here costs { $count } inhabitant.
       *[other] A floor here costs { $count } inhabitants.
    }
sends-crane = Acting here sends the crane to territory { $territory }.
stand-in-cost = A stand-in: the printed cost of this area may differ.
standing-building =
    { $count ->
        [one] { $who }: { $count } floor
       *[other] { $who }: { $count } floors
    }
building-worth = Abandoning it gives { $count } inhabitants, and invading it costs as many.
roofs-title = Roofs
roof-rule = Under a roof, a building grows no more, and counts only for majorities.
control-rule = As each round ends, the most floors in a territory win 2 inhabitants, or 1 each in a tie.
crane-name = The torticrane
crane-rule = Each action is taken in her territory, which is a little map of the garden. Act on its top left area, and she goes to the top left territory, and so on.

## The tracks and the panels.

turn-track = Turns
turn-track-rule = Each tool is an action. Whoever has played chooses who is next, and the last player also begins the next round.
inhabitants = Inhabitants
final-points = points at the end
inhabitants-rule = They pay for floors, and you always keep one. Those left at the end win or lose points.
inhabitants-worth =
    { $points ->
        [one] At the end, { $count } would score { $points } point.
       *[other] At the end, { $count } would score { $points } points.
    }
red-zone = Red zone: ending the game with { $count } loses { $lost } points.
floors-title = Floors
floors-rule = This people has { $count } left. The round in which anyone lays their last one is the last.
ploys-title = Ploys
ploys-rule = Each moves the crane, moves a roof or invades, one an action at most. They never come back.
aid-projects = Complete a project’s pattern: it scores at once.
aid-missions = At the end, your two secret missions score.
aid-inhabitants =
    { $safe ->
        [0] So do your inhabitants.
       *[other] So do your inhabitants. Under { $safe }, they lose points.
    }

## The tray.

actions-title =
    { $count ->
        [0] Actions
        [one] { $count } action left
       *[other] { $count } actions left
    }
ploys-left = Ploys · { $count } left
next-title = Who plays next?
# At most 10 letters.
tool-label =
    { $piece ->
        [abandon] Abandon
        [crane] Crane
        [onward] Go on
        [transfer] Roof
        [invade] Invade
       *[floor] Build
    }
tool-name =
    { $piece ->
        [abandon] Abandon a building
        [crane] Ploy: strategic move
        [onward] Go on, for free
        [transfer] Ploy: roof transfer
        [invade] Ploy: invasion
       *[floor] Build a floor
    }
tool-rule =
    { $piece ->
        [abandon] Take back a building of yours, with twice the inhabitants that it cost.
        [crane] Before you act, move the crane one number up or down.
        [onward] You cannot build here, so the crane may go on by number, as far as the first territory where you can.
        [transfer] Before you act, move a roof of yours from this territory to another building of yours on the same terrain, anywhere.
        [invade] As your action, pay a rival twice the cost of a building, and replace its floors with yours.
       *[floor] On an empty area or a building of yours. It costs the area’s number, plus 1 for each floor beneath.
    }
