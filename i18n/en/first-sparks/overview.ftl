### The First Sparks: projected scores, the ending and the lenses.

tie-by-food = A tie goes by food: this clan has { $count }.
tie-is-hidden = A tie goes by food, which Fire hides.
ends-at-goal = Ends at { $goal } members: { $count } to go
ends-with-round = Ends with round { $round }
ends-this-round = Ends when all have spread
ends-this-round-rule = This round is the last. Once every clan has spread, the largest wins, and food breaks a tie.
ending-rule =
    { $count ->
        [0] The game ends with the round in which a clan reaches { $goal } members, or with round { $round }.
       *[other] The game ends with the round in which a clan reaches { $goal } members, or with round { $round }. The most so far is { $count }: { $who }.
    }

## The lenses.

lens-clans = Clans and food
lens-clans-legend = Food now → after the next spoilage, hunt and feeding.
lens-ground-legend = Each clan’s ground is in its colour.
forecast-food =
    { $count ->
        [one] { $who } has { $count } member, and would have { $food } food after the next hunt and feeding.
       *[other] { $who } has { $count } members, and would have { $food } food after the next hunt and feeding.
    }
forecast-hidden =
    { $count ->
        [one] { $who } has { $count } member. Fire hides the food, which the next hunt and feeding would change by { $net }.
       *[other] { $who } has { $count } members. Fire hides the food, which the next hunt and feeding would change by { $net }.
    }
forecast-famine = { $who } has { $count } members, and would lose { $lost } to hunger after the next hunt.
lens-prices = Prices
lens-prices-legend = The food that { $who } would pay for the next member.
space-costs =
    { $corner ->
        [0] The space north of { $where } costs { $count } food.
        [1] The space north-east of { $where } costs { $count } food.
        [2] The space south-east of { $where } costs { $count } food.
        [3] The space south of { $where } costs { $count } food.
        [4] The space south-west of { $where } costs { $count } food.
       *[5] The space north-west of { $where } costs { $count } food.
    }
