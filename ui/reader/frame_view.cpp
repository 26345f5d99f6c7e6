#include "ui/reader/frame_view.h"

#include "drawing/marks.h"
#include "drawing/style.h"
#include "study/terms.h"
#include "ui/common/theme.h"

#include <QMouseEvent>

namespace enteron {
namespace {

constexpr qreal lineWidth = 2;
constexpr int captionMargin = 14;
constexpr qreal smallestBox = 5;

} // namespace

FrameView::FrameView(OpenStudy& study, Player& player, Annotator& annotator)
    : m_study(study), m_player(player), m_annotator(annotator) {
    setObjectName("frameView");
    setAccessibleName(tr("Frame"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setMinimumSize(320, 240);
    m_patience.setSingleShot(true);
    m_patience.setInterval(250);

    // At once, because updates are merged and a frame would go unseen.
    connect(&player, &Player::frameShown, this, [this] {
        m_drag.reset();
        repaint();
    });
    connect(&player, &Player::targetChanged, &m_patience, qOverload<>(&QTimer::start));
    connect(&m_patience, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    for (const auto change : {&OpenStudy::readingChanged, &OpenStudy::trackChanged, &OpenStudy::recordingChanged}) {
        connect(&study, change, this, qOverload<>(&QWidget::update));
    }
}

QRectF FrameView::pictureArea() const {
    return fitted(m_player.served().picture.size(), QRectF(rect()).adjusted(4, 4, -4, -4));
}

QString FrameView::absenceText() const {
    if (!m_study.recordingFailure().isEmpty()) {
        return m_study.recordingFailure();
    }
    return m_player.frame() ? tr("This frame is unreadable.\n%1").arg(m_player.served().error)
                            : tr("Opening the recording…");
}

QString FrameView::modelText(int frame) const {
    const PictureSummary* picture = m_study.track().at(frame);
    if (picture == nullptr) {
        return tr("Not analysed");
    }
    if (picture->status != PictureStatus::Scored) {
        return tr("The model cannot assess this frame");
    }
    const QString suspicion = QLocale().toString(picture->suspicion, 'f', 2);
    return m_study.track().isSuspicious(*picture)
               ? tr("Model suggests: %1 %2")
                     .arg(termName(m_study.track().model.classes.value(picture->lesionClass)), suspicion)
               : tr("Model's suspicion %1").arg(suspicion);
}

void FrameView::paintCaptions(QPainter& painter, int frame) const {
    const QRect area = rect().marginsRemoved(QMargins() + captionMargin);
    QStringList findings;
    for (const Finding& finding : m_study.reading().findings) {
        if (finding.frames.contains(frame)) {
            findings << tr("Finding: %1").arg(termName(finding.term));
        }
    }
    painter.setPen(accentColour);
    painter.drawText(area, Qt::AlignTop | Qt::AlignRight, findings.join(u'\n'));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(area, Qt::AlignBottom | Qt::AlignRight, modelText(frame));
    if (m_study.study().recording.synthetic) {
        painter.setPen(warningColour);
        painter.drawText(area, Qt::AlignBottom | Qt::AlignLeft, m_study.study().recording.displayName());
    }
}

void FrameView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    const std::optional<int> frame = m_player.frame();
    if (const QImage& picture = m_player.served().picture; frame && !picture.isNull()) {
        const QRectF area = pictureArea();
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(area, picture);
        for (const Finding& finding : m_study.reading().findings) {
            for (const QRectF& box : finding.boxesOn(*frame)) {
                paintBox(painter, box, area, lineWidth);
            }
        }
        if (m_drag) {
            paintBox(painter, m_drag->normalized(), area, lineWidth);
        }
        paintCaptions(painter, *frame);
    } else {
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(rect().marginsRemoved(QMargins() + width() / 6), Qt::AlignCenter | Qt::TextWordWrap,
                         absenceText());
    }
    if (m_study.source() != nullptr && frame != m_player.target() && !m_patience.isActive()) {
        painter.fillRect(rect(), QColor(0, 0, 0, frame ? 170 : 255));
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(rect(), Qt::AlignCenter,
                         tr("Reading the recording up to frame %1…")
                             .arg(countText(std::min(m_player.target(), m_study.frameCount() - 1))));
    }
    if (frame) {
        Q_EMIT painted(*frame);
    }
}

void FrameView::mousePressEvent(QMouseEvent* event) {
    if (const auto frame = m_player.frame();
        frame && event->button() == Qt::LeftButton && !m_player.served().picture.isNull()) {
        m_player.pause();
        m_player.seek(*frame);
        m_drag = QRectF(fractionOf(event->position(), pictureArea()), QSizeF(0, 0));
    }
}

void FrameView::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag) {
        m_drag->setBottomRight(fractionOf(event->position(), pictureArea()));
        update();
    }
}

void FrameView::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_drag || event->button() != Qt::LeftButton) {
        return;
    }
    const QRectF box = QRectF(m_drag->topLeft(), fractionOf(event->position(), pictureArea())).normalized();
    m_drag.reset();
    update();
    if (const QRectF drawn = onPicture(box, pictureArea()); std::min(drawn.width(), drawn.height()) >= smallestBox) {
        m_annotator.addBox(box);
    }
}

void FrameView::wheelEvent(QWheelEvent* event) {
    m_wheelAngle -= event->angleDelta().y();
    m_player.step(m_wheelAngle / QWheelEvent::DefaultDeltasPerStep);
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
}

} // namespace enteron
