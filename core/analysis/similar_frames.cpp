#include "analysis/similar_frames.h"

#include "clustering/neighbours.h"

namespace enteron {

std::vector<int> similarRows(const Matrix& rows, int row, int apart) {
    constexpr std::size_t most = 120;
    std::vector<int> chosen{row};
    for (const Neighbour& neighbour : nearestTo(rows, rows.row(row), most * (2 * apart + 1))) {
        const auto isBeside = [&](int other) { return std::abs(other - neighbour.index) <= apart; };
        if (chosen.size() < most && std::ranges::none_of(chosen, isBeside)) {
            chosen.push_back(neighbour.index);
        }
    }
    return chosen;
}

std::vector<FrameRange> SimilarFrames::find(Library& library, StudyId study, int frame) {
    constexpr int picturesOfOneScene = 3;
    const Run run = library.runs().shownFor(study).value_or(Run());
    if (const std::pair now(run.id, run.nextFrame); now != m_readAt) {
        m_features = featuresOf(library, study);
        m_readAt = now;
    }
    const std::vector<FrameRange>& pictures = m_features.pictures;
    const auto own = std::ranges::lower_bound(pictures, frame, {}, &FrameRange::last);
    std::vector<FrameRange> similar;
    if (own != pictures.end() && own->contains(frame)) {
        for (const int row :
             similarRows(m_features.rows, static_cast<int>(own - pictures.begin()), picturesOfOneScene)) {
            similar.push_back(pictures[row]);
        }
    }
    return similar;
}

} // namespace enteron
