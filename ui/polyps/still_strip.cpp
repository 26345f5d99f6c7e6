#include "ui/polyps/still_strip.h"

#include "drawing/marks.h"
#include "ui/common/widgets.h"

#include <QScopedValueRollback>

namespace enteron {
namespace {

constexpr QSize pictureSize(104, 72);
constexpr int idRole = Qt::UserRole;

QIcon iconOf(const QImage& thumbnail, const PolypImage& image) {
    QPixmap pixmap(pictureSize * 2);
    pixmap.fill(Qt::black);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setOpacity(image.leftOut ? 0.4 : 1);
    const QRectF area = fitted(thumbnail.size(), pixmap.rect());
    painter.drawImage(area, thumbnail);
    if (image.box) {
        paintMark(painter, {.box = *image.box}, area, 2.5);
    }
    painter.end();
    return untintedIcon(pixmap);
}

} // namespace

StillStrip::StillStrip(Triage& triage) : m_triage(triage) {
    setObjectName("stillStrip");
    setAccessibleName(tr("Images"));
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setIconSize(pictureSize);
    setGridSize({pictureSize.width() + 22, pictureSize.height() + 44});
    setFixedHeight(gridSize().height() + 14);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragOnly);
    setFocusPolicy(Qt::NoFocus);
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        if (!m_showing && currentItem() != nullptr) {
            QStringList selected;
            for (const QListWidgetItem* one : selectedItems()) {
                selected << one->data(idRole).toString();
            }
            m_triage.selectImage(currentItem()->data(idRole).toString(), selected);
        }
    });
    connect(&triage, &Triage::changed, this, &StillStrip::showImages);
    showImages();
}

QString StillStrip::captionOf(const PolypImage& image) const {
    const Polyp* polyp = m_triage.study().reading().polyp(image.polypId);
    if (polyp == nullptr) {
        return tr("No polyp") + "\n ";
    }
    const PolypScores& scores = m_triage.study().polypScores();
    const ImageScore* score = scores.of(image);
    QString vote = "…";
    if (image.leftOut) {
        vote = tr("left out");
    } else if (score != nullptr && score->quality != StillQuality::Good) {
        vote = reasonOf(score->quality);
    } else if (scores.hides(*polyp)) {
        vote = " ";
    } else if (const std::optional<ImageVote> own = scores.voteOf(image)) {
        vote = tr("%1 · weight %2")
                   .arg(QLocale().toString(own->probability, 'f', 2), QLocale().toString(own->weight(), 'f', 2));
    }
    return polyp->title() + u'\n' + vote;
}

void StillStrip::showImages() {
    // Items are updated in place, as this also runs in the middle of a click or a drag on them.
    const QScopedValueRollback showing(m_showing, true);
    const std::vector<PolypImage>& images = m_triage.study().reading().images;
    resizeList(*this, static_cast<int>(images.size()));
    for (int row = 0; row < count(); ++row) {
        const PolypImage& image = images[row];
        const Still still = m_triage.study().still(image.still);
        const QString look =
            QString("%1 %2 %3").arg(scoreKeyOf(image)).arg(image.leftOut ? 1 : 0).arg(still.thumbnail.cacheKey());
        if (item(row)->data(idRole + 1) != look) {
            item(row)->setData(idRole + 1, look);
            item(row)->setIcon(iconOf(still.thumbnail, image));
            item(row)->setToolTip(plainToolTip(still.name));
        }
        item(row)->setData(idRole, image.id);
        item(row)->setText(captionOf(image));
        item(row)->setSizeHint(gridSize() - QSize(4, 2));
        item(row)->setSelected(m_triage.selectedImages().contains(image.id));
        if (&image == m_triage.image() && currentRow() != row) {
            setCurrentRow(row, QItemSelectionModel::NoUpdate);
            scrollToItem(item(row));
        }
    }
}

} // namespace enteron
