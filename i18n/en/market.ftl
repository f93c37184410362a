# The drawer of cards on offer. $title is its name in the game.
market-open = Show: { $title } (M)
market-fold = Fold away: { $title } (M)
