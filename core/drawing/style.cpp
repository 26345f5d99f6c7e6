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

QColor seriesColour(int index) {
    constexpr std::array<QRgb, 12> colours{0x77aadd, 0xee8866, 0xeedd88, 0x44bb99, 0xaa4499, 0x99ddff,
                                           0xbbcc33, 0xffaabb, 0x8877ee, 0xcc6677, 0x2f9150, 0xc8c8c8};
    return QColor::fromRgb(colours.at(index % colours.size()));
}

QColor rampColour(double share) {
    // Without its darkest part, which would vanish on a dark page.
    constexpr std::array<QRgb, 5> stops{0x4a4a96, 0x2a788e, 0x22a884, 0x7ad151, 0xfde725};
    const double place = std::clamp(share, 0.0, 0.9999) * (stops.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(stops.at(below)), channel(stops.at(below + 1)), place - std::floor(place)));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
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
