### Hyperborea: the goals of its puzzles, and the ideas on which they turn.

## What is asked, what is reached, and how it is counted.

goal-demand =
    { $measure ->
        [points] Raise your score by { $count } points.
        [centre] Take control of the centre.
        [territory] Control hexes worth { $count } points.
        [victories] { $count ->
            [one] Capture a ghost or a rival’s warrior.
           *[other] Capture { $count } figures: ghosts or rivals’ warriors.
        }
        [gems] { $count ->
            [one] Gain a gem.
           *[other] Gain { $count } gems.
        }
       *[cubes] { $count ->
            [one] Gain a coloured cube.
           *[other] Gain { $count } coloured cubes.
        }
    }

goal-figure =
    { $measure ->
        [points] Points gained: { $count }.
        [centre] { $count ->
            [0] You do not control the centre.
           *[other] You control the centre.
        }
        [territory] Points for your hexes: { $count }.
        [victories] Figures captured: { $count }.
        [gems] Gems gained: { $count }.
       *[cubes] Coloured cubes gained: { $count }.
    }

goal-tip =
    { $measure ->
        [points] Gems, ghosts, rival warriors, coloured cubes, technologies, objectives and hexes all score. Add up several.
        [centre] You need more figures there than any rival, and than the ghosts.
        [territory] A hex goes to whoever has the most figures on it, ghosts included. The centre scores 4, a borderland 2 and a homeland 1.
        [victories] You need an attack, and a warrior within reach of its target. A ranged attack captures nothing, and you can hold only one warrior of each rival.
        [gems] Look for gems on your lines, on your technologies and in the cities.
       *[cubes] A marker that is high enough is exchanged for cubes. Count the steps that each one lacks.
    }

## A hint that gives no move away, and the explanation at the end.

idea-nudge =
    { $idea ->
        [convert] You lack a colour, but you can get it.
        [march-to-city] Your cubes are not enough. Look at the cities too, and not only where you stand.
        [clear] A hex can be won without bringing anyone in.
        [flight] Terrain need not slow you down.
        [recruit] You need more warriors than you have on the map.
        [city] Your cubes are not your only means.
        [finish] Look at the cubes that lie on your lines already.
        [exchange] Look at your markers.
        [technology] Look at the cards on offer.
       *[march] Count what each step costs.
    }

idea-moral =
    { $idea ->
        [convert] A conversion turns a cube in your hand into the colour that a line is waiting for.
        [march-to-city] A city gives its effect for no cube. Move or add a warrior, enter a city, and one line does the work of two.
        [clear] An attack does two things: it removes a figure, and with it the hold on a hex.
        [flight] In flight each hex costs 1, and no enemy stops you. It reaches what walking cannot.
        [recruit] A new warrior counts at once: it can hold a hex, move, or enter a city in the turn that it arrives.
        [city] Entering a city costs no cube and no movement. Its effect adds to those of your lines.
        [finish] A line that is begun needs fewer cubes, which leaves the rest of your hand for another.
        [exchange] Steps put on the right marker are exchanged for cubes in the same turn, and each cube is a point.
        [technology] A technology scores as soon as you take it, whether or not you ever use its line.
       *[march] Rough terrain eats movement. Choose the warrior and the way that spend it best, and leave behind what must be held.
    }
