#!/bin/sh
# Adds this folder's Enteron to the menu, the path and the manual. The folder stays where it is.
# Usage: ./install [PREFIX], by default ~/.local
set -eu
root=$(dirname "$(readlink -f "$0")")
prefix=$(readlink -m "${1:-$HOME/.local}")
if [ "$prefix" = "$root" ]; then
    echo "Name a prefix other than this folder, such as /usr/local." >&2
    exit 2
fi

for file in bin/enteron share/icons/hicolor/scalable/apps/enteron.svg share/man/man1/enteron.1 \
    share/metainfo/org.enteron.Enteron.metainfo.xml share/mime/packages/enteron-mime.xml; do
    mkdir -p "$(dirname "$prefix/$file")"
    ln -sfr "$root/$file" "$prefix/$file"
done
mkdir -p "$prefix/share/applications"
{
    grep -v '^Exec=' "$root/share/applications/enteron.desktop"
    printf 'Exec="%s" %%F\n' "$prefix/bin/enteron"
} >"$prefix/share/applications/enteron.desktop"

if command -v update-mime-database >/dev/null; then
    XDG_DATA_DIRS=$prefix/share update-mime-database "$prefix/share/mime"
fi
if command -v update-desktop-database >/dev/null; then
    update-desktop-database "$prefix/share/applications"
fi
echo "Installed: $prefix/bin/enteron"
