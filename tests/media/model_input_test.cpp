#include "media/endoscopic_field.h"
#include "media/frame_source.h"
#include "media/model_input.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QPainter>

#include <random>

namespace enteron::test {
namespace {

constexpr int side = 224;
constexpr QRgb mucosa = qRgb(190, 110, 70);

QImage exportedFrame(QSize size, const QRect& field, const QColor& border, const QString& name) {
    QImage picture(size, QImage::Format_RGB888);
    picture.fill(border);
    QPainter painter(&picture);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(mucosa));
    painter.drawEllipse(field);
    painter.setPen(border.lightness() > 128 ? Qt::black : Qt::white);
    QFont font;
    font.setPixelSize(13);
    painter.setFont(font);
    painter.drawText(picture.rect().adjusted(4, 2, 0, 0), name);
    return picture;
}

QImage inputOf(const QImage& picture) {
    QImage input(side, side, QImage::Format_RGB888);
    prepareModelInput(picture, input.size(), {input.bits(), static_cast<std::size_t>(input.sizeInBytes())});
    return input;
}

} // namespace

class ModelInputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsAFieldAnywhereOnAnyBorder() {
        std::mt19937 random(3);
        const auto between = [&](int low, int high) { return std::uniform_int_distribution(low, high)(random); };
        for (const QColor border : {QColor(Qt::black), QColor(16, 16, 16), QColor(Qt::white), QColor(20, 30, 90)}) {
            for (int round = 0; round < 10; ++round) {
                const int diameter = between(300, 420);
                const QRect field(between(10, 630 - diameter), between(40, 470 - diameter), diameter, diameter);
                const QPolygonF outline =
                    findEndoscopicField(exportedFrame({640, 480}, field, border, "TEST PATIENT")).value_or(QPolygonF());
                const QRect found = outline.boundingRect().toRect();
                QCOMPARE_LE((found.topLeft() - field.topLeft()).manhattanLength(), 14);
                QCOMPARE_LE((found.bottomRight() - field.bottomRight()).manhattanLength(), 14);
            }
        }
    }

    void burntInTextNeverReachesTheModel() {
        const QRect field(0, 0, 576, 576);
        const QImage input = inputOf(exportedFrame(field.size(), field, Qt::black, "TEST PATIENT\n02:14:00"));
        QCOMPARE(input, inputOf(exportedFrame(field.size(), field, Qt::black, "")));
        QCOMPARE(input.pixel(side / 2, side / 2), mucosa);
    }

    void aPictureWithoutABorderIsAllField() {
        QImage picture(300, 300, QImage::Format_RGB888);
        picture.fill(QColor(mucosa));
        QCOMPARE(inputOf(picture), picture.scaled(side, side));
    }

    void aBlackPictureHasNoField() {
        QCOMPARE(findEndoscopicField(exportedFrame({336, 336}, {}, Qt::black, "TEST PATIENT")), std::nullopt);
        QCOMPARE(findEndoscopicField(exportedFrame({1, 1}, {}, Qt::black, "")), std::nullopt);
    }

    void theSampleExportsCornersLieOutsideTheField() {
        REQUIRE_SHARED_DATA();
        const QImage picture =
            openFrameSource(sharedFile("formats/video/repeated-with-text.mpg"))->openReader()->read(0);
        const QRectF field = findEndoscopicField(picture).value_or(QPolygonF()).boundingRect();
        QCOMPARE_GT(field.top(), 0.045 * picture.height());
        QCOMPARE_GT(field.height(), 0.85 * picture.height());
    }
};

const Registered<ModelInputTest> modelInputTest;

} // namespace enteron::test

#include "model_input_test.moc"
