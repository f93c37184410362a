### The First Sparks: what lies on the table, and its tooltips.

market-current = On sale
market-title = Market
market-future = Future market
market-rule = The cards lie by rank. The lowest are on sale, and the others will be soon.
bonus-title = Bonus crop
bonus-rule = Whoever buys this card pays 1 less. If nobody does, the card is discarded.
deck = Deck
deck-count = Deck: { $count }
deck-rule = Each card that leaves the market is replaced from here. Until the shuffle card comes, the highest card goes under the deck each round.
turn-order = Turn order
turn-order-rule = The largest clan is first; in a tie, the one with the highest card. The first offers cards first. The last hunts and spreads first.
place-in-order =
    { $place ->
        [1] First in turn order
        [2] Second in turn order
        [3] Third in turn order
        [4] Fourth in turn order
        [5] Fifth in turn order
       *[6] Sixth in turn order
    }
clan-members = Clan members
clan-size =
    { $count ->
        [one] { $who } has { $count } member.
       *[other] { $who } has { $count } members.
    }
stocks = Shared stocks
# Over the stocks' columns: the food that a token is worth, and the tokens added each round.
stock-worth = Worth
stock-refill = Refill
stock-rule = In stock for all the clans: { $tokens }, each worth { $count } food.
resupply-rule = Each round adds { $count }, up to { $most }.
area-rule =
    { $food ->
        [berries] A member on one of the three spaces round it lets the clan use its baskets.
        [fish] A member on one of the three spaces round it lets the clan use its rods.
        [bears] A member on one of the three spaces round it lets the clan use its bows.
       *[mammoths] A member on one of the three spaces round it lets the clan use its spears.
    }
virtual-rule = For each further area of this kind that a clan reaches, its tools count one more token in the stock.
stand-in-tile = The tiles are stand-ins of our own design.
space-title = Space
space-rule = Each clan may have one member here.
member-of = { $who } has a member here.
neutral-member = The neutral clan has a member here.
suggested-start = A good space to start on. The numbers suggest an order.
food-title = Food
food-rule = Food buys cards and new members, and each member eats 1 a round.
food-is-hidden = Fire hides this total. Its owner may press here, on their turn, to look.
would-spoil = A third spoils after buying: { $count }, as things stand.
income-title = If the clan hunted now
# Under a panel's numbers: what the hunt would bring, and what the clan eats.
counter-hunt = Hunt
counter-eats = Feeding
member-prices = Price of new members
extra-mountain = +1 across a mountain
extra-crowd = +2 to join one clan, +3 for two
spread-rule = In each round, your first new member costs 1, the second 2, and so on up to five. A mountain adds 1, and an occupied space as many as the members that it then holds.
aid-goal = The largest clan wins, once one has 13 members.
aid-hunt = A tool needs a member beside its hunting area.
aid-spoil = A third of your food spoils after buying.

## The tray.

tools-of = Tools · { $who }
tile-name = Landscape tile
piece-title = To place
piece-name =
    { $piece ->
        [neutral] Neutral
       *[member] Member
    }
piece-rule =
    { $piece ->
        [neutral] The neutral clan only takes up room. It pays nothing.
       *[member] Drag it to a space in reach, or click it and then the space.
    }
offer-title = On offer: { $card }

## Under a clan's name: at most 10 letters.

offer-status =
    { $status ->
        [gets] gets it
        [asked] to answer
        [out] out
       *[waiting] next
    }
take-for = Take it for { $count } food
step-name =
    { $stage ->
        [tile] Laying the landscape
        [first-member] Your first member
        [second-member] A second member?
        [neutral] The neutral clan
        [choose] Buying
        [keep] Buy or discard
        [drop] One tool too many
        [spoil] Spoilage
        [hunt] The hunt
        [starve] Famine
        [spread] Spreading
        [last-spread] The last spreading
        [bureaucracy] Bureaucracy
       *[over] The end
    }
step-rule =
    { $stage ->
        [tile] The second tile must touch the first, and each later one must touch two.
        [first-member] It is free, and goes beside a hunting area where no clan has started. That area decides which tools will feed you at first.
        [second-member] It costs 1, plus any extras, and goes next to your first. It can reach a second kind of food, but it eats too.
        [neutral] The second player places it for free, until it is as large as the first player’s clan. Put it in your rival’s way.
        [choose] Offer a card that is on sale. Clans after you may take it; if none does, you buy it. One card each a round.
        [offer] Each clan answers once, in turn order. The last to want the card buys it; if none does, the one that offered it must.
        [keep] With two players, the first may discard the first card offered. A discarded tool takes its catch out of the stock.
        [drop] Discard any one of your tools, even the new one.
        [spoil] Each clan without Fire loses a third of its food, rounded down.
        [hunt] From the last in turn order to the first, each clan takes its catch from the shared stocks, then feeds its members.
        [starve] The clan loses one member for each food missing. The survivors must stay connected.
        [spread] Add up to five members, each next to one of yours. Keep enough food for next round’s card.
        [last-spread] Add up to five members, each next to one of yours. The largest clan wins, and food only breaks a tie.
        [bureaucracy] The largest clan goes first, the stocks are refilled, and the market moves on.
       *[over] The largest clan wins. In a tie, the one with the most food does.
    }
