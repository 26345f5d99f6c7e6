#pragma once

#include "media/frame_server.h"
#include "study/examinations.h"

#include <QDialog>
#include <QLabel>
#include <QSlider>
#include <QTimer>

namespace enteron {

/// Steps through a colonoscopy video, and takes the frames that the user picks as stills.
class CaptureDialog : public QDialog {
    Q_OBJECT

public:
    CaptureDialog(QString path, std::shared_ptr<FrameSource> source, QWidget* parent);

    /// In the order of the video.
    [[nodiscard]] std::vector<IncomingStill> stills() const;
    [[nodiscard]] std::optional<int> shownFrame() const { return m_shown; }

private:
    void showIfArrived();
    void showStatus();
    void togglePlay();
    void toggleCapture();

    QString m_path;
    std::shared_ptr<FrameSource> m_source;
    FrameServer m_server;
    QLabel* m_screen = new QLabel;
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QLabel* m_status;
    QTimer m_clock;
    std::optional<int> m_shown;
    QImage m_picture;
    std::map<int, QByteArray> m_captured;
};

} // namespace enteron
