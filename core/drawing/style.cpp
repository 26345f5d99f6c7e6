#include "drawing/style.h"

#include "study/terms.h"

namespace enteron {

QColor termColour(const QString& code) {
    // From Paul Tol's light and muted schemes, which stay distinct with colour blindness.
    static const std::vector<std::pair<QRgb, QStringList>> families{
        {0xffaabb, {"angiectasia", "erythematous_patch", "red_spot", "phlebectasia", "varices", "dieulafoy_lesion"}},
        {0xcc6677, {"blood", "fresh_blood", "clot", "altered_blood"}},
        {0xeedd88, {"erosion", "aphthoid_erosion", "denudation"}},
        {0xee8866, {"erythema", "hyperaemia", "oedema"}},
        {0xbbcc33, {"ulcer", "superficial_ulcer", "deep_ulcer", "stenosis"}},
        {0x77aadd, {"polyp", "tumour"}},
        {0x44bb99, {"lymphangiectasia", "villous_atrophy"}},
        {0xaa4499, {"parasite"}},
        {0x99ddff, {"foreign_body"}},
    };
    const QString term = termOfClass(code);
    const auto family = std::ranges::find_if(families, [&](const auto& entry) { return entry.second.contains(term); });
    return QColor::fromRgb(family == families.end() ? 0xbbbbbb : family->first);
}

QFont productFont(int pixelSize, QFont::Weight weight) {
    QFont font(QStringList{"Ubuntu", "DejaVu Sans", "Droid Sans Fallback"});
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setFeature("liga", 0);
    font.setFeature("clig", 0);
    font.setFeature("tnum", 1);
    return font;
}

} // namespace enteron
