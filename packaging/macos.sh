# shellcheck shell=bash disable=SC2154 # scripts/package sets the variables.
# macOS: a zip of Tengen.app and the command-line programs.

package() {
  local program app=$folder/Tengen.app
  mkdir -p "$app/Contents/MacOS" "$app/Contents/Resources"
  strip -o "$app/Contents/MacOS/tengen" "$built/tengen"
  # The app is dragged away from its folder, so it carries the licences too.
  cp assets/icon/tengen.icns "$folder"/{LICENSE-MIT,LICENSE-APACHE,THIRD-PARTY-NOTICES.txt} "$app/Contents/Resources"
  # The server beside the app shares the app's browser game.
  mv "$folder/web" "$app/Contents/Resources"
  ln -s Tengen.app/Contents/Resources/web "$folder/web"
  # A bundle's version is numbers alone.
  sed "s/@VERSION@/${version%%[-+]*}/" packaging/Info.plist >"$app/Contents/Info.plist"
  plutil -lint "$app/Contents/Info.plist"
  sign "$app"

  for program in "${COMMANDS[@]}"; do
    strip -o "$folder/$program" "$built/$program"
    sign "$folder/$program"
  done
  ditto -c -k --norsrc --keepParent "$folder" "$out/$name.zip"
}

# Ad hoc, with no certificate: Apple silicon runs nothing that has no signature at all.
sign() {
  codesign --force --sign - "$1"
  codesign --verify --strict "$1"
}
