#include "analysis/tuning/fine_tuning.h"
#include "analysis/tuning/library_data.h"
#include "analysis/tuning/patient_splits.h"
#include "learning/polyp_card.h"
#include "media/fingerprint.h"
#include "media/model_input.h"
#include "media/still_image.h"
#include "tests/support/clips.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace enteron::test {
namespace {

void identify(Library& library, StudyId study, const QString& name) {
    library.edits().edit(study, [&](Reading& reading) { reading.details.patient = {name, "1", {1960, 1, 1}}; });
}

void addColonoscopy(Library& library, int frame, const QString& histology) {
    const StudyId study = library.studies().addColonoscopy();
    const QByteArray encoded = readBytes(practiceFolder() + QString("/synthetic_%1.jpg").arg(frame));
    const StillId still =
        library.stills().add(study, {"Secret name.jpg", hashOf(encoded), decodeStill(encoded)}, encoded);
    library.edits().edit(study, [&](Reading& reading) {
        reading.details.patient.name = "Secret name";
        reading.images.push_back({.id = newId(), .still = still, .box = QRectF(0.2, 0.2, 0.6, 0.6)});
        reading.group({reading.images[0].id}, newId());
        reading.polyps[0].set(PolypField::Histology, histology);
    });
}

} // namespace

class TuningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void heldOutPatientsStayHeldOut() {
        const QTemporaryDir folder;
        Library library(folder.path());
        std::map<StudyId, bool> studies;
        std::map<StudyId, PatientSplit> before;
        for (int round = 0; round < 12; ++round) {
            studies[library.studies().addColonoscopy()] = round % 3 != 0;
            const std::map<StudyId, PatientSplit> now = splitByPatient(library, studies);
            QVERIFY(std::ranges::all_of(
                before, [&](const auto& known) { return now.at(known.first).split == known.second.split; }));
            before = now;
        }
        QCOMPARE(before[2].split + before[3].split + before[5].split, "traintestval");

        // A held-out patient comes back; then they turn out to be one who was trained on.
        const StudyId again = library.studies().addColonoscopy();
        studies[again] = false;
        identify(library, 3, "Ada");
        identify(library, again, "ADA");
        QCOMPARE(splitByPatient(library, studies).at(again).split, "test");
        identify(library, 2, "Ada");
        QCOMPARE(splitByPatient(library, studies).size(), 10);
    }

    void aPolypModelLearnsOnFromTheLibrarysHistology() {
        const QTemporaryDir folder;
        Library library(folder.path());
        double share = 0;
        const TuningRequest request{.name = "Tuned",
                                    .workFolder = folder.filePath("work"),
                                    .passes = 1,
                                    .report = [&](const TuningProgress& progress) { share = progress.share; }};
        addColonoscopy(library, 99, "carcinoma");
        for (int patient = 0; patient < 16; ++patient) {
            if (patient == 4) {
                VERIFY_CONTAINS(thrownBy([&] { fineTunePolypModel(labelledPolypsOf(library), request); }),
                                "There are 1 and 1 to train on, and 1 and 1 to test");
            }
            addColonoscopy(library, 1 + 10 * patient, patient % 2 == 0 ? "adenoma" : "hyperplastic");
        }
        const TuningResult result = fineTunePolypModel(labelledPolypsOf(library), request).value_or(TuningResult());
        QCOMPARE(share, 1);
        QCOMPARE(result.heldOutPatients, 4);
        QCOMPARE(result.candidate.count("Benign"), 2);
        QCOMPARE(result.current.roc().back(), QPointF(1, 1));
        const PolypCard shipped = readPolypCard(modelFile({}, ModelKind::Polyp).toStdString());
        QCOMPARE(readPolypCard(result.file.toStdString()).trainedOn.size(), shipped.trainedOn.size() + 12);
        QVERIFY(!contentsOf(result.file).contains("Secret") &&
                !contentsOf(result.file).contains(folder.path().toUtf8()));
    }

    void darkAndForeignFramesAreNotAssessableButBloodIs() {
        const auto assessable = [](QColor colour) {
            std::vector<std::uint8_t> rgb;
            for (int i = 0; i < 64 * 64; ++i) {
                rgb.insert(rgb.end(),
                           {static_cast<std::uint8_t>(colour.red()), static_cast<std::uint8_t>(colour.green()),
                            static_cast<std::uint8_t>(colour.blue())});
            }
            return isAssessable(rgb);
        };
        QVERIFY(assessable({200, 120, 90}) && assessable({45, 3, 3}) && assessable({120, 125, 40}));
        QVERIFY(!assessable({22, 14, 10}) && !assessable({240, 240, 240}) && !assessable({30, 60, 200}));
    }
};

const Registered<TuningTest> tuningTest;

} // namespace enteron::test

#include "tuning_test.moc"
