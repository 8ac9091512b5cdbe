## remove: password-hint-join

## into: window.ftl
ask-guests-leave = { $count } { $count ->
        [one] guest is
       *[other] guests are
    } in your lobby, and will be disconnected.

## into: network.ftl
password-for = Password for { $address }
name-wanted = Choose the name under which you will play on { $address }. Tengen remembers it, and you can change it in Settings.

## into: problems.ftl
handover-online = Tengen was started again, but you are on a host. Leave the lobby first. An invite waits under Join a game.
handover-unanswered = Another Tengen is using the data folder { $path }, and does not answer. Close it, or choose another folder with --data-dir.
listen-damaged-key = The host's private key in { $path } is damaged. Restore that file from a backup.
storage-with-cause = { $what } The cause: { $cause }

## into: commands.ftl
option-bad = { $option }: { $why }
file-not-utf8 = { $path } is not UTF-8 text. Save it again as UTF-8.
value-not-utf8 = This is not UTF-8 text. Save the file again as UTF-8.
stdout-failed = Standard output cannot be written: { $cause }
