### An owner's own sets of components.

components = Matériel
components-about = Si vous possédez un jeu, saisissez ses cartes et ses plateaux à la place de notre matériel de substitution.
components-edit = Ouvrir l’éditeur
components-folder = Ouvrir le dossier
components-folder-is = Aucun gestionnaire de fichiers n’a pu s’ouvrir. Votre matériel se trouve dans « { $folder } ».
components-own = Cette partie utilise votre boîte « { $name } ».
components-mistake = Une erreur dans votre matériel
components-mend = Corrigez cette boîte, ou jouez cette partie avec le matériel fourni.
components-again = Réessayer
components-use-shipped = Utiliser le matériel fourni

## Sets.

set-choice = Boîte de matériel
set-ours = Matériel fourni
set-unnamed = Mon matériel
set-first-name = Ma boîte
set-name-field = Nom de la boîte
set-is-ours = Modifiez chaque élément d’après le vôtre. Cela crée votre boîte : le matériel fourni reste intact.
set-is-kept = Chaque modification est enregistrée aussitôt. Les nouvelles parties utilisent cette boîte.
set-menu = Boîtes
set-new = Nouvelle boîte
set-duplicate = Dupliquer cette boîte
set-rename = Renommer cette boîte
set-delete = Supprimer cette boîte
set-deleted = La boîte est retirée de la liste. Son fichier est conservé sous « { $file } ».
set-import = Importer…
set-import-title = Importer une boîte ({ $megabytes } Mo au plus)
set-imported = La boîte « { $name } » a été importée.
set-export = Exporter…
set-export-title = Exporter la boîte, avec ses images
set-exported = La boîte a été enregistrée dans « { $file } ».
set-filter = Boîtes de matériel (*.yaml *.yml);;Tous les fichiers (*)
set-too-big = Cette modification est refusée : une boîte ne peut pas dépasser { $megabytes } Mo.
set-unreadable = Le fichier reste tel quel. Corrigez-le dans un éditeur de texte, ou choisissez une autre boîte.

## Files dropped on the window.

drop-one-file = Déposez un seul fichier à la fois : une partie enregistrée ou une boîte de matériel.
drop-not-local = C’est un lien, pas un fichier de cet ordinateur. Téléchargez le fichier, puis déposez-le ici.
drop-unknown = { $file } n’est ni une partie enregistrée (.hoyuk) ni une boîte de matériel (.yaml).
