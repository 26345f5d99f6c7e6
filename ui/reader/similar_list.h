#pragma once

#include "ui/reader/card_list.h"
#include "ui/reader/player.h"

namespace enteron {

/// Pictures elsewhere in the recording that look like the one on screen did.
class SimilarList : public CardList {
    Q_OBJECT

public:
    SimilarList(OpenStudy& study, Player& player);

    void search();

private:
    void showPictures(const std::vector<FrameRange>& pictures);

    OpenStudy& m_study;
    Player& m_player;
};

} // namespace enteron
