#include "exchange/bundle.h"
#include "exchange/signing.h"
#include "exchange/study_export.h"
#include "media/fingerprint.h"
#include "tests/support/clips.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace enteron::test {
namespace {

void addFinding(Library& library, StudyId study, int frame) {
    const Finding finding{
        .id = newId(), .term = "ulcer", .frames = {frame, frame}, .keyFrame = frame, .reader = library.reader()};
    library.edits().edit(
        study, [&](Reading& reading) { reading.findings.push_back(finding); }, KeyImage{frame, numberedPicture(frame)});
}

QStringList summaryOf(Library& library, StudyId study) {
    QStringList findings;
    for (const Finding& finding : library.readings().load(study).findings) {
        findings << QString("%1 %2 %3").arg(finding.keyFrame).arg(finding.reader, finding.note).trimmed();
    }
    return findings;
}

} // namespace

class BundleTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Library> m_here;
    std::unique_ptr<Library> m_there;

    QString bundleOf(Library& library, StudyId study) {
        const QString path = m_folder->filePath("study.enteron");
        exportStudy(library, study, ExportFormat::Bundle, path);
        return path;
    }

private Q_SLOTS:
    void init() {
        m_here.reset();
        m_there.reset();
        m_folder = std::make_unique<QTemporaryDir>();
        m_here = std::make_unique<Library>(m_folder->filePath("here"));
        m_there = std::make_unique<Library>(m_folder->filePath("there"));
        m_here->setReader("Ann");
        m_here->readers().begin({"Ann"});
        m_there->setReader("Ben");
        // So that no id is the same in both.
        m_there->runs().begin(m_there->studies().add({.path = "other", .fingerprint = "b"}),
                              {"Old", "1", {"normal", "polyp"}}, "fp32");
        m_here->studies().add({.path = "/gone.mp4", .fingerprint = hashOf("a")});
        m_here->studies().setExtent(1, 100, Integrity::Whole, 1);
        const RunId run = m_here->runs().begin(1, {"Model", "0123456789", {"normal", "ulcer"}, 0.5}, "fp32");
        m_here->runs().append(
            run, std::vector<ScoredPicture>{{.frames = {0, 99}, .probabilities = {0.25F, 0.75F}, .feature = {1, 2}}});
        m_here->runs().finish(run, 0.5);
        m_here->edits().edit(1, [](Reading& reading) {
            reading.details.patient = {"Test, Jürgen", "TEST-001", {1960, 2, 29}};
            reading.details.conclusion = "Ann's";
        });
        addFinding(*m_here, 1, 10);
        addFinding(*m_here, 1, 20);
        m_here->readers().addCoverage(1, "Ann", FrameSet({{0, 49}}));
        signReport(*m_here, 1);
    }

    void aSecondReadingComesBackAndOverwritesNothing() {
        QCOMPARE(importBundle(*m_there, bundleOf(*m_here, 1)).study, 2);
        QVERIFY(m_there->studies().get(2).isSigned());
        QCOMPARE(m_there->signedReports().pdf(2, 1), m_here->signedReports().pdf(1, 1));
        QCOMPARE(loadReportContent(*m_there, 2).suggestions, loadReportContent(*m_here, 1).suggestions);
        VERIFY_CONTAINS(limitsOf(loadReportContent(*m_there, 2)).join(u' '),
                        "unlike those that the model was trained on (50%");

        addFinding(*m_there, 2, 30);
        m_there->readers().addCoverage(2, "Ben", FrameSet({{0, 99}}));
        m_there->edits().edit(2, [](Reading& reading) {
            reading.findings[0].note = "by Ben";
            reading.details.conclusion = "Ben's";
        });
        m_here->edits().edit(1, [](Reading& reading) { reading.removeFinding(reading.findings[1].id); });
        const MergeOutcome outcome = importBundle(*m_here, bundleOf(*m_there, 2), 1).outcome;
        QCOMPARE(summaryOf(*m_here, 1), QStringList({"10 Ann", "30 Ben"}));
        QCOMPARE(outcome.kept, 2);
        QCOMPARE(m_here->readings().load(1).details.conclusion, "Ann's");
        QCOMPARE(m_here->readers().coverage(1)["Ben"].count(), 100);
        QCOMPARE(m_here->studies().get(1).signedVersion, 1);
        QVERIFY(m_here->studies().get(1).amended);
        m_here->edits().undo(1);
        QCOMPARE(summaryOf(*m_here, 1), QStringList{"10 Ann"});
    }

    void anotherPatientsOrADamagedBundleChangesNothing() {
        const QString path = bundleOf(*m_here, 1);
        const StudyId study = m_there->studies().add({.path = "/gone.mp4", .fingerprint = hashOf("a")});
        m_there->edits().edit(study, [](Reading& reading) { reading.details.patient.id = "TEST-002"; });
        VERIFY_CONTAINS(thrownBy([&] { importBundle(*m_there, path); }), "TEST-002");
        QVERIFY(!m_there->runs().shownFor(study) && m_there->studies().get(study).signedVersion == 0);
        writeBytes(path, contentsOf(path).replace("bundle 1", "bundle 2"));
        VERIFY_CONTAINS(thrownBy([&] { importBundle(*m_there, path); }), "newer version");
        cutShort(bundleOf(*m_here, 1), 0.9);
        VERIFY_CONTAINS(thrownBy([&] { importBundle(*m_there, path); }), "cut short");
    }

    void onePatientHasOneResearchCode() {
        const StudyId again = m_here->studies().addColonoscopy();
        const StudyId namesake = m_here->studies().addColonoscopy();
        m_here->edits().edit(
            again, [](Reading& reading) { reading.details.patient = {"TEST, Jürgen", "test-001", {1960, 2, 29}}; });
        m_here->edits().edit(
            namesake, [](Reading& reading) { reading.details.patient = {"Test, Jürgen", "TEST-001", {1961, 2, 28}}; });
        const QString code = m_here->studies().researchCode(1);
        QCOMPARE(m_here->studies().researchCode(again), code);
        QCOMPARE_NE(m_here->studies().researchCode(namesake), code);
        QCOMPARE_NE(m_there->studies().researchCode(importBundle(*m_there, bundleOf(*m_here, 1)).study), code);
    }
};

const Registered<BundleTest> bundleTest;

} // namespace enteron::test

#include "bundle_test.moc"
