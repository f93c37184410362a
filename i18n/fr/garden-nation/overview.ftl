### Garden Nation: projected scores, the ending, the lenses and the summary of a turn.

missions-uncounted =
    { $count ->
        [one] Une mission secrète n’est pas comptée.
       *[other] { $count } missions secrètes ne sont pas comptées.
    }

## The ending. A brief text has some 35 letters at most.

ending-floors =
    { $count ->
        [one] Fin dans { $count } étage
       *[other] Fin dans { $count } étages
    }
ending-floors-detail = La partie s’achève avec la manche où quelqu’un pose son dernier étage. Plus petite réserve : { $count }, pour { $who }.
ending-rounds = Fin à la manche { $last }
ending-rounds-detail = La partie s’achève avec la manche { $last }, même s’il reste des étages à tout le monde.
ending-now = Fin avec cette manche
ending-now-detail = Après le contrôle des territoires de cette manche, on compte les missions et les habitants.

## The lenses.

leaders-lens = Majorités
leaders-legend = Étages du premier contre le deuxième. Mener rapporte { $sole } habitants par manche, et à égalité, { $shared }.
count-legend = Chaque rosette donne les points qu’une mission rapporte à cet endroit.
no-leaders = Personne n’a encore bâti.
lead-sole =
    { $floors ->
        [one] { $who } domine le territoire { $territory } par { $floors } étage à { $rival }, pour 2 habitants.
       *[other] { $who } domine le territoire { $territory } par { $floors } étages à { $rival }, pour 2 habitants.
    }
lead-shared = { $who } sont à égalité à { $floors } dans le territoire { $territory }, pour 1 habitant chacun.
near-lens = À un étage près
near-legend = Un étage de plus à cet endroit, et ce joueur réalise le projet de la même lettre.
none-near = Personne n’est à un étage d’un projet.
# $places is a list of areas.
near-project = Il manque un étage à { $who } pour le projet { $name }, dans { $places }.

## The summary of a turn.

# $deeds is a list of the clauses below, whose subject is the player.
summary-deeds = { $who } { $deeds }.
# $where is one or more territories, and $price so many inhabitants.
deed-builds =
    { $count ->
        [one] bâtit dans { $where } pour { $price }
       *[other] bâtit { $count } étages dans { $where } pour { $price }
    }
deed-abandons =
    { $count ->
        [one] abandonne un bâtiment dans { $where } contre { $gain } habitants
       *[other] abandonne { $count } bâtiments dans { $where } contre { $gain } habitants
    }
deed-invades = prend un bâtiment à { $other } au territoire { $territory }
deed-moves-roof = déplace un toit vers le territoire { $territory }
deed-moves-crane = déplace la grue au territoire { $territory }
deed-passes = passe
summary-claims =
    { $count ->
        [one] { $who } valide un projet : { $names }, pour { $points } points.
       *[other] { $who } valide { $count } projets : { $names }, pour { $points } points.
    }
summary-crane = Grue au territoire { $territory }.
