### The First Sparks: the goals of its puzzles, and the ideas on which they turn.

## What is asked, what is reached, and how it is counted.

goal-demand =
    { $measure ->
        [members] Grow your clan to { $count } members.
        [areas] Reach { $count } hunting areas.
        [kinds] Reach hunting areas of { $count } different foods.
        [hunt] Make your tools bring { $count } food, as the stocks stand.
       *[food] Keep { $count } food or more.
    }

goal-figure =
    { $measure ->
        [members] Your members: { $count }.
        [areas] Hunting areas reached: { $count }.
        [kinds] Different foods reached: { $count }.
        [hunt] Food that your tools would bring: { $count }.
       *[food] Food left: { $count }.
    }

goal-tip =
    { $measure ->
        [members] New members cost 1, 2, 3, 4, then 5. Set that sum aside, and see what is left for mountains and occupied spaces.
        [areas] A member reaches the area in the middle of its hexagon. A second one on the same hexagon adds none.
        [kinds] There are berries, fish, bears and mammoths. Find those that you lack, and the cheapest way to each.
        [hunt] A tool needs an area of its food. Each further area of that food makes the stock count as 1 more.
       *[food] A mountain costs 1 more, and an occupied space more again.
    }

## A hint that gives no move away, and the explanation at the end.

idea-nudge =
    { $idea ->
        [detour] The straight way is not the cheapest.
        [crowd] Another clan is not a wall.
        [mountain] Look beyond the mountains.
        [bridge] The space that you need does not border your clan yet.
        [second-area] A food that you reach already can be worth reaching again.
       *[new-food] Look for a food that your clan does not reach yet.
    }

idea-moral =
    { $idea ->
        [detour] A mountain costs nothing once another of your members borders the space on the level. Place that one first.
        [crowd] An occupied space costs more, but it is open to you. Here the surcharge buys what no free space gives.
        [mountain] Crossing a mountain costs only 1 more, which is less than a member spent on going round.
        [bridge] A new member opens its neighbours at once. One space is taken as a stepping stone to the next.
        [second-area] Each further area of a food makes its stock count as 1 more for your tools, which can bring a whole token.
       *[new-food] A tool brings nothing without an area of its food. The first such area is worth more than any other space.
    }
