#include "media/still_image.h"
#include "media/still_quality.h"
#include "tests/support/clips.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace enteron::test {

class StillQualityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void poorPicturesAreToldApart_data() {
        QTest::addColumn<QString>("filter");
        QTest::addColumn<StillQuality>("quality");
        QTest::newRow("as it is") << "null" << StillQuality::Good;
        QTest::newRow("high definition") << "scale=1280:1280" << StillQuality::Good;
        QTest::newRow("dark") << "lutrgb=r=val/8:g=val/8:b=val/8" << StillQuality::TooDark;
        QTest::newRow("blurred") << "gblur=sigma=12:steps=3" << StillQuality::Blurred;
        QTest::newRow("grey") << "hue=s=0" << StillQuality::NotEndoscopic;
        QTest::newRow("blue") << "hue=h=180" << StillQuality::NotEndoscopic;
    }
    void poorPicturesAreToldApart() {
        QFETCH(const QString, filter);
        const QTemporaryDir folder;
        ffmpeg({"-i", practiceFolder() + "/synthetic_120.jpg", "-vf", filter, folder.filePath("still.png")});
        QTEST(qualityOf(readStill(folder.filePath("still.png")), {}), "quality");
    }

    void aCutJpegIsNoPicture() {
        const QByteArray jpeg = contentsOf(practiceFolder() + "/synthetic_0.jpg");
        QVERIFY(!decodeStill(jpeg + "a maker's trailer \xff\xda").isNull());
        QVERIFY(decodeStill(jpeg.left(jpeg.size() / 2)).isNull());
    }

    void theLightModeIsReadFromAName() {
        const QImage picture = readStill(practiceFolder() + "/synthetic_0.jpg");
        QCOMPARE(guessLightMode(picture, "p3_NBI2.jpg"), "nbi");
        QCOMPARE(guessLightMode(picture, "public_office.jpg"), "");
    }
};

const Registered<StillQualityTest> stillQualityTest;

} // namespace enteron::test

#include "still_quality_test.moc"
