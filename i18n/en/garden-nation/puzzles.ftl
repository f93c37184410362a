### Garden Nation: the goals of its puzzles, and the ideas on which they turn.

## What is asked, what is reached, and how it is counted.

goal-demand =
    { $measure ->
        [projects] Claim projects worth { $count } points.
        [missions] Make your two missions worth { $count } points together.
        [territories] { $count ->
            [one] Have the most floors, alone, in a territory.
           *[other] Have the most floors, alone, in { $count } territories.
        }
        [rival-territories] { $count ->
            [0] Let no rival lead a territory alone.
            [one] Let a rival lead alone in only one territory.
           *[other] Let a rival lead alone in only { $count } territories.
        }
       *[inhabitants] { $count ->
            [one] Keep an inhabitant.
           *[other] End with { $count } inhabitants or more.
        }
    }

goal-figure =
    { $measure ->
        [projects] Points from projects this turn: { $count }.
        [missions] Points for your missions: { $count }.
        [territories] Territories that you lead alone: { $count }.
        [rival-territories] Territories that a rival leads alone: { $count }.
       *[inhabitants] Your inhabitants: { $count }.
    }

goal-tip =
    { $measure ->
        [projects] A project needs the building that you have just built on or invaded. Compare the cards with your buildings that have no roof.
        [missions] Read both missions. A building with a roof counts only towards a majority.
        [territories] Count the floors in each territory, with or without a roof. A tie is not enough.
        [rival-territories] Drawing level in floors is enough. See which leads hang by one floor.
       *[inhabitants] A floor costs its area’s price, plus the floors beneath it.
    }

## A hint that gives no move away, and the explanation at the end.

idea-nudge =
    { $idea ->
        [transfer] A roof need not stay where it is.
        [invade] The building that you need may stand already.
        [abandon] You may have to give something up.
        [stack] One building can serve twice in a turn.
        [bramble] The terrain that you need may not exist yet.
        [crane] The crane will not get there by itself.
       *[steer] Choose your last action first, and work backwards.
    }

idea-moral =
    { $idea ->
        [transfer] A ploy can move a roof. The building that it uncovers can rise again, and count for missions and projects.
        [invade] An invasion is dear, but it gives you a whole building in one action, and takes it from a rival.
        [abandon] Abandoning a building brings back twice its cost, and sends the crane on like any other action.
        [stack] Bring the crane back, or keep it where it is, and the same building rises again in one turn.
        [bramble] Whoever builds on a bramble chooses its terrain, and so makes the very area that was missing.
        [crane] A ploy moves the crane before an action. Spend one where no area sends the crane your way.
       *[steer] The area of one action sends the crane to the territory of the next. Choose it for where it leads.
    }
