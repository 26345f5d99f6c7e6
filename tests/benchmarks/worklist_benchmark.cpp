// Fills a library with 5,000 read studies, and times listing, searching and sorting them in the real window.
// Usage: worklist_benchmark EMPTY_LIBRARY_FOLDER. Prints JSON; run.py calls it.

#include "tests/benchmarks/benchmark.h"
#include "tests/support/clips.h"
#include "tests/support/desk.h"
#include "ui/common/theme.h"

#include <QJsonObject>
#include <QTableView>

namespace enteron::test {
namespace {

constexpr int studyCount = 5000;

void fill(Library& library) {
    const QImage picture = numberedPicture(1);
    library.database().write([&] {
        for (int i = 0; i < studyCount; ++i) {
            const StudyId study =
                library.studies().add({.path = QString("/exports/%1.mp4").arg(i), .fingerprint = newId()});
            library.studies().setAnalysisState(study, AnalysisState::Finished);
            library.readers().addCoverage(study, "Reader", FrameSet({{0, i}}));
            const auto read = [&](Reading& reading) {
                reading.details.patient = {newId().left(12), QString::number(i), QDate(1950, 1, 1).addDays(i)};
                for (int count = 0; count < 5; ++count) {
                    reading.findings.push_back({.id = newId(), .term = "erosion"});
                }
            };
            library.edits().edit(study, read, KeyImage{0, picture});
        }
    });
}

QJsonObject measure(const QString& folder) {
    Library library(folder);
    fill(library);
    applyTheme(Theme::Dark);
    MainWindow window(folder, {}, {}, "Reader");
    window.show();
    auto* table = window.findChild<QTableView*>("worklistTable");
    const auto awaitRows = [&] {
        while (table->model()->rowCount() != studyCount) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    };
    return {{"list", millisecondsOf(awaitRows)},
            {"sort by name", millisecondsOf([&] { table->sortByColumn(0, Qt::AscendingOrder); })},
            {"search", millisecondsOf([&] { window.findChild<QLineEdit*>("search")->setText("a"); })}};
}

} // namespace
} // namespace enteron::test

int main(int argc, char** argv) {
    return enteron::test::runBenchmark(argc, argv, [](const QStringList& arguments) {
        return QJsonDocument(enteron::test::measure(arguments.value(1)));
    });
}
