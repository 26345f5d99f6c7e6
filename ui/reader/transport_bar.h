#pragma once

#include "ui/actions.h"
#include "ui/reader/player.h"

#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace enteron {

/// The playback controls and the position of the frame on screen. It carries out the Playback menu.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(OpenStudy& study, Player& player, const Actions& actions);
    ~TransportBar() override;

Q_SIGNALS:
    void notice(const QString& message);

private:
    void connectActions(const Actions& actions);
    void askForFrame();
    void goToNextUnread();
    void showPlayback();
    void showPosition();

    OpenStudy& m_study;
    Player& m_player;
    QToolButton* m_play;
    QToolButton* m_playBackwards;
    QComboBox* m_speed = new QComboBox;
    QComboBox* m_mode = new QComboBox;
    QComboBox* m_view = new QComboBox;
    QLabel* m_position;
    QLabel* m_length;
};

} // namespace enteron
