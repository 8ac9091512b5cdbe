# shellcheck shell=bash disable=SC2154 # scripts/package sets the variables.
# Linux: an archive, and a .deb where Debian's tools are at hand.

package() {
  local program
  for program in tengen "${COMMANDS[@]}"; do
    strip --remove-section .comment -o "$folder/$program" "$built/$program"
  done
  install packaging/register.sh "$folder"
  install -D -m 644 -t "$folder/desktop" packaging/{tengen.desktop,tengen-mime.xml} assets/icon/tengen.svg
  chmod -R u=rwX,go=rX "$folder"
  tar --create --xz --owner 0 --group 0 --numeric-owner --file "$out/$name.tar.xz" --directory "$work" "$name"
  if command -v dpkg-shlibdeps >/dev/null; then
    package_deb
  else
    echo "No .deb was made: that needs Debian's dpkg-dev." >&2
  fi
}

package_deb() {
  local program root=$work/debian/tengen
  local share=$root/usr/share
  local doc=$share/doc/tengen
  for program in tengen "${COMMANDS[@]}"; do
    install -D "$folder/$program" "$root/usr/bin/$program"
  done
  install -D -m 644 packaging/tengen.desktop "$share/applications/tengen.desktop"
  install -D -m 644 packaging/tengen-mime.xml "$share/mime/packages/tengen.xml"
  install -D -m 644 assets/icon/tengen.svg "$share/icons/hicolor/scalable/apps/tengen.svg"
  install -D -m 644 assets/icon/tengen-256.png "$share/icons/hicolor/256x256/apps/tengen.png"
  mkdir -p "$doc" "$share/tengen" "$root/DEBIAN"
  cp -R "$folder/web" "$share/tengen"
  cp -R "$folder"/{README.md,docs,LICENSE-MIT,LICENSE-APACHE,THIRD-PARTY-NOTICES.txt} "$doc"
  cat packaging/debian/copyright LICENSE-MIT >"$doc/copyright"

  cp packaging/debian/control "$work/debian"
  # To dpkg, it is a tilde that sorts a pre-release before its release.
  sed -e "s/@VERSION@/${version/-/\~}/" -e "s/@DATE@/$(date --utc --rfc-email)/" \
    packaging/debian/changelog >"$work/debian/changelog"
  gzip -9 --no-name <"$work/debian/changelog" >"$doc/changelog.gz"
  (
    cd "$work" || exit
    dpkg-shlibdeps "$root"/usr/bin/*
    dpkg-gencontrol -P"$root"
    cd "$root" || exit
    find usr -type f -exec md5sum {} + >DEBIAN/md5sums
  )
  dpkg-deb --root-owner-group -Zxz --build "$root" "$out" >/dev/null
}
