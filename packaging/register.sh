#!/bin/sh
# Adds the Tengen in this folder to this user's menu, file types and tengen: links, or with --remove takes it out.
set -eu

here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/tengen.desktop
types=$data/mime/packages/tengen.xml
icon=$data/icons/hicolor/scalable/apps/tengen.svg

fail() {
  echo "$*" >&2
  exit 1
}

case $* in
  '' | --remove) ;;
  *) echo "Usage: $0 [--remove]" >&2 && exit 2 ;;
esac
for tool in update-mime-database update-desktop-database; do
  command -v "$tool" >/dev/null || fail "$tool is missing. Install shared-mime-info and desktop-file-utils."
done

mkdir -p "${entry%/*}" "${types%/*}" "${icon%/*}"
if [ "$*" = --remove ]; then
  rm -f "$entry" "$types" "$icon"
  outcome="Tengen is no longer registered."
else
  # Desktops disagree on how these are escaped in a command.
  case $here in
    *[\"\`\$\\%]*) fail "Move Tengen to a folder whose path has none of \" \` \$ \\ %, and run this again." ;;
  esac
  cp "$here/desktop/tengen-mime.xml" "$types"
  cp "$here/desktop/tengen.svg" "$icon"
  {
    grep -v '^Exec=' "$here/desktop/tengen.desktop"
    printf 'Exec="%s/tengen" -- %%u\n' "$here"
  } >"$entry"
  outcome="Tengen is registered. Run this again if you move its folder."
fi
update-mime-database "$data/mime"
update-desktop-database "$data/applications"
echo "$outcome"
