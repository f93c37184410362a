### An owner's own sets of components.

components = Components
components-about = If you own a game, enter its cards and boards in place of our stand-ins.
components-edit = Open the editor
components-folder = Open the folder
components-folder-is = No file manager could be opened. Your components are in “{ $folder }”.
components-own = This game uses your set “{ $name }”.
components-mistake = A mistake in your components
components-mend = Mend the set, or play this game with the components that come with the app.
components-again = Try again
components-use-shipped = Use the shipped set

## Sets.

set-choice = Set of components
set-ours = The shipped set
set-unnamed = My components
set-first-name = My box
set-name-field = Name of the set
set-is-ours = Change each component to match your box. That begins your own set: ours stays as it is.
set-is-kept = Every change is saved at once. New games use this set.
set-menu = Sets
set-new = New set
set-duplicate = Duplicate this set
set-rename = Rename this set
set-delete = Delete this set
set-deleted = The set is off the list. Its file is kept as “{ $file }”.
set-import = Import…
set-import-title = Import a set (up to { $megabytes } MB)
set-imported = The set “{ $name }” has been imported.
set-export = Export…
set-export-title = Export the set, with its pictures
set-exported = The set has been written to “{ $file }”.
set-filter = Sets of components (*.yaml *.yml);;All files (*)
set-too-big = This change is not made: a set may take { $megabytes } MB at most.
set-unreadable = The file is left as it is. Mend it in a text editor, or choose another set.

## Files dropped on the window.

drop-one-file = Drop one file at a time: a saved game or a set of components.
drop-not-local = That is a link, not a file on this computer. Download the file, then drop it here.
drop-unknown = { $file } is neither a saved game (.hoyuk) nor a set of components (.yaml).
