### Warnings before a wasteful or ruinous move.

caution-far =
    { $count ->
        [0] { $card } coûte { $price } de nourriture, et ne rapporte rien tant que votre clan ne borde pas { $area }. Or ce paysage n’en compte pas.
        [one] { $card } coûte { $price } de nourriture, et ne rapporte rien tant que votre clan ne borde pas { $area }. Il faudrait { $count } membre de plus pour y arriver.
       *[other] { $card } coûte { $price } de nourriture, et ne rapporte rien tant que votre clan ne borde pas { $area }. Il faudrait { $count } membres de plus pour y arriver.
    }
caution-bargain = { $card } coûte { $price } de nourriture et en rapporterait { $count } dès la chasse de cette manche. Il vous reste une place pour cet outil.
caution-drop = Vous garderiez { $other }, qui ne rapporte jamais plus que la carte { $card } : { $count } de nourriture contre { $instead } à chaque chasse.
caution-drop-stock = Vous garderiez { $other }, qui ne rapporte jamais plus que la carte { $card }. Avec { $stock } en réserve, c’est { $count } de nourriture contre { $instead }.
caution-last-round =
    { $count ->
        [one] C’est la dernière manche. Votre clan compte { $count } membre, contre { $rival } pour son plus grand rival, et vous pouvez encore en ajouter un pour { $price } de nourriture. La nourriture ne sert qu’à départager.
       *[other] C’est la dernière manche. Votre clan compte { $count } membres, contre { $rival } pour son plus grand rival, et vous pouvez encore en ajouter un pour { $price } de nourriture. La nourriture ne sert qu’à départager.
    }
caution-famine = Avec ce membre, votre clan ne mangerait plus à sa faim. { $hunger }
caution-dear-card = { $card } coûte { $price } de nourriture, dont votre clan a besoin pour manger à cette manche. { $hunger }
caution-hungry-pass = La famine guette votre clan. { $hunger } La carte { $card }, pour { $price } de nourriture, nourrirait tout le monde.
hunger =
    { $count ->
        [one] La chasse rapporterait { $catch } de nourriture et le pourrissement vous en laisserait { $food }, pour { $size } bouches : { $count } membre mourrait de faim.
       *[other] La chasse rapporterait { $catch } de nourriture et le pourrissement vous en laisserait { $food }, pour { $size } bouches : { $count } membres mourraient de faim.
    }
caution-no-tool = Ce membre vous laisserait { $food } de nourriture, trop peu pour un outil du marché. Votre prochaine chasse rapporterait { $catch } de nourriture pour { $size } bouches. Après deux chasses aussi maigres, ce serait la famine.
caution-thin-hunt = Votre prochaine chasse rapporterait { $catch } de nourriture pour { $size } bouches. Il en manquerait { $count }, à tirer de votre réserve cachée ou d’un nouvel outil, sous peine de famine.
