### Warnings before a wasteful or ruinous move.

caution-far = { $card } ne rapporte rien tant que votre clan ne borde pas { $area }, et il faudrait plus de deux membres pour y arriver.
caution-bargain = { $card } coûte { $price } de nourriture et en rapporterait { $count } dès la chasse de cette manche. Il vous reste une place pour cet outil.
caution-drop = Vous garderiez { $other }, qui ne rapporte jamais plus que la carte { $card }.
caution-last-round = C’est la dernière manche, et vous pouvez encore payer un membre. La nourriture ne sert qu’à départager.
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
