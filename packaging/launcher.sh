#!/bin/sh
# Starts Enteron with the libraries and data beside it, wherever the folder has been moved.
root=$(dirname "$(dirname "$(readlink -f "$0")")")
data=$root/share/enteron
export DCMDICTPATH="$data/dicom/dicom.dic:$data/dicom/private.dic" DCMICONVPATH="$data/dicom"
export FONTCONFIG_FILE="$data/fonts.conf" LANG="${LANG:-C.UTF-8}"
# Those of the desktop belong to another Qt.
unset QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH QT_QPA_PLATFORMTHEME QT_STYLE_OVERRIDE
case ${QT_QPA_PLATFORM:-} in wayland*) unset QT_QPA_PLATFORM ;; esac
[ -z "${DISPLAY:-}" ] || export QT_QPA_PLATFORM="${QT_QPA_PLATFORM:-xcb}"
exec "$root/libexec/enteron" "$@"
