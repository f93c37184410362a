### The First Sparks: what is shown before a game begins. These ids are loaded with every game's, hence their prefix.

sparks-title = The First Sparks
sparks-tagline = Hunt, invent, and grow the largest clan.
sparks-clan =
    { $clan ->
        [blue] Blue clan
        [yellow] Yellow clan
        [green] Green clan
        [white] White clan
        [black] Black clan
       *[red] Red clan
    }
sparks-clan-about = All six clans play by the same rules.
sparks-map = Landscape
sparks-map-ready = Ready-made map
sparks-map-ready-about = A balanced landscape, with suggested starting spaces.
sparks-map-laid = Laid by the players
sparks-map-laid-about = Each player draws a tile and adds it to the landscape.

## How to win.

sparks-aim-win = The game ends in the round in which a clan reaches 13 members. The largest clan wins.
sparks-aim-buy = Each round, you may buy one tool or one knowledge card.
sparks-aim-hunt = A tool brings food if your clan stands beside the right hunting area.
sparks-aim-spread = Food pays for everything. Keep some for next round’s card!
sparks-aim-order = Small clans hunt and spread first, and have the last word on cards.

sparks-standing =
    { $count ->
        [one] { $who }: { $count } member
       *[other] { $who }: { $count } members
    }
