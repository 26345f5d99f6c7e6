#include "media/burnt_in_text.h"
#include "media/field_masking.h"
#include "media/still_image.h"
#include "tests/support/clips.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QPainter>

namespace enteron::test {
namespace {

constexpr QRgb ink = 0xffffffff;

QImage lettered(QImage picture, int pixelSize) {
    QPainter painter(&picture);
    QFont font("DejaVu Sans");
    font.setPixelSize(pixelSize);
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(picture.rect(), Qt::AlignCenter, "Test, Jürgen\n29.02.1960");
    return picture;
}

/// Of the pixels in which the first two pictures differ, the share that is not black in the third.
double shareLeft(const QImage& plain, const QImage& marked, const QImage& released) {
    double written = 0;
    double left = 0;
    for (int i = 0; i < plain.width() * plain.height(); ++i) {
        const QPoint pixel(i % plain.width(), i / plain.width());
        if (plain.pixel(pixel) != marked.pixel(pixel)) {
            ++written;
            left += released.pixel(pixel) != qRgb(0, 0, 0) ? 1 : 0;
        }
    }
    return left / written;
}

QImage black(QImage picture) {
    picture.fill(Qt::black);
    return picture;
}

} // namespace

class FieldMaskingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void textThatStaysPutIsFoundOnTheField() {
        std::vector<QImage> pictures(12);
        const QStringList files = filesBelow(practiceFolder());
        for (int i = 0; i < 12; ++i) {
            pictures[i] = lettered(readStill(files.at(i * files.size() / 12)), 14);
        }
        const QImage plain = readStill(files.front());
        const QImage released = fieldAlone(plain, standingText(pictures)).value_or(QImage());
        QCOMPARE(shareLeft(plain, pictures.front(), released), 0);
        QCOMPARE_GT(shareLeft(black(plain), fieldAlone(plain, {}).value_or(QImage()), released), 0.85);
    }

    void aNameOnOneRealStillIsFoundAndTheMucosaStays() {
        REQUIRE_SHARED_DATA();
        const QStringList files = filesBelow(sharedFile("data/polyps/bkai"));
        int stills = 0;
        int clean = 0;
        double kept = 0;
        for (qsizetype i = 0; i < files.size(); i += 16, ++stills) {
            const QImage plain = readStill(files[i]);
            const QImage marked = lettered(plain, 11 + stills % 12);
            clean += shareLeft(plain, marked, fieldAlone(marked, {}).value_or(marked)) < 0.1 ? 1 : 0;
            kept += shareLeft(black(plain), plain, fieldAlone(plain, {}).value_or(black(plain)));
        }
        qInfo() << clean << "of" << stills << "cleaned, and the share kept" << kept / stills;
        QCOMPARE_GT(clean, 0.8 * stills);
        QCOMPARE_GT(kept / stills, 0.85);
    }

    void aPageIsWithheld() {
        QImage page(400, 400, QImage::Format_RGB888);
        page.fill(Qt::lightGray);
        QPainter(&page).fillRect(40, 40, 250, 250, Qt::white);
        QCOMPARE(fieldAlone(page, {}), std::nullopt);
        QCOMPARE(fieldAlone(lettered(black(page), 20), {}), std::nullopt);
    }
};

const Registered<FieldMaskingTest> fieldMaskingTest;

} // namespace enteron::test

#include "field_masking_test.moc"
