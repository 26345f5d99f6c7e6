#include "ui/polyps/capture_dialog.h"

#include "media/still_image.h"
#include "study/capsule_clock.h"
#include "ui/common/widgets.h"

#include <QFileInfo>

namespace enteron {

CaptureDialog::CaptureDialog(QString path, std::shared_ptr<FrameSource> source, QWidget* parent)
    : QDialog(parent), m_path(std::move(path)), m_source(std::move(source)), m_server(m_source),
      m_status(plainLabel()) {
    setWindowTitle(tr("Capture Stills"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(900, 660);
    m_screen->setAlignment(Qt::AlignCenter);
    m_screen->setTextFormat(Qt::PlainText);
    m_screen->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_slider->setAccessibleName(tr("Frame"));
    m_slider->setRange(0, std::max(0, m_source->extent().expected - 1));
    m_slider->setPageStep(50);

    auto* row = new QHBoxLayout;
    const auto add = [&](QPushButton* button, const QKeySequence& key) {
        button->setShortcut(key);
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
        return button;
    };
    add(dialogButton(tr("Play or pause (Space)"), this, &CaptureDialog::togglePlay), Qt::Key_Space);
    add(dialogButton(tr("Capture (C)"), this, &CaptureDialog::toggleCapture), Qt::Key_C);
    row->addWidget(m_status, 1);
    add(dialogButton(tr("Cancel"), this, &QDialog::reject), {});
    setRole(add(dialogButton(tr("Done"), this, &QDialog::accept), Qt::Key_Return), "primary");
    auto* column = makeLayout<QVBoxLayout>(this, 12, 8);
    column->addWidget(m_screen, 1);
    column->addWidget(m_slider);
    column->addLayout(row);

    m_clock.setInterval(40);
    connect(&m_clock, &QTimer::timeout, this, [this] {
        if (m_shown == m_slider->value()) {
            m_slider->setValue(m_slider->value() + 1);
        }
    });
    connect(m_slider, &QSlider::valueChanged, this, [this](int frame) {
        m_server.request(frame, m_shown == frame + 1 ? -1 : 1);
        showIfArrived();
    });
    connect(&m_server, &FrameServer::frameArrived, this, &CaptureDialog::showIfArrived);
    connect(&m_server, &FrameServer::indexed, this, [this] { m_slider->setMaximum(m_source->extent().frames - 1); });
    connect(&m_server, &FrameServer::failed, m_screen, &QLabel::setText);
    m_server.request(0, 1);
}

void CaptureDialog::showIfArrived() {
    const int frame = m_slider->value();
    if (const std::optional<ServedFrame> served = m_shown == frame ? std::nullopt : m_server.cached(frame)) {
        m_shown = frame;
        m_picture = served->picture;
        if (m_picture.isNull()) {
            m_screen->setText(served->error);
        } else {
            QPixmap fit = QPixmap::fromImage(
                m_picture.scaled(m_screen->size() * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
            fit.setDevicePixelRatio(devicePixelRatio());
            m_screen->setPixmap(fit);
        }
    }
    showStatus();
}

void CaptureDialog::showStatus() {
    const int frame = m_slider->value();
    QString place = CapsuleClock().position(frame);
    if (m_shown != frame) {
        place = tr("Going to %1…").arg(place);
    } else if (m_captured.contains(frame)) {
        place = tr("%1, captured").arg(place);
    }
    m_status->setText(tr("%1 · stills: %2").arg(place).arg(m_captured.size()));
}

void CaptureDialog::togglePlay() {
    if (m_clock.isActive()) {
        m_clock.stop();
    } else {
        m_clock.start();
    }
}

void CaptureDialog::toggleCapture() {
    m_clock.stop();
    if (m_shown && !m_picture.isNull() && m_captured.erase(*m_shown) == 0) {
        m_captured[*m_shown] = encodePng(m_picture);
    }
    showStatus();
}

std::vector<IncomingStill> CaptureDialog::stills() const {
    const QFileInfo video(m_path);
    std::vector<IncomingStill> stills;
    stills.reserve(m_captured.size());
    for (const auto& [frame, png] : m_captured) {
        stills.push_back({.name = tr("%1, frame %2").arg(video.fileName()).arg(frame),
                          .origin = m_path,
                          .takenAt = video.lastModified(),
                          .encoded = png});
    }
    return stills;
}

} // namespace enteron
