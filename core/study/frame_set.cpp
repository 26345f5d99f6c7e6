#include "study/frame_set.h"

#include <QStringList>

namespace enteron {

FrameSet::FrameSet(std::vector<FrameRange> ranges) {
    std::erase_if(ranges, [](FrameRange range) { return range.last < range.first; });
    if (!std::ranges::is_sorted(ranges)) {
        std::ranges::sort(ranges);
    }
    for (const FrameRange range : ranges) {
        if (!m_ranges.empty() && range.first - 1 <= m_ranges.back().last) {
            m_ranges.back().last = std::max(m_ranges.back().last, range.last);
        } else {
            m_ranges.push_back(range);
        }
    }
}

int FrameSet::count() const {
    int frames = 0;
    for (const FrameRange range : m_ranges) {
        frames += range.count();
    }
    return frames;
}

std::optional<FrameRange> FrameSet::rangeAt(int frame) const {
    const auto found = std::ranges::lower_bound(m_ranges, frame, {}, &FrameRange::last);
    return found != m_ranges.end() && found->contains(frame) ? std::optional(*found) : std::nullopt;
}

FrameSet FrameSet::united(const FrameSet& other) const {
    std::vector<FrameRange> both;
    std::ranges::merge(m_ranges, other.m_ranges, std::back_inserter(both));
    return FrameSet(std::move(both));
}

FrameSet FrameSet::without(const FrameSet& other) const {
    std::vector<FrameRange> left;
    for (FrameRange rest : m_ranges) {
        auto cut = std::ranges::lower_bound(other.m_ranges, rest.first, {}, &FrameRange::last);
        for (; cut != other.m_ranges.end() && cut->first <= rest.last; ++cut) {
            left.push_back({rest.first, cut->first - 1});
            rest.first = cut->last + 1;
        }
        left.push_back(rest);
    }
    return FrameSet(std::move(left));
}

QString FrameSet::toText() const {
    QStringList parts;
    for (const FrameRange range : m_ranges) {
        parts << QString::number(range.first) + u'-' + QString::number(range.last);
    }
    return parts.join(u',');
}

FrameSet FrameSet::fromText(const QString& text) {
    std::vector<FrameRange> ranges;
    for (const QStringView part : QStringTokenizer(text, u',', Qt::SkipEmptyParts)) {
        const qsizetype dash = part.indexOf(u'-');
        ranges.push_back({part.left(dash).toInt(), part.mid(dash + 1).toInt()});
    }
    return FrameSet(std::move(ranges));
}

} // namespace enteron
