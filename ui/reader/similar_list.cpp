#include "ui/reader/similar_list.h"

#include "drawing/style.h"
#include "study/terms.h"

namespace enteron {

SimilarList::SimilarList(OpenStudy& study, Player& player) : CardList(study), m_study(study), m_player(player) {
    setAccessibleName(tr("Similar pictures"));
    connect(this, &CardList::chosen, this, [this](const QString& key) { m_player.jumpTo(key.toInt()); });
}

void SimilarList::search() {
    m_player.pause();
    m_study.findSimilar(m_player.target(), this,
                        [this](const std::vector<FrameRange>& pictures) { showPictures(pictures); });
}

void SimilarList::showPictures(const std::vector<FrameRange>& pictures) {
    const ScoreTrack& track = m_study.track();
    std::vector<Card> cards;
    for (const FrameRange picture : pictures) {
        const PictureSummary* scores = track.at(picture.first);
        const bool isSuspicious = scores != nullptr && track.isSuspicious(*scores);
        const QString className = isSuspicious ? track.model.classes.value(scores->lesionClass) : QString();
        cards.push_back({.key = QString::number(picture.first),
                         .thumbnailFrame = picture.first,
                         .colour = termColour(className),
                         .title = m_study.reading().details.clock.position(picture.first),
                         .subtitle = isSuspicious ? tr("Model suggests: %1").arg(termName(className)) : QString(),
                         .badge = cards.empty() ? tr("Sought") : QString::number(cards.size())});
    }
    setEmptyText(tr("The model has not scored this picture, so it cannot be compared."));
    setCards(std::move(cards));
    setCurrentKey(keys().value(0));
    m_study.select(FrameSet(pictures));
}

} // namespace enteron
