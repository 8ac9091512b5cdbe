## remove: ask-discard
## remove: ask-discard-explained
## remove: library-no-backup

## into: library.ftl

library-lone-log = { $path } is damaged: it is empty or missing, but its log { $log } is there. Both are left as they are. Put the file back from a backup, or move the log away to start a new library.

## into: study.ftl

ask-save = Save your edits to { $name }?
ask-save-explained = If you discard them, they cannot be brought back.
ask-losses = Save { $name } in spite of this?
ask-library-losses = Add it to the library in spite of this?
ask-import = Import { $name }?
import-start = Import
import-sample = Its text reads: { $text }
import-mended = Games whose assumed rule was corrected: { $count }.
encoding = Text encoding
encoding-explained = If names or comments look wrong, choose another to read the file again.
encoding-where = You can choose the encoding under File.
explorer-row = { $name }. Black wins: { $black }, draws: { $draws }, White wins: { $white }, no known result: { $unknown }
explorer-unknown = Blue, at the right, is the share with no known result.
text-parts = Pages: { $count }
files-title = Choose a file
files-open = Open
files-name = File name:
files-replace = Replace
files-ask-replace = This file exists already. Replace it?
files-reload = Reload
files-show-hidden = Show hidden files
files-places = Places
files-devices = Drives
files-removable = Removable drives
files-home = Home
files-desktop = Desktop
files-documents = Documents
files-downloads = Downloads
files-music = Music
files-pictures = Pictures
files-videos = Videos
files-no-name = Type a name.
files-name-taken = That name is already in use here.
